//! What flows between host ops.

use std::any::Any;
use std::sync::Arc;

use crate::error::{Error, Result, error};
use crate::ops::HostValue;
use crate::runtime::any_tensor::AnyTensor;
use crate::runtime::routine::Routine;
use crate::runtime::state::VariableHandle;
use crate::tensor::Tensor;

#[derive(Clone)]
pub(in crate::runtime) enum Value {
    Array(AnyTensor),
    Variable(VariableHandle),
    /// The key that a compile op gives for one logical core. Compiling waits for the launch.
    Program(Arc<Routine>, usize),
    /// A table, a list or anything else that only host kernels understand.
    Object(Arc<dyn Any + Send + Sync>),
}

impl Value {
    pub(super) fn array(&self) -> Result<&AnyTensor> {
        if let Self::Array(array) = self { Ok(array) } else { Err(self.mismatch("a tensor")) }
    }

    pub(super) fn variable(&self) -> Result<VariableHandle> {
        if let Self::Variable(handle) = self {
            Ok(*handle)
        } else {
            Err(self.mismatch("a variable"))
        }
    }

    /// `what` names the kind of object, with its article.
    pub(super) fn object<T: Any + Send + Sync>(&self, what: &str) -> Result<Arc<T>> {
        let object = if let Self::Object(it) = self { it.clone().downcast().ok() } else { None };
        object.ok_or_else(|| self.mismatch(what))
    }

    /// Whether both are known to be equal, without moving anything from a device.
    pub(super) fn is_surely(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Array(AnyTensor::Host(a)), Self::Array(AnyTensor::Host(b))) => a == b,
            (Self::Array(AnyTensor::Stored(a)), Self::Array(AnyTensor::Stored(b))) => {
                Arc::ptr_eq(a, b)
            }
            (Self::Variable(a), Self::Variable(b)) => a == b,
            (Self::Object(a), Self::Object(b)) => Arc::ptr_eq(a, b),
            _ => false,
        }
    }

    pub(super) fn mismatch(&self, expected: &str) -> Error {
        let found = match self {
            Self::Array(array) => array.shape().to_string(),
            Self::Variable(_) => "a variable".into(),
            Self::Program(..) => "a program key".into(),
            Self::Object(_) => "a table or variant".into(),
        };
        error!(InvalidProgram, "expected {expected}, got {found}")
    }
}

impl From<HostValue> for Value {
    fn from(value: HostValue) -> Self {
        match value {
            HostValue::Object(object) => Self::Object(object),
            HostValue::Tensor(tensor) => tensor.into(),
        }
    }
}

impl From<Tensor> for Value {
    fn from(tensor: Tensor) -> Self {
        Self::Array(AnyTensor::Host(tensor))
    }
}
