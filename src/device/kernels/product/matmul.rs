//! Blocked matrix multiplication: cuts the work into blocks whose operands stay in cache.
//!
//! A block of the right operand, some depth by a group of panels, sits in the second-level cache
//! while a band of rows passes over it. The rows are read where they lie whenever their depth is
//! made of contiguous segments, which is what lets a convolution do without im2col.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::band::{Band, Panels, Stripe};
use super::edges::{Edges, Group};
use super::epilogue::Epilogue;
use super::format::{Depth, Word};
use super::panels::Packer;
use super::partition::{Partition, Side};
use super::reach::Reach;
use super::tile::{Earlier, TILE_ROWS};
use super::upcoming::Upcoming;
use super::{Buffers, Rounding};
use crate::device::kernels::contraction::Contraction;
use crate::device::kernels::layout::{Axes, Axis, Matrices, Run};
use crate::device::kernels::scratch::with_scratch;
use crate::device::kernels::simd::{Isa, LINE};
use crate::device::kernels::submatrix::Submatrix;
use crate::device::kernels::tasks::{MOVE_WORK, chunks, pieces, task_count, try_spread};
use crate::device::kernels::widening::{Elements, StoredAs};
use crate::error::Result;
use crate::pool::Pool;

/// A whole number of tiles, and enough to repay fetching or packing a block.
pub(crate) const BAND_ROWS: usize = 264;

/// Two blocks of this size, the current and the next, fit any second-level cache.
const BLOCK_WORDS: usize = 24 << 10;

/// Rounding errors grow with the length of a sum, so a greater depth is summed block by block.
const LONGEST_CHAIN: usize = 2048;

/// Unless its operand is read in place.
const SHALLOWEST_BLOCK: usize = 256;

/// With more rows, packing a block repays its cost.
const MOST_ROWS_IN_PLACE: usize = 2 * TILE_ROWS;

const FEW_COLUMNS: usize = 64;

/// Longer steps through the depth crowd into a few of the cache's sets.
const LONGEST_STRIDE: usize = 128;

pub(super) struct Matmul {
    pub contraction: Contraction,
    pub packer: Packer,
    /// How far each batch moves the epilogue's columns: a convolution's groups are its batches.
    pub columns_per_batch: usize,
    pub edges: Option<Edges>,
}

impl Matmul {
    pub fn new(contraction: Contraction, isa: Isa, rounding: Rounding) -> Self {
        let packer = Packer::new(contraction.rhs.clone(), isa, rounding);
        Self { contraction, packer, columns_per_batch: 0, edges: None }
    }

    pub fn convolving(self, reach: Option<Reach>) -> Self {
        // The bits of a single column's sums depend on how the depth is cut.
        let reach = reach.filter(|_| self.packer.width > 1);
        let edges = reach.and_then(|reach| Edges::new(&reach, self.contraction.depth()));
        Self { columns_per_batch: self.contraction.columns(), edges, ..self }
    }

    /// Whether the depth is one block, wherever a run finds its panels.
    pub fn stores_once(&self) -> bool {
        self.contraction.depth() <= SHALLOWEST_BLOCK && self.contraction.rows() > MOST_ROWS_IN_PLACE
    }

    /// A transposed operand, as in a filter gradient, is copied only if enough columns use the copy.
    fn can_read_lhs_in_place(&self) -> bool {
        let Matrices { rows, columns: depth, .. } = &self.contraction.lhs;
        let has_few_columns = (2..=FEW_COLUMNS).contains(&self.contraction.columns());
        depth.stride() == 1
            || has_few_columns && rows.stride() == 1 && depth.stride() <= LONGEST_STRIDE
    }

    /// # Safety
    /// The buffers and the epilogue's arrays must be valid throughout their layouts.
    pub unsafe fn run(
        &self,
        batches: Range<usize>,
        rows: Range<usize>,
        buffers: Buffers,
        epilogue: &Epilogue,
        pool: &Pool,
    ) -> Result<()> {
        let pass = Pass::new(self, buffers, epilogue);
        let partition = pass.partition(batches, rows, pool);
        // SAFETY: the caller vouches for the buffers, and tasks write disjoint parts of the result.
        unsafe {
            try_spread(pool, partition.task_count(), &|index| pass.run_task(partition.task(index)))
        }
    }
}

/// One run of a plan.
struct Pass<'a> {
    plan: &'a Matmul,
    buffers: Buffers<'a>,
    epilogue: &'a Epilogue<'a>,
    source: Source,
    edges: Option<&'a Edges>,
    copies_lhs: bool,
    /// A whole number of words.
    block_depth: usize,
    block_columns: usize,
}

/// Where a run finds its panels.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Packed(*const f32),
    /// Each block is packed just before its use.
    Repacked,
    /// Packing would not repay its cost: only a ragged last panel is copied.
    InPlace,
}

#[derive(Clone, Copy)]
struct Scratch {
    lhs: *mut f32,
    rhs: *mut f32,
}

type RowOffsets = SmallVec<[usize; BAND_ROWS]>;

impl<'a> Pass<'a> {
    fn new(plan: &'a Matmul, buffers: Buffers<'a>, epilogue: &'a Epilogue) -> Self {
        let Matmul { contraction, packer, .. } = plan;
        let Packer { ref rhs, width, format } = *packer;
        let is_exact = format.word == Word::Exact;
        let copies_lhs = !is_exact || !plan.can_read_lhs_in_place();
        let is_readable = is_exact
            && buffers.rhs.stored_as == StoredAs::F32
            && width > 1
            && rhs.columns.is_contiguous()
            && rhs.rows.is_one_run();
        let is_one_panel = rhs.columns.len() == width && rhs.rows.stride() == width;
        let source = match buffers.packed {
            Some((packed, start)) => {
                Source::Packed(packed.panels.bytes().as_ptr().cast::<f32>().wrapping_add(start))
            }
            None if is_readable && (is_one_panel || contraction.rows() <= MOST_ROWS_IN_PLACE) => {
                Source::InPlace
            }
            None => Source::Repacked,
        };
        let most_words = match source {
            _ if width == 1 && !copies_lhs => 4096,
            _ if width == 1 => 256,
            // These cuts show in the result's bits, so they must not depend on the source.
            _ if contraction.depth() > LONGEST_CHAIN => 384,
            // Few rows at a time, so that the hardware can prefetch along each.
            Source::InPlace if contraction.columns() > width => 16,
            Source::Packed(_) => 768,
            // Narrow panels can be deeper, which saves trips of the sums through memory.
            _ if width <= LINE => 512,
            _ => SHALLOWEST_BLOCK,
        };
        let blocks = packer.height().div_ceil(most_words).max(1);
        let block_words = packer.height().div_ceil(blocks).max(1);
        let panels = (BLOCK_WORDS / (block_words.max(LINE) * width)).max(1);
        let block_columns = (panels * width).min(contraction.columns().next_multiple_of(width));
        let block_depth = block_words * format.steps_per_word();
        // Padding times an infinite weight is NaN, so it counts.
        let is_finite = || buffers.packed.is_some_and(|(packed, _)| packed.is_finite(format));
        let edges = plan.edges.as_ref().filter(|_| is_finite());
        Self { plan, buffers, epilogue, source, edges, copies_lhs, block_depth, block_columns }
    }

    fn partition(&self, batches: Range<usize>, rows: Range<usize>, pool: &Pool) -> Partition {
        let Matmul { contraction, packer, .. } = self.plan;
        let (start, rows, columns) = (rows.start, rows.len(), contraction.columns());
        let work = (batches.len() * rows.max(MOVE_WORK) * columns.max(MOVE_WORK))
            .saturating_mul(contraction.depth() + MOVE_WORK);
        let fetch_cost = |is_copied| if is_copied { 12 } else { 3 };
        let copies_rhs = self.source == Source::Repacked;
        Partition::new(
            batches,
            Side { start, len: rows, unit: TILE_ROWS, fetch_cost: fetch_cost(self.copies_lhs) },
            Side { start: 0, len: columns, unit: packer.width, fetch_cost: fetch_cost(copies_rhs) },
            contraction.depth(),
            task_count(work, pool),
            pool.threads(),
        )
    }

    fn block_words(&self) -> usize {
        self.plan.packer.format.words(self.block_depth)
    }

    /// An odd number of cache lines, so that rows spread over the cache's sets.
    fn copied_row_step(&self) -> usize {
        (self.block_words().div_ceil(LINE) | 1) * LINE
    }

    unsafe fn run_task(&self, [batches, rows, columns]: [Range<usize>; 3]) -> Result<()> {
        let copied_rows = if self.copies_lhs { rows.len().min(BAND_ROWS) } else { 0 };
        let lhs_len = copied_rows * self.copied_row_step();
        with_scratch(lhs_len + self.block_words() * self.block_columns, |scratch| {
            let scratch = Scratch { lhs: scratch, rhs: scratch.wrapping_add(lhs_len) };
            for batch in batches {
                for rows in pieces(rows.clone(), BAND_ROWS) {
                    // SAFETY: the caller vouches for the buffers, and the scratch has room.
                    unsafe { self.multiply_band(batch, rows, &columns, scratch) };
                }
            }
            Ok(())
        })
    }

    unsafe fn multiply_band(
        &self,
        batch: usize,
        rows: Range<usize>,
        columns: &Range<usize>,
        scratch: Scratch,
    ) {
        let Matmul { contraction: Contraction { lhs, output, .. }, packer, .. } = self.plan;
        let matrix = self.buffers.lhs.wrapping_add(lhs.batch.offset(batch));
        let step = self.copied_row_step();
        let (mut lhs_rows, mut output_rows) = (RowOffsets::new(), RowOffsets::new());
        push_offsets(&mut output_rows, &output.rows, &rows);
        if self.copies_lhs {
            lhs_rows.extend((0..rows.len()).map(|row| row * step));
        } else {
            push_offsets(&mut lhs_rows, &lhs.rows, &rows);
        }
        let groups = match self.edges {
            Some(edges) => {
                let (order, groups) = edges.arrange(rows.clone());
                for offsets in [&mut lhs_rows, &mut output_rows] {
                    *offsets = order.iter().map(|&row| offsets[row]).collect();
                }
                groups
            }
            None => smallvec![Group { rows: 0..rows.len(), depth: None }],
        };
        let mut stripes = SmallVec::<[Stripe; 1]>::new();
        // Even an empty depth has one block, which stores the epilogue of zero.
        for start in (0..lhs.columns.len().max(1)).step_by(self.block_depth) {
            let depth = start..lhs.columns.len().min(start + self.block_depth);
            stripes.clear();
            stripes.extend(groups.iter().map(|group| self.stripe(group, &depth)));
            if self.copies_lhs {
                let (rows, columns) = ((&lhs.rows, rows.clone()), (&lhs.columns, depth.clone()));
                let source = Submatrix { start: Elements::floats(matrix), rows, columns };
                // SAFETY: the scratch has a row of `step` words for each of the band's.
                unsafe { packer.format.copy(&source, Depth::Across, scratch.lhs, step) };
            }
            let band = Band {
                plan: self.plan,
                batch,
                rows: rows.clone(),
                depth,
                lhs: if self.copies_lhs { scratch.lhs } else { matrix },
                lhs_rows: &lhs_rows,
                stripes: &stripes,
                lhs_step: if self.copies_lhs { 1 } else { lhs.columns.stride() },
                output: self.buffers.output,
                output_rows: &output_rows,
                earlier: match start {
                    0 => Earlier::Nothing,
                    _ if lhs.columns.len() > LONGEST_CHAIN => Earlier::Added,
                    _ => Earlier::Resumed,
                },
                epilogue: self.epilogue,
            };
            for group in chunks(columns.clone(), self.block_columns) {
                // SAFETY: the block lies within the right operand, and fits its scratch.
                unsafe {
                    let panels = self.panels(&band, &group, scratch.rhs);
                    band.multiply(&panels, self.upcoming(&band, &group, columns), group);
                }
            }
        }
    }

    /// What a group of rows multiplies of one block's `depth`.
    fn stripe(&self, group: &Group, depth: &Range<usize>) -> Stripe {
        let Matmul { contraction, packer, .. } = self.plan;
        let mut segments = SmallVec::new();
        for stretch in group.depth.unwrap_or(std::slice::from_ref(depth)) {
            let stretch = stretch.start.max(depth.start)..stretch.end.min(depth.end);
            let position = packer.format.words(stretch.start - depth.start);
            if self.copies_lhs {
                let len = packer.format.words(stretch.len());
                segments.push(Run { position, offset: position, len });
            } else {
                let runs = contraction.lhs.columns.runs(stretch);
                segments.extend(runs.map(|run| Run { position: position + run.position, ..run }));
            }
        }
        Stripe { rows: group.rows.clone(), segments }
    }

    /// Finds or packs the block for a group of columns.
    unsafe fn panels(&self, band: &Band, group: &Range<usize>, scratch: *mut f32) -> Panels {
        let (packer, depth) = (&self.plan.packer, &band.depth);
        let matrix = self.buffers.rhs.skip(packer.rhs.batch.offset(band.batch));
        let packed_at = |start, column_step| Panels {
            start,
            column_step,
            row_step: packer.width,
            ragged: None,
        };
        match self.source {
            Source::Packed(packed) => {
                let offset = packer.offset(band.batch, depth.start, group.start);
                packed_at(packed.wrapping_add(offset), packer.height())
            }
            Source::Repacked => {
                // SAFETY: the caller vouches for the block and the scratch.
                unsafe { packer.pack(matrix, depth.clone(), group.clone(), scratch) };
                packed_at(scratch, packer.format.words(depth.len()))
            }
            Source::InPlace => {
                let ragged = group.end - group.len() % packer.width..group.end;
                // SAFETY: as above.
                unsafe { packer.pack(matrix, depth.clone(), ragged, scratch) };
                let row_step = packer.rhs.rows.stride();
                let start = matrix.skip(depth.start * row_step + group.start).address.cast();
                Panels { start, column_step: 1, row_step, ragged: Some(scratch) }
            }
        }
    }

    /// The memory of the block that follows `group` in a task's `columns`.
    fn upcoming(&self, band: &Band, group: &Range<usize>, columns: &Range<usize>) -> Upcoming {
        let Matmul { contraction, packer, .. } = self.plan;
        let (batch, depth, column) = if group.end < columns.end {
            (band.batch, band.depth.start, group.end)
        } else if band.depth.end < contraction.depth() {
            (band.batch, band.depth.end, columns.start)
        } else {
            ((band.batch + 1) % contraction.batches(), 0, columns.start)
        };
        let (steps, width) = (
            self.block_depth.min(contraction.depth() - depth),
            self.block_columns.min(columns.end - column),
        );
        let rhs = &packer.rhs;
        match self.source {
            Source::Packed(packed) => Upcoming::new(
                Elements::floats(packed).skip(packer.offset(batch, depth, column)),
                Axis { size: width.div_ceil(packer.width), stride: packer.height() * packer.width },
                packer.format.words(steps) * packer.width,
            ),
            _ if steps == 0 => Upcoming::default(),
            _ => {
                let offset =
                    rhs.batch.offset(batch) + rhs.rows.offset(depth) + rhs.columns.offset(column);
                let (stretches, len) = if rhs.columns.stride() == 1 {
                    (Axis { size: steps, stride: rhs.rows.stride() }, width)
                } else {
                    (Axis { size: width, stride: rhs.columns.stride() }, steps)
                };
                Upcoming::new(self.buffers.rhs.skip(offset), stretches, len)
            }
        }
    }
}

fn push_offsets(offsets: &mut RowOffsets, axes: &Axes, rows: &Range<usize>) {
    for run in axes.runs(rows.clone()) {
        offsets.extend((0..run.len).map(|row| run.offset + row * axes.stride()));
    }
}
