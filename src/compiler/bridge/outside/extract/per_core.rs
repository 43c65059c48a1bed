//! `map_outside_compilation`: the host ops run once for each logical core, on that core's shard of
//! the first axis.

use super::super::host_of;
use super::transfers::ORDINAL_PLACEHOLDER;
use crate::compiler::analysis::attributes::{DEVICE, NUM_CORES_PER_REPLICA, SHARDING};
use crate::compiler::pass::PassResult;
use crate::ir::tf_device::{MAX_REPLICAS, ParallelExecute};
use crate::ir::{At, Attribute, DYNAMIC, Mapping, Module, NewOp, OpId, Type};

pub(super) const MAPPED: &str = "_xla_map_outside_compilation";

/// How many launches the `marked` ops of a cluster need.
pub(super) fn host_count(module: &Module, cluster: OpId, marked: &[OpId]) -> PassResult<usize> {
    let is_mapped = module.has_attr(marked[0], MAPPED);
    if let Some(&other) = marked.iter().find(|&&op| module.has_attr(op, MAPPED) != is_mapped) {
        let problem = "cannot mix map_outside_compilation with ordinary outside_compilation";
        return Err(module.op_error(other, problem));
    }
    Ok(if is_mapped { core_count(module, cluster) as usize } else { 1 })
}

fn core_count(module: &Module, cluster: OpId) -> i64 {
    module.int_attr(cluster, NUM_CORES_PER_REPLICA).unwrap_or(1).clamp(1, MAX_REPLICAS)
}

/// Fills the regions between the first and the last with copies of `launch`, each for its core.
pub(super) fn copy_launch(
    module: &mut Module,
    cluster: OpId,
    launch: OpId,
    parallel: ParallelExecute,
) -> PassResult {
    for core in 1..module.regions(parallel.0).len() - 1 {
        let at = At::Start(module.region_body(parallel.0, core));
        let copy = module.clone_op(launch, at, &mut Mapping::default());
        let (device, ordinal) = host_of(module, cluster, core)?;
        module.set_attr(copy, DEVICE, device);
        for op in module.walk(copy) {
            match module.name(op) {
                ORDINAL_PLACEHOLDER => module.set_attr(op, "logical_core", core as i64),
                "tf._XlaRecvAtHost" | "tf._XlaSendFromHost" => {
                    module.set_attr(op, "device_ordinal", ordinal)
                }
                _ => {}
            }
        }
    }
    Ok(())
}

/// If the host op `op` is mapped, makes the device's `exchange` with it carry shards.
pub(super) fn split_exchange(
    module: &mut Module,
    cluster: OpId,
    op: OpId,
    exchange: OpId,
) -> PassResult {
    if !module.has_attr(op, MAPPED) {
        return Ok(());
    }
    module.set_attr(exchange, "manual_sharding", true);
    let cores = core_count(module, cluster);
    let shard_types =
        module.operand_types(exchange).into_iter().map(|ty| shard_type(module, op, &ty, cores));
    let shard_types = shard_types.collect::<PassResult<Vec<Type>>>()?;
    let Some(sharding) = common_sharding(module, op, exchange)? else { return Ok(()) };
    let location = module.location(op);
    let conversion = |name: &str| {
        let new = NewOp::new(name, location.clone()).attr("manual_sharding", &sharding);
        new.attr("dim", -1).attr("unspecified_dims", Attribute::array::<i64>([]))
    };
    for (index, ty) in shard_types.into_iter().enumerate() {
        let split =
            conversion("tf.XlaSpmdFullToShardShape").operand(module.operand(exchange, index));
        let shard = module.create_value(At::Before(exchange), split.result(ty));
        module.set_operand(exchange, index, shard);
    }
    for shard in module.results(exchange).to_vec() {
        let ty = module.ty(shard).clone();
        module.set_type(shard, shard_type(module, op, &ty, cores)?);
        let join = conversion("tf.XlaSpmdShardToFullShape")
            .attr("full_shape", Attribute::shape(ty.dims()));
        let join = module.create(At::Before(op), join.result(ty));
        module.replace_all_uses(shard, module.result(join, 0));
        module.push_operand(join, shard);
    }
    Ok(())
}

fn shard_type(module: &Module, op: OpId, ty: &Type, cores: i64) -> PassResult<Type> {
    let problem = match ty.dims() {
        None => "must be ranked".to_string(),
        Some([]) => "must have rank at least one".to_string(),
        Some([DYNAMIC, ..]) => return Ok(ty.clone()),
        Some([first, rest @ ..]) if first % cores == 0 => {
            return Ok(ty.with_dims(Some(&[&[first / cores], rest].concat())));
        }
        Some(_) => {
            format!("must have a first dimension divisible by num_cores_per_replica ({cores})")
        }
    };
    Err(module.op_error(op, format!("is mapped over cores, so its '{ty}' {problem}")))
}

/// `None` if nothing is sent.
fn common_sharding(module: &Module, op: OpId, exchange: OpId) -> PassResult<Option<Attribute>> {
    let error = |rule| module.op_error(op, format!("is mapped over cores, so its inputs {rule}"));
    let mut common = None;
    for &input in module.operands(exchange) {
        let sharding = module.defining_op(input).and_then(|source| module.attr(source, SHARDING));
        let sharding = sharding.ok_or_else(|| error("should have an explicit sharding"))?;
        if *common.get_or_insert(sharding) != sharding {
            return Err(error("should have the same sharding"));
        }
    }
    Ok(common.cloned())
}
