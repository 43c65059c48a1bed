// RUN: systole opt %s -split-input-file -verify-diagnostics -systole-functionalize-control-flow

func.func @never_merged(%x: tensor<f32>, %p: tensor<i1>) -> tensor<f32> {
  %result = tf_executor.graph {
    %no, %yes, %switched = tf_executor.Switch %x, %p : tensor<f32>
    // expected-error @+1 {{takes a value from inside a conditional or a loop}}
    tf_executor.fetch %yes : tensor<f32>
  }
  return %result : tensor<f32>
}

// -----

func.func @two_predicates(%x: tensor<f32>, %p: tensor<i1>, %q: tensor<i1>) -> tensor<f32> {
  %result = tf_executor.graph {
    %not_p, %if_p, %c0 = tf_executor.Switch %x, %p : tensor<f32>
    %not_q, %if_q, %c1 = tf_executor.Switch %x, %q : tensor<f32>
    // expected-error @+1 {{needs one input from each branch of one conditional}}
    %merged, %which, %c2 = tf_executor.Merge %if_p, %not_q : tensor<f32>
    tf_executor.fetch %merged : tensor<f32>
  }
  return %result : tensor<f32>
}
