//! The inner loops of a streamed product, one for each layout of the right operand.

use std::marker::PhantomData;

use super::Grain;
use crate::device::kernels::simd::{Isa, Vector, VectorLoop, prefetch};
use crate::device::kernels::widening::{Elements, Widen, with_element};

const STREAMS: usize = 4;

/// `to = lhs * rhs`. The rows of `lhs` are back to back, and those of `to` have whole vectors.
#[derive(Clone, Copy)]
pub(super) struct Sums {
    pub lhs: *const f32,
    pub rhs: Elements,
    /// Between the contiguous stretches of `rhs`.
    pub rhs_step: usize,
    pub to: *mut f32,
    pub to_step: usize,
    pub rows: usize,
    pub depth: usize,
    pub columns: usize,
}

impl Sums {
    /// # Safety
    /// All that the fields describe must be valid memory.
    pub unsafe fn compute(&self, grain: Grain, isa: Isa) {
        // SAFETY: the caller's promise.
        with_element!(self.rhs.stored_as, E => unsafe {
            match grain {
                Grain::Columns => isa.run(&ScaledRows::<E>(*self, PhantomData)),
                Grain::Depth => isa.run(&InnerProducts::<E>(*self, PhantomData)),
            }
        })
    }
}

/// Adds multiples of the right operand's rows to sums in memory, one row from each stream at a time.
struct ScaledRows<E>(Sums, PhantomData<E>);

/// Steps of the depth: `first`, and every `gap`th after it.
#[derive(Clone, Copy)]
struct Steps {
    first: usize,
    gap: usize,
    count: usize,
}

impl<E: Widen> VectorLoop for ScaledRows<E> {
    #[inline(always)]
    unsafe fn run<V: Vector>(&self) {
        let Sums { to, to_step, rows, depth, columns, .. } = self.0;
        // Several rows have more sums to load and store, so they take more steps in between. An odd
        // gap spreads those over the cache's sets.
        let gap = if rows <= 2 { depth.div_ceil(STREAMS) } else { depth.div_ceil(2 * STREAMS) | 1 };
        // SAFETY: each call stays within the rows and the depth.
        unsafe {
            for row in 0..rows {
                to.add(row * to_step).write_bytes(0, columns.next_multiple_of(V::LANES));
            }
            for first in 0..gap {
                let (steps, mut row) =
                    (Steps { first, gap, count: (depth - first).div_ceil(gap) }, 0);
                while row < rows {
                    row += match rows - row {
                        1 => self.sweep::<V, 1, 4>(row, steps),
                        2 | 3 => self.sweep::<V, 2, 4>(row, steps),
                        _ => self.sweep::<V, 4, 2>(row, steps),
                    };
                }
            }
        }
    }
}

impl<E: Widen> ScaledRows<E> {
    /// Gives the number of rows.
    #[inline(always)]
    unsafe fn sweep<V: Vector, const ROWS: usize, const VECTORS: usize>(
        &self,
        row: usize,
        steps: Steps,
    ) -> usize {
        let (columns, mut column) = (self.0.columns, 0);
        // SAFETY: no tile reads past the last column.
        unsafe {
            while column + VECTORS * V::LANES <= columns {
                self.tile::<V, ROWS, VECTORS>(row, column, V::LANES, steps);
                column += VECTORS * V::LANES;
            }
            while column < columns {
                self.tile::<V, ROWS, 1>(row, column, columns - column, steps);
                column += V::LANES;
            }
        }
        ROWS
    }

    #[inline(always)]
    unsafe fn tile<V: Vector, const ROWS: usize, const VECTORS: usize>(
        &self,
        row: usize,
        column: usize,
        lanes: usize,
        Steps { first, gap, count }: Steps,
    ) {
        let Sums { lhs, rhs, rhs_step, to, to_step, depth, .. } = self.0;
        // SAFETY: the caller vouches for the rows, the steps and `lanes` of each vector.
        unsafe {
            let to = to.add(row * to_step + column);
            let mut sums = [[V::splat(0.0); VECTORS]; ROWS];
            for (row, sums) in sums.iter_mut().enumerate() {
                *sums = to.add(row * to_step).cast::<[V; VECTORS]>().read_unaligned();
            }
            let mut lhs = lhs.add(row * depth + first);
            let mut rhs = rhs.address.cast::<E>().add(first * rhs_step + column);
            for _ in 0..count {
                // The streams pause while later rows have their turn, which the processor does not foresee.
                if ROWS > 2 {
                    prefetch(rhs.wrapping_add(rhs_step));
                }
                let mut weights = [V::splat(0.0); VECTORS];
                for (index, weight) in weights.iter_mut().enumerate() {
                    *weight = E::load_up_to(rhs.add(index * V::LANES), lanes);
                }
                for (row, sums) in sums.iter_mut().enumerate() {
                    let factor = V::splat(*lhs.add(row * depth));
                    for (sum, weight) in sums.iter_mut().zip(&weights) {
                        *sum = factor.multiply_add(*weight, *sum);
                    }
                }
                (lhs, rhs) = (lhs.wrapping_add(gap), rhs.wrapping_add(gap * rhs_step));
            }
            for (row, sums) in sums.iter().enumerate() {
                to.add(row * to_step).cast::<[V; VECTORS]>().write_unaligned(*sums);
            }
        }
    }
}

/// Takes one column from each stream at a time, with vectors along the depth.
struct InnerProducts<E>(Sums, PhantomData<E>);

impl<E: Widen> VectorLoop for InnerProducts<E> {
    #[inline(always)]
    unsafe fn run<V: Vector>(&self) {
        let Sums { rows, columns, .. } = self.0;
        let gap = columns.div_ceil(STREAMS);
        for first in 0..gap {
            // A stream that has run out repeats the last column.
            let columns = std::array::from_fn(|stream| (first + stream * gap).min(columns - 1));
            let mut row = 0;
            while row < rows {
                // SAFETY: these rows and columns exist.
                row += unsafe {
                    match rows - row {
                        1 => self.tile::<V, 1>(row, columns),
                        _ => self.tile::<V, 2>(row, columns),
                    }
                };
            }
        }
    }
}

impl<E: Widen> InnerProducts<E> {
    /// Gives the number of rows.
    #[inline(always)]
    unsafe fn tile<V: Vector, const ROWS: usize>(
        &self,
        row: usize,
        columns: [usize; STREAMS],
    ) -> usize {
        let Sums { to, to_step, depth, .. } = self.0;
        // SAFETY: no load passes the end of the depth.
        unsafe {
            let (mut sums, mut step) = ([[V::splat(0.0); ROWS]; STREAMS], 0);
            while step + V::LANES <= depth {
                self.advance(&mut sums, row, columns, step, V::LANES);
                step += V::LANES;
            }
            if step < depth {
                self.advance(&mut sums, row, columns, step, depth - step);
            }
            for (sums, column) in sums.iter().zip(columns) {
                for (index, sum) in sums.iter().enumerate() {
                    *to.add((row + index) * to_step + column) = sum.sum();
                }
            }
        }
        ROWS
    }

    #[inline(always)]
    unsafe fn advance<V: Vector, const ROWS: usize>(
        &self,
        sums: &mut [[V; ROWS]; STREAMS],
        row: usize,
        columns: [usize; STREAMS],
        step: usize,
        lanes: usize,
    ) {
        let Sums { lhs, rhs, rhs_step, depth, .. } = self.0;
        // SAFETY: the caller vouches for `lanes` steps.
        unsafe {
            for (sums, column) in sums.iter_mut().zip(columns) {
                let weights: V =
                    E::load_up_to(rhs.address.cast::<E>().add(column * rhs_step + step), lanes);
                for (index, sum) in sums.iter_mut().enumerate() {
                    let factors = V::load_up_to(lhs.add((row + index) * depth + step), lanes);
                    *sum = factors.multiply_add(weights, *sum);
                }
            }
        }
    }
}
