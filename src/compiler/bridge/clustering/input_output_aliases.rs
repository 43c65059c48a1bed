//! Lets a cluster's result take over the buffer of the variable that it is stored in.
//!
//! Needs outlined clusters. Leaves `tf.aliasing_output` on each argument that is the only read of a
//! variable with exactly one write, where the host uses neither value for anything else.

use rustc_hash::FxHashMap;

use super::clusters::{outlined_clusters, visible_results};
use crate::compiler::analysis::attributes::ALIASING_OUTPUT;
use crate::compiler::bridge::variables::{Assign, Read};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{Module, ValueId};

pub(super) const PASS: Pass = Pass {
    name: "tf-device-mark-input-output-aliases",
    summary: "Pair the argument and the result that are the same variable",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for (cluster, function) in outlined_clusters(module) {
        let reads = sole_positions(module.operands(cluster), |operand| {
            module.only_user(operand)?;
            Some(Read::producing(module, operand)?.handle)
        });
        let writes = sole_positions(&visible_results(module, cluster), |result| {
            Some(Assign::consuming(module, result)?.handle)
        });
        for (handle, argument) in reads {
            if let (Some(argument), Some(&Some(result))) = (argument, writes.get(&handle)) {
                function.set_arg_attr(module, argument, ALIASING_OUTPUT, result as i64);
            }
        }
    }
    Ok(())
}

/// For each handle, the position of its value, or `None` if it has several.
fn sole_positions(
    values: &[ValueId],
    handle_of: impl Fn(ValueId) -> Option<ValueId>,
) -> FxHashMap<ValueId, Option<usize>> {
    let mut positions = FxHashMap::default();
    for (index, &value) in values.iter().enumerate() {
        if let Some(handle) = handle_of(value) {
            positions.entry(handle).and_modify(|sole| *sole = None).or_insert(Some(index));
        }
    }
    positions
}
