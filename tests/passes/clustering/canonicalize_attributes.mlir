// RUN: systole opt %s -tf-canonicalize-compile-and-replicate-attributes | FileCheck %s

!f = tensor<f32>

func.func @marks(%x: !f) {
  // CHECK: "tf.Neg"(%arg0) {_replication_info = "step", _xla_compile_device_type = "TPU"}
  %0 = "tf.Neg"(%x) {_tpu_replicate = "step"} : (!f) -> !f
  // CHECK: "tf.Abs"(%arg0) {_xla_compile_device_type = "TPU", device = "/device:TPU:1"}
  %1 = "tf.Abs"(%x) {_XlaMustCompile = true, device = "/device:TPU:1"} : (!f) -> !f
  // CHECK: "tf.Exp"(%arg0) :
  %2 = "tf.Exp"(%x) {_XlaMustCompile = false} : (!f) -> !f
  return
}
