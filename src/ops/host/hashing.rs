//! Hashing strings into buckets. Trained weights are indexed by these hashes, so every bit matters.

use siphasher::sip::SipHasher24;

use super::fingerprint::{fingerprint64, word};
use super::prelude::*;

pub(super) const OPS: &[OpDef] = &[
    single("StringToHashBucket", |op| buckets(op, murmur)).like(0),
    single("StringToHashBucketFast", |op| buckets(op, fingerprint64)).like(0),
    single("StringToHashBucketStrong", |op| buckets(op, keyed(&op.ints("key")?)?)).like(0),
    single("Fingerprint", fingerprint_rows),
];

const MULTIPLIER: u64 = 0xc6a4_a793_5bd1_e995;

fn buckets(op: &Run, hash: impl Fn(&[u8]) -> u64) -> Result<Tensor> {
    let count = op.count("num_buckets")? as u64;
    demand!(count > 0, "there must be at least one bucket");
    op.map_to_numbers(|string| Ok((hash(string) % count) as i64))
}

/// SipHash-2-4.
pub(super) fn keyed(key: &[i64]) -> Result<impl Fn(&[u8]) -> u64 + use<>> {
    let &[first, second] = key else { bail!(InvalidArgument, "a key must be two integers") };
    let hasher = SipHasher24::new_with_keys(first as u64, second as u64);
    Ok(move |bytes: &[u8]| hasher.hash(bytes))
}

/// MurmurHash64A, with TensorFlow's seed.
pub(super) fn murmur(bytes: &[u8]) -> u64 {
    const SEED: u64 = 0xDE_CAFC_AFFE;
    let (words, tail) = bytes.as_chunks();
    let start = SEED ^ (bytes.len() as u64).wrapping_mul(MULTIPLIER);
    let mut state =
        words.iter().fold(start, |state, &word| absorb(state, u64::from_le_bytes(word)));
    if !tail.is_empty() {
        state = (state ^ word(tail).0).wrapping_mul(MULTIPLIER);
    }
    finish(state)
}

/// The hash of a pair of hashes: one round of [`murmur`].
pub(super) fn combine(first: u64, second: u64) -> u64 {
    finish(absorb(first ^ MULTIPLIER, second))
}

fn absorb(state: u64, word: u64) -> u64 {
    let mixed = fold_high_bits(word.wrapping_mul(MULTIPLIER)).wrapping_mul(MULTIPLIER);
    (state ^ mixed).wrapping_mul(MULTIPLIER)
}

fn finish(state: u64) -> u64 {
    fold_high_bits(fold_high_bits(state).wrapping_mul(MULTIPLIER))
}

fn fold_high_bits(word: u64) -> u64 {
    word ^ word >> 47
}

/// Eight bytes for each row. A row of several strings is hashed as their fingerprints.
fn fingerprint_rows(op: &Run) -> Result<Tensor> {
    demand!(op.string(1)? == b"farmhash64", "the only method is farmhash64");
    let hash = |bytes: &[u8]| fingerprint64(bytes).to_le_bytes();
    let of_row = |row: &Tensor| match row.strings() {
        Ok([string]) => hash(string),
        Ok(strings) => hash(&Vec::from_iter(strings.iter().flat_map(|string| hash(string)))),
        Err(_) => hash(row.bytes()),
    };
    let rows = unstack(op.tensor(0)?)?;
    Tensor::from_slice(&[rows.len(), 8], &Vec::from_iter(rows.iter().flat_map(of_row)))
}
