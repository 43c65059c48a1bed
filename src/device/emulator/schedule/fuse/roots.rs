//! What a nest does with its elements: stores them, folds them or updates an array with them.

use super::domain::Domain;
use super::element::{Weaver, Woven, inline};
use crate::device::emulator::memory::{BufferId, Operand};
use crate::device::emulator::nest::{Affine, Fold, Nest, NestBuilder, Stream, TermId, TermOp};
use crate::hlo::{
    BinaryOp, Computation, Cumulation, Dot, Instruction, Op, Value, WindowAxis, other_axes, pick,
};
use crate::tensor::DType;

/// The points at which a stored instruction has something to do.
pub(super) fn domain(instruction: &Instruction, computation: &Computation) -> Domain {
    let dims = |operand: usize| &computation.shape(instruction.operands[operand]).dims;
    // A fold has a reduced axis even if the instruction has none.
    let fold = |axes: &[usize]| {
        Domain::new(&instruction.shapes[0].dims, &[&pick(dims(0), axes)[..], &[1]].concat())
    };
    match &instruction.op {
        Op::Reduce { axes, .. } => fold(axes),
        Op::ReduceWindow { window, .. } => match Cumulation::of(window, dims(0)) {
            Some(Cumulation { axis, .. }) => {
                Domain::new(&pick(dims(0), &other_axes(window.len(), &[&[axis]])), &[dims(0)[axis]])
            }
            None => {
                let sizes = Vec::from_iter(window.iter().map(|axis| axis.size).chain([1]));
                Domain::new(&instruction.shapes[0].dims, &sizes)
            }
        },
        Op::Dot(dot) => fold(&dot.lhs_contracting),
        Op::DynamicUpdateSlice => Domain::new(dims(1), &[]),
        Op::Scatter { .. } => Domain::new(dims(instruction.operands.len() - 1), &[]),
        _ => Domain::new(&instruction.shapes[0].dims, &[]),
    }
}

/// A nest of one axis that combines each element of `operand` into that of `total`.
pub(crate) fn combining_nest(combine: &Computation, total: BufferId, operand: &Operand) -> Nest {
    let mut builder = NestBuilder::new(&[operand.shape.element_count()], 0);
    let stream = |buffer| Stream {
        buffer: Some(buffer),
        dtype: operand.shape.dtype,
        index: Affine::counter(1, 0),
    };
    let arguments = [total, operand.buffer].map(|buffer| builder.load(stream(buffer), None));
    let combined = inline(&mut builder, combine, &arguments)[0];
    builder.store(stream(total), None, combined);
    builder.nest
}

/// A nest of one point. Its streams are the comparator's parameters in order, and then its verdict.
pub(crate) fn comparing_nest(precedes: &Computation, buffer: BufferId) -> Nest {
    let mut builder = NestBuilder::new(&[], 0);
    // Whoever calls it points the streams, so these offsets only tell them apart.
    let stream = |(offset, dtype)| Stream {
        buffer: Some(buffer),
        dtype,
        index: Affine::constant(0, offset),
    };
    let streams = (1..).zip(precedes.parameter_shapes().map(|shape| shape.dtype)).map(stream);
    let arguments = Vec::from_iter(streams.map(|stream| builder.load(stream, None)));
    let verdict = inline(&mut builder, precedes, &arguments)[0];
    builder.store(stream((0, DType::Bool)), None, verdict);
    builder.nest
}

impl Weaver<'_> {
    pub fn root(&mut self, root: u32) -> Woven<()> {
        let instruction = &self.computation.instructions[root as usize];
        let value = |result| Value { instruction: root, result };
        let results = Vec::from_iter((0..instruction.shapes.len() as u32).map(value));
        match &instruction.op {
            Op::Reduce { axes, combine } => {
                let rank = self.computation.shape(instruction.operands[0]).rank();
                let kept = other_axes(rank, &[axes]);
                self.reduce(&results, &arrange(&[&kept, axes], &self.domain.coordinates), combine)
            }
            Op::ReduceWindow { window, combine } => self.slide(&results, window, combine),
            Op::Binary(BinaryOp::Complex) => {
                let index = self.result_stream(results[0]).index;
                for (part, &operand) in instruction.operands.iter().enumerate() {
                    let element = self.element(operand, index.clone())?;
                    self.builder.store(
                        self.part_stream(results[0], index.clone(), part),
                        None,
                        element,
                    );
                }
                Ok(())
            }
            Op::Dot(dot) => self.dot(results[0], dot),
            Op::DynamicUpdateSlice => self.update_slice(results[0]),
            Op::Scatter { indexing, combine } => self.scatter(&results, indexing, combine),
            _ => {
                let stream = self.result_stream(results[0]);
                let element = self.compute(results[0], stream.index.clone())?;
                self.builder.store(stream, None, element);
                Ok(())
            }
        }
    }

    /// Folds the arrays' elements at `coordinates`.
    fn reduce(
        &mut self,
        results: &[Value],
        coordinates: &[Affine],
        combine: &Computation,
    ) -> Woven<()> {
        let (accumulators, elements, initials) = self.fold_terms(results, coordinates)?;
        let next = inline(&mut self.builder, combine, &[accumulators, elements].concat());
        for ((&result, initial), next) in results.iter().zip(initials).zip(next) {
            self.fold(self.result_stream(result), initial, next, combine.as_binary_op());
        }
        Ok(())
    }

    fn slide(
        &mut self,
        results: &[Value],
        window: &[WindowAxis],
        combine: &Computation,
    ) -> Woven<()> {
        let array = self.computation.definition(results[0]).operands[0];
        if let Some(cumulation) = Cumulation::of(window, &self.computation.shape(array).dims) {
            return self.cumulate(results, cumulation, combine);
        }
        let (places, taps) = self.domain.coordinates.split_at(window.len());
        let coordinates = window.iter().zip(places).zip(taps).map(|((axis, place), tap)| {
            let tap = tap.clone().scaled(axis.window_dilation as i64 * i64::from(axis.size > 1));
            place.clone().scaled(axis.stride as i64).plus(&tap)
        });
        self.reduce(results, &Vec::from_iter(coordinates), combine)
    }

    /// One fold along the axis, whose every step is stored. That takes the body to be associative.
    fn cumulate(
        &mut self,
        results: &[Value],
        cumulation: Cumulation,
        combine: &Computation,
    ) -> Woven<()> {
        let (Cumulation { axis, is_reversed }, domain) = (cumulation, self.domain);
        let dims = &self.computation.shape(results[0]).dims;
        let mut coordinates =
            arrange(&[&other_axes(dims.len(), &[&[axis]]), &[axis]], &domain.coordinates);
        let (mut at_end, last) = (coordinates.clone(), dims[axis] as i64 - 1);
        at_end[axis] = domain.constant(if is_reversed { 0 } else { last });
        if is_reversed {
            coordinates[axis] = coordinates[axis].clone().scaled(-1).shifted(last);
        }
        let (accumulators, elements, initials) = self.fold_terms(results, &coordinates)?;
        let (first, second) = cumulation.near_and_far(accumulators, elements);
        let next = inline(&mut self.builder, combine, &[first, second].concat());
        for ((&result, initial), next) in results.iter().zip(initials).zip(next) {
            self.builder.store(self.stream(result, domain.flatten(&coordinates, dims)), None, next);
            self.fold(self.stream(result, domain.flatten(&at_end, dims)), initial, next, None);
        }
        Ok(())
    }

    /// Each result's accumulator, its array's element, and its initial value.
    fn fold_terms(
        &mut self,
        results: &[Value],
        coordinates: &[Affine],
    ) -> Woven<(Vec<TermId>, Vec<TermId>, Vec<TermId>)> {
        let (arrays, initials) =
            self.computation.definition(results[0]).operands.split_at(results.len());
        Ok((
            results.iter().enumerate().map(|(fold, &it)| self.accumulator(fold, it)).collect(),
            arrays.iter().map(|&it| self.element_at(it, coordinates)).collect::<Woven<_>>()?,
            initials.iter().map(|&it| self.element_at(it, &[])).collect::<Woven<_>>()?,
        ))
    }

    fn dot(&mut self, result: Value, dot: &Dot) -> Woven<()> {
        let Instruction { operands, shapes, .. } = self.computation.definition(result);
        let (batch, rest) = self.domain.coordinates.split_at(dot.lhs_batch.len());
        let (mut free, depth) = rest.split_at(shapes[0].rank() - batch.len());
        let sides =
            [(&dot.lhs_batch, &dot.lhs_contracting), (&dot.rhs_batch, &dot.rhs_contracting)];
        let mut factors = Vec::new();
        for (&operand, (batch_axes, depth_axes)) in operands.iter().zip(sides) {
            let free_axes =
                other_axes(self.computation.shape(operand).rank(), &[batch_axes, depth_axes]);
            let own = [batch, &free[..free_axes.len()], depth].concat();
            free = &free[free_axes.len()..];
            let factor =
                self.element_at(operand, &arrange(&[batch_axes, &free_axes, depth_axes], &own))?;
            factors.push(self.builder.convert(factor, shapes[0].dtype));
        }
        let (zero, sum) = (self.builder.constant(shapes[0].dtype, 0), self.accumulator(0, result));
        let product = self.builder.binary(BinaryOp::Multiply, factors[0], factors[1]);
        let next = self.builder.binary(BinaryOp::Add, sum, product);
        self.fold(self.result_stream(result), zero, next, Some(BinaryOp::Add));
        Ok(())
    }

    fn accumulator(&mut self, fold: usize, result: Value) -> TermId {
        self.builder.term(TermOp::Accumulator { fold }, self.computation.shape(result).dtype, &[])
    }

    fn fold(&mut self, stream: Stream, initial: TermId, next: TermId, op: Option<BinaryOp>) {
        let is_narrow = stream.dtype.is_float() && stream.dtype.bits() < 32;
        let regroupable = op.filter(|op| op.is_commutative() && !is_narrow);
        let stream = self.builder.stream(stream);
        self.builder.nest.body.folds.push(Fold { stream, initial, next, regroupable });
    }

    fn result_stream(&self, result: Value) -> Stream {
        self.stream(
            result,
            self.domain.flatten(&self.domain.coordinates, &self.computation.shape(result).dims),
        )
    }
}

/// Puts `coordinates`, which follow the order of the listed axes, into the order of the array's.
fn arrange(axes: &[&[usize]], coordinates: &[Affine]) -> Vec<Affine> {
    let mut placed = Vec::from_iter(axes.concat().into_iter().zip(coordinates));
    placed.sort_unstable_by_key(|&(axis, _)| axis);
    placed.into_iter().map(|(_, coordinate)| coordinate.clone()).collect()
}
