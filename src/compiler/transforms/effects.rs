//! What may be done with an op, judged by its kind alone. Unlike `analysis::SideEffects`, this
//! needs no table of the whole module, and stays right while a pass rewrites it.

use super::control_flow::{YIELD, is_region_form};
use crate::ir::{Module, OpDefinition, OpId, tf_device};
use crate::ops::{self, Effect};

/// What `op` does itself, leaving out the ops nested in it.
pub(super) fn own_effect(module: &Module, op: OpId) -> Effect {
    match module.name(op) {
        "arith.constant" | YIELD | tf_device::LAUNCH | tf_device::RETURN => Effect::Pure,
        _ if is_region_form(module, op) => Effect::Pure,
        name => match ops::effect(name) {
            Effect::Pure if uses_reference(module, op) => Effect::Reads,
            effect => effect,
        },
    }
}

/// Whether `op` takes a TensorFlow 1 reference variable, which any use of it reads.
pub(super) fn uses_reference(module: &Module, op: OpId) -> bool {
    module.operands(op).iter().any(|&operand| module.ty(operand).is_ref())
}

/// Whether `op`, with all that is nested in it, changes nothing.
pub(super) fn only_reads(module: &Module, op: OpId) -> bool {
    let reads = |op| matches!(own_effect(module, op), Effect::Pure | Effect::Reads);
    reads(op) && (module.regions(op).is_empty() || module.walk(op).into_iter().all(reads))
}

/// Whether `op` must run even if nothing waits for it: its partner is outside the graph.
pub(super) fn must_execute(module: &Module, op: OpId) -> bool {
    let name = module.name(op);
    name.starts_with("tf.EnqueueTPUEmbedding")
        || matches!(
            name,
            "tf.DynamicEnqueueTPUEmbeddingArbitraryTensorBatch"
                | "tf.RecvTPUEmbeddingActivations"
                | "tf.SendTPUEmbeddingGradients"
                | "tf.XlaRecvTPUEmbeddingActivations"
                | "tf.XlaSendTPUEmbeddingGradients"
                | "tf._InternalTestMustExecuteTrait_"
        )
}

/// Whether a copy of `op` does what `op` does. A kernel that we do not know may keep state of its
/// own, and so does a random number generator with a fixed seed.
pub(super) fn can_duplicate(module: &Module, op: OpId) -> bool {
    let is_seeded = ["seed", "seed2"]
        .iter()
        .any(|name| module.int_attr(op, name).is_some_and(|seed| seed != 0));
    let is_understood = module.dialect(op) != "tf" || OpDefinition::of(module.name(op)).is_some();
    is_understood && !is_seeded
}
