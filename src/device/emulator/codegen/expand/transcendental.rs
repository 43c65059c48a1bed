//! Transcendental functions, without branches and good to a few units in the last place.
//!
//! Polynomials have the lowest power first. Those that are no series are minimax fits for the
//! relative error of the result.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_2_SQRT_PI, LN_2, LOG2_E};

use crate::device::emulator::codegen::primitive::Signedness::{Signed, Unsigned};
use crate::device::emulator::codegen::primitive::{Number, Primitive, Vector, Width};
use crate::hlo::Direction;

/// What differs between `f32` and `f64`.
struct Constants {
    mantissa_bits: u32,
    bias: i64,
    /// The exponential of anything beyond these is zero or infinite.
    exp_range: [f64; 2],
    /// The exponential of anything below minus this is lost beside 1.
    saturation: f64,
    /// `ln(2)` in two parts, the first so short that its product with any exponent is exact.
    ln_2: [f64; 2],
    /// `(e^r - 1 - r) / r²` for `|r| <= ln(2) / 2`.
    exp_tail: &'static [f64],
    /// Terms of the series of `(2 atanh(s) - 2s) / s³` in `s²`.
    atanh_terms: usize,
}

const SINGLE: Constants = Constants {
    mantissa_bits: 23,
    bias: 127,
    exp_range: [-104.0, 89.0],
    saturation: 20.0,
    ln_2: [355.0 / 512.0, LN_2 - 355.0 / 512.0],
    exp_tail: &[0.49999997, 0.16666543, 0.0416672, 0.00836658, 0.001388251],
    atanh_terms: 4,
};

const DOUBLE: Constants = Constants {
    mantissa_bits: 52,
    bias: 1023,
    exp_range: [-746.0, 710.0],
    saturation: 40.0,
    ln_2: [0.693_147_180_369_123_8, 1.908_214_929_270_587_7e-10],
    exp_tail: &{
        let (mut series, mut term) = ([0.5; 12], 1);
        while term < series.len() {
            series[term] = series[term - 1] / (term + 2) as f64;
            term += 1;
        }
        series
    },
    atanh_terms: 10,
};

impl Constants {
    fn of(x: Vector) -> &'static Self {
        if x.width == Width::Bits32 { &SINGLE } else { &DOUBLE }
    }

    /// Adding this rounds a small float to a whole number, and leaves that in the lowest bits.
    fn rounder(&self) -> f64 {
        (3_u64 << (self.mantissa_bits - 1)) as f64
    }
}

/// `erf(x) / x` in `x²`, for `x <= 1`.
const ERF_NEAR: [f64; 7] = [
    FRAC_2_SQRT_PI,
    -0.37612626,
    0.112835854,
    -0.026853813,
    0.0051883277,
    -0.00080101937,
    7.853861e-5,
];
/// `ln(erfc(x))` in `x - 1`, for `1 <= x <= 4`.
const ERF_FAR: [f64; 6] =
    [-1.8496056, -2.6389592, -0.84322035, -0.041044552, 0.009045742, -0.0011572216];

pub(super) fn exp(x: Vector) -> Vector {
    let it = Constants::of(x);
    let (rounded, r) = split_exponent(x.at_least(it.exp_range[0]).at_most(it.exp_range[1]));
    let mantissa = polynomial(r, it.exp_tail).mul_add(r, 1.0).mul_add(r, 1.0);
    if x.graph.target.has_scale {
        return mantissa.binary(Primitive::Scale, rounded - it.rounder());
    }
    // Two factors reach past both ends of the normal range. Only their lowest bits matter.
    let exponent = rounded.wrapping_sub(it.rounder());
    let half = exponent.shift_right(Unsigned, 1);
    mantissa * power_of_two(half, 0) * power_of_two(exponent.wrapping_sub(half), 0)
}

pub(super) fn expm1(x: Vector) -> Vector {
    let it = Constants::of(x);
    let value = half_expm1(x.at_least(-it.saturation).at_most(it.exp_range[1])) * 2.0;
    x.abs().compare(Direction::Lt, (-it.saturation).exp()).select(x, value)
}

pub(super) fn tanh(x: Vector) -> Vector {
    let magnitude = x.abs().at_most(Constants::of(x).saturation / 2.0);
    let half = half_expm1(magnitude + magnitude);
    (half / (half + 1.0)) | x.sign()
}

/// Only for `f32`.
pub(super) fn erf(x: Vector) -> Vector {
    let magnitude = x.abs().at_most(4.0);
    let near = magnitude * polynomial(magnitude * magnitude, &ERF_NEAR);
    let far = x.splat(1.0) - exp(polynomial(magnitude - 1.0, &ERF_FAR));
    magnitude.compare(Direction::Lt, 1.0).select(near, far) | x.sign()
}

/// With `x = 2^n (1 + f)` and `s = f / (2 + f)`, this is `n ln(2) + 2 atanh(s)`.
pub(super) fn log(x: Vector) -> Vector {
    let &Constants { mantissa_bits, bias, ln_2: [high, low], atanh_terms, .. } = Constants::of(x);
    // The exponent field of a subnormal says nothing, so that is first scaled into the normal range.
    let is_subnormal = x.compare(Direction::Lt, libm::ldexp(2.0, -bias as i32));
    let normal = is_subnormal.select(x * libm::ldexp(1.0, mantissa_bits as i32), x);
    let exponent = normal.wrapping_sub(FRAC_1_SQRT_2).shift_right(Signed, mantissa_bits);
    let f = normal.wrapping_sub(exponent.shift_left(mantissa_bits)) - 1.0;
    let s = f / (f + 2.0);
    let series = Vec::from_iter((0..atanh_terms).map(|term| 2.0 / (2 * term + 3) as f64));
    let fraction = s.mul_add((s * s).mul_add(polynomial(s * s, &series), -f), f);
    let n = exponent.convert(Number::Integer(Signed), Number::Float, x.width);
    let n = is_subnormal.select(n - f64::from(mantissa_bits), n);
    let value = n.mul_add(high, n.mul_add(low, fraction));
    let value = x.compare(Direction::Lt, f64::INFINITY).select(value, x);
    x.compare(Direction::Eq, 0.0).select(f64::NEG_INFINITY, value) | x.compare(Direction::Lt, 0.0)
}

/// Corrects the logarithm of `1 + x` for what that sum rounded away.
pub(super) fn log1p(x: Vector) -> Vector {
    let sum = x + 1.0;
    let correction = (x - (sum - 1.0)) / sum;
    let value = log(sum) + correction.is_nan().select(0.0, correction);
    sum.compare(Direction::Eq, 1.0).select(x, value)
}

/// `(e^x - 1) / 2`. The halving keeps the power of two finite throughout the range.
fn half_expm1(x: Vector) -> Vector {
    let (rounded, r) = split_exponent(x);
    let scale = power_of_two(rounded, -1);
    scale.mul_add((r * r).mul_add(polynomial(r, Constants::of(x).exp_tail), r), scale - 0.5)
}

/// `n` plus the rounder, and a small `r`, where `x = n ln(2) + r`.
fn split_exponent(x: Vector) -> (Vector, Vector) {
    let it = Constants::of(x);
    let rounded = x.mul_add(LOG2_E, it.rounder());
    let n = rounded - it.rounder();
    (rounded, n.mul_add(-it.ln_2[1], n.mul_add(-it.ln_2[0], x)))
}

/// 2 to the power of `offset` plus the integer in the lowest bits of `exponent`.
fn power_of_two(exponent: Vector, offset: i64) -> Vector {
    let it = Constants::of(exponent);
    exponent.wrapping_add(it.bias + offset).shift_left(it.mantissa_bits)
}

fn polynomial<'g>(x: Vector<'g>, coefficients: &[f64]) -> Vector<'g> {
    let terms = coefficients.iter().rev().map(|&coefficient| x.splat(coefficient));
    terms.reduce(|sum, coefficient| sum.mul_add(x, coefficient)).unwrap_or(x)
}
