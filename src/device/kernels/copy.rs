//! Copies between layouts: transposes, slices and broadcasts of any element type.

use std::cmp::Reverse;
use std::ops::Range;

use super::layout::{Axes, Axis, Layout};
use super::simd::Isa;
use super::submatrix::Rectangle;
use super::tasks::{MOVE_WORK, spread_ranges};
use crate::error::Result;
use crate::pool::Pool;

/// A transposed block has this side, so that the first-level cache holds both of its forms.
const BLOCK_SIDE: usize = 32;

/// The most elements in any other block.
const BLOCK_LEN: usize = 1 << 12;

/// A planned copy: a batch of matrices, each moved block by block.
pub(crate) struct StridedCopy {
    element_bytes: usize,
    /// The batch in the source and in the target.
    batch: [Axes; 2],
    rows: SharedAxis,
    /// The target's innermost axis.
    columns: SharedAxis,
    block: [usize; 2],
    isa: Isa,
}

/// An axis with its stride in the source and in the target.
#[derive(Clone, Copy)]
struct SharedAxis {
    size: usize,
    from: usize,
    to: usize,
}

impl StridedCopy {
    /// The layouts have the same dimensions.
    pub fn new(element_bytes: usize, from: &Layout, to: &Layout) -> Option<Self> {
        if from.dims.contains(&0) || ![1, 2, 4, 8, 16].contains(&element_bytes) {
            return None;
        }
        let mut axes = merged_axes(from, to);
        let columns = axes.pop().unwrap_or(SharedAxis { size: 1, from: 1, to: 1 });
        let densest =
            (0..axes.len()).filter(|&axis| axes[axis].from > 0).min_by_key(|&axis| axes[axis].from);
        let (rows, block_columns) =
            match densest.filter(|&axis| axes[axis].from < columns.from && columns.from > 1) {
                Some(axis) => (axes.remove(axis), BLOCK_SIDE),
                None => (axes.pop().unwrap_or(SharedAxis { size: 1, from: 0, to: 0 }), BLOCK_LEN),
            };
        let block_columns = block_columns.min(columns.size);
        let batch = |stride: fn(&SharedAxis) -> usize| {
            Axes::new(axes.iter().map(|axis| Axis { size: axis.size, stride: stride(axis) }))
        };
        Some(Self {
            element_bytes,
            batch: [batch(|axis| axis.from), batch(|axis| axis.to)],
            rows,
            columns,
            block: [BLOCK_LEN / block_columns, block_columns],
            isa: Isa::best(),
        })
    }

    /// # Safety
    /// Both arrays must be aligned and valid throughout their layouts, and must not overlap.
    pub unsafe fn run(&self, from: *const u8, to: *mut u8, pool: &Pool) -> Result<()> {
        let Self { rows, columns, block: [block_rows, block_columns], .. } = *self;
        let (down, across) = (rows.size.div_ceil(block_rows), columns.size.div_ceil(block_columns));
        let task = |blocks: Range<usize>| {
            for block in blocks {
                let batch = block / across / down;
                let (row, column) =
                    (block / across % down * block_rows, block % across * block_columns);
                let source = self.batch[0].offset(batch) + row * rows.from + column * columns.from;
                let target = self.batch[1].offset(batch) + row * rows.to + column * columns.to;
                // SAFETY: the block is cut to end within the matrix.
                unsafe {
                    self.copy_block(
                        from.add(source * self.element_bytes),
                        to.add(target * self.element_bytes),
                        SharedAxis { size: block_rows.min(rows.size - row), ..rows },
                        SharedAxis { size: block_columns.min(columns.size - column), ..columns },
                    );
                }
            }
        };
        let batches = self.batch[0].len();
        let work = batches * rows.size * columns.size * MOVE_WORK;
        // SAFETY: blocks are disjoint in the target.
        unsafe { spread_ranges(pool, batches * down * across, work, &task) };
        Ok(())
    }

    unsafe fn copy_block(
        &self,
        from: *const u8,
        to: *mut u8,
        rows: SharedAxis,
        columns: SharedAxis,
    ) {
        // SAFETY: the caller vouches for the block.
        unsafe {
            match self.element_bytes {
                4 if columns.to == 1 => self.isa.run(&Rectangle::<f32> {
                    from: from.cast(),
                    rows: Axis { size: rows.size, stride: rows.from },
                    columns: Axis { size: columns.size, stride: columns.from },
                    to: to.cast(),
                    to_step: rows.to,
                }),
                1 => copy_elements::<1>(from.cast(), to.cast(), rows, columns),
                2 => copy_elements::<2>(from.cast(), to.cast(), rows, columns),
                4 => copy_elements::<4>(from.cast(), to.cast(), rows, columns),
                8 => copy_elements::<8>(from.cast(), to.cast(), rows, columns),
                _ => copy_elements::<16>(from.cast(), to.cast(), rows, columns),
            }
        }
    }
}

/// The axes in the target's memory order, with neighbours merged where both layouts allow.
fn merged_axes(from: &Layout, to: &Layout) -> Vec<SharedAxis> {
    let shared = |axis: usize| SharedAxis {
        size: to.dims[axis],
        from: from.strides[axis],
        to: to.strides[axis],
    };
    let mut axes: Vec<_> = (0..to.dims.len()).map(shared).filter(|axis| axis.size > 1).collect();
    axes.sort_by_key(|axis| Reverse(axis.to));
    axes.dedup_by(|inner, outer| {
        let merges = (outer.from, outer.to) == (inner.size * inner.from, inner.size * inner.to);
        if merges {
            *outer = SharedAxis { size: outer.size * inner.size, ..*inner };
        }
        merges
    });
    axes
}

unsafe fn copy_elements<const BYTES: usize>(
    from: *const [u8; BYTES],
    to: *mut [u8; BYTES],
    rows: SharedAxis,
    columns: SharedAxis,
) {
    for row in 0..rows.size {
        // SAFETY: the caller vouches for every row and column.
        unsafe {
            let (from, to) = (from.add(row * rows.from), to.add(row * rows.to));
            if (columns.from, columns.to) == (1, 1) {
                to.copy_from_nonoverlapping(from, columns.size);
            } else {
                (0..columns.size).for_each(|column| {
                    *to.add(column * columns.to) = *from.add(column * columns.from)
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::device::kernels::testing::{TestArray, for_each_index};

    #[test]
    fn copies_match_plain_loops() {
        let rng = &mut Rng::with_seed(1);
        let small = (0..100).map(|_| (0..rng.usize(..4)).map(|_| rng.usize(1..=12)).collect());
        let mut cases: Vec<Vec<usize>> = small.collect();
        cases.extend([vec![5000], vec![300, 250]]);
        cases.extend(vec![vec![2, 139, 41]; 8]);
        for dims in cases {
            let [mut from, to] = [(); 2].map(|()| TestArray::any_layout(&dims, rng));
            if !dims.is_empty() && rng.u8(..4) == 0 {
                from.layout.strides[rng.usize(..dims.len())] = 0;
            }
            let bytes = [1, 2, 4, 4, 4, 8, 16][rng.usize(..7)];
            let [source, target] = [&from, &to].map(|array| {
                let mut words = vec![0_u32; (array.memory.len() * bytes).div_ceil(4)];
                rng.fill(bytemuck::cast_slice_mut(&mut words));
                words
            });
            let (source, mut expected): (&[u8], _) =
                (bytemuck::cast_slice(&source), target.clone());
            for_each_index(&dims, |index| {
                bytemuck::cast_slice_mut(&mut expected)[to.offset(index) * bytes..][..bytes]
                    .copy_from_slice(&source[from.offset(index) * bytes..][..bytes]);
            });
            for isa in Isa::available() {
                let plan = StridedCopy {
                    isa,
                    ..StridedCopy::new(bytes, &from.layout, &to.layout).unwrap()
                };
                let mut result = target.clone();
                // SAFETY: both buffers have room for their layouts.
                unsafe { plan.run(source.as_ptr(), result.as_mut_ptr().cast(), &Pool::new(2)) }
                    .unwrap();
                assert!(result == expected, "{bytes} bytes, {:?} to {:?}", from.layout, to.layout);
            }
        }
    }
}
