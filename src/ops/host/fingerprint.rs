//! FarmHash's `Fingerprint64`. The `farmhash` crate differs from it where a length is a multiple
//! of 64, from 128 on.

use std::num::Wrapping;

type Word = Wrapping<u64>;

const PRIMES: [Word; 3] = [
    Wrapping(0xc3a5_c85c_97cb_3127),
    Wrapping(0xb492_b66f_be98_f273),
    Wrapping(0x9ae1_6a3b_2f90_404f),
];
const BLOCK: usize = 64;

pub(super) fn fingerprint64(bytes: &[u8]) -> u64 {
    let hash = match bytes.len() {
        0 => PRIMES[2],
        1..8 => tiny(bytes),
        8..=BLOCK => short(bytes),
        _ => long(bytes),
    };
    hash.0
}

fn tiny(bytes: &[u8]) -> Word {
    let (count, length) = (bytes.len(), Wrapping(bytes.len() as u64));
    if count >= 4 {
        let (head, tail) = (word(&bytes[..4]), word(&bytes[count - 4..]));
        return merge(length + (head << 3), tail, PRIMES[2] + length + length);
    }
    let (front, back) = (word(&[bytes[0], bytes[count / 2]]), word(&bytes[count - 1..]));
    fold((front * PRIMES[2]) ^ ((length + (back << 2)) * PRIMES[0])) * PRIMES[2]
}

/// Reads words from both ends, which may overlap.
fn short(bytes: &[u8]) -> Word {
    let factor = PRIMES[2] + Wrapping(2 * bytes.len() as u64);
    let head = |index: usize| word(&bytes[8 * index..][..8]);
    let tail = |index: usize| word(&bytes[bytes.len() - 8 * (index + 1)..][..8]);
    // Two halves for `merge`, from four words and a salt for the second.
    let halves = |[a, b, c, d]: [Word; 4], salt: Word| {
        (rotate(a + b, 43) + rotate(c, 30) + d, a + rotate(b + salt, 18) + c)
    };
    let ends = |first: Word| [first, head(1), tail(0) * factor, tail(1) * PRIMES[2]];
    let (low, high) = match bytes.len() {
        ..=16 => {
            let first = head(0) + PRIMES[2];
            (rotate(tail(0), 37) * factor + first, (rotate(first, 25) + tail(0)) * factor)
        }
        17..=32 => halves(ends(head(0) * PRIMES[1]), PRIMES[2]),
        _ => {
            let first = head(0) * PRIMES[2];
            let (low, high) = halves(ends(first), PRIMES[2]);
            let carried = [low + tail(3), merge(low, high, factor) + tail(2)].map(|it| it * factor);
            halves([head(2) * factor, head(3), carried[0], carried[1]], first)
        }
    };
    merge(low, high, factor)
}

/// Absorbs whole blocks, and then the last 64 bytes, which may overlap them.
fn long(bytes: &[u8]) -> Word {
    let (seed, offset) = (Wrapping(81), Wrapping(113));
    let y = seed * PRIMES[1] + offset;
    let (x, z) = (seed * PRIMES[2] + word(&bytes[..8]), fold(y * PRIMES[2] + offset) * PRIMES[2]);
    let mut state = State { x, y, z, v: Default::default(), w: Default::default() };
    let blocks = bytes[..bytes.len() - 1].chunks_exact(BLOCK);
    let left_over = Wrapping(blocks.remainder().len() as u64);
    blocks.for_each(|block| state.absorb(block, PRIMES[1], Wrapping(1)));

    let factor = PRIMES[1] + ((state.z & Wrapping(0xff)) << 1);
    state.v[0] += state.w[0] + left_over;
    state.w[0] += state.v[0] + left_over;
    state.absorb(&bytes[bytes.len() - BLOCK..], factor, Wrapping(9));
    let State { x, y, z, v, w } = state;
    let low = merge(v[0], w[0], factor) + fold(y) * PRIMES[0] + z;
    merge(low, merge(v[1], w[1], factor) + x, factor)
}

struct State {
    x: Word,
    y: Word,
    z: Word,
    v: [Word; 2],
    w: [Word; 2],
}

impl State {
    fn absorb(&mut self, block: &[u8], factor: Word, weight: Word) {
        let words: [Word; 8] = std::array::from_fn(|index| word(&block[8 * index..][..8]));
        let Self { x, y, z, v, w } = *self;
        let next_z = (rotate(x + y + v[0] + words[1], 37) * factor) ^ (w[1] * weight);
        let y = rotate(y + v[1] + words[6], 42) * factor + v[0] * weight + words[5];
        let x = rotate(z + w[0], 33) * factor;
        let (v, w) = (
            stir(&words[..4], v[1] * factor, next_z + w[0]),
            stir(&words[4..], x + w[1], y + words[2]),
        );
        *self = Self { x, y, z: next_z, v, w };
    }
}

/// A weak hash of four words and two seeds.
fn stir(words: &[Word], first: Word, second: Word) -> [Word; 2] {
    let start = first + words[0];
    let sum = start + words[1] + words[2];
    [sum + words[3], rotate(second + start + words[3], 21) + rotate(sum, 44) + start]
}

fn merge(low: Word, high: Word, factor: Word) -> Word {
    fold((high ^ fold((low ^ high) * factor)) * factor) * factor
}

fn fold(value: Word) -> Word {
    value ^ (value >> 47)
}

fn rotate(value: Word, bits: u32) -> Word {
    Wrapping(value.0.rotate_right(bits))
}

/// Up to eight bytes, little-endian.
pub(super) fn word(bytes: &[u8]) -> Word {
    Wrapping(bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)))
}
