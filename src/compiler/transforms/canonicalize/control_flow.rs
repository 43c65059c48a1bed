//! Rules for the region forms of conditionals and loops.

use crate::compiler::transforms::values::{
    bodies, cast, constant, inherit_placement, origin, replace_with_casts, retain_yielded,
};
use crate::ir::{At, BlockId, Module, OpId, ValueId};

pub(super) fn take_known_branch(module: &mut Module, op: OpId) -> Option<()> {
    let branches = branches(module, op)?;
    let selector = constant(module, origin(module, *module.operands(op).first()?))?;
    let [selector] = selector.to_ints()?[..] else { return None };
    let index = match module.name(op) {
        "tf.IfRegion" => usize::from(selector == 0),
        _ => usize::try_from(selector).unwrap_or(usize::MAX),
    };
    let taken = *branches.get(index).or(branches.last())?;
    for inner in module.ops_without_terminator(taken) {
        inherit_placement(module, op, inner);
    }
    let yielded = module.inline_block(taken, At::Before(op), &[]);
    replace_with_casts(module, op, &yielded);
    Some(())
}

/// A result for which every branch yields one value from outside is that value.
pub(super) fn forward_common_results(module: &mut Module, op: OpId) -> Option<()> {
    let (branches, mut changed) = (branches(module, op)?, false);
    for (index, result) in module.results(op).to_vec().into_iter().enumerate() {
        let mut sources =
            branches.iter().map(|&block| origin(module, module.yielded(block)[index]));
        let first = sources.next()?;
        if branches.len() > 1 && module.is_used(result) && sources.all(|other| other == first) {
            substitute(module, op, result, first);
            changed = true;
        }
    }
    changed.then_some(())
}

pub(super) fn drop_unused_results(module: &mut Module, op: OpId) {
    if branches(module, op).is_some() {
        let used: Vec<bool> = module.results(op).iter().map(|&r| module.is_used(r)).collect();
        retain_yielded(module, op, &used);
    }
}

/// Stops a loop from carrying the values that it never changes: its regions use them from outside.
pub(super) fn capture_invariants(module: &mut Module, op: OpId) -> Option<()> {
    let [condition, body] = bodies(module, op).try_into().ok()?;
    let operands = module.operands(op).to_vec();
    let carried = [
        module.arguments(condition),
        module.arguments(body),
        module.yielded(body),
        module.results(op),
    ];
    if module.yielded(condition).len() != 1
        || carried.iter().any(|list| list.len() != operands.len())
    {
        return None;
    }
    let varies = |index: usize| {
        let next = origin(module, module.yielded(body)[index]);
        next != module.arguments(body)[index] && next != origin(module, operands[index])
    };
    let kept: Vec<bool> = (0..operands.len()).map(varies).collect();
    kept.iter().find(|&&kept| !kept)?;
    for index in (0..operands.len()).filter(|&index| !kept[index]) {
        let arguments = [condition, body].map(|block| module.arguments(block)[index]);
        for value in arguments.into_iter().chain([module.result(op, index)]) {
            substitute(module, op, value, operands[index]);
        }
    }
    module.retain_operands(module.terminator(body)?, |index| kept[index]);
    module.retain_arguments(condition, |index| kept[index]);
    module.retain_arguments(body, |index| kept[index]);
    module.retain_operands(op, |index| kept[index]);
    module.retain_results(op, |index| kept[index]);
    Some(())
}

/// The blocks of a well-formed conditional.
fn branches(module: &Module, op: OpId) -> Option<Vec<BlockId>> {
    let fits = |&block: &BlockId| {
        module.arguments(block).is_empty()
            && module.yielded(block).len() == module.results(op).len()
    };
    Some(bodies(module, op)).filter(|blocks| blocks.iter().all(fits))
}

/// Replaces `old` by `new`, which is defined before `op`, through a cast if their types differ.
fn substitute(module: &mut Module, op: OpId, old: ValueId, new: ValueId) {
    let new = cast(module, op, new, &module.ty(old).clone());
    module.replace_all_uses(old, new);
}
