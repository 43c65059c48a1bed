//! The client. A process has one, as it would have one TPU, and it lives until the process ends.

use std::ffi::c_int;
use std::sync::{LazyLock, Mutex, PoisonError};

use crate::abi::{NamedValue, Slice, Text, Unread};
use crate::device::{Core, Memory};
use crate::error::{Code, Result};
use crate::settings;
use crate::topology::Topology;

/// JAX takes a version that holds `TFRT TPU` for libtpu's, and looks for a date in it.
const VERSION: &str = concat!("systole ", env!("CARGO_PKG_VERSION"), ", a TPU emulator");

pub(crate) struct Client {
    pub device: systole::Device,
    topology: &'static Topology,
    pub cores: Vec<&'static Core>,
    memories: Vec<&'static Memory>,
}

impl Client {
    fn new() -> Result<Self> {
        let layout = settings::layout()?;
        let device = settings::open(&layout)?;
        settings::start_timeline()?;
        let topology: &Topology = Box::leak(Box::new(Topology::new(layout)));
        let cores = Vec::from_iter(topology.descriptions.iter().map(|it| Core::new(&device, it)));
        let memories = cores.iter().flat_map(|core| core.memories()).copied().collect();
        Ok(Self { device, topology, cores, memories })
    }
}

/// The callbacks of the key-value store are for several processes.
pub(crate) fn create(options: Slice<NamedValue>, _store: Unread<4>) -> Result<&'static Client> {
    static ONLY: Mutex<Option<&Client>> = Mutex::new(None);
    if let Some(count @ 2..) = options.iter().find_map(|it| it.integer_named("num_nodes")) {
        return Err(Code::Unimplemented.because(format!(
            "systole emulates a whole slice in one process, but jax.distributed has {count}. \
             Start one process, and set SYSTOLE_TOPOLOGY for more chips"
        )));
    }
    let mut only = ONLY.lock().unwrap_or_else(PoisonError::into_inner);
    match *only {
        Some(client) => Ok(client),
        None => Ok(only.insert(Box::leak(Box::new(Client::new()?)))),
    }
}

/// The caller writes its programs for the older of its own StableHLO and this one.
pub(crate) fn plugin_attributes() -> Result<Slice<'static, NamedValue<'static>>> {
    static ATTRIBUTES: LazyLock<[NamedValue; 2]> = LazyLock::new(|| {
        [
            NamedValue::integers("stablehlo_current_version", &[1, 20, 0]),
            NamedValue::integers("stablehlo_minimum_version", &[0, 9, 0]),
        ]
    });
    Ok(ATTRIBUTES[..].into())
}

/// Under any other name, JAX would lower programs as for another kind of device.
pub(crate) fn platform_name<Owner>(_: &Owner) -> Result<Text<'_>> {
    Ok("tpu".into())
}

pub(crate) fn platform_version<Owner>(_: &Owner) -> Result<Text<'_>> {
    Ok(VERSION.into())
}

pub(crate) fn process_index<Owner>(_: &Owner) -> Result<c_int> {
    Ok(0)
}

pub(crate) fn topology(client: &Client) -> Result<&Topology> {
    Ok(client.topology)
}

pub(crate) fn cores(client: &Client) -> Result<Slice<'_, &Core>> {
    Ok(client.cores[..].into())
}

pub(crate) fn core(client: &Client, id: c_int) -> Result<&Core> {
    let found = usize::try_from(id).ok().and_then(|id| client.cores.get(id).copied());
    found.ok_or_else(|| Code::InvalidArgument.because(format!("there is no device {id}")))
}

pub(crate) fn memories(client: &Client) -> Result<Slice<'_, &Memory>> {
    Ok(client.memories[..].into())
}

pub(crate) fn default_assignment(
    client: &Client,
    [replicas, partitions]: [c_int; 2],
    room: usize,
    ids: *mut c_int,
) -> Result<()> {
    let (needed, count) = (i64::from(replicas) * i64::from(partitions), client.cores.len());
    if !(1..=room.min(count) as i64).contains(&needed) {
        let why =
            format!("{replicas} replicas of {partitions} partitions do not fit {count} cores");
        return Err(Code::InvalidArgument.because(why));
    }
    // SAFETY: the caller has room for that many.
    (0..needed as usize).for_each(|id| unsafe { ids.add(id).write(id as c_int) });
    Ok(())
}
