//! The way from a request's body to its answer, without the network, for `cargo fuzz`.

use prost::Message;

use super::reply::Reply;
use super::rest::request::Document;
use super::rest::response;
use super::{examples, tensors};
use crate::error::{Result, ensure, error};
use crate::proto::cost::decoding_cost;
use crate::proto::serving::{ExampleList, ExamplesRequest, PredictRequest};
use crate::proto::tensorflow::SignatureDef;
use crate::{Function, Outputs};

const MAX_REQUEST_BYTES: usize = 1 << 20;
const MAX_RESPONSE_BYTES: usize = 16 << 20;

/// Takes `body` as each kind of request in turn.
pub fn answer(function: &Function, body: &[u8]) -> [Result<()>; 4] {
    [rest_predict, rest_examples, grpc_predict, grpc_examples].map(|kind| kind(function, body))
}

fn rest_predict(function: &Function, body: &[u8]) -> Result<()> {
    let document = Document::parse(body)?;
    document.signature_name()?;
    let (inputs, format) = document.tensors(function.inputs())?;
    response::predictions(&mut reply(), &function.call(inputs)?, format)
}

fn rest_examples(function: &Function, body: &[u8]) -> Result<()> {
    let list = Document::parse(body)?.examples()?;
    let classes = examples::classifications(&infer(function, &list)?, list.examples.len());
    response::classifications(&mut reply(), &classes?)
}

fn grpc_predict(function: &Function, body: &[u8]) -> Result<()> {
    let request: PredictRequest = decode(body)?;
    let size = tensors::decoded_size(&request.inputs);
    ensure!(size <= MAX_REQUEST_BYTES, ResourceExhausted, "too large");
    let outputs = function.call(tensors::call(request, &SignatureDef::default())?.inputs)?;
    tensors::write_outputs(&mut reply(), &outputs, false)
}

fn grpc_examples(function: &Function, body: &[u8]) -> Result<()> {
    let ExamplesRequest { input, .. } = decode(body)?;
    let list = examples::list(&input)?;
    examples::regressions(&infer(function, list)?, list.examples.len()).map(drop)
}

fn infer(function: &Function, list: &ExampleList) -> Result<Outputs> {
    function.call(examples::call(function, list)?.inputs)
}

fn reply() -> Reply {
    Reply::new(MAX_RESPONSE_BYTES, None)
}

fn decode<M: Message + Default>(body: &[u8]) -> Result<M> {
    decoding_cost(body, PredictRequest::FIELDS);
    M::decode(body).map_err(|error| error!(InvalidArgument, "{error}"))
}
