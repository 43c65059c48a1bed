//! Shape rules of ops that only move elements.

use super::{check_axes, check_length, check_same_type, check_scalar, require};
use crate::error::{Result, error};
use crate::hlo::{Padding, pick};
use crate::tensor::{Dims, Shape};

pub(super) fn reshape(x: &Shape, dims: &[usize]) -> Result<Shape> {
    let shape = Shape::new(x.dtype, dims);
    require!(shape.element_count() == x.element_count(), "{shape} has another number of elements");
    Ok(shape)
}

pub(super) fn broadcast(x: &Shape, axes: &[usize], dims: &[usize]) -> Result<Shape> {
    let shape = Shape::new(x.dtype, dims);
    check_length("axes", axes.len(), x.rank())?;
    check_axes(axes, dims.len())?;
    let fits = x.dims.iter().zip(axes).all(|(&size, &axis)| size == 1 || size == dims[axis]);
    require!(fits, "it does not fit axes {axes:?} of {shape}");
    Ok(shape)
}

pub(super) fn transpose(x: &Shape, permutation: &[usize]) -> Result<Shape> {
    check_length("axes", permutation.len(), x.rank())?;
    check_axes(permutation, x.rank())?;
    Ok(Shape::new(x.dtype, &pick(&x.dims, permutation)))
}

pub(super) fn slice(
    x: &Shape,
    starts: &[usize],
    strides: &[usize],
    dims: &[usize],
) -> Result<Shape> {
    check_length("starts", starts.len(), x.rank())?;
    check_length("strides", strides.len(), x.rank())?;
    check_length("sizes", dims.len(), x.rank())?;
    for axis in 0..x.rank() {
        let (start, stride, size) = (starts[axis], strides[axis], dims[axis]);
        require!(stride > 0, "strides must be positive");
        let span = size.saturating_sub(1).saturating_mul(stride).saturating_add(size.min(1));
        let fits = start.saturating_add(span) <= x.dims[axis];
        require!(fits, "{size} elements from {start} by {stride} overrun axis {axis}");
    }
    Ok(Shape::new(x.dtype, dims))
}

pub(super) fn concatenate(axis: usize, first: &Shape, rest: &[Shape]) -> Result<Shape> {
    check_axes(&[axis], first.rank())?;
    let mut shape = first.clone();
    for part in rest {
        check_same_type(first, part)?;
        let agrees = |other: usize| other == axis || part.dims[other] == first.dims[other];
        let fits = part.rank() == first.rank() && (0..first.rank()).all(agrees);
        require!(fits, "the dimensions may differ only on axis {axis}");
        shape.dims[axis] = shape.dims[axis].saturating_add(part.dims[axis]);
    }
    Ok(shape)
}

pub(super) fn pad(x: &Shape, value: &Shape, padding: &[Padding]) -> Result<Shape> {
    check_scalar("the padding value", value, x.dtype)?;
    check_length("paddings", padding.len(), x.rank())?;
    let padded = |(&size, padding): (&usize, &Padding)| {
        usize::try_from(padded_size(size, *padding)?)
            .map_err(|_| error!(InvalidProgram, "{padding:?} leaves a negative size"))
    };
    let dims: Dims = x.dims.iter().zip(padding).map(padded).collect::<Result<_>>()?;
    Ok(Shape::new(x.dtype, &dims))
}

/// Keeps every position along a padded or dilated axis far from overflow.
pub(super) const LONGEST_EXTENT: i128 = 1 << 48;

pub(super) fn padded_size(size: usize, padding: Padding) -> Result<i64> {
    let interior = size.saturating_sub(1) as i128 * padding.interior as i128;
    let parts = [size as i128, interior, padding.low.into(), padding.high.into()];
    let is_modest = |part: &i128| part.abs() < LONGEST_EXTENT;
    let is_modest = parts.iter().all(is_modest) && is_modest(&(padding.interior as i128));
    require!(is_modest, "{padding:?} is too large");
    Ok(parts.iter().sum::<i128>() as i64)
}

pub(super) fn dynamic_slice(x: &Shape, starts: &[Shape], dims: &[usize]) -> Result<Shape> {
    check_length("starts", starts.len(), x.rank())?;
    let is_index = |start: &Shape| start.rank() == 0 && start.dtype.is_integer();
    require!(starts.iter().all(is_index), "starts must be integer scalars");
    let fits = dims.len() == x.rank() && dims.iter().zip(&x.dims).all(|(part, all)| part <= all);
    require!(fits, "a slice of dimensions {dims:?} does not fit");
    Ok(Shape::new(x.dtype, dims))
}
