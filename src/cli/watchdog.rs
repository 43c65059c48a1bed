//! Holds the command to its timeout. A call sees its deadline only between kernels, and one kernel
//! can take hours.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The time that a call has to notice the deadline by itself, and to say where it was.
const GRACE: Duration = Duration::from_secs(1);

pub(super) struct Watchdog {
    is_calling: Arc<AtomicBool>,
}

impl Watchdog {
    pub fn start(deadline: Option<Instant>) -> Self {
        let is_calling = Arc::<AtomicBool>::default();
        if let Some(deadline) = deadline {
            let is_calling = is_calling.clone();
            std::thread::spawn(move || {
                std::thread::sleep(deadline.saturating_duration_since(Instant::now()) + GRACE);
                if is_calling.load(Ordering::Relaxed) {
                    say!("error: the call timed out in one long kernel or compile");
                    std::process::exit(1);
                }
            });
        }
        Self { is_calling }
    }

    /// Only `call` can be cut short, so no file is ever being written then.
    pub fn watch<T>(&self, call: impl FnOnce() -> T) -> T {
        self.is_calling.store(true, Ordering::Relaxed);
        let outcome = call();
        self.is_calling.store(false, Ordering::Relaxed);
        outcome
    }
}
