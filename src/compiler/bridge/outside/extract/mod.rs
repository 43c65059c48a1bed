//! `tf-extract-outside-compilation`: a cluster with host ops becomes a `parallel_execute` of a
//! launch on the host and what is left of the cluster. The two exchange values over named channels.
//! Control flow around host ops is mirrored on the host, which the device tells where to go.
//!
//! Afterwards no op is marked.

mod groups;
mod per_core;
mod shape_function;
mod transfers;

use transfers::Host;

use super::{host_of, is_marked, is_transferable, replace_result};
use crate::compiler::analysis::attributes::OUTSIDE_COMPILATION;
use crate::compiler::pass::{Context, PassResult};
use crate::compiler::transforms::values::{is_constant, retain_yielded};
use crate::ir::tf_device::{self, CLUSTER, ParallelExecute};
use crate::ir::{At, BlockId, Module, NewOp, OpId};

pub(super) fn run(module: &mut Module, context: &mut Context) -> PassResult {
    for function in module.functions() {
        // Channels are numbered through a function, so that no two of its clusters share one.
        let mut channels = 0;
        for cluster in module.find(function.0, CLUSTER) {
            let outcome = extract(module, cluster, &mut channels);
            if let Err(error) = outcome.and_then(|()| check_results(module, cluster)) {
                context.emit(error);
            }
        }
    }
    for op in module.walk(module.root()) {
        module
            .attrs_mut(op)
            .retain(|name, _| name != OUTSIDE_COMPILATION && name != per_core::MAPPED);
    }
    Ok(())
}

fn extract(module: &mut Module, cluster: OpId, channels: &mut usize) -> PassResult {
    let mut marked = module.walk_region(module.regions(cluster)[0]);
    marked.retain(|&op| is_marked(module, op));
    if marked.is_empty() {
        return Ok(());
    }
    for &op in &marked {
        if module.ancestors(op).any(|around| is_marked(module, around)) {
            return Err(module.op_error(op, "has an ancestor marked for outside compilation"));
        }
    }
    let cores = per_core::host_count(module, cluster, &marked)?;
    hoist_string_constants(module, cluster);

    let location = module.location(cluster);
    let parallel =
        ParallelExecute::create(module, At::Before(cluster), location.clone(), cores + 1);
    let (device, ordinal) = host_of(module, cluster, 0)?;
    let launch = tf_device::launch(module, At::Start(module.body(parallel.0)), location, &device);
    let mut host = Host::new(module, cluster, launch, ordinal, channels);
    // Inner ones first: a mirror is itself a host op of the block around it.
    for op in module.walk_post_order(cluster) {
        if op != cluster && holds_marked_op(module, op) {
            mirror(module, &mut host, op)?;
        }
    }
    host.take_ops(module, module.body(cluster), module.body(launch))?;
    host.finish(module);
    per_core::copy_launch(module, cluster, launch, parallel)?;

    return_from_host(module, cluster, launch, parallel);
    module.move_op(cluster, At::Start(module.region_body(parallel.0, cores)));
    for result in module.results(cluster).to_vec() {
        let outer = parallel.add_returned(module, cores, result);
        module.replace_uses_outside(result, outer, parallel.0);
    }
    Ok(())
}

/// A string cannot be sent, but both sides can see one that is outside.
fn hoist_string_constants(module: &mut Module, cluster: OpId) {
    for op in module.walk(cluster) {
        if is_constant(module, op) && !is_transferable(module.ty(module.result(op, 0))) {
            module.remove_attr(op, OUTSIDE_COMPILATION);
            module.move_before(op, cluster);
        }
    }
}

fn holds_marked_op(module: &Module, op: OpId) -> bool {
    let mut blocks = module.regions(op).iter().flat_map(|&region| module.blocks(region));
    blocks.any(|&block| module.iter_ops(block).any(|inner| is_marked(module, inner)))
}

/// Puts a marked copy of a control-flow op before it, and moves the host ops into the copy. The
/// copy carries no values: a branch takes the same selector, and a loop is told each condition.
fn mirror(module: &mut Module, host: &mut Host, op: OpId) -> PassResult {
    let is_loop = module.is(op, "tf.WhileRegion");
    if !is_loop && !matches!(module.name(op), "tf.IfRegion" | "tf.CaseRegion") {
        return Err(module.op_error(op, "cannot hold ops that are marked for outside compilation"));
    }
    module.set_attr(op, "is_stateless", false);
    let mut new = NewOp::new(module.name(op), module.location(op)).attr(OUTSIDE_COMPILATION, "");
    for name in ["_else_func_name", "_then_func_name", "is_stateless", "parallel_iterations"] {
        new.attributes.extend(module.attr(op, name).map(|value| (name, value)));
    }
    new.operands.extend((!is_loop).then(|| module.operand(op, 0)));
    let regions = module.regions(op).len();
    let copy = module.create(At::Before(op), (0..regions).fold(new, |new, _| new.body([])));
    for index in 0..regions {
        let (source, target) = (module.region_body(op, index), module.region_body(copy, index));
        module.create(At::End(target), NewOp::new("tf.Yield", module.location(op)));
        if is_loop && index == 0 {
            mirror_condition(module, host, source, target)?;
        } else {
            host.take_ops(module, source, target)?;
        }
    }
    Ok(())
}

fn mirror_condition(
    module: &mut Module,
    host: &mut Host,
    source: BlockId,
    target: BlockId,
) -> PassResult {
    let key = format!("while_condition_channel_{}", host.new_channel());
    let end = module.terminator(source).expect("a condition ends in a yield");
    let (location, condition) = (module.location(end), module.operand(end, 0));
    let send =
        NewOp::new("tf.XlaSendToHost", location.clone()).operand(condition).attr("key", &key);
    module.create(At::Before(end), send);
    host.take_ops(module, source, target)?;
    let received = host.receive(module, target, location, &key, &[condition]);
    module.set_operands(module.terminator(target).expect("it was given a yield"), &received);
    Ok(())
}

/// What the cluster returns of the host's values comes from the launch, not by way of the device.
fn return_from_host(module: &mut Module, cluster: OpId, launch: OpId, parallel: ParallelExecute) {
    let returned = module.yielded(module.body(cluster)).to_vec();
    let source = |index: usize| {
        module.defining_op(returned[index]).filter(|&op| module.contains(launch, op))
    };
    let stays: Vec<bool> = (0..returned.len()).map(|index| source(index).is_none()).collect();
    let mut leaving: Vec<usize> = (0..returned.len()).filter(|&index| !stays[index]).collect();
    leaving.sort_by_key(|&index| source(index).map(|op| module.sequence(op)));
    for index in leaving {
        let from_launch = module.add_returned(launch, returned[index]);
        let outer = parallel.add_returned(module, 0, from_launch);
        replace_result(module, module.result(cluster, index), outer);
    }
    retain_yielded(module, cluster, &stays);
}

fn check_results(module: &Module, cluster: OpId) -> PassResult {
    let Some(ty) = module.result_types(cluster).into_iter().find(|ty| !is_transferable(ty)) else {
        return Ok(());
    };
    let advice = "the op that makes it has to be marked for outside compilation";
    Err(module
        .error(cluster, format!("the cluster has a result with a non-XLA type, '{ty}': {advice}")))
}
