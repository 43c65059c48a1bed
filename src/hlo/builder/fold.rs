//! Constant folding.

use super::{Builder, Node};
use crate::cancel::Cancellation;
use crate::error::Result;
use crate::hlo::{Op, Precision, evaluate};
use crate::tensor::{DType, Shape, Tensor};

/// Arrays up to this many elements are always worth computing now.
pub(super) const SMALL: usize = 4096;

impl Builder {
    /// The results of an op on constants, unless they would be slow to compute or would take
    /// more memory than the constants do.
    pub(super) fn fold<'b>(
        &'b self,
        op: &Op,
        operands: &[Node<'b>],
        shapes: &[Shape],
    ) -> Result<Option<Vec<Node<'b>>>> {
        let is_literal = |operand: &Node| self.graph.borrow().is_literal(operand.value);
        let is_widened = |x: &Node| self.graph.borrow().keeps_narrow(op, x.value, &shapes[0]);
        let stays = matches!(op, Op::Constant(_) | Op::Iota { .. } | Op::Broadcast { .. })
            || matches!((operands, shapes), ([x], [_]) if is_widened(x));
        let is_marker = matches!(op, Op::SetSize { .. } | Op::GetSize { .. } | Op::Hint(_));
        // Whether a product's operands are rounded as on a TPU is decided later.
        let awaits_rounding =
            op.precision().is_some_and(Precision::may_round) && operands[0].dtype() == DType::F32;
        if stays || is_marker || awaits_rounding || !operands.iter().all(is_literal) {
            return Ok(None);
        }
        let is_linear = !matches!(
            op,
            Op::Dot(_)
                | Op::Convolution(_)
                | Op::ReduceWindow { .. }
                | Op::Sort { .. }
                | Op::Matrix(_)
        );
        let is_stored =
            |it: &&Node| !matches!(it.definition().0, Op::Iota { .. } | Op::Broadcast { .. });
        let stored = operands.iter().filter(is_stored);
        let stored: usize = stored.map(|constant| constant.element_count()).sum();
        let largest = if is_linear { stored.max(SMALL) } else { SMALL };
        let sizes = operands.iter().map(|operand| operand.element_count());
        let is_modest =
            sizes.chain(shapes.iter().map(Shape::element_count)).all(|it| it <= largest);
        let may_loop = op.contains(&|op| matches!(op, Op::While { .. }));
        if !is_modest || may_loop || !op.is_pure() {
            return Ok(None);
        }
        let values = operands.iter().map(|&literal| value(literal)).collect::<Result<Vec<_>>>()?;
        let results = evaluate::apply(op, &values, shapes, &Cancellation::default())?;
        Ok(Some(results.into_iter().map(|result| self.constant(result)).collect()))
    }
}

/// The elements of a literal.
fn value(literal: Node<'_>) -> Result<Tensor> {
    let (op, operands) = literal.definition();
    let operands = operands.into_iter().map(value).collect::<Result<Vec<_>>>()?;
    Ok(evaluate::apply(&op, &operands, &[literal.shape()], &Cancellation::default())?.remove(0))
}
