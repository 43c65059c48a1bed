//! Which thread takes which task.
//!
//! Each thread starts on the same part of every job, so the rows that one kernel wrote are still in
//! that core's cache when the next reads them. A thread that runs out goes on to the others' parts.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};

use crossbeam::utils::CachePadded;
use smallvec::SmallVec;

thread_local! {
    /// A worker's number, and zero for callers.
    pub(super) static SEAT: Cell<usize> = const { Cell::new(0) };
}

pub(super) struct Shares(SmallVec<[CachePadded<Share>; 4]>);

/// Consecutive tasks.
struct Share {
    next: AtomicUsize,
    end: usize,
}

impl Shares {
    pub fn new(tasks: usize, threads: usize) -> Self {
        let count = threads.min(tasks);
        let start = |share: usize| share * tasks / count;
        let share = |index| Share { next: start(index).into(), end: start(index + 1) };
        Self((0..count).map(share).map(CachePadded::new).collect())
    }

    /// Claims each task as it is asked for, beginning with this thread's own.
    pub fn claims(&self) -> impl Iterator<Item = usize> {
        let (earlier, own_and_later) = self.0.split_at(SEAT.get() % self.0.len());
        own_and_later.iter().chain(earlier).flat_map(|share| std::iter::from_fn(|| share.claim()))
    }

    pub fn has_unclaimed(&self) -> bool {
        self.0.iter().any(|share| share.has_unclaimed())
    }

    pub fn abandon(&self) {
        self.0.iter().for_each(|share| share.next.store(share.end, Ordering::Relaxed));
    }
}

impl Share {
    fn claim(&self) -> Option<usize> {
        // Looking first spares the cache line a write from every thread that passes by.
        let task = self.has_unclaimed().then(|| self.next.fetch_add(1, Ordering::Relaxed));
        task.filter(|&task| task < self.end)
    }

    fn has_unclaimed(&self) -> bool {
        self.next.load(Ordering::Relaxed) < self.end
    }
}
