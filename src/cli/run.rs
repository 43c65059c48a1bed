//! `systole run`.

use std::io::Write;
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::process::ExitCode;

use super::progress::Progress;
use super::session::{ProgramFlags, RuntimeFlags, Session};
use crate::Result;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    program: ProgramFlags,
    /// Writes the results here, as .npz, .npy or .safetensors, instead of printing them
    #[arg(long, value_name = "FILE")]
    outputs: Option<PathBuf>,
    /// How many calls to make. Variables carry over; the other inputs repeat
    #[arg(long, value_name = "N", default_value = "1")]
    steps: NonZeroU64,
    /// Starts from the variables in this TensorFlow checkpoint
    #[arg(long, value_name = "PREFIX")]
    restore: Option<PathBuf>,
    /// Writes the variables after the last step as a TensorFlow checkpoint
    #[arg(long, value_name = "PREFIX")]
    save: Option<PathBuf>,
    #[command(flatten)]
    runtime: RuntimeFlags,
}

pub(super) fn main(arguments: Arguments) -> Result<ExitCode> {
    let arrays = arguments.program.read_inputs()?;
    let session = Session::open(&arguments.program, &arguments.runtime, arrays)?;
    if let Some(prefix) = arguments.restore {
        session.model.restore_variables(prefix)?;
    }

    let progress = Progress::new(arguments.steps.get());
    for _ in 1..arguments.steps.get() {
        session.step()?;
        progress.advance();
    }
    let results = session.with_variables(session.step()?)?;
    drop(progress);
    tracing::info!("{:?}", session.runtime.statistics());
    if let Some(prefix) = arguments.save {
        session.model.save_variables(prefix)?;
    }

    match arguments.outputs {
        Some(path) => crate::write_arrays(path, &results)?,
        None => {
            for (name, tensor) in &results {
                writeln!(std::io::stdout(), "{name}: {tensor}")?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}
