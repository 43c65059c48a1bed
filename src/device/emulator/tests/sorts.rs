//! Sorts by keys, by keys that a comparator computes, and by any other comparator.

use super::arithmetic::edge_values;
use super::*;
use crate::hlo::{Body, Direction};

const DIMS: [usize; 3] = [2, 700, 3];

/// Checks the first `kept` of each result, and gives the schedule.
fn check(
    dtypes: &[DType],
    kept: usize,
    precedes: impl for<'b> FnOnce(&[Node<'b>]) -> Node<'b>,
) -> String {
    let random = &mut fastrand::Rng::with_seed(1);
    let mut array = |&dtype: &DType| {
        let values = edge_values(dtype);
        Tensor::from_fn(Shape::new(dtype, &DIMS), |_| values[random.usize(..values.len())]).unwrap()
    };
    let tensors = Vec::from_iter(dtypes.iter().map(&mut array));
    let program = program(1, &tensors, |builder, x| {
        let positions = builder.iota(&Shape::new(DType::I16, &DIMS), 1)?;
        let elements = dtypes.iter().chain(&[DType::I16]).flat_map(|&dtype| [dtype; 2]);
        let body: Body =
            builder.scalar_body(&Vec::from_iter(elements), |it| Ok(vec![precedes(it)]))?;
        let sorted = builder.sort(&[x, &[positions]].concat(), 1, body)?;
        sorted.iter().skip(dtypes.len() / 2).map(|it| it.slice_axis(1, 0..kept)).collect()
    });
    check_against_evaluator(&program, &tensors, |_, _| false);
    steps(&program)
}

fn lexicographic<'b>(pairs: &[[Node<'b>; 2]]) -> Node<'b> {
    let compare = |[x, y]: [Node<'b>; 2], direction| x.compare_totally(direction, y);
    match *pairs {
        [last] => compare(last, Direction::Lt),
        _ => {
            compare(pairs[0], Direction::Lt)
                | compare(pairs[0], Direction::Eq) & lexicographic(&pairs[1..])
        }
    }
}

#[test]
fn keys_of_any_type_sort_either_way_and_give_their_top() {
    use DType::*;
    for dtype in [Bool, I8, U16, I32, U64, BF16, F32, F64] {
        for (direction, kept) in [(Direction::Lt, DIMS[1]), (Direction::Gt, 5)] {
            let steps = check(&[dtype], kept, |x| x[0].compare_totally(direction, x[1]));
            assert!(!steps.contains("comparator"), "{steps}");
        }
    }
}

#[test]
fn more_keys_than_one_pass_holds_sort_in_order_of_significance() {
    let steps = check(&[DType::I8, DType::I64, DType::F64], 9, |x| {
        lexicographic(&[[x[0], x[1]], [x[3], x[2]], [x[4], x[5]]])
    });
    assert!(!steps.contains("comparator"), "{steps}");
}

#[test]
fn keys_that_a_comparator_computes_are_computed_once() {
    let steps = check(&[DType::F32, DType::I32], DIMS[1], |x| {
        let tidy = [x[0], x[1]].map(|x| x.is_nan().select(f64::NAN, x.eq(0).select(0, x)));
        lexicographic(&[tidy, [x[3] % 4, x[2] % 4]])
    });
    assert!(!steps.contains("comparator"), "{steps}");
}

#[test]
fn other_comparators_are_compiled() {
    let partial = check(&[DType::F32], DIMS[1], |x| x[0].lt(x[1]));
    let lopsided = check(&[DType::I32], DIMS[1], |x| (x[0] + 1).lt(x[1]));
    let mixed = check(&[DType::I32; 2], DIMS[1], |x| x[0].lt(x[3]));
    assert!([partial, lopsided, mixed].iter().all(|steps| steps.contains("comparator")));
}
