//! What a connection is waiting for, as seen from its socket and from the bodies that pass over it.

use std::collections::BTreeMap;
use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::http::{Request, Response, Version};
use hyper::body::{Body, Frame, Incoming, SizeHint};
use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::sync::Notify;
use tokio::time::sleep;

/// A client that has been quiet for less than this may just be far away.
pub(super) const GRACE: Duration = Duration::from_millis(500);
/// How long a stopping server waits for a client that has paused in a body or a reply.
const LAST_PAUSE: Duration = Duration::from_secs(5);

pub(super) struct Activity {
    state: Mutex<State>,
    pub evicted: Notify,
}

pub(super) struct State {
    /// Requests whose head has arrived, and that have no reply yet.
    requests: usize,
    /// Those among them whose body is still arriving.
    uploads: usize,
    /// When each reply that is being sent gave its last piece, and when each piece was given that
    /// is not yet sent, by a rising number.
    downloads: BTreeMap<u64, Instant>,
    next_download: u64,
    /// On such a connection, bytes may arrive that start no request.
    is_http2: bool,
    /// When the head began that has not arrived in full.
    head_started: Option<Instant>,
    /// When a request or a reply last got anywhere.
    progressed: Instant,
}

impl Activity {
    pub fn new() -> Arc<Self> {
        let now = Instant::now();
        let state = State {
            requests: 0,
            uploads: 0,
            downloads: BTreeMap::new(),
            next_download: 0,
            is_http2: false,
            head_started: Some(now),
            progressed: now,
        };
        Arc::new(Self { state: Mutex::new(state), evicted: Notify::new() })
    }

    /// The request counts as being answered until the second result ends it, or is dropped.
    pub fn begin_request(
        self: &Arc<Self>,
        request: Request<Incoming>,
    ) -> (Request<Upload>, Counted) {
        let answering = Counted::new(self, |state| &mut state.requests);
        let counted = Some(Counted::new(self, |state| &mut state.uploads));
        let mut state = self.state.lock();
        (state.head_started, state.is_http2) = (None, request.version() == Version::HTTP_2);
        (request.map(|body| Upload { body, counted }), answering)
    }

    pub fn waited(&self) -> Option<Duration> {
        self.state.lock().waited()
    }

    pub async fn until(&self, pause: Duration, holds: impl Fn(&State) -> bool) {
        loop {
            sleep(pause).await;
            if holds(&self.state.lock()) {
                return;
            }
        }
    }
}

impl State {
    fn begin_download(&mut self) -> u64 {
        self.next_download += 1;
        self.downloads.insert(self.next_download, Instant::now());
        self.next_download
    }

    fn end_download(&mut self, number: u64) {
        self.downloads.remove(&number);
        self.progressed = Instant::now();
    }

    fn note_read(&mut self) {
        if self.requests == 0 && self.downloads.is_empty() && !self.is_http2 {
            self.head_started.get_or_insert_with(Instant::now);
        }
    }

    pub fn is_late(&self, timeout: Duration) -> bool {
        let oldest_download = self.downloads.values().next();
        self.head_started.iter().chain(oldest_download).any(|started| started.elapsed() >= timeout)
    }

    /// For how long it has waited for its client, unless the client is waiting for an answer.
    fn waited(&self) -> Option<Duration> {
        (self.requests <= self.uploads).then(|| self.progressed.elapsed())
    }

    /// Whether a stopping server has waited long enough.
    pub fn is_abandoned(&self) -> bool {
        let is_transferring = self.uploads > 0 || !self.downloads.is_empty();
        self.waited()
            .is_some_and(|waited| waited >= if is_transferring { LAST_PAUSE } else { GRACE })
    }
}

/// Adds one to a count for as long as it lives. Its start and its end are progress.
pub(super) struct Counted {
    activity: Arc<Activity>,
    count: fn(&mut State) -> &mut usize,
}

impl Counted {
    fn new(activity: &Arc<Activity>, count: fn(&mut State) -> &mut usize) -> Self {
        let counted = Self { activity: activity.clone(), count };
        counted.add(1);
        counted
    }

    pub fn end<B>(self, reply: Response<B>) -> Response<Download<B>> {
        reply.map(|body| Download::new(body, &self.activity))
    }

    fn add(&self, change: isize) {
        let mut state = self.activity.state.lock();
        state.progressed = Instant::now();
        let count = (self.count)(&mut state);
        *count = count.saturating_add_signed(change);
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.add(-1);
    }
}

/// A request's body, counted until it ends.
pub(super) struct Upload {
    body: Incoming,
    counted: Option<Counted>,
}

impl Body for Upload {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        let frame = ready!(Pin::new(&mut self.body).poll_frame(context));
        match frame {
            Some(_) => self.counted.iter().for_each(|counted| counted.add(0)),
            None => self.counted = None,
        }
        Poll::Ready(frame)
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}

/// A reply's body or a piece of it, timed until hyper has sent and dropped it. Each has a clock of
/// its own, since with HTTP/2 a client can leave one stream unread while it keeps others going.
pub(super) struct Download<T> {
    content: T,
    activity: Arc<Activity>,
    number: u64,
}

impl<T> Download<T> {
    fn new(content: T, activity: &Arc<Activity>) -> Self {
        Self { content, activity: activity.clone(), number: activity.state.lock().begin_download() }
    }
}

impl<T> Drop for Download<T> {
    fn drop(&mut self) {
        self.activity.state.lock().end_download(self.number);
    }
}

impl AsRef<[u8]> for Download<Bytes> {
    fn as_ref(&self) -> &[u8] {
        &self.content
    }
}

impl Body for Download<axum::body::Body> {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, axum::Error>>> {
        let frame = ready!(Pin::new(&mut self.content).poll_frame(context)?);
        let Self { activity, number, .. } = &mut *self;
        activity.state.lock().end_download(*number);
        *number = activity.state.lock().begin_download();
        let timed = |piece| Bytes::from_owner(Download::new(piece, activity));
        Poll::Ready(frame.map(|frame| Ok(frame.map_data(timed))))
    }

    fn is_end_stream(&self) -> bool {
        self.content.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.content.size_hint()
    }
}

pub(super) struct Socket<S> {
    socket: S,
    activity: Arc<Activity>,
    is_shut: bool,
}

impl<S> Socket<S> {
    pub fn new(socket: S, activity: Arc<Activity>) -> Self {
        Self { socket, activity, is_shut: false }
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for Socket<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        ready!(Pin::new(&mut self.socket).poll_read(context, buffer))?;
        self.activity.state.lock().note_read();
        Poll::Ready(Ok(()))
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin> AsyncWrite for Socket<S> {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write_vectored(context, slices)
    }

    fn is_write_vectored(&self) -> bool {
        self.socket.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(context)
    }

    /// Discards what the client still sends, for as long as a head may take. Closing with bytes
    /// unread would reset the connection, and a client that was refused would not learn why.
    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        if !self.is_shut {
            ready!(Pin::new(&mut self.socket).poll_shutdown(context))?;
            self.is_shut = true;
            self.activity.state.lock().head_started = Some(Instant::now());
        }
        let mut discarded = [0; 8 << 10];
        loop {
            let mut buffer = ReadBuf::new(&mut discarded);
            ready!(Pin::new(&mut self.socket).poll_read(context, &mut buffer))?;
            if buffer.filled().is_empty() {
                return Poll::Ready(Ok(()));
            }
        }
    }
}
