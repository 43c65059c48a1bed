// RUN: systole opt %s -tf-merge-control-flow | FileCheck %s

// CHECK-LABEL: @second_uses_first
// CHECK:      [[BOTH:%.*]]:2 = "tf.IfRegion"(%arg0) <{is_stateless = true}>
// CHECK-NEXT:   [[NEGATED:%.*]] = "tf.Neg"(%arg1)
// CHECK-NEXT:   "tf.Abs"([[NEGATED]])
// CHECK:        "tf.Yield"(%arg1, %arg1)
// CHECK-NOT:  tf.IfRegion
// CHECK:      "tf.Sin"([[BOTH]]#0)
func.func @second_uses_first(%flag: tensor<i1>, %x: tensor<f32>) {
  %out:2 = "tf_device.cluster"() ({
    %first = "tf.IfRegion"(%flag) ({
      %0 = "tf.Neg"(%x) : (tensor<f32>) -> tensor<f32>
      "tf.Yield"(%0) : (tensor<f32>) -> ()
    }, {
      "tf.Yield"(%x) : (tensor<f32>) -> ()
    }) {is_stateless = true} : (tensor<i1>) -> tensor<f32>
    %between = "tf.Sin"(%first) : (tensor<f32>) -> tensor<f32>
    %second = "tf.IfRegion"(%flag) ({
      %0 = "tf.Abs"(%first) : (tensor<f32>) -> tensor<f32>
      "tf.Yield"(%0) : (tensor<f32>) -> ()
    }, {
      "tf.Yield"(%first) : (tensor<f32>) -> ()
    }) {is_stateless = true} : (tensor<i1>) -> tensor<f32>
    tf_device.return %between, %second : tensor<f32>, tensor<f32>
  }) : () -> (tensor<f32>, tensor<f32>)
  return
}

// CHECK-LABEL: @kept_apart_by_an_effect
// CHECK: tf.First
// CHECK: tf.Between
// CHECK: tf.IfRegion
func.func @kept_apart_by_an_effect(%flag: tensor<i1>) {
  "tf_device.cluster"() ({
    "tf.IfRegion"(%flag) ({
      "tf.First"() : () -> ()
      "tf.Yield"() : () -> ()
    }, {
      "tf.Yield"() : () -> ()
    }) {is_stateless = false} : (tensor<i1>) -> ()
    "tf.Between"() : () -> ()
    "tf.IfRegion"(%flag) ({
      "tf.Second"() : () -> ()
      "tf.Yield"() : () -> ()
    }, {
      "tf.Yield"() : () -> ()
    }) {is_stateless = false} : (tensor<i1>) -> ()
    tf_device.return
  }) : () -> ()
  return
}
