//! Factors, determinants and solutions, for the matrices in the last two axes.

use super::gather::take_batched;
use super::prelude::*;
use crate::hlo::{Padding, Triangle, math};

pub(super) const OPS: &[OpDef] = &[
    single("Cholesky", |op| math::cholesky(op.operand(0)?)).like(0).batch_of(&[2]),
    several("Lu", factor_lu).like(0).batch_of(&[2]),
    several("Qr", factor_qr).obeys(&["full_matrices"]).follows_sizes(),
    several("Svd", |op| {
        singular_values(op.operand(0)?, op.flag("compute_uv")?, op.flag("full_matrices")?)
    })
    .defaults(&[("compute_uv", True)])
    .obeys(&["full_matrices"])
    .follows_sizes(),
    several("XlaSvd", |op| singular_values(op.operand(0)?, true, true))
        .ignores(&["max_iter", "epsilon", "precision_config"])
        .follows_sizes(),
    several("SelfAdjointEigV2", |op| eigenvalues(op, true))
        .defaults(&[("compute_v", True)])
        .batch_of(&[2]),
    several("XlaSelfAdjointEig", |op| eigenvalues(op, op.flag("lower")?))
        .ignores(&["max_iter", "epsilon"])
        .batch_of(&[2]),
    single("MatrixDeterminant", determinant).batch_of(&[2]),
    several("LogMatrixDeterminant", log_determinant).batch_of(&[2]),
    single("MatrixInverse", invert).like(0).obeys(&["adjoint"]).batch_of(&[2]),
    single("MatrixSolve", |op| for_each_column(op, |a, b| solve(op, a, b)))
        .like(1)
        .obeys(&["adjoint"])
        .follows_sizes(),
    single("MatrixSolveLs", least_squares).defaults(&[("fast", True)]).follows_sizes(),
    single("MatrixTriangularSolve", |op| for_each_column(op, |a, b| solve_triangular(op, a, b)))
        .defaults(&[("lower", True)])
        .obeys(&["adjoint"])
        .follows_sizes(),
    single("TridiagonalMatMul", multiply_tridiagonal).like(3).follows_sizes(),
    single("TridiagonalSolve", |op| for_each_column(op, solve_tridiagonal))
        .like(1)
        .ignores(&["partial_pivoting"])
        .follows_sizes(),
];

const LOWER: Triangle = Triangle {
    left_side: true,
    lower: true,
    unit_diagonal: false,
    transpose: false,
    conjugate: false,
};

/// The axis that counts a matrix's rows.
fn row_axis(a: Node) -> Result<usize> {
    require!(a.rank() >= 2, "expected matrices, got {}", a.shape());
    Ok(a.rank() - 2)
}

fn identity_like(a: Node<'_>) -> Result<Node<'_>> {
    Ok(is_on_diagonal(a)?.convert(a.dtype()))
}

fn is_on_diagonal(a: Node<'_>) -> Result<Node<'_>> {
    let (rows, shape) = (row_axis(a)?, a.shape().with_dtype(DType::I32));
    require!(a.size(rows)? == a.size(rows + 1)?, "expected square matrices, got {}", a.shape());
    Ok(a.builder().iota(&shape, rows)?.eq(a.builder().iota(&shape, rows + 1)?))
}

fn diagonal(a: Node<'_>) -> Result<Node<'_>> {
    is_on_diagonal(a)?.select(a, 0).sum(&[a.rank() - 1])
}

/// Both factors in one matrix, and the row that each of its rows came from.
fn factor_invertible<'b>(op: &Call<'b>, a: Node<'b>) -> Result<[Node<'b>; 2]> {
    let (factors, _, order) = math::lu(a)?;
    let pivots = diagonal(factors)?;
    op.check(pivots.ne(0), pivots, "the matrix is not invertible")?;
    Ok([factors, order])
}

fn factor_lu<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let [factors, order] = factor_invertible(op, op.operand(0)?)?;
    Ok(vec![factors, order.convert(op.result_dtype(1)?)])
}

/// Matrices whose longer side may have a dynamic size, as long as it stays the longer one or
/// `may_turn` holds.
fn keeping_proportions<'b>(a: Node<'b>, may_turn: Node<'b>) -> Result<Node<'b>> {
    let rows = row_axis(a)?;
    let is_tall = a.size(rows)? >= a.size(rows + 1)?;
    let (long, short) = if is_tall { (rows, rows + 1) } else { (rows + 1, rows) };
    let (size, least) = (a.get_size(long)?, a.size(short)?);
    let message = format!("axis {long} has the dynamic size {{}}, but must have at least {least}");
    a.builder().assert(size.ge(least) | may_turn, &message, &[size])?;
    a.require_full(&[short])
}

/// Matrices to factor, with zeros for padding. Square factors would mix those with the rest.
fn factorable(a: Node<'_>, is_full: bool) -> Result<Node<'_>> {
    let sides = [row_axis(a)?, a.rank() - 1];
    if is_full {
        a.require_full(&sides)?
    } else {
        keeping_proportions(a, a.builder().scalar(DType::Bool, false))?.fill_padding(&sides, 0)?
    }
    .whole()
}

fn factor_qr<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let (a, is_full) = (op.operand(0)?, op.flag("full_matrices")?);
    let (axis, (q, r)) = (row_axis(a)?, math::qr(factorable(a, is_full)?)?);
    let (rows, sizes) = (a.size(axis)?, a.sizes()?);
    let kept = if is_full { rows } else { rows.min(a.size(axis + 1)?) };
    Ok(vec![
        q.slice_axis(axis + 1, 0..kept)?.with_sizes(&sizes[..=axis])?,
        r.slice_axis(axis, 0..kept)?
            .with_sizes(&[&sizes[..axis], &[None, sizes[axis + 1]]].concat())?,
    ])
}

/// The signs of the vectors are arbitrary, and need not be TensorFlow's.
fn singular_values(a: Node<'_>, has_vectors: bool, is_full: bool) -> Result<Vec<Node<'_>>> {
    let (axis, (values, left, right)) =
        (row_axis(a)?, math::svd(factorable(a, has_vectors && is_full)?)?);
    let sizes = a.sizes()?;
    let mut results = vec![values.convert(a.dtype()).with_sizes(&sizes[..axis])?];
    for (vectors, &length) in [left, right].into_iter().zip(&sizes[axis..]) {
        let sizes = [&sizes[..axis], &[length]].concat();
        let missing = vectors.size(axis + 1)?..vectors.size(axis)?;
        results.push(if !has_vectors {
            a.builder().zeros(&Shape::new(a.dtype(), &[0]))
        } else if is_full && !missing.is_empty() {
            let complement = math::qr(vectors)?.0.slice_axis(axis + 1, missing)?;
            a.builder().concatenate(&[vectors, complement], axis + 1)?.with_sizes(&sizes)?
        } else {
            vectors.with_sizes(&sizes)?
        });
    }
    Ok(results)
}

fn eigenvalues<'b>(op: &Call<'b>, lower: bool) -> Result<Vec<Node<'b>>> {
    let a = op.operand(0)?;
    let (values, vectors) = math::eigh(a, lower)?;
    let has_vectors = op.row.name != "SelfAdjointEigV2" || op.flag("compute_v")?;
    let none = op.builder().zeros(&Shape::new(a.dtype(), &[0]));
    Ok(vec![values.convert(a.dtype()), if has_vectors { vectors } else { none }])
}

/// Numbers along the last axis whose product is the determinant.
fn signed_pivots(a: Node<'_>) -> Result<Node<'_>> {
    let (factors, swaps, _) = math::lu(a)?;
    let (pivots, steps) = (diagonal(factors)?, a.builder().iota(&swaps.shape(), row_axis(a)?)?);
    Ok(swaps.eq(steps).select(pivots, -pivots))
}

fn determinant<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let a = op.operand(0)?;
    signed_pivots(a)?.reduce(BinaryOp::Multiply, &[row_axis(a)?])
}

fn log_determinant<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let a = op.operand(0)?;
    let (pivots, axes) = (signed_pivots(a)?, [row_axis(a)?]);
    let magnitude = pivots.abs().log().sum(&axes)?.convert(a.dtype());
    Ok(vec![pivots.sign().reduce(BinaryOp::Multiply, &axes)?, magnitude])
}

fn invert<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [a] = op.operands()?;
    solve(op, a, identity_like(a)?)
}

/// Solves systems whose batches and right sides may have dynamic sizes.
fn for_each_column<'b>(
    op: &Call<'b>,
    solve: impl FnOnce(Node<'b>, Node<'b>) -> Result<Node<'b>>,
) -> Result<Node<'b>> {
    let mut operands = op.operands()?;
    let mut sizes = op.builder().share_batch(&mut operands, &[2, 2])?;
    let [a, b] = operands;
    let (rows, side_rows) = (row_axis(a)?, row_axis(b)?);
    sizes.extend([None, b.sizes()?[side_rows + 1]]);
    let (a, b) = (a.require_full(&[rows, rows + 1])?, b.require_full(&[side_rows])?);
    solve(a.whole()?, b.whole()?)?.with_sizes(&sizes)
}

fn solve<'b>(op: &Call<'b>, a: Node<'b>, b: Node<'b>) -> Result<Node<'b>> {
    let (axis, a) = (row_axis(a)?, if op.flag("adjoint")? { math::adjoint(a)? } else { a });
    require!(
        b.rank() == a.rank() && b.dims()[..=axis] == a.dims()[..=axis],
        "the rows do not match"
    );
    let [factors, order] = factor_invertible(op, a)?;
    let b = take_batched(b, order, axis, axis)?;
    let halfway = math::triangular_solve(factors, b, Triangle { unit_diagonal: true, ..LOWER })?;
    math::triangular_solve(factors, halfway, Triangle { lower: false, ..LOWER })
}

/// By the normal equations, of whichever side is shorter.
fn least_squares<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [a, b, regularizer] = op.operands()?;
    if !op.flag("fast")? {
        bail!(Unsupported, "least squares are solved only with fast=True");
    }
    let axis = row_axis(a)?;
    let [a, b] = a.share_leading(b, axis + 1)?;
    // With a regularizer, both sides' equations have the same solution.
    let a = keeping_proportions(a, regularizer.reshape(&[])?.gt(0))?;
    let adjoint = math::adjoint(a)?;
    let product = |x: Node<'b>, y| x.matmul_with(y, crate::hlo::Precision::Highest);
    let solve = |gram: Node<'b>, b| {
        let factor = math::cholesky(gram + identity_like(gram)? * regularizer.convert(a.dtype()))?;
        op.check(factor.eq(factor), factor, "the matrix does not have full rank")?;
        let halfway = math::triangular_solve(factor, b, LOWER)?;
        math::triangular_solve(
            factor,
            halfway,
            Triangle { transpose: true, conjugate: true, ..LOWER },
        )
    };
    if a.size(axis)? >= a.size(axis + 1)? {
        solve(product(adjoint, a)?, product(adjoint, b)?)
    } else {
        product(adjoint, solve(product(a, adjoint)?, b)?)
    }
}

fn solve_triangular<'b>(op: &Call<'b>, a: Node<'b>, b: Node<'b>) -> Result<Node<'b>> {
    let adjoint = op.flag("adjoint")?;
    let system =
        Triangle { lower: op.flag("lower")?, transpose: adjoint, conjugate: adjoint, ..LOWER };
    math::triangular_solve(a, b, system)
}

fn multiply_tridiagonal<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [above, main, below, x] = op.operands()?;
    let axis = row_axis(x)?;
    let shifted = |x: Node<'b>, by: i64| x.pad_axis(0, axis, Padding::edges(by, -by));
    // Shifting there and back drops the end of a diagonal, which lies outside the matrix.
    let term =
        |diagonal: Node<'b>, by: i64| shifted(shifted(diagonal.matrix_transpose()?, -by)? * x, by);
    Ok(term(above, -1)? + term(main, 0)? + term(below, 1)?)
}

/// Elimination with partial pivoting. An equation is three coefficients, then its right sides.
fn solve_tridiagonal<'b>(diagonals: Node<'b>, b: Node<'b>) -> Result<Node<'b>> {
    let (builder, rows, columns) = (b.builder(), row_axis(b)?, b.rank() - 1);
    require!(
        row_axis(diagonals)? == rows && diagonals.size(rows)? == 3,
        "expected three diagonals"
    );
    let (size, width) = (b.size(rows)?, 3 + b.size(columns)?);
    let coefficient = |equation: Node<'b>, at: usize| equation.slice_axis(columns, at..at + 1);
    let sides = |equation: Node<'b>| equation.slice_axis(columns, 3..width);
    let advanced = |equation: Node<'b>| {
        let rest =
            equation.slice_axis(columns, 1..3)?.pad_axis(0, columns, Padding::edges(0, 1))?;
        builder.concatenate(&[rest, sides(equation)?], columns)
    };

    let equations =
        builder.concatenate(&[diagonals.reverse(&[rows])?.matrix_transpose()?, b], columns)?;
    let equations = equations.pad_axis(0, rows, Padding::edges(0, 1))?;
    let start = [advanced(equations.slice_axis(rows, 0..1)?)?, equations];
    let upper = builder.repeat(size, &start, |step, state| {
        let (current, next) = (state[0], equations.dynamic_slice_axis(rows, step + 1, 1)?);
        let swaps = coefficient(next, 0)?.abs().gt(coefficient(current, 0)?.abs());
        let (pivot, other) = (swaps.select(next, current), swaps.select(current, next));
        let rest = other - pivot * (coefficient(other, 0)? / coefficient(pivot, 0)?);
        Ok(vec![advanced(rest)?, state[1].dynamic_update_axis(pivot, rows, step)?])
    })?[1];

    let unknowns = b.zeros_like().pad_axis(0, rows, Padding::edges(0, 2))?;
    let solution = builder.repeat(size, &[unknowns], |step, state| {
        let row = step.scalar_like(size) - step - 1;
        let equation = upper.dynamic_slice_axis(rows, row, 1)?;
        let term = |at: usize| {
            Ok::<_, crate::Error>(
                coefficient(equation, at)? * state[0].dynamic_slice_axis(rows, row + at, 1)?,
            )
        };
        let solved = (sides(equation)? - term(1)? - term(2)?) / coefficient(equation, 0)?;
        Ok(vec![state[0].dynamic_update_axis(solved, rows, row)?])
    })?;
    solution[0].slice_axis(rows, 0..size)
}
