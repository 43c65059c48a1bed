//! A SavedModel, read as TensorFlow Serving reads it: the signatures are parts of one graph, whose
//! saver fills the variables and whose init op then fills the tables. That holds for every
//! version of TensorFlow and Keras, so the object graph, which serves Python, is not needed.

mod assets;
mod restore;
mod saver;

use std::path::Path;
use std::sync::Arc;

use super::graph::{Body, Endpoint, Graph, Subgraph, tensor_type};
use super::{Imported, files};
use crate::error::{Result, Within, ensure};
use crate::pool::Pool;
use crate::proto::tensorflow::{
    AttrValue, DataType, MetaGraphDef, NodeDef, SavedModel, SignatureDef, TensorInfo, TensorProto,
    Value,
};
use crate::tensor::Tensor;

pub(super) const FILES: &[&str] = &["saved_model.pb", "saved_model.pbtxt"];

/// Names the init op, in the form of a signature.
const INIT_SIGNATURE: &str = "__saved_model_init_op";
const TRAIN_SIGNATURE: &str = "__saved_model_train_op";
/// Where older models name their init ops. The first that exists counts.
const INIT_COLLECTIONS: &[&str] = &["saved_model_main_op", "legacy_init_op", "table_initializer"];

/// `path` is one of [`FILES`].
pub(super) fn import(path: &Path, tags: &[&str], pool: &Pool) -> Result<Imported> {
    let file = path.display().to_string();
    let model: SavedModel = files::read_message(path, "SavedModel").within(|| &file)?;
    let mut meta = model.into_graph(tags).within(|| &file)?;
    let definition = std::mem::take(&mut meta.graph_def);
    let described_ops = std::mem::take(&mut meta.meta_info_def.stripped_op_list.op);
    let mut graph = Graph::new(&file, definition, described_ops).within(|| &file)?;
    let signatures = graph.body().and_then(|body| signatures(&meta, &body)).within(|| &file)?;

    assets::attach(&mut graph, &meta, path).within(|| &file)?;
    let prefix = path.with_file_name("variables").join("variables");
    let restored = match &meta.saver_def {
        Some(saver) => restore::run(&mut graph, &saver.restore_op_name, &prefix, pool)?,
        None => restore::Restored::default(),
    };

    let steps = [("restore", restored.table_imports), ("init", init_ops(&meta, &graph))];
    let graph = Arc::new(graph);
    let initializers = steps.into_iter().filter(|(_, targets)| !targets.is_empty());
    let initializers = initializers.map(|(name, targets)| {
        graph.entry(Subgraph { name: name.to_owned(), targets, ..Subgraph::default() })
    });
    Ok(Imported {
        entries: signatures.into_iter().map(|signature| graph.entry(signature)).collect(),
        initializers: initializers.collect(),
        variables: restored.variables,
        layout: restored.layout,
    })
}

fn signatures(meta: &MetaGraphDef, body: &Body) -> Result<Vec<Subgraph>> {
    let mut subgraphs = Vec::new();
    for (name, signature) in &meta.signature_def {
        if name != INIT_SIGNATURE && name != TRAIN_SIGNATURE {
            subgraphs
                .push(subgraph(name, signature, body).within(|| format!("signature '{name}'"))?);
        }
    }
    let advice = "save it with `signatures=`, or with Keras's `model.export`";
    ensure!(!subgraphs.is_empty(), InvalidProgram, "the model has no signature: {advice}");
    Ok(subgraphs)
}

fn subgraph(name: &str, signature: &SignatureDef, body: &Body) -> Result<Subgraph> {
    let mut subgraph = Subgraph { name: name.to_owned(), ..Subgraph::default() };
    let Subgraph { inputs, outputs, .. } = &mut subgraph;
    for (declared, endpoints) in [(&signature.inputs, inputs), (&signature.outputs, outputs)] {
        for (name, info) in declared {
            add_endpoints(name, info, body, endpoints)?;
        }
    }
    Ok(subgraph)
}

/// A sparse or ragged tensor has one for each of its parts, named `name/part`.
fn add_endpoints(
    name: &str,
    info: &TensorInfo,
    body: &Body,
    endpoints: &mut Vec<Endpoint>,
) -> Result<()> {
    if let Some(composite) = &info.composite_tensor {
        for (index, component) in composite.components.iter().enumerate() {
            add_endpoints(&format!("{name}/{index}"), component, body, endpoints)?;
        }
    } else if let Some(sparse) = &info.coo_sparse {
        for (part, tensor, dtype) in [
            ("indices", &sparse.indices_tensor_name, DataType::Int64.into()),
            ("values", &sparse.values_tensor_name, info.dtype),
            ("dense_shape", &sparse.dense_shape_tensor_name, DataType::Int64.into()),
        ] {
            let (name, ty) = (format!("{name}/{part}"), tensor_type(dtype, None)?);
            endpoints.push(Endpoint { name, tensor: tensor.clone(), ty });
        }
    } else {
        // TensorFlow goes by the graph, so a signature may have the wrong type unnoticed.
        let dtype = body.data_type(&info.name).unwrap_or(info.dtype);
        let ty = tensor_type(dtype, info.tensor_shape.as_ref())?;
        endpoints.push(Endpoint { name: name.to_owned(), tensor: info.name.clone(), ty });
    }
    Ok(())
}

/// Leaves out the op that TensorFlow saves when there is nothing to do.
fn init_ops(meta: &MetaGraphDef, graph: &Graph) -> Vec<String> {
    let collection = INIT_COLLECTIONS.iter().find_map(|&name| meta.collection_def.get(name));
    let mut names = match meta.signature_def.get(INIT_SIGNATURE) {
        Some(signature) => signature.outputs.values().map(|info| info.name.clone()).collect(),
        None => collection.map_or(Vec::new(), |found| found.node_list.value.clone()),
    };
    let is_idle = |node: &NodeDef| node.op == "NoOp" && node.input.is_empty();
    names.retain(|name| !graph.nodes.iter().any(|node| node.name == *name && is_idle(node)));
    names
}

fn constant_node(name: String, value: &Tensor) -> Result<NodeDef> {
    let value = TensorProto::of(value)?;
    let attributes =
        [("dtype", Value::Type(value.dtype)), ("value", Value::Tensor(Box::new(value)))];
    let attr = attributes.map(|(name, value)| (name.to_owned(), AttrValue { value: Some(value) }));
    Ok(NodeDef { name, op: "Const".to_owned(), attr: attr.into(), ..NodeDef::default() })
}
