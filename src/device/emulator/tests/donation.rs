//! A donated array is changed where it lies.

use super::*;
use crate::device::Argument;
use crate::hlo::{BinaryOp, Indexing};
use crate::tensor::counting::allocated_by;

const POSITIONS: usize = 512;
const WIDTH: usize = 128;
const LAYERS: usize = 3;
const LAYER_BYTES: usize = POSITIONS * WIDTH * size_of::<f32>();

/// Launches with the only references to the buffers, unless the caller has kept others.
pub(super) fn hand_over(
    executable: &Arc<dyn DriverExecutable>,
    buffers: Vec<Buffer>,
) -> Vec<Tensor> {
    let arguments = buffers.into_iter().map(|buffer| Argument { buffer, is_donated: true });
    download(&finish(executable, vec![arguments.collect()], &Cancellation::default()).unwrap()[0])
}

pub(super) fn copies(tensors: &[Tensor]) -> Vec<Tensor> {
    tensors
        .iter()
        .map(|it| Tensor::from_bytes(it.dtype(), it.dims(), it.bytes()).unwrap())
        .collect()
}

/// The first `donated` results must be in their arguments' memory. An executable's first launch has
/// no spare memory, so if it allocates no array of that size, it has copied none, on any turn.
#[track_caller]
fn check_in_place(
    tensors: &[Tensor],
    donated: usize,
    build: impl for<'b> FnOnce(&'b Builder, &[Node<'b>]) -> Result<Vec<Node<'b>>>,
) {
    let (emulator, mut program) = (emulator(1), program(1, tensors, build));
    (0..donated).for_each(|it| program.roles[it] = Role::Donated { result: Some(it) });
    let expected = evaluate::run(&program.entry, tensors, &Cancellation::default()).unwrap();
    let agrees = |x: f64, y: f64| (x - y).abs() <= 1e-3 * (1.0 + x.abs());

    // This also gives the thread the scratch memory that it keeps for products.
    let held = copies(tensors);
    let results = hand_over(&compile(&emulator, &program), upload(&emulator, &held));
    assert_agree(&program, &results, &expected, agrees);
    assert!(held == tensors, "an argument that its caller holds was changed");

    let addresses =
        |it: &[Tensor]| Vec::from_iter(it[..donated].iter().map(|it| it.bytes().as_ptr()));
    let (executable, buffers) = (compile(&emulator, &program), upload(&emulator, &copies(tensors)));
    let before = addresses(&download(&buffers));
    let (results, bytes) = allocated_by(|| hand_over(&executable, buffers));
    assert_agree(&program, &results, &expected, agrees);
    let (schedule, _) = Schedule::new(&program, 1).unwrap();
    assert!(bytes < LAYER_BYTES / 8, "{bytes} bytes were allocated for\n{schedule}");
    assert_eq!(addresses(&results), before, "{schedule}");
}

/// A cache, a token and its position.
fn decoder_state(cache: &[usize]) -> Vec<Tensor> {
    [random_floats(&[cache, &[1, WIDTH]]), vec![Tensor::scalar(7)]].concat()
}

fn attend<'b>(cache: Node<'b>, token: Node<'b>) -> Result<Node<'b>> {
    let scores = (token.matmul(cache.matrix_transpose()?)? / 256.0).exp();
    (scores / scores.sum(&[1])?).matmul(cache)
}

/// The next cache and token.
fn decode<'b>(cache: Node<'b>, token: Node<'b>, position: Node<'b>) -> Result<Vec<Node<'b>>> {
    let cache = cache.dynamic_update_axis(token, 0, position)?;
    Ok(vec![cache, attend(cache, token)?])
}

/// As JAX writes `array.at[position].add(row)`, or `set` without an op.
pub(super) fn scatter_row<'b>(
    array: Node<'b>,
    row: Node<'b>,
    position: Node<'b>,
    op: Option<BinaryOp>,
) -> Result<Node<'b>> {
    let indexing = Indexing {
        window_axes: (0..array.rank() - 1).collect(),
        collapsed_axes: [0][..].into(),
        indexed_axes: [0][..].into(),
        ..Indexing::default()
    };
    array.scatter(position, row.squeeze(&[0])?, indexing, op)
}

#[test]
fn a_decoding_step_copies_no_cache() {
    let state = decoder_state(&[POSITIONS, WIDTH]);
    check_in_place(&state, 1, |_, x| decode(x[0], x[1], x[2]));
    check_in_place(&state, 1, |builder, x| {
        builder.repeat(2, &x[..2], |outer, state| {
            builder.if_else(outer.ne(x[2]), |goes_on| match goes_on {
                true => {
                    builder.repeat(2, state, |inner, it| decode(it[0], it[1], outer * 2 + inner))
                }
                false => Ok(state.to_vec()),
            })
        })
    });
}

#[test]
fn a_conditional_update_in_a_loop_copies_nothing() {
    check_in_place(&random_floats(&[&[POSITIONS, WIDTH]]), 1, |builder, x| {
        builder.repeat(64, x, |turn, x| {
            let row = x[0].dynamic_slice_axis(0, turn, 1)?;
            builder.if_else(row.at(1, 0)?.at(0, 0)?.gt(0.0), |adds| match adds {
                true => Ok(vec![scatter_row(x[0], row.full_like(1), turn, Some(BinaryOp::Add))?]),
                false => Ok(x.to_vec()),
            })
        })
    });
}

#[test]
fn a_scan_over_layers_copies_no_layer() {
    fn layer<'b>(stack: Node<'b>, index: Node<'b>) -> Result<Node<'b>> {
        stack.dynamic_slice_axis(0, index, 1)?.squeeze(&[0])
    }
    let state = decoder_state(&[LAYERS, POSITIONS, WIDTH]);
    // The stack is carried, and updated directly.
    check_in_place(&state, 1, |builder, x| {
        builder.repeat(LAYERS, &x[..2], |turn, it| {
            let starts = [turn, x[2], turn.scalar_like(0)];
            let stack = it[0].dynamic_update_slice(it[1].expand_dims(&[0])?, &starts)?;
            Ok(vec![stack, attend(layer(stack, turn)?, it[1])?])
        })
    });
    // Each layer is taken out and put back.
    check_in_place(&state, 1, |builder, x| {
        builder.repeat(LAYERS, &x[..2], |turn, it| {
            let next = decode(layer(it[0], turn)?, it[1], x[2])?;
            Ok(vec![it[0].dynamic_update_axis(next[0].expand_dims(&[0])?, 0, turn)?, next[1]])
        })
    });
    // The layers are the scan's inputs, and the updated ones its outputs.
    check_in_place(&state, 1, |builder, x| {
        builder.repeat(LAYERS, &[x[0].zeros_like(), x[1]], |turn, it| {
            let cache = scatter_row(layer(x[0], turn)?, it[1], x[2], None)?;
            let stack = it[0].dynamic_update_axis(cache.expand_dims(&[0])?, 0, turn)?;
            Ok(vec![stack, attend(cache, it[1])?])
        })
    });
}

#[test]
fn reads_of_the_old_value_go_first() {
    let state = decoder_state(&[POSITIONS, WIDTH]);
    check_in_place(&state, 1, |_, x| {
        let next = decode(x[0], x[1], x[2])?;
        let old_rows = x[0].dynamic_slice_axis(0, x[2], 1)? * x[0].slice_axis(0, 7..8)?;
        let old_sums = x[0].square().sum(&[0])? + x[1].matmul(x[0].slice_axis(0, 0..WIDTH)?)?;
        Ok(vec![next[0], next[1] + old_rows + old_sums])
    });
    check_in_place(&state, 1, |builder, x| {
        let moved = x[0].dynamic_update_axis(x[0].slice_axis(0, 6..8)?, 0, x[2])?;
        let next =
            builder.if_else(x[2].gt(0), |is_set| decode(moved, x[1], x[2] + i32::from(is_set)))?;
        Ok(vec![next[0], next[1] + moved.slice_axis(0, 8..9)?])
    });
}

#[test]
fn an_optimizer_writes_over_its_donated_state() {
    check_in_place(&random_floats(&[&[POSITIONS, WIDTH][..]; 4]), 3, |_, x| {
        let (mean, variance) = (x[1] * 0.9 + x[3] * 0.1, x[2].abs() + x[3].square());
        Ok(vec![x[0] - mean / (variance.sqrt() + 1e-3), mean, variance])
    });
}

#[test]
fn an_update_that_the_evaluator_makes_is_in_place_too() {
    let filled = |rows, value| Tensor::full(Shape::new(DType::C128, &[rows, 32]), value).unwrap();
    let state = [filled(POSITIONS, 1.0), filled(1, 2.0), Tensor::scalar(7)];
    check_in_place(&state, 1, |_, x| Ok(vec![x[0].dynamic_update_axis(x[1], 0, x[2])?]));
}

#[test]
fn replicas_that_share_a_call_compare_operands_that_are_still_whole() {
    let filled = |value| Tensor::full(Shape::new(DType::F32, &[1 << 17]), value).unwrap();
    let mut program = program(2, &[filled(0.0)], |_, x| Ok(vec![x[0] + 1.0]));
    program.roles[0] = Role::Donated { result: Some(0) };
    let emulator = emulator(1);
    let own = |value| arguments(&upload(&emulator, &[filled(value)]));
    let (executable, never) = (compile(&emulator, &program), Cancellation::default());
    let results = finish(&executable, vec![own(1.0), own(2.0)], &never).unwrap();
    assert!(download(&results.concat()) == [filled(2.0), filled(3.0)]);
}
