// RUN: systole opt %s -tf-colocate-tpu-copy-with-dynamic-shape | FileCheck %s

// CHECK: "tf.TPUCopyWithDynamicShape"
// CHECK-SAME: device = "/device:TPU:3"
!ids = tensor<64xi32>
func.func @main(%ids: !ids, %count: tensor<i32>, %key: tensor<3x!tf_type.string>) {
  %copy = "tf.TPUCopyWithDynamicShape"(%ids, %count) {operandSegmentSizes = array<i32: 1, 1>} : (!ids, tensor<i32>) -> !ids
  %same = "tf.Identity"(%copy) : (!ids) -> !ids
  "tf.TPUExecute"(%ids, %same, %key) {device = "/device:TPU:3"} : (!ids, !ids, tensor<3x!tf_type.string>) -> ()
  return
}
