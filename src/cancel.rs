//! Stopping work early. Imports only `error`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use crate::error::{Result, ensure};

/// Tells a call to stop: when a shared flag is raised, or at a deadline. The default never does.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cancellation {
    pub flag: Option<Arc<AtomicBool>>,
    pub deadline: Option<Instant>,
}

impl Cancellation {
    /// Work calls this between steps, and on every turn of a loop.
    pub fn check(&self) -> Result<()> {
        let is_raised = |flag: &Arc<AtomicBool>| flag.load(Ordering::Relaxed);
        ensure!(!self.flag.as_ref().is_some_and(is_raised), Cancelled, "the call was cancelled");
        ensure!(
            self.deadline.is_none_or(|deadline| Instant::now() < deadline),
            DeadlineExceeded,
            "the call timed out"
        );
        Ok(())
    }
}
