//! One band of rows times one block of panels, register tile by register tile.

use std::mem::MaybeUninit;
use std::ops::Range;

use smallvec::SmallVec;

use super::epilogue::{Block, Epilogue};
use super::matmul::Matmul;
use super::tile::{Earlier, InnerProducts, TILE_ROWS, TURN, Tile};
use super::upcoming::Upcoming;
use crate::device::kernels::layout::Run;
use crate::device::kernels::tasks::{chunks, pieces};

const WIDEST_PANEL: usize = 64;

/// Results are reported in blocks of about this size, while the first-level cache has them.
const REPORT_FLOATS: usize = 4 << 10;

/// Rows of one batch, over one block's depth.
pub(super) struct Band<'a> {
    pub plan: &'a Matmul,
    pub batch: usize,
    pub rows: Range<usize>,
    pub depth: Range<usize>,
    pub lhs: *const f32,
    pub lhs_rows: &'a [usize],
    /// More than one only if the rows are out of order.
    pub stripes: &'a [Stripe],
    pub lhs_step: usize,
    pub output: *mut f32,
    pub output_rows: &'a [usize],
    pub earlier: Earlier,
    pub epilogue: &'a Epilogue<'a>,
}

/// Some of a band's rows, and the stretches of the block's depth that they multiply.
pub(super) struct Stripe {
    pub rows: Range<usize>,
    pub segments: SmallVec<[Run; 8]>,
}

impl Stripe {
    /// The microkernel's turns for each panel.
    fn turns(&self) -> usize {
        let words: usize = self.segments.iter().map(|segment| segment.len).sum();
        self.rows.len().div_ceil(TILE_ROWS) * words.div_ceil(TURN)
    }
}

/// One block of the right operand.
pub(super) struct Panels {
    pub start: *const f32,
    /// A panel starts at its first column's place in the block times this.
    pub column_step: usize,
    pub row_step: usize,
    /// A packed copy of a last panel that is too narrow to read in place.
    pub ragged: Option<*const f32>,
}

impl Band<'_> {
    /// # Safety
    /// The band, the panels and the result must be valid for the columns in `group`.
    pub unsafe fn multiply(&self, panels: &Panels, upcoming: Upcoming, group: Range<usize>) {
        let Matmul { contraction, packer, columns_per_batch, .. } = self.plan;
        let is_last = self.depth.end == contraction.depth();
        let first_column = self.batch * columns_per_batch;
        let batch_offset = contraction.output.batch.offset(self.batch);
        let turns = self.stripes.iter().map(Stripe::turns).sum::<usize>().max(1);
        let is_direct =
            packer.width > 1 && contraction.output.columns.contiguous_offset(&group).is_some();
        let at_a_time = if is_direct { (group.len() / packer.width).max(1) } else { 1 };
        let mut tile = Tile {
            lhs: self.lhs,
            lhs_rows: &[],
            segments: &[],
            lhs_step: self.lhs_step,
            panel: panels.start,
            panel_step: panels.row_step,
            count: 0,
            panel_distance: packer.width * panels.column_step,
            prefetch: &upcoming.spread_over(turns * group.len().div_ceil(packer.width)),
            output: self.output,
            output_rows: &[],
            output_offset: 0,
            column: 0,
            width: 0,
            earlier: self.earlier,
            epilogue: if is_last { self.epilogue } else { &Epilogue::default() },
        };
        let mut reported = 0;
        let tiles = self.stripes.iter().flat_map(|stripe| {
            pieces(stripe.rows.clone(), TILE_ROWS).map(|rows| (rows, &stripe.segments[..]))
        });
        for (rows, segments) in tiles {
            tile.segments = segments;
            tile.lhs_rows = &self.lhs_rows[rows.clone()];
            tile.output_rows = &self.output_rows[rows.clone()];
            for columns in chunks(group.clone(), at_a_time * packer.width) {
                let offset = (columns.start - group.start) * panels.column_step;
                (tile.panel, tile.panel_step) = match panels.ragged {
                    Some(copy) if columns.len() < packer.width => (copy, packer.width),
                    _ => (panels.start.wrapping_add(offset), panels.row_step),
                };
                tile.count = if columns.len() > packer.width { at_a_time } else { 1 };
                tile.column = first_column + columns.start;
                tile.width = columns.len().min(packer.width);
                // SAFETY: the tile lies within the band, the block and the result.
                unsafe {
                    match contraction.output.columns.contiguous_offset(&columns) {
                        Some(offset) if packer.width > 1 => {
                            tile.output_offset = batch_offset + offset;
                            tile.multiply(packer.format.isa);
                        }
                        _ => self.multiply_staged(&tile, batch_offset, columns),
                    }
                }
            }
            let is_due =
                self.stripes.len() == 1 && (rows.end - reported) * group.len() >= REPORT_FLOATS;
            if is_last && (is_due || rows.end == self.rows.len()) {
                self.epilogue.report(Block {
                    batch: if *columns_per_batch == 0 { self.batch } else { 0 },
                    rows: self.rows.start + reported..self.rows.start + rows.end,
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
        let mut buffer = MaybeUninit::<[f32; TILE_ROWS * WIDEST_PANEL]>::uninit();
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
            if tile.earlier != Earlier::Nothing {
                for_each_element(&|sum, offset, _| *sum = *tile.output.add(offset));
            }
            if packer.width == 1 {
                packer.format.isa.run(&InnerProducts(&staged));
            } else {
                staged.multiply(packer.format.isa);
            }
            for_each_element(&|sum, offset, column| {
                tile.epilogue.store_one(*sum, tile.output, offset, tile.column + column);
            });
        }
    }
}
