// RUN: systole opt %s -tf-embedding-sequencing | FileCheck %s

!f = tensor<f32>
!i = tensor<i32>
!var = tensor<!tf_type.resource<tensor<f32>>>
!s = tensor<!tf_type.string>

// CHECK: func.func private @step
// CHECK-NEXT: f = @_func_non_tpu
// CHECK-NEXT: [[ROW:%.+]]:2 = "tf.StatefulPartitionedCall"(%arg1) {{.*}}f = @_func_sc_forward
// CHECK-NEXT: [[GRADIENT:%.+]]:2 = "tf.StatefulPartitionedCall"([[ROW]]#0, [[ROW]]#1) {{.*}}f = @_func_core_tpu
// CHECK-NEXT: [[GRADIENT]]#0, [[GRADIENT]]#1{{.*}}f = @_func_sc_backward
// CHECK: func.func private @_func_core_tpu
// CHECK: [[INPUT:%.+]] = "tf.TPUReplicatedInput"(%arg0, %arg1)
// CHECK-NEXT: [[NEGATED:%.+]] = "tf.Neg"([[INPUT]])
// CHECK-NEXT: "tf.TPUReplicatedOutput"([[NEGATED]])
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
