//! BMP, of which TensorFlow reads only plain rows: a palette's indices pass for shades of gray.

use super::{admit, with_channels};
use crate::ops::host::prelude::*;

pub(super) fn decode(contents: &[u8], channels: Option<usize>) -> Result<Tensor> {
    let Some(header) = contents.first_chunk::<32>() else {
        bail!(InvalidArgument, "its header is cut");
    };
    let field = |offset: usize| bytemuck::pod_read_unaligned::<i32>(&header[offset..offset + 4]);
    let (start, width, signed_height, bits) = (field(10), field(18), field(22), field(28) & 0xffff);
    demand!(matches!(bits, 8 | 24 | 32), "it has {bits} bits for a pixel, not 8, 24 or 32");
    let (width, height, own) =
        (width.max(0) as usize, signed_height.unsigned_abs() as usize, bits as usize / 8);
    let dims = [1, height, width, channels.unwrap_or(own)];

    let row_bytes = (width * own).next_multiple_of(4);
    let rows = contents.get(start as u32 as usize..).unwrap_or_default();
    demand!(row_bytes.checked_mul(height) == Some(rows.len()), "it is cut or compressed");
    admit(dims, 2)?;
    let mut rows = rows.to_vec();
    if own > 1 {
        // Blue comes first.
        let pixels = rows.chunks_mut(row_bytes).flat_map(|row| row.chunks_exact_mut(own));
        pixels.for_each(|pixel| pixel.swap(0, 2));
    }
    let row = |from_top: usize| {
        let stored = if signed_height < 0 { from_top } else { height - 1 - from_top };
        rows[stored * row_bytes..][..width * own].chunks(own)
    };
    with_channels(dims, (0..height).flat_map(row), u8::MAX)
}
