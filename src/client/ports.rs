//! A function's arguments and results, as a framework that made the function sees them.

use prost::Message;

use super::MemoryKind;
use crate::error::{Result, error};
use crate::hlo::sharding::Sharding;
use crate::ir::{Attribute, Attributes, Function, Module, Type};
use crate::proto::tpu::OpSharding;
use crate::stablehlo::{is_token, members};

/// An argument or result of the compiled function. A tuple counts as its elements.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Port {
    /// It only orders side effects, so a launch neither takes nor returns anything for it.
    Token,
    /// The next of the executable's inputs, or of its outputs.
    #[non_exhaustive]
    Array {
        /// How it lies on the partitions, as a serialized `xla.OpSharding`.
        sharding: Vec<u8>,
        /// What its `mhlo.memory_kind` says.
        memory: MemoryKind,
    },
}

/// The memory of each argument of a function, and of each result. A token has none.
pub(super) fn declared(
    module: &Module,
    function: Function,
) -> Result<[Vec<Option<MemoryKind>>; 2]> {
    let list = |types: &[Type], attributes: fn(_, _, _) -> _| {
        let mut all = Vec::new();
        for (index, ty) in types.chunks(1).enumerate() {
            let memory = memory_kind(attributes(function, module, index))?;
            all.extend(members(ty).iter().map(|ty| (!is_token(ty)).then_some(memory)));
        }
        Result::<_>::Ok(all)
    };
    Ok([
        list(function.input_types(module), Function::arg_attrs)?,
        list(function.result_types(module), Function::result_attrs)?,
    ])
}

/// `shardings` has one for each array, unless there is only one partition.
pub(super) fn ports(declared: &[Option<MemoryKind>], shardings: &[Sharding]) -> Vec<Port> {
    let mut shardings = shardings.iter();
    let mut array = |memory| {
        let sharding = shardings.next().and_then(|it| OpSharding::parse(it.to_xla().as_bytes()));
        Port::Array { sharding: sharding.unwrap_or_default().encode_to_vec(), memory }
    };
    declared.iter().map(|memory| memory.map_or(Port::Token, &mut array)).collect()
}

fn memory_kind(attributes: &Attributes) -> Result<MemoryKind> {
    let name = attributes.get("mhlo.memory_kind").and_then(Attribute::as_str).unwrap_or("device");
    let found = MemoryKind::ALL.iter().copied().find(|kind| kind.name() == name);
    found.ok_or_else(|| error!(Unsupported, "there is no memory '{}'", name.escape_debug()))
}
