//! What the plugin gives as its "optimized program", from which JAX learns shardings and layouts.
//! It is an XLA module with the signature of one core's program, and one custom call for a body.
//!
//! MLIR text would do too, but XLA takes longer to read that than systole takes to compile.

use prost::Message;
use systole::{Executable, Port, TensorSpec};

use crate::compile::Assignment;
use crate::element_type::ElementType;
use crate::error::Result;
use crate::executable::by_port;

pub(crate) const FORMAT: &str = "hlo_with_config";

const ENTRY: &str = "main";
const TUPLE_TYPE: i32 = 13;
const TUPLE_SHARDING: i32 = 2;

/// A serialized `xla.HloModuleProtoWithConfig`.
pub(crate) fn outline(program: &Executable, assignment: &Assignment) -> Result<Vec<u8>> {
    let (inputs, outputs) = (program.input_ports(), program.output_ports());
    let mut signature = Signature {
        parameters: shapes(inputs, program.inputs())?,
        result: one_or_tuple(shapes(outputs, program.outputs())?, |elements| Shape {
            element_type: TUPLE_TYPE,
            elements,
            ..Shape::default()
        }),
        names: Vec::new(),
    };
    let instructions = instructions(&signature);
    signature.names = instructions[..inputs.len()].iter().map(|it| it.name.clone()).collect();
    let root = inputs.len() as i64;
    let entry =
        Computation { name: ENTRY.into(), instructions, signature: signature.clone(), root };
    let mut module = Module {
        name: program.name().into(),
        entry_name: ENTRY.into(),
        computations: vec![entry],
        signature: signature.clone(),
        ..Module::default()
    };
    let Assignment { replicas, partitions, .. } = *assignment;
    if partitions > 1 {
        let tuple = |elements| Shardings { kind: TUPLE_SHARDING, elements }.encode_to_vec();
        // XLA counts an empty tuple as one value.
        let results = if outputs.is_empty() {
            tuple(vec![Vec::new()])
        } else {
            one_or_tuple(shardings(outputs), tuple)
        };
        module.result_sharding = Some(results);
        module.parameter_shardings = shardings(inputs);
    }
    Ok(Configured { module, config: Config { signature, replicas, partitions } }.encode_to_vec())
}

fn instructions(signature: &Signature) -> Vec<Instruction> {
    let parameter = |(id, shape): (i64, &Shape)| Instruction {
        name: format!("argument{id}"),
        opcode: "parameter".into(),
        shape: shape.clone(),
        parameter_number: id,
        id,
        ..Instruction::default()
    };
    let count = signature.parameters.len() as i64;
    let call = Instruction {
        name: "results".into(),
        opcode: "custom-call".into(),
        shape: signature.result.clone(),
        target: "compiled_by_systole".into(),
        id: count,
        operands: (0..count).collect(),
        ..Instruction::default()
    };
    (0..).zip(&signature.parameters).map(parameter).chain([call]).collect()
}

/// Arrays are row-major, as XLA takes a buffer to be if it is told nothing else.
fn shapes(ports: &[Port], specs: &[TensorSpec]) -> Result<Vec<Shape>> {
    let shape = |spec: Option<&TensorSpec>| {
        let (element_type, dims) = ElementType::with_dims(spec)?;
        let layout =
            spec.map(|_| Layout { minor_to_major: (0..dims.len() as i64).rev().collect() });
        let (element_type, is_dynamic) = (element_type.in_xla(), vec![false; dims.len()]);
        Ok(Shape { element_type, dims, layout, is_dynamic, elements: Vec::new() })
    };
    by_port(ports, specs).map(shape).collect()
}

/// The empty message means "replicated".
fn shardings(ports: &[Port]) -> Vec<Vec<u8>> {
    let sharding = |port: &Port| match port {
        Port::Array { sharding, .. } => sharding.clone(),
        _ => Vec::new(),
    };
    ports.iter().map(sharding).collect()
}

fn one_or_tuple<T>(mut items: Vec<T>, tuple: impl FnOnce(Vec<T>) -> T) -> T {
    if items.len() == 1 { items.remove(0) } else { tuple(items) }
}

#[derive(Message)]
struct Configured {
    #[prost(message, required, tag = "1")]
    module: Module,
    #[prost(message, required, tag = "2")]
    config: Config,
}

#[derive(Message)]
struct Config {
    #[prost(message, required, tag = "1")]
    signature: Signature,
    #[prost(int32, tag = "4")]
    replicas: i32,
    #[prost(int32, tag = "5")]
    partitions: i32,
}

#[derive(Message)]
struct Module {
    #[prost(string, tag = "1")]
    name: String,
    #[prost(string, tag = "2")]
    entry_name: String,
    #[prost(message, repeated, tag = "3")]
    computations: Vec<Computation>,
    #[prost(message, required, tag = "4")]
    signature: Signature,
    #[prost(bytes, optional, tag = "12")]
    result_sharding: Option<Vec<u8>>,
    #[prost(bytes, repeated, tag = "14")]
    parameter_shardings: Vec<Vec<u8>>,
}

#[derive(Message)]
struct Computation {
    #[prost(string, tag = "1")]
    name: String,
    #[prost(message, repeated, tag = "2")]
    instructions: Vec<Instruction>,
    #[prost(message, required, tag = "4")]
    signature: Signature,
    #[prost(int64, tag = "6")]
    root: i64,
}

#[derive(Message)]
struct Instruction {
    #[prost(string, tag = "1")]
    name: String,
    #[prost(string, tag = "2")]
    opcode: String,
    #[prost(message, required, tag = "3")]
    shape: Shape,
    #[prost(int64, tag = "9")]
    parameter_number: i64,
    #[prost(string, tag = "28")]
    target: String,
    #[prost(int64, tag = "35")]
    id: i64,
    #[prost(int64, repeated, tag = "36")]
    operands: Vec<i64>,
}

#[derive(Clone, Message)]
struct Signature {
    #[prost(message, repeated, tag = "1")]
    parameters: Vec<Shape>,
    #[prost(message, required, tag = "2")]
    result: Shape,
    #[prost(string, repeated, tag = "3")]
    names: Vec<String>,
}

#[derive(Clone, Message)]
struct Shape {
    #[prost(int32, tag = "2")]
    element_type: i32,
    #[prost(int64, repeated, tag = "3")]
    dims: Vec<i64>,
    #[prost(message, repeated, tag = "4")]
    elements: Vec<Shape>,
    #[prost(message, optional, tag = "5")]
    layout: Option<Layout>,
    #[prost(bool, repeated, tag = "6")]
    is_dynamic: Vec<bool>,
}

#[derive(Clone, Message)]
struct Layout {
    #[prost(int64, repeated, tag = "1")]
    minor_to_major: Vec<i64>,
}

/// An `xla.OpSharding` of a tuple.
#[derive(Message)]
struct Shardings {
    #[prost(int32, tag = "1")]
    kind: i32,
    #[prost(bytes, repeated, tag = "5")]
    elements: Vec<Vec<u8>>,
}
