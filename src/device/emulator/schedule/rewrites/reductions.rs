//! Reductions in the forms for which there is fast code.

use super::fast_forms::{in_single_precision, is_half};
use super::windows::fast_window;
use crate::error::Result;
use crate::hlo::{BinaryOp, Body, Builder, Direction, Node, Op, Pending, other_axes, pick};
use crate::tensor::{DType, Dims, Shape};

/// A reduction over this many elements is long enough to be worth sharing out.
const LONG_REDUCTION: usize = 1 << 12;
/// The most parts that a long reduction is cut into. It does not depend on the number of threads,
/// and so neither does the result.
const REDUCTION_PARTS: usize = 64;

pub(super) fn fast_reduction<'b>(pending: &Pending<'_, 'b>) -> Result<Option<Vec<Node<'b>>>> {
    let Pending { builder, op, ref operands, shapes, .. } = *pending;
    let is_narrow = |combine: &Body| is_half(shapes[0].dtype) && combine.as_binary_op().is_some();
    let one = |node: Node<'b>| vec![node];
    Ok(match (op, &operands[..]) {
        (Op::Reduce { combine, .. } | Op::ReduceWindow { combine, .. }, _)
            if is_narrow(combine) =>
        {
            Some(one(in_single_precision(pending, op.clone(), operands)?))
        }
        (Op::SelectAndScatter { window, select, combine }, _)
            if is_narrow(combine)
                && let Some((direction, false)) = select.as_comparison()
                && operands[0].dtype().is_float()
                && operands[0].dtype().bits() <= 32 =>
        {
            let (window, combine) = (window.clone(), combine.clone());
            let select = builder.comparator(direction, DType::F32)?;
            Some(one(in_single_precision(
                pending,
                Op::SelectAndScatter { window, select, combine },
                operands,
            )?))
        }
        (Op::Reduce { axes, combine }, &[x, initial]) => {
            in_parts(x, initial, axes, combine, &shapes[0])?.map(one)
        }
        (Op::Reduce { axes, combine }, &[_, _, _, _]) => best_position(pending, axes, combine)?,
        (Op::ReduceWindow { window, combine }, _) => fast_window(pending, window, combine)?,
        _ => None,
    })
}

/// Reduces parts of the outermost long reduced axis first, which threads can do side by side.
fn in_parts<'b>(
    x: Node<'b>,
    initial: Node<'b>,
    axes: &[usize],
    combine: &Body,
    result: &Shape,
) -> Result<Option<Node<'b>>> {
    let dims = x.dims();
    let length: usize = pick(&dims, axes).iter().product();
    let keeps_columns = !axes.contains(&dims.len().wrapping_sub(1));
    let needs_parts =
        length >= LONG_REDUCTION && (keeps_columns || result.element_count() < REDUCTION_PARTS);
    let op = combine.as_binary_op().filter(|op| op.is_commutative() && needs_parts);
    let (Some(op), Some(&axis)) = (op, axes.iter().filter(|&&axis| dims[axis] > 1).min()) else {
        return Ok(None);
    };
    let most = REDUCTION_PARTS.min(8 * length / LONG_REDUCTION);
    let Some(parts) = (2..=most).rfind(|&parts| dims[axis].is_multiple_of(parts)) else {
        return Ok(None);
    };

    let factored = [&dims[..axis], &[parts, dims[axis] / parts], &dims[axis + 1..]].concat();
    let within = Dims::from_iter(axes.iter().map(|&it| it + usize::from(it >= axis)));
    let kept = other_axes(factored.len(), &[&within]);
    let across = Dims::from_iter((0..kept.len()).filter(|&position| kept[position] == axis));
    let partial = x.reshape(&factored)?.reduce(op, &within)?;
    Ok(Some(x.builder().reduce(&[partial], &[initial], &across, combine.clone())?[0]))
}

/// JAX's `argmax` and `argmin` fold pairs one at a time, where two plain reductions use vectors.
fn best_position<'b>(
    pending: &Pending<'_, 'b>,
    axes: &[usize],
    combine: &Body,
) -> Result<Option<Vec<Node<'b>>>> {
    let (&[x, positions, worst, first], &[axis], [false, _]) =
        (&pending.operands[..], axes, pending.is_needed)
    else {
        return Ok(None);
    };
    let counts = positions.definition().0 == Op::Iota { axis }
        && positions.dtype().is_integer()
        && (1..=positions.dtype().integer_range().1).contains(&(x.size(axis)? as i128))
        && first.as_splat().is_some_and(|it| !it.is_nonzero());
    if !counts || x.dtype().is_complex() || x.dtype() == DType::String {
        return Ok(None);
    }
    let wide = if is_half(x.dtype()) { x.convert(DType::F32) } else { x };
    for (op, better) in [(BinaryOp::Maximum, Direction::Gt), (BinaryOp::Minimum, Direction::Lt)] {
        let dtypes = [x.dtype(), positions.dtype()].repeat(2);
        let usual = Builder::new().scalar_body(&dtypes, |it| {
            let keeps_value = it[0].compare(better, it[2]) | it[0].is_nan();
            let keeps_position = keeps_value | it[0].eq(it[2]) & it[1].lt(it[3]);
            Ok(vec![keeps_value.select(it[0], it[2]), keeps_position.select(it[1], it[3])])
        })?;
        if *combine == usual && worst.is_identity_of(op) {
            let find = if op == BinaryOp::Maximum { Node::argmax } else { Node::argmin };
            let unneeded = pending.builder.zeros(&pending.shapes[0]);
            return Ok(Some(vec![unneeded, find(wide, axis, positions.dtype())?]));
        }
    }
    Ok(None)
}
