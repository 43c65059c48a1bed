//! The ops of `TPUEmbedding`. The engine is on the host, and cores send it messages.

use super::prelude::*;
use crate::ops::embedding::{Config, from_engine, to_engine};
use crate::tensor::Tensor;

pub(super) const OPS: &[OpDef] = &[
    several("RecvTPUEmbeddingActivations", receive_activations).stateful(),
    several("XlaRecvTPUEmbeddingActivations", receive_activations).stateful(),
    action("SendTPUEmbeddingGradients", |op| send(op, &op.tensors(..)?)).stateful(),
    action("XlaSendTPUEmbeddingGradients", |op| {
        send(op, &op.tensors(..op.values.len().saturating_sub(1))?)
    })
    .stateful(),
    // The engine keeps each batch's ids itself.
    general("XlaRecvTPUEmbeddingDeduplicationData", |_| Ok(vec![Value::Absent]))
        .stateful()
        .ignores(&["config"]),
    declared("ConfigureTPUEmbedding").stateful(),
    declared("EnqueueTPUEmbeddingArbitraryTensorBatch")
        .stateful()
        .obeys(&["device_ordinal", "combiners"]),
    on_shard("LoadTPUEmbeddingStochasticGradientDescentParameters"),
    on_shard("LoadTPUEmbeddingAdagradParameters"),
    on_shard("LoadTPUEmbeddingAdagradMomentumParameters"),
    on_shard("LoadTPUEmbeddingADAMParameters"),
    on_shard("LoadTPUEmbeddingFTRLParameters"),
    on_shard("RetrieveTPUEmbeddingStochasticGradientDescentParameters"),
    on_shard("RetrieveTPUEmbeddingAdagradParameters"),
    on_shard("RetrieveTPUEmbeddingAdagradMomentumParameters"),
    on_shard("RetrieveTPUEmbeddingADAMParameters"),
    on_shard("RetrieveTPUEmbeddingFTRLParameters"),
];

const fn on_shard(name: &'static str) -> OpDef {
    declared(name).stateful().defaults(&[
        ("table_id", Int(-1)),
        ("table_name", Text("")),
        ("config", Text("")),
    ])
}

fn receive_activations<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let features = tell_engine(op, &[])?.features;
    let shapes = Vec::from_iter(features.into_iter().map(|feature| feature.shape));
    require!(shapes.len() == op.result_count(), "expected a result for each feature");
    op.builder().receive(from_engine(), &shapes)
}

/// `operands` are a gradient for each feature, then the learning rates.
fn send<'b>(op: &Call<'b>, operands: &[Node<'b>]) -> Result<()> {
    let features = tell_engine(op, operands)?.features;
    require!(operands.len() >= features.len(), "expected a gradient for each feature");
    for (feature, gradient) in features.iter().zip(operands) {
        let (name, wanted, given) = (&feature.name, &feature.shape, gradient.shape());
        require!(given == *wanted, "the gradient of feature '{name}' is {given}, not {wanted}");
    }
    Ok(())
}

fn tell_engine<'b>(op: &Call<'b>, arrays: &[Node<'b>]) -> Result<Config> {
    let bytes = op.bytes("config")?;
    let config = op.builder().constant(Tensor::from_slice(&[bytes.len()], bytes)?);
    op.builder().send(to_engine(), &[&[config], arrays].concat())?;
    Config::decode(bytes)
}
