//! Gives the embedding ops the form that the compiler takes.
//!
//! Needs at most one receive and one send in a block. Leaves their XLA variants, which share the
//! deduplication data that is received at the block's start.

use std::collections::BTreeMap;

use super::{RECEIVE_ACTIVATIONS, SEND_GRADIENTS};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{At, Attribute, BlockId, Module, NewOp, OpId, Type};

pub(crate) const PASS: Pass = Pass {
    name: "tf-rewrite-tpu-embedding-ops",
    summary: "Give the embedding ops the form that the compiler takes",
    run,
};

const SEGMENT_SIZES: &str = "operandSegmentSizes";

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let mut blocks: BTreeMap<BlockId, Vec<OpId>> = BTreeMap::new();
    for op in module.walk(module.root()) {
        if let (RECEIVE_ACTIVATIONS | SEND_GRADIENTS, Some(block)) =
            (module.name(op), module.parent_block(op))
        {
            let ops = blocks.entry(block).or_default();
            if ops.iter().any(|&other| module.name(other) == module.name(op)) {
                return Err(module.op_error(op, "should be unique within a function"));
            }
            ops.push(op);
        }
    }
    blocks.into_iter().for_each(|(block, ops)| rewrite(module, block, &ops));
    Ok(())
}

fn rewrite(module: &mut Module, block: BlockId, ops: &[OpId]) {
    let config = module.attr(ops[0], "config").cloned().unwrap_or_else(|| "".into());
    let data = NewOp::new("tf.XlaRecvTPUEmbeddingDeduplicationData", module.location(ops[0]));
    let data = data.attr("config", config).result(Type::tensor(&[], Type::variant([])));
    let data = module.create_value(At::Start(block), data);
    for &op in ops {
        module.push_operand(op, data);
        module.set_name(op, &module.name(op).replace("tf.", "tf.Xla"));
        if let Some(sizes) = module.ints_attr(op, SEGMENT_SIZES) {
            let sizes: Vec<i32> = sizes.into_iter().map(|size| size as i32).chain([1]).collect();
            module.set_attr(op, SEGMENT_SIZES, Attribute::i32_array(&sizes));
        }
    }
}
