//! Many tiny products, in a batch or in a loop, as sums of elementwise products. Generated code
//! finishes one of those before a product kernel has started.

use super::fast_forms::is_half;
use super::products::free_sizes;
use crate::error::Result;
use crate::hlo::{Node, Op, Pending, Precision, other_axes, pick};
use crate::tensor::{DType, Dims};

const MOST_MULTIPLICATIONS: usize = 512;
/// Fewer products do not repay compiling their loops.
const FEWEST_BATCHES: usize = 64;

pub(super) fn as_sums<'b>(pending: &Pending<'_, 'b>, is_in_loop: bool) -> Result<Option<Node<'b>>> {
    let (Op::Dot(dot), &[x, y], [shape]) = (pending.op, &pending.operands[..], pending.shapes)
    else {
        return Ok(None);
    };
    let ([rows, columns], depth) = (free_sizes(dot, x, y), pick(&x.dims(), &dot.lhs_contracting));
    let work = depth.iter().fold(rows.saturating_mul(columns), |it, &size| it.saturating_mul(size));
    let is_single = |dtype| is_half(dtype) || dtype == DType::F32;
    let working = match shape.dtype {
        _ if is_single(x.dtype()) && is_single(shape.dtype) => DType::F32,
        DType::F64 if x.dtype() == DType::F64 => DType::F64,
        _ => return Ok(None),
    };
    if !(1..=MOST_MULTIPLICATIONS).contains(&work)
        || !is_in_loop && shape.element_count() / (rows * columns) < FEWEST_BATCHES
    {
        return Ok(None);
    }

    // The terms have the result's axes, with the depth between the rows and the columns.
    let (batch, first_summed) = (dot.lhs_batch.len(), x.rank() - depth.len());
    let dims = [&shape.dims[..first_summed], &depth, &shape.dims[first_summed..]].concat();
    let spread = |factor: Node<'b>, [own, contracting]: [&[usize]; 2], first_free: usize| {
        let (free, mut axes) = (other_axes(factor.rank(), &[own, contracting]), factor.dims());
        for (sources, first) in [(own, 0), (contracting, first_summed), (&free, first_free)] {
            sources.iter().zip(first..).for_each(|(&source, target)| axes[source] = target);
        }
        let rounds = dot.precision == Precision::Bf16;
        let factor = if rounds { factor.convert(DType::BF16) } else { factor };
        factor.convert(working).broadcast(&dims, &axes)
    };
    let terms = spread(x, [&dot.lhs_batch, &dot.lhs_contracting], batch)?
        * spread(y, [&dot.rhs_batch, &dot.rhs_contracting], x.rank())?;
    Ok(Some(terms.sum(&Dims::from_iter(first_summed..x.rank()))?.convert(shape.dtype)))
}
