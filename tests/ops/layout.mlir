// Written by `python -m op_cases layout`, with TensorFlow's answers.
module attributes {case.name = "Reshape",
  case.inputs = [dense<[[7,3,0],[-4,-4,-9]]> : tensor<2x3xi32>, dense<[3,-1,1]> : tensor<3xi32>],
  case.expected = [dense<[[[7],[3]],[[0],[-4]],[[-4],[-9]]]> : tensor<3x2x1xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.Reshape"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Reshape",
  case.inputs = [dense<[[-8]]> : tensor<1x1xi32>, dense<> : tensor<0xi32>],
  case.expected = [dense<-8> : tensor<i32>]} {
func.func @main(%arg0: tensor<1x1xi32>, %arg1: tensor<0xi32>) -> tensor<*xi32> {
%0 = "tf.Reshape"(%arg0, %arg1) : (tensor<1x1xi32>, tensor<0xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Reshape",
  case.inputs = [dense<> : tensor<0x3xi32>, dense<[-1,6]> : tensor<2xi32>],
  case.expected = [dense<> : tensor<0x6xi32>]} {
func.func @main(%arg0: tensor<0x3xi32>, %arg1: tensor<2xi32>) -> tensor<*xi32> {
%0 = "tf.Reshape"(%arg0, %arg1) : (tensor<0x3xi32>, tensor<2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Reshape",
  case.inputs = [dense<> : tensor<0x6xi32>, dense<[0,-1,2]> : tensor<3xi32>],
  case.expected = [dense<> : tensor<0x3x2xi32>]} {
func.func @main(%arg0: tensor<0x6xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.Reshape"(%arg0, %arg1) : (tensor<0x6xi32>, tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Reshape",
  case.inputs = [dense<[[-9,-6,6],[3,8,0]]> : tensor<2x3xi32>, dense<[4,-1]> : tensor<2xi32>],
  case.expected = "error"} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xi32>) -> tensor<*xi32> {
%0 = "tf.Reshape"(%arg0, %arg1) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "ExpandDims",
  case.inputs = [dense<[[2,9,4],[3,1,1]]> : tensor<2x3xi32>, dense<-1> : tensor<i32>],
  case.expected = [dense<[[[2],[9],[4]],[[3],[1],[1]]]> : tensor<2x3x1xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.ExpandDims"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Squeeze",
  case.inputs = [dense<[[[8],[-4]]]> : tensor<1x2x1xi32>],
  case.expected = [dense<[8,-4]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<1x2x1xi32>) -> tensor<*xi32> {
%0 = "tf.Squeeze"(%arg0) <{squeeze_dims = []}> : (tensor<1x2x1xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Squeeze",
  case.inputs = [dense<[[[6],[3]]]> : tensor<1x2x1xi32>],
  case.expected = [dense<[[6,3]]> : tensor<1x2xi32>]} {
func.func @main(%arg0: tensor<1x2x1xi32>) -> tensor<*xi32> {
%0 = "tf.Squeeze"(%arg0) <{squeeze_dims = [-1]}> : (tensor<1x2x1xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Transpose",
  case.inputs = [dense<[[[-9,-2],[7,1],[-9,5]],[[4,7],[-6,-8],[7,-9]]]> : tensor<2x3x2xi32>, dense<[2,0,1]> : tensor<3xi32>],
  case.expected = [dense<[[[-9,7,-9],[4,-6,7]],[[-2,1,5],[7,-8,-9]]]> : tensor<2x2x3xi32>]} {
func.func @main(%arg0: tensor<2x3x2xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.Transpose"(%arg0, %arg1) : (tensor<2x3x2xi32>, tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "ConjugateTranspose",
  case.inputs = [dense<[[(0.125,0.125),(-1.75,0.125),(-0.875,0.375)],[(-0.125,0.125),(-0.375,2.125),(-0.375,1.625)]]> : tensor<2x3xcomplex<f32>>, dense<[1,0]> : tensor<2xi32>],
  case.expected = [dense<[[(0.125,-0.125),(-0.125,-0.125)],[(-1.75,-0.125),(-0.375,-2.125)],[(-0.875,-0.375),(-0.375,-1.625)]]> : tensor<3x2xcomplex<f32>>]} {
func.func @main(%arg0: tensor<2x3xcomplex<f32>>, %arg1: tensor<2xi32>) -> tensor<*xcomplex<f32>> {
%0 = "tf.ConjugateTranspose"(%arg0, %arg1) : (tensor<2x3xcomplex<f32>>, tensor<2xi32>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "InvertPermutation",
  case.inputs = [dense<[2,0,3,1]> : tensor<4xi32>],
  case.expected = [dense<[1,3,0,2]> : tensor<4xi32>]} {
func.func @main(%arg0: tensor<4xi32>) -> tensor<*xi32> {
%0 = "tf.InvertPermutation"(%arg0) : (tensor<4xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "InvertPermutation",
  case.inputs = [dense<[1,1]> : tensor<2xi32>],
  case.on_host = "error"} {
func.func @main(%arg0: tensor<*xi32>) -> tensor<*xi32> {
%0 = "tf.InvertPermutation"(%arg0) : (tensor<*xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "BroadcastTo",
  case.inputs = [dense<[[3],[-5]]> : tensor<2x1xi32>, dense<[2,2,3]> : tensor<3xi32>],
  case.expected = [dense<[[[3,3,3],[-5,-5,-5]],[[3,3,3],[-5,-5,-5]]]> : tensor<2x2x3xi32>]} {
func.func @main(%arg0: tensor<2x1xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.BroadcastTo"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Tile",
  case.inputs = [dense<[[[2,5]],[[-2,-1]]]> : tensor<2x1x2xi32>, dense<[2,3,1]> : tensor<3xi32>],
  case.expected = [dense<[[[2,5],[2,5],[2,5]],[[-2,-1],[-2,-1],[-2,-1]],[[2,5],[2,5],[2,5]],[[-2,-1],[-2,-1],[-2,-1]]]> : tensor<4x3x2xi32>]} {
func.func @main(%arg0: tensor<2x1x2xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.Tile"(%arg0, %arg1) : (tensor<2x1x2xi32>, tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Tile",
  case.inputs = [dense<[9,6]> : tensor<2xi32>, dense<[0]> : tensor<1xi32>],
  case.expected = [dense<> : tensor<0xi32>]} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>) -> tensor<*xi32> {
%0 = "tf.Tile"(%arg0, %arg1) : (tensor<2xi32>, tensor<1xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Reverse",
  case.inputs = [dense<[[9,-2,4],[9,3,6]]> : tensor<2x3xi32>, dense<[false,true]> : tensor<2xi1>],
  case.expected = [dense<[[4,-2,9],[6,3,9]]> : tensor<2x3xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<2xi1>) -> tensor<*xi32> {
%0 = "tf.Reverse"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<2xi1>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "ReverseV2",
  case.inputs = [dense<[[[4,4],[-2,7],[-7,1]],[[4,7],[0,-2],[-4,-1]]]> : tensor<2x3x2xi32>, dense<[-1,0]> : tensor<2xi32>],
  case.expected = [dense<[[[7,4],[-2,0],[-1,-4]],[[4,4],[7,-2],[1,-7]]]> : tensor<2x3x2xi32>]} {
func.func @main(%arg0: tensor<2x3x2xi32>, %arg1: tensor<2xi32>) -> tensor<*xi32> {
%0 = "tf.ReverseV2"(%arg0, %arg1) : (tensor<2x3x2xi32>, tensor<2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "ReverseSequence",
  case.inputs = [dense<[[0,4,7,-8],[8,1,-3,3],[1,-5,-3,4]]> : tensor<3x4xi32>, dense<[0,2,4]> : tensor<3xi64>],
  case.expected = [dense<[[0,4,7,-8],[1,8,-3,3],[4,-3,-5,1]]> : tensor<3x4xi32>]} {
func.func @main(%arg0: tensor<3x4xi32>, %arg1: tensor<3xi64>) -> tensor<*xi32> {
%0 = "tf.ReverseSequence"(%arg0, %arg1) <{batch_dim = 0 : i64, seq_dim = 1 : i64}> : (tensor<3x4xi32>, tensor<3xi64>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "ReverseSequence",
  case.inputs = [dense<[[[2,0],[-3,5]],[[-2,-3],[7,-4]],[[-5,4],[2,-9]]]> : tensor<3x2x2xi32>, dense<[3,2]> : tensor<2xi32>],
  case.expected = [dense<[[[-5,-3],[2,-4]],[[-2,0],[7,5]],[[2,4],[-3,-9]]]> : tensor<3x2x2xi32>]} {
func.func @main(%arg0: tensor<3x2x2xi32>, %arg1: tensor<2xi32>) -> tensor<*xi32> {
%0 = "tf.ReverseSequence"(%arg0, %arg1) <{batch_dim = 2 : i64, seq_dim = 0 : i64}> : (tensor<3x2x2xi32>, tensor<2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Roll",
  case.inputs = [dense<[[-8,-2,6,-2,5],[-3,-5,6,7,-8]]> : tensor<2x5xi32>, dense<[-7,1,1]> : tensor<3xi32>, dense<[1,0,-1]> : tensor<3xi32>],
  case.expected = [dense<[[-5,6,7,-8,-3],[-2,6,-2,5,-8]]> : tensor<2x5xi32>]} {
func.func @main(%arg0: tensor<2x5xi32>, %arg1: tensor<3xi32>, %arg2: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.Roll"(%arg0, %arg1, %arg2) : (tensor<2x5xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "SpaceToBatchND",
  case.inputs = [dense<[[[[-8],[3],[-3],[1]],[[-7],[7],[-1],[8]],[[6],[4],[-5],[5]]],[[[-9],[1],[-2],[9]],[[-6],[8],[-8],[2]],[[2],[8],[-4],[8]]]]> : tensor<2x3x4x1xi32>, dense<[2,3]> : tensor<2xi32>, dense<[[1,0],[1,1]]> : tensor<2x2xi32>],
  case.expected = [dense<[[[[0],[0]],[[0],[-1]]],[[[0],[0]],[[0],[-8]]],[[[0],[0]],[[-7],[8]]],[[[0],[0]],[[-6],[2]]],[[[0],[0]],[[7],[0]]],[[[0],[0]],[[8],[0]]],[[[0],[-3]],[[0],[-5]]],[[[0],[-2]],[[0],[-4]]],[[[-8],[1]],[[6],[5]]],[[[-9],[9]],[[2],[8]]],[[[3],[0]],[[4],[0]]],[[[1],[0]],[[8],[0]]]]> : tensor<12x2x2x1xi32>]} {
func.func @main(%arg0: tensor<2x3x4x1xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2x2xi32>) -> tensor<*xi32> {
%0 = "tf.SpaceToBatchND"(%arg0, %arg1, %arg2) : (tensor<2x3x4x1xi32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "BatchToSpaceND",
  case.inputs = [dense<[[[[3],[7]],[[-6],[5]]],[[[8],[-9]],[[-3],[3]]],[[[-7],[0]],[[2],[5]]],[[[8],[-2]],[[-1],[0]]],[[[9],[-6]],[[0],[-9]]],[[[-1],[8]],[[2],[-3]]]]> : tensor<6x2x2x1xi32>, dense<[2,3]> : tensor<2xi32>, dense<[[1,0],[1,1]]> : tensor<2x2xi32>],
  case.expected = [dense<[[[[9],[-1],[-2],[-6]],[[-3],[2],[5],[3]],[[0],[2],[0],[-9]]]]> : tensor<1x3x4x1xi32>]} {
func.func @main(%arg0: tensor<6x2x2x1xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2x2xi32>) -> tensor<*xi32> {
%0 = "tf.BatchToSpaceND"(%arg0, %arg1, %arg2) : (tensor<6x2x2x1xi32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "SpaceToBatch",
  case.inputs = [dense<[[[[9,2],[9,-9]],[[-1,6],[5,-2]],[[0,-2],[1,-5]]]]> : tensor<1x3x2x2xi32>, dense<[[1,0],[0,0]]> : tensor<2x2xi32>],
  case.expected = [dense<[[[[0,0]],[[-1,6]]],[[[0,0]],[[5,-2]]],[[[9,2]],[[0,-2]]],[[[9,-9]],[[1,-5]]]]> : tensor<4x2x1x2xi32>]} {
func.func @main(%arg0: tensor<1x3x2x2xi32>, %arg1: tensor<2x2xi32>) -> tensor<*xi32> {
%0 = "tf.SpaceToBatch"(%arg0, %arg1) <{block_size = 2 : i64}> : (tensor<1x3x2x2xi32>, tensor<2x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "BatchToSpace",
  case.inputs = [dense<[[[[5,-8]],[[-2,-4]]],[[[4,5]],[[4,8]]],[[[8,-6]],[[-7,-7]]],[[[4,9]],[[8,3]]]]> : tensor<4x2x1x2xi32>, dense<[[1,0],[0,0]]> : tensor<2x2xi32>],
  case.expected = [dense<[[[[8,-6],[4,9]],[[-2,-4],[4,8]],[[-7,-7],[8,3]]]]> : tensor<1x3x2x2xi32>]} {
func.func @main(%arg0: tensor<4x2x1x2xi32>, %arg1: tensor<2x2xi32>) -> tensor<*xi32> {
%0 = "tf.BatchToSpace"(%arg0, %arg1) <{block_size = 2 : i64}> : (tensor<4x2x1x2xi32>, tensor<2x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "SpaceToDepth",
  case.inputs = [dense<[[[[1.875,1.5],[-2.0,-1.625],[1.5,-1.75],[2.0,1.375]],[[1.875,-0.625],[-1.5,0.125],[2.0,-0.5],[1.625,-0.5]]]]> : tensor<1x2x4x2xf32>],
  case.expected = [dense<[[[[1.875,1.5,-2.0,-1.625,1.875,-0.625,-1.5,0.125],[1.5,-1.75,2.0,1.375,2.0,-0.5,1.625,-0.5]]]]> : tensor<1x1x2x8xf32>]} {
func.func @main(%arg0: tensor<1x2x4x2xf32>) -> tensor<*xf32> {
%0 = "tf.SpaceToDepth"(%arg0) <{block_size = 2 : i64, data_format = "NHWC"}> : (tensor<1x2x4x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "DepthToSpace",
  case.inputs = [dense<[[[[1.375,-1.125,-0.125,-0.75,-1.125,1.625,1.25,-1.5],[1.75,2.0,-1.0,-0.25,0.125,0.625,-0.25,-1.5]]]]> : tensor<1x1x2x8xf32>],
  case.expected = [dense<[[[[1.375,-1.125],[-0.125,-0.75],[1.75,2.0],[-1.0,-0.25]],[[-1.125,1.625],[1.25,-1.5],[0.125,0.625],[-0.25,-1.5]]]]> : tensor<1x2x4x2xf32>]} {
func.func @main(%arg0: tensor<1x1x2x8xf32>) -> tensor<*xf32> {
%0 = "tf.DepthToSpace"(%arg0) <{block_size = 2 : i64, data_format = "NHWC"}> : (tensor<1x1x2x8xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SpaceToDepth",
  case.inputs = [dense<[[[[1.75,0.75,-1.875,1.25],[1.0,-1.25,0.5,0.0]],[[-2.0,1.75,0.875,-0.75],[-2.0,-1.625,1.125,-1.5]]]]> : tensor<1x2x2x4xf32>],
  case.expected = [dense<[[[[1.75,-1.875]],[[-2.0,0.875]],[[0.75,1.25]],[[1.75,-0.75]],[[1.0,0.5]],[[-2.0,1.125]],[[-1.25,0.0]],[[-1.625,-1.5]]]]> : tensor<1x8x1x2xf32>]} {
func.func @main(%arg0: tensor<1x2x2x4xf32>) -> tensor<*xf32> {
%0 = "tf.SpaceToDepth"(%arg0) <{block_size = 2 : i64, data_format = "NCHW"}> : (tensor<1x2x2x4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "DepthToSpace",
  case.inputs = [dense<[[[[0.0,1.625]],[[1.75,-1.0]],[[-1.75,0.0]],[[1.375,0.5]],[[-1.75,0.625]],[[-0.625,-1.125]],[[-0.25,1.5]],[[1.875,-1.5]]]]> : tensor<1x8x1x2xf32>],
  case.expected = [dense<[[[[0.0,-1.75,1.625,0.0],[-1.75,-0.25,0.625,1.5]],[[1.75,1.375,-1.0,0.5],[-0.625,1.875,-1.125,-1.5]]]]> : tensor<1x2x2x4xf32>]} {
func.func @main(%arg0: tensor<1x8x1x2xf32>) -> tensor<*xf32> {
%0 = "tf.DepthToSpace"(%arg0) <{block_size = 2 : i64, data_format = "NCHW"}> : (tensor<1x8x1x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "DataFormatDimMap",
  case.inputs = [dense<[0,1,2,3,-1,-4]> : tensor<6xi32>],
  case.expected = [dense<[0,2,3,1,1,0]> : tensor<6xi32>]} {
func.func @main(%arg0: tensor<6xi32>) -> tensor<*xi32> {
%0 = "tf.DataFormatDimMap"(%arg0) <{dst_format = "NCHW", src_format = "NHWC"}> : (tensor<6xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "DataFormatVecPermute",
  case.inputs = [dense<[5,6,7,8]> : tensor<4xi32>],
  case.expected = [dense<[5,8,6,7]> : tensor<4xi32>]} {
func.func @main(%arg0: tensor<4xi32>) -> tensor<*xi32> {
%0 = "tf.DataFormatVecPermute"(%arg0) <{dst_format = "NCHW", src_format = "NHWC"}> : (tensor<4xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "DataFormatVecPermute",
  case.inputs = [dense<[[1,5],[-5,-4],[-5,-6],[7,-5]]> : tensor<4x2xi32>],
  case.expected = [dense<[[1,5],[-5,-6],[7,-5],[-5,-4]]> : tensor<4x2xi32>]} {
func.func @main(%arg0: tensor<4x2xi32>) -> tensor<*xi32> {
%0 = "tf.DataFormatVecPermute"(%arg0) <{dst_format = "NHWC", src_format = "NCHW"}> : (tensor<4x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
