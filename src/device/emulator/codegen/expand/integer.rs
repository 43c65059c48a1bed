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
    let is_zero = y.equals(0);
    let negates = if signedness == Signed { y.equals(-1) } else { y.splat(0) };
    let divisor = (is_zero | negates).select(1, y);
    if op == BinaryOp::Remainder {
        return is_zero.select(x, x.binary(Primitive::Remainder(signedness), divisor));
    }
    let quotient = x.binary(Primitive::Divide(signedness), divisor);
    (quotient ^ negates).wrapping_sub(negates) | is_zero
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
