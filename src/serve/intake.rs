//! Reads the bodies of requests. Each byte is counted before it is stored.

use std::future::poll_fn;
use std::io::Read;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Instant;

use axum::body::{Body, HttpBody};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tonic::Code;

use super::failure::{Failure, Outcome};
use crate::error::{Result, ensure, error};
use crate::tensor::Claim;

/// How many requests of the largest size may be in progress. Past that, requests are shed.
const LARGEST_REQUESTS: usize = 16;
/// Room is given out in units of this many bytes.
const UNIT: usize = 1 << 10;

/// The input that all requests may hold at one time.
pub(super) struct Room {
    units: Arc<Semaphore>,
    total: usize,
}

/// One request's part of the [`Room`].
pub(super) struct Share {
    units: Arc<Semaphore>,
    held: Option<OwnedSemaphorePermit>,
    limit: usize,
}

impl Room {
    pub fn new(max_request_bytes: usize) -> Self {
        let total = max_request_bytes.div_ceil(UNIT) * LARGEST_REQUESTS;
        Self { units: Arc::new(Semaphore::new(total)), total }
    }

    pub fn share(&self, limit: usize) -> Share {
        Share { units: self.units.clone(), held: None, limit }
    }

    pub fn bytes_held(&self) -> usize {
        (self.total - self.units.available_permits()) * UNIT
    }
}

impl Share {
    /// Makes it at least so large.
    pub fn reserve(&mut self, bytes: usize) -> Result<()> {
        let limit = self.limit;
        ensure!(bytes <= limit, InvalidArgument, "the inputs would take more than {limit} bytes");
        let held = self.held.as_ref().map_or(0, OwnedSemaphorePermit::num_permits);
        let more = bytes.div_ceil(UNIT).saturating_sub(held) as u32;
        let more = self.units.clone().try_acquire_many_owned(more);
        let more = more.map_err(|_| error!(Overloaded, "too much input is waiting"))?;
        match &mut self.held {
            Some(held) => held.merge(more),
            None => self.held = Some(more),
        }
        Ok(())
    }

    /// The whole body. Its first `framing` bytes do not count against the limit.
    pub async fn read(
        &mut self,
        mut body: Body,
        framing: usize,
        until: Instant,
    ) -> Outcome<Buffer> {
        let declared = body.size_hint().exact().map(|bytes| bytes as usize);
        let most = declared.unwrap_or(self.limit + framing);
        self.check_size(most.saturating_sub(framing))?;
        let mut buffer = Buffer::default();
        loop {
            let frame = poll_fn(|context| Pin::new(&mut body).poll_frame(context));
            let frame = tokio::time::timeout_at(until.into(), frame).await;
            let late =
                || Failure::new(Code::DeadlineExceeded, "the request took too long to arrive");
            let Some(frame) = frame.map_err(|_| late())? else { return Ok(buffer) };
            let broken = |cause| Failure::new(Code::InvalidArgument, format!("bad body: {cause}"));
            if let Some(bytes) = frame.map_err(broken)?.data_ref() {
                self.append(&mut buffer, bytes, framing, most)?;
            }
        }
    }

    pub fn inflate(&mut self, gzipped: &[u8]) -> Outcome<Buffer> {
        let (mut decoder, mut buffer) =
            (flate2::bufread::GzDecoder::new(gzipped), Buffer::default());
        let mut piece = [0; 16 << 10];
        loop {
            let broken = |cause| Failure::new(Code::InvalidArgument, format!("bad gzip: {cause}"));
            match decoder.read(&mut piece).map_err(broken)? {
                0 => return Ok(buffer),
                length => self.append(&mut buffer, &piece[..length], 0, self.limit)?,
            }
        }
    }

    /// Room is taken as bytes arrive, so that a client cannot hold it by promising them.
    fn append(&mut self, to: &mut Buffer, more: &[u8], framing: usize, most: usize) -> Outcome<()> {
        let (length, capacity) = (to.bytes.len() + more.len(), to.bytes.capacity());
        self.check_size(length.saturating_sub(framing))?;
        if length > capacity {
            let wanted = (2 * capacity).min(most).max(length);
            let granted = self.reserve(wanted.saturating_sub(framing));
            granted.and_then(|()| to.claim.grow(wanted - capacity)).map_err(Failure::of_request)?;
            to.bytes.reserve_exact(wanted - to.bytes.len());
        }
        to.bytes.extend_from_slice(more);
        Ok(())
    }

    fn check_size(&self, bytes: usize) -> Outcome<()> {
        let too_large = || format!("a request may have at most {} bytes", self.limit);
        if bytes > self.limit { Err(Failure::new(Code::OutOfRange, too_large())) } else { Ok(()) }
    }
}

#[derive(Default)]
pub(super) struct Buffer {
    bytes: Vec<u8>,
    claim: Claim,
}

impl AsRef<[u8]> for Buffer {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
