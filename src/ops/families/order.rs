//! Running totals, largest elements and searches in sorted rows.

use super::gather::take_batched;
use super::prelude::*;
use crate::hlo::{Cumulation, Direction, math};

pub(super) const OPS: &[OpDef] = &[
    single("Cumsum", |op| running_total(op, BinaryOp::Add))
        .constants(&[1])
        .like(0)
        .obeys(DIRECTION)
        .follows_sizes(),
    single("Cumprod", |op| running_total(op, BinaryOp::Multiply))
        .constants(&[1])
        .like(0)
        .obeys(DIRECTION)
        .follows_sizes(),
    single("CumulativeLogsumexp", running_log_sum)
        .constants(&[1])
        .like(0)
        .obeys(DIRECTION)
        .follows_sizes(),
    // Both always give the exact answer, in order.
    several("TopKV2", top_k).constants(&[1]).ignores(&["sorted"]).takes_sizes(),
    several("ApproxTopK", approximate_top_k)
        .defaults(&[("reduction_dimension", Int(-1)), ("is_max_k", True)])
        .ignores(&["recall_target", "reduction_input_size_override"])
        .follows_sizes(),
    single("InTopKV2", |op| is_in_top_k(op, op.operand(2)?)).like(1).follows_sizes(),
    single("InTopK", |op| is_in_top_k(op, op.builder().scalar(DType::I64, op.int("k")?)))
        .like(1)
        .follows_sizes(),
    single("LowerBound", |op| search(op, |element, value| element.lt(value)))
        .like(1)
        .follows_sizes(),
    single("UpperBound", upper_bounds).like(1).follows_sizes(),
    single("Bucketize", bucketize).elementwise().batch_of(&[0]),
];

const DIRECTION: &[&str] = &["exclusive", "reverse"];

fn running_total<'b>(op: &Call<'b>, combine: BinaryOp) -> Result<Node<'b>> {
    let [x, axis] = op.operands()?;
    math::cumulative(
        x,
        combine,
        op.axis(axis, x.rank())?,
        op.flag("reverse")?,
        op.flag("exclusive")?,
    )
}

fn running_log_sum<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x, axis] = op.operands()?;
    let cumulation =
        Cumulation { axis: op.axis(axis, x.rank())?, is_reversed: op.flag("reverse")? };
    let terms = widen(x);
    let combine = op.builder().scalar_body(&[terms.dtype(); 2], |pair| {
        let (low, high) = (pair[0].minimum(pair[1]), pair[0].maximum(pair[1]));
        Ok(vec![high.is_finite().select(high + (low - high).exp().log1p(), high)])
    })?;
    let (nothing, exclusive) = (terms.scalar_like(f64::NEG_INFINITY), op.flag("exclusive")?);
    Ok(math::cumulative_by(terms, nothing, combine, cumulation, exclusive)?.convert(x.dtype()))
}

fn top_k<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let [x, k] = op.operands()?;
    first_sorted(op, wrap_axis(-1, x.rank())?, Direction::Gt, k)
}

/// The exact answer, which meets any recall target.
fn approximate_top_k<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let axis = wrap_axis(op.int("reduction_dimension")?, op.operand(0)?.rank())?;
    let order = if op.flag("is_max_k")? { Direction::Gt } else { Direction::Lt };
    first_sorted(op, axis, order, op.builder().scalar(DType::I64, op.int("k")?))
}

/// The first `count` elements of operand 0 once it is sorted, and where they were.
fn first_sorted<'b>(
    op: &Call<'b>,
    axis: usize,
    order: Direction,
    count: Node<'b>,
) -> Result<Vec<Node<'b>>> {
    let (x, bound) = (op.operand(0)?, op.bound(count)?);
    require!(bound <= x.size(axis)?, "axis {axis} has fewer than {bound} elements");
    if x.may_be_padded() {
        let (count, size) = (count.reshape(&[])?.convert(DType::I32), x.get_size(axis)?);
        op.builder().assert(count.le(size), "cannot take {} of {} elements", &[count, size])?;
    }
    let positions = op.builder().iota(&x.shape().with_dtype(DType::I32), axis)?;
    // XLA orders all bit patterns. On the host the zeros tie, and a NaN is passed over.
    let mut arrays = vec![x, positions];
    if op.is_on_host() && x.dtype().is_float() {
        arrays.insert(0, math::with_nan_last(x, order));
    }
    let sorted = op.builder().sort_by_first(&arrays, axis, order)?;
    let first = |at: usize| {
        op.sized_along(sorted[at].whole_along(&[axis])?.slice_axis(axis, 0..bound)?, axis, count)
    };
    Ok(vec![first(sorted.len() - 2)?, first(sorted.len() - 1)?.convert(op.result_dtype(1)?)])
}

fn is_in_top_k<'b>(op: &Call<'b>, k: Node<'b>) -> Result<Node<'b>> {
    let [scores, targets] = op.leading()?;
    require!(
        scores.rank() == 2 && targets.rank() == 1,
        "expected a matrix of scores and a vector of targets"
    );
    let [scores, targets] = scores.share_leading(targets, 1)?;
    let is_class = targets.ge(0) & targets.lt(scores.get_size(1)?.convert(targets.dtype()));
    let own = is_class.select(take_batched(scores, targets, 1, 1)?, 0);
    let better = scores.gt(own.expand_dims(&[1])?).convert(k.dtype()).sum(&[1])?;
    let can_tell =
        if op.is_on_host() { is_class & scores.is_finite().all(&[1])? } else { own.is_finite() };
    Ok(can_tell & better.lt(k))
}

/// Whether an element of a sorted row comes before a value.
type Precedes = for<'b> fn(Node<'b>, Node<'b>) -> Node<'b>;

/// A NaN goes after every element. Only the host also puts a number after a NaN.
fn upper_bounds<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    match op.is_on_host() {
        true => search(op, |element, value| !value.lt(element)),
        false => search(op, |element, value| element.le(value) | value.is_nan()),
    }
}

fn search<'b>(op: &Call<'b>, precedes: Precedes) -> Result<Node<'b>> {
    let [sorted, values] = op.operands()?;
    require!(sorted.rank() == 2 && values.rank() == 2, "both operands must be matrices");
    let [sorted, values] = sorted.share_leading(values, 1)?;
    Ok(count_preceding(sorted, values, precedes)?.convert(op.result_dtype(0)?))
}

/// For each value, how many elements of its row of `sorted` precede it. It halves the range as the
/// CPU's kernel does, so that the answers agree where a NaN spoils the order.
fn count_preceding<'b>(sorted: Node<'b>, values: Node<'b>, precedes: Precedes) -> Result<Node<'b>> {
    let (bound, size) = (sorted.size(1)?, sorted.get_size(1)?.convert(DType::I32));
    let sorted = sorted.whole_along(&[1])?;
    let mut low =
        values.builder().zeros(&values.shape().with_dtype(DType::I32)).sized_like(values)?;
    let mut high = low + size;
    for _ in 0..usize::BITS - bound.leading_zeros() {
        let middle = low + (high - low).shift_right_logical(1);
        let is_before =
            low.lt(high) & precedes(take_batched(sorted, middle.minimum(bound - 1), 1, 1)?, values);
        (low, high) = (is_before.select(middle + 1, low), is_before.select(high, middle));
    }
    Ok(low)
}

fn bucketize<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x] = op.operands()?;
    let Some(boundaries) =
        op.list("boundaries")?.iter().map(|bound| bound.as_float()).collect::<Option<Vec<_>>>()
    else {
        bail!(InvalidProgram, "the boundaries must be floats");
    };
    require!(boundaries.is_sorted(), "the boundaries must be sorted");
    let values = x.convert(if x.dtype() == DType::F64 { DType::F64 } else { DType::F32 });
    let sorted = op.builder().vector(values.dtype(), &boundaries).expand_dims(&[0])?;
    let precedes: Precedes = match op.is_on_host() {
        true => |boundary, value| !value.lt(boundary),
        false => |boundary, value| boundary.le(value),
    };
    count_preceding(sorted, values.reshape(&[1, x.element_count()])?, precedes)?.reshape(&x.dims())
}
