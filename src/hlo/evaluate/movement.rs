//! Ops that only move elements. They know an element's width and nothing more of it.

use smallvec::smallvec;

use super::walk::{Steps, Walk, collect, offset, scaled, steps, writable};
use crate::error::Result;
use crate::hlo::{Padding, pick};
use crate::tensor::{Dims, Shape, Tensor};

pub(super) fn iota(shape: &Shape, axis: usize) -> Result<Tensor> {
    let counts = Tensor::from_fn(Shape::new(shape.dtype, &[shape.dims[axis]]), |it| it.into())?;
    broadcast(&counts, &[axis], &shape.dims)
}

pub(super) fn broadcast(x: &Tensor, axes: &[usize], dims: &[usize]) -> Result<Tensor> {
    let mut from: Steps = smallvec![0; dims.len()];
    for ((&axis, &size), step) in axes.iter().zip(x.dims()).zip(steps(x.shape())) {
        from[axis] = if size == 1 { 0 } else { step };
    }
    collect(x, 0, &from, dims)
}

pub(super) fn transpose(x: &Tensor, permutation: &[usize]) -> Result<Tensor> {
    if permutation.is_sorted() {
        return Ok(x.clone());
    }
    let from = steps(x.shape());
    let from: Steps = permutation.iter().map(|&axis| from[axis]).collect();
    collect(x, 0, &from, &pick(x.dims(), permutation))
}

pub(super) fn slice(
    x: &Tensor,
    starts: &[usize],
    strides: &[usize],
    dims: &[usize],
) -> Result<Tensor> {
    let from = steps(x.shape());
    collect(x, offset(&from, starts), &scaled(&from, strides.iter().copied()), dims)
}

pub(super) fn reverse(x: &Tensor, axes: &[usize]) -> Result<Tensor> {
    let (mut from, mut start) = (steps(x.shape()), 0);
    for &axis in axes {
        start += (x.dims()[axis] - 1) * from[axis] as usize;
        from[axis] = -from[axis];
    }
    collect(x, start, &from, x.dims())
}

pub(super) fn concatenate(parts: &[Tensor], axis: usize) -> Result<Tensor> {
    let mut shape = parts[0].shape().clone();
    shape.dims[axis] = parts.iter().map(|part| part.dims()[axis]).sum();
    let to = steps(&shape);
    Tensor::build(shape, |out| {
        let mut start = 0;
        for part in parts {
            Walk::new(part.dims(), &steps(part.shape()), &to).copy(part, 0, out, start);
            start += part.dims()[axis] * to[axis] as usize;
        }
    })
}

pub(super) fn pad(x: &Tensor, value: &Tensor, padding: &[Padding]) -> Result<Tensor> {
    if padding.iter().all(|&axis| axis == Padding::default()) {
        return Ok(x.clone());
    }
    let (mut dims, mut kept) = (Dims::new(), Dims::new());
    let (mut first_read, mut first_written) = (Dims::new(), Dims::new());
    for (&size, &Padding { low, high, interior }) in x.dims().iter().zip(padding) {
        let (size, pitch) = (size as i64, interior as i64 + 1);
        let cut_by = |edge: i64| (((-edge).max(0) + pitch - 1) / pitch).min(size);
        dims.push((low + size + (size - 1).max(0) * (pitch - 1) + high).max(0) as usize);
        kept.push((size - cut_by(low) - cut_by(high)).max(0) as usize);
        first_read.push(cut_by(low) as usize);
        first_written.push((low + cut_by(low) * pitch) as usize);
    }
    let mut result = broadcast(value, &[], &dims)?;
    if !kept.contains(&0) {
        let (from, to) = (steps(x.shape()), steps(result.shape()));
        let spread = scaled(&to, padding.iter().map(|axis| axis.interior + 1));
        let (read, written) = (offset(&from, &first_read), offset(&to, &first_written));
        Walk::new(&kept, &from, &spread).copy(x, read, writable(&mut result)?, written);
    }
    Ok(result)
}

pub(super) fn dynamic_slice(x: &Tensor, starts: &[Tensor], dims: &[usize]) -> Result<Tensor> {
    collect(x, clamped_offset(x, starts, dims), &steps(x.shape()), dims)
}

pub(super) fn dynamic_update_slice(
    mut x: Tensor,
    update: &Tensor,
    starts: &[Tensor],
) -> Result<Tensor> {
    let start = clamped_offset(&x, starts, update.dims());
    let walk = Walk::new(update.dims(), &steps(update.shape()), &steps(x.shape()));
    walk.copy(update, 0, writable(&mut x)?, start);
    Ok(x)
}

/// Where a block of dimensions `dims` starts, once moved so that it fits in `x`.
fn clamped_offset(x: &Tensor, starts: &[Tensor], dims: &[usize]) -> usize {
    let clamped = |axis: usize| {
        starts[axis].get(0).to_i64().clamp(0, (x.dims()[axis] - dims[axis]) as i64) as usize
    };
    offset(&steps(x.shape()), &Dims::from_iter((0..dims.len()).map(clamped)))
}
