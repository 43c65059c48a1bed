// RUN: systole opt %s -tf-decompose-reduce-dataset | FileCheck %s

!f = tensor<f32>
!v = tensor<4xf32>

// CHECK: "tf.AnonymousIteratorV3"() {{.*}}output_shapes = [#tf_type.shape<4>]
// CHECK: [[LOOP:%.+]]:2 = "tf.WhileRegion"(
// CHECK: [[ELEMENT:%.+]] = "tf.OptionalGetValue"(
// CHECK-NEXT: func.call @add({{%.+}}, [[ELEMENT]]) {_xla_compile_device_type = "TPU"
// CHECK: return [[LOOP]]#1
func.func @sum(%data: tensor<!tf_type.variant>, %zero: !f) -> !f {
  %0 = "tf.ReduceDataset"(%data, %zero) {f = @add, Targuments = [], Tstate = [f32], output_shapes = [#tf_type.shape<>], output_types = [f32], _xla_compile_device_type = "TPU"} : (tensor<!tf_type.variant>, !f) -> !f
  return %0 : !f
}
func.func private @add(%total: !f, %element: !v) -> !f {
  return %total : !f
}
