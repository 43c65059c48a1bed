//! A model server that speaks TensorFlow Serving's gRPC and REST protocols. Imports `error`,
//! `tensor` and `proto`, and reaches models only through the public API.
//!
//! One thread, the [`loader`], watches the version folders and publishes what is ready in the
//! [`catalog`]. A request, from [`grpc`] or [`rest`], is an [`exchange`] that holds its version
//! until it is answered, so a swap fails none.
//!
//! Whatever a client can make large or slow has one owner that bounds it: [`connections`], the
//! [`intake`] of bodies, and the [`reply`].

mod catalog;
pub(crate) mod config;
mod connections;
mod examples;
mod exchange;
mod failure;
#[cfg(fuzzing)]
pub mod fuzzing;
mod grpc;
mod intake;
mod loader;
mod metrics;
mod reply;
mod rest;
mod tensors;
mod version;
mod warm_up;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::watch;

use crate::Runtime;
use crate::error::{Result, Within, error};
use catalog::Catalog;
use connections::Connections;
use intake::Room;
use loader::Loader;
use metrics::Metrics;

/// Kubernetes kills a pod 30 seconds after it asks it to stop.
const DRAIN_LIMIT: Duration = Duration::from_secs(25);
const TRIMMING_PERIOD: Duration = Duration::from_secs(1);

pub(crate) struct Settings {
    pub models: config::Source,
    /// How often to look for new versions, if at all.
    pub version_poll: Option<Duration>,
    pub platform: config::Platform,
    pub grpc_address: Option<SocketAddr>,
    pub grpc_socket: Option<PathBuf>,
    pub rest_address: Option<SocketAddr>,
    pub allows_any_origin: bool,
    pub metrics_path: String,
    /// Limits every request, whatever its client asks for.
    pub timeout: Option<Duration>,
    pub rest_timeout: Duration,
    /// How long a client may take over a request's head, a gRPC message or a piece of a reply.
    pub client_timeout: Duration,
    /// Limits a request as it is sent, and again once its tensors are spelled out.
    pub max_request_bytes: usize,
    pub max_response_bytes: usize,
    /// Whether gRPC outputs are in `tensor_content`, and not in the lists for their types.
    pub packs_outputs: bool,
}

/// What the loader and all requests share.
struct Server {
    settings: Settings,
    runtime: Runtime,
    catalog: Catalog,
    metrics: Metrics,
    room: Room,
    connections: Arc<Connections>,
}

/// Loads the models, and then serves until SIGTERM or SIGINT.
pub(crate) fn run(runtime: Runtime, settings: Settings) -> Result<()> {
    let room = Room::new(settings.max_request_bytes);
    let connections = Arc::new(Connections::new(settings.client_timeout));
    let (catalog, metrics) = Default::default();
    let server = Arc::new(Server { settings, runtime, catalog, metrics, room, connections });
    std::thread::Builder::new().name("systole-trim".into()).spawn(trim)?;
    let executor = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let outcome = executor.block_on(serve(server));
    executor.shutdown_background();
    outcome
}

async fn serve(server: Arc<Server>) -> Result<()> {
    let mut stop = std::pin::pin!(stop_signal()?);
    let loading = server.clone();
    tokio::select! {
        started = tokio::task::spawn_blocking(|| Loader::start(loading)) => {
            started.map_err(|panic| error!(Internal, "this is a bug in systole: {panic}"))??;
        }
        () = &mut stop => return Ok(()),
    }

    let (drain, draining) = watch::channel(());
    let (settings, connections) = (&server.settings, || server.connections.clone());
    let grpc = grpc::routes().with_state(server.clone());
    for (protocol, address, routes) in [
        ("gRPC", settings.grpc_address, grpc.clone()),
        ("REST", settings.rest_address, rest::routes().with_state(server.clone())),
    ] {
        if let Some(address) = address {
            let listener = TcpListener::bind(address).await;
            let listener = listener.within(|| format!("cannot serve {protocol} at {address}"))?;
            tracing::info!("serving {protocol} at {}", listener.local_addr()?);
            let listener = listener.tap_io(|connection| _ = connection.set_nodelay(true));
            tokio::spawn(connections().listen(listener, routes, draining.clone()));
        }
    }
    if let Some(path) = &settings.grpc_socket {
        let listener =
            bind_socket(path).within(|| format!("cannot serve at {}", path.display()))?;
        tracing::info!("serving gRPC at unix:{}", path.display());
        tokio::spawn(connections().listen(listener, grpc, draining.clone()));
    }
    drop(draining);

    stop.await;
    tracing::info!("draining");
    drain.send_replace(());
    if tokio::time::timeout(DRAIN_LIMIT, drain.closed()).await.is_err() {
        tracing::warn!("closing the connections that are still open after {DRAIN_LIMIT:?}");
    }
    Ok(())
}

/// The allocator gives memory back once it has lain free for a few seconds, but looks only when it
/// is used. After an unload or a large request, an idle server would keep it all.
fn trim() {
    loop {
        std::thread::sleep(TRIMMING_PERIOD);
        mimalloc::collect(false);
    }
}

/// Replaces a socket that an earlier server left behind, and nothing else.
#[cfg(unix)]
fn bind_socket(path: &Path) -> std::io::Result<tokio::net::UnixListener> {
    use std::os::unix::fs::FileTypeExt;
    use std::os::unix::net::UnixStream;

    let is_socket = path.symlink_metadata().is_ok_and(|file| file.file_type().is_socket());
    if is_socket && UnixStream::connect(path).is_err() {
        std::fs::remove_file(path)?;
    }
    tokio::net::UnixListener::bind(path)
}

#[cfg(not(unix))]
fn bind_socket(_: &Path) -> std::io::Result<TcpListener> {
    Err(std::io::ErrorKind::Unsupported.into())
}

/// Catches the signals from the moment that it is called.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
