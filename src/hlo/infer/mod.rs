//! Shape rules. Whatever passes them can be run without further checks.

mod contraction;
mod elementwise;
mod indexing;
mod manual;
mod matrices;
mod movement;
mod reduction;

use std::iter::repeat;

use rustc_hash::FxHashMap;

use super::sharding::Hint;
use super::{Body, Collective, Errand, Mail, Op, RandomAlgorithm};
use crate::error::{Result, bail, ensure};
use crate::tensor::{DType, Shape};

/// The shapes that `op` gives. `declared` supplies what the op and its operands leave open,
/// such as a reshape's dimensions or a conversion's type; other ops ignore it.
pub(super) fn result_shapes(op: &Op, operands: &[Shape], declared: &[Shape]) -> Result<Vec<Shape>> {
    for shape in declared {
        shape.clone().checked()?;
    }
    let shapes = match (op, operands, declared) {
        (Op::Scatter { indexing, combine }, ..) => indexing::scatter(indexing, combine, operands)?,
        (Op::Reduce { axes, combine }, ..) => reduction::reduce(axes, combine, operands)?,
        (Op::ReduceWindow { window, combine }, ..) => {
            reduction::reduce_window(window, combine, operands)?
        }
        (Op::Sort { axis, precedes }, ..) => reduction::sort(*axis, precedes, operands)?,
        (Op::Matrix(op), ..) => matrices::results(*op, operands)?,
        (Op::RandomBits(algorithm), [state], [.., bits]) => random_bits(*algorithm, state, bits)?,
        (Op::While { condition, body }, ..) => {
            check_body("the condition", condition, operands, &[Shape::scalar(DType::Bool)])?;
            check_body("the body", body, operands, operands)?;
            operands.to_vec()
        }
        (Op::Case { branches }, [index, arguments @ ..], _) => case(branches, index, arguments)?,
        (Op::Assert { .. }, [condition, details @ ..], _) => {
            check_scalar("the condition", condition, DType::Bool)?;
            require!(details.iter().all(|shape| shape.rank() == 0), "details must be scalars");
            Vec::new()
        }
        (Op::Manual(region), ..) => manual::region(region, operands)?,
        (Op::Send(_), ..) | (Op::Hint(Hint::Group(_)), [_], _) => Vec::new(),
        (Op::Hint(hint), [x], _) => {
            if let Hint::Constraint(sharding) = hint {
                sharding.check(x.rank())?;
            }
            vec![x.clone()]
        }
        (Op::Receive(_), [], _) | (Op::Kernel(_), ..) => declared.to_vec(),
        (Op::Parallel { count, body }, ..) => parallel(*count, body, operands)?,
        (Op::Mail(Mail { errand: Errand::Post { .. }, .. }), [device, ..], _) => {
            check_scalar("the device", device, DType::I32).map(|()| Vec::new())?
        }
        (Op::Mail(Mail { errand: Errand::Peek(_), .. }), ..) => vec![Shape::scalar(DType::I32)],
        (Op::Mail(Mail { errand: Errand::Take, .. }), [], _) => declared.to_vec(),
        (Op::Print { texts }, ..) if operands.len() <= texts.len() => Vec::new(),
        _ => vec![single_result(op, operands, declared)?],
    };
    shapes.into_iter().map(Shape::checked).collect()
}

fn single_result(op: &Op, operands: &[Shape], declared: &[Shape]) -> Result<Shape> {
    match (op, operands, declared) {
        (Op::Constant(tensor), [], _) => Ok(tensor.shape().clone()),
        (Op::Iota { axis }, [], [shape]) => {
            check_axes(&[*axis], shape.rank())?;
            require!(shape.dtype != DType::String, "strings cannot be counted");
            Ok(shape.clone())
        }
        (Op::Unary(op), [x], _) => elementwise::unary(*op, x),
        (Op::Binary(op), [x, y], _) => elementwise::binary(*op, x, y),
        (Op::Compare { .. }, [x, y], _) => elementwise::compare(x, y),
        (Op::Select, [predicate, x, y], _) => elementwise::select(predicate, x, y),
        (Op::Convert, [x], [to]) => elementwise::convert(x, to.dtype),
        (Op::Bitcast, [x], [to]) => elementwise::bitcast(x, to.dtype),
        (Op::ReducePrecision { exponent_bits, .. }, [x], _) => {
            require!(x.dtype.is_float() && *exponent_bits > 0, "it needs floats and an exponent");
            Ok(x.clone())
        }
        (Op::Reshape, [x], [to]) => movement::reshape(x, &to.dims),
        (Op::Broadcast { axes }, [x], [to]) => movement::broadcast(x, axes, &to.dims),
        (Op::Transpose { permutation }, [x], _) => movement::transpose(x, permutation),
        (Op::Slice { starts, strides }, [x], [to]) => movement::slice(x, starts, strides, &to.dims),
        (Op::Reverse { axes }, [x], _) => check_axes(axes, x.rank()).map(|()| x.clone()),
        (Op::Concatenate { axis }, [first, rest @ ..], _) => {
            movement::concatenate(*axis, first, rest)
        }
        (Op::Pad(padding), [x, value], _) => movement::pad(x, value, padding),
        (Op::DynamicSlice, [x, starts @ ..], [to]) => movement::dynamic_slice(x, starts, &to.dims),
        (Op::DynamicUpdateSlice, [x, update, starts @ ..], _) => {
            check_same_type(x, update)?;
            movement::dynamic_slice(x, starts, &update.dims).map(|_| x.clone())
        }
        (Op::Gather { indexing, slice_sizes }, [x, indices], _) => {
            indexing::gather(indexing, slice_sizes, x, indices)
        }
        (Op::Dot(dot), [x, y], [to]) => contraction::dot(dot, x, y, to.dtype),
        (Op::Convolution(convolution), [x, kernel], [to]) => {
            contraction::convolution(convolution, x, kernel, to.dtype)
        }
        (Op::SelectAndScatter { window, select, combine }, [x, source, initial], _) => {
            reduction::select_and_scatter(window, select, combine, x, source, initial)
        }
        (Op::Fft { kind, lengths }, [x], _) => contraction::fft(*kind, lengths, x),
        (Op::SetSize { axis }, [x, size], _) => {
            check_scalar("the size", size, DType::I32)?;
            check_axes(&[*axis], x.rank()).map(|()| x.clone())
        }
        (Op::GetSize { axis }, [x], _) => {
            check_axes(&[*axis], x.rank()).map(|()| Shape::scalar(DType::I32))
        }
        (Op::Edge(edge), [x], _) => manual::edge(edge, x),
        (Op::FreshSeed, [], _) => Ok(Shape::new(DType::U64, &[2])),
        (Op::ReplicaId | Op::DeviceId, [], _) => Ok(Shape::scalar(DType::U32)),
        (Op::Collective { kind, groups, .. }, [x], _) => collective(kind, groups, x),
        _ => bail!(InvalidProgram, "it cannot take {} operands", operands.len()),
    }
}

fn random_bits(algorithm: RandomAlgorithm, state: &Shape, bits: &Shape) -> Result<Vec<Shape>> {
    let longest = if algorithm == RandomAlgorithm::Philox { 3 } else { 2 };
    let fits = matches!(state.dims[..], [length] if (2..=longest).contains(&length));
    require!(fits && state.dtype == DType::U64, "this is no state for {algorithm:?}");
    let is_plain =
        (bits.dtype.is_integer() || bits.dtype.is_float()) && bits.dtype.bits().is_multiple_of(8);
    require!(is_plain, "it cannot generate {}", bits.dtype);
    Ok(vec![state.clone(), bits.clone()])
}

fn case(branches: &[Body], index: &Shape, arguments: &[Shape]) -> Result<Vec<Shape>> {
    check_scalar("the index", index, DType::I32)?;
    let Some(first) = branches.first() else { bail!(InvalidProgram, "it needs a branch") };
    let results: Vec<Shape> = first.result_shapes().cloned().collect();
    for (number, branch) in branches.iter().enumerate() {
        check_body(&format!("branch {number}"), branch, arguments, &results)?;
    }
    Ok(results)
}

fn parallel(count: usize, body: &Body, operands: &[Shape]) -> Result<Vec<Shape>> {
    let results: Vec<Shape> = body.result_shapes().cloned().collect();
    check_body("its body", body, &[&[Shape::scalar(DType::I32)], operands].concat(), &results)?;
    let stacked = |part: &Shape| Shape::new(part.dtype, &[&[count], &part.dims[..]].concat());
    require!(count > 0, "it needs a part");
    Ok(results.iter().map(stacked).collect())
}

fn collective(kind: &Collective, groups: &[Vec<usize>], x: &Shape) -> Result<Shape> {
    require!(are_distinct(groups.concat()), "a replica is listed twice in {groups:?}");
    let size = groups.first().map_or(0, Vec::len);
    require!(size > 0 && groups.iter().all(|group| !group.is_empty()), "a group is empty");
    let is_even = groups.iter().all(|group| group.len() == size);
    let mut shape = x.clone();
    match *kind {
        Collective::AllReduce { ref combine } => check_combiner(combine, std::slice::from_ref(x))?,
        Collective::AllGather { axis } => {
            check_axes(&[axis], x.rank())?;
            require!(is_even, "the groups {groups:?} differ in size");
            shape.dims[axis] = x.dims[axis].saturating_mul(size);
        }
        Collective::AllToAll { split_axis, concat_axis } => {
            check_axes(&[split_axis], x.rank())?;
            check_axes(&[concat_axis], x.rank())?;
            require!(is_even, "the groups {groups:?} differ in size");
            let splits = x.dims[split_axis].is_multiple_of(size);
            require!(splits, "axis {split_axis} does not split into {size} parts");
            shape.dims[split_axis] /= size;
            shape.dims[concat_axis] = shape.dims[concat_axis].saturating_mul(size);
        }
        Collective::Permute { ref pairs } => {
            let (sources, targets): (Vec<usize>, Vec<usize>) = pairs.iter().copied().unzip();
            let numbered = groups.iter().zip(0..).flat_map(|(all, at)| all.iter().zip(repeat(at)));
            let group_of = FxHashMap::<&usize, usize>::from_iter(numbered);
            let meet =
                |(x, y): &(_, _)| group_of.get(x).is_some_and(|it| group_of.get(y) == Some(it));
            require!(pairs.iter().all(meet), "{pairs:?} has a pair that is in none of {groups:?}");
            require!(are_distinct(sources) && are_distinct(targets), "{pairs:?} repeats a replica");
        }
    }
    Ok(shape)
}

fn are_distinct(mut values: Vec<usize>) -> bool {
    values.sort_unstable();
    values.windows(2).all(|pair| pair[0] != pair[1])
}

/// Axes must be in range and distinct.
pub(super) fn check_axes(axes: &[usize], rank: usize) -> Result<()> {
    if let Some(axis) = axes.iter().find(|&&axis| axis >= rank) {
        bail!(InvalidProgram, "axis {axis} is out of range for rank {rank}");
    }
    require!(axes.len() < 2 || are_distinct(axes.to_vec()), "the axes {axes:?} repeat");
    Ok(())
}

fn check_length(what: &str, length: usize, expected: usize) -> Result<()> {
    require!(length == expected, "expected {expected} {what}, got {length}");
    Ok(())
}

fn check_scalar(what: &str, shape: &Shape, dtype: DType) -> Result<()> {
    require!(*shape == Shape::scalar(dtype), "{what} must be a {dtype} scalar, not {shape}");
    Ok(())
}

fn check_same_type(x: &Shape, y: &Shape) -> Result<()> {
    require!(x.dtype == y.dtype, "the element types {} and {} differ", x.dtype, y.dtype);
    Ok(())
}

fn check_same_dims(shapes: &[Shape]) -> Result<()> {
    require!(shapes.windows(2).all(|pair| pair[0].dims == pair[1].dims), "the dimensions differ");
    Ok(())
}

fn check_body(what: &str, body: &Body, parameters: &[Shape], results: &[Shape]) -> Result<()> {
    let taken: Vec<Shape> = body.parameter_shapes().cloned().collect();
    require!(taken == parameters, "{what} takes {taken:?}, but must take {parameters:?}");
    let given: Vec<Shape> = body.result_shapes().cloned().collect();
    require!(given == results, "{what} returns {given:?}, but must return {results:?}");
    Ok(())
}

/// A body that is applied to single elements, in no promised order.
fn check_element_body(body: &Body, parameters: &[Shape], results: &[Shape]) -> Result<()> {
    let is_pure = !body.instructions.iter().any(|instruction| instruction.op.has_effects());
    ensure!(is_pure, Unsupported, "its body has side effects");
    check_body("its body", body, parameters, results)
}

/// A combiner takes one element of each array twice over, and gives one of each.
fn check_combiner(combine: &Body, arrays: &[Shape]) -> Result<()> {
    let scalars: Vec<Shape> = arrays.iter().map(|array| Shape::scalar(array.dtype)).collect();
    check_element_body(combine, &[&scalars[..], &scalars].concat(), &scalars)
}

/// Refuses the program unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        $crate::error::ensure!($condition, InvalidProgram, $($message)+)
    };
}

pub(crate) use require;
