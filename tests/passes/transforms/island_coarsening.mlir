// RUN: systole opt %s -tf-executor-island-coarsening | FileCheck %s

// The switch must run between the two halves, so they stay apart.
// CHECK: tf_executor.island {
// CHECK-NEXT: tf.Neg
// CHECK-NEXT: tf.Abs
// CHECK: tf_executor.Switch
// CHECK-NEXT: tf_executor.island {
// CHECK-NEXT: tf.AddV2
// CHECK-NEXT: tf.Exp
func.func @around_a_switch(%x: tensor<f32>, %p: tensor<i1>) -> tensor<f32> {
  %result = tf_executor.graph {
    %a, %a_done = tf_executor.island wraps "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32>
    %b, %b_done = tf_executor.island wraps "tf.Abs"(%a) : (tensor<f32>) -> tensor<f32>
    %no, %yes, %switched = tf_executor.Switch %b, %p : tensor<f32>
    %c, %c_done = tf_executor.island wraps "tf.AddV2"(%yes, %a) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %d, %d_done = tf_executor.island wraps "tf.Exp"(%c) : (tensor<f32>) -> tensor<f32>
    tf_executor.fetch %d : tensor<f32>
  }
  return %result : tensor<f32>
}
