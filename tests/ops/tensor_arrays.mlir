// Written by `python -m op_cases tensor_arrays`, with TensorFlow's answers.
module attributes {case.name = "running sums",
  case.inputs = [dense<[[1.5,0.625],[0.0,-1.0],[-0.75,-1.875]]> : tensor<3x2xf32>],
  case.expected = [dense<[[0.0,-1.0],[-0.75,-2.875],[0.75,-2.25]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<[2, 0, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
%cst_1 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%handle, %flow = "tf.TensorArrayV3"(%cst_1) <{clear_after_read = true, dtype = f32, dynamic_size = false, element_shape = #tf_type.shape<*>, identical_element_shapes = false, tensor_array_name = ""}> : (tensor<i32>) -> (tensor<*x!tf_type.resource>, tensor<*xf32>)
%cst_2 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%handle_3, %flow_4 = "tf.TensorArrayV3"(%cst_2) <{clear_after_read = true, dtype = f32, dynamic_size = false, element_shape = #tf_type.shape<2>, identical_element_shapes = false, tensor_array_name = ""}> : (tensor<i32>) -> (tensor<*x!tf_type.resource>, tensor<*xf32>)
%0 = "tf.TensorArrayScatterV3"(%handle, %cst_0, %arg0, %flow) : (tensor<*x!tf_type.resource>, tensor<3xi32>, tensor<3x2xf32>, tensor<*xf32>) -> tensor<*xf32>
%cst_5 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_6 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_7 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_8 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_9 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<2xf32>}> : () -> tensor<2xf32>
%1:8 = "tf.While"(%cst_7, %cst_8, %cst, %cst_9, %flow_4, %handle, %0, %handle_3) <{body = @while_body_830, cond = @while_cond_820, is_stateless = false, parallel_iterations = 10 : i64, shape_invariant}> {_num_original_outputs = 8 : i64} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2xf32>, tensor<*xf32>, tensor<*x!tf_type.resource>, tensor<*xf32>, tensor<*x!tf_type.resource>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2xf32>, tensor<f32>, tensor<2x!tf_type.resource>, tensor<f32>, tensor<2x!tf_type.resource>)
%2 = "tf.TensorArraySizeV3"(%handle_3, %1#4) : (tensor<*x!tf_type.resource>, tensor<f32>) -> tensor<*xi32>
%3 = "tf.Range"(%cst_6, %2, %cst_5) : (tensor<i32>, tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%4 = "tf.TensorArrayGatherV3"(%handle_3, %3, %1#4) <{element_shape = #tf_type.shape<*>}> : (tensor<*x!tf_type.resource>, tensor<*xi32>, tensor<f32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %4 : tensor<*xf32>
}
func.func private @while_body_830(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2xf32>, %arg4: tensor<f32>, %arg5: tensor<*x!tf_type.resource>, %arg6: tensor<f32>, %arg7: tensor<*x!tf_type.resource>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<*x!tf_type.resource>) {
%cst = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.AddV2"(%arg2, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%1 = "tf.TensorArrayReadV3"(%arg5, %arg2, %arg6) : (tensor<*x!tf_type.resource>, tensor<i32>, tensor<f32>) -> tensor<*xf32>
%2 = "tf.AddV2"(%arg3, %1) : (tensor<2xf32>, tensor<*xf32>) -> tensor<*xf32>
%3 = "tf.Reshape"(%2, %cst) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%4 = "tf.TensorArrayWriteV3"(%arg7, %arg2, %3, %arg4) : (tensor<*x!tf_type.resource>, tensor<i32>, tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
%5 = "tf.Identity"(%0) : (tensor<*xi32>) -> tensor<*xi32>
%6 = "tf.Identity"(%3) : (tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.Identity"(%4) : (tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.AddV2"(%arg0, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%9 = "tf.Identity"(%8) : (tensor<*xi32>) -> tensor<*xi32>
%10 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
return %9, %10, %5, %6, %7, %arg5, %arg6, %arg7 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<*x!tf_type.resource>
}
func.func private @while_cond_820(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2xf32>, %arg4: tensor<f32>, %arg5: tensor<*x!tf_type.resource>, %arg6: tensor<*xf32>, %arg7: tensor<*x!tf_type.resource>) -> tensor<*xi1> {
%cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Less"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Identity"(%0) : (tensor<*xi1>) -> tensor<*xi1>
return %1 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "split and join",
  case.inputs = [dense<[[-1.75,-2.0],[-1.375,1.25],[0.625,1.75],[0.0,0.5]]> : tensor<4x2xf32>, dense<[2,2]> : tensor<2xi64>],
  case.expected = [dense<[[-1.75,-2.0],[-1.375,1.25],[0.625,1.75],[0.0,0.5]]> : tensor<4x2xf32>, dense<[2,2]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4x2xf32>, %arg1: tensor<2xi64>) -> (tensor<*xf32>, tensor<*xi64>) {
%cst = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%handle, %flow = "tf.TensorArrayV3"(%cst) <{clear_after_read = true, dtype = f32, dynamic_size = false, element_shape = #tf_type.shape<*>, identical_element_shapes = false, tensor_array_name = ""}> : (tensor<i32>) -> (tensor<*x!tf_type.resource>, tensor<*xf32>)
%0 = "tf.TensorArraySplitV3"(%handle, %arg0, %arg1, %flow) : (tensor<*x!tf_type.resource>, tensor<4x2xf32>, tensor<2xi64>, tensor<*xf32>) -> tensor<*xf32>
%value, %lengths = "tf.TensorArrayConcatV3"(%handle, %0) <{element_shape_except0 = #tf_type.shape<*>}> : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xi64>)
"tf.TensorArrayCloseV3"(%handle) : (tensor<*x!tf_type.resource>) -> ()
"tf.NoOp"() : () -> ()
return %value, %lengths : tensor<*xf32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "split unevenly and join",
  case.inputs = [dense<[2.0,1.0,0.5,0.125]> : tensor<4xf32>, dense<[3,1]> : tensor<2xi64>],
  case.on_kernels = [dense<[2.0,1.0,0.5,0.125]> : tensor<4xf32>, dense<[3,1]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<2xi64>) -> (tensor<*xf32>, tensor<*xi64>) {
%cst = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%handle, %flow = "tf.TensorArrayV3"(%cst) <{clear_after_read = true, dtype = f32, dynamic_size = false, element_shape = #tf_type.shape<*>, identical_element_shapes = false, tensor_array_name = ""}> : (tensor<i32>) -> (tensor<*x!tf_type.resource>, tensor<*xf32>)
%0 = "tf.TensorArraySplitV3"(%handle, %arg0, %arg1, %flow) : (tensor<*x!tf_type.resource>, tensor<4xf32>, tensor<2xi64>, tensor<*xf32>) -> tensor<*xf32>
%value, %lengths = "tf.TensorArrayConcatV3"(%handle, %0) <{element_shape_except0 = #tf_type.shape<*>}> : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xi64>)
"tf.TensorArrayCloseV3"(%handle) : (tensor<*x!tf_type.resource>) -> ()
"tf.NoOp"() : () -> ()
return %value, %lengths : tensor<*xf32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "an array that grows",
  case.inputs = [dense<[0.25,1.75]> : tensor<2xf32>],
  case.on_kernels = [dense<[0.0,0.0,0.25,1.75,0.5,3.5]> : tensor<6xf32>, dense<[2,2,2]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<2xf32>) -> (tensor<*xf32>, tensor<*xi64>) {
%cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%handle, %flow = "tf.TensorArrayV3"(%cst) <{clear_after_read = true, dtype = f32, dynamic_size = true, element_shape = #tf_type.shape<*>, identical_element_shapes = false, tensor_array_name = ""}> : (tensor<i32>) -> (tensor<*x!tf_type.resource>, tensor<*xf32>)
%cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_3 = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%0 = "tf.Mul"(%arg0, %cst_3) : (tensor<2xf32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.TensorArrayWriteV3"(%handle, %cst_0, %0, %flow) : (tensor<*x!tf_type.resource>, tensor<i32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%cst_4 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%2 = "tf.Mul"(%arg0, %cst_4) : (tensor<2xf32>, tensor<f32>) -> tensor<*xf32>
%3 = "tf.TensorArrayWriteV3"(%handle, %cst_1, %2, %1) : (tensor<*x!tf_type.resource>, tensor<i32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%cst_5 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%4 = "tf.Mul"(%arg0, %cst_5) : (tensor<2xf32>, tensor<f32>) -> tensor<*xf32>
%5 = "tf.TensorArrayWriteV3"(%handle, %cst_2, %4, %3) : (tensor<*x!tf_type.resource>, tensor<i32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%value, %lengths = "tf.TensorArrayConcatV3"(%handle, %5) <{element_shape_except0 = #tf_type.shape<*>}> : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xi64>)
"tf.NoOp"() : () -> ()
return %value, %lengths : tensor<*xf32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "a write past the end",
  case.inputs = [dense<[-0.875,1.25]> : tensor<2xf32>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*xf32>) -> (tensor<*xf32>, tensor<*xi64>) {
%cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%handle, %flow = "tf.TensorArrayV3"(%cst) <{clear_after_read = true, dtype = f32, dynamic_size = false, element_shape = #tf_type.shape<*>, identical_element_shapes = false, tensor_array_name = ""}> : (tensor<i32>) -> (tensor<*x!tf_type.resource>, tensor<*xf32>)
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%0 = "tf.Mul"(%arg0, %cst_1) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.TensorArrayWriteV3"(%handle, %cst_0, %0, %flow) : (tensor<*x!tf_type.resource>, tensor<i32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%value, %lengths = "tf.TensorArrayConcatV3"(%handle, %1) <{element_shape_except0 = #tf_type.shape<*>}> : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xi64>)
"tf.NoOp"() : () -> ()
return %value, %lengths : tensor<*xf32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "two writes",
  case.inputs = [dense<[0.75,-2.0]> : tensor<2xf32>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*xf32>) -> (tensor<*xf32>, tensor<*xi64>) {
%cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%handle, %flow = "tf.TensorArrayV3"(%cst) <{clear_after_read = true, dtype = f32, dynamic_size = false, element_shape = #tf_type.shape<*>, identical_element_shapes = false, tensor_array_name = ""}> : (tensor<i32>) -> (tensor<*x!tf_type.resource>, tensor<*xf32>)
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%0 = "tf.Mul"(%arg0, %cst_2) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.TensorArrayWriteV3"(%handle, %cst_0, %0, %flow) : (tensor<*x!tf_type.resource>, tensor<i32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%cst_3 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%2 = "tf.Mul"(%arg0, %cst_3) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%3 = "tf.TensorArrayWriteV3"(%handle, %cst_1, %2, %1) : (tensor<*x!tf_type.resource>, tensor<i32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%value, %lengths = "tf.TensorArrayConcatV3"(%handle, %3) <{element_shape_except0 = #tf_type.shape<*>}> : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xi64>)
"tf.NoOp"() : () -> ()
return %value, %lengths : tensor<*xf32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "a gradient",
  case.inputs = [dense<[[-0.375,1.5],[0.25,-1.875],[1.125,1.0]]> : tensor<3x2xf32>],
  case.on_kernels = [dense<[[0.0,0.0],[-1.125,4.5]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_0 = "tf.Const"() <{value = dense<[0, 1, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
%cst_1 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%handle, %flow = "tf.TensorArrayV3"(%cst_1) <{clear_after_read = false, dtype = f32, dynamic_size = false, element_shape = #tf_type.shape<*>, identical_element_shapes = false, tensor_array_name = ""}> : (tensor<i32>) -> (tensor<*x!tf_type.resource>, tensor<*xf32>)
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.TensorArrayScatterV3"(%handle, %cst_0, %arg0, %flow) : (tensor<*x!tf_type.resource>, tensor<3xi32>, tensor<3x2xf32>, tensor<*xf32>) -> tensor<*xf32>
%grad_handle, %flow_out = "tf.TensorArrayGradV3"(%handle, %0) <{source = "gradients"}> : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> (tensor<*x!tf_type.resource>, tensor<*xf32>)
%cst_4 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%cst_5 = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%cst_6 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_7 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_8 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%1 = "tf.StridedSlice"(%arg0, %cst_6, %cst_7, %cst_8) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<3x2xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Mul"(%1, %cst_4) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%3 = "tf.TensorArrayWriteV3"(%grad_handle, %cst_2, %2, %flow_out) : (tensor<*x!tf_type.resource>, tensor<i32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%grad_handle_9, %flow_out_10 = "tf.TensorArrayGradV3"(%handle, %3) <{source = "gradients"}> : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> (tensor<*x!tf_type.resource>, tensor<*xf32>)
%cst_11 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_12 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_13 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%4 = "tf.StridedSlice"(%arg0, %cst_11, %cst_12, %cst_13) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<3x2xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
%5 = "tf.Mul"(%4, %cst_5) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%6 = "tf.TensorArrayWriteV3"(%grad_handle_9, %cst_3, %5, %flow_out_10) : (tensor<*x!tf_type.resource>, tensor<i32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.TensorArrayGatherV3"(%grad_handle_9, %cst, %6) <{element_shape = #tf_type.shape<*>}> : (tensor<*x!tf_type.resource>, tensor<2xi32>, tensor<*xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %7 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "a stack",
  case.inputs = [dense<[1.375,-1.375]> : tensor<2xf32>, dense<[-1.75,1.5,-2.0]> : tensor<3xf32>],
  case.on_kernels = [dense<[-1.75,1.5,-2.0]> : tensor<3xf32>, dense<[1.375,-1.375]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.StackV2"(%cst) <{elem_type = f32, stack_name = ""}> : (tensor<i32>) -> tensor<*x!tf_type.resource>
%1 = "tf.StackPushV2"(%0, %arg0) <{swap_memory = false}> : (tensor<*x!tf_type.resource>, tensor<2xf32>) -> tensor<*xf32>
%2 = "tf.StackPushV2"(%0, %arg1) <{swap_memory = false}> : (tensor<*x!tf_type.resource>, tensor<3xf32>) -> tensor<*xf32>
%3 = "tf.StackPopV2"(%0) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%4 = "tf.StackPopV2"(%0) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
"tf.StackCloseV2"(%0) : (tensor<*x!tf_type.resource>) -> ()
"tf.NoOp"() : () -> ()
return %3, %4 : tensor<*xf32>, tensor<*xf32>
}
}
