//! `systole inspect`, and the same in the library.

use serde_json::{Value, json};
use systole::{Generation, Inspection, Options, Runtime, Tensor};

use crate::command::{assert_fails, folder_with, stdout, systole};
use crate::programs::{matrix, replicated, vector};

const REGRESSION: &str = include_str!("../../examples/regression.mlir");

/// Of a program of two replicas, each of which is given two numbers.
fn inspect(text: &str) -> Inspection {
    let model = Runtime::new(Options::default()).unwrap().load_text(text).unwrap();
    model.set_variable("arg1", vector(&[0.0f32; 2])).unwrap();
    model.inspect("main", [("x", matrix(2, &[1.0; 4]))], Generation::V4).unwrap()
}

fn without_inputs(text: &str) -> Inspection {
    let model = Runtime::new(Options::default()).unwrap().load_text(text).unwrap();
    model.inspect("main", Vec::<(&str, Tensor)>::new(), Generation::V4).unwrap()
}

fn report(inspection: &Inspection) -> Value {
    serde_json::from_str(&inspection.to_json()).unwrap()
}

#[track_caller]
fn assert_only(lines: &[String], words: &[&str]) {
    assert!(lines.len() == 1 && words.iter().all(|word| lines[0].contains(word)), "{lines:?}");
}

#[test]
fn a_training_step_is_described_without_being_run() {
    let inputs = [("features", matrix(600, &[1.0; 2400])), ("targets", matrix(600, &[1.0; 600]))];
    let folder = folder_with(REGRESSION, &inputs);
    let command = ["inspect", "model.mlir", "--inputs", "in.npz", "--tpu", "v4", "--json"];
    let report: Value = serde_json::from_str(&stdout(systole(folder.path(), &command))).unwrap();
    let cluster = &report["clusters"][0];
    assert_eq!((&cluster["replicas"], &cluster["flops"]), (&json!(2), &json!(2.0 * 2400.0)));
    let argument = |shape: Value| {
        cluster["arguments"].as_array().unwrap().iter().find(|it| it["shape"] == shape).unwrap()
    };
    // The long axis lies across the lanes.
    assert_eq!(argument(json!([300, 4]))["padded_bytes"], 4 * 384 * 4);
    let weights =
        json!({"name": "arg2", "label": "weights", "mirrors": [], "merged": true, "written": true});
    assert_eq!(argument(json!([4, 1]))["variable"], weights);
    assert_eq!(report["host_ops"]["Split"], 2);

    // One row cannot be split between two replicas.
    assert_fails(systole(folder.path(), &command[..2]), 1, &["give an example", "features"]);
}

#[test]
fn what_a_tpu_refuses_is_told_apart_from_what_systole_lacks() {
    let inspection = inspect(&replicated(2, r#"%y = "tf.MyCustomOp"(%x) : (T) -> T loc("mine")"#));
    assert_only(inspection.refusals(), &["'mine'", "XLA cannot compile"]);
    assert!(inspection.gaps().is_empty());

    let body =
        r#"%y = "tf.TPUEmbeddingActivations"(%x, %x) {table_id = 0, lookup_id = 0} : (T, T) -> T"#;
    let inspection = inspect(&replicated(2, body));
    assert_only(inspection.gaps(), &["TPUEmbeddingActivations", "systole cannot"]);
    assert!(inspection.refusals().is_empty() && !inspection.would_run());
}

#[test]
fn what_falls_to_the_host_has_a_reason() {
    let body = r#"%twice = "tf.AddV2"(%x, %x) : (T, T) -> T
                  %root = "tf.Sqrt"(%twice) {_xla_outside_compilation = "0"} : (T) -> T loc("root")
                  %y = "tf.Neg"(%root) : (T) -> T"#;
    let inspection = inspect(&replicated(2, body));
    assert!(inspection.would_run(), "{inspection}");
    let fallback = report(&inspection)["host_fallbacks"][0].to_string();
    assert!(fallback.contains("'root'") && fallback.contains("asks for outside compilation"));
    assert!(inspection.to_dot().contains("host receives on"));
}

#[test]
fn a_program_over_the_chips_memory_fails_the_command() {
    let text = "func.func @main(%x: tensor<50000x2xf32>) -> tensor<f32> {
        %y = stablehlo.dot_general %x, %x, contracting_dims = [1] x [1]
          : (tensor<50000x2xf32>, tensor<50000x2xf32>) -> tensor<50000x50000xf32> loc(\"gram\")
        %z = stablehlo.dot_general %y, %y, contracting_dims = [0, 1] x [0, 1]
          : (tensor<50000x50000xf32>, tensor<50000x50000xf32>) -> tensor<f32>
        return %z : tensor<f32>
    }";
    let folder = folder_with(text, &[]);
    let inspect = |tpu| systole(folder.path(), &["inspect", "model.mlir", "--tpu", tpu]);
    assert_fails(inspect("v2"), 1, &["out of memory", "7.48 GiB"]);
    assert!(stdout(inspect("v5e")).contains("node 'gram'"));
    assert_fails(inspect("v9"), 2, &["v5e"]);
}

#[test]
fn arrays_larger_than_this_machines_memory_can_be_inspected() {
    let text = "func.func @main(%x: tensor<1048576x1048576xf32>) -> tensor<1048576x1048576xf32> {
        %y = stablehlo.negate %x : tensor<1048576x1048576xf32>
        return %y : tensor<1048576x1048576xf32>
    }";
    let inspection = without_inputs(text);
    assert_eq!(inspection.peak_hbm_bytes(), 8 << 40);
    assert_only(inspection.refusals(), &["8.00 TiB"]);
    assert!(inspection.gaps().is_empty());
}

#[test]
fn names_stay_text_in_the_picture() {
    let text = r#"func.func @main(%x: tensor<f32> {tf._user_specified_name = "a\22]\5Cn&lt;\0A"}) -> tensor<f32> {
        return %x : tensor<f32>
    }"#;
    let inspection = without_inputs(text);
    assert!(inspection.to_dot().contains(r#"(a\"]\\n&amp;lt; )"#), "{}", inspection.to_dot());
}

#[test]
fn memory_is_counted_for_each_core_from_the_shardings() {
    // Whole, the weights alone take 256 GiB.
    let text = r#"module attributes {mhlo.num_partitions = 256 : i32} {
      sdy.mesh @mesh = <["data"=2, "model"=128]>
      func.func @main(%x: tensor<8x262144xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
                      %w: tensor<262144x262144xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>})
          -> tensor<8x262144xf32> {
        %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0]
          : (tensor<8x262144xf32>, tensor<262144x262144xf32>) -> tensor<8x262144xf32>
        return %y : tensor<8x262144xf32>
      }
    }"#;
    let inspection = without_inputs(text);
    assert!(inspection.would_run(), "{inspection}");
    assert_eq!(inspection.peak_hbm_bytes(), (8 * 262144 + 262144 * 2048 + 8 * 2048) * 4);
    let cluster = &report(&inspection)["clusters"][0];
    assert_eq!(cluster["cores_per_replica"], 256);
    let replicated = cluster["replicated_buffers"].as_array().unwrap();
    assert_eq!(Vec::from_iter(replicated.iter().map(|it| &it["source"])), ["argument 0"]);

    let unsharded = without_inputs(&text.replace(r#"{"model"}"#, "{}"));
    assert_only(unsharded.refusals(), &["out of memory"]);
}

#[test]
fn the_bytes_of_explicit_collectives_are_counted() {
    let inspection = inspect(&crate::programs::accumulate(2));
    assert_eq!(report(&inspection)["clusters"][0]["collective_bytes"], 8);
}

#[test]
fn a_dot_of_64_bit_integers_would_not_run() {
    let text = "func.func @main(%x: tensor<2x2xi64>) -> tensor<2x2xi64> {
      %y = stablehlo.dot_general %x, %x, contracting_dims = [1] x [0]
        : (tensor<2x2xi64>, tensor<2x2xi64>) -> tensor<2x2xi64>
      return %y : tensor<2x2xi64>
    }";
    assert_only(without_inputs(text).refusals(), &["dot of 64-bit integers"]);
    assert!(without_inputs(&text.replace("i64", "i32")).would_run());
}
