//! Outside compilation, run on two replicas. The types are unranked, as in traced programs, so the
//! device has to work out the shapes of what its host sends.

use crate::programs::{Loaded, matrix, refused, replicated};

/// In `body`, `HOST` marks an op.
fn load(body: &str) -> Loaded {
    let body = body.replace("HOST", r#"{_xla_outside_compilation = "0"}"#);
    Loaded::new(&replicated(2, &body)).holding(&[10.0, 20.0])
}

fn run(body: &str) -> Vec<f32> {
    load(body).run(&[matrix(2, &[1.0, 2.0, -3.0, -3.0])])
}

#[test]
fn values_go_back_and_forth() {
    let body = r#"%w = "tf.ReadVariableOp"(%v) : (V) -> T
        %a = "tf.AddV2"(%x, %w) : (T, T) -> T
        %b = "tf.Neg"(%a) HOST : (T) -> T
        %c = "tf.AddV2"(%b, %x) : (T, T) -> T
        %d = "tf.Mul"(%c, %b) HOST : (T, T) -> T
        %y = "tf.Sub"(%d, %x) : (T, T) -> T"#;
    assert_eq!(run(body), [109.0, 438.0, 73.0, 343.0]);
}

#[test]
fn a_host_shape_may_depend_on_a_constant() {
    let body = r#"%twice = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
        %a = "tf.Neg"(%x) : (T) -> T
        %b = "tf.Tile"(%a, %twice) HOST : (T, tensor<1xi32>) -> T
        %y = "tf.Square"(%b) : (T) -> T"#;
    assert_eq!(run(body), [1.0, 4.0, 1.0, 4.0, 9.0, 9.0, 9.0, 9.0]);
}

#[test]
fn each_host_follows_its_own_replica_through_loops_and_branches() {
    let body = r#"%zero = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
        %limit = "tf.Const"() {value = dense<50.0> : tensor<f32>} : () -> tensor<f32>
        %axis = "tf.Const"() {value = dense<0> : I} : () -> I
        %y = "tf.WhileRegion"(%x) ({
        ^bb0(%state: T):
          %sum = "tf.Sum"(%state, %axis) : (T, I) -> tensor<f32>
          %more = "tf.Less"(%sum, %limit) : (tensor<f32>, tensor<f32>) -> B
          "tf.Yield"(%more) : (B) -> ()
        }, {
        ^bb0(%state: T):
          %sum = "tf.Sum"(%state, %axis) : (T, I) -> tensor<f32>
          %negative = "tf.Less"(%sum, %zero) : (tensor<f32>, tensor<f32>) -> B
          %next = "tf.IfRegion"(%negative) ({
            %flipped = "tf.Neg"(%state) HOST : (T) -> T
            "tf.Yield"(%flipped) : (T) -> ()
          }, {
            %squared = "tf.Square"(%state) HOST : (T) -> T
            "tf.Yield"(%squared) : (T) -> ()
          }) {is_stateless = true} : (B) -> T
          "tf.Yield"(%next) : (T) -> ()
        }) {is_stateless = true} : (T) -> T"#;
    assert_eq!(run(body), [1.0, 256.0, 81.0, 81.0]);
}

#[test]
fn a_size_that_depends_on_data_cannot_go_to_the_device() {
    let body = r#"%a = "tf.Neg"(%x) : (T) -> T
        %distinct:2 = "tf.Unique"(%a) HOST : (T) -> (T, tensor<*xi32>)
        %y = "tf.Square"(%distinct#0) : (T) -> T"#;
    let outcome = load(body).call(&[matrix(2, &[1.0, 2.0, -3.0, -3.0])]);
    refused(outcome, &["needs to know the shape"]);
}
