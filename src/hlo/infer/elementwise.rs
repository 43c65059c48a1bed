//! Which element types each elementwise op takes and gives.

use std::cmp::Ordering;

use super::{check_same_type, require};
use crate::error::Result;
use crate::hlo::{BinaryOp, UnaryOp};
use crate::tensor::Class::{Bool, Complex, Float, Signed, Unsigned};
use crate::tensor::{Class, DType, Shape};

const NUMBERS: &[Class] = &[Signed, Unsigned, Float, Complex];
const BITS: &[Class] = &[Bool, Signed, Unsigned];
const INTEGERS: &[Class] = &[Signed, Unsigned];
const INEXACT: &[Class] = &[Float, Complex];

pub(super) fn unary(op: UnaryOp, x: &Shape) -> Result<Shape> {
    use UnaryOp::*;
    let (classes, dtype) = match op {
        Abs => (NUMBERS, x.dtype.real()),
        Negate | Sign => (NUMBERS, x.dtype),
        Not => (BITS, x.dtype),
        PopulationCount | CountLeadingZeros => (INTEGERS, x.dtype),
        Floor | Ceil | RoundHalfAway | RoundHalfEven | Erf => (&[Float][..], x.dtype),
        IsFinite => (&[Float][..], DType::Bool),
        Sqrt | Rsqrt | Cbrt | Exp | Expm1 | Log | Log1p | Logistic | Tanh | Sin | Cos | Tan => {
            (INEXACT, x.dtype)
        }
        Real | Imag => (INEXACT, x.dtype.real()),
    };
    require!(classes.contains(&x.dtype.class()), "it is not defined for {}", x.dtype);
    Ok(x.with_dtype(dtype))
}

pub(super) fn binary(op: BinaryOp, x: &Shape, y: &Shape) -> Result<Shape> {
    use BinaryOp::*;
    compare(x, y)?;
    let classes = match (op, x.dtype) {
        (Complex, DType::F32) => return Ok(x.with_dtype(DType::C64)),
        (Complex, DType::F64) => return Ok(x.with_dtype(DType::C128)),
        (Complex, _) => &[],
        (Add | Multiply | Maximum | Minimum, DType::Bool) | (And | Or | Xor, _) => BITS,
        (Add | Multiply | Maximum | Minimum | Subtract | Divide | Power, _) => NUMBERS,
        (Remainder, _) => &[Signed, Unsigned, Float],
        (Atan2, _) => INEXACT,
        (ShiftLeft | ShiftRightArithmetic | ShiftRightLogical, _) => INTEGERS,
    };
    require!(classes.contains(&x.dtype.class()), "it is not defined for {}", x.dtype);
    Ok(x.clone())
}

pub(super) fn compare(x: &Shape, y: &Shape) -> Result<Shape> {
    check_same_type(x, y)?;
    require!(x.dims == y.dims, "the dimensions are incompatible");
    Ok(x.with_dtype(DType::Bool))
}

pub(super) fn select(predicate: &Shape, x: &Shape, y: &Shape) -> Result<Shape> {
    let expected = compare(x, y)?;
    require!(*predicate == expected, "the predicate must be {expected}");
    Ok(x.clone())
}

pub(super) fn convert(x: &Shape, dtype: DType) -> Result<Shape> {
    let is_numeric = x.dtype != DType::String && dtype != DType::String;
    require!(is_numeric || x.dtype == dtype, "it cannot be converted to {dtype}");
    Ok(x.with_dtype(dtype))
}

pub(super) fn bitcast(x: &Shape, dtype: DType) -> Result<Shape> {
    let (from, to) = (x.dtype.bits() as usize, dtype.bits() as usize);
    let divides = from.min(to) > 0 && from.max(to).is_multiple_of(from.min(to));
    require!(divides, "its bits cannot be seen as {dtype}");
    let mut shape = x.with_dtype(dtype);
    match from.cmp(&to) {
        Ordering::Equal => {}
        Ordering::Greater => shape.dims.push(from / to),
        Ordering::Less => {
            let parts = to / from;
            require!(shape.dims.pop() == Some(parts), "the last dimension must be {parts}");
        }
    }
    Ok(shape)
}
