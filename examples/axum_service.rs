//! A web service with a model inside: `cargo run --features serve --example axum_service`, then
//! `curl -d '[0.5, 1, 2]' localhost:3000/score`.

use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::post;
use systole::{Batching, ErrorKind, Function, Options, Runtime, Tensor};

const MODEL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/models/keras3_dense/saved_model");

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let model = Runtime::new(Options::default())?.load(MODEL)?;
    let mut batching = Batching::default();
    batching.allowed_batch_sizes = vec![1, 8, 32, 128];
    let function = model.default_function()?.batched(batching)?;

    // With each batch size compiled now, no request waits for the compiler.
    function.warm_up([("features", Tensor::from_slice(&[1, 3], &[0.0f32; 3])?)])?;
    model.forbid_compiling();

    let routes = Router::new().route("/score", post(score)).with_state(function);
    let listener = tokio::net::TcpListener::bind("127.0.0.1:3000").await?;
    Ok(axum::serve(listener, routes).await?)
}

/// If the client hangs up, axum drops this future, and that cancels the call.
async fn score(State(function): State<Function>, body: String) -> (StatusCode, String) {
    let Ok(features) = serde_json::from_str::<Vec<f32>>(&body) else {
        return (StatusCode::BAD_REQUEST, "expected a list of numbers".into());
    };
    match call(&function, &features).await {
        Ok(scores) => (StatusCode::OK, serde_json::json!(scores).to_string()),
        Err(error) => (status(error.kind()), error.to_string()),
    }
}

async fn call(function: &Function, features: &[f32]) -> systole::Result<Vec<f32>> {
    let row = Tensor::from_slice(&[1, features.len()], features)?;
    let deadline = Instant::now() + Duration::from_millis(500);
    let outputs = function.with_deadline(deadline).call_async([("features", row)]).await?;
    Ok(outputs["output_0"].as_slice()?.to_vec())
}

fn status(kind: ErrorKind) -> StatusCode {
    match kind {
        ErrorKind::InvalidArgument => StatusCode::BAD_REQUEST,
        ErrorKind::Overloaded => StatusCode::SERVICE_UNAVAILABLE,
        ErrorKind::DeadlineExceeded => StatusCode::GATEWAY_TIMEOUT,
        _ => StatusCode::INTERNAL_SERVER_ERROR,
    }
}
