// RUN: systole opt %s -tf-tpu-device-propagation | FileCheck %s

!f = tensor<f32>

// CHECK: -> (tensor<f32> {tf.device = "/device:TPU:2"}, tensor<f32>)
func.func @only_forwarding_ops(%x: !f {tf.device = "/device:TPU:2"}) -> (!f, !f) {
  %0:2 = tf_executor.graph {
    // CHECK: "tf.Identity"(%arg0) {device = "/device:TPU:2"}
    %1:2 = tf_executor.island wraps "tf.Identity"(%x) : (!f) -> !f
    // CHECK: "tf.Neg"({{[^)]*}}) :
    %2:2 = tf_executor.island wraps "tf.Neg"(%1#0) : (!f) -> !f
    tf_executor.fetch %1#0, %2#0 : !f, !f
  }
  return %0#0, %0#1 : !f, !f
}
