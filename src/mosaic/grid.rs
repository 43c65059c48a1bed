//! The loop over a kernel's grid, which moves blocks in and out as a chip's pipeline does.
//!
//! A block stays while its index does. An input's is then fetched again, and an output's is written
//! back whole and starts again as garbage.

use std::collections::BTreeSet;

use super::buffers::{BufferId, Placement, Slot};
use super::frame::{Frame, Plan};
use super::kernel::{Ref, RefKind};
use super::parallel::{Division, Part};
use super::rules::{self, semaphores};
use super::types::{self, recast};
use super::view::View;
use super::{remote, shadow};
use crate::error::Result;
use crate::hlo::{Builder, Node, Padding, require};
use crate::tensor::{DType, Shape};

/// A block that has a buffer of its own.
struct Staged<'a, 'b> {
    it: &'a Ref,
    array: BufferId,
    block: BufferId,
    starts: Vec<Node<'b>>,
}

/// The kernel's results.
pub(super) fn run<'b>(
    plan: Plan,
    builder: &'b Builder,
    operands: &[Node<'b>],
) -> Result<Vec<Node<'b>>> {
    let Plan { kernel, buffers, .. } = plan;
    let mut given = operands.iter();
    let mut bound = |bound: Option<usize>| match bound.map(|it| builder.scalar(DType::I32, it)) {
        Some(bound) => Ok(bound),
        None => Ok(given
            .next()
            .expect("they were counted")
            .reshape(&[])?
            .convert(DType::I32)
            .maximum(0)),
    };
    let bounds = kernel.grid.iter().map(|axis| bound(axis.bound)).collect::<Result<Vec<_>>>()?;
    let whole = Frame::new(plan, plan.device(builder), bounds);
    let initial =
        buffers.ids().map(|id| as_given(&whole, id, operands)).collect::<Result<Vec<_>>>()?;
    let division = Division::of(plan);
    let padded = division.run(builder, |part| {
        let frame = Frame::new(plan, whole.device, whole.bounds.clone());
        start(&frame, part, &initial)?;
        sweep(&frame, part)?;
        remote::linger(&frame)?;
        semaphores::check_all_are_zero(&frame)?;
        outputs(plan).map(|(_, array)| frame.get(Slot::Data(array))).collect()
    })?;
    let result = |((it, array), padded): ((&Ref, BufferId), Node<'b>)| {
        let cuts = buffers[array].margins.iter().map(|it| Padding::edges(-it.low, -it.high));
        padded.pad(0, &Vec::from_iter(cuts))?.convert(it.array.dtype).reshape(&it.array.dims)
    };
    outputs(plan).zip(padded).map(result).collect()
}

/// Each with its array.
pub(super) fn outputs<'a>(plan: Plan<'a>) -> impl Iterator<Item = (&'a Ref, BufferId)> {
    let refs = plan.kernel.refs.iter().zip(&plan.buffers.placements);
    refs.filter(|(it, _)| it.is_output()).map(|(it, placement)| (it, placement.array))
}

/// What a buffer starts as, if an operand gives that.
fn as_given<'b>(
    frame: &Frame<'_, 'b>,
    id: BufferId,
    operands: &[Node<'b>],
) -> Result<Option<Node<'b>>> {
    let buffer = &frame.plan.buffers[id];
    let Some(source) = buffer.source else { return Ok(None) };
    require!(source < operands.len(), "{} aliases operand {source}, which is missing", buffer.name);
    let (array, dtype) = (operands[source].reshape(&buffer.shape.dims)?, buffer.shape.dtype);
    let array =
        if buffer.first_semaphore.is_some() { array.convert(dtype) } else { recast(array, dtype) };
    array.pad(frame.garbage(dtype), &buffer.margins).map(Some)
}

fn start<'b>(
    frame: &Frame<'_, 'b>,
    part: &Part<'_, 'b>,
    initial: &[Option<Node<'b>>],
) -> Result<()> {
    let (buffers, builder) = (frame.plan.buffers, frame.builder);
    for (id, contents) in buffers.ids().zip(initial).filter(|&(id, _)| !buffers[id].is_scoped) {
        match *contents {
            Some(contents) => frame.fill(id, contents, shadow::WRITTEN),
            None => frame.forget(id, &part.shape_of(id, buffers[id].padded_shape()))?,
        }
    }
    frame.set(Slot::Waited, builder.zeros(&Shape::new(types::COUNT, &[buffers.semaphore_count])));
    frame.set(Slot::Generator, rules::unseeded(builder));
    Ok(())
}

/// Takes each step of one part of the grid. The loop carries where each staged block starts.
fn sweep<'b>(frame: &Frame<'_, 'b>, part: &Part<'_, 'b>) -> Result<()> {
    let Plan { kernel, buffers, .. } = frame.plan;
    let scalar = |value: i32| frame.builder.scalar(DType::I32, value);
    let free = frame.bounds.iter().zip(&part.index).filter(|(_, fixed)| fixed.is_none());
    let widened =
        free.fold(scalar(1).convert(DType::F64), |all, (bound, _)| all * bound.convert(DType::F64));
    frame.require(widened.le(i32::MAX), "its grid has too many steps", &[])?;
    let count = widened.convert(DType::I32);

    let staged = |(it, &Placement { array, block }): (_, &Placement)| {
        let starts = vec![scalar(i32::MIN); buffers[array].shape.rank()];
        Some(Staged { it, array, block: block?, starts })
    };
    let mut staged = Vec::from_iter(kernel.refs.iter().zip(&buffers.placements).filter_map(staged));
    let mut slots = buffers.changed_by(frame.module, kernel.function.0);
    staged.iter().for_each(|it| slots.extend(it.slots(frame)));
    if count.as_splat().is_some_and(|count| count.to_i64() == 1) {
        step(frame, part, scalar(0), &mut staged)?;
    } else {
        let initial = [vec![scalar(0)], all_starts(&staged)].concat();
        let last = frame.repeat(
            &slots,
            &initial,
            |carried| Ok(carried[0].lt(count)),
            |carried| {
                set_starts(&mut staged, &carried[1..]);
                step(frame, part, carried[0], &mut staged)?;
                Ok([vec![carried[0] + 1], all_starts(&staged)].concat())
            },
        )?;
        set_starts(&mut staged, &last[1..]);
    }
    frame.index.take();
    let mut outputs = staged.iter().filter(|staged| staged.it.is_output());
    outputs.try_for_each(|it| frame.when(&it.slots(frame), count.gt(0), || it.write_back(frame)))
}

fn step<'b>(
    frame: &Frame<'_, 'b>,
    part: &Part<'_, 'b>,
    number: Node<'b>,
    staged: &mut [Staged<'_, 'b>],
) -> Result<()> {
    let Plan { kernel, buffers, .. } = frame.plan;
    frame.index.replace(index_of(frame, part, number));
    let mut moves = Vec::new();
    for (it, placement) in kernel.refs.iter().zip(&buffers.placements) {
        let Some(window) = &it.window else { continue };
        let starts =
            part.starts_in(placement.array, window.starts(frame, &it.array.dims, &it.name)?);
        match placement.block {
            Some(_) => moves.push(starts),
            None if it.blocks().is_some() => _ = frame.blocks.borrow_mut().insert(it.value, starts),
            None => {}
        }
    }
    let mut fetches = Vec::new();
    for (staged, starts) in staged.iter_mut().zip(moves) {
        let never = frame.builder.scalar(DType::Bool, false);
        let has_moved =
            starts.iter().zip(&staged.starts).fold(never, |any, (&x, &y)| any | x.ne(y));
        if staged.it.is_output() {
            frame.when(&staged.slots(frame), has_moved & number.gt(0), || {
                staged.write_back(frame)
            })?;
        }
        staged.starts = starts;
        fetches.extend(staged.is_fetched().then_some((&*staged, has_moved)));
    }
    // An input may be an output's array, so these come after every write.
    for (staged, has_moved) in fetches {
        frame.when(&buffers.slots(staged.block).collect(), has_moved, || staged.fetch(frame))?;
    }
    frame.call(kernel.body).map(drop)
}

/// The last axis varies fastest.
fn index_of<'b>(frame: &Frame<'_, 'b>, part: &Part<'_, 'b>, mut number: Node<'b>) -> Vec<Node<'b>> {
    let (zero, mut index) = (number.scalar_like(0), Vec::new());
    for (&bound, fixed) in frame.bounds.iter().zip(&part.index).rev() {
        let is_single = bound.as_splat().is_some_and(|bound| bound.to_i64() == 1);
        let position = fixed.or(is_single.then_some(zero)).unwrap_or_else(|| {
            let position = number % bound;
            number = number / bound;
            position
        });
        frame.ranges.count(position, zero, bound);
        index.insert(0, position);
    }
    index
}

fn all_starts<'b>(staged: &[Staged<'_, 'b>]) -> Vec<Node<'b>> {
    staged.iter().flat_map(|it| &it.starts).copied().collect()
}

fn set_starts<'b>(staged: &mut [Staged<'_, 'b>], all: &[Node<'b>]) {
    staged.iter_mut().flat_map(|it| &mut it.starts).zip(all).for_each(|(start, &new)| *start = new);
}

impl<'b> Staged<'_, 'b> {
    fn is_fetched(&self) -> bool {
        let is_revisited = self.it.window.as_ref().is_some_and(|window| window.is_revisited);
        is_revisited || matches!(self.it.kind, RefKind::Input { .. })
    }

    fn slots(&self, frame: &Frame) -> BTreeSet<Slot> {
        frame.plan.buffers.slots(self.block).chain([Slot::Data(self.array)]).collect()
    }

    fn view(&self, frame: &Frame) -> View<'b> {
        let buffers = frame.plan.buffers;
        View::new(self.array, &buffers[self.array], &self.starts, &buffers[self.block].shape)
    }

    fn fetch(&self, frame: &Frame<'_, 'b>) -> Result<()> {
        frame.read(&self.view(frame)).map(|block| frame.fill(self.block, block, shadow::WRITTEN))
    }

    fn write_back(&self, frame: &Frame<'_, 'b>) -> Result<()> {
        let block = frame.get(Slot::Data(self.block))?;
        frame.write(&self.view(frame), block)?;
        frame.forget(self.block, &block.shape())
    }
}
