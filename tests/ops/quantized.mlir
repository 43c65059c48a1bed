// Written by `python -m op_cases quantized`, with TensorFlow's answers.
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[1.5,0.625,0.0,-1.0,-0.75,-1.875,-1.75,-2.0,-1.375,1.25,0.625,1.75]> : tensor<12xf32>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[110,36,-18,-103,-81,-128,-128,-128,-128,89,36,127]> : tensor<12xi8>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>]} {
func.func @main(%arg0: tensor<12xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "MIN_COMBINED", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<12xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[0,27,120,58,33,11]> : tensor<6xi8>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[0.20588243,0.5235295,1.6176472,0.88823533,0.59411776,0.33529425]> : tensor<6xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<6x!tf_type.qint8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = -1 : i64, mode = "MIN_COMBINED", narrow_range = false}> : (tensor<6x!tf_type.qint8>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[0.25,1.75,-0.875,1.25,0.75,-2.0,-0.375,1.5,0.25,-1.875,1.125,1.0]> : tensor<12xf32>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[132,255,36,217,174,0,79,238,132,0,206,196]> : tensor<12xui8>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>]} {
func.func @main(%arg0: tensor<12xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "MIN_COMBINED", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<12xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[216,44,22,220,5,138]> : tensor<6xui8>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[1.2411766,-0.78235286,-1.0411764,1.2882354,-1.2411764,0.32352948]> : tensor<6xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<6x!tf_type.quint8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = -1 : i64, mode = "MIN_COMBINED", narrow_range = false}> : (tensor<6x!tf_type.quint8>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[-1.75,-0.875,-0.125,-0.375,-0.375,-2.0,-2.0,-1.5,-2.0,0.75,0.125,0.625]> : tensor<12xf32>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[-32768,-23484,-7100,-12561,-12561,-32768,-32768,-32768,-32768,12014,-1639,9284]> : tensor<12xi16>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>]} {
func.func @main(%arg0: tensor<12xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.qint16>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "MIN_COMBINED", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<12xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.qint16>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.qint16>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[-15906,7561,17305,-7624,-2562,32585]> : tensor<6xi16>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[-0.52810705,0.5461433,0.9921951,-0.14898145,0.082742095,1.6916685]> : tensor<6xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<6x!tf_type.qint16>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = -1 : i64, mode = "MIN_COMBINED", narrow_range = false}> : (tensor<6x!tf_type.qint16>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[1.25,2.0,-0.5,0.75,1.875,0.625,1.375,0.75,0.875,-0.5,1.5,-1.5]> : tensor<12xf32>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[55705,65535,17476,44782,65535,42052,58435,44782,47513,17476,61166,0]> : tensor<12xui16>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>]} {
func.func @main(%arg0: tensor<12xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.quint16>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "MIN_COMBINED", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<12xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.quint16>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.quint16>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[37939,47283,55409,34429,24603,20332]> : tensor<6xui16>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[0.4367361,0.86447716,1.2364614,0.27605867,-0.17374682,-0.36926067]> : tensor<6xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<6x!tf_type.quint16>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = -1 : i64, mode = "MIN_COMBINED", narrow_range = false}> : (tensor<6x!tf_type.quint16>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[-10098,-1857,28682,51051,-55975,56891]> : tensor<6xi32>, dense<-1000.0> : tensor<f32>, dense<1000.0> : tensor<f32>],
  case.on_host = [dense<[-0.004699707,-0.00091552734,0.013366699,0.023742676,-0.026062012,0.026489258]> : tensor<6xf32>],
  case.tolerance = 1.0e-02} {
func.func @main(%arg0: tensor<6x!tf_type.qint32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = -1 : i64, mode = "MIN_COMBINED", narrow_range = false}> : (tensor<6x!tf_type.qint32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[0.125,-0.625,0.75,0.25,-1.0,-0.75]> : tensor<6xf32>, dense<0.5> : tensor<f32>, dense<0.5> : tensor<f32>],
  case.on_host = [dense<[64,0,255,128,0,0]> : tensor<6xui8>, dense<0.0> : tensor<f32>, dense<0.5> : tensor<f32>]} {
func.func @main(%arg0: tensor<6xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "MIN_COMBINED", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<6xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[0.875,0.375,0.0,-0.625,1.125,-0.5,-0.75,1.625,-1.0,-1.125,0.875,0.5]> : tensor<12xf32>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[56,14,-18,-71,78,-61,-82,120,-103,-114,56,25]> : tensor<12xi8>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>]} {
func.func @main(%arg0: tensor<12xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "MIN_FIRST", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<12xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[-116,-107,-32,85,-26,73]> : tensor<6xi8>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[-1.1529412,-1.0470588,-0.1647059,1.2117647,-0.09411767,1.0705882]> : tensor<6xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<6x!tf_type.qint8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = -1 : i64, mode = "MIN_FIRST", narrow_range = false}> : (tensor<6x!tf_type.qint8>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[-0.75,-1.125,1.25,1.5,-1.75,-1.875,0.75,-0.625,0.25,-1.5,1.5,-0.25]> : tensor<12xf32>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[46,14,216,238,0,0,174,57,131,0,238,89]> : tensor<12xui8>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>]} {
func.func @main(%arg0: tensor<12xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "MIN_FIRST", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<12xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[229,203,180,59,196,13]> : tensor<6xui8>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[1.4000001,1.0941176,0.8235295,-0.6,1.0117648,-1.1411765]> : tensor<6xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<6x!tf_type.quint8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = -1 : i64, mode = "MIN_FIRST", narrow_range = false}> : (tensor<6x!tf_type.quint8>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[0.25,-0.375,2.0,-1.25,1.875,-1.75,0.5,0.375,1.625,-0.875,1.625,0.75]> : tensor<12xf32>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[1091,-12562,32767,-31676,32767,-32768,6553,3822,31128,-23484,31128,12014]> : tensor<12xi16>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>]} {
func.func @main(%arg0: tensor<12xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.qint16>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "MIN_FIRST", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<12xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.qint16>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.qint16>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[25585,-19693,16924,28974,-29584,-8841]> : tensor<6xi16>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[1.3712521,-0.70144194,0.97477686,1.5263906,-1.1542228,-0.2046692]> : tensor<6xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<6x!tf_type.qint16>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = -1 : i64, mode = "MIN_FIRST", narrow_range = false}> : (tensor<6x!tf_type.qint16>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[0.625,-1.625,0.0,0.5,1.125,1.75,-0.375,-0.25,-0.125,1.875,-1.25,0.0]> : tensor<12xf32>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[42051,0,28398,39321,52974,65535,20206,22937,25667,65535,1092,28398]> : tensor<12xui16>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>]} {
func.func @main(%arg0: tensor<12xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.quint16>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "MIN_FIRST", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<12xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.quint16>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.quint16>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[3265,27867,61952,40646,22912,65214]> : tensor<6xui16>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[-1.150515,-0.024307609,1.5360038,0.5606775,-0.25113297,1.6853285]> : tensor<6xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<6x!tf_type.quint16>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = -1 : i64, mode = "MIN_FIRST", narrow_range = false}> : (tensor<6x!tf_type.quint16>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[13600,58844,-63396,-5237,43904,33781]> : tensor<6xi32>, dense<-1000.0> : tensor<f32>, dense<1000.0> : tensor<f32>],
  case.on_host = [dense<[0.0063329935,0.027401373,-0.029521063,-0.0024386682,0.020444393,0.015730504]> : tensor<6xf32>],
  case.tolerance = 1.0e-02} {
func.func @main(%arg0: tensor<6x!tf_type.qint32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = -1 : i64, mode = "MIN_FIRST", narrow_range = false}> : (tensor<6x!tf_type.qint32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[-0.375,0.0,-0.375,0.125,-1.125,1.125]> : tensor<6xf32>, dense<0.5> : tensor<f32>, dense<0.5> : tensor<f32>],
  case.on_host = [dense<[0,0,0,64,0,255]> : tensor<6xui8>, dense<0.0> : tensor<f32>, dense<0.5> : tensor<f32>]} {
func.func @main(%arg0: tensor<6xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "MIN_FIRST", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<6xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[-1.75,-0.375,-0.875,1.0,1.0,0.875,1.75,1.75,-1.25,-1.625,-1.5,1.0]> : tensor<12xf32>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[-128,-28,-65,75,75,65,127,127,-93,-121,-112,75]> : tensor<12xi8>, dense<-1.7133859> : tensor<f32>, dense<1.7> : tensor<f32>]} {
func.func @main(%arg0: tensor<12xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "SCALED", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<12xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[120,109,43,119,95,-125]> : tensor<6xi8>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[1.6062992,1.4590551,0.57559055,1.5929134,1.2716535,-1.6732284]> : tensor<6xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<6x!tf_type.qint8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = -1 : i64, mode = "SCALED", narrow_range = false}> : (tensor<6x!tf_type.qint8>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[-1.625,1.5,-1.75,2.0,1.375,1.875,-0.625,-1.5,0.125,2.0,-0.5,1.625]> : tensor<12xf32>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[0,225,0,255,206,255,0,0,19,255,0,244]> : tensor<12xui8>, dense<0.0> : tensor<f32>, dense<1.7> : tensor<f32>]} {
func.func @main(%arg0: tensor<12xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "SCALED", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<12xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[98,210,58,122,83,59]> : tensor<6xui8>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[0.65333337,1.4,0.3866667,0.81333333,0.55333334,0.39333335]> : tensor<6xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<6x!tf_type.quint8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = -1 : i64, mode = "SCALED", narrow_range = false}> : (tensor<6x!tf_type.quint8>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[1.625,1.25,-1.5,1.75,2.0,-1.0,-0.25,0.125,0.625,-0.25,-1.5,1.75]> : tensor<12xf32>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[31321,24093,-28912,32767,32767,-19275,-4819,2409,12047,-4819,-28912,32767]> : tensor<12xi16>, dense<-1.7000519> : tensor<f32>, dense<1.7> : tensor<f32>]} {
func.func @main(%arg0: tensor<12xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.qint16>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "SCALED", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<12xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.qint16>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.qint16>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[12584,-30114,20598,15204,-20758,7495]> : tensor<6xi16>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[0.6528764,-1.5623585,1.0686544,0.78880584,-1.0769554,0.38885158]> : tensor<6xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<6x!tf_type.qint16>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = -1 : i64, mode = "SCALED", narrow_range = false}> : (tensor<6x!tf_type.qint16>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[0.0,-2.0,1.75,0.875,-0.75,-2.0,-1.625,1.125,-1.5,0.0,1.625,1.75]> : tensor<12xf32>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[0,0,65535,33731,0,0,0,43369,0,0,62644,65535]> : tensor<12xui16>, dense<0.0> : tensor<f32>, dense<1.7> : tensor<f32>]} {
func.func @main(%arg0: tensor<12xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.quint16>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "SCALED", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<12xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.quint16>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.quint16>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[17558,4330,32432,55136,40937,4370]> : tensor<6xui16>, dense<-1.3> : tensor<f32>, dense<1.7> : tensor<f32>],
  case.on_host = [dense<[0.45546046,0.11232167,0.8412971,1.4302465,1.0619197,0.11335928]> : tensor<6xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<6x!tf_type.quint16>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = -1 : i64, mode = "SCALED", narrow_range = false}> : (tensor<6x!tf_type.quint16>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[19683,-20407,-35886,-9136,48928,61088]> : tensor<6xi32>, dense<-1000.0> : tensor<f32>, dense<1000.0> : tensor<f32>],
  case.on_host = [dense<[0.009165611,-0.00950275,-0.016710721,-0.0042542815,0.022783875,0.028446317]> : tensor<6xf32>],
  case.tolerance = 1.0e-02} {
func.func @main(%arg0: tensor<6x!tf_type.qint32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = -1 : i64, mode = "SCALED", narrow_range = false}> : (tensor<6x!tf_type.qint32>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[-1.5,0.25,1.125,-1.0,-1.0,-1.125]> : tensor<6xf32>, dense<0.5> : tensor<f32>, dense<0.5> : tensor<f32>],
  case.on_host = [dense<[0,128,255,0,0,0]> : tensor<6xui8>, dense<0.0> : tensor<f32>, dense<0.5> : tensor<f32>]} {
func.func @main(%arg0: tensor<6xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "SCALED", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<6xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[[[-1.25,1.625],[-1.125,-1.125],[-1.5,-1.5]],[[1.125,-0.875],[1.25,0.375],[1.5,0.25]]]> : tensor<2x3x2xf32>, dense<[-1.1,-2.3,0.0]> : tensor<3xf32>, dense<[0.7,2.1,1.9]> : tensor<3xf32>],
  case.on_host = [dense<[[[-128,127],[-60,-60],[-128,-128]],[[127,-96],[78,27],[73,-94]]]> : tensor<2x3x2xi8>, dense<[-1.1,-2.3,0.0]> : tensor<3xf32>, dense<[0.7,2.1,1.9]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<2x3x2xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = 1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "MIN_COMBINED", narrow_range = true, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<2x3x2xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[[[67,79],[-113,15],[-12,-55]],[[-13,-23],[-3,81],[83,32]]]> : tensor<2x3x2xi8>, dense<[-1.1,-2.3,0.0]> : tensor<3xf32>, dense<[0.7,2.1,1.9]> : tensor<3xf32>],
  case.on_host = [dense<[[[0.27647054,0.3611765],[-2.0411763,0.16745067],[0.8643137,0.54392153]],[[-0.2882353,-0.35882354],[-0.14313745,1.3062742],[1.5721568,1.1921568]]]> : tensor<2x3x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x3x2x!tf_type.qint8>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = 1 : i64, mode = "MIN_COMBINED", narrow_range = true}> : (tensor<2x3x2x!tf_type.qint8>, tensor<3xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[[[0.875,1.875],[0.625,-0.5],[-1.75,0.25]],[[-1.125,0.375],[-2.0,1.375],[1.875,-1.5]]]> : tensor<2x3x2xf32>, dense<[-1.1,-2.3,0.0]> : tensor<3xf32>, dense<[0.7,2.1,1.9]> : tensor<3xf32>],
  case.on_host = [dense<[[[101,127],[35,-28],[-117,17]],[[-127,43],[-110,76],[125,-100]]]> : tensor<2x3x2xi8>, dense<[-1.1,-2.3,-1.8999999]> : tensor<3xf32>, dense<[1.1,2.3,1.8999999]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<2x3x2xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = 1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "SCALED", narrow_range = true, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<2x3x2xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[[[81,-24],[-118,104],[112,-117]],[[23,82],[74,-22],[92,84]]]> : tensor<2x3x2xi8>, dense<[-1.1,-2.3,0.0]> : tensor<3xf32>, dense<[0.7,2.1,1.9]> : tensor<3xf32>],
  case.on_host = [dense<[[[0.7015748,-0.20787401],[-2.137008,1.8834646],[1.6755905,-1.7503937]],[[0.1992126,0.7102362],[1.3401575,-0.3984252],[1.3763779,1.2566929]]]> : tensor<2x3x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x3x2x!tf_type.qint8>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<*xf32> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = 1 : i64, mode = "SCALED", narrow_range = true}> : (tensor<2x3x2x!tf_type.qint8>, tensor<3xf32>, tensor<3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[-2.5,-1.5,-0.5,0.5,1.5,2.5,3.5]> : tensor<7xf32>, dense<-128.0> : tensor<f32>, dense<127.0> : tensor<f32>],
  case.on_host = [dense<[-2,-2,0,0,2,2,4]> : tensor<7xi8>, dense<-128.0> : tensor<f32>, dense<127.0> : tensor<f32>]} {
func.func @main(%arg0: tensor<7xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "SCALED", narrow_range = false, round_mode = "HALF_TO_EVEN"}> : (tensor<7xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[-2.5,-1.5,-0.5,0.5,1.5,2.5,3.5]> : tensor<7xf32>, dense<-128.0> : tensor<f32>, dense<127.0> : tensor<f32>],
  case.on_host = [dense<[-3,-2,-1,1,2,3,4]> : tensor<7xi8>, dense<-128.0> : tensor<f32>, dense<127.0> : tensor<f32>]} {
func.func @main(%arg0: tensor<7xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "SCALED", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<7xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[-1.625,-2.0,-1.625,-0.5]> : tensor<4xf32>, dense<0.0> : tensor<f32>, dense<0.1> : tensor<f32>],
  case.on_host = [dense<[0,0,0,0]> : tensor<4xui8>, dense<0.0> : tensor<f32>, dense<1.5> : tensor<f32>]} {
func.func @main(%arg0: tensor<4xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> (tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 1.500000e+00 : f32, mode = "MIN_COMBINED", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<4xf32>, tensor<f32>, tensor<f32>) -> (tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "QuantizeV2",
  case.inputs = [dense<[-1.625,-1.75,-1.0,0.625]> : tensor<4xf32>, dense<1.0> : tensor<f32>, dense<-1.0> : tensor<f32>],
  case.on_host = "error"} {
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<*xf32>, %arg2: tensor<*xf32>) -> (tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>) {
%output, %output_min, %output_max = "tf.QuantizeV2"(%arg0, %arg1, %arg2) <{axis = -1 : i64, ensure_minimum_range = 0.00999999977 : f32, mode = "MIN_COMBINED", narrow_range = false, round_mode = "HALF_AWAY_FROM_ZERO"}> : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> (tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>)
return %output, %output_min, %output_max : tensor<*x!tf_type.quint8>, tensor<*xf32>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "Dequantize",
  case.inputs = [dense<[6,-58,115,51]> : tensor<4xi8>, dense<-1.0> : tensor<f32>, dense<2.0> : tensor<f32>],
  case.on_host = [dense<[0.578125,-0.17675781,1.859375,1.109375]> : tensor<4xbf16>]} {
func.func @main(%arg0: tensor<4x!tf_type.qint8>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<*xbf16> {
%0 = "tf.Dequantize"(%arg0, %arg1, %arg2) <{axis = -1 : i64, mode = "MIN_COMBINED", narrow_range = false}> : (tensor<4x!tf_type.qint8>, tensor<f32>, tensor<f32>) -> tensor<*xbf16>
return %0 : tensor<*xbf16>
}
}
// -----
module attributes {case.name = "a quantized constant",
  case.inputs = [dense<2.0> : tensor<f32>],
  case.on_host = [dense<[[0.51764715,0.48235297],[0.54117656,2.0]]> : tensor<2x2xf32>]} {
func.func @main(%arg0: tensor<f32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = #tf_type<tensor_proto : "0x746674656E736F722464747970653A2044545F51494E54382074656E736F725F7368617065207B2064696D207B2073697A653A2032207D2064696D207B2073697A653A2032207D207D2074656E736F725F636F6E74656E743A20225C3030315C3337365C3030335C31373722"> : tensor<2x2x!tf_type.qint8>}> : () -> tensor<2x2x!tf_type.qint8>
%cst_0 = "tf.Const"() <{value = dense<-1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%0 = "tf.Dequantize"(%cst, %cst_0, %arg0) <{axis = -1 : i64, mode = "MIN_COMBINED", narrow_range = false}> : (tensor<2x2x!tf_type.qint8>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "a quantized constant",
  case.inputs = [dense<2.0> : tensor<f32>],
  case.on_host = [dense<[[0.56470597,0.56470597]]> : tensor<1x2xf32>]} {
func.func @main(%arg0: tensor<f32>) -> tensor<*xf32> {
%cst = "tf.Const"() <{value = #tf_type<tensor_proto : "0x746674656E736F722464747970653A2044545F51494E54382074656E736F725F7368617065207B2064696D207B2073697A653A2031207D2064696D207B2073697A653A2032207D207D2074656E736F725F636F6E74656E743A20225C3030355C30303522"> : tensor<1x2x!tf_type.qint8>}> : () -> tensor<1x2x!tf_type.qint8>
%cst_0 = "tf.Const"() <{value = dense<-1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%0 = "tf.Dequantize"(%cst, %cst_0, %arg0) <{axis = -1 : i64, mode = "MIN_COMBINED", narrow_range = false}> : (tensor<1x2x!tf_type.qint8>, tensor<f32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UniformQuantize",
  case.inputs = [dense<[[0.5,1.875,1.125],[-1.5,-1.875,1.5]]> : tensor<2x3xf32>, dense<0.031> : tensor<f32>, dense<3> : tensor<i32>],
  case.on_host = [dense<[[19,63,39],[-45,-57,51]]> : tensor<2x3xi8>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<f32>, %arg2: tensor<i32>) -> tensor<*x!tf_type.qint8> {
%0 = "tf.UniformQuantize"(%arg0, %arg1, %arg2) <{quantization_axis = -1 : i64, quantization_max_val = 127 : i64, quantization_min_val = -128 : i64}> : (tensor<2x3xf32>, tensor<f32>, tensor<i32>) -> tensor<*x!tf_type.qint8>
return %0 : tensor<*x!tf_type.qint8>
}
}
// -----
module attributes {case.name = "UniformDequantize",
  case.inputs = [dense<[[-24,-113,-6],[-31,-18,-18]]> : tensor<2x3xi8>, dense<0.031> : tensor<f32>, dense<3> : tensor<i32>],
  case.on_host = [dense<[[-0.837,-3.596,-0.27899998],[-1.054,-0.65099996,-0.65099996]]> : tensor<2x3xf32>]} {
func.func @main(%arg0: tensor<2x3x!tf_type.qint8>, %arg1: tensor<f32>, %arg2: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.UniformDequantize"(%arg0, %arg1, %arg2) <{quantization_axis = -1 : i64, quantization_max_val = 127 : i64, quantization_min_val = -128 : i64}> : (tensor<2x3x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UniformQuantize",
  case.inputs = [dense<[[-0.75,0.0,0.0],[2.0,0.75,1.125]]> : tensor<2x3xf32>, dense<0.031> : tensor<f32>, dense<3> : tensor<i32>],
  case.on_host = [dense<[[-21,3,3],[68,27,39]]> : tensor<2x3xi32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<f32>, %arg2: tensor<i32>) -> tensor<*x!tf_type.qint32> {
%0 = "tf.UniformQuantize"(%arg0, %arg1, %arg2) <{quantization_axis = -1 : i64, quantization_max_val = 2147483647 : i64, quantization_min_val = -2147483648 : i64}> : (tensor<2x3xf32>, tensor<f32>, tensor<i32>) -> tensor<*x!tf_type.qint32>
return %0 : tensor<*x!tf_type.qint32>
}
}
// -----
module attributes {case.name = "UniformDequantize",
  case.inputs = [dense<[[-64483,-25054,63401],[-30168,1306,47595]]> : tensor<2x3xi32>, dense<0.031> : tensor<f32>, dense<3> : tensor<i32>],
  case.on_host = [dense<[[-1999.0659,-776.76697,1965.338],[-935.30096,40.392998,1475.3519]]> : tensor<2x3xf32>]} {
func.func @main(%arg0: tensor<2x3x!tf_type.qint32>, %arg1: tensor<f32>, %arg2: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.UniformDequantize"(%arg0, %arg1, %arg2) <{quantization_axis = -1 : i64, quantization_max_val = 2147483647 : i64, quantization_min_val = -2147483648 : i64}> : (tensor<2x3x!tf_type.qint32>, tensor<f32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UniformQuantizedClipByValue",
  case.inputs = [dense<[[139,382,-336],[11,136,-156],[74,495,237],[-184,-436,-318]]> : tensor<4x3xi32>, dense<-137> : tensor<i32>, dense<228> : tensor<i32>, dense<0.031> : tensor<f32>, dense<3> : tensor<i32>],
  case.on_host = [dense<[[139,228,-137],[11,136,-137],[74,228,228],[-137,-137,-137]]> : tensor<4x3xi32>]} {
func.func @main(%arg0: tensor<4x3x!tf_type.qint32>, %arg1: tensor<!tf_type.qint32>, %arg2: tensor<!tf_type.qint32>, %arg3: tensor<f32>, %arg4: tensor<i32>) -> tensor<*x!tf_type.qint32> {
%0 = "tf.UniformQuantizedClipByValue"(%arg0, %arg1, %arg2, %arg3, %arg4) <{quantization_axis = -1 : i64, quantization_max_val = 2147483647 : i64, quantization_min_val = -2147483648 : i64}> : (tensor<4x3x!tf_type.qint32>, tensor<!tf_type.qint32>, tensor<!tf_type.qint32>, tensor<f32>, tensor<i32>) -> tensor<*x!tf_type.qint32>
return %0 : tensor<*x!tf_type.qint32>
}
}
// -----
module attributes {case.name = "UniformRequantize",
  case.inputs = [dense<[[139,382,-336],[11,136,-156],[74,495,237],[-184,-436,-318]]> : tensor<4x3xi32>, dense<0.031> : tensor<f32>, dense<3> : tensor<i32>, dense<0.11> : tensor<f32>, dense<-2> : tensor<i32>],
  case.on_host = [dense<[[36,105,-98],[0,35,-47],[18,127,64],[-55,-126,-92]]> : tensor<4x3xi8>]} {
func.func @main(%arg0: tensor<4x3x!tf_type.qint32>, %arg1: tensor<f32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<i32>) -> tensor<*x!tf_type.qint8> {
%0 = "tf.UniformRequantize"(%arg0, %arg1, %arg2, %arg3, %arg4) <{input_quantization_axis = -1 : i64, input_quantization_max_val = 2147483647 : i64, input_quantization_min_val = -2147483648 : i64, output_quantization_axis = -1 : i64, output_quantization_max_val = 127 : i64, output_quantization_min_val = -128 : i64}> : (tensor<4x3x!tf_type.qint32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<*x!tf_type.qint8>
return %0 : tensor<*x!tf_type.qint8>
}
}
// -----
module attributes {case.name = "UniformRequantize",
  case.inputs = [dense<[[139,382,-336],[11,136,-156],[74,495,237],[-184,-436,-318]]> : tensor<4x3xi32>, dense<0.031> : tensor<f32>, dense<3> : tensor<i32>, dense<2.5> : tensor<f32>, dense<-2> : tensor<i32>],
  case.on_host = [dense<[[0,3,-6],[-2,0,-4],[-1,4,1],[-4,-7,-6]]> : tensor<4x3xi8>]} {
func.func @main(%arg0: tensor<4x3x!tf_type.qint32>, %arg1: tensor<f32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<i32>) -> tensor<*x!tf_type.qint8> {
%0 = "tf.UniformRequantize"(%arg0, %arg1, %arg2, %arg3, %arg4) <{input_quantization_axis = -1 : i64, input_quantization_max_val = 2147483647 : i64, input_quantization_min_val = -2147483648 : i64, output_quantization_axis = -1 : i64, output_quantization_max_val = 127 : i64, output_quantization_min_val = -128 : i64}> : (tensor<4x3x!tf_type.qint32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<*x!tf_type.qint8>
return %0 : tensor<*x!tf_type.qint8>
}
}
// -----
module attributes {case.name = "UniformQuantizedAdd",
  case.inputs = [dense<[[139,382,-336],[11,136,-156],[74,495,237],[-184,-436,-318]]> : tensor<4x3xi32>, dense<[-229,313,-226]> : tensor<3xi32>, dense<0.031> : tensor<f32>, dense<3> : tensor<i32>, dense<0.0527> : tensor<f32>, dense<3> : tensor<i32>, dense<0.0027772903> : tensor<f32>, dense<3> : tensor<i32>],
  case.on_host = [dense<[[-2881,10115,-8126],[-4310,7370,-6117],[-3607,11377,-1730],[-6486,985,-7925]]> : tensor<4x3xi32>]} {
func.func @main(%arg0: tensor<4x3x!tf_type.qint32>, %arg1: tensor<3x!tf_type.qint32>, %arg2: tensor<f32>, %arg3: tensor<i32>, %arg4: tensor<f32>, %arg5: tensor<i32>, %arg6: tensor<f32>, %arg7: tensor<i32>) -> tensor<*x!tf_type.qint32> {
%0 = "tf.UniformQuantizedAdd"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7) <{lhs_quantization_axis = -1 : i64, lhs_quantization_max_val = 2147483647 : i64, lhs_quantization_min_val = -2147483648 : i64, output_quantization_axis = -1 : i64, output_quantization_max_val = 2147483647 : i64, output_quantization_min_val = -2147483648 : i64, rhs_quantization_axis = -1 : i64, rhs_quantization_max_val = 2147483647 : i64, rhs_quantization_min_val = -2147483648 : i64}> : (tensor<4x3x!tf_type.qint32>, tensor<3x!tf_type.qint32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<*x!tf_type.qint32>
return %0 : tensor<*x!tf_type.qint32>
}
}
// -----
module attributes {case.name = "UniformQuantize",
  case.inputs = [dense<[[0.75,0.125,1.875],[0.25,1.75,1.875]]> : tensor<2x3xf32>, dense<[0.031,0.2,0.0077]> : tensor<3xf32>, dense<[3,-7,0]> : tensor<3xi32>],
  case.on_host = [dense<[[27,-6,127],[11,2,127]]> : tensor<2x3xi8>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xi32>) -> tensor<*x!tf_type.qint8> {
%0 = "tf.UniformQuantize"(%arg0, %arg1, %arg2) <{quantization_axis = 1 : i64, quantization_max_val = 127 : i64, quantization_min_val = -128 : i64}> : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xi32>) -> tensor<*x!tf_type.qint8>
return %0 : tensor<*x!tf_type.qint8>
}
}
// -----
module attributes {case.name = "UniformDequantize",
  case.inputs = [dense<[[63,32,92],[127,-65,16]]> : tensor<2x3xi8>, dense<[0.031,0.2,0.0077]> : tensor<3xf32>, dense<[3,-7,0]> : tensor<3xi32>],
  case.on_host = [dense<[[1.86,7.8,0.7084],[3.8439999,-11.6,0.1232]]> : tensor<2x3xf32>]} {
func.func @main(%arg0: tensor<2x3x!tf_type.qint8>, %arg1: tensor<3xf32>, %arg2: tensor<3xi32>) -> tensor<*xf32> {
%0 = "tf.UniformDequantize"(%arg0, %arg1, %arg2) <{quantization_axis = 1 : i64, quantization_max_val = 127 : i64, quantization_min_val = -128 : i64}> : (tensor<2x3x!tf_type.qint8>, tensor<3xf32>, tensor<3xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UniformQuantize",
  case.inputs = [dense<[[-1.5,-1.625,0.75],[-1.875,0.875,1.375]]> : tensor<2x3xf32>, dense<[0.031,0.2,0.0077]> : tensor<3xf32>, dense<[3,-7,0]> : tensor<3xi32>],
  case.on_host = [dense<[[-45,-15,97],[-57,-3,179]]> : tensor<2x3xi32>]} {
func.func @main(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xi32>) -> tensor<*x!tf_type.qint32> {
%0 = "tf.UniformQuantize"(%arg0, %arg1, %arg2) <{quantization_axis = 1 : i64, quantization_max_val = 2147483647 : i64, quantization_min_val = -2147483648 : i64}> : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xi32>) -> tensor<*x!tf_type.qint32>
return %0 : tensor<*x!tf_type.qint32>
}
}
// -----
module attributes {case.name = "UniformDequantize",
  case.inputs = [dense<[[-43640,23643,-13690],[51561,53773,10159]]> : tensor<2x3xi32>, dense<[0.031,0.2,0.0077]> : tensor<3xf32>, dense<[3,-7,0]> : tensor<3xi32>],
  case.on_host = [dense<[[-1352.933,4730.0,-105.413],[1598.298,10756.0,78.2243]]> : tensor<2x3xf32>]} {
func.func @main(%arg0: tensor<2x3x!tf_type.qint32>, %arg1: tensor<3xf32>, %arg2: tensor<3xi32>) -> tensor<*xf32> {
%0 = "tf.UniformDequantize"(%arg0, %arg1, %arg2) <{quantization_axis = 1 : i64, quantization_max_val = 2147483647 : i64, quantization_min_val = -2147483648 : i64}> : (tensor<2x3x!tf_type.qint32>, tensor<3xf32>, tensor<3xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UniformQuantizedClipByValue",
  case.inputs = [dense<[[61,211,78],[246,-306,282],[26,252,23],[-194,-411,25]]> : tensor<4x3xi32>, dense<[290,-279,43]> : tensor<3xi32>, dense<[-32,-297,26]> : tensor<3xi32>, dense<[0.031,0.2,0.0077]> : tensor<3xf32>, dense<[3,-7,0]> : tensor<3xi32>],
  case.on_host = [dense<[[-32,-297,26],[-32,-297,26],[-32,-297,26],[-32,-297,26]]> : tensor<4x3xi32>]} {
func.func @main(%arg0: tensor<4x3x!tf_type.qint32>, %arg1: tensor<3x!tf_type.qint32>, %arg2: tensor<3x!tf_type.qint32>, %arg3: tensor<3xf32>, %arg4: tensor<3xi32>) -> tensor<*x!tf_type.qint32> {
%0 = "tf.UniformQuantizedClipByValue"(%arg0, %arg1, %arg2, %arg3, %arg4) <{quantization_axis = 1 : i64, quantization_max_val = 2147483647 : i64, quantization_min_val = -2147483648 : i64}> : (tensor<4x3x!tf_type.qint32>, tensor<3x!tf_type.qint32>, tensor<3x!tf_type.qint32>, tensor<3xf32>, tensor<3xi32>) -> tensor<*x!tf_type.qint32>
return %0 : tensor<*x!tf_type.qint32>
}
}
// -----
module attributes {case.name = "UniformRequantize",
  case.inputs = [dense<[[61,211,78],[246,-306,282],[26,252,23],[-194,-411,25]]> : tensor<4x3xi32>, dense<[0.031,0.2,0.0077]> : tensor<3xf32>, dense<[3,-7,0]> : tensor<3xi32>, dense<0.11> : tensor<f32>, dense<-2> : tensor<i32>],
  case.on_host = [dense<[[14,127,3],[66,-128,18],[4,127,0],[-58,-128,0]]> : tensor<4x3xi8>]} {
func.func @main(%arg0: tensor<4x3x!tf_type.qint32>, %arg1: tensor<3xf32>, %arg2: tensor<3xi32>, %arg3: tensor<f32>, %arg4: tensor<i32>) -> tensor<*x!tf_type.qint8> {
%0 = "tf.UniformRequantize"(%arg0, %arg1, %arg2, %arg3, %arg4) <{input_quantization_axis = 1 : i64, input_quantization_max_val = 2147483647 : i64, input_quantization_min_val = -2147483648 : i64, output_quantization_axis = -1 : i64, output_quantization_max_val = 127 : i64, output_quantization_min_val = -128 : i64}> : (tensor<4x3x!tf_type.qint32>, tensor<3xf32>, tensor<3xi32>, tensor<f32>, tensor<i32>) -> tensor<*x!tf_type.qint8>
return %0 : tensor<*x!tf_type.qint8>
}
}
// -----
module attributes {case.name = "UniformRequantize",
  case.inputs = [dense<[[61,211,78],[246,-306,282],[26,252,23],[-194,-411,25]]> : tensor<4x3xi32>, dense<[0.031,0.2,0.0077]> : tensor<3xf32>, dense<[3,-7,0]> : tensor<3xi32>, dense<2.5> : tensor<f32>, dense<-2> : tensor<i32>],
  case.on_host = [dense<[[-1,15,-2],[1,-26,-1],[-2,19,-2],[-4,-34,-2]]> : tensor<4x3xi8>]} {
func.func @main(%arg0: tensor<4x3x!tf_type.qint32>, %arg1: tensor<3xf32>, %arg2: tensor<3xi32>, %arg3: tensor<f32>, %arg4: tensor<i32>) -> tensor<*x!tf_type.qint8> {
%0 = "tf.UniformRequantize"(%arg0, %arg1, %arg2, %arg3, %arg4) <{input_quantization_axis = 1 : i64, input_quantization_max_val = 2147483647 : i64, input_quantization_min_val = -2147483648 : i64, output_quantization_axis = -1 : i64, output_quantization_max_val = 127 : i64, output_quantization_min_val = -128 : i64}> : (tensor<4x3x!tf_type.qint32>, tensor<3xf32>, tensor<3xi32>, tensor<f32>, tensor<i32>) -> tensor<*x!tf_type.qint8>
return %0 : tensor<*x!tf_type.qint8>
}
}
// -----
module attributes {case.name = "UniformQuantizedAdd",
  case.inputs = [dense<[[61,211,78],[246,-306,282],[26,252,23],[-194,-411,25]]> : tensor<4x3xi32>, dense<[273,242,479]> : tensor<3xi32>, dense<[0.031,0.2,0.0077]> : tensor<3xf32>, dense<[3,-7,0]> : tensor<3xi32>, dense<[0.0527,0.34,0.0130900005]> : tensor<3xf32>, dense<[3,-7,0]> : tensor<3xi32>, dense<[0.0027772903,0.115600005,0.00017134812]> : tensor<3xf32>, dense<[3,-7,0]> : tensor<3xi32>],
  case.on_host = [dense<[[5773,1102,40098],[7838,208,49265],[5383,1173,37627],[2927,26,37716]]> : tensor<4x3xi32>]} {
func.func @main(%arg0: tensor<4x3x!tf_type.qint32>, %arg1: tensor<3x!tf_type.qint32>, %arg2: tensor<3xf32>, %arg3: tensor<3xi32>, %arg4: tensor<3xf32>, %arg5: tensor<3xi32>, %arg6: tensor<3xf32>, %arg7: tensor<3xi32>) -> tensor<*x!tf_type.qint32> {
%0 = "tf.UniformQuantizedAdd"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7) <{lhs_quantization_axis = 1 : i64, lhs_quantization_max_val = 2147483647 : i64, lhs_quantization_min_val = -2147483648 : i64, output_quantization_axis = 1 : i64, output_quantization_max_val = 2147483647 : i64, output_quantization_min_val = -2147483648 : i64, rhs_quantization_axis = 0 : i64, rhs_quantization_max_val = 2147483647 : i64, rhs_quantization_min_val = -2147483648 : i64}> : (tensor<4x3x!tf_type.qint32>, tensor<3x!tf_type.qint32>, tensor<3xf32>, tensor<3xi32>, tensor<3xf32>, tensor<3xi32>, tensor<3xf32>, tensor<3xi32>) -> tensor<*x!tf_type.qint32>
return %0 : tensor<*x!tf_type.qint32>
}
}
// -----
module attributes {case.name = "UniformQuantize",
  case.inputs = [dense<[0.125,0.375,1.875,-0.75,1.25,-1.25,-0.625,0.75,0.375,-1.25,0.625,0.375,1.75,0.375,1.625,1.875]> : tensor<16xf32>, dense<0.25> : tensor<f32>, dense<0> : tensor<i32>],
  case.on_host = [dense<[1,2,7,-3,5,-5,-2,3,2,-5,3,2,7,2,7,7]> : tensor<16xi8>]} {
func.func @main(%arg0: tensor<16xf32>, %arg1: tensor<f32>, %arg2: tensor<i32>) -> tensor<*x!tf_type.qint8> {
%0 = "tf.UniformQuantize"(%arg0, %arg1, %arg2) <{quantization_axis = -1 : i64, quantization_max_val = 7 : i64, quantization_min_val = -7 : i64}> : (tensor<16xf32>, tensor<f32>, tensor<i32>) -> tensor<*x!tf_type.qint8>
return %0 : tensor<*x!tf_type.qint8>
}
}
// -----
module attributes {case.name = "UniformQuantizedDot",
  case.inputs = [dense<[[-106,-110,0,-1,14],[62,-48,-83,46,-29]]> : tensor<2x5xi8>, dense<[[110,-112,53],[57,-59,-106],[-47,-27,122],[95,-69,-8],[25,105,-94]]> : tensor<5x3xi8>, dense<0.07> : tensor<f32>, dense<4> : tensor<i32>, dense<0.013> : tensor<f32>, dense<-3> : tensor<i32>, dense<0.003> : tensor<f32>, dense<-9> : tensor<i32>],
  case.on_host = [dense<[[-5865,6021,1264],[3162,-2332,149]]> : tensor<2x3xi32>]} {
func.func @main(%arg0: tensor<2x5x!tf_type.qint8>, %arg1: tensor<5x3x!tf_type.qint8>, %arg2: tensor<f32>, %arg3: tensor<i32>, %arg4: tensor<f32>, %arg5: tensor<i32>, %arg6: tensor<f32>, %arg7: tensor<i32>) -> tensor<*x!tf_type.qint32> {
%0 = "tf.UniformQuantizedDot"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7) <{lhs_quantization_axis = -1 : i64, lhs_quantization_max_val = 127 : i64, lhs_quantization_min_val = -128 : i64, output_quantization_axis = -1 : i64, output_quantization_max_val = 2147483647 : i64, output_quantization_min_val = -2147483648 : i64, rhs_quantization_axis = -1 : i64, rhs_quantization_max_val = 127 : i64, rhs_quantization_min_val = -128 : i64}> : (tensor<2x5x!tf_type.qint8>, tensor<5x3x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<*x!tf_type.qint32>
return %0 : tensor<*x!tf_type.qint32>
}
}
// -----
module attributes {case.name = "UniformQuantizedDotHybrid",
  case.inputs = [dense<[[1.04625,1.6275,1.6275,-0.81375,-1.395],[0.34875,-1.6275,-1.395,-1.6275,-1.1625]]> : tensor<2x5xf32>, dense<[[94,44,34],[124,-1,-118],[-87,-62,44],[-37,-47,-100],[53,-122,-11]]> : tensor<5x3xi8>, dense<0.013> : tensor<f32>, dense<-3> : tensor<i32>],
  case.on_host = [dense<[[1.5663071,2.065553,0.24299717],[-0.85083383,3.970054,3.921694]]> : tensor<2x3xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x5xf32>, %arg1: tensor<5x3x!tf_type.qint8>, %arg2: tensor<f32>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.UniformQuantizedDotHybrid"(%arg0, %arg1, %arg2, %arg3) <{rhs_quantization_axis = -1 : i64, rhs_quantization_max_val = 127 : i64, rhs_quantization_min_val = -128 : i64}> : (tensor<2x5xf32>, tensor<5x3x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UniformQuantizedDot",
  case.inputs = [dense<[[74,-71,-105,-114,20],[-61,-78,60,78,116]]> : tensor<2x5xi8>, dense<[[-3,5,125],[0,-82,-63],[118,-117,77],[37,-5,85],[80,-16,26]]> : tensor<5x3xi8>, dense<0.07> : tensor<f32>, dense<4> : tensor<i32>, dense<[0.031,0.2,0.0077]> : tensor<3xf32>, dense<[5,0,4]> : tensor<3xi32>, dense<0.003> : tensor<f32>, dense<-9> : tensor<i32>],
  case.on_host = [dense<[[-10915,91397,-668],[13030,-10812,1819]]> : tensor<2x3xi32>]} {
func.func @main(%arg0: tensor<2x5x!tf_type.qint8>, %arg1: tensor<5x3x!tf_type.qint8>, %arg2: tensor<f32>, %arg3: tensor<i32>, %arg4: tensor<3xf32>, %arg5: tensor<3xi32>, %arg6: tensor<f32>, %arg7: tensor<i32>) -> tensor<*x!tf_type.qint32> {
%0 = "tf.UniformQuantizedDot"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7) <{lhs_quantization_axis = -1 : i64, lhs_quantization_max_val = 127 : i64, lhs_quantization_min_val = -128 : i64, output_quantization_axis = -1 : i64, output_quantization_max_val = 2147483647 : i64, output_quantization_min_val = -2147483648 : i64, rhs_quantization_axis = 1 : i64, rhs_quantization_max_val = 127 : i64, rhs_quantization_min_val = -128 : i64}> : (tensor<2x5x!tf_type.qint8>, tensor<5x3x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<3xf32>, tensor<3xi32>, tensor<f32>, tensor<i32>) -> tensor<*x!tf_type.qint32>
return %0 : tensor<*x!tf_type.qint32>
}
}
// -----
module attributes {case.name = "UniformQuantizedDotHybrid",
  case.inputs = [dense<[[1.04625,0.58125,0.0,1.6275,1.51125],[-1.6275,0.2325,1.2787501,-1.6275,-0.465]]> : tensor<2x5xf32>, dense<[[2,-45,50],[126,-35,71],[-99,-4,-127],[-20,-125,96],[120,-106,81]]> : tensor<5x3xi8>, dense<[0.031,0.2,0.0077]> : tensor<3xf32>, dense<[5,0,4]> : tensor<3xi32>],
  case.on_host = [dense<[[6.2123847,-86.240906,2.7201269],[-3.5115364,62.702065,-3.1788347]]> : tensor<2x3xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x5xf32>, %arg1: tensor<5x3x!tf_type.qint8>, %arg2: tensor<3xf32>, %arg3: tensor<3xi32>) -> tensor<*xf32> {
%0 = "tf.UniformQuantizedDotHybrid"(%arg0, %arg1, %arg2, %arg3) <{rhs_quantization_axis = 1 : i64, rhs_quantization_max_val = 127 : i64, rhs_quantization_min_val = -128 : i64}> : (tensor<2x5xf32>, tensor<5x3x!tf_type.qint8>, tensor<3xf32>, tensor<3xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UniformQuantizedDotHybrid",
  case.inputs = [dense<[[0.0,0.0],[0.3,1.1],[-0.3,-1.1]]> : tensor<3x2xf32>, dense<[[53,-51],[74,118]]> : tensor<2x2xi8>, dense<0.1> : tensor<f32>, dense<0> : tensor<i32>],
  case.on_host = [dense<[[0.0,0.0],[9.740393,11.440001],[-9.740393,-11.440001]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<2x2x!tf_type.qint8>, %arg2: tensor<f32>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.UniformQuantizedDotHybrid"(%arg0, %arg1, %arg2, %arg3) <{rhs_quantization_axis = -1 : i64, rhs_quantization_max_val = 127 : i64, rhs_quantization_min_val = -128 : i64}> : (tensor<3x2xf32>, tensor<2x2x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UniformQuantizedConvolution",
  case.inputs = [dense<[[[[27,75,54,-71],[-23,-36,49,-22],[-21,10,20,-100]],[[108,-24,-84,-128],[-17,62,-53,90],[-77,-93,-28,52]]],[[[-52,82,-123,123],[-116,88,-128,-20],[-49,122,39,121]],[[-22,0,0,64],[2,105,-79,-7],[-65,93,-93,51]]]]> : tensor<2x2x3x4xi8>, dense<[[[[105,-53],[-57,68]],[[23,18],[98,-104]]],[[[-59,-28],[106,-110]],[[-13,-7],[-125,-19]]],[[[38,-20],[-50,22]],[[123,-97],[-55,111]]]]> : tensor<3x2x2x2xi8>, dense<0.07> : tensor<f32>, dense<4> : tensor<i32>, dense<[0.031,0.2,0.0077]> : tensor<3xf32>, dense<[6,4,-3]> : tensor<3xi32>, dense<0.003> : tensor<f32>, dense<-9> : tensor<i32>],
  case.on_host = [dense<[[[[-6932,14069,-9308],[3746,-8040,-6973]],[[-9342,-93389,70584],[56672,59528,67807]],[[4203,44,2623],[-2533,2107,-1661]]],[[[-6636,14490,-13420],[-15301,21994,-16096]],[[-104370,54862,17878],[-38318,-14364,57298]],[[2297,-3015,-855],[545,1044,-502]]]]> : tensor<2x3x2x3xi32>]} {
func.func @main(%arg0: tensor<2x2x3x4x!tf_type.qint8>, %arg1: tensor<3x2x2x2x!tf_type.qint8>, %arg2: tensor<f32>, %arg3: tensor<i32>, %arg4: tensor<3xf32>, %arg5: tensor<3xi32>, %arg6: tensor<f32>, %arg7: tensor<i32>) -> tensor<*x!tf_type.qint32> {
%0 = "tf.UniformQuantizedConvolution"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7) <{batch_group_count = 1 : i64, dimension_numbers = "", explicit_padding = [], feature_group_count = 1 : i64, lhs_dilation = [], lhs_quantization_axis = -1 : i64, lhs_quantization_max_val = 127 : i64, lhs_quantization_min_val = -128 : i64, output_quantization_axis = -1 : i64, output_quantization_max_val = 2147483647 : i64, output_quantization_min_val = -2147483648 : i64, padding = "VALID", rhs_dilation = [], rhs_quantization_axis = 0 : i64, rhs_quantization_max_val = 127 : i64, rhs_quantization_min_val = -128 : i64, window_strides = []}> : (tensor<2x2x3x4x!tf_type.qint8>, tensor<3x2x2x2x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<3xf32>, tensor<3xi32>, tensor<f32>, tensor<i32>) -> tensor<*x!tf_type.qint32>
return %0 : tensor<*x!tf_type.qint32>
}
}
// -----
module attributes {case.name = "UniformQuantizedConvolutionHybrid",
  case.inputs = [dense<[[[[-0.81375,0.6975,-0.58125,1.2787501],[0.34875,1.51125,0.58125,0.34875],[0.0,-1.74375,-1.51125,0.81375]],[[0.58125,0.2325,-1.51125,1.2787501],[1.1625,0.11625,-0.93,1.1625],[0.11625,1.86,-0.81375,-0.58125]]],[[[1.1625,-1.2787501,-0.6975,-0.465],[0.81375,0.93,1.1625,-0.2325],[0.465,0.34875,1.04625,-1.395]],[[-0.6975,0.81375,-1.1625,-0.81375],[1.86,-1.1625,1.86,1.395],[-1.2787501,0.2325,-0.6975,-0.11625]]]]> : tensor<2x2x3x4xf32>, dense<[[[[28,102],[110,-106]],[[-83,50],[-76,-45]]],[[[21,-84],[126,44]],[[-70,-36],[37,-44]]],[[[31,113],[-35,-77]],[[-55,3],[14,-122]]]]> : tensor<3x2x2x2xi8>, dense<[0.031,0.2,0.0077]> : tensor<3xf32>, dense<[6,4,-3]> : tensor<3xi32>],
  case.on_host = [dense<[[[[-7.024104,0.11215435,10.477232],[4.496689,-2.6286175,0.8792726]],[[1.9219999,72.53571,-12.467562],[-74.53686,-33.598255,-29.901234]],[[-0.71820617,-0.32993954,0.120571576],[0.28031805,3.1102679,1.2234533]]],[[[-3.457678,-7.820731,-2.1502657],[-0.22950941,7.842099,7.0360465]],[[81.1095,11.689918,54.87547],[-28.57252,10.045824,-19.84146]],[[0.058874656,-4.0932136,-1.3531342],[-0.44092104,1.8247212,-0.034794036]]]]> : tensor<2x3x2x3xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x2x3x4xf32>, %arg1: tensor<3x2x2x2x!tf_type.qint8>, %arg2: tensor<3xf32>, %arg3: tensor<3xi32>) -> tensor<*xf32> {
%0 = "tf.UniformQuantizedConvolutionHybrid"(%arg0, %arg1, %arg2, %arg3) <{batch_group_count = 1 : i64, dimension_numbers = "", explicit_padding = [], feature_group_count = 1 : i64, lhs_dilation = [], padding = "VALID", rhs_dilation = [], rhs_quantization_axis = 0 : i64, rhs_quantization_max_val = 127 : i64, rhs_quantization_min_val = -128 : i64, window_strides = []}> : (tensor<2x2x3x4xf32>, tensor<3x2x2x2x!tf_type.qint8>, tensor<3xf32>, tensor<3xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UniformQuantizedConvolution",
  case.inputs = [dense<[[[[36,-87,33],[98,-79,74]]],[[[-120,14,42],[-72,72,14]]]]> : tensor<2x1x2x3xi8>, dense<[[[[-21,-125],[-94,54]]],[[[-24,55],[118,37]]]]> : tensor<2x1x2x2xi8>, dense<0.07> : tensor<f32>, dense<4> : tensor<i32>, dense<0.013> : tensor<f32>, dense<-3> : tensor<i32>, dense<0.003> : tensor<f32>, dense<-9> : tensor<i32>],
  case.on_host = [dense<[[[[-846,2916,-2100],[2549,-2146,-391]],[[-1008,3213,116],[1671,-266,-73]]]]> : tensor<1x2x2x3xi32>]} {
func.func @main(%arg0: tensor<2x1x2x3x!tf_type.qint8>, %arg1: tensor<2x1x2x2x!tf_type.qint8>, %arg2: tensor<f32>, %arg3: tensor<i32>, %arg4: tensor<f32>, %arg5: tensor<i32>, %arg6: tensor<f32>, %arg7: tensor<i32>) -> tensor<*x!tf_type.qint32> {
%0 = "tf.UniformQuantizedConvolution"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7) <{batch_group_count = 2 : i64, dimension_numbers = "", explicit_padding = [], feature_group_count = 1 : i64, lhs_dilation = [], lhs_quantization_axis = -1 : i64, lhs_quantization_max_val = 127 : i64, lhs_quantization_min_val = -128 : i64, output_quantization_axis = -1 : i64, output_quantization_max_val = 2147483647 : i64, output_quantization_min_val = -2147483648 : i64, padding = "SAME", rhs_dilation = [], rhs_quantization_axis = -1 : i64, rhs_quantization_max_val = 127 : i64, rhs_quantization_min_val = -128 : i64, window_strides = []}> : (tensor<2x1x2x3x!tf_type.qint8>, tensor<2x1x2x2x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<*x!tf_type.qint32>
return %0 : tensor<*x!tf_type.qint32>
}
}
// -----
module attributes {case.name = "UniformQuantizedConvolutionHybrid",
  case.inputs = [dense<[[[[0.93,0.465,-0.81375],[-1.6275,0.465,-0.93]]],[[[-1.51125,0.2325,0.465],[-0.34875,0.465,1.86]]]]> : tensor<2x1x2x3xf32>, dense<[[[[66,108],[-111,-90]]],[[[-37,23],[50,50]]]]> : tensor<2x1x2x2xi8>, dense<0.013> : tensor<f32>, dense<-3> : tensor<i32>],
  case.on_host = [dense<[[[[3.2617753,-0.35125008,0.5808534],[-0.7916817,-0.93210346,-0.83666354]],[[0.82857394,1.654398,1.0798445],[0.30833057,0.4255443,-0.82393354]]]]> : tensor<1x2x2x3xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x1x2x3xf32>, %arg1: tensor<2x1x2x2x!tf_type.qint8>, %arg2: tensor<f32>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.UniformQuantizedConvolutionHybrid"(%arg0, %arg1, %arg2, %arg3) <{batch_group_count = 2 : i64, dimension_numbers = "", explicit_padding = [], feature_group_count = 1 : i64, lhs_dilation = [], padding = "SAME", rhs_dilation = [], rhs_quantization_axis = -1 : i64, rhs_quantization_max_val = 127 : i64, rhs_quantization_min_val = -128 : i64, window_strides = []}> : (tensor<2x1x2x3xf32>, tensor<2x1x2x2x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UniformQuantizedConvolution",
  case.inputs = [dense<[[[[104,-94,-85,-48],[-86,55,-23,102],[-56,-41,-52,-67]]]]> : tensor<1x1x3x4xi8>, dense<[[[[87,82],[-53,21]]]]> : tensor<1x1x2x2xi8>, dense<0.07> : tensor<f32>, dense<4> : tensor<i32>, dense<0.013> : tensor<f32>, dense<-3> : tensor<i32>, dense<0.003> : tensor<f32>, dense<-9> : tensor<i32>],
  case.on_host = [dense<[[[[-2536,426,-4025,-2439],[362,1159,-69,401],[1306,-3162,3910,-746],[-337,493,157,840],[-1169,-3091,-3068,-1538]]]]> : tensor<1x1x5x4xi32>]} {
func.func @main(%arg0: tensor<1x1x3x4x!tf_type.qint8>, %arg1: tensor<1x1x2x2x!tf_type.qint8>, %arg2: tensor<f32>, %arg3: tensor<i32>, %arg4: tensor<f32>, %arg5: tensor<i32>, %arg6: tensor<f32>, %arg7: tensor<i32>) -> tensor<*x!tf_type.qint32> {
%0 = "tf.UniformQuantizedConvolution"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7) <{batch_group_count = 1 : i64, dimension_numbers = "", explicit_padding = [], feature_group_count = 1 : i64, lhs_dilation = [2, 1], lhs_quantization_axis = -1 : i64, lhs_quantization_max_val = 127 : i64, lhs_quantization_min_val = -128 : i64, output_quantization_axis = -1 : i64, output_quantization_max_val = 2147483647 : i64, output_quantization_min_val = -2147483648 : i64, padding = "SAME", rhs_dilation = [1, 2], rhs_quantization_axis = -1 : i64, rhs_quantization_max_val = 127 : i64, rhs_quantization_min_val = -128 : i64, window_strides = []}> : (tensor<1x1x3x4x!tf_type.qint8>, tensor<1x1x2x2x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<*x!tf_type.qint32>
return %0 : tensor<*x!tf_type.qint32>
}
}
// -----
module attributes {case.name = "UniformQuantizedConvolutionHybrid",
  case.inputs = [dense<[[[[1.395,-0.11625,1.51125,-0.93],[-1.04625,-1.6275,0.465,-1.86],[-1.2787501,0.34875,-0.2325,-1.1625]]]]> : tensor<1x1x3x4xf32>, dense<[[[[3,121],[123,-101]]]]> : tensor<1x1x2x2xi8>, dense<0.013> : tensor<f32>, dense<-3> : tensor<i32>],
  case.on_host = [dense<[[[[-0.1918043,2.538829,-1.5010921,0.11755748],[2.0716927,-2.3002768,-0.28873765,0.75793636],[-2.6213255,0.66444033,-3.1317723,0.036092207],[-0.43791875,-1.7973919,2.0452251,-0.38979584],[0.5541013,-0.48363557,-1.8486085,-0.018561706]]]]> : tensor<1x1x5x4xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<1x1x3x4xf32>, %arg1: tensor<1x1x2x2x!tf_type.qint8>, %arg2: tensor<f32>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.UniformQuantizedConvolutionHybrid"(%arg0, %arg1, %arg2, %arg3) <{batch_group_count = 1 : i64, dimension_numbers = "", explicit_padding = [], feature_group_count = 1 : i64, lhs_dilation = [2, 1], padding = "SAME", rhs_dilation = [1, 2], rhs_quantization_axis = -1 : i64, rhs_quantization_max_val = 127 : i64, rhs_quantization_min_val = -128 : i64, window_strides = []}> : (tensor<1x1x3x4xf32>, tensor<1x1x2x2x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UniformQuantizedConvolution",
  case.inputs = [dense<[[[[64,-13,-9],[-27,86,-69]]]]> : tensor<1x1x2x3xi8>, dense<[[[[21,63],[-22,36]]]]> : tensor<1x1x2x2xi8>, dense<0.07> : tensor<f32>, dense<4> : tensor<i32>, dense<0.013> : tensor<f32>, dense<-3> : tensor<i32>, dense<0.003> : tensor<f32>, dense<-9> : tensor<i32>],
  case.on_host = [dense<[[[[-556,-65,66,-9],[1236,-1729,317,-9]]]]> : tensor<1x1x2x4xi32>]} {
func.func @main(%arg0: tensor<1x1x2x3x!tf_type.qint8>, %arg1: tensor<1x1x2x2x!tf_type.qint8>, %arg2: tensor<f32>, %arg3: tensor<i32>, %arg4: tensor<f32>, %arg5: tensor<i32>, %arg6: tensor<f32>, %arg7: tensor<i32>) -> tensor<*x!tf_type.qint32> {
%0 = "tf.UniformQuantizedConvolution"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7) <{batch_group_count = 1 : i64, dimension_numbers = "", explicit_padding = [1, 0, 0, 2], feature_group_count = 1 : i64, lhs_dilation = [], lhs_quantization_axis = -1 : i64, lhs_quantization_max_val = 127 : i64, lhs_quantization_min_val = -128 : i64, output_quantization_axis = -1 : i64, output_quantization_max_val = 2147483647 : i64, output_quantization_min_val = -2147483648 : i64, padding = "EXPLICIT", rhs_dilation = [], rhs_quantization_axis = -1 : i64, rhs_quantization_max_val = 127 : i64, rhs_quantization_min_val = -128 : i64, window_strides = []}> : (tensor<1x1x2x3x!tf_type.qint8>, tensor<1x1x2x2x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<*x!tf_type.qint32>
return %0 : tensor<*x!tf_type.qint32>
}
}
// -----
module attributes {case.name = "UniformQuantizedConvolutionHybrid",
  case.inputs = [dense<[[[[-1.51125,0.81375,-0.6975],[-1.6275,-0.81375,-0.58125]]]]> : tensor<1x1x2x3xf32>, dense<[[[[37,5],[85,-19]]]]> : tensor<1x1x2x2xi8>, dense<0.013> : tensor<f32>, dense<-3> : tensor<i32>],
  case.on_host = [dense<[[[[-1.8996947,1.0762945,-0.79950464,0.0],[-2.3945312,-0.45899332,-1.0314904,0.0]]]]> : tensor<1x1x2x4xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<1x1x2x3xf32>, %arg1: tensor<1x1x2x2x!tf_type.qint8>, %arg2: tensor<f32>, %arg3: tensor<i32>) -> tensor<*xf32> {
%0 = "tf.UniformQuantizedConvolutionHybrid"(%arg0, %arg1, %arg2, %arg3) <{batch_group_count = 1 : i64, dimension_numbers = "", explicit_padding = [1, 0, 0, 2], feature_group_count = 1 : i64, lhs_dilation = [], padding = "EXPLICIT", rhs_dilation = [], rhs_quantization_axis = -1 : i64, rhs_quantization_max_val = 127 : i64, rhs_quantization_min_val = -128 : i64, window_strides = []}> : (tensor<1x1x2x3xf32>, tensor<1x1x2x2x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "UniformQuantizedConvolution",
  case.inputs = [dense<[[[[-31,113],[-94,-87],[-24,90]],[[-126,82],[71,-28],[-118,-9]],[[51,82],[-88,46],[14,86]],[[53,65],[90,48],[-28,105]]],[[[14,82],[-102,-83],[12,63]],[[115,-106],[92,-19],[115,-27]],[[107,-77],[-41,112],[124,-104]],[[-91,-127],[111,-46],[7,125]]]]> : tensor<2x4x3x2xi8>, dense<[[[[86,-61,-33,84]],[[-2,-84,112,22]]],[[[70,117,28,55]],[[91,123,9,19]]],[[[43,123,-13,86]],[[-57,71,-100,99]]]]> : tensor<3x2x1x4xi8>, dense<0.07> : tensor<f32>, dense<4> : tensor<i32>, dense<[0.031,0.2,0.0077,0.031]> : tensor<4xf32>, dense<[7,-9,-3,-6]> : tensor<4xi32>, dense<0.003> : tensor<f32>, dense<-9> : tensor<i32>],
  case.on_host = [dense<[[[[2259,2222,-2983,16487],[-12645,-55122,548,3185],[-6908,-58790,-692,10473]],[[10734,102574,873,9407],[-3357,49672,1922,8154],[-896,-21252,112,9786]]],[[[16423,200788,-4626,850],[-2091,160114,3172,-7069],[8631,137238,-306,-4723]],[[8342,798,1822,-9779],[1697,33675,-2840,4816],[6985,-27365,1247,-1701]]]]> : tensor<2x2x3x4xi32>]} {
func.func @main(%arg0: tensor<2x4x3x2x!tf_type.qint8>, %arg1: tensor<3x2x1x4x!tf_type.qint8>, %arg2: tensor<f32>, %arg3: tensor<i32>, %arg4: tensor<4xf32>, %arg5: tensor<4xi32>, %arg6: tensor<f32>, %arg7: tensor<i32>) -> tensor<*x!tf_type.qint32> {
%0 = "tf.UniformQuantizedConvolution"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7) <{batch_group_count = 1 : i64, dimension_numbers = "\10\03\1A\02\01\02 \02(\032\02\00\01@\03J\02\01\02", explicit_padding = [], feature_group_count = 2 : i64, lhs_dilation = [], lhs_quantization_axis = -1 : i64, lhs_quantization_max_val = 127 : i64, lhs_quantization_min_val = -128 : i64, output_quantization_axis = -1 : i64, output_quantization_max_val = 2147483647 : i64, output_quantization_min_val = -2147483648 : i64, padding = "SAME", rhs_dilation = [], rhs_quantization_axis = 3 : i64, rhs_quantization_max_val = 127 : i64, rhs_quantization_min_val = -128 : i64, window_strides = [2, 1]}> : (tensor<2x4x3x2x!tf_type.qint8>, tensor<3x2x1x4x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<4xf32>, tensor<4xi32>, tensor<f32>, tensor<i32>) -> tensor<*x!tf_type.qint32>
return %0 : tensor<*x!tf_type.qint32>
}
}
// -----
module attributes {case.name = "UniformQuantizedConvolutionHybrid",
  case.inputs = [dense<[[[[-0.58125,0.465],[-1.395,-0.58125],[-1.51125,0.11625]],[[1.86,-1.04625],[-0.93,1.04625],[-1.1625,-1.2787501]],[[-1.04625,0.34875],[0.0,0.11625],[-1.86,0.6975]],[[-0.6975,1.04625],[1.2787501,-1.51125],[-0.81375,0.465]]],[[[-1.2787501,-0.34875],[-0.58125,0.465],[0.93,0.6975]],[[-0.6975,0.34875],[1.1625,0.93],[1.1625,0.11625]],[[0.34875,-0.11625],[0.465,-0.81375],[-0.11625,-1.04625]],[[0.0,0.6975],[1.04625,0.6975],[-1.2787501,-1.1625]]]]> : tensor<2x4x3x2xf32>, dense<[[[[-33,120,-121,43]],[[-53,7,-106,87]]],[[[95,-4,71,-7]],[[58,-62,-47,-89]]],[[[-12,54,72,88]],[[-80,45,-59,-34]]]]> : tensor<3x2x1x4xi8>, dense<[0.031,0.2,0.0077,0.031]> : tensor<4xf32>, dense<[7,-9,-3,-6]> : tensor<4xi32>],
  case.on_host = [dense<[[[[7.564992,-21.00706,-0.76383996,-2.724265],[5.1631703,-49.559155,1.2365222,2.4529243],[-0.21119387,-63.654305,-0.43314222,2.2575586]],[[1.4218277,-41.407246,0.70183414,4.7394257],[5.656559,4.0146823,-1.6840425,1.0419501],[0.068739764,-48.616753,-0.3702377,1.0491858]]],[[[1.1336973,-38.53537,0.10740447,-1.1995823],[4.0219545,-18.545843,-0.5102633,0.9375261],[2.0762687,23.669594,-1.172161,-1.9827832]],[[0.34990293,-0.6682324,0.91120565,-4.340399],[0.45051113,26.37699,2.3576643,-1.2856485],[-3.3571687,-4.246818,0.2880828,-1.5491885]]]]> : tensor<2x2x3x4xf32>],
  case.tolerance = 2.0e-04} {
func.func @main(%arg0: tensor<2x4x3x2xf32>, %arg1: tensor<3x2x1x4x!tf_type.qint8>, %arg2: tensor<4xf32>, %arg3: tensor<4xi32>) -> tensor<*xf32> {
%0 = "tf.UniformQuantizedConvolutionHybrid"(%arg0, %arg1, %arg2, %arg3) <{batch_group_count = 1 : i64, dimension_numbers = "\10\03\1A\02\01\02 \02(\032\02\00\01@\03J\02\01\02", explicit_padding = [], feature_group_count = 2 : i64, lhs_dilation = [], padding = "SAME", rhs_dilation = [], rhs_quantization_axis = 3 : i64, rhs_quantization_max_val = 127 : i64, rhs_quantization_min_val = -128 : i64, window_strides = [2, 1]}> : (tensor<2x4x3x2xf32>, tensor<3x2x1x4x!tf_type.qint8>, tensor<4xf32>, tensor<4xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
