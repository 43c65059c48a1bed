//! Batched products and loops that take turns on one block of rows at a time. So attention's
//! scores are read while they are fresh, and exist for only a few heads at once, or a part of one.

use std::fmt;
use std::ops::Range;

use smallvec::SmallVec;

use super::scratch::{Addresses, ScratchPlan};
use super::{Call, Callee, distinct};
use crate::device::emulator::codegen::Library;
use crate::device::emulator::memory::{BufferId, Buffers, ReplicaFrame};
use crate::device::kernels::scratch::with_scratch;
use crate::device::kernels::tasks::{piece, task_count, try_spread};
use crate::error::{Result, error};
use crate::pool::Pool;

pub(crate) struct Chain {
    links: Vec<Call>,
    parts: usize,
    block_parts: usize,
    private: Vec<Private>,
    scratch_bytes: usize,
}

struct Private {
    buffer: BufferId,
    offset: usize,
    part_bytes: usize,
}

impl Chain {
    /// Each link's rows are cut into `parts` equal parts, and each part reads only the
    /// same part of what the others write. Nothing else needs the buffers that are `private`.
    pub fn call(
        links: Vec<Call>,
        parts: usize,
        block_parts: usize,
        private: &[BufferId],
        buffers: &Buffers,
    ) -> Call {
        let part_bytes = |buffer: BufferId| buffers[buffer].shape.byte_size() / parts;
        let touched = Vec::from_iter(links.iter().map(|it| [&it.reads[..], &it.writes].concat()));
        let plan = ScratchPlan::new(&touched, |it| {
            private.contains(&it).then(|| part_bytes(it) * block_parts)
        });
        let reads = distinct(links.iter().flat_map(|it| it.reads.iter().copied()), private);
        let writes = distinct(links.iter().flat_map(|it| it.writes.iter().copied()), private);
        let work = links.iter().map(|link| link.work).fold(0, usize::saturating_add);
        let place = |&buffer| Private {
            buffer,
            offset: plan.offsets[&buffer],
            part_bytes: part_bytes(buffer),
        };
        let private = private.iter().map(place).collect();
        let chain = Self { links, parts, block_parts, private, scratch_bytes: plan.bytes };
        Call::new(Callee::Chain(chain), reads, writes, work)
    }

    /// # Safety
    /// The library must hold the kernels, and the frame must hold the buffers that the call lists.
    pub(super) unsafe fn run(
        &self,
        frame: &ReplicaFrame,
        library: &Library,
        work: usize,
        pool: &Pool,
    ) -> Result<()> {
        let (blocks, wanted) = (self.parts.div_ceil(self.block_parts), task_count(work, pool));
        let tasks = wanted.min(blocks);
        // The links share their work out too only where the blocks are too few to go round.
        let alone = Pool::new(1);
        let link_pool = if tasks < wanted { pool } else { &alone };
        let task = |index| {
            with_scratch(self.scratch_bytes.div_ceil(size_of::<f32>()), |scratch| {
                piece(blocks, tasks, index).try_for_each(|block| {
                    // SAFETY: each block belongs to one task, and the scratch has room for it.
                    unsafe { self.run_block(block, frame, scratch.cast(), library, link_pool) }
                })
            })
        };
        // SAFETY: no block touches what another writes.
        unsafe { try_spread(pool, tasks, &task) }
    }

    unsafe fn run_block(
        &self,
        block: usize,
        frame: &ReplicaFrame,
        scratch: *mut u8,
        library: &Library,
        pool: &Pool,
    ) -> Result<()> {
        let first = block * self.block_parts;
        let share = |len: usize| -> Range<usize> {
            let per_part = len / self.parts;
            first * per_part..self.parts.min(first + self.block_parts) * per_part
        };
        let start = |it: &Private| {
            let block_start = scratch.expose_provenance() + it.offset;
            (it.buffer, block_start.wrapping_sub(first * it.part_bytes))
        };
        let moved = SmallVec::<[_; 4]>::from_iter(self.private.iter().map(start));
        let addresses = Addresses { frame, moved: &moved };
        self.links.iter().try_for_each(|link| match &link.callee {
            // SAFETY: a link's share touches only this block of each private buffer.
            Callee::Loops(loops) => unsafe {
                loops.run(share(loops.rows), addresses, library, share(link.work).len(), pool)
            },
            // SAFETY: as above.
            Callee::Product(product) => unsafe {
                let [batches, rows, ..] = product.extent;
                product.run_rows(share(batches * rows), addresses, library, pool)
            },
            other => Err(error!(Internal, "{other} cannot run in parts")),
        })
    }
}

impl fmt::Display for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "in {} parts", self.parts)?;
        self.links.iter().try_for_each(|link| write!(f, "; {}", link.callee))
    }
}
