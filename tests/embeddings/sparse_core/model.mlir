module attributes {tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2474 : i32}} {
  func.func @__inference_program_11246_7(%arg0: tensor<4x2x4x3xf32> {tf._user_specified_name = "values_0"}, %arg1: tensor<4x2x4xi32> {tf._user_specified_name = "values_0"}, %arg2: tensor<4x2x4x3xi32> {tf._user_specified_name = "values_0"}, %arg3: tensor<4x2x4xf32> {tf._user_specified_name = "values_0"}, %arg4: tensor<4x2x4x3xi32> {tf._user_specified_name = "values_0"}, %arg5: tensor<4x2x4xi32> {tf._user_specified_name = "values_0"}, %arg6: tensor<*x!tf_type.resource> {tf._user_specified_name = "films_users/0"}, %arg7: tensor<*x!tf_type.resource> {tf._user_specified_name = "films_users/1"}, %arg8: tensor<*x!tf_type.resource> {tf._user_specified_name = "genres/0"}, %arg9: tensor<*x!tf_type.resource> {tf._user_specified_name = "genres/1"}, %arg10: tensor<*x!tf_type.resource> {tf._user_specified_name = "Variable"}, %arg11: tensor<*x!tf_type.resource> {tf._user_specified_name = "Variable/replica_1"}, %arg12: tensor<*x!tf_type.resource> {tf._user_specified_name = "films_users/accumulators/0"}, %arg13: tensor<*x!tf_type.resource> {tf._user_specified_name = "films_users/accumulators/1"}, %arg14: tensor<*x!tf_type.resource> {tf._user_specified_name = "genres/accumulators/0"}, %arg15: tensor<*x!tf_type.resource> {tf._user_specified_name = "genres/accumulators/1"}, %arg16: tensor<*x!tf_type.resource> {tf._user_specified_name = "genres/linears/0"}, %arg17: tensor<*x!tf_type.resource> {tf._user_specified_name = "genres/linears/1"}) -> tensor<*xf32> attributes {allow_soft_placement = false, tf.entry_function = {control_outputs = "while", inputs = "values_0_4,values_0_3,values_0_1,values_0_5,values_0,values_0_2,while_input_11,while_input_12,while_input_13,while_input_14,while_input_15,while_input_16,while_input_17,while_input_18,while_input_19,while_input_20,while_input_21,while_input_22", outputs = "identity_RetVal"}} {
    %0 = tf_executor.graph {
%o, %c = tf_executor.island wraps "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%o_0, %c_1 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_2, %c_3 = tf_executor.island wraps "tf.Const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
%o_4, %c_5 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_6, %c_7 = tf_executor.island wraps "tf.Range"(%o_4, %o_2, %o_0) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_8, %c_9 = tf_executor.island wraps "tf.Sub"(%o_2, %o_4) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_10, %c_11 = tf_executor.island wraps "tf.FloorDiv"(%o_8, %o_0) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_12, %c_13 = tf_executor.island wraps "tf.FloorMod"(%o_8, %o_0) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_14, %c_15 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_16, %c_17 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%o_18:24, %c_19 = tf_executor.island wraps "tf.While"(%o_14, %o_16, %o_4, %o, %o_2, %arg4, %arg2, %arg5, %arg1, %arg0, %arg3, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %o_0) <{body = @while_body_10543_80, cond = @while_cond_10542_90, is_stateless = false, parallel_iterations = 10 : i64, shape_invariant}> {_lower_using_switch_merge = true, _num_original_outputs = 24 : i64, _read_only_resource_inputs = []} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<4x2x4x3xi32>, tensor<4x2x4x3xi32>, tensor<4x2x4xi32>, tensor<4x2x4xi32>, tensor<4x2x4x3xf32>, tensor<4x2x4xf32>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<i32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<4x2x4x3xi32>, tensor<4x2x4x3xi32>, tensor<4x2x4xi32>, tensor<4x2x4xi32>, tensor<4x2x4x3xf32>, tensor<4x2x4xf32>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<i32>)
%c_20 = tf_executor.island(%c_19) wraps "tf.NoOp"() : () -> ()
%o_21, %c_22 = tf_executor.island(%c_20) wraps "tf.Identity"(%o_18#3) : (tensor<f32>) -> tensor<*xf32>
%o_23, %c_24 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_25, %c_26 = tf_executor.island wraps "tf.NotEqual"(%o_12, %o_23) <{incompatible_shape_error = true}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi1>
%o_27, %c_28 = tf_executor.island wraps "tf.Cast"(%o_25) <{Truncate = false}> : (tensor<*xi1>) -> tensor<*xi32>
%o_29, %c_30 = tf_executor.island wraps "tf.AddV2"(%o_10, %o_27) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%o_31, %c_32 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_33, %c_34 = tf_executor.island wraps "tf.Maximum"(%o_29, %o_31) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
tf_executor.fetch %o_21, %c_19 : tensor<*xf32>, !tf_executor.control
    }
    return %0 : tensor<*xf32>
  }
  func.func private @while_body_10543_80(%arg0: tensor<i32> {tf._user_specified_name = "while/loop_counter"}, %arg1: tensor<i32> {tf._user_specified_name = "while/maximum_iterations"}, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<i32> {tf._user_specified_name = "range/limit"}, %arg5: tensor<4x2x4x3xi32> {tf._user_specified_name = "values_0"}, %arg6: tensor<4x2x4x3xi32> {tf._user_specified_name = "values_0_1"}, %arg7: tensor<4x2x4xi32> {tf._user_specified_name = "values_0_2"}, %arg8: tensor<4x2x4xi32> {tf._user_specified_name = "values_0_3"}, %arg9: tensor<4x2x4x3xf32> {tf._user_specified_name = "values_0_4"}, %arg10: tensor<4x2x4xf32> {tf._user_specified_name = "values_0_5"}, %arg11: tensor<*x!tf_type.resource> {tf._user_specified_name = "inputs_0"}, %arg12: tensor<*x!tf_type.resource> {tf._user_specified_name = "inputs_1"}, %arg13: tensor<*x!tf_type.resource> {tf._user_specified_name = "inputs_0"}, %arg14: tensor<*x!tf_type.resource> {tf._user_specified_name = "inputs_1"}, %arg15: tensor<*x!tf_type.resource> {tf._user_specified_name = "inputs_0"}, %arg16: tensor<*x!tf_type.resource> {tf._user_specified_name = "inputs_1"}, %arg17: tensor<*x!tf_type.resource> {tf._user_specified_name = "inputs_0"}, %arg18: tensor<*x!tf_type.resource> {tf._user_specified_name = "inputs_1"}, %arg19: tensor<*x!tf_type.resource> {tf._user_specified_name = "inputs_0"}, %arg20: tensor<*x!tf_type.resource> {tf._user_specified_name = "inputs_1"}, %arg21: tensor<*x!tf_type.resource> {tf._user_specified_name = "inputs_0"}, %arg22: tensor<*x!tf_type.resource> {tf._user_specified_name = "inputs_1"}, %arg23: tensor<i32> {tf._user_specified_name = "range/delta"}) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<4x2x4x3xi32>, tensor<4x2x4x3xi32>, tensor<4x2x4xi32>, tensor<4x2x4xi32>, tensor<4x2x4x3xf32>, tensor<4x2x4xf32>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<i32>) attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    %0:24 = tf_executor.graph {
%o, %c = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_0, %c_1 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_2, %c_3 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o, %o_0) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_4, %c_5 = tf_executor.island wraps "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%o_6, %c_7 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_8, %c_9 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_10, %c_11 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_12, %c_13 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_14, %c_15 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o_6, %o_12) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_16, %c_17 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_18, %c_19 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o_8, %o_16) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_20, %c_21 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_22, %c_23 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o_10, %o_20) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_24, %c_25 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_26, %c_27 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_28, %c_29 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_30, %c_31 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_32, %c_33 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_34, %c_35 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_36, %c_37 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_38, %c_39 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_40, %c_41 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_42, %c_43 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_44, %c_45 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_46, %c_47 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_48, %c_49 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_50, %c_51 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_52, %c_53 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_54, %c_55 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_56, %c_57 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_58, %c_59 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_60, %c_61 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_62, %c_63 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_64, %c_65 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_66, %c_67 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
%o_68, %c_69 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%o_70, %c_71 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_72, %c_73 = tf_executor.island wraps "tf.Const"() <{value = dense<12> : tensor<1xi32>}> : () -> tensor<1xi32>
%o_74, %c_75 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%o_76, %c_77 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%o_78, %c_79 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_80, %c_81 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_82, %c_83 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
%o_84, %c_85 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%o_86, %c_87 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_88, %c_89 = tf_executor.island wraps "tf.Const"() <{value = dense<12> : tensor<1xi32>}> : () -> tensor<1xi32>
%o_90, %c_91 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%o_92, %c_93 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%o_94, %c_95 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_post_device_rewrite = true} : () -> tensor<0xi32>
%o_96, %c_97 = tf_executor.island wraps "tf.Const"() <{value = dense<4> : tensor<1xi32>}> {_post_device_rewrite = true} : () -> tensor<1xi32>
%o_98, %c_99 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_post_device_rewrite = true} : () -> tensor<0xi32>
%o_100, %c_101 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<1xi32>}> {_post_device_rewrite = true} : () -> tensor<1xi32>
%o_102, %c_103 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_post_device_rewrite = true} : () -> tensor<0xi32>
%o_104, %c_105 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_post_device_rewrite = true} : () -> tensor<0xi32>
%o_106, %c_107 = tf_executor.island wraps "tf.Pack"(%o_94, %o_104) <{axis = 0 : i64}> : (tensor<0xi32>, tensor<0xi32>) -> tensor<*xi32>
%o_108, %c_109 = tf_executor.island wraps "tf.Max"(%o_106, %o_32) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_110, %c_111 = tf_executor.island wraps "tf.Const"() <{value = dense<4> : tensor<1xi32>}> {_post_device_rewrite = true} : () -> tensor<1xi32>
%o_112, %c_113 = tf_executor.island wraps "tf.Pack"(%o_96, %o_110) <{axis = 0 : i64}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_114, %c_115 = tf_executor.island wraps "tf.Max"(%o_112, %o_34) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_116, %c_117 = tf_executor.island wraps "tf.Const"() <{value = dense<4> : tensor<1xi32>}> {_post_device_rewrite = true} : () -> tensor<1xi32>
%o_118, %c_119 = tf_executor.island wraps "tf.Const"() <{value = dense<5> : tensor<1xi32>}> {_post_device_rewrite = true} : () -> tensor<1xi32>
%o_120, %c_121 = tf_executor.island wraps "tf.Const"() <{value = dense<4> : tensor<1xi32>}> {_post_device_rewrite = true} : () -> tensor<1xi32>
%o_122, %c_123 = tf_executor.island wraps "tf.Pack"(%o_120, %o_116) <{axis = 0 : i64}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_124, %c_125 = tf_executor.island wraps "tf.Max"(%o_122, %o_46) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_126, %c_127 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<1xi32>}> {_post_device_rewrite = true} : () -> tensor<1xi32>
%o_128, %c_129 = tf_executor.island wraps "tf.Const"() <{value = dense<4> : tensor<1xi32>}> {_post_device_rewrite = true} : () -> tensor<1xi32>
%o_130, %c_131 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_post_device_rewrite = true} : () -> tensor<0xi32>
%o_132, %c_133 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_post_device_rewrite = true} : () -> tensor<0xi32>
%o_134, %c_135 = tf_executor.island wraps "tf.Pack"(%o_98, %o_132) <{axis = 0 : i64}> : (tensor<0xi32>, tensor<0xi32>) -> tensor<*xi32>
%o_136, %c_137 = tf_executor.island wraps "tf.Max"(%o_134, %o_36) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_138, %c_139 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<1xi32>}> {_post_device_rewrite = true} : () -> tensor<1xi32>
%o_140, %c_141 = tf_executor.island wraps "tf.Pack"(%o_100, %o_138) <{axis = 0 : i64}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_142, %c_143 = tf_executor.island wraps "tf.Max"(%o_140, %o_42) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_144, %c_145 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_post_device_rewrite = true} : () -> tensor<0xi32>
%o_146, %c_147 = tf_executor.island wraps "tf.Pack"(%o_102, %o_144) <{axis = 0 : i64}> : (tensor<0xi32>, tensor<0xi32>) -> tensor<*xi32>
%o_148, %c_149 = tf_executor.island wraps "tf.Max"(%o_146, %o_44) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_150, %c_151 = tf_executor.island wraps "tf.Const"() <{value = dense<5> : tensor<1xi32>}> {_post_device_rewrite = true} : () -> tensor<1xi32>
%o_152, %c_153 = tf_executor.island wraps "tf.Pack"(%o_150, %o_118) <{axis = 0 : i64}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_154, %c_155 = tf_executor.island wraps "tf.Max"(%o_152, %o_50) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_156, %c_157 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<1xi32>}> {_post_device_rewrite = true} : () -> tensor<1xi32>
%o_158, %c_159 = tf_executor.island wraps "tf.Pack"(%o_156, %o_126) <{axis = 0 : i64}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_160, %c_161 = tf_executor.island wraps "tf.Max"(%o_158, %o_56) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_162, %c_163 = tf_executor.island wraps "tf.Const"() <{value = dense<4> : tensor<1xi32>}> {_post_device_rewrite = true} : () -> tensor<1xi32>
%o_164, %c_165 = tf_executor.island wraps "tf.Pack"(%o_162, %o_128) <{axis = 0 : i64}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_166, %c_167 = tf_executor.island wraps "tf.Max"(%o_164, %o_58) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_168, %c_169 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_post_device_rewrite = true} : () -> tensor<0xi32>
%o_170, %c_171 = tf_executor.island wraps "tf.Pack"(%o_168, %o_130) <{axis = 0 : i64}> : (tensor<0xi32>, tensor<0xi32>) -> tensor<*xi32>
%o_172, %c_173 = tf_executor.island wraps "tf.Max"(%o_170, %o_60) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_174, %c_175 = tf_executor.island wraps "tf.Const"() <{value = dense<[4, 3]> : tensor<2xi64>}> : () -> tensor<2xi64>
%o_176, %c_177 = tf_executor.island wraps "tf.Const"() <{value = dense<[4, 3]> : tensor<2xi64>}> : () -> tensor<2xi64>
%o_178, %c_179 = tf_executor.island wraps "tf.Const"() <{value = dense<[4, 3]> : tensor<2xi64>}> : () -> tensor<2xi64>
%o_180, %c_181 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o_174, %o_178) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<2xi64>, tensor<2xi64>) -> tensor<*xi64>
%o_182, %c_183 = tf_executor.island wraps "tf.Const"() <{value = dense<[4, 3]> : tensor<2xi64>}> : () -> tensor<2xi64>
%o_184, %c_185 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o_176, %o_182) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<2xi64>, tensor<2xi64>) -> tensor<*xi64>
%o_186, %c_187 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_188, %c_189 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_190, %c_191 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_192, %c_193 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_194, %c_195 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_196, %c_197 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_198, %c_199 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_200, %c_201 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_202, %c_203 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_204, %c_205 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_206, %c_207 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_208, %c_209 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_210, %c_211 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_212, %c_213 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_214, %c_215 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_216, %c_217 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_218, %c_219 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_220, %c_221 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_222, %c_223 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_224, %c_225 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_226, %c_227 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%o_228, %c_229 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_230, %c_231 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_232, %c_233 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%o_234, %c_235 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_236, %c_237 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_238, %c_239 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_240, %c_241 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_242, %c_243 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_244, %c_245 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_246, %c_247 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_248, %c_249 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_250, %c_251 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_252, %c_253 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_254, %c_255 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_256, %c_257 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_258, %c_259 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_260, %c_261 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_262, %c_263 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%o_264, %c_265 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_266, %c_267 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_268, %c_269 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%o_270, %c_271 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_272, %c_273 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_274, %c_275 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%o_276, %c_277 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_278, %c_279 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_280, %c_281 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%o_282, %c_283 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%c_284 = tf_executor.island wraps "tf.NoOp"() {_pivot_for_cluster = "while/cluster_while_body_10543"} : () -> ()
%c_285 = tf_executor.island(%c_284) wraps "tf.NoOp"() {_has_manual_control_dependencies = true, _tpu_replicate = "while/cluster_while_body_10543"} : () -> ()
%c_286 = tf_executor.island(%c_284) wraps "tf.TPUReplicateMetadata"() <{allow_soft_placement = true, computation_shape = [], device_assignment = [], host_compute_core = [], num_cores_per_replica = 1 : i64, num_replicas = 2 : i64, padding_map = [], step_marker_location = "STEP_MARK_AT_ENTRY", topology = "", tpu_compile_options_proto = "", use_shardy_partitioner = false, use_spmd_for_xla_partitioning = false, use_tpu = true}> {_has_manual_control_dependencies = true, _tpu_replicate = "while/cluster_while_body_10543"} : () -> ()
%o_287, %c_288 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<4> : tensor<1xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<1xi32>
%o_289, %c_290 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[4, 1]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_291, %c_292 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<i32>
%o_293, %c_294 = tf_executor.island wraps "tf.Maximum"(%o_289, %o_291) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<2xi32>, tensor<i32>) -> tensor<*xi32>
%o_295, %c_296 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<i32>
%o_297, %c_298 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<1xi32>
%o_299, %c_300 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[4, 1]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_301, %c_302 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<4> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_303, %c_304 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<4> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_305, %c_306 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<4> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_307, %c_308 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[4, 3]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_309, %c_310 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 15]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_311, %c_312 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[4, 15]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_313, %c_314 = tf_executor.island wraps "tf.FloorDiv"(%o_311, %o_293) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<2xi32>, tensor<*xi32>) -> tensor<*xi32>
%o_315, %c_316 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[4, 15]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_317, %c_318 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<15> : tensor<1xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<1xi32>
%o_319, %c_320 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<1xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<1xi32>
%o_321, %c_322 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<f32>
%o_323, %c_324 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<0xi32>
%o_325, %c_326 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<0xi32>
%o_327, %c_328 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<1xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<1xi32>
%o_329, %c_330 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<3.000000e-01> : tensor<f32>}> {_embedding_pipelining = "backward", _tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<f32>
%o_331, %c_332 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<2.000000e-01> : tensor<f32>}> {_embedding_pipelining = "backward", _tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<f32>
%o_333, %c_334 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<i64>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : () -> tensor<i64>
%o_335, %c_336 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<i64>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : () -> tensor<i64>
%o_337, %c_338 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[[0, 1]]> : tensor<1x2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<1x2xi32>
%o_339, %c_340 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[[0, 0], [0, 4]]> : tensor<2x2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2x2xi32>
%o_341, %c_342 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[[0, 0], [0, 5]]> : tensor<2x2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2x2xi32>
%o_343, %c_344 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[[0, 0], [0, 4]]> : tensor<2x2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2x2xi32>
%o_345, %c_346 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[[0, 0], [0, 4]]> : tensor<2x2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2x2xi32>
%o_347, %c_348 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : () -> tensor<1xi32>
%o_349, %c_350 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : () -> tensor<1xi32>
%o_351, %c_352 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[-1, 4]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_353, %c_354 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[-1, 4]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_355, %c_356 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[4, -1, 8]> : tensor<3xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<3xi32>
%o_357, %c_358 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[4, -1, 8]> : tensor<3xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<3xi32>
%o_359, %c_360 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<4> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_361, %c_362 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[4, 3]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_363, %c_364 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<4> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_365, %c_366 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<4> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_367, %c_368 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[-1, 4]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_369, %c_370 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[-1, 3]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_371, %c_372 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<3xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<3xi32>
%o_373, %c_374 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[4, 1, 4]> : tensor<3xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<3xi32>
%o_375, %c_376 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<3xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<3xi32>
%o_377, %c_378 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[4, 1, 3]> : tensor<3xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<3xi32>
%o_379, %c_380 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[2, 0]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_381, %c_382 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 8]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_383, %c_384 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[3, 0]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_385, %c_386 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 8]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_387, %c_388 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_389, %c_390 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 8]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_391, %c_392 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_393, %c_394 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 8]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_395, %c_396 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[2, 0]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_397, %c_398 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 8]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_399, %c_400 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[3, 0]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_401, %c_402 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 8]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_403, %c_404 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_405, %c_406 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 8]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_407, %c_408 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_409, %c_410 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 8]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_411, %c_412 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[2, 0]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_413, %c_414 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 8]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_415, %c_416 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[3, 0]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_417, %c_418 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 8]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_419, %c_420 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[0, 1, 0]> : tensor<3xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<3xi32>
%o_421, %c_422 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[4, 1, 4]> : tensor<3xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<3xi32>
%o_423, %c_424 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[0, 2, 0]> : tensor<3xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<3xi32>
%o_425, %c_426 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[4, 1, 4]> : tensor<3xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<3xi32>
%o_427, %c_428 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_429, %c_430 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 8]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_431, %c_432 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_433, %c_434 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 8]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_435, %c_436 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[2, 0]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_437, %c_438 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 8]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_439, %c_440 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[3, 0]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_441, %c_442 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 8]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_443, %c_444 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_445, %c_446 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 8]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_447, %c_448 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 0]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_449, %c_450 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<[1, 8]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<2xi32>
%o_451, %c_452 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<i32>
%o_453, %c_454 = tf_executor.island(%c_286) wraps "tf.TPUCompilationResult"() {_tpu_compilation_status = "while/cluster_while_body_10543"} : () -> tensor<!tf_type.string>
%o_455, %c_456 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<i32>
%o_457, %c_458 = tf_executor.island wraps "tf.FloorMod"(%o_455, %o_295) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_459:4, %c_460 = tf_executor.island wraps "tf.ConcatOffset"(%o_457, %o_301, %o_303, %o_305, %o_307) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
%o_461, %c_462 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<i32>
%o_463, %c_464 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<i32>
%o_465, %c_466 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<i32>
%o_467, %c_468 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<i32>
%o_469, %c_470 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<i32>
%o_471, %c_472 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<i32>
%o_473, %c_474 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<i32>
%o_475, %c_476 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<i32>
%o_477, %c_478 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<i32>
%o_479, %c_480 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<i32>
%o_481, %c_482 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<1.000000e-01> : tensor<f32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<f32>
%o_483, %c_484 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<f32>
%o_485, %c_486 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : () -> tensor<f32>
%o_487, %c_488 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<4> : tensor<1xi32>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : () -> tensor<1xi32>
%o_489, %c_490 = tf_executor.island wraps "tf.Fill"(%o_487, %o_485) {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<1xi32>, tensor<f32>) -> tensor<*xf32>
%o_491, %c_492 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : () -> tensor<f32>
%o_493, %c_494 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : () -> tensor<f32>
%o_495, %c_496 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<4> : tensor<1xi32>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : () -> tensor<1xi32>
%o_497, %c_498 = tf_executor.island wraps "tf.Fill"(%o_495, %o_493) {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<1xi32>, tensor<f32>) -> tensor<*xf32>
%o_499, %c_500 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<f32>
%o_501, %c_502 = tf_executor.island wraps "tf.Sub"(%o_499, %o_321) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
%o_503, %c_504 = tf_executor.island(%c_286) wraps "tf.Identity"(%o_2) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xi32>) -> tensor<*xi32>
%o_505, %c_506 = tf_executor.island(%c_286) wraps "tf.Identity"(%o_18) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xi32>) -> tensor<*xi32>
%o_507, %c_508 = tf_executor.island(%c_286) wraps "tf.Identity"(%o_184) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xi64>) -> tensor<*xi64>
%o_509, %c_510 = tf_executor.island(%c_286) wraps "tf.Identity"(%o_22) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xi32>) -> tensor<*xi32>
%o_511, %c_512 = tf_executor.island(%c_286) wraps "tf.Identity"(%o_180) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xi64>) -> tensor<*xi64>
%o_513, %c_514 = tf_executor.island(%c_286) wraps "tf.Identity"(%o_14) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xi32>) -> tensor<*xi32>
%o_515, %c_516 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> {_tpu_replicate = "while/cluster_while_body_10543"} : () -> tensor<f32>
%o_517, %c_518 = tf_executor.island wraps "tf.RealDiv"(%o_483, %o_515) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
%o_519, %c_520 = tf_executor.island wraps "tf.Reshape"(%o_517, %o_297) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%o_521, %c_522 = tf_executor.island wraps "tf.Tile"(%o_519, %o_287) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%o_523, %c_524 = tf_executor.island wraps "tf.Mul"(%o_521, %o_499) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%o_525, %c_526 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : () -> tensor<0xi32>
%o_527, %c_528 = tf_executor.island(%c_286) wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : () -> tensor<0xi32>
%o_529, %c_530 = tf_executor.island(%c_286) wraps "tf.TPUReplicatedInput"(%arg17, %arg18) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>) -> tensor<*x!tf_type.resource>
%o_531, %c_532 = tf_executor.island wraps "tf.ReadVariableOp"(%o_529) {_embedding_pipelining = "backward", _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%o_533, %c_534 = tf_executor.island(%c_286) wraps "tf.TPUReplicatedInput"(%arg19, %arg20) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>) -> tensor<*x!tf_type.resource>
%o_535, %c_536 = tf_executor.island wraps "tf.ReadVariableOp"(%o_533) {_embedding_pipelining = "backward", _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%o_537, %c_538 = tf_executor.island(%c_286) wraps "tf.TPUReplicatedInput"(%arg21, %arg22) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>) -> tensor<*x!tf_type.resource>
%o_539, %c_540 = tf_executor.island wraps "tf.ReadVariableOp"(%o_537) {_embedding_pipelining = "backward", _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%o_541, %c_542 = tf_executor.island(%c_286) wraps "tf.TPUReplicatedInput"(%arg15, %arg16) <{index = -1 : i64, is_mirrored_variable = true, is_packed = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>) -> tensor<*x!tf_type.resource>
%o_543, %c_544 = tf_executor.island wraps "tf.ReadVariableOp"(%o_541) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%o_545, %c_546 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_186) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_547, %c_548 = tf_executor.island wraps "tf.Pack"(%o_545, %o_214) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_549, %c_550 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_188) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_551, %c_552 = tf_executor.island wraps "tf.Pack"(%o_549, %o_220) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_553, %c_554 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_190) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_555, %c_556 = tf_executor.island wraps "tf.Pack"(%o_553, %o_226) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_557, %c_558 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_192) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_559, %c_560 = tf_executor.island wraps "tf.Pack"(%o_557, %o_232) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_561, %c_562 = tf_executor.island wraps "tf.AddV2"(%arg2, %arg23) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_563, %c_564 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_196) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_565, %c_566 = tf_executor.island wraps "tf.Pack"(%o_563, %o_238) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_567, %c_568 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_198) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_569, %c_570 = tf_executor.island wraps "tf.Pack"(%o_567, %o_244) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_571, %c_572 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_200) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_573, %c_574 = tf_executor.island wraps "tf.Pack"(%o_571, %o_250) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_575, %c_576 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_202) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_577, %c_578 = tf_executor.island wraps "tf.Pack"(%o_575, %o_256) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_579, %c_580 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_204) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_581, %c_582 = tf_executor.island wraps "tf.Pack"(%o_579, %o_262) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_583, %c_584 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_206) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_585, %c_586 = tf_executor.island wraps "tf.Pack"(%o_583, %o_268) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_587, %c_588 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_208) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_589, %c_590 = tf_executor.island wraps "tf.Pack"(%o_587, %o_274) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_591, %c_592 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_210) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_593, %c_594 = tf_executor.island wraps "tf.Pack"(%o_591, %o_280) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_595, %c_596 = tf_executor.island wraps "tf.Pack"(%arg2, %o_212) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_597, %c_598 = tf_executor.island wraps "tf.Pack"(%arg2, %o_218) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_599, %c_600 = tf_executor.island wraps "tf.Pack"(%arg2, %o_224) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_601, %c_602 = tf_executor.island wraps "tf.Pack"(%arg2, %o_230) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_603, %c_604 = tf_executor.island wraps "tf.Pack"(%arg2, %o_236) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_605, %c_606 = tf_executor.island wraps "tf.Pack"(%arg2, %o_242) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_607, %c_608 = tf_executor.island wraps "tf.Pack"(%arg2, %o_248) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_609, %c_610 = tf_executor.island wraps "tf.Pack"(%arg2, %o_254) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_611, %c_612 = tf_executor.island wraps "tf.Pack"(%arg2, %o_260) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_613, %c_614 = tf_executor.island wraps "tf.Pack"(%arg2, %o_266) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_615, %c_616 = tf_executor.island wraps "tf.Pack"(%arg2, %o_272) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_617, %c_618 = tf_executor.island wraps "tf.Pack"(%arg2, %o_278) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_619, %c_620 = tf_executor.island wraps "tf.StridedSlice"(%arg6, %o_597, %o_551, %o_222) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4x3xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_621, %c_622 = tf_executor.island wraps "tf.GreaterEqual"(%o_619, %o_26) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi1>
%o_623, %c_624 = tf_executor.island wraps "tf.Reshape"(%o_621, %o_74) : (tensor<*xi1>, tensor<1xi32>) -> tensor<*xi1>
%o_625, %c_626 = tf_executor.island wraps "tf.Where"(%o_623) : (tensor<*xi1>) -> tensor<*xi64>
%o_627, %c_628 = tf_executor.island wraps "tf.Squeeze"(%o_625) <{squeeze_dims = [1]}> : (tensor<*xi64>) -> tensor<*xi64>
%o_629, %c_630 = tf_executor.island wraps "tf.Cast"(%o_621) <{Truncate = false}> : (tensor<*xi1>) -> tensor<*xi64>
%o_631, %c_632 = tf_executor.island wraps "tf.Sum"(%o_629, %o_76) <{keep_dims = false}> : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%o_633, %c_634 = tf_executor.island wraps "tf.Reshape"(%o_631, %o_68) : (tensor<*xi64>, tensor<1xi32>) -> tensor<*xi64>
%o_635, %c_636 = tf_executor.island wraps "tf.Cumsum"(%o_633, %o_62) <{exclusive = false, reverse = false}> : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%o_637, %c_638 = tf_executor.island wraps "tf.ConcatV2"(%o_66, %o_635, %o_64) : (tensor<1xi64>, tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%o_639, %c_640 = tf_executor.island wraps "tf.Reshape"(%o_619, %o_72) : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_641, %c_642 = tf_executor.island wraps "tf.GatherV2"(%o_639, %o_627, %o_70) <{batch_dims = 0 : i64}> : (tensor<*xi32>, tensor<*xi64>, tensor<i32>) -> tensor<*xi32>
%o_643, %c_644 = tf_executor.island wraps "tf.Shape"(%o_641) {_post_device_rewrite = true} : (tensor<*xi32>) -> tensor<*xi32>
%o_645, %c_646 = tf_executor.island wraps "tf.StridedSlice"(%arg6, %o_613, %o_585, %o_270) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4x3xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_647, %c_648 = tf_executor.island wraps "tf.GreaterEqual"(%o_645, %o_30) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi1>
%o_649, %c_650 = tf_executor.island wraps "tf.Reshape"(%o_647, %o_90) : (tensor<*xi1>, tensor<1xi32>) -> tensor<*xi1>
%o_651, %c_652 = tf_executor.island wraps "tf.Where"(%o_649) : (tensor<*xi1>) -> tensor<*xi64>
%o_653, %c_654 = tf_executor.island wraps "tf.Squeeze"(%o_651) <{squeeze_dims = [1]}> : (tensor<*xi64>) -> tensor<*xi64>
%o_655, %c_656 = tf_executor.island wraps "tf.Cast"(%o_647) <{Truncate = false}> : (tensor<*xi1>) -> tensor<*xi64>
%o_657, %c_658 = tf_executor.island wraps "tf.Sum"(%o_655, %o_92) <{keep_dims = false}> : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%o_659, %c_660 = tf_executor.island wraps "tf.Reshape"(%o_657, %o_84) : (tensor<*xi64>, tensor<1xi32>) -> tensor<*xi64>
%o_661, %c_662 = tf_executor.island wraps "tf.Cumsum"(%o_659, %o_78) <{exclusive = false, reverse = false}> : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%o_663, %c_664 = tf_executor.island wraps "tf.ConcatV2"(%o_82, %o_661, %o_80) : (tensor<1xi64>, tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%o_665, %c_666 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o_637, %o_663) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<*xi64>, tensor<*xi64>) -> tensor<*xi64>
%o_667, %c_668 = tf_executor.island(%c_286) wraps "tf.Identity"(%o_665) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xi64>) -> tensor<*xi64>
%o_669, %c_670 = tf_executor.island wraps "tf.Cast"(%o_667) <{Truncate = false}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<*xi64>) -> tensor<*xi32>
%o_671, %c_672 = tf_executor.island wraps "tf.Reshape"(%o_645, %o_88) : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_673, %c_674 = tf_executor.island wraps "tf.GatherV2"(%o_671, %o_653, %o_86) <{batch_dims = 0 : i64}> : (tensor<*xi32>, tensor<*xi64>, tensor<i32>) -> tensor<*xi32>
%o_675, %c_676 = tf_executor.island wraps "tf.Shape"(%o_673) {_post_device_rewrite = true} : (tensor<*xi32>) -> tensor<*xi32>
%o_677, %c_678 = tf_executor.island wraps "tf.Pack"(%o_643, %o_675) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%o_679, %c_680 = tf_executor.island wraps "tf.Max"(%o_677, %o_48) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_681, %c_682 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o_641, %o_673) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%o_683, %c_684 = tf_executor.island(%c_286) wraps "tf.Identity"(%o_681) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xi32>) -> tensor<*xi32>
%o_685, %c_686 = tf_executor.island wraps "tf.Shape"(%o_683) {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<*xi32>) -> tensor<*xi32>
%o_687, %c_688 = tf_executor.island wraps "tf.Fill"(%o_685, %o_491) {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<f32>) -> tensor<*xf32>
%o_689:12, %c_690 = tf_executor.island wraps "tf.ConvertToListOfSparseCoreCooTensors"(%o_669, %o_683, %o_687) <{col_offset = 0 : i64, col_shift = 0 : i64, combiner = "sqrtn", num_sc_shards = 8 : i64, row_offset = 0 : i64, sample_count = 4 : i64, stacked_table_sample_count = 4 : i64}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%o_691:4, %c_692 = tf_executor.island wraps "tf.SortListOfSparseCoreCooTensors"(%o_689#0, %o_689#4, %o_689#8) <{col_offset_list = [0], feature_width = 8 : i64, max_ids_per_sparse_core = 256 : i64, max_unique_ids_per_sparse_core = 256 : i64, num_replica = 2 : i64, num_sc_per_chip = 4 : i64, sample_count_list = [1], table_name = "genres", table_vocab_size = 64 : i64}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
%o_693:4, %c_694 = tf_executor.island wraps "tf.SortListOfSparseCoreCooTensors"(%o_689#1, %o_689#5, %o_689#9) <{col_offset_list = [0], feature_width = 8 : i64, max_ids_per_sparse_core = 256 : i64, max_unique_ids_per_sparse_core = 256 : i64, num_replica = 2 : i64, num_sc_per_chip = 4 : i64, sample_count_list = [1], table_name = "genres", table_vocab_size = 64 : i64}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
%o_695:4, %c_696 = tf_executor.island wraps "tf.SortListOfSparseCoreCooTensors"(%o_689#2, %o_689#6, %o_689#10) <{col_offset_list = [0], feature_width = 8 : i64, max_ids_per_sparse_core = 256 : i64, max_unique_ids_per_sparse_core = 256 : i64, num_replica = 2 : i64, num_sc_per_chip = 4 : i64, sample_count_list = [1], table_name = "genres", table_vocab_size = 64 : i64}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
%o_697:4, %c_698 = tf_executor.island wraps "tf.SortListOfSparseCoreCooTensors"(%o_689#3, %o_689#7, %o_689#11) <{col_offset_list = [0], feature_width = 8 : i64, max_ids_per_sparse_core = 256 : i64, max_unique_ids_per_sparse_core = 256 : i64, num_replica = 2 : i64, num_sc_per_chip = 4 : i64, sample_count_list = [1], table_name = "genres", table_vocab_size = 64 : i64}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
%o_699:7, %c_700 = tf_executor.island wraps "tf.ConvertToSparseCoreCsrWrappedCooTensor"(%o_691#0, %o_693#0, %o_695#0, %o_697#0, %o_691#1, %o_693#1, %o_695#1, %o_697#1, %o_691#2, %o_693#2, %o_695#2, %o_697#2, %o_691#3, %o_693#3, %o_695#3, %o_697#3, %o_335) {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0", allow_id_dropping = false, feature_width = 8 : i64, max_ids_per_chip_per_sample = 64 : i64, max_minibatches_per_sc = 64 : i64, num_replica = 2 : i64, num_sc_per_chip = 4 : i64, sample_count_per_sc = 1 : i64, table_name = "genres", table_vocab_size = 64 : i64} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<i64>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
%o_701:4, %c_702 = tf_executor.island wraps "tf.TPUCopyWithDynamicShape"(%o_699#0, %o_699#1, %o_699#2, %o_699#3, %o_699#4, %o_699#5, %o_699#5, %o_699#5) <{operandSegmentSizes = array<i32: 4, 4>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "1"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>)
%o_703:4, %c_704 = tf_executor.island wraps "tf.TPUAnnotateTensorsWithDynamicShape"(%o_701#0, %o_701#1, %o_701#2, %o_701#3) {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "1"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>)
%o_705, %c_706 = tf_executor.island wraps "tf.StridedSlice"(%arg7, %o_603, %o_565, %o_240) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_707, %c_708 = tf_executor.island wraps "tf.StridedSlice"(%arg7, %o_615, %o_589, %o_276) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_709, %c_710 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o_705, %o_707) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%o_711, %c_712 = tf_executor.island(%c_286) wraps "tf.Identity"(%o_709) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xi32>) -> tensor<*xi32>
%o_713, %c_714 = tf_executor.island wraps "tf.Reshape"(%o_711, %o_349) {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_715:12, %c_716 = tf_executor.island wraps "tf.ConvertToListOfSparseCoreCooTensors"(%o_527, %o_713, %o_497) <{col_offset = 64 : i64, col_shift = 4 : i64, combiner = "sum", num_sc_shards = 8 : i64, row_offset = 8 : i64, sample_count = 4 : i64, stacked_table_sample_count = 12 : i64}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<0xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%o_717, %c_718 = tf_executor.island wraps "tf.StridedSlice"(%arg8, %o_605, %o_569, %o_246) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_719, %c_720 = tf_executor.island wraps "tf.StridedSlice"(%arg8, %o_617, %o_593, %o_282) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_721, %c_722 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o_717, %o_719) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%o_723, %c_724 = tf_executor.island(%c_286) wraps "tf.Identity"(%o_721) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xi32>) -> tensor<*xi32>
%o_725, %c_726 = tf_executor.island wraps "tf.Reshape"(%o_723, %o_347) {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_727:12, %c_728 = tf_executor.island wraps "tf.ConvertToListOfSparseCoreCooTensors"(%o_525, %o_725, %o_489) <{col_offset = 0 : i64, col_shift = 0 : i64, combiner = "mean", num_sc_shards = 8 : i64, row_offset = 0 : i64, sample_count = 4 : i64, stacked_table_sample_count = 12 : i64}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<0xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%o_729, %c_730 = tf_executor.island wraps "tf.StridedSlice"(%arg9, %o_599, %o_555, %o_228) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4x3xf32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_731, %c_732 = tf_executor.island wraps "tf.StridedSlice"(%arg9, %o_607, %o_573, %o_252) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4x3xf32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_733, %c_734 = tf_executor.island wraps "tf.StridedSlice"(%arg10, %o_601, %o_559, %o_234) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4xf32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_735, %c_736 = tf_executor.island wraps "tf.StridedSlice"(%arg10, %o_609, %o_577, %o_258) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4xf32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_737, %c_738 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o_735, %o_733) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_739, %c_740 = tf_executor.island(%c_286) wraps "tf.Identity"(%o_737) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>) -> tensor<*xf32>
%o_741, %c_742 = tf_executor.island wraps "tf.StridedSlice"(%arg5, %o_595, %o_547, %o_216) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4x3xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_743, %c_744 = tf_executor.island wraps "tf.GreaterEqual"(%o_741, %o_24) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi1>
%o_745, %c_746 = tf_executor.island wraps "tf.Where"(%o_743) : (tensor<*xi1>) -> tensor<*xi64>
%o_747, %c_748 = tf_executor.island wraps "tf.GatherNd"(%o_741, %o_745) <{bad_indices_policy = ""}> : (tensor<*xi32>, tensor<*xi64>) -> tensor<*xi32>
%o_749, %c_750 = tf_executor.island wraps "tf.Shape"(%o_747) {_post_device_rewrite = true} : (tensor<*xi32>) -> tensor<*xi32>
%o_751, %c_752 = tf_executor.island wraps "tf.GatherNd"(%o_731, %o_745) <{bad_indices_policy = ""}> : (tensor<*xf32>, tensor<*xi64>) -> tensor<*xf32>
%o_753, %c_754 = tf_executor.island wraps "tf.Shape"(%o_751) {_post_device_rewrite = true} : (tensor<*xf32>) -> tensor<*xi32>
%o_755, %c_756 = tf_executor.island wraps "tf.Shape"(%o_745) {_post_device_rewrite = true} : (tensor<*xi64>) -> tensor<*xi32>
%o_757, %c_758 = tf_executor.island wraps "tf.Shape"(%o_745) {_post_device_rewrite = true} : (tensor<*xi64>) -> tensor<*xi32>
%o_759, %c_760 = tf_executor.island wraps "tf.StridedSlice"(%arg5, %o_611, %o_581, %o_264) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4x3xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_761, %c_762 = tf_executor.island wraps "tf.GreaterEqual"(%o_759, %o_28) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi1>
%o_763, %c_764 = tf_executor.island wraps "tf.Where"(%o_761) : (tensor<*xi1>) -> tensor<*xi64>
%o_765, %c_766 = tf_executor.island wraps "tf.GatherNd"(%o_759, %o_763) <{bad_indices_policy = ""}> : (tensor<*xi32>, tensor<*xi64>) -> tensor<*xi32>
%o_767, %c_768 = tf_executor.island wraps "tf.Shape"(%o_765) {_post_device_rewrite = true} : (tensor<*xi32>) -> tensor<*xi32>
%o_769, %c_770 = tf_executor.island wraps "tf.Pack"(%o_749, %o_767) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%o_771, %c_772 = tf_executor.island wraps "tf.Max"(%o_769, %o_54) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_773, %c_774 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o_747, %o_765) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%o_775, %c_776 = tf_executor.island(%c_286) wraps "tf.Identity"(%o_773) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xi32>) -> tensor<*xi32>
%o_777, %c_778 = tf_executor.island wraps "tf.GatherNd"(%o_729, %o_763) <{bad_indices_policy = ""}> : (tensor<*xf32>, tensor<*xi64>) -> tensor<*xf32>
%o_779, %c_780 = tf_executor.island wraps "tf.Shape"(%o_777) {_post_device_rewrite = true} : (tensor<*xf32>) -> tensor<*xi32>
%o_781, %c_782 = tf_executor.island wraps "tf.Pack"(%o_753, %o_779) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%o_783, %c_784 = tf_executor.island wraps "tf.Max"(%o_781, %o_40) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_785, %c_786 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o_751, %o_777) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_787, %c_788 = tf_executor.island(%c_286) wraps "tf.Identity"(%o_785) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>) -> tensor<*xf32>
%o_789, %c_790 = tf_executor.island wraps "tf.Shape"(%o_763) {_post_device_rewrite = true} : (tensor<*xi64>) -> tensor<*xi32>
%o_791, %c_792 = tf_executor.island wraps "tf.Pack"(%o_757, %o_789) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%o_793, %c_794 = tf_executor.island wraps "tf.Max"(%o_791, %o_52) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_795, %c_796 = tf_executor.island wraps "tf.Shape"(%o_763) {_post_device_rewrite = true} : (tensor<*xi64>) -> tensor<*xi32>
%o_797, %c_798 = tf_executor.island wraps "tf.Pack"(%o_755, %o_795) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%o_799, %c_800 = tf_executor.island wraps "tf.Max"(%o_797, %o_38) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_801, %c_802 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o_745, %o_763) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<*xi64>, tensor<*xi64>) -> tensor<*xi64>
%o_803, %c_804 = tf_executor.island(%c_286) wraps "tf.Identity"(%o_801) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xi64>) -> tensor<*xi64>
%o_805, %c_806 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o_745, %o_763) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<*xi64>, tensor<*xi64>) -> tensor<*xi64>
%o_807, %c_808 = tf_executor.island(%c_286) wraps "tf.Identity"(%o_805) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xi64>) -> tensor<*xi64>
%o_809, %c_810 = tf_executor.island wraps "tf.Cast"(%o_807) <{Truncate = false}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<*xi64>) -> tensor<*xi32>
%o_811:12, %c_812 = tf_executor.island wraps "tf.ConvertToListOfSparseCoreCooTensors"(%o_809, %o_775, %o_787) <{col_offset = 0 : i64, col_shift = 0 : i64, combiner = "mean", num_sc_shards = 8 : i64, row_offset = 4 : i64, sample_count = 4 : i64, stacked_table_sample_count = 12 : i64}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%o_813:4, %c_814 = tf_executor.island wraps "tf.SortListOfSparseCoreCooTensors"(%o_727#0, %o_811#0, %o_715#0, %o_727#4, %o_811#4, %o_715#4, %o_727#8, %o_811#8, %o_715#8) <{col_offset_list = [0, 0, 64], feature_width = 8 : i64, max_ids_per_sparse_core = 256 : i64, max_unique_ids_per_sparse_core = 256 : i64, num_replica = 2 : i64, num_sc_per_chip = 4 : i64, sample_count_list = [1, 1, 1], table_name = "films_users", table_vocab_size = 128 : i64}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
%o_815:4, %c_816 = tf_executor.island wraps "tf.SortListOfSparseCoreCooTensors"(%o_727#1, %o_811#1, %o_715#1, %o_727#5, %o_811#5, %o_715#5, %o_727#9, %o_811#9, %o_715#9) <{col_offset_list = [0, 0, 64], feature_width = 8 : i64, max_ids_per_sparse_core = 256 : i64, max_unique_ids_per_sparse_core = 256 : i64, num_replica = 2 : i64, num_sc_per_chip = 4 : i64, sample_count_list = [1, 1, 1], table_name = "films_users", table_vocab_size = 128 : i64}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
%o_817:4, %c_818 = tf_executor.island wraps "tf.SortListOfSparseCoreCooTensors"(%o_727#2, %o_811#2, %o_715#2, %o_727#6, %o_811#6, %o_715#6, %o_727#10, %o_811#10, %o_715#10) <{col_offset_list = [0, 0, 64], feature_width = 8 : i64, max_ids_per_sparse_core = 256 : i64, max_unique_ids_per_sparse_core = 256 : i64, num_replica = 2 : i64, num_sc_per_chip = 4 : i64, sample_count_list = [1, 1, 1], table_name = "films_users", table_vocab_size = 128 : i64}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
%o_819:4, %c_820 = tf_executor.island wraps "tf.SortListOfSparseCoreCooTensors"(%o_727#3, %o_811#3, %o_715#3, %o_727#7, %o_811#7, %o_715#7, %o_727#11, %o_811#11, %o_715#11) <{col_offset_list = [0, 0, 64], feature_width = 8 : i64, max_ids_per_sparse_core = 256 : i64, max_unique_ids_per_sparse_core = 256 : i64, num_replica = 2 : i64, num_sc_per_chip = 4 : i64, sample_count_list = [1, 1, 1], table_name = "films_users", table_vocab_size = 128 : i64}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
%o_821:7, %c_822 = tf_executor.island wraps "tf.ConvertToSparseCoreCsrWrappedCooTensor"(%o_813#0, %o_815#0, %o_817#0, %o_819#0, %o_813#1, %o_815#1, %o_817#1, %o_819#1, %o_813#2, %o_815#2, %o_817#2, %o_819#2, %o_813#3, %o_815#3, %o_817#3, %o_819#3, %o_333) {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "0", allow_id_dropping = false, feature_width = 8 : i64, max_ids_per_chip_per_sample = 64 : i64, max_minibatches_per_sc = 64 : i64, num_replica = 2 : i64, num_sc_per_chip = 4 : i64, sample_count_per_sc = 3 : i64, table_name = "films_users", table_vocab_size = 128 : i64} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<i64>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
%o_823:4, %c_824 = tf_executor.island wraps "tf.TPUCopyWithDynamicShape"(%o_821#0, %o_821#1, %o_821#2, %o_821#3, %o_821#4, %o_821#5, %o_821#5, %o_821#5) <{operandSegmentSizes = array<i32: 4, 4>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "1"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>)
%o_825:4, %c_826 = tf_executor.island wraps "tf.TPUAnnotateTensorsWithDynamicShape"(%o_823#0, %o_823#1, %o_823#2, %o_823#3) {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", _xla_outside_compilation = "1"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>)
%o_827, %c_828 = tf_executor.island wraps "tf.AddV2"(%arg0, %o_194) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_829, %c_830 = tf_executor.island(%c_286) wraps "tf.TPUReplicatedInput"(%arg13, %arg14) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>) -> tensor<*x!tf_type.resource>
%o_831, %c_832 = tf_executor.island wraps "tf.ReadVariableOp"(%o_829) {_embedding_pipelining = "backward", _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%o_833, %c_834 = tf_executor.island wraps "tf.ReadVariableOp"(%o_829) {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%o_835, %c_836 = tf_executor.island wraps "tf.XlaSparseDenseMatmulWithStaticBufferSize"(%o_703#0, %o_703#1, %o_703#2, %o_703#3, %o_833, %o_821#6) <{input_size = 4 : i64, max_ids_per_sparse_core = 256 : i64, max_unique_ids_per_sparse_core = 256 : i64, quantization_config_high = 0.000000e+00 : f32, quantization_config_low = 0.000000e+00 : f32, quantization_config_num_buckets = 0 : i64, table_name = "genres"}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", num_sparsecores_per_device = -1 : i64} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
%o_837, %c_838 = tf_executor.island wraps "tf.Reshape"(%o_835, %o_357) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<3xi32>) -> tensor<*xf32>
%o_839, %c_840 = tf_executor.island wraps "tf.Slice"(%o_837, %o_375, %o_377) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<*xf32>
%o_841, %c_842 = tf_executor.island wraps "tf.Reshape"(%o_839, %o_361) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%o_843, %c_844 = tf_executor.island(%c_286) wraps "tf.TPUReplicatedInput"(%arg11, %arg12) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>) -> tensor<*x!tf_type.resource>
%o_845, %c_846 = tf_executor.island wraps "tf.ReadVariableOp"(%o_843) {_embedding_pipelining = "backward", _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%o_847, %c_848 = tf_executor.island wraps "tf.ReadVariableOp"(%o_843) {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%o_849, %c_850 = tf_executor.island wraps "tf.XlaSparseDenseMatmulWithStaticBufferSize"(%o_825#0, %o_825#1, %o_825#2, %o_825#3, %o_847, %o_821#6) <{input_size = 12 : i64, max_ids_per_sparse_core = 256 : i64, max_unique_ids_per_sparse_core = 256 : i64, quantization_config_high = 0.000000e+00 : f32, quantization_config_low = 0.000000e+00 : f32, quantization_config_num_buckets = 0 : i64, table_name = "films_users"}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_10543", num_sparsecores_per_device = -1 : i64} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
%o_851, %c_852 = tf_executor.island wraps "tf.Reshape"(%o_849, %o_355) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<3xi32>) -> tensor<*xf32>
%o_853, %c_854 = tf_executor.island wraps "tf.Slice"(%o_851, %o_371, %o_373) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<*xf32>
%o_855, %c_856 = tf_executor.island wraps "tf.Reshape"(%o_853, %o_359) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%o_857, %c_858 = tf_executor.island wraps "tf.Slice"(%o_851, %o_419, %o_421) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<*xf32>
%o_859, %c_860 = tf_executor.island wraps "tf.Reshape"(%o_857, %o_363) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%o_861, %c_862 = tf_executor.island wraps "tf.Slice"(%o_851, %o_423, %o_425) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<*xf32>
%o_863, %c_864 = tf_executor.island wraps "tf.Reshape"(%o_861, %o_365) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%o_865, %c_866 = tf_executor.island wraps "tf.ConcatV2"(%o_863, %o_855, %o_859, %o_841, %o_455) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%o_867, %c_868 = tf_executor.island wraps "tf.Tanh"(%o_865) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>) -> tensor<*xf32>
%o_869, %c_870 = tf_executor.island wraps "tf.Mul"(%o_867, %o_543) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_871, %c_872 = tf_executor.island wraps "tf.Sum"(%o_869, %o_451) <{keep_dims = false}> {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%o_873, %c_874 = tf_executor.island wraps "tf.Sub"(%o_871, %o_739) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_875, %c_876 = tf_executor.island wraps "tf.Pow"(%o_873, %o_501) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_877, %c_878 = tf_executor.island wraps "tf.Mul"(%o_523, %o_875) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_879, %c_880 = tf_executor.island wraps "tf.Reshape"(%o_877, %o_299) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%o_881, %c_882 = tf_executor.island wraps "tf.Tile"(%o_879, %o_309) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%o_883, %c_884 = tf_executor.island wraps "tf.Mul"(%o_881, %o_543) {_has_manual_control_dependencies = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_885, %c_886 = tf_executor.island wraps "tf.TanhGrad"(%o_867, %o_883) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_887, %c_888 = tf_executor.island wraps "tf.Slice"(%o_885, %o_459#0, %o_301) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_889, %c_890 = tf_executor.island wraps "tf.Reshape"(%o_887, %o_353) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%o_891, %c_892 = tf_executor.island wraps "tf.Pad"(%o_889, %o_345) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2x2xi32>) -> tensor<*xf32>
%o_893, %c_894 = tf_executor.island wraps "tf.Slice"(%o_891, %o_403, %o_405) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_895, %c_896 = tf_executor.island wraps "tf.Slice"(%o_891, %o_407, %o_409) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_897, %c_898 = tf_executor.island wraps "tf.Slice"(%o_891, %o_411, %o_413) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_899, %c_900 = tf_executor.island wraps "tf.Slice"(%o_891, %o_415, %o_417) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_901, %c_902 = tf_executor.island wraps "tf.Slice"(%o_885, %o_459#1, %o_303) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_903, %c_904 = tf_executor.island wraps "tf.Reshape"(%o_901, %o_367) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%o_905, %c_906 = tf_executor.island wraps "tf.Pad"(%o_903, %o_339) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2x2xi32>) -> tensor<*xf32>
%o_907, %c_908 = tf_executor.island wraps "tf.Slice"(%o_905, %o_427, %o_429) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_909, %c_910 = tf_executor.island wraps "tf.Slice"(%o_905, %o_431, %o_433) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_911, %c_912 = tf_executor.island wraps "tf.Slice"(%o_905, %o_435, %o_437) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_913, %c_914 = tf_executor.island wraps "tf.Slice"(%o_905, %o_439, %o_441) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_915, %c_916 = tf_executor.island wraps "tf.Slice"(%o_885, %o_459#2, %o_305) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_917, %c_918 = tf_executor.island wraps "tf.Reshape"(%o_915, %o_351) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%o_919, %c_920 = tf_executor.island wraps "tf.Pad"(%o_917, %o_343) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2x2xi32>) -> tensor<*xf32>
%o_921, %c_922 = tf_executor.island wraps "tf.Slice"(%o_919, %o_387, %o_389) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_923, %c_924 = tf_executor.island wraps "tf.ConcatV2"(%o_907, %o_921, %o_893, %o_461) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%o_925, %c_926 = tf_executor.island wraps "tf.Slice"(%o_919, %o_391, %o_393) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_927, %c_928 = tf_executor.island wraps "tf.ConcatV2"(%o_909, %o_925, %o_895, %o_465) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%o_929, %c_930 = tf_executor.island wraps "tf.Slice"(%o_919, %o_395, %o_397) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_931, %c_932 = tf_executor.island wraps "tf.ConcatV2"(%o_911, %o_929, %o_897, %o_467) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%o_933, %c_934 = tf_executor.island wraps "tf.Slice"(%o_919, %o_399, %o_401) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_935, %c_936 = tf_executor.island wraps "tf.ConcatV2"(%o_913, %o_933, %o_899, %o_469) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%o_937, %c_938 = tf_executor.island wraps "tf.ConcatV2"(%o_923, %o_927, %o_931, %o_935, %o_471) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%o_939:2, %c_940 = tf_executor.island wraps "tf.XlaSparseDenseMatmulGradWithAdagradAndStaticBufferSize"(%o_825#0, %o_825#1, %o_825#2, %o_825#3, %o_937, %o_329, %o_845, %o_531, %o_821#6) <{clip_weight_max = 0x7F800000 : f32, clip_weight_min = 0xFF800000 : f32, max_ids_per_sparse_core = 256 : i64, max_unique_ids_per_sparse_core = 256 : i64, table_name = "films_users"}> {_embedding_pipelining = "backward", _tpu_replicate = "while/cluster_while_body_10543", num_sparsecores_per_device = -1 : i64} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<f32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> (tensor<*xf32>, tensor<*xf32>)
%c_941 = tf_executor.island(%c_532) wraps "tf.AssignVariableOp"(%o_529, %o_939#1) <{validate_shape = false}> {_embedding_pipelining = "backward", _has_manual_control_dependencies = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> ()
%o_942, %c_943 = tf_executor.island(%c_941) wraps "tf.ReadVariableOp"(%o_529) {_embedding_pipelining = "backward", _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%c_944 = tf_executor.island(%c_848, %c_846) wraps "tf.AssignVariableOp"(%o_843, %o_939#0) <{validate_shape = false}> {_embedding_pipelining = "backward", _has_manual_control_dependencies = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> ()
%o_945, %c_946 = tf_executor.island(%c_944) wraps "tf.ReadVariableOp"(%o_843) {_embedding_pipelining = "backward", _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%o_947, %c_948 = tf_executor.island wraps "tf.Slice"(%o_885, %o_459#3, %o_307) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_949, %c_950 = tf_executor.island wraps "tf.Reshape"(%o_947, %o_369) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%o_951, %c_952 = tf_executor.island wraps "tf.Pad"(%o_949, %o_341) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2x2xi32>) -> tensor<*xf32>
%o_953, %c_954 = tf_executor.island wraps "tf.Slice"(%o_951, %o_379, %o_381) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_955, %c_956 = tf_executor.island wraps "tf.Identity"(%o_953) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>) -> tensor<*xf32>
%o_957, %c_958 = tf_executor.island wraps "tf.Slice"(%o_951, %o_383, %o_385) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_959, %c_960 = tf_executor.island wraps "tf.Identity"(%o_957) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>) -> tensor<*xf32>
%o_961, %c_962 = tf_executor.island wraps "tf.Slice"(%o_951, %o_443, %o_445) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_963, %c_964 = tf_executor.island wraps "tf.Identity"(%o_961) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>) -> tensor<*xf32>
%o_965, %c_966 = tf_executor.island wraps "tf.Slice"(%o_951, %o_447, %o_449) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_967, %c_968 = tf_executor.island wraps "tf.Identity"(%o_965) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>) -> tensor<*xf32>
%o_969, %c_970 = tf_executor.island wraps "tf.ConcatV2"(%o_963, %o_967, %o_955, %o_959, %o_463) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%o_971:3, %c_972 = tf_executor.island wraps "tf.XlaSparseDenseMatmulGradWithFtrlAndStaticBufferSize"(%o_703#0, %o_703#1, %o_703#2, %o_703#3, %o_969, %o_331, %o_831, %o_535, %o_539, %o_821#6) <{beta = 5.000000e-01 : f32, clip_weight_max = 0x7F800000 : f32, clip_weight_min = 0xFF800000 : f32, l1_regularization_strength = 0.00999999977 : f32, l2_regularization_strength = 1.000000e-01 : f32, learning_rate_power = -5.000000e-01 : f32, max_ids_per_sparse_core = 256 : i64, max_unique_ids_per_sparse_core = 256 : i64, multiply_linear_by_learning_rate = false, table_name = "genres"}> {_embedding_pipelining = "backward", _tpu_replicate = "while/cluster_while_body_10543", num_sparsecores_per_device = -1 : i64} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<f32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%c_973 = tf_executor.island(%c_540) wraps "tf.AssignVariableOp"(%o_537, %o_971#2) <{validate_shape = false}> {_embedding_pipelining = "backward", _has_manual_control_dependencies = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> ()
%o_974, %c_975 = tf_executor.island(%c_973) wraps "tf.ReadVariableOp"(%o_537) {_embedding_pipelining = "backward", _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%c_976 = tf_executor.island(%c_536) wraps "tf.AssignVariableOp"(%o_533, %o_971#1) <{validate_shape = false}> {_embedding_pipelining = "backward", _has_manual_control_dependencies = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> ()
%o_977, %c_978 = tf_executor.island(%c_976) wraps "tf.ReadVariableOp"(%o_533) {_embedding_pipelining = "backward", _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%c_979 = tf_executor.island(%c_834, %c_832) wraps "tf.AssignVariableOp"(%o_829, %o_971#0) <{validate_shape = false}> {_embedding_pipelining = "backward", _has_manual_control_dependencies = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> ()
%o_980, %c_981 = tf_executor.island(%c_979) wraps "tf.ReadVariableOp"(%o_829) {_embedding_pipelining = "backward", _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%o_982, %c_983 = tf_executor.island wraps "tf.Mul"(%o_867, %o_881) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_984, %c_985 = tf_executor.island wraps "tf.Sum"(%o_982, %o_319) <{keep_dims = true}> {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%o_986, %c_987 = tf_executor.island wraps "tf.Reshape"(%o_984, %o_317) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%o_988, %c_989 = tf_executor.island wraps "tf.Mul"(%o_481, %o_986) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<f32>, tensor<*xf32>) -> tensor<*xf32>
%o_990, %c_991 = tf_executor.island wraps "tf.CrossReplicaSum"(%o_988, %o_337) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<1x2xi32>) -> tensor<*xf32>
%c_992 = tf_executor.island(%c_544) wraps "tf.AssignSubVariableOp"(%o_541, %o_990) {_has_manual_control_dependencies = true, _tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> ()
%o_993, %c_994 = tf_executor.island(%c_992) wraps "tf.ReadVariableOp"(%o_541) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%c_995 = tf_executor.island(%c_824, %c_826, %c_702, %c_704, %c_848, %c_834, %c_544, %c_991, %c_992, %c_846, %c_532, %c_941, %c_944, %c_832, %c_536, %c_540, %c_973, %c_976, %c_979) wraps "tf.NoOp"() : () -> ()
%o_996, %c_997 = tf_executor.island(%c_995) wraps "tf.Identity"(%o_827) : (tensor<*xi32>) -> tensor<*xi32>
%o_998, %c_999 = tf_executor.island(%c_995) wraps "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
%o_1000, %c_1001 = tf_executor.island(%c_995) wraps "tf.Identity"(%o_561) : (tensor<*xi32>) -> tensor<*xi32>
%o_1002, %c_1003 = tf_executor.island wraps "tf.Neg"(%o_877) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>) -> tensor<*xf32>
%o_1004, %c_1005 = tf_executor.island wraps "tf.Pow"(%o_873, %o_499) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%o_1006, %c_1007 = tf_executor.island wraps "tf.Sum"(%o_1004, %o_327) <{keep_dims = false}> {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%o_1008, %c_1009 = tf_executor.island wraps "tf.Neg"(%o_1006) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>) -> tensor<*xf32>
%o_1010, %c_1011 = tf_executor.island wraps "tf.RealDiv"(%o_1008, %o_515) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%o_1012, %c_1013 = tf_executor.island wraps "tf.RealDiv"(%o_1010, %o_515) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%o_1014, %c_1015 = tf_executor.island wraps "tf.Mul"(%o_483, %o_1012) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<f32>, tensor<*xf32>) -> tensor<*xf32>
%o_1016, %c_1017 = tf_executor.island wraps "tf.RealDiv"(%o_1006, %o_515) {_tpu_replicate = "while/cluster_while_body_10543"} : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%o_1018, %c_1019 = tf_executor.island wraps "tf.Identity"(%o_1016) {_tpu_output_identity = true, _tpu_replicate = "while/cluster_while_body_10543", device = "/device:TPU_REPLICATED_CORE:0"} : (tensor<*xf32>) -> tensor<*xf32>
%o_1020:2, %c_1021 = tf_executor.island wraps "tf.TPUReplicatedOutput"(%o_1018) : (tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>)
%o_1022, %c_1023 = tf_executor.island(%c_285) wraps "tf.Identity"(%o_1020#0) : (tensor<*xf32>) -> tensor<*xf32>
%o_1024, %c_1025 = tf_executor.island(%c_285) wraps "tf.Identity"(%o_1020#1) : (tensor<*xf32>) -> tensor<*xf32>
%o_1026, %c_1027 = tf_executor.island wraps "tf.AddN"(%o_1022, %o_1024) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_1028, %c_1029 = tf_executor.island wraps "tf.AddV2"(%arg3, %o_1026) : (tensor<f32>, tensor<*xf32>) -> tensor<*xf32>
%o_1030, %c_1031 = tf_executor.island(%c_995) wraps "tf.Identity"(%o_1028) : (tensor<*xf32>) -> tensor<*xf32>
tf_executor.fetch %o_996, %o_998, %o_1000, %o_1030, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22, %arg23, %c_824, %c_826, %c_702, %c_704, %c_848, %c_834, %c_544, %c_991, %c_992, %c_846, %c_532, %c_941, %c_944, %c_832, %c_536, %c_540, %c_973, %c_976, %c_979 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<4x2x4x3xi32>, tensor<4x2x4x3xi32>, tensor<4x2x4xi32>, tensor<4x2x4xi32>, tensor<4x2x4x3xf32>, tensor<4x2x4xf32>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<i32>, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control
    }
    return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6, %0#7, %0#8, %0#9, %0#10, %0#11, %0#12, %0#13, %0#14, %0#15, %0#16, %0#17, %0#18, %0#19, %0#20, %0#21, %0#22, %0#23 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<4x2x4x3xi32>, tensor<4x2x4x3xi32>, tensor<4x2x4xi32>, tensor<4x2x4xi32>, tensor<4x2x4x3xf32>, tensor<4x2x4xf32>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<i32>
  }
  func.func private @while_cond_10542_90(%arg0: tensor<i32> {tf._user_specified_name = "while/loop_counter"}, %arg1: tensor<i32> {tf._user_specified_name = "while/maximum_iterations"}, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<i32> {tf._user_specified_name = "range/limit"}, %arg5: tensor<*xi32>, %arg6: tensor<*xi32>, %arg7: tensor<*xi32>, %arg8: tensor<*xi32>, %arg9: tensor<*xf32>, %arg10: tensor<*xf32>, %arg11: tensor<*x!tf_type.resource>, %arg12: tensor<*x!tf_type.resource>, %arg13: tensor<*x!tf_type.resource>, %arg14: tensor<*x!tf_type.resource>, %arg15: tensor<*x!tf_type.resource>, %arg16: tensor<*x!tf_type.resource>, %arg17: tensor<*x!tf_type.resource>, %arg18: tensor<*x!tf_type.resource>, %arg19: tensor<*x!tf_type.resource>, %arg20: tensor<*x!tf_type.resource>, %arg21: tensor<*x!tf_type.resource>, %arg22: tensor<*x!tf_type.resource>, %arg23: tensor<*xi32>) -> tensor<*xi1> attributes {tf._construction_context = "kEagerRuntime"} {
    %0 = tf_executor.graph {
%o, %c = tf_executor.island wraps "tf.Less"(%arg2, %arg4) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%o_0, %c_1 = tf_executor.island wraps "tf.Identity"(%o) : (tensor<*xi1>) -> tensor<*xi1>
tf_executor.fetch %o_0 : tensor<*xi1>
    }
    return %0 : tensor<*xi1>
  }
}
