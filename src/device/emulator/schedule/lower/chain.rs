//! Links a batched product with the work that follows it batch by batch, as in attention, and with
//! the loops that compute its weights.
//!
//! One chain is open at a time. Work that needs none of its results goes ahead of it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::group::Pipeline;
use super::product::ProductDraft;
use super::{Lowering, Stage, Stages, greatest_common_divisor, tally};
use crate::device::emulator::call::{Call, Chain, Loops};
use crate::device::emulator::memory::{BufferId, Buffers, Operand};
use crate::device::emulator::nest::Nest;
use crate::device::emulator::schedule::task::{Task, Work};
use crate::device::kernels::{BAND_ROWS, MOST_NARROW_ROWS};
use crate::hlo::Origin;

const MOST_LINKS: usize = 8;
/// Parts must be many enough to share among threads.
const FEWEST_PARTS: usize = 4;
/// Enough of a buffer to repay starting each link, while a few fit the second-level cache.
const BLOCK_BYTES: usize = 64 << 10;
/// A smaller buffer stays in cache as it is.
const LEAST_HANDED_BYTES: usize = FEWEST_PARTS * BLOCK_BYTES;

#[derive(Default)]
struct ChainDraft {
    links: Stages,
    /// Into how many independent parts every link can be cut; any number while there is one link.
    parts: usize,
    /// The size of the largest buffer that one link hands to another.
    handed_bytes: usize,
}

impl Lowering {
    pub(super) fn chain(&mut self, stages: Stages, results: &[Operand]) -> Vec<Task> {
        let reads = tally(stages.iter().flat_map(|(stage, _)| stage.reads()), results);
        let weights = stages.iter().filter_map(|(stage, _)| match stage {
            Stage::Product(it) if it.is_batched() && it.product.extent[1] <= MOST_NARROW_ROWS => {
                Some(it.product.rhs.array.buffer).filter(|buffer| reads[buffer] == 1)
            }
            _ => None,
        });
        let weights = FxHashSet::from_iter(weights);
        let (mut tasks, mut open) = (Vec::new(), ChainDraft::default());
        for (stage, origin) in stages {
            let handed = open.handed_to(&stage);
            let Some((stage, origin)) = open.link((stage, origin), &handed, &self.buffers) else {
                continue;
            };
            let can_lead = match &stage {
                Stage::Product(product) => product.is_batched(),
                Stage::Loops(_) => stage.writes().iter().any(|buffer| weights.contains(buffer)),
                Stage::Final(_) => false,
            };
            if can_lead || !handed.is_empty() || matches!(stage, Stage::Final(_)) {
                tasks.extend(self.close(std::mem::take(&mut open), &reads));
            }
            if can_lead {
                open.links.push((stage, origin));
            } else {
                tasks.push(Task { work: self.work(stage), origin });
            }
        }
        tasks.extend(self.close(open, &reads));
        tasks
    }

    fn close(&mut self, draft: ChainDraft, reads: &FxHashMap<BufferId, usize>) -> Option<Task> {
        let ChainDraft { mut links, parts, handed_bytes } = draft;
        if links.len() < 2 {
            return links.pop().map(|(stage, origin)| Task { work: self.work(stage), origin });
        }
        let origin = links[0].1.clone();
        let own_reads = tally(links.iter().flat_map(|(link, _)| link.reads()), &[]);
        let mut private = Vec::from_iter(links.iter().flat_map(|(link, _)| link.writes()));
        private.retain(|it| own_reads.contains_key(it) && own_reads.get(it) == reads.get(it));
        let fewest = links.iter().map(|(link, _)| link.fewest_parts(parts)).fold(1, usize::max);
        let call = |(link, _)| match link {
            Stage::Loops(pipeline) => self.pipeline(&pipeline, pipeline.rows / parts * fewest),
            Stage::Product(product) => product.into_call(),
            Stage::Final(_) => unreachable!("final work is never linked"),
        };
        let calls = links.into_iter().map(call).collect();
        let block_parts = (BLOCK_BYTES / (handed_bytes / parts)).max(fewest);
        let call = Chain::call(calls, parts, block_parts, &private, &self.buffers);
        Some(Task { work: Work::Call(call), origin })
    }

    fn work(&mut self, stage: Stage) -> Work {
        Work::Call(match stage {
            Stage::Loops(ref it) if let [nest] = &it.nests[..] => {
                Loops::single(nest, &mut self.kernels)
            }
            Stage::Loops(pipeline) => self.pipeline(&pipeline, pipeline.rows),
            Stage::Product(product) => product.into_call(),
            Stage::Final(work) => return work,
        })
    }

    fn pipeline(&mut self, Pipeline { nests, rows, private }: &Pipeline, fewest: usize) -> Call {
        Loops::pipeline(nests, *rows, fewest, private, &self.buffers, &mut self.kernels)
    }
}

impl ChainDraft {
    /// What `stage` reads of the links' results, each with its writer.
    fn handed_to(&self, stage: &Stage) -> Vec<(BufferId, usize)> {
        let written = self.links.iter().enumerate().flat_map(|(position, (link, _))| {
            link.writes().into_iter().map(move |buffer| (buffer, position))
        });
        written.filter(|(buffer, _)| stage.reads().contains(buffer)).collect()
    }

    /// Gives the stage back if it cannot be the next link, or would gain nothing.
    fn link(
        &mut self,
        next: (Stage, Origin),
        handed: &[(BufferId, usize)],
        buffers: &Buffers,
    ) -> Option<(Stage, Origin)> {
        let bytes = handed.iter().map(|&(it, _)| buffers[it].shape.byte_size()).max().unwrap_or(0);
        let parts = handed.iter().flat_map(|&(buffer, writer)| {
            [&self.links[writer].0, &next.0].map(|stage| stage.separate_parts(buffer, buffers))
        });
        let parts = parts.fold(self.parts, greatest_common_divisor);
        if bytes < LEAST_HANDED_BYTES || parts < FEWEST_PARTS || self.links.len() == MOST_LINKS {
            return Some(next);
        }
        (self.parts, self.handed_bytes) = (parts, self.handed_bytes.max(bytes));
        self.links.push(next);
        None
    }
}

impl Stage {
    fn reads(&self) -> Vec<BufferId> {
        match self {
            Stage::Loops(it) => it.shared(it.nests.iter().flat_map(Nest::read_buffers)),
            Stage::Product(product) => product.reads.clone(),
            Stage::Final(work) => work.reads(),
        }
    }

    fn writes(&self) -> Vec<BufferId> {
        match self {
            Stage::Loops(it) => it.shared(it.nests.iter().flat_map(Nest::written_buffers)),
            Stage::Product(draft) => vec![draft.product.output],
            Stage::Final(work) => work.writes(),
        }
    }

    /// How many of `parts` must run together. A product packs its right operand for each run, so
    /// one that takes a part of a batch takes a whole band.
    fn fewest_parts(&self, parts: usize) -> usize {
        let Stage::Product(draft) = self else { return 1 };
        let [batches, rows, ..] = draft.product.extent;
        if parts > batches { BAND_ROWS.div_ceil(batches * rows / parts) } else { 1 }
    }

    /// Into how many equal parts this can be cut so that each touches only its part of `buffer`.
    fn separate_parts(&self, buffer: BufferId, buffers: &Buffers) -> usize {
        let (count, bytes) =
            (buffers[buffer].shape.element_count(), buffers[buffer].shape.byte_size());
        match self {
            Stage::Loops(it) if it.nests.iter().all(|nest| nest.stays_in_row(buffer, bytes)) => {
                it.rows
            }
            // A product sees complex numbers as twice as many floats.
            Stage::Product(draft)
                if draft.is_batched() && !buffers[buffer].shape.dtype.is_complex() =>
            {
                draft.separate_parts(buffer, count)
            }
            _ => 1,
        }
    }
}

impl Pipeline {
    fn shared(&self, buffers: impl Iterator<Item = BufferId>) -> Vec<BufferId> {
        buffers.filter(|buffer| !self.private.contains(buffer)).collect()
    }
}

impl ProductDraft {
    /// Weights are better packed once than read in parts.
    fn is_batched(&self) -> bool {
        self.product.extent[0] >= FEWEST_PARTS && !self.has_weights
    }

    fn separate_parts(&self, buffer: BufferId, count: usize) -> usize {
        let Self { product, reads, .. } = self;
        let is_read_by_epilogue = reads[2..].contains(&buffer);
        let arrays = [product.lhs.array.buffer, product.rhs.array.buffer, product.output];
        let uses = arrays.into_iter().zip(product.plan.separate_parts(count));
        let parts = uses.filter_map(|(array, parts)| (array == buffer).then_some(parts));
        parts.fold(usize::from(is_read_by_epilogue), greatest_common_divisor)
    }
}
