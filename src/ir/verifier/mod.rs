//! Checks what passes and the printer take for granted. Messages keep MLIR's wording.

mod dominance;
mod standard;
mod structure;
mod tensorflow;
mod tf_device;
mod tf_executor;

use rustc_hash::FxHashMap;

use super::{Diagnostic, MODULE, Module, OpId, SymbolTable};

type Verdict<T = ()> = Result<T, Diagnostic>;

/// Returns the error `'name' op MESSAGE` unless the condition holds.
macro_rules! require {
    ($module:expr, $op:expr, $condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err($module.op_error($op, format_args!($($message)+)));
        }
    };
}
use require;

/// Finds the first flaw, if any. Each stage relies on those before it.
pub(crate) fn verify(module: &Module) -> Verdict {
    let ops = module.walk(module.root());
    ops.iter().try_for_each(|&op| structure::check(module, op))?;
    let mut tables = FxHashMap::default();
    for &op in &ops {
        if module.is(op, MODULE) {
            tables.insert(op, SymbolTable::of(module, op));
        }
        let symbols = || &tables[&module.enclosing(op, MODULE).unwrap_or(op)];
        check_op(module, op, symbols)?;
    }
    ops.iter().try_for_each(|&op| structure::check_block_ends(module, op))?;
    dominance::check(module, &ops)
}

fn check_op<'a>(module: &Module, op: OpId, symbols: impl Fn() -> &'a SymbolTable) -> Verdict {
    match module.dialect(op) {
        "tf" => tensorflow::check(module, op, symbols),
        "tf_device" => tf_device::check(module, op, symbols),
        "tf_executor" => tf_executor::check(module, op),
        _ => standard::check(module, op, symbols),
    }
}
