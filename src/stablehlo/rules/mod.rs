//! What each op becomes in `hlo`.

mod algorithm;
mod chlo;
mod communication;
mod contraction;
mod control;
mod custom_call;
mod elementwise;
mod kernel;
mod linear_algebra;
mod manual;
mod movement;
mod normalization;
mod random;
mod reduction;
mod teams;

pub(super) use manual::has_edges;

use super::site::RuleSite;
use crate::error::{Result, error};
use crate::hlo::{Node, require};
use crate::ir::{Module, OpId};

/// Gives the tensors among an op's results.
pub(super) type Rule = for<'b> fn(&RuleSite<'_, 'b>) -> Lowered<'b>;

type Lowered<'b> = Result<Vec<Node<'b>>>;

/// Each knows some of StableHLO's ops by their names.
const FAMILIES: &[fn(&str) -> Option<Rule>] = &[
    elementwise::rule,
    movement::rule,
    contraction::rule,
    random::rule,
    reduction::rule,
    control::rule,
    communication::rule,
    linear_algebra::rule,
    normalization::rule,
];

pub(super) fn find(module: &Module, op: OpId) -> Result<Rule> {
    let (dialect, name) = module.name(op).split_once('.').unwrap_or_default();
    let rule = match (dialect, name) {
        ("stablehlo", "custom_call") => {
            return custom_call::rule(module.str_attr(op, "call_target_name").unwrap_or_default());
        }
        ("stablehlo", _) => FAMILIES.iter().find_map(|family| family(name)),
        ("chlo", _) => chlo::rule(name),
        ("arith" | "sdy", "constant") => movement::rule(name),
        ("func", "call") | ("sdy", "named_computation") => control::rule(name),
        ("sdy", "manual_computation") => Some(manual::region as Rule),
        ("sdy", "sharding_constraint" | "reshard" | "propagation_barrier")
        | ("builtin", "unrealized_conversion_cast")
        | ("quantfork", "stats")
        | ("tensor", "cast") => Some(forward as Rule),
        ("sdy", "sharding_group") => Some(nothing as Rule),
        _ => None,
    };
    rule.ok_or_else(|| error!(Unsupported, "this op is not supported"))
}

fn forward<'b>(site: &RuleSite<'_, 'b>) -> Lowered<'b> {
    Ok(site.operands.clone())
}

fn nothing<'b>(_: &RuleSite<'_, 'b>) -> Lowered<'b> {
    Ok(Vec::new())
}

fn one(node: Result<Node<'_>>) -> Lowered<'_> {
    node.map(|node| vec![node])
}
