// RUN: systole opt %s -tf-tpu-resource-read-for-write | FileCheck %s

!f = tensor<f32>
!var = tensor<!tf_type.resource<tensor<f32>>>

// CHECK: %0 = "tf.ReadVariableOp"(%arg1)
// CHECK-NEXT: "tf_device.cluster_func"(%arg0, %0)
// CHECK: @f(%arg0: tensor<f32>, %arg1: tensor<f32>)
func.func @overwrite(%x: !f, %variable: !var) {
  %new = "tf_device.cluster_func"(%x) {func = @f, _replication_info = "step", _xla_compile_device_type = "TPU"} : (!f) -> !f
  "tf.AssignVariableOp"(%variable, %new) : (!var, !f) -> ()
  return
}
func.func private @f(%x: !f) -> !f {
  return %x : !f
}
