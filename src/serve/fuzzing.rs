//! The way from a request's body to its answer, without the network, for `cargo fuzz`.

use prost::Message;

use super::rest::request::Document;
use super::rest::response;
use super::{examples, tensors};
use crate::error::{Result, ensure, error};
use crate::proto::serving::{ExampleList, ExamplesRequest, PredictRequest};
use crate::{Function, Outputs};

const MAX_REQUEST_BYTES: usize = 1 << 20;

/// Takes `body` as each kind of request in turn.
pub fn answer(function: &Function, body: &[u8]) -> [Result<()>; 4] {
    [rest_predict, rest_examples, grpc_predict, grpc_examples].map(|kind| kind(function, body))
}

fn rest_predict(function: &Function, body: &[u8]) -> Result<()> {
    let document = Document::parse(body)?;
    document.signature_name()?;
    let (inputs, format) = document.tensors(function.inputs())?;
    response::predictions(&function.call(inputs)?, format).map(drop)
}

fn rest_examples(function: &Function, body: &[u8]) -> Result<()> {
    let list = Document::parse(body)?.examples()?;
    let classes = examples::classifications(&infer(function, &list)?, list.examples.len());
    classes.map(|classes| drop(response::classifications(&classes)))
}

fn grpc_predict(function: &Function, body: &[u8]) -> Result<()> {
    let PredictRequest { inputs, .. } = decode(body)?;
    ensure!(tensors::decoded_size(&inputs) <= MAX_REQUEST_BYTES, ResourceExhausted, "too large");
    let outputs = function.call(tensors::decode(inputs)?)?;
    outputs.iter().try_for_each(|(_, output)| tensors::encode(output, false).map(drop))
}

fn grpc_examples(function: &Function, body: &[u8]) -> Result<()> {
    let ExamplesRequest { input, .. } = decode(body)?;
    let list = examples::list(&input)?;
    examples::regressions(&infer(function, list)?, list.examples.len()).map(drop)
}

fn infer(function: &Function, list: &ExampleList) -> Result<Outputs> {
    function.call([examples::serialized(function, list)?])
}

fn decode<M: Message + Default>(body: &[u8]) -> Result<M> {
    M::decode(body).map_err(|error| error!(InvalidArgument, "{error}"))
}
