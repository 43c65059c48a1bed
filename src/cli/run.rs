//! `systole run`.

use std::io::Write;
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::process::ExitCode;

use super::progress::Progress;
use super::report;
use super::session::{ProgramFlags, RuntimeFlags, Session};
use crate::{Result, import};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    program: ProgramFlags,
    /// Writes the results here, as .npz, .npy or .safetensors, instead of printing them
    #[arg(long, value_name = "FILE")]
    outputs: Option<PathBuf>,
    /// How many calls to make. Variables and donated inputs carry over; the other inputs repeat
    #[arg(long, value_name = "N", default_value = "1")]
    steps: NonZeroU64,
    /// Starts from the variables and tables in this TensorFlow checkpoint
    #[arg(long, value_name = "PREFIX")]
    restore: Option<PathBuf>,
    /// Writes the variables and tables after the last step as a TensorFlow checkpoint
    #[arg(long, value_name = "PREFIX")]
    save: Option<PathBuf>,
    #[command(flatten)]
    runtime: RuntimeFlags,
}

pub(super) fn main(arguments: Arguments) -> Result<ExitCode> {
    let arrays = arguments.program.read_inputs()?;
    let mut session = Session::open(&arguments.program, &arguments.runtime, arrays)?;
    if let Some(prefix) = arguments.restore {
        session.restore(&prefix)?;
    }

    if let Some(prefix) = &arguments.save {
        import::check_checkpoint_path(prefix)?;
    }
    if let Some(path) = &arguments.outputs {
        let written = session.function.outputs().iter().chain(session.function.variables());
        import::arrays::check_writable(path, &Vec::from_iter(written))?;
    }

    let progress = Progress::new(arguments.steps.get());
    for _ in 1..arguments.steps.get() {
        session.step()?;
        progress.advance();
    }
    let outputs = session.step()?;
    let results = session.with_variables(outputs)?;
    drop(progress);
    tracing::info!("{:?}", session.runtime.statistics());
    // That one cannot be written is no reason to lose the other.
    let saved = arguments.save.map_or(Ok(()), |prefix| session.save(&prefix));
    let written = match arguments.outputs {
        Some(path) => crate::write_arrays(path, &results),
        None => report::lines(&session.function, &results)
            .iter()
            .try_for_each(|line| Ok(writeln!(std::io::stdout(), "{line}")?)),
    };
    saved.and(written).map(|()| ExitCode::SUCCESS)
}
