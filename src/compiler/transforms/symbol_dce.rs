//! Leaves only the symbols that are public or that a public one reaches.

use rustc_hash::FxHashSet;

use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{Module, OpId, SymbolTable};

pub(super) const PASS: Pass =
    Pass { name: "symbol-dce", summary: "Erase private functions that nothing reaches", run };

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let is_private = |&op: &OpId| {
        module.str_attr(op, "sym_visibility").is_some_and(|visibility| visibility != "public")
    };
    let (private, mut pending): (Vec<OpId>, Vec<OpId>) =
        module.iter_ops(module.top_block()).partition(is_private);
    let mut unreached: FxHashSet<OpId> = private.iter().copied().collect();
    let symbols = SymbolTable::new(module);
    while let Some(reached) = pending.pop().filter(|_| !unreached.is_empty()) {
        for op in module.walk(reached) {
            let named = module.symbol_references(op).into_iter();
            pending.extend(named.filter_map(|name| unreached.take(&symbols.lookup(name)?)));
        }
    }
    private.into_iter().filter(|op| unreached.contains(op)).for_each(|op| module.erase(op));
    Ok(())
}
