//! Who names each function, and what it would cost to give each of them a copy.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::compiler::analysis::callees_first;
use crate::ir::{Function, Module, SymbolTable};

/// The most ops that a pass may add to a module by copying functions.
pub(super) const MAX_COPIED_OPS: usize = 1 << 21;

/// The functions of the outermost module that have a body.
pub(super) struct CallGraph {
    pub symbols: SymbolTable,
    /// Each function precedes those it names, except for the `recursive` ones.
    pub callers_first: Vec<Function>,
    /// At least one function of every cycle.
    pub recursive: FxHashSet<Function>,
    nodes: FxHashMap<Function, Node>,
}

#[derive(Default)]
struct Node {
    /// One entry for each reference.
    callees: Vec<Function>,
    references: usize,
    size: usize,
}

impl CallGraph {
    pub fn new(module: &Module) -> Self {
        let symbols = SymbolTable::new(module);
        let mut callers_first = callees_first(module, &symbols);
        callers_first.reverse();
        let mut nodes: FxHashMap<Function, Node> =
            callers_first.iter().map(|&function| (function, Node::default())).collect();
        for owner in module.iter_ops(module.top_block()) {
            let ops = module.walk(owner);
            let mut callees: Vec<Function> =
                ops.iter().flat_map(|&op| symbols.callees(module, op)).collect();
            callees
                .retain(|callee| nodes.get_mut(callee).map(|node| node.references += 1).is_some());
            if let Some(node) = nodes.get_mut(&Function(owner)) {
                (node.callees, node.size) = (callees, ops.len());
            }
        }
        let (mut earlier, mut recursive) = (FxHashSet::default(), FxHashSet::default());
        for function in &callers_first {
            earlier.insert(function);
            recursive
                .extend(nodes[function].callees.iter().filter(|callee| earlier.contains(callee)));
        }
        Self { symbols, callers_first, recursive, nodes }
    }

    /// How often the module names `function`.
    pub fn references(&self, function: Function) -> usize {
        self.nodes.get(&function).map_or(0, |node| node.references)
    }

    /// Whether one op is the only way into `function`.
    pub fn has_one_use(&self, module: &Module, function: Function) -> bool {
        self.references(function) == 1 && !function.is_public(module)
    }

    /// Records that a call of `callee` was replaced by a copy of its body.
    pub fn record_copy(&mut self, callee: Function) {
        self.nodes.entry(callee).and_modify(|node| node.references -= 1);
        for named in self.callees(callee).to_vec() {
            self.nodes.entry(named).and_modify(|node| node.references += 1);
        }
    }

    pub fn callees(&self, function: Function) -> &[Function] {
        self.nodes.get(&function).map_or(&[], |node| &node.callees)
    }

    /// The ops that the module would gain if every reference had its own copy of its function.
    pub fn growth_if_unshared(&self) -> usize {
        let mut copies: FxHashMap<Function, usize> = FxHashMap::default();
        let mut growth = 0usize;
        for &function in &self.callers_first {
            let count = copies.get(&function).copied().unwrap_or(1);
            growth = growth.saturating_add((count - 1).saturating_mul(self.nodes[&function].size));
            for &callee in self.callees(function) {
                let total = copies.entry(callee).or_default();
                *total = total.saturating_add(count);
            }
        }
        growth
    }
}
