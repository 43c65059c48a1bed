//! Copying part of a strided matrix into contiguous rows.

use std::ops::Range;

use super::layout::{Axes, Axis};
use super::simd::{Isa, Routine, SQUARE, Vector};

/// Part of a matrix whose element offsets are a row's offset plus a column's.
pub(super) struct Submatrix<'a> {
    pub start: *const f32,
    pub rows: (&'a Axes, Range<usize>),
    pub columns: (&'a Axes, Range<usize>),
}

impl Submatrix<'_> {
    /// Writes the rows `to_step` floats apart.
    ///
    /// # Safety
    /// Source and target must be valid and disjoint.
    pub unsafe fn gather(&self, isa: Isa, to: *mut f32, to_step: usize) {
        let ((row_axes, rows), (column_axes, columns)) = (&self.rows, &self.columns);
        for rows in row_axes.runs(rows.clone()) {
            for columns in column_axes.runs(columns.clone()) {
                // SAFETY: each pair of runs lies within what the caller vouches for.
                unsafe {
                    isa.run(&Rectangle {
                        from: self.start.add(rows.offset + columns.offset),
                        rows: Axis { size: rows.len, stride: row_axes.stride() },
                        columns: Axis { size: columns.len, stride: column_axes.stride() },
                        to: to.add(rows.position * to_step + columns.position),
                        to_step,
                    });
                }
            }
        }
    }
}

/// A copy of evenly spaced rows and columns.
pub(super) struct Rectangle {
    pub from: *const f32,
    pub rows: Axis,
    pub columns: Axis,
    pub to: *mut f32,
    pub to_step: usize,
}

impl Routine for Rectangle {
    #[inline(always)]
    unsafe fn run<V: Vector>(&self) {
        let (rows, columns) = (self.rows, self.columns);
        // SAFETY: each call stays within the rectangle.
        unsafe {
            if columns.stride == 1 {
                self.copy_rows::<V>();
            } else if rows.stride == 1 && rows.size >= SQUARE && columns.size >= SQUARE {
                self.transpose::<V>();
            } else {
                self.copy_elements();
            }
        }
    }
}

impl Rectangle {
    #[inline(always)]
    unsafe fn copy_rows<V: Vector>(&self) {
        let Self { from, rows, columns, to, to_step } = *self;
        for row in 0..rows.size {
            // SAFETY: no access passes the row's end.
            unsafe {
                let (from, to) = (from.add(row * rows.stride), to.add(row * to_step));
                let mut column = 0;
                while column < columns.size {
                    let left = columns.size - column;
                    V::load_up_to(from.add(column), left).store_up_to(to.add(column), left);
                    column += V::LANES;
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
                    V::transpose_square(
                        from,
                        columns.stride,
                        to.add(row * to_step + column),
                        to_step,
                    );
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
                unsafe { *to.add(row * to_step + column) = *from.add(offset) };
            }
        }
    }
}
