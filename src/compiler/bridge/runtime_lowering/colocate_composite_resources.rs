//! Places the reads and writes of a packed variable on the core that executes with it.
//!
//! A packed variable has a copy on each replica's core, and an op's device chooses the copy. Needs
//! merged variables. Leaves those accesses in launches on that core.

use super::devices::is_core_alias;
use super::runtime_ops::Execute;
use crate::compiler::bridge::variables::{Assign, Read};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::tf_device::{self, Replicate};
use crate::ir::{Module, OpId, ValueId};

pub(super) const PASS: Pass = Pass {
    name: "tf-tpu-colocate-composite-resource-ops",
    summary: "Place reads and writes of packed variables on the executing core",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for op in module.find(module.root(), tf_device::REPLICATE) {
        let on_core = |execute: &Execute| {
            module.is(execute.op, Execute::WITH_VARIABLES) && is_core_alias(execute.device(module))
        };
        let Some(execute) = Execute::all_in(module, op).into_iter().find(on_core) else { continue };
        let core = execute.device(module).to_string();
        for access in unplaced_accesses(module, Replicate(op).packed_arguments(module)) {
            tf_device::wrap_in_launch(module, access, &core);
        }
    }
    Ok(())
}

fn unplaced_accesses(module: &Module, packed: &[ValueId]) -> Vec<OpId> {
    let mut handles: Vec<ValueId> =
        packed.iter().copied().filter(|&value| module.ty(value).is_resource()).collect();
    let mut accesses = Vec::new();
    while let Some(handle) = handles.pop() {
        for operand in module.uses(handle) {
            let op = operand.op;
            if matches!(module.name(op), "tf.Identity" | "tf.IdentityN") {
                handles.extend(module.results(op).get(operand.index));
            } else if operand.index == 0
                && (Read::of(module, op).is_some() || Assign::of(module, op).is_some())
                && module.enclosing(op, tf_device::LAUNCH).is_none()
            {
                accesses.push(op);
            }
        }
    }
    accesses
}
