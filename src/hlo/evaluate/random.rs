//! The counter-based generators of Salmon et al., "Parallel Random Numbers: As Easy as 1, 2, 3",
//! with counters and outputs laid out as XLA's CPU compiler lays them out.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::error::Result;
use crate::hlo::RandomAlgorithm;
use crate::hlo::math::{PHILOX_KEY_STEPS, PHILOX_MULTIPLIERS, PHILOX_ROUNDS};
use crate::tensor::{Shape, Tensor};

const THREEFRY_PARITY: u32 = 0x1BD1_1BDA;
const THREEFRY_ROTATIONS: [[u32; 4]; 5] = {
    let (odd, even) = ([13, 15, 26, 6], [17, 29, 16, 24]);
    [odd, even, odd, even, odd]
};

/// Each key gives a stream of its own, so counting is enough.
pub(super) fn fresh_seed() -> Result<Tensor> {
    static NEXT_KEY: AtomicU64 = AtomicU64::new(0);
    Tensor::from_slice(&[2], &[NEXT_KEY.fetch_add(1, Ordering::Relaxed), 0])
}

/// The next state, and the bits.
pub(super) fn bits(
    algorithm: RandomAlgorithm,
    state: &Tensor,
    shape: &Shape,
) -> Result<Vec<Tensor>> {
    let mut words = state.raw::<u64>().to_vec();
    let bits = match algorithm {
        RandomAlgorithm::Philox => philox_bits(&mut words, shape)?,
        RandomAlgorithm::ThreeFry => threefry_bits(&mut words, shape)?,
    };
    Ok(vec![Tensor::from_slice(state.dims(), &words)?, bits])
}

/// Each counter gives two 64-bit elements, or four of any narrower type.
fn philox_bits(state: &mut [u64], shape: &Shape) -> Result<Tensor> {
    let key = split(state[0]);
    let start = u128::from(state[1]) | u128::from(*state.get(2).unwrap_or(&state[0])) << 64;
    let width = shape.dtype.bits().max(32) as usize;
    let per_counter = 128 / width;
    let next = start.wrapping_add(shape.element_count().div_ceil(per_counter) as u128);
    state[1..].iter_mut().zip([next, next >> 64]).for_each(|(word, it)| *word = it as u64);
    let mut block = 0;
    Tensor::from_bits(shape.clone(), &mut |index| {
        if index.is_multiple_of(per_counter) {
            block = philox(key, start.wrapping_add((index / per_counter) as u128));
        }
        block >> (index % per_counter * width)
    })
}

/// Each counter gives one 64-bit element, or two narrower ones that are neighbours along one axis:
/// the first of even size, or else the longest.
fn threefry_bits(state: &mut [u64], shape: &Shape) -> Result<Tensor> {
    let (key, start) = (split(state[0]), state[1]);
    let block = |count: usize| threefry(key, split(start.wrapping_add(count as u64)));
    if shape.dtype.bits() == 64 {
        state[1] = start.wrapping_add(shape.element_count() as u64);
        return Tensor::from_bits(shape.clone(), &mut |index| join(&block(index)));
    }
    let dims = if shape.rank() == 0 { &[1] } else { &shape.dims[..] };
    let longest = (0..dims.len()).rev().max_by_key(|&axis| dims[axis]).unwrap_or(0);
    let axis = dims.iter().position(|size| size.is_multiple_of(2)).unwrap_or(longest);
    let (outer, inner): (usize, usize) =
        (dims[..axis].iter().product(), dims[axis + 1..].iter().product());
    let (size, pairs) = (dims[axis], dims[axis].div_ceil(2));
    state[1] = start.wrapping_add((outer * pairs * inner) as u64);
    Tensor::from_bits(shape.clone(), &mut |index| {
        let (before, along) = (index / inner / size, index / inner % size);
        block((before * pairs + along / 2) * inner + index % inner)[along % 2].into()
    })
}

fn philox(mut key: [u32; 2], counter: u128) -> u128 {
    let mut words = [0, 32, 64, 96].map(|shift| (counter >> shift) as u32);
    for _ in 0..PHILOX_ROUNDS {
        let [[low0, high0], [low1, high1]] =
            [0, 1].map(|it| split(u64::from(words[2 * it]) * u64::from(PHILOX_MULTIPLIERS[it])));
        words = [high1 ^ words[1] ^ key[0], low1, high0 ^ words[3] ^ key[1], low0];
        key = [0, 1].map(|it| key[it].wrapping_add(PHILOX_KEY_STEPS[it]));
    }
    join(&words)
}

fn threefry(key: [u32; 2], counter: [u32; 2]) -> [u32; 2] {
    let keys = [key[0], key[1], key[0] ^ key[1] ^ THREEFRY_PARITY];
    let [mut x, mut y] = [0, 1].map(|it| counter[it].wrapping_add(key[it]));
    for (group, rotations) in (1..).zip(THREEFRY_ROTATIONS) {
        for rotation in rotations {
            x = x.wrapping_add(y);
            y = y.rotate_left(rotation) ^ x;
        }
        x = x.wrapping_add(keys[group % 3]);
        y = y.wrapping_add(keys[(group + 1) % 3]).wrapping_add(group as u32);
    }
    [x, y]
}

fn split(word: u64) -> [u32; 2] {
    [word as u32, (word >> 32) as u32]
}

fn join(words: &[u32]) -> u128 {
    words.iter().rev().fold(0, |joined, &word| joined << 32 | u128::from(word))
}
