//! Counts what each thread allocates and claims, so that tests can run side by side.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// What `work` gives, and all the bytes that it asks for on this thread.
pub(crate) fn allocated_by<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let before = ALLOCATED.get();
    (work(), ALLOCATED.get().wrapping_sub(before))
}

/// The bytes that `work` frees on this thread, less those that it allocates.
pub(crate) fn freed_by(work: impl FnOnce()) -> usize {
    let before = HELD.get();
    work();
    before.wrapping_sub(HELD.get())
}

/// The most bytes that `work` ever holds on this thread beyond what it has claimed. It is refused
/// any claim that would take it past `budget`.
pub(crate) fn unclaimed_by(budget: usize, work: impl FnOnce()) -> usize {
    UNCLAIMED.set(0);
    MOST_UNCLAIMED.set(0);
    BUDGET_LEFT.set(budget);
    work();
    BUDGET_LEFT.set(usize::MAX);
    MOST_UNCLAIMED.get() as usize
}

/// Whether the claim is granted.
pub(super) fn claim(bytes: usize) -> bool {
    let Some(left) = BUDGET_LEFT.get().checked_sub(bytes) else { return false };
    BUDGET_LEFT.set(left);
    UNCLAIMED.set(UNCLAIMED.get().wrapping_sub_unsigned(bytes));
    true
}

pub(super) fn release(bytes: usize) {
    _ = BUDGET_LEFT.try_with(|left| left.set(left.get().saturating_add(bytes)));
    UNCLAIMED.set(UNCLAIMED.get().wrapping_add_unsigned(bytes));
}

thread_local! {
    static ALLOCATED: Cell<usize> = const { Cell::new(0) };
    static HELD: Cell<usize> = const { Cell::new(0) };
    static UNCLAIMED: Cell<isize> = const { Cell::new(0) };
    static MOST_UNCLAIMED: Cell<isize> = const { Cell::new(0) };
    static BUDGET_LEFT: Cell<usize> = const { Cell::new(usize::MAX) };
}

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

struct CountingAllocator;

fn count(layout: Layout) {
    HELD.set(HELD.get().wrapping_add(layout.size()));
    ALLOCATED.set(ALLOCATED.get().wrapping_add(layout.size()));
    UNCLAIMED.set(UNCLAIMED.get().wrapping_add_unsigned(layout.size()));
    MOST_UNCLAIMED.set(MOST_UNCLAIMED.get().max(UNCLAIMED.get()));
}

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set(HELD.get().wrapping_sub(layout.size()));
        UNCLAIMED.set(UNCLAIMED.get().wrapping_sub_unsigned(layout.size()));
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}
