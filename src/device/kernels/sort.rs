//! Stable sorts by one 32-bit key, and top-k.

use std::ops::Range;

use super::layout::Lanes;
use super::scratch::with_scratch;
use super::tasks::{MOVE_WORK, piece, task_count, try_spread};
use crate::error::Result;
use crate::hlo::{Computation, Direction};
use crate::pool::Pool;
use crate::tensor::{DType, Shape};

const SIGN: u32 = 1 << 31;

/// A planned sort of row-major arrays by the first of them.
pub(crate) struct Sort {
    lanes: Lanes,
    kept: usize,
    key: DType,
    descends: bool,
    element_bytes: Vec<usize>,
}

impl Sort {
    /// The results hold only the first `kept` elements along `axis`.
    pub fn new(axis: usize, precedes: &Computation, arrays: &[Shape], kept: usize) -> Option<Self> {
        let (key, lanes) = (arrays.first()?.dtype, Lanes::new(&arrays.first()?.dims, axis)?);
        let (direction, total_order) = precedes.as_comparison()?;
        let suits = matches!(direction, Direction::Lt | Direction::Gt)
            && (matches!(key, DType::I32 | DType::U32) || (key == DType::F32 && total_order))
            && arrays.iter().all(|array| array.dtype != DType::String)
            && u32::try_from(lanes.len).is_ok()
            && kept <= lanes.len;
        let element_bytes = arrays.iter().map(|array| array.dtype.size()).collect();
        suits.then_some(Self {
            lanes,
            kept,
            key,
            descends: direction == Direction::Gt,
            element_bytes,
        })
    }

    /// Takes an input and an output for each array. Fails only for want of memory.
    ///
    /// # Safety
    /// The arrays must be aligned and have their planned shapes, and outputs overlap nothing.
    pub unsafe fn run(&self, inputs: &[*const u8], outputs: &[*mut u8], pool: &Pool) -> Result<()> {
        let count = self.lanes.outer * self.lanes.inner;
        let tasks = task_count(self.lanes.element_count() * 16 * MOVE_WORK, pool).min(count);
        let task = |index| {
            with_scratch(2 * self.lanes.len, |scratch| {
                // SAFETY: the caller vouches for the arrays, and the scratch has two words a place.
                unsafe {
                    let order = std::slice::from_raw_parts_mut(scratch.cast(), self.lanes.len);
                    self.sort_lanes(piece(count, tasks, index), order, inputs, outputs);
                }
                Ok(())
            })
        };
        // SAFETY: tasks write disjoint lanes.
        unsafe { try_spread(pool, tasks, &task) }
    }

    /// An entry of `order` has a key's rank above its place, so ties keep their order.
    unsafe fn sort_lanes(
        &self,
        lanes: Range<usize>,
        order: &mut [u64],
        inputs: &[*const u8],
        outputs: &[*mut u8],
    ) {
        let Lanes { len, inner, .. } = self.lanes;
        for lane in lanes {
            let at = |place: usize, len: usize| (lane / inner * len + place) * inner + lane % inner;
            for (place, entry) in order.iter_mut().enumerate() {
                // SAFETY: the place lies within the lane.
                let bits = unsafe { *inputs[0].cast::<u32>().add(at(place, len)) };
                *entry = u64::from(self.rank(bits)) << 32 | place as u64;
            }
            if self.kept < len {
                order.select_nth_unstable(self.kept);
            }
            order[..self.kept].sort_unstable();
            for ((input, output), &bytes) in inputs.iter().zip(outputs).zip(&self.element_bytes) {
                for (place, &entry) in order[..self.kept].iter().enumerate() {
                    let (from, to) = (at(entry as u32 as usize, len), at(place, self.kept));
                    // SAFETY: both places lie within their lanes.
                    unsafe {
                        output
                            .add(to * bytes)
                            .copy_from_nonoverlapping(input.add(from * bytes), bytes)
                    };
                }
            }
        }
    }

    /// A number that grows along the sorted order.
    fn rank(&self, bits: u32) -> u32 {
        let ascending = match self.key {
            DType::F32 if bits & SIGN != 0 => !bits,
            DType::F32 | DType::I32 => bits ^ SIGN,
            _ => bits,
        };
        if self.descends { !ascending } else { ascending }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cancel::Cancellation;
    use crate::hlo::{Builder, Op, evaluate};
    use crate::tensor::Tensor;

    #[test]
    fn sorts_match_the_evaluator() {
        let rng = &mut fastrand::Rng::with_seed(1);
        let values = [f32::NAN, -f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 0.0, -0.0, 1.5, -2.0];
        let cases = [
            (DType::F32, Direction::Lt, 25),
            (DType::F32, Direction::Gt, 3),
            (DType::I32, Direction::Gt, 25),
            (DType::U32, Direction::Lt, 1),
        ];
        for (dtype, direction, kept) in cases {
            let keys: Vec<f32> = (0..150).map(|_| values[rng.usize(..values.len())]).collect();
            let arrays = [
                Tensor::from_bytes(dtype, &[2, 25, 3], bytemuck::cast_slice(&keys)).unwrap(),
                Tensor::from_slice(&[2, 25, 3], &Vec::from_iter(0..150_i16)).unwrap(),
            ];
            let shapes = arrays.each_ref().map(|array| array.shape().clone());
            let builder = Builder::new();
            let precedes = builder
                .scalar_body(&[dtype, dtype, DType::I16, DType::I16], |keys| {
                    Ok(vec![keys[0].compare_totally(direction, keys[1])])
                })
                .unwrap();
            let plan = Sort::new(1, &precedes, &shapes, kept).unwrap();
            let mut results = [(); 2].map(|()| vec![0_u32; 150]);
            let outputs = results.each_mut().map(|result| result.as_mut_ptr().cast());
            let inputs = arrays.each_ref().map(|array| array.bytes().as_ptr());
            // SAFETY: the buffers have room for the planned shapes.
            unsafe { plan.run(&inputs, &outputs, &Pool::new(2)) }.unwrap();
            let op = Op::Sort { axis: 1, precedes };
            let sorted = evaluate::apply(&op, &arrays, &shapes, &Cancellation::default()).unwrap();
            for (result, sorted) in results.iter().zip(sorted) {
                let row = 3 * sorted.dtype().size();
                let expected: Vec<u8> = sorted
                    .bytes()
                    .chunks(25 * row)
                    .flat_map(|part| &part[..kept * row])
                    .copied()
                    .collect();
                assert_eq!(bytemuck::cast_slice::<_, u8>(result)[..expected.len()], expected);
            }
        }
    }
}
