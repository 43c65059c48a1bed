//! Shape rules of gather and scatter.

use super::{check_axes, check_combiner, check_length, check_same_dims, check_same_type, require};
use crate::error::Result;
use crate::hlo::{Body, Indexing, other_axes, pick};
use crate::tensor::{Dims, Shape};

pub(super) fn gather(
    indexing: &Indexing,
    slice_sizes: &[usize],
    x: &Shape,
    indices: &Shape,
) -> Result<Shape> {
    check_indexing(indexing, x, indices)?;
    check_length("slice sizes", slice_sizes.len(), x.rank())?;
    let fits = slice_sizes.iter().zip(&x.dims).all(|(part, all)| part <= all);
    require!(fits, "a slice of dimensions {slice_sizes:?} does not fit");
    let mut dropped = indexing.collapsed_axes.iter().chain(&indexing.operand_batch_axes);
    require!(dropped.all(|&axis| slice_sizes[axis] <= 1), "a collapsed axis must have size 1");
    let window = pick(slice_sizes, &indexing.operand_window_axes(x.rank()));
    Ok(Shape::new(x.dtype, &windowed_dims(indexing, indices, &window)))
}

pub(super) fn scatter(
    indexing: &Indexing,
    combine: &Body,
    operands: &[Shape],
) -> Result<Vec<Shape>> {
    let count = operands.len() / 2;
    require!(count > 0 && operands.len() % 2 == 1, "it needs an update for each array");
    let (arrays, indices, updates) = (&operands[..count], &operands[count], &operands[count + 1..]);
    check_same_dims(arrays)?;
    check_same_dims(updates)?;
    arrays.iter().zip(updates).try_for_each(|(array, update)| check_same_type(array, update))?;
    check_combiner(combine, arrays)?;
    let (x, update) = (&arrays[0], &updates[0]);
    check_indexing(indexing, x, indices)?;
    check_axes(&indexing.window_axes, update.rank())?;
    let window = pick(&update.dims, &indexing.window_axes);
    let room = pick(&x.dims, &indexing.operand_window_axes(x.rank()));
    let fits = window.iter().zip(&room).all(|(part, all)| part <= all);
    require!(fits, "an update of dimensions {window:?} does not fit in {room:?}");
    let expected = windowed_dims(indexing, indices, &window);
    require!(update.dims == expected, "the updates must have dimensions {expected:?}");
    Ok(arrays.to_vec())
}

impl Indexing {
    /// The operand's axes that `window_axes` stand for.
    pub fn operand_window_axes(&self, operand_rank: usize) -> Dims {
        other_axes(operand_rank, &[&self.collapsed_axes, &self.operand_batch_axes])
    }

    /// The axes of the indices that list index vectors.
    pub fn position_axes(&self, indices_rank: usize) -> Dims {
        other_axes(indices_rank, &[&[self.index_vector_axis]])
    }
}

fn check_indexing(indexing: &Indexing, x: &Shape, indices: &Shape) -> Result<()> {
    let Indexing { window_axes, collapsed_axes, indexed_axes, .. } = indexing;
    let Indexing { operand_batch_axes, indices_batch_axes, index_vector_axis, .. } = indexing;
    require!(indices.dtype.is_integer(), "indices must be integers");
    check_axes(&[&indices_batch_axes[..], &[*index_vector_axis]].concat(), indices.rank() + 1)?;
    check_axes(indices_batch_axes, indices.rank())?;
    check_axes(&[&collapsed_axes[..], operand_batch_axes].concat(), x.rank())?;
    check_axes(&[&indexed_axes[..], operand_batch_axes].concat(), x.rank())?;
    let vector_length = indices.dims.get(*index_vector_axis).copied().unwrap_or(1);
    check_length("components in each index", vector_length, indexed_axes.len())?;
    check_length("window axes", window_axes.len(), indexing.operand_window_axes(x.rank()).len())?;
    check_axes(window_axes, window_axes.len() + indexing.position_axes(indices.rank()).len())?;
    require!(window_axes.is_sorted(), "the window axes {window_axes:?} must be in order");
    let agree = pick(&x.dims, operand_batch_axes) == pick(&indices.dims, indices_batch_axes);
    require!(agree, "the batch dimensions differ");
    Ok(())
}

/// One window for each index vector.
fn windowed_dims(indexing: &Indexing, indices: &Shape, window: &[usize]) -> Dims {
    let mut dims = pick(&indices.dims, &indexing.position_axes(indices.rank()));
    for (&axis, &size) in indexing.window_axes.iter().zip(window) {
        dims.insert(axis, size);
    }
    dims
}
