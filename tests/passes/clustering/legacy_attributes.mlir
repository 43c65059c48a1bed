// RUN: systole opt %s -tf-convert-to-legacy-compile-and-replicate-attributes | FileCheck %s

!f = tensor<f32>

func.func @marks(%x: !f) {
  // CHECK: "tf.Neg"(%arg0) {_tpu_replicate = "step"}
  %0 = "tf.Neg"(%x) {_replication_info = "step", _xla_compile_device_type = "TPU"} : (!f) -> !f
  return
}
