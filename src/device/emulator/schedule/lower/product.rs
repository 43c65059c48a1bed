//! Plans `f32` dots and convolutions.

use std::sync::Arc;

use super::{Draft, Located, Lowering};
use crate::device::emulator::call::{
    BufferSlice, Call, Callee, Factor, FusedProduct, Packing, ProductEpilogue, Recurrence,
};
use crate::device::emulator::memory::BufferId;
use crate::device::emulator::nest::Overwrite;
use crate::device::emulator::schedule::fuse::Fuser;
use crate::device::kernels::{Layout, Numerics, Product, Rounding};
use crate::hlo::{Op, Precision, other_axes, pick};
use crate::tensor::Dims;

/// A smaller argument is packed anew about as quickly as a packed copy is found.
const SMALLEST_PACKED_ARGUMENT_BYTES: usize = 4096;

/// With more rows, packing anew on each turn costs too little to be worth a copy that lasts only
/// as long as the loop.
const MOST_ROWS_PACKED_FOR_A_LOOP: usize = 64;

/// A product that may yet take on an epilogue.
pub(super) struct ProductDraft {
    pub product: FusedProduct,
    pub reads: Vec<BufferId>,
    pub dims: Dims,
    /// The result's axes in the order of its batches, rows and columns.
    pub matrix_order: Dims,
    pub has_weights: bool,
    recipe: Recipe,
}

/// All that a plan depends on, but for the layout of its output.
struct Recipe {
    op: Op,
    operands: [Layout; 2],
    numerics: Numerics,
}

impl Lowering {
    /// The product, after the nests that work out where its operands start.
    pub(super) fn product(&mut self, located: &Located, fuser: &mut Fuser) -> Option<Vec<Draft>> {
        let dims = located.instruction.shapes[0].dims.clone();
        let [lhs, rhs] =
            [0, 1].map(|side| fuser.factor(located.instruction, side, &mut self.buffers));
        let (matrix_order, extent) = matrices(&located.instruction.op, &dims, &rhs.layout.dims)?;
        let recipe = Recipe {
            op: located.instruction.op.clone(),
            operands: [lhs.layout, rhs.layout],
            numerics: Numerics {
                rhs: rhs.factor.stored_as,
                rounding: rounding(&located.instruction.op),
            },
        };
        let shifters = [lhs.shifter, rhs.shifter].into_iter().flatten();
        let (lhs, rhs, plan) = (lhs.factor, rhs.factor, recipe.plan(&Layout::row_major(&dims))?);
        let product = FusedProduct {
            packing: self.packing(rhs, &plan, extent[1]),
            plan,
            extent,
            lhs,
            rhs,
            output: located.results[0],
            epilogue: ProductEpilogue::default(),
        };
        let reads = [Some(lhs.array.buffer), Some(rhs.array.buffer), lhs.shift, rhs.shift];
        let reads = reads.into_iter().flatten().collect();
        let has_weights = self.recurring.get(&rhs.array.buffer) == Some(&Recurrence::Weight);
        let draft = ProductDraft { product, reads, dims, matrix_order, has_weights, recipe };
        let shifters = shifters.map(|nest| Draft::Nests(vec![nest]));
        Some(shifters.chain([Draft::Product(Box::new(draft))]).collect())
    }

    fn packing(&mut self, rhs: Factor, plan: &Product, rows: usize) -> Option<Packing> {
        let (buffer, format) = (rhs.array.buffer, plan.pack_format()?);
        let is_invariant = self.invariants.as_ref().is_some_and(|it| it.contains(&buffer));
        let recurrence = match (self.recurring.get(&buffer), rhs.shift) {
            (Some(Recurrence::Weight), None) if self.invariants.is_some() => Recurrence::InLoop,
            (Some(Recurrence::Weight), _) => Recurrence::Weight,
            _ if format.byte_size() < SMALLEST_PACKED_ARGUMENT_BYTES => return None,
            (_, None) if is_invariant && rows <= MOST_ROWS_PACKED_FOR_A_LOOP => Recurrence::InLoop,
            (Some(_), Some(_)) => Recurrence::Window,
            (Some(_), None) => Recurrence::Argument,
            (None, _) => return None,
        };
        self.buffers.share(buffer);
        Some(Packing { format: Arc::new(format), recurrence })
    }
}

impl ProductDraft {
    /// Has the product write into another buffer, in another layout.
    pub fn redirect(&mut self, output: BufferId, layout: &Layout) -> Option<()> {
        if !layout.is_row_major() {
            self.product.plan = self.recipe.plan(layout)?;
        }
        self.product.output = output;
        Some(())
    }

    pub fn batch_dims(&self) -> &[usize] {
        match &self.recipe.op {
            Op::Dot(dot) => &self.dims[..dot.lhs_batch.len()],
            _ => &[],
        }
    }

    pub fn into_call(self) -> Call {
        let work = self.product.extent.into_iter().fold(1, usize::saturating_mul);
        let writes = vec![self.product.output];
        let overwrites = Vec::from_iter(self.accumulation());
        Call {
            overwrites,
            ..Call::new(Callee::Product(Box::new(self.product)), self.reads, writes, work)
        }
    }

    /// A running sum of products, such as a loop's gradient, is added to where it lies.
    fn accumulation(&self) -> Option<Overwrite> {
        let BufferSlice { buffer: source, offset } = self.product.epilogue.residual?;
        let is_only_residual = self.reads.iter().filter(|&&it| it == source).count() == 1;
        (offset == 0 && is_only_residual && self.product.plan.can_accumulate())
            .then_some(Overwrite { source, target: self.product.output })
    }
}

impl Recipe {
    fn plan(&self, output: &Layout) -> Option<Product> {
        let layouts = [&self.operands[0], &self.operands[1], output];
        match &self.op {
            Op::Dot(dot) => Product::dot(dot, layouts, self.numerics),
            Op::Convolution(convolution) => {
                Product::convolution(convolution, layouts, self.numerics)
            }
            _ => None,
        }
    }
}

fn rounding(op: &Op) -> Rounding {
    if op.precision() == Some(Precision::Bf16) { Rounding::Bf16 } else { Rounding::None }
}

/// The order of the result's axes as matrices, and the batches, rows, columns and depth.
fn matrices(op: &Op, dims: &[usize], rhs_dims: &[usize]) -> Option<(Dims, [usize; 4])> {
    let (batch, columns): (Dims, Dims) = match op {
        Op::Dot(dot) => {
            let free = rhs_dims.len() - dot.rhs_batch.len() - dot.rhs_contracting.len();
            ((0..dot.rhs_batch.len()).collect(), (dims.len() - free..dims.len()).collect())
        }
        Op::Convolution(convolution) => {
            (Dims::new(), Dims::from_slice(&[convolution.output.feature]))
        }
        _ => return None,
    };
    let groups = [&batch[..], &other_axes(dims.len(), &[&batch, &columns]), &columns];
    let [batches, rows, columns] = groups.map(|axes| pick(dims, axes).iter().product::<usize>());
    let depth = rhs_dims.iter().product::<usize>() / (batches * columns);
    Some((groups.concat().into(), [batches, rows, columns, depth]))
}
