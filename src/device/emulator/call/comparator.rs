//! A sort whose comparator is generated code.

use smallvec::SmallVec;

use super::{Call, Callee};
use crate::device::emulator::codegen::{Kernel, KernelId, Kernels, Library};
use crate::device::emulator::memory::BufferId;
use crate::device::emulator::nest::Nest;
use crate::device::kernels::Sort;
use crate::error::Result;
use crate::pool::Pool;

pub(crate) struct ComparedSort {
    sort: Sort,
    comparator: KernelId,
    element_bytes: Vec<usize>,
}

impl ComparedSort {
    /// The comparator has one point. Its streams are two elements of each array, then the verdict.
    pub fn call(
        sort: Sort,
        comparator: &Nest,
        [reads, writes]: [Vec<BufferId>; 2],
        work: usize,
        kernels: &mut Kernels,
    ) -> Call {
        let element_bytes =
            comparator.streams.iter().step_by(2).map(|it| it.dtype.size()).collect();
        let comparator = kernels.add(Kernel::new(comparator, &[], |_| true));
        Call::new(
            Callee::Sort(Box::new(Self { sort, comparator, element_bytes })),
            reads,
            writes,
            work,
        )
    }

    /// # Safety
    /// The library must hold the comparator, and the arrays be as [`Sort::run`] needs them.
    pub(super) unsafe fn run(
        &self,
        inputs: &[*const u8],
        outputs: &[*mut u8],
        library: &Library,
        pool: &Pool,
    ) -> Result<()> {
        let comparator = library.entry(self.comparator);
        let precedes = |x: usize, y: usize| {
            let (mut verdict, mut arguments) = (0_u8, SmallVec::<[usize; 16]>::new());
            for (array, bytes) in inputs.iter().zip(&self.element_bytes) {
                arguments.push(array.expose_provenance() + x * bytes);
                arguments.push(array.expose_provenance() + y * bytes);
            }
            arguments.push((&raw mut verdict).expose_provenance());
            // SAFETY: each stream points at an element.
            unsafe { comparator(arguments.as_mut_ptr()) };
            verdict != 0
        };
        // SAFETY: the caller's promise; a comparison writes only its own verdict.
        unsafe { self.sort.run_by(&precedes, inputs, outputs, pool) }
    }
}
