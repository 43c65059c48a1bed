//! Ctrl-C during a call.
//!
//! Python runs signal handlers on its main thread alone. That is enough for a call made there. But
//! TensorFlow makes its calls on threads of its own while the main thread waits, so those watch a
//! count of the signals instead.

use std::cell::{Cell, RefCell};
use std::ffi::c_int;
use std::sync::atomic::{AtomicU64, Ordering};

use pyo3::ffi;
use pyo3::prelude::*;

use crate::errors::Raise;

static SIGNALS: AtomicU64 = AtomicU64::new(0);

thread_local! {
    /// What `SIGNALS` was when this thread began a call on the main thread's behalf.
    static SIGNALS_AT_START: Cell<Option<u64>> = const { Cell::new(None) };
    /// What a signal handler or a callback raised during this thread's call.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// Works without the GIL. An exception that stopped the work is raised in place of its error.
pub fn detached<T: Send>(
    py: Python<'_>,
    work: impl FnOnce() -> systole::Result<T> + Send,
) -> PyResult<T> {
    let outcome = py.detach(work);
    RAISED.take().map_or_else(|| outcome.raise(), Err)
}

/// As [`detached`], for work that the main thread may be waiting for.
pub fn detached_for_main_thread<T: Send>(
    py: Python<'_>,
    work: impl FnOnce() -> systole::Result<T> + Send,
) -> PyResult<T> {
    count_signals(py)?;
    let outer = SIGNALS_AT_START.replace(Some(SIGNALS.load(Ordering::Relaxed)));
    let outcome = detached(py, work);
    SIGNALS_AT_START.set(outer);
    outcome
}

/// Has the call in progress raise `error` when it returns.
pub fn raise_later(error: PyErr) {
    RAISED.set(Some(error));
}

pub fn is_interrupted() -> bool {
    Python::attach(|py| py.check_signals()).map_err(raise_later).is_err()
        || SIGNALS_AT_START.get().is_some_and(|start| start != SIGNALS.load(Ordering::Relaxed))
}

/// A program with a handler of its own may want to finish its step, so it is left alone.
fn count_signals(py: Python<'_>) -> PyResult<()> {
    // The counter does all that Python's handler does, and so can stay in its place.
    unsafe extern "C" fn count(signal: c_int) {
        SIGNALS.fetch_add(1, Ordering::Relaxed);
        // SAFETY: Python documents this function as safe in a signal handler.
        unsafe { ffi::PyErr_SetInterruptEx(signal) };
    }
    let signal = py.import("signal")?;
    let interrupt = signal.getattr("SIGINT")?;
    if signal.call_method1("getsignal", (&interrupt,))?.is(signal.getattr("default_int_handler")?) {
        let number = interrupt.extract()?;
        // SAFETY: the handler does only what a signal handler may.
        unsafe { ffi::PyOS_setsig(number, count) };
    }
    Ok(())
}
