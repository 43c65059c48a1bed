// RUN: systole opt %s -tf-tpu-resource-partition | FileCheck %s

!f = tensor<f32>
!var = tensor<!tf_type.resource<tensor<f32>>>

func.func @update(%left: !var, %right: !var) {
  // CHECK: %0 = "tf.ReadVariableOp"(%arg0)
  // CHECK-NEXT: %1 = "tf.ReadVariableOp"(%arg1)
  // CHECK-NEXT: %2 = "tf.TPUPartitionedInputV2"(%0, %1)
  // CHECK-NEXT: %3 = "tf_device.cluster_func"(%2)
  // CHECK-NEXT: %4:2 = "tf.TPUPartitionedOutputV2"(%3)
  // CHECK-NEXT: "tf.AssignVariableOp"(%arg0, %4#0)
  // CHECK-NEXT: "tf.AssignVariableOp"(%arg1, %4#1)
  %whole = "tf.TPUPartitionedInputV2"(%left, %right) {partition_dims = []} : (!var, !var) -> !var
  %old = "tf.ReadVariableOp"(%whole) : (!var) -> !f
  %new = "tf_device.cluster_func"(%old) {func = @f, use_spmd_for_xla_partitioning = true} : (!f) -> !f
  "tf.AssignVariableOp"(%whole, %new) : (!var, !f) -> ()
  return
}
func.func private @f(%x: !f) -> !f {
  return %x : !f
}
