//! Floating-point arithmetic. Each op rounds on its own, as in the evaluator.

use super::convert::{decode, encode};
use super::{integer, transcendental};
use crate::device::emulator::codegen::primitive::Signedness::{Signed, Unsigned};
use crate::device::emulator::codegen::primitive::{Primitive, RoundingMode, Vector, Width};
use crate::hlo::{BinaryOp, Direction, UnaryOp};
use crate::tensor::DType;

/// Applies a function of the standard library to each lane.
macro_rules! call {
    ($x:ident, $y:ident => $value:expr) => {{
        extern "C" fn single($x: f32, $y: f32) -> f32 {
            $value
        }
        extern "C" fn double($x: f64, $y: f64) -> f64 {
            $value
        }
        let function = match $x.width {
            Width::Bits32 => single as *const (),
            Width::Bits64 => double as *const (),
        };
        $x.binary(Primitive::Call(function as usize), $y)
    }};
    ($x:ident => $value:expr) => {{
        let _unused = $x;
        call!($x, _unused => $value)
    }};
}

pub(super) fn unary(op: UnaryOp, dtype: DType, bits: Vector) -> Vector {
    let x = decode(bits, dtype);
    let round = |x, rounding| Vector::unary(x, Primitive::Round(rounding));
    let is_single = x.width == Width::Bits32;
    let value = match op {
        UnaryOp::IsFinite => {
            return x.abs().compare(Direction::Lt, f64::INFINITY).resize(Width::Bits32);
        }
        UnaryOp::Abs => x.abs(),
        UnaryOp::Negate => -x,
        UnaryOp::Sign => x.abs().compare(Direction::Gt, 0.0).select(x.sign() | 1.0, x),
        UnaryOp::Floor => round(x, RoundingMode::Down),
        UnaryOp::Ceil => round(x, RoundingMode::Up),
        UnaryOp::RoundHalfEven => round(x, RoundingMode::NearestEven),
        UnaryOp::RoundHalfAway => {
            let just_below_half = x.splat(0.5).wrapping_sub(1);
            round(x + (x.sign() | just_below_half), RoundingMode::TowardZero)
        }
        UnaryOp::Sqrt => x.unary(Primitive::SquareRoot),
        UnaryOp::Rsqrt => x.splat(1.0) / x.unary(Primitive::SquareRoot),
        UnaryOp::Logistic => x.splat(1.0) / (transcendental::exp(-x) + 1.0),
        UnaryOp::Exp => transcendental::exp(x),
        UnaryOp::Expm1 => transcendental::expm1(x),
        UnaryOp::Log => transcendental::log(x),
        UnaryOp::Log1p => transcendental::log1p(x),
        UnaryOp::Tanh => transcendental::tanh(x),
        UnaryOp::Erf if is_single => transcendental::erf(x),
        UnaryOp::Erf => call!(x => libm::erf(x as _) as _),
        UnaryOp::Cbrt => call!(x => x.cbrt()),
        UnaryOp::Sin => call!(x => x.sin()),
        UnaryOp::Cos => call!(x => x.cos()),
        UnaryOp::Tan => call!(x => x.tan()),
        _ => unreachable!("generated code has no {} of {dtype}", op.name()),
    };
    encode(value, dtype)
}

pub(super) fn binary<'g>(
    op: BinaryOp,
    dtype: DType,
    operands: [Vector<'g>; 2],
    known: [Option<f64>; 2],
) -> Vector<'g> {
    let [x, y] = operands.map(|operand| decode(operand, dtype));
    let value = match (op, known) {
        (BinaryOp::Add, _) => x + y,
        (BinaryOp::Subtract, _) => x - y,
        (BinaryOp::Multiply, _) => x * y,
        (BinaryOp::Divide, [_, Some(divisor)]) if has_exact_reciprocal(divisor) => {
            x * divisor.recip()
        }
        (BinaryOp::Divide, _) => x / y,
        (BinaryOp::Maximum | BinaryOp::Minimum, _) => {
            let is_bound = |known: Option<f64>| known.filter(|bound| !bound.is_nan());
            let bounded = is_bound(known[1]).and_then(|bound| clamp(op, x, bound));
            let bounded = bounded.or_else(|| clamp(op, y, is_bound(known[0])?));
            bounded.unwrap_or_else(|| extremum(op, x, y))
        }
        (BinaryOp::Power, [_, exponent]) => {
            exponent.and_then(|it| simple_power(x, it)).unwrap_or_else(|| call!(x, y => x.powf(y)))
        }
        (BinaryOp::Remainder, _) => call!(x, y => x % y),
        (BinaryOp::Atan2, _) => call!(x, y => x.atan2(y)),
        _ => unreachable!("generated code has no {} of {dtype}", op.name()),
    };
    encode(value, dtype)
}

pub(super) fn compare<'g>(
    direction: Direction,
    dtype: DType,
    x: Vector<'g>,
    y: Vector<'g>,
) -> Vector<'g> {
    decode(x, dtype).compare(direction, decode(y, dtype))
}

/// With the magnitudes of negative floats inverted, their bits are in order as signed integers.
pub(super) fn compare_totally<'g>(
    direction: Direction,
    dtype: DType,
    x: Vector<'g>,
    y: Vector<'g>,
) -> Vector<'g> {
    let key = |x: Vector<'g>| {
        // Some of the smallest formats have their NaN in place of -0.
        let x =
            if dtype.size() == 1 { decode(x, dtype) } else { integer::extend(x, dtype, Signed) };
        x ^ x.shift_right(Signed, x.width.bits() - 1).shift_right(Unsigned, 1)
    };
    integer::compare(direction, DType::I64, key(x), key(y))
}

fn has_exact_reciprocal(divisor: f64) -> bool {
    let (fraction, exponent) = libm::frexp(divisor);
    fraction.abs() == 0.5 && exponent.abs() < 100
}

/// The two orders of the processor's own instruction disagree only on NaN and on zeros of either
/// sign, and in both cases their bits combine into the right answer.
fn extremum<'g>(op: BinaryOp, x: Vector<'g>, y: Vector<'g>) -> Vector<'g> {
    if op == BinaryOp::Minimum {
        return x.at_most(y) | y.at_most(x);
    }
    let (one, other) = (x.at_least(y), y.at_least(x));
    (one | other) ^ (one ^ other).sign()
}

fn clamp(op: BinaryOp, x: Vector, bound: f64) -> Option<Vector> {
    match op {
        BinaryOp::Maximum if bound != 0.0 => Some(x.at_least(bound)),
        // Adding zero turns the -0 that gets through into +0.
        BinaryOp::Maximum if bound.is_sign_positive() => Some(x.at_least(bound) + 0.0),
        BinaryOp::Minimum if bound != 0.0 => Some(x.at_most(bound)),
        _ => None,
    }
}

fn simple_power(x: Vector, exponent: f64) -> Option<Vector> {
    let power = match exponent.abs() {
        0.5 => {
            let root = x.unary(Primitive::SquareRoot).abs();
            x.compare(Direction::Eq, f64::NEG_INFINITY).select(f64::INFINITY, root)
        }
        1.0 => x,
        2.0 => x * x,
        3.0 => x * x * x,
        4.0 => (x * x) * (x * x),
        _ => return None,
    };
    Some(if exponent < 0.0 { x.splat(1.0) / power } else { power })
}
