//! Runs TPU programs anywhere: TensorFlow graphs and StableHLO, on emulated cores or a PJRT device.
//!
//! A [`Runtime`] owns the device and loads a [`Model`], which holds the variables. A [`Function`]
//! of the model takes [`Tensor`]s by name and returns [`Outputs`]. All three are cheap to clone and
//! can be shared between threads. Anything that fails gives an [`Error`] with an [`ErrorKind`].
//!
//! ```no_run
//! use systole::{Options, Runtime, Tensor};
//!
//! let model = Runtime::new(Options::default())?.load("path/to/saved_model")?;
//! let x = Tensor::from_slice(&[1, 4], &[0.1f32, 0.2, 0.3, 0.4])?;
//! for (name, tensor) in model.function("serving_default")?.call([("x", x)])? {
//!     println!("{name}: {tensor}");
//! }
//! # Ok::<(), systole::Error>(())
//! ```
//!
//! Below them is the [`Device`], which keeps [`Array`]s on its cores and launches a compiled
//! StableHLO [`Executable`] on them. Use it where results should stay on the device, as the cache
//! of a decoder does.

#![warn(missing_docs)]

mod cancel;
mod encoding;
mod error;
mod pool;
mod proto;
mod tensor;

mod hlo;

mod tpu;

mod ir;

mod stablehlo;

mod mosaic;

mod ops;

mod import;

mod compiler;

mod device;

mod client;

mod runtime;

pub mod testing;

#[cfg(feature = "timeline")]
mod timeline;

#[cfg(feature = "serve")]
mod serve;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use client::{
    Array, CallbackError, CompileOptions, Device, DeviceChoice, Estimate, Executable, HostChannel,
    Launch, MemoryKind, MemoryUse, Options, Port, Precision, Statistics,
};
pub use error::{Error, ErrorKind, Result};
pub use import::TensorSpec;
pub use import::arrays::{read_arrays, write_arrays};
pub use runtime::{Batching, EmbeddingEngine, Function, Inspection, Model, Outputs, Runtime};
#[cfg(fuzzing)]
pub use serve::fuzzing;
pub use tensor::{DType, Element, Tensor};
#[cfg(feature = "timeline")]
pub use timeline::Timeline;
pub use tpu::Generation;
