//! Runs the concurrent parts of one call on the caller's thread.
//!
//! Replicas and `parallel_execute` regions are futures that wait only for each other. So there is
//! nothing to wake: all are polled in turn, and a round in which none moves is a deadlock.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

use crate::cancel::Cancellation;
use crate::error::{Result, bail};

/// Waiters named in a deadlock's message. A gang of 256 would otherwise fill pages.
const NAMED_WAITERS: usize = 6;

#[derive(Default)]
pub(super) struct Scheduler {
    has_moved: Cell<bool>,
    /// Present during the one extra round that asks every waiter what it waits for.
    waiters: RefCell<Option<Vec<String>>>,
}

impl Scheduler {
    pub fn run<T>(&self, work: impl Future<Output = Result<T>>, stop: &Cancellation) -> Result<T> {
        let mut work = pin!(work);
        let mut context = Context::from_waker(Waker::noop());
        loop {
            if let Poll::Ready(outcome) = work.as_mut().poll(&mut context) {
                return outcome;
            }
            stop.check()?;
            match (self.has_moved.take(), self.waiters.take()) {
                (true, _) => {}
                (false, None) => *self.waiters.borrow_mut() = Some(Vec::new()),
                (false, Some(mut waiters)) => {
                    waiters.dedup();
                    waiters.truncate(NAMED_WAITERS);
                    bail!(InvalidProgram, "nothing can proceed: {}", waiters.join("; "));
                }
            }
        }
    }

    /// Records something that may let a waiter go on.
    pub fn note_progress(&self) {
        self.has_moved.set(true);
    }

    /// Waits until `attempt` gives a value. `describe` says who waits for what, if anything.
    pub async fn until<T>(
        &self,
        mut attempt: impl FnMut() -> Option<T>,
        describe: impl Fn() -> Option<String>,
    ) -> T {
        poll_fn(|_| match attempt() {
            Some(value) => {
                self.note_progress();
                Poll::Ready(value)
            }
            None => {
                if let Some(waiters) = &mut *self.waiters.borrow_mut() {
                    waiters.extend(describe());
                }
                Poll::Pending
            }
        })
        .await
    }
}

/// Runs `tasks` side by side, and stops at the first error.
pub(super) async fn join_all<T>(
    tasks: impl IntoIterator<Item = impl Future<Output = Result<T>>>,
) -> Result<Vec<T>> {
    let mut tasks: Vec<Option<Pin<Box<_>>>> = tasks.into_iter().map(Box::pin).map(Some).collect();
    let mut results: Vec<Option<T>> = tasks.iter().map(|_| None).collect();
    poll_fn(|context| {
        for (slot, result) in tasks.iter_mut().zip(&mut results) {
            if let Some(Poll::Ready(outcome)) =
                slot.as_mut().map(|task| task.as_mut().poll(context))
            {
                *result = Some(outcome?);
                *slot = None;
            }
        }
        if tasks.iter().any(Option::is_some) {
            return Poll::Pending;
        }
        Poll::Ready(Ok(results.drain(..).flatten().collect()))
    })
    .await
}
