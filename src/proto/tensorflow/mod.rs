//! TensorFlow's graph, SavedModel and checkpoint messages.
