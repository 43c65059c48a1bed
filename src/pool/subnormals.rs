//! The processor's flush-to-zero mode. TPUs have no subnormals, and XLA:CPU flushes them too.

use std::marker::PhantomData;

/// While this lives, the thread and the pool tasks it starts treat subnormal floats as it says.
pub(crate) struct FlushSubnormals {
    was_on: bool,
    /// The mode belongs to a thread.
    not_send: PhantomData<*const ()>,
}

impl FlushSubnormals {
    #[must_use]
    pub fn set(on: bool) -> Self {
        Self { was_on: switch(on), not_send: PhantomData }
    }

    pub(super) fn is_on() -> bool {
        control::read() & control::FLUSH != 0
    }
}

impl Drop for FlushSubnormals {
    fn drop(&mut self) {
        switch(self.was_on);
    }
}

/// Returns the previous setting.
fn switch(on: bool) -> bool {
    let was_on = FlushSubnormals::is_on();
    if on != was_on {
        let others = control::read() & !control::FLUSH;
        control::write(if on { others | control::FLUSH } else { others });
    }
    was_on
}

#[cfg(target_arch = "x86_64")]
mod control {
    use std::arch::asm;

    /// MXCSR's flush-to-zero and denormals-are-zero bits.
    pub const FLUSH: u32 = 1 << 15 | 1 << 6;

    pub fn read() -> u32 {
        let mut word = 0;
        // SAFETY: stores four bytes to a local.
        unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut word, options(nostack, preserves_flags)) };
        word
    }

    pub fn write(word: u32) {
        // SAFETY: callers change only the treatment of subnormals, which unmasks no exception.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const word, options(nostack)) };
    }
}

#[cfg(target_arch = "aarch64")]
mod control {
    use std::arch::asm;

    /// FPCR's flush-to-zero bit.
    pub const FLUSH: u64 = 1 << 24;

    pub fn read() -> u64 {
        let word;
        // SAFETY: reads a register that user code may read.
        unsafe { asm!("mrs {}, fpcr", out(reg) word, options(nostack, preserves_flags)) };
        word
    }

    pub fn write(word: u64) {
        // SAFETY: callers change only the treatment of subnormals, which unmasks no exception.
        unsafe { asm!("msr fpcr, {}", in(reg) word, options(nostack)) };
    }
}

/// Other processors keep their subnormals.
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
mod control {
    pub const FLUSH: u32 = 1;

    pub fn read() -> u32 {
        0
    }

    pub fn write(_: u32) {}
}
