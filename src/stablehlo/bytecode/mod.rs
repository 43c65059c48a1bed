//! Reads StableHLO's portable artifacts: MLIR bytecode, versions 0 to 6, in the VHLO dialect.
//! Each versioned op becomes the StableHLO op of its name, with its attributes already spread.

mod attributes;
mod cursor;
mod operations;
mod tables;
mod types;

use self::tables::Tables;
use crate::error::{Result, Within};
use crate::ir::{self, Module};

const MAGIC: &[u8] = b"ML\xEFR";

/// The bytecode in a file: all of it, or the module in what `jax.export.Exported.serialize` writes.
pub(super) fn find(contents: &[u8]) -> Option<&[u8]> {
    [Some(contents), exported_module(contents)]
        .into_iter()
        .flatten()
        .find(|it| it.starts_with(MAGIC))
}

pub(super) fn read(bytecode: &[u8], source_name: &str) -> Result<Module> {
    let module = Tables::read(bytecode).and_then(|tables| operations::read(&tables, source_name));
    let module = module.within(|| format!("{source_name}: in MLIR bytecode"))?;
    ir::verify(&module).map_err(|error| error.into_error(source_name))?;
    Ok(module)
}

/// The field `mlir_module_serialized` of a flatbuffer's root table.
fn exported_module(buffer: &[u8]) -> Option<&[u8]> {
    const SLOT: usize = 30;
    let word = |at: usize| buffer.get(at..)?.first_chunk().copied().map(u32::from_le_bytes);
    let table = word(0)? as usize;
    let slots = table.checked_add_signed(-(word(table)? as i32 as isize))?;
    let field = table + usize::from(word(slots + SLOT)? as u16);
    let vector = field + word(field)? as usize;
    buffer.get(vector + 4..)?.get(..word(vector)? as usize)
}
