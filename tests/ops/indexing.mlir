// Written by `python -m op_cases indexing`, with TensorFlow's answers.
module attributes {case.name = "Gather",
  case.inputs = [dense<[[7,3],[0,-4],[-4,-9]]> : tensor<3x2xi32>, dense<[2,0,2]> : tensor<3xi32>],
  case.expected = [dense<[[-4,-9],[7,3],[-4,-9]]> : tensor<3x2xi32>]} {
func.func @main(%arg0: tensor<3x2xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.Gather"(%arg0, %arg1) <{validate_indices = true}> : (tensor<3x2xi32>, tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "GatherV2",
  case.inputs = [dense<[[[-8,-9],[-6,6],[3,8]],[[0,2],[9,4],[3,1]]]> : tensor<2x3x2xi32>, dense<[[1,2],[0,2]]> : tensor<2x2xi32>, dense<-2> : tensor<i32>],
  case.expected = [dense<[[[[-6,6],[3,8]],[[-8,-9],[3,8]]],[[[9,4],[3,1]],[[0,2],[3,1]]]]> : tensor<2x2x2x2xi32>]} {
func.func @main(%arg0: tensor<2x3x2xi32>, %arg1: tensor<2x2xi32>, %arg2: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.GatherV2"(%arg0, %arg1, %arg2) <{batch_dims = 0 : i64}> : (tensor<2x3x2xi32>, tensor<2x2xi32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "GatherV2",
  case.inputs = [dense<[[3,-9,-2],[7,1,-9]]> : tensor<2x3xi32>, dense<1> : tensor<i64>, dense<1> : tensor<i32>],
  case.expected = [dense<[-9,1]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<i64>, %arg2: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.GatherV2"(%arg0, %arg1, %arg2) <{batch_dims = 0 : i64}> : (tensor<2x3xi32>, tensor<i64>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "GatherV2",
  case.inputs = [dense<[[[5,4,7],[-6,-8,7]],[[-9,1,-8],[-4,0,-1]]]> : tensor<2x2x3xi32>, dense<[[1,0],[0,0]]> : tensor<2x2xi32>, dense<2> : tensor<i32>],
  case.expected = [dense<[[[4,5],[-8,-6]],[[-9,-9],[-4,-4]]]> : tensor<2x2x2xi32>]} {
func.func @main(%arg0: tensor<2x2x3xi32>, %arg1: tensor<2x2xi32>, %arg2: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.GatherV2"(%arg0, %arg1, %arg2) <{batch_dims = 1 : i64}> : (tensor<2x2x3xi32>, tensor<2x2xi32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "GatherV2",
  case.inputs = [dense<[[[-9,3],[0,3],[-5,2]],[[5,-2],[-1,9],[6,9]]]> : tensor<2x3x2xi32>, dense<[[1,2,2,1],[2,2,2,1]]> : tensor<2x4xi32>, dense<1> : tensor<i32>],
  case.expected = [dense<[[[0,3],[-5,2],[-5,2],[0,3]],[[6,9],[6,9],[6,9],[-1,9]]]> : tensor<2x4x2xi32>]} {
func.func @main(%arg0: tensor<2x3x2xi32>, %arg1: tensor<2x4xi32>, %arg2: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.GatherV2"(%arg0, %arg1, %arg2) <{batch_dims = -1 : i64}> : (tensor<2x3x2xi32>, tensor<2x4xi32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "GatherV2",
  case.inputs = [dense<> : tensor<0x2xi32>, dense<> : tensor<0xi32>, dense<0> : tensor<i32>],
  case.expected = [dense<> : tensor<0x2xi32>]} {
func.func @main(%arg0: tensor<0x2xi32>, %arg1: tensor<0xi32>, %arg2: tensor<i32>) -> tensor<*xi32> {
%0 = "tf.GatherV2"(%arg0, %arg1, %arg2) <{batch_dims = 0 : i64}> : (tensor<0x2xi32>, tensor<0xi32>, tensor<i32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "GatherV2",
  case.inputs = [dense<[5,6,7]> : tensor<3xi32>, dense<[3,-1,1]> : tensor<3xi32>, dense<0> : tensor<i32>],
  case.on_host = "error",
  case.on_xla = [dense<[7,5,6]> : tensor<3xi32>]} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xi32>, %arg2: tensor<*xi32>) -> tensor<*xi32> {
%0 = "tf.GatherV2"(%arg0, %arg1, %arg2) <{batch_dims = 0 : i64}> : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "ResourceGather",
  case.inputs = [dense<[[1.5,-1.5],[0.375,0.875],[1.375,0.125]]> : tensor<3x2xf32>, dense<[[1,0],[1,1]]> : tensor<2x2xi32>],
  case.expected = [dense<[[[0.375,0.875],[1.5,-1.5]],[[0.375,0.875],[0.375,0.875]]]> : tensor<2x2x2xf32>, dense<[[1.5,-1.5],[0.375,0.875],[1.375,0.125]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2x2xi32>) -> tensor<*xf32> {
%0 = "tf.ResourceGather"(%arg0, %arg1) <{batch_dims = 0 : i64, validate_indices = true}> : (tensor<*x!tf_type.resource>, tensor<2x2xi32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResourceGather",
  case.inputs = [dense<[[4,7,-8],[8,1,-3]]> : tensor<2x3xi32>, dense<[[2,1],[0,0]]> : tensor<2x2xi32>],
  case.expected = [dense<[[-8,7],[8,8]]> : tensor<2x2xi32>, dense<[[4,7,-8],[8,1,-3]]> : tensor<2x3xi32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2x2xi32>) -> tensor<*xi32> {
%0 = "tf.ResourceGather"(%arg0, %arg1) <{batch_dims = 1 : i64, validate_indices = true}> : (tensor<*x!tf_type.resource>, tensor<2x2xi32>) -> tensor<*xi32>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "ResourceGatherNd",
  case.inputs = [dense<[[4,2,0],[-3,5,-2]]> : tensor<2x3xi32>, dense<[[1,2]]> : tensor<1x2xi32>],
  case.expected = [dense<[-2]> : tensor<1xi32>, dense<[[4,2,0],[-3,5,-2]]> : tensor<2x3xi32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<1x2xi32>) -> tensor<*xi32> {
%0 = "tf.ResourceGatherNd"(%arg0, %arg1) : (tensor<*x!tf_type.resource>, tensor<1x2xi32>) -> tensor<*xi32>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "GatherNd",
  case.inputs = [dense<[[[-3,7],[-4,-5],[4,2]],[[-9,-8],[-2,6],[-2,5]]]> : tensor<2x3x2xi32>, dense<[[[1,2]],[[0,1]]]> : tensor<2x1x2xi32>],
  case.expected = [dense<[[[-2,5]],[[-4,-5]]]> : tensor<2x1x2xi32>]} {
func.func @main(%arg0: tensor<2x3x2xi32>, %arg1: tensor<2x1x2xi32>) -> tensor<*xi32> {
%0 = "tf.GatherNd"(%arg0, %arg1) <{bad_indices_policy = ""}> : (tensor<2x3x2xi32>, tensor<2x1x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "GatherNd",
  case.inputs = [dense<[[-3,-5],[6,7]]> : tensor<2x2xi32>, dense<[1,0]> : tensor<2xi32>],
  case.expected = [dense<6> : tensor<i32>]} {
func.func @main(%arg0: tensor<2x2xi32>, %arg1: tensor<2xi32>) -> tensor<*xi32> {
%0 = "tf.GatherNd"(%arg0, %arg1) <{bad_indices_policy = ""}> : (tensor<2x2xi32>, tensor<2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "GatherNd",
  case.inputs = [dense<[-8,-8]> : tensor<2xi32>, dense<> : tensor<2x0xi32>],
  case.expected = [dense<[[-8,-8],[-8,-8]]> : tensor<2x2xi32>]} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2x0xi32>) -> tensor<*xi32> {
%0 = "tf.GatherNd"(%arg0, %arg1) <{bad_indices_policy = ""}> : (tensor<2xi32>, tensor<2x0xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "GatherNd",
  case.inputs = [dense<[[3,-3],[1,-7]]> : tensor<2x2xi32>, dense<[[0,2]]> : tensor<1x2xi32>],
  case.on_host = "error",
  case.on_xla = [dense<[-3]> : tensor<1xi32>]} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xi32>) -> tensor<*xi32> {
%0 = "tf.GatherNd"(%arg0, %arg1) <{bad_indices_policy = ""}> : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "DynamicStitch",
  case.inputs = [dense<[0,1,2]> : tensor<3xi32>, dense<[[1],[3]]> : tensor<2x1xi32>, dense<[[7,-1],[8,6],[4,-5]]> : tensor<3x2xi32>, dense<[[[5,-9]],[[1,-2]]]> : tensor<2x1x2xi32>],
  case.expected = [dense<[[7,-1],[5,-9],[4,-5],[1,-2]]> : tensor<4x2xi32>]} {
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<2x1xi32>, %arg2: tensor<3x2xi32>, %arg3: tensor<2x1x2xi32>) -> tensor<*xi32> {
%0 = "tf.DynamicStitch"(%arg0, %arg1, %arg2, %arg3) : (tensor<3xi32>, tensor<2x1xi32>, tensor<3x2xi32>, tensor<2x1x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "ParallelDynamicStitch",
  case.inputs = [dense<[2,0]> : tensor<2xi32>, dense<1> : tensor<i32>, dense<[2.0,-1.25]> : tensor<2xf32>, dense<0.5> : tensor<f32>],
  case.expected = [dense<[-1.25,0.5,2.0]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<i32>, %arg2: tensor<2xf32>, %arg3: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.ParallelDynamicStitch"(%arg0, %arg1, %arg2, %arg3) : (tensor<2xi32>, tensor<i32>, tensor<2xf32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UnravelIndex",
  case.inputs = [dense<[0,7,23]> : tensor<3xi32>, dense<[2,3,4]> : tensor<3xi32>],
  case.expected = [dense<[[0,0,1],[0,1,2],[0,3,3]]> : tensor<3x3xi32>]} {
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<3xi32>) -> tensor<*xi32> {
%0 = "tf.UnravelIndex"(%arg0, %arg1) {Tidx = i32} : (tensor<3xi32>, tensor<3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "ScatterNd",
  case.inputs = [dense<[[1],[1],[3]]> : tensor<3x1xi32>, dense<[[1.875,-1.75],[0.5,0.375],[1.625,-0.875]]> : tensor<3x2xf32>, dense<[4,2]> : tensor<2xi32>],
  case.expected = [dense<[[0.0,0.0],[2.375,-1.375],[0.0,0.0],[1.625,-0.875]]> : tensor<4x2xf32>]} {
func.func @main(%arg0: tensor<3x1xi32>, %arg1: tensor<3x2xf32>, %arg2: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.ScatterNd"(%arg0, %arg1, %arg2) <{bad_indices_policy = ""}> : (tensor<3x1xi32>, tensor<3x2xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ScatterNd",
  case.inputs = [dense<[[0,1],[5,0]]> : tensor<2x2xi32>, dense<[1.625,0.75]> : tensor<2xf32>, dense<[2,2]> : tensor<2xi32>],
  case.on_host = "error",
  case.on_xla = [dense<[[0.0,1.625],[0.0,0.0]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<*xi32>, %arg1: tensor<*xf32>, %arg2: tensor<*xi32>) -> tensor<*xf32> {
%0 = "tf.ScatterNd"(%arg0, %arg1, %arg2) <{bad_indices_policy = ""}> : (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ScatterNd",
  case.inputs = [dense<> : tensor<0x1xi32>, dense<> : tensor<0xf32>, dense<[2]> : tensor<1xi32>],
  case.expected = [dense<[0.0,0.0]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<0x1xi32>, %arg1: tensor<0xf32>, %arg2: tensor<1xi32>) -> tensor<*xf32> {
%0 = "tf.ScatterNd"(%arg0, %arg1, %arg2) <{bad_indices_policy = ""}> : (tensor<0x1xi32>, tensor<0xf32>, tensor<1xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "TensorScatterUpdate",
  case.inputs = [dense<[[1.625,-1.25],[1.125,1.875],[-1.875,-0.5]]> : tensor<3x2xf32>, dense<[[0,1],[2,0],[1,1]]> : tensor<3x2xi32>, dense<[0.625,-1.625,0.0]> : tensor<3xf32>],
  case.expected = [dense<[[1.625,0.625],[1.125,0.0],[-1.625,-0.5]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<3x2xi32>, %arg2: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.TensorScatterUpdate"(%arg0, %arg1, %arg2) <{bad_indices_policy = ""}> : (tensor<3x2xf32>, tensor<3x2xi32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResourceScatterNdUpdate",
  case.inputs = [dense<[[0.5,1.125],[1.75,-0.375],[-0.25,-0.125]]> : tensor<3x2xf32>, dense<[[2],[0]]> : tensor<2x1xi32>, dense<[[1.875,-1.25],[0.0,-1.875]]> : tensor<2x2xf32>],
  case.expected = [dense<[[0.0,-1.875],[1.75,-0.375],[1.875,-1.25]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2x1xi32>, %arg2: tensor<2x2xf32>) {
"tf.ResourceScatterNdUpdate"(%arg0, %arg1, %arg2) <{bad_indices_policy = "", use_locking = true}> : (tensor<*x!tf_type.resource>, tensor<2x1xi32>, tensor<2x2xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "TensorScatterAdd",
  case.inputs = [dense<[[-0.25,1.875],[0.5,-0.625],[2.0,0.375]]> : tensor<3x2xf32>, dense<[[0,1],[2,0],[0,1]]> : tensor<3x2xi32>, dense<[1.875,-2.0,-0.125]> : tensor<3xf32>],
  case.expected = [dense<[[-0.25,3.625],[0.5,-0.625],[0.0,0.375]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<3x2xi32>, %arg2: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.TensorScatterAdd"(%arg0, %arg1, %arg2) <{bad_indices_policy = ""}> : (tensor<3x2xf32>, tensor<3x2xi32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResourceScatterNdAdd",
  case.inputs = [dense<[[1.375,1.125],[-0.375,0.0],[-0.375,0.125]]> : tensor<3x2xf32>, dense<[[2],[0]]> : tensor<2x1xi32>, dense<[[-1.125,1.125],[-1.75,-0.375]]> : tensor<2x2xf32>],
  case.expected = [dense<[[-0.375,0.75],[-0.375,0.0],[-1.5,1.25]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2x1xi32>, %arg2: tensor<2x2xf32>) {
"tf.ResourceScatterNdAdd"(%arg0, %arg1, %arg2) <{bad_indices_policy = "", use_locking = true}> : (tensor<*x!tf_type.resource>, tensor<2x1xi32>, tensor<2x2xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "TensorScatterSub",
  case.inputs = [dense<[[-0.875,1.0],[1.0,0.875],[1.75,1.75]]> : tensor<3x2xf32>, dense<[[0,1],[2,0],[0,1]]> : tensor<3x2xi32>, dense<[-1.25,-1.625,-1.5]> : tensor<3xf32>],
  case.expected = [dense<[[-0.875,3.75],[1.0,0.875],[3.375,1.75]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<3x2xi32>, %arg2: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.TensorScatterSub"(%arg0, %arg1, %arg2) <{bad_indices_policy = ""}> : (tensor<3x2xf32>, tensor<3x2xi32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResourceScatterNdSub",
  case.inputs = [dense<[[1.0,2.0],[1.75,0.75],[1.875,1.5]]> : tensor<3x2xf32>, dense<[[2],[0]]> : tensor<2x1xi32>, dense<[[-2.0,-1.625],[1.5,-1.75]]> : tensor<2x2xf32>],
  case.expected = [dense<[[-0.5,3.75],[1.75,0.75],[3.875,3.125]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2x1xi32>, %arg2: tensor<2x2xf32>) {
"tf.ResourceScatterNdSub"(%arg0, %arg1, %arg2) <{bad_indices_policy = "", use_locking = true}> : (tensor<*x!tf_type.resource>, tensor<2x1xi32>, tensor<2x2xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "TensorScatterMax",
  case.inputs = [dense<[[2.0,1.375],[1.875,-0.625],[-1.5,0.125]]> : tensor<3x2xf32>, dense<[[0,1],[2,0],[0,1]]> : tensor<3x2xi32>, dense<[2.0,-0.5,1.625]> : tensor<3xf32>],
  case.expected = [dense<[[2.0,2.0],[1.875,-0.625],[-0.5,0.125]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<3x2xi32>, %arg2: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.TensorScatterMax"(%arg0, %arg1, %arg2) <{bad_indices_policy = ""}> : (tensor<3x2xf32>, tensor<3x2xi32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResourceScatterNdMax",
  case.inputs = [dense<[[-0.5,1.375],[-1.125,-0.125],[-0.75,-1.125]]> : tensor<3x2xf32>, dense<[[2],[0]]> : tensor<2x1xi32>, dense<[[1.625,1.25],[-1.5,1.75]]> : tensor<2x2xf32>],
  case.expected = [dense<[[-0.5,1.75],[-1.125,-0.125],[1.625,1.25]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2x1xi32>, %arg2: tensor<2x2xf32>) {
"tf.ResourceScatterNdMax"(%arg0, %arg1, %arg2) {T = f32, Tindices = i32, bad_indices_policy = "", use_locking = true} : (tensor<*x!tf_type.resource>, tensor<2x1xi32>, tensor<2x2xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "TensorScatterMin",
  case.inputs = [dense<[[2.0,-1.0],[-0.25,0.125],[0.625,-0.25]]> : tensor<3x2xf32>, dense<[[0,1],[2,0],[0,1]]> : tensor<3x2xi32>, dense<[-1.5,1.75,0.75]> : tensor<3xf32>],
  case.expected = [dense<[[2.0,-1.5],[-0.25,0.125],[0.625,-0.25]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<3x2xi32>, %arg2: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.TensorScatterMin"(%arg0, %arg1, %arg2) <{bad_indices_policy = ""}> : (tensor<3x2xf32>, tensor<3x2xi32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResourceScatterNdMin",
  case.inputs = [dense<[[-1.875,1.25],[1.0,-1.25],[0.5,0.0]]> : tensor<3x2xf32>, dense<[[2],[0]]> : tensor<2x1xi32>, dense<[[-2.0,1.75],[0.875,-0.75]]> : tensor<2x2xf32>],
  case.expected = [dense<[[-1.875,-0.75],[1.0,-1.25],[-2.0,0.0]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2x1xi32>, %arg2: tensor<2x2xf32>) {
"tf.ResourceScatterNdMin"(%arg0, %arg1, %arg2) {T = f32, Tindices = i32, bad_indices_policy = "", use_locking = true} : (tensor<*x!tf_type.resource>, tensor<2x1xi32>, tensor<2x2xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceScatterUpdate",
  case.inputs = [dense<[[-2.0,-1.625],[1.125,-1.5],[0.0,1.625],[1.75,-1.0]]> : tensor<4x2xf32>, dense<[2,0,1]> : tensor<3xi32>, dense<[[0.25,1.5],[2.625,1.875],[0.25,2.0]]> : tensor<3x2xf32>],
  case.expected = [dense<[[2.625,1.875],[0.25,2.0],[0.25,1.5],[1.75,-1.0]]> : tensor<4x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<3xi32>, %arg2: tensor<3x2xf32>) {
"tf.ResourceScatterUpdate"(%arg0, %arg1, %arg2) : (tensor<*x!tf_type.resource>, tensor<3xi32>, tensor<3x2xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceScatterAdd",
  case.inputs = [dense<[[-0.625,-1.125],[-0.25,1.5],[1.875,-1.5],[0.25,1.125]]> : tensor<4x2xf32>, dense<[2,0,2]> : tensor<3xi32>, dense<[[0.875,0.875],[0.75,0.75],[2.75,0.75]]> : tensor<3x2xf32>],
  case.expected = [dense<[[0.125,-0.375],[-0.25,1.5],[5.5,0.125],[0.25,1.125]]> : tensor<4x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<3xi32>, %arg2: tensor<3x2xf32>) {
"tf.ResourceScatterAdd"(%arg0, %arg1, %arg2) : (tensor<*x!tf_type.resource>, tensor<3xi32>, tensor<3x2xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceScatterSub",
  case.inputs = [dense<[[-1.125,-1.5],[-1.5,1.125],[-0.875,1.25],[0.375,1.5]]> : tensor<4x2xf32>, dense<[2,0,2]> : tensor<3xi32>, dense<[[1.75,2.375],[2.5,0.25],[1.75,1.375]]> : tensor<3x2xf32>],
  case.expected = [dense<[[-3.625,-1.75],[-1.5,1.125],[-4.375,-2.5],[0.375,1.5]]> : tensor<4x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<3xi32>, %arg2: tensor<3x2xf32>) {
"tf.ResourceScatterSub"(%arg0, %arg1, %arg2) : (tensor<*x!tf_type.resource>, tensor<3xi32>, tensor<3x2xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceScatterMul",
  case.inputs = [dense<[[-0.875,-0.25],[-0.375,0.0],[1.25,1.375],[0.5,0.875]]> : tensor<4x2xf32>, dense<[2,0,2]> : tensor<3xi32>, dense<[[3.0,2.0],[1.125,0.25],[1.75,0.75]]> : tensor<3x2xf32>],
  case.expected = [dense<[[-0.984375,-0.0625],[-0.375,0.0],[6.5625,2.0625],[0.5,0.875]]> : tensor<4x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<3xi32>, %arg2: tensor<3x2xf32>) {
"tf.ResourceScatterMul"(%arg0, %arg1, %arg2) : (tensor<*x!tf_type.resource>, tensor<3xi32>, tensor<3x2xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceScatterDiv",
  case.inputs = [dense<[[0.375,-2.0],[1.375,1.875],[-1.5,1.375],[-0.375,-1.875]]> : tensor<4x2xf32>, dense<[2,0,2]> : tensor<3xi32>, dense<[[2.75,2.875],[0.25,1.875],[2.5,2.375]]> : tensor<3x2xf32>],
  case.expected = [dense<[[1.5,-1.0666667],[1.375,1.875],[-0.21818182,0.201373],[-0.375,-1.875]]> : tensor<4x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<3xi32>, %arg2: tensor<3x2xf32>) {
"tf.ResourceScatterDiv"(%arg0, %arg1, %arg2) : (tensor<*x!tf_type.resource>, tensor<3xi32>, tensor<3x2xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceScatterMax",
  case.inputs = [dense<[[-0.375,1.5],[1.375,-1.625],[-2.0,-1.625],[-0.5,-1.625]]> : tensor<4x2xf32>, dense<[2,0,2]> : tensor<3xi32>, dense<[[0.25,0.875],[2.0,1.625],[0.875,2.875]]> : tensor<3x2xf32>],
  case.expected = [dense<[[2.0,1.625],[1.375,-1.625],[0.875,2.875],[-0.5,-1.625]]> : tensor<4x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<3xi32>, %arg2: tensor<3x2xf32>) {
"tf.ResourceScatterMax"(%arg0, %arg1, %arg2) : (tensor<*x!tf_type.resource>, tensor<3xi32>, tensor<3x2xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceScatterMin",
  case.inputs = [dense<[[0.875,0.5],[1.875,1.125],[-1.5,-1.875],[1.5,-0.375]]> : tensor<4x2xf32>, dense<[2,0,2]> : tensor<3xi32>, dense<[[0.25,1.5],[1.25,1.375],[1.375,1.0]]> : tensor<3x2xf32>],
  case.expected = [dense<[[0.875,0.5],[1.875,1.125],[-1.5,-1.875],[1.5,-0.375]]> : tensor<4x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<3xi32>, %arg2: tensor<3x2xf32>) {
"tf.ResourceScatterMin"(%arg0, %arg1, %arg2) : (tensor<*x!tf_type.resource>, tensor<3xi32>, tensor<3x2xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceScatterAdd",
  case.inputs = [dense<[[0.0,0.0],[2.0,0.75],[1.125,-2.0]]> : tensor<3x2xf32>, dense<[[1],[1]]> : tensor<2x1xi32>, dense<0.5> : tensor<f32>],
  case.expected = [dense<[[0.0,0.0],[3.0,1.75],[1.125,-2.0]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2x1xi32>, %arg2: tensor<f32>) {
"tf.ResourceScatterAdd"(%arg0, %arg1, %arg2) : (tensor<*x!tf_type.resource>, tensor<2x1xi32>, tensor<f32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceScatterAdd",
  case.inputs = [dense<[-0.75,2.0]> : tensor<2xf32>, dense<[2]> : tensor<1xi32>, dense<[1.0]> : tensor<1xf32>],
  case.on_host = "error",
  case.on_xla = [dense<[-0.75,2.0]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*xi32>, %arg2: tensor<*xf32>) {
"tf.ResourceScatterAdd"(%arg0, %arg1, %arg2) : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<*xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "SparseToDense",
  case.inputs = [dense<[[0,1],[1,0]]> : tensor<2x2xi64>, dense<[2,2]> : tensor<2xi64>, dense<[-1.0,0.0]> : tensor<2xf32>, dense<-1.0> : tensor<f32>],
  case.expected = [dense<[[-1.0,-1.0],[0.0,-1.0]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<2x2xi64>, %arg1: tensor<2xi64>, %arg2: tensor<2xf32>, %arg3: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.SparseToDense"(%arg0, %arg1, %arg2, %arg3) <{validate_indices = true}> : (tensor<2x2xi64>, tensor<2xi64>, tensor<2xf32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "SparseToDense",
  case.inputs = [dense<[1,3]> : tensor<2xi32>, dense<[4]> : tensor<1xi32>, dense<true> : tensor<i1>, dense<false> : tensor<i1>],
  case.expected = [dense<[false,true,false,true]> : tensor<4xi1>]} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>, %arg2: tensor<i1>, %arg3: tensor<i1>) -> tensor<*xi1> {
%0 = "tf.SparseToDense"(%arg0, %arg1, %arg2, %arg3) <{validate_indices = true}> : (tensor<2xi32>, tensor<1xi32>, tensor<i1>, tensor<i1>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "Bincount",
  case.inputs = [dense<[1,1,3,7]> : tensor<4xi32>, dense<4> : tensor<i32>, dense<[1.5,0.625,1.625,-1.375]> : tensor<4xf32>],
  case.expected = [dense<[0.0,2.125,0.0,1.625]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<i32>, %arg2: tensor<4xf32>) -> tensor<*xf32> {
%0 = "tf.Bincount"(%arg0, %arg1, %arg2) : (tensor<4xi32>, tensor<i32>, tensor<4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "DenseBincount",
  case.inputs = [dense<[[1,1,0],[2,5,2]]> : tensor<2x3xi32>, dense<3> : tensor<i32>, dense<> : tensor<0xi32>],
  case.expected = [dense<[[1,2,0],[0,0,2]]> : tensor<2x3xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<i32>, %arg2: tensor<0xi32>) -> tensor<*xi32> {
%0 = "tf.DenseBincount"(%arg0, %arg1, %arg2) {T = i32, Tidx = i32, binary_output = false} : (tensor<2x3xi32>, tensor<i32>, tensor<0xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "DenseBincount",
  case.inputs = [dense<[1,1,0]> : tensor<3xi32>, dense<3> : tensor<i32>, dense<> : tensor<0xf32>],
  case.expected = [dense<[1.0,1.0,0.0]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<3xi32>, %arg1: tensor<i32>, %arg2: tensor<0xf32>) -> tensor<*xf32> {
%0 = "tf.DenseBincount"(%arg0, %arg1, %arg2) {T = f32, Tidx = i32, binary_output = true} : (tensor<3xi32>, tensor<i32>, tensor<0xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UnsortedSegmentSum",
  case.inputs = [dense<[[[0.0,0.5],[-0.625,0.25]],[[2.0,1.0],[-0.75,-1.75]]]> : tensor<2x2x2xf32>, dense<[[2,0],[-1,2]]> : tensor<2x2xi32>, dense<3> : tensor<i32>],
  case.expected = [dense<[[-0.625,0.25],[0.0,0.0],[-0.75,-1.25]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2x2xi32>, %arg2: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.UnsortedSegmentSum"(%arg0, %arg1, %arg2) : (tensor<2x2x2xf32>, tensor<2x2xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UnsortedSegmentSum",
  case.inputs = [dense<> : tensor<0xi32>, dense<> : tensor<0xi32>, dense<2> : tensor<i64>],
  case.expected = [dense<[0,0]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<0xi32>, %arg1: tensor<0xi32>, %arg2: tensor<i64>) -> tensor<*xi32> {
%0 = "tf.UnsortedSegmentSum"(%arg0, %arg1, %arg2) : (tensor<0xi32>, tensor<0xi32>, tensor<i64>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "SegmentSumV2",
  case.inputs = [dense<[[-1.25,-1.0],[1.625,-1.0],[1.25,-0.875]]> : tensor<3x2xf32>, dense<[0,0,1]> : tensor<3xi32>, dense<2> : tensor<i32>],
  case.expected = [dense<[[0.375,-2.0],[1.25,-0.875]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<3xi32>, %arg2: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.SegmentSumV2"(%arg0, %arg1, %arg2) : (tensor<3x2xf32>, tensor<3xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UnsortedSegmentProd",
  case.inputs = [dense<[[[0.75,0.125],[1.875,0.25]],[[1.75,1.875],[1.0,0.5]]]> : tensor<2x2x2xf32>, dense<[[2,0],[-1,2]]> : tensor<2x2xi32>, dense<3> : tensor<i32>],
  case.expected = [dense<[[1.875,0.25],[1.0,1.0],[0.75,0.0625]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2x2xi32>, %arg2: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.UnsortedSegmentProd"(%arg0, %arg1, %arg2) : (tensor<2x2x2xf32>, tensor<2x2xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UnsortedSegmentProd",
  case.inputs = [dense<> : tensor<0xi32>, dense<> : tensor<0xi32>, dense<2> : tensor<i64>],
  case.expected = [dense<[1,1]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<0xi32>, %arg1: tensor<0xi32>, %arg2: tensor<i64>) -> tensor<*xi32> {
%0 = "tf.UnsortedSegmentProd"(%arg0, %arg1, %arg2) : (tensor<0xi32>, tensor<0xi32>, tensor<i64>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "SegmentProdV2",
  case.inputs = [dense<[[1.5,2.0],[-1.0,0.25],[-1.5,-1.625]]> : tensor<3x2xf32>, dense<[0,0,1]> : tensor<3xi32>, dense<2> : tensor<i32>],
  case.expected = [dense<[[-1.5,0.5],[-1.5,-1.625]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<3xi32>, %arg2: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.SegmentProdV2"(%arg0, %arg1, %arg2) : (tensor<3x2xf32>, tensor<3xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UnsortedSegmentMax",
  case.inputs = [dense<[[[0.75,-1.875],[0.875,1.375]],[[-1.375,0.75],[-0.375,1.625]]]> : tensor<2x2x2xf32>, dense<[[2,0],[-1,2]]> : tensor<2x2xi32>, dense<3> : tensor<i32>],
  case.expected = [dense<[[0.875,1.375],[-3.4028235e+38,-3.4028235e+38],[0.75,1.625]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2x2xi32>, %arg2: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.UnsortedSegmentMax"(%arg0, %arg1, %arg2) : (tensor<2x2x2xf32>, tensor<2x2xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UnsortedSegmentMax",
  case.inputs = [dense<> : tensor<0xi32>, dense<> : tensor<0xi32>, dense<2> : tensor<i64>],
  case.expected = [dense<[-2147483648,-2147483648]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<0xi32>, %arg1: tensor<0xi32>, %arg2: tensor<i64>) -> tensor<*xi32> {
%0 = "tf.UnsortedSegmentMax"(%arg0, %arg1, %arg2) : (tensor<0xi32>, tensor<0xi32>, tensor<i64>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "SegmentMaxV2",
  case.inputs = [dense<[[1.75,0.375],[0.25,0.875],[0.375,1.0]]> : tensor<3x2xf32>, dense<[0,0,1]> : tensor<3xi32>, dense<2> : tensor<i32>],
  case.expected = [dense<[[1.75,0.875],[0.375,1.0]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<3xi32>, %arg2: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.SegmentMaxV2"(%arg0, %arg1, %arg2) : (tensor<3x2xf32>, tensor<3xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UnsortedSegmentMin",
  case.inputs = [dense<[[[-1.25,1.125],[0.125,1.0]],[[0.125,-0.75],[-1.75,0.125]]]> : tensor<2x2x2xf32>, dense<[[2,0],[-1,2]]> : tensor<2x2xi32>, dense<3> : tensor<i32>],
  case.expected = [dense<[[0.125,1.0],[3.4028235e+38,3.4028235e+38],[-1.75,0.125]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2x2xi32>, %arg2: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.UnsortedSegmentMin"(%arg0, %arg1, %arg2) : (tensor<2x2x2xf32>, tensor<2x2xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UnsortedSegmentMin",
  case.inputs = [dense<> : tensor<0xi32>, dense<> : tensor<0xi32>, dense<2> : tensor<i64>],
  case.expected = [dense<[2147483647,2147483647]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<0xi32>, %arg1: tensor<0xi32>, %arg2: tensor<i64>) -> tensor<*xi32> {
%0 = "tf.UnsortedSegmentMin"(%arg0, %arg1, %arg2) : (tensor<0xi32>, tensor<0xi32>, tensor<i64>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "SegmentMinV2",
  case.inputs = [dense<[[2.0,-1.875],[0.25,-0.25],[-2.0,0.125]]> : tensor<3x2xf32>, dense<[0,0,1]> : tensor<3xi32>, dense<2> : tensor<i32>],
  case.expected = [dense<[[0.25,-1.875],[-2.0,0.125]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<3xi32>, %arg2: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.SegmentMinV2"(%arg0, %arg1, %arg2) : (tensor<3x2xf32>, tensor<3xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UnsortedSegmentSum",
  case.inputs = [dense<[1.125,1.0]> : tensor<2xf32>, dense<[0,2]> : tensor<2xi32>, dense<2> : tensor<i32>],
  case.on_host = "error",
  case.on_xla = [dense<[1.125,0.0]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<*xi32>, %arg2: tensor<*xi32>) -> tensor<*xf32> {
%0 = "tf.UnsortedSegmentSum"(%arg0, %arg1, %arg2) : (tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
