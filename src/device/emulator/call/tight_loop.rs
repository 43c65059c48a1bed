//! A loop so small that finding memory for its steps would take longer than the steps. All of its
//! buffers keep their addresses from turn to turn, and it is compiled as a whole.

use super::invocation::Invocation;
use super::{Call, Callee, Loops};
use crate::device::emulator::codegen::{
    Conductor, ConductorId, ConductorStep, KernelUse, Kernels, Library,
};
use crate::device::emulator::memory::{BufferId, Buffers, Operand, ReplicaFrame};
use crate::device::kernels::scratch::with_scratch;
use crate::error::Result;
use crate::pool::Pool;
use crate::tensor::DType;

/// About a millisecond, after which the caller may have something else to see to.
const STINT_WORK: usize = 1 << 24;
/// What any step costs, in the same units.
const STEP_WORK: usize = 64;
const MOST_INLINED_POINTS: usize = 16;
/// A longer function would be slow to compile.
const MOST_INLINED_STEPS: usize = 64;

pub(crate) struct TightLoop {
    steps: Vec<TightStep>,
    conductor: ConductorId,
    /// The tensors that it changes in place.
    pub carried: Vec<BufferId>,
    /// Other names for them, each with the tensor's own.
    pub aliases: Vec<(BufferId, BufferId)>,
    turns_in_a_stint: usize,
    scratch_bytes: usize,
}

pub(crate) enum TightStep {
    Call(Call),
    Copy {
        from: BufferId,
        to: BufferId,
    },
    Jump(usize),
    /// Jumps to the target that a scalar selects, or to the last if it is out of range.
    Branch {
        selector: Operand,
        targets: Vec<usize>,
    },
}

impl TightLoop {
    pub fn new(
        steps: Vec<TightStep>,
        carried: Vec<BufferId>,
        aliases: Vec<(BufferId, BufferId)>,
        buffers: &Buffers,
        kernels: &mut Kernels,
    ) -> Self {
        let calls = || steps.iter().filter_map(TightStep::as_call);
        let work = calls().map(|call| call.work).sum::<usize>() + STEP_WORK * steps.len();
        let scratch_bytes = calls().filter_map(Call::as_one_block).map(|it| it.scratch_bytes).max();
        Self {
            conductor: kernels.add_conductor(conductor(&steps, buffers)),
            steps,
            carried,
            aliases,
            turns_in_a_stint: STINT_WORK.div_ceil(work),
            scratch_bytes: scratch_bytes.unwrap_or(0),
        }
    }

    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.steps.iter().filter_map(TightStep::as_call)
    }

    /// Goes on from `position`, which is zero at first. Gives where to go on, unless it has ended.
    ///
    /// # Safety
    /// As for [`Call::run`]. Nothing else may hold the carried tensors, and the frame must have
    /// their addresses under every alias.
    pub unsafe fn run(
        &self,
        mut position: usize,
        frame: &ReplicaFrame,
        buffers: &Buffers,
        library: &Library,
        pool: &Pool,
    ) -> Result<Option<usize>> {
        with_scratch(self.scratch_bytes.div_ceil(size_of::<f32>()), |scratch| {
            let mut words = self.words(frame, library, scratch.cast());
            words[Conductor::TURNS] = self.turns_in_a_stint;
            loop {
                words[Conductor::POSITION] = position;
                // SAFETY: every buffer is live throughout, and the steps were ordered for that.
                unsafe { library.conductor(self.conductor)(words.as_mut_ptr()) };
                position = words[Conductor::POSITION] + 1;
                match self.steps.get(position - 1) {
                    // SAFETY: as above.
                    Some(TightStep::Call(call)) => unsafe {
                        call.run(frame, buffers, library, pool)?
                    },
                    Some(&TightStep::Jump(target)) => return Ok(Some(target)),
                    _ => return Ok(None),
                }
            }
        })
    }

    /// In the order in which [`conductor`] numbers them.
    fn words(&self, frame: &ReplicaFrame, library: &Library, scratch: *mut u8) -> Vec<usize> {
        let mut words = vec![0; Conductor::FIRST_FREE_WORD];
        let address = |buffer| frame.address(buffer).expose_provenance();
        for step in &self.steps {
            match step {
                TightStep::Call(call) => {
                    for invocation in call.as_one_block().into_iter().flat_map(Loops::invocations) {
                        words.push(library.entry(invocation.kernel) as usize);
                        words.extend(invocation.arguments(&[], |it| frame.address(it), scratch));
                    }
                }
                &TightStep::Copy { from, to } => words.extend([from, to].map(address)),
                TightStep::Jump(_) => {}
                TightStep::Branch { selector, .. } => words.push(address(selector.buffer)),
            }
        }
        words
    }
}

fn conductor(steps: &[TightStep], buffers: &Buffers) -> Conductor {
    let mut next_word = Conductor::FIRST_FREE_WORD;
    let mut take = |count: usize| {
        next_word += count;
        next_word - count
    };
    let may_inline = steps.len() <= MOST_INLINED_STEPS;
    let step = |step: &TightStep| match step {
        TightStep::Call(call) => call.as_one_block().map_or(ConductorStep::Yield, |loops| {
            let kernel_use = |it: &Invocation| KernelUse {
                kernel: it.kernel,
                word: take(1 + it.argument_count()),
                is_inlined: may_inline && it.points() <= MOST_INLINED_POINTS,
            };
            ConductorStep::Kernels(loops.invocations().map(kernel_use).collect())
        }),
        &TightStep::Copy { to, .. } => {
            ConductorStep::Copy { word: take(2), bytes: buffers[to].shape.byte_size() }
        }
        &TightStep::Jump(target) => ConductorStep::Jump(target),
        TightStep::Branch { selector, targets } => {
            let is_bool = selector.shape.dtype == DType::Bool;
            ConductorStep::Branch { word: take(1), is_bool, targets: targets.clone() }
        }
    };
    Conductor { steps: steps.iter().map(step).collect() }
}

impl TightStep {
    fn as_call(&self) -> Option<&Call> {
        if let Self::Call(call) = self { Some(call) } else { None }
    }
}

impl Call {
    fn as_one_block(&self) -> Option<&Loops> {
        let Callee::Loops(loops) = &self.callee else { return None };
        loops.is_one_block().then_some(loops)
    }
}
