//! MLIR's own dialects: `builtin`, `func`, `arith` and `cf`.

use rustc_hash::FxHashMap;

use super::{Verdict, require};
use crate::ir::types::{List, Signature};
use crate::ir::{Attribute, Function, MODULE, Module, OpId, SymbolTable, Type};

pub(super) fn check<'a>(
    module: &Module,
    op: OpId,
    symbols: impl Fn() -> &'a SymbolTable,
) -> Verdict {
    match module.name(op) {
        MODULE => module_op(module, op),
        Function::NAME => function(module, Function(op)),
        Function::RETURN => function_return(module, op),
        "func.call" => call(module, op, symbols()),
        "func.constant" => callee(module, op, "value", symbols()).map(drop),
        "arith.constant" => constant(module, op),
        "cf.br" | "cf.cond_br" => branch(module, op),
        _ => Ok(()),
    }
}

fn module_op(module: &Module, op: OpId) -> Verdict {
    let body = module.body(op);
    require!(module, op, module.arguments(body).is_empty(), "region should have no arguments");
    let mut seen = FxHashMap::default();
    for member in module.iter_ops(body) {
        if let Some(name) = module.symbol_name(member)
            && let Some(first) = seen.insert(name, member)
        {
            let error = module.error(member, format_args!("redefinition of symbol named '{name}'"));
            return Err(
                error.with_note(module.location(first), "see existing symbol definition here")
            );
        }
    }
    Ok(())
}

fn function(module: &Module, function: Function) -> Verdict {
    let op = function.0;
    require!(module, op, module.symbol_name(op).is_some(), "requires attribute 'sym_name'");
    let ty = module.attr(op, "function_type").and_then(Attribute::as_type);
    require!(
        module,
        op,
        ty.and_then(Type::signature).is_some(),
        "requires attribute 'function_type'"
    );
    let visibility = module.str_attr(op, "sym_visibility").unwrap_or("public");
    let is_known = matches!(visibility, "public" | "private" | "nested");
    require!(module, op, is_known, "visibility expected to be public, private or nested");
    if !function.has_body(module) {
        let is_public = function.is_public(module);
        require!(module, op, !is_public, "symbol declaration cannot have public visibility");
        return Ok(());
    }
    let (declared, found) =
        (function.input_types(module), module.types(function.arguments(module)));
    require!(
        module,
        op,
        declared == found,
        "entry block arguments ({}) must match the function signature ({})",
        List(&found),
        List(declared)
    );
    Ok(())
}

fn function_return(module: &Module, op: OpId) -> Verdict {
    let function = module.enclosing_function(op).expect("its parent has been checked");
    let (name, declared) = (function.name(module), function.result_types(module));
    let found = module.operand_types(op);
    require!(
        module,
        op,
        found.len() == declared.len(),
        "has {} operands, but enclosing function (@{name}) returns {}",
        found.len(),
        declared.len()
    );
    match found.iter().zip(declared).enumerate().find(|(_, (found, declared))| found != declared) {
        Some((index, (found, declared))) => Err(module.error(
            op,
            format_args!(
                "type of return operand {index} ('{found}') doesn't match function result type \
                 ('{declared}') in function @{name}"
            ),
        )),
        None => Ok(()),
    }
}

fn call(module: &Module, op: OpId, symbols: &SymbolTable) -> Verdict {
    let callee = callee(module, op, "callee", symbols)?;
    let (inputs, results) = (module.operand_types(op), module.result_types(op));
    let declared = Signature(callee.input_types(module), callee.result_types(module));
    let found = Signature(&inputs, &results);
    let matches = (declared.0, declared.1) == (found.0, found.1);
    require!(module, op, matches, "type mismatch: the callee is '{declared}', the call '{found}'");
    Ok(())
}

/// The function that an attribute has to name.
pub(super) fn callee(
    module: &Module,
    op: OpId,
    attribute: &str,
    symbols: &SymbolTable,
) -> Verdict<Function> {
    let missing = || module.op_error(op, format_args!("requires attribute '{attribute}'"));
    let name = module.symbol_attr(op, attribute).ok_or_else(missing)?;
    symbols.function(module, name).ok_or_else(|| {
        let message = format!("'{attribute}' attribute refers to an undefined function: {name}");
        module.op_error(op, message)
    })
}

fn constant(module: &Module, op: OpId) -> Verdict {
    let ty = module.attr(op, "value").and_then(Attribute::ty);
    let matches = ty.as_ref() == Some(module.ty(module.result(op, 0)));
    require!(module, op, matches, "failed to verify that all of {{value, result}} have same type");
    Ok(())
}

fn branch(module: &Module, op: OpId) -> Verdict {
    let passed = &module.operands(op)[module.is(op, "cf.cond_br").into()..];
    let received = module.successors(op).iter().flat_map(|&block| module.arguments(block));
    let matches =
        passed.iter().map(|&value| module.ty(value)).eq(received.map(|&value| module.ty(value)));
    require!(module, op, matches, "operands do not match the arguments of its successors");
    Ok(())
}
