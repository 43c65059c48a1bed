// RUN: systole opt %s | FileCheck %s
// The expected text is what TensorFlow 2.22 prints.

!variable = tensor<!tf_type.resource<tensor<2x?xf32>>>
#sizes = [1, 2]

// CHECK-LABEL: func.func @numbers
func.func @numbers() {
  // CHECK: [1, 3 : ui8, -1 : i8, true, 18446744073709551615 : ui64, 4 : index]
  "test.op"() {a = [1, 3 : ui8, 255 : i8, 1 : i1, 0xFFFFFFFFFFFFFFFF : ui64, 4 : index]} : () -> ()
  // CHECK: [2.000000e+00, 1.000000e+10 : f32, 0.899999976 : f32, 9.99999974E-5 : f32, 0.00999999977 : f32]
  "test.op"() {a = [2., 1.0e10 : f32, 0.9 : f32, 1.0e-4 : f32, 0.01 : f32]} : () -> ()
  // CHECK: [0x4B800000 : f32, 0x419D6F3454000000 : f64, 1.000980e-01 : bf16, 9.997550e-02 : f16]
  "test.op"() {a = [16777216.0 : f32, 123456789.0, 0.1 : bf16, 0.1 : f16]} : () -> ()
  // CHECK: [0x7FC00000 : f32, 0xFF800000 : f32, -0.000000e+00 : f32, 3.40282347E+38 : f32]
  "test.op"() {a = [0x7FC00000 : f32, 0xFF800000 : f32, -0.0 : f32, 0x7F7FFFFF : f32]} : () -> ()
  return
}

// CHECK-LABEL: func.func @elements
func.func @elements() {
  // CHECK: %cst = "tf.Const"() <{value = dense<{{\[\[}}1, 2], [3, 4]]> : tensor<2x2xi16>}> {device = ""}
  %0 = "tf.Const"() {device = "", value = dense<"0x0100020003000400"> : tensor<2x2xi16>} : () -> tensor<2x2xi16>
  // CHECK: a = dense<7> : tensor<3xi32>, b = dense<> : tensor<0xi32>, c = dense<[true, false]>
  "test.op"() {a = dense<[7, 7, 7]> : tensor<3xi32>, b = dense<[]> : tensor<0xi32>, c = dense<[true, false]> : tensor<2xi1>} : () -> ()
  // CHECK: a = dense<(1.000000e+00,2.000000e+00)> : tensor<2xcomplex<f32>>, b = dense<["a>", ""]>
  "test.op"() {a = dense<(1.0, 2.0)> : tensor<2xcomplex<f32>>, b = dense<["a>", ""]> : tensor<2x!tf_type.string>} : () -> ()
  // CHECK: a = array<i32>, b = array<f32: 1.000000e+00>
  "test.op"() {a = array<i32>, b = array<f32: 1.0>} : () -> ()
  return
}

// CHECK-LABEL: func.func private @"odd name"(tensor<!tf_type.resource<tensor<2x?xf32>>> {tf.device = "a"}) -> (tensor<*x!tf_type.f32ref> {tf.flag})
func.func private @"odd name"(!variable {tf.device = "a"}) -> (tensor<*x!tf_type.f32ref> {tf.flag})

// CHECK-LABEL: func.func @others
func.func @others() {
  // CHECK: {f = #tf_type.func<@others, {n = [1, 2]}>, s = "a\\b\22\0A\C3\A9", t = #tf_type.shape<2x?>, "x y" = @a::@"b c"}
  "test.op"() {"x y" = @a::@"b c", s = "a\\b\"\né", f = #tf_type.func<@others, {n = #sizes}>, t = #tf_type.shape<2x?>} : () -> ()
  // CHECK: {a = #other.map<(x) -> [">"]>} : () -> !other.box<tensor<f32>>
  %0 = "test.op"() {a = #other.map<(x) -> [">"]>} : () -> !other.box<tensor<f32>>
  return
}
