//! The REST API, and beside it the probes and the metrics.

mod descriptions;
pub(super) mod request;
pub(super) mod response;

use std::sync::Arc;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use serde_json::json;
use tonic::Code;

use super::exchange::{Exchange, converting};
use super::failure::{Failure, Outcome, spelling};
use super::{Server, examples};
use crate::error::{Result, error};
use crate::proto::serving::ModelSpec;
use request::Document;

pub(super) fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/v1/models/{*rest}", any(model))
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(readiness))
        .fallback(metrics)
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Status,
    Metadata,
    Predict,
    Classify,
    Regress,
}

async fn model(
    State(server): State<Arc<Server>>,
    path: Result<Path<String>, PathRejection>,
    request: Request,
) -> Response {
    let Some((spec, action)) = path.ok().and_then(|path| parse(request.method(), &path)) else {
        let (method, uri) = (request.method(), request.uri());
        return reply(Err(error!(InvalidArgument, "Malformed request: {method} {uri}").into()));
    };
    let mut exchange = Exchange::begin(&server, Some(server.settings.rest_timeout));
    let api = match action {
        Action::Status => {
            let statuses = server.catalog.statuses(&spec);
            return reply(statuses.map(|all| descriptions::statuses(&all)).map_err(Into::into));
        }
        Action::Metadata => {
            let version = exchange.version(&spec).map_err(Into::into);
            return reply(version.map(|(version, spec)| descriptions::metadata(&version, &spec)));
        }
        Action::Predict => "predict",
        Action::Classify => "classify",
        Action::Regress => "regress",
    };
    let outcome = call(&mut exchange, spec, action, request.into_body()).await;
    exchange.end(api, "REST", &outcome);
    reply(outcome)
}

/// `NAME[/versions/NUMBER|/labels/LABEL]`, and then what to do.
fn parse(method: &Method, path: &str) -> Option<(ModelSpec, Action)> {
    let (model, action) = match (method.as_str(), path.rsplit_once(':')) {
        ("POST", Some((model, "predict"))) => (model, Action::Predict),
        ("POST", Some((model, "classify"))) => (model, Action::Classify),
        ("POST", Some((model, "regress"))) => (model, Action::Regress),
        ("GET", None) => match path.strip_suffix("/metadata") {
            Some(model) => (model, Action::Metadata),
            None => (path, Action::Status),
        },
        _ => return None,
    };
    let (name, version, version_label) = match model.split('/').collect::<Vec<_>>()[..] {
        [name] => (name, None, None),
        [name, "versions", number] => (name, Some(number.parse().ok()?), None),
        [name, "labels", label] => (name, None, Some(label.to_owned())),
        _ => return None,
    };
    Some((ModelSpec { name: name.into(), version, version_label, ..ModelSpec::default() }, action))
}

async fn call(
    exchange: &mut Exchange<'_>,
    mut spec: ModelSpec,
    action: Action,
    body: Body,
) -> Outcome<String> {
    let text = read(exchange, body).await?;
    let size = text.len();
    // Even a request that is refused at once should count under its model.
    exchange.version(&spec)?;
    exchange.reserve(size)?;
    if action == Action::Predict {
        let (call, format) = converting(size, move || -> Result<_> {
            let document = Document::parse(&text)?;
            spec.signature_name = document.signature_name()?;
            let (function, _) = exchange.function(&spec)?;
            let (inputs, format) = document.tensors(function.inputs())?;
            Ok((function.call_async(inputs), format))
        })?;
        let outputs = call.await?;
        let size = outputs.iter().map(|(_, tensor)| tensor.bytes().len()).sum();
        return Ok(converting(size, || response::predictions(&outputs, format))?);
    }
    let list = converting(size, || {
        let document = Document::parse(&text)?;
        spec.signature_name = document.signature_name()?;
        document.examples()
    })?;
    Ok(if action == Action::Classify {
        response::classifications(&exchange.infer(&spec, &list, examples::classifications).await?.0)
    } else {
        response::regressions(&exchange.infer(&spec, &list, examples::regressions).await?.0)
    })
}

async fn read(exchange: &Exchange<'_>, body: Body) -> Outcome<Bytes> {
    let settings = &exchange.server.settings;
    let limit = settings.max_request_bytes;
    let read = tokio::time::timeout(settings.rest_timeout, axum::body::to_bytes(body, limit)).await;
    let read = read.map_err(|_| error!(DeadlineExceeded, "the request took too long to arrive"))?;
    read.map_err(|error| {
        Failure::new(
            Code::OutOfRange,
            format!("cannot read a body of at most {limit} bytes: {error}"),
        )
    })
}

fn reply(outcome: Outcome<String>) -> Response {
    let (status, body) = match outcome {
        Ok(body) => (StatusCode::OK, body),
        Err(Failure { code, message }) => (spelling(code).1, json!({"error": message}).to_string()),
    };
    (status, [(CONTENT_TYPE, "application/json")], body).into_response()
}

async fn readiness(State(server): State<Arc<Server>>) -> (StatusCode, &'static str) {
    match server.catalog.is_ready() {
        true => (StatusCode::OK, "ready\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "a model has no version to serve\n"),
    }
}

/// This is no route because its path comes from a file, and a route's path is a pattern.
async fn metrics(State(server): State<Arc<Server>>, uri: Uri) -> Response {
    if uri.path() != server.settings.metrics_path {
        return reply(Err(error!(NotFound, "there is nothing at {}", uri.path()).into()));
    }
    let page = server.metrics.page(&server.runtime.statistics());
    ([(CONTENT_TYPE, "text/plain; version=0.0.4")], page).into_response()
}
