//! Which results can be written over an operand.

use super::{BufferId, Nest, Stream, TermOp};

/// A result that may be given the memory of an operand that nothing needs afterwards.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Overwrite {
    pub source: BufferId,
    pub target: BufferId,
}

/// The pairs for which the nests read each element of the source before they write the target's
/// element at that place. The nests run in order, on any blocks of rows, in any order of blocks.
pub(crate) fn safe_overwrites(nests: &[Nest]) -> Vec<Overwrite> {
    let writers =
        |buffer| nests.iter().flat_map(Nest::written_buffers).filter(move |it| *it == buffer);
    let mut overwrites = Vec::new();
    for (position, nest) in nests.iter().enumerate() {
        for store in nest.body.stores.iter().filter(|store| store.shift.is_none()) {
            let written = &nest.streams[store.stream];
            let Some(target) = written.buffer else { continue };
            if !written.index.is_row_major(&nest.axes) || writers(target).count() > 1 {
                continue;
            }
            let is_safe = |&source: &BufferId| {
                let stays_in_row =
                    |it: &Nest| it.stays_in_row(source, nest.points() * written.dtype.size());
                nest.reads_only_at(source, written)
                    && writers(source).next().is_none()
                    && nests[..position].iter().all(stays_in_row)
                    && !nests[position + 1..]
                        .iter()
                        .flat_map(Nest::read_buffers)
                        .any(|it| it == source)
            };
            let sources = nest.read_buffers().filter(is_safe);
            overwrites.extend(sources.map(|source| Overwrite { source, target }));
        }
    }
    overwrites
}

impl Nest {
    /// A point's loads all come before its stores.
    fn reads_only_at(&self, source: BufferId, written: &Stream) -> bool {
        self.body.terms.iter().all(|term| {
            let TermOp::Load { stream } = term.op else { return true };
            let Stream { buffer, dtype, index } = &self.streams[stream];
            *buffer != Some(source)
                || term.operands.is_empty()
                    && *index == written.index
                    && dtype.size() == written.dtype.size()
        })
    }
}
