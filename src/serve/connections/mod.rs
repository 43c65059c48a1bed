//! Accepts connections, and closes those whose clients hold them up.
//!
//! While a connection's request is being answered, it stays. At any other time it waits for its
//! client, and is closed if a request's head or a piece of a reply takes too long, if its
//! descriptor is needed for a new one, or if the server is stopping.

mod activity;

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::Request;
use axum::serve::Listener;
use hyper::body::Incoming;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioExecutor, TokioIo};
use hyper_util::server::conn::auto::Builder;
use hyper_util::service::TowerToHyperService;
use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::timeout;

use activity::{Activity, GRACE, Socket, State};

/// With their buffers, so many take up to a gigabyte.
const MOST_CONNECTIONS: usize = 8 << 10;
/// What a connection may read ahead or have waiting to be written. It also limits a request's head.
const BUFFER_BYTES: usize = 64 << 10;

/// Those of all ports, since they share the process's descriptors.
pub(super) struct Connections {
    places: Arc<Semaphore>,
    /// By the address of their activity.
    open: Mutex<BTreeMap<usize, Arc<Activity>>>,
    client_timeout: Duration,
}

impl Connections {
    pub fn new(client_timeout: Duration) -> Self {
        let descriptors = sysinfo::System::open_files_limit().unwrap_or(usize::MAX);
        // The loader needs some too.
        let places = (descriptors - (descriptors / 4).min(256)).min(MOST_CONNECTIONS);
        Self { places: Arc::new(Semaphore::new(places)), open: Mutex::default(), client_timeout }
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
                let waiting = open.values().filter_map(|it| Some((it.waited()?, it)));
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
            let (request, answering) = activity.begin_request(request);
            let reply = routes.call(request);
            async move { Ok::<_, Infallible>(answering.end(reply.await?)) }
        });
        let mut builder = Builder::new(TokioExecutor::new());
        builder.http1().max_buf_size(BUFFER_BYTES).header_read_timeout(None);
        let socket = TokioIo::new(Socket::new(socket, activity.clone()));
        let mut connection = pin!(builder.serve_connection(socket, service));

        let is_late = |state: &State| state.is_late(self.client_timeout);
        tokio::select! {
            _ = connection.as_mut() => return,
            () = activity.evicted.notified() => return,
            () = activity.until(self.client_timeout / 4, is_late) => return,
            _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
        }
        tokio::select! {
            _ = connection => {}
            () = activity.until(GRACE / 2, State::is_abandoned) => {}
        }
    }
}
