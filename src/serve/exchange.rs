//! What a request goes through, whichever protocol brought it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, SemaphorePermit};
use tonic::Code;

use super::failure::Outcome;
use super::version::Version;
use super::{Server, examples};
use crate::error::{Result, ensure, error};
use crate::proto::serving::{ExampleList, ModelSpec};
use crate::{Function, Outputs};

/// How many requests of the largest size may be in progress. Past that, requests are shed.
const LARGEST_REQUESTS: usize = 16;
/// Converting more bytes than this would hold up the other requests of a tokio worker.
const BULKY: usize = 256 << 10;

pub(super) struct Exchange<'a> {
    pub server: &'a Server,
    pub deadline: Option<Instant>,
    started: Instant,
    /// Empty unless the model is known, so that requests cannot make up series of metrics.
    model: String,
    room: Option<SemaphorePermit<'a>>,
}

pub(super) fn room_for(max_request_bytes: usize) -> Semaphore {
    Semaphore::new(kibibytes(max_request_bytes) as usize * LARGEST_REQUESTS)
}

fn kibibytes(bytes: usize) -> u32 {
    bytes.div_ceil(1024).try_into().unwrap_or(u32::MAX)
}

/// Does `work`, whose time grows with `bytes`.
pub(super) fn converting<T>(bytes: usize, work: impl FnOnce() -> T) -> T {
    if bytes > BULKY { tokio::task::block_in_place(work) } else { work() }
}

impl<'a> Exchange<'a> {
    pub fn begin(server: &'a Server, timeout: Option<Duration>) -> Self {
        let started = Instant::now();
        let timeout = timeout.into_iter().chain(server.settings.timeout).min();
        let deadline = timeout.and_then(|timeout| started.checked_add(timeout));
        Self { server, deadline, started, model: String::new(), room: None }
    }

    /// Claims room for `bytes` of input, in place of any earlier claim, until the exchange ends.
    pub fn reserve(&mut self, bytes: usize) -> Result<()> {
        let limit = self.server.settings.max_request_bytes;
        ensure!(bytes <= limit, InvalidArgument, "the inputs would take more than {limit} bytes");
        self.room = None;
        let permit = self.server.room.try_acquire_many(kibibytes(bytes));
        self.room = Some(permit.map_err(|_| error!(Overloaded, "too much input is waiting"))?);
        Ok(())
    }

    /// The version that `spec` asks for, and the spec that says which it is.
    pub fn version(&mut self, spec: &ModelSpec) -> Result<(Arc<Version>, ModelSpec)> {
        ensure!(!spec.name.is_empty(), InvalidArgument, "the request names no model");
        if self.server.catalog.lists(&spec.name) {
            self.model.clone_from(&spec.name);
        }
        let version = self.server.catalog.find(spec)?;
        let (name, number) = (spec.name.clone(), Some(version.number));
        Ok((version, ModelSpec { name, version: number, ..ModelSpec::default() }))
    }

    /// The function keeps its version's weights alive, whatever the loader does meanwhile.
    pub fn function(&mut self, spec: &ModelSpec) -> Result<(Function, ModelSpec)> {
        let (version, answered) = self.version(spec)?;
        let mut function = version.function(&spec.signature_name)?;
        if let Some(deadline) = self.deadline {
            function = function.with_deadline(deadline);
        }
        let signature_name = function.name().to_owned();
        Ok((function, ModelSpec { signature_name, ..answered }))
    }

    /// Calls a signature on examples, and has `interpret` read an answer for each from its outputs.
    pub async fn infer<T>(
        &mut self,
        spec: &ModelSpec,
        list: &ExampleList,
        interpret: fn(&Outputs, usize) -> Result<T>,
    ) -> Result<(T, ModelSpec)> {
        let (function, answered) = self.function(spec)?;
        self.reserve(examples::serialized_size(list))?;
        let outputs = function.call_async([examples::serialized(&function, list)?]).await?;
        Ok((interpret(&outputs, list.examples.len())?, answered))
    }

    /// Counts the request, under the names of its method and protocol.
    pub fn end<T>(self, api: &'static str, entrypoint: &'static str, outcome: &Outcome<T>) {
        let code = outcome.as_ref().map_or_else(|failure| failure.code, |_| Code::Ok);
        self.server.metrics.record(self.model, api, entrypoint, code, self.started.elapsed());
    }
}
