//! Passes for programs that use the TPU's embedding hardware.
//!
//! A step of a training loop may mark ops as its embedding's `forward` or `backward` pass. Such a
//! step is cut into four stages, which are then run in turn or overlapped across iterations.

pub(super) mod enqueue_first;
pub(super) mod enqueue_mode;
pub(super) mod pipelining;
pub(super) mod rewrite_ops;
pub(super) mod sequencing;
mod stages;
mod step;

const RECEIVE_ACTIVATIONS: &str = "tf.RecvTPUEmbeddingActivations";
const SEND_GRADIENTS: &str = "tf.SendTPUEmbeddingGradients";
