//! Identities of arithmetic.

use crate::error::Result;
use crate::hlo::{BinaryOp, Direction, Dot, Node, Op, UnaryOp, other_axes, pick};
use crate::tensor::{DType, Dims, Shape};

pub(super) fn rewrite<'b>(
    op: &Op,
    operands: &[Node<'b>],
    shape: &Shape,
) -> Result<Option<Node<'b>>> {
    let simpler = match (op, operands) {
        (Op::Unary(UnaryOp::Negate | UnaryOp::Not), [x]) => {
            let (inner, operands) = x.definition();
            (inner == *op).then(|| operands[0])
        }
        (Op::Unary(UnaryOp::Real), &[x]) if x.dtype().is_float() => Some(x),
        (Op::Unary(UnaryOp::Imag), &[x]) if x.dtype().is_float() => Some(x.zeros_like()),
        (&Op::Binary(op), &[x, y]) => {
            binary(op, x, y).or_else(|| binary(op, y, x).filter(|_| op.is_commutative()))
        }
        (Op::Compare { direction: Direction::Eq, .. }, &[x, y])
            if x.is(y) && x.dtype().is_integer() =>
        {
            Some(x.builder().splat(shape, true))
        }
        (Op::Select, &[_, x, y]) if x.is(y) => Some(x),
        (Op::Select, &[predicate, x, y]) => {
            predicate.as_splat().map(|holds| if holds.is_nonzero() { x } else { y })
        }
        (Op::Convert | Op::Bitcast, &[x]) if x.dtype() == shape.dtype => Some(x),
        (Op::Convert, &[x]) => before_widening(x).filter(|source| source.dtype() == shape.dtype),
        (Op::Reduce { combine, .. }, &[x, initial])
            if x.element_count() == shape.element_count() =>
        {
            let is_neutral = combine.as_binary_op().is_some_and(|op| initial.is_identity_of(op));
            is_neutral.then(|| x.reshape(&shape.dims)).transpose()?
        }
        (Op::Gather { .. } | Op::DynamicSlice, _) => before_converting(op, operands, shape)?,
        (Op::Dot(dot), &[x, y]) => absorb_transposes(dot, x, y, shape.dtype)?,
        _ => None,
    };
    match simpler {
        None if op.is_elementwise() => before_broadcasting(op, operands, shape),
        _ => Ok(simpler),
    }
}

/// `op(x, constant)` where the constant decides it. With floats, `x + 0` would turn -0 into +0
/// and `x * 0` may be NaN, so both stay.
fn binary<'b>(op: BinaryOp, x: Node<'b>, constant: Node<'b>) -> Option<Node<'b>> {
    use BinaryOp::*;
    let (dtype, scalar) = (x.dtype(), constant.as_splat()?);
    let is = |value: f64| scalar.to_f64().to_bits() == value.to_bits();
    let is_all_ones = || scalar == dtype.round((-1).into());
    match op {
        _ if dtype.is_complex() => None,
        Multiply | Divide | Power if is(1.0) => Some(x),
        Subtract if is(0.0) => Some(x),
        Add if is(-0.0) => Some(x),
        _ if dtype.is_float() => None,
        Add | Or | Xor | ShiftLeft | ShiftRightArithmetic | ShiftRightLogical if is(0.0) => Some(x),
        Multiply | And if is(0.0) => Some(constant),
        And if is_all_ones() => Some(x),
        Or if is_all_ones() => Some(constant),
        _ => None,
    }
}

/// What `x` was converted from, if that lost nothing.
fn before_widening(x: Node<'_>) -> Option<Node<'_>> {
    let (Op::Convert, operands) = x.definition() else { return None };
    let (from, to) = (operands[0].dtype(), x.dtype());
    let is_exact = match to {
        DType::F32 | DType::F64 => from.is_float() && from.bits() < to.bits(),
        _ => {
            to.is_integer()
                && (from.is_integer() || from == DType::Bool)
                && from.bits() <= to.bits()
        }
    };
    is_exact.then_some(operands[0])
}

/// Only the part of a table that is read needs converting. A loop may slice a stack again and
/// again, though, so a stack that is narrowed is narrowed first.
fn before_converting<'b>(
    op: &Op,
    operands: &[Node<'b>],
    shape: &Shape,
) -> Result<Option<Node<'b>>> {
    let (Op::Convert, source) = operands[0].definition() else { return Ok(None) };
    let (table, narrows) = (source[0], source[0].dtype().size() > shape.dtype.size());
    let is_chain = table.definition().0 == Op::Convert;
    if is_chain
        || shape.element_count() >= table.element_count()
        || narrows && *op == Op::DynamicSlice
    {
        return Ok(None);
    }
    let (operands, declared) =
        ([&[table], &operands[1..]].concat(), shape.with_dtype(table.dtype()));
    Ok(Some(
        table.builder().instruction(op.clone(), &operands, &[declared])?[0].convert(shape.dtype),
    ))
}

/// An elementwise op on arrays that were all broadcast alike is done once, before broadcasting.
fn before_broadcasting<'b>(
    op: &Op,
    operands: &[Node<'b>],
    shape: &Shape,
) -> Result<Option<Node<'b>>> {
    let (mut sources, mut common) = (Vec::new(), None);
    for operand in operands {
        let (Op::Broadcast { axes }, source) = operand.definition() else { return Ok(None) };
        let layout = (axes, source[0].dims());
        if source[0].rank() > 0 && *common.get_or_insert_with(|| layout.clone()) != layout {
            return Ok(None);
        }
        sources.push(source[0]);
    }
    let (axes, dims) = common.unwrap_or_default();
    let sources = sources.iter().map(|source| source.broadcast_to(&dims));
    let sources = sources.collect::<Result<Vec<_>>>()?;
    let declared = [Shape::new(shape.dtype, &dims)];
    let result = operands[0].builder().instruction(op.clone(), &sources, &declared)?[0];
    result.broadcast(&shape.dims, &axes).map(Some)
}

/// A product reads its operands along any axes, so transposing them first is wasted.
fn absorb_transposes<'b>(
    dot: &Dot,
    x: Node<'b>,
    y: Node<'b>,
    dtype: DType,
) -> Result<Option<Node<'b>>> {
    let mut dot = dot.clone();
    let left = untransposed(x, &mut dot.lhs_batch, &mut dot.lhs_contracting);
    let right = untransposed(y, &mut dot.rhs_batch, &mut dot.rhs_contracting);
    if left.is_none() && right.is_none() {
        return Ok(None);
    }
    left.unwrap_or(x).dot_as(right.unwrap_or(y), dot, dtype).map(Some)
}

/// The source of a transpose that keeps the free axes in order. It renumbers the other axes.
fn untransposed<'b>(x: Node<'b>, batch: &mut Dims, contracting: &mut Dims) -> Option<Node<'b>> {
    let (Op::Transpose { permutation }, source) = x.definition() else { return None };
    pick(&permutation, &other_axes(x.rank(), &[batch, contracting])).is_sorted().then(|| {
        (*batch, *contracting) = (pick(&permutation, batch), pick(&permutation, contracting));
        source[0]
    })
}
