//! How async calls get a thread: a few run at a time, and a bounded number wait.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use tokio::sync::Semaphore;
use tracing::Instrument;

use super::Counters;
use crate::cancel::Cancellation;
use crate::error::{Result, bail, ensure, error};
use crate::pool::Pool;

pub(crate) struct Admission {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl Admission {
    pub fn new(running: usize, waiting: usize) -> Self {
        let semaphore = |permits: usize| Semaphore::new(permits.min(Semaphore::MAX_PERMITS));
        Self { running: Arc::new(semaphore(running)), waiting: semaphore(waiting) }
    }

    /// A few more calls than there are threads keep them busy, and memory small.
    pub fn for_pool(pool: &Pool, waiting: usize) -> Self {
        Self::new(2 * pool.threads(), waiting)
    }

    /// Does `work` on one of tokio's blocking threads. Dropping the future cancels it.
    pub async fn run<T: Send + 'static>(
        &self,
        counters: &Counters,
        deadline: Option<Instant>,
        work: impl FnOnce(&Cancellation) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        require_tokio()?;
        let turn = match self.running.clone().try_acquire_owned() {
            Ok(turn) => turn,
            Err(_) => {
                let Ok(_place) = self.waiting.try_acquire() else {
                    counters.rejected_calls.add(1);
                    bail!(Overloaded, "too many calls are waiting");
                };
                let arrived = Instant::now();
                let turn =
                    self.running.clone().acquire_owned().instrument(tracing::debug_span!("queue"));
                let turn = until(deadline, turn).await?.expect("the semaphore is never closed");
                counters.queue_time.add_time(arrived.elapsed());
                turn
            }
        };
        let guard = CancelOnDrop::default();
        let (cancellation, span) =
            (Cancellation::at(deadline).or_when(guard.0.clone()), tracing::Span::current());
        // The work watches the deadline itself: were it left at the deadline, it might yet commit.
        let task = tokio::task::spawn_blocking(move || {
            let _held = (turn, span.entered());
            work(&cancellation)
        });
        task.await.map_err(|error| error!(Cancelled, "the call never ran: {error}"))?
    }
}

pub(crate) fn require_tokio() -> Result<()> {
    let has_tokio = tokio::runtime::Handle::try_current().is_ok();
    ensure!(has_tokio, InvalidArgument, "an async call must be awaited in a tokio runtime");
    Ok(())
}

pub(crate) async fn until<T>(
    deadline: Option<Instant>,
    work: impl Future<Output = T>,
) -> Result<T> {
    let Some(deadline) = deadline else { return Ok(work.await) };
    let outcome = tokio::time::timeout_at(deadline.into(), work).await;
    outcome.map_err(|_| error!(DeadlineExceeded, "the call timed out"))
}

#[derive(Default)]
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
