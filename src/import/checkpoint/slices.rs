//! Partitioned variables. A checkpoint may hold a tensor in slices, and a model may keep it in
//! several variables, and the two need not be cut in the same places.

use std::ops::Range;

use crate::error::{Result, ensure, error};
use crate::proto::tensorflow::{Extent, TensorSlice};
use crate::tensor::{DType, Dims, Shape, Tensor};

/// Some of a tensor's elements: a range of each axis.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Region(Vec<Range<usize>>);

/// A region of a tensor with these dimensions.
#[derive(Clone)]
pub(super) struct Part {
    pub dims: Dims,
    pub region: Region,
}

impl Part {
    /// `10 4 5,3:-` is rows 5 to 7, and all columns, of a 10 by 4 matrix.
    pub fn parse(text: &str) -> Option<Self> {
        let (dims, extents) = text.rsplit_once(' ')?;
        let dims: Dims = dims.split(' ').map(|size| size.parse().ok()).collect::<Option<_>>()?;
        let extent = |text: &str| match text.split_once(',') {
            Some((start, length)) => {
                Some(Extent { start: start.parse().ok()?, length: Some(length.parse().ok()?) })
            }
            None => (text == "-").then(Extent::default),
        };
        let slice = TensorSlice { extent: extents.split(':').map(extent).collect::<Option<_>>()? };
        Some(Self { region: Region::of_slice(&slice, &dims).ok()?, dims })
    }

    /// What `part` takes of a tensor with this shape. `None` takes it all.
    pub fn region_of(part: Option<&Self>, shape: &Shape) -> Result<Region> {
        let Some(Self { dims, region }) = part else { return Ok(Region::whole(&shape.dims)) };
        ensure!(*dims == shape.dims, InvalidProgram, "it is {shape}, but the model has {dims:?}");
        Ok(region.clone())
    }
}

impl Region {
    pub fn whole(dims: &[usize]) -> Self {
        Self(dims.iter().map(|&size| 0..size).collect())
    }

    pub fn of_slice(slice: &TensorSlice, dims: &[usize]) -> Result<Self> {
        let range = |(extent, &size): (&Extent, &usize)| {
            let start = usize::try_from(extent.start).ok()?;
            let length = extent.length.map_or(Some(size), |length| length.try_into().ok())?;
            Some(start..start.checked_add(length).filter(|&end| end <= size)?)
        };
        let ranges = slice.extent.iter().zip(dims).map(range).collect::<Option<_>>();
        let ranges = ranges.filter(|_| slice.extent.len() == dims.len());
        ranges.map(Self).ok_or_else(|| error!(InvalidProgram, "a slice lies outside the tensor"))
    }

    pub fn overlap(&self, other: &Self) -> Option<Self> {
        let common =
            self.0.iter().zip(&other.0).map(|(a, b)| a.start.max(b.start)..a.end.min(b.end));
        common.map(|range| (!range.is_empty()).then_some(range)).collect::<Option<_>>().map(Self)
    }

    fn dims(&self) -> Dims {
        self.0.iter().map(Range::len).collect()
    }

    fn element_count(&self) -> usize {
        self.dims().iter().product()
    }

    /// Where each row of `inner` lies among this region's elements.
    fn rows_of(&self, inner: &Self) -> impl Iterator<Item = Range<usize>> {
        let width = inner.0.last().map_or(1, Range::len);
        (0..inner.element_count()).step_by(width).map(move |mut position| {
            let (mut start, mut stride) = (0, 1);
            for (outer, inner) in self.0.iter().zip(&inner.0).rev() {
                start += (inner.start - outer.start + position % inner.len()) * stride;
                position /= inner.len();
                stride *= outer.len();
            }
            start..start + width
        })
    }
}

/// The elements of `wanted`, from pieces that cover it.
pub(super) fn assemble(
    dtype: DType,
    wanted: &Region,
    pieces: &[(Region, Tensor)],
) -> Result<Tensor> {
    let mut covered = 0;
    for (region, piece) in pieces {
        let shape = Shape::new(dtype, &region.dims());
        ensure!(
            *piece.shape() == shape,
            InvalidProgram,
            "a slice is {}, not {shape}",
            piece.shape()
        );
        if region == wanted {
            return Ok(piece.clone());
        }
        covered += region.overlap(wanted).map_or(0, |overlap| overlap.element_count());
    }
    ensure!(covered == wanted.element_count(), InvalidProgram, "its slices overlap or leave a gap");
    if dtype == DType::String {
        let mut strings = vec![Vec::new(); covered];
        for (region, piece) in pieces {
            copy_overlap((region, piece.strings()?), (wanted, &mut strings), 1);
        }
        return Tensor::from_strings(&wanted.dims(), strings);
    }
    Tensor::build(Shape::new(dtype, &wanted.dims()), |bytes: &mut [u8]| {
        for (region, piece) in pieces {
            copy_overlap((region, piece.bytes()), (wanted, bytes), dtype.size());
        }
    })
}

/// An element is `size` items.
fn copy_overlap<T: Clone>(
    (from, source): (&Region, &[T]),
    (to, target): (&Region, &mut [T]),
    size: usize,
) {
    let Some(overlap) = from.overlap(to) else { return };
    let items = |elements: Range<usize>| elements.start * size..elements.end * size;
    for (read, written) in from.rows_of(&overlap).zip(to.rows_of(&overlap)) {
        target[items(written)].clone_from_slice(&source[items(read)]);
    }
}

/// The key of a slice's own entry. It is in TensorFlow's "ordered code", whose bytes sort as its
/// values do.
pub(super) fn key(tensor_key: &str, slice: &TensorSlice) -> Vec<u8> {
    let rank = slice.extent.len().to_be_bytes().into_iter().skip_while(|&byte| byte == 0);
    let mut key = vec![0];
    key.extend(tensor_key.bytes());
    key.extend([0, 1, rank.clone().count() as u8].into_iter().chain(rank));
    for extent in &slice.extent {
        key.extend(ordered(extent.start).chain(ordered(extent.length.unwrap_or(-1))));
    }
    key
}

pub(super) fn is_key(key: &[u8]) -> bool {
    key.first() == Some(&0)
}

/// Big-endian, with one leading bit flipped for each byte that it takes.
fn ordered(value: i64) -> impl Iterator<Item = u8> {
    let length = (value.max(!value).checked_ilog2().map_or(0, |top| top + 1) / 7 + 1) as usize;
    let flipped = i128::from(value) ^ (((1 << length) - 1) << (7 * length));
    flipped.to_be_bytes().into_iter().skip(size_of::<i128>() - length)
}
