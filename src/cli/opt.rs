//! `systole opt`.

use std::process::ExitCode;

use crate::error::{Result, bail};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
    words: Vec<String>,
}

pub(super) fn main(_: Arguments) -> Result<ExitCode> {
    bail!(Unsupported, "`opt` is not implemented")
}
