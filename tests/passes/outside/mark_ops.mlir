// RUN: systole opt %s -split-input-file -verify-diagnostics -tf-mark-ops-for-outside-compilation | FileCheck %s

// CHECK-LABEL: @strings_go_to_the_host
func.func @strings_go_to_the_host(%x: tensor<i32>, %ok: tensor<i1>) {
  "tf_device.cluster"() ({
    // CHECK: "tf.Neg"(%arg0) :
    %0 = "tf.Neg"(%x) : (tensor<i32>) -> tensor<i32>
    // CHECK-NEXT: "tf.AsString"{{.*}}_xla_outside_compilation = "auto0"
    %1 = "tf.AsString"(%0) : (tensor<i32>) -> tensor<!tf_type.string>
    // CHECK-NEXT: "tf.Assert"{{.*}}_xla_outside_compilation = "auto1"
    "tf.Assert"(%ok, %1) : (tensor<i1>, tensor<!tf_type.string>) -> ()
    tf_device.return
  }) {allow_soft_placement = true} : () -> ()
  return
}

// CHECK-LABEL: @a_list_stays_on_one_side
func.func @a_list_stays_on_one_side(%size: tensor<i32>) {
  "tf_device.cluster"() ({
    // CHECK: "tf.EmptyTensorList"{{.*}}_xla_outside_compilation
    %list = "tf.EmptyTensorList"(%size, %size) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant>
    "tf.OnlyOnHost"(%list) : (tensor<!tf_type.variant>) -> ()
    // CHECK: "tf.TensorListLength"{{.*}}_xla_outside_compilation
    %length = "tf.TensorListLength"(%list) : (tensor<!tf_type.variant>) -> tensor<i32>
    tf_device.return
  }) {allow_soft_placement = true} : () -> ()
  return
}

// -----

func.func @without_soft_placement(%x: tensor<i32>) {
  "tf_device.cluster"() ({
    // expected-error @+1 {{'tf.AsString' op isn't compilable for TPU device}}
    %0 = "tf.AsString"(%x) : (tensor<i32>) -> tensor<!tf_type.string>
    tf_device.return
  }) : () -> ()
  return
}
