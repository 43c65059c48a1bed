//! Keeps what data gives a size to within the memory that this process may have.
//!
//! The system grants more memory than it has, and later kills the process that touches it. Where it
//! does refuse, Rust's collections abort. So memory is claimed here before it is allocated.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Weak};

use parking_lot::Mutex;

use crate::error::{Result, bail};

/// Fewer bytes are not worth a shared counter.
pub(super) const SMALLEST_COUNTED: usize = 4 << 10;
/// Any machine has this much, so a small model never asks the system.
const ALWAYS_AVAILABLE: usize = 128 << 20;
/// An eighth of the memory, up to this much, is left for code, stacks and small objects.
const LARGEST_RESERVE: usize = 1 << 30;

static CLAIMED: AtomicUsize = AtomicUsize::new(0);
static HOARDERS: Mutex<Vec<Weak<dyn Hoarder>>> = Mutex::new(Vec::new());

/// Without a figure there is no limit.
static LIMIT: LazyLock<usize> = LazyLock::new(|| {
    let least = machine_memory().into_iter().chain(address_space()).min();
    least.map_or(usize::MAX, |bytes| bytes - (bytes / 8).min(LARGEST_RESERVE))
});

/// Bytes that count as in use until this is dropped.
#[derive(Default)]
pub(crate) struct Claim {
    bytes: usize,
    /// Falls short of `bytes` by less than [`SMALLEST_COUNTED`].
    counted: usize,
}

impl Claim {
    /// Counts `bytes` however few they are, for things of which there may be any number.
    pub fn new(bytes: usize) -> Result<Self> {
        add(bytes).map(|()| Self { bytes, counted: bytes })
    }

    pub fn grow(&mut self, more: usize) -> Result<()> {
        let bytes = self.bytes.saturating_add(more);
        if bytes - self.counted >= SMALLEST_COUNTED {
            add(bytes - self.counted)?;
            self.counted = bytes;
        }
        self.bytes = bytes;
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Of all claims and tensors in the process.
    #[cfg(feature = "serve")]
    pub fn total() -> usize {
        CLAIMED.load(Ordering::Relaxed)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if self.counted > 0 {
            subtract(self.counted);
        }
    }
}

/// Keeps memory only to be quicker next time, and so must give it up before a claim is refused.
pub(crate) trait Hoarder: Send + Sync {
    fn let_go(&self);
}

pub(crate) fn register_hoarder(hoarder: Weak<dyn Hoarder>) {
    let mut hoarders = HOARDERS.lock();
    hoarders.retain(|earlier| earlier.strong_count() > 0);
    hoarders.push(hoarder);
}

/// Whether something that is only a convenience may take `bytes`. It leaves a quarter of the memory
/// to the tensors that have no choice.
pub(crate) fn has_spare_room(bytes: usize) -> bool {
    let total = CLAIMED.load(Ordering::Relaxed).saturating_add(bytes);
    total <= ALWAYS_AVAILABLE || total <= *LIMIT / 4 * 3
}

/// Counts the `bytes` of one allocation as in use until they are [`release`]d.
pub(super) fn claim(bytes: usize) -> Result<()> {
    if bytes < SMALLEST_COUNTED { Ok(()) } else { add(bytes) }
}

pub(super) fn release(bytes: usize) {
    if bytes >= SMALLEST_COUNTED {
        subtract(bytes);
    }
}

fn add(bytes: usize) -> Result<()> {
    #[cfg(test)]
    crate::error::ensure!(super::counting::claim(bytes), ResourceExhausted, "the test has no more");
    let fits = |&total: &usize| total <= ALWAYS_AVAILABLE || total <= *LIMIT;
    let sum = |claimed: usize| claimed.checked_add(bytes).filter(fits);
    let attempt = || CLAIMED.fetch_update(Ordering::Relaxed, Ordering::Relaxed, sum);
    let outcome = attempt().or_else(|_| {
        let hoarders = HOARDERS.lock().clone();
        hoarders.iter().filter_map(Weak::upgrade).for_each(|hoarder| hoarder.let_go());
        attempt()
    });
    if let Err(claimed) = outcome {
        bail!(
            ResourceExhausted,
            "cannot allocate {bytes} bytes: the machine has {} to give, and {claimed} are in use",
            *LIMIT
        );
    }
    Ok(())
}

fn subtract(bytes: usize) {
    #[cfg(test)]
    super::counting::release(bytes);
    CLAIMED.fetch_sub(bytes, Ordering::Relaxed);
}

/// Memory and swap, or what a container is allowed.
fn machine_memory() -> Option<usize> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory();
    let memory = system.cgroup_limits().map_or(system.total_memory(), |it| it.total_memory);
    usize::try_from(memory + system.total_swap()).ok().filter(|&bytes| bytes > 0)
}

/// What `ulimit -v` and `ulimit -d` leave beside the mappings that nobody has claimed.
fn address_space() -> Option<usize> {
    let [limits, status] =
        ["limits", "status"].map(|name| std::fs::read_to_string(format!("/proc/self/{name}")).ok());
    let figure = |text: &Option<String>, label: &str| -> Option<usize> {
        let line = text.as_ref()?.lines().find_map(|line| line.strip_prefix(label))?;
        line.split_whitespace().next()?.parse().ok()
    };
    let left = |(cap, mapped)| {
        let unclaimed =
            (figure(&status, mapped)? << 10).saturating_sub(CLAIMED.load(Ordering::Relaxed));
        Some(figure(&limits, cap)?.saturating_sub(unclaimed))
    };
    [("Max address space", "VmSize:"), ("Max data size", "VmData:")]
        .into_iter()
        .filter_map(left)
        .min()
}
