//! `saved_model.proto`, `meta_graph.proto` and `saver.proto`, of `tensorflow/core/protobuf`.

use std::collections::{BTreeMap, BTreeSet};

use prost::Message as _;

use super::graph::OpList;
use super::{DataType, GraphDef, TensorProto, TensorShapeProto};
use crate::error::{Result, bail, ensure};
use crate::proto::text::{Message, Reader, text_fields};

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct SavedModel {
    #[prost(message, repeated, tag = "2")]
    pub meta_graphs: Vec<MetaGraphDef>,
}

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct MetaGraphDef {
    #[prost(message, required, tag = "1")]
    pub meta_info_def: MetaInfoDef,
    #[prost(message, required, tag = "2")]
    pub graph_def: GraphDef,
    #[prost(message, optional, tag = "3")]
    pub saver_def: Option<SaverDef>,
    #[prost(btree_map = "string, message", tag = "4")]
    pub collection_def: BTreeMap<String, CollectionDef>,
    #[prost(btree_map = "string, message", tag = "5")]
    pub signature_def: BTreeMap<String, SignatureDef>,
    #[prost(message, repeated, tag = "6")]
    pub asset_file_def: Vec<AssetFileDef>,
}

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct MetaInfoDef {
    #[prost(message, required, tag = "2")]
    pub stripped_op_list: OpList,
    #[prost(string, repeated, tag = "4")]
    pub tags: Vec<String>,
}

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct SaverDef {
    #[prost(string, tag = "3")]
    pub restore_op_name: String,
}

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct CollectionDef {
    #[prost(message, required, tag = "1")]
    pub node_list: NodeList,
    #[prost(message, required, tag = "5")]
    pub any_list: AnyList,
}

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct NodeList {
    #[prost(string, repeated, tag = "1")]
    pub value: Vec<String>,
}

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct AnyList {
    #[prost(message, repeated, tag = "1")]
    pub value: Vec<Any>,
}

/// An encoded message of any type.
#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct Any {
    #[prost(bytes = "vec", tag = "2")]
    pub value: Vec<u8>,
}

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct SignatureDef {
    #[prost(btree_map = "string, message", tag = "1")]
    pub inputs: BTreeMap<String, TensorInfo>,
    #[prost(btree_map = "string, message", tag = "2")]
    pub outputs: BTreeMap<String, TensorInfo>,
    #[prost(string, tag = "3")]
    pub method_name: String,
    /// Values for inputs that a request leaves out.
    #[prost(btree_map = "string, message", tag = "4")]
    pub defaults: BTreeMap<String, TensorProto>,
}

/// One tensor of a graph, or the several that make up a sparse or ragged one.
#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct TensorInfo {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(enumeration = "DataType", tag = "2")]
    pub dtype: i32,
    #[prost(message, optional, tag = "3")]
    pub tensor_shape: Option<TensorShapeProto>,
    #[prost(message, optional, tag = "4")]
    pub coo_sparse: Option<CooSparse>,
    #[prost(message, optional, tag = "5")]
    pub composite_tensor: Option<CompositeTensor>,
}

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct CooSparse {
    #[prost(string, tag = "1")]
    pub values_tensor_name: String,
    #[prost(string, tag = "2")]
    pub indices_tensor_name: String,
    #[prost(string, tag = "3")]
    pub dense_shape_tensor_name: String,
}

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct CompositeTensor {
    #[prost(message, repeated, tag = "2")]
    pub components: Vec<TensorInfo>,
}

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct AssetFileDef {
    /// The tensor that is fed the file's path.
    #[prost(message, required, tag = "1")]
    pub tensor_info: TensorInfo,
    #[prost(string, tag = "2")]
    pub filename: String,
}

text_fields! {
    SavedModel { meta_graphs }
    MetaGraphDef {
        meta_info_def, graph_def, saver_def, collection_def, signature_def, asset_file_def
    }
    MetaInfoDef { stripped_op_list, tags }
    SaverDef { restore_op_name }
    CollectionDef { node_list, any_list }
    NodeList { value }
    AnyList { value }
    SignatureDef { inputs, outputs, method_name, defaults }
    TensorInfo { name, dtype, tensor_shape, coo_sparse, composite_tensor }
    CooSparse { values_tensor_name, indices_tensor_name, dense_shape_tensor_name }
    CompositeTensor { components }
    AssetFileDef { tensor_info, filename }
}

impl SavedModel {
    /// The graph that has exactly these tags. Given none, it is the graph for serving on a TPU, or
    /// else for serving on the fewest other conditions.
    pub fn into_graph(mut self, tags: &[&str]) -> Result<MetaGraphDef> {
        let graphs = self.meta_graphs.iter();
        let all: Vec<BTreeSet<&str>> = graphs
            .map(|graph| graph.meta_info_def.tags.iter().map(String::as_str).collect())
            .collect();
        ensure!(
            !all.is_empty(),
            InvalidProgram,
            "it holds no meta graph, so it is not a SavedModel"
        );
        let wanted = BTreeSet::from_iter(tags.iter().copied());
        let admitted = all.iter().enumerate().filter(|(_, own)| tags.is_empty() || **own == wanted);
        let rank = |own: &BTreeSet<&str>| (!own.contains("serve"), !own.contains("tpu"), own.len());
        let Some((best, _)) = admitted.min_by_key(|(_, own)| rank(own)) else {
            bail!(NotFound, "no graph has the tags {wanted:?}; the graphs have {all:?}");
        };
        Ok(self.meta_graphs.swap_remove(best))
    }
}

impl Message for Any {
    fn read_field(&mut self, name: &str, reader: &mut Reader) -> Result<()> {
        self.value = match name {
            "value" => reader.read()?,
            "type.googleapis.com/tensorflow.AssetFileDef" => {
                reader.read::<AssetFileDef>()?.encode_to_vec()
            }
            _ => return reader.skip(),
        };
        Ok(())
    }
}
