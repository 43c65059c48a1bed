//! Gives the requests to compile and to replicate one spelling.
//!
//! Needs nothing. Leaves no `_tpu_replicate` and no `_XlaMustCompile`: an op to be compiled has
//! `_xla_compile_device_type`, and one to be replicated has `_replication_info` too.

use crate::compiler::analysis::attributes::{
    COMPILE_DEVICE_TYPE, MUST_COMPILE, REPLICATION_INFO, TPU_REPLICATE, device,
};
use crate::compiler::bridge::runtime_lowering::devices::DeviceName;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{Attribute, Module};

pub(super) const PASS: Pass = Pass {
    name: "tf-canonicalize-compile-and-replicate-attributes",
    summary: "Give the requests to compile and to replicate one spelling",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let tpu = Attribute::from("TPU");
    for op in module.walk(module.root()) {
        if module.remove_attr(op, MUST_COMPILE) == Some(Attribute::Bool(true)) {
            let kind = device(module, op).and_then(|name| DeviceName::parse(name)?.kind);
            module.set_attr(op, COMPILE_DEVICE_TYPE, kind.unwrap_or_default());
        }
        if let Some(cluster) = module.remove_attr(op, TPU_REPLICATE) {
            module.set_attr(op, REPLICATION_INFO, cluster);
            module.set_attr(op, COMPILE_DEVICE_TYPE, &tpu);
        }
    }
    Ok(())
}
