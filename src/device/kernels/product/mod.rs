//! Dots and convolutions in f32. The right operand may be stored in a narrower type.

mod band;
mod convolution;
mod depthwise;
mod edges;
mod epilogue;
mod format;
mod matmul;
mod padding;
mod panels;
mod partition;
mod reach;
mod streamed;
#[cfg(test)]
mod tests;
mod tile;
mod upcoming;

use std::ops::Range;
use std::sync::OnceLock;

use super::contraction::Contraction;
use super::layout::{Layout, Matrices};
use super::scratch::with_scratch;
use super::simd::Isa;
use super::tasks::{MOVE_WORK, spread_ranges};
use super::widening::{Elements, StoredAs};
use crate::error::{Result, error};
use crate::hlo::{Convolution, Dot};
use crate::pool::Pool;
use crate::tensor::Storage;
use depthwise::Depthwise;
pub(crate) use epilogue::{Block, ColumnOp, Epilogue};
use format::Format;
pub(crate) use matmul::BAND_ROWS;
use matmul::Matmul;
use padding::Padding;
use panels::Packer;
use streamed::Streamed;
pub(crate) use streamed::{MOST_F32_ROWS, MOST_NARROW_ROWS};

/// Floats by which packed weights may exceed nine eighths of the plain ones.
const PACKING_ALLOWANCE: usize = 16 << 10;

/// A planned dot or convolution: for each batch, rows x depth times depth x columns.
///
/// A dot's batches, rows and columns count in row-major order through the result's batch axes,
/// left free axes and right free axes. A convolution has one batch; its columns are the output
/// features, and its rows count through the result's other axes.
pub(crate) struct Product {
    padding: Option<Padding>,
    /// More than one only for a convolution with base dilation, whose parts interleave.
    parts: Vec<Part>,
    /// A convolution's rows and columns.
    extent: [usize; 2],
    /// Elements in the right operand, not counting the repeats of a broadcast.
    weights: usize,
    stored_as: StoredAs,
}

struct Part {
    method: Method,
    /// Where the part starts in the left operand, the right operand and the result.
    offsets: [usize; 3],
}

enum Method {
    Matmul(Box<Matmul>),
    Streamed(Box<Streamed>),
    Depthwise(Box<Depthwise>),
}

/// How the operands become the numbers that are multiplied.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Numerics {
    pub rhs: StoredAs,
    pub rounding: Rounding,
}

/// What happens to operands before they are multiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Rounding {
    #[default]
    None,
    /// To bf16, as in one pass of a TPU's matrix unit.
    Bf16,
}

/// The buffers of one run.
#[derive(Clone, Copy)]
pub(crate) struct Operands<'a> {
    pub lhs: *const f32,
    pub rhs: *const u8,
    /// The same values as `rhs`. They make the run faster and change no bit of its result.
    pub packed: Option<&'a Packed>,
    pub output: *mut f32,
}

/// One part's view of the operands.
#[derive(Clone, Copy)]
struct Buffers<'a> {
    lhs: *const f32,
    rhs: Elements,
    /// With the word at which this part's panels start.
    packed: Option<(&'a Packed, usize)>,
    output: *mut f32,
}

/// How a right operand is packed: for each part, where it starts and how it turns into panels. It
/// does not depend on the left operand, so products of any number of rows share a packed copy.
#[derive(PartialEq)]
pub(crate) struct PackFormat(Vec<(usize, Packer)>);

impl PackFormat {
    pub fn byte_size(&self) -> usize {
        let words = self.0.iter().map(|(_, packer)| packer.len()).fold(0, usize::saturating_add);
        words.saturating_mul(size_of::<f32>())
    }
}

/// A right operand, rearranged in some [`PackFormat`].
pub(crate) struct Packed {
    panels: Storage,
    /// Worked out when a convolution first asks.
    is_finite: OnceLock<bool>,
}

impl Packed {
    fn new(panels: Storage) -> Self {
        Self { panels, is_finite: OnceLock::new() }
    }

    pub fn byte_size(&self) -> usize {
        self.panels.bytes().len()
    }

    fn is_finite(&self, format: Format) -> bool {
        *self.is_finite.get_or_init(|| format.are_finite(bytemuck::cast_slice(self.panels.bytes())))
    }
}

impl Product {
    /// Declines only empty operands.
    pub fn dot(dot: &Dot, layouts: [&Layout; 3], numerics: Numerics) -> Option<Self> {
        Self::dot_for(Isa::best(), dot, layouts, numerics)
    }

    pub fn convolution(
        convolution: &Convolution,
        layouts: [&Layout; 3],
        numerics: Numerics,
    ) -> Option<Self> {
        Self::convolution_for(Isa::best(), convolution, layouts, numerics)
    }

    fn dot_for(isa: Isa, dot: &Dot, layouts: [&Layout; 3], numerics: Numerics) -> Option<Self> {
        if layouts.iter().any(|layout| layout.dims.contains(&0)) {
            return None;
        }
        let contraction = Contraction::dot(dot, layouts);
        let method = match Streamed::new(&contraction, isa, numerics) {
            Some(streamed) => Method::Streamed(Box::new(streamed)),
            None => Method::Matmul(Box::new(Matmul::new(contraction, isa, numerics.rounding))),
        };
        Some(Self {
            padding: None,
            parts: vec![Part { method, offsets: [0; 3] }],
            extent: [0; 2],
            weights: layouts[1].distinct_len(),
            stored_as: numerics.rhs,
        })
    }

    fn convolution_for(
        isa: Isa,
        convolution: &Convolution,
        layouts: [&Layout; 3],
        Numerics { rhs: stored_as, rounding }: Numerics,
    ) -> Option<Self> {
        if layouts.iter().any(|layout| layout.dims.contains(&0)) {
            return None;
        }

        let depthwise = |contraction: &Contraction| {
            Depthwise::new(contraction, isa, rounding).filter(|_| stored_as == StoredAs::F32)
        };
        let part = |convolution::Phase { contraction, offsets, reach }| {
            let method = match depthwise(&contraction) {
                Some(depthwise) => Method::Depthwise(Box::new(depthwise)),
                None => Method::Matmul(Box::new(
                    Matmul::new(contraction, isa, rounding).convolving(reach),
                )),
            };
            Part { method, offsets }
        };
        // A padded copy would take as long as a depthwise convolution itself.
        let (padding, parts) = if convolution.feature_groups > 1
            && let Some(phase) = convolution::lower_unpadded(convolution, layouts)
            && let Some(depthwise) = depthwise(&phase.contraction)
        {
            let method = Method::Depthwise(Box::new(depthwise.within(phase.reach)));
            (None, vec![Part { method, offsets: phase.offsets }])
        } else {
            let lowered = convolution::lower(convolution, layouts, isa)?;
            (lowered.padding, lowered.phases.into_iter().map(part).collect())
        };
        let output = &layouts[2].dims;
        let columns = output[convolution.output.feature];
        let extent = [output.iter().product::<usize>() / columns, columns];
        Some(Self { padding, parts, extent, weights: layouts[1].distinct_len(), stored_as })
    }

    /// `None` if there is nothing to pack, or if that would take much more memory than the operand.
    pub fn pack_format(&self) -> Option<PackFormat> {
        let packers = self.parts.iter().filter_map(|part| match &part.method {
            Method::Matmul(matmul) => Some((part.offsets[1], matmul.packer.clone())),
            Method::Streamed(_) | Method::Depthwise(_) => None,
        });
        let format = PackFormat(packers.collect());
        let most = self.weights + self.weights / 8 + PACKING_ALLOWANCE;
        let fits = (1..=most).contains(&(format.byte_size() / size_of::<f32>()));
        (fits && self.stored_as == StoredAs::F32).then_some(format)
    }

    /// Whether the residual may be the result itself, since no partial sum is ever stored there.
    pub fn can_accumulate(&self) -> bool {
        self.parts.iter().all(|part| match &part.method {
            Method::Matmul(matmul) => matmul.stores_once(),
            Method::Streamed(_) => true,
            Method::Depthwise(_) => false,
        })
    }

    /// Rearranges a right operand that many runs will share. Without a format, the result is empty.
    ///
    /// # Safety
    /// `rhs` must be readable throughout its planned layout.
    pub unsafe fn pack(&self, rhs: *const u8, pool: &Pool) -> Result<Packed> {
        let Some(format) = self.pack_format() else { return Storage::zeroed(0).map(Packed::new) };
        let mut storage = Storage::zeroed(format.byte_size())?;
        let mut to = storage.bytes_mut().as_mut_ptr().cast::<f32>();
        for Part { method, offsets } in &self.parts {
            // SAFETY: the caller vouches for `rhs`, and the storage has room for every part.
            unsafe {
                method.pack(self.elements(rhs).skip(offsets[1]), to, pool);
                to = to.add(method.packed_len());
            }
        }
        Ok(Packed::new(storage))
    }

    /// Fails only for want of memory.
    ///
    /// # Safety
    /// Every pointer must be valid throughout its planned layout, the result must overlap nothing
    /// but a residual that it [can accumulate](Self::can_accumulate) in, and packed weights must
    /// come from a plan with an equal [`PackFormat`].
    pub unsafe fn run(&self, operands: Operands, epilogue: &Epilogue, pool: &Pool) -> Result<()> {
        // SAFETY: the caller vouches for the operands, and the scratch holds the padded copy.
        unsafe {
            let Some(padding) = &self.padding else {
                return self.run_parts(operands, epilogue, pool);
            };
            with_scratch(padding.len(), |lhs| {
                padding.fill(operands.lhs, lhs, pool);
                self.run_parts(Operands { lhs, ..operands }, epilogue, pool)
            })
        }
    }

    /// For the left operand, the right operand and the result, were it in an array of `len` elements:
    /// into how many equal parts the rows of all batches can be cut so that each touches only its
    /// part of that. Only a batch of several bands is cut.
    pub fn separate_parts(&self, len: usize) -> [usize; 3] {
        let Some(Contraction { lhs, rhs, output }) = self.as_dot() else {
            return [1; 3];
        };
        let by_rows = |Matrices { batch, rows, .. }: &Matrices| match batch.separate_parts(len) {
            parts if parts == batch.len() && rows.len() >= 2 * BAND_ROWS => {
                parts * rows.separate_parts(len / parts)
            }
            parts => parts,
        };
        [by_rows(lhs), rhs.batch.separate_parts(len), by_rows(output)]
    }

    /// Runs only some [separate parts](Self::separate_parts) of a dot, without packed weights.
    ///
    /// # Safety
    /// As for [`Self::run`], but the pointers need be valid only where those rows lie.
    pub unsafe fn run_rows(
        &self,
        rows: Range<usize>,
        Operands { lhs, rhs, output, .. }: Operands,
        epilogue: &Epilogue,
        pool: &Pool,
    ) -> Result<()> {
        let dot = self.as_dot().ok_or_else(|| error!(Internal, "a convolution has no batches"))?;
        let buffers = Buffers { lhs, rhs: self.elements(rhs), packed: None, output };
        let (method, len) = (&self.parts[0].method, dot.rows());
        let batches = rows.start / len..rows.end.div_ceil(len);
        // SAFETY: the caller's promise.
        unsafe {
            match method {
                Method::Matmul(matmul) if rows.len() < batches.len() * len => {
                    batches.into_iter().try_for_each(|batch| {
                        let first = batch * len;
                        let rows = rows.start.saturating_sub(first)..len.min(rows.end - first);
                        matmul.run(batch..batch + 1, rows, buffers, epilogue, pool)
                    })
                }
                Method::Matmul(matmul) => matmul.run(batches, 0..len, buffers, epilogue, pool),
                Method::Streamed(streamed) => streamed.run(batches, buffers, epilogue, pool),
                Method::Depthwise(_) => unreachable!("a dot is never depthwise"),
            }
        }
    }

    fn as_dot(&self) -> Option<&Contraction> {
        match &self.parts[0].method {
            Method::Matmul(matmul) if matmul.columns_per_batch == 0 => Some(&matmul.contraction),
            Method::Streamed(streamed) => Some(&streamed.contraction),
            _ => None,
        }
    }

    fn elements(&self, address: *const u8) -> Elements {
        Elements { address, stored_as: self.stored_as }
    }

    unsafe fn run_parts(&self, operands: Operands, epilogue: &Epilogue, pool: &Pool) -> Result<()> {
        // Interleaved parts leave no block finished until the last has run.
        let is_whole = self.parts.len() == 1;
        let packed = operands.packed.filter(|packed| packed.byte_size() > 0);
        let mut packed = packed.map(|packed| (packed, 0));
        for Part { method, offsets: [lhs, rhs, output] } in &self.parts {
            let buffers = Buffers {
                lhs: operands.lhs.wrapping_add(*lhs),
                rhs: self.elements(operands.rhs).skip(*rhs),
                packed,
                output: operands.output.wrapping_add(*output),
            };
            let residual = epilogue.residual.map(|residual| residual.wrapping_add(*output));
            let finish = epilogue.finish.filter(|_| is_whole);
            // SAFETY: the part lies within the operands.
            unsafe { method.run(buffers, &Epilogue { residual, finish, ..*epilogue }, pool)? };
            packed = packed.map(|(packed, start)| (packed, start + method.packed_len()));
        }
        if is_whole || epilogue.finish.is_none() {
            return Ok(());
        }
        let [rows, columns] = self.extent;
        let report =
            |rows: Range<usize>| epilogue.report(Block { batch: 0, rows, columns: 0..columns });
        // SAFETY: the tasks only call `finish`, which is `Sync`.
        unsafe { spread_ranges(pool, rows, rows * columns * MOVE_WORK, &report) };
        Ok(())
    }
}

impl Method {
    fn packed_len(&self) -> usize {
        match self {
            Self::Matmul(matmul) => matmul.packer.len(),
            Self::Streamed(_) | Self::Depthwise(_) => 0,
        }
    }

    unsafe fn pack(&self, rhs: Elements, to: *mut f32, pool: &Pool) {
        if let Self::Matmul(matmul) = self {
            // SAFETY: the caller vouches for `rhs`, and for `packed_len` floats at `to`.
            unsafe { matmul.packer.pack_all(rhs, to, pool) }
        }
    }

    unsafe fn run(&self, buffers: Buffers, epilogue: &Epilogue, pool: &Pool) -> Result<()> {
        // SAFETY: the caller vouches for the buffers and the epilogue's arrays.
        unsafe {
            match self {
                Self::Matmul(matmul) => {
                    let all = &matmul.contraction;
                    matmul.run(0..all.batches(), 0..all.rows(), buffers, epilogue, pool)
                }
                Self::Streamed(streamed) => {
                    streamed.run(0..streamed.contraction.batches(), buffers, epilogue, pool)
                }
                Self::Depthwise(depthwise) => {
                    depthwise.run(buffers, epilogue, pool);
                    Ok(())
                }
            }
        }
    }
}
