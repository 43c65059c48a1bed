// RUN: systole opt %s -tf-embedding-program-key | FileCheck %s

// The lookup and its user move after the compile op; what does not need it stays.
// CHECK: "tf.Neg"
// CHECK: %1:2 = "tf_device.launch"
// CHECK-NEXT: "tf._TPUCompileMlir"
// CHECK: %2 = "tf.PrepareLookup"(%1#1, %arg1)
// CHECK-NEXT: "tf.Abs"(%2)
!key = tensor<3x!tf_type.string>
!status = tensor<!tf_type.string>
func.func @main(%placeholder: !key, %ids: tensor<8xi32>) {
  %batch = "tf.PrepareLookup"(%placeholder, %ids) {mini_batch_in_csr = ""} : (!key, tensor<8xi32>) -> tensor<8xi32>
  %dependent = "tf.Abs"(%batch) : (tensor<8xi32>) -> tensor<8xi32>
  %independent = "tf.Neg"(%ids) : (tensor<8xi32>) -> tensor<8xi32>
  %compiled:2 = "tf_device.launch"() ({
    %status, %key = "tf._TPUCompileMlir"() {metadata = "", mlir_module = ""} : () -> (!status, !key)
    tf_device.return %status, %key : !status, !key
  }) {device = "/device:CPU:0"} : () -> (!status, !key)
  return
}
