//! Arithmetic on sparse tensors.

use super::prelude::*;
use super::segments::{Combiner, combine_rows, scale_rows};
use super::sparse::Sparse;
use crate::cancel::Cancellation;
use crate::hlo::{BinaryOp, Op, evaluate};

pub(super) const OPS: &[OpDef] = &[
    single("SparseTensorDenseMatMul", multiply).obeys(&["adjoint_a", "adjoint_b"]),
    single("SparseTensorDenseAdd", add_to_dense),
    single("SparseDenseCwiseAdd", |op| with_dense(op, BinaryOp::Add)).like(1),
    single("SparseDenseCwiseMul", |op| with_dense(op, BinaryOp::Multiply)).like(1),
    single("SparseDenseCwiseDiv", |op| with_dense(op, BinaryOp::Divide)).like(1),
    single("SparseReduceSum", |op| reduce(op, Combiner::Sum)).obeys(&["keep_dims"]),
    single("SparseReduceMax", |op| reduce(op, Combiner::MaxOfNumbers)).obeys(&["keep_dims"]),
    several("SparseAdd", add),
];

fn multiply(op: &Run) -> Result<Tensor> {
    let (a, b) = (Sparse::at(op, 0)?, op.tensor(3)?);
    demand!(a.dims.len() == 2 && b.dims().len() == 2, "both operands must be matrices");
    let b = if op.flag("adjoint_b")? { transpose(b, &[1, 0])? } else { b.clone() };
    let (outer, inner) = if op.flag("adjoint_a")? { (1, 0) } else { (0, 1) };
    demand!(a.dims[inner] == b.dims()[0], "cannot multiply {:?} by {}", a.dims, b.shape());
    let along = |axis: usize| Vec::from_iter((0..a.len()).map(|entry| a.point(entry)[axis]));
    let terms = scale_rows(&take(&b, &along(inner))?, &a.values.to_f64s()?)?;
    combine_rows(&terms, &along(outer), a.dims[outer], Combiner::Sum)
}

fn add_to_dense(op: &Run) -> Result<Tensor> {
    let (a, b) = (Sparse::at(op, 0)?, op.tensor(3)?);
    demand!(a.dims == b.dims(), "cannot add {:?} to {}", a.dims, b.shape());
    let dense = combine_rows(&a.values, &a.offsets()?, length(b), Combiner::Sum)?;
    elementwise(BinaryOp::Add, &dense.reshape(b.dims())?, b)
}

/// New values for the sparse operand's entries. The dense one broadcasts.
fn with_dense(op: &Run, function: BinaryOp) -> Result<Tensor> {
    let (a, b) = (Sparse::at(op, 0)?, op.tensor(3)?);
    let skipped = a.dims.len().saturating_sub(b.dims().len());
    let fits = |(&own, &size): (&usize, &usize)| own == size || own == 1;
    let broadcasts =
        b.dims().len() <= a.dims.len() && b.dims().iter().zip(&a.dims[skipped..]).all(fits);
    demand!(broadcasts, "cannot broadcast {} to {:?}", b.shape(), a.dims);
    a.check_bounds()?;
    let offset = |entry| {
        let point = a.point(entry)[skipped..].iter().zip(b.dims());
        point.fold(0, |offset, (coordinate, size)| offset * size + coordinate % size)
    };
    let chosen = take(&b.reshape(&[length(b)])?, &Vec::from_iter((0..a.len()).map(offset)))?;
    elementwise(function, &a.values, &chosen)
}

pub(super) fn elementwise(function: BinaryOp, x: &Tensor, y: &Tensor) -> Result<Tensor> {
    demand!(x.shape() == y.shape(), "cannot combine {} with {}", x.shape(), y.shape());
    demand!(
        x.dtype().size() > 0 && x.dtype() != DType::Bool,
        "expected numbers, got {}",
        x.dtype()
    );
    let (operands, shapes) = ([x.clone(), y.clone()], [x.shape().clone()]);
    Ok(evaluate::apply(&Op::Binary(function), &operands, &shapes, &Cancellation::default())?
        .remove(0))
}

fn reduce(op: &Run, combiner: Combiner) -> Result<Tensor> {
    let (mut sparse, keeps) = (Sparse::at(op, 0)?, op.flag("keep_dims")?);
    let rank = sparse.dims.len();
    let axes = op
        .integers(3)?
        .into_iter()
        .map(|axis| wrap_axis(axis, rank))
        .collect::<Result<Vec<_>>>()?;
    for &axis in &axes {
        sparse.dims[axis] = 1;
        sparse.indices.chunks_mut(rank).for_each(|point| point[axis] = 0);
    }
    let dims = (0..rank).filter(|axis| keeps || !axes.contains(axis)).map(|axis| sparse.dims[axis]);
    let shape = Shape { dtype: sparse.values.dtype(), dims: dims.collect() }.checked()?;
    combine_rows(&sparse.values, &sparse.offsets()?, shape.element_count(), combiner)?
        .reshape(&shape.dims)
}

/// A sum of two entries is dropped unless it reaches the threshold, which a NaN does not.
fn add(op: &Run) -> Result<Vec<Tensor>> {
    let (a, b, threshold) = (Sparse::at(op, 0)?, Sparse::at(op, 3)?, op.tensor(6)?.to_scalar()?);
    demand!(a.dims == b.dims, "cannot add the shapes {:?} and {:?}", a.dims, b.dims);
    let offsets = [a.offsets()?, b.offsets()?].concat();
    let mut places = offsets.clone();
    places.sort_unstable();
    let places: Vec<&[usize]> = places.chunk_by(PartialEq::eq).collect();
    let ids: Vec<usize> =
        offsets.iter().map(|&at| places.partition_point(|run| run[0] < at)).collect();
    let values = concatenate(&[a.values.clone(), b.values], &Shape::scalar(a.values.dtype()))?;
    let sums = combine_rows(&values, &ids, places.len(), Combiner::Sum)?;

    let is_kept =
        |at: usize| places[at].len() == 1 || sums.get(at).to_f64().abs() >= threshold.to_f64();
    let kept: Vec<usize> = (0..places.len()).filter(|&at| is_kept(at)).collect();
    let indices = kept.iter().flat_map(|&at| unravel(places[at][0], &a.dims)).collect();
    Sparse { indices, values: take(&sums, &kept)?, dims: a.dims }.into_tensors()
}
