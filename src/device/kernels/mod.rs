//! The emulator's hand-tuned kernels: products, pooling, scans, sorts, random bits and copies.
//!
//! A kernel is planned once from static shapes, and a constructor gives `None` for a case that it
//! leaves to its caller. No result depends on the number of threads.

mod batches;
mod contraction;
mod copy;
mod layout;
mod philox;
mod pooling;
mod product;
mod scan;
pub(super) mod scratch;
mod simd;
mod sort;
mod submatrix;
pub(super) mod tasks;
#[cfg(test)]
mod testing;
mod wide_dot;
mod widening;

pub(crate) use batches::Batches;
pub(crate) use copy::StridedCopy;
pub(crate) use layout::Layout;
pub(crate) use philox::Philox;
pub(crate) use pooling::{Pooling, PoolingGradient};
pub(crate) use product::{
    BAND_ROWS, Block, ColumnOp, Epilogue, MOST_F32_ROWS, MOST_NARROW_ROWS, Numerics, Operands,
    PackFormat, Packed, Product, Rounding,
};
pub(crate) use scan::Scan;
pub(crate) use sort::{Comparison, Sort, lexicographic};
pub(crate) use wide_dot::WideDot;
pub(crate) use widening::StoredAs;
