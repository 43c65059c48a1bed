//! One table row for each TensorFlow op.
