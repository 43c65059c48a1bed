//! Recognising and making the two ops to which all access to a variable is reduced.

use crate::ir::{Location, Module, NewOp, OpId, Type, ValueId};

/// A well-formed `tf.ReadVariableOp`.
#[derive(Clone, Copy)]
pub(crate) struct Read {
    pub op: OpId,
    pub handle: ValueId,
    pub value: ValueId,
}

/// A well-formed `tf.AssignVariableOp`.
#[derive(Clone, Copy)]
pub(crate) struct Assign {
    pub op: OpId,
    pub handle: ValueId,
    pub value: ValueId,
}

impl Read {
    const NAME: &str = "tf.ReadVariableOp";

    pub fn of(module: &Module, op: OpId) -> Option<Self> {
        let (&[handle], &[value]) = (module.operands(op), module.results(op)) else { return None };
        module.is(op, Self::NAME).then_some(Self { op, handle, value })
    }

    /// The read that gives `value`.
    pub fn producing(module: &Module, value: ValueId) -> Option<Self> {
        Self::of(module, module.defining_op(value)?)
    }

    pub fn new_op(location: Location, handle: ValueId, ty: Type) -> NewOp {
        NewOp::new(Self::NAME, location).operand(handle).result(ty)
    }
}

impl Assign {
    const NAME: &str = "tf.AssignVariableOp";

    pub fn of(module: &Module, op: OpId) -> Option<Self> {
        let (&[handle, value], []) = (module.operands(op), module.results(op)) else { return None };
        module.is(op, Self::NAME).then_some(Self { op, handle, value })
    }

    /// The assignment that stores `value`, if nothing else uses it.
    pub fn consuming(module: &Module, value: ValueId) -> Option<Self> {
        Self::of(module, module.only_user(value)?).filter(|assign| assign.value == value)
    }

    pub fn new_op(location: Location, handle: ValueId, value: ValueId) -> NewOp {
        NewOp::new(Self::NAME, location).operands([handle, value]).attr("validate_shape", false)
    }
}

/// The type of the variable behind a handle, if the handle's type gives it.
pub(crate) fn held_type(module: &Module, handle: ValueId) -> Option<&Type> {
    match module.ty(handle).subtypes() {
        [held] if module.ty(handle).is_resource() => Some(held),
        _ => None,
    }
}
