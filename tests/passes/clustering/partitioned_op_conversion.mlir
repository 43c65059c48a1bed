// RUN: systole opt %s -tf-tpu-partitioned-op-conversion | FileCheck %s

func.func @columns(%x: tensor<2x3xf32>) -> tensor<2x9xf32> {
  // CHECK: "tf.TPUPartitionedInputV2"(%arg0, %arg0, %arg0) {{.*}}partition_dims = [1, 3]
  %0 = "tf.TPUPartitionedInput"(%x, %x, %x) {partition_dim = 1} : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x9xf32>
  return %0 : tensor<2x9xf32>
}
