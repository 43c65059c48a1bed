//! Types of the builtin and VHLO dialects. Each begins with its dialect's code for its kind.

use super::cursor::Cursor;
use super::tables::{Tables, item};
use crate::error::{Result, bail, error};
use crate::ir::{DYNAMIC, Parser, Type, TypeKind};
use crate::stablehlo::types::FUTURE;
use crate::tensor::DType::{self, *};

const NEWEST_VHLO_CODE: usize = 42;

#[rustfmt::skip]
const VHLO_SCALARS: &[(usize, DType)] = &[
    (0, Bool), (2, BF16), (3, F16), (4, F32), (5, F64), (6, F8E4M3FN), (7, F8E5M2), (10, I4),
    (11, I8), (12, I16), (13, I32), (14, I64), (15, U4), (16, U8), (17, U16), (18, U32), (19, U64),
    (27, F8E4M3FNUZ), (28, F8E5M2FNUZ), (29, F8E4M3B11FNUZ), (31, I2), (32, U2), (34, TF32),
    (35, F8E4M3), (36, F8E3M4), (37, F4E2M1FN), (38, F6E2M3FN), (39, F6E3M2FN), (40, F8E8M0FNU),
];

#[rustfmt::skip]
const BUILTIN_SCALARS: &[(usize, DType)] = &[
    (3, BF16), (4, F16), (5, F32), (6, F64), (21, TF32), (22, F8E5M2), (23, F8E4M3), (24, F8E4M3FN),
    (25, F8E5M2FNUZ), (26, F8E4M3FNUZ), (27, F8E4M3B11FNUZ), (28, F8E3M4), (29, F4E2M1FN),
    (30, F6E2M3FN), (31, F6E3M2FN), (32, F8E8M0FNU),
];

impl Tables<'_> {
    /// The type whose index comes next.
    pub fn ty(&self, cursor: &mut Cursor) -> Result<Type> {
        self.type_at(cursor.size()?)
    }

    pub fn type_at(&self, index: usize) -> Result<Type> {
        let entry = item(&self.types, index, "type")?;
        self.nested(entry.bytes.rest.len(), || match entry.is_binary {
            true => self.decode_type(entry.dialect, &mut { entry.bytes }),
            false => parse_type(entry.text()?),
        })
    }

    fn decode_type(&self, dialect: &str, cursor: &mut Cursor) -> Result<Type> {
        let code = cursor.size()?;
        let scalars = if dialect == "vhlo" { VHLO_SCALARS } else { BUILTIN_SCALARS };
        let types = |cursor: &mut Cursor| cursor.list(|cursor| self.ty(cursor));
        Ok(match (dialect, code) {
            ("vhlo" | "builtin", _)
                if let Some(scalar) = scalars.iter().find(|it| it.0 == code) =>
            {
                scalar.1.into()
            }
            ("builtin", 0) => {
                let description = cursor.size()?;
                parse_type(&format!(
                    "{}i{}",
                    if description & 3 == 2 { "u" } else { "" },
                    description >> 2
                ))?
            }
            ("vhlo", 1) | ("builtin", 9) => parse_type(&format!("complex<{}>", self.ty(cursor)?))?,
            ("vhlo", 8) | ("builtin", 2) => Type::function(types(cursor)?, types(cursor)?),
            ("vhlo", 9) | ("builtin", 1) => Type::new(TypeKind::Index),
            // A pinned buffer and a vector are given as tensors.
            ("vhlo", 20 | 41) | ("builtin", 13 | 19) => self.ranked_tensor(cursor)?,
            ("builtin", 10 | 11) => self.memref(cursor, code == 11)?,
            // The encoding only bounds dynamic sizes.
            ("vhlo", 21) | ("builtin", 14) => {
                cursor.size().and_then(|_| self.ranked_tensor(cursor))?
            }
            ("vhlo", 22) | ("stablehlo", 0) => Type::opaque("!stablehlo.token"),
            ("vhlo", 23) | ("builtin", 15) => Type::new(TypeKind::Tuple(types(cursor)?)),
            ("vhlo", 24 | 30) => self.quantized(cursor, code == 30)?,
            ("vhlo", 25) | ("builtin", 18) => Type::unranked(self.ty(cursor)?),
            ("vhlo", 33) | ("builtin", 12) => Type::opaque("none"),
            ("vhlo", _) if code > NEWEST_VHLO_CODE => {
                bail!(Unsupported, "VHLO's type {code} is too new")
            }
            ("vhlo", 42) => {
                let values = Vec::from_iter(types(cursor)?.iter().map(Type::to_string));
                Type::opaque(&format!("{FUTURE}{}>", values.join(", ")))
            }
            _ => bail!(Unsupported, "type {code} of the dialect '{dialect}' is not supported"),
        })
    }

    pub fn ranked_tensor(&self, cursor: &mut Cursor) -> Result<Type> {
        let dims = cursor.list(|cursor| cursor.signed().map(|size| size.max(DYNAMIC)))?;
        Ok(Type::tensor(&dims, self.ty(cursor)?))
    }

    fn quantized(&self, cursor: &mut Cursor, is_per_axis: bool) -> Result<Type> {
        let (is_signed, storage, expressed) =
            (cursor.size()? & 1 == 1, self.ty(cursor)?, self.ty(cursor)?);
        let storage = format!(
            "{}{}",
            if is_signed { 'i' } else { 'u' },
            storage.dtype().map_or(0, DType::bits)
        );
        let scale = |cursor: &mut Cursor| {
            cursor.bits(64).map(|bits| format!("{:.17e}", f64::from_bits(bits)))
        };
        let (axis, low, high, parameters);
        if is_per_axis {
            (axis, low, high) =
                (format!(":{}", cursor.size()?), cursor.signed()?, cursor.signed()?);
            let pairs = cursor.list(scale)?.into_iter().zip(cursor.list(Cursor::signed)?);
            let pairs = Vec::from_iter(pairs.map(|(scale, zero)| format!("{scale}:{zero}")));
            parameters = format!("{{{}}}", pairs.join(","));
        } else {
            parameters = format!("{}:{}", scale(cursor)?, cursor.signed()?);
            (axis, low, high) = (Default::default(), cursor.signed()?, cursor.signed()?);
        }
        Ok(Type::opaque(&format!(
            "!quant.uniform<{storage}<{low}:{high}>:{expressed}{axis}, {parameters}>"
        )))
    }
}

fn parse_type(text: &str) -> Result<Type> {
    Parser::fragment(text).ty().map_err(|failure| error!(InvalidProgram, "{}", failure.message))
}
