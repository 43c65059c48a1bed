// RUN: systole opt %s -tf-functional-control-flow-to-regions -tf-drop-while-shape-invariant | FileCheck %s

// CHECK: "tf.WhileRegion"(%arg0) <{is_stateless = true, parallel_iterations = 10 : i64}>
// CHECK: call @nonzero(%arg1)
// CHECK-NEXT: tf.ToBool
// CHECK: call @halve(%arg1)
func.func @count(%x: tensor<i32>) -> tensor<i32> {
  %last = "tf.While"(%x) {cond = @nonzero, body = @halve, is_stateless = true, shape_invariant} : (tensor<i32>) -> tensor<i32>
  return %last : tensor<i32>
}
func.func private @nonzero(%x: tensor<i32>) -> tensor<i32> {
  return %x : tensor<i32>
}
func.func private @halve(%x: tensor<i32>) -> tensor<i32> {
  %y = "tf.Halve"(%x) : (tensor<i32>) -> tensor<i32>
  return %y : tensor<i32>
}
