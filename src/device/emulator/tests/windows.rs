//! Running totals, pooling of any type, and the positions of extremes.

use super::*;
use crate::hlo::{BinaryOp, Cumulation, Direction, WindowAxis};

fn check(
    shapes: &[(DType, &[usize])],
    build: impl for<'b> FnOnce(&'b Builder, &[Node<'b>]) -> Result<Vec<Node<'b>>>,
) -> String {
    let random = &mut fastrand::Rng::with_seed(1);
    let tensors = Vec::from_iter(shapes.iter().map(|it| random_tensor(random, it.0, it.1)));
    let program = program(1, &tensors, build);
    check_against_evaluator(&program, &tensors, |x, y| x == y);
    steps(&program)
}

#[test]
fn running_totals_of_any_length_agree() {
    use {BinaryOp::*, DType::*};
    for (dtype, op) in [(F32, Add), (F32, Maximum), (I8, Add), (I64, Add), (U32, Xor), (C64, Add)] {
        for (dims, axis) in [(&[5][..], 0), (&[3, 300], 1), (&[257, 19], 0)] {
            for is_reversed in [false, true] {
                let window = Cumulation { axis, is_reversed }.window(dims);
                check(&[(dtype, dims)], |_, x| Ok(vec![(-x[0]).reduce_window(op, &window)?]));
            }
        }
    }
}

/// Composing the maps `x -> a x + b` is associative, but the order matters.
#[test]
fn a_running_total_keeps_the_order_of_its_terms() {
    let (length, random) = (33_000, &mut fastrand::Rng::with_seed(2));
    let factors = Vec::from_iter((0..length).map(|_| if random.bool() { 1.0_f32 } else { -1.0 }));
    let terms = Vec::from_iter((0..length).map(|_| f32::from(random.i8(-2..3))));
    let tensors = [&factors, &terms].map(|it| Tensor::from_slice(&[length], it).unwrap());
    for is_reversed in [false, true] {
        let program = program(1, &tensors, |builder, x| {
            let compose = builder.scalar_body(&[DType::F32; 4], |it| {
                Ok(vec![it[0] * it[2], it[1] * it[2] + it[3]])
            })?;
            let window = Cumulation { axis: 0, is_reversed }.window(&[length]);
            builder.reduce_window(x, &[x[0].scalar_like(1), x[0].scalar_like(0)], &window, compose)
        });
        let (mut expected, mut total) = (terms.clone(), [1.0, 0.0]);
        for step in 0..length {
            let at = if is_reversed { length - 1 - step } else { step };
            let own = [factors[at], terms[at]];
            let [first, second] = if is_reversed { [own, total] } else { [total, own] };
            total = [first[0] * second[0], first[1] * second[0] + second[1]];
            expected[at] = total[1];
        }
        let evaluated = evaluate::run(&program.entry, &tensors, &Cancellation::default()).unwrap();
        for results in [evaluated, run(&emulator(2), &program, &tensors).unwrap().remove(0)] {
            assert!(results[1].as_slice::<f32>().unwrap() == expected);
        }
    }
}

/// One chain of additions would be off by a hundredth.
#[test]
fn a_long_running_sum_stays_accurate() {
    let tensors = [Tensor::from_vec(&[1_000_000], vec![0.1_f32; 1_000_000]).unwrap()];
    let window = Cumulation { axis: 0, is_reversed: false }.window(tensors[0].dims());
    let program =
        program(1, &tensors, |_, x| Ok(vec![x[0].reduce_window(BinaryOp::Add, &window)?]));
    let last = run(&emulator(1), &program, &tensors).unwrap()[0][0].get(999_999).to_f64();
    assert!((last / 1e5 - 1.0).abs() < 1e-5, "{last}");
}

#[test]
fn pooling_of_any_type_and_window_is_compiled() {
    let dilated = WindowAxis { base_dilation: 2, window_dilation: 3, ..WindowAxis::new(2, 1) };
    let window = [WindowAxis::new(3, 2).padded(1, 2), dilated.padded(-1, 0), WindowAxis::new(1, 1)];
    for (dtype, op) in [
        (DType::I8, BinaryOp::Maximum),
        (DType::U16, BinaryOp::Add),
        (DType::F64, BinaryOp::Minimum),
    ] {
        check(&[(dtype, &[7, 6, 19])], |_, x| Ok(vec![x[0].reduce_window(op, &window)?]));
    }
    check(&[(DType::F16, &[7, 19]), (DType::F16, &[3, 19])], |builder, x| {
        let select = builder.comparator(Direction::Ge, DType::F16)?;
        let (add, window) =
            (builder.combiner(BinaryOp::Add, DType::F16)?, [WindowAxis::new(3, 2), window[2]]);
        Ok(vec![x[0].select_and_scatter(x[1], x[0].scalar_like(0), &window, select, add)?])
    });
}

#[test]
fn the_pairs_that_jax_folds_for_an_argmax_become_two_plain_reductions() {
    for (op, better) in [(BinaryOp::Maximum, Direction::Gt), (BinaryOp::Minimum, Direction::Lt)] {
        for dtype in [DType::F32, DType::BF16, DType::I32] {
            let steps = check(&[(dtype, &[40, 9])], |builder, x| {
                // With NaNs, or for integers with ties at the very end of their range.
                let values = x[0].lt(-2).select(
                    if dtype.is_float() { x[0].scalar_like(f64::NAN) } else { x[0].identity(op) },
                    x[0],
                );
                let positions = builder.iota(&x[0].shape().with_dtype(DType::I32), 1)?;
                let combine = builder.scalar_body(&[dtype, DType::I32].repeat(2), |it| {
                    let stays = it[0].compare(better, it[2]) | it[0].is_nan();
                    let is_first = stays | it[0].eq(it[2]) & it[1].lt(it[3]);
                    Ok(vec![stays.select(it[0], it[2]), is_first.select(it[1], it[3])])
                })?;
                let initial = [values.identity(op), positions.scalar_like(0)];
                Ok(vec![builder.reduce(&[values, positions], &initial, &[1], combine)?[1]])
            });
            assert_eq!(steps.matches("[40][9]").count(), 2, "{steps}");
        }
    }
}
