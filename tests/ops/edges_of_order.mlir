// Written by `python -m op_cases edges_of_order`, with TensorFlow's answers.
module attributes {case.name = "ArgMax",
  case.inputs = [dense<[[0x7FC00000,1.0,2.0],[2.0,0x7FC00000,1.0],[1.0,2.0,0x7FC00000],[0x7FC00000,0x7FC00000,0x7FC00000],[0x7FC00000,0xFF800000,0xFF800000],[0xFF800000,-3.4028235e+38,0x7F800000],[0x7FC00000,0x7F800000,0x7F800000],[0xFF800000,-3.4028235e+38,0xFF800000],[0x7F800000,3.4028235e+38,0x7F800000],[-0.0,0.0,0.0],[0.0,-0.0,0.0]]> : tensor<11x3xf32>, dense<1> : tensor<i32>],
  case.on_host = [dense<[2,0,1,0,0,2,1,0,0,0,0]> : tensor<11xi64>]} {
func.func @main(%arg0: tensor<11x3xf32>, %arg1: tensor<i32>) -> tensor<*xi64> {
%0 = "tf.ArgMax"(%arg0, %arg1) : (tensor<11x3xf32>, tensor<i32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "ArgMax",
  case.inputs = [dense<[[0x7FC0,2.0,1.0,0x7FC0,0x7FC0],[1.0,0x7FC0,2.0,0x7FC0,0xFF80],[2.0,1.0,0x7FC0,0x7FC0,0xFF80]]> : tensor<3x5xbf16>, dense<0> : tensor<i32>],
  case.on_host = [dense<[2,0,1,0,0]> : tensor<5xi64>]} {
func.func @main(%arg0: tensor<3x5xbf16>, %arg1: tensor<i32>) -> tensor<*xi64> {
%0 = "tf.ArgMax"(%arg0, %arg1) : (tensor<3x5xbf16>, tensor<i32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "ArgMax",
  case.inputs = [dense<[[-0.0,0.0,-1.0],[0.0,-0.0,1.0],[0xFF800000,0xFF800000,0xFF800000],[0x7F800000,0x7F800000,0x7F800000]]> : tensor<4x3xf32>, dense<1> : tensor<i32>],
  case.on_host = [dense<[0,2,0,0]> : tensor<4xi64>],
  case.on_xla = [dense<[0,2,0,0]> : tensor<4xi64>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<i32>) -> tensor<*xi64> {
%0 = "tf.ArgMax"(%arg0, %arg1) : (tensor<4x3xf32>, tensor<i32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "ArgMin",
  case.inputs = [dense<[[0x7FC00000,1.0,2.0],[2.0,0x7FC00000,1.0],[1.0,2.0,0x7FC00000],[0x7FC00000,0x7FC00000,0x7FC00000],[0x7FC00000,0xFF800000,0xFF800000],[0xFF800000,-3.4028235e+38,0x7F800000],[0x7FC00000,0x7F800000,0x7F800000],[0xFF800000,-3.4028235e+38,0xFF800000],[0x7F800000,3.4028235e+38,0x7F800000],[-0.0,0.0,0.0],[0.0,-0.0,0.0]]> : tensor<11x3xf32>, dense<1> : tensor<i32>],
  case.on_host = [dense<[1,2,0,0,1,0,0,0,0,0,0]> : tensor<11xi64>]} {
func.func @main(%arg0: tensor<11x3xf32>, %arg1: tensor<i32>) -> tensor<*xi64> {
%0 = "tf.ArgMin"(%arg0, %arg1) : (tensor<11x3xf32>, tensor<i32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "ArgMin",
  case.inputs = [dense<[[0x7FC0,2.0,1.0,0x7FC0,0x7FC0],[1.0,0x7FC0,2.0,0x7FC0,0xFF80],[2.0,1.0,0x7FC0,0x7FC0,0xFF80]]> : tensor<3x5xbf16>, dense<0> : tensor<i32>],
  case.on_host = [dense<[1,2,0,0,1]> : tensor<5xi64>]} {
func.func @main(%arg0: tensor<3x5xbf16>, %arg1: tensor<i32>) -> tensor<*xi64> {
%0 = "tf.ArgMin"(%arg0, %arg1) : (tensor<3x5xbf16>, tensor<i32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "ArgMin",
  case.inputs = [dense<[[-0.0,0.0,-1.0],[0.0,-0.0,1.0],[0xFF800000,0xFF800000,0xFF800000],[0x7F800000,0x7F800000,0x7F800000]]> : tensor<4x3xf32>, dense<1> : tensor<i32>],
  case.on_host = [dense<[2,0,0,0]> : tensor<4xi64>],
  case.on_xla = [dense<[2,0,0,0]> : tensor<4xi64>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<i32>) -> tensor<*xi64> {
%0 = "tf.ArgMin"(%arg0, %arg1) : (tensor<4x3xf32>, tensor<i32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "Max",
  case.inputs = [dense<[[0x7FC00000,1.0],[1.0,0x7FC00000],[0x7FC00000,0x7FC00000],[0xFF800000,0xFF800000],[0x7F800000,0x7F800000],[2.0,2.0],[0xFF800000,3.0]]> : tensor<7x2xf32>, dense<1> : tensor<i32>],
  case.on_host = [dense<[0x7FC00000,0x7FC00000,0x7FC00000,0xFF800000,0x7F800000,2.0,3.0]> : tensor<7xf32>],
  case.on_xla = [dense<[0x7FC00000,0x7FC00000,0x7FC00000,0xFF800000,0x7F800000,2.0,3.0]> : tensor<7xf32>]} {
func.func @main(%arg0: tensor<7x2xf32>, %arg1: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.Max"(%arg0, %arg1) <{keep_dims = false}> : (tensor<7x2xf32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Min",
  case.inputs = [dense<[[0x7FC00000,1.0],[1.0,0x7FC00000],[0x7FC00000,0x7FC00000],[0xFF800000,0xFF800000],[0x7F800000,0x7F800000],[2.0,2.0],[0xFF800000,3.0]]> : tensor<7x2xf32>, dense<1> : tensor<i32>],
  case.on_host = [dense<[0x7FC00000,0x7FC00000,0x7FC00000,0xFF800000,0x7F800000,2.0,0xFF800000]> : tensor<7xf32>],
  case.on_xla = [dense<[0x7FC00000,0x7FC00000,0x7FC00000,0xFF800000,0x7F800000,2.0,0xFF800000]> : tensor<7xf32>]} {
func.func @main(%arg0: tensor<7x2xf32>, %arg1: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.Min"(%arg0, %arg1) <{keep_dims = false}> : (tensor<7x2xf32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Cumsum",
  case.inputs = [dense<[-0.0,-0.0,0x7F800000,0xFF800000]> : tensor<4xf32>, dense<0> : tensor<i32>],
  case.on_host = [dense<[0.0,0.0,0x7F800000,0xFFC00000]> : tensor<4xf32>],
  case.on_xla = [dense<[0.0,0.0,0x7F800000,0xFFC00000]> : tensor<4xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.Cumsum"(%arg0, %arg1) <{exclusive = false, reverse = false}> : (tensor<4xf32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "CumulativeLogsumexp",
  case.inputs = [dense<[[0x7F800000,0x7F800000,1.0],[1.0,0x7F800000,0xFF800000]]> : tensor<2x3xf32>, dense<1> : tensor<i32>],
  case.on_host = [dense<[[0x7F800000,0x7F800000,0x7F800000],[1.0,0x7F800000,0x7F800000]]> : tensor<2x3xf32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.CumulativeLogsumexp"(%arg0, %arg1) <{exclusive = false, reverse = false}> : (tensor<2x3xf32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Softmax",
  case.inputs = [dense<[[0x7FC00000,1.0],[1.0,0x7FC00000],[0x7FC00000,0x7FC00000],[0xFF800000,0xFF800000],[0x7F800000,0x7F800000],[2.0,2.0],[0xFF800000,3.0]]> : tensor<7x2xf32>],
  case.on_host = [dense<[[0x7FC00000,0x7FC00000],[0x7FC00000,0x7FC00000],[0x7FC00000,0x7FC00000],[0xFFC00000,0xFFC00000],[0xFFC00000,0xFFC00000],[0.5,0.5],[0.0,1.0]]> : tensor<7x2xf32>],
  case.on_xla = [dense<[[0x7FC00000,0x7FC00000],[0x7FC00000,0x7FC00000],[0x7FC00000,0x7FC00000],[0xFFC00000,0xFFC00000],[0xFFC00000,0xFFC00000],[0.5,0.5],[0.0,1.0]]> : tensor<7x2xf32>]} {
func.func @main(%arg0: tensor<7x2xf32>) -> tensor<*xf32> {
%0 = "tf.Softmax"(%arg0) : (tensor<7x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "LogSoftmax",
  case.inputs = [dense<[[0x7FC00000,1.0],[1.0,0x7FC00000],[0x7FC00000,0x7FC00000],[0xFF800000,0xFF800000],[0x7F800000,0x7F800000],[2.0,2.0],[0xFF800000,3.0]]> : tensor<7x2xf32>],
  case.on_host = [dense<[[0x7FC00000,0x7FC00000],[0x7FC00000,0x7FC00000],[0x7FC00000,0x7FC00000],[0xFFC00000,0xFFC00000],[0xFFC00000,0xFFC00000],[-0.6931472,-0.6931472],[0xFF800000,0.0]]> : tensor<7x2xf32>],
  case.on_xla = [dense<[[0x7FC00000,0x7FC00000],[0x7FC00000,0x7FC00000],[0x7FC00000,0x7FC00000],[0xFFC00000,0xFFC00000],[0xFFC00000,0xFFC00000],[-0.6931472,-0.6931472],[0xFF800000,0.0]]> : tensor<7x2xf32>]} {
func.func @main(%arg0: tensor<7x2xf32>) -> tensor<*xf32> {
%0 = "tf.LogSoftmax"(%arg0) : (tensor<7x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SoftmaxCrossEntropyWithLogits",
  case.inputs = [dense<[[0xFF800000,1.0],[0xFF800000,1.0]]> : tensor<2x2xf32>, dense<[[0.0,1.0],[1.0,0.0]]> : tensor<2x2xf32>],
  case.on_host = [dense<[0xFFC00000,0x7F800000]> : tensor<2xf32>, dense<[[0.0,0.0],[-1.0,1.0]]> : tensor<2x2xf32>],
  case.on_xla = [dense<[0.0,0x7F800000]> : tensor<2xf32>, dense<[[0.0,0.0],[-1.0,1.0]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%loss, %backprop = "tf.SoftmaxCrossEntropyWithLogits"(%arg0, %arg1) : (tensor<2x2xf32>, tensor<2x2xf32>) -> (tensor<*xf32>, tensor<*xf32>)
return %loss, %backprop : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseSoftmaxCrossEntropyWithLogits",
  case.inputs = [dense<[[0xFF800000,1.0],[0xFF800000,1.0]]> : tensor<2x2xf32>, dense<[1,0]> : tensor<2xi32>],
  case.on_host = [dense<[0.0,0x7F800000]> : tensor<2xf32>, dense<[[0.0,0.0],[-1.0,1.0]]> : tensor<2x2xf32>],
  case.on_xla = [dense<[0.0,0x7F800000]> : tensor<2xf32>, dense<[[0.0,0.0],[-1.0,1.0]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<2x2xf32>, %arg1: tensor<2xi32>) -> (tensor<*xf32>, tensor<*xf32>) {
%loss, %backprop = "tf.SparseSoftmaxCrossEntropyWithLogits"(%arg0, %arg1) : (tensor<2x2xf32>, tensor<2xi32>) -> (tensor<*xf32>, tensor<*xf32>)
return %loss, %backprop : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "TopKV2",
  case.inputs = [dense<[[-0.0,0.0,-0.0,0.0,-1.0],[0xFF800000,-0.0,0x7F800000,0.0,0xFF800000]]> : tensor<2x5xf32>, dense<1> : tensor<i32>],
  case.on_host = [dense<[[-0.0],[0x7F800000]]> : tensor<2x1xf32>, dense<[[0],[2]]> : tensor<2x1xi32>],
  case.on_xla = [dense<[[0.0],[0x7F800000]]> : tensor<2x1xf32>, dense<[[1],[2]]> : tensor<2x1xi32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<2x5xf32>, %arg1: tensor<i32>) -> (tensor<*xf32>, tensor<*xi32>) {
%values, %indices = "tf.TopKV2"(%arg0, %arg1) <{sorted = true}> : (tensor<2x5xf32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xi32>)
return %values, %indices : tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "TopKV2",
  case.inputs = [dense<[[-0.0,0.0,-0.0,0.0,-1.0],[0xFF800000,-0.0,0x7F800000,0.0,0xFF800000]]> : tensor<2x5xf32>, dense<3> : tensor<i32>],
  case.on_host = [dense<[[-0.0,0.0,-0.0],[0x7F800000,-0.0,0.0]]> : tensor<2x3xf32>, dense<[[0,1,2],[2,1,3]]> : tensor<2x3xi32>],
  case.on_xla = [dense<[[0.0,0.0,-0.0],[0x7F800000,0.0,-0.0]]> : tensor<2x3xf32>, dense<[[1,3,0],[2,3,1]]> : tensor<2x3xi32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<2x5xf32>, %arg1: tensor<i32>) -> (tensor<*xf32>, tensor<*xi32>) {
%values, %indices = "tf.TopKV2"(%arg0, %arg1) <{sorted = true}> : (tensor<2x5xf32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xi32>)
return %values, %indices : tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "TopKV2",
  case.inputs = [dense<[[-0.0,0.0,-0.0,0.0,-1.0],[0xFF800000,-0.0,0x7F800000,0.0,0xFF800000]]> : tensor<2x5xf32>, dense<5> : tensor<i32>],
  case.on_host = [dense<[[-0.0,0.0,-0.0,0.0,-1.0],[0x7F800000,-0.0,0.0,0xFF800000,0xFF800000]]> : tensor<2x5xf32>, dense<[[0,1,2,3,4],[2,1,3,0,4]]> : tensor<2x5xi32>],
  case.on_xla = [dense<[[0.0,0.0,-0.0,-0.0,-1.0],[0x7F800000,0.0,-0.0,0xFF800000,0xFF800000]]> : tensor<2x5xf32>, dense<[[1,3,0,2,4],[2,3,1,0,4]]> : tensor<2x5xi32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<2x5xf32>, %arg1: tensor<i32>) -> (tensor<*xf32>, tensor<*xi32>) {
%values, %indices = "tf.TopKV2"(%arg0, %arg1) <{sorted = true}> : (tensor<2x5xf32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xi32>)
return %values, %indices : tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "TopKV2",
  case.inputs = [dense<[[-0.0,0.0,-0.0,0.0,-1.0],[0xFF80,-0.0,0x7F80,0.0,0xFF80]]> : tensor<2x5xbf16>, dense<3> : tensor<i32>],
  case.on_host = [dense<[[-0.0,0.0,-0.0],[0x7F80,-0.0,0.0]]> : tensor<2x3xbf16>, dense<[[0,1,2],[2,1,3]]> : tensor<2x3xi32>],
  case.on_xla = [dense<[[0.0,0.0,-0.0],[0x7F80,0.0,-0.0]]> : tensor<2x3xbf16>, dense<[[1,3,0],[2,3,1]]> : tensor<2x3xi32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<2x5xbf16>, %arg1: tensor<i32>) -> (tensor<*xbf16>, tensor<*xi32>) {
%values, %indices = "tf.TopKV2"(%arg0, %arg1) <{sorted = true}> : (tensor<2x5xbf16>, tensor<i32>) -> (tensor<*xbf16>, tensor<*xi32>)
return %values, %indices : tensor<*xbf16>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "TopKV2",
  case.inputs = [dense<[[1.0,3.0,2.0,0x7FC00000,0.0],[1.0,3.0,0xFFC00000,2.0,4.0]]> : tensor<2x5xf32>, dense<2> : tensor<i32>],
  case.on_host = [dense<[[3.0,2.0],[4.0,3.0]]> : tensor<2x2xf32>, dense<[[1,2],[4,1]]> : tensor<2x2xi32>],
  case.on_xla = [dense<[[0x7FC00000,3.0],[4.0,3.0]]> : tensor<2x2xf32>, dense<[[3,1],[4,1]]> : tensor<2x2xi32>]} {
func.func @main(%arg0: tensor<2x5xf32>, %arg1: tensor<i32>) -> (tensor<*xf32>, tensor<*xi32>) {
%values, %indices = "tf.TopKV2"(%arg0, %arg1) <{sorted = true}> : (tensor<2x5xf32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xi32>)
return %values, %indices : tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "InTopKV2",
  case.inputs = [dense<[[1.0,0x7FC00000,0.0],[1.0,0x7F800000,0.0],[1.0,0xFF800000,0.0],[0x7F800000,0.0,0.0],[-0.0,0.0,0.0],[0x7FC00000,0.0,0.0],[1.0,0.0,0.0],[1.0,2.0,3.0]]> : tensor<8x3xf32>, dense<[0,0,0,0,0,0,-1,3]> : tensor<8xi32>, dense<1> : tensor<i32>],
  case.on_host = [dense<[false,false,false,false,true,false,false,false]> : tensor<8xi1>]} {
func.func @main(%arg0: tensor<8x3xf32>, %arg1: tensor<8xi32>, %arg2: tensor<i32>) -> tensor<*xi1> {
%0 = "tf.InTopKV2"(%arg0, %arg1, %arg2) : (tensor<8x3xf32>, tensor<8xi32>, tensor<i32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "InTopKV2",
  case.inputs = [dense<[[1.0,0x7FC00000,0.0],[1.0,0x7F800000,0.0],[1.0,0xFF800000,0.0],[0x7F800000,0.0,0.0],[-0.0,0.0,0.0],[0x7FC00000,0.0,0.0]]> : tensor<6x3xf32>, dense<[0,0,0,0,0,0]> : tensor<6xi32>, dense<1> : tensor<i32>],
  case.on_xla = [dense<[true,false,true,false,true,false]> : tensor<6xi1>]} {
func.func @main(%arg0: tensor<6x3xf32>, %arg1: tensor<6xi32>, %arg2: tensor<i32>) -> tensor<*xi1> {
%0 = "tf.InTopKV2"(%arg0, %arg1, %arg2) : (tensor<6x3xf32>, tensor<6xi32>, tensor<i32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "LowerBound",
  case.inputs = [dense<[[0xFF800000,-1.0,-0.0,0.0,1.0,0x7F800000],[-1.0,0.0,1.0,2.0,0x7FC00000,0x7FC00000],[-1.0,0.0,1.0,2.0,3.0,0x7FC00000]]> : tensor<3x6xf32>, dense<[[0x7FC00000,-0.0,0.0,0x7F800000,0xFF800000,1.5,2.5],[0x7FC00000,-0.0,0.0,0x7F800000,0xFF800000,1.5,2.5],[0x7FC00000,-0.0,0.0,0x7F800000,0xFF800000,1.5,2.5]]> : tensor<3x7xf32>],
  case.on_host = [dense<[[0,2,2,5,0,5,5],[0,1,1,4,0,3,4],[0,1,1,5,0,3,4]]> : tensor<3x7xi32>],
  case.on_xla = [dense<[[0,2,2,5,0,5,5],[0,1,1,4,0,3,4],[0,1,1,5,0,3,4]]> : tensor<3x7xi32>]} {
func.func @main(%arg0: tensor<3x6xf32>, %arg1: tensor<3x7xf32>) -> tensor<*xi32> {
%0 = "tf.LowerBound"(%arg0, %arg1) : (tensor<3x6xf32>, tensor<3x7xf32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "LowerBound",
  case.inputs = [dense<[[3.0,1.0,0x7FC00000,2.0,0.0,5.0,4.0]]> : tensor<1x7xf32>, dense<[[0.0,1.5,2.0,3.5,9.0]]> : tensor<1x5xf32>],
  case.on_host = [dense<[[0,2,2,5,7]]> : tensor<1x5xi32>]} {
func.func @main(%arg0: tensor<1x7xf32>, %arg1: tensor<1x5xf32>) -> tensor<*xi32> {
%0 = "tf.LowerBound"(%arg0, %arg1) : (tensor<1x7xf32>, tensor<1x5xf32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "UpperBound",
  case.inputs = [dense<[[0xFF800000,-1.0,-0.0,0.0,1.0,0x7F800000],[-1.0,0.0,1.0,2.0,0x7FC00000,0x7FC00000],[-1.0,0.0,1.0,2.0,3.0,0x7FC00000]]> : tensor<3x6xf32>, dense<[[0x7FC00000,-0.0,0.0,0x7F800000,0xFF800000,1.5,2.5],[0x7FC00000,-0.0,0.0,0x7F800000,0xFF800000,1.5,2.5],[0x7FC00000,-0.0,0.0,0x7F800000,0xFF800000,1.5,2.5]]> : tensor<3x7xf32>],
  case.on_host = [dense<[[6,4,4,6,1,5,5],[6,2,2,6,0,3,6],[6,2,2,6,0,3,6]]> : tensor<3x7xi32>],
  case.on_xla = [dense<[[6,4,4,6,1,5,5],[6,2,2,4,0,3,4],[6,2,2,5,0,3,4]]> : tensor<3x7xi32>]} {
func.func @main(%arg0: tensor<3x6xf32>, %arg1: tensor<3x7xf32>) -> tensor<*xi32> {
%0 = "tf.UpperBound"(%arg0, %arg1) : (tensor<3x6xf32>, tensor<3x7xf32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "UpperBound",
  case.inputs = [dense<[[3.0,1.0,0x7FC00000,2.0,0.0,5.0,4.0]]> : tensor<1x7xf32>, dense<[[0.0,1.5,2.0,3.5,9.0]]> : tensor<1x5xf32>],
  case.on_host = [dense<[[0,3,5,5,7]]> : tensor<1x5xi32>]} {
func.func @main(%arg0: tensor<1x7xf32>, %arg1: tensor<1x5xf32>) -> tensor<*xi32> {
%0 = "tf.UpperBound"(%arg0, %arg1) : (tensor<1x7xf32>, tensor<1x5xf32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Bucketize",
  case.inputs = [dense<[0x7FC00000,-0.0,0.0,0x7F800000,0xFF800000]> : tensor<5xf32>],
  case.on_host = [dense<[3,2,2,3,0]> : tensor<5xi32>],
  case.on_xla = [dense<[0,2,2,3,0]> : tensor<5xi32>]} {
func.func @main(%arg0: tensor<5xf32>) -> tensor<*xi32> {
%0 = "tf.Bucketize"(%arg0) <{boundaries = [-1.000000e+00 : f32, 0.000000e+00 : f32, 1.000000e+00 : f32]}> : (tensor<5xf32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Bucketize",
  case.inputs = [dense<[-1,-2,16777217]> : tensor<3xi64>],
  case.on_host = [dense<[1,0,2]> : tensor<3xi32>],
  case.on_xla = [dense<[1,0,2]> : tensor<3xi32>]} {
func.func @main(%arg0: tensor<3xi64>) -> tensor<*xi32> {
%0 = "tf.Bucketize"(%arg0) <{boundaries = [-1.500000e+00 : f32, 0x4B800000 : f32]}> : (tensor<3xi64>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV3",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,2.0,1.0,3.0],[0.0,4.0,1.0,5.0],[0.0,4.0,1.0,5.0],[0.0,6.0,1.0,7.0]]> : tensor<5x4xf32>, dense<[-0.0,0.0,-0.0,0.0,-1.0]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0xFF800000> : tensor<f32>],
  case.on_kernels = [dense<[0,1,2,4]> : tensor<4xi32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> tensor<*xi32> {
%0 = "tf.NonMaxSuppressionV3"(%arg0, %arg1, %arg2, %arg3, %arg4) : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV3",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,2.0,1.0,3.0],[0.0,4.0,1.0,5.0],[0.0,4.0,1.0,5.0],[0.0,6.0,1.0,7.0]]> : tensor<5x4xf32>, dense<[1.0,0x7FC00000,2.0,0x7F800000,0xFF800000]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0xFF800000> : tensor<f32>],
  case.on_kernels = [dense<[3,0]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> tensor<*xi32> {
%0 = "tf.NonMaxSuppressionV3"(%arg0, %arg1, %arg2, %arg3, %arg4) : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV3",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0.0,1.0,1.0],[0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0],[0.0,2.0,1.0,3.0]]> : tensor<5x4xf32>, dense<[5.0,4.0,3.0,2.0,1.0]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.0> : tensor<f32>, dense<0.0> : tensor<f32>],
  case.on_kernels = [dense<[0,2,3,4]> : tensor<4xi32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> tensor<*xi32> {
%0 = "tf.NonMaxSuppressionV3"(%arg0, %arg1, %arg2, %arg3, %arg4) : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV3",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0.0,1.0,1.0],[0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0],[0.0,2.0,1.0,3.0]]> : tensor<5x4xf32>, dense<[5.0,4.0,3.0,2.0,1.0]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<1.0> : tensor<f32>, dense<0.0> : tensor<f32>],
  case.on_kernels = [dense<[0,1,2,3,4]> : tensor<5xi32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> tensor<*xi32> {
%0 = "tf.NonMaxSuppressionV3"(%arg0, %arg1, %arg2, %arg3, %arg4) : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV2",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,2.0,1.0,3.0]]> : tensor<2x4xf32>, dense<[-3.4028235e+38,0xFF800000]> : tensor<2xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>],
  case.on_kernels = [dense<> : tensor<0xi32>]} {
func.func @main(%arg0: tensor<2x4xf32>, %arg1: tensor<2xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>) -> tensor<*xi32> {
%0 = "tf.NonMaxSuppressionV2"(%arg0, %arg1, %arg2, %arg3) {T = f32, T_threshold = f32} : (tensor<2x4xf32>, tensor<2xf32>, tensor<i32>, tensor<f32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV4",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0.0,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.9,0.8,0.7,0.6,0.1]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>],
  case.on_host = [dense<[0,2,0,0,0]> : tensor<5xi32>, dense<2> : tensor<i32>],
  case.on_xla = [dense<[0,2,1,3,4]> : tensor<5xi32>, dense<2> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>) {
%selected_indices, %valid_outputs = "tf.NonMaxSuppressionV4"(%arg0, %arg1, %arg2, %arg3, %arg4) <{pad_to_max_output_size = true}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>)
return %selected_indices, %valid_outputs : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV4",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0.0,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.1,0.6,0.7,0.8,0.9]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>],
  case.on_host = [dense<[4,3,2,0,0]> : tensor<5xi32>, dense<3> : tensor<i32>],
  case.on_xla = [dense<[4,3,2,1,0]> : tensor<5xi32>, dense<3> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>) {
%selected_indices, %valid_outputs = "tf.NonMaxSuppressionV4"(%arg0, %arg1, %arg2, %arg3, %arg4) <{pad_to_max_output_size = true}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>)
return %selected_indices, %valid_outputs : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV4",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0.0,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.089999996,0.08,0.07,0.060000002,0.01]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>],
  case.on_host = [dense<[0,0,0,0,0]> : tensor<5xi32>, dense<0> : tensor<i32>],
  case.on_xla = [dense<[0,1,2,3,4]> : tensor<5xi32>, dense<0> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>) {
%selected_indices, %valid_outputs = "tf.NonMaxSuppressionV4"(%arg0, %arg1, %arg2, %arg3, %arg4) <{pad_to_max_output_size = true}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>)
return %selected_indices, %valid_outputs : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV4",
  case.inputs = [dense<[[0x7FC00000,0.0,1.0,1.0],[0.0,0.0,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.9,0.8,0.7,0.6,0.1]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>],
  case.on_xla = [dense<[0,1,2,3,4]> : tensor<5xi32>, dense<3> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>) {
%selected_indices, %valid_outputs = "tf.NonMaxSuppressionV4"(%arg0, %arg1, %arg2, %arg3, %arg4) <{pad_to_max_output_size = true}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>)
return %selected_indices, %valid_outputs : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV5",
  case.inputs = [dense<[[0x7FC00000,0.0,1.0,1.0],[0.0,0.0,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.9,0.8,0.7,0.6,0.1]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>, dense<0.0> : tensor<f32>],
  case.on_kernels = [dense<[0]> : tensor<1xi32>, dense<[0.9]> : tensor<1xf32>, dense<1> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) {
%selected_indices, %selected_scores, %valid_outputs = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{pad_to_max_output_size = false}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
return %selected_indices, %selected_scores, %valid_outputs : tensor<*xi32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV5",
  case.inputs = [dense<[[0x7FC00000,0.0,1.0,1.0],[0.0,0.0,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.9,0.8,0.7,0.6,0.1]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0xFF800000> : tensor<f32>, dense<0.0> : tensor<f32>],
  case.on_kernels = [dense<[0,1,2,4]> : tensor<4xi32>, dense<[0.9,0.0,0.0,0.0]> : tensor<4xf32>, dense<4> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) {
%selected_indices, %selected_scores, %valid_outputs = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{pad_to_max_output_size = false}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
return %selected_indices, %selected_scores, %valid_outputs : tensor<*xi32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV5",
  case.inputs = [dense<[[0x7FC00000,0.0,1.0,1.0],[0.0,0.0,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.9,0.8,0.7,0.6,0.1]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>, dense<0.5> : tensor<f32>],
  case.on_kernels = [dense<[0]> : tensor<1xi32>, dense<[0.9]> : tensor<1xf32>, dense<1> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) {
%selected_indices, %selected_scores, %valid_outputs = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{pad_to_max_output_size = false}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
return %selected_indices, %selected_scores, %valid_outputs : tensor<*xi32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "CombinedNonMaxSuppression",
  case.inputs = [dense<[[[[0x7FC00000,0.0,1.0,1.0]],[[0.0,0.0,1.0,1.1]],[[5.0,5.0,6.0,6.0]],[[0.0,0.0,1.0,0.9]],[[8.0,8.0,9.0,9.0]]]]> : tensor<1x5x1x4xf32>, dense<[[[0.9],[0.8],[0.7],[0.6],[0.1]]]> : tensor<1x5x1xf32>, dense<5> : tensor<i32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>],
  case.on_kernels = [dense<[[[0x7FC00000,0.0,1.0,1.0],[0.0,0.0,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0]]]> : tensor<1x5x4xf32>, dense<[[0.9,0.8,0.7,0.0,0.0]]> : tensor<1x5xf32>, dense<[[0.0,0.0,0.0,0.0,0.0]]> : tensor<1x5xf32>, dense<[3]> : tensor<1xi32>]} {
func.func @main(%arg0: tensor<1x5x1x4xf32>, %arg1: tensor<1x5x1xf32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) {
%0:4 = "tf.CombinedNonMaxSuppression"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) {clip_boxes = false, pad_per_class = false} : (tensor<1x5x1x4xf32>, tensor<1x5x1xf32>, tensor<i32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>)
return %0#0, %0#1, %0#2, %0#3 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV4",
  case.inputs = [dense<[[0.0,0.0,1.0,0x7FC00000],[0.0,0.0,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.9,0.8,0.7,0.6,0.1]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>],
  case.on_xla = [dense<[0,1,2,3,4]> : tensor<5xi32>, dense<3> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>) {
%selected_indices, %valid_outputs = "tf.NonMaxSuppressionV4"(%arg0, %arg1, %arg2, %arg3, %arg4) <{pad_to_max_output_size = true}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>)
return %selected_indices, %valid_outputs : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV5",
  case.inputs = [dense<[[0.0,0.0,1.0,0x7FC00000],[0.0,0.0,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.9,0.8,0.7,0.6,0.1]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>, dense<0.0> : tensor<f32>],
  case.on_kernels = [dense<[0,1,2]> : tensor<3xi32>, dense<[0.9,0.8,0.7]> : tensor<3xf32>, dense<3> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) {
%selected_indices, %selected_scores, %valid_outputs = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{pad_to_max_output_size = false}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
return %selected_indices, %selected_scores, %valid_outputs : tensor<*xi32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV5",
  case.inputs = [dense<[[0.0,0.0,1.0,0x7FC00000],[0.0,0.0,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.9,0.8,0.7,0.6,0.1]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0xFF800000> : tensor<f32>, dense<0.0> : tensor<f32>],
  case.on_kernels = [dense<[0,1,2,4]> : tensor<4xi32>, dense<[0.9,0.8,0.7,0.1]> : tensor<4xf32>, dense<4> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) {
%selected_indices, %selected_scores, %valid_outputs = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{pad_to_max_output_size = false}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
return %selected_indices, %selected_scores, %valid_outputs : tensor<*xi32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV5",
  case.inputs = [dense<[[0.0,0.0,1.0,0x7FC00000],[0.0,0.0,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.9,0.8,0.7,0.6,0.1]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>, dense<0.5> : tensor<f32>],
  case.on_kernels = [dense<[0,1,2,3]> : tensor<4xi32>, dense<[0.9,0.8,0.7,0.30720285]> : tensor<4xf32>, dense<4> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) {
%selected_indices, %selected_scores, %valid_outputs = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{pad_to_max_output_size = false}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
return %selected_indices, %selected_scores, %valid_outputs : tensor<*xi32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "CombinedNonMaxSuppression",
  case.inputs = [dense<[[[[0.0,0.0,1.0,0x7FC00000]],[[0.0,0.0,1.0,1.1]],[[5.0,5.0,6.0,6.0]],[[0.0,0.0,1.0,0.9]],[[8.0,8.0,9.0,9.0]]]]> : tensor<1x5x1x4xf32>, dense<[[[0.9],[0.8],[0.7],[0.6],[0.1]]]> : tensor<1x5x1xf32>, dense<5> : tensor<i32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>],
  case.on_kernels = [dense<[[[0.0,0.0,1.0,0x7FC00000],[0.0,0.0,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0]]]> : tensor<1x5x4xf32>, dense<[[0.9,0.8,0.7,0.0,0.0]]> : tensor<1x5xf32>, dense<[[0.0,0.0,0.0,0.0,0.0]]> : tensor<1x5xf32>, dense<[3]> : tensor<1xi32>]} {
func.func @main(%arg0: tensor<1x5x1x4xf32>, %arg1: tensor<1x5x1xf32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) {
%0:4 = "tf.CombinedNonMaxSuppression"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) {clip_boxes = false, pad_per_class = false} : (tensor<1x5x1x4xf32>, tensor<1x5x1xf32>, tensor<i32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>)
return %0#0, %0#1, %0#2, %0#3 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV4",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0x7FC00000,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.9,0.8,0.7,0.6,0.1]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>],
  case.on_xla = [dense<[0,1,2,3,4]> : tensor<5xi32>, dense<3> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>) {
%selected_indices, %valid_outputs = "tf.NonMaxSuppressionV4"(%arg0, %arg1, %arg2, %arg3, %arg4) <{pad_to_max_output_size = true}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>)
return %selected_indices, %valid_outputs : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV5",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0x7FC00000,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.9,0.8,0.7,0.6,0.1]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>, dense<0.0> : tensor<f32>],
  case.on_kernels = [dense<[0,2]> : tensor<2xi32>, dense<[0.9,0.7]> : tensor<2xf32>, dense<2> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) {
%selected_indices, %selected_scores, %valid_outputs = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{pad_to_max_output_size = false}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
return %selected_indices, %selected_scores, %valid_outputs : tensor<*xi32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV5",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0x7FC00000,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.9,0.8,0.7,0.6,0.1]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0xFF800000> : tensor<f32>, dense<0.0> : tensor<f32>],
  case.on_kernels = [dense<[0,2,4,1]> : tensor<4xi32>, dense<[0.9,0.7,0.1,0.0]> : tensor<4xf32>, dense<4> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) {
%selected_indices, %selected_scores, %valid_outputs = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{pad_to_max_output_size = false}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
return %selected_indices, %selected_scores, %valid_outputs : tensor<*xi32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV5",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0x7FC00000,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.9,0.8,0.7,0.6,0.1]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>, dense<0.5> : tensor<f32>],
  case.on_kernels = [dense<[0,2,3]> : tensor<3xi32>, dense<[0.9,0.7,0.26691487]> : tensor<3xf32>, dense<3> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) {
%selected_indices, %selected_scores, %valid_outputs = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{pad_to_max_output_size = false}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
return %selected_indices, %selected_scores, %valid_outputs : tensor<*xi32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "CombinedNonMaxSuppression",
  case.inputs = [dense<[[[[0.0,0.0,1.0,1.0]],[[0.0,0x7FC00000,1.0,1.1]],[[5.0,5.0,6.0,6.0]],[[0.0,0.0,1.0,0.9]],[[8.0,8.0,9.0,9.0]]]]> : tensor<1x5x1x4xf32>, dense<[[[0.9],[0.8],[0.7],[0.6],[0.1]]]> : tensor<1x5x1xf32>, dense<5> : tensor<i32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>],
  case.on_kernels = [dense<[[[0.0,0.0,1.0,1.0],[0.0,0x7FC00000,1.0,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0]]]> : tensor<1x5x4xf32>, dense<[[0.9,0.8,0.7,0.0,0.0]]> : tensor<1x5xf32>, dense<[[0.0,0.0,0.0,0.0,0.0]]> : tensor<1x5xf32>, dense<[3]> : tensor<1xi32>]} {
func.func @main(%arg0: tensor<1x5x1x4xf32>, %arg1: tensor<1x5x1xf32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) {
%0:4 = "tf.CombinedNonMaxSuppression"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) {clip_boxes = false, pad_per_class = false} : (tensor<1x5x1x4xf32>, tensor<1x5x1xf32>, tensor<i32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>)
return %0#0, %0#1, %0#2, %0#3 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV4",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0.0,0x7FC00000,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.9,0.8,0.7,0.6,0.1]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>],
  case.on_xla = [dense<[0,1,2,3,4]> : tensor<5xi32>, dense<3> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>) {
%selected_indices, %valid_outputs = "tf.NonMaxSuppressionV4"(%arg0, %arg1, %arg2, %arg3, %arg4) <{pad_to_max_output_size = true}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>)
return %selected_indices, %valid_outputs : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV5",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0.0,0x7FC00000,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.9,0.8,0.7,0.6,0.1]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>, dense<0.0> : tensor<f32>],
  case.on_kernels = [dense<[0,1,2]> : tensor<3xi32>, dense<[0.9,0.8,0.7]> : tensor<3xf32>, dense<3> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) {
%selected_indices, %selected_scores, %valid_outputs = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{pad_to_max_output_size = false}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
return %selected_indices, %selected_scores, %valid_outputs : tensor<*xi32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV5",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0.0,0x7FC00000,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.9,0.8,0.7,0.6,0.1]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0xFF800000> : tensor<f32>, dense<0.0> : tensor<f32>],
  case.on_kernels = [dense<[0,1,2,4]> : tensor<4xi32>, dense<[0.9,0.8,0.7,0.1]> : tensor<4xf32>, dense<4> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) {
%selected_indices, %selected_scores, %valid_outputs = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{pad_to_max_output_size = false}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
return %selected_indices, %selected_scores, %valid_outputs : tensor<*xi32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV5",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0.0,0x7FC00000,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,1.0,0.9],[8.0,8.0,9.0,9.0]]> : tensor<5x4xf32>, dense<[0.9,0.8,0.7,0.6,0.1]> : tensor<5xf32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>, dense<0.5> : tensor<f32>],
  case.on_kernels = [dense<[0,1,2,3]> : tensor<4xi32>, dense<[0.9,0.8,0.7,0.26691487]> : tensor<4xf32>, dense<4> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) {
%selected_indices, %selected_scores, %valid_outputs = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{pad_to_max_output_size = false}> : (tensor<5x4xf32>, tensor<5xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
return %selected_indices, %selected_scores, %valid_outputs : tensor<*xi32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "CombinedNonMaxSuppression",
  case.inputs = [dense<[[[[0.0,0.0,1.0,1.0]],[[0.0,0.0,0x7FC00000,1.1]],[[5.0,5.0,6.0,6.0]],[[0.0,0.0,1.0,0.9]],[[8.0,8.0,9.0,9.0]]]]> : tensor<1x5x1x4xf32>, dense<[[[0.9],[0.8],[0.7],[0.6],[0.1]]]> : tensor<1x5x1xf32>, dense<5> : tensor<i32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.15> : tensor<f32>],
  case.on_kernels = [dense<[[[0.0,0.0,1.0,1.0],[0.0,0.0,0x7FC00000,1.1],[5.0,5.0,6.0,6.0],[0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0]]]> : tensor<1x5x4xf32>, dense<[[0.9,0.8,0.7,0.0,0.0]]> : tensor<1x5xf32>, dense<[[0.0,0.0,0.0,0.0,0.0]]> : tensor<1x5xf32>, dense<[3]> : tensor<1xi32>]} {
func.func @main(%arg0: tensor<1x5x1x4xf32>, %arg1: tensor<1x5x1xf32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) {
%0:4 = "tf.CombinedNonMaxSuppression"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) {clip_boxes = false, pad_per_class = false} : (tensor<1x5x1x4xf32>, tensor<1x5x1xf32>, tensor<i32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>)
return %0#0, %0#1, %0#2, %0#3 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "TensorScatterMax",
  case.inputs = [dense<[0x7FC00000,1.0,0x7FC00000,0xFF800000,0x7F800000,2.0,0xFF800000,-0.0,0.0]> : tensor<9xf32>, dense<[[0],[1],[2],[3],[4],[5],[6],[7],[8]]> : tensor<9x1xi32>, dense<[1.0,0x7FC00000,0x7FC00000,0xFF800000,0x7F800000,2.0,3.0,0.0,-0.0]> : tensor<9xf32>],
  case.on_host = [dense<[0x7FC00000,1.0,0x7FC00000,0xFF800000,0x7F800000,2.0,3.0,-0.0,0.0]> : tensor<9xf32>],
  case.on_xla = [dense<[0x7FC00000,0x7FC00000,0x7FC00000,0xFF800000,0x7F800000,2.0,3.0,0.0,0.0]> : tensor<9xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<9xf32>, %arg1: tensor<9x1xi32>, %arg2: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.TensorScatterMax"(%arg0, %arg1, %arg2) <{bad_indices_policy = ""}> : (tensor<9xf32>, tensor<9x1xi32>, tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResourceScatterMax",
  case.inputs = [dense<[0x7FC00000,1.0,0x7FC00000,0xFF800000,0x7F800000,2.0,0xFF800000,-0.0,0.0]> : tensor<9xf32>, dense<[0,1,2,3,4,5,6,7,8]> : tensor<9xi32>, dense<[1.0,0x7FC00000,0x7FC00000,0xFF800000,0x7F800000,2.0,3.0,0.0,-0.0]> : tensor<9xf32>],
  case.on_host = [dense<[0x7FC00000,1.0,0x7FC00000,0xFF800000,0x7F800000,2.0,3.0,-0.0,0.0]> : tensor<9xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<9xi32>, %arg2: tensor<9xf32>) {
"tf.ResourceScatterMax"(%arg0, %arg1, %arg2) : (tensor<*x!tf_type.resource>, tensor<9xi32>, tensor<9xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceScatterNdMax",
  case.inputs = [dense<[0x7FC00000,1.0,0x7FC00000,0xFF800000,0x7F800000,2.0,0xFF800000,-0.0,0.0]> : tensor<9xf32>, dense<[[0],[1],[2],[3],[4],[5],[6],[7],[8]]> : tensor<9x1xi32>, dense<[1.0,0x7FC00000,0x7FC00000,0xFF800000,0x7F800000,2.0,3.0,0.0,-0.0]> : tensor<9xf32>],
  case.on_host = [dense<[0x7FC00000,1.0,0x7FC00000,0xFF800000,0x7F800000,2.0,3.0,-0.0,0.0]> : tensor<9xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<9x1xi32>, %arg2: tensor<9xf32>) {
"tf.ResourceScatterNdMax"(%arg0, %arg1, %arg2) {T = f32, Tindices = i32, bad_indices_policy = "", use_locking = true} : (tensor<*x!tf_type.resource>, tensor<9x1xi32>, tensor<9xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "UnsortedSegmentMax",
  case.inputs = [dense<[0x7FC00000,1.0,1.0,0x7FC00000,0x7FC00000,0x7FC00000,0xFF800000,0xFF800000,0x7F800000,0x7F800000,2.0,2.0,0xFF800000,3.0]> : tensor<14xf32>, dense<[0,0,1,1,2,2,3,3,4,4,5,5,6,6]> : tensor<14xi32>, dense<8> : tensor<i32>],
  case.on_host = [dense<[0x7FC00000,0x7FC00000,0x7FC00000,-3.4028235e+38,0x7F800000,2.0,3.0,-3.4028235e+38]> : tensor<8xf32>],
  case.on_xla = [dense<[1.0,1.0,-3.4028235e+38,-3.4028235e+38,0x7F800000,2.0,3.0,-3.4028235e+38]> : tensor<8xf32>]} {
func.func @main(%arg0: tensor<14xf32>, %arg1: tensor<14xi32>, %arg2: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.UnsortedSegmentMax"(%arg0, %arg1, %arg2) : (tensor<14xf32>, tensor<14xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SegmentMax",
  case.inputs = [dense<[0x7FC00000,1.0,1.0,0x7FC00000,0x7FC00000,0x7FC00000,0xFF800000,0xFF800000,0x7F800000,0x7F800000,2.0,2.0,0xFF800000,3.0]> : tensor<14xf32>, dense<[0,0,1,1,2,2,3,3,4,4,5,5,6,6]> : tensor<14xi32>],
  case.on_kernels = [dense<[0x7FC00000,0x7FC00000,0x7FC00000,0xFF800000,0x7F800000,2.0,3.0]> : tensor<7xf32>]} {
func.func @main(%arg0: tensor<14xf32>, %arg1: tensor<14xi32>) -> tensor<*xf32> {
%0 = "tf.SegmentMax"(%arg0, %arg1) : (tensor<14xf32>, tensor<14xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "TensorScatterMin",
  case.inputs = [dense<[0x7FC00000,1.0,0x7FC00000,0xFF800000,0x7F800000,2.0,0xFF800000,-0.0,0.0]> : tensor<9xf32>, dense<[[0],[1],[2],[3],[4],[5],[6],[7],[8]]> : tensor<9x1xi32>, dense<[1.0,0x7FC00000,0x7FC00000,0xFF800000,0x7F800000,2.0,3.0,0.0,-0.0]> : tensor<9xf32>],
  case.on_host = [dense<[0x7FC00000,1.0,0x7FC00000,0xFF800000,0x7F800000,2.0,0xFF800000,-0.0,0.0]> : tensor<9xf32>],
  case.on_xla = [dense<[0x7FC00000,0x7FC00000,0x7FC00000,0xFF800000,0x7F800000,2.0,0xFF800000,-0.0,-0.0]> : tensor<9xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<9xf32>, %arg1: tensor<9x1xi32>, %arg2: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.TensorScatterMin"(%arg0, %arg1, %arg2) <{bad_indices_policy = ""}> : (tensor<9xf32>, tensor<9x1xi32>, tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResourceScatterMin",
  case.inputs = [dense<[0x7FC00000,1.0,0x7FC00000,0xFF800000,0x7F800000,2.0,0xFF800000,-0.0,0.0]> : tensor<9xf32>, dense<[0,1,2,3,4,5,6,7,8]> : tensor<9xi32>, dense<[1.0,0x7FC00000,0x7FC00000,0xFF800000,0x7F800000,2.0,3.0,0.0,-0.0]> : tensor<9xf32>],
  case.on_host = [dense<[0x7FC00000,1.0,0x7FC00000,0xFF800000,0x7F800000,2.0,0xFF800000,-0.0,0.0]> : tensor<9xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<9xi32>, %arg2: tensor<9xf32>) {
"tf.ResourceScatterMin"(%arg0, %arg1, %arg2) : (tensor<*x!tf_type.resource>, tensor<9xi32>, tensor<9xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceScatterNdMin",
  case.inputs = [dense<[0x7FC00000,1.0,0x7FC00000,0xFF800000,0x7F800000,2.0,0xFF800000,-0.0,0.0]> : tensor<9xf32>, dense<[[0],[1],[2],[3],[4],[5],[6],[7],[8]]> : tensor<9x1xi32>, dense<[1.0,0x7FC00000,0x7FC00000,0xFF800000,0x7F800000,2.0,3.0,0.0,-0.0]> : tensor<9xf32>],
  case.on_host = [dense<[0x7FC00000,1.0,0x7FC00000,0xFF800000,0x7F800000,2.0,0xFF800000,-0.0,0.0]> : tensor<9xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<9x1xi32>, %arg2: tensor<9xf32>) {
"tf.ResourceScatterNdMin"(%arg0, %arg1, %arg2) {T = f32, Tindices = i32, bad_indices_policy = "", use_locking = true} : (tensor<*x!tf_type.resource>, tensor<9x1xi32>, tensor<9xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "UnsortedSegmentMin",
  case.inputs = [dense<[0x7FC00000,1.0,1.0,0x7FC00000,0x7FC00000,0x7FC00000,0xFF800000,0xFF800000,0x7F800000,0x7F800000,2.0,2.0,0xFF800000,3.0]> : tensor<14xf32>, dense<[0,0,1,1,2,2,3,3,4,4,5,5,6,6]> : tensor<14xi32>, dense<8> : tensor<i32>],
  case.on_host = [dense<[0x7FC00000,0x7FC00000,0x7FC00000,0xFF800000,3.4028235e+38,2.0,0xFF800000,3.4028235e+38]> : tensor<8xf32>],
  case.on_xla = [dense<[1.0,1.0,3.4028235e+38,0xFF800000,3.4028235e+38,2.0,0xFF800000,3.4028235e+38]> : tensor<8xf32>]} {
func.func @main(%arg0: tensor<14xf32>, %arg1: tensor<14xi32>, %arg2: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.UnsortedSegmentMin"(%arg0, %arg1, %arg2) : (tensor<14xf32>, tensor<14xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SegmentMin",
  case.inputs = [dense<[0x7FC00000,1.0,1.0,0x7FC00000,0x7FC00000,0x7FC00000,0xFF800000,0xFF800000,0x7F800000,0x7F800000,2.0,2.0,0xFF800000,3.0]> : tensor<14xf32>, dense<[0,0,1,1,2,2,3,3,4,4,5,5,6,6]> : tensor<14xi32>],
  case.on_kernels = [dense<[0x7FC00000,0x7FC00000,0x7FC00000,0xFF800000,0x7F800000,2.0,0xFF800000]> : tensor<7xf32>]} {
func.func @main(%arg0: tensor<14xf32>, %arg1: tensor<14xi32>) -> tensor<*xf32> {
%0 = "tf.SegmentMin"(%arg0, %arg1) : (tensor<14xf32>, tensor<14xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseReduceMax",
  case.inputs = [dense<[[0,0],[0,1],[0,2],[1,0],[1,1],[1,2],[2,0],[2,1],[2,2]]> : tensor<9x2xi64>, dense<[0x7FC00000,1.0,2.0,1.0,0x7FC00000,2.0,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<9xf32>, dense<[3,3]> : tensor<2xi64>, dense<[1]> : tensor<1xi32>],
  case.on_kernels = [dense<[2.0,2.0,0x7FC00000]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<9x2xi64>, %arg1: tensor<9xf32>, %arg2: tensor<2xi64>, %arg3: tensor<1xi32>) -> tensor<*xf32> {
%0 = "tf.SparseReduceMax"(%arg0, %arg1, %arg2, %arg3) {T = f32, keep_dims = false} : (tensor<9x2xi64>, tensor<9xf32>, tensor<2xi64>, tensor<1xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPool",
  case.inputs = [dense<[[[[0x7FC00000],[1.0]],[[1.0],[0x7FC00000]],[[0x7FC00000],[0x7FC00000]],[[0xFF800000],[0xFF800000]],[[0x7F800000],[0x7F800000]],[[2.0],[2.0]],[[0xFF800000],[3.0]]]]> : tensor<1x7x2x1xf32>],
  case.on_host = [dense<[[[[1.0]],[[1.0]],[[-3.4028235e+38]],[[-3.4028235e+38]],[[0x7F800000]],[[2.0]],[[3.0]]]]> : tensor<1x7x1x1xf32>],
  case.on_xla = [dense<[[[[0x7FC00000]],[[0x7FC00000]],[[0x7FC00000]],[[0xFF800000]],[[0x7F800000]],[[2.0]],[[3.0]]]]> : tensor<1x7x1x1xf32>]} {
func.func @main(%arg0: tensor<1x7x2x1xf32>) -> tensor<*xf32> {
%0 = "tf.MaxPool"(%arg0) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 1, 2, 1], padding = "VALID", strides = [1, 1, 2, 1]}> : (tensor<1x7x2x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPoolGrad",
  case.inputs = [dense<[[[[0x7FC00000],[1.0]],[[1.0],[0x7FC00000]],[[0x7FC00000],[0x7FC00000]],[[0xFF800000],[0xFF800000]],[[0x7F800000],[0x7F800000]],[[2.0],[2.0]],[[0xFF800000],[3.0]]]]> : tensor<1x7x2x1xf32>, dense<[[[[1.0]],[[1.0]],[[-3.4028235e+38]],[[-3.4028235e+38]],[[0x7F800000]],[[2.0]],[[3.0]]]]> : tensor<1x7x1x1xf32>, dense<[[[[1.0]],[[3.0]],[[5.0]],[[7.0]],[[9.0]],[[11.0]],[[13.0]]]]> : tensor<1x7x1x1xf32>],
  case.on_host = [dense<[[[[1.0],[0.0]],[[3.0],[0.0]],[[5.0],[0.0]],[[7.0],[0.0]],[[9.0],[0.0]],[[11.0],[0.0]],[[0.0],[13.0]]]]> : tensor<1x7x2x1xf32>],
  case.on_xla = [dense<[[[[0.0],[1.0]],[[0.0],[3.0]],[[0.0],[5.0]],[[7.0],[0.0]],[[9.0],[0.0]],[[11.0],[0.0]],[[0.0],[13.0]]]]> : tensor<1x7x2x1xf32>]} {
func.func @main(%arg0: tensor<1x7x2x1xf32>, %arg1: tensor<1x7x1x1xf32>, %arg2: tensor<1x7x1x1xf32>) -> tensor<*xf32> {
%0 = "tf.MaxPoolGrad"(%arg0, %arg1, %arg2) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 1, 2, 1], padding = "VALID", strides = [1, 1, 2, 1]}> : (tensor<1x7x2x1xf32>, tensor<1x7x1x1xf32>, tensor<1x7x1x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPoolGradGrad",
  case.inputs = [dense<[[[[0x7FC00000],[1.0]],[[1.0],[0x7FC00000]],[[0x7FC00000],[0x7FC00000]],[[0xFF800000],[0xFF800000]],[[0x7F800000],[0x7F800000]],[[2.0],[2.0]],[[0xFF800000],[3.0]]]]> : tensor<1x7x2x1xf32>, dense<[[[[1.0]],[[1.0]],[[-3.4028235e+38]],[[-3.4028235e+38]],[[0x7F800000]],[[2.0]],[[3.0]]]]> : tensor<1x7x1x1xf32>, dense<[[[[1.0],[2.0]],[[3.0],[4.0]],[[5.0],[6.0]],[[7.0],[8.0]],[[9.0],[10.0]],[[11.0],[12.0]],[[13.0],[14.0]]]]> : tensor<1x7x2x1xf32>],
  case.on_host = [dense<[[[[2.0]],[[3.0]],[[0.0]],[[0.0]],[[9.0]],[[11.0]],[[14.0]]]]> : tensor<1x7x1x1xf32>]} {
func.func @main(%arg0: tensor<1x7x2x1xf32>, %arg1: tensor<1x7x1x1xf32>, %arg2: tensor<1x7x2x1xf32>) -> tensor<*xf32> {
%0 = "tf.MaxPoolGradGrad"(%arg0, %arg1, %arg2) <{data_format = "NHWC", ksize = [1, 1, 2, 1], padding = "VALID", strides = [1, 1, 2, 1]}> : (tensor<1x7x2x1xf32>, tensor<1x7x1x1xf32>, tensor<1x7x2x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dilation2D",
  case.inputs = [dense<[[[[0x7FC00000],[1.0]],[[1.0],[0x7FC00000]],[[0x7FC00000],[0x7FC00000]],[[0xFF800000],[0xFF800000]],[[0x7F800000],[0x7F800000]],[[2.0],[2.0]],[[0xFF800000],[3.0]]]]> : tensor<1x7x2x1xf32>, dense<[[[0.0],[0.0]]]> : tensor<1x2x1xf32>],
  case.on_host = [dense<[[[[1.0]],[[1.0]],[[-3.4028235e+38]],[[-3.4028235e+38]],[[0x7F800000]],[[2.0]],[[3.0]]]]> : tensor<1x7x1x1xf32>]} {
func.func @main(%arg0: tensor<1x7x2x1xf32>, %arg1: tensor<1x2x1xf32>) -> tensor<*xf32> {
%0 = "tf.Dilation2D"(%arg0, %arg1) {T = f32, padding = "VALID", rates = [1, 1, 1, 1], strides = [1, 1, 2, 1]} : (tensor<1x7x2x1xf32>, tensor<1x2x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPool3DGrad",
  case.inputs = [dense<[[[[[0.0],[0.0],[1.0],[1.0],[0.0]],[[0.0],[0.0],[1.0],[0.0],[2.0]]]]]> : tensor<1x1x2x5x1xf32>, dense<[[[[[0.0],[1.0],[2.0]]]]]> : tensor<1x1x1x3x1xf32>, dense<[[[[[1.0],[3.0],[6.0]]]]]> : tensor<1x1x1x3x1xf32>],
  case.on_host = [dense<[[[[[1.0],[1.0],[3.0],[3.0],[0.0]],[[1.0],[1.0],[3.0],[0.0],[6.0]]]]]> : tensor<1x1x2x5x1xf32>],
  case.on_xla = [dense<[[[[[1.0],[0.0],[3.0],[0.0],[0.0]],[[0.0],[0.0],[0.0],[0.0],[6.0]]]]]> : tensor<1x1x2x5x1xf32>]} {
func.func @main(%arg0: tensor<1x1x2x5x1xf32>, %arg1: tensor<1x1x1x3x1xf32>, %arg2: tensor<1x1x1x3x1xf32>) -> tensor<*xf32> {
%0 = "tf.MaxPool3DGrad"(%arg0, %arg1, %arg2) <{data_format = "NDHWC", ksize = [1, 1, 2, 2, 1], padding = "SAME", strides = [1, 1, 2, 2, 1]}> : (tensor<1x1x2x5x1xf32>, tensor<1x1x1x3x1xf32>, tensor<1x1x1x3x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPool3DGrad",
  case.inputs = [dense<[[[[[0.0],[0.0],[1.0],[1.0],[0.0]],[[0.0],[0.0],[1.0],[0.0],[2.0]]]]]> : tensor<1x1x2x5x1xf32>, dense<[[[[[0.0],[1.0],[1.0],[2.0]]]]]> : tensor<1x1x1x4x1xf32>, dense<[[[[[1.0],[3.0],[5.0],[8.0]]]]]> : tensor<1x1x1x4x1xf32>],
  case.on_host = [dense<[[[[[1.0],[1.0],[8.0],[5.0],[0.0]],[[1.0],[1.0],[8.0],[0.0],[8.0]]]]]> : tensor<1x1x2x5x1xf32>],
  case.on_xla = [dense<[[[[[1.0],[0.0],[8.0],[0.0],[0.0]],[[0.0],[0.0],[0.0],[0.0],[8.0]]]]]> : tensor<1x1x2x5x1xf32>]} {
func.func @main(%arg0: tensor<1x1x2x5x1xf32>, %arg1: tensor<1x1x1x4x1xf32>, %arg2: tensor<1x1x1x4x1xf32>) -> tensor<*xf32> {
%0 = "tf.MaxPool3DGrad"(%arg0, %arg1, %arg2) <{data_format = "NDHWC", ksize = [1, 1, 2, 2, 1], padding = "VALID", strides = [1, 1, 2, 1, 1]}> : (tensor<1x1x2x5x1xf32>, tensor<1x1x1x4x1xf32>, tensor<1x1x1x4x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPool3DGrad",
  case.inputs = [dense<[[[[[1.0,1.0],[1.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,1.0]],[[1.0,1.0],[1.0,1.0],[1.0,1.0],[1.0,1.0],[1.0,1.0]],[[0.0,1.0],[1.0,0.0],[0.0,1.0],[1.0,0.0],[1.0,1.0]]],[[[1.0,0.0],[0.0,1.0],[0.0,1.0],[0.0,0.0],[0.0,0.0]],[[0.0,0.0],[0.0,0.0],[0.0,1.0],[1.0,1.0],[0.0,1.0]],[[1.0,0.0],[0.0,1.0],[1.0,1.0],[0.0,1.0],[1.0,1.0]]],[[[1.0,1.0],[1.0,0.0],[1.0,0.0],[1.0,1.0],[1.0,1.0]],[[0.0,0.0],[0.0,0.0],[1.0,1.0],[0.0,1.0],[1.0,0.0]],[[1.0,1.0],[0.0,0.0],[1.0,1.0],[1.0,0.0],[1.0,0.0]]]]]> : tensor<1x3x3x5x2xf32>, dense<[[[[[1.0,1.0],[1.0,1.0],[1.0,1.0]],[[1.0,1.0],[1.0,1.0],[1.0,1.0]]],[[[1.0,1.0],[1.0,1.0],[1.0,1.0]],[[1.0,1.0],[1.0,1.0],[1.0,1.0]]]]]> : tensor<1x2x2x3x2xf32>, dense<[[[[[-0.75,1.625],[-1.0,-1.125],[0.875,0.5]],[[-1.875,-1.75],[-0.5,1.375],[-0.375,1.125]]],[[[-0.75,-1.125],[1.25,1.5],[-1.75,-1.875]],[[0.75,-0.625],[0.25,-1.5],[1.5,-0.25]]]]]> : tensor<1x2x2x3x2xf32>],
  case.on_host = [dense<[[[[[-0.75,1.625],[-1.75,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.5]],[[-2.625,-0.125],[-4.125,0.125],[-1.5,0.25],[-1.0,1.875],[0.5,1.625]],[[0.0,-1.75],[-2.375,0.0],[0.0,1.375],[-0.875,0.0],[-0.375,1.125]]],[[[-1.5,0.0],[0.0,0.875],[0.0,0.375],[0.0,0.0],[0.0,0.0]],[[0.0,0.0],[0.0,0.0],[0.0,0.25],[0.25,-0.25],[0.0,-0.5]],[[-1.125,0.0],[0.0,-2.5],[-0.25,-0.125],[0.0,0.75],[1.125,0.875]]],[[[-0.75,-1.125],[0.5,0.0],[1.25,0.0],[-0.5,-0.375],[-1.75,-1.875]],[[0.0,0.0],[0.0,0.0],[1.5,0.0],[0.0,-2.125],[-0.25,0.0]],[[0.75,-0.625],[0.0,0.0],[0.25,-1.5],[1.75,0.0],[1.5,0.0]]]]]> : tensor<1x3x3x5x2xf32>]} {
func.func @main(%arg0: tensor<1x3x3x5x2xf32>, %arg1: tensor<1x2x2x3x2xf32>, %arg2: tensor<1x2x2x3x2xf32>) -> tensor<*xf32> {
%0 = "tf.MaxPool3DGrad"(%arg0, %arg1, %arg2) <{data_format = "NDHWC", ksize = [1, 3, 3, 3, 1], padding = "SAME", strides = [1, 2, 2, 2, 1]}> : (tensor<1x3x3x5x2xf32>, tensor<1x2x2x3x2xf32>, tensor<1x2x2x3x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPool3DGrad",
  case.inputs = [dense<[[[[[1.0,1.0],[1.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,1.0]],[[1.0,1.0],[1.0,1.0],[1.0,1.0],[1.0,1.0],[1.0,1.0]],[[0.0,1.0],[1.0,0.0],[0.0,1.0],[1.0,0.0],[1.0,1.0]]],[[[1.0,0.0],[0.0,1.0],[0.0,1.0],[0.0,0.0],[0.0,0.0]],[[0.0,0.0],[0.0,0.0],[0.0,1.0],[1.0,1.0],[0.0,1.0]],[[1.0,0.0],[0.0,1.0],[1.0,1.0],[0.0,1.0],[1.0,1.0]]],[[[1.0,1.0],[1.0,0.0],[1.0,0.0],[1.0,1.0],[1.0,1.0]],[[0.0,0.0],[0.0,0.0],[1.0,1.0],[0.0,1.0],[1.0,0.0]],[[1.0,1.0],[0.0,0.0],[1.0,1.0],[1.0,0.0],[1.0,0.0]]]]]> : tensor<1x3x3x5x2xf32>, dense<[[[[[1.0,1.0],[1.0,1.0]]]]]> : tensor<1x1x1x2x2xf32>, dense<[[[[[1.625,1.25],[0.875,-1.125]]]]]> : tensor<1x1x1x2x2xf32>],
  case.on_host = [dense<[[[[[1.625,1.25],[1.625,0.0],[0.0,0.0],[0.0,0.0],[0.0,-1.125]],[[1.625,1.25],[1.625,1.25],[0.0,0.0],[0.875,-1.125],[0.875,-1.125]],[[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0]]],[[[1.625,0.0],[0.0,1.25],[0.0,0.0],[0.0,0.0],[0.0,0.0]],[[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.875,-1.125],[0.0,-1.125]],[[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0]]],[[[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0]],[[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0]],[[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0]]]]]> : tensor<1x3x3x5x2xf32>]} {
func.func @main(%arg0: tensor<1x3x3x5x2xf32>, %arg1: tensor<1x1x1x2x2xf32>, %arg2: tensor<1x1x1x2x2xf32>) -> tensor<*xf32> {
%0 = "tf.MaxPool3DGrad"(%arg0, %arg1, %arg2) <{data_format = "NDHWC", ksize = [1, 2, 2, 2, 1], padding = "SAME", strides = [1, 3, 3, 3, 1]}> : (tensor<1x3x3x5x2xf32>, tensor<1x1x1x2x2xf32>, tensor<1x1x1x2x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPool3D",
  case.inputs = [dense<[[[[[0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000],[1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0]],[[1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0],[0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]],[[0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000],[0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]],[[0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000],[0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000]]]]]> : tensor<1x1x4x2x16xf32>],
  case.on_host = [dense<[[[[[1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0]],[[1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0]],[[0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000]],[[0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000]]]]]> : tensor<1x1x4x1x16xf32>]} {
func.func @main(%arg0: tensor<1x1x4x2x16xf32>) -> tensor<*xf32> {
%0 = "tf.MaxPool3D"(%arg0) <{data_format = "NDHWC", ksize = [1, 1, 1, 2, 1], padding = "VALID", strides = [1, 1, 1, 2, 1]}> : (tensor<1x1x4x2x16xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Unique",
  case.inputs = [dense<[0.0,1.0,-0.0]> : tensor<3xf32>],
  case.on_xla = [dense<[1.0,-0.0]> : tensor<2xf32>, dense<[1,0,1]> : tensor<3xi32>]} {
func.func @main(%arg0: tensor<3xf32>) -> (tensor<*xf32>, tensor<*xi32>) {
%y, %idx = "tf.Unique"(%arg0) : (tensor<3xf32>) -> (tensor<*xf32>, tensor<*xi32>)
return %y, %idx : tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "UniqueWithCounts",
  case.inputs = [dense<[0x7FC00000,0.0,1.0,-0.0,0x7FC00000,0.0]> : tensor<6xf32>],
  case.on_kernels = [dense<[0x7FC00000,0.0,1.0,0x7FC00000]> : tensor<4xf32>, dense<[0,1,2,1,3,1]> : tensor<6xi32>, dense<[1,3,1,1]> : tensor<4xi32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<6xf32>) -> (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) {
%0:3 = "tf.UniqueWithCounts"(%arg0) {T = f32, out_idx = i32} : (tensor<6xf32>) -> (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>)
return %0#0, %0#1, %0#2 : tensor<*xf32>, tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "UniqueWithCounts",
  case.inputs = [dense<[0x7E00,0.0,1.0,-0.0,0x7E00,0.0]> : tensor<6xf16>],
  case.on_kernels = [dense<[0x7E00,0.0,1.0,-0.0,0x7E00]> : tensor<5xf16>, dense<[0,1,2,3,4,1]> : tensor<6xi32>, dense<[1,2,1,1,1]> : tensor<5xi32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<6xf16>) -> (tensor<*xf16>, tensor<*xi32>, tensor<*xi32>) {
%0:3 = "tf.UniqueWithCounts"(%arg0) {T = f16, out_idx = i32} : (tensor<6xf16>) -> (tensor<*xf16>, tensor<*xi32>, tensor<*xi32>)
return %0#0, %0#1, %0#2 : tensor<*xf16>, tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "UniqueWithCounts",
  case.inputs = [dense<[0x7FC0,0.0,1.0,-0.0,0x7FC0,0.0]> : tensor<6xbf16>],
  case.on_kernels = [dense<[0x7FC0,0.0,1.0,-0.0,0x7FC0]> : tensor<5xbf16>, dense<[0,1,2,3,4,1]> : tensor<6xi32>, dense<[1,2,1,1,1]> : tensor<5xi32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<6xbf16>) -> (tensor<*xbf16>, tensor<*xi32>, tensor<*xi32>) {
%0:3 = "tf.UniqueWithCounts"(%arg0) {T = bf16, out_idx = i32} : (tensor<6xbf16>) -> (tensor<*xbf16>, tensor<*xi32>, tensor<*xi32>)
return %0#0, %0#1, %0#2 : tensor<*xbf16>, tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "UniqueV2",
  case.inputs = [dense<[[0x7FC00000,1.0],[0.0,1.0],[-0.0,1.0],[0x7FC00000,1.0]]> : tensor<4x2xf32>, dense<[0]> : tensor<1xi32>],
  case.on_kernels = [dense<[[0x7FC00000,1.0],[0.0,1.0],[0x7FC00000,1.0]]> : tensor<3x2xf32>, dense<[0,1,1,2]> : tensor<4xi32>]} {
func.func @main(%arg0: tensor<4x2xf32>, %arg1: tensor<1xi32>) -> (tensor<*xf32>, tensor<*xi32>) {
%y, %idx = "tf.UniqueV2"(%arg0, %arg1) : (tensor<4x2xf32>, tensor<1xi32>) -> (tensor<*xf32>, tensor<*xi32>)
return %y, %idx : tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "ListDiff",
  case.inputs = [dense<[0x7FC00000,0.0,1.0,-0.0,0x7FC00000,0.0]> : tensor<6xf32>, dense<[0x7FC00000,-0.0]> : tensor<2xf32>],
  case.on_host = [dense<[0x7FC00000,1.0,0x7FC00000]> : tensor<3xf32>, dense<[0,2,4]> : tensor<3xi32>]} {
func.func @main(%arg0: tensor<6xf32>, %arg1: tensor<2xf32>) -> (tensor<*xf32>, tensor<*xi32>) {
%out, %idx = "tf.ListDiff"(%arg0, %arg1) : (tensor<6xf32>, tensor<2xf32>) -> (tensor<*xf32>, tensor<*xi32>)
return %out, %idx : tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "SparseAdd",
  case.inputs = [dense<[[0],[1]]> : tensor<2x1xi64>, dense<[0x7FC00000,1.0]> : tensor<2xf32>, dense<[2]> : tensor<1xi64>, dense<[[0],[1]]> : tensor<2x1xi64>, dense<[1.0,1.0]> : tensor<2xf32>, dense<[2]> : tensor<1xi64>, dense<0.5> : tensor<f32>],
  case.on_kernels = [dense<[[1]]> : tensor<1x1xi64>, dense<[2.0]> : tensor<1xf32>, dense<[2]> : tensor<1xi64>]} {
func.func @main(%arg0: tensor<2x1xi64>, %arg1: tensor<2xf32>, %arg2: tensor<1xi64>, %arg3: tensor<2x1xi64>, %arg4: tensor<2xf32>, %arg5: tensor<1xi64>, %arg6: tensor<f32>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>) {
%sum_indices, %sum_values, %sum_shape = "tf.SparseAdd"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6) : (tensor<2x1xi64>, tensor<2xf32>, tensor<1xi64>, tensor<2x1xi64>, tensor<2xf32>, tensor<1xi64>, tensor<f32>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>)
return %sum_indices, %sum_values, %sum_shape : tensor<*xi64>, tensor<*xf32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "Where",
  case.inputs = [dense<[(0.0,1.0),(1.0,0.0),(0.0,0.0),(0x7FC00000,0.0)]> : tensor<4xcomplex<f32>>],
  case.on_host = [dense<[[0],[1],[3]]> : tensor<3x1xi64>]} {
func.func @main(%arg0: tensor<4xcomplex<f32>>) -> tensor<*xi64> {
%0 = "tf.Where"(%arg0) : (tensor<4xcomplex<f32>>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "Where",
  case.inputs = [dense<[-0.0,0x7FC00000,0.0,0x7F800000]> : tensor<4xf32>],
  case.on_host = [dense<[[1],[3]]> : tensor<2x1xi64>],
  case.on_xla = [dense<[[1],[3]]> : tensor<2x1xi64>]} {
func.func @main(%arg0: tensor<4xf32>) -> tensor<*xi64> {
%0 = "tf.Where"(%arg0) : (tensor<4xf32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<""> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[2,1],[3,0],[3,1],[6,0],[6,1],[6,2],[7,0],[8,0]]> : tensor<11x2xi64>, dense<["a","a","a","b","a","b","a","b","c",",a,,b,","a,"]> : tensor<11x!tf_type.string>, dense<[9,3]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = -1 : i64} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<""> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[3,0],[4,0],[5,0],[6,0],[7,0],[8,0]]> : tensor<9x2xi64>, dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<[9,1]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 0 : i64} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<""> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[0,1],[1,0],[1,1],[2,0],[2,1],[3,0],[3,1],[6,0],[6,1],[7,0],[7,1],[8,0],[8,1]]> : tensor<14x2xi64>, dense<["a","","a","","a","b","a","b  ","a","b\0Ac\0B\0C\0D",",a,,b,","","a,",""]> : tensor<14x!tf_type.string>, dense<[9,2]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 1 : i64} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<""> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[2,1],[2,2],[3,0],[3,1],[3,2],[6,0],[6,1],[6,2],[7,0],[8,0]]> : tensor<13x2xi64>, dense<["a","a","a","b","","a","b","","a","b","c\0B\0C\0D",",a,,b,","a,"]> : tensor<13x!tf_type.string>, dense<[9,3]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 2 : i64} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplit",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<""> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[1,1],[2,0],[2,1],[2,2],[3,0],[3,1],[3,2],[3,3],[3,4],[3,5],[3,6],[5,0],[5,1],[6,0],[6,1],[6,2],[6,3],[6,4],[6,5],[6,6],[6,7],[7,0],[7,1],[7,2],[7,3],[7,4],[7,5],[8,0],[8,1]]> : tensor<31x2xi64>, dense<["a","a"," ","a"," ","b"," ","a"," "," ","b"," "," "," "," ","a","\09","b","\0A","c","\0B","\0C","\0D",",","a",",",",","b",",","a",","]> : tensor<31x!tf_type.string>, dense<[9,8]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplit"(%arg0, %arg1) {skip_empty = false} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplit",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<""> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[1,1],[2,0],[2,1],[2,2],[3,0],[3,1],[3,2],[3,3],[3,4],[3,5],[3,6],[5,0],[5,1],[6,0],[6,1],[6,2],[6,3],[6,4],[6,5],[6,6],[6,7],[7,0],[7,1],[7,2],[7,3],[7,4],[7,5],[8,0],[8,1]]> : tensor<31x2xi64>, dense<["a","a"," ","a"," ","b"," ","a"," "," ","b"," "," "," "," ","a","\09","b","\0A","c","\0B","\0C","\0D",",","a",",",",","b",",","a",","]> : tensor<31x!tf_type.string>, dense<[9,8]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplit"(%arg0, %arg1) {skip_empty = true} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<","> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[3,0],[4,0],[5,0],[6,0],[7,0],[7,1],[7,2],[7,3],[7,4],[8,0],[8,1]]> : tensor<14x2xi64>, dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D","","a","","b","","a",""]> : tensor<14x!tf_type.string>, dense<[9,5]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = -1 : i64} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<","> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[3,0],[4,0],[5,0],[6,0],[7,0],[8,0]]> : tensor<9x2xi64>, dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<[9,1]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 0 : i64} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<","> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[3,0],[4,0],[5,0],[6,0],[7,0],[7,1],[8,0],[8,1]]> : tensor<11x2xi64>, dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D","","a,,b,","a",""]> : tensor<11x!tf_type.string>, dense<[9,2]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 1 : i64} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<","> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[3,0],[4,0],[5,0],[6,0],[7,0],[7,1],[7,2],[8,0],[8,1]]> : tensor<12x2xi64>, dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D","","a",",b,","a",""]> : tensor<12x!tf_type.string>, dense<[9,3]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 2 : i64} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplit",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<","> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[3,0],[5,0],[6,0],[7,0],[7,1],[7,2],[7,3],[7,4],[8,0],[8,1]]> : tensor<13x2xi64>, dense<["a","a ","a b"," a  b  ","  ","a\09b\0Ac\0B\0C\0D","","a","","b","","a",""]> : tensor<13x!tf_type.string>, dense<[9,5]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplit"(%arg0, %arg1) {skip_empty = false} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplit",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<","> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[3,0],[5,0],[6,0],[7,0],[7,1],[8,0]]> : tensor<9x2xi64>, dense<["a","a ","a b"," a  b  ","  ","a\09b\0Ac\0B\0C\0D","a","b","a"]> : tensor<9x!tf_type.string>, dense<[9,2]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplit"(%arg0, %arg1) {skip_empty = true} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<" "> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[1,1],[2,0],[2,1],[3,0],[3,1],[3,2],[3,3],[3,4],[3,5],[4,0],[5,0],[5,1],[5,2],[6,0],[7,0],[8,0]]> : tensor<18x2xi64>, dense<["a","a","","a","b","","a","","b","","","","","","","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<18x!tf_type.string>, dense<[9,6]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = -1 : i64} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<" "> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[3,0],[4,0],[5,0],[6,0],[7,0],[8,0]]> : tensor<9x2xi64>, dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<[9,1]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 0 : i64} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<" "> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[1,1],[2,0],[2,1],[3,0],[3,1],[4,0],[5,0],[5,1],[6,0],[7,0],[8,0]]> : tensor<13x2xi64>, dense<["a","a","","a","b","","a  b  ","",""," ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<13x!tf_type.string>, dense<[9,2]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 1 : i64} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<" "> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[1,1],[2,0],[2,1],[3,0],[3,1],[3,2],[4,0],[5,0],[5,1],[5,2],[6,0],[7,0],[8,0]]> : tensor<15x2xi64>, dense<["a","a","","a","b","","a"," b  ","","","","","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<15x!tf_type.string>, dense<[9,3]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 2 : i64} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplit",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<" "> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[1,1],[2,0],[2,1],[3,0],[3,1],[3,2],[3,3],[3,4],[3,5],[5,0],[5,1],[5,2],[6,0],[7,0],[8,0]]> : tensor<17x2xi64>, dense<["a","a","","a","b","","a","","b","","","","","","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<17x!tf_type.string>, dense<[9,6]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplit"(%arg0, %arg1) {skip_empty = false} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplit",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<" "> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[2,1],[3,0],[3,1],[6,0],[7,0],[8,0]]> : tensor<9x2xi64>, dense<["a","a","a","b","a","b","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<[9,2]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplit"(%arg0, %arg1) {skip_empty = true} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<"  "> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[3,0],[3,1],[3,2],[4,0],[5,0],[5,1],[6,0],[7,0],[8,0]]> : tensor<12x2xi64>, dense<["a","a ","a b"," a","b","","","","","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<12x!tf_type.string>, dense<[9,3]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = -1 : i64} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<"  "> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[3,0],[4,0],[5,0],[6,0],[7,0],[8,0]]> : tensor<9x2xi64>, dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<[9,1]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 0 : i64} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<"  "> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[3,0],[3,1],[4,0],[5,0],[5,1],[6,0],[7,0],[8,0]]> : tensor<11x2xi64>, dense<["a","a ","a b"," a","b  ","","","","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<11x!tf_type.string>, dense<[9,2]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 1 : i64} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<"  "> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[3,0],[3,1],[3,2],[4,0],[5,0],[5,1],[6,0],[7,0],[8,0]]> : tensor<12x2xi64>, dense<["a","a ","a b"," a","b","","","","","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<12x!tf_type.string>, dense<[9,3]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 2 : i64} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplit",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<"  "> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[1,1],[2,0],[2,1],[3,0],[3,1],[3,2],[3,3],[3,4],[3,5],[5,0],[5,1],[5,2],[6,0],[7,0],[8,0]]> : tensor<17x2xi64>, dense<["a","a","","a","b","","a","","b","","","","","","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<17x!tf_type.string>, dense<[9,6]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplit"(%arg0, %arg1) {skip_empty = false} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplit",
  case.inputs = [dense<["a","a ","a b"," a  b  ","","  ","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<"  "> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[2,1],[3,0],[3,1],[6,0],[7,0],[8,0]]> : tensor<9x2xi64>, dense<["a","a","a","b","a","b","a\09b\0Ac\0B\0C\0D",",a,,b,","a,"]> : tensor<9x!tf_type.string>, dense<[9,2]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<9x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplit"(%arg0, %arg1) {skip_empty = true} : (tensor<9x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
