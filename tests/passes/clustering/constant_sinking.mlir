// RUN: systole opt %s -tf-device-constant-sinking | FileCheck %s

!f = tensor<f32>

func.func @shared_with_host() -> (!f, !f) {
  // CHECK: [[HOST:%.+]] = "tf.Const"() <{value = dense<7.0
  // CHECK-NEXT: tf_device.cluster
  // CHECK-NEXT: [[OWN:%.+]] = "tf.Const"() <{value = dense<7.0
  // CHECK-NEXT: "tf.Neg"([[OWN]])
  // CHECK: return [[HOST]],
  %seven = "tf.Const"() {value = dense<7.0> : tensor<f32>} : () -> !f
  %0 = "tf_device.cluster"() ({
    %1 = "tf.Neg"(%seven) : (!f) -> !f
    tf_device.return %1 : !f
  }) : () -> !f
  return %seven, %0 : !f, !f
}
