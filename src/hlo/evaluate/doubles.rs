//! Arrays of either precision, real or complex, read and written in the type that is computed in.

use bytemuck::{Pod, cast_slice, cast_slice_mut};

use crate::tensor::DType;

/// Converts between an array's elements and a `T`, which is their own type or one of `f64`.
#[derive(Clone, Copy)]
pub(super) struct Doubles {
    pub is_single: bool,
}

impl Doubles {
    pub fn of(dtype: DType) -> Self {
        Self { is_single: dtype.real() == DType::F32 }
    }

    /// Fills `values` from the element at `start` on.
    #[inline]
    pub fn read<T: Pod>(self, array: &[u8], start: usize, values: &mut [T]) {
        let Some(start) = self.first_single::<T>(start) else {
            return values.copy_from_slice(&cast_slice(array)[start..][..values.len()]);
        };
        let pairs =
            cast_slice_mut::<_, f64>(values).iter_mut().zip(&cast_slice::<_, f32>(array)[start..]);
        pairs.for_each(|(value, &single)| *value = single.into());
    }

    #[inline]
    pub fn write<T: Pod>(self, array: &mut [u8], start: usize, values: &[T]) {
        let Some(start) = self.first_single::<T>(start) else {
            return cast_slice_mut(array)[start..][..values.len()].copy_from_slice(values);
        };
        let pairs =
            cast_slice_mut::<_, f32>(array)[start..].iter_mut().zip(cast_slice::<_, f64>(values));
        pairs.for_each(|(single, &value)| *single = value as f32);
    }

    /// Where an element starts, counted in `f32`, if `T` is wider than it.
    fn first_single<T>(self, element: usize) -> Option<usize> {
        let doubles = size_of::<T>() / size_of::<f64>();
        (self.is_single && doubles > 0).then_some(element * doubles)
    }
}
