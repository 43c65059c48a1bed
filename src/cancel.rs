//! Stopping work early. Imports only `error`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use crate::error::{Result, ensure};

/// How often a caller is asked whether it has been interrupted.
pub(crate) const ASKING_PERIOD: Duration = Duration::from_millis(100);

/// Tells a call to stop: when a shared flag is raised, at a deadline, or when its caller is
/// interrupted. The default never does.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cancellation {
    flag: Option<Arc<AtomicBool>>,
    pub deadline: Option<Instant>,
    interruption: Option<Arc<Interruption>>,
}

/// A question that only the calling thread can answer, as only Python's main thread sees Ctrl-C.
#[derive(Debug)]
struct Interruption {
    ask: fn() -> bool,
    caller: ThreadId,
    start: Instant,
    /// How many periods had passed when it was last asked.
    periods: AtomicU64,
    has_happened: AtomicBool,
}

impl Cancellation {
    pub fn at(deadline: Option<Instant>) -> Self {
        Self { deadline, ..Self::default() }
    }

    pub fn or_when(self, flag: Arc<AtomicBool>) -> Self {
        Self { flag: Some(flag), ..self }
    }

    /// `ask` is called on this thread alone.
    pub fn or_if_told(self, ask: Option<fn() -> bool>) -> Self {
        Self { interruption: ask.map(|ask| Arc::new(Interruption::new(ask))), ..self }
    }

    /// Whether the calling thread must not wait long for others, since it has to ask.
    pub fn needs_caller(&self) -> bool {
        self.interruption.is_some()
    }

    /// Work calls this between steps, and on every turn of a loop.
    pub fn check(&self) -> Result<()> {
        let is_raised = |flag: &Arc<AtomicBool>| flag.load(Ordering::Relaxed);
        ensure!(!self.flag.as_ref().is_some_and(is_raised), Cancelled, "the call was cancelled");
        let is_interrupted = self.interruption.as_ref().is_some_and(|it| it.has_happened());
        ensure!(!is_interrupted, Cancelled, "the call was interrupted");
        ensure!(
            self.deadline.is_none_or(|deadline| Instant::now() < deadline),
            DeadlineExceeded,
            "the call timed out"
        );
        Ok(())
    }
}

impl Interruption {
    fn new(ask: fn() -> bool) -> Self {
        let (periods, has_happened) = Default::default();
        Self { ask, caller: thread::current().id(), start: Instant::now(), periods, has_happened }
    }

    fn has_happened(&self) -> bool {
        let periods = (self.start.elapsed().as_millis() / ASKING_PERIOD.as_millis()) as u64;
        if periods > self.periods.load(Ordering::Relaxed) && thread::current().id() == self.caller {
            self.periods.store(periods, Ordering::Relaxed);
            self.has_happened.fetch_or((self.ask)(), Ordering::Relaxed);
        }
        self.has_happened.load(Ordering::Relaxed)
    }
}
