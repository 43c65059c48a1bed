//! Reads StableHLO, with CHLO and MHLO, and translates it to `hlo`. Imports `ir`, `hlo` and what they may.
//!
//! Shapes come from the arguments, so a shape-polymorphic function is specialised as it is
//! translated. Calls are inlined, tuples are flattened, and tokens vanish, since `hlo` keeps side
//! effects in program order. An attribute that no rule reads is refused, unless `unread` declares it.

mod bytecode;
mod exported;
mod fields;
mod frame;
mod quantized;
mod rules;
#[cfg(feature = "cli")]
pub(crate) mod self_check;
mod sharding;
mod site;
mod spellings;
mod syntax;
mod types;
mod unread;

pub(crate) use bytecode::{read as read_bytecode, read_locations};
pub(crate) use exported::{Exported, ExportedArgument, check_calling_convention, choose_platform};
pub(crate) use fields::Fields;
pub(crate) use sharding::{from_xla, partition_count, partitioned};
pub(crate) use syntax::SYNTAX;
pub(crate) use types::{is_token, leaf_count, leaves, members};

use self::frame::{Context, Grid};
use crate::error::{Result, Within, error};
use crate::hlo::{Builder, Node};
use crate::ir::{self, Module};

/// Reads a module from text, a portable artifact or a serialized export.
pub(crate) fn parse(contents: &[u8], source_name: &str) -> Result<Module> {
    let mut module = read(contents, source_name)?;
    spellings::unify(&mut module);
    Ok(module)
}

fn read(contents: &[u8], source_name: &str) -> Result<Module> {
    if contents.starts_with(bytecode::MAGIC) {
        return bytecode::read(contents, source_name);
    }
    let Some(exported) = Exported::find(contents).within(|| source_name)? else {
        return ir::parse(contents, source_name, SYNTAX).map_err(|it| it.into_error(source_name));
    };
    let mut module = bytecode::read(exported.artifact, source_name)?;
    choose_platform(&mut module, &exported.platforms, ["tpu", "cpu"]).within(|| source_name)?;
    Ok(module)
}

/// Adds `function`, applied to `arguments`, to a computation that `replicas` replicas will run.
pub(crate) fn lower<'b>(
    module: &Module,
    function: &str,
    builder: &'b Builder,
    arguments: &[Node<'b>],
    replicas: usize,
) -> Result<Vec<Node<'b>>> {
    Context::new(module, Grid { replicas, partitions: 1 }, None)?
        .enter(builder, function, arguments)
}

/// How many replicas the module was written for.
pub(crate) fn replica_count(module: &Module) -> Result<usize> {
    let count = module.int_attr(module.root(), "mhlo.num_replicas").unwrap_or(1);
    let valid = usize::try_from(count).ok().filter(|count| (1..=Grid::LARGEST).contains(count));
    valid.ok_or_else(|| error!(InvalidProgram, "mhlo.num_replicas cannot be {count}"))
}

#[cfg(test)]
mod tests;
