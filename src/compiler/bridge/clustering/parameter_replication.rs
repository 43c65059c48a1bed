//! Tells the compiler which arguments are equal in all replicas.
//!
//! Needs outlined clusters. Leaves `mhlo.is_same_data_across_replicas` on the arguments that come
//! from outside the replicate or from a mirrored variable.

use rustc_hash::FxHashSet;

use super::clusters::outlined_clusters;
use crate::compiler::analysis::attributes::{MIRRORED_VARIABLE_INDICES, SAME_ACROSS_REPLICAS};
use crate::compiler::bridge::variables::Read;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::compiler::transforms::values::origin;
use crate::ir::Module;
use crate::ir::tf_device::Replicate;

pub(super) const PASS: Pass = Pass {
    name: "tf-annotate-parameter-replication",
    summary: "Mark the arguments that are equal in all replicas",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for (cluster, function) in outlined_clusters(module) {
        let Some(replicate) = Replicate::enclosing(module, cluster) else { continue };
        let mirrored = module.ints_attr(replicate.0, MIRRORED_VARIABLE_INDICES);
        let mirrored = FxHashSet::from_iter(mirrored.unwrap_or_default());
        for index in 0..module.operands(cluster).len() {
            let value = origin(module, module.operand(cluster, index));
            let source =
                Read::producing(module, value).map_or(value, |read| origin(module, read.handle));
            let is_same = if replicate.is_argument(module, source) {
                mirrored.contains(&(module.position(source) as i64))
            } else {
                !module.is_defined_in(source, module.regions(replicate.0)[0])
            };
            if is_same {
                function.set_arg_attr(module, index, SAME_ACROSS_REPLICAS, true);
            }
        }
    }
    Ok(())
}
