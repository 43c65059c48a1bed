//! Saving and restoring a model's variables under the keys that TensorFlow expects of that model.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::slices::{self, Region};
use super::{Address, Checkpoint, write};
use crate::error::{Result, Within, ensure, error};
use crate::import::TensorSpec;
use crate::ir::Type;
use crate::pool::Pool;
use crate::tensor::Tensor;

/// Where a model's variables go in a checkpoint.
#[derive(Default)]
pub(crate) struct Layout {
    /// Those of a SavedModel. Without any, each variable is saved under its own name.
    bindings: Vec<Binding>,
    /// The rest of the model's own checkpoint, which is saved again as it was: the object graph,
    /// by which Python finds the keys, and the contents of tables.
    others: BTreeMap<String, Tensor>,
}

#[derive(Clone)]
pub(in crate::import) struct Binding {
    pub variable: TensorSpec,
    pub address: Address,
}

impl Layout {
    pub(in crate::import) fn of(checkpoint: &Checkpoint, bindings: Vec<Binding>) -> Result<Self> {
        let bound: BTreeSet<&str> = bindings.iter().map(|binding| &*binding.address.key).collect();
        let others = checkpoint.keys().filter(|key| !bound.contains(key));
        let others = others.map(|key| Ok((key.to_owned(), checkpoint.read(&Address::whole(key))?)));
        Ok(Self { others: others.collect::<Result<_>>()?, bindings })
    }

    /// `values` are those of all the variables that have one.
    pub fn save(&self, prefix: &Path, values: BTreeMap<String, Tensor>) -> Result<()> {
        if self.bindings.is_empty() {
            return write::write(prefix, &self.others.clone().into_iter().chain(values).collect());
        }
        let (mut tensors, mut partitioned) = (self.others.clone(), BTreeMap::new());
        for Binding { variable, address: Address { key, part } } in &self.bindings {
            let unset = || error!(InvalidArgument, "variable '{}' has no value", variable.name);
            let value = values.get(&variable.name).ok_or_else(unset)?.clone();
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
        write::write(prefix, &tensors)
    }

    /// Reads new values for `variables`, each of which comes with its present value, if it has one.
    pub fn restore(
        &self,
        prefix: &Path,
        variables: &[(TensorSpec, Option<Tensor>)],
        pool: &Pool,
    ) -> Result<Vec<(String, Tensor)>> {
        let checkpoint = Checkpoint::open(prefix)?;
        if !self.bindings.is_empty() {
            return checkpoint.read_variables(&self.bindings, pool);
        }
        // A variable that has no value now may have had none to save.
        let is_saved = |spec: &TensorSpec| checkpoint.entries.contains_key(spec.name.as_bytes());
        let wanted = variables.iter().filter(|(spec, value)| value.is_some() || is_saved(spec));
        let bindings: Vec<Binding> =
            wanted.map(|(spec, value)| by_name(spec, value.as_ref())).collect();
        let is_foreign =
            bindings.is_empty() && checkpoint.keys().any(|key| !self.others.contains_key(key));
        ensure!(
            !is_foreign,
            InvalidArgument,
            "{} has none of the model's variables",
            prefix.display()
        );
        checkpoint.read_variables(&bindings, pool)
    }
}

/// If the program does not declare a variable's type, its present value does.
fn by_name(declared: &TensorSpec, value: Option<&Tensor>) -> Binding {
    let variable = match value.filter(|_| declared.dtype.is_none()) {
        Some(value) => TensorSpec::of_type(declared.name.clone(), Some(&Type::from(value.shape()))),
        None => declared.clone(),
    };
    Binding { address: Address::whole(&declared.name), variable }
}
