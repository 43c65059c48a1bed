// RUN: systole opt %s -tf-tpu-variable-runtime-reformatting | FileCheck %s

// The loop's condition reads %watched, so only the other variable may change its format.
// CHECK: %0 = "tf.VarHandleOp"
// CHECK-SAME: device = "/device:TPU:0"
// CHECK: "tf.WhileRegion"
// CHECK: metadata = "\0A\02\08\01\0A\04\08\010\02"
// CHECK: [%0, %1] as %arg4
// CHECK-SAME: _mirrored_variable_indices = [1, 2]
// CHECK: "tf.TPUReshardVariables"(%arg6, %3#1, %arg4)
// CHECK: "tf.TPUExecuteAndUpdateVariables"
// CHECK: tf_device.replicate([%0, %1] as %arg3
// CHECK-SAME: %arg1 as %arg4
// CHECK: "tf.TPUReshardVariables"(%arg4, %cst, %arg3)
!variable = tensor<!tf_type.resource<tensor<f32>>>
!key = tensor<3x!tf_type.string>
!status = tensor<!tf_type.string>
func.func @main(%watched: !variable, %weights: !variable, %limit: tensor<f32>) {
  %last = "tf.WhileRegion"(%limit) ({
  ^bb0(%bound: tensor<f32>):
    %count = "tf.ReadVariableOp"(%watched) : (!variable) -> tensor<f32>
    %go = "tf.Less"(%count, %bound) : (tensor<f32>, tensor<f32>) -> tensor<i1>
    "tf.Yield"(%go) : (tensor<i1>) -> ()
  }, {
  ^bb0(%bound: tensor<f32>):
    %compiled:2 = "tf_device.launch"() ({
      %status, %key = "tf._TPUCompileMlir"() {metadata = "\0A\02\08\01\0A\02\08\01", mlir_module = ""} : () -> (!status, !key)
      tf_device.return %status, %key : !status, !key
    }) {device = "/device:CPU:0"} : () -> (!status, !key)
    tf_device.replicate(%watched as %a: !variable, %weights as %b: !variable) {
      _mirrored_variable_indices = [0, 1], devices = {TPU_REPLICATED_CORE_0 = ["/device:TPU:0", "/device:TPU:1"]}, n = 2 : i32
    } {
      "tf_device.launch"() ({
        "tf.TPUExecuteAndUpdateVariables"(%a, %b, %compiled#1) {device_var_reads_indices = [0, 1], device_var_updates_indices = [0, 1]} : (!variable, !variable, !key) -> ()
        tf_device.return
      }) {device = "TPU_REPLICATED_CORE_0"} : () -> ()
      tf_device.return
    }
    "tf.Yield"(%bound) : (tensor<f32>) -> ()
  }) {is_stateless = false} : (tensor<f32>) -> tensor<f32>
  return
}
