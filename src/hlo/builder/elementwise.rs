//! Elementwise ops. Operands broadcast as in NumPy, and errors stick in the builder.

use super::{Node, Operand, describe, shapes};
use crate::error::{Result, Within, ensure, error};
use crate::hlo::{BinaryOp, Direction, Op, UnaryOp};
use crate::tensor::{DType, Dims, Shape};

macro_rules! unary_methods {
    ($($method:ident $op:ident),+) => {$(
        pub fn $method(self) -> Self {
            self.unary(UnaryOp::$op)
        }
    )+};
}

macro_rules! binary_methods {
    ($($method:ident $op:ident),+) => {$(
        pub fn $method(self, other: impl Operand<'b>) -> Self {
            self.binary(BinaryOp::$op, other.beside(self))
        }
    )+};
}

macro_rules! comparisons {
    ($($method:ident $direction:ident),+) => {$(
        pub fn $method(self, other: impl Operand<'b>) -> Self {
            self.compare(Direction::$direction, other.beside(self))
        }
    )+};
}

impl<'b> Node<'b> {
    unary_methods! {
        abs Abs, sign Sign, floor Floor, ceil Ceil, round_half_away RoundHalfAway,
        round_half_even RoundHalfEven, is_finite IsFinite, sqrt Sqrt, rsqrt Rsqrt, exp Exp,
        expm1 Expm1, log Log, log1p Log1p, logistic Logistic, tanh Tanh, erf Erf, sin Sin, cos Cos,
        tan Tan, real Real, imag Imag
    }

    binary_methods! {
        pow Power, atan2 Atan2, maximum Maximum, minimum Minimum, complex Complex,
        shift_right_logical ShiftRightLogical
    }

    comparisons! { eq Eq, ne Ne, lt Lt, le Le, gt Gt, ge Ge }

    pub fn unary(self, op: UnaryOp) -> Self {
        self.elementwise(Op::Unary(op), &[self], self.dtype())
    }

    pub fn binary(self, op: BinaryOp, other: Self) -> Self {
        self.elementwise(Op::Binary(op), &[self, other], self.dtype())
    }

    pub fn compare(self, direction: Direction, other: Self) -> Self {
        self.elementwise(Op::Compare { direction, total_order: false }, &[self, other], DType::Bool)
    }

    /// Orders floats as -NaN, -infinity, ..., -0, +0, ..., infinity, NaN.
    pub fn compare_totally(self, direction: Direction, other: Self) -> Self {
        let total_order = self.dtype().is_float();
        self.elementwise(Op::Compare { direction, total_order }, &[self, other], DType::Bool)
    }

    /// Chooses by this predicate. One of the choices must be a node, to give the type.
    pub fn select(self, on_true: impl Operand<'b>, on_false: impl Operand<'b>) -> Self {
        let Some(typed) = on_true.as_node().or(on_false.as_node()) else {
            let error = error!(Internal, "a select between two literals has no type");
            return self.builder.or_stick(Err(error), self.shape());
        };
        let operands = [self, on_true.beside(typed), on_false.beside(typed)];
        self.elementwise(Op::Select, &operands, typed.dtype())
    }

    pub fn convert(self, dtype: DType) -> Self {
        if dtype == self.dtype() { self } else { self.elementwise(Op::Convert, &[self], dtype) }
    }

    /// The same bits as another type. A change of width adds or removes the last dimension.
    pub fn bitcast(self, dtype: DType) -> Self {
        self.elementwise(Op::Bitcast, &[self], dtype)
    }

    pub fn reduce_precision(self, exponent_bits: u32, mantissa_bits: u32) -> Self {
        self.elementwise(
            Op::ReducePrecision { exponent_bits, mantissa_bits },
            &[self],
            self.dtype(),
        )
    }

    pub fn clamp(self, low: impl Operand<'b>, high: impl Operand<'b>) -> Self {
        self.maximum(low).minimum(high)
    }

    pub fn square(self) -> Self {
        self * self
    }

    pub fn is_nan(self) -> Self {
        self.ne(self)
    }

    pub fn is_infinite(self) -> Self {
        !(self.is_finite() | self.is_nan())
    }

    /// The complex conjugate; a real number is its own.
    pub fn conjugate(self) -> Self {
        if self.dtype().is_complex() { self.real().complex(-self.imag()) } else { self }
    }

    /// Broadcasts a scalar.
    pub(super) fn fill(self, dims: &[usize]) -> Self {
        self.builder.or_stick(self.broadcast_to(dims), Shape::new(self.dtype(), dims))
    }

    fn elementwise(self, op: Op, operands: &[Self], dtype: DType) -> Self {
        let common = |dims: Dims, operand: &Self| broadcast_dims(&dims, &operand.dims());
        let dims = operands.iter().try_fold(Dims::new(), common);
        let shape = Shape { dtype, dims: dims.clone().unwrap_or_else(|_| self.dims()) };
        let node = dims.within(|| describe(&op, &shapes(operands))).and_then(|dims| {
            let operands = operands.iter().map(|operand| operand.broadcast_to(&dims));
            self.builder.single(op, &operands.collect::<Result<Vec<_>>>()?, Some(shape.clone()))
        });
        self.builder.or_stick(node, shape)
    }
}

/// The dimensions that NumPy broadcasts two arrays to.
pub(crate) fn broadcast_dims(x: &[usize], y: &[usize]) -> Result<Dims> {
    let (longer, shorter) = if x.len() >= y.len() { (x, y) } else { (y, x) };
    let mut dims = Dims::from_slice(longer);
    for (size, &other) in dims.iter_mut().rev().zip(shorter.iter().rev()) {
        let fits = *size == other || *size == 1 || other == 1;
        ensure!(fits, InvalidProgram, "incompatible shapes: {x:?} and {y:?}");
        if *size == 1 {
            *size = other;
        }
    }
    Ok(dims)
}
