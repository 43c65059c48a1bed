//! A TPU's precision and memory, the strict mode, and the timeline.

use serde_json::Value;
use systole::{ErrorKind, Generation, Precision, Tensor};

use crate::command::{assert_fails, folder_with, stdout, systole};
use crate::programs::{Loaded, matrix, options, refused, replicated, sum_over, vector};

const HOST_PRODUCT: &str = r#"func.func @main(%a: T, %b: T) -> T {
    %c = "tf.MatMul"(%a, %b) : (T, T) -> T
    return %c : T
}"#;

/// What a TPU printed for the product of [`operands`]: github.com/jax-ml/jax/issues/9973.
const ON_HARDWARE: [&str; 4] = ["0.17405128", "0.09669876", "0.21180916", "0.10805416"];

fn operands() -> [Tensor; 2] {
    [matrix(2, &[0.3744, 0.1656, 0.4707, 0.1663]), matrix(2, &[0.3946, 0.1186, 0.1569, 0.3145])]
}

fn product(precision: &str) -> String {
    format!(
        "func.func @main(%a: M, %b: M) -> M {{
           %c = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0],
                precision = [{precision}, {precision}] : (M, M) -> M
           return %c : M
         }}"
    )
    .replace('M', "tensor<2x2xf32>")
}

/// As [`replicated`], but both replicas use one plain variable.
fn sharing(body: &str) -> String {
    let text = (replicated(2, body).replace("(%x, %v)", "(%x, %packed)"))
        .replace(r#"{tf._composite_device = "/device:COMPOSITE:0"}"#, "");
    Vec::from_iter(text.lines().filter(|line| !line.contains("is_packed"))).join("\n")
}

fn digits(values: Vec<f32>) -> Vec<String> {
    values.iter().map(|value| format!("{value:.8}")).collect()
}

fn rounding(text: &str) -> Loaded {
    Loaded::with(options(|o| o.precision = Precision::Tpu), text).unwrap()
}

fn strict(text: &str) -> Loaded {
    Loaded::with(options(|o| o.strict = true), text).unwrap()
}

#[test]
fn tpu_precision_gives_the_hardwares_digits() {
    for text in [&product("DEFAULT"), HOST_PRODUCT] {
        assert_eq!(digits(rounding(text).run(&operands())), ON_HARDWARE);
    }
}

#[test]
fn a_convolution_is_rounded_like_a_product() {
    let text = r#"func.func @main(%a: T, %b: T) -> T {
        %c = "tf.Conv2D"(%a, %b) {strides = [1, 1, 1, 1], padding = "VALID"} : (T, T) -> T
        return %c : T
    }"#;
    let inputs = operands().map(|matrix| matrix.reshape(&[1, 1, 2, 2]).unwrap());
    assert_eq!(digits(rounding(text).run(&inputs)), ON_HARDWARE);
}

#[test]
fn an_exported_module_spells_the_rounding_out() {
    let modules = rounding(&product("DEFAULT")).function.to_stablehlo(Vec::<(&str, Tensor)>::new());
    let exported = &modules.unwrap()[0].1;
    assert_eq!(digits(Loaded::new(exported).run(&operands())), ON_HARDWARE);
}

#[test]
fn more_passes_keep_more_bits() {
    let exact = Loaded::new(&product("DEFAULT")).run(&operands());
    let error = |precision| {
        let rounded = rounding(&product(precision)).run(&operands());
        rounded.iter().zip(&exact).map(|(a, b)| (a / b - 1.0).abs()).fold(0.0, f32::max)
    };
    assert!(error("DEFAULT") > 1e-3);
    assert!((1e-7..6e-5).contains(&error("HIGH")), "{}", error("HIGH"));
    assert_eq!(error("HIGHEST"), 0.0);
}

#[test]
fn a_product_with_a_vector_is_not_rounded() {
    let inputs = [operands()[0].clone(), matrix(2, &[0.3946, 0.1569])];
    assert_eq!(rounding(HOST_PRODUCT).run(&inputs), Loaded::new(HOST_PRODUCT).run(&inputs));
}

#[test]
fn beside_a_cluster_the_host_keeps_f32() {
    // 1 + 2^-9 rounds to 1.
    let input = [Tensor::from_slice(&[1, 2, 2], &[1.001_953_1f32, 0.0, 0.0, 1.0]).unwrap()];
    let square = |mark: &str| {
        let body = format!(r#"%y = "tf.MatMul"(%x, %x) {{{mark}}} : (T, T) -> T"#);
        rounding(&replicated(1, &body)).holding(&[0.0]).run(&input)[0]
    };
    assert_eq!(square(""), 1.0);
    assert!(square(r#"_xla_outside_compilation = "0""#) > 1.003);
}

#[test]
fn compare_measures_each_output() {
    let [a, b] = operands();
    let folder = folder_with(HOST_PRODUCT, &[("arg0", a), ("arg1", b)]);
    let compare = |flags: &[&str]| {
        systole(folder.path(), &[&["compare", "model.mlir", "--inputs", "in.npz"], flags].concat())
    };
    let drifts: Value = serde_json::from_str(&stdout(compare(&["--json"]))).unwrap();
    let expected = 0.17405128 - (0.3744 * 0.3946 + 0.1656 * 0.1569);
    assert!((drifts[0]["largest_error"].as_f64().unwrap() - expected).abs() < 1e-7, "{drifts}");
    assert!(stdout(compare(&["--tolerance", "0.01"])).contains("4 of 4"));
    assert_fails(compare(&["--tolerance", "1e-5"]), 1, &["result0"]);
}

#[test]
fn an_overflow_lists_the_largest_buffers() {
    let text = r#"func.func @main(%x: tensor<99999x2xf32>) -> tensor<99999x99999xf32> {
        %y = "tf.MatMul"(%x, %x) {transpose_b = true}
          : (tensor<99999x2xf32>, tensor<99999x2xf32>) -> tensor<99999x99999xf32> loc("gram")
        %z = "tf.Relu"(%y) : (tensor<99999x99999xf32>) -> tensor<99999x99999xf32> loc("gram")
        return %z : tensor<99999x99999xf32>
    }"#;
    let loaded = Loaded::with(options(|o| o.tpu = Some(Generation::V2)), text).unwrap();
    let outcome = loaded.call(&[matrix(99999, &vec![1.0; 2 * 99999])]);
    let error = refused(outcome, &["v2 core has 7.48 GiB", "37.29 GiB", "node 'gram'"]);
    assert_eq!(error.kind(), ErrorKind::ResourceExhausted);
}

#[test]
fn strict_mode_names_clamped_and_dropped_indices() {
    let prelude = r#"%table = "tf.ReadVariableOp"(%v) : (V) -> T
                     %i = "tf.Cast"(%x) : (T) -> tensor<*xi32>"#;
    let cases = [
        (r#""tf.Gather"(%table, %i) : (T, tensor<*xi32>) -> T"#, "clamp"),
        (r#""tf.TensorScatterAdd"(%table, %i, %one) : (T, tensor<*xi32>, T) -> T"#, "drop"),
    ];
    for (op, outcome) in cases {
        let one = r#"%one = "tf.Const"() {value = dense<1.0> : tensor<1xf32>} : () -> T"#;
        let text = replicated(2, &format!("{prelude}\n{one}\n%y = {op} loc(\"lookup\")"));
        let indices = |last: f32| [Tensor::from_slice(&[2, 1, 1], &[0.0, last]).unwrap()];
        let (lenient, strict) =
            (Loaded::new(&text).holding(&[5.0; 3]), strict(&text).holding(&[5.0; 3]));
        assert_eq!(strict.run(&indices(2.0)), lenient.run(&indices(2.0)));
        assert!(lenient.call(&indices(3.0)).is_ok());
        refused(
            strict.call(&indices(3.0)),
            &["'lookup'", "replica 1", "index 3", "0..=2", outcome],
        );
        refused(strict.call(&indices(-1.0)), &["index -1"]);
    }
}

#[test]
fn strict_mode_names_the_first_nan() {
    let body = r#"%root = "tf.Sqrt"(%x) : (T) -> T loc("root")
                  %y = "tf.Exp"(%root) : (T) -> T loc("later")"#;
    let loaded = strict(&replicated(2, body)).holding(&[0.0]);
    assert_eq!(loaded.run(&[vector(&[0.0f32, 0.0])]), [1.0, 1.0]);
    refused(loaded.call(&[vector(&[0.0f32, -1.0])]), &["'root'", "replica 1", "first NaN"]);
    refused(loaded.call(&[vector(&[f32::NAN, 0.0])]), &["argument 0 holds a NaN"]);
}

#[test]
fn strict_mode_names_writes_that_replicas_disagree_on() {
    let body = r#"%y = "tf.Neg"(%x) : (T) -> T loc("update")
                  "tf.AssignVariableOp"(%v, %y) : (V, T) -> ()"#;
    for (text, outcome) in [(replicated(2, body), "diverged"), (sharing(body), "discarded")] {
        let loaded = strict(&text).holding(&[0.0]);
        loaded.run(&[matrix(2, &[1.0, 1.0])]);
        refused(loaded.call(&[matrix(2, &[2.0, 3.0])]), &["'update'", "variable 'arg1'", outcome]);
        assert_eq!(loaded.held(), [-1.0]);
    }
}

#[test]
fn strict_mode_sees_a_write_that_never_enters_the_cluster() {
    let body = r#""tf.AssignVariableOp"(%v, %x) : (V, T) -> ()
                  %y = "tf.Neg"(%x) : (T) -> T"#;
    let loaded = strict(&sharing(body)).holding(&[0.0]);
    assert_eq!(loaded.run(&[matrix(2, &[1.0, 1.0])]), [-1.0, -1.0]);
    refused(loaded.call(&[matrix(2, &[2.0, 3.0])]), &["variable 'arg1'", "discarded"]);
    assert_eq!(loaded.held(), [1.0]);
}

#[test]
fn a_trace_has_a_track_for_each_core() {
    let body = sum_over(2) + r#"%y = "tf.Tanh"(%sum) : (T) -> T loc("squash")"#;
    let inputs = [("x", matrix(2, &[1.0, 2.0])), ("arg1", vector(&[0.0f32]))];
    let folder = folder_with(&replicated(2, &body), &inputs);
    stdout(systole(
        folder.path(),
        &["run", "model.mlir", "--inputs", "in.npz", "--trace", "t.json"],
    ));
    let trace: Value =
        serde_json::from_slice(&std::fs::read(folder.path().join("t.json")).unwrap()).unwrap();
    let events = trace["traceEvents"].as_array().unwrap();
    let on_track = |track: &str, name: &str| {
        let id = &events.iter().find(|event| event["args"]["name"] == track).unwrap()["tid"];
        events.iter().any(|event| event["tid"] == *id && event["name"] == name)
    };
    assert!(on_track("host", "compile cluster_0"));
    assert!(on_track("TPU core 0", "squash"));
    for core in ["TPU core 0", "TPU core 1"] {
        for name in ["execute cluster_0", "transfer to the core", "wait tf.CrossReplicaSum"] {
            assert!(on_track(core, name), "{core} has no '{name}'");
        }
    }
}

#[test]
fn strict_mode_names_mirrors_that_diverged_earlier() {
    let body = r#"%held = "tf.ReadVariableOp"(%v) : (V) -> T
                  %y = "tf.AddV2"(%held, %x) : (T, T) -> T"#;
    let text = replicated(2, body)
        .replace(r#"{tf._composite_device = "/device:COMPOSITE:0"}"#, ", %mirror: V")
        .replace("(%packed) {is_packed = true, ", "(%packed, %mirror) {");
    let handle = "tensor<*x!tf_type.resource>";
    let text = text.replace(&format!("({handle}) -> {handle}"), "(V, V) -> V");
    let (loaded, input) = (strict(&text).holding(&[1.0]), [vector(&[0.0f32; 2])]);
    loaded.model.set_variable("arg2", vector(&[1.0f32])).unwrap();
    assert_eq!(loaded.run(&input), [1.0, 1.0]);
    refused(loaded.holding(&[2.0]).call(&input), &["variable 'arg1'", "diverged", "replica 1"]);
}
