// Written by `python -m op_cases host_lists`, with TensorFlow's answers.
module attributes {case.name = "map over strings",
  case.inputs = [dense<["a","bc"]> : tensor<2x!tf_type.string>],
  case.on_kernels = [dense<["A","BC"]> : tensor<2x!tf_type.string>]} {
func.func @main(%arg0: tensor<2x!tf_type.string>) -> tensor<*x!tf_type.string> {
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%0 = "tf.TensorListFromTensor"(%arg0, %cst_0) : (tensor<2x!tf_type.string>, tensor<0xi32>) -> tensor<*x!tf_type.variant>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%1 = "tf.TensorListReserve"(%cst_1, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*x!tf_type.string>>>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_4 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_5 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%2 = "tf.TensorListReserve"(%cst_4, %cst_5) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*x!tf_type.string>>>
%cst_6 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_7 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%3:5 = "tf.While"(%cst_6, %cst_7, %cst, %2, %0) <{body = @map_while_body_21920, cond = @map_while_cond_21910, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, !tf_type.variant, !tf_type.variant], _num_original_outputs = 5 : i64, output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<*x!tf_type.string>>>, tensor<*x!tf_type.variant>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>)
%4 = "tf.TensorListStack"(%3#3, %cst_3) <{num_elements = 2 : i64}> : (tensor<!tf_type.variant>, tensor<0xi32>) -> tensor<*x!tf_type.string>
return %4 : tensor<*x!tf_type.string>
}
func.func private @map_while_body_21920(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.AddV2"(%arg0, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%1 = "tf.Identity"(%0) : (tensor<*xi32>) -> tensor<*xi32>
%2 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
%3 = "tf.AddV2"(%arg2, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%4 = "tf.Identity"(%3) : (tensor<*xi32>) -> tensor<*xi32>
%5 = "tf.TensorListGetItem"(%arg4, %arg2, %cst) : (tensor<!tf_type.variant>, tensor<i32>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%6 = "tf.StringUpper"(%5) {encoding = ""} : (tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string>
%7 = "tf.TensorListSetItem"(%arg3, %arg2, %6) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant>, tensor<i32>, tensor<*x!tf_type.string>) -> tensor<*x!tf_type.variant>
%8 = "tf.Identity"(%7) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
return %1, %2, %4, %8, %arg4 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>
}
func.func private @map_while_cond_21910(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<*x!tf_type.variant>) -> tensor<*xi1> {
%cst = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Less"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Less"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%2 = "tf.LogicalAnd"(%0, %1) : (tensor<*xi1>, tensor<*xi1>) -> tensor<*xi1>
%3 = "tf.Identity"(%2) : (tensor<*xi1>) -> tensor<*xi1>
return %3 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "elements of many lengths",
  case.inputs = [dense<4> : tensor<i32>],
  case.on_kernels = [dense<[0,0,1,0,1,2]> : tensor<6xi32>]} {
func.func @main(%arg0: tensor<i32>) -> tensor<*xi32> {
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<> : tensor<0xi64>}> : () -> tensor<0xi64>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.TensorListReserve"(%cst_1, %cst_2) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xi32>>>
%cst_3 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_4 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_5 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%1:5 = "tf.While"(%cst_4, %cst_5, %cst, %0, %arg0) <{body = @while_body_22900, cond = @while_cond_22890, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, !tf_type.variant, i32], _num_original_outputs = 5 : i64, output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<*xi32>>>, tensor<i32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant>, tensor<i32>)
%tensor, %lengths = "tf.TensorListConcatV2"(%1#3, %cst_3, %cst_0) : (tensor<!tf_type.variant>, tensor<1xi32>, tensor<0xi64>) -> (tensor<*xi32>, tensor<*xi64>)
return %tensor : tensor<*xi32>
}
func.func private @while_body_22900(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<i32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<i32>) {
%cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.AddV2"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%1 = "tf.Identity"(%0) : (tensor<*xi32>) -> tensor<*xi32>
%2 = "tf.Range"(%cst_2, %arg2, %cst_1) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
%3 = "tf.TensorListSetItem"(%arg3, %arg2, %2) <{resize_if_index_out_of_bounds = true}> : (tensor<!tf_type.variant>, tensor<i32>, tensor<*xi32>) -> tensor<*x!tf_type.variant>
%4 = "tf.Identity"(%3) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%5 = "tf.AddV2"(%arg0, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%6 = "tf.Identity"(%5) : (tensor<*xi32>) -> tensor<*xi32>
%7 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
return %6, %7, %1, %4, %arg4 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<i32>
}
func.func private @while_cond_22890(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<i32>) -> tensor<*xi1> {
%0 = "tf.Less"(%arg2, %arg4) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Identity"(%0) : (tensor<*xi1>) -> tensor<*xi1>
return %1 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "every change of a list",
  case.inputs = [dense<["a","b","c"]> : tensor<3x!tf_type.string>],
  case.on_kernels = [dense<"c"> : tensor<!tf_type.string>, dense<5> : tensor<i32>, dense<> : tensor<0xi32>, dense<["a",""]> : tensor<2x!tf_type.string>, dense<["b","a","","a",""]> : tensor<5x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>) -> (tensor<*x!tf_type.string>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>) {
%cst = "tf.Const"() <{value = dense<[3, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_0 = "tf.Const"() <{value = dense<5> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_2 = "tf.Const"() <{value = dense<[3, 0, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
%cst_3 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_4 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_5 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_6 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.StridedSlice"(%arg0, %cst_4, %cst_5, %cst_6) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x!tf_type.string>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*x!tf_type.string>
%cst_7 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_8 = "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_9 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%1 = "tf.StridedSlice"(%arg0, %cst_7, %cst_8, %cst_9) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<3x!tf_type.string>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*x!tf_type.string>
%cst_10 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%2 = "tf.TensorListScatterV2"(%arg0, %cst_2, %cst_10, %cst_3) {element_dtype = !tf_type.string, shape_type = i32} : (tensor<3x!tf_type.string>, tensor<3xi32>, tensor<0xi32>, tensor<i32>) -> tensor<*x!tf_type.variant>
%3 = "tf.TensorListScatterIntoExistingList"(%2, %0, %cst_1) : (tensor<*x!tf_type.variant>, tensor<*x!tf_type.string>, tensor<1xi32>) -> tensor<*x!tf_type.variant>
%4 = "tf.TensorListResize"(%3, %cst_0) : (tensor<*x!tf_type.variant>, tensor<i32>) -> tensor<*x!tf_type.variant>
%5 = "tf.TensorListPushBack"(%4, %1) : (tensor<*x!tf_type.variant>, tensor<*x!tf_type.string>) -> tensor<*x!tf_type.variant>
%output_handle, %tensor = "tf.TensorListPopBack"(%5, %cst_10) : (tensor<*x!tf_type.variant>, tensor<0xi32>) -> (tensor<*x!tf_type.variant>, tensor<*x!tf_type.string>)
%7 = "tf.TensorListElementShape"(%output_handle) : (tensor<*x!tf_type.variant>) -> tensor<*xi32>
%9 = "tf.TensorListGather"(%output_handle, %cst, %cst_10) : (tensor<*x!tf_type.variant>, tensor<2xi32>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%11 = "tf.TensorListLength"(%output_handle) : (tensor<*x!tf_type.variant>) -> tensor<*xi32>
%13 = "tf.TensorListStack"(%output_handle, %cst_10) <{num_elements = -1 : i64}> : (tensor<*x!tf_type.variant>, tensor<0xi32>) -> tensor<*x!tf_type.string>
return %tensor, %11, %7, %9, %13 : tensor<*x!tf_type.string>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "split and join",
  case.inputs = [dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[2,0,1]> : tensor<3xi64>],
  case.on_kernels = [dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[2,0,1]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>, %arg1: tensor<3xi64>) -> (tensor<*x!tf_type.string>, tensor<*xi64>) {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<> : tensor<0xi64>}> : () -> tensor<0xi64>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.TensorListSplit"(%arg0, %cst_1, %arg1) {element_dtype = !tf_type.string, shape_type = i32} : (tensor<3x!tf_type.string>, tensor<1xi32>, tensor<3xi64>) -> tensor<*x!tf_type.variant>
%tensor, %lengths = "tf.TensorListConcatV2"(%0, %cst, %cst_0) : (tensor<*x!tf_type.variant>, tensor<1xi32>, tensor<0xi64>) -> (tensor<*x!tf_type.string>, tensor<*xi64>)
return %tensor, %lengths : tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "a list too short",
  case.inputs = [dense<["a"]> : tensor<1x!tf_type.string>, dense<[2]> : tensor<1xi64>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*x!tf_type.string>, %arg1: tensor<*xi64>) -> (tensor<*x!tf_type.string>, tensor<*xi64>) {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<> : tensor<0xi64>}> : () -> tensor<0xi64>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.TensorListSplit"(%arg0, %cst_1, %arg1) {element_dtype = !tf_type.string, shape_type = i32} : (tensor<*x!tf_type.string>, tensor<1xi32>, tensor<*xi64>) -> tensor<*x!tf_type.variant>
%tensor, %lengths = "tf.TensorListConcatV2"(%0, %cst, %cst_0) : (tensor<*x!tf_type.variant>, tensor<1xi32>, tensor<0xi64>) -> (tensor<*x!tf_type.string>, tensor<*xi64>)
return %tensor, %lengths : tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "the gradient of a loop without a bound",
  case.inputs = [dense<[1.5,0.625,0.0]> : tensor<3xf32>],
  case.on_kernels = [dense<[-1.3692076,0.2007136,0.5838269]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<3xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<3> : tensor<1xi32>}> {_class = ["loc:@while"]} : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@while"]} : () -> tensor<f32>
%0 = "tf.Fill"(%cst_0, %cst_1) {_class = ["loc:@while"]} : (tensor<1xi32>, tensor<f32>) -> tensor<*xf32>
%cst_2 = "tf.Const"() <{value = dense<3> : tensor<1xi32>}> {_class = ["loc:@scan/TensorArrayUnstack/TensorListFromTensor"]} : () -> tensor<1xi32>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {_class = ["loc:@scan/TensorArrayUnstack/TensorListFromTensor"]} : () -> tensor<1xi32>
%cst_4 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> {_class = ["loc:@scan/TensorArrayUnstack/TensorListFromTensor"]} : () -> tensor<1xi32>
%1 = "tf.Slice"(%cst_2, %cst_3, %cst_4) {_class = ["loc:@scan/TensorArrayUnstack/TensorListFromTensor"]} : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%cst_5 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_class = ["loc:@scan/TensorArrayV2Stack/TensorListStack"]} : () -> tensor<0xi32>
%cst_6 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_class = ["loc:@scan/TensorArrayV2Write/TensorListSetItem"]} : () -> tensor<0xi32>
%cst_7 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> {_class = ["loc:@scan/TensorArrayV2Write/TensorListSetItem"]} : () -> tensor<f32>
%cst_8 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_class = ["loc:@scan/while"]} : () -> tensor<0xi32>
%cst_9 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_class = ["loc:@scan/while"]} : () -> tensor<0xi32>
%cst_10 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_class = ["loc:@scan/while"]} : () -> tensor<0xi32>
%cst_11 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_class = ["loc:@scan/while"]} : () -> tensor<0xi32>
%cst_12 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_class = ["loc:@scan/while"]} : () -> tensor<0xi32>
%cst_13 = "tf.Const"() <{value = dense<0> : tensor<i32>}> {_class = ["loc:@scan/while"]} : () -> tensor<i32>
%cst_14 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> {_class = ["loc:@scan/while"]} : () -> tensor<1xi32>
%cst_15 = "tf.Const"() <{value = dense<0> : tensor<i32>}> {_class = ["loc:@while"]} : () -> tensor<i32>
%cst_16 = "tf.Const"() <{value = dense<3> : tensor<1xi32>}> {_class = ["loc:@while"]} : () -> tensor<1xi32>
%cst_17 = "tf.Const"() <{value = dense<3> : tensor<1xi32>}> {_class = ["loc:@while"]} : () -> tensor<1xi32>
%cst_18 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_19 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%2 = "tf.TensorListFromTensor"(%arg0, %cst_19) : (tensor<3xf32>, tensor<0xi32>) -> tensor<*x!tf_type.variant>
%3 = "tf.TensorListElementShape"(%2) {_class = ["loc:@scan/TensorArrayV2Read/TensorListGetItem"]} : (tensor<*x!tf_type.variant>) -> tensor<*xi32>
%4 = "tf.TensorListLength"(%2) {_class = ["loc:@scan/TensorArrayV2Read/TensorListGetItem"]} : (tensor<*x!tf_type.variant>) -> tensor<*xi32>
%5 = "tf.TensorListReserve"(%3, %4) {_class = ["loc:@scan/TensorArrayV2Read/TensorListGetItem"]} : (tensor<*xi32>, tensor<*xi32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%cst_20 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_21 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%6 = "tf.TensorListReserve"(%cst_20, %cst_21) : (tensor<0xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%cst_22 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_23 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%7 = "tf.TensorListGetItem"(%2, %cst_23, %cst_22) : (tensor<*x!tf_type.variant>, tensor<i32>, tensor<0xi32>) -> tensor<*xf32>
%cst_24 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_25 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_26 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_27 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%8 = "tf.TensorListReserve"(%cst_26, %cst_27) : (tensor<0xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%9 = "tf.TensorListSetItem"(%8, %cst_25, %7) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<i32>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
%cst_28 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_29 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%10 = "tf.EmptyTensorList"(%cst_8, %cst_29) {_class = ["loc:@scan/while"]} : (tensor<0xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xi32>>>
%11 = "tf.EmptyTensorList"(%cst_11, %cst_29) {_class = ["loc:@scan/while"]} : (tensor<0xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%12 = "tf.EmptyTensorList"(%cst_10, %cst_29) {_class = ["loc:@scan/while"]} : (tensor<0xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%13 = "tf.EmptyTensorList"(%cst_9, %cst_29) {_class = ["loc:@scan/while"]} : (tensor<0xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%14 = "tf.EmptyTensorList"(%cst_14, %cst_29) {_class = ["loc:@scan/while"]} : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xi32>>>
%15 = "tf.EmptyTensorList"(%cst_12, %cst_29) {_class = ["loc:@scan/while"]} : (tensor<0xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xi32>>>
%16:12 = "tf.While"(%cst_28, %cst_29, %cst_18, %7, %9, %2, %10, %13, %12, %11, %14, %15) <{body = @scan_while_body_2795_rewritten0, cond = @scan_while_cond_2794_rewritten0, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, f32, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant], _num_original_outputs = 12 : i64, output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant<tensor<*xi32>>>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<!tf_type.variant<tensor<*xi32>>>, tensor<!tf_type.variant<tensor<*xi32>>>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>)
%17 = "tf.ZerosLike"(%16#3) {_class = ["loc:@scan/while"]} : (tensor<f32>) -> tensor<*xf32>
%18 = "tf.ZerosLike"(%16#5) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%19 = "tf.TensorListStack"(%16#4, %cst_24) <{num_elements = 3 : i64}> : (tensor<!tf_type.variant>, tensor<0xi32>) -> tensor<*xf32>
%cst_30 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_31 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%20 = "tf.EmptyTensorList"(%cst_16, %cst_31) {_class = ["loc:@while"]} : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%21 = "tf.EmptyTensorList"(%cst_17, %cst_31) {_class = ["loc:@while"]} : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%22:6 = "tf.While"(%cst_30, %cst_31, %cst, %19, %20, %21) <{body = @while_body_2841_rewritten0, cond = @while_cond_2840_rewritten0, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, f32, !tf_type.variant, !tf_type.variant], _num_original_outputs = 6 : i64, output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<3>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<*xf32>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<!tf_type.variant<tensor<*xf32>>>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>)
%23:6 = "tf.While"(%cst_15, %cst_31, %22#0, %0, %22#4, %22#5) <{body = @while_body_2841_grad_28740, cond = @while_cond_2840_rewritten_grad_29140, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, f32, !tf_type.variant, !tf_type.variant], _class = ["loc:@while"], _num_original_outputs = 6 : i64, output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<3>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<*xf32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<3xf32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>)
%24 = "tf.Identity"(%23#0) {_class = ["loc:@while"]} : (tensor<i32>) -> tensor<*xi32>
%25 = "tf.Identity"(%23#1) {_class = ["loc:@while"]} : (tensor<i32>) -> tensor<*xi32>
%26 = "tf.Identity"(%23#2) {_class = ["loc:@while"]} : (tensor<i32>) -> tensor<*xi32>
%27 = "tf.Identity"(%23#3) {_class = ["loc:@while"]} : (tensor<3xf32>) -> tensor<*xf32>
%28 = "tf.TensorListFromTensor"(%27, %cst_5) {_class = ["loc:@scan/TensorArrayV2Stack/TensorListStack"]} : (tensor<*xf32>, tensor<0xi32>) -> tensor<*x!tf_type.variant>
%29:12 = "tf.While"(%cst_13, %cst_29, %16#0, %17, %28, %18, %16#6, %16#7, %16#8, %16#9, %16#10, %16#11) <{body = @scan_while_body_2795_grad_29400, cond = @scan_while_cond_2794_rewritten_grad_30340, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, f32, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant, !tf_type.variant], _class = ["loc:@scan/while"], _num_original_outputs = 12 : i64, output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>)
%30 = "tf.Identity"(%29#0) {_class = ["loc:@scan/while"]} : (tensor<i32>) -> tensor<*xi32>
%31 = "tf.Identity"(%29#1) {_class = ["loc:@scan/while"]} : (tensor<i32>) -> tensor<*xi32>
%32 = "tf.Identity"(%29#10) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%33 = "tf.Identity"(%29#11) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%34 = "tf.Identity"(%29#2) {_class = ["loc:@scan/while"]} : (tensor<i32>) -> tensor<*xi32>
%35 = "tf.Identity"(%29#3) {_class = ["loc:@scan/while"]} : (tensor<f32>) -> tensor<*xf32>
%36 = "tf.Identity"(%29#4) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%37 = "tf.TensorListGetItem"(%36, %cst_25, %cst_6) {_class = ["loc:@scan/TensorArrayV2Write/TensorListSetItem"]} : (tensor<*x!tf_type.variant>, tensor<i32>, tensor<0xi32>) -> tensor<*xf32>
%38 = "tf.AddN"(%35, %37) {_class = ["loc:@scan/while"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%39 = "tf.TensorListSetItem"(%5, %cst_23, %38) <{resize_if_index_out_of_bounds = false}> {_class = ["loc:@scan/TensorArrayV2Read/TensorListGetItem"]} : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<i32>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
%40 = "tf.TensorListSetItem"(%36, %cst_25, %cst_7) <{resize_if_index_out_of_bounds = false}> {_class = ["loc:@scan/TensorArrayV2Write/TensorListSetItem"]} : (tensor<*x!tf_type.variant>, tensor<i32>, tensor<f32>) -> tensor<*x!tf_type.variant>
%41 = "tf.Identity"(%29#5) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%42 = "tf.AddN"(%41, %39) {_class = ["loc:@scan/while"]} : (tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%43 = "tf.TensorListStack"(%42, %1) <{num_elements = 3 : i64}> {_class = ["loc:@scan/TensorArrayUnstack/TensorListFromTensor"]} : (tensor<*x!tf_type.variant>, tensor<*xi32>) -> tensor<*xf32>
%45 = "tf.Identity"(%29#6) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%46 = "tf.Identity"(%29#7) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%47 = "tf.Identity"(%29#8) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%48 = "tf.Identity"(%29#9) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%49 = "tf.Identity"(%23#4) {_class = ["loc:@while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%50 = "tf.Identity"(%23#5) {_class = ["loc:@while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
return %43 : tensor<*xf32>
}
func.func private @scan_while_body_2795_rewritten0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<!tf_type.variant>, %arg6: tensor<!tf_type.variant>, %arg7: tensor<!tf_type.variant>, %arg8: tensor<!tf_type.variant>, %arg9: tensor<!tf_type.variant>, %arg10: tensor<!tf_type.variant>, %arg11: tensor<!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.AddV2"(%arg2, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%1 = "tf.Identity"(%0) : (tensor<*xi32>) -> tensor<*xi32>
%2 = "tf.Sin"(%arg3) : (tensor<f32>) -> tensor<*xf32>
%3 = "tf.AddV2"(%arg0, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%4 = "tf.Identity"(%3) : (tensor<*xi32>) -> tensor<*xi32>
%5 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
%6 = "tf.TensorListGetItem"(%arg5, %arg2, %cst) : (tensor<!tf_type.variant>, tensor<i32>, tensor<0xi32>) -> tensor<*xf32>
%7 = "tf.Mul"(%2, %6) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.Identity"(%7) : (tensor<*xf32>) -> tensor<*xf32>
%9 = "tf.TensorListSetItem"(%arg4, %arg2, %7) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant>, tensor<i32>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
%10 = "tf.Identity"(%9) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%11 = "tf.TensorListElementShape"(%arg5) : (tensor<!tf_type.variant>) -> tensor<*xi32>
%12 = "tf.TensorListLength"(%arg5) : (tensor<!tf_type.variant>) -> tensor<*xi32>
%13 = "tf.TensorListPushBack"(%arg7, %6) : (tensor<!tf_type.variant>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
%14 = "tf.TensorListPushBack"(%arg8, %2) : (tensor<!tf_type.variant>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
%15 = "tf.TensorListPushBack"(%arg9, %arg3) : (tensor<!tf_type.variant>, tensor<f32>) -> tensor<*x!tf_type.variant>
%16 = "tf.TensorListPushBack"(%arg10, %11) : (tensor<!tf_type.variant>, tensor<*xi32>) -> tensor<*x!tf_type.variant>
%17 = "tf.TensorListPushBack"(%arg11, %12) : (tensor<!tf_type.variant>, tensor<*xi32>) -> tensor<*x!tf_type.variant>
%18 = "tf.TensorListPushBack"(%arg6, %arg2) : (tensor<!tf_type.variant>, tensor<i32>) -> tensor<*x!tf_type.variant>
return %4, %5, %1, %8, %10, %arg5, %18, %13, %14, %15, %16, %17 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>
}
func.func private @scan_while_cond_2794_rewritten0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<*x!tf_type.variant>, %arg6: tensor<!tf_type.variant>, %arg7: tensor<!tf_type.variant>, %arg8: tensor<!tf_type.variant>, %arg9: tensor<!tf_type.variant>, %arg10: tensor<!tf_type.variant>, %arg11: tensor<!tf_type.variant>) -> tensor<*xi1> {
%cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Less"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Less"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%2 = "tf.LogicalAnd"(%1, %0) : (tensor<*xi1>, tensor<*xi1>) -> tensor<*xi1>
%3 = "tf.Identity"(%2) : (tensor<*xi1>) -> tensor<*xi1>
return %3 : tensor<*xi1>
}
func.func private @while_body_2841_rewritten0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<3xf32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) {
%cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.AddV2"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%1 = "tf.Identity"(%0) : (tensor<*xi32>) -> tensor<*xi32>
%2 = "tf.Cos"(%arg3) : (tensor<3xf32>) -> tensor<*xf32>
%3 = "tf.Mul"(%arg3, %2) : (tensor<3xf32>, tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.Identity"(%3) : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.TensorListPushBack"(%arg5, %arg3) : (tensor<!tf_type.variant>, tensor<3xf32>) -> tensor<*x!tf_type.variant>
%6 = "tf.TensorListPushBack"(%arg4, %2) : (tensor<!tf_type.variant>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
%7 = "tf.AddV2"(%arg0, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%8 = "tf.Identity"(%7) : (tensor<*xi32>) -> tensor<*xi32>
%9 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
return %8, %9, %1, %4, %6, %5 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>
}
func.func private @while_cond_2840_rewritten0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<3xf32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<!tf_type.variant>) -> tensor<*xi1> {
%cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Less"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Identity"(%0) : (tensor<*xi1>) -> tensor<*xi1>
return %1 : tensor<*xi1>
}
func.func private @while_body_2841_grad_28740(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<3xf32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) {
%cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> {_class = ["loc:@while"]} : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {_class = ["loc:@while"]} : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {_class = ["loc:@while"]} : () -> tensor<i32>
%output_handle, %tensor = "tf.TensorListPopBack"(%arg5, %cst_1) {_class = ["loc:@while"]} : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xf32>)
%output_handle_2, %tensor_3 = "tf.TensorListPopBack"(%arg4, %cst_0) {_class = ["loc:@while"]} : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xf32>)
%0 = "tf.AddV2"(%arg0, %cst) {_class = ["loc:@while"]} : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%1 = "tf.Identity"(%0) {_class = ["loc:@while"]} : (tensor<*xi32>) -> tensor<*xi32>
%2 = "tf.Identity"(%arg1) {_class = ["loc:@while"]} : (tensor<i32>) -> tensor<*xi32>
%3 = "tf.Identity"(%arg2) {_class = ["loc:@while"]} : (tensor<i32>) -> tensor<*xi32>
%4 = "tf.Identity"(%arg3) {_class = ["loc:@while"]} : (tensor<3xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%4, %tensor_3) {_class = ["loc:@while"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.Mul"(%4, %tensor) {_class = ["loc:@while"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.Neg"(%6) {_class = ["loc:@while"]} : (tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.Sin"(%tensor) {_class = ["loc:@while"]} : (tensor<*xf32>) -> tensor<*xf32>
%9 = "tf.Mul"(%7, %8) {_class = ["loc:@while"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%10 = "tf.AddN"(%5, %9) {_class = ["loc:@while"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%11 = "tf.Identity"(%10) {_class = ["loc:@while"]} : (tensor<*xf32>) -> tensor<*xf32>
return %1, %2, %3, %11, %output_handle_2, %output_handle : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>
}
func.func private @while_cond_2840_rewritten_grad_29140(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<3xf32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<!tf_type.variant>) -> tensor<*xi1> {
%0 = "tf.Less"(%arg0, %arg2) {_class = ["loc:@while"]} : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Identity"(%0) {_class = ["loc:@while"]} : (tensor<*xi1>) -> tensor<*xi1>
return %1 : tensor<*xi1>
}
func.func private @scan_while_body_2795_grad_29400(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<!tf_type.variant>, %arg6: tensor<!tf_type.variant>, %arg7: tensor<!tf_type.variant>, %arg8: tensor<!tf_type.variant>, %arg9: tensor<!tf_type.variant>, %arg10: tensor<!tf_type.variant>, %arg11: tensor<!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) {
%cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> {_class = ["loc:@scan/while"]} : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {_class = ["loc:@scan/while"]} : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {_class = ["loc:@scan/while"]} : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_class = ["loc:@scan/while"]} : () -> tensor<0xi32>
%cst_3 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {_class = ["loc:@scan/while"]} : () -> tensor<i32>
%cst_4 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> {_class = ["loc:@scan/while"]} : () -> tensor<f32>
%cst_5 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {_class = ["loc:@scan/while"]} : () -> tensor<i32>
%cst_6 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {_class = ["loc:@scan/while"]} : () -> tensor<i32>
%output_handle, %tensor = "tf.TensorListPopBack"(%arg8, %cst_6) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xf32>)
%output_handle_7, %tensor_8 = "tf.TensorListPopBack"(%arg7, %cst_5) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xf32>)
%output_handle_9, %tensor_10 = "tf.TensorListPopBack"(%arg10, %cst_0) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xi32>)
%output_handle_11, %tensor_12 = "tf.TensorListPopBack"(%arg11, %cst_1) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xi32>)
%0 = "tf.TensorListReserve"(%tensor_10, %tensor_12) {_class = ["loc:@scan/while"]} : (tensor<*xi32>, tensor<*xi32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%output_handle_13, %tensor_14 = "tf.TensorListPopBack"(%arg6, %cst_3) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xi32>)
%1 = "tf.AddV2"(%arg0, %cst) {_class = ["loc:@scan/while"]} : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%2 = "tf.Identity"(%1) {_class = ["loc:@scan/while"]} : (tensor<*xi32>) -> tensor<*xi32>
%3 = "tf.Identity"(%arg1) {_class = ["loc:@scan/while"]} : (tensor<i32>) -> tensor<*xi32>
%4 = "tf.Identity"(%arg2) {_class = ["loc:@scan/while"]} : (tensor<i32>) -> tensor<*xi32>
%5 = "tf.Identity"(%arg3) {_class = ["loc:@scan/while"]} : (tensor<f32>) -> tensor<*xf32>
%6 = "tf.Identity"(%arg4) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%7 = "tf.TensorListGetItem"(%6, %tensor_14, %cst_2) {_class = ["loc:@scan/while"]} : (tensor<*x!tf_type.variant>, tensor<*xi32>, tensor<0xi32>) -> tensor<*xf32>
%8 = "tf.AddN"(%5, %7) {_class = ["loc:@scan/while"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%9 = "tf.Mul"(%8, %tensor_8) {_class = ["loc:@scan/while"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%cst_15 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {_class = ["loc:@scan/while"]} : () -> tensor<i32>
%output_handle_16, %tensor_17 = "tf.TensorListPopBack"(%arg9, %cst_15) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xf32>)
%10 = "tf.Cos"(%tensor_17) {_class = ["loc:@scan/while"]} : (tensor<*xf32>) -> tensor<*xf32>
%11 = "tf.Mul"(%9, %10) {_class = ["loc:@scan/while"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%12 = "tf.Identity"(%11) {_class = ["loc:@scan/while"]} : (tensor<*xf32>) -> tensor<*xf32>
%13 = "tf.Mul"(%8, %tensor) {_class = ["loc:@scan/while"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%14 = "tf.TensorListSetItem"(%0, %tensor_14, %13) <{resize_if_index_out_of_bounds = false}> {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<*xi32>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
%15 = "tf.TensorListSetItem"(%6, %tensor_14, %cst_4) <{resize_if_index_out_of_bounds = false}> {_class = ["loc:@scan/while"]} : (tensor<*x!tf_type.variant>, tensor<*xi32>, tensor<f32>) -> tensor<*x!tf_type.variant>
%16 = "tf.Identity"(%15) {_class = ["loc:@scan/while"]} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%17 = "tf.Identity"(%arg5) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%18 = "tf.AddN"(%17, %14) {_class = ["loc:@scan/while"]} : (tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%19 = "tf.Identity"(%18) {_class = ["loc:@scan/while"]} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
return %2, %3, %4, %12, %16, %19, %output_handle_13, %output_handle_7, %output_handle, %output_handle_16, %output_handle_9, %output_handle_11 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>
}
func.func private @scan_while_cond_2794_rewritten_grad_30340(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<!tf_type.variant>, %arg6: tensor<!tf_type.variant>, %arg7: tensor<!tf_type.variant>, %arg8: tensor<!tf_type.variant>, %arg9: tensor<!tf_type.variant>, %arg10: tensor<!tf_type.variant>, %arg11: tensor<!tf_type.variant>) -> tensor<*xi1> {
%0 = "tf.Less"(%arg0, %arg2) {_class = ["loc:@scan/while"]} : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Identity"(%0) {_class = ["loc:@scan/while"]} : (tensor<*xi1>) -> tensor<*xi1>
return %1 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "the gradient of a branch",
  case.inputs = [dense<[-1.0,-0.75]> : tensor<2xf32>, dense<false> : tensor<i1>],
  case.on_kernels = [dense<[0.0,0.11809164]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<i1>) -> tensor<*xf32> {
%0:3 = "tf.If"(%arg1, %arg0) <{else_branch = @cond_false_3161_rewritten0, is_stateless = true, then_branch = @cond_true_3160_rewritten0}> {Tcond = i1, Tin = [f32], Tout = [f32, !tf_type.variant, !tf_type.variant], output_shapes = [#tf_type.shape<2>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i1>, tensor<2xf32>) -> (tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>)
%1 = "tf.Identity"(%0#0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> {_class = ["loc:@cond/Identity"]} : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@cond/Identity"]} : () -> tensor<f32>
%2 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@cond/Identity"]} : (tensor<1xi32>, tensor<f32>) -> tensor<*xf32>
%3 = "tf.If"(%arg1, %2, %arg0, %0#1, %0#2) <{else_branch = @cond_false_3161_grad_31970, is_stateless = true, then_branch = @cond_true_3160_grad_31780}> {Tcond = i1, Tin = [f32, f32, !tf_type.variant, !tf_type.variant], Tout = [f32], _class = ["loc:@cond"], output_shapes = [#tf_type.shape<2>]} : (tensor<i1>, tensor<*xf32>, tensor<2xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) -> tensor<*xf32>
%4 = "tf.Identity"(%3) {_class = ["loc:@cond"]} : (tensor<*xf32>) -> tensor<*xf32>
return %4 : tensor<*xf32>
}
func.func private @cond_false_3161_rewritten0(%arg0: tensor<2xf32>) -> (tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>) {
%0 = "tf.OptionalNone"() : () -> tensor<!tf_type.variant>
%1 = "tf.Exp"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
%2 = "tf.OptionalFromValue"(%1) : (tensor<*xf32>) -> tensor<*x!tf_type.variant>
%3 = "tf.Mul"(%1, %arg0) : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
%4 = "tf.Identity"(%3) : (tensor<*xf32>) -> tensor<*xf32>
return %4, %2, %0 : tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>
}
func.func private @cond_true_3160_rewritten0(%arg0: tensor<2xf32>) -> (tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) {
%0 = "tf.Mul"(%arg0, %arg0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
%1 = "tf.OptionalFromValue"(%0) : (tensor<*xf32>) -> tensor<*x!tf_type.variant>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%3 = "tf.OptionalFromValue"(%2) : (tensor<*xf32>) -> tensor<*x!tf_type.variant>
%4 = "tf.Mul"(%2, %arg0) : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
%5 = "tf.Identity"(%4) : (tensor<*xf32>) -> tensor<*xf32>
return %5, %3, %1 : tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>
}
func.func private @cond_false_3161_grad_31970(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<!tf_type.variant>, %arg3: tensor<!tf_type.variant>) -> tensor<*xf32> {
%0 = "tf.OptionalGetValue"(%arg2) {_class = ["loc:@cond"]} : (tensor<!tf_type.variant>) -> tensor<*xf32>
%1 = "tf.Identity"(%arg0) {_class = ["loc:@cond"]} : (tensor<2xf32>) -> tensor<*xf32>
%2 = "tf.Mul"(%1, %arg1) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
%3 = "tf.Mul"(%2, %0) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.Mul"(%1, %0) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.AddN"(%4, %3) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.Identity"(%5) {_class = ["loc:@cond"]} : (tensor<*xf32>) -> tensor<*xf32>
return %6 : tensor<*xf32>
}
func.func private @cond_true_3160_grad_31780(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<!tf_type.variant>, %arg3: tensor<!tf_type.variant>) -> tensor<*xf32> {
%0 = "tf.OptionalGetValue"(%arg2) {_class = ["loc:@cond"]} : (tensor<!tf_type.variant>) -> tensor<*xf32>
%1 = "tf.Identity"(%arg0) {_class = ["loc:@cond"]} : (tensor<2xf32>) -> tensor<*xf32>
%2 = "tf.Mul"(%1, %arg1) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
%3 = "tf.OptionalGetValue"(%arg3) {_class = ["loc:@cond"]} : (tensor<!tf_type.variant>) -> tensor<*xf32>
%4 = "tf.Cos"(%3) {_class = ["loc:@cond"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%2, %4) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.Mul"(%5, %arg1) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
%7 = "tf.Mul"(%5, %arg1) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
%8 = "tf.Mul"(%1, %0) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%9 = "tf.AddN"(%8, %6, %7) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%10 = "tf.Identity"(%9) {_class = ["loc:@cond"]} : (tensor<*xf32>) -> tensor<*xf32>
return %10 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "the gradient of a branch",
  case.inputs = [dense<[-1.875,-1.75]> : tensor<2xf32>, dense<true> : tensor<i1>],
  case.on_kernels = [dense<[-6.910493,-6.026842]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<i1>) -> tensor<*xf32> {
%0:3 = "tf.If"(%arg1, %arg0) <{else_branch = @cond_false_3288_rewritten0, is_stateless = true, then_branch = @cond_true_3287_rewritten0}> {Tcond = i1, Tin = [f32], Tout = [f32, !tf_type.variant, !tf_type.variant], output_shapes = [#tf_type.shape<2>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i1>, tensor<2xf32>) -> (tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>)
%1 = "tf.Identity"(%0#0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> {_class = ["loc:@cond/Identity"]} : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@cond/Identity"]} : () -> tensor<f32>
%2 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@cond/Identity"]} : (tensor<1xi32>, tensor<f32>) -> tensor<*xf32>
%3 = "tf.If"(%arg1, %2, %arg0, %0#1, %0#2) <{else_branch = @cond_false_3288_grad_33240, is_stateless = true, then_branch = @cond_true_3287_grad_33050}> {Tcond = i1, Tin = [f32, f32, !tf_type.variant, !tf_type.variant], Tout = [f32], _class = ["loc:@cond"], output_shapes = [#tf_type.shape<2>]} : (tensor<i1>, tensor<*xf32>, tensor<2xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) -> tensor<*xf32>
%4 = "tf.Identity"(%3) {_class = ["loc:@cond"]} : (tensor<*xf32>) -> tensor<*xf32>
return %4 : tensor<*xf32>
}
func.func private @cond_false_3288_rewritten0(%arg0: tensor<2xf32>) -> (tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>) {
%0 = "tf.OptionalNone"() : () -> tensor<!tf_type.variant>
%1 = "tf.Exp"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
%2 = "tf.OptionalFromValue"(%1) : (tensor<*xf32>) -> tensor<*x!tf_type.variant>
%3 = "tf.Mul"(%1, %arg0) : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
%4 = "tf.Identity"(%3) : (tensor<*xf32>) -> tensor<*xf32>
return %4, %2, %0 : tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>
}
func.func private @cond_true_3287_rewritten0(%arg0: tensor<2xf32>) -> (tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) {
%0 = "tf.Mul"(%arg0, %arg0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
%1 = "tf.OptionalFromValue"(%0) : (tensor<*xf32>) -> tensor<*x!tf_type.variant>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%3 = "tf.OptionalFromValue"(%2) : (tensor<*xf32>) -> tensor<*x!tf_type.variant>
%4 = "tf.Mul"(%2, %arg0) : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
%5 = "tf.Identity"(%4) : (tensor<*xf32>) -> tensor<*xf32>
return %5, %3, %1 : tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>
}
func.func private @cond_false_3288_grad_33240(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<!tf_type.variant>, %arg3: tensor<!tf_type.variant>) -> tensor<*xf32> {
%0 = "tf.OptionalGetValue"(%arg2) {_class = ["loc:@cond"]} : (tensor<!tf_type.variant>) -> tensor<*xf32>
%1 = "tf.Identity"(%arg0) {_class = ["loc:@cond"]} : (tensor<2xf32>) -> tensor<*xf32>
%2 = "tf.Mul"(%1, %arg1) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
%3 = "tf.Mul"(%2, %0) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.Mul"(%1, %0) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.AddN"(%4, %3) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.Identity"(%5) {_class = ["loc:@cond"]} : (tensor<*xf32>) -> tensor<*xf32>
return %6 : tensor<*xf32>
}
func.func private @cond_true_3287_grad_33050(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<!tf_type.variant>, %arg3: tensor<!tf_type.variant>) -> tensor<*xf32> {
%0 = "tf.OptionalGetValue"(%arg2) {_class = ["loc:@cond"]} : (tensor<!tf_type.variant>) -> tensor<*xf32>
%1 = "tf.Identity"(%arg0) {_class = ["loc:@cond"]} : (tensor<2xf32>) -> tensor<*xf32>
%2 = "tf.Mul"(%1, %arg1) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
%3 = "tf.OptionalGetValue"(%arg3) {_class = ["loc:@cond"]} : (tensor<!tf_type.variant>) -> tensor<*xf32>
%4 = "tf.Cos"(%3) {_class = ["loc:@cond"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%2, %4) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.Mul"(%5, %arg1) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
%7 = "tf.Mul"(%5, %arg1) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
%8 = "tf.Mul"(%1, %0) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%9 = "tf.AddN"(%8, %6, %7) {_class = ["loc:@cond"]} : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%10 = "tf.Identity"(%9) {_class = ["loc:@cond"]} : (tensor<*xf32>) -> tensor<*xf32>
return %10 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "an optional",
  case.inputs = [],
  case.on_kernels = [dense<true> : tensor<i1>]} {
func.func @main() -> tensor<*xi1> {
%cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.OptionalFromValue"(%cst_0) : (tensor<i32>) -> tensor<*x!tf_type.variant>
%1 = "tf.OptionalHasValue"(%0) {_class = ["loc:@optional"]} : (tensor<*x!tf_type.variant>) -> tensor<*xi1>
return %1 : tensor<*xi1>
}
}
