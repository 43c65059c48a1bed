module @jit_main attributes {jax.uses_shape_polymorphism = false, mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main() {
    %0 = mhlo.constant dense<[[0.125730217, -0.132104859, 0.640422642, 0.104900114, -0.535669386, 0.361595064], [1.304000e+00, 0.947080969, -0.703735232, -1.26542151, -0.623274446, 0.0413259789], [-2.3250308, -0.218791664, -1.245911, -0.73226738, -5.442590e-01, -0.316300154], [0.411630541, 1.04251337, -0.12853466, 1.36646342, -0.66519469, 0.351510078]]> : tensor<4x6xf32>
    %1 = mhlo.constant dense<[[[[3.53602266, -1.95389938, -0.888729095], [-2.77411199, -2.2556417, -1.09309936], [0.553232431, 1.1861949, -0.561150372], [-0.168283179, -0.622682929, -0.130071253]]]]> : tensor<1x1x4x3xf32>
    %2 = mhlo.constant dense<[-0.35793981, 1.50659299, -0.797335624, -0.421425223, -2.90406704, 7.997260e-01]> : tensor<6xf32>
    %3 = mhlo.constant dense<[0.872097671, -0.391560614, -3.03143883, -0.543251574]> : tensor<4xf32>
    %4 = mhlo.constant dense<[[0.992106378, 0.991286814, 0.801843285, 9.945030e-01, 0.859927177, 0.935333728], [0.26364246, 5.840550e-01, 0.762430548, 0.300650686, 0.811971545, 0.999146223], [-0.684730947, 0.976160407, 0.319200099, 0.743660449, 0.855511188, 0.950392782], [0.916469633, 0.504051089, 0.991750776, 0.202913985, 0.786796629, 0.938853859]]> : tensor<4x6xf32>
    %5 = mhlo.constant dense<[[-0.535669386, -0.132104859, 0.104900114, 0.125730217, 0.361595064, 0.640422642], [-1.26542151, -0.703735232, -0.623274446, 0.0413259789, 0.947080969, 1.304000e+00], [-2.3250308, -1.245911, -0.73226738, -5.442590e-01, -0.316300154, -0.218791664], [-0.66519469, -0.12853466, 0.351510078, 0.411630541, 1.04251337, 1.36646342]]> : tensor<4x6xf32>
    %6 = mhlo.constant dense<[[0.125730217, 0.000000e+00, 0.000000e+00, 0.000000e+00, 0.000000e+00, 0.361595064], [0.000000e+00, 0.000000e+00, 0.000000e+00, 0.000000e+00, -0.623274446, 0.000000e+00], [0.000000e+00, 0.000000e+00, 0.000000e+00, -0.73226738, 0.000000e+00, 0.000000e+00], [0.000000e+00, 0.000000e+00, -0.12853466, 0.000000e+00, 0.000000e+00, 0.000000e+00]]> : tensor<4x6xf32>
    %7 = mhlo.constant dense<[2, 0, 1, 3]> : tensor<4xi32>
    %8:7 = call @call_exported_layers(%0) : (tensor<4x6xf32>) -> (tensor<1x1x4x3xf32>, tensor<6xf32>, tensor<4xf32>, tensor<4x6xf32>, tensor<4x6xf32>, tensor<4x6xf32>, tensor<4xi32>)
    mhlo.custom_call @check.expect_almost_eq(%8#0, %1) {api_version = 4 : i32, backend_config = {}, has_side_effect = true, operand_layouts = [dense<[3, 2, 1, 0]> : tensor<4xindex>, dense<[3, 2, 1, 0]> : tensor<4xindex>], result_layouts = []} : (tensor<1x1x4x3xf32>, tensor<1x1x4x3xf32>) -> ()
    mhlo.custom_call @check.expect_almost_eq(%8#1, %2) {api_version = 4 : i32, backend_config = {}, has_side_effect = true, operand_layouts = [dense<0> : tensor<1xindex>, dense<0> : tensor<1xindex>], result_layouts = []} : (tensor<6xf32>, tensor<6xf32>) -> ()
    mhlo.custom_call @check.expect_almost_eq(%8#2, %3) {api_version = 4 : i32, backend_config = {}, has_side_effect = true, operand_layouts = [dense<0> : tensor<1xindex>, dense<0> : tensor<1xindex>], result_layouts = []} : (tensor<4xf32>, tensor<4xf32>) -> ()
    mhlo.custom_call @check.expect_almost_eq(%8#3, %4) {api_version = 4 : i32, backend_config = {}, has_side_effect = true, operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = []} : (tensor<4x6xf32>, tensor<4x6xf32>) -> ()
    mhlo.custom_call @check.expect_almost_eq(%8#4, %5) {api_version = 4 : i32, backend_config = {}, has_side_effect = true, operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = []} : (tensor<4x6xf32>, tensor<4x6xf32>) -> ()
    mhlo.custom_call @check.expect_almost_eq(%8#5, %6) {api_version = 4 : i32, backend_config = {}, has_side_effect = true, operand_layouts = [dense<[1, 0]> : tensor<2xindex>, dense<[1, 0]> : tensor<2xindex>], result_layouts = []} : (tensor<4x6xf32>, tensor<4x6xf32>) -> ()
    mhlo.custom_call @check.expect_almost_eq(%8#6, %7) {api_version = 4 : i32, backend_config = {}, has_side_effect = true, operand_layouts = [dense<0> : tensor<1xindex>, dense<0> : tensor<1xindex>], result_layouts = []} : (tensor<4xi32>, tensor<4xi32>) -> ()
    return
  }
  func.func private @call_exported_layers(%arg0: tensor<4x6xf32>) -> (tensor<1x1x4x3xf32> {jax.result_info = "result[0]"}, tensor<6xf32> {jax.result_info = "result[1]"}, tensor<4xf32> {jax.result_info = "result[2]"}, tensor<4x6xf32> {jax.result_info = "result[3]"}, tensor<4x6xf32> {jax.result_info = "result[4]"}, tensor<4x6xf32> {jax.result_info = "result[5]"}, tensor<4xi32> {jax.result_info = "result[6]"}) {
    %0 = mhlo.constant dense<1> : tensor<i32>
    %1 = mhlo.constant dense<4> : tensor<i32>
    %2 = mhlo.constant dense<0> : tensor<i32>
    %3 = mhlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = mhlo.constant dense<[[true, false, false, false, false, true], [false, false, false, false, true, false], [false, false, false, true, false, false], [false, false, true, false, false, false]]> : tensor<4x6xi1>
    %5 = mhlo.reshape %arg0 : (tensor<4x6xf32>) -> tensor<1x1x4x6xf32>
    %6 = "mhlo.slice"(%5) <{limit_indices = dense<[1, 1, 2, 3]> : tensor<4xi64>, start_indices = dense<0> : tensor<4xi64>, strides = dense<1> : tensor<4xi64>}> : (tensor<1x1x4x6xf32>) -> tensor<1x1x2x3xf32>
    %7 = mhlo.convolution(%5, %6) dim_numbers = [b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1], window = {stride = [1, 2], pad = [[0, 1], [0, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x1x4x6xf32>, tensor<1x1x2x3xf32>) -> tensor<1x1x4x3xf32>
    %8 = "mhlo.slice"(%arg0) <{limit_indices = dense<[1, 6]> : tensor<2xi64>, start_indices = dense<0> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>}> : (tensor<4x6xf32>) -> tensor<1x6xf32>
    %9 = mhlo.reshape %8 : (tensor<1x6xf32>) -> tensor<6xf32>
    %10 = "mhlo.broadcast_in_dim"(%3) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<4xf32>
    %11:4 = mhlo.while(%iterArg = %arg0, %iterArg_0 = %2, %iterArg_1 = %9, %iterArg_2 = %10) : tensor<4x6xf32>, tensor<i32>, tensor<6xf32>, tensor<4xf32>
    cond {
      %19 = mhlo.compare LT, %iterArg_0, %1, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      mhlo.return %19 : tensor<i1>
    } do {
      %19 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_0) : (tensor<4x6xf32>, tensor<i32>) -> tensor<6xf32>
      %20:2 = func.call @closed_call(%iterArg_1, %19) : (tensor<6xf32>, tensor<6xf32>) -> (tensor<6xf32>, tensor<f32>)
      %21 = func.call @dynamic_update_index_in_dim(%iterArg_2, %20#1, %iterArg_0) : (tensor<4xf32>, tensor<f32>, tensor<i32>) -> tensor<4xf32>
      %22 = mhlo.add %iterArg_0, %0 : tensor<i32>
      mhlo.return %iterArg, %22, %20#0, %21 : tensor<4x6xf32>, tensor<i32>, tensor<6xf32>, tensor<4xf32>
    }
    %12 = mhlo.reduce(%arg0 init: %3) applies mhlo.add across dimensions = [0, 1] : (tensor<4x6xf32>, tensor<f32>) -> tensor<f32>
    %13 = mhlo.compare GT, %12, %3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %14 = mhlo.convert %13 : (tensor<i1>) -> tensor<i32>
    %15 = "mhlo.case"(%14) ({
      %19 = mhlo.cosine %arg0 : tensor<4x6xf32>
      mhlo.return %19 : tensor<4x6xf32>
    }, {
      %19 = mhlo.sine %arg0 : tensor<4x6xf32>
      mhlo.return %19 : tensor<4x6xf32>
    }) : (tensor<i32>) -> tensor<4x6xf32>
    %16 = call @sort(%arg0) : (tensor<4x6xf32>) -> tensor<4x6xf32>
    %17 = call @_where(%4, %arg0, %2) : (tensor<4x6xi1>, tensor<4x6xf32>, tensor<i32>) -> tensor<4x6xf32>
    %18 = call @argmax(%arg0) : (tensor<4x6xf32>) -> tensor<4xi32>
    return %7, %11#2, %11#3, %15, %16, %17, %18 : tensor<1x1x4x3xf32>, tensor<6xf32>, tensor<4xf32>, tensor<4x6xf32>, tensor<4x6xf32>, tensor<4x6xf32>, tensor<4xi32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<4x6xf32>, %arg1: tensor<i32>) -> tensor<6xf32> {
    %0 = mhlo.constant dense<0> : tensor<i32>
    %1 = "mhlo.dynamic_slice"(%arg0, %arg1, %0) <{slice_sizes = dense<[1, 6]> : tensor<2xi64>}> : (tensor<4x6xf32>, tensor<i32>, tensor<i32>) -> tensor<1x6xf32>
    %2 = mhlo.reshape %1 : (tensor<1x6xf32>) -> tensor<6xf32>
    return %2 : tensor<6xf32>
  }
  func.func private @closed_call(%arg0: tensor<6xf32>, %arg1: tensor<6xf32>) -> (tensor<6xf32>, tensor<f32>) {
    %0 = mhlo.add %arg0, %arg1 : tensor<6xf32>
    %1 = "mhlo.dot_general"(%arg0, %arg1) <{dot_dimension_numbers = #mhlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>}> : (tensor<6xf32>, tensor<6xf32>) -> tensor<f32>
    return %0, %1 : tensor<6xf32>, tensor<f32>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<4xf32>, %arg1: tensor<f32>, %arg2: tensor<i32>) -> tensor<4xf32> {
    %0 = "mhlo.broadcast_in_dim"(%arg1) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<1xf32>
    %1 = mhlo.dynamic_update_slice %arg0, %0, %arg2 : (tensor<4xf32>, tensor<1xf32>, tensor<i32>) -> tensor<4xf32>
    return %1 : tensor<4xf32>
  }
  func.func private @sort(%arg0: tensor<4x6xf32>) -> tensor<4x6xf32> {
    %0 = mhlo.constant dense<0x7FC00000> : tensor<f32>
    %1 = mhlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = "mhlo.sort"(%arg0) <{dimension = 1 : i64, is_stable = true}> ({
    ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
      %3 = mhlo.compare EQ, %arg1, %1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %4 = mhlo.select %3, %1, %arg1 : tensor<i1>, tensor<f32>
      %5 = mhlo.compare NE, %arg1, %arg1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %6 = mhlo.select %5, %0, %4 : tensor<i1>, tensor<f32>
      %7 = mhlo.compare EQ, %arg2, %1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %8 = mhlo.select %7, %1, %arg2 : tensor<i1>, tensor<f32>
      %9 = mhlo.compare NE, %arg2, %arg2, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %10 = mhlo.select %9, %0, %8 : tensor<i1>, tensor<f32>
      %11 = mhlo.compare LT, %6, %10, TOTALORDER : (tensor<f32>, tensor<f32>) -> tensor<i1>
      mhlo.return %11 : tensor<i1>
    }) : (tensor<4x6xf32>) -> tensor<4x6xf32>
    return %2 : tensor<4x6xf32>
  }
  func.func private @_where(%arg0: tensor<4x6xi1>, %arg1: tensor<4x6xf32>, %arg2: tensor<i32>) -> tensor<4x6xf32> {
    %0 = mhlo.convert %arg2 : (tensor<i32>) -> tensor<f32>
    %1 = "mhlo.broadcast_in_dim"(%0) <{broadcast_dimensions = dense<> : tensor<0xi64>}> : (tensor<f32>) -> tensor<4x6xf32>
    %2 = mhlo.select %arg0, %arg1, %1 : tensor<4x6xi1>, tensor<4x6xf32>
    return %2 : tensor<4x6xf32>
  }
  func.func private @argmax(%arg0: tensor<4x6xf32>) -> tensor<4xi32> {
    %0 = mhlo.constant dense<0> : tensor<i32>
    %1 = mhlo.constant dense<0xFF800000> : tensor<f32>
    %2 = "mhlo.iota"() <{iota_dimension = 1 : i64}> : () -> tensor<4x6xi32>
    %3:2 = mhlo.reduce(%arg0 init: %1), (%2 init: %0) across dimensions = [1] : (tensor<4x6xf32>, tensor<4x6xi32>, tensor<f32>, tensor<i32>) -> (tensor<4xf32>, tensor<4xi32>)
     reducer(%arg1: tensor<f32>, %arg3: tensor<f32>) (%arg2: tensor<i32>, %arg4: tensor<i32>)  {
      %4 = mhlo.compare GT, %arg1, %arg3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %5 = mhlo.compare NE, %arg1, %arg1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %6 = mhlo.or %4, %5 : tensor<i1>
      %7 = mhlo.compare EQ, %arg1, %arg3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %8 = mhlo.compare LT, %arg2, %arg4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %9 = mhlo.and %7, %8 : tensor<i1>
      %10 = mhlo.or %6, %9 : tensor<i1>
      %11 = mhlo.select %6, %arg1, %arg3 : tensor<i1>, tensor<f32>
      %12 = mhlo.select %10, %arg2, %arg4 : tensor<i1>, tensor<i32>
      mhlo.return %11, %12 : tensor<f32>, tensor<i32>
    }
    return %3#1 : tensor<4xi32>
  }
}
