//! Replacing ops whose results are known before the program runs.

use crate::compiler::analysis::attributes::SHARDING;
use crate::compiler::lower;
use crate::compiler::transforms::shape_inference::narrowed;
use crate::compiler::transforms::values::{new_constant, small_constant};
use crate::ir::{At, Module, OpId, Type};
use crate::tensor::{DType, Tensor};

/// Replaces `op` by new constants if its results are known, and returns them.
pub(in super::super) fn fold(module: &mut Module, op: OpId) -> Option<Vec<OpId>> {
    let tensors = known_from_shape(module, op).or_else(|| known_from_constants(module, op))?;
    let (location, types) = (module.location(op), module.result_types(op));
    let fits = |(tensor, ty): (&Tensor, &Type)| ty.is_compatible_with(&tensor.shape().into());
    if tensors.len() != types.len() || !tensors.iter().zip(&types).all(fits) {
        return None;
    }
    let create =
        |(tensor, ty)| module.create(At::Before(op), new_constant(location.clone(), tensor, ty));
    let constants: Vec<OpId> = tensors.into_iter().zip(types).map(create).collect();
    let results: Vec<_> = constants.iter().map(|&constant| module.result(constant, 0)).collect();
    module.replace_op(op, &results);
    Some(constants)
}

fn known_from_shape(module: &Module, op: OpId) -> Option<Vec<Tensor>> {
    let (&[operand], &[result]) = (module.operands(op), module.results(op)) else { return None };
    let ty = module.ty(operand);
    let (dims, values) = match module.name(op) {
        "tf.Rank" => (vec![], vec![ty.rank()? as i64]),
        "tf.Shape" if ty.has_static_shape() => (vec![ty.rank()?], ty.dims()?.to_vec()),
        "tf.Size" => (vec![], vec![ty.to_shape()?.element_count() as i64]),
        _ => return None,
    };
    let tensor = match module.ty(result).dtype()? {
        DType::I64 => Tensor::from_slice(&dims, &values),
        _ => {
            let narrow = values.into_iter().map(|value| i32::try_from(value).ok());
            Tensor::from_slice(&dims, &narrow.collect::<Option<Vec<_>>>()?)
        }
    };
    Some(vec![tensor.ok()?])
}

fn known_from_constants(module: &Module, op: OpId) -> Option<Vec<Tensor>> {
    let operands = module.operands(op).iter().map(|&operand| small_constant(module, operand));
    let operands: Vec<Tensor> = operands.collect::<Option<_>>()?;
    // Identities and shardings say where a value lives, which the bridge has yet to read.
    let places_value = matches!(module.name(op), "tf.Identity" | "tf.IdentityN" | "tf.XlaSharding")
        || module.has_attr(op, SHARDING);
    if operands.is_empty() || module.results(op).is_empty() || places_value {
        return None;
    }
    lower::fold(module, op, &operands)
}

/// Lets TensorFlow ops, which accept any compatible type, skip a conversion that only forgets what
/// is known of a value.
pub(super) fn bypass_conversion(module: &mut Module, op: OpId) {
    let (&[operand], &[result]) = (module.operands(op), module.results(op)) else { return };
    let (from, to) = (module.ty(operand), module.ty(result));
    if module.is(op, "tf.ToBool") && from.rank() != Some(0) {
        return;
    }
    if from == to {
        module.replace_all_uses(result, operand);
    } else if from.is_compatible_with(to) && narrowed(to, from) == *from {
        module.replace_uses_if(result, operand, |module, at| module.dialect(at.op) == "tf");
    }
}
