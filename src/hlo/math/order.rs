//! Largest elements and running totals.

use super::working_type;
use crate::error::Result;
use crate::hlo::infer::require;
use crate::hlo::{BinaryOp, Direction, Node, Padding};
use crate::tensor::DType;

/// The `k` largest elements along the last axis, descending, with their `i32` positions. Equal
/// elements keep their order.
pub(crate) fn top_k(x: Node<'_>, k: usize) -> Result<(Node<'_>, Node<'_>)> {
    let has_enough = x.dims().last().is_some_and(|&size| size >= k);
    require!(has_enough, "cannot take the {k} largest along the last axis of {}", x.shape());
    let (builder, axis) = (x.builder(), x.rank() - 1);
    let positions = builder.iota(&x.shape().with_dtype(DType::I32), axis)?;
    let sorted = builder.sort_by_first(&[x, positions], axis, Direction::Gt)?;
    Ok((sorted[0].slice_axis(axis, 0..k)?, sorted[1].slice_axis(axis, 0..k)?))
}

/// Combines each element with all before it along `axis`, or with `reverse` all after it.
/// With `exclusive`, the element itself is left out.
pub(crate) fn cumulative(
    x: Node<'_>,
    op: BinaryOp,
    axis: usize,
    reverse: bool,
    exclusive: bool,
) -> Result<Node<'_>> {
    let mut totals = x.convert(working_type(x.dtype()));
    let identity = x.identity(op).convert(totals.dtype());
    let shifted = |totals, distance: i64| {
        let low = if reverse { -distance } else { distance };
        Node::pad_axis(totals, identity, axis, Padding::edges(low, -low))
    };
    let size = x.size(axis)? as i64;
    if exclusive && size > 0 {
        totals = shifted(totals, 1)?;
    }
    // Each round doubles the span that every total covers.
    for distance in (0..).map(|round| 1 << round).take_while(|&distance| distance < size) {
        totals = shifted(totals, distance)?.binary(op, totals);
    }
    Ok(totals.convert(x.dtype()))
}
