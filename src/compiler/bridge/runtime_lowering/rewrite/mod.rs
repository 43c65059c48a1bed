//! Replaces each TPU cluster by an op that compiles it, a check of that op's status, and an
//! execute op for each logical core.
//!
//! Needs outlined clusters whose shardings are identified, and `tf.devices` and `tf.versions` on
//! the module. Leaves no TPU `cluster_func`, partitioned input or output, or compilation result,
//! and each `replicate` around a cluster lists its devices.

mod cluster;
mod embedded_module;
mod metadata;
mod parallel;
mod partitioned;
mod tiles;

use std::sync::Arc;

use prost::Message;
use rustc_hash::FxHashMap;

use self::cluster::Cluster;
use super::devices::{self, Assignment, DeviceName, core_alias, host_alias};
use super::emit::Emitter;
use super::runtime_ops::{Compile, Execute, step_of};
use crate::compiler::analysis::attributes::{COMPILATION_STATUS, DEVICE};
use crate::compiler::bridge::clustering::clusters::{PARTITIONED_INPUT, PARTITIONED_OUTPUT};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::tf_device::{self, Replicate};
use crate::ir::{
    At, Attribute, Attributes, Function, Module, NewOp, OpId, SymbolTable, Type, ValueId,
};
use crate::tensor::DType;

pub(super) const PASS: Pass = Pass {
    name: "tf-tpu-rewrite",
    summary: "Turn each TPU cluster into compile and execute ops on named devices",
    run,
};

/// Stands in host code for the key of the program that it talks to.
const KEY_PLACEHOLDERS: [&str; 2] =
    ["tf._XlaCompileMlirPlaceholderProgramKey", "tf._TPUCompileMlirPlaceholderProgramKey"];

fn run(module: &mut Module, context: &mut Context) -> PassResult {
    let rewriter = Rewriter {
        metadata_as_text: context.option_or("tpu-compile-metadata-debug", false)?,
        devices: devices::listed(module)?,
        symbols: SymbolTable::new(module),
    };
    module.functions().into_iter().try_for_each(|function| rewriter.rewrite_all(module, function))
}

struct Rewriter {
    metadata_as_text: bool,
    devices: Vec<DeviceName>,
    symbols: SymbolTable,
}

impl Rewriter {
    fn rewrite_all(&self, module: &mut Module, function: Function) -> PassResult {
        let (mut clusters, mut queries, mut partitions) = (Vec::new(), Vec::new(), Vec::new());
        for op in module.walk(function.0) {
            match module.name(op) {
                tf_device::CLUSTER_FUNC => clusters.push(op),
                "tf.TPUCompilationResult" => queries.push(op),
                PARTITIONED_INPUT | PARTITIONED_OUTPUT => partitions.push(op),
                _ => {}
            }
        }
        partitioned::split_untyped_variables(module, &mut partitions);

        let mut queries_of: FxHashMap<Option<Attribute>, Vec<OpId>> = FxHashMap::default();
        for &query in &queries {
            queries_of
                .entry(module.attr(query, COMPILATION_STATUS).cloned())
                .or_default()
                .push(query);
        }
        for op in clusters {
            if let Some(cluster) = Cluster::read(module, &self.symbols, &self.devices, op)? {
                let queries = queries_of.remove(&Some(cluster.name.clone())).unwrap_or_default();
                self.rewrite(module, &cluster, &queries)?;
            }
        }
        queries.into_iter().for_each(|query| answer_with_success(module, query));
        partitioned::erase_all(module, &partitions)
    }

    fn rewrite(&self, module: &mut Module, cluster: &Cluster, queries: &[OpId]) -> PassResult {
        let step = step_of(module, cluster.op);
        let compiler = cluster.assignment.compiler.to_string();
        let compile = self.compile(module, cluster, step)?;
        let compile = tf_device::wrap_in_launch(module, compile, &compiler);
        check_status(module, compile, queries, &compiler);

        let programs = module.results(compile)[1..].to_vec();
        for placeholder in KEY_PLACEHOLDERS.map(|name| module.find(step, name)).concat() {
            module.replace_op(placeholder, &programs[..1]);
        }
        if let Some(replicate) = Replicate::enclosing(module, cluster.op) {
            module.set_attr(replicate.0, "devices", replicate_devices(&cluster.assignment));
        }

        let inputs = tiles::scatter_inputs(module, cluster, step)?;
        let launches: Vec<OpId> = (inputs.into_iter().zip(programs).enumerate())
            .map(|(core, (inputs, program))| execute(module, cluster, step, core, inputs, program))
            .collect();
        let outputs = parallel::run_together(module, cluster.op, step, &launches);
        tiles::gather_outputs(module, cluster, step, outputs)?;
        module.erase(step);
        Ok(())
    }

    fn compile(&self, module: &mut Module, cluster: &Cluster, step: OpId) -> PassResult<OpId> {
        let metadata = metadata::describe(module, cluster)?;
        let metadata = if self.metadata_as_text {
            metadata.to_text().into()
        } else {
            metadata.encode_to_vec()
        };
        let embedded = embedded_module::extract(module, &self.symbols, cluster.function)?;
        let mut emit = Emitter::before(module, step);
        let shapes = tiles::open_shapes(&mut emit, cluster);
        let keys = vec![Type::tensor(&[3], DType::String); cluster.cores()];
        Ok(emit.op(Compile::NAME, |new| {
            let new = new.operands(shapes).result(Type::tensor(&[], DType::String)).results(keys);
            new.attr("metadata", metadata)
                .attr("mlir_module", Attribute::Module(Arc::new(embedded)))
        }))
    }
}

/// Asserts that compilation succeeded, and gives its status to the later ops that asked for it.
fn check_status(module: &mut Module, compile: OpId, queries: &[OpId], compiler: &str) {
    let status = module.result(compile, 0);
    for result in
        queries.iter().flat_map(|&query| module.results(query)).copied().collect::<Vec<_>>()
    {
        module.replace_uses_if(result, status, |module, operand| {
            let block = module.parent_block(compile);
            let user = block.and_then(|block| module.ancestor_in_block(operand.op, block));
            user.is_some_and(|user| module.is_before(compile, user))
        });
    }
    // As in TensorFlow, each query leaves an identity behind, for a session to fetch.
    let ty = module.ty(status).clone();
    let mut emit = Emitter::after(module, compile);
    let status = queries.iter().fold(status, |status, _| {
        let new = |new: NewOp| new.operand(status).result(ty.clone()).attr(DEVICE, compiler);
        let identity = emit.op("tf.Identity", new);
        emit.module.result(identity, 0)
    });
    let assertion = emit.op("tf.TPUCompileSucceededAssert", |new| new.operand(status));
    tf_device::wrap_in_launch(module, assertion, compiler);
}

/// A failed compilation stops the program, so any other use of a query sees the empty status.
fn answer_with_success(module: &mut Module, query: OpId) {
    if module.has_used_results(query) {
        let success = Emitter::before(module, query).empty_strings(&[]);
        return module.replace_op(query, &[success]);
    }
    module.erase(query);
}

fn replicate_devices(assignment: &Assignment) -> Attributes {
    let mut devices = Attributes::new();
    for core in 0..assignment.cores_per_replica() {
        let names = || assignment.across_replicas(core).map(|core| &core.name);
        devices.set(&core_alias(core), Attribute::array(names().map(|name| name.to_string())));
        devices
            .set(&host_alias(core), Attribute::array(names().map(|name| name.host().to_string())));
    }
    devices
}

/// Makes the launch of one logical core, before `step`.
fn execute(
    module: &mut Module,
    cluster: &Cluster,
    step: OpId,
    core: usize,
    inputs: Vec<ValueId>,
    program: ValueId,
) -> OpId {
    let device = match Replicate::enclosing(module, cluster.op) {
        Some(_) => core_alias(core),
        None => cluster.assignment.cores[0][core].name.to_string(),
    };
    let new =
        NewOp::new(Execute::NAME, module.location(cluster.op)).operands(inputs).operand(program);
    let op =
        module.create(At::Before(step), new.results(tiles::output_types(module, cluster, core)));
    tf_device::wrap_in_launch(module, op, &device)
}
