//! The box of points that a nest visits, and how it is refined until every index is affine.

use std::ops::RangeInclusive;

use crate::device::emulator::nest::Affine;
use crate::tensor::Dims;

#[derive(Clone)]
pub(super) struct Domain {
    pub lengths: Dims,
    /// How many of the last axes are reduced.
    pub reduced: usize,
    /// The position in the original box, which this may be a part of.
    pub coordinates: Vec<Affine>,
}

/// What would let an index be affine.
pub(super) enum Refinement {
    /// Count an axis with two counters, to follow a reshape.
    Factor { axis: usize, inner: usize },
    /// Make a domain of each stretch of an axis, to follow a concatenation or padding.
    Split { axis: usize, starts: Vec<usize> },
}

/// Fails with the refinement that may help, if there is one.
pub(super) type Attempt<T> = Result<T, Option<Refinement>>;

impl Domain {
    pub fn new(parallel: &[usize], reduced: &[usize]) -> Self {
        let lengths = Dims::from_iter(parallel.iter().chain(reduced).copied());
        let coordinates = (0..lengths.len()).map(|axis| Affine::counter(lengths.len(), axis));
        Self { coordinates: coordinates.collect(), lengths, reduced: reduced.len() }
    }

    pub fn constant(&self, value: i64) -> Affine {
        Affine::constant(self.lengths.len(), value)
    }

    pub fn range(&self, affine: &Affine) -> RangeInclusive<i64> {
        affine.range(&self.lengths)
    }

    /// A counter that never moves gets no stride, so that equal indices compare equal.
    pub fn flatten(&self, coordinates: &[Affine], dims: &[usize]) -> Affine {
        let mut index = Affine::flatten(self.lengths.len(), coordinates, dims);
        for (stride, &length) in index.strides.iter_mut().zip(&self.lengths) {
            *stride *= i64::from(length > 1);
        }
        index
    }

    /// Undoes [`Self::flatten`]. Each counter's first step shows how it moves the coordinates, and
    /// that holds throughout unless some coordinate would run out of its range.
    pub fn unflatten(&self, index: &Affine, dims: &[usize]) -> Attempt<Vec<Affine>> {
        let mut coordinates = Vec::with_capacity(dims.len());
        let mut unit: i64 = dims.iter().product::<usize>() as i64;
        for size in dims.iter().map(|&size| size as i64) {
            unit /= size;
            let at = |index: i64| index / unit % size;
            let step = |(stride, &length): (&i64, &usize)| {
                if length > 1 { at(index.offset + stride) - at(index.offset) } else { 0 }
            };
            let strides = index.strides.iter().zip(&self.lengths).map(step).collect();
            let coordinate = Affine { offset: at(index.offset), strides };
            let range = self.range(&coordinate);
            if *range.start() < 0 || *range.end() >= size {
                return Err(self.factor_within(&coordinate, size as usize));
            }
            coordinates.push(coordinate);
        }
        Ok(coordinates)
    }

    /// Finds a counter that wraps around an axis of this size a whole number of times.
    fn factor_within(&self, coordinate: &Affine, size: usize) -> Option<Refinement> {
        coordinate.strides.iter().zip(&self.lengths).enumerate().find_map(
            |(axis, (stride, &length))| {
                let step = stride.unsigned_abs() as usize;
                let inner = size.checked_div(step).filter(|_| size.is_multiple_of(step))?;
                let wraps = 1 < inner && inner < length && length.is_multiple_of(inner);
                wraps.then_some(Refinement::Factor { axis, inner })
            },
        )
    }

    /// How many of the ascending `boundaries` the coordinate has reached, if that is the same at
    /// every point.
    pub fn segment(&self, coordinate: &Affine, boundaries: &[i64]) -> Attempt<usize> {
        let range = self.range(coordinate);
        let [first, last] =
            [range.start(), range.end()].map(|end| boundaries.partition_point(|it| it <= end));
        if first == last {
            return Ok(first);
        }
        let mut moving = (0..self.lengths.len())
            .filter(|&it| self.lengths[it] > 1 && coordinate.strides[it] != 0);
        let (Some(axis), None) = (moving.next(), moving.next()) else { return Err(None) };
        let stride = coordinate.strides[axis];
        let steps_to_cross = |&boundary: &i64| {
            let distance = if stride > 0 {
                boundary - coordinate.offset
            } else {
                coordinate.offset - boundary + 1
            };
            (distance as usize).div_ceil(stride.unsigned_abs() as usize)
        };
        let mut starts =
            Vec::from_iter(boundaries[first..last].iter().map(steps_to_cross).chain([0]));
        starts.sort_unstable();
        starts.dedup();
        let is_parallel = axis < self.lengths.len() - self.reduced;
        Err(is_parallel.then_some(Refinement::Split { axis, starts }))
    }

    pub fn refine(mut self, refinement: Refinement) -> Vec<Self> {
        match refinement {
            Refinement::Factor { axis, inner } => {
                self.reduced += usize::from(axis >= self.lengths.len() - self.reduced);
                self.lengths[axis] /= inner;
                self.lengths.insert(axis + 1, inner);
                self.coordinates.iter_mut().for_each(|coordinate| coordinate.factor(axis, inner));
                vec![self]
            }
            Refinement::Split { axis, starts } => {
                let ends = starts[1..].iter().chain([&self.lengths[axis]]);
                starts.iter().zip(ends).map(|(&start, &end)| self.part(axis, start, end)).collect()
            }
        }
    }

    fn part(&self, axis: usize, start: usize, end: usize) -> Self {
        let mut part = self.clone();
        part.lengths[axis] = end - start;
        for coordinate in &mut part.coordinates {
            coordinate.offset += coordinate.strides[axis] * start as i64;
        }
        part
    }
}
