//! `systole inspect`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::inputs;
use super::session::{ProgramFlags, RuntimeFlags};
use crate::Result;
use crate::import::atomic_file;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    program: ProgramFlags,
    /// Prints the report as one JSON object
    #[arg(long)]
    json: bool,
    /// Also draws the clusters and the host's graph, for Graphviz
    #[arg(long, value_name = "FILE")]
    dot: Option<PathBuf>,
    #[command(flatten)]
    runtime: RuntimeFlags,
}

pub(super) fn main(arguments: Arguments) -> Result<ExitCode> {
    let Arguments { program, json, dot, runtime } = arguments;
    let arrays = program.read_inputs()?;
    let model = program.load(&runtime.start()?)?;
    let name = program.function_name(&model)?;
    // The report says why a function cannot be prepared, and then needs no inputs.
    let inputs = match model.function(name) {
        Ok(function) => inputs::bind(&model, &function, arrays)?,
        Err(_) => Vec::new(),
    };
    let generation = runtime.tpu.unwrap_or_default();
    let inspection = model.inspect_until(runtime.deadline(), name, inputs, generation)?;
    if let Some(path) = dot {
        atomic_file::replace(&path, |file| Ok(file.write_all(inspection.to_dot().as_bytes())?))?;
    }
    let report = if json { inspection.to_json() } else { inspection.to_string() };
    writeln!(std::io::stdout(), "{report}")?;
    for problem in inspection.refusals().iter().chain(inspection.gaps()) {
        say!("error: {problem}");
    }
    Ok(if inspection.would_run() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
