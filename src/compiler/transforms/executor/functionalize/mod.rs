//! Turns the control flow of TensorFlow 1, which is wired from `Switch`, `Merge`, `Enter`, `Exit`,
//! `LoopCond` and `NextIteration` nodes, into `tf.IfRegion`, `tf.CaseRegion` and `tf.WhileRegion`.
//! A graph that has such nodes is replaced by its ops, in order. Prune it first.
//!
//! It takes what `tf.cond`, `tf.switch_case` and `tf.while_loop` build, nested to any depth up to
//! a limit. Other wiring is an error, as is a branch that is entered again after it was merged.

mod loops;
mod scopes;

use rustc_hash::FxHashMap;

use self::loops::LoopParts;
use self::scopes::{ENTER, LOOP_COND, ROOT, SWITCH, SWITCH_N, Scope, ScopeId, Scopes};
use super::graphs;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::compiler::transforms::control_flow::to_regions::{add_block, to_bool};
use crate::compiler::transforms::dataflow::Dataflow;
use crate::compiler::transforms::disjoint_sets::DisjointSets;
use crate::compiler::transforms::values::{is_constant, new_constant};
use crate::ir::tf_executor::{Graph, ISLAND};
use crate::ir::{At, Attribute, BlockId, Mapping, Module, NewOp, OpId, ValueId};
use crate::tensor::Tensor;

pub(in super::super) const PASS: Pass = Pass {
    name: "systole-functionalize-control-flow",
    summary: "Turn TensorFlow 1 switches, merges and frames into conditionals and loops",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for graph in graphs(module, module.root()) {
        if module
            .ops_without_terminator(graph.body(module))
            .iter()
            .any(|&node| !module.is(node, ISLAND))
        {
            functionalize(module, graph)?;
        }
    }
    Ok(())
}

fn functionalize(module: &mut Module, graph: Graph) -> PassResult {
    let (nodes, fetch) = (module.ops_without_terminator(graph.body(module)), graph.fetch(module));
    let scopes = Scopes::new(module, &nodes)?;
    let is_unsure =
        |&value: &ValueId| !module.ty(value).is_control() && scopes.live_in(value) != ROOT;
    if module.operands(fetch).iter().any(is_unsure) {
        return Err(module.op_error(fetch, "takes a value from inside a conditional or a loop"));
    }
    Builder { module, scopes, replaced: Mapping::default() }.build(ROOT, nodes, graph.0)?;
    let fetched = module.operands(fetch).to_vec();
    module.replace_op(graph.0, &fetched);
    Ok(())
}

struct Builder<'m> {
    module: &'m mut Module,
    scopes: Scopes,
    /// What has taken the place of each result of a node.
    replaced: Mapping,
}

impl Builder<'_> {
    /// Puts before `end` the ops of `nodes`, which lie in `scope` or deeper.
    fn build(&mut self, scope: ScopeId, nodes: Vec<OpId>, end: OpId) -> PassResult {
        for group in self.groups(scope, nodes)? {
            let inner = group.iter().find_map(|&node| self.scopes.child_holding(scope, node));
            let merged =
                group.iter().find_map(|&node| self.scopes.merged_branches(node)?.first().copied());
            match inner.or(merged).map(|child| (child, self.scopes.get(child))) {
                Some((frame, Scope::Frame(_))) => self.build_loop(frame, &group, end)?,
                Some((_, &Scope::Branch { selector, count, .. })) => {
                    self.build_conditional(scope, (selector, count), &group, end)?;
                }
                _ => self.build_node(group[0], end),
            }
        }
        Ok(())
    }

    /// In an order that can run: each node of `scope` itself, and the nodes of each conditional or
    /// loop in it, with the merges or exits that end it.
    fn groups(&self, scope: ScopeId, nodes: Vec<OpId>) -> PassResult<Vec<Vec<OpId>>> {
        let flow = Dataflow::new(self.module, nodes);
        let child = |node: usize| self.scopes.child_holding(scope, flow.ops[node]);
        let order: Vec<usize> = (0..flow.ops.len()).collect();
        let (mut sets, mut frames) = (DisjointSets::new(order.len()), FxHashMap::default());
        for &node in &order {
            let inner = flow.producers[node].iter().filter(|&&producer| child(producer).is_some());
            inner.for_each(|&producer| sets.join(producer, node));
            if let Some(frame) =
                child(node).filter(|&id| matches!(self.scopes.get(id), Scope::Frame(_)))
            {
                sets.join(node, *frames.entry(frame).or_insert(node));
            }
        }
        flow.schedule(&sets.labels(), &order).ok_or_else(|| {
            let message =
                "a conditional or loop of this graph needs its own result, as its gradient does";
            self.module.error(self.module.parent_op(flow.ops[0]).unwrap_or(flow.ops[0]), message)
        })
    }

    fn build_node(&mut self, node: OpId, end: OpId) {
        let module = &mut *self.module;
        let values = match module.name(node) {
            ISLAND => module.inline_block(module.body(node), At::Before(end), &[]),
            ENTER | LOOP_COND => vec![module.operand(node, 0)],
            SWITCH | SWITCH_N => vec![module.operand(node, 0); module.results(node).len() - 1],
            _ => Vec::new(),
        };
        self.replace_results(node, &values);
    }

    fn build_conditional(
        &mut self,
        scope: ScopeId,
        (selector, count): (ValueId, usize),
        group: &[OpId],
        end: OpId,
    ) -> PassResult {
        let (merges, inner): (Vec<OpId>, Vec<OpId>) =
            group.iter().partition(|&&node| self.scopes.child_holding(scope, node).is_none());
        let (module, mut selector) = (&mut *self.module, self.replaced.lookup(selector));
        let is_if =
            count == 2 && !module.ty(selector).dtype().is_some_and(|dtype| dtype.is_integer());
        if is_if {
            selector = to_bool(module, end, selector);
        }
        let new = NewOp::new(
            if is_if { "tf.IfRegion" } else { "tf.CaseRegion" },
            module.location(group[0]),
        );
        let op = module.create(At::Before(end), new.operand(selector).attr("is_stateless", false));
        // A merge gives a value, and the position of the input that it came from.
        let outputs: Vec<ValueId> = merges
            .iter()
            .flat_map(|&merge| module.results(merge).iter().take(2))
            .copied()
            .filter(|&output| module.is_used(output))
            .collect();

        // A switch has its false output first, and `tf.IfRegion` its true branch.
        for wanted in (0..count).map(|index| if is_if { 1 - index } else { index }) {
            let is_wanted = |scopes: &Scopes, id| matches!(scopes.get(id), &Scope::Branch { index, .. } if index == wanted);
            let branch = |node| {
                self.scopes.child_holding(scope, node).filter(|&id| is_wanted(&self.scopes, id))
            };
            let members: Vec<OpId> =
                inner.iter().copied().filter(|&node| branch(node).is_some()).collect();
            let branch = members.first().and_then(|&first| branch(first));
            let (_, terminator) = add_block(self.module, op, Vec::new());
            self.build(branch.unwrap_or(scope), members, terminator)?;
            for &output in &outputs {
                let merge = self.module.defining_op(output).unwrap_or(op);
                let branches = self.scopes.merged_branches(merge).unwrap_or_default();
                let position = branches.iter().position(|&id| is_wanted(&self.scopes, id));
                let position = position.ok_or_else(|| {
                    self.module.op_error(merge, "is not a merge of this conditional")
                })?;
                let value = merged_value(self.module, merge, output, position, terminator)?;
                self.module.push_operand(terminator, value);
            }
        }
        for output in outputs {
            let result = self.module.add_result(op, self.module.ty(output).without_ref());
            self.replace(output, result);
        }
        Ok(())
    }

    fn build_loop(&mut self, frame: ScopeId, group: &[OpId], end: OpId) -> PassResult {
        let parts = LoopParts::of(self.module, &self.scopes, frame, group)?;
        let module = &mut *self.module;
        let types: Vec<_> = parts
            .variables
            .iter()
            .map(|variable| module.ty(variable.merged).without_ref())
            .collect();
        let new = NewOp::new("tf.WhileRegion", module.location(parts.test))
            .operands(parts.variables.iter().map(|variable| variable.initial))
            .results(types.clone())
            .attr("is_stateless", false)
            .attr("parallel_iterations", 10i64)
            .attr("shape_invariant", Attribute::Unit);
        let op = module.create(At::Before(end), new);
        let [(condition, test_end), (body, body_end)] =
            [(); 2].map(|()| add_block(module, op, types.clone()));

        for (index, variable) in parts.variables.iter().enumerate() {
            self.replace(variable.merged, self.module.arguments(condition)[index]);
        }
        for &(switch, index) in &parts.switches {
            self.replace_results(
                switch,
                &[self.module.result(op, index), self.module.arguments(body)[index]],
            );
        }
        self.build(frame, parts.condition, test_end)?;
        let predicate = to_bool(self.module, test_end, self.module.operand(parts.test, 0));
        self.module.push_operand(test_end, predicate);
        self.build(parts.body_scope.unwrap_or(frame), parts.body, body_end)?;
        for variable in &parts.variables {
            self.module.push_operand(body_end, self.module.operand(variable.sink, 1));
        }
        for exit in parts.exits {
            self.replace_results(exit, &[self.module.operand(exit, 0)]);
        }
        share_constants(self.module, op, condition, body)
    }

    fn replace_results(&mut self, node: OpId, values: &[ValueId]) {
        for (index, &value) in values.iter().enumerate() {
            self.replace(self.module.result(node, index), value);
        }
    }

    fn replace(&mut self, old: ValueId, new: ValueId) {
        self.module.replace_all_uses(old, new);
        self.replaced.insert(old, new);
    }
}

/// What `output` of a merge is when its input at `position` is the live one.
fn merged_value(
    module: &mut Module,
    merge: OpId,
    output: ValueId,
    position: usize,
    end: OpId,
) -> PassResult<ValueId> {
    if module.position(output) == 0 {
        return Ok(module.operand(merge, position));
    }
    let index = Tensor::from_slice(&[], &[position as i32])?;
    Ok(module.create_value(
        At::Before(end),
        new_constant(module.location(merge), index, module.ty(output).clone()),
    ))
}

/// Moves out of the loop the constants that its condition and body share. They may share no more.
fn share_constants(module: &mut Module, op: OpId, condition: BlockId, body: BlockId) -> PassResult {
    for value in module.values_from_above(module.block_region(body).as_slice()) {
        if module.defining_block(value) != Some(condition) {
            continue;
        }
        match module.defining_op(value) {
            Some(constant) if is_constant(module, constant) => module.move_before(constant, op),
            None => module.replace_uses_in_region(
                value,
                module.arguments(body)[module.position(value)],
                module.regions(op)[1],
            ),
            Some(other) => {
                return Err(
                    module.op_error(other, "is part of a loop's condition, but its body uses it")
                );
            }
        }
    }
    Ok(())
}
