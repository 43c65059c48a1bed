// Written by `python -m op_cases xla`, with TensorFlow's answers.
module attributes {case.name = "XlaDot",
  case.inputs = [dense<[[[1.5],[0.625]],[[0.0],[-1.0]],[[-0.75],[-1.875]]]> : tensor<3x2x1xf32>, dense<[[[-1.75,-2.0],[-1.375,1.25],[0.625,1.75]],[[0.0,0.5],[2.0,1.0],[0.5,0.125]]]> : tensor<2x3x2xf32>],
  case.expected = [dense<[[[-3.09375,-0.375]],[[-5.78125,-0.921875]]]> : tensor<2x1x2xf32>]} {
func.func @main(%arg0: tensor<3x2x1xf32>, %arg1: tensor<2x3x2xf32>) -> tensor<*xf32> {
%0 = "tf.XlaDot"(%arg0, %arg1) <{dimension_numbers = "\0A\01\00\12\01\01\1A\01\01\22\01\02", precision_config = "\0A\02\02\02"}> : (tensor<3x2x1xf32>, tensor<2x3x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "XlaDotV2",
  case.inputs = [dense<[[[51],[91]],[[20],[79]],[[63],[-9]]]> : tensor<3x2x1xi8>, dense<[[[33,83],[50,-6],[73,69]],[[82,9],[0,84],[-7,49]]]> : tensor<2x3x2xi8>],
  case.expected = [dense<[[[7282,3741]],[[6458,7014]]]> : tensor<2x1x2xi32>]} {
func.func @main(%arg0: tensor<3x2x1xi8>, %arg1: tensor<2x3x2xi8>) -> tensor<*xi32> {
%0 = "tf.XlaDotV2"(%arg0, %arg1) <{dimension_numbers = "\0A\01\00\12\01\01\1A\01\01\22\01\02", precision_config = "\0A\02\02\02"}> : (tensor<3x2x1xi8>, tensor<2x3x2xi8>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "XlaConv",
  case.inputs = [dense<[[[-1.75,-0.875,-0.125,-0.375],[-0.375,-2.0,-2.0,-1.5]],[[-2.0,0.75,0.125,0.625],[-1.0,0.5,1.125,-0.5]]]> : tensor<2x2x4xf32>, dense<[[[-0.125],[2.0]],[[1.25],[2.0]]]> : tensor<2x2x1xf32>, dense<[2]> : tensor<1xi32>, dense<[[1,-1]]> : tensor<1x2xi32>, dense<[2]> : tensor<1xi32>, dense<[3]> : tensor<1xi32>, dense<2> : tensor<i32>],
  case.expected = [dense<[[[-1.09375,0.9375],[-0.15625,0.15625]],[[-4.0,1.0],[-4.0,2.25]]]> : tensor<2x2x2xf32>]} {
func.func @main(%arg0: tensor<2x2x4xf32>, %arg1: tensor<2x2x1xf32>, %arg2: tensor<1xi32>, %arg3: tensor<1x2xi32>, %arg4: tensor<1xi32>, %arg5: tensor<1xi32>, %arg6: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.XlaConv"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6) <{dimension_numbers = "\18\02 \012\01\00@\01H\02Z\01\02b\01\01", precision_config = ""}> : (tensor<2x2x4xf32>, tensor<2x2x1xf32>, tensor<1xi32>, tensor<1x2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "XlaConvV2",
  case.inputs = [dense<[[[-1.75,-0.875,-0.125,-0.375],[-0.375,-2.0,-2.0,-1.5]],[[-2.0,0.75,0.125,0.625],[-1.0,0.5,1.125,-0.5]]]> : tensor<2x2x4xf32>, dense<[[[-0.125],[2.0]],[[1.25],[2.0]]]> : tensor<2x2x1xf32>, dense<[2]> : tensor<1xi32>, dense<[[1,-1]]> : tensor<1x2xi32>, dense<[2]> : tensor<1xi32>, dense<[3]> : tensor<1xi32>, dense<2> : tensor<i32>],
  case.expected = [dense<[[[-1.09375,0.9375],[-0.15625,0.15625]],[[-4.0,1.0],[-4.0,2.25]]]> : tensor<2x2x2xf32>]} {
func.func @main(%arg0: tensor<2x2x4xf32>, %arg1: tensor<2x2x1xf32>, %arg2: tensor<1xi32>, %arg3: tensor<1x2xi32>, %arg4: tensor<1xi32>, %arg5: tensor<1xi32>, %arg6: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.XlaConvV2"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6) <{batch_group_count = 1 : i64, dimension_numbers = "\18\02 \012\01\00@\01H\02Z\01\02b\01\01", precision_config = ""}> : (tensor<2x2x4xf32>, tensor<2x2x1xf32>, tensor<1xi32>, tensor<1x2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "XlaBroadcastHelper",
  case.inputs = [dense<[-2,4]> : tensor<2xi32>, dense<[[9,3,6],[4,4,-2]]> : tensor<2x3xi32>, dense<[0]> : tensor<1xi32>],
  case.expected = [dense<[[-2],[4]]> : tensor<2x1xi32>, dense<[[9,3,6],[4,4,-2]]> : tensor<2x3xi32>]} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2x3xi32>, %arg2: tensor<1xi32>) -> (tensor<*xi32>, tensor<*xi32>) {
%lhs_output, %rhs_output = "tf.XlaBroadcastHelper"(%arg0, %arg1, %arg2) : (tensor<2xi32>, tensor<2x3xi32>, tensor<1xi32>) -> (tensor<*xi32>, tensor<*xi32>)
return %lhs_output, %rhs_output : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "XlaPad",
  case.inputs = [dense<[[7,-7,1],[4,7,0]]> : tensor<2x3xi32>, dense<0> : tensor<i32>, dense<[1,-1]> : tensor<2xi32>, dense<[0,2]> : tensor<2xi32>, dense<[1,0]> : tensor<2xi32>],
  case.expected = [dense<[[0,0,0,0],[-7,1,0,0],[0,0,0,0],[7,0,0,0]]> : tensor<4x4xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<i32>, %arg2: tensor<2xi32>, %arg3: tensor<2xi32>, %arg4: tensor<2xi32>) -> tensor<*xi32> {
%0 = "tf.XlaPad"(%arg0, %arg1, %arg2, %arg3, %arg4) : (tensor<2x3xi32>, tensor<i32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "XlaDynamicSlice",
  case.inputs = [dense<[[-2,-4,-1,0],[4,7,-8,8],[1,-3,3,1]]> : tensor<3x4xi32>, dense<[5,1]> : tensor<2xi32>, dense<[2,2]> : tensor<2xi32>],
  case.expected = [dense<[[7,-8],[-3,3]]> : tensor<2x2xi32>]} {
func.func @main(%arg0: tensor<3x4xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>) -> tensor<*xi32> {
%0 = "tf.XlaDynamicSlice"(%arg0, %arg1, %arg2) : (tensor<3x4xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "XlaDynamicUpdateSlice",
  case.inputs = [dense<[[-5,-3,4],[2,0,-3],[5,-2,-3]]> : tensor<3x3xi32>, dense<[[7,-4]]> : tensor<1x2xi32>, dense<[-1,1]> : tensor<2xi32>],
  case.expected = [dense<[[-5,7,-4],[2,0,-3],[5,-2,-3]]> : tensor<3x3xi32>]} {
func.func @main(%arg0: tensor<3x3xi32>, %arg1: tensor<1x2xi32>, %arg2: tensor<2xi32>) -> tensor<*xi32> {
%0 = "tf.XlaDynamicUpdateSlice"(%arg0, %arg1, %arg2) : (tensor<3x3xi32>, tensor<1x2xi32>, tensor<2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "XlaGather",
  case.inputs = [dense<[[-5,4,2,-9],[-8,-2,6,-2],[5,-3,-5,6]]> : tensor<3x4xi32>, dense<[[3],[9]]> : tensor<2x1xi32>, dense<[2,1]> : tensor<2xi32>],
  case.expected = [dense<[[-9,-9],[-2,-2]]> : tensor<2x2xi32>]} {
func.func @main(%arg0: tensor<3x4xi32>, %arg1: tensor<2x1xi32>, %arg2: tensor<2xi32>) -> tensor<*xi32> {
%0 = "tf.XlaGather"(%arg0, %arg1, %arg2) <{dimension_numbers = "\0A\01\00\12\01\01\1A\01\01 \01", indices_are_sorted = false}> : (tensor<3x4xi32>, tensor<2x1xi32>, tensor<2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "XlaReducePrecision",
  case.inputs = [dense<[1.3,100000.0]> : tensor<2xf32>],
  case.expected = [dense<[1.25,0x7F800000]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.XlaReducePrecision"(%arg0) <{exponent_bits = 5 : i64, mantissa_bits = 2 : i64}> : (tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "XlaRngBitGenerator",
  case.inputs = [dense<1> : tensor<i32>, dense<[1,2,3]> : tensor<3xui64>, dense<[3]> : tensor<1xi32>],
  case.expected = [dense<[1,3,3]> : tensor<3xui64>, dense<[4031113034,1366700262,495645701]> : tensor<3xui32>]} {
func.func @main(%arg0: tensor<i32>, %arg1: tensor<3xui64>, %arg2: tensor<1xi32>) -> (tensor<*xui64>, tensor<*xui32>) {
%output_key, %output = "tf.XlaRngBitGenerator"(%arg0, %arg1, %arg2) : (tensor<i32>, tensor<3xui64>, tensor<1xi32>) -> (tensor<*xui64>, tensor<*xui32>)
return %output_key, %output : tensor<*xui64>, tensor<*xui32>
}
}
// -----
module attributes {case.name = "XlaRngBitGenerator",
  case.inputs = [dense<2> : tensor<i32>, dense<[1,2]> : tensor<2xui64>, dense<[3]> : tensor<1xi32>],
  case.expected = [dense<[1,4]> : tensor<2xui64>, dense<[43444564,2150618427,3979645651]> : tensor<3xui32>]} {
func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xui64>, %arg2: tensor<1xi32>) -> (tensor<*xui64>, tensor<*xui32>) {
%output_key, %output = "tf.XlaRngBitGenerator"(%arg0, %arg1, %arg2) : (tensor<i32>, tensor<2xui64>, tensor<1xi32>) -> (tensor<*xui64>, tensor<*xui32>)
return %output_key, %output : tensor<*xui64>, tensor<*xui32>
}
}
// -----
module attributes {case.name = "XlaSplitND",
  case.inputs = [dense<[[7,-8],[-8,3],[-3,1]]> : tensor<3x2xi32>],
  case.expected = [dense<[[7],[-8]]> : tensor<2x1xi32>, dense<[[-8],[3]]> : tensor<2x1xi32>, dense<[[-3],[0]]> : tensor<2x1xi32>, dense<[[1],[0]]> : tensor<2x1xi32>]} {
func.func @main(%arg0: tensor<3x2xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) {
%0:4 = "tf.XlaSplitND"(%arg0) <{num_splits = [2, 2], paddings = [1, 0]}> : (tensor<3x2xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
return %0#0, %0#1, %0#2, %0#3 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "ReadVariableXlaSplitND",
  case.inputs = [dense<[[-1.5,1.5],[-0.25,1.625]]> : tensor<2x2xf32>],
  case.expected = [dense<[[-1.5],[-0.25]]> : tensor<2x1xf32>, dense<[[1.5],[1.625]]> : tensor<2x1xf32>, dense<[[-1.5,1.5],[-0.25,1.625]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>) -> (tensor<*xf32>, tensor<*xf32>) {
%0:2 = "tf.ReadVariableXlaSplitND"(%arg0) {N = 2 : i64, T = f32, num_splits = [1, 2], paddings = []} : (tensor<*x!tf_type.resource>) -> (tensor<*xf32>, tensor<*xf32>)
"tf.NoOp"() : () -> ()
return %0#0, %0#1 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "XlaConcatND",
  case.inputs = [dense<[[6],[4]]> : tensor<2x1xi32>, dense<[[-5],[5]]> : tensor<2x1xi32>, dense<[[-9],[1]]> : tensor<2x1xi32>, dense<[[-2],[9]]> : tensor<2x1xi32>],
  case.expected = [dense<[[6,-5],[4,5],[-9,-2]]> : tensor<3x2xi32>]} {
func.func @main(%arg0: tensor<2x1xi32>, %arg1: tensor<2x1xi32>, %arg2: tensor<2x1xi32>, %arg3: tensor<2x1xi32>) -> tensor<*xi32> {
%0 = "tf.XlaConcatND"(%arg0, %arg1, %arg2, %arg3) <{num_concats = [2, 2], paddings = [1, 0]}> : (tensor<2x1xi32>, tensor<2x1xi32>, tensor<2x1xi32>, tensor<2x1xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "AssignVariableXlaConcatND",
  case.inputs = [dense<[-1.25,1.875,-1.75,0.5]> : tensor<4xf32>, dense<[0.375,1.625]> : tensor<2xf32>, dense<[-0.875,1.625]> : tensor<2xf32>],
  case.expected = [dense<[0.375,1.625,-0.875,1.625]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) {
"tf.AssignVariableXlaConcatND"(%arg0, %arg1, %arg2) {N = 2 : i64, T = f32, num_concats = [2], paddings = []} : (tensor<*x!tf_type.resource>, tensor<2xf32>, tensor<2xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "XlaScatter",
  case.inputs = [dense<[[0.75,1.625],[-1.25,1.125],[1.875,-1.875]]> : tensor<3x2xf32>, dense<[[2],[2],[7]]> : tensor<3x1xi32>, dense<[[-0.5,0.625],[-1.625,0.0],[0.5,1.125]]> : tensor<3x2xf32>],
  case.expected = [dense<[[0.75,1.625],[-1.25,1.125],[-0.25,-1.25]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<3x1xi32>, %arg2: tensor<3x2xf32>) -> tensor<*xf32> {
%0 = "tf.XlaScatter"(%arg0, %arg1, %arg2) <{dimension_numbers = "\0A\01\01\12\01\00\1A\01\00 \01", indices_are_sorted = false, update_computation = @"__inference_<lambda>_20450"}> : (tensor<3x2xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
func.func private @"__inference_<lambda>_20450"(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.AddV2"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "XlaReduce",
  case.inputs = [dense<[[1.75,-0.375,-0.25],[-0.125,1.875,-1.25]]> : tensor<2x3xf32>, dense<0.0> : tensor<f32>],
  case.expected = [dense<[1.125,0.5]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.XlaReduce"(%arg0, %arg1) <{dimensions_to_reduce = [1], reducer = @"__inference_<lambda>_20450"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
func.func private @"__inference_<lambda>_20450"(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.AddV2"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "XlaVariadicReduceV2",
  case.inputs = [dense<[[0.0,-1.875,-0.25],[1.875,0.5,-0.625]]> : tensor<2x3xf32>, dense<[[9,2,9],[-9,-1,6]]> : tensor<2x3xi32>, dense<0.0> : tensor<f32>, dense<-99> : tensor<i32>],
  case.expected = [dense<[1.875,-1.375,-0.875]> : tensor<3xf32>, dense<[9,2,9]> : tensor<3xi32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xi32>, %arg2: tensor<f32>, %arg3: tensor<i32>) -> (tensor<*xf32>, tensor<*xi32>) {
%0:2 = "tf.XlaVariadicReduceV2"(%arg0, %arg1, %arg2, %arg3) <{dimensions_to_reduce = [0], operandSegmentSizes = array<i32: 2, 2>, reducer = @"__inference_<lambda>_20610"}> : (tensor<2x3xf32>, tensor<2x3xi32>, tensor<f32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xi32>)
return %0#0, %0#1 : tensor<*xf32>, tensor<*xi32>
}
func.func private @"__inference_<lambda>_20610"(%arg0: tensor<f32>, %arg1: tensor<i32>, %arg2: tensor<f32>, %arg3: tensor<i32>) -> (tensor<*xf32>, tensor<*xi32>) {
%0 = "tf.Maximum"(%arg1, %arg3) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%1 = "tf.Identity"(%0) : (tensor<*xi32>) -> tensor<*xi32>
%2 = "tf.AddV2"(%arg0, %arg2) : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
%3 = "tf.Identity"(%2) : (tensor<*xf32>) -> tensor<*xf32>
return %3, %1 : tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "XlaVariadicReduce",
  case.inputs = [dense<[1.125,-0.375,0.0]> : tensor<3xf32>, dense<0.0> : tensor<f32>],
  case.expected = [dense<0.75> : tensor<f32>]} {
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.XlaVariadicReduce"(%arg0, %arg1) <{dimensions_to_reduce = [0], reducer = @"__inference_<lambda>_20450"}> : (tensor<3xf32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
func.func private @"__inference_<lambda>_20450"(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.AddV2"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "XlaReduceWindow",
  case.inputs = [dense<[-0.375,0.125,-1.125,1.125,-1.75]> : tensor<5xf32>, dense<0.0> : tensor<f32>, dense<[2]> : tensor<1xi32>, dense<[2]> : tensor<1xi32>, dense<[2]> : tensor<1xi32>, dense<[3]> : tensor<1xi32>, dense<[[1,0]]> : tensor<1x2xi32>],
  case.expected = [dense<[0.125,-1.125,1.125,-1.75]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<5xf32>, %arg1: tensor<f32>, %arg2: tensor<1xi32>, %arg3: tensor<1xi32>, %arg4: tensor<1xi32>, %arg5: tensor<1xi32>, %arg6: tensor<1x2xi32>) -> tensor<*xf32> {
%0 = "tf.XlaReduceWindow"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6) <{computation = @"__inference_<lambda>_20450"}> : (tensor<5xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
func.func private @"__inference_<lambda>_20450"(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.AddV2"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "XlaSelectAndScatter",
  case.inputs = [dense<[-2.25,-2.5,-2.0,-2.75,-3.0]> : tensor<5xf32>, dense<[3]> : tensor<1xi32>, dense<[2]> : tensor<1xi32>, dense<[[1,1]]> : tensor<1x2xi32>, dense<[0.875,1.75,1.75]> : tensor<3xf32>, dense<0.0> : tensor<f32>],
  case.expected = [dense<[0.875,0.0,1.75,1.75,0.0]> : tensor<5xf32>]} {
func.func @main(%arg0: tensor<5xf32>, %arg1: tensor<1xi32>, %arg2: tensor<1xi32>, %arg3: tensor<1x2xi32>, %arg4: tensor<3xf32>, %arg5: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.XlaSelectAndScatter"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{scatter = @"__inference_<lambda>_20450", select = @"__inference_<lambda>_20510"}> : (tensor<5xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1x2xi32>, tensor<3xf32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
func.func private @"__inference_<lambda>_20450"(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.AddV2"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
func.func private @"__inference_<lambda>_20510"(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<*xi1> {
%0 = "tf.GreaterEqual"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<*xi1>
%1 = "tf.Identity"(%0) : (tensor<*xi1>) -> tensor<*xi1>
return %1 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "XlaSort",
  case.inputs = [dense<[[-1.25,-1.625,-1.5,1.0],[2.0,1.75,0.75,1.875]]> : tensor<2x4xf32>],
  case.expected = [dense<[[-1.625,-1.5,-1.25,1.0],[0.75,1.75,1.875,2.0]]> : tensor<2x4xf32>]} {
func.func @main(%arg0: tensor<2x4xf32>) -> tensor<*xf32> {
%0 = "tf.XlaSort"(%arg0) : (tensor<2x4xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "XlaKeyValueSort",
  case.inputs = [dense<[-2.75,-3.0,-2.5,-2.25]> : tensor<4xf32>, dense<[7,-8,9,6]> : tensor<4xi32>],
  case.expected = [dense<[-3.0,-2.75,-2.5,-2.25]> : tensor<4xf32>, dense<[-8,7,9,6]> : tensor<4xi32>]} {
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>) -> (tensor<*xf32>, tensor<*xi32>) {
%sorted_keys, %sorted_values = "tf.XlaKeyValueSort"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xi32>) -> (tensor<*xf32>, tensor<*xi32>)
return %sorted_keys, %sorted_values : tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "XlaVariadicSort",
  case.inputs = [dense<[[1.875,-0.625],[-1.5,0.125],[2.0,-0.5],[1.625,-0.5]]> : tensor<4x2xf32>, dense<[[6,-5],[0,-3],[-5,7],[6,-7]]> : tensor<4x2xi32>, dense<0> : tensor<i32>],
  case.expected = [dense<[[2.0,0.125],[1.875,-0.5],[1.625,-0.5],[-1.5,-0.625]]> : tensor<4x2xf32>, dense<[[-5,-3],[6,7],[6,-7],[0,-5]]> : tensor<4x2xi32>]} {
func.func @main(%arg0: tensor<4x2xf32>, %arg1: tensor<4x2xi32>, %arg2: tensor<i32>) -> (tensor<*xf32>, tensor<*xi32>) {
%0:2 = "tf.XlaVariadicSort"(%arg0, %arg1, %arg2) <{comparator = @"__inference_<lambda>_20690", is_stable = true}> : (tensor<4x2xf32>, tensor<4x2xi32>, tensor<i32>) -> (tensor<*xf32>, tensor<*xi32>)
return %0#0, %0#1 : tensor<*xf32>, tensor<*xi32>
}
func.func private @"__inference_<lambda>_20690"(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<i32>, %arg3: tensor<i32>) -> tensor<*xi1> {
%0 = "tf.Greater"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<*xi1>
%1 = "tf.Identity"(%0) : (tensor<*xi1>) -> tensor<*xi1>
return %1 : tensor<*xi1>
}
}
