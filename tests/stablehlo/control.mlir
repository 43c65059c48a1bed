// Loops, tuples, sizes that pass through calls, and the short forms of the pretty syntax.

func.func private @halves(%x: tensor<?xi32>) -> tensor<2x?xi32> {
  %size = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?xi32>) -> tensor<i32>
  %two = stablehlo.constant dense<2> : tensor<1xi32>
  %listed = stablehlo.reshape %size : (tensor<i32>) -> tensor<1xi32>
  %half = stablehlo.divide %listed, %two : tensor<1xi32>
  %dims = stablehlo.concatenate %two, %half, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %y = stablehlo.dynamic_reshape %x, %dims : (tensor<?xi32>, tensor<2xi32>) -> tensor<2x?xi32>
  return %y : tensor<2x?xi32>
}

func.func @main() {
  %one = stablehlo.constant dense<1> : tensor<i32>
  %limit = stablehlo.constant dense<100> : tensor<i32>
  %power:2 = stablehlo.while(%x = %one, %bound = %limit) : tensor<i32>, tensor<i32> cond {
    %below = stablehlo.compare LT, %x, %bound, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %below : tensor<i1>
  } do {
    %twice = stablehlo.add %x, %x : tensor<i32>
    stablehlo.return %twice, %bound : tensor<i32>, tensor<i32>
  }
  %pair = stablehlo.tuple %power#1, %power#0 : tuple<tensor<i32>, tensor<i32>>
  %last = stablehlo.get_tuple_element %pair[1] : (tuple<tensor<i32>, tensor<i32>>) -> tensor<i32>
  check.expect_eq_const %last, dense<128> : tensor<i32>

  %counts = stablehlo.iota dim = 0 : tensor<40xi32>
  %unsized = tensor.cast %counts : tensor<40xi32> to tensor<?xi32>
  %rows = call @halves(%unsized) : (tensor<?xi32>) -> tensor<2x?xi32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %sums = stablehlo.reduce(%rows init: %zero) applies stablehlo.add across dimensions = [1]
      : (tensor<2x?xi32>, tensor<i32>) -> tensor<2xi32>
  check.expect_eq_const %sums, dense<[190, 590]> : tensor<2xi32>

  // Long enough to be turned into a running total, from the end.
  %totals = "stablehlo.reduce_window"(%counts, %zero) <{
      window_dimensions = array<i64: 40>, padding = dense<[[0, 39]]> : tensor<1x2xi64>}> ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %sum = stablehlo.add %a, %b : tensor<i32>
    stablehlo.return %sum : tensor<i32>
  }) : (tensor<40xi32>, tensor<i32>) -> tensor<40xi32>
  %some = stablehlo.slice %totals [0:40:19] : (tensor<40xi32>) -> tensor<3xi32>
  check.expect_eq_const %some, dense<[780, 609, 77]> : tensor<3xi32>
  return
}
