//! The gRPC services: `PredictionService`, `ModelService` and the standard health check.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{Request, State};
use axum::response::IntoResponse;
use prost::Message;
use prost::bytes::{Buf, BufMut, Bytes};
use tonic::Status;
use tonic::codec::{Codec, CompressionEncoding, DecodeBuf, Decoder, EncodeBuf, Encoder};
use tonic::server::{Grpc, UnaryService};

use super::exchange::{Exchange, converting};
use super::failure::Failure;
use super::{Server, examples, tensors};
use crate::error::{Result, bail, ensure, error};
use crate::proto::serving::{
    ClassificationResponse, ExamplesRequest, GetModelMetadataResponse, GetModelStatusResponse,
    HealthCheckResponse, InferenceResult, InferenceTask, ModelRequest, MultiInferenceRequest,
    MultiInferenceResponse, PackedSignatures, PredictRequest, PredictResponse, RegressionResponse,
    SignatureDefMap,
};

pub(super) fn routes() -> Router<Arc<Server>> {
    Router::new().fallback(receive)
}

async fn receive(State(server): State<Arc<Server>>, request: Request) -> impl IntoResponse {
    let mut framing = Grpc::new(Verbatim)
        .accept_compressed(CompressionEncoding::Gzip)
        .max_decoding_message_size(server.settings.max_request_bytes);
    let path = request.uri().path().to_owned();
    framing.unary(Method { server, path }, request).await
}

async fn answer(server: &Server, path: &str, request: tonic::Request<Bytes>) -> Answer {
    let timeout = request.metadata().get("grpc-timeout").and_then(|value| value.to_str().ok());
    let mut exchange = Exchange::begin(server, timeout.and_then(parse_timeout));
    let (this, body) = (&mut exchange, request.into_inner());
    let (api, outcome) = match path.strip_prefix("/tensorflow.serving.").unwrap_or(path) {
        "PredictionService/Predict" => ("Predict", predict(this, body).await),
        "PredictionService/Classify" => ("Classify", classify(this, body).await),
        "PredictionService/Regress" => ("Regress", regress(this, body).await),
        "PredictionService/MultiInference" => ("MultiInference", infer_each(this, body).await),
        "PredictionService/GetModelMetadata" => return reply(metadata(this, body)),
        "ModelService/GetModelStatus" => return reply(status(server, body)),
        "/grpc.health.v1.Health/Check" => return Ok(tonic::Response::new(health(server))),
        _ => return reply(Err(error!(Unsupported, "there is no method {path}"))),
    };
    let outcome = outcome.map_err(Failure::from);
    exchange.end(api, "GRPC", &outcome);
    reply(outcome)
}

type Answer = Result<tonic::Response<Vec<u8>>, Status>;

fn reply(outcome: Result<Vec<u8>, impl Into<Failure>>) -> Answer {
    let outcome = outcome.map(tonic::Response::new).map_err(Into::into);
    outcome.map_err(|failure: Failure| Status::new(failure.code, failure.message))
}

async fn predict(exchange: &mut Exchange<'_>, body: Bytes) -> Result<Vec<u8>> {
    let PredictRequest { model_spec, inputs, output_filter } = decode(body)?;
    let (function, model_spec) = exchange.function(&model_spec)?;
    let names: Vec<&str> = function.outputs().iter().map(|output| output.name()).collect();
    if let Some(unknown) = output_filter.iter().find(|name| !names.contains(&name.as_str())) {
        bail!(InvalidArgument, "there is no output '{unknown}' among {names:?}");
    }
    let size = tensors::decoded_size(&inputs);
    exchange.reserve(size)?;
    let call = function.call_async(converting(size, || tensors::decode(inputs))?);

    let mut response = PredictResponse { model_spec, ..PredictResponse::default() };
    for (name, tensor) in call.await? {
        if output_filter.is_empty() || output_filter.contains(&name) {
            let is_packed = exchange.server.settings.packs_outputs;
            response.outputs.insert(name, tensors::encode(&tensor, is_packed)?);
        }
    }
    Ok(response.encode_to_vec())
}

async fn classify(exchange: &mut Exchange<'_>, body: Bytes) -> Result<Vec<u8>> {
    let ExamplesRequest { model_spec, input } = decode(body)?;
    let (result, model_spec) =
        exchange.infer(&model_spec, examples::list(&input)?, examples::classifications).await?;
    Ok(ClassificationResponse { result, model_spec }.encode_to_vec())
}

async fn regress(exchange: &mut Exchange<'_>, body: Bytes) -> Result<Vec<u8>> {
    let ExamplesRequest { model_spec, input } = decode(body)?;
    let (result, model_spec) =
        exchange.infer(&model_spec, examples::list(&input)?, examples::regressions).await?;
    Ok(RegressionResponse { result, model_spec }.encode_to_vec())
}

async fn infer_each(exchange: &mut Exchange<'_>, body: Bytes) -> Result<Vec<u8>> {
    let MultiInferenceRequest { tasks, input } = decode(body)?;
    let (list, mut results) = (examples::list(&input)?, Vec::<InferenceResult>::new());
    for InferenceTask { model_spec: spec, method_name } in &tasks {
        let mut result = InferenceResult::default();
        match method_name.as_str() {
            "tensorflow/serving/classify" => {
                let (classes, spec) = exchange.infer(spec, list, examples::classifications).await?;
                (result.classification_result, result.model_spec) = (Some(classes), spec);
            }
            "tensorflow/serving/regress" => {
                let (values, spec) = exchange.infer(spec, list, examples::regressions).await?;
                (result.regression_result, result.model_spec) = (Some(values), spec);
            }
            _ => bail!(Unsupported, "a task cannot have the method '{method_name}'"),
        }
        // This also bounds the size of the response.
        let is_new = results.iter().all(|earlier| earlier.model_spec != result.model_spec);
        ensure!(is_new, InvalidArgument, "two tasks have the signature '{}'", spec.signature_name);
        results.push(result);
    }
    Ok(MultiInferenceResponse { results }.encode_to_vec())
}

fn metadata(exchange: &mut Exchange, body: Bytes) -> Result<Vec<u8>> {
    const FIELD: &str = "signature_def";
    let ModelRequest { model_spec, metadata_field } = decode(body)?;
    let is_known = !metadata_field.is_empty() && metadata_field.iter().all(|field| field == FIELD);
    ensure!(is_known, InvalidArgument, "metadata_field must be '{FIELD}'");
    let (version, model_spec) = exchange.version(&model_spec)?;
    let packed = PackedSignatures {
        type_url: "type.googleapis.com/tensorflow.serving.SignatureDefMap".to_owned(),
        value: SignatureDefMap { signature_def: version.signatures.clone() },
    };
    let metadata = [(FIELD.to_owned(), packed)].into();
    Ok(GetModelMetadataResponse { model_spec, metadata }.encode_to_vec())
}

fn status(server: &Server, body: Bytes) -> Result<Vec<u8>> {
    let ModelRequest { model_spec, .. } = decode(body)?;
    let model_version_status = server.catalog.statuses(&model_spec)?;
    Ok(GetModelStatusResponse { model_version_status }.encode_to_vec())
}

fn health(server: &Server) -> Vec<u8> {
    match server.catalog.is_ready() {
        true => HealthCheckResponse::SERVING.encode_to_vec(),
        false => HealthCheckResponse::NOT_SERVING.encode_to_vec(),
    }
}

fn decode<M: Message + Default>(body: Bytes) -> Result<M> {
    let decoded = converting(body.len(), || M::decode(body));
    decoded.map_err(|error| error!(InvalidArgument, "the request is malformed: {error}"))
}

/// A count and a unit, such as `250m`.
fn parse_timeout(text: &str) -> Option<Duration> {
    let (count, unit) = text.split_at_checked(text.len().checked_sub(1)?)?;
    let unit = match unit {
        "H" => Duration::from_hours(1),
        "M" => Duration::from_mins(1),
        "S" => Duration::from_secs(1),
        "m" => Duration::from_millis(1),
        "u" => Duration::from_micros(1),
        "n" => Duration::from_nanos(1),
        _ => return None,
    };
    unit.checked_mul(count.parse().ok()?)
}

struct Method {
    server: Arc<Server>,
    path: String,
}

impl UnaryService<Bytes> for Method {
    type Response = Vec<u8>;
    type Future = Pin<Box<dyn Future<Output = Answer> + Send>>;

    fn call(&mut self, request: tonic::Request<Bytes>) -> Self::Future {
        let (server, path) = (self.server.clone(), std::mem::take(&mut self.path));
        Box::pin(async move { answer(&server, &path, request).await })
    }
}

/// Leaves messages encoded. tonic's own codec would call a malformed one an internal error.
#[derive(Clone, Copy)]
struct Verbatim;

impl Codec for Verbatim {
    type Encode = Vec<u8>;
    type Decode = Bytes;
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        *self
    }

    fn decoder(&mut self) -> Self {
        *self
    }
}

impl Encoder for Verbatim {
    type Item = Vec<u8>;
    type Error = Status;

    fn encode(&mut self, message: Vec<u8>, buffer: &mut EncodeBuf<'_>) -> Result<(), Status> {
        buffer.put_slice(&message);
        Ok(())
    }
}

impl Decoder for Verbatim {
    type Item = Bytes;
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf<'_>) -> Result<Option<Bytes>, Status> {
        Ok(Some(buffer.copy_to_bytes(buffer.remaining())))
    }
}
