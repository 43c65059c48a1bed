//! Shares out a safe routine that takes any whole number of its arrays' leading entries.

use std::slice::{from_raw_parts, from_raw_parts_mut};

use super::tasks::{piece, task_count, try_spread};
use crate::error::Result;
use crate::pool::Pool;
use crate::tensor::Shape;

/// Takes the operands' bytes, and fills the results'.
type Routine<'a> = dyn Fn(&[&[u8]], &mut [&mut [u8]]) -> Result<()> + Sync + 'a;

/// Row-major arrays that have their first axes in common.
pub(crate) struct Batches {
    count: usize,
    /// The bytes of one entry of each array.
    operands: Vec<usize>,
    results: Vec<usize>,
    work: usize,
}

impl Batches {
    /// `None` if an array is empty.
    pub fn new(rank: usize, operands: &[Shape], results: &[Shape], work: usize) -> Option<Self> {
        let count: usize = operands[0].dims[..rank].iter().product();
        let sizes =
            |shapes: &[Shape]| Vec::from_iter(shapes.iter().map(|it| it.byte_size() / count));
        let is_filled = operands.iter().chain(results).all(|shape| shape.element_count() > 0);
        is_filled.then(|| Self { count, operands: sizes(operands), results: sizes(results), work })
    }

    /// # Safety
    /// The arrays must have their planned shapes, and the results overlap nothing.
    pub unsafe fn run(
        &self,
        operands: &[*const u8],
        results: &[*mut u8],
        pool: &Pool,
        routine: &Routine,
    ) -> Result<()> {
        let tasks = task_count(self.work, pool).min(self.count);
        let task = |index| {
            let own = piece(self.count, tasks, index);
            // SAFETY: these entries lie within the array.
            let operands = operands.iter().zip(&self.operands).map(|(array, bytes)| unsafe {
                from_raw_parts(array.add(own.start * bytes), own.len() * bytes)
            });
            // SAFETY: as above, and they are this task's alone.
            let results = results.iter().zip(&self.results).map(|(array, bytes)| unsafe {
                from_raw_parts_mut(array.add(own.start * bytes), own.len() * bytes)
            });
            routine(&Vec::from_iter(operands), &mut Vec::from_iter(results))
        };
        // SAFETY: tasks write disjoint entries.
        unsafe { try_spread(pool, tasks, &task) }
    }
}
