//! The compile metadata of a cluster.

use super::super::{DYNAMIC_ARGUMENTS, missing_attribute};
use super::cluster::{Cluster, Layout};
use crate::compiler::analysis::attributes::{SAME_ACROSS_REPLICAS, USE_SPMD};
use crate::compiler::pass::PassResult;
use crate::ir::{Attribute, Module, OpId, Type};
use crate::proto::tensorflow::{DataType, TensorShapeProto};
use crate::proto::tpu::{
    Argument, ArgumentKind, ReturnValue, StepMarkerLocation, TpuCompileMetadataProto,
};
use crate::tensor::DType;

pub(super) fn describe(module: &Module, cluster: &Cluster) -> PassResult<TpuCompileMetadataProto> {
    let op = cluster.op;
    let flag = |name| module.bool_attr(op, name).unwrap_or(false);
    let retval = |layout: &Layout| ReturnValue { sharding: Some(layout.sharding.clone()) };
    Ok(TpuCompileMetadataProto {
        step_marker_location: step_marker_location(module, op)?.into(),
        args: arguments(module, cluster)?,
        retvals: cluster.outputs.iter().map(retval).collect(),
        num_replicas: cluster.assignment.cores.len() as i32,
        num_cores_per_replica: cluster.cores() as i32,
        device_assignment: cluster.assignment.to_proto(),
        use_spmd_for_xla_partitioning: flag(USE_SPMD),
        compile_options: module.bytes_attr(op, "tpu_compile_options_proto").map(<[u8]>::to_vec),
        use_shardy_partitioner: flag("use_shardy_partitioner"),
    })
}

fn step_marker_location(module: &Module, op: OpId) -> PassResult<StepMarkerLocation> {
    const NAME: &str = "step_marker_location";
    match module.str_attr(op, NAME).ok_or_else(|| missing_attribute(module, op, NAME))? {
        "" => Ok(StepMarkerLocation::Entry),
        text => StepMarkerLocation::from_name(text).ok_or_else(|| {
            module.op_error(op, format_args!("bad '{NAME}' attribute with value '{text}'"))
        }),
    }
}

fn arguments(module: &Module, cluster: &Cluster) -> PassResult<Vec<Argument>> {
    let bounded = module.ints_attr(cluster.op, DYNAMIC_ARGUMENTS).unwrap_or_default();
    let argument = |(index, layout): (usize, &Layout)| {
        let ty = module.ty(module.operand(cluster.op, index));
        let dtype = data_type(ty).ok_or_else(|| {
            let element = ty.element();
            let problem = format!(
                "failed to determine operand type at index {index}: Converting {element} to DataType"
            );
            module.op_error(cluster.op, problem)
        })?;
        let kind = if ty.is_resource() { ArgumentKind::Variable } else { ArgumentKind::Parameter };
        let ranked = |dims: &[i64]| TensorShapeProto::ranked(dims.iter().copied());
        let is_same = cluster.function.arg_attr(module, index, SAME_ACROSS_REPLICAS);
        Ok(Argument {
            dtype: dtype.into(),
            shape: Some(ty.dims().map_or_else(TensorShapeProto::unranked, ranked)),
            kind: kind.into(),
            sharding: Some(layout.sharding.clone()),
            is_same_data_across_replicas: is_same.and_then(Attribute::as_bool).unwrap_or(false),
            is_bounded_dynamic_dim: vec![bounded.contains(&(index as i64))],
            ..Argument::default()
        })
    };
    cluster.inputs.iter().enumerate().map(argument).collect()
}

fn data_type(ty: &Type) -> Option<DataType> {
    if ty.is_resource() {
        return Some(DataType::Resource);
    }
    if ty.is_variant() {
        return Some(DataType::Variant);
    }
    // The bridge has no conversion for these, though a graph has types for them.
    DataType::of(ty.dtype().filter(|it| !matches!(it, DType::I2 | DType::U2 | DType::F4E2M1FN))?)
}
