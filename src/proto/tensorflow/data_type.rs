//! `tensorflow/core/framework/types.proto`

macro_rules! data_types {
    ($($variant:ident = $number:literal $name:literal,)*) => {
        /// The element type of a TensorFlow tensor.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, prost::Enumeration)]
        #[repr(i32)]
        pub(crate) enum DataType {
            $($variant = $number,)*
        }

        impl DataType {
            /// The name in protobuf's text format.
            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

data_types! {
    Invalid = 0 "DT_INVALID",
    Float = 1 "DT_FLOAT",
    Double = 2 "DT_DOUBLE",
    Int32 = 3 "DT_INT32",
    Uint8 = 4 "DT_UINT8",
    Int16 = 5 "DT_INT16",
    Int8 = 6 "DT_INT8",
    String = 7 "DT_STRING",
    Complex64 = 8 "DT_COMPLEX64",
    Int64 = 9 "DT_INT64",
    Bool = 10 "DT_BOOL",
    Qint8 = 11 "DT_QINT8",
    Quint8 = 12 "DT_QUINT8",
    Qint32 = 13 "DT_QINT32",
    Bfloat16 = 14 "DT_BFLOAT16",
    Qint16 = 15 "DT_QINT16",
    Quint16 = 16 "DT_QUINT16",
    Uint16 = 17 "DT_UINT16",
    Complex128 = 18 "DT_COMPLEX128",
    Half = 19 "DT_HALF",
    Resource = 20 "DT_RESOURCE",
    Variant = 21 "DT_VARIANT",
    Uint32 = 22 "DT_UINT32",
    Uint64 = 23 "DT_UINT64",
    Float8E5m2 = 24 "DT_FLOAT8_E5M2",
    Float8E4m3fn = 25 "DT_FLOAT8_E4M3FN",
    Int4 = 29 "DT_INT4",
    Uint4 = 30 "DT_UINT4",
}
