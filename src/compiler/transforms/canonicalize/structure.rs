//! Rules for graphs, islands, launches and clusters that hold nothing or pass values through.

use crate::compiler::transforms::executor::to_functional::lift;
use crate::compiler::transforms::values::retain_yielded;
use crate::ir::tf_executor::{Graph, ISLAND, Island};
use crate::ir::{Module, OpId, ValueId};
use crate::tensor::DType;

pub(super) fn lift_single_island(module: &mut Module, graph: OpId) -> Option<()> {
    let nodes = module.ops_without_terminator(module.body(graph));
    let is_trivial = nodes.len() <= 1 && nodes.iter().all(|&node| module.is(node, ISLAND));
    is_trivial.then(|| lift(module, Graph(graph)))
}

/// An empty island that has both data and control edges stays: it passes on deadness between them.
pub(super) fn drop_empty_island(module: &mut Module, op: OpId) -> Option<()> {
    let yielded = yielded_if_empty(module, op)?;
    let control = Island(op).control(module);
    match (module.operands(op), &yielded[..]) {
        ([], []) => drop_control_uses(module, control),
        (&[only], []) => module.replace_all_uses(control, only),
        ([], _) if !module.is_used(control) => {}
        _ => return None,
    }
    module.replace_op(op, &yielded);
    Some(())
}

pub(super) fn drop_idle_trigger(module: &mut Module, trigger: OpId) -> Option<()> {
    let ([], &[control]) = (module.operands(trigger), module.results(trigger)) else { return None };
    drop_control_uses(module, control);
    module.erase(trigger);
    Some(())
}

pub(super) fn drop_empty_launch(module: &mut Module, launch: OpId) -> Option<()> {
    let yielded = yielded_if_empty(module, launch)?;
    module.replace_op(launch, &yielded);
    Some(())
}

/// Strings cannot reach a device, so those that a cluster merely returns go around it. One that is
/// written to a variable stays, since resource lifting expects to find it among the results.
pub(super) fn bypass_cluster(module: &mut Module, cluster: OpId) -> Option<()> {
    let body = module.body(cluster);
    let pairs = module.results(cluster).iter().copied().zip(module.yielded(body).iter().copied());
    let mut bypassed: Vec<(ValueId, ValueId)> = pairs.collect();
    bypassed.retain(|&(result, value)| {
        module.ty(value).dtype() == Some(DType::String)
            && module.defining_block(value) != Some(body)
            && !module.users(result).any(|user| module.is(user, "tf.AssignVariableOp"))
    });
    bypassed.first()?;
    let mut kept = vec![true; module.results(cluster).len()];
    for (result, value) in bypassed {
        kept[module.position(result)] = false;
        module.replace_all_uses(result, value);
    }
    retain_yielded(module, cluster, &kept);
    Some(())
}

fn yielded_if_empty(module: &Module, op: OpId) -> Option<Vec<ValueId>> {
    let body = module.body(op);
    (module.first_op(body) == module.terminator(body)).then(|| module.yielded(body).to_vec())
}

fn drop_control_uses(module: &mut Module, control: ValueId) {
    for user in module.users(control).collect::<Vec<_>>() {
        let operands = module.operands(user).to_vec();
        module.retain_operands(user, |index| operands[index] != control);
    }
}
