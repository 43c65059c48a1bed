//! Emulated TPU cores, compiled with Cranelift.
