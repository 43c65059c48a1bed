// RUN: systole opt %s -tf-hoist-broadcast-read | FileCheck %s

!f = tensor<f32>
!var = tensor<!tf_type.resource<tensor<f32>>>

// CHECK: "tf.ReadVariableOp"(%arg0)
// CHECK-NEXT: tf_device.replicate
// CHECK-NEXT: "tf.ReadVariableOp"(%arg1)
func.func @by_device(%host: !var {tf.device = "/device:CPU:0"}, %core: !var {tf.device = "/device:TPU:0"}) {
  tf_device.replicate {n = 2 : i32} {
    %0 = "tf.ReadVariableOp"(%core) : (!var) -> !f
    %1 = "tf.ReadVariableOp"(%host) : (!var) -> !f
    tf_device.return
  }
  return
}
