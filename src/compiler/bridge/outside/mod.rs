//! Outside compilation: ops of a cluster that carry `_xla_outside_compilation` run on the host.
//! Those at the cluster's edges run before or after it, and the rest beside it.

mod extract;
mod extract_head_tail;
mod host_computation_expansion;
mod mark_ops;
mod merge_control_flow;

use super::runtime_lowering::devices::{self, DeviceName, host_alias};
use crate::compiler::analysis::attributes::OUTSIDE_COMPILATION;
use crate::compiler::pass::{Pass, PassResult};
use crate::compiler::transforms::values::cast;
use crate::ir::tf_device::Replicate;
use crate::ir::{Module, OpId, Type, Use, ValueId};
use crate::tensor::DType;

pub(crate) const PASSES: &[Pass] = &[
    Pass {
        name: "tf-tpu-host-computation-expansion",
        summary: "Give the host the casts and identities between a cluster's inputs and its host ops",
        run: host_computation_expansion::run,
    },
    Pass {
        name: "tf-merge-control-flow",
        summary: "Merge the conditionals of a cluster that have the same predicate",
        run: merge_control_flow::run,
    },
    Pass {
        name: "tf-mark-ops-for-outside-compilation",
        summary: "Mark the ops of a cluster that only the host can run",
        run: mark_ops::run,
    },
    Pass {
        name: "tf-extract-head-tail-outside-compilation",
        summary: "Move host ops at the start or end of a cluster out of it",
        run: extract_head_tail::run,
    },
    Pass {
        name: "tf-extract-outside-compilation",
        summary: "Run a cluster's other host ops beside it, joined by sends and receives",
        run: extract::run,
    },
];

const LOCAL_HOST: &str = "/job:localhost/replica:0/task:0/device:CPU:0";

fn is_marked(module: &Module, op: OpId) -> bool {
    module.has_attr(op, OUTSIDE_COMPILATION)
}

fn runs_on_host(module: &Module, op: OpId) -> bool {
    module.self_and_ancestors(op).any(|around| is_marked(module, around))
}

/// Whether values of the type can pass between the host and a device.
fn is_transferable(ty: &Type) -> bool {
    !is_string(ty) && !ty.is_resource() && !ty.is_variant()
}

fn is_string(ty: &Type) -> bool {
    ty.dtype() == Some(DType::String)
}

/// What `op` uses and does not define: first what its regions capture, then its operands.
fn inputs(module: &Module, op: OpId) -> Vec<ValueId> {
    [&module.values_from_above(module.regions(op)), module.operands(op)].concat()
}

/// The host of one of a cluster's logical cores, and that core's number on the host.
fn host_of(module: &Module, cluster: OpId, logical_core: usize) -> PassResult<(String, i64)> {
    if Replicate::enclosing(module, cluster).is_some() {
        return Ok((host_alias(logical_core), logical_core as i64));
    }
    let listed = devices::listed(module)?;
    if !listed.iter().any(|device| device.is("TPU")) || !module.has_attr(cluster, "topology") {
        let first_cpu = listed.iter().find(|device| device.is("CPU"));
        return Ok((
            first_cpu.map_or(LOCAL_HOST.into(), DeviceName::to_string),
            logical_core as i64,
        ));
    }
    let assignment = devices::assign(module, cluster, &listed)?;
    let core = &assignment.cores[0][logical_core].name;
    Ok((core.host().to_string(), core.id.unwrap_or(0) as i64))
}

/// Gives the users of a cluster's `result` another value, cast for each if its type differs.
fn replace_result(module: &mut Module, result: ValueId, value: ValueId) {
    let ty = module.ty(result).clone();
    for Use { op, index } in module.uses(result).to_vec() {
        let replacement = cast(module, op, value, &ty);
        module.set_operand(op, index, replacement);
    }
}
