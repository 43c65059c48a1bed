//! Work over buffers, still nested as the program's control flow is.

use rustc_hash::FxHashMap;

use crate::device::emulator::call::{Call, Invocation};
use crate::device::emulator::memory::{BufferId, Operand};
use crate::hlo::{Instruction, Origin};

/// Tasks in an order in which they can run.
pub(super) struct TaskBlock {
    pub tasks: Vec<Task>,
    pub results: Vec<Operand>,
}

pub(super) struct Task {
    pub work: Work,
    pub origin: Origin,
}

pub(super) enum Work {
    Call(Call),
    Tensors(Box<TensorCall>),
    /// Starts `target` as a writable copy of `source`, or as `source` itself if that dies here.
    Inherit {
        source: Operand,
        target: BufferId,
    },
    While(Box<While>),
    Case(Box<Case>),
}

/// An instruction that takes and gives whole tensors: communication, or work for the evaluator.
pub(crate) struct TensorCall {
    pub instruction: Instruction,
    pub operands: Vec<Operand>,
    pub results: Vec<BufferId>,
    /// For an all-reduce: a kernel that combines one replica's operand into the result.
    pub combine: Option<Invocation>,
    /// The operands that no later step needs.
    pub last_uses: Vec<BufferId>,
}

pub(super) struct While {
    pub initial: Vec<Operand>,
    /// The parameters of both blocks, and the loop's results.
    pub carried: Vec<BufferId>,
    /// What the blocks read that the loop does not change.
    pub captured: Vec<BufferId>,
    pub condition: TaskBlock,
    pub body: TaskBlock,
}

pub(super) struct Case {
    pub selector: Operand,
    pub captured: Vec<BufferId>,
    pub branches: Vec<TaskBlock>,
    pub results: Vec<BufferId>,
}

impl TaskBlock {
    /// The position of the last task that touches each buffer. Results outlive every task.
    pub fn last_uses(&self) -> FxHashMap<BufferId, usize> {
        let mut last_uses = FxHashMap::default();
        for (position, task) in self.tasks.iter().enumerate() {
            let touched = task.work.reads().into_iter().chain(task.work.writes());
            last_uses.extend(touched.map(|buffer| (buffer, position)));
        }
        last_uses.extend(self.results.iter().map(|result| (result.buffer, usize::MAX)));
        last_uses
    }
}

impl Work {
    pub fn reads(&self) -> Vec<BufferId> {
        let of = |operands: &[Operand]| operands.iter().map(|it| it.buffer).collect::<Vec<_>>();
        match self {
            Work::Call(call) => call.reads.clone(),
            Work::Tensors(call) => of(&call.operands),
            Work::Inherit { source, .. } => vec![source.buffer],
            Work::While(repeat) => [&of(&repeat.initial), &repeat.captured[..]].concat(),
            Work::Case(case) => [&[case.selector.buffer], &case.captured[..]].concat(),
        }
    }

    /// What it may change in place, if nothing reads that afterwards.
    pub fn overwritten(&self) -> Vec<BufferId> {
        match self {
            Work::Call(_) => Vec::new(),
            Work::While(repeat) => repeat.initial.iter().map(|it| it.buffer).collect(),
            Work::Tensors(_) | Work::Inherit { .. } | Work::Case(_) => self.reads(),
        }
    }

    pub fn writes(&self) -> Vec<BufferId> {
        match self {
            Work::Call(call) => call.writes.clone(),
            Work::Tensors(call) => call.results.clone(),
            Work::Inherit { target, .. } => vec![*target],
            Work::While(repeat) => repeat.carried.clone(),
            Work::Case(case) => case.results.clone(),
        }
    }
}
