//! Rewrites a kernel's terms as primitives.
//!
//! In its lane, a `bool` is a mask, a narrow integer is extended by its own signedness, and any
//! other narrow type keeps the bits that it has in memory.

mod convert;
mod float;
mod integer;
mod minifloat;
mod transcendental;

use super::Kernel;
use super::primitive::{Access, Place, Primitive, PrimitiveGraph, Signedness, Vector, Width};
use super::tiling::Tiling;
use crate::device::emulator::nest::{Fold, Term, TermOp, first_axes, moving_axes};
use crate::hlo::{BinaryOp, UnaryOp};
use crate::tensor::{Class, DType};

/// Whether generated code can load, select and store this type.
pub(crate) fn can_move(dtype: DType) -> bool {
    matches!(dtype.size(), 1 | 2 | 4 | 8)
}

/// Whether generated code can apply `op` to operands of one type and get the other.
pub(crate) fn can_compute(op: TermOp, from: DType, to: DType) -> bool {
    use DType::*;
    let has_arithmetic = |dtype: DType| {
        matches!(dtype, Bool | BF16 | F32 | F64)
            || minifloat::is_minifloat(dtype)
            || dtype.is_integer() && dtype.bits() >= 8
    };
    match op {
        TermOp::Select => can_move(to),
        TermOp::Convert if from.is_integer() => has_arithmetic(to),
        _ if !has_arithmetic(from) || !has_arithmetic(to) => false,
        TermOp::Unary(UnaryOp::Real | UnaryOp::Imag) => false,
        TermOp::Unary(op) if from == Bool => op == UnaryOp::Not,
        TermOp::Binary(op) if from == Bool => op.is_commutative(),
        TermOp::Binary(BinaryOp::Power | BinaryOp::Atan2) => from.is_float(),
        TermOp::Bitcast => from.bits() == to.bits(),
        // Going by way of `f32` would round twice.
        TermOp::Convert => !(from == F64 && to.is_float() && to.bits() < 32),
        _ => true,
    }
}

pub(super) fn expand(kernel: &Kernel, tiling: &Tiling, graph: &PrimitiveGraph) {
    let mut expansion = Expansion { kernel, tiling, graph, values: Vec::new() };
    for term in &kernel.body.terms {
        let value = expansion.term(term);
        expansion.values.push(value);
    }
    for store in &kernel.body.stores {
        let shift = store.shift.map(|shift| expansion.values[shift.0]);
        expansion.store(
            store.stream,
            expansion.values[store.value.0],
            shift,
            expansion.innermost(),
        );
    }
    for (number, fold) in kernel.body.folds.iter().enumerate() {
        expansion.fold(fold, number * tiling.copies);
    }
}

struct Expansion<'a> {
    kernel: &'a Kernel,
    tiling: &'a Tiling,
    graph: &'a PrimitiveGraph,
    /// One for each term so far.
    values: Vec<Vector<'a>>,
}

impl<'a> Expansion<'a> {
    fn term(&self, term: &Term) -> Vector<'a> {
        let (dtype, width) = (term.dtype, width_of(term.dtype));
        let operand = |index: usize| self.values[term.operands[index].0];
        let source = || self.kernel.body[term.operands[0]].dtype;
        match term.op {
            TermOp::Constant(bits) => self.constant(dtype, bits),
            TermOp::Load { stream } => {
                self.load(stream, (!term.operands.is_empty()).then(|| operand(0)))
            }
            TermOp::Position { stream } => self.position(stream, width),
            TermOp::Accumulator { fold } => {
                let variable = fold * self.tiling.copies;
                self.graph.add(Primitive::Read(variable), width, &[], self.innermost())
            }
            TermOp::Unary(op) if source().is_float() => float::unary(op, source(), operand(0)),
            TermOp::Unary(op) => integer::unary(op, dtype, operand(0)),
            TermOp::Binary(op) => {
                let known = [0, 1].map(|index| {
                    Some(self.kernel.body[term.operands[index]].as_constant()?.to_f64())
                });
                binary(op, dtype, [operand(0), operand(1)], known)
            }
            TermOp::Compare { direction, total_order } => {
                let compare = match source().is_float() {
                    true if total_order => float::compare_totally,
                    true => float::compare,
                    false => integer::compare,
                };
                compare(direction, source(), operand(0), operand(1)).resize(Width::Bits32)
            }
            TermOp::Select => operand(0).resize(width).select(operand(1), operand(2)),
            TermOp::Convert => convert::convert(operand(0), source(), dtype),
            TermOp::Bitcast => integer::wrap(operand(0), dtype),
        }
    }

    fn constant(&self, dtype: DType, bits: u64) -> Vector<'a> {
        let unused = 64 - 8 * dtype.size();
        let extended = match dtype.class() {
            Class::Bool => bits.wrapping_neg(),
            Class::Signed => ((bits << unused) as i64 >> unused) as u64,
            _ => bits,
        };
        self.graph.constant(width_of(dtype), extended)
    }

    fn position(&self, stream: usize, width: Width) -> Vector<'a> {
        let first = self.graph.add(Primitive::Pointer(stream), width, &[], self.along(stream));
        match self.vector_stride(stream) {
            0 => first,
            stride => {
                let lanes = self.graph.add(Primitive::LaneIndex, width, &[], Place::default());
                first.wrapping_add(lanes.wrapping_mul(stride))
            }
        }
    }

    fn load(&self, stream: usize, shift: Option<Vector<'a>>) -> Vector<'a> {
        let dtype = self.kernel.streams[stream].dtype;
        let is_written = self.kernel.body.written_streams().any(|written| written == stream);
        let place = if is_written { self.innermost() } else { self.along(stream) };
        let op = Primitive::Load(self.access(stream, shift));
        let value = self.graph.add(op, width_of(dtype), shift.as_slice(), place);
        if dtype == DType::Bool { value.exceeds(0) } else { value }
    }

    fn store(&self, stream: usize, value: Vector<'a>, shift: Option<Vector<'a>>, place: Place) {
        let is_mask = self.kernel.streams[stream].dtype == DType::Bool;
        let operands =
            Vec::from_iter([if is_mask { value & 1 } else { value }].into_iter().chain(shift));
        self.graph.add(Primitive::Store(self.access(stream, shift)), value.width, &operands, place);
    }

    fn access(&self, stream: usize, shift: Option<Vector>) -> Access {
        let dtype = self.kernel.streams[stream].dtype;
        let is_gathered = shift.is_some_and(|shift| self.tiling.varies(shift.place));
        let is_contiguous = !is_gathered && self.vector_stride(stream) == dtype.size() as i64;
        Access { stream, bytes: dtype.size(), signedness: signedness_of(dtype), is_contiguous }
    }

    /// Along a reduced vector axis each lane of each copy folds on its own, from the identity.
    fn fold(&self, fold: &Fold, variable: usize) {
        let dtype = self.kernel.streams[fold.stream].dtype;
        let (initial, width) = (self.values[fold.initial.0], width_of(dtype));
        let before = Place { axes: first_axes(self.kernel.parallel()), is_late: false };
        let after = Place { is_late: true, ..before };
        let write = |copy, value, place| {
            self.graph.add(Primitive::Write(variable + copy), width, &[value], place)
        };
        let total = |copy| self.graph.add(Primitive::Read(variable + copy), width, &[], after);
        write(0, self.values[fold.next.0], self.innermost());
        let Some(op) = fold.regroupable.filter(|_| !self.tiling.varies(before)) else {
            write(0, initial, before);
            return self.store(fold.stream, total(0), None, after);
        };
        let identity = self.constant(dtype, dtype.encode(op.identity(dtype)) as u64);
        (0..self.tiling.copies).for_each(|copy| _ = write(copy, identity, before));
        let combine = |x, y| binary(op, dtype, [x, y], [None; 2]);
        let mut totals: Vec<_> = (0..self.tiling.copies).map(total).collect();
        while let [x, y, ..] = totals[..] {
            totals.drain(..2);
            totals.push(combine(x, y));
        }
        let distances = (0..self.tiling.lanes.ilog2()).map(|bit| 1 << bit);
        let across = distances.fold(totals[0], |x, it| combine(x, x.unary(Primitive::Swap(it))));
        self.store(fold.stream, combine(initial, across), None, after);
    }

    fn vector_stride(&self, stream: usize) -> i64 {
        self.tiling.axis.map_or(0, |axis| self.kernel.streams[stream].strides[axis])
    }

    fn along(&self, stream: usize) -> Place {
        Place { axes: moving_axes(&self.kernel.streams[stream].strides), is_late: false }
    }

    fn innermost(&self) -> Place {
        Place { axes: first_axes(self.kernel.rank), is_late: false }
    }
}

/// `known` holds the values of the operands that are constants.
fn binary<'g>(
    op: BinaryOp,
    dtype: DType,
    [x, y]: [Vector<'g>; 2],
    known: [Option<f64>; 2],
) -> Vector<'g> {
    if dtype.is_float() {
        float::binary(op, dtype, [x, y], known)
    } else {
        integer::binary(op, dtype, x, y)
    }
}

fn width_of(dtype: DType) -> Width {
    if dtype.size() == 8 { Width::Bits64 } else { Width::Bits32 }
}

fn signedness_of(dtype: DType) -> Signedness {
    if dtype.class() == Class::Signed { Signedness::Signed } else { Signedness::Unsigned }
}
