//! `tf-extract-head-tail-outside-compilation`: host ops that need nothing from the device move to a
//! launch before the cluster, and those that the device needs nothing from to a launch after it.
//!
//! Afterwards a cluster returns only values that it defines.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{host_of, inputs, is_marked, replace_result};
use crate::compiler::analysis::attributes::OUTSIDE_COMPILATION;
use crate::compiler::analysis::{Effects, SideEffects};
use crate::compiler::pass::{Context, PassResult};
use crate::compiler::transforms::values::retain_yielded;
use crate::ir::tf_device::{self, CLUSTER};
use crate::ir::{At, Module, OpId, ValueId};

pub(super) fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let clusters = module.find(module.root(), CLUSTER);
    let has_marks =
        |&&cluster: &&OpId| module.iter_ops(module.body(cluster)).any(|op| is_marked(module, op));
    let mut analysis = None;
    // All is decided before any edit, which would outdate the analysis.
    let plans: Vec<_> = (clusters.iter().filter(has_marks))
        .map(|&cluster| {
            let analysis = analysis.get_or_insert_with(|| SideEffects::new(module));
            (cluster, head_and_tail(module, analysis, cluster))
        })
        .collect();
    for (cluster, (head, tail)) in plans {
        extract_head(module, cluster, &head)?;
        extract_tail(module, cluster, &tail)?;
    }
    clusters.into_iter().for_each(|cluster| forward_outer_results(module, cluster));
    Ok(())
}

fn head_and_tail(module: &Module, analysis: &SideEffects, cluster: OpId) -> (Vec<OpId>, Vec<OpId>) {
    let body = module.body(cluster);
    let mut ops = module.ops_without_terminator(body);
    let head = peel(module, analysis, &mut ops, |op| {
        inputs(module, op).into_iter().filter_map(|input| module.defining_op(input)).collect()
    });
    ops.reverse();
    let mut tail = peel(module, analysis, &mut ops, |op| {
        module.op_users(op).filter_map(|user| module.ancestor_in_block(user, body)).collect()
    });
    tail.reverse();
    (head, tail)
}

/// Takes from `ops` the marked ones that can go in front of all that stay. `ties` gives the ops
/// that one may not pass.
fn peel(
    module: &Module,
    analysis: &SideEffects,
    ops: &mut Vec<OpId>,
    ties: impl Fn(OpId) -> Vec<OpId>,
) -> Vec<OpId> {
    let (mut staying, mut staying_effects) = (FxHashSet::default(), Effects::default());
    let can_leave = |&mut op: &mut OpId| {
        // The embedding engine keeps the order of its own ops.
        let is_ordered = !module.name(op).contains("TPUEmbedding");
        let effects = if is_ordered { analysis.of(module, op) } else { Effects::default() };
        let leaves = is_marked(module, op)
            && !effects.conflicts_with(&staying_effects)
            && !ties(op).iter().any(|tie| staying.contains(tie));
        if !leaves {
            staying.insert(op);
            staying_effects.add(&effects);
        }
        leaves
    };
    ops.extract_if(.., can_leave).collect()
}

fn extract_head(module: &mut Module, cluster: OpId, ops: &[OpId]) -> PassResult {
    if !ops.is_empty() {
        launch_on_host(module, cluster, At::Before(cluster), ops)?;
    }
    Ok(())
}

fn extract_tail(module: &mut Module, cluster: OpId, ops: &[OpId]) -> PassResult {
    if ops.is_empty() {
        return Ok(());
    }
    let body = module.body(cluster);
    let launch = launch_on_host(module, cluster, At::After(cluster), ops)?;
    let returned =
        module.yielded(body).iter().copied().zip(module.results(cluster).iter().copied());
    let mut results: FxHashMap<ValueId, ValueId> = returned.collect();
    for &op in ops.iter().rev() {
        for input in inputs(module, op) {
            if module.defining_block(input) == Some(body) {
                let result =
                    *results.entry(input).or_insert_with(|| module.add_returned(cluster, input));
                module.replace_uses_within(input, result, launch);
            }
        }
    }
    Ok(())
}

fn launch_on_host(module: &mut Module, cluster: OpId, at: At, ops: &[OpId]) -> PassResult<OpId> {
    let (host, _) = host_of(module, cluster, 0)?;
    let launch = tf_device::launch(module, at, module.location(cluster), &host);
    module.move_ops(ops, At::Start(module.body(launch)));
    for &op in ops {
        module.remove_attr(op, OUTSIDE_COMPILATION);
        for result in module.results(op).to_vec() {
            if module.users(result).any(|user| !module.contains(launch, user)) {
                module.export(launch, result);
            }
        }
    }
    Ok(launch)
}

/// Drops the results that only pass on a value from outside, such as one of either launch.
fn forward_outer_results(module: &mut Module, cluster: OpId) {
    let body = module.body(cluster);
    let (returned, results) = (module.yielded(body).to_vec(), module.results(cluster).to_vec());
    let is_own: Vec<bool> =
        returned.iter().map(|&value| module.defining_block(value) == Some(body)).collect();
    for index in (0..results.len()).filter(|&index| !is_own[index]) {
        replace_result(module, results[index], returned[index]);
    }
    retain_yielded(module, cluster, &is_own);
}
