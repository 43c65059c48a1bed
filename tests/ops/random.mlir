// Written by `python -m op_cases random`, with TensorFlow's answers.
module attributes {case.name = "StatelessRandomUniform",
  case.inputs = [dense<[2,3]> : tensor<2xi32>, dense<[3,7]> : tensor<2xi32>],
  case.on_host = [dense<[[0.88220143,0.028234124,0.9534571],[0.003298521,0.493901,0.97256005]]> : tensor<2x3xf32>],
  case.on_xla = [dense<[[0.023207307,0.6035707,0.07022154],[0.4668033,0.8798709,0.29096198]]> : tensor<2x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.StatelessRandomUniform"(%arg0, %arg1) : (tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StatelessRandomUniformV2",
  case.inputs = [dense<[3,3]> : tensor<2xi32>, dense<[4886718345]> : tensor<1xui64>, dense<[18446744073709551615,5]> : tensor<2xui64>, dense<1> : tensor<i32>],
  case.on_host = [dense<[[0.7620356,0.39331305,0.8914573],[0.40964544,0.55846906,0.040060043],[0.48710537,0.09935582,0.18653262]]> : tensor<3x3xf32>],
  case.on_xla = [dense<[[0.89406645,0.7214713,0.6775223],[0.5554875,0.67296565,0.2813282],[0.7040763,0.1212877,0.9320049]]> : tensor<3x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<1xui64>, %arg2: tensor<2xui64>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.StatelessRandomUniformV2"(%arg0, %arg1, %arg2, %arg3) : (tensor<2xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StatelessRandomUniformV2",
  case.inputs = [dense<[3,2]> : tensor<2xi32>, dense<[4886718345]> : tensor<1xui64>, dense<[18446744073709551615,5]> : tensor<2xui64>, dense<2> : tensor<i32>],
  case.on_xla = [dense<[[0.7987319,0.9777913],[0.85829926,0.9140912],[0.35084498,0.70940495]]> : tensor<3x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<1xui64>, %arg2: tensor<2xui64>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.StatelessRandomUniformV2"(%arg0, %arg1, %arg2, %arg3) : (tensor<2xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StatelessRandomNormal",
  case.inputs = [dense<[2,3]> : tensor<2xi32>, dense<[3,7]> : tensor<2xi32>],
  case.on_host = [dense<[[0.088353716,0.4928117,0.006398288],[0.30867574,-0.20377386,1.170178]]> : tensor<2x3xf32>],
  case.on_xla = [dense<[[0.5680932,-0.6884818,2.2289054],[-2.6839983,0.73196787,-0.58666843]]> : tensor<2x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.StatelessRandomNormal"(%arg0, %arg1) : (tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StatelessRandomNormalV2",
  case.inputs = [dense<[3,3]> : tensor<2xi32>, dense<[4886718345]> : tensor<1xui64>, dense<[18446744073709551615,5]> : tensor<2xui64>, dense<1> : tensor<i32>],
  case.on_host = [dense<[[0.45800906,-0.5777125,0.25776023],[-0.40417215,0.26883116,1.0453908],[0.70105386,0.9731769,1.3001597]]> : tensor<3x3xf32>],
  case.on_xla = [dense<[[-0.16166542,-0.7152194,0.86535794],[-0.44476354,-0.37601417,-0.1725725],[0.50620776,-2.0330913,-0.014297202]]> : tensor<3x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<1xui64>, %arg2: tensor<2xui64>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.StatelessRandomNormalV2"(%arg0, %arg1, %arg2, %arg3) : (tensor<2xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StatelessRandomNormalV2",
  case.inputs = [dense<[3,2]> : tensor<2xi32>, dense<[4886718345]> : tensor<1xui64>, dense<[18446744073709551615,5]> : tensor<2xui64>, dense<2> : tensor<i32>],
  case.on_xla = [dense<[[-0.093247436,0.6639012],[-0.2841182,0.47421697],[-1.4005233,-0.36517966]]> : tensor<3x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<1xui64>, %arg2: tensor<2xui64>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.StatelessRandomNormalV2"(%arg0, %arg1, %arg2, %arg3) : (tensor<2xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StatelessTruncatedNormal",
  case.inputs = [dense<[2,3]> : tensor<2xi32>, dense<[3,7]> : tensor<2xi32>],
  case.on_host = [dense<[[0.088353716,0.4928117,0.006398288],[0.30867574,0.6313674,1.2058934]]> : tensor<2x3xf32>],
  case.on_xla = [dense<[[-1.6964375,0.25039276,-1.3421322],[-0.07950926,1.0920147,-0.5230399]]> : tensor<2x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.StatelessTruncatedNormal"(%arg0, %arg1) : (tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StatelessTruncatedNormalV2",
  case.inputs = [dense<[3,3]> : tensor<2xi32>, dense<[4886718345]> : tensor<1xui64>, dense<[18446744073709551615,5]> : tensor<2xui64>, dense<1> : tensor<i32>],
  case.on_host = [dense<[[0.45800906,-0.5777125,0.25776023],[-0.40417215,0.8788852,-0.6936638],[1.1399659,1.6376814,-0.021526866]]> : tensor<3x3xf32>],
  case.on_xla = [dense<[[1.155887,0.5574627,0.43838117],[0.13315055,0.4264107,-0.5496556],[0.5094763,-1.0869962,1.3553602]]> : tensor<3x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<1xui64>, %arg2: tensor<2xui64>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.StatelessTruncatedNormalV2"(%arg0, %arg1, %arg2, %arg3) : (tensor<2xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StatelessTruncatedNormalV2",
  case.inputs = [dense<[3,2]> : tensor<2xi32>, dense<[4886718345]> : tensor<1xui64>, dense<[18446744073709551615,5]> : tensor<2xui64>, dense<2> : tensor<i32>],
  case.on_xla = [dense<[[0.7896694,1.7065984],[1.0026972,1.2549413],[-0.3647968,0.5240467]]> : tensor<3x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<1xui64>, %arg2: tensor<2xui64>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.StatelessTruncatedNormalV2"(%arg0, %arg1, %arg2, %arg3) : (tensor<2xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StatelessRandomUniformV2",
  case.inputs = [dense<[5]> : tensor<1xi32>, dense<[4886718345]> : tensor<1xui64>, dense<[18446744073709551615,5]> : tensor<2xui64>, dense<1> : tensor<i32>],
  case.on_host = [dense<[0.5957031,0.020507812,0.8183594,0.8154297,0.9785156]> : tensor<5xf16>],
  case.on_xla = [dense<[0.5957031,0.020507812,0.8183594,0.8154297,0.9785156]> : tensor<5xf16>]} {
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1xui64>, %arg2: tensor<2xui64>, %arg3: tensor<i32>) -> tensor<*xf16> {
%0 = "tf.StatelessRandomUniformV2"(%arg0, %arg1, %arg2, %arg3) : (tensor<1xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<*xf16>
return %0 : tensor<*xf16>
}
}
// -----
module attributes {case.name = "StatelessRandomUniformV2",
  case.inputs = [dense<[5]> : tensor<1xi32>, dense<[4886718345]> : tensor<1xui64>, dense<[18446744073709551615,5]> : tensor<2xui64>, dense<1> : tensor<i32>],
  case.on_host = [dense<[0.765625,0.1640625,0.546875,0.5234375,0.828125]> : tensor<5xbf16>],
  case.on_xla = [dense<[0.890625,0.71875,0.67578125,0.5546875,0.671875]> : tensor<5xbf16>]} {
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1xui64>, %arg2: tensor<2xui64>, %arg3: tensor<i32>) -> tensor<*xbf16> {
%0 = "tf.StatelessRandomUniformV2"(%arg0, %arg1, %arg2, %arg3) : (tensor<1xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<*xbf16>
return %0 : tensor<*xbf16>
}
}
// -----
module attributes {case.name = "StatelessRandomUniformV2",
  case.inputs = [dense<[5]> : tensor<1xi32>, dense<[4886718345]> : tensor<1xui64>, dense<[18446744073709551615,5]> : tensor<2xui64>, dense<1> : tensor<i32>],
  case.on_host = [dense<[0.09628555438167052,0.1316590838313949,0.4677527249605582,0.8968430722120326,0.49226131127315376]> : tensor<5xf64>],
  case.on_xla = [dense<[0.7214713147594747,0.555487588904221,0.2813282424288255,0.12128780449369825,0.39672955869045223]> : tensor<5xf64>]} {
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1xui64>, %arg2: tensor<2xui64>, %arg3: tensor<i32>) -> tensor<*xf64> {
%0 = "tf.StatelessRandomUniformV2"(%arg0, %arg1, %arg2, %arg3) : (tensor<1xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<*xf64>
return %0 : tensor<*xf64>
}
}
// -----
module attributes {case.name = "StatelessRandomUniform",
  case.inputs = [dense<[2]> : tensor<1xi32>, dense<[-1,1099511627776]> : tensor<2xi64>],
  case.on_host = [dense<[0.49345243,0.21545756]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<2xi64>) -> tensor<*xf32> {
%0 = "tf.StatelessRandomUniform"(%arg0, %arg1) : (tensor<1xi32>, tensor<2xi64>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StatelessRandomUniform",
  case.inputs = [dense<[2]> : tensor<1xi32>, dense<[-1,-5]> : tensor<2xi32>],
  case.on_host = [dense<[0.36727715,0.41239655]> : tensor<2xf32>],
  case.on_xla = [dense<[0.10871577,0.9090121]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.StatelessRandomUniform"(%arg0, %arg1) : (tensor<1xi32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StatelessRandomUniformV2",
  case.inputs = [dense<[0]> : tensor<1xi32>, dense<[4886718345]> : tensor<1xui64>, dense<[18446744073709551615,5]> : tensor<2xui64>, dense<3> : tensor<i32>],
  case.on_host = [dense<> : tensor<0xf32>],
  case.on_xla = [dense<> : tensor<0xf32>]} {
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1xui64>, %arg2: tensor<2xui64>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.StatelessRandomUniformV2"(%arg0, %arg1, %arg2, %arg3) : (tensor<1xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StatelessRandomUniformInt",
  case.inputs = [dense<[5]> : tensor<1xi32>, dense<[3,7]> : tensor<2xi32>, dense<-3> : tensor<i32>, dense<10> : tensor<i32>],
  case.on_host = [dense<[6,0,1,-1,4]> : tensor<5xi32>],
  case.on_xla = [dense<[6,0,1,-1,4]> : tensor<5xi32>]} {
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<2xi32>, %arg2: tensor<i32>, %arg3: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.StatelessRandomUniformInt"(%arg0, %arg1, %arg2, %arg3) : (tensor<1xi32>, tensor<2xi32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "StatelessRandomUniformIntV2",
  case.inputs = [dense<[3]> : tensor<1xi32>, dense<[4886718345]> : tensor<1xui64>, dense<[18446744073709551615,5]> : tensor<2xui64>, dense<1> : tensor<i32>, dense<1> : tensor<i64>, dense<99> : tensor<i64>],
  case.on_host = [dense<[53,73,51]> : tensor<3xi64>],
  case.on_xla = [dense<[53,73,51]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1xui64>, %arg2: tensor<2xui64>, %arg3: tensor<i32>, %arg4: tensor<i64>, %arg5: tensor<i64>) -> tensor<*xi64> {
%0 = "tf.StatelessRandomUniformIntV2"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) : (tensor<1xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>, tensor<i64>, tensor<i64>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "StatelessRandomUniformFullInt",
  case.inputs = [dense<[3]> : tensor<1xi32>, dense<[3,7]> : tensor<2xi32>],
  case.on_host = [dense<[99675130,2592316717,301599458]> : tensor<3xui32>]} {
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<2xi32>) -> tensor<*xui32> {
%0 = "tf.StatelessRandomUniformFullInt"(%arg0, %arg1) : (tensor<1xi32>, tensor<2xi32>) -> tensor<*xui32>
return %0 : tensor<*xui32>
}
}
// -----
module attributes {case.name = "StatelessRandomUniformFullIntV2",
  case.inputs = [dense<[3]> : tensor<1xi32>, dense<[4886718345]> : tensor<1xui64>, dense<[18446744073709551615,5]> : tensor<2xui64>, dense<1> : tensor<i32>],
  case.on_host = [dense<[-5137947373818770846,-8199806685071402170,5189590088791063530]> : tensor<3xi64>],
  case.on_xla = [dense<[-5137947373818770846,-8199806685071402170,5189590088791063530]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1xui64>, %arg2: tensor<2xui64>, %arg3: tensor<i32>) -> tensor<*xi64> {
%0 = "tf.StatelessRandomUniformFullIntV2"(%arg0, %arg1, %arg2, %arg3) : (tensor<1xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "StatelessMultinomial",
  case.inputs = [dense<[[1.5,0.625,0.0,-1.0],[-0.75,-1.875,-1.75,-2.0]]> : tensor<2x4xf32>, dense<4> : tensor<i32>, dense<[3,7]> : tensor<2xi32>],
  case.on_host = [dense<[[0,1,2,3],[2,0,0,2]]> : tensor<2x4xi64>],
  case.on_xla = [dense<[[1,0,0,1],[0,0,0,0]]> : tensor<2x4xi64>]} {
func.func @main(%arg0: tensor<2x4xf32>, %arg1: tensor<i32>, %arg2: tensor<2xi32>) -> tensor<*xi64> {
%0 = "tf.StatelessMultinomial"(%arg0, %arg1, %arg2) : (tensor<2x4xf32>, tensor<i32>, tensor<2xi32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "StatelessParameterizedTruncatedNormal",
  case.inputs = [dense<[2,3]> : tensor<2xi32>, dense<[3,7]> : tensor<2xi32>, dense<[-1.375,1.25,0.625]> : tensor<3xf32>, dense<[2.75,1.625,1.875]> : tensor<3xf32>, dense<-1.0> : tensor<f32>, dense<2.5> : tensor<f32>],
  case.on_xla = [dense<[[-0.9407528,1.263004,-0.7078613],[0.27092108,2.0812252,0.060529735]]> : tensor<2x3xf32>],
  case.tolerance = 1.0e-03} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.StatelessParameterizedTruncatedNormal"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) : (tensor<2xi32>, tensor<2xi32>, tensor<3xf32>, tensor<3xf32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StatelessRandomGetKeyCounter",
  case.inputs = [dense<[3,7]> : tensor<2xi32>],
  case.on_host = [dense<[9222191355702222625]> : tensor<1xui64>, dense<[0,8674681144361816581]> : tensor<2xui64>],
  case.on_xla = [dense<[9222191355702222625]> : tensor<1xui64>, dense<[0,8674681144361816581]> : tensor<2xui64>]} {
func.func @main(%arg0: tensor<2xi32>) -> (tensor<*xui64>, tensor<*xui64>) {
%key, %counter = "tf.StatelessRandomGetKeyCounter"(%arg0) : (tensor<2xi32>) -> (tensor<*xui64>, tensor<*xui64>)
return %key, %counter : tensor<*xui64>, tensor<*xui64>
}
}
// -----
module attributes {case.name = "StatelessRandomGetKeyCounterAlg",
  case.inputs = [dense<[3,7]> : tensor<2xi32>],
  case.on_host = [dense<[9222191355702222625]> : tensor<1xui64>, dense<[0,8674681144361816581]> : tensor<2xui64>, dense<1> : tensor<i32>]} {
func.func @main(%arg0: tensor<2xi32>) -> (tensor<*xui64>, tensor<*xui64>, tensor<*xi32>) {
%key, %counter, %alg = "tf.StatelessRandomGetKeyCounterAlg"(%arg0) : (tensor<2xi32>) -> (tensor<*xui64>, tensor<*xui64>, tensor<*xi32>)
return %key, %counter, %alg : tensor<*xui64>, tensor<*xui64>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "StatelessRandomGetAlg",
  case.inputs = [],
  case.on_host = [dense<1> : tensor<i32>]} {
func.func @main() -> tensor<*xi32> {
%0 = "tf.StatelessRandomGetAlg"() : () -> tensor<i32>
"tf.NoOp"() : () -> ()
%1 = "tf.Identity"(%0) : (tensor<i32>) -> tensor<*xi32>
return %1 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "RandomUniform",
  case.inputs = [dense<[2,3]> : tensor<2xi32>],
  case.on_host = [dense<[[0.7300215,0.5961578,0.37875235],[0.038805723,0.7283852,0.3257569]]> : tensor<2x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.RandomUniform"(%arg0) <{seed = 3 : i64, seed2 = 7 : i64}> : (tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "RandomStandardNormal",
  case.inputs = [dense<[2,3]> : tensor<2xi32>],
  case.on_host = [dense<[[-0.45067555,-0.6528815,0.3364032],[1.3522494,0.7076454,-0.36481288]]> : tensor<2x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.RandomStandardNormal"(%arg0) <{seed = 3 : i64, seed2 = 7 : i64}> : (tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "TruncatedNormal",
  case.inputs = [dense<[2,3]> : tensor<2xi32>],
  case.on_host = [dense<[[-0.45067555,-0.6528815,0.3364032],[1.3522494,1.3565425,0.6383049]]> : tensor<2x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.TruncatedNormal"(%arg0) <{seed = 3 : i64, seed2 = 7 : i64}> : (tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "RandomUniformInt",
  case.inputs = [dense<[5]> : tensor<1xi32>, dense<-3> : tensor<i32>, dense<10> : tensor<i32>],
  case.on_host = [dense<[2,8,8,9,1]> : tensor<5xi32>]} {
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.RandomUniformInt"(%arg0, %arg1, %arg2) <{seed = 3 : i64, seed2 = 7 : i64}> : (tensor<1xi32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Multinomial",
  case.inputs = [dense<[[2.0,1.0,0.5,0.125],[0.25,1.75,-0.875,1.25]]> : tensor<2x4xf32>, dense<4> : tensor<i32>],
  case.on_host = [dense<[[2,0,2,1],[3,1,0,1]]> : tensor<2x4xi64>]} {
func.func @main(%arg0: tensor<2x4xf32>, %arg1: tensor<i32>) -> tensor<*xi64> {
%0 = "tf.Multinomial"(%arg0, %arg1) <{seed = 3 : i64, seed2 = 7 : i64}> : (tensor<2x4xf32>, tensor<i32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "StatefulUniform",
  case.inputs = [dense<[-2,1,9]> : tensor<3xi64>, dense<1> : tensor<i64>, dense<[5]> : tensor<1xi32>],
  case.on_host = [dense<[0.67983997,0.28215897,0.97328484,0.9975984,0.5519146]> : tensor<5xf32>, dense<[1278,2,9]> : tensor<3xi64>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<i64>, %arg2: tensor<1xi32>) -> tensor<*xf32> {
%0 = "tf.StatefulUniform"(%arg0, %arg1, %arg2) : (tensor<*x!tf_type.resource>, tensor<i64>, tensor<1xi32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StatefulStandardNormalV2",
  case.inputs = [dense<[-2,1,9]> : tensor<3xi64>, dense<1> : tensor<i64>, dense<[5]> : tensor<1xi32>],
  case.on_host = [dense<[0.86064565,-0.17630874,-0.003511516,0.23269005,0.8209673]> : tensor<5xf32>, dense<[1278,2,9]> : tensor<3xi64>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<i64>, %arg2: tensor<1xi32>) -> tensor<*xf32> {
%0 = "tf.StatefulStandardNormalV2"(%arg0, %arg1, %arg2) : (tensor<*x!tf_type.resource>, tensor<i64>, tensor<1xi32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StatefulTruncatedNormal",
  case.inputs = [dense<[-2,1,9]> : tensor<3xi64>, dense<1> : tensor<i64>, dense<[5]> : tensor<1xi32>],
  case.on_host = [dense<[0.86064565,-0.17630874,-0.003511516,0.23269005,-0.23822166]> : tensor<5xf32>, dense<[1278,2,9]> : tensor<3xi64>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<i64>, %arg2: tensor<1xi32>) -> tensor<*xf32> {
%0 = "tf.StatefulTruncatedNormal"(%arg0, %arg1, %arg2) : (tensor<*x!tf_type.resource>, tensor<i64>, tensor<1xi32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StatefulUniformFullInt",
  case.inputs = [dense<[-2,1,9]> : tensor<3xi64>, dense<1> : tensor<i64>, dense<[3]> : tensor<1xi32>],
  case.on_host = [dense<[8693105931155080447,14951864238287393945,17298711427267601699]> : tensor<3xui64>, dense<[766,2,9]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<i64>, %arg2: tensor<1xi32>) -> tensor<*xui64> {
%0 = "tf.StatefulUniformFullInt"(%arg0, %arg1, %arg2) : (tensor<*x!tf_type.resource>, tensor<i64>, tensor<1xi32>) -> tensor<*xui64>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xui64>
}
}
// -----
module attributes {case.name = "StatefulUniformInt",
  case.inputs = [dense<[-2,1,9]> : tensor<3xi64>, dense<1> : tensor<i64>, dense<[3]> : tensor<1xi32>, dense<2> : tensor<i32>, dense<50> : tensor<i32>],
  case.on_host = [dense<[17,27,27]> : tensor<3xi32>, dense<[766,2,9]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<i64>, %arg2: tensor<1xi32>, %arg3: tensor<i32>, %arg4: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.StatefulUniformInt"(%arg0, %arg1, %arg2, %arg3, %arg4) : (tensor<*x!tf_type.resource>, tensor<i64>, tensor<1xi32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "RngReadAndSkip",
  case.inputs = [dense<[-2,1,9]> : tensor<3xi64>, dense<1> : tensor<i32>, dense<3> : tensor<ui64>],
  case.on_host = [dense<[-2,1,9]> : tensor<3xi64>, dense<[766,2,9]> : tensor<3xi64>],
  case.on_xla = [dense<[-2,1,9]> : tensor<3xi64>, dense<[766,2,9]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<i32>, %arg2: tensor<ui64>) -> tensor<*xi64> {
%0 = "tf.RngReadAndSkip"(%arg0, %arg1, %arg2) : (tensor<*x!tf_type.resource>, tensor<i32>, tensor<ui64>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "RngSkip",
  case.inputs = [dense<[-2,1,9]> : tensor<3xi64>, dense<1> : tensor<i64>, dense<3> : tensor<i64>],
  case.expected = [dense<[766,2,9]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<i64>, %arg2: tensor<i64>) {
"tf.RngSkip"(%arg0, %arg1, %arg2) : (tensor<*x!tf_type.resource>, tensor<i64>, tensor<i64>) -> ()
return
}
}
