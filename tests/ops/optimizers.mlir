// Written by `python -m op_cases optimizers`, with TensorFlow's answers.
module attributes {case.name = "ResourceApplyGradientDescent",
  case.inputs = [dense<[-0.75,-1.875,-1.75,-2.0]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<[1.5,0.625,0.0,-1.0]> : tensor<4xf32>],
  case.expected = [dense<[-1.5,-2.1875,-1.75,-1.5]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<f32>, %arg2: tensor<4xf32>) {
"tf.ResourceApplyGradientDescent"(%arg0, %arg1, %arg2) <{use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<f32>, tensor<4xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyProximalGradientDescent",
  case.inputs = [dense<[0.0,0.5,2.0,1.0]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<1.0> : tensor<f32>, dense<0.25> : tensor<f32>, dense<[-1.375,1.25,0.625,1.75]> : tensor<4xf32>],
  case.expected = [dense<[0.16666667,-0.0,1.0555556,0.0]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<f32>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<4xf32>) {
"tf.ResourceApplyProximalGradientDescent"(%arg0, %arg1, %arg2, %arg3, %arg4) <{use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<4xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyMomentum",
  case.inputs = [dense<[-0.875,1.25,0.75,-2.0]> : tensor<4xf32>, dense<[1.25,2.625,1.75,0.125]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<[0.5,0.125,0.25,1.75]> : tensor<4xf32>, dense<0.75> : tensor<f32>],
  case.expected = [dense<[-1.59375,0.203125,-0.03125,-2.921875]> : tensor<4xf32>, dense<[1.4375,2.09375,1.5625,1.84375]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<f32>, %arg3: tensor<4xf32>, %arg4: tensor<f32>) {
"tf.ResourceApplyMomentum"(%arg0, %arg1, %arg2, %arg3, %arg4) <{use_locking = false, use_nesterov = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<4xf32>, tensor<f32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyKerasMomentum",
  case.inputs = [dense<[-1.75,1.5,-2.0,0.125]> : tensor<4xf32>, dense<[0.25,1.0,1.5,1.375]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<[1.125,1.0,1.375,-1.375]> : tensor<4xf32>, dense<0.75> : tensor<f32>],
  case.expected = [dense<[-2.125,1.75,-1.5625,1.84375]> : tensor<4xf32>, dense<[-0.375,0.25,0.4375,1.71875]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<f32>, %arg3: tensor<4xf32>, %arg4: tensor<f32>) {
"tf.ResourceApplyKerasMomentum"(%arg0, %arg1, %arg2, %arg3, %arg4) <{use_locking = false, use_nesterov = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<4xf32>, tensor<f32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyAdagrad",
  case.inputs = [dense<[-2.0,0.75,0.125,0.625]> : tensor<4xf32>, dense<[0.875,1.875,2.375,1.25]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<[-0.375,-2.0,-2.0,-1.5]> : tensor<4xf32>],
  case.expected = [dense<[-1.8139479,1.1625684,0.52105904,1.0258918]> : tensor<4xf32>, dense<[1.015625,5.875,6.375,3.5]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<f32>, %arg3: tensor<4xf32>) {
"tf.ResourceApplyAdagrad"(%arg0, %arg1, %arg2, %arg3) <{update_slots = true, use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<4xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyAdagradV2",
  case.inputs = [dense<[-0.5,0.75,1.875,0.625]> : tensor<4xf32>, dense<[2.625,2.125,2.125,1.25]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<0.125> : tensor<f32>, dense<[-0.125,2.0,1.25,2.0]> : tensor<4xf32>],
  case.expected = [dense<[-0.4642857,0.36536595,1.5694194,0.21114203]> : tensor<4xf32>, dense<[2.640625,6.125,3.6875,5.25]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<4xf32>) {
"tf.ResourceApplyAdagradV2"(%arg0, %arg1, %arg2, %arg3, %arg4) <{update_slots = true, use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<4xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyProximalAdagrad",
  case.inputs = [dense<[1.375,0.125,-0.5,-0.75]> : tensor<4xf32>, dense<[1.375,1.5,2.25,2.75]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<1.0> : tensor<f32>, dense<0.25> : tensor<f32>, dense<[1.5,-1.5,0.375,0.875]> : tensor<4xf32>],
  case.expected = [dense<[0.6742042,0.23869197,-0.27560556,-0.671875]> : tensor<4xf32>, dense<[3.625,3.75,2.390625,3.515625]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<4xf32>) {
"tf.ResourceApplyProximalAdagrad"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<4xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyAdagradDA",
  case.inputs = [dense<[0.75,0.25,-1.0,-0.75]> : tensor<4xf32>, dense<[2.25,1.875,1.625,1.125]> : tensor<4xf32>, dense<[2.375,1.25,1.0,2.75]> : tensor<4xf32>, dense<[-1.75,1.75,0.125,-0.625]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<0.25> : tensor<f32>, dense<0.125> : tensor<f32>, dense<3> : tensor<i64>],
  case.expected = [dense<[-0.0,-0.63489443,-0.41831124,-0.0]> : tensor<4xf32>, dense<[0.5,3.625,1.75,0.5]> : tensor<4xf32>, dense<[5.4375,4.3125,1.015625,3.140625]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<*x!tf_type.resource>, %arg3: tensor<4xf32>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<f32>, %arg7: tensor<i64>) {
"tf.ResourceApplyAdagradDA"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7) <{use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<4xf32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<i64>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyAdadelta",
  case.inputs = [dense<[-1.875,-1.75,-0.5,1.375]> : tensor<4xf32>, dense<[1.25,2.375,1.0,0.75]> : tensor<4xf32>, dense<[2.5,2.75,0.25,0.25]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<0.75> : tensor<f32>, dense<0.125> : tensor<f32>, dense<[-1.0,-1.125,0.875,0.5]> : tensor<4xf32>],
  case.expected = [dense<[-1.1678933,-1.1102574,-0.7594373,1.1982234]> : tensor<4xf32>, dense<[1.1875,2.0976562,0.94140625,0.625]> : tensor<4xf32>, dense<[2.375,2.4717705,0.2548077,0.21875]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<*x!tf_type.resource>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<4xf32>) {
"tf.ResourceApplyAdadelta"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6) <{use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<4xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyRMSProp",
  case.inputs = [dense<[1.5,-0.25,1.625,1.25]> : tensor<4xf32>, dense<[2.125,0.75,2.375,0.25]> : tensor<4xf32>, dense<[1.75,1.25,3.0,0.625]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<0.75> : tensor<f32>, dense<0.25> : tensor<f32>, dense<0.125> : tensor<f32>, dense<[0.75,-0.625,0.25,-1.5]> : tensor<4xf32>],
  case.expected = [dense<[0.7874905,-0.20982721,0.784833,1.8955337]> : tensor<4xf32>, dense<[1.734375,0.66015625,1.796875,0.75]> : tensor<4xf32>, dense<[0.7125095,-0.040172786,0.840167,-0.6455337]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<*x!tf_type.resource>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<f32>, %arg7: tensor<4xf32>) {
"tf.ResourceApplyRMSProp"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7) <{use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<4xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyCenteredRMSProp",
  case.inputs = [dense<[1.625,-0.875,1.625,0.75]> : tensor<4xf32>, dense<[2.75,0.625,2.375,2.875]> : tensor<4xf32>, dense<[0.25,1.125,2.0,0.375]> : tensor<4xf32>, dense<[1.625,2.0,2.375,2.875]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<0.75> : tensor<f32>, dense<0.25> : tensor<f32>, dense<9.0> : tensor<f32>, dense<[1.875,-1.75,0.5,0.375]> : tensor<4xf32>],
  case.expected = [dense<[0.728656,-1.1063523,0.936274,-0.059659123]> : tensor<4xf32>, dense<[2.53125,0.03125,1.90625,2.25]> : tensor<4xf32>, dense<[1.0664062,1.609375,1.5625,0.31640625]> : tensor<4xf32>, dense<[0.896344,0.2313523,0.688726,0.8096591]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<*x!tf_type.resource>, %arg3: tensor<*x!tf_type.resource>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<f32>, %arg7: tensor<f32>, %arg8: tensor<4xf32>) {
"tf.ResourceApplyCenteredRMSProp"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8) <{use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<4xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyAdam",
  case.inputs = [dense<[-1.25,0.0,-1.875,-0.25]> : tensor<4xf32>, dense<[2.875,1.875,1.125,3.0]> : tensor<4xf32>, dense<[1.875,2.875,0.125,1.5]> : tensor<4xf32>, dense<0.25> : tensor<f32>, dense<0.5> : tensor<f32>, dense<0.125> : tensor<f32>, dense<0.75> : tensor<f32>, dense<0.875> : tensor<f32>, dense<0.0625> : tensor<f32>, dense<[-0.375,-0.25,-0.125,1.875]> : tensor<4xf32>],
  case.expected = [dense<[-1.430022,-0.09591719,-2.1167064,-0.48115546]> : tensor<4xf32>, dense<[2.0625,1.34375,0.8125,2.71875]> : tensor<4xf32>, dense<[1.6582031,2.5234375,0.111328125,1.7519531]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<*x!tf_type.resource>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<f32>, %arg7: tensor<f32>, %arg8: tensor<f32>, %arg9: tensor<4xf32>) {
"tf.ResourceApplyAdam"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9) <{use_locking = false, use_nesterov = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<4xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyAdamWithAmsgrad",
  case.inputs = [dense<[-0.375,0.125,-1.125,1.125]> : tensor<4xf32>, dense<[0.25,1.25,0.875,2.25]> : tensor<4xf32>, dense<[2.25,2.25,2.875,2.875]> : tensor<4xf32>, dense<[0.625,0.375,0.5,2.25]> : tensor<4xf32>, dense<0.25> : tensor<f32>, dense<0.5> : tensor<f32>, dense<0.125> : tensor<f32>, dense<0.75> : tensor<f32>, dense<0.875> : tensor<f32>, dense<0.0625> : tensor<f32>, dense<[1.375,1.125,-0.375,0.0]> : tensor<4xf32>],
  case.expected = [dense<[-0.41545907,0.030562274,-1.1650769,1.004366]> : tensor<4xf32>, dense<[0.53125,1.21875,0.5625,1.6875]> : tensor<4xf32>, dense<[2.2050781,2.1269531,2.5332031,2.515625]> : tensor<4xf32>, dense<[2.2050781,2.1269531,2.5332031,2.515625]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<*x!tf_type.resource>, %arg3: tensor<*x!tf_type.resource>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<f32>, %arg7: tensor<f32>, %arg8: tensor<f32>, %arg9: tensor<f32>, %arg10: tensor<4xf32>) {
"tf.ResourceApplyAdamWithAmsgrad"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10) {T = f32, use_locking = false} : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<4xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyAdaMax",
  case.inputs = [dense<[1.5,-2.0,-1.625,1.5]> : tensor<4xf32>, dense<[0.25,3.0,2.5,2.875]> : tensor<4xf32>, dense<[1.125,0.5,1.625,3.0]> : tensor<4xf32>, dense<0.25> : tensor<f32>, dense<0.125> : tensor<f32>, dense<0.75> : tensor<f32>, dense<0.875> : tensor<f32>, dense<0.0625> : tensor<f32>, dense<[2.0,1.75,0.75,1.875]> : tensor<4xf32>],
  case.expected = [dense<[1.4444444,-2.2471263,-1.856579,1.3372093]> : tensor<4xf32>, dense<[0.6875,2.6875,2.0625,2.625]> : tensor<4xf32>, dense<[2.0,1.75,1.421875,2.625]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<*x!tf_type.resource>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<f32>, %arg7: tensor<f32>, %arg8: tensor<4xf32>) {
"tf.ResourceApplyAdaMax"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8) <{use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<4xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyFtrl",
  case.inputs = [dense<[-1.125,-0.125,-0.75,-1.125]> : tensor<4xf32>, dense<[2.75,2.5,0.5,2.875]> : tensor<4xf32>, dense<[3.0,0.875,1.375,1.625]> : tensor<4xf32>, dense<[-0.5,1.625,-0.5,1.375]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<1.0> : tensor<f32>, dense<0.25> : tensor<f32>, dense<-0.5> : tensor<f32>],
  case.expected = [dense<[-0.42024937,-0.33201095,-0.050795406,-0.63639945]> : tensor<4xf32>, dense<[3.0,5.140625,0.75,4.765625]> : tensor<4xf32>, dense<[2.6659112,2.6715388,1.1133779,4.0967593]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<*x!tf_type.resource>, %arg3: tensor<4xf32>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<f32>, %arg7: tensor<f32>) {
"tf.ResourceApplyFtrl"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7) <{multiply_linear_by_lr = false, use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<4xf32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyFtrlV2",
  case.inputs = [dense<[0.75,-1.875,1.25,1.0]> : tensor<4xf32>, dense<[0.625,1.875,1.625,0.125]> : tensor<4xf32>, dense<[2.875,2.25,1.0,0.125]> : tensor<4xf32>, dense<[0.625,-0.25,-1.5,1.75]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<1.0> : tensor<f32>, dense<0.25> : tensor<f32>, dense<0.125> : tensor<f32>, dense<-0.25> : tensor<f32>],
  case.expected = [dense<[-1.0030373,-0.19840792,0.0,0.0]> : tensor<4xf32>, dense<[1.015625,1.9375,3.875,3.1875]> : tensor<4xf32>, dense<[3.5153842,1.5673695,-0.8724569,0.6418619]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<*x!tf_type.resource>, %arg3: tensor<4xf32>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<f32>, %arg7: tensor<f32>, %arg8: tensor<f32>) {
"tf.ResourceApplyFtrlV2"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8) <{multiply_linear_by_lr = false, use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<4xf32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyAddSign",
  case.inputs = [dense<[1.625,1.75,-1.0,-1.75]> : tensor<4xf32>, dense<[1.5,2.625,1.875,0.25]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<1.5> : tensor<f32>, dense<0.25> : tensor<f32>, dense<0.75> : tensor<f32>, dense<[-1.625,1.125,-1.5,0.0]> : tensor<4xf32>],
  case.expected = [dense<[2.640625,0.765625,-0.0625,-1.75]> : tensor<4xf32>, dense<[0.71875,2.25,1.03125,0.1875]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<4xf32>) {
"tf.ResourceApplyAddSign"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6) <{use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<4xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyPowerSign",
  case.inputs = [dense<[1.5,1.875,-1.5,0.25]> : tensor<4xf32>, dense<[2.375,0.875,0.875,0.75]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<1.5> : tensor<f32>, dense<0.25> : tensor<f32>, dense<0.75> : tensor<f32>, dense<[0.625,-0.625,-1.125,-0.25]> : tensor<4xf32>],
  case.expected = [dense<[1.0453151,2.089778,-1.1133997,0.33591115]> : tensor<4xf32>, dense<[1.9375,0.5,0.375,0.5]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<4xf32>) {
"tf.ResourceApplyPowerSign"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6) <{use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<4xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyMomentum",
  case.inputs = [dense<[-1.5,-1.5,1.125,-0.875]> : tensor<4xf32>, dense<[2.5,1.875,2.625,1.75]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<[-1.25,1.625,-1.125,-1.125]> : tensor<4xf32>, dense<0.75> : tensor<f32>],
  case.expected = [dense<[-1.109375,-3.4492188,1.3710938,-0.3828125]> : tensor<4xf32>, dense<[0.625,3.03125,0.84375,0.1875]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<f32>, %arg3: tensor<4xf32>, %arg4: tensor<f32>) {
"tf.ResourceApplyMomentum"(%arg0, %arg1, %arg2, %arg3, %arg4) <{use_locking = false, use_nesterov = true}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<4xf32>, tensor<f32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyKerasMomentum",
  case.inputs = [dense<[-0.125,-0.875,-0.25,-0.375]> : tensor<4xf32>, dense<[1.5,2.5,2.5,2.0]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<[1.125,1.25,-1.75,0.25]> : tensor<4xf32>, dense<0.75> : tensor<f32>],
  case.expected = [dense<[-0.265625,-0.5625,2.6875,0.53125]> : tensor<4xf32>, dense<[0.5625,1.25,2.75,1.375]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<f32>, %arg3: tensor<4xf32>, %arg4: tensor<f32>) {
"tf.ResourceApplyKerasMomentum"(%arg0, %arg1, %arg2, %arg3, %arg4) <{use_locking = false, use_nesterov = true}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<4xf32>, tensor<f32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyAdam",
  case.inputs = [dense<[-1.75,0.25,-1.125,0.375]> : tensor<4xf32>, dense<[0.125,2.625,2.875,0.5]> : tensor<4xf32>, dense<[2.5,1.25,0.25,2.75]> : tensor<4xf32>, dense<0.25> : tensor<f32>, dense<0.5> : tensor<f32>, dense<0.125> : tensor<f32>, dense<0.75> : tensor<f32>, dense<0.875> : tensor<f32>, dense<0.0625> : tensor<f32>, dense<[0.875,1.875,0.625,-0.5]> : tensor<4xf32>],
  case.expected = [dense<[-1.7839373,0.041893646,-1.5093052,0.3704638]> : tensor<4xf32>, dense<[0.3125,2.4375,2.3125,0.25]> : tensor<4xf32>, dense<[2.2832031,1.5332031,0.26757812,2.4375]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<*x!tf_type.resource>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<f32>, %arg7: tensor<f32>, %arg8: tensor<f32>, %arg9: tensor<4xf32>) {
"tf.ResourceApplyAdam"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9) <{use_locking = false, use_nesterov = true}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<4xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyAdagrad",
  case.inputs = [dense<[1.25,-0.375,1.5,1.375]> : tensor<4xf32>, dense<[0.375,0.125,0.375,1.125]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<[1.875,-1.875,0.375,1.375]> : tensor<4xf32>],
  case.expected = [dense<[-0.280931,2.2766504,1.1938138,0.72681874]> : tensor<4xf32>, dense<[0.375,0.125,0.375,1.125]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<f32>, %arg3: tensor<4xf32>) {
"tf.ResourceApplyAdagrad"(%arg0, %arg1, %arg2, %arg3) <{update_slots = false, use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<4xf32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyFtrl",
  case.inputs = [dense<[0.125,-0.875,1.875,0.875]> : tensor<4xf32>, dense<[2.0,2.875,2.375,0.5]> : tensor<4xf32>, dense<[0.125,2.625,1.25,0.25]> : tensor<4xf32>, dense<[-1.625,-1.75,-1.0,0.625]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<1.0> : tensor<f32>, dense<0.25> : tensor<f32>, dense<-0.5> : tensor<f32>],
  case.expected = [dense<[0.116462186,-0.7066206,0.0,0.0]> : tensor<4xf32>, dense<[4.640625,5.9375,3.375,0.890625]> : tensor<4xf32>, dense<[-0.7799997,2.3984766,0.19497406,0.3554553]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<*x!tf_type.resource>, %arg3: tensor<4xf32>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<f32>, %arg7: tensor<f32>) {
"tf.ResourceApplyFtrl"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7) <{multiply_linear_by_lr = true, use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<4xf32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceApplyFtrlV2",
  case.inputs = [dense<[-0.75,0.0,0.0,2.0]> : tensor<4xf32>, dense<[2.125,2.375,0.125,1.0]> : tensor<4xf32>, dense<[3.0,0.875,1.625,2.625]> : tensor<4xf32>, dense<[-0.125,-0.5,-0.25,-0.25]> : tensor<4xf32>, dense<0.5> : tensor<f32>, dense<1.0> : tensor<f32>, dense<0.25> : tensor<f32>, dense<0.125> : tensor<f32>, dense<-0.25> : tensor<f32>],
  case.expected = [dense<[-1.6069057,-0.08208213,-1.1012768,-1.7541349]> : tensor<4xf32>, dense<[2.140625,2.625,0.1875,1.0625]> : tensor<4xf32>, dense<[2.8454099,0.625,1.5,2.719457]> : tensor<4xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<*x!tf_type.resource>, %arg3: tensor<4xf32>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<f32>, %arg7: tensor<f32>, %arg8: tensor<f32>) {
"tf.ResourceApplyFtrlV2"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8) <{multiply_linear_by_lr = true, use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<4xf32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceSparseApplyMomentum",
  case.inputs = [dense<[[0.25,2.0],[1.0,-0.75],[-1.75,-1.25]]> : tensor<3x2xf32>, dense<[[0.875,2.75],[0.875,2.5],[0.875,2.125]]> : tensor<3x2xf32>, dense<0.5> : tensor<f32>, dense<[[0.625,1.625],[-1.375,0.0],[0.5,-0.625]]> : tensor<3x2xf32>, dense<[2,0,2]> : tensor<3xi32>, dense<0.75> : tensor<f32>],
  case.expected = [dense<[[0.609375,0.96875],[1.0,-0.75],[-3.1210938,-3.7539062]]> : tensor<3x2xf32>, dense<[[-0.71875,2.0625],[0.875,2.5],[1.4609375,1.7890625]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<f32>, %arg3: tensor<3x2xf32>, %arg4: tensor<3xi32>, %arg5: tensor<f32>) {
"tf.ResourceSparseApplyMomentum"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) {T = f32, Tindices = i32, use_locking = false, use_nesterov = false} : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<3x2xf32>, tensor<3xi32>, tensor<f32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceSparseApplyKerasMomentum",
  case.inputs = [dense<[[0.5,1.5],[2.0,-1.0],[0.25,-1.5]]> : tensor<3x2xf32>, dense<[[0.375,2.125],[0.25,2.25],[2.5,0.625]]> : tensor<3x2xf32>, dense<0.5> : tensor<f32>, dense<[[0.125,1.875],[0.25,1.75],[1.875,1.0]]> : tensor<3x2xf32>, dense<[2,0,2]> : tensor<3xi32>, dense<0.75> : tensor<f32>],
  case.expected = [dense<[[0.65625,2.21875],[2.0,-1.0],[2.484375,-2.8203125]]> : tensor<3x2xf32>, dense<[[0.15625,0.71875],[0.25,2.25],[0.421875,-0.8515625]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<f32>, %arg3: tensor<3x2xf32>, %arg4: tensor<3xi32>, %arg5: tensor<f32>) {
"tf.ResourceSparseApplyKerasMomentum"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) {T = f32, Tindices = i32, use_locking = false, use_nesterov = false} : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<3x2xf32>, tensor<3xi32>, tensor<f32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceSparseApplyAdagrad",
  case.inputs = [dense<[[0.875,0.375],[1.0,-1.25],[1.125,0.125]]> : tensor<3x2xf32>, dense<[[2.375,1.625],[1.0,0.375],[1.625,3.0]]> : tensor<3x2xf32>, dense<0.5> : tensor<f32>, dense<[[0.75,-0.375],[1.625,1.75],[0.375,0.25]]> : tensor<3x2xf32>, dense<[2,0,2]> : tensor<3xi32>],
  case.expected = [dense<[[0.51220536,-0.029145151],[1.0,-1.25],[0.74856895,0.16095881]]> : tensor<3x2xf32>, dense<[[5.015625,4.6875],[1.0,0.375],[2.328125,3.203125]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<f32>, %arg3: tensor<3x2xf32>, %arg4: tensor<3xi32>) {
"tf.ResourceSparseApplyAdagrad"(%arg0, %arg1, %arg2, %arg3, %arg4) <{update_slots = true, use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<3x2xf32>, tensor<3xi32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceSparseApplyAdagradV2",
  case.inputs = [dense<[[1.0,2.0],[0.125,0.375],[1.875,-0.75]]> : tensor<3x2xf32>, dense<[[2.5,0.625],[1.125,2.125],[1.75,0.625]]> : tensor<3x2xf32>, dense<0.5> : tensor<f32>, dense<0.125> : tensor<f32>, dense<[[-1.875,0.25],[-0.25,-2.0],[0.125,1.125]]> : tensor<3x2xf32>, dense<[2,0,2]> : tensor<3xi32>],
  case.expected = [dense<[[1.072431,2.439448],[0.125,0.375],[2.236652,-1.2504536]]> : tensor<3x2xf32>, dense<[[2.5625,4.625],[1.125,2.125],[5.28125,1.953125]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<3x2xf32>, %arg5: tensor<3xi32>) {
"tf.ResourceSparseApplyAdagradV2"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{update_slots = true, use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<3x2xf32>, tensor<3xi32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceSparseApplyProximalAdagrad",
  case.inputs = [dense<[[-1.75,-1.75],[0.0,0.0],[0.25,1.0]]> : tensor<3x2xf32>, dense<[[1.0,0.625],[2.125,1.25],[2.875,0.25]]> : tensor<3x2xf32>, dense<0.5> : tensor<f32>, dense<1.0> : tensor<f32>, dense<0.25> : tensor<f32>, dense<[[0.625,0.375],[1.75,0.375],[1.625,1.875]]> : tensor<3x2xf32>, dense<[2,0,2]> : tensor<3xi32>],
  case.expected = [dense<[[-1.8229948,-1.2187499],[0.0,0.0],[-0.1222959,-0.20819223]]> : tensor<3x2xf32>, dense<[[4.0625,0.765625],[2.125,1.25],[5.90625,3.90625]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<3x2xf32>, %arg6: tensor<3xi32>) {
"tf.ResourceSparseApplyProximalAdagrad"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6) {T = f32, Tindices = i32, use_locking = false} : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<3x2xf32>, tensor<3xi32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceSparseApplyAdadelta",
  case.inputs = [dense<[[2.0,1.5],[-1.125,-0.125],[0.375,1.75]]> : tensor<3x2xf32>, dense<[[0.5,2.375],[2.875,2.75],[0.875,0.5]]> : tensor<3x2xf32>, dense<[[1.875,0.25],[0.5,0.25],[0.75,2.625]]> : tensor<3x2xf32>, dense<0.5> : tensor<f32>, dense<0.75> : tensor<f32>, dense<0.125> : tensor<f32>, dense<[[0.875,0.875],[-1.0,-1.75],[-0.75,-0.375]]> : tensor<3x2xf32>, dense<[2,0,2]> : tensor<3xi32>],
  case.expected = [dense<[[2.8164966,1.827805],[-1.125,-0.125],[0.3262712,1.2917082]]> : tensor<3x2xf32>, dense<[[0.625,2.546875],[2.875,2.75],[0.7763672,0.45996094]]> : tensor<3x2xf32>, dense<[[2.0729165,0.29495615],[0.5,0.25],[0.6851392,2.219126]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<*x!tf_type.resource>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<3x2xf32>, %arg7: tensor<3xi32>) {
"tf.ResourceSparseApplyAdadelta"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7) {T = f32, Tindices = i32, use_locking = false} : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<3x2xf32>, tensor<3xi32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceSparseApplyRMSProp",
  case.inputs = [dense<[[-1.0,0.75],[-0.625,-0.75],[-1.625,0.875]]> : tensor<3x2xf32>, dense<[[0.125,1.5],[2.25,1.625],[2.125,2.375]]> : tensor<3x2xf32>, dense<[[0.75,0.375],[0.25,1.75],[0.875,0.625]]> : tensor<3x2xf32>, dense<0.5> : tensor<f32>, dense<0.75> : tensor<f32>, dense<0.25> : tensor<f32>, dense<0.125> : tensor<f32>, dense<[[0.75,0.5],[2.0,0.0],[-1.875,-1.375]]> : tensor<3x2xf32>, dense<[2,0,2]> : tensor<3xi32>],
  case.expected = [dense<[[-2.0933218,0.65625],[-0.625,-0.75],[-1.6246593,0.945497]]> : tensor<3x2xf32>, dense<[[1.09375,1.125],[2.25,1.625],[2.1796875,1.8554688]]> : tensor<3x2xf32>, dense<[[1.0933217,0.09375],[0.25,1.75],[-0.49410036,-0.4049211]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<*x!tf_type.resource>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<f32>, %arg7: tensor<3x2xf32>, %arg8: tensor<3xi32>) {
"tf.ResourceSparseApplyRMSProp"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8) {T = f32, Tindices = i32, use_locking = false} : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<3x2xf32>, tensor<3xi32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceSparseApplyCenteredRMSProp",
  case.inputs = [dense<[[0.0,-1.25],[-1.0,1.875],[-1.875,1.25]]> : tensor<3x2xf32>, dense<[[2.0,1.5],[2.625,2.5],[1.375,1.875]]> : tensor<3x2xf32>, dense<[[2.375,2.0],[1.5,2.75],[2.75,0.25]]> : tensor<3x2xf32>, dense<[[1.75,2.625],[0.375,1.25],[1.625,1.0]]> : tensor<3x2xf32>, dense<0.5> : tensor<f32>, dense<0.75> : tensor<f32>, dense<0.25> : tensor<f32>, dense<9.0> : tensor<f32>, dense<[[1.0,1.25],[1.875,0.0],[0.125,2.0]]> : tensor<3x2xf32>, dense<[2,0,2]> : tensor<3xi32>],
  case.expected = [dense<[[-0.77351975,-1.90625],[-1.0,1.875],[-2.6038017,0.26212007]]> : tensor<3x2xf32>, dense<[[1.96875,1.125],[2.625,2.5],[0.9921875,1.7890625]]> : tensor<3x2xf32>, dense<[[2.6601562,1.5],[1.5,2.75],[1.7382812,1.4335938]]> : tensor<3x2xf32>, dense<[[0.77351975,0.65625],[0.375,1.25],[0.16176999,0.4950406]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<*x!tf_type.resource>, %arg3: tensor<*x!tf_type.resource>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<f32>, %arg7: tensor<f32>, %arg8: tensor<3x2xf32>, %arg9: tensor<3xi32>) {
"tf.ResourceSparseApplyCenteredRMSProp"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9) {T = f32, Tindices = i32, use_locking = false} : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<3x2xf32>, tensor<3xi32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceSparseApplyFtrl",
  case.inputs = [dense<[[-2.0,-0.375],[-2.0,1.5],[1.875,-1.75]]> : tensor<3x2xf32>, dense<[[2.5,2.25],[1.0,2.375],[3.0,2.5]]> : tensor<3x2xf32>, dense<[[2.125,1.0],[1.875,2.5],[2.25,0.75]]> : tensor<3x2xf32>, dense<[[0.75,2.0],[-0.5,1.125],[-1.625,0.0]]> : tensor<3x2xf32>, dense<[2,0,2]> : tensor<3xi32>, dense<0.5> : tensor<f32>, dense<1.0> : tensor<f32>, dense<0.25> : tensor<f32>, dense<-0.5> : tensor<f32>],
  case.expected = [dense<[[-0.24463876,-0.33088234],[-2.0,1.5],[-0.035052944,-0.9178926]]> : tensor<3x2xf32>, dense<[[2.75,3.515625],[1.0,2.375],[6.203125,6.5]]> : tensor<3x2xf32>, dense<[[1.9336944,2.40625],[1.875,2.5],[1.1921327,6.1392984]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<*x!tf_type.resource>, %arg3: tensor<3x2xf32>, %arg4: tensor<3xi32>, %arg5: tensor<f32>, %arg6: tensor<f32>, %arg7: tensor<f32>, %arg8: tensor<f32>) {
"tf.ResourceSparseApplyFtrl"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8) <{multiply_linear_by_lr = false, use_locking = false}> : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<3x2xf32>, tensor<3xi32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> ()
return
}
}
// -----
module attributes {case.name = "ResourceSparseApplyFtrlV2",
  case.inputs = [dense<[[0.375,-1.625],[1.75,-0.375],[-1.375,-2.0]]> : tensor<3x2xf32>, dense<[[1.375,2.25],[1.0,2.625],[0.625,0.5]]> : tensor<3x2xf32>, dense<[[1.25,2.125],[1.0,2.5],[0.125,3.0]]> : tensor<3x2xf32>, dense<[[-0.375,-0.625],[0.75,-0.375],[-0.375,0.125]]> : tensor<3x2xf32>, dense<[2,0,2]> : tensor<3xi32>, dense<0.5> : tensor<f32>, dense<1.0> : tensor<f32>, dense<0.25> : tensor<f32>, dense<0.125> : tensor<f32>, dense<-0.25> : tensor<f32>],
  case.expected = [dense<[[-0.35705805,-0.13543734],[1.75,-0.375],[0.0,-0.5646191]]> : tensor<3x2xf32>, dense<[[1.9375,2.390625],[1.0,2.625],[0.90625,0.90625]]> : tensor<3x2xf32>, dense<[[2.021047,1.4045374],[1.0,2.5],[-0.8414947,2.3840964]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<*x!tf_type.resource>, %arg1: tensor<*x!tf_type.resource>, %arg2: tensor<*x!tf_type.resource>, %arg3: tensor<3x2xf32>, %arg4: tensor<3xi32>, %arg5: tensor<f32>, %arg6: tensor<f32>, %arg7: tensor<f32>, %arg8: tensor<f32>, %arg9: tensor<f32>) {
"tf.ResourceSparseApplyFtrlV2"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9) {T = f32, Tindices = i32, multiply_linear_by_lr = false, use_locking = false} : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<*x!tf_type.resource>, tensor<3x2xf32>, tensor<3xi32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> ()
return
}
}
