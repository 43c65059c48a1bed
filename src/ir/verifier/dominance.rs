//! Every value is defined before it is used, so dataflow has no cycles.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Verdict;
use crate::ir::definition::is_isolated;
use crate::ir::{BlockId, Module, OpId, ValueId};

pub(super) fn check(module: &Module, ops: &[OpId]) -> Verdict {
    let mut dominance = Dominance { module, bypassing: FxHashMap::default() };
    for &op in ops {
        for (index, &operand) in module.operands(op).iter().enumerate() {
            if dominance.is_available(operand, op) {
                continue;
            }
            let error =
                module.error(op, format_args!("operand #{index} does not dominate this use"));
            return Err(match module.defining_op(operand) {
                Some(source) => {
                    let state = if module.is_erased(source) { "erased" } else { "defined" };
                    let note = format!("operand {state} here ('{}')", module.name(source));
                    error.with_note(module.location(source), note)
                }
                None => error,
            });
        }
    }
    Ok(())
}

struct Dominance<'a> {
    module: &'a Module,
    /// For a block, those that can be reached without passing through it.
    bypassing: FxHashMap<BlockId, FxHashSet<BlockId>>,
}

impl Dominance<'_> {
    fn is_available(&mut self, value: ValueId, mut user: OpId) -> bool {
        let module = self.module;
        let Some(home) = module.defining_block(value) else { return false };
        while let Some(block) = module.parent_block(user) {
            if block == home {
                return module
                    .defining_op(value)
                    .is_none_or(|source| module.is_before(source, user));
            }
            if module.block_region(block) == module.block_region(home) {
                let bypassing =
                    self.bypassing.entry(home).or_insert_with(|| bypassing(module, home));
                return !bypassing.contains(&block);
            }
            match module.block_owner(block) {
                Some(owner) if !is_isolated(module.name(owner)) => user = owner,
                _ => break,
            }
        }
        false
    }
}

fn bypassing(module: &Module, avoided: BlockId) -> FxHashSet<BlockId> {
    let mut reached = FxHashSet::default();
    let entry = module.block_region(avoided).and_then(|region| module.entry_block(region));
    let mut pending = Vec::from_iter(entry);
    while let Some(block) = pending.pop() {
        if block != avoided && reached.insert(block) {
            pending
                .extend(module.terminator(block).into_iter().flat_map(|op| module.successors(op)));
        }
    }
    reached
}
