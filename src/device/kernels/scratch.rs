//! Working memory that each thread keeps from one kernel to the next.

use std::cell::RefCell;

use crate::error::Result;
use crate::tensor::Storage;

/// A kernel that needs more takes far longer than allocating it does.
const LARGEST_KEPT: usize = 64 << 20;

thread_local! {
    /// A stack, since a thread that holds scratch may run a task that wants more.
    static SPARE: RefCell<Vec<Storage>> = const { RefCell::new(Vec::new()) };
}

/// Lends `work` at least `len` floats of arbitrary value, starting on a cache line.
pub(crate) fn with_scratch<T>(len: usize, work: impl FnOnce(*mut f32) -> Result<T>) -> Result<T> {
    let bytes = len.saturating_mul(size_of::<f32>());
    let spare = SPARE.with_borrow_mut(Vec::pop).filter(|spare| spare.bytes().len() >= bytes);
    let mut storage = spare.map_or_else(|| Storage::zeroed(bytes), Ok)?;
    let result = work(storage.bytes_mut().as_mut_ptr().cast());
    if bytes <= LARGEST_KEPT {
        SPARE.with_borrow_mut(|spare| spare.push(storage));
    }
    result
}
