//! Products whose weights stay in the type in which they are stored.

use smallvec::smallvec;

use super::*;
use crate::hlo::{Convolution, ConvolutionLayout, Padding, Precision, WindowAxis};

fn check(
    shapes: &[(DType, &[usize])],
    build: impl for<'b> FnOnce(&'b Builder, &[Node<'b>]) -> Result<Vec<Node<'b>>>,
) -> (String, usize) {
    let random = &mut fastrand::Rng::with_seed(1);
    let tensors = Vec::from_iter(shapes.iter().map(|it| random_tensor(random, it.0, it.1)));
    let program = program(1, &tensors, build);
    let expected = evaluate::run(&program.entry, &tensors, &Cancellation::default()).unwrap();
    for threads in [1, 3] {
        let actual = run(&emulator(threads), &program, &tensors).unwrap().remove(0);
        assert_agree(&program, &actual, &expected, |x, y| x == y);
    }
    (steps(&program), Schedule::new(&program, 1).unwrap().0.arena_bytes)
}

#[test]
fn weights_on_either_side_are_never_widened_whole() {
    for dtype in [DType::BF16, DType::F16, DType::I8, DType::U4] {
        for rows in [1, 3, 30] {
            let (steps, arena) = check(&[(DType::F32, &[rows, 90]), (dtype, &[90, 90])], |_, x| {
                let (weights, few) =
                    (x[1].convert(DType::F32), x[0].slice_axis(0, 0..rows.min(3))?);
                Ok(vec![
                    x[0].matmul(weights)?,
                    x[0].matmul(weights.matrix_transpose()?)?,
                    weights.matmul(few.matrix_transpose()?)?,
                ])
            });
            assert!(steps.matches("] of ").count() == 3 && arena < 90 * 90, "{steps}");
        }
    }
}

#[test]
fn a_constant_stays_narrow_and_a_lookup_widens_only_its_rows() {
    let table = random_tensor(&mut fastrand::Rng::with_seed(2), DType::BF16, &[300, 40]);
    let (steps, arena) = check(&[(DType::I32, &[2])], |builder, x| {
        let table = builder.constant(table).convert(DType::F32);
        Ok(vec![table.take(x[0], 0)?.matmul(table.matrix_transpose()?)?])
    });
    assert!(steps.contains("product[1, 2, 300, 40] of BF16") && arena < 1000, "{steps}");
}

#[test]
fn dequantized_weights_exist_a_block_at_a_time() {
    for is_transposed in [false, true] {
        let shapes =
            [(DType::F32, &[1, 512][..]), (DType::I8, &[512, 512]), (DType::F32, &[16, 1, 512])];
        let (steps, arena) = check(&shapes, |_, x| {
            let groups = (x[1].convert(DType::F32).reshape(&[16, 32, 512])? - 1.0) * x[2];
            let weights = groups.reshape(&[512, 512])?;
            Ok(vec![x[0].matmul(if is_transposed {
                weights.matrix_transpose()?
            } else {
                weights
            })?])
        });
        assert!(steps.contains("in 4 parts") && arena < 512 * 512, "{steps}");
    }
}

#[test]
fn products_of_bytes_are_exact_at_any_depth() {
    for (dtype, extreme) in [(DType::I8, -128), (DType::U8, 255)] {
        let (steps, _) = check(&[(dtype, &[14, 2500]), (dtype, &[2500, 3])], |_, x| {
            let [x, y] =
                [x[0], x[1]].map(|it| it.eq(0).select(it + 1, extreme).convert(DType::I32));
            Ok(vec![x.matmul(y)?])
        });
        assert!(steps.matches("product").count() >= 3, "{steps}");
    }
}

#[test]
fn a_convolution_takes_in_zero_padding_and_bytes() {
    for (dtype, result) in [(DType::F32, DType::F32), (DType::I8, DType::I32)] {
        let (steps, _) = check(&[(dtype, &[1, 4, 600]), (dtype, &[3, 600, 5])], |_, x| {
            let image = ConvolutionLayout { batch: 0, feature: 2, spatial: smallvec![1] };
            let convolution = Convolution {
                window: vec![WindowAxis::new(3, 2).padded(1, -1)],
                input: image.clone(),
                kernel: ConvolutionLayout { batch: 2, feature: 1, spatial: smallvec![0] },
                output: image,
                feature_groups: 1,
                batch_groups: 1,
                precision: Precision::Default,
            };
            let padded = x[0].pad_axis(0, 1, Padding::edges(1, 3))?;
            Ok(vec![padded.convolve_as(x[1], convolution, result)?])
        });
        assert!(
            steps.contains("product") && (dtype == DType::I8 || !steps.contains("loops")),
            "{steps}"
        );
    }
}
