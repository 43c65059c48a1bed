//! Cores, which the C API calls devices, and their memories.

use std::ffi::c_int;
use std::sync::OnceLock;

use systole::MemoryKind;

use crate::abi::{Slice, Text};
use crate::error::Result;
use crate::topology::Description;

pub(crate) struct Core {
    pub device: systole::Device,
    description: &'static Description,
    /// One of each kind. They refer back to the core.
    memories: OnceLock<Vec<&'static Memory>>,
}

pub(crate) struct Memory {
    pub core: &'static Core,
    pub kind: MemoryKind,
    name: String,
}

#[repr(C)]
pub(crate) struct MemoryStatistics {
    bytes_in_use: i64,
    peak_bytes_in_use: Optional,
    allocations: [Optional; 2],
    bytes_limit: Optional,
    reservations_and_pools: [Optional; 6],
}

#[repr(C)]
#[derive(Default)]
struct Optional {
    value: i64,
    is_set: bool,
}

impl Core {
    pub fn new(device: &systole::Device, description: &'static Description) -> &'static Self {
        let core = Self { device: device.clone(), description, memories: OnceLock::new() };
        Box::leak(Box::new(core))
    }

    pub fn id(&self) -> usize {
        self.description.id
    }

    pub fn memories(&'static self) -> &'static [&'static Memory] {
        let new = |&kind: &MemoryKind| {
            let name = format!("{} memory of {}", kind.name(), self.description.debug_name);
            &*Box::leak(Box::new(Memory { core: self, kind, name }))
        };
        self.memories.get_or_init(|| MemoryKind::ALL.iter().map(new).collect())
    }

    pub fn memory(&'static self, kind: MemoryKind) -> &'static Memory {
        self.memories()[rank(kind)]
    }
}

fn rank(kind: MemoryKind) -> usize {
    MemoryKind::ALL.iter().take_while(|&&other| other != kind).count()
}

pub(crate) fn description(core: &Core) -> Result<&Description> {
    Ok(core.description)
}

pub(crate) fn is_addressable(_: &Core) -> Result<bool> {
    Ok(true)
}

pub(crate) fn hardware_id(core: &Core) -> Result<c_int> {
    Ok(core.id() as c_int)
}

pub(crate) fn memories(core: &'static Core) -> Result<Slice<'static, &'static Memory>> {
    Ok(core.memories().into())
}

pub(crate) fn default_memory(core: &'static Core) -> Result<&'static Memory> {
    Ok(core.memory(MemoryKind::Device))
}

pub(crate) fn memory_statistics(core: &Core) -> Result<MemoryStatistics> {
    let used = core.device.memory_use(core.id())?;
    let set = |bytes: usize| Optional { value: bytes as i64, is_set: true };
    Ok(MemoryStatistics {
        bytes_in_use: used.bytes as i64,
        peak_bytes_in_use: set(used.peak_bytes),
        allocations: Default::default(),
        bytes_limit: used.limit_bytes.map(set).unwrap_or_default(),
        reservations_and_pools: Default::default(),
    })
}

pub(crate) fn memory_id(memory: &Memory) -> Result<c_int> {
    Ok((memory.core.id() * MemoryKind::ALL.len() + rank(memory.kind)) as c_int)
}

pub(crate) fn memory_kind(memory: &Memory) -> Result<Text<'_>> {
    Ok(memory.kind.name().into())
}

pub(crate) fn memory_kind_id(memory: &Memory) -> Result<c_int> {
    Ok(rank(memory.kind) as c_int)
}

pub(crate) fn memory_name(memory: &Memory) -> Result<Text<'_>> {
    Ok(memory.name.as_str().into())
}

pub(crate) fn memory_users(memory: &Memory) -> Result<Slice<'_, &Core>> {
    Ok(std::slice::from_ref(&memory.core).into())
}
