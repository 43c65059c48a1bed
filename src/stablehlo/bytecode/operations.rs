//! Ops, regions and blocks.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::cursor::Cursor;
use super::tables::{OpName, Tables, item, version};
use crate::error::{Result, bail, ensure, error};
use crate::ir::{At, Attribute, BlockId, MODULE, Module, NewOp, OpId, RegionId, ValueId};

/// The bits that say which parts an op has.
mod has {
    pub const ATTRIBUTES: u8 = 1;
    pub const RESULTS: u8 = 2;
    pub const OPERANDS: u8 = 4;
    pub const SUCCESSORS: u8 = 8;
    pub const REGIONS: u8 = 16;
    pub const USE_LIST_ORDERS: u8 = 32;
    pub const PROPERTIES: u8 = 64;
}

pub(in crate::stablehlo) static PROPERTIES: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    include_str!("properties.tsv").lines().filter_map(|line| line.split_once('\t')).collect()
});

pub(super) fn read(tables: &Tables, source_name: &str) -> Result<Module> {
    let mut reader =
        Reader { tables, module: Module::new(source_name), values: Vec::new(), next_value: 0 };
    let top = reader.module.top_block();
    reader.block(&mut { tables.operations }, top, MODULE)?;
    reader.module.unwrap_only_module();
    Ok(reader.module)
}

struct Reader<'a> {
    tables: &'a Tables<'a>,
    module: Module,
    /// By number, from the nearest op that is isolated from above. A region reserves numbers for
    /// all of its own values before the regions nested in it get theirs.
    values: Vec<Option<ValueId>>,
    next_value: usize,
}

impl Reader<'_> {
    fn op(&mut self, cursor: &mut Cursor, block: BlockId, parent: &str) -> Result<()> {
        let tables = self.tables;
        let (written, parts) =
            (*item(&tables.op_names, cursor.size()?, "op name")?, cursor.byte()?);
        let location = tables.location_at(cursor.size()?)?;
        let mut new = NewOp::new(current_name(written, parent)?, location);
        if parts & has::ATTRIBUTES != 0 {
            new.attributes = tables.attribute(cursor)?.as_dictionary().cloned().unwrap_or_default();
        }
        if parts & has::PROPERTIES != 0 {
            self.properties(
                written,
                *item(&tables.properties, cursor.size()?, "properties")?,
                &mut new,
            )?;
        }
        if parts & has::RESULTS != 0 {
            new.results.extend(cursor.list(|cursor| tables.ty(cursor))?);
        }
        if parts & has::OPERANDS != 0 {
            new.operands.extend(cursor.list(|cursor| self.value(cursor.size()?))?);
        }
        ensure!(parts & has::SUCCESSORS == 0, Unsupported, "{} jumps between blocks", new.name);
        if parts & has::USE_LIST_ORDERS != 0 {
            skip_use_list_orders(cursor, new.results.len())?;
        }
        spell_as_func_dialect(&mut new);
        let op = self.module.create(At::End(block), new);
        self.module.results(op).to_vec().into_iter().try_for_each(|result| self.define(result))?;
        if parts & has::REGIONS != 0 {
            tables.nested(0, || self.regions(cursor, op))?;
        }
        Ok(())
    }

    fn properties(&self, op: OpName, mut cursor: Cursor, new: &mut NewOp) -> Result<()> {
        // Of the builtin ops' properties, only a module's name is of use.
        if (op.dialect, op.name) == ("builtin", "module") {
            if let (name, true) = cursor.flagged()? {
                new.attributes.set("sym_name", self.tables.attribute_at(name)?);
            }
        } else if op.dialect == "sdy" {
            self.tables.shardy_properties(op.name, &mut cursor, &mut new.attributes)?;
        } else if op.dialect == "vhlo" {
            let names = PROPERTIES.get(op.name);
            let names = names.ok_or_else(|| error!(Unsupported, "vhlo.{} is too new", op.name))?;
            for name in names.split(' ') {
                new.attributes.set(name, self.tables.attribute(&mut cursor)?);
            }
        }
        Ok(())
    }

    fn regions(&mut self, cursor: &mut Cursor, op: OpId) -> Result<()> {
        let (count, is_isolated) = cursor.flagged()?;
        let has_section = is_isolated && self.tables.version >= version::NESTED_SECTIONS;
        let cursor = if has_section { &mut cursor.section()?.1 } else { cursor };
        let outer = is_isolated.then(|| std::mem::take(&mut self.values));
        let name = self.module.name(op).to_owned();
        for _ in 0..count {
            let region = self.module.add_region(op);
            self.region(cursor, region, &name)?;
        }
        outer.into_iter().for_each(|outer| self.values = outer);
        Ok(())
    }

    fn region(&mut self, cursor: &mut Cursor, region: RegionId, parent: &str) -> Result<()> {
        let block_count = cursor.size()?;
        let value_count = if block_count == 0 { 0 } else { cursor.size()? };
        ensure!(
            value_count <= cursor.rest.len(),
            InvalidProgram,
            "a region claims {value_count} values"
        );
        let (first, outer_next) = (self.values.len(), self.next_value);
        self.values.resize(first + value_count, None);
        self.next_value = first;
        for _ in 0..block_count {
            let block = self.module.add_block(region, []);
            self.block(cursor, block, parent)?;
        }
        self.values.truncate(first);
        self.next_value = outer_next;
        Ok(())
    }

    fn block(&mut self, cursor: &mut Cursor, block: BlockId, parent: &str) -> Result<()> {
        let (op_count, has_arguments) = cursor.flagged()?;
        if has_arguments {
            let count = cursor.list(|cursor| self.argument(cursor, block))?.len();
            if self.tables.version >= version::USE_LIST_ORDERS && cursor.byte()? != 0 {
                skip_use_list_orders(cursor, count)?;
            }
        }
        (0..op_count).try_for_each(|_| self.op(cursor, block, parent))
    }

    fn argument(&mut self, cursor: &mut Cursor, block: BlockId) -> Result<()> {
        let is_optional = self.tables.version >= version::OPTIONAL_LOCATIONS;
        let (ty, has_location) =
            if is_optional { cursor.flagged()? } else { (cursor.size()?, true) };
        let argument = self.module.add_argument(block, self.tables.type_at(ty)?);
        if has_location && let Some(name) = self.tables.attribute(cursor)?.as_str() {
            self.module.set_argument_name(argument, name.into());
        }
        self.define(argument)
    }

    fn define(&mut self, value: ValueId) -> Result<()> {
        let slot = self.values.get_mut(self.next_value);
        *slot.ok_or_else(|| error!(InvalidProgram, "a region has more values than it says"))? =
            Some(value);
        self.next_value += 1;
        Ok(())
    }

    fn value(&self, number: usize) -> Result<ValueId> {
        item(&self.values, number, "value")?
            .ok_or_else(|| error!(InvalidProgram, "a value is used too early"))
    }
}

/// `vhlo.add_v1` is `stablehlo.add`.
fn current_name(OpName { dialect, name }: OpName, parent: &str) -> Result<String> {
    let (base, version) = name.rsplit_once("_v").unwrap_or((name, "1"));
    // Every later version that is known has properties.
    let is_known = version == "1" || PROPERTIES.contains_key(name);
    ensure!(is_known || dialect != "vhlo", Unsupported, "vhlo.{name} is too new");
    Ok(match (dialect, base) {
        ("vhlo", name @ ("func" | "call")) => format!("func.{name}"),
        ("vhlo", "return") if parent == "func.func" => "func.return".to_owned(),
        ("vhlo", name) => format!("stablehlo.{name}"),
        (super::mosaic::DIALECT, _) => name.to_owned(),
        ("builtin" | "sdy", _) => format!("{dialect}.{name}"),
        _ => bail!(
            Unsupported,
            "the dialect '{dialect}' has no stable bytecode; give the module as text, or as a \
             portable artifact"
        ),
    })
}

/// VHLO has strings for symbols, and writes out the defaults that `func` leaves out.
fn spell_as_func_dialect(new: &mut NewOp) {
    let attributes = &mut new.attributes;
    if &*new.name == "func.func" {
        attributes
            .retain(|_, value| value.as_bytes() != Some(&[]) && value.as_array() != Some(&[]));
    } else if let Some(callee) = attributes.get("callee").and_then(Attribute::as_str) {
        attributes.set("callee", Attribute::symbol(callee));
    }
}

fn skip_use_list_orders(cursor: &mut Cursor, value_count: usize) -> Result<()> {
    let are_numbered = value_count > 1;
    for _ in 0..if are_numbered { cursor.size()? } else { 1 } {
        if are_numbered {
            cursor.size()?;
        }
        (0..cursor.flagged()?.0).try_for_each(|_| cursor.size().map(drop))?;
    }
    Ok(())
}
