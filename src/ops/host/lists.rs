//! TensorLists on the host, where they can grow, and hold strings, lists and tensors of any shape.

use super::optionals::Optional;
use super::prelude::*;
use super::sparse_arithmetic::elementwise;
use crate::hlo::BinaryOp;
use crate::ir::DYNAMIC;

pub(super) const OPS: &[OpDef] = &[
    general("TensorListScatterV2", scatter_into_new).scalar(),
    general("TensorListResize", resize).scalar(),
];

/// A value: an op that changes a list makes a new one.
#[derive(Clone)]
struct List {
    /// `None` where nothing has been written, which reads as zeros.
    items: Vec<Option<HostValue>>,
    /// What is known of each element's dimensions.
    dims: Option<Vec<i64>>,
    capacity: usize,
}

type Values = Result<Vec<HostValue>>;

pub(in crate::ops) fn reserve(op: &Run) -> Values {
    List::new(op, 0, filled(&[op.natural(1)?], None)?)?.into_result()
}

pub(in crate::ops) fn empty(op: &Run) -> Values {
    let capacity = op.natural(1).unwrap_or(usize::MAX);
    List { capacity, ..List::new(op, 0, Vec::new())? }.into_result()
}

pub(in crate::ops) fn from_tensor(op: &Run) -> Values {
    List::of(op, unstack(op.tensor(0)?)?)
}

pub(in crate::ops) fn split(op: &Run) -> Values {
    List::of(op, split_by_lengths(op.tensor(0)?, &op.naturals(2)?)?)
}

pub(super) fn split_by_lengths(x: &Tensor, lengths: &[usize]) -> Result<Vec<Tensor>> {
    let (mut parts, mut start) = (Vec::new(), 0usize);
    for &length in lengths {
        parts.push(rows(x, start..start.saturating_add(length))?);
        start += length;
    }
    demand!(
        start == split_rows(x)?.0,
        "the lengths add up to {start}, but the tensor is {}",
        x.shape()
    );
    Ok(parts)
}

pub(in crate::ops) fn count(op: &Run) -> Result<Tensor> {
    Ok(Tensor::scalar(list(op)?.items.len() as i32))
}

pub(in crate::ops) fn element_shape(op: &Run) -> Result<Tensor> {
    match &list(op)?.dims {
        Some(dims) => Tensor::from_values(op.result_dtype(0)?, &[dims.len()], dims),
        None => Tensor::from_values(op.result_dtype(0)?, &[], &[DYNAMIC]),
    }
}

pub(in crate::ops) fn get(op: &Run) -> Values {
    Ok(vec![list(op)?.item(op, op.natural(1)?, 2, 0)?])
}

pub(in crate::ops) fn set(op: &Run) -> Values {
    let (mut list, position) = (list(op)?.clone(), op.natural(1)?);
    if op.flag("resize_if_index_out_of_bounds")? {
        list.grow(position + 1)?;
    }
    list.set(position, op.value(2)?.clone())?;
    list.into_result()
}

pub(in crate::ops) fn push(op: &Run) -> Values {
    let mut list = list(op)?.clone();
    demand!(list.items.len() < list.capacity, "the list is full at {} elements", list.capacity);
    list.items.push(None);
    list.set(list.items.len() - 1, op.value(1)?.clone())?;
    list.into_result()
}

pub(in crate::ops) fn pop(op: &Run) -> Values {
    let mut list = list(op)?.clone();
    demand!(!list.items.is_empty(), "the list is empty");
    let last = list.item(op, list.items.len() - 1, 1, 1)?;
    list.items.pop();
    Ok(vec![HostValue::holding(list), last])
}

pub(in crate::ops) fn stack_all(op: &Run) -> Result<Tensor> {
    let list = list(op)?;
    let (count, wanted) = (list.items.len(), op.count("num_elements").ok());
    demand!(wanted.is_none_or(|wanted| wanted == count), "the list has {count} elements");
    list.stacked(op, &Vec::from_iter(0..count), 1)
}

pub(in crate::ops) fn gather(op: &Run) -> Result<Tensor> {
    list(op)?.stacked(op, &op.naturals(1)?, 2)
}

pub(in crate::ops) fn join(op: &Run) -> Result<Vec<Tensor>> {
    let (list, dtype, leading) = (list(op)?, op.result_dtype(0)?, op.integers(2)?);
    let model = list.items.iter().flatten().next().map(HostValue::tensor).transpose()?;
    let row = match (model, declared_dims(op.tensor(1)?)?.or(list.dims.clone()).as_deref()) {
        (Some(model), _) => Shape::new(dtype, split_rows(model)?.1),
        (None, Some([_, row @ ..])) => Shape { dtype, dims: crate::ops::call::naturals(row)? },
        _ => bail!(InvalidArgument, "the shape of the list's elements is not known"),
    };
    let part = |(position, item): (usize, &Option<HostValue>)| match (item, leading.get(position)) {
        (Some(item), _) => item.tensor().cloned(),
        (None, Some(&count @ 0..)) => {
            Tensor::zeros(Shape::new(dtype, &[&[count as usize], &row.dims[..]].concat()))
        }
        (None, _) => bail!(InvalidArgument, "the length of element {position} is not known"),
    };
    let parts = list.items.iter().enumerate().map(part).collect::<Result<Vec<_>>>()?;
    with_lengths(&parts, &row)
}

/// The parts joined along axis 0, and the length of each.
pub(super) fn with_lengths(parts: &[Tensor], row: &Shape) -> Result<Vec<Tensor>> {
    let joined = concatenate(parts, row)?;
    Ok(vec![joined, int64s(&[parts.len()], &Vec::from_iter(parts.iter().map(|it| it.dims()[0])))?])
}

pub(in crate::ops) fn scatter(op: &Run) -> Values {
    list(op)?.clone().with_rows(op.tensor(1)?, &op.naturals(2)?)
}

fn scatter_into_new(op: &Run) -> Values {
    let items = filled(&[op.natural(3).unwrap_or(0)], None)?;
    List::new(op, 2, items)?.with_rows(op.tensor(0)?, &op.naturals(1)?)
}

fn resize(op: &Run) -> Values {
    let (mut list, length) = (list(op)?.clone(), op.natural(1)?);
    list.grow(length)?;
    list.items.truncate(length);
    list.into_result()
}

/// Gradients need zeros like, and sums of, whatever a variant holds.
pub(in crate::ops) fn zeros_like(op: &Run) -> Values {
    Ok(vec![zeroed(op.value(0)?)?])
}

pub(in crate::ops) fn add_all(op: &Run) -> Values {
    let first = op.value(0)?.clone();
    Ok(vec![op.values[1..].iter().try_fold(first, |total, value| sum(&total, value))?])
}

fn zeroed(value: &HostValue) -> Result<HostValue> {
    if let Some(list) = value.object::<List>() {
        let items = list.items.iter().map(|item| item.as_ref().map(zeroed).transpose());
        return Ok(HostValue::holding(List {
            items: items.collect::<Result<_>>()?,
            ..list.clone()
        }));
    }
    if let Some(Optional(values)) = value.object() {
        let values = values.as_ref().map(|values| values.iter().map(zeroed).collect());
        return Ok(HostValue::holding(Optional(values.transpose()?)));
    }
    Tensor::zeros(value.tensor()?.shape().clone()).map(Into::into)
}

fn sum(x: &HostValue, y: &HostValue) -> Result<HostValue> {
    if let (Some(x), Some(y)) = (x.object::<List>(), y.object::<List>()) {
        demand!(x.items.len() == y.items.len(), "the lists differ in length");
        let items = x.items.iter().zip(&y.items).map(|pair| match pair {
            (Some(x), Some(y)) => sum(x, y).map(Some),
            (only, None) | (None, only) => Ok(only.clone()),
        });
        return Ok(HostValue::holding(List { items: items.collect::<Result<_>>()?, ..x.clone() }));
    }
    match (x.object(), y.object()) {
        (Some(Optional(None)), Some(Optional(None))) => Ok(x.clone()),
        (Some(Optional(Some(x))), Some(Optional(Some(y)))) if x.len() == y.len() => {
            let sums = x.iter().zip(y).map(|(x, y)| sum(x, y)).collect::<Result<_>>()?;
            Ok(HostValue::holding(Optional(Some(sums))))
        }
        _ => elementwise(BinaryOp::Add, x.tensor()?, y.tensor()?).map(Into::into),
    }
}

fn list<'r>(op: &Run<'r>) -> Result<&'r List> {
    op.object(0, "a list")
}

/// A scalar stands for an unknown rank.
fn declared_dims(sizes: &Tensor) -> Result<Option<Vec<i64>>> {
    (!sizes.dims().is_empty()).then(|| sizes.to_i64s()).transpose()
}

impl List {
    /// The operand `sizes` gives the shape of the elements.
    fn new(op: &Run, sizes: usize, items: Vec<Option<HostValue>>) -> Result<Self> {
        Ok(Self { items, dims: declared_dims(op.tensor(sizes)?)?, capacity: usize::MAX })
    }

    fn of(op: &Run, items: Vec<Tensor>) -> Values {
        Self::new(op, 1, items.into_iter().map(|item| Some(item.into())).collect())?.into_result()
    }

    fn into_result(self) -> Values {
        Ok(vec![HostValue::holding(self)])
    }

    fn grow(&mut self, length: usize) -> Result<()> {
        self.items.extend(filled(&[length.saturating_sub(self.items.len())], None)?);
        Ok(())
    }

    fn set(&mut self, position: usize, value: HostValue) -> Result<()> {
        if let (Some(dims), HostValue::Tensor(tensor)) = (&self.dims, &value) {
            let agree =
                |(&wanted, &size): (&i64, &usize)| wanted == DYNAMIC || wanted == size as i64;
            let fits =
                dims.len() == tensor.dims().len() && dims.iter().zip(tensor.dims()).all(agree);
            demand!(fits, "a list of elements {dims:?} cannot hold {}", tensor.shape());
        }
        demand!(position < self.items.len(), "the list has no element {position}");
        self.items[position] = Some(value);
        Ok(())
    }

    fn with_rows(mut self, rows: &Tensor, positions: &[usize]) -> Values {
        let rows = unstack(rows)?;
        demand!(rows.len() == positions.len(), "each row needs one position");
        self.grow(positions.iter().max().map_or(0, |last| last + 1))?;
        positions
            .iter()
            .zip(rows)
            .try_for_each(|(&position, row)| self.set(position, row.into()))?;
        self.into_result()
    }

    /// An unwritten element is zeros, shaped by the operand `sizes` and typed as the op's `result`.
    fn item(&self, op: &Run, position: usize, sizes: usize, result: usize) -> Result<HostValue> {
        match self.items.get(position) {
            Some(Some(item)) => Ok(item.clone()),
            Some(None) => Tensor::zeros(self.element(op, sizes, result)?).map(Into::into),
            None => bail!(InvalidArgument, "the list has no element {position}"),
        }
    }

    fn stacked(&self, op: &Run, positions: &[usize], sizes: usize) -> Result<Tensor> {
        let item = |&position: &usize| self.item(op, position, sizes, 0)?.tensor().cloned();
        let items = positions.iter().map(item).collect::<Result<Vec<_>>>()?;
        let shape = items.first().map(|first| Ok(first.shape().clone()));
        stack(&items, &shape.unwrap_or_else(|| self.element(op, sizes, 0))?)
    }

    /// Takes each size from the op, the list or a written element, whichever knows it.
    fn element(&self, op: &Run, sizes: usize, result: usize) -> Result<Shape> {
        let written = self.items.iter().flatten().find_map(|item| item.tensor().ok());
        let written = written.map(|item| item.dims().iter().map(|&size| size as i64).collect());
        let merge = |known: Vec<i64>, other: Vec<i64>| {
            known
                .into_iter()
                .zip(other)
                .map(|(size, other)| if size < 0 { other } else { size })
                .collect()
        };
        let sources = [declared_dims(op.tensor(sizes)?)?, self.dims.clone(), written];
        match sources
            .into_iter()
            .flatten()
            .reduce(merge)
            .map(|dims| crate::ops::call::naturals(&dims))
        {
            Some(Ok(dims)) => Ok(Shape { dtype: op.result_dtype(result)?, dims }),
            _ => bail!(InvalidArgument, "the shape of the list's elements is not known"),
        }
    }
}
