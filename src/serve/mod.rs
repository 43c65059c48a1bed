//! A model server that speaks TensorFlow Serving's gRPC and REST protocols. Imports `error`,
//! `tensor` and `proto`, and reaches models only through the public API.
//!
//! One thread, the [`loader`], watches the version folders and publishes what is ready in the
//! [`catalog`]. A request, from [`grpc`] or [`rest`], is an [`exchange`] that holds its version
//! until it is answered, so a swap fails none.

mod catalog;
pub(crate) mod config;
mod examples;
mod exchange;
mod failure;
#[cfg(fuzzing)]
pub mod fuzzing;
mod grpc;
mod loader;
mod metrics;
mod rest;
mod tensors;
mod version;
mod warm_up;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinSet;

use crate::error::{Result, Within, error};
use crate::{Batching, Runtime};
use catalog::Catalog;
use loader::Loader;
use metrics::Metrics;

/// Kubernetes kills a pod 30 seconds after it asks it to stop.
const DRAIN_LIMIT: Duration = Duration::from_secs(25);

pub(crate) struct Settings {
    pub models: config::Source,
    /// How often to look for new versions, if at all.
    pub version_poll: Option<Duration>,
    pub batching: Option<Batching>,
    pub warms_up: bool,
    pub grpc_address: Option<SocketAddr>,
    pub rest_address: Option<SocketAddr>,
    pub metrics_path: String,
    /// Limits every request, whatever its client asks for.
    pub timeout: Option<Duration>,
    pub rest_timeout: Duration,
    /// Limits a request as it is sent, and again once its tensors are spelled out.
    pub max_request_bytes: usize,
    /// Whether gRPC outputs are in `tensor_content`, and not in the lists for their types.
    pub packs_outputs: bool,
}

/// What the loader and all requests share.
struct Server {
    settings: Settings,
    runtime: Runtime,
    catalog: Catalog,
    metrics: Metrics,
    /// A permit for each KiB of input that requests may hold at one time.
    room: Semaphore,
}

/// Loads the models, and then serves until SIGTERM or SIGINT.
pub(crate) fn run(runtime: Runtime, settings: Settings) -> Result<()> {
    let room = exchange::room_for(settings.max_request_bytes);
    let (catalog, metrics) = Default::default();
    let server = Arc::new(Server { settings, runtime, catalog, metrics, room });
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
    let mut listeners = JoinSet::new();
    for (protocol, address, routes) in [
        ("gRPC", server.settings.grpc_address, grpc::routes()),
        ("REST", server.settings.rest_address, rest::routes()),
    ] {
        if let Some(address) = address {
            let listener = TcpListener::bind(address).await;
            let listener = listener.within(|| format!("cannot serve {protocol} at {address}"))?;
            tracing::info!("serving {protocol} at {}", listener.local_addr()?);
            listeners.spawn(listen(listener, routes.with_state(server.clone()), draining.clone()));
        }
    }

    stop.await;
    tracing::info!("draining");
    drop(drain);
    if tokio::time::timeout(DRAIN_LIMIT, listeners.join_all()).await.is_err() {
        tracing::warn!("closing the connections that are still open after {DRAIN_LIMIT:?}");
    }
    Ok(())
}

/// Ends when the sender of `draining` is gone and every request that had arrived is answered.
async fn listen(
    listener: TcpListener,
    routes: Router,
    mut draining: watch::Receiver<()>,
) -> std::io::Result<()> {
    let listener = listener.tap_io(|connection| _ = connection.set_nodelay(true));
    let drain = async move { _ = draining.changed().await };
    axum::serve(listener, routes).with_graceful_shutdown(drain).await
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
