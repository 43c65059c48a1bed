//! How a runtime is set up.

use std::path::PathBuf;
use std::str::FromStr;

use crate::error::{Error, Result, bail};

/// The settings of a [`Runtime`](crate::Runtime).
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
    /// Bytes of compiled programs to keep. Past this, the least recently used are dropped.
    pub compile_cache_bytes: usize,
    /// Async calls of one function that may wait for a thread. More fail as
    /// [`Overloaded`](crate::ErrorKind::Overloaded).
    pub max_waiting_calls: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            device: DeviceChoice::default(),
            cores: None,
            threads: None,
            compile_cache_bytes: 256 << 20,
            max_waiting_calls: 10_000,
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
