//! Copies constants into the clusters that use them, so that the compiler sees their values.
//!
//! Needs clusters. Leaves none that takes a constant from outside.

use rustc_hash::FxHashMap;

use super::clusters::substitute;
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::compiler::transforms::values::is_constant;
use crate::ir::{At, Mapping, Module, tf_device};

pub(super) const PASS: Pass = Pass {
    name: "tf-device-constant-sinking",
    summary: "Copy constants into the clusters that use them",
    run,
};

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for cluster in module.find(module.root(), tf_device::CLUSTER) {
        let inputs = module.values_from_above(module.regions(cluster));
        let producers = inputs.into_iter().filter_map(|input| module.defining_op(input));
        let constants: Vec<_> = producers.filter(|&op| is_constant(module, op)).collect();
        let (start, mut copies) = (At::Start(module.body(cluster)), FxHashMap::default());
        for &constant in constants.iter().rev() {
            let copy = module.clone_op(constant, start, &mut Mapping::default());
            copies.insert(module.result(constant, 0), module.result(copy, 0));
        }
        substitute(module, cluster, &copies);
        for constant in constants {
            if !module.has_used_results(constant) {
                module.erase(constant);
            }
        }
    }
    Ok(())
}
