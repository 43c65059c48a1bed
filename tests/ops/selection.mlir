// Written by `python -m op_cases selection`, with TensorFlow's answers.
module attributes {case.name = "Where",
  case.inputs = [dense<[[true,true,true,false],[false,false,false,false],[false,true,true,true]]> : tensor<3x4xi1>],
  case.expected = [dense<[[0,0],[0,1],[0,2],[2,1],[2,2],[2,3]]> : tensor<6x2xi64>]} {
func.func @main(%arg0: tensor<3x4xi1>) -> tensor<*xi64> {
%0 = "tf.Where"(%arg0) : (tensor<3x4xi1>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "Where",
  case.inputs = [dense<[0.0,0.0]> : tensor<2xf32>],
  case.expected = [dense<> : tensor<0x1xi64>]} {
func.func @main(%arg0: tensor<2xf32>) -> tensor<*xi64> {
%0 = "tf.Where"(%arg0) : (tensor<2xf32>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "Unique",
  case.inputs = [dense<[3,1,3,0,1,7]> : tensor<6xi32>],
  case.expected = [dense<[3,1,0,7]> : tensor<4xi32>, dense<[0,1,0,2,1,3]> : tensor<6xi32>]} {
func.func @main(%arg0: tensor<6xi32>) -> (tensor<*xi32>, tensor<*xi32>) {
%y, %idx = "tf.Unique"(%arg0) : (tensor<6xi32>) -> (tensor<*xi32>, tensor<*xi32>)
return %y, %idx : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "Unique",
  case.inputs = [dense<> : tensor<0xf32>],
  case.expected = [dense<> : tensor<0xf32>, dense<> : tensor<0xi64>]} {
func.func @main(%arg0: tensor<0xf32>) -> (tensor<*xf32>, tensor<*xi64>) {
%y, %idx = "tf.Unique"(%arg0) : (tensor<0xf32>) -> (tensor<*xf32>, tensor<*xi64>)
return %y, %idx : tensor<*xf32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "UniqueV2",
  case.inputs = [dense<[0.5,0.5,-1.0]> : tensor<3xf32>, dense<[0]> : tensor<1xi32>],
  case.expected = [dense<[0.5,-1.0]> : tensor<2xf32>, dense<[0,0,1]> : tensor<3xi32>]} {
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<1xi32>) -> (tensor<*xf32>, tensor<*xi32>) {
%y, %idx = "tf.UniqueV2"(%arg0, %arg1) : (tensor<3xf32>, tensor<1xi32>) -> (tensor<*xf32>, tensor<*xi32>)
return %y, %idx : tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "UniqueWithCounts",
  case.inputs = [dense<[3,1,3,0,1,3]> : tensor<6xi32>],
  case.expected = [dense<[3,1,0]> : tensor<3xi32>, dense<[0,1,0,2,1,0]> : tensor<6xi32>, dense<[3,2,1]> : tensor<3xi32>]} {
func.func @main(%arg0: tensor<6xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) {
%0:3 = "tf.UniqueWithCounts"(%arg0) {T = i32, out_idx = i32} : (tensor<6xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
return %0#0, %0#1, %0#2 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "DynamicPartition",
  case.inputs = [dense<[[[0,2],[9,4]],[[3,1],[1,8]]]> : tensor<2x2x2xi32>, dense<[[0,2],[2,0]]> : tensor<2x2xi32>],
  case.expected = [dense<[[0,2],[1,8]]> : tensor<2x2xi32>, dense<> : tensor<0x2xi32>, dense<[[9,4],[3,1]]> : tensor<2x2xi32>]} {
func.func @main(%arg0: tensor<2x2x2xi32>, %arg1: tensor<2x2xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) {
%0:3 = "tf.DynamicPartition"(%arg0, %arg1) : (tensor<2x2x2xi32>, tensor<2x2xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
return %0#0, %0#1, %0#2 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "ListDiff",
  case.inputs = [dense<[0,1,2,3,1]> : tensor<5xi32>, dense<[1,5]> : tensor<2xi32>],
  case.expected = [dense<[0,2,3]> : tensor<3xi32>, dense<[0,2,3]> : tensor<3xi32>]} {
func.func @main(%arg0: tensor<5xi32>, %arg1: tensor<2xi32>) -> (tensor<*xi32>, tensor<*xi32>) {
%out, %idx = "tf.ListDiff"(%arg0, %arg1) : (tensor<5xi32>, tensor<2xi32>) -> (tensor<*xi32>, tensor<*xi32>)
return %out, %idx : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "set and remove a size",
  case.inputs = [dense<[-0.875,1.25,0.75,-2.0]> : tensor<4xf32>, dense<2> : tensor<i32>],
  case.expected = [dense<0.375> : tensor<f32>, dense<[-0.875,1.25,0.75,-2.0]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.XlaSetDynamicDimensionSize"(%arg0, %cst_0, %arg1) : (tensor<4xf32>, tensor<i32>, tensor<i32>) -> tensor<*xf32>
%1 = "tf.Rank"(%0) : (tensor<*xf32>) -> tensor<*xi32>
%2 = "tf.XlaRemoveDynamicDimensionSize"(%0, %cst) : (tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%4 = "tf.Range"(%cst_2, %1, %cst_1) : (tensor<i32>, tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%5 = "tf.Sum"(%0, %4) <{keep_dims = false}> : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
return %5, %2 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "reductions, on some rows",
  case.inputs = [dense<[[-2.0,-1.75,1.5,1.25],[-2.5,-2.25,0.75,0.25],[-0.25,0.0,-2.75,-3.0],[-1.0,1.75,-0.5,0.5],[-0.75,-1.5,-1.25,1.0]]> : tensor<5x4xf32>, dense<[true,false,true,true,false]> : tensor<5xi1>],
  case.expected = [dense<-0.5208333> : tensor<f32>, dense<[-0.25,1.75,1.5,1.25]> : tensor<4xf32>, dense<[0,0,1,1]> : tensor<4xi64>, dense<12> : tensor<i32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xi1>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xi64>, tensor<*xi32>) {
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_3 = "tf.Const"() <{value = dense<[5, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
%0 = "tf.Reshape"(%arg0, %cst_3) : (tensor<5x4xf32>, tensor<2xi32>) -> tensor<*xf32>
%cst_4 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%1 = "tf.Reshape"(%arg1, %cst_4) : (tensor<5xi1>, tensor<1xi32>) -> tensor<*xi1>
%2 = "tf.Where"(%1) : (tensor<*xi1>) -> tensor<*xi64>
%3 = "tf.Squeeze"(%2) <{squeeze_dims = [1]}> : (tensor<*xi64>) -> tensor<*xi64>
%4 = "tf.GatherV2"(%0, %3, %cst_2) <{batch_dims = 0 : i64}> : (tensor<*xf32>, tensor<*xi64>, tensor<i32>) -> tensor<*xf32>
%5 = "tf.ArgMin"(%4, %cst) : (tensor<*xf32>, tensor<i32>) -> tensor<*xi64>
%7 = "tf.Max"(%4, %cst_1) <{keep_dims = false}> : (tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%9 = "tf.Mean"(%4, %cst_0) <{keep_dims = false}> : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%11 = "tf.Size"(%4) : (tensor<*xf32>) -> tensor<*xi32>
return %9, %7, %5, %11 : tensor<*xf32>, tensor<*xf32>, tensor<*xi64>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "joining, on some rows",
  case.inputs = [dense<[[1.25,-0.25,-1.25,-2.0],[-2.5,-2.25,1.5,1.0],[0.5,-1.0,-2.75,-0.75],[-1.75,-0.5,0.0,0.75],[-3.0,-1.5,0.25,1.75]]> : tensor<5x4xf32>, dense<[true,false,true,true,false]> : tensor<5xi1>],
  case.expected = [dense<[[1.25,-0.25,-1.25,-2.0],[0.5,-1.0,-2.75,-0.75],[-1.75,-0.5,0.0,0.75],[1.25,-0.25,-1.25,-2.0],[1.25,-0.25,-1.25,-2.0],[0.5,-1.0,-2.75,-0.75],[-1.75,-0.5,0.0,0.75]]> : tensor<7x4xf32>, dense<[[0.0,0.0,0.0,0.0],[1.25,-0.25,-1.25,-2.0],[0.5,-1.0,-2.75,-0.75],[-1.75,-0.5,0.0,0.75],[0.0,0.0,0.0,0.0]]> : tensor<5x4xf32>, dense<[[0.5,-1.0,-2.75,-0.75],[-1.75,-0.5,0.0,0.75]]> : tensor<2x4xf32>, dense<[1.25,-0.25,-1.25,-2.0]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xi1>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<[[1, 1], [0, 0]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<[5, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
%0 = "tf.Reshape"(%arg0, %cst_1) : (tensor<5x4xf32>, tensor<2xi32>) -> tensor<*xf32>
%cst_2 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%1 = "tf.Reshape"(%arg1, %cst_2) : (tensor<5xi1>, tensor<1xi32>) -> tensor<*xi1>
%2 = "tf.Where"(%1) : (tensor<*xi1>) -> tensor<*xi64>
%3 = "tf.Squeeze"(%2) <{squeeze_dims = [1]}> : (tensor<*xi64>) -> tensor<*xi64>
%4 = "tf.GatherV2"(%0, %3, %cst_0) <{batch_dims = 0 : i64}> : (tensor<*xf32>, tensor<*xi64>, tensor<i32>) -> tensor<*xf32>
%5 = "tf.Pad"(%4, %cst) : (tensor<*xf32>, tensor<2x2xi32>) -> tensor<*xf32>
%cst_3 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_4 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_5 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_6 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%7 = "tf.StridedSlice"(%4, %cst_4, %cst_5, %cst_6) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
%8 = "tf.ConcatV2"(%4, %7, %4, %cst_3) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%cst_7 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_8 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_9 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%10 = "tf.StridedSlice"(%4, %cst_7, %cst_8, %cst_9) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
%cst_10 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_11 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_12 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%12 = "tf.StridedSlice"(%4, %cst_10, %cst_11, %cst_12) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
return %8, %5, %10, %12 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "order, on some rows",
  case.inputs = [dense<[[1.75,-3.0,-1.5,-1.0],[-1.25,-2.75,-1.75,-2.0],[0.5,0.75,1.5,-0.5],[1.0,-2.5,-0.75,-2.25],[0.0,0.25,-0.25,1.25]]> : tensor<5x4xf32>, dense<[true,false,true,true,false]> : tensor<5xi1>],
  case.expected = [dense<[[3.25,-4.75,-0.75,-3.75],[1.5,-1.75,0.75,-2.75],[1.0,-2.5,-0.75,-2.25]]> : tensor<3x4xf32>, dense<[1.75,1.0]> : tensor<2xf32>, dense<[0,2]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xi1>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) {
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<[5, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
%0 = "tf.Reshape"(%arg0, %cst_2) : (tensor<5x4xf32>, tensor<2xi32>) -> tensor<*xf32>
%cst_3 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%1 = "tf.Reshape"(%arg1, %cst_3) : (tensor<5xi1>, tensor<1xi32>) -> tensor<*xi1>
%2 = "tf.Where"(%1) : (tensor<*xi1>) -> tensor<*xi64>
%3 = "tf.Squeeze"(%2) <{squeeze_dims = [1]}> : (tensor<*xi64>) -> tensor<*xi64>
%4 = "tf.GatherV2"(%0, %3, %cst_1) <{batch_dims = 0 : i64}> : (tensor<*xf32>, tensor<*xi64>, tensor<i32>) -> tensor<*xf32>
%5 = "tf.Cumsum"(%4, %cst) <{exclusive = false, reverse = true}> : (tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%cst_4 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_5 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_6 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%7 = "tf.StridedSlice"(%4, %cst_4, %cst_5, %cst_6) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%values, %indices = "tf.TopKV2"(%7, %cst_0) <{sorted = true}> : (tensor<*xf32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xi32>)
return %5, %values, %indices : tensor<*xf32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "fills, on some rows",
  case.inputs = [dense<[[1.25,-1.25,-3.0,-1.75],[1.75,-2.75,-0.25,1.5],[-0.5,1.0,-0.75,0.25],[0.75,-2.25,-1.0,-1.5],[0.5,0.0,-2.5,-2.0]]> : tensor<5x4xf32>, dense<[true,false,true,true,false]> : tensor<5xi1>],
  case.expected = [dense<12.0> : tensor<f32>, dense<[0,1,2]> : tensor<3xi32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xi1>) -> (tensor<*xf32>, tensor<*xi32>) {
%cst = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<[5, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
%0 = "tf.Reshape"(%arg0, %cst_1) : (tensor<5x4xf32>, tensor<2xi32>) -> tensor<*xf32>
%cst_2 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%1 = "tf.Reshape"(%arg1, %cst_2) : (tensor<5xi1>, tensor<1xi32>) -> tensor<*xi1>
%2 = "tf.Where"(%1) : (tensor<*xi1>) -> tensor<*xi64>
%3 = "tf.Squeeze"(%2) <{squeeze_dims = [1]}> : (tensor<*xi64>) -> tensor<*xi64>
%4 = "tf.GatherV2"(%0, %3, %cst_0) <{batch_dims = 0 : i64}> : (tensor<*xf32>, tensor<*xi64>, tensor<i32>) -> tensor<*xf32>
%5 = "tf.Shape"(%4) : (tensor<*xf32>) -> tensor<*xi32>
%6 = "tf.OnesLike"(%4) : (tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.Sum"(%6, %cst) <{keep_dims = false}> : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_4 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_5 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_6 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_7 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%9 = "tf.StridedSlice"(%5, %cst_5, %cst_6, %cst_7) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%10 = "tf.Range"(%cst_4, %9, %cst_3) : (tensor<i32>, tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
return %7, %10 : tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "a branch, on some rows",
  case.inputs = [dense<[[0.75,-2.75,-1.75,0.25],[-3.0,0.0,-2.25,1.25],[-0.25,1.75,-1.25,-1.0],[1.0,-1.5,-2.0,1.5],[0.5,-0.75,-2.5,-0.5]]> : tensor<5x4xf32>, dense<[true,false,true,true,false]> : tensor<5xi1>],
  case.expected = [dense<[[1.5,-5.5,-3.5,0.5],[-0.5,3.5,-2.5,-2.0],[2.0,-3.0,-4.0,3.0]]> : tensor<3x4xf32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xi1>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<[5, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
%0 = "tf.Reshape"(%arg0, %cst_1) : (tensor<5x4xf32>, tensor<2xi32>) -> tensor<*xf32>
%cst_2 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%1 = "tf.Reshape"(%arg1, %cst_2) : (tensor<5xi1>, tensor<1xi32>) -> tensor<*xi1>
%2 = "tf.Where"(%1) : (tensor<*xi1>) -> tensor<*xi64>
%3 = "tf.Squeeze"(%2) <{squeeze_dims = [1]}> : (tensor<*xi64>) -> tensor<*xi64>
%4 = "tf.GatherV2"(%0, %3, %cst_0) <{batch_dims = 0 : i64}> : (tensor<*xf32>, tensor<*xi64>, tensor<i32>) -> tensor<*xf32>
%cst_3 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_4 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_5 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%5 = "tf.StridedSlice"(%4, %cst_3, %cst_4, %cst_5) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%6 = "tf.Greater"(%5, %cst) : (tensor<*xf32>, tensor<f32>) -> tensor<*xi1>
%7 = "tf.If"(%6, %4) <{else_branch = @cond_false_4880, is_stateless = true, then_branch = @cond_true_4870}> {Tcond = i1, Tin = [f32], Tout = [f32], output_shapes = [#tf_type.shape<?x4>]} : (tensor<*xi1>, tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.Identity"(%7) : (tensor<*xf32>) -> tensor<*xf32>
return %8 : tensor<*xf32>
}
func.func private @cond_false_4880(%arg0: tensor<?x4xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_1 = "tf.Const"() <{value = dense<[1, -1]> : tensor<2xi32>}> : () -> tensor<2xi32>
%0 = "tf.StridedSlice"(%arg0, %cst, %cst_0, %cst_1) <{begin_mask = 3 : i64, ellipsis_mask = 0 : i64, end_mask = 3 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<?x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
func.func private @cond_true_4870(%arg0: tensor<?x4xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%0 = "tf.Mul"(%arg0, %cst) : (tensor<?x4xf32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "a map, on some rows",
  case.inputs = [dense<[[0.75,-1.25,-2.0,0.25],[-3.0,-1.75,-1.5,-0.5],[-0.75,-0.25,1.0,0.5],[1.5,1.75,-2.75,-2.25],[-2.5,-1.0,0.0,1.25]]> : tensor<5x4xf32>, dense<[true,false,true,true,false]> : tensor<5xi1>],
  case.expected = [dense<[0.5,-0.25,1.0833334,1.5]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xi1>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<[5, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
%0 = "tf.Reshape"(%arg0, %cst_1) : (tensor<5x4xf32>, tensor<2xi32>) -> tensor<*xf32>
%cst_2 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%1 = "tf.Reshape"(%arg1, %cst_2) : (tensor<5xi1>, tensor<1xi32>) -> tensor<*xi1>
%2 = "tf.Where"(%1) : (tensor<*xi1>) -> tensor<*xi64>
%3 = "tf.Squeeze"(%2) <{squeeze_dims = [1]}> : (tensor<*xi64>) -> tensor<*xi64>
%4 = "tf.GatherV2"(%0, %3, %cst_0) <{batch_dims = 0 : i64}> : (tensor<*xf32>, tensor<*xi64>, tensor<i32>) -> tensor<*xf32>
%5 = "tf.Shape"(%4) : (tensor<*xf32>) -> tensor<*xi32>
%cst_3 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_4 = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
%6 = "tf.TensorListFromTensor"(%4, %cst_4) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*x!tf_type.variant>
%cst_5 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_6 = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_7 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_8 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_9 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_10 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%7 = "tf.StridedSlice"(%5, %cst_8, %cst_9, %cst_10) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%8 = "tf.TensorListReserve"(%cst_5, %7) : (tensor<i32>, tensor<*xi32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%9 = "tf.TensorListReserve"(%cst_7, %7) : (tensor<i32>, tensor<*xi32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%cst_11 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%10:6 = "tf.While"(%cst_11, %7, %cst_3, %9, %7, %6) <{body = @map_while_body_6070, cond = @map_while_cond_6060, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, !tf_type.variant, i32, !tf_type.variant], _num_original_outputs = 6 : i64, output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<*xi32>, tensor<i32>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<*xi32>, tensor<*x!tf_type.variant>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant>, tensor<i32>, tensor<!tf_type.variant>)
%11 = "tf.TensorListStack"(%10#3, %cst_6) <{num_elements = -1 : i64}> : (tensor<!tf_type.variant>, tensor<1xi32>) -> tensor<*xf32>
%12 = "tf.Mean"(%11, %cst) <{keep_dims = false}> : (tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
return %12 : tensor<*xf32>
}
func.func private @map_while_body_6070(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<i32>, %arg5: tensor<!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<i32>, tensor<!tf_type.variant>) {
%cst = "tf.Const"() <{value = dense<4> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_3 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_4 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_5 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
%1 = "tf.AddV2"(%arg0, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%2 = "tf.Identity"(%1) : (tensor<*xi32>) -> tensor<*xi32>
%3 = "tf.AddV2"(%arg2, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%4 = "tf.Identity"(%3) : (tensor<*xi32>) -> tensor<*xi32>
%5 = "tf.TensorListGetItem"(%arg5, %arg2, %cst) : (tensor<!tf_type.variant>, tensor<i32>, tensor<1xi32>) -> tensor<*xf32>
%6 = "tf.StridedSlice"(%5, %cst_3, %cst_4, %cst_5) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
%7 = "tf.AddV2"(%6, %cst_0) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%8 = "tf.TensorListSetItem"(%arg3, %arg2, %7) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant>, tensor<i32>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
%9 = "tf.Identity"(%8) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
return %2, %0, %4, %9, %arg4, %arg5 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<i32>, tensor<!tf_type.variant>
}
func.func private @map_while_cond_6060(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<i32>, %arg5: tensor<*x!tf_type.variant>) -> tensor<*xi1> {
%0 = "tf.Less"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Less"(%arg2, %arg4) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%2 = "tf.LogicalAnd"(%0, %1) : (tensor<*xi1>, tensor<*xi1>) -> tensor<*xi1>
%3 = "tf.Identity"(%2) : (tensor<*xi1>) -> tensor<*xi1>
return %3 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "a dense layer, on some rows",
  case.inputs = [dense<[[-0.5,0.0,1.25,-1.0],[-3.0,-2.75,-2.0,1.5],[0.5,1.75,-1.25,-2.5],[-1.75,-1.5,-2.25,0.25],[1.0,0.75,-0.75,-0.25]]> : tensor<5x4xf32>, dense<[true,false,true,true,false]> : tensor<5xi1>],
  case.expected = [dense<-0.15834875> : tensor<f32>, dense<[[-0.0074087866,-0.0074087866,-0.0074087866,-0.0074087866],[-0.006504371,-0.0065043764,-0.006504382,-0.0065043876],[-0.00432286,-0.004322859,-0.004322858,-0.004322857]]> : tensor<3x4xf32>, dense<[[-0.06413772,0.064137705],[0.039186828,-0.039186873],[-0.0687673,0.068767324],[-0.18071193,0.180712]]> : tensor<4x2xf32>, dense<[0.14588812,-0.14588813]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xi1>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<[5.000000e-01, -1.000000e+00]> : tensor<2xf32>}> : () -> tensor<2xf32>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<[4, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_3 = "tf.Const"() <{value = dense<[5, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
%0 = "tf.Reshape"(%arg0, %cst_3) : (tensor<5x4xf32>, tensor<2xi32>) -> tensor<*xf32>
%cst_4 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%1 = "tf.Reshape"(%arg1, %cst_4) : (tensor<5xi1>, tensor<1xi32>) -> tensor<*xi1>
%2 = "tf.Where"(%1) : (tensor<*xi1>) -> tensor<*xi64>
%3 = "tf.Squeeze"(%2) <{squeeze_dims = [1]}> : (tensor<*xi64>) -> tensor<*xi64>
%4 = "tf.GatherV2"(%0, %3, %cst_2) <{batch_dims = 0 : i64}> : (tensor<*xf32>, tensor<*xi64>, tensor<i32>) -> tensor<*xf32>
%cst_5 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {_class = ["loc:@LogSoftmax"]} : () -> tensor<i32>
%cst_6 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> {_class = ["loc:@Mean"]} : () -> tensor<1xi32>
%cst_7 = "tf.Const"() <{value = dense<0> : tensor<i32>}> {_class = ["loc:@Mean"]} : () -> tensor<i32>
%cst_8 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {_class = ["loc:@Mean"]} : () -> tensor<1xi32>
%cst_9 = "tf.Const"() <{value = dense<1> : tensor<i32>}> {_class = ["loc:@Mean"]} : () -> tensor<i32>
%5 = "tf.AddV2"(%cst_0, %cst_9) {_class = ["loc:@Mean"]} : (tensor<1xi32>, tensor<i32>) -> tensor<*xi32>
%6 = "tf.FloorMod"(%5, %cst_9) {_class = ["loc:@Mean"]} : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%cst_10 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_class = ["loc:@Mean"]} : () -> tensor<0xi32>
%cst_11 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> {_class = ["loc:@add"]} : () -> tensor<1xi32>
%cst_12 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> {_class = ["loc:@add"]} : () -> tensor<1xi32>
%cst_13 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Mean"]} : () -> tensor<f32>
%7 = "tf.Fill"(%cst_10, %cst_13) {_class = ["loc:@Mean"]} : (tensor<0xi32>, tensor<f32>) -> tensor<*xf32>
%8 = "tf.Reshape"(%7, %cst_8) {_class = ["loc:@Mean"]} : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_14 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<2xi32>
%cst_15 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<2xi32>
%cst_16 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> {_class = ["loc:@strided_slice"]} : () -> tensor<2xi32>
%cst_17 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%9 = "tf.Cast"(%cst_17) <{Truncate = false}> : (tensor<i32>) -> tensor<*xf32>
%cst_18 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%cst_19 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%10 = "tf.Cast"(%cst_19) <{Truncate = false}> : (tensor<i32>) -> tensor<*xf32>
%11 = "tf.Range"(%10, %cst_18, %9) : (tensor<*xf32>, tensor<f32>, tensor<*xf32>) -> tensor<*xf32>
%cst_20 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_21 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_22 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_23 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%12 = "tf.RealDiv"(%11, %cst_23) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%13 = "tf.Reshape"(%12, %cst_1) : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%14 = "tf.MatMul"(%4, %13) <{grad_a = false, grad_b = false, transpose_a = false, transpose_b = false}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%15 = "tf.AddV2"(%14, %cst) : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
%16 = "tf.LogSoftmax"(%15) : (tensor<*xf32>) -> tensor<*xf32>
%17 = "tf.Exp"(%16) {_class = ["loc:@LogSoftmax"]} : (tensor<*xf32>) -> tensor<*xf32>
%18 = "tf.Shape"(%16) {_class = ["loc:@strided_slice"]} : (tensor<*xf32>) -> tensor<*xi32>
%19 = "tf.StridedSlice"(%16, %cst_20, %cst_21, %cst_22) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%20 = "tf.Mean"(%19, %cst_0) <{keep_dims = false}> : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%22 = "tf.Shape"(%19) {_class = ["loc:@Mean"]} : (tensor<*xf32>) -> tensor<*xi32>
%23 = "tf.Tile"(%8, %22) {_class = ["loc:@Mean"]} : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
%24 = "tf.Shape"(%19) {_class = ["loc:@Mean"]} : (tensor<*xf32>) -> tensor<*xi32>
%25 = "tf.GatherV2"(%24, %6, %cst_7) <{batch_dims = 0 : i64}> {_class = ["loc:@Mean"]} : (tensor<*xi32>, tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%26 = "tf.Prod"(%25, %cst_6) <{keep_dims = false}> {_class = ["loc:@Mean"]} : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%27 = "tf.Cast"(%26) <{Truncate = false}> {_class = ["loc:@Mean"]} : (tensor<*xi32>) -> tensor<*xf32>
%28 = "tf.RealDiv"(%23, %27) {_class = ["loc:@Mean"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%29 = "tf.StridedSliceGrad"(%18, %cst_14, %cst_15, %cst_16, %28) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> {_class = ["loc:@strided_slice"]} : (tensor<*xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<*xf32>) -> tensor<*xf32>
%30 = "tf.Sum"(%29, %cst_5) <{keep_dims = true}> {_class = ["loc:@LogSoftmax"]} : (tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%31 = "tf.Mul"(%30, %17) {_class = ["loc:@LogSoftmax"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%32 = "tf.Sub"(%29, %31) {_class = ["loc:@LogSoftmax"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%33 = "tf.MatMul"(%4, %32) <{grad_a = false, grad_b = true, transpose_a = true, transpose_b = false}> {_class = ["loc:@MatMul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%35 = "tf.Sum"(%32, %cst_12) <{keep_dims = true}> {_class = ["loc:@add"]} : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%36 = "tf.Reshape"(%35, %cst_11) {_class = ["loc:@add"]} : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%38 = "tf.MatMul"(%32, %13) <{grad_a = true, grad_b = false, transpose_a = false, transpose_b = true}> {_class = ["loc:@MatMul"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%40 = "tf.Shape"(%14) {_class = ["loc:@add"]} : (tensor<*xf32>) -> tensor<*xi32>
return %20, %38, %33, %36 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "a convolution, on some rows",
  case.inputs = [dense<[[-1.0,0.5,-2.5,-2.75],[1.25,0.75,1.0,0.0],[-1.25,0.25,1.75,-0.5],[-2.25,-0.75,-1.5,-1.75],[-0.25,-2.0,1.5,-3.0]]> : tensor<5x4xf32>, dense<[true,false,true,true,false]> : tensor<5xi1>],
  case.expected = [dense<[-0.71875,-1.0208334]> : tensor<2xf32>, dense<[1.1580256,1.7468631]> : tensor<2xf32>, dense<[[[[-10.490074,-9.248197]],[[6.1636405,4.225066]]],[[[4.072781,4.200558]],[[-4.756793,-3.4831817]]]]> : tensor<2x2x1x2xf32>, dense<[21.585,20.405495]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xi1>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_0 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_1 = "tf.Const"() <{value = dense<[0, 1, 2, 3]> : tensor<4xi32>}> : () -> tensor<4xi32>
%cst_2 = "tf.Const"() <{value = dense<[2, 2, 1, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
%cst_3 = "tf.Const"() <{value = dense<[-1, 2, 2, 1]> : tensor<4xi32>}> : () -> tensor<4xi32>
%cst_4 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_5 = "tf.Const"() <{value = dense<[5, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
%0 = "tf.Reshape"(%arg0, %cst_5) : (tensor<5x4xf32>, tensor<2xi32>) -> tensor<*xf32>
%cst_6 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%1 = "tf.Reshape"(%arg1, %cst_6) : (tensor<5xi1>, tensor<1xi32>) -> tensor<*xi1>
%2 = "tf.Where"(%1) : (tensor<*xi1>) -> tensor<*xi64>
%3 = "tf.Squeeze"(%2) <{squeeze_dims = [1]}> : (tensor<*xi64>) -> tensor<*xi64>
%4 = "tf.GatherV2"(%0, %3, %cst_4) <{batch_dims = 0 : i64}> : (tensor<*xf32>, tensor<*xi64>, tensor<i32>) -> tensor<*xf32>
%5 = "tf.Reshape"(%4, %cst_3) : (tensor<*xf32>, tensor<4xi32>) -> tensor<*xf32>
%cst_7 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_class = ["loc:@Sum"]} : () -> tensor<0xi32>
%cst_8 = "tf.Const"() <{value = dense<1> : tensor<4xi32>}> {_class = ["loc:@Sum"]} : () -> tensor<4xi32>
%cst_9 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sum"]} : () -> tensor<f32>
%6 = "tf.Fill"(%cst_7, %cst_9) {_class = ["loc:@Sum"]} : (tensor<0xi32>, tensor<f32>) -> tensor<*xf32>
%7 = "tf.Reshape"(%6, %cst_8) {_class = ["loc:@Sum"]} : (tensor<*xf32>, tensor<4xi32>) -> tensor<*xf32>
%cst_10 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> {_class = ["loc:@pow"]} : () -> tensor<f32>
%cst_11 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_class = ["loc:@pow"]} : () -> tensor<0xi32>
%cst_12 = "tf.Const"() <{value = dense<[0, 3]> : tensor<2xi32>}> {_class = ["loc:@pow"]} : () -> tensor<2xi32>
%cst_13 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@pow"]} : () -> tensor<f32>
%cst_14 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@pow"]} : () -> tensor<f32>
%cst_15 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<2xf32>}> : () -> tensor<2xf32>
%cst_16 = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%8 = "tf.Sub"(%cst_16, %cst_14) {_class = ["loc:@pow"]} : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
%cst_17 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%9 = "tf.Cast"(%cst_17) <{Truncate = false}> : (tensor<i32>) -> tensor<*xf32>
%cst_18 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%cst_19 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%10 = "tf.Cast"(%cst_19) <{Truncate = false}> : (tensor<i32>) -> tensor<*xf32>
%11 = "tf.Range"(%10, %cst_18, %9) : (tensor<*xf32>, tensor<f32>, tensor<*xf32>) -> tensor<*xf32>
%cst_20 = "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%12 = "tf.RealDiv"(%11, %cst_20) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%13 = "tf.Reshape"(%12, %cst_2) : (tensor<*xf32>, tensor<4xi32>) -> tensor<*xf32>
%14 = "tf.Conv2D"(%5, %13) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%y, %batch_mean, %batch_variance, %reserve_space_1, %reserve_space_2, %reserve_space_3 = "tf.FusedBatchNormV3"(%14, %cst_15, %cst_15, %cst, %cst_0) <{data_format = "NHWC", epsilon = 1.000000e-03 : f32, exponential_avg_factor = 1.000000e+00 : f32, is_training = true}> : (tensor<*xf32>, tensor<2xf32>, tensor<2xf32>, tensor<0xf32>, tensor<0xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%17 = "tf.MaxPool"(%y) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 2, 2, 1], padding = "VALID", strides = [1, 1, 1, 1]}> : (tensor<*xf32>) -> tensor<*xf32>
%18 = "tf.Greater"(%17, %cst_10) {_class = ["loc:@pow"]} : (tensor<*xf32>, tensor<f32>) -> tensor<*xi1>
%19 = "tf.Pow"(%17, %8) {_class = ["loc:@pow"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%20 = "tf.Shape"(%17) {_class = ["loc:@pow"]} : (tensor<*xf32>) -> tensor<*xi32>
%21 = "tf.Shape"(%17) {_class = ["loc:@pow"]} : (tensor<*xf32>) -> tensor<*xi32>
%22 = "tf.Fill"(%21, %cst_13) {_class = ["loc:@pow"]} : (tensor<*xi32>, tensor<f32>) -> tensor<*xf32>
%23 = "tf.Select"(%18, %17, %22) {_class = ["loc:@pow"]} : (tensor<*xi1>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%24 = "tf.Log"(%23) {_class = ["loc:@pow"]} : (tensor<*xf32>) -> tensor<*xf32>
%25 = "tf.ZerosLike"(%17) {_class = ["loc:@pow"]} : (tensor<*xf32>) -> tensor<*xf32>
%26 = "tf.Select"(%18, %24, %25) {_class = ["loc:@pow"]} : (tensor<*xi1>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%27 = "tf.Pow"(%17, %cst_16) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%28 = "tf.Sum"(%27, %cst_1) <{keep_dims = false}> : (tensor<*xf32>, tensor<4xi32>) -> tensor<*xf32>
%29 = "tf.Shape"(%27) {_class = ["loc:@Sum"]} : (tensor<*xf32>) -> tensor<*xi32>
%30 = "tf.Tile"(%7, %29) {_class = ["loc:@Sum"]} : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
%31 = "tf.Mul"(%30, %cst_16) {_class = ["loc:@pow"]} : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%32 = "tf.Mul"(%31, %19) {_class = ["loc:@pow"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%33 = "tf.MaxPoolGrad"(%y, %17, %32) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 2, 2, 1], padding = "VALID", strides = [1, 1, 1, 1]}> {_class = ["loc:@MaxPool2d"]} : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%x_backprop, %scale_backprop, %offset_backprop, %reserve_space_4, %reserve_space_5 = "tf.FusedBatchNormGradV3"(%33, %14, %cst_15, %reserve_space_1, %reserve_space_2, %reserve_space_3) <{data_format = "NHWC", epsilon = 1.000000e-03 : f32, is_training = true}> {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>, tensor<*xf32>, tensor<2xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%34 = "tf.AddN"(%scale_backprop, %offset_backprop) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%36 = "tf.Mul"(%30, %27) {_class = ["loc:@pow"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%37 = "tf.Mul"(%36, %26) {_class = ["loc:@pow"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%38 = "tf.Sum"(%37, %cst_12) <{keep_dims = true}> {_class = ["loc:@pow"]} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%39 = "tf.Reshape"(%38, %cst_11) {_class = ["loc:@pow"]} : (tensor<*xf32>, tensor<0xi32>) -> tensor<*xf32>
%40 = "tf.ZerosLike"(%batch_mean) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%41 = "tf.ZerosLike"(%batch_variance) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%42 = "tf.ZerosLike"(%reserve_space_1) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%43 = "tf.ZerosLike"(%reserve_space_2) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%44 = "tf.ZerosLike"(%reserve_space_3) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%45:2 = "tf.ShapeN"(%5, %13) {_class = ["loc:@Conv2D"]} : (tensor<*xf32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>)
%46 = "tf.Conv2DBackpropFilter"(%5, %45#1, %x_backprop) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> {_class = ["loc:@Conv2D"]} : (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
%48 = "tf.Conv2DBackpropInput"(%45#0, %13, %x_backprop) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> {_class = ["loc:@Conv2D"]} : (tensor<*xi32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %batch_mean, %batch_variance, %46, %34 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "a recurrence, on some rows",
  case.inputs = [dense<[[-2.0,0.5,-3.0,-0.75],[-1.75,1.25,1.5,-1.0],[-1.5,-1.25,0.0,-2.75],[-2.5,-0.5,1.0,1.75],[0.75,0.25,-2.25,-0.25]]> : tensor<5x4xf32>, dense<[true,false,true,true,false]> : tensor<5xi1>],
  case.expected = [dense<[[0.0,0.46211714,-0.46211714],[0.72431666,-0.3550551,-0.49710268],[-0.92301446,0.3019025,0.8241324],[-0.79676175,-0.953117,0.9963884]]> : tensor<4x3xf32>]} {
func.func @main(%arg0: tensor<5x4xf32>, %arg1: tensor<5xi1>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<[5, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
%0 = "tf.Reshape"(%arg0, %cst_0) : (tensor<5x4xf32>, tensor<2xi32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%1 = "tf.Reshape"(%arg1, %cst_1) : (tensor<5xi1>, tensor<1xi32>) -> tensor<*xi1>
%2 = "tf.Where"(%1) : (tensor<*xi1>) -> tensor<*xi64>
%3 = "tf.Squeeze"(%2) <{squeeze_dims = [1]}> : (tensor<*xi64>) -> tensor<*xi64>
%4 = "tf.GatherV2"(%0, %3, %cst) <{batch_dims = 0 : i64}> : (tensor<*xf32>, tensor<*xi64>, tensor<i32>) -> tensor<*xf32>
%5 = "tf.Shape"(%4) : (tensor<*xf32>) -> tensor<*xi32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_3 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_4 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_5 = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
%6 = "tf.TensorListReserve"(%cst_4, %cst_5) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%cst_6 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_7 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_8 = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
%7 = "tf.TensorListReserve"(%cst_7, %cst_8) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%cst_9 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_10 = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
%cst_11 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_12 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_13 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%8 = "tf.StridedSlice"(%5, %cst_11, %cst_12, %cst_13) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%9 = "tf.Pack"(%8) <{axis = 0 : i64}> : (tensor<*xi32>) -> tensor<*xi32>
%cst_14 = "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
%10 = "tf.Transpose"(%4, %cst_14) : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%11 = "tf.TensorListFromTensor"(%10, %cst_3) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*x!tf_type.variant>
%cst_15 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%12 = "tf.Fill"(%9, %cst_15) : (tensor<*xi32>, tensor<f32>) -> tensor<*xf32>
%13:6 = "tf.While"(%cst_9, %cst_10, %cst_2, %12, %7, %11) <{body = @scan_while_body_11020, cond = @scan_while_cond_11010, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, f32, !tf_type.variant, !tf_type.variant], _num_original_outputs = 6 : i64, output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<?>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<*xf32>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<*x!tf_type.variant>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<?xf32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>)
%14 = "tf.TensorListStack"(%13#4, %cst_6) <{num_elements = 4 : i64}> : (tensor<!tf_type.variant>, tensor<1xi32>) -> tensor<*xf32>
return %14 : tensor<*xf32>
}
func.func private @scan_while_body_11020(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<?xf32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>) {
%cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.AddV2"(%arg2, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%1 = "tf.Identity"(%0) : (tensor<*xi32>) -> tensor<*xi32>
%2 = "tf.AddV2"(%arg0, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%3 = "tf.Identity"(%2) : (tensor<*xi32>) -> tensor<*xi32>
%4 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
%5 = "tf.TensorListGetItem"(%arg5, %arg2, %cst_0) : (tensor<!tf_type.variant>, tensor<i32>, tensor<1xi32>) -> tensor<*xf32>
%6 = "tf.Mean"(%5, %cst) <{keep_dims = false}> : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%7 = "tf.AddV2"(%arg3, %5) : (tensor<?xf32>, tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.Sub"(%7, %6) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%9 = "tf.Tanh"(%8) : (tensor<*xf32>) -> tensor<*xf32>
%10 = "tf.Identity"(%9) : (tensor<*xf32>) -> tensor<*xf32>
%11 = "tf.TensorListSetItem"(%arg4, %arg2, %9) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant>, tensor<i32>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
%12 = "tf.Identity"(%11) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
return %3, %4, %1, %10, %12, %arg5 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>
}
func.func private @scan_while_cond_11010(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<?xf32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<*x!tf_type.variant>) -> tensor<*xi1> {
%cst = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Less"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Less"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%2 = "tf.LogicalAnd"(%1, %0) : (tensor<*xi1>, tensor<*xi1>) -> tensor<*xi1>
%3 = "tf.Identity"(%2) : (tensor<*xi1>) -> tensor<*xi1>
return %3 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "summed duplicates",
  case.inputs = [dense<[[-1.0,-1.125],[-1.25,1.625],[-1.125,-1.125],[-1.5,-1.5],[1.125,-0.875]]> : tensor<5x2xf32>, dense<[2,1,2,1,2]> : tensor<5xi32>],
  case.expected = [dense<[[-1.0,-3.125],[-2.75,0.125]]> : tensor<2x2xf32>, dense<[[1.0,1.0],[-1.75,1.125],[0.0,-2.125]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<5x2xf32>, %arg1: tensor<5xi32>) -> (tensor<*xf32>, tensor<*xf32>) {
%y, %idx = "tf.Unique"(%arg1) : (tensor<5xi32>) -> (tensor<*xi32>, tensor<*xi32>)
%0 = "tf.Shape"(%y) : (tensor<*xi32>) -> tensor<*xi32>
%cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<3x2xf32>}> : () -> tensor<3x2xf32>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%1 = "tf.StridedSlice"(%0, %cst_0, %cst_1, %cst_2) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%2 = "tf.UnsortedSegmentSum"(%arg0, %idx, %1) : (tensor<5x2xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
%cst_3 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_4 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_5 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%4 = "tf.StridedSlice"(%y, %cst_3, %cst_4, %cst_5) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 2 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xi32>
%5 = "tf.TensorScatterAdd"(%cst, %4, %2) <{bad_indices_policy = ""}> : (tensor<3x2xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
return %2, %5 : tensor<*xf32>, tensor<*xf32>
}
}
