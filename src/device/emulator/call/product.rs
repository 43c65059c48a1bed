//! A dot or convolution, with the elementwise work that follows it.

use std::fmt;
use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::scratch::Addresses;
use super::{BufferSlice, Invocation, Packing};
use crate::device::emulator::codegen::Library;
use crate::device::emulator::memory::{BufferId, Buffers, ReplicaFrame};
use crate::device::kernels::{Block, ColumnOp, Epilogue, Operands, Product, StoredAs};
use crate::error::Result;
use crate::pool::Pool;
use crate::tensor::Dims;

pub(crate) struct FusedProduct {
    pub plan: Product,
    /// Batches, rows, columns and depth.
    pub extent: [usize; 4],
    pub lhs: Factor,
    pub rhs: Factor,
    pub output: BufferId,
    /// Only for a right operand that may come again.
    pub packing: Option<Packing>,
    pub epilogue: ProductEpilogue,
}

/// Where an operand of a product starts.
#[derive(Clone, Copy)]
pub(crate) struct Factor {
    pub array: BufferSlice,
    pub stored_as: StoredAs,
    /// For a dynamic slice that is read where it lies: an `i64` that counts elements to skip.
    pub shift: Option<BufferId>,
}

/// See [`Epilogue`].
#[derive(Default)]
pub(crate) struct ProductEpilogue {
    pub steps: Vec<(ColumnOp, BufferSlice)>,
    pub residual: Option<BufferSlice>,
    pub clamp: Option<(f32, f32)>,
    pub finish: Option<Finish>,
}

/// A nest over batches, rows and columns that changes the output in place.
pub(crate) struct Finish {
    pub invocation: Invocation,
    /// The nest's axes before its rows.
    pub batch_dims: Dims,
}

impl FusedProduct {
    /// # Safety
    /// The buffers and the library must be those of this product's schedule, and the frame must
    /// hold the buffers that it names.
    pub(super) unsafe fn run(
        &self,
        frame: &ReplicaFrame,
        buffers: &Buffers,
        library: &Library,
        pool: &Pool,
    ) -> Result<()> {
        let addresses = Addresses::in_frame(frame);
        // SAFETY: the caller's promise.
        let operands = unsafe { self.operands(addresses) };
        // SAFETY: the plan was made for this operand's layout.
        let pack = || unsafe { self.plan.pack(operands.rhs, pool) };
        let packed = self.packing.as_ref().and_then(|packing| {
            let array = frame.whole(buffers, self.rhs.array.buffer);
            packing.find(array, operands.rhs.addr(), frame.launch, pack)
        });
        let operands = Operands { packed: packed.as_deref(), ..operands };
        // SAFETY: each array has the layout that it was planned with.
        unsafe { self.with_epilogue(addresses, library, |it| self.plan.run(operands, it, pool)) }
    }

    /// # Safety
    /// The library must hold the epilogue's kernel, and the addresses be valid for what the rows
    /// touch. They count through all batches.
    pub(super) unsafe fn run_rows(
        &self,
        rows: Range<usize>,
        addresses: Addresses,
        library: &Library,
        pool: &Pool,
    ) -> Result<()> {
        // SAFETY: each array has the layout that it was planned with.
        unsafe {
            self.with_epilogue(addresses, library, |epilogue| {
                self.plan.run_rows(rows, self.operands(addresses), epilogue, pool)
            })
        }
    }

    unsafe fn operands(&self, addresses: Addresses) -> Operands<'static> {
        let [lhs, rhs] = [self.lhs, self.rhs].map(|Factor { array, stored_as, shift }| {
            // SAFETY: a shift is among the call's reads, so it is live.
            let skipped = shift.map_or(0, |it| unsafe { addresses.of(it).cast::<i64>().read() });
            array.address(addresses).wrapping_add(skipped as usize * stored_as.size())
        });
        Operands { lhs: lhs.cast(), rhs, packed: None, output: addresses.of(self.output).cast() }
    }

    unsafe fn with_epilogue(
        &self,
        addresses: Addresses,
        library: &Library,
        run: impl FnOnce(&Epilogue) -> Result<()>,
    ) -> Result<()> {
        let ProductEpilogue { ref steps, residual, clamp, ref finish } = self.epilogue;
        let finish = finish.as_ref().map(|finish| {
            move |block| {
                let (parts, scratch) = (finish.parts(block), std::ptr::null_mut());
                // SAFETY: the block is complete, and no other thread touches it again.
                unsafe { finish.invocation.call(&parts, |it| addresses.of(it), scratch, library) }
            }
        });
        let steps: SmallVec<[_; 4]> =
            steps.iter().map(|&(op, values)| (op, values.address(addresses).cast())).collect();
        let residual = residual.map(|it| it.address(addresses).cast());
        run(&Epilogue { steps: &steps, residual, clamp, finish: finish.as_ref().map(|it| it as _) })
    }
}

impl Finish {
    fn parts(&self, Block { mut batch, rows, columns }: Block) -> SmallVec<[Range<usize>; 4]> {
        let mut parts: SmallVec<_> = smallvec![columns, rows];
        for size in self.batch_dims.iter().rev() {
            parts.push(batch % size..batch % size + 1);
            batch /= size;
        }
        parts.reverse();
        parts
    }
}

impl fmt::Display for FusedProduct {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ProductEpilogue { steps, residual, clamp, finish } = &self.epilogue;
        write!(f, "product{:?}", self.extent)?;
        if self.rhs.stored_as != StoredAs::F32 {
            write!(f, " of {:?}", self.rhs.stored_as)?;
        }
        steps.iter().try_for_each(|(op, _)| write!(f, "+{op:?}"))?;
        residual.iter().try_for_each(|_| f.write_str("+residual"))?;
        clamp.iter().try_for_each(|_| f.write_str("+clamp"))?;
        finish.iter().try_for_each(|finish| write!(f, "+{}", finish.invocation))
    }
}
