// Written by `python -m op_cases windows`, with TensorFlow's answers.
module attributes {case.name = "Conv2D and its gradients",
  case.inputs = [dense<[[[[1.5,0.625],[0.0,-1.0],[-0.75,-1.875]],[[-1.75,-2.0],[-1.375,1.25],[0.625,1.75]],[[0.0,0.5],[2.0,1.0],[0.5,0.125]],[[0.25,1.75],[-0.875,1.25],[0.75,-2.0]]],[[[-0.375,1.5],[0.25,-1.875],[1.125,1.0]],[[1.375,-1.375],[-1.75,1.5],[-2.0,0.125]],[[-1.75,-0.875],[-0.125,-0.375],[-0.375,-2.0]],[[-2.0,-1.5],[-2.0,0.75],[0.125,0.625]]]]> : tensor<2x4x3x2xf32>, dense<[[[[-1.0,0.5],[1.125,-0.5]],[[-0.125,2.0],[1.25,2.0]]],[[[-0.5,0.75],[1.875,0.625]],[[1.375,0.75],[0.875,-0.5]]]]> : tensor<2x2x2x2xf32>],
  case.expected = [dense<[[[[-5.71875,-5.78125]]],[[[-4.671875,-6.078125]]]]> : tensor<2x1x1x2xf32>, dense<[[[[-0.4065643,0.5121756],[1.6476948,2.8094196],[0.0,0.0]],[[0.23504436,2.1320786],[1.8192147,0.30095297],[0.0,0.0]],[[0.0,0.0],[0.0,0.0],[0.0,0.0]],[[0.0,0.0],[0.0,0.0],[0.0,0.0]]],[[[0.5300273,-0.53509015],[1.9631603,1.9074688],[0.0,0.0]],[[0.754538,0.5359625],[0.67859507,-0.5249644],[0.0,0.0]],[[0.0,0.0],[0.0,0.0],[0.0,0.0]],[[0.0,0.0],[0.0,0.0],[0.0,0.0]]]]> : tensor<2x4x3x2xf32>, dense<[[[[1.2825248,0.9478363],[0.46730238,2.0164814]],[[-0.010125725,0.24476218],[-0.7689479,-2.7123694]]],[[[-1.5342505,-0.18795085],[-1.6340902,-3.0994983]],[[-1.0908449,-2.9187331],[0.9953591,2.5643895]]]]> : tensor<2x2x2x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x4x3x2xf32>, %arg1: tensor<2x2x2x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.Conv2D"(%arg0, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "VALID", strides = [1, 3, 2, 1], use_cudnn_on_gpu = true}> : (tensor<2x4x3x2xf32>, tensor<2x2x2x2xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%3:2 = "tf.ShapeN"(%arg0, %arg1) {_class = ["loc:@Conv2D"]} : (tensor<2x4x3x2xf32>, tensor<2x2x2x2xf32>) -> (tensor<*xi32>, tensor<*xi32>)
%cst = "tf.Const"() <{value = dense<[2, 1, 1, 2]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%4 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%5 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.Mul"(%4, %5) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.Conv2DBackpropFilter"(%arg0, %3#1, %6) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "VALID", strides = [1, 3, 2, 1], use_cudnn_on_gpu = true}> {_class = ["loc:@Conv2D"]} : (tensor<2x4x3x2xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
%9 = "tf.Conv2DBackpropInput"(%3#0, %arg1, %6) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "VALID", strides = [1, 3, 2, 1], use_cudnn_on_gpu = true}> {_class = ["loc:@Conv2D"]} : (tensor<*xi32>, tensor<2x2x2x2xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %9, %7 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Conv2D and its gradients",
  case.inputs = [dense<[[[[1.5,-1.5],[0.375,0.875],[1.375,0.125]],[[-0.5,-0.75],[-0.375,0.0],[0.875,1.625]],[[-1.75,1.75],[0.125,-0.625],[0.75,0.25]],[[-1.0,-0.75],[0.875,0.375],[0.0,-0.625]]],[[[1.125,-0.5],[-0.75,1.625],[-1.0,-1.125]],[[0.875,0.5],[-1.875,-1.75],[-0.5,1.375]],[[-0.375,1.125],[-0.75,-1.125],[1.25,1.5]],[[-1.75,-1.875],[0.75,-0.625],[0.25,-1.5]]]]> : tensor<2x4x3x2xf32>, dense<[[[[1.5,-0.25],[1.625,1.25]],[[0.875,-1.125],[1.125,-1.875]]],[[[0.25,-0.375],[2.0,-1.25]],[[1.875,-1.75],[0.5,0.375]]]]> : tensor<2x2x2x2xf32>],
  case.expected = [dense<[[[[-1.203125,-2.53125],[5.734375,-2.546875]],[[-1.53125,-2.375],[-1.015625,-0.78125]]],[[[-1.125,-1.4375],[-0.703125,-2.6875]],[[-5.71875,-1.578125],[-2.0625,-1.9375]]]]> : tensor<2x2x2x2xf32>, dense<[[[[0.744028,-0.44021916],[1.2363961,1.9408457],[1.4867953,0.3509785]],[[0.39715523,1.7432014],[2.1079967,-0.12757269],[0.52390146,2.741675]],[[0.0,0.0],[0.0,0.0],[0.0,0.0]],[[0.23937364,-0.836102],[0.8449072,1.3950001],[0.61312485,1.7440618]]],[[[0.6135393,0.8667892],[0.22776479,0.23588243],[1.3689027,0.11626673]],[[0.057955902,0.69622564],[0.57587755,0.2654265],[0.5277036,2.648975]],[[0.0,0.0],[0.0,0.0],[0.0,0.0]],[[1.2691684,1.3637868],[0.7475242,0.9642433],[-0.6185575,-1.2153839]]]]> : tensor<2x4x3x2xf32>, dense<[[[[-0.20163828,-0.67645663],[-2.7413487,2.7181695]],[[0.479671,-1.042711],[0.50194407,-0.7665786]]],[[[0.56264764,0.2505764],[2.3812523,-1.9006153]],[[-0.9432472,0.058103237],[-0.7545589,-0.2325784]]]]> : tensor<2x2x2x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x4x3x2xf32>, %arg1: tensor<2x2x2x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.Conv2D"(%arg0, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 3, 2, 1], use_cudnn_on_gpu = true}> : (tensor<2x4x3x2xf32>, tensor<2x2x2x2xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%3:2 = "tf.ShapeN"(%arg0, %arg1) {_class = ["loc:@Conv2D"]} : (tensor<2x4x3x2xf32>, tensor<2x2x2x2xf32>) -> (tensor<*xi32>, tensor<*xi32>)
%cst = "tf.Const"() <{value = dense<2> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%4 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%5 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.Mul"(%4, %5) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.Conv2DBackpropFilter"(%arg0, %3#1, %6) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 3, 2, 1], use_cudnn_on_gpu = true}> {_class = ["loc:@Conv2D"]} : (tensor<2x4x3x2xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
%9 = "tf.Conv2DBackpropInput"(%3#0, %arg1, %6) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 3, 2, 1], use_cudnn_on_gpu = true}> {_class = ["loc:@Conv2D"]} : (tensor<*xi32>, tensor<2x2x2x2xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %9, %7 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Conv2D and its gradients",
  case.inputs = [dense<[[[[1.625,-0.875],[1.625,0.75],[1.625,-1.25]],[[1.125,1.875],[-1.875,-0.5],[0.625,-1.625]],[[0.0,0.5],[1.125,1.75],[-0.375,-0.25]],[[-0.125,1.875],[-1.25,0.0],[-1.875,-0.25]]],[[[1.875,0.5],[-0.625,2.0],[0.375,1.875]],[[-2.0,-0.125],[1.375,1.125],[-0.375,0.0]],[[-0.375,0.125],[-1.125,1.125],[-1.75,-0.375]],[[-0.875,1.0],[1.0,0.875],[1.75,1.75]]]]> : tensor<2x4x3x2xf32>, dense<[[[[-1.25,-1.625],[-1.5,1.0]],[[2.0,1.75],[0.75,1.875]]],[[[1.5,-2.0],[-1.625,1.5]],[[-1.75,2.0],[1.375,1.875]]]]> : tensor<2x2x2x2xf32>],
  case.expected = [dense<[[[[2.046875,0.09375],[4.46875,-5.125]],[[1.765625,6.3125],[-1.5625,3.734375]]],[[[5.84375,-0.5],[-2.484375,2.0625]],[[-4.609375,7.765625],[2.53125,1.59375]]]]> : tensor<2x2x2x2xf32>, dense<[[[[-2.6786635,2.2381463],[2.793238,1.2366073],[-1.1638588,0.9935119]],[[0.0,0.0],[0.0,0.0],[0.0,0.0]],[[-1.3823038,1.289968],[1.3620512,1.7289956],[1.3373877,-0.84183383]],[[-2.2895384,1.813953],[2.337938,1.6079965],[1.6712234,-1.2575656]]],[[[-0.39767706,-0.15423822],[0.17142904,2.8898313],[-0.24328578,0.5783119]],[[0.0,0.0],[0.0,0.0],[0.0,0.0]],[[-0.014852941,0.24248955],[-0.051240742,0.088329315],[1.061611,1.2062259]],[[-0.33073127,0.29946437],[0.35643923,0.0240594],[-1.1832741,1.2971815]]]]> : tensor<2x4x3x2xf32>, dense<[[[[1.4694914,0.3180958],[0.19556712,0.7267696]],[[-0.1021124,1.0252448],[-0.45448312,1.84852]]],[[[-1.072185,5.0506945],[-2.2313209,0.31075788]],[[-1.1711872,-0.091846205],[1.3762832,2.5790832]]]]> : tensor<2x2x2x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x4x3x2xf32>, %arg1: tensor<2x2x2x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.Conv2D"(%arg0, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [0, 0, 1, 0, 0, 1, 0, 0], padding = "EXPLICIT", strides = [1, 3, 2, 1], use_cudnn_on_gpu = true}> : (tensor<2x4x3x2xf32>, tensor<2x2x2x2xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%3:2 = "tf.ShapeN"(%arg0, %arg1) {_class = ["loc:@Conv2D"]} : (tensor<2x4x3x2xf32>, tensor<2x2x2x2xf32>) -> (tensor<*xi32>, tensor<*xi32>)
%cst = "tf.Const"() <{value = dense<2> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%4 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%5 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.Mul"(%4, %5) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.Conv2DBackpropFilter"(%arg0, %3#1, %6) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [0, 0, 1, 0, 0, 1, 0, 0], padding = "EXPLICIT", strides = [1, 3, 2, 1], use_cudnn_on_gpu = true}> {_class = ["loc:@Conv2D"]} : (tensor<2x4x3x2xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
%9 = "tf.Conv2DBackpropInput"(%3#0, %arg1, %6) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [0, 0, 1, 0, 0, 1, 0, 0], padding = "EXPLICIT", strides = [1, 3, 2, 1], use_cudnn_on_gpu = true}> {_class = ["loc:@Conv2D"]} : (tensor<*xi32>, tensor<2x2x2x2xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %9, %7 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Conv2D and its gradients",
  case.inputs = [dense<[[[[-0.625],[-1.5],[0.125]],[[2.0],[-0.5],[1.625]],[[-0.5],[1.375],[-1.125]],[[-0.125],[-0.75],[-1.125]],[[1.625],[1.25],[-1.5]]]]> : tensor<1x5x3x1xf32>, dense<[[[[1.75,2.0]],[[-1.0,-0.25]]],[[[0.125,0.625]],[[-0.25,-1.5]]]]> : tensor<2x2x1x2xf32>],
  case.expected = [dense<[[[[-0.40625,-2.375],[0.453125,2.546875],[-0.140625,-0.703125]],[[0.578125,0.171875],[-2.5625,-1.8125],[0.078125,-0.453125]],[[3.890625,3.265625],[-1.96875,1.625],[2.65625,2.3125]],[[-2.25,-1.34375],[3.53125,3.03125],[-1.96875,-2.25]],[[0.53125,-0.0625],[-0.1875,-1.21875],[-1.96875,-2.25]]]]> : tensor<1x5x3x2xf32>, dense<[[[[3.4361367],[-3.0271988],[4.4396276]],[[-3.266245],[0.19389105],[-2.4979146]],[[-0.98445046],[-2.5892982],[0.8572104]],[[4.2253776],[-0.64420843],[-1.7483863]],[[-0.71174216],[1.5892614],[-0.35463116]]]]> : tensor<1x5x3x1xf32>, dense<[[[[-2.7821598,-3.648846]],[[-3.1994026,-0.80848306]]],[[[-1.2832034,-3.2589903]],[[0.23094551,-1.6873419]]]]> : tensor<2x2x1x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2x2x1x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.Conv2D"(%arg0, %arg1) <{data_format = "NHWC", dilations = [1, 3, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> : (tensor<1x5x3x1xf32>, tensor<2x2x1x2xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%3:2 = "tf.ShapeN"(%arg0, %arg1) {_class = ["loc:@Conv2D"]} : (tensor<1x5x3x1xf32>, tensor<2x2x1x2xf32>) -> (tensor<*xi32>, tensor<*xi32>)
%cst = "tf.Const"() <{value = dense<[1, 5, 3, 2]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%4 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%5 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.Mul"(%4, %5) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.Conv2DBackpropFilter"(%arg0, %3#1, %6) <{data_format = "NHWC", dilations = [1, 3, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> {_class = ["loc:@Conv2D"]} : (tensor<1x5x3x1xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
%9 = "tf.Conv2DBackpropInput"(%3#0, %arg1, %6) <{data_format = "NHWC", dilations = [1, 3, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> {_class = ["loc:@Conv2D"]} : (tensor<*xi32>, tensor<2x2x1x2xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %9, %7 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Conv2D and its gradients",
  case.inputs = [dense<[[[[1.75,0.75,-1.875],[1.25,1.0,-1.25],[0.5,0.0,-2.0]],[[1.75,0.875,-0.75],[-2.0,-1.625,1.125],[-1.5,0.0,1.625]]]]> : tensor<1x2x3x3xf32>, dense<[[[[1.75],[-1.0]],[[-1.75],[0.0]]],[[[1.375],[0.5]],[[-1.75],[0.625]]]]> : tensor<2x2x2x1xf32>],
  case.expected = [dense<[[[[-2.046875,7.171875,-3.6875],[2.375,3.5,-5.125]]]]> : tensor<1x1x2x3xf32>, dense<[[[[-0.8020205,1.9052725,-2.5989008],[-0.63015896,1.6688614,-2.2784047],[-1.2604873,-0.37831187,2.3405538]],[[0.45829743,-0.6304297,0.8546566],[-0.22914872,0.02877894,-0.033309728],[0.72027844,0.9364567,-0.4010026]]]]> : tensor<1x2x3x3xf32>, dense<[[[[0.11113846],[2.1226447]],[[0.3471346],[-2.3955746]]],[[[1.1258786],[-1.0693421]],[[-1.2463346],[1.4539667]]]]> : tensor<2x2x2x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x2x3x3xf32>, %arg1: tensor<2x2x2x1xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.Conv2D"(%arg0, %arg1) <{data_format = "NCHW", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 2, 1], use_cudnn_on_gpu = true}> : (tensor<1x2x3x3xf32>, tensor<2x2x2x1xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%3:2 = "tf.ShapeN"(%arg0, %arg1) {_class = ["loc:@Conv2D"]} : (tensor<1x2x3x3xf32>, tensor<2x2x2x1xf32>) -> (tensor<*xi32>, tensor<*xi32>)
%cst = "tf.Const"() <{value = dense<[1, 1, 2, 3]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%4 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%5 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.Mul"(%4, %5) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.Conv2DBackpropFilter"(%arg0, %3#1, %6) <{data_format = "NCHW", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 2, 1], use_cudnn_on_gpu = true}> {_class = ["loc:@Conv2D"]} : (tensor<1x2x3x3xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
%9 = "tf.Conv2DBackpropInput"(%3#0, %arg1, %6) <{data_format = "NCHW", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 2, 1], use_cudnn_on_gpu = true}> {_class = ["loc:@Conv2D"]} : (tensor<*xi32>, tensor<2x2x2x1xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %9, %7 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Conv2D and its gradients",
  case.inputs = [dense<[[[[-0.625,-1.125,-0.25,1.5],[1.875,-1.5,0.25,1.125]],[[-1.0,-1.0,-1.125,-1.25],[1.625,-1.125,-1.125,-1.5]]],[[[-1.5,1.125,-0.875,1.25],[0.375,1.5,0.25,1.125]],[[1.25,-1.75,0.25,-0.125],[-0.875,-0.25,-0.375,0.0]]]]> : tensor<2x2x2x4xf32>, dense<[[[[1.25,1.375,0.5,0.875,1.875,0.625],[-0.5,-1.75,0.25,-1.125,0.375,-2.0]]],[[[1.375,1.875,-1.5,1.375,-0.375,-1.875],[1.75,1.875,-1.875,0.375,1.375,1.25]]]]> : tensor<2x1x2x6xf32>],
  case.expected = [dense<[[[[-3.34375,-2.640625,2.78125,-3.921875,-1.203125,-2.609375],[3.359375,6.140625,0.234375,-3.15625,-0.75,-1.859375]],[[-0.75,0.375,-0.75,0.421875,-2.578125,1.796875],[2.59375,4.203125,0.53125,0.703125,-2.671875,2.296875]]],[[[-3.78125,-4.96875,0.9375,-1.875,-1.4375,-3.671875],[-1.921875,-4.21875,2.34375,-1.5625,1.03125,-1.390625]],[[2.4375,4.78125,0.1875,0.359375,0.421875,0.40625],[-0.96875,-0.765625,-0.5,-0.328125,-0.703125,-0.234375]]]]> : tensor<2x2x2x6xf32>, dense<[[[[-2.8984704,1.7908307,-0.48647168,2.6577132],[0.62690735,-1.0008926,0.31914186,1.9684423]],[[0.97197187,-3.4156897,-0.42332333,-1.7444639],[-2.2518673,-0.18086667,-2.5350516,0.4106955]]],[[[-0.3583249,0.10536762,-0.55206585,2.112142],[-1.430536,0.826601,1.0825332,-0.17507447]],[[-1.882345,-1.5319245,4.259637,-3.5561438],[1.8240731,-1.506489,2.3492827,-1.7907286]]]]> : tensor<2x2x2x4xf32>, dense<[[[[-3.7111127,-0.42142695,2.388596,-1.8136339,2.0014722,1.8079218],[2.569138,-1.6061978,-4.428199,-4.957691,4.3866715,-1.3281372]]],[[[-1.3089335,3.2171905,3.8670754,1.8464389,-1.3869534,1.0066926],[3.5680654,-0.5617446,-1.0195619,2.4256742,-1.5634502,1.6118227]]]]> : tensor<2x1x2x6xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x2x2x4xf32>, %arg1: tensor<2x1x2x6xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.Conv2D"(%arg0, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> : (tensor<2x2x2x4xf32>, tensor<2x1x2x6xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%3:2 = "tf.ShapeN"(%arg0, %arg1) {_class = ["loc:@Conv2D"]} : (tensor<2x2x2x4xf32>, tensor<2x1x2x6xf32>) -> (tensor<*xi32>, tensor<*xi32>)
%cst = "tf.Const"() <{value = dense<[2, 2, 2, 6]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%4 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%5 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.Mul"(%4, %5) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.Conv2DBackpropFilter"(%arg0, %3#1, %6) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> {_class = ["loc:@Conv2D"]} : (tensor<2x2x2x4xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
%9 = "tf.Conv2DBackpropInput"(%3#0, %arg1, %6) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> {_class = ["loc:@Conv2D"]} : (tensor<*xi32>, tensor<2x1x2x6xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %9, %7 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "DepthwiseConv2dNative and its gradients",
  case.inputs = [dense<[[[[-0.375,1.5],[1.375,-1.625],[-2.0,-1.625]],[[-0.5,-1.625],[-1.75,-1.0],[0.625,0.125]],[[-0.875,1.875],[0.875,0.5],[1.875,1.125]],[[-1.5,-1.875],[1.5,-0.375],[-1.875,-0.125]]]]> : tensor<1x4x3x2xf32>, dense<[[[[-0.5],[-0.25]],[[-0.25],[-0.75]]],[[[0.0],[0.0]],[[2.0],[0.75]]]]> : tensor<2x2x2x1xf32>],
  case.expected = [dense<[[[[-3.5,-0.75],[1.25,0.09375],[0.0,0.0]],[[1.59375,1.21875],[3.5625,2.46875],[1.0,0.40625]],[[3.6875,0.875],[-3.03125,0.0625],[-0.3125,-0.03125]],[[0.21875,-0.84375],[-0.90625,-0.96875],[-0.9375,-0.28125]]]]> : tensor<1x4x3x2xf32>, dense<[[[[0.0114758285,-0.08620484],[0.4620972,-0.06310123],[-0.04197149,0.35688764]],[[0.4273283,-0.16024922],[-1.16229,-0.18149292],[0.40334037,-0.25170708]],[[-0.48808473,-0.16616644],[-0.59829676,-0.38146734],[-2.2755153,-1.2514648]],[[0.0,0.0],[-1.7093132,0.48074764],[-1.9878368,0.74853563]]]]> : tensor<1x4x3x2xf32>, dense<[[[[1.2295303],[0.9908085]],[[4.6787934],[1.1637185]]],[[[-1.2171478],[-2.4717343]],[[0.6860577],[-1.6797677]]]]> : tensor<2x2x2x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x4x3x2xf32>, %arg1: tensor<2x2x2x1xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.DepthwiseConv2dNative"(%arg0, %arg1) <{data_format = "NHWC", dilations = [1, 2, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1]}> : (tensor<1x4x3x2xf32>, tensor<2x2x2x1xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[1, 4, 3, 2]> : tensor<4xi32>}> {_class = ["loc:@DepthwiseConv2dNative"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<[2, 2, 2, 1]> : tensor<4xi32>}> {_class = ["loc:@DepthwiseConv2dNative"]} : () -> tensor<4xi32>
%cst_1 = "tf.Const"() <{value = dense<[1, 4, 3, 2]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_2 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%3 = "tf.Fill"(%cst_1, %cst_2) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%4 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%3, %4) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.DepthwiseConv2dNativeBackpropFilter"(%arg0, %cst_0, %5) <{data_format = "NHWC", dilations = [1, 2, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1]}> {_class = ["loc:@DepthwiseConv2dNative"]} : (tensor<1x4x3x2xf32>, tensor<4xi32>, tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.DepthwiseConv2dNativeBackpropInput"(%cst, %arg1, %5) <{data_format = "NHWC", dilations = [1, 2, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1]}> {_class = ["loc:@DepthwiseConv2dNative"]} : (tensor<4xi32>, tensor<2x2x2x1xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %8, %6 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "DepthwiseConv2dNative and its gradients",
  case.inputs = [dense<[[[[1.125,-2.0],[-0.75,2.0],[-1.0,0.0],[1.5,0.625]],[[1.625,-1.375],[0.0,0.5],[-0.625,0.25],[2.0,1.0]],[[-0.75,-1.75],[-1.25,-1.0],[1.625,-1.0],[1.25,-0.875]]],[[[0.75,0.125],[1.875,0.25],[1.75,1.875],[1.0,0.5]],[[1.5,2.0],[-1.0,0.25],[-1.5,-1.625],[0.75,-1.875]],[[0.875,1.375],[-1.375,0.75],[-0.375,1.625],[1.75,0.375]]]]> : tensor<2x3x4x2xf32>, dense<[[[[0.25,0.875],[0.375,1.0]],[[-1.25,1.125],[0.125,1.0]],[[0.125,-0.75],[-1.75,0.125]]],[[[2.0,-1.875],[0.25,-0.25]],[[-2.0,0.125],[1.125,1.0]],[[2.0,0.125],[0.375,1.875]]]]> : tensor<2x3x2x2xf32>],
  case.expected = [dense<[[[[3.09375,-2.234375,-0.1875,1.3125]]],[[[0.0625,-1.671875,-3.03125,-2.6875]]]]> : tensor<2x1x1x4xf32>, dense<[[[[-0.7886615,0.62386125],[0.5556372,0.37824294],[0.33709803,-1.687399],[0.0,0.0]],[[-0.842824,0.1817599],[1.920719,1.3607162],[-2.074704,0.8473658],[0.0,0.0]],[[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0]]],[[[0.16121857,-1.2713788],[-1.3610795,-1.0228992],[0.20043592,1.6270248],[0.0,0.0]],[[2.185295,-0.023814753],[-2.0087085,-2.0168176],[1.9834818,-2.0577059],[0.0,0.0]],[[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0]]]]> : tensor<2x3x4x2xf32>, dense<[[[[-0.37517715,-0.7686125],[-2.0891864,-0.62319994]],[[2.620481,0.27275506],[1.716467,0.28620267]],[[2.745439,0.4393534],[-1.863597,-1.6849864]]],[[[-0.1260693,-1.1522624],[-3.3387375,-2.1485403]],[[-0.99804753,0.10090664],[0.24275705,-0.09694797]],[[-0.8727864,0.5363225],[1.8607358,1.5241799]]]]> : tensor<2x3x2x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x3x4x2xf32>, %arg1: tensor<2x3x2x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.DepthwiseConv2dNative"(%arg0, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "VALID", strides = [1, 2, 2, 1]}> : (tensor<2x3x4x2xf32>, tensor<2x3x2x2xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[2, 3, 4, 2]> : tensor<4xi32>}> {_class = ["loc:@DepthwiseConv2dNative"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<[2, 3, 2, 2]> : tensor<4xi32>}> {_class = ["loc:@DepthwiseConv2dNative"]} : () -> tensor<4xi32>
%cst_1 = "tf.Const"() <{value = dense<[2, 1, 1, 4]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_2 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%3 = "tf.Fill"(%cst_1, %cst_2) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%4 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%3, %4) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.DepthwiseConv2dNativeBackpropFilter"(%arg0, %cst_0, %5) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "VALID", strides = [1, 2, 2, 1]}> {_class = ["loc:@DepthwiseConv2dNative"]} : (tensor<2x3x4x2xf32>, tensor<4xi32>, tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.DepthwiseConv2dNativeBackpropInput"(%cst, %arg1, %5) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "VALID", strides = [1, 2, 2, 1]}> {_class = ["loc:@DepthwiseConv2dNative"]} : (tensor<4xi32>, tensor<2x3x2x2xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %8, %6 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Conv3D and its gradients",
  case.inputs = [dense<[[[[[-0.75],[1.25],[-1.25]],[[-0.625],[0.75],[0.375]]],[[[-1.25],[0.625],[0.375]],[[1.75],[0.375],[1.625]]],[[[1.875],[-1.75],[-1.75]],[[0.0],[0.0],[0.25]]]]]> : tensor<1x3x2x3x1xf32>, dense<[[[[[1.0,-0.75]],[[-1.375,0.75]]]],[[[[-0.5,1.75]],[[-1.75,0.875]]]]]> : tensor<2x1x2x1x2xf32>],
  case.expected = [dense<[[[[[-2.9375,-0.140625],[2.0,-0.453125]],[[-3.1875,4.421875],[-2.796875,1.796875]]]]]> : tensor<1x1x2x2x2xf32>, dense<[[[[[-1.7218417],[0.9985993],[1.2465144]],[[-0.7841129],[0.38566524],[1.1259918]]],[[[2.2223477],[4.361511],[1.5149549]],[[-0.0018050522],[1.5758266],[1.4509112]]],[[[0.0],[0.0],[0.0]],[[0.0],[0.0],[0.0]]]]]> : tensor<1x3x2x3x1xf32>, dense<[[[[[0.1327138,0.39216748]],[[-1.8060219,-0.18508619]]]],[[[[-1.1371306,-1.2610711]],[[-2.672091,0.4843136]]]]]> : tensor<2x1x2x1x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x3x2x3x1xf32>, %arg1: tensor<2x1x2x1x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.Conv3D"(%arg0, %arg1) <{data_format = "NDHWC", dilations = [1, 1, 1, 1, 1], padding = "VALID", strides = [1, 2, 1, 1, 1]}> : (tensor<1x3x2x3x1xf32>, tensor<2x1x2x1x2xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%3:2 = "tf.ShapeN"(%arg0, %arg1) {_class = ["loc:@Conv3D"]} : (tensor<1x3x2x3x1xf32>, tensor<2x1x2x1x2xf32>) -> (tensor<*xi32>, tensor<*xi32>)
%cst = "tf.Const"() <{value = dense<[1, 1, 2, 2, 2]> : tensor<5xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<5xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%4 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<5xi32>, tensor<f32>) -> tensor<*xf32>
%5 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.Mul"(%4, %5) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.Conv3DBackpropFilterV2"(%arg0, %3#1, %6) <{data_format = "NDHWC", dilations = [1, 1, 1, 1, 1], padding = "VALID", strides = [1, 2, 1, 1, 1]}> {_class = ["loc:@Conv3D"]} : (tensor<1x3x2x3x1xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
%9 = "tf.Conv3DBackpropInputV2"(%3#0, %arg1, %6) <{data_format = "NDHWC", dilations = [1, 1, 1, 1, 1], padding = "VALID", strides = [1, 2, 1, 1, 1]}> {_class = ["loc:@Conv3D"]} : (tensor<*xi32>, tensor<2x1x2x1x2xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %9, %7 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "DepthwiseConv2dNative and its gradients",
  case.inputs = [dense<[[[[0.875,-1.0],[-1.75,-0.75],[-0.375,2.0],[1.5,-1.125]],[[-0.125,0.375],[1.75,-1.5],[1.125,1.75],[1.75,-0.875]],[[-1.5,0.375],[-1.75,-1.5],[-1.75,-1.25],[1.5,0.75]]],[[[0.5,2.0],[0.0,-1.875],[-1.375,-1.0],[0.75,-0.625]],[[-0.75,-1.625],[0.875,-2.0],[-0.125,1.0],[0.0,0.75]],[[1.25,-1.125],[-1.625,-1.875],[0.375,-1.0],[-1.25,1.0]]]]> : tensor<2x3x4x2xf32>, dense<[[[[1.25,1.875],[0.0,0.125]],[[2.0,0.0],[-1.25,-1.0]],[[1.875,-1.875],[1.25,0.625]]],[[[-0.125,1.375],[1.25,-0.25]],[[0.375,1.125],[0.625,0.0]],[[1.75,1.625],[-1.75,0.25]]]]> : tensor<2x3x2x2xf32>],
  case.expected = [dense<[[[[-0.46875,5.96875,-0.09375,2.21875],[3.046875,2.8125,3.046875,0.9375]],[[-8.65625,0.46875,0.3125,0.765625],[0.8125,-3.28125,-0.9375,-0.90625]]],[[[-1.75,3.265625,-3.9375,2.15625],[-0.203125,-2.75,2.5,0.25]],[[-0.984375,1.640625,1.09375,1.109375],[-2.03125,0.703125,-1.25,-1.125]]]]> : tensor<2x2x2x4xf32>, dense<[[[[2.8982382,-0.07544451],[1.7842674,-0.6409548],[-3.129097,0.9412639],[-1.9910352,0.652592]],[[1.1960686,1.3953999],[1.4043927,0.62225544],[1.9297899,-3.2855525],[-1.437947,-0.6221985]],[[0.7740824,0.09011868],[-1.4378693,-1.9104093],[-4.017891,1.717141],[1.3753711,-1.3564584]]],[[[-2.0834036,-0.069072194],[-0.3564921,1.4271235],[1.0176187,-1.0987928],[1.9588819,0.032517016]],[[-1.3421563,-0.73640156],[-1.1831999,-0.43727297],[-3.3177931,-0.15743765],[-0.67254984,-0.5007147]],[[0.56090736,0.055652656],[1.1067675,-1.0191679],[2.043271,0.90610695],[-0.8887091,-0.8253295]]]]> : tensor<2x3x4x2xf32>, dense<[[[[0.11813092,2.555338],[-4.7995663,-1.7194736]],[[-0.374071,-7.663712],[0.65668875,-0.8051119]],[[1.3761928,-0.57957566],[1.0422369,-2.0009427]]],[[[-1.2202196,-0.32372326],[-1.0330365,2.6761763]],[[-0.3368871,-0.86016655],[0.17608076,2.2193441]],[[1.0259312,1.1938823],[1.0426784,-1.6088006]]]]> : tensor<2x3x2x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x3x4x2xf32>, %arg1: tensor<2x3x2x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.DepthwiseConv2dNative"(%arg0, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 2, 2, 1]}> : (tensor<2x3x4x2xf32>, tensor<2x3x2x2xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[2, 3, 4, 2]> : tensor<4xi32>}> {_class = ["loc:@DepthwiseConv2dNative"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<[2, 3, 2, 2]> : tensor<4xi32>}> {_class = ["loc:@DepthwiseConv2dNative"]} : () -> tensor<4xi32>
%cst_1 = "tf.Const"() <{value = dense<[2, 2, 2, 4]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_2 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%3 = "tf.Fill"(%cst_1, %cst_2) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%4 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%3, %4) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.DepthwiseConv2dNativeBackpropFilter"(%arg0, %cst_0, %5) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 2, 2, 1]}> {_class = ["loc:@DepthwiseConv2dNative"]} : (tensor<2x3x4x2xf32>, tensor<4xi32>, tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.DepthwiseConv2dNativeBackpropInput"(%cst, %arg1, %5) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 2, 2, 1]}> {_class = ["loc:@DepthwiseConv2dNative"]} : (tensor<4xi32>, tensor<2x3x2x2xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %8, %6 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Conv3D and its gradients",
  case.inputs = [dense<[[[[[1.375],[-1.75],[-0.5]],[[0.0],[-0.75],[0.75]]],[[[2.0],[-0.5],[1.125]],[[-1.625],[0.0],[-2.0]]],[[[-0.375],[-2.0],[1.5]],[[1.875],[-1.75],[1.25]]]]]> : tensor<1x3x2x3x1xf32>, dense<[[[[[0.875,-0.875]],[[1.25,1.875]]]],[[[[1.25,0.75]],[[-0.75,0.5]]]]]> : tensor<2x1x2x1x2xf32>],
  case.expected = [dense<[[[[[1.890625,-3.234375],[-3.625,0.78125],[0.96875,1.28125]],[[-2.96875,-2.625],[1.78125,1.0625],[-1.84375,-2.15625]]],[[[-2.828125,-3.421875],[0.125,4.5625],[1.3125,-1.3125]],[[-0.546875,-4.921875],[0.03125,3.875],[1.09375,-1.09375]]]]]> : tensor<1x2x2x3x2xf32>, dense<[[[[[0.59613305],[-3.6559591],[0.47025427]],[[-0.10114358],[-3.4703448],[0.89903915]]],[[[-1.139779],[-0.83629143],[1.94113]],[[-1.8835052],[0.40795907],[-0.35138178]]],[[[0.008493982],[-1.9920847],[0.96025646]],[[0.565422],[2.9822204],[-0.14354372]]]]]> : tensor<1x3x2x3x1xf32>, dense<[[[[[-0.02967608,-0.22774303]],[[4.720519,2.8100183]]]],[[[[2.590963,0.4928969]],[[-0.42108428,0.32325822]]]]]> : tensor<2x1x2x1x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x3x2x3x1xf32>, %arg1: tensor<2x1x2x1x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.Conv3D"(%arg0, %arg1) <{data_format = "NDHWC", dilations = [1, 1, 1, 1, 1], padding = "SAME", strides = [1, 2, 1, 1, 1]}> : (tensor<1x3x2x3x1xf32>, tensor<2x1x2x1x2xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%3:2 = "tf.ShapeN"(%arg0, %arg1) {_class = ["loc:@Conv3D"]} : (tensor<1x3x2x3x1xf32>, tensor<2x1x2x1x2xf32>) -> (tensor<*xi32>, tensor<*xi32>)
%cst = "tf.Const"() <{value = dense<[1, 2, 2, 3, 2]> : tensor<5xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<5xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%4 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<5xi32>, tensor<f32>) -> tensor<*xf32>
%5 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.Mul"(%4, %5) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.Conv3DBackpropFilterV2"(%arg0, %3#1, %6) <{data_format = "NDHWC", dilations = [1, 1, 1, 1, 1], padding = "SAME", strides = [1, 2, 1, 1, 1]}> {_class = ["loc:@Conv3D"]} : (tensor<1x3x2x3x1xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
%9 = "tf.Conv3DBackpropInputV2"(%3#0, %arg1, %6) <{data_format = "NDHWC", dilations = [1, 1, 1, 1, 1], padding = "SAME", strides = [1, 2, 1, 1, 1]}> {_class = ["loc:@Conv3D"]} : (tensor<*xi32>, tensor<2x1x2x1x2xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %9, %7 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Conv2D and its gradients",
  case.inputs = [dense<> : tensor<0x2x2x1xf32>, dense<[[[[1.25,0.875]]]]> : tensor<1x1x1x2xf32>],
  case.expected = [dense<> : tensor<0x2x2x2xf32>, dense<> : tensor<0x2x2x1xf32>, dense<[[[[0.0,0.0]]]]> : tensor<1x1x1x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<0x2x2x1xf32>, %arg1: tensor<1x1x1x2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.Conv2D"(%arg0, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> : (tensor<0x2x2x1xf32>, tensor<1x1x1x2xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%3:2 = "tf.ShapeN"(%arg0, %arg1) {_class = ["loc:@Conv2D"]} : (tensor<0x2x2x1xf32>, tensor<1x1x1x2xf32>) -> (tensor<*xi32>, tensor<*xi32>)
%cst = "tf.Const"() <{value = dense<[0, 2, 2, 2]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%4 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%5 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.Mul"(%4, %5) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.Conv2DBackpropFilter"(%arg0, %3#1, %6) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> {_class = ["loc:@Conv2D"]} : (tensor<0x2x2x1xf32>, tensor<*xi32>, tensor<*xf32>) -> tensor<*xf32>
%9 = "tf.Conv2DBackpropInput"(%3#0, %arg1, %6) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "SAME", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> {_class = ["loc:@Conv2D"]} : (tensor<*xi32>, tensor<1x1x1x2xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %9, %7 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Conv2D",
  case.inputs = [dense<[[[[-1.125,-0.375,-0.625],[0.75,-0.375,-0.375]],[[0.125,0.375,-1.625],[1.75,-0.375,-1.375]]]]> : tensor<1x2x2x3xf32>, dense<[[[[-2.0],[-0.25]]]]> : tensor<1x1x2x1xf32>],
  case.expected = "error"} {
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<*xf32>) -> tensor<*xf32> {
%0 = "tf.Conv2D"(%arg0, %arg1) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "VALID", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Conv2DBackpropInput",
  case.inputs = [dense<[3,2]> : tensor<2xi32>, dense<[[[[1.0,-0.875]]],[[[1.5,-1.25]]]]> : tensor<2x1x1x2xf32>, dense<[[[[-1.5,-0.5],[0.875,-0.875]],[[1.375,-2.0],[2.0,-1.875]]]]> : tensor<1x2x2x2xf32>],
  case.expected = [dense<[[[[-1.0625],[1.640625]],[[1.5],[6.046875]],[[4.5625],[5.34375]]]]> : tensor<1x3x2x1xf32>]} {
func.func @main(%arg0: tensor<2xi32>, %arg1: tensor<2x1x1x2xf32>, %arg2: tensor<1x2x2x2xf32>) -> tensor<*xf32> {
%0 = "tf.Conv2DBackpropInput"(%arg0, %arg1, %arg2) <{data_format = "NHWC", dilations = [1, 1, 1, 1], explicit_paddings = [], padding = "VALID", strides = [1, 1, 1, 1], use_cudnn_on_gpu = true}> : (tensor<2xi32>, tensor<2x1x1x2xf32>, tensor<1x2x2x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Conv",
  case.inputs = [dense<[[[[[1.375],[-2.0]],[[-0.375],[-0.75]]]],[[[[2.0],[0.625]],[[2.0],[-0.375]]]]]> : tensor<2x1x2x2x1xf32>, dense<[[[[0.0,0.0]]],[[[1.0,0.0]]]]> : tensor<2x1x1x2xf32>],
  case.expected = [dense<[[[[[-0.375,0.0],[-0.75,0.0]]]],[[[[2.0,0.0],[-0.375,0.0]]]]]> : tensor<2x1x1x2x2xf32>]} {
func.func @main(%arg0: tensor<2x1x2x2x1xf32>, %arg1: tensor<2x1x1x2xf32>) -> tensor<*xf32> {
%0 = "tf.Conv"(%arg0, %arg1) <{batch_dims = 2 : i64, data_format = "CHANNELS_LAST", dilations = [], explicit_paddings = [], groups = 1 : i64, padding = "VALID", strides = [1, 1, 1, 1]}> : (tensor<2x1x2x2x1xf32>, tensor<2x1x1x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPool and its gradients",
  case.inputs = [dense<[[[[0.75,-2.75],[0.25,-0.5],[-1.75,-0.75]],[[1.25,2.75],[-2.5,1.75],[0.5,-1.25]],[[-2.25,2.25],[2.5,-3.0],[-0.25,0.0]],[[1.5,2.0],[-2.0,-1.5],[-1.0,1.0]]]]> : tensor<1x4x3x2xf32>],
  case.expected = [dense<[[[[2.5,2.75]]]]> : tensor<1x1x1x2xf32>, dense<[[[[0.0,0.0],[0.0,0.0],[0.0,0.0]],[[0.0,-0.9243024],[0.0,0.0],[0.0,0.0]],[[0.0,0.0],[-0.8011436,0.0],[0.0,0.0]],[[0.0,0.0],[0.0,0.0],[0.0,0.0]]]]> : tensor<1x4x3x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x4x3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.MaxPool"(%arg0) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 3, 2, 1], padding = "VALID", strides = [1, 2, 2, 1]}> : (tensor<1x4x3x2xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[1, 1, 1, 2]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%3 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%4 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%3, %4) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.MaxPoolGrad"(%arg0, %0, %5) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 3, 2, 1], padding = "VALID", strides = [1, 2, 2, 1]}> {_class = ["loc:@MaxPool"]} : (tensor<1x4x3x2xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPool3D and its gradients",
  case.inputs = [dense<[[[[[-2.0],[0.5]],[[-2.25],[-2.5]],[[-3.0],[1.25]]],[[[1.0],[-0.5]],[[-1.75],[-2.75]],[[-1.0],[-1.25]]],[[[0.75],[-1.5]],[[-0.25],[0.0]],[[-0.75],[0.25]]]]]> : tensor<1x3x3x2x1xf32>],
  case.expected = [dense<[[[[[1.0],[0.5]]],[[[1.0],[0.0]]]]]> : tensor<1x2x1x2x1xf32>, dense<[[[[[0.0],[0.87758255]],[[0.0],[0.0]],[[0.0],[0.0]]],[[[1.0806046],[0.0]],[[0.0],[0.0]],[[0.0],[0.0]]],[[[0.0],[0.0]],[[0.0],[1.0]],[[0.0],[0.0]]]]]> : tensor<1x3x3x2x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x3x3x2x1xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.MaxPool3D"(%arg0) <{data_format = "NDHWC", ksize = [1, 2, 2, 1, 1], padding = "VALID", strides = [1, 1, 2, 1, 1]}> : (tensor<1x3x3x2x1xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[1, 2, 1, 2, 1]> : tensor<5xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<5xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%3 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<5xi32>, tensor<f32>) -> tensor<*xf32>
%4 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%3, %4) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.MaxPool3DGrad"(%arg0, %0, %5) <{data_format = "NDHWC", ksize = [1, 2, 2, 1, 1], padding = "VALID", strides = [1, 1, 2, 1, 1]}> {_class = ["loc:@MaxPool3D"]} : (tensor<1x3x3x2x1xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "AvgPool and its gradients",
  case.inputs = [dense<[[[[1.75,2.75],[0.0,1.25],[-0.5,0.25]],[[-2.75,2.25],[1.5,-1.0],[1.0,-1.75]],[[0.5,-0.25],[-1.5,-2.0],[-3.0,2.0]],[[0.75,-1.25],[-0.75,-2.5],[2.5,-2.25]]]]> : tensor<1x4x3x2xf32>],
  case.expected = [dense<[[[[-0.083333336,0.5]]]]> : tensor<1x1x1x2xf32>, dense<[[[[0.1660883,0.14626376],[0.1660883,0.14626376],[0.0,0.0]],[[0.1660883,0.14626376],[0.1660883,0.14626376],[0.0,0.0]],[[0.1660883,0.14626376],[0.1660883,0.14626376],[0.0,0.0]],[[0.0,0.0],[0.0,0.0],[0.0,0.0]]]]> : tensor<1x4x3x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x4x3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.AvgPool"(%arg0) <{data_format = "NHWC", ksize = [1, 3, 2, 1], padding = "VALID", strides = [1, 2, 2, 1]}> : (tensor<1x4x3x2xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[1, 4, 3, 2]> : tensor<4xi32>}> {_class = ["loc:@AvgPool"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<[1, 1, 1, 2]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_1 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%3 = "tf.Fill"(%cst_0, %cst_1) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%4 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%3, %4) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.AvgPoolGrad"(%cst, %5) <{data_format = "NHWC", ksize = [1, 3, 2, 1], padding = "VALID", strides = [1, 2, 2, 1]}> {_class = ["loc:@AvgPool"]} : (tensor<4xi32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "AvgPool3D and its gradients",
  case.inputs = [dense<[[[[[-1.75],[0.0]],[[-0.75],[0.25]],[[-1.0],[0.5]]],[[[-2.75],[-2.0]],[[-3.0],[-2.5]],[[-1.25],[-1.5]]],[[[-0.5],[1.25]],[[1.0],[-0.25]],[[-2.25],[0.75]]]]]> : tensor<1x3x3x2x1xf32>],
  case.expected = [dense<[[[[[-2.0625],[-1.0625]]],[[[-1.3125],[-0.875]]]]]> : tensor<1x2x1x2x1xf32>, dense<[[[[[-0.118032105],[0.121672414]],[[-0.118032105],[0.121672414]],[[0.0],[0.0]]],[[[-0.054173663],[0.28192163]],[[-0.054173663],[0.28192163]],[[0.0],[0.0]]],[[[0.06385844],[0.16024922]],[[0.06385844],[0.16024922]],[[0.0],[0.0]]]]]> : tensor<1x3x3x2x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x3x3x2x1xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.AvgPool3D"(%arg0) <{data_format = "NDHWC", ksize = [1, 2, 2, 1, 1], padding = "VALID", strides = [1, 1, 2, 1, 1]}> : (tensor<1x3x3x2x1xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[1, 3, 3, 2, 1]> : tensor<5xi32>}> {_class = ["loc:@AvgPool3D"]} : () -> tensor<5xi32>
%cst_0 = "tf.Const"() <{value = dense<[1, 2, 1, 2, 1]> : tensor<5xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<5xi32>
%cst_1 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%3 = "tf.Fill"(%cst_0, %cst_1) {_class = ["loc:@Sin"]} : (tensor<5xi32>, tensor<f32>) -> tensor<*xf32>
%4 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%3, %4) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.AvgPool3DGrad"(%cst, %5) <{data_format = "NDHWC", ksize = [1, 2, 2, 1, 1], padding = "VALID", strides = [1, 1, 2, 1, 1]}> {_class = ["loc:@AvgPool3D"]} : (tensor<5xi32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPool and its gradients",
  case.inputs = [dense<[[[[-1.0,2.75],[-2.75,2.0],[-1.75,1.0]],[[-2.5,0.5],[-1.5,0.25],[0.0,-3.0]],[[2.25,2.5],[-2.25,1.25],[0.75,1.5]],[[1.75,-1.25],[-0.75,-2.0],[-0.5,-0.25]]]]> : tensor<1x4x3x2xf32>],
  case.expected = [dense<[[[[2.25,2.75],[0.75,1.5]],[[2.25,2.5],[0.75,1.5]]]]> : tensor<1x2x2x2xf32>, dense<[[[[0.0,-0.9243024],[0.0,0.0],[0.0,0.0]],[[0.0,0.0],[0.0,0.0],[0.0,0.0]],[[-1.2563473,-0.8011436],[0.0,0.0],[1.4633777,0.1414744]],[[0.0,0.0],[0.0,0.0],[0.0,0.0]]]]> : tensor<1x4x3x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x4x3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.MaxPool"(%arg0) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 3, 2, 1], padding = "SAME", strides = [1, 2, 2, 1]}> : (tensor<1x4x3x2xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[1, 2, 2, 2]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%3 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%4 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%3, %4) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.MaxPoolGrad"(%arg0, %0, %5) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 3, 2, 1], padding = "SAME", strides = [1, 2, 2, 1]}> {_class = ["loc:@MaxPool"]} : (tensor<1x4x3x2xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPool3D and its gradients",
  case.inputs = [dense<[[[[[-0.5],[-2.75]],[[-0.25],[0.75]],[[1.0],[0.25]]],[[[-3.0],[-0.75]],[[-1.75],[0.0]],[[-1.25],[-1.0]]],[[[-2.0],[0.5]],[[-2.25],[-2.5]],[[-1.5],[1.25]]]]]> : tensor<1x3x3x2x1xf32>],
  case.expected = [dense<[[[[[-0.25],[0.75]],[[1.0],[0.25]]],[[[-1.75],[0.5]],[[-1.25],[1.25]]],[[[-2.0],[0.5]],[[-1.5],[1.25]]]]]> : tensor<1x3x2x2x1xf32>, dense<[[[[[0.0],[0.0]],[[0.9689124],[0.73168886]],[[0.5403023],[0.9689124]]],[[[0.0],[0.0]],[[-0.17824605],[0.0]],[[0.31532237],[0.0]]],[[[-0.41614684],[1.7551651]],[[0.0],[0.0]],[[0.0707372],[0.63064474]]]]]> : tensor<1x3x3x2x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x3x3x2x1xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.MaxPool3D"(%arg0) <{data_format = "NDHWC", ksize = [1, 2, 2, 1, 1], padding = "SAME", strides = [1, 1, 2, 1, 1]}> : (tensor<1x3x3x2x1xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[1, 3, 2, 2, 1]> : tensor<5xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<5xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%3 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<5xi32>, tensor<f32>) -> tensor<*xf32>
%4 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%3, %4) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.MaxPool3DGrad"(%arg0, %0, %5) <{data_format = "NDHWC", ksize = [1, 2, 2, 1, 1], padding = "SAME", strides = [1, 1, 2, 1, 1]}> {_class = ["loc:@MaxPool3D"]} : (tensor<1x3x3x2x1xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "AvgPool and its gradients",
  case.inputs = [dense<[[[[1.0,2.0],[1.25,-0.25],[0.75,-2.25]],[[-2.0,-1.5],[1.5,1.75],[-0.5,0.25]],[[-1.0,-2.5],[-1.75,2.25],[-1.25,2.75]],[[0.5,-0.75],[-2.75,2.5],[-3.0,0.0]]]]> : tensor<1x4x3x2xf32>],
  case.expected = [dense<[[[[-0.16666667,0.29166666],[-0.33333334,0.25]],[[-1.25,0.375],[-2.125,1.375]]]]> : tensor<1x2x2x2xf32>, dense<[[[[0.16435722,0.15962766],[0.16435722,0.15962766],[0.31498566,0.3229708]],[[0.16435722,0.15962766],[0.16435722,0.15962766],[0.31498566,0.3229708]],[[0.24318781,0.39225456],[0.24318781,0.39225456],[0.051852494,0.42024466]],[[0.07883059,0.2326269],[0.07883059,0.2326269],[-0.26313317,0.09727386]]]]> : tensor<1x4x3x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x4x3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.AvgPool"(%arg0) <{data_format = "NHWC", ksize = [1, 3, 2, 1], padding = "SAME", strides = [1, 2, 2, 1]}> : (tensor<1x4x3x2xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[1, 4, 3, 2]> : tensor<4xi32>}> {_class = ["loc:@AvgPool"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<[1, 2, 2, 2]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_1 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%3 = "tf.Fill"(%cst_0, %cst_1) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%4 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%3, %4) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.AvgPoolGrad"(%cst, %5) <{data_format = "NHWC", ksize = [1, 3, 2, 1], padding = "SAME", strides = [1, 2, 2, 1]}> {_class = ["loc:@AvgPool"]} : (tensor<4xi32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "AvgPool3D and its gradients",
  case.inputs = [dense<[[[[[1.25],[0.0]],[[-0.25],[1.0]],[[-2.5],[-2.0]]],[[[-0.75],[-0.5]],[[0.75],[0.5]],[[-3.0],[-1.25]]],[[[-2.75],[0.25]],[[-2.25],[-1.75]],[[-1.5],[-1.0]]]]]> : tensor<1x3x3x2x1xf32>],
  case.expected = [dense<[[[[[0.25],[0.25]],[[-2.75],[-1.625]]],[[[-1.25],[-0.375]],[[-2.25],[-1.125]]],[[[-2.5],[-0.75]],[[-1.5],[-1.0]]]]]> : tensor<1x3x2x2x1xf32>, dense<[[[[[0.2422281],[0.2422281]],[[0.2422281],[0.2422281]],[[-0.4621512],[-0.027088568]]],[[[0.3210587],[0.474855]],[[0.3210587],[0.474855]],[[-0.776238],[0.18849969]]],[[[-0.3217412],[0.59847134]],[[-0.3217412],[0.59847134]],[[-0.24334963],[0.75589055]]]]]> : tensor<1x3x3x2x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x3x3x2x1xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.AvgPool3D"(%arg0) <{data_format = "NDHWC", ksize = [1, 2, 2, 1, 1], padding = "SAME", strides = [1, 1, 2, 1, 1]}> : (tensor<1x3x3x2x1xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[1, 3, 3, 2, 1]> : tensor<5xi32>}> {_class = ["loc:@AvgPool3D"]} : () -> tensor<5xi32>
%cst_0 = "tf.Const"() <{value = dense<[1, 3, 2, 2, 1]> : tensor<5xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<5xi32>
%cst_1 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%3 = "tf.Fill"(%cst_0, %cst_1) {_class = ["loc:@Sin"]} : (tensor<5xi32>, tensor<f32>) -> tensor<*xf32>
%4 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%3, %4) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.AvgPool3DGrad"(%cst, %5) <{data_format = "NDHWC", ksize = [1, 2, 2, 1, 1], padding = "SAME", strides = [1, 1, 2, 1, 1]}> {_class = ["loc:@AvgPool3D"]} : (tensor<5xi32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPool and its gradients",
  case.inputs = [dense<[[[[-0.25],[-2.0],[-1.75]],[[-0.5],[-1.0],[-0.75]],[[-3.0],[-2.5],[-1.25]],[[-1.5],[-2.25],[-2.75]]]]> : tensor<1x4x3x1xf32>],
  case.expected = [dense<[[[[-0.25],[-0.75]],[[-0.5],[-0.75]]]]> : tensor<1x2x2x1xf32>, dense<[[[[0.9689124],[0.0],[0.0]],[[0.87758255],[0.0],[1.4633777]],[[0.0],[0.0],[0.0]],[[0.0],[0.0],[0.0]]]]> : tensor<1x4x3x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x4x3x1xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.MaxPool"(%arg0) <{data_format = "NHWC", explicit_paddings = [0, 0, 1, 0, 0, 1, 0, 0], ksize = [1, 3, 2, 1], padding = "EXPLICIT", strides = [1, 2, 2, 1]}> : (tensor<1x4x3x1xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[1, 2, 2, 1]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%3 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%4 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%3, %4) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.MaxPoolGrad"(%arg0, %0, %5) <{data_format = "NHWC", explicit_paddings = [0, 0, 1, 0, 0, 1, 0, 0], ksize = [1, 3, 2, 1], padding = "EXPLICIT", strides = [1, 2, 2, 1]}> {_class = ["loc:@MaxPool"]} : (tensor<1x4x3x1xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPool and its gradients",
  case.inputs = [dense<[[[[0.0],[-0.0]],[[-0.0],[-0.0]],[[0.0],[-0.0]]]]> : tensor<1x3x2x1xf32>],
  case.expected = [dense<[[[[0.0]],[[-0.0]]]]> : tensor<1x2x1x1xf32>, dense<[[[[1.0],[0.0]],[[1.0],[0.0]],[[0.0],[0.0]]]]> : tensor<1x3x2x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x3x2x1xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.MaxPool"(%arg0) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 3, 2, 1], padding = "SAME", strides = [1, 2, 2, 1]}> : (tensor<1x3x2x1xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[1, 2, 1, 1]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%3 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%4 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%3, %4) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.MaxPoolGrad"(%arg0, %0, %5) <{data_format = "NHWC", explicit_paddings = [], ksize = [1, 3, 2, 1], padding = "SAME", strides = [1, 2, 2, 1]}> {_class = ["loc:@MaxPool"]} : (tensor<1x3x2x1xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPoolV2 and its gradients",
  case.inputs = [dense<[[[[-1.5],[-0.25],[-1.75]],[[-3.0],[-2.5],[-2.75]],[[-1.0],[-0.75],[-2.0]],[[-1.25],[-0.5],[-2.25]]]]> : tensor<1x4x3x1xf32>, dense<[1,3,2,1]> : tensor<4xi32>, dense<[1,2,2,1]> : tensor<4xi32>],
  case.expected = [dense<[[[[-0.25],[-1.75]],[[-0.5],[-2.0]]]]> : tensor<1x2x2x1xf32>, dense<[[[[0.0],[0.9689124],[-0.17824605]],[[0.0],[0.0],[0.0]],[[0.0],[0.0],[-0.41614684]],[[0.0],[0.87758255],[0.0]]]]> : tensor<1x4x3x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x4x3x1xf32>, %arg1: tensor<4xi32>, %arg2: tensor<4xi32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.MaxPoolV2"(%arg0, %arg1, %arg2) <{data_format = "NHWC", padding = "SAME"}> : (tensor<1x4x3x1xf32>, tensor<4xi32>, tensor<4xi32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%3 = "tf.Shape"(%2) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xi32>
%cst = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%4 = "tf.Fill"(%3, %cst) {_class = ["loc:@Sin"]} : (tensor<*xi32>, tensor<f32>) -> tensor<*xf32>
%5 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.Mul"(%4, %5) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.MaxPoolGradV2"(%arg0, %0, %6, %arg1, %arg2) <{data_format = "NHWC", padding = "SAME"}> {_class = ["loc:@MaxPoolV2"]} : (tensor<1x4x3x1xf32>, tensor<*xf32>, tensor<*xf32>, tensor<4xi32>, tensor<4xi32>) -> tensor<*xf32>
return %0, %7 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPool and its gradients",
  case.inputs = [dense<[[[[-2.25,-0.75],[-3.0,-2.5],[-1.25,-1.75]],[[-2.0,-0.5],[-2.75,-0.25],[-1.0,-1.5]]]]> : tensor<1x2x3x2xf32>],
  case.expected = [dense<[[[[-0.75,-0.75],[-1.25,-1.75]],[[-0.25,-0.25],[-1.0,-1.5]]]]> : tensor<1x2x2x2xf32>, dense<[[[[0.0,1.4633777],[0.0,0.0],[0.31532237,-0.17824605]],[[0.0,0.0],[0.0,1.9378248],[0.5403023,0.0707372]]]]> : tensor<1x2x3x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x2x3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.MaxPool"(%arg0) <{data_format = "NCHW", explicit_paddings = [], ksize = [1, 1, 2, 2], padding = "SAME", strides = [1, 1, 2, 1]}> : (tensor<1x2x3x2xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[1, 2, 2, 2]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%3 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%4 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%3, %4) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.MaxPoolGrad"(%arg0, %0, %5) <{data_format = "NCHW", explicit_paddings = [], ksize = [1, 1, 2, 2], padding = "SAME", strides = [1, 1, 2, 1]}> {_class = ["loc:@MaxPool"]} : (tensor<1x2x3x2xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "AvgPool and its gradients",
  case.inputs = [dense<[[[[-3.0,-1.75],[-0.75,-2.0],[-2.5,-2.75]],[[-2.25,-0.5],[-1.0,-0.25],[-1.25,-1.5]]]]> : tensor<1x2x3x2xf32>],
  case.expected = [dense<[[[[-1.875,-1.875],[-2.625,-2.75]],[[-1.0,-0.375],[-1.375,-1.5]]]]> : tensor<1x2x2x2xf32>, dense<[[[[-0.07488338,-0.22465014],[-0.07488338,-0.22465014],[-0.4347536,-1.359056]],[[0.13507557,0.6003294],[0.13507557,0.6003294],[0.09727386,0.16801105]]]]> : tensor<1x2x3x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x2x3x2xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.AvgPool"(%arg0) <{data_format = "NCHW", ksize = [1, 1, 2, 2], padding = "SAME", strides = [1, 1, 2, 1]}> : (tensor<1x2x3x2xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[1, 2, 3, 2]> : tensor<4xi32>}> {_class = ["loc:@AvgPool"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<[1, 2, 2, 2]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_1 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%3 = "tf.Fill"(%cst_0, %cst_1) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%4 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%3, %4) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.AvgPoolGrad"(%cst, %5) <{data_format = "NCHW", ksize = [1, 1, 2, 2], padding = "SAME", strides = [1, 1, 2, 1]}> {_class = ["loc:@AvgPool"]} : (tensor<4xi32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %6 : tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPoolGradGrad",
  case.inputs = [dense<[[[[-2.0],[-0.75],[-2.75]],[[-2.25],[-1.75],[-0.25]],[[-2.5],[-1.5],[-0.5]],[[-1.25],[-3.0],[-1.0]]]]> : tensor<1x4x3x1xf32>, dense<[[[[-0.75],[-0.25]],[[-1.25],[-0.5]]]]> : tensor<1x2x2x1xf32>, dense<[[[[1.0],[1.25],[0.125]],[[0.375],[-0.125],[0.5]],[[-0.875],[-0.125],[-1.125]],[[0.0],[0.75],[1.125]]]]> : tensor<1x4x3x1xf32>],
  case.expected = [dense<[[[[1.25],[0.5]],[[0.0],[-1.125]]]]> : tensor<1x2x2x1xf32>]} {
func.func @main(%arg0: tensor<1x4x3x1xf32>, %arg1: tensor<1x2x2x1xf32>, %arg2: tensor<1x4x3x1xf32>) -> tensor<*xf32> {
%0 = "tf.MaxPoolGradGrad"(%arg0, %arg1, %arg2) <{data_format = "NHWC", ksize = [1, 3, 2, 1], padding = "SAME", strides = [1, 2, 2, 1]}> : (tensor<1x4x3x1xf32>, tensor<1x2x2x1xf32>, tensor<1x4x3x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPoolGradGradV2",
  case.inputs = [dense<[[[[-2.0],[-0.75],[-2.75]],[[-2.25],[-1.75],[-0.25]],[[-2.5],[-1.5],[-0.5]],[[-1.25],[-3.0],[-1.0]]]]> : tensor<1x4x3x1xf32>, dense<[[[[-0.75],[-0.25]],[[-1.25],[-0.5]]]]> : tensor<1x2x2x1xf32>, dense<[[[[1.0],[1.25],[0.125]],[[0.375],[-0.125],[0.5]],[[-0.875],[-0.125],[-1.125]],[[0.0],[0.75],[1.125]]]]> : tensor<1x4x3x1xf32>, dense<[1,3,2,1]> : tensor<4xi32>, dense<[1,2,2,1]> : tensor<4xi32>],
  case.expected = [dense<[[[[1.25],[0.5]],[[0.0],[-1.125]]]]> : tensor<1x2x2x1xf32>]} {
func.func @main(%arg0: tensor<1x4x3x1xf32>, %arg1: tensor<1x2x2x1xf32>, %arg2: tensor<1x4x3x1xf32>, %arg3: tensor<4xi32>, %arg4: tensor<4xi32>) -> tensor<*xf32> {
%0 = "tf.MaxPoolGradGradV2"(%arg0, %arg1, %arg2, %arg3, %arg4) <{data_format = "NHWC", padding = "SAME"}> : (tensor<1x4x3x1xf32>, tensor<1x2x2x1xf32>, tensor<1x4x3x1xf32>, tensor<4xi32>, tensor<4xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "MaxPool3DGradGrad",
  case.inputs = [dense<[[[[[-3.0]],[[-2.25]]],[[[-1.75]],[[-2.5]]],[[[-2.0]],[[-2.75]]]]]> : tensor<1x3x2x1x1xf32>, dense<[[[[[-1.75]]],[[[-1.75]]]]]> : tensor<1x2x1x1x1xf32>, dense<[[[[[0.75]],[[-1.375]]],[[[-1.25]],[[-0.5]]],[[[2.0]],[[-2.0]]]]]> : tensor<1x3x2x1x1xf32>],
  case.expected = [dense<[[[[[-1.25]]],[[[-1.25]]]]]> : tensor<1x2x1x1x1xf32>]} {
func.func @main(%arg0: tensor<1x3x2x1x1xf32>, %arg1: tensor<1x2x1x1x1xf32>, %arg2: tensor<1x3x2x1x1xf32>) -> tensor<*xf32> {
%0 = "tf.MaxPool3DGradGrad"(%arg0, %arg1, %arg2) <{data_format = "NDHWC", ksize = [1, 2, 2, 1, 1], padding = "VALID", strides = [1, 1, 2, 1, 1]}> : (tensor<1x3x2x1x1xf32>, tensor<1x2x1x1x1xf32>, tensor<1x3x2x1x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "FusedBatchNorm and its gradients",
  case.inputs = [dense<[[[[-0.125,0.875],[-1.0,-0.75],[-1.375,-0.25]],[[0.875,1.125],[1.375,-1.25],[0.75,-1.0]]],[[[-0.5,-0.5],[0.25,0.375],[0.25,-1.75]],[[1.75,1.5],[-0.5,0.25],[-1.375,0.5]]]]> : tensor<2x2x3x2xf32>, dense<[0.75,-0.875]> : tensor<2xf32>, dense<[0.125,-1.75]> : tensor<2xf32>, dense<[1.375,1.5]> : tensor<2xf32>, dense<[1.5,2.375]> : tensor<2xf32>],
  case.expected = [dense<[[[[0.006880626,-2.605088],[-0.65458786,-1.1392229],[-0.93807435,-1.5902582]],[[0.7628446,-2.8306057],[1.1408266,-0.68818736],[0.6683491,-0.9137051]]],[[[-0.27660587,-1.3647406],[0.29036713,-2.1540525],[0.29036713,-0.23715198]],[[1.4243131,-3.1688824],[-0.27660587,-2.0412936],[-0.93807435,-2.2668114]]]]> : tensor<2x2x3x2xf32>, dense<[0.03125,-0.07291667]> : tensor<2xf32>, dense<[1.0628551,1.0155067]> : tensor<2xf32>, dense<[[[[0.18355404,0.07498872],[-0.04299095,-0.07010138],[-0.22579354,0.014766556]],[[0.054421946,0.0034468805],[-0.13675188,-0.07949924],[0.09122741,-0.08875248]]],[[[0.12470574,-0.032340817],[0.1820568,0.10649278],[0.1820568,0.05045994]],[[-0.31139952,-0.18613622],[0.12470574,0.09612336],[-0.22579354,0.11055213]]]]> : tensor<2x2x3x2xf32>, dense<[-1.26536,-8.000791]> : tensor<2xf32>, dense<[8.886736,-1.4977326]> : tensor<2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x2x3x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>, %arg4: tensor<2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%y, %batch_mean, %batch_variance, %reserve_space_1, %reserve_space_2 = "tf.FusedBatchNorm"(%arg0, %arg1, %arg2, %arg3, %arg4) <{data_format = "NHWC", epsilon = 0.00999999977 : f32, exponential_avg_factor = 1.000000e+00 : f32, is_training = true}> : (tensor<2x2x3x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%3 = "tf.Sin"(%y) : (tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.ZerosLike"(%batch_mean) {_class = ["loc:@FusedBatchNorm"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.ZerosLike"(%batch_variance) {_class = ["loc:@FusedBatchNorm"]} : (tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.ZerosLike"(%reserve_space_1) {_class = ["loc:@FusedBatchNorm"]} : (tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.ZerosLike"(%reserve_space_2) {_class = ["loc:@FusedBatchNorm"]} : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[2, 2, 3, 2]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%8 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%9 = "tf.Cos"(%y) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%10 = "tf.Mul"(%8, %9) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%x_backprop, %scale_backprop, %offset_backprop, %reserve_space_3, %reserve_space_4 = "tf.FusedBatchNormGrad"(%10, %arg0, %arg1, %reserve_space_1, %reserve_space_2) <{data_format = "NHWC", epsilon = 0.00999999977 : f32, is_training = true}> {_class = ["loc:@FusedBatchNorm"]} : (tensor<*xf32>, tensor<2x2x3x2xf32>, tensor<2xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
return %y, %batch_mean, %batch_variance, %x_backprop, %scale_backprop, %offset_backprop : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "FusedBatchNormV2 and its gradients",
  case.inputs = [dense<[[[[0.5,-1.875],[1.25,-1.375],[0.5,0.5]],[[-1.25,-0.375],[-1.625,2.0],[0.0,-1.5]]],[[[1.25,1.0],[-1.125,-0.625],[-1.75,0.25]],[[0.25,-1.875],[-1.25,-0.125],[-1.75,1.0]]]]> : tensor<2x2x3x2xf32>, dense<[1.5,1.75]> : tensor<2xf32>, dense<[1.625,-1.875]> : tensor<2xf32>, dense<[-1.875,1.0]> : tensor<2xf32>, dense<[0.625,0.625]> : tensor<2xf32>],
  case.expected = [dense<[[[[2.859769,-4.236521],[3.870035,-3.5098991],[2.859769,-0.7850673]],[[0.50248265,-2.0566554],[-0.0026501417,1.394798],[2.1862588,-3.6915545]]],[[[3.870035,-0.058445454],[0.67086023,-2.4199662],[-0.17102766,-1.1483781]],[[2.523014,-4.236521],[0.50248265,-1.6933446],[-0.17102766,-0.058445454]]]]> : tensor<2x2x3x2xf32>, dense<[-0.4166667,-0.25]> : tensor<2xf32>, dense<[1.3418561,1.5710229]> : tensor<2xf32>, dense<[[[[-0.4694861,0.4505405],[0.5581466,-0.5549268],[-0.4694861,0.6459485]],[[0.2807736,-0.5086118],[0.07781693,-1.0738198],[-0.44589964,-0.3592382]]],[[[0.5581466,0.7533459],[0.27851525,-0.76327693],[-0.06498343,0.37150577]],[[-0.51933324,0.4505405],[0.2807736,-0.16535364],[-0.06498343,0.7533459]]]]> : tensor<2x2x3x2xf32>, dense<[-9.7736635,6.2729354]> : tensor<2xf32>, dense<[0.7013195,-0.7526616]> : tensor<2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x2x3x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>, %arg4: tensor<2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%y, %batch_mean, %batch_variance, %reserve_space_1, %reserve_space_2 = "tf.FusedBatchNormV2"(%arg0, %arg1, %arg2, %arg3, %arg4) <{data_format = "NHWC", epsilon = 0.00999999977 : f32, exponential_avg_factor = 1.000000e+00 : f32, is_training = true}> : (tensor<2x2x3x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%3 = "tf.Sin"(%y) : (tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.ZerosLike"(%batch_mean) {_class = ["loc:@FusedBatchNormV2"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.ZerosLike"(%batch_variance) {_class = ["loc:@FusedBatchNormV2"]} : (tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.ZerosLike"(%reserve_space_1) {_class = ["loc:@FusedBatchNormV2"]} : (tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.ZerosLike"(%reserve_space_2) {_class = ["loc:@FusedBatchNormV2"]} : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[2, 2, 3, 2]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%8 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%9 = "tf.Cos"(%y) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%10 = "tf.Mul"(%8, %9) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%x_backprop, %scale_backprop, %offset_backprop, %reserve_space_3, %reserve_space_4 = "tf.FusedBatchNormGradV2"(%10, %arg0, %arg1, %reserve_space_1, %reserve_space_2) <{data_format = "NHWC", epsilon = 0.00999999977 : f32, is_training = true}> {_class = ["loc:@FusedBatchNormV2"]} : (tensor<*xf32>, tensor<2x2x3x2xf32>, tensor<2xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
return %y, %batch_mean, %batch_variance, %x_backprop, %scale_backprop, %offset_backprop : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "FusedBatchNormV3 and its gradients",
  case.inputs = [dense<[[[[-0.875,0.875],[-0.625,2.0],[0.375,0.625]],[[0.125,1.25],[-0.625,0.5],[0.625,1.5]]],[[[0.75,0.375],[0.25,-1.875],[-0.5,-0.75]],[[0.5,-0.75],[0.375,0.0],[-0.625,0.0]]]]> : tensor<2x2x3x2xf32>, dense<[1.125,0.875]> : tensor<2xf32>, dense<[1.375,1.25]> : tensor<2xf32>, dense<[-0.375,-0.25]> : tensor<2xf32>, dense<[1.0,0.625]> : tensor<2xf32>],
  case.expected = [dense<[[[[-0.3182565,1.7238247],[0.17733073,2.6714745],[2.15968,1.513236]],[[1.6640925,2.039708],[0.17733073,1.4079416],[2.655267,2.2502966]]],[[[2.9030607,1.3026472],[1.9118862,-0.59265184],[0.42512447,0.3549977]],[[2.4074736,0.3549977],[2.15968,0.986764],[0.17733073,0.986764]]]]> : tensor<2x2x3x2xf32>, dense<[-0.020833334,0.3125]> : tensor<2xf32>, dense<[0.3404356,1.1661932]> : tensor<2xf32>, dense<[[[[-0.5433867,-0.030030299],[0.20244466,-0.15150262],[-0.1404009,0.035475764]],[[0.09861398,-0.11526932],[0.20244466,0.067914754],[-0.1144772,-0.1525805]]],[[[0.05049472,0.09884083],[-0.041147955,-0.42783272],[0.39576262,0.1643953]],[[-0.17239209,0.1643953],[-0.1404009,0.17309676],[0.20244466,0.17309676]]]]> : tensor<2x2x3x2xf32>, dense<[-9.308062,-6.5912676]> : tensor<2xf32>, dense<[0.6770198,2.1678865]> : tensor<2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x2x3x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>, %arg4: tensor<2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%y, %batch_mean, %batch_variance, %reserve_space_1, %reserve_space_2, %reserve_space_3 = "tf.FusedBatchNormV3"(%arg0, %arg1, %arg2, %arg3, %arg4) <{data_format = "NHWC", epsilon = 0.00999999977 : f32, exponential_avg_factor = 1.000000e+00 : f32, is_training = true}> : (tensor<2x2x3x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%3 = "tf.Sin"(%y) : (tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.ZerosLike"(%batch_mean) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.ZerosLike"(%batch_variance) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.ZerosLike"(%reserve_space_1) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.ZerosLike"(%reserve_space_2) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.ZerosLike"(%reserve_space_3) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[2, 2, 3, 2]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%9 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%10 = "tf.Cos"(%y) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%11 = "tf.Mul"(%9, %10) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%x_backprop, %scale_backprop, %offset_backprop, %reserve_space_4, %reserve_space_5 = "tf.FusedBatchNormGradV3"(%11, %arg0, %arg1, %reserve_space_1, %reserve_space_2, %reserve_space_3) <{data_format = "NHWC", epsilon = 0.00999999977 : f32, is_training = true}> {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>, tensor<2x2x3x2xf32>, tensor<2xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
return %y, %batch_mean, %batch_variance, %x_backprop, %scale_backprop, %offset_backprop : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "FusedBatchNormV3 and its gradients",
  case.inputs = [dense<[[[[-0.5,-0.375],[0.25,0.25],[2.0,-1.375]],[[-0.25,-1.25],[1.375,0.25],[-1.75,-1.25]]],[[[1.5,-0.25],[1.875,-1.625],[-1.0,0.25]],[[-2.0,-0.5],[-0.125,-1.125],[-1.25,1.75]]]]> : tensor<2x2x3x2xf32>, dense<[-0.75,-1.125]> : tensor<2xf32>, dense<[0.25,2.0]> : tensor<2xf32>, dense<[0.5,0.5]> : tensor<2xf32>, dense<[1.875,2.75]> : tensor<2xf32>],
  case.expected = [dense<[[[[0.7977079,2.5935898],[0.38692698,2.1695971],[-0.5715619,3.271978]],[[0.6607809,3.1871793],[-0.22924441,2.1695971],[1.4823428,3.1871793]]],[[[-0.29770792,2.5087912],[-0.50309837,3.441575],[1.0715618,2.1695971]],[[1.6192698,2.678388],[0.59231746,3.1023808],[1.2084888,1.1520147]]]]> : tensor<2x2x3x2xf32>, dense<[0.5,0.5]> : tensor<2xf32>, dense<[1.875,2.75]> : tensor<2xf32>, dense<[[[[-0.38249132,0.5790495],[-0.5072175,0.3823751],[-0.46065363,0.67262995]],[[-0.43242264,0.6776834],[-0.533379,0.3823751],[-0.048383527,0.6776834]]],[[[-0.523615,0.5470345],[-0.47984302,0.6480925],[-0.26221716,0.3823751]],[[0.026538936,0.6069032],[-0.45440537,0.67786676],[-0.1941257,-0.27586496]]]]> : tensor<2x2x3x2xf32>, dense<[0.5972119,7.348678]> : tensor<2xf32>, dense<[7.763654,-8.782883]> : tensor<2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x2x3x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>, %arg4: tensor<2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%y, %batch_mean, %batch_variance, %reserve_space_1, %reserve_space_2, %reserve_space_3 = "tf.FusedBatchNormV3"(%arg0, %arg1, %arg2, %arg3, %arg4) <{data_format = "NHWC", epsilon = 9.99999974E-5 : f32, exponential_avg_factor = 1.000000e+00 : f32, is_training = false}> : (tensor<2x2x3x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%3 = "tf.Sin"(%y) : (tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.ZerosLike"(%batch_mean) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.ZerosLike"(%batch_variance) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.ZerosLike"(%reserve_space_1) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.ZerosLike"(%reserve_space_2) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.ZerosLike"(%reserve_space_3) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[2, 2, 3, 2]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%9 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%10 = "tf.Cos"(%y) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%11 = "tf.Mul"(%9, %10) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%x_backprop, %scale_backprop, %offset_backprop, %reserve_space_4, %reserve_space_5 = "tf.FusedBatchNormGradV3"(%11, %arg0, %arg1, %arg3, %arg4, %reserve_space_3) <{data_format = "NHWC", epsilon = 9.99999974E-5 : f32, is_training = false}> {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>, tensor<2x2x3x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
return %y, %batch_mean, %batch_variance, %x_backprop, %scale_backprop, %offset_backprop : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "FusedBatchNormV3 and its gradients",
  case.inputs = [dense<[[[[0.125,1.625],[1.375,-1.125],[0.625,-1.375]],[[-1.0,-0.25],[1.75,0.75],[-0.25,-1.25]]],[[[1.125,0.375],[0.0,0.625],[-1.25,1.75]],[[-0.875,-0.125],[0.25,-1.375],[-1.5,-0.125]]]]> : tensor<2x2x3x2xf32>, dense<[2.0,0.0]> : tensor<2xf32>, dense<[1.625,0.0]> : tensor<2xf32>, dense<[1.875,-1.875]> : tensor<2xf32>, dense<[1.875,0.25]> : tensor<2xf32>],
  case.expected = [dense<[[[[1.2485209,4.1018357],[3.6262832,-1.1292417],[2.199626,-1.6047943]],[[0.0,0.0],[0.0,0.0],[0.0,0.0]]],[[[3.1507308,1.7240734],[1.0107446,2.199626],[-1.367018,4.339612]],[[0.0,0.0],[0.0,0.0],[0.0,0.0]]]]> : tensor<2x2x3x2xf32>, dense<[1.4869791,-1.4895834]> : tensor<2xf32>, dense<[1.7077119,0.41429925]> : tensor<2xf32>, dense<[[[[0.90466243,0.17438751],[-0.5786112,0.31276727],[-0.49576688,-0.7252558]],[[0.0,-0.0],[-0.0,-0.0],[-0.0,0.0]]],[[[-0.95809335,0.17222212],[1.2324629,-0.49576688],[-0.19541337,0.6524051]],[[0.0,-0.0],[-0.0,0.0],[0.0,-0.0]]]]> : tensor<2x2x3x2xf32>, dense<[-4.257262,4.4703484e-08]> : tensor<2xf32>, dense<[-2.7076955,12.0]> : tensor<2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x2x3x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>, %arg4: tensor<2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) {
%y, %batch_mean, %batch_variance, %reserve_space_1, %reserve_space_2, %reserve_space_3 = "tf.FusedBatchNormV3"(%arg0, %arg1, %arg2, %arg3, %arg4) <{data_format = "NCHW", epsilon = 9.99999974E-5 : f32, exponential_avg_factor = 2.500000e-01 : f32, is_training = true}> : (tensor<2x2x3x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
%3 = "tf.Sin"(%y) : (tensor<*xf32>) -> tensor<*xf32>
%4 = "tf.ZerosLike"(%batch_mean) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.ZerosLike"(%batch_variance) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.ZerosLike"(%reserve_space_1) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%7 = "tf.ZerosLike"(%reserve_space_2) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%8 = "tf.ZerosLike"(%reserve_space_3) {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[2, 2, 3, 2]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%9 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%10 = "tf.Cos"(%y) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%11 = "tf.Mul"(%9, %10) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%x_backprop, %scale_backprop, %offset_backprop, %reserve_space_4, %reserve_space_5 = "tf.FusedBatchNormGradV3"(%11, %arg0, %arg1, %reserve_space_1, %reserve_space_2, %reserve_space_3) <{data_format = "NCHW", epsilon = 9.99999974E-5 : f32, is_training = true}> {_class = ["loc:@FusedBatchNormV3"]} : (tensor<*xf32>, tensor<2x2x3x2xf32>, tensor<2xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>)
return %y, %batch_mean, %batch_variance, %x_backprop, %scale_backprop, %offset_backprop : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "LRN and its gradients",
  case.inputs = [dense<[[[[-2.0,0.375,-0.25,-1.125,1.125],[-0.75,0.5,-1.25,-0.75,0.5]]]]> : tensor<1x1x2x5xf32>],
  case.expected = [dense<[[[[-0.86226964,0.16045228,-0.165418,-0.60297525,0.6092022],[-0.5807836,0.27797705,-0.6949426,-0.41696557,0.3871891]]]]> : tensor<1x1x2x5xf32>, dense<[[[[0.08302705,0.48586997,0.6040341,0.36570597,0.44047582],[0.52191985,0.70977455,0.1494316,0.41644114,0.6868025]]]]> : tensor<1x1x2x5xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x1x2x5xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
%0 = "tf.LRN"(%arg0) <{alpha = 5.000000e-01 : f32, beta = 7.500000e-01 : f32, bias = 1.000000e+00 : f32, depth_radius = 1 : i64}> : (tensor<1x1x2x5xf32>) -> tensor<*xf32>
%2 = "tf.Sin"(%0) : (tensor<*xf32>) -> tensor<*xf32>
%cst = "tf.Const"() <{value = dense<[1, 1, 2, 5]> : tensor<4xi32>}> {_class = ["loc:@Sin"]} : () -> tensor<4xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> {_class = ["loc:@Sin"]} : () -> tensor<f32>
%3 = "tf.Fill"(%cst, %cst_0) {_class = ["loc:@Sin"]} : (tensor<4xi32>, tensor<f32>) -> tensor<*xf32>
%4 = "tf.Cos"(%0) {_class = ["loc:@Sin"]} : (tensor<*xf32>) -> tensor<*xf32>
%5 = "tf.Mul"(%3, %4) {_class = ["loc:@Sin"]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.LRNGrad"(%5, %arg0, %0) <{alpha = 5.000000e-01 : f32, beta = 7.500000e-01 : f32, bias = 1.000000e+00 : f32, depth_radius = 1 : i64}> {_class = ["loc:@LRN"]} : (tensor<*xf32>, tensor<1x1x2x5xf32>, tensor<*xf32>) -> tensor<*xf32>
return %0, %6 : tensor<*xf32>, tensor<*xf32>
}
}
