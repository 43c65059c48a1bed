//! The contents of a `dense<…>` attribute.

use super::{Type, TypeKind};
use crate::error::{Result, error};
use crate::tensor::{DType, Shape, Tensor};

/// What comes before the text of a `TensorProto` in `#tf_type<tensor_proto : "0x…">`, which is how
/// TensorFlow writes a constant of a quantized type.
pub(super) const PROTO_PREFIX: &str = "tftensor$";

/// A constant tensor. One whose elements are all equal, a splat, stores just one of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Elements {
    ty: Type,
    /// Rank 0 for a splat. Its type is the [`storage_dtype`] of the elements.
    stored: Tensor,
}

impl Elements {
    /// `stored` has the dimensions of `ty`, or none to repeat one element.
    pub fn new(ty: Type, stored: Tensor) -> Self {
        let stored = repeated_element(&stored).unwrap_or(stored);
        Self { ty, stored }
    }

    pub fn from_tensor(tensor: Tensor) -> Self {
        Self::new(tensor.shape().into(), tensor)
    }

    pub fn ty(&self) -> &Type {
        &self.ty
    }

    /// A splat's one element, of rank 0, or else the whole tensor.
    pub fn stored(&self) -> &Tensor {
        &self.stored
    }

    /// The whole tensor, with a splat written out.
    pub fn to_tensor(&self) -> Result<Tensor> {
        let dims = (self.ty.static_dims())
            .ok_or_else(|| error!(InvalidProgram, "a constant has the dynamic type {}", self.ty))?;
        if self.stored.dims() == &dims[..] {
            return Ok(self.stored.clone());
        }
        let shape = Shape::new(self.stored.dtype(), &dims).checked()?;
        if let Ok([string]) = self.stored.strings() {
            let copies = std::iter::repeat_n(&string[..], shape.element_count());
            return Tensor::from_strings(&dims, copies);
        }
        let element = self.stored.bytes();
        Tensor::build(shape, |out: &mut [u8]| {
            if element.iter().any(|&byte| byte != 0) {
                out.chunks_exact_mut(element.len()).for_each(|slot| slot.copy_from_slice(element));
            }
        })
    }

    /// The elements of an integer or boolean tensor that is small enough to be a list.
    pub fn to_ints(&self) -> Option<Vec<i64>> {
        const MAX_LIST: usize = 1 << 24;
        let shape = Shape::new(self.stored.dtype(), &self.ty.static_dims()?).checked().ok()?;
        if shape.element_count() > MAX_LIST {
            return None;
        }
        self.to_tensor().ok()?.to_i64s().ok()
    }
}

fn repeated_element(tensor: &Tensor) -> Option<Tensor> {
    if tensor.dims().is_empty() {
        return None;
    }
    if let Ok(strings) = tensor.strings() {
        let first = strings.first().filter(|&first| strings.iter().all(|other| other == first))?;
        return Tensor::from_strings(&[], [&first[..]]).ok();
    }
    let first = tensor.is_splat().then(|| &tensor.bytes()[..tensor.dtype().size()])?;
    Tensor::from_bytes(tensor.dtype(), &[], first).ok()
}

/// The type in which constants of an element type are held.
pub(super) fn storage_dtype(element: &Type) -> Option<DType> {
    match element.kind() {
        TypeKind::Scalar(dtype) => Some(*dtype),
        TypeKind::Index => Some(DType::I64),
        TypeKind::Opaque(text) => {
            let signless = text.strip_prefix('s');
            element
                .dtype()
                .or(DType::ALL.iter().copied().find(|dtype| Some(dtype.name()) == signless))
        }
        _ => None,
    }
}

/// The zero bits that follow a float's own in memory, but not in text.
pub(super) fn padding_bits(dtype: DType) -> u32 {
    if dtype == DType::TF32 { DType::F32.bits() - dtype.bits() } else { 0 }
}
