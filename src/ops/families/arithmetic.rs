//! Elementwise arithmetic, comparisons, logic and conversions.

use super::prelude::*;
use crate::hlo::{UnaryOp, broadcast_dims, math};
use crate::tensor::Class;

pub(super) const OPS: &[OpDef] = &[
    unary("Abs", |x| if x.dtype().class() == Class::Unsigned { x } else { x.abs() }),
    unary("Neg", |x| -x),
    single("Sign", sign).elementwise(),
    unary("Square", |x| x * x),
    unary("Inv", |x| 1 / x),
    unary("Reciprocal", |x| 1 / x),
    unary("Sqrt", |x| x.sqrt()),
    single("Rsqrt", reciprocal_root).elementwise(),
    unary("Exp", |x| x.exp()),
    unary("Expm1", |x| x.expm1()),
    unary("Log", |x| x.log()),
    unary("Log1p", |x| x.log1p()),
    unary("Sin", |x| x.sin()),
    unary("Cos", |x| x.cos()),
    unary("Tan", |x| x.tan()),
    single("Erf", erf).elementwise(),
    unary("Floor", |x| x.floor()),
    unary("Ceil", |x| x.ceil()),
    unary("Rint", |x| x.round_half_even()),
    unary("Round", |x| if x.dtype().is_integer() { x } else { x.round_half_even() }),
    binary("Add", |x, y| x + y).fallback(Kernel::Single(host::strings::append)),
    binary("AddV2", |x, y| x + y).fallback(Kernel::Single(host::strings::append)),
    binary("Sub", |x, y| x - y),
    binary("Mul", |x, y| x * y),
    binary("Maximum", |x, y| x.maximum(y)),
    binary("Minimum", |x, y| x.minimum(y)),
    binary("Atan2", |y, x| y.atan2(x)),
    binary("SquaredDifference", |x, y| (x - y).conjugate() * (x - y)),
    single("Pow", power).elementwise(),
    general("AddN", add_all)
        .like(0)
        .fallback(Kernel::General(host::lists::add_all))
        .follows_sizes(),
    single("ClipByValue", clip).elementwise(),
    // Division.
    single("Div", |op| divide(op, |x, y| x / y)).elementwise(),
    single("RealDiv", |op| divide(op, |x, y| x / y)).elementwise(),
    single("TruncateDiv", |op| divide(op, truncated_quotient)).elementwise(),
    single("FloorDiv", |op| divide(op, floored_quotient)).elementwise(),
    single("Mod", |op| divide(op, |x, y| x % y)).elementwise(),
    single("TruncateMod", |op| divide(op, |x, y| x % y)).elementwise(),
    single("FloorMod", |op| divide(op, floored_remainder)).elementwise(),
    // Where one operand is zero, these give zero whatever the other is.
    binary("DivNoNan", |x, y| y.eq(0).select(0, x / y)),
    binary("MulNoNan", |x, y| y.eq(0).select(0, x * y)),
    binary("Xdivy", |x, y| x.eq(0).select(0, x / y)),
    binary("Xlogy", |x, y| x.eq(0).select(0, x * y.log())),
    binary("Xlog1py", |x, y| x.eq(0).select(0, x * y.log1p())),
    // Gradients, from the function's result.
    single("InvGrad", |op| chain(op, |y, gradient| -gradient * y.square())).elementwise(),
    single("ReciprocalGrad", |op| chain(op, |y, gradient| -gradient * y.square())).elementwise(),
    single("SqrtGrad", |op| chain(op, |y, gradient| gradient * 0.5 / y)).elementwise(),
    single("RsqrtGrad", |op| chain(op, |y, gradient| gradient * y * y.square() * -0.5))
        .elementwise(),
    // Comparisons and logic.
    single("Equal", equal).elementwise().defaults(STRICT_SHAPES),
    single("NotEqual", |op| Ok(!equal(op)?)).elementwise().defaults(STRICT_SHAPES),
    single("ApproximateEqual", approximately_equal)
        .elementwise()
        .defaults(&[("tolerance", Float(1e-5))]),
    binary("Less", |x, y| x.lt(y)),
    binary("LessEqual", |x, y| x.le(y)),
    binary("Greater", |x, y| x.gt(y)),
    binary("GreaterEqual", |x, y| x.ge(y)),
    unary("IsFinite", |x| x.is_finite()),
    unary("IsInf", |x| x.is_infinite()),
    unary("IsNan", |x| x.is_nan()),
    unary("LogicalNot", |x| !x),
    binary("LogicalAnd", |x, y| x & y),
    binary("LogicalOr", |x, y| x | y),
    single("Select", select_rows).like(1).follows_sizes(),
    single("SelectV2", |op| op.operands().map(|[condition, x, y]| condition.select(x, y)))
        .elementwise(),
    // Bits.
    unary("Invert", |x| !x),
    unary("PopulationCount", |x| x.unary(UnaryOp::PopulationCount).convert(DType::U8)),
    binary("BitwiseAnd", |x, y| x & y),
    binary("BitwiseOr", |x, y| x | y),
    binary("BitwiseXor", |x, y| x ^ y),
    single("LeftShift", |op| shift(op, BinaryOp::ShiftLeft, BinaryOp::ShiftLeft)).elementwise(),
    single("RightShift", |op| {
        shift(op, BinaryOp::ShiftRightArithmetic, BinaryOp::ShiftRightLogical)
    })
    .elementwise(),
    // Complex numbers and other types.
    binary("Complex", |real, imaginary| real.complex(imaginary)),
    unary("ComplexAbs", |x| x.abs()),
    unary("Conj", |x| x.conjugate()),
    unary("Real", |x| x.real()),
    unary("Imag", |x| x.imag()),
    unary("Angle", |x| x.imag().atan2(x.real())),
    general("Cast", super::casts::cast).elementwise().obeys(&["Truncate"]),
    single("Bitcast", bitcast).follows_sizes(),
];

const STRICT_SHAPES: &[(&str, Literal)] = &[("incompatible_shape_error", True)];

/// Only XLA keeps the sign of a zero.
fn sign<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x] = op.operands()?;
    Ok(match x.dtype().class() {
        Class::Unsigned => x.minimum(1),
        _ if op.is_on_host() => math::with_one_zero(x.sign()),
        _ => x.sign(),
    })
}

fn reciprocal_root<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x] = op.operands()?;
    Ok(if op.is_on_host() { math::on_positive_side(x) } else { x }.rsqrt())
}

/// On the host, a bound that is NaN does not hold, and the lower wins if they cross.
fn clip<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x, low, high] = op.operands()?;
    if !op.is_on_host() {
        return Ok(x.clamp(low, high));
    }
    let x = x.gt(high).select(high, x);
    Ok(x.lt(low).select(low, x))
}

/// Carries a gradient back through a function whose slope may be infinite. On the host, a zero
/// stays zero even there.
fn chain<'b>(op: &Call<'b>, rule: fn(Node<'b>, Node<'b>) -> Node<'b>) -> Result<Node<'b>> {
    let [y, gradient] = op.operands()?;
    let carried = rule(y.conjugate(), gradient);
    Ok(if op.is_on_host() { gradient.eq(0).select(0, carried) } else { carried })
}

fn power<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [base, exponent] = op.operands()?;
    if base.dtype().class() == Class::Signed {
        op.check(exponent.ge(0), exponent, "an integer cannot be raised to the power {}")?;
    }
    if !base.dtype().is_complex() {
        return Ok(base.pow(exponent));
    }
    // The host takes `exp(exponent * log(base))` as it comes. XLA has rules for a base of zero.
    let is_finite = |z: Node<'b>| z.real().is_finite() & z.imag().is_finite();
    let is_undefined = match op.is_on_host() {
        true => {
            exponent.eq(0) & (base.eq(0) | !is_finite(base)) | base.eq(1) & !is_finite(exponent)
        }
        false => base.eq(0) & (exponent.real().lt(0) | exponent.imag().ne(0)),
    };
    let nan = base.real().scalar_like(f64::NAN);
    Ok(is_undefined.select(nan.complex(nan), base.pow(exponent)))
}

/// The host's formula for an `f64` gives NaN where the square overflows.
fn erf<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x] = op.operands()?;
    let overflows = op.is_on_host() && x.dtype() == DType::F64;
    Ok(if overflows { x.square().is_finite().select(x.erf(), f64::NAN) } else { x.erf() })
}

fn add_all<'b>(op: &Call<'b>) -> Result<Vec<Value<'b>>> {
    let add = |sum: Node<'b>, term: Node<'b>| -> Result<Node<'b>> {
        let [sum, term] = sum.share_leading(term, sum.rank())?;
        require!(sum.dims() == term.dims(), "all terms must have one shape");
        Ok(sum + term)
    };
    let sum = match op.value(0)? {
        Value::List(first) => {
            let add = |sum, term: &Value<'b>| super::lists::sum(op, sum, term.list()?);
            Value::List(op.values[1..].iter().try_fold(first, add)?)
        }
        first => Value::Tensor(op.tensors(1..)?.into_iter().try_fold(first.tensor()?, add)?),
    };
    Ok(vec![sum])
}

fn divide<'b>(op: &Call<'b>, divide: fn(Node<'b>, Node<'b>) -> Node<'b>) -> Result<Node<'b>> {
    let [x, y] = op.operands()?;
    let result = divide(x, y);
    if y.dtype().is_integer() && result.element_count() > 0 {
        op.check(y.ne(0), y, "integer division by zero")?;
    }
    Ok(result)
}

fn truncated_quotient<'b>(x: Node<'b>, y: Node<'b>) -> Node<'b> {
    let quotient = x / y;
    if x.dtype().is_float() {
        quotient.lt(0).select(quotient.ceil(), quotient.floor())
    } else {
        quotient
    }
}

fn floored_quotient<'b>(x: Node<'b>, y: Node<'b>) -> Node<'b> {
    let quotient = x / y;
    if x.dtype().is_float() {
        quotient.floor()
    } else {
        was_rounded_up(x, y).select(quotient - 1, quotient)
    }
}

pub(super) fn floored_remainder<'b>(x: Node<'b>, y: Node<'b>) -> Node<'b> {
    was_rounded_up(x, y).select(x % y + y, x % y)
}

/// Whether truncating `x / y` gives more than its floor.
fn was_rounded_up<'b>(x: Node<'b>, y: Node<'b>) -> Node<'b> {
    (x % y).ne(0) & (x % y).lt(0).ne(y.lt(0))
}

fn equal<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x, y] = op.operands()?;
    if !op.flag("incompatible_shape_error")? && broadcast_dims(&x.dims(), &y.dims()).is_err() {
        return Ok(op.builder().scalar(DType::Bool, false));
    }
    Ok(x.eq(y))
}

fn approximately_equal<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x, y] = op.operands()?;
    Ok((x - y).abs().lt(op.float("tolerance")?))
}

/// A vector of conditions chooses whole rows.
fn select_rows<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let mut operands = op.operands()?;
    for axis in operands[1].axes() {
        let members = (0..3).filter(|&operand| axis < operands[operand].rank());
        let members = Vec::from_iter(members.map(|operand| (operand, axis)));
        op.builder().share_axis(&mut operands, &members, false)?;
    }
    let [condition, x, y] = operands;
    let fits = x.dims() == y.dims() && (condition.rank() <= 1 || condition.rank() == x.rank());
    require!(fits && x.dims().starts_with(&condition.dims()), "the shapes do not fit");
    Ok(condition.broadcast(&x.dims(), &condition.axes())?.select(x, y))
}

fn shift<'b>(op: &Call<'b>, signed: BinaryOp, unsigned: BinaryOp) -> Result<Node<'b>> {
    let [x, count] = op.operands()?;
    let count = if op.is_on_host() { count.clamp(0, x.dtype().bits() - 1) } else { count };
    Ok(x.binary(if x.dtype().class() == Class::Signed { signed } else { unsigned }, count))
}

fn bitcast<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let [x] = op.operands()?;
    Ok(x.bitcast(op.result_dtype(0)?))
}
