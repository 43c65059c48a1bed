// RUN: systole opt %s -tf-tpu-host-computation-expansion -tf-extract-head-tail-outside-compilation | FileCheck %s

// CHECK-LABEL: @both_ends
// CHECK:      [[HEAD:%.*]] = "tf_device.launch"() <{device = "/job:localhost/replica:0/task:0/device:CPU:0"}>
// CHECK-NEXT:   "tf.Identity"(%arg0) :
// CHECK-NEXT:   "tf.Abs"
// CHECK:      [[MIDDLE:%.*]] = "tf_device.cluster"
// CHECK-NEXT:   "tf.Neg"([[HEAD]])
// CHECK:      [[TAIL:%.*]] = "tf_device.launch"
// CHECK-NEXT:   "tf.Mul"([[MIDDLE]], [[HEAD]]) :
// CHECK:      return [[TAIL]], [[HEAD]]
func.func @both_ends(%x: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
  %out:2 = "tf_device.cluster"() ({
    %0 = "tf.Identity"(%x) : (tensor<f32>) -> tensor<f32>
    %1 = "tf.Abs"(%0) {_xla_outside_compilation = "a"} : (tensor<f32>) -> tensor<f32>
    %2 = "tf.Neg"(%1) : (tensor<f32>) -> tensor<f32>
    %3 = "tf.Mul"(%2, %1) {_xla_outside_compilation = "b"} : (tensor<f32>, tensor<f32>) -> tensor<f32>
    tf_device.return %3, %1 : tensor<f32>, tensor<f32>
  }) : () -> (tensor<f32>, tensor<f32>)
  return %out#0, %out#1 : tensor<f32>, tensor<f32>
}

// CHECK-LABEL: @pinned_by_effects
// CHECK-NOT: tf_device.launch
func.func @pinned_by_effects(%variable: tensor<!tf_type.resource>, %x: tensor<f32>) {
  "tf_device.cluster"() ({
    "tf.AssignVariableOp"(%variable, %x) : (tensor<!tf_type.resource>, tensor<f32>) -> ()
    %0 = "tf.ReadVariableOp"(%variable) {_xla_outside_compilation = "a"} : (tensor<!tf_type.resource>) -> tensor<f32>
    "tf.AssignAddVariableOp"(%variable, %x) : (tensor<!tf_type.resource>, tensor<f32>) -> ()
    tf_device.return
  }) : () -> ()
  return
}
