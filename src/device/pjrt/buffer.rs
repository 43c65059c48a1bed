//! Tensors on a plugin's devices.

use std::sync::Arc;

use super::client::{Client, Memory};
use crate::device::DeviceTensor;
use crate::error::{Result, ensure};
use crate::tensor::{Shape, Tensor};

pub(super) struct Resident {
    pub memory: Memory,
    pub shape: Shape,
    pub core: usize,
    /// After `memory`, so that it is dropped later.
    pub client: Arc<Client>,
}

impl DeviceTensor for Resident {
    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn download(&self) -> Result<Tensor> {
        ensure!(!self.is_consumed(), Device, "the tensor was donated to a launch");
        let (dtype, tensor) = (self.shape.dtype, self.client.download(&self.memory, &self.shape)?);
        if dtype.bits() >= 8 {
            return Ok(tensor);
        }
        // The rest of a narrow element's byte is the plugin's to choose.
        Tensor::from_fn(self.shape.clone(), |index| {
            dtype.decode(tensor.bits(index) % (1 << dtype.bits()))
        })
    }

    fn is_consumed(&self) -> bool {
        self.client.is_deleted(&self.memory)
    }
}
