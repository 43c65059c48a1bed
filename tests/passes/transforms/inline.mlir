// RUN: systole opt %s -inline -symbol-dce | FileCheck %s

// CHECK: func.func @caller
// CHECK-NEXT: %0 = "tf.Neg"(%arg0) {device = "/CPU:0"}
// CHECK-NEXT: %1 = "tf.Neg"(%0) :
// CHECK-NEXT: call @forever(%1)
// CHECK-NOT: @negate
// CHECK: func.func private @forever
func.func @caller(%x: tensor<f32>) -> tensor<f32> {
  %a = "tf.PartitionedCall"(%x) {f = @negate, device = "/CPU:0"} : (tensor<f32>) -> tensor<f32>
  %b = func.call @negate(%a) : (tensor<f32>) -> tensor<f32>
  %c = func.call @forever(%b) : (tensor<f32>) -> tensor<f32>
  return %c : tensor<f32>
}
func.func private @negate(%x: tensor<f32>) -> tensor<f32> {
  %y = "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32>
  return %y : tensor<f32>
}
func.func private @forever(%x: tensor<f32>) -> tensor<f32> {
  %y = func.call @forever(%x) : (tensor<f32>) -> tensor<f32>
  return %y : tensor<f32>
}
