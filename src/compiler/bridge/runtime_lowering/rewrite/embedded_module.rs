//! The module that a compile op carries: a cluster's function and all that it calls.

use rustc_hash::FxHashSet;

use super::super::missing_attribute;
use crate::compiler::pass::PassResult;
use crate::ir::{At, Function, Module, SymbolTable};

const VERSIONS: &str = "tf.versions";
const ENTRY: &str = "main";

/// `entry` becomes `main`. Ops keep their places in the source, for errors to name.
pub(super) fn extract(
    module: &Module,
    symbols: &SymbolTable,
    entry: Function,
) -> PassResult<Module> {
    let root = module.root();
    let versions =
        module.attr(root, VERSIONS).ok_or_else(|| missing_attribute(module, root, VERSIONS))?;
    let mut embedded = Module::new(module.source_name());
    embedded.set_attr(embedded.root(), VERSIONS, versions);

    let (mut pending, mut seen) = (vec![entry], FxHashSet::from_iter([entry]));
    let mut is_recursive = false;
    while let Some(function) = pending.pop() {
        let copy = Function(embedded.import_op(module, function.0, At::End(embedded.top_block())));
        if function == entry {
            copy.set_public(&mut embedded)
        } else {
            copy.set_private(&mut embedded)
        }
        for callee in module.walk(function.0).into_iter().flat_map(|op| symbols.callees(module, op))
        {
            is_recursive |= callee == entry;
            pending.extend(seen.insert(callee).then_some(callee));
        }
    }
    name_entry(&mut embedded, entry.name(module), is_recursive);
    Ok(embedded)
}

fn name_entry(embedded: &mut Module, name: &str, is_recursive: bool) {
    let symbols = SymbolTable::new(embedded);
    let mut rename = |old: &str, new: &str, is_called: bool| {
        let Some(function) = symbols.lookup(old) else { return };
        embedded.set_attr(function, "sym_name", new);
        if is_called {
            for op in embedded.walk(embedded.root()) {
                embedded.replace_symbol_references(op, old, new);
            }
        }
    };
    if name != ENTRY {
        let mut spare = format!("{ENTRY}_");
        while symbols.lookup(&spare).is_some() {
            spare.push('_');
        }
        rename(ENTRY, &spare, true);
        rename(name, ENTRY, is_recursive);
    }
}
