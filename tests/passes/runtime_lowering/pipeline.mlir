// RUN: systole opt %s -tfrt-lower-cluster-to-runtime-ops-tpu | FileCheck %s

// A training step compiles once, and its variable never leaves the core.
// CHECK: "tf.VariableShape"(%arg0)
// CHECK: "tf._TPUCompileMlir"
// CHECK: "tf.TPUCompileSucceededAssert"
// CHECK: tf_device.replicate
// CHECK-NEXT: "tf_device.launch"
// CHECK-NEXT: "tf.TPUExecuteAndUpdateVariables"(%arg2, %1#1) <{device_var_reads_indices = [0], device_var_updates_indices = [0]}>
// CHECK-NOT: tf.AssignVariableOp
// CHECK-NOT: @body
!variable = tensor<*x!tf_type.resource>
module attributes {tf.devices = ["/device:CPU:0", "/device:TPU_SYSTEM:0", "/device:TPU:0", "/device:TPU:1"], tf.versions = {producer = 2474 : i32}} {
  func.func @step(%first: !variable, %second: !variable) {
    tf_device.replicate([%first, %second] as %weights: !variable) {n = 2 : i32} {
      %old = "tf.ReadVariableOp"(%weights) : (!variable) -> tensor<*xf32>
      %new = "tf_device.cluster_func"(%old) {
        func = @body, _replication_info = "c", _xla_compile_device_type = "TPU", step_marker_location = "",
        num_cores_per_replica = 1, use_spmd_for_xla_partitioning = false, topology = "", device_assignment = [],
        input_sharding_configuration = [""], output_sharding_configuration = [""]
      } : (tensor<*xf32>) -> tensor<*xf32>
      "tf.AssignVariableOp"(%weights, %new) : (!variable, tensor<*xf32>) -> ()
      tf_device.return
    }
    return
  }
  func.func private @body(%x: tensor<*xf32>) -> tensor<*xf32> {
    %y = "tf.Square"(%x) : (tensor<*xf32>) -> tensor<*xf32>
    return %y : tensor<*xf32>
  }
}
