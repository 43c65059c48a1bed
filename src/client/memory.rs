//! How much memory the arrays on each core take.

use std::cmp::Reverse;
use std::fmt::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use dashmap::DashMap;
use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Device;
use super::fidelity::LISTED;
use crate::error::{Result, bail};
use crate::tensor::Shape;
use crate::tpu::Bytes;

/// Smaller arrays are counted, but never listed.
const LARGE_BYTES: usize = 1 << 20;

/// Where a core keeps an array. Only its own memory counts toward its HBM.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MemoryKind {
    /// The core's HBM.
    #[default]
    Device,
    /// Memory of the host that the core can reach.
    PinnedHost,
    /// Any memory of the host.
    UnpinnedHost,
}

impl MemoryKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Device, Self::PinnedHost, Self::UnpinnedHost];

    /// As JAX and `mhlo.memory_kind` spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Device => "device",
            Self::PinnedHost => "pinned_host",
            Self::UnpinnedHost => "unpinned_host",
        }
    }
}

/// The memory of one core's arrays, variables included. With [`Options::tpu`](crate::Options::tpu),
/// each counts at its padded size on that chip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MemoryUse {
    /// Of the arrays that are on the core now.
    pub bytes: usize,
    /// The most that `bytes` has been.
    pub peak_bytes: usize,
    /// The core's HBM, if the options name a chip.
    pub limit_bytes: Option<usize>,
}

/// Core 0's needs no look-up, since every device has that core and most calls use no other.
#[derive(Default)]
pub(super) struct Ledgers {
    first: Arc<Ledger>,
    others: DashMap<usize, Arc<Ledger>, FxBuildHasher>,
}

#[derive(Default)]
pub(super) struct Ledger {
    pub core: usize,
    bytes: AtomicUsize,
    peak_bytes: AtomicUsize,
    /// How many large arrays there are of each size and shape.
    large: Mutex<FxHashMap<(usize, Shape), usize>>,
}

impl Ledger {
    pub fn add(&self, bytes: usize, shape: &Shape) {
        let total = self.bytes.fetch_add(bytes, Ordering::Relaxed) + bytes;
        if total > self.peak_bytes.load(Ordering::Relaxed) {
            self.peak_bytes.fetch_max(total, Ordering::Relaxed);
        }
        if bytes >= LARGE_BYTES {
            *self.large.lock().entry((bytes, shape.clone())).or_default() += 1;
        }
    }

    pub fn subtract(&self, bytes: usize, shape: &Shape) {
        self.bytes.fetch_sub(bytes, Ordering::Relaxed);
        if bytes >= LARGE_BYTES {
            let (mut large, key) = (self.large.lock(), (bytes, shape.clone()));
            if let Some(count @ 2..) = large.remove(&key) {
                large.insert(key, count - 1);
            }
        }
    }

    /// A line for each of the shapes that take the most.
    fn largest(&self) -> String {
        let row = |((bytes, shape), count): (&(usize, Shape), &usize)| {
            (Reverse(bytes * count), format!("{count} of {shape}"))
        };
        let mut rows = Vec::from_iter(self.large.lock().iter().map(row));
        rows.sort_unstable();
        let mut text = String::new();
        for (Reverse(bytes), arrays) in rows.into_iter().take(LISTED) {
            _ = write!(text, "\n{:>12}  {arrays}", Bytes(bytes));
        }
        text
    }
}

impl Device {
    /// What the arrays on a core take.
    pub fn memory_use(&self, core: usize) -> Result<MemoryUse> {
        let ledger = self.ledger(core)?;
        Ok(MemoryUse {
            bytes: ledger.bytes.load(Ordering::Relaxed),
            peak_bytes: ledger.peak_bytes.load(Ordering::Relaxed),
            limit_bytes: self.0.fidelity.hbm_bytes,
        })
    }

    pub(super) fn ledger(&self, core: usize) -> Result<Arc<Ledger>> {
        let Ledgers { first, others } = &self.0.ledgers;
        if core == 0 {
            return Ok(first.clone());
        }
        if let Some(ledger) = others.get(&core) {
            return Ok(ledger.clone());
        }
        self.0.driver.check_core(core)?;
        let new = || Arc::new(Ledger { core, ..Ledger::default() });
        Ok(others.entry(core).or_insert_with(new).clone())
    }

    /// Fails if the core's HBM has no room for `bytes` beside its arrays.
    pub(super) fn check_room(
        &self,
        core: usize,
        bytes: usize,
        purpose: impl FnOnce() -> String,
    ) -> Result<()> {
        let Some(limit) = self.0.fidelity.hbm_bytes else { return Ok(()) };
        let ledger = self.ledger(core)?;
        let used = ledger.bytes.load(Ordering::Relaxed);
        if used.saturating_add(bytes) <= limit {
            return Ok(());
        }
        let largest = ledger.largest();
        bail!(
            ResourceExhausted,
            "out of memory: {} needs {}, but arrays hold {} of core {core}'s {} of HBM{}{largest}",
            purpose(),
            Bytes(bytes),
            Bytes(used),
            Bytes(limit),
            if largest.is_empty() { "" } else { ". The largest, padded:" }
        )
    }
}
