//! Rewrites instructions into forms for which there is fast code.

use super::{products, reductions, sorts};
use crate::error::Result;
use crate::hlo::{Computation, Node, Op, Padding, Pending, Value};
use crate::tensor::{DType, Dims, Shape};

pub(super) fn fast_form<'b>(pending: Pending<'_, 'b>) -> Result<Vec<Node<'b>>> {
    let Pending { op, ref operands, .. } = pending;
    let one = |node: Node<'b>| vec![node];
    let faster = match (op, &operands[..]) {
        (Op::Dot(_) | Op::Convolution(_), _) => products::fast_product(&pending)?.map(one),
        (Op::Reduce { .. } | Op::ReduceWindow { .. } | Op::SelectAndScatter { .. }, _) => {
            reductions::fast_reduction(&pending)?
        }
        (Op::Sort { .. }, _) => sorts::by_keys(&pending)?,
        (Op::Pad(padding), &[x, value]) => pad_interior(x, value, padding)?.map(one),
        (&Op::ReducePrecision { exponent_bits, mantissa_bits }, &[x]) => {
            reduce_precision(x, exponent_bits, mantissa_bits).map(one)
        }
        (Op::While { body, .. }, _) => {
            let mut results = pending.unchanged()?;
            let unchanged = (0..results.len()).filter(|&position| body.hands_on(position));
            unchanged.for_each(|position| results[position] = operands[position]);
            Some(results)
        }
        _ => None,
    };
    faster.map_or_else(|| pending.unchanged(), Ok)
}

pub(super) fn is_half(dtype: DType) -> bool {
    matches!(dtype, DType::F16 | DType::BF16)
}

/// Values of an elementwise body on scalars, for each element of arrays of one size.
pub(super) fn on_arrays<'b>(
    body: &Computation,
    arrays: &[Node<'b>],
    wanted: &[Value],
) -> Result<Vec<Node<'b>>> {
    arrays[0].builder().replay(body, arrays, wanted, |pending| match pending.op {
        Op::Constant(_) => Ok(vec![pending.unchanged()?[0].broadcast_to(&arrays[0].dims())?]),
        _ => pending.unchanged(),
    })
}

/// Sums of half-precision floats are kept in `f32` and rounded once, as on a TPU.
pub(super) fn in_single_precision<'b>(
    narrow: &Pending<'_, 'b>,
    mut op: Op,
    operands: &[Node<'b>],
) -> Result<Node<'b>> {
    if let Op::Reduce { combine, .. }
    | Op::ReduceWindow { combine, .. }
    | Op::SelectAndScatter { combine, .. } = &mut op
        && let Some(op) = combine.as_binary_op()
    {
        *combine = narrow.builder.combiner(op, DType::F32)?;
    }
    let operands = operands.iter().map(|operand| operand.convert(DType::F32)).collect();
    let shapes = &[narrow.shapes[0].with_dtype(DType::F32)];
    let wide = fast_form(Pending { op: &op, operands, shapes, ..*narrow })?;
    Ok(wide[0].convert(narrow.shapes[0].dtype))
}

/// Rounds on the bits: a carry out of the mantissa goes on into the exponent, as it should.
fn reduce_precision(x: Node<'_>, exponent_bits: u32, mantissa_bits: u32) -> Option<Node<'_>> {
    let dtype = x.dtype();
    let format = dtype
        .float_format()
        .filter(|_| is_half(dtype) || matches!(dtype, DType::F32 | DType::F64))?;
    let (bits, mut rounded) = (x.bitcast(dtype.same_width_unsigned()), x);
    if let Some(dropped @ 1..) = format.mantissa_bits.checked_sub(mantissa_bits) {
        let is_odd = bits.shift_right_logical(i64::from(dropped)) & 1;
        let nearest =
            ((bits + ((1_i64 << (dropped - 1)) - 1) + is_odd) & (-1_i64 << dropped)).bitcast(dtype);
        let sign = bits & (1_i64 << (dtype.bits() - 1));
        let infinity = (sign | x.scalar_like(f64::INFINITY).bitcast(bits.dtype())).bitcast(dtype);
        rounded = x.is_nan().select(if mantissa_bits == 0 { infinity } else { x }, nearest);
    }
    if exponent_bits < format.exponent_bits {
        let highest = (1 << (exponent_bits - 1)) - 1;
        let [overflows, vanishes] = [
            rounded.abs().ge(libm::ldexp(2.0, highest)),
            rounded.abs().lt(libm::ldexp(2.0, -highest)),
        ];
        rounded =
            overflows.select(rounded * f64::INFINITY, vanishes.select(rounded * 0.0, rounded));
    }
    Some(rounded)
}

/// Gives each element an axis of its own to be padded along, which leaves only edges.
fn pad_interior<'b>(x: Node<'b>, value: Node<'b>, padding: &[Padding]) -> Result<Option<Node<'b>>> {
    if padding.iter().all(|axis| axis.interior == 0) {
        return Ok(None);
    }
    let dims = x.dims();
    let gaps = Dims::from_iter(
        padding.iter().zip(&dims).map(|(it, &size)| if size > 1 { it.interior } else { 0 }),
    );
    let paired = |second: fn(usize) -> usize| {
        Dims::from_iter(dims.iter().zip(&gaps).flat_map(|(&size, &gap)| [size, second(gap)]))
    };
    let Ok(spread) = Shape::new(x.dtype(), &paired(|gap| gap.saturating_add(1))).checked() else {
        return Ok(None);
    };
    let joined = Dims::from_iter(spread.dims.chunks(2).map(|it| it[0] * it[1]));
    let inner = gaps.iter().flat_map(|&gap| [Padding::default(), Padding::edges(0, gap as i64)]);
    let outer = padding
        .iter()
        .zip(&gaps)
        .map(|(it, &gap)| Padding::edges(it.low, it.high.saturating_sub(gap as i64)));
    let spread = x.reshape(&paired(|_| 1))?.pad(value, &Vec::from_iter(inner))?;
    spread.reshape(&joined)?.pad(value, &Vec::from_iter(outer)).map(Some)
}
