// RUN: systole opt %s -tf-tpu-update-embedding-enqueue-op-inputs | FileCheck %s

!v = tensor<4xf32>
!s = tensor<!tf_type.string>

func.func @no_gradients(%ids: tensor<4xi32>, %weights: !v, %mode: !s) {
  // CHECK: [[MODE:%.+]] = "tf.Const"() <{value = dense<"inference">
  // CHECK-NEXT: "tf.EnqueueTPUEmbeddingSparseTensorBatch"(%arg0, %arg0, %arg1, [[MODE]])
  "tf.EnqueueTPUEmbeddingSparseTensorBatch"(%ids, %ids, %weights, %mode) {table_ids = [0], _tpu_embedding_layer = "words", _xla_outside_compilation = "0"} : (tensor<4xi32>, tensor<4xi32>, !v, !s) -> ()
  %0 = "tf.RecvTPUEmbeddingActivations"() {_tpu_embedding_layer = "words", config = ""} : () -> !v
  return
}
