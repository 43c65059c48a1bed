//! `tensorflow.tpu.TPUCompileMetadataProto`: the `metadata` attribute of a compile op.

use super::{DeviceAssignmentProto, OpSharding};
use crate::proto::tensorflow::{DataType, TensorShapeProto};

/// What a compiler must know of a cluster besides its code.
#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct TpuCompileMetadataProto {
    #[prost(message, repeated, tag = "1")]
    pub args: Vec<Argument>,
    #[prost(message, repeated, tag = "2")]
    pub retvals: Vec<ReturnValue>,
    #[prost(int32, tag = "3")]
    pub num_replicas: i32,
    #[prost(int32, tag = "4")]
    pub num_cores_per_replica: i32,
    /// Absent when replica `i` runs on core `i`.
    #[prost(message, optional, tag = "8")]
    pub device_assignment: Option<DeviceAssignmentProto>,
    #[prost(enumeration = "StepMarkerLocation", tag = "12")]
    pub step_marker_location: i32,
    #[prost(bool, tag = "15")]
    pub use_spmd_for_xla_partitioning: bool,
    /// A serialized `TPUCompileOptions`, which is passed on unread.
    #[prost(bytes = "vec", optional, tag = "21")]
    pub compile_options: Option<Vec<u8>>,
    #[prost(bool, tag = "23")]
    pub use_shardy_partitioner: bool,
}

impl TpuCompileMetadataProto {
    /// The position in `args` of each input that the execute op of a logical core takes.
    pub(crate) fn arguments_of_core(&self, core: usize) -> Vec<usize> {
        let cores = usize::try_from(self.num_cores_per_replica).unwrap_or(0);
        let reaches = |sharding: &OpSharding| {
            sharding.placement(cores).is_ok_and(|placement| placement.reaches(core))
        };
        (0..self.args.len())
            .filter(|&index| self.args[index].sharding.as_ref().is_none_or(reaches))
            .collect()
    }
}

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct Argument {
    #[prost(enumeration = "DataType", tag = "1")]
    pub dtype: i32,
    /// Of the whole value, not a tile. Unless it is static, the compile op has an operand for it.
    #[prost(message, optional, tag = "2")]
    pub shape: Option<TensorShapeProto>,
    #[prost(enumeration = "ArgumentKind", tag = "3")]
    pub kind: i32,
    #[prost(message, optional, tag = "4")]
    pub sharding: Option<OpSharding>,
    #[prost(bool, tag = "5")]
    pub is_same_data_across_replicas: bool,
    #[prost(enumeration = "XlaSharding", tag = "6")]
    pub enable_xla_sharding: i32,
    #[prost(int32, tag = "8")]
    pub retval_index_for_sharding: i32,
    /// The compiler picks the layout, which `TPUGetLayoutOp` then reports.
    #[prost(bool, tag = "9")]
    pub unrestricted_layout: bool,
    #[prost(bool, repeated, tag = "12")]
    pub is_bounded_dynamic_dim: Vec<bool>,
}

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct ReturnValue {
    #[prost(message, optional, tag = "1")]
    pub sharding: Option<OpSharding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, prost::Enumeration)]
#[repr(i32)]
pub(crate) enum ArgumentKind {
    Invalid = 0,
    Parameter = 1,
    Variable = 2,
    GuaranteedConstant = 3,
}

/// Whether the compiler may keep an argument in a format of its own between launches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, prost::Enumeration)]
#[repr(i32)]
pub(crate) enum XlaSharding {
    Disallowed = 0,
    Tentative = 1,
    Allowed = 2,
}

/// Where a profiler takes a step to begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, prost::Enumeration)]
#[repr(i32)]
pub(crate) enum StepMarkerLocation {
    Entry = 0,
    TopLevelWhileLoop = 1,
    Nowhere = 2,
    SecondLevelWhileLoop = 3,
}

impl StepMarkerLocation {
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        [Self::Entry, Self::TopLevelWhileLoop, Self::Nowhere, Self::SecondLevelWhileLoop]
            .into_iter()
            .find(|location| location.name() == name)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Entry => "STEP_MARK_AT_ENTRY",
            Self::TopLevelWhileLoop => "STEP_MARK_AT_TOP_LEVEL_WHILE_LOOP",
            Self::Nowhere => "STEP_MARK_NONE",
            Self::SecondLevelWhileLoop => "STEP_MARK_AT_SECOND_LEVEL_WHILE_LOOP",
        }
    }
}

#[cfg(test)]
mod tests {
    use prost::Message;

    use super::*;
    use crate::proto::tpu::Placement;

    #[test]
    fn reads_what_tensorflow_writes() {
        // TensorFlow 2.22's metadata for f32[6, 4] tiled by rows over two cores, and f32[4, 4].
        let bytes = b"\x0A\x1D\x08\x01\x12\x08\x12\x02\x08\x06\x12\x02\x08\x04\x18\x01\x22\x0A\x08\
            \x03\x1A\x02\x02\x01\x22\x02\x00\x01b\x01\x00\x0A\x13\x08\x01\x12\x08\x12\x02\x08\x04\
            \x12\x02\x08\x04\x18\x01\x22\x00b\x01\x00\x12\x0C\x0A\x0A\x08\x03\x1A\x02\x02\x01\x22\
            \x02\x00\x01\x18\x01 \x02B\x0E\x08\x01\x10\x02\x1A\x03\x0A\x01\x00\x1A\x03\x0A\x01\x01\
            x\x01\xAA\x01\x00";
        let metadata = TpuCompileMetadataProto::decode(&bytes[..]).unwrap();
        assert_eq!((metadata.num_replicas, metadata.num_cores_per_replica), (1, 2));
        assert_eq!(metadata.args[0].shape, Some(TensorShapeProto::ranked([6, 4])));
        let weights = metadata.args[1].sharding.as_ref().unwrap();
        assert_eq!(weights.placement(2).unwrap(), Placement::Replicated);
        assert_eq!(metadata.encode_to_vec(), bytes);
    }
}
