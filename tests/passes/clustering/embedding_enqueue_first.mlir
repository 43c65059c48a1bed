// RUN: systole opt %s -systole-enqueue-embeddings-first | FileCheck %s

!ids = tensor<2xi32>
!mode = tensor<!tf_type.string>

// CHECK-LABEL: func @main
// CHECK: "tf.Earlier"
// CHECK-NEXT: "tf.Ids"
// CHECK-NEXT: device_ordinal = 0
// CHECK-NEXT: device_ordinal = 1
// CHECK-NEXT: "tf.Step"
func.func @main(%weights: tensor<0xf32>, %mode: !mode) {
  tf_executor.graph {
    %step = tf_executor.island wraps "tf.Step"() : () -> ()
    %earlier = tf_executor.island wraps "tf.Earlier"() : () -> ()
    %ids, %read = tf_executor.island(%earlier) wraps "tf.Ids"() : () -> !ids
    %first = tf_executor.island wraps "tf.EnqueueTPUEmbeddingArbitraryTensorBatch"(%ids, %ids, %weights, %mode) {device_ordinal = 0} : (!ids, !ids, tensor<0xf32>, !mode) -> ()
    %second = tf_executor.island wraps "tf.EnqueueTPUEmbeddingArbitraryTensorBatch"(%ids, %ids, %weights, %mode) {device_ordinal = 1} : (!ids, !ids, tensor<0xf32>, !mode) -> ()
    tf_executor.fetch %step, %first, %second : !tf_executor.control, !tf_executor.control, !tf_executor.control
  }
  return
}
