//! `systole compile`, and the dry run behind it.

use systole::Tensor;

use crate::command::{assert_fails, folder_with, stdout, systole};
use crate::programs::{Loaded, accumulate, matrix, vector};

const COMPILE: &[&str] = &["compile", "model.mlir", "--emit", "stablehlo", "--out", "new/modules"];

#[test]
fn a_written_module_runs_as_its_cluster_would() {
    let inputs = [("x", matrix(2, &[1.0, 2.0])), ("arg1", vector(&[0.0_f32]))];
    let folder = folder_with(&accumulate(2), &inputs);
    assert_fails(systole(folder.path(), COMPILE), 1, &["arg0 (x)", "no fixed shape"]);

    let written = stdout(systole(folder.path(), &[COMPILE, &["--inputs", "in.npz"]].concat()));
    let text = std::fs::read_to_string(folder.path().join(written.trim_end())).unwrap();
    assert!(text.contains("tf.aliasing_output = 1"), "{text}");
    let outputs =
        Loaded::new(&text).call(&[matrix(2, &[1.0, 2.0]), matrix(2, &[10.0, 20.0])]).unwrap();
    assert_eq!(outputs["result0"], matrix(2, &[-1.0, -2.0]));
    assert_eq!(outputs["result1"], matrix(2, &[13.0, 23.0]));
}

#[test]
fn a_dry_run_compiles_no_cluster_and_changes_no_variable() {
    let loaded = Loaded::new(&accumulate(2)).holding(&[5.0]);
    let modules = loaded.function.to_stablehlo([("x", matrix(2, &[1.0, 2.0]))]).unwrap();
    assert_eq!((modules.len(), loaded.held()), (1, vec![5.0]));
    assert_eq!(loaded.runtime.statistics().launches, 0);
}

#[test]
fn declared_shapes_stand_in_for_inputs_and_an_endless_host_loop_makes_one_turn() {
    let loaded = Loaded::new(
        r#"func.func @main(%x: tensor<3xf32>, %v: tensor<!tf_type.resource<tensor<3xf32>>>) -> T {
          %w = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<3xf32>>>) -> T
          %last:2 = "tf.While"(%x, %w) {cond = @always, body = @step, is_stateless = false} : (tensor<3xf32>, T) -> (T, T)
          return %last#0 : T
        }
        func.func private @always(%x: T, %w: T) -> B {
          %true = "tf.Const"() {value = dense<true> : B} : () -> B
          return %true : B
        }
        func.func private @step(%x: T, %w: T) -> (T, T) {
          "tf.TPUReplicateMetadata"() {_tpu_replicate = "c", num_replicas = 1 : i64} : () -> ()
          %y = "tf.Atan2"(%x, %w) {_tpu_replicate = "c"} : (T, T) -> T
          return %y, %w : T, T
        }"#,
    );
    let modules = loaded.function.to_stablehlo(Vec::<(&str, Tensor)>::new()).unwrap();
    assert!(matches!(&modules[..], [(_, text)] if text.contains("stablehlo.atan2")), "{modules:?}");
    assert!(loaded.model.variable("arg1").is_err());
}
