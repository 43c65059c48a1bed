//! Passes over `tf_executor` graphs.

pub(super) mod from_functional;
pub(super) mod functionalize;
pub(super) mod graph_pruning;
pub(super) mod island_coarsening;
mod merge;
pub(super) mod to_functional;
pub(super) mod tpu_v1_coarsening;
pub(super) mod tpu_v1_outlining;

use crate::ir::tf_executor::{GRAPH, Graph};
use crate::ir::{Module, OpId};

/// The graphs in `scope`, inner ones first.
fn graphs(module: &Module, scope: OpId) -> Vec<Graph> {
    module.find(scope, GRAPH).into_iter().map(Graph).collect()
}
