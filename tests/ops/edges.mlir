// Written by `python -m op_cases edges`, with TensorFlow's answers.
module attributes {case.name = "Abs",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,0.0,1.0,1.0,0x7F800000,0x7F800000,0x7FC00000,0.5,0.5,2.0,100.0,100.0]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,0.0,1.0,1.0,0x7F800000,0x7F800000,0x7FC00000,0.5,0.5,2.0,100.0,100.0]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Abs"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Neg",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[-0.0,0.0,-1.0,1.0,0xFF800000,0x7F800000,0xFFC00000,-0.5,0.5,2.0,-100.0,100.0]> : tensor<12xf32>],
  case.on_xla = [dense<[-0.0,0.0,-1.0,1.0,0xFF800000,0x7F800000,0xFFC00000,-0.5,0.5,2.0,-100.0,100.0]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Neg"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Sign",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,0.0,1.0,-1.0,1.0,-1.0,0x7FC00000,1.0,-1.0,-1.0,1.0,-1.0]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,1.0,-1.0,1.0,-1.0,0x7FC00000,1.0,-1.0,-1.0,1.0,-1.0]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Sign"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Square",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,0.0,1.0,1.0,0x7F800000,0x7F800000,0x7FC00000,0.25,0.25,4.0,10000.0,10000.0]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,0.0,1.0,1.0,0x7F800000,0x7F800000,0x7FC00000,0.25,0.25,4.0,10000.0,10000.0]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Square"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Reciprocal",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0x7F800000,0xFF800000,0.99999994,-0.99999994,0.0,-0.0,0x7FC00000,1.9999999,-2.0,-0.5,0.01,-0.01]> : tensor<12xf32>],
  case.on_xla = [dense<[0x7F800000,0xFF800000,1.0,-1.0,0.0,-0.0,0x7FC00000,2.0,-2.0,-0.5,0.01,-0.01]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Reciprocal"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Sqrt",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,1.0,0xFFC00000,0x7F800000,0xFFC00000,0x7FC00000,0.70710677,0xFFC00000,0xFFC00000,10.0,0xFFC00000]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,1.0,0xFFC00000,0x7F800000,0xFFC00000,0x7FC00000,0.70710677,0xFFC00000,0xFFC00000,10.0,0xFFC00000]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Sqrt"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Rsqrt",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0x7F800000,0xFF800000,1.0,0xFFC00000,0.0,0xFFC00000,0x7FC00000,1.4142135,0xFFC00000,0xFFC00000,0.1,0xFFC00000]> : tensor<12xf32>],
  case.on_xla = [dense<[0x7F800000,0xFF800000,1.0,0xFFC00000,0.0,0xFFC00000,0x7FC00000,1.4142135,0xFFC00000,0xFFC00000,0.1,0xFFC00000]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Rsqrt"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Exp",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[1.0,1.0,2.7182817,0.36787945,0x7F800000,0.0,0x7FC00000,1.6487212,0.60653067,0.13533528,0x7F800000,0.0]> : tensor<12xf32>],
  case.on_xla = [dense<[1.0,1.0,2.7182817,0.36787945,0x7F800000,0.0,0x7FC00000,1.6487212,0.60653067,0.13533528,0x7F800000,0.0]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Exp"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Expm1",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,1.7182817,-0.63212055,0x7F800000,-1.0,0x7FC00000,0.6487213,-0.39346933,-0.86466473,0x7F800000,-1.0]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,1.7182817,-0.63212055,0x7F800000,-1.0,0x7FC00000,0.6487213,-0.39346933,-0.86466473,0x7F800000,-1.0]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Expm1"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Log",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0xFF800000,0xFF800000,0.0,0xFFFFFFFF,0x7F800000,0xFFFFFFFF,0xFFFFFFFF,-0.6931472,0xFFC00000,0xFFC00000,4.6051702,0xFFC00000]> : tensor<12xf32>],
  case.on_xla = [dense<[0xFF800000,0xFF800000,0.0,0xFFFFFFFF,0x7F800000,0xFFFFFFFF,0xFFFFFFFF,-0.6931472,0xFFFFFFFF,0xFFFFFFFF,4.6051702,0xFFFFFFFF]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Log"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Log1p",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,0.6931472,0xFF800000,0x7F800000,0xFFFFFFFF,0x7FC00000,0.4054651,-0.6931472,0xFFC00000,4.6151204,0xFFC00000]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,0.6931472,0xFF800000,0x7F800000,0xFFFFFFFF,0xFFFFFFFF,0.4054651,-0.6931472,0xFFFFFFFF,4.6151204,0xFFFFFFFF]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Log1p"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Sin",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,0.84147096,-0.84147096,0xFFC00000,0x7FC00000,0x7FC00000,0.47942555,-0.47942555,-0.9092974,-0.50636566,0.50636566]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,0.84147096,-0.84147096,0xFFC00000,0xFFC00000,0x7FC00000,0.47942555,-0.47942555,-0.9092974,-0.50636566,0.50636566]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Sin"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Cos",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[1.0,1.0,0.5403023,0.5403023,0xFFC00000,0xFFC00000,0x7FC00000,0.87758255,0.87758255,-0.41614684,0.8623189,0.8623189]> : tensor<12xf32>],
  case.on_xla = [dense<[1.0,1.0,0.5403023,0.5403023,0xFFC00000,0xFFC00000,0x7FC00000,0.87758255,0.87758255,-0.41614684,0.8623189,0.8623189]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Cos"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Tan",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,1.5574077,-1.5574077,0xFFC00000,0x7FC00000,0x7FC00000,0.5463025,-0.5463025,2.1850398,-0.58721393,0.58721393]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,1.5574077,-1.5574077,0xFFC00000,0xFFC00000,0x7FC00000,0.5463025,-0.5463025,2.1850398,-0.58721393,0.58721393]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Tan"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Erf",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,0.84270084,-0.84270084,1.0,-1.0,0x7FC00000,0.5204999,-0.5204999,-0.99532235,1.0,-1.0]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,0.84270084,-0.84270084,1.0,-1.0,0x7FC00000,0.5204999,-0.5204999,-0.9953222,1.0,-1.0]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Erf"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Floor",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-1.0,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-1.0,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Floor"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Ceil",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,1.0,-0.0,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,1.0,-0.0,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Ceil"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Rint",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Rint"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Round",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Round"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Asin",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,1.5707964,-1.5707964,0xFFFFFFFF,0xFFFFFFFF,0x7FC00000,0.52359873,-0.5235988,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,1.5707964,-1.5707964,0xFFC00000,0xFFC00000,0x7FC00000,0.5235988,-0.5235988,0xFFC00000,0xFFC00000,0xFFC00000]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Asin"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Acos",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[1.5707964,1.5707964,0.0,3.1415927,0xFFC00000,0xFFC00000,0x7FC00000,1.0471976,2.0943952,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<12xf32>],
  case.on_xla = [dense<[1.5707964,1.5707964,0.0,3.1415927,0xFFC00000,0xFFC00000,0x7FC00000,1.0471976,2.0943952,0xFFC00000,0xFFC00000,0xFFC00000]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Acos"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Atan",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,0.7853981,-0.7853981,1.5707964,-1.5707964,0x7FC00000,0.46364754,-0.4636476,-1.1071488,1.5607966,-1.5607966]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,0.7853981,-0.7853981,1.5707964,-1.5707964,0x7FC00000,0.46364754,-0.46364754,-1.1071489,1.5607967,-1.5607967]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Atan"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Sinh",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,1.1752012,-1.1752012,0x7F800000,0xFF800000,0x7FC00000,0.5210953,-0.5210953,-3.6268604,0x7F800000,0xFF800000]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,1.1752012,-1.1752012,0x7F800000,0xFF800000,0x7FC00000,0.52109534,-0.5210953,-3.6268604,0x7F800000,0xFF800000]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Sinh"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Cosh",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[1.0,1.0,1.5430806,1.5430806,0x7F800000,0x7F800000,0x7FC00000,1.127626,1.127626,3.7621958,0x7F800000,0x7F800000]> : tensor<12xf32>],
  case.on_xla = [dense<[1.0,1.0,1.5430806,1.5430806,0x7F800000,0x7F800000,0x7FC00000,1.127626,1.127626,3.7621958,0x7F800000,0x7F800000]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Cosh"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Asinh",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,0.8813736,-0.8813736,0x7F800000,0xFF800000,0x7FC00000,0.48121184,-0.48121184,-1.4436355,5.298342,-5.298342]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,0.88137364,-0.88137364,0x7F800000,0xFF800000,0x7FC00000,0.48121184,-0.48121184,-1.4436355,5.298342,-5.298342]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Asinh"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Acosh",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0xFFC00000,0xFFC00000,0.0,0xFFC00000,0x7F800000,0xFFC00000,0x7FC00000,0xFFC00000,0xFFC00000,0xFFC00000,5.298292,0xFFC00000]> : tensor<12xf32>],
  case.on_xla = [dense<[0xFFFFFFFF,0xFFFFFFFF,0.0,0xFFFFFFFF,0x7F800000,0xFFFFFFFF,0xFFFFFFFF,0xFFFFFFFF,0xFFFFFFFF,0xFFFFFFFF,5.298292,0xFFFFFFFF]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Acosh"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Atanh",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,0x7F800000,0xFF800000,0xFFFFFFFF,0xFFFFFFFF,0x7FC00000,0.54930615,-0.54930615,0xFFC00000,0xFFC00000,0xFFC00000]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,0x7F800000,0xFF800000,0x7FC00000,0x7FC00000,0xFFFFFFFF,0.54930615,-0.54930615,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Atanh"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Erfc",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[1.0,1.0,0.15729922,1.8427007,0.0,2.0,0x7FC00000,0.47950011,1.5205,1.9953222,0.0,2.0]> : tensor<12xf32>],
  case.on_xla = [dense<[1.0,1.0,0.15729922,1.8427007,0.0,2.0,0x7FC00000,0.47950011,1.5205,1.9953222,0.0,2.0]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Erfc"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Erfinv",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,0x7F800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0.47693628,-0.47693628,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,0x7F800000,0xFF800000,0x7FFFFFFF,0x7FFFFFFF,0x7FC00000,0.47693628,-0.47693628,0x7FFFFFFF,0x7FFFFFFF,0x7FFFFFFF]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Erfinv"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Ndtri",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0xFF800000,0xFF800000,0x7F800000,0x7FFFFFFF,0xFFFFFFFF,0x7FFFFFFF,0xFFFFFFFF,0.0,0x7FC00000,0x7FC00000,0xFFC00000,0x7FC00000]> : tensor<12xf32>],
  case.on_xla = [dense<[0xFF800000,0xFF800000,0x7F800000,0x7FFFFFFF,0x7FFFFFFF,0x7FFFFFFF,0x7FC00000,0.0,0x7FFFFFFF,0x7FFFFFFF,0x7FFFFFFF,0x7FFFFFFF]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Ndtri"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Lgamma",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0x7F800000,0x7F800000,0.0,0x7F800000,0x7F800000,0x7F800000,0x7FC00000,0.5723649,1.2655121,0x7F800000,359.13422,0x7F800000]> : tensor<12xf32>],
  case.on_xla = [dense<[0x7F800000,0x7F800000,4.7683716e-07,0x7F800000,0x7F800000,0x7F800000,0xFFFFFFFF,0.5723648,1.2655118,0x7F800000,359.13422,0x7F800000]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Lgamma"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Digamma",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0xFF800000,0xFF800000,-0.5772159,0x7FC00000,0x7F800000,0x7FC00000,0x7FC00000,-1.9635108,0.036489964,0x7FC00000,4.600162,0x7FC00000]> : tensor<12xf32>],
  case.on_xla = [dense<[0xFF800000,0xFF800000,-0.5772154,0x7FC00000,0x7F800000,0x7FC00000,0xFFFFFFFF,-1.96351,0.036489945,0x7FC00000,4.600162,0x7FC00000]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Digamma"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Relu",
  case.inputs = [dense<[0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<11xf32>],
  case.on_host = [dense<[0.0,1.0,0.0,0x7F800000,0.0,0x7FC00000,0.5,0.0,0.0,100.0,0.0]> : tensor<11xf32>],
  case.on_xla = [dense<[0.0,1.0,0.0,0x7F800000,0.0,0x7FC00000,0.5,0.0,0.0,100.0,0.0]> : tensor<11xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<11xf32>) -> tensor<*xf32> {
%0 = "tf.Relu"(%arg0) : (tensor<11xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Relu6",
  case.inputs = [dense<[0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<11xf32>],
  case.on_host = [dense<[0.0,1.0,0.0,6.0,0.0,0x7FC00000,0.5,0.0,0.0,6.0,0.0]> : tensor<11xf32>],
  case.on_xla = [dense<[0.0,1.0,0.0,6.0,0.0,0x7FC00000,0.5,0.0,0.0,6.0,0.0]> : tensor<11xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<11xf32>) -> tensor<*xf32> {
%0 = "tf.Relu6"(%arg0) : (tensor<11xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Elu",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,1.0,-0.63212055,0x7F800000,-1.0,0x7FC00000,0.5,-0.39346933,-0.86466473,100.0,-1.0]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,1.0,-0.63212055,0x7F800000,-1.0,0x7FC00000,0.5,-0.39346933,-0.86466473,100.0,-1.0]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Elu"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Selu",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,1.050701,-1.1113307,0x7F800000,-1.7580993,0x7FC00000,0.5253505,-0.69175816,-1.5201665,105.0701,-1.7580993]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,1.050701,-1.1113307,0x7F800000,-1.7580993,0x7FC00000,0.5253505,-0.69175816,-1.5201665,105.0701,-1.7580993]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Selu"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Sigmoid",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.5,0.5,0.73105854,0.2689414,1.0,0.0,0x7FC00000,0.62245935,0.37754068,0.11920292,1.0,0.0]> : tensor<12xf32>],
  case.on_xla = [dense<[0.5,0.5,0.7310586,0.26894143,1.0,0.0,0xFFC00000,0.62245935,0.37754068,0.11920292,1.0,0.0]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Sigmoid"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Tanh",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,0.7615942,-0.7615942,1.0,-1.0,0x7FC00000,0.46211714,-0.46211714,-0.9640276,1.0,-1.0]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,0.7615942,-0.7615942,1.0,-1.0,0x7FC00000,0.46211717,-0.46211717,-0.9640276,1.0,-1.0]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Tanh"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Softplus",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.6931472,0.6931472,1.3132616,0.3132617,0x7F800000,0.0,0x7FC00000,0.9740769,0.474077,0.126928,100.0,0.0]> : tensor<12xf32>],
  case.on_xla = [dense<[0.6931472,0.6931472,1.3132616,0.3132617,0x7F800000,0.0,0xFFFFFFFF,0.974077,0.474077,0.126928,100.0,0.0]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Softplus"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Softsign",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,0.5,-0.5,0xFFC00000,0xFFC00000,0x7FC00000,0.33333334,-0.33333334,-0.6666667,0.990099,-0.990099]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,0.5,-0.5,0xFFC00000,0xFFC00000,0x7FC00000,0.33333334,-0.33333334,-0.6666667,0.990099,-0.990099]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.Softsign"(%arg0) : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "LeakyRelu",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.5,-2.0,100.0,-100.0]> : tensor<12xf32>],
  case.on_host = [dense<[0.0,-0.0,1.0,-0.2,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.1,-0.4,100.0,-20.0]> : tensor<12xf32>],
  case.on_xla = [dense<[0.0,-0.0,1.0,-0.2,0x7F800000,0xFF800000,0x7FC00000,0.5,-0.1,-0.4,100.0,-20.0]> : tensor<12xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<12xf32>) -> tensor<*xf32> {
%0 = "tf.LeakyRelu"(%arg0) <{alpha = 2.000000e-01 : f32}> : (tensor<12xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "AddV2",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,1.0,1.0,2.0,0.0,0x7F800000,0xFF800000,0x7FC00000,-1.0,-1.0,0.0,-2.0,0x7F800000,0xFF800000,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFFC00000,0x7FC00000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFFC00000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0.0,0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,1.0,1.0,2.0,0.0,0x7F800000,0xFF800000,0x7FC00000,-1.0,-1.0,0.0,-2.0,0x7F800000,0xFF800000,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFFC00000,0x7FC00000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFFC00000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.AddV2"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Sub",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,0.0,-1.0,1.0,0xFF800000,0x7F800000,0x7FC00000,-0.0,0.0,-1.0,1.0,0xFF800000,0x7F800000,0x7FC00000,1.0,1.0,0.0,2.0,0xFF800000,0x7F800000,0x7FC00000,-1.0,-1.0,-2.0,0.0,0xFF800000,0x7F800000,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFFC00000,0x7F800000,0x7FC00000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0.0,0.0,-1.0,1.0,0xFF800000,0x7F800000,0x7FC00000,-0.0,0.0,-1.0,1.0,0xFF800000,0x7F800000,0x7FC00000,1.0,1.0,0.0,2.0,0xFF800000,0x7F800000,0x7FC00000,-1.0,-1.0,-2.0,0.0,0xFF800000,0x7F800000,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFFC00000,0x7F800000,0x7FC00000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.Sub"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Mul",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,-0.0,0.0,-0.0,0xFFC00000,0xFFC00000,0x7FC00000,-0.0,0.0,-0.0,0.0,0xFFC00000,0xFFC00000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,-0.0,0.0,-1.0,1.0,0xFF800000,0x7F800000,0x7FC00000,0xFFC00000,0xFFC00000,0x7F800000,0xFF800000,0x7F800000,0xFF800000,0x7FC00000,0xFFC00000,0xFFC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0.0,-0.0,0.0,-0.0,0xFFC00000,0xFFC00000,0x7FC00000,-0.0,0.0,-0.0,0.0,0xFFC00000,0xFFC00000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,-0.0,0.0,-1.0,1.0,0xFF800000,0x7F800000,0x7FC00000,0xFFC00000,0xFFC00000,0x7F800000,0xFF800000,0x7F800000,0xFF800000,0x7FC00000,0xFFC00000,0xFFC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.Mul"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "RealDiv",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0xFFC00000,0xFFC00000,0.0,-0.0,0.0,-0.0,0x7FC00000,0xFFC00000,0xFFC00000,-0.0,0.0,-0.0,0.0,0x7FC00000,0x7F800000,0xFF800000,1.0,-1.0,0.0,-0.0,0x7FC00000,0xFF800000,0x7F800000,-1.0,1.0,-0.0,0.0,0x7FC00000,0x7F800000,0xFF800000,0x7F800000,0xFF800000,0xFFC00000,0xFFC00000,0x7FC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0xFFC00000,0xFFC00000,0.0,-0.0,0.0,-0.0,0x7FC00000,0xFFC00000,0xFFC00000,-0.0,0.0,-0.0,0.0,0x7FC00000,0x7F800000,0xFF800000,1.0,-1.0,0.0,-0.0,0x7FC00000,0xFF800000,0x7F800000,-1.0,1.0,-0.0,0.0,0x7FC00000,0x7F800000,0xFF800000,0x7F800000,0xFF800000,0xFFC00000,0xFFC00000,0x7FC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.RealDiv"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Maximum",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<47xf32>, dense<[0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<47xf32>],
  case.on_host = [dense<[0.0,1.0,0.0,0x7F800000,0.0,0x7FC00000,-0.0,1.0,-0.0,0x7F800000,-0.0,0x7FC00000,1.0,1.0,1.0,1.0,0x7F800000,1.0,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,-1.0,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<47xf32>],
  case.on_xla = [dense<[0.0,1.0,0.0,0x7F800000,0.0,0x7FC00000,-0.0,1.0,-0.0,0x7F800000,-0.0,0x7FC00000,1.0,1.0,1.0,1.0,0x7F800000,1.0,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,-1.0,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<47xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<47xf32>, %arg1: tensor<47xf32>) -> tensor<*xf32> {
%0 = "tf.Maximum"(%arg0, %arg1) : (tensor<47xf32>, tensor<47xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Minimum",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<47xf32>, dense<[0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<47xf32>],
  case.on_host = [dense<[0.0,0.0,-1.0,0.0,0xFF800000,0x7FC00000,-0.0,-0.0,-1.0,-0.0,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,1.0,0xFF800000,0x7FC00000,-1.0,-1.0,-1.0,-1.0,-1.0,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<47xf32>],
  case.on_xla = [dense<[0.0,0.0,-1.0,0.0,0xFF800000,0x7FC00000,-0.0,-0.0,-1.0,-0.0,0xFF800000,0xFFC00000,0.0,-0.0,1.0,-1.0,1.0,0xFF800000,0x7FC00000,-1.0,-1.0,-1.0,-1.0,-1.0,0xFF800000,0xFFC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<47xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<47xf32>, %arg1: tensor<47xf32>) -> tensor<*xf32> {
%0 = "tf.Minimum"(%arg0, %arg1) : (tensor<47xf32>, tensor<47xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Atan2",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,3.1415927,0.0,3.1415927,0.0,3.1415927,0x7FC00000,-0.0,-3.1415927,-0.0,-3.1415927,-0.0,-3.1415927,0x7FC00000,1.5707964,1.5707964,0.7853981,2.3561945,0.0,3.1415927,0x7FC00000,-1.5707964,-1.5707964,-0.7853981,-2.3561945,-0.0,-3.1415927,0x7FC00000,1.5707964,1.5707964,1.5707964,1.5707964,0.7853981,2.3561945,0x7FC00000,-1.5707964,-1.5707964,-1.5707964,-1.5707964,-0.7853981,-2.3561945,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0.0,3.1415927,0.0,3.1415927,0.0,3.1415927,0x7FC00000,-0.0,-3.1415927,-0.0,-3.1415927,-0.0,-3.1415927,0x7FC00000,1.5707964,1.5707964,0.7853982,2.3561945,0.0,3.1415927,0x7FC00000,-1.5707964,-1.5707964,-0.7853982,-2.3561945,-0.0,-3.1415927,0x7FC00000,1.5707964,1.5707964,1.5707964,1.5707964,0.7853982,2.3561945,0x7FC00000,-1.5707964,-1.5707964,-1.5707964,-1.5707964,-0.7853982,-2.3561945,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.Atan2"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SquaredDifference",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,0.0,1.0,1.0,0x7F800000,0x7F800000,0x7FC00000,0.0,0.0,1.0,1.0,0x7F800000,0x7F800000,0x7FC00000,1.0,1.0,0.0,4.0,0x7F800000,0x7F800000,0x7FC00000,1.0,1.0,4.0,0.0,0x7F800000,0x7F800000,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFFC00000,0x7F800000,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0.0,0.0,1.0,1.0,0x7F800000,0x7F800000,0x7FC00000,0.0,0.0,1.0,1.0,0x7F800000,0x7F800000,0x7FC00000,1.0,1.0,0.0,4.0,0x7F800000,0x7F800000,0x7FC00000,1.0,1.0,4.0,0.0,0x7F800000,0x7F800000,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFFC00000,0x7F800000,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.SquaredDifference"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Pow",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[1.0,1.0,0.0,0x7F800000,0.0,0x7F800000,0x7FC00000,1.0,1.0,-0.0,0xFF800000,0.0,0x7F800000,0x7FC00000,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,1.0,1.0,0x7FC00000,1.0,1.0,0x7F800000,0.0,0x7F800000,0.0,0x7FC00000,1.0,1.0,0xFF800000,-0.0,0x7F800000,0.0,0x7FC00000,1.0,1.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[1.0,1.0,0.0,0x7F800000,0.0,0x7F800000,0x7FC00000,1.0,1.0,-0.0,0xFF800000,0.0,0x7F800000,0x7FC00000,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,1.0,1.0,0x7FC00000,1.0,1.0,0x7F800000,0.0,0x7F800000,0.0,0x7FC00000,1.0,1.0,0xFF800000,-0.0,0x7F800000,0.0,0x7FC00000,1.0,1.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.Pow"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "FloorDiv",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0xFFC00000,0xFFC00000,0.0,-0.0,0.0,-0.0,0x7FC00000,0xFFC00000,0xFFC00000,-0.0,0.0,-0.0,0.0,0x7FC00000,0x7F800000,0xFF800000,1.0,-1.0,0.0,-0.0,0x7FC00000,0xFF800000,0x7F800000,-1.0,1.0,-0.0,0.0,0x7FC00000,0x7F800000,0xFF800000,0x7F800000,0xFF800000,0xFFC00000,0xFFC00000,0x7FC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0xFFC00000,0xFFC00000,0.0,-0.0,0.0,-0.0,0x7FC00000,0xFFC00000,0xFFC00000,-0.0,0.0,-0.0,0.0,0x7FC00000,0x7F800000,0xFF800000,1.0,-1.0,0.0,-0.0,0x7FC00000,0xFF800000,0x7F800000,-1.0,1.0,-0.0,0.0,0x7FC00000,0x7F800000,0xFF800000,0x7F800000,0xFF800000,0xFFC00000,0xFFC00000,0x7FC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.FloorDiv"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "TruncateDiv",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0xFFC00000,0xFFC00000,0.0,-0.0,0.0,-0.0,0x7FC00000,0xFFC00000,0xFFC00000,-0.0,0.0,-0.0,0.0,0x7FC00000,0x7F800000,0xFF800000,1.0,-1.0,0.0,-0.0,0x7FC00000,0xFF800000,0x7F800000,-1.0,1.0,-0.0,0.0,0x7FC00000,0x7F800000,0xFF800000,0x7F800000,0xFF800000,0xFFC00000,0xFFC00000,0x7FC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0xFFC00000,0xFFC00000,0.0,-0.0,0.0,-0.0,0x7FC00000,0xFFC00000,0xFFC00000,-0.0,0.0,-0.0,0.0,0x7FC00000,0x7F800000,0xFF800000,1.0,-1.0,0.0,-0.0,0x7FC00000,0xFF800000,0x7F800000,-1.0,1.0,-0.0,0.0,0x7FC00000,0x7F800000,0xFF800000,0x7F800000,0xFF800000,0xFFC00000,0xFFC00000,0x7FC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.TruncateDiv"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Mod",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0xFFC00000,0xFFC00000,0.0,0.0,0.0,0.0,0x7FC00000,0xFFC00000,0xFFC00000,-0.0,-0.0,-0.0,-0.0,0x7FC00000,0xFFC00000,0xFFC00000,0.0,0.0,1.0,1.0,0x7FC00000,0xFFC00000,0xFFC00000,-0.0,-0.0,-1.0,-1.0,0x7FC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0x7FC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0xFFC00000,0xFFC00000,0.0,0.0,0.0,0.0,0x7FC00000,0xFFC00000,0xFFC00000,-0.0,-0.0,-0.0,-0.0,0x7FC00000,0xFFC00000,0xFFC00000,0.0,0.0,1.0,1.0,0x7FC00000,0xFFC00000,0xFFC00000,-0.0,-0.0,-1.0,-1.0,0x7FC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0x7FC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.Mod"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "FloorMod",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0xFFC00000,0xFFC00000,0.0,0.0,0.0,0.0,0x7FC00000,0xFFC00000,0xFFC00000,-0.0,-0.0,-0.0,-0.0,0x7FC00000,0xFFC00000,0xFFC00000,0.0,0.0,1.0,0xFF800000,0x7FC00000,0xFFC00000,0xFFC00000,-0.0,-0.0,0x7F800000,-1.0,0x7FC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0x7FC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0xFFC00000,0xFFC00000,0.0,0.0,0.0,0.0,0x7FC00000,0xFFC00000,0xFFC00000,-0.0,-0.0,-0.0,-0.0,0x7FC00000,0xFFC00000,0xFFC00000,0.0,0.0,1.0,0xFF800000,0x7FC00000,0xFFC00000,0xFFC00000,-0.0,-0.0,0x7F800000,-1.0,0x7FC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0x7FC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.FloorMod"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "DivNoNan",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,0.0,0.0,-0.0,0.0,-0.0,0x7FC00000,0.0,0.0,-0.0,0.0,-0.0,0.0,0x7FC00000,0.0,0.0,1.0,-1.0,0.0,-0.0,0x7FC00000,0.0,0.0,-1.0,1.0,-0.0,0.0,0x7FC00000,0.0,0.0,0x7F800000,0xFF800000,0xFFC00000,0xFFC00000,0x7FC00000,0.0,0.0,0xFF800000,0x7F800000,0xFFC00000,0xFFC00000,0x7FC00000,0.0,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0.0,0.0,0.0,-0.0,0.0,-0.0,0x7FC00000,0.0,0.0,-0.0,0.0,-0.0,0.0,0x7FC00000,0.0,0.0,1.0,-1.0,0.0,-0.0,0x7FC00000,0.0,0.0,-1.0,1.0,-0.0,0.0,0x7FC00000,0.0,0.0,0x7F800000,0xFF800000,0xFFC00000,0xFFC00000,0x7FC00000,0.0,0.0,0xFF800000,0x7F800000,0xFFC00000,0xFFC00000,0x7FC00000,0.0,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.DivNoNan"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MulNoNan",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,0.0,0.0,-0.0,0xFFC00000,0xFFC00000,0x7FC00000,0.0,0.0,-0.0,0.0,0xFFC00000,0xFFC00000,0x7FC00000,0.0,0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,0.0,-1.0,1.0,0xFF800000,0x7F800000,0x7FC00000,0.0,0.0,0x7F800000,0xFF800000,0x7F800000,0xFF800000,0x7FC00000,0.0,0.0,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0.0,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0.0,0.0,0.0,-0.0,0xFFC00000,0xFFC00000,0x7FC00000,0.0,0.0,-0.0,0.0,0xFFC00000,0xFFC00000,0x7FC00000,0.0,0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,0.0,-1.0,1.0,0xFF800000,0x7F800000,0x7FC00000,0.0,0.0,0x7F800000,0xFF800000,0x7F800000,0xFF800000,0x7FC00000,0.0,0.0,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0.0,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.MulNoNan"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Xdivy",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<42xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<42xf32>],
  case.on_host = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0x7F800000,0xFF800000,1.0,-1.0,0.0,-0.0,0x7FC00000,0xFF800000,0x7F800000,-1.0,1.0,-0.0,0.0,0x7FC00000,0x7F800000,0xFF800000,0x7F800000,0xFF800000,0xFFC00000,0xFFC00000,0x7FC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<42xf32>],
  case.on_xla = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0x7F800000,0xFF800000,1.0,-1.0,0.0,-0.0,0x7FC00000,0xFF800000,0x7F800000,-1.0,1.0,-0.0,0.0,0x7FC00000,0x7F800000,0xFF800000,0x7F800000,0xFF800000,0xFFC00000,0xFFC00000,0x7FC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<42xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<42xf32>, %arg1: tensor<42xf32>) -> tensor<*xf32> {
%0 = "tf.Xdivy"(%arg0, %arg1) : (tensor<42xf32>, tensor<42xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Xlogy",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<42xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<42xf32>],
  case.on_host = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0xFF800000,0xFF800000,0.0,0xFFFFFFFF,0x7F800000,0xFFFFFFFF,0xFFFFFFFF,0x7F800000,0x7F800000,-0.0,0xFFFFFFFF,0xFF800000,0xFFFFFFFF,0xFFFFFFFF,0xFF800000,0xFF800000,0xFFC00000,0xFFFFFFFF,0x7F800000,0xFFFFFFFF,0xFFFFFFFF,0x7F800000,0x7F800000,0xFFC00000,0xFFFFFFFF,0xFF800000,0xFFFFFFFF,0xFFFFFFFF,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0xFFC00000,0x7FC00000]> : tensor<42xf32>],
  case.on_xla = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0xFF800000,0xFF800000,0.0,0xFFFFFFFF,0x7F800000,0xFFFFFFFF,0xFFFFFFFF,0x7F800000,0x7F800000,-0.0,0xFFFFFFFF,0xFF800000,0xFFFFFFFF,0xFFFFFFFF,0xFF800000,0xFF800000,0xFFC00000,0xFFFFFFFF,0x7F800000,0xFFFFFFFF,0xFFFFFFFF,0x7F800000,0x7F800000,0xFFC00000,0xFFFFFFFF,0xFF800000,0xFFFFFFFF,0xFFFFFFFF,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<42xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<42xf32>, %arg1: tensor<42xf32>) -> tensor<*xf32> {
%0 = "tf.Xlogy"(%arg0, %arg1) : (tensor<42xf32>, tensor<42xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Xlog1py",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<42xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<42xf32>],
  case.on_host = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,0.6931472,0xFF800000,0x7F800000,0xFFFFFFFF,0x7FC00000,-0.0,0.0,-0.6931472,0x7F800000,0xFF800000,0xFFFFFFFF,0x7FC00000,0xFFC00000,0xFFC00000,0x7F800000,0xFF800000,0x7F800000,0xFFFFFFFF,0x7FC00000,0xFFC00000,0xFFC00000,0xFF800000,0x7F800000,0xFF800000,0xFFFFFFFF,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0xFFC00000,0x7FC00000]> : tensor<42xf32>],
  case.on_xla = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,0.6931472,0xFF800000,0x7F800000,0xFFFFFFFF,0xFFFFFFFF,-0.0,0.0,-0.6931472,0x7F800000,0xFF800000,0xFFFFFFFF,0xFFFFFFFF,0xFFC00000,0xFFC00000,0x7F800000,0xFF800000,0x7F800000,0xFFFFFFFF,0xFFFFFFFF,0xFFC00000,0xFFC00000,0xFF800000,0x7F800000,0xFF800000,0xFFFFFFFF,0xFFFFFFFF,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0xFFFFFFFF,0x7FC00000]> : tensor<42xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<42xf32>, %arg1: tensor<42xf32>) -> tensor<*xf32> {
%0 = "tf.Xlog1py"(%arg0, %arg1) : (tensor<42xf32>, tensor<42xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "NextAfter",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,-0.0,1.0e-45,-1.0e-45,1.0e-45,-1.0e-45,0x7FC00000,0.0,-0.0,1.0e-45,-1.0e-45,1.0e-45,-1.0e-45,0x7FC00000,0.99999994,0.99999994,1.0,0.99999994,1.0000001,0.99999994,0x7FC00000,-0.99999994,-0.99999994,-0.99999994,-1.0,-0.99999994,-1.0000001,0x7FC00000,3.4028235e+38,3.4028235e+38,3.4028235e+38,3.4028235e+38,0x7F800000,3.4028235e+38,0x7FC00000,-3.4028235e+38,-3.4028235e+38,-3.4028235e+38,-3.4028235e+38,-3.4028235e+38,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0.0,-0.0,1.0e-45,-1.0e-45,1.0e-45,-1.0e-45,0x7FC00000,0.0,-0.0,1.0e-45,-1.0e-45,1.0e-45,-1.0e-45,0x7FC00000,0.99999994,0.99999994,1.0,0.99999994,1.0000001,0.99999994,0x7FC00000,-0.99999994,-0.99999994,-0.99999994,-1.0,-0.99999994,-1.0000001,0x7FC00000,3.4028235e+38,3.4028235e+38,3.4028235e+38,3.4028235e+38,0x7F800000,3.4028235e+38,0x7FC00000,-3.4028235e+38,-3.4028235e+38,-3.4028235e+38,-3.4028235e+38,-3.4028235e+38,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.NextAfter"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ApproximateEqual",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[true,true,false,false,false,false,false,true,true,false,false,false,false,false,false,false,true,false,false,false,false,false,false,false,true,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false]> : tensor<49xi1>],
  case.on_xla = [dense<[true,true,false,false,false,false,false,true,true,false,false,false,false,false,false,false,true,false,false,false,false,false,false,false,true,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false,false]> : tensor<49xi1>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xi1> {
%0 = "tf.ApproximateEqual"(%arg0, %arg1) <{tolerance = 9.99999974E-6 : f32}> : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "ReluGrad",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,0.0,0.0,1.0,0.0,1.0,0.0,0.0,-0.0,-0.0,-1.0,-0.0,-1.0,-0.0,-0.0,0xFFC00000,0xFFC00000,0x7F800000,0xFFC00000,0x7F800000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFF800000,0xFFC00000,0xFF800000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,0.0,-0.0,0.0,0.0,0.0,0.0,1.0,0.0,1.0,0.0,0.0,0.0,0.0,-1.0,0.0,-1.0,0.0,0.0,0.0,0.0,0x7F800000,0.0,0x7F800000,0.0,0.0,0.0,0.0,0xFF800000,0.0,0xFF800000,0.0,0.0,0.0,0.0,0x7FC00000,0.0,0x7FC00000,0.0,0.0]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.ReluGrad"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Relu6Grad",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,0.0,0.0,1.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-1.0,-0.0,-0.0,-0.0,-0.0,0xFFC00000,0xFFC00000,0x7F800000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0xFF800000,0xFFC00000,0xFFC00000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,0.0,0.0,0.0,0.0,0.0,0.0,1.0,0.0,0.0,0.0,0.0,0.0,0.0,-1.0,0.0,0.0,0.0,0.0,0.0,0.0,0x7F800000,0.0,0.0,0.0,0.0,0.0,0.0,0xFF800000,0.0,0.0,0.0,0.0,0.0,0.0,0x7FC00000,0.0,0.0,0.0,0.0]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.Relu6Grad"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "EluGrad",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,0.0,0.0,0.0,0.0,0xFFC00000,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,0xFFC00000,-0.0,1.0,1.0,1.0,0.0,1.0,0xFF800000,1.0,-1.0,-1.0,-1.0,-0.0,-1.0,0x7F800000,-1.0,0x7F800000,0x7F800000,0x7F800000,0xFFC00000,0x7F800000,0xFF800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFFC00000,0xFF800000,0x7F800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0.0,0.0,0.0,0.0,0.0,0xFFC00000,0x7FC00000,-0.0,-0.0,-0.0,-0.0,-0.0,0xFFC00000,0x7FC00000,1.0,1.0,1.0,0.0,1.0,0xFF800000,0x7FC00000,-1.0,-1.0,-1.0,-0.0,-1.0,0x7F800000,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0xFFC00000,0x7F800000,0xFF800000,0x7FC00000,0xFF800000,0xFF800000,0xFF800000,0xFFC00000,0xFF800000,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.EluGrad"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SeluGrad",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,0.0,0.0,0.0,0.0,0xFFC00000,0x7FC00000,-0.0,-0.0,-0.0,-0.0,-0.0,0xFFC00000,0x7FC00000,1.050701,1.050701,1.050701,0.7580993,1.050701,0xFF800000,0x7FC00000,-1.050701,-1.050701,-1.050701,-0.7580993,-1.050701,0x7F800000,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0x7FC00000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0.0,0.0,0.0,0.0,0.0,0xFFC00000,0x7FC00000,-0.0,-0.0,-0.0,-0.0,-0.0,0xFFC00000,0x7FC00000,1.7580993,1.7580993,1.050701,0.7580993,1.050701,0xFF800000,0x7FC00000,-1.7580993,-1.7580993,-1.050701,-0.7580993,-1.050701,0x7F800000,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0x7FC00000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.SeluGrad"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "LeakyReluGrad",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,0.2,0.2,1.0,0.2,1.0,0.2,0.2,-0.2,-0.2,-1.0,-0.2,-1.0,-0.2,-0.2,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,0.2,0.2,1.0,0.2,1.0,0.2,0.2,-0.2,-0.2,-1.0,-0.2,-1.0,-0.2,-0.2,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.LeakyReluGrad"(%arg0, %arg1) <{alpha = 2.000000e-01 : f32}> : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SoftplusGrad",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0xFFC00000,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,0xFFC00000,0.5,0.5,0.7310586,0.26894143,1.0,0.0,0xFFC00000,-0.5,-0.5,-0.7310586,-0.26894143,-1.0,-0.0,0xFFC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFFC00000,0xFFC00000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0xFFC00000,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,0xFFC00000,0.5,0.5,0.7310586,0.26894143,1.0,0.0,0xFFC00000,-0.5,-0.5,-0.7310586,-0.26894143,-1.0,-0.0,0xFFC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFFC00000,0xFFC00000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0xFFC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.SoftplusGrad"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SoftsignGrad",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0x7FC00000,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,0x7FC00000,1.0,1.0,0.25,0.25,0.0,0.0,0x7FC00000,-1.0,-1.0,-0.25,-0.25,-0.0,-0.0,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFFC00000,0xFFC00000,0x7FC00000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0x7FC00000,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,0x7FC00000,1.0,1.0,0.25,0.25,0.0,0.0,0x7FC00000,-1.0,-1.0,-0.25,-0.25,-0.0,-0.0,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFFC00000,0xFFC00000,0x7FC00000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.SoftsignGrad"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SigmoidGrad",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,-0.0,0.0,-0.0,0xFFC00000,0xFFC00000,0x7FC00000,-0.0,0.0,-0.0,0.0,0xFFC00000,0xFFC00000,0x7FC00000,0.0,-0.0,0.0,-0.0,0xFFC00000,0xFFC00000,0x7FC00000,-0.0,0.0,-2.0,2.0,0xFF800000,0x7F800000,0x7FC00000,0xFFC00000,0xFFC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0xFFC00000,0xFFC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0.0,-0.0,0.0,-0.0,0xFFC00000,0xFFC00000,0x7FC00000,-0.0,0.0,-0.0,0.0,0xFFC00000,0xFFC00000,0x7FC00000,0.0,-0.0,0.0,-0.0,0xFFC00000,0xFFC00000,0x7FC00000,-0.0,0.0,-2.0,2.0,0xFF800000,0x7F800000,0x7FC00000,0xFFC00000,0xFFC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0xFFC00000,0xFFC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.SigmoidGrad"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "TanhGrad",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,0.0,-0.0,0xFFC00000,0xFFC00000,0x7FC00000,0.0,-0.0,0.0,-0.0,0xFFC00000,0xFFC00000,0x7FC00000,0xFFC00000,0xFFC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0xFFC00000,0xFFC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,0.0,-0.0,0xFFC00000,0xFFC00000,0x7FC00000,0.0,-0.0,0.0,-0.0,0xFFC00000,0xFFC00000,0x7FC00000,0xFFC00000,0xFFC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0xFFC00000,0xFFC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.TanhGrad"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SqrtGrad",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,0.0,0x7F800000,0xFF800000,0x7F800000,0xFF800000,0x7FC00000,0.0,0.0,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0.0,0.0,0.5,-0.5,0x7F800000,0xFF800000,0x7FC00000,0.0,0.0,-0.5,0.5,0xFF800000,0x7F800000,0x7FC00000,0.0,0.0,0.0,-0.0,0xFFC00000,0xFFC00000,0x7FC00000,0.0,0.0,-0.0,0.0,0xFFC00000,0xFFC00000,0x7FC00000,0.0,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[0xFFC00000,0xFFC00000,0x7F800000,0xFF800000,0x7F800000,0xFF800000,0x7FC00000,0xFFC00000,0xFFC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0.0,-0.0,0.5,-0.5,0x7F800000,0xFF800000,0x7FC00000,-0.0,0.0,-0.5,0.5,0xFF800000,0x7F800000,0x7FC00000,0.0,-0.0,0.0,-0.0,0xFFC00000,0xFFC00000,0x7FC00000,-0.0,0.0,-0.0,0.0,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.SqrtGrad"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "RsqrtGrad",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<47xf32>, dense<[0.0,-0.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<47xf32>],
  case.on_host = [dense<[0.0,0.0,0.0,0xFFC00000,0xFFC00000,0x7FC00000,0.0,0.0,0.0,0xFFC00000,0xFFC00000,0x7FC00000,0.0,0.0,-0.5,0.5,0xFF800000,0x7F800000,0x7FC00000,0.0,0.0,0.5,-0.5,0x7F800000,0xFF800000,0x7FC00000,0.0,0.0,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0.0,0.0,0x7F800000,0xFF800000,0x7F800000,0xFF800000,0x7FC00000,0.0,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<47xf32>],
  case.on_xla = [dense<[-0.0,0.0,0.0,0xFFC00000,0xFFC00000,0x7FC00000,0.0,-0.0,0.0,0xFFC00000,0xFFC00000,0x7FC00000,-0.0,0.0,-0.5,0.5,0xFF800000,0x7F800000,0x7FC00000,0.0,-0.0,0.5,-0.5,0x7F800000,0xFF800000,0x7FC00000,0xFFC00000,0xFFC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0xFFC00000,0xFFC00000,0x7F800000,0xFF800000,0x7F800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<47xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<47xf32>, %arg1: tensor<47xf32>) -> tensor<*xf32> {
%0 = "tf.RsqrtGrad"(%arg0, %arg1) : (tensor<47xf32>, tensor<47xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ReciprocalGrad",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,-0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>, dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000,0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<49xf32>],
  case.on_host = [dense<[0.0,0.0,-0.0,0.0,0xFFC00000,0xFFC00000,0x7FC00000,0.0,0.0,-0.0,0.0,0xFFC00000,0xFFC00000,0x7FC00000,0.0,0.0,-1.0,1.0,0xFF800000,0x7F800000,0x7FC00000,0.0,0.0,-1.0,1.0,0xFF800000,0x7F800000,0x7FC00000,0.0,0.0,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0.0,0.0,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0.0,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.on_xla = [dense<[-0.0,0.0,-0.0,0.0,0xFFC00000,0xFFC00000,0x7FC00000,-0.0,0.0,-0.0,0.0,0xFFC00000,0xFFC00000,0x7FC00000,-0.0,0.0,-1.0,1.0,0xFF800000,0x7F800000,0x7FC00000,-0.0,0.0,-1.0,1.0,0xFF800000,0x7F800000,0x7FC00000,0xFFC00000,0xFFC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0xFFC00000,0xFFC00000,0xFF800000,0x7F800000,0xFF800000,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<49xf32>],
  case.signed_zeros} {
func.func @main(%arg0: tensor<49xf32>, %arg1: tensor<49xf32>) -> tensor<*xf32> {
%0 = "tf.ReciprocalGrad"(%arg0, %arg1) : (tensor<49xf32>, tensor<49xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ClipByValue",
  case.inputs = [dense<[0x7FC00000,1.0,1.0,0.0]> : tensor<4xf32>, dense<[0.0,0x7FC00000,0.0,3.0]> : tensor<4xf32>, dense<[1.0,2.0,0x7FC00000,2.0]> : tensor<4xf32>],
  case.on_host = [dense<[0x7FC00000,1.0,1.0,3.0]> : tensor<4xf32>],
  case.on_xla = [dense<[0x7FC00000,0x7FC00000,0x7FC00000,2.0]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) -> tensor<*xf32> {
%0 = "tf.ClipByValue"(%arg0, %arg1, %arg2) : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Sqrt",
  case.inputs = [dense<[(0.5,0.0),(0.0,0.5),(0.5,-0.0),(-0.0,0.5),(-0.5,0.0),(0.0,-0.5),(-0.0,-0.5),(3.0,0.0),(0.0,3.0),(3.0,-0.0),(-0.0,3.0),(-3.0,0.0),(0.0,-3.0),(-0.0,-3.0)]> : tensor<14xcomplex<f32>>],
  case.on_host = [dense<[(0.70710677,0.0),(0.5,0.5),(0.70710677,-0.0),(0.5,0.5),(0.0,0.70710677),(0.5,-0.5),(0.5,-0.5),(1.7320508,0.0),(1.2247449,1.2247448),(1.7320508,-0.0),(1.2247449,1.2247448),(0.0,1.7320508),(1.2247449,-1.2247449),(1.2247449,-1.2247449)]> : tensor<14xcomplex<f32>>],
  case.on_xla = [dense<[(0.70710677,0.0),(0.49999997,0.49999997),(0.70710677,0.0),(0.49999997,0.49999997),(-3.090862e-08,0.70710677),(0.49999997,-0.49999997),(0.49999997,-0.49999997),(1.7320508,0.0),(1.2247448,1.2247448),(1.7320508,0.0),(1.2247448,1.2247448),(-7.5710346e-08,1.7320508),(1.2247448,-1.2247448),(1.2247448,-1.2247448)]> : tensor<14xcomplex<f32>>]} {
func.func @main(%arg0: tensor<14xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Sqrt"(%arg0) : (tensor<14xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Rsqrt",
  case.inputs = [dense<[(0.5,0.0),(0.0,0.5),(0.5,-0.0),(-0.0,0.5),(-0.5,0.0),(0.0,-0.5),(-0.5,-0.0),(-0.0,-0.5),(3.0,0.0),(0.0,3.0),(3.0,-0.0),(-0.0,3.0),(-3.0,0.0),(0.0,-3.0),(-3.0,-0.0),(-0.0,-3.0)]> : tensor<16xcomplex<f32>>],
  case.on_host = [dense<[(1.4142135,-0.0),(1.0,-1.0),(1.4142135,0.0),(1.0,-1.0),(0.0,-1.4142135),(1.0,1.0),(0.0,-1.4142135),(1.0,1.0),(0.57735026,-0.0),(0.4082483,-0.4082483),(0.57735026,0.0),(0.4082483,-0.4082483),(0.0,-0.57735026),(0.4082483,0.4082483),(0.0,-0.57735026),(0.4082483,0.4082483)]> : tensor<16xcomplex<f32>>],
  case.on_xla = [dense<[(1.4142135,-0.0),(0.99999994,-0.99999994),(1.4142135,0.0),(0.99999994,-0.99999994),(-6.181724e-08,-1.4142135),(0.99999994,0.99999994),(-6.181724e-08,1.4142135),(0.99999994,0.99999994),(0.57735026,-0.0),(0.40824828,-0.40824828),(0.57735026,0.0),(0.40824828,-0.40824828),(-2.5236782e-08,-0.57735026),(0.40824828,0.40824828),(-2.5236782e-08,0.57735026),(0.40824828,0.40824828)]> : tensor<16xcomplex<f32>>]} {
func.func @main(%arg0: tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Rsqrt"(%arg0) : (tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Log",
  case.inputs = [dense<[(0.5,0.0),(0.0,0.5),(0.5,-0.0),(-0.0,0.5),(-0.5,0.0),(0.0,-0.5),(-0.5,-0.0),(-0.0,-0.5),(3.0,0.0),(0.0,3.0),(3.0,-0.0),(-0.0,3.0),(-3.0,0.0),(0.0,-3.0),(-3.0,-0.0),(-0.0,-3.0)]> : tensor<16xcomplex<f32>>],
  case.on_host = [dense<[(-0.6931472,0.0),(-0.6931472,1.5707964),(-0.6931472,-0.0),(-0.6931472,1.5707964),(-0.6931472,3.1415927),(-0.6931472,-1.5707964),(-0.6931472,-3.1415927),(-0.6931472,-1.5707964),(1.0986123,0.0),(1.0986123,1.5707964),(1.0986123,-0.0),(1.0986123,1.5707964),(1.0986123,3.1415927),(1.0986123,-1.5707964),(1.0986123,-3.1415927),(1.0986123,-1.5707964)]> : tensor<16xcomplex<f32>>],
  case.on_xla = [dense<[(-0.6931472,0.0),(-0.6931472,1.5707964),(-0.6931472,-0.0),(-0.6931472,1.5707964),(-0.6931472,3.1415927),(-0.6931472,-1.5707964),(-0.6931472,-3.1415927),(-0.6931472,-1.5707964),(1.0986123,0.0),(1.0986123,1.5707964),(1.0986123,-0.0),(1.0986123,1.5707964),(1.0986123,3.1415927),(1.0986123,-1.5707964),(1.0986123,-3.1415927),(1.0986123,-1.5707964)]> : tensor<16xcomplex<f32>>]} {
func.func @main(%arg0: tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Log"(%arg0) : (tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Log1p",
  case.inputs = [dense<[(0.5,0.0),(0.0,0.5),(0.5,-0.0),(-0.0,0.5),(-0.5,0.0),(0.0,-0.5),(-0.5,-0.0),(-0.0,-0.5),(3.0,0.0),(0.0,3.0),(3.0,-0.0),(-0.0,3.0),(-3.0,0.0),(0.0,-3.0),(-3.0,-0.0),(-0.0,-3.0)]> : tensor<16xcomplex<f32>>],
  case.on_host = [dense<[(0.4054651,0.0),(0.11157179,0.4636476),(0.4054651,0.0),(0.11157179,0.4636476),(-0.6931472,0.0),(0.11157179,-0.4636476),(-0.6931472,0.0),(0.11157179,-0.4636476),(1.3862944,0.0),(1.1512926,1.2490457),(1.3862944,0.0),(1.1512926,1.2490457),(0.6931472,3.1415927),(1.1512926,-1.2490457),(0.6931472,-3.1415927),(1.1512926,-1.2490457)]> : tensor<16xcomplex<f32>>],
  case.on_xla = [dense<[(0.4054651,0.0),(0.111571774,0.4636476),(0.4054651,-0.0),(0.111571774,0.4636476),(-0.6931472,0.0),(0.111571774,-0.4636476),(-0.6931472,-0.0),(0.111571774,-0.4636476),(1.3862944,0.0),(1.1512926,1.2490457),(1.3862944,-0.0),(1.1512926,1.2490457),(0.6931472,3.1415927),(1.1512926,-1.2490457),(0.6931472,-3.1415927),(1.1512926,-1.2490457)]> : tensor<16xcomplex<f32>>]} {
func.func @main(%arg0: tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Log1p"(%arg0) : (tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Asin",
  case.inputs = [dense<[(0.5,0.0),(0.0,0.5),(0.5,-0.0),(-0.0,0.5),(-0.5,0.0),(0.0,-0.5),(-0.5,-0.0),(-0.0,-0.5),(3.0,0.0),(0.0,3.0),(3.0,-0.0),(-0.0,3.0),(-3.0,0.0),(0.0,-3.0),(-3.0,-0.0),(-0.0,-3.0)]> : tensor<16xcomplex<f32>>],
  case.on_host = [dense<[(0.5235988,0.0),(0.0,0.48121184),(0.5235988,-0.0),(-0.0,0.48121184),(-0.5235988,0.0),(0.0,-0.48121184),(-0.5235988,-0.0),(-0.0,-0.48121184),(1.5707964,1.7627472),(0.0,1.8184465),(1.5707964,-1.7627472),(-0.0,1.8184465),(-1.5707964,1.7627472),(0.0,-1.8184465),(-1.5707964,-1.7627472),(-0.0,-1.8184465)]> : tensor<16xcomplex<f32>>],
  case.on_xla = [dense<[(0.5235988,0.0),(0.0,0.48121184),(0.5235988,0.0),(-0.0,0.48121184),(-0.5235988,0.0),(0.0,-0.48121184),(-0.5235988,0.0),(-0.0,-0.48121184),(1.5707964,1.7627472),(0.0,1.8184464),(1.5707964,1.7627472),(-0.0,1.8184464),(-1.5707964,1.7627472),(0.0,-1.8184464),(-1.5707964,1.7627472),(-0.0,-1.8184464)]> : tensor<16xcomplex<f32>>]} {
func.func @main(%arg0: tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Asin"(%arg0) : (tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Acos",
  case.inputs = [dense<[(0.5,0.0),(0.0,0.5),(0.5,-0.0),(-0.0,0.5),(-0.5,0.0),(0.0,-0.5),(-0.5,-0.0),(-0.0,-0.5),(3.0,0.0),(0.0,3.0),(3.0,-0.0),(-0.0,3.0),(-3.0,0.0),(0.0,-3.0),(-3.0,-0.0),(-0.0,-3.0)]> : tensor<16xcomplex<f32>>],
  case.on_host = [dense<[(1.0471976,-0.0),(1.5707964,-0.48121184),(1.0471976,0.0),(1.5707964,-0.48121184),(2.0943952,-0.0),(1.5707964,0.48121184),(2.0943952,0.0),(1.5707964,0.48121184),(0.0,-1.7627472),(1.5707964,-1.8184465),(0.0,1.7627472),(1.5707964,-1.8184465),(3.1415927,-1.7627472),(1.5707964,1.8184465),(3.1415927,1.7627472),(1.5707964,1.8184465)]> : tensor<16xcomplex<f32>>],
  case.on_xla = [dense<[(1.0471976,-0.0),(1.5707964,-0.48121184),(1.0471976,-0.0),(1.5707964,-0.48121184),(2.0943952,-0.0),(1.5707964,0.48121184),(2.0943952,-0.0),(1.5707964,0.48121184),(0.0,-1.7627472),(1.5707964,-1.8184464),(0.0,-1.7627472),(1.5707964,-1.8184464),(3.1415927,-1.7627472),(1.5707964,1.8184464),(3.1415927,-1.7627472),(1.5707964,1.8184464)]> : tensor<16xcomplex<f32>>]} {
func.func @main(%arg0: tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Acos"(%arg0) : (tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Atan",
  case.inputs = [dense<[(0.5,0.0),(0.0,0.5),(0.5,-0.0),(-0.0,0.5),(-0.5,0.0),(0.0,-0.5),(-0.5,-0.0),(-0.0,-0.5),(3.0,0.0),(0.0,3.0),(3.0,-0.0),(-0.0,3.0),(-3.0,0.0),(0.0,-3.0),(-3.0,-0.0),(-0.0,-3.0)]> : tensor<16xcomplex<f32>>],
  case.on_host = [dense<[(0.4636476,0.0),(0.0,0.54930615),(0.4636476,-0.0),(-0.0,0.54930615),(-0.4636476,0.0),(0.0,-0.54930615),(-0.4636476,-0.0),(-0.0,-0.54930615),(1.2490458,0.0),(1.5707964,0.3465736),(1.2490458,-0.0),(-1.5707964,0.3465736),(-1.2490458,0.0),(1.5707964,-0.3465736),(-1.2490458,-0.0),(-1.5707964,-0.3465736)]> : tensor<16xcomplex<f32>>],
  case.on_xla = [dense<[(0.4636476,-0.0),(0.0,0.54930615),(0.4636476,-0.0),(-0.0,0.54930615),(-0.4636476,-0.0),(0.0,-0.54930615),(-0.4636476,-0.0),(-0.0,-0.54930615),(1.2490458,-0.0),(1.5707964,0.3465736),(1.2490458,-0.0),(-1.5707964,0.3465736),(-1.2490458,-0.0),(1.5707964,-0.3465736),(-1.2490458,-0.0),(-1.5707964,-0.3465736)]> : tensor<16xcomplex<f32>>]} {
func.func @main(%arg0: tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Atan"(%arg0) : (tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Asinh",
  case.inputs = [dense<[(0.5,0.0),(0.0,0.5),(0.5,-0.0),(-0.0,0.5),(-0.5,0.0),(0.0,-0.5),(-0.5,-0.0),(-0.0,-0.5),(3.0,0.0),(0.0,3.0),(3.0,-0.0),(-0.0,3.0),(-3.0,0.0),(0.0,-3.0),(-3.0,-0.0),(-0.0,-3.0)]> : tensor<16xcomplex<f32>>],
  case.on_host = [dense<[(0.48121184,0.0),(0.0,0.5235988),(0.48121184,-0.0),(-0.0,0.5235988),(-0.48121184,0.0),(0.0,-0.5235988),(-0.48121184,-0.0),(-0.0,-0.5235988),(1.8184465,0.0),(1.7627472,1.5707964),(1.8184465,-0.0),(-1.7627472,1.5707964),(-1.8184465,0.0),(1.7627472,-1.5707964),(-1.8184465,-0.0),(-1.7627472,-1.5707964)]> : tensor<16xcomplex<f32>>],
  case.on_xla = [dense<[(0.48121184,0.0),(0.0,0.5235988),(0.48121184,-0.0),(0.0,0.5235988),(-0.48121184,0.0),(0.0,-0.5235988),(-0.48121184,-0.0),(0.0,-0.5235988),(1.8184464,0.0),(1.7627472,1.5707964),(1.8184464,-0.0),(1.7627472,1.5707964),(-1.8184464,0.0),(1.7627472,-1.5707964),(-1.8184464,-0.0),(1.7627472,-1.5707964)]> : tensor<16xcomplex<f32>>]} {
func.func @main(%arg0: tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Asinh"(%arg0) : (tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Acosh",
  case.inputs = [dense<[(0.5,0.0),(0.0,0.5),(0.5,-0.0),(-0.0,0.5),(-0.5,0.0),(0.0,-0.5),(-0.5,-0.0),(-0.0,-0.5),(3.0,0.0),(0.0,3.0),(3.0,-0.0),(-0.0,3.0),(-3.0,0.0),(0.0,-3.0),(-3.0,-0.0),(-0.0,-3.0)]> : tensor<16xcomplex<f32>>],
  case.on_host = [dense<[(0.0,1.0471976),(0.48121184,1.5707964),(0.0,-1.0471976),(0.48121184,1.5707964),(0.0,2.0943952),(0.48121184,-1.5707964),(0.0,-2.0943952),(0.48121184,-1.5707964),(1.7627472,0.0),(1.8184465,1.5707964),(1.7627472,-0.0),(1.8184465,1.5707964),(1.7627472,3.1415927),(1.8184465,-1.5707964),(1.7627472,-3.1415927),(1.8184465,-1.5707964)]> : tensor<16xcomplex<f32>>],
  case.on_xla = [dense<[(0.0,1.0471976),(0.48121184,1.5707964),(0.0,1.0471976),(0.48121184,1.5707964),(0.0,2.0943952),(0.48121184,-1.5707964),(0.0,2.0943952),(0.48121184,-1.5707964),(1.7627472,0.0),(1.8184464,1.5707964),(1.7627472,0.0),(1.8184464,1.5707964),(1.7627472,3.1415927),(1.8184464,-1.5707964),(1.7627472,3.1415927),(1.8184464,-1.5707964)]> : tensor<16xcomplex<f32>>]} {
func.func @main(%arg0: tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Acosh"(%arg0) : (tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Atanh",
  case.inputs = [dense<[(0.5,0.0),(0.0,0.5),(0.5,-0.0),(-0.0,0.5),(-0.5,0.0),(0.0,-0.5),(-0.5,-0.0),(-0.0,-0.5),(3.0,0.0),(0.0,3.0),(3.0,-0.0),(-0.0,3.0),(-3.0,0.0),(0.0,-3.0),(-3.0,-0.0),(-0.0,-3.0)]> : tensor<16xcomplex<f32>>],
  case.on_host = [dense<[(0.54930615,0.0),(0.0,0.4636476),(0.54930615,-0.0),(-0.0,0.4636476),(-0.54930615,0.0),(0.0,-0.4636476),(-0.54930615,-0.0),(-0.0,-0.4636476),(0.3465736,1.5707964),(0.0,1.2490458),(0.3465736,-1.5707964),(-0.0,1.2490458),(-0.3465736,1.5707964),(0.0,-1.2490458),(-0.3465736,-1.5707964),(-0.0,-1.2490458)]> : tensor<16xcomplex<f32>>],
  case.on_xla = [dense<[(0.54930615,0.0),(0.0,0.4636476),(0.54930615,-0.0),(0.0,0.4636476),(-0.54930615,0.0),(0.0,-0.4636476),(-0.54930615,-0.0),(0.0,-0.4636476),(0.3465736,1.5707964),(0.0,1.2490458),(0.3465736,-1.5707964),(0.0,1.2490458),(-0.3465736,1.5707964),(0.0,-1.2490458),(-0.3465736,-1.5707964),(0.0,-1.2490458)]> : tensor<16xcomplex<f32>>]} {
func.func @main(%arg0: tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Atanh"(%arg0) : (tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Angle",
  case.inputs = [dense<[(0.5,0.0),(0.0,0.5),(0.5,-0.0),(-0.0,0.5),(-0.5,0.0),(0.0,-0.5),(-0.5,-0.0),(-0.0,-0.5),(3.0,0.0),(0.0,3.0),(3.0,-0.0),(-0.0,3.0),(-3.0,0.0),(0.0,-3.0),(-3.0,-0.0),(-0.0,-3.0)]> : tensor<16xcomplex<f32>>],
  case.on_host = [dense<[0.0,1.5707964,-0.0,1.5707964,3.1415927,-1.5707964,-3.1415927,-1.5707964,0.0,1.5707964,-0.0,1.5707964,3.1415927,-1.5707964,-3.1415927,-1.5707964]> : tensor<16xf32>],
  case.on_xla = [dense<[0.0,1.5707964,-0.0,1.5707964,3.1415927,-1.5707964,-3.1415927,-1.5707964,0.0,1.5707964,-0.0,1.5707964,3.1415927,-1.5707964,-3.1415927,-1.5707964]> : tensor<16xf32>]} {
func.func @main(%arg0: tensor<16xcomplex<f32>>) -> tensor<*xf32> {
%0 = "tf.Angle"(%arg0) : (tensor<16xcomplex<f32>>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Sign",
  case.inputs = [dense<[(0.5,0.0),(0.0,0.5),(0.5,-0.0),(-0.0,0.5),(-0.5,0.0),(0.0,-0.5),(-0.5,-0.0),(-0.0,-0.5),(3.0,0.0),(0.0,3.0),(3.0,-0.0),(-0.0,3.0),(-3.0,0.0),(0.0,-3.0),(-3.0,-0.0),(-0.0,-3.0)]> : tensor<16xcomplex<f32>>],
  case.on_host = [dense<[(1.0,0.0),(0.0,1.0),(1.0,-0.0),(-0.0,1.0),(-1.0,0.0),(0.0,-1.0),(-1.0,-0.0),(-0.0,-1.0),(1.0,0.0),(0.0,1.0),(1.0,-0.0),(-0.0,1.0),(-1.0,0.0),(0.0,-1.0),(-1.0,-0.0),(-0.0,-1.0)]> : tensor<16xcomplex<f32>>],
  case.on_xla = [dense<[(1.0,0.0),(0.0,1.0),(1.0,-0.0),(-0.0,1.0),(-1.0,0.0),(0.0,-1.0),(-1.0,-0.0),(-0.0,-1.0),(1.0,0.0),(0.0,1.0),(1.0,-0.0),(-0.0,1.0),(-1.0,0.0),(0.0,-1.0),(-1.0,-0.0),(-0.0,-1.0)]> : tensor<16xcomplex<f32>>]} {
func.func @main(%arg0: tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Sign"(%arg0) : (tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Pow",
  case.inputs = [dense<[(0.5,0.0),(0.0,0.5),(0.5,-0.0),(-0.0,0.5),(-0.5,0.0),(0.0,-0.5),(-0.5,-0.0),(-0.0,-0.5),(3.0,0.0),(0.0,3.0),(3.0,-0.0),(-0.0,3.0),(-3.0,0.0),(0.0,-3.0),(-3.0,-0.0),(-0.0,-3.0)]> : tensor<16xcomplex<f32>>, dense<[(0.5,0.25),(0.5,0.25),(0.5,0.25),(0.5,0.25),(0.5,0.25),(0.5,0.25),(0.5,0.25),(0.5,0.25),(0.5,0.25),(0.5,0.25),(0.5,0.25),(0.5,0.25),(0.5,0.25),(0.5,0.25),(0.5,0.25),(0.5,0.25)]> : tensor<16xcomplex<f32>>],
  case.on_host = [dense<[(0.6965167,-0.121919945),(0.3907716,0.27434757),(0.6965167,-0.121919945),(0.3907716,0.27434757),(0.055587932,0.31756848),(0.60172105,-0.85707164),(-0.26740465,-1.5276562),(0.60172105,-0.85707164),(1.6671324,0.46975473),(0.5717012,1.0202804),(1.6671324,0.46975473),(0.5717012,1.0202804),(-0.21417914,0.76010925),(2.2377605,-1.253901),(1.0303037,-3.6564887),(2.2377605,-1.253901)]> : tensor<16xcomplex<f32>>],
  case.on_xla = [dense<[(0.6965167,-0.121919945),(0.39077163,0.27434757),(0.6965167,-0.121919945),(0.39077163,0.27434757),(0.055587936,0.3175685),(0.6017211,-0.85707176),(-0.26740468,-1.5276563),(0.6017211,-0.85707176),(1.6671324,0.46975473),(0.5717012,1.0202804),(1.6671324,0.46975473),(0.5717012,1.0202804),(-0.21417914,0.76010925),(2.2377605,-1.253901),(1.0303036,-3.6564884),(2.2377605,-1.253901)]> : tensor<16xcomplex<f32>>]} {
func.func @main(%arg0: tensor<16xcomplex<f32>>, %arg1: tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Pow"(%arg0, %arg1) : (tensor<16xcomplex<f32>>, tensor<16xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[-1.5,-0.5]> : tensor<2xf32>],
  case.on_host = [dense<[-1,0]> : tensor<2xi8>]} {
func.func @main(%arg0: tensor<2xf32>) -> tensor<*xi8> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<2xf32>) -> tensor<*xi8>
return %0 : tensor<*xi8>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FC00000,0x7F800000,0xFF800000,-1.5,-0.5,300.7,-300.7,-70001.0,3.0e+09,-3.0e+09,5.0e+09,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf32>],
  case.on_xla = [dense<[0,127,-128,-1,0,127,-128,-128,127,-128,127,127,-128,127]> : tensor<14xi8>]} {
func.func @main(%arg0: tensor<14xf32>) -> tensor<*xi8> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf32>) -> tensor<*xi8>
return %0 : tensor<*xi8>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FC00000,0x7F800000,0xFF800000,-0.5,3.0e+09,-3.0e+09,5.0e+09,1.0e+19,-1.0e+19,2.0e+19]> : tensor<10xf32>],
  case.on_host = [dense<[0,0,0,0,0,0,0,0,0,0]> : tensor<10xui8>]} {
func.func @main(%arg0: tensor<10xf32>) -> tensor<*xui8> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<10xf32>) -> tensor<*xui8>
return %0 : tensor<*xui8>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FC00000,0x7F800000,0xFF800000,-1.5,-0.5,300.7,-300.7,-70001.0,3.0e+09,-3.0e+09,5.0e+09,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf32>],
  case.on_xla = [dense<[0,255,0,255,0,255,212,0,255,0,255,255,0,255]> : tensor<14xui8>]} {
func.func @main(%arg0: tensor<14xf32>) -> tensor<*xui8> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf32>) -> tensor<*xui8>
return %0 : tensor<*xui8>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[-1.5,-0.5,300.7,-300.7]> : tensor<4xf32>],
  case.on_host = [dense<[-1,0,300,-300]> : tensor<4xi16>]} {
func.func @main(%arg0: tensor<4xf32>) -> tensor<*xi16> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<4xf32>) -> tensor<*xi16>
return %0 : tensor<*xi16>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FC00000,0x7F800000,0xFF800000,-1.5,-0.5,300.7,-300.7,-70001.0,3.0e+09,-3.0e+09,5.0e+09,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf32>],
  case.on_xla = [dense<[0,32767,-32768,-1,0,300,-300,-32768,32767,-32768,32767,32767,-32768,32767]> : tensor<14xi16>]} {
func.func @main(%arg0: tensor<14xf32>) -> tensor<*xi16> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf32>) -> tensor<*xi16>
return %0 : tensor<*xi16>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FC00000,0x7F800000,0xFF800000,-0.5,300.7,3.0e+09,-3.0e+09,5.0e+09,1.0e+19,-1.0e+19,2.0e+19]> : tensor<11xf32>],
  case.on_host = [dense<[0,0,0,0,300,0,0,0,0,0,0]> : tensor<11xui16>]} {
func.func @main(%arg0: tensor<11xf32>) -> tensor<*xui16> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<11xf32>) -> tensor<*xui16>
return %0 : tensor<*xui16>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FC00000,0x7F800000,0xFF800000,-1.5,-0.5,300.7,-300.7,-70001.0,3.0e+09,-3.0e+09,5.0e+09,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf32>],
  case.on_xla = [dense<[0,65535,0,65535,0,300,65236,61071,65535,0,65535,65535,0,65535]> : tensor<14xui16>]} {
func.func @main(%arg0: tensor<14xf32>) -> tensor<*xui16> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf32>) -> tensor<*xui16>
return %0 : tensor<*xui16>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FC00000,0x7F800000,0xFF800000,-1.5,-0.5,300.7,-300.7,-70001.0,3.0e+09,-3.0e+09,5.0e+09,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf32>],
  case.on_host = [dense<[-2147483648,-2147483648,-2147483648,-1,0,300,-300,-70001,-2147483648,-2147483648,-2147483648,-2147483648,-2147483648,-2147483648]> : tensor<14xi32>]} {
func.func @main(%arg0: tensor<14xf32>) -> tensor<*xi32> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FC00000,0x7F800000,0xFF800000,-1.5,-0.5,300.7,-300.7,-70001.0,3.0e+09,-3.0e+09,5.0e+09,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf32>],
  case.on_xla = [dense<[0,2147483647,-2147483648,-1,0,300,-300,-70001,2147483647,-2147483648,2147483647,2147483647,-2147483648,2147483647]> : tensor<14xi32>]} {
func.func @main(%arg0: tensor<14xf32>) -> tensor<*xi32> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[-1.5,-0.5,300.7,-300.7,-70001.0,3.0e+09]> : tensor<6xf32>],
  case.on_host = [dense<[4294967295,0,300,4294966996,4294897295,3000000000]> : tensor<6xui32>]} {
func.func @main(%arg0: tensor<6xf32>) -> tensor<*xui32> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<6xf32>) -> tensor<*xui32>
return %0 : tensor<*xui32>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FC00000,0x7F800000,0xFF800000,-1.5,-0.5,300.7,-300.7,-70001.0,3.0e+09,-3.0e+09,5.0e+09,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf32>],
  case.on_xla = [dense<[0,4294967295,0,4294967295,0,300,4294966996,4294897295,3000000000,1294967296,4294967295,4294967295,0,4294967295]> : tensor<14xui32>]} {
func.func @main(%arg0: tensor<14xf32>) -> tensor<*xui32> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf32>) -> tensor<*xui32>
return %0 : tensor<*xui32>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FC00000,0x7F800000,0xFF800000,-1.5,-0.5,300.7,-300.7,-70001.0,3.0e+09,-3.0e+09,5.0e+09,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf32>],
  case.on_host = [dense<[-9223372036854775808,-9223372036854775808,-9223372036854775808,-1,0,300,-300,-70001,3000000000,-3000000000,5000000000,-9223372036854775808,-9223372036854775808,-9223372036854775808]> : tensor<14xi64>]} {
func.func @main(%arg0: tensor<14xf32>) -> tensor<*xi64> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FC00000,0x7F800000,0xFF800000,-1.5,-0.5,300.7,-300.7,-70001.0,3.0e+09,-3.0e+09,5.0e+09,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf32>],
  case.on_xla = [dense<[0,9223372036854775807,-9223372036854775808,-1,0,300,-300,-70001,3000000000,-3000000000,5000000000,9223372036854775807,-9223372036854775808,9223372036854775807]> : tensor<14xi64>]} {
func.func @main(%arg0: tensor<14xf32>) -> tensor<*xi64> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FC00000,0x7F800000,0xFF800000,-1.5,-0.5,300.7,-300.7,-70001.0,3.0e+09,-3.0e+09,5.0e+09,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf32>],
  case.on_host = [dense<[9223372036854775808,9223372036854775808,9223372036854775808,18446744073709551615,0,300,18446744073709551316,18446744073709481615,3000000000,18446744070709551616,5000000000,9999999980506447872,9223372036854775808,9223372036854775808]> : tensor<14xui64>]} {
func.func @main(%arg0: tensor<14xf32>) -> tensor<*xui64> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf32>) -> tensor<*xui64>
return %0 : tensor<*xui64>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FC00000,0x7F800000,0xFF800000,-1.5,-0.5,300.7,-300.7,-70001.0,3.0e+09,-3.0e+09,5.0e+09,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf32>],
  case.on_xla = [dense<[0,18446744073709551615,0,18446744073709551615,0,300,18446744073709551316,18446744073709481615,3000000000,18446744070709551616,5000000000,9999999980506447872,9223372036854775808,18446744073709551615]> : tensor<14xui64>]} {
func.func @main(%arg0: tensor<14xf32>) -> tensor<*xui64> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf32>) -> tensor<*xui64>
return %0 : tensor<*xui64>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[-1.5,-0.5]> : tensor<2xf64>],
  case.on_host = [dense<[-1,0]> : tensor<2xi8>]} {
func.func @main(%arg0: tensor<2xf64>) -> tensor<*xi8> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<2xf64>) -> tensor<*xi8>
return %0 : tensor<*xi8>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FF8000000000000,0x7FF0000000000000,0xFFF0000000000000,-1.5,-0.5,300.7,-300.7,-70001.0,3000000000.0,-3000000000.0,5000000000.0,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf64>],
  case.on_xla = [dense<[0,127,-128,-1,0,127,-128,-128,127,-128,127,127,-128,127]> : tensor<14xi8>]} {
func.func @main(%arg0: tensor<14xf64>) -> tensor<*xi8> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf64>) -> tensor<*xi8>
return %0 : tensor<*xi8>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FF8000000000000,0x7FF0000000000000,0xFFF0000000000000,-0.5,3000000000.0,-3000000000.0,5000000000.0,1.0e+19,-1.0e+19,2.0e+19]> : tensor<10xf64>],
  case.on_host = [dense<[0,0,0,0,0,0,0,0,0,0]> : tensor<10xui8>]} {
func.func @main(%arg0: tensor<10xf64>) -> tensor<*xui8> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<10xf64>) -> tensor<*xui8>
return %0 : tensor<*xui8>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FF8000000000000,0x7FF0000000000000,0xFFF0000000000000,-1.5,-0.5,300.7,-300.7,-70001.0,3000000000.0,-3000000000.0,5000000000.0,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf64>],
  case.on_xla = [dense<[0,255,0,255,0,255,212,0,255,0,255,255,0,255]> : tensor<14xui8>]} {
func.func @main(%arg0: tensor<14xf64>) -> tensor<*xui8> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf64>) -> tensor<*xui8>
return %0 : tensor<*xui8>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[-1.5,-0.5,300.7,-300.7]> : tensor<4xf64>],
  case.on_host = [dense<[-1,0,300,-300]> : tensor<4xi16>]} {
func.func @main(%arg0: tensor<4xf64>) -> tensor<*xi16> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<4xf64>) -> tensor<*xi16>
return %0 : tensor<*xi16>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FF8000000000000,0x7FF0000000000000,0xFFF0000000000000,-1.5,-0.5,300.7,-300.7,-70001.0,3000000000.0,-3000000000.0,5000000000.0,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf64>],
  case.on_xla = [dense<[0,32767,-32768,-1,0,300,-300,-32768,32767,-32768,32767,32767,-32768,32767]> : tensor<14xi16>]} {
func.func @main(%arg0: tensor<14xf64>) -> tensor<*xi16> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf64>) -> tensor<*xi16>
return %0 : tensor<*xi16>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FF8000000000000,0x7FF0000000000000,0xFFF0000000000000,-0.5,300.7,3000000000.0,-3000000000.0,5000000000.0,1.0e+19,-1.0e+19,2.0e+19]> : tensor<11xf64>],
  case.on_host = [dense<[0,0,0,0,300,0,0,0,0,0,0]> : tensor<11xui16>]} {
func.func @main(%arg0: tensor<11xf64>) -> tensor<*xui16> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<11xf64>) -> tensor<*xui16>
return %0 : tensor<*xui16>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FF8000000000000,0x7FF0000000000000,0xFFF0000000000000,-1.5,-0.5,300.7,-300.7,-70001.0,3000000000.0,-3000000000.0,5000000000.0,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf64>],
  case.on_xla = [dense<[0,65535,0,65535,0,300,65236,61071,65535,0,65535,65535,0,65535]> : tensor<14xui16>]} {
func.func @main(%arg0: tensor<14xf64>) -> tensor<*xui16> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf64>) -> tensor<*xui16>
return %0 : tensor<*xui16>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FF8000000000000,0x7FF0000000000000,0xFFF0000000000000,-1.5,-0.5,300.7,-300.7,-70001.0,3000000000.0,-3000000000.0,5000000000.0,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf64>],
  case.on_host = [dense<[-2147483648,-2147483648,-2147483648,-1,0,300,-300,-70001,-2147483648,-2147483648,-2147483648,-2147483648,-2147483648,-2147483648]> : tensor<14xi32>]} {
func.func @main(%arg0: tensor<14xf64>) -> tensor<*xi32> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf64>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FF8000000000000,0x7FF0000000000000,0xFFF0000000000000,-1.5,-0.5,300.7,-300.7,-70001.0,3000000000.0,-3000000000.0,5000000000.0,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf64>],
  case.on_xla = [dense<[0,2147483647,-2147483648,-1,0,300,-300,-70001,2147483647,-2147483648,2147483647,2147483647,-2147483648,2147483647]> : tensor<14xi32>]} {
func.func @main(%arg0: tensor<14xf64>) -> tensor<*xi32> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf64>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[-1.5,-0.5,300.7,-300.7,-70001.0,3000000000.0]> : tensor<6xf64>],
  case.on_host = [dense<[4294967295,0,300,4294966996,4294897295,3000000000]> : tensor<6xui32>]} {
func.func @main(%arg0: tensor<6xf64>) -> tensor<*xui32> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<6xf64>) -> tensor<*xui32>
return %0 : tensor<*xui32>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FF8000000000000,0x7FF0000000000000,0xFFF0000000000000,-1.5,-0.5,300.7,-300.7,-70001.0,3000000000.0,-3000000000.0,5000000000.0,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf64>],
  case.on_xla = [dense<[0,4294967295,0,4294967295,0,300,4294966996,4294897295,3000000000,1294967296,4294967295,4294967295,0,4294967295]> : tensor<14xui32>]} {
func.func @main(%arg0: tensor<14xf64>) -> tensor<*xui32> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf64>) -> tensor<*xui32>
return %0 : tensor<*xui32>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FF8000000000000,0x7FF0000000000000,0xFFF0000000000000,-1.5,-0.5,300.7,-300.7,-70001.0,3000000000.0,-3000000000.0,5000000000.0,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf64>],
  case.on_host = [dense<[-9223372036854775808,-9223372036854775808,-9223372036854775808,-1,0,300,-300,-70001,3000000000,-3000000000,5000000000,-9223372036854775808,-9223372036854775808,-9223372036854775808]> : tensor<14xi64>]} {
func.func @main(%arg0: tensor<14xf64>) -> tensor<*xi64> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf64>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FF8000000000000,0x7FF0000000000000,0xFFF0000000000000,-1.5,-0.5,300.7,-300.7,-70001.0,3000000000.0,-3000000000.0,5000000000.0,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf64>],
  case.on_xla = [dense<[0,9223372036854775807,-9223372036854775808,-1,0,300,-300,-70001,3000000000,-3000000000,5000000000,9223372036854775807,-9223372036854775808,9223372036854775807]> : tensor<14xi64>]} {
func.func @main(%arg0: tensor<14xf64>) -> tensor<*xi64> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf64>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FF8000000000000,0x7FF0000000000000,0xFFF0000000000000,-1.5,-0.5,300.7,-300.7,-70001.0,3000000000.0,-3000000000.0,5000000000.0,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf64>],
  case.on_host = [dense<[9223372036854775808,9223372036854775808,9223372036854775808,18446744073709551615,0,300,18446744073709551316,18446744073709481615,3000000000,18446744070709551616,5000000000,10000000000000000000,9223372036854775808,9223372036854775808]> : tensor<14xui64>]} {
func.func @main(%arg0: tensor<14xf64>) -> tensor<*xui64> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf64>) -> tensor<*xui64>
return %0 : tensor<*xui64>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0x7FF8000000000000,0x7FF0000000000000,0xFFF0000000000000,-1.5,-0.5,300.7,-300.7,-70001.0,3000000000.0,-3000000000.0,5000000000.0,1.0e+19,-1.0e+19,2.0e+19]> : tensor<14xf64>],
  case.on_xla = [dense<[0,18446744073709551615,0,18446744073709551615,0,300,18446744073709551316,18446744073709481615,3000000000,18446744070709551616,5000000000,10000000000000000000,9223372036854775808,18446744073709551615]> : tensor<14xui64>]} {
func.func @main(%arg0: tensor<14xf64>) -> tensor<*xui64> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<14xf64>) -> tensor<*xui64>
return %0 : tensor<*xui64>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[(0.0,1.0),(1.0,0.0),(0.0,0.0),(0.0,0x7FC00000),(0x7FC00000,0.0),(3.0e+09,1.0)]> : tensor<6xcomplex<f32>>],
  case.on_host = [dense<[false,true,false,false,true,true]> : tensor<6xi1>],
  case.on_xla = [dense<[true,true,false,true,true,true]> : tensor<6xi1>]} {
func.func @main(%arg0: tensor<6xcomplex<f32>>) -> tensor<*xi1> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<6xcomplex<f32>>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[(0.0,1.0),(1.0,0.0),(0.0,0.0),(0.0,0x7FC00000),(0x7FC00000,0.0),(3.0e+09,1.0)]> : tensor<6xcomplex<f32>>],
  case.on_host = [dense<[0,1,0,0,-2147483648,-2147483648]> : tensor<6xi32>],
  case.on_xla = [dense<[0,1,0,0,0,2147483647]> : tensor<6xi32>]} {
func.func @main(%arg0: tensor<6xcomplex<f32>>) -> tensor<*xi32> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<6xcomplex<f32>>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[(0.0,1.0),(1.0,0.0),(0.0,0.0),(0.0,0x7FC00000),(0x7FC00000,0.0),(3.0e+09,1.0)]> : tensor<6xcomplex<f32>>],
  case.on_host = [dense<[0.0,1.0,0.0,0.0,0x7E00,0x7C00]> : tensor<6xf16>],
  case.on_xla = [dense<[0.0,1.0,0.0,0.0,0x7E00,0x7C00]> : tensor<6xf16>]} {
func.func @main(%arg0: tensor<6xcomplex<f32>>) -> tensor<*xf16> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<6xcomplex<f32>>) -> tensor<*xf16>
return %0 : tensor<*xf16>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[0.0,-0.0,1.0,-1.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<7xf32>],
  case.expected = [dense<[false,false,true,true,true,true,true]> : tensor<7xi1>]} {
func.func @main(%arg0: tensor<7xf32>) -> tensor<*xi1> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<7xf32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[1.0004882812509095]> : tensor<1xf64>],
  case.on_host = [dense<[1.0]> : tensor<1xf16>],
  case.on_xla = [dense<[1.0]> : tensor<1xf16>],
  case.tolerance = 1.0e-09} {
func.func @main(%arg0: tensor<1xf64>) -> tensor<*xf16> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<1xf64>) -> tensor<*xf16>
return %0 : tensor<*xf16>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[1.0039062500009095]> : tensor<1xf64>],
  case.on_host = [dense<[1.0]> : tensor<1xbf16>],
  case.on_xla = [dense<[1.0]> : tensor<1xbf16>],
  case.tolerance = 1.0e-09} {
func.func @main(%arg0: tensor<1xf64>) -> tensor<*xbf16> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<1xf64>) -> tensor<*xbf16>
return %0 : tensor<*xbf16>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[1.99999]> : tensor<1xf64>],
  case.on_host = [dense<[1.9990234]> : tensor<1xf16>],
  case.on_xla = [dense<[1.9990234]> : tensor<1xf16>],
  case.tolerance = 1.0e-09} {
func.func @main(%arg0: tensor<1xf64>) -> tensor<*xf16> {
%0 = "tf.Cast"(%arg0) <{Truncate = true}> : (tensor<1xf64>) -> tensor<*xf16>
return %0 : tensor<*xf16>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[1.99999]> : tensor<1xf64>],
  case.on_host = [dense<[2.0]> : tensor<1xbf16>],
  case.on_xla = [dense<[1.9921875]> : tensor<1xbf16>],
  case.tolerance = 1.0e-09} {
func.func @main(%arg0: tensor<1xf64>) -> tensor<*xbf16> {
%0 = "tf.Cast"(%arg0) <{Truncate = true}> : (tensor<1xf64>) -> tensor<*xbf16>
return %0 : tensor<*xbf16>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[1077936129]> : tensor<1xi32>],
  case.on_host = [dense<[1.0737418e+09]> : tensor<1xbf16>],
  case.on_xla = [dense<[1.0737418e+09]> : tensor<1xbf16>],
  case.tolerance = 1.0e-09} {
func.func @main(%arg0: tensor<1xi32>) -> tensor<*xbf16> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<1xi32>) -> tensor<*xbf16>
return %0 : tensor<*xbf16>
}
}
// -----
module attributes {case.name = "Cast",
  case.inputs = [dense<[1077936129]> : tensor<1xi64>],
  case.on_host = [dense<[1.0737418e+09]> : tensor<1xbf16>],
  case.on_xla = [dense<[1.0737418e+09]> : tensor<1xbf16>],
  case.tolerance = 1.0e-09} {
func.func @main(%arg0: tensor<1xi64>) -> tensor<*xbf16> {
%0 = "tf.Cast"(%arg0) <{Truncate = false}> : (tensor<1xi64>) -> tensor<*xbf16>
return %0 : tensor<*xbf16>
}
}
// -----
module attributes {case.name = "Igamma",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<100xf32>, dense<[0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<100xf32>],
  case.on_host = [dense<[0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,0.6321205,0x7FC00000,0.39346936,0x7FC00000,0.86466473,0.95021296,1.0,0x7FC00000,0x7FC00000,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,0.84270084,0x7FC00000,0.68268955,0x7FC00000,0.9544997,0.9856941,1.0,0x7FC00000,0x7FC00000,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,0.26424113,0x7FC00000,0.09020401,0x7FC00000,0.5939942,0.8008517,1.0,0x7FC00000,0x7FC00000,0.0,0.08030139,0x7FC00000,0.014387677,0x7FC00000,0.3233236,0.5768099,1.0,0x7FC00000,0x7FC00000,0.0,0.0,0x7FC00000,0.0,0x7FC00000,0.0,0.0,0.0,0x7FC00000,0x7FC00000,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<100xf32>],
  case.on_xla = [dense<[0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,0.6321202,0x7FC00000,0.39346915,0x7FC00000,0.8646648,0.95021296,1.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,0.8427009,0x7FC00000,0.68268967,0x7FC00000,0.9544997,0.9856941,1.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,0.26424113,0x7FC00000,0.09020401,0x7FC00000,0.5939942,0.8008517,1.0,0x7FC00000,0x7FC00000,0.0,0.08030137,0x7FC00000,0.014387674,0x7FC00000,0.32332352,0.5768098,1.0,0x7FC00000,0x7FC00000,0.0,0xFFC00000,0x7FC00000,0.0,0x7FC00000,0xFFC00000,0xFFC00000,1.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<100xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<100xf32>, %arg1: tensor<100xf32>) -> tensor<*xf32> {
%0 = "tf.Igamma"(%arg0, %arg1) : (tensor<100xf32>, tensor<100xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Igammac",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<100xf32>, dense<[0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<100xf32>],
  case.on_host = [dense<[0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,1.0,0.36787945,0x7FC00000,0.60653067,0x7FC00000,0.13533528,0.04978707,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,1.0,0.15729916,0x7FC00000,0.31731045,0x7FC00000,0.04550026,0.014305879,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,1.0,0.7357589,0x7FC00000,0.909796,0x7FC00000,0.40600586,0.19914828,0.0,0x7FC00000,0x7FC00000,1.0,0.9196986,0x7FC00000,0.98561233,0x7FC00000,0.6766764,0.4231901,0.0,0x7FC00000,0x7FC00000,1.0,1.0,0x7FC00000,1.0,0x7FC00000,1.0,1.0,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<100xf32>],
  case.on_xla = [dense<[1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,0.36787927,1.0,0.60653085,1.0,0.13533522,0.049787045,0.0,1.0,0xFFFFFFFF,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,0.15729918,1.0,0.31731033,1.0,0.04550028,0.014305881,0.0,1.0,0xFFFFFFFF,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,0.7357589,1.0,0.909796,1.0,0.40600586,0.19914828,0.0,1.0,0xFFFFFFFF,1.0,0.91969866,1.0,0.98561233,1.0,0.6766765,0.42319003,0.0,1.0,0xFFFFFFFF,1.0,0xFFC00000,1.0,1.0,1.0,0xFFC00000,0xFFC00000,0.0,1.0,0xFFFFFFFF,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,0x7FC00000,1.0,0x7FC00000,1.0,0x7FC00000,0x7FC00000,0.0,1.0,0x7FC00000]> : tensor<100xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<100xf32>, %arg1: tensor<100xf32>) -> tensor<*xf32> {
%0 = "tf.Igammac"(%arg0, %arg1) : (tensor<100xf32>, tensor<100xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "IgammaGradA",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<100xf32>, dense<[0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<100xf32>],
  case.on_host = [dense<[0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,-0.4317296,0x7FC00000,-0.48945752,0x7FC00000,-0.22082545,-0.09648295,-0.0,0x7FC00000,0x7FC00000,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,-0.38983727,0x7FC00000,-0.6472004,0x7FC00000,-0.13561936,-0.047240354,-0.0,0x7FC00000,0x7FC00000,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,-0.276196,0x7FC00000,-0.15103422,0x7FC00000,-0.29400462,-0.19742544,-0.0,0x7FC00000,0x7FC00000,0.0,-0.10645935,0x7FC00000,-0.028520234,0x7FC00000,-0.23184869,-0.23681825,-0.0,0x7FC00000,0x7FC00000,0.0,0.0,0x7FC00000,0.0,0x7FC00000,0.0,0.0,0.0,0x7FC00000,0x7FC00000,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<100xf32>],
  case.on_xla = [dense<[0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,-0.43172967,0x7FC00000,-0.48945743,0x7FC00000,-0.22082524,-0.09648288,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,-0.38983738,0x7FC00000,-0.6472006,0x7FC00000,-0.13561937,-0.04724033,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,-0.27619603,0x7FC00000,-0.15103424,0x7FC00000,-0.29400465,-0.19742535,0xFFC00000,0x7FC00000,0x7FC00000,0.0,-0.10645933,0x7FC00000,-0.028520228,0x7FC00000,-0.23184867,-0.23681831,0xFFC00000,0x7FC00000,0x7FC00000,0.0,0xFFC00000,0x7FC00000,0xFFC00000,0x7FC00000,0xFFC00000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<100xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<100xf32>, %arg1: tensor<100xf32>) -> tensor<*xf32> {
%0 = "tf.IgammaGradA"(%arg0, %arg1) : (tensor<100xf32>, tensor<100xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "RandomGammaGrad",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<100xf32>, dense<[0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<100xf32>],
  case.on_host = [dense<[0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,1.1735628,0x7FC00000,0.80697906,0x7FC00000,1.6316917,1.937912,-0.0,0x7FC00000,0x7FC00000,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,1.8782471,0x7FC00000,1.3373528,0x7FC00000,2.5118902,2.912944,-0.0,0x7FC00000,0x7FC00000,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,0.7507786,0x7FC00000,0.49802664,0x7FC00000,1.0862083,1.3217986,-0.0,0x7FC00000,0x7FC00000,0.0,0.578773,0x7FC00000,0.37617537,0x7FC00000,0.8565715,1.057027,-0.0,0x7FC00000,0x7FC00000,0.0,0.0,0x7FC00000,0.0,0x7FC00000,0.0,0.0,0.0,0x7FC00000,0x7FC00000,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<100xf32>],
  case.on_xla = [dense<[0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,1.1735635,0x7FC00000,0.80697924,0x7FC00000,1.6316909,1.9379114,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,1.8782476,0x7FC00000,1.3373529,0x7FC00000,2.5118897,2.9129424,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0.0,0.7507787,0x7FC00000,0.4980267,0x7FC00000,1.0862085,1.321798,0xFFC00000,0x7FC00000,0x7FC00000,0.0,0.5787731,0x7FC00000,0.37617537,0x7FC00000,0.8565717,1.0570275,0xFFC00000,0x7FC00000,0x7FC00000,0.0,0xFFC00000,0x7FC00000,0xFFC00000,0x7FC00000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<100xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<100xf32>, %arg1: tensor<100xf32>) -> tensor<*xf32> {
%0 = "tf.RandomGammaGrad"(%arg0, %arg1) : (tensor<100xf32>, tensor<100xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Zeta",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<100xf32>, dense<[0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<100xf32>],
  case.on_host = [dense<[0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7F800000,1.644934,0x7F800000,4.934802,9.379247,0.6449341,0.39493406,0.0,0x7F800000,0x7FC00000,0x7FC00000,1.202057,0x7FC00000,8.414397,0.11810221,0.20205691,0.0770569,0.0,0x7FC00000,0x7FC00000,0x7F800000,1.0,0x7F800000,0x7F800000,0x7F800000,0.0,0.0,0.0,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0xFFC00000,0x7FC00000,0xFFC00000,0x7FC00000,0xFFC00000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000]> : tensor<100xf32>],
  case.on_xla = [dense<[0x7F800000,0x7FC00000,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7F800000,0x7FC00000,0x7FC00000,0x7F800000,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7FC00000,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7F800000,1.644934,0x7F800000,4.934802,9.379247,0.64493406,0.39493403,0xFFC00000,0x7F800000,0x7FC00000,0x7FC00000,1.202057,0x7FC00000,8.414397,0.11810221,0.20205691,0.0770569,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,1.0,0x7FC00000,0x7F800000,0x7F800000,0xFFC00000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0xFFC00000,0x7FC00000,0xFFC00000,0x7FC00000,0xFFC00000,0xFFC00000,0xFFC00000,0x7FC00000,0x7FC00000]> : tensor<100xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<100xf32>, %arg1: tensor<100xf32>) -> tensor<*xf32> {
%0 = "tf.Zeta"(%arg0, %arg1) : (tensor<100xf32>, tensor<100xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Polygamma",
  case.inputs = [dense<[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,-1.0,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,-1.5,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,2.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,3.0,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0xFF800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<100xf32>, dense<[0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000,0.0,1.0,-1.0,0.5,-1.5,2.0,3.0,0x7F800000,0xFF800000,0x7FC00000]> : tensor<100xf32>],
  case.on_host = [dense<[0x7FC00000,-0.5772159,0x7FC00000,-1.9635108,0.7031568,0.4227842,0.9227842,0x7F800000,0x7FC00000,0x7FC00000,0x7F800000,1.644934,0x7F800000,4.934802,9.379247,0.6449341,0.39493406,0.0,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,-2.404114,0x7FC00000,-16.828794,-0.23620442,-0.40411383,-0.1541138,-0.0,0x7FC00000,0x7FC00000,0x7F800000,6.4939404,0x7F800000,97.4091,194.5943,0.4939394,0.11893941,0.0,0x7F800000,0x7FC00000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0x7F800000,0xFFC00000,0xFFC00000,0xFFC00000,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<100xf32>],
  case.on_xla = [dense<[0xFF800000,-0.5772154,0x7FC00000,-1.96351,0.7031567,0.42278463,0.92278427,0x7F800000,0x7FC00000,0xFFFFFFFF,0x7F800000,1.644934,0x7F800000,4.934802,9.379248,0.64493406,0.39493403,0xFFC00000,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,-2.4041145,0x7FC00000,-16.828798,-0.23620683,-0.40411392,-0.15411383,0xFFC00000,0x7FC00000,0x7FC00000,0x7F800000,6.493946,0x7F800000,97.40919,194.5943,0.49393985,0.1189395,0xFFC00000,0x7F800000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000,0x7FC00000]> : tensor<100xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<100xf32>, %arg1: tensor<100xf32>) -> tensor<*xf32> {
%0 = "tf.Polygamma"(%arg0, %arg1) : (tensor<100xf32>, tensor<100xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Erf",
  case.inputs = [dense<[0x7FF0000000000000,0xFFF0000000000000,0x7FF8000000000000,1.0e+154,2.0e+154,-2.0e+154]> : tensor<6xf64>],
  case.on_host = [dense<[0xFFF8000000000000,0xFFF8000000000000,0x7FF8000000000000,1.0,0xFFF8000000000000,0xFFF8000000000000]> : tensor<6xf64>],
  case.on_xla = [dense<[1.0,-1.0,0x7FF8000000000000,1.0,1.0,-1.0]> : tensor<6xf64>]} {
func.func @main(%arg0: tensor<6xf64>) -> tensor<*xf64> {
%0 = "tf.Erf"(%arg0) : (tensor<6xf64>) -> tensor<*xf64>
return %0 : tensor<*xf64>
}
}
// -----
module attributes {case.name = "Pow",
  case.inputs = [dense<[(0.0,0.0),(0.0,0.0),(0.0,0.0),(0.0,0.0),(0.0,0.0),(0.0,0.0),(0.0,0.0),(0.0,0.0),(0x7F800000,0.0),(0.0,2.0),(1.0,0.0)]> : tensor<11xcomplex<f32>>, dense<[(0.0,0.0),(1.0,0.0),(-1.0,0.0),(-2.0,0.0),(0.5,0.0),(0.0,1.0),(1.0,1.0),(-1.0,1.0),(0.0,0.0),(0.0,0.0),(0x7F800000,0.0)]> : tensor<11xcomplex<f32>>],
  case.on_host = [dense<[(0x7FC00000,0x7FC00000),(0.0,-0.0),(0x7F800000,0xFFC00000),(0x7F800000,0xFFC00000),(0.0,-0.0),(0x7FC00000,0x7FC00000),(0.0,-0.0),(0x7F800000,0xFFC00000),(0x7FC00000,0x7FC00000),(1.0,0.0),(0x7FC00000,0x7FC00000)]> : tensor<11xcomplex<f32>>],
  case.on_xla = [dense<[(1.0,0.0),(0.0,0.0),(0xFFC00000,0xFFC00000),(0xFFC00000,0xFFC00000),(0.0,0.0),(0xFFC00000,0xFFC00000),(0xFFC00000,0xFFC00000),(0xFFC00000,0xFFC00000),(1.0,0.0),(1.0,0.0),(1.0,0.0)]> : tensor<11xcomplex<f32>>]} {
func.func @main(%arg0: tensor<11xcomplex<f32>>, %arg1: tensor<11xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Pow"(%arg0, %arg1) : (tensor<11xcomplex<f32>>, tensor<11xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "Pow",
  case.inputs = [dense<[(0.0,0.0),(0.0,0.0),(0.0,0.0),(0.0,0.0),(0.0,0.0),(0.0,0.0),(0.0,0.0),(0.0,0.0),(0x7FF0000000000000,0.0),(0.0,2.0),(1.0,0.0)]> : tensor<11xcomplex<f64>>, dense<[(0.0,0.0),(1.0,0.0),(-1.0,0.0),(-2.0,0.0),(0.5,0.0),(0.0,1.0),(1.0,1.0),(-1.0,1.0),(0.0,0.0),(0.0,0.0),(0x7FF0000000000000,0.0)]> : tensor<11xcomplex<f64>>],
  case.on_host = [dense<[(0x7FF8000000000000,0x7FF8000000000000),(0.0,-0.0),(0x7FF0000000000000,0xFFF8000000000000),(0x7FF0000000000000,0xFFF8000000000000),(0.0,-0.0),(0x7FF8000000000000,0x7FF8000000000000),(0.0,-0.0),(0x7FF0000000000000,0xFFF8000000000000),(0x7FF8000000000000,0x7FF8000000000000),(1.0,0.0),(0x7FF8000000000000,0x7FF8000000000000)]> : tensor<11xcomplex<f64>>],
  case.on_xla = [dense<[(1.0,0.0),(0.0,0.0),(0xFFF8000000000000,0xFFF8000000000000),(0xFFF8000000000000,0xFFF8000000000000),(0.0,0.0),(0xFFF8000000000000,0xFFF8000000000000),(0xFFF8000000000000,0xFFF8000000000000),(0xFFF8000000000000,0xFFF8000000000000),(1.0,0.0),(1.0,0.0),(1.0,0.0)]> : tensor<11xcomplex<f64>>]} {
func.func @main(%arg0: tensor<11xcomplex<f64>>, %arg1: tensor<11xcomplex<f64>>) -> tensor<*xcomplex<f64>> {
%0 = "tf.Pow"(%arg0, %arg1) : (tensor<11xcomplex<f64>>, tensor<11xcomplex<f64>>) -> tensor<*xcomplex<f64>>
return %0 : tensor<*xcomplex<f64>>
}
}
// -----
module attributes {case.name = "Atanh",
  case.inputs = [dense<[(1.0,0.0),(-1.0,0.0)]> : tensor<2xcomplex<f32>>],
  case.on_host = [dense<[(0x7F800000,0.0),(0xFF800000,0.0)]> : tensor<2xcomplex<f32>>]} {
func.func @main(%arg0: tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.Atanh"(%arg0) : (tensor<2xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "FakeQuantWithMinMaxArgsGradient",
  case.inputs = [dense<[0x7F800000,0x7FC00000,0x7F800000]> : tensor<3xf32>, dense<[9.0,-9.0,0.0]> : tensor<3xf32>],
  case.on_host = [dense<[0xFFC00000,0x7FC00000,0x7F800000]> : tensor<3xf32>],
  case.on_xla = [dense<[0.0,0.0,0x7F800000]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.FakeQuantWithMinMaxArgsGradient"(%arg0, %arg1) <{max = 6.000000e+00 : f32, min = -6.000000e+00 : f32, narrow_range = false, num_bits = 8 : i64}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Range",
  case.inputs = [dense<0.0> : tensor<f32>, dense<0x7FC00000> : tensor<f32>, dense<1.0> : tensor<f32>],
  case.on_host = "error"} {
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<*xf32>, %arg2: tensor<*xf32>) -> tensor<*xf32> {
%0 = "tf.Range"(%arg0, %arg1, %arg2) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
