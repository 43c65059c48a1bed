//! Passes a cluster the variables that it only writes.
//!
//! Needs outlined clusters, each with a function of its own. Leaves a read for every variable that
//! a replicated cluster writes once, so that the write can later become an update in place.

use rustc_hash::{FxHashMap, FxHashSet};

use super::clusters::{outlined_clusters, visible_results};
use crate::compiler::bridge::variables::{Assign, Read};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{At, Module, OpId, ValueId, tf_device};

pub(super) const PASS: Pass = Pass {
    name: "tf-tpu-resource-read-for-write",
    summary: "Pass a cluster the variables that it only writes",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let clusters = outlined_clusters(module);
    let mut callers = FxHashMap::default();
    clusters.iter().for_each(|&(_, function)| *callers.entry(function).or_insert(0) += 1);
    for (cluster, function) in clusters.into_iter().filter(|(_, function)| callers[function] == 1) {
        let parallel =
            module.parent_op(cluster).filter(|&op| module.is(op, tf_device::PARALLEL_EXECUTE));
        let launch = parallel.unwrap_or(cluster);
        for assign in blind_writes(module, cluster, launch) {
            let ty = module.ty(assign.value).clone();
            let read = Read::new_op(module.location(assign.op), assign.handle, ty.clone());
            let value = module.create_value(At::Before(launch), read);
            module.push_operand(cluster, value);
            module.add_argument(function.body(module), ty);
        }
        function.update_type(module);
    }
    Ok(())
}

/// The assignments of results to variables that the cluster neither reads nor writes again.
/// `launch` is the cluster, or the parallel execute around it.
fn blind_writes(module: &Module, cluster: OpId, launch: OpId) -> Vec<Assign> {
    let replicate = module.enclosing(cluster, tf_device::REPLICATE);
    let inputs = std::iter::once(cluster).chain(replicate).flat_map(|op| module.operands(op));
    let mut excluded: FxHashSet<ValueId> =
        inputs.filter_map(|&input| Some(Read::producing(module, input)?.handle)).collect();
    let results = visible_results(module, cluster);
    let mut written = FxHashSet::default();
    for user in results.iter().flat_map(|&result| module.users(result)) {
        let assign = Assign::of(module, user);
        excluded.extend(assign.map(|it| it.handle).filter(|&handle| !written.insert(handle)));
    }
    let is_beside = |op| module.parent_block(op) == module.parent_block(launch);
    let exists_already = |handle| {
        let producer = module.defining_op(handle).filter(|&op| is_beside(op));
        producer.is_none_or(|op| module.is_before(op, launch))
    };
    let writes = results.iter().filter_map(|&result| Assign::consuming(module, result));
    writes
        .filter(|assign| is_beside(assign.op) && exists_already(assign.handle))
        .filter(|assign| !excluded.contains(&assign.handle))
        .collect()
}
