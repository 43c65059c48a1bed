//! A node, read with the signature of its op.

use super::references::resource_twin;
use crate::error::{Result, bail, ensure, error};
use crate::proto::tensorflow::{ArgDef, NodeDef, OpDef, TensorShapeProto, Value};

/// Bounds the outputs that a few bytes can ask for.
const MAX_OUTPUTS: usize = 1 << 16;
/// The `shared_name` of a resource that shares with no other.
const ANONYMOUS: &str = "cd2c89b7-88b7-44c8-ad83-06c2a9158347";

#[derive(Clone, Copy)]
pub(in crate::import) struct Node<'g> {
    pub def: &'g NodeDef,
    pub signature: &'g OpDef,
}

impl<'g> Node<'g> {
    /// The attribute as given, or else its default.
    pub fn attr(self, name: &str) -> Option<&'g Value> {
        let default = || {
            let declared = self.signature.attr.iter().find(|attr| attr.name == name);
            declared?.default_value.as_ref()
        };
        self.def.attr.get(name).or_else(default)?.value.as_ref()
    }

    pub fn type_attr(self, name: &str) -> Result<i32> {
        match self.attr(name) {
            Some(&Value::Type(number)) => Ok(number),
            _ => bail!(InvalidProgram, "attribute '{name}' must be a type"),
        }
    }

    /// The op that it is imported as, which is another if its own works on references.
    pub fn resource_op(self) -> &'g str {
        &resource_twin(self.signature).unwrap_or(self.signature).name
    }

    pub fn shape(self) -> Option<&'g TensorShapeProto> {
        // The first variable op could not tell a scalar from an unknown shape.
        match self.attr("shape")? {
            Value::Shape(shape) if self.def.op != "Variable" || !shape.dim.is_empty() => {
                Some(shape)
            }
            _ => None,
        }
    }

    /// What tells the variable or table that this node makes from all others.
    pub fn resource_name(self) -> String {
        let text = |name| match self.attr(name) {
            Some(Value::String(bytes)) if !bytes.is_empty() => Some(String::from_utf8_lossy(bytes)),
            _ => None,
        };
        let shared = text("shared_name").filter(|name| name != ANONYMOUS);
        let name = shared.unwrap_or_else(|| self.def.name.as_str().into());
        text("container")
            .map_or_else(|| name.to_string(), |container| format!("{container}/{name}"))
    }

    /// How many tensors an argument of the signature stands for.
    pub(super) fn count(self, argument: &ArgDef) -> Result<usize> {
        let name = &argument.number_attr;
        if name.is_empty() {
            return Ok(self.listed_types(argument)?.map_or(1, <[i32]>::len));
        }
        match self.attr(name) {
            Some(&Value::Int(count @ 0..=0x7fff_ffff)) => Ok(count as usize),
            _ => bail!(InvalidProgram, "attribute '{name}' must be a count"),
        }
    }

    /// The number of each output's `DataType`, with the argument that it belongs to.
    pub fn outputs(self) -> Result<Vec<(i32, &'g ArgDef)>> {
        let mut outputs = Vec::new();
        for argument in &self.signature.output_arg {
            let count = self.count(argument)?;
            ensure!(count <= MAX_OUTPUTS, ResourceExhausted, "{count} outputs are too many");
            match self.listed_types(argument)? {
                Some(types) => outputs.extend(types.iter().map(|&ty| (ty, argument))),
                None => outputs.resize(outputs.len() + count, (self.ty(argument)?, argument)),
            }
        }
        Ok(outputs)
    }

    /// The position of the first output that the named argument stands for.
    pub(super) fn first_output(self, name: &str) -> Result<usize> {
        let outputs = &self.signature.output_arg;
        let position = outputs.iter().position(|argument| argument.name == name);
        let position =
            position.ok_or_else(|| error!(InvalidProgram, "it has no output '{name}'"))?;
        outputs[..position].iter().map(|argument| self.count(argument)).sum()
    }

    fn ty(self, argument: &ArgDef) -> Result<i32> {
        let name = &argument.type_attr;
        if name.is_empty() { Ok(argument.r#type) } else { self.type_attr(name) }
    }

    fn listed_types(self, argument: &ArgDef) -> Result<Option<&'g [i32]>> {
        let name = &argument.type_list_attr;
        if name.is_empty() {
            return Ok(None);
        }
        match self.attr(name) {
            Some(Value::List(list)) => Ok(Some(&list.r#type)),
            _ => bail!(InvalidProgram, "attribute '{name}' must be a list of types"),
        }
    }
}
