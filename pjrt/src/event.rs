//! Events, which have always happened already.

use std::ffi::c_void;

use crate::error::{Error, Result};

/// How the work ended.
pub(crate) struct Event(Option<Box<Error>>);

type OnReady = unsafe extern "C" fn(Option<Box<Error>>, *mut c_void);

impl Event {
    pub fn success() -> Box<Self> {
        Self::of(Ok(()))
    }

    pub fn of(outcome: Result<()>) -> Box<Self> {
        Box::new(Self(outcome.err()))
    }
}

pub(crate) fn is_ready(_: &Event) -> Result<bool> {
    Ok(true)
}

pub(crate) fn outcome(event: &Event) -> Result<()> {
    event.0.clone().map_or(Ok(()), Err)
}

pub(crate) fn on_ready(event: &Event, callback: OnReady, argument: *mut c_void) -> Result<()> {
    // SAFETY: the caller gave the callback with this argument. It frees the error.
    unsafe { callback(event.0.clone(), argument) };
    Ok(())
}
