//! Fetching the next block's memory while this one is multiplied.

use std::cell::Cell;

use crate::device::kernels::layout::Axis;
use crate::device::kernels::simd::{LINE_BYTES, prefetch};
use crate::device::kernels::widening::Elements;

/// More would hold up the multiplication for as long as they save.
const MOST_PER_TURN: usize = 16;

/// Evenly spaced stretches of `len` bytes. They need not be valid memory.
#[derive(Default)]
pub(super) struct Upcoming {
    start: *const u8,
    stretches: Axis,
    len: usize,
}

/// A walk through upcoming memory, a few cache lines in each turn of the microkernel.
pub(super) struct Prefetch {
    stretch: Cell<*const u8>,
    position: Cell<usize>,
    turns_left: Cell<usize>,
    per_turn: usize,
    stride: usize,
    len: usize,
}

impl Upcoming {
    /// The stride and the length count elements.
    pub fn new(start: Elements, stretches: Axis, len: usize) -> Self {
        let size = start.stored_as.size();
        let stretches = Axis { stride: stretches.stride * size, ..stretches };
        Self { start: start.address, stretches, len: len * size }
    }

    pub fn spread_over(self, turns: usize) -> Prefetch {
        let Self { start, stretches, len } = self;
        let lines = stretches.size * len.div_ceil(LINE_BYTES);
        let per_turn = lines.div_ceil(turns).clamp(1, MOST_PER_TURN);
        Prefetch {
            stretch: start.into(),
            position: 0.into(),
            turns_left: lines.div_ceil(per_turn).into(),
            per_turn,
            stride: stretches.stride,
            len,
        }
    }
}

impl Prefetch {
    #[inline(always)]
    pub fn take_turn(&self) {
        let Some(turns_left) = self.turns_left.get().checked_sub(1) else { return };
        self.turns_left.set(turns_left);
        for _ in 0..self.per_turn {
            prefetch(self.stretch.get().wrapping_add(self.position.get()));
            self.position.update(|position| position + LINE_BYTES);
            if self.position.get() >= self.len {
                self.position.set(0);
                self.stretch.update(|stretch| stretch.wrapping_add(self.stride));
            }
        }
    }
}
