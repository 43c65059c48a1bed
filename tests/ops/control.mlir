// Written by `python -m op_cases control`, with TensorFlow's answers.
module attributes {case.name = "Identity",
  case.inputs = [dense<[1.5,0.625]> : tensor<2xf32>],
  case.expected = [dense<[1.5,0.625]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.Identity"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Snapshot",
  case.inputs = [dense<[0.0,-1.0]> : tensor<2xf32>],
  case.expected = [dense<[0.0,-1.0]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.Snapshot"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StopGradient",
  case.inputs = [dense<[-0.75,-1.875]> : tensor<2xf32>],
  case.expected = [dense<[-0.75,-1.875]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.StopGradient"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "PreventGradient",
  case.inputs = [dense<[-1.75,-2.0]> : tensor<2xf32>],
  case.expected = [dense<[-1.75,-2.0]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.PreventGradient"(%arg0) <{message = ""}> : (tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "GuaranteeConst",
  case.inputs = [dense<[-1.375,1.25]> : tensor<2xf32>],
  case.expected = [dense<[-1.375,1.25]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.GuaranteeConst"(%arg0) {T = f32} : (tensor<2xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "IdentityN",
  case.inputs = [dense<[0.625,1.75]> : tensor<2xf32>, dense<[0]> : tensor<1xi32>],
  case.expected = [dense<[0.625,1.75]> : tensor<2xf32>, dense<[0]> : tensor<1xi32>]} {
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<1xi32>) -> (tensor<*xf32>, tensor<*xi32>) {
%0:2 = "tf.IdentityN"(%arg0, %arg1) : (tensor<2xf32>, tensor<1xi32>) -> (tensor<*xf32>, tensor<*xi32>)
return %0#0, %0#1 : tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "PlaceholderWithDefault",
  case.inputs = [dense<[0.5,2.0]> : tensor<2xf32>],
  case.expected = [dense<[0.5,2.0]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.PlaceholderWithDefault"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "EnsureShape",
  case.inputs = [dense<[[1.0],[0.5]]> : tensor<2x1xf32>],
  case.expected = [dense<[[1.0],[0.5]]> : tensor<2x1xf32>]} {
func.func @main(%arg0: tensor<2x1xf32>) -> tensor<*xf32> {
%0 = "tf.EnsureShape"(%arg0) <{shape = #tf_type.shape<?x1>}> : (tensor<2x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "EnsureShape",
  case.inputs = [dense<[[0.125],[0.25]]> : tensor<2x1xf32>],
  case.expected = "error"} {
func.func @main(%arg0: tensor<*xf32>) -> tensor<*xf32> {
%0 = "tf.EnsureShape"(%arg0) <{shape = #tf_type.shape<3x1>}> : (tensor<*xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "CheckNumerics",
  case.inputs = [dense<[1.0,0x7F800000]> : tensor<2xf32>],
  case.on_host = "error",
  case.on_xla = [dense<[1.0,0x7F800000]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<*xf32>) -> tensor<*xf32> {
%0 = "tf.CheckNumerics"(%arg0) <{message = "loss"}> : (tensor<*xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "CheckNumerics",
  case.inputs = [dense<[1.75,-0.875]> : tensor<2xf32>],
  case.expected = [dense<[1.75,-0.875]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.CheckNumerics"(%arg0) <{message = "loss"}> : (tensor<2xf32>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Assert",
  case.inputs = [dense<false> : tensor<i1>, dense<3> : tensor<i32>],
  case.on_host = "error",
  case.on_xla = []} {
func.func @main(%arg0: tensor<*xi1>, %arg1: tensor<*xi32>) {
"tf.Assert"(%arg0, %arg1) <{summarize = 3 : i64}> : (tensor<*xi1>, tensor<*xi32>) -> ()
return
}
}
// -----
module attributes {case.name = "Assert",
  case.inputs = [dense<true> : tensor<i1>, dense<3> : tensor<i32>],
  case.expected = []} {
func.func @main(%arg0: tensor<i1>, %arg1: tensor<i32>) {
"tf.Assert"(%arg0, %arg1) <{summarize = 3 : i64}> : (tensor<i1>, tensor<i32>) -> ()
return
}
}
// -----
module attributes {case.name = "ToBool",
  case.inputs = [dense<0.5> : tensor<f32>],
  case.expected = [dense<true> : tensor<i1>]} {
func.func @main(%arg0: tensor<f32>) -> tensor<*xi1> {
%0 = "tf.ToBool"(%arg0) : (tensor<f32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "ToBool",
  case.inputs = [dense<0> : tensor<i32>],
  case.expected = [dense<false> : tensor<i1>]} {
func.func @main(%arg0: tensor<i32>) -> tensor<*xi1> {
%0 = "tf.ToBool"(%arg0) : (tensor<i32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "ToBool",
  case.inputs = [dense<[0]> : tensor<1xi32>],
  case.expected = [dense<true> : tensor<i1>]} {
func.func @main(%arg0: tensor<1xi32>) -> tensor<*xi1> {
%0 = "tf.ToBool"(%arg0) : (tensor<1xi32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "ToBool",
  case.inputs = [dense<> : tensor<0xi32>],
  case.expected = [dense<false> : tensor<i1>]} {
func.func @main(%arg0: tensor<0xi32>) -> tensor<*xi1> {
%0 = "tf.ToBool"(%arg0) : (tensor<0xi32>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "ReadVariableOp",
  case.inputs = [dense<[1.25,0.75]> : tensor<2xf32>],
  case.expected = [dense<[1.25,0.75]> : tensor<2xf32>, dense<[1.25,0.75]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>) -> tensor<*xf32> {
%0 = "tf.ReadVariableOp"(%arg0) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "VariableShape",
  case.inputs = [dense<[[-2.0],[-0.375]]> : tensor<2x1xf32>],
  case.expected = [dense<[2,1]> : tensor<2xi32>, dense<[[-2.0],[-0.375]]> : tensor<2x1xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>) -> tensor<*xi32> {
%0 = "tf.VariableShape"(%arg0) : (tensor<*x!tf_type.resource>) -> tensor<*xi32>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "VarIsInitializedOp",
  case.inputs = [dense<[1.5,0.25]> : tensor<2xf32>],
  case.expected = [dense<true> : tensor<i1>, dense<[1.5,0.25]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>) -> tensor<*xi1> {
%0 = "tf.VarIsInitializedOp"(%arg0) : (tensor<*x!tf_type.resource>) -> tensor<*xi1>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "DisableCopyOnRead",
  case.inputs = [dense<[-1.875,1.125]> : tensor<2xf32>],
  case.expected = [dense<[-1.875,1.125]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>) {
"tf.DisableCopyOnRead"(%arg0) : (tensor<*x!tf_type.resource>) -> ()
return
}
}
// -----
module attributes {case.name = "AssignVariableOp",
  case.inputs = [dense<[1.0,1.375]> : tensor<2xf32>, dense<[-1.375,-1.75]> : tensor<2xf32>],
  case.expected = [dense<[-1.375,-1.75]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2xf32>) {
"tf.AssignVariableOp"(%arg0, %arg1) <{validate_shape = false}> : (tensor<*x!tf_type.resource>, tensor<2xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "AssignAddVariableOp",
  case.inputs = [dense<[1.5,-2.0]> : tensor<2xf32>, dense<[0.125,-1.75]> : tensor<2xf32>],
  case.expected = [dense<[1.625,-3.75]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2xf32>) {
"tf.AssignAddVariableOp"(%arg0, %arg1) : (tensor<*x!tf_type.resource>, tensor<2xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "AssignSubVariableOp",
  case.inputs = [dense<[-0.875,-0.125]> : tensor<2xf32>, dense<[-0.375,-0.375]> : tensor<2xf32>],
  case.expected = [dense<[-0.5,0.25]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<2xf32>) {
"tf.AssignSubVariableOp"(%arg0, %arg1) : (tensor<*x!tf_type.resource>, tensor<2xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "If",
  case.inputs = [dense<true> : tensor<i1>, dense<[-2.0,-2.0]> : tensor<2xf32>, dense<[-1.5,-2.0]> : tensor<2xf32>],
  case.expected = [dense<[-4.0,-4.0]> : tensor<2xf32>, dense<[-1.5,-2.0]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<i1>, %arg1: tensor<2xf32>, %arg2: tensor<*x!tf_type.resource>) -> tensor<*xf32> {
%0 = "tf.If"(%arg0, %arg1, %arg2) <{else_branch = @cond_false_4060, is_stateless = false, then_branch = @cond_true_4050}> : (tensor<i1>, tensor<2xf32>, tensor<*x!tf_type.resource>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
func.func private @cond_false_4060(%arg0: tensor<2xf32>, %arg1: tensor<*x!tf_type.resource>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
"tf.AssignAddVariableOp"(%arg1, %arg0) : (tensor<*x!tf_type.resource>, tensor<2xf32>) -> ()
%0 = "tf.ReadVariableOp"(%arg1) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
%1 = "tf.AddV2"(%0, %cst) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%2 = "tf.Identity"(%1) : (tensor<*xf32>) -> tensor<*xf32>
return %2 : tensor<*xf32>
}
func.func private @cond_true_4050(%arg0: tensor<2xf32>, %arg1: tensor<*x!tf_type.resource>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%0 = "tf.Mul"(%arg0, %cst) : (tensor<2xf32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "If",
  case.inputs = [dense<false> : tensor<i1>, dense<[0.75,0.125]> : tensor<2xf32>, dense<[0.625,-1.0]> : tensor<2xf32>],
  case.expected = [dense<[2.375,0.125]> : tensor<2xf32>, dense<[1.375,-0.875]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<i1>, %arg1: tensor<2xf32>, %arg2: tensor<*x!tf_type.resource>) -> tensor<*xf32> {
%0 = "tf.If"(%arg0, %arg1, %arg2) <{else_branch = @cond_false_4650, is_stateless = false, then_branch = @cond_true_4640}> : (tensor<i1>, tensor<2xf32>, tensor<*x!tf_type.resource>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
func.func private @cond_false_4650(%arg0: tensor<2xf32>, %arg1: tensor<*x!tf_type.resource>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
"tf.AssignAddVariableOp"(%arg1, %arg0) : (tensor<*x!tf_type.resource>, tensor<2xf32>) -> ()
%0 = "tf.ReadVariableOp"(%arg1) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
%1 = "tf.AddV2"(%0, %cst) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%2 = "tf.Identity"(%1) : (tensor<*xf32>) -> tensor<*xf32>
return %2 : tensor<*xf32>
}
func.func private @cond_true_4640(%arg0: tensor<2xf32>, %arg1: tensor<*x!tf_type.resource>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%0 = "tf.Mul"(%arg0, %cst) : (tensor<2xf32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Case",
  case.inputs = [dense<1> : tensor<i32>, dense<[0.5,1.125]> : tensor<2xf32>],
  case.expected = [dense<[1.5,3.375]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.Case"(%arg0, %arg1) <{branches = [@switch_case_indexed_case_branch0_5150, @switch_case_indexed_case_branch1_5160, @switch_case_indexed_case_branch2_5170], is_stateless = true}> {Tin = [f32], Tout = [f32], output_shapes = [#tf_type.shape<2>]} : (tensor<i32>, tensor<2xf32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
func.func private @switch_case_indexed_case_branch0_5150(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%0 = "tf.AddV2"(%arg0, %cst) : (tensor<2xf32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
func.func private @switch_case_indexed_case_branch1_5160(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<3.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%0 = "tf.Mul"(%arg0, %cst) : (tensor<2xf32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
func.func private @switch_case_indexed_case_branch2_5170(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.Neg"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Case",
  case.inputs = [dense<-1> : tensor<i32>, dense<[-0.5,-0.125]> : tensor<2xf32>],
  case.expected = [dense<[0.5,0.125]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.Case"(%arg0, %arg1) <{branches = [@switch_case_indexed_case_branch0_5680, @switch_case_indexed_case_branch1_5690, @switch_case_indexed_case_branch2_5700], is_stateless = true}> {Tin = [f32], Tout = [f32], output_shapes = [#tf_type.shape<2>]} : (tensor<i32>, tensor<2xf32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
func.func private @switch_case_indexed_case_branch0_5680(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%0 = "tf.AddV2"(%arg0, %cst) : (tensor<2xf32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
func.func private @switch_case_indexed_case_branch1_5690(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<3.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%0 = "tf.Mul"(%arg0, %cst) : (tensor<2xf32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
func.func private @switch_case_indexed_case_branch2_5700(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.Neg"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Case",
  case.inputs = [dense<7> : tensor<i32>, dense<[2.0,1.25]> : tensor<2xf32>],
  case.expected = [dense<[-2.0,-1.25]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.Case"(%arg0, %arg1) <{branches = [@switch_case_indexed_case_branch0_6210, @switch_case_indexed_case_branch1_6220, @switch_case_indexed_case_branch2_6230], is_stateless = true}> {Tin = [f32], Tout = [f32], output_shapes = [#tf_type.shape<2>]} : (tensor<i32>, tensor<2xf32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
func.func private @switch_case_indexed_case_branch0_6210(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%0 = "tf.AddV2"(%arg0, %cst) : (tensor<2xf32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
func.func private @switch_case_indexed_case_branch1_6220(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<3.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%0 = "tf.Mul"(%arg0, %cst) : (tensor<2xf32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
func.func private @switch_case_indexed_case_branch2_6230(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.Neg"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "While",
  case.inputs = [dense<0> : tensor<i32>, dense<[2,1]> : tensor<2xi32>, dense<[[2.0,-0.5],[0.75,1.875],[0.625,1.375]]> : tensor<3x2xf32>, dense<[[0.75],[0.875]]> : tensor<2x1xf32>],
  case.expected = [dense<0> : tensor<i32>, dense<[[0.75],[0.875]]> : tensor<2x1xf32>]} {
func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32>, %arg2: tensor<3x2xf32>, %arg3: tensor<*x!tf_type.resource>) -> tensor<*xi32> {
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%0:7 = "tf.While"(%cst_0, %cst_1, %cst, %arg0, %arg2, %arg1, %arg3) <{body = @while_body_7150, cond = @while_cond_7140, is_stateless = false, parallel_iterations = 10 : i64, shape_invariant}> {_num_original_outputs = 7 : i64} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<3x2xf32>, tensor<2xi32>, tensor<*x!tf_type.resource>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<3x2xf32>, tensor<2xi32>, tensor<!tf_type.resource>)
"tf.NoOp"() : () -> ()
%1 = "tf.Identity"(%0#2) : (tensor<i32>) -> tensor<*xi32>
return %1 : tensor<*xi32>
}
func.func private @while_body_7150(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<3x2xf32>, %arg5: tensor<2xi32>, %arg6: tensor<*x!tf_type.resource>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<i32>, tensor<3x2xf32>, tensor<2xi32>, tensor<*x!tf_type.resource>) {
%cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.AddV2"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%1 = "tf.Pack"(%0) <{axis = 0 : i64}> : (tensor<*xi32>) -> tensor<*xi32>
%2 = "tf.AddV2"(%arg2, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%3 = "tf.Pack"(%arg2) <{axis = 0 : i64}> : (tensor<i32>) -> tensor<*xi32>
%4 = "tf.StridedSlice"(%arg4, %3, %1, %cst_2) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<3x2xf32>, tensor<*xi32>, tensor<*xi32>, tensor<1xi32>) -> tensor<*xf32>
%5 = "tf.Reshape"(%4, %arg5) : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
"tf.AssignAddVariableOp"(%arg6, %5) : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> ()
"tf.NoOp"() : () -> ()
%6 = "tf.Identity"(%2) : (tensor<*xi32>) -> tensor<*xi32>
%7 = "tf.AddV2"(%arg0, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%8 = "tf.Identity"(%7) : (tensor<*xi32>) -> tensor<*xi32>
%9 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
return %8, %9, %6, %arg3, %arg4, %arg5, %arg6 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<i32>, tensor<3x2xf32>, tensor<2xi32>, tensor<*x!tf_type.resource>
}
func.func private @while_cond_7140(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<*xf32>, %arg5: tensor<*xi32>, %arg6: tensor<*x!tf_type.resource>) -> tensor<*xi1> {
%0 = "tf.Less"(%arg2, %arg3) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Identity"(%0) : (tensor<*xi1>) -> tensor<*xi1>
return %1 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "While",
  case.inputs = [dense<3> : tensor<i32>, dense<[2,1]> : tensor<2xi32>, dense<[[-0.5,1.5],[-1.5,0.375],[0.875,1.375]]> : tensor<3x2xf32>, dense<[[0.125],[-0.5]]> : tensor<2x1xf32>],
  case.expected = [dense<3> : tensor<i32>, dense<[[-1.0],[2.75]]> : tensor<2x1xf32>]} {
func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32>, %arg2: tensor<3x2xf32>, %arg3: tensor<*x!tf_type.resource>) -> tensor<*xi32> {
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%0:7 = "tf.While"(%cst_0, %cst_1, %cst, %arg0, %arg2, %arg1, %arg3) <{body = @while_body_8320, cond = @while_cond_8310, is_stateless = false, parallel_iterations = 10 : i64, shape_invariant}> {_num_original_outputs = 7 : i64} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<3x2xf32>, tensor<2xi32>, tensor<*x!tf_type.resource>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<3x2xf32>, tensor<2xi32>, tensor<!tf_type.resource>)
"tf.NoOp"() : () -> ()
%1 = "tf.Identity"(%0#2) : (tensor<i32>) -> tensor<*xi32>
return %1 : tensor<*xi32>
}
func.func private @while_body_8320(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<3x2xf32>, %arg5: tensor<2xi32>, %arg6: tensor<*x!tf_type.resource>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<i32>, tensor<3x2xf32>, tensor<2xi32>, tensor<*x!tf_type.resource>) {
%cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.AddV2"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%1 = "tf.Pack"(%0) <{axis = 0 : i64}> : (tensor<*xi32>) -> tensor<*xi32>
%2 = "tf.AddV2"(%arg2, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%3 = "tf.Pack"(%arg2) <{axis = 0 : i64}> : (tensor<i32>) -> tensor<*xi32>
%4 = "tf.StridedSlice"(%arg4, %3, %1, %cst_2) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<3x2xf32>, tensor<*xi32>, tensor<*xi32>, tensor<1xi32>) -> tensor<*xf32>
%5 = "tf.Reshape"(%4, %arg5) : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
"tf.AssignAddVariableOp"(%arg6, %5) : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> ()
"tf.NoOp"() : () -> ()
%6 = "tf.Identity"(%2) : (tensor<*xi32>) -> tensor<*xi32>
%7 = "tf.AddV2"(%arg0, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%8 = "tf.Identity"(%7) : (tensor<*xi32>) -> tensor<*xi32>
%9 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
return %8, %9, %6, %arg3, %arg4, %arg5, %arg6 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<i32>, tensor<3x2xf32>, tensor<2xi32>, tensor<*x!tf_type.resource>
}
func.func private @while_cond_8310(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<*xf32>, %arg5: tensor<*xi32>, %arg6: tensor<*x!tf_type.resource>) -> tensor<*xi1> {
%0 = "tf.Less"(%arg2, %arg3) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Identity"(%0) : (tensor<*xi1>) -> tensor<*xi1>
return %1 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "a loop over batches",
  case.inputs = [dense<[-0.75,-0.375,0.0,0.875,1.625,-1.75]> : tensor<6xf32>],
  case.expected = [dense<3> : tensor<i32>, dense<[-1.375,-1.5]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<6xf32>) -> (tensor<*xi32>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<2xf32>}> : () -> tensor<2xf32>
%0:5 = "tf.While"(%cst_0, %cst_1, %cst, %cst_2, %arg0) <{body = @while_body_9390, cond = @while_cond_9380, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, f32, f32], _num_original_outputs = 5 : i64, output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<2>, #tf_type.shape<6>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2xf32>, tensor<6xf32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2xf32>, tensor<6xf32>)
%1 = "tf.Identity"(%0#2) : (tensor<i32>) -> tensor<*xi32>
%2 = "tf.Identity"(%0#3) : (tensor<2xf32>) -> tensor<*xf32>
return %1, %2 : tensor<*xi32>, tensor<*xf32>
}
func.func private @while_body_9390(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2xf32>, %arg4: tensor<6xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<6xf32>) {
%cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Pack"(%cst) <{axis = 0 : i64}> : (tensor<i32>) -> tensor<*xi32>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_3 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%cst_4 = "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%cst_5 = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%1 = "tf.AddV2"(%arg2, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%2 = "tf.Mul"(%1, %cst_4) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%3 = "tf.Pack"(%2) <{axis = 0 : i64}> : (tensor<*xi32>) -> tensor<*xi32>
%4 = "tf.AddV2"(%arg2, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%5 = "tf.Identity"(%4) : (tensor<*xi32>) -> tensor<*xi32>
%6 = "tf.Mul"(%arg2, %cst_3) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%7 = "tf.Pack"(%6) <{axis = 0 : i64}> : (tensor<*xi32>) -> tensor<*xi32>
%8 = "tf.Mul"(%arg3, %cst_5) : (tensor<2xf32>, tensor<f32>) -> tensor<*xf32>
%9 = "tf.StridedSlice"(%arg4, %7, %3, %0) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<6xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
%10 = "tf.EnsureShape"(%9) <{shape = #tf_type.shape<2>}> : (tensor<*xf32>) -> tensor<*xf32>
%11 = "tf.AddV2"(%8, %10) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%12 = "tf.Identity"(%11) : (tensor<*xf32>) -> tensor<*xf32>
%13 = "tf.AddV2"(%arg0, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%14 = "tf.Identity"(%13) : (tensor<*xi32>) -> tensor<*xi32>
%15 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
return %14, %15, %5, %12, %arg4 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<6xf32>
}
func.func private @while_cond_9380(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2xf32>, %arg4: tensor<*xf32>) -> tensor<*xi1> {
%cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Less"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Identity"(%0) : (tensor<*xi1>) -> tensor<*xi1>
return %1 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "a pure call",
  case.inputs = [dense<[1.75,0.125]> : tensor<2xf32>],
  case.expected = [dense<[2.75,1.125]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.PartitionedCall"(%arg0) <{config = "", config_proto = "\0A\07\0A\03CPU\10\01\0A\07\0A\03GPU\10\002\02J\008\01\82\01\00\92\01\02J\00", executor_type = "", f = @"__inference_<lambda>_9960"}> : (tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
func.func private @"__inference_<lambda>_9960"(%arg0: tensor<2xf32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%0 = "tf.AddV2"(%arg0, %cst) : (tensor<2xf32>, tensor<f32>) -> tensor<*xf32>
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "a call that writes",
  case.inputs = [dense<0.5> : tensor<f32>],
  case.expected = [dense<1.5> : tensor<f32>, dense<1.5> : tensor<f32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>) -> tensor<*xf32> {
%0 = "tf.StatefulPartitionedCall"(%arg0) <{config = "", config_proto = "\0A\07\0A\03CPU\10\01\0A\07\0A\03GPU\10\002\02J\008\01\82\01\00\92\01\02J\00", executor_type = "", f = @"__inference_<lambda>_10170"}> : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xf32>
}
func.func private @"__inference_<lambda>_10170"(%arg0: tensor<*x!tf_type.resource>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
"tf.AssignAddVariableOp"(%arg0, %cst) : (tensor<*x!tf_type.resource>, tensor<f32>) -> ()
%0 = "tf.ReadVariableOp"(%arg0) : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
"tf.NoOp"() : () -> ()
%1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
return %1 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "a recurrence and its gradients",
  case.inputs = [dense<[[-0.625,0.75],[0.25,-1.0],[-0.75,0.875]]> : tensor<3x2xf32>, dense<[0.375,0.0]> : tensor<2xf32>],
  case.expected = [dense<[[-0.5545997,0.63514894],[0.042000394,-0.7615942],[-0.6256585,0.7039056]]> : tensor<3x2xf32>, dense<[[1.0107694,0.5965858],[1.2260401,0.41997433],[0.6085514,0.50451696]]> : tensor<3x2xf32>, dense<[-0.6544021,-0.11749092]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<[3, 2]> : tensor<2xi32>}> {_class = ["loc:@scan/TensorArrayV2Stack/TensorListStack"]} : () -> tensor<2xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@scan/TensorArrayV2Stack/TensorListStack"]} : () -> tensor<f32>
%0 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@scan/TensorArrayV2Stack/TensorListStack"]} : (tensor<2xi32>, tensor<f32>) -> tensor<*xf32>
%cst_1 = "tf.Const"() <{value = dense<[3, 2]> : tensor<2xi32>}> {_class = ["loc:@scan/TensorArrayUnstack/TensorListFromTensor"]} : () -> tensor<2xi32>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {_class = ["loc:@scan/TensorArrayUnstack/TensorListFromTensor"]} : () -> tensor<1xi32>
%cst_3 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> {_class = ["loc:@scan/TensorArrayUnstack/TensorListFromTensor"]} : () -> tensor<1xi32>
%1 = "tf.Slice"(%cst_1, %cst_2, %cst_3) {_class = ["loc:@scan/TensorArrayUnstack/TensorListFromTensor"]} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%cst_4 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> {_class = ["loc:@scan/TensorArrayV2Stack/TensorListStack"]} : () -> tensor<1xi32>
%2 = "tf.TensorListFromTensor"(%0, %cst_4) {_class = ["loc:@scan/TensorArrayV2Stack/TensorListStack"]} : (tensor<*xf32>, tensor<1xi32>) -> tensor<*x!tf_type.variant>
%cst_5 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_class = ["loc:@scan/while"]} : () -> tensor<0xi32>
%cst_6 = "tf.Const"() <{value = dense<0> : tensor<i32>}> {_class = ["loc:@scan/while"]} : () -> tensor<i32>
%cst_7 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> {_class = ["loc:@scan/while"]} : () -> tensor<1xi32>
%cst_8 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> {_class = ["loc:@scan/while"]} : () -> tensor<1xi32>
%cst_9 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_10 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%3 = "tf.TensorListFromTensor"(%arg0, %cst_10) : (tensor<3x2xf32>, tensor<1xi32>) -> tensor<*x!tf_type.variant>
%cst_11 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_12 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%4 = "tf.TensorListReserve"(%cst_11, %cst_12) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%cst_13 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_14 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_15 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%5 = "tf.TensorListReserve"(%cst_14, %cst_15) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%cst_16 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_17 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%6 = "tf.EmptyTensorList"(%cst_5, %cst_17) {_class = ["loc:@scan/while"]} : (tensor<0xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xi32>>>
%7 = "tf.EmptyTensorList"(%cst_7, %cst_17) {_class = ["loc:@scan/while"]} : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%8 = "tf.EmptyTensorList"(%cst_8, %cst_17) {_class = ["loc:@scan/while"]} : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%cst_18 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<2xf32>}> : () -> tensor<2xf32>
%9:10 = "tf.While"(%cst_16, %cst_17, %cst_9, %cst_18, %5, %3, %arg1, %6, %8, %7) <{body = @scan_while_body_1243_rewritten0, cond = @scan_while_cond_1242_rewritten0, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, f32, !tf_type.variant, !tf_type.variant, f32, !tf_type.variant, !tf_type.variant, !tf_type.variant], _num_original_outputs = 10 : i64, output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<2>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<2>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2xf32>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<*x!tf_type.variant>, tensor<2xf32>, tensor<!tf_type.variant<tensor<*xi32>>>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<!tf_type.variant<tensor<*xf32>>>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2xf32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<2xf32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<!tf_type.variant>)
%10 = "tf.ZerosLike"(%9#3) {_class = ["loc:@scan/while"]} : (tensor<2xf32>) -> tensor<*xf32>
%11 = "tf.ZerosLike"(%9#5) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%12 = "tf.ZerosLike"(%9#6) {_class = ["loc:@scan/while"]} : (tensor<2xf32>) -> tensor<*xf32>
%13:12 = "tf.While"(%cst_6, %cst_17, %9#0, %10, %2, %11, %12, %9#7, %9#8, %9#6, %9#9, %9#5) <{body = @scan_while_body_1243_grad_12990, cond = @scan_while_cond_1242_rewritten_grad_13680, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, f32, !tf_type.variant, !tf_type.variant, f32, !tf_type.variant, !tf_type.variant, f32, !tf_type.variant, !tf_type.variant], _class = ["loc:@scan/while"], _num_original_outputs = 12 : i64, output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<2>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<2>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<2>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*xf32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<2xf32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<2xf32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<2xf32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>, tensor<2xf32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>)
%14 = "tf.Identity"(%13#0) {_class = ["loc:@scan/while"]} : (tensor<i32>) -> tensor<*xi32>
%15 = "tf.Identity"(%13#1) {_class = ["loc:@scan/while"]} : (tensor<i32>) -> tensor<*xi32>
%16 = "tf.Identity"(%13#10) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%17 = "tf.Identity"(%13#11) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%18 = "tf.Identity"(%13#2) {_class = ["loc:@scan/while"]} : (tensor<i32>) -> tensor<*xi32>
%19 = "tf.Identity"(%13#3) {_class = ["loc:@scan/while"]} : (tensor<2xf32>) -> tensor<*xf32>
%20 = "tf.Identity"(%13#4) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%21 = "tf.Identity"(%13#5) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%22 = "tf.TensorListStack"(%21, %1) <{num_elements = 3 : i64}> {_class = ["loc:@scan/TensorArrayUnstack/TensorListFromTensor"]} : (tensor<*x!tf_type.variant>, tensor<*xi32>) -> tensor<*xf32>
%24 = "tf.Identity"(%13#6) {_class = ["loc:@scan/while"]} : (tensor<2xf32>) -> tensor<*xf32>
%26 = "tf.Identity"(%13#7) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%27 = "tf.Identity"(%13#8) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%28 = "tf.Identity"(%13#9) {_class = ["loc:@scan/while"]} : (tensor<2xf32>) -> tensor<*xf32>
%29 = "tf.TensorListStack"(%9#4, %cst_13) <{num_elements = 3 : i64}> : (tensor<!tf_type.variant>, tensor<1xi32>) -> tensor<*xf32>
return %29, %22, %24 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
func.func private @scan_while_body_1243_rewritten0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2xf32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<!tf_type.variant>, %arg6: tensor<2xf32>, %arg7: tensor<!tf_type.variant>, %arg8: tensor<!tf_type.variant>, %arg9: tensor<!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>, tensor<2xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) {
%cst = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.AddV2"(%arg2, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%1 = "tf.Identity"(%0) : (tensor<*xi32>) -> tensor<*xi32>
%2 = "tf.Mul"(%arg3, %arg6) : (tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
%3 = "tf.AddV2"(%arg0, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%4 = "tf.Identity"(%3) : (tensor<*xi32>) -> tensor<*xi32>
%5 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
%6 = "tf.TensorListGetItem"(%arg5, %arg2, %cst) : (tensor<!tf_type.variant>, tensor<i32>, tensor<1xi32>) -> tensor<*xf32>
%7 = "tf.AddV2"(%2, %6) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.Tanh"(%7) : (tensor<*xf32>) -> tensor<*xf32>
%9 = "tf.Identity"(%8) : (tensor<*xf32>) -> tensor<*xf32>
%10 = "tf.TensorListSetItem"(%arg4, %arg2, %8) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant>, tensor<i32>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
%11 = "tf.Identity"(%10) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%12 = "tf.TensorListPushBack"(%arg8, %8) : (tensor<!tf_type.variant>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
%13 = "tf.TensorListPushBack"(%arg9, %arg3) : (tensor<!tf_type.variant>, tensor<2xf32>) -> tensor<*x!tf_type.variant>
%14 = "tf.TensorListPushBack"(%arg7, %arg2) : (tensor<!tf_type.variant>, tensor<i32>) -> tensor<*x!tf_type.variant>
return %4, %5, %1, %9, %11, %arg5, %arg6, %14, %12, %13 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>, tensor<2xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>
}
func.func private @scan_while_cond_1242_rewritten0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2xf32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<*x!tf_type.variant>, %arg6: tensor<*xf32>, %arg7: tensor<!tf_type.variant>, %arg8: tensor<!tf_type.variant>, %arg9: tensor<!tf_type.variant>) -> tensor<*xi1> {
%cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Less"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Less"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%2 = "tf.LogicalAnd"(%1, %0) : (tensor<*xi1>, tensor<*xi1>) -> tensor<*xi1>
%3 = "tf.Identity"(%2) : (tensor<*xi1>) -> tensor<*xi1>
return %3 : tensor<*xi1>
}
func.func private @scan_while_body_1243_grad_12990(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2xf32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<!tf_type.variant>, %arg6: tensor<2xf32>, %arg7: tensor<!tf_type.variant>, %arg8: tensor<!tf_type.variant>, %arg9: tensor<2xf32>, %arg10: tensor<!tf_type.variant>, %arg11: tensor<!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<2xf32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>) {
%cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> {_class = ["loc:@scan/while"]} : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> {_class = ["loc:@scan/while"]} : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {_class = ["loc:@scan/while"]} : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<0.000000e+00> : tensor<2xf32>}> {_class = ["loc:@scan/while"]} : () -> tensor<2xf32>
%cst_3 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {_class = ["loc:@scan/while"]} : () -> tensor<i32>
%output_handle, %tensor = "tf.TensorListPopBack"(%arg10, %cst_3) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xf32>)
%0 = "tf.TensorListElementShape"(%arg11) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*xi32>
%1 = "tf.TensorListLength"(%arg11) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*xi32>
%2 = "tf.TensorListReserve"(%0, %1) {_class = ["loc:@scan/while"]} : (tensor<*xi32>, tensor<*xi32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%output_handle_4, %tensor_5 = "tf.TensorListPopBack"(%arg7, %cst_1) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xi32>)
%3 = "tf.AddV2"(%arg0, %cst) {_class = ["loc:@scan/while"]} : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%4 = "tf.Identity"(%3) {_class = ["loc:@scan/while"]} : (tensor<*xi32>) -> tensor<*xi32>
%5 = "tf.Identity"(%arg1) {_class = ["loc:@scan/while"]} : (tensor<i32>) -> tensor<*xi32>
%6 = "tf.Identity"(%arg2) {_class = ["loc:@scan/while"]} : (tensor<i32>) -> tensor<*xi32>
%7 = "tf.Identity"(%arg3) {_class = ["loc:@scan/while"]} : (tensor<2xf32>) -> tensor<*xf32>
%8 = "tf.Identity"(%arg4) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%9 = "tf.TensorListGetItem"(%8, %tensor_5, %cst_0) {_class = ["loc:@scan/while"]} : (tensor<*x!tf_type.variant>, tensor<*xi32>, tensor<1xi32>) -> tensor<*xf32>
%10 = "tf.AddN"(%7, %9) {_class = ["loc:@scan/while"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%cst_6 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> {_class = ["loc:@scan/while"]} : () -> tensor<i32>
%output_handle_7, %tensor_8 = "tf.TensorListPopBack"(%arg8, %cst_6) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xf32>)
%11 = "tf.TanhGrad"(%tensor_8, %10) {_class = ["loc:@scan/while"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%12 = "tf.TensorListSetItem"(%2, %tensor_5, %11) <{resize_if_index_out_of_bounds = false}> {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<*xi32>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
%13 = "tf.Mul"(%11, %arg9) {_class = ["loc:@scan/while"]} : (tensor<*xf32>, tensor<2xf32>) -> tensor<*xf32>
%14 = "tf.Identity"(%13) {_class = ["loc:@scan/while"]} : (tensor<*xf32>) -> tensor<*xf32>
%15 = "tf.Mul"(%11, %tensor) {_class = ["loc:@scan/while"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%16 = "tf.TensorListSetItem"(%8, %tensor_5, %cst_2) <{resize_if_index_out_of_bounds = false}> {_class = ["loc:@scan/while"]} : (tensor<*x!tf_type.variant>, tensor<*xi32>, tensor<2xf32>) -> tensor<*x!tf_type.variant>
%17 = "tf.Identity"(%16) {_class = ["loc:@scan/while"]} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%18 = "tf.Identity"(%arg5) {_class = ["loc:@scan/while"]} : (tensor<!tf_type.variant>) -> tensor<*x!tf_type.variant>
%19 = "tf.AddN"(%18, %12) {_class = ["loc:@scan/while"]} : (tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%20 = "tf.Identity"(%19) {_class = ["loc:@scan/while"]} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%21 = "tf.Identity"(%arg6) {_class = ["loc:@scan/while"]} : (tensor<2xf32>) -> tensor<*xf32>
%22 = "tf.AddN"(%21, %15) {_class = ["loc:@scan/while"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%23 = "tf.Identity"(%22) {_class = ["loc:@scan/while"]} : (tensor<*xf32>) -> tensor<*xf32>
return %4, %5, %6, %14, %17, %20, %23, %output_handle_4, %output_handle_7, %arg9, %output_handle, %arg11 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<*xf32>, tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>, tensor<2xf32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>
}
func.func private @scan_while_cond_1242_rewritten_grad_13680(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<2xf32>, %arg4: tensor<!tf_type.variant>, %arg5: tensor<!tf_type.variant>, %arg6: tensor<2xf32>, %arg7: tensor<!tf_type.variant>, %arg8: tensor<!tf_type.variant>, %arg9: tensor<2xf32>, %arg10: tensor<!tf_type.variant>, %arg11: tensor<!tf_type.variant>) -> tensor<*xi1> {
%0 = "tf.Less"(%arg0, %arg2) {_class = ["loc:@scan/while"]} : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Identity"(%0) {_class = ["loc:@scan/while"]} : (tensor<*xi1>) -> tensor<*xi1>
return %1 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "items of a list",
  case.inputs = [dense<[-0.625,1.125]> : tensor<2xf32>, dense<1> : tensor<i32>],
  case.expected = [dense<[-0.625,1.125]> : tensor<2xf32>, dense<[[0.0,0.0],[-1.25,2.25],[0.0,0.0]]> : tensor<3x2xf32>, dense<3> : tensor<i32>]} {
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<i32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) {
%cst = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.TensorListReserve"(%cst_0, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_3 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%1 = "tf.TensorListSetItem"(%0, %cst_2, %arg0) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<i32>, tensor<2xf32>) -> tensor<*x!tf_type.variant>
%2 = "tf.AddN"(%1, %1) : (tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%3 = "tf.TensorListStack"(%2, %cst_3) <{num_elements = -1 : i64}> : (tensor<*x!tf_type.variant>, tensor<i32>) -> tensor<*xf32>
%5 = "tf.TensorListLength"(%1) : (tensor<*x!tf_type.variant>) -> tensor<*xi32>
%7 = "tf.TensorListGetItem"(%1, %arg1, %cst) : (tensor<*x!tf_type.variant>, tensor<i32>, tensor<i32>) -> tensor<*xf32>
return %7, %3, %5 : tensor<*xf32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "an item beyond a list",
  case.inputs = [dense<[-0.5,-0.75]> : tensor<2xf32>, dense<3> : tensor<i32>],
  case.on_host = "error"} {
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<*xi32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) {
%cst = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.TensorListReserve"(%cst_0, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_3 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%1 = "tf.TensorListSetItem"(%0, %cst_2, %arg0) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<i32>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
%2 = "tf.AddN"(%1, %1) : (tensor<*x!tf_type.variant>, tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%3 = "tf.TensorListStack"(%2, %cst_3) <{num_elements = -1 : i64}> : (tensor<*x!tf_type.variant>, tensor<i32>) -> tensor<*xf32>
%5 = "tf.TensorListLength"(%1) : (tensor<*x!tf_type.variant>) -> tensor<*xi32>
%7 = "tf.TensorListGetItem"(%1, %arg1, %cst) : (tensor<*x!tf_type.variant>, tensor<*xi32>, tensor<i32>) -> tensor<*xf32>
return %7, %3, %5 : tensor<*xf32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "a list as a stack",
  case.inputs = [dense<[1.625,-1.0]> : tensor<2xf32>],
  case.expected = [dense<[4.875,-3.0]> : tensor<2xf32>, dense<[2]> : tensor<1xi32>, dense<[[0.0,0.0],[0.0,0.0]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<2xf32>) -> (tensor<*xf32>, tensor<*xi32>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.EmptyTensorList"(%cst, %cst_0) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%1 = "tf.TensorListPushBack"(%0, %arg0) : (tensor<!tf_type.variant<tensor<*xf32>>>, tensor<2xf32>) -> tensor<*x!tf_type.variant>
%cst_3 = "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%2 = "tf.Mul"(%arg0, %cst_3) : (tensor<2xf32>, tensor<f32>) -> tensor<*xf32>
%3 = "tf.TensorListPushBack"(%1, %2) : (tensor<*x!tf_type.variant>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
%cst_4 = "tf.Const"() <{value = dense<3.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%4 = "tf.Mul"(%arg0, %cst_4) : (tensor<2xf32>, tensor<f32>) -> tensor<*xf32>
%5 = "tf.TensorListPushBack"(%3, %4) : (tensor<*x!tf_type.variant>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
%output_handle, %tensor = "tf.TensorListPopBack"(%5, %cst_1) : (tensor<*x!tf_type.variant>, tensor<i32>) -> (tensor<*x!tf_type.variant>, tensor<*xf32>)
%7 = "tf.TensorListElementShape"(%output_handle) : (tensor<*x!tf_type.variant>) -> tensor<*xi32>
%9 = "tf.ZerosLike"(%output_handle) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%10 = "tf.TensorListStack"(%9, %cst_2) <{num_elements = -1 : i64}> : (tensor<*x!tf_type.variant>, tensor<i32>) -> tensor<*xf32>
return %tensor, %7, %10 : tensor<*xf32>, tensor<*xi32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "rows of a list",
  case.inputs = [dense<[-1.125,0.875,0.5,-1.875,-1.75,-0.5]> : tensor<6xf32>, dense<[2,0]> : tensor<2xi32>],
  case.expected = [dense<[[-1.75,-0.5],[-1.125,0.875]]> : tensor<2x2xf32>, dense<[1.125,-0.875,0.5,-1.875,1.75,0.5]> : tensor<6xf32>]} {
func.func @main(%arg0: tensor<6xf32>, %arg1: tensor<2xi32>) -> (tensor<*xf32>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xi64>}> : () -> tensor<0xi64>
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_3 = "tf.Const"() <{value = dense<2> : tensor<3xi64>}> : () -> tensor<3xi64>
%0 = "tf.TensorListSplit"(%arg0, %cst_2, %cst_3) {element_dtype = f32, shape_type = i32} : (tensor<6xf32>, tensor<1xi32>, tensor<3xi64>) -> tensor<*x!tf_type.variant>
%1 = "tf.TensorListGather"(%0, %arg1, %cst_1) : (tensor<*x!tf_type.variant>, tensor<2xi32>, tensor<i32>) -> tensor<*xf32>
%3 = "tf.Neg"(%1) : (tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.TensorListScatterIntoExistingList"(%0, %3, %arg1) : (tensor<*x!tf_type.variant>, tensor<*xf32>, tensor<2xi32>) -> tensor<*x!tf_type.variant>
%tensor, %lengths = "tf.TensorListConcatV2"(%4, %cst_0, %cst) : (tensor<*x!tf_type.variant>, tensor<i32>, tensor<0xi64>) -> (tensor<*xf32>, tensor<*xi64>)
return %1, %tensor : tensor<*xf32>, tensor<*xf32>
}
}
