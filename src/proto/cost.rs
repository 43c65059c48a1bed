//! The memory that decoding a message would take. Two bytes on the wire can be a whole struct, so
//! what a caller sent is paid for first.

use prost::encoding::{DecodeContext, WireType, decode_key, decode_varint, skip_field};

/// How a length-delimited field is held, if not as a copy of its bytes.
#[derive(Clone, Copy)]
pub(crate) enum Holding {
    /// A struct of this size, with these fields.
    Message(usize, Fields),
    /// Packed integers, each of which may be one byte that becomes eight.
    Varints,
    /// A view of the encoded bytes.
    View,
}

/// By number.
pub(crate) type Fields = &'static [(u32, Holding)];

/// A vector that grows holds its old and new memory at once, and none has room for fewer items.
const GROWTH: usize = 4;
const VECTOR_BYTES: usize = 32;

pub(crate) const fn message<M>(fields: Fields) -> Holding {
    Holding::Message(size_of::<M>(), fields)
}

/// An upper bound. It stops where the encoding is broken, as decoding does.
pub(crate) fn decoding_cost(mut encoded: &[u8], fields: Fields) -> usize {
    std::iter::from_fn(|| next_field(&mut encoded, fields)).fold(0, usize::saturating_add)
}

fn next_field(encoded: &mut &[u8], fields: Fields) -> Option<usize> {
    // Asking for a key past the end would make an error, which is slow.
    encoded.first()?;
    let (number, wire_type) = decode_key(encoded).ok()?;
    if wire_type != WireType::LengthDelimited {
        skip_field(wire_type, number, encoded, DecodeContext::default()).ok()?;
        return Some(GROWTH * size_of::<u64>());
    }
    let length = usize::try_from(decode_varint(encoded).ok()?).ok()?;
    let contents = encoded.split_off(..length)?;
    Some(match fields.iter().find(|(own, _)| *own == number) {
        Some((_, Holding::Message(size, inner))) => GROWTH * size + decoding_cost(contents, inner),
        Some((_, Holding::Varints)) => {
            let count = contents.iter().filter(|&&byte| byte < 0x80).count();
            GROWTH * size_of::<u64>() * (count + 1)
        }
        Some((_, Holding::View)) => GROWTH * VECTOR_BYTES,
        None => GROWTH * (VECTOR_BYTES + length),
    })
}
