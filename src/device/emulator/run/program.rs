//! A schedule with its machine code, and what its launches share.

use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::parts;
use super::region::Region;
use super::roster::Roster;
use crate::device::ExecutableSummary;
use crate::device::emulator::call::{Call, TightLoop};
use crate::device::emulator::codegen::{Backend, Library};
use crate::device::emulator::memory::{LaunchId, ReplicaFrame, Shelves};
use crate::device::emulator::schedule::{Action, Schedule};
use crate::error::{Result, Within};
use crate::hlo::{Op, Program};
use crate::pool::Pool;
use crate::tensor::Tensor;

/// One step's results are usually still held while the next step makes its own.
const RESULT_GENERATIONS: usize = 2;
/// Machine code is mapped in whole pages.
const PAGE_BYTES: usize = 4096;

/// What emulated cores compute with.
#[derive(Clone)]
pub(crate) struct Processor {
    pub pool: Arc<Pool>,
    pub backend: Backend,
    pub flushes_subnormals: bool,
}

pub(crate) struct LinkedProgram {
    pub name: String,
    pub schedule: Schedule,
    pub library: Library,
    pub processor: Processor,
    pub shelves: Arc<Shelves>,
    pub roster: Roster,
    /// By the position of their step.
    pub(super) regions: FxHashMap<usize, Region>,
    /// The body of each `parallel` op, likewise.
    pub(super) parts: FxHashMap<usize, LinkedProgram>,
    idle_frames: Mutex<Vec<ReplicaFrame>>,
}

impl LinkedProgram {
    pub fn new(program: &Program, cores: &[usize], processor: &Processor) -> Result<Self> {
        Self::for_roster(program, Roster::of_replicas(cores), processor)
    }

    pub(super) fn for_roster(
        program: &Program,
        roster: Roster,
        processor: &Processor,
    ) -> Result<Self> {
        program.entry.debug_verify();
        let (mut schedule, kernels) = Schedule::new(program, processor.pool.threads())?;
        tracing::debug!("steps:\n{schedule}");
        let (mut regions, mut parts) = (FxHashMap::default(), FxHashMap::default());
        for (position, step) in schedule.steps.iter_mut().enumerate() {
            let Action::Tensors(call) = &mut step.action else { continue };
            roster.renumber(&mut call.instruction.op).within(|| step.origin.as_str())?;
            if let Op::Manual(manual) = &call.instruction.op {
                regions.insert(position, Region::new(manual, &program.name, &roster, processor)?);
            } else if let Op::Parallel { body, .. } = &call.instruction.op {
                parts.insert(
                    position,
                    parts::link(body, &program.name, roster.cores[0], processor)?,
                );
            }
        }
        Ok(Self {
            name: program.name.clone(),
            library: kernels.compile(processor.backend, &processor.pool)?,
            shelves: Shelves::new(schedule.tensor_sizes(), RESULT_GENERATIONS * program.replicas),
            schedule,
            processor: processor.clone(),
            roster,
            regions,
            parts,
            idle_frames: Mutex::default(),
        })
    }

    /// The frame that was given back last, since it is the likeliest to be in a cache.
    pub(super) fn take_frame(&self, launch: LaunchId) -> Result<ReplicaFrame> {
        let Schedule { buffers, arena_bytes, .. } = &self.schedule;
        let new =
            || ReplicaFrame::new(buffers, *arena_bytes).within(|| self.schedule.hungriest_op());
        let idle = self.idle_frames.lock().pop();
        let mut frame = idle.map_or_else(new, Ok)?;
        frame.launch = launch;
        Ok(frame)
    }

    pub(super) fn give_back(&self, mut frame: ReplicaFrame) {
        frame.clear();
        self.idle_frames.lock().push(frame);
    }

    /// Finds memory for the call's results, and computes them.
    ///
    /// # Safety
    /// The call must be the frame's next step.
    pub(super) unsafe fn call(&self, call: &Call, frame: &mut ReplicaFrame) -> Result<()> {
        let buffers = &self.schedule.buffers;
        for &buffer in &call.allocations {
            let shape = &buffers[buffer].shape;
            let overwrite = call.overwrites.iter().find(|it| it.target == buffer);
            if overwrite.and_then(|it| frame.take_over(it.source, buffer, shape)).is_none() {
                let (tensor, address) = self.shelves.allocate(shape)?;
                frame.bind_writable(buffer, tensor, address);
            }
        }
        // SAFETY: the caller's promise.
        unsafe { call.run(frame, buffers, &self.library, &self.processor.pool) }
    }

    /// Takes some of a tight loop's turns, as [`TightLoop::run`] does.
    ///
    /// # Safety
    /// The loop must be the frame's next step.
    pub(super) unsafe fn turn(
        &self,
        tight: &TightLoop,
        position: usize,
        frame: &mut ReplicaFrame,
    ) -> Result<Option<usize>> {
        tight.carried.iter().try_for_each(|&buffer| frame.unshare(buffer, &self.shelves))?;
        tight.aliases.iter().for_each(|&(alias, buffer)| frame.alias(alias, buffer));
        // SAFETY: the caller's promise.
        unsafe {
            tight.run(position, frame, &self.schedule.buffers, &self.library, &self.processor.pool)
        }
    }

    /// Of a frame that has taken the last step.
    pub fn result(&self, frame: &ReplicaFrame, index: usize) -> Tensor {
        frame.tensor(&self.schedule.buffers, &self.schedule.results[index])
    }

    pub fn summary(&self) -> ExecutableSummary {
        let Self { schedule, library, .. } = self;
        let evaluated = schedule.steps.iter().filter(|step| step.action.is_evaluated());
        let own = ExecutableSummary {
            resident_bytes: schedule.resident_bytes()
                + library.byte_size.next_multiple_of(PAGE_BYTES),
            working_bytes: schedule.arena_bytes + schedule.tensor_sizes().sum::<usize>(),
            compiled_kernels: library.kernel_count(),
            evaluated_instructions: evaluated.count(),
        };
        self.nested().map(Self::summary).fold(own, |x, y| ExecutableSummary {
            resident_bytes: x.resident_bytes + y.resident_bytes,
            working_bytes: x.working_bytes + y.working_bytes,
            compiled_kernels: x.compiled_kernels + y.compiled_kernels,
            evaluated_instructions: x.evaluated_instructions + y.evaluated_instructions,
        })
    }

    pub fn release_working_memory(&self) {
        self.idle_frames.lock().clear();
        self.shelves.clear();
        self.nested().for_each(Self::release_working_memory);
    }

    fn nested(&self) -> impl Iterator<Item = &Self> {
        self.regions.values().map(|region| &region.program).chain(self.parts.values())
    }
}
