//! Telling the nodes of a TensorFlow 1 loop apart.

use rustc_hash::FxHashMap;

use super::scopes::{EXIT, LOOP_COND, SINK, SOURCE, SWITCH, Scope, ScopeId, Scopes, is_loop_merge};
use crate::compiler::pass::PassResult;
use crate::ir::{Module, OpId, ValueId};

/// The nodes of one loop, by their roles.
pub(super) struct LoopParts {
    pub test: OpId,
    pub variables: Vec<Variable>,
    /// Each with the position of the variable that it sends into the body or out of the loop.
    pub switches: Vec<(OpId, usize)>,
    pub exits: Vec<OpId>,
    pub condition: Vec<OpId>,
    pub body: Vec<OpId>,
    pub body_scope: Option<ScopeId>,
}

pub(super) struct Variable {
    pub initial: ValueId,
    pub merged: ValueId,
    pub sink: OpId,
}

impl LoopParts {
    pub fn of(
        module: &Module,
        scopes: &Scopes,
        frame: ScopeId,
        group: &[OpId],
    ) -> PassResult<Self> {
        let is_in_frame = |node| {
            module.results(node).first().is_some_and(|&first| scopes.live_in(first) == frame)
        };
        let tests: Vec<OpId> = group
            .iter()
            .copied()
            .filter(|&node| module.is(node, LOOP_COND) && is_in_frame(node))
            .collect();
        let [test] = tests[..] else {
            return Err(module.op_error(group[0], "is in a loop without exactly one LoopCond"));
        };
        let is_of_test = |id| matches!(scopes.get(id), &Scope::Branch { selector, .. } if selector == module.result(test, 0));
        let mut parts = Self {
            test,
            variables: vec![],
            switches: vec![],
            exits: vec![],
            condition: vec![],
            body: vec![],
            body_scope: None,
        };
        let mut positions = FxHashMap::default();
        for &node in group {
            let branch = scopes.child_holding(frame, node).filter(|&id| is_of_test(id));
            if is_loop_merge(module, node) && is_in_frame(node) {
                positions.insert(module.result(node, 0), parts.variables.len());
                let variable = Variable::of(module, node);
                parts.variables.push(
                    variable.ok_or_else(|| {
                        module.op_error(node, "needs one first and one next value")
                    })?,
                );
            } else if module.is(node, SWITCH)
                && scopes.source(module.operand(node, 1)) == module.result(test, 0)
            {
                let position = positions.get(&scopes.source(module.operand(node, 0)));
                parts.switches.push((
                    node,
                    *position
                        .ok_or_else(|| module.op_error(node, "does not switch a loop variable"))?,
                ));
            } else if module.is(node, EXIT) && is_of_test(scopes.live_in(module.operand(node, 0))) {
                parts.exits.push(node);
            } else if let Some(branch) = branch {
                if !matches!(scopes.get(branch), Scope::Branch { index: 1, .. }) {
                    return Err(
                        module.op_error(node, "lies between a loop's last test and its exit")
                    );
                }
                parts.body_scope = Some(branch);
                parts.body.push(node);
            } else {
                parts.condition.push(node);
            }
        }
        Ok(parts)
    }
}

impl Variable {
    fn of(module: &Module, merge: OpId) -> Option<Self> {
        let data = module.operands(merge).iter().filter(|&&input| !module.ty(input).is_control());
        let (next, initial): (Vec<ValueId>, Vec<ValueId>) =
            data.partition(|&&input| module.defined_by(input, SOURCE).is_some());
        let (&[next], &[initial]) = (&next[..], &initial[..]) else { return None };
        let &token = module.results(module.defining_op(next)?).get(1)?;
        let sink = module.only_user(token).filter(|&sink| module.is(sink, SINK))?;
        let gives_position =
            module.results(merge).get(1).is_some_and(|&position| module.is_used(position));
        (!gives_position).then_some(Self { initial, merged: module.result(merge, 0), sink })
    }
}
