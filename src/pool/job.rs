//! One call's tasks, and the rules by which other threads borrow them.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};

use crossbeam::sync::Unparker;
use parking_lot::Mutex;

use super::FlushSubnormals;
use super::shares::Shares;

thread_local! {
    /// The job whose task this thread is running.
    static CURRENT: Cell<Option<JobRef>> = const { Cell::new(None) };
}

pub(super) struct Job<'a> {
    task: &'a (dyn Fn(usize) + Sync),
    shares: Shares,
    helpers: AtomicUsize,
    owner: Unparker,
    /// The job whose task made this call, and which therefore outlives it.
    parent: Option<JobRef>,
    flushes_subnormals: bool,
    panic: Mutex<Option<Box<dyn Any + Send>>>,
}

impl<'a> Job<'a> {
    pub fn new(shares: Shares, task: &'a (dyn Fn(usize) + Sync), owner: Unparker) -> Self {
        Self {
            task,
            shares,
            helpers: AtomicUsize::new(0),
            owner,
            parent: CURRENT.get(),
            flushes_subnormals: FlushSubnormals::is_on(),
            panic: Mutex::new(None),
        }
    }

    /// Claims and runs tasks until none is left. Never unwinds.
    pub fn run_tasks(&self) {
        // SAFETY: the reference is taken back before this function returns.
        let outer = CURRENT.replace(Some(unsafe { JobRef::new(self) }));
        let run = || self.shares.claims().for_each(self.task);
        if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(run)) {
            self.shares.abandon();
            self.panic.lock().get_or_insert(payload);
        }
        CURRENT.set(outer);
    }

    pub fn is_deserted(&self) -> bool {
        self.helpers.load(Ordering::Acquire) == 0
    }

    pub fn finish(&self) {
        if let Some(payload) = self.panic.lock().take() {
            panic::resume_unwind(payload);
        }
    }

    fn is_nested_in(&self, ancestor: &Job) -> bool {
        // SAFETY: a job's parent outlives it.
        let parent = |job: &Job| job.parent.map(|parent| unsafe { &*parent.0 });
        std::iter::successors(parent(self), |job| parent(job))
            .any(|job| std::ptr::addr_eq(job, ancestor))
    }
}

/// A job on some thread's stack.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct JobRef(*const Job<'static>);

// SAFETY: other threads touch only a job's atomics, its lock and its `Sync` task.
unsafe impl Send for JobRef {}
// SAFETY: as above.
unsafe impl Sync for JobRef {}

impl JobRef {
    /// # Safety
    /// The job must stay in place until no thread can join it and it is deserted.
    pub unsafe fn new(job: &Job) -> Self {
        Self(std::ptr::from_ref(job).cast())
    }

    /// Signs on as a helper, if the job has tasks left and is nested `within` the given one.
    ///
    /// # Safety
    /// The owner must not yet have begun to wait for its helpers.
    pub unsafe fn join(self, within: Option<&Job>) -> Option<Visit> {
        // SAFETY: the owner keeps the job until it has waited.
        let job = unsafe { &*self.0 };
        let is_wanted =
            job.shares.has_unclaimed() && within.is_none_or(|ancestor| job.is_nested_in(ancestor));
        is_wanted.then(|| {
            job.helpers.fetch_add(1, Ordering::Relaxed);
            Visit(self)
        })
    }
}

/// A helper's hold on a job, which keeps the owner from returning.
pub(super) struct Visit(JobRef);

impl Visit {
    pub fn help(self) {
        // SAFETY: the job lives until `helpers` falls to zero, and is not touched after that.
        let job = unsafe { &*self.0.0 };
        let _mode = FlushSubnormals::set(job.flushes_subnormals);
        job.run_tasks();
        let owner = job.owner.clone();
        if job.helpers.fetch_sub(1, Ordering::Release) == 1 {
            owner.unpark();
        }
    }
}
