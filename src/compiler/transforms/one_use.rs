//! Copies functions until none is named twice, so that later passes may specialize a function to
//! its caller. Refuses recursion, and programs that would grow by more than [`MAX_COPIED_OPS`].

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::call_graph::{CallGraph, MAX_COPIED_OPS};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::error::ErrorKind;
use crate::ir::{Attribute, Attributes, Function, Module, SymbolTable};

pub(super) const PASS: Pass = Pass {
    name: "tf-guarantee-all-funcs-one-use",
    summary: "Give every reference to a function its own copy",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let graph = CallGraph::new(module);
    if !graph.recursive.is_empty() {
        return Err(module.error(module.root(), "recursive call graph cannot be transformed"));
    }
    match graph.growth_if_unshared() {
        0 => Ok(()),
        growth if growth > MAX_COPIED_OPS => {
            let message = format!("a function for each call takes over {MAX_COPIED_OPS} more ops");
            Err(module.error(module.root(), message).with_kind(ErrorKind::ResourceExhausted))
        }
        _ => {
            let pending = module.functions().into();
            Copier { module, symbols: graph.symbols, claimed: FxHashSet::default(), pending }.run();
            Ok(())
        }
    }
}

struct Copier<'m> {
    module: &'m mut Module,
    symbols: SymbolTable,
    claimed: FxHashSet<Function>,
    pending: VecDeque<Function>,
}

impl Copier<'_> {
    fn run(mut self) {
        while let Some(function) = self.pending.pop_front() {
            for op in self.module.walk(function.0) {
                if self.module.symbol_references(op).is_empty() {
                    continue;
                }
                let attributes = self.module.attrs(op).clone();
                let claimed = attributes.iter().map(|(name, value)| (name, self.claim_in(value)));
                *self.module.attrs_mut(op) = claimed.collect::<Attributes>();
            }
        }
    }

    fn claim_in(&mut self, attribute: &Attribute) -> Attribute {
        match attribute {
            Attribute::Symbol(name) => Attribute::symbol(&self.claim(name)),
            Attribute::Func(name, rest) => Attribute::Func(self.claim(name).into(), rest.clone()),
            Attribute::Array(items) => Attribute::array(items.iter().map(|a| self.claim_in(a))),
            other => other.clone(),
        }
    }

    /// The name of the function for its first user, and of a fresh copy for each later one.
    fn claim(&mut self, name: &str) -> String {
        match self.symbols.function(self.module, name) {
            Some(function) if function.has_body(self.module) && !self.claimed.insert(function) => {
                let copy = function.duplicate(self.module);
                self.claimed.insert(copy);
                self.pending.push_back(copy);
                self.symbols.insert(self.module, copy.0)
            }
            _ => name.to_string(),
        }
    }
}
