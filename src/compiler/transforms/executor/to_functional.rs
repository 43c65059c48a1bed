//! Lifts the ops of every graph out of their islands. Needs graphs that hold only islands. Control
//! edges are gone afterwards: the order of the ops, which respected them, stands in for them.

use super::graphs;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::tf_executor::{Graph, ISLAND, Island};
use crate::ir::{At, Module};

pub(in super::super) const PASS: Pass = Pass {
    name: "tf-executor-to-functional-conversion",
    summary: "Replace graphs of islands by their ops, in order",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for graph in graphs(module, module.root()) {
        let nodes = module.ops_without_terminator(graph.body(module));
        if let Some(&other) = nodes.iter().find(|&&node| !module.is(node, ISLAND)) {
            let message = "is not supported for lifting out of tf_executor.graph, expected tf_executor.island";
            return Err(module.op_error(other, message));
        }
        lift(module, graph);
    }
    Ok(())
}

/// Replaces a graph that holds only islands by their ops.
pub(in super::super) fn lift(module: &mut Module, graph: Graph) {
    for island in module.ops_without_terminator(graph.body(module)).into_iter().map(Island) {
        let yielded = module.inline_block(island.body(module), At::Before(graph.0), &[]);
        for (index, value) in yielded.into_iter().enumerate() {
            module.replace_all_uses(module.result(island.0, index), value);
        }
    }
    let fetched = module.operands(graph.fetch(module)).to_vec();
    module.replace_op(graph.0, &fetched);
}
