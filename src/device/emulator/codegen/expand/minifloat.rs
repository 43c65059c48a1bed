//! Floats with a shorter exponent than `f32`'s: `f16`, and those of a byte or less.

use crate::device::emulator::codegen::primitive::Signedness::{Signed, Unsigned};
use crate::device::emulator::codegen::primitive::{Primitive, Vector};
use crate::hlo::Direction;
use crate::tensor::{DType, FloatFormat};

const MANTISSA_BITS: u32 = f32::MANTISSA_DIGITS - 1;

pub(super) fn is_minifloat(dtype: DType) -> bool {
    dtype.float_format().is_some_and(|format| format.exponent_bits < 8)
}

/// A format, as integer arithmetic on an `f32`'s bits sees it. Where its special values lie is
/// found by asking it.
struct Fields {
    format: FloatFormat,
    /// How many more bits `f32`'s mantissa has.
    shift: u32,
    /// The difference between the two biases, in an `f32`'s exponent field.
    rebias: i64,
    smallest_normal: f64,
    largest: i64,
    sign: i64,
}

impl Fields {
    fn of(dtype: DType) -> Self {
        let format = dtype.float_format().expect("a minifloat is a float");
        let smallest_normal = format.decode(1 << format.mantissa_bits);
        Self {
            format,
            shift: MANTISSA_BITS - format.mantissa_bits,
            rebias: i64::from((smallest_normal as f32).to_bits()) - (1 << MANTISSA_BITS),
            smallest_normal,
            largest: format.encode(format.largest()) as i64,
            sign: 1 << (dtype.bits() - 1),
        }
    }

    fn has_negative_zero(&self) -> bool {
        self.format.encode(-0.0) != 0
    }

    fn sign_distance(&self) -> u32 {
        31 - self.sign.ilog2()
    }
}

pub(super) fn decode(x: Vector, dtype: DType) -> Vector {
    let it = Fields::of(dtype);
    let magnitude = x & (it.sign - 1);
    let normal = magnitude.shift_left(it.shift).wrapping_add(it.rebias);
    let subnormal = normal.wrapping_add(1 << MANTISSA_BITS) - it.smallest_normal;
    let finite = magnitude.exceeds((1 << it.format.mantissa_bits) - 1).select(normal, subnormal);
    let special = if it.format.has_infinity() { normal | f64::INFINITY } else { x.splat(f64::NAN) };
    let value = magnitude.exceeds(it.largest).select(special, finite)
        | x.shift_left(it.sign_distance()).sign();
    if it.has_negative_zero() { value } else { x.equals(it.sign).select(f64::NAN, value) }
}

pub(super) fn encode(x: Vector, dtype: DType) -> Vector {
    let (it, magnitude) = (Fields::of(dtype), x.abs());
    let normal = round_off(magnitude.wrapping_sub(it.rebias), it.shift);
    // In this number, the last place is worth exactly the smallest subnormal.
    let rounder = it.smallest_normal * f64::from(1 << it.shift);
    let subnormal = (magnitude + rounder).wrapping_sub(rounder);
    let [overflow, nan] = [f64::INFINITY, f64::NAN].map(|special| it.format.encode(special) as i64);
    let number = magnitude.compare(Direction::Lt, it.smallest_normal).select(subnormal, normal);
    let number = number.binary(Primitive::Minimum(Signed), overflow);
    let mut sign = x.sign().shift_right(Unsigned, it.sign_distance());
    if !it.has_negative_zero() {
        sign = sign & number.exceeds(0);
    }
    // A format without a NaN gives it no sign either.
    if nan == 0 {
        x.is_nan().select(0, number | sign)
    } else {
        x.is_nan().select(nan, number) | sign
    }
}

/// Shifts the lowest bits out, with ties going to even.
pub(super) fn round_off(x: Vector, bits: u32) -> Vector {
    let is_odd = x.shift_right(Unsigned, bits) & 1;
    x.wrapping_add((1 << (bits - 1)) - 1).wrapping_add(is_odd).shift_right(Unsigned, bits)
}
