//! The right operand as the microkernel reads it: panels of a register tile's width, each a
//! contiguous column of rows.

use std::ops::Range;

use super::Rounding;
use crate::device::kernels::layout::Matrices;
use crate::device::kernels::simd::Isa;
use crate::device::kernels::submatrix::Submatrix;
use crate::device::kernels::tasks::{MOVE_WORK, chunks, spread_ranges};
use crate::pool::Pool;

/// Rows copied across all panels at a time, so that a row-major source is read nearly in order.
const ROWS_AT_A_TIME: usize = 16;

/// Columns that one task packs together, for the same reason.
const COLUMNS_AT_A_TIME: usize = 256;

/// How one right operand turns into panels.
pub(super) struct Packer {
    pub rhs: Matrices,
    pub width: usize,
    pub isa: Isa,
    pub rounding: Rounding,
}

impl Packer {
    /// Floats in one batch's panels.
    pub fn batch_len(&self) -> usize {
        self.rhs.rows.len() * self.rhs.columns.len().next_multiple_of(self.width)
    }

    pub fn len(&self) -> usize {
        self.rhs.batch.len() * self.batch_len()
    }

    /// # Safety
    /// `rhs` must be valid throughout its layout, and `to` for `len` floats.
    pub unsafe fn pack_all(&self, rhs: *const f32, to: *mut f32, pool: &Pool) {
        let (depth, columns) = (self.rhs.rows.len(), self.rhs.columns.len());
        let groups = columns.div_ceil(COLUMNS_AT_A_TIME);
        let pack_groups = |range: Range<usize>| {
            for (batch, group) in range.map(|index| (index / groups, index % groups)) {
                let first = group * COLUMNS_AT_A_TIME;
                let columns = first..columns.min(first + COLUMNS_AT_A_TIME);
                // SAFETY: the group's panels lie within both arrays.
                unsafe {
                    let to = to.add(batch * self.batch_len() + first * depth);
                    self.pack(rhs.add(self.rhs.batch.offset(batch)), 0..depth, columns, to);
                }
            }
        };
        let work = self.len() * 2 * MOVE_WORK;
        // SAFETY: each group writes panels of its own.
        unsafe { spread_ranges(pool, self.rhs.batch.len() * groups, work, &pack_groups) }
    }

    /// Packs part of one matrix. The last panel's spare columns keep what they held.
    ///
    /// # Safety
    /// `matrix` must be valid throughout its layout, and `to` for the panels.
    pub unsafe fn pack(
        &self,
        matrix: *const f32,
        depth: Range<usize>,
        columns: Range<usize>,
        to: *mut f32,
    ) {
        let is_row_major = self.rhs.columns.stride() == 1 && columns.len() > self.width;
        let step = if is_row_major { ROWS_AT_A_TIME } else { depth.len() };
        for rows in chunks(depth.clone(), step) {
            for panel in chunks(columns.clone(), self.width) {
                let offset = (panel.start - columns.start) * depth.len()
                    + (rows.start - depth.start) * self.width;
                let source = Submatrix {
                    start: matrix,
                    rows: (&self.rhs.rows, rows.clone()),
                    columns: (&self.rhs.columns, panel),
                };
                // SAFETY: these rows of this panel lie within both arrays.
                unsafe {
                    source.gather(self.isa, to.add(offset), self.width);
                    self.rounding.apply(to.add(offset), rows.len() * self.width);
                }
            }
        }
    }
}
