use systole::Tensor;

use crate::programs::{Loaded, matrix, refused, replicated, vector};

const ONE_CORE: &str =
    r#""tf.TPUReplicateMetadata"() {_tpu_replicate = "c", num_replicas = 1 : i64} : () -> ()"#;
const DEQUEUE: &str = r#"%y = "tf.OutfeedDequeue"() {device_ordinal = 0 : i64, dtype = f32, shape = #tf_type.shape<2>} : () -> tensor<2xf32>"#;

#[test]
fn feeds_may_be_written_in_any_order() {
    let loaded = Loaded::new(&format!(
        r#"func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {{
             {DEQUEUE}
             {ONE_CORE}
             %fed = "tf.InfeedDequeue"() {{_tpu_replicate = "c", shape = #tf_type.shape<2>}} : () -> tensor<2xf32>
             %negated = "tf.Neg"(%fed) {{_tpu_replicate = "c"}} : (tensor<2xf32>) -> tensor<2xf32>
             "tf.OutfeedEnqueue"(%negated) {{_tpu_replicate = "c"}} : (tensor<2xf32>) -> ()
             "tf.InfeedEnqueue"(%x) {{device_ordinal = 0 : i64, shape = #tf_type.shape<2>}} : (tensor<2xf32>) -> ()
             return %y : tensor<2xf32>
           }}"#
    ));
    assert_eq!(loaded.run(&[vector(&[1.0f32, 2.0])]), [-1.0, -2.0]);
}

#[test]
fn waiting_for_what_nobody_sends_is_an_error() {
    let loaded = Loaded::new(&format!(
        "func.func @main() -> tensor<2xf32> {{ {DEQUEUE}\nreturn %y : tensor<2xf32> }}"
    ));
    refused(loaded.call(&[]), &["nothing can proceed", "OutfeedDequeue", "outfeed"]);
}

#[test]
fn each_replica_has_its_own_round_trip_to_the_host() {
    let body = r#"%doubled = "tf.AddV2"(%x, %x) : (T, T) -> T
                  %sized = "tf.EnsureShape"(%doubled) {shape = #tf_type.shape<1>} : (T) -> tensor<1xf32>
                  %squared = "tf.Square"(%sized) {_xla_outside_compilation = "host"} : (tensor<1xf32>) -> tensor<1xf32>
                  %y = "tf.Sub"(%squared, %x) : (tensor<1xf32>, T) -> T"#;
    let loaded = Loaded::new(&replicated(3, body)).holding(&[0.0]);
    assert_eq!(loaded.run(&[matrix(3, &[1.0, 2.0, 3.0])]), [3.0, 14.0, 33.0]);
}

#[test]
fn a_host_loop_may_change_shapes() {
    let loaded = Loaded::new(
        r#"func.func @main(%x: T, %limit: I) -> T {
             %axis = "tf.Const"() {value = dense<0> : I} : () -> I
             %grown = "tf.WhileRegion"(%x) ({
             ^bb0(%now: T):
               %size = "tf.Size"(%now) : (T) -> I
               %again = "tf.Less"(%size, %limit) : (I, I) -> B
               "tf.Yield"(%again) : (B) -> ()
             }, {
             ^bb0(%now: T):
               %negated = "tf.Neg"(%now) : (T) -> T
               %next = "tf.ConcatV2"(%now, %negated, %axis) : (T, T, I) -> T
               "tf.Yield"(%next) : (T) -> ()
             }) {is_stateless = true} : (T) -> T
             return %grown : T
           }"#,
    );
    assert_eq!(loaded.run(&[vector(&[1.0f32]), Tensor::scalar(3)]), [1.0, -1.0, -1.0, 1.0]);
}

#[test]
fn the_host_refuses_an_index_that_a_core_clamps() {
    let program = |metadata: &str, mark: &str| {
        Loaded::new(&format!(
            r#"func.func @main(%x: T, %index: I) -> T {{
                 {metadata}
                 %y = "tf.Gather"(%x, %index) {{{mark}}} : (T, I) -> T
                 return %y : T
               }}"#
        ))
    };
    let inputs = [vector(&[1.0f32, 2.0]), Tensor::scalar(5)];
    assert_eq!(program(ONE_CORE, r#"_tpu_replicate = "c""#).run(&inputs), [2.0]);
    refused(program("", "").call(&inputs), &["Gather"]);
}
