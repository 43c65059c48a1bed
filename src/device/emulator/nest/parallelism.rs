//! Which of a nest's points may be taken at the same time.

use super::{AxisSet, BufferId, Nest, Stream};

impl Nest {
    /// Whether threads may each take a part of this axis.
    pub fn can_cut(&self, axis: usize) -> bool {
        axis < self.parallel() && self.writes_apart(axis) && self.scattered_axes() == 0
    }

    /// The axis for the lanes of vectors: of the innermost parallel axis and the innermost reduced
    /// one, that with fewer strided streams.
    pub fn vector_axis(&self) -> Option<usize> {
        let may_regroup = self.body.folds.iter().all(|fold| fold.regroupable.is_some());
        let reduced = (self.reduced > 0 && may_regroup).then(|| self.axes.len() - 1);
        let is_safe =
            |&axis: &usize| self.writes_apart(axis) && self.scattered_axes() & 1 << axis == 0;
        let parallel = self.parallel().checked_sub(1).filter(is_safe);
        let strided_streams = |&axis: &usize| {
            self.streams.iter().filter(|it| !matches!(it.index.strides[axis], 0 | 1)).count()
        };
        parallel.into_iter().chain(reduced).min_by_key(strided_streams)
    }

    /// Whether each step of the first axis touches only its share of a buffer's `bytes`.
    pub fn stays_in_row(&self, buffer: BufferId, bytes: usize) -> bool {
        let mut streams = self.streams.iter().enumerate().filter(|it| it.1.buffer == Some(buffer));
        streams.all(|(number, Stream { index, dtype, .. })| {
            let Some((&rows, others)) = self.axes.split_first() else { return false };
            let (stride, first_row) = (index.strides[0], index.range(&[&[1], others].concat()));
            stride * (rows * dtype.size()) as i64 == bytes as i64
                && *first_row.end() < stride
                && !self.body.is_shifted(number)
        })
    }

    fn writes_apart(&self, axis: usize) -> bool {
        self.writes().all(|stream| stream.index.strides[axis] != 0)
    }

    /// The axes along which a store's place is not known until it runs. Points that differ in them
    /// may collide, so they must be taken one at a time and in order.
    fn scattered_axes(&self) -> AxisSet {
        let shifts = self.body.stores.iter().filter_map(|store| store.shift);
        shifts.fold(0, |all, shift| all | self.varying_axes()[shift.0])
    }
}
