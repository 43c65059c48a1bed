//! The flat instruction set that replicas execute.

use std::fmt;

use super::task::TensorCall;
use crate::device::emulator::call::{Call, TightLoop};
use crate::device::emulator::memory::{BufferId, Operand};
use crate::hlo::{Op, Origin};

pub(crate) struct ScheduleStep {
    pub action: Action,
    pub origin: Origin,
}

pub(crate) enum Action {
    Release(BufferId),
    Handover(Handover),
    /// Makes `target` a writable tensor equal to `source`, by a copy only if that is shared.
    Inherit {
        source: Operand,
        target: BufferId,
        is_last_use: bool,
    },
    Call(Call),
    TightLoop(Box<TightLoop>),
    Tensors(Box<TensorCall>),
    Jump(usize),
    /// Jumps to the target that a scalar selects, or to the last if it is out of range.
    Branch {
        selector: Operand,
        targets: Vec<usize>,
    },
}

/// Gives tensors new names, all at once, on the way into or out of a block.
pub(crate) struct Handover {
    pub sources: Vec<Operand>,
    pub targets: Vec<BufferId>,
    /// Old names to forget, so that the targets can be unshared.
    pub released: Vec<BufferId>,
}

impl Action {
    /// A rough count of operations.
    pub fn work(&self) -> usize {
        match self {
            Action::Call(call) => call.work,
            Action::Tensors(call) => {
                call.instruction.shapes.iter().map(|shape| 256 * shape.element_count()).sum()
            }
            // There is no telling how often a loop turns.
            Action::Jump(_) | Action::TightLoop(_) => usize::MAX,
            _ => 0,
        }
    }

    pub fn allocated_buffers(&self) -> &[BufferId] {
        match self {
            Action::Call(call) => &call.allocations,
            Action::TightLoop(tight) => &tight.carried,
            Action::Inherit { target, .. } => std::slice::from_ref(target),
            Action::Tensors(call)
                if call.combine.is_some()
                    || matches!(call.instruction.op, Op::Manual(_) | Op::Parallel { .. }) =>
            {
                &call.results
            }
            _ => &[],
        }
    }

    /// The buffers whose elements this sets in place.
    pub fn written_buffers(&self) -> &[BufferId] {
        match self {
            Action::Call(call) => &call.writes,
            Action::TightLoop(tight) => &tight.carried,
            Action::Inherit { target, .. } => std::slice::from_ref(target),
            _ => &[],
        }
    }

    pub fn is_evaluated(&self) -> bool {
        let Action::Tensors(call) = self else { return false };
        !matches!(
            call.instruction.op,
            Op::Collective { .. }
                | Op::Send(_)
                | Op::Receive(_)
                | Op::FreshSeed
                | Op::ReplicaId
                | Op::DeviceId
                | Op::Manual(_)
                | Op::Parallel { .. }
                | Op::Mail(_)
                | Op::Assert { .. }
        )
    }
}

impl fmt::Display for ScheduleStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.action {
            Action::Release(buffer) => return write!(f, "release {buffer:?}"),
            Action::Jump(target) => return write!(f, "jump to {target}"),
            Action::Call(call) => {
                let shared = if call.is_shared { "shared " } else { "" };
                write!(f, "{shared}{} {:?} -> {:?}", call.callee, call.reads, call.writes)?;
                let mut overwrites = call.overwrites.iter();
                overwrites.try_for_each(|it| write!(f, ", {:?} over {:?}", it.target, it.source))
            }
            Action::TightLoop(tight) => {
                write!(f, "tight loop over {:?}", tight.carried)?;
                tight.calls().try_for_each(|call| write!(f, "; {}", call.callee))
            }
            Action::Handover(it) => write!(f, "hand {:?} over to {:?}", it.sources, it.targets),
            Action::Inherit { source, target, is_last_use } => {
                let verb = if *is_last_use { "move" } else { "copy" };
                write!(f, "{verb} {source:?} to {target:?}")
            }
            Action::Tensors(call) => {
                write!(
                    f,
                    "{} {:?} -> {:?}",
                    call.instruction.op.name(),
                    call.operands,
                    call.results
                )
            }
            Action::Branch { selector, targets } => write!(f, "branch on {selector:?} {targets:?}"),
        }?;
        write!(f, " for {}", self.origin.as_str())
    }
}
