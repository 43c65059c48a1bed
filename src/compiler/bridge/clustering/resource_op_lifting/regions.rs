//! Lifts accesses out of the ops that hold their code in regions.

use super::accesses::{Values, Variable, Variables, promote};
use crate::compiler::analysis::Aliases;
use crate::compiler::bridge::variables::{Assign, Read};
use crate::compiler::pass::PassResult;
use crate::ir::{At, BlockId, Function, Module, OpId, Type, ValueId, tf_device};

/// A well-formed op whose regions take handles from above.
pub(super) enum Construct {
    /// Exactly one of the blocks runs, once.
    Branches(Vec<BlockId>),
    /// A condition and a body.
    Loop([BlockId; 2]),
}

impl Construct {
    pub fn of(module: &Module, op: OpId) -> Option<Self> {
        let only_block = |&region| match *module.blocks(region) {
            [block] => module.terminator(block).map(|_| block),
            _ => None,
        };
        let blocks: Vec<BlockId> =
            module.regions(op).iter().map(only_block).collect::<Option<_>>()?;
        let count = module.results(op).len();
        let yields_results = |&block: &BlockId| module.yielded(block).len() == count;
        match (module.name(op), &blocks[..]) {
            (tf_device::CLUSTER | tf_device::LAUNCH | "tf.IfRegion" | "tf.CaseRegion", [_, ..]) => {
                blocks.iter().all(yields_results).then_some(Self::Branches(blocks))
            }
            ("tf.WhileRegion", &[condition, body]) => {
                let inputs =
                    [module.operands(op), module.arguments(condition), module.arguments(body)];
                let fits =
                    inputs.iter().all(|values| values.len() == count) && yields_results(&body);
                fits.then_some(Self::Loop([condition, body]))
            }
            _ => None,
        }
    }
}

/// Lifts the accesses that lie directly in the regions of `op`.
pub(super) fn lift(module: &mut Module, op: OpId) -> PassResult {
    for region in module.regions(op).to_vec() {
        if let &[block] = module.blocks(region) {
            erase_local_variables(module, block);
        }
    }
    match Construct::of(module, op) {
        Some(Construct::Branches(blocks)) => lift_branches(module, op, &blocks),
        Some(Construct::Loop(blocks)) => lift_loop(module, op, blocks)?,
        None => Function::of(module, op).into_iter().for_each(|it| it.update_type(module)),
    }
    Ok(())
}

/// An anonymous variable that never leaves its block is just a name for values.
fn erase_local_variables(module: &mut Module, block: BlockId) {
    let is_local = |&op: &OpId| {
        module.is(op, "tf.MlirLocalVarOp")
            || module.is(op, "tf.VarHandleOp") && Aliases::makes_anonymous_resource(module, op)
    };
    let locals: Vec<OpId> = module.iter_ops(block).filter(is_local).collect();
    if locals.is_empty() {
        return;
    }
    let users = locals.iter().flat_map(|&local| module.op_users(local));
    for op in users.filter(|&op| module.is(op, "tf.DestroyResourceOp")).collect::<Vec<_>>() {
        module.erase(op);
    }
    let variables = Variables::used_in(module, &[block], |handle| handle);
    let handles = locals.iter().flat_map(|&local| module.results(local));
    let is_plain = |&&handle: &&ValueId| {
        variables.get(handle).is_some_and(|variable| !variable.escapes && !variable.is_read_first)
    };
    let mut values = handles.filter(is_plain).map(|&handle| (handle, None)).collect();
    promote(module, block, &mut values);
    for local in locals {
        if !module.has_used_results(local) {
            module.erase(local);
        }
    }
}

fn lift_branches(module: &mut Module, op: OpId, blocks: &[BlockId]) {
    let variables = outer_variables(module, op, blocks);
    let mut on_entry = Values::default();
    for (variable, ty) in &variables {
        let is_needed = variable.is_read_first || variable.writers < blocks.len();
        on_entry.insert(variable.handle, is_needed.then(|| read_before(module, op, variable, ty)));
    }
    let written: Vec<_> = variables.iter().filter(|(variable, _)| variable.writers > 0).collect();
    let first_new = module.results(op).len();
    for &block in blocks {
        let mut values = on_entry.clone();
        promote(module, block, &mut values);
        yield_also(module, block, written.iter().filter_map(|(it, _)| values[&it.handle]));
    }
    let mut stores = Vec::new();
    for (index, (variable, ty)) in (first_new..).zip(written) {
        let mut yielded = blocks.iter().map(|&block| module.ty(module.yielded(block)[index]));
        let first = yielded.next().expect("there is a block");
        let ty = if yielded.all(|other| other == first) { first } else { ty };
        stores.push((variable.handle, module.add_result(op, ty.clone())));
    }
    assign_after(module, op, &stores);
}

/// A variable that the loop writes becomes one more of its values.
fn lift_loop(module: &mut Module, op: OpId, [condition, body]: [BlockId; 2]) -> PassResult {
    check_condition(module, op, condition)?;
    let forwards_arguments = module.yielded(condition).len() > 1;
    let (mut in_condition, mut in_body) = (Values::default(), Values::default());
    let mut stores = Vec::new();
    for (variable, ty) in outer_variables(module, op, &[condition, body]) {
        let initial = read_before(module, op, &variable, &ty);
        let mut seen = [initial; 2];
        if variable.writers > 0 {
            seen = [condition, body].map(|block| module.add_argument(block, ty.clone()));
            module.push_operand(op, initial);
            stores.push((variable.handle, module.add_result(op, ty)));
            yield_also(module, condition, forwards_arguments.then_some(seen[0]));
        }
        in_condition.insert(variable.handle, Some(seen[0]));
        in_body.insert(variable.handle, Some(seen[1]));
    }
    promote(module, condition, &mut in_condition);
    promote(module, body, &mut in_body);
    yield_also(module, body, stores.iter().filter_map(|(handle, _)| in_body[handle]));
    assign_after(module, op, &stores);
    Ok(())
}

/// A loop's condition has no way to hand a new value on.
pub(super) fn check_condition(module: &Module, op: OpId, condition: BlockId) -> PassResult {
    match module.iter_ops(condition).find_map(|inner| Assign::of(module, inner)) {
        Some(_) => Err(module.op_error(op, "found resource write in loop condition.")),
        None => Ok(()),
    }
}

/// The variables from outside `op` that can be lifted, with the types of their values.
fn outer_variables(module: &mut Module, op: OpId, blocks: &[BlockId]) -> Vec<(Variable, Type)> {
    let mut lifted = Vec::new();
    for variable in Variables::used_in(module, blocks, |handle| handle).list {
        let is_inner =
            module.defining_block(variable.handle).is_some_and(|it| blocks.contains(&it));
        if is_inner || variable.escapes {
            continue;
        }
        match variable.ty.clone() {
            Some(ty) => lifted.push((variable, ty)),
            // Only its shape is asked for, which needs no type and cannot change meanwhile.
            None => {
                let users = module
                    .users(variable.handle)
                    .filter(|&user| module.parent_op(user) == Some(op));
                module.move_ops(&users.collect::<Vec<_>>(), At::Before(op));
            }
        }
    }
    lifted
}

fn read_before(module: &mut Module, op: OpId, variable: &Variable, ty: &Type) -> ValueId {
    let read = Read::new_op(module.location(op), variable.handle, ty.clone());
    module.create_value(At::Before(op), read)
}

/// Assigns each value to its handle after `op`, whose list of values has changed.
pub(super) fn assign_after(module: &mut Module, op: OpId, stores: &[(ValueId, ValueId)]) {
    for &(handle, value) in stores.iter().rev() {
        module.create(At::After(op), Assign::new_op(module.location(op), handle, value));
        module.remove_attr(op, "output_shapes");
    }
}

fn yield_also(module: &mut Module, block: BlockId, values: impl IntoIterator<Item = ValueId>) {
    if let Some(terminator) = module.terminator(block) {
        values.into_iter().for_each(|value| module.push_operand(terminator, value));
    }
}

pub(super) fn retain_yielded(module: &mut Module, block: BlockId, keep: impl Fn(usize) -> bool) {
    if let Some(terminator) = module.terminator(block) {
        module.retain_operands(terminator, keep);
    }
}

/// Drops values from a loop. They must be unused but for being passed around it.
pub(super) fn retain_loop_values(
    module: &mut Module,
    op: OpId,
    blocks: [BlockId; 2],
    kept: &[bool],
) {
    let keep = |index: usize| kept.get(index) != Some(&false);
    retain_yielded(module, blocks[0], |index| index == 0 || keep(index - 1));
    retain_yielded(module, blocks[1], keep);
    blocks.into_iter().for_each(|block| module.retain_arguments(block, keep));
    module.retain_operands(op, keep);
    module.retain_results(op, keep);
    module.remove_attr(op, "output_shapes");
}
