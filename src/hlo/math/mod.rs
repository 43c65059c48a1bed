//! Functions that are compositions of primitive ops, shared by TensorFlow's ops and CHLO's.
//! Those that return a plain node are elementwise, and their errors stick in the builder.

mod eigen;
mod elementary;
mod error_function;
mod factor;
mod gamma;
mod incomplete;
mod matrices;
mod order;
mod random;
mod series;

pub(crate) use elementary::*;
pub(crate) use error_function::*;
pub(crate) use gamma::*;
pub(crate) use incomplete::*;
pub(crate) use matrices::*;
pub(crate) use order::*;
pub(crate) use random::*;

use super::Node;
use crate::tensor::{DType, FloatFormat};

/// The type to compute in, so that a narrow float is rounded only once.
pub(crate) fn working_type(dtype: DType) -> DType {
    if dtype.is_float() && dtype.bits() < 32 { DType::F32 } else { dtype }
}

/// Applies `function` to operands that are broadcast together and have the working type.
fn widened<'b, const N: usize>(
    operands: [Node<'b>; N],
    function: impl FnOnce([Node<'b>; N]) -> Node<'b>,
) -> Node<'b> {
    let (dtype, builder) = (operands[0].dtype(), operands[0].builder());
    let shape = operands.into_iter().reduce(|x, y| x + y).map_or(operands[0].shape(), Node::shape);
    let widen = |x: Node<'b>| {
        builder.or_stick(x.convert(working_type(dtype)).broadcast_to(&shape.dims), shape.clone())
    };
    function(operands.map(widen)).convert(dtype)
}

/// Of an integer type this gives `f32`'s: the first float op on it fails anyway.
fn format(x: Node<'_>) -> FloatFormat {
    x.dtype().real().float_format().or(DType::F32.float_format()).expect("f32 is a float type")
}

fn epsilon(x: Node<'_>) -> f64 {
    format(x).epsilon()
}

fn is_integer(x: Node<'_>) -> Node<'_> {
    x.eq(x.floor())
}

#[cfg(test)]
mod tests;
