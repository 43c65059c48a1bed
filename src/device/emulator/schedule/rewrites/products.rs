//! Dots and convolutions in the forms that the product kernels are quickest at.

use super::dequantized::{block_by_block, is_dequantized};
use super::fast_forms::{fast_form, in_single_precision, is_half};
use crate::device::kernels::{MOST_F32_ROWS, MOST_NARROW_ROWS, StoredAs};
use crate::error::Result;
use crate::hlo::{Convolution, Dot, Node, Op, Padding, Pending, Precision, other_axes, pick};
use crate::tensor::{DType, Dims, Shape};

/// `f32` has every integer up to this.
const LARGEST_EXACT: usize = 1 << f32::MANTISSA_DIGITS;
const MOST_INTEGER_PIECES: usize = 64;
/// Along a shorter side, starting each sum costs more than the sum.
const SHORTEST_STREAM: usize = 32;
/// A smaller `f32` matrix is in the cache, and gains less than its result's transposition costs.
const FEWEST_STREAMED: usize = 1 << 14;

pub(super) fn fast_product<'b>(pending: &Pending<'_, 'b>) -> Result<Option<Node<'b>>> {
    let ([x, y], shape) = ([pending.operands[0], pending.operands[1]], &pending.shapes[0]);
    let is_float = |dtype| is_half(dtype) || dtype == DType::F32;
    match pending.op {
        Op::Convolution(convolution) if let Some((x, padded)) = absorb_padding(x, convolution) => {
            again(pending, &Op::Convolution(Box::new(padded)), [x, y], shape).map(Some)
        }
        _ if shape.dtype.is_integer() => integers_as_floats(pending),
        _ if !is_float(x.dtype()) || !is_float(shape.dtype) => Ok(None),
        _ if is_half(x.dtype()) || is_half(shape.dtype) => widen(pending).map(Some),
        Op::Dot(dot) if streams_better_swapped(dot, x, y) => {
            let (exchanged, back) = swapped(dot, x, y);
            let product =
                block_by_block(&exchanged, y, x)?.map_or_else(|| y.dot(x, exchanged), Ok)?;
            Ok(Some(if back.is_sorted() { product } else { product.transpose(&back)? }))
        }
        Op::Dot(dot) => block_by_block(dot, x, y),
        _ => Ok(None),
    }
}

/// The transpose of a product that nothing else reads, as a dense layer's gradient is, is the
/// product the other way round. So it is written in its place, and takes an epilogue.
pub(super) fn untransposed<'b>(x: Node<'b>, permutation: &[usize]) -> Result<Option<Node<'b>>> {
    let (Op::Dot(dot), operands) = x.definition() else { return Ok(None) };
    let (lhs, rhs) = (operands[0], operands[1]);
    let [rows, columns] = free_sizes(&dot, lhs, rhs);
    let is_swap = swap_order(&dot, lhs, rhs)[..] == *permutation;
    let suits = is_swap && x.dtype() == DType::F32 && !is_narrow(rhs);
    (suits && rows.min(columns) > MOST_NARROW_ROWS)
        .then(|| rhs.dot(lhs, swapped(&dot, lhs, rhs).0))
        .transpose()
}

fn again<'b>(
    like: &Pending<'_, 'b>,
    op: &Op,
    operands: [Node<'b>; 2],
    shape: &Shape,
) -> Result<Node<'b>> {
    let shapes = std::slice::from_ref(shape);
    Ok(fast_form(Pending { op, operands: operands.into(), shapes, ..*like })?[0])
}

/// A convolution pads for itself.
fn absorb_padding<'b>(x: Node<'b>, convolution: &Convolution) -> Option<(Node<'b>, Convolution)> {
    let (Op::Pad(padding), operands) = x.definition() else { return None };
    let (mut convolution, axes) = (convolution.clone(), &convolution.input);
    for (window, &axis) in convolution.window.iter_mut().zip(&axes.spatial) {
        let Padding { low, high, interior } = padding[axis];
        if interior > 0 || window.base_dilation > 1 || low.min(high) < 0 {
            return None;
        }
        *window =
            window.padded(window.pad_low.checked_add(low)?, window.pad_high.checked_add(high)?);
    }
    let is_spatial = [axes.batch, axes.feature].iter().all(|&it| padding[it] == Padding::default());
    let is_one_pad = !matches!(operands[0].definition().0, Op::Pad(_));
    (is_spatial
        && is_one_pad
        && !operands[1].as_splat()?.is_nonzero()
        && operands[0].element_count() > 0)
        .then(|| (operands[0], convolution))
}

/// A product that rounds its own operands to `bf16` is faster, and can read weights that were cast
/// from another type where they lie.
fn widen<'b>(product: &Pending<'_, 'b>) -> Result<Node<'b>> {
    let (op, operands) = (product.op.clone(), &product.operands);
    if operands[0].dtype() != DType::BF16 {
        return in_single_precision(product, op, operands);
    }
    let uncast = |&operand: &Node<'b>| match operand.definition() {
        (Op::Convert, source) if StoredAs::of(source[0].dtype()).is_some() => source[0],
        _ => operand,
    };
    let operands = Vec::from_iter(operands.iter().map(uncast));
    in_single_precision(product, op.with_precision(Precision::Bf16), &operands)
}

/// Products of bytes are exact in `f32` for hundreds of terms, so the depth is cut into such pieces.
fn integers_as_floats<'b>(pending: &Pending<'_, 'b>) -> Result<Option<Node<'b>>> {
    let (Some(x), Some(y)) = (as_bytes(pending.operands[0]), as_bytes(pending.operands[1])) else {
        return Ok(None);
    };
    let largest = |x: Node| {
        let (lowest, highest) = x.dtype().integer_range();
        highest.max(-lowest) as usize
    };
    let (summed, cut): (Dims, _) = match pending.op {
        Op::Dot(dot) => {
            let pairs = dot.lhs_contracting.iter().zip(&dot.rhs_contracting);
            (
                dot.rhs_contracting.clone(),
                pairs.map(|(&x, &y)| [x, y]).max_by_key(|it| y.dims()[it[1]]),
            )
        }
        Op::Convolution(it) => (
            other_axes(y.rank(), &[&[it.kernel.batch]]),
            (it.feature_groups == 1).then_some([it.input.feature, it.kernel.feature]),
        ),
        _ => return Ok(None),
    };
    let depth: usize = pick(&y.dims(), &summed).iter().product();
    let size = cut.map_or(1, |axes| y.dims()[axes[1]]);
    let step = (LARGEST_EXACT / (largest(x) * largest(y)) * size).checked_div(depth).unwrap_or(0);
    if step == 0 || size.div_ceil(step) > MOST_INTEGER_PIECES {
        return Ok(None);
    }
    let (op, shape) = (pending.op.clone().with_precision(Precision::Highest), &pending.shapes[0]);
    let piece = |start: usize| {
        let mut factors = [x, y];
        for (factor, axis) in
            factors.iter_mut().zip(cut.into_iter().flatten()).filter(|_| step < size)
        {
            *factor = factor.slice_axis(axis, start..size.min(start + step))?;
        }
        let sums = again(
            pending,
            &op,
            factors.map(|it| it.convert(DType::F32)),
            &shape.with_dtype(DType::F32),
        )?;
        Ok(sums.convert(DType::I32).convert(shape.dtype))
    };
    let pieces = (0..size).step_by(step).map(piece).collect::<Result<Vec<_>>>()?;
    Ok(pieces.into_iter().reduce(|x, y| x + y))
}

/// The integers of at most eight bits that have the same values.
fn as_bytes(x: Node<'_>) -> Option<Node<'_>> {
    let is_byte = |x: Node| x.dtype().is_integer() && x.dtype().size() == 1;
    match x.definition() {
        _ if is_byte(x) => Some(x),
        (Op::Convert, source) if is_byte(source[0]) && x.dtype().is_integer() => {
            (x.dtype().integer_range().0 <= source[0].dtype().integer_range().0)
                .then_some(source[0])
        }
        _ => None,
    }
}

fn is_narrow(x: Node) -> bool {
    matches!(x.definition(), (Op::Convert, source) if StoredAs::of(source[0].dtype()).is_some())
}

/// Only a right operand is streamed, or read narrow. A plain matrix times one vector has a kernel
/// of its own.
fn streams_better_swapped(dot: &Dot, x: Node, y: Node) -> bool {
    let [rows, columns] = free_sizes(dot, x, y);
    let depth: usize = pick(&x.dims(), &dot.lhs_contracting).iter().product();
    let gains = if is_narrow(x) || is_dequantized(x) {
        (1..=MOST_NARROW_ROWS).contains(&columns)
    } else {
        (2..=MOST_F32_ROWS).contains(&columns) && rows * depth >= FEWEST_STREAMED
    };
    gains && rows.min(depth) >= SHORTEST_STREAM
}

pub(super) fn free_sizes(dot: &Dot, x: Node, y: Node) -> [usize; 2] {
    [(x, &dot.lhs_batch, &dot.lhs_contracting), (y, &dot.rhs_batch, &dot.rhs_contracting)].map(
        |(operand, batch, contracting)| {
            pick(&operand.dims(), &other_axes(operand.rank(), &[batch, contracting]))
                .iter()
                .product()
        },
    )
}

/// The product with its operands exchanged, and the permutation that makes it the product again.
fn swapped(dot: &Dot, x: Node, y: Node) -> (Dot, Dims) {
    let exchanged = Dot {
        lhs_batch: dot.rhs_batch.clone(),
        rhs_batch: dot.lhs_batch.clone(),
        lhs_contracting: dot.rhs_contracting.clone(),
        rhs_contracting: dot.lhs_contracting.clone(),
        precision: dot.precision,
    };
    let back = swap_order(&exchanged, y, x);
    (exchanged, back)
}

/// A product's axes, with those from the right operand before those from the left.
fn swap_order(dot: &Dot, x: Node, y: Node) -> Dims {
    let (batch, middle) = (dot.lhs_batch.len(), x.rank() - dot.lhs_contracting.len());
    let rank = middle + y.rank() - batch - dot.rhs_contracting.len();
    (0..batch).chain(middle..rank).chain(batch..middle).collect()
}
