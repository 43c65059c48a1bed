//! One array in NumPy's format. `npyz` handles the header; the elements move as one block.

use std::io::{Read, Write};

use npyz::{Endianness, NpyHeader, Order, TypeChar, TypeStr, WriteOptions, WriterBuilder};

use crate::cancel::Cancellation;
use crate::error::{Result, Within, bail, ensure, error};
use crate::hlo::{Op, evaluate};
use crate::tensor::{Class, DType, Dims, Shape, Tensor};

const TYPE_CODES: [(DType, &str); 14] = [
    (DType::Bool, "b1"),
    (DType::I8, "i1"),
    (DType::I16, "i2"),
    (DType::I32, "i4"),
    (DType::I64, "i8"),
    (DType::U8, "u1"),
    (DType::U16, "u2"),
    (DType::U32, "u4"),
    (DType::U64, "u8"),
    (DType::F16, "f2"),
    (DType::F32, "f4"),
    (DType::F64, "f8"),
    (DType::C64, "c8"),
    (DType::C128, "c16"),
];

/// NumPy saves the types of `ml_dtypes` as raw bytes, and only this one has two.
const BFLOAT16: (DType, &str) = (DType::BF16, "V2");

pub(super) fn read(mut reader: impl Read) -> Result<Tensor> {
    let header = NpyHeader::from_reader(&mut reader).map_err(|error| {
        error!(InvalidArgument, "not a NumPy array of a type that NumPy has: {error}")
    })?;
    let npyz::DType::Plain(element) = header.dtype() else {
        bail!(Unsupported, "structured arrays are not supported");
    };
    let mut dims: Dims = header.shape().iter().map(|&size| size as usize).collect();
    let is_transposed = header.order() == Order::Fortran;
    if is_transposed {
        dims.reverse();
    }
    let array = match element.type_char() {
        TypeChar::ByteStr | TypeChar::UnicodeStr => read_strings(&mut reader, &element, &dims)?,
        TypeChar::Object => {
            bail!(Unsupported, "object arrays hold pickles; save strings with dtype 'S' or 'U'")
        }
        _ => read_numbers(&mut reader, &element, &dims)?,
    };
    // Reaching the end is also what makes an archive verify the member's checksum.
    ensure!(reader.read(&mut [0])? == 0, InvalidArgument, "there are bytes after the elements");
    if is_transposed { reverse_axes(array) } else { Ok(array) }
}

fn read_numbers(reader: impl Read, element: &TypeStr, dims: &[usize]) -> Result<Tensor> {
    let code = format!("{}{}", element.type_char().to_str(), element.size_field());
    let Some(&(dtype, _)) = TYPE_CODES.iter().chain([&BFLOAT16]).find(|(_, known)| *known == code)
    else {
        let advice = "save a narrow number as float32 or int8, or in a .safetensors file";
        bail!(Unsupported, "the element type '{element}' is not supported: {advice}");
    };
    let array = read_block(reader, Shape::new(dtype, dims), element)?;
    match dtype {
        DType::Bool => Tensor::from_bytes(dtype, dims, array.bytes()),
        _ => Ok(array),
    }
}

/// Items have a fixed width and are padded with zeros, which are no part of them.
fn read_strings(reader: impl Read, element: &TypeStr, dims: &[usize]) -> Result<Tensor> {
    let count = Shape::new(DType::String, dims).checked()?.element_count();
    let width = element.size_field() as usize;
    ensure!(width > 0 || count == 0, InvalidArgument, "strings of width 0 are not supported");
    let is_text = element.type_char() == TypeChar::UnicodeStr;
    let unit = if is_text { DType::U32 } else { DType::U8 };
    let block = read_block(reader, Shape::new(unit, &[count, width]), element)?;
    let items = block.bytes().chunks(width.max(1) * unit.size()).map(|item| {
        let mut bytes = if is_text { to_utf8(bytemuck::cast_slice(item))? } else { item.to_vec() };
        bytes.truncate(bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1));
        Ok(bytes)
    });
    Tensor::try_from_strings(dims, items)
}

fn to_utf8(code_points: &[u32]) -> Result<Vec<u8>> {
    let text: Option<String> = code_points.iter().map(|&point| char::from_u32(point)).collect();
    Ok(text.ok_or_else(|| error!(InvalidArgument, "a string is not valid Unicode"))?.into_bytes())
}

fn read_block(mut reader: impl Read, shape: Shape, element: &TypeStr) -> Result<Tensor> {
    let word = shape.dtype.real().size();
    let mut outcome = Ok(());
    let block = Tensor::build(shape, |bytes: &mut [u8]| {
        outcome = reader.read_exact(bytes);
        if outcome.is_ok() && element.endianness() == Endianness::Big {
            bytes.chunks_mut(word).for_each(<[u8]>::reverse);
        }
    })?;
    outcome.within(|| format!("cannot read the elements of {}", block.shape()))?;
    Ok(block)
}

fn reverse_axes(array: Tensor) -> Result<Tensor> {
    let permutation = (0..array.dims().len()).rev().collect();
    let dims: Dims = array.dims().iter().rev().copied().collect();
    let shape = Shape::new(array.dtype(), &dims);
    let transpose = Op::Transpose { permutation };
    Ok(evaluate::apply(&transpose, &[array], &[shape], &Cancellation::default())?.remove(0))
}

pub(super) fn write(mut writer: impl Write, array: &Tensor) -> Result<()> {
    if let Ok(strings) = array.strings() {
        let width = strings.iter().map(Vec::len).max().unwrap_or(0).max(1);
        write_header(&mut writer, &format!("|S{width}"), array.dims())?;
        for string in strings {
            writer.write_all(string)?;
            writer.write_all(&vec![0; width - string.len()])?;
        }
        return Ok(());
    }
    let Some((_, code)) = TYPE_CODES.iter().find(|(dtype, _)| *dtype == array.dtype()) else {
        let wider = match array.dtype().class() {
            Class::Signed => DType::I8,
            Class::Unsigned => DType::U8,
            _ => DType::F32,
        };
        return write(writer, &array.cast(wider)?);
    };
    let order = if array.dtype().size() == 1 { '|' } else { '<' };
    write_header(&mut writer, &format!("{order}{code}"), array.dims())?;
    Ok(writer.write_all(array.bytes())?)
}

fn write_header(writer: &mut dyn Write, element: &str, dims: &[usize]) -> Result<()> {
    let element = element.parse().map_err(|error| error!(Internal, "{error}"))?;
    let dims: Vec<u64> = dims.iter().map(|&size| size as u64).collect();
    let options = WriteOptions::new_header_only().dtype(npyz::DType::Plain(element));
    options.shape(&dims).writer(writer).write_header_only()?;
    Ok(())
}
