//! Affine functions of loop counters.

use std::ops::RangeInclusive;

use smallvec::{SmallVec, smallvec};

pub(crate) type Strides = SmallVec<[i64; 4]>;

/// `offset` plus each counter times its stride.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Affine {
    pub offset: i64,
    pub strides: Strides,
}

impl Affine {
    pub fn constant(rank: usize, offset: i64) -> Self {
        Self { offset, strides: smallvec![0; rank] }
    }

    pub fn counter(rank: usize, axis: usize) -> Self {
        Self { offset: 0, strides: (0..rank).map(|other| i64::from(other == axis)).collect() }
    }

    /// The row-major index of the element at `coordinates` in an array of dimensions `dims`.
    pub fn flatten(rank: usize, coordinates: &[Affine], dims: &[usize]) -> Self {
        let append = |index: Self, (coordinate, &size)| index.scaled(size as i64).plus(coordinate);
        coordinates.iter().zip(dims).fold(Self::constant(rank, 0), append)
    }

    pub fn scaled(mut self, factor: i64) -> Self {
        self.offset *= factor;
        self.strides.iter_mut().for_each(|stride| *stride *= factor);
        self
    }

    pub fn shifted(self, distance: i64) -> Self {
        Self { offset: self.offset + distance, ..self }
    }

    pub fn plus(mut self, other: &Self) -> Self {
        self.strides.iter_mut().zip(&other.strides).for_each(|(ours, theirs)| *ours += theirs);
        self.shifted(other.offset)
    }

    /// The least and greatest value while each counter stays below its length.
    pub fn range(&self, lengths: &[usize]) -> RangeInclusive<i64> {
        let (mut least, mut greatest) = (self.offset, self.offset);
        for (stride, &length) in self.strides.iter().zip(lengths) {
            let reach = stride * (length as i64 - 1);
            *if reach < 0 { &mut least } else { &mut greatest } += reach;
        }
        least..=greatest
    }

    /// Replaces a counter by two, of which the inner has length `inner`.
    pub fn factor(&mut self, axis: usize, inner: usize) {
        self.strides.insert(axis, self.strides[axis] * inner as i64);
    }

    /// Whether this counts from zero through a box of these lengths, in row-major order.
    pub fn is_row_major(&self, lengths: &[usize]) -> bool {
        let mut axes = self.strides.iter().zip(lengths).rev();
        let next = |expected: i64, (&stride, &length): (&i64, &usize)| {
            (stride == expected || length == 1).then_some(expected * length as i64)
        };
        self.offset == 0 && axes.try_fold(1, next).is_some()
    }
}
