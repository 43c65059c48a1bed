//! A bare `GraphDef`, whose weights are constants. It has no signature, so its one function, `main`,
//! takes the placeholders that are used and returns the outputs of the nodes that are not.

use std::path::Path;
use std::sync::Arc;

use super::graph::{Endpoint, Graph, Node, Subgraph, tensor_type};
use super::{Imported, files};
use crate::error::{Result, Within, ensure};

/// The node that `tf.tables_initializer` makes.
const TABLES_INITIALIZER: &str = "init_all_tables";
/// Up to this version, a placeholder of unknown shape claimed to be a scalar.
const LAST_AMBIGUOUS_PRODUCER: i32 = 21;

pub(super) fn import(path: &Path) -> Result<Imported> {
    let definition = files::read_message(path, "GraphDef")?;
    let graph = Arc::new(Graph::new(&path.display().to_string(), definition, Vec::new())?);
    let main = whole(&graph)?;
    let initializer = graph.nodes.iter().find(|node| node.name == TABLES_INITIALIZER).map(|node| {
        let (name, targets) = (node.name.clone(), vec![node.name.clone()]);
        graph.entry(Subgraph { name, targets, ..Subgraph::default() })
    });
    let (entries, initializers) = (vec![graph.entry(main)], Vec::from_iter(initializer));
    Ok(Imported { entries, initializers, ..Imported::default() })
}

fn whole(graph: &Graph) -> Result<Subgraph> {
    let body = graph.body()?;
    let mut is_used = vec![false; graph.nodes.len()];
    for input in graph.nodes.iter().flat_map(|node| &node.input) {
        if let Ok(position) = body.find(input.trim_start_matches('^')) {
            is_used[position] = true;
        }
    }
    let mut main = Subgraph { name: "main".to_owned(), ..Subgraph::default() };
    for (position, node) in graph.nodes.iter().enumerate() {
        let list = match (node.op.as_str(), is_used[position]) {
            ("Placeholder" | "PlaceholderV2", true) => &mut main.inputs,
            ("Placeholder" | "PlaceholderV2" | "Const", false) | (_, true) => continue,
            (_, false) => &mut main.outputs,
        };
        let found = body.node(position).and_then(|node| endpoints(node, graph.versions.producer));
        list.extend(found.within(|| body.describe(position))?);
    }
    let cause = "it is empty, or its nodes form a cycle";
    ensure!(!main.outputs.is_empty(), InvalidProgram, "the graph has no outputs: {cause}");
    Ok(main)
}

fn endpoints(node: Node, producer: i32) -> Result<Vec<Endpoint>> {
    let shape = node.shape().filter(|_| node.def.op.starts_with("Placeholder"));
    let shape = shape.filter(|shape| !shape.dim.is_empty() || producer > LAST_AMBIGUOUS_PRODUCER);
    let endpoint = |(index, (number, _))| {
        let tensor = format!("{}:{index}", node.def.name);
        let name = if index == 0 { node.def.name.clone() } else { tensor.clone() };
        Ok(Endpoint { name, tensor, ty: tensor_type(number, shape)? })
    };
    node.outputs()?.into_iter().enumerate().map(endpoint).collect()
}
