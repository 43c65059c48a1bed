// RUN: systole opt %s -tf-replica-id-to-device-ordinal | FileCheck %s

// With three cores on a host, replica 7 is on the second core of the third host.
// CHECK: device_ordinal = 1
module attributes {tf.devices = ["/device:CPU:0", "/device:TPU_SYSTEM:0", "/device:TPU:0", "/device:TPU:1", "/device:TPU:2"], tf.versions = {producer = 2474 : i32}} {
  func.func @main(%mode: tensor<!tf_type.string>) {
    "tf.EnqueueTPUEmbeddingBatch"(%mode) {_xla_replica_id = 7, device_ordinal = -1} : (tensor<!tf_type.string>) -> ()
    return
  }
}
