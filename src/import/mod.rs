//! Model and array files.
