//! One replica's way through the steps.

use std::sync::OnceLock;
use std::time::Instant;

use smallvec::SmallVec;
use tracing::Span;

use super::parts;
use super::program::LinkedProgram;
use crate::cancel::Cancellation;
use crate::device::emulator::memory::{Buffers, LaunchId, ReplicaFrame};
use crate::device::emulator::schedule::{Action, Handover, ScheduleStep, TensorCall};
use crate::device::{Argument, Buffer, HostLink};
use crate::error::{Result, Within, ensure, error};
use crate::hlo::{Channel, Op, evaluate};
use crate::pool::FlushSubnormals;
use crate::tensor::{DType, Tensor};

/// What all replicas of a launch share while they advance.
#[derive(Clone, Copy)]
pub(crate) struct LaunchContext<'a> {
    pub program: &'a LinkedProgram,
    pub launch: LaunchId,
    /// Makes a replica's results of its frame, after the last step.
    pub publish: &'a (dyn Fn(&ReplicaFrame) -> Vec<Buffer> + Sync),
    pub host: Option<&'a dyn HostLink>,
    pub cancellation: &'a Cancellation,
}

impl LaunchContext<'_> {
    /// The one place that sees each step as it is taken, and how long that takes. A step that
    /// replicas take together counts for the first of them.
    pub(super) fn observe<T>(
        &self,
        replica: usize,
        position: usize,
        take: impl FnOnce() -> T,
    ) -> T {
        let start = tracing::enabled!(tracing::Level::TRACE).then(Instant::now);
        let _span = self.kernel_span(replica, position).entered();
        let outcome = take();
        if let Some(microseconds) = start.map(|start| start.elapsed().as_secs_f32() * 1e6) {
            let step = &self.program.schedule.steps[position];
            tracing::trace!(replica, position, microseconds, "{step}");
        }
        outcome
    }

    fn kernel_span(&self, replica: usize, position: usize) -> Span {
        let step = &self.program.schedule.steps[position];
        if !matches!(step.action, Action::Call(_) | Action::TightLoop(_) | Action::Tensors(_)) {
            return Span::none();
        }
        tracing::trace_span!(
            "kernel",
            node = step.origin.as_str(),
            core = self.program.roster.cores[replica]
        )
    }
}

pub(super) struct Replica {
    pub index: usize,
    /// The step to take next.
    pub position: usize,
    /// Where to go on within that step, if it is a tight loop.
    inner_position: usize,
    pub state: State,
    /// Given up at the first step.
    arguments: Vec<Argument>,
    /// Held only from the first step to the last, so that replicas that never park share a few.
    pub frame: Option<ReplicaFrame>,
    /// Open while the replica waits for its peers or its host.
    wait: Option<Span>,
}

pub(super) enum State {
    Runnable,
    /// A member of a manual region that is not running it.
    Absent,
    /// At a step that the gang takes for it: a collective, or the use of a mailbox.
    AwaitingPeers,
    /// At a call that other replicas may be about to make on equal operands.
    AwaitingTwins,
    /// At a manual region, whose members have yet to start.
    AtRegion,
    InRegion,
    AwaitingHost(Channel),
    Finished(Vec<Buffer>),
}

enum Outcome {
    Next,
    Jump(usize),
    /// The step is taken again, or for this replica, once it may go on.
    Park(State),
    /// The step has been taken.
    Pause(State),
}

/// The first result of a program that does not communicate.
pub(crate) fn alone(program: &LinkedProgram, arguments: Vec<Tensor>) -> Result<Tensor> {
    Ok(to_the_end(program, arguments, LaunchId::next(), &Cancellation::default())?.swap_remove(0))
}

/// The results of a program that does not communicate.
pub(super) fn to_the_end(
    program: &LinkedProgram,
    arguments: Vec<Tensor>,
    launch: LaunchId,
    cancellation: &Cancellation,
) -> Result<Vec<Tensor>> {
    let _mode = FlushSubnormals::set(program.processor.flushes_subnormals);
    let mut frame = program.take_frame(launch)?;
    for (&parameter, tensor) in program.schedule.parameters.iter().zip(arguments) {
        frame.bind(parameter, tensor);
    }
    let result = OnceLock::new();
    let publish = &|frame: &ReplicaFrame| {
        let all = 0..program.schedule.results.len();
        result.get_or_init(|| all.map(|index| program.result(frame, index)).collect());
        Vec::new()
    };
    let mut replica = Replica { frame: Some(frame), ..Replica::new(0, Vec::new()) };
    replica.advance(LaunchContext { program, launch, publish, host: None, cancellation }, None)?;
    let stranded = || error!(Internal, "{} waits for a gang that it does not have", program.name);
    result.into_inner().ok_or_else(stranded)
}

impl Replica {
    pub fn new(index: usize, arguments: Vec<Argument>) -> Self {
        Self {
            index,
            position: 0,
            inner_position: 0,
            state: State::Runnable,
            arguments,
            frame: None,
            wait: None,
        }
    }

    pub fn absent(index: usize) -> Self {
        Self { state: State::Absent, ..Self::new(index, Vec::new()) }
    }

    /// That of a replica that has parked.
    pub fn frame(&mut self) -> Result<&mut ReplicaFrame> {
        self.frame.as_mut().ok_or_else(|| error!(Internal, "a parked replica has no frame"))
    }

    /// If it has finished.
    pub fn take_results(&mut self) -> Option<Vec<Buffer>> {
        let State::Finished(results) = &mut self.state else { return None };
        Some(std::mem::take(results))
    }

    /// Why it does not come to those who wait for it.
    pub fn excuse(&self, program: &LinkedProgram, if_finished: &str) -> String {
        match self.state {
            State::Absent => "never entered the manual region".into(),
            State::Finished(_) => if_finished.into(),
            _ => format!("waits at {}", program.schedule.steps[self.position].origin.as_str()),
        }
    }

    /// Takes steps until the replica finishes or must wait. Past `turn_end`, it also stops at a
    /// loop's next turn.
    pub fn advance(&mut self, context: LaunchContext, turn_end: Option<Instant>) -> Result<()> {
        let program = context.program;
        drop(self.wait.take());
        let mut frame = self.frame.take().map_or_else(|| self.enter(context), Ok)?;
        while let Some(step) = program.schedule.steps.get(self.position) {
            let (index, position) = (self.index, self.position);
            let outcome =
                context.observe(index, position, || self.take_step(step, &mut frame, context))?;
            let is_taken = matches!(outcome, Outcome::Next | Outcome::Pause(_));
            self.position += usize::from(is_taken);
            match outcome {
                Outcome::Next => {}
                Outcome::Jump(target) => {
                    let is_back = target <= std::mem::replace(&mut self.position, target);
                    if is_back && turn_end.is_some_and(|end| end < Instant::now()) {
                        self.frame = Some(frame);
                        return Ok(());
                    }
                }
                Outcome::Park(state) | Outcome::Pause(state) => {
                    let (node, core) = (step.origin.as_str(), program.roster.cores[self.index]);
                    self.wait = (!matches!(state, State::AwaitingTwins | State::AtRegion))
                        .then(|| tracing::trace_span!("wait", node, core));
                    (self.state, self.frame) = (state, Some(frame));
                    return Ok(());
                }
            }
        }
        self.state = State::Finished((context.publish)(&frame));
        program.give_back(frame);
        Ok(())
    }

    /// Lets go of the arguments, so that one that nothing else holds can be changed in place.
    fn enter(
        &mut self,
        LaunchContext { program, launch, .. }: LaunchContext,
    ) -> Result<ReplicaFrame> {
        // Each member counts as a launch, so that weights which they share are packed only once.
        let launch = if program.roster.partitions > 1 { LaunchId::next() } else { launch };
        let mut frame = program.take_frame(launch)?;
        for (&parameter, argument) in
            program.schedule.parameters.iter().zip(self.arguments.drain(..))
        {
            frame.bind(parameter, argument.buffer.download()?);
        }
        Ok(frame)
    }

    fn take_step(
        &mut self,
        step: &ScheduleStep,
        frame: &mut ReplicaFrame,
        context: LaunchContext,
    ) -> Result<Outcome> {
        let (buffers, shelves) = (&context.program.schedule.buffers, &context.program.shelves);
        let place = || step.origin.as_str();
        context.cancellation.check()?;
        match &step.action {
            &Action::Release(buffer) => frame.release(buffer),
            Action::Handover(handover) => hand_over(handover, buffers, frame),
            Action::Inherit { source, target, is_last_use } => {
                let mut tensor = frame.tensor(buffers, source);
                if *is_last_use {
                    frame.release(source.buffer);
                }
                let address = shelves.unshare(&mut tensor).within(place)?;
                frame.bind_writable(*target, tensor, address);
            }
            Action::Call(call) if call.is_shared => return Ok(Outcome::Park(State::AwaitingTwins)),
            // SAFETY: this is the frame's next step.
            Action::Call(call) => unsafe { context.program.call(call, frame) }.within(place)?,
            Action::TightLoop(tight) => {
                // SAFETY: this is the frame's next step.
                let next = unsafe { context.program.turn(tight, self.inner_position, frame) };
                let next = next.within(place)?;
                self.inner_position = next.unwrap_or(0);
                if next.is_some() {
                    return Ok(Outcome::Jump(self.position));
                }
            }
            Action::Tensors(call) => return self.call_on_tensors(call, frame, context),
            &Action::Jump(target) => return Ok(Outcome::Jump(target)),
            Action::Branch { selector, targets } => {
                let address = frame.address(selector.buffer);
                // SAFETY: the selector is a live scalar, and either a `bool` or an `i32`.
                let index = unsafe {
                    match selector.shape.dtype {
                        DType::Bool => usize::from(address.read()),
                        _ => address.cast::<u32>().read() as usize,
                    }
                };
                return Ok(Outcome::Jump(targets[index.min(targets.len() - 1)]));
            }
        }
        Ok(Outcome::Next)
    }

    fn call_on_tensors(
        &self,
        call: &TensorCall,
        frame: &mut ReplicaFrame,
        context: LaunchContext,
    ) -> Result<Outcome> {
        let (buffers, instruction) = (&context.program.schedule.buffers, &call.instruction);
        let mut operands = || take_operands(call, buffers, frame);
        let (roster, id) = (&context.program.roster, context.program.roster.ids[self.index]);
        let host = || context.host.ok_or_else(|| error!(Internal, "there is no host to talk to"));
        let evaluator = evaluate::Gang { host: None, cancellation: context.cancellation };
        let results = match &instruction.op {
            Op::Collective { .. } | Op::Mail(_) => return Ok(Outcome::Park(State::AwaitingPeers)),
            Op::Manual(_) => return Ok(Outcome::Park(State::AtRegion)),
            &Op::Parallel { count, .. } => {
                let body = &context.program.parts[&self.position];
                parts::run(body, count, &operands(), &instruction.shapes, context)?
            }
            Op::ReplicaId => vec![Tensor::scalar((id / roster.partitions) as u32)],
            Op::DeviceId => vec![Tensor::scalar(id as u32)],
            Op::Send(channel) => {
                host()?.send(id, channel, operands());
                if host()?.pauses_senders() {
                    return Ok(Outcome::Pause(State::AwaitingHost(channel.clone())));
                }
                Vec::new()
            }
            Op::Receive(channel) => match host()?.try_receive(id, channel) {
                Some(message) => message,
                None => return Ok(Outcome::Park(State::AwaitingHost(channel.clone()))),
            },
            op => evaluator
                .apply_alone(op, operands(), &instruction.shapes)
                .within(|| instruction.origin.as_str())?,
        };
        bind_results(call, results, frame)?;
        Ok(Outcome::Next)
    }
}

/// Lets go of those that no later step needs.
pub(super) fn take_operands(
    call: &TensorCall,
    buffers: &Buffers,
    frame: &mut ReplicaFrame,
) -> Vec<Tensor> {
    let tensors = Vec::from_iter(call.operands.iter().map(|it| frame.tensor(buffers, it)));
    call.last_uses.iter().for_each(|&buffer| frame.release(buffer));
    tensors
}

/// Generated code trusts sizes, so whatever was computed elsewhere is checked on its way in.
pub(super) fn bind_results(
    call: &TensorCall,
    results: Vec<Tensor>,
    frame: &mut ReplicaFrame,
) -> Result<()> {
    ensure!(
        results.iter().map(Tensor::shape).eq(&call.instruction.shapes),
        InvalidArgument,
        "{}: expected {:?}, but got {:?}",
        call.instruction.origin.as_str(),
        call.instruction.shapes,
        results.iter().map(Tensor::shape).collect::<Vec<_>>()
    );
    call.results.iter().zip(results).for_each(|(&buffer, tensor)| frame.bind(buffer, tensor));
    Ok(())
}

fn hand_over(handover: &Handover, buffers: &Buffers, frame: &mut ReplicaFrame) {
    let tensors: SmallVec<[Tensor; 8]> =
        handover.sources.iter().map(|source| frame.tensor(buffers, source)).collect();
    handover.released.iter().for_each(|&buffer| frame.release(buffer));
    handover.targets.iter().zip(tensors).for_each(|(&buffer, tensor)| frame.bind(buffer, tensor));
}
