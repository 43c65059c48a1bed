//! Saving a model's variables, and resuming from them.

use std::collections::BTreeMap;
use std::path::Path;

use super::Model;
use super::model::Instance;
use crate::cancel::Cancellation;
use crate::error::{Result, Within, contain_panics};
use crate::import::TensorSpec;
use crate::tensor::Tensor;

impl Model {
    /// Writes the variables, as they are between two calls, to a TensorFlow checkpoint:
    /// `PREFIX.index` and its shards. Whatever happens, the files hold either the earlier
    /// checkpoint or all of the new one.
    ///
    /// A SavedModel keeps the keys of its own checkpoint, and its tables are saved as they were
    /// loaded. Any other model's keys are its variables' names. Of a variable with a copy for each
    /// replica, the first copy is saved.
    pub fn save_variables(&self, prefix: impl AsRef<Path>) -> Result<()> {
        contain_panics(|| self.instance.layout.save(prefix.as_ref(), self.instance.snapshot()?))
    }

    /// Sets the variables from a checkpoint, all at once. If one is missing from it or has another
    /// type, none changes.
    pub fn restore_variables(&self, prefix: impl AsRef<Path>) -> Result<()> {
        let mut values = self.instance.snapshot()?;
        let variables = self.variable_names().into_iter().map(|name| {
            let (declared, value) =
                (self.declarations(&name).next().cloned(), values.remove(&name));
            (declared.unwrap_or_else(|| TensorSpec::of_type(name, None)), value)
        });
        let Instance { layout, engine, .. } = &*self.instance;
        let variables: Vec<_> = variables.collect();
        let restored = contain_panics(|| layout.restore(prefix.as_ref(), &variables, &engine.pool));
        self.instance.assign(restored?)
    }
}

impl Instance {
    /// Every variable that has a value.
    fn snapshot(&self) -> Result<BTreeMap<String, Tensor>> {
        let snapshot = self.store.begin(false, &Cancellation::default())?;
        let mut values = BTreeMap::new();
        for name in self.store.names() {
            if let Some(handle) = self.store.find(&name).filter(|&handle| snapshot.is_set(handle)) {
                let value = snapshot.read(handle)?.to_host(&self.engine);
                values.insert(name.to_string(), value.within(|| format!("variable '{name}'"))?);
            }
        }
        Ok(values)
    }
}
