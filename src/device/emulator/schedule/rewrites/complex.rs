//! Complex arithmetic as arithmetic on the parts, for which there is generated code.

use crate::error::Result;
use crate::hlo::{BinaryOp, Builder, Computation, Direction, Node, Op, Pending, UnaryOp};
use crate::tensor::DType;

const MOST_ELEMENTS_PER_UPDATE: usize = 256;

/// The real and the imaginary part.
type Parts<'b> = [Node<'b>; 2];

pub(super) fn in_parts(computation: &Computation) -> Result<Option<Computation>> {
    let mut shapes = computation.instructions.iter().flat_map(|it| &it.shapes);
    let rewrite = || {
        Builder::without_folding().rewrite(computation, |pending| {
            split(&pending)?.map_or_else(|| pending.unchanged(), |node| Ok(vec![node]))
        })
    };
    shapes.any(|shape| shape.dtype.is_complex()).then(rewrite).transpose()
}

fn split<'b>(pending: &Pending<'_, 'b>) -> Result<Option<Node<'b>>> {
    let (Pending { builder, op, operands, .. }, [shape]) = (pending, pending.shapes) else {
        return Ok(None);
    };
    if !shape.dtype.is_complex() && !operands.iter().any(|it| it.dtype().is_complex()) {
        return Ok(None);
    }
    let each_part = |op: &Op| -> Result<Parts<'b>> {
        let declared = [shape.with_dtype(shape.dtype.real())];
        let part = |part: usize| -> Result<Node<'b>> {
            let own = |&x: &Node<'b>| if x.dtype().is_complex() { parts(x)[part] } else { x };
            Ok(builder.instruction(
                op.clone(),
                &Vec::from_iter(operands.iter().map(own)),
                &declared,
            )?[0])
        };
        Ok([part(0)?, part(1)?])
    };
    let [re, im] = match (op, &operands[..]) {
        (Op::Unary(UnaryOp::Real), &[z]) => return Ok(Some(parts(z)[0])),
        (Op::Unary(UnaryOp::Imag), &[z]) => return Ok(Some(parts(z)[1])),
        (Op::Unary(UnaryOp::Abs), &[z]) => return Ok(Some(magnitude(parts(z)))),
        (Op::Compare { direction: direction @ (Direction::Eq | Direction::Ne), .. }, &[x, y]) => {
            let ([a, b], [c, d]) = (parts(x), parts(y));
            let is_equal = a.eq(c) & b.eq(d);
            return Ok(Some(if *direction == Direction::Eq { is_equal } else { !is_equal }));
        }
        (Op::Convert, &[z]) if shape.dtype.is_float() => {
            return Ok(Some(parts(z)[0].convert(shape.dtype)));
        }
        (Op::Convert, &[x]) if !x.dtype().is_complex() => {
            let re = x.convert(shape.dtype.real());
            [re, re.zeros_like()]
        }
        (Op::Convert, _) if shape.dtype.is_complex() => each_part(op)?,
        (Op::Unary(UnaryOp::Negate) | Op::Binary(BinaryOp::Add | BinaryOp::Subtract), _)
        | (Op::Select | Op::Broadcast { .. }, _) => each_part(op)?,
        // An array that lies in memory is better moved whole.
        (Op::Reshape | Op::Slice { .. } | Op::Reverse { .. }, &[z]) if is_split(z) => {
            each_part(op)?
        }
        // Splitting a whole array would cost more than evaluating a few updates.
        (Op::Scatter { .. }, &[z, _, updates])
            if updates.element_count() < z.element_count() / MOST_ELEMENTS_PER_UPDATE =>
        {
            return Ok(None);
        }
        (
            Op::Reduce { combine, .. }
            | Op::ReduceWindow { combine, .. }
            | Op::Scatter { combine, .. },
            _,
        ) if combine.as_binary_op() == Some(BinaryOp::Add) => {
            let mut op = Op::clone(op);
            if let Op::Reduce { combine, .. }
            | Op::ReduceWindow { combine, .. }
            | Op::Scatter { combine, .. } = &mut op
            {
                *combine = builder.combiner(BinaryOp::Add, shape.dtype.real())?;
            }
            each_part(&op)?
        }
        (Op::Binary(BinaryOp::Multiply), &[x, y]) => {
            let ([a, b], [c, d]) = (parts(x), parts(y));
            [a * c - b * d, a * d + b * c]
        }
        (Op::Binary(BinaryOp::Divide), &[x, y]) => quotient(doubles(x), doubles(y)),
        (Op::Unary(UnaryOp::Exp), &[z]) => {
            let [re, im] = doubles(z);
            [re.exp() * im.cos(), im.eq(0).select(im, re.exp() * im.sin())]
        }
        _ => return Ok(None),
    };
    Ok(Some(re.convert(shape.dtype.real()).complex(im.convert(shape.dtype.real()))))
}

fn is_split(z: Node) -> bool {
    z.definition().0 == Op::Binary(BinaryOp::Complex)
}

fn parts(z: Node<'_>) -> Parts<'_> {
    match z.definition() {
        (Op::Binary(BinaryOp::Complex), parts) => [parts[0], parts[1]],
        _ => [z.real(), z.imag()],
    }
}

/// Where a formula has steps that overflow or cancel, it is computed as the evaluator does.
fn doubles(z: Node<'_>) -> Parts<'_> {
    parts(z).map(|part| part.convert(DType::F64))
}

/// Scaled by the larger part, so that no square overflows or vanishes.
fn magnitude(z: Parts<'_>) -> Node<'_> {
    let [re, im] = z.map(Node::abs);
    let is_wide = re.gt(im);
    let (larger, smaller) = (is_wide.select(re, im), is_wide.select(im, re));
    let ratio = smaller.eq(0).select(0, smaller / larger);
    let is_infinite = re.eq(f64::INFINITY) | im.eq(f64::INFINITY);
    is_infinite.select(f64::INFINITY, larger * (ratio.square() + 1.0).sqrt())
}

/// Smith's method, with the evaluator's answers for zeros and infinities.
fn quotient<'b>([a, b]: Parts<'b>, [c, d]: Parts<'b>) -> Parts<'b> {
    let is_wide = c.abs().ge(d.abs());
    let (larger, smaller) = (is_wide.select(c, d), is_wide.select(d, c));
    let ratio = smaller / larger;
    let re = is_wide.select(a + b * ratio, a * ratio + b);
    let im = is_wide.select(b - a * ratio, b * ratio - a);
    let is_infinite = (c.is_infinite() | d.is_infinite()) & !c.is_nan() & !d.is_nan();
    let (is_by_zero, vanishes) = (c.eq(0) & d.eq(0), is_infinite & a.is_finite() & b.is_finite());
    [(a, re), (b, im)].map(|(own, part)| {
        is_by_zero.select(own / c, vanishes.select(0, part / (larger + smaller * ratio)))
    })
}
