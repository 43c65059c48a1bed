//! `tensorflow/core/framework/tensor_shape.proto`

use crate::error::{Result, error};
use crate::proto::text::text_fields;
use crate::tensor::{DType, Shape};

/// A shape of which the rank, or any size, may be unknown.
#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct TensorShapeProto {
    #[prost(message, repeated, tag = "2")]
    pub dim: Vec<Dimension>,
    #[prost(bool, tag = "3")]
    pub unknown_rank: bool,
}

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct Dimension {
    /// -1 if unknown.
    #[prost(int64, tag = "1")]
    pub size: i64,
}

text_fields! {
    TensorShapeProto { dim, unknown_rank }
    Dimension { size }
}

impl TensorShapeProto {
    pub(crate) fn unranked() -> Self {
        Self { dim: Vec::new(), unknown_rank: true }
    }

    pub(crate) fn ranked(sizes: impl IntoIterator<Item = i64>) -> Self {
        let dim = sizes.into_iter().map(|size| Dimension { size }).collect();
        Self { dim, unknown_rank: false }
    }

    pub(crate) fn of(dims: &[usize]) -> Self {
        Self::ranked(dims.iter().map(|&size| size as i64))
    }

    /// `None` if the rank is unknown. Every unknown size is -1.
    pub(crate) fn sizes(&self) -> Option<Vec<i64>> {
        (!self.unknown_rank).then(|| self.dim.iter().map(|dim| dim.size.max(-1)).collect())
    }

    /// Fails unless every size is known.
    pub(crate) fn to_shape(&self, dtype: DType) -> Result<Shape> {
        let known = |sizes: Vec<i64>| sizes.into_iter().map(|size| size.try_into().ok()).collect();
        let dims = self.sizes().and_then(known);
        let dims = dims.ok_or_else(|| error!(InvalidArgument, "a tensor's shape is incomplete"))?;
        Shape { dtype, dims }.checked()
    }
}
