//! One run of an executable.

use std::fmt;
use std::pin::Pin;
use std::time::Instant;

use super::callbacks::{Callbacks, Relay};
use super::{Array, CallbackError, Executable, HostChannel};
use crate::cancel::Cancellation;
use crate::device::Progress;
use crate::error::{Result, Within, contain_panics};
use crate::tensor::Tensor;

/// A run of an [`Executable`] that has not started. [`wait`](Self::wait) for it, or `.await` it in
/// a tokio runtime. Either gives, for each output in turn, an array on each of its cores.
///
/// Once it starts, the arrays that are donated to it are gone, even if it then fails or its future
/// is dropped. A launch that is refused for its arguments, its callbacks or its memory ends none.
#[must_use = "a launch starts when it is waited for or awaited"]
pub struct Launch<'a> {
    executable: Executable,
    arguments: Vec<Array>,
    deadline: Option<Instant>,
    callbacks: Callbacks<'a>,
}

impl<'a> Launch<'a> {
    pub(super) fn new(executable: Executable, arguments: Vec<Array>) -> Self {
        Self { executable, arguments, deadline: None, callbacks: Callbacks::default() }
    }

    /// Fails the launch once `deadline` has passed. The emulator stops even inside a loop.
    pub fn with_deadline(self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self }
    }

    /// Gives `callback` each message that a replica sends on `channel`, with that replica's number.
    ///
    /// Callbacks run one at a time, on the thread that waits, and may use the device.
    pub fn on_send(
        mut self,
        channel: HostChannel,
        callback: impl FnMut(usize, Vec<Tensor>) -> Result<(), CallbackError> + Send + 'a,
    ) -> Self {
        self.callbacks.sinks.insert(channel.channel(), Box::new(callback));
        self
    }

    /// Asks `callback` for each message that a replica receives on `channel`.
    pub fn on_receive(
        mut self,
        channel: HostChannel,
        callback: impl FnMut(usize) -> Result<Vec<Tensor>, CallbackError> + Send + 'a,
    ) -> Self {
        self.callbacks.supplies.insert(channel.channel(), Box::new(callback));
        self
    }

    /// Runs it, and blocks. It needs no async runtime.
    pub fn wait(self) -> Result<Vec<Array>> {
        let cancellation = self.executable.loaded().device.cancellation(self.deadline);
        self.run(&cancellation)
    }

    fn run(mut self, cancellation: &Cancellation) -> Result<Vec<Array>> {
        let (executable, relay) = (&self.executable, Relay::default());
        let program = executable.loaded();
        let _span = tracing::debug_span!("launch", cluster = &*program.name).entered();
        let arguments = executable.accept(&self.arguments)?;
        self.callbacks
            .check_cover(executable.transfers())
            .within(|| format!("'{}'", program.name))?;
        cancellation.check()?;
        let mut running = contain_panics(|| program.start(&arguments, |_| false))?;
        loop {
            match contain_panics(|| running.advance(&relay, cancellation))? {
                Progress::Finished(results) => return Ok(by_output(results)),
                Progress::AwaitingHost(waiting) => self.callbacks.serve(waiting, &relay)?,
            }
        }
    }
}

fn by_output(by_core: Vec<Vec<Array>>) -> Vec<Array> {
    let outputs = 0..by_core.first().map_or(0, Vec::len);
    outputs.flat_map(|output| by_core.iter().map(move |own| own[output].clone())).collect()
}

/// Runs the launch on one of tokio's blocking threads. Dropping the future cancels it.
impl IntoFuture for Launch<'static> {
    type Output = Result<Vec<Array>>;
    type IntoFuture = Pin<Box<dyn Future<Output = Self::Output> + Send>>;

    fn into_future(self) -> Self::IntoFuture {
        let (device, deadline) = (self.executable.loaded().device.clone(), self.deadline);
        let work = move |cancellation: &_| self.run(cancellation);
        Box::pin(async move { device.0.admission.run(device.counters(), deadline, work).await })
    }
}

impl fmt::Debug for Launch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Launch").field(&self.executable).field(&self.arguments).finish()
    }
}
