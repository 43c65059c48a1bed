//! `tensorflow/core/framework/tensor.proto`

use prost::bytes::Bytes;
use prost::encoding::decode_varint;

use super::{DataType, TensorShapeProto};
use crate::error::{Result, ensure, error};
use crate::proto::cost::{Fields, Holding, message};
use crate::proto::text::text_fields;
use crate::tensor::{DType, Shape, Tensor};

/// How much memory a short list may fill by repeating its last value: as much as a message holds.
const MAX_PADDED_BYTES: usize = 1 << 31;

/// The elements are either in `tensor_content`, or in the list for their type. The last value of a
/// short list repeats, and an empty list means zeros.
#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct TensorProto {
    #[prost(enumeration = "DataType", tag = "1")]
    pub dtype: i32,
    #[prost(message, required, tag = "2")]
    pub tensor_shape: TensorShapeProto,
    #[prost(bytes = "bytes", tag = "4")]
    pub tensor_content: Bytes,
    #[prost(float, repeated, tag = "5")]
    pub float_val: Vec<f32>,
    #[prost(double, repeated, tag = "6")]
    pub double_val: Vec<f64>,
    #[prost(int32, repeated, tag = "7")]
    pub int_val: Vec<i32>,
    #[prost(bytes = "vec", repeated, tag = "8")]
    pub string_val: Vec<Vec<u8>>,
    #[prost(float, repeated, tag = "9")]
    pub scomplex_val: Vec<f32>,
    #[prost(int64, repeated, tag = "10")]
    pub int64_val: Vec<i64>,
    #[prost(bool, repeated, tag = "11")]
    pub bool_val: Vec<bool>,
    #[prost(double, repeated, tag = "12")]
    pub dcomplex_val: Vec<f64>,
    /// The bits of either 16-bit float.
    #[prost(int32, repeated, tag = "13")]
    pub half_val: Vec<i32>,
    #[prost(uint32, repeated, tag = "16")]
    pub uint32_val: Vec<u32>,
    #[prost(uint64, repeated, tag = "17")]
    pub uint64_val: Vec<u64>,
    #[prost(bytes = "vec", tag = "18")]
    pub float8_val: Vec<u8>,
}

text_fields! {
    TensorProto {
        dtype, tensor_shape, tensor_content, float_val, double_val, int_val, string_val,
        scomplex_val, int64_val, bool_val, dcomplex_val, half_val, uint32_val, uint64_val, float8_val
    }
}

impl TensorProto {
    pub const FIELDS: Fields = &[
        (2, message::<()>(&[(2, message::<u128>(&[]))])),
        (4, Holding::View),
        (7, Holding::Varints),
        (10, Holding::Varints),
        (13, Holding::Varints),
        (16, Holding::Varints),
        (17, Holding::Varints),
    ];

    pub fn of(tensor: &Tensor) -> Result<Self> {
        Ok(Self {
            dtype: DataType::try_from(tensor.dtype())?.into(),
            tensor_shape: TensorShapeProto::of(tensor.dims()),
            tensor_content: Bytes::copy_from_slice(tensor.bytes()),
            string_val: tensor.strings().unwrap_or_default().to_vec(),
            ..Self::default()
        })
    }

    pub fn shape(&self) -> Result<Shape> {
        self.tensor_shape.to_shape(self.dtype().to_dtype()?)
    }

    pub fn to_tensor(&self) -> Result<Tensor> {
        self.elements(self.shape()?)
    }

    /// Like [`Self::to_tensor`], but gives a scalar if one value stands for all the elements.
    pub fn to_tensor_or_splat(&self) -> Result<Tensor> {
        let shape = self.shape()?;
        let is_splat = self.tensor_content.is_empty()
            && shape.element_count() > 0
            && self.string_val.len() <= 1
            && self.listed_bytes(shape.dtype).len() <= shape.dtype.size();
        self.elements(if is_splat { Shape::scalar(shape.dtype) } else { shape })
    }

    fn elements(&self, shape: Shape) -> Result<Tensor> {
        if !self.tensor_content.is_empty() {
            return match shape.dtype {
                DType::String => packed_strings(&shape, &self.tensor_content),
                dtype => Tensor::from_bytes(dtype, &shape.dims, &self.tensor_content),
            };
        }
        if shape.dtype == DType::String {
            let last = self.string_val.last().cloned().unwrap_or_default();
            let missing =
                padding(&shape, self.string_val.len(), size_of::<Vec<u8>>() + last.len())?;
            let strings = self.string_val.iter().chain(std::iter::repeat_n(&last, missing));
            return Tensor::from_strings(&shape.dims, strings.cloned());
        }
        let (listed, size) = (self.listed_bytes(shape.dtype), shape.dtype.size());
        padding(&shape, listed.len().div_ceil(size), size)?;
        Tensor::build(shape, |bytes: &mut [u8]| {
            let (given, rest) = bytes.split_at_mut(listed.len());
            given.copy_from_slice(&listed);
            if let Some(last) = listed.rchunks_exact(size).next() {
                rest.chunks_exact_mut(size).for_each(|element| element.copy_from_slice(last));
            }
        })
    }

    /// The list for `dtype`, as the bytes of its elements.
    fn listed_bytes(&self, dtype: DType) -> Vec<u8> {
        fn bytes<T: bytemuck::Pod>(values: &[T]) -> Vec<u8> {
            bytemuck::cast_slice(values).to_vec()
        }
        let narrowed = |values: &[i32]| {
            let low_bytes = |value: &i32| value.to_le_bytes().into_iter().take(dtype.size());
            values.iter().flat_map(low_bytes).collect()
        };
        match dtype {
            DType::F32 => bytes(&self.float_val),
            DType::F64 => bytes(&self.double_val),
            DType::C64 => bytes(&self.scomplex_val),
            DType::C128 => bytes(&self.dcomplex_val),
            DType::I64 => bytes(&self.int64_val),
            DType::U32 => bytes(&self.uint32_val),
            DType::U64 => bytes(&self.uint64_val),
            DType::Bool => self.bool_val.iter().map(|&value| value.into()).collect(),
            DType::F16 | DType::BF16 => narrowed(&self.half_val),
            _ if dtype.is_float() => self.float8_val.clone(),
            _ => narrowed(&self.int_val),
        }
    }
}

/// The content of a string tensor is all the lengths, as varints, and then all the bytes.
fn packed_strings(shape: &Shape, content: &[u8]) -> Result<Tensor> {
    let damaged = || error!(InvalidArgument, "its content is not that of a tensor {shape}");
    let (count, mut lengths, mut text) = (shape.element_count(), content, content);
    (0..count).try_for_each(|_| decode_varint(&mut text).map(drop)).map_err(|_| damaged())?;
    let strings = (0..count).map(|_| {
        let length = decode_varint(&mut lengths).ok().and_then(|it| usize::try_from(it).ok());
        length.and_then(|length| text.split_off(..length)).map(<[u8]>::to_vec).ok_or_else(damaged)
    });
    let tensor = Tensor::try_from_strings(&shape.dims, strings)?;
    if text.is_empty() { Ok(tensor) } else { Err(damaged()) }
}

/// How many elements of `size` bytes must follow the `listed` ones.
fn padding(shape: &Shape, listed: usize, size: usize) -> Result<usize> {
    let count = shape.element_count();
    ensure!(listed <= count, InvalidArgument, "a tensor of shape {shape} lists {listed} values");
    let is_modest = (count - listed).saturating_mul(size) <= MAX_PADDED_BYTES;
    ensure!(is_modest, ResourceExhausted, "{listed} values cannot stand for a tensor {shape}");
    Ok(count - listed)
}
