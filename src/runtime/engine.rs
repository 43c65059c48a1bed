//! What all models of a runtime share.

use std::sync::Arc;

use super::cache::Cache;
use crate::client::{self, Counters, Device, Fidelity, Options};
use crate::error::Result;
use crate::pool::Pool;
use crate::tensor::Tensor;

pub(super) struct Engine {
    pub device: Device,
    /// Runs the host ops that were clustered for speed, whatever the device is.
    host: Device,
    /// The passes that cluster them. Tests compare these with others.
    pub host_clustering: &'static [&'static str],
    pub pool: Arc<Pool>,
    pub max_waiting_calls: usize,
    pub seed: Option<u64>,
    pub fidelity: Fidelity,
    pub cache: Arc<Cache>,
    pub counters: Arc<Counters>,
}

/// Where a launch runs and a buffer lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Place {
    Host,
    Core(usize),
}

impl Place {
    pub fn core(self) -> usize {
        if let Self::Core(core) = self { core } else { 0 }
    }
}

impl Engine {
    pub fn new(options: Options) -> Result<Self> {
        Ok(Self::on(Device::new(options.clone())?, &options))
    }

    pub fn on(device: Device, options: &Options) -> Self {
        Self {
            host: device.host(),
            host_clustering: super::bridging::HOST_CLUSTERING,
            pool: device.pool().clone(),
            max_waiting_calls: options.max_waiting_calls,
            seed: options.seed,
            fidelity: device.fidelity(),
            cache: Cache::new(options.compile_cache_bytes),
            counters: device.counters().clone(),
            device,
        }
    }

    pub fn device_at(&self, place: Place) -> &Device {
        if place == Place::Host { &self.host } else { &self.device }
    }

    pub fn upload(&self, place: Place, tensor: &Tensor) -> Result<client::Array> {
        self.device_at(place).upload(tensor, place.core())
    }
}
