// Written by `python -m op_cases host_features`, with TensorFlow's answers.
module attributes {case.name = "StringToHashBucket",
  case.inputs = [dense<["","t","th\C3","th\C3\A9","th\C3\A9 qu","th\C3\A9 qui","th\C3\A9 quick brown","th\C3\A9 quick brown ","th\C3\A9 quick brown fox th\C3\A9 quick ","th\C3\A9 quick brown fox th\C3\A9 quick b","th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox t","th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th","th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th","th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick "]> : tensor<14x!tf_type.string>],
  case.on_kernels = [dense<[105434511174508091,2789919951042080446,1149585546445781335,1071186684018242073,1916281094101919683,3767778568532641976,2988562132902298029,1865875780581350553,2156488500106433561,3020363319588825225,3421688259320705000,1133001749200487306,2609152623967192339,2197881906460179064]> : tensor<14xi64>]} {
func.func @main(%arg0: tensor<14x!tf_type.string>) -> tensor<*xi64> {
%0 = "tf.StringToHashBucket"(%arg0) {num_buckets = 4611686018427387904 : i64} : (tensor<14x!tf_type.string>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringToHashBucketFast",
  case.inputs = [dense<["","t","th\C3","th\C3\A9","th\C3\A9 qu","th\C3\A9 qui","th\C3\A9 quick brown","th\C3\A9 quick brown ","th\C3\A9 quick brown fox th\C3\A9 quick ","th\C3\A9 quick brown fox th\C3\A9 quick b","th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox t","th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th","th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th","th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick "]> : tensor<14x!tf_type.string>],
  case.on_kernels = [dense<[1936946117179621453,2347136789225993816,561386905570963868,4234918628848484879,3604102714303872846,1653705737591953784,782366955803676143,2864078976838825353,4329845364135499016,192766567018148893,4269616933391969572,3634574133459823340,1904774950313327093,3191982790209596455]> : tensor<14xi64>]} {
func.func @main(%arg0: tensor<14x!tf_type.string>) -> tensor<*xi64> {
%0 = "tf.StringToHashBucketFast"(%arg0) <{num_buckets = 4611686018427387905 : i64}> : (tensor<14x!tf_type.string>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringToHashBucketStrong",
  case.inputs = [dense<["","t","th\C3","th\C3\A9","th\C3\A9 qu","th\C3\A9 qui","th\C3\A9 quick brown","th\C3\A9 quick brown ","th\C3\A9 quick brown fox th\C3\A9 quick ","th\C3\A9 quick brown fox th\C3\A9 quick b","th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox t","th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th","th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th","th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick brown fox th\C3\A9 quick "]> : tensor<14x!tf_type.string>],
  case.on_kernels = [dense<[259524,200920,668756,748458,662788,417806,464158,922680,600331,281730,311031,401533,512995,809866]> : tensor<14xi64>]} {
func.func @main(%arg0: tensor<14x!tf_type.string>) -> tensor<*xi64> {
%0 = "tf.StringToHashBucketStrong"(%arg0) {key = [133, -137], num_buckets = 1000003 : i64} : (tensor<14x!tf_type.string>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "Fingerprint",
  case.inputs = [dense<["a","b"]> : tensor<2x!tf_type.string>, dense<"farmhash64"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[227,117,223,182,101,66,69,179],[22,241,200,94,33,96,178,163]]> : tensor<2x8xui8>]} {
func.func @main(%arg0: tensor<2x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> tensor<*xui8> {
%0 = "tf.Fingerprint"(%arg0, %arg1) {T = !tf_type.string} : (tensor<2x!tf_type.string>, tensor<!tf_type.string>) -> tensor<*xui8>
return %0 : tensor<*xui8>
}
}
// -----
module attributes {case.name = "Fingerprint",
  case.inputs = [dense<[["a","b"]]> : tensor<1x2x!tf_type.string>, dense<"farmhash64"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[122,64,59,169,136,60,55,83]]> : tensor<1x8xui8>]} {
func.func @main(%arg0: tensor<1x2x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> tensor<*xui8> {
%0 = "tf.Fingerprint"(%arg0, %arg1) {T = !tf_type.string} : (tensor<1x2x!tf_type.string>, tensor<!tf_type.string>) -> tensor<*xui8>
return %0 : tensor<*xui8>
}
}
// -----
module attributes {case.name = "Fingerprint",
  case.inputs = [dense<[[7,3,0],[-4,-4,-9]]> : tensor<2x3xi32>, dense<"farmhash64"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[177,5,88,202,208,206,77,158],[140,101,174,156,28,15,214,84]]> : tensor<2x8xui8>]} {
func.func @main(%arg0: tensor<2x3xi32>, %arg1: tensor<!tf_type.string>) -> tensor<*xui8> {
%0 = "tf.Fingerprint"(%arg0, %arg1) {T = i32} : (tensor<2x3xi32>, tensor<!tf_type.string>) -> tensor<*xui8>
return %0 : tensor<*xui8>
}
}
// -----
module attributes {case.name = "SparseCross",
  case.inputs = [dense<[[0,0],[0,1],[2,0]]> : tensor<3x2xi64>, dense<[[0,0],[1,0],[2,0],[2,1]]> : tensor<4x2xi64>, dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[5,-6,7,1099511627776]> : tensor<4xi64>, dense<[3,2]> : tensor<2xi64>, dense<[3,2]> : tensor<2xi64>, dense<[["x"],["y"],["z"]]> : tensor<3x1x!tf_type.string>, dense<[[1,2],[3,4],[5,6]]> : tensor<3x2xi64>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[0,3],[2,0],[2,1],[2,2],[2,3]]> : tensor<8x2xi64>, dense<["a_X_5_X_x_X_1","a_X_5_X_x_X_2","b_X_5_X_x_X_1","b_X_5_X_x_X_2","c_X_7_X_z_X_5","c_X_7_X_z_X_6","c_X_1099511627776_X_z_X_5","c_X_1099511627776_X_z_X_6"]> : tensor<8x!tf_type.string>, dense<[3,4]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<3x2xi64>, %arg1: tensor<4x2xi64>, %arg2: tensor<3x!tf_type.string>, %arg3: tensor<4xi64>, %arg4: tensor<2xi64>, %arg5: tensor<2xi64>, %arg6: tensor<3x1x!tf_type.string>, %arg7: tensor<3x2xi64>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.SparseCross"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7) {N = 2 : i64, dense_types = [!tf_type.string, i64], hash_key = 956 : i64, hashed_output = false, internal_type = i64, num_buckets = 0 : i64, out_type = !tf_type.string, sparse_types = [!tf_type.string, i64]} : (tensor<3x2xi64>, tensor<4x2xi64>, tensor<3x!tf_type.string>, tensor<4xi64>, tensor<2xi64>, tensor<2xi64>, tensor<3x1x!tf_type.string>, tensor<3x2xi64>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "RaggedCross",
  case.inputs = [dense<["p","q","r"]> : tensor<3x!tf_type.string>, dense<[0,1,1,3]> : tensor<4xi64>, dense<[[0,0],[0,1],[2,0]]> : tensor<3x2xi64>, dense<[[0,0],[1,0],[2,0],[2,1]]> : tensor<4x2xi64>, dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[5,-6,7,1099511627776]> : tensor<4xi64>, dense<[3,2]> : tensor<2xi64>, dense<[3,2]> : tensor<2xi64>, dense<[["x"],["y"],["z"]]> : tensor<3x1x!tf_type.string>],
  case.on_kernels = [dense<["a_X_x_X_p_X_5","b_X_x_X_p_X_5","c_X_z_X_q_X_7","c_X_z_X_q_X_1099511627776","c_X_z_X_r_X_7","c_X_z_X_r_X_1099511627776"]> : tensor<6x!tf_type.string>, dense<[0,2,2,6]> : tensor<4xi64>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>, %arg1: tensor<4xi64>, %arg2: tensor<3x2xi64>, %arg3: tensor<4x2xi64>, %arg4: tensor<3x!tf_type.string>, %arg5: tensor<4xi64>, %arg6: tensor<2xi64>, %arg7: tensor<2xi64>, %arg8: tensor<3x1x!tf_type.string>) -> (tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:2 = "tf.RaggedCross"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8) {Nsparse = 2 : i64, dense_types = [!tf_type.string], hash_key = 956 : i64, hashed_output = false, input_order = "SDRS", num_buckets = 0 : i64, out_row_splits_type = i64, out_values_type = !tf_type.string, ragged_splits_types = [i64], ragged_values_types = [!tf_type.string], sparse_values_types = [!tf_type.string, i64]} : (tensor<3x!tf_type.string>, tensor<4xi64>, tensor<3x2xi64>, tensor<4x2xi64>, tensor<3x!tf_type.string>, tensor<4xi64>, tensor<2xi64>, tensor<2xi64>, tensor<3x1x!tf_type.string>) -> (tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1 : tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "SparseCross",
  case.inputs = [dense<[[0,0],[0,1],[2,0]]> : tensor<3x2xi64>, dense<[[0,0],[1,0],[2,0],[2,1]]> : tensor<4x2xi64>, dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[5,-6,7,1099511627776]> : tensor<4xi64>, dense<[3,2]> : tensor<2xi64>, dense<[3,2]> : tensor<2xi64>, dense<[["x"],["y"],["z"]]> : tensor<3x1x!tf_type.string>, dense<[[1,2],[3,4],[5,6]]> : tensor<3x2xi64>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[0,3],[2,0],[2,1],[2,2],[2,3]]> : tensor<8x2xi64>, dense<[2346331051753243479,4388334818110188510,3628529292740311053,8469207591799824905,3359106430440359922,8461137480673441922,7818101363175673578,7513033209094705290]> : tensor<8xi64>, dense<[3,4]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<3x2xi64>, %arg1: tensor<4x2xi64>, %arg2: tensor<3x!tf_type.string>, %arg3: tensor<4xi64>, %arg4: tensor<2xi64>, %arg5: tensor<2xi64>, %arg6: tensor<3x1x!tf_type.string>, %arg7: tensor<3x2xi64>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>) {
%0:3 = "tf.SparseCross"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7) {N = 2 : i64, dense_types = [!tf_type.string, i64], hash_key = 956 : i64, hashed_output = true, internal_type = i64, num_buckets = 0 : i64, out_type = i64, sparse_types = [!tf_type.string, i64]} : (tensor<3x2xi64>, tensor<4x2xi64>, tensor<3x!tf_type.string>, tensor<4xi64>, tensor<2xi64>, tensor<2xi64>, tensor<3x1x!tf_type.string>, tensor<3x2xi64>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "RaggedCross",
  case.inputs = [dense<["p","q","r"]> : tensor<3x!tf_type.string>, dense<[0,1,1,3]> : tensor<4xi64>, dense<[[0,0],[0,1],[2,0]]> : tensor<3x2xi64>, dense<[[0,0],[1,0],[2,0],[2,1]]> : tensor<4x2xi64>, dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[5,-6,7,1099511627776]> : tensor<4xi64>, dense<[3,2]> : tensor<2xi64>, dense<[3,2]> : tensor<2xi64>, dense<[["x"],["y"],["z"]]> : tensor<3x1x!tf_type.string>],
  case.on_kernels = [dense<[7421748735759456655,1951330649100080899,1254440484620894672,5149252552194307666,3464281714276376404,2428214632197529390]> : tensor<6xi64>, dense<[0,2,2,6]> : tensor<4xi64>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>, %arg1: tensor<4xi64>, %arg2: tensor<3x2xi64>, %arg3: tensor<4x2xi64>, %arg4: tensor<3x!tf_type.string>, %arg5: tensor<4xi64>, %arg6: tensor<2xi64>, %arg7: tensor<2xi64>, %arg8: tensor<3x1x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi64>) {
%0:2 = "tf.RaggedCross"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8) {Nsparse = 2 : i64, dense_types = [!tf_type.string], hash_key = 956 : i64, hashed_output = true, input_order = "SDRS", num_buckets = 0 : i64, out_row_splits_type = i64, out_values_type = i64, ragged_splits_types = [i64], ragged_values_types = [!tf_type.string], sparse_values_types = [!tf_type.string, i64]} : (tensor<3x!tf_type.string>, tensor<4xi64>, tensor<3x2xi64>, tensor<4x2xi64>, tensor<3x!tf_type.string>, tensor<4xi64>, tensor<2xi64>, tensor<2xi64>, tensor<3x1x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi64>)
return %0#0, %0#1 : tensor<*xi64>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "SparseCross",
  case.inputs = [dense<[[0,0],[0,1],[2,0]]> : tensor<3x2xi64>, dense<[[0,0],[1,0],[2,0],[2,1]]> : tensor<4x2xi64>, dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[5,-6,7,1099511627776]> : tensor<4xi64>, dense<[3,2]> : tensor<2xi64>, dense<[3,2]> : tensor<2xi64>, dense<[["x"],["y"],["z"]]> : tensor<3x1x!tf_type.string>, dense<[[1,2],[3,4],[5,6]]> : tensor<3x2xi64>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[0,3],[2,0],[2,1],[2,2],[2,3]]> : tensor<8x2xi64>, dense<[79,10,53,5,22,29,78,90]> : tensor<8xi64>, dense<[3,4]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<3x2xi64>, %arg1: tensor<4x2xi64>, %arg2: tensor<3x!tf_type.string>, %arg3: tensor<4xi64>, %arg4: tensor<2xi64>, %arg5: tensor<2xi64>, %arg6: tensor<3x1x!tf_type.string>, %arg7: tensor<3x2xi64>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>) {
%0:3 = "tf.SparseCross"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7) {N = 2 : i64, dense_types = [!tf_type.string, i64], hash_key = 956 : i64, hashed_output = true, internal_type = i64, num_buckets = 100 : i64, out_type = i64, sparse_types = [!tf_type.string, i64]} : (tensor<3x2xi64>, tensor<4x2xi64>, tensor<3x!tf_type.string>, tensor<4xi64>, tensor<2xi64>, tensor<2xi64>, tensor<3x1x!tf_type.string>, tensor<3x2xi64>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "RaggedCross",
  case.inputs = [dense<["p","q","r"]> : tensor<3x!tf_type.string>, dense<[0,1,1,3]> : tensor<4xi64>, dense<[[0,0],[0,1],[2,0]]> : tensor<3x2xi64>, dense<[[0,0],[1,0],[2,0],[2,1]]> : tensor<4x2xi64>, dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[5,-6,7,1099511627776]> : tensor<4xi64>, dense<[3,2]> : tensor<2xi64>, dense<[3,2]> : tensor<2xi64>, dense<[["x"],["y"],["z"]]> : tensor<3x1x!tf_type.string>],
  case.on_kernels = [dense<[62,6,72,66,4,97]> : tensor<6xi64>, dense<[0,2,2,6]> : tensor<4xi64>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>, %arg1: tensor<4xi64>, %arg2: tensor<3x2xi64>, %arg3: tensor<4x2xi64>, %arg4: tensor<3x!tf_type.string>, %arg5: tensor<4xi64>, %arg6: tensor<2xi64>, %arg7: tensor<2xi64>, %arg8: tensor<3x1x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi64>) {
%0:2 = "tf.RaggedCross"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8) {Nsparse = 2 : i64, dense_types = [!tf_type.string], hash_key = 956 : i64, hashed_output = true, input_order = "SDRS", num_buckets = 100 : i64, out_row_splits_type = i64, out_values_type = i64, ragged_splits_types = [i64], ragged_values_types = [!tf_type.string], sparse_values_types = [!tf_type.string, i64]} : (tensor<3x!tf_type.string>, tensor<4xi64>, tensor<3x2xi64>, tensor<4x2xi64>, tensor<3x!tf_type.string>, tensor<4xi64>, tensor<2xi64>, tensor<2xi64>, tensor<3x1x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi64>)
return %0#0, %0#1 : tensor<*xi64>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "SparseCrossV2",
  case.inputs = [dense<[[0,0],[0,1],[2,0]]> : tensor<3x2xi64>, dense<[[0,0],[1,0],[2,0],[2,1]]> : tensor<4x2xi64>, dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[5,-6,7,1099511627776]> : tensor<4xi64>, dense<[3,2]> : tensor<2xi64>, dense<[3,2]> : tensor<2xi64>, dense<[["x"],["y"],["z"]]> : tensor<3x1x!tf_type.string>, dense<[[1,2],[3,4],[5,6]]> : tensor<3x2xi64>, dense<"+"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[0,3],[2,0],[2,1],[2,2],[2,3]]> : tensor<8x2xi64>, dense<["a+5+x+1","a+5+x+2","b+5+x+1","b+5+x+2","c+7+z+5","c+7+z+6","c+1099511627776+z+5","c+1099511627776+z+6"]> : tensor<8x!tf_type.string>, dense<[3,4]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<3x2xi64>, %arg1: tensor<4x2xi64>, %arg2: tensor<3x!tf_type.string>, %arg3: tensor<4xi64>, %arg4: tensor<2xi64>, %arg5: tensor<2xi64>, %arg6: tensor<3x1x!tf_type.string>, %arg7: tensor<3x2xi64>, %arg8: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.SparseCrossV2"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8) {N = 2 : i64, dense_types = [!tf_type.string, i64], sparse_types = [!tf_type.string, i64]} : (tensor<3x2xi64>, tensor<4x2xi64>, tensor<3x!tf_type.string>, tensor<4xi64>, tensor<2xi64>, tensor<2xi64>, tensor<3x1x!tf_type.string>, tensor<3x2xi64>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "SparseCrossHashed",
  case.inputs = [dense<[[0,0],[0,1],[2,0]]> : tensor<3x2xi64>, dense<[[0,0],[1,0],[2,0],[2,1]]> : tensor<4x2xi64>, dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[5,-6,7,1099511627776]> : tensor<4xi64>, dense<[3,2]> : tensor<2xi64>, dense<[3,2]> : tensor<2xi64>, dense<[["x"],["y"],["z"]]> : tensor<3x1x!tf_type.string>, dense<[[1,2],[3,4],[5,6]]> : tensor<3x2xi64>, dense<0> : tensor<i64>, dense<false> : tensor<i1>, dense<[3,4]> : tensor<2xi64>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[0,3],[2,0],[2,1],[2,2],[2,3]]> : tensor<8x2xi64>, dense<[9160589315546692690,2457107049083538166,3985000509016869029,5810320113920952600,5532097399060188742,2115587970024530489,5860717715244529175,2469986294249694542]> : tensor<8xi64>, dense<[3,4]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<3x2xi64>, %arg1: tensor<4x2xi64>, %arg2: tensor<3x!tf_type.string>, %arg3: tensor<4xi64>, %arg4: tensor<2xi64>, %arg5: tensor<2xi64>, %arg6: tensor<3x1x!tf_type.string>, %arg7: tensor<3x2xi64>, %arg8: tensor<i64>, %arg9: tensor<i1>, %arg10: tensor<2xi64>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>) {
%0:3 = "tf.SparseCrossHashed"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10) {N = 2 : i64, dense_types = [!tf_type.string, i64], sparse_types = [!tf_type.string, i64]} : (tensor<3x2xi64>, tensor<4x2xi64>, tensor<3x!tf_type.string>, tensor<4xi64>, tensor<2xi64>, tensor<2xi64>, tensor<3x1x!tf_type.string>, tensor<3x2xi64>, tensor<i64>, tensor<i1>, tensor<2xi64>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "SparseCrossHashed",
  case.inputs = [dense<[[0,0],[0,1],[2,0]]> : tensor<3x2xi64>, dense<[[0,0],[1,0],[2,0],[2,1]]> : tensor<4x2xi64>, dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[5,-6,7,1099511627776]> : tensor<4xi64>, dense<[3,2]> : tensor<2xi64>, dense<[3,2]> : tensor<2xi64>, dense<[["x"],["y"],["z"]]> : tensor<3x1x!tf_type.string>, dense<0> : tensor<i64>, dense<true> : tensor<i1>, dense<[3,4]> : tensor<2xi64>],
  case.on_kernels = [dense<[[0,0],[0,1],[2,0],[2,1]]> : tensor<4x2xi64>, dense<[4203524310154226512,2616016577281735182,3785835325451732037,6918201758823797454]> : tensor<4xi64>, dense<[3,2]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<3x2xi64>, %arg1: tensor<4x2xi64>, %arg2: tensor<3x!tf_type.string>, %arg3: tensor<4xi64>, %arg4: tensor<2xi64>, %arg5: tensor<2xi64>, %arg6: tensor<3x1x!tf_type.string>, %arg7: tensor<i64>, %arg8: tensor<i1>, %arg9: tensor<2xi64>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>) {
%0:3 = "tf.SparseCrossHashed"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9) {N = 2 : i64, dense_types = [!tf_type.string], sparse_types = [!tf_type.string, i64]} : (tensor<3x2xi64>, tensor<4x2xi64>, tensor<3x!tf_type.string>, tensor<4xi64>, tensor<2xi64>, tensor<2xi64>, tensor<3x1x!tf_type.string>, tensor<i64>, tensor<i1>, tensor<2xi64>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "sparse features",
  case.inputs = [dense<["\0AR\0A\18\0A\03ids\12\11\1A\0F\0A\0D\03\FC\FF\FF\FF\FF\FF\FF\FF\FF\01\05\06\0A\0F\0A\04name\12\07\0A\05\0A\03ann\0A\14\0A\04size\12\0C\12\0A\0A\08\00\00\C0?\00\00\00@\0A\0F\0A\06unused\12\05\1A\03\0A\01\01\12\00","\0A\1F\0A\07\0A\03ids\12\00\0A\14\0A\04size\12\0C\12\0A\0A\08\00\00\00\00\00\00\80?\12\00","\0AR\0A\18\0A\03ids\12\11\1A\0F\0A\0D\03\FC\FF\FF\FF\FF\FF\FF\FF\FF\01\05\06\0A\0F\0A\04name\12\07\0A\05\0A\03ann\0A\14\0A\04size\12\0C\12\0A\0A\08\00\00\C0?\00\00\00@\0A\0F\0A\06unused\12\05\1A\03\0A\01\01\12\00\0A\0F\0A\0D\0A\03ids\12\06\1A\04\0A\02\07\08\12\00"]> : tensor<3x!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[0,3],[2,0],[2,1]]> : tensor<6x2xi64>, dense<[3,-4,5,6,7,8]> : tensor<6xi64>, dense<[3,4]> : tensor<2xi64>, dense<["ann","nobody","ann"]> : tensor<3x!tf_type.string>, dense<[[1.5,2.0],[0.0,1.0],[1.5,2.0]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_0 = "tf.Const"() <{value = dense<["name", "size"]> : tensor<2x!tf_type.string>}> : () -> tensor<2x!tf_type.string>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_2 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_3 = "tf.Const"() <{value = dense<"ids"> : tensor<1x!tf_type.string>}> : () -> tensor<1x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_5 = "tf.Const"() <{value = dense<"nobody"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%0 = "tf.Reshape"(%cst_5, %cst_4) : (tensor<!tf_type.string>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%sparse_indices, %sparse_values, %sparse_shapes, %dense_values:2 = "tf.ParseExampleV2"(%arg0, %cst_1, %cst_3, %cst_0, %cst_2, %0, %cst) <{dense_shapes = [#tf_type.shape<>, #tf_type.shape<2>], num_sparse = 1 : i64, resultSegmentSizes = array<i32: 1, 1, 1, 2, 0, 0>}> : (tensor<3x!tf_type.string>, tensor<0x!tf_type.string>, tensor<1x!tf_type.string>, tensor<2x!tf_type.string>, tensor<0x!tf_type.string>, tensor<*x!tf_type.string>, tensor<0xf32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>)
return %sparse_indices, %sparse_values, %sparse_shapes, %dense_values#0, %dense_values#1 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "sparse features of one example",
  case.inputs = [dense<"\0AR\0A\18\0A\03ids\12\11\1A\0F\0A\0D\03\FC\FF\FF\FF\FF\FF\FF\FF\FF\01\05\06\0A\0F\0A\04name\12\07\0A\05\0A\03ann\0A\14\0A\04size\12\0C\12\0A\0A\08\00\00\C0?\00\00\00@\0A\0F\0A\06unused\12\05\1A\03\0A\01\01\12\00"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0],[1],[2],[3]]> : tensor<4x1xi64>, dense<[3,-4,5,6]> : tensor<4xi64>, dense<[4]> : tensor<1xi64>, dense<"ann"> : tensor<!tf_type.string>, dense<[1.5,2.0]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_0 = "tf.Const"() <{value = dense<["name", "size"]> : tensor<2x!tf_type.string>}> : () -> tensor<2x!tf_type.string>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_2 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_3 = "tf.Const"() <{value = dense<"ids"> : tensor<1x!tf_type.string>}> : () -> tensor<1x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_5 = "tf.Const"() <{value = dense<"nobody"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%0 = "tf.Reshape"(%cst_5, %cst_4) : (tensor<!tf_type.string>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%sparse_indices, %sparse_values, %sparse_shapes, %dense_values:2 = "tf.ParseExampleV2"(%arg0, %cst_1, %cst_3, %cst_0, %cst_2, %0, %cst) <{dense_shapes = [#tf_type.shape<>, #tf_type.shape<2>], num_sparse = 1 : i64, resultSegmentSizes = array<i32: 1, 1, 1, 2, 0, 0>}> : (tensor<!tf_type.string>, tensor<0x!tf_type.string>, tensor<1x!tf_type.string>, tensor<2x!tf_type.string>, tensor<0x!tf_type.string>, tensor<*x!tf_type.string>, tensor<0xf32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>)
return %sparse_indices, %sparse_values, %sparse_shapes, %dense_values#0, %dense_values#1 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "sparse features of no examples",
  case.inputs = [dense<> : tensor<0x!tf_type.string>],
  case.on_kernels = [dense<> : tensor<0x2xi64>, dense<> : tensor<0xi64>, dense<[0,0]> : tensor<2xi64>, dense<> : tensor<0x!tf_type.string>, dense<> : tensor<0x2xf32>]} {
func.func @main(%arg0: tensor<0x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_0 = "tf.Const"() <{value = dense<["name", "size"]> : tensor<2x!tf_type.string>}> : () -> tensor<2x!tf_type.string>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_2 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_3 = "tf.Const"() <{value = dense<"ids"> : tensor<1x!tf_type.string>}> : () -> tensor<1x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_5 = "tf.Const"() <{value = dense<"nobody"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%0 = "tf.Reshape"(%cst_5, %cst_4) : (tensor<!tf_type.string>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%sparse_indices, %sparse_values, %sparse_shapes, %dense_values:2 = "tf.ParseExampleV2"(%arg0, %cst_1, %cst_3, %cst_0, %cst_2, %0, %cst) <{dense_shapes = [#tf_type.shape<>, #tf_type.shape<2>], num_sparse = 1 : i64, resultSegmentSizes = array<i32: 1, 1, 1, 2, 0, 0>}> : (tensor<0x!tf_type.string>, tensor<0x!tf_type.string>, tensor<1x!tf_type.string>, tensor<2x!tf_type.string>, tensor<0x!tf_type.string>, tensor<*x!tf_type.string>, tensor<0xf32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>)
return %sparse_indices, %sparse_values, %sparse_shapes, %dense_values#0, %dense_values#1 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "ragged features",
  case.inputs = [dense<["\0AR\0A\18\0A\03ids\12\11\1A\0F\0A\0D\03\FC\FF\FF\FF\FF\FF\FF\FF\FF\01\05\06\0A\0F\0A\04name\12\07\0A\05\0A\03ann\0A\14\0A\04size\12\0C\12\0A\0A\08\00\00\C0?\00\00\00@\0A\0F\0A\06unused\12\05\1A\03\0A\01\01\12\00","\0A\1F\0A\07\0A\03ids\12\00\0A\14\0A\04size\12\0C\12\0A\0A\08\00\00\00\00\00\00\80?\12\00","\0AR\0A\18\0A\03ids\12\11\1A\0F\0A\0D\03\FC\FF\FF\FF\FF\FF\FF\FF\FF\01\05\06\0A\0F\0A\04name\12\07\0A\05\0A\03ann\0A\14\0A\04size\12\0C\12\0A\0A\08\00\00\C0?\00\00\00@\0A\0F\0A\06unused\12\05\1A\03\0A\01\01\12\00\0A\0F\0A\0D\0A\03ids\12\06\1A\04\0A\02\07\08\12\00"]> : tensor<3x!tf_type.string>],
  case.on_kernels = [dense<[3,-4,5,6,7,8]> : tensor<6xi64>, dense<[0,4,4,6]> : tensor<4xi32>, dense<["ann","nobody","ann"]> : tensor<3x!tf_type.string>, dense<[[1.5,2.0],[0.0,1.0],[1.5,2.0]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi32>, tensor<*x!tf_type.string>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_0 = "tf.Const"() <{value = dense<["name", "size"]> : tensor<2x!tf_type.string>}> : () -> tensor<2x!tf_type.string>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_2 = "tf.Const"() <{value = dense<"ids"> : tensor<1x!tf_type.string>}> : () -> tensor<1x!tf_type.string>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_5 = "tf.Const"() <{value = dense<"nobody"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%0 = "tf.Reshape"(%cst_5, %cst_4) : (tensor<!tf_type.string>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%dense_values:2, %ragged_values, %ragged_row_splits = "tf.ParseExampleV2"(%arg0, %cst_1, %cst_3, %cst_0, %cst_2, %0, %cst) <{dense_shapes = [#tf_type.shape<>, #tf_type.shape<2>], num_sparse = 0 : i64, resultSegmentSizes = array<i32: 0, 0, 0, 2, 1, 1>}> : (tensor<3x!tf_type.string>, tensor<0x!tf_type.string>, tensor<0x!tf_type.string>, tensor<2x!tf_type.string>, tensor<1x!tf_type.string>, tensor<*x!tf_type.string>, tensor<0xf32>) -> (tensor<*x!tf_type.string>, tensor<*xf32>, tensor<*xi64>, tensor<*xi32>)
return %ragged_values, %ragged_row_splits, %dense_values#0, %dense_values#1 : tensor<*xi64>, tensor<*xi32>, tensor<*x!tf_type.string>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "ragged features of one example",
  case.inputs = [dense<"\0AR\0A\18\0A\03ids\12\11\1A\0F\0A\0D\03\FC\FF\FF\FF\FF\FF\FF\FF\FF\01\05\06\0A\0F\0A\04name\12\07\0A\05\0A\03ann\0A\14\0A\04size\12\0C\12\0A\0A\08\00\00\C0?\00\00\00@\0A\0F\0A\06unused\12\05\1A\03\0A\01\01\12\00"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[3,-4,5,6]> : tensor<4xi64>, dense<"ann"> : tensor<!tf_type.string>, dense<[1.5,2.0]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_0 = "tf.Const"() <{value = dense<["name", "size"]> : tensor<2x!tf_type.string>}> : () -> tensor<2x!tf_type.string>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_2 = "tf.Const"() <{value = dense<"ids"> : tensor<1x!tf_type.string>}> : () -> tensor<1x!tf_type.string>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_5 = "tf.Const"() <{value = dense<"nobody"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%0 = "tf.Reshape"(%cst_5, %cst_4) : (tensor<!tf_type.string>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%dense_values:2, %ragged_values, %ragged_row_splits = "tf.ParseExampleV2"(%arg0, %cst_1, %cst_3, %cst_0, %cst_2, %0, %cst) <{dense_shapes = [#tf_type.shape<>, #tf_type.shape<2>], num_sparse = 0 : i64, resultSegmentSizes = array<i32: 0, 0, 0, 2, 1, 1>}> : (tensor<!tf_type.string>, tensor<0x!tf_type.string>, tensor<0x!tf_type.string>, tensor<2x!tf_type.string>, tensor<1x!tf_type.string>, tensor<*x!tf_type.string>, tensor<0xf32>) -> (tensor<*x!tf_type.string>, tensor<*xf32>, tensor<*xi64>, tensor<*xi32>)
return %ragged_values, %dense_values#0, %dense_values#1 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "ragged features of no examples",
  case.inputs = [dense<> : tensor<0x!tf_type.string>],
  case.on_kernels = [dense<> : tensor<0xi64>, dense<[0]> : tensor<1xi32>, dense<> : tensor<0x!tf_type.string>, dense<> : tensor<0x2xf32>]} {
func.func @main(%arg0: tensor<0x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi32>, tensor<*x!tf_type.string>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_0 = "tf.Const"() <{value = dense<["name", "size"]> : tensor<2x!tf_type.string>}> : () -> tensor<2x!tf_type.string>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_2 = "tf.Const"() <{value = dense<"ids"> : tensor<1x!tf_type.string>}> : () -> tensor<1x!tf_type.string>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_5 = "tf.Const"() <{value = dense<"nobody"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%0 = "tf.Reshape"(%cst_5, %cst_4) : (tensor<!tf_type.string>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%dense_values:2, %ragged_values, %ragged_row_splits = "tf.ParseExampleV2"(%arg0, %cst_1, %cst_3, %cst_0, %cst_2, %0, %cst) <{dense_shapes = [#tf_type.shape<>, #tf_type.shape<2>], num_sparse = 0 : i64, resultSegmentSizes = array<i32: 0, 0, 0, 2, 1, 1>}> : (tensor<0x!tf_type.string>, tensor<0x!tf_type.string>, tensor<0x!tf_type.string>, tensor<2x!tf_type.string>, tensor<1x!tf_type.string>, tensor<*x!tf_type.string>, tensor<0xf32>) -> (tensor<*x!tf_type.string>, tensor<*xf32>, tensor<*xi64>, tensor<*xi32>)
return %ragged_values, %ragged_row_splits, %dense_values#0, %dense_values#1 : tensor<*xi64>, tensor<*xi32>, tensor<*x!tf_type.string>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "padded features",
  case.inputs = [dense<["\0AR\0A\18\0A\03ids\12\11\1A\0F\0A\0D\03\FC\FF\FF\FF\FF\FF\FF\FF\FF\01\05\06\0A\0F\0A\04name\12\07\0A\05\0A\03ann\0A\14\0A\04size\12\0C\12\0A\0A\08\00\00\C0?\00\00\00@\0A\0F\0A\06unused\12\05\1A\03\0A\01\01\12\00","\0A\1F\0A\07\0A\03ids\12\00\0A\14\0A\04size\12\0C\12\0A\0A\08\00\00\00\00\00\00\80?\12\00","\0AR\0A\18\0A\03ids\12\11\1A\0F\0A\0D\03\FC\FF\FF\FF\FF\FF\FF\FF\FF\01\05\06\0A\0F\0A\04name\12\07\0A\05\0A\03ann\0A\14\0A\04size\12\0C\12\0A\0A\08\00\00\C0?\00\00\00@\0A\0F\0A\06unused\12\05\1A\03\0A\01\01\12\00\0A\0F\0A\0D\0A\03ids\12\06\1A\04\0A\02\07\08\12\00"]> : tensor<3x!tf_type.string>],
  case.on_kernels = [dense<[[[3,-4],[5,6]],[[-1,-1],[-1,-1]],[[7,8],[-1,-1]]]> : tensor<3x2x2xi64>, dense<["ann","nobody","ann"]> : tensor<3x!tf_type.string>, dense<[[1.5,2.0],[0.0,1.0],[1.5,2.0]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_0 = "tf.Const"() <{value = dense<["ids", "name", "size"]> : tensor<3x!tf_type.string>}> : () -> tensor<3x!tf_type.string>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_2 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_5 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_6 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_7 = "tf.Const"() <{value = dense<"nobody"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%0 = "tf.Reshape"(%cst_7, %cst_6) : (tensor<!tf_type.string>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%cst_8 = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.Reshape"(%cst_8, %cst_5) : (tensor<i64>, tensor<0xi32>) -> tensor<*xi64>
%dense_values:3 = "tf.ParseExampleV2"(%arg0, %cst_1, %cst_3, %cst_0, %cst_2, %1, %0, %cst) <{dense_shapes = [#tf_type.shape<?x2>, #tf_type.shape<>, #tf_type.shape<2>], num_sparse = 0 : i64, resultSegmentSizes = array<i32: 0, 0, 0, 3, 0, 0>}> : (tensor<3x!tf_type.string>, tensor<0x!tf_type.string>, tensor<0x!tf_type.string>, tensor<3x!tf_type.string>, tensor<0x!tf_type.string>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<0xf32>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>)
return %dense_values#0, %dense_values#1, %dense_values#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "padded features of one example",
  case.inputs = [dense<"\0AR\0A\18\0A\03ids\12\11\1A\0F\0A\0D\03\FC\FF\FF\FF\FF\FF\FF\FF\FF\01\05\06\0A\0F\0A\04name\12\07\0A\05\0A\03ann\0A\14\0A\04size\12\0C\12\0A\0A\08\00\00\C0?\00\00\00@\0A\0F\0A\06unused\12\05\1A\03\0A\01\01\12\00"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[3,-4],[5,6]]> : tensor<2x2xi64>, dense<"ann"> : tensor<!tf_type.string>, dense<[1.5,2.0]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_0 = "tf.Const"() <{value = dense<["ids", "name", "size"]> : tensor<3x!tf_type.string>}> : () -> tensor<3x!tf_type.string>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_2 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_5 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_6 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_7 = "tf.Const"() <{value = dense<"nobody"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%0 = "tf.Reshape"(%cst_7, %cst_6) : (tensor<!tf_type.string>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%cst_8 = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.Reshape"(%cst_8, %cst_5) : (tensor<i64>, tensor<0xi32>) -> tensor<*xi64>
%dense_values:3 = "tf.ParseExampleV2"(%arg0, %cst_1, %cst_3, %cst_0, %cst_2, %1, %0, %cst) <{dense_shapes = [#tf_type.shape<?x2>, #tf_type.shape<>, #tf_type.shape<2>], num_sparse = 0 : i64, resultSegmentSizes = array<i32: 0, 0, 0, 3, 0, 0>}> : (tensor<!tf_type.string>, tensor<0x!tf_type.string>, tensor<0x!tf_type.string>, tensor<3x!tf_type.string>, tensor<0x!tf_type.string>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<0xf32>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>)
return %dense_values#0, %dense_values#1, %dense_values#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "padded features of no examples",
  case.inputs = [dense<> : tensor<0x!tf_type.string>],
  case.on_kernels = [dense<> : tensor<0x0x2xi64>, dense<> : tensor<0x!tf_type.string>, dense<> : tensor<0x2xf32>]} {
func.func @main(%arg0: tensor<0x!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_0 = "tf.Const"() <{value = dense<["ids", "name", "size"]> : tensor<3x!tf_type.string>}> : () -> tensor<3x!tf_type.string>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_2 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_5 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_6 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_7 = "tf.Const"() <{value = dense<"nobody"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%0 = "tf.Reshape"(%cst_7, %cst_6) : (tensor<!tf_type.string>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%cst_8 = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.Reshape"(%cst_8, %cst_5) : (tensor<i64>, tensor<0xi32>) -> tensor<*xi64>
%dense_values:3 = "tf.ParseExampleV2"(%arg0, %cst_1, %cst_3, %cst_0, %cst_2, %1, %0, %cst) <{dense_shapes = [#tf_type.shape<?x2>, #tf_type.shape<>, #tf_type.shape<2>], num_sparse = 0 : i64, resultSegmentSizes = array<i32: 0, 0, 0, 3, 0, 0>}> : (tensor<0x!tf_type.string>, tensor<0x!tf_type.string>, tensor<0x!tf_type.string>, tensor<3x!tf_type.string>, tensor<0x!tf_type.string>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<0xf32>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>)
return %dense_values#0, %dense_values#1, %dense_values#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "a bad example",
  case.inputs = [dense<["\0A\00\12\00"]> : tensor<1x!tf_type.string>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*x!tf_type.string>) -> (tensor<*x!tf_type.string>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_0 = "tf.Const"() <{value = dense<["name", "size"]> : tensor<2x!tf_type.string>}> : () -> tensor<2x!tf_type.string>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_2 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_5 = "tf.Const"() <{value = dense<"nobody"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%0 = "tf.Reshape"(%cst_5, %cst_4) : (tensor<!tf_type.string>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%dense_values:2 = "tf.ParseExampleV2"(%arg0, %cst_1, %cst_3, %cst_0, %cst_2, %0, %cst) <{dense_shapes = [#tf_type.shape<>, #tf_type.shape<2>], num_sparse = 0 : i64, resultSegmentSizes = array<i32: 0, 0, 0, 2, 0, 0>}> : (tensor<*x!tf_type.string>, tensor<0x!tf_type.string>, tensor<0x!tf_type.string>, tensor<2x!tf_type.string>, tensor<0x!tf_type.string>, tensor<*x!tf_type.string>, tensor<0xf32>) -> (tensor<*x!tf_type.string>, tensor<*xf32>)
return %dense_values#0, %dense_values#1 : tensor<*x!tf_type.string>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "a bad example",
  case.inputs = [dense<["\0A\12\0A\10\0A\04size\12\08\12\06\0A\04\00\00\80?\12\00"]> : tensor<1x!tf_type.string>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*x!tf_type.string>) -> (tensor<*x!tf_type.string>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_0 = "tf.Const"() <{value = dense<["name", "size"]> : tensor<2x!tf_type.string>}> : () -> tensor<2x!tf_type.string>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_2 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_5 = "tf.Const"() <{value = dense<"nobody"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%0 = "tf.Reshape"(%cst_5, %cst_4) : (tensor<!tf_type.string>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%dense_values:2 = "tf.ParseExampleV2"(%arg0, %cst_1, %cst_3, %cst_0, %cst_2, %0, %cst) <{dense_shapes = [#tf_type.shape<>, #tf_type.shape<2>], num_sparse = 0 : i64, resultSegmentSizes = array<i32: 0, 0, 0, 2, 0, 0>}> : (tensor<*x!tf_type.string>, tensor<0x!tf_type.string>, tensor<0x!tf_type.string>, tensor<2x!tf_type.string>, tensor<0x!tf_type.string>, tensor<*x!tf_type.string>, tensor<0xf32>) -> (tensor<*x!tf_type.string>, tensor<*xf32>)
return %dense_values#0, %dense_values#1 : tensor<*x!tf_type.string>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "a bad example",
  case.inputs = [dense<["\0A\10\0A\0E\0A\04size\12\06\1A\04\0A\02\01\02\12\00"]> : tensor<1x!tf_type.string>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*x!tf_type.string>) -> (tensor<*x!tf_type.string>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_0 = "tf.Const"() <{value = dense<["name", "size"]> : tensor<2x!tf_type.string>}> : () -> tensor<2x!tf_type.string>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_2 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_5 = "tf.Const"() <{value = dense<"nobody"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%0 = "tf.Reshape"(%cst_5, %cst_4) : (tensor<!tf_type.string>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%dense_values:2 = "tf.ParseExampleV2"(%arg0, %cst_1, %cst_3, %cst_0, %cst_2, %0, %cst) <{dense_shapes = [#tf_type.shape<>, #tf_type.shape<2>], num_sparse = 0 : i64, resultSegmentSizes = array<i32: 0, 0, 0, 2, 0, 0>}> : (tensor<*x!tf_type.string>, tensor<0x!tf_type.string>, tensor<0x!tf_type.string>, tensor<2x!tf_type.string>, tensor<0x!tf_type.string>, tensor<*x!tf_type.string>, tensor<0xf32>) -> (tensor<*x!tf_type.string>, tensor<*xf32>)
return %dense_values#0, %dense_values#1 : tensor<*x!tf_type.string>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "a bad example",
  case.inputs = [dense<["\0A\7F"]> : tensor<1x!tf_type.string>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*x!tf_type.string>) -> (tensor<*x!tf_type.string>, tensor<*xf32>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xf32>}> : () -> tensor<0xf32>
%cst_0 = "tf.Const"() <{value = dense<["name", "size"]> : tensor<2x!tf_type.string>}> : () -> tensor<2x!tf_type.string>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_2 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_5 = "tf.Const"() <{value = dense<"nobody"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%0 = "tf.Reshape"(%cst_5, %cst_4) : (tensor<!tf_type.string>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%dense_values:2 = "tf.ParseExampleV2"(%arg0, %cst_1, %cst_3, %cst_0, %cst_2, %0, %cst) <{dense_shapes = [#tf_type.shape<>, #tf_type.shape<2>], num_sparse = 0 : i64, resultSegmentSizes = array<i32: 0, 0, 0, 2, 0, 0>}> : (tensor<*x!tf_type.string>, tensor<0x!tf_type.string>, tensor<0x!tf_type.string>, tensor<2x!tf_type.string>, tensor<0x!tf_type.string>, tensor<*x!tf_type.string>, tensor<0xf32>) -> (tensor<*x!tf_type.string>, tensor<*xf32>)
return %dense_values#0, %dense_values#1 : tensor<*x!tf_type.string>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "ParseExample",
  case.inputs = [dense<["\0AR\0A\18\0A\03ids\12\11\1A\0F\0A\0D\03\FC\FF\FF\FF\FF\FF\FF\FF\FF\01\05\06\0A\0F\0A\04name\12\07\0A\05\0A\03ann\0A\14\0A\04size\12\0C\12\0A\0A\08\00\00\C0?\00\00\00@\0A\0F\0A\06unused\12\05\1A\03\0A\01\01\12\00","\0A\1F\0A\07\0A\03ids\12\00\0A\14\0A\04size\12\0C\12\0A\0A\08\00\00\00\00\00\00\80?\12\00","\0AR\0A\18\0A\03ids\12\11\1A\0F\0A\0D\03\FC\FF\FF\FF\FF\FF\FF\FF\FF\01\05\06\0A\0F\0A\04name\12\07\0A\05\0A\03ann\0A\14\0A\04size\12\0C\12\0A\0A\08\00\00\C0?\00\00\00@\0A\0F\0A\06unused\12\05\1A\03\0A\01\01\12\00\0A\0F\0A\0D\0A\03ids\12\06\1A\04\0A\02\07\08\12\00"]> : tensor<3x!tf_type.string>, dense<> : tensor<0x!tf_type.string>, dense<"ids"> : tensor<!tf_type.string>, dense<"name"> : tensor<!tf_type.string>, dense<["?"]> : tensor<1x!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[0,3],[2,0],[2,1]]> : tensor<6x2xi64>, dense<[3,-4,5,6,7,8]> : tensor<6xi64>, dense<[3,4]> : tensor<2xi64>, dense<[["ann"],["?"],["ann"]]> : tensor<3x1x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>, %arg1: tensor<0x!tf_type.string>, %arg2: tensor<!tf_type.string>, %arg3: tensor<!tf_type.string>, %arg4: tensor<1x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>) {
%sparse_indices, %sparse_values, %sparse_shapes, %dense_values = "tf.ParseExample"(%arg0, %arg1, %arg2, %arg3, %arg4) <{dense_shapes = [#tf_type.shape<1>], operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>, resultSegmentSizes = array<i32: 1, 1, 1, 1>}> : (tensor<3x!tf_type.string>, tensor<0x!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>, tensor<1x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>)
return %sparse_indices, %sparse_values, %sparse_shapes, %dense_values : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "ParseSingleExample",
  case.inputs = [dense<"\0AR\0A\18\0A\03ids\12\11\1A\0F\0A\0D\03\FC\FF\FF\FF\FF\FF\FF\FF\FF\01\05\06\0A\0F\0A\04name\12\07\0A\05\0A\03ann\0A\14\0A\04size\12\0C\12\0A\0A\08\00\00\C0?\00\00\00@\0A\0F\0A\06unused\12\05\1A\03\0A\01\01\12\00"> : tensor<!tf_type.string>, dense<["?"]> : tensor<1x!tf_type.string>],
  case.on_kernels = [dense<[[0],[1],[2],[3]]> : tensor<4x1xi64>, dense<[3,-4,5,6]> : tensor<4xi64>, dense<[4]> : tensor<1xi64>, dense<["ann"]> : tensor<1x!tf_type.string>]} {
func.func @main(%arg0: tensor<!tf_type.string>, %arg1: tensor<1x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>) {
%0:4 = "tf.ParseSingleExample"(%arg0, %arg1) {Tdense = [!tf_type.string], dense_keys = ["name"], dense_shapes = [#tf_type.shape<1>], num_sparse = 1 : i64, sparse_keys = ["ids"], sparse_types = [i64]} : (tensor<!tf_type.string>, tensor<1x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>)
return %0#0, %0#1, %0#2, %0#3 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "sequences",
  case.inputs = [dense<["\0A\0E\0A\0C\0A\03ids\12\05\1A\03\0A\01\01\12P\0A\15\0A\01a\12\10\0A\06\1A\04\0A\02\01\02\0A\06\1A\04\0A\02\03\04\0A\18\0A\01b\12\13\0A\05\0A\03\0A\01x\0A\00\0A\08\0A\06\0A\01y\0A\01z\0A\1D\0A\01c\12\18\0A\08\12\06\0A\04\00\00\00?\0A\0C\12\0A\0A\08\00\00\80?\00\00\00@","\0A\10\0A\0E\0A\04name\12\06\0A\04\0A\02bo\12\0E\0A\0C\0A\01b\12\07\0A\05\0A\03\0A\01w"]> : tensor<2x!tf_type.string>],
  case.on_kernels = [dense<[[0,0]]> : tensor<1x2xi64>, dense<[1]> : tensor<1xi64>, dense<[2,1]> : tensor<2xi64>, dense<["nobody","bo"]> : tensor<2x!tf_type.string>, dense<[[[1,2],[3,4]],[[0,0],[0,0]]]> : tensor<2x2x2xi64>, dense<[[0,0,0],[0,2,0],[0,2,1],[1,0,0]]> : tensor<4x3xi64>, dense<["x","y","z","w"]> : tensor<4x!tf_type.string>, dense<[2,3,2]> : tensor<3xi64>, dense<[0.5,1.0,2.0]> : tensor<3xf32>, dense<[0,2,2]> : tensor<3xi32>, dense<[0,1,3]> : tensor<3xi32>, dense<[2,0]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<2x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi64>) {
%cst = "tf.Const"() <{value = dense<"name"> : tensor<1x!tf_type.string>}> : () -> tensor<1x!tf_type.string>
%cst_0 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_1 = "tf.Const"() <{value = dense<"ids"> : tensor<1x!tf_type.string>}> : () -> tensor<1x!tf_type.string>
%cst_2 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_3 = "tf.Const"() <{value = dense<"a"> : tensor<1x!tf_type.string>}> : () -> tensor<1x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<true> : tensor<1xi1>}> : () -> tensor<1xi1>
%cst_5 = "tf.Const"() <{value = dense<"c"> : tensor<1x!tf_type.string>}> : () -> tensor<1x!tf_type.string>
%cst_6 = "tf.Const"() <{value = dense<"b"> : tensor<1x!tf_type.string>}> : () -> tensor<1x!tf_type.string>
%cst_7 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_8 = "tf.Const"() <{value = dense<"nobody"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%0 = "tf.Reshape"(%cst_8, %cst_7) : (tensor<!tf_type.string>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%1:12 = "tf.ParseSequenceExampleV2"(%arg0, %cst_2, %cst_1, %cst, %cst_0, %cst_6, %cst_3, %cst_5, %cst_4, %0) {Ncontext_sparse = 1 : i64, Nfeature_list_dense = 1 : i64, Nfeature_list_sparse = 1 : i64, Tcontext_dense = [!tf_type.string], context_dense_shapes = [#tf_type.shape<>], context_ragged_split_types = [], context_ragged_value_types = [], context_sparse_types = [i64], feature_list_dense_shapes = [#tf_type.shape<2>], feature_list_dense_types = [i64], feature_list_ragged_split_types = [i32], feature_list_ragged_value_types = [f32], feature_list_sparse_types = [!tf_type.string]} : (tensor<2x!tf_type.string>, tensor<0x!tf_type.string>, tensor<1x!tf_type.string>, tensor<1x!tf_type.string>, tensor<0x!tf_type.string>, tensor<1x!tf_type.string>, tensor<1x!tf_type.string>, tensor<1x!tf_type.string>, tensor<1xi1>, tensor<*x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>)
return %1#0, %1#1, %1#2, %1#3, %1#7, %1#4, %1#5, %1#6, %1#9, %1#10, %1#11, %1#8 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "sequences",
  case.inputs = [dense<"\0A\0E\0A\0C\0A\03ids\12\05\1A\03\0A\01\01\12P\0A\15\0A\01a\12\10\0A\06\1A\04\0A\02\01\02\0A\06\1A\04\0A\02\03\04\0A\18\0A\01b\12\13\0A\05\0A\03\0A\01x\0A\00\0A\08\0A\06\0A\01y\0A\01z\0A\1D\0A\01c\12\18\0A\08\12\06\0A\04\00\00\00?\0A\0C\12\0A\0A\08\00\00\80?\00\00\00@"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0]]> : tensor<1x1xi64>, dense<[1]> : tensor<1xi64>, dense<[1]> : tensor<1xi64>, dense<"nobody"> : tensor<!tf_type.string>, dense<[[1,2],[3,4]]> : tensor<2x2xi64>, dense<[[0,0],[2,0],[2,1]]> : tensor<3x2xi64>, dense<["x","y","z"]> : tensor<3x!tf_type.string>, dense<[3,2]> : tensor<2xi64>, dense<[0.5,1.0,2.0]> : tensor<3xf32>, dense<[0,1,3]> : tensor<3xi32>]} {
func.func @main(%arg0: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>, tensor<*xf32>, tensor<*xi32>) {
%cst = "tf.Const"() <{value = dense<"name"> : tensor<1x!tf_type.string>}> : () -> tensor<1x!tf_type.string>
%cst_0 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_1 = "tf.Const"() <{value = dense<"ids"> : tensor<1x!tf_type.string>}> : () -> tensor<1x!tf_type.string>
%cst_2 = "tf.Const"() <{value = dense<> : tensor<0x!tf_type.string>}> : () -> tensor<0x!tf_type.string>
%cst_3 = "tf.Const"() <{value = dense<"a"> : tensor<1x!tf_type.string>}> : () -> tensor<1x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<true> : tensor<1xi1>}> : () -> tensor<1xi1>
%cst_5 = "tf.Const"() <{value = dense<"c"> : tensor<1x!tf_type.string>}> : () -> tensor<1x!tf_type.string>
%cst_6 = "tf.Const"() <{value = dense<"b"> : tensor<1x!tf_type.string>}> : () -> tensor<1x!tf_type.string>
%cst_7 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_8 = "tf.Const"() <{value = dense<"nobody"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%0 = "tf.Reshape"(%cst_8, %cst_7) : (tensor<!tf_type.string>, tensor<0xi32>) -> tensor<*x!tf_type.string>
%1:12 = "tf.ParseSequenceExampleV2"(%arg0, %cst_2, %cst_1, %cst, %cst_0, %cst_6, %cst_3, %cst_5, %cst_4, %0) {Ncontext_sparse = 1 : i64, Nfeature_list_dense = 1 : i64, Nfeature_list_sparse = 1 : i64, Tcontext_dense = [!tf_type.string], context_dense_shapes = [#tf_type.shape<>], context_ragged_split_types = [], context_ragged_value_types = [], context_sparse_types = [i64], feature_list_dense_shapes = [#tf_type.shape<2>], feature_list_dense_types = [i64], feature_list_ragged_split_types = [i32], feature_list_ragged_value_types = [f32], feature_list_sparse_types = [!tf_type.string]} : (tensor<!tf_type.string>, tensor<0x!tf_type.string>, tensor<1x!tf_type.string>, tensor<1x!tf_type.string>, tensor<0x!tf_type.string>, tensor<1x!tf_type.string>, tensor<1x!tf_type.string>, tensor<1x!tf_type.string>, tensor<1xi1>, tensor<*x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>)
return %1#0, %1#1, %1#2, %1#3, %1#7, %1#4, %1#5, %1#6, %1#9, %1#11 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "a table",
  case.inputs = [dense<["a","b","a"]> : tensor<3x!tf_type.string>, dense<[1,2,1]> : tensor<3xi64>, dense<[["b","?"],["a",""]]> : tensor<2x2x!tf_type.string>],
  case.on_kernels = [dense<[[2,0],[1,0]]> : tensor<2x2xi64>, dense<2> : tensor<i64>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>, %arg1: tensor<3xi64>, %arg2: tensor<2x2x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi64>) {
%0 = "tf.AnonymousHashTable"() {key_dtype = !tf_type.string, value_dtype = i64} : () -> tensor<!tf_type.resource>
"tf.InitializeTableV2"(%0, %arg0, %arg1) : (tensor<!tf_type.resource>, tensor<3x!tf_type.string>, tensor<3xi64>) -> ()
%cst = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.LookupTableFindV2"(%0, %arg2, %cst) : (tensor<!tf_type.resource>, tensor<2x2x!tf_type.string>, tensor<i64>) -> tensor<*xi64>
%2 = "tf.LookupTableSizeV2"(%0) : (tensor<!tf_type.resource>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %1, %2 : tensor<*xi64>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "an inverse table",
  case.inputs = [dense<[1,2]> : tensor<2xi64>, dense<["a","b"]> : tensor<2x!tf_type.string>, dense<[2,3]> : tensor<2xi64>],
  case.on_kernels = [dense<["b",""]> : tensor<2x!tf_type.string>, dense<2> : tensor<i64>]} {
func.func @main(%arg0: tensor<2xi64>, %arg1: tensor<2x!tf_type.string>, %arg2: tensor<2xi64>) -> (tensor<*x!tf_type.string>, tensor<*xi64>) {
%0 = "tf.AnonymousHashTable"() {key_dtype = i64, value_dtype = !tf_type.string} : () -> tensor<!tf_type.resource>
"tf.InitializeTableV2"(%0, %arg0, %arg1) : (tensor<!tf_type.resource>, tensor<2xi64>, tensor<2x!tf_type.string>) -> ()
%cst = "tf.Const"() <{value = dense<""> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%1 = "tf.LookupTableFindV2"(%0, %arg2, %cst) : (tensor<!tf_type.resource>, tensor<2xi64>, tensor<!tf_type.string>) -> tensor<*x!tf_type.string>
%2 = "tf.LookupTableSizeV2"(%0) : (tensor<!tf_type.resource>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %1, %2 : tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "a key with two values",
  case.inputs = [dense<["a","a"]> : tensor<2x!tf_type.string>, dense<[1,2]> : tensor<2xi32>, dense<"a"> : tensor<!tf_type.string>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*x!tf_type.string>, %arg1: tensor<*xi32>, %arg2: tensor<*x!tf_type.string>) -> (tensor<*xi32>, tensor<*xi64>) {
%0 = "tf.AnonymousHashTable"() {key_dtype = !tf_type.string, value_dtype = i32} : () -> tensor<!tf_type.resource>
"tf.InitializeTableV2"(%0, %arg0, %arg1) : (tensor<!tf_type.resource>, tensor<*x!tf_type.string>, tensor<*xi32>) -> ()
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%1 = "tf.LookupTableFindV2"(%0, %arg2, %cst) : (tensor<!tf_type.resource>, tensor<*x!tf_type.string>, tensor<i32>) -> tensor<*xi32>
%2 = "tf.LookupTableSizeV2"(%0) : (tensor<!tf_type.resource>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %1, %2 : tensor<*xi32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "MutableHashTableV2",
  case.inputs = [dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[-8,-9,-6]> : tensor<3xi64>],
  case.on_kernels = [dense<[-16,9,6]> : tensor<3xi64>, dense<15> : tensor<i64>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>, %arg1: tensor<3xi64>) -> (tensor<*xi64>, tensor<*xi64>) {
%0 = "tf.MutableHashTableV2"() <{container = "", key_dtype = !tf_type.string, shared_name = "", use_node_name_sharing = false, value_dtype = i64}> : () -> tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<i64>>>
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.Mul"(%arg1, %cst_0) : (tensor<3xi64>, tensor<i64>) -> tensor<*xi64>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_2 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%2 = "tf.StridedSlice"(%arg0, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x!tf_type.string>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_5 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_6 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%3 = "tf.StridedSlice"(%arg1, %cst_4, %cst_5, %cst_6) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
"tf.LookupTableImportV2"(%0, %2, %3) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<i64>>>, tensor<*x!tf_type.string>, tensor<*xi64>) -> ()
%cst_7 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_8 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_9 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%4 = "tf.StridedSlice"(%arg0, %cst_7, %cst_8, %cst_9) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x!tf_type.string>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*x!tf_type.string>
%cst_10 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_11 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_12 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%5 = "tf.StridedSlice"(%arg1, %cst_10, %cst_11, %cst_12) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%6 = "tf.Neg"(%5) : (tensor<*xi64>) -> tensor<*xi64>
"tf.LookupTableInsertV2"(%0, %4, %6) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<i64>>>, tensor<*x!tf_type.string>, tensor<*xi64>) -> ()
%cst_13 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_14 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_15 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%7 = "tf.StridedSlice"(%arg0, %cst_13, %cst_14, %cst_15) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x!tf_type.string>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*x!tf_type.string>
"tf.LookupTableRemoveV2"(%0, %7) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<i64>>>, tensor<*x!tf_type.string>) -> ()
%8 = "tf.LookupTableFindV2"(%0, %arg0, %1) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<i64>>>, tensor<3x!tf_type.string>, tensor<*xi64>) -> tensor<*xi64>
%keys, %values = "tf.LookupTableExportV2"(%0) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<i64>>>) -> (tensor<*x!tf_type.string>, tensor<*xi64>)
%9 = "tf.Sum"(%values, %cst) <{keep_dims = false}> : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %8, %9 : tensor<*xi64>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "AnonymousMutableHashTable",
  case.inputs = [dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[6,3,8]> : tensor<3xi64>],
  case.on_kernels = [dense<[12,-3,-8]> : tensor<3xi64>, dense<-11> : tensor<i64>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>, %arg1: tensor<3xi64>) -> (tensor<*xi64>, tensor<*xi64>) {
%0 = "tf.AnonymousMutableHashTable"() {key_dtype = !tf_type.string, value_dtype = i64} : () -> tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<i64>>>
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.Mul"(%arg1, %cst_0) : (tensor<3xi64>, tensor<i64>) -> tensor<*xi64>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_2 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%2 = "tf.StridedSlice"(%arg0, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x!tf_type.string>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_5 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_6 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%3 = "tf.StridedSlice"(%arg1, %cst_4, %cst_5, %cst_6) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
"tf.LookupTableImportV2"(%0, %2, %3) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<i64>>>, tensor<*x!tf_type.string>, tensor<*xi64>) -> ()
%cst_7 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_8 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_9 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%4 = "tf.StridedSlice"(%arg0, %cst_7, %cst_8, %cst_9) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x!tf_type.string>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*x!tf_type.string>
%cst_10 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_11 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_12 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%5 = "tf.StridedSlice"(%arg1, %cst_10, %cst_11, %cst_12) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%6 = "tf.Neg"(%5) : (tensor<*xi64>) -> tensor<*xi64>
"tf.LookupTableInsertV2"(%0, %4, %6) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<i64>>>, tensor<*x!tf_type.string>, tensor<*xi64>) -> ()
%cst_13 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_14 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_15 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%7 = "tf.StridedSlice"(%arg0, %cst_13, %cst_14, %cst_15) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x!tf_type.string>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*x!tf_type.string>
"tf.LookupTableRemoveV2"(%0, %7) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<i64>>>, tensor<*x!tf_type.string>) -> ()
%8 = "tf.LookupTableFindV2"(%0, %arg0, %1) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<i64>>>, tensor<3x!tf_type.string>, tensor<*xi64>) -> tensor<*xi64>
%keys, %values = "tf.LookupTableExportV2"(%0) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<i64>>>) -> (tensor<*x!tf_type.string>, tensor<*xi64>)
%9 = "tf.Sum"(%values, %cst) <{keep_dims = false}> : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %8, %9 : tensor<*xi64>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "MutableHashTableOfTensorsV2",
  case.inputs = [dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[[0,2],[9,4],[3,1]]> : tensor<3x2xi64>],
  case.on_kernels = [dense<[[0,4],[-9,-4],[-3,-1]]> : tensor<3x2xi64>, dense<[-12,-5]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>, %arg1: tensor<3x2xi64>) -> (tensor<*xi64>, tensor<*xi64>) {
%0 = "tf.MutableHashTableOfTensorsV2"() <{container = "", key_dtype = !tf_type.string, shared_name = "", use_node_name_sharing = false, value_dtype = i64, value_shape = #tf_type.shape<2>}> : () -> tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<2xi64>>>
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.Mul"(%arg1, %cst_0) : (tensor<3x2xi64>, tensor<i64>) -> tensor<*xi64>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_2 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%2 = "tf.StridedSlice"(%arg0, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x!tf_type.string>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_5 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_6 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%3 = "tf.StridedSlice"(%arg1, %cst_4, %cst_5, %cst_6) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x2xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
"tf.LookupTableImportV2"(%0, %2, %3) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<2xi64>>>, tensor<*x!tf_type.string>, tensor<*xi64>) -> ()
%cst_7 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_8 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_9 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%4 = "tf.StridedSlice"(%arg0, %cst_7, %cst_8, %cst_9) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x!tf_type.string>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*x!tf_type.string>
%cst_10 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_11 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_12 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%5 = "tf.StridedSlice"(%arg1, %cst_10, %cst_11, %cst_12) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x2xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%6 = "tf.Neg"(%5) : (tensor<*xi64>) -> tensor<*xi64>
"tf.LookupTableInsertV2"(%0, %4, %6) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<2xi64>>>, tensor<*x!tf_type.string>, tensor<*xi64>) -> ()
%cst_13 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_14 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_15 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%7 = "tf.StridedSlice"(%arg0, %cst_13, %cst_14, %cst_15) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x!tf_type.string>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*x!tf_type.string>
"tf.LookupTableRemoveV2"(%0, %7) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<2xi64>>>, tensor<*x!tf_type.string>) -> ()
%8 = "tf.LookupTableFindV2"(%0, %arg0, %1) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<2xi64>>>, tensor<3x!tf_type.string>, tensor<*xi64>) -> tensor<*xi64>
%keys, %values = "tf.LookupTableExportV2"(%0) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<2xi64>>>) -> (tensor<*x!tf_type.string>, tensor<*xi64>)
%9 = "tf.Sum"(%values, %cst) <{keep_dims = false}> : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %8, %9 : tensor<*xi64>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "AnonymousMutableHashTableOfTensors",
  case.inputs = [dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[[1,8],[-4,6],[3,-9]]> : tensor<3x2xi64>],
  case.on_kernels = [dense<[[2,16],[4,-6],[-3,9]]> : tensor<3x2xi64>, dense<[1,3]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>, %arg1: tensor<3x2xi64>) -> (tensor<*xi64>, tensor<*xi64>) {
%0 = "tf.AnonymousMutableHashTableOfTensors"() {key_dtype = !tf_type.string, value_dtype = i64, value_shape = #tf_type.shape<2>} : () -> tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<2xi64>>>
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.Mul"(%arg1, %cst_0) : (tensor<3x2xi64>, tensor<i64>) -> tensor<*xi64>
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_2 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%2 = "tf.StridedSlice"(%arg0, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x!tf_type.string>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*x!tf_type.string>
%cst_4 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_5 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_6 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%3 = "tf.StridedSlice"(%arg1, %cst_4, %cst_5, %cst_6) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x2xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
"tf.LookupTableImportV2"(%0, %2, %3) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<2xi64>>>, tensor<*x!tf_type.string>, tensor<*xi64>) -> ()
%cst_7 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_8 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_9 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%4 = "tf.StridedSlice"(%arg0, %cst_7, %cst_8, %cst_9) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x!tf_type.string>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*x!tf_type.string>
%cst_10 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_11 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_12 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%5 = "tf.StridedSlice"(%arg1, %cst_10, %cst_11, %cst_12) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x2xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%6 = "tf.Neg"(%5) : (tensor<*xi64>) -> tensor<*xi64>
"tf.LookupTableInsertV2"(%0, %4, %6) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<2xi64>>>, tensor<*x!tf_type.string>, tensor<*xi64>) -> ()
%cst_13 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_14 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_15 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%7 = "tf.StridedSlice"(%arg0, %cst_13, %cst_14, %cst_15) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3x!tf_type.string>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*x!tf_type.string>
"tf.LookupTableRemoveV2"(%0, %7) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<2xi64>>>, tensor<*x!tf_type.string>) -> ()
%8 = "tf.LookupTableFindV2"(%0, %arg0, %1) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<2xi64>>>, tensor<3x!tf_type.string>, tensor<*xi64>) -> tensor<*xi64>
%keys, %values = "tf.LookupTableExportV2"(%0) : (tensor<!tf_type.resource<tensor<!tf_type.string>, tensor<2xi64>>>) -> (tensor<*x!tf_type.string>, tensor<*xi64>)
%9 = "tf.Sum"(%values, %cst) <{keep_dims = false}> : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %8, %9 : tensor<*xi64>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "a vocabulary",
  case.inputs = [dense<["a","b c","d","e"]> : tensor<4x!tf_type.string>],
  case.on_kernels = [dense<[2,3,4,-1]> : tensor<4xi64>],
  systole.assets = {"words.txt" = "a\0D\0Ab c\0Ad"}} {
func.func @main(%arg0: tensor<4x!tf_type.string>) -> tensor<*xi64> {
%0 = "tf.HashTableV2"() <{container = "", key_dtype = !tf_type.string, shared_name = "words0", use_node_name_sharing = false, value_dtype = i64}> : () -> tensor<!tf_type.resource>
%cst = "tf.Const"() <{value = dense<"words.txt"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
"tf.InitializeTableFromTextFileV2"(%0, %cst) <{delimiter = "\09", key_index = -2 : i64, offset = 2 : i64, value_index = -1 : i64, vocab_size = -1 : i64}> : (tensor<!tf_type.resource>, tensor<!tf_type.string>) -> ()
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.LookupTableFindV2"(%0, %arg0, %cst_0) : (tensor<!tf_type.resource>, tensor<4x!tf_type.string>, tensor<i64>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %1 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "a vocabulary",
  case.inputs = [dense<["a","b c","d","e"]> : tensor<4x!tf_type.string>],
  case.on_kernels = [dense<[7,-1,8,-1]> : tensor<4xi64>],
  systole.assets = {"words.txt" = "7\09a\0A8\09d\0A9\09b c\0A"}} {
func.func @main(%arg0: tensor<4x!tf_type.string>) -> tensor<*xi64> {
%0 = "tf.HashTableV2"() <{container = "", key_dtype = !tf_type.string, shared_name = "words1", use_node_name_sharing = false, value_dtype = i64}> : () -> tensor<!tf_type.resource>
%cst = "tf.Const"() <{value = dense<"words.txt"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
"tf.InitializeTableFromTextFileV2"(%0, %cst) <{delimiter = "\09", key_index = 1 : i64, offset = 0 : i64, value_index = 0 : i64, vocab_size = 2 : i64}> : (tensor<!tf_type.resource>, tensor<!tf_type.string>) -> ()
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.LookupTableFindV2"(%0, %arg0, %cst_0) : (tensor<!tf_type.resource>, tensor<4x!tf_type.string>, tensor<i64>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %1 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "a vocabulary",
  case.inputs = [dense<["a","b c","d","e"]> : tensor<4x!tf_type.string>],
  case.on_kernels = "error",
  systole.assets = {"words.txt" = "a\0A\0Ab\0A"}} {
func.func @main(%arg0: tensor<*x!tf_type.string>) -> tensor<*xi64> {
%0 = "tf.HashTableV2"() <{container = "", key_dtype = !tf_type.string, shared_name = "words2", use_node_name_sharing = false, value_dtype = i64}> : () -> tensor<!tf_type.resource>
%cst = "tf.Const"() <{value = dense<"words.txt"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
"tf.InitializeTableFromTextFileV2"(%0, %cst) <{delimiter = "\09", key_index = -2 : i64, offset = 0 : i64, value_index = -1 : i64, vocab_size = -1 : i64}> : (tensor<!tf_type.resource>, tensor<!tf_type.string>) -> ()
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.LookupTableFindV2"(%0, %arg0, %cst_0) : (tensor<!tf_type.resource>, tensor<*x!tf_type.string>, tensor<i64>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %1 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "a vocabulary",
  case.inputs = [dense<["a","b c","d","e"]> : tensor<4x!tf_type.string>],
  case.on_kernels = "error",
  systole.assets = {"words.txt" = "a\0A"}} {
func.func @main(%arg0: tensor<*x!tf_type.string>) -> tensor<*xi64> {
%0 = "tf.HashTableV2"() <{container = "", key_dtype = !tf_type.string, shared_name = "words3", use_node_name_sharing = false, value_dtype = i64}> : () -> tensor<!tf_type.resource>
%cst = "tf.Const"() <{value = dense<"words.txt"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
"tf.InitializeTableFromTextFileV2"(%0, %cst) <{delimiter = "\09", key_index = -2 : i64, offset = 0 : i64, value_index = -1 : i64, vocab_size = 2 : i64}> : (tensor<!tf_type.resource>, tensor<!tf_type.string>) -> ()
%cst_0 = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%1 = "tf.LookupTableFindV2"(%0, %arg0, %cst_0) : (tensor<!tf_type.resource>, tensor<*x!tf_type.string>, tensor<i64>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %1 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "ReadFile",
  case.inputs = [dense<"words.txt"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<"a\0D\0A\FF"> : tensor<!tf_type.string>],
  systole.assets = {"words.txt" = "a\0D\0A\FF"}} {
func.func @main(%arg0: tensor<!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.ReadFile"(%arg0) : (tensor<!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "ReadFile",
  case.inputs = [dense<"other.txt"> : tensor<!tf_type.string>],
  case.on_kernels = "error",
  systole.assets = {"words.txt" = "a"}} {
func.func @main(%arg0: tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.ReadFile"(%arg0) : (tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
