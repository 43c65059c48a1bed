//! The commonest running totals.

use std::ops::Range;

use super::layout::Lanes;
use super::tasks::{MOVE_WORK, spread_ranges};
use crate::hlo::{BinaryOp, Computation, Cumulation, WindowAxis};
use crate::pool::Pool;
use crate::tensor::{DType, Shape};

/// A planned [`Cumulation`] of a row-major array. It goes row by row, where a generated loop would
/// go down each column in turn.
pub(crate) struct Scan {
    lanes: Lanes,
    is_reversed: bool,
    scanner: Scanner,
}

/// Scans the lanes at a range of outer indices, given the input, initial value and output.
type Scanner = unsafe fn(&Scan, Range<usize>, *const u8, *const u8, *mut u8);

macro_rules! scanner {
    ($type:ty, $combine:expr) => {
        // SAFETY: the scanner's caller vouches for the pointers.
        |scan, outer, input, initial, output| unsafe {
            scan.accumulate::<$type>(outer, input.cast(), *initial.cast(), output.cast(), $combine)
        }
    };
}

impl Scan {
    pub fn new(window: &[WindowAxis], combine: &Computation, input: &Shape) -> Option<Self> {
        let Cumulation { axis, is_reversed } = Cumulation::of(window, &input.dims)?;
        let lanes = Lanes::new(&input.dims, axis)?;
        let scanner: Scanner = match (input.dtype, combine.as_binary_op()?) {
            (DType::F32, BinaryOp::Add) => scanner!(f32, |x, y| x + y),
            (DType::F64, BinaryOp::Add) => scanner!(f64, |x, y| x + y),
            (DType::F32, BinaryOp::Multiply) => scanner!(f32, |x, y| x * y),
            (DType::I32 | DType::U32, BinaryOp::Add) => scanner!(u32, u32::wrapping_add),
            (DType::I64 | DType::U64, BinaryOp::Add) => scanner!(u64, u64::wrapping_add),
            (DType::I32, BinaryOp::Maximum) => scanner!(i32, i32::max),
            _ => return None,
        };
        Some(Self { lanes, is_reversed, scanner })
    }

    /// `initial` points to one element.
    ///
    /// # Safety
    /// Both arrays must be aligned and have the planned shape, and must not overlap.
    pub unsafe fn run(&self, input: *const u8, initial: *const u8, output: *mut u8, pool: &Pool) {
        // SAFETY: the caller vouches for the arrays, and tasks write disjoint parts of the output.
        unsafe {
            let task = |outer| (self.scanner)(self, outer, input, initial, output);
            spread_ranges(
                pool,
                self.lanes.outer,
                self.lanes.element_count() * 2 * MOVE_WORK,
                &task,
            );
        }
    }

    unsafe fn accumulate<T: Copy>(
        &self,
        outer: Range<usize>,
        input: *const T,
        initial: T,
        output: *mut T,
        combine: impl Fn(T, T) -> T,
    ) {
        let Lanes { len, inner, .. } = self.lanes;
        for outer in outer {
            let row = |step: usize| {
                (outer * len + if self.is_reversed { len - 1 - step } else { step }) * inner
            };
            // SAFETY: each row of `inner` elements lies within both arrays.
            unsafe {
                for at in row(0)..row(0) + inner {
                    *output.add(at) = combine(initial, *input.add(at));
                }
                if inner == 1 {
                    // The total stays in a register, where reloading it would double the wait.
                    let mut total = *output.add(row(0));
                    for step in 1..len {
                        total = combine(total, *input.add(row(step)));
                        *output.add(row(step)) = total;
                    }
                    continue;
                }
                for step in 1..len {
                    let (earlier, current) = (output.add(row(step - 1)), output.add(row(step)));
                    let terms = input.add(row(step));
                    for lane in 0..inner {
                        *current.add(lane) = combine(*earlier.add(lane), *terms.add(lane));
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hlo::Builder;

    #[test]
    fn sums_run_in_either_direction() {
        let add = Builder::new().combiner(BinaryOp::Add, DType::I32).unwrap();
        let table = [
            ((2, 0), Some([1, 2, 4, 6, 9, 12, 7, 8, 16, 18, 27, 30])),
            ((0, 2), Some([9, 12, 8, 10, 5, 6, 27, 30, 20, 22, 11, 12])),
            ((1, 1), None),
        ];
        for ((low, high), expected) in table {
            let still = WindowAxis::new(1, 1);
            let window = [still, WindowAxis::new(3, 1).padded(low, high), still];
            let sums = Scan::new(&window, &add, &Shape::new(DType::I32, &[2, 3, 2])).map(|scan| {
                let (input, initial, mut output) = (Vec::from_iter(1..=12_i32), [0_i32], [-1; 12]);
                // SAFETY: the buffers have the planned shape.
                unsafe {
                    scan.run(
                        input.as_ptr().cast(),
                        initial.as_ptr().cast(),
                        output.as_mut_ptr().cast(),
                        &Pool::new(2),
                    )
                };
                output
            });
            assert_eq!(sums, expected);
        }
    }
}
