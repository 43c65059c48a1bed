// RUN: systole opt %s -tf-region-control-flow-to-functional | FileCheck %s

// CHECK: func.func private @tf.IfRegion_then(%arg0: tensor<f32>)
// CHECK-NEXT: tf.Const
// CHECK-NEXT: "tf.Mul"(%arg0, %cst)
// CHECK: "tf.If"(%arg0, %arg1)
func.func @captures(%p: tensor<i1>, %x: tensor<f32>) -> tensor<f32> {
  %two = "tf.Const"() {value = dense<2.0> : tensor<f32>} : () -> tensor<f32>
  %y = "tf.IfRegion"(%p) ({
    %doubled = "tf.Mul"(%x, %two) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "tf.Yield"(%doubled) : (tensor<f32>) -> ()
  }, {
    "tf.Yield"(%x) : (tensor<f32>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> tensor<f32>
  return %y : tensor<f32>
}
