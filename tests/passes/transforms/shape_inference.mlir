// RUN: systole opt %s -tf-shape-inference | FileCheck %s

// CHECK: func.func @through_a_call(%arg0: tensor<?x3xf32>) -> tensor<?x3xf32>
// CHECK: func.func private @negate(%arg0: tensor<?x3xf32>) -> tensor<?x3xf32>
func.func @through_a_call(%x: tensor<?x3xf32>) -> tensor<*xf32> {
  %y = "tf.PartitionedCall"(%x) {f = @negate} : (tensor<?x3xf32>) -> tensor<*xf32>
  return %y : tensor<*xf32>
}
func.func private @negate(%x: tensor<*xf32>) -> tensor<*xf32> {
  %y = "tf.Neg"(%x) : (tensor<*xf32>) -> tensor<*xf32>
  return %y : tensor<*xf32>
}

// Only the second value of the loop is sure to keep its shape.
// CHECK: func.func @growing_loop
// CHECK-SAME: -> (tensor<*xf32>, tensor<2xf32>)
// CHECK: ^bb0(%arg1: tensor<*xf32>, %arg2: tensor<2xf32>)
!any = tensor<*xf32>
func.func @growing_loop(%x: tensor<2xf32>) -> (!any, !any) {
  %last:2 = "tf.WhileRegion"(%x, %x) ({
  ^bb0(%all: !any, %part: !any):
    %goes_on = "tf.Decide"(%all) : (!any) -> tensor<i1>
    "tf.Yield"(%goes_on) : (tensor<i1>) -> ()
  }, {
  ^bb0(%all: !any, %part: !any):
    %more = "tf.Append"(%all, %part) : (!any, !any) -> !any
    "tf.Yield"(%more, %part) : (!any, !any) -> ()
  }) {is_stateless = true} : (tensor<2xf32>, tensor<2xf32>) -> (!any, !any)
  return %last#0, %last#1 : !any, !any
}
