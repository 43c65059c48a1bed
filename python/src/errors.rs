//! The library's errors as Python's.

use pyo3::prelude::*;

pyo3::import_exception!(systole._errors, SystoleError);

pub trait Raise<T> {
    fn raise(self) -> PyResult<T>;
}

impl<T> Raise<T> for systole::Result<T> {
    fn raise(self) -> PyResult<T> {
        self.map_err(|error| {
            SystoleError::new_err((error.to_string(), format!("{:?}", error.kind())))
        })
    }
}
