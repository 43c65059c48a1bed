// RUN: systole opt %s -tf-non-replicated-clustering-bridge -tfrt-lower-cluster-to-runtime-ops-non-tpu | FileCheck %s

!f = tensor<f32>
!var = tensor<!tf_type.resource<tensor<f32>>>

// CHECK: %0 = "tf.ReadVariableOp"(%arg0)
// CHECK-NEXT: %1 = "tf.XlaLaunch"(%0, %arg1)
// CHECK-NEXT: "tf.AssignVariableOp"(%arg0, %1)
func.func @main(%total: !var, %x: !f) attributes {tf.entry_function = {}} {
  "tf.StatefulPartitionedCall"(%total, %x) {f = @add, _XlaMustCompile = true, device = "/device:TPU:0", config = "", config_proto = "", executor_type = ""} : (!var, !f) -> ()
  return
}
func.func private @add(%total: !var, %x: !f) {
  "tf.AssignAddVariableOp"(%total, %x) : (!var, !f) -> ()
  return
}
