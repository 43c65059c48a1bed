//! What happens to sums on their way from registers to the result.

use std::ops::Range;

use crate::device::kernels::simd::{Portable, Vector};

/// Applied to each sum while it is at hand, in the order of these fields.
#[derive(Clone, Copy, Default)]
pub(crate) struct Epilogue<'a> {
    /// Applied one after another, since regrouping them would round differently.
    pub steps: &'a [(ColumnOp, *const f32)],
    /// An addend with the result's layout.
    pub residual: Option<*const f32>,
    /// Lower and upper bound. NaN passes through.
    pub clamp: Option<(f32, f32)>,
    /// Called on the thread that stored a block. The blocks tile the result.
    pub finish: Option<&'a (dyn Fn(Block) + Sync)>,
}

/// Arithmetic on a sum and a value that is the same down its column.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ColumnOp {
    Add,
    Subtract,
    Multiply,
}

/// A finished part of the result.
#[derive(Clone, Debug)]
pub(crate) struct Block {
    pub batch: usize,
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

/// Where a tile of sums belongs.
#[derive(Clone, Copy)]
pub(super) struct Place<const ROWS: usize> {
    pub output: *mut f32,
    /// Of each row's first element in `output`.
    pub offsets: [usize; ROWS],
    pub column: usize,
    /// Columns in use. Only the last vector of a row may be partial.
    pub width: usize,
}

impl<const ROWS: usize> Place<ROWS> {
    /// # Safety
    /// `from` must be valid for `width` floats, which must end within the last vector.
    #[inline(always)]
    pub unsafe fn load_row<V: Vector, const VECTORS: usize>(
        &self,
        from: *const f32,
    ) -> [V; VECTORS] {
        let whole = (VECTORS - 1) * V::LANES;
        // SAFETY: the caller's promise.
        unsafe {
            let mut row = [V::load_up_to(from.add(whole), self.width - whole); VECTORS];
            for (index, vector) in row[..VECTORS - 1].iter_mut().enumerate() {
                *vector = V::load(from.add(index * V::LANES));
            }
            row
        }
    }

    /// # Safety
    /// `array` must have the result's layout.
    #[inline(always)]
    pub unsafe fn add_rows<V: Vector, const VECTORS: usize>(
        &self,
        sums: &mut [[V; VECTORS]; ROWS],
        array: *const f32,
    ) {
        for (row, offset) in sums.iter_mut().zip(&self.offsets) {
            // SAFETY: the place lies within the array.
            add_row(row, &unsafe { self.load_row(array.add(*offset)) });
        }
    }

    #[inline(always)]
    unsafe fn store_row<V: Vector, const VECTORS: usize>(&self, row: &[V; VECTORS], to: *mut f32) {
        let whole = (VECTORS - 1) * V::LANES;
        // SAFETY: as in `load_row`.
        unsafe {
            for (index, vector) in row[..VECTORS - 1].iter().enumerate() {
                vector.store(to.add(index * V::LANES));
            }
            row[VECTORS - 1].store_up_to(to.add(whole), self.width - whole);
        }
    }
}

impl Epilogue<'_> {
    /// Does all but `finish`.
    ///
    /// # Safety
    /// The processor must have `V`, and the place must lie within the result.
    #[inline(always)]
    pub(super) unsafe fn store<V: Vector, const ROWS: usize, const VECTORS: usize>(
        &self,
        mut sums: [[V; VECTORS]; ROWS],
        place: &Place<ROWS>,
    ) {
        let Self { steps, residual, clamp, .. } = *self;
        // Each stage has loops of its own, small enough for the compiler to unroll.
        // SAFETY: no access passes the place's last column.
        unsafe {
            for &(op, values) in steps {
                let mut values: [V; VECTORS] = place.load_row(values.add(place.column));
                if let ColumnOp::Subtract = op {
                    for value in &mut values {
                        *value = value.multiply(V::splat(-1.0));
                    }
                }
                if let ColumnOp::Multiply = op {
                    for row in &mut sums {
                        for (sum, factor) in row.iter_mut().zip(&values) {
                            *sum = sum.multiply(*factor);
                        }
                    }
                } else {
                    for row in &mut sums {
                        add_row(row, &values);
                    }
                }
            }
            if let Some(residual) = residual {
                place.add_rows(&mut sums, residual);
            }
            if let Some((low, high)) = clamp {
                for sum in sums.as_flattened_mut() {
                    *sum = sum.at_least(V::splat(low)).at_most(V::splat(high));
                }
            }
            for (row, offset) in sums.iter().zip(&place.offsets) {
                place.store_row(row, place.output.add(*offset));
            }
        }
    }

    /// # Safety
    /// `offset` and `column` must lie within the result.
    pub(super) unsafe fn store_one(
        &self,
        sum: f32,
        output: *mut f32,
        offset: usize,
        column: usize,
    ) {
        let place = Place { output, offsets: [offset], column, width: 1 };
        // SAFETY: the caller's promise.
        unsafe { self.store([[Portable([sum])]], &place) }
    }

    pub(super) fn report(&self, block: Block) {
        if let Some(finish) = self.finish {
            finish(block);
        }
    }
}

#[inline(always)]
fn add_row<V: Vector, const VECTORS: usize>(sums: &mut [V; VECTORS], terms: &[V; VECTORS]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum = sum.add(*term);
    }
}
