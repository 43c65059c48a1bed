use std::time::{Duration, Instant};

use systole::{Batching, ErrorKind, Function, Outputs, Result, Tensor};

use crate::programs::{Loaded, floats, refused, vector};

/// Looks indices up in the variable, and also says how many rows ran together.
const LOOK_UP: &str = r#"
  %table = "tf.ReadVariableOp"(%v) : (V) -> T
  %y = "tf.Gather"(%table, %ids) : (T, tensor<?xi32>) -> T
  %shape = "tf.Shape"(%ids) : (tensor<?xi32>) -> tensor<1xi32>
  %sizes = "tf.BroadcastTo"(%shape, %shape) : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %y, %sizes : T, tensor<?xi32>"#;

const NEVER: Duration = Duration::from_secs(3600);

fn look_up() -> Loaded {
    let text = format!(
        "func.func @main(%ids: tensor<?xi32>, %v: V) -> (T, tensor<?xi32>) {{ {LOOK_UP} }}"
    );
    Loaded::new(&text).holding(&[0.0, 10.0, 20.0, 30.0])
}

fn batched(loaded: &Loaded, edit: impl FnOnce(&mut Batching)) -> Function {
    let mut batching = Batching::default();
    edit(&mut batching);
    loaded.function.batched(batching).unwrap()
}

async fn together(function: &Function, requests: &[&[i32]]) -> Vec<Result<Outputs>> {
    let spawn = |ids: &&[i32]| tokio::spawn(function.call_async([("arg0", vector(ids))]));
    let mut outcomes = Vec::new();
    for task in requests.iter().map(spawn).collect::<Vec<_>>() {
        outcomes.push(task.await.unwrap());
    }
    outcomes
}

fn values_and_sizes(outcome: &Result<Outputs>) -> (Vec<f32>, Vec<i32>) {
    let outputs = outcome.as_ref().unwrap();
    (floats(&outputs["result0"]), outputs["result1"].as_slice().unwrap().to_vec())
}

#[tokio::test]
async fn a_full_batch_runs_as_one_and_each_caller_gets_its_rows() {
    let loaded = look_up();
    let function = batched(&loaded, |b| (b.max_batch_size, b.timeout) = (4, NEVER));
    let outcomes = together(&function, &[&[3], &[1, 2], &[0]]).await;
    let wanted = [(vec![30.0], vec![4]), (vec![10.0, 20.0], vec![4, 4]), (vec![0.0], vec![4])];
    assert_eq!(outcomes.iter().map(values_and_sizes).collect::<Vec<_>>(), wanted);
    let statistics = loaded.runtime.statistics();
    assert_eq!((statistics.batches, statistics.batched_calls, statistics.calls), (1, 3, 3));
}

#[test]
fn requests_are_padded_to_allowed_sizes_and_large_ones_split() {
    let function = batched(&look_up(), |b| b.allowed_batch_sizes = vec![2, 4]);
    let call = |ids: &[i32]| values_and_sizes(&function.call([("arg0", vector(ids))]));
    assert_eq!(call(&[1, 2, 3]), (vec![10.0, 20.0, 30.0], vec![4; 3]));
    assert_eq!(call(&[0, 1, 2, 3, 1]), (vec![0.0, 10.0, 20.0, 30.0, 10.0], vec![4, 4, 4, 4, 2]));
    assert_eq!(call(&[]), (vec![], vec![]));
}

#[tokio::test]
async fn a_bad_request_fails_alone() {
    let function = batched(&look_up(), |b| (b.max_batch_size, b.timeout) = (4, NEVER));
    let mut outcomes = together(&function, &[&[1], &[2], &[99], &[3]]).await;
    refused(outcomes.remove(2), &["Gather"]);
    let values: Vec<f32> =
        outcomes.iter().flat_map(|outcome| values_and_sizes(outcome).0).collect();
    assert_eq!(values, [10.0, 20.0, 30.0]);
}

#[tokio::test]
async fn a_full_queue_is_a_typed_error_and_a_deadline_holds_in_the_queue() {
    let loaded = look_up();
    let function =
        batched(&loaded, |b| (b.max_batch_size, b.max_enqueued_batches, b.timeout) = (4, 1, NEVER));
    let hurried = function.with_deadline(Instant::now() + Duration::from_millis(300));
    let outcomes = together(&hurried, &[&[1, 1, 1], &[2, 2]]).await;
    let kinds: Vec<_> = outcomes.into_iter().map(|outcome| outcome.unwrap_err().kind()).collect();
    assert_eq!(kinds, [ErrorKind::DeadlineExceeded, ErrorKind::Overloaded]);
    // The withdrawn request leaves its room to others.
    assert_eq!(values_and_sizes(&together(&function, &[&[3; 4]]).await[0]).0, [30.0; 4]);
    assert_eq!(loaded.runtime.statistics().rejected_calls, 1);
}

#[tokio::test]
async fn a_batch_function_op_joins_concurrent_calls() {
    let loaded = Loaded::new(&format!(
        r#"func.func @main(%ids: tensor<?xi32>, %v: V) -> (T, tensor<?xi32>) {{
             %y:2 = "tf.BatchFunction"(%ids, %v) {{f = @batch, operandSegmentSizes = array<i32: 1, 1>,
               max_batch_size = 3 : i64, num_batch_threads = 1 : i64, batch_timeout_micros = 3600000000 : i64
             }} : (tensor<?xi32>, V) -> (T, tensor<?xi32>)
             return %y#0, %y#1 : T, tensor<?xi32>
           }}
           func.func private @batch(%ids: tensor<?xi32>, %v: V) -> (T, tensor<?xi32>) {{ {LOOK_UP} }}"#
    ))
    .holding(&[0.0, 10.0, 20.0]);
    let outcomes = together(&loaded.function, &[&[2], &[0, 1]]).await;
    let wanted = [(vec![20.0], vec![3]), (vec![0.0, 10.0], vec![3, 3])];
    assert_eq!(outcomes.iter().map(values_and_sizes).collect::<Vec<_>>(), wanted);
}

#[test]
fn what_cannot_be_batched_is_refused() {
    let fixed = Loaded::new(
        "func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> { return %x : tensor<2xf32> }",
    );
    refused(fixed.function.batched(Batching::default()), &["arg0", "first axis"]);
    let writer = Loaded::new(
        r#"func.func @main(%x: T, %v: V) { "tf.AssignVariableOp"(%v, %x) : (V, T) -> () return }"#,
    );
    refused(writer.function.batched(Batching::default()), &["changes variables"]);
    let total = Loaded::new(
        r#"func.func @main(%x: T) -> T { %y = "tf.L2Loss"(%x) : (T) -> T return %y : T }"#,
    );
    let function = total.function.batched(Batching::default()).unwrap();
    refused(function.call([("arg0", vector(&[1.0f32]))]), &["cannot be split"]);
    refused(function.call([("arg0", Tensor::scalar(1.0f32))]), &["first axes"]);
}

#[test]
fn after_warming_up_compiling_can_be_forbidden() {
    let loaded = look_up();
    let function = batched(&loaded, |b| b.allowed_batch_sizes = vec![2, 4]);
    function.warm_up([("arg0", vector(&[1]))]).unwrap();
    loaded.model.forbid_compiling();
    for rows in 1..8 {
        assert_eq!(
            values_and_sizes(&function.call([("arg0", vector(&vec![2; rows]))])).0,
            vec![20.0; rows]
        );
    }
    let error = refused(loaded.call(&[vector(&[1, 2, 3])]), &["i32[3]"]);
    assert_eq!(error.kind(), ErrorKind::NotCompiled);
}
