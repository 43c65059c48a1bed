//! The text of attributes.

use std::fmt::{self, Display, Formatter, Write};

use super::float;
use crate::ir::elements::{PROTO_PREFIX, storage_dtype};
use crate::ir::parser::is_identifier_byte;
use crate::ir::types::{List, spelling};
use crate::ir::{Attribute, DYNAMIC, Elements, Type, TypeKind};
use crate::tensor::{Class, DType, Scalar, Tensor};

/// A constant with more elements is written as a string of hexadecimal digits.
const MAX_LISTED_ELEMENTS: usize = 100;

impl Display for Attribute {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unit => f.write_str("unit"),
            Self::Bool(value) => value.fmt(f),
            Self::Int(value, ty) if storage_dtype(ty) == Some(DType::U64) => {
                write!(f, "{} : {ty}", *value as u64)
            }
            Self::Int(value, ty) => write!(f, "{value} : {ty}"),
            Self::Float(bits, ty) => write!(f, "{} : {ty}", float_literal(*bits, ty)),
            Self::String(bytes) => Quoted(bytes).fmt(f),
            Self::Module(module) => Quoted(module.to_string().as_bytes()).fmt(f),
            Self::Type(ty) => ty.fmt(f),
            Self::Array(items) => {
                write!(f, "[{}]", List(&items.iter().map(ArrayItem).collect::<Vec<_>>()))
            }
            Self::Dictionary(entries) => Dictionary(entries.iter()).fmt(f),
            Self::Symbol(name) => write!(f, "@{}", Identifier(name)),
            Self::NestedSymbol(path) => {
                let path: Vec<_> =
                    path.iter().map(|name| format!("@{}", Identifier(name))).collect();
                f.write_str(&path.join("::"))
            }
            Self::Dense(elements) => {
                match elements.ty().element().to_string().strip_prefix("!tf_type.q") {
                    Some(name) => write_tensor_proto(f, elements, name),
                    None => elements.fmt(f),
                }
            }
            Self::DenseArray(values) => write_dense_array(f, values),
            Self::Shape(None) => f.write_str("#tf_type.shape<*>"),
            Self::Shape(Some(dims)) => {
                let size =
                    |&size: &i64| if size == DYNAMIC { "?".into() } else { size.to_string() };
                write!(f, "#tf_type.shape<{}>", dims.iter().map(size).collect::<Vec<_>>().join("x"))
            }
            Self::Func(name, entries) => {
                let sigil = if name.is_empty() { "" } else { "@" };
                let entries = Dictionary(entries.iter());
                write!(f, "#tf_type.func<{sigil}{}, {entries}>", Identifier(name))
            }
            Self::Opaque(text, None) => f.write_str(text),
            Self::Opaque(text, Some(ty)) => write!(f, "{text} : {ty}"),
        }
    }
}

/// `name` is that of the quantized type, without its `q`.
fn write_tensor_proto(f: &mut Formatter<'_>, elements: &Elements, name: &str) -> fmt::Result {
    let (ty, name) = (elements.ty(), name.to_uppercase());
    let dims = ty.dims().unwrap_or_default().iter().map(|size| format!("dim {{ size: {size} }} "));
    let values = elements.stored().scalars().map(|value| format!(" int_val: {}", value.to_i64()));
    let (dims, values) = (String::from_iter(dims), String::from_iter(values));
    let text = format!("{PROTO_PREFIX}dtype: DT_Q{name} tensor_shape {{ {dims}}}{values}");
    f.write_str("#tf_type<tensor_proto : \"0x")?;
    text.bytes().try_for_each(|byte| write!(f, "{byte:02X}"))?;
    write!(f, "\"> : {ty}")
}

fn float_literal(bits: u64, ty: &Type) -> String {
    let dtype = ty.dtype().unwrap_or(DType::F64);
    float::literal(dtype, dtype.encode(f64::from_bits(bits).into()))
}

/// In an array, a number leaves out the type that it has by default.
struct ArrayItem<'a>(&'a Attribute);

impl Display for ArrayItem<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Attribute::Int(value, ty) if *ty.kind() == TypeKind::Scalar(DType::I64) => value.fmt(f),
            Attribute::Float(bits, ty) if ty.dtype() == Some(DType::F64) => {
                let literal = float_literal(*bits, ty);
                if literal.starts_with("0x") { self.0.fmt(f) } else { f.write_str(&literal) }
            }
            other => other.fmt(f),
        }
    }
}

/// `{name = value, flag}`
pub(super) struct Dictionary<I>(pub I);

impl<'a, I: Iterator<Item = (&'a str, &'a Attribute)> + Clone> Display for Dictionary<I> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('{')?;
        for (index, (name, value)) in self.0.clone().enumerate() {
            f.write_str(if index > 0 { ", " } else { "" })?;
            Identifier(name).fmt(f)?;
            if !matches!(value, Attribute::Unit) {
                f.write_str(" = ")?;
                value.fmt(f)?;
            }
        }
        f.write_char('}')
    }
}

/// A name, in quotes if it needs them.
pub(super) struct Identifier<'a>(pub &'a str);

impl Display for Identifier<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let is_bare = self.0.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
            && self.0.bytes().all(is_identifier_byte);
        if is_bare { f.write_str(self.0) } else { Quoted(self.0.as_bytes()).fmt(f) }
    }
}

pub(super) struct Quoted<'a>(pub &'a [u8]);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(self.0.len() + 2);
        text.push('"');
        for &byte in self.0 {
            match byte {
                b'\\' => text.push_str("\\\\"),
                b' '..=b'~' if byte != b'"' => text.push(byte.into()),
                _ => {
                    text.push('\\');
                    push_hex(&mut text, byte);
                }
            }
        }
        text.push('"');
        f.write_str(&text)
    }
}

fn push_hex(text: &mut String, byte: u8) {
    for digit in [byte >> 4, byte & 15] {
        text.push(b"0123456789ABCDEF"[usize::from(digit)].into());
    }
}

impl Display for Elements {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (stored, dtype) = (self.stored(), self.stored().dtype());
        let fills_its_bytes = dtype != DType::String && dtype.bits() as usize == 8 * dtype.size();
        f.write_str("dense<")?;
        match stored.shape().element_count() {
            0 => {}
            count if count > MAX_LISTED_ELEMENTS && fills_its_bytes => {
                let mut digits = String::with_capacity(2 * stored.bytes().len());
                stored.bytes().iter().for_each(|&byte| push_hex(&mut digits, byte));
                write!(f, "\"0x{digits}\"")?;
            }
            count => write_nested_lists(f, stored, count)?,
        }
        write!(f, "> : {}", self.ty())
    }
}

fn write_nested_lists(f: &mut Formatter<'_>, tensor: &Tensor, count: usize) -> fmt::Result {
    let strides = tensor.shape().strides();
    let list_sizes: Vec<usize> = strides.iter().zip(tensor.dims()).map(|(a, b)| a * b).collect();
    let boundaries =
        |index: usize| list_sizes.iter().filter(move |&&size| index.is_multiple_of(size));
    for index in 0..count {
        f.write_str(if index > 0 { ", " } else { "" })?;
        boundaries(index).try_for_each(|_| f.write_char('['))?;
        write_element(f, tensor, index)?;
        boundaries(index + 1).try_for_each(|_| f.write_char(']'))?;
    }
    Ok(())
}

fn write_dense_array(f: &mut Formatter<'_>, values: &Tensor) -> fmt::Result {
    write!(f, "array<{}", spelling(values.dtype()))?;
    for index in 0..values.shape().element_count() {
        f.write_str(if index > 0 { ", " } else { ": " })?;
        write_element(f, values, index)?;
    }
    f.write_char('>')
}

fn write_element(f: &mut Formatter<'_>, tensor: &Tensor, index: usize) -> fmt::Result {
    let (dtype, bits) = (tensor.dtype(), tensor.bits(index));
    if dtype.class() == Class::String {
        return Quoted(&tensor.strings().map_err(|_| fmt::Error)?[index]).fmt(f);
    }
    match dtype.decode(bits) {
        Scalar::Bool(value) => value.fmt(f),
        Scalar::Signed(value) => value.fmt(f),
        Scalar::Unsigned(value) => value.fmt(f),
        Scalar::Float(_) => f.write_str(&float::literal(dtype, bits)),
        Scalar::Complex(_) => {
            let (part, width) = (dtype.real(), dtype.real().bits());
            let real = float::literal(part, bits & ((1 << width) - 1));
            write!(f, "({real},{})", float::literal(part, bits >> width))
        }
    }
}
