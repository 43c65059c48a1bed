//! Accepts connections, and closes those whose clients hold them up.
//!
//! While a connection's request is being answered, it stays. At any other time it waits for its
//! client, and is closed if a request's head takes too long, if its descriptor is needed for a new
//! one, or if the server is stopping.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::io::{self, IoSlice};
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use axum::Router;
use axum::http::{Request, Version};
use axum::serve::Listener;
use hyper::body::{Body, Frame, Incoming, SizeHint};
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioExecutor, TokioIo};
use hyper_util::server::conn::auto::Builder;
use hyper_util::service::TowerToHyperService;
use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{sleep, timeout};

/// With their buffers, so many take up to a gigabyte.
const MOST_CONNECTIONS: usize = 8 << 10;
/// What a connection may read ahead or have waiting to be written. It also limits a request's head.
const BUFFER_BYTES: usize = 64 << 10;
/// A client that has been quiet for less than this may just be far away.
const GRACE: Duration = Duration::from_millis(500);
/// How long a stopping server waits for a client that has paused in a body or a reply.
const LAST_PAUSE: Duration = Duration::from_secs(5);

/// Those of all ports, since they share the process's descriptors.
pub(super) struct Connections {
    places: Arc<Semaphore>,
    /// By the address of their activity.
    open: Mutex<BTreeMap<usize, Arc<Activity>>>,
    head_timeout: Duration,
}

struct Activity {
    state: Mutex<State>,
    evicted: Notify,
}

struct State {
    /// Requests whose head has arrived, and that have no reply yet.
    requests: usize,
    /// Those among them whose body is still arriving.
    uploads: usize,
    /// Replies that are being sent.
    downloads: usize,
    is_write_blocked: bool,
    /// On such a connection, bytes may arrive that start no request.
    is_http2: bool,
    /// When the head began that has not arrived in full.
    head_started: Option<Instant>,
    /// When a request or a reply last got anywhere.
    progressed: Instant,
}

impl Connections {
    pub fn new(head_timeout: Duration) -> Self {
        let descriptors = sysinfo::System::open_files_limit().unwrap_or(usize::MAX);
        // The loader needs some too.
        let places = (descriptors - (descriptors / 4).min(256)).min(MOST_CONNECTIONS);
        Self { places: Arc::new(Semaphore::new(places)), open: Mutex::default(), head_timeout }
    }

    pub fn count(&self) -> usize {
        self.open.lock().len()
    }

    /// Stops accepting once `stopping` changes. Each connection holds a clone of it until it closes.
    pub async fn listen(
        self: Arc<Self>,
        mut listener: impl Listener,
        routes: Router,
        mut stopping: watch::Receiver<()>,
    ) {
        loop {
            let next = async { (listener.accept().await.0, self.place().await) };
            let (socket, place) = tokio::select! {
                next = next => next,
                _ = stopping.changed() => return,
            };
            let (this, routes, stopping) = (self.clone(), routes.clone(), stopping.clone());
            let activity = Activity::new();
            let key = Arc::as_ptr(&activity).addr();
            self.open.lock().insert(key, activity.clone());
            tokio::spawn(async move {
                this.converse(socket, routes, activity, stopping).await;
                this.open.lock().remove(&key);
                drop(place);
            });
        }
    }

    /// If there is none, it takes that of the connection which has waited longest for its client.
    async fn place(&self) -> OwnedSemaphorePermit {
        loop {
            if self.places.available_permits() == 0 {
                let open = self.open.lock();
                let waiting = open.values().filter_map(|it| Some((it.state.lock().waited()?, it)));
                let longest = waiting.max_by_key(|(waited, _)| *waited);
                if let Some((_, activity)) = longest.filter(|(waited, _)| *waited >= GRACE) {
                    activity.evicted.notify_one();
                }
            }
            if let Ok(place) = timeout(GRACE / 8, self.places.clone().acquire_owned()).await {
                return place.expect("the semaphore is never closed");
            }
        }
    }

    async fn converse(
        &self,
        socket: impl AsyncRead + AsyncWrite + Unpin + 'static,
        routes: Router,
        activity: Arc<Activity>,
        mut stopping: watch::Receiver<()>,
    ) {
        let routes = TowerToHyperService::new(routes);
        let service = service_fn(|request: Request<Incoming>| {
            let answering = Counted::new(&activity, |state| &mut state.requests);
            activity.state.lock().begin_request(request.version());
            let upload = Counted::new(&activity, |state| &mut state.uploads);
            let reply = routes.call(request.map(|body| Transfer { body, counted: Some(upload) }));
            async move {
                let reply = reply.await?;
                let download = Counted::new(&answering.activity, |state| &mut state.downloads);
                Ok::<_, Infallible>(reply.map(|body| Transfer { body, counted: Some(download) }))
            }
        });
        let mut builder = Builder::new(TokioExecutor::new());
        builder.http1().max_buf_size(BUFFER_BYTES).header_read_timeout(None);
        let socket = TokioIo::new(Socket { socket, activity: activity.clone(), is_shut: false });
        let mut connection = pin!(builder.serve_connection(socket, service));

        let head_is_late = |state: &State| {
            state.head_started.is_some_and(|started| started.elapsed() >= self.head_timeout)
        };
        tokio::select! {
            _ = connection.as_mut() => return,
            () = activity.evicted.notified() => return,
            () = activity.until(self.head_timeout / 4, head_is_late) => return,
            _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
        }
        tokio::select! {
            _ = connection => {}
            () = activity.until(GRACE / 2, State::is_abandoned) => {}
        }
    }
}

impl Activity {
    fn new() -> Arc<Self> {
        let now = Instant::now();
        let state = State {
            requests: 0,
            uploads: 0,
            downloads: 0,
            is_write_blocked: false,
            is_http2: false,
            head_started: Some(now),
            progressed: now,
        };
        Arc::new(Self { state: Mutex::new(state), evicted: Notify::new() })
    }

    async fn until(&self, pause: Duration, holds: impl Fn(&State) -> bool) {
        loop {
            sleep(pause).await;
            if holds(&self.state.lock()) {
                return;
            }
        }
    }
}

impl State {
    fn begin_request(&mut self, version: Version) {
        (self.head_started, self.is_http2) = (None, version == Version::HTTP_2);
    }

    fn note_read(&mut self) {
        if self.requests == 0 && self.uploads == 0 && !self.is_http2 {
            self.head_started.get_or_insert_with(Instant::now);
        }
    }

    /// For how long it has waited for its client, unless the client is waiting for an answer.
    fn waited(&self) -> Option<Duration> {
        (self.requests <= self.uploads).then(|| self.progressed.elapsed())
    }

    fn is_abandoned(&self) -> bool {
        let is_transferring = self.uploads + self.downloads > 0 || self.is_write_blocked;
        self.waited()
            .is_some_and(|waited| waited >= if is_transferring { LAST_PAUSE } else { GRACE })
    }
}

/// Adds one to a count for as long as it lives. Its start and its end are progress.
struct Counted {
    activity: Arc<Activity>,
    count: fn(&mut State) -> &mut usize,
}

impl Counted {
    fn new(activity: &Arc<Activity>, count: fn(&mut State) -> &mut usize) -> Self {
        let counted = Self { activity: activity.clone(), count };
        counted.add(1);
        counted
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

/// A body, counted until it ends.
struct Transfer<B> {
    body: B,
    counted: Option<Counted>,
}

impl<B: Body + Unpin> Body for Transfer<B> {
    type Data = B::Data;
    type Error = B::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<B::Data>, B::Error>>> {
        let frame = ready!(Pin::new(&mut self.body).poll_frame(context));
        match frame {
            Some(_) => self.counted.iter().for_each(|counted| counted.add(0)),
            None => self.counted = None,
        }
        Poll::Ready(frame)
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}

struct Socket<S> {
    socket: S,
    activity: Arc<Activity>,
    is_shut: bool,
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
        let written = Pin::new(&mut self.socket).poll_write_vectored(context, slices);
        self.activity.state.lock().is_write_blocked = written.is_pending();
        written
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
