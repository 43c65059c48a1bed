//! Copying part of a strided matrix into contiguous rows of `f32`.

use std::ops::Range;

use super::layout::{Axes, Axis};
use super::simd::{Isa, SQUARE, Vector, VectorLoop};
use super::widening::{Elements, Widen, with_element};

/// Part of a matrix whose element offsets are a row's offset plus a column's.
pub(super) struct Submatrix<'a> {
    pub start: Elements,
    pub rows: (&'a Axes, Range<usize>),
    pub columns: (&'a Axes, Range<usize>),
}

impl Submatrix<'_> {
    /// `rows` and `columns` count from this submatrix's corner.
    pub fn part(&self, rows: &Range<usize>, columns: &Range<usize>) -> Self {
        let shift = |part: &Range<usize>, by: usize| part.start + by..part.end + by;
        Self {
            start: self.start,
            rows: (self.rows.0, shift(rows, self.rows.1.start)),
            columns: (self.columns.0, shift(columns, self.columns.1.start)),
        }
    }

    /// The first row and the step to the next, if the rows are of `f32`, contiguous and evenly spaced.
    pub fn as_rows(&self) -> Option<(*const f32, usize)> {
        let ((row_axes, rows), (column_axes, columns)) = (&self.rows, &self.columns);
        let run = row_axes.runs(rows.clone()).next().filter(|run| run.len == rows.len())?;
        let offset = run.offset + column_axes.contiguous_offset(columns)?;
        Some((self.start.skip(offset).as_floats()?, row_axes.stride()))
    }

    /// Writes the rows `to_step` floats apart.
    ///
    /// # Safety
    /// Source and target must be valid and disjoint.
    pub unsafe fn gather(&self, isa: Isa, to: *mut f32, to_step: usize) {
        let ((row_axes, rows), (column_axes, columns)) = (&self.rows, &self.columns);
        for rows in row_axes.runs(rows.clone()) {
            for columns in column_axes.runs(columns.clone()) {
                // SAFETY: each pair of runs lies within what the caller vouches for.
                with_element!(self.start.stored_as, E => unsafe {
                    isa.run(&Rectangle::<E> {
                        from: self.start.skip(rows.offset + columns.offset).address.cast(),
                        rows: Axis { size: rows.len, stride: row_axes.stride() },
                        columns: Axis { size: columns.len, stride: column_axes.stride() },
                        to: to.add(rows.position * to_step + columns.position),
                        to_step,
                    });
                });
            }
        }
    }
}

/// A copy of evenly spaced rows and columns.
pub(super) struct Rectangle<E> {
    pub from: *const E,
    pub rows: Axis,
    pub columns: Axis,
    pub to: *mut f32,
    pub to_step: usize,
}

impl<E: Widen> VectorLoop for Rectangle<E> {
    #[inline(always)]
    unsafe fn run<V: Vector>(&self) {
        let (rows, columns) = (self.rows, self.columns);
        // SAFETY: each call stays within the rectangle.
        unsafe {
            if columns.stride == 1 && columns.size == V::PER_PANEL * V::LANES {
                // With a constant length, each of these short rows is copied without a loop.
                self.copy_rows::<V>(V::PER_PANEL * V::LANES);
            } else if columns.stride == 1 {
                self.copy_rows::<V>(columns.size);
            } else if rows.stride == 1 && rows.size >= SQUARE && columns.size >= SQUARE {
                self.transpose::<V>();
            } else {
                self.copy_elements();
            }
        }
    }
}

impl<E: Widen> Rectangle<E> {
    #[inline(always)]
    unsafe fn copy_rows<V: Vector>(&self, len: usize) {
        let Self { from, rows, to, to_step, .. } = *self;
        for row in 0..rows.size {
            // SAFETY: no access passes the row's end.
            unsafe {
                let (from, to) = (from.add(row * rows.stride), to.add(row * to_step));
                let mut column = 0;
                while column + V::LANES <= len {
                    E::load::<V>(from.add(column)).store(to.add(column));
                    column += V::LANES;
                }
                if let left @ 1.. = len - column {
                    E::load_up_to::<V>(from.add(column), left).store_masked(to.add(column), left);
                }
            }
        }
    }

    /// The last square of each row and column overlaps its neighbour, so there are no tails.
    #[inline(always)]
    unsafe fn transpose<V: Vector>(&self) {
        let Self { from, rows, columns, to, to_step } = *self;
        for column in 0..columns.size.div_ceil(SQUARE) {
            let column = (column * SQUARE).min(columns.size - SQUARE);
            for row in 0..rows.size.div_ceil(SQUARE) {
                let row = (row * SQUARE).min(rows.size - SQUARE);
                // SAFETY: the square lies within the rectangle.
                unsafe {
                    let from = from.add(column * columns.stride + row);
                    let to = to.add(row * to_step + column);
                    E::transpose_square::<V>(from, columns.stride, to, to_step);
                }
            }
        }
    }

    unsafe fn copy_elements(&self) {
        let Self { from, rows, columns, to, to_step } = *self;
        for row in 0..rows.size {
            for column in 0..columns.size {
                let offset = row * rows.stride + column * columns.stride;
                // SAFETY: the element lies within the rectangle.
                unsafe { *to.add(row * to_step + column) = (*from.add(offset)).into() };
            }
        }
    }
}
