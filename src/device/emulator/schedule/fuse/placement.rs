//! Which values go to memory. Views never need to; arithmetic does unless exactly one nest wants
//! each of its elements once. Grouping later keeps many of these values in cache or in registers.

use super::Method;
use crate::device::emulator::schedule::overwriters::last_overwriters;
use crate::device::kernels::StoredAs;
use crate::hlo::{Computation, Cumulation, Instruction, Op, UnaryOp};

/// Bounds the recursion through operands.
const DEEPEST_FUSION: usize = 48;
/// From this size on, a loop that reads across rows misses the cache, and a tiled copy is quicker.
const SMALLEST_TILED_TRANSPOSE: usize = 1 << 12;
/// From this size on, a product reads a dynamic slice where it lies.
const SMALLEST_WINDOW_BYTES: usize = 16 << 10;

/// What an instruction's users ask of it.
#[derive(Clone, Copy, Default)]
struct Demand {
    /// The stored instruction for whose sake it is read.
    reader: Option<usize>,
    /// The latest of those.
    last_reader: usize,
    needs_memory: bool,
    /// Whether computing it in passing would compute some element more than once.
    is_repeated: bool,
    is_read_by_a_nest: bool,
    /// Whether some reader cannot widen narrow elements for itself.
    needs_widening: bool,
    depth: usize,
}

/// For each instruction, whether it is to be run on its own. Those that nothing needs are not.
pub(super) fn stored_instructions(computation: &Computation, methods: &[Method]) -> Vec<bool> {
    let instructions = &computation.instructions;
    let mut demands = vec![Demand::default(); instructions.len()];
    computation.results.iter().for_each(|it| demands[it.instruction as usize].needs_memory = true);
    let deadlines = deadlines(computation, methods);
    let mut is_stored = vec![false; instructions.len()];
    for (index, instruction) in instructions.iter().enumerate().rev() {
        let (mut demand, method) = (demands[index], methods[index]);
        if demand.reader.is_none() && !demand.needs_memory && !instruction.op.has_effects() {
            continue;
        }
        // Putting off a read of an array would keep an update from changing it in place.
        demand.needs_memory |= deadlines[index].is_some_and(|Deadline { overwriter, elements }| {
            (index + 1..=demand.last_reader).contains(&overwriter)
                && 2 * instruction.shapes[0].element_count() <= elements
                && !matches!(instruction.op, Op::Broadcast { .. })
        });
        let is_window = instruction.op == Op::DynamicSlice
            && instruction.shapes[0].byte_size() >= SMALLEST_WINDOW_BYTES
            && !demand.is_read_by_a_nest;
        let is_widened_by_products = instruction.op == Op::Convert
            && !demand.needs_widening
            && StoredAs::of(computation.shape(instruction.operands[0]).dtype).is_some();
        let is_tiled = demand.is_read_by_a_nest && is_large_transpose(instruction);
        demand.needs_memory |= demand.depth > DEEPEST_FUSION;
        is_stored[index] = match method {
            Method::View => (demand.needs_memory || is_tiled) && instruction.op != Op::Reshape,
            Method::Pointwise => {
                demand.needs_memory || demand.is_repeated && !is_window && !is_widened_by_products
            }
            _ => true,
        };
        if is_stored[index] {
            let is_read_by_a_nest = method != Method::Product;
            let is_repeated = is_large_transpose(instruction);
            demand = Demand {
                reader: Some(index),
                last_reader: index,
                is_read_by_a_nest,
                is_repeated,
                ..Demand::default()
            };
        }
        for (position, operand) in instruction.operands.iter().enumerate() {
            let needs_widening = match method {
                Method::Product => !widens(instruction, position),
                Method::View => demand.needs_widening || is_stored[index],
                _ => true,
            };
            demands[operand.instruction as usize].add(Demand {
                needs_widening,
                needs_memory: demand.needs_memory || needs_memory(instruction, method, position),
                is_repeated: demand.is_repeated || repeats(instruction, computation, position),
                depth: demand.depth + 1,
                ..demand
            });
        }
    }
    is_stored
}

impl Demand {
    fn add(&mut self, other: Demand) {
        let is_shared = self.reader.zip(other.reader).is_some_and(|(ours, theirs)| ours != theirs);
        self.reader = self.reader.or(other.reader);
        self.last_reader = self.last_reader.max(other.last_reader);
        self.needs_memory |= other.needs_memory;
        self.is_repeated |= other.is_repeated || is_shared;
        self.is_read_by_a_nest |= other.is_read_by_a_nest;
        self.needs_widening |= other.needs_widening;
        self.depth = self.depth.max(other.depth);
    }
}

/// When an array of so many elements is to be changed in place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Deadline {
    overwriter: usize,
    elements: usize,
}

/// For each instruction that may be computed in passing, the first deadline of what it would read.
fn deadlines(computation: &Computation, methods: &[Method]) -> Vec<Option<Deadline>> {
    let overwriters = last_overwriters(computation);
    let mut deadlines: Vec<Option<Deadline>> = Vec::with_capacity(methods.len());
    for (instruction, method) in computation.instructions.iter().zip(methods) {
        let of_operands = instruction.operands.iter().filter_map(|operand| {
            let Some(&overwriter) = overwriters.get(operand) else {
                return deadlines[operand.instruction as usize];
            };
            Some(Deadline { overwriter, elements: computation.shape(*operand).element_count() })
        });
        let first = of_operands.min();
        deadlines.push(first.filter(|_| matches!(method, Method::View | Method::Pointwise)));
    }
    deadlines
}

fn needs_memory(user: &Instruction, method: Method, position: usize) -> bool {
    match method {
        Method::Whole => true,
        Method::Update => position < user.shapes.len(),
        _ if matches!(user.op, Op::Unary(UnaryOp::Real | UnaryOp::Imag)) => true,
        _ => position == 0 && matches!(user.op, Op::DynamicSlice | Op::Gather { .. }),
    }
}

/// Whether a product can read this operand in a narrower type.
pub(super) fn widens(product: &Instruction, position: usize) -> bool {
    let is_grouped =
        matches!(&product.op, Op::Convolution(it) if it.feature_groups * it.batch_groups > 1);
    position == 1 && !is_grouped
}

/// An update's operands count too, since they might read the array that it is changing.
fn repeats(user: &Instruction, computation: &Computation, position: usize) -> bool {
    match &user.op {
        Op::ReduceWindow { window, .. } => {
            Cumulation::of(window, &computation.shape(user.operands[0]).dims).is_none()
        }
        Op::Broadcast { .. } => {
            user.shapes[0].element_count() > computation.shape(user.operands[0]).element_count()
        }
        Op::Pad(_) | Op::DynamicUpdateSlice => position == 1,
        Op::Dot(_) | Op::Convolution(_) | Op::Scatter { .. } => true,
        _ => false,
    }
}

fn is_large_transpose(instruction: &Instruction) -> bool {
    let Op::Transpose { permutation } = &instruction.op else { return false };
    let shape = &instruction.shapes[0];
    let mut long_axes =
        permutation.iter().zip(&shape.dims).filter(|(_, size)| **size > 1).map(|it| it.0);
    shape.element_count() >= SMALLEST_TILED_TRANSPOSE
        && long_axes.clone().max() != long_axes.next_back()
}
