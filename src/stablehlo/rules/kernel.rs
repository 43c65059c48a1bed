//! The custom call that holds a Pallas kernel. What is in it is left to `mosaic`.

use std::sync::Arc;

use super::{Lowered, RuleSite};
use crate::error::{Result, error};
use crate::hlo::{KernelCall, Op};
use crate::ir::Attribute;
use crate::stablehlo::fields::Fields;
use crate::stablehlo::types;

pub(super) fn call<'b>(site: &RuleSite<'_, 'b>) -> Lowered<'b> {
    let fields = &site.fields;
    let aliases = fields.get("output_operand_aliases").and_then(Attribute::as_array);
    let frontend = fields.get("mhlo.frontend_attributes").and_then(Attribute::as_dictionary);
    let frontend = frontend.into_iter().flat_map(|entries| entries.iter());
    let call = KernelCall {
        name: fields.word("kernel_name").unwrap_or("kernel").to_owned(),
        config: fields.word("backend_config")?.to_owned(),
        aliases: aliases.unwrap_or_default().iter().map(alias).collect::<Result<_>>()?,
        has_side_effect: fields.flag("has_side_effect"),
        frontend_attributes: frontend
            .filter_map(|(name, value)| Some((name.to_owned(), value.as_str()?.to_owned())))
            .collect(),
    };
    let shapes = site.results.iter().map(types::shape).collect::<Result<Vec<_>>>()?;
    site.builder.instruction(Op::Kernel(Arc::new(call)), &site.operands, &shapes)
}

/// An only result has no index.
fn alias(attribute: &Attribute) -> Result<(usize, usize)> {
    let fields = Fields::of_structure(attribute)?;
    let result = fields.naturals("output_tuple_indices")?.first().copied().unwrap_or(0);
    let operand = fields.natural("operand_index");
    Ok((result, operand.map_err(|_| error!(InvalidProgram, "an alias needs an operand"))?))
}
