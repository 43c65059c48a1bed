// Written by `python -m op_cases reductions`, with TensorFlow's answers.
module attributes {case.name = "Sum",
  case.inputs = [dense<[[[1.5,0.625],[0.0,-1.0],[-0.75,-1.875]],[[-1.75,-2.0],[-1.375,1.25],[0.625,1.75]]]> : tensor<2x3x2xf32>, dense<[0,-1]> : tensor<2xi32>],
  case.expected = [dense<[-1.625,-1.125,-0.25]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<2x3x2xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.Sum"(%arg0, %arg1) <{keep_dims = false}> : (tensor<2x3x2xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Sum",
  case.inputs = [dense<[[0.0,0.5,2.0],[1.0,0.5,0.125]]> : tensor<2x3xf32>, dense<-1> : tensor<i32>],
  case.expected = [dense<[[2.5],[1.625]]> : tensor<2x1xf32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.Sum"(%arg0, %arg1) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Sum",
  case.inputs = [dense<> : tensor<2x0xf32>, dense<[1]> : tensor<1xi32>],
  case.expected = [dense<[0.0,0.0]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2x0xf32>, %arg1: tensor<1xi32>) -> tensor<*xf32> {
%0 = "tf.Sum"(%arg0, %arg1) <{keep_dims = false}> : (tensor<2x0xf32>, tensor<1xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Sum",
  case.inputs = [dense<[[1,8,-4],[6,3,-9]]> : tensor<2x3xi32>, dense<[1]> : tensor<1xi32>],
  case.expected = [dense<[5,0]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<1xi32>) -> tensor<*xi32> {
%0 = "tf.Sum"(%arg0, %arg1) <{keep_dims = false}> : (tensor<2x3xi32>, tensor<1xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Prod",
  case.inputs = [dense<[[[-0.375,1.5],[0.25,-1.875],[1.125,1.0]],[[1.375,-1.375],[-1.75,1.5],[-2.0,0.125]]]> : tensor<2x3x2xf32>, dense<[0,-1]> : tensor<2xi32>],
  case.expected = [dense<[1.0634766,1.2304688,-0.28125]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<2x3x2xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.Prod"(%arg0, %arg1) <{keep_dims = false}> : (tensor<2x3x2xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Prod",
  case.inputs = [dense<[[-1.75,-0.875,-0.125],[-0.375,-0.375,-2.0]]> : tensor<2x3xf32>, dense<-1> : tensor<i32>],
  case.expected = [dense<[[-0.19140625],[-0.28125]]> : tensor<2x1xf32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.Prod"(%arg0, %arg1) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Prod",
  case.inputs = [dense<> : tensor<2x0xf32>, dense<[1]> : tensor<1xi32>],
  case.expected = [dense<[1.0,1.0]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2x0xf32>, %arg1: tensor<1xi32>) -> tensor<*xf32> {
%0 = "tf.Prod"(%arg0, %arg1) <{keep_dims = false}> : (tensor<2x0xf32>, tensor<1xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Prod",
  case.inputs = [dense<[[-9,-7,-9],[3,0,3]]> : tensor<2x3xi32>, dense<[1]> : tensor<1xi32>],
  case.expected = [dense<[-567,0]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<1xi32>) -> tensor<*xi32> {
%0 = "tf.Prod"(%arg0, %arg1) <{keep_dims = false}> : (tensor<2x3xi32>, tensor<1xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Max",
  case.inputs = [dense<[[[-1.0,0.5],[1.125,-0.5],[-0.125,2.0]],[[1.25,2.0],[-0.5,0.75],[1.875,0.625]]]> : tensor<2x3x2xf32>, dense<[0,-1]> : tensor<2xi32>],
  case.expected = [dense<[2.0,1.125,2.0]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<2x3x2xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.Max"(%arg0, %arg1) <{keep_dims = false}> : (tensor<2x3x2xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Max",
  case.inputs = [dense<[[1.375,0.75,0.875],[-0.5,1.5,-1.5]]> : tensor<2x3xf32>, dense<-1> : tensor<i32>],
  case.expected = [dense<[[1.375],[1.5]]> : tensor<2x1xf32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.Max"(%arg0, %arg1) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Max",
  case.inputs = [dense<> : tensor<2x0xf32>, dense<[1]> : tensor<1xi32>],
  case.expected = [dense<[0xFF800000,0xFF800000]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2x0xf32>, %arg1: tensor<1xi32>) -> tensor<*xf32> {
%0 = "tf.Max"(%arg0, %arg1) <{keep_dims = false}> : (tensor<2x0xf32>, tensor<1xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Max",
  case.inputs = [dense<[[1,4,7],[0,-2,-4]]> : tensor<2x3xi32>, dense<[1]> : tensor<1xi32>],
  case.expected = [dense<[7,0]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<1xi32>) -> tensor<*xi32> {
%0 = "tf.Max"(%arg0, %arg1) <{keep_dims = false}> : (tensor<2x3xi32>, tensor<1xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Min",
  case.inputs = [dense<[[[-0.375,0.0],[0.875,1.625],[-1.75,1.75]],[[0.125,-0.625],[0.75,0.25],[-1.0,-0.75]]]> : tensor<2x3x2xf32>, dense<[0,-1]> : tensor<2xi32>],
  case.expected = [dense<[-0.625,0.25,-1.75]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<2x3x2xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.Min"(%arg0, %arg1) <{keep_dims = false}> : (tensor<2x3x2xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Min",
  case.inputs = [dense<[[0.875,0.375,0.0],[-0.625,1.125,-0.5]]> : tensor<2x3xf32>, dense<-1> : tensor<i32>],
  case.expected = [dense<[[0.0],[-0.625]]> : tensor<2x1xf32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.Min"(%arg0, %arg1) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Min",
  case.inputs = [dense<> : tensor<2x0xf32>, dense<[1]> : tensor<1xi32>],
  case.expected = [dense<[0x7F800000,0x7F800000]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2x0xf32>, %arg1: tensor<1xi32>) -> tensor<*xf32> {
%0 = "tf.Min"(%arg0, %arg1) <{keep_dims = false}> : (tensor<2x0xf32>, tensor<1xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Min",
  case.inputs = [dense<[[-3,7,-4],[-5,4,2]]> : tensor<2x3xi32>, dense<[1]> : tensor<1xi32>],
  case.expected = [dense<[-4,-5]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<1xi32>) -> tensor<*xi32> {
%0 = "tf.Min"(%arg0, %arg1) <{keep_dims = false}> : (tensor<2x3xi32>, tensor<1xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Mean",
  case.inputs = [dense<[[[-1.875,-1.75],[-0.5,1.375],[-0.375,1.125]],[[-0.75,-1.125],[1.25,1.5],[-1.75,-1.875]]]> : tensor<2x3x2xf32>, dense<[0,-1]> : tensor<2xi32>],
  case.expected = [dense<[-1.375,0.90625,-0.71875]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<2x3x2xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.Mean"(%arg0, %arg1) <{keep_dims = false}> : (tensor<2x3x2xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Mean",
  case.inputs = [dense<[[0.75,-0.625,0.25],[-1.5,1.5,-0.25]]> : tensor<2x3xf32>, dense<-1> : tensor<i32>],
  case.expected = [dense<[[0.125],[-0.083333336]]> : tensor<2x1xf32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.Mean"(%arg0, %arg1) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Mean",
  case.inputs = [dense<> : tensor<2x0xf32>, dense<[1]> : tensor<1xi32>],
  case.expected = [dense<[0x7FC00000,0x7FC00000]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2x0xf32>, %arg1: tensor<1xi32>) -> tensor<*xf32> {
%0 = "tf.Mean"(%arg0, %arg1) <{keep_dims = false}> : (tensor<2x0xf32>, tensor<1xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Mean",
  case.inputs = [dense<[[8,6,4],[-5,5,-9]]> : tensor<2x3xi32>, dense<[1]> : tensor<1xi32>],
  case.expected = [dense<[6,-3]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<1xi32>) -> tensor<*xi32> {
%0 = "tf.Mean"(%arg0, %arg1) <{keep_dims = false}> : (tensor<2x3xi32>, tensor<1xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "EuclideanNorm",
  case.inputs = [dense<[[[0.25,-0.375],[2.0,-1.25],[1.875,-1.75]],[[0.5,0.375],[1.625,-0.875],[1.625,0.75]]]> : tensor<2x3x2xf32>, dense<[0,-1]> : tensor<2xi32>],
  case.expected = [dense<[0.77055174,2.9947872,3.127499]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<2x3x2xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.EuclideanNorm"(%arg0, %arg1) {T = f32, Tidx = i32, keep_dims = false} : (tensor<2x3x2xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "EuclideanNorm",
  case.inputs = [dense<[[1.625,-1.25,1.125],[1.875,-1.875,-0.5]]> : tensor<2x3xf32>, dense<-1> : tensor<i32>],
  case.expected = [dense<[[2.3385358],[2.698379]]> : tensor<2x1xf32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.EuclideanNorm"(%arg0, %arg1) {T = f32, Tidx = i32, keep_dims = true} : (tensor<2x3xf32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "EuclideanNorm",
  case.inputs = [dense<> : tensor<2x0xf32>, dense<[1]> : tensor<1xi32>],
  case.expected = [dense<[0.0,0.0]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2x0xf32>, %arg1: tensor<1xi32>) -> tensor<*xf32> {
%0 = "tf.EuclideanNorm"(%arg0, %arg1) {T = f32, Tidx = i32, keep_dims = false} : (tensor<2x0xf32>, tensor<1xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "EuclideanNorm",
  case.inputs = [dense<[[3,-7,0],[2,5,8]]> : tensor<2x3xi32>, dense<[1]> : tensor<1xi32>],
  case.expected = [dense<[7,9]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<1xi32>) -> tensor<*xi32> {
%0 = "tf.EuclideanNorm"(%arg0, %arg1) {T = i32, Tidx = i32, keep_dims = false} : (tensor<2x3xi32>, tensor<1xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "All",
  case.inputs = [dense<[[false,false],[false,true],[false,false],[false,false]]> : tensor<4x2xi1>, dense<1> : tensor<i32>],
  case.expected = [dense<[false,false,false,false]> : tensor<4xi1>]} {
func.func @main(%arg0: tensor<4x2xi1>, %arg1: tensor<i32>) -> tensor<*xi1> {
%0 = "tf.All"(%arg0, %arg1) <{keep_dims = false}> : (tensor<4x2xi1>, tensor<i32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "All",
  case.inputs = [dense<> : tensor<0xi1>, dense<0> : tensor<i32>],
  case.expected = [dense<true> : tensor<i1>]} {
func.func @main(%arg0: tensor<0xi1>, %arg1: tensor<i32>) -> tensor<*xi1> {
%0 = "tf.All"(%arg0, %arg1) <{keep_dims = false}> : (tensor<0xi1>, tensor<i32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "Any",
  case.inputs = [dense<[[true,true],[false,true],[true,true],[false,false]]> : tensor<4x2xi1>, dense<1> : tensor<i32>],
  case.expected = [dense<[true,true,true,false]> : tensor<4xi1>]} {
func.func @main(%arg0: tensor<4x2xi1>, %arg1: tensor<i32>) -> tensor<*xi1> {
%0 = "tf.Any"(%arg0, %arg1) <{keep_dims = false}> : (tensor<4x2xi1>, tensor<i32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "Any",
  case.inputs = [dense<> : tensor<0xi1>, dense<0> : tensor<i32>],
  case.expected = [dense<false> : tensor<i1>]} {
func.func @main(%arg0: tensor<0xi1>, %arg1: tensor<i32>) -> tensor<*xi1> {
%0 = "tf.Any"(%arg0, %arg1) <{keep_dims = false}> : (tensor<0xi1>, tensor<i32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "Sum",
  case.inputs = [dense<[1.375,1.125]> : tensor<2xf32>, dense<> : tensor<0xi32>],
  case.expected = [dense<[1.375,1.125]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<0xi32>) -> tensor<*xf32> {
%0 = "tf.Sum"(%arg0, %arg1) <{keep_dims = false}> : (tensor<2xf32>, tensor<0xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Sum",
  case.inputs = [dense<[-0.375,0.0]> : tensor<2xf32>, dense<[1]> : tensor<1xi32>],
  case.expected = "error"} {
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<*xi32>) -> tensor<*xf32> {
%0 = "tf.Sum"(%arg0, %arg1) <{keep_dims = false}> : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Max",
  case.inputs = [dense<[1.0,0x7FC00000,2.0]> : tensor<3xf32>, dense<0> : tensor<i32>],
  case.expected = [dense<0x7FC00000> : tensor<f32>]} {
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.Max"(%arg0, %arg1) <{keep_dims = false}> : (tensor<3xf32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Mean",
  case.inputs = [dense<[-0.375,0.125,-1.125,1.125,-1.75,-0.375,-0.875,1.0,1.0,0.875,1.75,1.75,-1.25,-1.625,-1.5,1.0,2.0,1.75,0.75,1.875,1.5,-2.0,-1.625,1.5,-1.75,2.0,1.375,1.875,-0.625,-1.5,0.125,2.0,-0.5,1.625,-0.5,1.375,-1.125,-0.125,-0.75,-1.125]> : tensor<40xbf16>, dense<0> : tensor<i32>],
  case.expected = [dense<0.19726562> : tensor<bf16>]} {
func.func @main(%arg0: tensor<40xbf16>, %arg1: tensor<i32>) -> tensor<*xbf16> {
%0 = "tf.Mean"(%arg0, %arg1) <{keep_dims = false}> : (tensor<40xbf16>, tensor<i32>) -> tensor<*xbf16>
return %0 : tensor<*xbf16>
}
}
// -----
module attributes {case.name = "Mean",
  case.inputs = [dense<[100,120,110]> : tensor<3xi8>, dense<0> : tensor<i32>],
  case.expected = [dense<110> : tensor<i8>]} {
func.func @main(%arg0: tensor<3xi8>, %arg1: tensor<i32>) -> tensor<*xi8> {
%0 = "tf.Mean"(%arg0, %arg1) <{keep_dims = false}> : (tensor<3xi8>, tensor<i32>) -> tensor<*xi8>
return %0 : tensor<*xi8>
}
}
// -----
module attributes {case.name = "EuclideanNorm",
  case.inputs = [dense<[(1.625,2.875),(1.25,3.0),(-1.5,0.875)]> : tensor<3xcomplex<f32>>, dense<0> : tensor<i32>],
  case.expected = [dense<(4.9481688,0.0)> : tensor<complex<f32>>]} {
func.func @main(%arg0: tensor<3xcomplex<f32>>, %arg1: tensor<i32>) -> tensor<*xcomplex<f32>> {
%0 = "tf.EuclideanNorm"(%arg0, %arg1) {T = complex<f32>, Tidx = i32, keep_dims = false} : (tensor<3xcomplex<f32>>, tensor<i32>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "ArgMax",
  case.inputs = [dense<[[[-0.25,0.125],[0.625,-0.25],[-1.5,1.75],[0.75,-1.875]],[[1.25,1.0],[-1.25,0.5],[0.0,-2.0],[1.75,0.875]]]> : tensor<2x4x2xf32>, dense<-2> : tensor<i32>],
  case.expected = [dense<[[3,2],[3,0]]> : tensor<2x2xi64>]} {
func.func @main(%arg0: tensor<2x4x2xf32>, %arg1: tensor<i32>) -> tensor<*xi64> {
%0 = "tf.ArgMax"(%arg0, %arg1) : (tensor<2x4x2xf32>, tensor<i32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "ArgMax",
  case.inputs = [dense<[1,3,3,1]> : tensor<4xi32>, dense<0> : tensor<i32>],
  case.expected = [dense<1> : tensor<i32>]} {
func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.ArgMax"(%arg0, %arg1) : (tensor<4xi32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "ArgMax",
  case.inputs = [dense<> : tensor<0xf32>, dense<0> : tensor<i32>],
  case.expected = "error"} {
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<*xi32>) -> tensor<*xi64> {
%0 = "tf.ArgMax"(%arg0, %arg1) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "ArgMin",
  case.inputs = [dense<[[[-0.75,-2.0],[-1.625,1.125],[-1.5,0.0],[1.625,1.75]],[[-1.0,-1.75],[0.0,1.375],[0.5,-1.75],[0.625,-0.625]]]> : tensor<2x4x2xf32>, dense<-2> : tensor<i32>],
  case.expected = [dense<[[1,0],[0,0]]> : tensor<2x2xi64>]} {
func.func @main(%arg0: tensor<2x4x2xf32>, %arg1: tensor<i32>) -> tensor<*xi64> {
%0 = "tf.ArgMin"(%arg0, %arg1) : (tensor<2x4x2xf32>, tensor<i32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "ArgMin",
  case.inputs = [dense<[1,3,3,1]> : tensor<4xi32>, dense<0> : tensor<i32>],
  case.expected = [dense<0> : tensor<i32>]} {
func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.ArgMin"(%arg0, %arg1) : (tensor<4xi32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "ArgMin",
  case.inputs = [dense<> : tensor<0xf32>, dense<0> : tensor<i32>],
  case.expected = "error"} {
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<*xi32>) -> tensor<*xi64> {
%0 = "tf.ArgMin"(%arg0, %arg1) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
