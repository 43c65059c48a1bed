//! Model and array files. Imports `ops` and what `ops` may, never `compiler` or `device`.

pub(crate) mod arrays;
pub(crate) mod atomic_file;
mod mlir;
mod spec;

use std::path::Path;

pub use spec::TensorSpec;

use crate::error::{Result, Within};
use crate::ir::Module;
use crate::tensor::Tensor;

/// A model as its files describe it, whatever their format.
#[derive(Default)]
pub(crate) struct Imported {
    pub entries: Vec<Entry>,
    /// The first value of each variable that has one, by the `shared_name` of its handle.
    pub variables: Vec<(String, Tensor)>,
    /// What must run once, in this order, before any entry is called.
    pub initializers: Vec<Entry>,
}

/// Something that can be called: a public function, or a SavedModel's signature.
pub(crate) struct Entry {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub outputs: Vec<TensorSpec>,
    /// Makes a module whose one public function is this entry. It runs only if the entry is used,
    /// so that what no caller reaches is never an error.
    pub import: Box<dyn Fn() -> Result<Module> + Send + Sync>,
}

/// What a call passes for one argument of an entry's function.
pub(crate) enum Parameter {
    Input(TensorSpec),
    /// The variable with the spec's name. A packed one has a copy for each replica.
    Variable {
        spec: TensorSpec,
        is_packed: bool,
    },
}

/// Reads the model in a file or folder.
pub(crate) fn load(path: &Path) -> Result<Imported> {
    let bytes = std::fs::read(path).within(|| path.display())?;
    load_bytes(&bytes, &path.display().to_string())
}

/// Reads a model that is held in one piece. Errors call it `name`.
pub(crate) fn load_bytes(bytes: &[u8], name: &str) -> Result<Imported> {
    mlir::import(bytes, name)
}
