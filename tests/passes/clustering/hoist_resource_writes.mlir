// RUN: systole opt %s -tf-hoist-replicate-invariant-resource-writes | FileCheck %s

!f = tensor<f32>
!var = tensor<!tf_type.resource<tensor<f32>>>

// CHECK: %0:2 = tf_device.replicate
// CHECK-NEXT: tf_device.return %arg3
// CHECK-NEXT: }
// CHECK-NEXT: "tf.AssignVariableOp"(%arg2, %0#0)
func.func @first_replica_wins(%a: !f, %b: !f, %variable: !var) {
  tf_device.replicate([%a, %b] as %own: !f) {n = 2 : i32} {
    "tf.AssignVariableOp"(%variable, %own) : (!var, !f) -> ()
    tf_device.return
  }
  return
}
