//! Flattens control flow into jumps, and gives each buffer memory from its first write to its
//! last use.

use rustc_hash::{FxHashMap, FxHashSet};

use super::step::{Action, Handover, ScheduleStep};
use super::task::{Case, Task, TaskBlock, While, Work};
use super::tight_loops::tighten;
use crate::device::emulator::call::Call;
use crate::device::emulator::codegen::Kernels;
use crate::device::emulator::memory::{Arena, BufferId, Buffers, Home, Operand};
use crate::device::emulator::nest::Overwrite;
use crate::hlo::{Origin, Role};

/// The steps, and the size of the arena. It `is_shared` if several threads work on one replica.
pub(super) fn plan(
    entry: TaskBlock,
    parameters: &[BufferId],
    roles: &[Role],
    buffers: &mut Buffers,
    kernels: &mut Kernels,
    is_shared: bool,
) -> (Vec<ScheduleStep>, usize) {
    let written = entry.tasks.iter().flat_map(|task| task.work.writes());
    let arena =
        if is_shared { Arena::shared(buffers.temporary_sizes(written)) } else { Arena::default() };
    let (mut lent, mut heirs) = (FxHashSet::default(), FxHashMap::default());
    for (&parameter, &role) in parameters.iter().zip(roles) {
        match role {
            Role::Donated { result } => {
                heirs
                    .extend(result.and_then(|it| Some((parameter, entry.results.get(it)?.buffer))));
            }
            _ => _ = lent.insert(parameter),
        }
    }
    let mut planner = Planner { buffers, kernels, steps: Vec::new(), arena, lent, heirs };
    planner.block(entry, parameters);
    (planner.steps, planner.arena.size)
}

struct Planner<'a> {
    buffers: &'a mut Buffers,
    kernels: &'a mut Kernels,
    steps: Vec<ScheduleStep>,
    arena: Arena,
    /// The parameters that their caller keeps.
    lent: FxHashSet<BufferId>,
    /// The result that each donated parameter is meant for.
    heirs: FxHashMap<BufferId, BufferId>,
}

impl Planner<'_> {
    /// A block owns its `parameters` and what it writes, and releases nothing else. Gives the
    /// buffers that it still owns at its end.
    fn block(&mut self, block: TaskBlock, parameters: &[BufferId]) -> Vec<BufferId> {
        let last_uses = block.last_uses();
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
            Work::Call(mut call) => {
                self.choose_overwrites(&mut call, dying);
                Action::Call(call)
            }
            Work::Tensors(mut call) => {
                let operands = call.operands.iter().map(|it| it.buffer);
                call.last_uses = operands.filter(|it| dying.contains(it)).collect();
                Action::Tensors(call)
            }
            Work::Inherit { source, target } => {
                let is_last_use = dying.extract_if(.., |it| *it == source.buffer).count() > 0;
                Action::Inherit { source, target, is_last_use }
            }
            Work::While(repeat) => return self.repeat(*repeat, &origin, dying),
            Work::Case(case) => return self.case(*case, &origin, dying),
        };
        self.push(action, &origin);
    }

    /// Gives new tensors the memory of tensors that die here, one each, and first to the heirs.
    fn choose_overwrites(&self, call: &mut Call, dying: &[BufferId]) {
        let mut candidates = std::mem::take(&mut call.overwrites);
        candidates.sort_by_key(|it| self.heirs.get(&it.source) != Some(&it.target));
        let bytes = |buffer: BufferId| self.buffers[buffer].shape.byte_size();
        for candidate @ Overwrite { source, target } in candidates {
            if call.allocations.contains(&target)
                && dying.contains(&source)
                && self.buffers.is_tensor(source)
                && !self.lent.contains(&source)
                && bytes(source) == bytes(target)
                && call.overwrites.iter().all(|it| it.source != source && it.target != target)
            {
                call.overwrites.push(candidate);
            }
        }
    }

    fn repeat(&mut self, repeat: While, origin: &Origin, dying: &mut Vec<BufferId>) {
        let needed: FxHashSet<_> = repeat.captured.iter().chain(&repeat.carried).collect();
        let released = dying.extract_if(.., |buffer| !needed.contains(buffer)).collect();
        self.hand_over(repeat.initial.clone(), &repeat.carried, released, origin);
        let While { carried, condition, body, .. } =
            match tighten(repeat, self.buffers, &mut self.arena, self.kernels) {
                Ok(tight) => {
                    self.push(Action::TightLoop(Box::new(tight)), origin);
                    return;
                }
                Err(repeat) => *repeat,
            };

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

    /// The tensors that die here belong to the branch taken, which can change them in place.
    fn case(&mut self, case: Case, origin: &Origin, dying: &mut Vec<BufferId>) {
        let Case { selector, captured, branches, results } = case;
        let is_given = |it: &mut BufferId| captured.contains(it) && self.buffers.is_tensor(*it);
        let given = Vec::from_iter(dying.extract_if(.., is_given));
        let branch = self.push(Action::Jump(0), origin);
        let (mut targets, mut exits) = (Vec::new(), Vec::new());
        for block in branches {
            targets.push(self.steps.len());
            self.block_into(block, &given, &results, origin);
            exits.push(self.push(Action::Jump(0), origin));
        }
        let end = self.steps.len();
        exits.into_iter().for_each(|exit| self.steps[exit].action = Action::Jump(end));
        self.steps[branch].action = Action::Branch { selector, targets };
    }

    fn block_into(
        &mut self,
        block: TaskBlock,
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
        self.steps.push(ScheduleStep { action, origin: origin.clone() });
        self.steps.len() - 1
    }
}
