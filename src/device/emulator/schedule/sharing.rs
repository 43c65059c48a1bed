//! Finds the steps that all replicas are likely to repeat on equal operands, such as an optimizer's
//! after an all-reduce. This is only a guess: the operands are compared before any work is shared.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Action, Schedule};
use crate::device::emulator::memory::BufferId;
use crate::hlo::{Collective, Op, Role};

/// Less work than this is done sooner than replicas can meet.
const LEAST_SHARED_WORK: usize = 1 << 20;
/// Operands this small, such as a learning rate, cost nothing to compare wherever they came from.
const SMALL_OPERAND_BYTES: usize = 64;

impl Schedule {
    pub(super) fn mark_shared_calls(&mut self, roles: &[Role]) {
        let mut writers = FxHashMap::<BufferId, usize>::default();
        for buffer in self.steps.iter().flat_map(|step| step.action.written_buffers()) {
            *writers.entry(*buffer).or_default() += 1;
        }
        let inputs = self.parameters.iter().zip(roles).filter(|(_, role)| **role == Role::Input);
        let mut differing: FxHashSet<BufferId> = inputs.map(|(&parameter, _)| parameter).collect();
        for step in &mut self.steps {
            let differs = |buffer: BufferId| {
                differing.contains(&buffer)
                    && self.buffers[buffer].shape.byte_size() > SMALL_OPERAND_BYTES
            };
            // A buffer that another step goes on to write cannot be one tensor for all.
            let can_hand_on = |it: &BufferId| self.buffers.is_tensor(*it) && writers[it] == 1;
            let newly_differing = match &mut step.action {
                Action::Call(call) if call.reads.iter().any(|&it| differs(it)) => {
                    call.writes.clone()
                }
                Action::Call(call) => {
                    call.is_shared =
                        call.work >= LEAST_SHARED_WORK && call.writes.iter().all(can_hand_on);
                    if call.is_shared {
                        // The others compare their operands with the first's after it has run.
                        call.overwrites.clear();
                    }
                    continue;
                }
                Action::Inherit { source, target, .. } if differs(source.buffer) => vec![*target],
                Action::TightLoop(tight) => tight.carried.clone(),
                Action::Handover(handover) => {
                    let pairs = handover.sources.iter().zip(&handover.targets);
                    pairs.filter(|(source, _)| differs(source.buffer)).map(|it| *it.1).collect()
                }
                Action::Tensors(call) if !gives_all_the_same(&call.instruction.op) => {
                    call.results.clone()
                }
                _ => continue,
            };
            differing.extend(newly_differing);
        }
    }
}

fn gives_all_the_same(op: &Op) -> bool {
    matches!(
        op,
        Op::Collective { kind: Collective::AllReduce { .. } | Collective::AllGather { .. }, .. }
    )
}
