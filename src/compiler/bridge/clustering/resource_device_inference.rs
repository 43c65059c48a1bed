//! Carries the device of a resource to wherever its handle goes.
//!
//! Needs no function to be called with resources on different devices. Leaves the device on the
//! identities of a handle, and on the arguments of the functions that receive it.

use crate::compiler::analysis::attributes::{DEVICE, VALUE_DEVICE, device, value_device};
use crate::compiler::analysis::{Aliases, CallSite, callees_first};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{Module, SymbolTable, ValueId};

pub(super) const PASS: Pass = Pass {
    name: "tf-resource-device-inference",
    summary: "Carry the device of a resource to wherever its handle goes",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let symbols = SymbolTable::new(module);
    let aliases = Aliases::new(module, &symbols);
    for function in callees_first(module, &symbols).into_iter().rev() {
        for op in module.walk(function.0) {
            if let Some(site) = CallSite::of(module, &symbols, op) {
                place_arguments(module, &aliases, &site)?;
            } else if let ("tf.Identity", &[handle]) = (module.name(op), module.operands(op))
                && device(module, op).is_none()
                && let Some(device) = resource_device(module, &aliases, handle)
            {
                module.set_attr(op, DEVICE, device);
            }
        }
    }
    Ok(())
}

fn place_arguments(module: &mut Module, aliases: &Aliases, site: &CallSite) -> PassResult {
    for (index, handle) in site.arguments(module).to_vec().into_iter().enumerate() {
        let Some(device) = resource_device(module, aliases, handle) else { continue };
        for &callee in &site.callees {
            if let Some(other) =
                value_device(module, callee.arguments(module)[index]).filter(|&it| it != device)
            {
                let message = format!(
                    "Conflicting device assignment for resource: it is on '{other}' and on '{device}'"
                );
                return Err(module.error(site.op, message));
            }
            callee.set_arg_attr(module, index, VALUE_DEVICE, &device);
        }
    }
    Ok(())
}

fn resource_device(module: &Module, aliases: &Aliases, handle: ValueId) -> Option<String> {
    if !module.ty(handle).is_resource() {
        return None;
    }
    value_device(module, aliases.origin(handle)).map(str::to_string)
}
