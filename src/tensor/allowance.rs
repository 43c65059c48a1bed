//! Pays for the ordinary vectors and maps of code that runs an op.
//!
//! Every host kernel and every lowering runs [`with_allowance`]. Whatever it pays for stays claimed
//! until it returns, and most of the paying is done for it: reading a tensor's integers pays for
//! working with them, as does being given strings, and making a tensor or [`room`] pays for that.
//! What is left to the code is to [`afford`] the items that it makes up, or takes from floats.
//!
//! The test `kernels_claim_the_memory_that_they_use` fails on a kernel that forgets.

use std::cell::RefCell;

use super::budget::Claim;
use crate::error::{Result, error};

/// Enough for an item's place in a few lists of positions, each with room to grow.
const ITEM_BYTES: usize = 64;

thread_local!(static OPEN: RefCell<Option<Claim>> = const { RefCell::new(None) });

pub(crate) fn with_allowance<T>(work: impl FnOnce() -> T) -> T {
    struct Enclosing(Option<Claim>);

    impl Drop for Enclosing {
        fn drop(&mut self) {
            OPEN.set(self.0.take());
        }
    }

    let _enclosing = Enclosing(OPEN.replace(Some(Claim::default())));
    work()
}

/// Pays for keeping track of so many items. Outside an allowance this is free.
pub(crate) fn afford(items: usize) -> Result<()> {
    afford_bytes(items.saturating_mul(ITEM_BYTES))
}

pub(crate) fn afford_bytes(bytes: usize) -> Result<()> {
    OPEN.with_borrow_mut(|open| open.as_mut().map_or(Ok(()), |claim| claim.grow(bytes)))
}

/// An empty vector with room for `count` items, where the count may come from data. Outside an
/// allowance there must be such memory now, but it is not held.
pub(crate) fn room<T>(count: usize) -> Result<Vec<T>> {
    let bytes = count.saturating_mul(size_of::<T>());
    OPEN.with_borrow_mut(|open| open.as_mut().unwrap_or(&mut Claim::default()).grow(bytes))?;
    paid_room(count)
}

pub(super) fn paid_room<T>(count: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    let reserved = items.try_reserve_exact(count);
    reserved.map_err(|_| error!(ResourceExhausted, "there is no memory for {count} elements"))?;
    Ok(items)
}
