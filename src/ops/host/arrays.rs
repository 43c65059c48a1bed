//! Moving elements of any type. Here an element is its bytes, whether a number or a string.

use std::ops::Range;

use super::prelude::*;
use crate::cancel::Cancellation;
use crate::hlo::{Op, broadcast_dims, evaluate};

pub(super) fn length(x: &Tensor) -> usize {
    x.shape().element_count()
}

/// The element at a row-major index, which must be in range.
pub(super) fn element(x: &Tensor, index: usize) -> &[u8] {
    match x.dtype().size() {
        0 => x.strings().map_or(&[], |strings| &strings[index]),
        size => &x.bytes()[index * size..][..size],
    }
}

pub(super) fn elements(x: &Tensor) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
    (0..length(x)).map(|index| element(x, index))
}

/// Makes a tensor of the first elements of `source`, which must be of type `dtype`.
pub(super) fn collect<'e>(
    dtype: DType,
    dims: &[usize],
    source: impl IntoIterator<Item = &'e [u8]>,
) -> Result<Tensor> {
    let shape = Shape::new(dtype, dims).checked()?;
    if dtype == DType::String {
        return Tensor::from_strings(dims, source.into_iter().take(shape.element_count()));
    }
    Tensor::build(shape, |out: &mut [u8]| {
        for (out, element) in out.chunks_exact_mut(dtype.size()).zip(source) {
            out.copy_from_slice(element);
        }
    })
}

/// The rows at `positions` along axis 0.
pub(super) fn take(x: &Tensor, positions: &[usize]) -> Result<Tensor> {
    let (count, row) = split_rows(x)?;
    if let Some(position) = positions.iter().find(|&&position| position >= count) {
        bail!(InvalidArgument, "index {position} is not in [0, {count})");
    }
    let (dims, width) = ([&[positions.len()], row].concat(), row.iter().product::<usize>());
    let row_bytes = width * x.dtype().size();
    if row_bytes == 0 {
        let indices =
            positions.iter().flat_map(|position| position * width..(position + 1) * width);
        return collect(x.dtype(), &dims, indices.map(|index| element(x, index)));
    }
    Tensor::build(Shape::new(x.dtype(), &dims), |out: &mut [u8]| {
        for (out, position) in out.chunks_exact_mut(row_bytes).zip(positions) {
            out.copy_from_slice(&x.bytes()[position * row_bytes..][..row_bytes]);
        }
    })
}

pub(crate) fn rows(x: &Tensor, range: Range<usize>) -> Result<Tensor> {
    demand!(range.end <= split_rows(x)?.0, "{} has no rows {range:?}", x.shape());
    let mut positions = room(range.len())?;
    positions.extend(range);
    take(x, &positions)
}

/// Each position along axis 0, without that axis.
pub(super) fn unstack(x: &Tensor) -> Result<Vec<Tensor>> {
    let (count, row) = split_rows(x)?;
    let mut parts = room(count)?;
    for position in 0..count {
        parts.push(take(x, &[position])?.reshape(row)?);
    }
    Ok(parts)
}

/// Joins tensors of the shape `part` along a new axis 0.
pub(crate) fn stack(parts: &[Tensor], part: &Shape) -> Result<Tensor> {
    if let Some(other) = parts.iter().find(|other| other.shape() != part) {
        bail!(InvalidArgument, "cannot stack {} with {part}", other.shape());
    }
    collect(part.dtype, &[&[parts.len()], &part.dims[..]].concat(), parts.iter().flat_map(elements))
}

/// Joins tensors along axis 0. Their rows have the shape `row`.
pub(super) fn concatenate(parts: &[Tensor], row: &Shape) -> Result<Tensor> {
    let mut total = 0;
    for part in parts {
        let (count, dims) = split_rows(part)?;
        demand!(Shape::new(part.dtype(), dims) == *row, "{} has no rows of {row}", part.shape());
        total += count;
    }
    collect(row.dtype, &[&[total], &row.dims[..]].concat(), parts.iter().flat_map(elements))
}

/// The number of rows, and the dimensions of each.
pub(super) fn split_rows(x: &Tensor) -> Result<(usize, &[usize])> {
    let split = x.dims().split_first().map(|(&count, row)| (count, row));
    split.ok_or_else(|| error!(InvalidArgument, "a scalar has no rows"))
}

pub(super) fn transpose(x: &Tensor, permutation: &[usize]) -> Result<Tensor> {
    let dims: Vec<usize> = permutation.iter().map(|&axis| x.dims()[axis]).collect();
    let (op, shape) =
        (Op::Transpose { permutation: permutation.into() }, Shape::new(x.dtype(), &dims));
    Ok(evaluate::apply(&op, std::slice::from_ref(x), &[shape], &Cancellation::default())?.remove(0))
}

/// Broadcasts as NumPy does.
pub(super) fn broadcast(x: &Tensor, dims: &[usize]) -> Result<Tensor> {
    if x.dims() == dims {
        return Ok(x.clone());
    }
    let fits = broadcast_dims(x.dims(), dims).is_ok_and(|both| both[..] == *dims);
    demand!(fits, "cannot broadcast {} to {dims:?}", x.shape());
    let strides = x.shape().strides();
    let source = |mut index: usize| {
        let mut source = 0;
        for ((size, own), stride) in
            dims.iter().rev().zip(x.dims().iter().rev()).zip(strides.iter().rev())
        {
            source += index % size % own * stride;
            index /= size;
        }
        element(x, source)
    };
    collect(x.dtype(), dims, (0..).map(source))
}

/// The coordinates of a row-major index.
pub(super) fn unravel(mut index: usize, dims: &[usize]) -> Vec<usize> {
    let mut coordinates = vec![0; dims.len()];
    for (coordinate, &size) in coordinates.iter_mut().zip(dims).rev() {
        (*coordinate, index) = (index % size.max(1), index / size.max(1));
    }
    coordinates
}

pub(super) fn int64s(dims: &[usize], values: &[usize]) -> Result<Tensor> {
    let mut wide = room(values.len())?;
    wide.extend(values.iter().map(|&value| value as i64));
    Tensor::from_slice(dims, &wide)
}

pub(super) fn naturals(x: &Tensor) -> Result<Vec<usize>> {
    let natural = |value: i64| {
        usize::try_from(value).map_err(|_| error!(InvalidArgument, "{value} must not be negative"))
    };
    x.to_i64s()?.into_iter().map(natural).collect()
}

/// A copy of `value` for each position of `dims`, which may come from data.
pub(super) fn filled<T: Clone>(dims: &[usize], value: T) -> Result<Vec<T>> {
    let count = Shape::new(DType::U8, dims).checked()?.element_count();
    let mut items = room(count)?;
    items.resize(count, value);
    Ok(items)
}

/// As `Vec::extend`, for any number of items.
pub(super) fn extend<T>(items: &mut Vec<T>, more: impl IntoIterator<Item = T>) -> Result<()> {
    let mut more = more.into_iter();
    while let Some(item) = more.next() {
        if items.len() == items.capacity() {
            let added = more.size_hint().0.max(items.len()).saturating_add(4);
            // The old items are held twice while they move, and each may start a row.
            afford_bytes(added.saturating_mul(2 * size_of::<T>() + 24))?;
            items.reserve_exact(added);
        }
        items.push(item);
    }
    Ok(())
}

/// As `join`, where the parts or the separator may be repeated any number of times.
pub(super) fn joined<S: std::borrow::Borrow<[u8]>>(
    parts: &[S],
    separator: &[u8],
) -> Result<Vec<u8>> {
    let lengths = parts.iter().map(|part| part.borrow().len() + separator.len());
    afford_bytes(lengths.fold(16, usize::saturating_add))?;
    Ok(parts.join(separator))
}

/// A string as an error message shows it.
pub(super) fn quoted(string: &[u8]) -> String {
    const LONGEST: usize = 80;
    format!("{:?}", String::from_utf8_lossy(&string[..string.len().min(LONGEST)]))
}

/// Rows of differing lengths, as they are gathered.
pub(super) struct Jagged<T> {
    pub values: Vec<T>,
    /// Where each row starts, then where the last one ends.
    pub splits: Vec<usize>,
}

impl<T> Jagged<T> {
    pub fn new() -> Self {
        Self { values: Vec::new(), splits: vec![0] }
    }

    pub fn end_row(&mut self) {
        self.splits.push(self.values.len());
    }

    pub fn push_row(&mut self, row: impl IntoIterator<Item = T>) -> Result<()> {
        extend(&mut self.values, row).map(|()| self.end_row())
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        self.splits.windows(2).map(|ends| &self.values[ends[0]..ends[1]])
    }

    pub fn longest(&self) -> usize {
        self.rows().map(<[T]>::len).max().unwrap_or(0)
    }
}

impl<T: AsRef<[u8]>> Jagged<T> {
    pub fn flat(&self, dtype: DType) -> Result<Tensor> {
        collect(dtype, &[self.values.len()], self.values.iter().map(T::as_ref))
    }

    /// The indices, values and dense shape of a sparse matrix whose rows start at the left.
    pub fn sparse(&self, dtype: DType) -> Result<Vec<Tensor>> {
        let pairs = |(row, values): (usize, &[T])| (0..values.len()).flat_map(move |at| [row, at]);
        let mut indices = room(2 * self.values.len())?;
        indices.extend(self.rows().enumerate().flat_map(pairs));
        let dims = int64s(&[2], &[self.rows().len(), self.longest()])?;
        Ok(vec![int64s(&[self.values.len(), 2], &indices)?, self.flat(dtype)?, dims])
    }
}

/// The rows that `splits` marks among `count` values.
pub(super) fn row_ranges(splits: &Tensor, count: usize) -> Result<Vec<Range<usize>>> {
    let ends = naturals(splits)?;
    let is_valid = splits.dims().len() == 1 && ends.first() == Some(&0) && ends.is_sorted();
    demand!(is_valid, "row splits must be a vector that starts at 0 and never falls");
    demand!(ends.last() <= Some(&count), "the row splits pass the end of {count} values");
    Ok(ends.windows(2).map(|ends| ends[0]..ends[1]).collect())
}
