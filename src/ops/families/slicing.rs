//! Cutting tensors apart, joining them and padding them.

use super::prelude::*;
use crate::hlo::Padding;

pub(super) const OPS: &[OpDef] = &[
    single("Pack", pack).shape(shapes::PACK).defaults(&[("axis", Int(0))]),
    several("Unpack", unpack).shape(shapes::UNPACK).defaults(&[("axis", Int(0))]),
    single("Concat", |op| concatenate(op, op.operand(0)?, op.tensors(1..)?)).constants(&[0]),
    single("ConcatV2", concatenate_then_axis).constants(&[-1]).shape(shapes::CONCAT),
    several("Split", split_evenly).constants(&[0]),
    several("SplitV", split).constants(&[1, 2]),
    single("Slice", slice).constants(&[2]).occasional_constants(&[1]),
    single("Pad", |op| pad(op, op.builder().zeros(&Shape::scalar(op.operand(0)?.dtype()))))
        .constants(&[1]),
    single("PadV2", |op| pad(op, op.operand(2)?)).constants(&[1]),
    single("MirrorPad", mirror_pad).constants(&[1]),
    single("MirrorPadGrad", mirror_pad_gradient).constants(&[1]),
];

fn pack<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    op.builder().stack(&op.tensors(..)?, wrap_axis(op.int("axis")?, op.operand(0)?.rank() + 1)?)
}

fn unpack<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let [x] = op.operands()?;
    let axis = wrap_axis(op.int("axis")?, x.rank())?;
    require!(
        x.size(axis)? == op.result_count(),
        "axis {axis} must have size {}",
        op.result_count()
    );
    x.unstack(axis)
}

fn concatenate_then_axis<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let last = op.values.len().saturating_sub(1);
    concatenate(op, op.operand(last)?, op.tensors(..last)?)
}

fn concatenate<'b>(op: &Call<'b>, axis: Node<'b>, parts: Vec<Node<'b>>) -> Result<Node<'b>> {
    require!(!parts.is_empty(), "there is nothing to join");
    op.builder().concatenate(&parts, op.axis(axis, parts[0].rank())?)
}

fn split_evenly<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let [axis, x] = op.operands()?;
    cut_evenly(x, op.axis(axis, x.rank())?, op.result_count())
}

pub(super) fn cut_evenly(x: Node<'_>, axis: usize, count: usize) -> Result<Vec<Node<'_>>> {
    require!(
        count > 0 && x.size(axis)?.is_multiple_of(count),
        "axis {axis} does not split into {count} parts"
    );
    cut(x, axis, &vec![x.size(axis)? / count; count])
}

fn split<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let [x, sizes, axis] = op.operands()?;
    let (axis, mut sizes) = (op.axis(axis, x.rank())?, op.integers(sizes)?);
    let left = |sizes: &[i64]| {
        sizes.iter().fold(x.dims()[axis] as i64, |left, &size| left.saturating_sub(size.max(0)))
    };
    if let Some(open) = sizes.iter().position(|&size| size == -1) {
        sizes[open] = left(&sizes);
    }
    require!(left(&sizes) == 0, "the sizes {sizes:?} do not add up to that of axis {axis}");
    cut(x, axis, &naturals(&sizes)?)
}

fn cut<'b>(x: Node<'b>, axis: usize, sizes: &[usize]) -> Result<Vec<Node<'b>>> {
    let mut end = 0;
    let next = |&size: &usize| {
        end += size;
        x.slice_axis(axis, end - size..end)
    };
    sizes.iter().map(next).collect()
}

fn slice<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [mut x, starts, sizes] = op.operands()?;
    let fits = |operand: Node| operand.dims()[..] == [x.rank()];
    require!(fits(starts) && fits(sizes), "there must be a start and a size for each axis");
    for (axis, size) in op.bounds(sizes)?.into_iter().enumerate() {
        let (start, limit) = (starts.at(0, axis)?, x.size(axis)?);
        if size == -1 {
            x = x.slice_axis(axis, op.natural(start)?..limit)?;
            continue;
        }
        let size = naturals(&[size])?[0];
        require!(size <= limit, "cannot take {size} elements of axis {axis}");
        op.check_indices(start, limit - size + 1, "start")?;
        let whole = op.unsized_along(x, axis)?;
        x = op.resized(window(whole, axis, start, size)?, axis, sizes.at(0, axis)?)?;
    }
    Ok(x)
}

/// `size` positions from `start`, which is clamped. The slice is a static one where it can be.
pub(super) fn window<'b>(
    x: Node<'b>,
    axis: usize,
    start: Node<'b>,
    size: usize,
) -> Result<Node<'b>> {
    let slack = x.size(axis)?.saturating_sub(size) as i64;
    match start.as_splat().map(|start| start.to_i64()).or((slack == 0).then_some(0)) {
        Some(start) => {
            let start = start.clamp(0, slack) as usize;
            x.slice_axis(axis, start..start + size)
        }
        None => x.dynamic_slice_axis(axis, start, size),
    }
}

/// The rows of a constant matrix that says how much to add before and after each of `count` axes.
pub(super) fn edges<'b>(op: &Call<'b>, matrix: Node<'b>, count: usize) -> Result<Vec<[usize; 2]>> {
    require!(
        matrix.dims()[..] == [count, 2],
        "expected paddings of shape [{count},2], got {}",
        matrix.shape()
    );
    Ok(op.naturals(matrix)?.as_chunks().0.to_vec())
}

fn pad<'b>(op: &Call<'b>, value: Node<'b>) -> Result<Node<'b>> {
    let [x, paddings] = op.leading()?;
    let padding = |[low, high]: [usize; 2]| Padding::edges(low as i64, high as i64);
    x.pad(value, &edges(op, paddings, x.rank())?.into_iter().map(padding).collect::<Vec<_>>())
}

/// How many elements at each edge a mirror leaves out.
fn mirror_gap(op: &Call) -> Result<usize> {
    op.choice("mode", &[("REFLECT", 1), ("SYMMETRIC", 0)])
}

fn mirror_pad<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let ([mut x, paddings], gap) = (op.operands()?, mirror_gap(op)?);
    for (axis, [low, high]) in
        edges(op, paddings, x.rank())?.into_iter().enumerate().filter(|&(_, edges)| edges != [0, 0])
    {
        let size = x.size(axis)?;
        require!(
            low.max(high) + gap <= size,
            "axis {axis} is too short to mirror {} elements",
            low.max(high)
        );
        let before = x.slice_axis(axis, gap..gap + low)?.reverse(&[axis])?;
        let after = x.slice_axis(axis, size - gap - high..size - gap)?.reverse(&[axis])?;
        x = op.builder().concatenate(&[before, x, after], axis)?;
    }
    Ok(x)
}

fn mirror_pad_gradient<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let ([mut x, paddings], gap) = (op.operands()?, mirror_gap(op)?);
    for (axis, [low, high]) in
        edges(op, paddings, x.rank())?.into_iter().enumerate().filter(|&(_, edges)| edges != [0, 0])
    {
        let size = x.size(axis)?.saturating_sub(low).saturating_sub(high);
        require!(
            low.max(high) + gap <= size,
            "axis {axis} is too short to mirror {} elements",
            low.max(high)
        );
        let parts = cut(x, axis, &[low, size, high])?;
        let folded = |part: Node<'b>, before: usize, after: usize| {
            part.reverse(&[axis])?.pad_axis(0, axis, Padding::edges(before as i64, after as i64))
        };
        x = parts[1]
            + folded(parts[0], gap, size - gap - low)?
            + folded(parts[2], size - gap - high, gap)?;
    }
    Ok(x)
}
