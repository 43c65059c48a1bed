//! What each elementwise op does to one element. Floats are computed in `f64` and rounded once.

use std::cmp::Ordering;

use super::complex;
use crate::hlo::{BinaryOp, Direction, Op, UnaryOp};
use crate::tensor::{DType, Scalar};

/// Applies an elementwise op to elements given by their bytes in memory. `from` is the type of
/// the last operand, and `to` that of the result.
pub(super) fn apply(op: &Op, from: DType, to: DType, operands: &[u128]) -> u128 {
    let operand = |index: usize| from.decode(operands[index]);
    to.encode(match *op {
        Op::Select => return operands[if operands[0] != 0 { 1 } else { 2 }],
        Op::Unary(op) => unary(op, from, operand(0)),
        Op::Binary(op) => binary(op, from, operand(0), operand(1)),
        Op::Compare { direction, total_order } => {
            holds(direction, order(operand(0), operand(1), total_order)).into()
        }
        Op::ReducePrecision { exponent_bits, mantissa_bits } => {
            reduce_precision(from, operand(0).to_f64(), exponent_bits, mantissa_bits).into()
        }
        _ => operand(0),
    })
}

fn unary(op: UnaryOp, dtype: DType, x: Scalar) -> Scalar {
    match x {
        Scalar::Bool(x) => Scalar::Bool(!x),
        Scalar::Float(x) => Scalar::Float(float_unary(op)(x)),
        Scalar::Complex(x) => Scalar::Complex(complex::unary(op, x)),
        _ => Scalar::Unsigned(integer_unary(op, dtype.bits(), x.to_i128()) as u64),
    }
}

fn binary(op: BinaryOp, dtype: DType, x: Scalar, y: Scalar) -> Scalar {
    match (x, y) {
        (Scalar::Float(re), Scalar::Float(im)) if op == BinaryOp::Complex => {
            num_complex::Complex64::new(re, im).into()
        }
        (Scalar::Float(x), Scalar::Float(y)) => Scalar::Float(float_binary(op, x, y)),
        (Scalar::Complex(x), Scalar::Complex(y)) => Scalar::Complex(complex::binary(op, x, y)),
        _ => Scalar::Unsigned(integer_binary(op, dtype.bits(), x.to_i128(), y.to_i128()) as u64),
    }
}

pub(super) fn float_unary(op: UnaryOp) -> fn(f64) -> f64 {
    use UnaryOp::*;
    match op {
        Abs => f64::abs,
        Negate => |x| -x,
        Sign => |x| if x == 0.0 || x.is_nan() { x } else { x.signum() },
        Floor => f64::floor,
        Ceil => f64::ceil,
        RoundHalfAway => f64::round,
        RoundHalfEven => f64::round_ties_even,
        IsFinite => |x| x.is_finite().into(),
        Sqrt => f64::sqrt,
        Rsqrt => |x| x.sqrt().recip(),
        Cbrt => f64::cbrt,
        Exp => f64::exp,
        Expm1 => f64::exp_m1,
        // The comparison takes a subnormal for zero where those are flushed. The library does not.
        Log => |x| if x == 0.0 { f64::NEG_INFINITY } else { x.ln() },
        Log1p => f64::ln_1p,
        Logistic => |x| 1.0 / (1.0 + (-x).exp()),
        Tanh => f64::tanh,
        Erf => libm::erf,
        Sin => f64::sin,
        Cos => f64::cos,
        Tan => f64::tan,
        Real => |x| x,
        Imag => |_| 0.0,
        Not | PopulationCount | CountLeadingZeros => unreachable!("floats have no {op:?}"),
    }
}

fn float_binary(op: BinaryOp, x: f64, y: f64) -> f64 {
    use BinaryOp::*;
    match op {
        Add => x + y,
        Subtract => x - y,
        Multiply => x * y,
        Divide => x / y,
        Remainder => x % y,
        Power => x.powf(y),
        Atan2 => x.atan2(y),
        Maximum => maximum(x, y),
        Minimum => minimum(x, y),
        _ => unreachable!("floats have no {op:?}"),
    }
}

/// IEEE 754's `maximum`: NaN wins, and +0 is above -0.
pub(super) fn maximum(x: f64, y: f64) -> f64 {
    if x > y || x.is_nan() || x == y && x.is_sign_positive() { x } else { y }
}

pub(super) fn minimum(x: f64, y: f64) -> f64 {
    if x < y || x.is_nan() || x == y && x.is_sign_negative() { x } else { y }
}

/// The bits of an integer of the given width, read as unsigned.
fn unsigned(x: i128, width: u32) -> i128 {
    x & ((1 << width) - 1)
}

fn integer_unary(op: UnaryOp, width: u32, x: i128) -> i128 {
    use UnaryOp::*;
    match op {
        Abs => x.abs(),
        Negate => -x,
        Sign => x.signum(),
        Not => !x,
        PopulationCount => unsigned(x, width).count_ones().into(),
        CountLeadingZeros => (unsigned(x, width).leading_zeros() - (i128::BITS - width)).into(),
        _ => unreachable!("integers have no {op:?}"),
    }
}

/// The caller wraps the result to the width. Booleans count as 0 and 1.
fn integer_binary(op: BinaryOp, width: u32, x: i128, y: i128) -> i128 {
    use BinaryOp::*;
    let shift = unsigned(y, width).min(width.into()) as u32;
    match op {
        Add => x + y,
        Subtract => x - y,
        Multiply => x.wrapping_mul(y),
        Divide => x.checked_div(y).unwrap_or(-1),
        Remainder => x.checked_rem(y).unwrap_or(x),
        Power => integer_power(x, y),
        Maximum => x.max(y),
        Minimum => x.min(y),
        And => x & y,
        Or => x | y,
        Xor => x ^ y,
        ShiftLeft => x << shift,
        ShiftRightLogical => unsigned(x, width) >> shift,
        ShiftRightArithmetic => x << (i128::BITS - width) >> (i128::BITS - width) >> shift,
        Atan2 | Complex => unreachable!("integers have no {op:?}"),
    }
}

/// A negative power truncates to 0, unless the base is 1 or -1.
fn integer_power(base: i128, exponent: i128) -> i128 {
    if exponent < 0 && base.abs() != 1 {
        return 0;
    }
    (0..64).rev().fold(1, |power: i128, bit| {
        power.wrapping_mul(power).wrapping_mul(if exponent >> bit & 1 == 1 { base } else { 1 })
    })
}

fn order(x: Scalar, y: Scalar, is_total: bool) -> Option<Ordering> {
    match (x, y) {
        (Scalar::Float(x), Scalar::Float(y)) if is_total => Some(x.total_cmp(&y)),
        (Scalar::Float(x), Scalar::Float(y)) => x.partial_cmp(&y),
        (Scalar::Complex(x), Scalar::Complex(y)) => complex::order(x, y),
        _ => Some(x.to_i128().cmp(&y.to_i128())),
    }
}

pub(super) fn holds(direction: Direction, order: Option<Ordering>) -> bool {
    match direction {
        Direction::Eq => order.is_some_and(Ordering::is_eq),
        Direction::Ne => order.is_none_or(Ordering::is_ne),
        Direction::Lt => order.is_some_and(Ordering::is_lt),
        Direction::Le => order.is_some_and(Ordering::is_le),
        Direction::Gt => order.is_some_and(Ordering::is_gt),
        Direction::Ge => order.is_some_and(Ordering::is_ge),
    }
}

/// Rounds the mantissa to nearest even; what the exponent cannot hold becomes infinity or zero.
/// Without a mantissa there is no NaN.
fn reduce_precision(dtype: DType, x: f64, exponent_bits: u32, mantissa_bits: u32) -> f64 {
    if x.is_nan() && mantissa_bits == 0 {
        return f64::INFINITY.copysign(x);
    }
    let Some(format) = dtype.float_format().filter(|_| x.is_finite()) else { return x };
    let mut magnitude = x.abs();
    if let Some(dropped @ 1..) = format.mantissa_bits.checked_sub(mantissa_bits) {
        let bits = format.encode(magnitude);
        let rounded = bits + (1 << (dropped - 1)) - 1 + (bits >> dropped & 1);
        magnitude = format.decode(rounded >> dropped << dropped);
    }
    if exponent_bits < format.exponent_bits {
        let highest_exponent = (1 << (exponent_bits - 1)) - 1;
        if magnitude >= libm::ldexp(2.0, highest_exponent) {
            magnitude = f64::INFINITY;
        } else if magnitude < libm::ldexp(2.0, -highest_exponent) {
            magnitude = 0.0;
        }
    }
    magnitude.copysign(x)
}
