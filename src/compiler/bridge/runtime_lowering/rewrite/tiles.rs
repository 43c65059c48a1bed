//! Deals a cluster's inputs out to its logical cores, and puts its outputs back together.

use super::super::emit::Emitter;
use super::cluster::Cluster;
use super::partitioned;
use crate::compiler::bridge::clustering::clusters::PARTITIONED_INPUT;
use crate::compiler::pass::PassResult;
use crate::ir::{Attribute, DYNAMIC, Module, OpId, Type, ValueId};
use crate::proto::tpu::{Placement, Tiling};
use crate::tensor::Tensor;

/// Marks the ops that carry a weight from one host to all cores. Their splits inherit it.
const WEIGHT_DISTRIBUTION: &str = "_ici_weight_distribution_mlir_bridge_marker";

/// The shapes of the inputs whose types leave them open.
pub(super) fn open_shapes(emit: &mut Emitter, cluster: &Cluster) -> Vec<ValueId> {
    let mut shapes = Vec::new();
    for (input, layout) in
        emit.module.operands(cluster.op).to_vec().into_iter().zip(&cluster.inputs)
    {
        if emit.module.ty(input).has_static_shape() {
            continue;
        }
        let parts = emit.module.defined_by(input, PARTITIONED_INPUT);
        let first_part = parts.and_then(|parts| emit.module.operands(parts).first().copied());
        let mut shape = emit.shape_of(first_part.unwrap_or(input));
        if let (Some(_), Placement::Tiled(_)) = (first_part, &layout.placement) {
            let tiles = emit.vector(layout.sharding.tiles());
            shape = emit.shaped("tf.Mul", &[shape, tiles], &[DYNAMIC]);
        }
        shapes.push(shape);
    }
    shapes
}

/// The inputs of each core. Any ops that it takes go before `step`.
pub(super) fn scatter_inputs(
    module: &mut Module,
    cluster: &Cluster,
    step: OpId,
) -> PassResult<Vec<Vec<ValueId>>> {
    let mut inputs = vec![Vec::new(); cluster.cores()];
    for (index, layout) in cluster.inputs.iter().enumerate() {
        let whole = module.operand(cluster.op, index);
        let parts = match (partitioned::input_parts(module, cluster, index)?, &layout.placement) {
            (Some(parts), _) => parts,
            (None, Placement::Tiled(tiling)) => {
                let tiles = split(&mut Emitter::before(module, step), whole, tiling);
                tiling.tile_of_core.iter().map(|&tile| tiles[tile]).collect()
            }
            (None, _) => vec![whole; cluster.cores()],
        };
        for (core, part) in parts.into_iter().enumerate() {
            inputs[core].extend(layout.placement.reaches(core).then_some(part));
        }
    }
    Ok(inputs)
}

pub(super) fn output_types(module: &Module, cluster: &Cluster, core: usize) -> Vec<Type> {
    let outputs = module.results(cluster.op).iter().zip(&cluster.outputs);
    (outputs.filter(|(_, layout)| layout.placement.reaches(core)))
        .map(|(&result, layout)| match &layout.placement {
            Placement::Tiled(tiling) => tile_type(module.ty(result), tiling),
            _ => module.ty(result).clone(),
        })
        .collect()
}

/// Replaces the cluster's results, given those of each core. Any ops that it takes go before `step`.
pub(super) fn gather_outputs(
    module: &mut Module,
    cluster: &Cluster,
    step: OpId,
    outputs: Vec<Vec<ValueId>>,
) -> PassResult {
    let mut outputs: Vec<_> = outputs.into_iter().map(Vec::into_iter).collect();
    for (index, layout) in cluster.outputs.iter().enumerate() {
        let holders =
            outputs.iter_mut().enumerate().filter(|(core, _)| layout.placement.reaches(*core));
        let parts: Vec<ValueId> = holders.filter_map(|(_, results)| results.next()).collect();
        if let Some((op, wanted)) = partitioned::output_parts(module, cluster, index)? {
            wanted
                .into_iter()
                .zip(parts)
                .for_each(|(old, part)| module.replace_all_uses(old, part));
            module.erase(op);
            continue;
        }
        let result = module.result(cluster.op, index);
        let whole = match &layout.placement {
            Placement::Tiled(tiling) => {
                let tiles = tiling.core_of_tile().into_iter().map(|core| parts[core]).collect();
                let ty = module.ty(result).clone();
                join(&mut Emitter::before(module, step), tiles, tiling, &ty)
            }
            _ => parts[0],
        };
        module.replace_all_uses(result, whole);
    }
    Ok(())
}

/// The tiles of `whole`, in row-major order.
fn split(emit: &mut Emitter, whole: ValueId, tiling: &Tiling) -> Vec<ValueId> {
    let source = emit.module.defining_op(whole);
    let mark = source.and_then(|source| emit.module.attr(source, WEIGHT_DISTRIBUTION)).cloned();
    let pass_mark_to = |module: &mut Module, value: ValueId| {
        if let Some((op, mark)) = module.defining_op(value).zip(mark.as_ref()) {
            module.set_attr(op, WEIGHT_DISTRIBUTION, mark);
        }
    };
    let mut pieces = vec![pad_to_whole_tiles(emit, whole, tiling)];
    pass_mark_to(emit.module, pieces[0]);
    for (axis, count) in cut_axes(tiling) {
        let cut = |piece| {
            let types =
                vec![resized(emit.module.ty(piece), axis, |size| size / count as i64); count];
            let axis = emit.constant(Tensor::scalar(axis as i32));
            let op = emit.op("tf.Split", |new| new.operands([axis, piece]).results(types));
            emit.module.set_attr(op, "num_split", Attribute::i32(count as i32));
            let parts = emit.module.results(op).to_vec();
            [axis, parts[0]].into_iter().for_each(|value| pass_mark_to(emit.module, value));
            parts
        };
        pieces = pieces.into_iter().flat_map(cut).collect();
    }
    pieces
}

/// A size that is not known must divide evenly, or `tf.Split` fails.
fn pad_to_whole_tiles(emit: &mut Emitter, whole: ValueId, tiling: &Tiling) -> ValueId {
    let dims = emit.module.ty(whole).dims().unwrap_or_default();
    let counts = tiling.tiles.iter().map(|&count| count as i64).chain(std::iter::repeat(1));
    let margin = |(&size, count): (&i64, i64)| [0, (-size.max(0)).rem_euclid(count)];
    let margins: Vec<[i64; 2]> = dims.iter().zip(counts).map(margin).collect();
    if margins.iter().all(|&margin| margin == [0, 0]) { whole } else { emit.pad(whole, &margins) }
}

/// The value of type `ty` that has these tiles.
fn join(emit: &mut Emitter, mut pieces: Vec<ValueId>, tiling: &Tiling, ty: &Type) -> ValueId {
    for (axis, count) in cut_axes(tiling).rev() {
        let concatenate = |row: &[ValueId]| {
            let ty =
                resized(emit.module.ty(row[0]), axis, |size| size.saturating_mul(count as i64));
            let axis = emit.constant(Tensor::scalar(axis as i32));
            emit.value("tf.Concat", &[&[axis], row].concat(), ty)
        };
        pieces = pieces.chunks(count).map(concatenate).collect();
    }
    let padded = pieces[0];
    match ty.dims() {
        Some(dims) if emit.module.ty(padded).dims() != Some(dims) => {
            // To `tf.Slice`, a dynamic size means all that there is.
            let (start, sizes) = (emit.vector(&vec![0i64; dims.len()]), emit.vector(dims));
            emit.value("tf.Slice", &[padded, start, sizes], ty.clone())
        }
        _ => padded,
    }
}

/// Each axis that has several tiles, and how many.
fn cut_axes(tiling: &Tiling) -> impl DoubleEndedIterator<Item = (usize, usize)> {
    tiling.tiles.iter().copied().enumerate().filter(|&(_, count)| count > 1)
}

fn tile_type(whole: &Type, tiling: &Tiling) -> Type {
    cut_axes(tiling).fold(whole.clone(), |ty, (axis, count)| {
        resized(&ty, axis, |size| (size as u64).div_ceil(count as u64) as i64)
    })
}

/// Changes the size of one axis, if it is known.
fn resized(ty: &Type, axis: usize, resize: impl Fn(i64) -> i64) -> Type {
    let Some(mut dims) = ty.dims().map(<[i64]>::to_vec) else { return ty.clone() };
    if let Some(size) = dims.get_mut(axis).filter(|size| **size != DYNAMIC) {
        *size = resize(*size);
    }
    ty.with_dims(Some(&dims))
}
