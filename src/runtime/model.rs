//! A loaded model.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use dashmap::DashMap;
use rustc_hash::FxHashMap;

use super::Function;
use super::any_tensor::AnyTensor;
use super::embedding::EmbeddingEngine;
use super::engine::Engine;
use super::planned_function::PlannedFunction;
use super::random::Streams;
use super::state::{Store, VariableHandle};
use crate::cancel::Cancellation;
use crate::error::{Result, Within, bail, contain_panics, error};
use crate::import::{Entry, Imported, Layout, Parameter, TensorSpec};
use crate::tensor::Tensor;

/// Functions, and the variables that they share. Clones are cheap and refer to the same model.
///
/// ```
/// # use systole::{Options, Runtime, Tensor};
/// let model = Runtime::new(Options::default())?.load_text(
///     r#"func.func @add(%total: tensor<!tf_type.resource>, %x: tensor<i32>) {
///          "tf.AssignAddVariableOp"(%total, %x) : (tensor<!tf_type.resource>, tensor<i32>) -> ()
///          return
///        }"#,
/// )?;
/// model.set_variable("arg0", Tensor::scalar(40))?;
/// model.function("add")?.call([("arg1", Tensor::scalar(2))])?;
/// assert_eq!(model.variable("arg0")?, Tensor::scalar(42));
/// # Ok::<(), systole::Error>(())
/// ```
#[derive(Clone)]
pub struct Model {
    pub(super) instance: Arc<Instance>,
    entries: Arc<[Slot]>,
}

/// An entry, and what the bridge made of it when it was first asked for.
type Slot = (Entry, OnceLock<Result<Arc<PlannedFunction>>>);

/// What the calls of one model share.
pub(super) struct Instance {
    pub engine: Arc<Engine>,
    pub store: Store,
    /// Made when it is first needed, unless the model shares one by then.
    pub embedding_engine: OnceLock<EmbeddingEngine>,
    pub layout: Layout,
    /// What the program's author called each variable that is an argument, by its name.
    labels: FxHashMap<String, String>,
    /// Each function's random streams, by its name.
    pub streams: DashMap<String, Arc<Streams>>,
    pub forbids_compiling: AtomicBool,
}

impl Model {
    pub(super) fn new(engine: Arc<Engine>, imported: Imported) -> Result<Self> {
        let (store, layout) = (Store::new(engine.device.consumes_donations()), imported.layout);
        let (embedding_engine, streams, forbids_compiling) = Default::default();
        let mut labels = FxHashMap::default();
        for parameter in imported.entries.iter().flat_map(|entry| &entry.parameters) {
            if let Parameter::Variable { spec, .. } = parameter {
                store.declare(spec.name());
                labels.insert(spec.name().to_owned(), spec.label().to_owned());
            }
        }
        let instance = Arc::new(Instance {
            engine,
            store,
            embedding_engine,
            layout,
            labels,
            streams,
            forbids_compiling,
        });
        instance.assign(imported.variables)?;
        for initializer in &imported.initializers {
            let planned = Arc::new(PlannedFunction::new(&instance, initializer)?);
            Function::new(planned).call(Vec::<(&str, Tensor)>::new())?;
        }
        // The next load runs the initializers afresh, so a checkpoint need not know what they drew.
        instance.streams.clear();
        let entries = imported.entries.into_iter().map(|entry| (entry, OnceLock::new()));
        Ok(Self { instance, entries: entries.collect() })
    }

    /// The names of the public functions, or of a SavedModel's signatures.
    pub fn function_names(&self) -> Vec<&str> {
        self.entries().map(|entry| entry.name.as_str()).collect()
    }

    /// Finds a function. The first time, this takes it through the bridge, and fails if any of its
    /// ops cannot run. Clusters are compiled later, when a call brings their shapes.
    pub fn function(&self, name: &str) -> Result<Function> {
        let (entry, planned) = self.slot(name)?;
        let prepare = || contain_panics(|| PlannedFunction::new(&self.instance, entry));
        planned.get_or_init(|| prepare().map(Arc::new)).clone().map(Function::new)
    }

    /// The only function, or else the one named `serving_default` or `main`.
    pub fn default_function(&self) -> Result<Function> {
        self.function(self.default_function_name()?)
    }

    pub(crate) fn default_function_name(&self) -> Result<&str> {
        let names = self.function_names();
        let only = names.first().copied().filter(|_| names.len() == 1);
        let usual = || ["serving_default", "main"].into_iter().find(|name| names.contains(name));
        match only.or_else(usual) {
            Some(name) => Ok(name),
            None => bail!(InvalidArgument, "say which function to call: one of {names:?}"),
        }
    }

    /// From now on, a call that would compile a cluster fails at once, as
    /// [`NotCompiled`](crate::ErrorKind::NotCompiled). [Warm up](Function::warm_up) first, and
    /// give the compile cache room for everything.
    pub fn forbid_compiling(&self) {
        self.instance.forbids_compiling.store(true, Ordering::Relaxed);
    }

    /// The names of the variables. A resource argument is named as an input would be.
    pub fn variable_names(&self) -> Vec<String> {
        self.instance.store.names().iter().map(|name| name.to_string()).collect()
    }

    /// A variable's value after the last call that finished. Of a variable with a copy for each
    /// replica, this is the first copy.
    pub fn variable(&self, name: &str) -> Result<Tensor> {
        let Instance { engine, store, .. } = &*self.instance;
        let handle = store.find(name).ok_or_else(|| no_variable(name))?;
        let snapshot = store.begin(false, &Cancellation::default())?;
        snapshot.read(handle)?.to_host(engine).within(|| format!("variable '{name}'"))
    }

    /// Sets a variable, and every replica's copy of it, once running calls that write are done.
    pub fn set_variable(&self, name: &str, value: Tensor) -> Result<()> {
        self.instance.store.find(name).ok_or_else(|| no_variable(name))?;
        self.declarations(name).try_for_each(|spec| spec.check(&value))?;
        self.instance.assign(vec![(name.to_owned(), value)])
    }

    /// Makes a variable that no function takes, so that a checkpoint carries it.
    #[cfg(feature = "cli")]
    pub(crate) fn add_variable(&self, name: &str, value: Option<Tensor>) -> Result<()> {
        self.instance.store.declare(name);
        value.map_or(Ok(()), |value| self.set_variable(name, value))
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().map(|(entry, _)| entry)
    }

    pub(super) fn slot(&self, name: &str) -> Result<&Slot> {
        match self.entries.iter().find(|(entry, _)| entry.name == name) {
            Some(slot) => Ok(slot),
            None => {
                bail!(NotFound, "there is no function '{name}' among {:?}", self.function_names())
            }
        }
    }

    /// What the functions that take this variable say of its type.
    pub(super) fn declarations(&self, name: &str) -> impl Iterator<Item = &TensorSpec> {
        let parameters = self.entries().flat_map(|entry| &entry.parameters);
        parameters.filter_map(move |parameter| match parameter {
            Parameter::Variable { spec, .. } if spec.name() == name => Some(spec),
            _ => None,
        })
    }
}

impl Instance {
    pub fn embedding_engine(&self) -> &EmbeddingEngine {
        self.embedding_engine.get_or_init(EmbeddingEngine::default)
    }

    /// A variable as reports call it.
    pub fn label(&self, variable: VariableHandle) -> String {
        let name = self.store.name(variable);
        self.labels.get(&*name).map_or_else(|| name.to_string(), String::clone)
    }

    pub fn streams_of(&self, function: &str) -> Arc<Streams> {
        let new = || Streams::new(self.engine.seed, function);
        self.streams.entry(function.to_owned()).or_insert_with(new).clone()
    }

    pub fn assign(&self, values: Vec<(String, Tensor)>) -> Result<()> {
        let mut transaction = self.store.begin(true, &Cancellation::default())?;
        for (name, value) in values {
            transaction.write(self.store.declare(&name), AnyTensor::Host(value).into_stored(true));
        }
        transaction.commit();
        Ok(())
    }
}

fn no_variable(name: &str) -> crate::Error {
    error!(NotFound, "there is no variable '{name}'")
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Model").field(&self.function_names()).finish()
    }
}
