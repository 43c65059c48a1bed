// Quantized, normalized and reversed arithmetic, on values that can be worked out by hand.

!left = tensor<1x2x!quant.uniform<i8:f32, 0.5:3>>
!right = tensor<2x2x!quant.uniform<i8<-127:127>:f32:1, {0.25, 2.0}>>
!product = tensor<1x2x!quant.uniform<i32:f32:1, {0.125, 1.0}>>

func.func @main() {
  %x = stablehlo.constant dense<[[1.1, 100.0]]> : tensor<1x2xf32>
  %w = stablehlo.constant dense<[[1.0, 2.0], [0.5, -4.0]]> : tensor<2x2xf32>
  %qx = stablehlo.uniform_quantize %x : (tensor<1x2xf32>) -> !left
  %qw = stablehlo.uniform_quantize %w : (tensor<2x2xf32>) -> !right
  %qy = stablehlo.dot_general %qx, %qw, contracting_dims = [1] x [0] : (!left, !right) -> !product
  %y = stablehlo.uniform_dequantize %qy : (!product) -> tensor<1x2xf32>
  // 1.1 rounds to 1, and 100 saturates at 62.
  check.expect_eq_const %y, dense<[[32.0, -246.0]]> : tensor<1x2xf32>

  %batch = stablehlo.constant dense<[[1.0], [5.0]]> : tensor<2x1xf32>
  %scale = stablehlo.constant dense<8.0> : tensor<1xf32>
  %trained:3 = "stablehlo.batch_norm_training"(%batch, %scale, %scale) {epsilon = 12.0 : f32, feature_index = 1}
      : (tensor<2x1xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<2x1xf32>, tensor<1xf32>, tensor<1xf32>)
  check.expect_almost_eq_const %trained#0, dense<[[4.0], [12.0]]> : tensor<2x1xf32>
  %slopes:3 = "stablehlo.batch_norm_grad"(%batch, %scale, %trained#1, %trained#2, %batch) {epsilon = 12.0 : f32, feature_index = 1}
      : (tensor<2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<2x1xf32>)
      -> (tensor<2x1xf32>, tensor<1xf32>, tensor<1xf32>)
  check.expect_almost_eq_const %slopes#0, dense<[[-3.0], [3.0]]> : tensor<2x1xf32>
  check.expect_almost_eq_const %slopes#1, dense<2.0> : tensor<1xf32>

  %signal = stablehlo.constant dense<[[[1, 2, 3]]]> : tensor<1x1x3xi32>
  %taps = stablehlo.constant dense<[[[1, 10]]]> : tensor<1x1x2xi32>
  %filtered = stablehlo.convolution(%signal, %taps) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0],
      window = {pad = [[1, 0]], reverse = [true]} {batch_group_count = 1, feature_group_count = 1}
      : (tensor<1x1x3xi32>, tensor<1x1x2xi32>) -> tensor<1x1x3xi32>
  check.expect_eq_const %filtered, dense<[[[1, 12, 23]]]> : tensor<1x1x3xi32>
  return
}
