//! Binds instructions to the hand-tuned kernels that take whole arrays.
//!
//! Each closure here is given the addresses of the buffers that its call lists. The plan keeps
//! them live and apart, and they have the shapes that the kernel was planned with.

use crate::device::emulator::call::{BufferSlice, Call, Callee, TunedKernel};
use crate::device::emulator::memory::{BufferId, Buffers, Operand};
use crate::device::emulator::nest::Nest;
use crate::device::kernels::tasks::MOVE_WORK;
use crate::device::kernels::{
    Batches, Layout, Philox, Pooling, PoolingGradient, Scan, Sort, StridedCopy, WideDot,
};
use crate::hlo::evaluate::{Fourier, Matrices};
use crate::hlo::{Op, RandomAlgorithm};
use crate::tensor::Shape;

/// Below this size, a generated loop copies as quickly.
const SMALLEST_TILED_COPY: usize = 256;

pub(super) fn call(
    op: &Op,
    inputs: &[Operand],
    results: &[BufferId],
    buffers: &Buffers,
) -> Option<Call> {
    let shapes = Vec::from_iter(inputs.iter().map(|input| input.shape.clone()));
    let outputs = Vec::from_iter(results.iter().map(|&result| buffers[result].shape.clone()));
    let largest = shapes.first()?.element_count().max(outputs.last()?.element_count());
    let work = largest.saturating_mul(16 * MOVE_WORK);
    let run = kernel(op, &shapes, &outputs, work)?;
    let callee = Callee::Tuned { name: op.name(), run };
    let reads = inputs.iter().map(|input| input.buffer).collect();
    Some(Call::new(callee, reads, results.to_vec(), work))
}

fn kernel(op: &Op, inputs: &[Shape], outputs: &[Shape], work: usize) -> Option<TunedKernel> {
    let output = outputs.last()?;
    Some(match op {
        Op::ReduceWindow { window, combine }
            if let Some(scan) = Scan::new(window, combine, &inputs[0]) =>
        {
            Box::new(move |reads, writes, pool| {
                // SAFETY: see the module's comment.
                unsafe { scan.run(reads[0], reads[1], writes[0], pool) };
                Ok(())
            })
        }
        Op::ReduceWindow { window, combine } => {
            let pooling = Pooling::new(window, combine, &inputs[0], output)?;
            // SAFETY: see the module's comment.
            Box::new(move |reads, writes, pool| unsafe {
                pooling.run(reads[0].cast(), *reads[1].cast(), writes[0].cast(), pool)
            })
        }
        Op::SelectAndScatter { window, select, combine } => {
            let gradient = PoolingGradient::new(window, select, combine, &inputs[0], &inputs[1])?;
            // SAFETY: see the module's comment.
            Box::new(move |reads, writes, pool| unsafe {
                gradient.run(
                    reads[0].cast(),
                    reads[1].cast(),
                    *reads[2].cast(),
                    writes[0].cast(),
                    pool,
                )
            })
        }
        Op::RandomBits(RandomAlgorithm::Philox) => {
            let philox = Philox::new(&inputs[0], output)?;
            Box::new(move |reads, writes, pool| {
                // SAFETY: see the module's comment.
                unsafe { philox.run(reads[0].cast(), writes[0].cast(), writes[1].cast(), pool) };
                Ok(())
            })
        }
        Op::Sort { axis, precedes } => {
            let sort = Sort::new(*axis, precedes, inputs, output.dims[*axis])?;
            // SAFETY: see the module's comment.
            Box::new(move |reads, writes, pool| unsafe { sort.run(reads, writes, pool) })
        }
        Op::Fft { kind, lengths } => {
            let batches = Batches::new(output.rank() - lengths.len(), inputs, outputs, work)?;
            let fourier = Fourier::new(*kind, lengths, inputs[0].dtype).ok()?;
            // SAFETY: see the module's comment.
            Box::new(move |reads, writes, pool| unsafe {
                batches.run(reads, writes, pool, &|from, to| fourier.run(from[0], to[0]))
            })
        }
        Op::Matrix(op) => {
            let batches = Batches::new(inputs[0].rank() - 2, inputs, outputs, work)?;
            let matrices = Matrices::new(*op, inputs, outputs);
            // SAFETY: see the module's comment.
            Box::new(move |reads, writes, pool| unsafe {
                batches.run(reads, writes, pool, &|from, to| matrices.run(from, to))
            })
        }
        Op::Dot(dot) if inputs[0].dtype == output.dtype => {
            let layouts = [&inputs[0], &inputs[1], output].map(|it| Layout::row_major(&it.dims));
            let dot = WideDot::new(dot, output.dtype, layouts.each_ref())?;
            // SAFETY: see the module's comment.
            Box::new(move |reads, writes, pool| unsafe {
                dot.run(reads[0], reads[1], writes[0], pool)
            })
        }
        _ => return None,
    })
}

/// A call that does the nest's work tile by tile, if all that it does is transpose.
pub(super) fn tiled_copy(nest: &Nest) -> Option<Call> {
    let (source, target) = nest.as_copy()?;
    let (from, to) = (source.layout(&nest.axes)?, target.layout(&nest.axes)?);
    let is_transposed = from.strides.contains(&1) && from.strides.last()? > &1;
    if !is_transposed || nest.points() < SMALLEST_TILED_COPY {
        return None;
    }
    let copy = StridedCopy::new(source.dtype.size(), &from, &to)?;
    let (source, target) = (BufferSlice::at(source)?, BufferSlice::at(target)?);
    // SAFETY: see the module's comment. The layouts start at these offsets.
    let run: TunedKernel = Box::new(move |reads, writes, pool| unsafe {
        copy.run(reads[0].add(source.offset), writes[0].add(target.offset), pool)
    });
    let callee = Callee::Tuned { name: "tiled copy", run };
    Some(Call::new(callee, vec![source.buffer], vec![target.buffer], nest.work()))
}
