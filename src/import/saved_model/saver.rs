//! Finds what a model's restore op would put where, without running it. Its `RestoreV2` nodes name
//! tensors of the checkpoint, and these flow through identities and calls to assignments.

use crate::error::{Result, Within, bail, ensure};
use crate::import::checkpoint::Address;
use crate::import::graph::{Body, Graph, Node, Source};
use crate::proto::tensorflow::{TensorProto, Value};

const MAX_CALL_DEPTH: usize = 32;
/// Bounds the work, since a function is traced again for each call.
const MAX_NODES: usize = 1 << 24;

/// Each node makes a variable or a table.
#[derive(Default)]
pub(super) struct Assignments<'g> {
    pub variables: Vec<(Node<'g>, Address)>,
    /// With the addresses of the keys and of the values.
    pub tables: Vec<(Node<'g>, [Address; 2])>,
    nodes_traced: usize,
}

/// What is known of a tensor.
#[derive(Clone)]
enum Fact<'g> {
    Unknown,
    Constant(&'g TensorProto),
    Resource(Node<'g>),
    Restored(Address),
}

pub(super) fn trace<'g>(graph: &'g Graph, restore_op: &str) -> Result<Assignments<'g>> {
    let (body, mut assignments) = (graph.body()?, Assignments::default());
    assignments.body(&body, &[], &[], &[body.find(restore_op)?], 0)?;
    Ok(assignments)
}

impl<'g> Assignments<'g> {
    /// Returns what is known of `results`.
    fn body(
        &mut self,
        body: &Body<'g>,
        arguments: &[Fact<'g>],
        results: &[Source],
        roots: &[usize],
        depth: usize,
    ) -> Result<Vec<Fact<'g>>> {
        self.nodes_traced += 1 + body.nodes.len();
        let is_modest = depth <= MAX_CALL_DEPTH && self.nodes_traced <= MAX_NODES;
        ensure!(is_modest, ResourceExhausted, "the restore op makes too many calls");
        let mut outputs = vec![Vec::new(); body.nodes.len()];
        let facts = |sources: &[Source], outputs: &[Vec<Fact<'g>>]| -> Vec<Fact<'g>> {
            let fact = |source: &Source| match *source {
                Source::Argument(position) => arguments.get(position),
                Source::Output { node, index } => outputs[node].get(index),
            };
            sources.iter().map(|source| fact(source).cloned().unwrap_or(Fact::Unknown)).collect()
        };
        let ends = results.iter().filter_map(Source::node).chain(roots.iter().copied());
        for (position, inputs) in body.schedule(ends)? {
            let made = self.node(body, position, facts(&inputs.data, &outputs), depth);
            outputs[position] = made.within(|| body.describe(position))?;
        }
        Ok(facts(results, &outputs))
    }

    fn node(
        &mut self,
        body: &Body<'g>,
        position: usize,
        inputs: Vec<Fact<'g>>,
        depth: usize,
    ) -> Result<Vec<Fact<'g>>> {
        let Ok(node) = body.node(position) else { return Ok(Vec::new()) };
        match (node.def.op.as_str(), &inputs[..]) {
            ("Identity" | "IdentityN", _) => return Ok(inputs),
            ("RestoreV2", [_, Fact::Constant(keys), Fact::Constant(slices)]) => {
                let (keys, slices) = (keys.to_tensor()?, slices.to_tensor()?);
                let pairs = keys.strings()?.iter().zip(slices.strings()?);
                return pairs
                    .map(|(key, slice)| Address::parse(key, slice).map(Fact::Restored))
                    .collect();
            }
            ("Assign" | "AssignVariableOp", [Fact::Resource(variable), Fact::Restored(value)]) => {
                self.variables.push((*variable, value.clone()));
            }
            (
                "LookupTableImport" | "LookupTableImportV2",
                [Fact::Resource(table), Fact::Restored(keys), Fact::Restored(values)],
            ) => self.tables.push((*table, [keys.clone(), values.clone()])),
            ("Restore" | "RestoreSlice", _) => {
                bail!(
                    Unsupported,
                    "V1 checkpoints, which predate TensorFlow 0.12, are not supported"
                )
            }
            ("Assign" | "AssignVariableOp" | "LookupTableImport" | "LookupTableImportV2", _) => {
                bail!(Unsupported, "it restores a value that is not straight from the checkpoint")
            }
            (op, _) => match (node.attr("value"), node.attr("f")) {
                (Some(Value::Tensor(value)), _) => return Ok(vec![Fact::Constant(value)]),
                (_, Some(Value::Function(callee))) => {
                    return self.call(body, &callee.name, &inputs, depth);
                }
                _ if body.library.has_function(op) => return self.call(body, op, &inputs, depth),
                _ if node.attr("shared_name").is_some() => return Ok(vec![Fact::Resource(node)]),
                _ => {}
            },
        }
        Ok(Vec::new())
    }

    fn call(
        &mut self,
        caller: &Body<'g>,
        name: &str,
        arguments: &[Fact<'g>],
        depth: usize,
    ) -> Result<Vec<Fact<'g>>> {
        let function = caller.library.function(name)?;
        let body = Body::of_function(caller.library, function)?;
        let (results, roots) = body.function_ends(function)?;
        self.body(&body, arguments, &results, &roots, depth + 1)
    }
}
