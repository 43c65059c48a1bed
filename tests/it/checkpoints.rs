//! Saving variables and resuming from them.

use std::fs;
use std::path::Path;

use systole::{Model, Tensor};

use crate::command::{assert_fails, folder_with, stdout, systole};
use crate::models::{Case, INDEX, SHARD};
use crate::programs::{Loaded, matrix, refused, replicated, vector};

const OWN_PREFIX: &str = "saved_model/variables/variables";
const ACCUMULATE: &str = r#"func.func @main(%x: tensor<2xf32>, %v: V) {
  "tf.AssignAddVariableOp"(%v, %x) : (V, tensor<2xf32>) -> ()
  return
}"#;

fn variables(model: &Model) -> Vec<Tensor> {
    model.variable_names().iter().map(|name| model.variable(name).unwrap()).collect()
}

fn files(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_saved_model_resumes_from_a_checkpoint_or_from_its_own_folder() {
    let case = Case::new("counter");
    let (first, second) = (case.load().unwrap(), case.load().unwrap());
    case.call(&first).unwrap();
    first.save_variables(case.path("new folder/step-1")).unwrap();
    second.restore_variables(case.path("new folder/step-1")).unwrap();
    assert_eq!(variables(&first), variables(&second));

    case.call(&second).unwrap();
    second.save_variables(case.path(OWN_PREFIX)).unwrap();
    case.assert_expected(&case.call(&case.load().unwrap()).unwrap());
}

#[test]
fn the_shard_is_the_one_that_tensorflow_wrote() {
    let case = Case::new("v1_references");
    case.load().unwrap().save_variables(case.path("copy")).unwrap();
    let ours = fs::read(case.path("copy.data-00000-of-00001")).unwrap();
    assert_eq!(ours, fs::read(case.path(SHARD)).unwrap());
}

#[test]
fn the_object_graph_is_kept() {
    let case = Case::new("counter");
    case.load().unwrap().save_variables(case.path("copy")).unwrap();
    let index = fs::read(case.path("copy.index")).unwrap();
    for key in ["_CHECKPOINTABLE_OBJECT_GRAPH", "total/.ATTRIBUTES/VARIABLE_VALUE"] {
        assert!(String::from_utf8_lossy(&index).contains(key));
    }
}

#[test]
fn partitioned_variables_are_joined_and_cut_again() {
    let case = Case::new("v1_partitioned");
    case.load().unwrap().save_variables(case.path(OWN_PREFIX)).unwrap();
    let expected = ["variables.data-00000-of-00001", "variables.index"];
    assert_eq!(files(&case.path("saved_model/variables")), expected);
    case.check();
}

#[test]
fn a_save_that_fails_midway_leaves_the_earlier_checkpoint() {
    let case = Case::new("counter");
    let model = case.load().unwrap();
    case.call(&model).unwrap();
    // The first shard gets written, and the second cannot be.
    fs::create_dir(case.path(&format!("{OWN_PREFIX}.data-00001-of-00002"))).unwrap();
    refused(model.save_variables(case.path(OWN_PREFIX)), &["cannot write", "00001-of-00002"]);
    case.check();
}

#[test]
fn a_restore_that_fails_changes_nothing() {
    let case = Case::new("counter");
    let model = case.load().unwrap();
    case.call(&model).unwrap();
    let before = variables(&model);
    case.edit(SHARD, |bytes| bytes[100] ^= 1);
    refused(model.restore_variables(case.path(OWN_PREFIX)), &[SHARD, "checksum"]);
    assert_eq!(variables(&model), before);
}

#[test]
fn a_checkpoint_must_fit_the_program() {
    let case = Case::new("counter");
    refused(Loaded::new(ACCUMULATE).model.restore_variables(case.path(OWN_PREFIX)), &["none of"]);

    let program = Loaded::new(ACCUMULATE).holding(&[1.0, 2.0]);
    refused(program.model.restore_variables(case.path(OWN_PREFIX)), &[INDEX, "'arg1'", "lacks"]);
    Loaded::new(ACCUMULATE).holding(&[0.0; 3]).model.save_variables(case.path("wide")).unwrap();
    refused(program.model.restore_variables(case.path("wide")), &["f32[2]", "f32[3]"]);
    assert_eq!(program.held(), [1.0, 2.0]);
}

#[test]
fn run_saves_and_resumes() {
    let x = vector(&[1.0f32, 2.0]);
    let folder = folder_with(ACCUMULATE, &[("arg0", x.clone()), ("arg1", x)]);
    let run = |more: &[&str]| {
        systole(folder.path(), &[&["run", "model.mlir", "--inputs", "in.npz"], more].concat())
    };
    stdout(run(&["--steps", "2", "--save", "state"]));
    stdout(run(&["--restore", "state", "--save", "state"]));
    assert_eq!(stdout(run(&["--restore", "state"])), stdout(run(&["--steps", "4"])));
    assert_fails(run(&["--restore", "absent"]), 1, &["absent.index"]);
}

/// Adds 1 to each key's count and returns the counts, then fails unless `%is_fine`.
const TALLY: &str = r#"func.func @main(%keys: tensor<?xi64>, %is_fine: B) -> T {
  %table = "tf.MutableHashTableV2"() {key_dtype = i64, value_dtype = f32, shared_name = "tally"}
    : () -> tensor<!tf_type.resource>
  %zero = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %one = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %old = "tf.LookupTableFindV2"(%table, %keys, %zero)
    : (tensor<!tf_type.resource>, tensor<?xi64>, tensor<f32>) -> T
  %new = "tf.AddV2"(%old, %one) : (T, tensor<f32>) -> T
  "tf.LookupTableInsertV2"(%table, %keys, %new) : (tensor<!tf_type.resource>, tensor<?xi64>, T) -> ()
  "tf.Assert"(%is_fine, %is_fine) : (B, B) -> ()
  return %new : T
}"#;

fn tally(keys: &[i64], is_fine: bool) -> [Tensor; 2] {
    [vector(keys), Tensor::scalar(is_fine)]
}

#[test]
fn neither_a_failed_call_nor_a_warm_up_changes_a_table() {
    let program = Loaded::new(TALLY);
    program.function.warm_up(["arg0", "arg1"].into_iter().zip(tally(&[5], true))).unwrap();
    assert_eq!(program.run(&tally(&[5], true)), [1.0]);
    assert!(program.call(&tally(&[5, 6], false)).is_err());
    assert_eq!(program.run(&tally(&[5, 6], true)), [2.0, 1.0]);
}

#[test]
fn a_table_is_saved_and_restored() {
    let folder = tempfile::tempdir().unwrap();
    let [empty, filled] = ["empty", "filled"].map(|name| folder.path().join(name));
    let (first, second) = (Loaded::new(TALLY), Loaded::new(TALLY));
    first.model.save_variables(&empty).unwrap();
    first.run(&tally(&[5, 6], true));
    first.model.save_variables(&filled).unwrap();

    second.run(&tally(&[7], true));
    second.model.restore_variables(&filled).unwrap();
    assert_eq!(second.run(&tally(&[5, 6, 7], true)), [2.0, 2.0, 1.0]);
    second.model.restore_variables(&empty).unwrap();
    assert_eq!(second.run(&tally(&[5], true)), [1.0]);

    let other = Loaded::new(&TALLY.replace("i64", "i32"));
    refused(other.model.restore_variables(&filled), &["'tally'", "i32", "i64"]);
}

#[test]
fn a_saved_model_keeps_its_tables_under_its_own_keys() {
    for name in ["tally", "dense_tally"] {
        let case = Case::new(name);
        let model = case.load().unwrap();
        case.call(&model).unwrap();
        model.save_variables(case.path("step-1")).unwrap();
        let resumed = case.load().unwrap();
        resumed.restore_variables(case.path("step-1")).unwrap();
        case.assert_expected(&case.call(&resumed).unwrap());

        model.save_variables(case.path(OWN_PREFIX)).unwrap();
        case.assert_expected(&case.call(&case.load().unwrap()).unwrap());
    }
}

#[test]
fn a_quantized_variable_is_saved_with_its_own_type() {
    let case = Case::new("quantized");
    // An entry of the index starts with its type, and the next field is its shape.
    let has_quint8 =
        || std::fs::read(case.path(INDEX)).unwrap().windows(3).any(|it| it == [8, 12, 18]);
    assert!(has_quint8());
    case.load().unwrap().save_variables(case.path(OWN_PREFIX)).unwrap();
    assert!(has_quint8());
    case.check();
}

/// Each replica adds its row to its own copy of the variable, and returns that copy.
fn own_totals(replicas: usize) -> Loaded {
    let body = r#""tf.AssignAddVariableOp"(%v, %x) : (V, T) -> ()
                  %y = "tf.ReadVariableOp"(%v) : (V) -> T"#;
    Loaded::new(&replicated(replicas, body)).holding(&[0.0])
}

#[test]
fn each_replicas_copy_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (first, prefix) = (own_totals(3), folder.path().join("state"));
    first.run(&[matrix(3, &[1.0, 2.0, 3.0])]);
    first.model.save_variables(&prefix).unwrap();

    let (second, smaller) = (own_totals(3), own_totals(2));
    second.model.restore_variables(&prefix).unwrap();
    assert_eq!(second.run(&[matrix(3, &[10.0; 3])]), [11.0, 12.0, 13.0]);
    smaller.model.restore_variables(&prefix).unwrap();
    refused(smaller.call(&[matrix(2, &[10.0; 2])]), &["'arg1'", "3 replicas"]);
}

/// The first release wrote these, after one call each. It saved one copy of a variable, and a
/// table as it was loaded.
#[test]
fn checkpoints_of_the_first_format_version_open() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/checkpoints");
    let program = own_totals(3);
    program.model.restore_variables(folder.join("v1_own_totals")).unwrap();
    assert_eq!(program.run(&[matrix(3, &[10.0; 3])]), [11.0; 3]);

    let case = Case::new("tally");
    let model = case.load().unwrap();
    model.restore_variables(folder.join("v1_tally")).unwrap();
    case.call(&model).unwrap();
    case.assert_expected(&case.call(&model).unwrap());
}

#[test]
fn run_finds_that_it_cannot_write_before_the_first_step() {
    let x = vector(&[1.0f32, 2.0]);
    let folder = folder_with(ACCUMULATE, &[("arg0", x.clone()), ("arg1", x)]);
    for (flag, path) in [
        ("--save", "model.mlir/state"),
        ("--outputs", "absent/out.npz"),
        ("--outputs", "."),
        ("--trace", "absent/trace.json"),
    ] {
        // The steps would outlast the timeout, which has another message.
        let endless = ["--steps", "1000000000000", "--timeout", "20", flag, path];
        let arguments = [&["run", "model.mlir", "--inputs", "in.npz"], &endless[..]].concat();
        assert_fails(systole(folder.path(), &arguments), 1, &["cannot", &path[..1]]);
    }
    assert_eq!(files(folder.path()), ["in.npz", "model.mlir"]);
}

#[test]
fn saves_that_overlap_leave_a_whole_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let prefix = &folder.path().join("state");
    let holding = |value: f32| Loaded::new(ACCUMULATE).holding(&[value; 2]);
    for _ in 0..10 {
        std::thread::scope(|scope| {
            for value in [1.0, 2.0, 3.0] {
                scope.spawn(move || holding(value).model.save_variables(prefix).unwrap());
            }
        });
        let resumed = holding(0.0);
        resumed.model.restore_variables(prefix).unwrap();
        assert_ne!(resumed.held(), [0.0; 2]);
    }
}
