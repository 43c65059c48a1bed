//! Simplifies each function: folds constants, removes structure that does nothing, and erases
//! unused ops that change nothing. Equal constants become one, at the start of their function or
//! island.

mod control_flow;
mod fold;
mod structure;

use rustc_hash::FxHashMap;

pub(super) use fold::fold;

use super::cse::Available;
use super::effects::only_reads;
use super::values::is_constant;
use crate::compiler::analysis::attributes::OUTSIDE_COMPILATION;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{At, BlockId, Function, Module, OpId, tf_device, tf_executor};

pub(super) const PASS: Pass =
    Pass { name: "canonicalize", summary: "Fold constants, simplify, and erase unused ops", run };

/// A sweep meets producers before their users, so only a change of structure calls for another.
const MAX_SWEEPS: usize = 8;

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let modules = std::iter::once(module.root()).chain(module.iter_ops(module.top_block()));
    let modules = modules.filter(|&op| module.is(op, "builtin.module"));
    for function in modules.flat_map(|op| module.functions_in(op)).collect::<Vec<_>>() {
        canonicalize_function(module, function);
    }
    Ok(())
}

pub(super) fn canonicalize_function(module: &mut Module, function: Function) {
    for _ in 0..MAX_SWEEPS {
        let restructured = sweep(module, function);
        erase_unused(module, function);
        if !restructured {
            break;
        }
    }
}

fn sweep(module: &mut Module, function: Function) -> bool {
    let (mut pools, mut restructured) = (ConstantPools::default(), false);
    for op in module.walk_post_order(function.0) {
        if is_constant(module, op) {
            pools.add(module, op);
        } else if let Some(constants) = fold(module, op) {
            constants.into_iter().for_each(|constant| pools.add(module, constant));
        } else {
            restructured |= simplify(module, op).is_some();
        }
    }
    restructured
}

/// Like each rule, gives `None` if it changed no structure.
fn simplify(module: &mut Module, op: OpId) -> Option<()> {
    match module.name(op) {
        "tf.Cast" | "tf.ToBool" => {
            fold::bypass_conversion(module, op);
            None
        }
        "tf.IfRegion" | "tf.CaseRegion" => control_flow::take_known_branch(module, op)
            .or_else(|| control_flow::forward_common_results(module, op)),
        "tf.WhileRegion" => control_flow::capture_invariants(module, op),
        "tf_executor.ControlTrigger" => structure::drop_idle_trigger(module, op),
        tf_device::CLUSTER => structure::bypass_cluster(module, op),
        tf_device::LAUNCH => structure::drop_empty_launch(module, op),
        tf_executor::GRAPH => structure::lift_single_island(module, op),
        tf_executor::ISLAND => structure::drop_empty_island(module, op),
        _ => None,
    }
}

/// Goes backwards, so that erasing an op frees its producers in the same walk.
fn erase_unused(module: &mut Module, function: Function) {
    for op in module.walk_post_order(function.0).into_iter().rev() {
        let is_terminator = module.next_op(op).is_none();
        if module.is_erased(op) || is_terminator {
            continue;
        }
        if !module.has_used_results(op) && only_reads(module, op) {
            module.erase(op);
        } else if matches!(module.name(op), "tf.IfRegion" | "tf.CaseRegion") {
            control_flow::drop_unused_results(module, op);
        }
    }
}

/// For each block that gathers constants: those it has, and the last of them.
#[derive(Default)]
struct ConstantPools(FxHashMap<BlockId, (Available, Option<OpId>)>);

impl ConstantPools {
    fn add(&mut self, module: &mut Module, constant: OpId) {
        let gathers = |&op: &OpId| matches!(module.name(op), Function::NAME | tf_executor::ISLAND);
        let Some(owner) = module.ancestors(constant).find(gathers) else { return };
        if module.enclosing(constant, tf_device::CLUSTER).is_some() {
            // It is about to leave the cluster, and host and device can each have a copy.
            module.remove_attr(constant, OUTSIDE_COMPILATION);
        }
        let block = module.body(owner);
        let (available, last) = self.0.entry(block).or_default();
        available.replace_or_record(module, constant);
        if !module.is_erased(constant) {
            module.move_op(constant, last.replace(constant).map_or(At::Start(block), At::After));
        }
    }
}
