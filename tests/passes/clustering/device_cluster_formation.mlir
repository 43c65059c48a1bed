// RUN: systole opt %s -tf-device-cluster-formation | FileCheck %s

!f = tensor<f32>

// CHECK: "tf_device.launch"() <{device = "a"}>
// CHECK-NEXT: tf.Neg
// CHECK-NEXT: tf.Abs
// CHECK: tf.Exp
// CHECK-NEXT: "tf_device.launch"() <{device = "a"}>
// CHECK-NEXT: tf.AddV2
func.func @round_trip_through_the_host(%x: !f) -> !f {
  %0 = "tf.Neg"(%x) {device = "a"} : (!f) -> !f
  %1 = "tf.Exp"(%0) : (!f) -> !f
  %2 = "tf.Abs"(%0) {device = "a"} : (!f) -> !f
  %3 = "tf.AddV2"(%1, %2) {device = "a"} : (!f, !f) -> !f
  return %3 : !f
}
