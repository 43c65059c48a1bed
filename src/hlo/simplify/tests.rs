use super::simplify;
use crate::cancel::Cancellation;
use crate::error::Result;
use crate::hlo::testing::{computation, counting, tensor};
use crate::hlo::{Builder, Node, Padding, evaluate};
use crate::tensor::{DType, Dims, Tensor};

type Build = for<'b> fn(&[Node<'b>]) -> Result<Vec<Node<'b>>>;

/// Simplifying must leave the given ops, and the same results.
#[track_caller]
fn check(arguments: &[Tensor], build: Build, expected: &str) {
    let plain = computation(Builder::without_folding(), arguments, build);
    let simple = simplify(&plain).unwrap();
    let ops = simple.instructions[arguments.len()..].iter().map(|it| it.op.name());
    assert_eq!(ops.collect::<Vec<_>>().join(" "), expected, "\n{simple}");
    let run = |it| evaluate::run(it, arguments, &Cancellation::default()).unwrap();
    assert_eq!(run(&simple), run(&plain));
}

#[test]
fn identities_go_unless_nan_or_negative_zero_would_notice() {
    let floats = [tensor(DType::F32, &[3], &[-0.0, f64::INFINITY, 2.0])];
    check(&floats, |x| Ok(vec![-(-(x[0] * 1 - 0)) / 1]), "");
    check(
        &floats,
        |x| Ok(vec![x[0] + 0.0, x[0] * x[0].zeros_like()]),
        "constant broadcast_in_dim add multiply",
    );
    check(&[counting(&[3])], |x| Ok(vec![x[0] + x[0] * x[0].zeros_like()]), "");
    check(&floats, |x| Ok(vec![x[0].convert(DType::F64).convert(DType::F32)]), "");
    check(&floats, |x| Ok(vec![x[0].convert(DType::BF16).convert(DType::F32)]), "convert convert");
}

#[test]
fn work_is_done_before_broadcasting_and_without_transposing() {
    let matrix = [counting(&[2, 3])];
    check(&matrix, |x| Ok(vec![-x[0].broadcast_to(&[4, 2, 3])?]), "negate broadcast_in_dim");
    check(&matrix, |x| Ok(vec![x[0].matrix_transpose()?.matmul(x[0])?]), "dot_general");
}

#[test]
fn loops_carry_only_what_changes_and_is_read() {
    let arguments = [counting(&[]), counting(&[2])];
    let plain = computation(Builder::without_folding(), &arguments, |x| {
        let start = [x[0], x[1], x[0].scalar_like(3)];
        let last = x[0].builder().while_loop(
            &start,
            |x| Ok(x[0].lt(9)),
            |x| Ok(vec![x[0] * x[2], -x[1], x[2]]),
        )?;
        Ok(vec![last[0]])
    });
    let expected = "\
%0: i32[] = parameter 0
%1: i32[2] = parameter 1
%2: i32[] = while(%0)
    %0: i32[] = parameter 0
    %1: i32[] = constant 9
    %2: bool[] = compare(%0, %1) LT
    return %2
    %0: i32[] = parameter 0
    %1: i32[] = constant 3
    %2: i32[] = multiply(%0, %1)
    return %2
return %2
";
    assert_eq!(simplify(&plain).unwrap().to_string(), expected);
}

#[test]
fn random_chains_of_movement_keep_their_results() {
    for seed in 0..500 {
        let arguments = [counting(&[2, 1, 3])];
        let [plain, simple] = [Builder::without_folding(), Builder::new()].map(|builder| {
            let mut random = fastrand::Rng::with_seed(seed);
            let chain = computation(builder, &arguments, |x| {
                Ok(vec![(0..5).try_fold(x[0], |x, _| random_move(x, &mut random))?])
            });
            evaluate::run(&chain, &arguments, &Cancellation::default()).unwrap()
        });
        assert_eq!(plain, simple, "seed {seed}");
    }
}

fn random_move<'b>(x: Node<'b>, random: &mut fastrand::Rng) -> Result<Node<'b>> {
    let (axis, mut dims, mut axes) = (random.usize(..x.rank()), x.dims(), x.axes());
    random.shuffle(&mut axes);
    match random.u8(..8) {
        0 => x.transpose(&axes),
        1 => x.reshape(&crate::hlo::pick(&dims, &axes)),
        2 => x.builder().concatenate(&[x, -x], axis),
        3 => x.pad_axis(
            0,
            axis,
            Padding { low: random.i64(0..2), high: 0, interior: random.usize(..2) },
        ),
        4 => x.reverse(&[axis]),
        5 => {
            dims.insert(axis, random.usize(1..3));
            x.expand_dims(&[axis])?.broadcast_to(&dims)
        }
        _ => {
            let starts: Dims = dims.iter().map(|&size| random.usize(..size.max(1))).collect();
            let strides: Dims = dims.iter().map(|_| random.usize(1..3)).collect();
            dims[axis] = random.usize(starts[axis]..=dims[axis]);
            x.slice(&starts, &dims, &strides)
        }
    }
}
