// Written by `python -m op_cases host_datasets`, with TensorFlow's answers.
module attributes {case.name = "batches",
  case.inputs = [dense<[[1.5,0.625],[0.0,-1.0],[-0.75,-1.875],[-1.75,-2.0],[-1.375,1.25]]> : tensor<5x2xf32>, dense<[3,8,0,2,9]> : tensor<5xi32>],
  case.on_kernels = [dense<[1.5,0.625,0.0,-1.0,2.0,2.0,3.0,8.0,2.0,-0.75,-1.875,-1.75,-2.0,2.0,2.0,0.0,2.0,2.0,-1.375,1.25,1.0,2.0,9.0,1.0]> : tensor<24xf32>]} {
func.func @main(%arg0: tensor<5x2xf32>, %arg1: tensor<5xi32>) -> tensor<*xf32> {
%0 = "tf.TensorSliceDataset"(%arg0, %arg1) <{is_files = false, metadata = "", output_shapes = [#tf_type.shape<2>, #tf_type.shape<>], replicate_on_split = false}> : (tensor<5x2xf32>, tensor<5xi32>) -> tensor<*x!tf_type.variant>
%cst = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%1 = "tf.BatchDatasetV2"(%0, %cst, %cst_0) <{metadata = "", output_shapes = [#tf_type.shape<?x2>, #tf_type.shape<?>], output_types = [f32, i32], parallel_copy = false}> : (tensor<*x!tf_type.variant>, tensor<i64>, tensor<i1>) -> tensor<*x!tf_type.variant>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%2 = "tf.ReduceDataset"(%1, %cst_1) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_20530, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %2 : tensor<*xf32>
}
func.func private @__inference_reduce_append_20530(%arg0: tensor<?xf32>, %arg1: tensor<?x2xf32>, %arg2: tensor<?xi32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_2 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.Reshape"(%arg1, %cst) : (tensor<?x2xf32>, tensor<1xi32>) -> tensor<*xf32>
%1 = "tf.Shape"(%arg1) : (tensor<?x2xf32>) -> tensor<*xi32>
%2 = "tf.Cast"(%1) <{Truncate = false}> : (tensor<*xi32>) -> tensor<*xf32>
%3 = "tf.Reshape"(%2, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%4 = "tf.Cast"(%arg2) <{Truncate = false}> : (tensor<?xi32>) -> tensor<*xf32>
%5 = "tf.Reshape"(%4, %cst_1) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%6 = "tf.Shape"(%arg2) : (tensor<?xi32>) -> tensor<*xi32>
%7 = "tf.Cast"(%6) <{Truncate = false}> : (tensor<*xi32>) -> tensor<*xf32>
%8 = "tf.Reshape"(%7, %cst_2) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_3 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%9 = "tf.ConcatV2"(%arg0, %0, %3, %5, %8, %cst_3) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%10 = "tf.Identity"(%9) : (tensor<*xf32>) -> tensor<*xf32>
return %10 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "whole batches",
  case.inputs = [dense<[1.0,0.5,0.125,0.25,1.75]> : tensor<5xf32>],
  case.on_kernels = [dense<[1.0,0.5,2.0,0.125,0.25,2.0]> : tensor<6xf32>]} {
func.func @main(%arg0: tensor<5xf32>) -> tensor<*xf32> {
%0 = "tf.TensorSliceDataset"(%arg0) <{is_files = false, metadata = "", output_shapes = [#tf_type.shape<>], replicate_on_split = false}> : (tensor<5xf32>) -> tensor<*x!tf_type.variant>
%cst = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<true> : tensor<i1>}> : () -> tensor<i1>
%1 = "tf.BatchDatasetV2"(%0, %cst, %cst_0) <{metadata = "", output_shapes = [#tf_type.shape<2>], output_types = [f32], parallel_copy = false}> : (tensor<*x!tf_type.variant>, tensor<i64>, tensor<i1>) -> tensor<*x!tf_type.variant>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%2 = "tf.ReduceDataset"(%1, %cst_1) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_21280, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %2 : tensor<*xf32>
}
func.func private @__inference_reduce_append_21280(%arg0: tensor<?xf32>, %arg1: tensor<2xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.Cast"(%cst_1) <{Truncate = false}> : (tensor<1xi32>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Reshape"(%arg1, %cst) : (tensor<2xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%3 = "tf.ConcatV2"(%arg0, %2, %1, %cst_2) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%4 = "tf.Identity"(%3) : (tensor<*xf32>) -> tensor<*xf32>
return %4 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "batches of a range",
  case.inputs = [dense<7> : tensor<i64>],
  case.on_kernels = [dense<[7.0,5.0,3.0,3.0,1.0,-1.0,2.0]> : tensor<7xf32>]} {
func.func @main(%arg0: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%cst_1 = "tf.Const"() <{value = dense<-2> : tensor<i64>}> : () -> tensor<i64>
%cst_2 = "tf.Const"() <{value = dense<-3> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.RangeDataset"(%arg0, %cst_2, %cst_1) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%1 = "tf.BatchDatasetV2"(%0, %cst, %cst_0) <{metadata = "", output_shapes = [#tf_type.shape<?>], output_types = [i64], parallel_copy = false}> : (tensor<*x!tf_type.variant>, tensor<i64>, tensor<i1>) -> tensor<*x!tf_type.variant>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%2 = "tf.ReduceDataset"(%1, %cst_3) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_22110, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %2 : tensor<*xf32>
}
func.func private @__inference_reduce_append_22110(%arg0: tensor<?xf32>, %arg1: tensor<?xi64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<?xi64>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Shape"(%arg1) : (tensor<?xi64>) -> tensor<*xi32>
%3 = "tf.Cast"(%2) <{Truncate = false}> : (tensor<*xi32>) -> tensor<*xf32>
%4 = "tf.Reshape"(%3, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%5 = "tf.ConcatV2"(%arg0, %1, %4, %cst_1) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%6 = "tf.Identity"(%5) : (tensor<*xf32>) -> tensor<*xf32>
return %6 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "no batches",
  case.inputs = [dense<7> : tensor<i64>],
  case.on_kernels = [dense<> : tensor<0xf32>]} {
func.func @main(%arg0: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.RangeDataset"(%arg0, %cst_2, %cst_1) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%1 = "tf.BatchDatasetV2"(%0, %cst, %cst_0) <{metadata = "", output_shapes = [#tf_type.shape<?>], output_types = [i64], parallel_copy = false}> : (tensor<*x!tf_type.variant>, tensor<i64>, tensor<i1>) -> tensor<*x!tf_type.variant>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%2 = "tf.ReduceDataset"(%1, %cst_3) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_22940, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %2 : tensor<*xf32>
}
func.func private @__inference_reduce_append_22940(%arg0: tensor<?xf32>, %arg1: tensor<?xi64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<?xi64>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Shape"(%arg1) : (tensor<?xi64>) -> tensor<*xi32>
%3 = "tf.Cast"(%2) <{Truncate = false}> : (tensor<*xi32>) -> tensor<*xf32>
%4 = "tf.Reshape"(%3, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%5 = "tf.ConcatV2"(%arg0, %1, %4, %cst_1) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%6 = "tf.Identity"(%5) : (tensor<*xf32>) -> tensor<*xf32>
return %6 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "repeats",
  case.inputs = [dense<[[-0.875],[1.25]]> : tensor<2x1xf32>],
  case.on_kernels = [dense<[-0.875,1.0,1.25,1.0,-0.875,1.0,1.25,1.0,-0.875,1.0,1.25,1.0]> : tensor<12xf32>]} {
func.func @main(%arg0: tensor<2x1xf32>) -> tensor<*xf32> {
%0 = "tf.TensorDataset"(%arg0) {Toutput_types = [f32], metadata = "", output_shapes = [#tf_type.shape<2x1>]} : (tensor<2x1xf32>) -> tensor<*x!tf_type.variant>
%cst = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.RepeatDataset"(%0, %cst) <{metadata = "", output_shapes = [#tf_type.shape<2x1>], output_types = [f32]}> : (tensor<*x!tf_type.variant>, tensor<i64>) -> tensor<*x!tf_type.variant>
%2 = "tf.MapDataset"(%1) <{f = @__inference_Dataset_map_normalize_23500, force_synchronous = false, metadata = "", output_shapes = [#tf_type.shape<2x1>], output_types = [f32], preserve_cardinality = true, use_inter_op_parallelism = true}> {f._tf_data_function = true} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%3 = "tf.UnbatchDataset"(%2) {metadata = "", output_shapes = [#tf_type.shape<1>], output_types = [f32]} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%cst_0 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%4 = "tf.ReduceDataset"(%3, %cst_0) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_23790, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %4 : tensor<*xf32>
}
func.func private @__inference_Dataset_map_normalize_23500(%arg0: tensor<2x1xf32>) -> tensor<*xf32> {
%0 = "tf.Identity"(%arg0) : (tensor<2x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
func.func private @__inference_reduce_append_23790(%arg0: tensor<?xf32>, %arg1: tensor<1xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.Cast"(%cst_1) <{Truncate = false}> : (tensor<1xi32>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Reshape"(%arg1, %cst) : (tensor<1xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%3 = "tf.ConcatV2"(%arg0, %2, %1, %cst_2) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%4 = "tf.Identity"(%3) : (tensor<*xf32>) -> tensor<*xf32>
return %4 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "an endless nothing",
  case.inputs = [dense<7> : tensor<i64>],
  case.on_kernels = [dense<> : tensor<0xf32>]} {
func.func @main(%arg0: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.RangeDataset"(%cst_1, %arg0, %cst_2) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%1 = "tf.TakeDataset"(%0, %cst) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64]}> : (tensor<*x!tf_type.variant>, tensor<i64>) -> tensor<*x!tf_type.variant>
%2 = "tf.RepeatDataset"(%1, %cst_0) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64]}> : (tensor<*x!tf_type.variant>, tensor<i64>) -> tensor<*x!tf_type.variant>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%3 = "tf.ReduceDataset"(%2, %cst_3) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_24640, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %3 : tensor<*xf32>
}
func.func private @__inference_reduce_append_24640(%arg0: tensor<?xf32>, %arg1: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%0 = "tf.Cast"(%cst_1) <{Truncate = false}> : (tensor<0xi32>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<i64>) -> tensor<*xf32>
%3 = "tf.Reshape"(%2, %cst) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%4 = "tf.ConcatV2"(%arg0, %3, %1, %cst_2) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%5 = "tf.Identity"(%4) : (tensor<*xf32>) -> tensor<*xf32>
return %5 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "a part",
  case.inputs = [dense<7> : tensor<i64>],
  case.on_kernels = [dense<[6.0,2.0,5.0,1.0]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<5> : tensor<i64>}> : () -> tensor<i64>
%cst_1 = "tf.Const"() <{value = dense<4> : tensor<i64>}> : () -> tensor<i64>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%cst_3 = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
%cst_4 = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%cst_5 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.RangeDataset"(%cst_4, %arg0, %cst_5) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%1 = "tf.RepeatDataset"(%0, %cst) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64]}> : (tensor<*x!tf_type.variant>, tensor<i64>) -> tensor<*x!tf_type.variant>
%2 = "tf.SkipDataset"(%1, %cst_0) {metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64]} : (tensor<*x!tf_type.variant>, tensor<i64>) -> tensor<*x!tf_type.variant>
%3 = "tf.ShardDataset"(%2, %cst_3, %cst_2) {metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], require_non_empty = false} : (tensor<*x!tf_type.variant>, tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%4 = "tf.TakeDataset"(%3, %cst_1) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64]}> : (tensor<*x!tf_type.variant>, tensor<i64>) -> tensor<*x!tf_type.variant>
%cst_6 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%5 = "tf.ReduceDataset"(%4, %cst_6) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_25590, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %5 : tensor<*xf32>
}
func.func private @__inference_reduce_append_25590(%arg0: tensor<?xf32>, %arg1: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%0 = "tf.Cast"(%cst_1) <{Truncate = false}> : (tensor<0xi32>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<i64>) -> tensor<*xf32>
%3 = "tf.Reshape"(%2, %cst) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%4 = "tf.ConcatV2"(%arg0, %3, %1, %cst_2) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%5 = "tf.Identity"(%4) : (tensor<*xf32>) -> tensor<*xf32>
return %5 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "numbered",
  case.inputs = [dense<[0.75,-2.0]> : tensor<2xf32>],
  case.on_kernels = [dense<[3.0,0.75,4.0,-2.0,5.0,-0.75,6.0,2.0]> : tensor<8xf32>]} {
func.func @main(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<"replicate_on_split"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%0 = "tf.Neg"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
%1 = "tf.TensorSliceDataset"(%arg0) <{is_files = false, metadata = "", output_shapes = [#tf_type.shape<>], replicate_on_split = false}> : (tensor<2xf32>) -> tensor<*x!tf_type.variant>
%2 = "tf.TensorSliceDataset"(%0) <{is_files = false, metadata = "", output_shapes = [#tf_type.shape<>], replicate_on_split = false}> : (tensor<*xf32>) -> tensor<*x!tf_type.variant>
%3 = "tf.ConcatenateDataset"(%1, %2) {metadata = "", output_shapes = [#tf_type.shape<>], output_types = [f32]} : (tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%cst_0 = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%cst_2 = "tf.Const"() <{value = dense<9223372036854775807> : tensor<i64>}> : () -> tensor<i64>
%4 = "tf.RangeDataset"(%cst_0, %cst_2, %cst_1) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%5 = "tf.RewriteDataset"(%4, %cst) {output_shapes = [#tf_type.shape<>], output_types = [i64]} : (tensor<*x!tf_type.variant>, tensor<!tf_type.string>) -> tensor<*x!tf_type.variant>
%6 = "tf.ZipDataset"(%5, %3) {N = 2 : i64, metadata = "", output_shapes = [#tf_type.shape<>, #tf_type.shape<>], output_types = [i64, f32]} : (tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%7 = "tf.ReduceDataset"(%6, %cst_3) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_26800, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %7 : tensor<*xf32>
}
func.func private @__inference_reduce_append_26800(%arg0: tensor<?xf32>, %arg1: tensor<i64>, %arg2: tensor<f32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_2 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%0 = "tf.Cast"(%cst_3) <{Truncate = false}> : (tensor<0xi32>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_4 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%2 = "tf.Cast"(%cst_4) <{Truncate = false}> : (tensor<0xi32>) -> tensor<*xf32>
%3 = "tf.Reshape"(%2, %cst_2) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%4 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<i64>) -> tensor<*xf32>
%5 = "tf.Reshape"(%4, %cst) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%6 = "tf.Reshape"(%arg2, %cst_1) : (tensor<f32>, tensor<1xi32>) -> tensor<*xf32>
%cst_5 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%7 = "tf.ConcatV2"(%arg0, %5, %1, %6, %3, %cst_5) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%8 = "tf.Identity"(%7) : (tensor<*xf32>) -> tensor<*xf32>
return %8 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "a filter",
  case.inputs = [dense<7> : tensor<i64>],
  case.on_kernels = [dense<[0.0,2.0,3.0,5.0,6.0]> : tensor<5xf32>]} {
func.func @main(%arg0: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.RangeDataset"(%cst, %arg0, %cst_0) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%1 = "tf.FilterDataset"(%0, %arg0) {Targuments = [i64], metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], predicate = @__inference_Dataset_filter_lambda_27490, predicate._tf_data_function = true} : (tensor<*x!tf_type.variant>, tensor<i64>) -> tensor<*x!tf_type.variant>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%2 = "tf.ReduceDataset"(%1, %cst_1) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_27790, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %2 : tensor<*xf32>
}
func.func private @__inference_Dataset_filter_lambda_27490(%arg0: tensor<i64>, %arg1: tensor<i64>) -> tensor<*xi1> {
%cst = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.FloorMod"(%arg0, %cst) : (tensor<i64>, tensor<i64>) -> tensor<*xi64>
%cst_0 = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.FloorMod"(%arg1, %cst_0) : (tensor<i64>, tensor<i64>) -> tensor<*xi64>
%2 = "tf.NotEqual"(%0, %1) <{incompatible_shape_error = false}> : (tensor<*xi64>, tensor<*xi64>) -> tensor<*xi1>
%3 = "tf.Identity"(%2) : (tensor<*xi1>) -> tensor<*xi1>
return %3 : tensor<*xi1>
}
func.func private @__inference_reduce_append_27790(%arg0: tensor<?xf32>, %arg1: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%0 = "tf.Cast"(%cst_1) <{Truncate = false}> : (tensor<0xi32>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<i64>) -> tensor<*xf32>
%3 = "tf.Reshape"(%2, %cst) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%4 = "tf.ConcatV2"(%arg0, %3, %1, %cst_2) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%5 = "tf.Identity"(%4) : (tensor<*xf32>) -> tensor<*xf32>
return %5 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "a start",
  case.inputs = [dense<7> : tensor<i64>],
  case.on_kernels = [dense<[0.0,1.0,2.0]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%cst_1 = "tf.Const"() <{value = dense<9> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.RangeDataset"(%cst, %cst_1, %cst_0) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%1 = "tf.TakeWhileDataset"(%0, %arg0) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], predicate = @__inference_Dataset_take_while_lambda_28440}> {predicate._tf_data_function = true} : (tensor<*x!tf_type.variant>, tensor<i64>) -> tensor<*x!tf_type.variant>
%cst_2 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%2 = "tf.ReduceDataset"(%1, %cst_2) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_28740, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %2 : tensor<*xf32>
}
func.func private @__inference_Dataset_take_while_lambda_28440(%arg0: tensor<i64>, %arg1: tensor<i64>) -> tensor<*xi1> {
%0 = "tf.Mul"(%arg0, %arg0) : (tensor<i64>, tensor<i64>) -> tensor<*xi64>
%1 = "tf.Less"(%0, %arg1) : (tensor<*xi64>, tensor<i64>) -> tensor<*xi1>
%2 = "tf.Identity"(%1) : (tensor<*xi1>) -> tensor<*xi1>
return %2 : tensor<*xi1>
}
func.func private @__inference_reduce_append_28740(%arg0: tensor<?xf32>, %arg1: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%0 = "tf.Cast"(%cst_1) <{Truncate = false}> : (tensor<0xi32>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<i64>) -> tensor<*xf32>
%3 = "tf.Reshape"(%2, %cst) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%4 = "tf.ConcatV2"(%arg0, %3, %1, %cst_2) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%5 = "tf.Identity"(%4) : (tensor<*xf32>) -> tensor<*xf32>
return %5 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "a scan",
  case.inputs = [dense<[-0.375,1.5,0.25]> : tensor<3xf32>],
  case.on_kernels = [dense<[0.140625,-0.5625,-0.09375,3.0,0.28125,-1.125,-0.1875,3.0,-0.28125,1.125,0.1875,3.0]> : tensor<12xf32>]} {
func.func @main(%arg0: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.TensorSliceDataset"(%arg0) <{is_files = false, metadata = "", output_shapes = [#tf_type.shape<>], replicate_on_split = false}> : (tensor<3xf32>) -> tensor<*x!tf_type.variant>
%cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%1 = "tf.StridedSlice"(%arg0, %cst, %cst_0, %cst_1) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<3xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.ScanDataset"(%0, %1, %arg0) {Targuments = [f32], Tstate = [f32], f = @__inference_Dataset_scan_lambda_29430, f._tf_data_function = true, metadata = "", output_shapes = [#tf_type.shape<3>], output_types = [f32], preserve_cardinality = true, use_default_device = true} : (tensor<*x!tf_type.variant>, tensor<*xf32>, tensor<3xf32>) -> tensor<*x!tf_type.variant>
%cst_2 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%3 = "tf.ReduceDataset"(%2, %cst_2) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_29710, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %3 : tensor<*xf32>
}
func.func private @__inference_Dataset_scan_lambda_29430(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<3xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.AddV2"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%2 = "tf.Mul"(%arg0, %arg2) : (tensor<f32>, tensor<3xf32>) -> tensor<*xf32>
%3 = "tf.Identity"(%2) : (tensor<*xf32>) -> tensor<*xf32>
return %1, %3 : tensor<*xf32>, tensor<*xf32>
}
func.func private @__inference_reduce_append_29710(%arg0: tensor<?xf32>, %arg1: tensor<3xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.Cast"(%cst_1) <{Truncate = false}> : (tensor<1xi32>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Reshape"(%arg1, %cst) : (tensor<3xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%3 = "tf.ConcatV2"(%arg0, %2, %1, %cst_2) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%4 = "tf.Identity"(%3) : (tensor<*xf32>) -> tensor<*xf32>
return %4 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "maps",
  case.inputs = [dense<[[-1.875,1.125],[1.0,1.375]]> : tensor<2x2xf32>],
  case.on_kernels = [dense<[5.390625,0.140625,0.0,0.421875,2.0,2.0,-2.875,0.171875,0.0,0.515625,2.0,2.0]> : tensor<12xf32>]} {
func.func @main(%arg0: tensor<2x2xf32>) -> tensor<*xf32> {
%0 = "tf.TensorSliceDataset"(%arg0) <{is_files = false, metadata = "", output_shapes = [#tf_type.shape<2>], replicate_on_split = false}> : (tensor<2x2xf32>) -> tensor<*x!tf_type.variant>
%1 = "tf.DummyMemoryCache"() : () -> tensor<!tf_type.resource>
%2 = "tf.MapDataset"(%0, %arg0) <{f = @__inference_Dataset_map_lambda_30420, force_synchronous = false, metadata = "", output_shapes = [#tf_type.shape<2x2>, #tf_type.shape<2>], output_types = [f32, f32], preserve_cardinality = true, use_inter_op_parallelism = true}> {f._tf_data_function = true} : (tensor<*x!tf_type.variant>, tensor<2x2xf32>) -> tensor<*x!tf_type.variant>
%cst = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<""> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%3 = "tf.CacheDatasetV2"(%2, %cst_0, %1) <{metadata = "", output_shapes = [#tf_type.shape<2x2>, #tf_type.shape<2>], output_types = [f32, f32]}> : (tensor<*x!tf_type.variant>, tensor<!tf_type.string>, tensor<!tf_type.resource>) -> tensor<*x!tf_type.variant>
%4 = "tf.PrefetchDataset"(%3, %cst) <{buffer_size_min = 0 : i64, legacy_autotune = false, metadata = "", output_shapes = [#tf_type.shape<2x2>, #tf_type.shape<2>], output_types = [f32, f32], slack_period = 0 : i64}> {_class = ["loc:@CacheDatasetV2"]} : (tensor<*x!tf_type.variant>, tensor<i64>) -> tensor<*x!tf_type.variant>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%5 = "tf.ParallelMapDatasetV2"(%4, %cst_1) <{deterministic = "default", f = @__inference_Dataset_map_lambda_30540, metadata = "", output_shapes = [#tf_type.shape<2x2>], output_types = [f32], preserve_cardinality = true, use_inter_op_parallelism = true, use_unbounded_threadpool = false}> {f._tf_data_function = true} : (tensor<*x!tf_type.variant>, tensor<i64>) -> tensor<*x!tf_type.variant>
%6 = "tf.OptionsDataset"(%5) {_class = ["loc:@ParallelMapDatasetV2"], metadata = "", output_shapes = [#tf_type.shape<2x2>], output_types = [f32], serialized_options = "\08\01\12\00\1A\00*\00:\00b\00"} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%cst_2 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%7 = "tf.ReduceDataset"(%6, %cst_2) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_30840, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %7 : tensor<*xf32>
}
func.func private @__inference_Dataset_map_lambda_30420(%arg0: tensor<2xf32>, %arg1: tensor<2x2xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.Identity"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
%1 = "tf.Mul"(%arg0, %arg1) : (tensor<2xf32>, tensor<2x2xf32>) -> tensor<*xf32>
%2 = "tf.Identity"(%1) : (tensor<*xf32>) -> tensor<*xf32>
return %2, %0 : tensor<*xf32>, tensor<*xf32>
}
func.func private @__inference_Dataset_map_lambda_30540(%arg0: tensor<2x2xf32>, %arg1: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.Sub"(%arg0, %arg1) : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
func.func private @__inference_reduce_append_30840(%arg0: tensor<?xf32>, %arg1: tensor<2x2xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
%0 = "tf.Cast"(%cst_1) <{Truncate = false}> : (tensor<2xi32>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Reshape"(%arg1, %cst) : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%3 = "tf.ConcatV2"(%arg0, %2, %1, %cst_2) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%4 = "tf.Identity"(%3) : (tensor<*xf32>) -> tensor<*xf32>
return %4 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "a flat map",
  case.inputs = [dense<7> : tensor<i64>],
  case.on_kernels = [dense<[0.0,0.0,1.0,0.0,1.0,2.0]> : tensor<6xf32>]} {
func.func @main(%arg0: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%cst_1 = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.Sub"(%arg0, %cst_1) : (tensor<i64>, tensor<i64>) -> tensor<*xi64>
%1 = "tf.RangeDataset"(%cst, %0, %cst_0) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<*xi64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%2 = "tf.FlatMapDataset"(%1) <{f = @__inference_Dataset_flat_map_range_31510, metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64]}> {f._tf_data_function = true} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%cst_2 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%3 = "tf.ReduceDataset"(%2, %cst_2) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_31810, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %3 : tensor<*xf32>
}
func.func private @__inference_Dataset_flat_map_range_31510(%arg0: tensor<i64>) -> tensor<*x!tf_type.variant> {
%cst = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.RangeDataset"(%cst, %arg0, %cst_0) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.variant>
"tf.NoOp"() : () -> ()
%1 = "tf.Identity"(%0) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
return %1 : tensor<*x!tf_type.variant>
}
func.func private @__inference_reduce_append_31810(%arg0: tensor<?xf32>, %arg1: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%0 = "tf.Cast"(%cst_1) <{Truncate = false}> : (tensor<0xi32>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<i64>) -> tensor<*xf32>
%3 = "tf.Reshape"(%2, %cst) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%4 = "tf.ConcatV2"(%arg0, %3, %1, %cst_2) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%5 = "tf.Identity"(%4) : (tensor<*xf32>) -> tensor<*xf32>
return %5 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "turns",
  case.inputs = [dense<7> : tensor<i64>],
  case.on_kernels = [dense<[10.0,20.0,30.0,11.0,31.0,12.0,40.0,32.0,41.0,33.0,60.0,61.0,62.0]> : tensor<13xf32>]} {
func.func @main(%arg0: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.RangeDataset"(%cst_1, %arg0, %cst_2) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%1 = "tf.InterleaveDataset"(%0, %cst_0, %cst) {Targuments = [], f = @__inference_Dataset_interleave_lambda_32620, f._tf_data_function = true, metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64]} : (tensor<*x!tf_type.variant>, tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%2 = "tf.ReduceDataset"(%1, %cst_3) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_32940, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %2 : tensor<*xf32>
}
func.func private @__inference_Dataset_interleave_lambda_32620(%arg0: tensor<i64>) -> tensor<*x!tf_type.variant> {
%cst = "tf.Const"() <{value = dense<5> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<10> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.Mul"(%cst_0, %arg0) : (tensor<i64>, tensor<i64>) -> tensor<*xi64>
%cst_1 = "tf.Const"() <{value = dense<10> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.Mul"(%cst_1, %arg0) : (tensor<i64>, tensor<i64>) -> tensor<*xi64>
%cst_2 = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
%2 = "tf.Mul"(%arg0, %cst_2) : (tensor<i64>, tensor<i64>) -> tensor<*xi64>
%3 = "tf.FloorMod"(%2, %cst) : (tensor<*xi64>, tensor<i64>) -> tensor<*xi64>
%4 = "tf.AddV2"(%1, %3) : (tensor<*xi64>, tensor<*xi64>) -> tensor<*xi64>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%5 = "tf.RangeDataset"(%0, %4, %cst_3) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<*xi64>, tensor<*xi64>, tensor<i64>) -> tensor<*x!tf_type.variant>
"tf.NoOp"() : () -> ()
%6 = "tf.Identity"(%5) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
return %6 : tensor<*x!tf_type.variant>
}
func.func private @__inference_reduce_append_32940(%arg0: tensor<?xf32>, %arg1: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%0 = "tf.Cast"(%cst_1) <{Truncate = false}> : (tensor<0xi32>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<i64>) -> tensor<*xf32>
%3 = "tf.Reshape"(%2, %cst) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%4 = "tf.ConcatV2"(%arg0, %3, %1, %cst_2) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%5 = "tf.Identity"(%4) : (tensor<*xf32>) -> tensor<*xf32>
return %5 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "turns",
  case.inputs = [dense<7> : tensor<i64>],
  case.on_kernels = [dense<[10.0,11.0,20.0,30.0,31.0,12.0,40.0,41.0,32.0,33.0,60.0,61.0,62.0]> : tensor<13xf32>]} {
func.func @main(%arg0: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%cst_1 = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
%cst_2 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%cst_3 = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%cst_4 = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%cst_5 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.RangeDataset"(%cst_4, %arg0, %cst_5) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%1 = "tf.ParallelInterleaveDatasetV4"(%0, %cst_1, %cst, %cst_0, %cst_3, %cst_2) {Targuments = [], deterministic = "default", f = @__inference_Dataset_interleave_lambda_33780, f._tf_data_function = true, metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64]} : (tensor<*x!tf_type.variant>, tensor<i64>, tensor<i64>, tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%cst_6 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%2 = "tf.ReduceDataset"(%1, %cst_6) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_34130, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %2 : tensor<*xf32>
}
func.func private @__inference_Dataset_interleave_lambda_33780(%arg0: tensor<i64>) -> tensor<*x!tf_type.variant> {
%cst = "tf.Const"() <{value = dense<5> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<10> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.Mul"(%cst_0, %arg0) : (tensor<i64>, tensor<i64>) -> tensor<*xi64>
%cst_1 = "tf.Const"() <{value = dense<10> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.Mul"(%cst_1, %arg0) : (tensor<i64>, tensor<i64>) -> tensor<*xi64>
%cst_2 = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
%2 = "tf.Mul"(%arg0, %cst_2) : (tensor<i64>, tensor<i64>) -> tensor<*xi64>
%3 = "tf.FloorMod"(%2, %cst) : (tensor<*xi64>, tensor<i64>) -> tensor<*xi64>
%4 = "tf.AddV2"(%1, %3) : (tensor<*xi64>, tensor<*xi64>) -> tensor<*xi64>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%5 = "tf.RangeDataset"(%0, %4, %cst_3) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<*xi64>, tensor<*xi64>, tensor<i64>) -> tensor<*x!tf_type.variant>
"tf.NoOp"() : () -> ()
%6 = "tf.Identity"(%5) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
return %6 : tensor<*x!tf_type.variant>
}
func.func private @__inference_reduce_append_34130(%arg0: tensor<?xf32>, %arg1: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%0 = "tf.Cast"(%cst_1) <{Truncate = false}> : (tensor<0xi32>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<i64>) -> tensor<*xf32>
%3 = "tf.Reshape"(%2, %cst) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%4 = "tf.ConcatV2"(%arg0, %3, %1, %cst_2) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%5 = "tf.Identity"(%4) : (tensor<*xf32>) -> tensor<*xf32>
return %5 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "windows",
  case.inputs = [dense<7> : tensor<i64>],
  case.on_kernels = [dense<[0.0,1.0,2.0,3.0,1.0,2.0,3.0,3.0,2.0,3.0,4.0,3.0,3.0,4.0,5.0,3.0,4.0,5.0,6.0,3.0]> : tensor<20xf32>]} {
func.func @main(%arg0: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<true> : tensor<i1>}> : () -> tensor<i1>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%cst_1 = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.RangeDataset"(%cst_2, %arg0, %cst_3) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%cst_4 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.WindowDataset"(%0, %cst_1, %cst_0, %cst_4, %cst) {metadata = "", output_shapes = [#tf_type.shape<>], output_types = [!tf_type.variant]} : (tensor<*x!tf_type.variant>, tensor<i64>, tensor<i64>, tensor<i64>, tensor<i1>) -> tensor<*x!tf_type.variant>
%2 = "tf.FlatMapDataset"(%1) <{f = @__inference_Dataset_flat_map_lambda_34860, metadata = "", output_shapes = [#tf_type.shape<?>], output_types = [i64]}> {f._tf_data_function = true} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%cst_5 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%3 = "tf.ReduceDataset"(%2, %cst_5) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_35160, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %3 : tensor<*xf32>
}
func.func private @__inference_Dataset_flat_map_lambda_34860(%arg0: tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant> {
%cst = "tf.Const"() <{value = dense<9> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%0 = "tf.BatchDatasetV2"(%arg0, %cst, %cst_0) <{metadata = "", output_shapes = [#tf_type.shape<?>], output_types = [i64], parallel_copy = false}> : (tensor<!tf_type.variant>, tensor<i64>, tensor<i1>) -> tensor<*x!tf_type.variant>
%1 = "tf.Identity"(%0) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
return %1 : tensor<*x!tf_type.variant>
}
func.func private @__inference_reduce_append_35160(%arg0: tensor<?xf32>, %arg1: tensor<?xi64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<?xi64>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Shape"(%arg1) : (tensor<?xi64>) -> tensor<*xi32>
%3 = "tf.Cast"(%2) <{Truncate = false}> : (tensor<*xi32>) -> tensor<*xf32>
%4 = "tf.Reshape"(%3, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%5 = "tf.ConcatV2"(%arg0, %1, %4, %cst_1) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%6 = "tf.Identity"(%5) : (tensor<*xf32>) -> tensor<*xf32>
return %6 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "windows",
  case.inputs = [dense<7> : tensor<i64>],
  case.on_kernels = [dense<[0.0,2.0,2.0,4.0,6.0,2.0]> : tensor<6xf32>]} {
func.func @main(%arg0: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%cst_0 = "tf.Const"() <{value = dense<4> : tensor<i64>}> : () -> tensor<i64>
%cst_1 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.RangeDataset"(%cst_2, %arg0, %cst_3) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%cst_4 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.WindowDataset"(%0, %cst_1, %cst_0, %cst_4, %cst) {metadata = "", output_shapes = [#tf_type.shape<>], output_types = [!tf_type.variant]} : (tensor<*x!tf_type.variant>, tensor<i64>, tensor<i64>, tensor<i64>, tensor<i1>) -> tensor<*x!tf_type.variant>
%2 = "tf.FlatMapDataset"(%1) <{f = @__inference_Dataset_flat_map_lambda_35890, metadata = "", output_shapes = [#tf_type.shape<?>], output_types = [i64]}> {f._tf_data_function = true} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%cst_5 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%3 = "tf.ReduceDataset"(%2, %cst_5) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_36190, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %3 : tensor<*xf32>
}
func.func private @__inference_Dataset_flat_map_lambda_35890(%arg0: tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant> {
%cst = "tf.Const"() <{value = dense<9> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%0 = "tf.BatchDatasetV2"(%arg0, %cst, %cst_0) <{metadata = "", output_shapes = [#tf_type.shape<?>], output_types = [i64], parallel_copy = false}> : (tensor<!tf_type.variant>, tensor<i64>, tensor<i1>) -> tensor<*x!tf_type.variant>
%1 = "tf.Identity"(%0) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
return %1 : tensor<*x!tf_type.variant>
}
func.func private @__inference_reduce_append_36190(%arg0: tensor<?xf32>, %arg1: tensor<?xi64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<?xi64>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Shape"(%arg1) : (tensor<?xi64>) -> tensor<*xi32>
%3 = "tf.Cast"(%2) <{Truncate = false}> : (tensor<*xi32>) -> tensor<*xf32>
%4 = "tf.Reshape"(%3, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%5 = "tf.ConcatV2"(%arg0, %1, %4, %cst_1) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%6 = "tf.Identity"(%5) : (tensor<*xf32>) -> tensor<*xf32>
return %6 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "windows",
  case.inputs = [dense<7> : tensor<i64>],
  case.on_kernels = [dense<[0.0,1.0,2.0,3.0,2.0,3.0,4.0,3.0,4.0,5.0,6.0,3.0,6.0,1.0]> : tensor<14xf32>]} {
func.func @main(%arg0: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%cst_0 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%cst_1 = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.RangeDataset"(%cst_2, %arg0, %cst_3) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%cst_4 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.WindowDataset"(%0, %cst_1, %cst_0, %cst_4, %cst) {metadata = "", output_shapes = [#tf_type.shape<>], output_types = [!tf_type.variant]} : (tensor<*x!tf_type.variant>, tensor<i64>, tensor<i64>, tensor<i64>, tensor<i1>) -> tensor<*x!tf_type.variant>
%2 = "tf.FlatMapDataset"(%1) <{f = @__inference_Dataset_flat_map_lambda_36920, metadata = "", output_shapes = [#tf_type.shape<?>], output_types = [i64]}> {f._tf_data_function = true} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%cst_5 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%3 = "tf.ReduceDataset"(%2, %cst_5) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_37220, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %3 : tensor<*xf32>
}
func.func private @__inference_Dataset_flat_map_lambda_36920(%arg0: tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant> {
%cst = "tf.Const"() <{value = dense<9> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%0 = "tf.BatchDatasetV2"(%arg0, %cst, %cst_0) <{metadata = "", output_shapes = [#tf_type.shape<?>], output_types = [i64], parallel_copy = false}> : (tensor<!tf_type.variant>, tensor<i64>, tensor<i1>) -> tensor<*x!tf_type.variant>
%1 = "tf.Identity"(%0) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
return %1 : tensor<*x!tf_type.variant>
}
func.func private @__inference_reduce_append_37220(%arg0: tensor<?xf32>, %arg1: tensor<?xi64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<?xi64>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Shape"(%arg1) : (tensor<?xi64>) -> tensor<*xi32>
%3 = "tf.Cast"(%2) <{Truncate = false}> : (tensor<*xi32>) -> tensor<*xf32>
%4 = "tf.Reshape"(%3, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%5 = "tf.ConcatV2"(%arg0, %1, %4, %cst_1) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%6 = "tf.Identity"(%5) : (tensor<*xf32>) -> tensor<*xf32>
return %6 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "padded batches",
  case.inputs = [dense<7> : tensor<i64>],
  case.on_kernels = [dense<[-7.0,0.0,2.0,1.0,0.0,1.0,-7.0,0.0,1.0,2.0,2.0,3.0,0.0,1.0,2.0,3.0,1.0,4.0]> : tensor<18xf32>]} {
func.func @main(%arg0: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi64>}> : () -> tensor<1xi64>
%0 = "tf.Neg"(%arg0) : (tensor<i64>) -> tensor<*xi64>
%cst_0 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%cst_1 = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%cst_4 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.Sub"(%arg0, %cst_4) : (tensor<i64>, tensor<i64>) -> tensor<*xi64>
%2 = "tf.RangeDataset"(%cst_2, %1, %cst_3) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<*xi64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%3 = "tf.MapDataset"(%2) <{f = @__inference_Dataset_map_range_37980, force_synchronous = false, metadata = "", output_shapes = [#tf_type.shape<?>], output_types = [i64], preserve_cardinality = true, use_inter_op_parallelism = true}> {f._tf_data_function = true} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%4 = "tf.PaddedBatchDatasetV2"(%3, %cst_0, %cst, %0, %cst_1) {N = 1 : i64, Toutput_types = [i64], metadata = "", output_shapes = [#tf_type.shape<?x?>], parallel_copy = false} : (tensor<*x!tf_type.variant>, tensor<i64>, tensor<1xi64>, tensor<*xi64>, tensor<i1>) -> tensor<*x!tf_type.variant>
%cst_5 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%5 = "tf.ReduceDataset"(%4, %cst_5) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_38330, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %5 : tensor<*xf32>
}
func.func private @__inference_Dataset_map_range_37980(%arg0: tensor<i64>) -> tensor<*xi64> {
%cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Cast"(%cst) <{Truncate = false}> : (tensor<i32>) -> tensor<*xi64>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%1 = "tf.Cast"(%cst_0) <{Truncate = false}> : (tensor<i32>) -> tensor<*xi64>
%2 = "tf.Range"(%1, %arg0, %0) : (tensor<*xi64>, tensor<i64>, tensor<*xi64>) -> tensor<*xi64>
%3 = "tf.Identity"(%2) : (tensor<*xi64>) -> tensor<*xi64>
return %3 : tensor<*xi64>
}
func.func private @__inference_reduce_append_38330(%arg0: tensor<?xf32>, %arg1: tensor<?x?xi64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<?x?xi64>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Shape"(%arg1) : (tensor<?x?xi64>) -> tensor<*xi32>
%3 = "tf.Cast"(%2) <{Truncate = false}> : (tensor<*xi32>) -> tensor<*xf32>
%4 = "tf.Reshape"(%3, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%5 = "tf.ConcatV2"(%arg0, %1, %4, %cst_1) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%6 = "tf.Identity"(%5) : (tensor<*xf32>) -> tensor<*xf32>
return %6 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "padded batches",
  case.inputs = [dense<7> : tensor<i64>],
  case.on_kernels = [dense<[-7.0,-7.0,-7.0,-7.0,-7.0,-7.0,0.0,-7.0,-7.0,-7.0,-7.0,-7.0,2.0,6.0,0.0,1.0,-7.0,-7.0,-7.0,-7.0,0.0,1.0,2.0,-7.0,-7.0,-7.0,2.0,6.0,0.0,1.0,2.0,3.0,-7.0,-7.0,1.0,6.0]> : tensor<36xf32>]} {
func.func @main(%arg0: tensor<i64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<6> : tensor<1xi64>}> : () -> tensor<1xi64>
%0 = "tf.Neg"(%arg0) : (tensor<i64>) -> tensor<*xi64>
%cst_0 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%cst_1 = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%cst_4 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.Sub"(%arg0, %cst_4) : (tensor<i64>, tensor<i64>) -> tensor<*xi64>
%2 = "tf.RangeDataset"(%cst_2, %1, %cst_3) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<*xi64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%3 = "tf.MapDataset"(%2) <{f = @__inference_Dataset_map_range_39090, force_synchronous = false, metadata = "", output_shapes = [#tf_type.shape<?>], output_types = [i64], preserve_cardinality = true, use_inter_op_parallelism = true}> {f._tf_data_function = true} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%4 = "tf.PaddedBatchDatasetV2"(%3, %cst_0, %cst, %0, %cst_1) {N = 1 : i64, Toutput_types = [i64], metadata = "", output_shapes = [#tf_type.shape<?x6>], parallel_copy = false} : (tensor<*x!tf_type.variant>, tensor<i64>, tensor<1xi64>, tensor<*xi64>, tensor<i1>) -> tensor<*x!tf_type.variant>
%cst_5 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%5 = "tf.ReduceDataset"(%4, %cst_5) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_39440, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %5 : tensor<*xf32>
}
func.func private @__inference_Dataset_map_range_39090(%arg0: tensor<i64>) -> tensor<*xi64> {
%cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Cast"(%cst) <{Truncate = false}> : (tensor<i32>) -> tensor<*xi64>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%1 = "tf.Cast"(%cst_0) <{Truncate = false}> : (tensor<i32>) -> tensor<*xi64>
%2 = "tf.Range"(%1, %arg0, %0) : (tensor<*xi64>, tensor<i64>, tensor<*xi64>) -> tensor<*xi64>
%3 = "tf.Identity"(%2) : (tensor<*xi64>) -> tensor<*xi64>
return %3 : tensor<*xi64>
}
func.func private @__inference_reduce_append_39440(%arg0: tensor<?xf32>, %arg1: tensor<?x6xi64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<?x6xi64>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Shape"(%arg1) : (tensor<?x6xi64>) -> tensor<*xi32>
%3 = "tf.Cast"(%2) <{Truncate = false}> : (tensor<*xi32>) -> tensor<*xf32>
%4 = "tf.Reshape"(%3, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%5 = "tf.ConcatV2"(%arg0, %1, %4, %cst_1) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%6 = "tf.Identity"(%5) : (tensor<*xf32>) -> tensor<*xf32>
return %6 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "uneven",
  case.inputs = [dense<7> : tensor<i64>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*xi64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.RangeDataset"(%cst_1, %arg0, %cst_2) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<*xi64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%1 = "tf.MapDataset"(%0) <{f = @__inference_Dataset_map_range_40130, force_synchronous = false, metadata = "", output_shapes = [#tf_type.shape<?>], output_types = [i64], preserve_cardinality = true, use_inter_op_parallelism = true}> {f._tf_data_function = true} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%2 = "tf.BatchDatasetV2"(%1, %cst, %cst_0) <{metadata = "", output_shapes = [#tf_type.shape<?x?>], output_types = [i64], parallel_copy = false}> : (tensor<*x!tf_type.variant>, tensor<i64>, tensor<i1>) -> tensor<*x!tf_type.variant>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%3 = "tf.ReduceDataset"(%2, %cst_3) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_40460, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %3 : tensor<*xf32>
}
func.func private @__inference_Dataset_map_range_40130(%arg0: tensor<i64>) -> tensor<*xi64> {
%cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Cast"(%cst) <{Truncate = false}> : (tensor<i32>) -> tensor<*xi64>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%1 = "tf.Cast"(%cst_0) <{Truncate = false}> : (tensor<i32>) -> tensor<*xi64>
%2 = "tf.Range"(%1, %arg0, %0) : (tensor<*xi64>, tensor<i64>, tensor<*xi64>) -> tensor<*xi64>
%3 = "tf.Identity"(%2) : (tensor<*xi64>) -> tensor<*xi64>
return %3 : tensor<*xi64>
}
func.func private @__inference_reduce_append_40460(%arg0: tensor<?xf32>, %arg1: tensor<?x?xi64>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.Cast"(%arg1) <{Truncate = false}> : (tensor<?x?xi64>) -> tensor<*xf32>
%1 = "tf.Reshape"(%0, %cst) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.Shape"(%arg1) : (tensor<?x?xi64>) -> tensor<*xi32>
%3 = "tf.Cast"(%2) <{Truncate = false}> : (tensor<*xi32>) -> tensor<*xf32>
%4 = "tf.Reshape"(%3, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%5 = "tf.ConcatV2"(%arg0, %1, %4, %cst_1) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%6 = "tf.Identity"(%5) : (tensor<*xf32>) -> tensor<*xf32>
return %6 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "older ops",
  case.inputs = [dense<[-1.375,-1.75,1.5]> : tensor<3xf32>],
  case.on_kernels = [dense<[1.375,1.75,2.0,-1.5,1.0]> : tensor<5xf32>]} {
func.func @main(%arg0: tensor<3xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<""> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%cst_0 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.TensorSliceDataset"(%arg0) <{is_files = false, metadata = "", output_shapes = [#tf_type.shape<>], replicate_on_split = false}> : (tensor<3xf32>) -> tensor<*x!tf_type.variant>
%cst_1 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%cst_2 = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%1 = "tf.BatchDatasetV2"(%0, %cst_1, %cst_2) <{metadata = "", output_shapes = [#tf_type.shape<?>], output_types = [f32], parallel_copy = false}> : (tensor<*x!tf_type.variant>, tensor<i64>, tensor<i1>) -> tensor<*x!tf_type.variant>
%2 = "tf.ParallelMapDataset"(%1, %cst_0) <{f = @"__inference_<lambda>_41080", metadata = "", output_shapes = [#tf_type.shape<?>], output_types = [f32], preserve_cardinality = false, sloppy = false, use_inter_op_parallelism = true}> : (tensor<*x!tf_type.variant>, tensor<i32>) -> tensor<*x!tf_type.variant>
%3 = "tf.CacheDataset"(%2, %cst) {metadata = "", output_shapes = [#tf_type.shape<?>], output_types = [f32]} : (tensor<*x!tf_type.variant>, tensor<!tf_type.string>) -> tensor<*x!tf_type.variant>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%4 = "tf.ReduceDataset"(%3, %cst_3) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_append_41390, output_shapes = [#tf_type.shape<?>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<0xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %4 : tensor<*xf32>
}
func.func private @"__inference_<lambda>_41080"(%arg0: tensor<?xf32>) -> tensor<*xf32> {
%0 = "tf.Neg"(%arg0) : (tensor<?xf32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
func.func private @__inference_reduce_append_41390(%arg0: tensor<?xf32>, %arg1: tensor<?xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.Reshape"(%arg1, %cst) : (tensor<?xf32>, tensor<1xi32>) -> tensor<*xf32>
%1 = "tf.Shape"(%arg1) : (tensor<?xf32>) -> tensor<*xi32>
%2 = "tf.Cast"(%1) <{Truncate = false}> : (tensor<*xi32>) -> tensor<*xf32>
%3 = "tf.Reshape"(%2, %cst_0) : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%4 = "tf.ConcatV2"(%arg0, %0, %3, %cst_1) : (tensor<?xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%5 = "tf.Identity"(%4) : (tensor<*xf32>) -> tensor<*xf32>
return %5 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "a for loop",
  case.inputs = [dense<[-2.0,0.125,-1.75,-0.875,-0.125,-0.375,-0.375,-2.0,-2.0]> : tensor<9xf32>],
  case.on_kernels = [dense<4.75> : tensor<f32>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%0 = "tf.TensorSliceDataset"(%arg0) <{is_files = false, metadata = "", output_shapes = [#tf_type.shape<>], replicate_on_split = false}> : (tensor<9xf32>) -> tensor<*x!tf_type.variant>
%cst_0 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%cst_1 = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%1 = "tf.BatchDatasetV2"(%0, %cst_0, %cst_1) <{metadata = "", output_shapes = [#tf_type.shape<?>], output_types = [f32], parallel_copy = false}> : (tensor<*x!tf_type.variant>, tensor<i64>, tensor<i1>) -> tensor<*x!tf_type.variant>
%cst_2 = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%cst_3 = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%2 = "tf.ScanDataset"(%1, %cst, %cst_3) {Targuments = [], Tstate = [f32, i1], f = @__inference_Dataset_scan_scan_body_43210, f._tf_data_function = true, metadata = "", output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>], output_types = [f32, i1, i1], preserve_cardinality = true, use_default_device = false} : (tensor<*x!tf_type.variant>, tensor<f32>, tensor<i1>) -> tensor<*x!tf_type.variant>
%3 = "tf.TakeWhileDataset"(%2) <{metadata = "", output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>], output_types = [f32, i1, i1], predicate = @__inference_Dataset_take_while_take_while_predicate_43280}> {predicate._tf_data_function = true} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%4:2 = "tf.ReduceDataset"(%3, %cst, %cst_2) <{Targuments = [], Tstate = [f32, i1], f = @__inference_reduce_reduce_body_43390, output_shapes = [#tf_type.shape<>, #tf_type.shape<>], output_types = [f32, i1], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<f32>, tensor<i1>) -> (tensor<*xf32>, tensor<*xi1>)
"tf.NoOp"() : () -> ()
return %4#0 : tensor<*xf32>
}
func.func private @__inference_Dataset_scan_scan_body_43210(%arg0: tensor<f32>, %arg1: tensor<i1>, %arg2: tensor<?xf32>) -> (tensor<*xf32>, tensor<*xi1>, tensor<*xf32>, tensor<*xi1>, tensor<*xi1>) {
%0 = "tf.LogicalNot"(%arg1) : (tensor<i1>) -> tensor<*xi1>
%1 = "tf.Identity"(%0) : (tensor<*xi1>) -> tensor<*xi1>
%2:2 = "tf.If"(%0, %arg0, %arg1, %arg2) <{else_branch = @cond_false_42590, is_stateless = true, then_branch = @cond_true_42580}> {Tcond = i1, Tin = [f32, i1, f32], Tout = [f32, i1], output_shapes = [#tf_type.shape<>, #tf_type.shape<>]} : (tensor<*xi1>, tensor<f32>, tensor<i1>, tensor<?xf32>) -> (tensor<*xf32>, tensor<*xi1>)
%3 = "tf.Identity"(%2#0) : (tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.Identity"(%3) : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Identity"(%3) : (tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.Identity"(%2#1) : (tensor<*xi1>) -> tensor<*xi1>
%7 = "tf.Identity"(%6) : (tensor<*xi1>) -> tensor<*xi1>
%8 = "tf.Identity"(%6) : (tensor<*xi1>) -> tensor<*xi1>
return %4, %7, %5, %8, %1 : tensor<*xf32>, tensor<*xi1>, tensor<*xf32>, tensor<*xi1>, tensor<*xi1>
}
func.func private @__inference_Dataset_take_while_take_while_predicate_43280(%arg0: tensor<f32>, %arg1: tensor<i1>, %arg2: tensor<i1>) -> tensor<*xi1> {
%0 = "tf.Identity"(%arg2) : (tensor<i1>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
func.func private @__inference_reduce_reduce_body_43390(%arg0: tensor<f32>, %arg1: tensor<i1>, %arg2: tensor<f32>, %arg3: tensor<i1>, %arg4: tensor<i1>) -> (tensor<*xf32>, tensor<*xi1>) {
%0 = "tf.Identity"(%arg2) : (tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%arg3) : (tensor<i1>) -> tensor<*xi1>
return %0, %1 : tensor<*xf32>, tensor<*xi1>
}
func.func private @cond_false_42590(%arg0: tensor<f32>, %arg1: tensor<i1>, %arg2: tensor<?xf32>) -> (tensor<*xf32>, tensor<*xi1>) {
%0 = "tf.Identity"(%arg1) : (tensor<i1>) -> tensor<*xi1>
%1 = "tf.Identity"(%arg0) : (tensor<f32>) -> tensor<*xf32>
return %1, %0 : tensor<*xf32>, tensor<*xi1>
}
func.func private @cond_true_42580(%arg0: tensor<f32>, %arg1: tensor<i1>, %arg2: tensor<?xf32>) -> (tensor<*xf32>, tensor<*xi1>) {
%cst = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%cst_0 = "tf.Const"() <{value = dense<3.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%0 = "tf.Greater"(%arg0, %cst_0) : (tensor<f32>, tensor<f32>) -> tensor<*xi1>
%1:2 = "tf.If"(%0, %arg1) <{else_branch = @cond_cond_false_42650, is_stateless = true, then_branch = @cond_cond_true_42640}> {Tcond = i1, Tin = [i1], Tout = [i1, i1], output_shapes = [#tf_type.shape<>, #tf_type.shape<>]} : (tensor<*xi1>, tensor<i1>) -> (tensor<*xi1>, tensor<*xi1>)
%2 = "tf.Identity"(%1#0) : (tensor<*xi1>) -> tensor<*xi1>
%3 = "tf.Identity"(%2) : (tensor<*xi1>) -> tensor<*xi1>
%4 = "tf.Identity"(%1#1) : (tensor<*xi1>) -> tensor<*xi1>
%5 = "tf.LogicalNot"(%4) : (tensor<*xi1>) -> tensor<*xi1>
%6 = "tf.If"(%5, %arg2, %arg0) <{else_branch = @cond_cond_1_false_42870, is_stateless = true, then_branch = @cond_cond_1_true_42860}> {Tcond = i1, Tin = [f32, f32], Tout = [f32], output_shapes = [#tf_type.shape<>]} : (tensor<*xi1>, tensor<?xf32>, tensor<f32>) -> tensor<*xf32>
%7 = "tf.Identity"(%6) : (tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.Identity"(%7) : (tensor<*xf32>) -> tensor<*xf32>
return %8, %3 : tensor<*xf32>, tensor<*xi1>
}
func.func private @cond_cond_false_42650(%arg0: tensor<i1>) -> (tensor<*xi1>, tensor<*xi1>) {
%cst = "tf.Const"() <{value = dense<true> : tensor<i1>}> : () -> tensor<i1>
%cst_0 = "tf.Const"() <{value = dense<true> : tensor<i1>}> : () -> tensor<i1>
%cst_1 = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%cst_2 = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%0 = "tf.Identity"(%cst_2) : (tensor<i1>) -> tensor<*xi1>
%1 = "tf.Identity"(%arg0) : (tensor<i1>) -> tensor<*xi1>
return %1, %0 : tensor<*xi1>, tensor<*xi1>
}
func.func private @cond_cond_true_42640(%arg0: tensor<i1>) -> (tensor<*xi1>, tensor<*xi1>) {
%cst = "tf.Const"() <{value = dense<true> : tensor<i1>}> : () -> tensor<i1>
%0 = "tf.Identity"(%cst) : (tensor<i1>) -> tensor<*xi1>
%cst_0 = "tf.Const"() <{value = dense<true> : tensor<i1>}> : () -> tensor<i1>
%1 = "tf.Identity"(%cst_0) : (tensor<i1>) -> tensor<*xi1>
return %0, %1 : tensor<*xi1>, tensor<*xi1>
}
func.func private @cond_cond_1_false_42870(%arg0: tensor<?xf32>, %arg1: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Identity"(%arg1) : (tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
func.func private @cond_cond_1_true_42860(%arg0: tensor<?xf32>, %arg1: tensor<f32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.Abs"(%arg0) : (tensor<?xf32>) -> tensor<*xf32>
%1 = "tf.Sum"(%0, %cst) <{keep_dims = false}> : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%2 = "tf.AddV2"(%arg1, %1) : (tensor<f32>, tensor<*xf32>) -> tensor<*xf32>
%3 = "tf.Identity"(%2) : (tensor<*xf32>) -> tensor<*xf32>
return %3 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "an iterator",
  case.inputs = [dense<[[-1.5,-2.0],[0.75,0.125]]> : tensor<2x2xf32>],
  case.on_kernels = [dense<[-1.5,-2.0]> : tensor<2xf32>, dense<[0.75,0.125]> : tensor<2xf32>, dense<false> : tensor<i1>]} {
func.func @main(%arg0: tensor<2x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xi1>) {
%0 = "tf.TensorSliceDataset"(%arg0) <{is_files = false, metadata = "", output_shapes = [#tf_type.shape<2>], replicate_on_split = false}> : (tensor<2x2xf32>) -> tensor<*x!tf_type.variant>
%1 = "tf.AnonymousIteratorV3"() <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> {_class = ["loc:@TensorSliceDataset"]} : () -> tensor<!tf_type.resource>
"tf.MakeIterator"(%0, %1) {_class = ["loc:@TensorSliceDataset"]} : (tensor<*x!tf_type.variant>, tensor<!tf_type.resource>) -> ()
%2 = "tf.IteratorGetNext"(%1) {_class = ["loc:@TensorSliceDataset"]} : (tensor<!tf_type.resource>) -> tensor<2xf32>
%3 = "tf.IteratorGetNextAsOptional"(%1) <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> {_class = ["loc:@TensorSliceDataset"]} : (tensor<!tf_type.resource>) -> tensor<*x!tf_type.variant>
%4 = "tf.IteratorGetNextAsOptional"(%1) <{output_shapes = [#tf_type.shape<2>], output_types = [f32]}> {_class = ["loc:@TensorSliceDataset"]} : (tensor<!tf_type.resource>) -> tensor<*x!tf_type.variant>
%5 = "tf.OptionalHasValue"(%4) {_class = ["loc:@TensorSliceDataset"]} : (tensor<*x!tf_type.variant>) -> tensor<*xi1>
"tf.NoOp"() : () -> ()
%6 = "tf.Identity"(%2) : (tensor<2xf32>) -> tensor<*xf32>
%8 = "tf.OptionalGetValue"(%3) {_class = ["loc:@TensorSliceDataset"]} : (tensor<*x!tf_type.variant>) -> tensor<*xf32>
return %6, %8, %5 : tensor<*xf32>, tensor<*xf32>, tensor<*xi1>
}
}
// -----
module attributes {case.name = "an ended iterator",
  case.inputs = [dense<> : tensor<0x2xf32>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xi1>) {
%0 = "tf.TensorSliceDataset"(%arg0) <{is_files = false, metadata = "", output_shapes = [#tf_type.shape<*>], replicate_on_split = false}> : (tensor<*xf32>) -> tensor<*x!tf_type.variant>
%1 = "tf.AnonymousIteratorV3"() <{output_shapes = [#tf_type.shape<*>], output_types = [f32]}> {_class = ["loc:@TensorSliceDataset"]} : () -> tensor<!tf_type.resource>
"tf.MakeIterator"(%0, %1) {_class = ["loc:@TensorSliceDataset"]} : (tensor<*x!tf_type.variant>, tensor<!tf_type.resource>) -> ()
%2 = "tf.IteratorGetNext"(%1) {_class = ["loc:@TensorSliceDataset"]} : (tensor<!tf_type.resource>) -> tensor<*xf32>
%3 = "tf.IteratorGetNextAsOptional"(%1) <{output_shapes = [#tf_type.shape<*>], output_types = [f32]}> {_class = ["loc:@TensorSliceDataset"]} : (tensor<!tf_type.resource>) -> tensor<*x!tf_type.variant>
%4 = "tf.IteratorGetNextAsOptional"(%1) <{output_shapes = [#tf_type.shape<*>], output_types = [f32]}> {_class = ["loc:@TensorSliceDataset"]} : (tensor<!tf_type.resource>) -> tensor<*x!tf_type.variant>
%5 = "tf.OptionalHasValue"(%4) {_class = ["loc:@TensorSliceDataset"]} : (tensor<*x!tf_type.variant>) -> tensor<*xi1>
"tf.NoOp"() : () -> ()
%8 = "tf.OptionalGetValue"(%3) {_class = ["loc:@TensorSliceDataset"]} : (tensor<*x!tf_type.variant>) -> tensor<*xf32>
return %2, %8, %5 : tensor<*xf32>, tensor<*xf32>, tensor<*xi1>
}
}
// -----
module attributes {case.name = "the only element",
  case.inputs = [dense<["a b","c"]> : tensor<2x!tf_type.string>],
  case.on_kernels = [dense<[["a","b"],["c",""]]> : tensor<2x2x!tf_type.string>]} {
func.func @main(%arg0: tensor<2x!tf_type.string>) -> tensor<*x!tf_type.string> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<1xi64>}> : () -> tensor<1xi64>
%0 = "tf.TensorSliceDataset"(%arg0) <{is_files = false, metadata = "", output_shapes = [#tf_type.shape<>], replicate_on_split = false}> : (tensor<2x!tf_type.string>) -> tensor<*x!tf_type.variant>
%1 = "tf.MapDataset"(%0) <{f = @__inference_Dataset_map_string_split_v2_45450, force_synchronous = false, metadata = "", output_shapes = [#tf_type.shape<?>], output_types = [!tf_type.string], preserve_cardinality = true, use_inter_op_parallelism = true}> {f._tf_data_function = true} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%cst_0 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%cst_1 = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%cst_2 = "tf.Const"() <{value = dense<""> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%2 = "tf.PaddedBatchDatasetV2"(%1, %cst_0, %cst, %cst_2, %cst_1) {N = 1 : i64, Toutput_types = [!tf_type.string], metadata = "", output_shapes = [#tf_type.shape<?x?>], parallel_copy = false} : (tensor<*x!tf_type.variant>, tensor<i64>, tensor<1xi64>, tensor<!tf_type.string>, tensor<i1>) -> tensor<*x!tf_type.variant>
%3 = "tf.DatasetToSingleElement"(%2) {metadata = "", output_shapes = [#tf_type.shape<?x?>], output_types = [!tf_type.string]} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.string>
"tf.NoOp"() : () -> ()
return %3 : tensor<*x!tf_type.string>
}
func.func private @__inference_Dataset_map_string_split_v2_45450(%arg0: tensor<!tf_type.string>) -> tensor<*x!tf_type.string> {
%cst = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.Pack"(%cst) <{axis = 0 : i64}> : (tensor<i64>) -> tensor<*xi64>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_4 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_5 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_6 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_7 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_8 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_9 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_10 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_11 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_12 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_13 = "tf.Const"() <{value = dense<""> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%cst_14 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_15 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_16 = "tf.Const"() <{value = dense<> : tensor<0xi64>}> : () -> tensor<0xi64>
%cst_17 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_18 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_19 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_20 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_21 = "tf.Const"() <{value = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
%cst_22 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_23 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_24 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_25 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_26 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_27 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%1 = "tf.Pack"(%arg0) <{axis = 0 : i64}> : (tensor<!tf_type.string>) -> tensor<*x!tf_type.string>
%2:3 = "tf.StringSplitV2"(%1, %cst_13) {maxsplit = -1 : i64} : (tensor<*x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
%3 = "tf.StridedSlice"(%2#0, %cst_22, %cst_23, %cst_24) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<*xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xi64>
%4 = "tf.Cast"(%3) <{Truncate = false}> : (tensor<*xi64>) -> tensor<*xi32>
%5 = "tf.Max"(%4, %cst_15) <{keep_dims = false}> : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%6 = "tf.AddV2"(%5, %cst_19) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%7 = "tf.Reshape"(%4, %cst_18) : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%8 = "tf.Size"(%4) : (tensor<*xi32>) -> tensor<*xi32>
%9 = "tf.Greater"(%8, %cst_17) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi1>
%10 = "tf.Cast"(%9) <{Truncate = false}> : (tensor<*xi1>) -> tensor<*xi32>
%11 = "tf.Mul"(%10, %6) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%12 = "tf.StridedSlice"(%2#2, %cst_25, %cst_26, %cst_27) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%13 = "tf.Cast"(%12) <{Truncate = false}> : (tensor<*xi64>) -> tensor<*xi32>
%14 = "tf.Maximum"(%13, %11) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%15 = "tf.Minimum"(%13, %14) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%16 = "tf.DenseBincount"(%7, %15, %cst_16) {T = i64, Tidx = i32, binary_output = false} : (tensor<*xi32>, tensor<*xi32>, tensor<0xi64>) -> tensor<*xi64>
%17 = "tf.Cumsum"(%16, %cst_14) <{exclusive = false, reverse = false}> : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%18 = "tf.ConcatV2"(%cst_21, %17, %cst_20) : (tensor<1xi64>, tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%19 = "tf.StridedSlice"(%18, %cst_0, %cst_1, %cst_2) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%20 = "tf.StridedSlice"(%19, %cst_6, %cst_7, %cst_8) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%21 = "tf.Pack"(%20) <{axis = 0 : i64}> : (tensor<*xi64>) -> tensor<*xi64>
%22 = "tf.StridedSlice"(%18, %cst_3, %cst_4, %cst_5) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%23 = "tf.StridedSlice"(%22, %cst_9, %cst_10, %cst_11) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%24 = "tf.Pack"(%23) <{axis = 0 : i64}> : (tensor<*xi64>) -> tensor<*xi64>
%25 = "tf.StridedSlice"(%2#1, %21, %24, %0) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*x!tf_type.string>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>) -> tensor<*x!tf_type.string>
%26 = "tf.StridedSlice"(%25, %cst_12, %cst_12, %cst_12) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*x!tf_type.string>, tensor<0xi32>, tensor<0xi32>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%27 = "tf.Identity"(%26) : (tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string>
return %27 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "two elements",
  case.inputs = [dense<[3,-5]> : tensor<2xi32>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*xi32>) -> tensor<*xi32> {
%0 = "tf.TensorSliceDataset"(%arg0) <{is_files = false, metadata = "", output_shapes = [#tf_type.shape<*>], replicate_on_split = false}> : (tensor<*xi32>) -> tensor<*x!tf_type.variant>
%1 = "tf.DatasetToSingleElement"(%0) {metadata = "", output_shapes = [#tf_type.shape<*>], output_types = [i32]} : (tensor<*x!tf_type.variant>) -> tensor<*xi32>
"tf.NoOp"() : () -> ()
return %1 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "a map that writes",
  case.inputs = [dense<0.0> : tensor<f32>, dense<[0.5,1.125,-0.5]> : tensor<3xf32>],
  case.on_kernels = [dense<1.25> : tensor<f32>, dense<4.625> : tensor<f32>, dense<6.0> : tensor<f32>, dense<6.0> : tensor<f32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<3xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.TensorSliceDataset"(%arg1) <{is_files = false, metadata = "", output_shapes = [#tf_type.shape<>], replicate_on_split = false}> : (tensor<3xf32>) -> tensor<*x!tf_type.variant>
%1 = "tf.MapDataset"(%0, %arg0) <{f = @__inference_Dataset_map_lambda_46280, force_synchronous = false, metadata = "", output_shapes = [#tf_type.shape<>], output_types = [f32], preserve_cardinality = true, use_inter_op_parallelism = true}> {f._tf_data_function = true} : (tensor<*x!tf_type.variant>, tensor<*x!tf_type.resource>) -> tensor<*x!tf_type.variant>
%cst = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%2 = "tf.ReduceDataset"(%1, %cst) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_add_46360, output_shapes = [#tf_type.shape<>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<f32>) -> tensor<*xf32>
%cst_0 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%3 = "tf.ReduceDataset"(%1, %cst_0) <{Targuments = [], Tstate = [f32], f = @__inference_reduce_add_46440, output_shapes = [#tf_type.shape<>], output_types = [f32], use_inter_op_parallelism = true}> {f._tf_data_function = true, metadata = ""} : (tensor<*x!tf_type.variant>, tensor<f32>) -> tensor<*xf32>
%4 = "tf.ReadVariableOp"(%arg0) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%5 = "tf.Identity"(%4) : (tensor<*xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %2, %3, %5 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
func.func private @__inference_Dataset_map_lambda_46280(%arg0: tensor<f32>, %arg1: tensor<*x!tf_type.resource>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
"tf.AssignAddVariableOp"(%arg1, %cst) : (tensor<*x!tf_type.resource>, tensor<f32>) -> ()
%0 = "tf.ReadVariableOp"(%arg1) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
%1 = "tf.Mul"(%arg0, %0) : (tensor<f32>, tensor<*xf32>) -> tensor<*xf32>
%2 = "tf.Identity"(%1) : (tensor<*xf32>) -> tensor<*xf32>
return %2 : tensor<*xf32>
}
func.func private @__inference_reduce_add_46360(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.AddV2"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
func.func private @__inference_reduce_add_46440(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.AddV2"(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ragged elements",
  case.inputs = [dense<["a bc","","def"]> : tensor<3x!tf_type.string>],
  case.on_kernels = [dense<[[1,2],[0,0],[3,0]]> : tensor<3x2xi32>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>) -> tensor<*xi32> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<""> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_3 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_4 = "tf.Const"() <{value = dense<> : tensor<0xi64>}> : () -> tensor<0xi64>
%cst_5 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_6 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_7 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_8 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_9 = "tf.Const"() <{value = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
%cst_10 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_11 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_12 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_13 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_14 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_15 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0:3 = "tf.StringSplitV2"(%arg0, %cst_1) {maxsplit = -1 : i64} : (tensor<3x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
%1 = "tf.StridedSlice"(%0#0, %cst_10, %cst_11, %cst_12) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<*xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xi64>
%2 = "tf.Cast"(%1) <{Truncate = false}> : (tensor<*xi64>) -> tensor<*xi32>
%3 = "tf.Max"(%2, %cst_3) <{keep_dims = false}> : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%4 = "tf.AddV2"(%3, %cst_7) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%5 = "tf.Reshape"(%2, %cst_6) : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%6 = "tf.Size"(%2) : (tensor<*xi32>) -> tensor<*xi32>
%7 = "tf.Greater"(%6, %cst_5) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi1>
%8 = "tf.Cast"(%7) <{Truncate = false}> : (tensor<*xi1>) -> tensor<*xi32>
%9 = "tf.Mul"(%8, %4) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%10 = "tf.StridedSlice"(%0#2, %cst_13, %cst_14, %cst_15) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%11 = "tf.Cast"(%10) <{Truncate = false}> : (tensor<*xi64>) -> tensor<*xi32>
%12 = "tf.Maximum"(%11, %9) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%13 = "tf.Minimum"(%11, %12) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%14 = "tf.DenseBincount"(%5, %13, %cst_4) {T = i64, Tidx = i32, binary_output = false} : (tensor<*xi32>, tensor<*xi32>, tensor<0xi64>) -> tensor<*xi64>
%15 = "tf.Cumsum"(%14, %cst_2) <{exclusive = false, reverse = false}> : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%16 = "tf.ConcatV2"(%cst_9, %15, %cst_8) : (tensor<1xi64>, tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%17 = "tf.RaggedTensorToVariant"(%16, %0#1) {RAGGED_RANK = 1 : i64, Tsplits = i64, Tvalues = !tf_type.string, batched_input = true} : (tensor<*xi64>, tensor<*x!tf_type.string>) -> tensor<*x!tf_type.variant>
%18 = "tf.TensorSliceDataset"(%17) <{is_files = false, metadata = "", output_shapes = [#tf_type.shape<*>], replicate_on_split = false}> : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%19 = "tf.MapDataset"(%18) <{f = @__inference_Dataset_map_lambda_47610, force_synchronous = false, metadata = "", output_shapes = [#tf_type.shape<?>], output_types = [i32], preserve_cardinality = true, use_inter_op_parallelism = true}> {f._tf_data_function = true} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%20 = "tf.MapDataset"(%19) <{f = @__inference_Dataset_map_lambda_47670, force_synchronous = false, metadata = "", output_shapes = [#tf_type.shape<>], output_types = [!tf_type.variant], preserve_cardinality = true, use_inter_op_parallelism = true}> {f._tf_data_function = true} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%cst_16 = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
%cst_17 = "tf.Const"() <{value = dense<false> : tensor<i1>}> : () -> tensor<i1>
%21 = "tf.BatchDatasetV2"(%20, %cst_16, %cst_17) <{metadata = "", output_shapes = [#tf_type.shape<*>], output_types = [!tf_type.variant], parallel_copy = false}> : (tensor<*x!tf_type.variant>, tensor<i64>, tensor<i1>) -> tensor<*x!tf_type.variant>
%22 = "tf.DatasetToSingleElement"(%21) {metadata = "", output_shapes = [#tf_type.shape<*>], output_types = [!tf_type.variant]} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
"tf.NoOp"() : () -> ()
%23:2 = "tf.RaggedTensorFromVariant"(%22) {Tsplits = i64, Tvalues = i32, input_ragged_rank = -1 : i64, output_ragged_rank = 1 : i64} : (tensor<*x!tf_type.variant>) -> (tensor<*xi64>, tensor<*xi32>)
%24 = "tf.RaggedTensorToTensor"(%cst, %23#1, %cst_0, %23#0) {T = i32, Tindex = i64, Tshape = i64, num_row_partition_tensors = 1 : i64, row_partition_types = ["ROW_SPLITS"]} : (tensor<i64>, tensor<*xi32>, tensor<i32>, tensor<*xi64>) -> tensor<*xi32>
return %24 : tensor<*xi32>
}
func.func private @__inference_Dataset_map_lambda_47610(%arg0: tensor<*x!tf_type.variant>) -> tensor<*xi32> {
%0 = "tf.RaggedTensorFromVariant"(%arg0) {Tsplits = i64, Tvalues = !tf_type.string, input_ragged_rank = -1 : i64, output_ragged_rank = 0 : i64} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.string>
%1 = "tf.StringLength"(%0) {unit = "BYTE"} : (tensor<*x!tf_type.string>) -> tensor<*xi32>
%2 = "tf.Identity"(%1) : (tensor<*xi32>) -> tensor<*xi32>
return %2 : tensor<*xi32>
}
func.func private @__inference_Dataset_map_lambda_47670(%arg0: tensor<?xi32>) -> tensor<*x!tf_type.variant> {
%0 = "tf.RaggedTensorToVariant"(%arg0) {RAGGED_RANK = 0 : i64, Tsplits = i64, Tvalues = i32, batched_input = false} : (tensor<?xi32>) -> tensor<*x!tf_type.variant>
%1 = "tf.Identity"(%0) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
return %1 : tensor<*x!tf_type.variant>
}
}
// -----
module attributes {case.name = "a table's entries",
  case.inputs = [dense<["a","b","c"]> : tensor<3x!tf_type.string>],
  case.on_kernels = [dense<[0,1,-1]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>) -> tensor<*xi64> {
%0 = "tf.AnonymousHashTable"() {key_dtype = !tf_type.string, value_dtype = i64} : () -> tensor<!tf_type.resource>
%cst = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.TensorSliceDataset"(%arg0) <{is_files = false, metadata = "", output_shapes = [#tf_type.shape<>], replicate_on_split = false}> : (tensor<3x!tf_type.string>) -> tensor<*x!tf_type.variant>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%cst_2 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%2 = "tf.RangeDataset"(%cst_0, %cst_2, %cst_1) <{metadata = "", output_shapes = [#tf_type.shape<>], output_types = [i64], replicate_on_split = false}> : (tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.variant>
%3 = "tf.ZipDataset"(%1, %2) {N = 2 : i64, metadata = "", output_shapes = [#tf_type.shape<>, #tf_type.shape<>], output_types = [!tf_type.string, i64]} : (tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
"tf.InitializeTableFromDataset"(%0, %3) : (tensor<!tf_type.resource>, tensor<*x!tf_type.variant>) -> ()
%4 = "tf.LookupTableFindV2"(%0, %arg0, %cst) : (tensor<!tf_type.resource>, tensor<3x!tf_type.string>, tensor<i64>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %4 : tensor<*xi64>
}
}
