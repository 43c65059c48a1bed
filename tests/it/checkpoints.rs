//! Saving variables and resuming from them.

use std::fs;
use std::path::Path;

use systole::{Model, Tensor};

use crate::command::{assert_fails, folder_with, stdout, systole};
use crate::models::{Case, INDEX, SHARD};
use crate::programs::{Loaded, refused, vector};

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
