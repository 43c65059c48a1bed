// RUN: systole opt %s -tf-functional-to-executor-conversion | FileCheck %s

// With no result to fetch, the graph waits for its island.
// CHECK: tf_executor.graph {
// CHECK-NEXT: %control = tf_executor.island {
// CHECK-NEXT: "tf.Log"(%arg0)
// CHECK: tf_executor.fetch %control
func.func @wrap(%x: tensor<f32>) {
  %unused = "tf.Log"(%x) : (tensor<f32>) -> tensor<f32>
  return
}
