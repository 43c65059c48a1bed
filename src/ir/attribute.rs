//! Attributes, and the sorted map of them that every op has.

use std::sync::{Arc, LazyLock};

use super::{Elements, Module, Type};
use crate::tensor::{DType, Tensor};

/// A constant attached to an op. Anything large is shared, so clones are cheap.
///
/// `From` makes the usual ones: `true`, `1i64`, `"text"`, bytes, a [`Type`], a [`Tensor`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Attribute {
    Unit,
    Bool(bool),
    /// An unsigned value above `i64::MAX` is held by its bits.
    Int(i64, Type),
    /// The bits of the value as an `f64`, so that equality is exact.
    Float(u64, Type),
    /// Bytes, not text: serialized protocol buffers live here.
    String(Arc<[u8]>),
    /// A string that holds a module's text, kept unprinted until the text is needed.
    Module(Arc<Module>),
    Type(Type),
    Array(Arc<[Attribute]>),
    Dictionary(Arc<Attributes>),
    /// `@name`
    Symbol(Arc<str>),
    /// `@outer::@inner`
    NestedSymbol(Arc<[Arc<str>]>),
    /// `dense<…> : tensor<…>`
    Dense(Arc<Elements>),
    /// `array<i32: 1, 2>`
    DenseArray(Arc<Tensor>),
    /// `#tf_type.shape<2x?>`; `None` is `#tf_type.shape<*>`.
    Shape(Option<Arc<[i64]>>),
    /// `#tf_type.func<@name, {…}>`
    Func(Arc<str>, Arc<Attributes>),
    /// Any other attribute as written, such as `#stablehlo.dot<…>`, and the type after it.
    Opaque(Arc<str>, Option<Type>),
}

impl Attribute {
    pub fn i32(value: i32) -> Self {
        Self::Int(value.into(), DType::I32.into())
    }

    pub fn f32(value: f32) -> Self {
        Self::Float(f64::from(value).to_bits(), DType::F32.into())
    }

    pub fn symbol(name: &str) -> Self {
        Self::Symbol(name.into())
    }

    /// `Attribute::array([1i64, 2])`, `Attribute::array(["a", "b"])`
    pub fn array<T: Into<Attribute>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::Array(items.into_iter().map(Into::into).collect())
    }

    /// `array<i32: …>`, the form of `operandSegmentSizes`.
    pub fn i32_array(values: &[i32]) -> Self {
        let values = Tensor::from_slice(&[values.len()], values);
        Self::DenseArray(Arc::new(values.expect("the slice already fits in memory")))
    }

    pub fn shape(dims: Option<&[i64]>) -> Self {
        Self::Shape(dims.map(Into::into))
    }

    /// The type of a constant.
    pub fn ty(&self) -> Option<Type> {
        match self {
            Self::Bool(_) => Some(DType::Bool.into()),
            Self::Int(_, ty) | Self::Float(_, ty) => Some(ty.clone()),
            Self::Dense(elements) => Some(elements.ty().clone()),
            Self::Opaque(_, ty) => ty.clone(),
            _ => None,
        }
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Self::Bool(value) = self { Some(*value) } else { None }
    }

    pub fn as_int(&self) -> Option<i64> {
        if let Self::Int(value, _) = self { Some(*value) } else { None }
    }

    pub fn as_float(&self) -> Option<f64> {
        if let Self::Float(bits, _) = self { Some(f64::from_bits(*bits)) } else { None }
    }

    pub fn as_bytes(&self) -> Option<&[u8]> {
        if let Self::String(bytes) = self { Some(bytes) } else { None }
    }

    /// A string that is valid UTF-8.
    pub fn as_str(&self) -> Option<&str> {
        std::str::from_utf8(self.as_bytes()?).ok()
    }

    pub fn as_type(&self) -> Option<&Type> {
        if let Self::Type(ty) = self { Some(ty) } else { None }
    }

    pub fn as_array(&self) -> Option<&[Attribute]> {
        if let Self::Array(items) = self { Some(items) } else { None }
    }

    pub fn as_dictionary(&self) -> Option<&Attributes> {
        if let Self::Dictionary(entries) = self { Some(entries) } else { None }
    }

    /// The name in `@name` or `#tf_type.func<@name, …>`.
    pub fn as_symbol(&self) -> Option<&str> {
        if let Self::Symbol(name) | Self::Func(name, _) = self { Some(name) } else { None }
    }

    pub fn as_elements(&self) -> Option<&Elements> {
        if let Self::Dense(elements) = self { Some(elements) } else { None }
    }

    /// The inner `None` is an unranked shape.
    pub fn as_shape(&self) -> Option<Option<&[i64]>> {
        if let Self::Shape(dims) = self { Some(dims.as_deref()) } else { None }
    }

    /// The integers of `[1, 2]`, `array<i64: 1, 2>` or `dense<[1, 2]>`.
    pub fn as_ints(&self) -> Option<Vec<i64>> {
        match self {
            Self::Array(items) => items.iter().map(Self::as_int).collect(),
            Self::DenseArray(values) => values.to_i64s().ok(),
            Self::Dense(elements) => elements.to_ints(),
            _ => None,
        }
    }

    /// The texts of `["a", "b"]`.
    pub fn as_strs(&self) -> Option<Vec<&str>> {
        self.as_array()?.iter().map(Self::as_str).collect()
    }
}

macro_rules! conversions {
    ($($source:ty => |$value:ident| $attribute:expr;)+) => {$(
        impl From<$source> for Attribute {
            fn from($value: $source) -> Self {
                $attribute
            }
        }
    )+};
}

static I64: LazyLock<Type> = LazyLock::new(|| DType::I64.into());

conversions! {
    bool => |value| Self::Bool(value);
    i64 => |value| Self::Int(value, I64.clone());
    &str => |text| Self::String(text.as_bytes().into());
    String => |text| Self::String(text.into_bytes().into());
    &String => |text| Self::String(text.as_bytes().into());
    &[u8] => |bytes| Self::String(bytes.into());
    Vec<u8> => |bytes| Self::String(bytes.into());
    Type => |ty| Self::Type(ty);
    Attributes => |entries| Self::Dictionary(Arc::new(entries));
    Elements => |elements| Self::Dense(Arc::new(elements));
    Tensor => |tensor| Elements::from_tensor(tensor).into();
    &Attribute => |attribute| attribute.clone();
}

/// Attributes by name, sorted as MLIR prints them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Attributes(Vec<(Arc<str>, Attribute)>);

impl Attributes {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    pub fn get(&self, name: &str) -> Option<&Attribute> {
        // Most names differ in length, which makes a scan of a short list the faster search.
        if self.0.len() <= 16 {
            return self.0.iter().find(|entry| &*entry.0 == name).map(|entry| &entry.1);
        }
        self.position(name).ok().map(|index| &self.0[index].1)
    }

    pub fn contains(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn set(&mut self, name: &str, value: impl Into<Attribute>) {
        match self.position(name) {
            Ok(index) => self.0[index].1 = value.into(),
            Err(index) => self.0.insert(index, (name.into(), value.into())),
        }
    }

    pub fn remove(&mut self, name: &str) -> Option<Attribute> {
        let index = self.0.iter().position(|entry| &*entry.0 == name)?;
        Some(self.0.remove(index).1)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&str, &Attribute) -> bool) {
        self.0.retain(|(name, value)| keep(name, value));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Attribute)> + Clone {
        self.0.iter().map(|(name, value)| (&**name, value))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn position(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|entry| (*entry.0).cmp(name))
    }
}

impl<N: Into<Arc<str>>, V: Into<Attribute>> Extend<(N, V)> for Attributes {
    /// A later entry replaces an earlier one of the same name.
    fn extend<I: IntoIterator<Item = (N, V)>>(&mut self, entries: I) {
        self.0.extend(entries.into_iter().map(|(name, value)| (name.into(), value.into())));
        self.0.sort_by(|a, b| a.0.cmp(&b.0));
        self.0.dedup_by(|later, earlier| {
            let same = later.0 == earlier.0;
            if same {
                std::mem::swap(later, earlier);
            }
            same
        });
    }
}

impl<N: Into<Arc<str>>, V: Into<Attribute>> FromIterator<(N, V)> for Attributes {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(entries: I) -> Self {
        let mut attributes = Self::new();
        attributes.extend(entries);
        attributes
    }
}
