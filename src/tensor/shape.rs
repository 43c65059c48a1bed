//! Static shapes.

use std::fmt;

use smallvec::SmallVec;

use super::DType;
use crate::error::{Result, ensure, error};

/// Sizes of a tensor's dimensions, or a list of its axes.
pub(crate) type Dims = SmallVec<[usize; 4]>;

/// Far above any TPU's memory, and low enough that byte offsets cannot overflow.
const MAX_ELEMENTS: usize = 1 << 44;
/// TensorFlow allows 254, and a lowering may split each axis.
const MAX_RANK: usize = 1 << 10;

/// An element type and fully known dimensions, in row-major order.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    pub dtype: DType,
    pub dims: Dims,
}

/// `SmallVec` would clone size by size, which shows in the time of a small call.
impl Clone for Shape {
    fn clone(&self) -> Self {
        Self::new(self.dtype, &self.dims)
    }
}

impl Shape {
    /// Sizes that come from a file or a caller also need [`Shape::checked`].
    pub fn new(dtype: DType, dims: &[usize]) -> Self {
        Self { dtype, dims: Dims::from_slice(dims) }
    }

    pub fn scalar(dtype: DType) -> Self {
        Self::new(dtype, &[])
    }

    /// Refuses sizes whose product, or the product of any few of them, is too large to address.
    pub fn checked(self) -> Result<Self> {
        let rank = self.rank();
        ensure!(rank <= MAX_RANK, ResourceExhausted, "a tensor cannot have {rank} dimensions");
        let grow = |count: usize, &size: &usize| {
            count.checked_mul(size.max(1)).filter(|&count| count <= MAX_ELEMENTS)
        };
        match self.dims.iter().try_fold(1, grow) {
            Some(_) => Ok(self),
            None => Err(error!(ResourceExhausted, "a tensor of shape {self} is too large")),
        }
    }

    pub fn with_dtype(&self, dtype: DType) -> Self {
        Self::new(dtype, &self.dims)
    }

    pub fn rank(&self) -> usize {
        self.dims.len()
    }

    pub fn element_count(&self) -> usize {
        self.dims.iter().product()
    }

    pub fn byte_size(&self) -> usize {
        self.element_count() * self.dtype.size()
    }

    /// Elements between neighbours along each axis.
    pub fn strides(&self) -> Dims {
        let mut strides: Dims = smallvec::smallvec![1; self.rank()];
        for axis in (1..self.rank()).rev() {
            strides[axis - 1] = strides[axis] * self.dims[axis];
        }
        strides
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dims: Vec<String> = self.dims.iter().map(usize::to_string).collect();
        write!(f, "{}[{}]", self.dtype, dims.join(","))
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
