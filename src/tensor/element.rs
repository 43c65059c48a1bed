//! The Rust types that tensors are read and written as.

use super::DType;

/// A Rust type with the memory layout of a [`DType`]: `bool`, the integers, `f32` and `f64`.
///
/// Other types are reached through [`Tensor::bytes`](super::Tensor::bytes) or a cast.
pub trait Element: sealed::Layout {
    /// The tensor type that holds this Rust type.
    const DTYPE: DType;
}

mod sealed {
    pub trait Layout: Copy + Send + Sync + 'static {
        fn view(bytes: &[u8]) -> Option<&[Self]>;
        fn bytes(values: &[Self]) -> &[u8];
    }
}

macro_rules! elements {
    ($($rust:ty => $dtype:ident),+) => {$(
        impl Element for $rust {
            const DTYPE: DType = DType::$dtype;
        }

        impl sealed::Layout for $rust {
            fn view(bytes: &[u8]) -> Option<&[Self]> {
                bytemuck::checked::try_cast_slice(bytes).ok()
            }

            fn bytes(values: &[Self]) -> &[u8] {
                bytemuck::cast_slice(values)
            }
        }
    )+};
}

elements! {
    bool => Bool, i8 => I8, i16 => I16, i32 => I32, i64 => I64,
    u8 => U8, u16 => U16, u32 => U32, u64 => U64, f32 => F32, f64 => F64
}
