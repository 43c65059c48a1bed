// RUN: systole opt %s -tf-tpu-cluster-formation -split-input-file -verify-diagnostics | FileCheck %s

!f = tensor<f32>
!var = tensor<!tf_type.resource<tensor<f32>>>

// CHECK-LABEL: @kinds_of_input
// CHECK-NEXT: %0:2 = tf_device.replicate([%arg0, %arg1] as %arg4: {{.*}}, %arg3 as %arg5: {{.*}}) {_mirrored_variable_indices = [1], n = 2 : i32}
// CHECK-NEXT: tf_device.cluster
// CHECK-NEXT: "tf.ReadVariableOp"(%arg5) :
// CHECK-NEXT: "tf.AddN"({{%.+}}, %arg4, %arg2) :
// CHECK: return %0#1
func.func @kinds_of_input(%a: !f, %b: !f, %broadcast: !f, %variable: !var) -> !f {
  "tf.TPUReplicateMetadata"() {_replication_info = "step", _xla_compile_device_type = "TPU", num_replicas = 2} : () -> ()
  %packed = "tf.TPUReplicatedInput"(%variable) {is_mirrored_variable = true, is_packed = true} : (!var) -> !var
  %weight = "tf.ReadVariableOp"(%packed) {_replication_info = "step", _xla_compile_device_type = "TPU"} : (!var) -> !f
  %own = "tf.TPUReplicatedInput"(%a, %b) : (!f, !f) -> !f
  %sum = "tf.AddN"(%weight, %own, %broadcast) {_replication_info = "step", _xla_compile_device_type = "TPU"} : (!f, !f, !f) -> !f
  %0:2 = "tf.TPUReplicatedOutput"(%sum) : (!f) -> (!f, !f)
  return %0#1 : !f
}

// CHECK-LABEL: @host_writes_keep_their_side
// CHECK-NEXT: "tf.AssignVariableOp"(%arg1
// CHECK-NEXT: tf_device.cluster
// CHECK: "tf.AssignVariableOp"(%arg0
func.func @host_writes_keep_their_side(%early: !var, %late: !var, %x: !f) {
  "tf.TPUReplicateMetadata"() {_replication_info = "step", _xla_compile_device_type = "TPU", num_replicas = 1} : () -> ()
  %0 = "tf.ReadVariableOp"(%early) {_replication_info = "step", _xla_compile_device_type = "TPU"} : (!var) -> !f
  "tf.AssignVariableOp"(%early, %x) : (!var, !f) -> ()
  "tf.AssignVariableOp"(%late, %x) : (!var, !f) -> ()
  %1 = "tf.ReadVariableOp"(%late) {_replication_info = "step", _xla_compile_device_type = "TPU"} : (!var) -> !f
  return
}

// -----

!f = tensor<f32>

func.func @input_used_by_the_host(%a: !f, %b: !f) -> !f {
  // expected-error @+1 {{is expected to have no uses, but it is operand#0}}
  %0 = "tf.TPUReplicatedInput"(%a, %b) : (!f, !f) -> !f
  return %0 : !f
}
