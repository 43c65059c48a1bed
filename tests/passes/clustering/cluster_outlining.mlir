// RUN: systole opt %s -tf-device-cluster-outlining | FileCheck %s

!f = tensor<f32>

// CHECK: "tf_device.cluster_func"(%arg1, %arg0) <{func = @_func}> {topology = "t"}
// CHECK: func.func private @_func(%arg0: tensor<f32>, %arg1: tensor<f32>)
// CHECK-NEXT: %0 = "tf.Neg"(%arg0)
// CHECK-NEXT: return %0, %arg1
func.func @inputs_in_order_of_use(%x: !f, %y: !f) -> !f {
  %0:2 = "tf_device.cluster"() ({
    %1 = "tf.Neg"(%y) : (!f) -> !f
    tf_device.return %1, %x : !f, !f
  }) {topology = "t"} : () -> (!f, !f)
  return %0#0 : !f
}
