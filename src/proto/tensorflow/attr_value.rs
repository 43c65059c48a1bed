//! `tensorflow/core/framework/attr_value.proto`

use std::collections::BTreeMap;

use super::{DataType, TensorProto, TensorShapeProto};
use crate::error::Result;
use crate::proto::text::{Message, Reader, text_fields};

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct AttrValue {
    #[prost(oneof = "Value", tags = "1, 2, 3, 4, 5, 6, 7, 8, 9, 10")]
    pub value: Option<Value>,
}

#[derive(Clone, PartialEq, prost::Oneof)]
pub(crate) enum Value {
    #[prost(message, tag = "1")]
    List(Box<ListValue>),
    #[prost(bytes, tag = "2")]
    String(Vec<u8>),
    #[prost(int64, tag = "3")]
    Int(i64),
    #[prost(float, tag = "4")]
    Float(f32),
    #[prost(bool, tag = "5")]
    Bool(bool),
    #[prost(enumeration = "DataType", tag = "6")]
    Type(i32),
    #[prost(message, tag = "7")]
    Shape(TensorShapeProto),
    #[prost(message, tag = "8")]
    Tensor(Box<TensorProto>),
    /// Stands for an attribute of the enclosing function.
    #[prost(string, tag = "9")]
    Placeholder(String),
    #[prost(message, tag = "10")]
    Function(Box<NameAttrList>),
}

/// At most one of the lists has items.
#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct ListValue {
    #[prost(bytes = "vec", repeated, tag = "2")]
    pub s: Vec<Vec<u8>>,
    #[prost(int64, repeated, tag = "3")]
    pub i: Vec<i64>,
    #[prost(float, repeated, tag = "4")]
    pub f: Vec<f32>,
    #[prost(bool, repeated, tag = "5")]
    pub b: Vec<bool>,
    #[prost(enumeration = "DataType", repeated, tag = "6")]
    pub r#type: Vec<i32>,
    #[prost(message, repeated, tag = "7")]
    pub shape: Vec<TensorShapeProto>,
    #[prost(message, repeated, tag = "8")]
    pub tensor: Vec<TensorProto>,
    #[prost(message, repeated, tag = "9")]
    pub func: Vec<NameAttrList>,
}

#[derive(Clone, PartialEq, prost::Message)]
pub(crate) struct NameAttrList {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(btree_map = "string, message", tag = "2")]
    pub attr: BTreeMap<String, AttrValue>,
}

text_fields! {
    ListValue { s, i, f, b, r#type, shape, tensor, func }
    NameAttrList { name, attr }
}

impl Message for AttrValue {
    fn read_field(&mut self, name: &str, reader: &mut Reader) -> Result<()> {
        self.value = Some(match name {
            "list" => Value::List(Box::new(reader.read()?)),
            "s" => Value::String(reader.read()?),
            "i" => Value::Int(reader.read()?),
            "f" => Value::Float(reader.read()?),
            "b" => Value::Bool(reader.read()?),
            "type" => Value::Type(reader.read()?),
            "shape" => Value::Shape(reader.read()?),
            "tensor" => Value::Tensor(Box::new(reader.read()?)),
            "placeholder" => Value::Placeholder(reader.read()?),
            "func" => Value::Function(Box::new(reader.read()?)),
            _ => return reader.skip(),
        });
        Ok(())
    }
}
