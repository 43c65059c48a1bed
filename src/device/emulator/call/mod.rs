//! Native code that a step runs on a frame's memory: generated loops, and hand-tuned kernels.

mod chain;
mod comparator;
mod invocation;
mod loops;
mod packing;
mod product;
mod scratch;
mod tight_loop;

use std::collections::BTreeSet;
use std::fmt;

pub(super) use chain::Chain;
pub(super) use comparator::ComparedSort;
pub(super) use invocation::Invocation;
pub(super) use loops::Loops;
#[cfg(test)]
pub(super) use packing::packed_bytes;
pub(super) use packing::{Packing, Recurrence};
pub(super) use product::{Factor, Finish, FusedProduct, ProductEpilogue};
pub(super) use tight_loop::{TightLoop, TightStep};

use super::codegen::Library;
use super::memory::{BufferId, Buffers, ReplicaFrame};
use super::nest::{Overwrite, Stream};
use crate::error::Result;
use crate::pool::Pool;
use scratch::Addresses;

pub(crate) struct Call {
    pub callee: Callee,
    pub reads: Vec<BufferId>,
    pub writes: Vec<BufferId>,
    /// Those of the writes that start as new tensors.
    pub allocations: Vec<BufferId>,
    /// The results that may take an operand's memory. The plan keeps only those that it wants.
    pub overwrites: Vec<Overwrite>,
    /// A rough count of operations.
    pub work: usize,
    /// Whether replicas meet here, in case one call can serve them all.
    pub is_shared: bool,
}

pub(crate) enum Callee {
    Loops(Loops),
    Product(Box<FusedProduct>),
    Chain(Chain),
    Sort(Box<ComparedSort>),
    Tuned { name: &'static str, run: TunedKernel },
}

/// Takes the addresses of the call's reads and of its writes.
pub(crate) type TunedKernel =
    Box<dyn Fn(&[*const u8], &[*mut u8], &Pool) -> Result<()> + Send + Sync>;

/// The elements from some byte of a buffer on.
#[derive(Clone, Copy)]
pub(crate) struct BufferSlice {
    pub buffer: BufferId,
    pub offset: usize,
}

impl Call {
    pub fn new(callee: Callee, reads: Vec<BufferId>, writes: Vec<BufferId>, work: usize) -> Self {
        let (allocations, overwrites) = Default::default();
        Self { callee, reads, writes, allocations, overwrites, work, is_shared: false }
    }

    /// # Safety
    /// The buffers and the library must be those of the call's schedule, and the frame must have
    /// taken the steps before it.
    pub unsafe fn run(
        &self,
        frame: &ReplicaFrame,
        buffers: &Buffers,
        library: &Library,
        pool: &Pool,
    ) -> Result<()> {
        let reads = || Vec::from_iter(self.reads.iter().map(|&it| frame.address(it).cast_const()));
        let writes = || Vec::from_iter(self.writes.iter().map(|&it| frame.address(it)));
        match &self.callee {
            // SAFETY: the plan keeps a step's buffers live, and apart but for safe overwrites.
            Callee::Loops(loops) => unsafe {
                loops.run(0..loops.rows, Addresses::in_frame(frame), library, self.work, pool)
            },
            // SAFETY: as above.
            Callee::Product(product) => unsafe { product.run(frame, buffers, library, pool) },
            // SAFETY: as above.
            Callee::Chain(chain) => unsafe { chain.run(frame, library, self.work, pool) },
            // SAFETY: as above.
            Callee::Sort(sort) => unsafe { sort.run(&reads(), &writes(), library, pool) },
            Callee::Tuned { run, .. } => run(&reads(), &writes(), pool),
        }
    }
}

impl BufferSlice {
    /// Where a stream starts.
    pub fn at(stream: &Stream) -> Option<Self> {
        Some(Self {
            buffer: stream.buffer?,
            offset: (stream.index.offset * stream.unit()) as usize,
        })
    }

    fn address(self, addresses: Addresses) -> *const u8 {
        addresses.of(self.buffer).wrapping_add(self.offset)
    }
}

fn distinct(buffers: impl Iterator<Item = BufferId>, except: &[BufferId]) -> Vec<BufferId> {
    Vec::from_iter(BTreeSet::from_iter(buffers.filter(|buffer| !except.contains(buffer))))
}

impl fmt::Display for Callee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Callee::Loops(loops) => write!(f, "{loops}"),
            Callee::Product(product) => write!(f, "{product}"),
            Callee::Chain(chain) => write!(f, "{chain}"),
            Callee::Sort(_) => f.write_str("sort by a comparator"),
            Callee::Tuned { name, .. } => f.write_str(name),
        }
    }
}
