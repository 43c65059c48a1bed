//! `tf-mark-ops-for-outside-compilation`: with soft placement, marks the ops of a cluster that no
//! device can run. Without it, such an op is an error.
//!
//! Afterwards no marked op is nested in another.

use super::{inputs, is_marked, is_string, runs_on_host};
use crate::compiler::analysis::attributes::{
    ALLOW_SOFT_PLACEMENT, HOST_CALLBACK, OUTSIDE_COMPILATION,
};
use crate::compiler::pass::{Context, PassResult};
use crate::compiler::transforms::values::is_constant;
use crate::ir::tf_device::CLUSTER;
use crate::ir::{Module, OpDefinition, OpId, is_terminator};
use crate::ops;

pub(super) fn run(module: &mut Module, context: &mut Context) -> PassResult {
    for cluster in module.find(module.root(), CLUSTER) {
        let ops = module.walk_region(module.regions(cluster)[0]);
        mark(module, cluster, &ops, context);
        for op in ops {
            if is_marked(module, op) && module.ancestors(op).any(|around| is_marked(module, around))
            {
                module.remove_attr(op, OUTSIDE_COMPILATION);
            }
        }
    }
    Ok(())
}

fn mark(module: &mut Module, cluster: OpId, ops: &[OpId], context: &mut Context) {
    let is_allowed = module.bool_attr(cluster, ALLOW_SOFT_PLACEMENT) == Some(true);
    let mut count = 0;
    for &op in ops {
        if !needs_host(module, op) || runs_on_host(module, op) {
            continue;
        }
        if !is_allowed {
            let advice = "enable soft_device_placement option to run on CPU";
            context.emit(module.op_error(op, format!("isn't compilable for TPU device. {advice}")));
            continue;
        }
        let mut pending = vec![op];
        while let Some(op) = pending.pop() {
            if module.contains(cluster, op) && op != cluster && !runs_on_host(module, op) {
                module.set_attr(op, OUTSIDE_COMPILATION, format!("auto{count}"));
                count += 1;
                pending.extend(variant_neighbours(module, op));
            }
        }
    }
}

/// An op that TensorFlow knows, but that neither side can run here, is left for lowering to report.
fn needs_host(module: &Module, op: OpId) -> bool {
    let name = module.name(op);
    if module.dialect(op) != "tf" || is_terminator(name) || is_constant(module, op) {
        return false;
    }
    let mut strings = (module.operands(op).iter().chain(module.results(op)))
        .filter(|&&value| is_string(module.ty(value)));
    if name == "tf.Assert" {
        // A device ignores the message, but cannot be sent one.
        let mut sources = strings.filter_map(|&string| module.defining_op(string));
        return sources.any(|source| is_marked(module, source));
    }
    strings.next().is_some()
        || module.has_attr(op, HOST_CALLBACK)
        || match ops::lookup(name) {
            Some(row) => row.lowering.is_none() && row.kernel.is_some(),
            None => OpDefinition::of(name).is_none(),
        }
}

/// A variant, such as a tensor list, cannot be sent, so all that touch it stay on one side.
fn variant_neighbours(module: &Module, op: OpId) -> Vec<OpId> {
    let is_variant = |&value: &_| module.ty(value).is_variant();
    let producers = inputs(module, op).into_iter().filter(is_variant).filter_map(|value| {
        module.defining_op(value).or_else(|| module.block_owner(module.defining_block(value)?))
    });
    let results = module.results(op).iter().copied().filter(is_variant);
    let consumers = results.flat_map(|result| module.users(result)).filter_map(|user| {
        if is_terminator(module.name(user)) { module.parent_op(user) } else { Some(user) }
    });
    producers.chain(consumers).collect()
}
