//! The PJRT plugin, for JAX.

use std::ffi::{CStr, c_int, c_void};
use std::ptr::NonNull;

use pyo3::prelude::*;
use pyo3::types::PyCapsule;

/// What jaxlib calls a capsule that holds a plugin's table.
const CAPSULE_NAME: &CStr = c"pjrt_c_api";

/// The plugin's table. From now on, Ctrl-C stops its launches.
#[pyfunction]
pub fn pjrt_api(py: Python<'_>) -> PyResult<Bound<'_, PyCapsule>> {
    systole_pjrt::set_interruption(signal_has_raised);
    let table = NonNull::new(systole_pjrt::GetPjrtApi().cast_mut()).expect("the table is a static");
    // SAFETY: the table lives as long as the process, and nothing writes to it.
    unsafe { PyCapsule::new_with_pointer(py, table, CAPSULE_NAME) }
}

/// Runs Python's signal handlers. An exception from one cannot pass through jaxlib, so it is raised
/// again as soon as the main thread is back in Python.
fn signal_has_raised() -> bool {
    extern "C" fn raise(error: *mut c_void) -> c_int {
        // SAFETY: this is the box below, and a pending call runs once.
        let error = unsafe { Box::from_raw(error.cast::<PyErr>()) };
        Python::attach(|py| error.restore(py));
        -1
    }

    let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) else { return false };
    // SAFETY: it may be called at any time, from any thread.
    unsafe { pyo3::ffi::Py_AddPendingCall(Some(raise), Box::into_raw(Box::new(error)).cast()) };
    true
}
