//! The messages that describe a TPU system, and how a program is laid out on it.

mod compile_metadata;
mod compile_options;
pub(crate) mod embedding;
mod sharding;
mod sharding_text;
mod text_format;
mod topology;

pub(crate) use compile_metadata::{
    Argument, ArgumentKind, ReturnValue, StepMarkerLocation, TpuCompileMetadataProto, XlaSharding,
};
pub(crate) use compile_options::CompileOptionsProto;
pub(crate) use sharding::{OpSharding, Placement, ShardingType, Tiling};
pub(crate) use topology::{ComputationDevice, DeviceAssignmentProto, TopologyProto};
