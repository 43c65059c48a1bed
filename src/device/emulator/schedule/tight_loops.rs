//! Gives every buffer of a small loop one address for all turns.
//!
//! An update takes over the memory of an array that it is the last to read. What else a turn
//! computes has memory of its own, and is copied to where the next turn looks for it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::task::{Case, TaskBlock, While, Work};
use crate::device::emulator::call::{Call, Callee, TightLoop, TightStep};
use crate::device::emulator::codegen::Kernels;
use crate::device::emulator::memory::{Arena, BufferId, Buffers, Home, Operand};

/// With more work in a turn, the usual cost of its steps is lost in that of their arithmetic.
const MOST_WORK: usize = 1 << 20;
/// Copying more in a turn costs as much as handing tensors over.
const MOST_COPIED_BYTES: usize = 16 << 10;
const MOST_OWN_BYTES: usize = 1 << 20;

/// Gives the loop back if it is not small, or has steps that need tensors.
pub(super) fn tighten(
    repeat: While,
    buffers: &mut Buffers,
    arena: &mut Arena,
    kernels: &mut Kernels,
) -> Result<TightLoop, Box<While>> {
    let mut placer = Placer {
        buffers,
        homes: repeat.carried.iter().map(|&it| (it, it)).collect(),
        own: Vec::new(),
        work: 0,
        copied_bytes: 0,
    };
    let Some(outline) = placer.turns(&repeat).filter(|_| placer.is_small()) else {
        return Err(Box::new(repeat));
    };
    let Placer { homes, own, .. } = placer;
    let size = |buffers: &Buffers, it: BufferId| buffers[it].shape.byte_size();
    let offsets =
        FxHashMap::from_iter(own.iter().map(|&it| (it, arena.allocate(size(buffers, it)))));
    own.iter().for_each(|&it| arena.free(offsets[&it], size(buffers, it)));
    let mut aliases = Vec::new();
    for (buffer, home) in homes {
        match offsets.get(&home) {
            Some(&offset) => buffers[buffer].home = Home::Arena { offset },
            None => aliases.push((buffer, home)),
        }
    }
    let (mut calls, While { carried, condition, body, .. }) = (Vec::new(), repeat);
    [condition, body].into_iter().for_each(|block| collect_calls(block, &mut calls));
    Ok(TightLoop::new(assemble(outline, calls), carried, aliases, buffers, kernels))
}

/// A step, whose targets count from the next. Calls come in the order of the tasks.
enum Sketch {
    Call,
    Copy { from: BufferId, to: BufferId },
    Jump(isize),
    Branch(Operand, Vec<usize>),
}

fn assemble(outline: Vec<Sketch>, calls: Vec<Call>) -> Vec<TightStep> {
    let mut calls = calls.into_iter();
    let step = |(next, sketch): (usize, Sketch)| {
        Some(match sketch {
            Sketch::Call => TightStep::Call(calls.next()?),
            Sketch::Copy { from, to } => TightStep::Copy { from, to },
            Sketch::Jump(distance) => TightStep::Jump(next.wrapping_add_signed(distance)),
            Sketch::Branch(selector, distances) => TightStep::Branch {
                selector,
                targets: distances.iter().map(|it| next + it).collect(),
            },
        })
    };
    (1..).zip(outline).filter_map(step).collect()
}

fn collect_calls(block: TaskBlock, calls: &mut Vec<Call>) {
    for task in block.tasks {
        let inner = match task.work {
            Work::Call(call) => {
                calls.push(call);
                continue;
            }
            Work::While(repeat) => vec![repeat.condition, repeat.body],
            Work::Case(case) => case.branches,
            Work::Inherit { .. } | Work::Tensors(_) => continue,
        };
        inner.into_iter().for_each(|block| collect_calls(block, calls));
    }
}

struct Placer<'a> {
    buffers: &'a mut Buffers,
    /// For each buffer that the loop writes, the first buffer to have had its memory.
    homes: FxHashMap<BufferId, BufferId>,
    /// The homes that are not carried tensors.
    own: Vec<BufferId>,
    work: usize,
    copied_bytes: usize,
}

impl Placer<'_> {
    fn is_small(&self) -> bool {
        let own_bytes = self.own.iter().map(|&it| self.buffers[it].shape.byte_size());
        self.work <= MOST_WORK
            && self.copied_bytes <= MOST_COPIED_BYTES
            && own_bytes.fold(0, usize::saturating_add) <= MOST_OWN_BYTES
    }

    fn turns(&mut self, While { carried, condition, body, .. }: &While) -> Option<Vec<Sketch>> {
        let (mut outline, mut turn) = (self.block(condition, &[])?, self.block(body, carried)?);
        self.hand_over(&body.results, carried, &mut turn);
        outline.push(Sketch::Branch(condition.results[0].clone(), vec![turn.len() + 1, 0]));
        outline.extend(turn);
        outline.push(Sketch::Jump(-1 - outline.len() as isize));
        Some(outline)
    }

    /// A block may overwrite its `parameters` and what it writes, once it has no more use for them.
    fn block(&mut self, block: &TaskBlock, parameters: &[BufferId]) -> Option<Vec<Sketch>> {
        let (last_uses, mut outline) = (block.last_uses(), Vec::new());
        let mut owned = FxHashSet::from_iter(parameters.iter().copied());
        for (position, task) in block.tasks.iter().enumerate() {
            let mut dying = task.work.reads();
            dying.retain(|buffer| last_uses[buffer] == position && owned.remove(buffer));
            match &task.work {
                Work::Tensors(_) => return None,
                Work::Call(call) => outline.push(self.call(call)?),
                Work::Inherit { source, target } => {
                    self.inherit(source.buffer, *target, &mut dying, &mut outline);
                }
                Work::While(repeat) => {
                    dying.retain(|buffer| !repeat.captured.contains(buffer));
                    for (source, &target) in repeat.initial.iter().zip(&repeat.carried) {
                        self.inherit(source.buffer, target, &mut dying, &mut outline);
                    }
                    outline.extend(self.turns(repeat)?);
                }
                Work::Case(case) => outline.extend(self.case(case, &dying)?),
            }
            owned.extend(task.work.writes());
        }
        Some(outline)
    }

    fn call(&mut self, call: &Call) -> Option<Sketch> {
        // A packed copy belongs to a tensor, and lasts only until that is written.
        if let Callee::Product(product) = &call.callee
            && product.packing.is_some()
            && self.homes.contains_key(&product.rhs.array.buffer)
        {
            return None;
        }
        call.writes.iter().for_each(|&buffer| self.house(buffer));
        self.work = self.work.saturating_add(call.work);
        Some(Sketch::Call)
    }

    fn inherit(
        &mut self,
        source: BufferId,
        target: BufferId,
        dying: &mut Vec<BufferId>,
        outline: &mut Vec<Sketch>,
    ) {
        if dying.extract_if(.., |it| *it == source).count() > 0 {
            self.homes.insert(target, self.homes[&source]);
        } else {
            self.house(target);
            outline.push(self.copy(source, target));
        }
    }

    /// Each result stays where some branch leaves it, if it can, and so needs no copy there.
    fn case(&mut self, case: &Case, dying: &[BufferId]) -> Option<Vec<Sketch>> {
        let mut free = Vec::from_iter(dying.iter().map(|buffer| self.homes[buffer]));
        let first_own = self.own.len();
        let branches = case.branches.iter().map(|branch| self.block(branch, dying));
        let mut branches = branches.collect::<Option<Vec<_>>>()?;
        free.extend(&self.own[first_own..]);
        for (index, &result) in case.results.iter().enumerate() {
            let homes = case.branches.iter().map(|it| self.home(it.results[index].buffer));
            let homes = Vec::from_iter(homes);
            match free.iter().position(|home| homes.contains(home)) {
                Some(position) => _ = self.homes.insert(result, free.remove(position)),
                None => self.house(result),
            }
        }
        let mut rest = 0;
        for (outline, branch) in branches.iter_mut().zip(&case.branches).rev() {
            self.hand_over(&branch.results, &case.results, outline);
            outline.extend((rest > 0).then_some(Sketch::Jump(rest as isize)));
            rest += outline.len();
        }
        let starts = (0..branches.len()).map(|it| branches[..it].iter().map(Vec::len).sum());
        let branch = Sketch::Branch(case.selector.clone(), starts.collect());
        Some([branch].into_iter().chain(branches.into_iter().flatten()).collect())
    }

    /// Copies all at once: a source that is also a target is first put aside.
    fn hand_over(&mut self, sources: &[Operand], targets: &[BufferId], outline: &mut Vec<Sketch>) {
        let pairs =
            sources.iter().zip(targets).map(|(from, &to)| (self.home(from.buffer), self.home(to)));
        let mut moves = Vec::from_iter(pairs.filter(|(from, to)| from != to));
        let overwritten = FxHashSet::from_iter(moves.iter().map(|&(_, to)| to));
        for (from, _) in moves.iter_mut().filter(|(from, _)| overwritten.contains(from)) {
            let aside = self.buffers.temporary(self.buffers[*from].shape.clone());
            self.house(aside);
            outline.push(self.copy(std::mem::replace(from, aside), aside));
        }
        outline.extend(moves.into_iter().map(|(from, to)| self.copy(from, to)));
    }

    fn copy(&mut self, from: BufferId, to: BufferId) -> Sketch {
        self.copied_bytes = self.copied_bytes.saturating_add(self.buffers[to].shape.byte_size());
        Sketch::Copy { from, to }
    }

    /// Gives a buffer memory of its own, unless it has some.
    fn house(&mut self, buffer: BufferId) {
        self.homes.entry(buffer).or_insert_with(|| {
            self.own.push(buffer);
            buffer
        });
    }

    fn home(&self, buffer: BufferId) -> BufferId {
        self.homes.get(&buffer).copied().unwrap_or(buffer)
    }
}
