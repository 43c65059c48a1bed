// RUN: systole opt %s -tf-resource-device-inference | FileCheck %s

!var = tensor<!tf_type.resource<tensor<f32>>>

func.func @caller(%variable: !var {tf.device = "/device:TPU:3"}) {
  func.call @callee(%variable) : (!var) -> ()
  return
}
// CHECK: @callee({{.*}} {tf.device = "/device:TPU:3"})
// CHECK-NEXT: "tf.Identity"(%arg0) {device = "/device:TPU:3"}
func.func private @callee(%variable: !var) {
  %0 = "tf.Identity"(%variable) : (!var) -> !var
  return
}
