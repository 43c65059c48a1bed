//! Windows with few positions, written out as arithmetic on shifted slices. That fuses with its
//! neighbours, and rounds after every step, as the specification does. A device's own kernels may
//! keep more precision.

use crate::error::Result;
use crate::hlo::{BinaryOp, Convolution, Node, WindowAxis, inverse_permutation, pick};
use crate::tensor::Dims;

/// Sums and products of narrow floats over windows of at most this many elements.
const LONGEST_REDUCTION: usize = 16;
/// Convolutions in which each result has at most this many terms.
const LONGEST_FILTER: usize = 4;

/// `dims` are the result's.
pub(super) fn reduce<'b>(
    [x, initial]: [Node<'b>; 2],
    op: BinaryOp,
    window: &[WindowAxis],
    dims: &[usize],
) -> Result<Option<Node<'b>>> {
    let rounds = x.dtype().is_float() && x.dtype().bits() < 32;
    if !rounds
        || !matches!(op, BinaryOp::Add | BinaryOp::Multiply)
        || !is_short(window, dims, LONGEST_REDUCTION)
    {
        return Ok(None);
    }
    Ok(Some(
        shifts(x, initial, window, dims)?
            .into_iter()
            .fold(initial, |total, it| total.binary(op, it)),
    ))
}

/// A depthwise convolution. `like` is the result that it stands in for.
pub(super) fn convolve<'b>(
    [x, weights]: [Node<'b>; 2],
    convolution: &Convolution,
    like: Node<'b>,
) -> Result<Option<Node<'b>>> {
    let Convolution { window, input, kernel, output, feature_groups, .. } = convolution;
    let is_depthwise = *feature_groups > 1 && weights.dims()[kernel.feature] == 1;
    let is_wide = x.dtype() == like.dtype() && x.dtype().bits() >= 32;
    if !is_depthwise || !is_wide || !is_short(window, &like.dims(), LONGEST_FILTER) {
        return Ok(None);
    }
    let dims = pick(&like.dims(), &output.axes());
    let (places, multiplier) = (&dims[..dims.len() - 1], dims[dims.len() - 1] / feature_groups);
    let whole = [WindowAxis::new(1, 1)];
    let (x, window) = (x.transpose(&input.axes())?, [&whole, &window[..], &whole].concat());
    let slices = shifts(x, x.scalar_like(0), &window, &[places, &[*feature_groups]].concat())?;
    let taps =
        weights.transpose(&kernel.axes())?.reshape(&[*feature_groups, multiplier, slices.len()])?;
    let mut sum = x.scalar_like(-0.0);
    for (slice, tap) in slices.into_iter().zip(taps.unstack(2)?) {
        sum = sum + slice.expand_dims(&[dims.len()])? * tap;
    }
    sum.reshape(&dims)?.transpose(&inverse_permutation(&output.axes())).map(Some)
}

fn is_short(window: &[WindowAxis], dims: &[usize], most: usize) -> bool {
    (1..=most).contains(&window.iter().map(|axis| axis.size).product()) && !dims.contains(&0)
}

/// For each position in the window, in row-major order, the element there of every window.
fn shifts<'b>(
    x: Node<'b>,
    fill: Node<'b>,
    window: &[WindowAxis],
    dims: &[usize],
) -> Result<Vec<Node<'b>>> {
    let padded = x.pad(fill, &Vec::from_iter(window.iter().map(WindowAxis::padding)))?;
    let strides: Dims = window.iter().map(|axis| axis.stride).collect();
    let shift = |mut position: usize| {
        let (mut starts, mut limits) = (Dims::from(dims), Dims::from(dims));
        for (index, axis) in window.iter().enumerate().rev() {
            starts[index] = position % axis.size * axis.window_dilation;
            limits[index] = starts[index] + (dims[index] - 1) * axis.stride + 1;
            position /= axis.size;
        }
        padded.slice(&starts, &limits, &strides)
    };
    (0..window.iter().map(|axis| axis.size).product()).map(shift).collect()
}
