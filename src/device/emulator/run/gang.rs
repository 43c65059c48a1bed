//! All replicas of one launch. They run in rounds, each until it parks, so any number of them
//! get by on any number of threads.

use std::collections::BTreeMap;
use std::time::Instant;

use parking_lot::Mutex;
use smallvec::SmallVec;

use super::mail::{self, Mailboxes};
use super::program::LinkedProgram;
use super::replica::{LaunchContext, Replica, State};
use super::{collective, region, twins};
use crate::cancel::ASKING_PERIOD;
use crate::device::{Argument, Progress};
use crate::error::Result;
use crate::hlo::Channel;
use crate::pool::FlushSubnormals;

pub(crate) struct ReplicaGang {
    pub(super) replicas: SmallVec<[Replica; 1]>,
    /// The members of each manual region that has been entered, by its position.
    regions: BTreeMap<usize, ReplicaGang>,
    mailboxes: Mailboxes,
}

impl ReplicaGang {
    pub fn new(arguments: Vec<Vec<Argument>>) -> Self {
        let replica = |(index, arguments)| Replica::new(index, arguments);
        Self::of(arguments.into_iter().enumerate().map(replica))
    }

    /// Of which none has started.
    pub(super) fn absent(count: usize) -> Self {
        Self::of((0..count).map(Replica::absent))
    }

    fn of(replicas: impl Iterator<Item = Replica>) -> Self {
        Self {
            replicas: replicas.collect(),
            regions: BTreeMap::new(),
            mailboxes: Mailboxes::default(),
        }
    }

    /// Runs until every replica has finished, or until none can go on without the host.
    pub fn advance(&mut self, context: LaunchContext) -> Result<Progress> {
        let _span =
            tracing::debug_span!("emulator_launch", program = context.program.name).entered();
        let _mode = FlushSubnormals::set(context.program.processor.flushes_subnormals);
        context.cancellation.check()?;
        self.wake();
        self.settle(context)?;
        let waiting = self.awaiting_host(context.program);
        if !waiting.is_empty() {
            return Ok(Progress::AwaitingHost(waiting));
        }
        self.check_none_waits(context.program)?;
        Ok(Progress::Finished(self.replicas.iter_mut().filter_map(Replica::take_results).collect()))
    }

    /// Runs until no replica can go on.
    pub(super) fn settle(&mut self, context: LaunchContext) -> Result<()> {
        loop {
            run_round(&mut self.replicas, context)?;
            if self.replicas.iter().any(|it| matches!(it.state, State::Runnable)) {
                context.cancellation.check()?;
            } else if !self.unpark(context)? {
                return Ok(());
            }
        }
    }

    /// Says whether it has let any replica go on.
    fn unpark(&mut self, context: LaunchContext) -> Result<bool> {
        let (replicas, program) = (self.replicas.as_mut_slice(), context.program);
        Ok(twins::complete(replicas, context)?
            || collective::complete_ready(replicas, context)?
            || self.mailboxes.serve(replicas, program)?
            || region::advance(replicas, &mut self.regions, context)?
            // A replica that waits for the host may yet send a message.
            || self.awaiting_host(program).is_empty() && mail::give_up(&mut self.replicas, program)?)
    }

    fn wake(&mut self) {
        for replica in &mut self.replicas {
            if matches!(replica.state, State::AwaitingHost(_)) {
                replica.state = State::Runnable;
            }
        }
        self.regions.values_mut().for_each(Self::wake);
    }

    fn awaiting_host(&self, program: &LinkedProgram) -> Vec<(usize, Channel)> {
        let own = self.replicas.iter().filter_map(|replica| match &replica.state {
            State::AwaitingHost(channel) => {
                Some((program.roster.ids[replica.index], channel.clone()))
            }
            _ => None,
        });
        let inner = self.nested(program).flat_map(|(gang, program)| gang.awaiting_host(program));
        own.chain(inner).collect()
    }

    /// A replica that is stuck in a region holds up the others, so its members come first.
    fn check_none_waits(&self, program: &LinkedProgram) -> Result<()> {
        self.nested(program).try_for_each(|(gang, program)| gang.check_none_waits(program))?;
        self.mailboxes.check_none_waits(&self.replicas, program)?;
        collective::check_none_waits(&self.replicas, program)
    }

    fn nested<'a>(
        &'a self,
        program: &'a LinkedProgram,
    ) -> impl Iterator<Item = (&'a Self, &'a LinkedProgram)> {
        self.regions.iter().map(|(position, gang)| (gang, &program.regions[position].program))
    }
}

/// Of several failures, the lowest replica's is reported, whatever the timing.
fn run_round(replicas: &mut [Replica], context: LaunchContext) -> Result<()> {
    let is_small = replicas.len() == 1 || context.program.schedule.is_small(replicas.len());
    let mut runnable = replicas.iter_mut().filter(|it| matches!(it.state, State::Runnable));
    if is_small {
        return runnable.try_for_each(|replica| replica.advance(context, None));
    }
    let turns: Vec<_> = runnable.map(|replica| Mutex::new((replica, Ok(())))).collect();
    context.program.processor.pool.for_each(turns.len(), &|index| {
        let (replica, result) = &mut *turns[index].lock();
        let turn_end = context.cancellation.needs_caller().then(|| Instant::now() + ASKING_PERIOD);
        *result = replica.advance(context, turn_end);
    });
    turns.into_iter().try_for_each(|turn| turn.into_inner().1)
}
