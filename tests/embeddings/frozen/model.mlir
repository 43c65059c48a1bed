module attributes {tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2474 : i32}} {
  func.func @__inference_program_11530_10(%arg0: tensor<4x2x4xi32> {tf._user_specified_name = "values_0"}, %arg1: tensor<*x!tf_type.resource> {tf._user_specified_name = "t/0"}, %arg2: tensor<*x!tf_type.resource> {tf._user_specified_name = "t/1"}) -> tensor<*xf32> attributes {allow_soft_placement = false, tf.entry_function = {control_outputs = "while", inputs = "values_0,while_input_6,while_input_7", outputs = "identity_RetVal"}} {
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
%o_18:9, %c_19 = tf_executor.island wraps "tf.While"(%o_14, %o_16, %o_4, %o, %o_2, %arg0, %arg1, %arg2, %o_0) <{body = @while_body_11377_110, cond = @while_cond_11376_120, is_stateless = false, parallel_iterations = 10 : i64, shape_invariant}> {_lower_using_switch_merge = true, _num_original_outputs = 9 : i64, _read_only_resource_inputs = []} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<4x2x4xi32>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<i32>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<4x2x4xi32>, tensor<!tf_type.resource>, tensor<!tf_type.resource>, tensor<i32>)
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
  func.func private @while_body_11377_110(%arg0: tensor<i32> {tf._user_specified_name = "while/loop_counter"}, %arg1: tensor<i32> {tf._user_specified_name = "while/maximum_iterations"}, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<i32> {tf._user_specified_name = "range/limit"}, %arg5: tensor<4x2x4xi32> {tf._user_specified_name = "values_0"}, %arg6: tensor<*x!tf_type.resource> {tf._user_specified_name = "inputs_0"}, %arg7: tensor<*x!tf_type.resource> {tf._user_specified_name = "inputs_1"}, %arg8: tensor<i32> {tf._user_specified_name = "range/delta"}) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<4x2x4xi32>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<i32>) attributes {tf._construction_context = "kEagerRuntime", tf.signature.is_stateful} {
    %0:9 = tf_executor.graph {
%o, %c = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_0, %c_1 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_2, %c_3 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o, %o_0) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_4, %c_5 = tf_executor.island wraps "tf.Const"() <{value = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%o_6, %c_7 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_8, %c_9 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_10, %c_11 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_post_device_rewrite = true} : () -> tensor<0xi32>
%o_12, %c_13 = tf_executor.island wraps "tf.Const"() <{value = dense<4> : tensor<1xi32>}> {_post_device_rewrite = true} : () -> tensor<1xi32>
%o_14, %c_15 = tf_executor.island wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_post_device_rewrite = true} : () -> tensor<0xi32>
%o_16, %c_17 = tf_executor.island wraps "tf.Pack"(%o_10, %o_14) <{axis = 0 : i64}> : (tensor<0xi32>, tensor<0xi32>) -> tensor<*xi32>
%o_18, %c_19 = tf_executor.island wraps "tf.Max"(%o_16, %o_6) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_20, %c_21 = tf_executor.island wraps "tf.Const"() <{value = dense<4> : tensor<1xi32>}> {_post_device_rewrite = true} : () -> tensor<1xi32>
%o_22, %c_23 = tf_executor.island wraps "tf.Pack"(%o_12, %o_20) <{axis = 0 : i64}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_24, %c_25 = tf_executor.island wraps "tf.Max"(%o_22, %o_8) <{keep_dims = false}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_26, %c_27 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_28, %c_29 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_30, %c_31 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_32, %c_33 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_34, %c_35 = tf_executor.island wraps "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%o_36, %c_37 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_38, %c_39 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%o_40, %c_41 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%o_42, %c_43 = tf_executor.island wraps "tf.Const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
%o_44, %c_45 = tf_executor.island wraps "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%c_46 = tf_executor.island wraps "tf.NoOp"() {_pivot_for_cluster = "while/cluster_while_body_11377"} : () -> ()
%c_47 = tf_executor.island(%c_46) wraps "tf.NoOp"() {_has_manual_control_dependencies = true, _tpu_replicate = "while/cluster_while_body_11377"} : () -> ()
%c_48 = tf_executor.island(%c_46) wraps "tf.TPUReplicateMetadata"() <{allow_soft_placement = true, computation_shape = [], device_assignment = [], host_compute_core = [], num_cores_per_replica = 1 : i64, num_replicas = 2 : i64, padding_map = [], step_marker_location = "STEP_MARK_AT_ENTRY", topology = "", tpu_compile_options_proto = "", use_shardy_partitioner = false, use_spmd_for_xla_partitioning = false, use_tpu = true}> {_has_manual_control_dependencies = true, _tpu_replicate = "while/cluster_while_body_11377"} : () -> ()
%o_49, %c_50 = tf_executor.island(%c_48) wraps "tf.Const"() <{value = dense<0> : tensor<i64>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_11377", _xla_outside_compilation = "0"} : () -> tensor<i64>
%o_51, %c_52 = tf_executor.island(%c_48) wraps "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_11377"} : () -> tensor<2xi32>
%o_53, %c_54 = tf_executor.island(%c_48) wraps "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_11377", _xla_outside_compilation = "0"} : () -> tensor<1xi32>
%o_55, %c_56 = tf_executor.island(%c_48) wraps "tf.Const"() <{value = dense<[4, -1, 8]> : tensor<3xi32>}> {_tpu_replicate = "while/cluster_while_body_11377"} : () -> tensor<3xi32>
%o_57, %c_58 = tf_executor.island(%c_48) wraps "tf.Const"() <{value = dense<[4, 2]> : tensor<2xi32>}> {_tpu_replicate = "while/cluster_while_body_11377"} : () -> tensor<2xi32>
%o_59, %c_60 = tf_executor.island(%c_48) wraps "tf.Const"() <{value = dense<0> : tensor<3xi32>}> {_tpu_replicate = "while/cluster_while_body_11377"} : () -> tensor<3xi32>
%o_61, %c_62 = tf_executor.island(%c_48) wraps "tf.Const"() <{value = dense<[4, 1, 2]> : tensor<3xi32>}> {_tpu_replicate = "while/cluster_while_body_11377"} : () -> tensor<3xi32>
%o_63, %c_64 = tf_executor.island(%c_48) wraps "tf.TPUCompilationResult"() {_tpu_compilation_status = "while/cluster_while_body_11377"} : () -> tensor<!tf_type.string>
%o_65, %c_66 = tf_executor.island(%c_48) wraps "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_11377", _xla_outside_compilation = "0"} : () -> tensor<f32>
%o_67, %c_68 = tf_executor.island(%c_48) wraps "tf.Const"() <{value = dense<4> : tensor<1xi32>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_11377", _xla_outside_compilation = "0"} : () -> tensor<1xi32>
%o_69, %c_70 = tf_executor.island wraps "tf.Fill"(%o_67, %o_65) {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_11377", _xla_outside_compilation = "0"} : (tensor<1xi32>, tensor<f32>) -> tensor<*xf32>
%o_71, %c_72 = tf_executor.island(%c_48) wraps "tf.Const"() <{value = dense<2.000000e+00> : tensor<f32>}> {_tpu_replicate = "while/cluster_while_body_11377"} : () -> tensor<f32>
%o_73, %c_74 = tf_executor.island(%c_48) wraps "tf.Identity"(%o_2) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_11377"} : (tensor<*xi32>) -> tensor<*xi32>
%o_75, %c_76 = tf_executor.island(%c_48) wraps "tf.Const"() <{value = dense<> : tensor<0xi32>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_11377", _xla_outside_compilation = "0"} : () -> tensor<0xi32>
%o_77, %c_78 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_26) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_79, %c_80 = tf_executor.island wraps "tf.Pack"(%o_77, %o_36) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_81, %c_82 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_28) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_83, %c_84 = tf_executor.island wraps "tf.Pack"(%o_81, %o_42) <{axis = 0 : i64}> : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%o_85, %c_86 = tf_executor.island wraps "tf.AddV2"(%arg2, %o_30) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_87, %c_88 = tf_executor.island wraps "tf.Cast"(%o_85) <{Truncate = false}> : (tensor<*xi32>) -> tensor<*xf32>
%o_89, %c_90 = tf_executor.island wraps "tf.AddV2"(%arg2, %arg8) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_91, %c_92 = tf_executor.island wraps "tf.Pack"(%arg2, %o_34) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_93, %c_94 = tf_executor.island wraps "tf.Pack"(%arg2, %o_40) <{axis = 0 : i64}> : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_95, %c_96 = tf_executor.island wraps "tf.StridedSlice"(%arg5, %o_91, %o_79, %o_38) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_97, %c_98 = tf_executor.island wraps "tf.StridedSlice"(%arg5, %o_93, %o_83, %o_44) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 3 : i64}> : (tensor<4x2x4xi32>, tensor<*xi32>, tensor<*xi32>, tensor<2xi32>) -> tensor<*xi32>
%o_99, %c_100 = tf_executor.island wraps "tf.TPUReplicatedInput"(%o_95, %o_97) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%o_101, %c_102 = tf_executor.island(%c_48) wraps "tf.Identity"(%o_99) {_tpu_input_identity = true, _tpu_replicate = "while/cluster_while_body_11377"} : (tensor<*xi32>) -> tensor<*xi32>
%o_103, %c_104 = tf_executor.island wraps "tf.Reshape"(%o_101, %o_53) {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_11377", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%o_105:12, %c_106 = tf_executor.island wraps "tf.ConvertToListOfSparseCoreCooTensors"(%o_75, %o_103, %o_69) <{col_offset = 0 : i64, col_shift = 0 : i64, combiner = "mean", num_sc_shards = 8 : i64, row_offset = 0 : i64, sample_count = 4 : i64, stacked_table_sample_count = 4 : i64}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_11377", _xla_outside_compilation = "0"} : (tensor<0xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%o_107:4, %c_108 = tf_executor.island wraps "tf.SortListOfSparseCoreCooTensors"(%o_105#0, %o_105#4, %o_105#8) <{col_offset_list = [0], feature_width = 8 : i64, max_ids_per_sparse_core = 256 : i64, max_unique_ids_per_sparse_core = 256 : i64, num_replica = 2 : i64, num_sc_per_chip = 4 : i64, sample_count_list = [1], table_name = "t", table_vocab_size = 64 : i64}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_11377", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
%o_109:4, %c_110 = tf_executor.island wraps "tf.SortListOfSparseCoreCooTensors"(%o_105#1, %o_105#5, %o_105#9) <{col_offset_list = [0], feature_width = 8 : i64, max_ids_per_sparse_core = 256 : i64, max_unique_ids_per_sparse_core = 256 : i64, num_replica = 2 : i64, num_sc_per_chip = 4 : i64, sample_count_list = [1], table_name = "t", table_vocab_size = 64 : i64}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_11377", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
%o_111:4, %c_112 = tf_executor.island wraps "tf.SortListOfSparseCoreCooTensors"(%o_105#2, %o_105#6, %o_105#10) <{col_offset_list = [0], feature_width = 8 : i64, max_ids_per_sparse_core = 256 : i64, max_unique_ids_per_sparse_core = 256 : i64, num_replica = 2 : i64, num_sc_per_chip = 4 : i64, sample_count_list = [1], table_name = "t", table_vocab_size = 64 : i64}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_11377", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
%o_113:4, %c_114 = tf_executor.island wraps "tf.SortListOfSparseCoreCooTensors"(%o_105#3, %o_105#7, %o_105#11) <{col_offset_list = [0], feature_width = 8 : i64, max_ids_per_sparse_core = 256 : i64, max_unique_ids_per_sparse_core = 256 : i64, num_replica = 2 : i64, num_sc_per_chip = 4 : i64, sample_count_list = [1], table_name = "t", table_vocab_size = 64 : i64}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_11377", _xla_outside_compilation = "0"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
%o_115:7, %c_116 = tf_executor.island wraps "tf.ConvertToSparseCoreCsrWrappedCooTensor"(%o_107#0, %o_109#0, %o_111#0, %o_113#0, %o_107#1, %o_109#1, %o_111#1, %o_113#1, %o_107#2, %o_109#2, %o_111#2, %o_113#2, %o_107#3, %o_109#3, %o_111#3, %o_113#3, %o_49) {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_11377", _xla_outside_compilation = "0", allow_id_dropping = false, feature_width = 8 : i64, max_ids_per_chip_per_sample = 64 : i64, max_minibatches_per_sc = 64 : i64, num_replica = 2 : i64, num_sc_per_chip = 4 : i64, sample_count_per_sc = 1 : i64, table_name = "t", table_vocab_size = 64 : i64} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<i64>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
%o_117:4, %c_118 = tf_executor.island wraps "tf.TPUCopyWithDynamicShape"(%o_115#0, %o_115#1, %o_115#2, %o_115#3, %o_115#4, %o_115#5, %o_115#5, %o_115#5) <{operandSegmentSizes = array<i32: 4, 4>}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_11377", _xla_outside_compilation = "1"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>)
%o_119:4, %c_120 = tf_executor.island wraps "tf.TPUAnnotateTensorsWithDynamicShape"(%o_117#0, %o_117#1, %o_117#2, %o_117#3) {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_11377", _xla_outside_compilation = "1"} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>)
%o_121, %c_122 = tf_executor.island wraps "tf.AddV2"(%arg0, %o_32) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%o_123, %c_124 = tf_executor.island(%c_48) wraps "tf.TPUReplicatedInput"(%arg6, %arg7) <{index = -1 : i64, is_mirrored_variable = false, is_packed = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>) -> tensor<*x!tf_type.resource>
%o_125, %c_126 = tf_executor.island wraps "tf.ReadVariableOp"(%o_123) {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_11377"} : (tensor<*x!tf_type.resource>) -> tensor<*xf32>
%c_127 = tf_executor.island(%c_118, %c_120, %c_126) wraps "tf.NoOp"() : () -> ()
%o_128, %c_129 = tf_executor.island(%c_127) wraps "tf.Identity"(%o_121) : (tensor<*xi32>) -> tensor<*xi32>
%o_130, %c_131 = tf_executor.island(%c_127) wraps "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
%o_132, %c_133 = tf_executor.island(%c_127) wraps "tf.Identity"(%o_89) : (tensor<*xi32>) -> tensor<*xi32>
%o_134, %c_135 = tf_executor.island wraps "tf.XlaSparseDenseMatmulWithStaticBufferSize"(%o_119#0, %o_119#1, %o_119#2, %o_119#3, %o_125, %o_115#6) <{input_size = 4 : i64, max_ids_per_sparse_core = 256 : i64, max_unique_ids_per_sparse_core = 256 : i64, quantization_config_high = 0.000000e+00 : f32, quantization_config_low = 0.000000e+00 : f32, quantization_config_num_buckets = 0 : i64, table_name = "t"}> {_embedding_pipelining = "forward", _tpu_replicate = "while/cluster_while_body_11377", num_sparsecores_per_device = -1 : i64} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
%o_136, %c_137 = tf_executor.island wraps "tf.Reshape"(%o_134, %o_55) {_tpu_replicate = "while/cluster_while_body_11377"} : (tensor<*xf32>, tensor<3xi32>) -> tensor<*xf32>
%o_138, %c_139 = tf_executor.island wraps "tf.Slice"(%o_136, %o_59, %o_61) {_tpu_replicate = "while/cluster_while_body_11377"} : (tensor<*xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<*xf32>
%o_140, %c_141 = tf_executor.island wraps "tf.Reshape"(%o_138, %o_57) {_tpu_replicate = "while/cluster_while_body_11377"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%o_142, %c_143 = tf_executor.island wraps "tf.Pow"(%o_140, %o_71) {_tpu_replicate = "while/cluster_while_body_11377"} : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%o_144, %c_145 = tf_executor.island wraps "tf.Sum"(%o_142, %o_51) <{keep_dims = false}> {_tpu_replicate = "while/cluster_while_body_11377"} : (tensor<*xf32>, tensor<2xi32>) -> tensor<*xf32>
%o_146, %c_147 = tf_executor.island wraps "tf.Identity"(%o_144) {_tpu_output_identity = true, _tpu_replicate = "while/cluster_while_body_11377", device = "/device:TPU_REPLICATED_CORE:0"} : (tensor<*xf32>) -> tensor<*xf32>
%o_148:2, %c_149 = tf_executor.island wraps "tf.TPUReplicatedOutput"(%o_146) : (tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>)
%o_150, %c_151 = tf_executor.island(%c_47) wraps "tf.Identity"(%o_148#0) : (tensor<*xf32>) -> tensor<*xf32>
%o_152, %c_153 = tf_executor.island(%c_47) wraps "tf.Identity"(%o_148#1) : (tensor<*xf32>) -> tensor<*xf32>
%o_154, %c_155 = tf_executor.island wraps "tf.AddN"(%o_150, %o_152) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_156, %c_157 = tf_executor.island wraps "tf.Mul"(%o_87, %o_154) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%o_158, %c_159 = tf_executor.island wraps "tf.AddV2"(%arg3, %o_156) : (tensor<f32>, tensor<*xf32>) -> tensor<*xf32>
%o_160, %c_161 = tf_executor.island(%c_127) wraps "tf.Identity"(%o_158) : (tensor<*xf32>) -> tensor<*xf32>
tf_executor.fetch %o_128, %o_130, %o_132, %o_160, %arg4, %arg5, %arg6, %arg7, %arg8, %c_118, %c_120, %c_126 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<4x2x4xi32>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<i32>, !tf_executor.control, !tf_executor.control, !tf_executor.control
    }
    return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6, %0#7, %0#8 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xf32>, tensor<i32>, tensor<4x2x4xi32>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<i32>
  }
  func.func private @while_cond_11376_120(%arg0: tensor<i32> {tf._user_specified_name = "while/loop_counter"}, %arg1: tensor<i32> {tf._user_specified_name = "while/maximum_iterations"}, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<i32> {tf._user_specified_name = "range/limit"}, %arg5: tensor<*xi32>, %arg6: tensor<*x!tf_type.resource>, %arg7: tensor<*x!tf_type.resource>, %arg8: tensor<*xi32>) -> tensor<*xi1> attributes {tf._construction_context = "kEagerRuntime"} {
    %0 = tf_executor.graph {
%o, %c = tf_executor.island wraps "tf.Less"(%arg2, %arg4) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%o_0, %c_1 = tf_executor.island wraps "tf.Identity"(%o) : (tensor<*xi1>) -> tensor<*xi1>
tf_executor.fetch %o_0 : tensor<*xi1>
    }
    return %0 : tensor<*xi1>
  }
}
