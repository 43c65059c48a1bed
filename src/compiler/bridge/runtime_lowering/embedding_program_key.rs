//! Gives the host ops that prepare embedding lookups the key of the program that they feed.
//!
//! Needs the output of `tf-tpu-rewrite`. Leaves each such op after its compile op, with the key as
//! its first operand.

use std::iter::successors;

use rustc_hash::FxHashSet;

use super::regions::{result_for, split_launch};
use super::runtime_ops::{Compile, enclosing_launch};
use crate::compiler::analysis::attributes::device;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{At, BlockId, Module, OpId, ValueId};

pub(super) const PASS: Pass = Pass {
    name: "tf-embedding-program-key",
    summary: "Pass the program key to the ops that prepare embedding lookups",
    run,
};

const MARKS: [&str; 2] = ["mini_batch_splits", "mini_batch_in_csr"];

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for function in module.functions() {
        let mut ops = module.walk(function.0);
        ops.retain(|&op| module.is(op, Compile::NAME) || wants_key(module, op));
        let mut keys = Vec::new();
        for (position, &op) in ops.iter().enumerate() {
            if wants_key(module, op)
                && let Some((compile, block)) = nearest_compile(module, &ops, position)
            {
                keys.push((op, order_after_compile(module, op, compile, block)?));
            }
        }
        keys.into_iter().for_each(|(op, key)| module.set_operand(op, 0, key));
    }
    Ok(())
}

fn wants_key(module: &Module, op: OpId) -> bool {
    MARKS.iter().any(|mark| module.has_attr(op, mark)) && !module.operands(op).is_empty()
}

/// The compile op that shares the innermost block with `ops[position]`, and that block. Within one
/// block, it is the next compile op, or else the last.
fn nearest_compile(module: &Module, ops: &[OpId], position: usize) -> Option<(OpId, BlockId)> {
    let (earlier, later) = ops.split_at(position);
    let compiles =
        later[1..].iter().chain(earlier.iter().rev()).filter(|&&op| module.is(op, Compile::NAME));
    let holders = successors(Some(ops[position]), |&op| module.parent_op(op));
    holders.filter_map(|holder| module.parent_block(holder)).find_map(|block| {
        let compile = compiles
            .clone()
            .find(|&&compile| module.ancestor_in_block(compile, block).is_some())?;
        Some((*compile, block))
    })
}

/// Moves `op` after `compile` if it is not, and gives the key as `block` sees it.
fn order_after_compile(
    module: &mut Module,
    op: OpId,
    compile: OpId,
    block: BlockId,
) -> PassResult<ValueId> {
    let unreachable = || module.op_error(op, "cannot reach the key of its program");
    let key = visible_key(module, compile, block).ok_or_else(unreachable)?;
    let (source, mut holder) =
        module.defining_op(key).zip(module.ancestor_in_block(op, block)).ok_or_else(unreachable)?;
    if module.is_before(source, holder) {
        return Ok(key);
    }
    if enclosing_launch(module, op) == Some(holder) {
        let mut tail = with_dependents(module, op, None);
        tail.retain(|&op| module.next_op(op).is_some());
        let device = device(module, holder).unwrap_or_default().to_string();
        holder = split_launch(module, holder, &tail, &device);
    }
    let delayed = with_dependents(module, holder, Some(source));
    if delayed.contains(&source) {
        return Err(
            module.op_error(op, "needs the key of a program whose compilation depends on it")
        );
    }
    module.move_ops(&delayed, At::After(source));
    Ok(key)
}

fn visible_key(module: &Module, compile: OpId, block: BlockId) -> Option<ValueId> {
    let handed_out =
        |&key: &ValueId| module.uses(key).iter().find_map(|&operand| result_for(module, operand));
    let first = module.results(compile).get(1).copied();
    successors(first, handed_out).find(|&key| module.defining_block(key) == Some(block))
}

/// `first`, and the ops of its block up to `last` that need its results, directly or not.
fn with_dependents(module: &Module, first: OpId, last: Option<OpId>) -> Vec<OpId> {
    let (mut ops, mut results) = (Vec::new(), FxHashSet::<ValueId>::default());
    for op in successors(Some(first), |&op| module.next_op(op).filter(|_| Some(op) != last)) {
        if op == first
            || module.operands_and_captures(op).iter().any(|input| results.contains(input))
        {
            ops.push(op);
            results.extend(module.results(op));
        }
    }
    ops
}
