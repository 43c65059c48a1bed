//! A loop so small that finding memory for its steps would take longer than the steps. All of its
//! buffers keep their addresses from turn to turn, so each kernel's arguments are worked out once.

use super::scratch::Addresses;
use super::{Call, Callee};
use crate::device::emulator::codegen::{Entry, Library};
use crate::device::emulator::memory::{BufferId, Buffers, Operand, ReplicaFrame};
use crate::device::kernels::scratch::with_scratch;
use crate::error::Result;
use crate::pool::Pool;
use crate::tensor::DType;

/// About a millisecond, after which the caller may have something else to see to.
const STINT_WORK: usize = 1 << 24;
/// What starting any kernel costs, in the same units.
const STEP_WORK: usize = 64;

pub(crate) struct TightLoop {
    steps: Vec<TightStep>,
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
    /// Jumps to the target that a scalar selects, or to the last if it is out of range. For a
    /// `bool`, the second target is the next step.
    Branch {
        selector: Operand,
        targets: Vec<usize>,
    },
}

/// A step with its addresses.
enum Bound<'a> {
    /// With where its arguments start.
    Kernel(Entry, usize),
    Call(&'a Call),
    Copy(*const u8, *mut u8, usize),
    Jump(usize),
    /// Goes on if a `bool` is set.
    Test(*const u8, usize),
    Branch(*const u32, &'a [usize]),
}

impl TightLoop {
    /// Targets count positions, of which a call has [`TightStep::call_length`].
    pub fn new(
        steps: Vec<TightStep>,
        carried: Vec<BufferId>,
        aliases: Vec<(BufferId, BufferId)>,
    ) -> Self {
        let calls = || steps.iter().filter_map(TightStep::as_call);
        let work = calls().map(|call| call.work).sum::<usize>() + STEP_WORK * steps.len();
        let scratch = calls().filter_map(|call| call.as_one_block()).map(|it| it.scratch_bytes);
        let scratch_bytes = scratch.max().unwrap_or(0);
        Self { steps, carried, aliases, turns_in_a_stint: STINT_WORK.div_ceil(work), scratch_bytes }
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
            let mut arguments = Vec::new();
            let steps = self.bind(&mut arguments, frame, buffers, library, scratch.cast());
            let mut turns = self.turns_in_a_stint;
            while let Some(step) = steps.get(position) {
                position += 1;
                // SAFETY: every buffer is live throughout, and the steps were ordered for that.
                unsafe {
                    match *step {
                        Bound::Kernel(entry, first) => entry(arguments.as_mut_ptr().add(first)),
                        Bound::Call(call) => call.run(frame, buffers, library, pool)?,
                        Bound::Copy(from, to, 4) => to.copy_from_nonoverlapping(from, 4),
                        Bound::Copy(from, to, 8) => to.copy_from_nonoverlapping(from, 8),
                        Bound::Copy(from, to, bytes) => to.copy_from_nonoverlapping(from, bytes),
                        Bound::Test(flag, _) if *flag != 0 => {}
                        Bound::Test(_, otherwise) => position = otherwise,
                        Bound::Branch(index, targets) => {
                            position = targets[(*index as usize).min(targets.len() - 1)];
                        }
                        Bound::Jump(target) if target >= position => position = target,
                        Bound::Jump(target) if turns == 0 => return Ok(Some(target)),
                        Bound::Jump(target) => (position, turns) = (target, turns - 1),
                    }
                }
            }
            Ok(None)
        })
    }

    fn bind(
        &self,
        arguments: &mut Vec<usize>,
        frame: &ReplicaFrame,
        buffers: &Buffers,
        library: &Library,
        scratch: *mut u8,
    ) -> Vec<Bound<'_>> {
        let mut bound = Vec::with_capacity(self.steps.len());
        for step in &self.steps {
            match step {
                TightStep::Call(call) if let Some(loops) = call.as_one_block() => {
                    for (entry, own) in loops.kernels(Addresses::in_frame(frame), scratch, library)
                    {
                        bound.push(Bound::Kernel(entry, arguments.len()));
                        arguments.extend_from_slice(&own);
                    }
                }
                TightStep::Call(call) => bound.push(Bound::Call(call)),
                &TightStep::Copy { from, to } => {
                    let bytes = buffers[to].shape.byte_size();
                    bound.push(Bound::Copy(frame.address(from), frame.address(to), bytes));
                }
                &TightStep::Jump(target) => bound.push(Bound::Jump(target)),
                TightStep::Branch { selector, targets } => {
                    let address = frame.address(selector.buffer);
                    bound.push(match selector.shape.dtype {
                        DType::Bool => Bound::Test(address, targets[0]),
                        _ => Bound::Branch(address.cast(), targets),
                    });
                }
            }
        }
        bound
    }
}

impl TightStep {
    /// How far it moves a position: a call counts once for each kernel that it is made of.
    pub fn call_length(call: &Call) -> usize {
        call.as_one_block().map_or(1, |loops| loops.kernel_count())
    }

    fn as_call(&self) -> Option<&Call> {
        if let Self::Call(call) = self { Some(call) } else { None }
    }
}

impl Call {
    fn as_one_block(&self) -> Option<&super::Loops> {
        let Callee::Loops(loops) = &self.callee else { return None };
        loops.is_one_block().then_some(loops)
    }
}
