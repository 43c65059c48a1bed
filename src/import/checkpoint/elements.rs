//! A tensor's elements in a shard. Numbers lie there as in memory. Strings are their lengths as
//! varints, a checksum of those, and then their bytes.

use std::borrow::Cow;
use std::io::Read;

use prost::encoding::{decode_varint, encode_varint};

use crate::error::{Result, ensure, error};
use crate::proto::checksum::Checksum;
use crate::proto::tensorflow::BundleEntry;
use crate::tensor::{DType, Shape, Tensor};

/// Small enough to be summed while it is still in the cache.
const CHUNK: usize = 1 << 18;

/// Numbers go straight from the file into the tensor's own memory.
pub(super) fn read(file: &mut impl Read, shape: Shape, entry: &BundleEntry) -> Result<Tensor> {
    if shape.dtype == DType::String {
        let mut bytes = Vec::new();
        file.take(entry.size).read_to_end(&mut bytes)?;
        return decode_strings(&bytes, &shape, entry.crc32c);
    }
    let (size, is_bool) = (entry.size, shape.dtype == DType::Bool);
    ensure!(size == shape.byte_size() as u64, InvalidProgram, "{size} bytes are not a {shape}");
    let mut checksum = Ok(Checksum::default());
    let tensor = Tensor::build(shape, |bytes: &mut [u8]| {
        checksum = bytes.chunks_mut(CHUNK).try_fold(Checksum::default(), |sum, chunk| {
            file.read_exact(chunk).map(|()| sum.add(chunk))
        });
        if is_bool {
            bytes.iter_mut().for_each(|byte| *byte = u8::from(*byte != 0));
        }
    })?;
    checksum?.verify(entry.crc32c)?;
    Ok(tensor)
}

/// The bytes for a shard, and the checksum for the index.
pub(super) fn encode(tensor: &Tensor) -> (Cow<'_, [u8]>, Checksum) {
    let Ok(strings) = tensor.strings() else {
        return (tensor.bytes().into(), Checksum::of(tensor.bytes()));
    };
    let mut bytes = Vec::new();
    let lengths = strings.iter().map(|string| string.len() as u64);
    lengths.clone().for_each(|length| encode_varint(length, &mut bytes));
    let (checksum, after_lengths) = (sum_lengths(lengths), bytes.len());
    bytes.extend(checksum.stored().to_le_bytes());
    bytes.extend(strings.iter().flatten());
    let checksum = checksum.add(&bytes[after_lengths..]);
    (bytes.into(), checksum)
}

fn decode_strings(mut bytes: &[u8], shape: &Shape, stored: u32) -> Result<Tensor> {
    let damaged = || error!(InvalidProgram, "the lengths of its strings are damaged");
    let lengths = (0..shape.element_count()).map(|_| decode_varint(&mut bytes).ok());
    let lengths: Vec<u64> = lengths.collect::<Option<_>>().ok_or_else(damaged)?;
    sum_lengths(lengths.iter().copied()).add(bytes).verify(stored)?;
    bytes.split_off(..size_of::<u32>()).ok_or_else(damaged)?;
    let strings = lengths.iter().map(|&length| bytes.split_off(..length as usize));
    Tensor::from_strings(&shape.dims, strings.collect::<Option<Vec<_>>>().ok_or_else(damaged)?)
}

/// Each length is summed as 32 bits, if it fits in them.
fn sum_lengths(lengths: impl Iterator<Item = u64>) -> Checksum {
    lengths.fold(Checksum::default(), |sum, length| match u32::try_from(length) {
        Ok(short) => sum.add(&short.to_le_bytes()),
        Err(_) => sum.add(&length.to_le_bytes()),
    })
}
