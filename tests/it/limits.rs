//! The command under a memory cap, a full disk, a timeout, Ctrl-C and closed pipes.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use crate::command::{assert_fails, folder_with};

const SYSTOLE: &str = env!("CARGO_BIN_EXE_systole");

/// Runs `model.mlir` from a shell, after the shell's command `setting`.
fn run_after(setting: &str, folder: &Path, flags: &[&str]) -> Output {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#"{setting}; exec "$@""#), "sh", SYSTOLE, "run", "model.mlir"]);
    shell.args(flags).current_dir(folder).output().unwrap()
}

/// A program that applies one op to constants, each a value and what goes inside `tensor<>`.
fn applied(op: &str, constants: &[(&str, &str)], element: &str) -> String {
    let (mut body, mut names, mut types) = (String::new(), Vec::new(), Vec::new());
    for (index, (value, ty)) in constants.iter().enumerate() {
        let (name, ty) = (format!("%c{index}"), format!("tensor<{ty}>"));
        body +=
            &format!("{name} = \"tf.Const\"() {{value = dense<{value}> : {ty}}} : () -> {ty}\n");
        names.push(name);
        types.push(ty);
    }
    let (names, types, result) = (names.join(","), types.join(","), format!("tensor<*x{element}>"));
    format!(
        r#"func.func @main() -> {result} {{
          {body} %y = "tf.{op}"({names}) : ({types}) -> {result}
          return %y : {result}
        }}"#
    )
}

/// Only the running totals are stored, and they are no result of the program.
const HUGE_TEMPORARY: &str = r#"func.func @main() -> tensor<f32> {
  "tf.TPUReplicateMetadata"() {_tpu_replicate = "c", num_replicas = 1} : () -> ()
  %one = "tf.Const"() {value = dense<1.0> : tensor<f32>} : () -> tensor<f32>
  %size = "tf.Const"() {value = dense<2000000000> : tensor<1xi32>} : () -> tensor<1xi32>
  %axis = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Fill"(%size, %one) {_tpu_replicate = "c"} : (tensor<1xi32>, tensor<f32>) -> tensor<?xf32>
  %1 = "tf.Cumsum"(%0, %axis) {_tpu_replicate = "c"} : (tensor<?xf32>, tensor<i32>) -> tensor<?xf32>
  %2 = "tf.Sum"(%1, %axis) {_tpu_replicate = "c"} : (tensor<?xf32>, tensor<i32>) -> tensor<f32>
  return %2 : tensor<f32>
}"#;

/// Each function calls the next twice.
fn doubling_calls(depth: usize) -> String {
    let level = |at: usize| {
        let call = format!("func.call @f{}() : () -> ()", at + 1);
        format!("func.func private @f{at}() {{ {call}\n{call}\nreturn }}\n")
    };
    let levels: String = (0..depth).map(level).collect();
    format!(
        r#"func.func @main() {{ func.call @f0() : () -> () return }}
        {levels} func.func private @f{depth}() {{ "tf.NoOp"() : () -> () return }}"#
    )
}

#[test]
fn what_is_too_large_is_refused_under_a_cap_of_4_gb() {
    const STRING: &str = "!tf_type.string";
    let long = format!("\"{}\"", "a".repeat(100_000));
    for (program, cause) in [
        (applied("Fill", &[("100000", "2xi32"), ("1.0", "f32")], "f32"), "cannot allocate"),
        (applied("Neg", &[("1.0", "100000000000x100000000000xf32")], "f32"), "too large"),
        (applied("Fill", &[("1000000", "1xi32"), (&long, STRING)], STRING), "over 2 GiB"),
        (applied("AsString", &[("0", "50000000xi8")], STRING), "over 2 GiB"),
        (r#""a.b"() ({"#.repeat(100_000), "nesting"),
        (HUGE_TEMPORARY.into(), "(tf.Cumsum): cannot allocate"),
        (doubling_calls(40), "more ops"),
    ] {
        let folder = folder_with(&program, &[]);
        let outcome = run_after("ulimit -v 4000000", folder.path(), &["--threads", "2"]);
        assert_fails(outcome, 1, &["model.mlir", cause]);
    }
}

#[test]
fn more_memory_than_the_machine_has_is_refused_without_a_cap() {
    let folder = folder_with(&applied("Fill", &[("4000000", "2xi32"), ("1.0", "f32")], "f32"), &[]);
    assert_fails(run_after("true", folder.path(), &[]), 1, &["tf.Fill", "the machine has"]);
}

#[test]
fn a_full_disk_or_a_kill_leaves_the_earlier_outputs() {
    let folder = folder_with(&applied("Fill", &[("100", "2xi32"), ("1.0", "f32")], "f32"), &[]);
    let (file, flags) = (folder.path().join("out.npz"), ["--outputs", "out.npz"]);
    std::fs::write(&file, "earlier").unwrap();
    // A write past this size kills the process or, with that signal ignored, fails.
    assert!(run_after("ulimit -f 1", folder.path(), &flags).status.signal().is_some());
    assert_fails(run_after("trap '' XFSZ; ulimit -f 1", folder.path(), &flags), 1, &["out.npz"]);
    assert_eq!(std::fs::read(file).unwrap(), b"earlier");
}

const ENDLESS_LOOP: &str = "func.func @main() -> I {
  %one = stablehlo.constant dense<1> : I
  %y = stablehlo.while(%x = %one) : I cond {
    %positive = stablehlo.compare GE, %x, %one : (I, I) -> B
    stablehlo.return %positive : B
  } do {
    %square = stablehlo.multiply %x, %x : I
    stablehlo.return %square : I
  }
  return %y : I
}";

const LONG_KERNEL: &str = "func.func @main() -> I {
  %all = stablehlo.iota dim = 0 : tensor<4000000x4000000xi32>
  %zero = stablehlo.constant dense<0> : I
  %y = stablehlo.reduce(%all init: %zero) applies stablehlo.add across dimensions = [0, 1]
    : (tensor<4000000x4000000xi32>, I) -> I
  return %y : I
}";

#[test]
fn a_timeout_stops_an_endless_loop_and_a_long_kernel() {
    for program in [ENDLESS_LOOP, LONG_KERNEL] {
        let folder = folder_with(program, &[]);
        assert_fails(run_after("true", folder.path(), &["--timeout", "0.2"]), 1, &["timed out"]);
    }
}

#[test]
fn ctrl_c_stops_an_endless_loop() {
    let folder = folder_with(ENDLESS_LOOP, &[]);
    let mut command = Command::new("timeout");
    command.args([
        "--preserve-status",
        "-s",
        "INT",
        "-k",
        "60",
        "0.5",
        SYSTOLE,
        "run",
        "model.mlir",
    ]);
    assert_eq!(command.current_dir(folder.path()).status().unwrap().code(), Some(128 + 2));
}

#[test]
fn closed_pipes_are_no_panic() {
    let folder = folder_with(&applied("Neg", &[("1.0", "f32")], "f32"), &[]);
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    for words in
        ["run model.mlir", "run absent.mlir", "opt model.mlir -cse -mlir-print-ir-after-all"]
    {
        let mut command = Command::new(SYSTOLE);
        command.args(words.split(' ')).current_dir(folder.path()).stdout(closed()).stderr(closed());
        assert!(matches!(command.status().unwrap().code(), Some(0 | 1)), "{words}");
    }
}
