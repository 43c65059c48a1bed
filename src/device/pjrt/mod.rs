//! Real devices, through a plugin that implements PJRT's C interface.
//!
//! [`ffi`] declares the little of that interface that is used, [`plugin`] loads and calls it, and
//! [`client`] gives each call a safe form. The rest implements `Driver` on top.

mod buffer;
mod client;
mod discovery;
mod executable;
mod ffi;
mod plugin;

use std::any::Any;
use std::path::Path;
use std::sync::Arc;

pub(crate) use discovery::tpu_plugin;

use super::{Buffer, Driver, DriverExecutable, check_assignment};
use crate::error::{Result, Within, ensure};
use crate::hlo::Program;
use crate::tensor::Tensor;
use buffer::Resident;
use client::Client;
use executable::Loaded;
use plugin::Plugin;

/// XLA's CPU plugin starts threads for each device, and aborts if it cannot.
const MOST_CPU_CORES: usize = 256;

/// The devices of one plugin that this process can address, each as a core.
pub(crate) struct Pjrt {
    client: Arc<Client>,
    cores: usize,
    description: String,
}

impl Pjrt {
    /// XLA's CPU plugin makes as many `cores` as are asked for. Any other must have that many.
    pub fn open(path: &Path, cores: Option<usize>) -> Result<Self> {
        let open = || Self::new(Plugin::load(path)?, cores);
        open().within(|| format!("cannot use the PJRT plugin {}", path.display()))
    }

    fn new(plugin: Plugin, cores: Option<usize>) -> Result<Self> {
        // Only a client can tell the platform, and plugins refuse the options of other platforms.
        let mut client = Client::new(plugin, &[])?;
        let (platform, cores) = (client.platform()?, cores.unwrap_or(client.device_count()));
        if platform == "cpu" && cores > client.device_count() {
            ensure!(
                cores <= MOST_CPU_CORES,
                ResourceExhausted,
                "it can have {MOST_CPU_CORES} cores, not {cores}"
            );
            client = Client::new(plugin, &[("cpu_device_count", cores as i64)])?;
        }
        let count = client.device_count();
        ensure!(
            cores.max(1) <= count,
            ResourceExhausted,
            "it has {count} cores, too few for {}",
            cores.max(1)
        );
        let description = format!("{cores} {platform} cores through PJRT {}", plugin.version());
        Ok(Self { client: Arc::new(client), cores, description })
    }
}

impl Driver for Pjrt {
    fn description(&self) -> String {
        self.description.clone()
    }

    fn core_count(&self) -> Option<usize> {
        Some(self.cores)
    }

    fn compiles_kernels(&self) -> bool {
        true
    }

    fn consumes_donations(&self) -> bool {
        true
    }

    fn upload(&self, core: usize, tensor: &Tensor) -> Result<Buffer> {
        self.check_core(core)?;
        let (memory, shape) = (self.client.upload(core, tensor)?, tensor.shape().clone());
        Ok(Arc::new(Resident { memory, shape, core, client: self.client.clone() }))
    }

    fn copy(&self, buffer: &Buffer, core: usize) -> Result<Buffer> {
        self.check_core(core)?;
        let source = (&**buffer as &dyn Any).downcast_ref::<Resident>();
        // PJRT copies only from one device to another.
        let Some(source) =
            source.filter(|it| it.core != core && Arc::ptr_eq(&it.client, &self.client))
        else {
            return self.upload(core, &buffer.download()?);
        };
        let (memory, shape) = (self.client.copy(&source.memory, core)?, source.shape.clone());
        Ok(Arc::new(Resident { memory, shape, core, client: self.client.clone() }))
    }

    fn compile(&self, program: &Program, cores: &[usize]) -> Result<Arc<dyn DriverExecutable>> {
        check_assignment(self, program, cores)?;
        Ok(Arc::new(Loaded::new(self.client.clone(), program, cores)?))
    }
}
