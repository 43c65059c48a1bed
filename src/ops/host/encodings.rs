//! Data carried in strings: base64, raw numbers, CSV and serialized tensors.

use base64::Engine;
use base64::engine::general_purpose::{URL_SAFE, URL_SAFE_NO_PAD};
use prost::Message;

use super::prelude::*;
use super::strings::parse_element;
use crate::ops::definition::Literal;
use crate::proto::cost::decoding_cost;
use crate::proto::tensorflow::TensorProto;

const LITTLE_ENDIAN: &[(&str, Literal)] = &[("little_endian", True)];

pub(super) const OPS: &[OpDef] = &[
    single("EncodeBase64", encode_base64).like(0).obeys(&["pad"]),
    single("DecodeBase64", |op| op.map_strings(decode_base64)).like(0),
    single("DecodeRaw", decode_raw).defaults(LITTLE_ENDIAN),
    single("DecodePaddedRaw", |op| numbers(op, op.natural(1)?)).defaults(LITTLE_ENDIAN),
    single("ParseTensor", parse_tensor),
    several("DecodeCSV", decode_csv)
        .defaults(&[("field_delim", Text(",")), ("use_quote_delim", True), ("na_value", Text(""))])
        .obeys(&["select_cols"]),
];

fn encode_base64(op: &Run) -> Result<Tensor> {
    let engine = if op.flag("pad")? { URL_SAFE } else { URL_SAFE_NO_PAD };
    op.map_strings(|string| Ok(engine.encode(string).into()))
}

fn decode_base64(string: &[u8]) -> Result<Vec<u8>> {
    let engine = if string.ends_with(b"=") { URL_SAFE } else { URL_SAFE_NO_PAD };
    let decoded = engine.decode(string);
    decoded.map_err(|error| {
        error!(InvalidArgument, "{} is not web-safe base64: {error}", quoted(string))
    })
}

fn decode_raw(op: &Run) -> Result<Tensor> {
    let strings = op.tensor(0)?.strings()?;
    let width = strings.first().map_or(0, Vec::len);
    demand!(strings.iter().all(|string| string.len() == width), "the strings differ in length");
    numbers(op, width)
}

/// Reads each string, cut or padded to `width` bytes, as a row of numbers.
fn numbers(op: &Run, width: usize) -> Result<Tensor> {
    let (x, dtype) = (op.tensor(0)?, op.result_dtype(0)?);
    let size = dtype.size();
    demand!(size > 0 && width.is_multiple_of(size), "{width} bytes are no whole number of {dtype}");
    let mut bytes = filled(&[length(x), width], 0)?;
    for (row, string) in bytes.chunks_mut(width.max(1)).zip(x.strings()?) {
        row.iter_mut().zip(string).for_each(|(out, &byte)| *out = byte);
    }
    if !op.flag("little_endian")? {
        bytes.chunks_mut(dtype.real().size()).for_each(<[u8]>::reverse);
    }
    Tensor::from_bytes(dtype, &[x.dims(), &[width / size]].concat(), &bytes)
}

fn parse_tensor(op: &Run) -> Result<Tensor> {
    afford_bytes(decoding_cost(op.string(0)?, TensorProto::FIELDS))?;
    let proto = TensorProto::decode(op.string(0)?);
    let proto = proto.map_err(|error| error!(InvalidArgument, "it is not a tensor: {error}"))?;
    let (tensor, dtype) = (proto.to_tensor()?, op.result_dtype(0)?);
    demand!(tensor.dtype() == dtype, "expected {dtype}, got {}", tensor.shape());
    Ok(tensor)
}

/// Each operand after the records is a column's default, or is empty if the column is required.
fn decode_csv(op: &Run) -> Result<Vec<Tensor>> {
    let (records, defaults, missing) = (op.tensor(0)?, op.rest(1)?, op.bytes("na_value")?);
    let &[delimiter] = op.bytes("field_delim")? else {
        bail!(InvalidProgram, "the delimiter must be one byte");
    };
    let (selected, has_quotes) = (op.ints("select_cols")?, op.flag("use_quote_delim")?);
    let mut columns = vec![Vec::new(); defaults.len()];
    for (number, record) in records.strings()?.iter().enumerate() {
        let mut fields =
            fields(record, delimiter, has_quotes).within(|| format!("record {number}"))?;
        if !selected.is_empty() {
            fields = selected.iter().filter_map(|&at| fields.get(at as usize).cloned()).collect();
        }
        let (found, wanted) = (fields.len(), defaults.len());
        demand!(found == wanted, "record {number} has {found} fields, not {wanted}");
        for (at, (field, default)) in fields.iter().zip(&defaults).enumerate() {
            let value = if field.is_empty() || field == missing {
                demand!(length(default) == 1, "record {number} lacks the required field {at}");
                joined(&[element(default, 0)], b"")?
            } else {
                parse_element(field, default.dtype()).within(|| format!("record {number}"))?
            };
            extend(&mut columns[at], [value])?;
        }
    }
    let column = |(values, default): (&Vec<Vec<u8>>, &Tensor)| {
        collect(default.dtype(), records.dims(), values.iter().map(Vec::as_slice))
    };
    columns.iter().zip(defaults).map(column).collect()
}

fn fields(record: &[u8], delimiter: u8, has_quotes: bool) -> Result<Vec<Vec<u8>>> {
    let (mut fields, mut bytes) = (Vec::new(), record.iter().copied().peekable());
    let mut has_more = !record.is_empty();
    while has_more {
        let mut field = Vec::new();
        while bytes.next_if(|byte| b"\r\n".contains(byte)).is_some() {}
        if has_quotes && bytes.next_if_eq(&b'"').is_some() {
            loop {
                match bytes.next() {
                    Some(b'"') if bytes.next_if_eq(&b'"').is_none() => break,
                    Some(byte) => field.push(byte),
                    None => bail!(InvalidArgument, "a quote is not closed"),
                }
            }
        } else {
            let is_plain = |&byte: &u8| {
                !(byte == delimiter || b"\r\n".contains(&byte) || has_quotes && byte == b'"')
            };
            field.extend(std::iter::from_fn(|| bytes.next_if(is_plain)));
        }
        has_more = bytes.next_if_eq(&delimiter).is_some();
        demand!(has_more || bytes.peek().is_none(), "a field has a stray quote or line break");
        extend(&mut fields, [field])?;
    }
    Ok(fields)
}
