// RUN: systole opt %s -tf-tpu-parallel-execute-sink-resource-write | FileCheck %s

// The write to %watched cannot pass the read of it.
// CHECK: %0 = "tf_device.parallel_execute"
// CHECK-NEXT: "tf.AssignVariableOp"(%arg0, %arg2)
// CHECK: "tf.ReadVariableOp"(%arg1)
// CHECK-NEXT: "tf.AssignVariableOp"(%arg1, %0)
!variable = tensor<!tf_type.resource<tensor<f32>>>
func.func @main(%free: !variable, %watched: !variable, %x: tensor<f32>) -> tensor<f32> {
  %new:2 = "tf_device.parallel_execute"() ({
    tf_device.return %x : tensor<f32>
  }, {
    tf_device.return %x : tensor<f32>
  }) : () -> (tensor<f32>, tensor<f32>)
  %old = "tf.ReadVariableOp"(%watched) : (!variable) -> tensor<f32>
  "tf.AssignVariableOp"(%watched, %new#1) : (!variable, tensor<f32>) -> ()
  "tf.AssignVariableOp"(%free, %new#0) : (!variable, tensor<f32>) -> ()
  return %old : tensor<f32>
}
