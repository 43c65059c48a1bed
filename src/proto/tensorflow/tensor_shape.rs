//! `tensorflow/core/framework/tensor_shape.proto`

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

impl TensorShapeProto {
    pub(crate) fn unranked() -> Self {
        Self { dim: Vec::new(), unknown_rank: true }
    }

    pub(crate) fn ranked(sizes: impl IntoIterator<Item = i64>) -> Self {
        let dim = sizes.into_iter().map(|size| Dimension { size }).collect();
        Self { dim, unknown_rank: false }
    }
}
