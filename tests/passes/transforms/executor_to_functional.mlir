// RUN: systole opt %s -tf-executor-to-functional-conversion | FileCheck %s

// CHECK: func.func @lift
// CHECK-NEXT: "tf.First"()
// CHECK-NEXT: %0 = "tf.Second"(%arg0)
// CHECK-NEXT: return %0, %arg0
func.func @lift(%x: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %results:2 = tf_executor.graph {
    %first = tf_executor.island wraps "tf.First"() : () -> ()
    %y, %second = tf_executor.island(%first) wraps "tf.Second"(%x) : (tensor<f32>) -> tensor<f32>
    tf_executor.fetch %y, %x, %first : tensor<f32>, tensor<f32>, !tf_executor.control
  }
  return %results#0, %results#1 : tensor<f32>, tensor<f32>
}
