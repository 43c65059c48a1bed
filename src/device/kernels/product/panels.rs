//! The right operand as the microkernel reads it: panels of a register tile's width, each a
//! contiguous column of rows.

use std::ops::Range;

use super::Rounding;
use super::format::{Depth, Format};
use crate::device::kernels::layout::{Axis, Matrices};
use crate::device::kernels::simd::{Isa, Vector, VectorLoop};
use crate::device::kernels::submatrix::Submatrix;
use crate::device::kernels::tasks::{MOVE_WORK, chunks, spread_ranges};
use crate::device::kernels::widening::{Elements, Widen, with_element};
use crate::pool::Pool;

/// Rows copied across all panels at a time, so that a row-major source is read nearly in order.
const ROWS_AT_A_TIME: usize = 32;

/// Panels that one task packs together, for the same reason.
const PANELS_AT_A_TIME: usize = 8;

/// How one right operand turns into panels.
#[derive(Clone, PartialEq)]
pub(super) struct Packer {
    pub rhs: Matrices,
    pub width: usize,
    pub format: Format,
}

impl Packer {
    /// A single column is a panel of its own. Other panels are whole vectors, and no wider than
    /// their number requires.
    pub fn new(rhs: Matrices, isa: Isa, rounding: Rounding) -> Self {
        let columns = rhs.columns.len();
        let panels = columns.div_ceil(isa.panel_width());
        let width =
            if columns == 1 { 1 } else { columns.div_ceil(panels).next_multiple_of(isa.lanes()) };
        Self { rhs, width, format: Format::new(rounding, isa, width > 1) }
    }

    /// Rows in a whole panel.
    pub fn height(&self) -> usize {
        self.format.words(self.rhs.rows.len())
    }

    /// Words in one batch's panels.
    pub fn batch_len(&self) -> usize {
        self.height() * self.rhs.columns.len().next_multiple_of(self.width)
    }

    /// Where the panel of `column` reaches `depth`. The column starts a panel, and the depth a word.
    pub fn offset(&self, batch: usize, depth: usize, column: usize) -> usize {
        batch * self.batch_len() + column * self.height() + self.format.words(depth) * self.width
    }

    pub fn len(&self) -> usize {
        self.rhs.batch.len().saturating_mul(self.batch_len())
    }

    /// # Safety
    /// `rhs` must be valid throughout its layout, and `to` for `len` words.
    pub unsafe fn pack_all(&self, rhs: Elements, to: *mut f32, pool: &Pool) {
        let (depth, columns) = (self.rhs.rows.len(), self.rhs.columns.len());
        let group_columns = PANELS_AT_A_TIME * self.width;
        let groups = columns.div_ceil(group_columns);
        let pack_groups = |range: Range<usize>| {
            for (batch, group) in range.map(|index| (index / groups, index % groups)) {
                let first = group * group_columns;
                let columns = first..columns.min(first + group_columns);
                // SAFETY: the group's panels lie within both arrays.
                unsafe {
                    let to = to.add(batch * self.batch_len() + first * self.height());
                    self.pack(rhs.skip(self.rhs.batch.offset(batch)), 0..depth, columns, to);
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
        matrix: Elements,
        depth: Range<usize>,
        columns: Range<usize>,
        to: *mut f32,
    ) {
        let Self { ref rhs, width, format } = *self;
        if columns.is_empty() {
            return;
        }
        let mut done = 0;
        if format.keeps(matrix.stored_as)
            && width == format.isa.panel_width()
            && rhs.rows.is_one_run()
            && let Some(offset) = rhs.columns.contiguous_offset(&columns)
        {
            let rows = Axis { size: depth.len(), stride: rhs.rows.stride() };
            let (from, panels) =
                (matrix.skip(depth.start * rows.stride + offset), columns.len() / width);
            // SAFETY: these panels lie within both arrays.
            with_element!(matrix.stored_as, E => unsafe {
                format.isa.run(&WholePanels::<E> { from: from.address.cast(), rows, panels, to });
            });
            done = panels * width;
        }
        let is_row_major = rhs.columns.stride() == 1 && columns.len() > width;
        let step = if is_row_major { ROWS_AT_A_TIME } else { depth.len() };
        for rows in chunks(depth.clone(), step) {
            for panel in chunks(columns.start + done..columns.end, width) {
                let offset = (panel.start - columns.start) * format.words(depth.len())
                    + format.words(rows.start - depth.start) * width;
                let source = Submatrix {
                    start: matrix,
                    rows: (&rhs.rows, rows.clone()),
                    columns: (&rhs.columns, panel),
                };
                // SAFETY: these rows of this panel lie within both arrays.
                unsafe { format.copy(&source, Depth::Down, to.add(offset), width) };
            }
        }
    }
}

/// Deals contiguous rows out to panels of the full width, reading each row once from end to end.
struct WholePanels<E> {
    from: *const E,
    rows: Axis,
    panels: usize,
    to: *mut f32,
}

impl<E: Widen> VectorLoop for WholePanels<E> {
    #[inline(always)]
    unsafe fn run<V: Vector>(&self) {
        let (Self { from, rows, panels, to }, width) = (self, V::PER_PANEL * V::LANES);
        for row in 0..rows.size {
            for panel in 0..*panels {
                // SAFETY: the caller vouches for every row of every panel.
                unsafe {
                    let from = from.add(row * rows.stride + panel * width);
                    let to = to.add((panel * rows.size + row) * width);
                    for lane in (0..V::PER_PANEL).map(|vector| vector * V::LANES) {
                        E::load::<V>(from.add(lane)).store(to.add(lane));
                    }
                }
            }
        }
    }
}
