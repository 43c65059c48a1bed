//! The nodes of a graph or a function: their names, their edges and their order.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Library, Node};
use crate::error::{Result, Within, bail, ensure, error};
use crate::ops::{self, Effect};
use crate::proto::tensorflow::{FunctionDef, NodeDef};

/// Nodes are known by their positions.
pub(in crate::import) struct Body<'g> {
    pub library: &'g Library,
    pub nodes: &'g [NodeDef],
    /// The name of the function, if this is one.
    pub function: Option<&'g str>,
    positions: FxHashMap<&'g str, usize>,
    /// A function's arguments have names, and a graph's take the place of outputs.
    arguments: FxHashMap<&'g str, usize>,
    fed: FxHashMap<Source, usize>,
}

/// Where a tensor comes from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::import) enum Source {
    Argument(usize),
    Output { node: usize, index: usize },
}

#[derive(Default)]
pub(in crate::import) struct Inputs {
    pub data: SmallVec<[Source; 2]>,
    pub control: SmallVec<[usize; 2]>,
}

impl<'g> Body<'g> {
    pub(super) fn of_graph(library: &'g Library, nodes: &'g [NodeDef]) -> Result<Self> {
        let mut positions = FxHashMap::default();
        for (position, NodeDef { name, .. }) in nodes.iter().enumerate() {
            let is_new = positions.insert(name.as_str(), position).is_none();
            ensure!(is_new, InvalidProgram, "two nodes are named '{name}'");
        }
        let (arguments, fed) = Default::default();
        Ok(Self { library, nodes, function: None, positions, arguments, fed })
    }

    pub fn of_function(library: &'g Library, function: &'g FunctionDef) -> Result<Self> {
        let arguments = function.signature.input_arg.iter().map(|argument| &*argument.name);
        Ok(Self {
            function: Some(&function.signature.name),
            arguments: arguments.zip(0..).collect(),
            ..Self::of_graph(library, &function.node_def)?
        })
    }

    /// Makes arguments of these tensors, in order.
    pub(super) fn feed<'t>(&mut self, tensors: impl Iterator<Item = &'t str>) -> Result<()> {
        for (position, tensor) in tensors.enumerate() {
            let source = self.source(tensor)?;
            ensure!(source.node().is_some(), InvalidProgram, "two inputs feed '{tensor}'");
            self.fed.insert(source, position);
        }
        Ok(())
    }

    /// What a function returns, and the nodes that must run whether or not they are used.
    pub fn function_ends(&self, function: &FunctionDef) -> Result<(Vec<Source>, Vec<usize>)> {
        let results = function.signature.output_arg.iter().map(|output| {
            let missing = || error!(InvalidProgram, "result '{}' has no value", output.name);
            self.source(function.ret.get(&output.name).ok_or_else(missing)?)
        });
        let listed = function.control_ret.values().map(|name| self.find(name));
        // Functions from before control results rely on every op with an effect being run.
        let acts = |&node: &usize| {
            matches!(
                ops::effect(&format!("tf.{}", self.nodes[node].op)),
                Effect::Writes | Effect::Stateful
            )
        };
        let acting = (0..self.nodes.len()).filter(acts).map(Ok);
        let mut roots = listed.chain(acting).collect::<Result<Vec<_>>>()?;
        roots.sort_unstable();
        roots.dedup();
        Ok((results.collect::<Result<_>>()?, roots))
    }

    pub fn node(&self, position: usize) -> Result<Node<'g>> {
        let def = &self.nodes[position];
        Ok(Node { def, signature: self.library.signature(&def.op)? })
    }

    /// For the front of an error.
    pub fn describe(&self, position: usize) -> String {
        let NodeDef { name, op, .. } = &self.nodes[position];
        format!("node '{name}' ({op})")
    }

    /// The node with this name, or that makes the tensor with this name.
    pub fn find(&self, name: &str) -> Result<usize> {
        let name = name.split(':').next().unwrap_or(name);
        let position = self.positions.get(name).copied();
        position.ok_or_else(|| error!(InvalidProgram, "there is no node '{name}'"))
    }

    /// A graph writes `node` or `node:index`, and a function `argument` or `node:output:index`.
    pub(super) fn source(&self, tensor: &str) -> Result<Source> {
        if let Some(&position) = self.arguments.get(tensor) {
            return Ok(Source::Argument(position));
        }
        let node = self.find(tensor)?;
        let number = |text: &str| {
            let number = text.parse::<u32>().map(|number| number as usize);
            number.map_err(|_| error!(InvalidProgram, "'{tensor}' is not the name of a tensor"))
        };
        let first = |output| self.node(node)?.first_output(output);
        let index = match tensor.splitn(3, ':').collect::<SmallVec<[_; 3]>>()[..] {
            [_, output, index] => first(output).within(|| self.describe(node))? + number(index)?,
            [_, index] => number(index)?,
            _ => 0,
        };
        let output = Source::Output { node, index };
        Ok(self.fed.get(&output).map_or(output, |&position| Source::Argument(position)))
    }

    /// The number of the tensor's `DataType`, if the op that makes it is known.
    pub fn data_type(&self, tensor: &str) -> Option<i32> {
        let Source::Output { node, index } = self.source(tensor).ok()? else { return None };
        Some(self.node(node).ok()?.outputs().ok()?.get(index)?.0)
    }

    /// The nodes that `roots` need, each after its inputs, and otherwise as the file has them.
    /// The exception is a `NextIteration`, which closes a loop and so precedes its inputs.
    pub fn schedule(&self, roots: impl Iterator<Item = usize>) -> Result<Vec<(usize, Inputs)>> {
        let mut waiting = self.reach(roots.collect())?;
        let mut is_open = vec![false; self.nodes.len()];
        let mut order = Vec::new();
        for first in 0..self.nodes.len() {
            let mut stack = vec![(first, false)];
            while let Some((node, are_inputs_placed)) = stack.pop() {
                let Some(inputs) = &waiting[node] else { continue };
                if are_inputs_placed || self.nodes[node].op.ends_with("NextIteration") {
                    order.extend(waiting[node].take().map(|inputs| (node, inputs)));
                } else if std::mem::replace(&mut is_open[node], true) {
                    bail!(InvalidProgram, "{} is part of a cycle", self.describe(node));
                } else {
                    stack.push((node, true));
                    stack.extend(inputs.nodes().rev().map(|input| (input, false)));
                }
            }
        }
        Ok(order)
    }

    /// The inputs of each node that is needed.
    fn reach(&self, mut pending: Vec<usize>) -> Result<Vec<Option<Inputs>>> {
        let mut reached: Vec<Option<Inputs>> = self.nodes.iter().map(|_| None).collect();
        while let Some(node) = pending.pop() {
            if reached[node].is_none() {
                let inputs = self.inputs(node).within(|| self.describe(node))?;
                pending.extend(reached[node].insert(inputs).nodes());
            }
        }
        Ok(reached)
    }

    fn inputs(&self, node: usize) -> Result<Inputs> {
        let mut inputs = Inputs::default();
        for input in &self.nodes[node].input {
            match input.strip_prefix('^') {
                None => inputs.data.push(self.source(input)?),
                // There is no waiting for an argument.
                Some(name) => inputs.control.extend(self.source(name)?.node()),
            }
        }
        Ok(inputs)
    }
}

impl Source {
    pub fn node(&self) -> Option<usize> {
        if let Self::Output { node, .. } = self { Some(*node) } else { None }
    }
}

impl Inputs {
    fn nodes(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.data.iter().filter_map(Source::node).chain(self.control.iter().copied())
    }
}
