//! Compiled programs, and what a framework asks of one.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};
use std::mem::MaybeUninit;
use std::ops::Deref;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use prost::Message;
use systole::{MemoryKind, Port, TensorSpec};

use crate::abi::{Counted, Header, Items, NamedValue, Serialized, Slice, Text};
use crate::client::Client;
use crate::compile::Source;
use crate::device::Core;
use crate::element_type::ElementType;
use crate::error::Result;
use crate::outline::{self, outline};

#[derive(Clone)]
pub(crate) struct Executable(Arc<Compiled>);

pub(crate) struct Compiled {
    pub program: systole::Executable,
    pub source: Source,
    pub outputs: Outputs,
    /// For each input, whether a TPU would take over its array.
    pub is_taken: Vec<bool>,
    costs: [NamedValue<'static>; 2],
    fingerprint: OnceLock<String>,
}

/// One entry for each result, tokens included, in the lists that C is given.
#[derive(Default)]
pub(crate) struct Outputs {
    pub types: Vec<ElementType>,
    pub ranks: Vec<usize>,
    /// Those of all results, end to end.
    pub dims: Vec<i64>,
    pub memories: Vec<MemoryKind>,
    memory_names: Vec<&'static u8>,
    memory_name_lengths: Vec<usize>,
}

/// An executable on the client's cores.
pub(crate) struct Loaded {
    pub executable: Executable,
    pub cores: Vec<&'static Core>,
    is_deleted: AtomicBool,
}

impl Executable {
    pub fn new(program: systole::Executable, source: Source) -> Result<Self> {
        let estimate = program.estimate().unwrap_or_default();
        let costs = [
            NamedValue::float("flops", estimate.flops as f32),
            NamedValue::float("bytes accessed", estimate.traffic_bytes as f32),
        ];
        let (outputs, fingerprint) = (Outputs::of(&program)?, OnceLock::new());
        let is_taken = taken_inputs(&program);
        Ok(Self(Arc::new(Compiled { program, source, outputs, is_taken, costs, fingerprint })))
    }
}

impl Deref for Executable {
    type Target = Compiled;

    fn deref(&self) -> &Compiled {
        &self.0
    }
}

impl Outputs {
    fn of(program: &systole::Executable) -> Result<Self> {
        let (mut outputs, ports) = (Self::default(), program.output_ports());
        for (port, spec) in ports.iter().zip(by_port(ports, program.outputs())) {
            let (element_type, dims) = ElementType::with_dims(spec)?;
            outputs.types.push(element_type);
            outputs.ranks.push(dims.len());
            outputs.dims.extend(dims);
            let memory = match port {
                Port::Array { memory, .. } => *memory,
                _ => MemoryKind::Device,
            };
            outputs.memories.push(memory);
            outputs.memory_names.push(&memory.name().as_bytes()[0]);
            outputs.memory_name_lengths.push(memory.name().len());
        }
        Ok(outputs)
    }
}

impl Loaded {
    pub fn new(executable: Executable, client: &Client) -> Box<Self> {
        let cores = executable.program.cores().into_iter().map(|id| client.cores[id]).collect();
        Box::new(Self { executable, cores, is_deleted: AtomicBool::new(false) })
    }
}

/// XLA takes a donated array only if it has a result of that size to put there.
fn taken_inputs(program: &systole::Executable) -> Vec<bool> {
    let bytes = |spec: &TensorSpec| {
        Some(spec.dtype()?.size() * spec.dims()?.iter().flatten().product::<usize>())
    };
    let (mut homeless, outputs) = (HashMap::<_, usize>::new(), program.outputs());
    outputs.iter().for_each(|output| *homeless.entry(bytes(output)).or_default() += 1);
    for output in program.inputs().iter().filter_map(TensorSpec::aliased_output) {
        homeless.entry(bytes(&outputs[output])).and_modify(|count| *count -= 1);
    }
    let is_taken = |input: &TensorSpec| {
        let mut finds_result =
            || homeless.get_mut(&bytes(input)).filter(|it| **it > 0).map(|it| *it -= 1);
        input.aliased_output().is_some() || input.is_donated() && finds_result().is_some()
    };
    program.inputs().iter().map(is_taken).collect()
}

/// Deals out `arrays` to the ports that are not tokens.
pub(crate) fn by_port<T>(
    ports: &[Port],
    arrays: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = Option<T>> {
    let mut arrays = arrays.into_iter();
    ports.iter().map(move |port| if *port == Port::Token { None } else { arrays.next() })
}

pub(crate) fn name(executable: &Executable) -> Result<Text<'_>> {
    Ok(executable.program.name().into())
}

pub(crate) fn replicas(executable: &Executable) -> Result<usize> {
    Ok(executable.source.assignment.replicas as usize)
}

pub(crate) fn partitions(executable: &Executable) -> Result<usize> {
    Ok(executable.source.assignment.partitions as usize)
}

pub(crate) fn output_count(executable: &Executable) -> Result<usize> {
    Ok(executable.outputs.types.len())
}

pub(crate) fn output_types(executable: &Executable) -> Result<Slice<'_, ElementType>> {
    Ok(executable.outputs.types[..].into())
}

/// A count, the lists' contents, and each list's length.
#[repr(C)]
pub(crate) struct Lists<'a, T>(usize, Items<'a, T>, Items<'a, usize>);

pub(crate) fn output_dims(executable: &Executable) -> Result<Lists<'_, i64>> {
    let Outputs { ranks, dims, .. } = &executable.outputs;
    Ok(Lists(ranks.len(), dims[..].into(), ranks[..].into()))
}

pub(crate) fn output_memories(executable: &Executable) -> Result<Lists<'_, &u8>> {
    let Outputs { memory_names: names, memory_name_lengths: lengths, .. } = &executable.outputs;
    Ok(Lists(names.len(), names[..].into(), lengths[..].into()))
}

pub(crate) fn code_bytes(executable: &Executable) -> Result<i64> {
    Ok(executable.program.code_bytes() as i64)
}

pub(crate) fn costs(executable: &Executable) -> Result<Counted<'_, NamedValue<'_>>> {
    Ok(executable.costs[..].into())
}

/// Of code, arguments, results, aliases and temporaries; the same on the host; and the peak.
pub(crate) fn memory_statistics(executable: &Executable) -> Result<[i64; 11]> {
    let it = executable.program.estimate().unwrap_or_default();
    let in_hbm = [0, it.argument_bytes, it.output_bytes, it.alias_bytes, it.temporary_bytes];
    let on_host =
        [executable.program.code_bytes(), it.host_argument_bytes, it.host_output_bytes, 0, 0];
    let mut all = in_hbm.into_iter().chain(on_host).chain([it.peak_bytes]);
    Ok(std::array::from_fn(|_| all.next().unwrap_or(0) as i64))
}

pub(crate) fn fingerprint(executable: &Executable) -> Result<Text<'_>> {
    let compute = || {
        let mut hasher = DefaultHasher::new();
        hasher.write(&executable.source.encode_to_vec());
        format!("{:016x}", hasher.finish())
    };
    Ok(executable.fingerprint.get_or_init(compute).as_str().into())
}

/// The caller asks first with no room, to learn the size.
#[repr(C)]
pub(crate) struct ProgramRequest {
    header: Header,
    room: *mut u8,
    size: MaybeUninit<usize>,
    format: MaybeUninit<Text<'static>>,
}

pub(crate) fn optimized_program(
    executable: &Executable,
    request: &mut ProgramRequest,
) -> Result<()> {
    let bytes = outline(&executable.program, &executable.source.assignment)?;
    request.format.write(outline::FORMAT.into());
    if request.room.is_null() {
        request.size.write(bytes.len());
    } else {
        // SAFETY: room comes with its size, and no more than that is written.
        unsafe {
            request.room.copy_from(bytes.as_ptr(), bytes.len().min(request.size.assume_init()))
        };
    }
    Ok(())
}

pub(crate) fn unloaded(loaded: &Loaded) -> Result<Box<Executable>> {
    Ok(Box::new(loaded.executable.clone()))
}

pub(crate) fn cores(loaded: &Loaded) -> Result<Slice<'_, &Core>> {
    Ok(loaded.cores[..].into())
}

pub(crate) fn assignment(loaded: &Loaded) -> Result<Serialized> {
    Ok(loaded.executable.source.assignment.encode_to_vec().into())
}

pub(crate) fn loaded_fingerprint(loaded: &Loaded) -> Result<Text<'_>> {
    fingerprint(&loaded.executable)
}

pub(crate) fn delete(loaded: &Loaded) -> Result<()> {
    loaded.is_deleted.store(true, Ordering::Relaxed);
    Ok(())
}

pub(crate) fn is_deleted(loaded: &Loaded) -> Result<bool> {
    Ok(loaded.is_deleted.load(Ordering::Relaxed))
}
