//! Vectors as plain arrays, for any processor.

use std::array::from_fn;

use half::{bf16, f16};

use super::{Vector, VectorLoop};

#[inline(never)]
pub(super) unsafe fn run<const N: usize>(routine: &impl VectorLoop) {
    // SAFETY: arrays need no instruction set, and the caller vouches for the routine.
    unsafe { routine.run::<Portable<N>>() }
}

#[derive(Clone, Copy)]
pub(in crate::device::kernels) struct Portable<const N: usize>(pub [f32; N]);

impl<const N: usize> Portable<N> {
    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        Self(from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }
}

macro_rules! widening_loads {
    ($($load:ident $type:ty),+) => {$(
        #[inline(always)]
        unsafe fn $load(from: *const $type) -> Self {
            // SAFETY: the caller vouches for `N` elements.
            Self(unsafe { *from.cast::<[$type; N]>() }.map(f32::from))
        }
    )+};
}

impl<const N: usize> Vector for Portable<N> {
    const LANES: usize = N;
    const PER_PANEL: usize = if cfg!(target_arch = "aarch64") { 4 } else { 2 };

    #[inline(always)]
    unsafe fn splat(value: f32) -> Self {
        Self([value; N])
    }

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Self {
        // SAFETY: the caller vouches for `N` floats.
        Self(unsafe { *from.cast() })
    }

    widening_loads!(load_bf16 bf16, load_f16 f16, load_i8 i8, load_u8 u8);

    #[inline(always)]
    unsafe fn store(self, to: *mut f32) {
        // SAFETY: the caller vouches for `N` floats.
        unsafe { *to.cast() = self.0 }
    }

    unsafe fn load_masked(from: *const f32, count: usize) -> Self {
        // SAFETY: the caller vouches for `count` floats.
        Self(from_fn(|lane| if lane < count { unsafe { *from.add(lane) } } else { 0.0 }))
    }

    unsafe fn store_masked(self, to: *mut f32, count: usize) {
        // SAFETY: the caller vouches for `count` floats.
        unsafe { to.copy_from_nonoverlapping(self.0.as_ptr(), count) }
    }

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, |x, y| x + y)
    }

    #[inline]
    fn multiply(self, other: Self) -> Self {
        self.zip(other, |x, y| x * y)
    }

    #[inline]
    fn multiply_add(self, factor: Self, addend: Self) -> Self {
        if cfg!(target_arch = "aarch64") {
            Self(from_fn(|lane| self.0[lane].mul_add(factor.0[lane], addend.0[lane])))
        } else {
            self.multiply(factor).add(addend)
        }
    }

    #[inline]
    fn at_least(self, bound: Self) -> Self {
        self.zip(bound, |x, bound| if bound > x { bound } else { x })
    }

    #[inline]
    fn at_most(self, bound: Self) -> Self {
        self.zip(bound, |x, bound| if bound < x { bound } else { x })
    }

    #[inline]
    fn maximum(self, other: Self) -> Self {
        self.zip(other, |x, y| if y > x || y.is_nan() { y } else { x })
    }

    #[inline]
    fn sum(self) -> f32 {
        self.0.iter().sum()
    }
}
