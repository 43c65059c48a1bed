// Written by `python -m op_cases diagonals`, with TensorFlow's answers.
module attributes {case.name = "Diag",
  case.inputs = [dense<[[7,3],[0,-4]]> : tensor<2x2xi32>],
  case.expected = [dense<[[[[7,0],[0,0]],[[0,3],[0,0]]],[[[0,0],[0,0]],[[0,0],[0,-4]]]]> : tensor<2x2x2x2xi32>]} {
func.func @main(%arg0: tensor<2x2xi32>) -> tensor<*xi32> {
%0 = "tf.Diag"(%arg0) : (tensor<2x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "DiagPart",
  case.inputs = [dense<[[[[-4,-9],[-8,-9]],[[-6,6],[3,8]]],[[[0,2],[9,4]],[[3,1],[1,8]]]]> : tensor<2x2x2x2xi32>],
  case.expected = [dense<[[-4,6],[9,8]]> : tensor<2x2xi32>]} {
func.func @main(%arg0: tensor<2x2x2x2xi32>) -> tensor<*xi32> {
%0 = "tf.DiagPart"(%arg0) : (tensor<2x2x2x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixDiag",
  case.inputs = [dense<[[-4,6],[3,-9]]> : tensor<2x2xi32>],
  case.expected = [dense<[[[-4,0],[0,6]],[[3,0],[0,-9]]]> : tensor<2x2x2xi32>]} {
func.func @main(%arg0: tensor<2x2xi32>) -> tensor<*xi32> {
%0 = "tf.MatrixDiag"(%arg0) : (tensor<2x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixDiagPart",
  case.inputs = [dense<[[[-2,7],[1,-9],[5,4]],[[7,-6],[-8,7],[-9,1]]]> : tensor<2x3x2xi32>],
  case.expected = [dense<[[-2,-9],[7,7]]> : tensor<2x2xi32>]} {
func.func @main(%arg0: tensor<2x3x2xi32>) -> tensor<*xi32> {
%0 = "tf.MatrixDiagPart"(%arg0) {T = i32} : (tensor<2x3x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixDiagPart",
  case.inputs = [dense<> : tensor<0x0xi32>],
  case.expected = [dense<> : tensor<0xi32>]} {
func.func @main(%arg0: tensor<0x0xi32>) -> tensor<*xi32> {
%0 = "tf.MatrixDiagPart"(%arg0) {T = i32} : (tensor<0x0xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixSetDiag",
  case.inputs = [dense<[[[-8,-4,0],[-1,-2,-9]],[[-9,-7,-9],[3,0,3]]]> : tensor<2x2x3xi32>, dense<[[-5,2],[5,-2]]> : tensor<2x2xi32>],
  case.expected = [dense<[[[-5,-4,0],[-1,2,-9]],[[5,-7,-9],[3,-2,3]]]> : tensor<2x2x3xi32>]} {
func.func @main(%arg0: tensor<2x2x3xi32>, %arg1: tensor<2x2xi32>) -> tensor<*xi32> {
%0 = "tf.MatrixSetDiag"(%arg0, %arg1) : (tensor<2x2x3xi32>, tensor<2x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixDiagV2",
  case.inputs = [dense<[[-1,9,6],[9,-2,4]]> : tensor<2x3xi32>, dense<[0,1]> : tensor<2xi32>, dense<-1> : tensor<i32>, dense<-1> : tensor<i32>, dense<9> : tensor<i32>],
  case.expected = [dense<[[9,-1,9],[9,-2,9],[9,9,4]]> : tensor<3x3xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<2xi32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.MatrixDiagV2"(%arg0, %arg1, %arg2, %arg3, %arg4) : (tensor<2x3xi32>, tensor<2xi32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixDiagPartV2",
  case.inputs = [dense<[[9,3,6,4],[4,-2,7,-7],[1,4,7,0]]> : tensor<3x4xi32>, dense<[-1,2]> : tensor<2xi32>, dense<9> : tensor<i32>],
  case.expected = [dense<[[6,-7,9],[3,7,0],[9,-2,7],[4,4,9]]> : tensor<4x3xi32>]} {
func.func @main(%arg0: tensor<3x4xi32>, %arg1: tensor<2xi32>, %arg2: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.MatrixDiagPartV2"(%arg0, %arg1, %arg2) {T = i32} : (tensor<3x4xi32>, tensor<2xi32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixSetDiagV2",
  case.inputs = [dense<[[-2,-4,-1,0],[4,7,-8,8],[1,-3,3,1]]> : tensor<3x4xi32>, dense<[-5,-3]> : tensor<2xi32>, dense<-1> : tensor<i32>],
  case.expected = [dense<[[-2,-4,-1,0],[-5,7,-8,8],[1,-3,3,1]]> : tensor<3x4xi32>]} {
func.func @main(%arg0: tensor<3x4xi32>, %arg1: tensor<2xi32>, %arg2: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.MatrixSetDiagV2"(%arg0, %arg1, %arg2) : (tensor<3x4xi32>, tensor<2xi32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixDiagV3",
  case.inputs = [dense<[4,2]> : tensor<2xi32>, dense<-1> : tensor<i32>, dense<-1> : tensor<i32>, dense<-1> : tensor<i32>, dense<9> : tensor<i32>],
  case.expected = [dense<[[9,9,9],[4,9,9],[9,2,9]]> : tensor<3x3xi32>]} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.MatrixDiagV3"(%arg0, %arg1, %arg2, %arg3, %arg4) <{align = "RIGHT_LEFT"}> : (tensor<2xi32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixDiagV3",
  case.inputs = [dense<[0,-3]> : tensor<2xi32>, dense<1> : tensor<i32>, dense<2> : tensor<i32>, dense<4> : tensor<i32>, dense<9> : tensor<i32>],
  case.expected = [dense<[[9,0,9,9],[9,9,-3,9]]> : tensor<2x4xi32>]} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.MatrixDiagV3"(%arg0, %arg1, %arg2, %arg3, %arg4) <{align = "RIGHT_LEFT"}> : (tensor<2xi32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixDiagV3",
  case.inputs = [dense<[[[5,-2,-3],[7,-4,-5],[4,2,-9],[-8,-2,6]]]> : tensor<1x4x3xi32>, dense<[-1,2]> : tensor<2xi32>, dense<-1> : tensor<i32>, dense<4> : tensor<i32>, dense<9> : tensor<i32>],
  case.expected = [dense<[[[4,7,-2,9],[-8,2,-4,-3],[9,-2,-9,-5]]]> : tensor<1x3x4xi32>]} {
func.func @main(%arg0: tensor<1x4x3xi32>, %arg1: tensor<2xi32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.MatrixDiagV3"(%arg0, %arg1, %arg2, %arg3, %arg4) <{align = "RIGHT_LEFT"}> : (tensor<1x4x3xi32>, tensor<2xi32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixDiagPartV3",
  case.inputs = [dense<[[[-2,5,-3,-5],[6,7,-8,-8],[3,-3,1,-7]]]> : tensor<1x3x4xi32>, dense<[-2,2]> : tensor<2xi32>, dense<9> : tensor<i32>],
  case.expected = [dense<[[[9,-3,-8],[5,-8,-7],[-2,7,1],[6,-3,9],[3,9,9]]]> : tensor<1x5x3xi32>]} {
func.func @main(%arg0: tensor<1x3x4xi32>, %arg1: tensor<2xi32>, %arg2: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.MatrixDiagPartV3"(%arg0, %arg1, %arg2) <{align = "RIGHT_LEFT"}> : (tensor<1x3x4xi32>, tensor<2xi32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixSetDiagV3",
  case.inputs = [dense<[[7,-1,8],[6,4,-5],[5,-9,1],[-2,9,-6]]> : tensor<4x3xi32>, dense<[[8,-8],[2,2]]> : tensor<2x2xi32>, dense<[1,2]> : tensor<2xi32>],
  case.expected = [dense<[[7,2,-8],[6,4,2],[5,-9,1],[-2,9,-6]]> : tensor<4x3xi32>]} {
func.func @main(%arg0: tensor<4x3xi32>, %arg1: tensor<2x2xi32>, %arg2: tensor<2xi32>) -> tensor<*xi32> {
%0 = "tf.MatrixSetDiagV3"(%arg0, %arg1, %arg2) <{align = "RIGHT_LEFT"}> : (tensor<4x3xi32>, tensor<2x2xi32>, tensor<2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixDiagV3",
  case.inputs = [dense<[[[8,-4,8],[3,7,-6],[5,8,-9],[-3,3,-7]]]> : tensor<1x4x3xi32>, dense<[-1,2]> : tensor<2xi32>, dense<-1> : tensor<i32>, dense<4> : tensor<i32>, dense<9> : tensor<i32>],
  case.expected = [dense<[[[5,3,8,9],[3,8,7,-4],[9,-7,-9,-6]]]> : tensor<1x3x4xi32>]} {
func.func @main(%arg0: tensor<1x4x3xi32>, %arg1: tensor<2xi32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.MatrixDiagV3"(%arg0, %arg1, %arg2, %arg3, %arg4) <{align = "LEFT_RIGHT"}> : (tensor<1x4x3xi32>, tensor<2xi32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixDiagPartV3",
  case.inputs = [dense<[[[0,2,5,8],[-2,-1,0,9],[-6,0,-9,-1]]]> : tensor<1x3x4xi32>, dense<[-2,2]> : tensor<2xi32>, dense<9> : tensor<i32>],
  case.expected = [dense<[[[5,9,9],[2,0,-1],[0,-1,-9],[9,-2,0],[9,9,-6]]]> : tensor<1x5x3xi32>]} {
func.func @main(%arg0: tensor<1x3x4xi32>, %arg1: tensor<2xi32>, %arg2: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.MatrixDiagPartV3"(%arg0, %arg1, %arg2) <{align = "LEFT_RIGHT"}> : (tensor<1x3x4xi32>, tensor<2xi32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixSetDiagV3",
  case.inputs = [dense<[[8,2,-3],[9,2,9],[-9,-1,6],[5,-2,0]]> : tensor<4x3xi32>, dense<[[-2,1],[-5,5]]> : tensor<2x2xi32>, dense<[1,2]> : tensor<2xi32>],
  case.expected = [dense<[[8,-5,-2],[9,2,5],[-9,-1,6],[5,-2,0]]> : tensor<4x3xi32>]} {
func.func @main(%arg0: tensor<4x3xi32>, %arg1: tensor<2x2xi32>, %arg2: tensor<2xi32>) -> tensor<*xi32> {
%0 = "tf.MatrixSetDiagV3"(%arg0, %arg1, %arg2) <{align = "LEFT_RIGHT"}> : (tensor<4x3xi32>, tensor<2x2xi32>, tensor<2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixDiagPartV3",
  case.inputs = [dense<[[-8,-2],[-4,4]]> : tensor<2x2xi32>, dense<2> : tensor<i32>, dense<0> : tensor<i32>],
  case.expected = "error"} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xi32>, %arg2: tensor<*xi32>) -> tensor<*xi32> {
%0 = "tf.MatrixDiagPartV3"(%arg0, %arg1, %arg2) <{align = "RIGHT_LEFT"}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixBandPart",
  case.inputs = [dense<[[[5,4,8,8],[-6,-7,-7,4],[9,8,3,9]]]> : tensor<1x3x4xi32>, dense<1> : tensor<i32>, dense<0> : tensor<i32>],
  case.expected = [dense<[[[5,0,0,0],[-6,-7,0,0],[0,8,3,0]]]> : tensor<1x3x4xi32>]} {
func.func @main(%arg0: tensor<1x3x4xi32>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.MatrixBandPart"(%arg0, %arg1, %arg2) : (tensor<1x3x4xi32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixBandPart",
  case.inputs = [dense<[[7,-9,-7],[7,-8,9],[6,9,-3]]> : tensor<3x3xi32>, dense<-1> : tensor<i64>, dense<1> : tensor<i64>],
  case.expected = [dense<[[7,-9,0],[7,-8,9],[6,9,-3]]> : tensor<3x3xi32>]} {
func.func @main(%arg0: tensor<3x3xi32>, %arg1: tensor<i64>, %arg2: tensor<i64>) -> tensor<*xi32> {
%0 = "tf.MatrixBandPart"(%arg0, %arg1, %arg2) : (tensor<3x3xi32>, tensor<i64>, tensor<i64>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
