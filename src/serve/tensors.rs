//! Tensors as gRPC requests and responses hold them.

use std::collections::BTreeMap;

use crate::error::{Result, Within, ensure, error};
use crate::proto::tensorflow::TensorProto;
use crate::{DType, Tensor};

/// As in TensorFlow.
const MAX_RANK: usize = 254;

/// The bytes that [`decode`] would fill. One listed value can stand for a tensor of any size.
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

pub(super) fn decode(inputs: BTreeMap<String, TensorProto>) -> Result<Vec<(String, Tensor)>> {
    let mut tensors = Vec::new();
    for (name, input) in inputs {
        let rank = input.tensor_shape.dim.len();
        ensure!(rank <= MAX_RANK, InvalidArgument, "input '{name}' has {rank} dimensions");
        let tensor = input.to_tensor().map_err(|error| error!(InvalidArgument, "{error}"));
        let tensor = tensor.within(|| format!("input '{name}'"))?;
        tensors.push((name, tensor));
    }
    Ok(tensors)
}

/// Unless `is_packed`, the elements go in the list for their type, where clients look for them.
pub(super) fn encode(tensor: &Tensor, is_packed: bool) -> Result<TensorProto> {
    let mut proto = TensorProto::of(tensor)?;
    if is_packed {
        return Ok(proto);
    }
    proto.tensor_content.clear();
    match tensor.dtype() {
        DType::String => {}
        DType::F32 => proto.float_val = tensor.raw().to_vec(),
        DType::F64 => proto.double_val = tensor.raw().to_vec(),
        DType::C64 => proto.scomplex_val = tensor.raw().to_vec(),
        DType::C128 => proto.dcomplex_val = tensor.raw().to_vec(),
        DType::I64 => proto.int64_val = tensor.raw().to_vec(),
        DType::U32 => proto.uint32_val = tensor.raw().to_vec(),
        DType::U64 => proto.uint64_val = tensor.raw().to_vec(),
        DType::Bool => proto.bool_val = tensor.as_slice()?.to_vec(),
        DType::F16 | DType::BF16 => {
            proto.half_val = tensor.raw::<u16>().iter().map(|&bits| bits.into()).collect();
        }
        dtype if dtype.is_float() => proto.float8_val = tensor.bytes().to_vec(),
        _ => proto.int_val = tensor.cast(DType::I32)?.raw().to_vec(),
    }
    Ok(proto)
}
