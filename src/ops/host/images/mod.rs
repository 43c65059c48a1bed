//! Image files as pixels. Each op goes by a file's contents, so that `DecodeJpeg` reads a PNG too.
//!
//! Every format's reader gives frames, rows, columns and channels, as `u8` or `u16`. It learns their
//! numbers from the header, and pays for them before it decodes anything.

mod bmp;
mod gif;
mod jpeg;
mod png;
mod webp;

use std::fmt::Display;

use super::prelude::*;
use crate::error::{Error, ensure};
use crate::ops::definition::Literal;

const CHANNELS: &[(&str, Literal)] = &[("channels", Int(0))];
const JPEG: &[(&str, Literal)] =
    &[("channels", Int(0)), ("ratio", Int(1)), ("fancy_upscaling", True), ("dct_method", Text(""))];

pub(super) const OPS: &[OpDef] = &[
    single("DecodeImage", decode).defaults(&[("channels", Int(0)), ("expand_animations", True)]),
    single("DecodeBmp", decode).defaults(CHANNELS),
    single("DecodeGif", decode),
    single("DecodePng", decode).defaults(CHANNELS),
    single("DecodeWebP", decode).defaults(CHANNELS),
    for_jpeg("DecodeJpeg"),
    for_jpeg("DecodeAndCropJpeg"),
    single("ExtractJpegShape", |op| op.positions(0, &jpeg::dims(op.string(0)?)?)),
];

/// A cut file is recovered whole or refused, however much of it there is.
const fn for_jpeg(name: &'static str) -> OpDef {
    single(name, decode)
        .defaults(JPEG)
        .obeys(&["try_recover_truncated"])
        .ignores(&["acceptable_fraction"])
}

/// TensorFlow's limit for a JPEG. A file of a hundred bytes can claim far more, and a fuzzer
/// would spend all its time on such files.
const MAX_SAMPLES: usize = if cfg!(fuzzing) { 1 << 16 } else { 1 << 29 };

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Bmp,
    Gif,
    Jpeg,
    Png,
    WebP,
}

fn decode(op: &Run) -> Result<Tensor> {
    let (name, contents) = (op.row.name, op.string(0)?);
    let format = Format::of(contents)?;
    let is_accepted = match name {
        "DecodeImage" => true,
        "DecodeAndCropJpeg" => format == Format::Jpeg,
        _ => (name == "DecodeBmp") == (format == Format::Bmp),
    };
    demand!(is_accepted, "this op does not read {} files, but DecodeImage does", format.name());
    // With no number of channels, the image keeps its own.
    let channels = if name == "DecodeGif" { 3 } else { op.count("channels")? };
    let is_possible = channels == 0 || format.channels().contains(&channels);
    demand!(is_possible, "a {} file cannot give {channels} channels", format.name());
    let (channels, animates) = (
        (channels > 0).then_some(channels),
        name != "DecodeImage" || op.flag("expand_animations")?,
    );

    let most_frames = if animates { usize::MAX } else { 1 };
    let frames = match format {
        Format::Bmp => bmp::decode(contents, channels),
        Format::Gif => gif::decode(contents, most_frames),
        Format::Jpeg => jpeg::decode(contents, channels, &jpeg::Options::of(op)?),
        Format::Png => png::decode(contents, channels),
        Format::WebP => webp::decode(contents, channels, most_frames),
    };
    let frames = frames.within(|| format!("cannot decode the {} file", format.name()))?;
    let frames = rescaled(frames, op.result_dtype(0)?, format)?;
    let keeps_frames = match format {
        Format::WebP => animates,
        Format::Gif => animates && !matches!(name, "DecodeJpeg" | "DecodePng"),
        _ => name == "DecodeGif",
    };
    let (count, image) = split_rows(&frames)?;
    demand!(keeps_frames || count == 1, "only DecodeGif and DecodeImage read {count} frames");
    if keeps_frames { Ok(frames) } else { frames.reshape(image) }
}

impl Format {
    fn of(contents: &[u8]) -> Result<Self> {
        Ok(match contents {
            [b'B', b'M', ..] => Self::Bmp,
            [b'G', b'I', b'F', b'8', ..] => Self::Gif,
            [0xff, 0xd8, 0xff, ..] => Self::Jpeg,
            [0x89, b'P', b'N', b'G', ..] => Self::Png,
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Self::WebP,
            _ => {
                let start = quoted(&contents[..contents.len().min(16)]);
                bail!(InvalidArgument, "no JPEG, PNG, GIF, BMP or WebP file starts with {start}")
            }
        })
    }

    fn name(self) -> &'static str {
        ["BMP", "GIF", "JPEG", "PNG", "WebP"][self as usize]
    }

    /// What an op may ask for.
    fn channels(self) -> &'static [usize] {
        match self {
            Self::Bmp | Self::WebP => &[3, 4],
            Self::Gif => &[3],
            Self::Jpeg => &[1, 3],
            Self::Png => &[1, 3, 4],
        }
    }
}

/// Floats run from 0 to 1. TensorFlow widens the white of a PNG to 65535, and any other to 65280.
fn rescaled(frames: Tensor, dtype: DType, format: Format) -> Result<Tensor> {
    let shape = frames.shape().with_dtype(dtype);
    match (frames.dtype(), dtype) {
        (own, _) if own == dtype => Ok(frames),
        (DType::U8, DType::F32) if format != Format::Png => {
            frames.map(dtype, |sample: u8| f32::from(sample) * (1.0 / 255.0))
        }
        (DType::U8, DType::U16 | DType::F32) => {
            let factor = if format == Format::Png { 257 } else { 256 };
            let wide = frames.map(DType::U16, |sample: u8| u16::from(sample) * factor)?;
            rescaled(wide, dtype, format)
        }
        (DType::U16, DType::U8) => frames.map(dtype, |sample: u16| (sample >> 8) as u8),
        (DType::U16, DType::F32) => {
            frames.map(dtype, |sample: u16| f32::from(sample) * (1.0 / 65535.0))
        }
        _ => bail!(InvalidProgram, "an image cannot be {shape}"),
    }
}

/// Refuses an image that is too large, and pays for `bytes` of working memory for each sample.
fn admit(dims: [usize; 4], bytes: usize) -> Result<()> {
    let [frames, height, width, _] = dims;
    let samples = dims.into_iter().fold(1, usize::saturating_mul);
    demand!(samples > 0, "it has no pixels");
    ensure!(
        samples < MAX_SAMPLES,
        ResourceExhausted,
        "{frames} frames of {width} by {height} pixels take over {MAX_SAMPLES} samples"
    );
    afford_bytes(samples * bytes)
}

/// Makes frames of `pixels`, which have from one to four channels, with the channels that `dims` ends
/// with. Gray is repeated to make color, and a missing alpha is `opaque`.
fn with_channels<'p, T: crate::tensor::Element + bytemuck::Pod>(
    dims: [usize; 4],
    pixels: impl Iterator<Item = &'p [T]>,
    opaque: T,
) -> Result<Tensor> {
    let colors = |channels: usize| if channels < 3 { 1 } else { 3 };
    Tensor::build(Shape::new(T::DTYPE, &dims), |out: &mut [T]| {
        for (out, pixel) in out.chunks_exact_mut(dims[3]).zip(pixels) {
            let (color, alpha) = pixel.split_at(colors(pixel.len()));
            let (out_color, out_alpha) = out.split_at_mut(colors(dims[3]));
            out_color.iter_mut().zip(color.iter().cycle()).for_each(|(out, &own)| *out = own);
            out_alpha.fill(alpha.first().copied().unwrap_or(opaque));
        }
    })
}

fn damaged(cause: impl Display) -> Error {
    error!(InvalidArgument, "{cause}")
}
