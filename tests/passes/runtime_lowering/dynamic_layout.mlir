// RUN: systole opt %s -tf-tpu-dynamic-layout-pass | FileCheck %s

// Only the second input comes from an iterator.
// CHECK: metadata = "\0A\02\08\01\0A\04\08\01H\01"
// CHECK: %2 = "tf.TPUGetLayoutOp"(%1#1) <{index = 1 : i64, is_output = false}>
// CHECK-NEXT: %3 = "tf.TPUCopyWithLayout"(%0, %2) {device = "/device:TPU:1"}
// CHECK: "tf.TPUExecute"(%arg1, %3, %1#1)
!key = tensor<3x!tf_type.string>
!status = tensor<!tf_type.string>
func.func @main(%iterator: tensor<!tf_type.resource> {tf.device = "/device:CPU:0"}, %scale: tensor<f32>) {
  %batch = "tf.IteratorGetNext"(%iterator) {device = "/device:CPU:0"} : (tensor<!tf_type.resource>) -> tensor<8x3xf32>
  %compiled:2 = "tf_device.launch"() ({
    %status, %key = "tf._TPUCompileMlir"() {metadata = "\0A\02\08\01\0A\02\08\01", mlir_module = ""} : () -> (!status, !key)
    tf_device.return %status, %key : !status, !key
  }) {device = "/device:CPU:0"} : () -> (!status, !key)
  "tf_device.launch"() ({
    "tf.TPUExecute"(%scale, %batch, %compiled#1) : (tensor<f32>, tensor<8x3xf32>, !key) -> ()
    tf_device.return
  }) {device = "/device:TPU:1"} : () -> ()
  return
}
