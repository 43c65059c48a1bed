//! A WAV file.

#![no_main]

use std::sync::LazyLock;

use systole::Model;
use systole_fuzz::{decode, decoders};

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    let sized = "desired_channels = 2, desired_samples = 100";
    decoders(&["", sized].map(|attributes| ("DecodeWav", attributes, &["f32", "i32"][..])))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| decode(&MODEL, bytes));
