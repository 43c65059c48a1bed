//! The term for a value's element at an index.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::domain::{Attempt, Domain};
use super::method::arithmetic;
use super::{Fuser, Method, Obstacle};
use crate::device::emulator::nest::{Affine, NestBuilder, Stream, TermId, TermOp};
use crate::hlo::{Computation, Instruction, Op, Padding, UnaryOp, Value, inverse_permutation};
use crate::tensor::{DType, Tensor};

pub(super) type Woven<T = TermId> = Result<T, Obstacle>;

/// Builds one nest over one domain.
pub(super) struct Weaver<'a> {
    pub fuser: &'a Fuser<'a>,
    pub computation: &'a Computation,
    pub domain: &'a Domain,
    pub builder: NestBuilder,
    /// The one index at which each value has been computed.
    computed: FxHashMap<Value, (Affine, TermId)>,
}

impl<'a> Weaver<'a> {
    pub fn new(fuser: &'a Fuser, domain: &'a Domain) -> Self {
        let builder = NestBuilder::new(&domain.lengths, domain.reduced);
        Self {
            fuser,
            computation: fuser.computation,
            domain,
            builder,
            computed: FxHashMap::default(),
        }
    }

    pub fn element_at(&mut self, value: Value, coordinates: &[Affine]) -> Woven {
        let shape = self.fuser.fronts.stored_shape(value, self.computation);
        self.element(value, self.domain.flatten(coordinates, &shape.dims))
    }

    /// `index` is row-major, which is why a reshape leaves it as it is.
    pub fn element(&mut self, value: Value, index: Affine) -> Woven {
        let instruction = value.instruction as usize;
        match &self.computation.definition(value).op {
            Op::Constant(tensor) if tensor.shape().element_count() == 1 => {
                return Ok(constant(&mut self.builder, tensor));
            }
            _ if self.fuser.is_stored[instruction] => {
                return Ok(self.builder.load(self.stream(value, index), None));
            }
            _ if self.fuser.methods[instruction] == Method::View => {
                return self.compute(value, index);
            }
            _ => {}
        }
        match self.computed.get(&value) {
            Some((earlier, term)) if *earlier == index => Ok(*term),
            Some(_) => Err(Obstacle { value, refinement: None }),
            None => {
                let term = self.compute(value, index.clone())?;
                self.computed.insert(value, (index, term));
                Ok(term)
            }
        }
    }

    pub fn stream(&self, value: Value, index: Affine) -> Stream {
        Stream {
            buffer: Some(self.fuser.buffer(value)),
            dtype: self.computation.shape(value).dtype,
            index,
        }
    }

    /// The real parts of a complex array, or for `part` 1 the imaginary ones.
    pub fn part_stream(&self, value: Value, index: Affine, part: usize) -> Stream {
        let whole = self.stream(value, index.scaled(2).shifted(part as i64));
        Stream { dtype: whole.dtype.real(), ..whole }
    }

    /// Computes the element from the value's operands, even if the value is stored.
    pub fn compute(&mut self, value: Value, index: Affine) -> Woven {
        let instruction = self.computation.definition(value);
        let Instruction { op, operands, shapes, .. } = instruction;
        if *op == Op::Reshape {
            return self.element(operands[0], index);
        }
        if let Op::Unary(part @ (UnaryOp::Real | UnaryOp::Imag)) = *op {
            let stream = self.part_stream(operands[0], index, usize::from(part == UnaryOp::Imag));
            return Ok(self.builder.load(stream, None));
        }
        if let Some(op) = arithmetic(instruction, self.computation) {
            let operands = operands.iter().map(|&operand| self.element(operand, index.clone()));
            let operands: SmallVec<[TermId; 3]> = operands.collect::<Woven<_>>()?;
            return Ok(self.builder.term(op, shapes[0].dtype, &operands));
        }
        let mut coordinates = blame(value, self.domain.unflatten(&index, &shapes[0].dims))?;
        match op {
            Op::Iota { axis } => Ok(self.position(
                coordinates.swap_remove(*axis),
                shapes[0].dims[*axis],
                shapes[0].dtype,
            )),
            Op::Concatenate { axis } => self.concatenated(value, *axis, coordinates),
            Op::Pad(padding) => self.padded(value, padding, coordinates),
            Op::DynamicSlice => self.dynamically_sliced(instruction, &coordinates),
            Op::Gather { indexing, .. } => self.gathered(instruction, indexing, &coordinates),
            _ => self.element_at(operands[0], &self.behind_view(instruction, coordinates)),
        }
    }

    /// The operand's coordinates, given those of a view of it.
    fn behind_view(&self, view: &Instruction, mut coordinates: Vec<Affine>) -> Vec<Affine> {
        let dims = &self.computation.shape(view.operands[0]).dims;
        match &view.op {
            Op::Broadcast { axes } => {
                let source = |(&axis, &size): (&usize, &usize)| {
                    coordinates[axis].clone().scaled(i64::from(size > 1))
                };
                axes.iter().zip(dims).map(source).collect()
            }
            Op::Transpose { permutation } => inverse_permutation(permutation)
                .iter()
                .map(|&axis| coordinates[axis].clone())
                .collect(),
            Op::Slice { starts, strides } => {
                let source = |(axis, it): (usize, Affine)| {
                    it.scaled(strides[axis] as i64).shifted(starts[axis] as i64)
                };
                coordinates.into_iter().enumerate().map(source).collect()
            }
            Op::Reverse { axes } => {
                for &axis in axes {
                    coordinates[axis] =
                        coordinates[axis].clone().scaled(-1).shifted(dims[axis] as i64 - 1);
                }
                coordinates
            }
            op => unreachable!("{} is not a view", op.name()),
        }
    }

    fn position(&mut self, index: Affine, size: usize, dtype: DType) -> TermId {
        let counter = index_type(size);
        let stream = self.builder.stream(Stream { buffer: None, dtype: counter, index });
        let position = self.builder.term(TermOp::Position { stream }, counter, &[]);
        self.builder.convert(position, dtype)
    }

    fn concatenated(&mut self, value: Value, axis: usize, mut coordinates: Vec<Affine>) -> Woven {
        let parts = &self.computation.definition(value).operands;
        let place = |end: &mut i64, &part: &Value| {
            Some(std::mem::replace(end, *end + self.computation.shape(part).dims[axis] as i64))
        };
        let starts = Vec::from_iter(parts.iter().scan(0, place));
        let part = blame(value, self.domain.segment(&coordinates[axis], &starts[1..]))?;
        coordinates[axis].offset -= starts[part];
        self.element_at(parts[part], &coordinates)
    }

    fn padded(&mut self, value: Value, padding: &[Padding], mut coordinates: Vec<Affine>) -> Woven {
        let operands = &self.computation.definition(value).operands;
        let dims = &self.computation.shape(operands[0]).dims;
        for ((coordinate, Padding { low, .. }), &size) in
            coordinates.iter_mut().zip(padding).zip(dims)
        {
            let edges = [*low, low.saturating_add(size as i64)];
            if blame(value, self.domain.segment(coordinate, &edges))? != 1 {
                return self.element_at(operands[1], &[]);
            }
            coordinate.offset -= low;
        }
        self.element_at(operands[0], &coordinates)
    }
}

fn blame<T>(value: Value, attempt: Attempt<T>) -> Woven<T> {
    attempt.map_err(|refinement| Obstacle { value, refinement })
}

fn constant(builder: &mut NestBuilder, tensor: &Tensor) -> TermId {
    builder.term(TermOp::Constant(tensor.bits(0) as u64), tensor.dtype(), &[])
}

/// The narrowest type that can count so many elements, since narrow lanes are faster.
pub(super) fn index_type(count: usize) -> DType {
    if i32::try_from(count).is_ok() { DType::I32 } else { DType::I64 }
}

/// The results of a body for which [`is_scalar_body`](super::is_scalar_body) holds.
pub(super) fn inline(
    builder: &mut NestBuilder,
    body: &Computation,
    arguments: &[TermId],
) -> Vec<TermId> {
    let mut terms = arguments.to_vec();
    let look_up = |terms: &[TermId], values: &[Value]| -> Vec<TermId> {
        values.iter().map(|value| terms[value.instruction as usize]).collect()
    };
    for instruction in &body.instructions[arguments.len()..] {
        terms.push(match (&instruction.op, arithmetic(instruction, body)) {
            (Op::Constant(tensor), _) => constant(builder, tensor),
            (_, Some(op)) => builder.term(
                op,
                instruction.shapes[0].dtype,
                &look_up(&terms, &instruction.operands),
            ),
            (op, None) => unreachable!("{} is not arithmetic", op.name()),
        });
    }
    look_up(&terms, &body.results)
}
