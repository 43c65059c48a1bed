// RUN: systole opt %s -tf-embedding-pipelining -split-input-file | FileCheck %s

!f = tensor<f32>
!i = tensor<i32>
!var = tensor<!tf_type.resource<tensor<f32>>>
!s = tensor<!tf_type.string>

// Each of the first two steps runs only if the condition allows it.
// CHECK: f = @more
// CHECK: tf.IfRegion
// CHECK: f = @start_step_0
// CHECK: tf.IfRegion
// CHECK: f = @start_step_1
// CHECK: body = @new_while_body
// CHECK: func.func private @new_while_body
// CHECK: tf.AssignVariableOp
// CHECK: tf.Neg
// CHECK: f = @non_tpu
// CHECK: tf.ReadVariableOp
func.func @main(%count: !i, %table: !var, %log: !var) {
  %0:3 = "tf.While"(%count, %table, %log) {cond = @more, body = @step, is_stateless = false} : (!i, !var, !var) -> (!i, !var, !var)
  return
}
func.func private @more(%count: !i, %table: !var, %log: !var) -> !i {
  return %count : !i
}
func.func private @step(%count: !i, %table: !var, %log: !var) -> (!i, !var, !var) {
  "tf.TPUReplicateMetadata"() {_replication_info = "step", _xla_compile_device_type = "TPU", num_replicas = 2} : () -> ()
  %status = "tf.TPUCompilationResult"() {_tpu_compilation_status = "step"} : () -> !s
  %row = "tf.ReadVariableOp"(%table) {_replication_info = "step", _xla_compile_device_type = "TPU", _embedding_pipelining = "forward"} : (!var) -> !f
  %gradient = "tf.Neg"(%row) {_replication_info = "step", _xla_compile_device_type = "TPU"} : (!f) -> !f
  "tf.AssignVariableOp"(%log, %gradient) {_replication_info = "step", _xla_compile_device_type = "TPU", _embedding_pipelining = "backward"} : (!var, !f) -> ()
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> !i
  %rest = "tf.Sub"(%count, %one) : (!i, !i) -> !i
  return %rest, %table, %log : !i, !var, !var
}

// -----

!f = tensor<f32>
!i = tensor<i32>
!var = tensor<!tf_type.resource<tensor<f32>>>
!s = tensor<!tf_type.string>

// The forward pass reads what the backward pass of the step before writes.
// CHECK: func.func @main
// CHECK-NEXT: body = @step
func.func @main(%count: !i, %table: !var, %log: !var) {
  %0:3 = "tf.While"(%count, %table, %log) {cond = @more, body = @step, is_stateless = false} : (!i, !var, !var) -> (!i, !var, !var)
  return
}
func.func private @more(%count: !i, %table: !var, %log: !var) -> !i {
  return %count : !i
}
func.func private @step(%count: !i, %table: !var, %log: !var) -> (!i, !var, !var) {
  "tf.TPUReplicateMetadata"() {_replication_info = "step", _xla_compile_device_type = "TPU", num_replicas = 2} : () -> ()
  %status = "tf.TPUCompilationResult"() {_tpu_compilation_status = "step"} : () -> !s
  %row = "tf.ReadVariableOp"(%table) {_replication_info = "step", _xla_compile_device_type = "TPU", _embedding_pipelining = "forward"} : (!var) -> !f
  %gradient = "tf.Neg"(%row) {_replication_info = "step", _xla_compile_device_type = "TPU"} : (!f) -> !f
  "tf.AssignVariableOp"(%table, %gradient) {_replication_info = "step", _xla_compile_device_type = "TPU", _embedding_pipelining = "backward"} : (!var, !f) -> ()
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> !i
  %rest = "tf.Sub"(%count, %one) : (!i, !i) -> !i
  return %rest, %table, %log : !i, !var, !var
}
