//! The ops by which the host feeds, fills and reads the embedding engine.

use super::{Planned, Planner};
use crate::compiler::bridge::runtime_lowering::devices::core_alias;
use crate::error::{Result, ensure, error};
use crate::ir::{Attribute, Module, OpId};
use crate::ops::Site;
use crate::ops::embedding::{Combiner, Config};
use crate::runtime::embedding::Shard;
use crate::runtime::host::embedding::EmbeddingOp;
use crate::runtime::host::plan::{Action, Effects, Operand, Simple};

/// Whether any op is one of the engine's, on the host or on a core.
pub(super) fn uses_engine(module: &Module) -> bool {
    module.walk(module.root()).into_iter().any(|op| is_engine_op(module, op))
}

fn is_engine_op(module: &Module, op: OpId) -> bool {
    module.name(op).contains("TPUEmbedding")
}

impl Planner<'_> {
    /// `None` for an op of another kind.
    pub(super) fn embedding(
        &self,
        op: OpId,
        operands: &[Operand],
        device: &str,
    ) -> Result<Option<Planned>> {
        let Some(site) = Site::of(self.module, op).filter(|_| is_engine_op(self.module, op)) else {
            return Ok(None);
        };
        // Launches use the tables too.
        let in_order = Effects::WRITES | Effects::LAUNCHES;
        let (action, effects) = match site.row.name {
            // Each op that needs the configuration has it, or stands beside one that does.
            "ConfigureTPUEmbedding" => {
                Config::decode(site.bytes("config")?)?;
                return Ok(Some(Planned::Forwarded(Vec::new())));
            }
            name if name.starts_with("Enqueue") => (self.enqueue(site, device)?, Effects::INFEED),
            name if name.starts_with("Load") => (EmbeddingOp::Load(shard(site)?), in_order),
            name if name.starts_with("Retrieve") => (EmbeddingOp::Retrieve(shard(site)?), in_order),
            _ => return Ok(None),
        };
        let action = Action::Simple(Simple::Embedding(Box::new(action)));
        Ok(Some(Planned::step(action, operands.to_vec(), effects)))
    }

    fn enqueue(&self, site: Site, device: &str) -> Result<EmbeddingOp> {
        let combiner = |name: &Attribute| Combiner::named(name.as_str().unwrap_or_default());
        let combiners = site.list("combiners")?.iter().map(combiner).collect::<Result<_>>()?;
        // One that was written in a cluster has no ordinal, and feeds its own replica.
        let cores = match site.count("device_ordinal") {
            Ok(_) => self.feed_cores(site.id, device)?,
            Err(_) => self.cores_of(&core_alias(0))?,
        };
        Ok(EmbeddingOp::Enqueue { cores, combiners })
    }
}

fn shard(site: Site) -> Result<Shard> {
    let Config { tables, deals_rows, .. } = Config::decode(config(site)?)?;
    let (name, id) = (site.text("table_name")?, site.int("table_id")?);
    let table = (0..).zip(tables).find(|(position, table)| match name {
        "" => *position == id,
        _ => table.name == name,
    });
    let (_, table) = table.ok_or_else(|| error!(InvalidProgram, "its table is not configured"))?;
    let (own, count) = (site.count("shard_id")?, site.count("num_shards")?);
    ensure!(own < count, InvalidProgram, "there is no shard {own} among {count}");
    let start = |shard: usize| shard * (table.rows / count) + shard.min(table.rows % count);
    let rows = match deals_rows {
        true => (own..table.rows).step_by(count),
        false => (start(own)..start(own + 1)).step_by(1),
    };
    Ok(Shard { table, rows })
}

/// TensorFlow gives it only to the first op of a series.
fn config(site: Site<'_>) -> Result<&[u8]> {
    let module = site.module;
    let given = |op| module.bytes_attr(op, "config").filter(|config| !config.is_empty());
    let others = || module.walk(module.root()).into_iter().filter(|&op| is_engine_op(module, op));
    let config = given(site.id).or_else(|| others().find_map(given));
    config.ok_or_else(|| error!(InvalidProgram, "no op of the function has a 'config'"))
}
