// RUN: systole opt %s -tf-tpu-rewrite | FileCheck %s

// TensorFlow refuses this program, because the variable's type does not say what it holds.
// CHECK: %0 = "tf.ReadVariableOp"(%arg0)
// CHECK: %1 = "tf.ReadVariableOp"(%arg1)
// CHECK: "tf.Shape"(%0)
// CHECK: "tf.TPUExecute"(%0, %3#1)
// CHECK: "tf.TPUExecute"(%1, %3#2)
// CHECK: "tf.AssignVariableOp"(%arg0, %4#0)
// CHECK: "tf.AssignVariableOp"(%arg1, %4#1)
!variable = tensor<*x!tf_type.resource>
module attributes {tf.devices = ["/device:CPU:0", "/device:TPU_SYSTEM:0", "/device:TPU:0", "/device:TPU:1"], tf.versions = {producer = 2474 : i32}} {
  func.func @step(%first: !variable, %second: !variable) {
    %both = "tf.TPUPartitionedInputV2"(%first, %second) {partition_dims = []} : (!variable, !variable) -> !variable
    %old = "tf.ReadVariableOp"(%both) : (!variable) -> tensor<*xf32>
    %new = "tf_device.cluster_func"(%old) {
      func = @body, _replication_info = "c", _xla_compile_device_type = "TPU", step_marker_location = "",
      num_cores_per_replica = 2, use_spmd_for_xla_partitioning = true, device_assignment = [0, 0, 0, 0, 0, 0, 0, 1],
      topology = "\0A\04\01\01\01\02\10\01\18\02\22\08\00\00\00\00\00\00\00\01",
      input_sharding_configuration = [""], output_sharding_configuration = [""]
    } : (tensor<*xf32>) -> tensor<*xf32>
    "tf.AssignVariableOp"(%both, %new) : (!variable, tensor<*xf32>) -> ()
    return
  }
  func.func private @body(%x: tensor<*xf32>) -> tensor<*xf32> {
    return %x : tensor<*xf32>
  }
}
