//! Makes the nests that compute each stored value, with all that is not stored computed in passing.
//!
//! Data movement costs nothing here: it only changes the index at which its operand is asked for.
//! Where an index would stop being affine, the [`domain`] is refined, or as a last resort the value
//! in the way is stored after all. Users must therefore be fused before their operands.

mod domain;
mod element;
mod fronts;
mod indexing;
mod method;
mod placement;
mod roots;

pub(super) use fronts::Fronts;
pub(super) use method::{Method, is_scalar_body};
pub(super) use roots::{combining_nest, comparing_nest};

use smallvec::SmallVec;

use crate::device::emulator::call::{BufferSlice, Factor};
use crate::device::emulator::memory::{BufferId, Buffers};
use crate::device::emulator::nest::{Affine, Import, Nest, NestBuilder, Stream, TermId, TermOp};
use crate::device::kernels::{Layout, StoredAs};
use crate::hlo::{Computation, Instruction, Value};
use crate::tensor::{DType, Shape};
use domain::{Domain, Refinement};
use element::Weaver;

/// Each piece repeats all the arithmetic around a concatenation, so only a few are worth having.
const MOST_PIECES: usize = 16;

pub(super) struct Fuser<'a> {
    computation: &'a Computation,
    fronts: &'a Fronts,
    /// For each instruction, where its results are if they are stored.
    buffers: &'a [SmallVec<[BufferId; 1]>],
    methods: Vec<Method>,
    is_stored: Vec<bool>,
}

/// Where a product finds an operand.
pub(super) struct Strided {
    pub factor: Factor,
    pub layout: Layout,
    /// What computes the factor's shift, if it has one.
    pub shifter: Option<Nest>,
}

/// A value that cannot be computed in passing over a domain as it is.
struct Obstacle {
    value: Value,
    refinement: Option<Refinement>,
}

impl<'a> Fuser<'a> {
    pub fn new(
        computation: &'a Computation,
        fronts: &'a Fronts,
        buffers: &'a [SmallVec<[BufferId; 1]>],
    ) -> Self {
        let methods =
            Vec::from_iter(computation.instructions.iter().map(|it| Method::of(it, computation)));
        let is_stored = placement::stored_instructions(computation, &methods);
        Self { computation, fronts, buffers, methods, is_stored }
    }

    /// How to compute an instruction, unless that happens only in passing or not at all.
    pub fn method(&self, instruction: usize) -> Option<Method> {
        self.is_stored[instruction].then_some(self.methods[instruction])
    }

    pub fn buffer(&self, value: Value) -> BufferId {
        self.buffers[value.instruction as usize][value.result as usize]
    }

    /// Has the value stored, in row-major order.
    pub fn store(&mut self, value: Value) -> BufferId {
        let value = self.computation.behind_reshapes(value);
        self.is_stored[value.instruction as usize] = true;
        self.buffer(value)
    }

    /// Finds a product's operand among stored elements if strides can, and otherwise has it stored.
    pub fn factor(&mut self, product: &Instruction, side: usize, buffers: &mut Buffers) -> Strided {
        let value = product.operands[side];
        let suits =
            |it: &Strided| it.factor.stored_as == StoredAs::F32 || placement::widens(product, side);
        self.find_strided(value, buffers).filter(suits).unwrap_or_else(|| Strided {
            factor: Factor {
                array: BufferSlice { buffer: self.store(value), offset: 0 },
                stored_as: StoredAs::F32,
                shift: None,
            },
            layout: Layout::row_major(&self.computation.shape(value).dims),
            shifter: None,
        })
    }

    fn find_strided(&self, value: Value, buffers: &mut Buffers) -> Option<Strided> {
        let dims = &self.computation.shape(value).dims;
        let domain = Domain::new(dims, &[]);
        let mut weaver = Weaver::new(self, &domain);
        let mut term = weaver.element_at(value, &domain.coordinates).ok()?;
        let nest = &weaver.builder.nest;
        if nest.body[term].op == TermOp::Convert {
            term = nest.body[term].operands[0];
        }
        let stored_as = StoredAs::of(nest.body[term].dtype)?;
        let TermOp::Load { stream } = nest.body[term].op else { return None };
        let (array, layout) =
            (BufferSlice::at(&nest.streams[stream])?, nest.streams[stream].layout(dims)?);
        let (shift, shifter) = match nest.body[term].operands[..] {
            [] => (None, None),
            [shift] if nest.varying_axes()[shift.0] == 0 => {
                let buffer = buffers.temporary(Shape::scalar(DType::I64));
                (Some(buffer), Some(storing_nest(nest, shift, buffer)))
            }
            _ => return None,
        };
        Some(Strided { factor: Factor { array, stored_as, shift }, layout, shifter })
    }

    /// Nests that together write all of an instruction's results.
    pub fn nests(&mut self, instruction: usize) -> Vec<Nest> {
        loop {
            match self.try_nests(instruction as u32) {
                Ok(nests) => return nests,
                Err(value) => {
                    let is_stored = &mut self.is_stored[value.instruction as usize];
                    assert!(!std::mem::replace(is_stored, true), "a stored value is no obstacle");
                }
            }
        }
    }

    /// Fails with a value that must be stored first.
    fn try_nests(&self, root: u32) -> Result<Vec<Nest>, Value> {
        let instruction = &self.computation.instructions[root as usize];
        let mut pending = vec![roots::domain(instruction, self.computation)];
        let mut nests = Vec::new();
        while let Some(domain) = pending.pop() {
            let mut weaver = Weaver::new(self, &domain);
            let Err(Obstacle { value, refinement }) = weaver.root(root) else {
                nests.push(weaver.builder.finish());
                continue;
            };
            let parts = domain.refine(refinement.ok_or(value)?);
            let pieces = nests.len() + pending.len() + parts.len();
            if parts.len() > 1 && pieces > MOST_PIECES && value.instruction != root {
                return Err(value);
            }
            pending.extend(parts.into_iter().rev());
        }
        Ok(nests)
    }
}

/// A nest of one point that stores, as an `i64`, a term that is the same throughout `nest`.
fn storing_nest(nest: &Nest, term: TermId, buffer: BufferId) -> Nest {
    let rank = nest.axes.len();
    let mut builder = NestBuilder::new(&vec![1; rank], 0);
    let term = Import::new(nest, &builder).term(term, &mut builder);
    let value = builder.convert(term, DType::I64);
    let stream =
        Stream { buffer: Some(buffer), dtype: DType::I64, index: Affine::constant(rank, 0) };
    builder.store(stream, None, value);
    builder.finish()
}
