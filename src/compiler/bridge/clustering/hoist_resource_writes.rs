//! Stores one replica's value in a variable that all replicas share.
//!
//! Needs resources lifted out of clusters. Leaves after each replicate the last write that its body
//! made to a shared variable, with the value of replica 0.

use rustc_hash::FxHashSet;

use crate::compiler::bridge::variables::Assign;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::Module;
use crate::ir::tf_device::{self, Replicate};

pub(super) const PASS: Pass = Pass {
    name: "tf-hoist-replicate-invariant-resource-writes",
    summary: "Write a shared variable once, after the replicas",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for replicate in module.find(module.root(), tf_device::REPLICATE).into_iter().map(Replicate) {
        let mut last = replicate.0;
        for assign in final_shared_writes(module, replicate) {
            let first_replica = replicate.add_returned(module, assign.value)[0];
            module.set_operands(assign.op, &[assign.handle, first_replica]);
            module.move_after(assign.op, last);
            last = assign.op;
        }
    }
    Ok(())
}

fn final_shared_writes(module: &Module, replicate: Replicate) -> Vec<Assign> {
    let (mut writes, mut used_later) = (Vec::new(), FxHashSet::default());
    let region = module.regions(replicate.0)[0];
    for op in module.ops(replicate.body(module)).into_iter().rev() {
        writes.extend(Assign::of(module, op).filter(|assign| {
            !used_later.contains(&assign.handle) && !module.is_defined_in(assign.handle, region)
        }));
        used_later.extend(module.operands_and_captures(op));
    }
    writes.reverse();
    writes
}
