// Written by `python -m op_cases host_sequences`, with TensorFlow's answers.
module attributes {case.name = "UnicodeScript",
  case.inputs = [dense<[0,768,1536,1329,2432,746,5024,994,1024,66560,2304,4608,4256,66352,880,2689,2561,11904,4352,1425,12353,3200,12449,6016,3713,65,3328,6144,4096,5760,66304,2817,5792,3457,1792,2946,3072,1920,3585,3840,5120,40960,5888,5920,5952,5984,10240,67584,6400,65536,66688,66640,6480,66432,6656,11264,68096,43008,6528,11568,66464,6912,7104,69632,43520,77824,92928,68736,43392,43264,7168,67072,2112,67968,1984,68608,66384,43072,67840,93952,42240,73728,888,66208,6688,66176,67872,7248,43312,43136,120832,7040,43744,67648,68352,69888,69760,68288,68448,68480,68416,2048,43648,42656,42192,68192,92880,113664,66816,70400,124928,68000,68224,67712,67680,70320,71840,92736,94177,70016,69840,71296,94176,82944,70144,70784,66864,69968,71424,67808,71168,70272,72384,71040,125184,72704,72816,70656,66736,72960,72272,72192,71680,73056,73440,93760,68864,69424,69376,69600,123136,72096,123584,69552,71936,94180,69248,77712,69488,92784,123536,66928,73472,124112,68928,90368,93504,124368,72640,67008,70528]> : tensor<171xi32>],
  case.on_kernels = [dense<[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,55,56,57,58,59,60,61,62,63,65,66,71,75,76,78,79,82,83,84,86,87,88,89,90,91,92,99,101,103,104,106,107,108,109,110,111,112,113,115,116,117,118,120,121,122,123,125,126,127,130,131,133,134,135,136,137,140,141,142,143,144,145,146,149,150,151,152,153,154,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,201,202,203,204,205,206,207]> : tensor<171xi32>]} {
func.func @main(%arg0: tensor<171xi32>) -> tensor<*xi32> {
%0 = "tf.UnicodeScript"(%arg0) : (tensor<171xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "UnicodeScript",
  case.inputs = [dense<[[-1,55296,57344],[1114111,1114112,128512]]> : tensor<2x3xi32>],
  case.on_kernels = [dense<[[-1,103,103],[103,-1,0]]> : tensor<2x3xi32>]} {
func.func @main(%arg0: tensor<2x3xi32>) -> tensor<*xi32> {
%0 = "tf.UnicodeScript"(%arg0) : (tensor<2x3xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "CTCBeamSearchDecoder",
  case.inputs = [dense<[[[2.17001,0.955993,0.57071215,-0.85757273],[0.11058175,-1.428661,-0.8533099,-1.2036108],[-0.67088765,1.473671,1.3912989,1.7931294]],[[0.5677031,0.9002006,2.998997,1.1915747],[1.4488466,0.20724674,0.8708626,2.3277333],[0.025702106,1.5428786,1.6537111,-1.328987]],[[0.516675,1.6925777,1.0082748,-0.9311685],[1.1651204,1.3600802,2.0099046,-1.2777082],[-1.2434804,2.1268806,-1.2367101,1.0537864]],[[-1.3447844,-0.43869108,0.34541124,0.5818706],[-0.1864343,-1.5035105,-1.9588766,-1.0787362],[-1.0531595,1.3678535,0.4690321,1.622994]],[[-0.39819458,1.4508525,1.1320211,-0.043630894],[0.7105065,2.7572718,1.6532097,2.4934804],[-0.083751254,1.2765797,2.098671,1.410356]],[[1.4442077,1.1602306,1.1508275,0.23420261],[2.2492478,-0.7898696,1.3007773,1.8088014],[1.5525326,0.23131895,-0.3756269,-0.021815447]],[[0.59791875,0.92878634,1.542001,2.5949097],[-0.87738216,1.755015,0.236334,0.23959377],[0.8242227,1.2339518,-0.17251755,0.20887662]],[[1.2300652,0.5164243,0.5135406,0.34992477],[1.4870863,0.39067203,-0.37086257,2.4474673],[-0.777332,-0.6485707,1.1959629,0.725677]],[[-0.98131895,-0.9475928,-0.36860582,2.2997744],[0.59791875,1.3847793,-0.3277332,-0.5893932],[1.905968,1.9383149,-1.6085757,-0.9422016]]]> : tensor<9x3x4xf32>, dense<[9,4,7]> : tensor<3xi32>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[0,3],[0,4],[1,0],[1,1],[1,2],[2,0],[2,1],[2,2],[2,3]]> : tensor<12x2xi64>, dense<[0,2,1,1,0,0,2,0,2,1,2,0]> : tensor<12xi64>, dense<[3,5]> : tensor<2xi64>, dense<[[-5.304577],[-2.147274],[-4.2090836]]> : tensor<3x1xf32>]} {
func.func @main(%arg0: tensor<9x3x4xf32>, %arg1: tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>) {
%0:4 = "tf.CTCBeamSearchDecoder"(%arg0, %arg1) {T = f32, beam_width = 1 : i64, merge_repeated = false, top_paths = 1 : i64} : (tensor<9x3x4xf32>, tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>)
return %0#0, %0#1, %0#2, %0#3 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "CTCBeamSearchDecoder",
  case.inputs = [dense<[[[1.0579238,-1.3895437,1.7374624,1.9789368],[-0.55892676,1.275326,-0.001003009,-1.6970912],[2.7359579,1.1387913,-0.24348044,-1.1364093]],[[-0.98808926,2.007648,-1.3435305,0.5075226],[2.2589016,2.0890172,-0.42828485,-0.753009],[0.7362086,1.6849298,0.55516547,-1.5744734]],[[0.8907974,0.25664493,-0.8602056,0.5624373],[1.7678034,2.540998,-0.9764293,1.2108827],[1.688691,-0.07221665,-0.036108326,-0.37775826]],[[-0.62311935,2.4865847,-0.12600301,-0.8842778],[-0.94032097,-1.3665998,1.2212889,-0.20599298],[1.2881143,1.0891424,2.3214643,0.40947843]],[[1.8040371,1.6411735,-0.8553159,1.1617352],[0.44972417,-0.31632397,0.4591274,0.20072718],[0.7452357,1.4365597,2.157347,1.0225677]],[[1.6262537,2.3955617,0.9259027,-0.41975927],[-1.2274323,1.2339518,-1.0979187,0.9437061],[-1.55667,1.3719909,2.4156218,-0.72768307]],[[2.1162236,0.60594285,-1.3494233,2.3377633],[2.8429036,-1.5610582,1.1733952,1.5555416],[1.6070712,0.29601303,2.0767303,1.5625627]],[[-0.96702605,-1.4252758,-0.70323473,0.099799395],[-0.73934305,-0.7851053,-0.9207623,0.68818957],[0.6244985,-0.37851053,2.427658,1.6182297]],[[0.8099298,2.0445085,1.8040371,-1.1168505],[-0.94320464,1.5541625,0.33312437,-1.1498245],[0.13979438,-0.4207623,0.06293882,0.14017051]]]> : tensor<9x3x4xf32>, dense<[9,4,7]> : tensor<3xi32>],
  case.on_kernels = [dense<[[0,0],[1,0],[1,1],[1,2],[1,3],[2,0],[2,1],[2,2],[2,3]]> : tensor<9x2xi64>, dense<[1,1,0,1,2,0,1,0,2]> : tensor<9xi64>, dense<[3,4]> : tensor<2xi64>, dense<[[-5.941381],[-1.9929419],[-3.223348]]> : tensor<3x1xf32>]} {
func.func @main(%arg0: tensor<9x3x4xf32>, %arg1: tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>) {
%0:4 = "tf.CTCBeamSearchDecoder"(%arg0, %arg1) {T = f32, beam_width = 1 : i64, merge_repeated = true, top_paths = 1 : i64} : (tensor<9x3x4xf32>, tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>)
return %0#0, %0#1, %0#2, %0#3 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "CTCBeamSearchDecoder",
  case.inputs = [dense<[[[2.430291,2.2442327,-0.8351304,0.72755766],[0.5675777,1.8813941,-1.1138415,1.8281094],[2.0438817,2.5714643,-0.8629639,-0.51604813]],[[0.41311434,-0.9054664,-1.506018,-1.3307422],[-0.94608825,2.4819458,1.4029589,1.4759278],[2.4102306,0.5005015,-1.3765045,-0.6217402]],[[-0.49448344,1.6657473,-0.44044635,-0.27758273],[-1.3852808,1.7395937,-1.8706118,0.5751003],[1.9137412,0.28786358,1.0228184,2.0173018]],[[-0.5362337,-1.0572969,-0.98934305,0.46025577],[-0.7331996,-0.86384153,1.9187562,1.3151956],[2.323345,0.47241727,0.13001505,2.4242728]],[[0.6469408,-0.83074224,-0.7001003,2.4587512],[-0.89205116,1.364343,0.9048395,0.8108074],[1.6658726,1.9330492,0.09603812,1.1994734]],[[1.7077483,1.522693,0.6359077,2.3307421],[2.1094534,-1.7189068,0.36233702,2.0851305],[-1.1120863,0.0667001,0.108324975,0.076479435]],[[1.5463892,2.5285857,-0.25225678,1.9384403],[-1.1064444,0.998997,-1.7251755,-0.029964894],[-1.1965898,1.6634904,2.1909478,-1.3628385]],[[1.9751755,1.6272568,-0.086634904,1.685306],[2.4878385,1.8357573,1.5223169,-0.63064194],[0.8129388,1.9751755,1.0695838,-0.8511785]],[[0.60594285,-0.44144934,1.751003,0.48859078],[-0.22655466,0.686685,0.6929539,-1.1445587],[2.3578234,0.5246991,-0.4422016,-1.9227684]]]> : tensor<9x3x4xf32>, dense<[9,4,7]> : tensor<3xi32>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[0,3],[1,0],[1,1],[2,0],[2,1],[2,2],[2,3]]> : tensor<10x2xi64>, dense<[[0,0],[0,1],[0,2],[0,3],[0,4],[1,0],[2,0],[2,1],[2,2]]> : tensor<9x2xi64>, dense<[0,1,1,2,1,2,1,0,1,2]> : tensor<10xi64>, dense<[1,0,1,1,2,1,1,0,1]> : tensor<9xi64>, dense<[3,4]> : tensor<2xi64>, dense<[3,5]> : tensor<2xi64>, dense<[[-4.528797,-4.875992],[-1.109622,-1.6306187],[-2.6287203,-3.878361]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<9x3x4xf32>, %arg1: tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>) {
%0:7 = "tf.CTCBeamSearchDecoder"(%arg0, %arg1) {T = f32, beam_width = 2 : i64, merge_repeated = false, top_paths = 2 : i64} : (tensor<9x3x4xf32>, tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>)
return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "CTCBeamSearchDecoder",
  case.inputs = [dense<[[[-0.7320712,1.2665497,-0.4164995,-0.3277332],[1.262663,-1.3439068,2.3189569,0.9365597],[-0.7478686,0.32184052,0.75238216,-0.5945336]],[[0.9032096,2.7275577,-0.501003,-0.42753258],[-0.09566198,0.38615847,0.28410232,-1.5376128],[1.3251003,-0.55052656,0.65045136,2.304037]],[[-0.698345,2.0875125,-1.1658726,1.0072718],[1.6055667,-0.4349298,1.5141675,1.1647443],[0.17866099,-1.1765296,-1.4057171,1.0465145]],[[0.1696339,1.6222417,2.8278587,0.70323473],[1.8615848,0.9212638,0.07685557,-1.3578235],[1.4207623,-0.8054162,-1.287989,1.1898195]],[[1.4869609,-0.28874123,0.63741225,1.994985],[2.0618105,2.0669508,-1.2224172,-0.38202107],[0.21451856,0.6337763,1.1181043,1.5814945]],[[2.1154714,-1.3345035,-0.43217152,-0.16624875],[-0.598671,1.8358827,0.23382647,2.3401453],[-0.015421264,0.35794884,-0.3413992,-0.5532849]],[[2.042001,2.3609579,-0.42765796,1.2125125],[1.7718154,0.653335,1.72831,-0.11033099],[-0.789995,-1.1201103,0.6334002,-1.6489469]],[[-1.2877382,0.9005767,0.7389669,-1.030341],[0.26278836,2.777332,2.1815445,-1.4625125],[1.2086259,0.32472417,0.3755015,0.1575978]],[[1.3930541,-0.45498997,0.6829238,1.7602808],[0.4585005,0.72630394,-1.3361334,1.4978687],[-0.5824975,-1.3407723,-0.5299649,-0.013164493]]]> : tensor<9x3x4xf32>, dense<[9,4,7]> : tensor<3xi32>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[0,3],[1,0],[1,1],[2,0],[2,1],[2,2],[2,3]]> : tensor<10x2xi64>, dense<[[0,0],[0,1],[0,2],[0,3],[0,4],[1,0],[1,1],[2,0],[2,1],[2,2]]> : tensor<10x2xi64>, dense<[1,2,0,1,2,0,2,0,1,2]> : tensor<10xi64>, dense<[1,2,0,1,0,2,1,2,0,2]> : tensor<10xi64>, dense<[3,4]> : tensor<2xi64>, dense<[3,5]> : tensor<2xi64>, dense<[[-2.4393234,-2.9036913],[-1.9713061,-3.4584293],[-4.020783,-4.02707]]> : tensor<3x2xf32>]} {
func.func @main(%arg0: tensor<9x3x4xf32>, %arg1: tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>) {
%0:7 = "tf.CTCBeamSearchDecoder"(%arg0, %arg1) {T = f32, beam_width = 2 : i64, merge_repeated = true, top_paths = 2 : i64} : (tensor<9x3x4xf32>, tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>)
return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "CTCBeamSearchDecoder",
  case.inputs = [dense<[[[1.5957874,1.305667,-0.7038616,0.7571464],[1.5559177,1.6218656,1.5599298,0.7147693],[0.87048644,0.21000502,1.0035105,-0.5781093]],[[0.08462889,-0.5823721,0.99097294,1.3598295],[1.7398446,1.3588265,-0.49235207,-0.8718656],[-0.080742225,2.562688,-1.444333,1.7379639]],[[-0.70248246,0.5482698,-1.5463892,2.2185307],[2.050652,0.07321966,1.3025326,0.7516299],[1.3133149,-0.056168504,-0.66675025,-1.1192327]],[[0.2946339,0.878009,1.5111585,1.8544383],[-1.019308,0.92552656,-0.07121364,0.47392178],[-0.0035105315,1.1486961,0.8574473,1.2128887]],[[-1.7158977,2.3518054,1.5330993,0.011534604],[1.1346539,-0.5414995,0.70661986,2.1509528],[1.9094784,1.8667252,-1.4527332,-0.9391926]],[[1.67001,-0.8146941,-1.0514042,1.27332],[-1.2872367,1.7474924,-0.72304416,0.6765296],[1.4157473,-0.9601304,0.09942327,-1.0532849]],[[2.1675024,0.13540623,-1.0285858,1.254012],[1.6018054,-0.69571215,-0.39230192,-0.98771316],[0.5709629,0.8618355,-1.6723921,-0.93104315]],[[0.49987462,-1.0338515,1.6389167,1.6054413],[1.1197342,2.377006,2.1627383,0.40132898],[0.035857573,-0.043505516,-0.79927284,-0.62224174]],[[1.656344,-0.4805667,2.5767303,0.5675777],[0.69019556,0.5532849,1.692327,-0.11647442],[0.49598795,0.8125627,1.5732197,1.529338]]]> : tensor<9x3x4xf32>, dense<[9,4,7]> : tensor<3xi32>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[0,3],[0,4],[1,0],[1,1],[1,2],[2,0],[2,1],[2,2],[2,3],[2,4],[2,5]]> : tensor<14x2xi64>, dense<[[0,0],[0,1],[0,2],[0,3],[1,0],[1,1],[2,0],[2,1],[2,2],[2,3],[2,4]]> : tensor<11x2xi64>, dense<[[0,0],[0,1],[0,2],[0,3],[0,4],[0,5],[1,0],[1,1],[1,2],[2,0],[2,1],[2,2],[2,3],[2,4],[2,5]]> : tensor<15x2xi64>, dense<[0,2,1,0,2,1,0,1,2,1,0,1,0,1]> : tensor<14xi64>, dense<[0,1,0,2,0,1,2,1,0,1,0]> : tensor<11xi64>, dense<[0,2,1,0,2,0,2,0,1,0,1,0,1,0,1]> : tensor<15xi64>, dense<[3,6]> : tensor<2xi64>, dense<[3,5]> : tensor<2xi64>, dense<[3,6]> : tensor<2xi64>, dense<[[-3.1929154,-4.57694,-4.994284],[-2.9677355,-3.0180721,-3.0296714],[-3.812593,-3.902418,-4.515013]]> : tensor<3x3xf32>]} {
func.func @main(%arg0: tensor<9x3x4xf32>, %arg1: tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>) {
%0:10 = "tf.CTCBeamSearchDecoder"(%arg0, %arg1) {T = f32, beam_width = 3 : i64, merge_repeated = false, top_paths = 3 : i64} : (tensor<9x3x4xf32>, tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>)
return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6, %0#7, %0#8, %0#9 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "CTCBeamSearchDecoder",
  case.inputs = [dense<[[[-1.5881394,2.2542627,-0.13503009,-0.26855567],[-0.17565195,0.7081244,-0.25225678,0.6869358],[-0.34152457,1.765672,2.5035105,-1.2402207]],[[-1.0051404,-0.878009,-0.88891673,1.7201605],[1.8398947,0.92502505,2.117352,2.279965],[2.7141423,0.43605816,0.38139418,0.20875125]],[[-0.49084753,-0.642678,1.9859579,-0.456996],[-0.6594784,0.621991,0.5372367,-0.82447344],[0.15772317,1.9162488,-1.214017,-0.62688065]],[[1.1858075,0.861334,0.3723671,0.6722668],[1.7067453,1.1218656,1.3686059,1.9971163],[2.0758526,-0.6678786,2.445712,-1.275326]],[[2.6162236,-1.3635907,2.0491474,-1.0017552],[1.8617101,0.792001,0.808676,-0.9497242],[-1.049649,1.3783852,-0.7011033,-1.338014]],[[0.25012538,0.24924774,0.6988465,0.03146941],[-1.5664494,-0.4369358,-0.75225675,-0.27494985],[0.53874123,-0.20824975,2.1757774,-0.12374624]],[[-0.21088265,2.0178034,2.6298897,0.56481946],[-0.24924774,-0.48395187,0.07409729,0.6775326],[1.5086509,0.8607071,1.243355,1.3561935]],[[-0.80140424,-1.2274323,0.5989218,0.83538115],[2.0398695,1.215647,-0.25952858,2.0062687],[1.3581996,0.48432797,2.0887663,-1.2592778]],[[0.36108324,-0.94358075,1.8264794,-0.30265796],[1.3667252,2.6276329,2.3555667,0.4747994],[0.9132397,2.4143682,-1.2358325,0.055541623]]]> : tensor<9x3x4xf32>, dense<[9,4,7]> : tensor<3xi32>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[0,3],[1,0],[1,1],[2,0],[2,1],[2,2],[2,3],[2,4],[2,5]]> : tensor<12x2xi64>, dense<[[0,0],[0,1],[0,2],[0,3],[1,0],[2,0],[2,1],[2,2],[2,3],[2,4],[2,5]]> : tensor<11x2xi64>, dense<[[0,0],[0,1],[0,2],[0,3],[0,4],[0,5],[1,0],[1,1],[2,0],[2,1],[2,2],[2,3],[2,4],[2,5],[2,6]]> : tensor<15x2xi64>, dense<[1,2,0,2,1,2,2,0,1,2,1,2]> : tensor<12xi64>, dense<[1,2,0,2,1,2,0,1,0,1,2]> : tensor<11xi64>, dense<[1,2,0,2,1,2,0,1,2,0,1,2,1,2,0]> : tensor<15xi64>, dense<[3,6]> : tensor<2xi64>, dense<[3,6]> : tensor<2xi64>, dense<[3,7]> : tensor<2xi64>, dense<[[-2.9711807,-3.0315301,-3.7501],[-2.7787962,-3.0115495,-3.295851],[-2.7502756,-3.1201353,-3.236137]]> : tensor<3x3xf32>]} {
func.func @main(%arg0: tensor<9x3x4xf32>, %arg1: tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>) {
%0:10 = "tf.CTCBeamSearchDecoder"(%arg0, %arg1) {T = f32, beam_width = 3 : i64, merge_repeated = true, top_paths = 3 : i64} : (tensor<9x3x4xf32>, tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>)
return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6, %0#7, %0#8, %0#9 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "CTCBeamSearchDecoder",
  case.inputs = [dense<[[[2.7426028,-0.032848544,1.6737713,-0.10581745],[2.2086258,0.49548647,0.41349047,0.06657472],[2.3371365,2.3057923,0.4008275,-1.1824223]],[[0.24761786,2.058676,2.67001,2.2197843],[2.5921514,-0.8904213,-0.2967653,-1.5376128],[-0.9275326,-0.044508524,1.2165246,0.14556168]],[[-0.1302658,2.9578736,2.9388165,-1.0338515],[-0.19370613,2.038741,-0.3240973,0.8188315],[0.85218155,-0.6975928,0.46815446,-0.38565698]],[[-0.27971414,-0.38365096,-1.0421264,-0.38615847],[1.6707623,-0.6102056,2.5275826,0.0051404214],[0.09616349,2.0414996,-0.46765295,0.63728684]],[[1.912989,2.7305667,2.751003,-1.7506269],[0.8324975,-1.2364594,0.58751255,-1.6098295],[-0.81682545,1.4153711,1.5124122,-0.6636158]],[[0.3361334,1.1051905,1.1631143,1.813691],[2.0792377,0.23094283,0.7625376,-0.5847543],[-1.6028085,1.86497,0.61522067,0.2862337]],[[0.72718155,-1.3244734,1.2701856,-0.967653],[-0.94157475,1.2657974,-0.009528586,2.062688],[2.2315698,2.2689319,-0.73144436,0.19257773]],[[2.3644683,-1.3499248,2.0249498,-0.1360331],[-0.2852307,0.5674524,0.3891675,1.6153461],[1.7571465,1.4735457,0.38089266,-0.62324476]],[[-0.2326981,1.2407222,-0.2562688,0.52231693],[-0.5740973,2.7572718,0.627006,0.5965396],[2.3064194,1.5033852,-0.9694082,-1.2527583]]]> : tensor<9x3x4xf32>, dense<[9,4,7]> : tensor<3xi32>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[0,3],[0,4],[0,5],[1,0],[1,1],[1,2],[2,0],[2,1],[2,2],[2,3],[2,4]]> : tensor<14x2xi64>, dense<[[0,0],[0,1],[0,2],[0,3],[0,4],[1,0],[1,1],[2,0],[2,1],[2,2],[2,3],[2,4]]> : tensor<12x2xi64>, dense<[[0,0],[0,1],[0,2],[0,3],[0,4],[1,0],[1,1],[1,2],[2,0],[2,1],[2,2]]> : tensor<11x2xi64>, dense<[[0,0],[0,1],[0,2],[0,3],[0,4],[1,0],[1,1],[1,2],[1,3],[2,0],[2,1],[2,2],[2,3]]> : tensor<13x2xi64>, dense<[0,2,1,2,0,1,0,1,2,1,2,1,2,1]> : tensor<14xi64>, dense<[0,2,1,2,0,0,2,0,2,1,2,1]> : tensor<12xi64>, dense<[0,2,1,2,1,0,1,0,1,2,1]> : tensor<11xi64>, dense<[0,1,2,0,1,1,0,1,2,1,2,1,0]> : tensor<13xi64>, dense<[3,6]> : tensor<2xi64>, dense<[3,5]> : tensor<2xi64>, dense<[3,5]> : tensor<2xi64>, dense<[3,5]> : tensor<2xi64>, dense<[[-3.6965404,-3.8728828,-4.285254,-4.463509],[-1.15641,-1.8688021,-2.0125558,-3.032031],[-3.2413197,-3.282151,-3.4743104,-3.4988883]]> : tensor<3x4xf32>]} {
func.func @main(%arg0: tensor<9x3x4xf32>, %arg1: tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>) {
%0:13 = "tf.CTCBeamSearchDecoder"(%arg0, %arg1) {T = f32, beam_width = 100 : i64, merge_repeated = false, top_paths = 4 : i64} : (tensor<9x3x4xf32>, tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>)
return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6, %0#7, %0#8, %0#9, %0#10, %0#11, %0#12 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "CTCBeamSearchDecoder",
  case.inputs = [dense<[[[1.6370361,0.04952357,-0.76391673,-0.2846038],[0.5634403,1.994985,-1.3469157,1.381018],[2.8314946,-0.38390172,2.5347292,-1.046013]],[[-0.4395687,2.4012036,0.43317452,2.620612],[0.16048144,-0.4406971,-0.7642929,2.134654],[-1.2699348,-1.1772819,0.53811437,2.1702607]],[[-0.96251255,1.3707372,0.8813942,-0.4255266],[1.766675,-0.23307422,0.6244985,0.58061683],[-0.813315,-0.5026329,1.3303661,1.117352]],[[-1.1095787,1.2857322,-1.1706369,-0.8508024],[2.180291,1.3204614,2.2274323,-1.10331],[-1.2261785,-1.405341,-0.5493982,-1.3519307]],[[-0.25702107,-0.45248246,1.0629388,-1.2276831],[0.11308927,1.756018,1.8971915,-0.563315],[-1.2469909,-0.81644934,2.5788615,0.2662989]],[[-0.84002006,2.3504262,1.4676529,-0.07836008],[1.2622869,0.03786359,-1.563691,-0.42264292],[0.41599798,2.0371113,0.6328987,0.30942827]],[[-1.4528586,-0.84127384,0.97881144,1.3772568],[0.82698095,1.3674774,-0.7617853,0.3445336],[0.7217904,-1.256018,1.2906219,0.288992]],[[1.7748245,0.5173019,-0.22467402,2.320963],[2.2778335,2.3575728,0.6880642,0.4909729],[-0.98721164,-0.62011033,1.8718656,1.0448847]],[[0.90371114,1.7518806,-1.046013,-1.5052658],[0.3781344,-0.2973922,-0.74987465,-0.12612839],[-0.33462888,0.74348044,0.2053661,0.8045386]]]> : tensor<9x3x4xf32>, dense<[9,4,7]> : tensor<3xi32>],
  case.on_kernels = [dense<[[0,0],[0,1],[0,2],[0,3],[1,0],[1,1],[2,0],[2,1],[2,2],[2,3]]> : tensor<10x2xi64>, dense<[[0,0],[0,1],[0,2],[0,3],[1,0],[1,1],[1,2],[2,0],[2,1],[2,2]]> : tensor<10x2xi64>, dense<[[0,0],[0,1],[0,2],[0,3],[0,4],[0,5],[1,0],[1,1],[2,0],[2,1],[2,2],[2,3]]> : tensor<12x2xi64>, dense<[[0,0],[0,1],[0,2],[0,3],[0,4],[1,0],[1,1],[2,0],[2,1],[2,2]]> : tensor<10x2xi64>, dense<[0,1,2,1,1,0,0,2,1,2]> : tensor<10xi64>, dense<[0,1,2,1,1,0,2,2,1,2]> : tensor<10xi64>, dense<[0,1,2,1,2,1,0,2,0,2,1,0]> : tensor<12xi64>, dense<[0,1,2,1,0,1,2,0,2,1]> : tensor<10xi64>, dense<[3,4]> : tensor<2xi64>, dense<[3,4]> : tensor<2xi64>, dense<[3,6]> : tensor<2xi64>, dense<[3,5]> : tensor<2xi64>, dense<[[-3.1642346,-3.1774275,-3.2923157,-3.5419538],[-1.7694216,-1.9774177,-2.4071093,-2.4737046],[-2.593854,-2.9220455,-3.2463136,-3.443812]]> : tensor<3x4xf32>]} {
func.func @main(%arg0: tensor<9x3x4xf32>, %arg1: tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>) {
%0:13 = "tf.CTCBeamSearchDecoder"(%arg0, %arg1) {T = f32, beam_width = 100 : i64, merge_repeated = true, top_paths = 4 : i64} : (tensor<9x3x4xf32>, tensor<3xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>)
return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6, %0#7, %0#8, %0#9, %0#10, %0#11, %0#12 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "CTCBeamSearchDecoder",
  case.inputs = [dense<[[[0.33701103925704956,2.459503412246704,0.9650200605392456],[2.3892929553985596,0.8993229866027832,0.4867101311683655]],[[-0.9469658732414246,0.8900451064109802,2.3772568702697754],[0.40697091817855835,0.275075227022171,1.6562186479568481]]]> : tensor<2x2x3xf64>, dense<[0,2]> : tensor<2xi32>],
  case.on_kernels = [dense<[[1,0]]> : tensor<1x2xi64>, dense<[0]> : tensor<1xi64>, dense<[2,1]> : tensor<2xi64>, dense<[[0.0],[-0.4638270662806607]]> : tensor<2x1xf64>],
  case.tolerance = 1.0e-06} {
func.func @main(%arg0: tensor<2x2x3xf64>, %arg1: tensor<2xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf64>) {
%0:4 = "tf.CTCBeamSearchDecoder"(%arg0, %arg1) {T = f64, beam_width = 4 : i64, merge_repeated = true, top_paths = 1 : i64} : (tensor<2x2x3xf64>, tensor<2xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf64>)
return %0#0, %0#1, %0#2, %0#3 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf64>
}
}
// -----
module attributes {case.name = "CTCBeamSearchDecoder",
  case.inputs = [dense<[[[1.8540622,2.4855816]]]> : tensor<1x1x2xf32>, dense<[1]> : tensor<1xi32>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<*xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>) {
%0:10 = "tf.CTCBeamSearchDecoder"(%arg0, %arg1) {T = f32, beam_width = 4 : i64, merge_repeated = true, top_paths = 3 : i64} : (tensor<*xf32>, tensor<*xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>)
return %0#0, %0#1, %0#2, %0#3, %0#4, %0#5, %0#6, %0#7, %0#8, %0#9 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "CTCBeamSearchDecoder",
  case.inputs = [dense<[[[2.627006,0.8331244,-0.8540622]],[[0.18104313,1.3802658,1.7185305]]]> : tensor<2x1x3xf32>, dense<[3]> : tensor<1xi32>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<*xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>) {
%0:4 = "tf.CTCBeamSearchDecoder"(%arg0, %arg1) {T = f32, beam_width = 4 : i64, merge_repeated = true, top_paths = 1 : i64} : (tensor<*xf32>, tensor<*xi32>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>)
return %0#0, %0#1, %0#2, %0#3 : tensor<*xi64>, tensor<*xi64>, tensor<*xi64>, tensor<*xf32>
}
}
// -----
module attributes {case.name = "a number from each row",
  case.inputs = [dense<[2.0,0.375,-1.125]> : tensor<3xf32>, dense<[0,2,2,3]> : tensor<4xi64>],
  case.on_kernels = [dense<[2.375,0.0,-1.125]> : tensor<3xf32>]} {
func.func @main(%arg0: tensor<3xf32>, %arg1: tensor<4xi64>) -> tensor<*xf32> {
%0 = "tf.RaggedTensorToVariant"(%arg1, %arg0) {RAGGED_RANK = 1 : i64, Tsplits = i64, Tvalues = f32, batched_input = true} : (tensor<4xi64>, tensor<3xf32>) -> tensor<*x!tf_type.variant>
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%1 = "tf.TensorListFromTensor"(%0, %cst_0) : (tensor<*x!tf_type.variant>, tensor<0xi32>) -> tensor<*x!tf_type.variant>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%2 = "tf.TensorListReserve"(%cst_1, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*x!tf_type.variant>>>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_4 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_5 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%3 = "tf.TensorListReserve"(%cst_4, %cst_5) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*xf32>>>
%cst_6 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_7 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%4:5 = "tf.While"(%cst_6, %cst_7, %cst, %3, %1) <{body = @map_while_body_24090, cond = @map_while_cond_24080, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, !tf_type.variant, !tf_type.variant], _num_original_outputs = 5 : i64, output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<*xf32>>>, tensor<*x!tf_type.variant>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>)
%5 = "tf.TensorListStack"(%4#3, %cst_3) <{num_elements = 3 : i64}> : (tensor<!tf_type.variant>, tensor<0xi32>) -> tensor<*xf32>
return %5 : tensor<*xf32>
}
func.func private @map_while_body_24090(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>) {
%cst = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_0 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.AddV2"(%arg0, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%1 = "tf.Identity"(%0) : (tensor<*xi32>) -> tensor<*xi32>
%2 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
%3 = "tf.AddV2"(%arg2, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%4 = "tf.Identity"(%3) : (tensor<*xi32>) -> tensor<*xi32>
%5 = "tf.TensorListGetItem"(%arg4, %arg2, %cst_0) : (tensor<!tf_type.variant>, tensor<i32>, tensor<0xi32>) -> tensor<*x!tf_type.variant>
%6 = "tf.RaggedTensorFromVariant"(%5) {Tsplits = i64, Tvalues = f32, input_ragged_rank = -1 : i64, output_ragged_rank = 0 : i64} : (tensor<*x!tf_type.variant>) -> tensor<*xf32>
%7 = "tf.Sum"(%6, %cst) <{keep_dims = false}> : (tensor<*xf32>, tensor<1xi32>) -> tensor<*xf32>
%8 = "tf.TensorListSetItem"(%arg3, %arg2, %7) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant>, tensor<i32>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
%9 = "tf.Identity"(%8) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
return %1, %2, %4, %9, %arg4 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>
}
func.func private @map_while_cond_24080(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<*x!tf_type.variant>) -> tensor<*xi1> {
%cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Less"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Less"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%2 = "tf.LogicalAnd"(%0, %1) : (tensor<*xi1>, tensor<*xi1>) -> tensor<*xi1>
%3 = "tf.Identity"(%2) : (tensor<*xi1>) -> tensor<*xi1>
return %3 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "a row from each",
  case.inputs = [dense<[[0.125,1.625],[0.125,1.875],[1.625,1.375]]> : tensor<3x2xf32>, dense<[0,2,2,3]> : tensor<4xi64>],
  case.on_kernels = [dense<[[0.125,1.875],[0.125,1.625],[1.625,1.375]]> : tensor<3x2xf32>, dense<[0,2,2,3]> : tensor<4xi64>]} {
func.func @main(%arg0: tensor<3x2xf32>, %arg1: tensor<4xi64>) -> (tensor<*xf32>, tensor<*xi64>) {
%0 = "tf.RaggedTensorToVariant"(%arg1, %arg0) {RAGGED_RANK = 1 : i64, Tsplits = i64, Tvalues = f32, batched_input = true} : (tensor<4xi64>, tensor<3x2xf32>) -> tensor<*x!tf_type.variant>
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%1 = "tf.TensorListFromTensor"(%0, %cst_0) : (tensor<*x!tf_type.variant>, tensor<0xi32>) -> tensor<*x!tf_type.variant>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%2 = "tf.TensorListReserve"(%cst_1, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*x!tf_type.variant>>>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_4 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_5 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%3 = "tf.TensorListReserve"(%cst_4, %cst_5) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*x!tf_type.variant>>>
%cst_6 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_7 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%4:5 = "tf.While"(%cst_6, %cst_7, %cst, %3, %1) <{body = @map_while_body_25350, cond = @map_while_cond_25340, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, !tf_type.variant, !tf_type.variant], _num_original_outputs = 5 : i64, output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<*x!tf_type.variant>>>, tensor<*x!tf_type.variant>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>)
%5 = "tf.TensorListStack"(%4#3, %cst_3) <{num_elements = 3 : i64}> : (tensor<!tf_type.variant>, tensor<0xi32>) -> tensor<*x!tf_type.variant>
%6:2 = "tf.RaggedTensorFromVariant"(%5) {Tsplits = i64, Tvalues = f32, input_ragged_rank = -1 : i64, output_ragged_rank = 1 : i64} : (tensor<*x!tf_type.variant>) -> (tensor<*xi64>, tensor<*xf32>)
return %6#1, %6#0 : tensor<*xf32>, tensor<*xi64>
}
func.func private @map_while_body_25350(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_3 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_4 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%0 = "tf.AddV2"(%arg0, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%1 = "tf.Identity"(%0) : (tensor<*xi32>) -> tensor<*xi32>
%2 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
%3 = "tf.AddV2"(%arg2, %cst_0) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%4 = "tf.Identity"(%3) : (tensor<*xi32>) -> tensor<*xi32>
%5 = "tf.TensorListGetItem"(%arg4, %arg2, %cst) : (tensor<!tf_type.variant>, tensor<i32>, tensor<0xi32>) -> tensor<*x!tf_type.variant>
%6 = "tf.RaggedTensorFromVariant"(%5) {Tsplits = i64, Tvalues = f32, input_ragged_rank = -1 : i64, output_ragged_rank = 0 : i64} : (tensor<*x!tf_type.variant>) -> tensor<*xf32>
%7 = "tf.StridedSlice"(%6, %cst_2, %cst_3, %cst_4) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
%8 = "tf.RaggedTensorToVariant"(%7) {RAGGED_RANK = 0 : i64, Tsplits = i64, Tvalues = f32, batched_input = false} : (tensor<*xf32>) -> tensor<*x!tf_type.variant>
%9 = "tf.TensorListSetItem"(%arg3, %arg2, %8) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant>, tensor<i32>, tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%10 = "tf.Identity"(%9) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
return %1, %2, %4, %10, %arg4 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>
}
func.func private @map_while_cond_25340(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<*x!tf_type.variant>) -> tensor<*xi1> {
%cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Less"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Less"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%2 = "tf.LogicalAnd"(%0, %1) : (tensor<*xi1>, tensor<*xi1>) -> tensor<*xi1>
%3 = "tf.Identity"(%2) : (tensor<*xi1>) -> tensor<*xi1>
return %3 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "no rows",
  case.inputs = [dense<> : tensor<0xf32>, dense<[0]> : tensor<1xi64>],
  case.on_kernels = [dense<> : tensor<0xf32>, dense<[0]> : tensor<1xi64>]} {
func.func @main(%arg0: tensor<0xf32>, %arg1: tensor<1xi64>) -> (tensor<*xf32>, tensor<*xi64>) {
%0 = "tf.RaggedTensorToVariant"(%arg1, %arg0) {RAGGED_RANK = 1 : i64, Tsplits = i64, Tvalues = f32, batched_input = true} : (tensor<1xi64>, tensor<0xf32>) -> tensor<*x!tf_type.variant>
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%1 = "tf.TensorListFromTensor"(%0, %cst_1) : (tensor<*x!tf_type.variant>, tensor<0xi32>) -> tensor<*x!tf_type.variant>
%cst_2 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_4 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_5 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_6 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_7 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%2 = "tf.StridedSlice"(%cst_0, %cst_5, %cst_6, %cst_7) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
%3 = "tf.TensorListReserve"(%cst_2, %2) : (tensor<i32>, tensor<*xi32>) -> tensor<!tf_type.variant<tensor<*x!tf_type.variant>>>
%4 = "tf.TensorListReserve"(%cst_4, %2) : (tensor<i32>, tensor<*xi32>) -> tensor<!tf_type.variant<tensor<*x!tf_type.variant>>>
%cst_8 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%5:6 = "tf.While"(%cst_8, %2, %cst, %4, %2, %1) <{body = @map_while_body_26720, cond = @map_while_cond_26710, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, !tf_type.variant, i32, !tf_type.variant], _num_original_outputs = 6 : i64, output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<*xi32>, tensor<i32>, tensor<!tf_type.variant<tensor<*x!tf_type.variant>>>, tensor<*xi32>, tensor<*x!tf_type.variant>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant>, tensor<i32>, tensor<!tf_type.variant>)
%6 = "tf.TensorListStack"(%5#3, %cst_3) <{num_elements = -1 : i64}> : (tensor<!tf_type.variant>, tensor<0xi32>) -> tensor<*x!tf_type.variant>
%7:2 = "tf.RaggedTensorFromVariant"(%6) {Tsplits = i64, Tvalues = f32, input_ragged_rank = -1 : i64, output_ragged_rank = 1 : i64} : (tensor<*x!tf_type.variant>) -> (tensor<*xi64>, tensor<*xf32>)
return %7#1, %7#0 : tensor<*xf32>, tensor<*xi64>
}
func.func private @map_while_body_26720(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<i32>, %arg5: tensor<!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<i32>, tensor<!tf_type.variant>) {
%cst = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_0 = "tf.Const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
%1 = "tf.AddV2"(%arg0, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%2 = "tf.Identity"(%1) : (tensor<*xi32>) -> tensor<*xi32>
%3 = "tf.AddV2"(%arg2, %cst_1) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%4 = "tf.Identity"(%3) : (tensor<*xi32>) -> tensor<*xi32>
%5 = "tf.TensorListGetItem"(%arg5, %arg2, %cst) : (tensor<!tf_type.variant>, tensor<i32>, tensor<0xi32>) -> tensor<*x!tf_type.variant>
%6 = "tf.RaggedTensorFromVariant"(%5) {Tsplits = i64, Tvalues = f32, input_ragged_rank = -1 : i64, output_ragged_rank = 0 : i64} : (tensor<*x!tf_type.variant>) -> tensor<*xf32>
%7 = "tf.AddV2"(%6, %cst_0) : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
%8 = "tf.RaggedTensorToVariant"(%7) {RAGGED_RANK = 0 : i64, Tsplits = i64, Tvalues = f32, batched_input = false} : (tensor<*xf32>) -> tensor<*x!tf_type.variant>
%9 = "tf.TensorListSetItem"(%arg3, %arg2, %8) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant>, tensor<i32>, tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%10 = "tf.Identity"(%9) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
return %2, %0, %4, %10, %arg4, %arg5 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<i32>, tensor<!tf_type.variant>
}
func.func private @map_while_cond_26710(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<i32>, %arg5: tensor<*x!tf_type.variant>) -> tensor<*xi1> {
%0 = "tf.Less"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Less"(%arg2, %arg4) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%2 = "tf.LogicalAnd"(%0, %1) : (tensor<*xi1>, tensor<*xi1>) -> tensor<*xi1>
%3 = "tf.Identity"(%2) : (tensor<*xi1>) -> tensor<*xi1>
return %3 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "rows of rows",
  case.inputs = [dense<[-0.5,1.5,1.375,-0.25,0.0,0.5]> : tensor<6xf32>, dense<[0,2,2,3]> : tensor<4xi64>, dense<[0,1,4,6]> : tensor<4xi64>],
  case.on_kernels = [dense<[1.375,-0.25,0.5]> : tensor<3xf32>, dense<[0,2,2,3]> : tensor<4xi64>, dense<[0,0,2,3]> : tensor<4xi64>]} {
func.func @main(%arg0: tensor<6xf32>, %arg1: tensor<4xi64>, %arg2: tensor<4xi64>) -> (tensor<*xf32>, tensor<*xi64>, tensor<*xi64>) {
%0 = "tf.RaggedTensorToVariant"(%arg1, %arg2, %arg0) {RAGGED_RANK = 2 : i64, Tsplits = i64, Tvalues = f32, batched_input = true} : (tensor<4xi64>, tensor<4xi64>, tensor<6xf32>) -> tensor<*x!tf_type.variant>
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%1 = "tf.TensorListFromTensor"(%0, %cst_0) : (tensor<*x!tf_type.variant>, tensor<0xi32>) -> tensor<*x!tf_type.variant>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%2 = "tf.TensorListReserve"(%cst_1, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*x!tf_type.variant>>>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_4 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_5 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%3 = "tf.TensorListReserve"(%cst_4, %cst_5) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*x!tf_type.variant>>>
%cst_6 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_7 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%4:5 = "tf.While"(%cst_6, %cst_7, %cst, %3, %1) <{body = @map_while_body_28250, cond = @map_while_cond_28240, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, !tf_type.variant, !tf_type.variant], _num_original_outputs = 5 : i64, output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<*x!tf_type.variant>>>, tensor<*x!tf_type.variant>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>)
%5 = "tf.TensorListStack"(%4#3, %cst_3) <{num_elements = 3 : i64}> : (tensor<!tf_type.variant>, tensor<0xi32>) -> tensor<*x!tf_type.variant>
%6:3 = "tf.RaggedTensorFromVariant"(%5) {Tsplits = i64, Tvalues = f32, input_ragged_rank = -1 : i64, output_ragged_rank = 2 : i64} : (tensor<*x!tf_type.variant>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*xf32>)
return %6#2, %6#0, %6#1 : tensor<*xf32>, tensor<*xi64>, tensor<*xi64>
}
func.func private @map_while_body_28250(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>) {
%cst = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Cast"(%cst) <{Truncate = false}> : (tensor<i32>) -> tensor<*xi64>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%1 = "tf.Cast"(%cst_1) <{Truncate = false}> : (tensor<i32>) -> tensor<*xi64>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_3 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_4 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_5 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_6 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_7 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_8 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_9 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_10 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%2 = "tf.AddV2"(%arg0, %cst_10) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%3 = "tf.Identity"(%2) : (tensor<*xi32>) -> tensor<*xi32>
%4 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
%5 = "tf.AddV2"(%arg2, %cst_9) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%6 = "tf.Identity"(%5) : (tensor<*xi32>) -> tensor<*xi32>
%7 = "tf.TensorListGetItem"(%arg4, %arg2, %cst_8) : (tensor<!tf_type.variant>, tensor<i32>, tensor<0xi32>) -> tensor<*x!tf_type.variant>
%8:2 = "tf.RaggedTensorFromVariant"(%7) {Tsplits = i64, Tvalues = f32, input_ragged_rank = -1 : i64, output_ragged_rank = 1 : i64} : (tensor<*x!tf_type.variant>) -> (tensor<*xi64>, tensor<*xf32>)
%9 = "tf.StridedSlice"(%8#0, %cst_2, %cst_3, %cst_4) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%10 = "tf.AddV2"(%9, %0) : (tensor<*xi64>, tensor<*xi64>) -> tensor<*xi64>
%11 = "tf.StridedSlice"(%8#0, %cst_5, %cst_6, %cst_7) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%12 = "tf.Minimum"(%10, %11) : (tensor<*xi64>, tensor<*xi64>) -> tensor<*xi64>
%rt_nested_splits, %rt_dense_values = "tf.RaggedRange"(%12, %11, %1) : (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>) -> (tensor<*xi64>, tensor<*xi64>)
%13 = "tf.GatherV2"(%8#1, %rt_dense_values, %cst_0) <{batch_dims = 0 : i64}> : (tensor<*xf32>, tensor<*xi64>, tensor<i32>) -> tensor<*xf32>
%14 = "tf.RaggedTensorToVariant"(%rt_nested_splits, %13) {RAGGED_RANK = 1 : i64, Tsplits = i64, Tvalues = f32, batched_input = false} : (tensor<*xi64>, tensor<*xf32>) -> tensor<*x!tf_type.variant>
%15 = "tf.TensorListSetItem"(%arg3, %arg2, %14) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant>, tensor<i32>, tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%16 = "tf.Identity"(%15) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
return %3, %4, %6, %16, %arg4 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>
}
func.func private @map_while_cond_28240(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<*x!tf_type.variant>) -> tensor<*xi1> {
%cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Less"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Less"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%2 = "tf.LogicalAnd"(%0, %1) : (tensor<*xi1>, tensor<*xi1>) -> tensor<*xi1>
%3 = "tf.Identity"(%2) : (tensor<*xi1>) -> tensor<*xi1>
return %3 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "rows of letters",
  case.inputs = [dense<["ab","","c"]> : tensor<3x!tf_type.string>, dense<[0,2,2,3]> : tensor<4xi64>],
  case.on_kernels = [dense<["a","b","c"]> : tensor<3x!tf_type.string>, dense<[0,2,2,3]> : tensor<4xi64>, dense<[0,2,2,3]> : tensor<4xi64>]} {
func.func @main(%arg0: tensor<3x!tf_type.string>, %arg1: tensor<4xi64>) -> (tensor<*x!tf_type.string>, tensor<*xi64>, tensor<*xi64>) {
%0 = "tf.RaggedTensorToVariant"(%arg1, %arg0) {RAGGED_RANK = 1 : i64, Tsplits = i64, Tvalues = !tf_type.string, batched_input = true} : (tensor<4xi64>, tensor<3x!tf_type.string>) -> tensor<*x!tf_type.variant>
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%1 = "tf.TensorListFromTensor"(%0, %cst_0) : (tensor<*x!tf_type.variant>, tensor<0xi32>) -> tensor<*x!tf_type.variant>
%cst_1 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_2 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%2 = "tf.TensorListReserve"(%cst_1, %cst_2) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*x!tf_type.variant>>>
%cst_3 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_4 = "tf.Const"() <{value = dense<-1> : tensor<i32>}> : () -> tensor<i32>
%cst_5 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%3 = "tf.TensorListReserve"(%cst_4, %cst_5) : (tensor<i32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<*x!tf_type.variant>>>
%cst_6 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_7 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%4:5 = "tf.While"(%cst_6, %cst_7, %cst, %3, %1) <{body = @map_while_body_30080, cond = @map_while_cond_30070, is_stateless = true, parallel_iterations = 10 : i64, shape_invariant}> {T = [i32, i32, i32, !tf_type.variant, !tf_type.variant], _num_original_outputs = 5 : i64, output_shapes = [#tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>, #tf_type.shape<>]} : (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant<tensor<*x!tf_type.variant>>>, tensor<*x!tf_type.variant>) -> (tensor<i32>, tensor<i32>, tensor<i32>, tensor<!tf_type.variant>, tensor<!tf_type.variant>)
%5 = "tf.TensorListStack"(%4#3, %cst_3) <{num_elements = 3 : i64}> : (tensor<!tf_type.variant>, tensor<0xi32>) -> tensor<*x!tf_type.variant>
%6:3 = "tf.RaggedTensorFromVariant"(%5) {Tsplits = i64, Tvalues = !tf_type.string, input_ragged_rank = -1 : i64, output_ragged_rank = 2 : i64} : (tensor<*x!tf_type.variant>) -> (tensor<*xi64>, tensor<*xi64>, tensor<*x!tf_type.string>)
return %6#2, %6#0, %6#1 : tensor<*x!tf_type.string>, tensor<*xi64>, tensor<*xi64>
}
func.func private @map_while_body_30080(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>) {
%cst = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_0 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_1 = "tf.Const"() <{value = dense<> : tensor<0xi64>}> : () -> tensor<0xi64>
%cst_2 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_3 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_4 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_5 = "tf.Const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
%cst_6 = "tf.Const"() <{value = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
%cst_7 = "tf.Const"() <{value = dense<""> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%cst_8 = "tf.Const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_9 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_10 = "tf.Const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
%cst_11 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_12 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_13 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_14 = "tf.Const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
%cst_15 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%cst_16 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.AddV2"(%arg0, %cst_16) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%1 = "tf.Identity"(%0) : (tensor<*xi32>) -> tensor<*xi32>
%2 = "tf.Identity"(%arg1) : (tensor<i32>) -> tensor<*xi32>
%3 = "tf.AddV2"(%arg2, %cst_15) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
%4 = "tf.Identity"(%3) : (tensor<*xi32>) -> tensor<*xi32>
%5 = "tf.TensorListGetItem"(%arg4, %arg2, %cst_14) : (tensor<!tf_type.variant>, tensor<i32>, tensor<0xi32>) -> tensor<*x!tf_type.variant>
%6 = "tf.RaggedTensorFromVariant"(%5) {Tsplits = i64, Tvalues = !tf_type.string, input_ragged_rank = -1 : i64, output_ragged_rank = 0 : i64} : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.string>
%7:3 = "tf.StringSplit"(%6, %cst_7) {skip_empty = false} : (tensor<*x!tf_type.string>, tensor<!tf_type.string>) -> (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi64>)
%8 = "tf.StridedSlice"(%7#0, %cst_8, %cst_9, %cst_10) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}> : (tensor<*xi64>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xi64>
%9 = "tf.Cast"(%8) <{Truncate = false}> : (tensor<*xi64>) -> tensor<*xi32>
%10 = "tf.Max"(%9, %cst_0) <{keep_dims = false}> : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%11 = "tf.AddV2"(%10, %cst_4) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi32>
%12 = "tf.Reshape"(%9, %cst_3) : (tensor<*xi32>, tensor<1xi32>) -> tensor<*xi32>
%13 = "tf.Size"(%9) : (tensor<*xi32>) -> tensor<*xi32>
%14 = "tf.Greater"(%13, %cst_2) : (tensor<*xi32>, tensor<i32>) -> tensor<*xi1>
%15 = "tf.Cast"(%14) <{Truncate = false}> : (tensor<*xi1>) -> tensor<*xi32>
%16 = "tf.Mul"(%15, %11) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%17 = "tf.StridedSlice"(%7#2, %cst_11, %cst_12, %cst_13) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<*xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%18 = "tf.Cast"(%17) <{Truncate = false}> : (tensor<*xi64>) -> tensor<*xi32>
%19 = "tf.Maximum"(%18, %16) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%20 = "tf.Minimum"(%18, %19) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
%21 = "tf.DenseBincount"(%12, %20, %cst_1) {T = i64, Tidx = i32, binary_output = false} : (tensor<*xi32>, tensor<*xi32>, tensor<0xi64>) -> tensor<*xi64>
%22 = "tf.Cumsum"(%21, %cst) <{exclusive = false, reverse = false}> : (tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%23 = "tf.ConcatV2"(%cst_6, %22, %cst_5) : (tensor<1xi64>, tensor<*xi64>, tensor<i32>) -> tensor<*xi64>
%24 = "tf.RaggedTensorToVariant"(%23, %7#1) {RAGGED_RANK = 1 : i64, Tsplits = i64, Tvalues = !tf_type.string, batched_input = false} : (tensor<*xi64>, tensor<*x!tf_type.string>) -> tensor<*x!tf_type.variant>
%25 = "tf.TensorListSetItem"(%arg3, %arg2, %24) <{resize_if_index_out_of_bounds = false}> : (tensor<!tf_type.variant>, tensor<i32>, tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
%26 = "tf.Identity"(%25) : (tensor<*x!tf_type.variant>) -> tensor<*x!tf_type.variant>
return %1, %2, %4, %26, %arg4 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*x!tf_type.variant>, tensor<!tf_type.variant>
}
func.func private @map_while_cond_30070(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<!tf_type.variant>, %arg4: tensor<*x!tf_type.variant>) -> tensor<*xi1> {
%cst = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
%0 = "tf.Less"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%1 = "tf.Less"(%arg2, %cst) : (tensor<i32>, tensor<i32>) -> tensor<*xi1>
%2 = "tf.LogicalAnd"(%0, %1) : (tensor<*xi1>, tensor<*xi1>) -> tensor<*xi1>
%3 = "tf.Identity"(%2) : (tensor<*xi1>) -> tensor<*xi1>
return %3 : tensor<*xi1>
}
}
// -----
module attributes {case.name = "a grid of rows",
  case.inputs = [dense<[[-8,-9],[-1,2],[-4,7],[1,-9],[7,0]]> : tensor<5x2xi32>, dense<[0,1,1,3,5]> : tensor<5xi32>],
  case.on_kernels = [dense<[0,2,4]> : tensor<3xi32>, dense<[0,1,1,3,5]> : tensor<5xi32>, dense<[[-8,-9],[-1,2],[-4,7],[1,-9],[7,0]]> : tensor<5x2xi32>, dense<[0,2,4,6,8,10]> : tensor<6xi32>, dense<[-8,-9,-1,2,-4,7,1,-9,7,0]> : tensor<10xi32>]} {
func.func @main(%arg0: tensor<5x2xi32>, %arg1: tensor<5xi32>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) {
%cst = "tf.Const"() <{value = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
%0 = "tf.RaggedTensorToVariant"(%arg0) {RAGGED_RANK = 0 : i64, Tsplits = i64, Tvalues = i32, batched_input = true} : (tensor<5x2xi32>) -> tensor<*x!tf_type.variant>
%1:2 = "tf.RaggedTensorFromVariant"(%0) {Tsplits = i32, Tvalues = i32, input_ragged_rank = -1 : i64, output_ragged_rank = 1 : i64} : (tensor<*x!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>)
%4 = "tf.RaggedTensorToVariant"(%arg1, %arg0) {RAGGED_RANK = 1 : i64, Tsplits = i32, Tvalues = i32, batched_input = true} : (tensor<5xi32>, tensor<5x2xi32>) -> tensor<*x!tf_type.variant>
%5 = "tf.Reshape"(%4, %cst) : (tensor<*x!tf_type.variant>, tensor<2xi32>) -> tensor<*x!tf_type.variant>
%6:3 = "tf.RaggedTensorFromVariant"(%5) {Tsplits = i32, Tvalues = i32, input_ragged_rank = -1 : i64, output_ragged_rank = 2 : i64} : (tensor<*x!tf_type.variant>) -> (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>)
return %6#0, %6#1, %6#2, %1#0, %1#1 : tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "a dense table",
  case.inputs = [dense<[1,17,33]> : tensor<3xi64>, dense<[[-1.375,0.375],[-0.125,-1.875],[0.375,0.75]]> : tensor<3x2xf32>],
  case.on_kernels = [dense<[[-1],[1],[17],[-1],[33],[-1],[-1],[-1],[-1],[-1],[-1],[-1],[-1],[-1],[-1],[-1]]> : tensor<16x1xi64>, dense<[[0.0,0.0],[-1.375,0.375],[-0.125,-1.875],[0.0,0.0],[0.375,0.75],[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0],[0.0,0.0]]> : tensor<16x2xf32>, dense<[[0.375,0.75],[-0.125,-1.875],[0.375,0.75]]> : tensor<3x2xf32>, dense<2> : tensor<i64>]} {
func.func @main(%arg0: tensor<3xi64>, %arg1: tensor<3x2xf32>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xf32>, tensor<*xi64>) {
%cst = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<-2> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.AnonymousMutableDenseHashTable"(%cst, %cst_0) {initial_num_buckets = 4 : i64, key_dtype = i64, max_load_factor = 3.000000e-01 : f32, value_dtype = f32, value_shape = #tf_type.shape<2>} : (tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.resource>
%1 = "tf.AnonymousMutableDenseHashTable"(%cst, %cst_0) {initial_num_buckets = 4 : i64, key_dtype = i64, max_load_factor = 3.000000e-01 : f32, value_dtype = f32, value_shape = #tf_type.shape<2>} : (tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.resource>
%2 = "tf.AnonymousMutableDenseHashTable"(%cst, %cst_0) {initial_num_buckets = 4 : i64, key_dtype = i64, max_load_factor = 3.000000e-01 : f32, value_dtype = f32, value_shape = #tf_type.shape<2>} : (tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.resource>
"tf.LookupTableInsertV2"(%0, %arg0, %arg1) : (tensor<*x!tf_type.resource>, tensor<3xi64>, tensor<3x2xf32>) -> ()
%keys, %values = "tf.LookupTableExportV2"(%0) : (tensor<*x!tf_type.resource>) -> (tensor<*xi64>, tensor<*xf32>)
"tf.LookupTableInsertV2"(%1, %arg0, %arg1) : (tensor<*x!tf_type.resource>, tensor<3xi64>, tensor<3x2xf32>) -> ()
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%3 = "tf.StridedSlice"(%arg0, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<3xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
"tf.LookupTableRemoveV2"(%1, %3) : (tensor<*x!tf_type.resource>, tensor<*xi64>) -> ()
%keys_4, %values_5 = "tf.LookupTableExportV2"(%1) : (tensor<*x!tf_type.resource>) -> (tensor<*xi64>, tensor<*xf32>)
"tf.LookupTableImportV2"(%2, %keys_4, %values_5) : (tensor<*x!tf_type.resource>, tensor<*xi64>, tensor<*xf32>) -> ()
%cst_6 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_7 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_8 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%4 = "tf.StridedSlice"(%arg1, %cst_6, %cst_7, %cst_8) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<3x2xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
%5 = "tf.LookupTableFindV2"(%2, %arg0, %4) : (tensor<*x!tf_type.resource>, tensor<3xi64>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.LookupTableSizeV2"(%2) : (tensor<*x!tf_type.resource>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %keys, %values, %5, %6 : tensor<*xi64>, tensor<*xf32>, tensor<*xf32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "a dense table",
  case.inputs = [dense<["a","vein"]> : tensor<2x!tf_type.string>, dense<[5,6]> : tensor<2xi64>],
  case.on_kernels = [dense<[[""],[""],[""],[""],["a"],["vein"],[""],[""]]> : tensor<8x1x!tf_type.string>, dense<[[0],[0],[0],[0],[5],[6],[0],[0]]> : tensor<8x1xi64>, dense<[6,6]> : tensor<2xi64>, dense<1> : tensor<i64>]} {
func.func @main(%arg0: tensor<2x!tf_type.string>, %arg1: tensor<2xi64>) -> (tensor<*x!tf_type.string>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>) {
%cst = "tf.Const"() <{value = dense<""> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%cst_0 = "tf.Const"() <{value = dense<"$"> : tensor<!tf_type.string>}> : () -> tensor<!tf_type.string>
%0 = "tf.AnonymousMutableDenseHashTable"(%cst, %cst_0) {initial_num_buckets = 4 : i64, key_dtype = !tf_type.string, max_load_factor = 3.000000e-01 : f32, value_dtype = i64, value_shape = #tf_type.shape<>} : (tensor<!tf_type.string>, tensor<!tf_type.string>) -> tensor<*x!tf_type.resource>
%1 = "tf.AnonymousMutableDenseHashTable"(%cst, %cst_0) {initial_num_buckets = 4 : i64, key_dtype = !tf_type.string, max_load_factor = 3.000000e-01 : f32, value_dtype = i64, value_shape = #tf_type.shape<>} : (tensor<!tf_type.string>, tensor<!tf_type.string>) -> tensor<*x!tf_type.resource>
%2 = "tf.AnonymousMutableDenseHashTable"(%cst, %cst_0) {initial_num_buckets = 4 : i64, key_dtype = !tf_type.string, max_load_factor = 3.000000e-01 : f32, value_dtype = i64, value_shape = #tf_type.shape<>} : (tensor<!tf_type.string>, tensor<!tf_type.string>) -> tensor<*x!tf_type.resource>
"tf.LookupTableInsertV2"(%0, %arg0, %arg1) : (tensor<*x!tf_type.resource>, tensor<2x!tf_type.string>, tensor<2xi64>) -> ()
%keys, %values = "tf.LookupTableExportV2"(%0) : (tensor<*x!tf_type.resource>) -> (tensor<*x!tf_type.string>, tensor<*xi64>)
"tf.LookupTableInsertV2"(%1, %arg0, %arg1) : (tensor<*x!tf_type.resource>, tensor<2x!tf_type.string>, tensor<2xi64>) -> ()
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%3 = "tf.StridedSlice"(%arg0, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<2x!tf_type.string>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*x!tf_type.string>
"tf.LookupTableRemoveV2"(%1, %3) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.string>) -> ()
%keys_4, %values_5 = "tf.LookupTableExportV2"(%1) : (tensor<*x!tf_type.resource>) -> (tensor<*x!tf_type.string>, tensor<*xi64>)
"tf.LookupTableImportV2"(%2, %keys_4, %values_5) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.string>, tensor<*xi64>) -> ()
%cst_6 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_7 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_8 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%4 = "tf.StridedSlice"(%arg1, %cst_6, %cst_7, %cst_8) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<2xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
%5 = "tf.LookupTableFindV2"(%2, %arg0, %4) : (tensor<*x!tf_type.resource>, tensor<2x!tf_type.string>, tensor<*xi64>) -> tensor<*xi64>
%6 = "tf.LookupTableSizeV2"(%2) : (tensor<*x!tf_type.resource>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %keys, %values, %5, %6 : tensor<*x!tf_type.string>, tensor<*xi64>, tensor<*xi64>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "a dense table",
  case.inputs = [dense<[[0,2],[7,-1]]> : tensor<2x2xi64>, dense<[1.125,-1.125]> : tensor<2xf32>],
  case.on_kernels = [dense<[[7,-1],[0,0],[0,2],[0,0],[0,0],[0,0],[0,0],[0,0]]> : tensor<8x2xi64>, dense<[[-1.125],[0.0],[1.125],[0.0],[0.0],[0.0],[0.0],[0.0]]> : tensor<8x1xf32>, dense<[-1.125,-1.125]> : tensor<2xf32>, dense<1> : tensor<i64>]} {
func.func @main(%arg0: tensor<2x2xi64>, %arg1: tensor<2xf32>) -> (tensor<*xi64>, tensor<*xf32>, tensor<*xf32>, tensor<*xi64>) {
%cst = "tf.Const"() <{value = dense<0> : tensor<2xi64>}> : () -> tensor<2xi64>
%cst_0 = "tf.Const"() <{value = dense<[0, 1]> : tensor<2xi64>}> : () -> tensor<2xi64>
%0 = "tf.AnonymousMutableDenseHashTable"(%cst, %cst_0) {initial_num_buckets = 4 : i64, key_dtype = i64, max_load_factor = 3.000000e-01 : f32, value_dtype = f32, value_shape = #tf_type.shape<>} : (tensor<2xi64>, tensor<2xi64>) -> tensor<*x!tf_type.resource>
%1 = "tf.AnonymousMutableDenseHashTable"(%cst, %cst_0) {initial_num_buckets = 4 : i64, key_dtype = i64, max_load_factor = 3.000000e-01 : f32, value_dtype = f32, value_shape = #tf_type.shape<>} : (tensor<2xi64>, tensor<2xi64>) -> tensor<*x!tf_type.resource>
%2 = "tf.AnonymousMutableDenseHashTable"(%cst, %cst_0) {initial_num_buckets = 4 : i64, key_dtype = i64, max_load_factor = 3.000000e-01 : f32, value_dtype = f32, value_shape = #tf_type.shape<>} : (tensor<2xi64>, tensor<2xi64>) -> tensor<*x!tf_type.resource>
"tf.LookupTableInsertV2"(%0, %arg0, %arg1) : (tensor<*x!tf_type.resource>, tensor<2x2xi64>, tensor<2xf32>) -> ()
%keys, %values = "tf.LookupTableExportV2"(%0) : (tensor<*x!tf_type.resource>) -> (tensor<*xi64>, tensor<*xf32>)
"tf.LookupTableInsertV2"(%1, %arg0, %arg1) : (tensor<*x!tf_type.resource>, tensor<2x2xi64>, tensor<2xf32>) -> ()
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%3 = "tf.StridedSlice"(%arg0, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<2x2xi64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi64>
"tf.LookupTableRemoveV2"(%1, %3) : (tensor<*x!tf_type.resource>, tensor<*xi64>) -> ()
%keys_4, %values_5 = "tf.LookupTableExportV2"(%1) : (tensor<*x!tf_type.resource>) -> (tensor<*xi64>, tensor<*xf32>)
"tf.LookupTableImportV2"(%2, %keys_4, %values_5) : (tensor<*x!tf_type.resource>, tensor<*xi64>, tensor<*xf32>) -> ()
%cst_6 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_7 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_8 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%4 = "tf.StridedSlice"(%arg1, %cst_6, %cst_7, %cst_8) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<2xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
%5 = "tf.LookupTableFindV2"(%2, %arg0, %4) : (tensor<*x!tf_type.resource>, tensor<2x2xi64>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.LookupTableSizeV2"(%2) : (tensor<*x!tf_type.resource>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %keys, %values, %5, %6 : tensor<*xi64>, tensor<*xf32>, tensor<*xf32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "a dense table",
  case.inputs = [dense<[["a","b"],["ab",""]]> : tensor<2x2x!tf_type.string>, dense<[1.875,1.375]> : tensor<2xf32>],
  case.on_kernels = [dense<[["",""],["",""],["",""],["",""],["",""],["a","b"],["ab",""],["",""]]> : tensor<8x2x!tf_type.string>, dense<[[0.0],[0.0],[0.0],[0.0],[0.0],[1.875],[1.375],[0.0]]> : tensor<8x1xf32>, dense<[1.375,1.375]> : tensor<2xf32>, dense<1> : tensor<i64>]} {
func.func @main(%arg0: tensor<2x2x!tf_type.string>, %arg1: tensor<2xf32>) -> (tensor<*x!tf_type.string>, tensor<*xf32>, tensor<*xf32>, tensor<*xi64>) {
%cst = "tf.Const"() <{value = dense<""> : tensor<2x!tf_type.string>}> : () -> tensor<2x!tf_type.string>
%cst_0 = "tf.Const"() <{value = dense<["", "$"]> : tensor<2x!tf_type.string>}> : () -> tensor<2x!tf_type.string>
%0 = "tf.AnonymousMutableDenseHashTable"(%cst, %cst_0) {initial_num_buckets = 4 : i64, key_dtype = !tf_type.string, max_load_factor = 3.000000e-01 : f32, value_dtype = f32, value_shape = #tf_type.shape<>} : (tensor<2x!tf_type.string>, tensor<2x!tf_type.string>) -> tensor<*x!tf_type.resource>
%1 = "tf.AnonymousMutableDenseHashTable"(%cst, %cst_0) {initial_num_buckets = 4 : i64, key_dtype = !tf_type.string, max_load_factor = 3.000000e-01 : f32, value_dtype = f32, value_shape = #tf_type.shape<>} : (tensor<2x!tf_type.string>, tensor<2x!tf_type.string>) -> tensor<*x!tf_type.resource>
%2 = "tf.AnonymousMutableDenseHashTable"(%cst, %cst_0) {initial_num_buckets = 4 : i64, key_dtype = !tf_type.string, max_load_factor = 3.000000e-01 : f32, value_dtype = f32, value_shape = #tf_type.shape<>} : (tensor<2x!tf_type.string>, tensor<2x!tf_type.string>) -> tensor<*x!tf_type.resource>
"tf.LookupTableInsertV2"(%0, %arg0, %arg1) : (tensor<*x!tf_type.resource>, tensor<2x2x!tf_type.string>, tensor<2xf32>) -> ()
%keys, %values = "tf.LookupTableExportV2"(%0) : (tensor<*x!tf_type.resource>) -> (tensor<*x!tf_type.string>, tensor<*xf32>)
"tf.LookupTableInsertV2"(%1, %arg0, %arg1) : (tensor<*x!tf_type.resource>, tensor<2x2x!tf_type.string>, tensor<2xf32>) -> ()
%cst_1 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_2 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_3 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%3 = "tf.StridedSlice"(%arg0, %cst_1, %cst_2, %cst_3) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}> : (tensor<2x2x!tf_type.string>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*x!tf_type.string>
"tf.LookupTableRemoveV2"(%1, %3) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.string>) -> ()
%keys_4, %values_5 = "tf.LookupTableExportV2"(%1) : (tensor<*x!tf_type.resource>) -> (tensor<*x!tf_type.string>, tensor<*xf32>)
"tf.LookupTableImportV2"(%2, %keys_4, %values_5) : (tensor<*x!tf_type.resource>, tensor<*x!tf_type.string>, tensor<*xf32>) -> ()
%cst_6 = "tf.Const"() <{value = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_7 = "tf.Const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
%cst_8 = "tf.Const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%4 = "tf.StridedSlice"(%arg1, %cst_6, %cst_7, %cst_8) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 0 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}> : (tensor<2xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xf32>
%5 = "tf.LookupTableFindV2"(%2, %arg0, %4) : (tensor<*x!tf_type.resource>, tensor<2x2x!tf_type.string>, tensor<*xf32>) -> tensor<*xf32>
%6 = "tf.LookupTableSizeV2"(%2) : (tensor<*x!tf_type.resource>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %keys, %values, %5, %6 : tensor<*x!tf_type.string>, tensor<*xf32>, tensor<*xf32>, tensor<*xi64>
}
}
// -----
module attributes {case.name = "a named dense table",
  case.inputs = [dense<[4,5]> : tensor<2xi64>],
  case.on_kernels = [dense<[40,9]> : tensor<2xi64>]} {
func.func @main(%arg0: tensor<2xi64>) -> tensor<*xi64> {
%cst = "tf.Const"() <{value = dense<9> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<[3, 4]> : tensor<2xi64>}> : () -> tensor<2xi64>
%cst_1 = "tf.Const"() <{value = dense<[30, 40]> : tensor<2xi64>}> : () -> tensor<2xi64>
%cst_2 = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%cst_3 = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.MutableDenseHashTableV2"(%cst_3, %cst_2) <{container = "", initial_num_buckets = 131072 : i64, max_load_factor = 8.000000e-01 : f32, shared_name = "dense", use_node_name_sharing = false, value_dtype = i64, value_shape = #tf_type.shape<>}> : (tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.resource>
"tf.LookupTableInsertV2"(%0, %cst_0, %cst_1) : (tensor<*x!tf_type.resource>, tensor<2xi64>, tensor<2xi64>) -> ()
%1 = "tf.LookupTableFindV2"(%0, %arg0, %cst) : (tensor<*x!tf_type.resource>, tensor<2xi64>, tensor<i64>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %1 : tensor<*xi64>
}
}
// -----
module attributes {case.name = "the empty key",
  case.inputs = [dense<[0]> : tensor<1xi64>],
  case.on_kernels = "error"} {
func.func @main(%arg0: tensor<*xi64>) -> tensor<*xi64> {
%cst = "tf.Const"() <{value = dense<9> : tensor<i64>}> : () -> tensor<i64>
%cst_0 = "tf.Const"() <{value = dense<[3, 4]> : tensor<2xi64>}> : () -> tensor<2xi64>
%cst_1 = "tf.Const"() <{value = dense<[30, 40]> : tensor<2xi64>}> : () -> tensor<2xi64>
%cst_2 = "tf.Const"() <{value = dense<-1> : tensor<i64>}> : () -> tensor<i64>
%cst_3 = "tf.Const"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
%0 = "tf.MutableDenseHashTableV2"(%cst_3, %cst_2) <{container = "", initial_num_buckets = 131072 : i64, max_load_factor = 8.000000e-01 : f32, shared_name = "dense", use_node_name_sharing = false, value_dtype = i64, value_shape = #tf_type.shape<>}> : (tensor<i64>, tensor<i64>) -> tensor<*x!tf_type.resource>
"tf.LookupTableInsertV2"(%0, %cst_0, %cst_1) : (tensor<*x!tf_type.resource>, tensor<2xi64>, tensor<2xi64>) -> ()
%1 = "tf.LookupTableFindV2"(%0, %arg0, %cst) : (tensor<*x!tf_type.resource>, tensor<*xi64>, tensor<i64>) -> tensor<*xi64>
"tf.NoOp"() : () -> ()
return %1 : tensor<*xi64>
}
}
