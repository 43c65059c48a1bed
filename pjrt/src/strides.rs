//! Moves elements between a row-major array and the caller's memory, where they may lie in any order.

use systole::DType;

/// Where the elements of an array lie, in bytes from its first.
pub(crate) struct Strided {
    /// The size and stride of each axis outside a run, the major one first.
    axes: Vec<(usize, isize)>,
    /// The bytes that lie together, in order.
    run: usize,
}

impl Strided {
    /// No `strides` means row-major order. They may be negative or zero.
    pub fn new(dtype: DType, dims: &[usize], strides: &[i64]) -> Self {
        if strides.is_empty() {
            return Self { axes: Vec::new(), run: dtype.size() * dims.iter().product::<usize>() };
        }
        let strides = strides.iter().map(|&stride| stride as isize);
        let (mut axes, mut run) = (Vec::from_iter(dims.iter().copied().zip(strides)), dtype.size());
        while let Some((size, _)) = axes.pop_if(|axis| axis.0 == 1 || axis.1 == run as isize) {
            run *= size;
        }
        Self { axes, run }
    }

    /// Dense, with the axes in the given order. `None` if that is no permutation of them.
    pub fn in_order(dtype: DType, dims: &[usize], minor_to_major: &[i64]) -> Option<Self> {
        let (mut strides, mut stride) = (vec![None; dims.len()], dtype.size());
        for &axis in minor_to_major {
            *strides.get_mut(axis as usize)? = Some(stride as i64);
            stride *= dims[axis as usize];
        }
        let strides: Vec<_> = strides.into_iter().collect::<Option<_>>()?;
        (minor_to_major.len() == dims.len()).then(|| Self::new(dtype, dims, &strides))
    }

    /// # Safety
    /// Every element must be readable, and `dense` must have the array's size.
    pub unsafe fn read(&self, first: *const u8, dense: &mut [u8]) {
        for (run, offset) in dense.chunks_exact_mut(self.run.max(1)).zip(self.offsets()) {
            // SAFETY: the caller vouches for each element.
            unsafe { first.offset(offset).copy_to_nonoverlapping(run.as_mut_ptr(), run.len()) };
        }
    }

    /// # Safety
    /// Every element must be writable, and `dense` must have the array's size.
    pub unsafe fn write(&self, first: *mut u8, dense: &[u8]) {
        for (run, offset) in dense.chunks_exact(self.run.max(1)).zip(self.offsets()) {
            // SAFETY: the caller vouches for each element.
            unsafe { first.offset(offset).copy_from_nonoverlapping(run.as_ptr(), run.len()) };
        }
    }

    /// Of each run in turn, without end.
    fn offsets(&self) -> impl Iterator<Item = isize> {
        let (mut index, mut next) = (vec![0; self.axes.len()], 0);
        std::iter::repeat_with(move || {
            let offset = next;
            for (position, &(size, stride)) in index.iter_mut().zip(&self.axes).rev() {
                (*position, next) = (*position + 1, next + stride);
                if *position < size {
                    break;
                }
                (*position, next) = (0, next - stride * size as isize);
            }
            offset
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(first: usize, dims: &[usize], strides: &[i64]) -> Vec<u8> {
        let (memory, mut dense) = ([0u8, 1, 2, 3, 4, 5], vec![9; dims.iter().product()]);
        // SAFETY: each case stays within `memory`.
        unsafe {
            Strided::new(DType::U8, dims, strides).read(memory.as_ptr().add(first), &mut dense)
        };
        dense
    }

    #[test]
    fn strides_may_be_transposed_negative_or_zero() {
        assert_eq!(read(0, &[2, 3], &[]), [0, 1, 2, 3, 4, 5]);
        assert_eq!(read(0, &[3, 2], &[1, 3]), [0, 3, 1, 4, 2, 5]);
        assert_eq!(read(3, &[2, 3], &[-3, 1]), [3, 4, 5, 0, 1, 2]);
        assert_eq!(read(1, &[2, 1, 2], &[0, 77, 2]), [1, 3, 1, 3]);
        assert_eq!(read(0, &[0, 2], &[5, 7]), [0u8; 0]);
    }

    #[test]
    fn an_array_is_written_in_the_order_that_is_asked_for() {
        let (columns, mut memory) = (Strided::in_order(DType::U8, &[2, 3], &[0, 1]), [9u8; 6]);
        // SAFETY: a dense order stays within the array's size.
        unsafe { columns.unwrap().write(memory.as_mut_ptr(), &[0, 1, 2, 3, 4, 5]) };
        assert_eq!(memory, [0, 3, 1, 4, 2, 5]);
        assert!(Strided::in_order(DType::U8, &[2, 3], &[0, 0]).is_none());
    }
}
