//! The embedding engine, which all programs of a TPU system share.

use pyo3::prelude::*;

use crate::arrays;
use crate::interrupts::detached;

#[pyclass(frozen, module = "systole._native")]
pub struct EmbeddingEngine(pub systole::EmbeddingEngine);

#[pymethods]
impl EmbeddingEngine {
    #[new]
    fn new() -> Self {
        Self(systole::EmbeddingEngine::default())
    }

    fn arrays<'py>(&self, py: Python<'py>) -> PyResult<Vec<(String, Bound<'py, PyAny>)>> {
        let all = detached(py, || self.0.arrays())?;
        all.into_iter().map(|(key, tensor)| Ok((key, arrays::view(py, &tensor)?))).collect()
    }

    fn snapshot(&self, py: Python<'_>) -> Self {
        py.detach(|| Self(self.0.snapshot()))
    }

    fn revert_to(&self, py: Python<'_>, snapshot: &Self) {
        py.detach(|| self.0.revert_to(&snapshot.0));
    }
}
