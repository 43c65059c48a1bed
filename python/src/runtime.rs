//! The library's runtime, models and functions. `systole._model` gives them their public form.

use std::collections::hash_map::{Entry, HashMap};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use systole::{CallbackError, Options, Tensor, TensorSpec};

use crate::arrays::{self, Array, Borrower, Object};
use crate::embedding::EmbeddingEngine;
use crate::interrupts::{self, detached, detached_for_main_thread};

#[pyclass(frozen, module = "systole._native")]
pub struct Runtime(systole::Runtime);

#[pyclass(frozen, module = "systole._native")]
pub struct Model(systole::Model);

#[pyclass(frozen, module = "systole._native")]
pub struct Function(systole::Function);

#[pyclass(frozen, module = "systole._native")]
pub struct Spec(TensorSpec);

/// The fields of `systole._options.Options`.
#[derive(FromPyObject)]
struct Settings {
    device: String,
    cores: Option<usize>,
    threads: Option<usize>,
    tpu: Option<String>,
    precision: String,
    strict: bool,
    seed: Option<u64>,
}

#[pymethods]
impl Runtime {
    #[new]
    fn new(py: Python<'_>, settings: Settings) -> PyResult<Self> {
        let open = || {
            let mut options = Options::default();
            options.device = settings.device.parse()?;
            options.cores = settings.cores;
            options.threads = settings.threads;
            options.tpu = settings.tpu.as_deref().map(str::parse).transpose()?;
            options.precision = settings.precision.parse()?;
            options.strict = settings.strict;
            options.seed = settings.seed;
            options.is_interrupted = Some(interrupts::is_interrupted);
            systole::Runtime::new(options)
        };
        detached(py, open).map(Self)
    }

    fn load(&self, py: Python<'_>, path: PathBuf) -> PyResult<Model> {
        detached(py, || self.0.load(path)).map(Model)
    }

    fn load_text(&self, py: Python<'_>, text: &str) -> PyResult<Model> {
        detached(py, || self.0.load_text(text)).map(Model)
    }

    fn core_count(&self) -> Option<usize> {
        self.0.as_device().core_count()
    }

    fn statistics(&self) -> HashMap<&'static str, u64> {
        let all = self.0.statistics();
        HashMap::from([
            ("calls", all.calls),
            ("launches", all.launches),
            ("compilations", all.compilations),
        ])
    }
}

#[pymethods]
impl Model {
    fn function_names(&self) -> Vec<&str> {
        self.0.function_names()
    }

    fn function(&self, py: Python<'_>, name: Option<&str>) -> PyResult<Function> {
        let find = || name.map_or_else(|| self.0.default_function(), |name| self.0.function(name));
        detached(py, find).map(Function)
    }

    fn variable_names(&self) -> Vec<String> {
        self.0.variable_names()
    }

    fn variable<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
        arrays::view(py, &detached(py, || self.0.variable(name))?)
    }

    fn set_variable(&self, py: Python<'_>, name: &str, value: Array) -> PyResult<()> {
        let value = arrays::copied(&value)?;
        detached(py, || self.0.set_variable(name, value))
    }

    fn share_embedding_engine(&self, py: Python<'_>, engine: &EmbeddingEngine) -> PyResult<()> {
        detached(py, || self.0.share_embedding_engine(&engine.0))
    }

    fn save_variables(&self, py: Python<'_>, prefix: PathBuf) -> PyResult<()> {
        detached(py, || self.0.save_variables(prefix))
    }

    fn restore_variables(&self, py: Python<'_>, prefix: PathBuf) -> PyResult<()> {
        detached(py, || self.0.restore_variables(prefix))
    }
}

#[pymethods]
impl Function {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn inputs(&self) -> Vec<Spec> {
        self.0.inputs().iter().cloned().map(Spec).collect()
    }

    fn outputs(&self) -> Vec<Spec> {
        self.0.outputs().iter().cloned().map(Spec).collect()
    }

    fn variables(&self) -> Vec<Spec> {
        self.0.variables().iter().cloned().map(Spec).collect()
    }

    /// The same function, whose calls fail once so long has passed from now.
    fn with_timeout(&self, time: Duration) -> Self {
        let deadline = Instant::now().checked_add(time);
        Self(deadline.map_or_else(|| self.0.clone(), |deadline| self.0.with_deadline(deadline)))
    }

    fn call<'py>(
        &self,
        py: Python<'py>,
        inputs: Vec<(String, Array<'py>)>,
    ) -> PyResult<Vec<(String, Object<'py>)>> {
        let inputs = inputs.into_iter().map(|(name, array)| Ok((name, arrays::copied(&array)?)));
        let inputs = inputs.collect::<PyResult<Vec<_>>>()?;
        let outputs = detached(py, || self.0.call(inputs))?;
        outputs.into_iter().map(|(name, tensor)| Ok((name, arrays::view(py, &tensor)?))).collect()
    }

    /// Nothing may ever write the arrays. Gives the results, and the new value of each variable that
    /// has one. Equal values are one array, so that mirrors stay in one buffer.
    fn call_hosted<'py>(
        &self,
        py: Python<'py>,
        inputs: Vec<Array<'py>>,
        variables: Vec<Option<Array<'py>>>,
        callback: Py<PyAny>,
    ) -> PyResult<(Vec<Object<'py>>, Vec<Option<Object<'py>>>)> {
        let mut borrower = Borrower::default();
        let inputs = inputs.iter().map(|array| borrower.tensor(array));
        let inputs = inputs.collect::<PyResult<Vec<_>>>()?;
        let before = variables.iter().map(|it| it.as_ref().map(|it| borrower.tensor(it)));
        let before = before.map(Option::transpose).collect::<PyResult<Vec<_>>>()?;

        let mut after = before.clone();
        let call_back = |number, operands: Vec<_>| call_back(&callback, number, &operands);
        let call = || self.0.call_hosted(inputs, &mut after, call_back);
        let results = detached_for_main_thread(py, call)?;

        let mut shown = HashMap::<&Tensor, Object>::new();
        let mut changes = Vec::new();
        for (old, new) in before.iter().zip(&after) {
            let new =
                new.as_ref().filter(|&new| !old.as_ref().is_some_and(|old| is_same(old, new)));
            changes.push(match new.map(|new| shown.entry(new)) {
                None => None,
                Some(Entry::Occupied(known)) => Some(known.get().clone()),
                Some(Entry::Vacant(place)) => {
                    let view = arrays::view(py, place.key())?;
                    Some(place.insert(view).clone())
                }
            });
        }
        Ok((arrays::views(py, &results)?, changes))
    }
}

#[pymethods]
impl Spec {
    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    #[getter]
    fn dtype<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.0.dtype().map(|dtype| arrays::numpy_dtype(py, dtype)).transpose()
    }

    #[getter]
    fn shape(&self) -> Option<Vec<Option<usize>>> {
        self.0.dims().map(<[_]>::to_vec)
    }

    fn is_called(&self, name: &str) -> bool {
        self.0.is_called(name)
    }

    fn __repr__(&self) -> String {
        self.0.to_string()
    }
}

/// Without reading the elements, unless they are strings.
fn is_same(old: &Tensor, new: &Tensor) -> bool {
    (new.bytes().is_empty() || std::ptr::eq(old.bytes(), new.bytes())) && old == new
}

fn call_back(
    callback: &Py<PyAny>,
    number: i64,
    operands: &[Tensor],
) -> Result<Vec<Tensor>, CallbackError> {
    let results = Python::attach(|py| {
        let results = callback.bind(py).call1((number, arrays::views(py, operands)?))?;
        // A `numpy_function` may return an array that it goes on to change.
        results.extract::<Vec<Array>>()?.iter().map(arrays::copied).collect::<PyResult<_>>()
    });
    results.map_err(|error| {
        interrupts::raise_later(error);
        "it raised an exception".into()
    })
}
