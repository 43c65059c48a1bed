//! What a request goes through, whichever protocol brought it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tonic::Code;

use super::failure::{Failure, Outcome};
use super::intake::Share;
use super::reply::Reply;
use super::version::{Call, Version};
use super::{Server, examples};
use crate::error::{Result, ensure, error};
use crate::proto::serving::{ExampleList, ModelSpec};
use crate::tensor::Claim;
use crate::{Outputs, Tensor};

/// Converting more bytes than this would hold up the other requests of a tokio worker.
const BULKY: usize = 256 << 10;

pub(super) struct Exchange<'a> {
    pub server: &'a Server,
    pub deadline: Option<Instant>,
    pub share: Share,
    /// On the messages that it has decoded or is to encode.
    pub claim: Claim,
    started: Instant,
    /// Empty unless the model is known, so that requests cannot make up series of metrics.
    model: String,
    /// The last that was asked for.
    version: Option<Arc<Version>>,
}

/// Does `work`, whose time grows with `bytes`.
pub(super) fn converting<T>(bytes: usize, work: impl FnOnce() -> T) -> T {
    if bytes > BULKY { tokio::task::block_in_place(work) } else { work() }
}

/// What the time to encode them grows with. An empty tensor may take any number of brackets.
pub(super) fn bulk(outputs: &Outputs) -> usize {
    let of_one = |tensor: &Tensor| {
        tensor.footprint().max(tensor.dims().iter().map(|&size| size.max(1)).product())
    };
    outputs.iter().map(|(_, tensor)| of_one(tensor)).sum()
}

impl<'a> Exchange<'a> {
    pub fn begin(server: &'a Server, timeout: Option<Duration>) -> Self {
        let started = Instant::now();
        let timeout = timeout.into_iter().chain(server.settings.timeout).min();
        let deadline = timeout.and_then(|timeout| started.checked_add(timeout));
        let share = server.room.share(server.settings.max_request_bytes);
        let (claim, model, version) = Default::default();
        Self { server, deadline, share, claim, started, model, version }
    }

    /// The version that `spec` asks for, and the spec that says which it is.
    pub fn version(&mut self, spec: &ModelSpec) -> Result<(Arc<Version>, ModelSpec)> {
        ensure!(!spec.name.is_empty(), InvalidArgument, "the request names no model");
        if self.server.catalog.lists(&spec.name) {
            self.model.clone_from(&spec.name);
        }
        let version = self.version.insert(self.server.catalog.find(spec)?).clone();
        let (name, number) = (spec.name.clone(), Some(version.number));
        Ok((version, ModelSpec { name, version: number, ..ModelSpec::default() }))
    }

    pub async fn call(&self, version: &Arc<Version>, call: Call) -> Result<Outputs> {
        let mut function = match version.ready_function(&call)? {
            Ok(function) => function,
            Err(wanted) => {
                let prepared = version.clone().prepare_async(wanted);
                let late = |_| error!(DeadlineExceeded, "the call timed out");
                match self.deadline {
                    Some(at) => {
                        tokio::time::timeout_at(at.into(), prepared).await.map_err(late)??
                    }
                    None => prepared.await?,
                }
            }
        };
        if let Some(deadline) = self.deadline {
            function = function.with_deadline(deadline);
        }
        function.call_async(call.inputs).await
    }

    /// Calls a signature on examples, and has `interpret` read an answer for each from its outputs.
    pub async fn infer<T>(
        &mut self,
        spec: &ModelSpec,
        list: &ExampleList,
        interpret: fn(&Outputs, usize) -> Result<T>,
    ) -> Result<(T, ModelSpec)> {
        let (version, answered) = self.version(spec)?;
        let (function, size) = (version.function(&spec.signature_name)?, examples::size(list));
        self.share.reserve(size)?;
        let call = converting(size, || examples::call(&function, list))?;
        let outputs = self.call(&version, call).await?;
        self.claim.grow(examples::interpreting_cost(&outputs))?;
        let answer = converting(bulk(&outputs), || interpret(&outputs, list.examples.len()))?;
        Ok((answer, ModelSpec { signature_name: function.name().to_owned(), ..answered }))
    }

    /// Has `write` encode the answer. Its time grows with `bytes`.
    pub fn reply(
        &self,
        bytes: usize,
        write: impl FnOnce(&mut Reply) -> Result<()>,
    ) -> Result<Reply> {
        let mut reply = Reply::new(self.server.settings.max_response_bytes, self.deadline);
        converting(bytes, || write(&mut reply))?;
        reply.claim_last().map(|()| reply)
    }

    /// What the client is told of an error.
    pub fn disclose<T>(&self, outcome: Result<T>) -> Outcome<T> {
        outcome.map_err(|error| match &self.version {
            Some(version) => Failure::of_version(&error, &version.folder),
            None => Failure::of_request(error),
        })
    }

    /// Counts the request, under the names of its method and protocol.
    pub fn end<T>(self, api: &'static str, entrypoint: &'static str, outcome: &Outcome<T>) {
        let code = outcome.as_ref().map_or_else(|failure| failure.code, |_| Code::Ok);
        self.server.metrics.record(self.model, api, entrypoint, code, self.started.elapsed());
    }
}
