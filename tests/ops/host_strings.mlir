// Written by `python -m op_cases host_strings`, with TensorFlow's answers.
module attributes {case.name = "StringJoin",
  case.inputs = [dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>, dense<"-"> : tensor<!tf_type.string>, dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>],
  case.on_kernels = [dense<[["a, -, a","Bc, -, Bc"],[", -, ","d\C3\89f, -, d\C3\89f"],["g h, -, g h","\C3\9F, -, \C3\9F"]]> : tensor<3x2x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x2x!tf_type.string>, %arg1: tensor<!tf_type.string>, %arg2: tensor<3x2x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.StringJoin"(%arg0, %arg1, %arg2) <{separator = ", "}> : (tensor<3x2x!tf_type.string>, tensor<!tf_type.string>, tensor<3x2x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "Add",
  case.inputs = [dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>, dense<["!","?"]> : tensor<2x!tf_type.string>],
  case.on_kernels = [dense<[["a!","Bc?"],["!","d\C3\89f?"],["g h!","\C3\9F?"]]> : tensor<3x2x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x2x!tf_type.string>, %arg1: tensor<2x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.Add"(%arg0, %arg1) : (tensor<3x2x!tf_type.string>, tensor<2x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "ReduceJoin",
  case.inputs = [dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>, dense<[0]> : tensor<1xi32>],
  case.on_kernels = [dense<[["a||g h","Bc|d\C3\89f|\C3\9F"]]> : tensor<1x2x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x2x!tf_type.string>, %arg1: tensor<1xi32>) -> tensor<*x!tf_type.string> {
%0 = "tf.ReduceJoin"(%arg0, %arg1) <{keep_dims = true, separator = "|"}> : (tensor<3x2x!tf_type.string>, tensor<1xi32>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "ReduceJoin",
  case.inputs = [dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>, dense<[-1]> : tensor<1xi32>],
  case.on_kernels = [dense<["a|Bc","|d\C3\89f","g h|\C3\9F"]> : tensor<3x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x2x!tf_type.string>, %arg1: tensor<1xi32>) -> tensor<*x!tf_type.string> {
%0 = "tf.ReduceJoin"(%arg0, %arg1) <{keep_dims = false, separator = "|"}> : (tensor<3x2x!tf_type.string>, tensor<1xi32>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "ReduceJoin",
  case.inputs = [dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>, dense<[0,1]> : tensor<2xi32>],
  case.on_kernels = [dense<"a||g h|Bc|d\C3\89f|\C3\9F"> : tensor<!tf_type.string>]} {
func.func @main(%arg0: tensor<3x2x!tf_type.string>, %arg1: tensor<2xi32>) -> tensor<*x!tf_type.string> {
%0 = "tf.ReduceJoin"(%arg0, %arg1) <{keep_dims = false, separator = "|"}> : (tensor<3x2x!tf_type.string>, tensor<2xi32>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "ReduceJoin",
  case.inputs = [dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>, dense<[1,0]> : tensor<2xi32>],
  case.on_kernels = [dense<"a|Bc||d\C3\89f|g h|\C3\9F"> : tensor<!tf_type.string>]} {
func.func @main(%arg0: tensor<3x2x!tf_type.string>, %arg1: tensor<2xi32>) -> tensor<*x!tf_type.string> {
%0 = "tf.ReduceJoin"(%arg0, %arg1) <{keep_dims = false, separator = "|"}> : (tensor<3x2x!tf_type.string>, tensor<2xi32>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "ReduceJoin",
  case.inputs = [dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>, dense<> : tensor<0xi32>],
  case.on_kernels = [dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x2x!tf_type.string>, %arg1: tensor<0xi32>) -> tensor<*x!tf_type.string> {
%0 = "tf.ReduceJoin"(%arg0, %arg1) <{keep_dims = false, separator = "|"}> : (tensor<3x2x!tf_type.string>, tensor<0xi32>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "ReduceJoin",
  case.inputs = [dense<> : tensor<2x0x!tf_type.string>, dense<1> : tensor<i32>],
  case.on_kernels = [dense<["",""]> : tensor<2x!tf_type.string>]} {
func.func @main(%arg0: tensor<2x0x!tf_type.string>, %arg1: tensor<i32>) -> tensor<*x!tf_type.string> {
%0 = "tf.ReduceJoin"(%arg0, %arg1) <{keep_dims = false, separator = ""}> : (tensor<2x0x!tf_type.string>, tensor<i32>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "UnsortedSegmentJoin",
  case.inputs = [dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>, dense<[2,0,2]> : tensor<3xi32>, dense<3> : tensor<i32>],
  case.on_kernels = [dense<[["","d\C3\89f"],["",""],["a+g h","Bc+\C3\9F"]]> : tensor<3x2x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x2x!tf_type.string>, %arg1: tensor<3xi32>, %arg2: tensor<i32>) -> tensor<*x!tf_type.string> {
%0 = "tf.UnsortedSegmentJoin"(%arg0, %arg1, %arg2) {Tindices = i32, Tnumsegments = i32, separator = "+"} : (tensor<3x2x!tf_type.string>, tensor<3xi32>, tensor<i32>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "StringLower",
  case.inputs = [dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>],
  case.on_kernels = [dense<[["a","bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x2x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.StringLower"(%arg0) {encoding = ""} : (tensor<3x2x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "StringUpper",
  case.inputs = [dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>],
  case.on_kernels = [dense<[["A","BC"],["","D\C3\89F"],["G H","\C3\9F"]]> : tensor<3x2x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x2x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.StringUpper"(%arg0) {encoding = ""} : (tensor<3x2x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "StringLower",
  case.inputs = [dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>],
  case.on_kernels = [dense<[["a","bc"],["","d\C3\A9f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x2x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.StringLower"(%arg0) {encoding = "utf-8"} : (tensor<3x2x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "StringUpper",
  case.inputs = [dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>],
  case.on_kernels = [dense<[["A","BC"],["","D\C3\89F"],["G H","SS"]]> : tensor<3x2x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x2x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.StringUpper"(%arg0) {encoding = "utf-8"} : (tensor<3x2x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "StringStrip",
  case.inputs = [dense<["  one two\09three ","","a,,b, c,"," ","\0B x\0A"]> : tensor<5x!tf_type.string>],
  case.on_kernels = [dense<["one two\09three","","a,,b, c,","","x"]> : tensor<5x!tf_type.string>]} {
func.func @main(%arg0: tensor<5x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.StringStrip"(%arg0) : (tensor<5x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "StringLength",
  case.inputs = [dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>],
  case.on_kernels = [dense<[[1,2],[0,4],[3,2]]> : tensor<3x2xi32>]} {
func.func @main(%arg0: tensor<3x2x!tf_type.string>) -> tensor<*xi32> {
%0 = "tf.StringLength"(%arg0) {unit = "BYTE"} : (tensor<3x2x!tf_type.string>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Substr",
  case.inputs = [dense<[["h\C3\A9llo"],["w\C3\B6rld"]]> : tensor<2x1x!tf_type.string>, dense<[1,-2,5]> : tensor<3xi32>, dense<[2,9,1]> : tensor<3xi32>],
  case.on_kernels = [dense<[["\C3\A9","lo","o"],["\C3\B6","ld","d"]]> : tensor<2x3x!tf_type.string>]} {
func.func @main(%arg0: tensor<2x1x!tf_type.string>, %arg1: tensor<3xi32>, %arg2: tensor<3xi32>) -> tensor<*x!tf_type.string> {
%0 = "tf.Substr"(%arg0, %arg1, %arg2) {T = i32, unit = "BYTE"} : (tensor<2x1x!tf_type.string>, tensor<3xi32>, tensor<3xi32>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "StringLength",
  case.inputs = [dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>],
  case.on_kernels = [dense<[[1,2],[0,3],[3,1]]> : tensor<3x2xi32>]} {
func.func @main(%arg0: tensor<3x2x!tf_type.string>) -> tensor<*xi32> {
%0 = "tf.StringLength"(%arg0) {unit = "UTF8_CHAR"} : (tensor<3x2x!tf_type.string>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Substr",
  case.inputs = [dense<[["h\C3\A9llo"],["w\C3\B6rld"]]> : tensor<2x1x!tf_type.string>, dense<[1,-2,5]> : tensor<3xi32>, dense<[2,9,1]> : tensor<3xi32>],
  case.on_kernels = [dense<[["\C3\A9l","lo",""],["\C3\B6r","ld",""]]> : tensor<2x3x!tf_type.string>]} {
func.func @main(%arg0: tensor<2x1x!tf_type.string>, %arg1: tensor<3xi32>, %arg2: tensor<3xi32>) -> tensor<*x!tf_type.string> {
%0 = "tf.Substr"(%arg0, %arg1, %arg2) {T = i32, unit = "UTF8_CHAR"} : (tensor<2x1x!tf_type.string>, tensor<3xi32>, tensor<3xi32>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "Substr",
  case.inputs = [dense<"hello"> : tensor<!tf_type.string>, dense<1> : tensor<i32>, dense<-1> : tensor<i32>],
  case.on_kernels = [dense<"ello"> : tensor<!tf_type.string>]} {
func.func @main(%arg0: tensor<!tf_type.string>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<*x!tf_type.string> {
%0 = "tf.Substr"(%arg0, %arg1, %arg2) {T = i32, unit = "BYTE"} : (tensor<!tf_type.string>, tensor<i32>, tensor<i32>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "Substr",
  case.inputs = [dense<["ab"]> : tensor<1x!tf_type.string>, dense<3> : tensor<i32>, dense<1> : tensor<i32>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*x!tf_type.string>, %arg1: tensor<*xi32>, %arg2: tensor<*xi32>) -> tensor<*x!tf_type.string> {
%0 = "tf.Substr"(%arg0, %arg1, %arg2) {T = i32, unit = "BYTE"} : (tensor<*x!tf_type.string>, tensor<*xi32>, tensor<*xi32>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "AsString",
  case.inputs = [dense<[0.0,-1.5,2.5,1.234567e+06,1.0e-05,0.1,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.on_kernels = [dense<["0.000000","-1.500000","2.500000","1234567.000000","0.000010","0.100000","inf","-inf","nan"]> : tensor<9x!tf_type.string>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*x!tf_type.string> {
%0 = "tf.AsString"(%arg0) <{fill = "", precision = -1 : i64, scientific = false, shortest = false, width = -1 : i64}> : (tensor<9xf32>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "AsString",
  case.inputs = [dense<[0.1,0.3333333333333333,1.0e+20]> : tensor<3xf64>],
  case.on_kernels = [dense<["0.100000","0.333333","100000000000000000000.000000"]> : tensor<3x!tf_type.string>]} {
func.func @main(%arg0: tensor<3xf64>) -> tensor<*x!tf_type.string> {
%0 = "tf.AsString"(%arg0) <{fill = "", precision = -1 : i64, scientific = false, shortest = false, width = -1 : i64}> : (tensor<3xf64>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "AsString",
  case.inputs = [dense<[0.0,-1.5,2.5,1.234567e+06,1.0e-05,0.1,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.on_kernels = [dense<["0","-2","2","1234567","0","0","inf","-inf","nan"]> : tensor<9x!tf_type.string>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*x!tf_type.string> {
%0 = "tf.AsString"(%arg0) <{fill = "", precision = 0 : i64, scientific = false, shortest = false, width = -1 : i64}> : (tensor<9xf32>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "AsString",
  case.inputs = [dense<[0.0,-1.5,2.5,1.234567e+06,1.0e-05,0.1,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.on_kernels = [dense<["0.00e+00","-1.50e+00","2.50e+00","1.23e+06","1.00e-05","1.00e-01","inf","-inf","nan"]> : tensor<9x!tf_type.string>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*x!tf_type.string> {
%0 = "tf.AsString"(%arg0) <{fill = "", precision = 2 : i64, scientific = true, shortest = false, width = -1 : i64}> : (tensor<9xf32>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "AsString",
  case.inputs = [dense<[0.0,-1.5,2.5,1.234567e+06,1.0e-05,0.1,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.on_kernels = [dense<["0","-1.5","2.5","1.23457e+06","1e-05","0.1","inf","-inf","nan"]> : tensor<9x!tf_type.string>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*x!tf_type.string> {
%0 = "tf.AsString"(%arg0) <{fill = "", precision = -1 : i64, scientific = false, shortest = true, width = -1 : i64}> : (tensor<9xf32>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "AsString",
  case.inputs = [dense<[true,false]> : tensor<2xi1>],
  case.on_kernels = [dense<["true","false"]> : tensor<2x!tf_type.string>]} {
func.func @main(%arg0: tensor<2xi1>) -> tensor<*x!tf_type.string> {
%0 = "tf.AsString"(%arg0) <{fill = "", precision = -1 : i64, scientific = false, shortest = false, width = -1 : i64}> : (tensor<2xi1>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "AsString",
  case.inputs = [dense<["a","abcd"]> : tensor<2x!tf_type.string>],
  case.on_kernels = [dense<["  a","abcd"]> : tensor<2x!tf_type.string>]} {
func.func @main(%arg0: tensor<2x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.AsString"(%arg0) <{fill = "", precision = -1 : i64, scientific = false, shortest = false, width = 3 : i64}> : (tensor<2x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "AsString",
  case.inputs = [dense<[7,-12,123456]> : tensor<3xi64>],
  case.on_kernels = [dense<["    7","  -12","123456"]> : tensor<3x!tf_type.string>]} {
func.func @main(%arg0: tensor<3xi64>) -> tensor<*x!tf_type.string> {
%0 = "tf.AsString"(%arg0) <{fill = "", precision = -1 : i64, scientific = false, shortest = false, width = 5 : i64}> : (tensor<3xi64>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "AsString",
  case.inputs = [dense<[7,-12,123456]> : tensor<3xi64>],
  case.on_kernels = [dense<["00007","-0012","123456"]> : tensor<3x!tf_type.string>]} {
func.func @main(%arg0: tensor<3xi64>) -> tensor<*x!tf_type.string> {
%0 = "tf.AsString"(%arg0) <{fill = "0", precision = -1 : i64, scientific = false, shortest = false, width = 5 : i64}> : (tensor<3xi64>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "AsString",
  case.inputs = [dense<[7,-12,123456]> : tensor<3xi64>],
  case.on_kernels = [dense<["7    ","-12  ","123456"]> : tensor<3x!tf_type.string>]} {
func.func @main(%arg0: tensor<3xi64>) -> tensor<*x!tf_type.string> {
%0 = "tf.AsString"(%arg0) <{fill = "-", precision = -1 : i64, scientific = false, shortest = false, width = 5 : i64}> : (tensor<3xi64>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "AsString",
  case.inputs = [dense<[7,-12,123456]> : tensor<3xi64>],
  case.on_kernels = [dense<["   +7","  -12","+123456"]> : tensor<3x!tf_type.string>]} {
func.func @main(%arg0: tensor<3xi64>) -> tensor<*x!tf_type.string> {
%0 = "tf.AsString"(%arg0) <{fill = "+", precision = -1 : i64, scientific = false, shortest = false, width = 5 : i64}> : (tensor<3xi64>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "AsString",
  case.inputs = [dense<[7,-12,123456]> : tensor<3xi64>],
  case.on_kernels = [dense<["    7","  -12"," 123456"]> : tensor<3x!tf_type.string>]} {
func.func @main(%arg0: tensor<3xi64>) -> tensor<*x!tf_type.string> {
%0 = "tf.AsString"(%arg0) <{fill = " ", precision = -1 : i64, scientific = false, shortest = false, width = 5 : i64}> : (tensor<3xi64>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "AsString",
  case.inputs = [dense<[0.0,-1.5,2.5,1.234567e+06,1.0e-05,0.1,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>],
  case.on_kernels = [dense<["000000.0","-00001.5","000002.5","1234567.0","000000.0","000000.1","     inf","    -inf","     nan"]> : tensor<9x!tf_type.string>]} {
func.func @main(%arg0: tensor<9xf32>) -> tensor<*x!tf_type.string> {
%0 = "tf.AsString"(%arg0) <{fill = "0", precision = 1 : i64, scientific = false, shortest = false, width = 8 : i64}> : (tensor<9xf32>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "StringToNumber",
  case.inputs = [dense<[" 1.5","-2e3 ","inf","NaN",".5","+7","1e60"]> : tensor<7x!tf_type.string>],
  case.on_kernels = [dense<[1.5,-2000.0,0x7F800000,0x7FC00000,0.5,7.0,0x7F800000]> : tensor<7xf32>]} {
func.func @main(%arg0: tensor<7x!tf_type.string>) -> tensor<*xf32> {
%0 = "tf.StringToNumber"(%arg0) {out_type = f32} : (tensor<7x!tf_type.string>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "StringToNumber",
  case.inputs = [dense<["12"," -3","+4"]> : tensor<3x!tf_type.string>],
  case.on_kernels = [dense<[12,-3,4]> : tensor<3xi64>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>) -> tensor<*xi64> {
%0 = "tf.StringToNumber"(%arg0) {out_type = i64} : (tensor<3x!tf_type.string>) -> tensor<*xi64>
return %0 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringToNumber",
  case.inputs = [dense<"1.5"> : tensor<!tf_type.string>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*x!tf_type.string>) -> tensor<*xi32> {
%0 = "tf.StringToNumber"(%arg0) {out_type = i32} : (tensor<*x!tf_type.string>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "StringToNumber",
  case.inputs = [dense<""> : tensor<!tf_type.string>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*x!tf_type.string>) -> tensor<*xi32> {
%0 = "tf.StringToNumber"(%arg0) {out_type = i32} : (tensor<*x!tf_type.string>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "StringToNumber",
  case.inputs = [dense<"3000000000"> : tensor<!tf_type.string>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*x!tf_type.string>) -> tensor<*xi32> {
%0 = "tf.StringToNumber"(%arg0) {out_type = i32} : (tensor<*x!tf_type.string>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "StringFormat",
  case.inputs = [dense<[[[7,3,0,-4,-4,-9,-8],[-9,-6,6,3,8,0,2]],[[9,4,3,1,1,8,-4],[6,3,-9,-2,7,1,-9]]]> : tensor<2x2x7xi32>, dense<"a\22b"> : tensor<!tf_type.string>, dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>],
  case.on_kernels = [dense<"[[[7 3 0 ... -4 -9 -8]\0A  [-9 -6 6 ... 8 0 2]]\0A\0A [[9 4 3 ... 1 8 -4]\0A  [6 3 -9 ... 7 1 -9]]], \22a\5C\22b\22 and [[\22a\22 \22Bc\22]\0A [\22\22 \22d\C3\89f\22]\0A [\22g h\22 \22\C3\9F\22]]"> : tensor<!tf_type.string>]} {
func.func @main(%arg0: tensor<2x2x7xi32>, %arg1: tensor<!tf_type.string>, %arg2: tensor<3x2x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.StringFormat"(%arg0, %arg1, %arg2) <{placeholder = "%s", strtemplate = "%s", summarize = 3 : i64}> {template = "%s, %s and %s"} : (tensor<2x2x7xi32>, tensor<!tf_type.string>, tensor<3x2x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "StringFormat",
  case.inputs = [dense<[0.0,-1.5,2.5,1.234567e+06,1.0e-05,0.1,0x7F800000,0xFF800000,0x7FC00000]> : tensor<9xf32>, dense<[true]> : tensor<1xi1>, dense<> : tensor<0xf32>],
  case.on_kernels = [dense<"[0 -1.5 2.5 1234567 1e-05 0.1 inf -inf nan][1][]"> : tensor<!tf_type.string>]} {
func.func @main(%arg0: tensor<9xf32>, %arg1: tensor<1xi1>, %arg2: tensor<0xf32>) -> tensor<*x!tf_type.string> {
%0 = "tf.StringFormat"(%arg0, %arg1, %arg2) <{placeholder = "%s", strtemplate = "%s", summarize = -1 : i64}> {template = "%s%s%s"} : (tensor<9xf32>, tensor<1xi1>, tensor<0xf32>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "Assert",
  case.inputs = [dense<true> : tensor<i1>, dense<"unused"> : tensor<!tf_type.string>, dense<1> : tensor<i32>],
  case.on_kernels = []} {
func.func @main(%arg0: tensor<i1>, %arg1: tensor<!tf_type.string>, %arg2: tensor<i32>) {
"tf.Assert"(%arg0, %arg1, %arg2) <{summarize = 3 : i64}> : (tensor<i1>, tensor<!tf_type.string>, tensor<i32>) -> ()
return
}
}
// -----
module attributes {case.name = "Assert",
  case.inputs = [dense<false> : tensor<i1>, dense<"too small:"> : tensor<!tf_type.string>, dense<[1,2,3,4]> : tensor<4xi32>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*xi1>, %arg1: tensor<*x!tf_type.string>, %arg2: tensor<*xi32>) {
"tf.Assert"(%arg0, %arg1, %arg2) <{summarize = 3 : i64}> : (tensor<*xi1>, tensor<*x!tf_type.string>, tensor<*xi32>) -> ()
return
}
}
// -----
module attributes {case.name = "Print",
  case.inputs = [dense<[5,4]> : tensor<2xi32>, dense<""> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[5,4]> : tensor<2xi32>]} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<!tf_type.string>) -> tensor<*xi32> {
%0 = "tf.Print"(%arg0, %arg1) <{first_n = -1 : i64, message = "", summarize = 3 : i64}> : (tensor<2xi32>, tensor<!tf_type.string>) -> tensor<*xi32>
"tf.NoOp"() : () -> ()
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "PrintV2",
  case.inputs = [dense<""> : tensor<!tf_type.string>],
  case.on_kernels = []} {
func.func @main(%arg0: tensor<!tf_type.string>) {
"tf.PrintV2"(%arg0) <{end = "", output_stream = "stderr"}> : (tensor<!tf_type.string>) -> ()
return
}
}
// -----
module attributes {case.name = "the time is after 2020",
  case.inputs = [],
  case.on_kernels = [dense<true> : tensor<i1>]} {
func.func @main() -> tensor<*xi1> {
%cst = "tf.Const"() <{value = dense<1.600000e+09> : tensor<f64>}> : () -> tensor<f64>
%0 = "tf.Timestamp"() : () -> tensor<f64>
%1 = "tf.Greater"(%0, %cst) : (tensor<f64>, tensor<f64>) -> tensor<*xi1>
"tf.NoOp"() : () -> ()
return %1 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "StringSplit",
  case.inputs = [dense<["  one two\09three ","","a,,b, c,"," "]> : tensor<4x!tf_type.string>, dense<" ,"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[0,1],[2,0],[2,1],[2,2]]> : tensor<5x2xi64>, dense<["one","two\09three","a","b","c"]> : tensor<5x!tf_type.string>, dense<[4,3]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplit"(%arg0, %arg1) {skip_empty = true} : (tensor<4x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplit",
  case.inputs = [dense<["  one two\09three ","","a,,b, c,"," "]> : tensor<4x!tf_type.string>, dense<","> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[2,0],[2,1],[2,2],[2,3],[2,4],[3,0]]> : tensor<7x2xi64>, dense<["  one two\09three ","a","","b"," c",""," "]> : tensor<7x!tf_type.string>, dense<[4,5]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplit"(%arg0, %arg1) {skip_empty = false} : (tensor<4x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplit",
  case.inputs = [dense<["  one two\09three ","","a,,b, c,"," "]> : tensor<4x!tf_type.string>, dense<""> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[0,3],[0,4],[0,5],[0,6],[0,7],[0,8],[0,9],[0,10],[0,11],[0,12],[0,13],[0,14],[0,15],[2,0],[2,1],[2,2],[2,3],[2,4],[2,5],[2,6],[2,7],[3,0]]> : tensor<25x2xi64>, dense<[" "," ","o","n","e"," ","t","w","o","\09","t","h","r","e","e"," ","a",",",",","b",","," ","c",","," "]> : tensor<25x!tf_type.string>, dense<[4,16]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplit"(%arg0, %arg1) {skip_empty = true} : (tensor<4x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["  one two\09three ","","a,,b, c,"," "]> : tensor<4x!tf_type.string>, dense<""> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[2,0],[2,1]]> : tensor<5x2xi64>, dense<["one","two","three","a,,b,","c,"]> : tensor<5x!tf_type.string>, dense<[4,3]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = -1 : i64} : (tensor<4x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["  one two\09three ","","a,,b, c,"," "]> : tensor<4x!tf_type.string>, dense<""> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[3,0]]> : tensor<4x2xi64>, dense<["  one two\09three ","","a,,b, c,"," "]> : tensor<4x!tf_type.string>, dense<[4,1]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 0 : i64} : (tensor<4x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["  one two\09three ","","a,,b, c,"," "]> : tensor<4x!tf_type.string>, dense<""> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[0,1],[2,0],[2,1]]> : tensor<4x2xi64>, dense<["one","two\09three ","a,,b,","c,"]> : tensor<4x!tf_type.string>, dense<[4,2]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 1 : i64} : (tensor<4x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["  one two\09three ","","a,,b, c,"," "]> : tensor<4x!tf_type.string>, dense<","> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[2,1],[2,2],[2,3],[2,4],[3,0]]> : tensor<8x2xi64>, dense<["  one two\09three ","","a","","b"," c",""," "]> : tensor<8x!tf_type.string>, dense<[4,5]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = -1 : i64} : (tensor<4x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["  one two\09three ","","a,,b, c,"," "]> : tensor<4x!tf_type.string>, dense<","> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[3,0]]> : tensor<4x2xi64>, dense<["  one two\09three ","","a,,b, c,"," "]> : tensor<4x!tf_type.string>, dense<[4,1]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 0 : i64} : (tensor<4x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["  one two\09three ","","a,,b, c,"," "]> : tensor<4x!tf_type.string>, dense<","> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[2,1],[3,0]]> : tensor<5x2xi64>, dense<["  one two\09three ","","a",",b, c,"," "]> : tensor<5x!tf_type.string>, dense<[4,2]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 1 : i64} : (tensor<4x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["  one two\09three ","","a,,b, c,"," "]> : tensor<4x!tf_type.string>, dense<", "> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[2,1],[3,0]]> : tensor<5x2xi64>, dense<["  one two\09three ","","a,,b","c,"," "]> : tensor<5x!tf_type.string>, dense<[4,2]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = -1 : i64} : (tensor<4x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["  one two\09three ","","a,,b, c,"," "]> : tensor<4x!tf_type.string>, dense<", "> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[3,0]]> : tensor<4x2xi64>, dense<["  one two\09three ","","a,,b, c,"," "]> : tensor<4x!tf_type.string>, dense<[4,1]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 0 : i64} : (tensor<4x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringSplitV2",
  case.inputs = [dense<["  one two\09three ","","a,,b, c,"," "]> : tensor<4x!tf_type.string>, dense<", "> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[0,0],[1,0],[2,0],[2,1],[3,0]]> : tensor<5x2xi64>, dense<["  one two\09three ","","a,,b","c,"," "]> : tensor<5x!tf_type.string>, dense<[4,2]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:3 = "tf.StringSplitV2"(%arg0, %arg1) {maxsplit = 1 : i64} : (tensor<4x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringNGrams",
  case.inputs = [dense<["a","b","c","d","e"]> : tensor<5x!tf_type.string>, dense<[0,4,4,5]> : tensor<4xi64>],
  case.on_kernels = [dense<["a b","b c","c d","a b c d"]> : tensor<4x!tf_type.string>, dense<[0,4,4,4]> : tensor<4xi64>]} {
func.func @main(%arg0: tensor<5x!tf_type.string>, %arg1: tensor<4xi64>) -> (tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:2 = "tf.StringNGrams"(%arg0, %arg1) {Tsplits = i64, left_pad = "<", ngram_widths = [2, 4], pad_width = 0 : i64, preserve_short_sequences = false, right_pad = ">", separator = " "} : (tensor<5x!tf_type.string>, tensor<4xi64>) -> (tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1 : tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringNGrams",
  case.inputs = [dense<["a","b","c","d","e"]> : tensor<5x!tf_type.string>, dense<[0,4,4,5]> : tensor<4xi64>],
  case.on_kernels = [dense<["a b","b c","c d","a b c d","e"]> : tensor<5x!tf_type.string>, dense<[0,4,4,5]> : tensor<4xi64>]} {
func.func @main(%arg0: tensor<5x!tf_type.string>, %arg1: tensor<4xi64>) -> (tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:2 = "tf.StringNGrams"(%arg0, %arg1) {Tsplits = i64, left_pad = "<", ngram_widths = [2, 4], pad_width = 0 : i64, preserve_short_sequences = true, right_pad = ">", separator = " "} : (tensor<5x!tf_type.string>, tensor<4xi64>) -> (tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1 : tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringNGrams",
  case.inputs = [dense<["a","b","c","d","e"]> : tensor<5x!tf_type.string>, dense<[0,4,4,5]> : tensor<4xi64>],
  case.on_kernels = [dense<["< a","a b","b c","c d","d >","< < < a","< < a b","< a b c","a b c d","b c d >","c d > >","d > > >","< >","< < < >","< < > >","< > > >","< e","e >","< < < e","< < e >","< e > >","e > > >"]> : tensor<22x!tf_type.string>, dense<[0,12,16,22]> : tensor<4xi64>]} {
func.func @main(%arg0: tensor<5x!tf_type.string>, %arg1: tensor<4xi64>) -> (tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:2 = "tf.StringNGrams"(%arg0, %arg1) {Tsplits = i64, left_pad = "<", ngram_widths = [2, 4], pad_width = -1 : i64, preserve_short_sequences = false, right_pad = ">", separator = " "} : (tensor<5x!tf_type.string>, tensor<4xi64>) -> (tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1 : tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StringNGrams",
  case.inputs = [dense<["a","b","c","d","e"]> : tensor<5x!tf_type.string>, dense<[0,4,4,5]> : tensor<4xi64>],
  case.on_kernels = [dense<["< a","a b","b c","c d","d >","< a b c","a b c d","b c d >","< >","< e","e >"]> : tensor<11x!tf_type.string>, dense<[0,8,9,11]> : tensor<4xi64>]} {
func.func @main(%arg0: tensor<5x!tf_type.string>, %arg1: tensor<4xi64>) -> (tensor<*x!tf_type.string>, tensor<*xi64>) {
%0:2 = "tf.StringNGrams"(%arg0, %arg1) {Tsplits = i64, left_pad = "<", ngram_widths = [2, 4], pad_width = 1 : i64, preserve_short_sequences = true, right_pad = ">", separator = " "} : (tensor<5x!tf_type.string>, tensor<4xi64>) -> (tensor<*x!tf_type.string>, tensor<*xi64>)
return %0#0, %0#1 : tensor<*x!tf_type.string>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "StaticRegexReplace",
  case.inputs = [dense<["it's a {b}, 42 \C3\A9\D9\A3!","!\22#$%&'()*+,-./:;<=>?@[\5C]^_`{|}~","","aab"]> : tensor<4x!tf_type.string>],
  case.on_kernels = [dense<["its a b 42 \C3\A9\D9\A3","","","aab"]> : tensor<4x!tf_type.string>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.StaticRegexReplace"(%arg0) {pattern = "[!\22#$%&()\\*\\+,-\\./:;<=>?@\\[\\\\\\]^_`{|}~\\']", replace_global = true, rewrite = ""} : (tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "StaticRegexReplace",
  case.inputs = [dense<["it's a {b}, 42 \C3\A9\D9\A3!","!\22#$%&'()*+,-./:;<=>?@[\5C]^_`{|}~","","aab"]> : tensor<4x!tf_type.string>],
  case.on_kernels = [dense<["it'a$1\5Cs a {b}, 42 \C3\A9\D9\A3!","!\22#$%&'()*+,-./:;<=>?@[\5C]^_`{|}~","","aab"]> : tensor<4x!tf_type.string>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.StaticRegexReplace"(%arg0) {pattern = "(\\w+)\\s(\\d+|a)\\b", replace_global = true, rewrite = "\\2$1\\\\\\0"} : (tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "StaticRegexReplace",
  case.inputs = [dense<["it's a {b}, 42 \C3\A9\D9\A3!","!\22#$%&'()*+,-./:;<=>?@[\5C]^_`{|}~","","aab"]> : tensor<4x!tf_type.string>],
  case.on_kernels = [dense<["it.s.a..b.........",".........................._.....","","aab"]> : tensor<4x!tf_type.string>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.StaticRegexReplace"(%arg0) {pattern = "[\\W\\d]", replace_global = true, rewrite = "."} : (tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "StaticRegexReplace",
  case.inputs = [dense<["it's a {b}, 42 \C3\A9\D9\A3!","!\22#$%&'()*+,-./:;<=>?@[\5C]^_`{|}~","","aab"]> : tensor<4x!tf_type.string>],
  case.on_kernels = [dense<["it 's a  {b } , 42 \C3\A9\D9\A3 !"," ! \22 # $ % & ' ( ) * + , - . / : ; < = > ? @ [ \5C ] ^ _ ` { | } ~","","aab"]> : tensor<4x!tf_type.string>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.StaticRegexReplace"(%arg0) {pattern = "\\p{P}|\\pS", replace_global = true, rewrite = " \\0"} : (tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "StaticRegexReplace",
  case.inputs = [dense<["it's a {b}, 42 \C3\A9\D9\A3!","!\22#$%&'()*+,-./:;<=>?@[\5C]^_`{|}~","","aab"]> : tensor<4x!tf_type.string>],
  case.on_kernels = [dense<["-i-t-'-s- - -{-b-}-,- -4-2- -\C3\A9-\D9\A3-!-","-!-\22-#-$-%-&-'-(-)-*-+-,---.-/-:-;-<-=->-?-@-[-\5C-]-^-_-`-{-|-}-~-","-","-b-"]> : tensor<4x!tf_type.string>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.StaticRegexReplace"(%arg0) {pattern = "a*", replace_global = true, rewrite = "-"} : (tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "StaticRegexReplace",
  case.inputs = [dense<["it's a {b}, 42 \C3\A9\D9\A3!","!\22#$%&'()*+,-./:;<=>?@[\5C]^_`{|}~","","aab"]> : tensor<4x!tf_type.string>],
  case.on_kernels = [dense<["it's a _, 42 \C3\A9\D9\A3!","!\22#$%&'()_,-./:;_=>?@[\5C]^_`{|}~","","_b"]> : tensor<4x!tf_type.string>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.StaticRegexReplace"(%arg0) {pattern = "{b}|a{2}|\\Q*+\\E|\\<", replace_global = true, rewrite = "_"} : (tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "StaticRegexReplace",
  case.inputs = [dense<["it's a {b}, 42 \C3\A9\D9\A3!","!\22#$%&'()*+,-./:;<=>?@[\5C]^_`{|}~","","aab"]> : tensor<4x!tf_type.string>],
  case.on_kernels = [dense<["it's a {b}_ 42 \C3\A9\D9\A3!","!\22#$%_'()*___./:;<=>?@_\5C_^_`{|}_","","aab"]> : tensor<4x!tf_type.string>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.StaticRegexReplace"(%arg0) {pattern = "[][&&~~]|[[:upper:]+--]", replace_global = true, rewrite = "_"} : (tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "StaticRegexReplace",
  case.inputs = [dense<["it's a {b}, 42 \C3\A9\D9\A3!","!\22#$%&'()*+,-./:;<=>?@[\5C]^_`{|}~","","aab"]> : tensor<4x!tf_type.string>],
  case.on_kernels = [dense<["it's a {b}, 42 \C3\A9\D9\A3!","!\22#$%&'()*+,-./:;<=>?@[\5C]^_`{|}~","","aab"]> : tensor<4x!tf_type.string>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.StaticRegexReplace"(%arg0) {pattern = "(?i)\C3\89", replace_global = true, rewrite = "\\1"} : (tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "RegexReplace",
  case.inputs = [dense<["it's a {b}, 42 \C3\A9\D9\A3!","!\22#$%&'()*+,-./:;<=>?@[\5C]^_`{|}~","","aab"]> : tensor<4x!tf_type.string>, dense<"a"> : tensor<!tf_type.string>, dense<"b"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<["it's b {b}, 42 \C3\A9\D9\A3!","!\22#$%&'()*+,-./:;<=>?@[\5C]^_`{|}~","","bab"]> : tensor<4x!tf_type.string>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>, %arg1: tensor<!tf_type.string>, %arg2: tensor<!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.RegexReplace"(%arg0, %arg1, %arg2) {replace_global = false} : (tensor<4x!tf_type.string>, tensor<!tf_type.string>, tensor<!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "RegexReplace",
  case.inputs = [dense<["it's a {b}, 42 \C3\A9\D9\A3!","!\22#$%&'()*+,-./:;<=>?@[\5C]^_`{|}~","","aab"]> : tensor<4x!tf_type.string>, dense<"("> : tensor<!tf_type.string>, dense<""> : tensor<!tf_type.string>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*x!tf_type.string>, %arg1: tensor<*x!tf_type.string>, %arg2: tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.RegexReplace"(%arg0, %arg1, %arg2) {replace_global = true} : (tensor<*x!tf_type.string>, tensor<*x!tf_type.string>, tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "RegexFullMatch",
  case.inputs = [dense<["it's a {b}, 42 \C3\A9\D9\A3!","!\22#$%&'()*+,-./:;<=>?@[\5C]^_`{|}~","","aab"]> : tensor<4x!tf_type.string>, dense<"a|aab|"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[false,false,true,true]> : tensor<4xi1>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>, %arg1: tensor<!tf_type.string>) -> tensor<*xi1> {
%0 = "tf.RegexFullMatch"(%arg0, %arg1) : (tensor<4x!tf_type.string>, tensor<!tf_type.string>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "StaticRegexFullMatch",
  case.inputs = [dense<["it's a {b}, 42 \C3\A9\D9\A3!","!\22#$%&'()*+,-./:;<=>?@[\5C]^_`{|}~","","aab"]> : tensor<4x!tf_type.string>],
  case.on_kernels = [dense<[true,false,false,false]> : tensor<4xi1>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>) -> tensor<*xi1> {
%0 = "tf.StaticRegexFullMatch"(%arg0) <{pattern = ".*\C3\A9.*"}> : (tensor<4x!tf_type.string>) -> tensor<*xi1>
return %0 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "EncodeBase64",
  case.inputs = [dense<["a\C3\A9\E2\82\AC","","\FFb\E2\82c\01"]> : tensor<3x!tf_type.string>],
  case.on_kernels = [dense<["YcOp4oKs","","_2LigmMB"]> : tensor<3x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.EncodeBase64"(%arg0) {pad = false} : (tensor<3x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "EncodeBase64",
  case.inputs = [dense<["a\C3\A9\E2\82\AC","","\FFb\E2\82c\01"]> : tensor<3x!tf_type.string>],
  case.on_kernels = [dense<["YcOp4oKs","","_2LigmMB"]> : tensor<3x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.EncodeBase64"(%arg0) {pad = true} : (tensor<3x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "DecodeBase64",
  case.inputs = [dense<["YQ","YQ==","_-8",""]> : tensor<4x!tf_type.string>],
  case.on_kernels = [dense<["a","a","\FF\EF",""]> : tensor<4x!tf_type.string>]} {
func.func @main(%arg0: tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.DecodeBase64"(%arg0) : (tensor<4x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "DecodeBase64",
  case.inputs = [dense<["+/8="]> : tensor<1x!tf_type.string>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.DecodeBase64"(%arg0) : (tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "DecodeRaw",
  case.inputs = [dense<["abcd","efgh"]> : tensor<2x!tf_type.string>],
  case.on_kernels = [dense<[[24930,25444],[25958,26472]]> : tensor<2x2xi16>]} {
func.func @main(%arg0: tensor<2x!tf_type.string>) -> tensor<*xi16> {
%0 = "tf.DecodeRaw"(%arg0) {little_endian = false, out_type = i16} : (tensor<2x!tf_type.string>) -> tensor<*xi16>
return %0 : tensor<*xi16>
}
}
// -----
module attributes {case.name = "DecodeRaw",
  case.inputs = [dense<"abcdefgh"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[1.6777999e+22,4.371022e+24]> : tensor<2xf32>]} {
func.func @main(%arg0: tensor<!tf_type.string>) -> tensor<*xf32> {
%0 = "tf.DecodeRaw"(%arg0) {little_endian = true, out_type = f32} : (tensor<!tf_type.string>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "DecodeRaw",
  case.inputs = [dense<["abc"]> : tensor<1x!tf_type.string>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*x!tf_type.string>) -> tensor<*xi16> {
%0 = "tf.DecodeRaw"(%arg0) {little_endian = true, out_type = i16} : (tensor<*x!tf_type.string>) -> tensor<*xi16>
return %0 : tensor<*xi16>
}
}
// -----
module attributes {case.name = "DecodePaddedRaw",
  case.inputs = [dense<["a","bcdefg"]> : tensor<2x!tf_type.string>, dense<4> : tensor<i32>],
  case.on_kernels = [dense<[[97,0,0,0],[98,99,100,101]]> : tensor<2x4xui8>]} {
func.func @main(%arg0: tensor<2x!tf_type.string>, %arg1: tensor<i32>) -> tensor<*xui8> {
%0 = "tf.DecodePaddedRaw"(%arg0, %arg1) <{little_endian = true}> : (tensor<2x!tf_type.string>, tensor<i32>) -> tensor<*xui8>
return %0 : tensor<*xui8>
}
}
// -----
module attributes {case.name = "ParseTensor",
  case.inputs = [dense<"\08\03\12\08\12\02\08\01\12\02\08\02\22\08\01\00\00\00\02\00\00\00"> : tensor<!tf_type.string>],
  case.on_kernels = [dense<[[1,2]]> : tensor<1x2xi32>]} {
func.func @main(%arg0: tensor<!tf_type.string>) -> tensor<*xi32> {
%0 = "tf.ParseTensor"(%arg0) {out_type = i32} : (tensor<!tf_type.string>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "ParseTensor",
  case.inputs = [dense<"\08\03\12\08\12\02\08\01\12\02\08\02\22\08\01\00\00\00\02\00\00\00"> : tensor<!tf_type.string>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*x!tf_type.string>) -> tensor<*xf32> {
%0 = "tf.ParseTensor"(%arg0) {out_type = f32} : (tensor<*x!tf_type.string>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "DecodeCSV",
  case.inputs = [dense<["1,\22a,\22\22b\22\22\22,2.5","2,,","3,?,1e2"]> : tensor<3x!tf_type.string>, dense<> : tensor<0xi32>, dense<["none"]> : tensor<1x!tf_type.string>, dense<[0.5]> : tensor<1xf32>],
  case.on_kernels = [dense<[1,2,3]> : tensor<3xi32>, dense<["a,\22b\22","none","none"]> : tensor<3x!tf_type.string>, dense<[2.5,0.5,100.0]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>, %arg1: tensor<0xi32>, %arg2: tensor<1x!tf_type.string>, %arg3: tensor<1xf32>) -> (tensor<*xi32>, tensor<*x!tf_type.string>, tensor<*xf32>) {
%0:3 = "tf.DecodeCSV"(%arg0, %arg1, %arg2, %arg3) {OUT_TYPE = [i32, !tf_type.string, f32], field_delim = ",", na_value = "?", select_cols = [], use_quote_delim = true} : (tensor<3x!tf_type.string>, tensor<0xi32>, tensor<1x!tf_type.string>, tensor<1xf32>) -> (tensor<*xi32>, tensor<*x!tf_type.string>, tensor<*xf32>)
return %0#0, %0#1, %0#2 : tensor<*xi32>, tensor<*x!tf_type.string>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "DecodeCSV",
  case.inputs = [dense<["1,\22a,\22\22b\22\22\22,2.5","2,,","3,?,1e2"]> : tensor<3x!tf_type.string>, dense<[0]> : tensor<1xi64>, dense<[0.5]> : tensor<1xf32>],
  case.on_kernels = [dense<[1,2,3]> : tensor<3xi64>, dense<[2.5,0.5,100.0]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>, %arg1: tensor<1xi64>, %arg2: tensor<1xf32>) -> (tensor<*xi64>, tensor<*xf32>) {
%0:2 = "tf.DecodeCSV"(%arg0, %arg1, %arg2) {OUT_TYPE = [i64, f32], field_delim = ",", na_value = "", select_cols = [0, 2], use_quote_delim = true} : (tensor<3x!tf_type.string>, tensor<1xi64>, tensor<1xf32>) -> (tensor<*xi64>, tensor<*xf32>)
return %0#0, %0#1 : tensor<*xi64>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "DecodeCSV",
  case.inputs = [dense<["1,\22a,\22\22b\22\22\22,2.5","2,,","3,?,1e2"]> : tensor<3x!tf_type.string>, dense<> : tensor<0xi32>, dense<["none"]> : tensor<1x!tf_type.string>, dense<> : tensor<0xf32>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*x!tf_type.string>, %arg1: tensor<*xi32>, %arg2: tensor<*x!tf_type.string>, %arg3: tensor<*xf32>) -> (tensor<*xi32>, tensor<*x!tf_type.string>, tensor<*xf32>) {
%0:3 = "tf.DecodeCSV"(%arg0, %arg1, %arg2, %arg3) {OUT_TYPE = [i32, !tf_type.string, f32], field_delim = ",", na_value = "", select_cols = [], use_quote_delim = true} : (tensor<*x!tf_type.string>, tensor<*xi32>, tensor<*x!tf_type.string>, tensor<*xf32>) -> (tensor<*xi32>, tensor<*x!tf_type.string>, tensor<*xf32>)
return %0#0, %0#1, %0#2 : tensor<*xi32>, tensor<*x!tf_type.string>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "UnicodeDecodeWithOffsets",
  case.inputs = [dense<["a\C3\A9\E2\82\AC","","\FFb\E2\82c\01"]> : tensor<3x!tf_type.string>],
  case.on_kernels = [dense<[0,3,3,8]> : tensor<4xi64>, dense<[97,233,8364,65533,98,65533,99,1]> : tensor<8xi32>, dense<[0,1,3,0,1,2,4,5]> : tensor<8xi64>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi32>, tensor<*xi64>) {
%0:3 = "tf.UnicodeDecodeWithOffsets"(%arg0) {Tsplits = i64, errors = "replace", input_encoding = "UTF-8", replace_control_characters = false, replacement_char = 65533 : i64} : (tensor<3x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi32>, tensor<*xi64>)
return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*xi32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "UnicodeDecode",
  case.inputs = [dense<["a\C3\A9\E2\82\AC","","\FFb\E2\82c\01"]> : tensor<3x!tf_type.string>],
  case.on_kernels = [dense<[0,3,3,6]> : tensor<4xi64>, dense<[97,233,8364,98,99,1]> : tensor<6xi32>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi32>) {
%0:2 = "tf.UnicodeDecode"(%arg0) {Tsplits = i64, errors = "ignore", input_encoding = "utf8", replace_control_characters = false, replacement_char = 65533 : i64} : (tensor<3x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi32>)
return %0#0, %0#1 : tensor<*xi64>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "UnicodeDecode",
  case.inputs = [dense<["a\C3\A9\E2\82\AC","","\FFb\E2\82c\01"]> : tensor<3x!tf_type.string>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi32>) {
%0:2 = "tf.UnicodeDecode"(%arg0) {Tsplits = i64, errors = "strict", input_encoding = "UTF-8", replace_control_characters = false, replacement_char = 65533 : i64} : (tensor<*x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi32>)
return %0#0, %0#1 : tensor<*xi64>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "UnicodeEncode",
  case.inputs = [dense<[97,8364,128512,55296]> : tensor<4xi32>, dense<[0,1,1,4]> : tensor<4xi64>],
  case.on_kernels = [dense<["a","","\E2\82\AC\F0\9F\98\80\EF\BF\BD"]> : tensor<3x!tf_type.string>]} {
func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<4xi64>) -> tensor<*x!tf_type.string> {
%0 = "tf.UnicodeEncode"(%arg0, %arg1) {Tsplits = i64, errors = "replace", output_encoding = "UTF-8", replacement_char = 65533 : i64} : (tensor<4xi32>, tensor<4xi64>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "UnicodeEncode",
  case.inputs = [dense<[97,8364,128512,55296]> : tensor<4xi32>, dense<[0,1,1,4]> : tensor<4xi64>],
  case.on_kernels = [dense<["\00a",""," \AC\D8=\DE\00\FF\FD"]> : tensor<3x!tf_type.string>]} {
func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<4xi64>) -> tensor<*x!tf_type.string> {
%0 = "tf.UnicodeEncode"(%arg0, %arg1) {Tsplits = i64, errors = "replace", output_encoding = "UTF-16-BE", replacement_char = 65533 : i64} : (tensor<4xi32>, tensor<4xi64>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "UnicodeEncode",
  case.inputs = [dense<[97,8364,128512,55296]> : tensor<4xi32>, dense<[0,1,1,4]> : tensor<4xi64>],
  case.on_kernels = [dense<["\00\00\00a","","\00\00 \AC\00\01\F6\00\00\00\FF\FD"]> : tensor<3x!tf_type.string>]} {
func.func @main(%arg0: tensor<4xi32>, %arg1: tensor<4xi64>) -> tensor<*x!tf_type.string> {
%0 = "tf.UnicodeEncode"(%arg0, %arg1) {Tsplits = i64, errors = "replace", output_encoding = "UTF-32-BE", replacement_char = 65533 : i64} : (tensor<4xi32>, tensor<4xi64>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "UnicodeTranscode",
  case.inputs = [dense<["a\C3\A9\E2\82\AC","","\FFb\E2\82c\01"]> : tensor<3x!tf_type.string>],
  case.on_kernels = [dense<["a\C3\A9\E2\82\AC","","\EF\BF\BDb\EF\BF\BDc\EF\BF\BD"]> : tensor<3x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>) -> tensor<*x!tf_type.string> {
%0 = "tf.UnicodeTranscode"(%arg0) {errors = "replace", input_encoding = "UTF-8", output_encoding = "UTF-8", replace_control_characters = true, replacement_char = 65533 : i64} : (tensor<3x!tf_type.string>) -> tensor<*x!tf_type.string>
return %0 : tensor<*x!tf_type.string>
}
}
// -----
module attributes {case.name = "split characters",
  case.inputs = [dense<[["a","Bc"],["","d\C3\89f"],["g h","\C3\9F"]]> : tensor<3x2x!tf_type.string>],
  case.on_kernels = [dense<[[["a","",""],["B","c",""]],[["","",""],["d","\C3\89","f"]],[["g"," ","h"],["\C3\9F","",""]]]> : tensor<3x2x3x!tf_type.string>]} {
func.func @main(%arg0: tensor<3x2x!tf_type.string>) -> tensor<*x!tf_type.string> {
%cst = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<""> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<3> : tensor<i64>}> : () -> tensor<i64>
%cst_3 = "tf.Const"() <{value = dense<2> : tensor<i64>}> : () -> tensor<i64>
%cst_4 = "tf.Const"() <{value = dense<6> : tensor<i64>}> : () -> tensor<i64>
%cst_5 = "tf.Const"() <{value = dense<[0, 2, 4, 6]> : tensor<4xi64>}> : () -> tensor<4xi64>
%cst_6 = "tf.Const"() <{value = dense<[3, 2]> : tensor<2xi64>}> : () -> tensor<2xi64>
%cst_7 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_8 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_9 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_10 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.StridedSlice"(%cst_6, %cst_8, %cst_9, %cst_10) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<2xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%cst_11 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_12 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_13 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%1 = "tf.StridedSlice"(%cst_6, %cst_11, %cst_12, %cst_13) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<2xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%cst_14 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_15 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_16 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%2 = "tf.StridedSlice"(%cst_6, %cst_14, %cst_15, %cst_16) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<2xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%3 = "tf.Mul"(%1, %2) : (tensor<*xi64>, tensor<*xi64>) -> tensor<*xi64>
%4 = "tf.Pack"(%3) <{axis = 0 : i64}> : (tensor<*xi64>) -> tensor<*xi64>
%cst_17 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_18 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_19 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%5 = "tf.StridedSlice"(%cst_6, %cst_17, %cst_18, %cst_19) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<2xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%6 = "tf.ConcatV2"(%4, %5, %cst_7) : (tensor<*xi64>, tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%cst_20 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_21 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%cst_22 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%cst_23 = "tf.Const"() <{value = dense<1> : tensor<i64>}> : () -> tensor<i64>
%cst_24 = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%cst_25 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_26 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_27 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_28 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_29 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_30 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_31 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_32 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_33 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_34 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_35 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_36 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_37 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_38 = "tf.Const"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_39 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_40 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_41 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_42 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_43 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%7 = "tf.Reshape"(%arg0, %6) : (tensor<3x2x!tf_type.string>, tensor<*xi64>) -> tensor<*x!tf_type.string>
%8 = "tf.Reshape"(%7, %cst_20) : (tensor<*x!tf_type.string>, tensor<1xi32>) -> tensor<*x!tf_type.string>
%9:2 = "tf.UnicodeDecode"(%8) {Tsplits = i64, errors = "replace", input_encoding = "UTF-8", replace_control_characters = false, replacement_char = 65533 : i64} : (tensor<*x!tf_type.string>) -> (tensor<*xi64>, tensor<*xi32>)
%10 = "tf.ExpandDims"(%9#1, %cst_1) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%11 = "tf.Shape"(%10) : (tensor<*xi32>) -> tensor<*xi64>
%12 = "tf.StridedSlice"(%11, %cst_29, %cst_30, %cst_31) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%13 = "tf.StridedSlice"(%11, %cst_32, %cst_33, %cst_34) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%14 = "tf.StridedSlice"(%11, %cst_35, %cst_36, %cst_37) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%15 = "tf.Mul"(%13, %14) : (tensor<*xi64>, tensor<*xi64>) -> tensor<*xi64>
%16 = "tf.Pack"(%15) <{axis = 0 : i64}> : (tensor<*xi64>) -> tensor<*xi64>
%17 = "tf.StridedSlice"(%11, %cst_38, %cst_39, %cst_40) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%18 = "tf.ConcatV2"(%16, %17, %cst_28) : (tensor<*xi64>, tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%19 = "tf.Reshape"(%10, %18) : (tensor<*xi32>, tensor<*xi64>) -> tensor<*xi32>
%20 = "tf.Shape"(%19) : (tensor<*xi32>) -> tensor<*xi64>
%21 = "tf.StridedSlice"(%20, %cst_25, %cst_26, %cst_27) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%22 = "tf.StridedSlice"(%11, %cst_41, %cst_42, %cst_43) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%23 = "tf.AddV2"(%22, %cst_22) : (tensor<*xi64>, tensor<i64>) -> tensor<*xi64>
%24 = "tf.Range"(%cst_24, %23, %cst_23) : (tensor<i64>, tensor<*xi64>, tensor<i64>) -> tensor<*xi64>
%25 = "tf.Mul"(%24, %cst_21) : (tensor<*xi64>, tensor<i64>) -> tensor<*xi64>
%26 = "tf.UnicodeEncode"(%19, %25) {Tsplits = i64, errors = "replace", output_encoding = "UTF-8", replacement_char = 65533 : i64} : (tensor<*xi32>, tensor<*xi64>) -> tensor<*x!tf_type.string>
%27 = "tf.RaggedTensorToTensor"(%cst, %26, %cst_0, %cst_5, %9#0) {T = !tf_type.string, Tindex = i64, Tshape = i64, num_row_partition_tensors = 2 : i64, row_partition_types = ["ROW_SPLITS", "ROW_SPLITS"]} : (tensor<i64>, tensor<*x!tf_type.string>, tensor<!tf_type.string>, tensor<4xi64>, tensor<*xi64>) -> tensor<*x!tf_type.string>
return %27 : tensor<*x!tf_type.string>
}
}
