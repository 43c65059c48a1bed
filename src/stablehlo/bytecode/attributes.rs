//! Attributes of the builtin and VHLO dialects. Each begins with its dialect's code for its kind.

use super::cursor::Cursor;
use super::mesh_axes;
use super::tables::{Tables, item};
use crate::error::{Result, bail, error};
use crate::ir::{Attribute, Attributes, Elements, Type};
use crate::stablehlo::types;
use crate::tensor::{DType, Scalar, Shape, Tensor};

/// VHLO's enumerations, with their cases in the order of their numbers.
const ENUMERATIONS: &[(usize, &[&str])] = &[
    (3, &["EQ", "NE", "GE", "GT", "LE", "LT"]),
    (4, &["NOTYPE", "FLOAT", "TOTALORDER", "SIGNED", "UNSIGNED"]),
    (7, &["FFT", "IFFT", "RFFT", "IRFFT"]),
    (11, &["DEFAULT", "HIGH", "HIGHEST"]),
    (12, &["DEFAULT", "THREE_FRY", "PHILOX"]),
    (13, &["INVALID", "UNIFORM", "NORMAL"]),
    (16, &["TRANSPOSE_INVALID", "NO_TRANSPOSE", "TRANSPOSE", "ADJOINT"]),
    (19, &["DEFAULT", "HIGHEST", "TOLERANCE"]),
];
const NEWEST_VHLO_CODE: usize = 25;

impl Tables<'_> {
    /// The attribute whose index comes next.
    pub fn attribute(&self, cursor: &mut Cursor) -> Result<Attribute> {
        self.attribute_at(cursor.size()?)
    }

    pub fn attribute_at(&self, index: usize) -> Result<Attribute> {
        let entry = item(&self.attributes, index, "attribute")?;
        if let Some(constant) = entry.constant.get() {
            return Ok(constant.clone());
        }
        let attribute = self.nested(entry.bytes.rest.len(), || match entry.is_binary {
            true => self.decode_attribute(entry.dialect, &mut { entry.bytes }),
            false => Ok(Attribute::Opaque(entry.text()?.into(), None)),
        })?;
        if let Attribute::Dense(_) = attribute {
            entry.constant.get_or_init(|| attribute.clone());
        }
        Ok(attribute)
    }

    /// What no translation reads, such as a source line, is left opaque.
    fn decode_attribute(&self, dialect: &str, cursor: &mut Cursor) -> Result<Attribute> {
        Ok(match (dialect, cursor.size()?) {
            ("vhlo", code)
                if let Some((_, cases)) = ENUMERATIONS.iter().find(|it| it.0 == code) =>
            {
                (*item(cases, cursor.size()?, "case")?).into()
            }
            ("vhlo", 1) | ("builtin", 0) => Attribute::array(cursor.list(|it| self.attribute(it))?),
            ("vhlo", 2) => (cursor.size()? != 0).into(),
            ("vhlo", 6) | ("builtin", 1) => self.dictionary(cursor)?.into(),
            ("vhlo", 8 | 9) | ("builtin", 8 | 9) => number(self.ty(cursor)?, cursor)?,
            ("vhlo", 14) | ("builtin", 2 | 3) => self.string(cursor)?.into(),
            ("vhlo", 15) | ("builtin", 18) => {
                elements(self.ty(cursor)?, cursor.blob()?.rest)?.into()
            }
            ("vhlo", 17) | ("builtin", 6) => self.ty(cursor)?.into(),
            ("builtin", 4) => Attribute::symbol(self.attribute(cursor)?.as_str().unwrap_or("")),
            ("vhlo", code) if mesh_axes::CODES.contains(&code) => {
                self.mesh_axes_attribute(code, cursor)?
            }
            ("sdy", code) => self.shardy_attribute(code, cursor)?,
            ("vhlo", 20) => self.result_accuracy(cursor)?.into(),
            ("vhlo", code) if code > NEWEST_VHLO_CODE => {
                bail!(Unsupported, "VHLO's attribute {code} is too new")
            }
            ("vhlo", 10) => {
                let (result, operand) = (cursor.list(Cursor::signed)?, cursor.signed()?);
                let fields =
                    format!("output_tuple_indices = {result:?}, operand_index = {operand}");
                Attribute::Opaque(format!("#stablehlo.output_operand_alias<{fields}>").into(), None)
            }
            ("builtin", 17) => self.dense_array(cursor)?,
            ("builtin", 7) => Attribute::Unit,
            // A named location stands for its name.
            ("builtin", 14) => self.attribute(cursor)?,
            _ => Attribute::Opaque(format!("#{dialect}.unread").into(), None),
        })
    }

    fn result_accuracy(&self, cursor: &mut Cursor) -> Result<Attributes> {
        let mut fields = Attributes::new();
        for name in ["atol", "rtol"] {
            fields.set(name, number(DType::F64.into(), cursor)?);
        }
        fields.set("ulps", cursor.signed()?);
        fields.set("mode", self.attribute(cursor)?);
        Ok(fields)
    }

    fn dictionary(&self, cursor: &mut Cursor) -> Result<Attributes> {
        let entries = cursor.list(|cursor| {
            let name = self.attribute(cursor)?.as_str().map(str::to_owned);
            Ok((
                name.ok_or_else(|| error!(InvalidProgram, "a key is no string"))?,
                self.attribute(cursor)?,
            ))
        })?;
        Ok(entries.into_iter().collect())
    }
}

fn number(ty: Type, cursor: &mut Cursor) -> Result<Attribute> {
    let dtype = types::dtype(&ty)?;
    Ok(match dtype.decode(cursor.bits(dtype.bits())?.into()) {
        Scalar::Bool(value) => value.into(),
        Scalar::Signed(value) => Attribute::Int(value, ty),
        Scalar::Unsigned(value) => Attribute::Int(value as i64, ty),
        float => Attribute::Float(float.to_f64().to_bits(), ty),
    })
}

/// The data is one element if all are equal. Booleans may be packed eight to a byte.
fn elements(ty: Type, data: &[u8]) -> Result<Elements> {
    let shape = types::shape(&ty)?;
    let (dtype, count) = (shape.dtype, shape.element_count());
    let stored = if dtype == DType::Bool && data.len() == count.div_ceil(8) {
        Tensor::from_bits(shape, &mut |index| (data[index / 8] >> (index % 8) & 1).into())?
    } else if data.len() == shape.byte_size() {
        Tensor::from_bytes(dtype, &shape.dims, data)?
    } else if data.len() == dtype.size() {
        Tensor::from_bytes(dtype, &[], data)?
    } else {
        bail!(InvalidProgram, "a constant of shape {shape} has {} bytes", data.len());
    };
    // Narrow integers are sign-extended in memory, but not in the file.
    let extended = |shape: Shape| Tensor::from_fn(shape, |index| stored.get(index));
    let is_narrow = dtype.is_integer() && dtype.bits() < 8;
    Ok(Elements::new(ty, if is_narrow { extended(stored.shape().clone())? } else { stored }))
}
