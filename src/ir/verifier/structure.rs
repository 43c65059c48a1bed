//! The outward form of known ops: counts, parents, blocks and terminators.

use super::{Verdict, require};
use crate::ir::definition::{Count, is_terminator};
use crate::ir::tf_executor::{GRAPH, ISLAND, YIELD};
use crate::ir::{Function, MODULE, Module, OpDefinition, OpId, tf_device};

pub(super) fn check(module: &Module, op: OpId) -> Verdict {
    let name = module.name(op);
    let Some(definition) = OpDefinition::of(name) else { return Ok(()) };
    check_count(module, op, "operand", module.operands(op).len(), definition.operands)?;
    check_count(module, op, "result", module.results(op).len(), definition.results)?;
    check_count(module, op, "region", module.regions(op).len(), definition.regions)?;
    let successors = match name {
        "cf.br" => 1,
        "cf.cond_br" => 2,
        _ => 0,
    };
    check_count(module, op, "successor", module.successors(op).len(), Count::Exactly(successors))?;
    if let Some(parent) = required_parent(name) {
        let is_there = module.parent_op(op).is_some_and(|around| module.is(around, parent));
        require!(module, op, is_there, "expects parent op '{parent}'");
    }
    let is_placed = module.next_op(op).is_none() || !is_terminator(name);
    require!(module, op, is_placed, "must be the last operation in the parent block");
    if module.dialect(op) == "tf_executor" && name != GRAPH && name != YIELD {
        super::tf_executor::check_controls(module, op)?;
    }
    check_regions(module, op)
}

fn check_count(module: &Module, op: OpId, what: &str, found: usize, count: Count) -> Verdict {
    let message = match count {
        Count::Exactly(expected) if found == expected => return Ok(()),
        Count::AtLeast(expected) if found >= expected => return Ok(()),
        Count::Exactly(0) => format!("requires zero {what}s"),
        Count::Exactly(1) if what == "operand" => "requires a single operand".to_string(),
        Count::Exactly(1) => format!("requires one {what}"),
        Count::Exactly(expected) => format!("expected {expected} {what}s, but found {found}"),
        Count::AtLeast(expected) => {
            format!("expected {expected} or more {what}s, but found {found}")
        }
    };
    Err(module.op_error(op, message))
}

fn required_parent(name: &str) -> Option<&'static str> {
    match name {
        Function::RETURN => Some(Function::NAME),
        YIELD => Some(ISLAND),
        GRAPH => None,
        _ => name.starts_with("tf_executor.").then_some(GRAPH),
    }
}

fn check_regions(module: &Module, op: OpId) -> Verdict {
    for (index, &region) in module.regions(op).iter().enumerate() {
        let blocks = module.blocks(region);
        let label = if module.is(op, tf_device::PARALLEL_EXECUTE) { "regions" } else { "body" };
        require!(
            module,
            op,
            blocks.len() == 1 || module.is(op, Function::NAME),
            "region #{index} ('{label}') failed to verify constraint: region with 1 blocks"
        );
        let is_filled = blocks.iter().all(|&block| module.first_op(block).is_some());
        require!(module, op, is_filled || module.is(op, MODULE), "expects a non-empty block");
    }
    Ok(())
}

/// An unknown op may be a terminator, for all that anyone can tell.
pub(super) fn check_block_ends(module: &Module, op: OpId) -> Verdict {
    let is_known = |op| OpDefinition::of(module.name(op)).is_some();
    if module.regions(op).is_empty() || module.is(op, MODULE) || !is_known(op) {
        return Ok(());
    }
    let blocks = module.regions(op).iter().flat_map(|&region| module.blocks(region));
    let mut ends = blocks.filter_map(|&block| module.terminator(block));
    let open_end = ends.find(|&last| is_known(last) && !is_terminator(module.name(last)));
    open_end.map_or(Ok(()), |last| Err(module.error(last, "block with no terminator")))
}

/// Checks that each region of `op` ends in `terminator`.
pub(super) fn check_terminators(module: &Module, op: OpId, terminator: &str) -> Verdict {
    for index in 0..module.regions(op).len() {
        let found =
            module.terminator(module.region_body(op, index)).map_or("", |op| module.name(op));
        let is_right = found == terminator;
        require!(
            module,
            op,
            is_right,
            "expects regions to end with '{terminator}', found '{found}'"
        );
    }
    Ok(())
}
