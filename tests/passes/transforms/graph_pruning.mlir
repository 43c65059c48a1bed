// RUN: systole opt %s -tf-executor-graph-pruning=ops-to-preserve=tf.Kept | FileCheck %s

// CHECK-NOT: tf.Unreached
// CHECK: tf.Awaited
// CHECK: tf.FeedsKept
// CHECK: tf.Kept
// CHECK: tf.Fetched
// CHECK-NOT: tf.Unreached
func.func @prune(%x: tensor<f32>) -> tensor<f32> {
  %result = tf_executor.graph {
    %a, %a_done = tf_executor.island wraps "tf.Unreached"(%x) : (tensor<f32>) -> tensor<f32>
    %awaited = tf_executor.island wraps "tf.Awaited"() : () -> ()
    %b, %b_done = tf_executor.island wraps "tf.FeedsKept"() : () -> tensor<f32>
    %kept = tf_executor.island wraps "tf.Kept"(%b) : (tensor<f32>) -> ()
    %c, %c_done = tf_executor.island(%awaited) wraps "tf.Fetched"(%x) : (tensor<f32>) -> tensor<f32>
    %late = tf_executor.island(%c_done) wraps "tf.Unreached"(%a) : (tensor<f32>) -> ()
    tf_executor.fetch %c : tensor<f32>
  }
  return %result : tensor<f32>
}
