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

// The inner loop takes `%step` from outside both, and the conditional sits in the outer body.
// CHECK: func.func @nested
// CHECK-NEXT: "tf.WhileRegion"(%arg0)
// CHECK: "tf.WhileRegion"(%arg2)
// CHECK: "tf.Sub"(%arg3, %arg1)
// CHECK: tf.IfRegion
// CHECK-NEXT: tf.Exp
func.func @nested(%x: tensor<f32>, %step: tensor<f32>) -> tensor<f32> {
  %result = tf_executor.graph {
    %a_next, %a_token, %c0 = tf_executor.NextIteration.Source : tensor<f32>
    %b_next, %b_token, %c1 = tf_executor.NextIteration.Source : tensor<f32>
    %outer_step, %c2 = tf_executor.Enter %step frame "outer" constant : tensor<f32>
    %inner_step, %c3 = tf_executor.Enter %outer_step frame "inner" constant : tensor<f32>
    %a_first, %c4 = tf_executor.Enter %x frame "outer" : tensor<f32>
    %a, %a_which, %c5 = tf_executor.Merge %a_first, %a_next : tensor<f32>
    %a_test, %c6 = tf_executor.island wraps "tf.IsFinite"(%a) : (tensor<f32>) -> tensor<i1>
    %a_goes_on, %c7 = tf_executor.LoopCond %a_test : tensor<i1>
    %a_leaves, %a_stays, %c8 = tf_executor.Switch %a, %a_goes_on : tensor<f32>

    %b_first, %c9 = tf_executor.Enter %a_stays frame "inner" : tensor<f32>
    %b, %b_which, %c10 = tf_executor.Merge %b_first, %b_next : tensor<f32>
    %b_test, %c11 = tf_executor.island wraps "tf.Greater"(%b, %inner_step) : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %b_goes_on, %c12 = tf_executor.LoopCond %b_test : tensor<i1>
    %b_leaves, %b_stays, %c13 = tf_executor.Switch %b, %b_goes_on : tensor<f32>
    %less, %c14 = tf_executor.island wraps "tf.Sub"(%b_stays, %inner_step) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    tf_executor.NextIteration.Sink [%b_token] %less : tensor<f32>
    %rest, %c15 = tf_executor.Exit %b_leaves : tensor<f32>

    %p, %c16 = tf_executor.island wraps "tf.IsFinite"(%rest) : (tensor<f32>) -> tensor<i1>
    %no, %yes, %c17 = tf_executor.Switch %rest, %p : tensor<f32>
    %grown, %c18 = tf_executor.island wraps "tf.Exp"(%yes) : (tensor<f32>) -> tensor<f32>
    %either, %which, %c19 = tf_executor.Merge %no, %grown : tensor<f32>
    tf_executor.NextIteration.Sink [%a_token] %either : tensor<f32>
    %last, %c20 = tf_executor.Exit %a_leaves : tensor<f32>
    tf_executor.fetch %last : tensor<f32>
  }
  return %result : tensor<f32>
}
