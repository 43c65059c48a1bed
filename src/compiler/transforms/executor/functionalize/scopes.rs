//! The branch or loop that each node of a TensorFlow 1 graph belongs to.
//!
//! A `Switch` makes only one of its outputs live, and a node runs only if all its inputs are live.
//! So the scope in which a value is live follows from the scopes of its producer's inputs.

use rustc_hash::FxHashMap;

use crate::compiler::pass::PassResult;
use crate::compiler::transforms::MAX_NESTING;
use crate::compiler::transforms::effects::uses_reference;
use crate::compiler::transforms::values::{for_each_input, is_constant};
use crate::ir::tf_executor::{ISLAND, Island};
use crate::ir::{Module, OpId, ValueId};

pub(super) const ENTER: &str = "tf_executor.Enter";
pub(super) const EXIT: &str = "tf_executor.Exit";
pub(super) const LOOP_COND: &str = "tf_executor.LoopCond";
pub(super) const MERGE: &str = "tf_executor.Merge";
pub(super) const SINK: &str = "tf_executor.NextIteration.Sink";
pub(super) const SOURCE: &str = "tf_executor.NextIteration.Source";
pub(super) const SWITCH: &str = "tf_executor.Switch";
pub(super) const SWITCH_N: &str = "tf_executor._SwitchN";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ScopeId(usize);

pub(super) const ROOT: ScopeId = ScopeId(0);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Scope {
    Root,
    /// Where output `index` of `count` is live, of any switch on `selector`.
    Branch {
        selector: ValueId,
        index: usize,
        count: usize,
    },
    /// What a loop does on every test of its condition. Its body is the true branch of that test.
    Frame(String),
}

pub(super) struct Scopes {
    /// Each scope with the scopes around it, from the root to itself.
    scopes: Vec<(Scope, Vec<ScopeId>)>,
    ids: FxHashMap<(ScopeId, Scope), ScopeId>,
    live_in: FxHashMap<ValueId, ScopeId>,
    /// For a value that only hands on another, the first of the chain.
    sources: FxHashMap<ValueId, ValueId>,
    /// Where each node is to stand. One that only hands on a value stands where its inputs do,
    /// and so ties no two conditionals together that share it.
    homes: FxHashMap<OpId, ScopeId>,
    /// For each merge that ends a conditional, the branch of each of its inputs.
    merged: FxHashMap<OpId, Vec<ScopeId>>,
}

impl Scopes {
    /// `nodes` are those of a graph, in order.
    pub fn new(module: &Module, nodes: &[OpId]) -> PassResult<Self> {
        let mut scopes = Self {
            scopes: vec![(Scope::Root, vec![ROOT])],
            ids: FxHashMap::default(),
            live_in: FxHashMap::default(),
            sources: FxHashMap::default(),
            homes: FxHashMap::default(),
            merged: FxHashMap::default(),
        };
        for &node in nodes {
            scopes.place(module, node).map_err(|problem| module.op_error(node, problem))?;
        }
        Ok(scopes)
    }

    pub fn get(&self, id: ScopeId) -> &Scope {
        &self.scopes[id.0].0
    }

    pub fn live_in(&self, value: ValueId) -> ScopeId {
        self.live_in.get(&value).copied().unwrap_or(ROOT)
    }

    pub fn merged_branches(&self, node: OpId) -> Option<&[ScopeId]> {
        self.merged.get(&node).map(Vec::as_slice)
    }

    /// The scope directly in `outer` that holds `node`, unless the node stands in `outer` itself.
    pub fn child_holding(&self, outer: ScopeId, node: OpId) -> Option<ScopeId> {
        self.path(self.home(node)).get(self.path(outer).len()).copied()
    }

    pub fn source(&self, value: ValueId) -> ValueId {
        self.sources.get(&value).copied().unwrap_or(value)
    }

    fn home(&self, node: OpId) -> ScopeId {
        self.homes.get(&node).copied().unwrap_or(ROOT)
    }

    fn path(&self, id: ScopeId) -> &[ScopeId] {
        &self.scopes[id.0].1
    }

    fn parent(&self, id: ScopeId) -> ScopeId {
        self.path(id).iter().rev().nth(1).copied().unwrap_or(ROOT)
    }

    fn place(&mut self, module: &Module, node: OpId) -> Result<(), &'static str> {
        let mut inputs = Vec::new();
        for_each_input(module, node, &mut |value| inputs.push(value));
        if module.is(node, MERGE) && !is_loop_merge(module, node) {
            return self.place_merge(module, node);
        }
        let live = self.innermost(inputs.iter().map(|&input| self.live_in(input)))?;
        let producers = inputs.iter().filter_map(|&input| module.defining_op(input));
        let beside_inputs = self.innermost(producers.map(|producer| self.home(producer)))?;
        let (live, home) = match module.name(node) {
            SWITCH | SWITCH_N => return self.place_switch(module, node, live, beside_inputs),
            // A loop's regions can use an unchanging value straight from outside.
            ENTER if module.bool_attr(node, "is_constant") == Some(true) => (live, beside_inputs),
            ENTER => {
                let name = module.str_attr(node, "frame_name").unwrap_or_default();
                (self.nest(live, Scope::Frame(name.to_string()))?, beside_inputs)
            }
            EXIT => {
                let frame = self.parent(live);
                if !matches!(self.get(frame), Scope::Frame(_)) {
                    return Err("does not follow the switch of a loop");
                }
                (self.parent(frame), self.parent(frame))
            }
            ISLAND if only_hands_on(module, Island(node)) => (live, beside_inputs),
            "tf_executor.ControlTrigger" if live != ROOT => {
                return Err("is not supported inside a conditional or a loop");
            }
            _ => (live, live),
        };
        if let (Some(&first), Some(&result)) =
            (inputs.iter().find(|&&v| !module.ty(v).is_control()), module.results(node).first())
            && (module.is(node, ENTER) || wraps_identity(module, node))
        {
            self.sources.insert(result, self.source(first));
        }
        self.settle(module, node, live, home);
        Ok(())
    }

    fn place_switch(
        &mut self,
        module: &Module,
        node: OpId,
        live: ScopeId,
        beside_inputs: ScopeId,
    ) -> Result<(), &'static str> {
        let (&[data, selector, ..], [outputs @ .., _]) =
            (module.operands(node), module.results(node))
        else {
            return Err("lacks its data or its selector");
        };
        let selector = self.source(selector);
        self.settle(module, node, live, beside_inputs);
        for (index, &output) in outputs.iter().enumerate() {
            let branch =
                self.nest(live, Scope::Branch { selector, index, count: outputs.len() })?;
            self.live_in.insert(output, branch);
            if module.defined_by(selector, LOOP_COND).is_some() {
                // The last output is the true one, so the switch ends up in the loop's body.
                self.homes.insert(node, branch);
            } else {
                self.sources.insert(output, self.source(data));
            }
        }
        Ok(())
    }

    fn place_merge(&mut self, module: &Module, node: OpId) -> Result<(), &'static str> {
        let data = module.operands(node).iter().filter(|&&input| !module.ty(input).is_control());
        let branches: Vec<ScopeId> = data.map(|&input| self.live_in(input)).collect();
        let outer = branches.first().map_or(ROOT, |&first| self.parent(first));
        let covers_all = match branches.first().map(|&first| self.get(first)) {
            Some(&Scope::Branch { selector, count, .. }) if count == branches.len() => (0..count)
                .all(|index| {
                    let sibling = self.ids.get(&(outer, Scope::Branch { selector, index, count }));
                    sibling.is_some_and(|sibling| branches.contains(sibling))
                }),
            _ => false,
        };
        if !covers_all {
            return Err("needs one input from each branch of one conditional");
        }
        self.settle(module, node, outer, outer);
        self.merged.insert(node, branches);
        Ok(())
    }

    fn settle(&mut self, module: &Module, node: OpId, live: ScopeId, home: ScopeId) {
        self.live_in.extend(module.results(node).iter().map(|&result| (result, live)));
        self.homes.insert(node, home);
    }

    fn nest(&mut self, outer: ScopeId, scope: Scope) -> Result<ScopeId, &'static str> {
        if self.path(outer).len() > MAX_NESTING {
            return Err("is nested in too many conditionals and loops");
        }
        let fresh = ScopeId(self.scopes.len());
        let id = *self.ids.entry((outer, scope.clone())).or_insert(fresh);
        if id == fresh {
            self.scopes.push((scope, [self.path(outer), &[id]].concat()));
        }
        Ok(id)
    }

    fn innermost(
        &self,
        mut scopes: impl Iterator<Item = ScopeId>,
    ) -> Result<ScopeId, &'static str> {
        scopes.try_fold(ROOT, |first, second| match (self.path(first), self.path(second)) {
            (inner, outer) if inner.starts_with(outer) => Ok(first),
            (outer, inner) if inner.starts_with(outer) => Ok(second),
            _ => Err("takes inputs from unrelated branches or loops"),
        })
    }
}

/// Whether `node` merges a loop variable's first value with its next.
pub(super) fn is_loop_merge(module: &Module, node: OpId) -> bool {
    module.is(node, MERGE)
        && module.operands(node).iter().any(|&input| module.defined_by(input, SOURCE).is_some())
}

/// Whether an island does no harm when it runs although its branch is not taken.
fn only_hands_on(module: &Module, island: Island) -> bool {
    wraps_identity(module, island.0)
        || island.wrapped_op(module).is_some_and(|op| is_constant(module, op))
}

/// The identity of a reference is a read of its variable, and does not count.
fn wraps_identity(module: &Module, node: OpId) -> bool {
    let wrapped = Island::of(module, node).and_then(|island| island.wrapped_op(module));
    wrapped.is_some_and(|op| module.is(op, "tf.Identity") && !uses_reference(module, op))
}
