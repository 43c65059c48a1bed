//! The flags and exit codes of `systole opt`.

use std::fs;

use crate::command::{assert_fails, folder_with, opt, stdout, systole};

const REPEATED: &str = r#"func.func @main(%x: T) -> (T, T) {
  %a = "tf.Sin"(%x) : (T) -> T
  %b = "tf.Sin"(%x) : (T) -> T
  return %a, %b : T, T
}"#;

#[test]
fn a_pass_can_be_named_in_three_ways() {
    assert_eq!(opt(REPEATED, &[]).matches("tf.Sin").count(), 2);
    for flag in ["-cse", "--cse", "-pass-pipeline=builtin.module(symbol-dce, func.func(cse{}))"] {
        assert_eq!(opt(REPEATED, &[flag]).matches("tf.Sin").count(), 1, "{flag}");
    }
}

#[test]
fn passes_can_be_listed_timed_and_watched() {
    let folder = folder_with(REPEATED, &[]);
    let help = stdout(systole(folder.path(), &["opt", "--help"]));
    assert!(help.contains("-tf-replicated-clustering-bridge-v2 ") && help.contains("-cse "));
    let flags = ["opt", "-mlir-timing", "-cse", "model.mlir", "-mlir-print-ir-after-all"];
    assert_fails(systole(folder.path(), &flags), 0, &["IR Dump After cse", "tf.Sin", "%  cse"]);
}

#[test]
fn bad_usage_and_bad_programs_have_different_exit_codes() {
    let folder = folder_with(&format!("{REPEATED}\n// -----\n  retrun"), &[]);
    let run = |flags: &[&str]| systole(folder.path(), &[&["opt", "model.mlir"], flags].concat());
    assert_fails(run(&["-no-such-pass"]), 2, &["no-such-pass"]);
    assert_fails(run(&["-pass-pipeline=builtin.module(cse"]), 2, &["parentheses"]);
    assert_fails(run(&["-split-input-file"]), 1, &["model.mlir:7:3: error: custom op 'retrun'"]);
    assert_fails(run(&["-verify-diagnostics"]), 1, &["unexpected error"]);
}

#[test]
fn an_expected_error_has_to_come() {
    let folder = folder_with(&format!("// expected-error @+1 {{{{broken}}}}\n{REPEATED}"), &[]);
    let output = systole(folder.path(), &["opt", "model.mlir", "-verify-diagnostics"]);
    assert_fails(output, 1, &["model.mlir:1:1", "was not produced"]);
}

#[test]
fn a_failed_run_leaves_the_output_file_alone() {
    let folder = folder_with("not a module", &[]);
    assert_fails(systole(folder.path(), &["opt", "model.mlir", "-o", "model.mlir"]), 1, &["'not'"]);
    assert_eq!(fs::read_to_string(folder.path().join("model.mlir")).unwrap(), "not a module");
}
