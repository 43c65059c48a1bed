//! Reports call a variable what the program's author did, and list it once.

use std::path::Path;

use serde_json::Value;
use systole::Tensor;

use crate::command::{assert_fails, folder_with, stdout, systole};
use crate::models::Case;
use crate::programs::{matrix, vector};

/// Two replicas square their copies of a matrix, and a vector on the host stays as it is.
const MIRRORED: &str = r#"func.func @main(
    %bias: V {tf._user_specified_name = "bias"},
    %w0: V {tf._user_specified_name = "dense/kernel"},
    %w1: V {tf._user_specified_name = "dense/kernel/replica_1"}) -> T {
  "tf.TPUReplicateMetadata"() {_tpu_replicate = "c", num_replicas = 2 : i64} : () -> ()
  %w = "tf.TPUReplicatedInput"(%w0, %w1) {is_mirrored_variable = true} : (V, V) -> V
  %old = "tf.ReadVariableOp"(%w) {_tpu_replicate = "c"} : (V) -> T
  %new = "tf.MatMul"(%old, %old) {_tpu_replicate = "c"} : (T, T) -> T
  "tf.AssignVariableOp"(%w, %new) {_tpu_replicate = "c"} : (V, T) -> ()
  %y = "tf.ReadVariableOp"(%bias) : (V) -> T
  return %y : T
}"#;

fn folder(first: f32, second: f32) -> tempfile::TempDir {
    let bias = Vec::from_iter((0..300).map(|at| if at == 0 { f32::NAN } else { at as f32 }));
    let kernel = |value: f32| -> Tensor { matrix(2, &[value; 4]) };
    let arrays =
        [("bias", vector(&bias)), ("dense/kernel", kernel(first)), ("arg2", kernel(second))];
    folder_with(MIRRORED, &arrays)
}

fn command(folder: &Path, name: &str, flags: &[&str]) -> std::process::Output {
    systole(folder, &[&[name, "model.mlir", "--inputs", "in.npz"], flags].concat())
}

#[test]
fn run_summarizes_large_arrays_and_shows_only_the_copies_that_differ() {
    let printed = stdout(command(folder(1.0, 1.0).path(), "run", &[]));
    let summary = "f32[300] from 1.000e0 to 2.990e2, mean 1.500e2, 1 NaN";
    let expected = format!(
        "result0: {summary}\narg0: {summary}  # bias\narg1: [[2.0, 2.0], [2.0, 2.0]]  # dense/kernel\n"
    );
    assert_eq!(printed, expected);
    let printed = stdout(command(folder(1.0, 2.0).path(), "run", &[]));
    assert_eq!(printed, expected + "arg2: [[8.0, 8.0], [8.0, 8.0]]  # dense/kernel/replica_1\n");
}

#[test]
fn compare_lists_each_variable_once_by_its_worst_copy_and_the_worst_first() {
    let folder = folder(1.0, 1.001);
    let table = stdout(command(folder.path(), "compare", &[]));
    let names = Vec::from_iter(table.lines().skip(1).filter_map(|line| line.split(' ').next()));
    assert_eq!(names, ["dense/kernel", "result0", "bias"]);
    let json = stdout(command(folder.path(), "compare", &["--json"]));
    let worst = &serde_json::from_str::<Value>(&json).unwrap()[0];
    assert_eq!([&worst["name"], &worst["label"]], ["arg2", "dense/kernel"]);
    assert_fails(command(folder.path(), "compare", &["--tolerance", "0"]), 1, &["dense/kernel"]);
}

#[test]
fn inspect_and_the_strict_mode_use_the_authors_names() {
    let (equal, diverged) = (folder(1.0, 1.0), folder(1.0, 2.0));
    let report = stdout(command(equal.path(), "inspect", &["--dot", "step.dot"]));
    assert!(report.contains("variables  bias, dense/kernel\n"), "{report}");
    assert!(
        report.contains("updates    dense/kernel (+1);") && !report.contains("arg1"),
        "{report}"
    );
    let picture = std::fs::read_to_string(equal.path().join("step.dot")).unwrap();
    assert!(picture.contains(r"variable\ndense/kernel (+1): f32[2,2]"), "{picture}");
    assert!(picture.contains(r"variable\nbias"), "{picture}");

    let zeros = matrix(2, &[0.0; 4]);
    let arrays = [("arg0", zeros.clone()), ("arg1", zeros), ("arg2", matrix(2, &[1.0; 4]))];
    systole::write_arrays(diverged.path().join("in.npz"), &arrays.map(|(n, x)| (n.to_owned(), x)))
        .unwrap();
    assert_fails(command(diverged.path(), "run", &["--strict"]), 1, &["variable 'dense/kernel'"]);
}

#[test]
fn a_signatures_outputs_keep_its_names() {
    let case = Case::new("keras3_dense");
    let printed =
        stdout(systole(&case.path(""), &["run", "saved_model", "--inputs", "inputs.npz"]));
    assert!(printed.starts_with("output_0: ") && !printed.contains('#'), "{printed}");
}
