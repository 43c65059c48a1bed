//! Replaces an op by an earlier one that computes the same: a pure op anywhere that the earlier
//! one is visible, and a read where nothing was written in between. Nothing is shared across the
//! edge of a device region, where the same op may follow other rules.

use std::collections::hash_map::Entry;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::effects::{only_reads, own_effect};
use super::values::{SMALL, constant, nested_blocks};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::ir::{BlockId, Module, OpId};
use crate::ops::Effect;

pub(super) const PASS: Pass = Pass { name: "cse", summary: "Eliminate common subexpressions", run };

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for function in module.functions() {
        for block in nested_blocks(module, function.0) {
            eliminate(module, block, &mut Available::default());
        }
    }
    Ok(())
}

fn eliminate(module: &mut Module, block: BlockId, available: &mut Available) {
    let (mut added, mut reads) = (Vec::new(), Available::default());
    for op in module.ops(block) {
        for nested in nested_blocks(module, op) {
            match module.dialect(op) {
                "tf" => eliminate(module, nested, available),
                _ => eliminate(module, nested, &mut Available::default()),
            }
        }
        match (own_effect(module, op), module.regions(op)) {
            (Effect::Pure, []) => added.extend(available.replace_or_record(module, op)),
            (Effect::Reads, []) => _ = reads.replace_or_record(module, op),
            _ if only_reads(module, op) => {}
            _ => reads = Available::default(),
        }
    }
    for hash in added {
        available.0.remove(&hash);
    }
}

/// Ops by their hashes. A collision only hides an op.
#[derive(Default)]
pub(super) struct Available(FxHashMap<u64, OpId>);

impl Available {
    /// Returns the key under which `op` was recorded, if it was.
    pub fn replace_or_record(&mut self, module: &mut Module, op: OpId) -> Option<u64> {
        let &first = module.results(op).first()?;
        // Two equal ops may make two resources, and weights are not worth hashing.
        let is_large = constant(module, first)
            .is_some_and(|value| value.stored().shape().element_count() > SMALL);
        if module.ty(first).is_resource() || is_large {
            return None;
        }
        let key = |op| {
            (
                module.name(op),
                module.operands(op),
                module.attrs(op),
                module.ty(module.result(op, 0)),
            )
        };
        let earlier = match self.0.entry(FxBuildHasher.hash_one(key(op))) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => return Some(*entry.insert_entry(op).key()),
        };
        if key(op) == key(earlier) && module.result_types(op) == module.result_types(earlier) {
            let results = module.results(earlier).to_vec();
            module.replace_op(op, &results);
        }
        None
    }
}
