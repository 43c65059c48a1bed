//! The nearest sharding annotation before and after each value.
//!
//! An annotation is an `XlaSharding` op, a sharding attribute or a logical core as an op's device.
//! It reaches as far as values keep their shape.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use prost::Message;
use rustc_hash::FxHashMap;

use super::super::devices::DeviceName;
use super::parse;
use crate::compiler::analysis::CallSite;
use crate::compiler::analysis::attributes::{SHARDING, device};
use crate::compiler::bridge::clustering::clusters::{PARTITIONED_INPUT, PARTITIONED_OUTPUT};
use crate::ir::{Attribute, DYNAMIC, Function, Module, OpId, SymbolTable, ValueId, tf_device};
use crate::ops;
use crate::proto::tpu::OpSharding;

/// The same sharding in a newer spelling, which is preferred.
const SHARDING_V2: &str = "_XlaShardingV2";

#[derive(Default)]
pub(super) struct Annotations {
    downstream: FxHashMap<ValueId, OpId>,
    upstream: FxHashMap<ValueId, OpId>,
}

impl Annotations {
    pub fn new(module: &Module, symbols: &SymbolTable, ops: &[OpId]) -> Self {
        let (mut consumed, mut produced) = (Vec::new(), Vec::new());
        for &op in ops {
            let is_placed = logical_core(module, op).is_some();
            let is_marked = module.results(op).len() == 1
                && stated_sharding(module, op).is_some()
                && !matches!(module.name(op), PARTITIONED_INPUT | PARTITIONED_OUTPUT);
            if is_placed || is_marked {
                produced.extend(module.results(op).iter().map(|&result| (result, op)));
            }
            if is_placed || is_marked && module.is(op, "tf.XlaSharding") {
                consumed.extend(module.operands(op).iter().map(|&operand| (operand, op)));
            }
        }
        if consumed.is_empty() && produced.is_empty() {
            return Self::default();
        }
        let flows: Vec<_> = ops.iter().flat_map(|&op| flows(module, symbols, op)).collect();
        Self {
            downstream: spread(consumed, flows.iter().map(|&(from, to)| (to, from))),
            upstream: spread(produced, flows.into_iter()),
        }
    }

    /// The sharding that the users of `value` ask for.
    pub fn wanted_of(&self, module: &Module, value: ValueId) -> Result<Option<Attribute>, String> {
        self.downstream.get(&value).map_or(Ok(None), |&op| sharding(module, op))
    }

    /// The sharding with which `value` is computed.
    pub fn given_to(&self, module: &Module, value: ValueId) -> Result<Option<Attribute>, String> {
        self.upstream.get(&value).map_or(Ok(None), |&op| sharding(module, op))
    }
}

pub(super) fn stated_sharding(module: &Module, op: OpId) -> Option<&Attribute> {
    module.attr(op, SHARDING_V2).or_else(|| module.attr(op, SHARDING))
}

fn sharding(module: &Module, op: OpId) -> Result<Option<Attribute>, String> {
    let [old, new] = [SHARDING, SHARDING_V2].map(|name| module.attr(op, name).and_then(parse));
    if let Some((old, new)) = old.zip(new).filter(|(old, new)| !old.is_equivalent_to(new)) {
        return Err(format!("{SHARDING_V2} is not equivalent to {SHARDING}: {new} vs {old}"));
    }
    let placed = || Some(OpSharding::maximal(logical_core(module, op)?).encode_to_vec().into());
    Ok(stated_sharding(module, op).cloned().or_else(placed))
}

fn logical_core(module: &Module, op: OpId) -> Option<i64> {
    let name =
        DeviceName::parse(device(module, op)?).filter(|name| name.is("TPU_REPLICATED_CORE"))?;
    name.id?.try_into().ok()
}

/// Gives each value the nearest of the `seeds` that reaches it along `edges`.
fn spread(
    seeds: Vec<(ValueId, OpId)>,
    edges: impl Iterator<Item = (ValueId, ValueId)>,
) -> FxHashMap<ValueId, OpId> {
    let mut neighbours: FxHashMap<ValueId, Vec<ValueId>> = FxHashMap::default();
    edges.for_each(|(from, to)| neighbours.entry(from).or_default().push(to));
    let (mut nearest, mut queue) = (FxHashMap::default(), VecDeque::from(seeds));
    while let Some((value, seed)) = queue.pop_front() {
        if let Entry::Vacant(entry) = nearest.entry(value) {
            entry.insert(seed);
            queue.extend(neighbours.get(&value).into_iter().flatten().map(|&next| (next, seed)));
        }
    }
    nearest
}

/// The pairs of values between which `op` carries data without changing its shape.
fn flows(module: &Module, symbols: &SymbolTable, op: OpId) -> Vec<(ValueId, ValueId)> {
    let pairs = |from: &[ValueId], to: &[ValueId]| -> Vec<_> {
        from.iter().copied().zip(to.iter().copied()).collect()
    };
    let (operands, results) = (module.operands(op), module.results(op));
    match (module.name(op), operands, results) {
        ("tf.XlaSharding" | tf_device::CLUSTER_FUNC, ..) => Vec::new(),
        ("tf.Identity" | "tf.IdentityN" | "tf.Cast" | "tf.ReadVariableOp", ..) => {
            pairs(operands, results)
        }
        ("tf.WhileRegion", ..) => {
            let body = module.regions(op).get(1).and_then(|&region| module.entry_block(region));
            let Some(body) = body else { return Vec::new() };
            [pairs(operands, module.arguments(body)), pairs(module.yielded(body), results)].concat()
        }
        (name, [_], [_]) if ops::is_elementwise(name) => pairs(operands, results),
        (name, _, &[result]) if ops::is_elementwise(name) => {
            let unbroadcast =
                operands.iter().filter(|&&operand| same_known_sizes(module, operand, result));
            unbroadcast.map(|&operand| (operand, result)).collect()
        }
        _ => CallSite::of(module, symbols, op).map_or_else(Vec::new, |site| {
            let through = |callee: &Function| {
                [
                    pairs(site.arguments(module), callee.arguments(module)),
                    pairs(callee.returned(module), results),
                ]
                .concat()
            };
            site.producers().iter().flat_map(through).collect()
        }),
    }
}

fn same_known_sizes(module: &Module, first: ValueId, second: ValueId) -> bool {
    let known = |value| Some(module.ty(value).dims()?.iter().filter(|&&size| size != DYNAMIC));
    known(first).zip(known(second)).is_some_and(|(first, second)| first.eq(second))
}
