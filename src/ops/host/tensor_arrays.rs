//! TensorFlow 1's TensorArrays and stacks, which are changed in place. They are freed with their
//! last handle, so closing one does nothing.

use std::collections::BTreeMap;

use parking_lot::{Mutex, MutexGuard};

use super::lists::{split_by_lengths, with_lengths};
use super::prelude::*;
use super::sparse_arithmetic::elementwise;
use crate::hlo::BinaryOp;
use crate::ir::Attribute;
use crate::ops::call;
use crate::ops::element_shape::ElementShape;
use crate::tensor::Claim;

pub(super) const OPS: &[OpDef] = &[
    general("TensorArrayGradV3", gradients).stateful(),
    general("StackV2", |_| Ok(vec![HostValue::holding(Stack::default())]))
        .stateful()
        .ignores(&["elem_type", "stack_name"]),
    single("StackPushV2", push).stateful().like(1).ignores(&["swap_memory"]),
    single("StackPopV2", pop).stateful(),
    action("StackCloseV2", |_| Ok(())).stateful(),
];

type Stack = Mutex<Vec<Kept<HostValue>>>;

struct TensorArray {
    slots: Vec<Slot>,
    /// On the slots, and on what is written into them.
    claim: Claim,
    /// Of the elements, once the op or a write has given it.
    shape: Option<Shape>,
    /// What every element's dimensions must agree with.
    declared: ElementShape,
    /// Whether the first element settles the dimensions of the others.
    is_uniform: bool,
    may_grow: bool,
    clears_after_read: bool,
    /// It holds gradients, so writes to one slot add up.
    accumulates: bool,
    /// An array of gradients for each differentiation.
    gradients: BTreeMap<String, HostValue>,
}

#[derive(Clone)]
enum Slot {
    /// It reads as zeros, of this shape if it has one of its own.
    Unwritten(Option<Shape>),
    Written(Tensor),
    Cleared(Shape),
}

fn push(op: &Run) -> Result<Tensor> {
    op.object::<Stack>(0, "a stack")?.lock().push(op.value(1)?.clone().kept()?);
    op.tensor(1).cloned()
}

fn pop(op: &Run) -> Result<Tensor> {
    let top = op.object::<Stack>(0, "a stack")?.lock().pop();
    top.ok_or_else(|| error!(InvalidArgument, "the stack is empty"))?.item.tensor().cloned()
}

pub(in crate::ops) fn create(op: &Run) -> Result<Vec<HostValue>> {
    let mut array = TensorArray {
        slots: Vec::new(),
        claim: Claim::default(),
        shape: declared_shape(op, "element_shape", op.dtype("dtype")?),
        declared: ElementShape::of(
            op.attribute("element_shape").and_then(Attribute::as_shape).flatten(),
        ),
        is_uniform: op.flag("identical_element_shapes")?,
        may_grow: op.flag("dynamic_size")?,
        clears_after_read: op.flag("clear_after_read")?,
        accumulates: false,
        gradients: BTreeMap::new(),
    };
    array.grow(op.natural(0)?)?;
    Ok(vec![HostValue::holding(Mutex::new(array)), flow().into()])
}

fn gradients(op: &Run) -> Result<Vec<HostValue>> {
    let mut array = array(op)?;
    let TensorArray { slots, shape, gradients, .. } = &mut *array;
    let unwritten = |slot: &Slot| match slot {
        Slot::Unwritten(_) => slot.clone(),
        Slot::Written(value) => Slot::Unwritten(Some(value.shape().clone())),
        Slot::Cleared(shape) => Slot::Unwritten(Some(shape.clone())),
    };
    let claim = Claim::new(size_of_val(&slots[..]))?;
    let handle = gradients.entry(op.text("source")?.into()).or_insert_with(|| {
        HostValue::holding(Mutex::new(TensorArray {
            slots: slots.iter().map(unwritten).collect(),
            claim,
            shape: shape.clone(),
            declared: ElementShape::default(),
            is_uniform: false,
            may_grow: false,
            clears_after_read: true,
            accumulates: true,
            gradients: BTreeMap::new(),
        }))
    });
    Ok(vec![handle.clone(), flow().into()])
}

pub(in crate::ops) fn write(op: &Run) -> Result<Tensor> {
    array(op)?.write_all(&[op.natural(1)?], vec![op.tensor(2)?.clone()])
}

pub(in crate::ops) fn scatter(op: &Run) -> Result<Tensor> {
    array(op)?.write_all(&op.naturals(1)?, unstack(op.tensor(2)?)?)
}

pub(in crate::ops) fn split(op: &Run) -> Result<Tensor> {
    let parts = split_by_lengths(op.tensor(1)?, &op.naturals(2)?)?;
    array(op)?.write_all(&Vec::from_iter(0..parts.len()), parts)
}

pub(in crate::ops) fn read(op: &Run) -> Result<Tensor> {
    array(op)?.read(op.natural(1)?)
}

pub(in crate::ops) fn gather(op: &Run) -> Result<Tensor> {
    let (mut array, declared) =
        (array(op)?, declared_shape(op, "element_shape", op.result_dtype(0)?));
    array.shape = array.shape.take().or(declared);
    let items = array.read_all(op.naturals(1)?.into_iter())?;
    stack(&items, known(items.first().map(Tensor::shape).or(array.shape.as_ref()))?)
}

pub(in crate::ops) fn join(op: &Run) -> Result<Vec<Tensor>> {
    let (mut array, dtype) = (array(op)?, op.result_dtype(0)?);
    let everywhere = 0..array.slots.len();
    let parts = array.read_all(everywhere)?;
    let declared = declared_shape(op, "element_shape_except0", dtype);
    let row = match (declared, parts.first()) {
        (None, Some(first)) => Some(Shape::new(dtype, split_rows(first)?.1)),
        (declared, _) => declared,
    };
    with_lengths(&parts, known(row.as_ref())?)
}

pub(in crate::ops) fn size(op: &Run) -> Result<Tensor> {
    Ok(Tensor::scalar(array(op)?.slots.len() as i32))
}

fn array<'r>(op: &Run<'r>) -> Result<MutexGuard<'r, TensorArray>> {
    op.object::<Mutex<TensorArray>>(0, "a TensorArray").map(Mutex::lock)
}

/// It carries no information, only order.
fn flow() -> Tensor {
    Tensor::scalar(0f32)
}

fn declared_shape(op: &Run, attribute: &str, dtype: DType) -> Option<Shape> {
    let dims = op.attribute(attribute).and_then(Attribute::as_shape)??;
    Some(Shape { dtype, dims: call::naturals(dims).ok()? })
}

fn known(shape: Option<&Shape>) -> Result<&Shape> {
    shape.ok_or_else(|| error!(InvalidArgument, "the shape of the array's elements is not known"))
}

impl TensorArray {
    fn grow(&mut self, length: usize) -> Result<()> {
        let missing = length.saturating_sub(self.slots.len());
        // A vector that grows holds up to three times its length.
        self.claim.grow(missing.saturating_mul(3 * size_of::<Slot>()))?;
        self.slots.resize(self.slots.len() + missing, Slot::Unwritten(None));
        Ok(())
    }

    fn read_all(&mut self, positions: impl ExactSizeIterator<Item = usize>) -> Result<Vec<Tensor>> {
        let mut items = room(positions.len())?;
        for position in positions {
            items.push(self.read(position)?);
        }
        Ok(items)
    }

    fn write_all(&mut self, positions: &[usize], values: Vec<Tensor>) -> Result<Tensor> {
        demand!(positions.len() == values.len(), "each row needs one position");
        for (&position, value) in positions.iter().zip(values) {
            if self.may_grow {
                self.grow(position + 1)?;
            }
            self.claim.grow(value.uncounted_bytes())?;
            self.declared.check(value.shape())?;
            if self.is_uniform {
                self.declared = ElementShape::exactly(value.dims());
            }
            self.shape.get_or_insert_with(|| value.shape().clone());
            self.slots[position] = Slot::Written(match self.slots.get(position) {
                Some(Slot::Unwritten(_)) => value,
                Some(Slot::Written(old)) if self.accumulates => {
                    elementwise(BinaryOp::Add, old, &value)?
                }
                Some(_) => bail!(InvalidArgument, "element {position} has already been written"),
                None => bail!(InvalidArgument, "the array has no element {position}"),
            });
        }
        Ok(flow())
    }

    fn read(&mut self, position: usize) -> Result<Tensor> {
        let value = match self.slots.get(position) {
            Some(Slot::Written(value)) => value.clone(),
            Some(Slot::Unwritten(own)) => {
                Tensor::zeros(known(own.as_ref().or(self.shape.as_ref()))?.clone())?
            }
            Some(Slot::Cleared(_)) => {
                bail!(InvalidArgument, "element {position} was cleared when it was read")
            }
            None => bail!(InvalidArgument, "the array has no element {position}"),
        };
        if self.clears_after_read {
            self.slots[position] = Slot::Cleared(value.shape().clone());
        }
        Ok(value)
    }
}
