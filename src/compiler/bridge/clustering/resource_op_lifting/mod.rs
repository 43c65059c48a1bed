//! Moves the reads and writes of variables out of clusters.
//!
//! Needs resource ops decomposed. Leaves each cluster a function of values: variables are read
//! before it and assigned after it. This works from the inside out: once the accesses are lifted
//! out of a branch, loop or call, they are plain ops in the block around it. A resource that some
//! other op uses, such as a table, stays where it is.

mod accesses;
mod calls;
mod handles;
mod regions;

use super::clusters::compiled_scopes;
use crate::compiler::analysis::{Aliases, CallSite};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{Module, SymbolTable, tf_device};

pub(super) const PASS: Pass = Pass {
    name: "tf-resource-op-lifting",
    summary: "Move the reads and writes of variables out of clusters",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let symbols = SymbolTable::new(module);
    let scopes = compiled_scopes(module, &symbols);
    if scopes.is_empty() {
        return Ok(());
    }
    let aliases = Aliases::new(module, &symbols);
    for &scope in &scopes {
        if module.is(scope, tf_device::CLUSTER) {
            handles::merge_aliases(module, &aliases, scope);
        }
        handles::trace_handles(module, &symbols, scope)?;
    }
    let mut callees = calls::Callees::new(module, symbols);
    for scope in scopes {
        for op in module.walk_post_order(scope) {
            if let Some(site) = CallSite::of(module, &callees.symbols, op) {
                callees.lift(module, site)?;
            } else if !module.regions(op).is_empty() {
                regions::lift(module, op)?;
            }
        }
    }
    Ok(())
}
