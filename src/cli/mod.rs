//! The `systole` command. It is no part of the library's API.

mod bench;
mod check;
mod compile;
mod inputs;
mod opt;
mod progress;
mod run;
mod session;

use std::io::IsTerminal;
use std::process::ExitCode;

use clap::Parser;
use tracing_subscriber::EnvFilter;

/// Runs TPU programs anywhere.
#[derive(Parser)]
#[command(name = "systole", version)]
enum Command {
    /// Runs a model
    Run(run::Arguments),
    /// Times a model's first call and its later steps
    Bench(bench::Arguments),
    /// Writes a model's clusters as StableHLO modules
    Compile(compile::Arguments),
    /// Runs compiler passes over MLIR text, as tf-opt does
    #[command(disable_help_flag = true)]
    Opt(opt::Arguments),
    /// Runs a self-checking StableHLO program
    Check(check::Arguments),
}

/// Exits with 0 on success, 1 on a refused program or failed run, and 2 on bad usage.
pub fn main() -> ExitCode {
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::from_default_env())
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .init();
    let outcome = match Command::parse() {
        Command::Run(arguments) => run::main(arguments),
        Command::Bench(arguments) => bench::main(arguments),
        Command::Compile(arguments) => compile::main(arguments),
        Command::Opt(arguments) => opt::main(arguments),
        Command::Check(arguments) => check::main(arguments),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}
