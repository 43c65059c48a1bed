//! Which resources a handle can stand for.
//!
//! A resource is named by the first handle to it: an argument of a function, or the result of the
//! op that makes it. As in TensorFlow, a function's arguments are taken to be distinct resources.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::attributes::device;
use super::{CallSite, callees_first};
use crate::ir::tf_device::{self, Replicate};
use crate::ir::{BlockId, Definition, Function, Module, OpId, SymbolTable, ValueId, tf_executor};

/// The `shared_name` that asks for a new resource each time.
const ANONYMOUS: &str = "cd2c89b7-88b7-44c8-ad83-06c2a9158347";

/// The table stays right while passes move ops or put them in regions.
#[derive(Default)]
pub(crate) struct Aliases {
    /// For a handle that always equals an earlier one, that handle.
    copies: FxHashMap<ValueId, ValueId>,
    /// For a handle made from a name, the first in the module with that name.
    shared: FxHashMap<ValueId, ValueId>,
}

impl Aliases {
    pub fn new(module: &Module, symbols: &SymbolTable) -> Self {
        Self::of_functions(module, symbols, &callees_first(module, symbols))
    }

    pub(super) fn of_functions(
        module: &Module,
        symbols: &SymbolTable,
        callees_first: &[Function],
    ) -> Self {
        let (mut aliases, mut names) = (Self::default(), FxHashMap::default());
        for op in callees_first.iter().flat_map(|function| module.walk_post_order(function.0)) {
            if !module.results(op).iter().any(|&result| module.ty(result).is_resource()) {
                continue;
            }
            if let Some(name) = shared_name(module, op) {
                let handle = module.result(op, 0);
                aliases.shared.insert(handle, *names.entry(name).or_insert(handle));
            } else {
                aliases.link_results(module, symbols, op);
            }
        }
        aliases
    }

    /// The earliest handle in its function that `handle` always equals.
    pub fn origin(&self, mut handle: ValueId) -> ValueId {
        while let Some(&earlier) = self.copies.get(&handle) {
            handle = earlier;
        }
        handle
    }

    /// The resources behind a handle, or `None` if it could be any. A handle that differs by
    /// replica or by core has several, in the order of its inputs.
    pub fn resources(&self, module: &Module, handle: ValueId) -> Option<Vec<ValueId>> {
        let (mut resources, mut pending) = (Vec::new(), vec![handle]);
        let mut expanded = FxHashSet::default();
        while let Some(handle) = pending.pop().map(|handle| self.origin(handle)) {
            if let Some(inputs) = per_core_inputs(module, handle) {
                if expanded.insert(handle) {
                    pending.extend(inputs.iter().rev());
                }
            } else if let Some(&first) = self.shared.get(&handle) {
                resources.push(first);
            } else if is_own_resource(module, handle) {
                resources.push(handle);
            } else {
                return None;
            }
        }
        Some(resources)
    }

    /// Whether `op` makes a new resource each time it runs.
    pub fn makes_anonymous_resource(module: &Module, op: OpId) -> bool {
        module.str_attr(op, "shared_name") == Some(ANONYMOUS)
            || module.name(op).starts_with("tf.Anonymous")
    }

    fn link_results(&mut self, module: &Module, symbols: &SymbolTable, op: OpId) {
        let site = CallSite::of(module, symbols, op);
        let blocks: Vec<BlockId> =
            module.regions(op).iter().filter_map(|&region| module.entry_block(region)).collect();
        let yielded: Vec<ValueId> =
            blocks.iter().flat_map(|&block| module.yielded(block)).copied().collect();
        for (index, &result) in module.results(op).iter().enumerate() {
            if !module.ty(result).is_resource() {
                continue;
            }
            let source = match module.name(op) {
                "tf.Identity" | "tf.IdentityN" | "tf.Cast" | "tf.StopGradient" | "tf.Snapshot"
                | "tf.XlaSharding" => module.operands(op).get(index).copied(),
                tf_device::CLUSTER
                | tf_device::LAUNCH
                | tf_device::PARALLEL_EXECUTE
                | tf_executor::GRAPH
                | tf_executor::ISLAND => yielded.get(index).copied(),
                "tf.IfRegion" | "tf.CaseRegion" => agreed(blocks.iter().map(|&block| {
                    module.yielded(block).get(index).map(|&value| self.origin(value))
                })),
                "tf.WhileRegion" => self.link_loop_arguments(module, op, &blocks, index),
                _ => site.as_ref().and_then(|site| self.passed_through(module, site, index)),
            };
            if let Some(source) = source {
                self.link(result, source);
            }
        }
    }

    /// If the loop never changes the handle at `index`, links its arguments and gives the operand.
    fn link_loop_arguments(
        &mut self,
        module: &Module,
        op: OpId,
        blocks: &[BlockId],
        index: usize,
    ) -> Option<ValueId> {
        let &[condition, body] = blocks else { return None };
        let (&operand, &argument) =
            module.operands(op).get(index).zip(module.arguments(body).get(index))?;
        let next = self.origin(*module.yielded(body).get(index)?);
        if next != argument && next != self.origin(operand) {
            return None;
        }
        self.link(argument, operand);
        self.link(*module.arguments(condition).get(index)?, operand);
        Some(operand)
    }

    /// The operand that every callee hands back as result `index`.
    fn passed_through(&self, module: &Module, site: &CallSite, index: usize) -> Option<ValueId> {
        let position = agreed(site.producers().iter().map(|callee| {
            match module.definition(self.origin(callee.returned(module)[index])) {
                Definition::Argument(block, position) if block == callee.body(module) => {
                    Some(position)
                }
                _ => None,
            }
        }))?;
        (site.kind != super::CallKind::Loop || position == index)
            .then(|| site.arguments(module)[position])
    }

    fn link(&mut self, handle: ValueId, source: ValueId) {
        let origin = self.origin(source);
        if origin != handle {
            self.copies.insert(handle, origin);
        }
    }
}

/// The answer that all give.
fn agreed<T: PartialEq>(mut answers: impl Iterator<Item = Option<T>>) -> Option<T> {
    let first = answers.next()??;
    answers.all(|answer| answer.as_ref() == Some(&first)).then_some(first)
}

fn shared_name(module: &Module, op: OpId) -> Option<[Arc<str>; 3]> {
    let name = module.str_attr(op, "shared_name")?;
    let container = module.str_attr(op, "container").unwrap_or_default();
    (!name.is_empty() && name != ANONYMOUS)
        .then(|| [device(module, op).unwrap_or_default(), container, name].map(Arc::from))
}

/// The handles among which `handle` chooses by replica or by core.
fn per_core_inputs(module: &Module, handle: ValueId) -> Option<&[ValueId]> {
    match module.definition(handle) {
        Definition::Argument(block, _) => {
            Some(Replicate::of(module, module.block_owner(block)?)?.inputs(module, handle))
        }
        Definition::Result(op, _) => matches!(
            module.name(op),
            "tf.TPUReplicatedInput" | "tf.TPUPartitionedInput" | "tf.TPUPartitionedInputV2"
        )
        .then(|| module.operands(op)),
    }
}

fn is_own_resource(module: &Module, handle: ValueId) -> bool {
    match module.definition(handle) {
        Definition::Argument(block, _) => {
            module.block_owner(block).is_some_and(|owner| module.is(owner, Function::NAME))
        }
        Definition::Result(op, _) => {
            module.str_attr(op, "shared_name") == Some("")
                || Aliases::makes_anonymous_resource(module, op)
        }
    }
}
