//! Stops a batch once none of its callers wants the answer.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;

use crate::cancel::Cancellation;

/// The caller's side of a request. Dropping it withdraws the request.
pub(super) struct Claim(Arc<Ticket>);

/// The queue's side.
#[derive(Default)]
pub(super) struct Ticket(Mutex<Standing>);

#[derive(Default)]
enum Standing {
    #[default]
    Queued,
    /// Keeps a batch running.
    Running {
        _interest: Arc<Interest>,
    },
    Withdrawn,
}

/// Raises the flag when its last holder lets go.
struct Interest(Arc<AtomicBool>);

/// A cancellation for running these requests together.
pub(super) fn when_all_leave<'t>(tickets: impl Iterator<Item = &'t Arc<Ticket>>) -> Cancellation {
    let interest = Arc::new(Interest(Arc::default()));
    for ticket in tickets {
        let mut standing = ticket.0.lock();
        if !matches!(*standing, Standing::Withdrawn) {
            *standing = Standing::Running { _interest: interest.clone() };
        }
    }
    Cancellation::default().or_when(interest.0.clone())
}

impl Claim {
    pub fn new() -> (Self, Arc<Ticket>) {
        let ticket = Arc::new(Ticket::default());
        (Self(ticket.clone()), ticket)
    }
}

impl Ticket {
    pub fn is_withdrawn(&self) -> bool {
        matches!(*self.0.lock(), Standing::Withdrawn)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        *self.0.0.lock() = Standing::Withdrawn;
    }
}

impl Drop for Interest {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
