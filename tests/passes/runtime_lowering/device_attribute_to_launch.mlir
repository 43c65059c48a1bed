// RUN: systole opt %s -tf-device-attribute-to-launch | FileCheck %s

// CHECK: %0 = "tf_device.launch"() <{device = "/device:TPU:1"}>
// CHECK-NEXT: "tf.Abs"(%arg0) :
// CHECK: %1 = "tf.Neg"(%0)
// CHECK-NEXT: return %1
func.func @main(%x: tensor<f32>) -> tensor<f32> {
  %placed = "tf.Abs"(%x) {device = "/device:TPU:1"} : (tensor<f32>) -> tensor<f32>
  %unplaced = "tf.Neg"(%placed) {device = ""} : (tensor<f32>) -> tensor<f32>
  return %unplaced : tensor<f32>
}
