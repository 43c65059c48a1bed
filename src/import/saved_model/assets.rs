//! The files that come with a model, such as vocabularies. They are read here, and ops find them in
//! the module under their names, so no op ever opens a file.

use std::path::{Component, Path};

use prost::Message;

use super::constant_node;
use crate::error::{Result, Within, ensure, error};
use crate::import::files;
use crate::import::graph::Graph;
use crate::ir::Attributes;
use crate::proto::tensorflow::{AssetFileDef, MetaGraphDef};
use crate::tensor::Tensor;

/// Where older models list their assets.
const COLLECTION: &str = "saved_model_assets";

/// Reads each asset, and makes a constant of the node that TensorFlow would feed its path.
/// One that cannot be read is an error only for an op that asks for it.
pub(super) fn attach(graph: &mut Graph, meta: &MetaGraphDef, model_file: &Path) -> Result<()> {
    for AssetFileDef { tensor_info, filename } in list(meta)? {
        let place = || format!("asset '{filename}'");
        match read(model_file, &filename) {
            Ok(contents) => graph.assets.set(&filename, contents),
            Err(cause) => {
                graph.assets.set(&filename, Attributes::from_iter([("error", cause.to_string())]))
            }
        }
        let position = graph.body()?.find(&tensor_info.name).within(place)?;
        let node = &mut graph.nodes[position];
        *node = constant_node(node.name.clone(), &Tensor::from_strings(&[], [filename])?)?;
    }
    Ok(())
}

fn list(meta: &MetaGraphDef) -> Result<Vec<AssetFileDef>> {
    match meta.collection_def.get(COLLECTION) {
        Some(collection) if meta.asset_file_def.is_empty() => {
            let encoded = collection.any_list.value.iter();
            let assets: Result<_, _> =
                encoded.map(|any| AssetFileDef::decode(&*any.value)).collect();
            assets.map_err(|error| error!(InvalidProgram, "the list of assets is damaged: {error}"))
        }
        _ => Ok(meta.asset_file_def.clone()),
    }
}

fn read(model_file: &Path, name: &str) -> Result<Vec<u8>> {
    let leaves = || error!(InvalidProgram, "its path leaves the model's folder");
    if !Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
        return Err(leaves());
    }
    let folder = std::path::absolute(model_file)?.with_file_name("");
    let path = folder.join("assets").join(name).canonicalize()?;
    // In a download cache every file is a link, and the assets lie where the model itself does.
    let homes = [folder.canonicalize()?, model_file.canonicalize()?.with_file_name("")];
    if !homes.iter().any(|home| path.starts_with(home)) {
        return Err(leaves());
    }
    ensure!(path.is_file(), InvalidProgram, "it is not a file");
    let contents = std::fs::read(path)?;
    files::refuse_lfs_pointer(&contents)?;
    Ok(contents)
}
