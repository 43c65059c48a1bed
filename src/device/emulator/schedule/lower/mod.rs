//! Turns instructions into tasks.
//!
//! Each stored value of a rewritten computation gets a draft. Then [`epilogue`] folds nests into
//! the products that feed them, [`group`] joins the remaining nests, and [`chain`] links batched
//! products with the work that follows them.

mod chain;
mod control;
mod epilogue;
mod group;
mod product;
mod tuned;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::fuse::{Fronts, Fuser, Method, combining_nest, comparing_nest, is_scalar_body};
use super::rewrites::{is_joint, rewritten};
use super::task::{TaskBlock, TensorCall, Work};
use crate::device::emulator::call::{Call, ComparedSort, Invocation, Loops, Recurrence};
use crate::device::emulator::codegen::Kernels;
use crate::device::emulator::memory::{BufferId, Buffers, Home, Operand};
use crate::device::emulator::nest::Nest;
use crate::device::kernels::Sort;
use crate::error::Result;
use crate::hlo::{Collective, Computation, Instruction, Op, Origin, Program, Role, Value};
use group::Pipeline;
use product::ProductDraft;

#[derive(Default)]
pub(super) struct Lowering {
    pub buffers: Buffers,
    pub kernels: Kernels,
    /// The buffers that may hold the same tensor in the next launch.
    recurring: FxHashMap<BufferId, Recurrence>,
    /// What the enclosing loops read and do not change, if there are any.
    invariants: Option<Vec<BufferId>>,
}

/// Work that may yet be fused with other work.
enum Draft {
    /// Nests that together write all of their buffers.
    Nests(Vec<Nest>),
    Product(Box<ProductDraft>),
    Final(Work),
}

type Drafts = Vec<(Draft, Origin)>;

/// A task that may yet become a link in a chain.
enum Stage {
    Loops(Pipeline),
    Product(Box<ProductDraft>),
    Final(Work),
}

type Stages = Vec<(Stage, Origin)>;

impl Lowering {
    /// The parameters, and the block that reads them.
    pub fn entry(&mut self, program: &Program) -> Result<(Vec<BufferId>, TaskBlock)> {
        let shapes = program.entry.parameter_shapes();
        let parameters =
            Vec::from_iter(shapes.map(|it| self.buffers.add(it.clone(), Home::Tensor)));
        for (position, (&parameter, role)) in parameters.iter().zip(&program.roles).enumerate() {
            let next = role.aliased_result().and_then(|result| program.entry.results.get(result));
            if next.is_none_or(|&next| next == Value::parameter(position)) {
                let is_weight = *role == Role::Weight;
                let recurrence = if is_weight { Recurrence::Weight } else { Recurrence::Argument };
                self.recurring.insert(parameter, recurrence);
            }
        }
        let block = self.block(&program.entry, &parameters)?;
        self.share(&block.results);
        Ok((parameters, block))
    }

    fn block(&mut self, computation: &Computation, arguments: &[BufferId]) -> Result<TaskBlock> {
        let computation = &rewritten(computation, self.invariants.is_some())?;
        let fronts = Fronts::of(computation);
        let buffers = self.assign_buffers(computation, &fronts, arguments);
        let mut fuser = Fuser::new(computation, &fronts, &buffers);
        let results = operands(&computation.results, computation, &mut fuser);
        let mut drafts = Drafts::new();
        for (index, instruction) in computation.instructions.iter().enumerate().rev() {
            let located = Located { computation, index, instruction, results: &buffers[index] };
            let own = self.drafts(&located, &mut fuser)?.into_iter().rev();
            drafts.extend(own.map(|draft| (draft, instruction.origin.clone())));
        }
        drafts.reverse();
        let drafts = self.fuse_epilogues(drafts, &results);
        let stages = self.group(drafts, &results);
        Ok(TaskBlock { tasks: self.chain(stages, &results), results })
    }

    /// A buffer for every value, though only those that some task writes will get memory.
    fn assign_buffers(
        &mut self,
        computation: &Computation,
        fronts: &Fronts,
        arguments: &[BufferId],
    ) -> Vec<SmallVec<[BufferId; 1]>> {
        let mut assigned: Vec<SmallVec<[BufferId; 1]>> =
            Vec::with_capacity(computation.instructions.len());
        for (instruction, Instruction { op, operands, shapes, .. }) in
            (0..).zip(&computation.instructions)
        {
            let shape = |result| fronts.stored_shape(Value { instruction, result }, computation);
            assigned.push(match op {
                Op::Parameter(index) => smallvec![arguments[*index]],
                Op::Reshape => smallvec![
                    assigned[operands[0].instruction as usize][operands[0].result as usize]
                ],
                Op::Constant(tensor) => {
                    let buffer =
                        self.buffers.add(shapes[0].clone(), Home::Constant(tensor.clone()));
                    self.recurring.insert(buffer, Recurrence::Weight);
                    smallvec![buffer]
                }
                _ => (0..shapes.len() as u32).map(|it| self.buffers.temporary(shape(it))).collect(),
            });
        }
        assigned
    }

    fn drafts(&mut self, located: &Located, fuser: &mut Fuser) -> Result<Vec<Draft>> {
        Ok(match fuser.method(located.index) {
            None | Some(Method::Given) => Vec::new(),
            Some(Method::View | Method::Pointwise | Method::Fold | Method::Interleave) => {
                vec![Draft::Nests(fuser.nests(located.index))]
            }
            Some(Method::Update) => {
                self.update(located, fuser).into_iter().map(Draft::Final).collect()
            }
            Some(Method::Product) if let Some(drafts) = self.product(located, fuser) => {
                match is_joint(located.instruction, located.computation) {
                    true => self.for_all_replicas(drafts, located.results[0]),
                    false => drafts,
                }
            }
            Some(Method::Product | Method::Whole) => {
                vec![Draft::Final(self.whole(located, fuser)?)]
            }
        })
    }

    /// Replicas can share only a tensor, and an epilogue might read what differs between them.
    fn for_all_replicas(&mut self, drafts: Vec<Draft>, result: BufferId) -> Vec<Draft> {
        self.buffers.share(result);
        let finish = |draft| match draft {
            Draft::Product(product) => Draft::Final(Work::Call(product.into_call())),
            other => other,
        };
        drafts.into_iter().map(finish).collect()
    }

    fn update(&mut self, located: &Located, fuser: &mut Fuser) -> Vec<Work> {
        let arrays = operands(
            &located.instruction.operands[..located.results.len()],
            located.computation,
            fuser,
        );
        self.share(&arrays);
        located.results.iter().for_each(|&result| self.buffers.share(result));
        let inherit = |(source, &target)| Work::Inherit { source, target };
        let mut works = Vec::from_iter(arrays.into_iter().zip(located.results).map(inherit));
        let nests = fuser.nests(located.index);
        works.extend(nests.iter().map(|nest| Work::Call(Loops::single(nest, &mut self.kernels))));
        works
    }

    fn whole(&mut self, located: &Located, fuser: &mut Fuser) -> Result<Work> {
        let inputs = operands(&located.instruction.operands, located.computation, fuser);
        if let Some(call) =
            tuned::call(&located.instruction.op, &inputs, located.results, &self.buffers)
                .or_else(|| self.compared_sort(located, &inputs))
        {
            return Ok(Work::Call(call));
        }
        located.results.iter().for_each(|&result| self.buffers.share(result));
        match &located.instruction.op {
            Op::While { condition, body } => self.repeat(condition, body, inputs, located.results),
            Op::Case { branches } => self.case(branches, inputs, located.results),
            op => {
                self.share(&inputs);
                let combine = self.combiner(op, &inputs, located.results);
                let (instruction, results) =
                    (located.instruction.clone(), located.results.to_vec());
                Ok(Work::Tensors(Box::new(TensorCall {
                    instruction,
                    operands: inputs,
                    results,
                    combine,
                    last_uses: Vec::new(),
                })))
            }
        }
    }

    fn compared_sort(&mut self, located: &Located, inputs: &[Operand]) -> Option<Call> {
        let Instruction { op: Op::Sort { axis, precedes }, shapes, .. } = located.instruction
        else {
            return None;
        };
        let sort = Sort::without_keys(*axis, shapes).filter(|_| is_scalar_body(precedes))?;
        let buffers = [inputs.iter().map(|input| input.buffer).collect(), located.results.to_vec()];
        let comparator = comparing_nest(precedes, inputs[0].buffer);
        let work = comparator.work().saturating_mul(64 * shapes[0].element_count());
        Some(ComparedSort::call(sort, &comparator, buffers, work, &mut self.kernels))
    }

    fn combiner(
        &mut self,
        op: &Op,
        inputs: &[Operand],
        results: &[BufferId],
    ) -> Option<Invocation> {
        let Op::Collective { kind: Collective::AllReduce { combine }, .. } = op else {
            return None;
        };
        let nest =
            is_scalar_body(combine).then(|| combining_nest(combine, results[0], &inputs[0]))?;
        Some(Invocation::new(&nest, &[0], |_| None, &mut self.kernels))
    }

    fn share(&mut self, operands: &[Operand]) {
        operands.iter().for_each(|operand| self.buffers.share(operand.buffer));
    }
}

/// An instruction in its place.
struct Located<'a> {
    computation: &'a Computation,
    index: usize,
    instruction: &'a Instruction,
    results: &'a [BufferId],
}

fn operands(values: &[Value], computation: &Computation, fuser: &mut Fuser) -> Vec<Operand> {
    let operand =
        |&value| Operand { buffer: fuser.store(value), shape: computation.shape(value).clone() };
    values.iter().map(operand).collect()
}

/// How often each buffer is read, where being a result counts once.
fn count_reads(drafts: &Drafts, results: &[Operand]) -> FxHashMap<BufferId, usize> {
    let reads = drafts.iter().flat_map(|(draft, _)| match draft {
        Draft::Nests(nests) => nests.iter().flat_map(Nest::read_buffers).collect(),
        Draft::Product(product) => product.reads.clone(),
        Draft::Final(work) => work.reads(),
    });
    tally(reads, results)
}

fn tally(reads: impl Iterator<Item = BufferId>, results: &[Operand]) -> FxHashMap<BufferId, usize> {
    let mut counts = FxHashMap::default();
    for buffer in reads.chain(results.iter().map(|result| result.buffer)) {
        *counts.entry(buffer).or_default() += 1;
    }
    counts
}

fn greatest_common_divisor(x: usize, y: usize) -> usize {
    if y == 0 { x } else { greatest_common_divisor(y, x % y) }
}
