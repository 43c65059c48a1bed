//! Products of so few rows that fetching the right operand is all that takes time, as in decoding.
//!
//! The operand is read once, where it lies, in either layout and in its own type. Memory is fastest
//! for a few long streams that are far apart, so tasks take whole slabs of the depth and their sums
//! are added afterwards. The slabs depend only on the shapes.

mod sums;

use std::ops::Range;

use super::epilogue::{Block, Epilogue, Place};
use super::format::{Depth, Format};
use super::{Buffers, Numerics, Rounding};
use crate::device::kernels::contraction::Contraction;
use crate::device::kernels::scratch::with_scratch;
use crate::device::kernels::simd::{Isa, LINE, Vector, VectorLoop};
use crate::device::kernels::submatrix::Submatrix;
use crate::device::kernels::tasks::{
    MOVE_WORK, chunks, piece, spread_ranges, task_count, try_spread,
};
use crate::device::kernels::widening::{Elements, StoredAs};
use crate::error::Result;
use crate::pool::Pool;
use sums::Sums;

/// With more rows, widening a block once for all of them is quicker.
pub(crate) const MOST_NARROW_ROWS: usize = 12;
/// With more rows, packed weights are quicker.
pub(crate) const MOST_F32_ROWS: usize = 4;

/// The sums of one cell stay in the second-level cache.
const CELL_SUMS: usize = 32 << 10;
/// Shorter streams end before the processor has learnt to follow them.
const CELL_BYTES: usize = 256 << 10;
/// Enough for every thread of a large machine.
const AMPLE_CELLS: usize = 64;
/// A shallower slab costs more to add up than it gains.
const SHALLOWEST_SLAB: usize = 64;
/// Rounding errors grow with the number of terms that are added one after another.
const LONGEST_CHAIN: usize = 512;

pub(super) struct Streamed {
    pub contraction: Contraction,
    /// The direction in which the right operand is contiguous.
    grain: Grain,
    /// A cell is one batch, one slab of the depth and one group of columns.
    slabs: usize,
    groups: usize,
    format: Format,
}

#[derive(Clone, Copy, PartialEq)]
enum Grain {
    Columns,
    Depth,
}

impl Streamed {
    pub fn new(contraction: &Contraction, isa: Isa, numerics: Numerics) -> Option<Self> {
        let (Contraction { rhs, output, .. }, stored_as) = (contraction, numerics.rhs);
        let (rows, columns, depth) =
            (contraction.rows(), contraction.columns(), contraction.depth());
        let suits = rows
            <= if stored_as == StoredAs::F32 { MOST_F32_ROWS } else { MOST_NARROW_ROWS }
            && (numerics.rounding == Rounding::None || stored_as.fits_bf16())
            && rhs.rows.is_one_run()
            && rhs.columns.is_one_run()
            && output.columns.stride() == 1;
        let grain = match (rhs.columns.stride(), rhs.rows.stride()) {
            _ if !suits => return None,
            (1, _) if columns > 1 => Grain::Columns,
            (_, 1) => Grain::Depth,
            _ => return None,
        };
        let wanted = (depth.saturating_mul(columns * stored_as.size()) / CELL_BYTES)
            .min(AMPLE_CELLS / contraction.batches());
        let (wanted, fewest_slabs) = (1 << wanted.max(1).ilog2(), depth.div_ceil(LONGEST_CHAIN));
        let (groups, slabs) = match grain {
            // Each lane of a vector has a chain of its own.
            Grain::Depth => (wanted.min(columns.div_ceil(LINE)), fewest_slabs.div_ceil(4)),
            Grain::Columns => {
                let groups = (rows * columns).div_ceil(CELL_SUMS);
                let most_slabs = 1 << (depth / rows.max(SHALLOWEST_SLAB / 4) / 4).max(1).ilog2();
                (groups, wanted.div_ceil(groups).min(most_slabs).max(fewest_slabs))
            }
        };
        let format = Format::new(numerics.rounding, isa, false);
        Some(Self { contraction: contraction.clone(), grain, slabs, groups, format })
    }

    /// # Safety
    /// The buffers and the epilogue's arrays must be valid throughout their layouts.
    pub unsafe fn run(
        &self,
        batches: Range<usize>,
        buffers: Buffers,
        epilogue: &Epilogue,
        pool: &Pool,
    ) -> Result<()> {
        let plan = &self.contraction;
        let (cells, row_step) = (self.slabs * self.groups, self.row_step());
        let batch_len = self.slabs * plan.rows() * row_step;
        let at_a_time = (AMPLE_CELLS * CELL_SUMS / batch_len).clamp(1, batches.len());
        with_scratch(at_a_time * batch_len, |scratch| {
            chunks(batches, at_a_time).try_for_each(|batches| {
                let sums_of = |index: usize| scratch.wrapping_add(index * batch_len);
                let count = batches.len() * cells;
                let work = (batches.len() * plan.rows().max(MOVE_WORK) * plan.columns())
                    .saturating_mul(plan.depth());
                let tasks = task_count(work, pool).min(count);
                let multiply = |task| {
                    with_scratch(plan.rows() * plan.depth().div_ceil(self.slabs), |lhs| {
                        for cell in piece(count, tasks, task) {
                            let (batch, sums) =
                                (batches.start + cell / cells, sums_of(cell / cells));
                            // SAFETY: the caller vouches for the buffers, and the scratch has room.
                            unsafe { self.multiply(batch, cell % cells, buffers, lhs, sums) };
                        }
                        Ok(())
                    })
                };
                let finish = |range: Range<usize>| {
                    for (index, group) in range.map(|it| (it / self.groups, it % self.groups)) {
                        let (batch, columns) = (batches.start + index, self.columns(group));
                        let (sums, output) = (sums_of(index), buffers.output);
                        let totals = Totals { plan: self, batch, columns, sums, output, epilogue };
                        // SAFETY: as above, and every slab's sums are complete.
                        unsafe { self.format.isa.run(&totals) };
                        epilogue.report(Block {
                            batch,
                            rows: 0..plan.rows(),
                            columns: totals.columns,
                        });
                    }
                };
                let moves = batches.len() * batch_len * MOVE_WORK;
                // SAFETY: each cell has sums of its own, and each group its own part of the result.
                unsafe {
                    try_spread(pool, tasks, &multiply)?;
                    spread_ranges(pool, batches.len() * self.groups, moves, &finish);
                }
                Ok(())
            })
        })
    }

    /// An odd number of cache lines, so that rows spread over the cache's sets.
    fn row_step(&self) -> usize {
        (self.contraction.columns().div_ceil(LINE) | 1) * LINE
    }

    fn columns(&self, group: usize) -> Range<usize> {
        let end = self.contraction.columns();
        let lines = piece(end.div_ceil(LINE), self.groups, group);
        end.min(lines.start * LINE)..end.min(lines.end * LINE)
    }

    /// `sums` has a matrix for each of the batch's slabs.
    unsafe fn multiply(
        &self,
        batch: usize,
        cell: usize,
        buffers: Buffers,
        copy: *mut f32,
        sums: *mut f32,
    ) {
        let plan @ Contraction { lhs, rhs, .. } = &self.contraction;
        let (slab, columns) = (cell / self.groups, self.columns(cell % self.groups));
        let depth = piece(plan.depth(), self.slabs, slab);
        let corner = rhs.batch.offset(batch)
            + depth.start * rhs.rows.stride()
            + columns.start * rhs.columns.stride();
        let source = Submatrix {
            start: Elements::floats(buffers.lhs).skip(lhs.batch.offset(batch)),
            rows: (&lhs.rows, 0..plan.rows()),
            columns: (&lhs.columns, depth.clone()),
        };
        let sums = Sums {
            lhs: copy,
            rhs: buffers.rhs.skip(corner),
            rhs_step: if self.grain == Grain::Depth { &rhs.columns } else { &rhs.rows }.stride(),
            to: sums.wrapping_add(slab * plan.rows() * self.row_step() + columns.start),
            to_step: self.row_step(),
            rows: plan.rows(),
            depth: depth.len(),
            columns: columns.len(),
        };
        // SAFETY: the cell lies within the operands, and the copy has room for its rows.
        unsafe {
            self.format.copy(&source, Depth::Across, copy, depth.len());
            sums.compute(self.grain, self.format.isa);
        }
    }
}

/// Adds up the slabs for some columns of a batch, and stores the result.
struct Totals<'a> {
    plan: &'a Streamed,
    batch: usize,
    columns: Range<usize>,
    sums: *const f32,
    output: *mut f32,
    epilogue: &'a Epilogue<'a>,
}

impl VectorLoop for Totals<'_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(&self) {
        let Self { plan, batch, ref columns, sums, output, epilogue } = *self;
        let (matrices, rows) = (&plan.contraction.output, plan.contraction.rows());
        for row in 0..rows {
            let row_offset = matrices.batch.offset(batch) + matrices.rows.offset(row);
            for run in matrices.columns.runs(columns.clone()) {
                for done in (0..run.len).step_by(V::LANES) {
                    let (column, width) = (columns.start + run.position + done, run.len - done);
                    let offsets = [row_offset + run.offset + done];
                    // SAFETY: no access passes the end of the run.
                    unsafe {
                        let mut total = V::splat(0.0);
                        for slab in 0..plan.slabs {
                            let from = sums.add((slab * rows + row) * plan.row_step() + column);
                            total = total.add(V::load_up_to(from, width));
                        }
                        epilogue.store([[total]], &Place { output, offsets, column, width });
                    }
                }
            }
        }
    }
}
