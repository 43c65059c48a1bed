//! Joins nests that feed each other row by row, as the passes of a softmax do.
//!
//! A group stays open until something needs its results that cannot join it. Open groups therefore
//! never depend on each other, and any of them can be joined without making a cycle. When a group
//! closes, its nests that visit the same points merge into one.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Draft, Drafts, Lowering, Stage, Stages, count_reads, greatest_common_divisor, tuned};
use crate::device::emulator::call::Loops;
use crate::device::emulator::memory::{BufferId, Buffers, Operand};
use crate::device::emulator::nest::Nest;
use crate::device::emulator::schedule::task::Work;
use crate::hlo::Origin;

const MOST_NESTS: usize = 32;
/// Nests of up to this many points need no cutting to stay in cache, so any of them may join.
const TINY: usize = 2048;
/// Rows must be many enough to share among threads, and short enough to stay in cache.
const FEWEST_ROWS: usize = 4;
const LONGEST_ROW: usize = 1 << 16;

struct Group {
    nests: Vec<Nest>,
    /// Into how many independent parts the first axis of every nest can be cut.
    rows: usize,
    origin: Origin,
}

/// A closed group.
pub(super) struct Pipeline {
    pub nests: Vec<Nest>,
    pub rows: usize,
    /// The buffers that only these nests need.
    pub private: Vec<BufferId>,
}

struct Grouper<'a> {
    lowering: &'a mut Lowering,
    reads: FxHashMap<BufferId, usize>,
    /// By the position of the last draft that joined.
    open: BTreeMap<usize, Group>,
    writers: FxHashMap<BufferId, usize>,
    stages: Stages,
}

impl Lowering {
    pub(super) fn group(&mut self, drafts: Drafts, results: &[Operand]) -> Stages {
        let (reads, (open, writers, stages)) = (count_reads(&drafts, results), Default::default());
        let mut grouper = Grouper { lowering: self, reads, open, writers, stages };
        for (position, (draft, origin)) in drafts.into_iter().enumerate() {
            match draft {
                Draft::Nests(nests) => grouper.add(position, Group::new(nests, origin)),
                Draft::Product(product) => grouper.follow(Stage::Product(product), origin),
                Draft::Final(work) => grouper.follow(Stage::Final(work), origin),
            }
        }
        grouper.close_all();
        grouper.stages
    }
}

impl Grouper<'_> {
    fn add(&mut self, position: usize, mut group: Group) {
        let reads = group.nests.iter().flat_map(Nest::read_buffers);
        let mut feeders =
            Vec::from_iter(reads.filter_map(|buffer| self.writers.get(&buffer).copied()));
        feeders.sort_unstable();
        let tiled = Vec::from_iter(group.nests.iter().map(tuned::tiled_copy));
        let can_join = group.is_worthwhile(group.rows) && tiled.iter().all(Option::is_none);
        for feeder in feeders.into_iter().rev() {
            let Some(feeder) = self.open.remove(&feeder) else { continue };
            match group.rows_after(&feeder, &self.lowering.buffers).filter(|_| can_join) {
                Some(rows) => {
                    group.nests.splice(..0, feeder.nests);
                    group.rows = rows;
                }
                None => self.close(feeder),
            }
        }
        if can_join {
            self.writers.extend(
                group.nests.iter().flat_map(Nest::written_buffers).map(|it| (it, position)),
            );
            self.open.insert(position, group);
            return;
        }
        // A lone nest writes all of its buffers, so a chain may still take it.
        if let [None] = tiled[..] {
            let Group { nests, rows, origin } = group;
            let pipeline = Pipeline { nests, rows, private: Vec::new() };
            return self.stages.push((Stage::Loops(pipeline), origin));
        }
        for (nest, tiled) in group.nests.iter().zip(tiled) {
            let call = tiled.unwrap_or_else(|| Loops::single(nest, &mut self.lowering.kernels));
            self.stages.push((Stage::Final(Work::Call(call)), group.origin.clone()));
        }
    }

    /// Other work closes every group, so that no nest runs long after its operands were made.
    fn follow(&mut self, stage: Stage, origin: Origin) {
        self.close_all();
        self.stages.push((stage, origin));
    }

    fn close_all(&mut self) {
        std::mem::take(&mut self.open).into_values().for_each(|group| self.close(group));
    }

    fn close(&mut self, Group { nests, rows, origin }: Group) {
        let reads_among = |nests: &[Nest], buffer| {
            nests.iter().flat_map(Nest::read_buffers).filter(|&it| it == buffer).count()
        };
        let is_private =
            |&buffer: &BufferId| self.reads.get(&buffer) == Some(&reads_among(&nests, buffer));
        let private =
            Vec::from_iter(nests.iter().flat_map(Nest::written_buffers).filter(is_private));
        let mut nests = merge_all(nests);
        let unread =
            Vec::from_iter(private.iter().copied().filter(|&it| reads_among(&nests, it) == 0));
        for nest in
            nests.iter_mut().filter(|nest| nest.written_buffers().any(|it| unread.contains(&it)))
        {
            *nest = nest.pruned(|stream| stream.buffer.is_none_or(|it| !unread.contains(&it)));
        }
        self.stages.push((Stage::Loops(Pipeline { nests, rows, private }), origin));
    }
}

impl Group {
    fn new(nests: Vec<Nest>, origin: Origin) -> Self {
        Self { rows: nests.iter().map(rows_of).fold(0, greatest_common_divisor), nests, origin }
    }

    /// The rows that this group would have if `feeder` went in front of it, if that is worthwhile.
    fn rows_after(&self, feeder: &Group, buffers: &Buffers) -> Option<usize> {
        let is_fed =
            |buffer| feeder.nests.iter().flat_map(Nest::written_buffers).any(|it| it == buffer);
        let mut handed = self.nests.iter().flat_map(Nest::read_buffers).filter(|&it| is_fed(it));
        let is_by_rows = handed.all(|buffer| {
            let bytes = buffers[buffer].shape.byte_size();
            self.nests.iter().chain(&feeder.nests).all(|nest| nest.stays_in_row(buffer, bytes))
        });
        let rows = if is_by_rows { greatest_common_divisor(self.rows, feeder.rows) } else { 1 };
        let has_room = self.nests.len() + feeder.nests.len() <= MOST_NESTS;
        (has_room && self.is_worthwhile(rows) && feeder.is_worthwhile(rows)).then_some(rows)
    }

    fn is_worthwhile(&self, rows: usize) -> bool {
        let suits = |points| points <= TINY || rows >= FEWEST_ROWS && points / rows <= LONGEST_ROW;
        self.nests.len() <= MOST_NESTS && self.nests.iter().map(Nest::points).all(suits)
    }
}

fn rows_of(nest: &Nest) -> usize {
    if nest.can_cut(0) { nest.axes[0] } else { 1 }
}

/// Moves each nest up past those that it does not read, merging with any that it can on the way.
fn merge_all(nests: Vec<Nest>) -> Vec<Nest> {
    let mut merged: Vec<Nest> = Vec::new();
    for mut nest in nests {
        let mut place = merged.len();
        for earlier in (0..merged.len()).rev() {
            if let Some(both) = merged[earlier].merged(&nest) {
                merged.remove(earlier);
                (nest, place) = (both, earlier);
            } else if merged[earlier]
                .written_buffers()
                .any(|it| nest.read_buffers().any(|read| read == it))
            {
                break;
            }
        }
        merged.insert(place, nest);
    }
    merged
}
