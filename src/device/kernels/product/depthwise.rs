//! Contractions of one column whose batches are neighbours in memory, so that vectors run across
//! batches: depthwise convolutions and both of their gradients.

use std::ops::Range;

use super::epilogue::{Block, Epilogue, Place};
use super::reach::{Reach, TapSet};
use super::{Buffers, Rounding};
use crate::device::kernels::contraction::Contraction;
use crate::device::kernels::layout::Axes;
use crate::device::kernels::simd::{Isa, Vector, VectorLoop};
use crate::device::kernels::tasks::{chunks, pieces, spread_ranges};
use crate::pool::Pool;

/// Enough independent sums to hide the latency of a multiply-add.
const ROWS: usize = 8;

/// Channels that one task covers together.
const CHANNELS: usize = 256;

/// A filter gradient's long sums are taken in parts of this length, to limit rounding errors.
const LONGEST_CHAIN: usize = 512;

/// What a tap reads in place of padding.
static ZEROS: [f32; CHANNELS] = [0.0; CHANNELS];

/// For each tap, where each row of a strip finds the strip's first channel.
type Sources = [[*const f32; ROWS]];

pub(super) struct Depthwise {
    contraction: Contraction,
    /// For each step of the depth, its offset in the left and the right operand.
    taps: Vec<(usize, usize)>,
    /// Only if the left operand has no padding around it.
    reach: Option<Reach>,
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
            reach: None,
            isa,
            rounding,
        })
    }

    pub fn within(self, reach: Option<Reach>) -> Self {
        Self { reach, ..self }
    }

    /// # Safety
    /// The buffers and the epilogue's arrays must be valid throughout their layouts.
    pub unsafe fn run(&self, buffers: Buffers, epilogue: &Epilogue, pool: &Pool) {
        let Contraction { lhs, output, .. } = &self.contraction;
        let task = |rows: Range<usize>| {
            let mut sources = Vec::new();
            for rows in pieces(rows, ROWS) {
                let offsets = |axes: &Axes| for_strip(axes.offsets(rows.clone()));
                let (lhs_rows, output_rows) = (offsets(&lhs.rows), offsets(&output.rows));
                let at_edge = self.reach.as_ref().and_then(|reach| {
                    let taps = for_strip(reach.taps(rows.clone()));
                    taps.iter().any(|&taps| taps != reach.all).then_some(taps)
                });
                for channels in chunks(0..self.contraction.batches(), CHANNELS) {
                    let lhs_rows =
                        lhs_rows.map(|row| buffers.lhs.wrapping_add(row + channels.start));
                    sources.clear();
                    if let Some(taps) = &at_edge {
                        sources.extend(self.sources(&lhs_rows, taps));
                    }
                    let strip = Strip {
                        plan: self,
                        buffers,
                        epilogue,
                        lhs_rows,
                        sources: &sources,
                        output_rows,
                        channels,
                    };
                    // SAFETY: the caller's promise.
                    unsafe { self.isa.run(&strip) };
                    epilogue.report(Block {
                        batch: 0,
                        rows: rows.clone(),
                        columns: strip.channels,
                    });
                }
            }
        };
        let work = self.contraction.multiply_adds().saturating_mul(4);
        // SAFETY: tasks write disjoint rows.
        unsafe { spread_ranges(pool, self.contraction.rows(), work, &task) }
    }

    fn sources(
        &self,
        rows: &[*const f32; ROWS],
        within: &[TapSet; ROWS],
    ) -> impl Iterator<Item = [*const f32; ROWS]> {
        self.taps.iter().enumerate().map(move |(tap, &(offset, _))| {
            let bit = 1 << tap;
            std::array::from_fn(|row| match within[row] & bit {
                0 => ZEROS.as_ptr(),
                _ => rows[row].wrapping_add(offset),
            })
        })
    }
}

/// A short strip repeats its last row, and stores the same value twice.
fn for_strip<T: Copy + Default>(rows: impl Iterator<Item = T>) -> [T; ROWS] {
    let mut strip = [T::default(); ROWS];
    let len = rows.fold(0, |row, value| {
        strip[row] = value;
        row + 1
    });
    let last = strip[len - 1];
    strip[len..].fill(last);
    strip
}

struct Strip<'a> {
    plan: &'a Depthwise,
    buffers: Buffers<'a>,
    epilogue: &'a Epilogue<'a>,
    /// At the first of the channels.
    lhs_rows: [*const f32; ROWS],
    /// Empty unless a tap leaves the left operand.
    sources: &'a Sources,
    output_rows: [usize; ROWS],
    channels: Range<usize>,
}

impl VectorLoop for Strip<'_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(&self) {
        let (rows, sources) = (self.lhs_rows, self.sources);
        // SAFETY: each tap of each row is valid for the channels, or has a source that is.
        unsafe {
            if sources.is_empty() {
                self.convolve::<V>(|_, offset, row| rows[row].wrapping_add(offset));
            } else {
                self.convolve::<V>(|tap, _, row| sources.get_unchecked(tap)[row]);
            }
        }
    }
}

impl Strip<'_> {
    /// `source` is given a tap, its offset and a row.
    #[inline(always)]
    unsafe fn convolve<V: Vector>(&self, source: impl Fn(usize, usize, usize) -> *const f32) {
        for column in self.channels.clone().step_by(V::LANES) {
            let width = self.channels.end - column;
            let offsets = self.output_rows.map(|offset| offset + column);
            let place = Place { output: self.buffers.output, offsets, column, width };
            // SAFETY: no access passes the last channel.
            unsafe {
                // The constant lets the common case compile without tests for a tail.
                let sums = match self.plan.rounding {
                    Rounding::None if width >= V::LANES => {
                        self.sums::<V, false>(&source, column, V::LANES)
                    }
                    Rounding::None => self.sums::<V, false>(&source, column, width),
                    Rounding::Bf16 => self.sums::<V, true>(&source, column, width),
                };
                self.epilogue.store(sums, &place);
            }
        }
    }

    #[inline(always)]
    unsafe fn sums<V: Vector, const ROUNDS: bool>(
        &self,
        source: impl Fn(usize, usize, usize) -> *const f32,
        channel: usize,
        width: usize,
    ) -> [[V; 1]; ROWS] {
        // SAFETY: the caller vouches for `width` channels from `channel` on.
        unsafe {
            let rhs = self.buffers.rhs.address.cast::<f32>().add(channel);
            let skipped = channel - self.channels.start;
            let mut totals = [[V::splat(0.0)]; ROWS];
            for taps in self.plan.taps.chunks(LONGEST_CHAIN) {
                let mut sums = [V::splat(0.0); ROWS];
                // Only a window of one chain has sources.
                for (tap, &(lhs_tap, rhs_tap)) in taps.iter().enumerate() {
                    let weights = V::load_up_to(rhs.add(rhs_tap), width);
                    let weights = if ROUNDS { weights.round_to_bf16() } else { weights };
                    for (row, sum) in sums.iter_mut().enumerate() {
                        let values = V::load_up_to(source(tap, lhs_tap, row).add(skipped), width);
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
