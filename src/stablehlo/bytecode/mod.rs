//! Reads StableHLO's portable artifacts: MLIR bytecode, versions 0 to 6, in the VHLO dialect.
//! Each versioned op becomes the StableHLO op of its name, with its attributes already spread.
//! The module of a Pallas kernel is in the same format.

mod attributes;
mod cursor;
mod locations;
mod mesh_axes;
mod mosaic;
mod operations;
mod shardy;
mod tables;
mod types;

pub(crate) use self::mosaic::read_locations;
#[cfg(test)]
pub(super) use self::operations::PROPERTIES;
use self::tables::Tables;
use crate::error::{Result, Within};
use crate::ir::{self, Module};

pub(super) const MAGIC: &[u8] = b"ML\xEFR";

pub(crate) fn read(bytecode: &[u8], source_name: &str) -> Result<Module> {
    let module = Tables::read(bytecode).and_then(|tables| operations::read(&tables, source_name));
    let module = module.within(|| format!("{source_name}: in MLIR bytecode"))?;
    ir::verify(&module).map_err(|error| error.into_error(source_name))?;
    Ok(module)
}
