//! What ops read and write, through regions and calls, and so which of them must keep their order.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Aliases, CallSite, callees_first};
use crate::ir::{BlockId, Definition, Function, Module, OpId, SymbolTable, ValueId};
use crate::ops::{self, Effect};

/// The effects of a module's functions, from which those of any op follow.
pub(crate) struct SideEffects {
    symbols: SymbolTable,
    aliases: Aliases,
    functions: FxHashMap<Function, Effects>,
}

/// What one op, or a group of them, may do.
#[derive(Clone, Debug, Default)]
pub(crate) struct Effects {
    reads: FxHashSet<State>,
    writes: FxHashSet<State>,
    /// Anything at all: an unknown op, or a handle that could be any.
    opaque: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum State {
    /// As [`Aliases::resources`] names it.
    Resource(ValueId),
    /// All that no handle reaches, such as the log, the feeds and the random number generators.
    Environment,
}

impl SideEffects {
    pub fn new(module: &Module) -> Self {
        let symbols = SymbolTable::new(module);
        let order = callees_first(module, &symbols);
        let aliases = Aliases::of_functions(module, &symbols, &order);
        let mut analysis = Self { symbols, aliases, functions: FxHashMap::default() };
        if order.len() > 1 {
            for function in order {
                let effects = analysis.of(module, function.0);
                analysis.functions.insert(function, effects);
            }
        }
        analysis
    }

    /// The effects of `op`, of all that is nested in it and of all that it calls.
    pub fn of(&self, module: &Module, op: OpId) -> Effects {
        let mut effects = Effects::default();
        self.add_to(&mut effects, module, op);
        effects
    }

    /// Adds what [`SideEffects::of`] gives.
    pub fn add_to(&self, effects: &mut Effects, module: &Module, op: OpId) {
        if module.regions(op).is_empty() {
            return self.add_own(effects, module, op);
        }
        module.walk(op).into_iter().for_each(|nested| self.add_own(effects, module, nested));
    }

    /// For each op of a block that has effects, the earlier ones that it must follow. An order that
    /// follows from two others is mostly left out, which keeps the table linear in size.
    pub fn predecessors(&self, module: &Module, block: BlockId) -> FxHashMap<OpId, Vec<OpId>> {
        let mut table = FxHashMap::default();
        let mut barrier = None;
        // Since the barrier: the last writer of each state, and its readers after that.
        let mut history: FxHashMap<State, (Option<OpId>, Vec<OpId>)> = FxHashMap::default();
        for op in module.iter_ops(block) {
            let effects = self.of(module, op);
            if effects.is_pure() {
                continue;
            }
            let mut earlier = Vec::from_iter(barrier);
            if effects.opaque {
                let accesses = std::mem::take(&mut history).into_values();
                earlier.extend(
                    accesses.flat_map(|(writer, readers)| readers.into_iter().chain(writer)),
                );
                barrier = Some(op);
            } else {
                for &state in &effects.writes {
                    let (writer, readers) = history.entry(state).or_default();
                    earlier.extend(readers.drain(..).chain(writer.replace(op)));
                }
                for &state in effects.reads.difference(&effects.writes) {
                    let (writer, readers) = history.entry(state).or_default();
                    earlier.extend(*writer);
                    readers.push(op);
                }
            }
            earlier.sort_by_key(|&op| module.sequence(op));
            earlier.dedup();
            table.insert(op, earlier);
        }
        table
    }

    fn add_own(&self, effects: &mut Effects, module: &Module, op: OpId) {
        if let Some(site) = CallSite::of(module, &self.symbols, op) {
            return self.add_callees(effects, module, &site);
        }
        if is_structure(module, op) {
            return;
        }
        let handles = module.operands(op).iter().filter(|&&value| module.ty(value).is_resource());
        match ops::effect(module.name(op)) {
            Effect::Pure => {}
            Effect::Reads => {
                handles.for_each(|&handle| self.access(effects, module, handle, false))
            }
            Effect::Writes => {
                handles.for_each(|&handle| self.access(effects, module, handle, true))
            }
            Effect::Stateful => {
                effects.writes.insert(State::Environment);
                handles.for_each(|&handle| self.access(effects, module, handle, true));
            }
            Effect::Unknown => effects.opaque |= module.bool_attr(op, "is_stateless") != Some(true),
        }
    }

    fn add_callees(&self, effects: &mut Effects, module: &Module, site: &CallSite) {
        for callee in &site.callees {
            // Only a recursive call finds no summary.
            let Some(inner) = self.functions.get(callee).filter(|inner| !inner.opaque) else {
                effects.opaque = true;
                return;
            };
            for (states, writes) in [(&inner.reads, false), (&inner.writes, true)] {
                for &state in states {
                    match state.argument_of(module, *callee) {
                        Some(index) => {
                            self.access(effects, module, site.arguments(module)[index], writes)
                        }
                        None => _ = effects.accesses(writes).insert(state),
                    }
                }
            }
        }
    }

    fn access(&self, effects: &mut Effects, module: &Module, handle: ValueId, writes: bool) {
        match self.aliases.resources(module, handle) {
            Some(resources) => {
                effects.accesses(writes).extend(resources.into_iter().map(State::Resource))
            }
            None => effects.opaque = true,
        }
    }
}

impl Effects {
    pub fn is_pure(&self) -> bool {
        !self.opaque && self.reads.is_empty() && self.writes.is_empty()
    }

    /// Whether swapping the two could change what the program does.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        if self.opaque || other.opaque {
            return !self.is_pure() && !other.is_pure();
        }
        !(self.writes.is_disjoint(&other.writes)
            && self.writes.is_disjoint(&other.reads)
            && self.reads.is_disjoint(&other.writes))
    }

    pub fn add(&mut self, other: &Self) {
        self.reads.extend(&other.reads);
        self.writes.extend(&other.writes);
        self.opaque |= other.opaque;
    }

    fn accesses(&mut self, writes: bool) -> &mut FxHashSet<State> {
        if writes { &mut self.writes } else { &mut self.reads }
    }
}

impl State {
    fn argument_of(self, module: &Module, function: Function) -> Option<usize> {
        let Self::Resource(handle) = self else { return None };
        match module.definition(handle) {
            Definition::Argument(block, index) if block == function.body(module) => Some(index),
            _ => None,
        }
    }
}

/// Whether an op only holds others or ends a block, and does nothing itself.
fn is_structure(module: &Module, op: OpId) -> bool {
    match module.name(op) {
        "tf.IfRegion"
        | "tf.CaseRegion"
        | "tf.WhileRegion"
        | "tf.Yield"
        | "tf_device.return"
        | "tf_executor.fetch"
        | "tf_executor.yield"
        | "arith.constant"
        | Function::NAME
        | Function::RETURN => true,
        name => {
            !module.regions(op).is_empty()
                && (name.starts_with("tf_device.") || name.starts_with("tf_executor."))
        }
    }
}
