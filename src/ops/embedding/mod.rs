//! What the two kinds of TPU embedding share: which rows a batch looks up, and how a row is read
//! and updated. SparseCore ops compute on the device, and the embedding engine on the host.

mod config;
mod lookups;
mod rows;

pub(crate) use config::{Config, LearningRate, TableConfig};
pub(crate) use lookups::{Combiner, Feature, Lookup};
pub(crate) use rows::{Limits, MOST_ARRAYS, Optimizer, Quantization};

use crate::hlo::Channel;

/// In the key of a saved array, what follows the name of its table in the engine.
pub(crate) const EMBEDDING_MARK: &str = "/.EMBEDDING/";

/// A core sends the engine its configuration, to ask for activations, or the configuration and
/// then gradients and learning rates.
pub(crate) fn to_engine() -> Channel {
    Channel::Named("to the embedding engine".into())
}

pub(crate) fn from_engine() -> Channel {
    Channel::Named("from the embedding engine".into())
}
