//! Conversions between types. Narrow floats are computed on as `f32`.

use super::minifloat::{self, is_minifloat, round_off};
use super::{integer, signedness_of, width_of};
use crate::device::emulator::codegen::primitive::Signedness::{Signed, Unsigned};
use crate::device::emulator::codegen::primitive::{Number, Primitive, Vector, Width};
use crate::hlo::Direction;
use crate::tensor::DType;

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
        _ if dtype.bits() < 32 => Number::Integer(Signed),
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
        _ if is_minifloat(dtype) => minifloat::decode(x, dtype),
        _ => x,
    }
}

/// Undoes [`decode`], rounding to the nearest value.
pub(super) fn encode(x: Vector, dtype: DType) -> Vector {
    match dtype {
        DType::BF16 => x.is_nan().select(x.shift_right(Unsigned, 16) | 0x40, round_off(x, 16)),
        _ if is_minifloat(dtype) => minifloat::encode(x, dtype),
        _ => x,
    }
}
