// One of each op that has attributes, with as few as it needs.

!s = tensor<f32>
!v = tensor<2xf32>
!m = tensor<2x2xf32>
!i = tensor<1xi32>
!token = !stablehlo.token

func.func @main(%s: !s, %v: !v, %m: !m, %tuple: tuple<!v>, %state: tensor<2xui64>, %token: !token) {
  %two = stablehlo.constant dense<2> : !i
  %size = stablehlo.constant dense<2> : tensor<i32>
  %no_padding = stablehlo.constant dense<> : tensor<0x2xi32>

  %all_gather = "stablehlo.all_gather"(%v) {all_gather_dim = 0, replica_groups = dense<0> : tensor<1x1xi64>} : (!v) -> !v
  %all_reduce = "stablehlo.all_reduce"(%v) ({ ^bb0(%a: !s, %b: !s): stablehlo.return %a : !s }) {replica_groups = dense<0> : tensor<1x1xi64>} : (!v) -> !v
  %all_to_all = "stablehlo.all_to_all"(%v) {concat_dimension = 0, split_count = 1, split_dimension = 0, replica_groups = dense<0> : tensor<1x1xi64>} : (!v) -> !v
  %batch_norm_grad:3 = "stablehlo.batch_norm_grad"(%m, %v, %v, %v, %m) {epsilon = 0.5 : f32, feature_index = 0} : (!m, !v, !v, !v, !m) -> (!m, !v, !v)
  %batch_norm_inference = "stablehlo.batch_norm_inference"(%m, %v, %v, %v, %v) {epsilon = 0.5 : f32, feature_index = 0} : (!m, !v, !v, !v, !v) -> !m
  %batch_norm_training:3 = "stablehlo.batch_norm_training"(%m, %v, %v) {epsilon = 0.5 : f32, feature_index = 0} : (!m, !v, !v) -> (!m, !v, !v)
  %broadcast = stablehlo.broadcast %v, sizes = [2] : (!v) -> !m
  %broadcast_in_dim = stablehlo.broadcast_in_dim %v, dims = [0] : (!v) -> !m
  %call = call @same(%v) : (!v) -> !v
  %cholesky = stablehlo.cholesky %m : !m
  %collective_broadcast = "stablehlo.collective_broadcast"(%v) {replica_groups = dense<0> : tensor<1x1xi64>} : (!v) -> !v
  %collective_permute = "stablehlo.collective_permute"(%v) {source_target_pairs = dense<0> : tensor<1x2xi64>} : (!v) -> !v
  %collective_reduce = "stablehlo.collective_reduce"(%v) ({ ^bb0(%a: !s, %b: !s): stablehlo.return %a : !s }) {replica_groups = dense<0> : tensor<1x1xi64>} : (!v) -> !v
  %compare = stablehlo.compare LT, %s, %s : (!s, !s) -> tensor<i1>
  %composite = stablehlo.composite "my.same" %v {decomposition = @same} : (!v) -> !v
  %concatenate = stablehlo.concatenate %v, dim = 0 : (!v) -> !v
  %convolution = stablehlo.convolution(%m, %m) dim_numbers = [b, f]x[i, o]->[b, f], window = {} {batch_group_count = 1, feature_group_count = 1} : (!m, !m) -> !m
  %custom_call = stablehlo.custom_call @LayoutConstraint(%v) : (!v) -> !v
  %dot = stablehlo.dot %m, %m : (!m, !m) -> !m
  %dot_general = stablehlo.dot_general %m, %m, contracting_dims = [1] x [0] : (!m, !m) -> !m
  %dynamic_broadcast_in_dim = stablehlo.dynamic_broadcast_in_dim %s, %two, dims = [] : (!s, !i) -> !v
  %dynamic_conv = "stablehlo.dynamic_conv"(%m, %m, %no_padding) {dimension_numbers = #stablehlo.conv<[b, f]x[i, o]->[b, f]>, batch_group_count = 1, feature_group_count = 1} : (!m, !m, tensor<0x2xi32>) -> !m
  %dynamic_gather = "stablehlo.dynamic_gather"(%v, %two, %two) {dimension_numbers = #stablehlo.gather<offset_dims = [0], start_index_map = [0], index_vector_dim = 0>} : (!v, !i, !i) -> !v
  %dynamic_iota = stablehlo.dynamic_iota %two, dim = 0 : (!i) -> !v
  %dynamic_slice = stablehlo.dynamic_slice %v, %size, sizes = [2] : (!v, tensor<i32>) -> !v
  %fft = stablehlo.fft %v, type = RFFT, length = [2] : (!v) -> tensor<2xcomplex<f32>>
  %gather = "stablehlo.gather"(%v, %two) {dimension_numbers = #stablehlo.gather<offset_dims = [0], start_index_map = [0], index_vector_dim = 0>, slice_sizes = array<i64: 2>} : (!v, !i) -> !v
  %get_dimension_size = stablehlo.get_dimension_size %v, dim = 0 : (!v) -> tensor<i32>
  %get_tuple_element = stablehlo.get_tuple_element %tuple[0] : (tuple<!v>) -> !v
  %infeed:2 = "stablehlo.infeed"(%token) : (!token) -> (!v, !token)
  %iota = stablehlo.iota dim = 0 : !v
  %map = "stablehlo.map"(%v, %v) ({ ^bb0(%a: !s, %b: !s): stablehlo.return %a : !s }) {dimensions = array<i64: 0>} : (!v, !v) -> !v
  %outfeed = "stablehlo.outfeed"(%v, %token) : (!v, !token) -> !token
  %pad = stablehlo.pad %v, %s, low = [0], high = [0], interior = [0] : (!v, !s) -> !v
  %recv:2 = "stablehlo.recv"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true} : (!token) -> (!v, !token)
  %reduce = stablehlo.reduce(%v init: %s) applies stablehlo.add across dimensions = [0] : (!v, !s) -> !s
  %reduce_precision = stablehlo.reduce_precision %v, format = e5m10 : !v
  %reduce_scatter = "stablehlo.reduce_scatter"(%v) ({ ^bb0(%a: !s, %b: !s): stablehlo.return %a : !s }) {scatter_dimension = 0, replica_groups = dense<0> : tensor<1x1xi64>} : (!v) -> !v
  %reduce_window = "stablehlo.reduce_window"(%v, %s) ({ ^bb0(%a: !s, %b: !s): stablehlo.return %a : !s }) {window_dimensions = array<i64: 1>} : (!v, !s) -> !v
  %reverse = stablehlo.reverse %v, dims = [0] : !v
  %rng = stablehlo.rng %s, %s, %two, distribution = UNIFORM : (!s, !s, !i) -> !v
  %rng_bit_generator:2 = stablehlo.rng_bit_generator %state, algorithm = THREE_FRY : (tensor<2xui64>) -> (tensor<2xui64>, tensor<2xui32>)
  %scatter = "stablehlo.scatter"(%v, %two, %v) ({ ^bb0(%a: !s, %b: !s): stablehlo.return %a : !s }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], scatter_dims_to_operand_dims = [0]>} : (!v, !i, !v) -> !v
  %select_and_scatter = "stablehlo.select_and_scatter"(%v, %v, %s) ({ ^bb0(%a: !s, %b: !s): %c = stablehlo.compare LT, %a, %b : (!s, !s) -> tensor<i1> stablehlo.return %c : tensor<i1> }, { ^bb0(%a: !s, %b: !s): stablehlo.return %a : !s }) {window_dimensions = array<i64: 1>} : (!v, !v, !s) -> !v
  %send = "stablehlo.send"(%v, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true} : (!v, !token) -> !token
  %set_dimension_size = stablehlo.set_dimension_size %v, %size, dim = 0 : (!v, tensor<i32>) -> !v
  %slice = stablehlo.slice %v [0:2] : (!v) -> !v
  %sort = "stablehlo.sort"(%v) ({ ^bb0(%a: !s, %b: !s): %c = stablehlo.compare LT, %a, %b : (!s, !s) -> tensor<i1> stablehlo.return %c : tensor<i1> }) : (!v) -> !v
  %transpose = stablehlo.transpose %m, dims = [1, 0] : (!m) -> !m
  %triangular_solve = "stablehlo.triangular_solve"(%m, %m) {transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (!m, !m) -> !m

  %cbrt = stablehlo.cbrt %v : !v
  %cosine = stablehlo.cosine %v : !v
  %exponential = stablehlo.exponential %v : !v
  %exponential_minus_one = stablehlo.exponential_minus_one %v : !v
  %log = stablehlo.log %v : !v
  %log_plus_one = stablehlo.log_plus_one %v : !v
  %logistic = stablehlo.logistic %v : !v
  %rsqrt = stablehlo.rsqrt %v : !v
  %sine = stablehlo.sine %v : !v
  %sqrt = stablehlo.sqrt %v : !v
  %tan = stablehlo.tan %v : !v
  %tanh = stablehlo.tanh %v : !v

  %broadcast_add = chlo.broadcast_add %v, %s : (!v, !s) -> !v
  %broadcast_compare = chlo.broadcast_compare %v, %s {comparison_direction = #chlo<comparison_direction LT>} : (!v, !s) -> tensor<2xi1>
  %broadcast_zeta = chlo.broadcast_zeta %v, %s : (!v, !s) -> !v
  %constant = chlo.constant dense<1.0> : !v
  %constant_like = "chlo.constant_like"(%v) {value = 1.0 : f32} : (!v) -> !v
  %ragged_dot = "chlo.ragged_dot"(%m, %m, %two) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0], lhs_ragged_dimensions = [1]>} : (!m, !m, !i) -> tensor<1x2x2xf32>
  %scan:2 = chlo.scan(%v) inits(%s) dimension=0 { ^bb0(%a: !s, %b: !s): stablehlo.return %a, %b : !s, !s } : (!v, !s) -> (!v, !s)
  %top_k:2 = chlo.top_k(%v, k = 2) : !v -> (!v, tensor<2xi32>)
  return
}

func.func private @same(%v: !v) -> !v {
  return %v : !v
}
