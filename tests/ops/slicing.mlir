// Written by `python -m op_cases slicing`, with TensorFlow's answers.
module attributes {case.name = "Pack",
  case.inputs = [dense<[[7,3,0],[-4,-4,-9]]> : tensor<2x3xi32>, dense<[[-8,-9,-6],[6,3,8]]> : tensor<2x3xi32>],
  case.expected = [dense<[[[7,-8],[3,-9],[0,-6]],[[-4,6],[-4,3],[-9,8]]]> : tensor<2x3x2xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<2x3xi32>) -> tensor<*xi32> {
%0 = "tf.Pack"(%arg0, %arg1) <{axis = -1 : i64}> : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Pack",
  case.inputs = [dense<1.0> : tensor<f32>, dense<2.0> : tensor<f32>],
  case.expected = [dense<[1.0,2.0]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Pack"(%arg0, %arg1) <{axis = 0 : i64}> : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Unpack",
  case.inputs = [dense<[[0,2,9],[4,3,1]]> : tensor<2x3xi32>],
  case.expected = [dense<[0,4]> : tensor<2xi32>, dense<[2,3]> : tensor<2xi32>, dense<[9,1]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) {
%0:3 = "tf.Unpack"(%arg0) <{axis = -1 : i64}> : (tensor<2x3xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
return %0#0, %0#1, %0#2 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "Concat",
  case.inputs = [dense<0> : tensor<i32>, dense<[[1,8]]> : tensor<1x2xi32>, dense<[[-4,6],[3,-9]]> : tensor<2x2xi32>],
  case.expected = [dense<[[1,8],[-4,6],[3,-9]]> : tensor<3x2xi32>]} {
func.func @main(%arg0: tensor<i32>, %arg1: tensor<1x2xi32>, %arg2: tensor<2x2xi32>) -> tensor<*xi32> {
%0 = "tf.Concat"(%arg0, %arg1, %arg2) : (tensor<i32>, tensor<1x2xi32>, tensor<2x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "ConcatV2",
  case.inputs = [dense<[[-2],[7]]> : tensor<2x1xi32>, dense<> : tensor<2x0xi32>, dense<[[1,-9],[5,4]]> : tensor<2x2xi32>, dense<-1> : tensor<i32>],
  case.expected = [dense<[[-2,1,-9],[7,5,4]]> : tensor<2x3xi32>]} {
func.func @main(%arg0: tensor<2x1xi32>, %arg1: tensor<2x0xi32>, %arg2: tensor<2x2xi32>, %arg3: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.ConcatV2"(%arg0, %arg1, %arg2, %arg3) : (tensor<2x1xi32>, tensor<2x0xi32>, tensor<2x2xi32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "ConcatV2",
  case.inputs = [dense<[[7],[-6]]> : tensor<2x1xi32>, dense<[[-8],[7],[-9]]> : tensor<3x1xi32>, dense<1> : tensor<i32>],
  case.expected = "error"} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xi32>, %arg2: tensor<*xi32>) -> tensor<*xi32> {
%0 = "tf.ConcatV2"(%arg0, %arg1, %arg2) : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Split",
  case.inputs = [dense<-1> : tensor<i32>, dense<[[1,-8,-4,0],[-1,-2,-9,-9]]> : tensor<2x4xi32>],
  case.expected = [dense<[[1,-8],[-1,-2]]> : tensor<2x2xi32>, dense<[[-4,0],[-9,-9]]> : tensor<2x2xi32>]} {
func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x4xi32>) -> (tensor<*xi32>, tensor<*xi32>) {
%0:2 = "tf.Split"(%arg0, %arg1) : (tensor<i32>, tensor<2x4xi32>) -> (tensor<*xi32>, tensor<*xi32>)
return %0#0, %0#1 : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "SplitV",
  case.inputs = [dense<[[-7,-9],[3,0],[3,-5],[2,5],[-2,-1]]> : tensor<5x2xi32>, dense<[1,-1,0]> : tensor<3xi32>, dense<0> : tensor<i32>],
  case.expected = [dense<[[-7,-9]]> : tensor<1x2xi32>, dense<[[3,0],[3,-5],[2,5],[-2,-1]]> : tensor<4x2xi32>, dense<> : tensor<0x2xi32>]} {
func.func @main(%arg0: tensor<5x2xi32>, %arg1: tensor<3xi32>, %arg2: tensor<i32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) {
%0:3 = "tf.SplitV"(%arg0, %arg1, %arg2) : (tensor<5x2xi32>, tensor<3xi32>, tensor<i32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
return %0#0, %0#1, %0#2 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "Slice",
  case.inputs = [dense<[[9,6,9,-2],[4,9,3,6],[4,4,-2,7]]> : tensor<3x4xi32>, dense<[1,1]> : tensor<2xi32>, dense<[-1,2]> : tensor<2xi32>],
  case.expected = [dense<[[9,3],[4,-2]]> : tensor<2x2xi32>]} {
func.func @main(%arg0: tensor<3x4xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>) -> tensor<*xi32> {
%0 = "tf.Slice"(%arg0, %arg1, %arg2) : (tensor<3x4xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Slice",
  case.inputs = [dense<[-7,1,4]> : tensor<3xi32>, dense<[3]> : tensor<1xi32>, dense<[0]> : tensor<1xi32>],
  case.expected = [dense<> : tensor<0xi32>]} {
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1xi32>) -> tensor<*xi32> {
%0 = "tf.Slice"(%arg0, %arg1, %arg2) : (tensor<3xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Slice",
  case.inputs = [dense<[7,0,-2]> : tensor<3xi32>, dense<[2]> : tensor<1xi32>, dense<[2]> : tensor<1xi32>],
  case.on_host = "error"} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xi32>, %arg2: tensor<*xi32>) -> tensor<*xi32> {
%0 = "tf.Slice"(%arg0, %arg1, %arg2) : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Pad",
  case.inputs = [dense<[[-4,-1],[0,4]]> : tensor<2x2xi32>, dense<[[1,0],[0,2]]> : tensor<2x2xi32>],
  case.expected = [dense<[[0,0,0,0],[-4,-1,0,0],[0,4,0,0]]> : tensor<3x4xi32>]} {
func.func @main(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2xi32>) -> tensor<*xi32> {
%0 = "tf.Pad"(%arg0, %arg1) : (tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "PadV2",
  case.inputs = [dense<> : tensor<0x2xf32>, dense<[[1,1],[0,1]]> : tensor<2x2xi32>, dense<1.5> : tensor<f32>],
  case.expected = [dense<[[1.5,1.5,1.5],[1.5,1.5,1.5]]> : tensor<2x3xf32>]} {
func.func @main(%arg0: tensor<0x2xf32>, %arg1: tensor<2x2xi32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.PadV2"(%arg0, %arg1, %arg2) : (tensor<0x2xf32>, tensor<2x2xi32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MirrorPad",
  case.inputs = [dense<[[7,-8,8],[1,-3,3]]> : tensor<2x3xi32>, dense<[[1,0],[2,1]]> : tensor<2x2xi32>],
  case.expected = [dense<[[3,-3,1,-3,3,-3],[8,-8,7,-8,8,-8],[3,-3,1,-3,3,-3]]> : tensor<3x6xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<2x2xi32>) -> tensor<*xi32> {
%0 = "tf.MirrorPad"(%arg0, %arg1) <{mode = "REFLECT"}> : (tensor<2x3xi32>, tensor<2x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MirrorPadGrad",
  case.inputs = [dense<[[0.25,-1.0,-0.75,0.875,0.375,0.0],[-0.625,1.125,-0.5,-0.75,1.625,-1.0],[-1.125,0.875,0.5,-1.875,-1.75,-0.5]]> : tensor<3x6xf32>, dense<[[1,0],[2,1]]> : tensor<2x2xi32>],
  case.expected = [dense<[[-0.5,-0.625,1.0],[-0.25,-1.625,-2.25]]> : tensor<2x3xf32>]} {
func.func @main(%arg0: tensor<3x6xf32>, %arg1: tensor<2x2xi32>) -> tensor<*xf32> {
%0 = "tf.MirrorPadGrad"(%arg0, %arg1) <{mode = "REFLECT"}> : (tensor<3x6xf32>, tensor<2x2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MirrorPad",
  case.inputs = [dense<[[6,-2,5],[-3,-5,6]]> : tensor<2x3xi32>, dense<[[1,0],[2,1]]> : tensor<2x2xi32>],
  case.expected = [dense<[[-2,6,6,-2,5,5],[-2,6,6,-2,5,5],[-5,-3,-3,-5,6,6]]> : tensor<3x6xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<2x2xi32>) -> tensor<*xi32> {
%0 = "tf.MirrorPad"(%arg0, %arg1) <{mode = "SYMMETRIC"}> : (tensor<2x3xi32>, tensor<2x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MirrorPadGrad",
  case.inputs = [dense<[[1.5,-1.75,-1.875,0.75,-0.625,0.25],[-1.5,1.5,-0.25,1.625,1.25,0.875],[-1.125,1.125,-1.875,0.25,-0.375,2.0]]> : tensor<3x6xf32>, dense<[[1,0],[2,1]]> : tensor<2x2xi32>],
  case.expected = [dense<[[-2.375,2.375,1.75],[-0.75,-0.875,1.625]]> : tensor<2x3xf32>]} {
func.func @main(%arg0: tensor<3x6xf32>, %arg1: tensor<2x2xi32>) -> tensor<*xf32> {
%0 = "tf.MirrorPadGrad"(%arg0, %arg1) <{mode = "SYMMETRIC"}> : (tensor<3x6xf32>, tensor<2x2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "x[1] and its gradient",
  case.inputs = [dense<[[[-1.25,1.875,-1.75,0.5],[0.375,1.625,-0.875,1.625],[0.75,1.625,-1.25,1.125]],[[1.875,-1.875,-0.5,0.625],[-1.625,0.0,0.5,1.125],[1.75,-0.375,-0.25,-0.125]]]> : tensor<2x3x4xf32>],
  case.expected = [dense<[[1.875,-1.875,-0.5,0.625],[-1.625,0.0,0.5,1.125],[1.75,-0.375,-0.25,-0.125]]> : tensor<3x4xf32>, dense<[[[0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0]],[[3.75,-3.75,-1.0,1.25],[-3.25,0.0,1.0,2.25],[3.5,-0.75,-0.5,-0.25]]]> : tensor<2x3x4xf32>]} {
func.func @main(%arg0: tensor<2x3x4xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<[3, 4]> : tensor<2xi32>}> {_class = ["loc:@mul"]} : () -> tensor<2xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@mul"]} : () -> tensor<f32>
%0 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@mul"]} : (tensor<2xi32>, tensor<f32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<[2, 3, 4]> : tensor<3xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<3xi32>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<1xi32>
%cst_3 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<1xi32>
%cst_4 = "tf.Const"() <{value = dense<[2, 3, 4]> : tensor<3xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<3xi32>
%cst_5 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<1xi32>
%cst_6 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_7 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_8 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%1 = "tf.StridedSlice"(%arg0, %cst_6, %cst_7, %cst_8) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<2x3x4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
%3 = "tf.Mul"(%0, %1) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.Mul"(%0, %1) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.AddN"(%3, %4) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.StridedSliceGrad"(%cst_4, %cst_2, %cst_3, %cst_5, %5) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> {_class = ["loc:@strided_slice"]} : (tensor<3xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.Mul"(%1, %1) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %1, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "x[-1, 1:] and its gradient",
  case.inputs = [dense<[[[1.875,-1.25,0.0,-1.875],[-0.25,1.875,0.5,-0.625],[2.0,0.375,1.875,-2.0]],[[-0.125,1.375,1.125,-0.375],[0.0,-0.375,0.125,-1.125],[1.125,-1.75,-0.375,-0.875]]]> : tensor<2x3x4xf32>],
  case.expected = [dense<[[0.0,-0.375,0.125,-1.125],[1.125,-1.75,-0.375,-0.875]]> : tensor<2x4xf32>, dense<[[[0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0]],[[0.0,0.0,0.0,0.0],[0.0,-0.75,0.25,-2.25],[2.25,-3.5,-0.75,-1.75]]]> : tensor<2x3x4xf32>]} {
func.func @main(%arg0: tensor<2x3x4xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<[2, 4]> : tensor<2xi32>}> {_class = ["loc:@mul"]} : () -> tensor<2xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@mul"]} : () -> tensor<f32>
%0 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@mul"]} : (tensor<2xi32>, tensor<f32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<[2, 3, 4]> : tensor<3xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<3xi32>
%cst_2 = "tf.Const"() <{value = dense<[-1, 1]> : tensor<2xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<2xi32>
%cst_3 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<2xi32>
%cst_4 = "tf.Const"() <{value = dense<[2, 3, 4]> : tensor<3xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<3xi32>
%cst_5 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<2xi32>
%cst_6 = "tf.Const"() <{value = dense<[-1, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_7 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_8 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%1 = "tf.StridedSlice"(%arg0, %cst_6, %cst_7, %cst_8) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 2 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<2x3x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%3 = "tf.Mul"(%0, %1) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.Mul"(%0, %1) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.AddN"(%3, %4) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.StridedSliceGrad"(%cst_4, %cst_2, %cst_3, %cst_5, %5) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 2 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> {_class = ["loc:@strided_slice"]} : (tensor<3xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.Mul"(%1, %1) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %1, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "x[::-1, ..., ::2] and its gradient",
  case.inputs = [dense<[[[1.0,1.0,0.875,1.75],[1.75,-1.25,-1.625,-1.5],[1.0,2.0,1.75,0.75]],[[1.875,1.5,-2.0,-1.625],[1.5,-1.75,2.0,1.375],[1.875,-0.625,-1.5,0.125]]]> : tensor<2x3x4xf32>],
  case.expected = [dense<[[[1.875,-2.0],[1.5,2.0],[1.875,-1.5]],[[1.0,0.875],[1.75,-1.625],[1.0,1.75]]]> : tensor<2x3x2xf32>, dense<[[[2.0,0.0,1.75,0.0],[3.5,0.0,-3.25,0.0],[2.0,0.0,3.5,0.0]],[[3.75,0.0,-4.0,0.0],[3.0,0.0,4.0,0.0],[3.75,0.0,-3.0,0.0]]]> : tensor<2x3x4xf32>]} {
func.func @main(%arg0: tensor<2x3x4xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<[2, 3, 2]> : tensor<3xi32>}> {_class = ["loc:@mul"]} : () -> tensor<3xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@mul"]} : () -> tensor<f32>
%0 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@mul"]} : (tensor<3xi32>, tensor<f32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<[2, 3, 4]> : tensor<3xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<3xi32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<3xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<3xi32>
%cst_3 = "tf.Const"() <{value = dense<0> : tensor<3xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<3xi32>
%cst_4 = "tf.Const"() <{value = dense<[2, 3, 4]> : tensor<3xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<3xi32>
%cst_5 = "tf.Const"() <{value = dense<[-1, 1, 2]> : tensor<3xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<3xi32>
%cst_6 = "tf.Const"() <{value = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
%cst_7 = "tf.Const"() <{value = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
%cst_8 = "tf.Const"() <{value = dense<[-1, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
%1 = "tf.StridedSlice"(%arg0, %cst_6, %cst_7, %cst_8) <{begin_mask = 5 : i64, ellipsis_mask = 2 : i64, end_mask = 5 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<2x3x4xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<*xf32>
%3 = "tf.Mul"(%0, %1) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.Mul"(%0, %1) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.AddN"(%3, %4) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.StridedSliceGrad"(%cst_4, %cst_2, %cst_3, %cst_5, %5) <{begin_mask = 5 : i64, ellipsis_mask = 2 : i64, end_mask = 5 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> {_class = ["loc:@strided_slice"]} : (tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.Mul"(%1, %1) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %1, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "x[None, :, -1, None] and its gradient",
  case.inputs = [dense<[[[2.0,-0.5,1.625,-0.5],[1.375,-1.125,-0.125,-0.75],[-1.125,1.625,1.25,-1.5]],[[1.75,2.0,-1.0,-0.25],[0.125,0.625,-0.25,-1.5],[1.75,0.75,-1.875,1.25]]]> : tensor<2x3x4xf32>],
  case.expected = [dense<[[[[-1.125,1.625,1.25,-1.5]],[[1.75,0.75,-1.875,1.25]]]]> : tensor<1x2x1x4xf32>, dense<[[[0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0],[-2.25,3.25,2.5,-3.0]],[[0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0],[3.5,1.5,-3.75,2.5]]]> : tensor<2x3x4xf32>]} {
func.func @main(%arg0: tensor<2x3x4xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<[1, 2, 1, 4]> : tensor<4xi32>}> {_class = ["loc:@mul"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@mul"]} : () -> tensor<f32>
%0 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@mul"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<[2, 3, 4]> : tensor<3xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<3xi32>
%cst_2 = "tf.Const"() <{value = dense<[0, 0, -1, 0]> : tensor<4xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<4xi32>
%cst_3 = "tf.Const"() <{value = dense<0> : tensor<4xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<4xi32>
%cst_4 = "tf.Const"() <{value = dense<[2, 3, 4]> : tensor<3xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<3xi32>
%cst_5 = "tf.Const"() <{value = dense<1> : tensor<4xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<4xi32>
%cst_6 = "tf.Const"() <{value = dense<[0, 0, -1, 0]> : tensor<4xi32>}> : () -> tensor<4xi32>
%cst_7 = "tf.Const"() <{value = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
%cst_8 = "tf.Const"() <{value = dense<1> : tensor<4xi32>}> : () -> tensor<4xi32>
%1 = "tf.StridedSlice"(%arg0, %cst_6, %cst_7, %cst_8) <{begin_mask = 2 : i64, ellipsis_mask = 0 : i64, end_mask = 2 : i64, new_axis_mask = 9 : i64, shrink_axis_mask = 4 : i64}> : (tensor<2x3x4xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<*xf32>
%3 = "tf.Mul"(%0, %1) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.Mul"(%0, %1) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.AddN"(%3, %4) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.StridedSliceGrad"(%cst_4, %cst_2, %cst_3, %cst_5, %5) <{begin_mask = 2 : i64, ellipsis_mask = 0 : i64, end_mask = 2 : i64, new_axis_mask = 9 : i64, shrink_axis_mask = 4 : i64}> {_class = ["loc:@strided_slice"]} : (tensor<3xi32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.Mul"(%1, %1) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %1, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "x[..., 3:0:-2] and its gradient",
  case.inputs = [dense<[[[1.0,-1.25,0.5,0.0],[-2.0,1.75,0.875,-0.75],[-2.0,-1.625,1.125,-1.5]],[[0.0,1.625,1.75,-1.0],[-1.75,0.0,1.375,0.5],[-1.75,0.625,-0.625,-1.125]]]> : tensor<2x3x4xf32>],
  case.expected = [dense<[[[0.0,-1.25],[-0.75,1.75],[-1.5,-1.625]],[[-1.0,1.625],[0.5,0.0],[-1.125,0.625]]]> : tensor<2x3x2xf32>, dense<[[[0.0,-2.5,0.0,0.0],[0.0,3.5,0.0,-1.5],[0.0,-3.25,0.0,-3.0]],[[0.0,3.25,0.0,-2.0],[0.0,0.0,0.0,1.0],[0.0,1.25,0.0,-2.25]]]> : tensor<2x3x4xf32>]} {
func.func @main(%arg0: tensor<2x3x4xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<[2, 3, 2]> : tensor<3xi32>}> {_class = ["loc:@mul"]} : () -> tensor<3xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@mul"]} : () -> tensor<f32>
%0 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@mul"]} : (tensor<3xi32>, tensor<f32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<[2, 3, 4]> : tensor<3xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<3xi32>
%cst_2 = "tf.Const"() <{value = dense<[0, 3]> : tensor<2xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<2xi32>
%cst_3 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<2xi32>
%cst_4 = "tf.Const"() <{value = dense<[2, 3, 4]> : tensor<3xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<3xi32>
%cst_5 = "tf.Const"() <{value = dense<[1, -2]> : tensor<2xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<2xi32>
%cst_6 = "tf.Const"() <{value = dense<[0, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_7 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_8 = "tf.Const"() <{value = dense<[1, -2]> : tensor<2xi32>}> : () -> tensor<2xi32>
%1 = "tf.StridedSlice"(%arg0, %cst_6, %cst_7, %cst_8) <{begin_mask = 0 : i64, ellipsis_mask = 1 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<2x3x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%3 = "tf.Mul"(%0, %1) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.Mul"(%0, %1) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.AddN"(%3, %4) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.StridedSliceGrad"(%cst_4, %cst_2, %cst_3, %cst_5, %5) <{begin_mask = 0 : i64, ellipsis_mask = 1 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> {_class = ["loc:@strided_slice"]} : (tensor<3xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.Mul"(%1, %1) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %1, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "x[:, 2:1] and its gradient",
  case.inputs = [dense<[[[-0.25,1.5,1.875,-1.5],[0.25,1.125,-1.0,-1.0],[-1.125,-1.25,1.625,-1.125]],[[-1.125,-1.5,-1.5,1.125],[-0.875,1.25,0.375,1.5],[0.25,1.125,1.25,-1.75]]]> : tensor<2x3x4xf32>],
  case.expected = [dense<> : tensor<2x0x4xf32>, dense<[[[0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0]],[[0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0],[0.0,0.0,0.0,0.0]]]> : tensor<2x3x4xf32>]} {
func.func @main(%arg0: tensor<2x3x4xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<[2, 0, 4]> : tensor<3xi32>}> {_class = ["loc:@mul"]} : () -> tensor<3xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@mul"]} : () -> tensor<f32>
%0 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@mul"]} : (tensor<3xi32>, tensor<f32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<[2, 3, 4]> : tensor<3xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<3xi32>
%cst_2 = "tf.Const"() <{value = dense<[0, 2]> : tensor<2xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<2xi32>
%cst_3 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<2xi32>
%cst_4 = "tf.Const"() <{value = dense<[2, 3, 4]> : tensor<3xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<3xi32>
%cst_5 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<2xi32>
%cst_6 = "tf.Const"() <{value = dense<[0, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_7 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_8 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%1 = "tf.StridedSlice"(%arg0, %cst_6, %cst_7, %cst_8) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<2x3x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%3 = "tf.Mul"(%0, %1) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.Mul"(%0, %1) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.AddN"(%3, %4) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.StridedSliceGrad"(%cst_4, %cst_2, %cst_3, %cst_5, %5) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> {_class = ["loc:@strided_slice"]} : (tensor<3xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.Mul"(%1, %1) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %1, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "x[-9:9, :-9:-1] and its gradient",
  case.inputs = [dense<[[[0.25,-0.125,-0.875,-0.25],[-0.375,0.0,1.25,1.375],[0.5,0.875,1.875,0.625]],[[-0.5,-1.75,0.25,-1.125],[0.375,-2.0,1.375,1.875],[-1.5,1.375,-0.375,-1.875]]]> : tensor<2x3x4xf32>],
  case.expected = [dense<[[[0.5,0.875,1.875,0.625],[-0.375,0.0,1.25,1.375],[0.25,-0.125,-0.875,-0.25]],[[-1.5,1.375,-0.375,-1.875],[0.375,-2.0,1.375,1.875],[-0.5,-1.75,0.25,-1.125]]]> : tensor<2x3x4xf32>, dense<[[[0.5,-0.25,-1.75,-0.5],[-0.75,0.0,2.5,2.75],[1.0,1.75,3.75,1.25]],[[-1.0,-3.5,0.5,-2.25],[0.75,-4.0,2.75,3.75],[-3.0,2.75,-0.75,-3.75]]]> : tensor<2x3x4xf32>]} {
func.func @main(%arg0: tensor<2x3x4xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<[2, 3, 4]> : tensor<3xi32>}> {_class = ["loc:@mul"]} : () -> tensor<3xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@mul"]} : () -> tensor<f32>
%0 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@mul"]} : (tensor<3xi32>, tensor<f32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<[2, 3, 4]> : tensor<3xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<3xi32>
%cst_2 = "tf.Const"() <{value = dense<[-9, 0]> : tensor<2xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<2xi32>
%cst_3 = "tf.Const"() <{value = dense<[9, -9]> : tensor<2xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<2xi32>
%cst_4 = "tf.Const"() <{value = dense<[2, 3, 4]> : tensor<3xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<3xi32>
%cst_5 = "tf.Const"() <{value = dense<[1, -1]> : tensor<2xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<2xi32>
%cst_6 = "tf.Const"() <{value = dense<[-9, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_7 = "tf.Const"() <{value = dense<[9, -9]> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_8 = "tf.Const"() <{value = dense<[1, -1]> : tensor<2xi32>}> : () -> tensor<2xi32>
%1 = "tf.StridedSlice"(%arg0, %cst_6, %cst_7, %cst_8) <{begin_mask = 2 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<2x3x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%3 = "tf.Mul"(%0, %1) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.Mul"(%0, %1) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.AddN"(%3, %4) {_class = ["loc:@mul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.StridedSliceGrad"(%cst_4, %cst_2, %cst_3, %cst_5, %5) <{begin_mask = 2 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> {_class = ["loc:@strided_slice"]} : (tensor<3xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.Mul"(%1, %1) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %1, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "StridedSlice",
  case.inputs = [dense<[[8,8],[-9,2],[6,6]]> : tensor<3x2xi32>, dense<[-2]> : tensor<1xi32>, dense<[-1]> : tensor<1xi32>, dense<[1]> : tensor<1xi32>],
  case.expected = [dense<[-9,2]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<3x2xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1xi32>, %arg3: tensor<1xi32>) -> tensor<*xi32> {
%0 = "tf.StridedSlice"(%arg0, %arg1, %arg2, %arg3) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<3x2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "StridedSlice",
  case.inputs = [dense<[-2,7,6]> : tensor<3xi32>, dense<[3]> : tensor<1xi32>, dense<[4]> : tensor<1xi32>, dense<[1]> : tensor<1xi32>],
  case.on_host = "error"} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xi32>, %arg2: tensor<*xi32>, %arg3: tensor<*xi32>) -> tensor<*xi32> {
%0 = "tf.StridedSlice"(%arg0, %arg1, %arg2, %arg3) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "StridedSliceGrad",
  case.inputs = [dense<[3,2]> : tensor<2xi32>, dense<[1]> : tensor<1xi32>, dense<[2]> : tensor<1xi32>, dense<[1]> : tensor<1xi32>, dense<[-1.625,-2.0]> : tensor<2xf32>],
  case.expected = [dense<[[0.0,0.0],[-1.625,-2.0],[0.0,0.0]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1xi32>, %arg3: tensor<1xi32>, %arg4: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.StridedSliceGrad"(%arg0, %arg1, %arg2, %arg3, %arg4) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "TensorStridedSliceUpdate",
  case.inputs = [dense<[[-8,-3],[-7,-8],[-5,3],[0,-4],[9,4]]> : tensor<5x2xi32>, dense<[4]> : tensor<1xi32>, dense<[0]> : tensor<1xi32>, dense<[-2]> : tensor<1xi32>, dense<[[3,8],[5,-7]]> : tensor<2x2xi32>],
  case.expected = [dense<[[-8,-3],[-7,-8],[5,-7],[0,-4],[3,8]]> : tensor<5x2xi32>]} {
func.func @main(%arg0: tensor<5x2xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1xi32>, %arg3: tensor<1xi32>, %arg4: tensor<2x2xi32>) -> tensor<*xi32> {
%0 = "tf.TensorStridedSliceUpdate"(%arg0, %arg1, %arg2, %arg3, %arg4) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<5x2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<2x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "TensorStridedSliceUpdate",
  case.inputs = [dense<[[-9,7],[-2,-8],[0,-2]]> : tensor<3x2xi32>, dense<[1]> : tensor<1xi32>, dense<[2]> : tensor<1xi32>, dense<[1]> : tensor<1xi32>, dense<[-1,-1]> : tensor<2xi32>],
  case.expected = [dense<[[-9,7],[-1,-1],[0,-2]]> : tensor<3x2xi32>]} {
func.func @main(%arg0: tensor<3x2xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1xi32>, %arg3: tensor<1xi32>, %arg4: tensor<2xi32>) -> tensor<*xi32> {
%0 = "tf.TensorStridedSliceUpdate"(%arg0, %arg1, %arg2, %arg3, %arg4) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<3x2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "ResourceStridedSliceAssign",
  case.inputs = [dense<[-0.75,0.0,0.0,2.0]> : tensor<4xf32>, dense<[1]> : tensor<1xi32>, dense<[3]> : tensor<1xi32>, dense<[1]> : tensor<1xi32>, dense<[0.75,1.125]> : tensor<2xf32>],
  case.expected = [dense<[-0.75,0.75,1.125,2.0]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<1xi32>, %arg2: tensor<1xi32>, %arg3: tensor<1xi32>, %arg4: tensor<2xf32>) {
"tf.ResourceStridedSliceAssign"(%arg0, %arg1, %arg2, %arg3, %arg4) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*x!tf_type.resource>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<2xf32>) -> ()
return
}
}
