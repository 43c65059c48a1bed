//! Choosing elements by their values, so that the sizes of results depend on data.

use std::collections::{HashMap, HashSet};

use super::prelude::*;
use crate::hlo::{inverse_permutation, other_axes};

pub(super) const OPS: &[OpDef] = &[several("UniqueWithCountsV2", unique)];

pub(in crate::ops) fn coordinates(op: &Run) -> Result<Tensor> {
    let x = op.tensor(0)?;
    let chosen = (0..length(x)).filter(|&index| x.get(index).is_nonzero());
    let strides = x.shape().strides();
    let point = |index: usize| {
        strides.iter().zip(x.dims()).map(move |(stride, size)| (index / stride % size) as i64)
    };
    let shape = Shape::new(DType::I64, &[chosen.clone().count(), x.dims().len()]);
    Tensor::build(shape, |out: &mut [i64]| {
        out.iter_mut().zip(chosen.flat_map(point)).for_each(|(out, value)| *out = value);
    })
}

/// The distinct slices along an axis in order of first appearance, each slice's place among them,
/// and how often each appears.
pub(in crate::ops) fn unique(op: &Run) -> Result<Vec<Tensor>> {
    let x = op.tensor(0)?;
    let rank = x.dims().len();
    let axis = match op.integers(1).as_deref() {
        Ok(&[axis]) => wrap_axis(axis, rank)?,
        Ok([]) | Err(_) if rank == 1 => 0,
        _ => bail!(InvalidArgument, "expected a vector, or one axis of {}", x.shape()),
    };
    let permutation = [&[axis], &other_axes(rank, &[&[axis]])[..]].concat();
    let slices = transpose(x, &permutation)?;
    let width = slices.dims()[1..].iter().product::<usize>();

    let (mut seen, mut firsts, mut counts) = (HashMap::new(), Vec::new(), Vec::new());
    let mut places = room(x.dims()[axis])?;
    afford(width)?;
    for position in 0..x.dims()[axis] {
        let indices = position * width..(position + 1) * width;
        let key: Option<smallvec::SmallVec<[_; 1]>> =
            indices.map(|at| identity(&slices, at)).collect();
        let place = key.map_or(firsts.len(), |key| *seen.entry(key).or_insert(firsts.len()));
        if place == firsts.len() {
            afford(3 + width)?;
            firsts.push(position);
            counts.push(0);
        }
        counts[place] += 1;
        places.push(place);
    }
    let distinct = transpose(&take(&slices, &firsts)?, &inverse_permutation(&permutation))?;
    Ok(vec![distinct, op.positions(1, &places)?, op.positions(1, &counts)?])
}

/// The same for equal elements. NaN equals nothing. The two zeros are equal, except in the 16-bit
/// types, which TensorFlow hashes by their bits.
fn identity(x: &Tensor, index: usize) -> Option<&[u8]> {
    match x.dtype().is_float().then(|| x.get(index).to_f64()) {
        Some(0.0) if x.dtype().bits() > 16 => Some(&[]),
        Some(value) if value.is_nan() => None,
        _ => Some(element(x, index)),
    }
}

pub(in crate::ops) fn partition(op: &Run) -> Result<Vec<Tensor>> {
    let [x, parts] = op.leading()?;
    demand!(
        x.dims().starts_with(parts.dims()),
        "the data must start with the shape of the partitions"
    );
    let rows = x.reshape(&[&[length(parts)], &x.dims()[parts.dims().len()..]].concat())?;
    let mut members = vec![Vec::new(); op.result_count()];
    for (row, part) in op.naturals(1)?.into_iter().enumerate() {
        demand!(part < members.len(), "partition {part} is not in [0, {})", members.len());
        members[part].push(row);
    }
    members.iter().map(|positions| take(&rows, positions)).collect()
}

pub(in crate::ops) fn difference(op: &Run) -> Result<Vec<Tensor>> {
    let [x, removed] = op.leading()?;
    demand!(x.dims().len() == 1 && removed.dims().len() == 1, "both operands must be vectors");
    let kept = positions_not_in(x, removed)?;
    Ok(vec![take(x, &kept)?, op.positions(1, &kept)?])
}

pub(in crate::ops) fn positions_not_in(x: &Tensor, removed: &Tensor) -> Result<Vec<usize>> {
    afford(length(x) + length(removed))?;
    let removed: HashSet<_> = (0..length(removed)).filter_map(|at| identity(removed, at)).collect();
    let is_kept = |&at: &usize| identity(x, at).is_none_or(|it| !removed.contains(it));
    Ok((0..length(x)).filter(is_kept).collect())
}
