// Written by `python -m op_cases linear_algebra`, with TensorFlow's answers.
module attributes {case.name = "Cholesky",
  case.inputs = [dense<[[[3.640625,-1.96875,-3.875],[-1.96875,6.078125,5.828125],[-3.875,5.828125,9.953125]],[[6.015625,3.8125,1.78125],[3.8125,5.25,0.5],[1.78125,0.5,2.265625]]]> : tensor<2x3x3xf32>],
  case.expected = [dense<[[[1.9080422,0.0,0.0],[-1.0318168,2.23908,0.0],[-2.0308776,1.667038,1.7463236]],[[2.452677,0.0,0.0],[1.554424,1.6833793,0.0],[0.72624725,-0.3735915,1.2643652]]]> : tensor<2x3x3xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3x3xf32>) -> tensor<*xf32> {
%0 = "tf.Cholesky"(%arg0) : (tensor<2x3x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Lu",
  case.inputs = [dense<[[[0.25,1.75,5.125],[7.25,0.75,-2.0],[-0.375,7.5,0.25]],[[-1.875,1.125,7.0],[7.375,-1.375,-1.75],[1.5,4.0,0.125]]]> : tensor<2x3x3xf32>],
  case.expected = [dense<[[[7.25,0.75,-2.0],[-0.05172414,7.538793,0.14655173],[0.03448276,0.22870211,5.1604486]],[[7.375,-1.375,-1.75],[0.20338982,4.279661,0.48093218],[-0.2542373,0.1811881,6.4679456]]]> : tensor<2x3x3xf32>, dense<[[1,2,0],[1,2,0]]> : tensor<2x3xi32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3x3xf32>) -> (tensor<*xf32>, tensor<*xi32>) {
%0:2 = "tf.Lu"(%arg0) {T = f32, output_idx_type = i32} : (tensor<2x3x3xf32>) -> (tensor<*xf32>, tensor<*xi32>)
return %0#0, %0#1 : tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "MatrixDeterminant",
  case.inputs = [dense<[[[-1.6875,-0.8125],[-0.0625,-0.3125]],[[-0.3125,-1.9375],[-1.9375,-1.4375]],[[-1.9375,0.8125],[0.1875,0.6875]]]> : tensor<3x2x2xf32>],
  case.expected = [dense<[0.4765625,-3.3046875,-1.484375]> : tensor<3xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<3x2x2xf32>) -> tensor<*xf32> {
%0 = "tf.MatrixDeterminant"(%arg0) {T = f32} : (tensor<3x2x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MatrixDeterminant",
  case.inputs = [dense<[[(-1.0,2.125),(0.5,2.875),(1.125,2.0)],[(-0.5,2.625),(-0.125,2.125),(2.0,2.125)],[(1.25,1.25),(2.0,2.75),(-0.5,0.5)]]> : tensor<3x3xcomplex<f32>>],
  case.on_host = [dense<(-5.4296875,9.367186)> : tensor<complex<f32>>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<3x3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.MatrixDeterminant"(%arg0) {T = complex<f32>} : (tensor<3x3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "LogMatrixDeterminant",
  case.inputs = [dense<[[[0.4375,0.9375],[1.4375,0.1875]],[[-0.4375,-0.6875],[-0.3125,0.0625]],[[0.9375,1.6875],[-1.6875,1.8125]]]> : tensor<3x2x2xf32>],
  case.expected = [dense<[-1.0,-1.0,1.0]> : tensor<3xf32>, dense<[0.23556611,-1.418043,1.5144403]> : tensor<3xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<3x2x2xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0:2 = "tf.LogMatrixDeterminant"(%arg0) {T = f32} : (tensor<3x2x2xf32>) -> (tensor<*xf32>, tensor<*xf32>)
return %0#0, %0#1 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "LogMatrixDeterminant",
  case.inputs = [dense<[[(0.125,1.125),(-0.625,2.375),(0.75,1.25)],[(0.25,1.0),(-1.0,2.75),(-0.75,0.875)],[(0.875,0.75),(0.375,2.25),(0.0,1.875)]]> : tensor<3x3xcomplex<f32>>],
  case.on_host = [dense<(0.81763774,-0.5757331)> : tensor<complex<f32>>, dense<(0.88466936,0.0)> : tensor<complex<f32>>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<3x3xcomplex<f32>>) -> (tensor<*xcomplex<f32>>, tensor<*xcomplex<f32>>) {
%0:2 = "tf.LogMatrixDeterminant"(%arg0) {T = complex<f32>} : (tensor<3x3xcomplex<f32>>) -> (tensor<*xcomplex<f32>>, tensor<*xcomplex<f32>>)
return %0#0, %0#1 : tensor<*xcomplex<f32>>, tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "MatrixDeterminant",
  case.inputs = [dense<[[1.0,2.0],[2.0,4.0]]> : tensor<2x2xf32>],
  case.expected = [dense<-0.0> : tensor<f32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x2xf32>) -> tensor<*xf32> {
%0 = "tf.MatrixDeterminant"(%arg0) {T = f32} : (tensor<2x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MatrixInverse",
  case.inputs = [dense<[[1.0,2.0],[2.0,4.0]]> : tensor<2x2xf32>],
  case.on_host = "error",
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<*xf32>) -> tensor<*xf32> {
%0 = "tf.MatrixInverse"(%arg0) <{adjoint = false}> : (tensor<*xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MatrixInverse",
  case.inputs = [dense<[[[-1.875,-1.75,5.5],[7.375,-0.375,1.125],[-0.75,4.875,1.25]],[[1.5,-1.75,4.125],[6.75,-0.625,0.25],[-1.5,7.5,-0.25]]]> : tensor<2x3x3xf32>],
  case.expected = [dense<[[[-0.026462238,0.1289079,0.0004167284],[-0.04472882,0.0079178335,0.18968076],[0.15856506,0.04646519,0.060495034]],[[-0.008590058,0.15243451,0.010698527],[0.006559681,0.029050019,0.13728476],[0.24833079,-0.043106478,0.054351646]]]> : tensor<2x3x3xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3x3xf32>) -> tensor<*xf32> {
%0 = "tf.MatrixInverse"(%arg0) <{adjoint = false}> : (tensor<2x3x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MatrixSolve",
  case.inputs = [dense<[[[1.625,1.25,6.875],[4.875,1.125,-1.875],[0.25,5.625,2.0]],[[-1.25,1.875,4.25],[6.5,0.375,1.625],[-0.875,7.625,0.75]]]> : tensor<2x3x3xf32>, dense<[[[1.625,-1.25],[1.125,1.875],[-1.875,-0.5]],[[0.625,-1.625],[0.0,0.5],[1.125,1.75]]]> : tensor<2x3x2xf32>],
  case.expected = [dense<[[[0.4130487,0.2921961],[-0.4287349,-0.013548511],[0.21668574,-0.24841934]],[[-0.027551306,0.1751476],[0.13664106,0.2949477],[0.07867267,-0.46096292]]]> : tensor<2x3x2xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3x3xf32>, %arg1: tensor<2x3x2xf32>) -> tensor<*xf32> {
%0 = "tf.MatrixSolve"(%arg0, %arg1) <{adjoint = false}> : (tensor<2x3x3xf32>, tensor<2x3x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MatrixTriangularSolve",
  case.inputs = [dense<[[[3.640625,-1.96875,-3.875],[-1.96875,6.078125,5.828125],[-3.875,5.828125,9.953125]],[[6.015625,3.8125,1.78125],[3.8125,5.25,0.5],[1.78125,0.5,2.265625]]]> : tensor<2x3x3xf32>, dense<[[[-0.375,-0.25],[-0.125,1.875],[-1.25,0.0]]]> : tensor<1x3x2xf32>],
  case.expected = [dense<[[[-0.18267788,0.09814977],[0.09985755,0.3084833],[-0.1255887,0.0]],[[0.08281834,-0.26790354],[0.028735632,0.35714287],[-0.55172414,0.0]]]> : tensor<2x3x2xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3x3xf32>, %arg1: tensor<1x3x2xf32>) -> tensor<*xf32> {
%0 = "tf.MatrixTriangularSolve"(%arg0, %arg1) <{adjoint = false, lower = false}> : (tensor<2x3x3xf32>, tensor<1x3x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MatrixInverse",
  case.inputs = [dense<[[[-1.875,-0.25,7.875],[6.5,-0.625,2.0],[0.375,7.875,-2.0]],[[-0.125,1.375,7.125],[5.625,0.0,-0.375],[0.125,4.875,1.125]]]> : tensor<2x3x3xf32>],
  case.expected = [dense<[[[-0.03382341,0.03207392,0.11994916],[0.14349434,0.0018588294,0.034224328],[0.01031468,0.12814988,0.0065241265]],[[0.009808237,-0.034203082,0.14712355],[0.17805722,-0.0055328514,0.0041915537],[-0.0027664257,0.21477523,-0.041496385]]]> : tensor<2x3x3xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3x3xf32>) -> tensor<*xf32> {
%0 = "tf.MatrixInverse"(%arg0) <{adjoint = true}> : (tensor<2x3x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MatrixSolve",
  case.inputs = [dense<[[[-1.75,-0.375,5.125],[7.0,1.0,0.875],[1.75,7.75,-1.25]],[[-1.625,-1.5,7.0],[8.0,1.75,0.75],[1.875,7.5,-2.0]]]> : tensor<2x3x3xf32>, dense<[[[-1.625,1.5],[-1.75,2.0],[1.375,1.875]],[[-0.625,-1.5],[0.125,2.0],[-0.5,1.625]]]> : tensor<2x3x2xf32>],
  case.expected = [dense<[[[0.24079955,0.38298523],[-0.12235106,0.24891247],[-0.19836764,0.24447834]],[[-0.053092603,0.364661],[-0.09555248,-0.20418827],[0.028343726,0.3872428]]]> : tensor<2x3x2xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3x3xf32>, %arg1: tensor<2x3x2xf32>) -> tensor<*xf32> {
%0 = "tf.MatrixSolve"(%arg0, %arg1) <{adjoint = true}> : (tensor<2x3x3xf32>, tensor<2x3x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MatrixTriangularSolve",
  case.inputs = [dense<[[[3.640625,-1.96875,-3.875],[-1.96875,6.078125,5.828125],[-3.875,5.828125,9.953125]],[[6.015625,3.8125,1.78125],[3.8125,5.25,0.5],[1.78125,0.5,2.265625]]]> : tensor<2x3x3xf32>, dense<[[[-0.5,1.375],[-1.125,-0.125],[-0.75,-1.125]]]> : tensor<1x3x2xf32>],
  case.expected = [dense<[[[-0.27856204,0.30486405],[-0.112836115,0.08781523],[-0.07535322,-0.11302983]],[[0.13072996,0.36072078],[-0.18275863,0.023481118],[-0.33103448,-0.49655172]]]> : tensor<2x3x2xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3x3xf32>, %arg1: tensor<1x3x2xf32>) -> tensor<*xf32> {
%0 = "tf.MatrixTriangularSolve"(%arg0, %arg1) <{adjoint = true, lower = true}> : (tensor<2x3x3xf32>, tensor<1x3x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MatrixSolveLs",
  case.inputs = [dense<[[[1.625,1.25],[-1.5,1.75],[2.0,-1.0]],[[-0.25,0.125],[0.625,-0.25],[-1.5,1.75]]]> : tensor<2x3x2xf32>, dense<[[[0.75],[-1.875],[1.25]],[[1.0],[-1.25],[0.5]]]> : tensor<2x3x1xf32>, dense<0.5> : tensor<f64>],
  case.expected = [dense<[[[0.60410696],[-0.33091387]],[[-0.74467915],[-0.21477363]]]> : tensor<2x2x1xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3x2xf32>, %arg1: tensor<2x3x1xf32>, %arg2: tensor<f64>) -> tensor<*xf32> {
%0 = "tf.MatrixSolveLs"(%arg0, %arg1, %arg2) {T = f32, fast = true} : (tensor<2x3x2xf32>, tensor<2x3x1xf32>, tensor<f64>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Qr",
  case.inputs = [dense<[[[0.0,-2.0],[1.75,0.875],[-0.75,-2.0]],[[-1.625,1.125],[-1.5,0.0],[1.625,1.75]]]> : tensor<2x3x2xf32>],
  case.expected = [dense<[[[0.0,0.801227],[-0.91914505,0.2357058],[0.3939193,0.5499801]],[[-0.59213376,0.65656364],[-0.546585,0.09880756],[0.59213376,0.7477707]]]> : tensor<2x3x2xf32>, dense<[[[-1.9039433,-1.5920905],[0.0,-2.4961717]],[[2.7443123,0.37008363],[0.0,2.047233]]]> : tensor<2x2x2xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%q, %r = "tf.Qr"(%arg0) <{full_matrices = false}> : (tensor<2x3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>)
return %q, %r : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Svd",
  case.inputs = [dense<[[[-1.0,-1.75],[0.0,1.375],[0.5,-1.75]],[[0.625,-0.625],[-1.125,-0.25],[1.5,1.875]]]> : tensor<2x3x2xf32>],
  case.expected = [dense<[[2.850782,1.0670842],[2.576976,1.1109431]]> : tensor<2x2xf32>, dense<[[[0.65323263,0.72264165],[0.47846645,0.16264048],[0.5868197,0.6718163]],[[0.0019825697,0.7956021],[0.37589768,0.56198],[0.9266589,0.22626406]]]> : tensor<2x3x2xf32>, dense<[[[0.12621896,0.9920025],[0.9920025,0.12621896]],[[0.7030079,0.71118206],[0.71118206,0.7030079]]]> : tensor<2x2x2xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%s, %u, %v = "tf.Svd"(%arg0) <{compute_uv = true, full_matrices = false}> : (tensor<2x3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%0 = "tf.Abs"(%s) : (tensor<*xf32>) -> tensor<*xf32>
%2 = "tf.Abs"(%u) : (tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.Abs"(%v) : (tensor<*xf32>) -> tensor<*xf32>
return %0, %2, %4 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Qr",
  case.inputs = [dense<[[[-1.5,0.25],[1.125,-1.0],[-1.0,-1.125]],[[-1.25,1.625],[-1.125,-1.125],[-1.5,-1.5]]]> : tensor<2x3x2xf32>],
  case.expected = [dense<[[[-0.7058823,0.08276201,-0.7034774],[0.52941173,-0.59817,-0.60159457],[-0.4705882,-0.7970842,0.37842244]],[[-0.55470026,0.8320504,0.0],[-0.49923018,-0.33282012,-0.8],[-0.6656403,-0.44376013,0.6]]]> : tensor<2x3x3xf32>, dense<[[[2.125,-0.17647058],[0.0,1.5155802],[0.0,0.0]],[[2.2534695,0.6587063],[0.0,2.3921447],[0.0,0.0]]]> : tensor<2x3x2xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%q, %r = "tf.Qr"(%arg0) <{full_matrices = true}> : (tensor<2x3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>)
return %q, %r : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Svd",
  case.inputs = [dense<[[[1.125,-0.875],[1.25,0.375],[1.5,0.25]],[[1.125,1.25],[-1.75,0.25],[-0.125,-0.875]]]> : tensor<2x3x2xf32>],
  case.expected = [dense<[[2.2545357,0.9818063],[2.1958704,1.3829428]]> : tensor<2x2xf32>, dense<[[[0.51196086,0.85155153,0.11294236],[0.5484323,0.42521822,0.720008],[0.66114914,0.30667466,0.6847135]],[[0.69910395,0.49650225,0.5145283],[0.6823789,0.6782285,0.27269998],[0.21357161,0.54174894,0.8129547]]]> : tensor<2x3x3xf32>, dense<[[[0.99941635,0.034160636],[0.034160636,0.99941635]],[[0.9141486,0.4053793],[0.4053793,0.9141486]]]> : tensor<2x2x2xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%s, %u, %v = "tf.Svd"(%arg0) <{compute_uv = true, full_matrices = true}> : (tensor<2x3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%0 = "tf.Abs"(%s) : (tensor<*xf32>) -> tensor<*xf32>
%2 = "tf.Abs"(%u) : (tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.Abs"(%v) : (tensor<*xf32>) -> tensor<*xf32>
return %0, %2, %4 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "MatrixSolveLs",
  case.inputs = [dense<[[-0.25,-0.375,0.0],[1.25,1.375,0.5]]> : tensor<2x3xf32>, dense<[[0.875],[1.875]]> : tensor<2x1xf32>, dense<0.5> : tensor<f64>],
  case.expected = [dense<[[0.54905325],[0.3734939],[0.45008603]]> : tensor<3x1xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<2x1xf32>, %arg2: tensor<f64>) -> tensor<*xf32> {
%0 = "tf.MatrixSolveLs"(%arg0, %arg1, %arg2) {T = f32, fast = true} : (tensor<2x3xf32>, tensor<2x1xf32>, tensor<f64>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Qr",
  case.inputs = [dense<[[0.625,-0.5,-1.75],[0.25,-1.125,0.375]]> : tensor<2x3xf32>],
  case.expected = [dense<[[-0.9284766,-0.37139067],[-0.37139067,0.9284767]]> : tensor<2x2xf32>, dense<[[-0.6731456,0.8820528,1.4855626],[0.0,-0.85884094,0.99811244]]> : tensor<2x3xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%q, %r = "tf.Qr"(%arg0) <{full_matrices = false}> : (tensor<2x3xf32>) -> (tensor<*xf32>, tensor<*xf32>)
return %q, %r : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Svd",
  case.inputs = [dense<[[-2.0,1.375,1.875],[-1.5,1.375,-0.375]]> : tensor<2x3xf32>],
  case.expected = [dense<[3.428277,1.3908327]> : tensor<2xf32>, dense<[[0.872343,0.48889434],[0.48889434,0.872343]]> : tensor<2x2xf32>, dense<[[0.7228201,0.23778999],[0.5459597,0.3790836],[0.42362612,0.8942881]]> : tensor<3x2xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%s, %u, %v = "tf.Svd"(%arg0) <{compute_uv = true, full_matrices = false}> : (tensor<2x3xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%0 = "tf.Abs"(%s) : (tensor<*xf32>) -> tensor<*xf32>
%2 = "tf.Abs"(%u) : (tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.Abs"(%v) : (tensor<*xf32>) -> tensor<*xf32>
return %0, %2, %4 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Qr",
  case.inputs = [dense<[[-1.875,1.75,1.875],[-1.875,0.375,1.375]]> : tensor<2x3xf32>],
  case.expected = [dense<[[-0.7071068,-0.7071068],[-0.7071068,0.70710677]]> : tensor<2x2xf32>, dense<[[2.6516504,-1.5026019,-2.2980971],[0.0,-0.9722718,-0.3535534]]> : tensor<2x3xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%q, %r = "tf.Qr"(%arg0) <{full_matrices = true}> : (tensor<2x3xf32>) -> (tensor<*xf32>, tensor<*xf32>)
return %q, %r : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Svd",
  case.inputs = [dense<[[1.25,-0.375,1.5],[1.375,-1.625,-2.0]]> : tensor<2x3xf32>],
  case.expected = [dense<[2.937314,1.9638121]> : tensor<2xf32>, dense<[[0.1422642,0.9898287],[0.9898287,0.1422642]]> : tensor<2x2xf32>, dense<[[0.40281153,0.72965175,0.55258584],[0.5294368,0.30673248,0.79095626],[0.7466186,0.6111656,0.26274917]]> : tensor<3x3xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%s, %u, %v = "tf.Svd"(%arg0) <{compute_uv = true, full_matrices = true}> : (tensor<2x3xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%0 = "tf.Abs"(%s) : (tensor<*xf32>) -> tensor<*xf32>
%2 = "tf.Abs"(%u) : (tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.Abs"(%v) : (tensor<*xf32>) -> tensor<*xf32>
return %0, %2, %4 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Svd",
  case.inputs = [dense<[[-1.625,-0.5],[-1.625,-1.75],[-1.0,0.625]]> : tensor<3x2xf32>],
  case.expected = [dense<[2.8785663,1.3031614]> : tensor<2xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<3x2xf32>) -> tensor<*xf32> {
%s, %u, %v = "tf.Svd"(%arg0) <{compute_uv = false, full_matrices = false}> : (tensor<3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
return %s : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SelfAdjointEigV2",
  case.inputs = [dense<[[[3.640625,-1.96875,-3.875],[-1.96875,6.078125,5.828125],[-3.875,5.828125,9.953125]],[[6.015625,3.8125,1.78125],[3.8125,5.25,0.5],[1.78125,0.5,2.265625]]]> : tensor<2x3x3xf32>],
  case.expected = [dense<[[1.3474112,2.6326368,15.691831],[1.043405,2.65662,9.831227]]> : tensor<2x3xf32>, dense<[[[0.604828,0.72179997,0.33643457],[0.5059404,0.67453414,0.53761345],[0.6149858,0.15494779,0.77316475]],[[0.5873937,0.3304671,0.73875594],[0.45261994,0.62257904,0.63838124],[0.6708979,0.70935667,0.21612293]]]> : tensor<2x3x3xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3x3xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%e, %v = "tf.SelfAdjointEigV2"(%arg0) <{compute_v = true}> : (tensor<2x3x3xf32>) -> (tensor<*xf32>, tensor<*xf32>)
%0 = "tf.Abs"(%e) : (tensor<*xf32>) -> tensor<*xf32>
%2 = "tf.Abs"(%v) : (tensor<*xf32>) -> tensor<*xf32>
return %0, %2 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "XlaSvd",
  case.inputs = [dense<[[0.125,-0.875],[1.875,0.875],[0.5,1.875]]> : tensor<3x2xf32>],
  case.expected = [dense<[2.6386786,1.3658326]> : tensor<2xf32>, dense<[[0.23293659,0.46505424,0.8540872],[0.6976126,0.6917965,0.18642516],[0.6775524,0.5523968,0.48557252]]> : tensor<3x3xf32>, dense<[[0.61306536,0.7900322],[0.7900322,0.61306536]]> : tensor<2x2xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%s, %u, %v = "tf.XlaSvd"(%arg0) <{epsilon = 9.99999997E-7 : f32, max_iter = 100 : i64, precision_config = ""}> : (tensor<3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%0 = "tf.Abs"(%s) : (tensor<*xf32>) -> tensor<*xf32>
%2 = "tf.Abs"(%u) : (tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.Abs"(%v) : (tensor<*xf32>) -> tensor<*xf32>
return %0, %2, %4 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "XlaSelfAdjointEig",
  case.inputs = [dense<[[[3.640625,-1.96875,-3.875],[-1.96875,6.078125,5.828125],[-3.875,5.828125,9.953125]],[[6.015625,3.8125,1.78125],[3.8125,5.25,0.5],[1.78125,0.5,2.265625]]]> : tensor<2x3x3xf32>],
  case.expected = [dense<[[1.3474112,2.6326365,15.691827],[1.0434047,2.65662,9.831225]]> : tensor<2x3xf32>, dense<[[[0.6048279,0.72179985,0.3364344],[0.5059403,0.67453396,0.53761345],[0.6149857,0.15494786,0.77316463]],[[0.58739364,0.330467,0.73875606],[0.45262015,0.622579,0.6383813],[0.6708978,0.7093569,0.21612293]]]> : tensor<2x3x3xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3x3xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%w, %v = "tf.XlaSelfAdjointEig"(%arg0) <{epsilon = 9.99999997E-7 : f32, lower = true, max_iter = 100 : i64}> : (tensor<2x3x3xf32>) -> (tensor<*xf32>, tensor<*xf32>)
%0 = "tf.Abs"(%w) : (tensor<*xf32>) -> tensor<*xf32>
%2 = "tf.Abs"(%v) : (tensor<*xf32>) -> tensor<*xf32>
return %0, %2 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "TridiagonalMatMul",
  case.inputs = [dense<[[[1.125,-1.5,-1.875,1.5]],[[-0.375,-1.875,-0.125,-0.5]]]> : tensor<2x1x4xf32>, dense<[[[-0.25,-0.25,-0.75,0.0]],[[0.0,2.0,0.75,1.125]]]> : tensor<2x1x4xf32>, dense<[[[-2.0,-0.75,2.0,-1.0]],[[0.0,1.5,0.625,1.625]]]> : tensor<2x1x4xf32>, dense<[[[-1.375,0.0],[0.5,-0.625],[0.25,2.0],[1.0,-0.75]],[[-1.75,-1.25],[-1.0,1.625],[-1.0,1.25],[-0.875,0.75]]]> : tensor<2x4x2xf32>],
  case.expected = [dense<[[[0.90625,-0.703125],[0.53125,-2.84375],[-1.0625,-1.34375],[-0.25,-2.0]],[[0.375,-0.609375],[-2.75,-0.96875],[-1.265625,1.859375],[-2.609375,2.875]]]> : tensor<2x4x2xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x1x4xf32>, %arg1: tensor<2x1x4xf32>, %arg2: tensor<2x1x4xf32>, %arg3: tensor<2x4x2xf32>) -> tensor<*xf32> {
%0 = "tf.TridiagonalMatMul"(%arg0, %arg1, %arg2, %arg3) : (tensor<2x1x4xf32>, tensor<2x1x4xf32>, tensor<2x1x4xf32>, tensor<2x4x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "TridiagonalSolve",
  case.inputs = [dense<[[2.0,1.0,1.0,9.0],[0.0,3.0,1.0,2.0],[9.0,1.0,4.0,1.0]]> : tensor<3x4xf32>, dense<[[0.125,1.875],[0.25,1.75],[1.875,1.0],[0.5,1.5]]> : tensor<4x2xf32>],
  case.expected = [dense<[[-2.6875,5.9375],[0.0625,0.9375],[2.75,-7.0],[-1.125,4.25]]> : tensor<4x2xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<3x4xf32>, %arg1: tensor<4x2xf32>) -> tensor<*xf32> {
%0 = "tf.TridiagonalSolve"(%arg0, %arg1) <{partial_pivoting = true, perturb_singular = false}> : (tensor<3x4xf32>, tensor<4x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "TridiagonalSolve",
  case.inputs = [dense<[[[5.0],[2.0],[3.25]],[[1.5],[1.375],[3.75]]]> : tensor<2x3x1xf32>, dense<[[[-1.875]],[[0.875]]]> : tensor<2x1x1xf32>],
  case.expected = [dense<[[[-0.9375]],[[0.6363636]]]> : tensor<2x1x1xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x3x1xf32>, %arg1: tensor<2x1x1xf32>) -> tensor<*xf32> {
%0 = "tf.TridiagonalSolve"(%arg0, %arg1) <{partial_pivoting = true, perturb_singular = false}> : (tensor<2x3x1xf32>, tensor<2x1x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "FFT",
  case.inputs = [dense<[[[(1.375,2.375),(-1.375,1.625),(0.75,2.375)],[(-0.375,1.625),(1.625,1.0),(1.75,0.375)]],[[(0.375,1.625),(0.25,3.0),(0.875,0.125)],[(0.375,1.75),(1.0,1.375),(-1.25,0.125)]]]> : tensor<2x2x3xcomplex<f32>>],
  case.expected = [dense<[[[(0.75,6.375),(1.037981,2.215304),(2.337019,-1.4653039)],[(3.0,3.0),(-1.5212342,1.0457531),(-2.603766,0.8292468)]],[[(1.5,4.75),(2.302323,0.60376585),(-2.677323,-0.47876585)],[(0.125,3.25),(1.5825317,-0.94855714),(-0.5825317,2.9485571)]]]> : tensor<2x2x3xcomplex<f32>>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x2x3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.FFT"(%arg0) : (tensor<2x2x3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "IFFT",
  case.inputs = [dense<[[[(0.125,1.75),(1.125,0.625),(1.0,2.0)],[(2.0,1.75),(0.125,2.875),(0.375,1.875)]],[[(1.875,2.75),(-0.75,3.0),(1.25,0.375)],[(-1.25,0.25),(-0.625,1.625),(0.75,1.5)]]]> : tensor<2x2x3xcomplex<f32>>],
  case.expected = [dense<[[[(0.75,1.4583334),(0.08442831,0.18191773),(-0.7094283,0.109748945)],[(0.8333334,2.1666667),(0.2946582,-0.28050214),(0.8720085,-0.13616455)]],[[(0.7916667,2.0416667),(-0.21610555,-0.2231836),(1.299439,0.931517)],[(-0.375,1.125),(-0.47358438,-0.8344283),(-0.40141565,-0.04057169)]]]> : tensor<2x2x3xcomplex<f32>>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x2x3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.IFFT"(%arg0) : (tensor<2x2x3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "RFFT",
  case.inputs = [dense<[[[0.25,1.0,-0.75,-1.375,0.75],[-0.5,1.75,-1.75,0.875,0.875],[-1.0,-1.75,-0.75,-0.375,2.0]],[[1.5,-1.125,-0.125,0.375,1.75],[-1.5,1.125,1.75,1.75,-0.875],[-1.5,0.375,-1.75,-1.5,-1.75]]]> : tensor<2x3x5xf32>, dense<[4]> : tensor<1xi32>],
  case.expected = [dense<[[[(-0.875,0.0),(1.0,-2.375),(-0.125,0.0)],[(0.375,0.0),(1.25,-0.875),(-4.875,0.0)],[(-3.875,0.0),(-0.25,1.375),(0.375,0.0)]],[[(0.625,0.0),(1.625,1.5),(2.125,0.0)],[(3.125,0.0),(-3.25,0.625),(-2.625,0.0)],[(-4.375,0.0),(0.25,-1.875),(-2.125,0.0)]]]> : tensor<2x3x3xcomplex<f32>>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x3x5xf32>, %arg1: tensor<1xi32>) -> tensor<*xcomplex<f32>> {
%0 = "tf.RFFT"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<1xi32>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "IRFFT",
  case.inputs = [dense<[[[(1.5,0.0),(-2.0,-1.0),(-2.5,0.0)],[(-1.25,0.0),(3.875,-1.375),(1.5,0.0)],[(-1.625,0.0),(-0.375,-1.5),(-1.625,0.0)]],[[(-2.875,0.0),(0.375,-1.0),(-4.375,0.0)],[(3.0,0.0),(0.25,1.25),(0.5,0.0)],[(-4.25,0.0),(0.75,2.0),(-1.75,0.0)]]]> : tensor<2x3x3xcomplex<f32>>, dense<[4]> : tensor<1xi32>],
  case.expected = [dense<[[[-1.25,1.5,0.75,0.5],[2.0,0.0,-1.875,-1.375],[-1.0,0.75,-0.625,-0.75]],[[-1.625,0.875,-2.0,-0.125],[1.0,0.0,0.75,1.25],[-1.125,-1.625,-1.875,0.375]]]> : tensor<2x3x4xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x3x3xcomplex<f32>>, %arg1: tensor<1xi32>) -> tensor<*xf32> {
%0 = "tf.IRFFT"(%arg0, %arg1) : (tensor<2x3x3xcomplex<f32>>, tensor<1xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "FFT2D",
  case.inputs = [dense<[[[(-1.0,0.25),(-1.25,2.5),(1.0,2.0)],[(1.25,1.5),(1.875,2.625),(0.0,2.5)]],[[(0.125,1.375),(2.0,1.875),(0.0,2.375)],[(-1.25,2.0),(-1.0,1.5),(1.875,2.75)]]]> : tensor<2x2x3xcomplex<f32>>],
  case.expected = [dense<[[[(1.875,11.375),(-0.021234125,-2.7377405),(-1.103766,-3.3872595)],[(-4.375,-1.875),(-0.8627405,2.6348548),(-1.5122595,-4.509855)]],[[(1.75,11.875),(-4.0780444,-0.11722779),(-1.0469556,-1.6327723)],[(2.5,-0.625),(1.462019,-4.846874),(0.162981,3.5968738)]]]> : tensor<2x2x3xcomplex<f32>>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x2x3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.FFT2D"(%arg0) : (tensor<2x2x3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "IFFT2D",
  case.inputs = [dense<[[[(1.625,0.375),(-1.75,1.5),(0.25,0.125)],[(1.375,1.375),(-1.75,0.125),(-0.5,2.75)]],[[(0.0,3.0),(-0.75,0.375),(0.75,2.5)],[(2.0,2.25),(-0.5,1.0),(1.125,2.375)]]]> : tensor<2x2x3xcomplex<f32>>],
  case.expected = [dense<[[[(-0.12500001,1.0416667),(0.99292195,-0.55243045),(0.6320781,0.38576376)],[(0.16666667,-0.37500003),(-0.5981835,-0.1707532),(0.55651695,0.04575318)]],[[(0.4375,1.9166667),(0.7864315,-0.09688823),(-0.22393149,0.80522156)],[(-0.4375,0.041666687),(-0.17299682,0.18470888),(-0.38950318,0.14862442)]]]> : tensor<2x2x3xcomplex<f32>>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x2x3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.IFFT2D"(%arg0) : (tensor<2x2x3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "RFFT2D",
  case.inputs = [dense<[[[1.875,1.25,0.75,-0.75,0.5],[1.25,0.875,-1.125,-0.375,-0.625],[0.75,-0.375,-0.375,0.125,0.375]],[[-1.625,1.75,-0.375,-1.375,-2.0],[-0.25,1.0,-0.875,1.5,-1.25],[-1.5,-0.5,0.875,-0.875,1.375]]]> : tensor<2x3x5xf32>, dense<[3,4]> : tensor<2xi32>],
  case.expected = [dense<[[[(3.875,0.0),(4.625,-2.75),(2.375,0.0)],[(2.75,-0.4330127),(-2.1405444,-2.7075317),(2.0,0.8660254)],[(2.75,0.4330127),(0.8905444,-0.5424683),(2.0,-0.8660254)]],[[(-2.25,0.0),(-3.0,-3.0),(-5.25,0.0)],[(-1.3125,-2.9228356),(0.3827722,-5.785576),(-0.9375,3.788861)],[(-1.3125,2.9228356),(-1.1327722,-0.5894239),(-0.9375,-3.788861)]]]> : tensor<2x3x3xcomplex<f32>>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x3x5xf32>, %arg1: tensor<2xi32>) -> tensor<*xcomplex<f32>> {
%0 = "tf.RFFT2D"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<2xi32>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "IRFFT2D",
  case.inputs = [dense<[[[(0.625,0.0),(-0.375,-0.25),(-13.375,0.0)],[(-1.0625,2.9228358),(3.788861,1.1360571),(-4.1875,2.2733166)],[(-1.0625,-2.9228358),(-3.788861,-2.7610571),(-4.1875,-2.2733166)]],[[(2.125,0.0),(-3.5,0.625),(-6.125,0.0)],[(3.0625,0.97427857),(4.672836,-1.7855762),(-1.0625,3.3558486)],[(3.0625,-0.97427857),(-1.1728357,3.410576),(-1.0625,-3.3558486)]]]> : tensor<2x3x3xcomplex<f32>>, dense<[3,4]> : tensor<2xi32>],
  case.expected = [dense<[[[-2.0,2.0,-1.875,1.375],[-2.0,-0.37499994,-0.75,2.0],[0.625,2.0,-0.375,7.947286e-08]],[[0.0,1.0,0.0,1.75],[-1.2500001,-0.125,-0.99999994,1.5],[-1.5,0.875,1.75,-0.875]]]> : tensor<2x3x4xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x3x3xcomplex<f32>>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.IRFFT2D"(%arg0, %arg1) : (tensor<2x3x3xcomplex<f32>>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "FFT3D",
  case.inputs = [dense<[[[(-0.875,0.125),(1.125,1.375),(0.375,2.0)],[(0.25,1.375),(1.625,1.0),(-1.625,1.875)]],[[(-0.875,3.0),(-0.5,0.375),(1.75,0.875)],[(-1.75,2.875),(-0.25,1.0),(-0.125,2.125)]]]> : tensor<2x2x3xcomplex<f32>>],
  case.expected = [dense<[[[(-0.875,18.0),(-7.1438293,0.6552081),(-1.7311707,3.4697914)],[(2.875,-2.5),(-1.054728,3.5678675),(-2.5702724,-4.4428678)]],[[(2.625,-2.5),(1.7957532,-10.833412),(1.5792468,0.20841181)],[(-2.125,1.0),(-2.2622595,-2.2377403),(-1.6127406,-2.8872595)]]]> : tensor<2x2x3xcomplex<f32>>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x2x3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.FFT3D"(%arg0) : (tensor<2x2x3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "IFFT3D",
  case.inputs = [dense<[[[(-0.625,0.375),(1.375,2.5),(0.375,2.5)],[(1.625,1.625),(0.625,0.875),(0.375,2.5)]],[[(0.0,1.625),(-1.875,3.0),(-1.625,0.875)],[(0.875,1.125),(0.625,2.5),(0.25,0.625)]]]> : tensor<2x2x3xcomplex<f32>>],
  case.expected = [dense<[[[(0.16666666,1.6770834),(-0.02035918,-0.14555958),(0.32244253,-0.34402376)],[(-0.5625,0.13541666),(-0.24469146,-0.15243724),(0.025941484,-0.17047945)]],[[(0.45833334,0.052083373),(0.19240776,-0.03860178),(-0.6194911,-0.20098156)],[(0.31250003,-0.07291666),(-0.4273571,-0.08305959),(-0.22889292,-0.28152373)]]]> : tensor<2x2x3xcomplex<f32>>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x2x3xcomplex<f32>>) -> tensor<*xcomplex<f32>> {
%0 = "tf.IFFT3D"(%arg0) : (tensor<2x2x3xcomplex<f32>>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "RFFT3D",
  case.inputs = [dense<[[[-0.75,-0.5,0.875,1.0,1.25],[-0.25,0.5,0.375,1.125,-1.5],[-0.75,0.875,-1.25,-0.875,2.0]],[[-1.25,2.0,1.5,-1.375,0.25],[-0.75,-0.125,0.5,1.625,1.75],[-1.75,-1.375,0.75,-1.25,-0.75]]]> : tensor<2x3x5xf32>, dense<[2,3,4]> : tensor<3xi32>],
  case.expected = [dense<[[[(-1.125,0.0),(-8.25,-1.125),(-4.375,0.0)],[(2.8125,-7.469469),(1.0266016,-2.3582532),(1.0625,2.489823)],[(2.8125,7.469469),(-5.901602,-2.1417468),(1.0625,-2.489823)]],[[(1.875,0.0),(4.75,1.875),(-3.375,0.0)],[(-1.3125,0.97427857),(-0.037980974,8.43181),(1.6875,-3.3558483)],[(-1.3125,-0.97427857),(-1.337019,4.3181896),(1.6875,3.3558483)]]]> : tensor<2x3x3xcomplex<f32>>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3xi32>) -> tensor<*xcomplex<f32>> {
%0 = "tf.RFFT3D"(%arg0, %arg1) : (tensor<2x3x5xf32>, tensor<3xi32>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
// -----
module attributes {case.name = "IRFFT3D",
  case.inputs = [dense<[[[(-2.375,0.0),(-2.75,-1.125),(0.875,0.0)],[(-0.125,-0.4330125),(3.312178,3.5645826),(6.125,-6.0621777)],[(-0.125,0.4330125),(-8.812178,-2.0645826),(6.125,6.0621777)]],[[(3.375,0.0),(-2.0,-1.125),(5.625,0.0)],[(4.875,4.7631397),(-0.61602545,8.698557),(-0.375,3.4641018)],[(4.875,-4.7631397),(1.1160257,4.801443),(-0.375,-3.4641018)]]]> : tensor<2x3x3xcomplex<f32>>, dense<[2,3,4]> : tensor<3xi32>],
  case.expected = [dense<[[[0.3750001,-1.375,2.0,0.75],[-1.125,-0.62499994,0.625,-0.7500001],[0.5,1.875,-0.49999994,-1.25]],[[-0.875,0.0,0.25,-2.0],[0.6249999,-1.375,0.50000006,1.625],[-1.25,1.25,-1.875,0.25]]]> : tensor<2x3x4xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x3x3xcomplex<f32>>, %arg1: tensor<3xi32>) -> tensor<*xf32> {
%0 = "tf.IRFFT3D"(%arg0, %arg1) : (tensor<2x3x3xcomplex<f32>>, tensor<3xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "IRFFT",
  case.inputs = [dense<[(0.75,1.375),(-1.125,0.125),(1.125,0.5),(0.25,2.25)]> : tensor<4xcomplex<f32>>, dense<[5]> : tensor<1xi32>],
  case.expected = [dense<[0.15,-0.5182252,0.8139373,0.4922932,-0.18800545]> : tensor<5xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<4xcomplex<f32>>, %arg1: tensor<1xi32>) -> tensor<*xf32> {
%0 = "tf.IRFFT"(%arg0, %arg1) : (tensor<4xcomplex<f32>>, tensor<1xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "RFFT",
  case.inputs = [dense<[-0.375,0.875,1.875]> : tensor<3xf32>, dense<[4]> : tensor<1xi32>],
  case.expected = "error",
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<*xi32>) -> tensor<*xcomplex<f32>> {
%0 = "tf.RFFT"(%arg0, %arg1) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xcomplex<f32>>
return %0 : tensor<*xcomplex<f32>>
}
}
