// RUN: systole opt %s -tf-tpu-colocate-splits | FileCheck %s

// CHECK: "tf.Split"(%arg1, %0) {_class = ["loc:@reader"]}
// CHECK: "tf.Split"(%arg1, %0) {_class = ["loc:@writer"]}
func.func @main(%x: tensor<6xf32>, %axis: tensor<i32>) {
  %batch = "tf.Abs"(%x) {_class = ["loc:@reader"]} : (tensor<6xf32>) -> tensor<6xf32>
  %free:2 = "tf.Split"(%axis, %batch) : (tensor<i32>, tensor<6xf32>) -> (tensor<3xf32>, tensor<3xf32>)
  %bound:2 = "tf.Split"(%axis, %batch) {_class = ["loc:@writer"]} : (tensor<i32>, tensor<6xf32>) -> (tensor<3xf32>, tensor<3xf32>)
  return
}
