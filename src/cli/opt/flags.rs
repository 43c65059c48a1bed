//! The command line of `tf-opt`: one dash or two, in any order, and a flag for each pass.

use crate::compiler::pass::{passes, pipelines};
use crate::error::{Result, bail, ensure, error};

const USAGE: &str = "\
Runs compiler passes over MLIR text, as tf-opt does

Usage: systole opt [FILE] [OPTIONS] [-PASS[=OPTION=VALUE]]...

Without FILE, reads standard input. Every flag takes one dash or two.

Options:
  -o FILE                    Write to FILE, not to standard output
  -pass-pipeline=PIPELINE    Run passes given as 'builtin.module(a,func.func(b{option=value}))'
  -split-input-file          Treat each part between '// -----' lines as a file of its own
  -verify-diagnostics        Succeed if the diagnostics are those that 'expected-*' comments name
  -verify-each               Verify the module after each pass, not only after the last
  -mlir-print-ir-after-all   Print the module to standard error after each pass
  -mlir-print-ir-before-all  The same, and before the first pass too
  -mlir-print-debuginfo      Print the place and TensorFlow node of each op
  -mlir-timing               Print the time that each pass took to standard error
  -help                      Print this text
";

#[derive(Default)]
pub(super) struct Flags {
    pub input: Option<String>,
    pub output: Option<String>,
    /// As `PassManager::new` takes them.
    pub passes: Vec<String>,
    pub split_input_file: bool,
    pub verify_diagnostics: bool,
    pub verify_each: bool,
    pub print_before_all: bool,
    pub print_after_all: bool,
    pub print_locations: bool,
    pub timing: bool,
    pub help: bool,
}

impl Flags {
    pub fn parse(words: &[String]) -> Result<Self> {
        let mut flags = Self::default();
        let mut words = words.iter().map(String::as_str);
        let file = |path: &str| (path != "-").then(|| path.to_string());
        while let Some(word) = words.next() {
            let flag = word.trim_start_matches('-');
            if flag == word || word == "-" {
                ensure!(flags.input.is_none(), InvalidArgument, "'{word}' is a second input file");
                flags.input = file(word);
                continue;
            }
            let (name, given) = flag.split_once('=').map_or((flag, None), |(a, b)| (a, Some(b)));
            let missing = || error!(InvalidArgument, "'{word}' needs a value");
            let mut value = || given.or_else(|| words.next()).ok_or_else(missing);
            let is_on = !matches!(given, Some("false" | "0"));
            match name {
                "o" => flags.output = file(value()?),
                "pass-pipeline" => flags.passes.extend(flatten_pipeline(value()?)?),
                "split-input-file" => flags.split_input_file = is_on,
                "verify-diagnostics" => flags.verify_diagnostics = is_on,
                "verify-each" => flags.verify_each = is_on,
                "mlir-print-ir-before-all" => flags.print_before_all = is_on,
                "mlir-print-ir-after-all" => flags.print_after_all = is_on,
                "mlir-print-debuginfo" => flags.print_locations = is_on,
                "mlir-timing" | "time" => flags.timing = is_on,
                "help" | "h" => flags.help = true,
                // These ask for what is always so.
                "allow-unregistered-dialect"
                | "mlir-disable-threading"
                | "mlir-print-local-scope" => {}
                _ => flags.passes.push(flag.to_string()),
            }
        }
        Ok(flags)
    }
}

/// The passes of `builtin.module(a,func.func(b{option=value}))`. Every pass runs on the whole
/// module, so the names of the anchor ops add nothing.
fn flatten_pipeline(pipeline: &str) -> Result<Vec<String>> {
    let (mut passes, mut rest, mut open) = (Vec::new(), pipeline, 0);
    while !rest.is_empty() && open >= 0 {
        let (name, after) = rest.split_at(rest.find(['(', ')', ',', '{']).unwrap_or(rest.len()));
        let (delimiter, name) = (after.chars().next(), name.trim());
        rest = after.get(1..).unwrap_or_default();
        match delimiter {
            Some('(') => open += 1,
            Some('{') => {
                let Some((options, after)) = rest.split_once('}') else {
                    bail!(InvalidArgument, "the options of '{name}' lack their '}}'");
                };
                passes.push(format!("{name}={options}"));
                rest = after;
            }
            _ => {
                open -= i32::from(delimiter == Some(')'));
                passes.extend((!name.is_empty()).then(|| name.to_string()));
            }
        }
    }
    ensure!(open == 0, InvalidArgument, "the parentheses of '{pipeline}' do not match");
    Ok(passes)
}

pub(super) fn help() -> String {
    let section = |mut rows: Vec<(&str, &str)>| -> String {
        rows.sort_unstable();
        rows.iter().map(|(name, summary)| format!("  -{name:<48} {summary}\n")).collect()
    };
    let pipelines = section(pipelines().map(|row| (row.name, row.summary)).collect());
    let passes = section(passes().map(|row| (row.name, row.summary)).collect());
    format!("{USAGE}\nPipelines:\n{pipelines}\nPasses:\n{passes}")
}
