// RUN: systole opt %s -tf-extract-tpu-copy-with-dynamic-shape-op | FileCheck %s

// CHECK: %0 = "tf_device.launch"() <{device = "/device:CPU:0"}>
// CHECK-NEXT: "tf.Abs"
// CHECK: %1 = "tf_device.launch"() <{device = "/device:TPU:0"}>
// CHECK-NEXT: "tf.TPUCopyWithDynamicShape"(%0, %arg1)
// CHECK: return %1
!ids = tensor<64xi32>
module attributes {tf.devices = ["/device:CPU:0", "/device:TPU_SYSTEM:0", "/device:TPU:0", "/device:TPU:1"], tf.versions = {producer = 2474 : i32}} {
  func.func @main(%ids: !ids, %count: tensor<i32>) -> !ids {
    %copied = "tf_device.launch"() ({
      %positive = "tf.Abs"(%ids) : (!ids) -> !ids
      %copy = "tf.TPUCopyWithDynamicShape"(%positive, %count) {operandSegmentSizes = array<i32: 1, 1>} : (!ids, tensor<i32>) -> !ids
      tf_device.return %copy : !ids
    }) {device = "/device:CPU:0"} : () -> !ids
    return %copied : !ids
  }
}
