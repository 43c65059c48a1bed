//! StableHLO through the command. Every program in `tests/stablehlo` checks itself.

use std::path::Path;

use systole::Tensor;

use crate::command::{assert_fails, folder_with, stdout, systole};

#[test]
fn self_checking_programs_pass_on_the_emulator_and_the_evaluator() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stablehlo");
    let files =
        folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let programs = Vec::from_iter(files.filter(|name| !name.ends_with(".py")));
    assert!(!programs.is_empty());
    for name in &programs {
        stdout(systole(&folder, &["check", name]));
        stdout(systole(&folder, &["check", name, "--evaluator"]));
    }
}

#[test]
fn a_check_that_fails_names_its_place_and_element() {
    let folder = folder_with(
        "func.func @main() {
  %x = stablehlo.iota dim = 0 : tensor<3xf32>
  check.expect_almost_eq_const %x, dense<[0.0, 1.0, 2.5]> : tensor<3xf32>
  return
}",
        &[],
    );
    let output = systole(folder.path(), &["check", "model.mlir"]);
    assert_fails(output, 1, &["model.mlir:3:3", "element 2", "is 2.0, but 2.5 was expected"]);
}

#[test]
fn an_embedded_module_is_told_its_platform_and_takes_any_shape() {
    let module = "func.func @main(%platform: tensor<i32>, %x: tensor<?xi32>) -> tensor<i32> { \
        %sum = stablehlo.reduce(%x init: %platform) applies stablehlo.add across dimensions = [0] \
        : (tensor<?xi32>, tensor<i32>) -> tensor<i32> return %sum : tensor<i32> }";
    let graph = format!(
        r#"func.func @main(%x: tensor<?xi32>) -> tensor<i32> {{
  %y = "tf.XlaCallModule"(%x) {{module = "{module}", platforms = ["CUDA", "TPU"], version = 9,
    Sout = [#tf_type.shape<>]}} : (tensor<?xi32>) -> tensor<i32>
  return %y : tensor<i32>
}}"#
    );
    let folder = folder_with(&graph, &[("arg0", Tensor::from_slice(&[2], &[300, 20]).unwrap())]);
    let printed = stdout(systole(folder.path(), &["run", "model.mlir", "--inputs", "in.npz"]));
    assert!(printed.contains("321"), "{printed}");
}
