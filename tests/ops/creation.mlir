// Written by `python -m op_cases creation`, with TensorFlow's answers.
module attributes {case.name = "Const",
  case.inputs = [],
  case.expected = [dense<[[1.5,2.0]]> : tensor<1x2xf32>, dense<[[7,7],[7,7]]> : tensor<2x2xi32>]} {
func.func @main() -> (tensor<*xf32>, tensor<*xi32>) {
%cst = "tf.Const"() <{value = dense<[[1.500000e+00, 2.000000e+00]]> : tensor<1x2xf32>}> : () -> tensor<1x2xf32>
%0 = "tf.Identity"(%cst) : (tensor<1x2xf32>) -> tensor<*xf32>
%cst_0 = "tf.Const"() <{value = dense<7> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
%1 = "tf.Identity"(%cst_0) : (tensor<2x2xi32>) -> tensor<*xi32>
return %0, %1 : tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "Fill",
  case.inputs = [dense<[2,3]> : tensor<2xi32>, dense<1.5> : tensor<f32>],
  case.expected = [dense<[[1.5,1.5,1.5],[1.5,1.5,1.5]]> : tensor<2x3xf32>]} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Fill"(%arg0, %arg1) : (tensor<2xi32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Fill",
  case.inputs = [dense<[0,2]> : tensor<2xi64>, dense<true> : tensor<i1>],
  case.expected = [dense<> : tensor<0x2xi1>]} {
func.func @main(%arg0: tensor<2xi64>, %arg1: tensor<i1>) -> tensor<*xi1> {
%0 = "tf.Fill"(%arg0, %arg1) : (tensor<2xi64>, tensor<i1>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "Fill",
  case.inputs = [dense<[-1]> : tensor<1xi32>, dense<1> : tensor<i32>],
  case.expected = "error"} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xi32>) -> tensor<*xi32> {
%0 = "tf.Fill"(%arg0, %arg1) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Empty",
  case.inputs = [dense<[2,2]> : tensor<2xi32>],
  case.expected = [dense<[[0.0,0.0],[0.0,0.0]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.Empty"(%arg0) <{init = true}> : (tensor<2xi32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ZerosLike",
  case.inputs = [dense<[[1.5,0.625],[0.0,-1.0]]> : tensor<2x2xf32>],
  case.expected = [dense<[[0.0,0.0],[0.0,0.0]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<2x2xf32>) -> tensor<*xf32> {
%0 = "tf.ZerosLike"(%arg0) : (tensor<2x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "OnesLike",
  case.inputs = [dense<[-4,-9,-8]> : tensor<3xi32>],
  case.expected = [dense<[1,1,1]> : tensor<3xi32>]} {
func.func @main(%arg0: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.OnesLike"(%arg0) : (tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Range",
  case.inputs = [dense<0> : tensor<i32>, dense<7> : tensor<i32>, dense<3> : tensor<i32>],
  case.expected = [dense<[0,3,6]> : tensor<3xi32>]} {
func.func @main(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.Range"(%arg0, %arg1, %arg2) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Range",
  case.inputs = [dense<5> : tensor<i32>, dense<-2> : tensor<i32>, dense<-2> : tensor<i32>],
  case.expected = [dense<[5,3,1,-1]> : tensor<4xi32>]} {
func.func @main(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.Range"(%arg0, %arg1, %arg2) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Range",
  case.inputs = [dense<3> : tensor<i32>, dense<3> : tensor<i32>, dense<1> : tensor<i32>],
  case.expected = [dense<> : tensor<0xi32>]} {
func.func @main(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.Range"(%arg0, %arg1, %arg2) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Range",
  case.inputs = [dense<0.5> : tensor<f32>, dense<2.0> : tensor<f32>, dense<0.4> : tensor<f32>],
  case.expected = [dense<[0.5,0.9,1.3,1.7]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Range"(%arg0, %arg1, %arg2) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Range",
  case.inputs = [dense<1.0> : tensor<f32>, dense<0.0> : tensor<f32>, dense<-0.25> : tensor<f32>],
  case.expected = [dense<[1.0,0.75,0.5,0.25]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Range"(%arg0, %arg1, %arg2) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Range",
  case.inputs = [dense<3> : tensor<i32>, dense<1> : tensor<i32>, dense<1> : tensor<i32>],
  case.expected = "error"} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xi32>, %arg2: tensor<*xi32>) -> tensor<*xi32> {
%0 = "tf.Range"(%arg0, %arg1, %arg2) : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "LinSpace",
  case.inputs = [dense<1.0> : tensor<f32>, dense<2.0> : tensor<f32>, dense<4> : tensor<i32>],
  case.expected = [dense<[1.0,1.3333334,1.6666667,2.0]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.LinSpace"(%arg0, %arg1, %arg2) : (tensor<f32>, tensor<f32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "LinSpace",
  case.inputs = [dense<1.0> : tensor<f32>, dense<2.0> : tensor<f32>, dense<1> : tensor<i32>],
  case.expected = [dense<[1.0]> : tensor<1xf32>]} {
func.func @main(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.LinSpace"(%arg0, %arg1, %arg2) : (tensor<f32>, tensor<f32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "OneHot",
  case.inputs = [dense<[[0,2],[-1,3]]> : tensor<2x2xi32>, dense<3> : tensor<i32>, dense<1.0> : tensor<f32>, dense<-1.0> : tensor<f32>],
  case.expected = [dense<[[[1.0,-1.0,-1.0],[-1.0,-1.0,1.0]],[[-1.0,-1.0,-1.0],[-1.0,-1.0,-1.0]]]> : tensor<2x2x3xf32>]} {
func.func @main(%arg0: tensor<2x2xi32>, %arg1: tensor<i32>, %arg2: tensor<f32>, %arg3: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.OneHot"(%arg0, %arg1, %arg2, %arg3) <{axis = -1 : i64}> : (tensor<2x2xi32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "OneHot",
  case.inputs = [dense<[2,0]> : tensor<2xui8>, dense<3> : tensor<i32>, dense<true> : tensor<i1>, dense<false> : tensor<i1>],
  case.expected = [dense<[[false,true],[false,false],[true,false]]> : tensor<3x2xi1>]} {
func.func @main(%arg0: tensor<2xui8>, %arg1: tensor<i32>, %arg2: tensor<i1>, %arg3: tensor<i1>) -> tensor<*xi1> {
%0 = "tf.OneHot"(%arg0, %arg1, %arg2, %arg3) <{axis = 0 : i64}> : (tensor<2xui8>, tensor<i32>, tensor<i1>, tensor<i1>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "Shape",
  case.inputs = [dense<> : tensor<2x0x3xf32>],
  case.expected = [dense<[2,0,3]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<2x0x3xf32>) -> tensor<*xi64> {
%0 = "tf.Shape"(%arg0) : (tensor<2x0x3xf32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "Shape",
  case.inputs = [dense<1.0> : tensor<f32>],
  case.expected = [dense<> : tensor<0xi32>]} {
func.func @main(%arg0: tensor<f32>) -> tensor<*xi32> {
%0 = "tf.Shape"(%arg0) : (tensor<f32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "ShapeN",
  case.inputs = [dense<[-2.0,-1.375]> : tensor<2xf32>, dense<[[1.25,0.625,1.75]]> : tensor<1x3xf32>],
  case.expected = [dense<[2]> : tensor<1xi32>, dense<[1,3]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<1x3xf32>) -> (tensor<*xi32>, tensor<*xi32>) {
%0:2 = "tf.ShapeN"(%arg0, %arg1) : (tensor<2xf32>, tensor<1x3xf32>) -> (tensor<*xi32>, tensor<*xi32>)
return %0#0, %0#1 : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "Size",
  case.inputs = [dense<[[0.0,0.5,2.0],[1.0,0.5,0.125]]> : tensor<2x3xf32>],
  case.expected = [dense<6> : tensor<i32>]} {
func.func @main(%arg0: tensor<2x3xf32>) -> tensor<*xi32> {
%0 = "tf.Size"(%arg0) : (tensor<2x3xf32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Rank",
  case.inputs = [dense<[[[0.25]],[[1.75]]]> : tensor<2x1x1xf32>],
  case.expected = [dense<3> : tensor<i32>]} {
func.func @main(%arg0: tensor<2x1x1xf32>) -> tensor<*xi32> {
%0 = "tf.Rank"(%arg0) : (tensor<2x1x1xf32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "BroadcastArgs",
  case.inputs = [dense<[2,1,0]> : tensor<3xi32>, dense<[3,1]> : tensor<2xi32>],
  case.expected = [dense<[2,3,0]> : tensor<3xi32>]} {
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<2xi32>) -> tensor<*xi32> {
%0 = "tf.BroadcastArgs"(%arg0, %arg1) : (tensor<3xi32>, tensor<2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "BroadcastGradientArgs",
  case.inputs = [dense<[2,1,3]> : tensor<3xi32>, dense<[4,1]> : tensor<2xi32>],
  case.expected = [dense<[1]> : tensor<1xi32>, dense<[0,2]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<2xi32>) -> (tensor<*xi32>, tensor<*xi32>) {
%r0, %r1 = "tf.BroadcastGradientArgs"(%arg0, %arg1) : (tensor<3xi32>, tensor<2xi32>) -> (tensor<*xi32>, tensor<*xi32>)
return %r0, %r1 : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "BroadcastGradientArgs",
  case.inputs = [dense<[1,3]> : tensor<2xi32>, dense<[1,3]> : tensor<2xi32>],
  case.expected = [dense<> : tensor<0xi32>, dense<> : tensor<0xi32>]} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) -> (tensor<*xi32>, tensor<*xi32>) {
%r0, %r1 = "tf.BroadcastGradientArgs"(%arg0, %arg1) : (tensor<2xi32>, tensor<2xi32>) -> (tensor<*xi32>, tensor<*xi32>)
return %r0, %r1 : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "BroadcastGradientArgs",
  case.inputs = [dense<[1,1,3]> : tensor<3xi32>, dense<[3]> : tensor<1xi32>],
  case.expected = [dense<[0,1]> : tensor<2xi32>, dense<[0,1]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<1xi32>) -> (tensor<*xi32>, tensor<*xi32>) {
%r0, %r1 = "tf.BroadcastGradientArgs"(%arg0, %arg1) : (tensor<3xi32>, tensor<1xi32>) -> (tensor<*xi32>, tensor<*xi32>)
return %r0, %r1 : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "BroadcastGradientArgs",
  case.inputs = [dense<> : tensor<0xi32>, dense<[1,2]> : tensor<2xi32>],
  case.expected = [dense<[0,1]> : tensor<2xi32>, dense<[0]> : tensor<1xi32>]} {
func.func @main(%arg0: tensor<0xi32>, %arg1: tensor<2xi32>) -> (tensor<*xi32>, tensor<*xi32>) {
%r0, %r1 = "tf.BroadcastGradientArgs"(%arg0, %arg1) : (tensor<0xi32>, tensor<2xi32>) -> (tensor<*xi32>, tensor<*xi32>)
return %r0, %r1 : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "ConcatOffset",
  case.inputs = [dense<-1> : tensor<i32>, dense<[2,3]> : tensor<2xi32>, dense<[2,4]> : tensor<2xi32>, dense<[2,1]> : tensor<2xi32>],
  case.expected = [dense<[0,0]> : tensor<2xi32>, dense<[0,3]> : tensor<2xi32>, dense<[0,7]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>, %arg3: tensor<2xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) {
%0:3 = "tf.ConcatOffset"(%arg0, %arg1, %arg2, %arg3) : (tensor<i32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
return %0#0, %0#1, %0#2 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>
}
}
