//! systole's emulated cores as a PJRT plugin, which frameworks such as JAX take for a TPU slice.
//!
//! It uses only the library's public device API. [`GetPjrtApi`] gives the table of version 0.81 of
//! the C API. Each slot is an ordinary Rust function, which `entry` adapts to C. All work is done
//! before a call returns, so every event is born ready.

#![warn(missing_docs)]

mod abi;
mod buffer;
mod callbacks;
mod client;
mod compile;
mod device;
mod element_type;
mod entry;
mod error;
mod event;
mod executable;
mod execute;
mod outline;
mod settings;
mod strides;
mod table;
#[cfg(test)]
mod tests;
mod topology;

pub use settings::set_interruption;
pub use table::GetPjrtApi;
