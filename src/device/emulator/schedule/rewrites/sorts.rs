//! Comparators that compute their keys, as JAX's do to put NaNs last. The keys are computed once
//! for each element instead, and sorted as numbers.

use super::fast_forms::on_arrays;
use crate::device::kernels::{Comparison, Sort, lexicographic};
use crate::error::Result;
use crate::hlo::{Builder, Computation, Direction, Node, Op, Pending, Value};

/// The arrays that nothing needs are left out, and stand unsorted among the results.
pub(super) fn by_keys<'b>(pending: &Pending<'_, 'b>) -> Result<Option<Vec<Node<'b>>>> {
    let &Pending { builder, op: &Op::Sort { axis, ref precedes }, ref operands, .. } = pending
    else {
        return Ok(None);
    };
    let is_elementwise = precedes.instructions.iter().all(|it| {
        let is_plain = matches!(it.op, Op::Parameter(_) | Op::Constant(_) | Op::Bitcast);
        (is_plain || it.op.is_elementwise()) && it.shapes[0].rank() == 0
    });
    let has_kernel = Sort::new(axis, precedes, pending.shapes, 0).is_some();
    let comparisons = lexicographic(precedes).filter(|_| is_elementwise && !has_kernel);
    let Some(keys) = comparisons.map(|it| keys(&it, precedes, operands)).transpose()?.flatten()
    else {
        return Ok(None);
    };
    let (values, directions): (Vec<Value>, Vec<Direction>) = keys.into_iter().unzip();
    let mut arrays = against_itself(precedes, operands, &values)?;
    let needed = (0..operands.len()).filter(|&it| pending.is_needed[it]);
    arrays.extend(needed.clone().map(|it| operands[it]));

    let dtypes = Vec::from_iter(arrays.iter().flat_map(|array| [array.dtype(); 2]));
    let precedes = builder.scalar_body(&dtypes, |elements| {
        let pairs = directions.iter().zip(elements.chunks(2)).rev();
        Ok(Vec::from_iter(pairs.fold(None, |rest, (&direction, pair)| {
            let compare = |direction| pair[0].compare_totally(direction, pair[1]);
            let holds = compare(direction);
            Some(rest.map_or(holds, |rest: Node<'b>| holds | compare(Direction::Eq) & rest))
        })))
    })?;
    let mut results = operands.clone();
    let sorted = builder.sort(&arrays, axis, precedes)?;
    needed.zip(&sorted[values.len()..]).for_each(|(index, &array)| results[index] = array);
    Ok(Some(results))
}

/// Each key and its direction, if every comparison is of one function of either element.
fn keys(
    comparisons: &[Comparison],
    precedes: &Computation,
    arrays: &[Node],
) -> Result<Option<Vec<(Value, Direction)>>> {
    const FIRST: u8 = 1;
    const SECOND: u8 = 2;
    let mut sides: Vec<u8> = Vec::new();
    for instruction in &precedes.instructions {
        sides.push(match instruction.op {
            Op::Parameter(index) => [FIRST, SECOND][index % 2],
            _ => {
                instruction.operands.iter().fold(0, |all, it| all | sides[it.instruction as usize])
            }
        });
    }
    // A builder that merges equal instructions makes one node of both, given one array for both.
    let merging = Builder::without_folding();
    let arrays = Vec::from_iter(arrays.iter().map(|array| merging.parameter(array.shape())));
    let values = Vec::from_iter(comparisons.iter().flat_map(|it| [it.lesser, it.greater]));
    let nodes = against_itself(precedes, &arrays, &values)?;
    let key = |(&Comparison { lesser, greater }, pair): (&Comparison, &[Node])| {
        let direction = match [lesser, greater].map(|it| sides[it.instruction as usize]) {
            [FIRST, SECOND] => Direction::Lt,
            [SECOND, FIRST] => Direction::Gt,
            _ => return None,
        };
        pair[0].is(pair[1]).then_some((lesser, direction))
    };
    Ok(comparisons.iter().zip(nodes.chunks(2)).map(key).collect())
}

/// Values of a comparator for each element of the arrays, compared with itself.
fn against_itself<'b>(
    precedes: &Computation,
    arrays: &[Node<'b>],
    wanted: &[Value],
) -> Result<Vec<Node<'b>>> {
    on_arrays(precedes, &Vec::from_iter(arrays.iter().flat_map(|&array| [array; 2])), wanted)
}
