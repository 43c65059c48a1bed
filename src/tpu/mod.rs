//! What a TPU would make of a program: the chips, their layouts, memory, cost and arithmetic.
//! Imports only `hlo` and what `hlo` may. docs/fidelity.md says what each part was checked against.

mod cost;
mod generation;
mod hazards;
mod layout;
mod memory;
mod one_core;
mod rounding;

pub(crate) use cost::Cost;
pub use generation::Generation;
pub(crate) use hazards::with_checks;
pub(crate) use layout::{padded_bytes, vmem_bytes};
pub(crate) use memory::{Allocation, Bytes, Footprint, Holder};
pub(crate) use rounding::round_products;
