//! A copy of a convolution's input with zeros around it, after which every window is in bounds.

use std::ops::Range;

use crate::device::kernels::layout::{Axis, Layout};
use crate::device::kernels::simd::Isa;
use crate::device::kernels::submatrix::Rectangle;
use crate::device::kernels::tasks::{MOVE_WORK, spread_ranges};
use crate::pool::Pool;
use crate::tensor::{DType, Shape};

/// One axis of the input, and the zeros before and after it.
#[derive(Clone, Copy)]
struct Edges {
    source: Axis,
    low: usize,
    size: usize,
}

pub(super) struct Padding {
    /// The copy, with the input's axis numbers.
    pub layout: Layout,
    /// The axes in the copy's memory order: lines, then a line's pixels, then a pixel's values.
    lines: Vec<Edges>,
    pixels: Edges,
    values: Axis,
    isa: Isa,
}

impl Padding {
    /// `order` lists the axes from outermost to innermost, and the innermost gets no `margins`.
    pub fn new(
        input: &Layout,
        order: &[usize],
        margins: &[(usize, usize)],
        isa: Isa,
    ) -> Option<Self> {
        let edges = |&axis: &usize| {
            let (source, (low, high)) = (input.axis(axis), margins[axis]);
            Some(Edges { source, low, size: source.size.checked_add(low)?.checked_add(high)? })
        };
        let mut lines = order.iter().map(edges).collect::<Option<Vec<_>>>()?;
        let sizes: Vec<usize> = lines.iter().map(|edges| edges.size).collect();
        let strides = Shape::new(DType::F32, &sizes).checked().ok()?.strides();
        let mut layout = input.clone();
        for ((&axis, size), stride) in order.iter().zip(sizes).zip(strides) {
            (layout.dims[axis], layout.strides[axis]) = (size, stride);
        }
        let (values, pixels) = (lines.pop()?.source, lines.pop()?);
        Some(Self { layout, lines, pixels, values, isa })
    }

    pub fn len(&self) -> usize {
        self.layout.dims.iter().product()
    }

    /// # Safety
    /// `input` must be valid throughout its layout, and `copy` for `len` floats.
    pub unsafe fn fill(&self, input: *const f32, copy: *mut f32, pool: &Pool) {
        let Self { pixels, values, .. } = *self;
        let line_len = pixels.size * values.size;
        let (start, end) =
            (pixels.low * values.size, (pixels.low + pixels.source.size) * values.size);
        // Pixels that are contiguous move as one long row.
        let (rows, columns) = if values.stride == 1 && pixels.source.stride == values.size {
            (Axis { size: 1, stride: 0 }, Axis { size: end - start, stride: 1 })
        } else {
            (pixels.source, values)
        };
        let fill_lines = |lines: Range<usize>| {
            for line in lines {
                // SAFETY: writes stay within the line, and reads within the input.
                unsafe {
                    let to = copy.add(line * line_len);
                    let Some(offset) = self.source_offset(line) else {
                        to.write_bytes(0, line_len);
                        continue;
                    };
                    to.write_bytes(0, start);
                    to.add(end).write_bytes(0, line_len - end);
                    let (from, to) = (input.add(offset), to.add(start));
                    self.isa.run(&Rectangle { from, rows, columns, to, to_step: values.size });
                }
            }
        };
        // SAFETY: tasks write disjoint lines.
        unsafe { spread_ranges(pool, self.len() / line_len, self.len() * MOVE_WORK, &fill_lines) }
    }

    /// `None` for a line of zeros.
    fn source_offset(&self, mut line: usize) -> Option<usize> {
        self.lines.iter().rev().try_fold(0, |offset, edges| {
            let index = (line % edges.size).checked_sub(edges.low)?;
            line /= edges.size;
            (index < edges.source.size).then(|| offset + index * edges.source.stride)
        })
    }
}
