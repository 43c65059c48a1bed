//! Constant tensors and arrays.

use std::sync::Arc;

use super::cursor::{Number, hex_byte};
use super::{ParseResult, Parser};
use crate::error::{Result, ensure, error};
use crate::ir::elements::{PROTO_PREFIX, padding_bits, storage_dtype};
use crate::ir::{Attribute, Elements, Type};
use crate::proto::tensorflow::TensorProto;
use crate::proto::text;
use crate::tensor::{Class, DType, Scalar, Shape, Tensor};

/// A blob starts with its alignment, as four bytes.
const BLOB_HEADER_DIGITS: usize = 8;

/// The elements read so far, in the form that their type needs.
#[derive(Default)]
struct Collected {
    bytes: Vec<u8>,
    strings: Vec<Vec<u8>>,
}

impl Parser<'_> {
    /// `<…> : type`. The literal means nothing without its type, so the type is read first.
    pub(super) fn dense_elements(&mut self) -> ParseResult<Attribute> {
        let start = self.position;
        let literal = self.group()?;
        let ty = self.colon_type()?;
        let Some(shape) = self.storage_shape(&ty, start)? else {
            let text = format!("dense{}", String::from_utf8_lossy(literal));
            return Ok(Attribute::Opaque(text.into(), Some(ty)));
        };
        let end = self.position;
        self.rewind(start);
        self.expect("<")?;
        let stored = self.dense_literal(shape)?;
        self.expect(">")?;
        self.rewind(end);
        Ok(Elements::new(ty, stored).into())
    }

    /// `<name> : type`. One whose blob was elided stays opaque.
    pub(super) fn dense_resource(&mut self) -> ParseResult<Attribute> {
        let start = self.position;
        let written = self.with_parameters("dense_resource")?;
        self.rewind(start);
        self.expect("<")?;
        let name = self.name()?;
        self.expect(">")?;
        let ty = self.colon_type()?;
        let Some((shape, blob)) = self.storage_shape(&ty, start)?.zip(self.find_blob(&name)?)
        else {
            return Ok(Attribute::Opaque(written.into(), Some(ty)));
        };
        let end = self.position;
        self.rewind(blob);
        let stored = self.hex_literal(shape, BLOB_HEADER_DIGITS)?;
        self.rewind(end);
        Ok(Elements::new(ty, stored).into())
    }

    /// `<i32: 1, 2>`
    pub(super) fn dense_array(&mut self) -> ParseResult<Attribute> {
        self.expect("<")?;
        let dtype = storage_dtype(&self.ty()?).filter(|&dtype| dtype != DType::String);
        let dtype = dtype.ok_or_else(|| self.error("an array needs a numeric element type"))?;
        let mut collected = Collected::default();
        if self.eat(":") {
            self.separated(|parser| parser.element(dtype, &mut collected))?;
        }
        self.expect(">")?;
        let count = collected.bytes.len() / dtype.size();
        Ok(Attribute::DenseArray(Arc::new(Tensor::from_bytes(dtype, &[count], &collected.bytes)?)))
    }

    /// `None` if host tensors cannot hold the elements.
    fn storage_shape(&self, ty: &Type, position: usize) -> ParseResult<Option<Shape>> {
        let Some(dtype) = storage_dtype(ty.element()) else { return Ok(None) };
        let dynamic = || self.error_at(position, "elements literal type must have static shape");
        let shape = Shape::new(dtype, &ty.static_dims().ok_or_else(dynamic)?);
        shape.checked().map(Some).map_err(|error| self.error_at(position, error))
    }

    /// Gives a tensor of rank 0 for a splat.
    fn dense_literal(&mut self, shape: Shape) -> ParseResult<Tensor> {
        let mut collected = Collected::default();
        let dims = match self.peek() {
            Some(b'"') if shape.dtype != DType::String => return self.hex_literal(shape, 0),
            Some(b'>') if shape.element_count() == 0 => &shape.dims[..],
            Some(b'[') => {
                self.nested_list(shape.dtype, &shape.dims, &mut collected).map(|()| &shape.dims)?
            }
            _ => self.element(shape.dtype, &mut collected).map(|()| &[])?,
        };
        if shape.element_count() == 0 {
            return Ok(Tensor::zeros(shape)?);
        }
        Ok(match shape.dtype {
            DType::String => Tensor::from_strings(dims, collected.strings)?,
            dtype => Tensor::from_bytes(dtype, dims, &collected.bytes)?,
        })
    }

    fn nested_list(&mut self, dtype: DType, dims: &[usize], out: &mut Collected) -> ParseResult {
        let Some((&size, inner)) = dims.split_first() else { return self.element(dtype, out) };
        let start = self.position;
        let row = |parser: &mut Self| parser.nested_list(dtype, inner, out);
        let count = self.nested(|parser| parser.list("[", "]", row))?.len();
        if count != size {
            let message = format!("the list has {count} elements, but its type says {size}");
            return Err(self.error_at(start, message));
        }
        Ok(())
    }

    fn element(&mut self, dtype: DType, out: &mut Collected) -> ParseResult {
        match dtype.class() {
            Class::String => out.strings.push(self.string()?.into_owned()),
            Class::Complex => {
                for punctuation in ["(", ","] {
                    self.expect(punctuation)?;
                    self.element(dtype.real(), out)?;
                }
                self.expect(")")?;
            }
            Class::Bool if self.eat_keyword("true") => out.bytes.push(1),
            Class::Bool if self.eat_keyword("false") => out.bytes.push(0),
            _ => {
                let (start, number) = (self.position, self.number()?);
                let bits = self.encode_number(number, dtype, start)?;
                out.bytes.extend_from_slice(&bits.to_le_bytes()[..dtype.size()]);
            }
        }
        Ok(())
    }

    /// The bytes in memory of `number`, which was written at `position`.
    pub(super) fn encode_number(
        &self,
        number: Number,
        dtype: DType,
        position: usize,
    ) -> ParseResult<u128> {
        let patterns = 1i128 << dtype.bits();
        // A signless integer may be written as a signed or an unsigned one.
        let lowest = if dtype.class() == Class::Unsigned { 0 } else { -patterns / 2 };
        let problem = match (number, dtype.is_float()) {
            (Number::Float(value), true) => return Ok(dtype.encode(Scalar::Float(value))),
            (Number::Hexadecimal(bits), true) if (0..patterns).contains(&bits) => {
                return Ok((bits as u128) << padding_bits(dtype));
            }
            (Number::Integer(value) | Number::Hexadecimal(value), false)
                if (lowest..patterns).contains(&value) =>
            {
                return Ok(dtype.encode(Scalar::Signed(value as i64)));
            }
            (Number::Integer(_), true) => "a floating-point literal needs a dot",
            (Number::Float(_), false) => "expected an integer literal",
            _ => "the constant is out of range",
        };
        Err(self.error_at(position, format_args!("{problem} for type '{}'", Type::scalar(dtype))))
    }

    /// `"0x…"`, whose elements start after `header` digits.
    fn hex_literal(&mut self, shape: Shape, header: usize) -> ParseResult<Tensor> {
        let start = self.position;
        let string = self.string()?;
        let digits = string.strip_prefix(b"0x").and_then(|digits| digits.get(header..));
        let digits =
            digits.ok_or_else(|| self.error_at(start, "expected a string like \"0x…\""))?;
        from_hex(digits, shape).map_err(|error| self.error_at(start, error))
    }
}

/// Little-endian elements: all of them, just one for a splat, or booleans packed eight to a byte.
/// `None` for another attribute, and for a constant that no tensor can hold, such as a variant.
pub(super) fn from_tensor_proto(attribute: &str, ty: &Type) -> Option<Elements> {
    let (_, digits) = attribute.strip_prefix("#tf_type<tensor_proto")?.split_once("\"0x")?;
    let (pairs, _) = digits.split('"').next()?.as_bytes().as_chunks();
    let text: Vec<u8> =
        pairs.iter().map(|&[high, low]| hex_byte(high, low)).collect::<Option<_>>()?;
    let proto: TensorProto = text::parse(text.strip_prefix(PROTO_PREFIX.as_bytes())?).ok()?;
    let stored = proto.to_tensor_or_splat().ok()?;
    (proto.shape().ok() == ty.to_shape()).then(|| Elements::new(ty.clone(), stored))
}

fn from_hex(digits: &[u8], shape: Shape) -> Result<Tensor> {
    let (dtype, (pairs, odd)) = (shape.dtype, digits.as_chunks::<2>());
    let decode = |shape: Shape| -> Result<Tensor> {
        let mut is_hex = odd.is_empty();
        let tensor = Tensor::build(shape, |out: &mut [u8]| {
            for (slot, &[high, low]) in out.iter_mut().zip(pairs) {
                match hex_byte(high, low) {
                    Some(byte) => *slot = byte,
                    None => is_hex = false,
                }
            }
        })?;
        ensure!(is_hex, InvalidProgram, "expected pairs of hexadecimal digits");
        Ok(tensor)
    };
    let tensor = if pairs.len() == shape.byte_size() {
        decode(shape)?
    } else if dtype == DType::Bool && pairs.len() == shape.element_count().div_ceil(8) {
        let packed = decode(Shape::new(DType::U8, &[pairs.len()]))?;
        Tensor::from_bits(shape, &mut |index| packed.bits(index / 8) >> (index % 8) & 1)?
    } else if pairs.len() == dtype.size() {
        decode(Shape::scalar(dtype))?
    } else {
        return Err(error!(InvalidProgram, "{} bytes of data do not make {shape}", pairs.len()));
    };
    if dtype.bits() as usize == 8 * dtype.size() {
        return Ok(tensor);
    }
    let canonical = |bits: u128| dtype.encode(dtype.decode(bits << padding_bits(dtype)));
    Tensor::from_bits(tensor.shape().clone(), &mut |index| canonical(tensor.bits(index)))
}
