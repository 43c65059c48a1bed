// RUN: systole opt %s -tf-tpu-colocate-composite-resource-ops | FileCheck %s

// Only the packed variable needs a device to choose its copy.
// CHECK: tf_device.replicate
// CHECK-NEXT: "tf.ReadVariableOp"(%arg3)
// CHECK-NEXT: "tf_device.launch"() <{device = "TPU_REPLICATED_CORE_0"}>
// CHECK-NEXT: "tf.AssignVariableOp"(%arg4,
!variable = tensor<!tf_type.resource<tensor<f32>>>
!key = tensor<3x!tf_type.string>
func.func @main(%plain: !variable, %packed: !variable, %key: !key) {
  tf_device.replicate([%plain, %plain] as %source: !variable, %packed as %own: !variable) {devices = {TPU_REPLICATED_CORE_0 = ["/device:TPU:0", "/device:TPU:1"]}, n = 2 : i32} {
    %value = "tf.ReadVariableOp"(%source) : (!variable) -> tensor<f32>
    "tf.AssignVariableOp"(%own, %value) : (!variable, tensor<f32>) -> ()
    "tf_device.launch"() ({
      "tf.TPUExecuteAndUpdateVariables"(%own, %key) {device_var_reads_indices = [0], device_var_updates_indices = [0]} : (!variable, !key) -> ()
      tf_device.return
    }) {device = "TPU_REPLICATED_CORE_0"} : () -> ()
    tf_device.return
  }
  return
}
