//! Ops whose results have sizes that depend on data. Compiled, each result has room for the most
//! that there could be, and a dynamic size.

use super::gather::take_batched;
use super::prelude::*;
use super::scatter::scatter_rows;
use crate::hlo::{Direction, Padding, math};

pub(super) const OPS: &[OpDef] = &[
    single("XlaSetDynamicDimensionSize", set_size).constants(&[1]).dynamic_result().follows_sizes(),
    single("XlaRemoveDynamicDimensionSize", remove_size).constants(&[1]).follows_sizes(),
    single("Where", coordinates)
        .dynamic_result()
        .kernel(Kernel::Single(host::selection::coordinates))
        .follows_sizes(),
    several("Unique", unique)
        .dynamic_result()
        .kernel(Kernel::Several(host::selection::unique))
        .follows_sizes(),
    several("UniqueV2", unique)
        .dynamic_result()
        .kernel(Kernel::Several(host::selection::unique))
        .follows_sizes(),
    several("UniqueWithCounts", unique)
        .dynamic_result()
        .kernel(Kernel::Several(host::selection::unique))
        .follows_sizes(),
    several("DynamicPartition", partition)
        .dynamic_result()
        .kernel(Kernel::Several(host::selection::partition))
        .follows_sizes(),
    several("ListDiff", difference)
        .constants(&[0, 1])
        .fallback(Kernel::Several(host::selection::difference)),
];

fn set_size<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x, axis, size] = op.operands()?;
    x.set_size(op.axis(axis, x.rank())?, size)
}

fn remove_size<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x, axis] = op.operands()?;
    x.whole_along(&[op.axis(axis, x.rank())?])
}

/// The `i32` positions at which a vector is true.
pub(super) fn true_positions<'b>(op: &Call<'b>, flags: Node<'b>) -> Result<Node<'b>> {
    let positions = op.builder().iota(&flags.shape().with_dtype(DType::I32), 0)?;
    let sorted = op.builder().sort_by_first(&[flags, positions], 0, Direction::Gt)?;
    sorted[1].set_size(0, flags.convert(DType::I32).sum(&[0])?)
}

fn coordinates<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x] = op.operands()?;
    let flags =
        x.ne(x.zeros_like()).fill_padding(&x.axes(), false)?.reshape(&[x.element_count()])?;
    let positions = true_positions(op, flags)?.convert(DType::I64);
    let [strides, dims] =
        [x.shape().strides(), x.dims()].map(|values| op.builder().vector(DType::I64, &values));
    Ok(positions.expand_dims(&[1])? / strides % dims)
}

/// The distinct elements in order of first appearance, each element's place among them, and how
/// often each appears.
fn unique<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let x = op.operand(0)?;
    if x.rank() != 1 {
        bail!(Unsupported, "only a vector's distinct elements can be found in compiled code");
    }
    let positions = op.builder().iota(&x.shape().with_dtype(DType::I32), 0)?.sized_like(x)?;
    let sorted = op.builder().sort_by_first(&[x, positions], 0, Direction::Lt)?;
    let previous =
        sorted[0].pad(op.builder().zeros(&Shape::scalar(x.dtype())), &[Padding::edges(1, -1)])?;
    let run_starts = math::cumulative(
        sorted[0].ne(previous).select(positions, 0),
        BinaryOp::Maximum,
        0,
        false,
        false,
    )?;
    let first_seen =
        scatter_rows(positions, sorted[1], take_batched(sorted[1], run_starts, 0, 0)?, None)?;
    let is_first = first_seen.eq(positions);
    let ranks = math::cumulative(is_first.convert(DType::I32), BinaryOp::Add, 0, false, true)?;
    let places = take_batched(ranks, first_seen, 0, 0)?.convert(op.result_dtype(1)?);
    let distinct = take_batched(x, true_positions(op, is_first)?, 0, 0)?;
    let counts =
        scatter_rows(places.zeros_like(), places, places.scalar_like(1), Some(BinaryOp::Add))?;
    Ok(vec![distinct, places, counts.sized_like(distinct)?])
}

fn partition<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let [x, parts] = op.operands()?;
    let [x, parts] = x.share_leading(parts, parts.rank())?;
    require!(
        x.dims().starts_with(&parts.dims()),
        "the data must start with the shape of the partitions"
    );
    op.check_indices(parts, op.result_count(), "partition")?;
    let rows = x.merge_leading(parts.rank())?;
    let part =
        |number: usize| take_batched(rows, true_positions(op, parts.flatten()?.eq(number))?, 0, 0);
    (0..op.result_count()).map(part).collect()
}

/// Programs use this on lists of axes, and then need its result as a constant.
fn difference<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let [x, removed] = op.operands()?;
    require!(x.rank() == 1 && removed.rank() == 1, "both operands must be vectors");
    let (elements, removed) = (op.constant(x)?, op.constant(removed)?);
    if x.dtype() == DType::String {
        bail!(Unsupported, "strings cannot be compared in compiled code");
    }
    let kept = host::selection::positions_not_in(&elements, &removed)?;
    let kept = op.builder().vector(op.result_dtype(1)?, &kept);
    Ok(vec![take_batched(x, kept, 0, 0)?, kept])
}
