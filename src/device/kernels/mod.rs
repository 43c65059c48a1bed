//! Matrix multiplication, convolution and pooling for the emulator, tuned by hand.
//!
//! A kernel is planned once from static shapes, and a constructor gives `None` for a case that it
//! leaves to the evaluator. No result depends on the number of threads.

mod contraction;
mod gather;
mod layout;
mod product;
mod scratch;
mod simd;
mod tasks;
#[cfg(test)]
mod testing;

pub(crate) use layout::Layout;
pub(crate) use product::{Block, Epilogue, Operands, Packed, Product, Rounding};
