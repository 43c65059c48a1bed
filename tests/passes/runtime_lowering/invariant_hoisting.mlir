// RUN: systole opt %s -tf-replicate-invariant-op-hoisting | FileCheck %s

// The shape and what follows from it leave. The read of a shared variable cannot pass its write.
// CHECK: %0 = "tf.Shape"(%arg0)
// CHECK-NEXT: "tf.Neg"(%0)
// CHECK-NEXT: tf_device.replicate
// CHECK-NEXT: "tf.AssignVariableOp"
// CHECK-NEXT: "tf.ReadVariableOp"
func.func @main(%a: tensor<?xf32>, %b: tensor<?xf32>, %shared: tensor<!tf_type.resource>) {
  tf_device.replicate([%a, %b] as %x: tensor<?xf32>) {n = 2 : i32} {
    "tf.AssignVariableOp"(%shared, %x) : (tensor<!tf_type.resource>, tensor<?xf32>) -> ()
    %shape = "tf.Shape"(%x) : (tensor<?xf32>) -> tensor<1xi32>
    %written = "tf.ReadVariableOp"(%shared) : (tensor<!tf_type.resource>) -> tensor<?xf32>
    %negated = "tf.Neg"(%shape) : (tensor<1xi32>) -> tensor<1xi32>
    tf_device.return
  }
  return
}
