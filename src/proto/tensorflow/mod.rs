//! TensorFlow's graph, SavedModel and checkpoint messages, with only the fields that systole reads.

mod attr_value;
mod bundle;
mod data_type;
mod graph;
mod quantization;
mod saved_model;
mod tensor;
mod tensor_shape;

pub(crate) use attr_value::{AttrValue, ListValue, NameAttrList, Value};
pub(crate) use bundle::{BundleEntry, BundleHeader, Extent, TensorSlice};
pub(crate) use data_type::DataType;
pub(crate) use graph::{ArgDef, AttrDef, FunctionDef, GraphDef, NodeDef, OpDef, VersionDef};
pub(crate) use quantization::QuantizedConvolutionDimensions;
pub(crate) use saved_model::{AssetFileDef, MetaGraphDef, SavedModel, SignatureDef, TensorInfo};
pub(crate) use tensor::TensorProto;
pub(crate) use tensor_shape::TensorShapeProto;
