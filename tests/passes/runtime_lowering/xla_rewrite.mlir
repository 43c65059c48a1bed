// RUN: systole opt %s -tf-xla-rewrite | FileCheck %s

// Resources go last, in a copy of the function, since a plain call still needs the original.
// CHECK: "tf.XlaLaunch"(%arg1, %arg0) <{function = @body_0, operandSegmentSizes = array<i32: 0, 1, 1>}>
// CHECK: call @body(%arg0, %arg1)
// CHECK: func.func private @body_0(%arg0: tensor<f32>, %arg1: tensor<!tf_type.resource>)
// CHECK-NEXT: "tf.AssignVariableOp"(%arg1, %arg0)
!variable = tensor<!tf_type.resource>
func.func @main(%v: !variable, %x: tensor<f32>) {
  "tf_device.cluster_func"(%v, %x) {func = @body} : (!variable, tensor<f32>) -> ()
  func.call @body(%v, %x) : (!variable, tensor<f32>) -> ()
  return
}
func.func private @body(%v: !variable, %x: tensor<f32>) {
  "tf.AssignVariableOp"(%v, %x) : (!variable, tensor<f32>) -> ()
  return
}
