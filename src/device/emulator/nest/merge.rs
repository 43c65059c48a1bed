//! Making one nest of two that visit the same points.

use super::{Import, Nest, NestBuilder, Stream, TermOp, moving_axes};
use crate::tensor::Dims;

/// Beyond these, the values and pointers of a loop no longer fit in registers.
const MOST_TERMS: usize = 160;
const MOST_MOVING_STREAMS: usize = 10;
const MOST_FOLDS: usize = 3;

impl Nest {
    /// One nest that does this one's work and then that of `later`, which gets the values that it
    /// reads from this one without going through memory. `None` if that is wrong, or gains nothing.
    pub fn merged(&self, later: &Nest) -> Option<Nest> {
        let fits = self.points() == later.points()
            && self.body.terms.len() + later.body.terms.len() <= MOST_TERMS
            && self.body.folds.len() + later.body.folds.len() <= MOST_FOLDS;
        let axes = fits.then(|| common_refinement(&self.axes, &later.axes))??;
        let (first, second) = (self.refined(&axes)?, later.refined(&axes)?);
        let folds_agree = first.reduced == second.reduced || first.reduced.min(second.reduced) == 0;
        let moves = |stream: &&Stream| moving_axes(&stream.index.strides) != 0;
        let is_shared = |stream: &Stream| first.streams.contains(stream);
        let gains = axes.is_empty() || second.streams.iter().filter(moves).any(is_shared);
        if !folds_agree || !gains {
            return None;
        }

        let mut merged = NestBuilder::new(&axes, first.reduced.max(second.reduced));
        Import::new(&first, &merged).outputs(&mut merged, |_| true);
        let mut import = Import::new(&second, &merged);
        for (term, copy) in second.body.terms.iter().zip(&mut import.copies) {
            let TermOp::Load { stream } = term.op else { continue };
            let stream = &second.streams[stream];
            if first.writes().any(|written| written.buffer == stream.buffer) {
                let Nest { streams, body, .. } = &merged.nest;
                let store = body.stores.iter().find(|store| streams[store.stream] == *stream);
                *copy = Some(store.filter(|_| term.operands.is_empty())?.value);
            }
        }
        import.outputs(&mut merged, |_| true);
        let merged = merged.finish();
        (merged.streams.iter().filter(moves).count() <= MOST_MOVING_STREAMS).then_some(merged)
    }

    /// The nest without the stores that are not `wanted`, nor anything that only they need.
    pub fn pruned(&self, wanted: impl Fn(&Stream) -> bool) -> Nest {
        let mut pruned = NestBuilder::new(&self.axes, self.reduced);
        Import::new(self, &pruned).outputs(&mut pruned, wanted);
        pruned.nest
    }
}

/// The fewest axes into which both lists factor.
fn common_refinement(first: &[usize], second: &[usize]) -> Option<Dims> {
    let products = |axes: &[usize]| -> Dims {
        let multiply = |product: &mut usize, length: &usize| {
            *product *= length;
            Some(*product)
        };
        axes.iter().scan(1, multiply).collect()
    };
    let mut boundaries = [&[1], &products(first)[..], &products(second)].concat();
    boundaries.sort_unstable();
    boundaries.dedup();
    let length = |pair: &[usize]| pair[1].is_multiple_of(pair[0]).then(|| pair[1] / pair[0]);
    boundaries.windows(2).map(length).collect()
}
