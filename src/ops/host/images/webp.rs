//! WebP, lossy or lossless.

use std::io::Cursor;

use image_webp::WebPDecoder;

use super::{admit, damaged, with_channels};
use crate::ops::host::prelude::*;

/// For each sample: the pixels, the planes or transforms that they are made from, and a canvas.
const WORKING_BYTES: usize = 4;

pub(super) fn decode(
    contents: &[u8],
    channels: Option<usize>,
    most_frames: usize,
) -> Result<Tensor> {
    let mut decoder = WebPDecoder::new(Cursor::new(contents)).map_err(damaged)?;
    let ((width, height), is_animated) = (decoder.dimensions(), decoder.is_animated());
    let count = if is_animated { most_frames.min(decoder.num_frames() as usize) } else { 1 };
    let (height, width, own) =
        (height as usize, width as usize, 3 + usize::from(decoder.has_alpha()));
    admit([count, height, width, 4], WORKING_BYTES)?;
    let mut samples = vec![0; count * height * width * own];
    for frame in samples.chunks_mut(height * width * own) {
        let read = if is_animated {
            decoder.read_frame(frame).map(drop)
        } else {
            decoder.read_image(frame)
        };
        read.map_err(damaged)?;
    }
    let channels = channels.unwrap_or(if is_animated { 4 } else { own });
    with_channels([count, height, width, channels], samples.chunks(own), u8::MAX)
}
