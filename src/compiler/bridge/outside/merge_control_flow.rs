//! `tf-merge-control-flow`: conditionals of one block that have the same predicate become one, so
//! that the host follows one branch for all of them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{inputs, is_marked};
use crate::compiler::analysis::{Effects, SideEffects};
use crate::compiler::pass::{Context, PassResult};
use crate::compiler::transforms::values::retain_yielded;
use crate::ir::tf_device::CLUSTER;
use crate::ir::{At, Module, OpId};

const IF: &str = "tf.IfRegion";

pub(super) fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let mut analysis = None;
    for cluster in module.find(module.root(), CLUSTER) {
        let mut latest = FxHashMap::default();
        for second in module.find(cluster, IF) {
            let kind =
                (module.parent_block(second), module.operand(second, 0), is_marked(module, second));
            let Some(first) = latest.insert(kind, second) else { continue };
            let analysis = analysis.get_or_insert_with(|| SideEffects::new(module));
            if module.is_before(first, second)
                && let Some(followers) = followers(module, analysis, first, second)
            {
                module.move_ops(&followers, At::After(second));
                merge(module, first, second);
            }
        }
    }
    Ok(())
}

/// The ops between the two that must stay after `first`, or `None` if `second` needs one of them.
fn followers(
    module: &Module,
    analysis: &SideEffects,
    first: OpId,
    second: OpId,
) -> Option<Vec<OpId>> {
    let effects_of = |op| match module.is(op, IF) && is_stateless(module, op) {
        true => Effects::default(),
        false => analysis.of(module, op),
    };
    let first_effects = effects_of(first);
    let (mut followers, mut their_effects) = (Vec::new(), Effects::default());
    let mut their_results = FxHashSet::default();
    let mut op = first;
    loop {
        op = module.next_op(op)?;
        let (effects, inputs) = (effects_of(op), inputs(module, op));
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
            their_effects.add(&effects);
            their_results.extend(module.results(op).iter().copied());
        }
    }
}

/// Moves the branches of `first` to the start of those of `second`, and drops unused results.
fn merge(module: &mut Module, first: OpId, second: OpId) {
    let first_results = module.results(first).to_vec();
    for branch in 0..2 {
        let (region, block) = (module.regions(second)[branch], module.region_body(second, branch));
        let yielded = module.inline_block(module.region_body(first, branch), At::Start(block), &[]);
        for (&result, &value) in first_results.iter().zip(&yielded) {
            module.replace_uses_in_region(result, value, region);
        }
        let terminator = module.terminator(block).expect("a branch ends in a yield");
        module.set_operands(terminator, &[&yielded, module.operands(terminator)].concat());
    }
    let results = [&first_results, module.results(second)].concat();
    let is_used: Vec<bool> = results.iter().map(|&result| module.is_used(result)).collect();
    module.set_results(second, &results);
    retain_yielded(module, second, &is_used);

    let stays_stateless = is_stateless(module, first) && is_stateless(module, second);
    *module.attrs_mut(second) = module.attrs(first).clone();
    module.set_attr(second, "is_stateless", stays_stateless);
    module.erase(first);
}

fn is_stateless(module: &Module, op: OpId) -> bool {
    module.bool_attr(op, "is_stateless") == Some(true)
}
