//! The reference evaluator, which defines what each op means. It is safe code, and serves as the
//! oracle for generated code, as the constant folder and as the host's kernel for most ops.
//!
//! Operands must have passed the shape rules, as they have if a [`Builder`](super::Builder) made
//! the instruction.

mod collective;
mod combiner;
mod complex;
mod contraction;
mod doubles;
mod element;
mod elementwise;
mod fft;
mod gang;
mod indexing;
mod matrices;
mod movement;
mod random;
mod reduction;
mod rows;
mod shards;
mod strings;
mod walk;

pub(crate) use collective::exchange;
pub(crate) use fft::Fourier;
pub(crate) use gang::{Gang, HostLink};
pub(crate) use matrices::Matrices;
pub(crate) use reduction::merge_sort;
pub(crate) use shards::{cut, join};

use super::{Computation, Op, Precision};
use crate::cancel::Cancellation;
use crate::error::{Result, bail};
use crate::tensor::{DType, Shape, Tensor};

/// Runs a computation as the only replica, with no host to talk to.
pub(crate) fn run(
    computation: &Computation,
    arguments: &[Tensor],
    cancellation: &Cancellation,
) -> Result<Vec<Tensor>> {
    Ok(Gang { host: None, cancellation }.run(computation, &[arguments.to_vec()])?.remove(0))
}

/// The results, with the given shapes, of any op that needs no other replica and no host.
pub(crate) fn apply(
    op: &Op,
    operands: &[Tensor],
    shapes: &[Shape],
    cancellation: &Cancellation,
) -> Result<Vec<Tensor>> {
    Gang { host: None, cancellation }.apply_alone(op, operands.to_vec(), shapes)
}

/// An op that is neither control flow nor communication. It may write into unshared operands.
fn compute(
    op: &Op,
    operands: Vec<Tensor>,
    shapes: &[Shape],
    cancellation: &Cancellation,
) -> Result<Vec<Tensor>> {
    match op {
        Op::Constant(tensor) => Ok(vec![tensor.clone()]),
        Op::Reshape => Ok(vec![operands[0].reshape(&shapes[0].dims)?]),
        Op::SetSize { .. } => Ok(vec![operands[0].clone()]),
        Op::Hint(_) => Ok(operands[..shapes.len()].to_vec()),
        Op::GetSize { axis } => Ok(vec![Tensor::scalar(operands[0].dims()[*axis] as i32)]),
        Op::Assert { message } => assert(message, &operands).map(|()| Vec::new()),
        Op::FreshSeed => Ok(vec![random::fresh_seed()?]),
        Op::Print { texts } => {
            print(texts, &operands);
            Ok(Vec::new())
        }
        Op::Kernel(_) | Op::Mail(_) => bail!(Unsupported, "the evaluator runs no Pallas kernel"),
        Op::RandomBits(algorithm) => random::bits(*algorithm, &operands[0], &shapes[1]),
        _ if shapes.iter().all(|shape| shape.element_count() == 0) => {
            shapes.iter().cloned().map(Tensor::zeros).collect()
        }
        _ if operands.iter().any(|operand| operand.dtype() == DType::String) => {
            strings::compute(op, operands, shapes, cancellation)
        }
        Op::Scatter { indexing, combine } => {
            indexing::scatter(indexing, combine, operands, cancellation)
        }
        Op::Reduce { axes, combine } => {
            reduction::in_working_type(combine, &operands, |combine, operands| {
                reduction::reduce(axes, combine, operands, shapes, cancellation)
            })
        }
        Op::ReduceWindow { window, combine } => {
            reduction::in_working_type(combine, &operands, |combine, operands| {
                reduction::reduce_window(window, combine, operands, shapes, cancellation)
            })
        }
        Op::Sort { axis, precedes } => reduction::sort(*axis, precedes, &operands, cancellation),
        Op::SelectAndScatter { window, select, combine } => {
            reduction::in_working_type(combine, &operands[1..], |combine, terms| {
                let (x, source, initial) = (&operands[0], &terms[0], &terms[1]);
                reduction::select_and_scatter(
                    window,
                    select,
                    combine,
                    x,
                    source,
                    initial,
                    cancellation,
                )
                .map(|result| vec![result])
            })
        }
        Op::Fft { kind, lengths } => written(shapes, |results| {
            Fourier::new(*kind, lengths, operands[0].dtype())?.run(operands[0].bytes(), results[0])
        }),
        Op::Matrix(op) => written(shapes, |results| {
            let given = Vec::from_iter(operands.iter().map(|it| it.shape().clone()));
            let operands = Vec::from_iter(operands.iter().map(Tensor::bytes));
            Matrices::new(*op, &given, shapes).run(&operands, results)
        }),
        _ => Ok(vec![single_result(op, operands, &shapes[0], cancellation)?]),
    }
}

/// New tensors, whose bytes `write` sets.
fn written(
    shapes: &[Shape],
    write: impl FnOnce(&mut [&mut [u8]]) -> Result<()>,
) -> Result<Vec<Tensor>> {
    let mut results = shapes.iter().cloned().map(Tensor::zeros).collect::<Result<Vec<_>>>()?;
    write(&mut results.iter_mut().map(walk::writable).collect::<Result<Vec<_>>>()?)?;
    Ok(results)
}

fn single_result(
    op: &Op,
    mut operands: Vec<Tensor>,
    shape: &Shape,
    cancellation: &Cancellation,
) -> Result<Tensor> {
    if op.precision() == Some(Precision::Bf16) {
        operands = operands.iter().map(|it| it.cast(DType::BF16)).collect::<Result<_>>()?;
    }
    match (op, &operands[..]) {
        (Op::Iota { axis }, []) => movement::iota(shape, *axis),
        (Op::Bitcast, [x]) => elementwise::bitcast(x, shape),
        (Op::Broadcast { axes }, [x]) => movement::broadcast(x, axes, &shape.dims),
        (Op::Transpose { permutation }, [x]) => movement::transpose(x, permutation),
        (Op::Slice { starts, strides }, [x]) => movement::slice(x, starts, strides, &shape.dims),
        (Op::Reverse { axes }, [x]) => movement::reverse(x, axes),
        (Op::Concatenate { axis }, parts) => movement::concatenate(parts, *axis),
        (Op::Pad(padding), [x, value]) => movement::pad(x, value, padding),
        (Op::DynamicSlice, [x, starts @ ..]) => movement::dynamic_slice(x, starts, &shape.dims),
        (Op::DynamicUpdateSlice, _) => {
            let x = operands.remove(0);
            movement::dynamic_update_slice(x, &operands[0], &operands[1..])
        }
        (Op::Gather { indexing, slice_sizes }, [x, indices]) => {
            indexing::gather(indexing, slice_sizes, x, indices, shape)
        }
        (Op::Dot(dot), [x, y]) => contraction::dot(dot, x, y, shape, cancellation),
        (Op::Convolution(convolution), [x, kernel]) => {
            contraction::convolve(convolution, x, kernel, shape, cancellation)
        }
        _ if op.is_elementwise() => elementwise::apply(op, operands, shape),
        _ => bail!(Internal, "{} has no value of its own", op.name()),
    }
}

fn assert(message: &str, operands: &[Tensor]) -> Result<()> {
    if operands[0].get(0).is_nonzero() {
        return Ok(());
    }
    bail!(InvalidArgument, "{}", filled(message, &operands[1..]))
}

/// The message, with a detail in place of each `{}` for as long as there are any.
pub(crate) fn filled(message: &str, details: &[Tensor]) -> String {
    let mut details = details.iter().map(Tensor::to_string);
    let fill = |piece: &str| match piece.strip_suffix("{}") {
        Some(text) => details.next().map_or_else(|| piece.to_owned(), |it| format!("{text}{it}")),
        None => piece.to_owned(),
    };
    message.split_inclusive("{}").map(fill).collect()
}

fn print(texts: &[String], values: &[Tensor]) {
    let values = values.iter().map(Tensor::to_string).chain(std::iter::repeat(String::new()));
    let line =
        String::from_iter(texts.iter().zip(values).map(|(text, value)| format!("{text}{value}")));
    // A closed stream is no reason to fail a launch.
    let _ = std::io::Write::write_all(&mut std::io::stderr(), (line + "\n").as_bytes());
}

#[cfg(test)]
mod tests;
