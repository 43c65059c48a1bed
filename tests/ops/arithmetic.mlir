// Written by `python -m op_cases arithmetic`, with TensorFlow's answers.
module attributes {case.name = "Abs",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[0.0,0.5,0.5,1.5,2.5,2.5,0x7F800000,0x7F800000,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Abs"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Abs",
  case.inputs = [dense<[1.5,0.625,0.0]> : tensor<3xf32>],
  case.expected = [dense<[1.5,0.625,0.0]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.Abs"(%arg0) : (tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Neg",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[-0.0,0.5,-0.5,-1.5,-2.5,2.5,0xFF800000,0x7F800000,0xFFC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Neg"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Neg",
  case.inputs = [dense<[(-1.0,0.25),(-0.75,0.125),(-1.875,0.625)]> : tensor<3xcomplex<f32>>],
  case.expected = [dense<[(1.0,-0.25),(0.75,-0.125),(1.875,-0.625)]> : tensor<3xcomplex<f32>>]} {
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Neg"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Sign",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[0.0,-1.0,1.0,1.0,1.0,-1.0,1.0,-1.0,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Sign"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Sign",
  case.inputs = [dense<[(1.25,1.625),(0.625,1.875),(1.75,3.0)]> : tensor<3xcomplex<f32>>],
  case.expected = [dense<[(0.60971075,0.79262394),(0.3162278,0.9486834),(0.5038711,0.86377895)]> : tensor<3xcomplex<f32>>]} {
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Sign"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Square",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[0.0,0.25,0.25,2.25,6.25,6.25,0x7F800000,0x7F800000,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Square"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Square",
  case.inputs = [dense<[(1.0,1.75),(0.5,2.875),(0.125,0.875)]> : tensor<3xcomplex<f32>>],
  case.expected = [dense<[(-2.0625,3.5),(-8.015625,2.875),(-0.75,0.21875)]> : tensor<3xcomplex<f32>>]} {
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Square"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Inv",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[0x7F800000,-1.9999999,1.9999999,0.6666667,0.39999998,-0.39999998,0.0,-0.0,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Inv"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Inv",
  case.inputs = [dense<[(1.25,1.25),(0.75,2.625),(-2.0,1.75)]> : tensor<3xcomplex<f32>>],
  case.expected = [dense<[(0.4,-0.4),(0.10062893,-0.35220125),(-0.28318584,-0.24778761)]> : tensor<3xcomplex<f32>>]} {
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Inv"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Reciprocal",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[0x7F800000,-1.9999999,1.9999999,0.6666667,0.39999998,-0.39999998,0.0,-0.0,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Reciprocal"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Reciprocal",
  case.inputs = [dense<[(-1.875,2.625),(1.125,0.625),(1.0,0.375)]> : tensor<3xcomplex<f32>>],
  case.expected = [dense<[(-0.18018018,-0.25225225),(0.6792453,-0.37735853),(0.8767123,-0.32876712)]> : tensor<3xcomplex<f32>>]} {
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Reciprocal"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Sqrt",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[0.0,0xFFC00000,0.70710677,1.2247449,1.5811388,0xFFC00000,0x7F800000,0xFFC00000,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Sqrt"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Sqrt",
  case.inputs = [dense<[(1.5,0.25),(-2.0,1.0),(0.125,1.5)]> : tensor<3xcomplex<f32>>],
  case.expected = [dense<[(1.228961,0.10171194),(0.34356076,1.4553467),(0.90282875,0.83072233)]> : tensor<3xcomplex<f32>>]} {
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Sqrt"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Rsqrt",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[0x7F800000,0xFFC00000,1.4142135,0.8164966,0.6324555,0xFFC00000,0.0,0xFFC00000,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Rsqrt"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Rsqrt",
  case.inputs = [dense<[(-0.375,0.125),(-0.375,0.375),(-2.0,0.125)]> : tensor<3xcomplex<f32>>],
  case.expected = [dense<[(0.2547765,-1.5700035),(0.5254925,-1.2686512),(0.022043305,-0.70607394)]> : tensor<3xcomplex<f32>>]} {
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Rsqrt"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Exp",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[1.0,0.60653067,1.6487212,4.481689,12.182494,0.082085,0x7F800000,0.0,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Exp"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Exp",
  case.inputs = [dense<[(0.75,0.875),(0.125,1.875),(0.625,2.375)]> : tensor<3xcomplex<f32>>],
  case.expected = [dense<[(1.3569905,1.6248896),(-0.33941594,1.0811208),(-1.3456572,1.2959743)]> : tensor<3xcomplex<f32>>]} {
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Exp"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Expm1",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[0.0,-0.39346933,0.6487213,3.481689,11.182494,-0.917915,0x7F800000,-1.0,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Expm1"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Expm1",
  case.inputs = [dense<[(-0.5,2.5),(-0.125,3.0),(2.0,1.25)]> : tensor<3xcomplex<f32>>],
  case.expected = [dense<[(-1.4859182,0.3629917),(-1.8736652,0.12453796),(1.3299351,7.0121007)]> : tensor<3xcomplex<f32>>]} {
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Expm1"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Log",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[0xFF800000,0xFFFFFFFF,-0.6931472,0.4054651,0.91629076,0xFFFFFFFF,0x7F800000,0xFFFFFFFF,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Log"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Log",
  case.inputs = [dense<[(0.75,2.625),(1.875,2.125),(0.625,2.125)]> : tensor<3xcomplex<f32>>],
  case.expected = [dense<[(1.0043167,1.2924967),(1.0416701,0.84781694),(0.79525495,1.2847449)]> : tensor<3xcomplex<f32>>]} {
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Log"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Log1p",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[0.0,-0.6931472,0.4054651,0.91629076,1.252763,0xFFFFFFFF,0x7F800000,0xFFFFFFFF,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Log1p"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Log1p",
  case.inputs = [dense<[(-0.5,1.75),(1.5,2.25),(-1.5,2.625)]> : tensor<3xcomplex<f32>>],
  case.expected = [dense<[(0.5988516,1.2924967),(1.2129542,0.73281515),(0.98290026,1.7590177)]> : tensor<3xcomplex<f32>>]} {
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Log1p"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Sin",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[0.0,-0.47942555,0.47942555,0.997495,0.5984722,-0.5984722,0xFFC00000,0x7FC00000,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Sin"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Cos",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[1.0,0.87758255,0.87758255,0.0707372,-0.8011436,-0.8011436,0xFFC00000,0xFFC00000,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Cos"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Tan",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[0.0,-0.5463025,0.5463025,14.10142,-0.7470224,0.7470224,0xFFC00000,0x7FC00000,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Tan"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Erf",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[0.0,-0.5204999,0.5204999,0.9661051,0.99959296,-0.99959296,1.0,-1.0,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Erf"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Floor",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[0.0,-1.0,0.0,1.0,2.0,-3.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Floor"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Ceil",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[0.0,-0.0,1.0,2.0,3.0,-2.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Ceil"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Rint",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[0.0,-0.0,0.0,2.0,2.0,-2.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Rint"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Round",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[0.0,-0.0,0.0,2.0,2.0,-2.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%0 = "tf.Round"(%arg0) : (tensor<9xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "IsFinite",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[true,true,true,true,true,true,false,false,false]> : tensor<9xi1>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xi1> {
%0 = "tf.IsFinite"(%arg0) : (tensor<9xf32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "IsInf",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[false,false,false,false,false,false,true,true,false]> : tensor<9xi1>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xi1> {
%0 = "tf.IsInf"(%arg0) : (tensor<9xf32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "IsNan",
  case.inputs = [dense<[0.0,-0.5,0.5,1.5,2.5,-2.5,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.expected = [dense<[false,false,false,false,false,false,false,false,true]> : tensor<9xi1>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xi1> {
%0 = "tf.IsNan"(%arg0) : (tensor<9xf32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "Abs",
  case.inputs = [dense<[0,-2,-4,-1,0,4]> : tensor<6xi32>],
  case.expected = [dense<[0,2,4,1,0,4]> : tensor<6xi32>]} {
func.func @main(%arg0: tensor<6xi32>) -> tensor<*xi32> {
%0 = "tf.Abs"(%arg0) : (tensor<6xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Neg",
  case.inputs = [dense<[7,-8,8,1,-3,3]> : tensor<6xi32>],
  case.expected = [dense<[-7,8,-8,-1,3,-3]> : tensor<6xi32>]} {
func.func @main(%arg0: tensor<6xi32>) -> tensor<*xi32> {
%0 = "tf.Neg"(%arg0) : (tensor<6xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Sign",
  case.inputs = [dense<[1,-5,-3,4,2,0]> : tensor<6xi32>],
  case.expected = [dense<[1,-1,-1,1,1,0]> : tensor<6xi32>]} {
func.func @main(%arg0: tensor<6xi32>) -> tensor<*xi32> {
%0 = "tf.Sign"(%arg0) : (tensor<6xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Square",
  case.inputs = [dense<[-3,5,-2,-3,7,-4]> : tensor<6xi32>],
  case.expected = [dense<[9,25,4,9,49,16]> : tensor<6xi32>]} {
func.func @main(%arg0: tensor<6xi32>) -> tensor<*xi32> {
%0 = "tf.Square"(%arg0) : (tensor<6xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Round",
  case.inputs = [dense<[-5,4,2,-9,-8,-2]> : tensor<6xi32>],
  case.expected = [dense<[-5,4,2,-9,-8,-2]> : tensor<6xi32>]} {
func.func @main(%arg0: tensor<6xi32>) -> tensor<*xi32> {
%0 = "tf.Round"(%arg0) : (tensor<6xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Exp",
  case.inputs = [dense<[1.375,-0.375,1.125,-0.75]> : tensor<4xf16>],
  case.expected = [dense<[3.9550781,0.6875,3.0800781,0.4724121]> : tensor<4xf16>]} {
func.func @main(%arg0: tensor<4xf16>) -> tensor<*xf16> {
%0 = "tf.Exp"(%arg0) : (tensor<4xf16>) -> tensor<*xf16>
return %0 : tensor<*xf16>
}
}
// -----
module attributes {case.name = "Exp",
  case.inputs = [dense<[-1.125,1.25,1.5,-1.75]> : tensor<4xbf16>],
  case.expected = [dense<[0.32421875,3.484375,4.46875,0.17382812]> : tensor<4xbf16>]} {
func.func @main(%arg0: tensor<4xbf16>) -> tensor<*xbf16> {
%0 = "tf.Exp"(%arg0) : (tensor<4xbf16>) -> tensor<*xbf16>
return %0 : tensor<*xbf16>
}
}
// -----
module attributes {case.name = "Exp",
  case.inputs = [dense<[-1.875,0.75,-0.625,0.25]> : tensor<4xf64>],
  case.expected = [dense<[0.15335496684492847,2.117000016612675,0.5352614285189903,1.2840254166877414]> : tensor<4xf64>]} {
func.func @main(%arg0: tensor<4xf64>) -> tensor<*xf64> {
%0 = "tf.Exp"(%arg0) : (tensor<4xf64>) -> tensor<*xf64>
return %0 : tensor<*xf64>
}
}
// -----
module attributes {case.name = "Neg",
  case.inputs = [dense<> : tensor<0x3xf32>],
  case.expected = [dense<> : tensor<0x3xf32>]} {
func.func @main(%arg0: tensor<0x3xf32>) -> tensor<*xf32> {
%0 = "tf.Neg"(%arg0) : (tensor<0x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Add",
  case.inputs = [dense<[[[-1.5,1.5,-0.25]],[[1.625,1.25,0.875]]]> : tensor<2x1x3xf32>, dense<[[-1.125],[1.125]]> : tensor<2x1xf32>],
  case.expected = [dense<[[[-2.625,0.375,-1.375],[-0.375,2.625,0.875]],[[0.5,0.125,-0.25],[2.75,2.375,2.0]]]> : tensor<2x2x3xf32>]} {
func.func @main(%arg0: tensor<2x1x3xf32>, %arg1: tensor<2x1xf32>) -> tensor<*xf32> {
%0 = "tf.Add"(%arg0, %arg1) : (tensor<2x1x3xf32>, tensor<2x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Add",
  case.inputs = [dense<[-9,1,-2]> : tensor<3xi64>, dense<2> : tensor<i64>],
  case.expected = [dense<[-7,3,0]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<3xi64>, %arg1: tensor<i64>) -> tensor<*xi64> {
%0 = "tf.Add"(%arg0, %arg1) : (tensor<3xi64>, tensor<i64>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "AddV2",
  case.inputs = [dense<[[[2.0,-1.25,1.875]],[[-1.75,0.5,0.375]]]> : tensor<2x1x3xf32>, dense<[[1.625],[-0.875]]> : tensor<2x1xf32>],
  case.expected = [dense<[[[3.625,0.375,3.5],[1.125,-2.125,1.0]],[[-0.125,2.125,2.0],[-2.625,-0.375,-0.5]]]> : tensor<2x2x3xf32>]} {
func.func @main(%arg0: tensor<2x1x3xf32>, %arg1: tensor<2x1xf32>) -> tensor<*xf32> {
%0 = "tf.AddV2"(%arg0, %arg1) : (tensor<2x1x3xf32>, tensor<2x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "AddV2",
  case.inputs = [dense<[8,3,7]> : tensor<3xi64>, dense<2> : tensor<i64>],
  case.expected = [dense<[10,5,9]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<3xi64>, %arg1: tensor<i64>) -> tensor<*xi64> {
%0 = "tf.AddV2"(%arg0, %arg1) : (tensor<3xi64>, tensor<i64>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "Sub",
  case.inputs = [dense<[[[-1.25,1.125,1.875]],[[-1.875,-0.5,0.625]]]> : tensor<2x1x3xf32>, dense<[[-1.625],[0.0]]> : tensor<2x1xf32>],
  case.expected = [dense<[[[0.375,2.75,3.5],[-1.25,1.125,1.875]],[[-0.25,1.125,2.25],[-1.875,-0.5,0.625]]]> : tensor<2x2x3xf32>]} {
func.func @main(%arg0: tensor<2x1x3xf32>, %arg1: tensor<2x1xf32>) -> tensor<*xf32> {
%0 = "tf.Sub"(%arg0, %arg1) : (tensor<2x1x3xf32>, tensor<2x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Sub",
  case.inputs = [dense<[2,5,8]> : tensor<3xi64>, dense<2> : tensor<i64>],
  case.expected = [dense<[0,3,6]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<3xi64>, %arg1: tensor<i64>) -> tensor<*xi64> {
%0 = "tf.Sub"(%arg0, %arg1) : (tensor<3xi64>, tensor<i64>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "Mul",
  case.inputs = [dense<[[[-0.375,-0.25,-0.125]],[[1.875,-1.25,0.0]]]> : tensor<2x1x3xf32>, dense<[[-1.875],[-0.25]]> : tensor<2x1xf32>],
  case.expected = [dense<[[[0.703125,0.46875,0.234375],[0.09375,0.0625,0.03125]],[[-3.515625,2.34375,-0.0],[-0.46875,0.3125,-0.0]]]> : tensor<2x2x3xf32>]} {
func.func @main(%arg0: tensor<2x1x3xf32>, %arg1: tensor<2x1xf32>) -> tensor<*xf32> {
%0 = "tf.Mul"(%arg0, %arg1) : (tensor<2x1x3xf32>, tensor<2x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Mul",
  case.inputs = [dense<[8,2,-3]> : tensor<3xi64>, dense<2> : tensor<i64>],
  case.expected = [dense<[16,4,-6]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<3xi64>, %arg1: tensor<i64>) -> tensor<*xi64> {
%0 = "tf.Mul"(%arg0, %arg1) : (tensor<3xi64>, tensor<i64>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "Maximum",
  case.inputs = [dense<[[[2.0,0.375,1.875]],[[-2.0,-0.125,1.375]]]> : tensor<2x1x3xf32>, dense<[[1.125],[-0.375]]> : tensor<2x1xf32>],
  case.expected = [dense<[[[2.0,1.125,1.875],[2.0,0.375,1.875]],[[1.125,1.125,1.375],[-0.375,-0.125,1.375]]]> : tensor<2x2x3xf32>]} {
func.func @main(%arg0: tensor<2x1x3xf32>, %arg1: tensor<2x1xf32>) -> tensor<*xf32> {
%0 = "tf.Maximum"(%arg0, %arg1) : (tensor<2x1x3xf32>, tensor<2x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Maximum",
  case.inputs = [dense<[0,-2,1]> : tensor<3xi64>, dense<2> : tensor<i64>],
  case.expected = [dense<[2,2,2]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<3xi64>, %arg1: tensor<i64>) -> tensor<*xi64> {
%0 = "tf.Maximum"(%arg0, %arg1) : (tensor<3xi64>, tensor<i64>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "Minimum",
  case.inputs = [dense<[[[-1.125,1.125,-1.75]],[[-0.375,-0.875,1.0]]]> : tensor<2x1x3xf32>, dense<[[1.0],[0.875]]> : tensor<2x1xf32>],
  case.expected = [dense<[[[-1.125,1.0,-1.75],[-1.125,0.875,-1.75]],[[-0.375,-0.875,1.0],[-0.375,-0.875,0.875]]]> : tensor<2x2x3xf32>]} {
func.func @main(%arg0: tensor<2x1x3xf32>, %arg1: tensor<2x1xf32>) -> tensor<*xf32> {
%0 = "tf.Minimum"(%arg0, %arg1) : (tensor<2x1x3xf32>, tensor<2x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Minimum",
  case.inputs = [dense<[8,8,-6]> : tensor<3xi64>, dense<2> : tensor<i64>],
  case.expected = [dense<[2,2,-6]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<3xi64>, %arg1: tensor<i64>) -> tensor<*xi64> {
%0 = "tf.Minimum"(%arg0, %arg1) : (tensor<3xi64>, tensor<i64>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "SquaredDifference",
  case.inputs = [dense<[[[-1.625,-1.5,1.0]],[[2.0,1.75,0.75]]]> : tensor<2x1x3xf32>, dense<[[1.875],[1.5]]> : tensor<2x1xf32>],
  case.expected = [dense<[[[12.25,11.390625,0.765625],[9.765625,9.0,0.25]],[[0.015625,0.015625,1.265625],[0.25,0.0625,0.5625]]]> : tensor<2x2x3xf32>]} {
func.func @main(%arg0: tensor<2x1x3xf32>, %arg1: tensor<2x1xf32>) -> tensor<*xf32> {
%0 = "tf.SquaredDifference"(%arg0, %arg1) : (tensor<2x1x3xf32>, tensor<2x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SquaredDifference",
  case.inputs = [dense<[-9,-7,7]> : tensor<3xi64>, dense<2> : tensor<i64>],
  case.expected = [dense<[121,81,25]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<3xi64>, %arg1: tensor<i64>) -> tensor<*xi64> {
%0 = "tf.SquaredDifference"(%arg0, %arg1) : (tensor<3xi64>, tensor<i64>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "Maximum",
  case.inputs = [dense<[[0.0],[-2.0],[1.5],[0x7FC00000]]> : tensor<4x1xf32>, dense<[0.0,2.0,-0.5,0x7FC00000]> : tensor<4xf32>],
  case.expected = [dense<[[0.0,2.0,0.0,0x7FC00000],[0.0,2.0,-0.5,0x7FC00000],[1.5,2.0,1.5,0x7FC00000],[0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]]> : tensor<4x4xf32>]} {
func.func @main(%arg0: tensor<4x1xf32>, %arg1: tensor<4xf32>) -> tensor<*xf32> {
%0 = "tf.Maximum"(%arg0, %arg1) : (tensor<4x1xf32>, tensor<4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Minimum",
  case.inputs = [dense<[[0.0],[-2.0],[1.5],[0x7FC00000]]> : tensor<4x1xf32>, dense<[0.0,2.0,-0.5,0x7FC00000]> : tensor<4xf32>],
  case.expected = [dense<[[0.0,0.0,-0.5,0x7FC00000],[-2.0,-2.0,-2.0,0x7FC00000],[0.0,1.5,-0.5,0x7FC00000],[0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]]> : tensor<4x4xf32>]} {
func.func @main(%arg0: tensor<4x1xf32>, %arg1: tensor<4xf32>) -> tensor<*xf32> {
%0 = "tf.Minimum"(%arg0, %arg1) : (tensor<4x1xf32>, tensor<4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Atan2",
  case.inputs = [dense<[[0.0],[-2.0],[1.5],[0x7FC00000]]> : tensor<4x1xf32>, dense<[0.0,2.0,-0.5,0x7FC00000]> : tensor<4xf32>],
  case.expected = [dense<[[0.0,0.0,3.1415927,0x7FC00000],[-1.5707964,-0.7853981,-1.815775,0x7FC00000],[1.5707964,0.64350116,1.8925469,0x7FC00000],[0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]]> : tensor<4x4xf32>]} {
func.func @main(%arg0: tensor<4x1xf32>, %arg1: tensor<4xf32>) -> tensor<*xf32> {
%0 = "tf.Atan2"(%arg0, %arg1) : (tensor<4x1xf32>, tensor<4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Pow",
  case.inputs = [dense<[[0.0],[-2.0],[1.5],[0x7FC00000]]> : tensor<4x1xf32>, dense<[0.0,2.0,-0.5,0x7FC00000]> : tensor<4xf32>],
  case.expected = [dense<[[1.0,0.0,0x7F800000,0x7FC00000],[1.0,4.0,0x7FC00000,0x7FC00000],[1.0,2.25,0.81649655,0x7FC00000],[1.0,0x7FC00000,0x7FC00000,0x7FC00000]]> : tensor<4x4xf32>]} {
func.func @main(%arg0: tensor<4x1xf32>, %arg1: tensor<4xf32>) -> tensor<*xf32> {
%0 = "tf.Pow"(%arg0, %arg1) : (tensor<4x1xf32>, tensor<4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "DivNoNan",
  case.inputs = [dense<[[0.0],[-2.0],[1.5],[0x7FC00000]]> : tensor<4x1xf32>, dense<[0.0,2.0,-0.5,0x7FC00000]> : tensor<4xf32>],
  case.expected = [dense<[[0.0,0.0,-0.0,0x7FC00000],[0.0,-1.0,4.0,0x7FC00000],[0.0,0.75,-3.0,0x7FC00000],[0.0,0x7FC00000,0x7FC00000,0x7FC00000]]> : tensor<4x4xf32>]} {
func.func @main(%arg0: tensor<4x1xf32>, %arg1: tensor<4xf32>) -> tensor<*xf32> {
%0 = "tf.DivNoNan"(%arg0, %arg1) : (tensor<4x1xf32>, tensor<4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MulNoNan",
  case.inputs = [dense<[[0.0],[-2.0],[1.5],[0x7FC00000]]> : tensor<4x1xf32>, dense<[0.0,2.0,-0.5,0x7FC00000]> : tensor<4xf32>],
  case.expected = [dense<[[0.0,0.0,-0.0,0x7FC00000],[0.0,-4.0,1.0,0x7FC00000],[0.0,3.0,-0.75,0x7FC00000],[0.0,0x7FC00000,0x7FC00000,0x7FC00000]]> : tensor<4x4xf32>]} {
func.func @main(%arg0: tensor<4x1xf32>, %arg1: tensor<4xf32>) -> tensor<*xf32> {
%0 = "tf.MulNoNan"(%arg0, %arg1) : (tensor<4x1xf32>, tensor<4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Xdivy",
  case.inputs = [dense<[[0.0],[-2.0],[1.5],[0x7FC00000]]> : tensor<4x1xf32>, dense<[0.0,2.0,-0.5,0x7FC00000]> : tensor<4xf32>],
  case.expected = [dense<[[0.0,0.0,0.0,0.0],[0xFF800000,-1.0,4.0,0x7FC00000],[0x7F800000,0.75,-3.0,0x7FC00000],[0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]]> : tensor<4x4xf32>]} {
func.func @main(%arg0: tensor<4x1xf32>, %arg1: tensor<4xf32>) -> tensor<*xf32> {
%0 = "tf.Xdivy"(%arg0, %arg1) : (tensor<4x1xf32>, tensor<4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Xlogy",
  case.inputs = [dense<[[0.0],[-2.0],[1.5],[0x7FC00000]]> : tensor<4x1xf32>, dense<[0.0,2.0,-0.5,0x7FC00000]> : tensor<4xf32>],
  case.expected = [dense<[[0.0,0.0,0.0,0.0],[0x7F800000,-1.3862944,0xFFFFFFFF,0xFFFFFFFF],[0xFF800000,1.0397208,0xFFFFFFFF,0xFFFFFFFF],[0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]]> : tensor<4x4xf32>]} {
func.func @main(%arg0: tensor<4x1xf32>, %arg1: tensor<4xf32>) -> tensor<*xf32> {
%0 = "tf.Xlogy"(%arg0, %arg1) : (tensor<4x1xf32>, tensor<4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Xlog1py",
  case.inputs = [dense<[[0.0],[-2.0],[1.5],[0x7FC00000]]> : tensor<4x1xf32>, dense<[0.0,2.0,-0.5,0x7FC00000]> : tensor<4xf32>],
  case.expected = [dense<[[0.0,0.0,0.0,0.0],[-0.0,-2.1972246,1.3862944,0x7FC00000],[0.0,1.6479185,-1.0397208,0x7FC00000],[0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]]> : tensor<4x4xf32>]} {
func.func @main(%arg0: tensor<4x1xf32>, %arg1: tensor<4xf32>) -> tensor<*xf32> {
%0 = "tf.Xlog1py"(%arg0, %arg1) : (tensor<4x1xf32>, tensor<4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "InvGrad",
  case.inputs = [dense<[0.25,3.0,2.5]> : tensor<3xf32>, dense<[1.875,-0.625,-1.5]> : tensor<3xf32>],
  case.expected = [dense<[-0.1171875,5.625,9.375]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.InvGrad"(%arg0, %arg1) {T = f32} : (tensor<3xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "InvGrad",
  case.inputs = [dense<[(0.125,1.125),(2.0,2.75)]> : tensor<2xcomplex<f32>>, dense<[(-0.5,0.75),(1.375,1.5)]> : tensor<2xcomplex<f32>>],
  case.expected = [dense<[(-0.8359375,0.796875),(-11.6015625,20.46875)]> : tensor<2xcomplex<f32>>]} {
func.func @main(%arg0: tensor<2xcomplex<f32>>, %arg1: tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.InvGrad"(%arg0, %arg1) {T = complex<f32>} : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "ReciprocalGrad",
  case.inputs = [dense<[1.0,0.75,2.75]> : tensor<3xf32>, dense<[1.25,-1.5,1.75]> : tensor<3xf32>],
  case.expected = [dense<[-1.25,0.84375,-13.234375]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.ReciprocalGrad"(%arg0, %arg1) : (tensor<3xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ReciprocalGrad",
  case.inputs = [dense<[(2.0,1.375),(-1.0,1.625)]> : tensor<2xcomplex<f32>>, dense<[(0.625,0.5),(-0.25,2.875)]> : tensor<2xcomplex<f32>>],
  case.expected = [dense<[(-4.0683594,2.3828125),(8.933594,5.529297)]> : tensor<2xcomplex<f32>>]} {
func.func @main(%arg0: tensor<2xcomplex<f32>>, %arg1: tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.ReciprocalGrad"(%arg0, %arg1) : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "SqrtGrad",
  case.inputs = [dense<[2.125,0.125,2.5]> : tensor<3xf32>, dense<[1.0,-1.25,0.5]> : tensor<3xf32>],
  case.expected = [dense<[0.23529412,-5.0,0.1]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.SqrtGrad"(%arg0, %arg1) : (tensor<3xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SqrtGrad",
  case.inputs = [dense<[(0.0,2.875),(-2.0,2.25)]> : tensor<2xcomplex<f32>>, dense<[(-0.75,0.375),(-2.0,2.375)]> : tensor<2xcomplex<f32>>],
  case.expected = [dense<[(-0.06521739,-0.13043478),(-0.07413793,-0.51034486)]> : tensor<2xcomplex<f32>>]} {
func.func @main(%arg0: tensor<2xcomplex<f32>>, %arg1: tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.SqrtGrad"(%arg0, %arg1) : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "RsqrtGrad",
  case.inputs = [dense<[0.5,1.625,2.75]> : tensor<3xf32>, dense<[1.75,-1.0,-1.75]> : tensor<3xf32>],
  case.expected = [dense<[-0.109375,2.1455078,18.197266]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.RsqrtGrad"(%arg0, %arg1) : (tensor<3xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "RsqrtGrad",
  case.inputs = [dense<[(0.0,1.875),(1.375,0.25)]> : tensor<2xcomplex<f32>>, dense<[(0.625,0.75),(-0.625,1.375)]> : tensor<2xcomplex<f32>>],
  case.expected = [dense<[(2.4719238,-2.0599365),(-0.2322998,-2.0482178)]> : tensor<2xcomplex<f32>>]} {
func.func @main(%arg0: tensor<2xcomplex<f32>>, %arg1: tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.RsqrtGrad"(%arg0, %arg1) : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "AddV2",
  case.inputs = [dense<> : tensor<0x1xf32>, dense<[1.5,1.875,-1.5]> : tensor<3xf32>],
  case.expected = [dense<> : tensor<0x3xf32>]} {
func.func @main(%arg0: tensor<0x1xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.AddV2"(%arg0, %arg1) : (tensor<0x1xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "AddV2",
  case.inputs = [dense<[0.25,1.125]> : tensor<2xf32>, dense<[-1.0,-1.0,-1.125]> : tensor<3xf32>],
  case.expected = "error"} {
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<*xf32>) -> tensor<*xf32> {
%0 = "tf.AddV2"(%arg0, %arg1) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SquaredDifference",
  case.inputs = [dense<[(-1.25,0.75),(1.625,0.75)]> : tensor<2xcomplex<f32>>, dense<[(-1.5,2.375),(-1.5,0.875)]> : tensor<2xcomplex<f32>>],
  case.expected = [dense<[(2.703125,0.0),(9.78125,0.0)]> : tensor<2xcomplex<f32>>]} {
func.func @main(%arg0: tensor<2xcomplex<f32>>, %arg1: tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.SquaredDifference"(%arg0, %arg1) : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Pow",
  case.inputs = [dense<[2,-3,0,1]> : tensor<4xi32>, dense<[5,3,0,9]> : tensor<4xi32>],
  case.expected = [dense<[32,-27,1,1]> : tensor<4xi32>]} {
func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) -> tensor<*xi32> {
%0 = "tf.Pow"(%arg0, %arg1) : (tensor<4xi32>, tensor<4xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Pow",
  case.inputs = [dense<[2]> : tensor<1xi32>, dense<[-1]> : tensor<1xi32>],
  case.on_host = "error"} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xi32>) -> tensor<*xi32> {
%0 = "tf.Pow"(%arg0, %arg1) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "AddN",
  case.inputs = [dense<[[1.25,0.375],[1.5,0.25]]> : tensor<2x2xf32>, dense<[[1.125,1.25],[-1.75,0.25]]> : tensor<2x2xf32>, dense<[[-0.125,-0.875],[-0.25,-0.375]]> : tensor<2x2xf32>],
  case.expected = [dense<[[2.25,0.75],[-0.5,0.125]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<2x2xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2xf32>) -> tensor<*xf32> {
%0 = "tf.AddN"(%arg0, %arg1, %arg2) : (tensor<2x2xf32>, tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ClipByValue",
  case.inputs = [dense<[[0.0,1.25,1.375],[0.5,0.875,1.875]]> : tensor<2x3xf32>, dense<-0.5> : tensor<f32>, dense<1.0> : tensor<f32>],
  case.expected = [dense<[[0.0,1.0,1.0],[0.5,0.875,1.0]]> : tensor<2x3xf32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.ClipByValue"(%arg0, %arg1, %arg2) : (tensor<2x3xf32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ClipByValue",
  case.inputs = [dense<[3,-2,-8,1]> : tensor<4xi32>, dense<[-1,0,1,2]> : tensor<4xi32>, dense<[3,3,3,3]> : tensor<4xi32>],
  case.expected = [dense<[3,0,1,2]> : tensor<4xi32>]} {
func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>, %arg2: tensor<4xi32>) -> tensor<*xi32> {
%0 = "tf.ClipByValue"(%arg0, %arg1, %arg2) : (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Div",
  case.inputs = [dense<[[7],[-7],[6],[0]]> : tensor<4x1xi32>, dense<[2,-2,-3]> : tensor<3xi32>],
  case.expected = [dense<[[3,-3,-2],[-3,3,2],[3,-3,-2],[0,0,0]]> : tensor<4x3xi32>]} {
func.func @main(%arg0: tensor<4x1xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.Div"(%arg0, %arg1) : (tensor<4x1xi32>, tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Div",
  case.inputs = [dense<[[7.5],[-7.5],[6.0]]> : tensor<3x1xf32>, dense<[2.0,-2.0]> : tensor<2xf32>],
  case.expected = [dense<[[3.75,-3.75],[-3.75,3.75],[3.0,-3.0]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x1xf32>, %arg1: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.Div"(%arg0, %arg1) : (tensor<3x1xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "TruncateDiv",
  case.inputs = [dense<[[7],[-7],[6],[0]]> : tensor<4x1xi32>, dense<[2,-2,-3]> : tensor<3xi32>],
  case.expected = [dense<[[3,-3,-2],[-3,3,2],[3,-3,-2],[0,0,0]]> : tensor<4x3xi32>]} {
func.func @main(%arg0: tensor<4x1xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.TruncateDiv"(%arg0, %arg1) : (tensor<4x1xi32>, tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "TruncateDiv",
  case.inputs = [dense<[[7.5],[-7.5],[6.0]]> : tensor<3x1xf32>, dense<[2.0,-2.0]> : tensor<2xf32>],
  case.expected = [dense<[[3.0,-3.0],[-3.0,3.0],[3.0,-3.0]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x1xf32>, %arg1: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.TruncateDiv"(%arg0, %arg1) : (tensor<3x1xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "FloorDiv",
  case.inputs = [dense<[[7],[-7],[6],[0]]> : tensor<4x1xi32>, dense<[2,-2,-3]> : tensor<3xi32>],
  case.expected = [dense<[[3,-4,-3],[-4,3,2],[3,-3,-2],[0,0,0]]> : tensor<4x3xi32>]} {
func.func @main(%arg0: tensor<4x1xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.FloorDiv"(%arg0, %arg1) : (tensor<4x1xi32>, tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "FloorDiv",
  case.inputs = [dense<[[7.5],[-7.5],[6.0]]> : tensor<3x1xf32>, dense<[2.0,-2.0]> : tensor<2xf32>],
  case.expected = [dense<[[3.0,-4.0],[-4.0,3.0],[3.0,-3.0]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x1xf32>, %arg1: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.FloorDiv"(%arg0, %arg1) : (tensor<3x1xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Mod",
  case.inputs = [dense<[[7],[-7],[6],[0]]> : tensor<4x1xi32>, dense<[2,-2,-3]> : tensor<3xi32>],
  case.expected = [dense<[[1,1,1],[-1,-1,-1],[0,0,0],[0,0,0]]> : tensor<4x3xi32>]} {
func.func @main(%arg0: tensor<4x1xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.Mod"(%arg0, %arg1) : (tensor<4x1xi32>, tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Mod",
  case.inputs = [dense<[[7.5],[-7.5],[6.0]]> : tensor<3x1xf32>, dense<[2.0,-2.0]> : tensor<2xf32>],
  case.expected = [dense<[[1.5,1.5],[-1.5,-1.5],[0.0,0.0]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x1xf32>, %arg1: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.Mod"(%arg0, %arg1) : (tensor<3x1xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "TruncateMod",
  case.inputs = [dense<[[7],[-7],[6],[0]]> : tensor<4x1xi32>, dense<[2,-2,-3]> : tensor<3xi32>],
  case.expected = [dense<[[1,1,1],[-1,-1,-1],[0,0,0],[0,0,0]]> : tensor<4x3xi32>]} {
func.func @main(%arg0: tensor<4x1xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.TruncateMod"(%arg0, %arg1) : (tensor<4x1xi32>, tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "TruncateMod",
  case.inputs = [dense<[[7.5],[-7.5],[6.0]]> : tensor<3x1xf32>, dense<[2.0,-2.0]> : tensor<2xf32>],
  case.expected = [dense<[[1.5,1.5],[-1.5,-1.5],[0.0,0.0]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x1xf32>, %arg1: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.TruncateMod"(%arg0, %arg1) : (tensor<3x1xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "FloorMod",
  case.inputs = [dense<[[7],[-7],[6],[0]]> : tensor<4x1xi32>, dense<[2,-2,-3]> : tensor<3xi32>],
  case.expected = [dense<[[1,-1,-2],[1,-1,-1],[0,0,0],[0,0,0]]> : tensor<4x3xi32>]} {
func.func @main(%arg0: tensor<4x1xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.FloorMod"(%arg0, %arg1) : (tensor<4x1xi32>, tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "FloorMod",
  case.inputs = [dense<[[7.5],[-7.5],[6.0]]> : tensor<3x1xf32>, dense<[2.0,-2.0]> : tensor<2xf32>],
  case.expected = [dense<[[1.5,-0.5],[0.5,-1.5],[0.0,0.0]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x1xf32>, %arg1: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.FloorMod"(%arg0, %arg1) : (tensor<3x1xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Div",
  case.inputs = [dense<[7,-7]> : tensor<2xi32>, dense<[0,0]> : tensor<2xi32>],
  case.on_host = "error",
  case.on_xla = [dense<[-1,-1]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xi32>) -> tensor<*xi32> {
%0 = "tf.Div"(%arg0, %arg1) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Mod",
  case.inputs = [dense<[7,-7]> : tensor<2xi32>, dense<[0,0]> : tensor<2xi32>],
  case.on_host = "error",
  case.on_xla = [dense<[7,-7]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xi32>) -> tensor<*xi32> {
%0 = "tf.Mod"(%arg0, %arg1) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "FloorDiv",
  case.inputs = [dense<[200,7]> : tensor<2xui8>, dense<3> : tensor<ui8>],
  case.expected = [dense<[66,2]> : tensor<2xui8>]} {
func.func @main(%arg0: tensor<2xui8>, %arg1: tensor<ui8>) -> tensor<*xui8> {
%0 = "tf.FloorDiv"(%arg0, %arg1) : (tensor<2xui8>, tensor<ui8>) -> tensor<*xui8>
return %0 : tensor<*xui8>
}
}
// -----
module attributes {case.name = "FloorDiv",
  case.inputs = [dense<[1]> : tensor<1xi32>, dense<[0]> : tensor<1xi32>],
  case.on_host = "error"} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xi32>) -> tensor<*xi32> {
%0 = "tf.FloorDiv"(%arg0, %arg1) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "FloorMod",
  case.inputs = [dense<[200,7]> : tensor<2xui8>, dense<3> : tensor<ui8>],
  case.expected = [dense<[2,1]> : tensor<2xui8>]} {
func.func @main(%arg0: tensor<2xui8>, %arg1: tensor<ui8>) -> tensor<*xui8> {
%0 = "tf.FloorMod"(%arg0, %arg1) : (tensor<2xui8>, tensor<ui8>) -> tensor<*xui8>
return %0 : tensor<*xui8>
}
}
// -----
module attributes {case.name = "FloorMod",
  case.inputs = [dense<[1]> : tensor<1xi32>, dense<[0]> : tensor<1xi32>],
  case.on_host = "error"} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xi32>) -> tensor<*xi32> {
%0 = "tf.FloorMod"(%arg0, %arg1) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "RealDiv",
  case.inputs = [dense<[[1.0],[0.0]]> : tensor<2x1xf32>, dense<[0.0,-4.0]> : tensor<2xf32>],
  case.expected = [dense<[[0x7F800000,-0.25],[0xFFC00000,-0.0]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.RealDiv"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "RealDiv",
  case.inputs = [dense<[(-1.125,0.125),(0.375,2.625)]> : tensor<2xcomplex<f32>>, dense<[(1.875,2.5),(-1.5,1.25)]> : tensor<2xcomplex<f32>>],
  case.expected = [dense<[(-0.184,0.312),(0.7131148,-1.1557378)]> : tensor<2xcomplex<f32>>]} {
func.func @main(%arg0: tensor<2xcomplex<f32>>, %arg1: tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.RealDiv"(%arg0, %arg1) : (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Equal",
  case.inputs = [dense<[[1.0],[0x7FC00000]]> : tensor<2x1xf32>, dense<[0.0,1.0,2.0,0x7FC00000]> : tensor<4xf32>],
  case.expected = [dense<[[false,true,false,false],[false,false,false,false]]> : tensor<2x4xi1>]} {
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<4xf32>) -> tensor<*xi1> {
%0 = "tf.Equal"(%arg0, %arg1) <{incompatible_shape_error = true}> : (tensor<2x1xf32>, tensor<4xf32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "NotEqual",
  case.inputs = [dense<[[1.0],[0x7FC00000]]> : tensor<2x1xf32>, dense<[0.0,1.0,2.0,0x7FC00000]> : tensor<4xf32>],
  case.expected = [dense<[[true,false,true,true],[true,true,true,true]]> : tensor<2x4xi1>]} {
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<4xf32>) -> tensor<*xi1> {
%0 = "tf.NotEqual"(%arg0, %arg1) <{incompatible_shape_error = true}> : (tensor<2x1xf32>, tensor<4xf32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "Less",
  case.inputs = [dense<[[1.0],[0x7FC00000]]> : tensor<2x1xf32>, dense<[0.0,1.0,2.0,0x7FC00000]> : tensor<4xf32>],
  case.expected = [dense<[[false,false,true,false],[false,false,false,false]]> : tensor<2x4xi1>]} {
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<4xf32>) -> tensor<*xi1> {
%0 = "tf.Less"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<4xf32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "LessEqual",
  case.inputs = [dense<[[1.0],[0x7FC00000]]> : tensor<2x1xf32>, dense<[0.0,1.0,2.0,0x7FC00000]> : tensor<4xf32>],
  case.expected = [dense<[[false,true,true,false],[false,false,false,false]]> : tensor<2x4xi1>]} {
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<4xf32>) -> tensor<*xi1> {
%0 = "tf.LessEqual"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<4xf32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "Greater",
  case.inputs = [dense<[[1.0],[0x7FC00000]]> : tensor<2x1xf32>, dense<[0.0,1.0,2.0,0x7FC00000]> : tensor<4xf32>],
  case.expected = [dense<[[true,false,false,false],[false,false,false,false]]> : tensor<2x4xi1>]} {
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<4xf32>) -> tensor<*xi1> {
%0 = "tf.Greater"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<4xf32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "GreaterEqual",
  case.inputs = [dense<[[1.0],[0x7FC00000]]> : tensor<2x1xf32>, dense<[0.0,1.0,2.0,0x7FC00000]> : tensor<4xf32>],
  case.expected = [dense<[[true,true,false,false],[false,false,false,false]]> : tensor<2x4xi1>]} {
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<4xf32>) -> tensor<*xi1> {
%0 = "tf.GreaterEqual"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<4xf32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "Equal",
  case.inputs = [dense<[-9,8]> : tensor<2xi32>, dense<[8,-9,2]> : tensor<3xi32>],
  case.on_host = [dense<false> : tensor<i1>]} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<3xi32>) -> tensor<*xi1> {
%0 = "tf.Equal"(%arg0, %arg1) <{incompatible_shape_error = false}> : (tensor<2xi32>, tensor<3xi32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "NotEqual",
  case.inputs = [dense<[6,6]> : tensor<2xi32>, dense<[-2,7,6]> : tensor<3xi32>],
  case.on_host = [dense<true> : tensor<i1>]} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<3xi32>) -> tensor<*xi1> {
%0 = "tf.NotEqual"(%arg0, %arg1) <{incompatible_shape_error = false}> : (tensor<2xi32>, tensor<3xi32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "ApproximateEqual",
  case.inputs = [dense<[1.0,1.0]> : tensor<2xf32>, dense<[1.05,1.2]> : tensor<2xf32>],
  case.expected = [dense<[true,false]> : tensor<2xi1>]} {
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<*xi1> {
%0 = "tf.ApproximateEqual"(%arg0, %arg1) <{tolerance = 1.000000e-01 : f32}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "LogicalNot",
  case.inputs = [dense<[true,false]> : tensor<2xi1>],
  case.expected = [dense<[false,true]> : tensor<2xi1>]} {
func.func @main(%arg0: tensor<2xi1>) -> tensor<*xi1> {
%0 = "tf.LogicalNot"(%arg0) : (tensor<2xi1>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "LogicalAnd",
  case.inputs = [dense<[[true],[false]]> : tensor<2x1xi1>, dense<[true,false]> : tensor<2xi1>],
  case.expected = [dense<[[true,false],[false,false]]> : tensor<2x2xi1>]} {
func.func @main(%arg0: tensor<2x1xi1>, %arg1: tensor<2xi1>) -> tensor<*xi1> {
%0 = "tf.LogicalAnd"(%arg0, %arg1) : (tensor<2x1xi1>, tensor<2xi1>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "LogicalOr",
  case.inputs = [dense<[[true],[false]]> : tensor<2x1xi1>, dense<[true,false]> : tensor<2xi1>],
  case.expected = [dense<[[true,true],[true,false]]> : tensor<2x2xi1>]} {
func.func @main(%arg0: tensor<2x1xi1>, %arg1: tensor<2xi1>) -> tensor<*xi1> {
%0 = "tf.LogicalOr"(%arg0, %arg1) : (tensor<2x1xi1>, tensor<2xi1>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "Select",
  case.inputs = [dense<true> : tensor<i1>, dense<[[-1.0,0.625,0.125],[-0.875,1.875,0.875]]> : tensor<2x3xf32>, dense<[[0.5,1.875,1.125],[-1.5,-1.875,1.5]]> : tensor<2x3xf32>],
  case.expected = [dense<[[-1.0,0.625,0.125],[-0.875,1.875,0.875]]> : tensor<2x3xf32>]} {
func.func @main(%arg0: tensor<i1>, %arg1: tensor<2x3xf32>, %arg2: tensor<2x3xf32>) -> tensor<*xf32> {
%0 = "tf.Select"(%arg0, %arg1, %arg2) : (tensor<i1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Select",
  case.inputs = [dense<[true,false]> : tensor<2xi1>, dense<[[-0.375,-1.875,-0.125],[-0.5,-0.25,-0.25]]> : tensor<2x3xf32>, dense<[[-0.75,0.0,0.0],[2.0,0.75,1.125]]> : tensor<2x3xf32>],
  case.expected = [dense<[[-0.375,-1.875,-0.125],[2.0,0.75,1.125]]> : tensor<2x3xf32>]} {
func.func @main(%arg0: tensor<2xi1>, %arg1: tensor<2x3xf32>, %arg2: tensor<2x3xf32>) -> tensor<*xf32> {
%0 = "tf.Select"(%arg0, %arg1, %arg2) : (tensor<2xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Select",
  case.inputs = [dense<[[false,false,false],[false,false,false]]> : tensor<2x3xi1>, dense<[[-2.0,-0.75,2.0],[-1.0,0.0,1.5]]> : tensor<2x3xf32>, dense<[[0.625,1.625,-1.375],[0.0,0.5,-0.625]]> : tensor<2x3xf32>],
  case.expected = [dense<[[0.625,1.625,-1.375],[0.0,0.5,-0.625]]> : tensor<2x3xf32>]} {
func.func @main(%arg0: tensor<2x3xi1>, %arg1: tensor<2x3xf32>, %arg2: tensor<2x3xf32>) -> tensor<*xf32> {
%0 = "tf.Select"(%arg0, %arg1, %arg2) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SelectV2",
  case.inputs = [dense<[true,false,true]> : tensor<3xi1>, dense<[[0.25],[2.0]]> : tensor<2x1xf32>, dense<0.5> : tensor<f32>],
  case.expected = [dense<[[0.25,0.5,0.25],[2.0,0.5,2.0]]> : tensor<2x3xf32>]} {
func.func @main(%arg0: tensor<3xi1>, %arg1: tensor<2x1xf32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.SelectV2"(%arg0, %arg1, %arg2) : (tensor<3xi1>, tensor<2x1xf32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Invert",
  case.inputs = [dense<[4,-3,-8,-6]> : tensor<4xi32>],
  case.expected = [dense<[-5,2,7,5]> : tensor<4xi32>]} {
func.func @main(%arg0: tensor<4xi32>) -> tensor<*xi32> {
%0 = "tf.Invert"(%arg0) : (tensor<4xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "PopulationCount",
  case.inputs = [dense<[-4,7,-4,6]> : tensor<4xi32>],
  case.expected = [dense<[30,3,30,2]> : tensor<4xui8>]} {
func.func @main(%arg0: tensor<4xi32>) -> tensor<*xui8> {
%0 = "tf.PopulationCount"(%arg0) : (tensor<4xi32>) -> tensor<*xui8>
return %0 : tensor<*xui8>
}
}
// -----
module attributes {case.name = "BitwiseAnd",
  case.inputs = [dense<[[-4],[3]]> : tensor<2x1xi32>, dense<[1,9,1]> : tensor<3xi32>],
  case.expected = [dense<[[0,8,0],[1,1,1]]> : tensor<2x3xi32>]} {
func.func @main(%arg0: tensor<2x1xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.BitwiseAnd"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "BitwiseOr",
  case.inputs = [dense<[[8],[9]]> : tensor<2x1xi32>, dense<[5,2,7]> : tensor<3xi32>],
  case.expected = [dense<[[13,10,15],[13,11,15]]> : tensor<2x3xi32>]} {
func.func @main(%arg0: tensor<2x1xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.BitwiseOr"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "BitwiseXor",
  case.inputs = [dense<[[9],[-5]]> : tensor<2x1xi32>, dense<[1,-7,-8]> : tensor<3xi32>],
  case.expected = [dense<[[8,-16,-15],[-6,2,3]]> : tensor<2x3xi32>]} {
func.func @main(%arg0: tensor<2x1xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.BitwiseXor"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "LeftShift",
  case.inputs = [dense<[[-9],[9]]> : tensor<2x1xi32>, dense<[-1,0,2,31,40]> : tensor<5xi32>],
  case.on_host = [dense<[[-9,-9,-36,-2147483648,-2147483648],[9,9,36,-2147483648,-2147483648]]> : tensor<2x5xi32>],
  case.on_xla = [dense<[[0,-9,-36,-2147483648,0],[0,9,36,-2147483648,0]]> : tensor<2x5xi32>]} {
func.func @main(%arg0: tensor<2x1xi32>, %arg1: tensor<5xi32>) -> tensor<*xi32> {
%0 = "tf.LeftShift"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<5xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "LeftShift",
  case.inputs = [dense<[200,7]> : tensor<2xui8>, dense<3> : tensor<ui8>],
  case.expected = [dense<[64,56]> : tensor<2xui8>]} {
func.func @main(%arg0: tensor<2xui8>, %arg1: tensor<ui8>) -> tensor<*xui8> {
%0 = "tf.LeftShift"(%arg0, %arg1) : (tensor<2xui8>, tensor<ui8>) -> tensor<*xui8>
return %0 : tensor<*xui8>
}
}
// -----
module attributes {case.name = "RightShift",
  case.inputs = [dense<[[-9],[9]]> : tensor<2x1xi32>, dense<[-1,0,2,31,40]> : tensor<5xi32>],
  case.on_host = [dense<[[-9,-9,-3,-1,-1],[9,9,2,0,0]]> : tensor<2x5xi32>],
  case.on_xla = [dense<[[-1,-9,-3,-1,-1],[0,9,2,0,0]]> : tensor<2x5xi32>]} {
func.func @main(%arg0: tensor<2x1xi32>, %arg1: tensor<5xi32>) -> tensor<*xi32> {
%0 = "tf.RightShift"(%arg0, %arg1) : (tensor<2x1xi32>, tensor<5xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "RightShift",
  case.inputs = [dense<[200,7]> : tensor<2xui8>, dense<3> : tensor<ui8>],
  case.expected = [dense<[25,0]> : tensor<2xui8>]} {
func.func @main(%arg0: tensor<2xui8>, %arg1: tensor<ui8>) -> tensor<*xui8> {
%0 = "tf.RightShift"(%arg0, %arg1) : (tensor<2xui8>, tensor<ui8>) -> tensor<*xui8>
return %0 : tensor<*xui8>
}
}
// -----
module attributes {case.name = "Complex",
  case.inputs = [dense<[0.75,-1.875,0.875]> : tensor<3xf32>, dense<[1.375,-1.375,0.75]> : tensor<3xf32>],
  case.expected = [dense<[(0.75,1.375),(-1.875,-1.375),(0.875,0.75)]> : tensor<3xcomplex<f32>>]} {
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Complex"(%arg0, %arg1) : (tensor<3xf32>, tensor<3xf32>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "ComplexAbs",
  case.inputs = [dense<[(-0.375,1.75),(1.625,1.75),(1.75,2.25)]> : tensor<3xcomplex<f32>>],
  case.expected = [dense<[1.7897277,2.3881216,2.8504386]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<*xf32> {
%0 = "tf.ComplexAbs"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Conj",
  case.inputs = [dense<[(0.375,2.375),(1.0,1.625),(-1.25,2.375)]> : tensor<3xcomplex<f32>>],
  case.expected = [dense<[(0.375,-2.375),(1.0,-1.625),(-1.25,-2.375)]> : tensor<3xcomplex<f32>>]} {
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Conj"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Real",
  case.inputs = [dense<[(0.125,1.625),(-0.75,3.0),(-1.75,0.125)]> : tensor<3xcomplex<f32>>],
  case.expected = [dense<[0.125,-0.75,-1.75]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<*xf32> {
%0 = "tf.Real"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Imag",
  case.inputs = [dense<[(0.25,1.75),(-0.25,2.375),(-2.0,2.25)]> : tensor<3xcomplex<f32>>],
  case.expected = [dense<[1.75,2.375,2.25]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<*xf32> {
%0 = "tf.Imag"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Angle",
  case.inputs = [dense<[(2.0,3.0),(0.125,1.0),(0.375,2.5)]> : tensor<3xcomplex<f32>>],
  case.expected = [dense<[0.98279375,1.4464413,1.4219064]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<3xcomplex<f32>>) -> tensor<*xf32> {
%0 = "tf.Angle"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0.0,0.3,-1.7,100.6]> : tensor<4xf32>],
  case.expected = [dense<[0,0,-1,100]> : tensor<4xi32>]} {
func.func @main(%arg0: tensor<4xf32>) -> tensor<*xi32> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<4xf32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0.0,0.3,-1.7,100.6]> : tensor<4xf32>],
  case.expected = [dense<[0,0,-1,100]> : tensor<4xi8>]} {
func.func @main(%arg0: tensor<4xf32>) -> tensor<*xi8> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<4xf32>) -> tensor<*xi8>
return %0 : tensor<*xi8>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0.0,0.3,-1.7,100.6]> : tensor<4xf32>],
  case.expected = [dense<[false,true,true,true]> : tensor<4xi1>]} {
func.func @main(%arg0: tensor<4xf32>) -> tensor<*xi1> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<4xf32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0.0,0.3,-1.7,100.6]> : tensor<4xf32>],
  case.expected = [dense<[0.0,0.30004883,-1.7001953,100.625]> : tensor<4xf16>]} {
func.func @main(%arg0: tensor<4xf32>) -> tensor<*xf16> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<4xf32>) -> tensor<*xf16>
return %0 : tensor<*xf16>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0.0,0.3,-1.7,100.6]> : tensor<4xf32>],
  case.expected = [dense<[0.0,0.30078125,-1.703125,100.5]> : tensor<4xbf16>]} {
func.func @main(%arg0: tensor<4xf32>) -> tensor<*xbf16> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<4xf32>) -> tensor<*xbf16>
return %0 : tensor<*xbf16>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0.0,0.3,-1.7,100.6]> : tensor<4xf32>],
  case.expected = [dense<[0.0,0.30000001192092896,-1.7000000476837158,100.5999984741211]> : tensor<4xf64>]} {
func.func @main(%arg0: tensor<4xf32>) -> tensor<*xf64> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<4xf32>) -> tensor<*xf64>
return %0 : tensor<*xf64>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0.0,0.3,-1.7,100.6]> : tensor<4xf32>],
  case.expected = [dense<[(0.0,0.0),(0.3,0.0),(-1.7,0.0),(100.6,0.0)]> : tensor<4xcomplex<f32>>]} {
func.func @main(%arg0: tensor<4xf32>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<4xf32>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[1.0e+20,-1.0e+20,0x7FC00000]> : tensor<3xf32>],
  case.on_xla = [dense<[2147483647,-2147483648,0]> : tensor<3xi32>]} {
func.func @main(%arg0: tensor<3xf32>) -> tensor<*xi32> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<3xf32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[300,-1,0]> : tensor<3xi32>],
  case.expected = [dense<[44,255,0]> : tensor<3xui8>]} {
func.func @main(%arg0: tensor<3xi32>) -> tensor<*xui8> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<3xi32>) -> tensor<*xui8>
return %0 : tensor<*xui8>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[true,false]> : tensor<2xi1>],
  case.expected = [dense<[1.0,0.0]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2xi1>) -> tensor<*xf32> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<2xi1>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[(-1.25,2.125),(-0.625,1.75)]> : tensor<2xcomplex<f32>>],
  case.expected = [dense<[-1.25,-0.625]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2xcomplex<f32>>) -> tensor<*xf32> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<2xcomplex<f32>>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[1.999,-1.007]> : tensor<2xf32>],
  case.expected = [dense<[1.9921875,-1.0]> : tensor<2xbf16>],
  case.tolerance = 1.0e-09} {
func.func @main(%arg0: tensor<2xf32>) -> tensor<*xbf16> {
%0 = "tf.Cast"(%arg0) <{Truncate = true}> : (tensor<2xf32>) -> tensor<*xbf16>
return %0 : tensor<*xbf16>
}
}
// -----
module attributes {case.name = "Bitcast",
  case.inputs = [dense<[-1.25,0.625,0.375]> : tensor<3xf32>],
  case.expected = [dense<[-1080033280,1059061760,1052770304]> : tensor<3xi32>]} {
func.func @main(%arg0: tensor<3xf32>) -> tensor<*xi32> {
%0 = "tf.Bitcast"(%arg0) : (tensor<3xf32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Bitcast",
  case.inputs = [dense<[1.75,0.375]> : tensor<2xf32>],
  case.expected = [dense<[[0,0,224,63],[0,0,192,62]]> : tensor<2x4xui8>]} {
func.func @main(%arg0: tensor<2xf32>) -> tensor<*xui8> {
%0 = "tf.Bitcast"(%arg0) : (tensor<2xf32>) -> tensor<*xui8>
return %0 : tensor<*xui8>
}
}
// -----
module attributes {case.name = "Bitcast",
  case.inputs = [dense<[[7,9],[-8,-8]]> : tensor<2x2xi32>],
  case.expected = [dense<[38654705671,-30064771080]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<2x2xi32>) -> tensor<*xi64> {
%0 = "tf.Bitcast"(%arg0) : (tensor<2x2xi32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
