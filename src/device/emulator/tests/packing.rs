//! Packed weights belong to their array.

use super::donation::{copies, hand_over};
use super::*;
use crate::device::emulator::call::packed_bytes;
use crate::tensor::counting::allocated_by;

/// Whole panels on every processor, so that a packed copy is as large as the weights.
const DIMS: [usize; 2] = [96, 192];
const BYTES: usize = DIMS[0] * DIMS[1] * size_of::<f32>();

/// Launches the program so many times, and checks each answer.
fn repeat(program: &Program, tensors: &[Tensor], launches: usize) {
    let emulator = emulator(1);
    let expected = evaluate::run(&program.entry, tensors, &Cancellation::default()).unwrap();
    let executable = compile(&emulator, program);
    for _ in 0..launches {
        assert!(hand_over(&executable, upload(&emulator, tensors)) == expected);
    }
}

fn input(rows: usize) -> Tensor {
    random_floats(&[&[rows, DIMS[0]]]).remove(0)
}

#[test]
fn twenty_batch_sizes_hold_one_packed_copy() {
    for role in [Role::Weight, Role::Input, Role::Donated { result: None }] {
        let weights = random_floats(&[&DIMS]).remove(0);
        for rows in 5..25 {
            let tensors = [input(rows), weights.clone()];
            let mut program = program(1, &tensors, |_, x| Ok(vec![x[0].matmul(x[1])?]));
            program.roles[1] = role;
            repeat(&program, &tensors, 1);
            assert_eq!(packed_bytes(&weights), if rows == 5 { 0 } else { BYTES }, "{role:?}");
        }
    }
}

#[test]
fn executables_share_the_copy_of_a_constant() {
    let weights = random_floats(&[&DIMS]).remove(0);
    for rows in [5, 30] {
        let tensors = [input(rows)];
        let product = program(1, &tensors, |builder, x| {
            Ok(vec![x[0].matmul(builder.constant(weights.clone()))?])
        });
        repeat(&product, &tensors, 2);
        assert_eq!(packed_bytes(&weights), BYTES);
    }
}

#[test]
fn a_first_launch_and_a_training_step_pack_nothing() {
    let tensors = [input(65), random_floats(&[&DIMS]).remove(0)];
    let mut step = program(1, &tensors, |builder, x| {
        let there_and_back = |_, y: &[_]| {
            Ok(vec![Node::matmul(y[0], x[1])?.sign().matmul(x[1].matrix_transpose()?)?])
        };
        Ok(vec![builder.repeat(2, &x[..1], there_and_back)?[0], x[1] + 1.0])
    });
    repeat(&step, &tensors, 1);
    for role in [Role::Updated { result: 1 }, Role::Donated { result: Some(1) }] {
        step.roles[1] = role;
        repeat(&step, &tensors, 2);
    }
    assert_eq!(packed_bytes(&tensors[1]), 0);
}

#[test]
fn a_product_of_few_rows_needs_no_copy() {
    let tensors = [input(4), random_floats(&[&DIMS]).remove(0)];
    repeat(&program(1, &tensors, |_, x| Ok(vec![x[0].matmul(x[1])?])), &tensors, 3);
    assert_eq!(packed_bytes(&tensors[1]), 0);
}

#[test]
fn a_loop_of_small_products_packs_what_it_does_not_change() {
    let tensors = [input(8), random_floats(&[&DIMS]).remove(0)];
    let recurrent = program(1, &tensors, |builder, x| {
        let turn =
            |_, y: &[_]| Ok(vec![Node::matmul(y[0], x[1])?.slice_axis(1, 0..DIMS[0])?.sign()]);
        builder.repeat(3, &x[..1], turn)
    });
    repeat(&recurrent, &tensors, 1);
    assert_eq!(packed_bytes(&tensors[1]), BYTES);
}

#[test]
fn an_update_in_place_drops_the_packed_copy() {
    let (emulator, mut tensors) = (emulator(1), vec![input(5), random_floats(&[&DIMS]).remove(0)]);
    let product = program(1, &tensors, |_, x| Ok(vec![x[0].matmul(x[1])?]));
    let changes = [
        program(1, &tensors[1..], |_, x| Ok(vec![-x[0]])),
        program(1, &tensors[1..], |builder, x| {
            Ok(vec![x[0].dynamic_update_axis(
                x[0].at(0, 0)?.expand_dims(&[0])?,
                0,
                builder.scalar(DType::I32, 5),
            )?])
        }),
    ];
    for mut change in changes {
        change.roles[0] = Role::Donated { result: Some(0) };
        repeat(&product, &tensors, 2);
        let address = tensors[1].bytes().as_ptr();
        assert_eq!(packed_bytes(&tensors[1]), BYTES);
        let buffers = upload(&emulator, &tensors.split_off(1));
        tensors.extend(hand_over(&compile(&emulator, &change), buffers));
        assert_eq!((tensors[1].bytes().as_ptr(), packed_bytes(&tensors[1])), (address, 0));
    }
    repeat(&product, &tensors, 3);
}

#[test]
fn windows_of_an_array_are_packed_only_where_they_recur_and_within_a_bound() {
    let data = random_floats(&[&[2 * DIMS[0], DIMS[1]]]).remove(0);
    let tensors = |start: usize| [input(5), data.clone(), Tensor::scalar(start as i32)];
    let product = program(1, &tensors(0), |_, x| {
        Ok(vec![x[0].matmul(x[1].dynamic_slice_axis(0, x[2], DIMS[0])?)?])
    });
    (0..10).for_each(|start| repeat(&product, &tensors(start), 1));
    assert_eq!(packed_bytes(&data), 0);
    (0..10).for_each(|start| repeat(&product, &tensors(start), 2));
    assert!((BYTES..=3 * data.bytes().len()).contains(&packed_bytes(&data)));
}

#[test]
fn a_new_array_costs_no_more_than_one_that_is_packed() {
    let (emulator, tensors) = (emulator(1), [input(5), random_floats(&[&DIMS]).remove(0)]);
    let executable = compile(&emulator, &program(1, &tensors, |_, x| Ok(vec![x[0].matmul(x[1])?])));
    let cost = |tensors: &[Tensor]| {
        let buffers = upload(&emulator, tensors);
        allocated_by(|| hand_over(&executable, buffers)).1
    };
    let [_, packing, packed] = [(); 3].map(|()| cost(&tensors));
    assert!(packing > BYTES && packed < BYTES / 16);
    assert_eq!(cost(&copies(&tensors)), packed);
}
