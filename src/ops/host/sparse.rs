//! Rearranging sparse tensors, which travel as three operands: indices, values and a dense shape.

use super::prelude::*;
use super::segments::{Combiner, combine_rows};

pub(super) const OPS: &[OpDef] = &[
    several("SparseReshape", reshape),
    several("SparseReorder", |op| Sparse::at(op, 0)?.sorted()?.into_tensors()),
    several("SparseFillEmptyRows", |op| fill_empty_rows(Sparse::at(op, 0)?, op.tensor(3)?)),
    several("SparseFillEmptyRowsGrad", fill_empty_rows_gradient),
    several("SparseConcat", join),
    several("SparseSlice", slice),
];

pub(super) struct Sparse {
    /// The coordinates of each entry in turn. They may lie outside `dims`.
    pub indices: Vec<usize>,
    pub values: Tensor,
    pub dims: Vec<usize>,
}

impl Sparse {
    pub fn at(op: &Run, first: usize) -> Result<Self> {
        Self::strided(op, first, 1)
    }

    /// Its three operands are `stride` apart.
    pub fn strided(op: &Run, first: usize, stride: usize) -> Result<Self> {
        let (indices, values) = (op.tensor(first)?, op.tensor(first + stride)?);
        let dims = op.naturals(first + 2 * stride)?;
        let fits = values.dims().len() == 1 && indices.dims() == [length(values), dims.len()];
        demand!(
            fits,
            "indices {} and values {} do not fit the dense shape {dims:?}",
            indices.shape(),
            values.shape()
        );
        afford(length(values))?;
        Ok(Self { indices: op.naturals(first)?, values: values.clone(), dims })
    }

    pub fn len(&self) -> usize {
        length(&self.values)
    }

    pub fn point(&self, entry: usize) -> &[usize] {
        &self.indices[entry * self.dims.len()..][..self.dims.len()]
    }

    pub fn check_bounds(&self) -> Result<()> {
        for point in (0..self.len()).map(|entry| self.point(entry)) {
            let is_inside =
                point.iter().zip(&self.dims).all(|(coordinate, size)| coordinate < size);
            demand!(is_inside, "index {point:?} is outside the shape {:?}", self.dims);
        }
        Ok(())
    }

    /// Each entry's row-major position in the dense tensor.
    pub fn offsets(&self) -> Result<Vec<usize>> {
        self.check_bounds()?;
        dense_size(&self.dims)?;
        Ok((0..self.len()).map(|entry| ravel(self.point(entry), &self.dims)).collect())
    }

    /// Only these entries, in this order.
    fn with_entries(&self, entries: &[usize]) -> Result<Self> {
        let indices = entries.iter().flat_map(|&entry| self.point(entry)).copied().collect();
        Ok(Self { indices, values: take(&self.values, entries)?, dims: self.dims.clone() })
    }

    fn sorted(&self) -> Result<Self> {
        let mut entries = Vec::from_iter(0..self.len());
        entries.sort_by_key(|&entry| self.point(entry));
        self.with_entries(&entries)
    }

    pub fn into_tensors(self) -> Result<Vec<Tensor>> {
        let rank = self.dims.len();
        Ok(vec![
            int64s(&[self.len(), rank], &self.indices)?,
            self.values,
            int64s(&[rank], &self.dims)?,
        ])
    }
}

/// Never allocated, so it may be far larger than a tensor.
fn dense_size(dims: &[usize]) -> Result<usize> {
    let size = dims.iter().try_fold(1usize, |size, &next| size.checked_mul(next));
    size.ok_or_else(|| error!(InvalidArgument, "the dense shape {dims:?} is too large"))
}

fn ravel(point: &[usize], dims: &[usize]) -> usize {
    let step =
        |offset: usize, (&at, &size): (&usize, &usize)| offset.wrapping_mul(size).wrapping_add(at);
    point.iter().zip(dims).fold(0, step)
}

/// Here the indices may be a vector or a scalar, and one value may stand for all.
pub(in crate::ops) fn densify(op: &Run) -> Result<Tensor> {
    let ([indices, _, values, default], dims) = (op.leading()?, op.naturals(1)?);
    let count = indices.dims().first().copied().unwrap_or(1);
    demand!(
        length(indices) == count * dims.len(),
        "indices {} do not fit {dims:?}",
        indices.shape()
    );
    demand!(*default.shape() == Shape::scalar(values.dtype()), "the default must be one value");
    afford(count)?;
    let sparse = Sparse { indices: op.naturals(0)?, values: broadcast(values, &[count])?, dims };
    let offsets = sparse.offsets()?;
    if op.flag("validate_indices")?
        && let Some(entry) = (1..count).find(|&entry| offsets[entry - 1] >= offsets[entry])
    {
        bail!(InvalidArgument, "index {:?} is repeated or out of order", sparse.point(entry));
    }
    let mut dense = filled(&sparse.dims, element(default, 0))?;
    offsets.into_iter().zip(elements(&sparse.values)).for_each(|(at, value)| dense[at] = value);
    collect(values.dtype(), &sparse.dims, dense)
}

fn reshape(op: &Run) -> Result<Vec<Tensor>> {
    let (indices, old, wanted) = (op.tensor(0)?, op.naturals(1)?, op.integers(2)?);
    let (count, size) = (split_rows(indices)?.0, dense_size(&old)?);
    demand!(indices.dims() == [count, old.len()], "indices {} do not fit {old:?}", indices.shape());
    let known: Vec<usize> = wanted.iter().filter_map(|&size| size.try_into().ok()).collect();
    let inferred = size.checked_div(dense_size(&known)?).unwrap_or(0);
    let new: Vec<usize> = wanted.iter().map(|&size| size.try_into().unwrap_or(inferred)).collect();
    let is_valid = wanted.iter().all(|&size| size >= -1) && known.len() + 1 >= wanted.len();
    demand!(is_valid && dense_size(&new)? == size, "cannot reshape {old:?} to {wanted:?}");

    afford(count.saturating_mul(new.len().max(1)))?;
    let (points, mut moved) = (op.naturals(0)?, Vec::new());
    for entry in 0..count {
        moved.extend(unravel(ravel(&points[entry * old.len()..][..old.len()], &old), &new));
    }
    let indices = if old == new { indices.clone() } else { int64s(&[count, new.len()], &moved)? };
    Ok(vec![indices, int64s(&[new.len()], &new)?])
}

/// Gives the indices and values, which rows were empty, and where each entry went.
pub(super) fn fill_empty_rows(mut sparse: Sparse, default: &Tensor) -> Result<Vec<Tensor>> {
    let (count, rank) = (sparse.len(), sparse.dims.len());
    demand!(rank > 0, "a scalar has no rows");
    afford(sparse.dims[0].saturating_mul(rank))?;
    let mut is_empty = filled(&sparse.dims[..1], true)?;
    for row in (0..count).map(|entry| sparse.point(entry)[0]) {
        demand!(row < is_empty.len(), "row {row} is not in [0, {})", is_empty.len());
        is_empty[row] = false;
    }
    for row in (0..is_empty.len()).filter(|&row| is_empty[row]) {
        sparse.indices.extend([row].into_iter().chain(std::iter::repeat_n(0, rank - 1)));
    }
    let added = broadcast(default, &[sparse.indices.len() / rank - count])?;
    sparse.values = concatenate(&[sparse.values, added], &Shape::scalar(default.dtype()))?;

    let mut entries = Vec::from_iter(0..sparse.len());
    entries.sort_by_key(|&entry| sparse.point(entry)[0]);
    let destinations = crate::hlo::inverse_permutation(&entries);
    let mut results = sparse.with_entries(&entries)?.into_tensors()?;
    results[2] = Tensor::from_slice(&[is_empty.len()], &is_empty)?;
    results.push(int64s(&[count], &destinations[..count])?);
    Ok(results)
}

fn fill_empty_rows_gradient(op: &Run) -> Result<Vec<Tensor>> {
    let (destinations, upstream) = (op.naturals(0)?, op.tensor(1)?);
    let (of_values, mut is_default) = (take(upstream, &destinations)?, filled(upstream.dims(), 1)?);
    demand!(upstream.dims().len() == 1, "the gradient must be a vector");
    destinations.iter().for_each(|&entry| is_default[entry] = 0);
    let sums = combine_rows(upstream, &is_default, 2, Combiner::Sum)?;
    Ok(vec![of_values, take(&sums, &[1])?.reshape(&[])?])
}

fn join(op: &Run) -> Result<Vec<Tensor>> {
    let count = op.values.len() / 3;
    let mut whole = Sparse::strided(op, 0, count)?;
    let (rank, mut values) = (whole.dims.len(), vec![whole.values.clone()]);
    let axis = wrap_axis(op.int("concat_dim")?, rank)?;
    for first in 1..count {
        let mut part = Sparse::strided(op, first, count)?;
        let agrees = |other: usize| other == axis || part.dims[other] == whole.dims[other];
        let fits = part.dims.len() == rank && (0..rank).all(agrees);
        demand!(fits, "cannot join the shapes {:?} and {:?}", whole.dims, part.dims);
        let offset = whole.dims[axis];
        part.indices
            .chunks_mut(rank)
            .for_each(|point| point[axis] = point[axis].saturating_add(offset));
        whole.dims[axis] = offset.saturating_add(part.dims[axis]);
        whole.indices.extend(part.indices);
        values.push(part.values);
    }
    whole.values = concatenate(&values, &Shape::scalar(whole.values.dtype()))?;
    whole.sorted()?.into_tensors()
}

fn slice(op: &Run) -> Result<Vec<Tensor>> {
    let (sparse, starts, sizes) = (Sparse::at(op, 0)?, op.naturals(3)?, op.naturals(4)?);
    let rank = sparse.dims.len();
    demand!(starts.len() == rank && sizes.len() == rank, "expected {rank} starts and sizes");
    let is_inside = |&entry: &usize| {
        (0..rank).all(|axis| {
            (starts[axis]..starts[axis] + sizes[axis]).contains(&sparse.point(entry)[axis])
        })
    };
    let mut part = sparse.with_entries(&Vec::from_iter((0..sparse.len()).filter(is_inside)))?;
    part.indices.iter_mut().zip(starts.iter().cycle()).for_each(|(at, start)| *at -= start);
    part.dims = (0..rank)
        .map(|axis| sizes[axis].min(sparse.dims[axis].saturating_sub(starts[axis])))
        .collect();
    part.into_tensors()
}
