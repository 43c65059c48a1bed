// RUN: systole opt %s -tf-resource-op-lifting -split-input-file -verify-diagnostics | FileCheck %s

!f = tensor<f32>
!b = tensor<i1>
!var = tensor<!tf_type.resource<tensor<f32>>>
!any = tensor<*x!tf_type.resource>

// CHECK-LABEL: @write_in_a_branch_of_a_loop
// CHECK-NEXT: [[OLD:%.+]] = "tf.ReadVariableOp"(%arg0)
// CHECK-NEXT: [[NEW:%.+]] = "tf_device.cluster"
// CHECK-NEXT: [[LOOP:%.+]]:2 = "tf.WhileRegion"(%arg1, [[OLD]])
// CHECK: }, {
// CHECK-NEXT: ^bb0([[AGAIN:%.+]]: tensor<i1>, [[CURRENT:%.+]]: tensor<f32>):
// CHECK-NEXT: [[NEXT:%.+]] = "tf.IfRegion"([[AGAIN]])
// CHECK-NEXT: "tf.Yield"(%arg2)
// CHECK: "tf.Yield"([[CURRENT]])
// CHECK: "tf.Yield"([[AGAIN]], [[NEXT]])
// CHECK: tf_device.return [[LOOP]]#1
// CHECK: "tf.AssignVariableOp"(%arg0, [[NEW]])
func.func @write_in_a_branch_of_a_loop(%variable: !var, %p: !b, %x: !f) {
  "tf_device.cluster"() ({
    %0:2 = "tf.WhileRegion"(%p, %variable) ({
    ^bb0(%again: !b, %handle: !var):
      "tf.Yield"(%again) : (!b) -> ()
    }, {
    ^bb0(%again: !b, %handle: !var):
      "tf.IfRegion"(%again) ({
        "tf.AssignVariableOp"(%handle, %x) : (!var, !f) -> ()
        "tf.Yield"() : () -> ()
      }, {
        "tf.Yield"() : () -> ()
      }) {is_stateless = false} : (!b) -> ()
      "tf.Yield"(%again, %handle) : (!b, !var) -> ()
    }) {is_stateless = false} : (!b, !var) -> (!b, !var)
    tf_device.return
  }) : () -> ()
  return
}

// The read through one handle sees the write through the other.
// CHECK-LABEL: @two_handles_to_one_variable
// CHECK-NOT: tf.ReadVariableOp
// CHECK: tf_device.return %arg0, %arg0
func.func @two_handles_to_one_variable(%x: !f) -> !f {
  %first = "tf.VarHandleOp"() {container = "", shared_name = "w"} : () -> !var
  %second = "tf.VarHandleOp"() {container = "", shared_name = "w"} : () -> !var
  %0 = "tf_device.cluster"() ({
    "tf.AssignVariableOp"(%first, %x) : (!var, !f) -> ()
    %1 = "tf.ReadVariableOp"(%second) : (!var) -> !f
    tf_device.return %1 : !f
  }) : () -> !f
  return %0 : !f
}

// CHECK-LABEL: @shape_of_an_untyped_variable
// CHECK-NEXT: "tf.VariableShape"(%arg0)
// CHECK-NEXT: tf_device.cluster
func.func @shape_of_an_untyped_variable(%variable: !any) -> tensor<?xi32> {
  %0 = "tf_device.cluster"() ({
    %1 = "tf.VariableShape"(%variable) : (!any) -> tensor<?xi32>
    tf_device.return %1 : tensor<?xi32>
  }) : () -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// -----

!f = tensor<f32>
!var = tensor<!tf_type.resource<tensor<f32>>>

func.func @one_variable_twice(%variable: !var) {
  "tf_device.cluster"() ({
    // expected-error @+1 {{passes one variable twice}}
    func.call @copy(%variable, %variable) : (!var, !var) -> ()
    tf_device.return
  }) : () -> ()
  return
}
func.func private @copy(%from: !var, %to: !var) {
  %0 = "tf.ReadVariableOp"(%from) : (!var) -> !f
  "tf.AssignVariableOp"(%to, %0) : (!var, !f) -> ()
  return
}
