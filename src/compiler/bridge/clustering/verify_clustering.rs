//! Checks what the first phase promises the second.
//!
//! Changes nothing. Fails unless every op is in TensorFlow's functional dialects and no request
//! for outside compilation is left.

use crate::compiler::analysis::attributes::OUTSIDE_COMPILATION;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::Module;

pub(super) const PASS: Pass = Pass {
    name: "verify-clustering-pass",
    summary: "Check that clustering left only what runtime lowering expects",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for op in module.walk_post_order(module.root()) {
        let dialect = module.dialect(op);
        if !matches!(dialect, "tf" | "tf_device" | "func" | "builtin") {
            let message = format!("op is in dialect {dialect} not in tf functional dialect");
            return Err(module.error(op, message));
        }
        if module.has_attr(op, OUTSIDE_COMPILATION) {
            let message = format!(
                "op has outside compilation attribute {OUTSIDE_COMPILATION} which is not allowed \
                 after clustering"
            );
            return Err(module.error(op, message));
        }
    }
    Ok(())
}
