//! Tensors wherever they are, and their moves between the host and the cores.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use smallvec::SmallVec;

use super::engine::{Engine, Place};
use crate::device::{Buffer, DeviceTensor};
use crate::error::{Result, bail};
use crate::tensor::{Shape, Tensor};

/// An immutable tensor that moves only when it is needed somewhere else.
#[derive(Clone)]
pub(super) enum Array {
    Host(Tensor),
    Resident(Place, Buffer),
    /// A variable's value.
    Stored(Arc<Stored>),
}

/// A value that outlives a call, and so keeps every copy that was ever made of it.
pub(super) struct Stored {
    shape: Shape,
    host: OnceLock<Tensor>,
    resident: Mutex<SmallVec<[(Place, Buffer); 1]>>,
    /// A launch made this value for one variable, and nothing else has seen it.
    is_private: AtomicBool,
}

/// Zeros that take no memory unless something reads them.
struct Blank(Shape);

impl Array {
    /// Zeros, which may be far larger than this machine's memory.
    pub fn blank(shape: Shape) -> Self {
        Self::Resident(Place::Host, Arc::new(Blank(shape)))
    }

    pub fn shape(&self) -> &Shape {
        match self {
            Self::Host(tensor) => tensor.shape(),
            Self::Resident(_, buffer) => buffer.shape(),
            Self::Stored(stored) => &stored.shape,
        }
    }

    pub fn to_host(&self, engine: &Engine) -> Result<Tensor> {
        match self {
            Self::Host(tensor) => Ok(tensor.clone()),
            Self::Resident(place, buffer) => engine.download(*place, buffer),
            Self::Stored(stored) => stored.to_host(engine),
        }
    }

    pub fn to_buffer(&self, place: Place, engine: &Engine) -> Result<Buffer> {
        match self {
            Self::Resident(here, buffer) if *here == place => Ok(buffer.clone()),
            Self::Stored(stored) => stored.to_buffer(place, engine),
            _ => engine.upload(place, &self.to_host(engine)?),
        }
    }

    /// Whether a launch that replaces this value may destroy it.
    pub fn is_donatable(&self) -> bool {
        matches!(self, Self::Stored(stored) if stored.is_private.load(Ordering::Relaxed))
    }

    /// Records that something other than its variable now refers to this value.
    pub fn escape(self) -> Self {
        if let Self::Stored(stored) = &self {
            stored.is_private.store(false, Ordering::Relaxed);
        }
        self
    }

    pub fn into_stored(self, is_private: bool) -> Arc<Stored> {
        let shape = self.shape().clone();
        let (host, resident) = match self {
            Self::Stored(stored) => return stored,
            Self::Host(tensor) => (OnceLock::from(tensor), SmallVec::new()),
            Self::Resident(place, buffer) => (OnceLock::new(), [(place, buffer)].into()),
        };
        let (resident, is_private) = (Mutex::new(resident), AtomicBool::new(is_private));
        Arc::new(Stored { shape, host, resident, is_private })
    }
}

impl From<Tensor> for Array {
    fn from(tensor: Tensor) -> Self {
        Self::Host(tensor)
    }
}

impl DeviceTensor for Blank {
    fn shape(&self) -> &Shape {
        &self.0
    }

    fn download(&self) -> Result<Tensor> {
        Tensor::zeros(self.0.clone())
    }
}

impl Stored {
    /// Whether the only copy was donated to a launch that then failed.
    pub fn is_lost(&self) -> bool {
        self.host.get().is_none() && self.find_copy(|_| true).is_none()
    }

    fn to_host(&self, engine: &Engine) -> Result<Tensor> {
        if let Some(tensor) = self.host.get() {
            return Ok(tensor.clone());
        }
        let Some((place, buffer)) = self.find_copy(|_| true) else {
            bail!(Device, "the value was donated to a launch that failed");
        };
        let tensor = engine.download(place, &buffer)?;
        engine.counters.variable_transfers.add(usize::from(place != Place::Host));
        Ok(self.host.get_or_init(|| tensor).clone())
    }

    fn to_buffer(&self, place: Place, engine: &Engine) -> Result<Buffer> {
        if let Some((_, buffer)) = self.find_copy(|here| here == place) {
            return Ok(buffer);
        }
        let buffer = engine.upload(place, &self.to_host(engine)?)?;
        engine.counters.variable_transfers.add(usize::from(place != Place::Host));
        let mut resident = self.resident.lock();
        resident.retain(|(here, _)| *here != place);
        resident.push((place, buffer.clone()));
        Ok(buffer)
    }

    fn find_copy(&self, accept: impl Fn(Place) -> bool) -> Option<(Place, Buffer)> {
        let resident = self.resident.lock();
        resident.iter().find(|(place, buffer)| accept(*place) && !buffer.is_consumed()).cloned()
    }
}
