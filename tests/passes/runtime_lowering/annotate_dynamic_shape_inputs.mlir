// RUN: systole opt %s -tf-tpu-annotate-dynamic-shape-inputs | FileCheck %s

// CHECK-NOT: tf.TPUAnnotateTensorsWithDynamicShape
// CHECK: "tf_device.cluster_func"(%arg0, %arg0)
// CHECK-SAME: _dynamic_arg_index = [1 : i32]
// CHECK: @body(%arg0: tensor<64x3xi32>, %arg1: tensor<?x3xi32, #mhlo.type_extensions<bounds = [64, ?]>>)
!ids = tensor<64x3xi32>
func.func @main(%ids: !ids) {
  %bounded = "tf.TPUAnnotateTensorsWithDynamicShape"(%ids) : (!ids) -> !ids
  "tf_device.cluster_func"(%ids, %bounded) {func = @body} : (!ids, !ids) -> ()
  return
}
func.func private @body(%whole: !ids, %bounded: !ids) {
  return
}
