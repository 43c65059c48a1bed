// RUN: systole opt %s -tf-xla-broadcast | FileCheck %s

!v = tensor<4xf32>

module attributes {tf.devices = ["/job:w/replica:0/task:0/device:CPU:0", "/job:w/replica:0/task:0/device:TPU_SYSTEM:0", "/job:w/replica:0/task:0/device:TPU:0", "/job:w/replica:0/task:0/device:TPU:1"]} {
  // CHECK: [[ZEROS:%.+]] = "tf.TPUDummyInput"()
  // CHECK-NEXT: tf_device.replicate([%arg0, [[ZEROS]]] as
  // CHECK: [[SUM:%.+]] = "tf.XlaAllReduce"(
  // CHECK-NEXT: "tf.Neg"([[SUM]])
  func.func @shared_weights(%weights: !v) {
    tf_device.replicate {n = 2 : i32} {
      "tf_device.cluster"() ({
        %0 = "tf.Neg"(%weights) : (!v) -> !v
        tf_device.return
      }) {device_assignment = [], num_cores_per_replica = 1, topology = ""} : () -> ()
      tf_device.return
    }
    return
  }
}
