//! Element types.

use std::fmt;

/// The family of a [`DType`], which decides the arithmetic it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Bool,
    Signed,
    Unsigned,
    Float,
    Complex,
    String,
}

macro_rules! dtypes {
    ($($variant:ident $name:literal $class:ident $bits:literal $bytes:literal;)+) => {
        /// The type of a tensor's elements. Types narrower than a byte take a whole byte each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum DType {
            $(#[doc = concat!("`", $name, "`")] $variant,)+
        }

        impl DType {
            pub(crate) const ALL: &[DType] = &[$(DType::$variant),+];

            /// Bytes that one element takes in memory; 0 for strings.
            pub const fn size(self) -> usize {
                match self { $(DType::$variant => $bytes,)+ }
            }

            /// Bits that carry one element's value.
            pub const fn bits(self) -> u32 {
                match self { $(DType::$variant => $bits,)+ }
            }

            pub(crate) const fn class(self) -> Class {
                match self { $(DType::$variant => Class::$class,)+ }
            }

            /// MLIR's spelling, except for `bool`, `u8` to `u64`, `c64`, `c128` and `string`.
            pub(crate) const fn name(self) -> &'static str {
                match self { $(DType::$variant => $name,)+ }
            }
        }
    };
}

dtypes! {
    Bool "bool" Bool 1 1;
    I2 "i2" Signed 2 1;
    I4 "i4" Signed 4 1;
    I8 "i8" Signed 8 1;
    I16 "i16" Signed 16 2;
    I32 "i32" Signed 32 4;
    I64 "i64" Signed 64 8;
    U2 "u2" Unsigned 2 1;
    U4 "u4" Unsigned 4 1;
    U8 "u8" Unsigned 8 1;
    U16 "u16" Unsigned 16 2;
    U32 "u32" Unsigned 32 4;
    U64 "u64" Unsigned 64 8;
    F4E2M1FN "f4E2M1FN" Float 4 1;
    F6E2M3FN "f6E2M3FN" Float 6 1;
    F6E3M2FN "f6E3M2FN" Float 6 1;
    F8E3M4 "f8E3M4" Float 8 1;
    F8E4M3 "f8E4M3" Float 8 1;
    F8E4M3FN "f8E4M3FN" Float 8 1;
    F8E4M3FNUZ "f8E4M3FNUZ" Float 8 1;
    F8E4M3B11FNUZ "f8E4M3B11FNUZ" Float 8 1;
    F8E5M2 "f8E5M2" Float 8 1;
    F8E5M2FNUZ "f8E5M2FNUZ" Float 8 1;
    F8E8M0FNU "f8E8M0FNU" Float 8 1;
    F16 "f16" Float 16 2;
    BF16 "bf16" Float 16 2;
    TF32 "tf32" Float 19 4;
    F32 "f32" Float 32 4;
    F64 "f64" Float 64 8;
    C64 "c64" Complex 64 8;
    C128 "c128" Complex 128 16;
    String "string" String 0 0;
}

impl DType {
    pub(crate) fn is_integer(self) -> bool {
        matches!(self.class(), Class::Signed | Class::Unsigned)
    }

    pub(crate) fn is_float(self) -> bool {
        self.class() == Class::Float
    }

    pub(crate) fn is_complex(self) -> bool {
        self.class() == Class::Complex
    }

    /// The unsigned integer type with as many bits, or `u8` if there is none.
    pub(crate) fn same_width_unsigned(self) -> DType {
        let fits = |it: &DType| it.class() == Class::Unsigned && it.bits() == self.bits();
        DType::ALL.iter().copied().find(fits).unwrap_or(DType::U8)
    }

    /// Gives each element of a type narrower than a byte the one spelling that kernels expect.
    pub(crate) fn normalize(self, elements: &mut [u8]) {
        if (1..8).contains(&self.bits()) {
            let unused = 8 - self.bits();
            let normal = |byte: u8| match self.class() {
                Class::Bool => u8::from(byte != 0),
                Class::Signed => ((byte << unused) as i8 >> unused) as u8,
                _ => byte << unused >> unused,
            };
            elements.iter_mut().for_each(|byte| *byte = normal(*byte));
        }
    }

    /// The type of a complex type's parts; any other type is its own.
    pub(crate) fn real(self) -> DType {
        match self {
            DType::C64 => DType::F32,
            DType::C128 => DType::F64,
            other => other,
        }
    }
}

impl fmt::Display for DType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
