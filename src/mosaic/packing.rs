//! Narrow elements share a word with those in the rows below them, the first in the lowest bits.
//! So a change of width changes the number of rows.

use super::types::{recast, unsigned};
use crate::error::Result;
use crate::hlo::{BinaryOp, Node, require};
use crate::tensor::{DType, Shape};

/// The same words, as elements of another type.
pub(super) fn bitcast_rows(x: Node<'_>, dtype: DType) -> Result<Node<'_>> {
    let (from, to, bits) = (x.dtype().bits(), dtype.bits(), dtype.same_width_unsigned());
    let regrouped = if from == to {
        x
    } else if from < to {
        let parts = in_groups(unsigned(x), (to / from) as usize)?;
        join(&parts.unstack(parts.rank() - 2)?, bits)
    } else {
        let words = repeated(unsigned(x), (from / to) as usize)?;
        let shifts =
            x.builder().iota(&words.shape().with_dtype(DType::I32), words.rank() - 2)? * to;
        ungrouped(words.shift_right_logical(shifts.convert(words.dtype())).convert(bits))?
    };
    Ok(recast(regrouped, dtype))
}

/// What [`bitcast_rows`] does to a number that is kept for each element. Of several, the greatest
/// counts.
pub(super) fn regroup_rows(x: Node<'_>, from: DType, to: DType) -> Result<Node<'_>> {
    let (from, to) = (from.bits() as usize, to.bits() as usize);
    if from < to {
        in_groups(x, to / from)?.reduce(BinaryOp::Maximum, &[x.rank() - 1])
    } else if from > to {
        ungrouped(repeated(x, from / to)?)
    } else {
        Ok(x)
    }
}

/// Words of an unsigned type that hold the bits of the parts, of which there is at least one.
pub(super) fn join<'b>(parts: &[Node<'b>], word: DType) -> Node<'b> {
    let widened = |part: Node<'b>| unsigned(part).convert(word);
    let rest = parts[1..].iter().zip(1u32..);
    rest.fold(widened(parts[0]), |all, (&part, at)| {
        all | widened(part) << (at * part.dtype().bits())
    })
}

/// `[..., rows / size, size, lanes]`
fn in_groups(x: Node<'_>, size: usize) -> Result<Node<'_>> {
    let Shape { mut dims, .. } = with_rows(x)?;
    let rows = dims.len() - 2;
    dims[rows] /= size;
    dims.insert(rows + 1, size);
    x.reshape(&dims)
}

/// `[..., rows, times, lanes]`
fn repeated(x: Node<'_>, times: usize) -> Result<Node<'_>> {
    let Shape { mut dims, .. } = with_rows(x)?;
    let lanes = dims.len() - 1;
    dims.insert(lanes, times);
    x.expand_dims(&[lanes])?.broadcast_to(&dims)
}

fn ungrouped(x: Node<'_>) -> Result<Node<'_>> {
    let (mut dims, rows) = (x.dims(), x.rank() - 3);
    let size = dims.remove(rows + 1);
    dims[rows] *= size;
    x.reshape(&dims)
}

fn with_rows(x: Node<'_>) -> Result<Shape> {
    require!(x.rank() >= 2, "{} has no rows to pack", x.shape());
    Ok(x.shape())
}
