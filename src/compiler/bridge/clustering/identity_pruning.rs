//! Erases identities from compiled code, where they mean nothing.
//!
//! Needs clusters. Leaves no identity in them or in the functions that they reach.

use super::clusters::compiled_scopes;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::compiler::transforms::values::replace_with_casts;
use crate::ir::{Function, Module, OpId, SymbolTable};

pub(super) const PASS: Pass =
    Pass { name: "tf-tpu-identity-pruning", summary: "Erase the identities in clusters", run };

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for scope in compiled_scopes(module, &SymbolTable::new(module)) {
        module.walk(scope).into_iter().for_each(|op| prune_identity(module, op));
    }
    Ok(())
}

/// Replaces `op` by its operands if it is an identity.
pub(super) fn prune_identity(module: &mut Module, op: OpId) {
    if !matches!(module.name(op), "tf.Identity" | "tf.IdentityN")
        || module.operands(op).len() != module.results(op).len()
        || module.operands(op).iter().any(|&operand| module.ty(operand).is_ref())
    {
        return;
    }
    let operands = module.operands(op).to_vec();
    // Only a function's return has to keep its exact types.
    if module.op_users(op).any(|user| module.is(user, Function::RETURN)) {
        replace_with_casts(module, op, &operands);
    } else {
        module.replace_op(op, &operands);
    }
}
