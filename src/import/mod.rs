//! Model and array files. Imports `ops` and what `ops` may, never `compiler` or `device`.

pub(crate) mod arrays;
pub(crate) mod atomic_file;
mod checkpoint;
pub(crate) mod claims;
pub(crate) mod donation;
mod files;
mod frozen;
mod graph;
mod mistaken;
mod mlir;
mod saved_model;
mod spec;

use std::path::Path;

#[cfg(feature = "cli")]
pub(crate) use checkpoint::check_checkpoint_path;
pub(crate) use checkpoint::{Layout, SavedState};
pub(crate) use mlir::is_stablehlo;
pub use spec::TensorSpec;

use crate::error::{Result, Within, bail};
use crate::ir::Module;
use crate::pool::Pool;
use crate::tensor::Tensor;

/// A model as its files describe it, whatever their format.
#[derive(Default)]
pub(crate) struct Imported {
    pub entries: Vec<Entry>,
    /// The first value of each variable that has one, by the `shared_name` of its handle.
    pub variables: Vec<(String, Tensor)>,
    /// Where the variables go when they are saved.
    pub layout: Layout,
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
    /// Only a graph's entries have variants.
    pub vary: Option<Vary>,
}

/// Given the outputs to keep, or none for all, and whether inputs may have any shape.
type Vary = Box<dyn Fn(&[&str], bool) -> Result<Entry> + Send + Sync>;

/// What a call passes for one argument of an entry's function.
pub(crate) enum Parameter {
    Input(TensorSpec),
    /// The variable with the spec's name. A packed one has a copy for each replica.
    Variable {
        spec: TensorSpec,
        is_packed: bool,
    },
}

/// Reads the model in a file or folder. Any `tags` choose among a SavedModel's graphs, and `pool`
/// shares out the reading of weights.
pub(crate) fn load(path: &Path, tags: &[&str], pool: &Pool) -> Result<Imported> {
    let _span = tracing::info_span!("load").entered();
    let name = path.display().to_string();
    if path.is_dir() {
        let file = saved_model::FILES.iter().map(|file| path.join(file)).find(|file| file.exists());
        let absent = || mistaken::folder(path).within(&name);
        saved_model::import(&file.ok_or_else(absent)?, tags, pool)
    } else if saved_model::FILES.iter().any(|file| path.ends_with(file)) {
        saved_model::import(path, tags, pool)
    } else if !tags.is_empty() {
        bail!(InvalidArgument, "{name}: only a SavedModel has tags")
    } else if files::is_protobuf(path) {
        let named =
            |error| files::read(path).ok().and_then(|it| mistaken::file(&it)).unwrap_or(error);
        frozen::import(path).map_err(named).within(|| name)
    } else {
        let bytes = files::read(path).within(|| &name)?;
        load_bytes(&bytes, &name)
    }
}

/// Reads a model that is held in one piece. Errors call it `name`.
pub(crate) fn load_bytes(bytes: &[u8], name: &str) -> Result<Imported> {
    mlir::import(bytes, name)
        .map_err(|error| mistaken::program(bytes).map_or(error, |it| it.within(name)))
}
