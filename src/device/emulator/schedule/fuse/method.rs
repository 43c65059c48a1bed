//! Which instructions become generated code, and in what way.

use crate::device::emulator::codegen::{can_compute, can_move};
use crate::device::emulator::nest::TermOp;
use crate::device::kernels::{Pooling, Scan};
use crate::hlo::{
    BinaryOp, Computation, Cumulation, Instruction, Op, Padding, UnaryOp, Value, WindowAxis,
};
use crate::tensor::{DType, Shape};

/// With two operands of this rank, a nest still has a bit for each axis.
const HIGHEST_RANK: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Method {
    /// It is in memory from the start.
    Given,
    /// It only renumbers elements, so each user does that for itself.
    View,
    /// Any one element can be computed on its own.
    Pointwise,
    Fold,
    /// It lays the parts of complex numbers side by side, so it is always stored.
    Interleave,
    /// It changes part of its first operands, in place if nothing else needs them.
    Update,
    /// A hand-tuned kernel that reads its operands through strides.
    Product,
    /// Anything else takes whole arrays.
    Whole,
}

impl Method {
    pub fn of(instruction: &Instruction, computation: &Computation) -> Self {
        let shapes = || {
            instruction.operands.iter().map(|&it| computation.shape(it)).chain(&instruction.shapes)
        };
        let all = |test: fn(&Shape) -> bool| shapes().all(test);
        let dtype = |operand: usize| computation.shape(instruction.operands[operand]).dtype;
        let are_indices =
            |operands: &[Value]| operands.iter().all(|&it| computation.shape(it).dtype.bits() >= 8);
        let converts = |from| can_compute(TermOp::Convert, from, instruction.shapes[0].dtype);
        // Wrapping sums come out the same in any type that is at least as wide as the result.
        let wraps = |from: DType, to: DType| !from.is_float() && (to.is_integer() || from == to);
        let operands = &instruction.operands;
        match &instruction.op {
            Op::Parameter(_) | Op::Constant(_) => Method::Given,
            Op::Reshape => Method::View,
            _ if !all(|shape| shape.element_count() > 0 && shape.rank() <= HIGHEST_RANK) => {
                Method::Whole
            }
            Op::Dot(_) | Op::Convolution(_) if all(|shape| shape.dtype == DType::F32) => {
                Method::Product
            }
            Op::Dot(_) if all(|shape| shape.dtype == DType::F64) => Method::Whole,
            Op::Unary(UnaryOp::Real | UnaryOp::Imag) if dtype(0).is_complex() => Method::View,
            Op::Binary(BinaryOp::Complex) => Method::Interleave,
            _ if !all(|shape| can_move(shape.dtype)) => Method::Whole,
            Op::Broadcast { .. } | Op::Transpose { .. } | Op::Slice { .. } | Op::Reverse { .. } => {
                Method::View
            }
            Op::Iota { .. } if converts(DType::I64) => Method::View,
            Op::Concatenate { .. } => Method::Pointwise,
            Op::Pad(padding) if padding.iter().all(|axis| axis.interior == 0) => Method::Pointwise,
            Op::DynamicSlice | Op::Gather { .. } if are_indices(&operands[1..]) => {
                Method::Pointwise
            }
            Op::DynamicUpdateSlice if are_indices(&operands[2..]) => Method::Update,
            Op::Scatter { combine, .. }
                if is_scalar_body(combine) && dtype(operands.len() / 2).bits() >= 8 =>
            {
                Method::Update
            }
            Op::Reduce { combine, .. } if is_scalar_body(combine) => Method::Fold,
            Op::ReduceWindow { window, combine } => {
                let (input, output) = (computation.shape(operands[0]), &instruction.shapes[0]);
                Self::of_window(window, combine, input, output).unwrap_or(Method::Whole)
            }
            Op::Dot(_) if converts(dtype(0)) && wraps(dtype(0), instruction.shapes[0].dtype) => {
                Method::Fold
            }
            _ if arithmetic(instruction, computation).is_some() => Method::Pointwise,
            _ => Method::Whole,
        }
    }

    /// `None` if there would be generated code but for the window's padding.
    pub fn of_window(
        window: &[WindowAxis],
        combine: &Computation,
        input: &Shape,
        output: &Shape,
    ) -> Option<Self> {
        let (is_tuned, is_plain) = match Cumulation::of(window, &input.dims) {
            Some(_) => (Scan::new(window, combine, input).is_some(), true),
            None => (
                Pooling::new(window, combine, input, output).is_some(),
                window.iter().all(|axis| axis.padding() == Padding::default()),
            ),
        };
        let is_empty = input.element_count() == 0 || output.element_count() == 0;
        if is_tuned || is_empty || !is_scalar_body(combine) {
            return Some(Method::Whole);
        }
        is_plain.then_some(Method::Fold)
    }
}

/// The term for an elementwise instruction, if generated code has one.
pub(super) fn arithmetic(instruction: &Instruction, computation: &Computation) -> Option<TermOp> {
    let op = match instruction.op {
        Op::Unary(op) => TermOp::Unary(op),
        Op::Binary(op) => TermOp::Binary(op),
        Op::Compare { direction, total_order } => TermOp::Compare { direction, total_order },
        Op::Select => TermOp::Select,
        Op::Convert => TermOp::Convert,
        Op::Bitcast => TermOp::Bitcast,
        _ => return None,
    };
    let from = computation.shape(instruction.operands[0]).dtype;
    can_compute(op, from, instruction.shapes[0].dtype).then_some(op)
}

/// Whether a body is nothing but arithmetic on scalars, which a nest can take in.
pub(crate) fn is_scalar_body(body: &Computation) -> bool {
    body.instructions.iter().all(|instruction| {
        let is_leaf = matches!(instruction.op, Op::Parameter(_) | Op::Constant(_));
        (is_leaf || arithmetic(instruction, body).is_some())
            && instruction.shapes.iter().all(|shape| shape.rank() == 0 && can_move(shape.dtype))
    })
}
