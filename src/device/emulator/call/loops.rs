//! Nests that take turns on one block of rows at a time, so that what one leaves for the next is
//! still in the nearest cache.

use std::fmt;
use std::ops::Range;

use super::scratch::{Addresses, ScratchPlan};
use super::{Call, Callee, Invocation, distinct};
use crate::device::emulator::codegen::{Kernels, Library};
use crate::device::emulator::memory::{BufferId, Buffers};
use crate::device::emulator::nest::{Nest, safe_overwrites};
use crate::device::kernels::scratch::with_scratch;
use crate::device::kernels::tasks::{chunks, piece, task_count, try_spread};
use crate::error::Result;
use crate::pool::Pool;

/// A few arrays of this many elements fit in the first-level cache together.
const BLOCK_POINTS: usize = 2048;
/// An axis this long gives every thread a share.
const AMPLE_ROWS: usize = 64;

pub(crate) struct Loops {
    stages: Vec<PipelinedNest>,
    pub(super) rows: usize,
    block_rows: usize,
    pub(super) scratch_bytes: usize,
}

struct PipelinedNest {
    invocation: Invocation,
    /// How much of the nest's cut axis makes a row.
    per_row: usize,
}

impl Loops {
    /// One nest, cut along whichever axis suits.
    pub fn single(nest: &Nest, kernels: &mut Kernels) -> Call {
        let axes = || (0..nest.axes.len()).filter(|&axis| nest.can_cut(axis));
        let ample = axes().find(|&axis| nest.axes[axis] >= AMPLE_ROWS);
        let axis = ample.or_else(|| axes().max_by_key(|&axis| nest.axes[axis]));
        let (nests, rows) = (std::slice::from_ref(nest), axis.map_or(1, |axis| nest.axes[axis]));
        let block_rows = block_rows(nests, axis.unwrap_or(0), rows);
        let cut = axis.filter(|_| block_rows < rows);
        let invocation = Invocation::new(nest, cut.as_slice(), |_| None, kernels);
        let stages = vec![PipelinedNest { invocation, per_row: 1 }];
        Self { stages, rows, block_rows, scratch_bytes: 0 }.into_call(nests, &[])
    }

    /// The first axis of each nest is cut into `rows` equal parts, and each part reads only the
    /// same part of what the others write. Nothing else needs the buffers that are `private`.
    /// The call can run as few as `fewest_rows` at a time.
    pub fn pipeline(
        nests: &[Nest],
        rows: usize,
        fewest_rows: usize,
        private: &[BufferId],
        buffers: &Buffers,
        kernels: &mut Kernels,
    ) -> Call {
        let block_rows = block_rows(nests, 0, rows).min(fewest_rows);
        let block_bytes =
            |it| private.contains(&it).then(|| buffers[it].shape.byte_size() / rows * block_rows);
        let touched = |nest: &Nest| nest.written_buffers().chain(nest.read_buffers()).collect();
        let ScratchPlan { offsets, bytes: scratch_bytes } =
            ScratchPlan::new(&Vec::from_iter(nests.iter().map(touched)), block_bytes);
        let cut = (block_rows < rows).then_some(0);
        let stage = |nest: &Nest| PipelinedNest {
            invocation: Invocation::new(
                nest,
                cut.as_slice(),
                |it| offsets.get(&it).copied(),
                kernels,
            ),
            per_row: cut.map_or(0, |axis| nest.axes[axis] / rows),
        };
        let stages = nests.iter().map(stage).collect();
        Self { stages, rows, block_rows, scratch_bytes }.into_call(nests, private)
    }

    fn into_call(self, nests: &[Nest], private: &[BufferId]) -> Call {
        let reads = distinct(nests.iter().flat_map(Nest::read_buffers), private);
        let writes = distinct(nests.iter().flat_map(Nest::written_buffers), private);
        let work = nests.iter().map(Nest::work).fold(0, usize::saturating_add);
        let overwrites = safe_overwrites(nests);
        Call { overwrites, ..Call::new(Callee::Loops(self), reads, writes, work) }
    }

    /// # Safety
    /// The library must hold the kernels, and the addresses be valid for what the rows touch.
    pub(super) unsafe fn run(
        &self,
        rows: Range<usize>,
        addresses: Addresses,
        library: &Library,
        work: usize,
        pool: &Pool,
    ) -> Result<()> {
        let blocks = rows.len().div_ceil(self.block_rows);
        let tasks = task_count(work, pool).min(blocks);
        let task = |index| {
            let blocks = piece(blocks, tasks, index);
            let first_row = |block| rows.end.min(rows.start + block * self.block_rows);
            let rows = first_row(blocks.start)..first_row(blocks.end);
            let run = |rows, scratch: *mut f32| {
                // SAFETY: each row belongs to one task, and the scratch has room for a block.
                unsafe { self.run_rows(rows, addresses, scratch.cast(), library) }
            };
            if self.stages.len() == 1 && self.scratch_bytes == 0 {
                run(rows, std::ptr::null_mut());
                return Ok(());
            }
            with_scratch(self.scratch_bytes.div_ceil(size_of::<f32>()), |scratch| {
                chunks(rows, self.block_rows).for_each(|rows| run(rows, scratch));
                Ok(())
            })
        };
        // SAFETY: no row touches what another writes.
        if tasks == 1 { task(0) } else { unsafe { try_spread(pool, tasks, &task) } }
    }

    /// Whether a run is no more than a call of each kernel.
    pub(super) fn is_one_block(&self) -> bool {
        self.block_rows == self.rows
    }

    pub(super) fn invocations(&self) -> impl Iterator<Item = &Invocation> {
        self.stages.iter().map(|stage| &stage.invocation)
    }

    unsafe fn run_rows(
        &self,
        rows: Range<usize>,
        addresses: Addresses,
        scratch: *mut u8,
        library: &Library,
    ) {
        for PipelinedNest { invocation, per_row } in &self.stages {
            let part = rows.start * per_row..rows.end * per_row;
            // SAFETY: the caller vouches for the rows' memory.
            unsafe { invocation.call(&[part], |buffer| addresses.of(buffer), scratch, library) }
        }
    }
}

fn block_rows(nests: &[Nest], axis: usize, rows: usize) -> usize {
    let row_points = nests.iter().map(|nest| nest.points() / rows).max().unwrap_or(1);
    // Narrow strips of a column reduction would each read every cache line.
    let is_across_lanes = |nest: &Nest| nest.reduced > 0 && nest.vector_axis() == Some(axis);
    let fewest = if nests.iter().any(is_across_lanes) { AMPLE_ROWS } else { 1 };
    (BLOCK_POINTS / row_points).max(fewest).min(rows)
}

impl fmt::Display for Loops {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("loops")?;
        self.stages.iter().try_for_each(|stage| write!(f, " {}", stage.invocation))
    }
}
