// RUN: systole opt %s -tf-device-mark-input-output-aliases | FileCheck %s

!f = tensor<f32>
!var = tensor<!tf_type.resource<tensor<f32>>>

// CHECK: @f(%arg0: tensor<f32>, %arg1: tensor<f32> {tf.aliasing_output = 0 : i64})
func.func @one_of_two_written(%rate: !var, %weight: !var) {
  %0 = "tf.ReadVariableOp"(%rate) : (!var) -> !f
  %1 = "tf.ReadVariableOp"(%weight) : (!var) -> !f
  %2 = "tf_device.cluster_func"(%0, %1) {func = @f, _replication_info = "step", _xla_compile_device_type = "TPU"} : (!f, !f) -> !f
  "tf.AssignVariableOp"(%weight, %2) : (!var, !f) -> ()
  return
}
func.func private @f(%x: !f, %y: !f) -> !f {
  return %y : !f
}
