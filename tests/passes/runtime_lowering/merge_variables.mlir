// RUN: systole opt %s -tf-tpu-merge-variables-with-execute | FileCheck %s

// %merged is read and written on the core. %watched is read between the launch and its write, which
// therefore stays. %remote is on another core.
// CHECK: %0 = "tf.ReadVariableOp"(%arg2)
// CHECK-NEXT: %1 = "tf_device.launch"
// CHECK-NEXT: "tf.TPUExecuteAndUpdateVariables"(%0, %arg0, %arg1, %arg3) <{device_var_reads_indices = [1, 2], device_var_updates_indices = [1, -1]}>
// CHECK: "tf.ReadVariableOp"(%arg1)
// CHECK-NEXT: "tf.AssignVariableOp"(%arg1, %1)
// CHECK-NEXT: return
!variable = tensor<!tf_type.resource<tensor<f32>>>
!key = tensor<3x!tf_type.string>
func.func @main(
  %merged: !variable {tf.device = "/device:TPU:0"}, %watched: !variable {tf.device = "/device:TPU:0"},
  %remote: !variable {tf.device = "/device:TPU:1"}, %key: !key
) -> tensor<f32> {
  %a = "tf.ReadVariableOp"(%remote) : (!variable) -> tensor<f32>
  %b = "tf.ReadVariableOp"(%merged) : (!variable) -> tensor<f32>
  %c = "tf.ReadVariableOp"(%watched) : (!variable) -> tensor<f32>
  %new:2 = "tf_device.launch"() ({
    %out:2 = "tf.TPUExecute"(%a, %b, %c, %key) : (tensor<f32>, tensor<f32>, tensor<f32>, !key) -> (tensor<f32>, tensor<f32>)
    tf_device.return %out#0, %out#1 : tensor<f32>, tensor<f32>
  }) {device = "/device:TPU:0"} : () -> (tensor<f32>, tensor<f32>)
  %old = "tf.ReadVariableOp"(%watched) : (!variable) -> tensor<f32>
  "tf.AssignVariableOp"(%watched, %new#0) : (!variable, tensor<f32>) -> ()
  "tf.AssignVariableOp"(%merged, %new#1) : (!variable, tensor<f32>) -> ()
  return %old : tensor<f32>
}
