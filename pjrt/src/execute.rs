//! Launching an executable on all its cores.

use std::collections::HashMap;
use std::ffi::c_int;

use systole::{Array, ErrorKind, Port};

use crate::abi::{Header, Items, Slice};
use crate::buffer::Buffer;
use crate::callbacks::Callbacks;
use crate::device::Core;
use crate::error::{Code, Error, Result};
use crate::event::Event;
use crate::executable::{self, Loaded, Outputs};

#[repr(C)]
pub(crate) struct Execute<'a> {
    loaded: &'a Loaded,
    options: &'a ExecuteOptions<'a>,
    /// A row for each core.
    arguments: Slice<'a, Items<'a, &'a Buffer>>,
    argument_count: usize,
    /// Room for a row for each core, and perhaps for an event for each.
    results: Items<'a, *mut Box<Buffer>>,
    events: *mut Box<Event>,
    only_core: Option<&'a Core>,
}

#[repr(C)]
struct ExecuteOptions<'a> {
    header: Header,
    callbacks: Callbacks<'a>,
    launch_id: c_int,
    /// The arguments that must outlive the launch, even if the program takes them as donated.
    kept: Slice<'a, i64>,
}

pub(crate) fn execute(call: Execute) -> Result<()> {
    let Loaded { executable, cores, .. } = call.loaded;
    let launch = executable.program.launch(&call.arrays()?);
    // SAFETY: the caller gave callbacks for as many cores as it gave arguments for.
    let launch = unsafe { call.options.callbacks.attach(launch, &executable.program, cores.len()) };
    let results = match launch.wait() {
        Ok(arrays) => buffers(arrays, call.loaded)?,
        // The caller must return to its own code for the interruption to be raised there.
        Err(error) if error.kind() == ErrorKind::Cancelled => failures(error.into(), call.loaded),
        Err(error) => return Err(error.into()),
    };
    // SAFETY: the caller has room for each result on each core, and for events if it wants them.
    unsafe {
        let rows = call.results.take(cores.len());
        for (at, buffer) in results.into_iter().enumerate() {
            rows[at % rows.len()].add(at / rows.len()).write(buffer);
        }
        for core in (0..rows.len()).filter(|_| !call.events.is_null()) {
            call.events.add(core).write(Event::success());
        }
    }
    Ok(())
}

impl Execute<'_> {
    /// For each input in turn, its array on each core.
    fn arrays(&self) -> Result<Vec<Array>> {
        let Loaded { executable, cores, .. } = self.loaded;
        let (program, ports) = (&executable.program, executable.program.input_ports());
        let invalid =
            |why: String| Code::InvalidArgument.because(format!("{}: {why}", program.name()));
        if executable::is_deleted(self.loaded)? {
            return Err(invalid("the executable was deleted".into()));
        }
        let (wanted, given) =
            ((ports.len(), cores.len()), (self.argument_count, self.arguments.len()));
        if wanted != given {
            return Err(invalid(format!(
                "it takes {} arguments on each of {} cores, but was given {} on each of {}",
                wanted.0, wanted.1, given.0, given.1
            )));
        }
        if self.only_core.is_some_and(|core| core.id() != cores[0].id()) {
            return Err(invalid("it was compiled for another core".into()));
        }
        let mut arrays = Vec::with_capacity(program.inputs().len() * cores.len());
        let positions = (0..ports.len()).filter(|&position| ports[position] != Port::Token);
        let mut donated = HashMap::new();
        for (index, (position, input)) in positions.clone().zip(program.inputs()).enumerate() {
            let is_kept =
                !executable.is_taken[index] || self.options.kept.contains(&(position as i64));
            for buffer in self.column(position) {
                let array = buffer.array()?;
                let is_copied = input.is_donated() && is_kept;
                arrays.push(if is_copied { array.copy_to(array.core())? } else { array.clone() });
                if input.is_donated() && !is_kept {
                    donated.entry(std::ptr::from_ref(buffer)).or_insert(position);
                }
            }
        }
        // The emulator would copy the array, but a TPU refuses.
        for position in positions.filter(|_| !donated.is_empty()) {
            let mut donors =
                self.column(position).filter_map(|it| donated.get(&std::ptr::from_ref(it)));
            if let Some(donor) = donors.find(|&&donor| donor != position) {
                return Err(invalid(format!(
                    "Donation requested for argument {donor}, whose buffer is also argument {position}"
                )));
            }
        }
        Ok(arrays)
    }

    /// One argument on each core.
    fn column(&self, position: usize) -> impl Iterator<Item = &Buffer> {
        // SAFETY: each row has that many arguments.
        self.arguments.iter().map(move |row| unsafe { row.take(self.argument_count) }[position])
    }
}

/// For each result in turn, tokens included, its buffer on each core.
#[expect(clippy::vec_box, reason = "C takes them over")]
fn buffers(arrays: Vec<Array>, loaded: &Loaded) -> Result<Vec<Box<Buffer>>> {
    let (ports, mut arrays) = (loaded.executable.program.output_ports(), arrays.into_iter());
    let places = ports.iter().flat_map(|port| loaded.cores.iter().map(move |&core| (port, core)));
    let buffer = |(port, core): (&Port, _)| match (*port != Port::Token).then(|| arrays.next()) {
        Some(Some(array)) => Buffer::new(array, core),
        _ => Buffer::token(core),
    };
    places.map(buffer).collect()
}

#[expect(clippy::vec_box, reason = "C takes them over")]
fn failures(error: Box<Error>, loaded: &Loaded) -> Vec<Box<Buffer>> {
    let Outputs { types, ranks, dims, memories, .. } = &loaded.executable.outputs;
    let (mut buffers, mut rest) = (Vec::new(), &dims[..]);
    for ((&element_type, &rank), &memory) in types.iter().zip(ranks).zip(memories) {
        let own;
        (own, rest) = rest.split_at(rank);
        buffers.extend(loaded.cores.iter().map(|core| {
            Buffer::failed(core.memory(memory), element_type, own.to_vec(), error.clone())
        }));
    }
    buffers
}
