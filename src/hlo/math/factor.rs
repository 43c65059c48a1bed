//! Compositions that factor matrices, a row or a column at a time.

use super::adjoint;
use crate::error::Result;
use crate::hlo::infer::require;
use crate::hlo::{Node, Precision, Triangle};
use crate::tensor::{DType, Shape};

pub(super) fn cholesky(a: Node<'_>) -> Result<Node<'_>> {
    let factor = each_step(square_size(a)?, [a.zeros_like()], |step, [factor]| {
        let rest = column(a, step)? - product(factor, adjoint(row(factor, step)?)?)?;
        let pivot = row(rest, step)?.real().sqrt().convert(rest.dtype());
        let below = row_numbers(rest)?.ge(step).select(rest / pivot, 0);
        Ok([factor.dynamic_update_axis(below, a.rank() - 1, step)?])
    })?;
    Ok(factor[0])
}

pub(super) fn triangular_solve<'b>(a: Node<'b>, b: Node<'b>, system: Triangle) -> Result<Node<'b>> {
    if !system.left_side {
        let mirrored = Triangle { left_side: true, transpose: !system.transpose, ..system };
        return triangular_solve(a, b.matrix_transpose()?, mirrored)?.matrix_transpose();
    }
    let size = square_size(a)?;
    let a = if system.transpose { a.matrix_transpose()? } else { a };
    let a = if system.conjugate { a.conjugate() } else { a };
    let descends = system.lower != system.transpose;
    let solution = each_step(size, [b.zeros_like()], |step, [solution]| {
        let step = if descends { step } else { step.scalar_like(size - 1) - step };
        let (weights, numbers) = (row(a, step)?, column_numbers(a)?);
        let is_solved = if descends { numbers.lt(step) } else { numbers.gt(step) };
        let rest = row(b, step)? - product(is_solved.select(weights, 0), solution)?;
        let solved = if system.unit_diagonal { rest } else { rest / column(weights, step)? };
        Ok([solution.dynamic_update_axis(solved, b.rank() - 2, step)?])
    })?;
    Ok(solution[0])
}

pub(super) fn householder(a: Node<'_>) -> Result<[Node<'_>; 2]> {
    let (rows, columns) = matrix_dims(a)?;
    let (count, row_axis) = (rows.min(columns), a.rank() - 2);
    let scales = a.slice_axis(row_axis + 1, 0..count)?.sum(&[row_axis])?.zeros_like();
    each_step(count, [a, scales], |step, [a, scales]| {
        let (x, numbers) = (column(a, step)?, row_numbers(a)?);
        let (head, tail) = (row(x, step)?, numbers.gt(step).select(x, 0));
        let tail_norm = column_norms(tail)?;
        let is_done = tail_norm.eq(0) & head.imag().eq(0);
        let norm = column_norms(numbers.ge(step).select(x, 0))?;
        let diagonal =
            is_done.select(head, head.real().lt(0).select(norm, -norm).convert(a.dtype()));
        let scale = is_done.select(0, (diagonal - head) / diagonal);
        let tail = is_done.select(tail, tail / (head - diagonal));
        let reflected = reflect(a, numbers.eq(step).select(1, tail), scale.conjugate())?;
        let packed = numbers.lt(step).select(x, numbers.eq(step).select(diagonal, tail));
        let a = column_numbers(a)?.gt(step).select(reflected, a);
        let scales = scales.dynamic_update_axis(scale.squeeze(&[row_axis])?, row_axis, step)?;
        Ok([a.dynamic_update_axis(packed, row_axis + 1, step)?, scales])
    })
}

pub(super) fn reflector_product<'b>(
    packed: Node<'b>,
    scales: Node<'b>,
    columns: usize,
) -> Result<Node<'b>> {
    matrix_dims(packed)?;
    let (mut shape, row_axis) = (packed.shape(), packed.rank() - 2);
    shape.dims[row_axis + 1] = columns;
    let (count, numbers) = (scales.size(row_axis)?, row_numbers(packed)?);
    let product = each_step(count, [identity(packed.builder().zeros(&shape))?], |step, [q]| {
        let step = step.scalar_like(count - 1) - step;
        let vector =
            numbers.gt(step).select(column(packed, step)?, numbers.eq(step).convert(q.dtype()));
        Ok([reflect(q, vector, column(scales.expand_dims(&[row_axis])?, step)?)?])
    })?;
    Ok(product[0])
}

pub(super) fn lu(a: Node<'_>) -> Result<[Node<'_>; 3]> {
    let (rows, columns) = matrix_dims(a)?;
    let (count, row_axis, numbers) = (rows.min(columns), a.rank() - 2, row_numbers(a)?);
    let order = numbers.broadcast_to(&[&a.dims()[..=row_axis], &[1]].concat())?;
    let start = [a, order.slice_axis(row_axis, 0..count)?, order];
    let [packed, pivots, order] = each_step(count, start, |step, [a, pivots, order]| {
        let sizes = column(a, step).map(|x| x.real().abs() + x.imag().abs())?;
        let pivot = numbers.ge(step).select(sizes, -1).argmax(row_axis, DType::I32)?;
        let pivot = pivot.expand_dims(&[row_axis])?;
        let (a, order) = (swap_rows(a, step, pivot)?, swap_rows(order, step, pivot)?);
        let (x, is_below) = (column(a, step)?, numbers.gt(step));
        let head = row(x, step)?;
        let multipliers = (is_below & head.ne(0)).select(x / head, x);
        let is_trailing = is_below & column_numbers(a)?.gt(step);
        let a = is_trailing.select(a - multipliers * row(a, step)?, a);
        let a = a.dynamic_update_axis(multipliers, row_axis + 1, step)?;
        Ok([a, pivots.dynamic_update_axis(pivot, row_axis, step)?, order])
    })?;
    let last = [row_axis + 1];
    Ok([packed, pivots.squeeze(&last)?, order.squeeze(&last)?])
}

/// `others` holds a row number for each matrix.
fn swap_rows<'b>(a: Node<'b>, step: Node<'b>, others: Node<'b>) -> Result<Node<'b>> {
    let (axis, is_other) = (a.rank() - 2, row_numbers(a)?.eq(others));
    let other = is_other.select(a, 0).sum(&[axis])?.expand_dims(&[axis])?;
    is_other.select(row(a, step)?, a).dynamic_update_axis(other, axis, step)
}

/// `(1 - scale v v*) a`.
fn reflect<'b>(a: Node<'b>, vector: Node<'b>, scale: Node<'b>) -> Result<Node<'b>> {
    Ok(a - scale * vector * product(adjoint(vector)?, a)?)
}

/// Euclidean lengths as a row, scaled so that squares neither overflow nor vanish.
pub(super) fn column_norms(a: Node<'_>) -> Result<Node<'_>> {
    let axis = [a.rank() - 2];
    let largest = a.abs().max(&axis)?.expand_dims(&axis)?;
    let unit = largest.gt(0).select(largest, 1);
    Ok((a.abs() / unit).square().sum(&axis)?.expand_dims(&axis)?.sqrt() * unit)
}

/// A loop over a fixed number of values. With no steps, `step` is not even built.
pub(super) fn each_step<'b, const N: usize>(
    count: usize,
    start: [Node<'b>; N],
    step: impl FnOnce(Node<'b>, [Node<'b>; N]) -> Result<[Node<'b>; N]>,
) -> Result<[Node<'b>; N]> {
    if count == 0 {
        return Ok(start);
    }
    let array = |values: &[Node<'b>]| std::array::from_fn(|index| values[index]);
    let body = |turn, values: &[Node<'b>]| step(turn, array(values)).map(Vec::from);
    Ok(array(&start[0].builder().repeat(count, &start, body)?))
}

pub(super) fn matrix_dims(a: Node<'_>) -> Result<(usize, usize)> {
    require!(a.rank() >= 2, "expected matrices, got {}", a.shape());
    Ok((a.size(a.rank() - 2)?, a.size(a.rank() - 1)?))
}

pub(super) fn square_size(a: Node<'_>) -> Result<usize> {
    let (rows, columns) = matrix_dims(a)?;
    require!(rows == columns, "expected square matrices, got {}", a.shape());
    Ok(rows)
}

pub(super) fn identity(like: Node<'_>) -> Result<Node<'_>> {
    row_numbers(like)?.eq(column_numbers(like)?).convert(like.dtype()).broadcast_to(&like.dims())
}

pub(super) fn product<'b>(x: Node<'b>, y: Node<'b>) -> Result<Node<'b>> {
    x.matmul_with(y, Precision::Highest)
}

pub(super) fn row_numbers(a: Node<'_>) -> Result<Node<'_>> {
    a.builder().iota(&Shape::new(DType::I32, &[matrix_dims(a)?.0, 1]), 0)
}

pub(super) fn column_numbers(a: Node<'_>) -> Result<Node<'_>> {
    a.builder().iota(&Shape::new(DType::I32, &[matrix_dims(a)?.1]), 0)
}

fn row<'b>(a: Node<'b>, number: Node<'b>) -> Result<Node<'b>> {
    a.dynamic_slice_axis(a.rank() - 2, number, 1)
}

fn column<'b>(a: Node<'b>, number: Node<'b>) -> Result<Node<'b>> {
    a.dynamic_slice_axis(a.rank() - 1, number, 1)
}
