//! Products of few rows with weights that are first scaled or shifted out of a narrower type.
//!
//! Such a product is cut into a batch of products, each with a block of the weights. Those form a
//! chain with the arithmetic before them, so the wide weights exist only a block at a time.

use smallvec::smallvec;

use super::products::free_sizes;
use crate::device::kernels::MOST_NARROW_ROWS;
use crate::error::Result;
use crate::hlo::{Dot, Node, Op};
use crate::tensor::{DType, Dims};

/// A block of this many `f32` stays in the second-level cache.
const BLOCK_ELEMENTS: usize = 64 << 10;
const FEWEST_BLOCKS: usize = 4;
/// How far behind the weights their narrow source is looked for.
const MOST_STEPS: usize = 6;

pub(super) fn block_by_block<'b>(
    dot: &Dot,
    x: Node<'b>,
    weights: Node<'b>,
) -> Result<Option<Node<'b>>> {
    let (dims, wanted) = (weights.dims(), weights.element_count() / BLOCK_ELEMENTS);
    let suits = wanted >= FEWEST_BLOCKS
        && dot.rhs_batch.is_empty()
        && free_sizes(dot, x, weights)[0] <= MOST_NARROW_ROWS
        && is_dequantized(weights);
    let blocks =
        (FEWEST_BLOCKS..=wanted).rev().filter(|_| suits).find(|&it| dims[0].is_multiple_of(it));
    let Some(blocks) = blocks else { return Ok(None) };
    let cut = |array: Node<'b>, axis: usize| {
        let dims = array.dims();
        array.reshape(&[&dims[..axis], &[blocks, dims[axis] / blocks], &dims[axis + 1..]].concat())
    };
    let batched = |batch: usize| {
        let after = |axes: &[usize], new: usize| {
            Dims::from_iter(axes.iter().map(|&it| it + usize::from(it >= new)))
        };
        Dot {
            lhs_batch: smallvec![batch],
            rhs_batch: smallvec![0],
            lhs_contracting: after(&dot.lhs_contracting, batch),
            rhs_contracting: after(&dot.rhs_contracting, 0),
            precision: dot.precision,
        }
    };
    if let Some(position) = dot.rhs_contracting.iter().position(|&axis| axis == 0) {
        let axis = dot.lhs_contracting[position];
        return cut(x, axis)?.dot(cut(weights, 0)?, batched(axis))?.sum(&[0]).map(Some);
    }
    let (repeated, rows) = (
        x.broadcast_to(&[&[blocks], &x.dims()[..]].concat())?,
        x.rank() - dot.lhs_contracting.len(),
    );
    let parts = repeated.dot(cut(weights, 0)?, batched(0))?.move_axis(0, rows)?;
    let joined = [&parts.dims()[..rows], &dims[..1], &parts.dims()[rows + 2..]].concat();
    parts.reshape(&joined).map(Some)
}

/// Whether arithmetic leads to `x` from as many elements of a single byte.
pub(super) fn is_dequantized(x: Node) -> bool {
    has_narrow_source(x, MOST_STEPS, false)
}

fn has_narrow_source(x: Node, steps: usize, has_computed: bool) -> bool {
    let (op, operands) = x.definition();
    let has_computed = has_computed || matches!(op, Op::Binary(_));
    match op {
        _ if x.dtype().size() == 1 => has_computed && x.dtype() != DType::Bool,
        Op::Convert | Op::Reshape | Op::Binary(_) if steps > 0 => {
            operands.iter().any(|&operand| has_narrow_source(operand, steps - 1, has_computed))
        }
        _ => false,
    }
}
