//! Values that enter or leave a cluster as one part for each core.

use super::super::emit::Emitter;
use super::cluster::{Cluster, Layout};
use crate::compiler::bridge::clustering::clusters::{
    PARTITIONED_INPUT, PARTITIONED_OUTPUT, is_packed,
};
use crate::compiler::bridge::variables::{Assign, Read};
use crate::compiler::pass::PassResult;
use crate::ir::{Module, OpId, ValueId};
use crate::proto::tpu::{Placement, ShardingType};

/// The part of input `index` for each core, if it arrives in parts.
pub(super) fn input_parts(
    module: &Module,
    cluster: &Cluster,
    index: usize,
) -> PassResult<Option<Vec<ValueId>>> {
    let Some(op) = module.defined_by(module.operand(cluster.op, index), PARTITIONED_INPUT) else {
        return Ok(None);
    };
    let layout = &cluster.inputs[index];
    let parts = match (module.operands(op), &layout.placement) {
        (&[packed], Placement::Replicated) => vec![packed; cluster.cores()],
        (parts, _) => parts.to_vec(),
    };
    by_core(module, cluster, layout, &parts, "input", index).map(Some)
}

/// What stands for each core's part of output `index`, if it leaves in parts.
pub(super) fn output_parts(
    module: &Module,
    cluster: &Cluster,
    index: usize,
) -> PassResult<Option<(OpId, Vec<ValueId>)>> {
    let result = module.result(cluster.op, index);
    let Some(op) = module.users(result).find(|&user| module.is(user, PARTITIONED_OUTPUT)) else {
        return Ok(None);
    };
    if module.only_user(result).is_none() {
        return Err(module
            .op_error(op, "must be a unique user of TPU Cluster (tf_device.cluster_func) output"));
    }
    let parts =
        by_core(module, cluster, &cluster.outputs[index], module.results(op), "output", index)?;
    Ok(Some((op, parts)))
}

/// The parts of a tiled value come in the order of its tiles.
fn by_core(
    module: &Module,
    cluster: &Cluster,
    layout: &Layout,
    parts: &[ValueId],
    side: &str,
    index: usize,
) -> PassResult<Vec<ValueId>> {
    let (kind, cores) = (layout.sharding.kind(), cluster.cores());
    if kind == ShardingType::Maximal {
        let problem =
            format!("unsupported {side} sharding type {} for {index}-th {side}", kind.name());
        return Err(module.op_error(cluster.op, problem));
    }
    if parts.len() != cores {
        let problem =
            format!("has {} parts of its {index}-th {side} for {cores} cores", parts.len());
        return Err(module.op_error(cluster.op, problem));
    }
    let mut ordered = parts.to_vec();
    if let (Placement::Tiled(_), Some(devices)) = (&layout.placement, layout.sharding.devices()) {
        devices.into_iter().zip(parts).for_each(|(core, &part)| ordered[core as usize] = part);
    }
    Ok(ordered)
}

/// Makes each read and write of a partitioned variable one for each part, and adds the ops that
/// join and part the values to `partitions`.
///
/// `tf-tpu-resource-partition` does so only for variables of known type, and TensorFlow refuses
/// the others. A traced program has no other kind.
pub(super) fn split_untyped_variables(module: &mut Module, partitions: &mut Vec<OpId>) {
    for op in partitions.clone() {
        let &[handle] = module.results(op) else { continue };
        let is_untyped = module.ty(handle).is_resource() && module.ty(handle).subtypes().is_empty();
        if !module.is(op, PARTITIONED_INPUT) || !is_untyped || is_packed(module, op) {
            continue;
        }
        for user in module.users(handle).collect::<Vec<_>>() {
            if let Some(read) = Read::of(module, user) {
                partitions.push(split_read(module, op, read));
            } else if let Some(write) =
                Assign::of(module, user).filter(|write| write.value != handle)
            {
                partitions.push(split_write(module, op, write));
            }
        }
    }
}

fn split_read(module: &mut Module, variable: OpId, read: Read) -> OpId {
    let (handles, attributes) =
        (module.operands(variable).to_vec(), module.attrs(variable).clone());
    let whole = module.ty(read.value).clone();
    let mut emit = Emitter::before(module, read.op);
    let read_part =
        |&handle: &ValueId| emit.value("tf.ReadVariableOp", &[handle], whole.with_dims(None));
    let parts: Vec<ValueId> = handles.iter().map(read_part).collect();
    let joined =
        emit.op(PARTITIONED_INPUT, |new| new.operands(parts).attrs(attributes).result(whole));
    module.replace_op(read.op, &[module.result(joined, 0)]);
    joined
}

fn split_write(module: &mut Module, variable: OpId, write: Assign) -> OpId {
    let handles = module.operands(variable).to_vec();
    let types = vec![module.ty(write.value).with_dims(None); handles.len()];
    let mut emit = Emitter::before(module, write.op);
    let parted = emit.op(PARTITIONED_OUTPUT, |new| new.operand(write.value).results(types));
    for (handle, part) in handles.into_iter().zip(emit.module.results(parted).to_vec()) {
        emit.op("tf.AssignVariableOp", |new| new.operands([handle, part]));
    }
    module.erase(write.op);
    parted
}

/// Once the clusters are rewritten, nothing may need the partitioned inputs and outputs.
pub(super) fn erase_all(module: &mut Module, partitions: &[OpId]) -> PassResult {
    for &op in partitions {
        if module.has_used_results(op) {
            let side = if module.is(op, PARTITIONED_INPUT) {
                "Output of TPUPartitionedInputV2"
            } else {
                "Input of TPUPartitionedOutputV2"
            };
            return Err(module.error(op, format_args!("{side} must be in tpu computation.")));
        }
        if !module.is_erased(op) {
            module.erase(op);
        }
    }
    Ok(())
}
