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
use super::codegen::Library;
use crate::device::ExecutableSummary;
use crate::error::Result;
use crate::hlo::Program;

/// Fewer operations than this take less time than handing them to another thread.
const SMALL_WORK: usize = 1 << 19;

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
        let (steps, arena_bytes) = plan::plan(entry, &parameters, &mut buffers);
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
        let allocated = self.steps.iter().filter_map(|step| step.action.allocated_buffer());
        allocated.map(|buffer| self.buffers[buffer].shape.byte_size())
    }

    pub fn summary(&self) -> ExecutableSummary {
        let constants = self.buffers.iter().filter(|it| matches!(it.home, Home::Constant(_)));
        ExecutableSummary {
            resident_bytes: constants.map(|buffer| buffer.shape.byte_size()).sum::<usize>()
                + self.library.byte_size,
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
