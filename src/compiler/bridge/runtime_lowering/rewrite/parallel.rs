//! Runs the launches of a cluster's cores side by side, along with its outside compilation.

use crate::ir::tf_device::ParallelExecute;
use crate::ir::{At, BlockId, Module, OpId, ValueId};

/// What one region of the new `parallel_execute` will hold.
enum Branch {
    Core(OpId),
    /// A region of the old one, and the results that it gave.
    Host(BlockId, Vec<ValueId>),
}

/// Returns the results of each launch, as the ops after it see them. Of all that `step` gave, only
/// the results of the cluster are still used.
pub(super) fn run_together(
    module: &mut Module,
    cluster: OpId,
    step: OpId,
    launches: &[OpId],
) -> Vec<Vec<ValueId>> {
    let branches = match ParallelExecute::of(module, step) {
        Some(old) => beside_host_code(module, old, cluster, launches),
        None if launches.len() == 1 => return vec![module.results(launches[0]).to_vec()],
        None => launches.iter().copied().map(Branch::Core).collect(),
    };
    let location = module.location(step);
    let parallel = ParallelExecute::create(module, At::Before(step), location, branches.len());
    let mut outputs = Vec::new();
    for (region, branch) in branches.into_iter().enumerate() {
        let start = At::Start(module.region_body(parallel.0, region));
        let hand_out = |module: &mut Module, values: Vec<ValueId>| -> Vec<ValueId> {
            values.into_iter().map(|value| parallel.add_returned(module, region, value)).collect()
        };
        match branch {
            Branch::Core(launch) => {
                module.move_op(launch, start);
                outputs.push(hand_out(module, module.results(launch).to_vec()));
            }
            Branch::Host(block, old_results) => {
                let yielded = module.inline_block(block, start, &[]);
                let results = hand_out(module, yielded);
                replace_each(module, old_results, results);
            }
        }
    }
    outputs
}

/// The cores take the place of the cluster's region, whose users now use the cluster directly.
fn beside_host_code(
    module: &mut Module,
    old: ParallelExecute,
    cluster: OpId,
    launches: &[OpId],
) -> Vec<Branch> {
    let results: Vec<_> = (0..module.regions(old.0).len())
        .map(|region| old.region_results(module, region).to_vec())
        .collect();
    let mut branches = Vec::new();
    for (region, results) in results.into_iter().enumerate() {
        let block = module.region_body(old.0, region);
        if module.parent_block(cluster) == Some(block) {
            let yielded = module.inline_block(block, At::End(block), &[]);
            replace_each(module, results, yielded);
            branches.extend(launches.iter().copied().map(Branch::Core));
        } else {
            branches.push(Branch::Host(block, results));
        }
    }
    branches
}

fn replace_each(module: &mut Module, old: Vec<ValueId>, new: Vec<ValueId>) {
    old.into_iter().zip(new).for_each(|(old, new)| module.replace_all_uses(old, new));
}
