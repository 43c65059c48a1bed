//! Factors of the matrices in the last two axes, and solutions of triangular systems.
//!
//! Each is one [`MatrixOp`]. Its composition from plain ops is what a TPU's compiler is given, and
//! what dynamic sizes pass through.

use super::factor::{self, column_numbers, matrix_dims, row_numbers, square_size};
use super::{eigen, working_type};
use crate::error::Result;
use crate::hlo::infer::require;
use crate::hlo::{MatrixOp, Node, Op, Triangle, broadcast_dims};

/// The lower factor, from the lower triangle. It has NaNs unless `a` is positive definite.
pub(crate) fn cholesky(a: Node<'_>) -> Result<Node<'_>> {
    apply(MatrixOp::Cholesky, &[a]).map(|[factor]| factor)
}

/// Batch axes broadcast as in NumPy.
pub(crate) fn triangular_solve<'b>(a: Node<'b>, b: Node<'b>, system: Triangle) -> Result<Node<'b>> {
    let (size, (rows, columns)) = (square_size(a)?, matrix_dims(b)?);
    let fits = size == if system.left_side { rows } else { columns };
    require!(fits, "cannot solve {} for {}", a.shape(), b.shape());
    let batch = broadcast_dims(&a.dims()[..a.rank() - 2], &b.dims()[..b.rank() - 2])?;
    let a = a.broadcast_to(&[&batch[..], &[size, size]].concat())?;
    let b = b.broadcast_to(&[&batch[..], &[rows, columns]].concat())?;
    apply(MatrixOp::TriangularSolve(system), &[a, b]).map(|[solution]| solution)
}

/// `a = q r` with a square `q`. Signs are LAPACK's.
pub(crate) fn qr(a: Node<'_>) -> Result<(Node<'_>, Node<'_>)> {
    let (packed, scales) = householder(a.convert(working_type(a.dtype())))?;
    let q = reflector_product(packed, scales, matrix_dims(a)?.0)?;
    let r = row_numbers(a)?.le(column_numbers(a)?).select(packed, 0);
    Ok((q.convert(a.dtype()), r.convert(a.dtype())))
}

pub(crate) fn householder(a: Node<'_>) -> Result<(Node<'_>, Node<'_>)> {
    apply(MatrixOp::Householder, &[a]).map(Into::into)
}

pub(crate) fn reflector_product<'b>(
    packed: Node<'b>,
    scales: Node<'b>,
    columns: usize,
) -> Result<Node<'b>> {
    apply(MatrixOp::ReflectorProduct { columns }, &[packed, scales]).map(|[q]| q)
}

pub(crate) fn lu(a: Node<'_>) -> Result<(Node<'_>, Node<'_>, Node<'_>)> {
    apply(MatrixOp::Lu, &[a]).map(Into::into)
}

/// Of the Hermitian matrices that have the given triangle.
pub(crate) fn eigh(a: Node<'_>, lower: bool) -> Result<(Node<'_>, Node<'_>)> {
    apply(MatrixOp::Eigh, &[if lower { a } else { adjoint(a)? }]).map(Into::into)
}

/// Rows and columns of zeros at the end keep their places, as under a TPU's Jacobi rotations. JAX
/// relies on that for matrices of over 256 rows, whose blocks it pads.
pub(crate) fn eigh_with_padding_last(a: Node<'_>, lower: bool) -> Result<(Node<'_>, Node<'_>)> {
    let (rows, columns, axes) = (row_numbers(a)?, column_numbers(a)?, [a.rank() - 2, a.rank() - 1]);
    let a = rows.ge(columns).select(if lower { a } else { adjoint(a)? }, 0);
    let last_row = a.ne(0).select(rows, -1).max(&axes)?.expand_dims(&axes)?;
    let (is_padding, identity) = (columns.gt(last_row), factor::identity(a)?);
    // No eigenvalue exceeds the largest sum of a row and a column, so a larger one is sorted last.
    let sums = a.abs().sum(&axes[..1])? + a.abs().sum(&axes[1..])?;
    let beyond = (sums.max(&axes[..1])? * 2.0).expand_dims(&axes)?.convert(a.dtype());
    let (values, vectors) = eigh(is_padding.select(identity * beyond, a), true)?;
    Ok((is_padding.squeeze(&axes[..1])?.select(0, values), is_padding.select(identity, vectors)))
}

pub(crate) fn svd(a: Node<'_>) -> Result<(Node<'_>, Node<'_>, Node<'_>)> {
    apply(MatrixOp::Svd, &[a]).map(Into::into)
}

/// The conjugate transpose.
pub(crate) fn adjoint(a: Node<'_>) -> Result<Node<'_>> {
    a.conjugate().matrix_transpose()
}

/// Narrow floats are computed on as `f32`, and rounded once.
fn apply<'b, const N: usize>(op: MatrixOp, operands: &[Node<'b>]) -> Result<[Node<'b>; N]> {
    let (dtype, builder) = (operands[0].dtype(), operands[0].builder());
    let operands = Vec::from_iter(operands.iter().map(|it| it.convert(working_type(it.dtype()))));
    let results = match operands.iter().any(|it| it.may_be_padded() || it.element_count() == 0) {
        true => composition(op, &operands)?,
        false => builder.instruction(Op::Matrix(op), &operands, &[])?,
    };
    let narrowed = |x: Node<'b>| if x.dtype().is_float() { x.convert(dtype.real()) } else { x };
    Ok(std::array::from_fn(|index| narrowed(results[index])))
}

/// The same results from loops of plain ops, but for rounding and the signs of vectors.
pub(crate) fn composition<'b>(op: MatrixOp, operands: &[Node<'b>]) -> Result<Vec<Node<'b>>> {
    let a = operands[0];
    Ok(match op {
        MatrixOp::Cholesky => vec![factor::cholesky(a)?],
        MatrixOp::TriangularSolve(system) => {
            vec![factor::triangular_solve(a, operands[1], system)?]
        }
        MatrixOp::Householder => factor::householder(a)?.into(),
        MatrixOp::ReflectorProduct { columns } => {
            vec![factor::reflector_product(a, operands[1], columns)?]
        }
        MatrixOp::Lu => factor::lu(a)?.into(),
        MatrixOp::Eigh => eigen::eigh(a)?.into(),
        MatrixOp::Svd => eigen::svd(a)?.into(),
    })
}
