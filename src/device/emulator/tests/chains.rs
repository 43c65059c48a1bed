//! Which work runs batch by batch, and that it still gives the evaluator's answers.

use super::fusion::calls;
use super::*;

fn softmax(x: Node<'_>) -> Result<Node<'_>> {
    let last = [x.dims().len() - 1];
    let exp = (x - x.max(&last)?.expand_dims(&last)?).exp();
    Ok(exp / exp.sum(&last)?.expand_dims(&last)?)
}

/// The calls without their kernels and sizes, but for the parts of a chain.
fn outline(calls: &[String]) -> Vec<String> {
    let details = regex::Regex::new(r"(?-u)[ +]k\d+|\[[\d, ]*\]|\+\w+").unwrap();
    calls.iter().map(|call| details.replace_all(call, "").into_owned()).collect()
}

#[test]
fn attention_runs_head_by_head() {
    let calls = calls(&[&[2, 70, 7, 3][..]; 3], |_, x| {
        let heads = |index: usize| x[index].transpose(&[0, 2, 1, 3]);
        let scores = heads(0)?.matmul(heads(1)?.matrix_transpose()?)? * 0.25;
        Ok(vec![softmax(scores)?.matmul(heads(2)?)?.transpose(&[0, 2, 1, 3])?])
    });
    assert_eq!(outline(&calls), ["loops", "in 14 parts; product; loops; product"]);
}

#[test]
fn a_mask_and_a_late_projection_leave_attention_whole() {
    let operand = &[4, 3, 80, 2][..];
    let calls = calls(&[operand, operand, &[4, 1, 1, 80], &[4, 3, 80, 5], &[5, 2]], |_, x| {
        let weights = softmax(x[0].matmul(x[1].matrix_transpose()?)? + x[2])?;
        let values = x[3].reshape(&[960, 5])?.matmul(x[4])?.reshape(operand)?;
        Ok(vec![weights.matmul(values)?, weights])
    });
    assert_eq!(outline(&calls), ["product", "in 12 parts; product; loops; product"]);
}

#[test]
fn work_across_heads_leaves_examples_as_the_parts() {
    let calls = calls(&[&[4, 3, 80, 2]], |_, x| {
        let scores = x[0].matmul(x[0].matrix_transpose()?)?;
        Ok(vec![(scores - scores.max(&[1])?.expand_dims(&[1])?).matmul(x[0])?])
    });
    assert_eq!(outline(&calls), ["in 4 parts; product; loops; product"]);
}

#[test]
fn only_the_scratch_of_a_block_holds_the_scores() {
    let tensors = random_floats(&[&[64, 256, 4]]);
    let program = program(1, &tensors, |_, x| {
        Ok(vec![softmax(x[0].matmul(x[0].matrix_transpose()?)?)?.matmul(x[0])?])
    });
    assert!(compile(&emulator(1), &program).summary().working_bytes < 1 << 20);
}

#[test]
fn a_long_head_runs_a_band_of_rows_at_a_time() {
    let calls = calls(&[&[4, 530, 2], &[4, 61, 2], &[4, 61, 8]], |_, x| {
        let scores = x[0].matmul(x[1].matrix_transpose()?)?.tanh();
        Ok(vec![softmax(scores)?.matmul(x[2])?])
    });
    assert_eq!(outline(&calls), ["in 2120 parts; product; loops; product"]);
}

#[test]
fn work_down_the_columns_of_a_long_head_leaves_it_whole() {
    type Follow = for<'b> fn(Node<'b>, Node<'b>) -> Result<Node<'b>>;
    let follows: [Follow; 3] = [
        |scores, _| scores.sum(&[1]),
        |scores, x| scores.matrix_transpose()?.matmul(x),
        |scores, x| x.matrix_transpose()?.matmul(scores),
    ];
    for follow in follows {
        let calls =
            calls(&[&[4, 530, 2], &[4, 2, 61]], |_, x| Ok(vec![follow(x[0].matmul(x[1])?, x[0])?]));
        assert!(calls[0].starts_with("in 4 parts"), "{calls:?}");
    }
}

#[test]
fn work_that_crosses_batches_is_not_linked() {
    type Follow = for<'b> fn(Node<'b>, Node<'b>) -> Result<Node<'b>>;
    let crossings: [Follow; 6] = [
        |scores, _| scores.sum(&[0]),
        |scores, _| Ok(scores - scores.reverse(&[0])?),
        |scores, _| Ok(scores - scores.slice_axis(0, 0..1)?),
        |scores, x| scores.slice_axis(0, 2..8)?.matmul(x.slice_axis(0, 0..6)?),
        |scores, x| scores.reshape(&[96, 8, 96])?.transpose(&[1, 0, 2])?.matmul(x),
        |scores, _| Ok(scores.matmul(scores)? + scores.reverse(&[0])?),
    ];
    for follow in crossings {
        let calls = calls(&[&[8, 96, 2]], |_, x| {
            Ok(vec![follow(x[0].matmul(x[0].matrix_transpose()?)?, x[0])?])
        });
        assert!(!calls.iter().any(|call| call.contains("parts")), "{calls:?}");
    }
}

#[test]
fn either_operand_may_come_from_an_earlier_link() {
    let calls = calls(&[&[9, 90, 2]], |_, x| {
        let scores = x[0].matmul(x[0].matrix_transpose()?)?;
        let sums = scores.sum(&[1])?;
        Ok(vec![x[0].matrix_transpose()?.matmul(scores.matrix_transpose()?)?, sums])
    });
    assert_eq!(outline(&calls), ["in 9 parts; product; loops; product"]);
}

/// Every value is a small whole number, so that any order of summing gives the same bits.
fn random_link<'b>(
    random: &mut fastrand::Rng,
    builder: &'b Builder,
    [last, other]: [Node<'b>; 2],
) -> Result<Node<'b>> {
    let (axis, mut order) = (random.usize(..4), [0, 1, 2, 3]);
    random.shuffle(&mut order[axis..]);
    let next = match random.u8(..9) {
        0 => last.transpose(&order)?.matmul(other)?,
        1 => other.matmul(last.transpose(&order)?)?,
        2 => last.matmul(other)?.transpose(&order)?,
        3 => last - other.sum(&[axis])?.expand_dims(&[axis])?,
        4 => other - last.max(&[axis])?.expand_dims(&[axis])?,
        5 => last.reverse(&[axis])? + other,
        6 => last.convert(DType::BF16).convert(DType::F32) * other.slice_axis(axis, 3..4)?,
        7 => last.transpose(&order)? + other,
        _ => {
            let halves = [last.slice_axis(axis, 5..16)?, other.slice_axis(axis, 0..5)?];
            builder.concatenate(&halves, axis)?
        }
    };
    Ok((next * 0.5).floor().maximum(-9.0).minimum(9.0))
}

#[test]
fn random_chains_agree_with_the_evaluator() {
    let (tensors, mut chains) = (random_floats(&[&[16; 4][..]; 2]), 0);
    for seed in 0..24 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let program = program(1, &tensors, |builder, x| {
            let mut nodes = vec![x[0].floor(), x[0].matmul(x[1])?.floor()];
            for _ in 0..4 {
                let operands = [nodes[nodes.len() - 1], nodes[random.usize(..nodes.len())]];
                nodes.push(random_link(random, builder, operands)?);
            }
            Ok(vec![nodes[nodes.len() - 1], nodes[random.usize(..nodes.len())]])
        });
        let expected = evaluate::run(&program.entry, &tensors, &Cancellation::default()).unwrap();
        let actual = run(&emulator(3), &program, &tensors).unwrap().remove(0);
        assert_agree(&program, &actual, &expected, |expected, actual| expected == actual);
        let (schedule, _) = Schedule::new(&program, 1).unwrap();
        chains += schedule.to_string().matches(" parts;").count();
    }
    assert!(chains >= 12, "only {chains} chains were tried");
}
