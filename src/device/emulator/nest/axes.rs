//! Renumbering a nest's points without changing what it computes.

use super::{Nest, Strides};
use crate::hlo::pick;

impl Nest {
    /// Drops axes of length 1, and joins neighbours that every stream walks as one.
    pub fn coalesced(mut self) -> Self {
        for axis in (0..self.axes.len()).rev() {
            let is_only_reduced = self.reduced == 1 && axis == self.parallel();
            if self.axes[axis] == 1 && !is_only_reduced {
                self.remove_axis(axis);
            } else if self.continues_into_next(axis) {
                self.axes[axis + 1] *= self.axes[axis];
                self.remove_axis(axis);
            }
        }
        self
    }

    /// Splits and pads the axes until they are `lengths`, if that can be done by factoring.
    pub fn refined(&self, lengths: &[usize]) -> Option<Self> {
        let mut sources = Vec::with_capacity(lengths.len());
        let mut unused = self.axes.iter().copied().enumerate().filter(|&(_, length)| length != 1);
        let (mut axis, mut left) = (0, 1);
        for &length in lengths {
            if left == 1 && length != 1 {
                (axis, left) = unused.next()?;
            }
            left = left.is_multiple_of(length).then(|| left / length)?;
            sources.push((length != 1).then_some((axis, left as i64)));
        }
        if left != 1 || unused.next().is_some() {
            return None;
        }
        let is_reduced =
            |source: &Option<(usize, i64)>| source.is_some_and(|it| it.0 >= self.parallel());
        let reduced = sources.iter().position(is_reduced).map_or(0, |first| lengths.len() - first);
        let mut refined = Self { axes: lengths.into(), reduced, ..self.clone() };
        refined.map_strides(|strides| {
            let stride = |source: &Option<(usize, i64)>| {
                source.map_or(0, |(axis, step)| strides[axis] * step)
            };
            sources.iter().map(stride).collect()
        });
        (self.reduced == 0 || reduced > 0).then_some(refined)
    }

    /// Axis `i` becomes what axis `order[i]` was.
    pub fn permuted(&self, order: &[usize]) -> Self {
        let mut permuted = Self { axes: pick(&self.axes, order), ..self.clone() };
        permuted.map_strides(|strides| order.iter().map(|&axis| strides[axis]).collect());
        permuted
    }

    fn continues_into_next(&self, axis: usize) -> bool {
        let Some(&inner) = self.axes.get(axis + 1) else { return false };
        let continues = |strides: &Strides| strides[axis] == strides[axis + 1] * inner as i64;
        axis + 1 != self.parallel() && self.streams.iter().all(|it| continues(&it.index.strides))
    }

    fn remove_axis(&mut self, axis: usize) {
        self.reduced -= usize::from(axis >= self.parallel());
        self.axes.remove(axis);
        self.streams.iter_mut().for_each(|stream| _ = stream.index.strides.remove(axis));
    }

    fn map_strides(&mut self, map: impl Fn(&Strides) -> Strides) {
        for stream in &mut self.streams {
            stream.index.strides = map(&stream.index.strides);
        }
    }
}
