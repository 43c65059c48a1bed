//! Removes `shape_invariant`, which lets a loop's shapes change from one iteration to the next.
//! Compiled loops cannot do that, and without the mark shape inference may see into them.

use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{Module, OpId, tf_device};

pub(in super::super) const EVERYWHERE: Pass = Pass {
    name: "tf-drop-while-shape-invariant",
    summary: "Declare that the shapes in every loop stay fixed",
    run: everywhere,
};

pub(in super::super) const IN_CLUSTERS: Pass = Pass {
    name: "tf-drop-while-shape-invariant-in-device-cluster",
    summary: "Declare that the shapes in a cluster's loops stay fixed",
    run: in_clusters,
};

fn everywhere(module: &mut Module, _: &mut Context) -> PassResult {
    drop_within(module, module.root());
    Ok(())
}

fn in_clusters(module: &mut Module, _: &mut Context) -> PassResult {
    for cluster in module.find(module.root(), tf_device::CLUSTER) {
        drop_within(module, cluster);
    }
    Ok(())
}

fn drop_within(module: &mut Module, scope: OpId) {
    for op in module.walk(scope) {
        if matches!(module.name(op), "tf.While" | "tf.WhileRegion") {
            module.remove_attr(op, "shape_invariant");
        }
    }
}
