//! Plans `f32` dots and convolutions.

use super::{Lowering, Site};
use crate::device::emulator::call::{Call, Callee, FusedProduct, PackedWeights, ProductEpilogue};
use crate::device::emulator::schedule::BufferId;
use crate::device::emulator::schedule::fuse::Fuser;
use crate::device::kernels::{Layout, Product, Rounding};
use crate::hlo::{Op, Precision, other_axes, pick};
use crate::tensor::Dims;

/// A product that may yet take on an epilogue.
pub(super) struct ProductDraft {
    pub product: FusedProduct,
    pub reads: Vec<BufferId>,
    pub dims: Dims,
    /// The result's axes in the order of its batches, rows and columns.
    pub matrix_order: Dims,
    recipe: Recipe,
}

/// All that a plan depends on, but for the layout of its output.
struct Recipe {
    op: Op,
    operands: [Layout; 2],
    rounding: Rounding,
}

impl Lowering {
    pub(super) fn product(&self, site: &Site, fuser: &mut Fuser) -> Option<ProductDraft> {
        let (operands, dims) =
            (&site.instruction.operands, site.instruction.shapes[0].dims.clone());
        let [(lhs, lhs_layout), (rhs, rhs_layout)] =
            [0, 1].map(|side| fuser.strided(operands[side]));
        let (matrix_order, extent) = matrices(&site.instruction.op, &dims, &rhs_layout.dims)?;
        let recipe = Recipe {
            op: site.instruction.op.clone(),
            operands: [lhs_layout, rhs_layout],
            rounding: rounding(&site.instruction.op),
        };
        let product = FusedProduct {
            plan: recipe.plan(&Layout::row_major(&dims))?,
            extent,
            lhs,
            rhs,
            output: site.results[0],
            packed: self.weights.contains(&rhs.buffer).then(PackedWeights::default),
            epilogue: ProductEpilogue::default(),
        };
        Some(ProductDraft {
            product,
            reads: vec![lhs.buffer, rhs.buffer],
            dims,
            matrix_order,
            recipe,
        })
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
        Call::new(Callee::Product(Box::new(self.product)), self.reads, writes, work)
    }
}

impl Recipe {
    fn plan(&self, output: &Layout) -> Option<Product> {
        let layouts = [&self.operands[0], &self.operands[1], output];
        match &self.op {
            Op::Dot(dot) => Product::dot(dot, layouts, self.rounding),
            Op::Convolution(convolution) => {
                Product::convolution(convolution, layouts, self.rounding)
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
