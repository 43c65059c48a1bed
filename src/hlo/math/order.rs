//! Largest elements and running totals.

use super::working_type;
use crate::error::Result;
use crate::hlo::infer::require;
use crate::hlo::{BinaryOp, Body, Cumulation, Direction, Node};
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

/// A key under which -0 and 0 tie in a sort.
pub(crate) fn with_one_zero(x: Node<'_>) -> Node<'_> {
    if x.dtype().is_float() { x + 0.0 } else { x }
}

/// A key that sorts floats as `Lt` or `Gt` compares them: the zeros tie, and a NaN precedes nothing.
pub(crate) fn with_nan_last(x: Node<'_>, order: Direction) -> Node<'_> {
    let last = if order == Direction::Gt { f64::NEG_INFINITY } else { f64::INFINITY };
    x.is_nan().select(last, with_one_zero(x))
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
    let wide = x.convert(working_type(x.dtype()));
    let combine = x.builder().combiner(op, wide.dtype())?;
    let identity = x.identity(op).convert(wide.dtype());
    let cumulation = Cumulation { axis, is_reversed: reverse };
    Ok(cumulative_by(wide, identity, combine, cumulation, exclusive)?.convert(x.dtype()))
}

/// Likewise, by any associative body with its identity.
pub(crate) fn cumulative_by<'b>(
    x: Node<'b>,
    identity: Node<'b>,
    combine: Body,
    cumulation: Cumulation,
    exclusive: bool,
) -> Result<Node<'b>> {
    if x.size(cumulation.axis)? == 0 {
        return Ok(x);
    }
    let mut terms = x.fill_padding(&[cumulation.axis], identity)?.whole()?;
    if exclusive {
        terms = terms.pad(identity, &cumulation.shift(x.rank(), 1))?;
    }
    let window = cumulation.window(&x.dims());
    x.builder().reduce_window(&[terms], &[identity], &window, combine)?[0].sized_like(x)
}
