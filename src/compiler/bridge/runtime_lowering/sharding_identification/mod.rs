//! Decides how each input and output of a cluster lies on the logical cores.
//!
//! A partitioned input or output says so itself. Otherwise the nearest annotation inside the
//! cluster decides, and a variable keeps one sharding on its way in and out.
//!
//! Needs outlined clusters. Leaves `input_sharding_configuration` and
//! `output_sharding_configuration` on each, and `mhlo.sharding` on its function's signature.

mod annotations;

use prost::Message;

use self::annotations::{Annotations, stated_sharding};
use super::{INPUT_SHARDINGS, OUTPUT_SHARDINGS, cluster_function, missing_attribute};
use crate::compiler::analysis::attributes::{ALIASING_OUTPUT, NUM_CORES_PER_REPLICA, USE_SPMD};
use crate::compiler::bridge::clustering::clusters::{
    PARTITIONED_INPUT, PARTITIONED_OUTPUT, visible_results,
};
use crate::compiler::bridge::variables::{Assign, Read};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{Attribute, Function, Module, OpId, SymbolTable, Type, ValueId, tf_device};
use crate::proto::tpu::{OpSharding, ShardingType};

pub(super) const PASS: Pass = Pass {
    name: "tf-tpu-sharding-identification",
    summary: "Record how each input and output of a TPU cluster is sharded",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let symbols = SymbolTable::new(module);
    let ops = module.walk(module.root());
    let annotations = Annotations::new(module, &symbols, &ops);
    for op in ops {
        if module.is(op, tf_device::CLUSTER_FUNC) {
            identify(module, &symbols, &annotations, op)?;
        }
    }
    Ok(())
}

fn identify(
    module: &mut Module,
    symbols: &SymbolTable,
    annotations: &Annotations,
    op: OpId,
) -> PassResult {
    if module.int_attr(op, NUM_CORES_PER_REPLICA).is_none() {
        return Err(missing_attribute(module, op, NUM_CORES_PER_REPLICA));
    }
    let function = cluster_function(module, symbols, op)?;
    let mut use_spmd = module.bool_attr(op, USE_SPMD).unwrap_or(false);
    let mut shardings = Shardings::find(module, op, function, annotations)?;
    if !shardings.can_compile(module, function, use_spmd) {
        shardings = Shardings::find(module, op, function, &Annotations::default())?;
        use_spmd = false;
        module.set_attr(op, USE_SPMD, false);
    }

    let default = if use_spmd { OpSharding::default() } else { OpSharding::maximal(0) };
    let default = Attribute::from(default.encode_to_vec());
    let [inputs, outputs] = [shardings.inputs, shardings.outputs].map(|found| -> Vec<Attribute> {
        found.into_iter().map(|sharding| sharding.unwrap_or_else(|| default.clone())).collect()
    });
    for (index, sharding) in inputs.iter().enumerate() {
        function.set_arg_attr(module, index, "mhlo.sharding", sharding);
    }
    for (index, sharding) in outputs.iter().enumerate() {
        function.set_result_attr(module, index, "mhlo.sharding", sharding);
    }
    module.set_attr(op, INPUT_SHARDINGS, Attribute::array(inputs));
    module.set_attr(op, OUTPUT_SHARDINGS, Attribute::array(outputs));
    Ok(())
}

/// Each as the program spells it, or `None` if the program does not say.
struct Shardings {
    inputs: Vec<Option<Attribute>>,
    outputs: Vec<Option<Attribute>>,
}

impl Shardings {
    fn find(
        module: &Module,
        op: OpId,
        function: Function,
        annotations: &Annotations,
    ) -> PassResult<Self> {
        let inner_error = |problem| module.op_error(op, problem);
        let mut inputs = Vec::new();
        for (&operand, &argument) in module.operands(op).iter().zip(function.arguments(module)) {
            inputs.push(match of_partition(module, input_partition(module, operand), operand)? {
                None => annotations.wanted_of(module, argument).map_err(inner_error)?,
                stated => stated,
            });
        }
        let aliases: Vec<(usize, usize)> = (0..inputs.len())
            .filter_map(|input| {
                let output = function.arg_attr(module, input, ALIASING_OUTPUT)?.as_int()?;
                Some((input, usize::try_from(output).ok()?))
            })
            .filter(|&(_, output)| output < module.results(op).len())
            .collect();

        let stated = |&result| of_partition(module, output_partition(module, result), result);
        let mut outputs =
            visible_results(module, op).iter().map(stated).collect::<PassResult<Vec<_>>>()?;
        for &(input, output) in &aliases {
            outputs[output] = outputs[output].take().or_else(|| inputs[input].clone());
        }
        for (output, &returned) in outputs.iter_mut().zip(function.returned(module)) {
            if output.is_none() {
                *output = annotations.given_to(module, returned).map_err(inner_error)?;
            }
        }
        for &(input, output) in &aliases {
            inputs[input] = inputs[input].take().or_else(|| outputs[output].clone());
        }
        Ok(Self { inputs, outputs })
    }

    /// One program for all cores needs every value on all of them.
    fn can_compile(&self, module: &Module, function: Function, use_spmd: bool) -> bool {
        let inputs = self.inputs.iter().zip(function.input_types(module));
        inputs.chain(self.outputs.iter().zip(function.result_types(module))).all(
            |(sharding, ty)| {
                sharding.as_ref().and_then(parse).is_none_or(|sharding| {
                    fits(&sharding, ty) && !(use_spmd && sharding.kind() == ShardingType::Maximal)
                })
            },
        )
    }
}

/// The op that says how `operand`, or the variable that it is read from, is partitioned.
fn input_partition(module: &Module, operand: ValueId) -> Option<OpId> {
    let source = Read::producing(module, operand).map_or(operand, |read| read.handle);
    module.defined_by(source, PARTITIONED_INPUT)
}

/// The op that says how `result`, or the variable that it is written to, is partitioned.
fn output_partition(module: &Module, result: ValueId) -> Option<OpId> {
    match Assign::consuming(module, result) {
        Some(write) => module.defined_by(write.handle, PARTITIONED_INPUT),
        None => module.only_user(result).filter(|&user| module.is(user, PARTITIONED_OUTPUT)),
    }
}

fn of_partition(
    module: &Module,
    partition: Option<OpId>,
    whole: ValueId,
) -> PassResult<Option<Attribute>> {
    let Some(op) = partition else { return Ok(None) };
    let (stated, ty) = (stated_sharding(module, op), module.ty(whole));
    match stated.and_then(parse) {
        Some(sharding) if !fits(&sharding, ty) => Err(module
            .op_error(op, format_args!("has sharding {sharding}, of a higher rank than {ty}"))),
        _ => Ok(stated.cloned()),
    }
}

fn parse(sharding: &Attribute) -> Option<OpSharding> {
    OpSharding::parse(sharding.as_bytes()?)
}

/// Whether a value of type `ty`, or a variable's, has all the axes that `sharding` tiles.
fn fits(sharding: &OpSharding, ty: &Type) -> bool {
    let rank =
        if ty.is_resource() { ty.subtypes().first().and_then(Type::rank) } else { ty.rank() };
    sharding.kind() != ShardingType::Tiled || rank.is_none_or(|rank| sharding.tiles().len() <= rank)
}
