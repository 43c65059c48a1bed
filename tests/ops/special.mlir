// Written by `python -m op_cases special`, with TensorFlow's answers.
module attributes {case.name = "Atan",
  case.inputs = [dense<[-9.0,-1.5,0.0,0.001,0.75,4.0]> : tensor<6xf32>],
  case.expected = [dense<[-1.4601392,-0.98279375,0.0,0.0009999997,0.6435011,1.3258177]> : tensor<6xf32>]} {
func.func @main(%arg0: tensor<6xf32>) -> tensor<*xf32> {
%0 = "tf.Atan"(%arg0) : (tensor<6xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Sinh",
  case.inputs = [dense<[-9.0,-1.5,0.0,0.001,0.75,4.0]> : tensor<6xf32>],
  case.expected = [dense<[-4051.542,-2.1292794,0.0,0.0010000002,0.8223167,27.289919]> : tensor<6xf32>]} {
func.func @main(%arg0: tensor<6xf32>) -> tensor<*xf32> {
%0 = "tf.Sinh"(%arg0) : (tensor<6xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Cosh",
  case.inputs = [dense<[-9.0,-1.5,0.0,0.001,0.75,4.0]> : tensor<6xf32>],
  case.expected = [dense<[4051.542,2.3524096,1.0,1.0000005,1.2946833,27.308231]> : tensor<6xf32>]} {
func.func @main(%arg0: tensor<6xf32>) -> tensor<*xf32> {
%0 = "tf.Cosh"(%arg0) : (tensor<6xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Asinh",
  case.inputs = [dense<[-9.0,-1.5,0.0,0.001,0.75,4.0]> : tensor<6xf32>],
  case.expected = [dense<[-2.893444,-1.1947632,0.0,0.0009999999,0.6931472,2.0947125]> : tensor<6xf32>]} {
func.func @main(%arg0: tensor<6xf32>) -> tensor<*xf32> {
%0 = "tf.Asinh"(%arg0) : (tensor<6xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Erfc",
  case.inputs = [dense<[-9.0,-1.5,0.0,0.001,0.75,4.0]> : tensor<6xf32>],
  case.expected = [dense<[2.0,1.9661051,1.0,0.9988716,0.28884435,1.5417257e-08]> : tensor<6xf32>]} {
func.func @main(%arg0: tensor<6xf32>) -> tensor<*xf32> {
%0 = "tf.Erfc"(%arg0) : (tensor<6xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "BesselI0e",
  case.inputs = [dense<[-9.0,-1.5,0.0,0.001,0.75,4.0]> : tensor<6xf32>],
  case.expected = [dense<[0.13495953,0.36743364,1.0,0.99900085,0.54116523,0.20700191]> : tensor<6xf32>]} {
func.func @main(%arg0: tensor<6xf32>) -> tensor<*xf32> {
%0 = "tf.BesselI0e"(%arg0) : (tensor<6xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "BesselI1e",
  case.inputs = [dense<[-9.0,-1.5,0.0,0.001,0.75,4.0]> : tensor<6xf32>],
  case.expected = [dense<[-0.127225,-0.21903938,0.0,0.00049950037,0.18988779,0.17875087]> : tensor<6xf32>]} {
func.func @main(%arg0: tensor<6xf32>) -> tensor<*xf32> {
%0 = "tf.BesselI1e"(%arg0) : (tensor<6xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "BesselI0",
  case.inputs = [dense<[-9.0,-1.5,0.0,0.001,0.75,4.0]> : tensor<6xf32>],
  case.expected = [dense<[1093.5884,1.6467233,1.0,1.0000004,1.1456468,11.301921]> : tensor<6xf32>]} {
func.func @main(%arg0: tensor<6xf32>) -> tensor<*xf32> {
%0 = "tf.BesselI0"(%arg0) {T = f32} : (tensor<6xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "BesselI1",
  case.inputs = [dense<[-9.0,-1.5,0.0,0.001,0.75,4.0]> : tensor<6xf32>],
  case.expected = [dense<[-1030.9148,-0.9816664,0.0,0.00050000014,0.40199247,9.759467]> : tensor<6xf32>]} {
func.func @main(%arg0: tensor<6xf32>) -> tensor<*xf32> {
%0 = "tf.BesselI1"(%arg0) {T = f32} : (tensor<6xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Asin",
  case.inputs = [dense<[-1.0,-0.75,0.0,0.001,0.5,0.99]> : tensor<6xf32>],
  case.expected = [dense<[-1.5707964,-0.8480621,0.0,0.0010000002,0.5235988,1.4292569]> : tensor<6xf32>]} {
func.func @main(%arg0: tensor<6xf32>) -> tensor<*xf32> {
%0 = "tf.Asin"(%arg0) : (tensor<6xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Acos",
  case.inputs = [dense<[-1.0,-0.75,0.0,0.001,0.5,0.99]> : tensor<6xf32>],
  case.expected = [dense<[3.1415927,2.4188585,1.5707964,1.5697963,1.0471976,0.14153941]> : tensor<6xf32>]} {
func.func @main(%arg0: tensor<6xf32>) -> tensor<*xf32> {
%0 = "tf.Acos"(%arg0) : (tensor<6xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Atanh",
  case.inputs = [dense<[-1.0,-0.75,0.0,0.001,0.5,0.99]> : tensor<6xf32>],
  case.expected = [dense<[0xFF800000,-0.9729551,0.0,0.0010000004,0.54930615,2.646653]> : tensor<6xf32>]} {
func.func @main(%arg0: tensor<6xf32>) -> tensor<*xf32> {
%0 = "tf.Atanh"(%arg0) : (tensor<6xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Erfinv",
  case.inputs = [dense<[-1.0,-0.75,0.0,0.001,0.5,0.99]> : tensor<6xf32>],
  case.expected = [dense<[0xFF800000,-0.8134198,0.0,0.0008862271,0.47693628,1.8213867]> : tensor<6xf32>]} {
func.func @main(%arg0: tensor<6xf32>) -> tensor<*xf32> {
%0 = "tf.Erfinv"(%arg0) : (tensor<6xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Acosh",
  case.inputs = [dense<[0.5,1.0,1.5,40.0]> : tensor<4xf32>],
  case.expected = [dense<[0xFFC00000,0.0,0.9624237,4.3818703]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<4xf32>) -> tensor<*xf32> {
%0 = "tf.Acosh"(%arg0) : (tensor<4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Ndtri",
  case.inputs = [dense<[0.8125,0.625,0.5,0.3125,0.3125]> : tensor<5xf32>],
  case.expected = [dense<[0.88714653,0.31863937,0.0,-0.4887764,-0.4887764]> : tensor<5xf32>]} {
func.func @main(%arg0: tensor<5xf32>) -> tensor<*xf32> {
%0 = "tf.Ndtri"(%arg0) : (tensor<5xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Lgamma",
  case.inputs = [dense<[-2.5,0.1,1.0,3.5,40.0]> : tensor<5xf32>],
  case.expected = [dense<[-0.056243714,2.2527127,0.0,1.2009736,106.63176]> : tensor<5xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<5xf32>) -> tensor<*xf32> {
%0 = "tf.Lgamma"(%arg0) : (tensor<5xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Digamma",
  case.inputs = [dense<[-2.5,0.1,1.0,3.5,40.0]> : tensor<5xf32>],
  case.expected = [dense<[1.1031568,-10.423755,-0.5772159,1.1031568,3.6763275]> : tensor<5xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<5xf32>) -> tensor<*xf32> {
%0 = "tf.Digamma"(%arg0) : (tensor<5xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Igamma",
  case.inputs = [dense<[[0.125],[0.25]]> : tensor<2x1xf32>, dense<[0.125,0.625,2.5]> : tensor<3xf32>],
  case.expected = [dense<[[0.8078005,0.9417896,0.99617213],[0.6401572,0.8768859,0.99078625]]> : tensor<2x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.Igamma"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Igammac",
  case.inputs = [dense<[[2.0],[2.75]]> : tensor<2x1xf32>, dense<[1.625,1.875,3.0]> : tensor<3xf32>],
  case.expected = [dense<[[0.51689315,0.44089568,0.19914828],[0.723163,0.6513486,0.364127]]> : tensor<2x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.Igammac"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "IgammaGradA",
  case.inputs = [dense<[[2.25],[2.0]]> : tensor<2x1xf32>, dense<[1.75,1.75,2.875]> : tensor<3xf32>],
  case.expected = [dense<[[-0.29212964,-0.29212964,-0.22632112],[-0.30865133,-0.30865133,-0.21016312]]> : tensor<2x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.IgammaGradA"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "RandomGammaGrad",
  case.inputs = [dense<[[0.875],[2.5]]> : tensor<2x1xf32>, dense<[2.125,0.125,1.25]> : tensor<3xf32>],
  case.expected = [dense<[[1.814644,0.3749945,1.428517],[0.9839004,0.16551085,0.7392449]]> : tensor<2x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.RandomGammaGrad"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Polygamma",
  case.inputs = [dense<[[1.0],[3.0]]> : tensor<2x1xf32>, dense<[2.625,1.75,0.125]> : tensor<3xf32>],
  case.expected = [dense<[[0.462485,0.7641018,65.38813],[0.188811,0.80034953,24580.137]]> : tensor<2x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.Polygamma"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Zeta",
  case.inputs = [dense<[[1.5],[4.0]]> : tensor<2x1xf32>, dense<[2.375,2.25,2.625]> : tensor<3xf32>],
  case.expected = [dense<[[1.4484193,1.4975135,1.3629683],[0.044685632,0.05409067,0.0314685]]> : tensor<2x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.Zeta"(%arg0, %arg1) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "NextAfter",
  case.inputs = [dense<[0.5,1.0,-1.0]> : tensor<3xf32>, dense<[-1.375,-1.75,1.5]> : tensor<3xf32>],
  case.expected = [dense<[0.49999997,0.99999994,-0.99999994]> : tensor<3xf32>],
  case.tolerance = 1.0e-09} {
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.NextAfter"(%arg0, %arg1) : (tensor<3xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Betainc",
  case.inputs = [dense<[0.125,1.625,0.25,1.0]> : tensor<4xf32>, dense<[1.5,1.375,1.25,0.125]> : tensor<4xf32>, dense<[0.0625,0.125,0.0625,0.6875]> : tensor<4xf32>],
  case.expected = [dense<[0.7569561,0.05105433,0.5376446,0.13531831]> : tensor<4xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<4xf32>) -> tensor<*xf32> {
%0 = "tf.Betainc"(%arg0, %arg1, %arg2) : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
