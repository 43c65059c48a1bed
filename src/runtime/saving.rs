//! Saving a model's variables and tables, and resuming from them.

use std::path::Path;

use super::Model;
use super::model::Instance;
use super::random::Positions;
use crate::cancel::Cancellation;
use crate::error::{Result, Within, contain_panics};
use crate::import::{SavedState, TensorSpec};
use crate::ir::Type;
use crate::ops::Table;
use crate::tensor::Tensor;

impl Model {
    /// Writes the variables, mutable tables and embedding tables, as they are between two calls, to a TensorFlow
    /// checkpoint: `PREFIX.index` and its shards. Whatever happens, the files hold either the
    /// earlier checkpoint or all of the new one.
    ///
    /// A SavedModel keeps the keys of its own checkpoint. Any other model's keys are its variables'
    /// names. Where replicas hold different copies of a variable, each is saved. So is how far
    /// random ops have come in their sequences.
    pub fn save_variables(&self, prefix: impl AsRef<Path>) -> Result<()> {
        contain_panics(|| self.instance.layout.save(prefix.as_ref(), self.instance.saved_state()?))
    }

    /// Sets the variables and tables from a checkpoint, all at once. If a variable is
    /// missing from it, or anything has another type, nothing changes.
    pub fn restore_variables(&self, prefix: impl AsRef<Path>) -> Result<()> {
        let (Instance { layout, engine, .. }, prefix) = (&*self.instance, prefix.as_ref());
        contain_panics(|| {
            let state = layout.restore(prefix, &self.variables_to_restore()?, &engine.pool)?;
            self.instance.resume(state).within(|| prefix.display())
        })
    }

    /// Each variable's type, and whether it has a value. If the program does not declare the type,
    /// that value does.
    fn variables_to_restore(&self) -> Result<Vec<(TensorSpec, bool)>> {
        let store = &self.instance.store;
        let snapshot = store.begin(false, &Cancellation::default())?;
        let describe = |name: String| {
            let shape = snapshot.shape(store.declare(&name)).map(Type::from);
            let declared = self.declarations(&name).find(|spec| spec.dtype.is_some()).cloned();
            (declared.unwrap_or_else(|| TensorSpec::of_type(name, shape.as_ref())), shape.is_some())
        };
        Ok(self.variable_names().into_iter().map(describe).collect())
    }
}

impl Instance {
    fn saved_state(&self) -> Result<SavedState> {
        let turn = self.embedding_engine().begin(&Cancellation::default())?;
        let snapshot = self.store.begin(false, &Cancellation::default())?;
        let mut state = SavedState { embeddings: turn.arrays()?, ..SavedState::default() };
        drop(turn);
        for name in self.store.names() {
            let copies = snapshot.read_copies(self.store.declare(&name))?;
            let copies = copies.iter().map(|copy| copy.to_host(&self.engine));
            let mut copies: Vec<Tensor> =
                copies.collect::<Result<_>>().within(|| format!("variable '{name}'"))?;
            if copies.iter().all(|copy| *copy == copies[0]) {
                copies.truncate(1);
            }
            if !copies.is_empty() {
                state.variables.insert(name.to_string(), copies);
            }
        }
        for (name, table) in snapshot.tables().into_iter().filter(|(_, it)| it.is_mutable()) {
            let entries = table.export().within(|| format!("table '{name}'"))?;
            state.tables.insert(name.to_string(), entries);
        }
        for streams in &self.streams {
            let positions = streams.positions().to_tensor()?;
            if !positions.bytes().is_empty() {
                state.random_positions.insert(streams.key().clone(), positions);
            }
        }
        Ok(state)
    }

    fn resume(&self, state: SavedState) -> Result<()> {
        let mut turn = self.embedding_engine().begin(&Cancellation::default())?;
        turn.set_arrays(state.embeddings)?;
        let mut transaction = self.store.begin(true, &Cancellation::default())?;
        for (name, copies) in state.variables {
            transaction.write_copies(self.store.declare(&name), copies);
        }
        let earlier = transaction.tables();
        for (name, entries) in state.tables {
            Table::imported(&entries, earlier.get(&*name).map(|table| &**table))
                .and_then(|table| transaction.replace_table(&name, table))
                .within(|| format!("table '{name}'"))?;
        }
        let read = |(function, rows): (String, Tensor)| {
            let positions = Positions::from_tensor(&rows);
            Ok((
                self.streams_of(&function),
                positions.within(|| format!("the random ops of '{function}'"))?,
            ))
        };
        let positions: Vec<_> =
            state.random_positions.into_iter().map(read).collect::<Result<_>>()?;
        self.streams.iter().for_each(|streams| streams.set_positions(Positions::default()));
        positions.into_iter().for_each(|(streams, positions)| streams.set_positions(positions));
        transaction.commit();
        turn.commit();
        Ok(())
    }
}
