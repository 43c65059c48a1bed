//! Dots and convolutions in f32.

use std::ops::Range;

use super::Layout;
use crate::error::Result;
use crate::hlo::{Convolution, Dot};
use crate::pool::Pool;

/// A planned dot or convolution: for each batch, rows x depth times depth x columns.
///
/// A dot's batches, rows and columns count in row-major order through the result's batch axes,
/// left free axes and right free axes. A convolution has one batch; its rows count through the
/// result's batch and spatial axes, and its columns are the output features.
pub(crate) struct Product {
    /// Size, then stride in the left operand, the right operand and the result.
    groups: [Vec<[usize; 4]>; 4],
    rhs_span: usize,
    rounding: Rounding,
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
    pub rhs: Weights<'a>,
    pub output: *mut f32,
}

/// The right operand.
#[derive(Clone, Copy)]
pub(crate) enum Weights<'a> {
    Plain(*const f32),
    Packed(&'a Packed),
}

/// A right operand, rearranged for the [`Product`] that packed it.
pub(crate) struct Packed(Vec<f32>);

/// Applied to each sum while it is at hand, in the order of these fields.
#[derive(Clone, Copy, Default)]
pub(crate) struct Epilogue<'a> {
    /// A factor for each column.
    pub scale: Option<*const f32>,
    /// A term for each column.
    pub bias: Option<*const f32>,
    /// An addend with the result's layout, which does not overlap the result.
    pub residual: Option<*const f32>,
    /// Lower and upper bound. NaN passes through.
    pub clamp: Option<(f32, f32)>,
    /// Called on the thread that stored a block. The blocks tile the result.
    pub finish: Option<&'a (dyn Fn(Block) + Sync)>,
}

/// A finished part of the result.
#[derive(Clone, Debug)]
pub(crate) struct Block {
    pub batch: usize,
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Product {
    pub fn dot(dot: &Dot, [lhs, rhs, output]: [&Layout; 3], rounding: Rounding) -> Option<Self> {
        let pair = |(&l, &r): (&usize, &usize)| [lhs.dims[l], lhs.strides[l], rhs.strides[r], 0];
        let mut batch: Vec<_> = dot.lhs_batch.iter().zip(&dot.rhs_batch).map(pair).collect();
        let depth = dot.lhs_contracting.iter().zip(&dot.rhs_contracting).map(pair).collect();
        let mut rows: Vec<_> = (0..lhs.dims.len())
            .filter(|axis| !dot.lhs_batch.contains(axis) && !dot.lhs_contracting.contains(axis))
            .map(|axis| [lhs.dims[axis], lhs.strides[axis], 0, 0])
            .collect();
        let mut columns: Vec<_> = (0..rhs.dims.len())
            .filter(|axis| !dot.rhs_batch.contains(axis) && !dot.rhs_contracting.contains(axis))
            .map(|axis| [rhs.dims[axis], 0, rhs.strides[axis], 0])
            .collect();
        let result_axes = batch.iter_mut().chain(&mut rows).chain(&mut columns);
        result_axes.zip(&output.strides).for_each(|(axis, &stride)| axis[3] = stride);
        let is_empty = lhs.dims.contains(&0) || rhs.dims.contains(&0);
        let last = || rhs.dims.iter().zip(&rhs.strides).map(|(n, s)| (n - 1) * s).sum::<usize>();
        (!is_empty).then(|| Self {
            groups: [batch, rows, columns, depth],
            rhs_span: last() + 1,
            rounding,
        })
    }

    pub fn convolution(_: &Convolution, _: [&Layout; 3], _: Rounding) -> Option<Self> {
        None
    }

    /// Rearranges a right operand that many runs will share.
    ///
    /// # Safety
    /// `rhs` must be readable throughout its planned layout.
    pub unsafe fn pack(&self, rhs: *const f32, _: &Pool) -> Result<Packed> {
        // SAFETY: the caller's promise.
        Ok(Packed(unsafe { std::slice::from_raw_parts(rhs, self.rhs_span) }.to_vec()))
    }

    /// Fails only for want of memory.
    ///
    /// # Safety
    /// Every pointer must be valid throughout its planned layout, the result must overlap nothing
    /// else, and packed weights must come from this plan or one made from equal arguments.
    pub unsafe fn run(&self, operands: Operands, epilogue: &Epilogue, _: &Pool) -> Result<()> {
        let [batches, rows, columns, depth] = self.groups.each_ref().map(|axes| {
            axes.iter().fold(vec![[0; 3]], |outer, &[size, l, r, o]| {
                let step = |[a, b, c]: [usize; 3]| {
                    (0..size).map(move |i| [a + i * l, b + i * r, c + i * o])
                };
                outer.into_iter().flat_map(step).collect()
            })
        });
        let rhs = match operands.rhs {
            Weights::Plain(rhs) => rhs,
            Weights::Packed(packed) => packed.0.as_ptr(),
        };
        let round =
            |x| if self.rounding == Rounding::Bf16 { half::bf16::from_f32(x).to_f32() } else { x };
        for (batch, b) in batches.iter().enumerate() {
            for row in &rows {
                for (index, column) in columns.iter().enumerate() {
                    let at = b[2] + row[2] + column[2];
                    // SAFETY: the offsets are those of the planned layouts.
                    unsafe {
                        let term = |k: &[usize; 3]| {
                            round(*operands.lhs.add(b[0] + row[0] + k[0]))
                                * round(*rhs.add(b[1] + column[1] + k[1]))
                        };
                        let x: f32 = depth.iter().map(term).sum();
                        let x = epilogue.scale.map_or(x, |scale| x * *scale.add(index));
                        let x = epilogue.bias.map_or(x, |bias| x + *bias.add(index));
                        let x = epilogue.residual.map_or(x, |residual| x + *residual.add(at));
                        *operands.output.add(at) =
                            epilogue.clamp.map_or(x, |(low, high)| x.clamp(low, high));
                    }
                }
            }
            if let Some(finish) = epilogue.finish {
                finish(Block { batch, rows: 0..rows.len(), columns: 0..columns.len() });
            }
        }
        Ok(())
    }
}
