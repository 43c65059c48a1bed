// RUN: systole opt %s -tf-guarantee-all-funcs-one-use | FileCheck %s

// CHECK: else_branch = @branch, is_stateless = true, then_branch = @branch_0
// CHECK: func.func private @branch()
// CHECK-NEXT: call @leaf()
// CHECK: func.func private @branch_0()
// CHECK-NEXT: call @leaf_1()
func.func @both_branches(%p: tensor<i1>) {
  "tf.If"(%p) {then_branch = @branch, else_branch = @branch, is_stateless = true} : (tensor<i1>) -> ()
  return
}
func.func private @branch() {
  func.call @leaf() : () -> ()
  return
}
func.func private @leaf() {
  return
}
