//! `tf-merge-control-flow`: conditionals of one block that have the same predicate become one, so
//! that the host follows one branch for all of them.

use std::collections::BTreeSet;
use std::iter::successors;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{inputs, is_marked};
use crate::compiler::analysis::{Effects, SideEffects};
use crate::compiler::pass::{Context, PassResult};
use crate::compiler::transforms::values::retain_yielded;
use crate::ir::tf_device::CLUSTER;
use crate::ir::{At, Module, OpId, ValueId};

const IF: &str = "tf.IfRegion";
/// How many ops may lie between two conditionals that merge. It keeps the pass linear.
const MAX_DISTANCE: usize = 256;

pub(super) fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let mut merger = None;
    for cluster in module.find(module.root(), CLUSTER) {
        let mut latest = FxHashMap::default();
        for second in module.find(cluster, IF) {
            let kind =
                (module.parent_block(second), module.operand(second, 0), is_marked(module, second));
            let Some(first) = latest.insert(kind, second) else { continue };
            let merger = merger.get_or_insert_with(|| Merger::new(module));
            if let Some(followers) = merger.followers(module, first, second) {
                module.move_ops(&followers, At::After(second));
                merger.merge(module, first, second);
                latest.insert(kind, first);
            }
        }
    }
    for op in merger.into_iter().flat_map(|merger| merger.merged) {
        let is_used: Vec<bool> =
            module.results(op).iter().map(|&result| module.is_used(result)).collect();
        retain_yielded(module, op, &is_used);
    }
    Ok(())
}

struct Merger {
    analysis: SideEffects,
    /// Of each op met so far, so that a conditional that keeps growing is not walked again.
    effects: FxHashMap<OpId, Effects>,
    merged: BTreeSet<OpId>,
}

impl Merger {
    fn new(module: &Module) -> Self {
        Self {
            analysis: SideEffects::new(module),
            effects: FxHashMap::default(),
            merged: BTreeSet::new(),
        }
    }

    /// The ops between the two that must stay after `first`, or `None` if `second` needs one.
    fn followers(&mut self, module: &Module, first: OpId, second: OpId) -> Option<Vec<OpId>> {
        let first_effects = self.effects_of(module, first).clone();
        let (mut followers, mut their_effects) = (Vec::new(), Effects::default());
        let mut their_results = FxHashSet::default();
        let after_first = successors(module.next_op(first), |&op| module.next_op(op));
        for op in after_first.take(MAX_DISTANCE) {
            let (effects, inputs) = (self.effects_of(module, op), inputs(module, op));
            let follows_them = effects.conflicts_with(&their_effects)
                || inputs.iter().any(|input| their_results.contains(input));
            if op == second {
                return (!follows_them).then_some(followers);
            }
            if follows_them
                || effects.conflicts_with(&first_effects)
                || inputs.iter().any(|&input| module.defining_op(input) == Some(first))
            {
                followers.push(op);
                their_effects.add(effects);
                their_results.extend(module.results(op).iter().copied());
            }
        }
        None
    }

    /// Appends the branches of `second` to those of `first`, which takes its place.
    fn merge(&mut self, module: &mut Module, first: OpId, second: OpId) {
        let second_effects = self.effects_of(module, second).clone();
        self.effects_of(module, first).add(&second_effects);
        for branch in 0..2 {
            let (region, block) =
                (module.regions(second)[branch], module.region_body(first, branch));
            let end = module.terminator(block).expect("a branch ends in a yield");
            for input in module.values_from_above(&[region]) {
                if module.defining_op(input) == Some(first) {
                    module.replace_uses_in_region(
                        input,
                        module.operand(end, module.position(input)),
                        region,
                    );
                }
            }
            let yielded =
                module.inline_block(module.region_body(second, branch), At::Before(end), &[]);
            yielded.into_iter().for_each(|value| module.push_operand(end, value));
        }
        module.set_attr(
            first,
            "is_stateless",
            is_stateless(module, first) && is_stateless(module, second),
        );
        module.move_before(first, second);
        let results =
            module.result_types(second).into_iter().map(|ty| module.add_result(first, ty));
        let results: Vec<ValueId> = results.collect();
        module.replace_op(second, &results);
        self.merged.insert(first);
    }

    fn effects_of(&mut self, module: &Module, op: OpId) -> &mut Effects {
        let is_pure = module.is(op, IF) && is_stateless(module, op);
        let find = || if is_pure { Effects::default() } else { self.analysis.of(module, op) };
        self.effects.entry(op).or_insert_with(find)
    }
}

fn is_stateless(module: &Module, op: OpId) -> bool {
    module.bool_attr(op, "is_stateless") == Some(true)
}
