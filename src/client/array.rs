//! Arrays in a core's memory, and their moves.

use std::fmt;
use std::sync::Arc;

use parking_lot::Mutex;
use tracing::Span;

use super::memory::Ledger;
use super::statistics::Counter;
use super::{Device, MemoryKind};
use crate::device::Buffer;
use crate::error::{Result, bail, contain_panics};
use crate::hlo::sharding::Sharding;
use crate::tensor::{DType, Shape, Tensor};

/// An immutable array on one core of a [`Device`].
///
/// Clones refer to the same array, so donating or deleting one ends them all. Its memory is freed
/// then, or with the last clone.
#[derive(Clone)]
pub struct Array(Arc<Holding>);

struct Holding {
    device: Device,
    ledger: Arc<Ledger>,
    shape: Shape,
    memory: MemoryKind,
    /// What it takes of the core's HBM.
    bytes: usize,
    contents: Mutex<Contents>,
}

enum Contents {
    Live(Buffer),
    /// To a launch of the program with this name.
    Donated(Arc<str>),
    Deleted,
}

impl Device {
    /// Puts a tensor on a core. The emulator copies nothing: it shares the tensor's memory, and
    /// never writes there while another tensor can see it.
    pub fn put(&self, tensor: Tensor, core: usize) -> Result<Array> {
        self.check_room_for(tensor.shape(), core, MemoryKind::Device)?;
        contain_panics(|| self.upload(&tensor, core))
    }

    /// Makes an array of the little-endian elements that `fill` writes, in row-major order. If the
    /// core has no room for it, nothing is allocated.
    pub fn put_with(
        &self,
        dtype: DType,
        dims: &[usize],
        core: usize,
        memory: MemoryKind,
        fill: impl FnOnce(&mut [u8]),
    ) -> Result<Array> {
        let shape = Shape::new(dtype, dims).checked()?;
        self.check_room_for(&shape, core, memory)?;
        let tensor = Tensor::build(shape, |elements| {
            fill(elements);
            dtype.normalize(elements);
        })?;
        contain_panics(|| self.upload_into(&tensor, core, memory))
    }

    /// As [`Device::put`], whatever the core's arrays hold. A call keeps each variable's old value
    /// beside its new one, which a TPU would not.
    pub(crate) fn upload(&self, tensor: &Tensor, core: usize) -> Result<Array> {
        self.upload_into(tensor, core, MemoryKind::Device)
    }

    fn upload_into(&self, tensor: &Tensor, core: usize, memory: MemoryKind) -> Result<Array> {
        let counter = &self.0.counters.bytes_to_device;
        let _span = self.transfer("to the core", tensor.shape(), core, counter).entered();
        Ok(self.hold(self.0.driver.upload(core, tensor)?, self.ledger(core)?, memory))
    }

    /// The shard of `whole` on each of `cores`, which are one replica's.
    pub(crate) fn split(
        &self,
        whole: &Tensor,
        sharding: &Sharding,
        cores: &[usize],
    ) -> Result<Vec<Array>> {
        let (shard, counter) =
            (sharding.shard_shape(whole.shape()), &self.0.counters.bytes_to_device);
        let _spans = Vec::from_iter(
            cores.iter().map(|&core| self.transfer("to the core", &shard, core, counter)),
        );
        let shards = self.0.driver.split(whole, sharding, cores)?;
        shards
            .into_iter()
            .zip(cores)
            .map(|(shard, &core)| Ok(self.hold(shard, self.ledger(core)?, MemoryKind::Device)))
            .collect()
    }

    /// Brings to the host the array of which each of a replica's cores holds a shard.
    pub(crate) fn join(
        &self,
        shards: &[Array],
        sharding: &Sharding,
        whole: &Shape,
    ) -> Result<Tensor> {
        let buffers: Vec<Buffer> = shards.iter().map(Array::buffer).collect::<Result<_>>()?;
        let counter = &self.0.counters.bytes_to_host;
        let _span = self.transfer("to the host", whole, shards[0].core(), counter).entered();
        self.0.driver.join(&buffers, sharding, whole)
    }

    pub(super) fn hold(&self, buffer: Buffer, ledger: Arc<Ledger>, memory: MemoryKind) -> Array {
        let shape = buffer.shape().clone();
        let bytes = self.hbm_bytes_of(&shape, memory);
        ledger.add(bytes, &shape);
        let contents = Mutex::new(Contents::Live(buffer));
        Array(Arc::new(Holding { device: self.clone(), ledger, shape, memory, bytes, contents }))
    }

    pub(super) fn check_room_for(
        &self,
        shape: &Shape,
        core: usize,
        memory: MemoryKind,
    ) -> Result<()> {
        self.check_room(core, self.hbm_bytes_of(shape, memory), || shape.to_string())
    }

    fn hbm_bytes_of(&self, shape: &Shape, memory: MemoryKind) -> usize {
        if memory == MemoryKind::Device { self.0.fidelity.bytes_of(shape) } else { 0 }
    }

    fn transfer(&self, direction: &str, shape: &Shape, core: usize, counter: &Counter) -> Span {
        if self.0.is_host {
            return Span::none();
        }
        counter.add(shape.byte_size());
        tracing::trace_span!("transfer", direction, %shape, core)
    }
}

impl Array {
    /// The type of the elements.
    pub fn dtype(&self) -> DType {
        self.0.shape.dtype
    }

    /// The size of each dimension.
    pub fn dims(&self) -> &[usize] {
        &self.0.shape.dims
    }

    /// The core that it is on.
    pub fn core(&self) -> usize {
        self.0.ledger.core
    }

    /// Which of its core's memories it is in.
    pub fn memory(&self) -> MemoryKind {
        self.0.memory
    }

    /// What it takes of that memory, counted as in [`MemoryUse`](crate::MemoryUse).
    pub fn byte_size(&self) -> usize {
        self.0.bytes.max(self.0.shape.byte_size())
    }

    /// Brings the elements to the host. The emulator shares them, so while the tensor is held, a
    /// launch that the array is donated to works on a copy.
    pub fn to_tensor(&self) -> Result<Tensor> {
        let (device, buffer) = (&self.0.device, self.buffer()?);
        let counter = &device.0.counters.bytes_to_host;
        let _span = device.transfer("to the host", self.shape(), self.core(), counter).entered();
        contain_panics(|| buffer.download())
    }

    /// Another array with the same elements, on any core. It outlives this one's donation.
    pub fn copy_to(&self, core: usize) -> Result<Self> {
        self.copy_into(core, self.memory())
    }

    /// As [`Array::copy_to`], in any of that core's memories.
    pub fn copy_into(&self, core: usize, memory: MemoryKind) -> Result<Self> {
        let (device, buffer) = (&self.0.device, self.buffer()?);
        let ledger = device.ledger(core)?;
        device.check_room_for(self.shape(), core, memory)?;
        Ok(device.hold(contain_panics(|| device.0.driver.copy(&buffer, core))?, ledger, memory))
    }

    /// Frees the memory now, or as soon as the launches that read it end. Any later use is an error.
    pub fn delete(&self) {
        self.0.end(Contents::Deleted);
    }

    /// Whether it was deleted or donated.
    pub fn is_deleted(&self) -> bool {
        !matches!(&*self.0.contents.lock(), Contents::Live(buffer) if !buffer.is_consumed())
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.0.shape
    }

    pub(super) fn is_on(&self, device: &Device) -> bool {
        Arc::ptr_eq(&self.0.device.0, &device.0)
    }

    pub(super) fn buffer(&self) -> Result<Buffer> {
        let shape = self.shape();
        match &*self.0.contents.lock() {
            Contents::Live(buffer) => Ok(buffer.clone()),
            Contents::Donated(program) => bail!(
                InvalidArgument,
                "this {shape} array was donated to a launch of '{program}'. Use the result that \
                 took its place, or donate a copy"
            ),
            Contents::Deleted => bail!(InvalidArgument, "this {shape} array was deleted"),
        }
    }

    pub(super) fn donate_to(&self, program: &Arc<str>) {
        self.0.end(Contents::Donated(program.clone()));
    }
}

impl Holding {
    fn end(&self, fate: Contents) {
        let mut contents = self.contents.lock();
        if matches!(*contents, Contents::Live(_)) {
            *contents = fate;
            self.ledger.subtract(self.bytes, &self.shape);
        }
    }
}

impl Drop for Holding {
    fn drop(&mut self) {
        if matches!(self.contents.get_mut(), Contents::Live(_)) {
            self.ledger.subtract(self.bytes, &self.shape);
        }
    }
}

impl fmt::Debug for Array {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Array({} on core {})", self.shape(), self.core())
    }
}
