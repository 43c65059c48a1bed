// RUN: systole opt %s -cse | FileCheck %s

// CHECK: %0 = "tf.ReadVariableOp"(%arg0)
// CHECK-NEXT: %1 = "tf.AddV2"(%0, %0)
// CHECK-NEXT: "tf.AssignVariableOp"(%arg0, %1)
// CHECK-NEXT: %2 = "tf.ReadVariableOp"(%arg0)
// CHECK-NEXT: return %1, %2
!variable = tensor<*x!tf_type.resource>
func.func @reads(%v: !variable) -> (tensor<f32>, tensor<f32>) {
  %a = "tf.ReadVariableOp"(%v) : (!variable) -> tensor<f32>
  %b = "tf.ReadVariableOp"(%v) : (!variable) -> tensor<f32>
  %sum = "tf.AddV2"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  "tf.AssignVariableOp"(%v, %sum) : (!variable, tensor<f32>) -> ()
  %again = "tf.AddV2"(%b, %a) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  %c = "tf.ReadVariableOp"(%v) : (!variable) -> tensor<f32>
  return %again, %c : tensor<f32>, tensor<f32>
}
