//! An estimate of the most HBM that a program holds at once.
//!
//! It leans low, since it can refuse a program. Whatever a compiler can compute on the fly, inside
//! the ops that use it, takes no memory, and keeps alive the buffers that it is computed from.

use std::cmp::Reverse;
use std::fmt;

use rustc_hash::{FxHashMap, FxHashSet};

use super::one_core::on_one_core;
use super::{Generation, padded_bytes};
use crate::hlo::sharding::ValueShardings;
use crate::hlo::{Computation, Instruction, Op, Origin, Program, Role, Value};
use crate::tensor::Shape;

/// A smaller array is not worth sharding.
const LARGE_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct Footprint {
    pub peak_bytes: usize,
    /// The buffers that are alive at the peak, the largest first.
    pub at_peak: Vec<Allocation>,
    /// Bytes that move if each argument is read once, and each other buffer written and read once.
    pub traffic_bytes: usize,
    /// Of the results that take the place of arguments.
    pub alias_bytes: usize,
    /// What the core gives to the program's own collectives, counting each once.
    pub collective_bytes: usize,
    /// Large arrays of which each of several partitions holds all, the largest first.
    pub replicated: Vec<Allocation>,
}

#[derive(Clone, Debug)]
pub(crate) struct Allocation {
    pub holder: Holder,
    pub shape: Shape,
    pub padded_bytes: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Holder {
    Argument(usize),
    Node(Origin),
}

impl Footprint {
    /// Of one core, which holds a shard of each array if the program is partitioned.
    pub fn of(program: &Program, generation: Generation) -> Self {
        let Some(partitioning) = &program.partitioning else {
            return Self::of_entry(&program.entry, &program.roles, generation);
        };
        let shardings = partitioning.propagate(&program.entry);
        let entry = on_one_core(&program.entry, &shardings);
        let mut replicated = replicated_arrays(&program.entry, &shardings, true, generation);
        replicated.sort_by_key(|allocation| Reverse(allocation.padded_bytes));
        Self { replicated, ..Self::of_entry(&entry, &program.roles, generation) }
    }

    fn of_entry(entry: &Computation, roles: &[Role], generation: Generation) -> Self {
        let updates = results_in_place(entry, roles);
        let mut footprint = Self::of_block(entry, &updates, generation);
        footprint.alias_bytes =
            total(updates.iter().map(|&it| padded_bytes(entry.shape(it), generation)));
        entry.for_each_instruction(&mut |block, instruction| {
            if matches!(instruction.op, Op::Collective { .. }) {
                let given = instruction.operands.iter().map(|&it| block.shape(it).byte_size());
                footprint.collective_bytes = total(given.chain([footprint.collective_bytes]));
            }
        });
        for (index, shape) in entry.parameter_shapes().enumerate() {
            let argument = Allocation::new(Holder::Argument(index), shape, generation);
            footprint.peak_bytes = footprint.peak_bytes.saturating_add(argument.padded_bytes);
            footprint.traffic_bytes = footprint.traffic_bytes.saturating_add(argument.padded_bytes);
            footprint.at_peak.push(argument);
        }
        footprint.at_peak.sort_by_key(|allocation| Reverse(allocation.padded_bytes));
        footprint
    }

    /// The parameters, and the values `in_place`, are in memory that the caller counts.
    fn of_block(block: &Computation, in_place: &FxHashSet<Value>, generation: Generation) -> Self {
        let stored = stored_instructions(block, in_place, generation);
        let mut freed = vec![0usize; stored.len()];
        let (mut peak, mut live, mut traffic) = (Self::default(), 0usize, 0usize);
        let mut peak_index = 0;
        for (index, (instruction, own)) in block.instructions.iter().zip(&stored).enumerate() {
            if let Some(freed) = freed.get_mut(own.last_use) {
                *freed = freed.saturating_add(own.bytes);
            }
            let inner = Self::of_bodies(&instruction.op, generation);
            let reused = if overwrites(&instruction.op) { freed[index].min(own.bytes) } else { 0 };
            live = live.saturating_add(own.bytes);
            traffic = total([traffic, own.bytes, own.bytes, inner.traffic_bytes]);
            let held = total([live.saturating_sub(reused), inner.peak_bytes]);
            if held > peak.peak_bytes {
                (peak, peak_index) = (Self { peak_bytes: held, ..inner }, index);
            }
            live = live.saturating_sub(freed[index]);
        }
        let is_overwriting =
            block.instructions.get(peak_index).is_some_and(|it| overwrites(&it.op));
        let outlives = |own: &Stored| own.last_use >= peak_index + usize::from(is_overwriting);
        let alive = stored.into_iter().take(peak_index + 1).filter(outlives);
        peak.at_peak.extend(alive.flat_map(|own| own.buffers));
        Self { traffic_bytes: traffic, ..peak }
    }

    /// Of the costliest body of a loop, a conditional or a manual region.
    fn of_bodies(op: &Op, generation: Generation) -> Self {
        if !matches!(op, Op::While { .. } | Op::Case { .. } | Op::Manual(_)) {
            return Self::default();
        }
        let each = op
            .bodies()
            .into_iter()
            .map(|body| Self::of_block(body, &body.results.iter().copied().collect(), generation));
        each.max_by_key(|footprint| footprint.peak_bytes).unwrap_or_default()
    }
}

impl Allocation {
    fn new(holder: Holder, shape: &Shape, generation: Generation) -> Self {
        Self { holder, shape: shape.clone(), padded_bytes: padded_bytes(shape, generation) }
    }
}

/// An argument that is donated to no result in particular goes to the first that it fits.
fn results_in_place(entry: &Computation, roles: &[Role]) -> FxHashSet<Value> {
    let named = roles.iter().filter_map(|role| role.aliased_result());
    let mut in_place = FxHashSet::from_iter(named.map(|result| entry.results[result]));
    let mut spare = FxHashMap::<&Shape, usize>::default();
    for (shape, role) in entry.parameter_shapes().zip(roles) {
        *spare.entry(shape).or_default() += usize::from(*role == Role::Donated { result: None });
    }
    for &result in &entry.results {
        if let Some(count @ 1..) = spare.get_mut(entry.shape(result)) {
            *count -= usize::from(in_place.insert(result));
        }
    }
    in_place
}

/// Among arguments, results, and what no compiler would fuse away.
fn replicated_arrays(
    block: &Computation,
    shardings: &ValueShardings,
    is_entry: bool,
    generation: Generation,
) -> Vec<Allocation> {
    let returned = FxHashSet::from_iter(block.results.iter().filter(|_| is_entry));
    let mut found = Vec::new();
    for (index, Instruction { op, shapes, origin, .. }) in (0..).zip(&block.instructions) {
        let is_flow = matches!(op, Op::While { .. } | Op::Case { .. });
        for (body, inner) in
            op.bodies().into_iter().zip(shardings.bodies(index)).filter(|_| is_flow)
        {
            found.extend(replicated_arrays(body, inner, false, generation));
        }
        for (result, shape) in (0..).zip(shapes).filter(|it| it.1.byte_size() >= LARGE_BYTES) {
            let value = Value { instruction: index, result };
            let is_temporary = !is_flow && !is_fusible(op) && !matches!(op, Op::Hint(_));
            let holder = match *op {
                Op::Parameter(position) => is_entry.then_some(Holder::Argument(position)),
                _ => (is_temporary || returned.contains(&value))
                    .then(|| Holder::Node(origin.clone())),
            };
            let holder = holder.filter(|_| shardings.of(value).is_replicated());
            found.extend(holder.map(|holder| Allocation::new(holder, shape, generation)));
        }
    }
    found
}

/// The memory that an instruction's results take.
#[derive(Default)]
struct Stored {
    buffers: Vec<Allocation>,
    bytes: usize,
    /// The last instruction that reads them. For a result, that is past the end.
    last_use: usize,
}

/// One for each instruction.
fn stored_instructions(
    block: &Computation,
    in_place: &FxHashSet<Value>,
    generation: Generation,
) -> Vec<Stored> {
    let whole = block.instructions.iter().filter(|it| needs_whole_operands(&it.op));
    let demanded = whole.flat_map(|it| &it.operands).chain(&block.results);
    let demanded: FxHashSet<u32> = demanded.map(|value| value.instruction).collect();
    let mut stored: Vec<Stored> = Vec::new();
    // For each instruction, the stored ones that a use of it reads.
    let mut sources: Vec<Vec<usize>> = Vec::new();
    for (index, instruction) in block.instructions.iter().enumerate() {
        let operands = instruction.operands.iter();
        let mut read =
            Vec::from_iter(operands.flat_map(|it| &sources[it.instruction as usize]).copied());
        read.sort_unstable();
        read.dedup();

        let bytes = total(instruction.shapes.iter().map(|shape| padded_bytes(shape, generation)));
        let frees_memory = total(read.iter().map(|&source| stored[source].bytes)) / 2 >= bytes;
        if is_fusible(&instruction.op) && !frees_memory && !demanded.contains(&(index as u32)) {
            stored.push(Stored { last_use: index, ..Stored::default() });
            sources.push(read);
            continue;
        }
        read.into_iter().for_each(|source| stored[source].last_use = index);
        let is_placed = |result| in_place.contains(&Value { instruction: index as u32, result });
        let buffers = own_buffers(instruction, is_placed, generation);
        let bytes = total(buffers.iter().map(|buffer| buffer.padded_bytes));
        stored.push(Stored { buffers, bytes, last_use: index });
        sources.push(if bytes > 0 { vec![index] } else { Vec::new() });
    }
    for result in &block.results {
        stored[result.instruction as usize].last_use = block.instructions.len();
    }
    stored
}

fn own_buffers(
    instruction: &Instruction,
    is_placed: impl Fn(u32) -> bool,
    generation: Generation,
) -> Vec<Allocation> {
    let is_new = |result: u32| match &instruction.op {
        Op::Parameter(_) => false,
        Op::Constant(tensor) => tensor.shape().rank() > 0,
        Op::While { body, .. } => body.results[result as usize].instruction != result,
        _ => true,
    };
    let results = (0..).zip(&instruction.shapes);
    let allocate =
        |shape| Allocation::new(Holder::Node(instruction.origin.clone()), shape, generation);
    let own = results.filter(|&(result, _)| is_new(result) && !is_placed(result));
    own.map(|(_, shape)| allocate(shape)).collect()
}

/// Whether any element of its result can be computed alone, at little cost.
fn is_fusible(op: &Op) -> bool {
    use Op::*;
    op.is_elementwise()
        || matches!(op, Iota { .. } | RandomBits(_) | Bitcast | Reshape | Broadcast { .. })
        || matches!(op, Transpose { .. } | Reverse { .. } | Concatenate { .. } | Pad(_))
        || matches!(op, Slice { .. } | DynamicSlice | Gather { .. } | Hint(_))
}

fn needs_whole_operands(op: &Op) -> bool {
    matches!(op, Op::Fft { .. } | Op::Matrix(_) | Op::Collective { .. } | Op::Send(_))
}

/// Whether its results can take the place of operands that nothing else needs.
fn overwrites(op: &Op) -> bool {
    !matches!(op, Op::Dot(_) | Op::Convolution(_))
}

fn total(sizes: impl IntoIterator<Item = usize>) -> usize {
    sizes.into_iter().fold(0, usize::saturating_add)
}

/// A size, for people.
pub(crate) struct Bytes(pub usize);

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = [(40, "TiB"), (30, "GiB"), (20, "MiB"), (10, "KiB")];
        f.pad(&match units.into_iter().find(|(shift, _)| self.0 >> shift > 0) {
            Some((shift, unit)) => format!("{:.2} {unit}", self.0 as f64 / f64::exp2(shift.into())),
            None => format!("{} B", self.0),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hlo::Builder;
    use crate::hlo::testing::{Build, computation};
    use crate::tensor::{DType, Tensor};

    const MATRIX: usize = 128 * 128 * 4;

    /// In matrices, of a program that takes one.
    fn peak(role: Role, build: impl Build) -> usize {
        let argument = Tensor::zeros(Shape::new(DType::F32, &[128, 128])).unwrap();
        let entry = computation(Builder::new(), &[argument], build);
        let program = Program::new("test", entry, 1, vec![role]);
        Footprint::of(&program, Generation::V5e).peak_bytes / MATRIX
    }

    #[test]
    fn what_fuses_into_a_reduction_takes_no_memory() {
        let distances = peak(Role::Input, |x| {
            let differences = x[0].expand_dims(&[0])? - x[0].expand_dims(&[1])?;
            Ok(vec![differences.square().sum(&[2])?])
        });
        assert_eq!(distances, 2);
    }

    #[test]
    fn a_buffer_is_freed_after_its_last_use() {
        let chain =
            peak(Role::Input, |x| Ok(vec![(0..10).try_fold(x[0], |y, _| y.tanh().matmul(x[0]))?]));
        let residual = peak(Role::Input, |x| {
            Ok(vec![(0..10).try_fold(x[0], |y, _| y.matmul(x[0]).map(|product| product + y))?])
        });
        assert_eq!((chain, residual), (3, 3));
    }

    #[test]
    fn an_update_takes_its_variables_place() {
        assert_eq!(peak(Role::Updated { result: 0 }, |x| Ok(vec![x[0] + 1.0])), 1);
        assert_eq!(peak(Role::Donated { result: None }, |x| Ok(vec![x[0] + 1.0])), 1);
        assert_eq!(peak(Role::Input, |x| Ok(vec![x[0] + 1.0])), 2);
    }

    #[test]
    fn a_loop_holds_what_it_carries_and_its_bodys_peak() {
        let looped = peak(Role::Input, |x| {
            x[0].builder().repeat(5, x, |_, y| Ok(vec![y[0].matmul(x[0])?.matmul(x[0])?]))
        });
        assert_eq!(looped, 3);
    }
}
