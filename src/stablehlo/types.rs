//! How StableHLO's types map to `hlo`'s.

use super::quantized::Quantization;
use crate::error::{Result, ensure, error};
use crate::hlo::Node;
use crate::ir::{DYNAMIC, Parser, Type, TypeKind};
use crate::tensor::{DType, Shape};

/// How the type of a result that is not ready yet begins.
pub(super) const FUTURE: &str = "!stablehlo.future<";

/// The tensors in values of these types, in order. A token has none.
pub(crate) fn leaves(types: &[Type]) -> Vec<Type> {
    let mut leaves = members(types);
    leaves.retain(|ty| !is_token(ty));
    leaves
}

pub(crate) fn is_token(ty: &Type) -> bool {
    matches!(ty.kind(), TypeKind::Opaque(text) if text.ends_with(".token"))
}

/// The types, with tuples flattened.
pub(crate) fn members(types: &[Type]) -> Vec<Type> {
    let of_one = |ty: &Type| match ty.kind() {
        TypeKind::Tuple(inner) => members(inner),
        TypeKind::Opaque(text)
            if let Some(Ok(values)) =
                text.strip_prefix(FUTURE).map(|it| Parser::fragment(it).types()) =>
        {
            values
        }
        _ => vec![ty.clone()],
    };
    types.iter().flat_map(of_one).collect()
}

pub(crate) fn leaf_count(ty: &Type) -> usize {
    leaves(std::slice::from_ref(ty)).len()
}

/// The type in which a tensor's elements are stored.
pub(super) fn dtype(ty: &Type) -> Result<DType> {
    let stored = match Quantization::of(ty)? {
        Some(quantization) => Some(quantization.storage),
        None if *ty.element().kind() == TypeKind::Index => Some(DType::I64),
        None => ty.dtype(),
    };
    stored.ok_or_else(|| error!(Unsupported, "the type {ty} is not supported"))
}

pub(super) fn shape(ty: &Type) -> Result<Shape> {
    let dims = ty.static_dims().ok_or_else(|| error!(Unsupported, "{ty} has no static shape"))?;
    Shape { dtype: dtype(ty)?, dims }.checked()
}

/// Whether each node could be a value of its type.
pub(super) fn check(what: &str, nodes: &[Node<'_>], types: &[Type]) -> Result<()> {
    let (count, expected) = (nodes.len(), types.len());
    ensure!(count == expected, InvalidProgram, "expected {expected} {what}s, got {count}");
    for (index, (node, ty)) in nodes.iter().zip(types).enumerate() {
        let shape = node.shape();
        let agrees =
            |(&written, &size): (&i64, &usize)| written == DYNAMIC || written == size as i64;
        let dims_fit =
            |dims: &[i64]| dims.len() == shape.rank() && dims.iter().zip(&shape.dims).all(agrees);
        let fits = shape.dtype == dtype(ty)? && ty.dims().is_none_or(dims_fit);
        ensure!(fits, InvalidProgram, "{what} {index} is {shape}, but is declared as {ty}");
    }
    Ok(())
}
