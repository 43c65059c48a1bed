//! Fourier transforms of any length, computed in double precision.

use std::f64::consts::PI;

use num_complex::Complex64;

use super::movement::transpose;
use super::walk::writable;
use crate::error::Result;
use crate::hlo::FftKind;
use crate::tensor::{Claim, DType, Dims, Shape, Tensor};

pub(super) fn transform(
    kind: FftKind,
    lengths: &[usize],
    x: &Tensor,
    shape: &Shape,
) -> Result<Tensor> {
    let is_inverse = matches!(kind, FftKind::Inverse | FftKind::RealInverse);
    let last = shape.rank() - 1;
    let mut values = x.cast(DType::C128)?;
    let mut axes = Vec::from_iter(shape.rank() - lengths.len()..shape.rank());
    // The halved axis is whole only on the real side.
    if !is_inverse {
        axes.reverse();
    }
    for axis in axes {
        let length = lengths[lengths.len() + axis - shape.rank()];
        let mut swap = Dims::from_iter(0..shape.rank());
        swap.swap(axis, last);
        let rows = transpose(&values, &swap)?;
        values = transpose(&transform_rows(&rows, length, shape.dims[axis], is_inverse)?, &swap)?;
    }
    values.cast(shape.dtype)
}

/// Transforms rows as if of `length`, completing short ones by symmetry, and keeps `kept` values.
fn transform_rows(x: &Tensor, length: usize, kept: usize, is_inverse: bool) -> Result<Tensor> {
    let mut shape = x.shape().clone();
    let given = std::mem::replace(shape.dims.last_mut().expect("the rank is not 0"), kept);
    let mut result = Tensor::zeros(shape)?;
    let outputs = bytemuck::cast_slice_mut::<u8, Complex64>(writable(&mut result)?);
    // The plan and one row are a few vectors, of up to four times the length.
    let _claim = Claim::new(length.saturating_mul(16 * size_of::<Complex64>()))?;
    let plan = Plan::new(length);
    // The inverse is the conjugate of the conjugate's transform.
    let mirror = |z: Complex64| if is_inverse { z.conj() } else { z };
    let divisor = if is_inverse { length as f64 } else { 1.0 };
    for (input, output) in x.raw::<Complex64>().chunks(given).zip(outputs.chunks_mut(kept)) {
        let element =
            |at: usize| input.get(at).copied().unwrap_or_else(|| input[length - at].conj());
        let spectrum = plan.forward((0..length).map(element).map(mirror).collect());
        output.iter_mut().zip(spectrum).for_each(|(out, z)| *out = mirror(z) / divisor);
    }
    Ok(result)
}

/// Powers of two are transformed by halving, and other lengths by Bluestein's convolution.
struct Plan {
    roots: Vec<Complex64>,
    chirp: Vec<Complex64>,
    chirp_spectrum: Vec<Complex64>,
}

impl Plan {
    fn new(length: usize) -> Self {
        let size = if length.is_power_of_two() { length } else { (2 * length).next_power_of_two() };
        let turn = |halves: usize, of: usize| Complex64::cis(-PI * halves as f64 / of as f64);
        let roots = (0..size / 2).map(|at| turn(2 * at, size)).collect();
        let mut plan = Self { roots, chirp: Vec::new(), chirp_spectrum: Vec::new() };
        if size != length {
            let square = |at: usize| ((at as u128).pow(2) % (2 * length as u128)) as usize;
            plan.chirp = (0..length).map(|at| turn(square(at), length)).collect();
            let tap = |at: usize| plan.chirp.get(at.min(size - at)).map(Complex64::conj);
            let mut filter = Vec::from_iter((0..size).map(|at| tap(at).unwrap_or_default()));
            plan.halve(&mut filter);
            plan.chirp_spectrum = filter;
        }
        plan
    }

    fn forward(&self, mut values: Vec<Complex64>) -> Vec<Complex64> {
        if self.chirp.is_empty() {
            self.halve(&mut values);
            return values;
        }
        let size = self.chirp_spectrum.len();
        values.iter_mut().zip(&self.chirp).for_each(|(value, chirp)| *value *= chirp);
        values.resize(size, Complex64::ZERO);
        self.halve(&mut values);
        values.iter_mut().zip(&self.chirp_spectrum).for_each(|(z, tap)| *z = (*z * tap).conj());
        self.halve(&mut values);
        values.iter().zip(&self.chirp).map(|(z, chirp)| z.conj() * chirp / size as f64).collect()
    }

    /// The radix-2 transform, in place.
    fn halve(&self, values: &mut [Complex64]) {
        let (size, levels) = (values.len(), values.len().ilog2());
        for at in 1..size {
            let partner = at.reverse_bits() >> (usize::BITS - levels);
            if at < partner {
                values.swap(at, partner);
            }
        }
        for half in (0..levels).map(|level| 1 << level) {
            for block in values.chunks_mut(2 * half) {
                let (even, odd) = block.split_at_mut(half);
                let roots = self.roots.iter().step_by(size / (2 * half));
                for ((even, odd), root) in even.iter_mut().zip(odd).zip(roots) {
                    let turned = *odd * root;
                    (*even, *odd) = (*even + turned, *even - turned);
                }
            }
        }
    }
}
