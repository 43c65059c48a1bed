//! Refuses programs that the non-replicated bridge cannot cluster.
//!
//! Changes nothing. Fails if an entry function is called, or is itself marked to be compiled.

use crate::compiler::analysis::attributes::{COMPILE_DEVICE_TYPE, is_entry_function};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::Module;

pub(super) const PASS: Pass = Pass {
    name: "tf-xla-validate-inputs",
    summary: "Refuse programs that the non-replicated bridge cannot cluster",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let users = module.symbol_users(module.root());
    for entry in module.functions().into_iter().filter(|&it| is_entry_function(module, it)) {
        let calls = users.get(entry.name(module)).into_iter().flatten();
        if let Some(caller) = calls.filter_map(|&call| module.enclosing_function(call)).next() {
            let message = "CPU/GPU MLIR phase 1 pipeline expects no nested calls of entry functions \
                           as they prevent graph traversal in some passes from working correctly";
            return Err(module.error(caller.0, message));
        }
        if module.has_attr(entry.0, COMPILE_DEVICE_TYPE) {
            let message = "CPU/GPU MLIR phase 1 pipeline does not support top-level compilation \
                           marker: call the function from one that is not compiled";
            return Err(module.error(entry.0, message));
        }
    }
    Ok(())
}
