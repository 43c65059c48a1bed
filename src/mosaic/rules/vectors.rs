//! Ops that move a vector's elements, or reduce them.

use smallvec::smallvec;

use super::{Rule, Site, map, one};
use crate::error::{Result, bail};
use crate::hlo::{BinaryOp, Indexing, Node, other_axes, require};
use crate::mosaic::types::{recast, unsigned};
use crate::tensor::DType;

pub(super) fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "vector.broadcast" => |site| map(site, |x| x.broadcast_to(&site.shape()?.dims)),
        "vector.shape_cast" | "tpu.reshape" => |site| map(site, |x| x.reshape(&site.shape()?.dims)),
        "vector.transpose" | "tpu.transpose" => {
            |site| map(site, |x| x.transpose(&site.fields.naturals("permutation")?))
        }
        "vector.extract" => |site| {
            let position = site.fields.naturals("static_position")?;
            map(site, |x| position.iter().try_fold(x, |x, &index| x.at(0, index)))
        },
        "vector.extract_strided_slice" => |site| map(site, |x| strided_slice(site, x)),
        "tpu.concatenate" => {
            |site| one(site.builder.concatenate(&site.operands, site.fields.natural("dimension")?))
        }
        "tpu.repeat" => |site| map(site, |x| tile(site, x)),
        "tpu.iota" => |site| one(iota(site)),
        "tpu.dynamic_rotate" => |site| one(rotate(site)),
        "tpu.dynamic_gather" => {
            |site| match (site.take()?, &site.fields.naturals("dimensions")?[..]) {
                ([x, indices], &[axis]) => one(take_around(x, indices.convert(DType::I32), axis)),
                _ => bail!(Unsupported, "it can gather along only one axis"),
            }
        }
        "vector.multi_reduction" => |site| one(reduce(site)),
        "tpu.reduce_index" => |site| {
            let axis = site.fields.natural("axis")?;
            map(site, |x| match site.fields.word("kind")? {
                "arg_max" => x.argmax(axis, site.dtype()?),
                "arg_min" => x.argmin(axis, site.dtype()?),
                other => bail!(Unsupported, "the reduction '{other}' is not supported"),
            })
        },
        _ => return None,
    })
}

/// The lists may leave out the last axes. A size counts the positions that a stride skips.
fn strided_slice<'b>(site: &Site<'_, 'b>, x: Node<'b>) -> Result<Node<'b>> {
    let list = |name| site.fields.naturals(name);
    let (mut starts, sizes, mut strides) = (list("offsets")?, list("sizes")?, list("strides")?);
    let mut limits = x.dims();
    for ((limit, start), size) in limits.iter_mut().zip(&starts).zip(sizes) {
        *limit = start.saturating_add(size);
    }
    starts.resize(x.rank(), 0);
    strides.resize(x.rank(), 1);
    x.slice(&starts, &limits, &strides)
}

fn tile<'b>(site: &Site<'_, 'b>, x: Node<'b>) -> Result<Node<'b>> {
    let (axis, times) = (site.fields.natural("dimension")?, site.fields.natural("times")?);
    let once = x.expand_dims(&[axis])?;
    let mut dims = once.dims();
    dims[axis] = times;
    once.broadcast_to(&dims)?.reshape(&site.shape()?.dims)
}

/// It counts along its axes as if they were one.
fn iota<'b>(site: &Site<'_, 'b>) -> Result<Node<'b>> {
    let shape = site.shape()?;
    let counter = shape.with_dtype(DType::I32);
    let mut total = site.builder.zeros(&counter);
    for axis in site.fields.naturals("dimensions")? {
        let positions = site.builder.iota(&counter, axis)?;
        total = total * shape.dims[axis] + positions;
    }
    Ok(total.convert(shape.dtype))
}

/// With a stride, each position along another axis moves so much further than the one before.
fn rotate<'b>(site: &Site<'_, 'b>) -> Result<Node<'b>> {
    let ([x, amount], axis) = (site.take()?, site.fields.natural("dimension")?);
    let size = x.size(axis)?;
    let Some(stride) = site.fields.integer("stride") else {
        let twice = site.builder.concatenate(&[x, x], axis)?;
        return twice.dynamic_slice_axis(axis, wrapped(-amount, size), size);
    };
    let positions = |axis| site.builder.iota(&x.shape().with_dtype(DType::I32), axis);
    let amounts = positions(site.fields.natural("stride_dimension")?)? * stride + amount;
    take_around(x, positions(axis)? - amounts, axis)
}

fn wrapped(index: Node<'_>, size: usize) -> Node<'_> {
    let size = index.scalar_like(size);
    (index % size + size) % size
}

/// NumPy's `take_along_axis`, with indices that wrap around.
fn take_around<'b>(x: Node<'b>, indices: Node<'b>, axis: usize) -> Result<Node<'b>> {
    let (size, others) = (x.size(axis)?, other_axes(x.rank(), &[&[axis]]));
    let indexing = Indexing {
        collapsed_axes: smallvec![axis],
        indexed_axes: smallvec![axis],
        operand_batch_axes: others.clone(),
        indices_batch_axes: others,
        index_vector_axis: x.rank(),
        ..Indexing::default()
    };
    x.gather(wrapped(indices, size), indexing, &vec![1; x.rank()])
}

fn reduce<'b>(site: &Site<'_, 'b>) -> Result<Node<'b>> {
    let kind = site.fields.word("kind")?;
    let op = match kind {
        "add" => BinaryOp::Add,
        "mul" => BinaryOp::Multiply,
        "maximumf" | "maxsi" | "maxui" => BinaryOp::Maximum,
        "minimumf" | "minsi" | "minui" => BinaryOp::Minimum,
        "and" => BinaryOp::And,
        "or" => BinaryOp::Or,
        "xor" => BinaryOp::Xor,
        _ => bail!(Unsupported, "the reduction '{kind}' is not supported"),
    };
    let [x, initial] = site.take()?.map(|it| if kind.ends_with("ui") { unsigned(it) } else { it });
    require!(x.dtype() == initial.dtype(), "its operands differ in type");
    let reduced = x.reduce(op, &site.fields.naturals("reduction_dims")?)?;
    let total = if initial.is_identity_of(op) { reduced } else { initial.binary(op, reduced) };
    Ok(recast(total, site.dtype()?))
}
