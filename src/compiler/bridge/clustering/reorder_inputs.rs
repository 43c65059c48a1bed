//! Turns a replicated input of partitioned inputs into a partitioned input of replicated inputs.
//!
//! Needs the V2 partitioned ops. Leaves the choice of replica outermost, so that cluster formation
//! can make it a `tf_device.replicate` and keep the choice of core inside.

use rustc_hash::FxHashMap;

use super::clusters::{
    IS_PACKED, MAX_CORES, METADATA, PARTITION_DIMS, PARTITIONED_INPUT, REPLICATED_INPUT, is_packed,
};
use crate::compiler::analysis::attributes::{NUM_CORES_PER_REPLICA, SHARDING, cluster_name};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{At, Module, NewOp, OpId, ValueId};

pub(super) const PASS: Pass = Pass {
    name: "tf-tpu-reorder-replicate-partitioned-inputs",
    summary: "Choose an input's replica before its partition",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for function in module.functions() {
        let metadata = module.find(function.0, METADATA);
        let named = |&op: &OpId| Some((cluster_name(module, op)?.to_string(), op));
        let by_cluster: FxHashMap<String, OpId> = metadata.iter().filter_map(named).collect();
        for input in module.find(function.0, REPLICATED_INPUT) {
            let Some(partitions) = partitioned_operands(module, input)? else { continue };
            let own =
                module.op_users(input).find_map(|op| by_cluster.get(cluster_name(module, op)?));
            let cores = own.or(metadata.first()).map(|&op| {
                module.int_attr(op, NUM_CORES_PER_REPLICA).unwrap_or(1).clamp(1, MAX_CORES) as usize
            });
            let cores = check_partitions(module, input, &partitions, cores)?;
            reorder(module, input, &partitions, cores);
        }
    }
    Ok(())
}

/// The partitioned input of each replica, unless no replica has one.
fn partitioned_operands(module: &Module, input: OpId) -> PassResult<Option<Vec<OpId>>> {
    let operands = module.operands(input);
    let partitions: Vec<OpId> =
        operands.iter().filter_map(|&value| module.defined_by(value, PARTITIONED_INPUT)).collect();
    if partitions.is_empty() || module.results(input).len() != 1 {
        Ok(None)
    } else if partitions.len() < operands.len() {
        Err(module.op_error(input, format!("expects all inputs from '{PARTITIONED_INPUT}' ops")))
    } else {
        Ok(Some(partitions))
    }
}

/// Checks that all replicas partition alike, and gives the number of cores.
fn check_partitions(
    module: &Module,
    input: OpId,
    partitions: &[OpId],
    cores: Option<usize>,
) -> PassResult<usize> {
    let first = partitions[0];
    let packed = is_packed(module, first);
    if packed && cores.is_none() {
        return Err(module.op_error(first, "num cores per replica unavailable, metadata missing?"));
    }
    let cores = cores.unwrap_or(module.operands(first).len());
    let expected = if packed { 1 } else { cores };
    let dims_of = |op| module.ints_attr(op, PARTITION_DIMS).unwrap_or_default();
    for &op in partitions {
        let found = module.operands(op).len();
        let fault = if is_packed(module, op) != packed {
            "packing should match across ops".to_string()
        } else if dims_of(op) != dims_of(first) {
            format!("expects partition_dims = {:?} but found {:?}", dims_of(first), dims_of(op))
        } else if found != expected {
            format!("expects {expected} operands but found {found}")
        } else if module.attr(op, SHARDING) != module.attr(first, SHARDING) {
            let message = format!(
                "expects all inputs from '{PARTITIONED_INPUT}' ops to have identical XLA sharding"
            );
            return Err(module.op_error(input, message));
        } else {
            continue;
        };
        return Err(module.op_error(op, fault));
    }
    Ok(cores)
}

fn reorder(module: &mut Module, input: OpId, partitions: &[OpId], cores: usize) {
    let (first, at, location) = (partitions[0], At::Before(input), module.location(input));
    let packed = is_packed(module, first);
    let mut parts = Vec::new();
    for core in 0..cores {
        let part_of = |&op: &OpId| module.operand(op, if packed { 0 } else { core });
        let mut replicas: Vec<ValueId> = partitions.iter().map(part_of).collect();
        let mut new = NewOp::new(REPLICATED_INPUT, location.clone()).attrs(module.attrs(input));
        if packed {
            let shared = replicas.iter().all(|&value| value == replicas[0]);
            replicas.truncate(if shared { 1 } else { partitions.len() });
            new = new.attr(IS_PACKED, shared);
        }
        let ty = module.ty(replicas[0]).clone();
        parts.push(module.create_value(at, new.operands(replicas).result(ty)));
    }
    let new = NewOp::new(PARTITIONED_INPUT, module.location(first)).attrs(module.attrs(first));
    let new = new.attr(IS_PACKED, false).operands(parts).results(module.result_types(input));
    let whole = module.create_value(at, new);
    module.replace_op(input, &[whole]);
    for &op in partitions {
        if !module.has_used_results(op) {
            module.erase(op);
        }
    }
}
