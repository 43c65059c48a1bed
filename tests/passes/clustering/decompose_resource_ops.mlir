// RUN: systole opt %s -tf-device-decompose-resource-ops | FileCheck %s

!f = tensor<f32>
!v = tensor<4xf32>
!any = tensor<*x!tf_type.resource>

// CHECK-LABEL: @descent
// CHECK-NEXT: %0 = "tf.ReadVariableOp"(%arg0) : ({{.*}}) -> tensor<*xf32>
// CHECK-NEXT: %1 = "tf.Mul"(%arg2, %arg1) : ({{.*}}) -> tensor<4xf32>
// CHECK-NEXT: %2 = "tf.Sub"(%0, %1)
// CHECK-NEXT: "tf.AssignVariableOp"(%arg0, %2)
func.func @descent(%variable: !any, %rate: !f, %gradient: !v) {
  "tf.ResourceApplyGradientDescent"(%variable, %rate, %gradient) : (!any, !f, !v) -> ()
  return
}

// CHECK-LABEL: @sparse_descent
// CHECK: [[ROWS:%.+]] = "tf.ExpandDims"(%arg1, {{.*}} -> tensor<4x1xi32>
// CHECK-NEXT: [[NEW:%.+]] = "tf.TensorScatterSub"({{%.+}}, [[ROWS]], %arg2)
// CHECK-NEXT: "tf.AssignVariableOp"(%arg0, [[NEW]])
func.func @sparse_descent(%variable: !any, %rows: tensor<4xi32>, %gradient: !v) {
  "tf.ResourceScatterSub"(%variable, %rows, %gradient) : (!any, tensor<4xi32>, !v) -> ()
  return
}
