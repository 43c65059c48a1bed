//! The ops that read or change part of a variable, each as the like op on its value.

use super::formula::{Formula, Term};
use crate::compiler::bridge::variables::held_type;
use crate::compiler::transforms::values::constant;
use crate::ir::Type;
use crate::tensor::DType;

pub(super) fn update(op: &Formula, arithmetic: &str) -> Option<()> {
    let [variable, value] = op.operands()?;
    variable.assign(variable.read().binary(arithmetic, value));
    Some(())
}

pub(super) fn shape(op: &Formula) -> Option<()> {
    let ([result], [variable]) = op.signature()?;
    // Nothing else says what type to read.
    held_type(&op.module(), variable.value)?;
    result.replace_with(op.apply("tf.Shape", &[variable.read()], result.ty()));
    Some(())
}

pub(super) fn gather(op: &Formula) -> Option<()> {
    let ([result], [variable, indices]) = op.signature()?;
    let batch_dims = op.attr("batch_dims").and_then(|count| count.as_int()).unwrap_or(0);
    let axis = op.scalar(DType::I64, batch_dims)?;
    let new = op.new_op("tf.GatherV2", &[variable.read(), indices, axis]);
    result.replace_with(op.emit(new.attr("batch_dims", batch_dims).result(result.ty()))[0]);
    Some(())
}

pub(super) fn gather_nd(op: &Formula) -> Option<()> {
    let ([result], [variable, indices]) = op.signature()?;
    result.replace_with(op.apply("tf.GatherNd", &[variable.read(), indices], result.ty()));
    Some(())
}

/// Each index names a row.
pub(super) fn scatter(op: &Formula, name: &str) -> Option<()> {
    let [variable, rows, updates] = op.operands()?;
    let (last_axis, old) = (op.scalar(DType::I32, -1i64)?, variable.read());
    let dims = rows.ty().dims().map(|dims| [dims, &[1]].concat());
    let ty = rows.ty().with_dims(dims.as_deref());
    let indices = op.apply("tf.ExpandDims", &[rows, last_axis], ty);
    store_scattered(op, name, variable, [old, indices, updates]);
    Some(())
}

pub(super) fn scatter_nd(op: &Formula, name: &str) -> Option<()> {
    let [variable, indices, updates] = op.operands()?;
    store_scattered(op, name, variable, [variable.read(), indices, updates]);
    Some(())
}

fn store_scattered<'f, 'm>(
    op: &'f Formula<'m>,
    name: &str,
    variable: Term<'f, 'm>,
    operands: [Term; 3],
) {
    let policy = op.attr("bad_indices_policy").unwrap_or_else(|| "".into());
    let new = op.new_op(name, &operands).attr("bad_indices_policy", policy);
    variable.assign(op.emit(new.result(operands[0].ty()))[0]);
}

/// No scatter multiplies, so each row is scaled by the product of its updates.
pub(super) fn scale_rows(op: &Formula, arithmetic: &str) -> Option<()> {
    let [variable, rows, updates] = op.operands()?;
    let (zero, old) = (op.scalar(DType::I32, 0i64)?, variable.read());
    let any_shape = old.ty().with_dims(None);
    let shape_of = |term| op.apply("tf.Shape", &[term], Type::unranked(DType::I32));
    let take = |from, indices, ty| op.apply("tf.GatherV2", &[from, indices, zero], ty);
    let count = take(shape_of(old), zero, zero.ty());
    let target = shape_of(take(old, rows, any_shape.clone()));
    let updates = op.apply("tf.BroadcastTo", &[updates, target], any_shape);
    let factors = op.apply("tf.UnsortedSegmentProd", &[updates, rows, count], old.ty());
    variable.assign(old.binary(arithmetic, factors));
    Some(())
}

pub(super) fn assign_slice(op: &Formula) -> Option<()> {
    let [variable, begin, end, strides, value] = op.operands()?;
    let old = variable.read();
    let mut new = op.new_op("tf.TensorStridedSliceUpdate", &[old, begin, end, strides, value]);
    let masks = ["begin_mask", "end_mask", "ellipsis_mask", "new_axis_mask", "shrink_axis_mask"];
    new.attributes.extend(masks.into_iter().filter_map(|mask| Some((mask, op.attr(mask)?))));
    variable.assign(op.emit(new.result(old.ty()))[0]);
    Some(())
}

/// Gives a generator's state, padded to three words, and advances its counter. The state is the
/// counter, low word first, and then the key.
pub(super) fn read_and_skip(op: &Formula) -> Option<()> {
    const RESULT_WORDS: usize = 3;
    /// More counter values than drawing one element can use.
    const STRIDE: u64 = 256;
    let ([result], [state, algorithm, elements]) = op.signature()?;
    let counter_words = match constant(&op.module(), algorithm.value)?.to_ints()?[..] {
        // Philox, and the automatic choice, whose counter is kept as Philox's is.
        [1 | 3] => 2,
        // ThreeFry.
        [2] => 1,
        _ => return None,
    };
    let length = match held_type(&op.module(), state.value).and_then(Type::dims) {
        Some(&[length @ (2 | 3)]) if length as usize > counter_words => length as usize,
        _ => counter_words + 1,
    };
    let (zero, stride) = (op.scalar(DType::I64, 0i64)?, op.scalar(DType::U64, STRIDE)?);
    let old = state.read();
    let mut words = op.emit(op.new_op("tf.Unpack", &[old]).results(vec![zero.ty(); length]));
    let mut padded = words.clone();
    padded.resize(RESULT_WORDS, zero);
    result.replace_with(op.apply("tf.Pack", &padded, result.ty()));

    let low = words[0].cast(DType::U64);
    let advanced = low + elements.cast(DType::U64) * stride;
    words[0] = advanced.cast(DType::I64);
    if counter_words == 2 {
        words[1] = words[1] + advanced.compare("tf.Less", low).cast(DType::I64);
    }
    state.assign(op.apply("tf.Pack", &words, old.ty()));
    Some(())
}
