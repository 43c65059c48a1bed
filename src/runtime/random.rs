//! How far a function's random ops have come along their streams.
//!
//! The positions are no part of a call's transaction, so that calls which draw still run side by
//! side. A call that fails puts back what it took, unless another has drawn since.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::compiler::lower::Draw;
use crate::error::{Result, bail, ensure};
use crate::ops::{KEY_STRIDE, Randomness};
use crate::tensor::Tensor;

pub(super) struct Streams {
    /// What the ops without a seed draw from.
    seed: u64,
    positions: Mutex<Positions>,
}

/// How far each stream has come.
#[derive(Clone, Default)]
pub(super) struct Positions(BTreeMap<Stream, u64>);

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Stream {
    Unseeded,
    /// The launches of the routine with this ordinal, which its seeded ops go by on a device.
    Launches(usize),
    /// The Philox counter of the seeded host op with this number.
    Op(usize),
}

impl Streams {
    /// With [`Options::seed`](crate::Options::seed), each function has streams of its own.
    pub fn new(seed: Option<u64>, function: &str) -> Arc<Self> {
        let seed = match seed {
            Some(seed) => FxBuildHasher.hash_one((function, seed)),
            None => RandomState::new().hash_one(function),
        };
        Arc::new(Self { seed, positions: Mutex::default() })
    }

    /// For a run whose numbers do not matter, and must not shift those of later calls.
    pub fn disposable() -> Arc<Self> {
        Self::new(Some(0), "")
    }

    pub fn positions(&self) -> Positions {
        self.positions.lock().clone()
    }

    pub fn set_positions(&self, positions: Positions) {
        *self.positions.lock() = positions;
    }
}

impl Positions {
    /// A row for each stream that has moved: its kind, its number and its position.
    pub fn to_tensor(&self) -> Result<Tensor> {
        let rows =
            self.0.iter().filter(|it| *it.1 != 0).flat_map(|(stream, &position)| match *stream {
                Stream::Unseeded => [0, 0, position],
                Stream::Launches(routine) => [1, routine as u64, position],
                Stream::Op(op) => [2, op as u64, position],
            });
        let rows = Vec::from_iter(rows);
        Tensor::from_vec(&[rows.len() / 3, 3], rows)
    }

    pub fn from_tensor(rows: &Tensor) -> Result<Self> {
        ensure!(
            matches!(rows.dims(), [_, 3]),
            InvalidArgument,
            "expected rows of 3, got {}",
            rows.shape()
        );
        let position = |row: &[u64]| match *row {
            [0, 0, position] => Ok((Stream::Unseeded, position)),
            [1, routine, position] => Ok((Stream::Launches(routine as usize), position)),
            [2, op, position] => Ok((Stream::Op(op as usize), position)),
            _ => bail!(InvalidArgument, "{row:?} is no stream's position"),
        };
        rows.as_slice()?.chunks(3).map(position).collect::<Result<_>>().map(Self)
    }
}

/// What one call, or one attempt within it, has taken. Dropping it puts that back.
pub(super) struct Draws {
    pub streams: Arc<Streams>,
    taken: RefCell<FxHashMap<Stream, Range<u64>>>,
}

impl Draws {
    pub fn new(streams: &Arc<Streams>) -> Self {
        Self { streams: streams.clone(), taken: RefCell::default() }
    }

    /// The argument that the routine with this ordinal takes for `draw`.
    pub fn argument(&self, routine: usize, draw: Draw) -> Result<Tensor> {
        match draw {
            Draw::Seed => {
                let launches = self.take(Stream::Launches(routine), 1);
                Tensor::from_slice(&[2], &[self.entropy(), launches])
            }
            Draw::Position { op, steps } => Ok(Tensor::scalar(self.advance(op, steps))),
        }
    }

    /// Makes what an attempt took part of this.
    pub fn absorb(&self, attempt: Self) {
        attempt.taken.take().into_iter().for_each(|(stream, range)| self.note(stream, range));
    }

    pub fn keep(&self) {
        self.taken.take();
    }

    fn take(&self, stream: Stream, steps: u64) -> u64 {
        let mut positions = self.streams.positions.lock();
        let position = positions.0.entry(stream).or_default();
        let start = std::mem::replace(position, position.wrapping_add(steps));
        self.note(stream, start..*position);
        start
    }

    /// Only the last unbroken stretch of a stream can be put back.
    fn note(&self, stream: Stream, range: Range<u64>) {
        let mut taken = self.taken.borrow_mut();
        let joined = taken.get(&stream).filter(|earlier| earlier.end == range.start);
        let start = joined.map_or(range.start, |earlier| earlier.start);
        taken.insert(stream, start..range.end);
    }
}

impl Randomness for Draws {
    fn entropy(&self) -> u64 {
        let turn = self.take(Stream::Unseeded, 1);
        self.streams.seed.wrapping_add(turn.wrapping_mul(KEY_STRIDE))
    }

    fn advance(&self, op: usize, steps: u64) -> u64 {
        self.take(Stream::Op(op), steps)
    }
}

impl Drop for Draws {
    fn drop(&mut self) {
        for (stream, range) in self.taken.take() {
            let mut positions = self.streams.positions.lock();
            if let Some(position) = positions.0.get_mut(&stream).filter(|at| **at == range.end) {
                *position = range.start;
            }
        }
    }
}
