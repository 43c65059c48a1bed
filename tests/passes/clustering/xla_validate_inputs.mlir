// RUN: systole opt %s -tf-xla-validate-inputs -verify-diagnostics

!f = tensor<f32>

// expected-error @+1 {{does not support top-level compilation marker}}
func.func @main(%x: !f) -> !f attributes {tf.entry_function = {}, _xla_compile_device_type = "TPU"} {
  return %x : !f
}
