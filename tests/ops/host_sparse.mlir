// Written by `python -m op_cases host_sparse`, with TensorFlow's answers.
module attributes {case.name = "Where",
  case.inputs = [dense<[[[1,1,1]],[[0,0,0]]]> : tensor<2x1x3xi32>],
  case.on_kernels = [dense<[[0,0,0],[0,0,1],[0,0,2]]> : tensor<3x3xi64>]} {
func.func @main(%arg0: tensor<2x1x3xi32>) -> tensor<*xi64> {
%0 = "tf.Where"(%arg0) : (tensor<2x1x3xi32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "Unique",
  case.inputs = [dense<["b","","b","a"]> : tensor<4x!tf_type.string>],
  case.on_kernels = [dense<["b","","a"]> : tensor<3x!tf_type.string>, dense<[0,1,0,2]> : tensor<4xi32>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>) -> (tensor<*x!tf_type.string>, tensor<*xi32>) {
%y, %idx = "tf.Unique"(%arg0) : (tensor<4x!tf_type.string>) -> (tensor<*x!tf_type.string>, tensor<*xi32>)
return %y, %idx : tensor<*x!tf_type.string>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "Unique",
  case.inputs = [dense<[0.0,0x7FC00000,-0.0,0x7FC00000]> : tensor<4xf32>],
  case.on_kernels = [dense<[0.0,0x7FC00000,0x7FC00000]> : tensor<3xf32>, dense<[0,1,0,2]> : tensor<4xi32>]} {
func.func @main(%arg0: tensor<4xf32>) -> (tensor<*xf32>, tensor<*xi32>) {
%y, %idx = "tf.Unique"(%arg0) : (tensor<4xf32>) -> (tensor<*xf32>, tensor<*xi32>)
return %y, %idx : tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "UniqueWithCountsV2",
  case.inputs = [dense<[[1,0,1],[2,0,2],[1,0,1]]> : tensor<3x3xi32>, dense<[0]> : tensor<1xi32>],
  case.on_kernels = [dense<[[1,0,1],[2,0,2]]> : tensor<2x3xi32>, dense<[0,1,0]> : tensor<3xi32>, dense<[2,1]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<3x3xi32>, %arg1: tensor<1xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) {
%0:3 = "tf.UniqueWithCountsV2"(%arg0, %arg1) {T = i32, Taxis = i32, out_idx = i32} : (tensor<3x3xi32>, tensor<1xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
return %0#0, %0#1, %0#2 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "UniqueWithCountsV2",
  case.inputs = [dense<[[1,0,1],[2,0,2],[1,0,1]]> : tensor<3x3xi32>, dense<[-1]> : tensor<1xi32>],
  case.on_kernels = [dense<[[1,0],[2,0],[1,0]]> : tensor<3x2xi32>, dense<[0,1,0]> : tensor<3xi32>, dense<[2,1]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<3x3xi32>, %arg1: tensor<1xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) {
%0:3 = "tf.UniqueWithCountsV2"(%arg0, %arg1) {T = i32, Taxis = i32, out_idx = i32} : (tensor<3x3xi32>, tensor<1xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
return %0#0, %0#1, %0#2 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "DynamicPartition",
  case.inputs = [dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[1,0,1]> : tensor<3xi32>],
  case.on_kernels = [dense<["b"]> : tensor<1x!tf_type.string>, dense<["a","c"]> : tensor<2x!tf_type.string>, dense<> : tensor<0x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>, %arg1: tensor<3xi32>) -> (tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>) {
%0:3 = "tf.DynamicPartition"(%arg0, %arg1) : (tensor<3x!tf_type.string>, tensor<3xi32>) -> (tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>)
return %0#0, %0#1, %0#2 : tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "DynamicPartition",
  case.inputs = [dense<[1]> : tensor<1xi32>, dense<[2]> : tensor<1xi32>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xi32>) -> (tensor<*xi32>, tensor<*xi32>) {
%0:2 = "tf.DynamicPartition"(%arg0, %arg1) : (tensor<*xi32>, tensor<*xi32>) -> (tensor<*xi32>, tensor<*xi32>)
return %0#0, %0#1 : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "CTCGreedyDecoder",
  case.inputs = [dense<[[[-1.75,-2.0,-1.375],[1.25,0.625,1.75]],[[0.0,0.5,2.0],[1.0,0.5,0.125]],[[0.25,1.75,-0.875],[1.25,0.75,-2.0]],[[-0.375,1.5,0.25],[-1.875,1.125,1.0]],[[1.375,-1.375,-1.75],[1.5,-2.0,0.125]],[[-1.75,-0.875,-0.125],[-0.375,-0.375,-2.0]]]> : tensor<6x2x3xf32>, dense<[6,4]> : tensor<2xi32>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[1,0],[1,1],[1,2]]> : tensor<6x2xi64>, dense<[1,1,0,0,0,1]> : tensor<6xi64>, dense<[2,3]> : tensor<2xi64>, dense<[[-5.125],[-5.125]]> : tensor<2x1xf32>]} {
func.func @main(%arg0: tensor<6x2x3xf32>, %arg1: tensor<2xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>) {
%0:4 = "tf.CTCGreedyDecoder"(%arg0, %arg1) {T = f32, blank_index = -1 : i64, merge_repeated = false} : (tensor<6x2x3xf32>, tensor<2xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>)
return %0#0, %0#1, %0#2, %0#3 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "CTCGreedyDecoder",
  case.inputs = [dense<[[[-2.0,-1.5,-2.0],[0.75,0.125,0.625]],[[-1.0,0.5,1.125],[-0.5,-0.125,2.0]],[[1.25,2.0,-0.5],[0.75,1.875,0.625]],[[1.375,0.75,0.875],[-0.5,1.5,-1.5]],[[0.375,0.875,1.375],[0.125,-0.5,-0.75]],[[-0.375,0.0,0.875],[1.625,-1.75,1.75]]]> : tensor<6x2x3xf32>, dense<[6,4]> : tensor<2xi32>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[1,0],[1,1]]> : tensor<5x2xi64>, dense<[1,1,0,0,1]> : tensor<5xi64>, dense<[2,3]> : tensor<2xi64>, dense<[[-5.25],[-6.125]]> : tensor<2x1xf32>]} {
func.func @main(%arg0: tensor<6x2x3xf32>, %arg1: tensor<2xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>) {
%0:4 = "tf.CTCGreedyDecoder"(%arg0, %arg1) {T = f32, blank_index = -1 : i64, merge_repeated = true} : (tensor<6x2x3xf32>, tensor<2xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>)
return %0#0, %0#1, %0#2, %0#3 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "ListDiff",
  case.inputs = [dense<["a","b","a","c"]> : tensor<4x!tf_type.string>, dense<["b"]> : tensor<1x!tf_type.string>],
  case.on_kernels = [dense<["a","a","c"]> : tensor<3x!tf_type.string>, dense<[0,2,3]> : tensor<3xi32>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>, %arg1: tensor<1x!tf_type.string>) -> (tensor<*x!tf_type.string>, tensor<*xi32>) {
%out, %idx = "tf.ListDiff"(%arg0, %arg1) : (tensor<4x!tf_type.string>, tensor<1x!tf_type.string>) -> (tensor<*x!tf_type.string>, tensor<*xi32>)
return %out, %idx : tensor<*x!tf_type.string>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "SegmentSum",
  case.inputs = [dense<[[0.125,-0.625],[0.75,0.25],[-1.0,-0.75],[0.875,0.375]]> : tensor<4x2xf32>, dense<[0,0,2,2]> : tensor<4xi32>],
  case.on_kernels = [dense<[[0.875,-0.375],[0.0,0.0],[-0.125,-0.375]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<4x2xf32>, %arg1: tensor<4xi32>) -> tensor<*xf32> {
%0 = "tf.SegmentSum"(%arg0, %arg1) : (tensor<4x2xf32>, tensor<4xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SegmentSum",
  case.inputs = [dense<[0,-3,5]> : tensor<3xi32>, dense<[1,1,1]> : tensor<3xi64>],
  case.on_kernels = [dense<[0,2]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<3xi64>) -> tensor<*xi32> {
%0 = "tf.SegmentSum"(%arg0, %arg1) : (tensor<3xi32>, tensor<3xi64>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "SegmentMean",
  case.inputs = [dense<[[-0.5,-0.75],[1.625,-1.0],[-1.125,0.875],[0.5,-1.875]]> : tensor<4x2xf32>, dense<[0,0,2,2]> : tensor<4xi32>],
  case.on_kernels = [dense<[[0.5625,-0.875],[0.0,0.0],[-0.3125,-0.5]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<4x2xf32>, %arg1: tensor<4xi32>) -> tensor<*xf32> {
%0 = "tf.SegmentMean"(%arg0, %arg1) : (tensor<4x2xf32>, tensor<4xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SegmentMean",
  case.inputs = [dense<[-8,-2,6]> : tensor<3xi32>, dense<[1,1,1]> : tensor<3xi64>],
  case.on_kernels = [dense<[0,-1]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<3xi64>) -> tensor<*xi32> {
%0 = "tf.SegmentMean"(%arg0, %arg1) : (tensor<3xi32>, tensor<3xi64>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "SegmentProd",
  case.inputs = [dense<[[-0.375,1.125],[-0.75,-1.125],[1.25,1.5],[-1.75,-1.875]]> : tensor<4x2xf32>, dense<[0,0,2,2]> : tensor<4xi32>],
  case.on_kernels = [dense<[[0.28125,-1.265625],[1.0,1.0],[-2.1875,-2.8125]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<4x2xf32>, %arg1: tensor<4xi32>) -> tensor<*xf32> {
%0 = "tf.SegmentProd"(%arg0, %arg1) : (tensor<4x2xf32>, tensor<4xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SegmentProd",
  case.inputs = [dense<[3,-3,1]> : tensor<3xi32>, dense<[1,1,1]> : tensor<3xi64>],
  case.on_kernels = [dense<[1,-9]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<3xi64>) -> tensor<*xi32> {
%0 = "tf.SegmentProd"(%arg0, %arg1) : (tensor<3xi32>, tensor<3xi64>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "SegmentMax",
  case.inputs = [dense<[[-1.5,1.5],[-0.25,1.625],[1.25,0.875],[-1.125,1.125]]> : tensor<4x2xf32>, dense<[0,0,2,2]> : tensor<4xi32>],
  case.on_kernels = [dense<[[-0.25,1.625],[0.0,0.0],[1.25,1.125]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<4x2xf32>, %arg1: tensor<4xi32>) -> tensor<*xf32> {
%0 = "tf.SegmentMax"(%arg0, %arg1) : (tensor<4x2xf32>, tensor<4xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SegmentMax",
  case.inputs = [dense<[-9,1,-2]> : tensor<3xi32>, dense<[1,1,1]> : tensor<3xi64>],
  case.on_kernels = [dense<[0,1]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<3xi64>) -> tensor<*xi32> {
%0 = "tf.SegmentMax"(%arg0, %arg1) : (tensor<3xi32>, tensor<3xi64>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "SegmentMin",
  case.inputs = [dense<[[2.0,-1.25],[1.875,-1.75],[0.5,0.375],[1.625,-0.875]]> : tensor<4x2xf32>, dense<[0,0,2,2]> : tensor<4xi32>],
  case.on_kernels = [dense<[[1.875,-1.75],[0.0,0.0],[0.5,-0.875]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<4x2xf32>, %arg1: tensor<4xi32>) -> tensor<*xf32> {
%0 = "tf.SegmentMin"(%arg0, %arg1) : (tensor<4x2xf32>, tensor<4xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SegmentMin",
  case.inputs = [dense<[8,3,7]> : tensor<3xi32>, dense<[1,1,1]> : tensor<3xi64>],
  case.on_kernels = [dense<[0,3]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<3xi64>) -> tensor<*xi32> {
%0 = "tf.SegmentMin"(%arg0, %arg1) : (tensor<3xi32>, tensor<3xi64>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "SegmentSum",
  case.inputs = [dense<> : tensor<0x2xf32>, dense<> : tensor<0xi32>],
  case.on_kernels = [dense<> : tensor<0x2xf32>]} {
func.func @main(%arg0: tensor<0x2xf32>, %arg1: tensor<0xi32>) -> tensor<*xf32> {
%0 = "tf.SegmentSum"(%arg0, %arg1) : (tensor<0x2xf32>, tensor<0xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SegmentSum",
  case.inputs = [dense<[-1.25,1.125]> : tensor<2xf32>, dense<[1,0]> : tensor<2xi32>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<*xi32>) -> tensor<*xf32> {
%0 = "tf.SegmentSum"(%arg0, %arg1) : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseSegmentSum",
  case.inputs = [dense<[[1.875,-1.875],[-0.5,0.625],[-1.625,0.0]]> : tensor<3x2xf32>, dense<[2,0,2,1]> : tensor<4xi32>, dense<[0,0,0,2]> : tensor<4xi32>],
  case.on_kernels = [dense<[[-1.375,-1.875],[0.0,0.0],[-0.5,0.625]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<4xi32>, %arg2: tensor<4xi32>) -> tensor<*xf32> {
%0 = "tf.SparseSegmentSum"(%arg0, %arg1, %arg2) <{sparse_gradient = false}> : (tensor<3x2xf32>, tensor<4xi32>, tensor<4xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseSegmentSumWithNumSegments",
  case.inputs = [dense<[[0.5,1.125],[1.75,-0.375],[-0.25,-0.125]]> : tensor<3x2xf32>, dense<[2,0]> : tensor<2xi32>, dense<[1,1]> : tensor<2xi32>, dense<3> : tensor<i32>],
  case.on_kernels = [dense<[[0.0,0.0],[0.25,1.0],[0.0,0.0]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.SparseSegmentSumWithNumSegments"(%arg0, %arg1, %arg2, %arg3) {T = f32, Tidx = i32, Tnumsegments = i32, Tsegmentids = i32, sparse_gradient = false} : (tensor<3x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseSegmentSumGrad",
  case.inputs = [dense<[[1.875,-1.25],[0.0,-1.875],[-0.25,1.875]]> : tensor<3x2xf32>, dense<[2,0,2,1]> : tensor<4xi32>, dense<[0,0,0,2]> : tensor<4xi32>, dense<4> : tensor<i32>],
  case.on_kernels = [dense<[[1.875,-1.25],[-0.25,1.875],[3.75,-2.5],[0.0,0.0]]> : tensor<4x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<4xi32>, %arg2: tensor<4xi32>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.SparseSegmentSumGrad"(%arg0, %arg1, %arg2, %arg3) {T = f32, Tidx = i32, Tsegmentids = i32} : (tensor<3x2xf32>, tensor<4xi32>, tensor<4xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseSegmentMean",
  case.inputs = [dense<[[0.5,-0.625],[2.0,0.375],[1.875,-2.0]]> : tensor<3x2xf32>, dense<[2,0,2,1]> : tensor<4xi32>, dense<[0,0,0,2]> : tensor<4xi32>],
  case.on_kernels = [dense<[[1.4166667,-1.5416667],[0.0,0.0],[2.0,0.375]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<4xi32>, %arg2: tensor<4xi32>) -> tensor<*xf32> {
%0 = "tf.SparseSegmentMean"(%arg0, %arg1, %arg2) <{sparse_gradient = false}> : (tensor<3x2xf32>, tensor<4xi32>, tensor<4xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseSegmentMeanWithNumSegments",
  case.inputs = [dense<[[-0.125,1.375],[1.125,-0.375],[0.0,-0.375]]> : tensor<3x2xf32>, dense<[2,0]> : tensor<2xi32>, dense<[1,1]> : tensor<2xi32>, dense<3> : tensor<i32>],
  case.on_kernels = [dense<[[0.0,0.0],[-0.0625,0.5],[0.0,0.0]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.SparseSegmentMeanWithNumSegments"(%arg0, %arg1, %arg2, %arg3) <{sparse_gradient = false}> : (tensor<3x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseSegmentMeanGrad",
  case.inputs = [dense<[[0.125,-1.125],[1.125,-1.75],[-0.375,-0.875]]> : tensor<3x2xf32>, dense<[2,0,2,1]> : tensor<4xi32>, dense<[0,0,0,2]> : tensor<4xi32>, dense<4> : tensor<i32>],
  case.on_kernels = [dense<[[0.041666668,-0.375],[-0.375,-0.875],[0.083333336,-0.75],[0.0,0.0]]> : tensor<4x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<4xi32>, %arg2: tensor<4xi32>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.SparseSegmentMeanGrad"(%arg0, %arg1, %arg2, %arg3) : (tensor<3x2xf32>, tensor<4xi32>, tensor<4xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseSegmentSqrtN",
  case.inputs = [dense<[[1.0,1.0],[0.875,1.75],[1.75,-1.25]]> : tensor<3x2xf32>, dense<[2,0,2,1]> : tensor<4xi32>, dense<[0,0,0,2]> : tensor<4xi32>],
  case.on_kernels = [dense<[[2.598076,-0.8660254],[0.0,0.0],[0.875,1.75]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<4xi32>, %arg2: tensor<4xi32>) -> tensor<*xf32> {
%0 = "tf.SparseSegmentSqrtN"(%arg0, %arg1, %arg2) <{sparse_gradient = false}> : (tensor<3x2xf32>, tensor<4xi32>, tensor<4xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseSegmentSqrtNWithNumSegments",
  case.inputs = [dense<[[-1.625,-1.5],[1.0,2.0],[1.75,0.75]]> : tensor<3x2xf32>, dense<[2,0]> : tensor<2xi32>, dense<[1,1]> : tensor<2xi32>, dense<3> : tensor<i32>],
  case.on_kernels = [dense<[[0.0,0.0],[0.088388346,-0.53033006],[0.0,0.0]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.SparseSegmentSqrtNWithNumSegments"(%arg0, %arg1, %arg2, %arg3) <{sparse_gradient = false}> : (tensor<3x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseSegmentSqrtNGrad",
  case.inputs = [dense<[[1.875,1.5],[-2.0,-1.625],[1.5,-1.75]]> : tensor<3x2xf32>, dense<[2,0,2,1]> : tensor<4xi32>, dense<[0,0,0,2]> : tensor<4xi32>, dense<4> : tensor<i32>],
  case.on_kernels = [dense<[[1.0825317,0.8660254],[1.5,-1.75],[2.1650634,1.7320508],[0.0,0.0]]> : tensor<4x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<4xi32>, %arg2: tensor<4xi32>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.SparseSegmentSqrtNGrad"(%arg0, %arg1, %arg2, %arg3) : (tensor<3x2xf32>, tensor<4xi32>, tensor<4xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseSegmentSum",
  case.inputs = [dense<[[2.0,1.375],[1.875,-0.625],[-1.5,0.125]]> : tensor<3x2xf32>, dense<[3]> : tensor<1xi32>, dense<[0]> : tensor<1xi32>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<*xi32>, %arg2: tensor<*xi32>) -> tensor<*xf32> {
%0 = "tf.SparseSegmentSum"(%arg0, %arg1, %arg2) <{sparse_gradient = false}> : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "RaggedBincount",
  case.inputs = [dense<[0,3,3,4]> : tensor<4xi64>, dense<[1,1,5,0]> : tensor<4xi32>, dense<3> : tensor<i32>, dense<> : tensor<0xf32>],
  case.on_kernels = [dense<[[0.0,2.0,0.0],[0.0,0.0,0.0],[1.0,0.0,0.0]]> : tensor<3x3xf32>]} {
func.func @main(%arg0: tensor<4xi64>, %arg1: tensor<4xi32>, %arg2: tensor<i32>, %arg3: tensor<0xf32>) -> tensor<*xf32> {
%0 = "tf.RaggedBincount"(%arg0, %arg1, %arg2, %arg3) {T = f32, Tidx = i32, binary_output = false} : (tensor<4xi64>, tensor<4xi32>, tensor<i32>, tensor<0xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseBincount",
  case.inputs = [dense<[[0,1],[0,3],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[1,1,5,0]> : tensor<4xi32>, dense<[4,4]> : tensor<2xi64>, dense<3> : tensor<i32>, dense<> : tensor<0xf32>],
  case.on_kernels = [dense<[[0.0,2.0,0.0],[0.0,0.0,0.0],[1.0,0.0,0.0],[0.0,0.0,0.0]]> : tensor<4x3xf32>]} {
func.func @main(%arg0: tensor<4x2xi64>, %arg1: tensor<4xi32>, %arg2: tensor<2xi64>, %arg3: tensor<i32>, %arg4: tensor<0xf32>) -> tensor<*xf32> {
%0 = "tf.SparseBincount"(%arg0, %arg1, %arg2, %arg3, %arg4) {T = f32, Tidx = i32, binary_output = false} : (tensor<4x2xi64>, tensor<4xi32>, tensor<2xi64>, tensor<i32>, tensor<0xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "RaggedBincount",
  case.inputs = [dense<[0,3,3,4]> : tensor<4xi64>, dense<[1,1,5,0]> : tensor<4xi32>, dense<3> : tensor<i32>, dense<[2.0,-0.5,1.625,-0.5]> : tensor<4xf32>],
  case.on_kernels = [dense<[[0.0,1.5,0.0],[0.0,0.0,0.0],[-0.5,0.0,0.0]]> : tensor<3x3xf32>]} {
func.func @main(%arg0: tensor<4xi64>, %arg1: tensor<4xi32>, %arg2: tensor<i32>, %arg3: tensor<4xf32>) -> tensor<*xf32> {
%0 = "tf.RaggedBincount"(%arg0, %arg1, %arg2, %arg3) {T = f32, Tidx = i32, binary_output = false} : (tensor<4xi64>, tensor<4xi32>, tensor<i32>, tensor<4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseBincount",
  case.inputs = [dense<[[0,1],[0,3],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[1,1,5,0]> : tensor<4xi32>, dense<[4,4]> : tensor<2xi64>, dense<3> : tensor<i32>, dense<[2.0,-0.5,1.625,-0.5]> : tensor<4xf32>],
  case.on_kernels = [dense<[[0.0,1.5,0.0],[0.0,0.0,0.0],[-0.5,0.0,0.0],[0.0,0.0,0.0]]> : tensor<4x3xf32>]} {
func.func @main(%arg0: tensor<4x2xi64>, %arg1: tensor<4xi32>, %arg2: tensor<2xi64>, %arg3: tensor<i32>, %arg4: tensor<4xf32>) -> tensor<*xf32> {
%0 = "tf.SparseBincount"(%arg0, %arg1, %arg2, %arg3, %arg4) {T = f32, Tidx = i32, binary_output = false} : (tensor<4x2xi64>, tensor<4xi32>, tensor<2xi64>, tensor<i32>, tensor<4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "RaggedBincount",
  case.inputs = [dense<[0,3,3,4]> : tensor<4xi64>, dense<[1,1,5,0]> : tensor<4xi32>, dense<3> : tensor<i32>, dense<> : tensor<0xf32>],
  case.on_kernels = [dense<[[0.0,1.0,0.0],[0.0,0.0,0.0],[1.0,0.0,0.0]]> : tensor<3x3xf32>]} {
func.func @main(%arg0: tensor<4xi64>, %arg1: tensor<4xi32>, %arg2: tensor<i32>, %arg3: tensor<0xf32>) -> tensor<*xf32> {
%0 = "tf.RaggedBincount"(%arg0, %arg1, %arg2, %arg3) {T = f32, Tidx = i32, binary_output = true} : (tensor<4xi64>, tensor<4xi32>, tensor<i32>, tensor<0xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseBincount",
  case.inputs = [dense<[[0,1],[0,3],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[1,1,5,0]> : tensor<4xi32>, dense<[4,4]> : tensor<2xi64>, dense<3> : tensor<i32>, dense<> : tensor<0xf32>],
  case.on_kernels = [dense<[[0.0,1.0,0.0],[0.0,0.0,0.0],[1.0,0.0,0.0],[0.0,0.0,0.0]]> : tensor<4x3xf32>]} {
func.func @main(%arg0: tensor<4x2xi64>, %arg1: tensor<4xi32>, %arg2: tensor<2xi64>, %arg3: tensor<i32>, %arg4: tensor<0xf32>) -> tensor<*xf32> {
%0 = "tf.SparseBincount"(%arg0, %arg1, %arg2, %arg3, %arg4) {T = f32, Tidx = i32, binary_output = true} : (tensor<4x2xi64>, tensor<4xi32>, tensor<2xi64>, tensor<i32>, tensor<0xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseToDense",
  case.inputs = [dense<[[2,1],[0,3],[2,0]]> : tensor<3x2xi64>, dense<[4,4]> : tensor<2xi64>, dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<"-"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[["-","-","-","b"],["-","-","-","-"],["c","a","-","-"],["-","-","-","-"]]> : tensor<4x4x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x2xi64>, %arg1: tensor<2xi64>, %arg2: tensor<3x!tf_type.string>, %arg3: tensor<!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.SparseToDense"(%arg0, %arg1, %arg2, %arg3) <{validate_indices = false}> : (tensor<3x2xi64>, tensor<2xi64>, tensor<3x!tf_type.string>, tensor<!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "SparseToDense",
  case.inputs = [dense<[[2,1],[0,3],[2,0]]> : tensor<3x2xi64>, dense<[4,4]> : tensor<2xi64>, dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<"-"> : tensor<!tf_type.string>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*xi64>, %arg1: tensor<*xi64>, %arg2: tensor<*x!tf_type.string>, %arg3: tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.SparseToDense"(%arg0, %arg1, %arg2, %arg3) <{validate_indices = true}> : (tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "SparseToDense",
  case.inputs = [dense<[4]> : tensor<1xi32>, dense<[4]> : tensor<1xi32>, dense<1> : tensor<i32>, dense<0> : tensor<i32>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xi32>, %arg2: tensor<*xi32>, %arg3: tensor<*xi32>) -> tensor<*xi32> {
%0 = "tf.SparseToDense"(%arg0, %arg1, %arg2, %arg3) <{validate_indices = true}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "SparseReshape",
  case.inputs = [dense<[[0,1],[0,3],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[4,4]> : tensor<2xi64>, dense<[2,-1,2]> : tensor<3xi64>],
  case.on_kernels = [dense<[[0,0,1],[0,1,1],[1,0,0],[1,1,0]]> : tensor<4x3xi64>, dense<[2,4,2]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<4x2xi64>, %arg1: tensor<2xi64>, %arg2: tensor<3xi64>) -> (tensor<*xi64>, tensor<*xi64>) {
%output_indices, %output_shape = "tf.SparseReshape"(%arg0, %arg1, %arg2) : (tensor<4x2xi64>, tensor<2xi64>, tensor<3xi64>) -> (tensor<*xi64>, tensor<*xi64>)
return %output_indices, %output_shape : tensor<*xi64>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "SparseReshape",
  case.inputs = [dense<> : tensor<0x2xi64>, dense<[3,0]> : tensor<2xi64>, dense<[3,-1]> : tensor<2xi64>],
  case.on_kernels = [dense<> : tensor<0x2xi64>, dense<[3,0]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<0x2xi64>, %arg1: tensor<2xi64>, %arg2: tensor<2xi64>) -> (tensor<*xi64>, tensor<*xi64>) {
%output_indices, %output_shape = "tf.SparseReshape"(%arg0, %arg1, %arg2) : (tensor<0x2xi64>, tensor<2xi64>, tensor<2xi64>) -> (tensor<*xi64>, tensor<*xi64>)
return %output_indices, %output_shape : tensor<*xi64>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "SparseReshape",
  case.inputs = [dense<[[0,1],[0,3],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[4,4]> : tensor<2xi64>, dense<[3,-1]> : tensor<2xi64>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*xi64>, %arg1: tensor<*xi64>, %arg2: tensor<*xi64>) -> (tensor<*xi64>, tensor<*xi64>) {
%output_indices, %output_shape = "tf.SparseReshape"(%arg0, %arg1, %arg2) : (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>) -> (tensor<*xi64>, tensor<*xi64>)
return %output_indices, %output_shape : tensor<*xi64>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "SparseReorder",
  case.inputs = [dense<[[2,1],[0,3],[2,0]]> : tensor<3x2xi64>, dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[4,4]> : tensor<2xi64>],
  case.on_kernels = [dense<[[0,3],[2,0],[2,1]]> : tensor<3x2xi64>, dense<["b","c","a"]> : tensor<3x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x2xi64>, %arg1: tensor<3x!tf_type.string>, %arg2: tensor<2xi64>) -> (tensor<*xi64>, tensor<*x!tf_type.string>) {
%0:2 = "tf.SparseReorder"(%arg0, %arg1, %arg2) {T = !tf_type.string} : (tensor<3x2xi64>, tensor<3x!tf_type.string>, tensor<2xi64>) -> (tensor<*xi64>, tensor<*x!tf_type.string>)
return %0#0, %0#1 : tensor<*xi64>, tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "SparseFillEmptyRows",
  case.inputs = [dense<[[2,1],[0,3],[2,0]]> : tensor<3x2xi64>, dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[4,4]> : tensor<2xi64>, dense<"-"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,3],[1,0],[2,1],[2,0],[3,0]]> : tensor<5x2xi64>, dense<["b","-","a","c","-"]> : tensor<5x!tf_type.string>, dense<[false,true,false,true]> : tensor<4xi1>, dense<[2,0,3]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<3x2xi64>, %arg1: tensor<3x!tf_type.string>, %arg2: tensor<2xi64>, %arg3: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi1>, tensor<*xi64>) {
%output_indices, %output_values, %empty_row_indicator, %reverse_index_map = "tf.SparseFillEmptyRows"(%arg0, %arg1, %arg2, %arg3) : (tensor<3x2xi64>, tensor<3x!tf_type.string>, tensor<2xi64>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi1>, tensor<*xi64>)
return %output_indices, %output_values, %empty_row_indicator, %reverse_index_map : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi1>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "SparseFillEmptyRows",
  case.inputs = [dense<> : tensor<0x2xi64>, dense<> : tensor<0x!tf_type.string>, dense<[2,0]> : tensor<2xi64>, dense<"-"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0]]> : tensor<2x2xi64>, dense<["-","-"]> : tensor<2x!tf_type.string>, dense<[true,true]> : tensor<2xi1>, dense<> : tensor<0xi64>]} {
func.func @main(%arg0: tensor<0x2xi64>, %arg1: tensor<0x!tf_type.string>, %arg2: tensor<2xi64>, %arg3: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi1>, tensor<*xi64>) {
%output_indices, %output_values, %empty_row_indicator, %reverse_index_map = "tf.SparseFillEmptyRows"(%arg0, %arg1, %arg2, %arg3) : (tensor<0x2xi64>, tensor<0x!tf_type.string>, tensor<2xi64>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi1>, tensor<*xi64>)
return %output_indices, %output_values, %empty_row_indicator, %reverse_index_map : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi1>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "SparseFillEmptyRowsGrad",
  case.inputs = [dense<[2,0]> : tensor<2xi64>, dense<[1.375,-1.125,-0.125,-0.75]> : tensor<4xf32>],
  case.on_kernels = [dense<[-0.125,1.375]> : tensor<2xf32>, dense<-1.875> : tensor<f32>]} {
func.func @main(%arg0: tensor<2xi64>, %arg1: tensor<4xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0:2 = "tf.SparseFillEmptyRowsGrad"(%arg0, %arg1) {T = f32} : (tensor<2xi64>, tensor<4xf32>) -> (tensor<*xf32>, tensor<*xf32>)
return %0#0, %0#1 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseConcat",
  case.inputs = [dense<[[0,1],[0,3],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[[0,3],[1,1],[2,2]]> : tensor<3x2xi64>, dense<[1.0,-2.0,0.5,4.0]> : tensor<4xf32>, dense<[2.0,0.125,1.0]> : tensor<3xf32>, dense<[4,4]> : tensor<2xi64>, dense<[4,4]> : tensor<2xi64>],
  case.on_kernels = [dense<[[0,1],[0,3],[2,0],[2,2],[4,3],[5,1],[6,2]]> : tensor<7x2xi64>, dense<[1.0,-2.0,0.5,4.0,2.0,0.125,1.0]> : tensor<7xf32>, dense<[8,4]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4x2xi64>, %arg1: tensor<3x2xi64>, %arg2: tensor<4xf32>, %arg3: tensor<3xf32>, %arg4: tensor<2xi64>, %arg5: tensor<2xi64>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>) {
%0:3 = "tf.SparseConcat"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) {N = 2 : i64, T = f32, concat_dim = 0 : i64} : (tensor<4x2xi64>, tensor<3x2xi64>, tensor<4xf32>, tensor<3xf32>, tensor<2xi64>, tensor<2xi64>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*xf32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "SparseConcat",
  case.inputs = [dense<[[0,1],[0,3],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[[0,3],[1,1],[2,2]]> : tensor<3x2xi64>, dense<[1.0,-2.0,0.5,4.0]> : tensor<4xf32>, dense<[2.0,0.125,1.0]> : tensor<3xf32>, dense<[4,4]> : tensor<2xi64>, dense<[4,4]> : tensor<2xi64>],
  case.on_kernels = [dense<[[0,1],[0,3],[0,7],[1,5],[2,0],[2,2],[2,6]]> : tensor<7x2xi64>, dense<[1.0,-2.0,2.0,0.125,0.5,4.0,1.0]> : tensor<7xf32>, dense<[4,8]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4x2xi64>, %arg1: tensor<3x2xi64>, %arg2: tensor<4xf32>, %arg3: tensor<3xf32>, %arg4: tensor<2xi64>, %arg5: tensor<2xi64>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>) {
%0:3 = "tf.SparseConcat"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) {N = 2 : i64, T = f32, concat_dim = -1 : i64} : (tensor<4x2xi64>, tensor<3x2xi64>, tensor<4xf32>, tensor<3xf32>, tensor<2xi64>, tensor<2xi64>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*xf32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "SparseSlice",
  case.inputs = [dense<[[0,1],[0,3],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[1.0,-2.0,0.5,4.0]> : tensor<4xf32>, dense<[4,4]> : tensor<2xi64>, dense<[0,2]> : tensor<2xi64>, dense<[3,9]> : tensor<2xi64>],
  case.on_kernels = [dense<[[0,1],[2,0]]> : tensor<2x2xi64>, dense<[-2.0,4.0]> : tensor<2xf32>, dense<[3,2]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4x2xi64>, %arg1: tensor<4xf32>, %arg2: tensor<2xi64>, %arg3: tensor<2xi64>, %arg4: tensor<2xi64>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>) {
%0:3 = "tf.SparseSlice"(%arg0, %arg1, %arg2, %arg3, %arg4) {T = f32} : (tensor<4x2xi64>, tensor<4xf32>, tensor<2xi64>, tensor<2xi64>, tensor<2xi64>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*xf32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "SparseTensorDenseMatMul",
  case.inputs = [dense<[[0,1],[0,3],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[1.0,-2.0,0.5,4.0]> : tensor<4xf32>, dense<[4,4]> : tensor<2xi64>, dense<[[-1.125,1.625],[1.25,-1.5],[1.75,2.0],[-1.0,-0.25]]> : tensor<4x2xf32>],
  case.on_kernels = [dense<[[3.25,-1.0],[0.0,0.0],[6.4375,8.8125],[0.0,0.0]]> : tensor<4x2xf32>]} {
func.func @main(%arg0: tensor<4x2xi64>, %arg1: tensor<4xf32>, %arg2: tensor<2xi64>, %arg3: tensor<4x2xf32>) -> tensor<*xf32> {
%0 = "tf.SparseTensorDenseMatMul"(%arg0, %arg1, %arg2, %arg3) <{adjoint_a = false, adjoint_b = false}> : (tensor<4x2xi64>, tensor<4xf32>, tensor<2xi64>, tensor<4x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseTensorDenseMatMul",
  case.inputs = [dense<[[0,1],[0,3],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[1.0,-2.0,0.5,4.0]> : tensor<4xf32>, dense<[4,4]> : tensor<2xi64>, dense<[[0.125,0.625,-0.25,-1.5],[1.75,0.75,-1.875,1.25]]> : tensor<2x4xf32>],
  case.on_kernels = [dense<[[-0.125,-0.9375],[0.125,1.75],[-1.0,-7.5],[-0.25,-3.5]]> : tensor<4x2xf32>]} {
func.func @main(%arg0: tensor<4x2xi64>, %arg1: tensor<4xf32>, %arg2: tensor<2xi64>, %arg3: tensor<2x4xf32>) -> tensor<*xf32> {
%0 = "tf.SparseTensorDenseMatMul"(%arg0, %arg1, %arg2, %arg3) <{adjoint_a = true, adjoint_b = true}> : (tensor<4x2xi64>, tensor<4xf32>, tensor<2xi64>, tensor<2x4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseTensorDenseAdd",
  case.inputs = [dense<[[0,1],[0,3],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[1.0,-2.0,0.5,4.0]> : tensor<4xf32>, dense<[4,4]> : tensor<2xi64>, dense<[[1.0,-1.25,0.5,0.0],[-2.0,1.75,0.875,-0.75],[-2.0,-1.625,1.125,-1.5],[0.0,1.625,1.75,-1.0]]> : tensor<4x4xf32>],
  case.on_kernels = [dense<[[1.0,-0.25,0.5,-2.0],[-2.0,1.75,0.875,-0.75],[-1.5,-1.625,5.125,-1.5],[0.0,1.625,1.75,-1.0]]> : tensor<4x4xf32>]} {
func.func @main(%arg0: tensor<4x2xi64>, %arg1: tensor<4xf32>, %arg2: tensor<2xi64>, %arg3: tensor<4x4xf32>) -> tensor<*xf32> {
%0 = "tf.SparseTensorDenseAdd"(%arg0, %arg1, %arg2, %arg3) {T = f32, Tindices = i64} : (tensor<4x2xi64>, tensor<4xf32>, tensor<2xi64>, tensor<4x4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseDenseCwiseAdd",
  case.inputs = [dense<[[0,1],[0,3],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[1.0,-2.0,0.5,4.0]> : tensor<4xf32>, dense<[4,4]> : tensor<2xi64>, dense<[[-1.75,0.0,1.375,0.5],[-1.75,0.625,-0.625,-1.125],[-0.25,1.5,1.875,-1.5],[0.25,1.125,-1.0,-1.0]]> : tensor<4x4xf32>],
  case.on_kernels = [dense<[1.0,-1.5,0.25,5.875]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<4x2xi64>, %arg1: tensor<4xf32>, %arg2: tensor<2xi64>, %arg3: tensor<4x4xf32>) -> tensor<*xf32> {
%0 = "tf.SparseDenseCwiseAdd"(%arg0, %arg1, %arg2, %arg3) {T = f32} : (tensor<4x2xi64>, tensor<4xf32>, tensor<2xi64>, tensor<4x4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseDenseCwiseMul",
  case.inputs = [dense<[[0,1],[0,3],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[1.0,-2.0,0.5,4.0]> : tensor<4xf32>, dense<[4,4]> : tensor<2xi64>, dense<[[-1.125],[-1.25],[1.625],[-1.125]]> : tensor<4x1xf32>],
  case.on_kernels = [dense<[-1.125,2.25,0.8125,6.5]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<4x2xi64>, %arg1: tensor<4xf32>, %arg2: tensor<2xi64>, %arg3: tensor<4x1xf32>) -> tensor<*xf32> {
%0 = "tf.SparseDenseCwiseMul"(%arg0, %arg1, %arg2, %arg3) {T = f32} : (tensor<4x2xi64>, tensor<4xf32>, tensor<2xi64>, tensor<4x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseDenseCwiseDiv",
  case.inputs = [dense<[[0,1],[0,3],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[1.0,-2.0,0.5,4.0]> : tensor<4xf32>, dense<[4,4]> : tensor<2xi64>, dense<[1.0,2.0,4.0,8.0]> : tensor<4xf32>],
  case.on_kernels = [dense<[0.5,-0.25,0.5,1.0]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<4x2xi64>, %arg1: tensor<4xf32>, %arg2: tensor<2xi64>, %arg3: tensor<4xf32>) -> tensor<*xf32> {
%0 = "tf.SparseDenseCwiseDiv"(%arg0, %arg1, %arg2, %arg3) {T = f32} : (tensor<4x2xi64>, tensor<4xf32>, tensor<2xi64>, tensor<4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseReduceSum",
  case.inputs = [dense<[[0,1],[0,3],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[1.0,-2.0,0.5,4.0]> : tensor<4xf32>, dense<[4,4]> : tensor<2xi64>, dense<[-1]> : tensor<1xi32>],
  case.on_kernels = [dense<[[-1.0],[0.0],[4.5],[0.0]]> : tensor<4x1xf32>]} {
func.func @main(%arg0: tensor<4x2xi64>, %arg1: tensor<4xf32>, %arg2: tensor<2xi64>, %arg3: tensor<1xi32>) -> tensor<*xf32> {
%0 = "tf.SparseReduceSum"(%arg0, %arg1, %arg2, %arg3) <{keep_dims = true}> : (tensor<4x2xi64>, tensor<4xf32>, tensor<2xi64>, tensor<1xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseReduceMax",
  case.inputs = [dense<[[0,1],[0,3],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[1.0,-2.0,0.5,4.0]> : tensor<4xf32>, dense<[4,4]> : tensor<2xi64>, dense<[0]> : tensor<1xi32>],
  case.on_kernels = [dense<[0.5,1.0,4.0,-2.0]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<4x2xi64>, %arg1: tensor<4xf32>, %arg2: tensor<2xi64>, %arg3: tensor<1xi32>) -> tensor<*xf32> {
%0 = "tf.SparseReduceMax"(%arg0, %arg1, %arg2, %arg3) {T = f32, keep_dims = false} : (tensor<4x2xi64>, tensor<4xf32>, tensor<2xi64>, tensor<1xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseAdd",
  case.inputs = [dense<[[0,1],[0,3],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[1.0,-2.0,0.5,4.0]> : tensor<4xf32>, dense<[4,4]> : tensor<2xi64>, dense<[[0,3],[1,1],[2,2]]> : tensor<3x2xi64>, dense<[2.0,0.125,1.0]> : tensor<3xf32>, dense<[4,4]> : tensor<2xi64>, dense<0.25> : tensor<f32>],
  case.on_kernels = [dense<[[0,1],[1,1],[2,0],[2,2]]> : tensor<4x2xi64>, dense<[1.0,0.125,0.5,5.0]> : tensor<4xf32>, dense<[4,4]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4x2xi64>, %arg1: tensor<4xf32>, %arg2: tensor<2xi64>, %arg3: tensor<3x2xi64>, %arg4: tensor<3xf32>, %arg5: tensor<2xi64>, %arg6: tensor<f32>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>) {
%sum_indices, %sum_values, %sum_shape = "tf.SparseAdd"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6) : (tensor<4x2xi64>, tensor<4xf32>, tensor<2xi64>, tensor<3x2xi64>, tensor<3xf32>, tensor<2xi64>, tensor<f32>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>)
return %sum_indices, %sum_values, %sum_shape : tensor<*xi64>, tensor<*xf32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "RaggedTensorToTensor",
  case.inputs = [dense<[-1,-1,-1]> : tensor<3xi64>, dense<["a","b","c","d","e"]> : tensor<5x!tf_type.string>, dense<""> : tensor<!tf_type.string>, dense<[0,2,2,3]> : tensor<4xi64>, dense<[0,1,4,5]> : tensor<4xi64>],
  case.on_kernels = [dense<[[["a","",""],["b","c","d"]],[["","",""],["","",""]],[["e","",""],["","",""]]]> : tensor<3x2x3x!tf_type.string>]} {
func.func @main(%arg0: tensor<3xi64>, %arg1: tensor<5x!tf_type.string>, %arg2: tensor<!tf_type.string>, %arg3: tensor<4xi64>, %arg4: tensor<4xi64>) -> tensor<*x!tf_type.string> {
%0 = "tf.RaggedTensorToTensor"(%arg0, %arg1, %arg2, %arg3, %arg4) {T = !tf_type.string, Tindex = i64, Tshape = i64, num_row_partition_tensors = 2 : i64, row_partition_types = ["ROW_SPLITS", "ROW_SPLITS"]} : (tensor<3xi64>, tensor<5x!tf_type.string>, tensor<!tf_type.string>, tensor<4xi64>, tensor<4xi64>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "RaggedTensorToTensor",
  case.inputs = [dense<[4,1,2,-1]> : tensor<4xi64>, dense<[[-5,-7],[-7,5],[-4,6],[2,7],[1,5]]> : tensor<5x2xi32>, dense<[7,8]> : tensor<2xi32>, dense<[0,2,2,3]> : tensor<4xi64>, dense<[0,1,4,5]> : tensor<4xi64>],
  case.on_kernels = [dense<[[[[-5,-7],[7,8]]],[[[7,8],[7,8]]],[[[1,5],[7,8]]],[[[7,8],[7,8]]]]> : tensor<4x1x2x2xi32>]} {
func.func @main(%arg0: tensor<4xi64>, %arg1: tensor<5x2xi32>, %arg2: tensor<2xi32>, %arg3: tensor<4xi64>, %arg4: tensor<4xi64>) -> tensor<*xi32> {
%0 = "tf.RaggedTensorToTensor"(%arg0, %arg1, %arg2, %arg3, %arg4) {T = i32, Tindex = i64, Tshape = i64, num_row_partition_tensors = 2 : i64, row_partition_types = ["ROW_SPLITS", "ROW_SPLITS"]} : (tensor<4xi64>, tensor<5x2xi32>, tensor<2xi32>, tensor<4xi64>, tensor<4xi64>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "RaggedTensorToTensor",
  case.inputs = [dense<[-1,3]> : tensor<2xi64>, dense<[6,-8,1]> : tensor<3xi32>, dense<0> : tensor<i32>, dense<4> : tensor<i64>, dense<[0,2,2]> : tensor<3xi64>],
  case.on_kernels = [dense<[[6,0,0],[0,0,0],[-8,1,0],[0,0,0]]> : tensor<4x3xi32>]} {
func.func @main(%arg0: tensor<2xi64>, %arg1: tensor<3xi32>, %arg2: tensor<i32>, %arg3: tensor<i64>, %arg4: tensor<3xi64>) -> tensor<*xi32> {
%0 = "tf.RaggedTensorToTensor"(%arg0, %arg1, %arg2, %arg3, %arg4) {T = i32, Tindex = i64, Tshape = i64, num_row_partition_tensors = 2 : i64, row_partition_types = ["FIRST_DIM_SIZE", "VALUE_ROWIDS"]} : (tensor<2xi64>, tensor<3xi32>, tensor<i32>, tensor<i64>, tensor<3xi64>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "RaggedTensorToSparse",
  case.inputs = [dense<[0,2,2,3]> : tensor<4xi64>, dense<[0,1,4,5]> : tensor<4xi64>, dense<[[-1,-4],[-1,-2],[0,6],[6,2],[4,9]]> : tensor<5x2xi32>],
  case.on_kernels = [dense<[[0,0,0,0],[0,0,0,1],[0,1,0,0],[0,1,0,1],[0,1,1,0],[0,1,1,1],[0,1,2,0],[0,1,2,1],[2,0,0,0],[2,0,0,1]]> : tensor<10x4xi64>, dense<[-1,-4,-1,-2,0,6,6,2,4,9]> : tensor<10xi32>, dense<[3,2,3,2]> : tensor<4xi64>]} {
func.func @main(%arg0: tensor<4xi64>, %arg1: tensor<4xi64>, %arg2: tensor<5x2xi32>) -> (tensor<*xi64>, tensor<*xi32>, tensor<*xi64>) {
%0:3 = "tf.RaggedTensorToSparse"(%arg0, %arg1, %arg2) {RAGGED_RANK = 2 : i64, T = i32, Tsplits = i64} : (tensor<4xi64>, tensor<4xi64>, tensor<5x2xi32>) -> (tensor<*xi64>, tensor<*xi32>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*xi32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "RaggedGather",
  case.inputs = [dense<[0,2,2,3]> : tensor<4xi64>, dense<[0,1,4,5]> : tensor<4xi64>, dense<["a","b","c","d","e"]> : tensor<5x!tf_type.string>, dense<[2,0,1]> : tensor<3xi32>],
  case.on_kernels = [dense<[0,1,3,3]> : tensor<4xi64>, dense<[0,1,2,5]> : tensor<4xi64>, dense<["e","a","b","c","d"]> : tensor<5x!tf_type.string>]} {
func.func @main(%arg0: tensor<4xi64>, %arg1: tensor<4xi64>, %arg2: tensor<5x!tf_type.string>, %arg3: tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>) {
%output_nested_splits:2, %output_dense_values = "tf.RaggedGather"(%arg0, %arg1, %arg2, %arg3) : (tensor<4xi64>, tensor<4xi64>, tensor<5x!tf_type.string>, tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>)
return %output_nested_splits#0, %output_nested_splits#1, %output_dense_values : tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "RaggedGather",
  case.inputs = [dense<[0,2,2,3]> : tensor<4xi64>, dense<[0,1,4,5]> : tensor<4xi64>, dense<["a","b","c","d","e"]> : tensor<5x!tf_type.string>, dense<[[0],[2]]> : tensor<2x1xi32>],
  case.on_kernels = [dense<[0,1,2]> : tensor<3xi64>, dense<[0,2,3]> : tensor<3xi64>, dense<[0,1,4,5]> : tensor<4xi64>, dense<["a","b","c","d","e"]> : tensor<5x!tf_type.string>]} {
func.func @main(%arg0: tensor<4xi64>, %arg1: tensor<4xi64>, %arg2: tensor<5x!tf_type.string>, %arg3: tensor<2x1xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>) {
%output_nested_splits:3, %output_dense_values = "tf.RaggedGather"(%arg0, %arg1, %arg2, %arg3) : (tensor<4xi64>, tensor<4xi64>, tensor<5x!tf_type.string>, tensor<2x1xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>)
return %output_nested_splits#0, %output_nested_splits#1, %output_nested_splits#2, %output_dense_values : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "RaggedGather",
  case.inputs = [dense<[0,2,2,3]> : tensor<4xi64>, dense<[0,1,4,5]> : tensor<4xi64>, dense<[3,-2,-8,1,-5]> : tensor<5xi32>, dense<[3]> : tensor<1xi32>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*xi64>, %arg1: tensor<*xi64>, %arg2: tensor<*xi32>, %arg3: tensor<*xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi32>) {
%output_nested_splits:2, %output_dense_values = "tf.RaggedGather"(%arg0, %arg1, %arg2, %arg3) : (tensor<*xi64>, tensor<*xi64>, tensor<*xi32>, tensor<*xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi32>)
return %output_nested_splits#0, %output_nested_splits#1, %output_dense_values : tensor<*xi64>, tensor<*xi64>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "RaggedFillEmptyRows",
  case.inputs = [dense<[0,0,2]> : tensor<3xi64>, dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<4> : tensor<i64>, dense<"-"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[0,0,1,2,3]> : tensor<5xi64>, dense<["a","b","-","c","-"]> : tensor<5x!tf_type.string>, dense<[false,true,false,true]> : tensor<4xi1>, dense<[0,1,3]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<3xi64>, %arg1: tensor<3x!tf_type.string>, %arg2: tensor<i64>, %arg3: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi1>, tensor<*xi64>) {
%0:4 = "tf.RaggedFillEmptyRows"(%arg0, %arg1, %arg2, %arg3) {T = !tf_type.string} : (tensor<3xi64>, tensor<3x!tf_type.string>, tensor<i64>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi1>, tensor<*xi64>)
return %0#0, %0#1, %0#2, %0#3 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi1>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "RaggedRange",
  case.inputs = [dense<[0,5,9]> : tensor<3xi32>, dense<[4,5,2]> : tensor<3xi32>, dense<[2,1,-3]> : tensor<3xi32>],
  case.on_kernels = [dense<[0,2,2,5]> : tensor<4xi64>, dense<[0,2,9,6,3]> : tensor<5xi32>]} {
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<3xi32>, %arg2: tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi32>) {
%rt_nested_splits, %rt_dense_values = "tf.RaggedRange"(%arg0, %arg1, %arg2) : (tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi32>)
return %rt_nested_splits, %rt_dense_values : tensor<*xi64>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "RaggedRange",
  case.inputs = [dense<0.0> : tensor<f32>, dense<[1.0,-1.0]> : tensor<2xf32>, dense<0.25> : tensor<f32>],
  case.on_kernels = [dense<[0,4,4]> : tensor<3xi32>, dense<[0.0,0.25,0.5,0.75]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<f32>, %arg1: tensor<2xf32>, %arg2: tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>) {
%rt_nested_splits, %rt_dense_values = "tf.RaggedRange"(%arg0, %arg1, %arg2) : (tensor<f32>, tensor<2xf32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>)
return %rt_nested_splits, %rt_dense_values : tensor<*xi32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "RaggedRange",
  case.inputs = [dense<0> : tensor<i32>, dense<1> : tensor<i32>, dense<0> : tensor<i32>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xi32>, %arg2: tensor<*xi32>) -> (tensor<*xi64>, tensor<*xi32>) {
%rt_nested_splits, %rt_dense_values = "tf.RaggedRange"(%arg0, %arg1, %arg2) : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> (tensor<*xi64>, tensor<*xi32>)
return %rt_nested_splits, %rt_dense_values : tensor<*xi64>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "a mean of each row's words",
  case.inputs = [dense<["1 2","3","4 5 6"]> : tensor<3x!tf_type.string>],
  case.on_kernels = [dense<[1.5,3.0,5.0]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_3 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_4 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_5 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_6 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_7 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_8 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_9 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_10 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_11 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_12 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_13 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_14 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_15 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_16 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_17 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_18 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_19 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_20 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_21 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_22 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Cast"(%cst_22) <{Truncate = false}> : (tensor<i32>) -> tensor<*xi64>
%cst_23 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%1 = "tf.Cast"(%cst_23) <{Truncate = false}> : (tensor<i32>) -> tensor<*xi64>
%cst_24 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_25 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_26 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_27 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_28 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_29 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_30 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_31 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_32 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_33 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%cst_34 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_35 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_36 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_37 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_38 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_39 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_40 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_41 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_42 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_43 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_44 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_45 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_46 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_47 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_48 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_49 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_50 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_51 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_52 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_53 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_54 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_55 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_56 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_57 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_58 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_59 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_60 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_61 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%2 = "tf.Cast"(%cst_61) <{Truncate = false}> : (tensor<i32>) -> tensor<*xi64>
%cst_62 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%3 = "tf.Cast"(%cst_62) <{Truncate = false}> : (tensor<i32>) -> tensor<*xi64>
%cst_63 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_64 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_65 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_66 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_67 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_68 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_69 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_70 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_71 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_72 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%cst_73 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_74 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_75 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_76 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_77 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%cst_78 = "tf.Const"() <{value = dense<""> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%cst_79 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_80 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_81 = "tf.Const"() <{value = dense<> : tensor<0xi64>}> : () -> tensor<0xi64>
%cst_82 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_83 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_84 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_85 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_86 = "tf.Const"() <{value = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
%cst_87 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_88 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_89 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_90 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_91 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_92 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%4:3 = "tf.StringSplitV2"(%arg0, %cst_78) {maxsplit = -1 : i64} : (tensor<3x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
%5 = "tf.StridedSlice"(%4#0, %cst_87, %cst_88, %cst_89) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<*xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xi64>
%6 = "tf.Cast"(%5) <{Truncate = false}> : (tensor<*xi64>) -> tensor<*xi32>
%7 = "tf.Max"(%6, %cst_80) <{keep_dims = false}> : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%8 = "tf.AddV2"(%7, %cst_84) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%9 = "tf.Reshape"(%6, %cst_83) : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%10 = "tf.Size"(%6) : (tensor<*xi32>) -> tensor<*xi32>
%11 = "tf.Greater"(%10, %cst_82) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi1>
%12 = "tf.Cast"(%11) <{Truncate = false}> : (tensor<*xi1>) -> tensor<*xi32>
%13 = "tf.Mul"(%12, %8) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%14 = "tf.StridedSlice"(%4#2, %cst_90, %cst_91, %cst_92) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%15 = "tf.Cast"(%14) <{Truncate = false}> : (tensor<*xi64>) -> tensor<*xi32>
%16 = "tf.Maximum"(%15, %13) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%17 = "tf.Minimum"(%15, %16) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%18 = "tf.DenseBincount"(%9, %17, %cst_81) {T = i64, Tidx = i32, binary_output = false} : (tensor<*xi32>, tensor<*xi32>, tensor<0xi64>) -> tensor<*xi64>
%19 = "tf.Cumsum"(%18, %cst_79) <{exclusive = false, reverse = false}> : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%20 = "tf.ConcatV2"(%cst_86, %19, %cst_85) : (tensor<1xi64>, tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%21 = "tf.Shape"(%20) : (tensor<*xi64>) -> tensor<*xi64>
%22 = "tf.StridedSlice"(%21, %cst_30, %cst_31, %cst_32) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%23 = "tf.Sub"(%22, %cst_33) : (tensor<*xi64>, tensor<i64>) -> tensor<*xi64>
%24 = "tf.Range"(%1, %23, %0) : (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>) -> tensor<*xi64>
%25 = "tf.ExpandDims"(%24, %cst_0) : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%26 = "tf.Shape"(%24) : (tensor<*xi64>) -> tensor<*xi32>
%27 = "tf.StridedSlice"(%26, %cst_18, %cst_19, %cst_20) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%28 = "tf.Pack"(%27) <{axis = 0 : i64}> : (tensor<*xi32>) -> tensor<*xi32>
%29 = "tf.StridedSlice"(%20, %cst_24, %cst_25, %cst_26) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%30 = "tf.StridedSlice"(%20, %cst_27, %cst_28, %cst_29) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%31 = "tf.Sub"(%29, %30) : (tensor<*xi64>, tensor<*xi64>) -> tensor<*xi64>
%32 = "tf.Cast"(%31) <{Truncate = false}> : (tensor<*xi64>) -> tensor<*xi32>
%33 = "tf.BroadcastTo"(%32, %28) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%34 = "tf.Max"(%33, %cst) <{keep_dims = false}> : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%35 = "tf.Maximum"(%cst_21, %34) : (tensor<i32>, tensor<*xi32>) -> tensor<*xi32>
%36 = "tf.Range"(%cst_1, %35, %cst_2) : (tensor<i32>, tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%37 = "tf.Pack"(%cst_4, %35) <{axis = 0 : i64}> : (tensor<i32>, tensor<*xi32>) -> tensor<*xi32>
%38 = "tf.Tile"(%25, %37) : (tensor<*xi64>, tensor<*xi32>) -> tensor<*xi64>
%39 = "tf.Shape"(%38) : (tensor<*xi64>) -> tensor<*xi32>
%40 = "tf.StridedSlice"(%39, %cst_9, %cst_10, %cst_11) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%41 = "tf.Prod"(%40, %cst_6) <{keep_dims = false}> : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%42 = "tf.Pack"(%41) <{axis = 0 : i64}> : (tensor<*xi32>) -> tensor<*xi32>
%43 = "tf.Shape"(%38) : (tensor<*xi64>) -> tensor<*xi32>
%44 = "tf.StridedSlice"(%43, %cst_12, %cst_13, %cst_14) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%45 = "tf.Shape"(%38) : (tensor<*xi64>) -> tensor<*xi32>
%46 = "tf.StridedSlice"(%45, %cst_15, %cst_16, %cst_17) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%47 = "tf.ConcatV2"(%44, %42, %46, %cst_8) : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%48 = "tf.Reshape"(%38, %47) : (tensor<*xi64>, tensor<*xi32>) -> tensor<*xi64>
%49 = "tf.ExpandDims"(%33, %cst_3) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%50 = "tf.Cast"(%49) <{Truncate = false}> : (tensor<*xi32>) -> tensor<*xi32>
%51 = "tf.Less"(%36, %50) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi1>
%52 = "tf.Reshape"(%51, %cst_7) : (tensor<*xi1>, tensor<1xi32>) -> tensor<*xi1>
%53 = "tf.Where"(%52) : (tensor<*xi1>) -> tensor<*xi64>
%54 = "tf.Squeeze"(%53) <{squeeze_dims = [1]}> : (tensor<*xi64>) -> tensor<*xi64>
%55 = "tf.GatherV2"(%48, %54, %cst_5) <{batch_dims = 0 : i64}> : (tensor<*xi64>, tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%56 = "tf.Shape"(%20) : (tensor<*xi64>) -> tensor<*xi32>
%57 = "tf.StridedSlice"(%56, %cst_34, %cst_35, %cst_36) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%58 = "tf.Sub"(%57, %cst_37) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%59 = "tf.Shape"(%20) : (tensor<*xi64>) -> tensor<*xi64>
%60 = "tf.StridedSlice"(%59, %cst_69, %cst_70, %cst_71) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%61 = "tf.Sub"(%60, %cst_72) : (tensor<*xi64>, tensor<i64>) -> tensor<*xi64>
%62 = "tf.Range"(%3, %61, %2) : (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>) -> tensor<*xi64>
%63 = "tf.ExpandDims"(%62, %cst_39) : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%64 = "tf.Shape"(%62) : (tensor<*xi64>) -> tensor<*xi32>
%65 = "tf.StridedSlice"(%64, %cst_57, %cst_58, %cst_59) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%66 = "tf.Pack"(%65) <{axis = 0 : i64}> : (tensor<*xi32>) -> tensor<*xi32>
%67 = "tf.StridedSlice"(%20, %cst_63, %cst_64, %cst_65) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%68 = "tf.StridedSlice"(%20, %cst_66, %cst_67, %cst_68) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%69 = "tf.Sub"(%67, %68) : (tensor<*xi64>, tensor<*xi64>) -> tensor<*xi64>
%70 = "tf.Cast"(%69) <{Truncate = false}> : (tensor<*xi64>) -> tensor<*xi32>
%71 = "tf.BroadcastTo"(%70, %66) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%72 = "tf.Max"(%71, %cst_38) <{keep_dims = false}> : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%73 = "tf.Maximum"(%cst_60, %72) : (tensor<i32>, tensor<*xi32>) -> tensor<*xi32>
%74 = "tf.Range"(%cst_40, %73, %cst_41) : (tensor<i32>, tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%75 = "tf.Pack"(%cst_43, %73) <{axis = 0 : i64}> : (tensor<i32>, tensor<*xi32>) -> tensor<*xi32>
%76 = "tf.Tile"(%63, %75) : (tensor<*xi64>, tensor<*xi32>) -> tensor<*xi64>
%77 = "tf.Shape"(%76) : (tensor<*xi64>) -> tensor<*xi32>
%78 = "tf.StridedSlice"(%77, %cst_48, %cst_49, %cst_50) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%79 = "tf.Prod"(%78, %cst_45) <{keep_dims = false}> : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%80 = "tf.Pack"(%79) <{axis = 0 : i64}> : (tensor<*xi32>) -> tensor<*xi32>
%81 = "tf.Shape"(%76) : (tensor<*xi64>) -> tensor<*xi32>
%82 = "tf.StridedSlice"(%81, %cst_51, %cst_52, %cst_53) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%83 = "tf.Shape"(%76) : (tensor<*xi64>) -> tensor<*xi32>
%84 = "tf.StridedSlice"(%83, %cst_54, %cst_55, %cst_56) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%85 = "tf.ConcatV2"(%82, %80, %84, %cst_47) : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%86 = "tf.Reshape"(%76, %85) : (tensor<*xi64>, tensor<*xi32>) -> tensor<*xi64>
%87 = "tf.ExpandDims"(%71, %cst_42) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%88 = "tf.Cast"(%87) <{Truncate = false}> : (tensor<*xi32>) -> tensor<*xi32>
%89 = "tf.Less"(%74, %88) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi1>
%90 = "tf.Reshape"(%89, %cst_46) : (tensor<*xi1>, tensor<1xi32>) -> tensor<*xi1>
%91 = "tf.Where"(%90) : (tensor<*xi1>) -> tensor<*xi64>
%92 = "tf.Squeeze"(%91) <{squeeze_dims = [1]}> : (tensor<*xi64>) -> tensor<*xi64>
%93 = "tf.GatherV2"(%86, %92, %cst_44) <{batch_dims = 0 : i64}> : (tensor<*xi64>, tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%94 = "tf.Shape"(%20) : (tensor<*xi64>) -> tensor<*xi32>
%95 = "tf.StridedSlice"(%94, %cst_73, %cst_74, %cst_75) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%96 = "tf.Sub"(%95, %cst_76) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%97 = "tf.StringToNumber"(%4#1) {out_type = f32} : (tensor<*x!tf_type.string>) -> tensor<*xf32>
%98 = "tf.UnsortedSegmentSum"(%97, %55, %58) : (tensor<*xf32>, tensor<*xi64>, tensor<*xi32>) -> tensor<*xf32>
%99 = "tf.Shape"(%97) : (tensor<*xf32>) -> tensor<*xi32>
%100 = "tf.Fill"(%99, %cst_77) : (tensor<*xi32>, tensor<f32>) -> tensor<*xf32>
%101 = "tf.UnsortedSegmentSum"(%100, %93, %96) : (tensor<*xf32>, tensor<*xi64>, tensor<*xi32>) -> tensor<*xf32>
%102 = "tf.RealDiv"(%98, %101) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %102 : tensor<*xf32>
}
}
