//! Gather and scatter.

use super::combiner::Combiner;
use super::walk::{Steps, Walk, for_each_index, offset, steps, writable};
use crate::cancel::Cancellation;
use crate::error::Result;
use crate::hlo::{Computation, Indexing, other_axes, pick};
use crate::tensor::{Dims, Shape, Tensor};

/// Starts are clamped so that each window fits.
pub(super) fn gather(
    indexing: &Indexing,
    slice_sizes: &[usize],
    x: &Tensor,
    indices: &Tensor,
    shape: &Shape,
) -> Result<Tensor> {
    let mut result = Tensor::zeros(shape.clone())?;
    if slice_sizes.contains(&0) {
        return Ok(result);
    }
    let windows = Windows::new(indexing, x.shape(), shape);
    let walk = Walk::new(&windows.dims, &windows.operand_steps, &windows.list_steps);
    let out = writable(&mut result)?;
    let clamp = |start: i64, highest: i64| Some(start.clamp(0, highest));
    windows.for_each(indices, clamp, |in_operand, in_list| {
        walk.copy(x, in_operand, out, in_list);
        Ok(())
    })?;
    Ok(result)
}

/// Windows are applied in order. As in XLA, one that is even partly out of range is dropped whole.
pub(super) fn scatter(
    indexing: &Indexing,
    combine: &Computation,
    mut arrays: Vec<Tensor>,
    cancellation: &Cancellation,
) -> Result<Vec<Tensor>> {
    let rest = arrays.split_off(arrays.len() / 2);
    let (indices, updates, operand) = (&rest[0], &rest[1..], arrays[0].shape().clone());
    let windows = Windows::new(indexing, &operand, updates[0].shape());
    let walk = Walk::new(&windows.dims, &windows.list_steps, &windows.operand_steps);
    let mut combiner = Combiner::new(combine, arrays, cancellation)?;
    let admit = |start: i64, highest: i64| (0..=highest).contains(&start).then_some(start);
    windows.for_each(indices, admit, |in_operand, in_list| {
        combiner.absorb(updates, &walk, in_list, in_operand)
    })?;
    Ok(combiner.finish())
}

/// Windows of an operand, and the array that lists them: a gather's result or a scatter's updates.
struct Windows<'a> {
    indexing: &'a Indexing,
    operand: &'a Shape,
    list: &'a Shape,
    dims: Dims,
    operand_steps: Steps,
    list_steps: Steps,
}

impl<'a> Windows<'a> {
    fn new(indexing: &'a Indexing, operand: &'a Shape, list: &'a Shape) -> Self {
        let dims = pick(&list.dims, &indexing.window_axes);
        let operand_steps = steps_along(operand, &indexing.operand_window_axes(operand.rank()));
        let list_steps = steps_along(list, &indexing.window_axes);
        Self { indexing, operand, list, dims, operand_steps, list_steps }
    }

    /// Visits where each window starts, in the operand and in the list. `admit` is given each
    /// component of an index and its highest valid value.
    fn for_each(
        &self,
        indices: &Tensor,
        admit: impl Fn(i64, i64) -> Option<i64>,
        mut visit: impl FnMut(usize, usize) -> Result<()>,
    ) -> Result<()> {
        let Self { indexing, operand, list, .. } = *self;
        let position_axes = indexing.position_axes(indices.shape().rank());
        let index_steps = steps_along(indices.shape(), &position_axes);
        let component_step = indices.shape().strides().get(indexing.index_vector_axis).copied();
        let list_steps = steps_along(list, &other_axes(list.rank(), &[&indexing.window_axes]));
        let batch_steps = self.batch_steps(&position_axes);
        let (highest, strides) = (self.highest_starts(), operand.strides());
        for_each_index(&pick(indices.dims(), &position_axes), |position| {
            let (vector, mut start) =
                (offset(&index_steps, position), offset(&batch_steps, position));
            for (component, &axis) in indexing.indexed_axes.iter().enumerate() {
                let index = indices.get(vector + component * component_step.unwrap_or(0));
                let Some(index) = admit(index.to_i64(), highest[axis]) else { return Ok(()) };
                start += index as usize * strides[axis];
            }
            visit(start, offset(&list_steps, position))
        })
    }

    /// How far a step along each of the indices' axes moves in the operand.
    fn batch_steps(&self, position_axes: &[usize]) -> Steps {
        let Indexing { operand_batch_axes, indices_batch_axes, .. } = self.indexing;
        let operand_steps = steps_along(self.operand, operand_batch_axes);
        let pair = |axis: &usize| indices_batch_axes.iter().position(|other| other == axis);
        position_axes.iter().map(|axis| pair(axis).map_or(0, |it| operand_steps[it])).collect()
    }

    fn highest_starts(&self) -> Vec<i64> {
        let mut highest: Vec<i64> = self.operand.dims.iter().map(|&size| size as i64 - 1).collect();
        let axes = self.indexing.operand_window_axes(self.operand.rank());
        axes.iter().zip(&self.dims).for_each(|(&axis, &size)| highest[axis] -= size as i64 - 1);
        highest
    }
}

fn steps_along(shape: &Shape, axes: &[usize]) -> Steps {
    let all = steps(shape);
    axes.iter().map(|&axis| all[axis]).collect()
}
