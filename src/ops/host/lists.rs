//! TensorLists on the host, where they can grow, and hold strings, lists and tensors of any shape.

use std::sync::Arc;

use rpds::HashTrieMapSync;
use rustc_hash::FxBuildHasher;

use super::optionals::Optional;
use super::prelude::*;
use super::sparse_arithmetic::elementwise;
use crate::hlo::BinaryOp;
use crate::ir::DYNAMIC;
use crate::ops::definition::declared;
use crate::ops::element_shape::ElementShape;

pub(super) const OPS: &[OpDef] = &[
    general("TensorListScatterV2", scatter_into_new).scalar(),
    declared("TensorListResize").kernel(Kernel::Consuming(resize)).scalar(),
];

/// A value: an op that changes a list makes a new one, in place if nothing else holds the old.
#[derive(Clone)]
struct List {
    /// The elements that have been written, by position. The others read as zeros. Copies share
    /// all that they do not change, since a gradient may keep the list of every turn of a loop.
    items: HashTrieMapSync<usize, Kept<HostValue>, FxBuildHasher>,
    length: usize,
    declared: ElementShape,
    capacity: usize,
}

type Values = Result<Vec<HostValue>>;

pub(in crate::ops) fn reserve(op: &Run) -> Values {
    List::new(op, 0, op.natural(1)?)?.into_result()
}

pub(in crate::ops) fn empty(op: &Run) -> Values {
    let capacity = op.natural(1).unwrap_or(usize::MAX);
    List { capacity, ..List::new(op, 0, 0)? }.into_result()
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
        extend(&mut parts, [rows(x, start..start.saturating_add(length))?])?;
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
    Ok(Tensor::scalar(list(op)?.length as i32))
}

pub(in crate::ops) fn element_shape(op: &Run) -> Result<Tensor> {
    list(op)?.declared.to_tensor(op.result_dtype(0)?)
}

pub(in crate::ops) fn get(op: &Run) -> Values {
    Ok(vec![list(op)?.item(op, op.natural(1)?, 2, 0)?])
}

pub(in crate::ops) fn set(op: &Run, list: HostValue) -> Values {
    let (mut list, position) = (owned(list)?, op.natural(1)?);
    if op.flag("resize_if_index_out_of_bounds")? {
        list.grow(position + 1)?;
    }
    list.set(position, op.value(2)?.clone())?;
    list.into_result()
}

pub(in crate::ops) fn push(op: &Run, list: HostValue) -> Values {
    let mut list = owned(list)?;
    demand!(list.length < list.capacity, "the list is full at {} elements", list.capacity);
    list.grow(list.length + 1)?;
    list.set(list.length - 1, op.value(1)?.clone())?;
    list.into_result()
}

pub(in crate::ops) fn pop(op: &Run, list: HostValue) -> Values {
    let mut list = owned(list)?;
    demand!(list.length > 0, "the list is empty");
    let last = list.item(op, list.length - 1, 1, 1)?;
    list.length -= 1;
    list.items.remove_mut(&list.length);
    Ok(vec![HostValue::holding(list), last])
}

pub(in crate::ops) fn stack_all(op: &Run) -> Result<Tensor> {
    let (list, wanted) = (list(op)?, op.int("num_elements")?);
    let count = list.length;
    demand!(wanted < 0 || wanted == count as i64, "the list has {count} elements, not {wanted}");
    list.stacked(op, 0..count, 1)
}

pub(in crate::ops) fn gather(op: &Run) -> Result<Tensor> {
    list(op)?.stacked(op, op.naturals(1)?.into_iter(), 2)
}

/// An unwritten element has the length that all others have, or else the one that operand 2 gives.
pub(in crate::ops) fn join(op: &Run) -> Result<Vec<Tensor>> {
    let (list, dtype, leading) = (list(op)?, op.result_dtype(0)?, op.integers(2)?);
    let declared = list.declared.merged(&ElementShape::from_tensor(op.tensor(1)?)?)?;
    let written = list.written()?;
    let row = match (written.first(), declared.sizes()) {
        (Some(model), _) => Shape::new(dtype, split_rows(model)?.1),
        (None, Some([_, row @ ..])) if !row.contains(&DYNAMIC) => {
            Shape { dtype, dims: crate::ops::call::naturals(row)? }
        }
        _ => bail!(InvalidArgument, "the shape of the list's elements is not known"),
    };
    let usual_length = match (declared.sizes(), written.first()) {
        (Some(&[length, ..]), _) if length != DYNAMIC => Some(length),
        (Some([_, row @ ..]), _) if !row.contains(&DYNAMIC) => None,
        (_, Some(first)) if written.iter().all(|other| other.dims() == first.dims()) => {
            Some(first.dims()[0] as i64)
        }
        _ => None,
    };
    let mut parts = room(list.length)?;
    for position in 0..list.length {
        parts.push(match (list.get(position), usual_length.or(leading.get(position).copied())) {
            (Some(item), _) => item.tensor()?.clone(),
            (None, Some(count @ 0..)) => {
                Tensor::zeros(Shape::new(dtype, &[&[count as usize], &row.dims[..]].concat()))?
            }
            (None, _) => {
                bail!(InvalidArgument, "the length of element {position} is not known")
            }
        });
    }
    with_lengths(&parts, &row)
}

/// The parts joined along axis 0, and the length of each.
pub(super) fn with_lengths(parts: &[Tensor], row: &Shape) -> Result<Vec<Tensor>> {
    let joined = concatenate(parts, row)?;
    Ok(vec![joined, int64s(&[parts.len()], &Vec::from_iter(parts.iter().map(|it| it.dims()[0])))?])
}

pub(in crate::ops) fn scatter(op: &Run, list: HostValue) -> Values {
    owned(list)?.with_rows(op.tensor(1)?, &op.naturals(2)?)
}

fn scatter_into_new(op: &Run) -> Values {
    List::new(op, 2, op.natural(3).unwrap_or(0))?.with_rows(op.tensor(0)?, &op.naturals(1)?)
}

fn resize(op: &Run, list: HostValue) -> Values {
    let (mut list, length) = (owned(list)?, op.natural(1)?);
    if length < list.length {
        afford(4 * list.items.size())?;
        let kept = list.items.iter().filter(|&(&position, _)| position < length);
        list.items = kept.map(|(&position, item)| (position, item.clone())).collect();
    }
    list.length = 0;
    list.grow(length)?;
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
        let mut zeros = list.clone();
        for (&position, kept) in &list.items {
            zeros.items.insert_mut(position, zeroed(&kept.item)?.kept()?);
        }
        return Ok(HostValue::holding(zeros));
    }
    if let Some(Optional(values)) = value.object() {
        let values = values.as_ref().map(|values| values.iter().map(zeroed).collect());
        return Ok(HostValue::holding(Optional(values.transpose()?)));
    }
    Tensor::zeros(value.tensor()?.shape().clone()).map(Into::into)
}

fn sum(x: &HostValue, y: &HostValue) -> Result<HostValue> {
    if let (Some(x), Some(y)) = (x.object::<List>(), y.object::<List>()) {
        demand!(x.length == y.length, "the lists differ in length");
        // A loop's gradient adds a list of one element to its total in every turn.
        let (fuller, other) = if x.items.size() >= y.items.size() { (x, y) } else { (y, x) };
        let mut items = fuller.items.clone();
        for (&position, Kept { item, .. }) in &other.items {
            let total = fuller.get(position).map(|held| sum(held, item));
            items.insert_mut(position, total.unwrap_or_else(|| Ok(item.clone()))?.kept()?);
        }
        return Ok(HostValue::holding(List {
            items,
            declared: x.declared.merged(&y.declared)?,
            ..*x
        }));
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

fn owned(value: HostValue) -> Result<List> {
    let list = if let HostValue::Object(object) = value { object.downcast().ok() } else { None };
    list.map(Arc::unwrap_or_clone).ok_or_else(|| error!(InvalidProgram, "operand 0 must be a list"))
}

impl List {
    /// The operand `sizes` gives the shape of the elements.
    fn new(op: &Run, sizes: usize, length: usize) -> Result<Self> {
        let declared = ElementShape::from_tensor(op.tensor(sizes)?)?;
        let mut list =
            Self { items: Default::default(), length: 0, declared, capacity: usize::MAX };
        list.grow(length).map(|()| list)
    }

    fn of(op: &Run, items: Vec<Tensor>) -> Values {
        let mut list = Self::new(op, 1, items.len())?;
        items.into_iter().enumerate().try_for_each(|(at, item)| list.set(at, item.into()))?;
        list.into_result()
    }

    fn into_result(self) -> Values {
        Ok(vec![HostValue::holding(self)])
    }

    fn grow(&mut self, length: usize) -> Result<()> {
        demand!(i32::try_from(length).is_ok(), "a list cannot have {length} elements");
        self.length = self.length.max(length);
        Ok(())
    }

    fn get(&self, position: usize) -> Option<&HostValue> {
        self.items.get(&position).map(|kept| &kept.item)
    }

    fn set(&mut self, position: usize, value: HostValue) -> Result<()> {
        if let HostValue::Tensor(tensor) = &value {
            self.declared.check(tensor.shape())?;
        }
        demand!(position < self.length, "the list has no element {position}");
        self.items.insert_mut(position, value.kept()?);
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

    fn written(&self) -> Result<Vec<&Tensor>> {
        self.items.values().map(|kept| kept.item.tensor()).collect()
    }

    /// An unwritten element is zeros, shaped by the operand `sizes` and typed as the op's `result`.
    fn item(&self, op: &Run, position: usize, sizes: usize, result: usize) -> Result<HostValue> {
        demand!(position < self.length, "the list has no element {position}");
        match self.get(position) {
            Some(item) => Ok(item.clone()),
            None => Tensor::zeros(self.element(op, sizes, result)?).map(Into::into),
        }
    }

    fn stacked(
        &self,
        op: &Run,
        positions: impl ExactSizeIterator<Item = usize>,
        sizes: usize,
    ) -> Result<Tensor> {
        let (mut items, mut zeros) = (room::<Tensor>(positions.len())?, None);
        for position in positions {
            let item = match (self.get(position), &zeros) {
                (Some(item), _) => item,
                (None, Some(zeros)) if position < self.length => zeros,
                (None, _) => zeros.insert(self.item(op, position, sizes, 0)?),
            };
            items.push(item.tensor()?.clone());
        }
        let shape = items.first().map(|first| Ok(first.shape().clone()));
        stack(&items, &shape.unwrap_or_else(|| self.element(op, sizes, 0))?)
    }

    /// Takes each size from the op, the list or the written elements, whichever knows it.
    fn element(&self, op: &Run, sizes: usize, result: usize) -> Result<Shape> {
        let mut known = self.declared.merged(&ElementShape::from_tensor(op.tensor(sizes)?)?)?;
        if known.dims().is_none() {
            for item in self.written()? {
                known = known.merged(&ElementShape::exactly(item.dims()))?;
            }
        }
        let unknown = || error!(InvalidArgument, "the shape of the list's elements is not known");
        // The only variants that a tensor holds are ragged ones, which are strings.
        let is_variant = op.result_type(result)?.is_variant() && self.length == 0;
        let dtype = if is_variant { DType::String } else { op.result_dtype(result)? };
        Ok(Shape { dtype, dims: known.dims().ok_or_else(unknown)? })
    }
}
