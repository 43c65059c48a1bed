// RUN: systole opt %s -split-input-file -verify-diagnostics

func.func @call_of_nothing() {
  // expected-error @+1 {{'f' attribute refers to an undefined function: absent}}
  "tf.PartitionedCall"() {f = @absent} : () -> ()
  return
}

// -----

func.func @branch_yields_too_little(%flag: tensor<i1>) {
  // expected-error-re @below {{region #{{[01]}} yields 0 values, not 1}}
  %0 = "tf.IfRegion"(%flag) ({
    "tf.Yield"(%flag) : (tensor<i1>) -> ()
  }, {
    "tf.Yield"() : () -> ()
  }) : (tensor<i1>) -> tensor<i1>
  return
}

// -----

func.func @wrong_result(%x: tensor<f32>) -> tensor<i32> {
  return %x : tensor<f32>
  // expected-error @above {{doesn't match function result type ('tensor<i32>')}}
}

// -----

func.func @bypassed_definition(%flag: i1, %x: f32) -> f32 {
  cf.cond_br %flag, ^define, ^use
^define:
  // expected-note @+1 {{operand defined here}}
  %sum = arith.addf %x, %x : f32
  cf.br ^use
^use:
  return %sum : f32 // expected-error {{operand #0 does not dominate this use}}
}

// -----

func.func @bare_op_in_graph() {
  tf_executor.graph {
    // expected-error @+1 {{unallowed inside a tf_executor.graph region}}
    "tf.NoOp"() : () -> ()
  }
  return
}

// -----

func.func private @twice()
// expected-error @+1 {{redefinition of symbol named 'twice'}}
func.func private @twice()
