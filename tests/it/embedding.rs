//! A loop with embedding passes computes what it would without them. TensorFlow traced the loops in
//! tests/embeddings and gave their answers: see tools/embedding_cases.py.

use std::path::Path;

use systole::testing::assert_close;
use systole::{Tensor, read_arrays};

use crate::command::{folder_with, opt, stdout, systole};
use crate::programs::{Loaded, floats, vector};

/// Each step looks up `x * count` in two replicas, which then double or triple it. The loop sums
/// the results, and the backward pass adds replica 0's to a variable. `LOOKUP` is what the forward
/// pass multiplies by.
const LOOP: &str = r#"
func.func @main(%count: tensor<f32>, %total: V, %x: tensor<2xf32>) -> tensor<2xf32> {
  %0:4 = "tf.While"(%count, %x, %x, %total) {cond = @more, body = @step, is_stateless = false}
    : (tensor<f32>, tensor<2xf32>, tensor<2xf32>, V) -> (tensor<f32>, tensor<2xf32>, tensor<2xf32>, V)
  return %0#2 : tensor<2xf32>
}
func.func private @more(%count: tensor<f32>, %x: tensor<2xf32>, %sum: tensor<2xf32>, %total: V) -> tensor<f32> {
  return %count : tensor<f32>
}
func.func private @step(%count: tensor<f32>, %x: tensor<2xf32>, %sum: tensor<2xf32>, %total: V)
    -> (tensor<f32>, tensor<2xf32>, tensor<2xf32>, V) {
  "tf.TPUReplicateMetadata"() {TPU, num_replicas = 2} : () -> ()
  %status = "tf.TPUCompilationResult"() {_tpu_compilation_status = "c"} : () -> tensor<!tf_type.string>
  %one = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %two = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %three = "tf.Const"() {value = dense<3.0> : tensor<f32>} : () -> tensor<f32>
  %factor = "tf.TPUReplicatedInput"(%two, %three) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  LOOKUP
  %row = "tf.Mul"(%lookup, %count) {TPU, FORWARD} : (T, tensor<f32>) -> T
  %scaled = "tf.Mul"(%row, %factor) {TPU} : (T, tensor<f32>) -> T
  %gradient = "tf.AddV2"(%scaled, %count) {TPU, BACKWARD} : (T, tensor<f32>) -> T
  "tf.AssignAddVariableOp"(%total, %gradient) {TPU, BACKWARD} : (V, T) -> ()
  %each:2 = "tf.TPUReplicatedOutput"(%scaled) : (T) -> (T, T)
  %next = "tf.AddN"(%sum, %each#0, %each#1) : (tensor<2xf32>, T, T) -> tensor<2xf32>
  %rest = "tf.Sub"(%count, %one) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %rest, %x, %next, %total : tensor<f32>, tensor<2xf32>, tensor<2xf32>, V
}"#;

const FROM_INPUT: &str = r#"%lookup = "tf.Identity"(%x) {TPU, FORWARD} : (tensor<2xf32>) -> T"#;
const FROM_VARIABLE: &str = r#"%lookup = "tf.ReadVariableOp"(%total) {TPU, FORWARD} : (V) -> T"#;

fn program(lookup: &str, mark: &str) -> String {
    LOOP.replace("LOOKUP", lookup)
        .replace("{TPU", r#"{_replication_info = "c", _xla_compile_device_type = "TPU""#)
        .replace("FORWARD", &format!(r#"{mark} = "forward""#))
        .replace("BACKWARD", &format!(r#"{mark} = "backward""#))
}

/// The result and the variable after `steps` steps.
fn run(program: &Loaded, steps: f32) -> (Vec<f32>, Vec<f32>) {
    program.model.set_variable("arg1", vector(&[1.0f32, 2.0])).unwrap();
    let result = program.run(&[Tensor::scalar(steps), vector(&[1.0f32, 10.0])]);
    (result, floats(&program.model.variable("arg1").unwrap()))
}

#[test]
fn a_pipelined_loop_is_right_for_any_number_of_steps() {
    let text = program(FROM_INPUT, "_embedding_pipelining");
    assert!(opt(&text, &["-tf-embedding-pipelining"]).contains("@new_while_body"));
    let pipelined = Loaded::new(&text);
    for steps in [0.0, 1.0, 2.0, 3.0, 6.0] {
        let counts = steps * (steps + 1.0) / 2.0;
        let sum = vec![1.0 + 5.0 * counts, 10.0 + 50.0 * counts];
        let total = vec![1.0 + 3.0 * counts, 2.0 + 21.0 * counts];
        assert_eq!(run(&pipelined, steps), (sum, total), "{steps} steps");
    }
}

#[test]
fn a_forward_pass_sees_the_backward_pass_before_it() {
    let text = program(FROM_VARIABLE, "_embedding_pipelining");
    let passes = ["-tf-embedding-pipelining", "-tf-embedding-sequencing"];
    assert!(opt(&text, &passes).contains("@_func_sc_backward"));
    let plain = Loaded::new(&program(FROM_VARIABLE, "_ignored"));
    assert_eq!(run(&Loaded::new(&text), 3.0), run(&plain, 3.0));
}

const ENGINE: &str = include_str!("../embeddings/engine/model.mlir");
const SPARSE_CORE: &str = include_str!("../embeddings/sparse_core/model.mlir");
const FROZEN: &str = include_str!("../embeddings/frozen/model.mlir");

/// Calls `text` twice, with a checkpoint in between.
fn check_recorded(name: &str, text: &str) {
    let recorded = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/embeddings").join(name);
    let folder = folder_with("", &[]);
    std::fs::write(folder.path().join("model.mlir"), text).unwrap();
    std::fs::copy(recorded.join("inputs.npz"), folder.path().join("in.npz")).unwrap();
    let run = ["run", "model.mlir", "--inputs", "in.npz", "--outputs", "out.npz", "--strict"];
    for checkpoint in ["--save", "--restore"] {
        stdout(systole(folder.path(), &[&run[..], &[checkpoint, "state"]].concat()));
    }
    let [found, expected] =
        [folder.path().join("out.npz"), recorded.join("expected.npz")].map(read_arrays);
    assert_close(&found.unwrap()[0].1, &expected.unwrap()[0].1, 1e-5, 0.0);
}

/// What the two passes make of a traced loop.
fn staged(text: &str) -> String {
    let passes = [
        "-tf-canonicalize-compile-and-replicate-attributes",
        "-tf-executor-to-functional-conversion",
        "-tf-embedding-pipelining=unpacked-variables",
        "-tf-embedding-sequencing=unpacked-variables",
    ];
    opt(text, &passes)
}

#[test]
fn a_recommender_trains_on_sparse_cores_in_a_sequenced_loop() {
    assert!(staged(SPARSE_CORE).contains("@_func_sc_backward"));
    check_recorded("sparse_core", SPARSE_CORE);
}

#[test]
fn lookups_in_a_frozen_table_are_pipelined() {
    assert!(staged(FROZEN).contains("@new_while_body"));
    check_recorded("frozen", FROZEN);
}

#[test]
fn a_recommender_trains_on_the_engine_with_and_without_stages() {
    check_recorded("engine", ENGINE);
    let marked = |line: &str| {
        let stages = [("tf.RecvTPUEmbedding", "forward"), ("tf.SendTPUEmbedding", "backward")];
        let stage = stages.into_iter().find(|(op, _)| line.contains(op));
        let mark =
            stage.map_or(String::new(), |it| format!("_embedding_pipelining = {:?}, ", it.1));
        line.replace("_tpu_replicate =", &(mark + "_tpu_replicate =")) + "\n"
    };
    let text = String::from_iter(ENGINE.lines().map(marked));
    assert!(staged(&text).contains("@_func_sc_backward"));
    check_recorded("engine", &text);
}
