//! The messages of `tensorflow_serving/apis`, with only the fields that systole uses.

use std::collections::BTreeMap;

use prost::bytes::Bytes;
use prost::{Enumeration, Message};

use super::cost::{Fields, Holding, message};
use super::tensorflow::{SignatureDef, TensorProto};

/// With neither a version nor a label, it means the latest version.
#[derive(Clone, PartialEq, Message)]
pub(crate) struct ModelSpec {
    #[prost(string, tag = "1")]
    pub name: String,
    /// A `google.protobuf.Int64Value`.
    #[prost(message, optional, tag = "2")]
    pub version: Option<i64>,
    #[prost(string, tag = "3")]
    pub signature_name: String,
    #[prost(string, optional, tag = "4")]
    pub version_label: Option<String>,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct PredictRequest {
    #[prost(message, required, tag = "1")]
    pub model_spec: ModelSpec,
    #[prost(btree_map = "string, message", tag = "2")]
    pub inputs: BTreeMap<String, TensorProto>,
    #[prost(string, repeated, tag = "3")]
    pub output_filter: Vec<String>,
}

impl PredictRequest {
    pub const FIELDS: Fields =
        &[(2, message::<TensorProto>(&[(2, message::<()>(TensorProto::FIELDS))]))];
}

/// A `ClassificationRequest` or a `RegressionRequest`.
#[derive(Clone, PartialEq, Message)]
pub(crate) struct ExamplesRequest {
    #[prost(message, required, tag = "1")]
    pub model_spec: ModelSpec,
    #[prost(message, required, tag = "2")]
    pub input: Input,
}

impl ExamplesRequest {
    pub const FIELDS: Fields = &[(2, INPUT)];
}

const INPUT: Holding = {
    const LIST: Holding = message::<()>(&[(1, Holding::View), (2, Holding::View)]);
    message::<()>(&[(1, LIST), (2, LIST)])
};

#[derive(Clone, PartialEq, Message)]
pub(crate) struct Input {
    #[prost(message, optional, tag = "1")]
    pub example_list: Option<ExampleList>,
    #[prost(message, optional, tag = "2")]
    pub example_list_with_context: Option<ExampleList>,
}

/// With or without a context. Each `Example` stays encoded, which is how a model takes it.
#[derive(Clone, PartialEq, Message)]
pub(crate) struct ExampleList {
    #[prost(bytes = "bytes", repeated, tag = "1")]
    pub examples: Vec<Bytes>,
    #[prost(bytes = "bytes", tag = "2")]
    pub context: Bytes,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct ClassificationResponse {
    #[prost(message, required, tag = "1")]
    pub result: ClassificationResult,
    #[prost(message, required, tag = "2")]
    pub model_spec: ModelSpec,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct ClassificationResult {
    #[prost(message, repeated, tag = "1")]
    pub classifications: Vec<Classifications>,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct Classifications {
    #[prost(message, repeated, tag = "1")]
    pub classes: Vec<Class>,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct Class {
    #[prost(string, tag = "1")]
    pub label: String,
    #[prost(float, tag = "2")]
    pub score: f32,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct RegressionResponse {
    #[prost(message, required, tag = "1")]
    pub result: RegressionResult,
    #[prost(message, required, tag = "2")]
    pub model_spec: ModelSpec,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct RegressionResult {
    /// A `Regression` is laid out as a `google.protobuf.FloatValue`.
    #[prost(message, repeated, tag = "1")]
    pub regressions: Vec<f32>,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct MultiInferenceRequest {
    #[prost(message, repeated, tag = "1")]
    pub tasks: Vec<InferenceTask>,
    #[prost(message, required, tag = "2")]
    pub input: Input,
}

impl MultiInferenceRequest {
    pub const FIELDS: Fields = &[(1, message::<InferenceTask>(&[])), (2, INPUT)];
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct InferenceTask {
    #[prost(message, required, tag = "1")]
    pub model_spec: ModelSpec,
    #[prost(string, tag = "2")]
    pub method_name: String,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct MultiInferenceResponse {
    #[prost(message, repeated, tag = "1")]
    pub results: Vec<InferenceResult>,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct InferenceResult {
    #[prost(message, required, tag = "1")]
    pub model_spec: ModelSpec,
    #[prost(message, optional, tag = "2")]
    pub classification_result: Option<ClassificationResult>,
    #[prost(message, optional, tag = "3")]
    pub regression_result: Option<RegressionResult>,
}

/// A `GetModelMetadataRequest`, or without the fields a `GetModelStatusRequest`.
#[derive(Clone, PartialEq, Message)]
pub(crate) struct ModelRequest {
    #[prost(message, required, tag = "1")]
    pub model_spec: ModelSpec,
    #[prost(string, repeated, tag = "2")]
    pub metadata_field: Vec<String>,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct GetModelMetadataResponse {
    #[prost(message, required, tag = "1")]
    pub model_spec: ModelSpec,
    #[prost(btree_map = "string, message", tag = "2")]
    pub metadata: BTreeMap<String, PackedSignatures>,
}

/// A `google.protobuf.Any` that holds a `SignatureDefMap`.
#[derive(Clone, PartialEq, Message)]
pub(crate) struct PackedSignatures {
    #[prost(string, tag = "1")]
    pub type_url: String,
    #[prost(message, required, tag = "2")]
    pub value: SignatureDefMap,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct SignatureDefMap {
    #[prost(btree_map = "string, message", tag = "1")]
    pub signature_def: BTreeMap<String, SignatureDef>,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct GetModelStatusResponse {
    #[prost(message, repeated, tag = "1")]
    pub model_version_status: Vec<ModelVersionStatus>,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct ModelVersionStatus {
    #[prost(int64, tag = "1")]
    pub version: i64,
    #[prost(enumeration = "State", tag = "2")]
    pub state: i32,
    #[prost(message, required, tag = "3")]
    pub status: StatusProto,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enumeration)]
#[repr(i32)]
pub(crate) enum State {
    Unknown = 0,
    Loading = 20,
    Available = 30,
    End = 50,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct StatusProto {
    #[prost(int32, tag = "1")]
    pub error_code: i32,
    #[prost(string, tag = "2")]
    pub error_message: String,
}

/// One request, of any kind, as a warm-up file records it.
#[derive(Clone, PartialEq, Message)]
pub(crate) struct PredictionLog {
    #[prost(message, optional, tag = "2")]
    pub classify_log: Option<ExamplesLog>,
    #[prost(message, optional, tag = "3")]
    pub regress_log: Option<ExamplesLog>,
    #[prost(message, optional, tag = "4")]
    pub multi_inference_log: Option<MultiInferenceLog>,
    #[prost(message, optional, tag = "6")]
    pub predict_log: Option<PredictLog>,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct ExamplesLog {
    #[prost(message, required, tag = "1")]
    pub request: ExamplesRequest,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct MultiInferenceLog {
    #[prost(message, required, tag = "1")]
    pub request: MultiInferenceRequest,
}

#[derive(Clone, PartialEq, Message)]
pub(crate) struct PredictLog {
    #[prost(message, required, tag = "1")]
    pub request: PredictRequest,
}

/// Of `grpc.health.v1`.
#[derive(Clone, PartialEq, Message)]
pub(crate) struct HealthCheckResponse {
    #[prost(int32, tag = "1")]
    pub status: i32,
}

impl HealthCheckResponse {
    pub const SERVING: Self = Self { status: 1 };
    pub const NOT_SERVING: Self = Self { status: 2 };
}
