//! Divides a grid into parts that threads can take at once. Each has its own scratch, and its own
//! piece of every output.

use rustc_hash::FxHashSet;

use super::buffers::BufferId;
use super::frame::Plan;
use super::grid::outputs;
use super::kernel::{Ref, RefKind};
use super::types;
use crate::error::Result;
use crate::hlo::{Builder, Node};
use crate::ir::{Module, ValueId};
use crate::tensor::Shape;

/// With more, a part's own costs would outweigh any gain in balance.
const MOST_PARTS: usize = 1 << 12;

pub(super) struct Division {
    rank: usize,
    /// The outputs' arrays.
    arrays: Vec<BufferId>,
    cuts: Vec<Cut>,
}

/// An axis of the grid along which each step goes to another part.
struct Cut {
    axis: usize,
    bound: usize,
    /// For each output, the dimension whose blocks the axis counts.
    dims: Vec<usize>,
}

pub(super) struct Part<'d, 'b> {
    division: &'d Division,
    /// Where it lies along each axis that is cut.
    pub index: Vec<Option<Node<'b>>>,
}

impl Division {
    pub fn of(plan: Plan) -> Self {
        let arrays = outputs(plan).map(|(_, array)| array).collect();
        let mut division = Self { rank: plan.kernel.grid.len(), arrays, cuts: Vec::new() };
        for axis in (0..division.rank).filter(|_| can_be_divided(plan)) {
            let room = MOST_PARTS / division.count();
            division.cuts.extend(Cut::along(plan, axis).filter(|cut| cut.bound <= room));
        }
        division
    }

    /// Joins the outputs that `run_part` gives for each part.
    pub fn run<'b>(
        &self,
        builder: &'b Builder,
        run_part: impl FnOnce(&Part<'_, 'b>) -> Result<Vec<Node<'b>>>,
    ) -> Result<Vec<Node<'b>>> {
        let mut part = Part { division: self, index: vec![None; self.rank] };
        if self.cuts.is_empty() {
            return run_part(&part);
        }
        let stacks = builder.parallel(self.count(), |mut number| {
            for cut in self.cuts.iter().rev() {
                part.index[cut.axis] = Some(number % number.scalar_like(cut.bound));
                number = number / cut.bound;
            }
            run_part(&part)
        })?;
        stacks.into_iter().enumerate().map(|(output, stack)| self.join(output, stack)).collect()
    }

    fn count(&self) -> usize {
        self.cuts.iter().map(|cut| cut.bound).product()
    }

    /// Moves the axis of each cut in front of the dimension that it counts, and merges the two.
    fn join<'b>(&self, output: usize, stack: Node<'b>) -> Result<Node<'b>> {
        let mut dims = stack.dims()[1..].to_vec();
        let bounds = self.cuts.iter().map(|cut| cut.bound);
        let pieces = stack.reshape(&Vec::from_iter(bounds.chain(dims.clone())))?;
        let mut order = Vec::new();
        for (dim, size) in dims.iter_mut().enumerate() {
            if let Some(at) = self.cuts.iter().position(|cut| cut.dims[output] == dim) {
                order.push(at);
                *size *= self.cuts[at].bound;
            }
            order.push(self.cuts.len() + dim);
        }
        pieces.transpose(&order)?.reshape(&dims)
    }

    /// The dimensions of an array that are cut, each with the number of its pieces.
    fn cuts_of(&self, array: BufferId) -> impl Iterator<Item = (usize, usize)> {
        let output = self.arrays.iter().position(|&it| it == array);
        self.cuts.iter().filter_map(move |cut| Some((cut.dims[output?], cut.bound)))
    }
}

impl<'b> Part<'_, 'b> {
    /// That of its piece of a buffer.
    pub fn shape_of(&self, buffer: BufferId, mut whole: Shape) -> Shape {
        self.division.cuts_of(buffer).for_each(|(dim, pieces)| whole.dims[dim] /= pieces);
        whole
    }

    /// Where a block starts in its piece of an array.
    pub fn starts_in(&self, array: BufferId, mut starts: Vec<Node<'b>>) -> Vec<Node<'b>> {
        self.division.cuts_of(array).for_each(|(dim, _)| starts[dim] = starts[dim].scalar_like(0));
        starts
    }
}

impl Cut {
    /// A chip with one core takes even a parallel axis in order, so a kernel may get away with
    /// setting up its scratch at the first step. One that could tell that step is left in order.
    fn along(plan: Plan, axis: usize) -> Option<Self> {
        let kernel = plan.kernel;
        let (module, declared) = (&kernel.module, &kernel.grid[axis]);
        let bound = declared.bound.filter(|&bound| declared.is_parallel && bound > 1)?;
        let is_seeded = kernel.ops().into_iter().any(|op| module.is(op, "tpu.prng_set_seed_32"));
        let has_state = is_seeded || kernel.refs.iter().any(|it| it.kind == RefKind::Scratch);
        if has_state && is_compared(module, module.arguments(kernel.body)[axis]) {
            return None;
        }
        let counted = |(it, _): (&Ref, _)| {
            let window = it.blocks().filter(|window| window.padding.is_none())?;
            let index = *module.arguments(window.index_map).get(axis)?;
            let dim = module.yielded(window.index_map).iter().position(|&it| it == index)?;
            (it.array.dims.get(dim)?.div_ceil(window.dims[dim]) == bound).then_some(dim)
        };
        Some(Self { axis, bound, dims: outputs(plan).map(counted).collect::<Option<_>>()? })
    }
}

/// Whether the outputs, which start empty, are all that the steps leave behind.
fn can_be_divided(plan: Plan) -> bool {
    let Plan { kernel, buffers, .. } = plan;
    let (module, ops) = (&kernel.module, kernel.ops());
    let has = |name| ops.iter().any(|&op| module.is(op, name));
    let changed = buffers.changed_by(module, kernel.function.0);
    let refs = kernel.refs.iter().zip(&buffers.placements);
    let mut inputs = refs.filter(|(it, _)| matches!(it.kind, RefKind::Input { .. }));
    let is_written = |id| buffers.slots(id).any(|slot| changed.contains(&slot));
    !inputs.any(|(_, placement)| is_written(placement.block.unwrap_or(placement.array)))
        && outputs(plan).all(|(_, array)| buffers[array].source.is_none())
        && !kernel.refs.iter().any(|it| types::is_semaphore(module.ty(it.value)))
        && buffers.routes.is_empty()
        && !has("tpu.log")
        && !has("tpu.log_buffer")
        && (has("tpu.prng_set_seed_32") || !has("tpu.prng_random_bits"))
}

/// Whether a scalar that is computed from `index` is compared, or handed to a region.
fn is_compared(module: &Module, index: ValueId) -> bool {
    let (mut pending, mut seen) = (vec![index], FxHashSet::default());
    while let Some(value) = pending.pop() {
        for user in module.users(value).filter(|&user| seen.insert(user)) {
            match (module.dialect(user), module.name(user)) {
                (_, "arith.cmpi" | "arith.cmpf" | "tpu.yield") | ("scf", _) => return true,
                ("arith", _) => pending.extend(module.results(user)),
                _ => {}
            }
        }
    }
    false
}
