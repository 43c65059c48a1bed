// RUN: systole opt %s -tf-rewrite-tpu-embedding-ops | FileCheck %s

!f = tensor<f32>

func.func @lookup_and_update() {
  // CHECK: %0 = "tf.XlaRecvTPUEmbeddingDeduplicationData"() <{config = "tables"}>
  // CHECK-NEXT: %1 = "tf.XlaRecvTPUEmbeddingActivations"(%0)
  // CHECK-NEXT: "tf.XlaSendTPUEmbeddingGradients"(%1, %1, %0) {{.*}}array<i32: 1, 1, 1>
  %0 = "tf.RecvTPUEmbeddingActivations"() {config = "tables"} : () -> !f
  "tf.SendTPUEmbeddingGradients"(%0, %0) {config = "tables", operandSegmentSizes = array<i32: 1, 1>} : (!f, !f) -> ()
  return
}
