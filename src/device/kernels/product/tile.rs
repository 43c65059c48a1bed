//! The microkernel: a few rows times one panel, summed in registers.
//!
//! Each sum is a chain of multiply-adds in depth order. A tile that resumes a chain reloads it
//! exactly, so the cut changes no bit of the result.

use super::epilogue::{Epilogue, Place};
use super::upcoming::Prefetch;
use crate::device::kernels::layout::Run;
use crate::device::kernels::simd::{Isa, LINE, Vector, VectorLoop, prefetch};

pub(super) const TILE_ROWS: usize = 6;

/// Depth steps between bursts of prefetches.
pub(super) const TURN: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Tile<'a> {
    pub lhs: *const f32,
    /// Offsets in `lhs`, at most `TILE_ROWS`.
    pub lhs_rows: &'a [usize],
    /// The stretches of each row that make up its depth.
    pub segments: &'a [Run],
    /// Between neighbours in a segment.
    pub lhs_step: usize,
    /// Whole vectors are read from each row, even if `width` ends within one.
    pub panel: *const f32,
    pub panel_step: usize,
    /// Tiles side by side, whose panels are `panel_distance` apart. They share a call's overhead.
    pub count: usize,
    pub panel_distance: usize,
    pub prefetch: &'a Prefetch,
    pub output: *mut f32,
    pub output_rows: &'a [usize],
    /// Added to each of `output_rows`.
    pub output_offset: usize,
    pub column: usize,
    pub width: usize,
    pub earlier: Earlier,
    pub epilogue: &'a Epilogue<'a>,
}

/// What the output already holds of the sums over earlier depth, and how they are taken up.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Earlier {
    Nothing,
    /// The chain continues from them.
    Resumed,
    /// A new chain starts, and they are added at its end.
    Added,
}

impl Tile<'_> {
    /// # Safety
    /// All that the fields describe must be valid memory.
    #[inline]
    pub unsafe fn multiply(&self, isa: Isa) {
        // SAFETY: the caller's promise.
        unsafe {
            match self.lhs_rows.len() {
                1 => self.multiply_rows::<1>(isa),
                2 => self.multiply_rows::<2>(isa),
                3 => self.multiply_rows::<3>(isa),
                4 => self.multiply_rows::<4>(isa),
                5 => self.multiply_rows::<5>(isa),
                _ => self.multiply_rows::<TILE_ROWS>(isa),
            }
        }
    }

    #[inline]
    unsafe fn multiply_rows<const ROWS: usize>(&self, isa: Isa) {
        let lanes = isa.lanes();
        // SAFETY: as in `multiply`.
        unsafe {
            if self.width <= lanes {
                isa.run(&Registers::<ROWS, 1>(self));
            } else if self.width <= 2 * lanes {
                isa.run(&Registers::<ROWS, 2>(self));
            } else if self.width <= 3 * lanes {
                isa.run(&Registers::<ROWS, 3>(self));
            } else {
                isa.run(&Registers::<ROWS, 4>(self));
            }
        }
    }
}

/// A tile whose size is known when compiling, so that its sums stay in registers.
struct Registers<'a, const ROWS: usize, const VECTORS: usize>(&'a Tile<'a>);

impl<const ROWS: usize, const VECTORS: usize> VectorLoop for Registers<'_, ROWS, VECTORS> {
    #[inline(always)]
    unsafe fn run<V: Vector>(&self) {
        if const { VECTORS <= V::PER_PANEL } {
            let tile = self.0;
            let Tile { output, column, width, .. } = *tile;
            let offsets = std::array::from_fn(|row| tile.output_rows[row] + tile.output_offset);
            let mut place = Place { output, offsets, column, width };
            let rows = std::array::from_fn(|row| tile.lhs.wrapping_add(tile.lhs_rows[row]));
            for index in 0..tile.count {
                let panel = tile.panel.wrapping_add(index * tile.panel_distance);
                let cursor = Cursor { rows, depth: 0, panel, panel_step: tile.panel_step };
                // SAFETY: each tile is valid, and has `ROWS` rows of `VECTORS` vectors.
                unsafe {
                    let mut sums = self.accumulate::<V>(cursor, self.initial_sums(&place));
                    if tile.earlier == Earlier::Added {
                        place.add_rows(&mut sums, place.output);
                    }
                    tile.epilogue.store(sums, &place);
                }
                place.column += width;
                place.offsets = place.offsets.map(|offset| offset + width);
            }
        } else {
            unreachable!("a tile is wider than a panel");
        }
    }
}

impl<const ROWS: usize, const VECTORS: usize> Registers<'_, ROWS, VECTORS> {
    /// Also asks for the lines that the epilogue will touch.
    #[inline(always)]
    unsafe fn initial_sums<V: Vector>(&self, place: &Place<ROWS>) -> [[V; VECTORS]; ROWS] {
        // SAFETY: loads stay within the place.
        unsafe {
            let mut sums = [[V::splat(0.0); VECTORS]; ROWS];
            if self.0.earlier == Earlier::Resumed {
                for (row, offset) in sums.iter_mut().zip(&place.offsets) {
                    *row = place.load_row(place.output.add(*offset));
                }
            } else {
                Self::prefetch_rows::<V>(place.output, place);
            }
            if let Some(residual) = self.0.epilogue.residual {
                Self::prefetch_rows::<V>(residual, place);
            }
            sums
        }
    }

    #[inline(always)]
    fn prefetch_rows<V: Vector>(array: *const f32, place: &Place<ROWS>) {
        for offset in &place.offsets {
            for line in 0..(VECTORS * V::LANES).div_ceil(LINE) {
                prefetch(array.wrapping_add(offset + line * LINE));
            }
        }
    }

    #[inline(always)]
    unsafe fn accumulate<V: Vector>(
        &self,
        mut cursor: Cursor<ROWS>,
        mut sums: [[V; VECTORS]; ROWS],
    ) -> [[V; VECTORS]; ROWS] {
        let Tile { segments, lhs_step, prefetch: upcoming, .. } = *self.0;
        let panel = cursor.panel;
        for segment in segments {
            cursor.depth = segment.offset;
            cursor.panel = panel.wrapping_add(segment.position * cursor.panel_step);
            let whole_turns = if lhs_step == 1 { segment.len / TURN } else { 0 };
            // SAFETY: the steps add up to the segment, and the panel has a row for each.
            unsafe {
                for _ in 0..whole_turns {
                    upcoming.take_turn();
                    // Written out so that the turn is unrolled: AVX2 has few cycles to spare.
                    cursor.advance(TURN / 4, 1, &mut sums);
                    cursor.advance(TURN / 4, 1, &mut sums);
                    cursor.advance(TURN / 4, 1, &mut sums);
                    cursor.advance(TURN / 4, 1, &mut sums);
                }
                for done in (whole_turns * TURN..segment.len).step_by(TURN) {
                    upcoming.take_turn();
                    cursor.advance(TURN.min(segment.len - done), lhs_step, &mut sums);
                }
            }
        }
        sums
    }
}

/// A tile's place along the depth.
struct Cursor<const ROWS: usize> {
    rows: [*const f32; ROWS],
    depth: usize,
    panel: *const f32,
    panel_step: usize,
}

impl<const ROWS: usize> Cursor<ROWS> {
    /// Adds an outer product for each step.
    #[inline(always)]
    unsafe fn advance<V: Vector, const VECTORS: usize>(
        &mut self,
        steps: usize,
        lhs_step: usize,
        sums: &mut [[V; VECTORS]; ROWS],
    ) {
        for _ in 0..steps {
            // SAFETY: the caller vouches for the depth in each row, and for a row of the panel.
            unsafe {
                let weights = self.panel.cast::<[V; VECTORS]>().read_unaligned();
                for (sums, row) in sums.iter_mut().zip(&self.rows) {
                    let factor = V::splat(*row.add(self.depth));
                    for (sum, weight) in sums.iter_mut().zip(&weights) {
                        *sum = factor.multiply_add(*weight, *sum);
                    }
                }
            }
            self.panel = self.panel.wrapping_add(self.panel_step);
            self.depth += lhs_step;
        }
    }
}

/// A tile whose panel is one contiguous column, so that vectors run along the depth instead. It
/// has no epilogue, and its bits depend on how the depth is cut.
pub(super) struct InnerProducts<'a>(pub &'a Tile<'a>);

impl VectorLoop for InnerProducts<'_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(&self) {
        let tile = self.0;
        // A short tile repeats its last row, which costs little beside the latency of a sum.
        let row = |row: usize| tile.lhs_rows[row.min(tile.lhs_rows.len() - 1)];
        let rows: [usize; TILE_ROWS] = std::array::from_fn(row);
        // SAFETY: loads stay within each segment, and stores within the tile.
        unsafe {
            let mut sums = [V::splat(0.0); TILE_ROWS];
            for segment in tile.segments {
                for depth in (0..segment.len).step_by(V::LANES) {
                    let room = segment.len - depth;
                    let weights = V::load_up_to(tile.panel.add(segment.position + depth), room);
                    for (sum, row) in sums.iter_mut().zip(&rows) {
                        let factors =
                            V::load_up_to(tile.lhs.add(row + segment.offset + depth), room);
                        *sum = factors.multiply_add(weights, *sum);
                    }
                }
            }
            for (sum, offset) in sums.iter().zip(tile.output_rows) {
                let to = tile.output.add(offset + tile.output_offset);
                *to = sum.sum() + if tile.earlier == Earlier::Nothing { 0.0 } else { *to };
            }
        }
    }
}
