//! Loads models and runs their calls: the host's part of each program, its variables, and the
//! launches of its clusters. Imports everything but `cli` and `serve`, and knows no wire format.

mod any_tensor;
mod batching;
mod bridging;
mod cache;
mod cores;
mod embedding;
mod engine;
mod export;
mod function;
mod host;
mod inspect;
mod model;
#[cfg(test)]
mod op_cases;
mod partition;
mod planned_function;
mod random;
mod routine;
mod saving;
mod signature;
mod state;
mod system;
mod variant;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

pub use batching::Batching;
pub use embedding::EmbeddingEngine;
pub use function::Function;
pub use inspect::Inspection;
pub use model::Model;
pub use signature::Outputs;

use crate::client::{Device, Options, Statistics};
use crate::device::faulty::Faults;
use crate::error::{Result, contain_panics};
use crate::import;
use engine::Engine;

/// A device, the threads that compute for it and a cache of compiled programs.
///
/// Clones share all of these. They are freed with the last clone, model and function.
///
/// ```
/// use systole::{Options, Runtime, Tensor};
///
/// let runtime = Runtime::new(Options::default())?;
/// let model = runtime.load_text(
///     r#"func.func @square(%x: tensor<?xf32>) -> tensor<?xf32> {
///          %y = "tf.Square"(%x) : (tensor<?xf32>) -> tensor<?xf32>
///          return %y : tensor<?xf32>
///        }"#,
/// )?;
/// let x = Tensor::from_slice(&[2], &[3.0f32, 4.0])?;
/// let outputs = model.function("square")?.call([("arg0", x)])?;
/// assert_eq!(outputs["result0"].as_slice::<f32>()?, [9.0, 16.0]);
/// # Ok::<(), systole::Error>(())
/// ```
#[derive(Clone)]
pub struct Runtime {
    engine: Arc<Engine>,
}

impl Runtime {
    /// Opens the device.
    pub fn new(options: Options) -> Result<Self> {
        Ok(Self { engine: Arc::new(Engine::new(options)?) })
    }

    /// `hbm_bytes` replaces the size of each core's memory.
    pub(crate) fn with_faults(
        options: Options,
        faults: Faults,
        hbm_bytes: Option<usize>,
    ) -> Result<Self> {
        let device = Device::with_faults(&options, faults, hbm_bytes)?;
        Ok(Self { engine: Arc::new(Engine::on(device, &options)) })
    }

    /// Loads a model, whole or not at all: MLIR in the TensorFlow dialect, StableHLO, a
    /// SavedModel's folder or its `saved_model.pb`, or a frozen `GraphDef` (`.pb` or `.pbtxt`).
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Model> {
        self.load_tagged(path, &[])
    }

    /// Loads the graph of a SavedModel that has exactly these tags, in any order. With none, this
    /// is [`load`](Self::load), which prefers `serve` with `tpu`, and then `serve`.
    pub fn load_tagged(&self, path: impl AsRef<Path>, tags: &[&str]) -> Result<Model> {
        let import = || import::load(path.as_ref(), tags, &self.engine.pool);
        contain_panics(|| Model::new(self.engine.clone(), import()?))
    }

    /// Loads a model from MLIR text.
    pub fn load_text(&self, text: &str) -> Result<Model> {
        let import = || import::load_bytes(text.as_bytes(), "<text>");
        contain_panics(|| Model::new(self.engine.clone(), import()?))
    }

    /// A line for people that says what the device is.
    pub fn device(&self) -> String {
        self.engine.device.to_string()
    }

    /// The device that its models run on, for arrays and executables of your own.
    pub fn as_device(&self) -> &Device {
        &self.engine.device
    }

    /// What all models of this runtime have done so far.
    pub fn statistics(&self) -> Statistics {
        self.engine.counters.read()
    }
}

impl fmt::Debug for Runtime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Runtime").field(&self.device()).finish()
    }
}
