//! TensorFlow's graph, SavedModel and checkpoint messages.

mod data_type;
mod tensor_shape;

pub(crate) use data_type::DataType;
pub(crate) use tensor_shape::TensorShapeProto;
