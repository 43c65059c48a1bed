// The ops that only MHLO has, and `ragged_dot` as JAX 0.8 exports it. The values are worked out by hand.

func.func @main() {
  %x = mhlo.constant dense<[0.0, 3.0, -1.0]> : tensor<3xf32>
  %token = mhlo.create_token : !mhlo.token
  %later = mhlo.add_dependency %x, %token : (tensor<3xf32>, !mhlo.token) -> tensor<3xf32>
  %copy = mhlo.copy %later : tensor<3xf32>
  %values, %places = mhlo.topk(%copy, k = 2, largest = true) : tensor<3xf32> -> (tensor<2xf32>, tensor<2xi32>)
  check.expect_eq_const %places, dense<[1, 0]> : tensor<2xi32>
  %erf = mhlo.erf %values : tensor<2xf32>
  check.expect_almost_eq_const %erf, dense<[0.9999779, 0.0]> : tensor<2xf32>

  // The first row is in one group, and the other two in the next.
  %rows = stablehlo.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : tensor<3x2xf32>
  %weights = stablehlo.constant dense<[[[1.0], [10.0]], [[100.0], [1000.0]]]> : tensor<2x2x1xf32>
  %sizes = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
  %y = stablehlo.custom_call @chlo.ragged_dot(%rows, %weights, %sizes) {
    mhlo.attributes = {
      precision_config = ["DEFAULT", "DEFAULT"],
      ragged_dot_dimension_numbers = [
        dense<> : tensor<0xi64>, dense<> : tensor<0xi64>, dense<1> : tensor<1xi64>,
        dense<1> : tensor<1xi64>, dense<0> : tensor<1xi64>, dense<0> : tensor<1xi64>
      ]
    },
    mhlo.version = 1 : i64
  } : (tensor<3x2xf32>, tensor<2x2x1xf32>, tensor<2xi32>) -> tensor<3x1xf32>
  check.expect_eq_const %y, dense<[[21.0], [4300.0], [6500.0]]> : tensor<3x1xf32>

  // Here the groups divide the sum.
  %column = stablehlo.constant dense<[[1.0], [10.0], [100.0]]> : tensor<3x1xf32>
  %z = stablehlo.custom_call @chlo.ragged_dot(%rows, %column, %sizes) {
    mhlo.attributes = {
      ragged_dot_dimension_numbers = [
        dense<> : tensor<0xi64>, dense<> : tensor<0xi64>, dense<0> : tensor<1xi64>,
        dense<0> : tensor<1xi64>, dense<0> : tensor<1xi64>, dense<> : tensor<0xi64>
      ]
    }
  } : (tensor<3x2xf32>, tensor<3x1xf32>, tensor<2xi32>) -> tensor<2x2x1xf32>
  check.expect_eq_const %z, dense<[[[1.0], [2.0]], [[530.0], [640.0]]]> : tensor<2x2x1xf32>
  return
}
