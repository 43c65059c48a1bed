module attributes {tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2474 : i32}} {
  func.func @__inference_program_5584_4(%arg0: tensor<4x2x4x3xf32> {tf._user_specified_name = "values_0"}, %arg1: tensor<4x2x4xi32> {tf._user_specified_name = "values_0"}, %arg2: tensor<4x2x4x3xi32> {tf._user_specified_name = "values_0"}, %arg3: tensor<4x2x4xf32> {tf._user_specified_name = "values_0"}, %arg4: tensor<4x2x4x3xi32> {tf._user_specified_name = "values_0"}, %arg5: tensor<4x2x4xi32> {tf._user_specified_name = "values_0"}, %arg6: tensor<*x!tf_type.resource> {tf._user_specified_name = "Variable"}, %arg7: tensor<*x!tf_type.resource> {tf._user_specified_name = "Variable/replica_1"}) -> tensor<*xf32> attributes {allow_soft_placement = false, tf.entry_function = {control_outputs = "while", inputs = "values_0_4,values_0_3,values_0_1,values_0_5,values_0,values_0_2,while_input_11,while_input_12", outputs = "identity_RetVal"}} {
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
%o_18:14, %c_19 = tf_executor.island wraps "tf.While"(%o_14, %o_16, %o_4, %o, %o_2, %arg4, %arg2, %arg5, %arg1, %arg0, %arg3, %arg6, %arg7, %o_0) <{body = @while_body_5242_50, cond = @while_cond_5241_60, is_stateless = false, parallel_iterations = 10 : i64, shape_invariant}> {_lower_using_switch_merge = true, _num_original_outputs = 14 : i64, _read_only_resource_inputs = []} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<4x2x4x3xi32>, tensor<4x2x4x3xi32>, tensor<4x2x4xi32>, tensor<4x2x4xi32>, tensor<4x2x4x3xf32>, tensor<4x2x4xf32>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<i32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<4x2x4x3xi32>, tensor<4x2x4x3xi32>, tensor<4x2x4xi32>, tensor<4x2x4xi32>, tensor<4x2x4x3xf32>, tensor<4x2x4xf32>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<i32>)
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
  func.func private @while_body_5242_50(%arg0: tensor<i32> {tf._user_specified_name = "while/loop_counter"}, %arg1: tensor<i32> {tf._user_specified_name = "while/maximum_iterations"}, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<i32> {tf._user_specified_name = "range/limit"}, %arg5: tensor<4x2x4x3xi32> {tf._user_specified_name = "values_0"}, %arg6: tensor<4x2x4x3xi32> {tf._user_specified_name = "values_0_1"}, %arg7: tensor<4x2x4xi32> {tf._user_specified_name = "values_0_2"}, %arg8: tensor<4x2x4xi32> {tf._user_specified_name = "values_0_3"}, %arg9: tensor<4x2x4x3xf32> {tf._user_specified_name = "values_0_4"}, %arg10: tensor<4x2x4xf32> {tf._user_specified_name = "values_0_5"}, %arg11: tensor<*x!tf_type.resource> {tf._user_specified_name = "inputs_0"}, %arg12: tensor<*x!tf_type.resource> {tf._user_specified_name = "inputs_1"}, %arg13: tensor<i32> {tf._user_specified_name = "range/delta"}) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<4x2x4x3xi32>, tensor<4x2x4x3xi32>, tensor<4x2x4xi32>, tensor<4x2x4xi32>, tensor<4x2x4x3xf32>, tensor<4x2x4xf32>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<i32>) attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    %0:14 = tf_executor.graph {
%o, %c = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_0, %c_1 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_2, %c_3 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o, %o_0) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_4, %c_5 = tf_executor.island wraps "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%o_6, %c_7 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_8, %c_9 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_10, %c_11 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_12, %c_13 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_14, %c_15 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_16, %c_17 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_18, %c_19 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_20, %c_21 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_22, %c_23 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
%o_24, %c_25 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%o_26, %c_27 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_28, %c_29 = tf_executor.island wraps "tf.Const"() <{value = dense<12> : tensor<1xi32>}> : () -> tensor<1xi32>
%o_30, %c_31 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%o_32, %c_33 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%o_34, %c_35 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_36, %c_37 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_38, %c_39 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
%o_40, %c_41 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%o_42, %c_43 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_44, %c_45 = tf_executor.island wraps "tf.Const"() <{value = dense<12> : tensor<1xi32>}> : () -> tensor<1xi32>
%o_46, %c_47 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%o_48, %c_49 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%o_50, %c_51 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_post_device_rewrite = true} : () -> tensor<0xi32>
%o_52, %c_53 = tf_executor.island wraps "tf.Const"() <{value = dense<4> : tensor<1xi32>}> {_post_device_rewrite = true} : () -> tensor<1xi32>
%o_54, %c_55 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_post_device_rewrite = true} : () -> tensor<0xi32>
%o_56, %c_57 = tf_executor.island wraps "tf.Pack"(%o_50, %o_54) <{axis = 0 : i64}> : (tensor<0xi32>, tensor<0xi32>) -> tensor<*xi32>
%o_58, %c_59 = tf_executor.island wraps "tf.Max"(%o_56, %o_14) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_60, %c_61 = tf_executor.island wraps "tf.Const"() <{value = dense<4> : tensor<1xi32>}> {_post_device_rewrite = true} : () -> tensor<1xi32>
%o_62, %c_63 = tf_executor.island wraps "tf.Pack"(%o_52, %o_60) <{axis = 0 : i64}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_64, %c_65 = tf_executor.island wraps "tf.Max"(%o_62, %o_16) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_66, %c_67 = tf_executor.island wraps "tf.Const"() <{value = dense<[4, 3]> : tensor<2xi64>}> : () -> tensor<2xi64>
%o_68, %c_69 = tf_executor.island wraps "tf.Const"() <{value = dense<[4, 3]> : tensor<2xi64>}> : () -> tensor<2xi64>
%o_70, %c_71 = tf_executor.island wraps "tf.Const"() <{value = dense<[4, 3]> : tensor<2xi64>}> : () -> tensor<2xi64>
%o_72, %c_73 = tf_executor.island wraps "tf.Const"() <{value = dense<[4, 3]> : tensor<2xi64>}> : () -> tensor<2xi64>
%o_74, %c_75 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_76, %c_77 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_78, %c_79 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_80, %c_81 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_82, %c_83 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_84, %c_85 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_86, %c_87 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_88, %c_89 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_90, %c_91 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_92, %c_93 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_94, %c_95 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_96, %c_97 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_98, %c_99 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_100, %c_101 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_102, %c_103 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_104, %c_105 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_106, %c_107 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_108, %c_109 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_110, %c_111 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_112, %c_113 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_114, %c_115 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%o_116, %c_117 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_118, %c_119 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_120, %c_121 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%o_122, %c_123 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_124, %c_125 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_126, %c_127 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_128, %c_129 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_130, %c_131 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_132, %c_133 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_134, %c_135 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_136, %c_137 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_138, %c_139 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_140, %c_141 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_142, %c_143 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_144, %c_145 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_146, %c_147 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_148, %c_149 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_150, %c_151 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%o_152, %c_153 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_154, %c_155 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_156, %c_157 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%o_158, %c_159 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_160, %c_161 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_162, %c_163 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%o_164, %c_165 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_166, %c_167 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_168, %c_169 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%o_170, %c_171 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%c_172 = tf_executor.island wraps "tf.NoOp"() {_pivot_for_cluster = "while/cluster_while_body_5242"} : () -> ()
%c_173 = tf_executor.island(%c_172) wraps "tf.NoOp"() {_has_manual_control_dependencies = true, _tpu_replicate = "while/cluster_while_body_5242"} : () -> ()
%c_174 = tf_executor.island(%c_172) wraps "tf.TPUReplicateMetadata"() <{allow_soft_placement = true, computation_shape = [], device_assignment = [], host_compute_core = [], num_cores_per_replica = 1 : i64, num_replicas = 2 : i64, padding_map = [], step_marker_location = "STEP_MARK_AT_ENTRY", topology = "", tpu_compile_options_proto = "", use_shardy_partitioner = false, use_spmd_for_xla_partitioning = false, use_tpu = true}> {_has_manual_control_dependencies = true, _tpu_replicate = "while/cluster_while_body_5242"} : () -> ()
%o_175, %c_176 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<4> : tensor<1xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<1xi32>
%o_177, %c_178 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<[4, 1]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<2xi32>
%o_179, %c_180 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<i32>
%o_181, %c_182 = tf_executor.island wraps "tf.Maximum"(%o_177, %o_179) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<2xi32>, tensor<i32>) -> tensor<*xi32>
%o_183, %c_184 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<i32>
%o_185, %c_186 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<1> : tensor<1xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<1xi32>
%o_187, %c_188 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<[4, 1]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<2xi32>
%o_189, %c_190 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<4> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<2xi32>
%o_191, %c_192 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<4> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<2xi32>
%o_193, %c_194 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<4> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<2xi32>
%o_195, %c_196 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<[4, 3]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<2xi32>
%o_197, %c_198 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<[1, 15]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<2xi32>
%o_199, %c_200 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<[4, 15]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<2xi32>
%o_201, %c_202 = tf_executor.island wraps "tf.FloorDiv"(%o_199, %o_181) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<2xi32>, tensor<*xi32>) -> tensor<*xi32>
%o_203, %c_204 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<[4, 15]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<2xi32>
%o_205, %c_206 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<15> : tensor<1xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<1xi32>
%o_207, %c_208 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<0> : tensor<1xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<1xi32>
%o_209, %c_210 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<f32>
%o_211, %c_212 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<0xi32>
%o_213, %c_214 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<0xi32>
%o_215, %c_216 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<0> : tensor<1xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<1xi32>
%o_217, %c_218 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<4.000000e-01> : tensor<f32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<f32>
%o_219, %c_220 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<[[0, 1]]> : tensor<1x2xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<1x2xi32>
%o_221:4, %c_222 = tf_executor.island(%c_174) wraps "tf.RecvTPUEmbeddingActivations"() <{config = "\0A*\0A\05films\10-\18\04*\1D2\11\1Dfff?%w\BE\7F?-o\12\83:P\01j\05\0D\0A\D7#<\88\01\01\0A1\0A\06genres\10\07\18\03*#j\05\0D\CD\CCL=\88\01\01\D2\01\16\0D\00\00\00?\10\01\1D\00\00\00@%\00\00\80?-o\12\83:\0A\16\0A\05users\10\13\18\04*\09\22\00j\02\12\00\88\01\01\10\02 \01(\028\01R\09\0A\04film\1A\01\04R\0D\0A\06genres\10\01\1A\01\04R\09\0A\04seen\1A\01\04R\0B\0A\04user\10\02\1A\01\04"}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> (tensor<4x4xf32>, tensor<4x3xf32>, tensor<4x4xf32>, tensor<4x4xf32>)
%o_223, %c_224 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<4> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<2xi32>
%o_225, %c_226 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<[4, 3]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<2xi32>
%o_227, %c_228 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<4> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<2xi32>
%o_229, %c_230 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<4> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<2xi32>
%o_231, %c_232 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<i32>
%o_233, %c_234 = tf_executor.island(%c_174) wraps "tf.TPUCompilationResult"() {_tpu_compilation_status = "while/cluster_while_body_5242"} : () -> tensor<!tf_type.string>
%o_235, %c_236 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<i32>
%o_237, %c_238 = tf_executor.island wraps "tf.FloorMod"(%o_235, %o_183) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_239:4, %c_240 = tf_executor.island wraps "tf.ConcatOffset"(%o_237, %o_189, %o_191, %o_193, %o_195) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
%o_241, %c_242 = tf_executor.island wraps "tf.ConcatV2"(%o_221#3, %o_221#0, %o_221#2, %o_221#1, %o_235) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<4x4xf32>, tensor<4x4xf32>, tensor<4x4xf32>, tensor<4x3xf32>, tensor<i32>) -> tensor<*xf32>
%o_243, %c_244 = tf_executor.island wraps "tf.Tanh"(%o_241) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>) -> tensor<*xf32>
%o_245, %c_246 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<1.000000e-01> : tensor<f32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<f32>
%o_247, %c_248 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<f32>
%o_249, %c_250 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<f32>
%o_251, %c_252 = tf_executor.island wraps "tf.Sub"(%o_249, %o_209) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
%o_253, %c_254 = tf_executor.island(%c_174) wraps "tf.Identity"(%o_2) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xi32>) -> tensor<*xi32>
%o_255, %c_256 = tf_executor.island(%c_174) wraps "tf.Const"() <{value = dense<8.000000e+00> : tensor<f32>}> {_tpu_replicate = "while/cluster_while_body_5242"} : () -> tensor<f32>
%o_257, %c_258 = tf_executor.island wraps "tf.RealDiv"(%o_247, %o_255) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
%o_259, %c_260 = tf_executor.island wraps "tf.Reshape"(%o_257, %o_185) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%o_261, %c_262 = tf_executor.island wraps "tf.Tile"(%o_259, %o_175) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%o_263, %c_264 = tf_executor.island wraps "tf.Mul"(%o_261, %o_249) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%o_265, %c_266 = tf_executor.island(%c_174) wraps "tf.TPUReplicatedInput"(%arg11, %arg12) <{index = -1 : i64, is_mirrored_variable = true, is_packed = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>) -> tensor<*x!tf_type.resource>
%o_267, %c_268 = tf_executor.island wraps "tf.ReadVariableOp"(%o_265) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%o_269, %c_270 = tf_executor.island wraps "tf.Mul"(%o_243, %o_267) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_271, %c_272 = tf_executor.island wraps "tf.Sum"(%o_269, %o_231) <{keep_dims = false}> {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<i32>) -> tensor<*xf32>
%o_273, %c_274 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_74) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_275, %c_276 = tf_executor.island wraps "tf.Pack"(%o_273, %o_102) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_277, %c_278 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_76) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_279, %c_280 = tf_executor.island wraps "tf.Pack"(%o_277, %o_108) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_281, %c_282 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_78) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_283, %c_284 = tf_executor.island wraps "tf.Pack"(%o_281, %o_114) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_285, %c_286 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_80) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_287, %c_288 = tf_executor.island wraps "tf.Pack"(%o_285, %o_120) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_289, %c_290 = tf_executor.island wraps "tf.AddV2"(%arg2, %arg13) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_291, %c_292 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_84) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_293, %c_294 = tf_executor.island wraps "tf.Pack"(%o_291, %o_126) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_295, %c_296 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_86) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_297, %c_298 = tf_executor.island wraps "tf.Pack"(%o_295, %o_132) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_299, %c_300 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_88) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_301, %c_302 = tf_executor.island wraps "tf.Pack"(%o_299, %o_138) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_303, %c_304 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_90) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_305, %c_306 = tf_executor.island wraps "tf.Pack"(%o_303, %o_144) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_307, %c_308 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_92) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_309, %c_310 = tf_executor.island wraps "tf.Pack"(%o_307, %o_150) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_311, %c_312 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_94) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_313, %c_314 = tf_executor.island wraps "tf.Pack"(%o_311, %o_156) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_315, %c_316 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_96) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_317, %c_318 = tf_executor.island wraps "tf.Pack"(%o_315, %o_162) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_319, %c_320 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_98) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_321, %c_322 = tf_executor.island wraps "tf.Pack"(%o_319, %o_168) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_323, %c_324 = tf_executor.island wraps "tf.Pack"(%arg2, %o_100) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_325, %c_326 = tf_executor.island wraps "tf.Pack"(%arg2, %o_106) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_327, %c_328 = tf_executor.island wraps "tf.Pack"(%arg2, %o_112) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_329, %c_330 = tf_executor.island wraps "tf.Pack"(%arg2, %o_118) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_331, %c_332 = tf_executor.island wraps "tf.Pack"(%arg2, %o_124) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_333, %c_334 = tf_executor.island wraps "tf.Pack"(%arg2, %o_130) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_335, %c_336 = tf_executor.island wraps "tf.Pack"(%arg2, %o_136) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_337, %c_338 = tf_executor.island wraps "tf.Pack"(%arg2, %o_142) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_339, %c_340 = tf_executor.island wraps "tf.Pack"(%arg2, %o_148) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_341, %c_342 = tf_executor.island wraps "tf.Pack"(%arg2, %o_154) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_343, %c_344 = tf_executor.island wraps "tf.Pack"(%arg2, %o_160) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_345, %c_346 = tf_executor.island wraps "tf.Pack"(%arg2, %o_166) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_347, %c_348 = tf_executor.island wraps "tf.StridedSlice"(%arg6, %o_325, %o_279, %o_110) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4x3xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_349, %c_350 = tf_executor.island wraps "tf.GreaterEqual"(%o_347, %o_8) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi1>
%o_351, %c_352 = tf_executor.island wraps "tf.Reshape"(%o_349, %o_30) : (tensor<*xi1>, tensor<1xi32>) -> tensor<*xi1>
%o_353, %c_354 = tf_executor.island wraps "tf.Where"(%o_351) : (tensor<*xi1>) -> tensor<*xi64>
%o_355, %c_356 = tf_executor.island wraps "tf.Squeeze"(%o_353) <{squeeze_dims = [1]}> : (tensor<*xi64>) -> tensor<*xi64>
%o_357, %c_358 = tf_executor.island wraps "tf.Cast"(%o_349) <{Truncate = false}> : (tensor<*xi1>) -> tensor<*xi64>
%o_359, %c_360 = tf_executor.island wraps "tf.Sum"(%o_357, %o_32) <{keep_dims = false}> : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%o_361, %c_362 = tf_executor.island wraps "tf.Reshape"(%o_359, %o_24) : (tensor<*xi64>, tensor<1xi32>) -> tensor<*xi64>
%o_363, %c_364 = tf_executor.island wraps "tf.Cumsum"(%o_361, %o_18) <{exclusive = false, reverse = false}> : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%o_365, %c_366 = tf_executor.island wraps "tf.ConcatV2"(%o_22, %o_363, %o_20) : (tensor<1xi64>, tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%o_367, %c_368 = tf_executor.island wraps "tf.Reshape"(%o_347, %o_28) : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_369, %c_370 = tf_executor.island wraps "tf.GatherV2"(%o_367, %o_355, %o_26) <{batch_dims = 0 : i64}> : (tensor<*xi32>, tensor<*xi64>, tensor<i32>) -> tensor<*xi32>
%o_371, %c_372 = tf_executor.island wraps "tf.StridedSlice"(%arg6, %o_341, %o_313, %o_158) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4x3xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_373, %c_374 = tf_executor.island wraps "tf.GreaterEqual"(%o_371, %o_12) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi1>
%o_375, %c_376 = tf_executor.island wraps "tf.Reshape"(%o_373, %o_46) : (tensor<*xi1>, tensor<1xi32>) -> tensor<*xi1>
%o_377, %c_378 = tf_executor.island wraps "tf.Where"(%o_375) : (tensor<*xi1>) -> tensor<*xi64>
%o_379, %c_380 = tf_executor.island wraps "tf.Squeeze"(%o_377) <{squeeze_dims = [1]}> : (tensor<*xi64>) -> tensor<*xi64>
%o_381, %c_382 = tf_executor.island wraps "tf.Cast"(%o_373) <{Truncate = false}> : (tensor<*xi1>) -> tensor<*xi64>
%o_383, %c_384 = tf_executor.island wraps "tf.Sum"(%o_381, %o_48) <{keep_dims = false}> : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%o_385, %c_386 = tf_executor.island wraps "tf.Reshape"(%o_383, %o_40) : (tensor<*xi64>, tensor<1xi32>) -> tensor<*xi64>
%o_387, %c_388 = tf_executor.island wraps "tf.Cumsum"(%o_385, %o_34) <{exclusive = false, reverse = false}> : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%o_389, %c_390 = tf_executor.island wraps "tf.ConcatV2"(%o_38, %o_387, %o_36) : (tensor<1xi64>, tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%o_391, %c_392 = tf_executor.island wraps "tf.Reshape"(%o_371, %o_44) : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_393, %c_394 = tf_executor.island wraps "tf.GatherV2"(%o_391, %o_379, %o_42) <{batch_dims = 0 : i64}> : (tensor<*xi32>, tensor<*xi64>, tensor<i32>) -> tensor<*xi32>
%o_395, %c_396 = tf_executor.island wraps "tf.StridedSlice"(%arg7, %o_331, %o_293, %o_128) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_397, %c_398 = tf_executor.island wraps "tf.StridedSlice"(%arg7, %o_343, %o_317, %o_164) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_399, %c_400 = tf_executor.island wraps "tf.StridedSlice"(%arg8, %o_333, %o_297, %o_134) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_401, %c_402 = tf_executor.island wraps "tf.StridedSlice"(%arg8, %o_345, %o_321, %o_170) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_403, %c_404 = tf_executor.island wraps "tf.StridedSlice"(%arg9, %o_327, %o_283, %o_116) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4x3xf32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_405, %c_406 = tf_executor.island wraps "tf.StridedSlice"(%arg9, %o_335, %o_301, %o_140) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4x3xf32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_407, %c_408 = tf_executor.island wraps "tf.StridedSlice"(%arg10, %o_329, %o_287, %o_122) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4xf32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_409, %c_410 = tf_executor.island wraps "tf.StridedSlice"(%arg10, %o_337, %o_305, %o_146) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4xf32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_411, %c_412 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o_409, %o_407) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_413, %c_414 = tf_executor.island(%c_174) wraps "tf.Identity"(%o_411) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>) -> tensor<*xf32>
%o_415, %c_416 = tf_executor.island wraps "tf.Sub"(%o_271, %o_413) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_417, %c_418 = tf_executor.island wraps "tf.Pow"(%o_415, %o_251) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_419, %c_420 = tf_executor.island wraps "tf.Mul"(%o_263, %o_417) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_421, %c_422 = tf_executor.island wraps "tf.Reshape"(%o_419, %o_187) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%o_423, %c_424 = tf_executor.island wraps "tf.Tile"(%o_421, %o_197) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%o_425, %c_426 = tf_executor.island wraps "tf.Mul"(%o_423, %o_267) {_has_manual_control_dependencies = true, _tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_427, %c_428 = tf_executor.island wraps "tf.TanhGrad"(%o_243, %o_425) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_429, %c_430 = tf_executor.island wraps "tf.Slice"(%o_427, %o_239#0, %o_189) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_431, %c_432 = tf_executor.island wraps "tf.Reshape"(%o_429, %o_229) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%o_433, %c_434 = tf_executor.island wraps "tf.Slice"(%o_427, %o_239#1, %o_191) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_435, %c_436 = tf_executor.island wraps "tf.Reshape"(%o_433, %o_223) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%o_437, %c_438 = tf_executor.island wraps "tf.Slice"(%o_427, %o_239#2, %o_193) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_439, %c_440 = tf_executor.island wraps "tf.Reshape"(%o_437, %o_227) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%o_441, %c_442 = tf_executor.island wraps "tf.Slice"(%o_427, %o_239#3, %o_195) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xf32>
%o_443, %c_444 = tf_executor.island wraps "tf.Reshape"(%o_441, %o_225) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%c_445 = tf_executor.island wraps "tf.SendTPUEmbeddingGradients"(%o_435, %o_443, %o_439, %o_431, %o_217) <{config = "\0A*\0A\05films\10-\18\04*\1D2\11\1Dfff?%w\BE\7F?-o\12\83:P\01j\05\0D\0A\D7#<\88\01\01\0A1\0A\06genres\10\07\18\03*#j\05\0D\CD\CCL=\88\01\01\D2\01\16\0D\00\00\00?\10\01\1D\00\00\00@%\00\00\80?-o\12\83:\0A\16\0A\05users\10\13\18\04*\09\22\00j\02\12\00\88\01\01\10\02 \01(\028\01R\09\0A\04film\1A\01\04R\0D\0A\06genres\10\01\1A\01\04R\09\0A\04seen\1A\01\04R\0B\0A\04user\10\02\1A\01\04", operandSegmentSizes = array<i32: 4, 1>}> {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<f32>) -> ()
%o_446, %c_447 = tf_executor.island wraps "tf.Mul"(%o_243, %o_423) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_448, %c_449 = tf_executor.island wraps "tf.Sum"(%o_446, %o_207) <{keep_dims = true}> {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%o_450, %c_451 = tf_executor.island wraps "tf.Reshape"(%o_448, %o_205) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%o_452, %c_453 = tf_executor.island wraps "tf.Mul"(%o_245, %o_450) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<f32>, tensor<*xf32>) -> tensor<*xf32>
%o_454, %c_455 = tf_executor.island wraps "tf.CrossReplicaSum"(%o_452, %o_219) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<1x2xi32>) -> tensor<*xf32>
%c_456 = tf_executor.island(%c_268) wraps "tf.AssignSubVariableOp"(%o_265, %o_454) {_has_manual_control_dependencies = true, _tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*x!tf_type.resource>, tensor<*xf32>) -> ()
%o_457, %c_458 = tf_executor.island(%c_456) wraps "tf.ReadVariableOp"(%o_265) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%o_459, %c_460 = tf_executor.island wraps "tf.Neg"(%o_419) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>) -> tensor<*xf32>
%o_461, %c_462 = tf_executor.island wraps "tf.Pow"(%o_415, %o_249) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%o_463, %c_464 = tf_executor.island wraps "tf.Sum"(%o_461, %o_215) <{keep_dims = false}> {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%o_465, %c_466 = tf_executor.island wraps "tf.Neg"(%o_463) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>) -> tensor<*xf32>
%o_467, %c_468 = tf_executor.island wraps "tf.RealDiv"(%o_465, %o_255) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%o_469, %c_470 = tf_executor.island wraps "tf.RealDiv"(%o_467, %o_255) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%o_471, %c_472 = tf_executor.island wraps "tf.Mul"(%o_247, %o_469) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<f32>, tensor<*xf32>) -> tensor<*xf32>
%o_473, %c_474 = tf_executor.island wraps "tf.RealDiv"(%o_463, %o_255) {_tpu_replicate = "while/cluster_while_body_5242"} : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%o_475, %c_476 = tf_executor.island wraps "tf.StridedSlice"(%arg5, %o_323, %o_275, %o_104) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4x3xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_477, %c_478 = tf_executor.island wraps "tf.GreaterEqual"(%o_475, %o_6) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi1>
%o_479, %c_480 = tf_executor.island wraps "tf.Where"(%o_477) : (tensor<*xi1>) -> tensor<*xi64>
%o_481, %c_482 = tf_executor.island wraps "tf.GatherNd"(%o_475, %o_479) <{bad_indices_policy = ""}> : (tensor<*xi32>, tensor<*xi64>) -> tensor<*xi32>
%o_483, %c_484 = tf_executor.island wraps "tf.GatherNd"(%o_405, %o_479) <{bad_indices_policy = ""}> : (tensor<*xf32>, tensor<*xi64>) -> tensor<*xf32>
%o_485, %c_486 = tf_executor.island wraps "tf.StridedSlice"(%arg5, %o_339, %o_309, %o_152) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4x3xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_487, %c_488 = tf_executor.island wraps "tf.GreaterEqual"(%o_485, %o_10) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi1>
%o_489, %c_490 = tf_executor.island wraps "tf.Where"(%o_487) : (tensor<*xi1>) -> tensor<*xi64>
%o_491, %c_492 = tf_executor.island wraps "tf.GatherNd"(%o_485, %o_489) <{bad_indices_policy = ""}> : (tensor<*xi32>, tensor<*xi64>) -> tensor<*xi32>
%o_493, %c_494 = tf_executor.island wraps "tf.GatherNd"(%o_403, %o_489) <{bad_indices_policy = ""}> : (tensor<*xf32>, tensor<*xi64>) -> tensor<*xf32>
%o_495, %c_496 = tf_executor.island wraps "tf.AddV2"(%arg0, %o_82) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_497, %c_498 = tf_executor.island wraps "tf.Cast"(%o_491) <{Truncate = false}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<*xi32>) -> tensor<*xi64>
%o_499, %c_500 = tf_executor.island wraps "tf.Cast"(%o_489) <{Truncate = false}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<*xi64>) -> tensor<*xi32>
%o_501, %c_502 = tf_executor.island wraps "tf.Cast"(%o_481) <{Truncate = false}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<*xi32>) -> tensor<*xi64>
%o_503, %c_504 = tf_executor.island wraps "tf.Cast"(%o_479) <{Truncate = false}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<*xi64>) -> tensor<*xi32>
%o_505, %c_506 = tf_executor.island wraps "tf.Cast"(%o_393) <{Truncate = false}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<*xi32>) -> tensor<*xi64>
%o_507, %c_508 = tf_executor.island wraps "tf.Cast"(%o_389) <{Truncate = false}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<*xi64>) -> tensor<*xi32>
%o_509, %c_510 = tf_executor.island wraps "tf.Cast"(%o_369) <{Truncate = false}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<*xi32>) -> tensor<*xi64>
%o_511, %c_512 = tf_executor.island wraps "tf.Cast"(%o_365) <{Truncate = false}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<*xi64>) -> tensor<*xi32>
%o_513, %c_514 = tf_executor.island wraps "tf.Const"() <{value = dense<"train"> : tensor<!tf_type.string>}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : () -> tensor<!tf_type.string>
%o_515, %c_516 = tf_executor.island wraps "tf.Const"() <{value = dense<"train"> : tensor<!tf_type.string>}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : () -> tensor<!tf_type.string>
%o_517, %c_518 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : () -> tensor<1xi32>
%o_519, %c_520 = tf_executor.island wraps "tf.Reshape"(%o_399, %o_517) {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_521, %c_522 = tf_executor.island wraps "tf.Cast"(%o_519) <{Truncate = false}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<*xi32>) -> tensor<*xi64>
%o_523, %c_524 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : () -> tensor<1xi32>
%o_525, %c_526 = tf_executor.island wraps "tf.Reshape"(%o_395, %o_523) {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_527, %c_528 = tf_executor.island wraps "tf.Cast"(%o_525) <{Truncate = false}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<*xi32>) -> tensor<*xi64>
%o_529, %c_530 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : () -> tensor<1xi32>
%o_531, %c_532 = tf_executor.island wraps "tf.Reshape"(%o_401, %o_529) {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_533, %c_534 = tf_executor.island wraps "tf.Cast"(%o_531) <{Truncate = false}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<*xi32>) -> tensor<*xi64>
%o_535, %c_536 = tf_executor.island wraps "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : () -> tensor<1xi32>
%o_537, %c_538 = tf_executor.island wraps "tf.Reshape"(%o_397, %o_535) {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_539, %c_540 = tf_executor.island wraps "tf.Cast"(%o_537) <{Truncate = false}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<*xi32>) -> tensor<*xi64>
%o_541, %c_542 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : () -> tensor<0xi32>
%o_543, %c_544 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xf32>}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : () -> tensor<0xf32>
%c_545 = tf_executor.island wraps "tf.EnqueueTPUEmbeddingArbitraryTensorBatch"(%o_541, %o_511, %o_503, %o_541, %o_521, %o_509, %o_501, %o_527, %o_543, %o_543, %o_483, %o_543, %o_513) <{combiners = ["mean", "sqrtn", "sum"], device_ordinal = 0 : i64}> {_independent_side_effects = true, device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<0xi32>, tensor<*xi32>, tensor<*xi32>, tensor<0xi32>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<0xf32>, tensor<0xf32>, tensor<*xf32>, tensor<0xf32>, tensor<!tf_type.string>) -> ()
%o_546, %c_547 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : () -> tensor<0xi32>
%o_548, %c_549 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xf32>}> {device = "/job:localhost/replica:0/task:0/device:CPU:0"} : () -> tensor<0xf32>
%c_550 = tf_executor.island wraps "tf.EnqueueTPUEmbeddingArbitraryTensorBatch"(%o_546, %o_507, %o_499, %o_546, %o_533, %o_505, %o_497, %o_539, %o_548, %o_548, %o_493, %o_548, %o_515) <{combiners = ["mean", "sqrtn", "sum"], device_ordinal = 1 : i64}> {_independent_side_effects = true, device = "/job:localhost/replica:0/task:0/device:CPU:0"} : (tensor<0xi32>, tensor<*xi32>, tensor<*xi32>, tensor<0xi32>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<0xf32>, tensor<0xf32>, tensor<*xf32>, tensor<0xf32>, tensor<!tf_type.string>) -> ()
%c_551 = tf_executor.island(%c_545, %c_550, %c_222, %c_268, %c_455, %c_456, %c_445) wraps "tf.NoOp"() : () -> ()
%o_552, %c_553 = tf_executor.island(%c_551) wraps "tf.Identity"(%o_289) : (tensor<*xi32>) -> tensor<*xi32>
%o_554, %c_555 = tf_executor.island(%c_551) wraps "tf.Identity"(%o_495) : (tensor<*xi32>) -> tensor<*xi32>
%o_556, %c_557 = tf_executor.island(%c_551) wraps "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
%o_558, %c_559 = tf_executor.island wraps "tf.Identity"(%o_473) {_tpu_output_identity = true, _tpu_replicate = "while/cluster_while_body_5242", device = "/device:TPU_REPLICATED_CORE:0"} : (tensor<*xf32>) -> tensor<*xf32>
%o_560:2, %c_561 = tf_executor.island wraps "tf.TPUReplicatedOutput"(%o_558) : (tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>)
%o_562, %c_563 = tf_executor.island(%c_173) wraps "tf.Identity"(%o_560#0) : (tensor<*xf32>) -> tensor<*xf32>
%o_564, %c_565 = tf_executor.island(%c_173) wraps "tf.Identity"(%o_560#1) : (tensor<*xf32>) -> tensor<*xf32>
%o_566, %c_567 = tf_executor.island wraps "tf.AddN"(%o_562, %o_564) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_568, %c_569 = tf_executor.island wraps "tf.AddV2"(%arg3, %o_566) : (tensor<f32>, tensor<*xf32>) -> tensor<*xf32>
%o_570, %c_571 = tf_executor.island(%c_551) wraps "tf.Identity"(%o_568) : (tensor<*xf32>) -> tensor<*xf32>
tf_executor.fetch %o_554, %o_556, %o_552, %o_570, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %c_545, %c_550, %c_222, %c_268, %c_455, %c_456, %c_445 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<4x2x4x3xi32>, tensor<4x2x4x3xi32>, tensor<4x2x4xi32>, tensor<4x2x4xi32>, tensor<4x2x4x3xf32>, tensor<4x2x4xf32>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<i32>, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control, !tf_executor.control
    }
    return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6, %0#7, %0#8, %0#9, %0#10, %0#11, %0#12, %0#13 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<4x2x4x3xi32>, tensor<4x2x4x3xi32>, tensor<4x2x4xi32>, tensor<4x2x4xi32>, tensor<4x2x4x3xf32>, tensor<4x2x4xf32>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<i32>
  }
  func.func private @while_cond_5241_60(%arg0: tensor<i32> {tf._user_specified_name = "while/loop_counter"}, %arg1: tensor<i32> {tf._user_specified_name = "while/maximum_iterations"}, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<i32> {tf._user_specified_name = "range/limit"}, %arg5: tensor<*xi32>, %arg6: tensor<*xi32>, %arg7: tensor<*xi32>, %arg8: tensor<*xi32>, %arg9: tensor<*xf32>, %arg10: tensor<*xf32>, %arg11: tensor<*x!tf_type.resource>, %arg12: tensor<*x!tf_type.resource>, %arg13: tensor<*xi32>) -> tensor<*xi1> attributes {tf._construction_context = "kEagerRuntime"} {
    %0 = tf_executor.graph {
%o, %c = tf_executor.island wraps "tf.Less"(%arg2, %arg4) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%o_0, %c_1 = tf_executor.island wraps "tf.Identity"(%o) : (tensor<*xi1>) -> tensor<*xi1>
tf_executor.fetch %o_0 : tensor<*xi1>
    }
    return %0 : tensor<*xi1>
  }
}
