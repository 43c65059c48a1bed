//! The bridge's second phase: turns outlined clusters into compile and execute ops on named devices.

mod colocate_composite_resources;
mod colocate_splits;
mod device_attribute_to_launch;
pub(crate) mod devices;
mod dynamic_layout;
mod dynamic_shapes;
mod embedding_program_key;
mod emit;
mod invariant_hoisting;
mod launch_to_device_attribute;
mod merge_variables;
mod regions;
mod replica_id_to_device_ordinal;
mod rewrite;
mod runtime_ops;
mod sharding_identification;
mod sink_resource_writes;
mod space_to_depth;
mod variable_reformatting;
mod variables;
mod xla_rewrite;

pub(crate) use runtime_ops::Compile;

use crate::compiler::pass::{Pass, PassResult};
use crate::ir::{Diagnostic, Function, Module, OpId, SymbolTable};

pub(crate) const PASSES: &[Pass] = &[
    sharding_identification::PASS,
    rewrite::PASS,
    xla_rewrite::PASS,
    invariant_hoisting::PASS,
    embedding_program_key::PASS,
    merge_variables::PASS,
    colocate_composite_resources::PASS,
    sink_resource_writes::PASS,
    variable_reformatting::PASS,
    dynamic_layout::PASS,
    space_to_depth::PASS,
    dynamic_shapes::annotate_inputs::PASS,
    dynamic_shapes::extract_copies::PASS,
    dynamic_shapes::colocate_copies::PASS,
    colocate_splits::PASS,
    device_attribute_to_launch::PASS,
    launch_to_device_attribute::PASS,
    replica_id_to_device_ordinal::PASS,
];

/// On a cluster: the sharding of each operand.
const INPUT_SHARDINGS: &str = "input_sharding_configuration";
/// On a cluster: the sharding of each result.
const OUTPUT_SHARDINGS: &str = "output_sharding_configuration";
/// On a cluster: the operands whose sizes are only upper bounds.
const DYNAMIC_ARGUMENTS: &str = "_dynamic_arg_index";

/// The function of a `cluster_func`, which has a body and as many arguments and results as the op.
fn cluster_function(module: &Module, symbols: &SymbolTable, op: OpId) -> PassResult<Function> {
    let function = symbols.callee(module, op, "func").filter(|function| function.has_body(module));
    let function = function.ok_or_else(|| module.op_error(op, "names no function with a body"))?;
    let declared = (function.arguments(module).len(), function.result_types(module).len());
    if declared != (module.operands(op).len(), module.results(op).len()) {
        let name = function.name(module);
        return Err(module.op_error(op, format_args!("does not match the signature of @{name}")));
    }
    Ok(function)
}

fn missing_attribute(module: &Module, op: OpId, name: &str) -> Diagnostic {
    module.op_error(op, format_args!("requires attribute '{name}'"))
}
