//! The device API: arrays that stay on a core, and programs that are launched on them. Models and
//! functions run through it too. Imports `device`, `import` and what they may.

mod admission;
mod array;
mod callbacks;
mod estimate;
mod executable;
mod fidelity;
mod launch;
mod loaded;
mod memory;
mod options;
mod ports;
mod statistics;

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Instant;

pub(crate) use admission::{Admission, require_tokio, until};
pub use array::Array;
pub use callbacks::{CallbackError, HostChannel};
pub use estimate::Estimate;
pub use executable::{CompileOptions, Executable};
pub(crate) use fidelity::{Fidelity, overflow};
pub use launch::Launch;
pub(crate) use loaded::{LoadedProgram, Target};
pub use memory::{MemoryKind, MemoryUse};
pub use options::{DeviceChoice, Options, Precision};
pub use ports::Port;
pub(crate) use statistics::Counters;
pub use statistics::Statistics;

use crate::cancel::Cancellation;
use crate::device;
use crate::device::emulator::Emulator;
use crate::device::faulty::{Faults, Faulty};
use crate::device::pjrt::{self, Pjrt};
use crate::error::{Result, ensure};
use crate::pool::Pool;
use memory::Ledgers;

/// Numbered cores, emulated or behind a PJRT plugin. Clones are cheap and refer to the same cores.
///
/// Arrays stay on their core from one launch to the next. Here the first argument is donated, so
/// each step adds to it in place:
///
/// ```
/// use systole::{Device, Options, Tensor};
///
/// let device = Device::new(Options::default())?;
/// let add = device.compile(
///     "func.func @main(%total: tensor<2xi32> {tf.aliasing_output = 0 : i32}, %x: tensor<2xi32>)
///          -> tensor<2xi32> {
///        %sum = stablehlo.add %total, %x : tensor<2xi32>
///        return %sum : tensor<2xi32>
///      }",
/// )?;
/// let x = device.put(Tensor::from_vec(&[2], vec![1, 2])?, 0)?;
/// let mut total = device.put(Tensor::from_vec(&[2], vec![0, 0])?, 0)?;
/// for _ in 0..3 {
///     total = add.launch([&total, &x]).wait()?.remove(0);
/// }
/// assert_eq!(total.to_tensor()?.as_slice::<i32>()?, [3, 6]);
/// # Ok::<(), systole::Error>(())
/// ```
#[derive(Clone)]
pub struct Device(Arc<Shared>);

struct Shared {
    driver: Box<dyn device::Driver>,
    /// It runs host ops that were clustered for speed, and moving an array to it costs nothing.
    is_host: bool,
    pool: Arc<Pool>,
    fidelity: Fidelity,
    counters: Arc<Counters>,
    ledgers: Ledgers,
    admission: Admission,
    is_interrupted: Option<fn() -> bool>,
}

impl Device {
    /// Opens the device that `options` choose.
    pub fn new(options: Options) -> Result<Self> {
        Self::open(&options, |driver, _| driver)
    }

    /// `hbm_bytes` replaces the size of each core's memory.
    pub(crate) fn with_faults(
        options: &Options,
        faults: Faults,
        hbm_bytes: Option<usize>,
    ) -> Result<Self> {
        Self::open(options, |driver, fidelity| {
            fidelity.hbm_bytes = hbm_bytes.or(fidelity.hbm_bytes);
            Box::new(Faulty::new(driver, faults))
        })
    }

    fn open(
        options: &Options,
        adapt: impl FnOnce(Box<dyn device::Driver>, &mut Fidelity) -> Box<dyn device::Driver>,
    ) -> Result<Self> {
        ensure!(options.cores != Some(0), InvalidArgument, "there must be at least one core");
        ensure!(options.threads != Some(0), InvalidArgument, "there must be at least one thread");
        let processors = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let pool = Arc::new(Pool::new(options.threads.unwrap_or_else(processors)));
        let plugin = match &options.device {
            DeviceChoice::Auto => pjrt::tpu_plugin(),
            DeviceChoice::Emulator => None,
            // The system would look for a bare file name in its own folders.
            DeviceChoice::Pjrt(path) => Some(std::path::absolute(path)?),
        };
        let driver: Box<dyn device::Driver> = match plugin {
            Some(path) => Box::new(Pjrt::open(&path, options.cores)?),
            None => Box::new(Emulator::new(pool.clone(), options.cores)),
        };
        let mut fidelity = Fidelity::new(options);
        Ok(Self(Arc::new(Shared {
            driver: adapt(driver, &mut fidelity),
            is_host: false,
            admission: Admission::for_pool(&pool, options.max_waiting_calls),
            pool,
            fidelity,
            counters: Arc::default(),
            is_interrupted: options.is_interrupted,
            ledgers: Ledgers::default(),
        })))
    }

    /// One emulated core for the host's own ops, with this device's threads and statistics.
    pub(crate) fn host(&self) -> Self {
        let Shared { pool, fidelity, counters, .. } = &*self.0;
        Self(Arc::new(Shared {
            driver: Box::new(Emulator::new(pool.clone(), Some(1))),
            is_host: true,
            admission: Admission::for_pool(pool, 0),
            pool: pool.clone(),
            fidelity: *fidelity,
            counters: counters.clone(),
            is_interrupted: None,
            ledgers: Ledgers::default(),
        }))
    }

    /// How many cores there are. `None` means that the emulator makes as many as are used.
    pub fn core_count(&self) -> Option<usize> {
        self.0.driver.core_count()
    }

    /// What the device, and every model on it, has done so far.
    pub fn statistics(&self) -> Statistics {
        self.0.counters.read()
    }

    /// That of a call which blocks this thread.
    pub(crate) fn cancellation(&self, deadline: Option<Instant>) -> Cancellation {
        Cancellation::at(deadline).or_if_told(self.0.is_interrupted)
    }

    pub(crate) fn consumes_donations(&self) -> bool {
        self.0.driver.consumes_donations()
    }

    pub(crate) fn pool(&self) -> &Arc<Pool> {
        &self.0.pool
    }

    pub(crate) fn fidelity(&self) -> Fidelity {
        self.0.fidelity
    }

    pub(crate) fn counters(&self) -> &Arc<Counters> {
        &self.0.counters
    }
}

/// A line for people that says what the device is.
impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.driver.description())
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Device({self})")
    }
}
