use systole::{ErrorKind, Options, Tensor};

use crate::programs::{Loaded, matrix, refused, vector};

const PRODUCT: &str = r#"func.func @main(%a: tensor<?x?xf32>, %b: T) -> T {
  "tf.TPUReplicateMetadata"() {_tpu_replicate = "c", num_replicas = 1 : i64} : () -> ()
  %y = "tf.MatMul"(%a, %b) {_tpu_replicate = "c"} : (tensor<?x?xf32>, T) -> T loc("dense/MatMul")
  return %y : T
}"#;

#[test]
fn a_shape_error_names_the_node_its_place_and_the_shapes() {
    let outcome = Loaded::new(PRODUCT).call(&[matrix(2, &[0.0; 6]), matrix(4, &[0.0; 4])]);
    refused(outcome, &["<text>:3:8", "dense/MatMul", "f32[2,3]", "f32[4,1]"]);
}

#[test]
fn inputs_are_checked_by_name() {
    let function = Loaded::new(PRODUCT).function;
    let (good, flat) = (matrix(1, &[1.0]), vector(&[1.0f32]));
    for (inputs, words) in [
        (vec![("arg0", good.clone())], &["missing", "arg1"][..]),
        (vec![("arg0", flat), ("arg1", good.clone())], &["arg0", "f32[?,?]", "got f32[1]"]),
        (vec![("arg0", good.clone()), ("arg1", Tensor::scalar(1))], &["arg1", "got i32[]"]),
        (vec![("arg0", good.clone()), ("arg0", good.clone())], &["arg0", "twice"]),
        (vec![("c", good)], &["'c'", "arg0", "arg1"]),
    ] {
        assert_eq!(refused(function.call(inputs), words).kind(), ErrorKind::InvalidArgument);
    }
}

#[test]
fn all_unsupported_ops_are_reported_before_anything_runs() {
    let text = r#"func.func @main(%x: T) -> T {
      %a = "tf.NeverHeardOf"(%x) : (T) -> T loc("first")
      "tf.TPUReplicateMetadata"() {_tpu_replicate = "c", num_replicas = 1 : i64} : () -> ()
      %b = "tf.NorOfThis"(%a) {_tpu_replicate = "c"} : (T) -> T loc("second")
      %c = "tf.NorOfThat"(%b) : (T) -> T loc("third")
      return %c : T
    }"#;
    let words =
        ["NeverHeardOf", "'first'", "NorOfThis", "'second'", "NorOfThat", "'third'", "'main'"];
    refused(Loaded::with(Options::default(), text), &words);
    let soft = text.replace("num_replicas", "allow_soft_placement = true, num_replicas");
    let error = refused(Loaded::with(Options::default(), &soft), &words);
    assert_eq!(error.kind(), ErrorKind::Unsupported);
}

#[test]
fn recursion_is_refused() {
    let text = r#"func.func @main(%x: T) -> T {
      %y = func.call @main(%x) : (T) -> T
      return %y : T
    }"#;
    refused(Loaded::with(Options::default(), text), &["recursive"]);
}

#[test]
fn a_choice_of_functions_is_listed() {
    let text = "func.func @a() { return } func.func @b() { return }";
    refused(Loaded::with(Options::default(), text), &["\"a\"", "\"b\""]);
}
