// RUN: systole opt %s -tf-tpu-identity-pruning | FileCheck %s

!f = tensor<f32>

func.func @only_in_clusters(%x: !f) {
  // CHECK: [[HOST:%.+]] = "tf.Identity"(%arg0)
  %host = "tf.Identity"(%x) : (!f) -> !f
  // CHECK-NEXT: tf_device.cluster
  // CHECK-NEXT: tf_device.return [[HOST]]
  %0 = "tf_device.cluster"() ({
    %1 = "tf.Identity"(%host) : (!f) -> !f
    tf_device.return %1 : !f
  }) : () -> !f
  return
}
