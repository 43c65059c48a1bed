//! Where one replica's buffers are.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rustc_hash::FxHashMap;

use super::buffers::{BufferId, Buffers, Home, Operand};
use super::shelves::Shelves;
use crate::error::Result;
use crate::tensor::{Shape, Storage, Tensor};

pub(crate) struct ReplicaFrame {
    /// Indexed by buffer. An entry means something only while its buffer is live.
    addresses: Vec<*mut u8>,
    tensors: FxHashMap<BufferId, Tensor>,
    /// The launch that it serves now.
    pub launch: LaunchId,
    _arena: Storage,
}

/// Tells the launches of this process apart. None has the default, zero.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct LaunchId(pub u64);

impl LaunchId {
    pub fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

// SAFETY: the addresses point into the frame's own arena and tensors, or at shared constants.
unsafe impl Send for ReplicaFrame {}
// SAFETY: a shared frame only hands out addresses; writing through them is the caller's `unsafe`.
unsafe impl Sync for ReplicaFrame {}

impl ReplicaFrame {
    pub fn new(buffers: &Buffers, arena_bytes: usize) -> Result<Self> {
        let mut arena = Storage::zeroed(arena_bytes)?;
        let base = arena.bytes_mut().as_mut_ptr();
        let address = |home: &Home| match home {
            Home::Arena { offset } => base.wrapping_add(*offset),
            Home::Constant(tensor) => tensor.bytes().as_ptr().cast_mut(),
            Home::Tensor => std::ptr::null_mut(),
        };
        let addresses = buffers.iter().map(|buffer| address(&buffer.home)).collect();
        Ok(Self {
            addresses,
            tensors: FxHashMap::default(),
            launch: LaunchId::default(),
            _arena: arena,
        })
    }

    pub fn address(&self, buffer: BufferId) -> *mut u8 {
        self.addresses[buffer.index()]
    }

    /// The tensor of a buffer that lives outside the arena.
    pub fn whole<'a>(&'a self, buffers: &'a Buffers, buffer: BufferId) -> &'a Tensor {
        match &buffers[buffer].home {
            Home::Constant(tensor) => tensor,
            _ => &self.tensors[&buffer],
        }
    }

    pub fn tensor(&self, buffers: &Buffers, operand: &Operand) -> Tensor {
        let tensor = self.whole(buffers, operand.buffer);
        tensor.reshape(&operand.shape.dims).expect("an operand is all of its buffer")
    }

    /// Binds a buffer that is only read from now on.
    pub fn bind(&mut self, buffer: BufferId, tensor: Tensor) {
        let address = tensor.bytes().as_ptr().cast_mut();
        self.bind_writable(buffer, tensor, address);
    }

    pub fn bind_writable(&mut self, buffer: BufferId, tensor: Tensor, address: *mut u8) {
        self.addresses[buffer.index()] = address;
        self.tensors.insert(buffer, tensor);
    }

    /// Gives the memory of `source` to `target`, unless something else holds it. The elements stay
    /// readable at the source's address until they are overwritten.
    pub fn take_over(&mut self, source: BufferId, target: BufferId, shape: &Shape) -> Option<()> {
        let address = self.tensors.get_mut(&source)?.bytes_mut()?.as_mut_ptr();
        let tensor = self.tensors[&source].view(shape.clone(), 0)?;
        self.release(source);
        self.bind_writable(target, tensor, address);
        Some(())
    }

    /// Makes `alias` another name for the memory of `buffer`.
    pub fn alias(&mut self, alias: BufferId, buffer: BufferId) {
        self.addresses[alias.index()] = self.address(buffer);
    }

    /// Makes the frame the only holder of a buffer's tensor, so that it can be written.
    pub fn unshare(&mut self, buffer: BufferId, shelves: &Arc<Shelves>) -> Result<()> {
        let tensor = self.tensors.get_mut(&buffer).expect("the buffer is live");
        self.addresses[buffer.index()] = shelves.unshare(tensor)?;
        Ok(())
    }

    pub fn release(&mut self, buffer: BufferId) {
        self.tensors.remove(&buffer);
    }

    pub fn clear(&mut self) {
        self.tensors.clear();
    }
}
