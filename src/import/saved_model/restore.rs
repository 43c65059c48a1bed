//! Does the work of a model's restore op: fills its variables and mutable tables from the checkpoint.

use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{constant_node, saver};
use crate::error::{Result, Within};
use crate::import::TensorSpec;
use crate::import::checkpoint::{Address, Binding, Checkpoint, Layout};
use crate::import::graph::{Graph, Node, tensor_type};
use crate::ops;
use crate::pool::Pool;
use crate::proto::tensorflow::NodeDef;
use crate::tensor::Tensor;

#[derive(Default)]
pub(super) struct Restored {
    pub variables: Vec<(String, Tensor)>,
    pub layout: Layout,
    /// Nodes that were added to the graph, and that fill the tables when they run.
    pub table_imports: Vec<String>,
}

pub(super) fn run(
    graph: &mut Graph,
    restore_op: &str,
    prefix: &Path,
    pool: &Pool,
) -> Result<Restored> {
    let _span = tracing::info_span!("restore").entered();
    let assignments = saver::trace(graph, restore_op).within(|| &graph.file)?;
    if assignments.variables.is_empty() && assignments.tables.is_empty() {
        return Ok(Restored::default());
    }
    let checkpoint = Checkpoint::open(prefix)?;
    let originals = originals(graph).within(|| &graph.file)?;
    let restored = FxHashSet::from_iter(assignments.variables.iter().map(|(it, _)| &it.def.name));
    let bindings = assignments.variables.iter().map(|(node, address)| {
        let original = originals.get(&*node.def.name).filter(|it| !restored.contains(&it.def.name));
        binding(*original.unwrap_or(node), address.clone())
    });
    let bindings = bindings.collect::<Result<Vec<_>>>().within(|| &graph.file)?;
    let variables = checkpoint.read_variables(&bindings, pool)?;

    let (mut nodes, mut table_imports, mut mutable_tables) = (Vec::new(), Vec::new(), Vec::new());
    for (table, addresses) in assignments.tables {
        // A table that cannot be made is an error only for the signatures that use it.
        if ops::lookup(&format!("tf.{}", table.resource_op())).is_some() {
            let [keys, values] = addresses.each_ref().map(|address| checkpoint.read(address));
            let import = import_nodes(table, &keys?, &values?)?;
            table_imports.extend(import.last().map(|node| node.name.clone()));
            nodes.extend(import);
            if table.resource_op().starts_with("Mutable") {
                mutable_tables.push((table.resource_name(), addresses));
            }
        }
    }
    graph.nodes.extend(nodes);
    let layout = Layout::of(&checkpoint, bindings, mutable_tables)?;
    Ok(Restored { variables, layout, table_imports })
}

/// Given a Keras 3 model, `tf.saved_model.save` restores only copies of the variables that the
/// signatures read. This finds each copy's original, by the copy's name: the variable that its
/// initializer reads, and that has no initializer itself.
fn originals(graph: &Graph) -> Result<FxHashMap<&str, Node<'_>>> {
    let body = graph.body()?;
    let input = |node: &NodeDef, index: usize, op: &str| {
        let source = body.node(body.find(node.input.get(index)?).ok()?).ok()?;
        (source.def.op == op).then_some(source)
    };
    let assignments = graph.nodes.iter().filter(|node| node.op == "AssignVariableOp");
    let sources = assignments.filter_map(|assignment| {
        let read = input(assignment, 1, "ReadVariableOp");
        let source = read.and_then(|read| input(read.def, 0, "VarHandleOp"));
        Some((input(assignment, 0, "VarHandleOp")?.def.name.as_str(), source))
    });
    let sources = FxHashMap::from_iter(sources);
    let originals = sources.iter().filter_map(|(&copy, &source)| Some((copy, source?)));
    Ok(originals.filter(|(_, source)| !sources.contains_key(&*source.def.name)).collect())
}

fn binding(variable: Node, address: Address) -> Result<Binding> {
    let ty = tensor_type(variable.type_attr("dtype")?, variable.shape())?;
    Ok(Binding { variable: TensorSpec::of_type(variable.resource_name(), Some(&ty)), address })
}

/// Two constants, then the node that puts them into the table.
fn import_nodes(table: Node, keys: &Tensor, values: &Tensor) -> Result<[NodeDef; 3]> {
    // No name from TensorFlow has a space.
    let name = |part| format!("{} {part}", table.def.name);
    // This op takes a reference, and passes a handle just as well.
    let import = NodeDef {
        name: name("import"),
        op: "LookupTableImport".to_owned(),
        input: vec![table.def.name.clone(), name("keys"), name("values")],
        ..NodeDef::default()
    };
    Ok([constant_node(name("keys"), keys)?, constant_node(name("values"), values)?, import])
}
