//! The core's random bits. A chip's generator is not published, so these are Philox's.

use super::Rule;
use crate::hlo::{Builder, Node, Padding, RandomAlgorithm};
use crate::mosaic::buffers::Slot;
use crate::mosaic::types::unsigned;
use crate::tensor::{DType, Shape};

/// An odd number with no pattern in its bits, by which seeds are folded into one key.
const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

pub(super) fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "tpu.prng_set_seed_32" => |site| {
            let seeds = site.operands.iter().map(|&seed| unsigned(seed).convert(DType::U64));
            let key =
                seeds.fold(site.builder.scalar(DType::U64, 1), |key, seed| key * SPREAD + seed);
            site.frame.set(Slot::Generator, key.reshape(&[1])?.pad(0, &[Padding::edges(0, 2)])?);
            Ok(Vec::new())
        },
        "tpu.prng_random_bits" => |site| {
            let state = site.frame.get(Slot::Generator)?;
            let (state, bits) = state.random_bits(RandomAlgorithm::Philox, &site.shape()?)?;
            site.frame.set(Slot::Generator, state);
            Ok(vec![bits])
        },
        _ => return None,
    })
}

/// The generator's state as a kernel starts: a key and a counter.
pub(in crate::mosaic) fn unseeded(builder: &Builder) -> Node<'_> {
    builder.zeros(&Shape::new(DType::U64, &[3]))
}
