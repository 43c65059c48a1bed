//! A Pallas kernel, as the custom call that JAX writes.

use super::{Printed, Printer};
use crate::hlo::KernelCall;
use crate::hlo::export::literals::{commas, list, string, tensor_type};
use crate::tensor::Shape;

impl Printer {
    pub(super) fn kernel(
        &mut self,
        call: &KernelCall,
        operands: &[Printed],
        shapes: &[Shape],
        results: &[Shape],
    ) -> Vec<Printed> {
        let alias = |&(result, operand): &(usize, usize)| {
            let result = list((results.len() > 1).then_some(result));
            format!(
                "#stablehlo.output_operand_alias<output_tuple_indices = {result}, \
                 operand_index = {operand}, operand_tuple_indices = []>"
            )
        };
        let entry =
            |(name, value): &(String, String)| format!("{} = {}", string(name), string(value));
        let attributes = vec![
            ("backend_config", string(&call.config)),
            ("call_target_name", string("tpu_custom_call")),
            ("has_side_effect", call.has_side_effect.to_string()),
            ("kernel_name", string(&call.name)),
            (
                "mhlo.frontend_attributes",
                format!("{{{}}}", commas(call.frontend_attributes.iter().map(entry))),
            ),
            ("operand_layouts", list(shapes.iter().map(row_major))),
            ("output_operand_aliases", list(call.aliases.iter().map(alias))),
            ("result_layouts", list(results.iter().map(row_major))),
        ];
        let types = results.iter().map(tensor_type).collect();
        self.op("stablehlo.custom_call", operands, Vec::new(), attributes, types)
    }
}

fn row_major(shape: &Shape) -> String {
    let axes = if shape.rank() == 0 { String::new() } else { list((0..shape.rank()).rev()) };
    format!("dense<{axes}> : tensor<{}xindex>", shape.rank())
}
