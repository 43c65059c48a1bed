//! Contractions of one column whose batches are neighbours in memory, so that vectors run across
//! batches: depthwise convolutions and both of their gradients.

use std::ops::Range;

use super::epilogue::{Block, Epilogue, Place};
use super::{Buffers, Rounding};
use crate::device::kernels::contraction::Contraction;
use crate::device::kernels::simd::{Isa, Vector, VectorLoop};
use crate::device::kernels::tasks::{chunks, pieces, spread_ranges};
use crate::pool::Pool;

/// Enough independent sums to hide the latency of a multiply-add.
const ROWS: usize = 8;

/// Channels that one task covers together.
const CHANNELS: usize = 256;

/// A filter gradient's long sums are taken in parts of this length, to limit rounding errors.
const LONGEST_CHAIN: usize = 512;

pub(super) struct Depthwise {
    contraction: Contraction,
    /// For each step of the depth, its offset in the left and the right operand.
    taps: Vec<(usize, usize)>,
    isa: Isa,
    rounding: Rounding,
}

impl Depthwise {
    pub fn new(contraction: &Contraction, isa: Isa, rounding: Rounding) -> Option<Self> {
        let Contraction { lhs, rhs, output } = contraction;
        let depth = 0..contraction.depth();
        let suits = contraction.columns() == 1
            && contraction.batches() > 1
            && [lhs, rhs, output].iter().all(|operand| operand.batch.is_contiguous());
        suits.then(|| Self {
            contraction: contraction.clone(),
            taps: lhs.columns.offsets(depth.clone()).zip(rhs.rows.offsets(depth)).collect(),
            isa,
            rounding,
        })
    }

    /// # Safety
    /// The buffers and the epilogue's arrays must be valid throughout their layouts.
    pub unsafe fn run(&self, buffers: Buffers, epilogue: &Epilogue, pool: &Pool) {
        let (row_count, channel_count) = (self.contraction.rows(), self.contraction.batches());
        let task = |rows: Range<usize>| {
            for rows in pieces(rows, ROWS) {
                for channels in chunks(0..channel_count, CHANNELS) {
                    let strip =
                        Strip { plan: self, buffers, epilogue, rows: rows.clone(), channels };
                    // SAFETY: the caller's promise.
                    unsafe { self.isa.run(&strip) };
                    epilogue.report(Block { batch: 0, rows: strip.rows, columns: strip.channels });
                }
            }
        };
        let work = self.contraction.multiply_adds().saturating_mul(4);
        // SAFETY: tasks write disjoint rows.
        unsafe { spread_ranges(pool, row_count, work, &task) }
    }
}

struct Strip<'a> {
    plan: &'a Depthwise,
    buffers: Buffers<'a>,
    epilogue: &'a Epilogue<'a>,
    rows: Range<usize>,
    channels: Range<usize>,
}

impl VectorLoop for Strip<'_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(&self) {
        let Contraction { lhs, output, .. } = &self.plan.contraction;
        // A short strip repeats its last row, and stores the same value twice.
        let row = |index: usize| (self.rows.start + index).min(self.rows.end - 1);
        let lhs_rows: [usize; ROWS] = std::array::from_fn(|index| lhs.rows.offset(row(index)));
        let output_rows: [usize; ROWS] =
            std::array::from_fn(|index| output.rows.offset(row(index)));
        for column in self.channels.clone().step_by(V::LANES) {
            let width = self.channels.end - column;
            let offsets = output_rows.map(|offset| offset + column);
            let place = Place { output: self.buffers.output, offsets, column, width };
            // SAFETY: no access passes the last channel.
            unsafe {
                // The constant lets the common case compile without tests for a tail.
                let sums = match self.plan.rounding {
                    Rounding::None if width >= V::LANES => {
                        self.sums::<V, false>(&lhs_rows, column, V::LANES)
                    }
                    Rounding::None => self.sums::<V, false>(&lhs_rows, column, width),
                    Rounding::Bf16 => self.sums::<V, true>(&lhs_rows, column, width),
                };
                self.epilogue.store(sums, &place);
            }
        }
    }
}

impl Strip<'_> {
    #[inline(always)]
    unsafe fn sums<V: Vector, const ROUNDS: bool>(
        &self,
        rows: &[usize; ROWS],
        channel: usize,
        width: usize,
    ) -> [[V; 1]; ROWS] {
        // SAFETY: the caller vouches for `width` channels from `channel` on.
        unsafe {
            let (lhs, rhs) = (
                self.buffers.lhs.add(channel),
                self.buffers.rhs.address.cast::<f32>().add(channel),
            );
            let mut totals = [[V::splat(0.0)]; ROWS];
            for taps in self.plan.taps.chunks(LONGEST_CHAIN) {
                let mut sums = [V::splat(0.0); ROWS];
                for &(lhs_tap, rhs_tap) in taps {
                    let weights = V::load_up_to(rhs.add(rhs_tap), width);
                    let weights = if ROUNDS { weights.round_to_bf16() } else { weights };
                    for (sum, row) in sums.iter_mut().zip(rows) {
                        let values = V::load_up_to(lhs.add(lhs_tap).add(*row), width);
                        let values = if ROUNDS { values.round_to_bf16() } else { values };
                        *sum = values.multiply_add(weights, *sum);
                    }
                }
                for ([total], sum) in totals.iter_mut().zip(sums) {
                    *total = total.add(sum);
                }
            }
            totals
        }
    }
}
