//! Moves the ops that are the same in every replica out of a `replicate`, to run once.
//!
//! Replicas are taken to agree on the shapes of their inputs, which frees the compile op. Leaves
//! in the body only ops that depend on a replica's inputs or devices.

use super::devices::is_alias;
use super::variables::ask_variable_for_shape;
use crate::compiler::analysis::attributes::device;
use crate::compiler::analysis::{Effects, SideEffects};
use crate::compiler::bridge::variables::Read;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::tf_device::{self, Replicate};
use crate::ir::{Module, OpId};

pub(super) const PASS: Pass = Pass {
    name: "tf-replicate-invariant-op-hoisting",
    summary: "Move ops that are the same in every replica out of a replicate",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let effects = SideEffects::new(module);
    for op in module.find(module.root(), tf_device::REPLICATE) {
        hoist(module, &effects, Replicate(op));
    }
    Ok(())
}

fn hoist(module: &mut Module, effects: &SideEffects, replicate: Replicate) {
    let (body, region) = (replicate.body(module), module.regions(replicate.0)[0]);
    let mut staying = Effects::default();
    for op in module.ops_without_terminator(body) {
        let nested = module.walk(op);
        if nested.iter().any(|&op| depends_on_device(module, replicate, op)) {
            effects.add_to(&mut staying, module, op);
            continue;
        }
        nested.into_iter().for_each(|op| take_shape_from_first_replica(module, replicate, op));
        if module.is_erased(op) {
            continue;
        }
        let inputs = module.operands_and_captures(op);
        let own = effects.of(module, op);
        let overtakes_access = inputs.iter().any(|&input| module.ty(input).is_resource())
            && staying.conflicts_with(&own);
        if overtakes_access || inputs.iter().any(|&input| module.is_defined_in(input, region)) {
            staying.add(&own);
        } else {
            module.move_before(op, replicate.0);
        }
    }
}

fn depends_on_device(module: &Module, replicate: Replicate, op: OpId) -> bool {
    let is_listed =
        |device| replicate.devices(module).is_some_and(|devices| devices.contains(device));
    module.is(op, "tf._TPUDeviceOrdinalPlaceholder")
        || device(module, op).is_some_and(|device| is_alias(device) || is_listed(device))
}

fn take_shape_from_first_replica(module: &mut Module, replicate: Replicate, op: OpId) {
    let ("tf.Shape", &[value]) = (module.name(op), module.operands(op)) else { return };
    if replicate.is_argument(module, value) {
        module.set_operand(op, 0, replicate.input(module, value, 0));
    } else if let Some(read) = Read::producing(module, value)
        && replicate.is_argument(module, read.handle)
    {
        ask_variable_for_shape(module, op, replicate.input(module, read.handle, 0), replicate.0);
    }
}
