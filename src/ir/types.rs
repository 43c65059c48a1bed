//! Types. They are immutable and shared, so a clone is a counter increment.

use std::fmt;
use std::sync::{Arc, LazyLock};

use crate::tensor::{DType, Dims, Shape};

/// The size of a dimension written `?`.
pub(crate) const DYNAMIC: i64 = -1;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Type(Arc<TypeKind>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TypeKind {
    /// `i1`, `i32`, `ui8`, `f32`, `complex<f32>`, `!tf_type.string` and the like.
    Scalar(DType),
    Index,
    /// An unranked tensor has no `dims`. The encoding is kept as written.
    Tensor {
        dims: Option<Vec<i64>>,
        element: Type,
        encoding: Option<Arc<str>>,
    },
    /// `!tf_type.resource`, with the types of what it holds, if known.
    Resource(Vec<Type>),
    /// `!tf_type.variant`, likewise.
    Variant(Vec<Type>),
    /// A TensorFlow 1 reference to an element type, such as `!tf_type.f32ref`.
    Ref(Type),
    /// `!tf_executor.control`
    Control,
    Function {
        inputs: Vec<Type>,
        results: Vec<Type>,
    },
    Tuple(Vec<Type>),
    /// Any other type, as written: `!tf_type.qint8`, `!stablehlo.token`, `si32`, `none`.
    Opaque(Arc<str>),
}

impl Type {
    pub fn new(kind: TypeKind) -> Self {
        Self(Arc::new(kind))
    }

    /// The element type itself: `f32`, not `tensor<f32>`.
    pub fn scalar(dtype: DType) -> Self {
        Self::new(TypeKind::Scalar(dtype))
    }

    /// A ranked tensor of a [`DType`] or of another element type.
    pub fn tensor(dims: &[i64], element: impl Into<Type>) -> Self {
        Self::shaped(Some(dims), element)
    }

    pub fn unranked(element: impl Into<Type>) -> Self {
        Self::shaped(None, element)
    }

    pub fn shaped(dims: Option<&[i64]>, element: impl Into<Type>) -> Self {
        let dims = dims.map(<[i64]>::to_vec);
        Self::new(TypeKind::Tensor { dims, element: element.into(), encoding: None })
    }

    /// The element type `!tf_type.resource<subtypes>`.
    pub fn resource(subtypes: impl IntoIterator<Item = Type>) -> Self {
        Self::new(TypeKind::Resource(subtypes.into_iter().collect()))
    }

    /// The element type `!tf_type.variant<subtypes>`.
    pub fn variant(subtypes: impl IntoIterator<Item = Type>) -> Self {
        Self::new(TypeKind::Variant(subtypes.into_iter().collect()))
    }

    pub fn control() -> Self {
        static CONTROL: LazyLock<Type> = LazyLock::new(|| Type::new(TypeKind::Control));
        CONTROL.clone()
    }

    pub fn function(inputs: Vec<Type>, results: Vec<Type>) -> Self {
        Self::new(TypeKind::Function { inputs, results })
    }

    pub fn opaque(text: &str) -> Self {
        Self::new(TypeKind::Opaque(text.into()))
    }

    pub fn kind(&self) -> &TypeKind {
        &self.0
    }

    pub fn is_tensor(&self) -> bool {
        matches!(self.kind(), TypeKind::Tensor { .. })
    }

    pub fn is_control(&self) -> bool {
        matches!(self.kind(), TypeKind::Control)
    }

    /// Whether this is a resource or a tensor of them.
    pub fn is_resource(&self) -> bool {
        matches!(self.element().kind(), TypeKind::Resource(_))
    }

    /// Whether this is a variant or a tensor of them.
    pub fn is_variant(&self) -> bool {
        matches!(self.element().kind(), TypeKind::Variant(_))
    }

    /// Whether this is a reference or a tensor of them.
    pub fn is_ref(&self) -> bool {
        matches!(self.element().kind(), TypeKind::Ref(_))
    }

    /// A tensor's element type; any other type is its own.
    pub fn element(&self) -> &Type {
        match self.kind() {
            TypeKind::Tensor { element, .. } => element,
            _ => self,
        }
    }

    /// The element type, seen through a reference, if host tensors can hold it.
    pub fn dtype(&self) -> Option<DType> {
        match self.element().kind() {
            TypeKind::Scalar(dtype) => Some(*dtype),
            TypeKind::Ref(referent) => referent.dtype(),
            // A quantized type's scale comes apart from its tensor, which holds plain integers.
            TypeKind::Opaque(text) => {
                let name = text.strip_prefix("!tf_type.q")?;
                REFERENCE_NAMES.iter().find(|(own, _)| *own == name).map(|&(_, dtype)| dtype)
            }
            _ => None,
        }
    }

    /// What a resource or variant, or a tensor of them, is known to hold.
    pub fn subtypes(&self) -> &[Type] {
        match self.element().kind() {
            TypeKind::Resource(subtypes) | TypeKind::Variant(subtypes) => subtypes,
            _ => &[],
        }
    }

    /// The sizes of a ranked tensor, some of which may be [`DYNAMIC`].
    pub fn dims(&self) -> Option<&[i64]> {
        match self.kind() {
            TypeKind::Tensor { dims, .. } => dims.as_deref(),
            _ => None,
        }
    }

    pub fn rank(&self) -> Option<usize> {
        self.dims().map(<[i64]>::len)
    }

    pub fn static_dims(&self) -> Option<Dims> {
        self.dims()?.iter().map(|&size| usize::try_from(size).ok()).collect()
    }

    pub fn has_static_shape(&self) -> bool {
        self.dims().is_some_and(|dims| !dims.contains(&DYNAMIC))
    }

    /// The shape of a fully known tensor that is not too large to address.
    pub fn to_shape(&self) -> Option<Shape> {
        Shape::new(self.dtype()?, &self.static_dims()?).checked().ok()
    }

    /// A tensor of the same shape with other elements; for any other type, `element` itself.
    pub fn with_element(&self, element: impl Into<Type>) -> Type {
        if self.is_tensor() { Self::shaped(self.dims(), element) } else { element.into() }
    }

    pub fn with_dims(&self, dims: Option<&[i64]>) -> Type {
        Self::shaped(dims, self.element().clone())
    }

    pub fn without_ref(&self) -> Type {
        match self.element().kind() {
            TypeKind::Ref(referent) => self.with_element(referent.clone()),
            _ => self.clone(),
        }
    }

    /// The inputs and results of a function type.
    pub fn signature(&self) -> Option<(&[Type], &[Type])> {
        match self.kind() {
            TypeKind::Function { inputs, results } => Some((inputs, results)),
            _ => None,
        }
    }

    /// Whether some runtime value could have both types.
    pub fn is_compatible_with(&self, other: &Type) -> bool {
        let sizes_agree = |(&a, &b): (&i64, &i64)| a == b || a == DYNAMIC || b == DYNAMIC;
        let all_agree = |ours: &[Type], theirs: &[Type]| {
            ours.len() == theirs.len()
                && ours.iter().zip(theirs).all(|(a, b)| a.is_compatible_with(b))
        };
        match (self.kind(), other.kind()) {
            (TypeKind::Tensor { .. }, TypeKind::Tensor { .. }) => {
                let shapes = self.dims().zip(other.dims());
                shapes.is_none_or(|(a, b)| a.len() == b.len() && a.iter().zip(b).all(sizes_agree))
                    && self.element().is_compatible_with(other.element())
            }
            (TypeKind::Ref(referent), _) => referent.is_compatible_with(other),
            (_, TypeKind::Ref(referent)) => self.is_compatible_with(referent),
            (TypeKind::Resource(ours), TypeKind::Resource(theirs))
            | (TypeKind::Variant(ours), TypeKind::Variant(theirs)) => {
                ours.is_empty() || theirs.is_empty() || all_agree(ours, theirs)
            }
            _ => self == other,
        }
    }
}

impl From<DType> for Type {
    fn from(dtype: DType) -> Self {
        Self::scalar(dtype)
    }
}

impl From<&Shape> for Type {
    fn from(shape: &Shape) -> Self {
        let dims: Vec<i64> = shape.dims.iter().map(|&size| size as i64).collect();
        Self::tensor(&dims, shape.dtype)
    }
}

/// How MLIR spells an element type.
pub(super) fn spelling(dtype: DType) -> &'static str {
    match dtype {
        DType::Bool => "i1",
        DType::U2 => "ui2",
        DType::U4 => "ui4",
        DType::U8 => "ui8",
        DType::U16 => "ui16",
        DType::U32 => "ui32",
        DType::U64 => "ui64",
        DType::C64 => "complex<f32>",
        DType::C128 => "complex<f64>",
        DType::String => "!tf_type.string",
        other => other.name(),
    }
}

/// The `NAME` of each `!tf_type.NAMEref` that refers to a [`DType`].
pub(super) const REFERENCE_NAMES: &[(&str, DType)] = &[
    ("f32", DType::F32),
    ("f64", DType::F64),
    ("half", DType::F16),
    ("bfloat16", DType::BF16),
    ("bool", DType::Bool),
    ("int4", DType::I4),
    ("int8", DType::I8),
    ("int16", DType::I16),
    ("int32", DType::I32),
    ("int64", DType::I64),
    ("uint4", DType::U4),
    ("uint8", DType::U8),
    ("uint16", DType::U16),
    ("uint32", DType::U32),
    ("uint64", DType::U64),
    ("complex64", DType::C64),
    ("complex128", DType::C128),
    ("string", DType::String),
];

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            TypeKind::Scalar(dtype) => f.write_str(spelling(*dtype)),
            TypeKind::Index => f.write_str("index"),
            TypeKind::Tensor { dims, element, encoding } => {
                write_tensor(f, dims.as_deref(), element, encoding.as_deref())
            }
            TypeKind::Resource(subtypes) => write_container(f, "!tf_type.resource", subtypes),
            TypeKind::Variant(subtypes) => write_container(f, "!tf_type.variant", subtypes),
            TypeKind::Ref(referent) => {
                match REFERENCE_NAMES.iter().find(|(_, dtype)| referent.dtype() == Some(*dtype)) {
                    Some((name, _)) => write!(f, "!tf_type.{name}ref"),
                    None => write!(f, "{referent}ref"),
                }
            }
            TypeKind::Control => f.write_str("!tf_executor.control"),
            TypeKind::Function { inputs, results } => Signature(inputs, results).fmt(f),
            TypeKind::Tuple(members) => write!(f, "tuple<{}>", List(members)),
            TypeKind::Opaque(text) => f.write_str(text),
        }
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

fn write_tensor(
    f: &mut fmt::Formatter<'_>,
    dims: Option<&[i64]>,
    element: &Type,
    encoding: Option<&str>,
) -> fmt::Result {
    f.write_str(if dims.is_some() { "tensor<" } else { "tensor<*x" })?;
    for &size in dims.unwrap_or_default() {
        if size == DYNAMIC { f.write_str("?x")? } else { write!(f, "{size}x")? }
    }
    match encoding {
        Some(encoding) => write!(f, "{element}, {encoding}>"),
        None => write!(f, "{element}>"),
    }
}

fn write_container(f: &mut fmt::Formatter<'_>, name: &str, subtypes: &[Type]) -> fmt::Result {
    if subtypes.is_empty() { f.write_str(name) } else { write!(f, "{name}<{}>", List(subtypes)) }
}

/// Displays a function type from its inputs and results.
pub(super) struct Signature<'a>(pub &'a [Type], pub &'a [Type]);

impl fmt::Display for Signature<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.1 {
            [only] if only.signature().is_none() => write!(f, "({}) -> {only}", List(self.0)),
            results => write!(f, "({}) -> ({})", List(self.0), List(results)),
        }
    }
}

/// Displays items with commas between them.
pub(super) struct List<'a, T>(pub &'a [T]);

impl<T: fmt::Display> fmt::Display for List<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_str(", ")?;
            }
            item.fmt(f)?;
        }
        Ok(())
    }
}
