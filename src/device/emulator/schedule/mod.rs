//! From a program to steps: [`lower`] makes tasks over buffers, and [`plan`] lays them out in one
//! list and gives each buffer its memory.

mod arena;
mod buffers;
mod lower;
mod plan;
mod step;
mod task;

use std::fmt;

pub(super) use buffers::{BufferId, Buffers, Home, Operand};
pub(super) use step::{Action, Handover, Step};
pub(super) use task::TensorCall;

use crate::device::ExecutableSummary;
use crate::error::Result;
use crate::hlo::Program;

/// Fewer operations than this take less time than handing them to another thread.
const SMALL_WORK: usize = 1 << 16;

/// What every replica of a program does.
pub(super) struct Schedule {
    pub steps: Vec<Step>,
    pub buffers: Buffers,
    pub parameters: Vec<BufferId>,
    pub results: Vec<Operand>,
    pub arena_bytes: usize,
    /// A rough count of the operations in one pass through the steps.
    work: usize,
}

impl Schedule {
    pub fn new(program: &Program) -> Result<Self> {
        let (mut buffers, parameters, entry) = lower::lower(program)?;
        let results = entry.results.clone();
        let (steps, arena_bytes) = plan::plan(entry, &parameters, &mut buffers);
        let work = steps.iter().map(|step| step.action.work()).fold(0, usize::saturating_add);
        Ok(Self { steps, buffers, parameters, results, arena_bytes, work })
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
            resident_bytes: constants.map(|buffer| buffer.shape.byte_size()).sum(),
            compiled_kernels: 0,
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
