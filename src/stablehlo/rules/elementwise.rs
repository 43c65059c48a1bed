//! Elementwise ops.

use super::{Lowered, Rule, Site, forward};
use crate::hlo::{BinaryOp, Direction, Op, UnaryOp};

pub(super) fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "compare" => compare,
        "select" => |site| site.take().map(|[predicate, x, y]| vec![predicate.select(x, y)]),
        "clamp" => |site| site.take().map(|[low, x, high]| vec![x.clamp(low, high)]),
        "convert" => convert,
        "bitcast_convert" => |site| site.take().and_then(|[x]| Ok(vec![x.bitcast(site.dtype()?)])),
        "reduce_precision" => reduce_precision,
        // Every rule's operands are dequantized and its results quantized, which is all these do.
        "uniform_quantize" | "uniform_dequantize" => forward,
        _ if primitive(name).is_some() => |site| site.apply(primitive(site.name()).expect("found")),
        _ => return None,
    })
}

fn primitive(name: &str) -> Option<Op> {
    UnaryOp::named(name).map(Op::Unary).or(BinaryOp::named(name).map(Op::Binary))
}

pub(super) fn compare<'b>(site: &Site<'_, 'b>) -> Lowered<'b> {
    let ([x, y], direction) =
        (site.take()?, site.fields.choice("comparison_direction", Direction::named)?);
    let is_total = site.fields.word("compare_type").is_ok_and(|kind| kind == "TOTALORDER");
    Ok(vec![if is_total { x.compare_totally(direction, y) } else { x.compare(direction, y) }])
}

/// A complex number's imaginary part is dropped, even on the way to a boolean.
fn convert<'b>(site: &Site<'_, 'b>) -> Lowered<'b> {
    let ([x], dtype) = (site.take()?, site.dtype()?);
    Ok(vec![
        if x.dtype().is_complex() && !dtype.is_complex() { x.real() } else { x }.convert(dtype),
    ])
}

fn reduce_precision<'b>(site: &Site<'_, 'b>) -> Lowered<'b> {
    let bits = |name| site.fields.natural(name).map(|bits| bits.min(64) as u32);
    let [x] = site.take()?;
    Ok(vec![x.reduce_precision(bits("exponent_bits")?, bits("mantissa_bits")?)])
}
