// RUN: systole opt %s -split-input-file -tf-tpu-sharding-identification | FileCheck %s

// An annotation reaches through elementwise ops but not a product, and an alias shares it.
// CHECK: input_sharding_configuration = ["{devices=[2,1]0,1}", ""]
// CHECK-SAME: output_sharding_configuration = ["", "{devices=[2,1]0,1}"]
!matrix = tensor<4x4xf32>
func.func @spmd(%x: !matrix, %w: !matrix) {
  %y:2 = "tf_device.cluster_func"(%x, %w) {func = @body, num_cores_per_replica = 2, use_spmd_for_xla_partitioning = true} : (!matrix, !matrix) -> (!matrix, !matrix)
  return
}
func.func private @body(%x: !matrix {tf.aliasing_output = 1}, %w: !matrix) -> (!matrix, !matrix) {
  %squashed = "tf.Tanh"(%x) : (!matrix) -> !matrix
  %rows = "tf.XlaSharding"(%squashed) {_XlaSharding = "{devices=[2,1]0,1}"} : (!matrix) -> !matrix
  %first = "tf.MatMul"(%rows, %w) : (!matrix, !matrix) -> !matrix
  %second = "tf.MatMul"(%first, %w) : (!matrix, !matrix) -> !matrix
  return %first, %second : !matrix, !matrix
}

// -----

// A value on one core rules out a single program for all, and everything goes to core 0.
// CHECK: input_sharding_configuration = ["\08\01\1A\01\01\22\01\00"]
// CHECK-SAME: use_spmd_for_xla_partitioning = false
func.func @one_core(%x: tensor<4xf32>) {
  "tf_device.cluster_func"(%x) {func = @body, num_cores_per_replica = 2, use_spmd_for_xla_partitioning = true} : (tensor<4xf32>) -> ()
  return
}
func.func private @body(%x: tensor<4xf32>) {
  %placed = "tf.XlaSharding"(%x) {_XlaSharding = "{maximal device=1}"} : (tensor<4xf32>) -> tensor<4xf32>
  return
}
