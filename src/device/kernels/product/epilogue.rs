//! What happens to sums on their way from registers to the result.

use std::ops::Range;

use crate::device::kernels::simd::{Portable, Vector};

/// Applied to each sum while it is at hand, in the order of these fields.
#[derive(Clone, Copy, Default)]
pub(crate) struct Epilogue<'a> {
    /// A factor for each column.
    pub scale: Option<*const f32>,
    /// A term for each column.
    pub bias: Option<*const f32>,
    /// An addend with the result's layout, which does not overlap the result.
    pub residual: Option<*const f32>,
    /// Lower and upper bound. NaN passes through.
    pub clamp: Option<(f32, f32)>,
    /// Called on the thread that stored a block. The blocks tile the result.
    pub finish: Option<&'a (dyn Fn(Block) + Sync)>,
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
    /// A lower bound on the floats from the start of vector `index` to the row's end.
    #[inline(always)]
    pub fn room<V: Vector, const VECTORS: usize>(&self, index: usize) -> usize {
        if index + 1 < VECTORS { V::LANES } else { self.width - index * V::LANES }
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
        let Self { scale, bias, residual, clamp, .. } = *self;
        for index in 0..VECTORS {
            let (lane, room) = (index * V::LANES, place.room::<V, VECTORS>(index));
            // SAFETY: no access passes the place's last column.
            unsafe {
                if let Some(scale) = scale {
                    let scale = V::load_up_to(scale.add(place.column + lane), room);
                    for row in &mut sums {
                        row[index] = row[index].multiply(scale);
                    }
                }
                if let Some(bias) = bias {
                    let bias = V::load_up_to(bias.add(place.column + lane), room);
                    for row in &mut sums {
                        row[index] = row[index].add(bias);
                    }
                }
                if let Some(residual) = residual {
                    for (row, offset) in sums.iter_mut().zip(&place.offsets) {
                        row[index] =
                            row[index].add(V::load_up_to(residual.add(offset + lane), room));
                    }
                }
                if let Some((low, high)) = clamp {
                    for row in &mut sums {
                        row[index] = row[index].at_least(V::splat(low)).at_most(V::splat(high));
                    }
                }
                for (row, offset) in sums.iter().zip(&place.offsets) {
                    row[index].store_up_to(place.output.add(offset + lane), room);
                }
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
