// RUN: systole opt %s -tf-annotate-parameter-replication | FileCheck %s

!f = tensor<f32>
!var = tensor<!tf_type.resource<tensor<f32>>>

// CHECK: @f(%arg0: tensor<f32>, %arg1: tensor<f32> {mhlo.is_same_data_across_replicas = true})
func.func @shared_variable(%a: !f, %b: !f, %variable: !var) {
  tf_device.replicate([%a, %b] as %own: !f) {n = 2 : i32} {
    %shared = "tf.ReadVariableOp"(%variable) : (!var) -> !f
    %0 = "tf_device.cluster_func"(%own, %shared) {func = @f} : (!f, !f) -> !f
    tf_device.return
  }
  return
}
func.func private @f(%x: !f, %y: !f) -> !f {
  return %y : !f
}
