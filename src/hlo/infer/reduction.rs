//! Shape rules of ops that apply a body to elements.

use super::movement::{LONGEST_EXTENT, padded_size};
use super::{
    check_axes, check_combiner, check_element_body, check_length, check_same_dims, check_scalar,
    require,
};
use crate::error::Result;
use crate::hlo::{Body, Padding, WindowAxis, other_axes, pick};
use crate::tensor::{DType, Dims, Shape};

pub(super) fn reduce(axes: &[usize], combine: &Body, operands: &[Shape]) -> Result<Vec<Shape>> {
    let arrays = reduced_arrays(combine, operands)?;
    check_axes(axes, arrays[0].rank())?;
    let dims = pick(&arrays[0].dims, &other_axes(arrays[0].rank(), &[axes]));
    Ok(arrays.iter().map(|array| Shape::new(array.dtype, &dims)).collect())
}

pub(super) fn reduce_window(
    window: &[WindowAxis],
    combine: &Body,
    operands: &[Shape],
) -> Result<Vec<Shape>> {
    let arrays = reduced_arrays(combine, operands)?;
    let dims = window_counts(window, &arrays[0].dims)?;
    Ok(arrays.iter().map(|array| Shape::new(array.dtype, &dims)).collect())
}

fn reduced_arrays<'a>(combine: &Body, operands: &'a [Shape]) -> Result<&'a [Shape]> {
    let (arrays, initial) = operands.split_at(operands.len() / 2);
    let is_paired = !arrays.is_empty() && arrays.len() == initial.len();
    require!(is_paired, "it needs an initial value for each array");
    check_same_dims(arrays)?;
    for (array, initial) in arrays.iter().zip(initial) {
        check_scalar("an initial value", initial, array.dtype)?;
    }
    check_combiner(combine, arrays)?;
    Ok(arrays)
}

pub(super) fn select_and_scatter(
    window: &[WindowAxis],
    select: &Body,
    combine: &Body,
    x: &Shape,
    source: &Shape,
    initial: &Shape,
) -> Result<Shape> {
    let dims = window_counts(window, &x.dims)?;
    require!(source.dims == dims, "the source must have dimensions {dims:?}");
    check_scalar("the initial value", initial, source.dtype)?;
    check_comparator(select, std::slice::from_ref(x))?;
    check_combiner(combine, std::slice::from_ref(source))?;
    Ok(x.with_dtype(source.dtype))
}

pub(super) fn sort(axis: usize, precedes: &Body, arrays: &[Shape]) -> Result<Vec<Shape>> {
    require!(!arrays.is_empty(), "it needs an array");
    check_same_dims(arrays)?;
    check_axes(&[axis], arrays[0].rank())?;
    check_comparator(precedes, arrays)?;
    Ok(arrays.to_vec())
}

/// A comparator takes two elements of each array in turn.
fn check_comparator(body: &Body, arrays: &[Shape]) -> Result<()> {
    let pairs = arrays.iter().flat_map(|array| [array.dtype; 2]).map(Shape::scalar);
    check_element_body(body, &Vec::from_iter(pairs), &[Shape::scalar(DType::Bool)])
}

/// How many places the window has along each axis.
pub(super) fn window_counts(window: &[WindowAxis], dims: &[usize]) -> Result<Dims> {
    check_length("window dimensions", window.len(), dims.len())?;
    let sizes: Dims = window.iter().map(|axis| axis.size).collect();
    Shape::new(DType::Bool, &sizes).checked()?;
    window.iter().zip(dims).map(|(axis, &size)| window_count(axis, size)).collect()
}

fn window_count(axis: &WindowAxis, size: usize) -> Result<usize> {
    let steps = [axis.stride, axis.base_dilation, axis.window_dilation];
    let is_valid = |&step: &usize| (1..LONGEST_EXTENT).contains(&(step as i128));
    require!(steps.iter().all(is_valid), "the strides and dilations {steps:?} are out of range");
    let room = padded_size(size, axis.padding())?;
    let span =
        padded_size(axis.size, Padding { low: 0, high: 0, interior: axis.window_dilation - 1 })?;
    Ok(if room <= 0 || span > room { 0 } else { (room - span) as usize / axis.stride + 1 })
}
