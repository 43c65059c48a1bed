//! Blocked matrix multiplication: feeds register tiles from operands that stay in cache.
//!
//! A block of the right operand, some depth by a group of panels, sits in the second-level cache
//! while a band of rows passes over it. The rows are read where they lie whenever their depth is
//! made of contiguous segments, which is what lets a convolution do without im2col.

use std::ops::Range;
use std::sync::OnceLock;

use smallvec::SmallVec;

use super::epilogue::{Block, Epilogue};
use super::panels::Packer;
use super::partition::{Partition, Side};
use super::tile::{InnerProducts, TILE_ROWS, Tile, UNROLL};
use super::{Buffers, Rounding};
use crate::device::kernels::contraction::Contraction;
use crate::device::kernels::layout::Run;
use crate::device::kernels::scratch::with_scratch;
use crate::device::kernels::simd::{Isa, LINE};
use crate::device::kernels::submatrix::Submatrix;
use crate::device::kernels::tasks::{MOVE_WORK, chunks, pieces, spread, task_count};
use crate::error::Result;
use crate::pool::Pool;

const BAND_ROWS: usize = 264;
const BLOCK_FLOATS: usize = 24 << 10;
const WIDEST_PANEL: usize = 64;
/// Results are reported in blocks of about this size, while the first-level cache has them.
const REPORT_FLOATS: usize = 4 << 10;

pub(super) struct Matmul {
    pub contraction: Contraction,
    pub packer: Packer,
    /// How far each batch moves the epilogue's columns: a convolution's groups are its batches.
    columns_per_batch: usize,
}

/// Where a run finds its panels.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Packed(*const f32),
    /// Each block is packed just before its use.
    Repacked,
    /// Too few rows to repay packing: only a ragged last panel is copied.
    InPlace,
}

impl Matmul {
    pub fn new(contraction: Contraction, isa: Isa, rounding: Rounding) -> Self {
        let is_matrix_vector = contraction.columns() == 1;
        let width = if is_matrix_vector { 1 } else { isa.panel_width() };
        let packer = Packer { rhs: contraction.rhs.clone(), width, isa, rounding };
        Self { contraction, packer, columns_per_batch: 0 }
    }

    pub fn with_batches_as_columns(self) -> Self {
        Self { columns_per_batch: self.contraction.columns(), ..self }
    }

    /// Computes the first `rows` rows of each batch.
    ///
    /// # Safety
    /// The buffers and the epilogue's arrays must be valid throughout their layouts.
    pub unsafe fn run(
        &self,
        rows: usize,
        buffers: Buffers,
        epilogue: &Epilogue,
        pool: &Pool,
    ) -> Result<()> {
        let pass = Pass::new(self, rows, buffers, epilogue);
        let partition = pass.partition(rows, pool);
        let failure = OnceLock::new();
        let task = |index| {
            let [batches, rows, columns] = partition.task(index);
            let lhs_len = pass.lhs_scratch_len(rows.len());
            let outcome = with_scratch(lhs_len + pass.rhs_scratch_len(), |scratch| {
                let scratch = Scratch { lhs: scratch, rhs: scratch.wrapping_add(lhs_len) };
                for batch in batches {
                    for rows in pieces(rows.clone(), BAND_ROWS) {
                        // SAFETY: the caller vouches for the buffers, and the scratch has room.
                        unsafe { pass.multiply_band(batch, rows, &columns, scratch) };
                    }
                }
                Ok(())
            });
            if let Err(error) = outcome {
                failure.get_or_init(|| error);
            }
        };
        // SAFETY: tasks write disjoint parts of the result.
        unsafe { spread(pool, partition.task_count(), &task) };
        failure.into_inner().map_or(Ok(()), Err)
    }
}

/// One run of a plan.
struct Pass<'a> {
    plan: &'a Matmul,
    buffers: Buffers,
    epilogue: &'a Epilogue<'a>,
    source: Source,
    gathers_lhs: bool,
    block_depth: usize,
    block_columns: usize,
}

#[derive(Clone, Copy)]
struct Scratch {
    lhs: *mut f32,
    rhs: *mut f32,
}

/// Rows of one batch, over one block's depth.
struct Band<'a> {
    batch: usize,
    rows: Range<usize>,
    depth: Range<usize>,
    lhs: *const f32,
    lhs_rows: &'a [usize],
    segments: &'a [Run],
    output_rows: &'a [usize],
}

type RowOffsets = SmallVec<[usize; BAND_ROWS]>;

impl<'a> Pass<'a> {
    fn new(plan: &'a Matmul, rows: usize, buffers: Buffers, epilogue: &'a Epilogue) -> Self {
        let Matmul { contraction, packer, .. } = plan;
        let is_exact = packer.rounding == Rounding::None;
        let gathers_lhs = !is_exact || contraction.lhs.columns.stride() != 1;
        let is_readable = is_exact
            && packer.width > 1
            && packer.rhs.columns.is_contiguous()
            && packer.rhs.rows.is_one_run();
        let source = match buffers.packed {
            Some(panels) => Source::Packed(panels),
            None if is_readable && rows <= 2 * TILE_ROWS => Source::InPlace,
            None => Source::Repacked,
        };
        let depth_limit = match source {
            _ if packer.width == 1 && !gathers_lhs => 4096,
            _ if packer.width == 1 => 256,
            // Few rows at a time, so that the hardware can prefetch along each.
            Source::InPlace if contraction.columns() > WIDEST_PANEL => 16,
            Source::Packed(_) if !gathers_lhs => 384,
            _ => 256,
        };
        let block_depth =
            pieces(0..contraction.depth(), depth_limit).next().map_or(0, |first| first.len());
        let panels = (BLOCK_FLOATS / (block_depth.max(16) * packer.width)).max(1);
        let block_columns =
            (panels * packer.width).min(contraction.columns().next_multiple_of(packer.width));
        Self {
            plan,
            buffers,
            epilogue,
            source,
            gathers_lhs,
            block_depth: block_depth.max(1),
            block_columns,
        }
    }

    fn partition(&self, rows: usize, pool: &Pool) -> Partition {
        let Matmul { contraction, packer, .. } = self.plan;
        let (batches, columns) = (contraction.batches(), contraction.columns());
        let work = (batches * rows.max(MOVE_WORK) * columns.max(MOVE_WORK))
            .saturating_mul(contraction.depth() + MOVE_WORK);
        let fetch_cost = |is_copied| if is_copied { 12 } else { 3 };
        Partition::new(
            batches,
            Side { len: rows, unit: TILE_ROWS, fetch_cost: fetch_cost(self.gathers_lhs) },
            Side {
                len: columns,
                unit: packer.width,
                fetch_cost: fetch_cost(self.source == Source::Repacked),
            },
            task_count(work, pool),
            pool.threads(),
        )
    }

    /// An odd number of cache lines, so that rows spread over the cache's sets.
    fn gathered_row_step(&self) -> usize {
        (self.block_depth.div_ceil(LINE) | 1) * LINE
    }

    fn lhs_scratch_len(&self, rows: usize) -> usize {
        if self.gathers_lhs { rows.min(BAND_ROWS) * self.gathered_row_step() } else { 0 }
    }

    fn rhs_scratch_len(&self) -> usize {
        self.block_depth * self.block_columns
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
        let step = self.gathered_row_step();
        let (mut lhs_rows, mut output_rows) = (RowOffsets::new(), RowOffsets::new());
        output_rows.extend(output.rows.offsets(rows.clone()));
        if self.gathers_lhs {
            lhs_rows.extend((0..rows.len()).map(|row| row * step));
        } else {
            lhs_rows.extend(lhs.rows.offsets(rows.clone()));
        }
        let mut segments = SmallVec::<[Run; 32]>::new();
        for depth in pieces(0..lhs.columns.len(), self.block_depth) {
            segments.clear();
            if self.gathers_lhs {
                segments.push(Run { position: 0, offset: 0, len: depth.len() });
                let (rows, columns) = ((&lhs.rows, rows.clone()), (&lhs.columns, depth.clone()));
                // SAFETY: the scratch has a row of `step` floats for each of the band's.
                unsafe {
                    let len = rows.1.len() * step;
                    Submatrix { start: matrix, rows, columns }.gather(
                        packer.isa,
                        scratch.lhs,
                        step,
                    );
                    packer.rounding.apply(scratch.lhs, len);
                }
            } else {
                segments.extend(lhs.columns.runs(depth.clone()));
            }
            let band = Band {
                batch,
                rows: rows.clone(),
                depth,
                lhs: if self.gathers_lhs { scratch.lhs } else { matrix },
                lhs_rows: &lhs_rows,
                segments: &segments,
                output_rows: &output_rows,
            };
            for group in chunks(columns.clone(), self.block_columns) {
                // SAFETY: the block lies within the right operand, and fits its scratch.
                unsafe {
                    let panels = self.panels(&band, &group, columns, scratch.rhs);
                    self.multiply_block(&band, group, &panels);
                }
            }
        }
    }

    /// Finds or packs the block for `group`, one of those that make up a task's `columns`.
    unsafe fn panels(
        &self,
        band: &Band,
        group: &Range<usize>,
        columns: &Range<usize>,
        scratch: *mut f32,
    ) -> Panels {
        let Matmul { packer, contraction, .. } = self.plan;
        let (depth, width) = (&band.depth, packer.width);
        let matrix = self.buffers.rhs.wrapping_add(packer.rhs.batch.offset(band.batch));
        let in_scratch = Panels {
            start: scratch,
            column_step: depth.len(),
            row_step: width,
            ragged: None,
            upcoming: None,
        };
        match self.source {
            Source::Packed(packed) => {
                let full_depth = contraction.depth();
                let block = |batch: usize, depth: usize, column: usize| {
                    packed.wrapping_add(
                        batch * packer.batch_len() + column * full_depth + depth * width,
                    )
                };
                let upcoming = if group.end < columns.end {
                    block(band.batch, depth.start, group.end)
                } else if depth.end < full_depth {
                    block(band.batch, depth.end, columns.start)
                } else {
                    block(band.batch + 1, 0, columns.start)
                };
                let start = block(band.batch, depth.start, group.start);
                Panels { start, column_step: full_depth, upcoming: Some(upcoming), ..in_scratch }
            }
            Source::Repacked => {
                // SAFETY: the caller vouches for the block and the scratch.
                unsafe { packer.pack(matrix, depth.clone(), group.clone(), scratch) };
                in_scratch
            }
            Source::InPlace => {
                let ragged = group.end - group.len() % width..group.end;
                // SAFETY: as above.
                unsafe { packer.pack(matrix, depth.clone(), ragged, scratch) };
                let row_step = packer.rhs.rows.stride();
                let start = matrix.wrapping_add(depth.start * row_step + group.start);
                Panels { start, column_step: 1, row_step, ragged: Some(scratch), upcoming: None }
            }
        }
    }

    unsafe fn multiply_block(&self, band: &Band, group: Range<usize>, panels: &Panels) {
        let Matmul { contraction, packer, columns_per_batch } = self.plan;
        let is_last = band.depth.end == contraction.depth();
        let first_column = band.batch * columns_per_batch;
        // The tiles that pass over a panel share the fetching of the next block's.
        let upcoming_step = (UNROLL * LINE).div_ceil(band.rows.len().div_ceil(TILE_ROWS)).min(LINE);
        let upcoming_share =
            band.depth.len() / UNROLL * packer.width.div_ceil(LINE) * upcoming_step;
        let batch_offset = contraction.output.batch.offset(band.batch);
        let mut tile = Tile {
            lhs: band.lhs,
            lhs_rows: &[],
            segments: band.segments,
            panel: panels.start,
            panel_step: panels.row_step,
            upcoming: panels.start,
            upcoming_step: if panels.upcoming.is_some() { upcoming_step } else { 0 },
            output: self.buffers.output,
            output_rows: &[],
            output_offset: 0,
            column: 0,
            width: 0,
            resumes: band.depth.start > 0,
            epilogue: if is_last { self.epilogue } else { &Epilogue::default() },
        };
        let mut reported = 0;
        for (index, rows) in pieces(0..band.rows.len(), TILE_ROWS).enumerate() {
            tile.lhs_rows = &band.lhs_rows[rows.clone()];
            tile.output_rows = &band.output_rows[rows.clone()];
            for columns in chunks(group.clone(), packer.width) {
                let offset = (columns.start - group.start) * panels.column_step;
                (tile.panel, tile.panel_step) = match panels.ragged {
                    Some(copy) if columns.len() < packer.width => (copy, packer.width),
                    _ => (panels.start.wrapping_add(offset), panels.row_step),
                };
                if let Some(upcoming) = panels.upcoming {
                    tile.upcoming = upcoming.wrapping_add(offset + index * upcoming_share);
                }
                (tile.column, tile.width) = (first_column + columns.start, columns.len());
                // SAFETY: the tile lies within the band, the block and the result.
                unsafe {
                    match contraction.output.columns.contiguous_offset(&columns) {
                        Some(offset) if packer.width > 1 => {
                            tile.output_offset = batch_offset + offset;
                            tile.multiply(packer.isa);
                        }
                        _ => self.multiply_staged(&tile, batch_offset, columns),
                    }
                }
            }
            let is_due = (rows.end - reported) * group.len() >= REPORT_FLOATS;
            if is_last && (is_due || rows.end == band.rows.len()) {
                self.epilogue.report(Block {
                    batch: if *columns_per_batch == 0 { band.batch } else { 0 },
                    rows: band.rows.start + reported..band.rows.start + rows.end,
                    columns: first_column + group.start..first_column + group.end,
                });
                reported = rows.end;
            }
        }
    }

    /// Takes a tile whose columns are not neighbours in the result through a buffer.
    #[inline(never)]
    unsafe fn multiply_staged(&self, tile: &Tile, batch_offset: usize, columns: Range<usize>) {
        let Matmul { contraction, packer, .. } = self.plan;
        let mut buffer = std::mem::MaybeUninit::<[f32; TILE_ROWS * WIDEST_PANEL]>::uninit();
        let buffer = buffer.as_mut_ptr().cast::<f32>();
        let buffer_rows: [usize; TILE_ROWS] = std::array::from_fn(|row| row * WIDEST_PANEL);
        let for_each_element = |visit: &dyn Fn(*mut f32, usize, usize)| {
            for (column, offset) in contraction.output.columns.offsets(columns.clone()).enumerate()
            {
                for (row, buffer_row) in tile.output_rows.iter().zip(buffer_rows) {
                    visit(
                        buffer.wrapping_add(buffer_row + column),
                        batch_offset + row + offset,
                        column,
                    );
                }
            }
        };
        let staged = Tile {
            output: buffer,
            output_rows: &buffer_rows[..tile.output_rows.len()],
            output_offset: 0,
            epilogue: &Epilogue::default(),
            ..*tile
        };
        // SAFETY: the buffer holds any tile, and each element is written before it is read.
        unsafe {
            if tile.resumes {
                for_each_element(&|sum, offset, _| *sum = *tile.output.add(offset));
            }
            if packer.width == 1 {
                packer.isa.run(&InnerProducts(&staged));
            } else {
                staged.multiply(packer.isa);
            }
            for_each_element(&|sum, offset, column| {
                tile.epilogue.store_one(*sum, tile.output, offset, tile.column + column);
            });
        }
    }
}

/// One block of the right operand.
struct Panels {
    start: *const f32,
    /// A panel starts at its first column's place in the block times this.
    column_step: usize,
    row_step: usize,
    /// A packed copy of a last panel that is too narrow to read in place.
    ragged: Option<*const f32>,
    /// The block that comes next, if it is laid out like this one.
    upcoming: Option<*const f32>,
}
