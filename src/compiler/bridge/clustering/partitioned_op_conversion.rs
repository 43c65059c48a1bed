//! Upgrades the partitioned inputs and outputs that split along one dimension.
//!
//! Needs the rank of what is split. Leaves only the V2 ops, which count the parts of each dimension.

use super::clusters::{IS_PACKED, PARTITION_DIMS, PARTITIONED_INPUT, PARTITIONED_OUTPUT};
use crate::compiler::bridge::variables::held_type;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{Attribute, Module, OpId};

pub(super) const PASS: Pass = Pass {
    name: "tf-tpu-partitioned-op-conversion",
    summary: "Upgrade partitioned inputs and outputs to their V2 ops",
    run,
};

const PARTITION_DIM: &str = "partition_dim";
/// The dimension of a value that every core gets whole.
const REPLICATED: i64 = -1;

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for op in module.walk(module.root()) {
        match module.name(op) {
            "tf.TPUPartitionedInput" => {
                upgrade(module, op, PARTITIONED_INPUT, module.operands(op).len())?;
                module.set_attr(op, IS_PACKED, false);
            }
            "tf.TPUPartitionedOutput" => {
                upgrade(module, op, PARTITIONED_OUTPUT, module.results(op).len())?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn upgrade(module: &mut Module, op: OpId, name: &str, parts: usize) -> PassResult {
    let counts = match module.int_attr(op, PARTITION_DIM).unwrap_or(0) {
        REPLICATED => Vec::new(),
        dimension => parts_by_dimension(module, op, dimension, parts)?,
    };
    module.set_name(op, name);
    module.remove_attr(op, PARTITION_DIM);
    module.set_attr(op, PARTITION_DIMS, Attribute::array(counts));
    Ok(())
}

fn parts_by_dimension(
    module: &Module,
    op: OpId,
    dimension: i64,
    parts: usize,
) -> PassResult<Vec<i64>> {
    let Some(&input) = module.operands(op).first() else {
        return Err(module.op_error(op, "expected 1 or more operands"));
    };
    let ty = held_type(module, input).unwrap_or(module.ty(input));
    let Some(rank) = ty.rank() else {
        let message = format!("cannot convert op with unranked or non-tensor input type '{ty}'.");
        return Err(module.error(op, message));
    };
    if !(0..rank as i64).contains(&dimension) {
        let message =
            format!("cannot partition '{ty}' (rank = {rank}) along dimension {dimension}.");
        return Err(module.error(op, message));
    }
    Ok((0..rank as i64).map(|axis| if axis == dimension { parts as i64 } else { 1 }).collect())
}
