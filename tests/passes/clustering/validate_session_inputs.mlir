// RUN: systole opt %s -tf-tpu-validate-session-inputs -verify-diagnostics

!f = tensor<f32>
!b = tensor<i1>

func.func @switch(%x: !f, %p: !b) {
  tf_executor.graph {
    // expected-warning @+1 {{is v1 control flow op}}
    %0:3 = tf_executor.Switch %x, %p : !f
    tf_executor.fetch
  }
  return
}
