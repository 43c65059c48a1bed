// One step of gradient descent on a linear model, on two TPU cores. Each replica takes half of the
// batch and has its own copy of the weights; an all-reduce keeps the copies equal.
func.func @train_step(
    %features: tensor<?x4xf32> {tf._user_specified_name = "features"},
    %targets: tensor<?x1xf32> {tf._user_specified_name = "targets"},
    %weights: tensor<!tf_type.resource<tensor<4x1xf32>>>
      {tf._user_specified_name = "weights", tf._composite_device = "/device:COMPOSITE:0"}
) -> tensor<f32> {
  // On the host: split the batch.
  %rows = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %xs:2 = "tf.Split"(%rows, %features) : (tensor<i32>, tensor<?x4xf32>) -> (tensor<?x4xf32>, tensor<?x4xf32>)
  %ys:2 = "tf.Split"(%rows, %targets) : (tensor<i32>, tensor<?x1xf32>) -> (tensor<?x1xf32>, tensor<?x1xf32>)

  "tf.TPUReplicateMetadata"() {
    _tpu_replicate = "step", num_replicas = 2 : i64, num_cores_per_replica = 1 : i64, topology = "",
    device_assignment = [], step_marker_location = "STEP_MARK_AT_ENTRY", use_spmd_for_xla_partitioning = false
  } : () -> ()
  %x = "tf.TPUReplicatedInput"(%xs#0, %xs#1) : (tensor<?x4xf32>, tensor<?x4xf32>) -> tensor<?x4xf32>
  %y = "tf.TPUReplicatedInput"(%ys#0, %ys#1) : (tensor<?x1xf32>, tensor<?x1xf32>) -> tensor<?x1xf32>
  %copy = "tf.TPUReplicatedInput"(%weights) {is_packed = true, is_mirrored_variable = true}
    : (tensor<!tf_type.resource<tensor<4x1xf32>>>) -> tensor<!tf_type.resource<tensor<4x1xf32>>>

  // On each core.
  %own_loss = "tf.StatefulPartitionedCall"(%x, %y, %copy)
    {_tpu_replicate = "step", f = @replica_step, config = "", config_proto = "", executor_type = ""}
    : (tensor<?x4xf32>, tensor<?x1xf32>, tensor<!tf_type.resource<tensor<4x1xf32>>>) -> tensor<f32>

  // On the host again.
  %losses:2 = "tf.TPUReplicatedOutput"(%own_loss) : (tensor<f32>) -> (tensor<f32>, tensor<f32>)
  %loss = "tf.AddV2"(%losses#0, %losses#1) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %loss : tensor<f32>
}

func.func private @replica_step(
    %x: tensor<?x4xf32>, %y: tensor<?x1xf32>, %weights: tensor<!tf_type.resource<tensor<4x1xf32>>>
) -> tensor<f32> {
  %w = "tf.ReadVariableOp"(%weights) : (tensor<!tf_type.resource<tensor<4x1xf32>>>) -> tensor<4x1xf32>
  %predicted = "tf.MatMul"(%x, %w) : (tensor<?x4xf32>, tensor<4x1xf32>) -> tensor<?x1xf32>
  %error = "tf.Sub"(%predicted, %y) : (tensor<?x1xf32>, tensor<?x1xf32>) -> tensor<?x1xf32>
  %loss = "tf.L2Loss"(%error) : (tensor<?x1xf32>) -> tensor<f32>

  %own_gradient = "tf.MatMul"(%x, %error) {transpose_a = true} : (tensor<?x4xf32>, tensor<?x1xf32>) -> tensor<4x1xf32>
  %everyone = "tf.Const"() {value = dense<[[0, 1]]> : tensor<1x2xi32>} : () -> tensor<1x2xi32>
  %gradient = "tf.CrossReplicaSum"(%own_gradient, %everyone) : (tensor<4x1xf32>, tensor<1x2xi32>) -> tensor<4x1xf32>
  %rate = "tf.Const"() {value = dense<0.005> : tensor<f32>} : () -> tensor<f32>
  "tf.ResourceApplyGradientDescent"(%weights, %rate, %gradient)
    : (tensor<!tf_type.resource<tensor<4x1xf32>>>, tensor<f32>, tensor<4x1xf32>) -> ()
  return %loss : tensor<f32>
}
