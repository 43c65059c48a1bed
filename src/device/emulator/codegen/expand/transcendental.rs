//! Transcendental functions of `f32`, without branches and good to a few units in the last place.
//!
//! The polynomials, lowest power first, are minimax fits for the relative error of the result.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_2_SQRT_PI, LN_2, LOG2_E};

use crate::device::emulator::codegen::primitive::Signedness::Signed;
use crate::device::emulator::codegen::primitive::{Number, Primitive, Vector};
use crate::hlo::Direction;

/// `(e^r - 1 - r) / r²` for `|r| <= ln(2) / 2`.
const EXP_TAIL: [f64; 5] = [0.49999997, 0.16666543, 0.0416672, 0.00836658, 0.001388251];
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
/// The series of `(2 atanh(s) - 2s) / s³` in `s²`.
const ATANH_TAIL: [f64; 4] = [2.0 / 3.0, 2.0 / 5.0, 2.0 / 7.0, 2.0 / 9.0];

/// So few bits of `ln(2)` that its product with any exponent is exact.
const LN_2_HIGH: f64 = 355.0 / 512.0;
const LN_2_LOW: f64 = LN_2 - LN_2_HIGH;

/// Adding this rounds a small float to a whole number, and leaves that in the lowest bits.
const ROUNDER: f64 = (3 << 22) as f64;
const MANTISSA_BITS: u32 = 23;
const BIAS: i64 = 127;
/// The exponential of anything greater is infinite.
const EXP_OVERFLOW: f64 = 89.0;

pub(super) fn exp(x: Vector) -> Vector {
    let (rounded, r) = split_exponent(x.at_least(-104.0).at_most(EXP_OVERFLOW));
    let mantissa = polynomial(r, &EXP_TAIL).mul_add(r, 1.0).mul_add(r, 1.0);
    if x.graph.target.has_scale {
        return mantissa.binary(Primitive::Scale, rounded - ROUNDER);
    }
    // Two factors reach past both ends of the normal range.
    let exponent = rounded.wrapping_sub(ROUNDER);
    let half = exponent.shift_right(Signed, 1);
    mantissa * power_of_two(half, 0) * power_of_two(exponent.wrapping_sub(half), 0)
}

pub(super) fn expm1(x: Vector) -> Vector {
    let value = half_expm1(x.at_least(-20.0).at_most(EXP_OVERFLOW)) * 2.0;
    x.abs().compare(Direction::Lt, 1e-10).select(x, value)
}

pub(super) fn tanh(x: Vector) -> Vector {
    let magnitude = x.abs().at_most(10.0);
    let half = half_expm1(magnitude + magnitude);
    (half / (half + 1.0)) | x.sign()
}

pub(super) fn erf(x: Vector) -> Vector {
    let magnitude = x.abs().at_most(4.0);
    let near = magnitude * polynomial(magnitude * magnitude, &ERF_NEAR);
    let far = x.splat(1.0) - exp(polynomial(magnitude - 1.0, &ERF_FAR));
    magnitude.compare(Direction::Lt, 1.0).select(near, far) | x.sign()
}

/// With `x = 2^n (1 + f)` and `s = f / (2 + f)`, this is `n ln(2) + 2 atanh(s)`.
pub(super) fn log(x: Vector) -> Vector {
    // The exponent field of a subnormal says nothing, so that is first scaled into the normal range.
    let is_subnormal = x.compare(Direction::Lt, f64::from(f32::MIN_POSITIVE));
    let normal = is_subnormal.select(x * f64::from(1 << MANTISSA_BITS), x);
    let exponent = normal.wrapping_sub(FRAC_1_SQRT_2).shift_right(Signed, MANTISSA_BITS);
    let f = normal.wrapping_sub(exponent.shift_left(MANTISSA_BITS)) - 1.0;
    let s = f / (f + 2.0);
    let fraction = s.mul_add((s * s).mul_add(polynomial(s * s, &ATANH_TAIL), -f), f);
    let n = exponent.convert(Number::Integer(Signed), Number::Float, x.width);
    let n = is_subnormal.select(n - f64::from(MANTISSA_BITS), n);
    let value = n.mul_add(LN_2_HIGH, n.mul_add(LN_2_LOW, fraction));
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

/// `(e^x - 1) / 2`. The halving keeps the power of two finite up to [`EXP_OVERFLOW`].
fn half_expm1(x: Vector) -> Vector {
    let (rounded, r) = split_exponent(x);
    let scale = power_of_two(rounded, -1);
    scale.mul_add((r * r).mul_add(polynomial(r, &EXP_TAIL), r), scale - 0.5)
}

/// `n + ROUNDER` and a small `r`, where `x = n ln(2) + r`.
fn split_exponent(x: Vector) -> (Vector, Vector) {
    let rounded = x.mul_add(LOG2_E, ROUNDER);
    let n = rounded - ROUNDER;
    (rounded, n.mul_add(-LN_2_LOW, n.mul_add(-LN_2_HIGH, x)))
}

/// 2 to the power of `offset` plus the integer in the lowest bits of `exponent`.
fn power_of_two(exponent: Vector, offset: i64) -> Vector {
    exponent.wrapping_add(BIAS + offset).shift_left(MANTISSA_BITS)
}

fn polynomial<'g>(x: Vector<'g>, coefficients: &[f64]) -> Vector<'g> {
    let terms = coefficients.iter().rev().map(|&coefficient| x.splat(coefficient));
    terms.reduce(|sum, coefficient| sum.mul_add(x, coefficient)).unwrap_or(x)
}
