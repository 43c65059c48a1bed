//! The gRPC services: `PredictionService`, `ModelService` and the standard health check.
//!
//! Messages are framed here, since tonic would buffer them where no limit sees it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, HeaderName, HeaderValue};
use axum::response::{IntoResponse, Response};
use prost::Message;
use prost::bytes::Bytes;
use tonic::{Code, Status};

use super::exchange::{Exchange, bulk, converting};
use super::failure::{Failure, Outcome};
use super::reply::Reply;
use super::{Server, examples, tensors};
use crate::error::{Result, bail, ensure, error};
use crate::proto::cost::{Fields, decoding_cost};
use crate::proto::serving::{
    ClassificationResponse, ExamplesRequest, GetModelMetadataResponse, GetModelStatusResponse,
    HealthCheckResponse, InferenceResult, InferenceTask, ModelRequest, ModelSpec,
    MultiInferenceRequest, MultiInferenceResponse, PackedSignatures, PredictRequest,
    RegressionResponse, SignatureDefMap,
};

/// Before a message: whether it is compressed, and its length.
const FRAMING: usize = 5;

pub(super) fn routes() -> Router<Arc<Server>> {
    Router::new().fallback(receive)
}

async fn receive(State(server): State<Arc<Server>>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let header = |name| head.headers.get(name).and_then(|value| value.to_str().ok());
    let mut exchange = Exchange::begin(&server, header("grpc-timeout").and_then(parse_timeout));
    let path = head.uri.path();
    let method = path.strip_prefix("/tensorflow.serving.").unwrap_or(path);
    let outcome = match read(&mut exchange, body, header("grpc-encoding")).await {
        Ok(message) => {
            let outcome = answer(&mut exchange, method, message).await;
            exchange.disclose(outcome)
        }
        Err(failure) => Err(failure),
    };
    let counted = ["Predict", "Classify", "Regress", "MultiInference"];
    if let Some(api) =
        counted.iter().find(|&&it| method.strip_prefix("PredictionService/") == Some(it))
    {
        exchange.end(api, "GRPC", &outcome);
    }
    let response = match outcome {
        Ok(reply) => {
            let trailers = HeaderMap::from_iter([(Status::GRPC_STATUS, HeaderValue::from(0))]);
            let body = reply.into_body(Some(trailers));
            ([(CONTENT_TYPE, "application/grpc")], body).into_response()
        }
        Err(Failure { code, message }) => Status::new(code, message).into_http(),
    };
    ([(HeaderName::from_static("grpc-accept-encoding"), "gzip,identity")], response).into_response()
}

async fn read(exchange: &mut Exchange<'_>, body: Body, encoding: Option<&str>) -> Outcome<Bytes> {
    let patience = Instant::now() + exchange.server.settings.client_timeout;
    let until = exchange.deadline.map_or(patience, |deadline| deadline.min(patience));
    let body = Bytes::from_owner(exchange.share.read(body, FRAMING, until).await?);
    let framed = body.split_first_chunk::<FRAMING>();
    let framed = framed
        .filter(|([_, length @ ..], rest)| u32::from_be_bytes(*length) as usize == rest.len());
    match (framed, encoding) {
        (Some(([0, ..], _)), _) => Ok(body.slice(FRAMING..)),
        (Some(([1, ..], gzipped)), Some("gzip")) => {
            // Deflate can shrink a message a thousandfold.
            converting(gzipped.len() << 10, || exchange.share.inflate(gzipped))
                .map(Bytes::from_owner)
        }
        (Some(([1, ..], _)), Some(other)) => Err(Failure::new(
            Code::Unimplemented,
            format!("'{other}' is not decompressed: use gzip"),
        )),
        _ => Err(Failure::new(Code::Internal, "a request must be one whole message")),
    }
}

async fn answer(exchange: &mut Exchange<'_>, method: &str, body: Bytes) -> Result<Reply> {
    match method {
        "PredictionService/Predict" => predict(exchange, body).await,
        "PredictionService/Classify" => classify(exchange, body).await,
        "PredictionService/Regress" => regress(exchange, body).await,
        "PredictionService/MultiInference" => infer_each(exchange, body).await,
        "PredictionService/GetModelMetadata" => metadata(exchange, body),
        "ModelService/GetModelStatus" => status(exchange, body),
        "/grpc.health.v1.Health/Check" => health(exchange),
        _ => bail!(Unsupported, "there is no method {method}"),
    }
}

async fn predict(exchange: &mut Exchange<'_>, body: Bytes) -> Result<Reply> {
    let request: PredictRequest = decode(exchange, body, PredictRequest::FIELDS)?;
    let (version, answered) = exchange.version(&request.model_spec)?;
    let (name, signature) = version.signature(&request.model_spec.signature_name)?;
    let answered = ModelSpec { signature_name: name.to_owned(), ..answered };
    let size = tensors::decoded_size(&request.inputs);
    exchange.share.reserve(size)?;
    let call = converting(size, || tensors::call(request, signature))?;
    let outputs = exchange.call(&version, call).await?;
    framed(exchange, bulk(&outputs), |reply| {
        tensors::write_outputs(reply, &outputs, exchange.server.settings.packs_outputs)?;
        tensors::bytes_field(reply, 2, &answered.encode_to_vec())
    })
}

async fn classify(exchange: &mut Exchange<'_>, body: Bytes) -> Result<Reply> {
    let ExamplesRequest { model_spec, input } = decode(exchange, body, ExamplesRequest::FIELDS)?;
    let (result, model_spec) =
        exchange.infer(&model_spec, examples::list(&input)?, examples::classifications).await?;
    encode(exchange, &ClassificationResponse { result, model_spec })
}

async fn regress(exchange: &mut Exchange<'_>, body: Bytes) -> Result<Reply> {
    let ExamplesRequest { model_spec, input } = decode(exchange, body, ExamplesRequest::FIELDS)?;
    let (result, model_spec) =
        exchange.infer(&model_spec, examples::list(&input)?, examples::regressions).await?;
    encode(exchange, &RegressionResponse { result, model_spec })
}

async fn infer_each(exchange: &mut Exchange<'_>, body: Bytes) -> Result<Reply> {
    let MultiInferenceRequest { tasks, input } =
        decode(exchange, body, MultiInferenceRequest::FIELDS)?;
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
    encode(exchange, &MultiInferenceResponse { results })
}

fn metadata(exchange: &mut Exchange, body: Bytes) -> Result<Reply> {
    const FIELD: &str = "signature_def";
    let ModelRequest { model_spec, metadata_field } = decode(exchange, body, &[])?;
    let is_known = !metadata_field.is_empty() && metadata_field.iter().all(|field| field == FIELD);
    ensure!(is_known, InvalidArgument, "metadata_field must be '{FIELD}'");
    let (version, model_spec) = exchange.version(&model_spec)?;
    let packed = PackedSignatures {
        type_url: "type.googleapis.com/tensorflow.serving.SignatureDefMap".to_owned(),
        value: SignatureDefMap { signature_def: version.signatures.clone() },
    };
    let metadata = [(FIELD.to_owned(), packed)].into();
    encode(exchange, &GetModelMetadataResponse { model_spec, metadata })
}

fn status(exchange: &mut Exchange, body: Bytes) -> Result<Reply> {
    let ModelRequest { model_spec, .. } = decode(exchange, body, &[])?;
    let model_version_status = exchange.server.catalog.statuses(&model_spec)?;
    encode(exchange, &GetModelStatusResponse { model_version_status })
}

fn health(exchange: &mut Exchange) -> Result<Reply> {
    match exchange.server.catalog.is_ready() {
        true => encode(exchange, &HealthCheckResponse::SERVING),
        false => encode(exchange, &HealthCheckResponse::NOT_SERVING),
    }
}

fn decode<M: Message + Default>(exchange: &mut Exchange, body: Bytes, fields: Fields) -> Result<M> {
    converting(body.len(), || {
        exchange.claim.grow(decoding_cost(&body, fields))?;
        M::decode(body)
            .map_err(|error| error!(InvalidArgument, "the request is malformed: {error}"))
    })
}

fn encode(exchange: &mut Exchange, message: &impl Message) -> Result<Reply> {
    let length = message.encoded_len();
    exchange.claim.grow(length)?;
    framed(exchange, length, |reply| {
        reply.expect(length).and_then(|()| reply.put(&message.encode_to_vec()))
    })
}

fn framed(
    exchange: &Exchange,
    bulk: usize,
    write: impl FnOnce(&mut Reply) -> Result<()>,
) -> Result<Reply> {
    let framing = |length: usize| [&[0], &(length as u32).to_be_bytes()[..]].concat();
    exchange.reply(bulk, |reply| reply.prefixed(framing, write))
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
