//! StableHLO modules inside a TensorFlow graph, as jax2tf writes them.

use super::prelude::*;
use crate::ir::Attribute;
use crate::stablehlo;

pub(super) const OPS: &[OpDef] = &[several("XlaCallModule", call_module)];

/// A module for several platforms first takes the index of the one it runs on. Any platform's code
/// can run here, so the others are not refused.
fn call_module<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let module = stablehlo::parse(op.bytes("module")?, "the embedded module")?;
    let platforms = op.attribute("platforms").and_then(Attribute::as_strs).unwrap_or_default();
    let mut arguments = op.tensors(..)?;
    for &argument in arguments.iter().filter(|_| op.context.has_dynamic_sizes()) {
        // The module takes its arguments' shapes for constants.
        op.constant(super::creation::sizes(op, argument, DType::I32)?)?;
    }
    if platforms.len() > 1 {
        let preferred = if op.is_on_host() { ["CPU", "TPU"] } else { ["TPU", "CPU"] };
        let index = preferred.iter().find_map(|name| platforms.iter().position(|it| it == name));
        let main = crate::ir::SymbolTable::new(&module).function(&module, "main");
        let dtype = main.and_then(|main| main.input_types(&module).first()?.dtype());
        arguments.insert(0, op.builder().scalar(dtype.unwrap_or(DType::I32), index.unwrap_or(0)));
    }
    let replicas = op.context.options().replicas;
    let results = stablehlo::lower(&module, "main", op.builder(), &arguments, replicas)?;
    let (count, expected) = (results.len(), op.result_count());
    require!(count == expected, "the module returns {count} results, but the op has {expected}");
    Ok(results)
}
