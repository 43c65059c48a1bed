//! Conversions between types. Half-precision floats are computed on as `f32`.

use super::{integer, signedness_of, width_of};
use crate::device::emulator::codegen::primitive::Signedness::{Signed, Unsigned};
use crate::device::emulator::codegen::primitive::{Number, Primitive, Vector, Width};
use crate::hlo::Direction;
use crate::tensor::DType;

/// `f32` has this many more mantissa bits than `f16`.
const F16_SHIFT: u32 = 13;
/// The difference between the two exponent biases, in an `f32`'s exponent field.
const F16_REBIAS: i64 = (127 - 15) << 23;
const F16_SMALLEST_NORMAL: f64 = 1.0 / 16384.0;

pub(super) fn convert(x: Vector, from: DType, to: DType) -> Vector {
    let width = width_of(to);
    match (from, to) {
        _ if from == to => x,
        (DType::Bool, _) => x.resize(width) & to.encode(true.into()) as i64,
        (_, DType::Bool) if from.is_float() => {
            decode(x, from).compare(Direction::Ne, 0.0).resize(width)
        }
        (_, DType::Bool) => !x.equals(0).resize(width),
        _ => {
            let converted = decode(x, from).convert(number(from), number(to), width);
            match (from.is_float(), to.is_float()) {
                (_, true) => encode(converted, to),
                (true, false) => saturate(converted, to),
                (false, false) => integer::wrap(converted, to),
            }
        }
    }
}

/// A narrow unsigned integer is also a signed one of its lane's width, which converts faster.
fn number(dtype: DType) -> Number {
    match dtype {
        _ if dtype.is_float() => Number::Float,
        DType::U8 | DType::U16 => Number::Integer(Signed),
        _ => Number::Integer(signedness_of(dtype)),
    }
}

fn saturate(x: Vector, dtype: DType) -> Vector {
    if dtype.bits() >= Width::Bits32.bits() {
        return x;
    }
    let (lowest, highest) = dtype.integer_range();
    x.binary(Primitive::Maximum(Signed), lowest as i64)
        .binary(Primitive::Minimum(Signed), highest as i64)
}

/// The float of the lane's own width that has the same value.
pub(super) fn decode(x: Vector, dtype: DType) -> Vector {
    match dtype {
        DType::BF16 => x.shift_left(16),
        DType::F16 => {
            let magnitude = x & 0x7fff;
            let normal = magnitude.shift_left(F16_SHIFT).wrapping_add(F16_REBIAS);
            let special = normal.wrapping_add(F16_REBIAS);
            let subnormal = normal.wrapping_add(1 << 23) - F16_SMALLEST_NORMAL;
            let finite = magnitude.exceeds(0x03ff).select(normal, subnormal);
            magnitude.exceeds(0x7bff).select(special, finite) | x.shift_left(16).sign()
        }
        _ => x,
    }
}

/// Undoes [`decode`], rounding to the nearest value.
pub(super) fn encode(x: Vector, dtype: DType) -> Vector {
    match dtype {
        DType::BF16 => x.is_nan().select(x.shift_right(Unsigned, 16) | 0x40, round_off(x, 16)),
        DType::F16 => {
            let magnitude = x.abs();
            let normal = round_off(magnitude.wrapping_sub(F16_REBIAS), F16_SHIFT);
            // In one half, the last place is worth exactly the smallest subnormal `f16`.
            let subnormal = (magnitude + 0.5).wrapping_sub(0.5);
            let is_subnormal = magnitude.compare(Direction::Lt, F16_SMALLEST_NORMAL);
            let number =
                is_subnormal.select(subnormal, normal).binary(Primitive::Minimum(Signed), 0x7c00);
            x.is_nan().select(0x7e00, number) | x.sign().shift_right(Unsigned, 16)
        }
        _ => x,
    }
}

/// Shifts the lowest bits out, with ties going to even.
fn round_off(x: Vector, bits: u32) -> Vector {
    let is_odd = x.shift_right(Unsigned, bits) & 1;
    x.wrapping_add((1 << (bits - 1)) - 1).wrapping_add(is_odd).shift_right(Unsigned, bits)
}
