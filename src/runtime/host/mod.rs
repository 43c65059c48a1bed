//! Runs what the bridge leaves on the host: TensorFlow ops, control flow, and launches.
//!
//! A function is turned once into a [`Plan`], and each call executes that plan.

mod accelerated;
mod agreement;
mod batch_function;
mod cooperate;
mod datasets;
mod dry_run;
mod embedding;
mod executor;
mod gang;
mod launch;
mod loan;
mod mailbox;
mod outline;
mod padded;
mod partition;
mod placing;
mod plan;
mod planner;
mod rearrange;
mod stacked;
mod value;

use std::cell::RefCell;
use std::sync::Arc;

pub(super) use agreement::guard_forwarded_writes;
pub(super) use dry_run::{DryRun, Recorded, VariableUse, dry_run};
pub(super) use loan::{HostCallback, Loan};
pub(super) use outline::{Outline, Part};
pub(super) use plan::Plan;
pub(super) use planner::{plan_function, plan_stablehlo, unsupported};
pub(super) use value::Value;

use super::embedding::Turn;
use super::engine::Engine;
use super::model::Instance;
use super::random::{Draws, Streams};
use super::state::Transaction;
use crate::cancel::Cancellation;
use crate::error::Result;
use crate::ir::Module;
use crate::tensor::Tensor;
use cooperate::Scheduler;
use gang::Meetings;
use mailbox::Mailbox;
use plan::Block;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Call,
    /// Only to compile: the variables stay as they are.
    WarmUp,
    /// Only to record the launches: nothing runs on the device.
    DryRun,
}

/// Makes one call, and commits its writes if nothing at all goes wrong.
pub(super) fn run(
    plan: &Plan,
    instance: &Instance,
    streams: &Arc<Streams>,
    arguments: Vec<Value>,
    loan: Option<&Loan>,
    purpose: Purpose,
    cancellation: &Cancellation,
) -> Result<Vec<Tensor>> {
    let turn = plan.uses_embedding_engine.then(|| instance.embedding_engine().begin(cancellation));
    let embeddings = turn.transpose()?.map(RefCell::new);
    let mut transaction =
        instance.store.begin(plan.changes_state || loan.is_some(), cancellation)?;
    if let Some(loan) = loan {
        loan.lend(&mut transaction);
    }
    let streams = if purpose == Purpose::Call { streams } else { &Streams::disposable() };
    let call = Call::new(&plan.module, instance, streams, transaction, cancellation);
    let call = Call { purpose, loan, embeddings, ..call };
    let outcome = call.complete(&plan.body, arguments);
    let mut turn = call.embeddings.map(RefCell::into_inner).filter(|_| purpose == Purpose::Call);
    let results = outcome.inspect_err(|_| turn.take().into_iter().for_each(Turn::fail))?;
    let mut transaction = call.transaction.into_inner();
    if let Some(loan) = loan {
        loan.take_back(&mut transaction, &instance.engine)?;
    }
    if plan.changes_state && purpose == Purpose::Call {
        transaction.set_feeds(call.mailbox.into_feeds());
        transaction.commit();
        turn.into_iter().for_each(Turn::commit);
    }
    Ok(results)
}

/// A call in progress.
struct Call<'a> {
    module: &'a Module,
    engine: &'a Engine,
    instance: &'a Instance,
    purpose: Purpose,
    cancellation: &'a Cancellation,
    loan: Option<&'a Loan<'a>>,
    transaction: RefCell<Transaction<'a>>,
    embeddings: Option<RefCell<Turn<'a>>>,
    draws: Draws,
    scheduler: Scheduler,
    mailbox: Mailbox,
    meetings: Meetings,
    recorded: RefCell<Vec<Recorded>>,
}

/// Which run of the enclosing `tf_device.replicate` this is.
#[derive(Clone, Copy)]
struct Replica(usize);

impl Replica {
    const ONLY: Self = Self(0);

    /// This replica's item from a list with one for each replica, or one for all.
    fn pick<T>(self, items: &[T]) -> &T {
        &items[self.0 % items.len()]
    }
}

impl<'a> Call<'a> {
    fn new(
        module: &'a Module,
        instance: &'a Instance,
        streams: &Arc<Streams>,
        transaction: Transaction<'a>,
        cancellation: &'a Cancellation,
    ) -> Self {
        Self {
            module,
            engine: &instance.engine,
            instance,
            purpose: Purpose::Call,
            cancellation,
            loan: None,
            mailbox: Mailbox::with_feeds(transaction.feeds().clone()),
            transaction: RefCell::new(transaction),
            embeddings: None,
            draws: Draws::new(streams),
            scheduler: Scheduler::default(),
            meetings: Meetings::default(),
            recorded: RefCell::default(),
        }
    }

    /// Runs a block to its end, and brings its results to the host.
    fn complete(&self, body: &Block, arguments: Vec<Value>) -> Result<Vec<Tensor>> {
        let work = self.block(body, arguments, Replica::ONLY);
        let results = self.tensors(&self.scheduler.run(work, self.cancellation)?)?;
        self.cancellation.check()?;
        self.draws.keep();
        Ok(results)
    }

    fn tensor(&self, value: &Value) -> Result<Tensor> {
        value.array()?.to_host(self.engine)
    }

    fn tensors(&self, values: &[Value]) -> Result<Vec<Tensor>> {
        values.iter().map(|value| self.tensor(value)).collect()
    }
}
