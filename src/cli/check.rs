//! `systole check`.

use std::path::PathBuf;
use std::process::ExitCode;

use crate::cancel::Cancellation;
use crate::error::{Result, Within};
use crate::hlo::evaluate::Gang;
use crate::stablehlo::{self, self_check};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A StableHLO program with `check` ops
    file: PathBuf,
    /// Runs it on the reference evaluator instead of on emulated cores
    #[arg(long)]
    evaluator: bool,
}

pub(super) fn main(arguments: Arguments) -> Result<ExitCode> {
    let name = arguments.file.display().to_string();
    let module = stablehlo::parse(&std::fs::read(&arguments.file).within(|| &name)?, &name)?;
    let Some((program, referee)) = self_check::prepare(&module)? else {
        eprintln!("{name}: verified, but not run, as its entry function takes arguments");
        return Ok(ExitCode::SUCCESS);
    };
    let gang = Gang { host: Some(&referee), cancellation: &Cancellation::default() };
    gang.run(&program.entry, &vec![Vec::new(); program.replicas])?;
    referee.verdict().map(|()| ExitCode::SUCCESS)
}
