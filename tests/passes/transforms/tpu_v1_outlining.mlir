// RUN: systole opt %s -tf-executor-tpu-v1-island-coarsening -tf-executor-tpu-v1-island-outlining | FileCheck %s

// CHECK: wraps "tf.Abs"
// CHECK-NEXT: wraps "tf.PartitionedCall"
// CHECK-SAME: f = @_tpu_v1_compat_outlined::@_tpu_v1_compat_outlined_func0
// CHECK: module @_tpu_v1_compat_outlined
// CHECK: tf.TPUReplicateMetadata
// CHECK-NEXT: tf.TPUReplicatedInput
// CHECK-NEXT: tf.AddV2
// CHECK-NEXT: tf.TPUReplicatedOutput
func.func @v1(%x: tensor<f32>) -> tensor<f32> {
  %result = tf_executor.graph {
    %described = tf_executor.island wraps "tf.TPUReplicateMetadata"() {_replication_info = "c", _xla_compile_device_type = "TPU", num_replicas = 1 : i64} : () -> ()
    %in, %in_done = tf_executor.island wraps "tf.TPUReplicatedInput"(%x) : (tensor<f32>) -> tensor<f32>
    %host, %host_done = tf_executor.island wraps "tf.Abs"(%x) : (tensor<f32>) -> tensor<f32>
    %sum, %sum_done = tf_executor.island wraps "tf.AddV2"(%in, %host) {_replication_info = "c", _xla_compile_device_type = "TPU"} : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %out, %out_done = tf_executor.island wraps "tf.TPUReplicatedOutput"(%sum) : (tensor<f32>) -> tensor<f32>
    tf_executor.fetch %out : tensor<f32>
  }
  return %result : tensor<f32>
}
