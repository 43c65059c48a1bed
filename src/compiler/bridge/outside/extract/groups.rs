//! Which host ops of a block share one exchange with the device, and what they send back.
//!
//! A device needs the shapes of all it receives. Where the types do not say, the group also gets a
//! function that works them out, whose arguments are all of the group's inputs.

use rustc_hash::FxHashSet;

use super::super::{inputs, is_marked, is_transferable, runs_on_host};
use crate::compiler::pass::PassResult;
use crate::ir::tf_device::RETURN;
use crate::ir::{BlockId, Module, OpId, ValueId};

pub(super) struct Group {
    pub ops: Vec<OpId>,
    /// All that the ops use and do not define.
    pub inputs: Vec<ValueId>,
    /// The results that go to the device.
    pub outputs: Vec<ValueId>,
    pub needs_shape_function: bool,
}

pub(super) fn plan(module: &Module, block: BlockId) -> PassResult<Vec<Group>> {
    // Values that a later group's shape function takes from the device.
    let mut shape_arguments = FxHashSet::default();
    let mut groups = Vec::new();
    for ops in partition(module, block).into_iter().rev() {
        let results: Vec<ValueId> =
            ops.iter().flat_map(|&op| module.results(op)).copied().collect();
        let mut seen: FxHashSet<ValueId> = results.iter().copied().collect();
        let inputs = ops.iter().flat_map(|&op| inputs(module, op));
        let inputs: Vec<ValueId> = inputs.filter(|&input| seen.insert(input)).collect();
        let mut outputs = Vec::new();
        for result in results {
            let (ty, user) = (
                module.ty(result),
                module.users(result).find(|&user| is_device_work(module, user)),
            );
            if let Some(user) = user.filter(|_| !is_transferable(ty)) {
                let problem =
                    format!("needs a '{ty}' from the host, which cannot be sent to a device");
                return Err(module.op_error(user, problem));
            }
            outputs.extend((user.is_some() || shape_arguments.contains(&result)).then_some(result));
        }
        let needs_shape_function =
            outputs.iter().any(|&output| !module.ty(output).has_static_shape());
        if needs_shape_function {
            shape_arguments
                .extend(inputs.iter().copied().filter(|&input| is_transferable(module.ty(input))));
        }
        groups.push(Group { ops, inputs, outputs, needs_shape_function });
    }
    groups.reverse();
    Ok(groups)
}

/// Whether the device does something with its operands. The cluster's return does not.
pub(super) fn is_device_work(module: &Module, op: OpId) -> bool {
    !runs_on_host(module, op) && !module.is(op, RETURN)
}

/// An op is alone in its group, unless that would cut an edge that a device cannot stand in for.
fn partition(module: &Module, block: BlockId) -> Vec<Vec<OpId>> {
    let is_awkward = |&value: &ValueId| {
        !module.ty(value).has_static_shape() || !is_transferable(module.ty(value))
    };
    let mut groups: Vec<Vec<OpId>> = Vec::new();
    let mut is_open = false;
    for op in module.iter_ops(block).filter(|&op| is_marked(module, op)) {
        let stays_on_host = module.has_used_results(op)
            && module.op_users(op).all(|user| runs_on_host(module, user));
        let is_source = module.operands(op).is_empty() && module.regions(op).is_empty();
        let continues = is_open && (is_source || module.operands(op).iter().any(is_awkward));
        match groups.last_mut().filter(|_| continues) {
            Some(group) => group.push(op),
            None => groups.push(vec![op]),
        }
        is_open =
            stays_on_host && (continues && is_source || module.results(op).iter().any(is_awkward));
    }
    groups
}
