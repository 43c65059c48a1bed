//! Ragged tensors: flat values, and for each ragged axis a tensor that divides them into rows.

use std::ops::Range;

use super::prelude::*;
use super::sparse::{self, Sparse};
use crate::tensor::Scalar;

pub(super) const OPS: &[OpDef] = &[
    single("RaggedTensorToTensor", to_dense),
    several("RaggedTensorToSparse", to_sparse),
    several("RaggedGather", gather),
    several("RaggedFillEmptyRows", fill_empty_rows),
    several("RaggedRange", ranges),
];

/// For one ragged axis, the items that each row holds.
type Level = Vec<Range<usize>>;

/// Pads or cuts to the given shape, in which -1 means as much as is needed.
fn to_dense(op: &Run) -> Result<Tensor> {
    let ([shape, values, default], levels) = (op.leading()?, partitions(op)?);
    let (count, inner) = split_rows(values)?;
    check_nesting(&levels, count)?;
    let mut dims = bounding_dims(&levels, inner);
    if !shape.dims().is_empty() {
        demand!(length(shape) == dims.len(), "the shape must have rank {}", dims.len());
        for (size, given) in dims.iter_mut().zip(shape.to_i64s()?) {
            *size = given.try_into().unwrap_or(*size);
        }
    }
    let (outer, row) = dims.split_at(levels.len() + 1);
    demand!(row == inner, "the shape must end with the values' dimensions {inner:?}");

    afford(count)?;
    // The default is one more row of the values.
    let (mut sources, default) =
        (filled(outer, count)?, broadcast(default, &[&[1], inner].concat())?);
    let place = |position: usize, size: usize, outer: Option<usize>| {
        outer.filter(|_| position < size).map(|outer| outer * size + position)
    };
    let mut places: Vec<_> =
        (0..levels[0].len()).map(|row| place(row, outer[0], Some(0))).collect();
    for (level, &size) in levels.iter().zip(&outer[1..]) {
        let rows = level.iter().zip(places);
        places = rows
            .flat_map(|(row, outer)| (0..row.len()).map(move |at| place(at, size, outer)))
            .collect();
    }
    for (source, place) in places.into_iter().enumerate() {
        place.into_iter().for_each(|place| sources[place] = source);
    }
    let rows = concatenate(&[values.clone(), default], &Shape::new(values.dtype(), inner))?;
    take(&rows, &sources)?.reshape(&dims)
}

/// The operands from 3 on are row splits, or the number of rows and then each item's row.
fn partitions(op: &Run) -> Result<Vec<Level>> {
    let (mut levels, mut rows) = (Vec::new(), 0);
    for (operand, kind) in (3..).zip(op.list("row_partition_types")?) {
        let level = match kind.as_str().unwrap_or_default() {
            "FIRST_DIM_SIZE" => {
                rows = op.natural(operand)?;
                continue;
            }
            "ROW_SPLITS" => row_ranges(op.tensor(operand)?, usize::MAX)?,
            "VALUE_ROWIDS" => {
                afford(rows)?;
                let (ids, mut level) = (op.naturals(operand)?, room(rows)?);
                demand!(
                    ids.is_sorted() && ids.last() < Some(&rows),
                    "row ids must rise, below {rows}"
                );
                let start = |row: usize| ids.partition_point(|&id| id < row);
                level.extend((0..rows).map(|row| start(row)..start(row + 1)));
                level
            }
            other => bail!(Unsupported, "rows cannot be given as {other}"),
        };
        rows = level.last().map_or(0, |row| row.end);
        levels.push(level);
    }
    Ok(levels)
}

/// The first `count` operands are row splits, and the next one has the values.
fn nested<'r>(op: &Run<'r>, count: usize) -> Result<(Vec<Level>, &'r Tensor)> {
    let level = |splits| row_ranges(splits, usize::MAX);
    let levels = op.tensors(0..count)?.into_iter().map(level).collect::<Result<Vec<_>>>()?;
    check_nesting(&levels, split_rows(op.tensor(count)?)?.0)?;
    Ok((levels, op.tensor(count)?))
}

/// Each level must divide exactly the rows of the next, and the last one the values.
pub(super) fn check_nesting(levels: &[Level], values: usize) -> Result<()> {
    demand!(!levels.is_empty(), "a ragged tensor needs a ragged axis");
    for (level, items) in levels.iter().zip(levels[1..].iter().map(Vec::len).chain([values])) {
        let covered = level.last().map_or(0, |row| row.end);
        demand!(covered == items, "the rows hold {covered} items, but there are {items}");
    }
    Ok(())
}

fn bounding_dims(levels: &[Level], inner: &[usize]) -> Vec<usize> {
    let longest = levels.iter().map(|level| level.iter().map(Range::len).max().unwrap_or(0));
    [levels[0].len()].into_iter().chain(longest).chain(inner.iter().copied()).collect()
}

fn to_sparse(op: &Run) -> Result<Vec<Tensor>> {
    let (levels, values) = nested(op, op.values.len().saturating_sub(1))?;
    let entries: usize = values.dims().iter().map(|&size| size.max(1)).product();
    let rows: usize = levels.iter().map(Vec::len).sum();
    afford((rows + entries).saturating_mul(levels.len() + values.dims().len()))?;
    let (inner, mut points) = (&values.dims()[1..], Vec::from_iter(0..levels[0].len()));
    for (rank, level) in (1..).zip(&levels) {
        points = extend_points(&points, rank, level.iter().map(Range::len));
    }
    for (rank, &size) in (levels.len() + 1..).zip(inner) {
        points = extend_points(&points, rank, std::iter::repeat(size));
    }
    let (dims, values) = (bounding_dims(&levels, inner), values.reshape(&[length(values)])?);
    Sparse { indices: points, values, dims }.into_tensors()
}

/// Follows each point of `rank` coordinates with every position up to its length.
fn extend_points(
    points: &[usize],
    rank: usize,
    lengths: impl Iterator<Item = usize>,
) -> Vec<usize> {
    let mut extended = Vec::new();
    for (point, length) in points.chunks(rank).zip(lengths) {
        (0..length).for_each(|position| extended.extend(point.iter().chain([&position])));
    }
    extended
}

/// Each axis of the indices but the first becomes a ragged axis whose rows are all alike.
fn gather(op: &Run) -> Result<Vec<Tensor>> {
    let last = op.values.len().saturating_sub(1);
    let ((levels, values), dims) = (nested(op, last.saturating_sub(1))?, op.tensor(last)?.dims());
    let (mut chosen, mut results) = (op.naturals(last)?, Vec::new());
    for axis in 1..dims.len() {
        let mut splits = filled(&[dims[..axis].iter().product::<usize>() + 1], 0)?;
        splits.iter_mut().enumerate().for_each(|(row, split)| *split = row * dims[axis]);
        results.push(op.positions(0, &splits)?);
    }
    for level in levels {
        let mut items = Jagged::new();
        for row in chosen {
            demand!(row < level.len(), "index {row} is not in [0, {})", level.len());
            items.push_row(level[row].clone())?;
        }
        results.push(op.positions(0, &items.splits)?);
        chosen = items.values;
    }
    // A scalar index picks one row, which needs no splits.
    results.drain(..usize::from(dims.is_empty()));
    results.push(take(values, &chosen)?);
    Ok(results)
}

/// Its row ids are the indices of a sparse vector.
fn fill_empty_rows(op: &Run) -> Result<Vec<Tensor>> {
    let (indices, values) = (op.naturals(0)?, op.tensor(1)?.clone());
    demand!(values.dims() == [indices.len()], "each value needs one row id");
    let sparse = Sparse { indices, values, dims: vec![op.natural(2)?] };
    let mut results = sparse::fill_empty_rows(sparse, op.tensor(3)?)?;
    results[0] = results[0].reshape(&[length(&results[0])])?;
    Ok(results)
}

fn ranges(op: &Run) -> Result<Vec<Tensor>> {
    let operands: [&Tensor; 3] = op.leading()?;
    let count = operands.iter().find_map(|operand| operand.dims().first()).copied().unwrap_or(1);
    let [starts, limits, deltas] = operands.map(|operand| broadcast(operand, &[count]));
    let (starts, limits, deltas, dtype) = (starts?, limits?, deltas?, op.result_dtype(1)?);
    afford(count)?;
    let mut all = Jagged::new();
    for row in 0..count {
        let (mut value, limit, delta) = (starts.get(row), limits.get(row), deltas.get(row));
        demand!(delta.is_nonzero(), "a step must not be zero");
        let steps = match dtype.is_float() {
            true => {
                dtype.round(((limit.to_f64() - value.to_f64()) / delta.to_f64()).into()).to_f64()
            }
            false => (limit.to_i128() - value.to_i128()) as f64 / delta.to_f64(),
        };
        let next = |value: Scalar| match dtype.is_float() {
            true => dtype.round((value.to_f64() + delta.to_f64()).into()),
            false => Scalar::Signed(value.to_i64().wrapping_add(delta.to_i64())),
        };
        all.push_row((0..steps.ceil() as usize).map(|_| {
            let after = next(value);
            std::mem::replace(&mut value, after)
        }))?;
    }
    Ok(vec![
        op.positions(0, &all.splits)?,
        Tensor::from_values(dtype, &[all.values.len()], &all.values)?,
    ])
}
