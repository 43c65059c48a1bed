//! Gathers that pick whole contiguous slices, such as the rows of an embedding table.

use std::ops::Range;

use super::layout::Axis;
use super::simd::{LINE, prefetch};
use super::tasks::{MOVE_WORK, spread_ranges};
use crate::error::Result;
use crate::hlo::{Indexing, other_axes};
use crate::pool::Pool;
use crate::tensor::{DType, Shape};

/// How many lookups ahead a slice is fetched, since a large table is rarely in cache.
const LOOKAHEAD: usize = 8;

/// A planned gather of row-major arrays. Indices are clamped to the table. Strides are in bytes.
pub(crate) struct Lookup {
    /// The table's axes before the indexed ones, each of which repeats every lookup.
    outer: Axis,
    /// The axis that each component of an index addresses.
    indexed: Vec<Axis>,
    lookups: usize,
    slice_bytes: usize,
    has_wide_indices: bool,
}

impl Lookup {
    pub fn new(
        indexing: &Indexing,
        slice_sizes: &[usize],
        table: &Shape,
        indices: &Shape,
    ) -> Option<Self> {
        let Indexing { window_axes, collapsed_axes, indexed_axes, index_vector_axis, .. } =
            indexing;
        let (first, last) = (*indexed_axes.iter().min()?, *indexed_axes.iter().max()?);
        let is_whole = |axis: usize| {
            slice_sizes[axis] == if indexed_axes.contains(&axis) { 1 } else { table.dims[axis] }
        };
        // The result must run through the outer axes, then the lookups, then the slice.
        let lookup_rank = indices.rank() - usize::from(*index_vector_axis < indices.rank());
        let is_in_order = |(position, (axis, &place)): (usize, (usize, &usize))| {
            slice_sizes[axis] == 1
                || (axis < first && place == position)
                || (axis > last && place == position + lookup_rank)
        };
        let kept_axes = other_axes(table.rank(), &[collapsed_axes]);
        let suits = matches!(indices.dtype, DType::I32 | DType::I64)
            && table.byte_size() > 0
            && indexing.operand_batch_axes.is_empty()
            && (index_vector_axis + 1 >= indices.rank() || indexed_axes.len() == 1)
            && (0..table.rank()).all(is_whole)
            && kept_axes.into_iter().zip(window_axes).enumerate().all(is_in_order);
        let strides = table.strides();
        let axis = |axis: usize| Axis {
            size: table.dims[axis],
            stride: strides[axis] * table.dtype.size(),
        };
        suits.then(|| Self {
            outer: Axis {
                size: table.dims[..first].iter().product(),
                stride: axis(first).size * axis(first).stride,
            },
            indexed: indexed_axes.iter().copied().map(axis).collect(),
            lookups: indices.element_count() / indexed_axes.len(),
            slice_bytes: axis(last).stride,
            has_wide_indices: indices.dtype == DType::I64,
        })
    }

    /// # Safety
    /// The arrays must be aligned and have their planned shapes, and the output overlap no other.
    pub unsafe fn run(
        &self,
        table: *const u8,
        indices: *const u8,
        output: *mut u8,
        pool: &Pool,
    ) -> Result<()> {
        let task = |slices: Range<usize>| {
            let (mut outer, mut lookup) =
                (slices.start / self.lookups, slices.start % self.lookups);
            for slice in slices {
                // SAFETY: both lookups exist, and their offsets are clamped to the table.
                unsafe {
                    let part = table.add(outer * self.outer.stride);
                    prefetch(
                        part.add(self.offset(indices, (lookup + LOOKAHEAD).min(self.lookups - 1)))
                            .cast(),
                    );
                    let from = part.add(self.offset(indices, lookup));
                    output
                        .add(slice * self.slice_bytes)
                        .copy_from_nonoverlapping(from, self.slice_bytes);
                }
                (outer, lookup) =
                    if lookup + 1 < self.lookups { (outer, lookup + 1) } else { (outer + 1, 0) };
            }
        };
        let slices = self.outer.size * self.lookups;
        let work = slices * (self.slice_bytes / size_of::<f32>() + LINE) * MOVE_WORK;
        // SAFETY: each slice has a place of its own in the output.
        unsafe { spread_ranges(pool, slices, work, &task) };
        Ok(())
    }

    unsafe fn offset(&self, indices: *const u8, lookup: usize) -> usize {
        let component = |(place, axis): (usize, &Axis)| {
            // SAFETY: the caller vouches for the lookup's components.
            let index = unsafe {
                if self.has_wide_indices {
                    *indices.cast::<i64>().add(place)
                } else {
                    (*indices.cast::<i32>().add(place)).into()
                }
            };
            index.clamp(0, axis.size as i64 - 1) as usize * axis.stride
        };
        (lookup * self.indexed.len()..).zip(&self.indexed).map(component).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tensor::Tensor;

    /// Gathers from the numbers below 12, as a table of 2 x 3 x 2.
    fn gather(
        indexed: &[usize],
        window_axes: &[usize],
        indices: Result<Tensor>,
    ) -> Option<Vec<u8>> {
        let (table, indices) = (Shape::new(DType::U8, &[2, 3, 2]), indices.unwrap());
        let indexing = Indexing {
            window_axes: window_axes.into(),
            collapsed_axes: other_axes(3, &[&other_axes(3, &[indexed])]),
            indexed_axes: indexed.into(),
            index_vector_axis: 1,
            ..Indexing::default()
        };
        let sizes =
            [0, 1, 2].map(|axis| if indexed.contains(&axis) { 1 } else { table.dims[axis] });
        let plan = Lookup::new(&indexing, &sizes, &table, indices.shape())?;
        let values = Vec::from_iter(0..12);
        let mut output = vec![0; indices.dims()[0] * sizes.iter().product::<usize>()];
        // SAFETY: the buffers have the planned shapes.
        unsafe {
            plan.run(values.as_ptr(), indices.bytes().as_ptr(), output.as_mut_ptr(), &Pool::new(2))
        }
        .unwrap();
        Some(output)
    }

    #[test]
    fn picks_slices_at_clamped_indices() {
        let rows = gather(&[0], &[1, 2], Tensor::from_slice(&[2], &[i64::MAX, i64::MIN]));
        assert_eq!(rows.unwrap(), [6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 4, 5]);
        let middle = gather(&[1], &[0, 2], Tensor::from_slice(&[2, 1], &[2, -1]));
        assert_eq!(middle.unwrap(), [4, 5, 0, 1, 10, 11, 6, 7]);
        let pairs = gather(&[1, 0], &[1], Tensor::from_slice(&[2, 2], &[2, 0, 1, 9]));
        assert_eq!(pairs.unwrap(), [4, 5, 8, 9]);
        assert_eq!(gather(&[0], &[1, 2], Tensor::from_slice::<i32>(&[0], &[])).unwrap(), [0_u8; 0]);
    }

    #[test]
    fn declines_slices_that_are_not_contiguous() {
        assert_eq!(gather(&[1], &[1, 2], Tensor::from_slice(&[2], &[0, 1])), None);
        assert_eq!(gather(&[0, 2], &[1], Tensor::from_slice(&[1, 2], &[0, 1])), None);
    }
}
