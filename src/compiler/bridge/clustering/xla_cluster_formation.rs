//! Makes a cluster of each outermost call of a `jit_compile` function.
//!
//! Needs canonical attributes. Leaves each such call alone in a cluster, and marks the functions
//! that the host calls so that they are not inlined.

use rustc_hash::FxHashSet;

use super::cluster_outlining::FUNCTION_NAME;
use super::clusters::{is_partitioned_call, move_into, remove_cluster_marks};
use crate::compiler::analysis::attributes::{
    ALLOW_SOFT_PLACEMENT, COMPILE_DEVICE_TYPE, DEVICE, is_entry_function,
};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{At, Function, Module, OpId, SymbolTable, tf_device};

pub(super) const PASS: Pass = Pass {
    name: "tf-xla-cluster-formation",
    summary: "Make a cluster of each outermost call of a jit_compile function",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let symbols = SymbolTable::new(module);
    let mut pending = entry_functions(module);
    let mut seen = FxHashSet::from_iter(pending.iter().copied());
    while let Some(function) = pending.pop() {
        for op in module.walk(function.0) {
            let is_call = is_partitioned_call(module, op);
            if is_call && module.has_attr(op, COMPILE_DEVICE_TYPE) {
                wrap_call(module, op);
                continue;
            }
            for callee in symbols.callees(module, op) {
                if is_call {
                    module.set_attr(callee.0, "tf._noinline", true);
                }
                pending.extend(seen.insert(callee).then_some(callee));
            }
        }
    }
    Ok(())
}

/// The functions marked as entries, or else the public ones.
fn entry_functions(module: &Module) -> Vec<Function> {
    let mut functions = module.functions();
    if functions.iter().any(|&function| is_entry_function(module, function)) {
        functions.retain(|&function| is_entry_function(module, function));
    } else {
        functions.retain(|function| function.is_public(module));
    }
    functions
}

fn wrap_call(module: &mut Module, call: OpId) {
    let cluster = tf_device::cluster(module, At::Before(call), module.location(call));
    let mut attributes = module.attrs(call).clone();
    attributes.retain(|name, _| name == DEVICE || name.starts_with('_'));
    attributes.set(ALLOW_SOFT_PLACEMENT, true);
    attributes.set(FUNCTION_NAME, module.symbol_attr(call, "f").unwrap_or("_func"));
    *module.attrs_mut(cluster) = attributes;
    remove_cluster_marks(module, call);
    move_into(module, cluster, &[call]);
}
