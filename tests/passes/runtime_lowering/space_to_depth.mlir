// RUN: systole opt %s -tf-tpu-space-to-depth-pass | FileCheck %s

// The second image is also returned, so it keeps its shape.
// CHECK: %0 = "tf.SpaceToDepth"(%arg0) <{block_size = 3 : i64, data_format = "NHWC"}>
// CHECK-NEXT: "tf_device.cluster_func"(%0, %arg0, %arg1)
// CHECK: func.func private @body(%arg0: tensor<1x3x2x18xf32>, %arg1: tensor<1x9x6x2xf32>,
// CHECK: "tf.Conv2D"
// CHECK-SAME: padding = "VALID", strides = [1, 1, 1, 1]
// CHECK-SAME: (tensor<1x5x4x18xf32>, tensor<3x3x18x4xf32>) -> tensor<1x3x2x4xf32>
// CHECK-NEXT: "tf.Conv2D"(%arg1, %arg2)
!image = tensor<1x9x6x2xf32>
!filter = tensor<5x5x2x4xf32>
!features = tensor<1x3x2x4xf32>
func.func @main(%image: !image, %filter: !filter) {
  %results:3 = "tf_device.cluster_func"(%image, %image, %filter) {func = @body} : (!image, !image, !filter) -> (!features, !features, !image)
  return
}
func.func private @body(%first: !image, %second: !image, %filter: !filter) -> (!features, !features, !image) {
  %a = "tf.Conv2D"(%first, %filter) {padding = "SAME", strides = [1, 3, 3, 1]} : (!image, !filter) -> !features
  %b = "tf.Conv2D"(%second, %filter) {padding = "SAME", strides = [1, 3, 3, 1]} : (!image, !filter) -> !features
  return %a, %b, %second : !features, !features, !image
}
