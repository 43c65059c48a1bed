//! Integer and boolean arithmetic, with XLA's answers where a processor would trap or wrap a count.

use super::signedness_of;
use crate::device::emulator::codegen::primitive::Signedness::{self, Signed, Unsigned};
use crate::device::emulator::codegen::primitive::{Primitive, Shift, Vector, Width};
use crate::hlo::{BinaryOp, Direction, UnaryOp};
use crate::tensor::DType;

pub(super) fn unary(op: UnaryOp, dtype: DType, x: Vector) -> Vector {
    let is_signed = signedness_of(dtype) == Signed;
    let negated = || wrap(x.splat(0).wrapping_sub(x), dtype);
    match op {
        UnaryOp::Not => wrap(!x, dtype),
        UnaryOp::Negate => negated(),
        UnaryOp::Abs if is_signed => x.splat(0).exceeds(x).select(negated(), x),
        UnaryOp::Abs => x,
        UnaryOp::Sign if is_signed => x.splat(0).exceeds(x).wrapping_sub(x.exceeds(0)),
        UnaryOp::Sign => x.equals(0).wrapping_add(1),
        UnaryOp::PopulationCount => extend(x, dtype, Unsigned).unary(Primitive::CountOnes),
        UnaryOp::CountLeadingZeros => {
            let padding = i64::from(x.width.bits() - dtype.bits());
            extend(x, dtype, Unsigned).unary(Primitive::CountLeadingZeros).wrapping_sub(padding)
        }
        _ => unreachable!("hlo has no {} of {dtype}", op.name()),
    }
}

pub(super) fn binary<'g>(op: BinaryOp, dtype: DType, x: Vector<'g>, y: Vector<'g>) -> Vector<'g> {
    let (signedness, is_bool) = (signedness_of(dtype), dtype == DType::Bool);
    match op {
        BinaryOp::And => x & y,
        BinaryOp::Or => x | y,
        BinaryOp::Xor => x ^ y,
        BinaryOp::Add if is_bool => x | y,
        BinaryOp::Multiply if is_bool => x & y,
        BinaryOp::Add => wrap(x.wrapping_add(y), dtype),
        BinaryOp::Subtract => wrap(x.wrapping_sub(y), dtype),
        BinaryOp::Multiply => wrap(x.wrapping_mul(y), dtype),
        BinaryOp::Divide | BinaryOp::Remainder => wrap(divide(op, signedness, x, y), dtype),
        BinaryOp::Maximum if x.width == Width::Bits64 => greater(signedness, x, y).select(x, y),
        BinaryOp::Minimum if x.width == Width::Bits64 => greater(signedness, x, y).select(y, x),
        BinaryOp::Maximum => x.binary(Primitive::Maximum(signedness), y),
        BinaryOp::Minimum => x.binary(Primitive::Minimum(signedness), y),
        BinaryOp::ShiftLeft => shift(Shift::Left, dtype, x, y),
        BinaryOp::ShiftRightLogical => shift(Shift::Right(Unsigned), dtype, x, y),
        BinaryOp::ShiftRightArithmetic => shift(Shift::Right(Signed), dtype, x, y),
        _ => unreachable!("generated code has no {} of {dtype}", op.name()),
    }
}

pub(super) fn compare<'g>(
    direction: Direction,
    dtype: DType,
    x: Vector<'g>,
    y: Vector<'g>,
) -> Vector<'g> {
    let signedness = signedness_of(dtype);
    match direction {
        Direction::Eq => x.equals(y),
        Direction::Ne => !x.equals(y),
        Direction::Gt => greater(signedness, x, y),
        Direction::Lt => greater(signedness, y, x),
        Direction::Le => !greater(signedness, x, y),
        Direction::Ge => !greater(signedness, y, x),
    }
}

/// Brings a lane back into the range of a narrower type.
pub(super) fn wrap(x: Vector, dtype: DType) -> Vector {
    extend(x, dtype, signedness_of(dtype))
}

/// Fills a lane from the bits that `dtype` has.
pub(super) fn extend(x: Vector, dtype: DType, signedness: Signedness) -> Vector {
    match (x.width.bits() - dtype.bits(), signedness) {
        (0, _) => x,
        _ if dtype == DType::Bool => x,
        (padding, Signed) => x.shift_left(padding).shift_right(Signed, padding),
        (_, Unsigned) => x & ((1 << dtype.bits()) - 1),
    }
}

fn greater<'g>(signedness: Signedness, x: Vector<'g>, y: Vector<'g>) -> Vector<'g> {
    let top_bit = 1 << (x.width.bits() - 1);
    if signedness == Signed { x.exceeds(y) } else { (x ^ top_bit).exceeds(y ^ top_bit) }
}

fn divide<'g>(op: BinaryOp, signedness: Signedness, x: Vector<'g>, y: Vector<'g>) -> Vector<'g> {
    if let Some(quotient) = divide_by_constant(signedness, x, y) {
        let is_remainder = op == BinaryOp::Remainder;
        return if is_remainder { x.wrapping_sub(quotient.wrapping_mul(y)) } else { quotient };
    }
    let is_zero = y.equals(0);
    let negates = if signedness == Signed { y.equals(-1) } else { y.splat(0) };
    let divisor = (is_zero | negates).select(1, y);
    if op == BinaryOp::Remainder {
        return is_zero.select(x, x.binary(Primitive::Remainder(signedness), divisor));
    }
    let quotient = x.binary(Primitive::Divide(signedness), divisor);
    (quotient ^ negates).wrapping_sub(negates) | is_zero
}

/// Vectors have no division, so this multiplies by a reciprocal, as Granlund and Montgomery do.
fn divide_by_constant<'g>(
    signedness: Signedness,
    x: Vector<'g>,
    y: Vector<'g>,
) -> Option<Vector<'g>> {
    let bits = y.as_constant().filter(|_| x.width == Width::Bits32)? as u32;
    let divisor = if signedness == Signed { u64::try_from(bits as i32).ok()? } else { bits.into() };
    let digits = divisor.checked_sub(1)?.checked_ilog2()? + 1;
    let reciprocal = (((1 << digits) - divisor) << 32) / divisor + 1;
    let of_magnitude = |n: Vector<'g>| {
        if divisor.is_power_of_two() {
            return n.shift_right(Unsigned, digits);
        }
        let high = high_product(n, reciprocal as i64);
        let half_sum = n.wrapping_sub(high).shift_right(Unsigned, 1).wrapping_add(high);
        half_sum.shift_right(Unsigned, digits - 1)
    };
    let sign = x.shift_right(Signed, 31);
    let with_sign = |n: Vector<'g>| (n ^ sign).wrapping_sub(sign);
    Some(if signedness == Signed { with_sign(of_magnitude(with_sign(x))) } else { of_magnitude(x) })
}

/// The upper half of an unsigned product of 32 bits by 32, from products of 16 by 16.
fn high_product(x: Vector, factor: i64) -> Vector {
    let upper = |it| Vector::shift_right(it, Unsigned, 16);
    let ([a, b], [c, d]) = ([upper(x), x & 0xffff], [factor >> 16, factor & 0xffff]);
    let first = a.wrapping_mul(d).wrapping_add(upper(b.wrapping_mul(d)));
    let second = b.wrapping_mul(c).wrapping_add(first & 0xffff);
    a.wrapping_mul(c).wrapping_add(upper(first)).wrapping_add(upper(second))
}

fn shift<'g>(shift: Shift, dtype: DType, x: Vector<'g>, count: Vector<'g>) -> Vector<'g> {
    let x = match shift {
        Shift::Left => x,
        Shift::Right(signedness) => extend(x, dtype, signedness),
    };
    let emptied = match shift {
        Shift::Right(Signed) => x.shift_right(Signed, x.width.bits() - 1),
        _ => x.splat(0),
    };
    let shifted = match count.as_constant() {
        Some(count) if count < dtype.bits().into() => {
            x.unary(Primitive::ShiftBy(shift, count as u32))
        }
        _ => {
            let is_in_range = (count & -i64::from(dtype.bits())).equals(0);
            is_in_range.select(x.binary(Primitive::Shift(shift), count), emptied)
        }
    };
    wrap(shifted, dtype)
}
