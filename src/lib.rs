//! Runs TPU programs anywhere.

mod cancel;
mod error;
mod pool;
mod proto;
mod tensor;

mod hlo;

mod ir;

mod stablehlo;

mod ops;

mod import;

mod compiler;

mod device;

mod runtime;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use error::{Error, ErrorKind, Result};
pub use import::TensorSpec;
pub use import::arrays::{read_arrays, write_arrays};
pub use runtime::{Batching, DeviceChoice, Function, Model, Options, Outputs, Runtime, Statistics};
pub use tensor::{DType, Element, Tensor};
