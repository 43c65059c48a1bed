//! Cutting work into even pieces and spreading them over the pool.

use std::ops::Range;
use std::sync::OnceLock;

use crate::error::Result;
use crate::pool::Pool;

/// Work is counted in the multiply-adds of a matrix product that take as long. This much takes
/// some microseconds, which repays handing it to another thread.
const LEAST_TASK_WORK: usize = 1 << 18;

/// The work of reading or writing one float outside a register tile.
pub(crate) const MOVE_WORK: usize = 8;

/// More than one, so that a thread that is late or slow holds the others up only briefly.
const TASKS_PER_THREAD: usize = 4;

/// Each task starts with cold caches, so a thread gets a second one only if they are this large.
const EXTRA_TASK_WORK: usize = 1 << 22;

/// How many tasks `work` is worth: a multiple of the thread count where there is enough.
pub(crate) fn task_count(work: usize, pool: &Pool) -> usize {
    let (most, threads) = (work / LEAST_TASK_WORK, pool.threads());
    if threads == 1 || most < threads {
        most.clamp(1, threads)
    } else {
        threads * (work / EXTRA_TASK_WORK / threads).clamp(1, TASKS_PER_THREAD)
    }
}

/// Piece `index` of `0..len` cut into `count` pieces whose lengths differ by at most one.
pub(crate) fn piece(len: usize, count: usize, index: usize) -> Range<usize> {
    if count == 1 {
        return 0..len;
    }
    let start = |index: usize| index * (len / count) + index.min(len % count);
    start(index)..start(index + 1)
}

/// Cuts `range` into as few even pieces of at most `limit` as will do, and at least one.
pub(crate) fn pieces(range: Range<usize>, limit: usize) -> impl Iterator<Item = Range<usize>> {
    let count = range.len().div_ceil(limit).max(1);
    let (short, long_count) = (range.len() / count, range.len() % count);
    let start = move |index: usize| range.start + index * short + index.min(long_count);
    (0..count).map(move |index| start(index)..start(index + 1))
}

/// Cuts `range` into pieces of exactly `len`, but for the last.
pub(crate) fn chunks(range: Range<usize>, len: usize) -> impl Iterator<Item = Range<usize>> {
    let from = move |start: usize| (start < range.end).then(|| start..range.end.min(start + len));
    std::iter::successors(from(range.start), move |previous| from(previous.end))
}

/// Runs tasks that capture raw pointers.
///
/// # Safety
/// The tasks must be free of data races with each other.
pub(crate) unsafe fn spread(pool: &Pool, count: usize, task: &dyn Fn(usize)) {
    struct Shared<'a>(&'a dyn Fn(usize));
    // SAFETY: the caller's promise.
    unsafe impl Sync for Shared<'_> {}

    let task = &Shared(task);
    pool.for_each(count, &move |index| {
        // Naming the wrapper makes the closure capture it rather than its field.
        let shared = task;
        shared.0(index);
    });
}

/// Like [`spread`], but returns an error if any task did.
///
/// # Safety
/// As for [`spread`].
pub(crate) unsafe fn try_spread(
    pool: &Pool,
    count: usize,
    task: &dyn Fn(usize) -> Result<()>,
) -> Result<()> {
    let failure = OnceLock::new();
    let record = |index| {
        if let Err(error) = task(index) {
            failure.get_or_init(|| error);
        }
    };
    // SAFETY: the caller's promise.
    unsafe { spread(pool, count, &record) };
    failure.into_inner().map_or(Ok(()), Err)
}

/// Cuts `0..len` into as many ranges as its total `work` is worth, and runs `task` on each.
///
/// # Safety
/// As for [`spread`].
pub(crate) unsafe fn spread_ranges(
    pool: &Pool,
    len: usize,
    work: usize,
    task: &dyn Fn(Range<usize>),
) {
    let count = task_count(work, pool).min(len);
    // SAFETY: the caller's promise.
    unsafe { spread(pool, count, &|index| task(piece(len, count, index))) }
}
