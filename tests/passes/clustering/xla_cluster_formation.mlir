// RUN: systole opt %s -tf-xla-cluster-formation | FileCheck %s

!f = tensor<f32>

// CHECK: tf_device.cluster
// CHECK-NEXT: "tf.PartitionedCall"(%arg0)
// CHECK-NEXT: tf_device.return
// CHECK-NEXT: }) {_cluster_outlined_function_name = "f", _xla_compile_device_type = "TPU", allow_soft_placement = true
func.func @main(%x: !f) -> !f attributes {tf.entry_function = {}} {
  %0 = "tf.PartitionedCall"(%x) {f = @f, _xla_compile_device_type = "TPU", config = "", config_proto = "", executor_type = ""} : (!f) -> !f
  return %0 : !f
}
func.func private @f(%x: !f) -> !f {
  return %x : !f
}
