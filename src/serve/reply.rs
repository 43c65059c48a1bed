//! The bytes of an answer, while they are written and until its client has taken them.
//!
//! Every encoder writes to a [`Reply`], which is what holds it to the size limit, the deadline and
//! the memory budget.

use std::convert::Infallible;
use std::io::{self, Write};
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Instant;

use axum::body::{Body, Bytes, HttpBody};
use axum::http::HeaderMap;
use hyper::body::{Frame, SizeHint};

use crate::cancel::Cancellation;
use crate::error::{Error, Result, ensure};
use crate::tensor::Claim;

/// The limits are checked, and the client must take something, once in so many bytes.
const CHUNK: usize = 256 << 10;

pub(super) struct Reply {
    chunks: Vec<Bytes>,
    /// The length of `chunks`.
    sealed: usize,
    last: Vec<u8>,
    limit: usize,
    deadline: Option<Instant>,
}

struct Chunk {
    bytes: Vec<u8>,
    _claim: Claim,
}

impl Reply {
    pub fn new(limit: usize, deadline: Option<Instant>) -> Self {
        Self { chunks: Vec::new(), sealed: 0, last: Vec::new(), limit, deadline }
    }

    pub fn len(&self) -> usize {
        self.sealed + self.last.len()
    }

    /// Fails now, if so many more bytes would make it fail later.
    pub fn expect(&self, bytes: usize) -> Result<()> {
        let (fits, limit) = (self.len().saturating_add(bytes) <= self.limit, self.limit);
        ensure!(fits, ResourceExhausted, "the reply would take more than {limit} bytes");
        Ok(())
    }

    pub fn put(&mut self, bytes: &[u8]) -> Result<()> {
        self.expect(bytes.len())?;
        for piece in bytes.chunks(CHUNK) {
            if self.last.len() + piece.len() > CHUNK {
                self.seal()?;
            }
            self.last.extend_from_slice(piece);
        }
        Ok(())
    }

    /// Adds what `write` does, after what `prefix` makes of its length.
    pub fn prefixed(
        &mut self,
        prefix: impl FnOnce(usize) -> Vec<u8>,
        write: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let before = self.len();
        let mut inner = Self { sealed: before, ..Self::new(self.limit, self.deadline) };
        write(&mut inner)?;
        self.put(&prefix(inner.len() - before))?;
        if !inner.chunks.is_empty() {
            self.seal()?;
            self.sealed += inner.sealed - before;
            self.chunks.append(&mut inner.chunks);
        }
        self.put(&inner.last)
    }

    fn seal(&mut self) -> Result<()> {
        Cancellation::at(self.deadline).check()?;
        self.claim_last()
    }

    /// Follows the last write.
    pub fn claim_last(&mut self) -> Result<()> {
        let mut bytes = std::mem::take(&mut self.last);
        bytes.shrink_to_fit();
        let _claim = Claim::new(bytes.len())?;
        self.sealed += bytes.len();
        self.chunks.push(Bytes::from_owner(Chunk { bytes, _claim }));
        Ok(())
    }

    pub fn into_body(self, trailers: Option<HeaderMap>) -> Body {
        Body::new(Delivery { chunks: self.chunks.into_iter(), left: self.sealed, trailers })
    }
}

impl Write for Reply {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.put(bytes).map(|()| bytes.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The error that writing to a [`Reply`] gave.
pub(super) fn cause(error: io::Error) -> Error {
    error.downcast().unwrap_or_else(Error::from)
}

impl AsRef<[u8]> for Chunk {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

struct Delivery {
    chunks: std::vec::IntoIter<Bytes>,
    left: usize,
    trailers: Option<HeaderMap>,
}

impl HttpBody for Delivery {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        _: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        let chunk = self.chunks.next().inspect(|chunk| self.left -= chunk.len());
        let frame = chunk.map(Frame::data).or_else(|| self.trailers.take().map(Frame::trailers));
        Poll::Ready(frame.map(Ok))
    }

    fn is_end_stream(&self) -> bool {
        self.left == 0 && self.trailers.is_none()
    }

    fn size_hint(&self) -> SizeHint {
        let exact = || SizeHint::with_exact(self.left as u64);
        if self.trailers.is_none() { exact() } else { SizeHint::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    #[test]
    fn a_long_reply_ends_at_its_deadline() {
        let mut reply = Reply::new(usize::MAX, Some(Instant::now()));
        let refused = (0..=CHUNK).find_map(|_| write!(reply, "0").err()).map(cause);
        assert_eq!(refused.map(|error| error.kind()), Some(ErrorKind::DeadlineExceeded));
    }
}
