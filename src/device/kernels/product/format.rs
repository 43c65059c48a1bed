//! The forms in which the microkernel reads its operands, and copying into them.

use std::mem::MaybeUninit;

use super::Rounding;
use crate::device::kernels::simd::{Isa, Vector, VectorLoop, round_to_bf16};
use crate::device::kernels::submatrix::Submatrix;
use crate::device::kernels::tasks::chunks;
use crate::device::kernels::widening::StoredAs;

/// The part of a strided source that is gathered and converted at a time. Both are even.
const STAGED_ROWS: usize = 16;
const STAGED_COLUMNS: usize = 128;

/// What each 32-bit word of an operand holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Word {
    Exact,
    /// An f32 that was rounded to bf16.
    Rounded,
    /// Two bf16 from neighbouring steps of the depth. An odd depth ends with a zero.
    Pair,
}

/// Which way the depth runs through a matrix.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    Across,
    Down,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Format {
    pub word: Word,
    /// The instructions that multiply such words.
    pub isa: Isa,
}

impl Format {
    pub fn new(rounding: Rounding, isa: Isa, may_pair: bool) -> Self {
        match (rounding, isa.for_bf16_pairs()) {
            (Rounding::None, _) => Self { word: Word::Exact, isa },
            (Rounding::Bf16, Some(isa)) if may_pair => Self { word: Word::Pair, isa },
            (Rounding::Bf16, _) => Self { word: Word::Rounded, isa },
        }
    }

    pub fn steps_per_word(self) -> usize {
        if self.word == Word::Pair { 2 } else { 1 }
    }

    /// The words that hold `depth` steps.
    pub fn words(self, depth: usize) -> usize {
        if self.word == Word::Pair { depth.div_ceil(2) } else { depth }
    }

    /// Whether each element of this type becomes a word with its own value.
    pub fn keeps(self, stored_as: StoredAs) -> bool {
        self.word == Word::Exact || self.word == Word::Rounded && stored_as.fits_bf16()
    }

    pub fn are_finite(self, words: &[u32]) -> bool {
        let shift = if self.word == Word::Pair { 16 } else { 0 };
        let is_finite = |bits: u32| f32::from_bits(bits).is_finite();
        words.iter().fold(true, |all, &word| all & is_finite(word) & is_finite(word << shift))
    }

    /// Writes `source` as rows of words, `to_step` apart.
    ///
    /// # Safety
    /// Source and target must be valid and disjoint.
    pub unsafe fn copy(self, source: &Submatrix, depth: Depth, to: *mut f32, to_step: usize) {
        if self.keeps(source.start.stored_as) {
            // SAFETY: the caller's promise.
            return unsafe { source.gather(self.isa, to, to_step) };
        }
        let mut stage = MaybeUninit::<[f32; STAGED_ROWS * STAGED_COLUMNS]>::uninit();
        let stage = stage.as_mut_ptr().cast::<f32>();
        for rows in chunks(0..source.rows.1.len(), STAGED_ROWS) {
            for columns in chunks(0..source.columns.1.len(), STAGED_COLUMNS) {
                let part = source.part(&rows, &columns);
                let offset = match depth {
                    Depth::Across => rows.start * to_step + self.words(columns.start),
                    Depth::Down => self.words(rows.start) * to_step + columns.start,
                };
                // SAFETY: the part lies within the source and the target, and fits the stage.
                unsafe {
                    let (from, from_step) = part.as_rows().unwrap_or_else(|| {
                        part.gather(self.isa, stage, STAGED_COLUMNS);
                        (stage, STAGED_COLUMNS)
                    });
                    self.isa.run(&Conversion {
                        pairs: (self.word == Word::Pair).then_some(depth),
                        from,
                        from_step,
                        size: [rows.len(), columns.len()],
                        to: to.add(offset).cast(),
                        to_step,
                    });
                }
            }
        }
    }
}

/// Rounds contiguous rows, in loops that the compiler turns into vectors.
struct Conversion {
    pairs: Option<Depth>,
    from: *const f32,
    from_step: usize,
    size: [usize; 2],
    to: *mut u32,
    to_step: usize,
}

impl VectorLoop for Conversion {
    #[inline(always)]
    unsafe fn run<V: Vector>(&self) {
        let Self { pairs, from, from_step, size: [rows, columns], to, to_step } = *self;
        // SAFETY: only rows below `rows` are asked for.
        let source =
            |row: usize| unsafe { std::slice::from_raw_parts(from.add(row * from_step), columns) };
        // SAFETY: only rows of the target are asked for, each once and at its own length.
        let target = |row: usize, len: usize| unsafe {
            std::slice::from_raw_parts_mut(to.add(row * to_step), len)
        };
        match pairs {
            None => {
                for row in 0..rows {
                    round_row(source(row), target(row, columns));
                }
            }
            Some(Depth::Across) => {
                for row in 0..rows {
                    pair_neighbours(source(row), target(row, columns.div_ceil(2)));
                }
            }
            Some(Depth::Down) => {
                for row in (0..rows).step_by(2) {
                    let next =
                        if row + 1 < rows { source(row + 1) } else { &[0.0; STAGED_COLUMNS] };
                    pair_rows(source(row), next, target(row / 2, columns));
                }
            }
        }
    }
}

#[inline(always)]
fn round_row(values: &[f32], words: &mut [u32]) {
    for (word, &value) in words.iter_mut().zip(values) {
        *word = round_to_bf16(value).to_bits();
    }
}

#[inline(always)]
fn pair_neighbours(values: &[f32], words: &mut [u32]) {
    let (neighbours, rest) = values.as_chunks();
    for (word, &[first, second]) in words.iter_mut().zip(neighbours) {
        *word = pair(first, second);
    }
    if let &[last] = rest {
        words[neighbours.len()] = pair(last, 0.0);
    }
}

#[inline(always)]
fn pair_rows(first: &[f32], second: &[f32], words: &mut [u32]) {
    for (word, (&first, &second)) in words.iter_mut().zip(first.iter().zip(second)) {
        *word = pair(first, second);
    }
}

/// The processor multiplies the high halves first, so they hold the earlier step.
#[inline(always)]
fn pair(first: f32, second: f32) -> u32 {
    round_to_bf16(first).to_bits() | round_to_bf16(second).to_bits() >> 16
}
