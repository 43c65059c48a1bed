//! The safetensors format, which also carries `bf16` and 8-bit floats.

use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensorError, SafeTensors};

use crate::error::{Error, Result, bail, error};
use crate::tensor::{DType, Tensor};

const TYPES: [(DType, Dtype); 19] = [
    (DType::Bool, Dtype::BOOL),
    (DType::I8, Dtype::I8),
    (DType::I16, Dtype::I16),
    (DType::I32, Dtype::I32),
    (DType::I64, Dtype::I64),
    (DType::U8, Dtype::U8),
    (DType::U16, Dtype::U16),
    (DType::U32, Dtype::U32),
    (DType::U64, Dtype::U64),
    (DType::F8E4M3FN, Dtype::F8_E4M3),
    (DType::F8E4M3FNUZ, Dtype::F8_E4M3FNUZ),
    (DType::F8E5M2, Dtype::F8_E5M2),
    (DType::F8E5M2FNUZ, Dtype::F8_E5M2FNUZ),
    (DType::F8E8M0FNU, Dtype::F8_E8M0),
    (DType::F16, Dtype::F16),
    (DType::BF16, Dtype::BF16),
    (DType::F32, Dtype::F32),
    (DType::F64, Dtype::F64),
    (DType::C64, Dtype::C64),
];

/// Returns the arrays in the order of their names, since the format keeps no other.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<(String, Tensor)>> {
    let mut views = SafeTensors::deserialize(bytes).map_err(malformed)?.tensors();
    views.sort_by(|(left, _), (right, _)| left.cmp(right));
    let arrays = views.into_iter().map(|(name, view)| {
        let Some(&(dtype, _)) = TYPES.iter().find(|(_, stored)| *stored == view.dtype()) else {
            bail!(Unsupported, "array '{name}' has the unsupported type {}", view.dtype());
        };
        Ok((name, Tensor::from_bytes(dtype, view.shape(), view.data())?))
    });
    arrays.collect()
}

pub(super) fn write(arrays: &[(String, Tensor)]) -> Result<Vec<u8>> {
    let views = arrays.iter().map(|(name, array)| {
        let Some(&(_, stored)) = TYPES.iter().find(|(dtype, _)| *dtype == array.dtype()) else {
            bail!(Unsupported, "safetensors cannot hold '{name}', of type {}", array.dtype());
        };
        let view = TensorView::new(stored, array.dims().to_vec(), array.bytes());
        Ok((name, view.map_err(malformed)?))
    });
    safetensors::serialize(views.collect::<Result<Vec<_>>>()?, None).map_err(malformed)
}

fn malformed(error: SafeTensorError) -> Error {
    error!(InvalidArgument, "not a valid safetensors file: {error}")
}
