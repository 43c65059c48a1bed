//! Products and convolutions. Narrow types are summed in a wide one and rounded once.

use std::num::Wrapping;
use std::ops::{Add, Mul};

use bytemuck::{Pod, cast_slice_mut};
use num_complex::{Complex32, Complex64};

use super::movement::{pad, transpose};
use super::reduction::{padding, sizes, window_steps};
use super::walk::{collect, for_each_index, offset, steps, writable};
use crate::cancel::Cancellation;
use crate::error::Result;
use crate::hlo::{Convolution, Dot, Padding, inverse_permutation, other_axes, pick};
use crate::tensor::{DType, Shape, Tensor};

pub(super) fn dot(
    dot: &Dot,
    x: &Tensor,
    y: &Tensor,
    shape: &Shape,
    cancellation: &Cancellation,
) -> Result<Tensor> {
    let dtype = accumulator(x.dtype(), shape.dtype);
    let rows = other_axes(x.shape().rank(), &[&dot.lhs_batch, &dot.lhs_contracting]);
    let columns = other_axes(y.shape().rank(), &[&dot.rhs_batch, &dot.rhs_contracting]);
    let x = matrices(&x.cast(dtype)?, [&dot.lhs_batch, &rows, &dot.lhs_contracting])?;
    let y = matrices(&y.cast(dtype)?, [&dot.rhs_batch, &dot.rhs_contracting, &columns])?;
    let mut sums = Tensor::zeros(shape.with_dtype(dtype))?;
    add_products(&x, &y, &mut sums, cancellation)?;
    sums.cast(shape.dtype)
}

/// One product for each position in the window, with the groups as its batch.
pub(super) fn convolve(
    convolution: &Convolution,
    x: &Tensor,
    weights: &Tensor,
    shape: &Shape,
    cancellation: &Cancellation,
) -> Result<Tensor> {
    let Convolution { window, input, kernel, output, feature_groups, batch_groups, .. } =
        convolution;
    let (dtype, groups) = (accumulator(x.dtype(), shape.dtype), feature_groups * batch_groups);
    let edges = [&[Padding::default()], &padding(window)[..], &[Padding::default()]].concat();
    let x = transpose(&x.cast(dtype)?, &input.axes())?;
    let x = pad(&x, &Tensor::zeros(Shape::scalar(dtype))?, &edges)?;
    let weights = transpose(&weights.cast(dtype)?, &kernel.axes())?;

    let result_dims = pick(&shape.dims, &output.axes());
    let (&features, places) = result_dims.split_last().expect("there is a feature axis");
    let (rows, columns) = (places.iter().product(), features / groups);
    let depth = weights.dims()[window.len() + 1];
    let (x_steps, weight_steps) = (steps(x.shape()), steps(weights.shape()));
    let (within, between) = window_steps(window, &x_steps[1..]);
    let group_step =
        if *batch_groups > 1 { x_steps[0] * places[0] as isize } else { depth as isize };
    let patch_steps = [&[group_step, x_steps[0]], &between[..], &[1]].concat();
    let patch_dims = [&[groups], places, &[depth]].concat();
    let tap_steps = [weight_steps[0] * columns as isize, 1, weight_steps[0]];

    let mut sums = Tensor::zeros(Shape::new(dtype, &[groups, rows, columns]))?;
    for_each_index(&sizes(window), |tap| {
        let patches = collect(&x, offset(&within, tap), &patch_steps, &patch_dims)?;
        let start = offset(&weight_steps[1..], tap);
        let taps = collect(&weights, start, &tap_steps, &[groups, depth, columns])?;
        add_products(&patches.reshape(&[groups, rows, depth])?, &taps, &mut sums, cancellation)
    })?;
    let sums = transpose(&sums, &[1, 0, 2])?.reshape(&result_dims)?;
    transpose(&sums, &inverse_permutation(&output.axes()))?.cast(shape.dtype)
}

fn accumulator(operand: DType, result: DType) -> DType {
    let is_double = operand.real() == DType::F64 || result.real() == DType::F64;
    let either = |test: fn(DType) -> bool| test(operand) || test(result);
    match (either(DType::is_complex), either(DType::is_float)) {
        (true, _) if is_double => DType::C128,
        (true, _) => DType::C64,
        (_, true) if is_double => DType::F64,
        (_, true) => DType::F32,
        _ if result.bits() <= 32 => DType::I32,
        _ => DType::I64,
    }
}

/// Merges each of three lists of axes into one axis.
fn matrices(x: &Tensor, axes: [&[usize]; 3]) -> Result<Tensor> {
    let dims = axes.map(|axes| pick(x.dims(), axes).iter().product());
    transpose(x, &axes.concat())?.reshape(&dims)
}

/// Adds the products of two stacks of matrices to `sums`.
fn add_products(
    x: &Tensor,
    y: &Tensor,
    sums: &mut Tensor,
    cancellation: &Cancellation,
) -> Result<()> {
    let add = match x.dtype() {
        _ if x.bytes().is_empty() => return Ok(()),
        DType::I32 => add_products_as::<Wrapping<i32>>,
        DType::I64 => add_products_as::<Wrapping<i64>>,
        DType::F32 => add_products_as::<f32>,
        DType::F64 => add_products_as::<f64>,
        DType::C64 => add_products_as::<Complex32>,
        _ => add_products_as::<Complex64>,
    };
    add(x, y, writable(sums)?, cancellation)
}

fn add_products_as<T: Pod + Add<Output = T> + Mul<Output = T>>(
    x: &Tensor,
    y: &Tensor,
    sums: &mut [u8],
    cancellation: &Cancellation,
) -> Result<()> {
    const ROWS_BETWEEN_CHECKS: usize = 64;
    let (rows, depth, columns) = (x.dims()[1], x.dims()[2], y.dims()[2]);
    let (x, y, sums) = (x.raw::<T>(), y.raw::<T>(), cast_slice_mut::<u8, T>(sums));
    for (row, (sums, x)) in sums.chunks_mut(columns).zip(x.chunks(depth)).enumerate() {
        if row.is_multiple_of(ROWS_BETWEEN_CHECKS) {
            cancellation.check()?;
        }
        for (&x, y) in x.iter().zip(y[row / rows * depth * columns..].chunks(columns)) {
            sums.iter_mut().zip(y).for_each(|(sum, &y)| *sum = *sum + x * y);
        }
    }
    Ok(())
}
