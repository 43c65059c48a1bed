//! Kernels for what `hlo` cannot express: strings, parsing, tables and data-dependent shapes.

use std::any::Any;
use std::sync::Arc;

use super::Site;
use crate::error::{Result, error};
use crate::tensor::Tensor;

/// Computes an op's results from its attributes and operands.
pub(crate) type Kernel = fn(&Site, &[HostValue]) -> Result<Vec<HostValue>>;

/// What flows between ops on the host.
#[derive(Clone)]
pub(crate) enum HostValue {
    Tensor(Tensor),
    /// A table, a list or whatever else a resource or variant stands for.
    Object(Arc<dyn Any + Send + Sync>),
}

impl HostValue {
    pub fn tensor(&self) -> Result<&Tensor> {
        match self {
            Self::Tensor(tensor) => Ok(tensor),
            Self::Object(_) => Err(error!(InvalidProgram, "expected a tensor, got a handle")),
        }
    }
}

impl From<Tensor> for HostValue {
    fn from(tensor: Tensor) -> Self {
        Self::Tensor(tensor)
    }
}
