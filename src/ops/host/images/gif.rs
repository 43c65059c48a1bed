//! GIF. As in TensorFlow, the canvas is black and as large as the largest frame, and each frame is
//! drawn over the one before, whatever it says of disposal.

use std::num::NonZeroU64;

use gif::{DecodeOptions, Decoder, MemoryLimit};

use super::{MAX_SAMPLES, admit, damaged};
use crate::ops::host::prelude::*;

pub(super) fn decode(contents: &[u8], most_frames: usize) -> Result<Tensor> {
    let (mut survey, mut count, mut height, mut width) = (open(contents, true)?, 0, 0, 0);
    while let Some(frame) = survey.read_next_frame().map_err(damaged)? {
        count += 1;
        (height, width) = (height.max(frame.height.into()), width.max(frame.width.into()));
    }
    let dims = [most_frames.min(count), height, width, 3];
    admit(dims, 1)?;

    let (mut decoder, mut outcome) = (open(contents, false)?, Ok(()));
    let frames = Tensor::build(Shape::new(DType::U8, &dims), |frames: &mut [[u8; 3]]| {
        let size = height * width;
        outcome = (0..frames.len()).step_by(size).try_for_each(|start| {
            frames.copy_within(start.saturating_sub(size)..start, start);
            draw_next(&mut decoder, &mut frames[start..][..size], width)
        });
    })?;
    outcome.map(|()| frames)
}

fn open(contents: &[u8], skips_pixels: bool) -> Result<Decoder<&[u8]>> {
    let mut options = DecodeOptions::new();
    options.skip_frame_decoding(skips_pixels);
    options.allow_unknown_blocks(true);
    options.set_memory_limit(MemoryLimit::Bytes(
        const { NonZeroU64::new(MAX_SAMPLES as u64).unwrap() },
    ));
    options.read_info(contents).map_err(damaged)
}

fn draw_next(decoder: &mut Decoder<&[u8]>, canvas: &mut [[u8; 3]], width: usize) -> Result<()> {
    let shared = decoder.global_palette().unwrap_or_default().to_vec();
    let frame = decoder.read_next_frame().map_err(damaged)?.ok_or_else(|| damaged("it is cut"))?;
    let (colors, _) = frame.palette.as_ref().unwrap_or(&shared).as_chunks();
    let rows = canvas.chunks_mut(width).skip(frame.top.into());
    for (row, indices) in rows.zip(frame.buffer.chunks(frame.width.max(1).into())) {
        for (pixel, &index) in row.iter_mut().skip(frame.left.into()).zip(indices) {
            if Some(index) != frame.transparent {
                let color = colors.get(usize::from(index));
                *pixel = *color.ok_or_else(|| damaged("a color is not in its palette"))?;
            }
        }
    }
    Ok(())
}
