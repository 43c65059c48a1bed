// RUN: systole opt %s -tf-tpu-cleanup-cluster-attributes | FileCheck %s

!f = tensor<f32>

func.func @placement(%x: !f) {
  "tf_device.cluster"() ({
    // CHECK: "tf.Neg"(%arg0) :
    %0 = "tf.Neg"(%x) {_replication_info = "step", _xla_compile_device_type = "TPU", _class = ["loc:@x"], device = "/device:TPU:0"} : (!f) -> !f
    // CHECK: "tf.Abs"(%arg0) {device = "/device:TPU_REPLICATED_CORE:1"}
    %1 = "tf.Abs"(%x) {device = "/device:TPU_REPLICATED_CORE:1"} : (!f) -> !f
    tf_device.return
  // CHECK: }) {_replication_info = "step", _xla_compile_device_type = "TPU"}
  }) {_replication_info = "step", _xla_compile_device_type = "TPU"} : () -> ()
  return
}
