// RUN: systole opt %s -split-input-file -verify-diagnostics -tf-tpu-rewrite=tpu-compile-metadata-debug | FileCheck %s

// The compile op takes the shapes that the types leave open, and carries every function it needs.
// CHECK-LABEL: func @replicated
// CHECK: TPU_REPLICATED_CORE_0 = ["/device:TPU:0", "/device:TPU:1"]
// CHECK: %1 = "tf.Shape"(%arg2)
// CHECK: "tf._TPUCompileMlir"(%1)
// CHECK-SAME: num_replicas: 2
// CHECK-SAME: func.func @main(
// CHECK-SAME: func.func private @negate(
// CHECK: "tf.TPUCompileSucceededAssert"(%2#0)
// CHECK: device = "TPU_REPLICATED_CORE_0"
// CHECK-NEXT: "tf.TPUExecute"(%arg2, %2#1)
module attributes {tf.devices = ["/device:CPU:0", "/device:TPU_SYSTEM:0", "/device:TPU:0", "/device:TPU:1"], tf.versions = {producer = 2474 : i32}} {
  func.func @replicated(%a: tensor<?xf32>, %b: tensor<?xf32>) -> tensor<?xf32> {
    %r:2 = tf_device.replicate([%a, %b] as %x: tensor<?xf32>) {n = 2 : i32} {
      %y = "tf_device.cluster_func"(%x) {
        func = @body, _replication_info = "c", _xla_compile_device_type = "TPU", step_marker_location = "",
        num_cores_per_replica = 1, use_spmd_for_xla_partitioning = false, topology = "", device_assignment = [],
        input_sharding_configuration = [""], output_sharding_configuration = [""]
      } : (tensor<?xf32>) -> tensor<?xf32>
      tf_device.return %y : tensor<?xf32>
    }
    return %r#1 : tensor<?xf32>
  }
  func.func private @body(%x: tensor<?xf32>) -> tensor<?xf32> {
    %y = func.call @negate(%x) : (tensor<?xf32>) -> tensor<?xf32>
    return %y : tensor<?xf32>
  }
  func.func private @negate(%x: tensor<?xf32>) -> tensor<?xf32> {
    %y = "tf.Neg"(%x) : (tensor<?xf32>) -> tensor<?xf32>
    return %y : tensor<?xf32>
  }
}

// -----

// Five rows on two cores, the first tile on core 1: padded on the way in, cut on the way out.
// CHECK-LABEL: func @uneven_tiles
// CHECK: "tf.Pad"(%arg0,
// CHECK-SAME: -> tensor<6x3xf32>
// CHECK: %2:2 = "tf.Split"
// CHECK: %3:2 = "tf_device.parallel_execute"
// CHECK: "tf.TPUExecute"(%2#1, %0#1)
// CHECK: "tf.TPUExecute"(%2#0, %0#2)
// CHECK: "tf.Concat"
// CHECK-SAME: %3#1, %3#0)
// CHECK: "tf.Slice"
// CHECK-SAME: -> tensor<5x3xf32>
module attributes {tf.devices = ["/device:CPU:0", "/device:TPU_SYSTEM:0", "/device:TPU:0", "/device:TPU:1"], tf.versions = {producer = 2474 : i32}} {
  func.func @uneven_tiles(%x: tensor<5x3xf32>) -> tensor<5x3xf32> {
    %y = "tf_device.cluster_func"(%x) {
      func = @body, _replication_info = "c", _xla_compile_device_type = "TPU", step_marker_location = "",
      num_cores_per_replica = 2, use_spmd_for_xla_partitioning = true, device_assignment = [0, 0, 0, 0, 0, 0, 0, 1],
      topology = "\0A\04\01\01\01\02\10\01\18\02\22\08\00\00\00\00\00\00\00\01",
      input_sharding_configuration = ["{devices=[2,1]1,0}"], output_sharding_configuration = ["{devices=[2,1]1,0}"]
    } : (tensor<5x3xf32>) -> tensor<5x3xf32>
    return %y : tensor<5x3xf32>
  }
  func.func private @body(%x: tensor<5x3xf32>) -> tensor<5x3xf32> {
    return %x : tensor<5x3xf32>
  }
}

// -----

// The parts of a partitioned value are in the order of its tiles, not of the cores.
// CHECK-LABEL: func @parts
// CHECK: "tf.TPUExecute"(%arg1, %0#1)
// CHECK: "tf.TPUExecute"(%arg0, %0#2)
// CHECK: return %1#1
module attributes {tf.devices = ["/device:CPU:0", "/device:TPU_SYSTEM:0", "/device:TPU:0", "/device:TPU:1"], tf.versions = {producer = 2474 : i32}} {
  func.func @parts(%top: tensor<2x3xf32>, %bottom: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %x = "tf.TPUPartitionedInputV2"(%top, %bottom) {partition_dims = [2, 1]} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<4x3xf32>
    %y = "tf_device.cluster_func"(%x) {
      func = @body, _replication_info = "c", _xla_compile_device_type = "TPU", step_marker_location = "",
      num_cores_per_replica = 2, use_spmd_for_xla_partitioning = true, device_assignment = [0, 0, 0, 0, 0, 0, 0, 1],
      topology = "\0A\04\01\01\01\02\10\01\18\02\22\08\00\00\00\00\00\00\00\01",
      input_sharding_configuration = ["{devices=[2,1]1,0}"], output_sharding_configuration = ["{devices=[2,1]1,0}"]
    } : (tensor<4x3xf32>) -> tensor<4x3xf32>
    %parts:2 = "tf.TPUPartitionedOutputV2"(%y) {partition_dims = [2, 1]} : (tensor<4x3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>)
    return %parts#0 : tensor<2x3xf32>
  }
  func.func private @body(%x: tensor<4x3xf32>) -> tensor<4x3xf32> {
    return %x : tensor<4x3xf32>
  }
}

// -----

module attributes {tf.devices = ["/device:CPU:0", "/device:TPU_SYSTEM:0", "/device:TPU:0", "/device:TPU:1"], tf.versions = {producer = 2474 : i32}} {
  func.func @three_replicas_on_two_cores() {
    tf_device.replicate {n = 3 : i32} {
      // expected-error@+1 {{'num_replicas' must be equal to 1 or 2, got 3}}
      "tf_device.cluster_func"() {
        func = @body, _replication_info = "c", _xla_compile_device_type = "TPU", step_marker_location = "",
        num_cores_per_replica = 1, use_spmd_for_xla_partitioning = false, topology = "", device_assignment = [],
        input_sharding_configuration = [], output_sharding_configuration = []
      } : () -> ()
      tf_device.return
    }
    return
  }
  func.func private @body() {
    return
  }
}

// -----

module attributes {tf.devices = ["/device:CPU:0", "/device:TPU_SYSTEM:0", "/device:TPU:0"], tf.versions = {producer = 2474 : i32}} {
  func.func @two_bit_operand(%x: tensor<4xui2>) {
    // expected-error@+1 {{Converting ui2 to DataType}}
    "tf_device.cluster_func"(%x) {
      func = @body, _replication_info = "c", _xla_compile_device_type = "TPU", step_marker_location = "",
      num_cores_per_replica = 1, use_spmd_for_xla_partitioning = false, topology = "", device_assignment = [],
      input_sharding_configuration = [""], output_sharding_configuration = []
    } : (tensor<4xui2>) -> ()
    return
  }
  func.func private @body(%x: tensor<4xui2>) {
    return
  }
}
