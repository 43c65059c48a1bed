//! The types whose every value is an `f32`. Products read them as they are stored, and widen them
//! in registers, since a product of few rows takes as long as its weights take to fetch.

use half::{bf16, f16};

use super::simd::{LINE, SQUARE, Vector};
use crate::tensor::DType;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum StoredAs {
    #[default]
    F32,
    BF16,
    F16,
    I8,
    U8,
}

impl StoredAs {
    /// An integer of less than a byte is extended to fill one.
    pub fn of(dtype: DType) -> Option<Self> {
        Some(match dtype {
            DType::F32 => Self::F32,
            DType::BF16 => Self::BF16,
            DType::F16 => Self::F16,
            DType::I8 | DType::I4 | DType::I2 => Self::I8,
            DType::U8 | DType::U4 | DType::U2 => Self::U8,
            _ => return None,
        })
    }

    pub fn size(self) -> usize {
        with_element!(self, E => size_of::<E>())
    }

    /// Whether rounding to `bf16` would change nothing.
    pub fn fits_bf16(self) -> bool {
        matches!(self, Self::BF16 | Self::I8 | Self::U8)
    }
}

/// Evaluates an expression with a name for the [`Widen`] type of a [`StoredAs`].
macro_rules! with_element {
    ($stored:expr, $name:ident => $body:expr) => {{
        use $crate::device::kernels::widening::StoredAs;
        match $stored {
            StoredAs::F32 => with_element!(@ $name = f32 => $body),
            StoredAs::BF16 => with_element!(@ $name = half::bf16 => $body),
            StoredAs::F16 => with_element!(@ $name = half::f16 => $body),
            StoredAs::I8 => with_element!(@ $name = i8 => $body),
            StoredAs::U8 => with_element!(@ $name = u8 => $body),
        }
    }};
    (@ $name:ident = $type:ty => $body:expr) => {{
        type $name = $type;
        $body
    }};
}

pub(super) use with_element;

/// A pointer whose type is known only when a kernel is planned.
#[derive(Clone, Copy)]
pub(super) struct Elements {
    pub address: *const u8,
    pub stored_as: StoredAs,
}

impl Elements {
    pub fn floats(address: *const f32) -> Self {
        Self { address: address.cast(), stored_as: StoredAs::F32 }
    }

    pub fn skip(self, count: usize) -> Self {
        Self { address: self.address.wrapping_add(count * self.stored_as.size()), ..self }
    }

    pub fn as_floats(self) -> Option<*const f32> {
        (self.stored_as == StoredAs::F32).then_some(self.address.cast())
    }
}

pub(super) trait Widen: Copy + Default + Into<f32> {
    /// # Safety
    /// The processor must have `V`, and `from` be valid for an element in each lane.
    unsafe fn load<V: Vector>(from: *const Self) -> V;

    /// As [`Vector::load_up_to`].
    #[inline(always)]
    unsafe fn load_up_to<V: Vector>(from: *const Self, count: usize) -> V {
        let mut lanes = [Self::default(); LINE];
        // SAFETY: no more than `count` elements are read, and no vector is longer than a line.
        unsafe {
            if count >= V::LANES {
                return Self::load(from);
            }
            lanes.as_mut_ptr().copy_from_nonoverlapping(from, count);
            Self::load(lanes.as_ptr())
        }
    }

    /// As [`Vector::transpose_square`].
    #[inline(always)]
    unsafe fn transpose_square<V: Vector>(
        from: *const Self,
        from_step: usize,
        to: *mut f32,
        to_step: usize,
    ) {
        let mut square = [0.0; SQUARE * SQUARE];
        // SAFETY: the caller vouches for both squares.
        unsafe {
            for row in 0..SQUARE {
                for column in (0..SQUARE).step_by(V::LANES) {
                    Self::load_up_to::<V>(from.add(row * from_step + column), SQUARE - column)
                        .store_up_to(
                            square.as_mut_ptr().add(row * SQUARE + column),
                            SQUARE - column,
                        );
                }
            }
            V::transpose_square(square.as_ptr(), SQUARE, to, to_step);
        }
    }
}

impl Widen for f32 {
    #[inline(always)]
    unsafe fn load<V: Vector>(from: *const Self) -> V {
        // SAFETY: the caller's promise.
        unsafe { V::load(from) }
    }

    #[inline(always)]
    unsafe fn load_up_to<V: Vector>(from: *const Self, count: usize) -> V {
        // SAFETY: the caller's promise.
        unsafe { V::load_up_to(from, count) }
    }

    #[inline(always)]
    unsafe fn transpose_square<V: Vector>(
        from: *const Self,
        from_step: usize,
        to: *mut f32,
        to_step: usize,
    ) {
        // SAFETY: the caller's promise.
        unsafe { V::transpose_square(from, from_step, to, to_step) }
    }
}

macro_rules! narrow_types {
    ($($type:ty: $load:ident),+) => {$(
        impl Widen for $type {
            #[inline(always)]
            unsafe fn load<V: Vector>(from: *const Self) -> V {
                // SAFETY: the caller's promise.
                unsafe { V::$load(from) }
            }
        }
    )+};
}

narrow_types!(bf16: load_bf16, f16: load_f16, i8: load_i8, u8: load_u8);
