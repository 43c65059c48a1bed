//! Moves a `TPUCopyWithDynamicShape` from the host's launch to one on the first core, where its
//! results are made.
//!
//! Leaves in a host's launch only the copies whose results are used there.

use super::super::devices::{self, core_alias, first_host_cores, host_alias};
use super::super::regions::split_launch;
use super::super::runtime_ops::enclosing_launch;
use super::COPY;
use crate::compiler::analysis::attributes::device;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{Module, OpId, tf_device};

pub(in super::super) const PASS: Pass = Pass {
    name: "tf-extract-tpu-copy-with-dynamic-shape-op",
    summary: "Move TPUCopyWithDynamicShape from its host's launch to the core",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for copy in module.find(module.root(), COPY) {
        let Some(launch) = enclosing_launch(module, copy) else { continue };
        let is_returned =
            |user| module.is(user, tf_device::RETURN) && module.parent_op(user) == Some(launch);
        if module.op_users(copy).all(is_returned) {
            let core = first_core_of(module, copy, device(module, launch).unwrap_or_default())?;
            split_launch(module, launch, &[copy], &core);
        }
    }
    Ok(())
}

fn first_core_of(module: &Module, copy: OpId, host: &str) -> PassResult<String> {
    if host == host_alias(0) {
        return Ok(core_alias(0));
    }
    match first_host_cores(&devices::listed(module)?).first() {
        Some(core) if core.host().to_string() == host => Ok(core.to_string()),
        _ => Err(module.op_error(copy, format_args!("device is not a recognized host 0: {host}"))),
    }
}
