//! Clears placement from the ops in a cluster, such as those that inlining brought in.
//!
//! Needs clusters. Leaves in them no cluster marks, no colocation and no device but a logical core.

use super::clusters::remove_cluster_marks;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{Module, tf_device};

pub(super) const PASS: Pass = Pass {
    name: "tf-tpu-cleanup-cluster-attributes",
    summary: "Remove placement attributes from the ops in clusters",
    run,
};

const COLOCATION: &str = "_class";

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for cluster in module.find(module.root(), tf_device::CLUSTER) {
        for op in module.walk_region(module.regions(cluster)[0]) {
            if !module.is(op, tf_device::CLUSTER) {
                remove_cluster_marks(module, op);
                module.remove_attr(op, COLOCATION);
            }
        }
    }
    Ok(())
}
