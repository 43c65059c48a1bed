//! `systole check`.

use std::process::ExitCode;

use crate::error::{Result, bail};

#[derive(clap::Args)]
pub(super) struct Arguments {}

pub(super) fn main(_: Arguments) -> Result<ExitCode> {
    bail!(Unsupported, "`check` is not implemented")
}
