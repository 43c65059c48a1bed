//! Erases the nodes of each graph that its fetch does not reach. Ops that must always execute,
//! and those named in the option `ops-to-preserve`, count as fetched.

use rustc_hash::FxHashSet;

use super::graphs;
use crate::compiler::analysis::attributes::ENTRY_FUNCTION;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::compiler::transforms::effects::must_execute;
use crate::compiler::transforms::values::for_each_input;
use crate::ir::tf_executor::{Graph, Island};
use crate::ir::{Module, OpId};

pub(in super::super) const PASS: Pass = Pass {
    name: "tf-executor-graph-pruning",
    summary: "Erase graph nodes that no fetch needs",
    run,
};

fn run(module: &mut Module, context: &mut Context) -> PassResult {
    let preserved: Vec<&str> =
        context.option("ops-to-preserve").map_or(Vec::new(), |names| names.split(',').collect());
    for function in module.functions() {
        // A TensorFlow 1 graph imported without feeds and fetches has none to prune by.
        if function.name(module) == "main" && !module.has_attr(function.0, ENTRY_FUNCTION) {
            continue;
        }
        for graph in graphs(module, function.0) {
            prune(module, graph, &preserved);
        }
    }
    Ok(())
}

fn prune(module: &mut Module, graph: Graph, preserved: &[&str]) {
    let nodes = module.ops(graph.body(module));
    let is_kept = |op| preserved.contains(&module.name(op)) || must_execute(module, op);
    let is_root = |&node: &OpId| match Island::of(module, node) {
        Some(island) => module.iter_ops(island.body(module)).any(is_kept),
        None => node == graph.fetch(module),
    };
    let mut pending: Vec<OpId> = nodes.iter().copied().filter(is_root).collect();
    let mut reached: FxHashSet<OpId> = pending.iter().copied().collect();
    while let Some(node) = pending.pop() {
        let mut reach = |other| pending.extend(reached.insert(other).then_some(other));
        for_each_input(module, node, &mut |value| {
            let in_graph = |&op: &OpId| module.parent_op(op) == Some(graph.0);
            module.defining_op(value).filter(in_graph).into_iter().for_each(&mut reach);
        });
        // A loop's back edge runs against its token, from the sink to the source.
        if let (true, &[_, token, _]) =
            (module.is(node, "tf_executor.NextIteration.Source"), module.results(node))
        {
            module.users(token).for_each(reach);
        }
    }
    for node in nodes.into_iter().rev().filter(|node| !reached.contains(node)) {
        module.erase(node);
    }
}
