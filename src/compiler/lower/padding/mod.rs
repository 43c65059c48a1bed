//! Turns bounded dynamic sizes into static shapes and masks.
//!
//! Lowering marks where a size is set or read. This pass copies the computation, follows each size
//! through it, and hides the padding from every instruction that would mix it with real elements.
//! Where an instruction cannot work on a padded axis, the launch fails unless that axis is full.

mod flow;
mod padded;
mod rules;

use self::padded::Padded;
use super::{Lowered, Output};
use crate::error::Result;
use crate::hlo::{Builder, Computation, Value};

pub(super) fn make_static(mut lowered: Lowered) -> Result<Lowered> {
    let builder = Builder::new();
    let parameter = |shape: &crate::tensor::Shape| Padded::full(builder.parameter(shape.clone()));
    let parameters: Vec<Padded> = lowered.computation.parameter_shapes().map(parameter).collect();
    let padded = copy(&builder, &lowered.computation, &parameters)?;
    let mut results: Vec<_> = padded.iter().map(|result| result.node).collect();
    for update in &lowered.updates {
        padded[update.result].require_full(|_| true)?;
    }
    for output in &mut lowered.outputs {
        let Output::Tensor { result, sizes } = output else { continue };
        for (axis, size) in padded[*result].dynamic_axes() {
            sizes.push((axis, results.len()));
            results.push(size);
        }
    }
    Ok(Lowered { computation: builder.finish(&results)?, ..lowered })
}

fn copy<'b>(
    builder: &'b Builder,
    computation: &Computation,
    arguments: &[Padded<'b>],
) -> Result<Vec<Padded<'b>>> {
    let mut copies: Vec<Vec<Padded>> =
        arguments.iter().map(|argument| vec![argument.clone()]).collect();
    let look_up = |copies: &[Vec<Padded<'b>>], values: &[Value]| -> Vec<Padded<'b>> {
        values
            .iter()
            .map(|value| copies[value.instruction as usize][value.result as usize].clone())
            .collect()
    };
    for instruction in &computation.instructions[arguments.len()..] {
        builder.set_origin(instruction.origin.clone());
        copies.push(rules::apply(builder, instruction, look_up(&copies, &instruction.operands))?);
    }
    Ok(look_up(&copies, &computation.results))
}
