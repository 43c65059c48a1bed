//! What each of Mosaic's ops becomes in `hlo`.

mod arithmetic;
mod control;
mod conversions;
pub(super) mod copies;
mod memory;
mod printing;
mod products;
mod random;
pub(super) mod semaphores;
mod vectors;

pub(super) use random::unseeded;

use super::site::Site;
use super::view;
use crate::error::{Result, error};
use crate::hlo::Node;
use crate::ir::{Module, OpId};

/// Gives the results that are no memrefs.
pub(super) type Rule = for<'b> fn(&Site<'_, 'b>) -> Lowered<'b>;

type Lowered<'b> = Result<Vec<Node<'b>>>;

/// Each knows some ops by their names.
const FAMILIES: &[fn(&str) -> Option<Rule>] = &[
    arithmetic::rule,
    conversions::rule,
    vectors::rule,
    products::rule,
    memory::rule,
    control::rule,
    copies::rule,
    semaphores::rule,
    random::rule,
    printing::rule,
];

/// Attributes that no rule reads, since they change no result. Any other is refused by name.
#[rustfmt::skip]
pub(super) const HARMLESS: &[&str] = &[
    // What the operands or the types already say.
    "group_sizes", "operandSegmentSizes",
    // Leave to do worse than is done here.
    "approx", "fastmath", "full_range", "isExact", "nonNeg", "overflowFlags", "strict_ordering",
    // Hints to a scheduler.
    "alignment", "no_bank_conflict", "no_hazard", "no_hazard_no_deps", "no_store", "nontemporal",
    "priority", "transpose_lhs_hint",
    // For a profiler.
    "label", "level", "message",
];

pub(super) fn find(module: &Module, op: OpId) -> Result<Rule> {
    let rule = match module.name(op) {
        // A view is worked out where it is used.
        _ if view::is_view(module, op) => Some(nothing as Rule),
        "tpu.trace_start" | "tpu.trace_stop" | "tpu.trace_value" | "tpu.delay" => {
            Some(nothing as Rule)
        }
        name => FAMILIES.iter().find_map(|family| family(name)),
    };
    rule.ok_or_else(|| error!(Unsupported, "this op is not supported"))
}

fn nothing<'b>(_: &Site<'_, 'b>) -> Lowered<'b> {
    Ok(Vec::new())
}

fn one(node: Result<Node<'_>>) -> Lowered<'_> {
    node.map(|node| vec![node])
}

fn none<'b>(outcome: Result<()>) -> Lowered<'b> {
    outcome.map(|()| Vec::new())
}

/// The rule of an op that gives one value of another.
fn map<'b>(site: &Site<'_, 'b>, apply: impl FnOnce(Node<'b>) -> Result<Node<'b>>) -> Lowered<'b> {
    one(apply(site.take::<1>()?[0]))
}
