// RUN: systole opt %s -tf-tpu-reorder-replicate-partitioned-inputs | FileCheck %s

!f = tensor<f32>

func.func @transposed(%a0: !f, %a1: !f, %b0: !f, %b1: !f) -> !f {
  // CHECK: %0 = "tf.TPUReplicatedInput"(%arg0, %arg2)
  // CHECK-NEXT: %1 = "tf.TPUReplicatedInput"(%arg1, %arg3)
  // CHECK-NEXT: %2 = "tf.TPUPartitionedInputV2"(%0, %1)
  // CHECK-NEXT: return %2
  %a = "tf.TPUPartitionedInputV2"(%a0, %a1) {partition_dims = []} : (!f, !f) -> !f
  %b = "tf.TPUPartitionedInputV2"(%b0, %b1) {partition_dims = []} : (!f, !f) -> !f
  %0 = "tf.TPUReplicatedInput"(%a, %b) : (!f, !f) -> !f
  return %0 : !f
}
