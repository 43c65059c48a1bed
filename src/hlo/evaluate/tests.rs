use std::time::Instant;

use smallvec::smallvec;

use super::*;
use crate::error::ErrorKind;
use crate::hlo::testing::{Build, computation, counting, results, shown, tensor};
use crate::hlo::*;

#[track_caller]
fn check(arguments: &[Tensor], build: impl Build, expected: &str) {
    assert_eq!(shown(&results(arguments, build)), expected);
}

fn integers(values: &[i32]) -> Tensor {
    Tensor::from_slice(&[values.len()], values).unwrap()
}

#[test]
fn integer_edge_cases_follow_xla() {
    let operands = [integers(&[7, i32::MIN, -8, -8]), integers(&[0, -1, 32, 1])];
    check(
        &operands,
        |x| Ok(vec![x[0] / x[1], x[0] % x[1]]),
        "[-1, -2147483648, 0, -8]; [7, 0, -8, 0]",
    );
    check(
        &operands,
        |x| {
            Ok(vec![
                x[0] << x[1],
                x[0].binary(crate::hlo::BinaryOp::ShiftRightArithmetic, x[1]),
                x[0].shift_right_logical(x[1]),
            ])
        },
        "[7, 0, 0, -16]; [7, -1, -1, -4]; [7, 0, 0, 2147483644]",
    );
    let operands = [integers(&[2, -1, 0, 3]), integers(&[-1, -3, 0, 4])];
    check(&operands, |x| Ok(vec![x[0].pow(x[1])]), "[0, -1, 1, 81]");
}

#[test]
fn typed_loops_agree_with_the_element_rules() {
    let values = [f64::NAN, f64::INFINITY, -0.0, 0.0, 1.5, -7.0, 3e9];
    let count = values.len().pow(2);
    for dtype in
        [DType::Bool, DType::I32, DType::U32, DType::I64, DType::U64, DType::F32, DType::F64]
    {
        let side = |at: fn(usize) -> usize| Vec::from_iter((0..count).map(|it| values[at(it)]));
        let [x, y] = [side(|it| it / 7), side(|it| it % 7)].map(|it| tensor(dtype, &[count], &it));
        for &op in BinaryOp::ALL.iter().filter(|&&op| rows::combiner(op, dtype).is_some()) {
            let (op, shape) = (Op::Binary(op), x.shape().clone());
            let fast = elementwise::apply(&op, vec![x.clone(), y.clone()], &shape).unwrap();
            let slow = &mut |it| element::apply(&op, dtype, dtype, &[x.bits(it), y.bits(it)]);
            assert_eq!(
                fast.to_string(),
                Tensor::from_bits(shape, slow).unwrap().to_string(),
                "{op:?}"
            );
        }
    }
}

#[test]
fn padding_may_cut_and_spread() {
    let padding = [Padding::edges(1, -1), Padding { low: -1, high: 1, interior: 1 }];
    check(
        &[counting(&[2, 3])],
        |x| Ok(vec![x[0].pad(0, &padding)?]),
        "[[0, 0, 0, 0, 0], [0, 2, 0, 3, 0]]",
    );
}

#[test]
fn gathers_clamp_and_scatters_drop() {
    let indexing = Indexing {
        collapsed_axes: smallvec![0],
        indexed_axes: smallvec![0],
        index_vector_axis: 1,
        ..Indexing::default()
    };
    check(
        &[counting(&[3]), integers(&[-1, 1, 1, 9])],
        |x| {
            Ok(vec![
                x[0].take(x[1], 0)?,
                x[0].scatter(x[1], x[1] * 10, indexing, Some(BinaryOp::Add))?,
            ])
        },
        "[1, 2, 2, 3]; [1, 22, 3]",
    );
}

#[test]
fn strings_move_and_compare() {
    check(
        &[Tensor::from_strings(&[3], ["b", "a", "b"]).unwrap()],
        |x| Ok(vec![x[0].slice_axis(0, 1..3)?, x[0].eq(x[0].at(0, 0)?)]),
        r#"["a", "b"]; [true, false, true]"#,
    );
}

#[test]
fn long_sums_stay_accurate() {
    let ones = Tensor::full(Shape::new(DType::F32, &[1 << 16]), 0.1).unwrap();
    let sum = results(&[ones], |x| Ok(vec![x[0].sum(&[0])?]))[0].get(0).to_f64();
    assert!((sum - 6553.6).abs() < 0.02, "{sum}");
}

#[test]
fn transforms_of_any_length_match_the_definition() {
    for length in [1, 5, 8, 12] {
        let spectrum = &results(&[counting(&[length])], |x| {
            let spectrum = x[0].convert(DType::F64).fft(FftKind::RealForward, &[length])?;
            Ok(vec![spectrum, spectrum.fft(FftKind::RealInverse, &[length])?.round_half_even()])
        });
        for (frequency, value) in spectrum[0].scalars().enumerate() {
            let angle =
                |at: usize| -std::f64::consts::TAU * (at * frequency) as f64 / length as f64;
            let term = |at| num_complex::Complex64::from_polar(at as f64 + 1.0, angle(at));
            assert!(
                (0..length).map(term).fold(value.to_complex(), |rest, it| rest - it).norm() < 1e-12
            );
        }
        assert_eq!(spectrum[1].cast(DType::I32).unwrap(), counting(&[length]));
    }
}

/// The answers are those of `jax.lax.rng_bit_generator` on a CPU.
#[test]
fn random_bits_are_xlas() {
    use RandomAlgorithm::*;
    let cases = [
        (ThreeFry, DType::U8, &[3, 2][..], "[1, 5]; [84, 59, 211, 3, 211, 97]"),
        (
            ThreeFry,
            DType::U32,
            &[3, 3],
            "[1, 8]; [43444564, 3979645651, 1672743891, 2150618427, 3745730563, 4240503393, 2109414752, 2534981805, 2868795927]",
        ),
        (
            ThreeFry,
            DType::U64,
            &[3],
            "[1, 5]; [9236835810183407956, 16087790271692313299, 18212823393184779219]",
        ),
        (Philox, DType::U8, &[3, 2], "[1, 4]; [73, 232, 215, 217, 254, 195]"),
        (
            Philox,
            DType::U64,
            &[3],
            "[1, 4]; [12229731395331991369, 3437131457114678231, 13465615291114923006]",
        ),
    ];
    for (algorithm, dtype, dims, expected) in cases {
        let generated = results(&[tensor(DType::U64, &[2], &[1.0, 2.0])], |x| {
            let (state, bits) = x[0].random_bits(algorithm, &Shape::new(dtype, dims))?;
            Ok(vec![state, bits.flatten()?])
        });
        assert_eq!(shown(&generated), expected);
    }
}

#[test]
fn an_endless_loop_can_be_cancelled() {
    let arguments = [counting(&[])];
    let endless = computation(Builder::new(), &arguments, |x| {
        x[0].builder().while_loop(x, |x| Ok(x[0].eq(x[0])), |x| Ok(vec![x[0] + 1]))
    });
    let limit = Cancellation::at(Some(Instant::now()));
    assert_eq!(run(&endless, &arguments, &limit).unwrap_err().kind(), ErrorKind::DeadlineExceeded);
}

#[test]
fn a_replica_that_skips_a_collective_is_named() {
    let arguments = [vec![counting(&[])], vec![Tensor::scalar(0)]];
    let gang = Gang { host: None, cancellation: &Cancellation::default() };
    let program = computation(Builder::new(), &arguments[0], |x| {
        let total = || x[0].all_reduce(BinaryOp::Add, &[vec![0, 1]]);
        x[0].builder().if_else(x[0].gt(0), |joins| Ok(vec![if joins { total()? } else { x[0] }]))
    });
    let both = gang.run(&program, &[arguments[0].clone(), arguments[0].clone()]).unwrap();
    assert_eq!(shown(&both.concat()), "2; 2");
    let error = gang.run(&program, &arguments).unwrap_err();
    assert_eq!(error.to_string(), "replica 0 waits for replica 1 in vain");
}
