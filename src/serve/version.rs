//! One version of a model, ready to serve.

use std::collections::BTreeMap;
use std::path::Path;

use prost::Message;
use prost::bytes::Bytes;

use super::{Server, warm_up};
use crate::error::{Result, Within, error};
use crate::proto::tensorflow::{SavedModel, SignatureDef};
use crate::proto::text;
use crate::{Batching, Function};

const DEFAULT_SIGNATURE: &str = "serving_default";

pub(super) struct Version {
    pub number: i64,
    /// As the file declares them, for clients that ask.
    pub signatures: BTreeMap<String, SignatureDef>,
    /// A signature that cannot run gives its error to whoever calls it.
    functions: BTreeMap<String, Result<Function>>,
}

impl Version {
    /// Fails if the default signature cannot run, or none can, or a warm-up request fails.
    pub fn load(server: &Server, number: i64, folder: &Path) -> Result<Self> {
        let model = server.runtime.load(folder)?;
        let mut functions = BTreeMap::new();
        for name in model.function_names() {
            let function = model.function(name).within(|| format!("signature '{name}'"));
            let batching = server.settings.batching.as_ref();
            functions.insert(name.to_owned(), function.map(|function| batched(function, batching)));
        }
        let best = || functions.values().min_by_key(|function| function.is_err());
        functions.get(DEFAULT_SIGNATURE).or_else(best).cloned().transpose()?;
        for error in functions.values().filter_map(|function| function.as_ref().err()) {
            tracing::warn!("{}: {error}", folder.display());
        }
        let version = Self { number, signatures: signatures(folder)?, functions };
        if server.settings.warms_up {
            warm_up::replay(&version, folder)?;
        }
        Ok(version)
    }

    /// An empty name means the default signature.
    pub fn function(&self, name: &str) -> Result<Function> {
        let name = if name.is_empty() { DEFAULT_SIGNATURE } else { name };
        self.functions.get(name).cloned().unwrap_or_else(|| {
            let names: Vec<_> = self.functions.keys().collect();
            Err(error!(InvalidArgument, "there is no signature '{name}' among {names:?}"))
        })
    }
}

fn batched(function: Function, batching: Option<&Batching>) -> Function {
    let Some(batching) = batching else { return function };
    let batched = function.batched(batching.clone());
    batched.inspect_err(|error| tracing::warn!("not batching: {error}")).unwrap_or(function)
}

fn signatures(folder: &Path) -> Result<BTreeMap<String, SignatureDef>> {
    let model: SavedModel = match std::fs::read(folder.join("saved_model.pb")) {
        Ok(bytes) => SavedModel::decode(Bytes::from(bytes))
            .map_err(|error| error!(InvalidProgram, "saved_model.pb: {error}"))?,
        Err(_) => text::parse(&std::fs::read(folder.join("saved_model.pbtxt"))?)?,
    };
    Ok(model.into_serving_graph()?.signature_def)
}
