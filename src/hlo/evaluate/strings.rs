//! Ops on strings. Each string is replaced by its place in a table, and the op runs on numbers.

use crate::cancel::Cancellation;
use crate::error::Result;
use crate::hlo::Op;
use crate::tensor::{DType, Shape, Tensor, room};

pub(super) fn compute(
    op: &Op,
    operands: Vec<Tensor>,
    shapes: &[Shape],
    cancellation: &Cancellation,
) -> Result<Vec<Tensor>> {
    let strings = operands.iter().filter_map(|operand| operand.strings().ok());
    let mut table: Vec<&[u8]> = room(1 + strings.clone().map(<[_]>::len).sum::<usize>())?;
    // Zero, which an op gives where it has nothing to copy, stands for the empty string.
    table.extend([&[][..]].into_iter().chain(strings.flatten().map(Vec::as_slice)));
    let compares = op.contains(&|op| matches!(op, Op::Compare { .. }));
    if compares {
        table.sort_unstable();
        table.dedup();
    }
    let mut count = 0;
    let mut place = |string: &[u8]| {
        count += 1;
        if compares { table.partition_point(|&other| other < string) } else { count }
    };
    let numbers = operands.iter().map(|operand| match operand.strings() {
        Ok(strings) => Tensor::from_fn(numeric(operand.shape()), |at| place(&strings[at]).into()),
        Err(_) => Ok(operand.clone()),
    });
    let numbers = numbers.collect::<Result<_>>()?;
    let results =
        super::compute(op, numbers, &Vec::from_iter(shapes.iter().map(numeric)), cancellation)?;
    let restored = results.into_iter().zip(shapes).map(|(result, shape)| match shape.dtype {
        DType::String => {
            let places = result.raw::<u64>().iter();
            Tensor::from_strings(&shape.dims, places.map(|&place| table[place as usize]))
        }
        _ => Ok(result),
    });
    restored.collect()
}

fn numeric(shape: &Shape) -> Shape {
    if shape.dtype == DType::String { shape.with_dtype(DType::U64) } else { shape.clone() }
}
