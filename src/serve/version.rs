//! One version of a model, ready to serve.

use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use prost::Message;
use prost::bytes::Bytes;

use super::config::{self, BatchingSource};
use super::{Server, warm_up};
use crate::error::{Result, Within, bail, error};
use crate::proto::tensorflow::{SavedModel, SignatureDef};
use crate::proto::text;
use crate::{Batching, Function, Model, Tensor, TensorSpec};

const DEFAULT_SIGNATURE: &str = "serving_default";
/// Clients can ask for any number of variants. So many of the most recently used are kept.
const KEPT_VARIANTS: usize = 32;

pub(super) struct Version {
    pub number: i64,
    pub folder: PathBuf,
    /// As the file declares them, for clients that ask.
    pub signatures: BTreeMap<String, SignatureDef>,
    model: Model,
    /// A signature that cannot run gives its error to whoever calls it.
    functions: BTreeMap<String, Result<Prepared>>,
    variants: Mutex<VecDeque<(Variant, Function)>>,
    /// Variants are prepared one at a time.
    preparing: Arc<tokio::sync::Mutex<()>>,
}

struct Prepared {
    function: Function,
    /// Unless it runs unbatched.
    batching: Option<Batching>,
}

/// What a request asks of a version.
pub(super) struct Call {
    /// Empty for the default signature.
    pub signature: String,
    pub inputs: Vec<(String, Tensor)>,
    /// Empty for all.
    pub outputs: Vec<String>,
}

/// What [`Model::variant`] is given.
#[derive(PartialEq)]
pub(super) struct Variant {
    signature: String,
    outputs: Vec<String>,
    any_shapes: bool,
}

impl Version {
    /// Fails if the default signature cannot run, or none can, or a warm-up request fails.
    pub fn load(server: &Server, number: i64, folder: &Path) -> Result<Self> {
        let tags = Vec::from_iter(server.settings.platform.tags.iter().map(String::as_str));
        let model = server.runtime.load_tagged(folder, &tags)?;
        let batching = match &server.settings.platform.batching {
            BatchingSource::None => None,
            BatchingSource::Shared(batching) => Some(batching.clone()),
            BatchingSource::EachModel => config::model_batching(folder)?,
        };
        let mut functions = BTreeMap::new();
        for name in model.function_names() {
            let function = model.function(name).within(|| format!("signature '{name}'"));
            functions
                .insert(name.to_owned(), function.map(|it| Prepared::new(it, batching.clone())));
        }
        let best = || functions.values().min_by_key(|function| function.is_err());
        if let Some(Err(error)) = functions.get(DEFAULT_SIGNATURE).or_else(best) {
            return Err(error.clone());
        }
        for error in functions.values().filter_map(|function| function.as_ref().err()) {
            tracing::warn!("{}: {error}", folder.display());
        }
        let (signatures, folder) = (signatures(folder, &tags)?, folder.to_owned());
        let (variants, preparing) = Default::default();
        let version = Self { number, folder, signatures, model, functions, variants, preparing };
        if server.settings.platform.warms_up {
            warm_up::replay(&version)?;
        }
        Ok(version)
    }

    /// The signature as it is declared. An empty name means the default one.
    pub fn function(&self, name: &str) -> Result<Function> {
        let (_, prepared) = self.find(name)?;
        prepared.as_ref().map(|prepared| prepared.function.clone()).map_err(Clone::clone)
    }

    pub fn signature(&self, name: &str) -> Result<(&str, &SignatureDef)> {
        let (name, _) = self.find(name)?;
        let changed = || error!(NotFound, "'{name}' was removed while the model was loading");
        Ok((name, self.signatures.get(name).ok_or_else(changed)?))
    }

    /// The function that answers `call`, or else what must be prepared for it.
    ///
    /// TensorFlow Serving computes only the outputs that are asked for, and does not hold inputs to
    /// their declared shapes. A request that needs neither freedom gets the signature itself.
    pub fn ready_function(&self, call: &Call) -> Result<Result<Function, Variant>> {
        let (name, prepared) = self.find(&call.signature)?;
        let (outputs, any_shapes) = match prepared {
            Ok(Prepared { function, .. }) => {
                let names = Vec::from_iter(function.outputs().iter().map(TensorSpec::name));
                if let Some(unknown) = call.outputs.iter().find(|it| !names.contains(&it.as_str()))
                {
                    bail!(InvalidArgument, "there is no output '{unknown}' among {names:?}");
                }
                let outputs =
                    if call.outputs.len() < names.len() { &call.outputs[..] } else { &[] };
                let any_shapes = call.inputs.iter().any(|(name, tensor)| {
                    let spec = function.inputs().iter().find(|spec| spec.is_called(name));
                    spec.is_some_and(|spec| !spec.admits_dims(tensor.dims()))
                });
                if outputs.is_empty() && !any_shapes {
                    return Ok(Ok(function.clone()));
                }
                (outputs, any_shapes)
            }
            Err(error) if call.outputs.is_empty() => return Err(error.clone()),
            // What cannot run may be only for other outputs.
            Err(_) => (&call.outputs[..], true),
        };
        let wanted = Variant { signature: name.to_owned(), outputs: outputs.to_vec(), any_shapes };
        Ok(self.kept(&wanted).ok_or(wanted))
    }

    pub async fn prepare_async(self: Arc<Self>, wanted: Variant) -> Result<Function> {
        let turn = self.preparing.clone().lock_owned().await;
        let work = move || (self.prepare(wanted), turn).0;
        let prepared = tokio::task::spawn_blocking(work).await;
        prepared.map_err(|panic| error!(Internal, "this is a bug in systole: {panic}"))?
    }

    pub fn prepare(&self, wanted: Variant) -> Result<Function> {
        if let Some(function) = self.kept(&wanted) {
            return Ok(function);
        }
        let whole = self.functions.get(&wanted.signature).and_then(|it| it.as_ref().ok());
        let outputs = Vec::from_iter(wanted.outputs.iter().map(String::as_str));
        let function = self.model.variant(&wanted.signature, &outputs, wanted.any_shapes)?;
        let function = Prepared::new(function, whole.and_then(|it| it.batching.clone())).function;
        let mut variants = self.variants.lock();
        variants.push_front((wanted, function.clone()));
        variants.truncate(KEPT_VARIANTS);
        Ok(function)
    }

    fn kept(&self, wanted: &Variant) -> Option<Function> {
        let mut variants = self.variants.lock();
        let position = variants.iter().position(|(own, _)| own == wanted)?;
        let found = variants.remove(position)?;
        variants.push_front(found);
        Some(variants[0].1.clone())
    }

    fn find(&self, name: &str) -> Result<(&str, &Result<Prepared>)> {
        let name = if name.is_empty() { DEFAULT_SIGNATURE } else { name };
        let found = self.functions.get_key_value(name).map(|(name, it)| (name.as_str(), it));
        found.ok_or_else(|| {
            let names: Vec<_> = self.functions.keys().collect();
            error!(InvalidArgument, "there is no signature '{name}' among {names:?}")
        })
    }
}

impl Prepared {
    fn new(function: Function, batching: Option<Batching>) -> Self {
        let batched = batching.clone().map(|batching| function.batched(batching));
        match batched.transpose().inspect_err(|error| tracing::warn!("not batching: {error}")) {
            Ok(Some(function)) => Self { function, batching },
            _ => Self { function, batching: None },
        }
    }
}

fn signatures(folder: &Path, tags: &[&str]) -> Result<BTreeMap<String, SignatureDef>> {
    let model: SavedModel = match std::fs::read(folder.join("saved_model.pb")) {
        Ok(bytes) => SavedModel::decode(Bytes::from(bytes))
            .map_err(|error| error!(InvalidProgram, "saved_model.pb: {error}"))?,
        Err(_) => text::parse(&std::fs::read(folder.join("saved_model.pbtxt"))?)?,
    };
    let mut signatures = model.into_graph(tags)?.signature_def;
    // A view would keep the whole file in memory.
    for default in signatures.values_mut().flat_map(|signature| signature.defaults.values_mut()) {
        default.tensor_content = Bytes::copy_from_slice(&default.tensor_content);
    }
    Ok(signatures)
}
