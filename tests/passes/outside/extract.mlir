// RUN: systole opt %s -split-input-file -verify-diagnostics -tf-extract-outside-compilation | FileCheck %s

// A size that depends on data stays on the host, so the device needs no shape function.
// CHECK-LABEL: @count_distinct
// CHECK:      "tf_device.launch"() <{device = "TPU_REPLICATED_HOST_0"}>
// CHECK:        [[IDS:%.*]] = "tf._XlaRecvAtHostV2"{{.*}}host_compute_channel_0_args
// CHECK-NEXT:   "tf.Unique"([[IDS]]) :
// CHECK-NEXT:   [[SIZE:%.*]] = "tf.Size"
// CHECK-NEXT:   "tf._XlaSendFromHostV2"([[SIZE]], {{.*}}host_compute_channel_0_retvals
// CHECK:      "tf_device.cluster"
// CHECK-NEXT:   "tf.Abs"
// CHECK-NEXT:   [[COUNT:%.*]] = "tf._XlaHostComputeMlir"{{.*}}host_mlir_module = ""
// CHECK-NEXT:   "tf.Neg"([[COUNT]])
func.func @count_distinct(%x: tensor<4xi32>) {
  %out:2 = tf_device.replicate {n = 2 : i32} {
    %result = "tf_device.cluster"() ({
      %0 = "tf.Abs"(%x) : (tensor<4xi32>) -> tensor<4xi32>
      %1:2 = "tf.Unique"(%0) {_xla_outside_compilation = "a"} : (tensor<4xi32>) -> (tensor<?xi32>, tensor<4xi32>)
      %2 = "tf.Size"(%1#0) {_xla_outside_compilation = "a"} : (tensor<?xi32>) -> tensor<i32>
      %3 = "tf.Neg"(%2) : (tensor<i32>) -> tensor<i32>
      tf_device.return %3 : tensor<i32>
    }) : () -> tensor<i32>
    tf_device.return %result : tensor<i32>
  }
  return
}

// CHECK-LABEL: @case_in_loop
// CHECK:      "tf.WhileRegion"()
// CHECK-NEXT:   "tf._XlaRecvAtHost"{{.*}}while_condition_channel_1
// CHECK:        [[INDEX:%.*]] = "tf._XlaRecvAtHost"{{.*}}host_compute_channel_2_args
// CHECK-NEXT:   "tf.CaseRegion"([[INDEX]])
// CHECK:          "tf.Sin"
// CHECK:      "tf_device.cluster"
// CHECK:        "tf.XlaSendToHost"(%arg2) <{key = "while_condition_channel_1"}>
// CHECK:        "tf._XlaHostComputeMlir"(%arg3){{.*}}host_compute_channel_2_args
// CHECK-NEXT:   "tf.CaseRegion"(%arg3) <{is_stateless = false}>
// CHECK-NEXT:     "tf._XlaHostComputeMlir"(%arg1){{.*}}@host_func(%arg0: tensor<?xf32>){{.*}}tf.Sin
// CHECK-NEXT:     "tf.Cos"
func.func @case_in_loop(%go: tensor<i1>, %x: tensor<?xf32>) {
  "tf_device.cluster"() ({
    %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
    %loop:2 = "tf.WhileRegion"(%go, %zero) ({
    ^bb0(%more: tensor<i1>, %index: tensor<i32>):
      "tf.Yield"(%more) : (tensor<i1>) -> ()
    }, {
    ^bb0(%more: tensor<i1>, %index: tensor<i32>):
      "tf.CaseRegion"(%index) ({
        %0 = "tf.Sin"(%x) {_xla_outside_compilation = "a"} : (tensor<?xf32>) -> tensor<?xf32>
        %1 = "tf.Cos"(%0) : (tensor<?xf32>) -> tensor<?xf32>
        "tf.Yield"() : () -> ()
      }) {is_stateless = true} : (tensor<i32>) -> ()
      "tf.Yield"(%more, %index) : (tensor<i1>, tensor<i32>) -> ()
    }) {is_stateless = true} : (tensor<i1>, tensor<i32>) -> (tensor<i1>, tensor<i32>)
    tf_device.return
  }) : () -> ()
  return
}

// -----

func.func @string_for_the_device(%x: tensor<i32>) {
  "tf_device.cluster"() ({
    %0 = "tf.AsString"(%x) {_xla_outside_compilation = "a"} : (tensor<i32>) -> tensor<!tf_type.string>
    // expected-error @+1 {{which cannot be sent to a device}}
    %1 = "tf.Size"(%0) : (tensor<!tf_type.string>) -> tensor<i32>
    tf_device.return
  }) : () -> ()
  return
}
