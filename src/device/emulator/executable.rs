//! A compiled program, and what its launches share.

use std::sync::Arc;

use parking_lot::Mutex;

use super::Emulator;
use super::buffer::Resident;
use super::call::{Call, PackedWeights};
use super::memory::Memory;
use super::run::{Frame, Gang};
use super::schedule::Schedule;
use super::sparse::{self, DeferredUpdate};
use crate::device::{Argument, Buffer, Executable, ExecutableSummary, Launch};
use crate::error::{Result, ensure};
use crate::hlo::Program;
use crate::pool::Pool;
use crate::tensor::Tensor;

/// One step's results are usually still held while the next step makes its own.
const RESULT_GENERATIONS: usize = 2;

pub(super) struct Compiled {
    pub name: String,
    pub schedule: Schedule,
    pub pool: Arc<Pool>,
    pub memory: Arc<Memory>,
    pub flushes_subnormals: bool,
    pub cores: Vec<usize>,
    deferred: Vec<DeferredUpdate>,
    idle_frames: Mutex<Vec<Frame>>,
}

impl Compiled {
    pub fn new(emulator: &Emulator, program: &Program, cores: &[usize]) -> Result<Self> {
        let _span = tracing::debug_span!("emulator_compile", program = program.name).entered();
        let (program, deferred) = sparse::defer_updates(emulator, program)?;
        let schedule = Schedule::new(emulator, &program)?;
        tracing::debug!("steps:\n{schedule}");
        Ok(Self {
            name: program.name.clone(),
            memory: Memory::new(schedule.tensor_sizes(), RESULT_GENERATIONS * cores.len()),
            schedule,
            pool: emulator.pool.clone(),
            flushes_subnormals: emulator.flushes_subnormals,
            cores: cores.to_vec(),
            deferred,
            idle_frames: Mutex::default(),
        })
    }

    /// The frame that was given back last, since it is the likeliest to be in a cache.
    pub fn take_frame(&self) -> Result<Frame> {
        let idle = self.idle_frames.lock().pop();
        idle.map_or_else(|| Frame::new(&self.schedule), Ok)
    }

    pub fn give_back(&self, mut frame: Frame) {
        frame.clear();
        self.idle_frames.lock().push(frame);
    }

    /// Allocates the call's results, and computes them.
    ///
    /// # Safety
    /// The call must be the frame's next step.
    pub unsafe fn call(&self, call: &Call, frame: &mut Frame) -> Result<()> {
        for &buffer in &call.allocations {
            let (tensor, address) = self.memory.allocate(&self.schedule.buffers[buffer].shape)?;
            frame.bind_writable(buffer, tensor, address);
        }
        // SAFETY: the caller's promise.
        unsafe { call.run(frame, &self.schedule, &self.pool) }
    }

    /// Makes the program's results of the schedule's.
    pub fn publish(&self, frame: &Frame) -> Vec<Buffer> {
        let result = |index| frame.tensor(&self.schedule, &self.schedule.results[index]);
        let extra: usize = self.deferred.iter().map(|update| update.operands.len()).sum();
        let publish = |index| match self.deferred.iter().find(|update| update.result == index) {
            Some(update) => {
                let operands: Vec<Tensor> = update.operands.clone().map(result).collect();
                Resident::pending(update.pending(result(index), operands))
            }
            None => Resident::ready(result(index)),
        };
        (0..self.schedule.results.len() - extra).map(publish).collect()
    }

    /// Generated code trusts its operands' sizes, so nothing else may get through.
    fn check_arguments(&self, arguments: &[Argument]) -> Result<()> {
        let Schedule { parameters, buffers, .. } = &self.schedule;
        let expected = || parameters.iter().map(|&parameter| &buffers[parameter].shape);
        let given = || arguments.iter().map(|argument| argument.buffer.shape());
        ensure!(
            expected().eq(given()),
            InvalidArgument,
            "{} takes {:?}, but was given {:?}",
            self.name,
            expected().collect::<Vec<_>>(),
            given().collect::<Vec<_>>()
        );
        Ok(())
    }
}

impl Executable for Compiled {
    fn launch(self: Arc<Self>, arguments: Vec<Vec<Argument>>) -> Result<Box<dyn Launch>> {
        ensure!(
            arguments.len() == self.cores.len(),
            InvalidArgument,
            "{} has {} replicas, but arguments were given for {}",
            self.name,
            self.cores.len(),
            arguments.len()
        );
        arguments.iter().try_for_each(|arguments| self.check_arguments(arguments))?;
        Ok(Box::new(Gang::new(self, arguments)))
    }

    fn summary(&self) -> ExecutableSummary {
        self.schedule.summary()
    }

    fn release_working_memory(&self) {
        self.idle_frames.lock().clear();
        self.memory.clear();
        self.schedule.packing_products().flat_map(|it| &it.packed).for_each(PackedWeights::clear);
    }
}
