// Written by `python -m op_cases quantization`, with TensorFlow's answers.
module attributes {case.name = "FakeQuantWithMinMaxArgs",
  case.inputs = [dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>],
  case.expected = [dense<[[1.2988236,0.6305883,0.0],[-1.0070589,-0.75294125,-1.1011765],[-1.1011765,-1.1011765,-1.1011765],[1.2611766,0.6305883,1.2988236]]> : tensor<4x3xf32>]} {
func.func @main(%arg0: tensor<4x3xf32>) -> tensor<*xf32> {
%0 = "tf.FakeQuantWithMinMaxArgs"(%arg0) <{max = 1.300000e+00 : f32, min = -1.100000e+00 : f32, narrow_range = false, num_bits = 8 : i64}> : (tensor<4x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "FakeQuantWithMinMaxArgsGradient",
  case.inputs = [dense<[[0.0,0.5,2.0],[1.0,0.5,0.125],[0.25,1.75,-0.875],[1.25,0.75,-2.0]]> : tensor<4x3xf32>, dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>],
  case.expected = [dense<[[0.0,0.5,2.0],[1.0,0.5,0.0],[0.0,0.0,-0.0],[1.25,0.75,-0.0]]> : tensor<4x3xf32>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<4x3xf32>) -> tensor<*xf32> {
%0 = "tf.FakeQuantWithMinMaxArgsGradient"(%arg0, %arg1) <{max = 1.300000e+00 : f32, min = -1.100000e+00 : f32, narrow_range = false, num_bits = 8 : i64}> : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "FakeQuantWithMinMaxVarsPerChannel",
  case.inputs = [dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>, dense<[-1.1,0.3,-2.3]> : tensor<3xf32>, dense<[1.3,1.9,-0.2]> : tensor<3xf32>],
  case.expected = [dense<[[1.2988236,0.6337254,0.0],[-1.0070589,0.0,-1.8941175],[-1.1011765,0.0,-1.3917646],[1.2611766,0.6337254,0.0]]> : tensor<4x3xf32>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.FakeQuantWithMinMaxVarsPerChannel"(%arg0, %arg1, %arg2) <{narrow_range = false, num_bits = 8 : i64}> : (tensor<4x3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "FakeQuantWithMinMaxVarsPerChannelGradient",
  case.inputs = [dense<[[0.0,0.5,2.0],[1.0,0.5,0.125],[0.25,1.75,-0.875],[1.25,0.75,-2.0]]> : tensor<4x3xf32>, dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>, dense<[-1.1,0.3,-2.3]> : tensor<3xf32>, dense<[1.3,1.9,-0.2]> : tensor<3xf32>],
  case.expected = [dense<[[0.0,0.5,2.0],[1.0,0.0,0.125],[0.0,0.0,-0.875],[1.25,0.75,-0.0]]> : tensor<4x3xf32>, dense<[0.25,2.25,0.0]> : tensor<3xf32>, dense<[0.0,0.0,-2.0]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<4x3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%backprops_wrt_input, %backprop_wrt_min, %backprop_wrt_max = "tf.FakeQuantWithMinMaxVarsPerChannelGradient"(%arg0, %arg1, %arg2, %arg3) <{narrow_range = false, num_bits = 8 : i64}> : (tensor<4x3xf32>, tensor<4x3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
return %backprops_wrt_input, %backprop_wrt_min, %backprop_wrt_max : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "FakeQuantWithMinMaxArgs",
  case.inputs = [dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>],
  case.expected = [dense<[[1.2,0.8,0.0],[-1.2,-0.8,-1.2],[-1.2,-1.2,-1.2],[1.2,0.8,1.2]]> : tensor<4x3xf32>]} {
func.func @main(%arg0: tensor<4x3xf32>) -> tensor<*xf32> {
%0 = "tf.FakeQuantWithMinMaxArgs"(%arg0) <{max = 1.300000e+00 : f32, min = -1.100000e+00 : f32, narrow_range = true, num_bits = 3 : i64}> : (tensor<4x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "FakeQuantWithMinMaxArgsGradient",
  case.inputs = [dense<[[0.0,0.5,2.0],[1.0,0.5,0.125],[0.25,1.75,-0.875],[1.25,0.75,-2.0]]> : tensor<4x3xf32>, dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>],
  case.expected = [dense<[[0.0,0.5,2.0],[1.0,0.5,0.0],[0.0,0.0,-0.0],[0.0,0.75,-0.0]]> : tensor<4x3xf32>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<4x3xf32>) -> tensor<*xf32> {
%0 = "tf.FakeQuantWithMinMaxArgsGradient"(%arg0, %arg1) <{max = 1.300000e+00 : f32, min = -1.100000e+00 : f32, narrow_range = true, num_bits = 3 : i64}> : (tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "FakeQuantWithMinMaxVarsPerChannel",
  case.inputs = [dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>, dense<[-1.1,0.3,-2.3]> : tensor<3xf32>, dense<[1.3,1.9,-0.2]> : tensor<3xf32>],
  case.expected = [dense<[[1.2,0.5333333,0.0],[-1.2,0.0,-1.75],[-1.2,0.0,-1.4],[1.2,0.5333333,0.0]]> : tensor<4x3xf32>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.FakeQuantWithMinMaxVarsPerChannel"(%arg0, %arg1, %arg2) <{narrow_range = true, num_bits = 3 : i64}> : (tensor<4x3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "FakeQuantWithMinMaxVarsPerChannelGradient",
  case.inputs = [dense<[[0.0,0.5,2.0],[1.0,0.5,0.125],[0.25,1.75,-0.875],[1.25,0.75,-2.0]]> : tensor<4x3xf32>, dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>, dense<[-1.1,0.3,-2.3]> : tensor<3xf32>, dense<[1.3,1.9,-0.2]> : tensor<3xf32>],
  case.expected = [dense<[[0.0,0.5,2.0],[1.0,0.0,0.125],[0.0,0.0,-0.875],[0.0,0.75,-0.0]]> : tensor<4x3xf32>, dense<[0.25,2.25,0.0]> : tensor<3xf32>, dense<[1.25,0.0,-2.0]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<4x3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%backprops_wrt_input, %backprop_wrt_min, %backprop_wrt_max = "tf.FakeQuantWithMinMaxVarsPerChannelGradient"(%arg0, %arg1, %arg2, %arg3) <{narrow_range = true, num_bits = 3 : i64}> : (tensor<4x3xf32>, tensor<4x3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
return %backprops_wrt_input, %backprop_wrt_min, %backprop_wrt_max : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "FakeQuantWithMinMaxVars",
  case.inputs = [dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>, dense<-0.7> : tensor<f32>, dense<1.0> : tensor<f32>],
  case.expected = [dense<[[1.0,0.6333333,0.0],[-0.7,-0.7,-0.7],[-0.7,-0.7,-0.7],[1.0,0.6333333,1.0]]> : tensor<4x3xf32>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.FakeQuantWithMinMaxVars"(%arg0, %arg1, %arg2) <{narrow_range = false, num_bits = 8 : i64}> : (tensor<4x3xf32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "FakeQuantWithMinMaxVarsGradient",
  case.inputs = [dense<[[0.0,0.5,2.0],[1.0,0.5,0.125],[0.25,1.75,-0.875],[1.25,0.75,-2.0]]> : tensor<4x3xf32>, dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>, dense<-0.7> : tensor<f32>, dense<1.0> : tensor<f32>],
  case.expected = [dense<[[0.0,0.5,2.0],[0.0,0.0,0.0],[0.0,0.0,-0.0],[0.0,0.75,-0.0]]> : tensor<4x3xf32>, dense<2.75> : tensor<f32>, dense<-0.75> : tensor<f32>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<4x3xf32>, %arg2: tensor<f32>, %arg3: tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%backprops_wrt_input, %backprop_wrt_min, %backprop_wrt_max = "tf.FakeQuantWithMinMaxVarsGradient"(%arg0, %arg1, %arg2, %arg3) <{narrow_range = false, num_bits = 8 : i64}> : (tensor<4x3xf32>, tensor<4x3xf32>, tensor<f32>, tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
return %backprops_wrt_input, %backprop_wrt_min, %backprop_wrt_max : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "FakeQuantWithMinMaxVars",
  case.inputs = [dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>, dense<0.0> : tensor<f32>, dense<0.0> : tensor<f32>],
  case.expected = [dense<[[0.0,0.0,0.0],[0.0,0.0,0.0],[0.0,0.0,0.0],[0.0,0.0,0.0]]> : tensor<4x3xf32>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.FakeQuantWithMinMaxVars"(%arg0, %arg1, %arg2) <{narrow_range = false, num_bits = 8 : i64}> : (tensor<4x3xf32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "FakeQuantWithMinMaxVarsGradient",
  case.inputs = [dense<[[0.0,0.5,2.0],[1.0,0.5,0.125],[0.25,1.75,-0.875],[1.25,0.75,-2.0]]> : tensor<4x3xf32>, dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>, dense<0.0> : tensor<f32>, dense<0.0> : tensor<f32>],
  case.expected = [dense<[[0.0,0.5,2.0],[1.0,0.5,0.125],[0.25,1.75,-0.875],[1.25,0.75,-2.0]]> : tensor<4x3xf32>, dense<0.0> : tensor<f32>, dense<0.0> : tensor<f32>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<4x3xf32>, %arg2: tensor<f32>, %arg3: tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%backprops_wrt_input, %backprop_wrt_min, %backprop_wrt_max = "tf.FakeQuantWithMinMaxVarsGradient"(%arg0, %arg1, %arg2, %arg3) <{narrow_range = false, num_bits = 8 : i64}> : (tensor<4x3xf32>, tensor<4x3xf32>, tensor<f32>, tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
return %backprops_wrt_input, %backprop_wrt_min, %backprop_wrt_max : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeAndDequantizeV2",
  case.inputs = [dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>, dense<0.0> : tensor<f32>, dense<0.0> : tensor<f32>],
  case.expected = [dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.QuantizeAndDequantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, narrow_range = false, num_bits = 8 : i64, range_given = false, round_mode = "HALF_TO_EVEN", signed_input = true}> : (tensor<4x3xf32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeAndDequantizeV2",
  case.inputs = [dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>, dense<0.0> : tensor<f32>, dense<1.5> : tensor<f32>],
  case.expected = [dense<[[1.5,0.64285713,0.0],[0.0,0.0,0.0],[0.0,0.0,0.0],[1.2857143,0.64285713,1.5]]> : tensor<4x3xf32>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.QuantizeAndDequantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, narrow_range = false, num_bits = 3 : i64, range_given = true, round_mode = "HALF_TO_EVEN", signed_input = false}> : (tensor<4x3xf32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeAndDequantizeV2",
  case.inputs = [dense<[0.5,1.5,-2.5]> : tensor<3xf32>, dense<-8.0> : tensor<f32>, dense<7.0> : tensor<f32>],
  case.expected = [dense<[1.0,2.0,-2.0]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.QuantizeAndDequantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, narrow_range = false, num_bits = 4 : i64, range_given = true, round_mode = "HALF_UP", signed_input = true}> : (tensor<3xf32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeAndDequantizeV3",
  case.inputs = [dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>, dense<-1.0> : tensor<f32>, dense<0.5> : tensor<f32>, dense<4> : tensor<i32>],
  case.expected = [dense<[[1.0,0.5714286,0.0],[-1.0,-0.71428573,-1.0],[-1.0,-1.0,-1.0],[1.0,0.5714286,1.0]]> : tensor<4x3xf32>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.QuantizeAndDequantizeV3"(%arg0, %arg1, %arg2, %arg3) <{axis = -1 : i64, narrow_range = true, range_given = true, signed_input = true}> : (tensor<4x3xf32>, tensor<f32>, tensor<f32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeAndDequantizeV3",
  case.inputs = [dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>, dense<[-1.1,0.3,-2.3]> : tensor<3xf32>, dense<[1.3,1.9,-0.2]> : tensor<3xf32>, dense<4> : tensor<i32>],
  case.expected = [dense<[[1.3,0.5428571,0.0],[-0.92857134,-0.81428564,-2.0125],[-1.4857142,-1.8999999,-1.4375],[1.3,0.5428571,1.7249999]]> : tensor<4x3xf32>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.QuantizeAndDequantizeV3"(%arg0, %arg1, %arg2, %arg3) <{axis = 1 : i64, narrow_range = false, range_given = true, signed_input = true}> : (tensor<4x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeAndDequantizeV4",
  case.inputs = [dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>, dense<[-1.1,0.3,-2.3]> : tensor<3xf32>, dense<[1.3,1.9,-0.2]> : tensor<3xf32>],
  case.expected = [dense<[[1.5465624,0.505,0.0],[-1.1046875,-0.7575,-2.02],[-1.7674999,-2.02,-1.515],[1.325625,0.505,1.7674999]]> : tensor<4x3xf32>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.QuantizeAndDequantizeV4"(%arg0, %arg1, %arg2) <{axis = 1 : i64, narrow_range = false, num_bits = 4 : i64, range_given = false, round_mode = "HALF_TO_EVEN", signed_input = true}> : (tensor<4x3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeAndDequantizeV4Grad",
  case.inputs = [dense<[[0.0,0.5,2.0],[1.0,0.5,0.125],[0.25,1.75,-0.875],[1.25,0.75,-2.0]]> : tensor<4x3xf32>, dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>, dense<-1.0> : tensor<f32>, dense<0.5> : tensor<f32>],
  case.expected = [dense<[[0.0,0.0,2.0],[0.0,0.5,0.0],[0.0,0.0,-0.0],[0.0,0.0,-0.0]]> : tensor<4x3xf32>, dense<0.0> : tensor<f32>, dense<0.0> : tensor<f32>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<4x3xf32>, %arg2: tensor<f32>, %arg3: tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%0:3 = "tf.QuantizeAndDequantizeV4Grad"(%arg0, %arg1, %arg2, %arg3) {T = f32, axis = -1 : i64} : (tensor<4x3xf32>, tensor<4x3xf32>, tensor<f32>, tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
return %0#0, %0#1, %0#2 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeAndDequantizeV4Grad",
  case.inputs = [dense<[[0.0,0.5,2.0],[1.0,0.5,0.125],[0.25,1.75,-0.875],[1.25,0.75,-2.0]]> : tensor<4x3xf32>, dense<[[1.515,0.63125,0.0],[-1.01,-0.7575,-1.89375],[-1.7674999,-2.02,-1.38875],[1.2625,0.63125,1.7674999]]> : tensor<4x3xf32>, dense<[-1.1,0.3,-2.3]> : tensor<3xf32>, dense<[1.3,1.9,-0.2]> : tensor<3xf32>],
  case.expected = [dense<[[0.0,0.5,0.0],[1.0,0.0,0.125],[0.0,0.0,-0.875],[1.25,0.75,-0.0]]> : tensor<4x3xf32>, dense<[0.0,0.0,0.0]> : tensor<3xf32>, dense<[0.0,0.0,0.0]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<4x3xf32>, %arg1: tensor<4x3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%0:3 = "tf.QuantizeAndDequantizeV4Grad"(%arg0, %arg1, %arg2, %arg3) {T = f32, axis = 1 : i64} : (tensor<4x3xf32>, tensor<4x3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
return %0#0, %0#1, %0#2 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
