//! Fourier transforms of any length, computed in double precision.

use std::sync::Arc;

use num_complex::Complex64;
use realfft::{ComplexToReal, RealFftPlanner, RealToComplex};
use rustfft::{Fft, FftDirection, FftPlanner};

use super::doubles::Doubles;
use crate::error::{Result, error};
use crate::hlo::FftKind;
use crate::tensor::{Claim, DType};

/// An axis of prime length is transformed by way of a few vectors of up to four times that length.
const BYTES_PER_PLACE: usize = 16 * size_of::<Complex64>();
/// Lines of an outer axis that are gathered together, so that whole cache lines are read.
const LINES: usize = 8;

/// A plan for the last axes of arrays.
pub(crate) struct Fourier {
    outer: Vec<Arc<dyn Fft<f64>>>,
    last: LastAxis,
    /// Of the last axis on the complex side, where a real transform halves it.
    row_len: usize,
    /// What an inverse transform divides by.
    divisor: Option<f64>,
    doubles: Doubles,
    element_bytes: usize,
    tables: Claim,
}

enum LastAxis {
    Complex(Arc<dyn Fft<f64>>),
    FromReal(Arc<dyn RealToComplex<f64>>),
    ToReal(Arc<dyn ComplexToReal<f64>>),
}

/// Working memory for one transform.
struct Workspace {
    values: Vec<Complex64>,
    reals: Vec<f64>,
    lines: Vec<Complex64>,
    scratch: Vec<Complex64>,
}

impl Fourier {
    /// No length may be zero. `dtype` is the operand's.
    pub fn new(kind: FftKind, lengths: &[usize], dtype: DType) -> Result<Self> {
        let tables = Claim::new(lengths.iter().sum::<usize>().saturating_mul(BYTES_PER_PLACE / 2))?;
        let is_inverse = matches!(kind, FftKind::Inverse | FftKind::RealInverse);
        let direction = if is_inverse { FftDirection::Inverse } else { FftDirection::Forward };
        let mut planner = FftPlanner::new();
        let (outer, length) = (&lengths[..lengths.len() - 1], lengths[lengths.len() - 1]);
        let last = match kind {
            FftKind::RealForward => {
                LastAxis::FromReal(RealFftPlanner::new().plan_fft_forward(length))
            }
            FftKind::RealInverse => {
                LastAxis::ToReal(RealFftPlanner::new().plan_fft_inverse(length))
            }
            _ => LastAxis::Complex(planner.plan_fft(length, direction)),
        };
        Ok(Self {
            outer: outer.iter().map(|&length| planner.plan_fft(length, direction)).collect(),
            row_len: if matches!(last, LastAxis::Complex(_)) { length } else { length / 2 + 1 },
            last,
            divisor: is_inverse.then(|| lengths.iter().product::<usize>() as f64),
            doubles: Doubles::of(dtype),
            element_bytes: dtype.size(),
            tables,
        })
    }

    /// Takes any whole number of arrays of the planned lengths.
    pub fn run(&self, input: &[u8], output: &mut [u8]) -> Result<()> {
        let rows: usize = self.outer.iter().map(|fft| fft.len()).product();
        let len = rows * self.row_len;
        let _claim = Claim::new(2 * len * size_of::<Complex64>() + self.tables.bytes())?;
        let mut space = self.workspace(len);
        let input_row = match &self.last {
            LastAxis::FromReal(fft) => fft.len(),
            _ => self.row_len,
        };
        for first_row in (0..input.len() / self.element_bytes / input_row).step_by(rows) {
            self.read(input, first_row, &mut space)?;
            self.transform_outer_axes(&mut space);
            self.write(output, first_row, &mut space)?;
        }
        Ok(())
    }

    fn workspace(&self, len: usize) -> Workspace {
        let (reals, scratch) = match &self.last {
            LastAxis::Complex(fft) => (0, fft.get_inplace_scratch_len()),
            LastAxis::FromReal(fft) => (fft.len(), fft.get_scratch_len()),
            LastAxis::ToReal(fft) => (fft.len(), fft.get_scratch_len()),
        };
        let scratch =
            self.outer.iter().map(|it| it.get_inplace_scratch_len()).fold(scratch, usize::max);
        let lines = self.outer.iter().map(|fft| len.min(LINES * fft.len())).max().unwrap_or(0);
        let zeros = bytemuck::zeroed_vec;
        Workspace {
            values: zeros(len),
            reals: vec![0.0; reals],
            lines: zeros(lines),
            scratch: zeros(scratch),
        }
    }

    /// Also transforms the last axis, unless that ends as real numbers.
    fn read(&self, input: &[u8], first_row: usize, space: &mut Workspace) -> Result<()> {
        let Workspace { values, reals, scratch, .. } = space;
        let LastAxis::FromReal(fft) = &self.last else {
            self.doubles.read(input, first_row * self.row_len, values);
            if let LastAxis::Complex(fft) = &self.last {
                fft.process_with_scratch(values, scratch);
            }
            return Ok(());
        };
        (first_row..).zip(values.chunks_mut(self.row_len)).try_for_each(|(row, spectrum)| {
            self.doubles.read(input, row * reals.len(), reals);
            fft.process_with_scratch(reals, spectrum, scratch)
                .map_err(|it| error!(Internal, "{it}"))
        })
    }

    fn transform_outer_axes(&self, Workspace { values, lines, scratch, .. }: &mut Workspace) {
        let mut step = self.row_len;
        for fft in self.outer.iter().rev() {
            let length = fft.len();
            for slab in values.chunks_mut(length * step) {
                for first in (0..step).step_by(LINES) {
                    let count = LINES.min(step - first);
                    let places = (0..length).flat_map(|place| {
                        (0..count)
                            .map(move |line| (line * length + place, place * step + first + line))
                    });
                    places.clone().for_each(|(in_lines, in_slab)| lines[in_lines] = slab[in_slab]);
                    fft.process_with_scratch(&mut lines[..count * length], scratch);
                    places.for_each(|(in_lines, in_slab)| slab[in_slab] = lines[in_lines]);
                }
            }
            step *= length;
        }
    }

    fn write(&self, output: &mut [u8], first_row: usize, space: &mut Workspace) -> Result<()> {
        let Workspace { values, reals, scratch, .. } = space;
        let LastAxis::ToReal(fft) = &self.last else {
            self.normalize(bytemuck::cast_slice_mut(values));
            self.doubles.write(output, first_row * self.row_len, values);
            return Ok(());
        };
        for (row, spectrum) in (first_row..).zip(values.chunks_mut(self.row_len)) {
            // No real signal has these parts, so they are ignored.
            spectrum[0].im = 0.0;
            if reals.len().is_multiple_of(2) {
                spectrum[self.row_len - 1].im = 0.0;
            }
            fft.process_with_scratch(spectrum, reals, scratch)
                .map_err(|it| error!(Internal, "{it}"))?;
            self.normalize(reals);
            self.doubles.write(output, row * reals.len(), reals);
        }
        Ok(())
    }

    fn normalize(&self, values: &mut [f64]) {
        if let Some(divisor) = self.divisor {
            values.iter_mut().for_each(|value| *value /= divisor);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    fn transform<T: bytemuck::Pod, U: bytemuck::Pod>(
        kind: FftKind,
        lengths: [usize; 2],
        input: &[T],
        len: usize,
    ) -> Vec<U> {
        let dtype = if kind == FftKind::RealForward { DType::F64 } else { DType::C128 };
        let (plan, mut output) =
            (Fourier::new(kind, &lengths, dtype).unwrap(), bytemuck::zeroed_vec(len));
        plan.run(bytemuck::cast_slice(input), bytemuck::cast_slice_mut(&mut output)).unwrap();
        output
    }

    #[test]
    fn transforms_match_their_sums_and_undo_each_other() {
        let random = &mut fastrand::Rng::with_seed(1);
        for lengths @ [rows, columns] in [[1, 1], [3, 2], [4, 19], [5, 24]] {
            let reals = Vec::from_iter((0..2 * rows * columns).map(|_| random.f64()));
            let signal = Vec::from_iter(reals.iter().map(Complex64::from));
            let sum = |at: usize| {
                let own = &reals[at - at % (rows * columns)..][..rows * columns];
                let turns = |from: usize| {
                    (from / columns * (at / columns)) as f64 / rows as f64
                        + (from * at % columns) as f64 / columns as f64
                };
                own.iter().enumerate().map(|(from, x)| x * Complex64::cis(-TAU * turns(from))).sum()
            };
            let whole: Vec<Complex64> = (0..reals.len()).map(sum).collect();
            let half =
                Vec::from_iter(whole.chunks(columns).flat_map(|row| &row[..=columns / 2]).copied());
            let back: Vec<f64> = transform(FftKind::RealInverse, lengths, &half, reals.len());
            for (actual, expected) in [
                (transform(FftKind::Forward, lengths, &signal, whole.len()), &whole),
                (transform(FftKind::RealForward, lengths, &reals, half.len()), &half),
                (transform(FftKind::Inverse, lengths, &whole, signal.len()), &signal),
                (back.iter().map(Complex64::from).collect(), &signal),
            ] {
                assert!(
                    actual.iter().zip(expected).all(|(x, y)| (x - y).norm() < 1e-11),
                    "{lengths:?}"
                );
            }
        }
    }
}
