//! Constants, and elementwise arithmetic.

use std::f64::consts::LOG2_E;

use super::{Lowered, Rule, Site, map, one};
use crate::error::{Result, bail, error};
use crate::hlo::{BinaryOp, Direction, Node, UnaryOp, require};
use crate::ir::Attribute;
use crate::mosaic::types::{recast, unsigned};
use crate::tensor::DType;

pub(super) fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "arith.constant" => |site| one(constant(site)),
        "arith.cmpi" => |site| one(compare_integers(site)),
        "arith.cmpf" => |site| one(compare_floats(site)),
        "arith.select" => |site| site.take().map(|[which, x, y]| vec![which.select(x, y)]),
        "arith.mulsi_extended" | "arith.mului_extended" => multiply_extended,
        "math.exp2" => |site| map(site, |x| Ok(in_f32(x, |x| x.full_like(2).pow(x)))),
        "math.log2" => |site| map(site, |x| Ok(in_f32(x, |x| x.log() * LOG2_E))),
        "tpu.reciprocal" => |site| map(site, |x| Ok(1.0 / x)),
        "tpu.weird" => |site| map(site, |x| Ok(!x.is_finite())),
        "tpu.assume_multiple" => assume_multiple,
        _ if unary_op(name).is_some() => {
            |site| map(site, |x| Ok(x.unary(unary_op(site.name()).expect("it was found"))))
        }
        _ => binary_op(name).map(|_| binary as Rule)?,
    })
}

fn unary_op(name: &str) -> Option<UnaryOp> {
    use UnaryOp::*;
    Some(match name {
        "arith.negf" => Negate,
        "math.absf" | "math.absi" => Abs,
        "math.ceil" => Ceil,
        "math.cos" => Cos,
        "math.ctlz" => CountLeadingZeros,
        "math.ctpop" => PopulationCount,
        "math.erf" => Erf,
        "math.exp" => Exp,
        "math.expm1" => Expm1,
        "math.floor" => Floor,
        "math.log" => Log,
        "math.log1p" => Log1p,
        "math.round" => RoundHalfAway,
        "math.roundeven" => RoundHalfEven,
        "math.rsqrt" => Rsqrt,
        "math.sin" => Sin,
        "math.sqrt" => Sqrt,
        "math.tan" => Tan,
        "math.tanh" => Tanh,
        "tpu.logistic" => Logistic,
        _ => return None,
    })
}

fn binary_op(name: &str) -> Option<BinaryOp> {
    use BinaryOp::*;
    Some(match name.strip_prefix("arith.").or(name.strip_prefix("math."))? {
        "addf" | "addi" => Add,
        "subf" | "subi" => Subtract,
        "mulf" | "muli" => Multiply,
        "divf" | "divsi" | "divui" => Divide,
        "remf" | "remsi" | "remui" => Remainder,
        "maximumf" | "maxsi" | "maxui" => Maximum,
        "minimumf" | "minsi" | "minui" => Minimum,
        "andi" => And,
        "ori" => Or,
        "xori" => Xor,
        "shli" => ShiftLeft,
        "shrsi" => ShiftRightArithmetic,
        "shrui" => ShiftRightLogical,
        "powf" => Power,
        "atan2" => Atan2,
        _ => return None,
    })
}

fn binary<'b>(site: &Site<'_, 'b>) -> Lowered<'b> {
    let ([x, y], op) = (site.take()?, binary_op(site.name()).expect("it was found"));
    Ok(vec![match site.name().ends_with("ui") {
        true => recast(unsigned(x).binary(op, unsigned(y)), x.dtype()),
        false => x.binary(op, y),
    }])
}

/// So that a composition rounds once.
fn in_f32<'b>(x: Node<'b>, apply: impl FnOnce(Node<'b>) -> Node<'b>) -> Node<'b> {
    apply(x.convert(DType::F32)).convert(x.dtype())
}

fn constant<'b>(site: &Site<'_, 'b>) -> Result<Node<'b>> {
    let (builder, shape) = (site.builder, site.shape()?);
    Ok(match site.fields.get("value") {
        Some(&Attribute::Bool(value)) => builder.scalar(shape.dtype, value),
        Some(&Attribute::Int(value, _)) => builder.scalar(shape.dtype, value),
        Some(&Attribute::Float(bits, _)) => builder.scalar(shape.dtype, f64::from_bits(bits)),
        Some(Attribute::Dense(elements)) => {
            let stored = builder.constant(elements.stored().clone());
            stored.convert(shape.dtype).broadcast_to(&shape.dims)?
        }
        _ => bail!(InvalidProgram, "it needs a value"),
    })
}

fn compare_integers<'b>(site: &Site<'_, 'b>) -> Result<Node<'b>> {
    use Direction::*;
    let predicate = site.fields.natural("predicate")?;
    let direction = [Eq, Ne, Lt, Le, Gt, Ge, Lt, Le, Gt, Ge].get(predicate).copied();
    let direction =
        direction.ok_or_else(|| error!(InvalidProgram, "there is no predicate {predicate}"))?;
    let [x, y] = site.take()?.map(|it| match predicate {
        2..6 => super::conversions::signed(it),
        6.. => unsigned(it),
        _ => it,
    });
    Ok(x.compare(direction, y))
}

/// "Ordered and not equal" is how JAX 0.10.2 spells `!=`, and so `isnan`. It holds for a NaN.
fn compare_floats<'b>(site: &Site<'_, 'b>) -> Result<Node<'b>> {
    let [x, y] = site.take()?;
    Ok(match site.fields.natural("predicate")? {
        1 => x.eq(y),
        2 => x.gt(y),
        3 => x.ge(y),
        4 => x.lt(y),
        5 => x.le(y),
        6 | 13 => x.ne(y),
        other => bail!(Unsupported, "the predicate {other} is not supported"),
    })
}

/// Gives the low half and the high half.
fn multiply_extended<'b>(site: &Site<'_, 'b>) -> Lowered<'b> {
    let (dtype, is_signed) = (site.dtype()?, site.name() == "arith.mulsi_extended");
    require!(dtype.bits() <= 32, "{dtype} is too wide");
    let [x, y] =
        site.take()?.map(|it| if is_signed { it } else { unsigned(it) }.convert(DType::I64));
    Ok(vec![(x * y).convert(dtype), (x * y).shift_right_logical(dtype.bits()).convert(dtype)])
}

/// A chip takes the promise on trust, and then addresses the wrong memory.
fn assume_multiple<'b>(site: &Site<'_, 'b>) -> Lowered<'b> {
    let ([x], multiple) = (site.take()?, site.fields.natural("multiple")?);
    if site.frame.plan.setting.is_strict && x.rank() == 0 {
        let message = format!("strict mode: {{}} is said to be a multiple of {multiple}");
        site.frame.require((x % x.scalar_like(multiple)).eq(0), &message, &[x])?;
    }
    Ok(vec![x])
}
