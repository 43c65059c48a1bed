//! Flattens control flow into jumps, and gives each buffer memory from its first write to its
//! last use.

use rustc_hash::{FxHashMap, FxHashSet};

use super::arena::Arena;
use super::task::{Block, Case, Task, While, Work};
use super::{Action, BufferId, Buffers, Handover, Home, Operand, Step};
use crate::device::emulator::call::Call;
use crate::hlo::Origin;

/// The steps, and the size of the arena. It `is_shared` if several threads work on one replica.
pub(super) fn plan(
    entry: Block,
    parameters: &[BufferId],
    buffers: &mut Buffers,
    is_shared: bool,
) -> (Vec<Step>, usize) {
    let written = entry.tasks.iter().flat_map(|task| task.work.writes());
    let arena =
        if is_shared { Arena::shared(buffers.temporary_sizes(written)) } else { Arena::default() };
    let mut planner = Planner { buffers, steps: Vec::new(), arena };
    planner.block(entry, parameters);
    (planner.steps, planner.arena.size)
}

struct Planner<'a> {
    buffers: &'a mut Buffers,
    steps: Vec<Step>,
    arena: Arena,
}

impl Planner<'_> {
    /// A block owns its `parameters` and what it writes, and releases nothing else. Gives the
    /// buffers that it still owns at its end.
    fn block(&mut self, block: Block, parameters: &[BufferId]) -> Vec<BufferId> {
        let last_uses = last_uses(&block);
        let mut owned: FxHashSet<BufferId> = parameters.iter().copied().collect();
        for (position, mut task) in block.tasks.into_iter().enumerate() {
            let writes = task.work.writes();
            for &buffer in &writes {
                // Other work brings the memory for what it writes.
                if owned.insert(buffer)
                    && let Work::Call(call) = &mut task.work
                {
                    self.allocate(buffer, call);
                }
            }
            let mut dying = [task.work.reads(), writes].concat();
            dying.retain(|buffer| last_uses[buffer] == position && owned.remove(buffer));
            self.task(task, &mut dying);
            dying.into_iter().for_each(|buffer| self.release(buffer));
        }
        let mut owned = Vec::from_iter(owned);
        owned.sort();
        owned
    }

    /// Takes out of `dying` what the task's own steps release.
    fn task(&mut self, Task { work, origin }: Task, dying: &mut Vec<BufferId>) {
        let action = match work {
            Work::Call(call) => Action::Call(call),
            Work::Tensors(mut call) => {
                call.is_last_use = call.operands.iter().all(|it| dying.contains(&it.buffer));
                Action::Tensors(call)
            }
            Work::Inherit { source, target } => {
                let is_last_use = dying.extract_if(.., |it| *it == source.buffer).count() > 0;
                Action::Inherit { source, target, is_last_use }
            }
            Work::While(repeat) => return self.repeat(*repeat, &origin, dying),
            Work::Case(case) => return self.case(*case, &origin),
        };
        self.push(action, &origin);
    }

    fn repeat(&mut self, repeat: While, origin: &Origin, dying: &mut Vec<BufferId>) {
        let While { initial, carried, captured, condition, body } = repeat;
        let needed: FxHashSet<_> = captured.iter().chain(&carried).collect();
        let released = dying.extract_if(.., |buffer| !needed.contains(buffer)).collect();
        self.hand_over(initial, &carried, released, origin);

        let top = self.steps.len();
        let selector = condition.results[0].clone();
        for buffer in self.block(condition, &[]) {
            self.vacate(buffer);
        }
        let branch = self.push(Action::Jump(0), origin);
        self.block_into(body, &carried, &carried, origin);
        let last = self.push(Action::Jump(top), origin);
        self.steps[branch].action =
            Action::Branch { selector, targets: vec![last + 1, branch + 1] };
    }

    fn case(&mut self, Case { selector, branches, results, .. }: Case, origin: &Origin) {
        let branch = self.push(Action::Jump(0), origin);
        let (mut targets, mut exits) = (Vec::new(), Vec::new());
        for block in branches {
            targets.push(self.steps.len());
            self.block_into(block, &[], &results, origin);
            exits.push(self.push(Action::Jump(0), origin));
        }
        let end = self.steps.len();
        exits.into_iter().for_each(|exit| self.steps[exit].action = Action::Jump(end));
        self.steps[branch].action = Action::Branch { selector, targets };
    }

    fn block_into(
        &mut self,
        block: Block,
        parameters: &[BufferId],
        targets: &[BufferId],
        origin: &Origin,
    ) {
        let results = block.results.clone();
        let released = self.block(block, parameters);
        self.hand_over(results, targets, released, origin);
    }

    fn hand_over(
        &mut self,
        sources: Vec<Operand>,
        targets: &[BufferId],
        released: Vec<BufferId>,
        origin: &Origin,
    ) {
        let handover = Handover { sources, targets: targets.to_vec(), released };
        self.push(Action::Handover(handover), origin);
    }

    fn allocate(&mut self, buffer: BufferId, writer: &mut Call) {
        let entry = &mut self.buffers[buffer];
        match &mut entry.home {
            Home::Arena { offset } => *offset = self.arena.allocate(entry.shape.byte_size()),
            _ => writer.allocations.push(buffer),
        }
    }

    fn release(&mut self, buffer: BufferId) {
        match self.buffers[buffer].home {
            Home::Tensor => _ = self.push(Action::Release(buffer), &Origin::default()),
            _ => self.vacate(buffer),
        }
    }

    fn vacate(&mut self, buffer: BufferId) {
        let entry = &self.buffers[buffer];
        if let Home::Arena { offset } = entry.home {
            self.arena.free(offset, entry.shape.byte_size());
        }
    }

    fn push(&mut self, action: Action, origin: &Origin) -> usize {
        self.steps.push(Step { action, origin: origin.clone() });
        self.steps.len() - 1
    }
}

/// The position of the last task that touches each buffer. Results outlive every task.
fn last_uses(block: &Block) -> FxHashMap<BufferId, usize> {
    let mut last_uses = FxHashMap::default();
    for (position, task) in block.tasks.iter().enumerate() {
        let touched = task.work.reads().into_iter().chain(task.work.writes());
        last_uses.extend(touched.map(|buffer| (buffer, position)));
    }
    last_uses.extend(block.results.iter().map(|result| (result.buffer, usize::MAX)));
    last_uses
}
