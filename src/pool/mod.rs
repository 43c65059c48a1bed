//! The one compute pool, in which the caller takes part. Imports nothing else of the crate.
//!
//! A call posts a job that lives on the caller's stack, claims its tasks one by one along with
//! any idle worker, and returns when the last helper has left. No task ever waits for a free
//! thread, so calls may nest and may come from any number of threads.

mod job;
mod shares;
mod subnormals;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle, ThreadId};
use std::time::{Duration, Instant};

use crossbeam::sync::{Parker, Unparker};
use crossbeam::utils::CachePadded;
use parking_lot::Mutex;

use job::{Job, JobRef};
use shares::{SEAT, Shares};
pub(crate) use subnormals::FlushSubnormals;

/// Longer than the gaps between a step's kernels, since waking a thread costs tens of microseconds.
const SPIN_TIME: Duration = Duration::from_micros(150);

thread_local! {
    static PARKER: Parker = Parker::new();
}

pub(crate) struct Pool {
    threads: usize,
    shared: Arc<Shared>,
    workers: OnceLock<Vec<JoinHandle<()>>>,
}

impl Pool {
    /// `threads` counts the caller. Workers start with the first job that can use them.
    pub fn new(threads: usize) -> Self {
        Self { threads: threads.max(1), shared: Arc::default(), workers: OnceLock::new() }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Runs `task` once for each index below `count`, in the caller's floating-point mode.
    /// If a task panics, unclaimed tasks are skipped and the panic resumes here.
    pub fn for_each(&self, count: usize, task: &(dyn Fn(usize) + Sync)) {
        if count <= 1 || self.threads == 1 {
            return (0..count).for_each(task);
        }
        self.workers.get_or_init(|| self.start_workers());
        let owner = PARKER.with(|parker| parker.unparker().clone());
        let job = Job::new(Shares::new(count, self.threads), task, owner);
        // SAFETY: nothing below unwinds, and the job is withdrawn and deserted before it drops.
        let posted = unsafe { JobRef::new(&job) };
        self.shared.post(posted, count - 1);
        job.run_tasks();
        self.shared.board.lock().jobs.retain(|other| *other != posted);
        self.shared.help_until(Some(&job), || job.is_deserted());
        job.finish();
    }

    /// A worker that the system refuses is only a loss of speed.
    fn start_workers(&self) -> Vec<JoinHandle<()>> {
        let may_spin = thread::available_parallelism().is_ok_and(|n| self.threads <= n.get());
        self.shared.spin_time.get_or_init(|| if may_spin { SPIN_TIME } else { Duration::ZERO });
        let start = |index| {
            let shared = Arc::clone(&self.shared);
            let work = move || {
                SEAT.set(index);
                shared.help_until(None, || shared.closed.get().is_some());
            };
            thread::Builder::new().name(format!("systole-{index}")).spawn(work).ok()
        };
        (1..self.threads).map_while(start).collect()
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.shared.closed.get_or_init(|| ());
        self.shared.board.lock().wake(usize::MAX);
        for worker in self.workers.take().into_iter().flatten() {
            // Workers catch the panics of their tasks, so there is none to pass on.
            let _ = worker.join();
        }
    }
}

#[derive(Default)]
struct Shared {
    board: Mutex<Board>,
    /// Counts the jobs ever posted, so that spinning threads need not take the lock.
    posts: CachePadded<AtomicUsize>,
    spin_time: OnceLock<Duration>,
    closed: OnceLock<()>,
}

#[derive(Default)]
struct Board {
    jobs: Vec<JobRef>,
    sleepers: Vec<(ThreadId, Unparker)>,
}

impl Board {
    fn wake(&mut self, count: usize) {
        let first = self.sleepers.len().saturating_sub(count);
        self.sleepers.drain(first..).for_each(|(_, sleeper)| sleeper.unpark());
    }
}

impl Shared {
    fn post(&self, job: JobRef, helpers_wanted: usize) {
        let mut board = self.board.lock();
        board.jobs.push(job);
        self.posts.fetch_add(1, Ordering::Relaxed);
        board.wake(helpers_wanted);
    }

    /// A thread that waits for its own job helps only with jobs nested `within` it, since any
    /// other could keep it long after its own has ended.
    fn help_until(&self, within: Option<&Job>, is_done: impl Fn() -> bool) {
        while !is_done() {
            let board = self.board.lock();
            let posts = self.posts.load(Ordering::Relaxed);
            // SAFETY: an owner withdraws its job under this lock before it waits for helpers.
            let visit = board.jobs.iter().find_map(|job| unsafe { job.join(within) });
            drop(board);
            match visit {
                Some(visit) => visit.help(),
                None => self.idle(|| is_done() || self.posts.load(Ordering::Relaxed) != posts),
            }
        }
    }

    fn idle(&self, has_news: impl Fn() -> bool) {
        let deadline = Instant::now() + self.spin_time.get().copied().unwrap_or_default();
        while Instant::now() < deadline {
            for _ in 0..16 {
                if has_news() {
                    return;
                }
                std::hint::spin_loop();
            }
        }
        let this_thread = thread::current().id();
        PARKER.with(|parker| {
            self.board.lock().sleepers.push((this_thread, parker.unparker().clone()));
            if !has_news() {
                parker.park();
            }
        });
        self.board.lock().sleepers.retain(|(sleeper, _)| *sleeper != this_thread);
    }
}
