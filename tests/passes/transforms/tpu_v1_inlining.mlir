// RUN: systole opt %s -tf-executor-tpu-v1-island-inlining | FileCheck %s

// CHECK: %0 = "tf.Neg"(%arg0)
// CHECK-NEXT: return %0
// CHECK-NOT: _tpu_v1_compat_outlined
func.func @caller(%x: tensor<f32>) -> tensor<f32> {
  %y = "tf.PartitionedCall"(%x) {f = @_tpu_v1_compat_outlined::@island} : (tensor<f32>) -> tensor<f32>
  return %y : tensor<f32>
}
module @_tpu_v1_compat_outlined {
  func.func nested @island(%x: tensor<f32>) -> tensor<f32> {
    %y = "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32>
    return %y : tensor<f32>
  }
}
