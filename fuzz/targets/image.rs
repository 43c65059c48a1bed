//! A JPEG, PNG, GIF, BMP or WebP file, given to the ops that decode one.

#![no_main]

use std::sync::LazyLock;

use systole::Model;
use systole_fuzz::{decode, decoders};

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    decoders(&[
        ("DecodeImage", "", &["ui8"]),
        ("DecodeImage", "channels = 3, expand_animations = false", &["f32"]),
        ("DecodePng", "channels = 1", &["ui16"]),
        ("DecodeJpeg", "ratio = 2, try_recover_truncated = true", &["ui8"]),
        ("DecodeJpeg", r#"fancy_upscaling = false, dct_method = "INTEGER_ACCURATE""#, &["ui8"]),
        ("ExtractJpegShape", "", &["i32"]),
    ])
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| decode(&MODEL, bytes));
