//! Tells each embedding lookup whether it is for training.
//!
//! Needs a receive for each enqueue, tied to it by `_tpu_embedding_layer`. Leaves the mode of each
//! enqueue a constant: `train` if its layer sends gradients, and `inference` if not.

use std::collections::BTreeMap;

use super::{RECEIVE_ACTIVATIONS, SEND_GRADIENTS};
use crate::compiler::pass::{Context, Pass, PassResult};
use crate::compiler::transforms::values::{cluster_marks, new_constant};
use crate::ir::{At, Function, Module, OpId, Type};
use crate::tensor::{DType, Tensor};

pub(crate) const PASS: Pass = Pass {
    name: "tf-tpu-update-embedding-enqueue-op-inputs",
    summary: "Tell each embedding lookup whether it is for training",
    run,
};

#[derive(Default)]
struct Layer {
    enqueue: Option<OpId>,
    receive: Option<OpId>,
    send: Option<OpId>,
}

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for function in module.functions() {
        for layer in layers(module, function)?.into_values() {
            let Some(enqueue) = layer.enqueue else { continue };
            if layer.receive.is_none() {
                let message = format!("must have a corresponding '{RECEIVE_ACTIVATIONS}' op");
                return Err(module.op_error(enqueue, message));
            }
            let Some(last) = module.operands(enqueue).len().checked_sub(1) else { continue };
            let mode = Tensor::from_strings(
                &[],
                [if layer.send.is_some() { "train" } else { "inference" }],
            )?;
            let mode =
                new_constant(module.location(enqueue), mode, Type::tensor(&[], DType::String));
            let mode = module
                .create_value(At::Before(enqueue), mode.attrs(cluster_marks(module, enqueue)));
            module.set_operand(enqueue, last, mode);
        }
    }
    Ok(())
}

fn layers(module: &Module, function: Function) -> PassResult<BTreeMap<String, Layer>> {
    let mut layers: BTreeMap<String, Layer> = BTreeMap::new();
    for op in module.walk(function.0) {
        let Some(name) = module.str_attr(op, "_tpu_embedding_layer") else { continue };
        let layer = layers.entry(name.to_string()).or_default();
        let slot = match module.name(op) {
            RECEIVE_ACTIVATIONS => &mut layer.receive,
            SEND_GRADIENTS => &mut layer.send,
            "tf.EnqueueTPUEmbeddingArbitraryTensorBatch"
            | "tf.EnqueueTPUEmbeddingRaggedTensorBatch"
            | "tf.EnqueueTPUEmbeddingSparseTensorBatch" => &mut layer.enqueue,
            _ => continue,
        };
        if slot.replace(op).is_some() {
            let message =
                "found duplicate TPU embedding ops potentially from multiple TPUEmbedding layers";
            return Err(module.op_error(op, message));
        }
    }
    let count = |op: fn(&Layer) -> Option<OpId>| layers.values().filter_map(op).count();
    if count(|layer| layer.enqueue) != count(|layer| layer.receive) {
        let message = format!(
            "expects the number of embedding enqueue ops to match the number of \
             '{RECEIVE_ACTIVATIONS}' ops"
        );
        return Err(module.error(function.0, message));
    }
    Ok(layers)
}
