// RUN: systole opt %s -canonicalize | FileCheck %s

// CHECK: func.func @known_branch
// CHECK-NEXT: %0 = "tf.Neg"(%arg0) {_xla_outside_compilation = "0"}
// CHECK-NEXT: return %0
func.func @known_branch(%x: tensor<3xf32>) -> tensor<3xf32> {
  %four = "tf.Const"() {value = dense<4> : tensor<i32>} : () -> tensor<i32>
  %size = "tf.Size"(%x) : (tensor<3xf32>) -> tensor<i32>
  %is_large = "tf.Greater"(%size, %four) : (tensor<i32>, tensor<i32>) -> tensor<i1>
  %y = "tf.IfRegion"(%is_large) ({
    "tf.Yield"(%x) : (tensor<3xf32>) -> ()
  }, {
    %negated = "tf.Neg"(%x) : (tensor<3xf32>) -> tensor<3xf32>
    "tf.Yield"(%negated) : (tensor<3xf32>) -> ()
  }) {is_stateless = true, _xla_outside_compilation = "0"} : (tensor<i1>) -> tensor<3xf32>
  return %y : tensor<3xf32>
}

// CHECK: func.func @loop_invariant
// CHECK-NEXT: %0 = "tf.WhileRegion"(%arg0)
// CHECK: "tf.Less"(%arg2, %arg1)
// CHECK: "tf.AddV2"(%arg2, %arg1)
// CHECK: return %0, %arg1
func.func @loop_invariant(%start: tensor<i32>, %step: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %last:2 = "tf.WhileRegion"(%start, %step) ({
  ^bb0(%i: tensor<i32>, %n: tensor<i32>):
    %goes_on = "tf.Less"(%i, %n) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    "tf.Yield"(%goes_on) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: tensor<i32>, %n: tensor<i32>):
    %next = "tf.AddV2"(%i, %n) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %same = "tf.Identity"(%n) : (tensor<i32>) -> tensor<i32>
    "tf.Yield"(%next, %same) : (tensor<i32>, tensor<i32>) -> ()
  }) {is_stateless = true} : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>)
  return %last#0, %last#1 : tensor<i32>, tensor<i32>
}

// A sum over replicas is not its constant operand, and the host fails a division by zero.
// CHECK: func.func @not_folded
// CHECK: tf.CrossReplicaSum
// CHECK-NEXT: tf.FloorDiv
func.func @not_folded() -> (tensor<i32>, tensor<i32>) {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %groups = "tf.Const"() {value = dense<[[0]]> : tensor<1x1xi32>} : () -> tensor<1x1xi32>
  %sum = "tf.CrossReplicaSum"(%one, %groups) : (tensor<i32>, tensor<1x1xi32>) -> tensor<i32>
  %quotient = "tf.FloorDiv"(%one, %zero) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  return %sum, %quotient : tensor<i32>, tensor<i32>
}
