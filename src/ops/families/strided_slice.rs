//! Python's indexing, as in `x[1, ..., ::-2, None]`: reading, writing and the gradient.

use super::prelude::*;
use super::slicing::window;
use crate::hlo::Padding;

pub(super) const OPS: &[OpDef] = &[
    strided(single("StridedSlice", read)),
    strided(single("StridedSliceGrad", gradient)).constants(&[0, 3]).shape(ShapeRule::Given(0)),
    strided(single("TensorStridedSliceUpdate", write)).like(0),
    strided(action("ResourceStridedSliceAssign", |op| op.update(0, write(op)?))),
];

const fn strided(row: OpDef) -> OpDef {
    row.constants(&[3]).occasional_constants(&[1, 2]).defaults(&[
        ("begin_mask", Int(0)),
        ("end_mask", Int(0)),
        ("ellipsis_mask", Int(0)),
        ("new_axis_mask", Int(0)),
        ("shrink_axis_mask", Int(0)),
    ])
}

/// The elements that an index expression selects.
struct Selection<'b> {
    /// One for each axis of the indexed tensor.
    runs: Vec<Run<'b>>,
    /// The dimensions of the result, with new axes and without those that one index selects.
    dims: Dims,
}

/// Evenly spaced positions along one axis.
#[derive(Clone, Copy)]
struct Run<'b> {
    /// The lowest position. It need not be constant.
    start: Node<'b>,
    count: usize,
    stride: usize,
    is_reversed: bool,
    /// The positions would be the same, as far as they exist, if the axis were shorter.
    counts_from_front: bool,
}

fn read<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let mut x = op.operand(0)?;
    let selection = Selection::new(op, &x.dims())?;
    for (axis, run) in selection.runs.iter().enumerate() {
        x = run.cut(op, x, axis)?;
    }
    let strides: Dims = selection.runs.iter().map(|run| run.stride).collect();
    x.slice(&vec![0; x.rank()], &x.dims(), &strides)?
        .reverse(&selection.reversed_axes())?
        .reshape(&selection.dims)
}

fn gradient<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [sizes, _, _, _, gradient] = op.operands()?;
    let shape = op.shape_from(gradient.dtype(), sizes)?;
    let selection = Selection::new(op, &shape.dims)?;
    require!(gradient.dims() == selection.dims, "the slice has dimensions {:?}", selection.dims);
    op.sized(selection.place(gradient, &shape)?, sizes)
}

fn write<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x, _, _, _, update] = op.operands()?;
    let selection = Selection::new(op, &x.dims())?;
    let update = update.broadcast_to(&selection.dims)?;
    if selection.runs.iter().all(|run| run.stride == 1) {
        return x.dynamic_update_slice(selection.spread(update)?, &selection.starts());
    }
    let everywhere = op.builder().splat(&update.shape().with_dtype(DType::Bool), true);
    let is_written = selection.place(everywhere, &x.shape().with_dtype(DType::Bool))?;
    Ok(is_written.select(selection.place(update, &x.shape())?, x))
}

impl<'b> Selection<'b> {
    /// Reads operands 1 to 3 and the masks, for a tensor with the dimensions `sizes`.
    fn new(op: &Call<'b>, sizes: &[usize]) -> Result<Self> {
        let (begins, ends, strides) =
            (op.operand(1)?, op.operand(2)?, op.integers(op.operand(3)?)?);
        let count = strides.len();
        let fits = count < 64 && begins.dims()[..] == [count] && ends.dims()[..] == [count];
        require!(fits, "begin, end and strides must be vectors of one length");
        let mask = |name| op.int(name).map(|mask| move |entry: usize| mask >> entry & 1 == 1);
        let (has_no_begin, has_no_end) = (mask("begin_mask")?, mask("end_mask")?);
        let (is_ellipsis, is_new) = (mask("ellipsis_mask")?, mask("new_axis_mask")?);
        let is_index = mask("shrink_axis_mask")?;
        require!(
            (0..count).filter(|&entry| is_ellipsis(entry)).count() <= 1,
            "there are several ellipses"
        );
        let named = (0..count).filter(|&entry| !is_ellipsis(entry) && !is_new(entry)).count();
        require!(named <= sizes.len(), "{named} axes are indexed, but there are {}", sizes.len());

        let mut selection = Self { runs: Vec::new(), dims: Dims::new() };
        for (entry, &stride) in strides.iter().enumerate() {
            let rest = &sizes[selection.runs.len()..];
            if is_ellipsis(entry) {
                selection.take_whole(op, &rest[..sizes.len() - named]);
            } else if is_new(entry) {
                selection.dims.push(1);
            } else if is_index(entry) {
                selection.runs.push(Run::single(op, begins.at(0, entry)?, rest[0])?);
            } else {
                let begin = (!has_no_begin(entry)).then(|| begins.at(0, entry)).transpose()?;
                let end = (!has_no_end(entry)).then(|| ends.at(0, entry)).transpose()?;
                selection.take(Run::between(op, begin, end, stride, rest[0])?);
            }
        }
        selection.take_whole(op, &sizes[selection.runs.len()..]);
        Ok(selection)
    }

    fn take(&mut self, run: Run<'b>) {
        self.dims.push(run.count);
        self.runs.push(run);
    }

    fn take_whole(&mut self, op: &Call<'b>, sizes: &[usize]) {
        sizes.iter().for_each(|&size| self.take(Run::range(op, None, None, 1, size)));
    }

    fn starts(&self) -> Vec<Node<'b>> {
        self.runs.iter().map(|run| run.start).collect()
    }

    fn reversed_axes(&self) -> Dims {
        (0..self.runs.len()).filter(|&axis| self.runs[axis].is_reversed).collect()
    }

    /// A slice's elements in the order and at the distances they have in the whole tensor.
    fn spread(&self, slice: Node<'b>) -> Result<Node<'b>> {
        let counts: Dims = self.runs.iter().map(|run| run.count).collect();
        let gaps =
            self.runs.iter().map(|run| Padding { interior: run.stride - 1, ..Padding::default() });
        let zero = slice.builder().zeros(&Shape::scalar(slice.dtype()));
        slice.reshape(&counts)?.reverse(&self.reversed_axes())?.pad(zero, &gaps.collect::<Vec<_>>())
    }

    /// A tensor of zeros, but for the slice.
    fn place(&self, slice: Node<'b>, whole: &Shape) -> Result<Node<'b>> {
        let (builder, spread) = (slice.builder(), self.spread(slice)?);
        let edges = |(run, &size): (&Run, &usize)| {
            let slack = (size - run.span()) as i64;
            let start = run.start.as_splat()?.to_i64().clamp(0, slack);
            Some(Padding::edges(start, slack - start))
        };
        match self.runs.iter().zip(&whole.dims).map(edges).collect::<Option<Vec<_>>>() {
            Some(edges) => spread.pad(builder.zeros(&Shape::scalar(whole.dtype)), &edges),
            None => builder.zeros(whole).dynamic_update_slice(spread, &self.starts()),
        }
    }
}

impl<'b> Run<'b> {
    fn single(op: &Call<'b>, index: Node<'b>, size: usize) -> Result<Self> {
        let index = index.convert(DType::I64);
        let start = index.lt(0).select(index + size, index);
        let is_inside = |start: i64| (0..size as i64).contains(&start);
        let fits = size > 0 && start.as_splat().is_none_or(|start| is_inside(start.to_i64()));
        require!(fits, "an index is out of range for an axis of size {size}");
        op.check_indices(start, size, "index")?;
        let counts_from_front = index.as_splat().is_some_and(|index| index.to_i64() >= 0);
        Ok(Self { start, count: 1, stride: 1, is_reversed: false, counts_from_front })
    }

    fn between(
        op: &Call<'b>,
        begin: Option<Node<'b>>,
        end: Option<Node<'b>>,
        stride: i64,
        size: usize,
    ) -> Result<Self> {
        require!(stride != 0, "a stride is zero");
        let constant = |bound: Option<Node<'b>>| bound.map(|bound| op.integer(bound)).transpose();
        let fixed = constant(begin)
            .and_then(|begin| Ok(Self::range(op, begin, constant(end)?, stride, size)));
        let sliding = || Some((begin?, usize::try_from(begin?.distance_to(end?)?).ok()?));
        match (fixed, sliding().filter(|&(_, length)| stride > 0 && length <= size)) {
            (Err(_), Some((begin, length))) => Self::sliding(op, begin, length, stride, size),
            (fixed, _) => fixed,
        }
    }

    /// A range of a fixed length from a start that is not constant, as in `x[i : i + 8]`.
    fn sliding(
        op: &Call<'b>,
        begin: Node<'b>,
        length: usize,
        stride: i64,
        size: usize,
    ) -> Result<Self> {
        let start = begin.convert(DType::I64);
        let message =
            format!("a compiled slice of {length} elements from {{}} must lie within all {size}");
        op.builder().assert(start.ge(0) & start.le(size - length), &message, &[start])?;
        let from_zero = Self::range(op, None, Some(length as i64), stride, size);
        Ok(Self { start, counts_from_front: false, ..from_zero })
    }

    fn range(
        op: &Call<'b>,
        begin: Option<i64>,
        end: Option<i64>,
        stride: i64,
        size: usize,
    ) -> Self {
        let (size, is_reversed) = (size as i64, stride < 0);
        // A reversed range stops at -1 at the latest.
        let (low, high) = if is_reversed { (-1, size - 1) } else { (0, size) };
        let position = |index: i64| (if index < 0 { index + size } else { index }).clamp(low, high);
        let (first, distance) = if is_reversed {
            let first = begin.map_or(high, position);
            (first, first - end.map_or(low, position))
        } else {
            let first = begin.map_or(low, position);
            (first, end.map_or(high, position) - first)
        };
        let count = (distance.max(0) as usize).div_ceil(stride.unsigned_abs() as usize);
        let stride = if count > 1 { stride.unsigned_abs() as usize } else { 1 };
        let start =
            if is_reversed { first - (count.saturating_sub(1) * stride) as i64 } else { first };
        let start = op.builder().scalar(DType::I64, start.max(0));
        let counts_from_front = !is_reversed && begin.unwrap_or(0) >= 0 && end.unwrap_or(0) >= 0;
        Self { start, count, stride, is_reversed, counts_from_front }
    }

    /// The part of `x` along `axis` that the run spans.
    fn cut(&self, op: &Call<'b>, x: Node<'b>, axis: usize) -> Result<Node<'b>> {
        if !(self.counts_from_front && op.context.has_dynamic_sizes())
            || self.span() == x.size(axis)?
        {
            return window(x, axis, self.start, self.span());
        }
        let size = (op.size(x, axis)?.convert(DType::I64) - self.start).clamp(0, self.span());
        op.resized(window(op.unsized_along(x, axis)?, axis, self.start, self.span())?, axis, size)
    }

    /// The distance from the lowest position to just past the highest.
    fn span(&self) -> usize {
        (self.count * self.stride + 1).saturating_sub(self.stride)
    }
}
