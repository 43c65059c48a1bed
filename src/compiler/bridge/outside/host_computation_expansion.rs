//! `tf-tpu-host-computation-expansion`: tracing puts an identity, and often a cast, after each input
//! of a cluster. Where only host ops use them, they go to the host too. Those host ops can then run
//! before the cluster, and the input makes no round trip.

use rustc_hash::FxHashSet;

use super::{is_marked, runs_on_host};
use crate::compiler::analysis::attributes::OUTSIDE_COMPILATION;
use crate::compiler::pass::{Context, PassResult};
use crate::ir::tf_device::CLUSTER;
use crate::ir::{Module, OpId};

pub(super) fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for cluster in module.find(module.root(), CLUSTER) {
        for op in input_conversions(module, cluster).into_iter().rev() {
            let feeds_only_host = module.has_used_results(op)
                && module.op_users(op).all(|user| runs_on_host(module, user));
            if feeds_only_host && !is_marked(module, op) {
                module.set_attr(op, OUTSIDE_COMPILATION, "");
            }
        }
    }
    Ok(())
}

/// The chains of identities and casts that start at the cluster's inputs, in order.
fn input_conversions(module: &Module, cluster: OpId) -> Vec<OpId> {
    let body = module.body(cluster);
    let mut converted = FxHashSet::default();
    let is_conversion = |&op: &OpId| {
        if !matches!(module.name(op), "tf.Identity" | "tf.Cast") {
            return false;
        }
        let input = module.operand(op, 0);
        (module.defining_block(input) != Some(body) || converted.contains(&input))
            && converted.insert(module.result(op, 0))
    };
    module.iter_ops(body).filter(is_conversion).collect()
}
