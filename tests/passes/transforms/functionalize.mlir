// RUN: systole opt %s -systole-functionalize-control-flow | FileCheck %s

// CHECK: func.func @conditional
// CHECK-NEXT: %0 = "tf.IfRegion"(%arg1)
// CHECK-NEXT: %1 = "tf.Neg"(%arg0)
// CHECK-NEXT: "tf.Yield"(%1)
// CHECK: "tf.Yield"(%arg0)
// CHECK: return %0
func.func @conditional(%x: tensor<f32>, %p: tensor<i1>) -> tensor<f32> {
  %result = tf_executor.graph {
    %no, %yes, %switched = tf_executor.Switch %x, %p : tensor<f32>
    %y, %y_done = tf_executor.island wraps "tf.Neg"(%yes) : (tensor<f32>) -> tensor<f32>
    %merged, %which, %done = tf_executor.Merge %y, %no : tensor<f32>
    tf_executor.fetch %merged : tensor<f32>
  }
  return %result : tensor<f32>
}

// CHECK: func.func @loop
// CHECK-NEXT: %0 = "tf.WhileRegion"(%arg0)
// CHECK: %1 = "tf.Less"(%arg2, %arg1)
// CHECK-NEXT: "tf.Yield"(%1)
// CHECK: %1 = "tf.Exp"(%arg2)
// CHECK-NEXT: "tf.Yield"(%1)
// CHECK: return %0
func.func @loop(%x: tensor<f32>, %limit: tensor<f32>) -> tensor<f32> {
  %result = tf_executor.graph {
    %again, %token, %sourced = tf_executor.NextIteration.Source : tensor<f32>
    %first, %entered = tf_executor.Enter %x frame "loop" : tensor<f32>
    %bound, %bound_entered = tf_executor.Enter %limit frame "loop" constant : tensor<f32>
    %current, %which, %merged = tf_executor.Merge %first, %again : tensor<f32>
    %less, %less_done = tf_executor.island wraps "tf.Less"(%current, %bound) : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %goes_on, %tested = tf_executor.LoopCond %less : tensor<i1>
    %leaves, %stays, %switched = tf_executor.Switch %current, %goes_on : tensor<f32>
    %last, %exited = tf_executor.Exit %leaves : tensor<f32>
    %next, %next_done = tf_executor.island wraps "tf.Exp"(%stays) : (tensor<f32>) -> tensor<f32>
    tf_executor.NextIteration.Sink [%token] %next : tensor<f32>
    tf_executor.fetch %last : tensor<f32>
  }
  return %result : tensor<f32>
}
