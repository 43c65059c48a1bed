//! One table row for each TensorFlow op: its effects, attribute defaults, constant operands, shape
//! rule, lowering to `hlo` and host kernel. It knows nothing of passes or devices.
//! Imports `ir`, `hlo` and what they may.
//!
//! An op is written once: its lowering, run by the reference evaluator, is also its constant folder
//! and its implementation on the host. Only what `hlo` cannot express has a kernel of its own.

mod call;
mod definition;
#[cfg(test)]
mod documentation;
mod element_shape;
pub(crate) mod embedding;
mod families;
pub(crate) mod formulas;
mod host;
mod seeds;
mod shapes;
mod site;
mod sizes;
mod value;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub(crate) use call::{Call, Context, Options, Semantics};
pub(crate) use definition::{Control, Effect, Lowering, OpDef};
pub(crate) use families::truth;
pub(crate) use host::{HostValue, Kernel, Table, is_dataset_op, rows, stack, touches_files};
pub(crate) use seeds::{KEY_STRIDE, Randomness, number_seeded_ops};
pub(crate) use shapes::{Known, ShapeRule};
pub(crate) use site::Site;
pub(crate) use sizes::SizeRule;
pub(crate) use value::{Declared, List, Value};

/// The row of an op, by its full name: `tf.AddV2`.
pub(crate) fn lookup(name: &str) -> Option<&'static OpDef> {
    static TABLE: LazyLock<FxHashMap<&str, &OpDef>> =
        LazyLock::new(|| all().map(|row| (row.name, row)).collect());
    TABLE.get(name.strip_prefix("tf.").unwrap_or(name)).copied()
}

pub(crate) fn effect(name: &str) -> Effect {
    lookup(name).map_or(Effect::Unknown, |row| row.effect)
}

pub(crate) fn is_elementwise(name: &str) -> bool {
    lookup(name).is_some_and(|row| row.is_elementwise)
}

/// Whether a device can run the op, given operands that it can hold.
pub(crate) fn can_lower(name: &str) -> bool {
    lookup(name).is_some_and(|row| row.lowering.is_some())
}

/// Every row, family by family.
pub(crate) fn all() -> impl Iterator<Item = &'static OpDef> {
    families::FAMILIES
        .iter()
        .map(|family| family.ops)
        .chain(host::FAMILIES.iter().copied())
        .flatten()
}
