//! Typed inner loops for the commonest cases. They agree with `element`, which has the rest.

use std::ops::Add;

use bytemuck::{Pod, cast_slice, cast_slice_mut};

use super::element::{maximum, minimum};
use crate::hlo::BinaryOp;
use crate::tensor::DType;

/// Evenly spaced elements of a source, each paired with one of a target.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub from: usize,
    pub from_step: isize,
    pub to: usize,
    pub to_step: isize,
    pub length: usize,
}

/// Merges a row of the source's bytes into the target's.
pub(super) type Kernel = fn(&[u8], &mut [u8], Row);

impl Row {
    pub fn whole(length: usize) -> Self {
        Self { from: 0, from_step: 1, to: 0, to_step: 1, length }
    }

    pub fn positions(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.length as isize).map(move |count| {
            let from = self.from.wrapping_add_signed(count * self.from_step);
            (from, self.to.wrapping_add_signed(count * self.to_step))
        })
    }
}

pub(super) fn copier(dtype: DType) -> Kernel {
    match dtype.size() {
        1 => copy::<u8>,
        2 => copy::<u16>,
        4 => copy::<u32>,
        8 => copy::<u64>,
        _ => copy::<u128>,
    }
}

/// The kernel for `target = op(target, source)`, if there is one.
pub(super) fn combiner(op: BinaryOp, dtype: DType) -> Option<Kernel> {
    use BinaryOp::*;
    macro_rules! kernel {
        ($type:ty, $function:expr) => {
            |source, target, row| merge::<$type>(source, target, row, $function)
        };
    }
    macro_rules! floats {
        ($type:ty) => {
            match op {
                Add => sum::<$type>,
                Subtract => kernel!($type, |x, y| x - y),
                Multiply => kernel!($type, |x, y| x * y),
                Divide => kernel!($type, |x, y| x / y),
                Maximum => kernel!($type, |x, y| maximum(x.into(), y.into()) as $type),
                Minimum => kernel!($type, |x, y| minimum(x.into(), y.into()) as $type),
                _ => return None,
            }
        };
    }
    macro_rules! integers {
        ($signed:ty, $unsigned:ty, $is_signed:expr) => {
            match op {
                Add => kernel!($unsigned, <$unsigned>::wrapping_add),
                Subtract => kernel!($unsigned, <$unsigned>::wrapping_sub),
                Multiply => kernel!($unsigned, <$unsigned>::wrapping_mul),
                And => kernel!($unsigned, |x, y| x & y),
                Or => kernel!($unsigned, |x, y| x | y),
                Xor => kernel!($unsigned, |x, y| x ^ y),
                Maximum if $is_signed => kernel!($signed, Ord::max),
                Minimum if $is_signed => kernel!($signed, Ord::min),
                _ => return None,
            }
        };
    }
    Some(match (dtype, op) {
        (DType::F32, _) => floats!(f32),
        (DType::F64, _) => floats!(f64),
        (DType::I32 | DType::U32, _) => integers!(i32, u32, dtype == DType::I32),
        (DType::I64 | DType::U64, _) => integers!(i64, u64, dtype == DType::I64),
        (DType::Bool, And) => kernel!(u8, |x, y| x & y),
        (DType::Bool, Or) => kernel!(u8, |x, y| x | y),
        _ => return None,
    })
}

fn copy<T: Pod>(source: &[u8], target: &mut [u8], row: Row) {
    let (source, target): (&[T], &mut [T]) = (cast_slice(source), cast_slice_mut(target));
    let Row { from, to, length, .. } = row;
    match (row.from_step, row.to_step) {
        (1, 1) => target[to..][..length].copy_from_slice(&source[from..][..length]),
        (0, 1) => target[to..][..length].fill(source[from]),
        _ => row.positions().for_each(|(from, to)| target[to] = source[from]),
    }
}

fn merge<T: Pod>(source: &[u8], target: &mut [u8], row: Row, function: impl Fn(T, T) -> T) {
    let (source, target): (&[T], &mut [T]) = (cast_slice(source), cast_slice_mut(target));
    if (row.from_step, row.to_step) == (1, 1) {
        for (x, &y) in target[row.to..][..row.length].iter_mut().zip(&source[row.from..]) {
            *x = function(*x, y);
        }
    } else {
        row.positions().for_each(|(from, to)| target[to] = function(target[to], source[from]));
    }
}

/// Longer rows are summed by halves, so that rounding errors grow with the length's logarithm.
const LONGEST_RUNNING_SUM: usize = 128;

fn sum<T: Pod + Add<Output = T>>(source: &[u8], target: &mut [u8], row: Row) {
    if (row.from_step, row.to_step) == (1, 0) && row.length > LONGEST_RUNNING_SUM {
        let total = &mut cast_slice_mut::<u8, T>(target)[row.to];
        *total = *total + sum_by_halves(&cast_slice(source)[row.from..][..row.length]);
    } else {
        merge::<T>(source, target, row, T::add);
    }
}

fn sum_by_halves<T: Copy + Add<Output = T>>(values: &[T]) -> T {
    if values.len() <= LONGEST_RUNNING_SUM {
        return values[1..].iter().fold(values[0], |total, &value| total + value);
    }
    let (first, second) = values.split_at(values.len() / 2);
    sum_by_halves(first) + sum_by_halves(second)
}
