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
pub use tensor::{DType, Element, Tensor};
