//! The open, mutable, MLIR-shaped IR. It does not know what ops compute.
