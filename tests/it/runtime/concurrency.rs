use std::time::Duration;

use systole::{ErrorKind, Function, Model, Runtime, Tensor};

use crate::programs::{Loaded, floats, options, vector};

/// Moves `%x` from one variable to another, on a core, and returns their sum before that.
const TRANSFER: &str = r#"func.func @main(%x: T, %from: V, %to: V) -> T {
  "tf.TPUReplicateMetadata"() {_tpu_replicate = "c", num_replicas = 1 : i64} : () -> ()
  %a = "tf.ReadVariableOp"(%from) {_tpu_replicate = "c"} : (V) -> T
  %b = "tf.ReadVariableOp"(%to) {_tpu_replicate = "c"} : (V) -> T
  %sum = "tf.AddV2"(%a, %b) {_tpu_replicate = "c"} : (T, T) -> T
  "tf.AssignSubVariableOp"(%from, %x) {_tpu_replicate = "c"} : (V, T) -> ()
  "tf.AssignAddVariableOp"(%to, %x) {_tpu_replicate = "c"} : (V, T) -> ()
  return %sum : T
}"#;

const ENDLESS: &str = r#"func.func @main(%again: B) {
  "tf.WhileRegion"() ({ "tf.Yield"(%again) : (B) -> () }, {
    "tf.Assert"(%again, %again) : (B, B) -> ()
    "tf.Yield"() : () -> ()
  }) {is_stateless = false} : () -> ()
  return
}"#;

fn transfer() -> Loaded {
    let loaded = Loaded::new(TRANSFER).holding(&[0.0]);
    loaded.model.set_variable("arg2", vector(&[0.0f32])).unwrap();
    loaded
}

#[test]
fn handles_can_be_shared_between_threads() {
    fn is_shareable<T: Clone + Send + Sync>() {}
    let _ = (is_shareable::<Runtime>, is_shareable::<Model>, is_shareable::<Function>);
    let loaded = transfer();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                (0..100).for_each(|_| assert_eq!(loaded.run(&[vector(&[1.0f32])]), [0.0]))
            });
        }
    });
    assert_eq!(loaded.held(), [-400.0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn concurrent_updates_are_neither_lost_nor_torn() {
    let loaded = transfer();
    let tasks: tokio::task::JoinSet<()> = (0..64)
        .map(|task| {
            let function = loaded.function.clone();
            async move {
                for _ in (task..10_000).step_by(64) {
                    let outputs = function.call_async([("arg0", vector(&[1.0f32]))]).await.unwrap();
                    assert_eq!(floats(&outputs["result0"]), [0.0]);
                }
            }
        })
        .collect();
    tasks.join_all().await;
    assert_eq!(floats(&loaded.model.variable("arg2").unwrap()), [10_000.0]);
}

#[test]
fn warming_up_changes_no_variable() {
    let loaded = transfer();
    loaded.function.warm_up([("arg0", vector(&[1.0f32]))]).unwrap();
    assert_eq!((loaded.held(), loaded.runtime.statistics().compilations), (vec![0.0], 1));
}

/// On one worker, which could not time anything out if a call blocked it.
#[tokio::test]
async fn too_many_waiting_calls_are_refused() {
    let settings = options(|o| (o.threads, o.max_waiting_calls) = (Some(1), 1));
    let function = Loaded::with(settings, ENDLESS).unwrap().function;
    let call = |again: bool| function.call_async([("arg0", Tensor::scalar(again))]);
    let stuck = [(); 3].map(|()| tokio::spawn(call(true)));
    tokio::time::sleep(Duration::from_millis(50)).await;
    assert_eq!(call(false).await.unwrap_err().kind(), ErrorKind::Overloaded);
    for task in stuck {
        task.abort();
        assert!(task.await.unwrap_err().is_cancelled());
    }
    call(false).await.unwrap();
}
