//! Reads a host variable once for all replicas.
//!
//! Needs resources lifted out of clusters, and their devices inferred. Leaves before each replicate
//! the reads of shared CPU variables that its body makes before doing anything else with them.

use rustc_hash::FxHashSet;

use crate::compiler::analysis::attributes::value_device;
use crate::compiler::bridge::runtime_lowering::devices::DeviceName;
use crate::compiler::bridge::variables::Read;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{Module, tf_device};

pub(super) const PASS: Pass = Pass {
    name: "tf-hoist-broadcast-read",
    summary: "Read a host variable once, before the replicas",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for replicate in module.find(module.root(), tf_device::REPLICATE) {
        let mut touched = FxHashSet::default();
        for op in module.ops(module.body(replicate)) {
            let Some(Read { handle, .. }) = Read::of(module, op) else {
                touched.extend(module.operands_and_captures(op));
                continue;
            };
            let device = value_device(module, handle).and_then(DeviceName::parse);
            if device.is_some_and(|device| device.is("CPU"))
                && !touched.contains(&handle)
                && !module.is_defined_in(handle, module.regions(replicate)[0])
            {
                module.move_before(op, replicate);
            }
        }
    }
    Ok(())
}
