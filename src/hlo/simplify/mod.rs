//! Rewrites that make a computation cheaper. None changes a result, NaNs and infinities included.
//! The builder applies the local ones to each instruction as it is added.

mod algebra;
mod loops;
mod movement;

pub(crate) use loops::simplify;

use super::{Builder, Node, Op};
use crate::error::Result;
use crate::tensor::Shape;

/// Something simpler than `op(operands)`, whose one result has the given shape.
pub(super) fn rewrite<'b>(
    builder: &'b Builder,
    op: &Op,
    operands: &[Node<'b>],
    shape: &Shape,
) -> Result<Option<Node<'b>>> {
    if shape.element_count() == 0 && !matches!(op, Op::Constant(_)) && !op.has_effects() {
        return Ok(Some(builder.constant(crate::tensor::Tensor::zeros(shape.clone())?)));
    }
    match algebra::rewrite(op, operands, shape)? {
        Some(node) => Ok(Some(node)),
        None => movement::rewrite(op, operands, shape),
    }
}

#[cfg(test)]
mod tests;
