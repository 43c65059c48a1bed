//! Shape rules of products, convolutions and Fourier transforms.

use super::reduction::window_counts;
use super::{check_axes, check_length, check_same_type, require};
use crate::error::{Result, bail};
use crate::hlo::{Convolution, Dot, FftKind, other_axes, pick};
use crate::tensor::{DType, Shape};

pub(super) fn dot(dot: &Dot, x: &Shape, y: &Shape, dtype: DType) -> Result<Shape> {
    check_types(x, y, dtype)?;
    check_axes(&[&dot.lhs_batch[..], &dot.lhs_contracting].concat(), x.rank())?;
    check_axes(&[&dot.rhs_batch[..], &dot.rhs_contracting].concat(), y.rank())?;
    let mut dims = pick(&x.dims, &dot.lhs_batch);
    require!(dims == pick(&y.dims, &dot.rhs_batch), "the batch dimensions differ");
    let (left, right) = (pick(&x.dims, &dot.lhs_contracting), pick(&y.dims, &dot.rhs_contracting));
    require!(left == right, "the contracted dimensions {left:?} and {right:?} differ");
    dims.extend(pick(&x.dims, &other_axes(x.rank(), &[&dot.lhs_batch, &dot.lhs_contracting])));
    dims.extend(pick(&y.dims, &other_axes(y.rank(), &[&dot.rhs_batch, &dot.rhs_contracting])));
    Ok(Shape { dtype, dims })
}

pub(super) fn convolution(
    convolution: &Convolution,
    x: &Shape,
    weights: &Shape,
    dtype: DType,
) -> Result<Shape> {
    let Convolution { window, input, kernel, output, .. } = convolution;
    check_types(x, weights, dtype)?;
    let rank = window.len() + 2;
    require!(x.rank() == rank && weights.rank() == rank, "both operands must have rank {rank}");
    for layout in [input, kernel, output] {
        check_length("spatial axes", layout.spatial.len(), window.len())?;
        check_axes(&layout.axes(), rank)?;
    }
    let sizes = pick(&weights.dims, &kernel.spatial);
    require!(window.iter().map(|axis| axis.size).eq(sizes), "the window is not the kernel's size");
    check_groups(convolution, x, weights)?;
    let mut shape = x.with_dtype(dtype);
    shape.dims[output.batch] = x.dims[input.batch] / convolution.batch_groups;
    shape.dims[output.feature] = weights.dims[kernel.batch];
    let counts = window_counts(window, &pick(&x.dims, &input.spatial))?;
    for (&axis, count) in output.spatial.iter().zip(counts) {
        shape.dims[axis] = count;
    }
    Ok(shape)
}

fn check_groups(convolution: &Convolution, x: &Shape, weights: &Shape) -> Result<()> {
    let &Convolution { ref input, ref kernel, feature_groups, batch_groups, .. } = convolution;
    require!(feature_groups.min(batch_groups) == 1, "one group count must be 1, and neither 0");
    let (features, taken) = (x.dims[input.feature], weights.dims[kernel.feature]);
    require!(
        Some(features) == taken.checked_mul(feature_groups),
        "the input has {features} features, but the kernel takes {feature_groups} x {taken}"
    );
    let groups = feature_groups.max(batch_groups);
    let divides = weights.dims[kernel.batch].is_multiple_of(groups);
    require!(divides, "the output features do not split into {groups} groups");
    let divides = x.dims[input.batch].is_multiple_of(batch_groups);
    require!(divides, "the batch does not split into {batch_groups} groups");
    Ok(())
}

fn check_types(x: &Shape, y: &Shape, result: DType) -> Result<()> {
    require!(x.dtype != DType::String && result != DType::String, "it needs numbers");
    check_same_type(x, y)
}

pub(super) fn fft(kind: FftKind, lengths: &[usize], x: &Shape) -> Result<Shape> {
    let is_valid = (1..=x.rank().min(3)).contains(&lengths.len());
    require!(is_valid, "it cannot transform {} axes", lengths.len());
    let mut halved = lengths.to_vec();
    if let Some(last) = halved.last_mut().filter(|last| **last > 0) {
        *last = *last / 2 + 1;
    }
    let (taken, given, dtype) = match (kind, x.dtype) {
        (FftKind::Forward | FftKind::Inverse, DType::C64 | DType::C128) => {
            (lengths, lengths, x.dtype)
        }
        (FftKind::RealForward, DType::F32) => (lengths, &halved[..], DType::C64),
        (FftKind::RealForward, DType::F64) => (lengths, &halved[..], DType::C128),
        (FftKind::RealInverse, DType::C64 | DType::C128) => (&halved[..], lengths, x.dtype.real()),
        _ => bail!(InvalidProgram, "{} is not defined for {}", kind.name(), x.dtype),
    };
    let (batch, transformed) = x.dims.split_at(x.rank() - lengths.len());
    require!(transformed == taken, "the last dimensions must be {taken:?}");
    Ok(Shape::new(dtype, &[batch, given].concat()))
}
