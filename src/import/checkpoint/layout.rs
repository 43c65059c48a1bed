//! Saving and restoring a model's state under the keys that TensorFlow expects of that model.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::slices::{self, Region};
use super::{Address, Checkpoint, write};
use crate::error::{Result, Within, ensure, error};
use crate::import::TensorSpec;
use crate::ops::embedding::EMBEDDING_MARK;
use crate::pool::Pool;
use crate::proto::tensorflow::DataType;
use crate::tensor::Tensor;

/// What follows the name of a table that the model has no keys for.
const TABLE_KEYS: &str = "/.TABLE/keys";
const TABLE_VALUES: &str = "/.TABLE/values";
/// What follows the name of a function that has drawn random numbers.
const RANDOM_POSITIONS: &str = "/.RANDOM/positions";

/// What a checkpoint holds of a model, by the names of its resources.
#[derive(Default)]
pub(crate) struct SavedState {
    /// One value, or one for each replica.
    pub variables: BTreeMap<String, Vec<Tensor>>,
    /// The keys and values of each mutable table.
    pub tables: BTreeMap<String, [Tensor; 2]>,
    /// The embedding engine's arrays, by key.
    pub embeddings: BTreeMap<String, Tensor>,
    /// How far each function's random ops have come.
    pub random_positions: BTreeMap<String, Tensor>,
}

/// Where a model's state goes in a checkpoint. What it does not bind goes under its own name.
#[derive(Default)]
pub(crate) struct Layout {
    /// Those of a SavedModel's saver.
    bindings: Vec<Binding>,
    /// For each of that saver's mutable tables, where its keys and its values go.
    tables: BTreeMap<String, [String; 2]>,
    /// The rest of the model's own checkpoint, which is saved again as it was. It has the object
    /// graph, by which Python finds the keys.
    others: BTreeMap<String, Tensor>,
    /// The types that it has, where a tensor's own would say less: `qint8` is held as `i8`.
    types: BTreeMap<String, DataType>,
}

#[derive(Clone)]
pub(in crate::import) struct Binding {
    pub variable: TensorSpec,
    pub address: Address,
}

impl Layout {
    pub(in crate::import) fn of(
        checkpoint: &Checkpoint,
        bindings: Vec<Binding>,
        tables: Vec<(String, [Address; 2])>,
    ) -> Result<Self> {
        let tables = tables.into_iter().map(|(name, parts)| (name, parts.map(|part| part.key)));
        let tables = BTreeMap::from_iter(tables);
        let bound = bindings.iter().map(|it| &it.address.key).chain(tables.values().flatten());
        let bound: BTreeSet<&str> = bound.map(String::as_str).collect();
        let others = checkpoint
            .keys()
            .filter(|key| !bound.contains(key) && !key.ends_with(RANDOM_POSITIONS));
        let others = others.map(|key| Ok((key.to_owned(), checkpoint.read(&Address::whole(key))?)));
        let types = checkpoint.keys().filter_map(|key| {
            let stored = checkpoint.entry(key.as_bytes()).ok()?.dtype();
            (DataType::of(stored.to_dtype().ok()?) != Some(stored))
                .then(|| (key.to_owned(), stored))
        });
        Ok(Self {
            others: others.collect::<Result<_>>()?,
            types: types.collect(),
            bindings,
            tables,
        })
    }

    pub fn save(&self, prefix: &Path, state: SavedState) -> Result<()> {
        let (mut tensors, bound) = (self.others.clone(), self.bound_variables());
        tensors.extend(self.bound_tensors(&state)?);
        for (name, copies) in state.variables {
            let copies = copies.into_iter().enumerate().skip(usize::from(bound.contains(&*name)));
            tensors.extend(copies.map(|(replica, copy)| (copy_key(&name, replica), copy)));
        }
        for (name, entries) in state.tables {
            tensors.extend(self.table_keys(&name).into_iter().zip(entries));
        }
        tensors.extend(state.embeddings);
        let positions = state.random_positions.into_iter();
        tensors.extend(positions.map(|(function, rows)| (function + RANDOM_POSITIONS, rows)));
        write::write(prefix, &tensors, &self.types)
    }

    /// Reads new values for `variables`, each of which says whether it has a value now, and for
    /// the tables that the checkpoint has.
    pub fn restore(
        &self,
        prefix: &Path,
        variables: &[(TensorSpec, bool)],
        pool: &Pool,
    ) -> Result<SavedState> {
        let (checkpoint, bound) = (Checkpoint::open(prefix)?, self.bound_variables());
        let (mut bindings, mut further_copies) = (self.bindings.clone(), Vec::new());
        let by_key = |variable: &TensorSpec, key: &str| Binding {
            variable: variable.clone(),
            address: Address::whole(key),
        };
        for (variable @ TensorSpec { name, .. }, is_set) in variables {
            // One that is unset now may have been then, and TensorFlow saves only the bound ones.
            let is_expected = *is_set && bound.is_empty();
            if !bound.contains(&**name) && (is_expected || checkpoint.has(name)) {
                bindings.push(by_key(variable, name));
            }
            let copies = (1..).map(|replica| copy_key(name, replica));
            let copies = copies.take_while(|key| checkpoint.has(key));
            further_copies.extend(copies.map(|key| by_key(variable, &key)));
        }

        let mut state = SavedState::default();
        // A saver may restore one variable from several keys.
        let first = checkpoint.read_variables(&bindings, pool)?;
        state.variables.extend(first.into_iter().map(|(name, value)| (name, vec![value])));
        for (name, copy) in checkpoint.read_variables(&further_copies, pool)? {
            state.variables.entry(name).or_default().push(copy);
        }
        let unbound = checkpoint.keys().filter_map(|key| key.strip_suffix(TABLE_KEYS));
        for name in self.tables.keys().map(String::as_str).chain(unbound) {
            let [keys, values] = self.table_keys(name);
            if checkpoint.has(&keys) {
                let read = |key| checkpoint.read(&Address::whole(key));
                state.tables.insert(name.to_owned(), [read(&keys)?, read(&values)?]);
            }
        }
        for key in checkpoint.keys() {
            if key.contains(EMBEDDING_MARK) {
                state.embeddings.insert(key.to_owned(), checkpoint.read(&Address::whole(key))?);
            } else if let Some(function) = key.strip_suffix(RANDOM_POSITIONS) {
                state
                    .random_positions
                    .insert(function.to_owned(), checkpoint.read(&Address::whole(key))?);
            }
        }
        let is_foreign = state.variables.is_empty()
            && state.tables.is_empty()
            && state.embeddings.is_empty()
            && checkpoint
                .keys()
                .any(|key| !self.others.contains_key(key) && !key.ends_with(RANDOM_POSITIONS));
        let place = prefix.display();
        ensure!(!is_foreign, InvalidArgument, "{place} has none of the model's variables");
        Ok(state)
    }

    /// The first copy of each bound variable. The parts of a partitioned one are joined.
    fn bound_tensors(&self, state: &SavedState) -> Result<BTreeMap<String, Tensor>> {
        let (mut tensors, mut partitioned) = (BTreeMap::new(), BTreeMap::new());
        for Binding { variable, address: Address { key, part } } in &self.bindings {
            let unset = || error!(InvalidArgument, "variable '{}' has no value", variable.name);
            let value = state.variables.get(&variable.name).ok_or_else(unset)?[0].clone();
            let Some(part) = part else {
                tensors.insert(key.clone(), value);
                continue;
            };
            let whole = || (value.dtype(), Region::whole(&part.dims), Vec::new());
            partitioned.entry(key).or_insert_with(whole).2.push((part.region.clone(), value));
        }
        for (key, (dtype, whole, pieces)) in partitioned {
            let tensor = slices::assemble(dtype, &whole, &pieces).within(|| format!("'{key}'"))?;
            tensors.insert(key.clone(), tensor);
        }
        Ok(tensors)
    }

    fn bound_variables(&self) -> BTreeSet<&str> {
        self.bindings.iter().map(|binding| &*binding.variable.name).collect()
    }

    fn table_keys(&self, name: &str) -> [String; 2] {
        let own = || [TABLE_KEYS, TABLE_VALUES].map(|suffix| format!("{name}{suffix}"));
        self.tables.get(name).cloned().unwrap_or_else(own)
    }
}

/// The first copy has the variable's own name, so a reader that knows nothing of copies finds it.
fn copy_key(name: &str, replica: usize) -> String {
    if replica == 0 { name.to_owned() } else { format!("{name}/.REPLICA/{replica}") }
}
