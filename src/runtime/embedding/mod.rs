//! The engine behind `TPUEmbedding`. It outlives calls, which change it in transactions.

mod contents;
mod table;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};

pub(super) use contents::{Batch, Contents, Shard};

use super::Model;
use super::state::PATIENCE;
use crate::cancel::Cancellation;
use crate::error::{Result, Within, ensure, error};
use crate::ops::embedding::{EMBEDDING_MARK, MOST_ARRAYS};
use crate::tensor::Tensor;
use table::Table;

const ARRAY_NAMES: [&str; MOST_ARRAYS] = ["parameters", "slot1", "slot2"];

/// The tables of TensorFlow's `TPUEmbedding`, and the batches that wait to be looked up in them.
///
/// Each model has its own, unless several [share one](Model::share_embedding_engine) as the
/// functions on one TPU system do. Clones refer to the same engine.
#[derive(Clone, Default)]
pub struct EmbeddingEngine(Arc<Mutex<Contents>>);

/// One call's turn at the engine. A call takes it before its turn at the variables.
pub(super) struct Turn<'a> {
    committed: MutexGuard<'a, Contents>,
    pub contents: Contents,
}

impl EmbeddingEngine {
    /// The tables, by their keys in a checkpoint: `TABLE/.EMBEDDING/parameters`, and then `slot1`
    /// and `slot2` in place of `parameters`, as far as the optimizer has slots.
    pub fn arrays(&self) -> Result<Vec<(String, Tensor)>> {
        Ok(Vec::from_iter(self.begin(&Cancellation::default())?.arrays()?))
    }

    /// Replaces the tables of which these are the [arrays](Self::arrays), all or none.
    pub fn set_arrays(&self, arrays: impl IntoIterator<Item = (String, Tensor)>) -> Result<()> {
        let mut turn = self.begin(&Cancellation::default())?;
        turn.set_arrays(arrays.into_iter().collect())?;
        turn.commit();
        Ok(())
    }

    /// Another engine with what this one holds now. No table is copied.
    pub fn snapshot(&self) -> Self {
        Self(Arc::new(Mutex::new(self.0.lock().clone())))
    }

    /// Goes back to what a [snapshot](Self::snapshot) holds.
    pub fn revert_to(&self, snapshot: &Self) {
        let contents = snapshot.0.lock().clone();
        *self.0.lock() = contents;
    }

    pub(super) fn begin(&self, cancellation: &Cancellation) -> Result<Turn<'_>> {
        loop {
            if let Some(committed) = self.0.try_lock_for(PATIENCE) {
                return Ok(Turn { contents: committed.for_next_call(), committed });
            }
            cancellation.check()?;
        }
    }
}

impl Turn<'_> {
    pub fn commit(mut self) {
        *self.committed = self.contents;
    }

    /// Ends a call that failed. Its caller moves on or enqueues again, so a batch that stayed
    /// would meet another's labels.
    pub fn fail(mut self) {
        self.committed.drop_batches();
    }

    pub fn arrays(&self) -> Result<BTreeMap<String, Tensor>> {
        let mut arrays = BTreeMap::new();
        for (name, table) in &self.contents.tables {
            arrays.extend(keys(name).into_iter().zip(table.read(0..table.height())?));
        }
        Ok(arrays)
    }

    pub fn set_arrays(&mut self, mut arrays: BTreeMap<String, Tensor>) -> Result<()> {
        while let Some(key) = arrays.keys().next().cloned() {
            let name = key.rsplit_once(EMBEDDING_MARK).map_or("", |(name, _)| name);
            let own = Vec::from_iter(keys(name).iter().map_while(|key| arrays.remove(key)));
            ensure!(!own.is_empty(), InvalidArgument, "'{key}' is no array of an embedding table");
            let table = Table::new(own).within(|| format!("embedding table '{name}'"))?;
            self.contents.tables.insert(name.to_owned(), table);
        }
        Ok(())
    }
}

fn keys(table: &str) -> [String; MOST_ARRAYS] {
    ARRAY_NAMES.map(|array| format!("{table}{EMBEDDING_MARK}{array}"))
}

impl Model {
    /// The engine that its `TPUEmbedding` ops use.
    pub fn embedding_engine(&self) -> &EmbeddingEngine {
        self.instance.embedding_engine()
    }

    /// Makes `engine` its own, which is an error once it has used another.
    pub fn share_embedding_engine(&self, engine: &EmbeddingEngine) -> Result<()> {
        let outcome = self.instance.embedding_engine.set(engine.clone());
        outcome.map_err(|_| error!(InvalidArgument, "the model has an embedding engine already"))
    }
}

impl fmt::Debug for EmbeddingEngine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EmbeddingEngine").finish_non_exhaustive()
    }
}
