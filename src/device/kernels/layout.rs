//! Where an array's elements lie in memory.

use crate::tensor::{DType, Dims, Shape};

/// Dimensions with a stride for each, in elements. Strides let a kernel absorb the transposes,
/// slices and broadcasts around it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    pub dims: Dims,
    pub strides: Dims,
}

impl Layout {
    pub fn row_major(dims: &[usize]) -> Self {
        Self { dims: dims.into(), strides: Shape::new(DType::F32, dims).strides() }
    }
}
