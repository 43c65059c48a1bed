//! How a device, and a runtime on it, are set up.

use std::path::PathBuf;
use std::str::FromStr;

use crate::error::{Error, Result, bail};
use crate::tpu::Generation;

/// The settings of a [`Runtime`](crate::Runtime) or a [`Device`](crate::Device).
///
/// ```
/// let mut options = systole::Options::default();
/// options.cores = Some(8);
/// let runtime = systole::Runtime::new(options)?;
/// # Ok::<(), systole::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// What runs the clusters.
    pub device: DeviceChoice,
    /// Cores to use. By default, all that a plugin has, or as many emulated ones as are needed.
    pub cores: Option<usize>,
    /// Threads that compute, counting the caller. By default, one for each processor.
    pub threads: Option<usize>,
    /// The chip whose HBM each core has. A cluster that needs more fails as
    /// [`ResourceExhausted`](crate::ErrorKind::ResourceExhausted). By default there is no limit.
    pub tpu: Option<Generation>,
    /// How `f32` matrix products and convolutions are computed.
    pub precision: Precision,
    /// Whether a call fails at what a TPU would pass over: an index out of range, a NaN, a
    /// replica's write that would be discarded, or mirrored variables that diverge.
    pub strict: bool,
    /// Fixes the numbers of the random ops that have no seed of their own. By default they differ
    /// from run to run.
    pub seed: Option<u64>,
    /// Bytes of compiled clusters to keep. Past this, the least recently used are dropped, though
    /// each cluster keeps the code that it ran last. The same limit applies to the scratch space
    /// that they keep between calls, which the 32 most recently used keep in any case.
    pub compile_cache_bytes: usize,
    /// Async calls of one function, or launches on one device, that may wait for a thread. More fail as
    /// [`Overloaded`](crate::ErrorKind::Overloaded).
    pub max_waiting_calls: usize,
    /// A blocking call asks this about ten times a second, on the thread that made the call. If it
    /// says yes, the call fails as [`Cancelled`](crate::ErrorKind::Cancelled). It is for Ctrl-C.
    pub is_interrupted: Option<fn() -> bool>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            device: DeviceChoice::default(),
            cores: None,
            threads: None,
            tpu: None,
            precision: Precision::default(),
            strict: false,
            seed: None,
            compile_cache_bytes: 256 << 20,
            max_waiting_calls: 10_000,
            is_interrupted: None,
        }
    }
}

/// What runs the clusters. It parses from `auto`, `emulator` or `pjrt:PATH`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeviceChoice {
    /// A TPU if the machine has one, and otherwise the emulator.
    Auto,
    /// Emulated cores on this machine's processors.
    #[default]
    Emulator,
    /// The PJRT plugin at this path. If it cannot be used, that is an error.
    Pjrt(PathBuf),
}

impl FromStr for DeviceChoice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match (text, text.strip_prefix("pjrt:")) {
            ("auto", _) => Ok(Self::Auto),
            ("emulator", _) => Ok(Self::Emulator),
            (_, Some(path)) if !path.is_empty() => Ok(Self::Pjrt(path.into())),
            _ => bail!(InvalidArgument, "expected auto, emulator or pjrt:PATH, got '{text}'"),
        }
    }
}

/// How `f32` matrix products and convolutions are computed. It parses from `f32` or `tpu`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Precision {
    /// With all the bits of their operands, as TensorFlow does on a CPU.
    #[default]
    F32,
    /// As on a TPU: from operands rounded to `bf16`, unless the op asks for more.
    Tpu,
}

impl FromStr for Precision {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text {
            "f32" => Ok(Self::F32),
            "tpu" => Ok(Self::Tpu),
            _ => bail!(InvalidArgument, "expected f32 or tpu, got '{text}'"),
        }
    }
}
