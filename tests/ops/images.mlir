// Written by `python -m op_cases images`, with TensorFlow's answers.
module attributes {case.name = "ResizeBilinear",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>],
  case.expected = [dense<[[[[1.5],[1.125],[0.75],[0.4464286],[0.1785714],[0.0],[0.0]],[[-0.25],[-0.4375],[-0.625],[-0.4375],[-0.0625],[0.1875],[0.1875]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.ResizeBilinear"(%arg0, %arg1) <{align_corners = false, half_pixel_centers = false}> : (tensor<1x5x3x1xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeBilinearGrad",
  case.inputs = [dense<[[[[1.0],[0.5],[0.125],[0.25],[1.75],[-0.875],[1.25]],[[0.75],[-2.0],[-0.375],[1.5],[0.25],[-1.875],[1.125]]]]> : tensor<1x2x7x1xf32>, dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>],
  case.expected = [dense<[[[[1.3035715],[1.0],[1.6964285]],[[0.0],[0.0],[0.0]],[[-0.22321425],[-0.017857179],[-0.07142854]],[[-0.22321425],[-0.017857179],[-0.07142854]],[[0.0],[0.0],[0.0]]]]> : tensor<1x5x3x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x2x7x1xf32>, %arg1: tensor<1x5x3x1xf32>) -> tensor<*xf32> {
%0 = "tf.ResizeBilinearGrad"(%arg0, %arg1) <{align_corners = false, half_pixel_centers = false}> : (tensor<1x2x7x1xf32>, tensor<1x5x3x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeBicubic",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>],
  case.expected = [dense<[[[[1.5],[1.1817349],[0.7797736],[0.36412728],[0.12682652],[-0.049134135],[-0.049218267]],[[-0.203125],[-0.52990496],[-0.8006782],[-0.592152],[-0.08024072],[0.2898592],[0.28999433]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.ResizeBicubic"(%arg0, %arg1) {T = f32, align_corners = false, half_pixel_centers = false} : (tensor<1x5x3x1xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeBicubicGrad",
  case.inputs = [dense<[[[[1.0],[0.5],[0.125],[0.25],[1.75],[-0.875],[1.25]],[[0.75],[-2.0],[-0.375],[1.5],[0.25],[-1.875],[1.125]]]]> : tensor<1x2x7x1xf32>, dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>],
  case.expected = [dense<[[[[1.2010505],[1.0899379],[1.7090117]],[[0.059091818],[-0.0043856334],[0.0038875826]],[[-0.37424818],[0.027775668],[-0.024621293]],[[-0.37424818],[0.027775668],[-0.024621293]],[[0.059091818],[-0.0043856334],[0.0038875826]]]]> : tensor<1x5x3x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x2x7x1xf32>, %arg1: tensor<1x5x3x1xf32>) -> tensor<*xf32> {
%0 = "tf.ResizeBicubicGrad"(%arg0, %arg1) {T = f32, align_corners = false, half_pixel_centers = false} : (tensor<1x2x7x1xf32>, tensor<1x5x3x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeNearestNeighbor",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>],
  case.expected = [dense<[[[[1.5],[1.5],[1.5],[0.625],[0.625],[0.0],[0.0]],[[-1.75],[-1.75],[-1.75],[-2.0],[-2.0],[-1.375],[-1.375]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.ResizeNearestNeighbor"(%arg0, %arg1) <{align_corners = false, half_pixel_centers = false}> : (tensor<1x5x3x1xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeNearestNeighborGrad",
  case.inputs = [dense<[[[[1.0],[0.5],[0.125],[0.25],[1.75],[-0.875],[1.25]],[[0.75],[-2.0],[-0.375],[1.5],[0.25],[-1.875],[1.125]]]]> : tensor<1x2x7x1xf32>, dense<[5,3]> : tensor<2xi32>],
  case.expected = [dense<[[[[1.625],[2.0],[0.375]],[[0.0],[0.0],[0.0]],[[-1.625],[1.75],[-0.75]],[[0.0],[0.0],[0.0]],[[0.0],[0.0],[0.0]]]]> : tensor<1x5x3x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x2x7x1xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.ResizeNearestNeighborGrad"(%arg0, %arg1) <{align_corners = false, half_pixel_centers = false}> : (tensor<1x2x7x1xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeBilinear",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>],
  case.expected = [dense<[[[[1.5],[1.2083333],[0.9166666],[0.625],[0.41666663],[0.20833328],[0.0]],[[0.0],[0.16666667],[0.33333334],[0.5],[1.0],[1.5000001],[2.0]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.ResizeBilinear"(%arg0, %arg1) <{align_corners = true, half_pixel_centers = false}> : (tensor<1x5x3x1xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeBilinearGrad",
  case.inputs = [dense<[[[[1.0],[0.5],[0.125],[0.25],[1.75],[-0.875],[1.25]],[[0.75],[-2.0],[-0.375],[1.5],[0.25],[-1.875],[1.125]]]]> : tensor<1x2x7x1xf32>, dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>],
  case.expected = [dense<[[[[1.3749999],[1.375],[1.25]],[[0.0],[0.0],[0.0]],[[0.0],[0.0],[0.0]],[[0.0],[0.0],[0.0]],[[-0.70833325],[0.12500012],[-0.041666746]]]]> : tensor<1x5x3x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x2x7x1xf32>, %arg1: tensor<1x5x3x1xf32>) -> tensor<*xf32> {
%0 = "tf.ResizeBilinearGrad"(%arg0, %arg1) <{align_corners = true, half_pixel_centers = false}> : (tensor<1x2x7x1xf32>, tensor<1x5x3x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeBicubic",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>],
  case.expected = [dense<[[[[1.5],[1.259517],[0.9695989],[0.625],[0.331239],[0.14799896],[0.0]],[[0.0],[0.074019834],[0.17610237],[0.5],[1.0272489],[1.5560439],[2.0]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.ResizeBicubic"(%arg0, %arg1) {T = f32, align_corners = true, half_pixel_centers = false} : (tensor<1x5x3x1xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeBicubicGrad",
  case.inputs = [dense<[[[[1.0],[0.5],[0.125],[0.25],[1.75],[-0.875],[1.25]],[[0.75],[-2.0],[-0.375],[1.5],[0.25],[-1.875],[1.125]]]]> : tensor<1x2x7x1xf32>, dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>],
  case.expected = [dense<[[[[1.2361722],[1.6049904],[1.1588373]],[[0.0],[0.0],[0.0]],[[0.0],[0.0],[0.0]],[[0.0],[0.0],[0.0]],[[-0.66276264],[-0.03308451],[0.070847034]]]]> : tensor<1x5x3x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x2x7x1xf32>, %arg1: tensor<1x5x3x1xf32>) -> tensor<*xf32> {
%0 = "tf.ResizeBicubicGrad"(%arg0, %arg1) {T = f32, align_corners = true, half_pixel_centers = false} : (tensor<1x2x7x1xf32>, tensor<1x5x3x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeNearestNeighbor",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>],
  case.expected = [dense<[[[[1.5],[1.5],[0.625],[0.625],[0.625],[0.0],[0.0]],[[0.0],[0.0],[0.5],[0.5],[0.5],[2.0],[2.0]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.ResizeNearestNeighbor"(%arg0, %arg1) <{align_corners = true, half_pixel_centers = false}> : (tensor<1x5x3x1xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeNearestNeighborGrad",
  case.inputs = [dense<[[[[1.0],[0.5],[0.125],[0.25],[1.75],[-0.875],[1.25]],[[0.75],[-2.0],[-0.375],[1.5],[0.25],[-1.875],[1.125]]]]> : tensor<1x2x7x1xf32>, dense<[5,3]> : tensor<2xi32>],
  case.expected = [dense<[[[[1.5],[2.125],[0.375]],[[0.0],[0.0],[0.0]],[[0.0],[0.0],[0.0]],[[0.0],[0.0],[0.0]],[[-1.25],[1.375],[-0.75]]]]> : tensor<1x5x3x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x2x7x1xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.ResizeNearestNeighborGrad"(%arg0, %arg1) <{align_corners = true, half_pixel_centers = false}> : (tensor<1x2x7x1xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeBilinear",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>],
  case.expected = [dense<[[[[-0.375],[-0.3794644],[-0.3928572],[-0.40625],[-0.83482146],[-1.2633929],[-1.40625]],[[0.9375],[0.8883928],[0.74107146],[0.59375],[1.1160715],[1.6383929],[1.8125]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.ResizeBilinear"(%arg0, %arg1) <{align_corners = false, half_pixel_centers = true}> : (tensor<1x5x3x1xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeBilinearGrad",
  case.inputs = [dense<[[[[1.0],[0.5],[0.125],[0.25],[1.75],[-0.875],[1.25]],[[0.75],[-2.0],[-0.375],[1.5],[0.25],[-1.875],[1.125]]]]> : tensor<1x2x7x1xf32>, dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>],
  case.expected = [dense<[[[[0.37053573],[0.31696427],[0.3125]],[[1.1116071],[0.95089287],[0.9375]],[[0.0],[0.0],[0.0]],[[-0.84375],[0.6562501],[-0.28125]],[[-0.28125],[0.21875001],[-0.09374999]]]]> : tensor<1x5x3x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x2x7x1xf32>, %arg1: tensor<1x5x3x1xf32>) -> tensor<*xf32> {
%0 = "tf.ResizeBilinearGrad"(%arg0, %arg1) <{align_corners = false, half_pixel_centers = true}> : (tensor<1x2x7x1xf32>, tensor<1x5x3x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeBicubic",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>],
  case.expected = [dense<[[[[-0.39843592],[-0.38232568],[-0.2998762],[-0.35973287],[-0.8572861],[-1.3873819],[-1.6034644]],[[1.2180511],[1.1313562],[0.8720959],[0.77767175],[1.2983791],[1.8999798],[2.1396048]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.ResizeBicubic"(%arg0, %arg1) {T = f32, align_corners = false, half_pixel_centers = true} : (tensor<1x5x3x1xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeBicubicGrad",
  case.inputs = [dense<[[[[1.0],[0.5],[0.125],[0.25],[1.75],[-0.875],[1.25]],[[0.75],[-2.0],[-0.375],[1.5],[0.25],[-1.875],[1.125]]]]> : tensor<1x2x7x1xf32>, dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>],
  case.expected = [dense<[[[[0.33101228],[0.2586954],[0.29578853]],[[1.266978],[0.9901788],[1.1321561]],[[-0.02329276],[-0.13834757],[-0.07022991]],[[-0.9797007],[0.7161078],[-0.26598716]],[[-0.25595784],[0.18709126],[-0.06949216]]]]> : tensor<1x5x3x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x2x7x1xf32>, %arg1: tensor<1x5x3x1xf32>) -> tensor<*xf32> {
%0 = "tf.ResizeBicubicGrad"(%arg0, %arg1) {T = f32, align_corners = false, half_pixel_centers = true} : (tensor<1x2x7x1xf32>, tensor<1x5x3x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeNearestNeighbor",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>],
  case.expected = [dense<[[[[-1.0],[-1.0],[-0.75],[-0.75],[-0.75],[-1.875],[-1.875]],[[1.25],[1.25],[0.625],[0.625],[0.625],[1.75],[1.75]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.ResizeNearestNeighbor"(%arg0, %arg1) <{align_corners = false, half_pixel_centers = true}> : (tensor<1x5x3x1xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeNearestNeighborGrad",
  case.inputs = [dense<[[[[1.0],[0.5],[0.125],[0.25],[1.75],[-0.875],[1.25]],[[0.75],[-2.0],[-0.375],[1.5],[0.25],[-1.875],[1.125]]]]> : tensor<1x2x7x1xf32>, dense<[5,3]> : tensor<2xi32>],
  case.expected = [dense<[[[[0.0],[0.0],[0.0]],[[1.5],[2.125],[0.375]],[[0.0],[0.0],[0.0]],[[-1.25],[1.375],[-0.75]],[[0.0],[0.0],[0.0]]]]> : tensor<1x5x3x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x2x7x1xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.ResizeNearestNeighborGrad"(%arg0, %arg1) <{align_corners = false, half_pixel_centers = true}> : (tensor<1x2x7x1xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeBilinear",
  case.inputs = [dense<[[[[186,216],[44,22]],[[220,5],[138,20]]],[[[76,123],[108,103]],[[7,1],[31,2]]]]> : tensor<2x2x2x2xui8>, dense<[1,3]> : tensor<2xi32>],
  case.expected = [dense<[[[[186.0,216.0],[115.0,119.0],[44.0,22.0]]],[[[76.0,123.0],[92.0,113.0],[108.0,103.0]]]]> : tensor<2x1x3x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x2x2x2xui8>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.ResizeBilinear"(%arg0, %arg1) <{align_corners = true, half_pixel_centers = false}> : (tensor<2x2x2x2xui8>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeNearestNeighbor",
  case.inputs = [dense<[[[[186,216],[44,22]],[[220,5],[138,20]]],[[[76,123],[108,103]],[[7,1],[31,2]]]]> : tensor<2x2x2x2xui8>, dense<[3,1]> : tensor<2xi32>],
  case.expected = [dense<[[[[186,216]],[[186,216]],[[220,5]]],[[[76,123]],[[76,123]],[[7,1]]]]> : tensor<2x3x1x2xui8>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x2x2x2xui8>, %arg1: tensor<2xi32>) -> tensor<*xui8> {
%0 = "tf.ResizeNearestNeighbor"(%arg0, %arg1) <{align_corners = false, half_pixel_centers = false}> : (tensor<2x2x2x2xui8>, tensor<2xi32>) -> tensor<*xui8>
return %0 : tensor<*xui8>
}
}
// -----
module attributes {case.name = "ResizeBilinear",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[0,1]> : tensor<2xi32>],
  case.expected = "error",
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<*xi32>) -> tensor<*xf32> {
%0 = "tf.ResizeBilinear"(%arg0, %arg1) <{align_corners = false, half_pixel_centers = false}> : (tensor<*xf32>, tensor<*xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeArea",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>],
  case.expected = [dense<[[[[-0.15],[-0.15],[-0.34999996],[-0.45000002],[-0.6416665],[-1.0250001],[-1.0250001]],[[0.14999999],[0.14999999],[0.08333332],[0.04999999],[0.44166645],[1.225],[1.2250001]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.ResizeArea"(%arg0, %arg1) {T = f32, align_corners = false} : (tensor<1x5x3x1xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ResizeArea",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>],
  case.expected = [dense<[[[[-2.2351742e-08],[-2.2351742e-08],[-2.2351742e-08],[-0.37500006],[-0.375],[-0.37499988],[-0.37500018]],[[0.0],[0.0],[0.0],[0.50000006],[0.5],[0.49999988],[2.000001]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.ResizeArea"(%arg0, %arg1) {T = f32, align_corners = true} : (tensor<1x5x3x1xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ScaleAndTranslate",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>, dense<[0.4,2.0]> : tensor<2xf32>, dense<[0.0,1.5]> : tensor<2xf32>],
  case.expected = [dense<[[[[0.0],[-0.14999998],[-0.14999998],[-0.3],[-0.45000002],[-0.7375],[-1.025]],[[0.0],[0.15],[0.15],[0.1],[0.049999997],[0.6375],[1.225]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.ScaleAndTranslate"(%arg0, %arg1, %arg2, %arg3) {T = f32, antialias = true, kernel_type = "box"} : (tensor<1x5x3x1xf32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ScaleAndTranslate",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>, dense<[0.4,2.0]> : tensor<2xf32>, dense<[0.0,1.5]> : tensor<2xf32>],
  case.expected = [dense<[[[[0.0],[-0.27272734],[-0.27272734],[-0.40340912],[-0.53409094],[-0.7670455],[-1.0000001]],[[0.0],[0.06818184],[0.06818184],[-0.0028408915],[-0.073863626],[0.44034088],[0.9545454]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.ScaleAndTranslate"(%arg0, %arg1, %arg2, %arg3) {T = f32, antialias = true, kernel_type = "triangle"} : (tensor<1x5x3x1xf32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ScaleAndTranslate",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>, dense<[0.4,2.0]> : tensor<2xf32>, dense<[0.0,1.5]> : tensor<2xf32>],
  case.expected = [dense<[[[[0.0],[-0.20397884],[-0.23740068],[-0.3441677],[-0.49350142],[-0.6674762],[-0.8069389]],[[0.0],[0.0064026117],[-0.008281953],[-0.05519221],[-0.0037069991],[0.35247555],[0.7098631]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.ScaleAndTranslate"(%arg0, %arg1, %arg2, %arg3) {T = f32, antialias = true, kernel_type = "gaussian"} : (tensor<1x5x3x1xf32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ScaleAndTranslate",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>, dense<[0.4,2.0]> : tensor<2xf32>, dense<[0.0,1.5]> : tensor<2xf32>],
  case.expected = [dense<[[[[0.0],[-0.24081582],[-0.27750582],[-0.3833388],[-0.57102585],[-0.8789388],[-1.1200258]],[[0.0],[0.03839902],[0.02447319],[-0.09410648],[-0.08693345],[0.50189036],[1.0376678]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.ScaleAndTranslate"(%arg0, %arg1, %arg2, %arg3) {T = f32, antialias = true, kernel_type = "keyscubic"} : (tensor<1x5x3x1xf32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ScaleAndTranslate",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>, dense<[0.4,2.0]> : tensor<2xf32>, dense<[0.0,1.5]> : tensor<2xf32>],
  case.expected = [dense<[[[[0.0],[-0.2240263],[-0.2615431],[-0.37038788],[-0.54588455],[-0.78205514],[-0.9655709]],[[0.0],[0.0022133929],[-0.012206897],[-0.09457808],[-0.054391023],[0.4119609],[0.85406935]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.ScaleAndTranslate"(%arg0, %arg1, %arg2, %arg3) {T = f32, antialias = true, kernel_type = "mitchellcubic"} : (tensor<1x5x3x1xf32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ScaleAndTranslate",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>, dense<[0.4,2.0]> : tensor<2xf32>, dense<[0.0,1.5]> : tensor<2xf32>],
  case.expected = [dense<[[[[0.0],[-0.26234385],[-0.26234385],[-0.3829223],[-0.50350076],[-0.8056916],[-1.1078825]],[[0.0],[0.2301192],[0.2301192],[0.15125841],[0.072397634],[0.6459262],[1.2194548]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.ScaleAndTranslate"(%arg0, %arg1, %arg2, %arg3) {T = f32, antialias = true, kernel_type = "lanczos1"} : (tensor<1x5x3x1xf32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ScaleAndTranslate",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>, dense<[0.4,2.0]> : tensor<2xf32>, dense<[0.0,1.5]> : tensor<2xf32>],
  case.expected = [dense<[[[[0.0],[-0.23295704],[-0.27746698],[-0.34834334],[-0.6023858],[-0.9637412],[-1.1725911]],[[0.0],[0.014006935],[-0.06031619],[-0.23944226],[-0.1422516],[0.49226356],[1.0039831]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.ScaleAndTranslate"(%arg0, %arg1, %arg2, %arg3) {T = f32, antialias = true, kernel_type = "lanczos3"} : (tensor<1x5x3x1xf32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ScaleAndTranslate",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>, dense<[0.4,2.0]> : tensor<2xf32>, dense<[0.0,1.5]> : tensor<2xf32>],
  case.expected = [dense<[[[[0.0],[-0.30507475],[-0.28017014],[-0.3214479],[-0.61942625],[-1.0191478],[-1.2039059]],[[0.0],[0.09351394],[-0.098715454],[-0.32454598],[-0.16722025],[0.49974826],[0.99262804]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.ScaleAndTranslate"(%arg0, %arg1, %arg2, %arg3) {T = f32, antialias = true, kernel_type = "lanczos5"} : (tensor<1x5x3x1xf32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ScaleAndTranslate",
  case.inputs = [dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[2,7]> : tensor<2xi32>, dense<[0.4,2.0]> : tensor<2xf32>, dense<[0.0,1.5]> : tensor<2xf32>],
  case.expected = [dense<[[[[0.0],[-0.2596001],[-0.20307373],[-0.058686554],[-0.20254861],[-0.8511915],[-1.3558083]],[[0.0],[1.3835298],[1.2436905],[0.933799],[0.8838726],[1.5250154],[2.1036415]]]]> : tensor<1x2x7x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x5x3x1xf32>, %arg1: tensor<2xi32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.ScaleAndTranslate"(%arg0, %arg1, %arg2, %arg3) {T = f32, antialias = false, kernel_type = "lanczos3"} : (tensor<1x5x3x1xf32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ScaleAndTranslateGrad",
  case.inputs = [dense<[[[[1.0],[0.5],[0.125],[0.25],[1.75],[-0.875],[1.25]],[[0.75],[-2.0],[-0.375],[1.5],[0.25],[-1.875],[1.125]]]]> : tensor<1x2x7x1xf32>, dense<[[[[1.5],[0.625],[0.0]],[[-1.0],[-0.75],[-1.875]],[[-1.75],[-2.0],[-1.375]],[[1.25],[0.625],[1.75]],[[0.0],[0.5],[2.0]]]]> : tensor<1x5x3x1xf32>, dense<[0.4,2.0]> : tensor<2xf32>, dense<[0.0,1.5]> : tensor<2xf32>],
  case.expected = [dense<[[[[0.45308906],[0.41211075],[0.27863985]],[[0.33745015],[0.54254264],[0.30064037]],[[-0.19268274],[0.47019446],[0.13659185]],[[-0.6783781],[0.28940737],[-0.058958292]],[[-0.6755924],[0.13085347],[-0.12090832]]]]> : tensor<1x5x3x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x2x7x1xf32>, %arg1: tensor<1x5x3x1xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> tensor<*xf32> {
%0 = "tf.ScaleAndTranslateGrad"(%arg0, %arg1, %arg2, %arg3) {T = f32, antialias = true, kernel_type = "lanczos3"} : (tensor<1x2x7x1xf32>, tensor<1x5x3x1xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "RGBToHSV",
  case.inputs = [dense<[[[0.0,0.0,0.0],[0.5,0.5,0.5],[0.375,0.4375,0.9375],[0.8125,0.9375,0.375]],[[0.6875,0.9375,0.625],[0.8125,0.6875,0.6875],[0.375,0.875,0.1875],[0.5625,0.6875,0.8125]]]> : tensor<2x4x3xf32>],
  case.expected = [dense<[[[0.0,0.0,0.0],[0.0,0.0,0.5],[0.6481482,0.6,0.9375],[0.20370372,0.6,0.9375]],[[0.3,0.33333334,0.9375],[0.0,0.15384616,0.8125],[0.2878788,0.78571427,0.875],[0.5833334,0.30769232,0.8125]]]> : tensor<2x4x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x4x3xf32>) -> tensor<*xf32> {
%0 = "tf.RGBToHSV"(%arg0) : (tensor<2x4x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "HSVToRGB",
  case.inputs = [dense<[[[0.0,0.0,0.0],[0.5,0.5,0.5],[0.375,0.4375,0.9375],[0.8125,0.9375,0.375]],[[0.6875,0.9375,0.625],[0.8125,0.6875,0.6875],[0.375,0.875,0.1875],[0.5625,0.6875,0.8125]]]> : tensor<2x4x3xf32>],
  case.expected = [dense<[[[0.0,0.0,0.0],[0.25,0.5,0.5],[0.52734375,0.9375,0.6298828],[0.3310547,0.0234375,0.375]],[[0.11230469,0.0390625,0.625],[0.62841797,0.21484375,0.6875],[0.0234375,0.1875,0.064453125],[0.25390625,0.60302734,0.8125]]]> : tensor<2x4x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x4x3xf32>) -> tensor<*xf32> {
%0 = "tf.HSVToRGB"(%arg0) : (tensor<2x4x3xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "AdjustHue",
  case.inputs = [dense<[[[0.0,0.0,0.0],[0.5,0.5,0.5],[0.375,0.4375,0.9375],[0.8125,0.9375,0.375]],[[0.6875,0.9375,0.625],[0.8125,0.6875,0.6875],[0.375,0.875,0.1875],[0.5625,0.6875,0.8125]]]> : tensor<2x4x3xf32>, dense<-0.3> : tensor<f32>],
  case.expected = [dense<[[[0.0,0.0,0.0],[0.5,0.5,0.5],[0.375,0.9375,0.42499986],[0.9375,0.375,0.70000005]],[[0.9375,0.625,0.625],[0.7125,0.6875,0.8125],[0.875,0.1875,0.23749995],[0.63750005,0.8125,0.5625]]]> : tensor<2x4x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x4x3xf32>, %arg1: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.AdjustHue"(%arg0, %arg1) : (tensor<2x4x3xf32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "AdjustHue",
  case.inputs = [dense<[[[0.125,-0.5,-0.75],[-0.375,0.0,0.875]],[[1.625,-1.75,1.75],[0.125,-0.625,0.75]]]> : tensor<2x2x3xf32>, dense<0.6> : tensor<f32>],
  case.expected = [dense<[[[-0.75,-0.6500002,0.125],[0.49999976,0.875,-0.375]],[[-1.75,1.75,0.22500181],[-0.625,0.75,-0.4250002]]]> : tensor<2x2x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x2x3xf32>, %arg1: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.AdjustHue"(%arg0, %arg1) : (tensor<2x2x3xf32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "AdjustSaturation",
  case.inputs = [dense<[[[0.0,0.0,0.0],[0.5,0.5,0.5],[0.375,0.4375,0.9375],[0.8125,0.9375,0.375]],[[0.6875,0.9375,0.625],[0.8125,0.6875,0.6875],[0.375,0.875,0.1875],[0.5625,0.6875,0.8125]]]> : tensor<2x4x3xf32>, dense<1.5> : tensor<f32>],
  case.expected = [dense<[[[0.0,0.0,0.0],[0.5,0.5,0.5],[0.09374994,0.1875,0.9375],[0.75,0.9375,0.09374994]],[[0.5625,0.9375,0.46875],[0.8125,0.625,0.625],[0.23863634,0.875,0.0],[0.43749997,0.625,0.8125]]]> : tensor<2x4x3xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x4x3xf32>, %arg1: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.AdjustSaturation"(%arg0, %arg1) : (tensor<2x4x3xf32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "AdjustContrastv2",
  case.inputs = [dense<[[[[0.5625,0.25],[0.3125,0.6875]],[[0.5625,0.5],[0.375,0.75]]],[[[0.375,0.3125],[0.875,0.25]],[[0.25,0.6875],[0.625,0.0625]]]]> : tensor<2x2x2x2xf32>, dense<1.5> : tensor<f32>],
  case.expected = [dense<[[[[0.6171875,0.1015625],[0.2421875,0.7578125]],[[0.6171875,0.4765625],[0.3359375,0.8515625]]],[[[0.296875,0.3046875],[1.046875,0.2109375]],[[0.109375,0.8671875],[0.671875,-0.0703125]]]]> : tensor<2x2x2x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x2x2x2xf32>, %arg1: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.AdjustContrastv2"(%arg0, %arg1) : (tensor<2x2x2x2xf32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ExtractImagePatches",
  case.inputs = [dense<[[[[-8,-2],[6,-2],[5,-3]],[[-5,6],[7,-8],[-8,3]],[[-3,1],[-7,7],[-1,8]],[[6,4],[-5,5],[-9,1]]]]> : tensor<1x4x3x2xi32>],
  case.expected = [dense<[[[[0,0,6,-2,0,0,7,-8,0,0,-7,7],[-8,-2,5,-3,-5,6,-8,3,-3,1,-1,8],[6,-2,0,0,7,-8,0,0,-7,7,0,0]],[[0,0,-7,7,0,0,-5,5,0,0,0,0],[-3,1,-1,8,6,4,-9,1,0,0,0,0],[-7,7,0,0,-5,5,0,0,0,0,0,0]]]]> : tensor<1x2x3x12xi32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x4x3x2xi32>) -> tensor<*xi32> {
%0 = "tf.ExtractImagePatches"(%arg0) <{ksizes = [1, 3, 2, 1], padding = "SAME", rates = [1, 1, 2, 1], strides = [1, 2, 1, 1]}> : (tensor<1x4x3x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Dilation2D",
  case.inputs = [dense<[[[[-0.375,2.0],[-1.25,1.875],[-1.75,0.5]],[[0.375,1.625],[-0.875,1.625],[0.75,1.625]],[[-1.25,1.125],[1.875,-1.875],[-0.5,0.625]],[[-1.625,0.0],[0.5,1.125],[1.75,-0.375]]]]> : tensor<1x4x3x2xf32>, dense<[[[-0.25,-0.125],[1.875,-1.25]],[[0.0,-1.875],[-0.25,1.875]],[[0.5,-0.625],[2.0,0.375]]]> : tensor<3x2x2xf32>],
  case.expected = [dense<[[[[3.875,3.5],[1.5,3.5],[2.375,1.75]],[[3.75,3.0],[1.5,1.5],[1.625,-0.75]]]]> : tensor<1x2x3x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x4x3x2xf32>, %arg1: tensor<3x2x2xf32>) -> tensor<*xf32> {
%0 = "tf.Dilation2D"(%arg0, %arg1) {T = f32, padding = "SAME", rates = [1, 1, 2, 1], strides = [1, 2, 1, 1]} : (tensor<1x4x3x2xf32>, tensor<3x2x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ExtractImagePatches",
  case.inputs = [dense<[[[[9,-9],[-1,6],[5,-2]],[[0,-2],[1,-5],[5,-8]],[[-2,-4],[4,5],[4,8]],[[8,-6],[-7,-7],[4,9]]]]> : tensor<1x4x3x2xi32>],
  case.expected = [dense<[[[[9,-9,5,-2,0,-2,5,-8,-2,-4,4,8]]]]> : tensor<1x1x1x12xi32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x4x3x2xi32>) -> tensor<*xi32> {
%0 = "tf.ExtractImagePatches"(%arg0) <{ksizes = [1, 3, 2, 1], padding = "VALID", rates = [1, 1, 2, 1], strides = [1, 2, 1, 1]}> : (tensor<1x4x3x2xi32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "Dilation2D",
  case.inputs = [dense<[[[[1.75,0.75],[1.875,1.5],[-2.0,-1.625]],[[1.5,-1.75],[2.0,1.375],[1.875,-0.625]],[[-1.5,0.125],[2.0,-0.5],[1.625,-0.5]],[[1.375,-1.125],[-0.125,-0.75],[-1.125,1.625]]]]> : tensor<1x4x3x2xf32>, dense<[[[1.25,-1.5],[1.75,2.0]],[[-1.0,-0.25],[0.125,0.625]],[[-0.25,-1.5],[1.75,0.75]]]> : tensor<3x2x2xf32>],
  case.expected = [dense<[[[[3.375,0.375]]]]> : tensor<1x1x1x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x4x3x2xf32>, %arg1: tensor<3x2x2xf32>) -> tensor<*xf32> {
%0 = "tf.Dilation2D"(%arg0, %arg1) {T = f32, padding = "VALID", rates = [1, 1, 2, 1], strides = [1, 2, 1, 1]} : (tensor<1x4x3x2xf32>, tensor<3x2x2xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ExtractVolumePatches",
  case.inputs = [dense<[[[[[-1.875],[1.25],[1.0]],[[-1.25],[0.5],[0.0]],[[-2.0],[1.75],[0.875]]],[[[-0.75],[-2.0],[-1.625]],[[1.125],[-1.5],[0.0]],[[1.625],[1.75],[-1.0]]]]]> : tensor<1x2x3x3x1xf32>],
  case.expected = [dense<[[[[[-1.875,1.25,-0.75,-2.0],[1.0,0.0,-1.625,0.0]],[[-2.0,1.75,1.625,1.75],[0.875,0.0,-1.0,0.0]]],[[[-0.75,-2.0,0.0,0.0],[-1.625,0.0,0.0,0.0]],[[1.625,1.75,0.0,0.0],[-1.0,0.0,0.0,0.0]]]]]> : tensor<1x2x2x2x4xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x2x3x3x1xf32>) -> tensor<*xf32> {
%0 = "tf.ExtractVolumePatches"(%arg0) {T = f32, ksizes = [1, 2, 1, 2, 1], padding = "SAME", strides = [1, 1, 2, 2, 1]} : (tensor<1x2x3x3x1xf32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "CropAndResize",
  case.inputs = [dense<[[[[-1.75,0.0],[1.375,0.5],[-1.75,0.625],[-0.625,-1.125]],[[-0.25,1.5],[1.875,-1.5],[0.25,1.125],[-1.0,-1.0]],[[-1.125,-1.25],[1.625,-1.125],[-1.125,-1.5],[-1.5,1.125]]],[[[-0.875,1.25],[0.375,1.5],[0.25,1.125],[1.25,-1.75]],[[0.25,-0.125],[-0.875,-0.25],[-0.375,0.0],[1.25,1.375]],[[0.5,0.875],[1.875,0.625],[-0.5,-1.75],[0.25,-1.125]]]]> : tensor<2x3x4x2xf32>, dense<[[0.0,0.0,1.0,1.0],[0.9,-0.25,0.2,0.6]]> : tensor<2x4xf32>, dense<[1,0]> : tensor<2xi32>, dense<[2,3]> : tensor<2xi32>],
  case.expected = [dense<[[[[-0.875,1.25],[0.3125,1.3125],[1.25,-1.75]],[[0.5,0.875],[0.6875,-0.5625],[0.25,-1.125]]],[[[9.0,9.0],[0.42812526,-0.96250004],[-0.34500045,-1.02]],[[9.0,9.0],[0.28062516,0.12749992],[-0.44500047,0.60000014]]]]> : tensor<2x2x3x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x3x4x2xf32>, %arg1: tensor<2x4xf32>, %arg2: tensor<2xi32>, %arg3: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.CropAndResize"(%arg0, %arg1, %arg2, %arg3) {T = f32, extrapolation_value = 9.000000e+00 : f32, method = "bilinear"} : (tensor<2x3x4x2xf32>, tensor<2x4xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "CropAndResize",
  case.inputs = [dense<[[[[0.375,-2.0],[1.375,1.875],[-1.5,1.375],[-0.375,-1.875]],[[1.75,1.875],[-1.875,0.375],[1.375,1.25],[-0.375,1.5]],[[1.375,-1.625],[-2.0,-1.625],[-0.5,-1.625],[-1.75,-1.0]]],[[[0.625,0.125],[-0.875,1.875],[0.875,0.5],[1.875,1.125]],[[-1.5,-1.875],[1.5,-0.375],[-1.875,-0.125],[-0.5,-0.25]],[[-0.25,-0.75],[0.0,0.0],[2.0,0.75],[1.125,-2.0]]]]> : tensor<2x3x4x2xf32>, dense<[[0.0,0.0,1.0,1.0],[0.9,-0.25,0.2,0.6]]> : tensor<2x4xf32>, dense<[1,0]> : tensor<2xi32>, dense<[1,2]> : tensor<2xi32>],
  case.expected = [dense<[[[[-1.5,-1.875],[-0.5,-0.25]]],[[[9.0,9.0],[0.5725006,0.80500007]]]]> : tensor<2x1x2x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x3x4x2xf32>, %arg1: tensor<2x4xf32>, %arg2: tensor<2xi32>, %arg3: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.CropAndResize"(%arg0, %arg1, %arg2, %arg3) {T = f32, extrapolation_value = 9.000000e+00 : f32, method = "bilinear"} : (tensor<2x3x4x2xf32>, tensor<2x4xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "CropAndResize",
  case.inputs = [dense<[[[[-0.75,2.0],[-1.0,0.0],[1.5,0.625],[1.625,-1.375]],[[0.0,0.5],[-0.625,0.25],[2.0,1.0],[-0.75,-1.75]],[[-1.25,-1.0],[1.625,-1.0],[1.25,-0.875],[0.75,0.125]]],[[[1.875,0.25],[1.75,1.875],[1.0,0.5],[1.5,2.0]],[[-1.0,0.25],[-1.5,-1.625],[0.75,-1.875],[0.875,1.375]],[[-1.375,0.75],[-0.375,1.625],[1.75,0.375],[0.25,0.875]]]]> : tensor<2x3x4x2xf32>, dense<[[0.0,0.0,1.0,1.0],[0.9,-0.25,0.2,0.6]]> : tensor<2x4xf32>, dense<[1,0]> : tensor<2xi32>, dense<[2,3]> : tensor<2xi32>],
  case.expected = [dense<[[[[1.875,0.25],[1.0,0.5],[1.5,2.0]],[[-1.375,0.75],[1.75,0.375],[0.25,0.875]]],[[[9.0,9.0],[1.625,-1.0],[1.25,-0.875]],[[9.0,9.0],[-1.0,0.0],[1.5,0.625]]]]> : tensor<2x2x3x2xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x3x4x2xf32>, %arg1: tensor<2x4xf32>, %arg2: tensor<2xi32>, %arg3: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.CropAndResize"(%arg0, %arg1, %arg2, %arg3) {T = f32, extrapolation_value = 9.000000e+00 : f32, method = "nearest"} : (tensor<2x3x4x2xf32>, tensor<2x4xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "CropAndResize",
  case.inputs = [dense<[[[[0.375],[1.0]],[[-1.25],[1.125]]]]> : tensor<1x2x2x1xf32>, dense<[[0.0,0.0,1.0,1.0],[0.9,-0.25,0.2,0.6]]> : tensor<2x4xf32>, dense<[1,0]> : tensor<2xi32>, dense<[1,1]> : tensor<2xi32>],
  case.on_host = "error",
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<*xf32>, %arg1: tensor<*xf32>, %arg2: tensor<*xi32>, %arg3: tensor<*xi32>) -> tensor<*xf32> {
%0 = "tf.CropAndResize"(%arg0, %arg1, %arg2, %arg3) {T = f32, extrapolation_value = 0.000000e+00 : f32, method = "bilinear"} : (tensor<*xf32>, tensor<*xf32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ImageProjectiveTransformV2",
  case.inputs = [dense<[[[[0.125],[1.0],[0.125]],[[-0.75],[-1.75],[0.125]],[[2.0],[-1.875],[0.25]]],[[[-0.25],[-2.0],[0.125]],[[1.125],[1.0],[2.0]],[[0.125],[0.375],[1.875]]]]> : tensor<2x3x3x1xf32>, dense<[[1.7,0.6,-3.1,-0.7,2.3,0.2,0.01,0.0]]> : tensor<1x8xf32>, dense<[2,3]> : tensor<2xi32>],
  case.expected = [dense<[[[[0.0],[0.0],[0.0]],[[0.0],[0.0],[-1.75]]],[[[0.0],[0.0],[0.0]],[[0.0],[0.0],[1.0]]]]> : tensor<2x2x3x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<2x3x3x1xf32>, %arg1: tensor<1x8xf32>, %arg2: tensor<2xi32>) -> tensor<*xf32> {
%0 = "tf.ImageProjectiveTransformV2"(%arg0, %arg1, %arg2) {dtype = f32, fill_mode = "CONSTANT", interpolation = "NEAREST"} : (tensor<2x3x3x1xf32>, tensor<1x8xf32>, tensor<2xi32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ImageProjectiveTransformV3",
  case.inputs = [dense<[[[[-0.75],[1.25],[-1.25],[-0.625]],[[0.75],[0.375],[-1.25],[0.625]],[[0.375],[1.75],[0.375],[1.625]]]]> : tensor<1x3x4x1xf32>, dense<[[1.7,0.6,-3.1,-0.7,2.3,0.2,0.01,0.0]]> : tensor<1x8xf32>, dense<[4,6]> : tensor<2xi32>, dense<5.0> : tensor<f32>],
  case.expected = [dense<[[[[5.0],[5.0],[5.0],[5.0],[5.0],[5.0]],[[5.0],[4.0553484],[0.5108131],[-0.66782886],[5.0],[5.0]],[[5.0],[5.0],[5.0],[3.8585644],[5.0],[5.0]],[[5.0],[5.0],[5.0],[5.0],[5.0],[5.0]]]]> : tensor<1x4x6x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x3x4x1xf32>, %arg1: tensor<1x8xf32>, %arg2: tensor<2xi32>, %arg3: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.ImageProjectiveTransformV3"(%arg0, %arg1, %arg2, %arg3) {dtype = f32, fill_mode = "CONSTANT", interpolation = "BILINEAR"} : (tensor<1x3x4x1xf32>, tensor<1x8xf32>, tensor<2xi32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ImageProjectiveTransformV3",
  case.inputs = [dense<[[[[1.875],[-1.75],[-1.75],[0.0]],[[0.0],[0.25],[1.0],[-0.75]],[[-1.375],[0.75],[-0.5],[1.75]]]]> : tensor<1x3x4x1xf32>, dense<[[1.7,0.6,-3.1,-0.7,2.3,0.2,0.01,0.0]]> : tensor<1x8xf32>, dense<[4,6]> : tensor<2xi32>, dense<5.0> : tensor<f32>],
  case.expected = [dense<[[[[1.5],[1.875],[0.80882293],[-1.75],[0.0],[0.0]],[[-1.375],[-1.075495],[0.24250293],[-0.47716543],[0.0],[0.0]],[[-1.375],[-1.375],[0.16176414],[1.75],[1.5576924],[-0.15476179]],[[-1.375],[-0.5334157],[-0.3676464],[1.75],[1.75],[1.75]]]]> : tensor<1x4x6x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x3x4x1xf32>, %arg1: tensor<1x8xf32>, %arg2: tensor<2xi32>, %arg3: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.ImageProjectiveTransformV3"(%arg0, %arg1, %arg2, %arg3) {dtype = f32, fill_mode = "NEAREST", interpolation = "BILINEAR"} : (tensor<1x3x4x1xf32>, tensor<1x8xf32>, tensor<2xi32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ImageProjectiveTransformV3",
  case.inputs = [dense<[[[[-1.75],[0.875],[0.875],[-1.0]],[[-1.75],[-0.75],[-0.375],[2.0]],[[1.5],[-1.125],[-0.125],[0.375]]]]> : tensor<1x3x4x1xf32>, dense<[[1.7,0.6,-3.1,-0.7,2.3,0.2,0.01,0.0]]> : tensor<1x8xf32>, dense<[4,6]> : tensor<2xi32>, dense<5.0> : tensor<f32>],
  case.expected = [dense<[[[[0.5225001],[-0.7363866],[-1.0622834],[-0.19927634],[1.1875],[-0.26785755]],[[-0.625],[0.79207903],[-0.86361],[0.27185643],[-0.7475952],[0.875]],[[0.31999928],[-1.75],[-0.62745064],[0.375],[0.0416048],[-0.87840134]],[[-1.2337514],[-0.927041],[0.7647053],[-0.56310606],[-0.3003429],[-0.045917213]]]]> : tensor<1x4x6x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x3x4x1xf32>, %arg1: tensor<1x8xf32>, %arg2: tensor<2xi32>, %arg3: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.ImageProjectiveTransformV3"(%arg0, %arg1, %arg2, %arg3) {dtype = f32, fill_mode = "REFLECT", interpolation = "BILINEAR"} : (tensor<1x3x4x1xf32>, tensor<1x8xf32>, tensor<2xi32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "ImageProjectiveTransformV3",
  case.inputs = [dense<[[[[1.75],[-1.5],[1.125],[1.75]],[[1.75],[-0.875],[-1.5],[0.375]],[[-1.75],[-1.5],[-1.75],[-1.25]]]]> : tensor<1x3x4x1xf32>, dense<[[1.7,0.6,-3.1,-0.7,2.3,0.2,0.01,0.0]]> : tensor<1x8xf32>, dense<[4,6]> : tensor<2xi32>, dense<5.0> : tensor<f32>],
  case.expected = [dense<[[[[1.475],[-1.4430692],[-1.2080452],[-1.5058209],[-1.75],[-1.5357144]],[[-0.1875],[-0.8960395],[-0.6417247],[0.6877536],[-1.716346],[-1.6785716]],[[1.1875],[1.75],[-0.5661757],[1.75],[-1.4602442],[0.9166665]],[[1.5625002],[0.46287102],[1.1617649],[1.75],[-0.7427868],[1.75]]]]> : tensor<1x4x6x1xf32>],
  case.tolerance = 1.0e-04} {
func.func @main(%arg0: tensor<1x3x4x1xf32>, %arg1: tensor<1x8xf32>, %arg2: tensor<2xi32>, %arg3: tensor<f32>) -> tensor<*xf32> {
%0 = "tf.ImageProjectiveTransformV3"(%arg0, %arg1, %arg2, %arg3) {dtype = f32, fill_mode = "WRAP", interpolation = "BILINEAR"} : (tensor<1x3x4x1xf32>, tensor<1x8xf32>, tensor<2xi32>, tensor<f32>) -> tensor<*xf32>
return %0 : tensor<*xf32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV2",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0.1,1.0,1.1],[1.0,0.9,0.0,-0.1],[0.0,10.0,1.0,11.0],[0.0,10.5,1.0,11.5],[2.0,2.0,2.0,2.0]]> : tensor<6x4xf32>, dense<[0.75,0.5,0.875,0.9375,0.25,0.125]> : tensor<6xf32>, dense<3> : tensor<i32>, dense<0.5> : tensor<f32>],
  case.on_kernels = [dense<[3,2,4]> : tensor<3xi32>]} {
func.func @main(%arg0: tensor<6x4xf32>, %arg1: tensor<6xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>) -> tensor<*xi32> {
%0 = "tf.NonMaxSuppressionV2"(%arg0, %arg1, %arg2, %arg3) {T = f32, T_threshold = f32} : (tensor<6x4xf32>, tensor<6xf32>, tensor<i32>, tensor<f32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV3",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0.1,1.0,1.1],[1.0,0.9,0.0,-0.1],[0.0,10.0,1.0,11.0],[0.0,10.5,1.0,11.5],[2.0,2.0,2.0,2.0]]> : tensor<6x4xf32>, dense<[0.75,0.5,0.875,0.9375,0.25,0.125]> : tensor<6xf32>, dense<9> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.0> : tensor<f32>],
  case.expected = [dense<[3,2,4,5]> : tensor<4xi32>]} {
func.func @main(%arg0: tensor<6x4xf32>, %arg1: tensor<6xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> tensor<*xi32> {
%0 = "tf.NonMaxSuppressionV3"(%arg0, %arg1, %arg2, %arg3, %arg4) : (tensor<6x4xf32>, tensor<6xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV3",
  case.inputs = [dense<> : tensor<0x4xf32>, dense<> : tensor<0xf32>, dense<2> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.0> : tensor<f32>],
  case.expected = [dense<> : tensor<0xi32>]} {
func.func @main(%arg0: tensor<0x4xf32>, %arg1: tensor<0xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> tensor<*xi32> {
%0 = "tf.NonMaxSuppressionV3"(%arg0, %arg1, %arg2, %arg3, %arg4) : (tensor<0x4xf32>, tensor<0xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<*xi32>
return %0 : tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV4",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0.1,1.0,1.1],[1.0,0.9,0.0,-0.1],[0.0,10.0,1.0,11.0],[0.0,10.5,1.0,11.5],[2.0,2.0,2.0,2.0]]> : tensor<6x4xf32>, dense<[0.75,0.5,0.875,0.9375,0.25,0.125]> : tensor<6xf32>, dense<4> : tensor<i32>, dense<0.25> : tensor<f32>, dense<0.2> : tensor<f32>],
  case.on_host = [dense<[3,2,0,0]> : tensor<4xi32>, dense<2> : tensor<i32>],
  case.on_xla = [dense<[3,2,0,1]> : tensor<4xi32>, dense<2> : tensor<i32>]} {
func.func @main(%arg0: tensor<6x4xf32>, %arg1: tensor<6xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>) {
%selected_indices, %valid_outputs = "tf.NonMaxSuppressionV4"(%arg0, %arg1, %arg2, %arg3, %arg4) <{pad_to_max_output_size = true}> : (tensor<6x4xf32>, tensor<6xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xi32>)
return %selected_indices, %valid_outputs : tensor<*xi32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV5",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0.1,1.0,1.1],[1.0,0.9,0.0,-0.1],[0.0,10.0,1.0,11.0],[0.0,10.5,1.0,11.5],[2.0,2.0,2.0,2.0]]> : tensor<6x4xf32>, dense<[0.75,0.5,0.875,0.9375,0.25,0.125]> : tensor<6xf32>, dense<6> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.1> : tensor<f32>, dense<0.0> : tensor<f32>],
  case.on_kernels = [dense<[3,2,4,5]> : tensor<4xi32>, dense<[0.9375,0.875,0.25,0.125]> : tensor<4xf32>, dense<4> : tensor<i32>]} {
func.func @main(%arg0: tensor<6x4xf32>, %arg1: tensor<6xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) {
%selected_indices, %selected_scores, %valid_outputs = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{pad_to_max_output_size = false}> : (tensor<6x4xf32>, tensor<6xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
return %selected_indices, %selected_scores, %valid_outputs : tensor<*xi32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "NonMaxSuppressionV5",
  case.inputs = [dense<[[0.0,0.0,1.0,1.0],[0.0,0.1,1.0,1.1],[1.0,0.9,0.0,-0.1],[0.0,10.0,1.0,11.0],[0.0,10.5,1.0,11.5],[2.0,2.0,2.0,2.0]]> : tensor<6x4xf32>, dense<[0.75,0.5,0.875,0.9375,0.25,0.125]> : tensor<6xf32>, dense<6> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.1> : tensor<f32>, dense<0.5> : tensor<f32>],
  case.on_kernels = [dense<[3,2,0,4,1,5]> : tensor<6xi32>, dense<[0.9375,0.875,0.38400355,0.22370982,0.1641437,0.125]> : tensor<6xf32>, dense<6> : tensor<i32>]} {
func.func @main(%arg0: tensor<6x4xf32>, %arg1: tensor<6xf32>, %arg2: tensor<i32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>) {
%selected_indices, %selected_scores, %valid_outputs = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) <{pad_to_max_output_size = false}> : (tensor<6x4xf32>, tensor<6xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<*xi32>, tensor<*xf32>, tensor<*xi32>)
return %selected_indices, %selected_scores, %valid_outputs : tensor<*xi32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "CombinedNonMaxSuppression",
  case.inputs = [dense<[[[[0.0,0.0,0.125,0.125]],[[0.0,0.0125,0.125,0.1375]],[[0.125,0.1125,0.0,-0.0125]],[[0.0,1.25,0.125,1.375]],[[0.0,1.3125,0.125,1.4375]],[[0.25,0.25,0.25,0.25]]]]> : tensor<1x6x1x4xf32>, dense<[[[0.75,0.115],[0.5,0.24],[0.875,0.9275],[0.9375,0.865],[0.25,0.49],[0.125,0.74]]]> : tensor<1x6x2xf32>, dense<2> : tensor<i32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.2> : tensor<f32>],
  case.on_kernels = [dense<[[[0.0,1.0,0.125,1.0],[0.125,0.1125,0.0,0.0],[0.125,0.1125,0.0,0.0],[0.0,1.0,0.125,1.0],[0.0,0.0,0.0,0.0]]]> : tensor<1x5x4xf32>, dense<[[0.9375,0.9275,0.875,0.865,0.0]]> : tensor<1x5xf32>, dense<[[0.0,1.0,0.0,1.0,0.0]]> : tensor<1x5xf32>, dense<[4]> : tensor<1xi32>]} {
func.func @main(%arg0: tensor<1x6x1x4xf32>, %arg1: tensor<1x6x2xf32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) {
%0:4 = "tf.CombinedNonMaxSuppression"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) {clip_boxes = true, pad_per_class = false} : (tensor<1x6x1x4xf32>, tensor<1x6x2xf32>, tensor<i32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>)
return %0#0, %0#1, %0#2, %0#3 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>
}
}
// -----
module attributes {case.name = "CombinedNonMaxSuppression",
  case.inputs = [dense<[[[[0.0,0.0,0.125,0.125]],[[0.0,0.0125,0.125,0.1375]],[[0.125,0.1125,0.0,-0.0125]],[[0.0,1.25,0.125,1.375]],[[0.0,1.3125,0.125,1.4375]],[[0.25,0.25,0.25,0.25]]]]> : tensor<1x6x1x4xf32>, dense<[[[0.75,0.115],[0.5,0.24],[0.875,0.9275],[0.9375,0.865],[0.25,0.49],[0.125,0.74]]]> : tensor<1x6x2xf32>, dense<2> : tensor<i32>, dense<5> : tensor<i32>, dense<0.5> : tensor<f32>, dense<0.2> : tensor<f32>],
  case.on_kernels = [dense<[[[0.0,1.0,0.125,1.0],[0.125,0.1125,0.0,0.0],[0.125,0.1125,0.0,0.0],[0.0,1.0,0.125,1.0]]]> : tensor<1x4x4xf32>, dense<[[0.9375,0.9275,0.875,0.865]]> : tensor<1x4xf32>, dense<[[0.0,1.0,0.0,1.0]]> : tensor<1x4xf32>, dense<[4]> : tensor<1xi32>]} {
func.func @main(%arg0: tensor<1x6x1x4xf32>, %arg1: tensor<1x6x2xf32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<f32>, %arg5: tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>) {
%0:4 = "tf.CombinedNonMaxSuppression"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5) {clip_boxes = true, pad_per_class = true} : (tensor<1x6x1x4xf32>, tensor<1x6x2xf32>, tensor<i32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>)
return %0#0, %0#1, %0#2, %0#3 : tensor<*xf32>, tensor<*xf32>, tensor<*xf32>, tensor<*xi32>
}
}
