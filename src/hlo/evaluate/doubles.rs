//! Arrays of either precision, real or complex, seen as numbers of double precision.

use bytemuck::{Pod, cast_slice, cast_slice_mut};

use crate::tensor::DType;

/// `f32` or `f64`, alone or in pairs.
#[derive(Clone, Copy)]
pub(super) struct Doubles {
    is_single: bool,
}

impl Doubles {
    pub fn of(dtype: DType) -> Self {
        Self { is_single: dtype.real() == DType::F32 }
    }

    /// Fills `values` from the element at `start` on.
    #[inline]
    pub fn read<T: Pod>(self, array: &[u8], start: usize, values: &mut [T]) {
        let values: &mut [f64] = cast_slice_mut(values);
        let start = start * size_of::<T>() / size_of::<f64>();
        if self.is_single {
            let singles = &cast_slice::<_, f32>(array)[start..];
            values.iter_mut().zip(singles).for_each(|(value, &single)| *value = single.into());
        } else {
            values.copy_from_slice(&cast_slice(array)[start..][..values.len()]);
        }
    }

    #[inline]
    pub fn write<T: Pod>(self, array: &mut [u8], start: usize, values: &[T]) {
        let values: &[f64] = cast_slice(values);
        let start = start * size_of::<T>() / size_of::<f64>();
        if self.is_single {
            let singles = &mut cast_slice_mut::<_, f32>(array)[start..];
            singles.iter_mut().zip(values).for_each(|(single, &value)| *single = value as f32);
        } else {
            cast_slice_mut(array)[start..][..values.len()].copy_from_slice(values);
        }
    }
}
