//! Turns a `GraphDef` into the TensorFlow dialect, in the form that TensorFlow's importer gives: a
//! `tf_executor.graph` for each function, with an island for each node.
//!
//! Only what the wanted outputs reach is imported, or even checked. The shapes that a graph notes
//! in `_output_shapes` are ignored, as TensorFlow's runtime ignores them.

mod attributes;
mod body;
mod emit;
mod library;
mod node;
mod references;
mod signatures;

use std::sync::Arc;

use rustc_hash::FxHashSet;

pub(super) use self::attributes::{convert as convert_attribute, tensor_type};
pub(super) use self::body::{Body, Inputs, Source};
use self::emit::Emitter;
pub(super) use self::library::Library;
pub(super) use self::node::Node;
pub(super) use self::signatures::registered;
use super::{Entry, Parameter, TensorSpec};
use crate::error::{Result, Within, error};
use crate::ir::{self, At, Attribute, Attributes, Function, Location, Module, SymbolTable, Type};
use crate::proto::tensorflow::{FunctionDef, GraphDef, NodeDef, OpDef, VersionDef};

/// The `GraphDef` version of TensorFlow 2.22, whose op definitions are in signatures.tsv.
pub(super) const VERSION: i32 = 2474;

/// A graph, and the functions that it may call.
pub(super) struct Graph {
    /// What errors call it.
    pub file: String,
    pub nodes: Vec<NodeDef>,
    pub library: Library,
    pub versions: VersionDef,
    /// The contents of the files that ops may name, or for one that could not be read, `{error}`.
    pub assets: Attributes,
}

/// The part of a graph that makes one function.
#[derive(Clone, Default)]
pub(super) struct Subgraph {
    pub name: String,
    pub inputs: Vec<Endpoint>,
    pub outputs: Vec<Endpoint>,
    /// Nodes that run for their effects.
    pub targets: Vec<String>,
}

/// A tensor that callers give or get.
#[derive(Clone)]
pub(super) struct Endpoint {
    pub name: String,
    /// `node:index`
    pub tensor: String,
    pub ty: Type,
}

impl Subgraph {
    fn varied(&self, outputs: &[&str], any_shapes: bool) -> Result<Self> {
        let mut varied = self.clone();
        if !outputs.is_empty() {
            let find = |name: &&str| {
                self.outputs.iter().find(|output| output.name == *name).cloned().ok_or_else(|| {
                    let all = Vec::from_iter(self.outputs.iter().map(|output| &output.name));
                    error!(InvalidArgument, "there is no output '{name}' among {all:?}")
                })
            };
            varied.outputs = outputs.iter().map(find).collect::<Result<_>>()?;
        }
        if any_shapes {
            for endpoint in varied.inputs.iter_mut().chain(&mut varied.outputs) {
                endpoint.ty = endpoint.ty.with_dims(None);
            }
        }
        Ok(varied)
    }
}

impl Graph {
    /// `described_ops` are used for ops that TensorFlow itself does not register.
    pub fn new(file: &str, graph: GraphDef, described_ops: Vec<OpDef>) -> Result<Self> {
        graph.versions.check("graph", VERSION)?;
        Ok(Self {
            file: file.to_owned(),
            nodes: graph.node,
            library: Library::new(graph.library.function, described_ops)?,
            versions: graph.versions,
            assets: Attributes::new(),
        })
    }

    pub fn body(&self) -> Result<Body<'_>> {
        Body::of_graph(&self.library, &self.nodes)
    }

    pub fn entry(self: &Arc<Self>, subgraph: Subgraph) -> Entry {
        let spec = |endpoint: &Endpoint| TensorSpec {
            alias: Some(endpoint.tensor.clone()),
            ..TensorSpec::of_type(endpoint.name.clone(), Some(&endpoint.ty))
        };
        let (graph, whole) = (self.clone(), subgraph.clone());
        let vary =
            move |outputs: &[&str], any_shapes| Ok(graph.entry(whole.varied(outputs, any_shapes)?));
        let graph = self.clone();
        Entry {
            vary: Some(Box::new(vary)),
            name: subgraph.name.clone(),
            parameters: subgraph.inputs.iter().map(spec).map(Parameter::Input).collect(),
            outputs: subgraph.outputs.iter().map(spec).collect(),
            import: Box::new(move || graph.import(&subgraph)),
        }
    }

    fn import(&self, subgraph: &Subgraph) -> Result<Module> {
        let _span = tracing::info_span!("import", function = subgraph.name).entered();
        let mut module = Module::new(&self.file);
        module.set_attr(module.root(), "tf.versions", self.versions_attribute());
        if !self.assets.is_empty() {
            module.set_attr(module.root(), "systole.assets", self.assets.clone());
        }
        let entry = self.import_entry(&mut module, subgraph).within(|| &self.file)?;
        self.import_callees(&mut module, entry).within(|| &self.file)?;
        // Last, so that it is the entry that gives way if a function has its name.
        SymbolTable::new(&module).insert(&mut module, entry.0);
        ir::verify(&module).map_err(|diagnostic| diagnostic.into_error(&self.file))?;
        Ok(module)
    }

    fn versions_attribute(&self) -> Attributes {
        let VersionDef { producer, min_consumer, .. } = self.versions;
        Attributes::from_iter([
            ("bad_consumers", Attribute::Array([].into())),
            ("min_consumer", Attribute::i32(min_consumer)),
            ("producer", Attribute::i32(producer)),
        ])
    }

    fn import_entry(&self, module: &mut Module, subgraph: &Subgraph) -> Result<Function> {
        let Subgraph { name, inputs, outputs, targets } = subgraph;
        let mut body = self.body()?;
        body.feed(inputs.iter().map(|input| &*input.tensor))?;
        let results = outputs.iter().map(|output| body.source(&output.tensor));
        let results = results.collect::<Result<Vec<_>>>()?;
        let roots = targets.iter().map(|name| body.find(name)).collect::<Result<Vec<_>>>()?;

        let types = inputs.iter().map(|input| input.ty.clone()).collect();
        let function =
            Function::create(module, At::Nowhere, Location::default(), name, types, vec![]);
        let tensors = |endpoints: &[Endpoint]| {
            endpoints.iter().map(|endpoint| &*endpoint.tensor).collect::<Vec<_>>().join(",")
        };
        let names = [
            ("control_outputs", targets.join(",")),
            ("inputs", tensors(inputs)),
            ("outputs", tensors(outputs)),
        ];
        module.set_attr(function.0, "tf.entry_function", Attributes::from_iter(names));
        Emitter::fill(module, function, &body, &results, &roots)?;
        Ok(function)
    }

    fn import_callees(&self, module: &mut Module, entry: Function) -> Result<()> {
        let (mut callers, mut seen) = (vec![entry], FxHashSet::default());
        while let Some(caller) = callers.pop() {
            let ops = module.walk(caller.0).into_iter();
            let names = ops.flat_map(|op| module.symbol_references(op)).map(str::to_owned);
            for name in names.filter(|name| seen.insert(name.clone())).collect::<Vec<_>>() {
                let definition = self.library.function(&name)?;
                let callee = self.import_function(module, definition);
                callers.push(callee.within(|| format!("function '{name}'"))?);
            }
        }
        Ok(())
    }

    fn import_function(&self, module: &mut Module, definition: &FunctionDef) -> Result<Function> {
        let body = Body::of_function(&self.library, definition)?;
        let (results, roots) = body.function_ends(definition)?;
        let OpDef { name, input_arg, .. } = &definition.signature;
        let types = input_arg.iter().map(|argument| tensor_type(argument.r#type, None));
        let (at, types) = (At::End(module.top_block()), types.collect::<Result<_>>()?);
        let function = Function::create(module, at, Location::default(), name, types, vec![]);
        function.set_private(module);
        for (name, value) in attributes::convert_all(&definition.attr)?.iter() {
            module.set_attr(function.0, &format!("tf.{name}"), value);
        }
        Emitter::fill(module, function, &body, &results, &roots)?;
        Ok(function)
    }
}
