//! Compiling, and storing what was compiled.

use std::mem::MaybeUninit;

use prost::Message;
use systole::Device;

use crate::abi::{Header, Serialized, Slice, Text, Unread};
use crate::client::Client;
use crate::entry::Call;
use crate::error::{Code, Result};
use crate::executable::{Executable, Loaded};
use crate::settings;
use crate::topology::Topology;

#[repr(C)]
pub(crate) struct Program<'a> {
    header: Header,
    code: Slice<'a, u8>,
    format: Text<'a>,
}

/// All that an executable is made of. This is also its stored form, since compiling again is quick
/// and suits whichever processor loads it.
#[derive(Clone, Message)]
pub(crate) struct Source {
    #[prost(bytes, tag = "1")]
    module: Vec<u8>,
    #[prost(message, required, tag = "2")]
    pub assignment: Assignment,
}

/// `xla.DeviceAssignmentProto`
#[derive(Clone, Message)]
pub(crate) struct Assignment {
    #[prost(int32, tag = "1")]
    pub replicas: i32,
    #[prost(int32, tag = "2")]
    pub partitions: i32,
    #[prost(message, repeated, tag = "3")]
    by_partition: Vec<PartitionCores>,
}

#[derive(Clone, Message)]
struct PartitionCores {
    #[prost(int64, repeated, tag = "1")]
    by_replica: Vec<i64>,
}

/// The part of `xla.CompileOptionsProto` that places a program. The rest tunes XLA, or repeats
/// what the module says.
#[derive(Message)]
struct CompileOptions {
    #[prost(message, required, tag = "3")]
    build: BuildOptions,
}

#[derive(Message)]
struct BuildOptions {
    #[prost(int64, tag = "1")]
    device_ordinal: i64,
    #[prost(int32, tag = "4")]
    replicas: i32,
    #[prost(int32, tag = "5")]
    partitions: i32,
    #[prost(message, optional, tag = "9")]
    assignment: Option<Assignment>,
}

impl Source {
    fn new(program: &Program, options: &[u8], device: &Device) -> Result<Self> {
        if *program.format != *b"mlir" {
            let format = String::from_utf8_lossy(&program.format);
            let why = format!("systole compiles StableHLO, and not the format {format:?}");
            return Err(Code::Unimplemented.because(why));
        }
        Ok(Self { module: program.code.to_vec(), assignment: Assignment::read(options, device)? })
    }

    fn compile(self, device: &Device) -> Result<Executable> {
        let mut options = systole::CompileOptions::default();
        options.cores = Some(self.assignment.cores()?);
        Executable::new(device.compile_with(&self.module, &options)?, self)
    }
}

impl Assignment {
    fn read(options: &[u8], device: &Device) -> Result<Self> {
        let BuildOptions { device_ordinal, replicas, partitions, assignment } =
            decode::<CompileOptions>(options, "the compile options")?.build;
        if let Some(assignment) = assignment {
            return Ok(assignment);
        }
        let (replicas, partitions) = (replicas.max(1), partitions.max(1));
        let (first, width) = (device_ordinal.max(0), i64::from(partitions));
        let end = first.saturating_add(i64::from(replicas) * width);
        if let Some(count) = device.core_count().filter(|&count| end > count as i64) {
            let why = format!("the program needs {end} cores, but there are {count}");
            return Err(Code::InvalidArgument.because(why));
        }
        let cores =
            |start| PartitionCores { by_replica: (start..end).step_by(width as usize).collect() };
        Ok(Self { replicas, partitions, by_partition: (first..first + width).map(cores).collect() })
    }

    /// The partitions of the first replica, then of the second and so on.
    fn cores(&self) -> Result<Vec<usize>> {
        let of_replica = |replica| {
            let core =
                move |it: &PartitionCores| usize::try_from(*it.by_replica.get(replica)?).ok();
            self.by_partition.iter().map(core)
        };
        let is_whole = self.partitions > 0 && self.by_partition.len() == self.partitions as usize;
        let cores = is_whole.then(|| (0..self.replicas as usize).flat_map(of_replica).collect());
        cores
            .flatten()
            .ok_or_else(|| Code::InvalidArgument.because("the device assignment has gaps"))
    }
}

fn decode<T: Message + Default>(bytes: &[u8], what: &str) -> Result<T> {
    T::decode(bytes).map_err(|error| Code::InvalidArgument.because(format!("{what}: {error}")))
}

pub(crate) fn for_client(
    client: &Client,
    program: &Program,
    options: Slice<u8>,
) -> Result<Box<Loaded>> {
    let source = Source::new(program, &options, &client.device)?;
    Ok(Loaded::new(source.compile(&client.device)?, client))
}

/// Compiles ahead of time, for a slice that need not be at hand.
pub(crate) fn for_topology(
    topology: &Topology,
    program: &Program,
    options: Slice<u8>,
    _client: Unread<1>,
) -> Result<Box<Executable>> {
    let device = settings::open(&topology.layout)?;
    Ok(Box::new(Source::new(program, &options, &device)?.compile(&device)?))
}

pub(crate) fn serialize(executable: &Executable) -> Result<Serialized> {
    Ok(executable.source.encode_to_vec().into())
}

#[repr(C)]
pub(crate) struct Deserialize<'a> {
    client: &'a Client,
    stored: Slice<'a, u8>,
    loaded: MaybeUninit<Box<Loaded>>,
    /// If there are any, they replace those that it was compiled with.
    options: Slice<'a, u8>,
}

impl Call for Deserialize<'_> {
    fn run(&mut self) -> Result<()> {
        let device = &self.client.device;
        let mut source: Source = decode(&self.stored, "the stored executable")?;
        if !self.options.is_empty() {
            source.assignment = Assignment::read(&self.options, device)?;
        }
        self.loaded.write(Loaded::new(source.compile(device)?, self.client));
        Ok(())
    }
}
