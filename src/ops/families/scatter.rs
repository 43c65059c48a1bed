//! Writing or accumulating elements at computed positions.

use BinaryOp::{Add, Divide, Maximum, Minimum, Multiply, Subtract};

use super::gather::{POLICY, leading_axes, points};
use super::prelude::*;

pub(super) const OPS: &[OpDef] = &[
    single("ScatterNd", scatter_into_zeros)
        .constants(&[2])
        .shape(ShapeRule::Given(2))
        .obeys(POLICY)
        .takes_sizes(),
    single("TensorScatterUpdate", |op| at_points(op, None)).like(0).obeys(POLICY).follows_sizes(),
    single("TensorScatterAdd", |op| at_points(op, Some(Add))).like(0).obeys(POLICY).follows_sizes(),
    single("TensorScatterSub", |op| at_points(op, Some(Subtract)))
        .like(0)
        .obeys(POLICY)
        .follows_sizes(),
    single("TensorScatterMax", |op| at_points(op, Some(Maximum)))
        .like(0)
        .obeys(POLICY)
        .follows_sizes(),
    single("TensorScatterMin", |op| at_points(op, Some(Minimum)))
        .like(0)
        .obeys(POLICY)
        .follows_sizes(),
    in_place("ResourceScatterNdUpdate", |op| op.update(0, at_points(op, None)?)),
    in_place("ResourceScatterNdAdd", |op| op.update(0, at_points(op, Some(Add))?)),
    in_place("ResourceScatterNdSub", |op| op.update(0, at_points(op, Some(Subtract))?)),
    in_place("ResourceScatterNdMax", |op| op.update(0, at_points(op, Some(Maximum))?)),
    in_place("ResourceScatterNdMin", |op| op.update(0, at_points(op, Some(Minimum))?)),
    action("ResourceScatterUpdate", |op| at_rows(op, None)).follows_sizes(),
    action("ResourceScatterAdd", |op| at_rows(op, Some(Add))).follows_sizes(),
    action("ResourceScatterSub", |op| at_rows(op, Some(Subtract))).follows_sizes(),
    action("ResourceScatterMul", |op| at_rows(op, Some(Multiply))).follows_sizes(),
    action("ResourceScatterDiv", |op| at_rows(op, Some(Divide))).follows_sizes(),
    action("ResourceScatterMax", |op| at_rows(op, Some(Maximum))).follows_sizes(),
    action("ResourceScatterMin", |op| at_rows(op, Some(Minimum))).follows_sizes(),
    single("UnsortedSegmentSum", |op| segments(op, Add)).constants(&[2]).takes_sizes(),
    single("UnsortedSegmentProd", |op| segments(op, Multiply)).constants(&[2]).takes_sizes(),
    single("UnsortedSegmentMax", |op| segments(op, Maximum)).constants(&[2]).takes_sizes(),
    single("UnsortedSegmentMin", |op| segments(op, Minimum)).constants(&[2]).takes_sizes(),
    single("SegmentSumV2", |op| segments(op, Add)).constants(&[2]).takes_sizes(),
    single("SegmentProdV2", |op| segments(op, Multiply)).constants(&[2]).takes_sizes(),
    single("SegmentMaxV2", |op| segments(op, Maximum)).constants(&[2]).takes_sizes(),
    single("SegmentMinV2", |op| segments(op, Minimum)).constants(&[2]).takes_sizes(),
    single("SparseToDense", densify)
        .defaults(&[("validate_indices", True)])
        .constants(&[1])
        .shape(ShapeRule::Given(1))
        .kernel(Kernel::Single(host::sparse::densify))
        .ignores(&["validate_indices"])
        .takes_sizes(),
    single("Bincount", |op| count(op, op.operand(0)?.flatten()?)).constants(&[1]).takes_sizes(),
    single("DenseBincount", |op| count(op, op.operand(0)?))
        .constants(&[1])
        .obeys(&["binary_output"])
        .takes_sizes(),
];

const fn in_place(name: &'static str, lower: for<'b> fn(&Call<'b>) -> Result<()>) -> OpDef {
    action(name, lower).follows_sizes().obeys(POLICY).ignores(&["use_locking"])
}

fn scatter_into_zeros<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [indices, updates, sizes] = op.operands()?;
    let zeros = op.sized(op.builder().zeros(&op.shape_from(updates.dtype(), sizes)?), sizes)?;
    let combine = if updates.dtype() == DType::Bool { BinaryOp::Or } else { Add };
    scatter(op, [zeros, indices, updates], Some(combine))
}

fn at_points<'b>(op: &Call<'b>, combine: Option<BinaryOp>) -> Result<Node<'b>> {
    scatter(op, op.operands()?, combine)
}

fn scatter<'b>(
    op: &Call<'b>,
    [x, indices, updates]: [Node<'b>; 3],
    combine: Option<BinaryOp>,
) -> Result<Node<'b>> {
    let indices = if indices.rank() == 1 && updates.rank() == x.rank() {
        indices.expand_dims(&[1])?
    } else {
        indices
    };
    let indexing = points(op, x, indices)?;
    let updates = fitted(updates, (indices, indices.rank() - 1), (x, indexing.indexed_axes.len()))?;
    only_if_better(op, [x, updates], combine, |updates| {
        x.scatter(indices, updates, indexing, combine)
    })
}

/// For a maximum or minimum, the CPU replaces an element only by one that is strictly better. So it
/// passes over an update that is NaN, and keeps a zero's sign.
fn only_if_better<'b>(
    op: &Call<'b>,
    [x, updates]: [Node<'b>; 2],
    combine: Option<BinaryOp>,
    scatter: impl FnOnce(Node<'b>) -> Result<Node<'b>>,
) -> Result<Node<'b>> {
    match combine {
        Some(best @ (Maximum | Minimum)) if op.is_on_host() && x.dtype().is_float() => {
            let result = scatter(updates.is_nan().select(updates.identity(best), updates))?;
            Ok(result.eq(x).select(x, result))
        }
        _ => scatter(updates),
    }
}

/// Updates with the axes of `indices` before `batch_rank`, then those of `x` from `depth` on. A
/// scalar stands for all of them.
fn fitted<'b>(
    updates: Node<'b>,
    (indices, batch_rank): (Node<'b>, usize),
    (x, depth): (Node<'b>, usize),
) -> Result<Node<'b>> {
    let dims = [&indices.dims()[..batch_rank], &x.dims()[depth..]].concat();
    let sizes = [&indices.sizes()?[..batch_rank], &x.sizes()?[depth..]].concat();
    if updates.rank() == 0 { updates.broadcast_to(&dims) } else { updates.fit(&dims, &sizes) }
}

fn at_rows(op: &Call, combine: Option<BinaryOp>) -> Result<()> {
    let [x, indices, updates] = op.operands()?;
    op.check_indices(indices, x.size(0)?, "index")?;
    let scatter = |updates| scatter_rows(x, indices, updates, combine);
    op.update(0, only_if_better(op, [x, updates], combine, scatter)?)
}

/// Combines a row of `updates` into `x` for each index. Indices out of range are skipped.
pub(super) fn scatter_rows<'b>(
    x: Node<'b>,
    indices: Node<'b>,
    updates: Node<'b>,
    combine: Option<BinaryOp>,
) -> Result<Node<'b>> {
    require!(x.rank() > 0, "a scalar has no rows");
    let updates = fitted(updates, (indices, indices.rank()), (x, 1))?;
    x.scatter(indices, updates, leading_axes(x, 1, indices.rank()), combine)
}

fn segments<'b>(op: &Call<'b>, combine: BinaryOp) -> Result<Node<'b>> {
    let [x, ids, count] = op.operands()?;
    let [x, ids] = x.share_leading(ids, ids.rank())?;
    require!(
        x.dims().starts_with(&ids.dims()),
        "the data must start with the shape of the segment ids"
    );
    let bound = op.bound(count)?;
    op.check(
        ids.convert(DType::I64).lt(bound),
        ids,
        &format!("segment id {{}} is not below {bound}"),
    )?;
    // An empty segment has the extreme finite value, not an infinity.
    let empty = match (combine, x.dtype().float_format()) {
        (Maximum, Some(format)) => x.scalar_like(-format.largest()),
        (Minimum, Some(format)) => x.scalar_like(format.largest()),
        _ => x.identity(combine),
    };
    // Here it is XLA that passes over a NaN, and the host that keeps it.
    let skips_nan =
        matches!(combine, Maximum | Minimum) && x.dtype().is_float() && !op.is_on_host();
    let x = if skips_nan { x.is_nan().select(empty, x) } else { x };
    let empty = widen(empty).broadcast_to(&[&[bound], &x.dims()[ids.rank()..]].concat())?;
    let empty = empty.with_sizes(&[&op.sizes_from(count)?, &x.sizes()?[ids.rank()..]].concat())?;
    Ok(scatter_rows(empty, ids, widen(x), Some(combine))?.convert(x.dtype()))
}

fn densify<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [indices, sizes, values, default] = op.operands()?;
    let indices = if indices.rank() < 2 { indices.flatten()?.expand_dims(&[1])? } else { indices };
    let dense = default.broadcast_to(&op.shape_from(default.dtype(), sizes)?.dims)?;
    scatter(op, [op.sized(dense, sizes)?, indices, values], None)
}

/// How often each number occurs in a vector, or in each row of a matrix.
fn count<'b>(op: &Call<'b>, numbers: Node<'b>) -> Result<Node<'b>> {
    let [_, bins, weights] = op.operands()?;
    let (size, numbers) = (op.bound(bins)?, numbers.convert(DType::I64));
    op.check(numbers.ge(0), numbers, "cannot count the negative number {}")?;
    let is_binary = op.flag("binary_output")?;
    let weights = if is_binary || weights.element_count() == 0 {
        weights.scalar_like(1)
    } else {
        weights.reshape_leading(weights.rank(), &numbers.dims(), &numbers.sizes()?, None)?
    };
    let (dims, slots) = match numbers.dims()[..] {
        [rows, _] => (vec![rows, size], op.builder().iota(&numbers.shape(), 0)? * size + numbers),
        _ => (vec![size], numbers),
    };
    let zeros = op.builder().zeros(&Shape::new(weights.dtype(), &dims)).flatten()?;
    let slots = (numbers.ge(0) & numbers.lt(size)).select(slots, -1);
    let counts = scatter_rows(zeros, slots, weights, Some(if is_binary { Maximum } else { Add }))?;
    let counts = counts.reshape(&dims)?.with_sizes(&numbers.sizes()?[..dims.len() - 1])?;
    op.sized_along(counts, dims.len() - 1, bins)
}
