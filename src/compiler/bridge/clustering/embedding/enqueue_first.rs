//! Puts each embedding enqueue as early in its graph as the edges allow.
//!
//! Needs graphs of islands. An enqueue has no edge to the cluster that waits for it, and once the
//! edges are gone, an op that it needs could not be moved ahead of that cluster.

use rustc_hash::FxHashSet;

use crate::compiler::pass::{Context, Pass, PassResult};
use crate::compiler::transforms::values::for_each_input;
use crate::ir::tf_executor::ISLAND;
use crate::ir::{At, Module, OpId};

pub(crate) const PASS: Pass = Pass {
    name: "systole-enqueue-embeddings-first",
    summary: "Put each embedding enqueue as early in its graph as the edges allow",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let mut placed = FxHashSet::default();
    for enqueue in module.find(module.root(), "tf.EnqueueTPUEmbeddingArbitraryTensorBatch") {
        let island = module.parent_op(enqueue).filter(|&op| module.is(op, ISLAND));
        let Some((island, graph)) = island.and_then(|it| Some((it, module.parent_block(it)?)))
        else {
            continue;
        };
        let (mut pending, mut needed) = (vec![island], FxHashSet::<OpId>::default());
        while let Some(node) = pending.pop() {
            if module.parent_block(node) == Some(graph)
                && !placed.contains(&node)
                && needed.insert(node)
            {
                for_each_input(module, node, &mut |input| {
                    pending.extend(module.defining_op(input))
                });
            }
        }
        let nodes = module.ops(graph);
        let at = nodes.iter().rfind(|node| placed.contains(*node));
        let at = at.map_or(At::Start(graph), |&last| At::After(last));
        module.move_ops(&Vec::from_iter(nodes.into_iter().filter(|it| needed.contains(it))), at);
        placed.extend(needed);
    }
    Ok(())
}
