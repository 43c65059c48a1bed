//! JPEG. Decoders may differ by several shades, so this one is a port of TensorFlow's, libjpeg-turbo.

use libjpeg_turbo_rs::{DctMethod, DecodeLimits, Decoder, PixelFormat, ScalingFactor};

use super::{admit, damaged, with_channels};
use crate::error::ensure;
use crate::ops::host::prelude::*;

/// Each scan is a pass over the whole image, and may take a few bytes. Encoders write about ten.
const MAX_SCANS: usize = 100;
/// For each sample: its coefficient, its plane before and after upsampling, and the pixels.
const WORKING_BYTES: usize = 8;
/// Planes are whole blocks, of at most so many pixels each way.
const LARGEST_BLOCK: usize = 32;
const END_OF_IMAGE: &[u8] = &[0xff, 0xd9];

pub(super) struct Options {
    ratio: usize,
    method: DctMethod,
    interpolates_colors: bool,
    recovers: bool,
    /// The top, the left, the height and the width.
    window: Option<[usize; 4]>,
}

impl Options {
    pub fn of(op: &Run) -> Result<Self> {
        let (ratio, method, window) = (1, DctMethod::IsFast, None);
        if !op.row.name.ends_with("Jpeg") {
            return Ok(Self { ratio, method, interpolates_colors: true, recovers: false, window });
        }
        let methods =
            [("", method), ("INTEGER_FAST", method), ("INTEGER_ACCURATE", DctMethod::IsLow)];
        let window =
            |_| op.naturals(1)?.try_into().map_err(|_| damaged("a window is four numbers"));
        Ok(Self {
            ratio: op.count("ratio")?,
            method: op.choice("dct_method", &methods)?,
            interpolates_colors: op.flag("fancy_upscaling")?,
            recovers: op.flag("try_recover_truncated")?,
            window: op.values.get(1).map(window).transpose()?,
        })
    }
}

/// The height, the width and the number of components.
pub(super) fn dims(contents: &[u8]) -> Result<[usize; 3]> {
    let decoder = Decoder::new_header_only(contents, DecodeLimits::default()).map_err(damaged)?;
    let header = decoder.header();
    Ok([header.height.into(), header.width.into(), header.components.len()])
}

pub(super) fn decode(
    contents: &[u8],
    channels: Option<usize>,
    options: &Options,
) -> Result<Tensor> {
    let &Options { ratio, method, interpolates_colors, recovers, window } = options;
    demand!(matches!(ratio, 1 | 2 | 4 | 8), "the ratio must be 1, 2, 4 or 8, not {ratio}");
    let [height, width, components] = dims(contents)?;
    let channels = channels.unwrap_or(components.min(3));
    let [rows, columns] = [height, width].map(|size| size.next_multiple_of(LARGEST_BLOCK));
    admit([1, rows, columns, components.max(channels)], WORKING_BYTES)?;

    let ended = [contents, if recovers { END_OF_IMAGE } else { &[] }].concat();
    let limits = DecodeLimits { max_scans: MAX_SCANS, ..DecodeLimits::default() };
    let mut decoder = Decoder::new_with_limits(&ended, limits).map_err(damaged)?;
    check_ink_sampling(&decoder)?;
    let (format, own) = match (components, channels) {
        (4, 3) => (PixelFormat::Cmyk, 4),
        (1 | 3, 1) => (PixelFormat::Grayscale, 1),
        (1 | 3, 3) => (PixelFormat::Rgb, 3),
        _ => bail!(InvalidArgument, "its {components} components cannot give {channels} channels"),
    };
    decoder.set_output_format(format);
    decoder.set_scale(ScalingFactor::try_new(1, ratio as u32).map_err(damaged)?);
    decoder.set_dct_method(method);
    decoder.set_fast_upsample(!interpolates_colors);
    decoder.set_block_smoothing(true);
    decoder.set_lenient(recovers);
    let (height, width) = (decoder.output_height(), decoder.output_width());
    let [top, left, rows, columns] = window.unwrap_or([0, 0, height, width]);
    let fits = rows > 0 && columns > 0 && top + rows <= height && left + columns <= width;
    demand!(fits, "the window is not within its {width} by {height} pixels");
    if window.is_some() {
        decoder.set_crop_region(left, top, columns, rows);
    }

    let mut image = decoder.decode_image().map_err(damaged)?;
    let row_bytes = image.width * own;
    demand!(image.width >= columns && image.data.len() == rows * row_bytes, "it is not of 8 bits");
    if own == 4 {
        remove_black(&mut image.data, has_adobe_marker(contents));
    }
    // The decoder moves a window's left edge out to the start of a block.
    let pixels =
        image.data.chunks(row_bytes).flat_map(|row| row[row_bytes - columns * own..].chunks(own));
    with_channels([1, rows, columns, channels], pixels, u8::MAX)
}

/// Of four components, the decoder enlarges only the middle two, and both as it does the second.
fn check_ink_sampling(decoder: &Decoder) -> Result<()> {
    let components = decoder.header().components.iter();
    let factors =
        Vec::from_iter(components.map(|it| [it.horizontal_sampling, it.vertical_sampling]));
    let [first, second, third, fourth] = factors[..] else { return Ok(()) };
    let divides = (0..2).all(|axis| first[axis].is_multiple_of(second[axis]));
    ensure!(
        first == fourth && second == third && divides,
        Unsupported,
        "inks that are sampled as {factors:?} are not supported; save it without subsampling"
    );
    Ok(())
}

/// Turns the first three inks of each pixel into red, green and blue.
fn remove_black(inks: &mut [u8], is_inverted: bool) {
    for pixel in inks.as_chunks_mut::<4>().0 {
        let light = pixel.map(|ink| u16::from(if is_inverted { ink } else { !ink }));
        *pixel = light.map(|color| (color * light[3] / 255) as u8);
    }
}

fn has_adobe_marker(contents: &[u8]) -> bool {
    contents.windows(9).any(|it| it.starts_with(&[0xff, 0xee]) && it.ends_with(b"Adobe"))
}
