//! The `testing` module: faults on cue, and the comparison of tensors.

use systole::testing::{Machine, assert_close};
use systole::{ErrorKind, Tensor};

use crate::programs::{Loaded, matrix, refused, replicated, vector};

const ACCUMULATE: &str = r#""tf.AssignAddVariableOp"(%v, %x) : (V, T) -> ()
                            %y = "tf.ReadVariableOp"(%v) : (V) -> T"#;

fn accumulator(machine: Machine) -> Loaded {
    let runtime = machine.start().unwrap();
    let model = runtime.load_text(&replicated(2, ACCUMULATE)).unwrap();
    Loaded { function: model.default_function().unwrap(), runtime, model }.holding(&[0.0])
}

#[test]
fn a_core_fails_once_and_the_call_changes_nothing() {
    let loaded = accumulator(Machine::with_cores(4).fail_launch(1, 2).fail_launch(3, 1));
    let input = [matrix(2, &[1.0, 2.0])];
    assert_eq!(loaded.run(&input), [1.0, 2.0]);
    assert_eq!(refused(loaded.call(&input), &["core 1", "launch 2"]).kind(), ErrorKind::Device);
    assert_eq!(loaded.run(&input), [2.0, 4.0]);
}

#[test]
fn a_compile_that_failed_is_tried_again() {
    let (loaded, input) =
        (accumulator(Machine::with_cores(2).fail_compile(1)), [matrix(2, &[1.0, 2.0])]);
    refused(loaded.call(&input), &["compile 1", "cluster_0"]);
    assert_eq!(loaded.run(&input), [1.0, 2.0]);
}

#[test]
fn hbm_runs_out_for_large_arguments_only() {
    let loaded = accumulator(Machine::with_cores(2).limit_hbm(4096));
    assert_eq!(loaded.run(&[matrix(2, &[1.0, 2.0])]), [1.0, 2.0]);
    let outcome = loaded.holding(&[0.0; 1000]).call(&[matrix(2, &[1.0; 2000])]);
    assert_eq!(refused(outcome, &["4.00 KiB", "f32[1000]"]).kind(), ErrorKind::ResourceExhausted);
}

#[test]
fn a_fault_that_cannot_happen_is_refused() {
    refused(Machine::with_cores(2).fail_launch(2, 1).start(), &["core 2"]);
    refused(Machine::with_cores(2).fail_compile(0).start(), &["from 1"]);
}

#[test]
fn tensors_that_differ_are_described() {
    let complaint = |actual: Tensor, expected: Tensor| {
        let compare = std::panic::AssertUnwindSafe(|| assert_close(&actual, &expected, 0.01, 0.0));
        std::panic::catch_unwind(compare).err().map(|it| *it.downcast::<String>().unwrap())
    };
    let expected = matrix(2, &[1.0, f32::NAN, f32::INFINITY, 4.0]);
    assert_eq!(
        complaint(matrix(2, &[1.005, f32::NAN, f32::INFINITY, 4.0]), expected.clone()),
        None
    );
    assert_eq!(
        complaint(matrix(2, &[1.5, f32::NAN, 3.5, 4.0]), expected.clone()).unwrap(),
        "2 of 4 elements of f32[2,2] differ (relative 0.01, absolute 0)\n  \
         at [1, 0]: expected inf, got 3.5\n  at [0, 0]: expected 1.0, got 1.5"
    );
    assert_eq!(complaint(vector(&[1]), expected).unwrap(), "expected f32[2,2], got i32[1]");
    assert!(complaint(vector(&[i64::MAX]), vector(&[i64::MAX - 1])).is_some());
}
