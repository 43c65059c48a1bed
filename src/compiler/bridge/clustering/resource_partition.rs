//! Reads and writes a partitioned variable one part at a time.
//!
//! Needs outlined clusters. Around each that is partitioned by SPMD, it leaves partitioned values
//! in place of partitioned handles, wherever the handles say what they hold.

use super::clusters::{
    IS_PACKED, MAX_CORES, PARTITIONED_INPUT, PARTITIONED_OUTPUT, is_packed, visible_results,
};
use crate::compiler::analysis::attributes::{
    NUM_CORES_PER_REPLICA, SHARDING, USE_SPMD, value_device,
};
use crate::compiler::bridge::variables::{Assign, Read, held_type};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{At, Module, NewOp, OpId, Type, ValueId, tf_device};
use crate::proto::tpu::{OpSharding, ShardingType};

pub(super) const PASS: Pass = Pass {
    name: "tf-tpu-resource-partition",
    summary: "Read and write partitioned variables one part at a time",
    run,
};

/// A variable that is split over the cores of a replica.
struct Partitioned {
    op: OpId,
    /// Each handle, with the type that it holds.
    parts: Vec<(ValueId, Type)>,
}

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for cluster in module.find(module.root(), tf_device::CLUSTER_FUNC) {
        if module.bool_attr(cluster, USE_SPMD) != Some(true) {
            continue;
        }
        for result in visible_results(module, cluster) {
            if let Some(assign) = Assign::consuming(module, result)
                && let Some(variable) = Partitioned::of(module, assign.handle)
            {
                variable.split_write(module, cluster, assign)?;
            }
        }
        for index in 0..module.operands(cluster).len() {
            if let Some(read) = Read::producing(module, module.operand(cluster, index))
                && let Some(variable) = Partitioned::of(module, read.handle)
            {
                variable.split_read(module, cluster, read)?;
            }
        }
    }
    Ok(())
}

impl Partitioned {
    fn of(module: &Module, handle: ValueId) -> Option<Self> {
        let op = module.defined_by(handle, PARTITIONED_INPUT)?;
        let typed = |&part: &ValueId| Some((part, held_type(module, part)?.clone()));
        let parts: Vec<_> = module.operands(op).iter().map(typed).collect::<Option<_>>()?;
        (!parts.is_empty()).then_some(Self { op, parts })
    }

    fn split_write(&self, module: &mut Module, cluster: OpId, assign: Assign) -> PassResult {
        let parts = self.parts.iter().cycle().take(self.cores(module, cluster)?);
        let (at, location) = (At::Before(assign.op), module.location(assign.op));
        let mut split = NewOp::new(PARTITIONED_OUTPUT, location.clone()).operand(assign.value);
        split = split.attrs(module.attrs(self.op)).results(parts.clone().map(|(_, ty)| ty.clone()));
        split.attributes.retain(|name, _| !matches!(name, IS_PACKED | "N"));
        let split = module.create(at, split);
        for ((handle, _), value) in parts.zip(module.results(split).to_vec()) {
            module.create(at, Assign::new_op(location.clone(), *handle, value));
        }
        self.retire(module, assign.op);
        Ok(())
    }

    fn cores(&self, module: &Module, cluster: OpId) -> PassResult<usize> {
        let found = self.parts.len();
        match (module.int_attr(cluster, NUM_CORES_PER_REPLICA), is_packed(module, self.op)) {
            (Some(cores @ 1..=MAX_CORES), true) => Ok(cores as usize),
            (_, true) => Err(module.op_error(self.op, "num cores per replica unavailable")),
            (Some(cores), false) if cores != found as i64 => {
                Err(module.op_error(self.op, format!("expects {cores} operands but found {found}")))
            }
            (_, false) => Ok(found),
        }
    }

    fn split_read(&self, module: &mut Module, cluster: OpId, read: Read) -> PassResult {
        let (at, location) = (At::Before(read.op), module.location(read.op));
        let reads = self.parts.iter().map(|(handle, ty)| {
            module.create_value(at, Read::new_op(location.clone(), *handle, ty.clone()))
        });
        let reads: Vec<ValueId> = reads.collect();
        let whole = NewOp::new(PARTITIONED_INPUT, location).attrs(module.attrs(self.op));
        let whole = whole.operands(&reads).result(module.ty(read.value).clone());
        let whole = module.create_value(at, whole);
        module.replace_uses_within(read.value, whole, cluster);
        if let Some(parallel) = module.enclosing(cluster, tf_device::PARALLEL_EXECUTE)
            && module.users(read.value).any(|user| module.contains(parallel, user))
        {
            self.check_first_part_is_whole(module)?;
            module.replace_uses_within(read.value, reads[0], parallel);
        }
        if !module.is_used(read.value) {
            self.retire(module, read.op);
        }
        Ok(())
    }

    /// Outside compiled code wants the whole value on the host.
    fn check_first_part_is_whole(&self, module: &Module) -> PassResult {
        let sharding = module.bytes_attr(self.op, SHARDING).and_then(OpSharding::parse);
        let fault = if sharding.is_some_and(|it| it.kind() != ShardingType::Replicated) {
            "is used by outside compiled code, which supports only REPLICATED sharding"
        } else if value_device(module, self.parts[0].0).is_some_and(|it| it.contains("COMPOSITE")) {
            "is used by outside compiled code, which does not support a COMPOSITE device"
        } else {
            return Ok(());
        };
        Err(module.op_error(self.op, fault))
    }

    /// Erases an access to the whole variable, and with the last one its handle.
    fn retire(&self, module: &mut Module, access: OpId) {
        module.erase(access);
        if !module.has_used_results(self.op) {
            module.erase(self.op);
        }
    }
}
