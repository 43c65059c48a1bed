//! What a TPU's compiler does not take, and has no exact equivalent that it does.

use rustc_hash::FxHashSet;

use crate::hlo::{Among, Collective, Computation, Instruction, Op, Program};
use crate::tensor::DType;

/// A line for each node that keeps the program off a TPU, with the reason.
pub(crate) fn refusals(program: &Program) -> Vec<String> {
    let (mut lines, mut seen) = (Vec::new(), FxHashSet::default());
    program.entry.for_each_instruction(&mut |computation, instruction| {
        if let Some(reason) = reason(computation, instruction, program.replicas) {
            lines.push(format!("{}: {reason}", instruction.origin.as_str()));
        }
    });
    strays(&program.entry, &mut lines);
    lines.retain(|line| seen.insert(line.clone()));
    lines
}

/// The [`refusals`], and what a TPU's compiler would refuse as the program has it, though an
/// export spells it in another way.
pub(crate) fn refusals_as_written(program: &Program) -> Vec<String> {
    let mut lines = refusals(program);
    program.entry.for_each_instruction(
        &mut |computation, Instruction { op, operands, shapes, origin }| {
            let types = || [computation.shape(operands[0]).dtype, shapes[0].dtype];
            if matches!(op, Op::Dot(_)) && types().into_iter().any(is_wide_integer) {
                lines.push(format!("{}: a TPU has no dot of 64-bit integers", origin.as_str()));
            }
        },
    );
    lines.dedup();
    lines
}

/// Adds a line for each node that needs a manual region and is in none.
fn strays(computation: &Computation, lines: &mut Vec<String>) {
    for Instruction { op, origin, .. } in &computation.instructions {
        if let Err(fault) = op.check_outside_region() {
            lines.push(format!("{}: {fault}", origin.as_str()));
        } else if !matches!(op, Op::Manual(_)) {
            op.bodies().iter().for_each(|body| strays(body, lines));
        }
    }
}

fn reason(computation: &Computation, instruction: &Instruction, replicas: usize) -> Option<String> {
    use DType::*;
    let mut results = instruction.shapes.iter().map(|shape| shape.dtype);
    if let Some(dtype) =
        results.clone().find(|it| matches!(it, String | TF32 | F6E2M3FN | F6E3M2FN))
    {
        return Some(format!("a TPU has no {dtype} tensors"));
    }
    let operand = |index: usize| computation.shape(instruction.operands[index]).dtype;
    let reason = match &instruction.op {
        Op::FreshSeed => "`rng` is not exported; draw from a key or a state",
        Op::Fft { .. } if operand(0).real() == F64 => "a TPU has no complex128 FFT",
        Op::Convolution(_) if is_wide_integer(operand(0)) || results.any(is_wide_integer) => {
            "a TPU has no convolution of 64-bit integers"
        }
        Op::SetSize { .. } | Op::GetSize { .. } => "a size is known only at run time",
        Op::SelectAndScatter { window, .. }
            if window.iter().any(|axis| axis.base_dilation.max(axis.window_dilation) > 1) =>
        {
            "select_and_scatter cannot have a dilated window"
        }
        Op::Collective { kind, groups, among: Among::Replicas }
            if !matches!(kind, Collective::Permute { .. }) =>
        {
            let mut members = groups.concat();
            members.sort_unstable();
            let is_partition = members.into_iter().eq(0..replicas);
            return (!is_partition)
                .then(|| format!("the groups {groups:?} must list each of {replicas} replicas"));
        }
        _ => return None,
    };
    Some(reason.to_owned())
}

pub(super) fn is_wide_integer(dtype: DType) -> bool {
    matches!(dtype, DType::I64 | DType::U64)
}
