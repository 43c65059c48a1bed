//! Joining, cutting and converting strings.

use super::prelude::*;
use crate::hlo::{broadcast_dims, other_axes};
use crate::ops::definition::Literal;

const SEPARATOR: &[(&str, Literal)] = &[("separator", Text(""))];
const ENCODING: &[(&str, Literal)] = &[("encoding", Text(""))];
const UNIT: &[(&str, Literal)] = &[("unit", Text("BYTE"))];

pub(super) const OPS: &[OpDef] = &[
    single("StringJoin", |op| join(op, op.bytes("separator")?)).defaults(SEPARATOR),
    single("ReduceJoin", join_along_axes).defaults(SEPARATOR).obeys(&["keep_dims"]),
    single("UnsortedSegmentJoin", join_segments).defaults(SEPARATOR),
    single("StringLower", |op| change_case(op, <[u8]>::to_ascii_lowercase, str::to_lowercase))
        .defaults(ENCODING)
        .like(0),
    single("StringUpper", |op| change_case(op, <[u8]>::to_ascii_uppercase, str::to_uppercase))
        .defaults(ENCODING)
        .like(0),
    single("StringStrip", |op| op.map_strings(|string| Ok(strip(string).to_vec()))).like(0),
    single("StringLength", measure).defaults(UNIT).like(0),
    single("Substr", substrings).defaults(UNIT),
    single("StringToNumber", to_numbers).like(0),
];

/// Joins the operands element by element.
fn join(op: &Run, separator: &[u8]) -> Result<Tensor> {
    let parts = op.rest(0)?;
    let dims = parts.iter().try_fold(Default::default(), |dims: crate::tensor::Dims, part| {
        broadcast_dims(&dims, part.dims())
    })?;
    let parts = parts.iter().map(|part| broadcast(part, &dims)).collect::<Result<Vec<_>>>()?;
    let joined =
        |index| Vec::from_iter(parts.iter().map(|part| element(part, index))).join(separator);
    Tensor::from_strings(&dims, (0..dims.iter().product()).map(joined))
}

/// The first axis listed varies fastest.
fn join_along_axes(op: &Run) -> Result<Tensor> {
    let (x, separator) = (op.tensor(0)?, op.bytes("separator")?);
    let rank = x.dims().len();
    let axes = op.integers(1)?.into_iter().rev().map(|axis| wrap_axis(axis, rank));
    let axes = axes.collect::<Result<Vec<_>>>()?;
    let kept = other_axes(rank, &[&axes]);
    demand!(kept.len() + axes.len() == rank, "an axis is listed twice");

    let keeps = op.flag("keep_dims")?;
    let size = |axis| if axes.contains(&axis) { keeps.then_some(1) } else { Some(x.dims()[axis]) };
    let dims: Vec<usize> = (0..rank).filter_map(size).collect();
    let (x, mut wholes) = (transpose(x, &[&kept, &axes[..]].concat())?, filled(&dims, Vec::new())?);
    let width = (length(&x) / wholes.len().max(1)).max(1);
    for (whole, parts) in wholes.iter_mut().zip(x.strings()?.chunks(width)) {
        *whole = joined(parts, separator)?;
    }
    Tensor::from_strings(&dims, wholes)
}

fn join_segments(op: &Run) -> Result<Tensor> {
    let ([x, ids], count) = (op.leading()?, op.natural(2)?);
    demand!(x.dims().starts_with(ids.dims()), "the data must start with the shape of the ids");
    let dims = [&[count], &x.dims()[ids.dims().len()..]].concat();
    let (width, mut groups) = (dims[1..].iter().product::<usize>(), filled(&dims, Vec::new())?);
    for (row, id) in op.naturals(1)?.into_iter().enumerate() {
        demand!(id < count, "segment id {id} is not below {count}");
        (0..width).for_each(|at| groups[id * width + at].push(element(x, row * width + at)));
    }
    let separator = op.bytes("separator")?;
    Tensor::try_from_strings(&dims, groups.iter().map(|group| joined(group, separator)))
}

fn change_case(
    op: &Run,
    in_ascii: fn(&[u8]) -> Vec<u8>,
    in_unicode: fn(&str) -> String,
) -> Result<Tensor> {
    if op.choice("encoding", &[("", false), ("utf-8", true)])? {
        op.afford_dissecting(0)?;
        op.map_strings(|string| Ok(in_unicode(&String::from_utf8_lossy(string)).into()))
    } else {
        op.map_strings(|string| Ok(in_ascii(string)))
    }
}

/// C's `isspace`, which unlike Rust's counts the vertical tab.
pub(super) fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

fn strip(string: &[u8]) -> &[u8] {
    let end = string.iter().rposition(|byte| !is_space(byte)).map_or(0, |last| last + 1);
    &string[string.iter().position(|byte| !is_space(byte)).unwrap_or(0)..end]
}

/// Whether a byte starts one of the units that the op counts in.
type UnitStart = fn(u8) -> bool;

fn unit_start(op: &Run) -> Result<UnitStart> {
    let units: [(&str, UnitStart); 2] =
        [("BYTE", |_| true), ("UTF8_CHAR", |byte| byte & 0xC0 != 0x80)];
    op.choice("unit", &units)
}

fn measure(op: &Run) -> Result<Tensor> {
    let is_start = unit_start(op)?;
    op.map_to_numbers(|string| Ok(string.iter().filter(|&&byte| is_start(byte)).count() as i32))
}

fn substrings(op: &Run) -> Result<Tensor> {
    let ([x, positions, lengths], is_start) = (op.leading()?, unit_start(op)?);
    demand!(positions.dims() == lengths.dims(), "the positions and lengths differ in shape");
    let dims = broadcast_dims(x.dims(), positions.dims())?;
    let (x, mut parts) = (broadcast(x, &dims)?, Vec::new());
    let places = broadcast(positions, &dims)?.to_i64s()?;
    for ((string, position), length) in
        x.strings()?.iter().zip(places).zip(broadcast(lengths, &dims)?.to_i64s()?)
    {
        let starts = || (0..string.len()).filter(|&at| is_start(string[at]));
        let units = starts().count() as i64;
        let first = if position < 0 { position + units } else { position };
        let is_inside = (0..=units).contains(&first);
        demand!(is_inside, "position {position} is outside {}", quoted(string));
        let offset = |unit: usize| starts().nth(unit).unwrap_or(string.len());
        // A negative length reaches to the end.
        parts.push(
            &string
                [offset(first as usize)..offset((first as usize).saturating_add(length as usize))],
        );
    }
    Tensor::from_strings(&dims, parts)
}

fn to_numbers(op: &Run) -> Result<Tensor> {
    match op.result_dtype(0)? {
        DType::F32 => op.map_to_numbers(parse::<f32>),
        DType::F64 => op.map_to_numbers(parse::<f64>),
        DType::I32 => op.map_to_numbers(parse::<i32>),
        DType::I64 => op.map_to_numbers(parse::<i64>),
        DType::U32 => op.map_to_numbers(parse::<u32>),
        DType::U64 => op.map_to_numbers(parse::<u64>),
        other => bail!(Unsupported, "strings cannot be read as {other}"),
    }
}

pub(super) fn parse<T: std::str::FromStr>(string: &[u8]) -> Result<T> {
    let number = str::from_utf8(strip(string)).ok().and_then(|text| text.parse().ok());
    number.ok_or_else(|| {
        error!(InvalidArgument, "{} is no {}", quoted(string), std::any::type_name::<T>())
    })
}

/// The bytes in memory of the number that a string spells, or the string itself.
pub(super) fn parse_element(string: &[u8], dtype: DType) -> Result<Vec<u8>> {
    Ok(match dtype {
        DType::String => string.into(),
        DType::F32 => parse::<f32>(string)?.to_le_bytes().into(),
        DType::F64 => parse::<f64>(string)?.to_le_bytes().into(),
        DType::I32 => parse::<i32>(string)?.to_le_bytes().into(),
        DType::I64 => parse::<i64>(string)?.to_le_bytes().into(),
        other => bail!(Unsupported, "strings cannot be read as {other}"),
    })
}

/// What `Add` means for strings.
pub(in crate::ops) fn append(op: &Run) -> Result<Tensor> {
    join(op, b"")
}
