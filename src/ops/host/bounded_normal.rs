//! Normal numbers between bounds, by the rejection samplers of Robert, "Simulation of Truncated
//! Normal Variables". They use up random words as TensorFlow's kernels do on one thread.

use std::f64::consts::TAU;

use smallvec::SmallVec;

use super::prelude::*;
use crate::cancel::Cancellation;
use crate::hlo::math::PHILOX_SCRAMBLING_KEY;
use crate::hlo::{Op, RandomAlgorithm, broadcast_dims, evaluate};
use crate::ops::seeds::{Randomness, Seeds};
use crate::tensor::Dims;

/// Candidates in a row that may be rejected. The stateful op sets aside words for as many.
const PATIENCE: usize = 1000;

/// Each parameter is one number, or one for each row of the result.
pub(in crate::ops) fn stateful(op: &Run, randomness: &dyn Randomness) -> Result<Tensor> {
    /// Numbers that share their parameters are drawn in runs of this length.
    const RUN: usize = 100;
    let (shape, parameters) = (result_shape(op)?, op.tensors(1..5)?);
    demand!(shape.rank() > 0, "the result cannot be a scalar");
    let is_shared = parameters[..2].iter().all(|it| length(it) == 1)
        && parameters[2..].iter().all(|it| it.dims().is_empty());
    let count = shape.element_count();
    let (runs, run) = match is_shared {
        true => (count.div_ceil(RUN), RUN),
        false => (shape.dims[0], shape.dims[1..].iter().product()),
    };
    let state = match op.seeds()? {
        Some(Seeds { words: [key, stream], number }) => {
            let steps = runs.saturating_mul(2 * PATIENCE).saturating_mul(run + 3) / 4;
            [key, randomness.advance(number, steps as u64), stream]
        }
        None => [randomness.entropy(), 0, 0],
    };
    let (mut words, mut numbers) = (Words::new(state, shape.dtype)?, room(count)?);
    for normal in BoundedNormal::each(&parameters, &[runs])? {
        numbers.extend(normal?.draw(run.min(count - numbers.len()), &mut words)?);
    }
    Tensor::from_fn(shape, |at| numbers[at].into())
}

/// The parameters broadcast to the last axes of the result.
pub(in crate::ops) fn stateless(op: &Run) -> Result<Tensor> {
    let (shape, parameters) = (result_shape(op)?, op.tensors(2..6)?);
    let dims =
        parameters.iter().try_fold(Dims::new(), |dims, it| broadcast_dims(&dims, it.dims()))?;
    demand!(shape.dims.ends_with(&dims), "the shape must end with the parameters', {dims:?}");
    let &[first, second] = &op.integers(1)?[..] else {
        bail!(InvalidArgument, "a seed must be two integers");
    };
    let (_, scrambled) = generate([PHILOX_SCRAMBLING_KEY, first as u64, second as u64], 1)?;
    let mut words = Words::new([scrambled[0], 0, scrambled[1]], shape.dtype)?;

    let runs = dims.iter().product::<usize>();
    let (run, mut numbers) = (shape.element_count() / runs.max(1), room(shape.element_count())?);
    for normal in BoundedNormal::each(&parameters, &dims)?.filter(|_| run > 0) {
        numbers.extend(normal?.draw(run, &mut words)?);
    }
    Tensor::from_fn(shape, |at| numbers[at % runs * run + at / runs].into())
}

fn result_shape(op: &Run) -> Result<Shape> {
    Shape::new(op.result_dtype(0)?, &op.naturals(0)?).checked()
}

struct BoundedNormal {
    mean: f64,
    /// Negative if the bounds were mirrored, which leaves only a right tail to deal with.
    scale: f64,
    /// In standard deviations.
    low: f64,
    high: f64,
}

impl BoundedNormal {
    fn each(parameters: &[&Tensor], dims: &[usize]) -> Result<impl Iterator<Item = Result<Self>>> {
        let spread = |it: &&Tensor| match length(it) {
            1 => filled(dims, it.get(0).to_f64()),
            _ => broadcast(it, dims)?.to_f64s(),
        };
        let columns = parameters.iter().map(spread).collect::<Result<Vec<_>>>()?;
        Ok((0..columns[0].len())
            .map(move |at| Self::new(std::array::from_fn(|it| columns[it][at]))))
    }

    fn new([mean, deviation, low, high]: [f64; 4]) -> Result<Self> {
        demand!(
            deviation > 0.0 && low < high && (low.is_finite() || high.is_finite()),
            "a deviation of {deviation} and the bounds {low} and {high} give no distribution"
        );
        let is_mirrored = low == f64::NEG_INFINITY || high < mean;
        let (scale, low, high) =
            if is_mirrored { (-deviation, high, low) } else { (deviation, low, high) };
        Ok(Self { mean, scale, low: (low - mean) / scale, high: (high - mean) / scale })
    }

    /// What is left of the last round of candidates is thrown away.
    fn draw(&self, count: usize, words: &mut Words) -> Result<Vec<f64>> {
        let (mut numbers, mut rounds_in_vain) = (room(count)?, 0);
        while numbers.len() < count {
            let accepted = self.round(words)?;
            rounds_in_vain = if accepted.is_empty() { rounds_in_vain + 1 } else { 0 };
            demand!(rounds_in_vain < PATIENCE, "no number was found within the bounds");
            let wanted = accepted.iter().take(count - numbers.len());
            numbers.extend(wanted.map(|it| it * self.scale + self.mean));
        }
        Ok(numbers)
    }

    /// The standard numbers that are accepted from one block of candidates.
    fn round(&self, words: &mut Words) -> Result<Block> {
        /// From this reach on one side of the mean, plain normal numbers fit often enough.
        const WIDE: f64 = 1.3;
        let Self { low, high, .. } = *self;
        if low < -WIDE && high >= 0.0 || high > WIDE && low <= 0.0 {
            return Ok(words
                .normals()?
                .into_iter()
                .filter(|it| (low..=high).contains(it))
                .collect());
        }
        let rate = (low + (low * low + 4.0).sqrt()) / 2.0;
        // Robert's proposition 2.3 says for which widths uniform candidates do better.
        if high - low < (0.5 + low * (low - rate) / 2.0).exp() / rate {
            let (places, chances) = (words.uniforms()?, words.uniforms()?);
            let accept = |(place, chance): (f64, f64)| {
                let z = low + place * (high - low);
                (chance <= ((low.max(0.0).powi(2) - z * z) / 2.0).exp()).then_some(z)
            };
            return Ok(places.into_iter().zip(chances).filter_map(accept).collect());
        }
        let accept = |pair: &[f64]| {
            let z = low - pair[0].ln() / rate;
            (z < high && pair[1] <= (-(z - rate).powi(2) / 2.0).exp()).then_some(z)
        };
        Ok(words.uniforms()?.chunks(2).filter_map(accept).collect())
    }
}

/// What one value of Philox's counter gives: two `f64`s, or four narrower numbers.
type Block = SmallVec<[f64; 4]>;

struct Words {
    state: [u64; 3],
    ready: std::vec::IntoIter<u64>,
    dtype: DType,
    mantissa_bits: u32,
}

impl Words {
    fn new(state: [u64; 3], dtype: DType) -> Result<Self> {
        let Some(format) = dtype.float_format() else {
            bail!(InvalidProgram, "cannot draw fractions of type {dtype}");
        };
        Ok(Self { state, ready: Default::default(), dtype, mantissa_bits: format.mantissa_bits })
    }

    fn uniforms(&mut self) -> Result<Block> {
        self.fractions(self.mantissa_bits)
    }

    /// Narrow types start from the fractions of `f32`.
    fn normals(&mut self) -> Result<Block> {
        let box_muller = |pair: &[f64]| {
            let (radius, angle) = ((-2.0 * pair[0].max(1e-7).ln()).sqrt(), TAU * pair[1]);
            [angle.sin() * radius, angle.cos() * radius]
        };
        let fractions = self.fractions(self.mantissa_bits.max(f32::MANTISSA_DIGITS - 1))?;
        let normals = fractions.chunks(2).flat_map(box_muller);
        Ok(normals.map(|it| self.dtype.round(it.into()).to_f64()).collect())
    }

    fn fractions(&mut self, bits: u32) -> Result<Block> {
        const BLOCKS_AT_ONCE: usize = 256;
        if self.ready.len() == 0 {
            let (state, words) = generate(self.state, BLOCKS_AT_ONCE)?;
            (self.state, self.ready) = (state, words.into_iter());
        }
        let fraction = |word: u64| (word % (1 << bits)) as f64 / (1u64 << bits) as f64;
        let block = self.ready.by_ref().take(2);
        Ok(match self.dtype {
            DType::F64 => block.map(|word| fraction(word.rotate_left(32))).collect(),
            _ => block.flat_map(|word| [word, word >> 32]).map(fraction).collect(),
        })
    }
}

/// Philox's next state, and two words for each block.
fn generate(state: [u64; 3], blocks: usize) -> Result<([u64; 3], Vec<u64>)> {
    let state = Tensor::from_slice(&[3], &state)?;
    let shapes = [state.shape().clone(), Shape::new(DType::U64, &[2 * blocks])];
    let philox = Op::RandomBits(RandomAlgorithm::Philox);
    let results = evaluate::apply(&philox, &[state], &shapes, &Cancellation::default())?;
    Ok((results[0].raw::<[u64; 3]>()[0], results[1].raw().to_vec()))
}
