//! Runs what the bridge leaves on the host: TensorFlow ops, control flow, and launches.
//!
//! A function is turned once into a [`Plan`], and each call executes that plan.

mod cooperate;
mod executor;
mod gang;
mod launch;
mod mailbox;
mod partition;
mod plan;
mod planner;
mod value;

use std::cell::RefCell;

pub(super) use plan::Plan;
pub(super) use planner::{plan_function, plan_stablehlo};
pub(super) use value::Value;

use super::engine::Engine;
use super::model::Instance;
use super::state::Transaction;
use crate::cancel::Cancellation;
use crate::error::Result;
use crate::ir::Module;
use crate::tensor::Tensor;
use cooperate::Scheduler;
use gang::Meetings;
use mailbox::Mailbox;

/// Makes one call, and commits its writes if nothing at all goes wrong.
pub(super) fn run(
    plan: &Plan,
    instance: &Instance,
    arguments: Vec<Value>,
    cancellation: &Cancellation,
) -> Result<Vec<Tensor>> {
    let engine = &*instance.engine;
    // Where a launch destroys a variable's old value, no snapshot may still be reading it.
    let is_exclusive = plan.changes_state || engine.device.consumes_donations();
    let transaction = instance.store.begin(is_exclusive, cancellation)?;
    let call = Call {
        module: &plan.module,
        engine,
        instance,
        cancellation,
        mailbox: Mailbox::with_feeds(transaction.feeds().clone()),
        transaction: RefCell::new(transaction),
        scheduler: Scheduler::default(),
        meetings: Meetings::default(),
    };
    let results =
        call.scheduler.run(call.block(&plan.body, arguments, Replica::ONLY), cancellation)?;
    let results = results.iter().map(|value| call.tensor(value)).collect::<Result<_>>()?;
    cancellation.check()?;

    let mut transaction = call.transaction.into_inner();
    if plan.changes_state {
        transaction.set_feeds(call.mailbox.into_feeds());
    }
    transaction.commit();
    Ok(results)
}

/// A call in progress.
struct Call<'a> {
    module: &'a Module,
    engine: &'a Engine,
    instance: &'a Instance,
    cancellation: &'a Cancellation,
    transaction: RefCell<Transaction<'a>>,
    scheduler: Scheduler,
    mailbox: Mailbox,
    meetings: Meetings,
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

impl Call<'_> {
    fn tensor(&self, value: &Value) -> Result<Tensor> {
        value.array()?.to_host(self.engine)
    }

    fn tensors(&self, values: &[Value]) -> Result<Vec<Tensor>> {
        values.iter().map(|value| self.tensor(value)).collect()
    }
}
