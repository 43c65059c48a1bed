use std::time::{Duration, Instant};

use systole::{ErrorKind, Tensor};

use crate::programs::{Loaded, floats, matrix, refused, replicated, sum_over, vector};

fn accumulating(replicas: usize) -> String {
    let body = r#""tf.AssignAddVariableOp"(%v, %sum) : (V, T) -> ()
                  %y = "tf.Square"(%x) : (T) -> T"#;
    replicated(replicas, &(sum_over(replicas) + body))
}

/// Adds `%x` to the variable until it is no longer positive, which may be never.
const LOOP: &str = r#"
    %zero = "tf.Const"() {value = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
    %scalar = "tf.Const"() {value = dense<> : tensor<0xi32>} : () -> tensor<0xi32>
    "tf.WhileRegion"() ({
      %now = "tf.ReadVariableOp"(%v) : (V) -> T
      %above = "tf.Greater"(%now, %zero) : (T, tensor<1xf32>) -> tensor<*xi1>
      %again = "tf.Reshape"(%above, %scalar) : (tensor<*xi1>, tensor<0xi32>) -> B
      "tf.Yield"(%again) : (B) -> ()
    }, {
      "tf.AssignAddVariableOp"(%v, %x) : (V, T) -> ()
      "tf.Yield"() : () -> ()
    }) {is_stateless = false} : () -> ()
    %y = "tf.ReadVariableOp"(%v) : (V) -> T"#;

#[test]
fn a_second_step_moves_no_variable_and_compiles_nothing() {
    for replicas in [1, 2] {
        let loaded = Loaded::new(&accumulating(replicas)).holding(&[0.0, 0.0]);
        let input = [matrix(replicas, &vec![1.0; 2 * replicas])];
        loaded.run(&input);
        let first = loaded.runtime.statistics();
        assert_eq!((first.launches_with_variables, first.variable_transfers), (1, replicas as u64));
        loaded.run(&input);
        let second = loaded.runtime.statistics();
        assert_eq!(second.launches_with_variables, 2);
        assert_eq!(second.variable_transfers, first.variable_transfers);
        assert_eq!(second.compilations, first.compilations);
        assert_eq!(loaded.held(), [2.0 * replicas as f32; 2]);
    }
}

#[test]
fn the_example_is_one_launch_that_updates_its_variable() {
    let text = include_str!("../../../examples/regression.mlir");
    let devices = ["CPU:0", "TPU_SYSTEM:0", "TPU:0", "TPU:1"]
        .map(|device| format!("/job:localhost/replica:0/task:0/device:{device}"));
    let module = format!(
        "module attributes {{tf.devices = {devices:?}, tf.versions = {{producer = 1 : i32}}}} {{\n{text}\n}}"
    );
    let passes = ["-tf-replicated-clustering-bridge-v2", "-tfrt-lower-cluster-to-runtime-ops-tpu"];
    let lowered = crate::command::opt(&module, &passes);
    assert_eq!(lowered.matches("\"tf.TPUExecuteAndUpdateVariables\"").count(), 1);
    for gone in ["\"tf.TPUExecute\"", "\"tf.ReadVariableOp\"", "\"tf.AssignVariableOp\""] {
        assert!(!lowered.contains(gone), "{gone} is left in {lowered}");
    }

    // With one-hot rows, each weight moves by the rate times its own error.
    for text in [text, &lowered] {
        let loaded = Loaded::new(text);
        loaded.model.set_variable("arg2", matrix(4, &[0.0; 4])).unwrap();
        let rows: Vec<f32> = (0..16).map(|index| f32::from(index % 5 == 0)).collect();
        let inputs = [matrix(4, &rows), matrix(4, &[200.0, 400.0, 600.0, 800.0])];
        assert_eq!(loaded.run(&inputs), [600_000.0]);
        assert_eq!(floats(&loaded.model.variable("arg2").unwrap()), [1.0, 2.0, 3.0, 4.0]);
    }
}

#[test]
fn a_launch_past_its_deadline_writes_nothing() {
    let loaded = Loaded::new(&replicated(2, LOOP)).holding(&[3.0]);
    let hurried = loaded.function.with_deadline(Instant::now() + Duration::from_millis(300));
    // Replica 0 finishes at once; replica 1 never does.
    let error = refused(hurried.call([("x", matrix(2, &[-1.0, 1.0]))]), &["timed out"]);
    assert_eq!(error.kind(), ErrorKind::DeadlineExceeded);
    assert_eq!(loaded.held(), [3.0]);
    assert_eq!(loaded.run(&[matrix(2, &[-1.0, -2.0])]), [0.0, -1.0]);
}

#[tokio::test]
async fn a_dropped_future_stops_its_loop_and_writes_nothing() {
    let loaded = Loaded::new(&replicated(1, LOOP)).holding(&[3.0]);
    let endless = loaded.function.call_async([("x", matrix(1, &[1.0]))]);
    assert!(tokio::time::timeout(Duration::from_millis(300), endless).await.is_err());
    // Writers take turns, so this call can only start once the first has stopped.
    let outputs = loaded.function.call_async([("x", matrix(1, &[-2.0]))]).await.unwrap();
    assert_eq!(floats(&outputs["result0"]), [-1.0]);
}

#[test]
fn a_failure_after_a_write_undoes_it() {
    let loaded = Loaded::new(
        r#"func.func @main(%index: I, %v: V) -> T {
             %old = "tf.ReadVariableOp"(%v) : (V) -> T
             "tf.AssignAddVariableOp"(%v, %old) : (V, T) -> ()
             %new = "tf.ReadVariableOp"(%v) : (V) -> T
             %y = "tf.Gather"(%new, %index) : (T, I) -> T
             return %y : T
           }"#,
    )
    .holding(&[1.0, 2.0]);
    refused(loaded.call(&[Tensor::scalar(2)]), &["Gather"]);
    assert_eq!(loaded.held(), [1.0, 2.0]);
    assert_eq!(loaded.run(&[Tensor::scalar(1)]), [4.0]);
}

#[test]
fn a_value_that_was_read_never_changes() {
    let loaded = Loaded::new(&accumulating(1));
    let given = vector(&[5.0f32]);
    loaded.model.set_variable("arg1", given.clone()).unwrap();
    let seen = [(); 3].map(|()| {
        loaded.run(&[matrix(1, &[1.0])]);
        loaded.model.variable("arg1").unwrap()
    });
    assert_eq!(floats(&given), [5.0]);
    assert_eq!(seen.map(|tensor| floats(&tensor)[0]), [6.0, 7.0, 8.0]);
}

#[test]
fn an_unset_or_misshapen_variable_is_named() {
    let loaded = Loaded::new(include_str!("../../../examples/regression.mlir"));
    refused(
        loaded.call(&[matrix(2, &[0.0; 8]), matrix(2, &[0.0; 2])]),
        &["'arg2'", "before it has a value"],
    );
    refused(loaded.model.set_variable("arg2", vector(&[0.0f32; 4])), &["f32[4,1]", "got f32[4]"]);
    assert_eq!(refused(loaded.model.variable("bias"), &["'bias'"]).kind(), ErrorKind::NotFound);
}
