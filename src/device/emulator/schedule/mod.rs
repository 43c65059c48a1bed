//! From a program to steps: [`lower`] makes tasks over buffers, and [`plan`] lays them out in one
//! list and gives each buffer its memory.

mod arena;
mod buffers;
mod fuse;
mod lower;
mod plan;
mod sharing;
mod step;
mod task;

use std::fmt;

pub(super) use arena::Arena;
pub(super) use buffers::{BufferId, Buffers, Home, Operand};
pub(super) use step::{Action, Handover, Step};
pub(super) use task::TensorCall;

use super::Emulator;
use super::call::{Call, Callee, FusedProduct};
use super::codegen::Library;
use crate::device::ExecutableSummary;
use crate::error::Result;
use crate::hlo::Program;

/// Fewer operations than this take less time than handing them to another thread.
const SMALL_WORK: usize = 1 << 19;
/// Machine code is mapped in whole pages.
const PAGE_BYTES: usize = 4096;

/// What every replica of a program does.
pub(super) struct Schedule {
    pub steps: Vec<Step>,
    pub buffers: Buffers,
    pub parameters: Vec<BufferId>,
    pub results: Vec<Operand>,
    pub arena_bytes: usize,
    pub library: Library,
    /// A rough count of the operations in one pass through the steps.
    work: usize,
}

impl Schedule {
    pub fn new(emulator: &Emulator, program: &Program) -> Result<Self> {
        let mut lowering = lower::Lowering::default();
        let (parameters, entry) = lowering.entry(program)?;
        let library = lowering.kernels.compile(emulator.backend, &emulator.pool)?;
        let mut buffers = lowering.buffers;
        let results = entry.results.clone();
        let is_shared = emulator.pool.threads() > program.replicas;
        let (steps, arena_bytes) = plan::plan(entry, &parameters, &mut buffers, is_shared);
        let work = steps.iter().map(|step| step.action.work()).fold(0, usize::saturating_add);
        let mut schedule = Self { steps, buffers, parameters, results, arena_bytes, library, work };
        if program.replicas > 1 {
            schedule.mark_shared_calls(&program.roles);
        }
        Ok(schedule)
    }

    /// Whether so many replicas are best run one after another on the calling thread.
    pub fn is_small(&self, replicas: usize) -> bool {
        self.work.saturating_mul(replicas) < SMALL_WORK
    }

    /// The size of each tensor that a launch may allocate.
    pub fn tensor_sizes(&self) -> impl Iterator<Item = usize> {
        let allocated = self.steps.iter().flat_map(|step| step.action.allocated_buffers());
        allocated.map(|&buffer| self.buffers[buffer].shape.byte_size())
    }

    /// What to name when the arena is refused: the op that writes the largest temporary.
    pub fn hungriest_op(&self) -> &str {
        let largest = |step: &&Step| match &step.action {
            Action::Call(call) => self.buffers.temporary_sizes(call.writes.iter().copied()).max(),
            _ => None,
        };
        self.steps.iter().max_by_key(largest).map_or("the program", |step| step.origin.as_str())
    }

    /// The products that keep their own copy of their weights.
    pub fn packing_products(&self) -> impl Iterator<Item = &FusedProduct> {
        self.steps.iter().filter_map(|step| match &step.action {
            Action::Call(Call { callee: Callee::Product(product), .. }) => {
                product.packed.is_some().then_some(&**product)
            }
            _ => None,
        })
    }

    pub fn summary(&self) -> ExecutableSummary {
        let constants = self.buffers.iter().filter(|it| matches!(it.home, Home::Constant(_)));
        let constants: usize = constants.map(|buffer| buffer.shape.byte_size()).sum();
        let weights =
            self.packing_products().map(|it| self.buffers[it.rhs.buffer].shape.byte_size());
        ExecutableSummary {
            resident_bytes: constants
                + size_of_val(&self.steps[..])
                + self.library.byte_size.next_multiple_of(PAGE_BYTES),
            working_bytes: self.arena_bytes + self.tensor_sizes().chain(weights).sum::<usize>(),
            compiled_kernels: self.library.kernel_count(),
            evaluated_instructions: self.steps.iter().filter(|it| it.action.is_evaluated()).count(),
        }
    }
}

impl fmt::Display for Schedule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, step) in self.steps.iter().enumerate() {
            writeln!(f, "{position:4} {step}")?;
        }
        write!(f, "arena of {} bytes", self.arena_bytes)
    }
}
