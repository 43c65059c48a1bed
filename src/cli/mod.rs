//! The `systole` command. It is no part of the library's API.

/// As `eprintln!`, which would panic on a closed pipe.
macro_rules! say {
    ($($message:tt)+) => {{
        use std::io::Write;
        _ = writeln!(std::io::stderr(), $($message)+);
    }};
}

mod bench;
mod check;
mod compare;
mod compile;
mod feedback;
mod inputs;
mod inspect;
mod opt;
mod progress;
mod report;
mod run;
#[cfg(feature = "serve")]
mod serve;
mod session;
mod watchdog;

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::prelude::*;

use crate::Timeline;
use crate::error::contain_panics;

/// Runs TPU programs anywhere.
#[derive(Parser)]
#[command(name = "systole", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Writes a timeline of compiles, transfers, kernels and waits, which Perfetto opens
    #[arg(long, value_name = "FILE", global = true)]
    trace: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Runs a model
    Run(run::Arguments),
    /// Times a model's first call and its later steps
    Bench(bench::Arguments),
    /// Says how a model would fare on a TPU, without running it
    Inspect(inspect::Arguments),
    /// Runs a model in f32 and at a TPU's precision, and says how the results differ
    Compare(compare::Arguments),
    /// Writes a model's clusters as StableHLO modules
    Compile(compile::Arguments),
    /// Runs compiler passes over MLIR text, as tf-opt does
    #[command(disable_help_flag = true)]
    Opt(opt::Arguments),
    /// Runs a self-checking StableHLO program
    Check(check::Arguments),
    /// Serves SavedModels over TensorFlow Serving's gRPC and REST APIs
    #[cfg(feature = "serve")]
    Serve(serve::Arguments),
}

/// Exits with 0 on success, 1 on a refused program or failed run, and 2 on bad usage.
pub fn main(words: impl IntoIterator<Item = OsString>) -> ExitCode {
    let Arguments { command, trace } = Arguments::parse_from(words);
    let timeline = match trace.as_deref().map(Timeline::new).transpose() {
        Ok(timeline) => timeline,
        Err(error) => return failure(error),
    };
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| "systole::serve=info".into());
    let log = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal());
    tracing_subscriber::registry()
        .with(log.with_filter(filter))
        .with(timeline.as_ref().map(Timeline::layer))
        .init();
    let outcome = contain_panics(|| match command {
        Command::Run(arguments) => run::main(arguments),
        Command::Bench(arguments) => bench::main(arguments),
        Command::Inspect(arguments) => inspect::main(arguments),
        Command::Compare(arguments) => compare::main(arguments),
        Command::Compile(arguments) => compile::main(arguments),
        Command::Opt(arguments) => opt::main(arguments),
        Command::Check(arguments) => check::main(arguments),
        #[cfg(feature = "serve")]
        Command::Serve(arguments) => serve::main(arguments),
    });
    // The timeline of a run that failed is as useful as any.
    let written = timeline.as_ref().map_or(Ok(()), Timeline::write);
    outcome.and_then(|code| written.map(|()| code)).unwrap_or_else(failure)
}

fn failure(error: crate::Error) -> ExitCode {
    say!("error: {error}");
    ExitCode::FAILURE
}
