// RUN: systole opt %s | FileCheck %s

// CHECK-LABEL: func.func @count_down
func.func @count_down(%start: tensor<i32>) -> tensor<i32> {
  %result = tf_executor.graph {
    // CHECK: %output, %token, %control = tf_executor.NextIteration.Source : tensor<i32>
    %next:3 = tf_executor.NextIteration.Source : tensor<i32>
    // CHECK-NEXT: tf_executor.Enter %arg0 frame "loop" parallel_iterations 2 : tensor<i32>
    %entered:2 = tf_executor.Enter %start frame "loop" parallel_iterations 2 : tensor<i32>
    // CHECK-NEXT: %output_2, %value_index, %control_3 = tf_executor.Merge %output_0, %output : tensor<i32>
    %i:3 = "tf_executor.Merge"(%entered#0, %next#0) : (tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>, !tf_executor.control)
    // CHECK-NEXT: tf_executor.island wraps "tf.Cast"(%output_2) <{Truncate = false}> {device = ""}
    %more:2 = tf_executor.island wraps "tf.Cast"(%i#0) {device = "", Truncate = false} : (tensor<i32>) -> tensor<i1>
    %condition:2 = tf_executor.LoopCond %more#0 : tensor<i1>
    // CHECK: %falseOutput, %trueOutput, %control_7 = tf_executor.Switch %output_2, %output_5 : tensor<i32>
    %done, %again, %switched = tf_executor.Switch %i#0, %condition#0 : tensor<i32>
    // CHECK-NEXT: %1 = tf_executor.ControlTrigger
    %trigger = tf_executor.ControlTrigger
    // CHECK-NEXT: %outputs_8:2, %control_9 = tf_executor._SwitchN %trueOutput, %arg0 of 2 (%1) : tensor<i32>
    %ways:3 = tf_executor._SwitchN %again, %start of 2 (%trigger) : tensor<i32>
    // CHECK-NEXT: tf_executor.island(%control_7) {
    // CHECK-NEXT:   %2 = "tf.Neg"(%outputs_8#1)
    %less:2 = tf_executor.island(%switched) {
      %0 = "tf.Neg"(%ways#1) : (tensor<i32>) -> tensor<i32>
      tf_executor.yield %0 : tensor<i32>
    }
    tf_executor.NextIteration.Sink[%next#1] %less#0 : tensor<i32>
    %exit:2 = tf_executor.Exit %done : tensor<i32>
    tf_executor.fetch %exit#0, %exit#1 : tensor<i32>, !tf_executor.control
  }
  func.return %result : tensor<i32>
}

// Packed inputs go last.
// CHECK-LABEL: func.func @replicas
func.func @replicas(%a: tensor<i32>, %b: tensor<i32>) {
  // CHECK: %0:2 = tf_device.replicate([%arg0, %arg1] as %arg2: tensor<i32>, %arg0 as %arg3: tensor<i32>) {n = 2 : i32} {
  // CHECK-NEXT: %1 = func.call @count_down(%arg3)
  %out:2 = tf_device.replicate(%a as %shared: tensor<i32>, [%a, %b] as %own: tensor<i32>) {n = 2 : i32} {
    %0 = func.call @count_down(%shared) : (tensor<i32>) -> tensor<i32>
    tf_device.return %0 : tensor<i32>
  }
  // CHECK: %c7_i32 = arith.constant 7 : i32
  %seven = arith.constant 7 : i32
  return
}

// CHECK-LABEL: func.func @result_groups
func.func @result_groups(%s: tensor<!tf_type.string>) {
  // CHECK: %dense_values:2 = "tf.ParseExampleV2"
  %0:2 = "tf.ParseExampleV2"(%s, %s, %s, %s, %s) {resultSegmentSizes = array<i32: 0, 0, 0, 2, 0, 0>} : (tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>) -> (tensor<f32>, tensor<f32>)
  return
}

// A value may be written before its definition, if that still dominates it.
// CHECK-LABEL: func.func @blocks
func.func @blocks(%flag: i1, %x: f32) -> f32 {
  // CHECK-NEXT: cf.br ^bb2
  cf.br ^define
// CHECK-NEXT: ^bb1(%0: f32): // 2 preds: ^bb2, ^bb2
// CHECK-NEXT:   return %1 : f32
^use(%unused: f32):
  return %sum : f32
^define:
  %sum = arith.addf %x, %x : f32
  // CHECK: cf.cond_br %arg0, ^bb1(%1 : f32), ^bb1(%arg1 : f32)
  cf.cond_br %flag, ^use(%sum : f32), ^use(%x : f32)
}
