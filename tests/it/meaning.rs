//! The optional passes keep a program's results. All values are small whole numbers, so that sums
//! are exact in any order.

use systole::Tensor;

use crate::command::opt;
use crate::programs::{Loaded, floats, vector};

const LOWER: [&str; 5] = [
    "-tf-tpu-sharding-identification",
    "-tf-tpu-rewrite",
    "-symbol-dce",
    "-tf-replicate-invariant-op-hoisting",
    "-tf-tpu-merge-variables-with-execute",
];

/// The attributes of a `cluster_func` that runs `@body`.
const CLUSTER: &str = r#"{func = @body, _replication_info = "c", _xla_compile_device_type = "TPU",
    num_cores_per_replica = 1, step_marker_location = "", topology = "", device_assignment = []}"#;

fn on_two_cores(functions: &str) -> String {
    let devices = ["CPU:0", "TPU_SYSTEM:0", "TPU:0", "TPU:1"]
        .map(|device| format!("/job:localhost/replica:0/task:0/device:{device}"));
    let attributes = format!("tf.devices = {devices:?}, tf.versions = {{producer = 2474 : i32}}");
    format!("module attributes {{{attributes}}} {{ {functions} }}")
}

/// What `pass` makes of `program`, in which it must have put `evidence`.
#[track_caller]
fn changed(program: &str, pass: &str, evidence: &str) -> String {
    let after = opt(program, &[pass]);
    assert!(!program.contains(evidence) && after.contains(evidence), "{pass} gave:\n{after}");
    after
}

/// The results of a call, then the final values of the `variables`.
#[track_caller]
fn outcome(program: &str, inputs: &[Tensor], variables: &[(&str, Tensor)]) -> Vec<Vec<f32>> {
    let loaded = Loaded::new(program);
    for (name, value) in variables {
        loaded.model.set_variable(name, value.clone()).unwrap();
    }
    let results = loaded.call(inputs).unwrap().into_iter().map(|(_, result)| result);
    let held = variables.iter().map(|(name, _)| loaded.model.variable(name).unwrap());
    results.chain(held).map(|tensor| floats(&tensor)).collect()
}

#[test]
fn variable_reformatting() {
    let program = on_two_cores(&format!(
        r#"func.func @main(%steps: I, %first: V, %second: V) {{
          %one = "tf.Const"() {{value = dense<1> : I}} : () -> I
          %left = "tf.WhileRegion"(%steps) ({{
          ^bb0(%count: I):
            %more = "tf.GreaterEqual"(%count, %one) : (I, I) -> B
            "tf.Yield"(%more) : (B) -> ()
          }}, {{
          ^bb0(%count: I):
            tf_device.replicate([%first, %second] as %v: V) {{_mirrored_variable_indices = [0], n = 2 : i32}} {{
              %old = "tf.ReadVariableOp"(%v) : (V) -> tensor<2xf32>
              %new = "tf_device.cluster_func"(%old) {CLUSTER} : (tensor<2xf32>) -> tensor<2xf32>
              "tf.AssignVariableOp"(%v, %new) : (V, tensor<2xf32>) -> ()
              tf_device.return
            }}
            %next = "tf.Sub"(%count, %one) : (I, I) -> I
            "tf.Yield"(%next) : (I) -> ()
          }}) {{is_stateless = false}} : (I) -> I
          return
        }}
        func.func private @body(%x: tensor<2xf32>) -> tensor<2xf32> {{
          %y = "tf.AddV2"(%x, %x) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
          return %y : tensor<2xf32>
        }}"#
    ));
    let before = opt(&program, &LOWER);
    let after = changed(&before, "-tf-tpu-variable-runtime-reformatting", "TPUReshardVariables");
    let variables = [("arg1", vector(&[1f32, 2.0])), ("arg2", vector(&[3f32, 4.0]))];
    for program in [before, after] {
        let run = |steps| outcome(&program, &[Tensor::scalar(steps)], &variables);
        assert_eq!(run(0), [[1.0, 2.0], [3.0, 4.0]]);
        assert_eq!(run(3), [[8.0, 16.0], [24.0, 32.0]]);
    }
}

#[test]
fn dynamic_layout() {
    let program = on_two_cores(&format!(
        r#"func.func @main(%first: V {{tf.device = "/device:CPU:0"}}, %second: V {{tf.device = "/device:CPU:0"}}) -> (T, T) {{
          %a = "tf.IteratorGetNext"(%first) {{device = "/device:CPU:0"}} : (V) -> T
          %b = "tf.IteratorGetNext"(%second) {{device = "/device:CPU:0"}} : (V) -> T
          %ys:2 = tf_device.replicate([%a, %b] as %x: T) {{n = 2 : i32}} {{
            %y = "tf_device.cluster_func"(%x) {CLUSTER} : (T) -> T
            tf_device.return %y : T
          }}
          return %ys#0, %ys#1 : T, T
        }}
        func.func private @body(%x: T) -> T {{
          %y = "tf.Square"(%x) : (T) -> T
          return %y : T
        }}"#
    ));
    let before = opt(&program, &LOWER);
    let after = changed(&before, "-tf-tpu-dynamic-layout-pass", "TPUCopyWithLayout");
    let batches = [("arg0", vector(&[1f32, 2.0])), ("arg1", vector(&[3f32, 4.0]))];
    for program in [before, after] {
        // The host has no iterators, so a variable stands in for each.
        let program = program.replace("tf.IteratorGetNext", "tf.ReadVariableOp");
        assert_eq!(outcome(&program, &[], &batches)[..2], [[1.0, 4.0], [9.0, 16.0]]);
    }
}

/// A cluster that convolves a padded 12 by 6 image, and also takes the gradient of the filter.
fn convolution(window: usize, stride: usize, margin: usize, padding: &str) -> String {
    let (image, filter) = ("tensor<2x12x6x3xf32>", format!("tensor<{window}x{window}x3x2xf32>"));
    let attributes = format!(r#"{{padding = "{padding}", strides = [1, {stride}, {stride}, 1]}}"#);
    on_two_cores(&format!(
        r#"func.func @main(%image: {image}, %filter: {filter}) -> (T, {filter}) {{
          %y:2 = "tf_device.cluster_func"(%image, %filter) {CLUSTER} : ({image}, {filter}) -> (T, {filter})
          return %y#0, %y#1 : T, {filter}
        }}
        func.func private @body(%image: {image}, %filter: {filter}) -> (T, {filter}) {{
          %margins = "tf.Const"() {{value = dense<[[0, 0], [{margin}, {margin}], [{margin}, {margin}], [0, 0]]> : tensor<4x2xi32>}} : () -> tensor<4x2xi32>
          %sizes = "tf.Shape"(%filter) : ({filter}) -> tensor<4xi32>
          %padded = "tf.Pad"(%image, %margins) : ({image}, tensor<4x2xi32>) -> T
          %features = "tf.Conv2D"(%padded, %filter) {attributes} : (T, {filter}) -> T
          %gradient = "tf.Conv2DBackpropFilter"(%padded, %sizes, %features) {attributes} : (T, tensor<4xi32>, T) -> {filter}
          return %features, %gradient : T, {filter}
        }}"#
    ))
}

#[test]
fn space_to_depth() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut array = |dims: &[usize]| {
        let values = std::iter::repeat_with(|| f32::from(random.i8(-3..=3)));
        Tensor::from_slice(dims, &Vec::from_iter(values.take(dims.iter().product()))).unwrap()
    };
    for (window, stride, margin, padding) in
        [(7, 2, 3, "VALID"), (3, 2, 0, "SAME"), (4, 3, 1, "VALID"), (5, 3, 2, "SAME")]
    {
        let before = convolution(window, stride, margin, padding);
        let after = changed(&before, "-tf-tpu-space-to-depth-pass", "SpaceToDepth");
        let inputs = [array(&[2, 12, 6, 3]), array(&[window, window, 3, 2])];
        let [before, after] =
            [before, after].map(|text| outcome(&opt(&text, &LOWER), &inputs, &[]));
        assert_eq!(before, after, "window {window}, stride {stride}, margin {margin}, {padding}");
    }
}

/// In step `i`, the forward stage squares `i`, the core adds that to its total, and the backward
/// stage doubles its own variable and adds the total, so that the order of steps shows.
const EMBEDDING_LOOP: &str = r#"
    func.func @main(%steps: T, %total: V, %history: V) {
      %zero = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> T
      %last:4 = "tf.While"(%zero, %steps, %total, %history)
        {cond = @more, body = @step, is_stateless = false} : (T, T, V, V) -> (T, T, V, V)
      return
    }
    func.func private @more(%i: T, %steps: T, %total: V, %history: V) -> B {
      %more = "tf.Less"(%i, %steps) : (T, T) -> B
      return %more : B
    }
    func.func private @step(%i: T, %steps: T, %total: V, %history: V) -> (T, T, V, V) {
      %one = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
      %next = "tf.AddV2"(%i, %one) : (T, tensor<f32>) -> T
      "tf.TPUReplicateMetadata"() {CORE, num_replicas = 1, num_cores_per_replica = 1,
        step_marker_location = "", topology = "", device_assignment = []} : () -> ()
      %status = "tf.TPUCompilationResult"() {_tpu_compilation_status = "c"} : () -> tensor<!tf_type.string>

      %square = "tf.Square"(%next) {CORE, _embedding_pipelining = "forward"} : (T) -> T

      %old = "tf.ReadVariableOp"(%total) {CORE} : (V) -> T
      %sum = "tf.AddV2"(%old, %square) {CORE} : (T, T) -> T
      "tf.AssignVariableOp"(%total, %sum) {CORE} : (V, T) -> ()

      %past = "tf.ReadVariableOp"(%history) {CORE, _embedding_pipelining = "backward"} : (V) -> T
      %both = "tf.AddN"(%past, %past, %sum) {CORE, _embedding_pipelining = "backward"} : (T, T, T) -> T
      "tf.AssignVariableOp"(%history, %both) {CORE, _embedding_pipelining = "backward"} : (V, T) -> ()
      return %next, %steps, %total, %history : T, T, V, V
    }"#;

#[test]
fn embedding_sequencing_and_pipelining() {
    let plain = EMBEDDING_LOOP
        .replace("CORE", r#"_replication_info = "c", _xla_compile_device_type = "TPU""#);
    let sequenced = changed(&plain, "-tf-embedding-sequencing", "sc_forward");
    let pipelined = changed(&plain, "-tf-embedding-pipelining", "@new_while_body");
    let variables = [("arg1", Tensor::scalar(0f32)), ("arg2", Tensor::scalar(0f32))];
    for program in [plain, sequenced, pipelined] {
        for (steps, total, history) in
            [(0f32, 0.0, 0.0), (1.0, 1.0, 1.0), (2.0, 5.0, 7.0), (5.0, 55.0, 227.0)]
        {
            let held = outcome(&program, &[Tensor::scalar(steps)], &variables);
            assert_eq!(held, [[total], [history]], "{steps} steps of:\n{program}");
        }
    }
}
