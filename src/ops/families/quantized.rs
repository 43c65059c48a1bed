//! Between floats and integers that stand for a range of them. `qint8` and its kin are plain
//! integers here.

use super::prelude::*;

const COMBINED: (&str, Literal) = ("mode", Text("MIN_COMBINED"));

pub(super) const OPS: &[OpDef] = &[
    several("QuantizeV2", quantize)
        .defaults(&[
            COMBINED,
            ("round_mode", Text("HALF_AWAY_FROM_ZERO")),
            ("axis", Int(-1)),
            ("ensure_minimum_range", Float(0.01)),
        ])
        .obeys(&["narrow_range"])
        .like(0),
    single("Dequantize", dequantize)
        .defaults(&[COMBINED, ("axis", Int(-1))])
        .obeys(&["narrow_range"])
        .like(0),
];

#[derive(Clone, Copy)]
enum Mode {
    /// The ends of the range are the ends of the type.
    Combined,
    /// The same, with the range moved so that zero is exact.
    MinFirst,
    /// Zero is zero, and one end of the range decides the step.
    Scaled,
}

/// The mode, and the lowest and highest integers that it uses.
fn levels(op: &Call, dtype: DType) -> Result<(Mode, f64, f64)> {
    require!(dtype.is_integer(), "expected a quantized type, got {dtype}");
    let modes =
        [("MIN_COMBINED", Mode::Combined), ("MIN_FIRST", Mode::MinFirst), ("SCALED", Mode::Scaled)];
    let (mode, (lowest, highest)) = (op.choice("mode", &modes)?, dtype.integer_range());
    let is_narrow = op.flag("narrow_range")? && matches!(mode, Mode::Scaled);
    Ok((mode, lowest as f64 + f64::from(is_narrow), highest as f64))
}

/// Spreads over `x` a parameter that has one value for each position along `axis`, or with the axis
/// -1, one in all.
pub(super) fn along<'b>(parameter: Node<'b>, x: Node<'b>, axis: i64) -> Result<Node<'b>> {
    if axis == -1 {
        return parameter.reshape(&[]);
    }
    let axis = naturals(&[axis])?[0];
    require!(parameter.dims()[..] == [x.size(axis)?], "axis {axis} has no {}", parameter.shape());
    parameter.broadcast(&x.dims(), &[axis])
}

/// Also gives the range that was used: it holds zero, and is not too small.
fn quantize<'b>(op: &Call<'b>) -> Result<Vec<Node<'b>>> {
    let ([x, given_min, given_max], dtype) = (op.operands()?, op.result_dtype(0)?);
    let ((mode, lowest, highest), axis) = (levels(op, dtype)?, op.int("axis")?);
    op.check(!given_max.lt(given_min), given_min, "the range starts above its end")?;
    let least =
        given_min.abs().maximum(given_max.abs()).maximum(1) * op.float("ensure_minimum_range")?;
    let mut min = given_min.minimum(0);
    let mut max = given_max.maximum(min + least).maximum(0);
    let spread = |parameter| along(parameter, x, axis);
    let clamped = |min, max| Ok::<_, crate::Error>(x.clamp(spread(min)?, spread(max)?));
    let to_even =
        op.choice("round_mode", &[("HALF_AWAY_FROM_ZERO", false), ("HALF_TO_EVEN", true)])?;

    let scale = (highest - lowest) / (max - min);
    let rounded = match mode {
        Mode::Combined => {
            ((clamped(min, max)? - spread(min)?) * spread(scale)? + lowest).round_half_away()
        }
        Mode::MinFirst => {
            (x * spread(scale)?).round_half_away()
                - spread((min * scale).round_half_away() - lowest)?
        }
        Mode::Scaled => {
            let scale_for = |level: f64, end: Node<'b>| {
                (end * level).gt(0).select(level / end, f64::from(f32::MAX))
            };
            let scale = scale_for(lowest, min).minimum(scale_for(highest, max));
            (min, max) = (lowest / scale, highest / scale);
            let scaled = clamped(min, max)? * spread(scale)?;
            if to_even { scaled.round_half_even() } else { scaled.round_half_away() }
        }
    };
    let [min, max] = [min, max].map(|end| if axis == -1 { end.reshape(&[]) } else { Ok(end) });
    Ok(vec![rounded.clamp(lowest, highest).convert(dtype), min?, max?])
}

fn dequantize<'b>(op: &Call<'b>) -> Result<Node<'b>> {
    let ([x, min, max], axis) = (op.operands()?, op.int("axis")?);
    let (mode, lowest, highest) = levels(op, x.dtype())?;
    let (spread, x) = (|parameter| along(parameter, x, axis), x.convert(DType::F32));
    let step = (max - min) / (highest - lowest);
    let floats = match mode {
        Mode::Combined => (x - lowest) * spread(step)? + spread(min)?,
        Mode::MinFirst => {
            let moved = max.eq(min).select(min, (min / step).round_half_away() * step);
            x * spread(step)? + spread(moved - step * lowest)?
        }
        Mode::Scaled if lowest >= 0.0 => x * spread(max / highest)?,
        Mode::Scaled => x * spread((min / lowest).maximum(max / highest))?,
    };
    Ok(floats.convert(op.result_dtype(0)?))
}
