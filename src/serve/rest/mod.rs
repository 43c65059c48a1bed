//! The REST API, and beside it the probes and the metrics.

mod descriptions;
pub(super) mod request;
pub(super) mod response;

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::body::Body;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, Request, State};
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_HEADERS, ACCESS_CONTROL_ALLOW_METHODS, ACCESS_CONTROL_ALLOW_ORIGIN,
    CONTENT_TYPE,
};
use axum::http::{Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use serde_json::json;

use super::exchange::{Exchange, bulk, converting};
use super::failure::{Failure, Outcome, spelling};
use super::intake::Buffer;
use super::reply::Reply;
use super::version::Call;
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
    let path = path.as_ref().map_or("", |path| path.as_str());
    if !server.settings.allows_any_origin {
        return respond(answer(&server, path, request).await);
    }
    let outcome = match *request.method() {
        Method::OPTIONS => Ok(Body::empty()),
        _ => answer(&server, path, request).await,
    };
    let permissions = [
        (ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
        (ACCESS_CONTROL_ALLOW_METHODS, "POST, GET"),
        (ACCESS_CONTROL_ALLOW_HEADERS, "Content-Type"),
    ];
    (permissions, respond(outcome)).into_response()
}

async fn answer(server: &Server, path: &str, request: Request) -> Outcome<Body> {
    let mut exchange = Exchange::begin(server, Some(server.settings.rest_timeout));
    let Some((spec, action)) = parse(request.method(), path) else {
        let (method, uri) = (request.method(), request.uri());
        return exchange
            .disclose(Err(error!(InvalidArgument, "Malformed request: {method} {uri}")));
    };
    let api = match action {
        Action::Status => {
            let statuses = exchange.disclose(server.catalog.statuses(&spec))?;
            return Ok(descriptions::statuses(&statuses).into());
        }
        Action::Metadata => {
            let found = exchange.version(&spec);
            let (version, spec) = exchange.disclose(found)?;
            return Ok(descriptions::metadata(&version, &spec).into());
        }
        Action::Predict => "predict",
        Action::Classify => "classify",
        Action::Regress => "regress",
    };
    let until = exchange.deadline.unwrap_or_else(Instant::now);
    let outcome = match exchange.share.read(request.into_body(), 0, until).await {
        Ok(text) => {
            let outcome = call(&mut exchange, spec, action, text).await;
            exchange.disclose(outcome)
        }
        Err(failure) => Err(failure),
    };
    exchange.end(api, "REST", &outcome);
    outcome.map(|reply| reply.into_body(None))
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
    text: Buffer,
) -> Result<Reply> {
    let (size, (version, _)) = (text.as_ref().len(), exchange.version(&spec)?);
    if action == Action::Predict {
        let (call, format) = converting(size, || -> Result<_> {
            let document = Document::parse(text.as_ref())?;
            let signature = document.signature_name()?;
            let (inputs, format) = document.tensors(version.function(&signature)?.inputs())?;
            Ok((Call { signature, inputs, outputs: Vec::new() }, format))
        })?;
        drop(text);
        let outputs = exchange.call(&version, call).await?;
        return exchange
            .reply(bulk(&outputs), |reply| response::predictions(reply, &outputs, format));
    }
    let list = converting(size, || {
        let document = Document::parse(text.as_ref())?;
        spec.signature_name = document.signature_name()?;
        document.examples()
    })?;
    drop(text);
    exchange.claim.grow(size + size_of_val(&list.examples[..]))?;
    if action == Action::Classify {
        let (result, _) = exchange.infer(&spec, &list, examples::classifications).await?;
        exchange.reply(exchange.claim.bytes(), |reply| response::classifications(reply, &result))
    } else {
        let (result, _) = exchange.infer(&spec, &list, examples::regressions).await?;
        exchange.reply(exchange.claim.bytes(), |reply| response::regressions(reply, &result))
    }
}

fn respond(outcome: Outcome<Body>) -> Response {
    let (status, body) = match outcome {
        Ok(body) => (StatusCode::OK, body),
        Err(Failure { code, message }) => {
            (spelling(code).1, json!({"error": message}).to_string().into())
        }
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
        let absent = error!(NotFound, "there is nothing at {}", uri.path());
        return respond(Err(Failure::of_request(absent)));
    }
    let page = server.metrics.page(&server);
    ([(CONTENT_TYPE, "text/plain; version=0.0.4")], page).into_response()
}
