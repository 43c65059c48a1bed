//! Loops that are compiled whole, and what is taken out of loops.

use std::time::{Duration, Instant};

use smallvec::smallvec;

use super::*;
use crate::error::ErrorKind;
use crate::hlo::{Dot, Precision};

fn check(
    dims: &[&[usize]],
    build: impl for<'b> FnOnce(&'b Builder, &[Node<'b>]) -> Result<Vec<Node<'b>>>,
) -> String {
    let tensors = random_floats(dims);
    let (program, before) = (program(1, &tensors, build), donation::copies(&tensors));
    check_against_evaluator(&program, &tensors, |x, y| x == y);
    assert!(tensors == before, "an argument was overwritten");
    steps(&program)
}

#[track_caller]
fn assert_tight(steps: &str) {
    assert!(steps.matches("tight loop").count() == 1 && !steps.contains("jump"), "{steps}");
}

#[test]
fn carried_values_may_change_places() {
    assert_tight(&check(&[&[5], &[5], &[5]], |builder, x| {
        builder.repeat(7, &[x[0], x[1], x[2], x[0]], |turn, it| {
            let marked =
                it[2].dynamic_update_axis(turn.convert(DType::F32).reshape(&[1])?, 0, turn)?;
            Ok(vec![it[1], marked, it[0], it[1]])
        })
    }));
}

#[test]
fn branches_update_a_large_array_where_it_lies() {
    assert_tight(&check(&[&[3000, 4], &[4]], |builder, x| {
        builder.repeat(40, x, |turn, it| {
            let row = it[0].dynamic_slice_axis(0, turn, 1)?;
            builder.case(row.sum(&[0, 1])?.convert(DType::I32), 3, |branch| match branch {
                0 => Ok(it.to_vec()),
                1 => Ok(vec![it[0].dynamic_update_axis(row + it[1], 0, turn + 1)?, x[1]]),
                _ => Ok(vec![it[0].dynamic_update_axis(-row, 0, turn)?, row.reshape(&[4])?]),
            })
        })
    }));
}

#[test]
fn inner_loops_and_products_are_part_of_one_tight_loop() {
    assert_tight(&check(&[&[6, 40], &[40, 40]], |builder, x| {
        builder.repeat(3, &x[..1], |turn, outer| {
            let inner = builder.while_loop(
                &[turn, outer[0]],
                |it| Ok(it[0].gt(0)),
                |it| Ok(vec![it[0] - 1, it[1].matmul(x[1])?.sign()]),
            )?;
            Ok(vec![inner[1] + outer[0].sign()])
        })
    }));
}

#[test]
fn large_arrays_that_change_places_are_handed_over_instead() {
    let steps = check(&[&[9000], &[9000]], |builder, x| {
        builder.repeat(3, x, |_, it| Ok(vec![it[1], it[0]]))
    });
    assert!(!steps.contains("tight loop"), "{steps}");
}

#[test]
fn a_long_loop_goes_on_where_it_paused_and_can_be_cancelled() {
    let count = |limit: i64| {
        let tensors = [Tensor::scalar(limit)];
        let program = program(1, &tensors, |builder, x| {
            let start = [x[0], x[0].scalar_like(0)];
            builder.while_loop(
                &start,
                |it| Ok(it[0].gt(0)),
                |it| {
                    Ok(vec![
                        it[0] - 1,
                        builder.repeat(3, &it[1..], |_, sum| Ok(vec![sum[0] + it[0]]))?[0],
                    ])
                },
            )
        });
        assert_tight(&steps(&program));
        let (emulator, soon) = (emulator(1), Instant::now() + Duration::from_millis(20));
        let (executable, arguments) = (compile(&emulator, &program), [upload(&emulator, &tensors)]);
        launch(&executable, &arguments, &Cancellation::at((limit == i64::MAX).then_some(soon)))
    };
    assert_eq!(download(&count(100_000).unwrap()[0])[1], Tensor::scalar(3 * 5_000_050_000_i64));
    assert_eq!(count(i64::MAX).err().unwrap().kind(), ErrorKind::DeadlineExceeded);
}

#[test]
fn what_no_turn_changes_is_computed_before_the_loop_unless_it_grows() {
    let steps = check(&[&[300, 2], &[300, 50], &[300, 2]], |builder, x| {
        let narrow = x[1].convert(DType::BF16);
        builder.repeat(3, &x[..1], |_, it| {
            let wide = narrow.convert(DType::F32) * it[0].slice_axis(1, 0..1)?;
            Ok(vec![(x[2].abs().sum(&[1])?.expand_dims(&[1])? + wide.slice_axis(1, 3..5)?).sign()])
        })
    });
    let (before, within) = steps.split_once("tight loop").unwrap();
    assert!(before.contains("[300][2]") && !within.contains("[300][2]"), "{steps}");
    assert_eq!(before.matches("[15000]").count(), 1, "{steps}");
}

#[test]
fn a_gradient_is_accumulated_by_its_product() {
    let steps = check(&[&[200, 190], &[3, 40, 190], &[3, 40, 200]], |builder, x| {
        builder.repeat(3, &x[..1], |turn, sum| {
            let [left, right] =
                [x[1], x[2]].map(|it| it.dynamic_slice_axis(0, turn, 1)?.squeeze(&[0]));
            Ok(vec![sum[0] + left?.matrix_transpose()?.matmul(right?)?.matrix_transpose()?])
        })
    });
    let product = steps.lines().find(|line| line.contains("product[1, 200, 190, 40]+residual"));
    assert!(product.is_some_and(|it| it.contains(" over ")) && !steps.contains("copy"), "{steps}");
}

#[test]
fn tiny_products_in_a_loop_or_a_batch_need_no_kernel() {
    let steps = check(&[&[4, 4], &[3, 2, 70, 5], &[70, 4, 2, 3]], |builder, x| {
        let dot = Dot {
            lhs_batch: smallvec![2],
            rhs_batch: smallvec![0],
            lhs_contracting: smallvec![1, 0],
            rhs_contracting: smallvec![2, 3],
            precision: Precision::Bf16,
        };
        let rounded = (x[1] * 1.001).dot(x[2], dot)?;
        let wide = x[2].convert(DType::F64);
        let turns = builder.repeat(3, &x[..1], |_, it| Ok(vec![it[0].matmul(x[0])?]))?;
        Ok(vec![rounded, wide.matmul(wide.matrix_transpose()?)?, turns[0]])
    });
    assert!(!steps.contains("product") && !steps.contains("dot"), "{steps}");
}
