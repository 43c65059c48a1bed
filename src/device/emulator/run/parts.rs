//! The parts of a `parallel` op. Its body is a program of its own, which each thread runs on a
//! frame of its own.

use parking_lot::Mutex;

use super::program::{LinkedProgram, Processor};
use super::replica::{LaunchContext, to_the_end};
use crate::error::Result;
use crate::hlo::{Computation, Program, Role};
use crate::tensor::{Shape, Tensor};

pub(super) fn link(
    body: &Computation,
    name: &str,
    core: usize,
    processor: &Processor,
) -> Result<LinkedProgram> {
    let roles = body.parameter_shapes().map(|_| Role::Input).collect();
    LinkedProgram::new(&Program::new(name, body.clone(), 1, roles), &[core], processor)
}

/// Of several failures, the lowest part's is reported, whatever the timing.
pub(super) fn run(
    body: &LinkedProgram,
    count: usize,
    operands: &[Tensor],
    shapes: &[Shape],
    context: LaunchContext,
) -> Result<Vec<Tensor>> {
    let stacks = shapes.iter().map(|shape| context.program.shelves.allocate(shape));
    let (stacks, starts): (Vec<Tensor>, Vec<_>) = stacks.collect::<Result<_>>()?;
    let starts = Vec::from_iter(starts.into_iter().map(<*mut u8>::expose_provenance));
    let run_part = |part: usize| {
        let arguments = [&[Tensor::scalar(part as i32)], operands].concat();
        let results = to_the_end(body, arguments, context.launch, context.cancellation)?;
        for (result, &start) in results.iter().map(Tensor::bytes).zip(&starts) {
            let place = std::ptr::with_exposed_provenance_mut::<u8>(start + part * result.len());
            // SAFETY: the stack has room for `count` such results, and this place is this part's.
            unsafe { place.copy_from_nonoverlapping(result.as_ptr(), result.len()) };
        }
        Ok(())
    };
    let failure = Mutex::new((count, Ok(())));
    body.processor.pool.for_each(count, &|part| {
        if part < failure.lock().0
            && let Err(error) = run_part(part)
        {
            let mut first = failure.lock();
            if part < first.0 {
                *first = (part, Err(error));
            }
        }
    });
    failure.into_inner().1.map(|()| stacks)
}
