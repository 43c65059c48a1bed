//! The numbers by which the C API, and XLA itself, know element types.

use std::ffi::c_int;

use systole::{DType, TensorSpec};

use crate::error::{Code, Result};

/// The C API's number.
#[repr(transparent)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct ElementType(c_int);

/// Each type with its `PJRT_Buffer_Type` and its `xla.PrimitiveType`.
#[rustfmt::skip]
const NUMBERS: &[(DType, c_int, i32)] = {
    use DType::*;
    &[
        (Bool, 1, 1), (I8, 2, 2), (I16, 3, 3), (I32, 4, 4), (I64, 5, 5), (U8, 6, 6), (U16, 7, 7),
        (U32, 8, 8), (U64, 9, 9), (F16, 10, 10), (F32, 11, 11), (F64, 12, 12), (BF16, 13, 16),
        (C64, 14, 15), (C128, 15, 18), (F8E5M2, 16, 19), (F8E4M3FN, 17, 20),
        (F8E4M3B11FNUZ, 18, 23), (F8E5M2FNUZ, 19, 24), (F8E4M3FNUZ, 20, 25), (I4, 21, 21),
        (U4, 22, 22), (I2, 24, 26), (U2, 25, 27), (F8E4M3, 26, 28), (F8E3M4, 27, 29),
        (F8E8M0FNU, 28, 33), (F4E2M1FN, 29, 32), (F6E2M3FN, 32, 36), (F6E3M2FN, 33, 35),
    ]
};
const XLA_TOKEN: i32 = 17;

impl ElementType {
    pub const TOKEN: Self = Self(23);

    pub fn of(dtype: DType) -> Result<Self> {
        let found = NUMBERS.iter().find(|row| row.0 == dtype).map(|row| Self(row.1));
        found.ok_or_else(|| Code::Unimplemented.because(format!("PJRT has no {dtype} buffers")))
    }

    /// That of a compiled program's input or output, or else of a token.
    pub fn with_dims(spec: Option<&TensorSpec>) -> Result<(Self, Vec<i64>)> {
        let element_type = spec.and_then(TensorSpec::dtype).map_or(Ok(Self::TOKEN), Self::of)?;
        let dims = spec.and_then(TensorSpec::dims).unwrap_or_default();
        Ok((element_type, dims.iter().flatten().map(|&size| size as i64).collect()))
    }

    pub fn dtype(self) -> Result<DType> {
        let found = NUMBERS.iter().find(|row| row.1 == self.0).map(|row| row.0);
        let unknown = || format!("PJRT's element type {} is not supported", self.0);
        found.ok_or_else(|| Code::Unimplemented.because(unknown()))
    }

    pub fn in_xla(self) -> i32 {
        NUMBERS.iter().find(|row| row.1 == self.0).map_or(XLA_TOKEN, |row| row.2)
    }
}
