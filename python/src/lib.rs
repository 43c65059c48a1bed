//! `systole._native`: the library, the command and the PJRT plugin in one file, so that a wheel
//! holds one copy of their code.

mod arrays;
mod command;
mod embedding;
mod errors;
mod interrupts;
mod jax;
mod runtime;

use pyo3::prelude::*;

/// The passes make and free many small objects.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::command::run_command;
    #[pymodule_export]
    use crate::embedding::EmbeddingEngine;
    #[pymodule_export]
    use crate::jax::pjrt_api;
    #[pymodule_export]
    use crate::runtime::{Function, Model, Runtime, Spec};
}
