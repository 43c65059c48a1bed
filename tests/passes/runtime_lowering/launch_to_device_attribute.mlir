// RUN: systole opt %s -split-input-file -verify-diagnostics -tf-launch-to-device-attribute | FileCheck %s

// CHECK-LABEL: func @dissolved
// CHECK-NEXT: %0 = "tf.Abs"(%arg0) {device = "/device:TPU:1"}
// CHECK-NEXT: return %0
func.func @dissolved(%x: tensor<f32>) -> tensor<f32> {
  %y = "tf_device.launch"() ({
    %positive = "tf.Abs"(%x) : (tensor<f32>) -> tensor<f32>
    tf_device.return %positive : tensor<f32>
  }) {device = "/device:TPU:1"} : () -> tensor<f32>
  return %y : tensor<f32>
}

// -----

func.func @placed_elsewhere() {
  // expected-error@+1 {{got '/device:CPU:0' but expected '/device:TPU:1'}}
  "tf_device.launch"() ({
    "tf.NoOp"() {device = "/device:CPU:0"} : () -> ()
    tf_device.return
  }) {device = "/device:TPU:1"} : () -> ()
  return
}
