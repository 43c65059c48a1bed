//! Compositions for eigenvalues and singular values, by Jacobi rotations. Each column of the left
//! half is paired with one of the right half, all pairs turn at once, and a round-robin brings
//! every pair together once in a sweep (Brent and Luk).

use super::factor::{
    column_norms, column_numbers, each_step, householder, identity, matrix_dims, product,
    reflector_product, row_numbers, square_size,
};
use super::{adjoint, epsilon};
use crate::error::Result;
use crate::hlo::{Direction, Node, Padding};
use crate::tensor::DType;

/// Convergence is quadratic, so about ten are enough.
const MOST_SWEEPS: i32 = 30;

pub(super) fn eigh(a: Node<'_>) -> Result<[Node<'_>; 2]> {
    let (size, row_axis) = (square_size(a)?, a.rank() - 2);
    let a = row_numbers(a)?.ge(column_numbers(a)?).select(a, adjoint(a)?);
    // An added row and column of zeros never take part in a rotation.
    let a = even_width(even_width(a)?.matrix_transpose()?)?.matrix_transpose()?;
    let floor = a.abs().max(&[row_axis, row_axis + 1])?.expand_dims(&[row_axis, row_axis + 1])?;
    let [a, vectors] = sweep([a, identity(a)?], |[a, vectors]| {
        let ([top, bottom], half) = (halves(a, row_axis)?, a.size(row_axis)? / 2);
        let ([first, shared], [_, second]) =
            (halves(top, row_axis + 1)?, halves(bottom, row_axis + 1)?);
        let pairs = [diagonal(first)?.real(), diagonal(second)?.real()];
        let rotation = Rotation::new(pairs, diagonal(shared)?, floor * (epsilon(a) / half as f64));
        let turned = rotation.apply(adjoint(rotation.apply(a)?)?)?;
        Ok(([turned, rotation.apply(vectors)?], rotation.is_needed))
    })?;
    let cut = |a| Node::slice_axis(a, row_axis, 0..size)?.slice_axis(row_axis + 1, 0..size);
    let (values, [vectors]) = sorted(diagonal(cut(a)?)?.real(), Direction::Lt, [cut(vectors)?])?;
    Ok([values, vectors])
}

pub(super) fn svd(a: Node<'_>) -> Result<[Node<'_>; 3]> {
    let (rows, columns) = matrix_dims(a)?;
    if rows < columns {
        return svd(adjoint(a)?).map(|[values, u, v]| [values, v, u]);
    }
    let row_axis = a.rank() - 2;
    let unit = a.abs().max(&[row_axis, row_axis + 1])?.expand_dims(&[row_axis, row_axis + 1])?;
    let unit = unit.gt(0).select(unit, 1);
    let start = [a / unit.convert(a.dtype()), identity(a.slice_axis(row_axis, 0..columns)?)?];
    let [scaled, v] = sweep([even_width(start[0])?, even_width(start[1])?], |[a, v]| {
        let [x, y] = halves(a, row_axis + 1)?;
        let inner = |x, y| (Node::conjugate(x) * y).sum(&[row_axis])?.expand_dims(&[row_axis]);
        let squares = [inner(x, x)?.real(), inner(y, y)?.real()];
        let floor = (squares[0] * squares[1]).sqrt() * epsilon(a) + epsilon(a).powi(3);
        let rotation = Rotation::new(squares, inner(x, y)?, floor);
        Ok(([rotation.apply(a)?, rotation.apply(v)?], rotation.is_needed))
    })?;
    let [scaled, v] = [scaled, v].map(|it| it.slice_axis(row_axis + 1, 0..columns));
    let (scaled, v) = (scaled?, v?);
    let (values, [scaled, v]) = sorted(column_norms(scaled)? * unit, Direction::Gt, [scaled, v])?;
    // Dividing by the values would fail where they are zero; reflectors complete the basis.
    let [packed, scales] = householder(scaled)?;
    let lengths = diagonal(packed)?;
    let u = reflector_product(packed, scales, columns)? * lengths.eq(0).select(1, lengths.sign());
    Ok([values, u, v])
}

/// Repeats sweeps until none of a sweep's rounds reports a rotation that was needed.
fn sweep<'b>(
    [x, y]: [Node<'b>; 2],
    round: impl FnOnce([Node<'b>; 2]) -> Result<([Node<'b>; 2], Node<'b>)>,
) -> Result<[Node<'b>; 2]> {
    let (builder, rounds) = (x.builder(), matrix_dims(x)?.1.saturating_sub(1));
    let flag = |value: bool| builder.scalar(DType::Bool, value);
    let last = builder.while_loop(
        &[x, y, flag(true), builder.scalar(DType::I32, 0)],
        |state| Ok(state[2] & state[3].lt(MOST_SWEEPS)),
        |state| {
            let swept =
                each_step(rounds, [state[0], state[1], flag(false)], |_, [x, y, moved]| {
                    let ([x, y], is_needed) = round([x, y])?;
                    Ok([x, y, moved | is_needed.any(&is_needed.axes())?])
                })?;
            Ok([&swept[..], &[state[3] + 1]].concat())
        },
    )?;
    Ok([last[0], last[1]])
}

/// For each pair of columns, the rotation that makes a Hermitian 2x2 matrix diagonal.
struct Rotation<'b> {
    cosine: Node<'b>,
    sine: Node<'b>,
    is_needed: Node<'b>,
}

impl<'b> Rotation<'b> {
    /// Pairs whose `shared` element is no larger than `floor` are left alone.
    fn new([first, second]: [Node<'b>; 2], shared: Node<'b>, floor: Node<'b>) -> Self {
        let is_needed = shared.abs().gt(floor);
        let cotangent = (second - first) / (shared.abs() * 2.0);
        let tangent = 1.0 / (cotangent.abs() + (cotangent.square() + 1.0).sqrt());
        let tangent = is_needed.select(cotangent.lt(0).select(-tangent, tangent), 0);
        let cosine = 1.0 / (tangent.square() + 1.0).sqrt();
        let sine = (tangent * cosine).convert(shared.dtype()) * shared.sign();
        Self { cosine: cosine.convert(shared.dtype()), sine, is_needed }
    }

    /// Turns the pairs, then moves each column but the first on to meet its next partner.
    fn apply(&self, a: Node<'b>) -> Result<Node<'b>> {
        let axis = a.rank() - 1;
        let [x, y] = halves(a, axis)?;
        let (x, y) = (x * self.cosine - y * self.sine.conjugate(), x * self.sine + y * self.cosine);
        let parts = match x.size(axis)? {
            1 => vec![(x, 0..1), (y, 0..1)],
            half => vec![(x, 0..1), (y, 0..1), (x, 1..half - 1), (y, 1..half), (x, half - 1..half)],
        };
        let parts = parts.into_iter().map(|(side, range)| side.slice_axis(axis, range));
        a.builder().concatenate(&parts.collect::<Result<Vec<_>>>()?, axis)
    }
}

/// Sorts a row of values, and the columns of `matrices` with them.
fn sorted<'b, const N: usize>(
    values: Node<'b>,
    direction: Direction,
    mut matrices: [Node<'b>; N],
) -> Result<(Node<'b>, [Node<'b>; N])> {
    let (builder, axis) = (values.builder(), values.rank() - 1);
    let numbers = column_numbers(values)?.broadcast_to(&values.dims())?;
    let sorted = builder.sort_by_first(&[values, numbers], axis, direction)?;
    let permutation = numbers.matrix_transpose()?.eq(sorted[1]);
    for matrix in &mut matrices {
        *matrix = product(*matrix, permutation.convert(matrix.dtype()))?;
    }
    Ok((sorted[0].squeeze(&[axis - 1])?, matrices))
}

/// The main diagonal, as a row.
fn diagonal(a: Node<'_>) -> Result<Node<'_>> {
    let axis = [a.rank() - 2];
    row_numbers(a)?.eq(column_numbers(a)?).select(a, 0).sum(&axis)?.expand_dims(&axis)
}

fn halves(a: Node<'_>, axis: usize) -> Result<[Node<'_>; 2]> {
    let size = a.size(axis)?;
    Ok([a.slice_axis(axis, 0..size / 2)?, a.slice_axis(axis, size / 2..size)?])
}

fn even_width(a: Node<'_>) -> Result<Node<'_>> {
    a.pad_axis(0, a.rank() - 1, Padding::edges(0, matrix_dims(a)?.1 as i64 % 2))
}
