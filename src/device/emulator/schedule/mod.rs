//! From a program to steps: after the [`rewrites`], [`lower`] makes tasks over buffers, and
//! [`plan`] lays them out in one list and gives each buffer its memory.

mod fuse;
mod lower;
mod overwriters;
mod plan;
mod rewrites;
mod sharing;
mod step;
mod task;
mod tight_loops;

use std::fmt;

pub(super) use step::{Action, Handover, ScheduleStep};
pub(super) use task::TensorCall;

use super::call::Call;
use super::codegen::Kernels;
use super::memory::{BufferId, Buffers, Home, Operand};
use crate::error::Result;
use crate::hlo::Program;

/// Fewer operations than this take less time than handing them to another thread.
const SMALL_WORK: usize = 1 << 19;

/// What every replica of a program does.
pub(super) struct Schedule {
    pub steps: Vec<ScheduleStep>,
    pub buffers: Buffers,
    pub parameters: Vec<BufferId>,
    pub results: Vec<Operand>,
    pub arena_bytes: usize,
    /// A rough count of the operations in one pass through the steps.
    work: usize,
}

impl Schedule {
    /// The schedule, and the kernels that its steps call, for which there is no code yet.
    pub fn new(program: &Program, threads: usize) -> Result<(Self, Kernels)> {
        let mut lowering = lower::Lowering::default();
        let (parameters, entry) = lowering.entry(program)?;
        let (mut buffers, mut kernels) = (lowering.buffers, lowering.kernels);
        let results = entry.results.clone();
        let is_shared = threads > program.replicas;
        let (steps, arena_bytes) =
            plan::plan(entry, &parameters, &program.roles, &mut buffers, &mut kernels, is_shared);
        let work = steps.iter().map(|step| step.action.work()).fold(0, usize::saturating_add);
        let mut schedule = Self { steps, buffers, parameters, results, arena_bytes, work };
        if program.replicas > 1 {
            schedule.mark_shared_calls(&program.roles);
        }
        Ok((schedule, kernels))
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
        let largest = |step: &&ScheduleStep| match &step.action {
            Action::Call(call) => self.buffers.temporary_sizes(call.writes.iter().copied()).max(),
            _ => None,
        };
        self.steps.iter().max_by_key(largest).map_or("the program", |step| step.origin.as_str())
    }

    /// The bytes of its steps, buffers and constants. The allowances for what these point to are
    /// held to the allocator's count by the test `the_cache_counts_what_its_entries_hold`.
    pub fn resident_bytes(&self) -> usize {
        const PROGRAM_BYTES: usize = 3072;
        const CALL_BYTES: usize = 1024;
        const OPERAND_BYTES: usize = 256;
        let buffers = self.buffers.iter().map(|buffer| match &buffer.home {
            Home::Constant(tensor) => tensor.footprint() + OPERAND_BYTES,
            _ => 0,
        });
        let call_bytes =
            |call: &Call| CALL_BYTES + OPERAND_BYTES * (call.reads.len() + call.writes.len());
        let steps = self.steps.iter().map(|step| match &step.action {
            Action::Call(call) => call_bytes(call),
            Action::TightLoop(tight) => CALL_BYTES + tight.calls().map(call_bytes).sum::<usize>(),
            Action::Tensors(call) => CALL_BYTES + OPERAND_BYTES * call.operands.len(),
            Action::Handover(handover) => OPERAND_BYTES * handover.sources.len(),
            _ => 0,
        });
        let lists =
            self.buffers.iter().map(size_of_val).sum::<usize>() + size_of_val(&self.steps[..]);
        // A list that has grown may be half empty.
        PROGRAM_BYTES + 2 * lists + buffers.chain(steps).sum::<usize>()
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
