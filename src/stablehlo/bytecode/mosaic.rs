//! What a Pallas kernel's module has and a portable artifact lacks.

use std::sync::Arc;

use super::cursor::Cursor;
use super::tables::Tables;
use crate::error::{Result, ensure};
use crate::ir::{Attribute, Location, Type, TypeKind};
use crate::stablehlo::types;
use crate::tensor::Tensor;

/// The dialect into which every op is renamed, as in `stable_mosaic.arith.addf`.
pub(super) const DIALECT: &str = "stable_mosaic";

/// The locations in a module that holds nothing but a list of them.
pub(crate) fn read_locations(bytecode: &[u8]) -> Result<Vec<Location>> {
    const ARRAY: usize = 0;
    let tables = Tables::read(bytecode)?;
    for entry in tables.attributes.iter().filter(|it| it.is_binary && it.dialect == "builtin") {
        let mut cursor = entry.bytes;
        if cursor.size()? == ARRAY {
            return cursor.list(|cursor| tables.location_at(cursor.size()?));
        }
    }
    Ok(Vec::new())
}

impl Tables<'_> {
    /// A memref is given as a tensor whose encoding is its memory space. Its layout moves no index.
    pub fn memref(&self, cursor: &mut Cursor, has_space: bool) -> Result<Type> {
        let space = has_space.then(|| self.attribute(cursor)).transpose()?;
        let encoding = Some(space.map(|it| it.to_string()).unwrap_or_default().into());
        let tensor = self.ranked_tensor(cursor)?;
        let (dims, element) = (tensor.dims().map(<[i64]>::to_vec), tensor.element().clone());
        Ok(Type::new(TypeKind::Tensor { dims, element, encoding }))
    }

    pub fn dense_array(&self, cursor: &mut Cursor) -> Result<Attribute> {
        let (dtype, count) = (types::dtype(&self.ty(cursor)?)?, cursor.size()?);
        let data = cursor.blob()?.rest;
        let is_whole = count.checked_mul(dtype.size()) == Some(data.len());
        ensure!(is_whole, InvalidProgram, "an array of {count} {dtype} has {} bytes", data.len());
        Ok(Attribute::DenseArray(Arc::new(Tensor::from_bytes(dtype, &[count], data)?)))
    }
}
