//! Tensors as gRPC requests and responses hold them.

use std::collections::BTreeMap;

use prost::Message;
use prost::encoding::{WireType, encode_key, encode_varint};

use super::reply::Reply;
use super::version::Call;
use crate::error::{Result, Within, bail, ensure, error};
use crate::proto::serving::PredictRequest;
use crate::proto::tensorflow::{DataType, SignatureDef, TensorProto, TensorShapeProto};
use crate::{DType, Outputs, Tensor};

/// As in TensorFlow.
const MAX_RANK: usize = 254;

/// The bytes that [`call`] would fill. One listed value can stand for a tensor of any size.
pub(super) fn decoded_size(inputs: &BTreeMap<String, TensorProto>) -> usize {
    let size = |input: &TensorProto| {
        let element = match input.dtype().to_dtype() {
            Ok(DType::String) => size_of::<Vec<u8>>(),
            dtype => dtype.map_or(0, DType::size),
        };
        // An empty axis does not make the others free: outputs may have their sizes.
        let sizes = input.tensor_shape.dim.iter().map(|dim| dim.size.max(1) as usize);
        let count = sizes.fold(1, usize::saturating_mul);
        let repeats = count.saturating_sub(input.string_val.len());
        let repeated = repeats.saturating_mul(input.string_val.last().map_or(0, Vec::len));
        let listed: usize = input.string_val.iter().map(Vec::len).sum();
        count.saturating_mul(element).saturating_add(repeated).saturating_add(listed)
    };
    inputs.values().map(size).fold(0, usize::saturating_add)
}

/// The signature has a value for some of the inputs that a request may leave out.
pub(super) fn call(request: PredictRequest, signature: &SignatureDef) -> Result<Call> {
    let PredictRequest { model_spec, inputs: given, output_filter: mut outputs } = request;
    outputs.sort_unstable();
    if let Some([repeated, _]) = outputs.array_windows().find(|[one, next]| one == next) {
        bail!(InvalidArgument, "the output '{repeated}' is asked for twice");
    }
    let defaults = signature.defaults.iter().filter(|(name, _)| !given.contains_key(*name));
    let mut inputs = Vec::new();
    for (name, input) in given.iter().chain(defaults) {
        let rank = input.tensor_shape.dim.len();
        ensure!(rank <= MAX_RANK, InvalidArgument, "input '{name}' has {rank} dimensions");
        let tensor = input.to_tensor().map_err(|error| error!(InvalidArgument, "{error}"));
        inputs.push((name.clone(), tensor.within(|| format!("input '{name}'"))?));
    }
    Ok(Call { signature: model_spec.signature_name, inputs, outputs })
}

/// Writes the map of a `PredictResponse`. prost would need a copy of each tensor to encode it from.
pub(super) fn write_outputs(reply: &mut Reply, outputs: &Outputs, is_packed: bool) -> Result<()> {
    outputs.iter().try_for_each(|(name, tensor)| {
        field(reply, 1, |entry| {
            bytes_field(entry, 1, name.as_bytes())?;
            field(entry, 2, |value| write_tensor(value, tensor, is_packed))
        })
    })
}

/// Unless `is_packed`, the elements go in the list for their type, where clients look for them.
fn write_tensor(reply: &mut Reply, tensor: &Tensor, is_packed: bool) -> Result<()> {
    let (dtype, tensor_shape) = (tensor.dtype(), TensorShapeProto::of(tensor.dims()));
    let head =
        TensorProto { dtype: DataType::try_from(dtype)?.into(), tensor_shape, ..<_>::default() };
    reply.put(&head.encode_to_vec())?;
    let count = tensor.shape().element_count();
    let varints = |reply: &mut Reply, number, value: &dyn Fn(usize) -> u64| {
        reply.expect(count)?;
        field(reply, number, |list| {
            let mut varint = Vec::new();
            (0..count).try_for_each(|index| {
                varint.clear();
                encode_varint(value(index), &mut varint);
                list.put(&varint)
            })
        })
    };
    let (bits, signed) = (|at| tensor.bits(at) as u64, |at| tensor.get(at).to_i64() as u64);
    // These are the numbers of `TensorProto`'s fields.
    match dtype {
        DType::String => tensor.strings()?.iter().try_for_each(|it| bytes_field(reply, 8, it)),
        _ if count == 0 => Ok(()),
        _ if is_packed => bytes_field(reply, 4, tensor.bytes()),
        DType::F32 => bytes_field(reply, 5, tensor.bytes()),
        DType::F64 => bytes_field(reply, 6, tensor.bytes()),
        DType::C64 => bytes_field(reply, 9, tensor.bytes()),
        DType::Bool => bytes_field(reply, 11, tensor.bytes()),
        DType::C128 => bytes_field(reply, 12, tensor.bytes()),
        DType::I64 => varints(reply, 10, &bits),
        DType::F16 | DType::BF16 => varints(reply, 13, &bits),
        DType::U32 => varints(reply, 16, &bits),
        DType::U64 => varints(reply, 17, &bits),
        _ if dtype.is_float() => bytes_field(reply, 18, tensor.bytes()),
        _ => varints(reply, 7, &signed),
    }
}

pub(super) fn bytes_field(reply: &mut Reply, number: u32, bytes: &[u8]) -> Result<()> {
    reply.put(&field_head(number, bytes.len()))?;
    reply.put(bytes)
}

fn field(
    reply: &mut Reply,
    number: u32,
    write: impl FnOnce(&mut Reply) -> Result<()>,
) -> Result<()> {
    reply.prefixed(|length| field_head(number, length), write)
}

fn field_head(number: u32, length: usize) -> Vec<u8> {
    let mut head = Vec::new();
    encode_key(number, WireType::LengthDelimited, &mut head);
    encode_varint(length as u64, &mut head);
    head
}
