// Every op that the bridge or the planner carries out, and that no model in tests/models has.
// These programs need only get as far as the code that reads their attributes.
!t = tensor<2xf32>
func.func @main(%x: !t, %y: !t) -> (!t, !t, !t, !t) {
  "tf.TPUReplicateMetadata"() {_tpu_replicate = "c", num_replicas = 2 : i64, allow_soft_placement = true} : () -> ()
  %each = "tf.TPUReplicatedInput"(%x, %y) : (!t, !t) -> !t
  %doubled = "tf.AddV2"(%each, %each) {_tpu_replicate = "c"} : (!t, !t) -> !t
  %squared = "tf.Square"(%doubled) {_tpu_replicate = "c", _xla_outside_compilation = "host"} : (!t) -> !t
  %negated = "tf.Neg"(%squared) {_tpu_replicate = "c"} : (!t) -> !t
  %all:2 = "tf.TPUReplicatedOutput"(%negated) : (!t) -> (!t, !t)
  return %all#0, %all#1, %x, %y : !t, !t, !t, !t
}
// -----
!t = tensor<2xf32>
!whole = tensor<4xf32>
func.func @main(%x: !t, %y: !t) -> (!t, !t) {
  "tf.TPUReplicateMetadata"() {_tpu_replicate = "c", num_replicas = 1 : i64, num_cores_per_replica = 2 : i64, use_spmd_for_xla_partitioning = true} : () -> ()
  %whole = "tf.TPUPartitionedInput"(%x, %y) {_XlaSharding = "\08\03\1A\01\02\22\02\00\01"} : (!t, !t) -> !whole
  %each = "tf.TPUReplicatedInput"(%whole) : (!whole) -> !whole
  %negated = "tf.Neg"(%each) {_tpu_replicate = "c"} : (!whole) -> !whole
  %parts:2 = "tf.TPUPartitionedOutput"(%negated) {_XlaSharding = "\08\03\1A\01\02\22\02\00\01"} : (!whole) -> (!t, !t)
  return %parts#0, %parts#1 : !t, !t
}
// -----
!t = tensor<2xf32>
!key = tensor<3x!tf_type.string>
func.func @main(%x: !t, %key: !key, %ordinal: tensor<i64>) {
  "tf.InfeedEnqueue"(%x) : (!t) -> ()
  "tf.InfeedEnqueueTuple"(%x) : (!t) -> ()
  %0 = "tf.OutfeedDequeue"() : () -> !t
  %1 = "tf.OutfeedDequeueTuple"() : () -> !t
  %2 = "tf._XlaRecvAtHost"(%key) {key = "in"} : (!key) -> !t
  %3 = "tf._XlaRecvAtHostV2"(%key, %ordinal) {key = "in"} : (!key, tensor<i64>) -> !t
  "tf._XlaSendFromHost"(%x, %key) {key = "out"} : (!t, !key) -> ()
  "tf._XlaSendFromHostV2"(%x, %key, %ordinal) {key = "out"} : (!t, !key, tensor<i64>) -> ()
  "tf.TPUExecuteAndUpdateVariables"(%key) : (!key) -> ()
  %4 = "tf._TPUDeviceOrdinalPlaceholder"() : () -> tensor<i64>
  %5:2 = "tf.TPUCompileMlirAndExecute"(%x) {
    metadata = "", operandSegmentSizes = array<i32: 1, 0>,
    mlir_module = "func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> { return %x : tensor<2xf32> }"
  } : (!t) -> (!key, !t)
  %6 = "tf.XlaLaunch"(%x) {function = @same, operandSegmentSizes = array<i32: 0, 1, 0>} : (!t) -> !t
  "tf.OutfeedEnqueue"(%6) : (!t) -> ()
  return
}
func.func private @same(%x: !t) -> !t {
  return %x : !t
}
// -----
!t = tensor<*xf32>
func.func @main(%x: !t, %ids: tensor<2xi32>, %mode: tensor<!tf_type.string>) {
  "tf.ConfigureTPUEmbedding"() {config = "\0A\12\0A\01t\10\05\18\01\2A\09\22\00\6A\05\0D\00\00\80\3F\10\02\52\03\1A\01\02"} : () -> ()
  "tf.EnqueueTPUEmbeddingArbitraryTensorBatch"(%ids, %ids, %x, %mode) : (tensor<2xi32>, tensor<2xi32>, !t, tensor<!tf_type.string>) -> ()
  "tf.LoadTPUEmbeddingStochasticGradientDescentParameters"(%x) {table_id = 0, num_shards = 1, shard_id = 0} : (!t) -> ()
  %0:1 = "tf.RetrieveTPUEmbeddingStochasticGradientDescentParameters"() {table_id = 0, num_shards = 1, shard_id = 0} : () -> (!t)
  "tf.LoadTPUEmbeddingAdagradParameters"(%x, %x) {table_id = 0, num_shards = 1, shard_id = 0} : (!t, !t) -> ()
  %1:2 = "tf.RetrieveTPUEmbeddingAdagradParameters"() {table_id = 0, num_shards = 1, shard_id = 0} : () -> (!t, !t)
  "tf.LoadTPUEmbeddingAdagradMomentumParameters"(%x, %x, %x) {table_id = 0, num_shards = 1, shard_id = 0} : (!t, !t, !t) -> ()
  %2:3 = "tf.RetrieveTPUEmbeddingAdagradMomentumParameters"() {table_id = 0, num_shards = 1, shard_id = 0} : () -> (!t, !t, !t)
  "tf.LoadTPUEmbeddingADAMParameters"(%x, %x, %x) {table_id = 0, num_shards = 1, shard_id = 0} : (!t, !t, !t) -> ()
  %3:3 = "tf.RetrieveTPUEmbeddingADAMParameters"() {table_id = 0, num_shards = 1, shard_id = 0} : () -> (!t, !t, !t)
  "tf.LoadTPUEmbeddingFTRLParameters"(%x, %x, %x) {table_id = 0, num_shards = 1, shard_id = 0} : (!t, !t, !t) -> ()
  %4:3 = "tf.RetrieveTPUEmbeddingFTRLParameters"() {table_id = 0, num_shards = 1, shard_id = 0} : () -> (!t, !t, !t)
  return
}
