// RUN: systole opt %s -verify-clustering-pass -verify-diagnostics

func.func @graph_left() {
  tf_executor.graph {
    // expected-error @+1 {{op is in dialect tf_executor not in tf functional dialect}}
    tf_executor.fetch
  }
  return
}
