//! Random bits from a state, and random numbers from none.

use std::f64::consts::SQRT_2;

use super::{Lowered, Rule, RuleSite, one, require};
use crate::error::Result;
use crate::hlo::{Node, RandomAlgorithm, math};
use crate::stablehlo::site::known_sizes;
use crate::stablehlo::types;
use crate::tensor::{DType, Shape};

pub(super) fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "rng" => |site| one(draw(site)),
        "rng_bit_generator" => |site| {
            let [state] = site.take()?;
            random_bits(site, state, &types::shape(site.result(1)?)?)
        },
        _ => return None,
    })
}

/// The default algorithm is Philox, as on XLA's CPU.
pub(super) fn random_bits<'b>(
    site: &RuleSite<'_, 'b>,
    state: Node<'b>,
    shape: &Shape,
) -> Lowered<'b> {
    let algorithm = site.fields.choice("rng_algorithm", |name| match name {
        "THREE_FRY" => Some(RandomAlgorithm::ThreeFry),
        "PHILOX" | "DEFAULT" => Some(RandomAlgorithm::Philox),
        _ => None,
    })?;
    state.random_bits(algorithm, shape).map(|(state, bits)| vec![state, bits])
}

/// Uniform numbers in `a..b`, or normal ones with the mean `a` and the deviation `b`.
fn draw<'b>(site: &RuleSite<'_, 'b>) -> Result<Node<'b>> {
    let ([a, b, dims], dtype) = (site.take()?, site.dtype()?);
    let is_normal = site.fields.choice("rng_distribution", |name| match name {
        "UNIFORM" => Some(false),
        "NORMAL" => Some(true),
        _ => None,
    })?;
    let shape = Shape { dtype: DType::U64, dims: known_sizes(dims)? };
    let (_, bits) = site.builder.fresh_seed().random_bits(RandomAlgorithm::Philox, &shape)?;
    if !dtype.is_float() {
        require!(!is_normal && !dtype.is_complex(), "it cannot draw these numbers of type {dtype}");
        let [low, high] = [a, b].map(|bound| bound.convert(DType::U64));
        return Ok((low + bits % (high - low)).convert(dtype));
    }
    let wide = if dtype == DType::F64 { dtype } else { DType::F32 };
    let (unit, [first, second]) =
        (math::uniform_from_bits(bits, wide), [a, b].map(|it| it.convert(wide)));
    if is_normal {
        // Half a step up, so that no number is infinite.
        let step = wide.float_format().map_or(0.0, |format| format.epsilon());
        let standard = math::erf_inv(unit * 2.0 - 1.0 + step) * SQRT_2;
        return Ok((first + second * standard).convert(dtype));
    }
    // Rounding may reach the end, which is left out.
    let drawn = (first + (second - first) * unit).convert(dtype);
    Ok(drawn.lt(b).select(drawn, a))
}
