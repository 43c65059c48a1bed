//! `tensorflow/core/framework/types.proto`

use crate::error::{Result, error};
use crate::tensor::DType;

/// Adding this to a type's number makes a TensorFlow 1 reference to it.
const REFERENCE: i32 = 100;

macro_rules! data_types {
    ($($variant:ident = $number:literal $name:literal $($dtype:ident)?,)*) => {
        /// The element type of a TensorFlow tensor.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, prost::Enumeration)]
        #[repr(i32)]
        pub(crate) enum DataType {
            $($variant = $number,)*
        }

        impl DataType {
            pub(crate) fn of(dtype: DType) -> Option<Self> {
                match dtype {
                    $($(DType::$dtype => Some(Self::$variant),)?)*
                    _ => None,
                }
            }

            /// Fails for the types that a host tensor cannot hold. A quantized one is held as integers.
            pub(crate) fn to_dtype(self) -> Result<DType> {
                match self {
                    Self::Qint8 => Ok(DType::I8),
                    Self::Quint8 => Ok(DType::U8),
                    Self::Qint16 => Ok(DType::I16),
                    Self::Quint16 => Ok(DType::U16),
                    Self::Qint32 => Ok(DType::I32),
                    $($(Self::$variant => Ok(DType::$dtype),)?)*
                    _ => Err(error!(Unsupported, "tensors of {} are not supported", self.name())),
                }
            }

            /// The type with this name in the text format, or the one that it refers to.
            pub(crate) fn named(name: &str) -> Option<Self> {
                match name.trim_end_matches("_REF") {
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }

            /// The name in protobuf's text format.
            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

impl TryFrom<DType> for DataType {
    type Error = crate::Error;

    fn try_from(dtype: DType) -> Result<Self> {
        Self::of(dtype).ok_or_else(|| error!(Unsupported, "TensorFlow has no type {dtype}"))
    }
}

impl DataType {
    /// The type with this number, or the one that it refers to.
    pub(crate) fn numbered(number: i32) -> Self {
        Self::try_from(number % REFERENCE).unwrap_or(Self::Invalid)
    }
}

data_types! {
    Invalid = 0 "DT_INVALID",
    Float = 1 "DT_FLOAT" F32,
    Double = 2 "DT_DOUBLE" F64,
    Int32 = 3 "DT_INT32" I32,
    Uint8 = 4 "DT_UINT8" U8,
    Int16 = 5 "DT_INT16" I16,
    Int8 = 6 "DT_INT8" I8,
    String = 7 "DT_STRING" String,
    Complex64 = 8 "DT_COMPLEX64" C64,
    Int64 = 9 "DT_INT64" I64,
    Bool = 10 "DT_BOOL" Bool,
    Qint8 = 11 "DT_QINT8",
    Quint8 = 12 "DT_QUINT8",
    Qint32 = 13 "DT_QINT32",
    Bfloat16 = 14 "DT_BFLOAT16" BF16,
    Qint16 = 15 "DT_QINT16",
    Quint16 = 16 "DT_QUINT16",
    Uint16 = 17 "DT_UINT16" U16,
    Complex128 = 18 "DT_COMPLEX128" C128,
    Half = 19 "DT_HALF" F16,
    Resource = 20 "DT_RESOURCE",
    Variant = 21 "DT_VARIANT",
    Uint32 = 22 "DT_UINT32" U32,
    Uint64 = 23 "DT_UINT64" U64,
    Float8E5m2 = 24 "DT_FLOAT8_E5M2" F8E5M2,
    Float8E4m3fn = 25 "DT_FLOAT8_E4M3FN" F8E4M3FN,
    Float8E4m3fnuz = 26 "DT_FLOAT8_E4M3FNUZ" F8E4M3FNUZ,
    Float8E4m3b11fnuz = 27 "DT_FLOAT8_E4M3B11FNUZ" F8E4M3B11FNUZ,
    Float8E5m2fnuz = 28 "DT_FLOAT8_E5M2FNUZ" F8E5M2FNUZ,
    Int4 = 29 "DT_INT4" I4,
    Uint4 = 30 "DT_UINT4" U4,
    Int2 = 31 "DT_INT2" I2,
    Uint2 = 32 "DT_UINT2" U2,
    Float4E2m1fn = 33 "DT_FLOAT4_E2M1FN" F4E2M1FN,
}
