//! Runs every `.mlir` file under tests/passes. Each has one or more lines such as
//!
//! `// RUN: systole opt %s -some-pass -verify-diagnostics | FileCheck %s --check-prefix=NAME`
//!
//! `PASS_TEST=text cargo test --test it passes` runs only the files with `text` in their path.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::filecheck;

#[test]
fn every_file_meets_its_checks() {
    let filter = std::env::var("PASS_TEST").unwrap_or_default();
    let mut files = mlir_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/passes"));
    files.retain(|path| path.to_string_lossy().contains(&filter));
    assert!(!files.is_empty(), "no test file matches '{filter}'");
    let failure = |path: &PathBuf| Some(format!("{}: {}", path.display(), run_file(path).err()?));
    let failures: Vec<String> = files.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{} files failed\n\n{}", failures.len(), failures.join("\n\n"));
}

fn mlir_files(directory: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    let expand = |path: PathBuf| if path.is_dir() { mlir_files(&path) } else { vec![path] };
    let mut files: Vec<PathBuf> = entries.flat_map(expand).collect();
    files.retain(|path| path.extension().is_some_and(|extension| extension == "mlir"));
    files.sort();
    files
}

fn run_file(path: &Path) -> Result<(), String> {
    let source = fs::read_to_string(path).unwrap();
    let commands: Vec<&str> =
        source.lines().filter_map(|line| line.strip_prefix("// RUN:")).collect();
    if commands.is_empty() {
        return Err("there is no RUN line".to_string());
    }
    commands.into_iter().try_for_each(|command| run_line(path, &source, command))
}

fn run_line(path: &Path, source: &str, command: &str) -> Result<(), String> {
    let (tool, check) = command.split_once('|').unwrap_or((command, ""));
    let flags: Vec<String> = (tool.split_whitespace())
        .filter(|word| word.starts_with('-'))
        .map(|word| word.replace('\'', ""))
        .collect();
    let output = opt(path, &flags)?;
    check_fixed_point(&output)?;
    if check.is_empty() && !source.contains("// CHECK") {
        return Ok(());
    }
    let prefixes = check.split_once('=').map_or("CHECK", |(_, list)| list.trim());
    filecheck::check(source, &prefixes.split(',').collect::<Vec<_>>(), &output)
        .map_err(|problem| format!("{problem}\nThe output was:\n{output}"))
}

/// Whatever is printed must parse, and print the same again.
fn check_fixed_point(printed: &str) -> Result<(), String> {
    let modules: Vec<&str> =
        printed.split("// -----\n").filter(|text| !text.trim().is_empty()).collect();
    if modules.is_empty() {
        return Ok(());
    }
    let printed = modules.join("// -----\n");
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, &printed).unwrap();
    let again = opt(file.path(), &["-split-input-file".to_string()])?;
    if again == printed { Ok(()) } else { Err(format!("this:\n{printed}reads back as:\n{again}")) }
}

fn opt(path: &Path, flags: &[String]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_systole"));
    let output = command.args(["opt", "-verify-each"]).arg(path).args(flags).output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
}
