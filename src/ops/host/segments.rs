//! Combining rows that share a segment id, where the ids decide how many segments there are.

use std::ops::{Add, Div, Mul};

use super::prelude::*;

pub(super) const OPS: &[OpDef] = &[
    single("SegmentSum", |op| sorted(op, Combiner::Sum)),
    single("SegmentMean", |op| sorted(op, Combiner::Mean)),
    single("SegmentProd", |op| sorted(op, Combiner::Product)),
    single("SegmentMax", |op| sorted(op, Combiner::Max)),
    single("SegmentMin", |op| sorted(op, Combiner::Min)),
    single("SparseSegmentSum", |op| of_chosen_rows(op, Combiner::Sum)).ignores(GRADIENT_FORM),
    single("SparseSegmentMean", |op| of_chosen_rows(op, Combiner::Mean)).ignores(GRADIENT_FORM),
    single("SparseSegmentSqrtN", |op| of_chosen_rows(op, Combiner::OverRoot))
        .ignores(GRADIENT_FORM),
    single("SparseSegmentSumWithNumSegments", |op| of_chosen_rows(op, Combiner::Sum))
        .ignores(GRADIENT_FORM),
    single("SparseSegmentMeanWithNumSegments", |op| of_chosen_rows(op, Combiner::Mean))
        .ignores(GRADIENT_FORM),
    single("SparseSegmentSqrtNWithNumSegments", |op| of_chosen_rows(op, Combiner::OverRoot))
        .ignores(GRADIENT_FORM),
    single("SparseSegmentSumGrad", |op| gradient(op, |_| 1.0)),
    single("SparseSegmentMeanGrad", |op| gradient(op, f64::recip)),
    single("SparseSegmentSqrtNGrad", |op| gradient(op, |count| count.sqrt().recip())),
    single("RaggedBincount", count_ragged).obeys(&["binary_output"]),
    single("SparseBincount", count_sparse).obeys(&["binary_output"]),
];

const GRADIENT_FORM: &[&str] = &["sparse_gradient"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Combiner {
    Sum,
    Mean,
    /// The sum, over the square root of the count.
    OverRoot,
    Product,
    Max,
    /// Passes over NaN, unless there is nothing else.
    MaxOfNumbers,
    Min,
}

fn sorted(op: &Run, combiner: Combiner) -> Result<Tensor> {
    let ids = sorted_ids(op, 1)?;
    combine_rows(op.tensor(0)?, &ids, ids.last().map_or(0, |last| last + 1), combiner)
}

fn of_chosen_rows(op: &Run, combiner: Combiner) -> Result<Tensor> {
    let (rows, ids) = (take(op.tensor(0)?, &op.naturals(1)?)?, sorted_ids(op, 2)?);
    let count =
        if op.values.len() > 3 { op.natural(3)? } else { ids.last().map_or(0, |last| last + 1) };
    combine_rows(&rows, &ids, count, combiner)
}

fn sorted_ids(op: &Run, operand: usize) -> Result<Vec<usize>> {
    let ids = op.naturals(operand)?;
    demand!(op.tensor(operand)?.dims().len() == 1, "the segment ids must be a vector");
    demand!(ids.is_sorted(), "the segment ids must not fall");
    Ok(ids)
}

/// `weight` is a row's share in a segment with that many rows.
fn gradient(op: &Run, weight: fn(f64) -> f64) -> Result<Tensor> {
    let (upstream, ids) = (op.tensor(0)?, op.naturals(2)?);
    let (rows, mut counts) = (take(upstream, &ids)?, filled(&[split_rows(upstream)?.0], 0.0)?);
    ids.iter().for_each(|&id| counts[id] += 1.0);
    let weights: Vec<f64> = ids.iter().map(|&id| weight(counts[id])).collect();
    combine_rows(&scale_rows(&rows, &weights)?, &op.naturals(1)?, op.natural(3)?, Combiner::Sum)
}

/// Multiplies each row of floats by its weight.
pub(super) fn scale_rows(rows: &Tensor, weights: &[f64]) -> Result<Tensor> {
    if !rows.dtype().is_float() {
        bail!(Unsupported, "expected real floats, got {}", rows.dtype());
    }
    let width = split_rows(rows)?.1.iter().product::<usize>();
    Tensor::from_fn(rows.shape().clone(), |at| (rows.get(at).to_f64() * weights[at / width]).into())
}

fn count_ragged(op: &Run) -> Result<Tensor> {
    let rows = row_ranges(op.tensor(0)?, length(op.tensor(1)?))?;
    afford(length(op.tensor(1)?))?;
    let owners = rows.iter().enumerate().flat_map(|(row, range)| range.clone().map(move |_| row));
    count(op, &[rows.len()], &Vec::from_iter(owners), 2)
}

fn count_sparse(op: &Run) -> Result<Tensor> {
    let sparse = super::sparse::Sparse::at(op, 0)?;
    demand!(matches!(sparse.dims.len(), 1 | 2), "expected a sparse vector or matrix");
    let batch = &sparse.dims[..sparse.dims.len() - 1];
    let owner = |entry| if batch.is_empty() { 0 } else { sparse.point(entry)[0] };
    sparse.check_bounds()?;
    count(op, batch, &Vec::from_iter((0..sparse.len()).map(owner)), 3)
}

/// How often each row has each number of operand 1. The weights follow the operand `size`.
fn count(op: &Run, batch: &[usize], owners: &[usize], size: usize) -> Result<Tensor> {
    let (numbers, weights, size) = (op.naturals(1)?, op.tensor(size + 1)?, op.natural(size)?);
    let (shape, is_binary) = (
        Shape::new(weights.dtype(), &[batch, &[size]].concat()).checked()?,
        op.flag("binary_output")?,
    );
    demand!(owners.len() == numbers.len(), "the rows must hold all the values");
    let counted: Vec<usize> = (0..numbers.len()).filter(|&at| numbers[at] < size).collect();
    let weights = match is_binary || length(weights) == 0 {
        true => Tensor::full(Shape::new(shape.dtype, &[counted.len()]), 1)?,
        false => take(&weights.reshape(&[numbers.len()])?, &counted)?,
    };
    let slots: Vec<usize> = counted.iter().map(|&at| owners[at] * size + numbers[at]).collect();
    let combiner = if is_binary { Combiner::Max } else { Combiner::Sum };
    combine_rows(&weights, &slots, shape.element_count(), combiner)?.reshape(&shape.dims)
}

/// Makes `count` rows, each from the rows of `x` that have its number as their id. One that gets
/// none is zero, or for a product one.
pub(super) fn combine_rows(
    x: &Tensor,
    ids: &[usize],
    count: usize,
    combiner: Combiner,
) -> Result<Tensor> {
    demand!(
        split_rows(x)?.0 == ids.len(),
        "{} needs an id for each row, not {}",
        x.shape(),
        ids.len()
    );
    if let Some(id) = ids.iter().find(|&&id| id >= count) {
        bail!(InvalidArgument, "index {id} is not in [0, {count})");
    }
    let combined = match x.dtype() {
        DType::F64 => combine_as::<f64>(x, ids, count, combiner, |value| value),
        dtype if dtype.is_float() => combine_as(x, ids, count, combiner, |value| value as f32),
        dtype if dtype.is_integer() && dtype != DType::U64 => {
            combine_as(x, ids, count, combiner, |value| std::num::Wrapping(value as i64))
        }
        other => bail!(Unsupported, "segments of {other} cannot be combined"),
    };
    combined?.cast(x.dtype())
}

/// A type to accumulate in.
trait Number:
    bytemuck::Pod + PartialOrd + Add<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    const DTYPE: DType;
}

impl Number for f32 {
    const DTYPE: DType = DType::F32;
}

impl Number for f64 {
    const DTYPE: DType = DType::F64;
}

impl Number for std::num::Wrapping<i64> {
    const DTYPE: DType = DType::I64;
}

fn combine_as<T: Number>(
    x: &Tensor,
    ids: &[usize],
    count: usize,
    combiner: Combiner,
    number: fn(f64) -> T,
) -> Result<Tensor> {
    let (x, row) = (x.cast(T::DTYPE)?, &x.dims()[1..]);
    let (width, mut sizes) = (row.iter().product::<usize>().max(1), filled(&[count], 0usize)?);
    let is_nan = |value: T| value.partial_cmp(&value).is_none();
    let combine = |total: T, value: T| match combiner {
        Combiner::Sum | Combiner::Mean | Combiner::OverRoot => total + value,
        Combiner::Product => total * value,
        Combiner::Max if value > total || is_nan(value) => value,
        Combiner::Min if value < total || is_nan(value) => value,
        Combiner::MaxOfNumbers if value > total || is_nan(total) => value,
        Combiner::Max | Combiner::MaxOfNumbers | Combiner::Min => total,
    };
    Tensor::build(Shape::new(T::DTYPE, &[&[count], row].concat()), |out: &mut [T]| {
        for (values, &id) in x.raw::<T>().chunks_exact(width).zip(ids) {
            let totals = &mut out[id * width..][..width];
            match sizes[id] {
                0 => totals.copy_from_slice(values),
                _ => totals
                    .iter_mut()
                    .zip(values)
                    .for_each(|(total, &it)| *total = combine(*total, it)),
            }
            sizes[id] += 1;
        }
        for (totals, &size) in out.chunks_exact_mut(width).zip(&sizes) {
            let mut divide = |divisor| totals.iter_mut().for_each(|it| *it = *it / number(divisor));
            match (combiner, size) {
                (Combiner::Mean, 2..) => divide(size as f64),
                (Combiner::OverRoot, 2..) => divide((size as f64).sqrt()),
                (Combiner::Product, 0) => totals.fill(number(1.0)),
                _ => {}
            }
        }
    })
}
