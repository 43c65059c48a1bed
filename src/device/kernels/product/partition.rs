//! How a batch of matrix products is cut into tasks.

use std::ops::Range;

use crate::device::kernels::tasks::{MOVE_WORK, piece};

/// One side of the result.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub start: usize,
    pub len: usize,
    /// Cuts fall on multiples of this.
    pub unit: usize,
    /// The cost of fetching the operand behind one index of this side, in elements of the result.
    pub fetch_cost: usize,
}

impl Side {
    fn units(self) -> usize {
        self.len.div_ceil(self.unit)
    }

    fn longest_part(self, parts: usize) -> usize {
        (self.units().div_ceil(parts) * self.unit).min(self.len)
    }

    fn part(self, parts: usize, index: usize) -> Range<usize> {
        let units = piece(self.units(), parts, index);
        self.start + units.start * self.unit..self.start + (units.end * self.unit).min(self.len)
    }
}

/// A grid over batches, rows and columns. The depth is never cut.
pub(super) struct Partition {
    sides: [Side; 3],
    parts: [usize; 3],
}

impl Partition {
    /// The grid of about `tasks` cells that `threads` should finish soonest.
    pub fn new(
        batches: Range<usize>,
        rows: Side,
        columns: Side,
        depth: usize,
        tasks: usize,
        threads: usize,
    ) -> Self {
        let (start, batches) = (batches.start, batches.len());
        let sides = [Side { start, len: batches, unit: 1, fetch_cost: 0 }, rows, columns];
        let whole = Self { sides, parts: [1; 3] };
        if tasks == 1 {
            return whole;
        }
        let batch_parts = batches.min(tasks);
        let per_batch = tasks.div_ceil(batch_parts);
        let with_row_parts = |row_parts: usize| {
            (1..=(per_batch / row_parts).min(columns.units())).map(move |column_parts| Self {
                sides,
                parts: [batch_parts, row_parts, column_parts],
            })
        };
        let candidates = (1..=per_batch.min(rows.units())).flat_map(with_row_parts);
        candidates.min_by_key(|grid| grid.duration(depth, threads)).unwrap_or(whole)
    }

    pub fn task_count(&self) -> usize {
        self.parts.iter().product()
    }

    /// A task's batches, rows and columns. Consecutive tasks go to one thread, so they follow the
    /// result's own order, as the tasks of the kernels before and after do.
    pub fn task(&self, index: usize) -> [Range<usize>; 3] {
        let [_, row_parts, column_parts] = self.parts;
        let cell = [
            index / column_parts / row_parts,
            index / column_parts % row_parts,
            index % column_parts,
        ];
        std::array::from_fn(|side| self.sides[side].part(self.parts[side], cell[side]))
    }

    fn duration(&self, depth: usize, threads: usize) -> usize {
        let [batches, rows, columns] =
            std::array::from_fn(|side| self.sides[side].longest_part(self.parts[side]));
        let fetching = rows * self.sides[1].fetch_cost + columns * self.sides[2].fetch_cost;
        // Most kernels share out rows, so rows that threads share must then move between caches.
        let shares_rows = self.parts[0] * self.parts[1] < threads.min(self.task_count());
        let moving = if shares_rows { rows * columns * MOVE_WORK / depth.max(1) } else { 0 };
        let task = batches * (rows * columns + fetching + moving);
        // Threads drift apart, and then wait for a part of the last task.
        task * self.task_count().div_ceil(threads) + task / 4
    }
}
