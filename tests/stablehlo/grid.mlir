// Two replicas of two partitions. A channel makes a collective span the partitions too.

func.func @process(%x: tensor<1xi32>) -> tensor<6xi32> {
  %replicas = "stablehlo.all_gather"(%x) {all_gather_dim = 0, replica_groups = dense<[[1, 0]]> : tensor<1x2xi64>}
      : (tensor<1xi32>) -> tensor<2xi32>
  %all = "stablehlo.all_gather"(%x) {all_gather_dim = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<1xi32>) -> tensor<4xi32>
  %both = stablehlo.concatenate %replicas, %all, dim = 0 : (tensor<2xi32>, tensor<4xi32>) -> tensor<6xi32>
  return %both : tensor<6xi32>
}

func.func @main() {
  %a = stablehlo.constant dense<0> : tensor<1xi32>
  %b = stablehlo.constant dense<1> : tensor<1xi32>
  %c = stablehlo.constant dense<10> : tensor<1xi32>
  %d = stablehlo.constant dense<11> : tensor<1xi32>
  %seen:4 = "interpreter.run_parallel"(%a, %b, %c, %d) {programs = [[@process, @process], [@process, @process]]}
      : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>)
      -> (tensor<6xi32>, tensor<6xi32>, tensor<6xi32>, tensor<6xi32>)
  check.expect_eq_const %seen#1, dense<[11, 1, 0, 10, 1, 11]> : tensor<6xi32>
  return
}
