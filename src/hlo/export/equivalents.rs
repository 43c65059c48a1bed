//! Other ways to compute exactly what StableHLO, or a TPU's compiler, has no op for.

use super::refusals::is_wide_integer;
use crate::error::Result;
use crate::hlo::sharding::{DimSharding, Parts, Sharding, piece_count};
use crate::hlo::{Body, Builder, Computation, Dot, Instruction, Node, Op, Precision, UnaryOp};
use crate::hlo::{Manual, Padding, math, other_axes, pick};
use crate::tensor::{Class, DType, Dims, Shape};

/// A computation of the instruction's results from its operands, if it needs one.
pub(super) fn equivalent(
    instruction: &Instruction,
    operands: &[Shape],
) -> Result<Option<Computation>> {
    let builder = Builder::without_folding();
    builder.set_origin(instruction.origin.clone());
    let operands = Vec::from_iter(operands.iter().map(|shape| builder.parameter(shape.clone())));
    let is_unsigned = |dtype: DType| dtype.class() == Class::Unsigned;
    let results = match (&instruction.op, &operands[..], &instruction.shapes[..]) {
        (Op::Unary(UnaryOp::Abs), &[x], _) if is_unsigned(x.dtype()) => vec![x],
        (Op::Unary(UnaryOp::Sign), &[x], _) if is_unsigned(x.dtype()) => vec![x.minimum(1)],
        (Op::Iota { axis }, _, [shape]) if shape.dtype == DType::Bool => {
            vec![builder.iota(&shape.with_dtype(DType::I32), *axis)?.ne(0)]
        }
        (op, &[x, y], shapes) if op.precision() == Some(Precision::Bf16) => {
            let rounded = [x, y].map(|operand| operand.convert(DType::BF16));
            builder.instruction(op.clone().with_precision(Precision::Default), &rounded, shapes)?
        }
        (Op::Dot(dot), &[x, y], [shape])
            if is_wide_integer(x.dtype()) || is_wide_integer(shape.dtype) =>
        {
            vec![sum_of_products(dot, x, y, shape)?]
        }
        (Op::DynamicSlice, [x, starts @ ..], [shape]) if have_mixed_types(starts) => {
            vec![x.dynamic_slice(&widened(starts), &shape.dims)?]
        }
        (Op::DynamicUpdateSlice, [x, update, starts @ ..], _) if have_mixed_types(starts) => {
            vec![x.dynamic_update_slice(*update, &widened(starts))?]
        }
        (Op::RandomBits(algorithm), [state], [_, shape]) if !is_unsigned(shape.dtype) => {
            let unsigned = shape.with_dtype(shape.dtype.same_width_unsigned());
            let (state, bits) = state.random_bits(*algorithm, &unsigned)?;
            vec![state, bits.bitcast(shape.dtype)]
        }
        (Op::Matrix(op), ..) => math::composition(*op, &operands)?,
        (Op::While { condition, body }, ..)
            if condition.instructions.iter().any(|it| it.op.has_effects()) =>
        {
            test_in_body(&builder, condition, body, &operands)?
        }
        (Op::Manual(manual), ..)
            if manual.inputs.iter().chain(&manual.outputs).any(|it| !it.unreduced.is_empty()) =>
        {
            terms_in_stacks(&builder, manual, &operands)?
        }
        _ => return Ok(None),
    };
    builder.finish(&results).map(Some)
}

/// Integer sums wrap, so their order does not matter. The compiler fuses the products away.
fn sum_of_products<'b>(dot: &Dot, x: Node<'b>, y: Node<'b>, result: &Shape) -> Result<Node<'b>> {
    let dims = [&result.dims[..], &pick(&x.dims(), &dot.lhs_contracting)].concat();
    let summed: Dims = (result.rank()..dims.len()).collect();
    let mut next_free = dot.lhs_batch.len();
    let mut spread = |operand: Node<'b>, batch: &[usize], contracting: &[usize]| {
        let free = other_axes(operand.rank(), &[batch, contracting]);
        let kept = (0..batch.len()).chain(next_free..next_free + free.len());
        let axes: Dims = kept.chain(summed.iter().copied()).collect();
        next_free += free.len();
        let ordered = operand.transpose(&[batch, &free, contracting].concat())?;
        ordered.convert(result.dtype).broadcast(&dims, &axes)
    };
    let x = spread(x, &dot.lhs_batch, &dot.lhs_contracting)?;
    (x * spread(y, &dot.rhs_batch, &dot.rhs_contracting)?).sum(&summed)
}

fn have_mixed_types(starts: &[Node]) -> bool {
    starts.iter().any(|start| start.dtype() != starts[0].dtype())
}

fn widened<'b>(starts: &[Node<'b>]) -> Vec<Node<'b>> {
    let fitting = |start: Node<'b>| match start.dtype() {
        DType::U64 => start.minimum(i64::MAX),
        _ => start,
    };
    starts.iter().map(|&start| fitting(start).convert(DType::I64)).collect()
}

/// GSPMD has no unreduced arrays. So each crosses a region's edge as a stack of its terms.
fn terms_in_stacks<'b>(
    builder: &'b Builder,
    Manual { body, axes, inputs, outputs }: &Manual,
    operands: &[Node<'b>],
) -> Result<Vec<Node<'b>>> {
    let stacked = |sharding: &Sharding| {
        let mut stacked = Sharding { unreduced: Parts::new(), ..sharding.clone() };
        let parts = axes.within(&sharding.unreduced);
        stacked.dims.insert(0, DimSharding { parts, ..DimSharding::default() });
        stacked
    };
    let stack = |(x, sharding): (&Node<'b>, &Sharding)| {
        let zeros = piece_count(&axes.within(&sharding.unreduced)) as i64 - 1;
        Ok((x.expand_dims(&[0])?.pad_axis(0, 0, Padding::edges(0, zeros))?, stacked(sharding)))
    };
    let stacks = operands.iter().zip(inputs).map(stack).collect::<Result<Vec<_>>>()?;
    let outputs = outputs.iter().map(stacked).collect();
    let results = builder.manual(axes.clone(), &stacks, outputs, |terms| {
        let terms = terms.iter().map(|term| term.squeeze(&[0])).collect::<Result<Vec<_>>>()?;
        builder.inline(body, &terms)?.iter().map(|term| term.expand_dims(&[0])).collect()
    })?;
    let total =
        |stack: Node<'b>| if stack.size(0)? == 1 { stack.squeeze(&[0]) } else { stack.sum(&[0]) };
    results.into_iter().map(total).collect()
}

/// A condition gives nothing but its verdict, so one with effects has to run at the body's end.
fn test_in_body<'b>(
    builder: &'b Builder,
    condition: &Body,
    body: &Body,
    initial: &[Node<'b>],
) -> Result<Vec<Node<'b>>> {
    let tested = |values: &[Node<'b>]| Ok([&builder.inline(condition, values)?, values].concat());
    let last = builder.while_loop(
        &tested(initial)?,
        |carried| Ok(carried[0]),
        |carried| tested(&builder.inline(body, &carried[1..])?),
    )?;
    Ok(last[1..].to_vec())
}
