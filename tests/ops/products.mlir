// Written by `python -m op_cases products`, with TensorFlow's answers.
module attributes {case.name = "MatMul",
  case.inputs = [dense<[[1.5,0.625,0.0],[-1.0,-0.75,-1.875]]> : tensor<2x3xf32>, dense<[[-1.75,-2.0,-1.375,1.25],[0.625,1.75,0.0,0.5],[2.0,1.0,0.5,0.125]]> : tensor<3x4xf32>],
  case.expected = [dense<[[-2.234375,-1.90625,-2.0625,2.1875],[-2.46875,-1.1875,0.4375,-1.859375]]> : tensor<2x4xf32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<3x4xf32>) -> tensor<*xf32> {
%0 = "tf.MatMul"(%arg0, %arg1) <{grad_a = false, grad_b = false, transpose_a = false, transpose_b = false}> : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MatMul",
  case.inputs = [dense<[[0.25,1.75],[-0.875,1.25],[0.75,-2.0]]> : tensor<3x2xf32>, dense<[[-0.375,1.5,0.25,-1.875],[1.125,1.0,1.375,-1.375],[-1.75,1.5,-2.0,0.125]]> : tensor<3x4xf32>],
  case.expected = [dense<[[-2.390625,0.625,-2.640625,0.828125],[4.25,0.875,6.15625,-5.25]]> : tensor<2x4xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<3x4xf32>) -> tensor<*xf32> {
%0 = "tf.MatMul"(%arg0, %arg1) <{grad_a = false, grad_b = false, transpose_a = true, transpose_b = false}> : (tensor<3x2xf32>, tensor<3x4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MatMul",
  case.inputs = [dense<[[-8,-4,0],[-1,-2,-9]]> : tensor<2x3xi32>, dense<[[-9,-7,-9],[3,0,3],[-5,2,5],[-2,-1,9]]> : tensor<4x3xi32>],
  case.expected = [dense<[[100,-24,32,20],[104,-30,-44,-77]]> : tensor<2x4xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<4x3xi32>) -> tensor<*xi32> {
%0 = "tf.MatMul"(%arg0, %arg1) <{grad_a = false, grad_b = false, transpose_a = false, transpose_b = true}> : (tensor<2x3xi32>, tensor<4x3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatMul",
  case.inputs = [dense<[[1.25,2.0,-0.5],[0.75,1.875,0.625]]> : tensor<2x3xbf16>, dense<[[1.375,0.75],[0.875,-0.5],[1.5,-1.5]]> : tensor<3x2xbf16>],
  case.expected = [dense<[[2.71875,0.6875],[3.609375,-1.3125]]> : tensor<2x2xbf16>]} {
func.func @main(%arg0: tensor<2x3xbf16>, %arg1: tensor<3x2xbf16>) -> tensor<*xbf16> {
%0 = "tf.MatMul"(%arg0, %arg1) <{grad_a = false, grad_b = false, transpose_a = false, transpose_b = false}> : (tensor<2x3xbf16>, tensor<3x2xbf16>) -> tensor<*xbf16>
return %0 : tensor<*xbf16>
}
}
// -----
module attributes {case.name = "MatMul",
  case.inputs = [dense<> : tensor<2x0xf32>, dense<> : tensor<0x2xf32>],
  case.expected = [dense<[[0.0,0.0],[0.0,0.0]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<2x0xf32>, %arg1: tensor<0x2xf32>) -> tensor<*xf32> {
%0 = "tf.MatMul"(%arg0, %arg1) <{grad_a = false, grad_b = false, transpose_a = false, transpose_b = false}> : (tensor<2x0xf32>, tensor<0x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MatMul",
  case.inputs = [dense<[[0.375,0.875,1.375],[0.125,-0.5,-0.75]]> : tensor<2x3xf32>, dense<[[-0.375,0.0,0.875],[1.625,-1.75,1.75]]> : tensor<2x3xf32>],
  case.expected = "error"} {
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<*xf32>) -> tensor<*xf32> {
%0 = "tf.MatMul"(%arg0, %arg1) <{grad_a = false, grad_b = false, transpose_a = false, transpose_b = false}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseMatMul",
  case.inputs = [dense<[[0.125,-0.625,0.75],[0.25,-1.0,-0.75]]> : tensor<2x3xbf16>, dense<[[0.875,0.375],[0.0,-0.625],[1.125,-0.5]]> : tensor<3x2xf32>],
  case.expected = [dense<[[0.953125,0.0625],[-0.625,1.09375]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<2x3xbf16>, %arg1: tensor<3x2xf32>) -> tensor<*xf32> {
%0 = "tf.SparseMatMul"(%arg0, %arg1) <{a_is_sparse = false, b_is_sparse = false, transpose_a = false, transpose_b = false}> : (tensor<2x3xbf16>, tensor<3x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "BatchMatMul",
  case.inputs = [dense<[[[-0.75,1.625,-1.0],[-1.125,0.875,0.5]],[[-1.875,-1.75,-0.5],[1.375,-0.375,1.125]]]> : tensor<2x2x3xf32>, dense<[[[-0.75,-1.125,1.25],[1.5,-1.75,-1.875]],[[0.75,-0.625,0.25],[-1.5,1.5,-0.25]]]> : tensor<2x2x3xf32>],
  case.expected = [dense<[[[-2.515625,-2.09375],[0.484375,-4.15625]],[[-0.4375,0.3125],[1.546875,-2.90625]]]> : tensor<2x2x2xf32>]} {
func.func @main(%arg0: tensor<2x2x3xf32>, %arg1: tensor<2x2x3xf32>) -> tensor<*xf32> {
%0 = "tf.BatchMatMul"(%arg0, %arg1) <{adj_x = false, adj_y = true, grad_x = false, grad_y = false}> : (tensor<2x2x3xf32>, tensor<2x2x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "BatchMatMulV2",
  case.inputs = [dense<[[[[1.625,1.25,0.875],[-1.125,1.125,-1.875]]],[[[0.25,-0.375,2.0],[-1.25,1.875,-1.75]]]]> : tensor<2x1x2x3xf32>, dense<[[[0.5,0.375],[1.625,-0.875],[1.625,0.75]],[[1.625,-1.25],[1.125,1.875],[-1.875,-0.5]]]> : tensor<2x3x2xf32>],
  case.expected = [dense<[[[[4.265625,0.171875],[-1.78125,-2.8125]],[[2.40625,-0.125],[2.953125,4.453125]]],[[[2.765625,1.921875],[-0.421875,-3.421875]],[[-3.765625,-2.015625],[3.359375,5.953125]]]]> : tensor<2x2x2x2xf32>]} {
func.func @main(%arg0: tensor<2x1x2x3xf32>, %arg1: tensor<2x3x2xf32>) -> tensor<*xf32> {
%0 = "tf.BatchMatMulV2"(%arg0, %arg1) <{adj_x = false, adj_y = false, grad_x = false, grad_y = false}> : (tensor<2x1x2x3xf32>, tensor<2x3x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "BatchMatMulV2",
  case.inputs = [dense<[[[0.625,-1.625,0.0],[0.5,1.125,1.75]],[[-0.375,-0.25,-0.125],[1.875,-1.25,0.0]]]> : tensor<2x2x3xf32>, dense<[[-1.875,-0.25],[1.875,0.5],[-0.625,2.0]]> : tensor<3x2xf32>],
  case.expected = [dense<[[[-4.21875,-0.96875],[0.078125,3.9375]],[[0.3125,-0.28125],[-5.859375,-1.09375]]]> : tensor<2x2x2xf32>]} {
func.func @main(%arg0: tensor<2x2x3xf32>, %arg1: tensor<3x2xf32>) -> tensor<*xf32> {
%0 = "tf.BatchMatMulV2"(%arg0, %arg1) <{adj_x = false, adj_y = false, grad_x = false, grad_y = false}> : (tensor<2x2x3xf32>, tensor<3x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "BatchMatMulV2",
  case.inputs = [dense<[[0.375,1.875,-2.0],[-0.125,1.375,1.125]]> : tensor<2x3xf32>, dense<[[[-0.375,0.0],[-0.375,0.125],[-1.125,1.125]],[[-1.75,-0.375],[-0.875,1.0],[1.0,0.875]]]> : tensor<2x3x2xf32>],
  case.expected = [dense<[[[1.40625,-2.015625],[-1.734375,1.4375]],[[-4.296875,-0.015625],[0.140625,2.40625]]]> : tensor<2x2x2xf32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3x2xf32>) -> tensor<*xf32> {
%0 = "tf.BatchMatMulV2"(%arg0, %arg1) <{adj_x = false, adj_y = false, grad_x = false, grad_y = false}> : (tensor<2x3xf32>, tensor<2x3x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "BatchMatMulV2",
  case.inputs = [dense<[[[(1.75,3.0),(1.75,2.875)],[(-1.25,2.125),(-1.625,3.0)],[(-1.5,2.625),(1.0,0.125)]]]> : tensor<1x3x2xcomplex<f32>>, dense<[[[(-1.625,1.125),(1.5,0.5),(-1.75,1.625)],[(2.0,3.0),(1.375,1.125),(1.875,2.75)]]]> : tensor<1x2x3xcomplex<f32>>],
  case.expected = [dense<[[[(-10.796875,7.375),(-19.640625,-13.5625)],[(-11.96875,-2.390625),(-9.203125,-16.28125)]]]> : tensor<1x2x2xcomplex<f32>>]} {
func.func @main(%arg0: tensor<1x3x2xcomplex<f32>>, %arg1: tensor<1x2x3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.BatchMatMulV2"(%arg0, %arg1) <{adj_x = true, adj_y = true, grad_x = false, grad_y = false}> : (tensor<1x3x2xcomplex<f32>>, tensor<1x2x3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "BatchMatMulV3",
  case.inputs = [dense<[[[-24,63],[-54,-4]]]> : tensor<1x2x2xi8>, dense<[[[-24,63],[-54,-4]]]> : tensor<1x2x2xi8>],
  case.expected = [dense<[[[-2826,-1764],[1512,-3386]]]> : tensor<1x2x2xi32>]} {
func.func @main(%arg0: tensor<1x2x2xi8>, %arg1: tensor<1x2x2xi8>) -> tensor<*xi32> {
%0 = "tf.BatchMatMulV3"(%arg0, %arg1) <{adj_x = false, adj_y = false, grad_x = false, grad_y = false}> : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Einsum",
  case.inputs = [dense<[[-0.75,-1.125,1.625],[1.25,-1.5,1.75]]> : tensor<2x3xf32>, dense<[[2.0,-1.0],[-0.25,0.125],[0.625,-0.25]]> : tensor<3x2xf32>],
  case.expected = [dense<[[-0.203125,0.203125],[3.96875,-1.875]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<3x2xf32>) -> tensor<*xf32> {
%0 = "tf.Einsum"(%arg0, %arg1) <{equation = "ij,jk->ik"}> : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Einsum",
  case.inputs = [dense<[[[-1.5,1.75,0.75],[-1.875,1.25,1.0]]]> : tensor<1x2x3xf32>, dense<[[[-1.25,0.5],[0.0,-2.0]],[[1.75,0.875],[-0.75,-2.0]],[[-1.625,1.125],[-1.5,0.0]]]> : tensor<3x2x2xf32>],
  case.expected = [dense<[[[[3.71875,1.625],[-2.4375,-0.5]],[[2.90625,1.28125],[-2.4375,1.25]]]]> : tensor<1x2x2x2xf32>]} {
func.func @main(%arg0: tensor<1x2x3xf32>, %arg1: tensor<3x2x2xf32>) -> tensor<*xf32> {
%0 = "tf.Einsum"(%arg0, %arg1) <{equation = "abc,cde->abde"}> : (tensor<1x2x3xf32>, tensor<3x2x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Einsum",
  case.inputs = [dense<[[[[1.625,1.75],[-1.0,-1.75]],[[0.0,1.375],[0.5,-1.75]]],[[[0.625,-0.625],[-1.125,-0.25]],[[1.5,1.875],[-1.5,0.25]]]]> : tensor<2x2x2x2xf32>, dense<[[[[1.125,-1.0],[-1.0,-1.125]],[[-1.25,1.625],[-1.125,-1.125]],[[-1.5,-1.5],[1.125,-0.875]]],[[[1.25,0.375],[1.5,0.25]],[[1.125,1.25],[-1.75,0.25]],[[-0.125,-0.875],[-0.25,-0.375]]]]> : tensor<2x3x2x2xf32>],
  case.expected = [dense<[[[[0.078125,-1.375],[0.8125,2.234375],[-5.0625,-2.0625]],[[2.96875,1.46875],[3.09375,1.40625],[0.40625,2.09375]]],[[[0.546875,2.578125],[-0.078125,4.03125],[0.46875,-1.828125]],[[-1.75,-2.1875],[1.90625,2.6875],[0.375,0.28125]]]]> : tensor<2x2x3x2xf32>]} {
func.func @main(%arg0: tensor<2x2x2x2xf32>, %arg1: tensor<2x3x2x2xf32>) -> tensor<*xf32> {
%0 = "tf.Einsum"(%arg0, %arg1) <{equation = "aecd,abcd->acbe"}> : (tensor<2x2x2x2xf32>, tensor<2x3x2x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Einsum",
  case.inputs = [dense<[[[[0.0,1.25,1.375],[0.5,0.875,1.875]]],[[[0.625,-0.5,-1.75],[0.25,-1.125,0.375]]]]> : tensor<2x1x2x3xf32>, dense<[[[-2.0],[1.375],[1.875]],[[-1.5],[1.375],[-0.375]]]> : tensor<2x3x1xf32>],
  case.expected = [dense<[[[[4.296875],[3.71875]],[[1.203125],[-0.25]]],[[[-5.21875],[-1.34375]],[[-0.96875],[-2.0625]]]]> : tensor<2x2x2x1xf32>]} {
func.func @main(%arg0: tensor<2x1x2x3xf32>, %arg1: tensor<2x3x1xf32>) -> tensor<*xf32> {
%0 = "tf.Einsum"(%arg0, %arg1) <{equation = "...ij,...jk->...ik"}> : (tensor<2x1x2x3xf32>, tensor<2x3x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Einsum",
  case.inputs = [dense<[[[-1.875,1.75],[1.875,-1.875]],[[0.375,1.375],[1.25,-0.375]],[[1.5,1.375],[-1.625,-2.0]]]> : tensor<3x2x2xf32>, dense<[-1.625,-0.5,-1.625]> : tensor<3xf32>],
  case.expected = [dense<[[0.421875,-5.765625],[-1.03125,6.484375]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<3x2x2xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.Einsum"(%arg0, %arg1) <{equation = "i...,i->..."}> : (tensor<3x2x2xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Einsum",
  case.inputs = [dense<[[-1.75,-1.0,0.625],[0.125,-0.875,1.875]]> : tensor<2x3xf32>, dense<[0.875,0.5]> : tensor<2xf32>],
  case.expected = [dense<[[-1.859375,0.984375],[-1.0625,0.5625]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.Einsum"(%arg0, %arg1) <{equation = "ij,k->ki"}> : (tensor<2x3xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Einsum",
  case.inputs = [dense<[[[1.875,1.125,-1.5],[-1.875,1.5,-0.375]],[[-1.875,-0.125,-0.5],[-0.25,-0.25,-0.75]]]> : tensor<2x2x3xf32>],
  case.expected = [dense<[[1.875,-0.25],[1.125,-0.25],[-1.5,-0.75]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<2x2x3xf32>) -> tensor<*xf32> {
%0 = "tf.Einsum"(%arg0) <{equation = "iij->ji"}> : (tensor<2x2x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Einsum",
  case.inputs = [dense<[[0.0,0.0,2.0],[0.75,1.125,-2.0],[-0.75,2.0,-1.0]]> : tensor<3x3xf32>],
  case.expected = [dense<0.125> : tensor<f32>]} {
func.func @main(%arg0: tensor<3x3xf32>) -> tensor<*xf32> {
%0 = "tf.Einsum"(%arg0) <{equation = "ii->"}> : (tensor<3x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Einsum",
  case.inputs = [dense<[[0.0,1.5],[0.625,1.625]]> : tensor<2x2xf32>],
  case.expected = [dense<[[[0.0,0.0],[1.5,0.0]],[[0.0,0.625],[0.0,1.625]]]> : tensor<2x2x2xf32>]} {
func.func @main(%arg0: tensor<2x2xf32>) -> tensor<*xf32> {
%0 = "tf.Einsum"(%arg0) <{equation = "ij->iji"}> : (tensor<2x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Einsum",
  case.inputs = [dense<> : tensor<2x0xf32>, dense<> : tensor<0x3xf32>],
  case.expected = [dense<[[0.0,0.0],[0.0,0.0],[0.0,0.0]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<2x0xf32>, %arg1: tensor<0x3xf32>) -> tensor<*xf32> {
%0 = "tf.Einsum"(%arg0, %arg1) <{equation = "ij,jk->ki"}> : (tensor<2x0xf32>, tensor<0x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "XlaEinsum",
  case.inputs = [dense<[[-1.375,0.0,0.5],[-0.625,0.25,2.0]]> : tensor<2x3xf32>, dense<[1.0,-0.75,-1.75]> : tensor<3xf32>],
  case.expected = [dense<[-2.25,-4.3125]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.XlaEinsum"(%arg0, %arg1) <{equation = "ij,j->i"}> : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Cross",
  case.inputs = [dense<[[-1.25,-1.0,1.625],[-1.0,1.25,-0.875]]> : tensor<2x3xf32>, dense<[[0.75,0.125,1.875],[0.25,1.75,1.875]]> : tensor<2x3xf32>],
  case.expected = [dense<[[-2.078125,3.5625,0.59375],[3.875,1.65625,-2.0625]]> : tensor<2x3xf32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>) -> tensor<*xf32> {
%0 = "tf.Cross"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
