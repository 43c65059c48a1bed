//! Where one replica's buffers are.

use rustc_hash::FxHashMap;

use crate::device::emulator::schedule::{BufferId, Home, Operand, Schedule};
use crate::error::{Result, Within};
use crate::tensor::{Storage, Tensor};

pub(crate) struct Frame {
    /// Indexed by buffer. An entry means something only while its buffer is live.
    addresses: Vec<*mut u8>,
    tensors: FxHashMap<BufferId, Tensor>,
    _arena: Storage,
}

// SAFETY: the addresses point into the frame's own arena and tensors, or at shared constants.
unsafe impl Send for Frame {}
// SAFETY: a shared frame only hands out addresses; writing through them is the caller's `unsafe`.
unsafe impl Sync for Frame {}

impl Frame {
    pub fn new(schedule: &Schedule) -> Result<Self> {
        let mut arena = Storage::zeroed(schedule.arena_bytes).within(|| schedule.hungriest_op())?;
        let base = arena.bytes_mut().as_mut_ptr();
        let address = |home: &Home| match home {
            Home::Arena { offset } => base.wrapping_add(*offset),
            Home::Constant(tensor) => tensor.bytes().as_ptr().cast_mut(),
            Home::Tensor => std::ptr::null_mut(),
        };
        let addresses = schedule.buffers.iter().map(|buffer| address(&buffer.home)).collect();
        Ok(Self { addresses, tensors: FxHashMap::default(), _arena: arena })
    }

    pub fn address(&self, buffer: BufferId) -> *mut u8 {
        self.addresses[buffer.index()]
    }

    /// The tensor of a buffer that lives outside the arena.
    pub fn whole<'a>(&'a self, schedule: &'a Schedule, buffer: BufferId) -> &'a Tensor {
        match &schedule.buffers[buffer].home {
            Home::Constant(tensor) => tensor,
            _ => &self.tensors[&buffer],
        }
    }

    pub fn tensor(&self, schedule: &Schedule, operand: &Operand) -> Tensor {
        let tensor = self.whole(schedule, operand.buffer);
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

    pub fn release(&mut self, buffer: BufferId) {
        self.tensors.remove(&buffer);
    }

    pub fn clear(&mut self) {
        self.tensors.clear();
    }
}
