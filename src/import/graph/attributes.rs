//! TensorFlow's attribute values and data types, in the IR's terms.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Node;
use crate::error::{Result, Within, bail};
use crate::ir::{Attribute, Attributes, Elements, Type};
use crate::proto::tensorflow::{
    AttrValue, DataType, ListValue, NameAttrList, TensorProto, TensorShapeProto, Value,
};

/// Hints for TensorFlow's own placer and shape inference.
const IGNORED: &[&str] = &["_class", "_input_shapes", "_output_shapes"];

/// A node's attributes, with the defaults that saving has stripped.
pub(super) fn of_node(node: Node) -> Result<Attributes> {
    let defaults =
        node.signature.attr.iter().filter(|attr| !node.def.attr.contains_key(&attr.name));
    let defaults = defaults.filter_map(|attr| Some((&attr.name, attr.default_value.as_ref()?)));
    convert_entries(node.def.attr.iter().chain(defaults))
}

pub(super) fn convert_all(attributes: &BTreeMap<String, AttrValue>) -> Result<Attributes> {
    convert_entries(attributes.iter())
}

fn convert_entries<'a>(
    entries: impl Iterator<Item = (&'a String, &'a AttrValue)>,
) -> Result<Attributes> {
    let wanted = entries.filter(|(name, _)| !IGNORED.contains(&name.as_str()));
    let converted = wanted.map(|(name, value)| {
        Ok((name.as_str(), convert(value).within(|| format!("attribute '{name}'"))?))
    });
    converted.collect()
}

pub(in crate::import) fn convert(attribute: &AttrValue) -> Result<Attribute> {
    Ok(match &attribute.value {
        None => Attribute::Unit,
        Some(Value::List(list)) => convert_list(list)?,
        Some(Value::String(bytes)) => bytes.as_slice().into(),
        Some(Value::Int(value)) => (*value).into(),
        Some(Value::Float(value)) => Attribute::f32(*value),
        Some(Value::Bool(value)) => (*value).into(),
        Some(Value::Type(number)) => element_type(*number)?.into(),
        Some(Value::Shape(value)) => shape(value),
        Some(Value::Tensor(value)) => tensor(value)?,
        Some(Value::Function(value)) => function(value)?,
        Some(Value::Placeholder(_)) => bail!(Unsupported, "function templates are not supported"),
    })
}

fn convert_list(list: &ListValue) -> Result<Attribute> {
    let items = (list.s.iter().map(|bytes| bytes.as_slice().into()))
        .chain(list.i.iter().map(|&value| value.into()))
        .chain(list.f.iter().map(|&value| Attribute::f32(value)))
        .chain(list.b.iter().map(|&value| value.into()))
        .chain(list.shape.iter().map(shape))
        .map(Ok)
        .chain(list.r#type.iter().map(|&number| Ok(element_type(number)?.into())))
        .chain(list.tensor.iter().map(tensor))
        .chain(list.func.iter().map(function));
    items.collect::<Result<_>>().map(Attribute::Array)
}

fn shape(shape: &TensorShapeProto) -> Attribute {
    Attribute::shape(shape.sizes().as_deref())
}

fn tensor(tensor: &TensorProto) -> Result<Attribute> {
    Ok(Elements::new(Type::from(&tensor.shape()?), tensor.to_tensor_or_splat()?).into())
}

fn function(function: &NameAttrList) -> Result<Attribute> {
    let (name, attributes) = (function.name.as_str().into(), convert_all(&function.attr)?);
    Ok(match attributes.is_empty() {
        true => Attribute::Symbol(name),
        false => Attribute::Func(name, Arc::new(attributes)),
    })
}

/// A tensor of the `DataType` with this number. Without a shape, it is unranked.
pub(in crate::import) fn tensor_type(
    number: i32,
    shape: Option<&TensorShapeProto>,
) -> Result<Type> {
    Ok(Type::shaped(shape.and_then(TensorShapeProto::sizes).as_deref(), element_type(number)?))
}

fn element_type(number: i32) -> Result<Type> {
    Ok(match DataType::numbered(number) {
        DataType::Resource => Type::resource([]),
        DataType::Variant => Type::variant([]),
        // Some ops say "no type" this way.
        DataType::Invalid if number == 0 => Type::opaque("none"),
        DataType::Invalid => bail!(Unsupported, "data type {number} is unknown"),
        ty => Type::scalar(ty.to_dtype()?),
    })
}
